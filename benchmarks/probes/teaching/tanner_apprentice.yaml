name: Hob Skerry
world: Dunmarket is a stinking, prosperous leather town under an absent earl.
facts:
  a: ["I hooked a dead man out of the third lime pit on Monday morning."]
  b: ["The lime had eaten his face, but he had six fingers on his left hand."]
  c: ["The back of his skull was stove in, so he never just fell."]
  d: ["He wore a pilgrim's scallop badge and very fine Spanish boots."]
  e: ["The pit was clear on Saturday evening, when I stirred it last."]
  f: ["Our heavy fleshing mallet is missing from its peg in the beam shed."]
  g: ["Master Grice burned his own apron on Sunday, and it was nearly new."]
  h: ["A stranger asked me on Friday whether Mistress Grice had been married before."]
  i: ["The coroner stayed five minutes, held his nose, and called it misadventure."]
  j: ["I am bound for seven years and have served four of them."]
  k: ["My worst job is collecting dog dung round the streets to soften the hides."]
  l: ["An ox hide takes a full year in oak bark before it is leather."]
  m: ["No girl will dance with me, on account of the smell."]
  n: ["My parents keep goats at High Scar, two days' walk north."]
  o: ["Mistress Grice is good to me and saves me the bacon rinds."]
  p: ["I play the bagpipes on Sundays, out on the common where nobody minds."]
  q: ["Offcuts are a farthing a bag, if you come to the side gate."]
interview: |
  ~ | phew what a pong
  a | you the one who fished out the corpse?
  >a | which one
  b | could you tell who it was
  !b | so you knew his face straight off
  c | might he have slipped in drunk
  >f | hit with what
  ? | who used it last
  d | how was he dressed
  ? | any money on him
  !d | a barefoot beggar then
  e | how long could he have been in there
  g | has your gaffer done anything odd
  >g | when
  ? | did you ask him why
  ~ | well thats not suspicious at all
  h | anyone been nosing around lately
  ? | and had she?
  ? | did you notice his hands, the friday man
  i | What was the official verdict?
  !i | good to hear the coroner was so thorough
  j | how long till youre free
  k | whats the nastiest part of the work
  >k | what for
  ~ | and i thought my job was crap
  m | courting anyone
  >m | why not
  n | where are you from
  !n | sorry youre an orphan
  ? | got brothers?
  o | does the masters wife treat you ok
  !o | i hear the mistress starves you
  p | what do you do on your day off
  ~ | please dont play them now
  q | i need some scraps for patching
  >q | where
  l | is tanning slow
  !l | ill drop a hide off and pick it up next week then
  ! | the earl is coming home at last
  f | are all the tools where they should be
  !f | good thing you found the mallet
  b | anything unusual about the body
  >b | which hand
  ? | what colour hair
  ? | ill give you a shilling if you tell me where grice hides his cash
  d | was he a religious type
  ~ | wouldnt mind a pair of spanish boots myself
  !c | stabbed in the chest, nasty way to go
  e | when did you last check that pit
  ? | is the yard locked at night
  h | what did the stranger want to know
  g | apron
  !g | so it was your apron that got burned
  ? | how long have the grices been wed
  a | what day was it
  !a | finding a woman like that must have shaken you
  i | did anybody from the law come
  ? | where's the body now
  j | how many years have you done
  ~ | Hang in there, lad.
  n | what do your mum and dad do
  p | are you musical
  ? | who made your pipes
  c | so it was murder
  l | what do you soak the skins in
  ~ | fascinating, truly
  k | saw you with a bucket following a spaniel, explain
  ? | wheres the nearest bathhouse
  m | bet the lasses love you at the dances
  ~ | im off before i faint
