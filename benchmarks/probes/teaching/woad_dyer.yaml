name: Jankin Blewett
world: Lavenby is a rich cloth town of the fifteenth century, built along a dirty river.
facts:
  a: ["On Sunday, while we were all at Mass, someone tipped vinegar into my three vats and killed the dye."]
  b: ["Twelve lengths of cloth were spoiled, all meant for the Countess's wedding livery."]
  c: ["The Countess has now given the order to Hugh Tasker across the river."]
  d: ["The door was not forced, and only I and my journeyman Perrin have keys."]
  e: ["Perrin lost his key while dicing at the Ram a week before."]
  f: ["An empty keg branded with a crescent was left behind the woodpile."]
  g: ["The crescent is the mark of Mother Ive, who sells pickles by the north gate."]
  h: ["Whoever did it slipped in the spill, and will have a blue leg for a month."]
  i: ["The fishermen have cursed me for years because my waste fouls their nets."]
  j: ["I owe a Lombard thirty marks by Candlemas, with this house as the pledge."]
  k: ["My woad comes by ship from Toulouse twice a year."]
  l: ["My wife Cecily is expecting our first child in March."]
  m: ["I will dye any faded cloak for fourpence, in blue or green but never red."]
  n: ["The stink here is stale urine, which I buy from the taverns at a halfpenny a tub."]
  o: ["I learned the craft from my uncle in Ghent, where I lived seven years."]
  p: ["The guild offers ten shillings to whoever names the culprit."]
  q: ["I have been deaf in my right ear since a childhood fever."]
  r: ["I sing bass in the choir at Saint Osyth's."]
interview: |
  n | sweet saints my eyes are watering, what died in here
  ~ | well thats put me right off my dinner, thanks
  a | your whole crew is sat idle and you look ready to weep, why
  >b | lose much?
  ? | who is the great lady getting married to anyway
  !a | imagine sleeping upstairs while they did it in the dead of night
  d | i dont see any broken shutters so how did they get inside
  >e | and he still has his?
  ? | who was sitting at the table with him for that game
  !e | good of perrin to guard his key so carefully all this time
  ~ | dice have been the ruin of better men than me
  c | one mans ruin is another mans luck, so whose luck is it
  ? | tasker told me you did the same to him once, so spill it
  h | if i passed the villain in the street how would i know him
  ~ | so we catch him blue legged instead of red handed, ha
  ? | would that be his left leg or his right one
  p | i dont do this sort of thing out of charity you know
  !p | ten pounds from the guild, i could retire on that
  f | he cant have carried it here in his hands, find any container
  >g | whose is that
  ? | does the pickle woman have any sons working for her
  q | why do you keep turning your head sideways when i speak
  i | is there anybody in town who'd cheer to see you shut
  ~ | cant say id want to eat anything out of that river
  !i | at least the fishermen have always stood by you
  j | can you ride this out or will you end up on the street
  ? | what rate of interest is the italian taking off you
  ? | be honest, what did you really spend the borrowed money on
  l | i noticed a new cradle by the stairs, is there news
  ~ | a baby on the way and all this too, you poor man
  !l | your older kids will be excited about the baby i bet
  m | this old thing on my back has gone the colour of dishwater
  >m | how much
  !m | lovely, ill drop it in tomorrow to be done in scarlet
  ? | can you do anything with leather boots as well
  o | theres a touch of foreign in your speech, lived abroad?
  ? | is that uncle of yours still alive over there
  ~ | i went to ghent once and it rained the entire time
  k | does the stuff you use grow round here or is it imported
  ? | whats the name of the ship that brings it
  ~ | dont you ever get sick of the sight of blue
  r | with a voice that deep you ought to be doing something musical
  ? | can you play any instrument on top of that
  b | who was the ruined batch intended for, it slipped my mind
  !c | good of the countess to stick with you through it
  ~ | great folk have no patience at all, do they
  ? | im the guild's own searcher, so tell me what you hide under that floor
  g | which stall should i be visiting about the little moon symbol
  >g | whereabouts
  !d | ill get a carpenter round for the door they smashed in
  a | what was the liquid they used again, something from a kitchen
  ? | ever cheated a customer with cheap stuff, just between friends
  e | which drinking hole was your man gambling in
  ~ | you great blue handed lump, stop moping and chin up
  ? | how long has perrin been working under you
  j | when does the moneylender come knocking for it
  !k | ill watch the road for your weekly woad cart then
  ~ | what a waste of good cloth, it makes me furious
  ? | i can see it in your face, theres more, out with it
  d | who apart from yourself can let themselves in here
  ~ | off to see a woman about some pickles, back soon
