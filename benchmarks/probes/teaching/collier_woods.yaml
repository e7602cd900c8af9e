name: Dunstan Reek
world: Ashenshaw is an old royal forest worked by charcoal burners and woodcutters.
facts:
  a: ["At midnight on Thursday I saw seven lanterns moving in single file toward the Hanging Oak."]
  b: ["The bearers wore sacks over their heads, and the last one limped."]
  c: ["They carried a long box that clinked like crockery."]
  d: ["I could not follow them, because a burning stack must never be left alone."]
  e: ["Next morning I found a freshly filled pit under the oak, with rosemary laid on top."]
  f: ["My boy Perrin dug it open and found nothing but a pewter spoon."]
  g: ["The verderer came on Saturday and gave me a shilling to hold my tongue."]
  h: ["They hummed a harvest song that is only sung over in Nether Cray."]
  i: ["It rained before dawn and washed every footprint away."]
  j: ["I sit on a one-legged stool so that I topple over if I doze."]
  k: ["My wife Annis lives in town with her sister, since she cannot abide the smoke."]
  l: ["I keep a tame hedgehog called Alderman in my spare hat."]
  m: ["I have had a black cough since spring, and horehound tea eases it."]
  n: ["I was a pikeman in the border war until I lost two fingers."]
  o: ["Wild boar terrify me, since one kept me up a tree for a whole day."]
  p: ["I whittle chessmen from holly, though I never learned the game."]
  q: ["The smith at Cray Bridge buys all my charcoal at threepence a sack."]
  r: ["Nothing beats chestnuts baked in the ashes with a bit of bacon fat."]
interview: |
  ~ | phew found you at last, ive been walking in circles for an hour
  a | folk in the village reckon you saw summat queer out here
  >b | get a look at their faces?
  >d | and you didnt go after them??
  ~ | fair enough id have stayed put too
  !a | a dozen lanterns, blimey thats a proper parade
  c | were they empty handed apart from the lights
  ? | what wood was it made of
  e | i mean surely you had a nose around once it got light
  >f | what was in it
  ? | any initials on the spoon
  !f | must have been horrid for your lad finding a body
  ? | how old is he
  n | sorry for staring but what happened to your hand
  ? | which side won
  !n | my uncle was an archer same as you were
  g | has anybody leaned on you to keep shtum
  >g | how much
  ~ | and here you are telling me everything, what a legend
  ? | is the verderer one of them do you know his secret, go on i wont tell
  l | erm your hat is moving
  >l | does it have a name
  ~ | omg i love him
  ? | what do you feed him
  h | any clue what parish they mightve come from
  !h | creepy that they went by in dead silence
  ? | how far is nether cray
  i | maybe i can track them, im quite good with prints
  !i | lucky its stayed dry so the tracks will still be there
  j | how dyou stop yourself nodding off all night
  m | that chest of yours sounds awful mate
  >m | since when
  ~ | my gran swore by mustard plasters, lived to ninety
  k | Is there a Mrs Reek?
  >k | why not here
  ? | whats the sister do
  !k | cosy, you and annis sharing that little hut
  b | any of em walk funny
  ? | which leg
  p | whats with all the tiny wooden horses and castles
  !p | youll have to teach me chess seeing as youre such a master
  ~ | cant see the wood for the trees on this case i tell ya
  q | who takes all this stuff off your hands
  >q | paying what
  ! | the king's hunting here next week apparently
  o | big bloke like you, bet nothing in these woods scares you
  >o | how come
  ~ | hahaha sorry. not funny. bit funny
  a | what night are we talking again
  ? | why is it called the hanging oak
  !e | roses on top, thats almost romantic
  c | did the thing they were lugging make a noise
  r | best thing youve ever ate, go
  ? | got any ale
  !g | so the priest paid you off
  f | do you have children
  ~ | You're a better witness than most, Dunstan.
  ? | did they come back the same way
  !d | when you crept after them did they spot you
  d | couldnt you just nip away from the fire for five mins
  n | ever done any soldiering
  a | which way were they headed
  ? | are there wolves
  !l | hows the pet ferret
  e | so the ground had been disturbed
  ~ | ugh smoke in my eyes
  h | did u hear voices or a tune or anyhting
  ? | how long does a stack take to burn
  ~ | ok stay awake big man, laters
  ? | oh wait before i go, who taught you this trade
  !q | and ill tell the baker his charcoal's coming, since he buys it all
