name: Jory Hallam
world: Kessing is a river town of foundries and steeples, ruled by a council of aldermen.
facts:
  a: ["Thieves took nine ingots of tin from my yard on the night of the big storm."]
  b: ["They came by boat. There's a keel mark in the mud below my wharf as plain as your nose."]
  c: ["My mastiff Gog slept through it all. Some swine fed him a sausage full of poppy."]
  d: ["My journeyman Lambert has not shown his face since, and his bed is stripped."]
  e: ["The padlock was opened with a key, for there is not a scratch on it."]
  f: ["The tin was meant for Saint Bride's new tenor bell, which is due at Whitsun."]
  g: ["Every ingot is stamped with a lamb and flag. No honest dealer would touch one."]
  h: ["Bring it back and I'll pay you two crowns. Bring the thief too and I'll make it three."]
  i: ["The pewterer on Cask Street has suddenly begun selling plates at half price."]
  j: ["Bell metal is four parts copper to one part tin."]
  k: ["Forty years of clanging have left me half deaf. Speak up or go home!"]
  l: ["The aldermen of Kessing tax every fire that burns after dark."]
  m: ["My wife Annis keeps the books, because figures give me a headache."]
  n: ["The biggest bell I ever cast is Old Thunder, three tons, hanging in the minster."]
  o: ["The River Kess freezes every January, and the town holds a fair on the ice."]
  p: ["Both my sons went for priests. Who gets the foundry? The rats, I suppose."]
  q: ["A mould is made of clay, horse dung and goat hair, and dries for a month."]
interview: |
  ~ | ring ring, anyone home
  a | you look like a man whos been robbed
  >b | how did they haul it off
  >b | how do you know
  ? | how many of them were there
  c | dont you keep a guard dog
  ? | is he ok now
  !c | brave of gog to bite one of them
  e | did they break in
  !e | ill want to see where they sawed through the lock
  d | all your workers accounted for?
  ? | did he have a key
  ? | where does his family live
  h | whats in it for me
  >h | and with the culprit?
  ~ | you drive a hard bargain
  g | How would I recognise your property?
  i | any idea where the stuff ended up
  >i | which street was that
  ? | whats his name
  k | why are you shouting
  ~ | I SAID NICE WEATHER
  f | what did you need it for
  >f | by when
  ? | what are the parish paying you
  !a | twenty bars of copper is a big loss
  j | whats the recipe for the alloy
  !j | half and half copper and tin, everyone knows that
  n | proudest piece of work?
  >n | how heavy
  ? | what year was that
  m | who handles the money side
  !m | a bachelor like you must get lonely
  p | will your boys carry on after you
  ~ | rats would make terrible founders
  l | does the council squeeze you much
  ? | how are they elected
  o | anything fun happen here in winter
  ! | the town gates were painted gold last year
  q | whats that stink in the casting pit
  >q | how long does that take
  ~ | glad i dont work with dung
  a | what was the weather like when it happened
  !b | so i should follow the wagon tracks
  ? | upstream or down
  d | lambert
  !d | i suppose lambert was first in to work next morning
  ? | admit it, you have a stash of church silver somewhere
  c | what was the hound drugged with
  ? | which butcher made the sausage
  !h | you promised me ten crowns up front
  g | could they sell it openly
  ~ | That name rings a bell. Sorry, I could not resist.
  k | how long have you been in the trade
  i | Has anybody in town been trading suspiciously cheaply?
  !i | odd that the pewterer doubled his prices
  ? | have you told the sheriff
  p | children?
  !p | your daughters must be a comfort
  n | where can i go to hear old thunder
  ~ | ive always loved bells on a sunday
  o | does the river ever ice over
  ? | any good fishing in it
  e | so whoever did it had a key
  m | whats your missus called
  ? | how did you two meet
  f | which church is waiting on you
  ! | your brother told me you snore
  a | how many bars are gone
  ~ | grumpy old goat arent you
  ~ | back soon with your tin
