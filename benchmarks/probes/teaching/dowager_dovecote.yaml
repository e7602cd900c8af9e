name: Lady Honoria Fitch
world: Pellam Court is a shrinking country estate with a dower house and a yew maze.
facts:
  a: ["Someone cut a straight path through my yew maze on the night of the ninth. Two centuries of growth!"]
  b: ["The sundial at the centre had been moved aside, and there are steps beneath it."]
  c: ["I saw a green lamp from my bedroom at half past two. I do not sleep; I merely wait."]
  d: ["Anyone of this household knows the way in, so it was a stranger."]
  e: ["A so-called antiquary took tea here in August and asked far too much about priest holes."]
  f: ["The gardener found a saw in the lily pond, stamped with a shipyard's mark."]
  g: ["The steps end in a bricked wall, and only three bricks had been loosened."]
  h: ["I rang my handbell out of the window, and two men ran off toward the ha-ha."]
  i: ["My grandfather is said to have buried the family plate during the rebellion."]
  j: ["My son Peregrine lives in the capital and writes only for money."]
  k: ["My husband broke his neck hunting thirty years ago. The horse was unharmed, thankfully."]
  l: ["My pug, Marquis, is wheezy and dines from a china plate."]
  m: ["I suffer from palpitations, for which I take port."]
  n: ["I was an actress before my marriage. You will not repeat that."]
  o: ["I play piquet with the rector on Mondays, and I cheat."]
  p: ["I have a horror of being buried alive and have ordered a bell for my tomb."]
  q: ["I keep only three servants now, where once there were twenty."]
  r: ["Candied ginger is the one thing I can still taste."]
interview: |
  ~ | your ladyship. your grace? your majesty. hi
  a | i came past your hedges and, wow, what happened
  ~ | thats vandalism that is
  >b | what were they after in the middle
  >g | going where
  ? | whats behind it
  c | dont suppose you happened to be awake
  >h | what did you do
  ~ | youre terrifying, i mean that nicely
  !h | one woman on her own, running for the stables
  d | could be an inside job, staff or family
  !d | so you suspect the servants
  e | had any nosy callers
  >e | when
  ? | what name did he give
  f | did they drop their tools anywhere
  !f | an axe in the rose bed, careless
  ? | which shipyard
  i | is there meant to be treasure, please say theres treasure
  ? | how much is it worth
  l | what is that snoring cushion
  ~ | hes got a face like my uncle
  !l | does your spaniel need a walk
  j | Have you any children to advise you?
  !j | what a comfort to have such a devoted son nearby
  ? | is he married
  k | and his lordship is...?
  >k | how long ago
  m | bit early for the decanter isnt it
  ~ | medicinal, course it is
  n | you project beautifully, ever been on a stage
  ? | what parts did you play
  !n | born into the aristocracy i assume, never worked a day
  o | how do you fill the week out here
  >o | do you win
  ! | the rector was seen in a gaming house
  p | does anything at all frighten you
  q | i had to let myself in, wheres all the staff
  >q | and in the old days
  r | id like to bring a little gift next time, something edible maybe
  !r | i know you adore marzipan
  g | did they get through
  !g | so the vault's been emptied
  ? | come now, you know whats down there. i shall sit here till you say
  c | what colour was the light
  ? | was there a moon
  a | how old was that maze
  ? | who planted it
  !b | they toppled the statue of venus in the centre
  h | how many of them were there
  ~ | a-maze-ing. dont have me thrown out
  e | what was the history bloke so interested in
  ? | did he have an accent
  f | anything suggest a seafaring connection
  !c | and you slept soundly through the lot
  i | who hid the silver
  ? | which side was he on
  ~ | This tea is excellent, by the way.
  k | riding accident was it
  !k | such a recent loss, my condolences
  m | are you quite well
  ? | how old are you if i may
  d | why hack through instead of just walking it
  p | made any arrangements for, um, the end
  j | hear from peregrine much
  ? | will you sell the estate
  o | cards?
  ~ | id lose my shirt
  ? | may i see the library
  ~ | ill back out of the room bowing shall i
