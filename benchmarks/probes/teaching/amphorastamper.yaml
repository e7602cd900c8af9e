name: Theano Lyrkis
world: Kallipra is a sunbaked ancient port of olive groves, shrines and oared merchant ships.
facts:
  a: ["I stamp the handles of oil jars with the city dolphin once I've checked their measure."]
  b: ["Sixty jars bearing my stamp reached Ossos last month with seawater under a finger of oil."]
  c: ["The dolphin on the bad jars faces left, while my own has always faced right."]
  d: ["The merchant Dorkon shipped that cargo, and he has not left his hill villa since."]
  e: ["The magistrates will hear my case at the new moon, and exile me if I lose."]
  f: ["My bronze stamp hangs round my neck day and night, and I have never lent it."]
  g: ["I saw Dorkon's steward leaving the ring engraver's shop after dark, back in the spring."]
  h: ["The engraver, Mys, took ship for the southern colonies the day the complaint arrived."]
  i: ["I'd give twelve silver owls for one false handle, as the magistrates keep the samples locked away."]
  j: ["My husband has been rowing in the war fleet for three summers without a visit home."]
  k: ["Our twin girls are nine and carry water for the potters."]
  l: ["A lawful jar holds thirty-six ladles, which I test with dry millet."]
  m: ["I pour a little wine for the Lady of Scales every morning before work."]
  n: ["A kiln burst when I was fifteen and took the hearing from my left ear."]
  o: ["Strangers can sleep free in the porch of the sea temple for two nights."]
  p: ["I can't abide fish sauce, though everyone here drowns their barley in it."]
interview: |
  ~ | greetings, citizen
  a | what is it you do with all these pots
  b | you look worried, whats happened
  >d | who sent them
  ? | how old is he
  !b | six hundred jars of watered oil, thats quite the scandal
  f | could someone have borrowed your seal
  c | Is there any way to tell the fakes from the real ones?
  ~ | clever
  o | im broke and need somewhere to kip
  ? | who's the priest there
  j | got a man at home?
  >j | for how long
  ~ | that must be lonely
  !k | your sons must be a comfort at least
  e | what happens if they find you guilty
  >e | and whens that
  ? | what are the magistrates called
  g d | any idea whos behind the swindle
  ? | what was the steward wearing
  h | id like a word with that engraver
  >h | since when
  !f | so the night you left the stamp at the tavern, thats when they copied it
  ~ | dolphins always look so smug to me
  l | how much is a jar supposed to hold
  >l | how do you check
  ? | what does an empty one cost
  n | why do you keep turning your head when i talk
  !n | born deaf, eh, thats rough
  i | anything i can fetch to help your case
  >i | why not use the ones the court has
  ! | heard the theatre roof fell in yesterday
  m | religious at all
  p | want some of my fish sauce
  ~ | more for me then
  !d | at least dorkon is in chains now
  ? | Does Dorkon owe anybody money?
  b | where did the shipment end up
  >b | and what was really inside
  ? | come on, what was your cut
  k | any kids
  >k | how old
  ? | what are their names
  !c | yours is the left facing dolphin, got it
  ~ | i once tried pottery and made a sort of lump
  f | whats that on your necklace
  !e | they'll behead you for this i hear
  ~ | Well, that hardly seems fair.
  g | noticed anybody sneaking about at night
  >h | and wheres the shopkeeper now
  ? | which ship did he take
  d | where do i find the trader
  !i | fifty silver for a handle, you said
  ? | is there a bathhouse round here
  a | so youre a kind of inspector
  !j | handy having your husband home every evening
  ? | whos winning the war
  ~ | hot enough for ya
  m | who's the wine on the ground for
  !h | ill pop round to mys's shop, he'll be in this afternoon
  i | reward?
  ? | who made your stamp originally
  n | ever been hurt in an accident
  !o | ill stay the whole month at the temple then
  ! | your sister sells figs by the gate
  e | When is the trial?
  ? | do you have someone to speak for you
  ~ | chin up
  g | who was hanging round the ring shop
  >g | what time of year
  ~ | farewell theano
