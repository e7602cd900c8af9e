name: Pim
world: Nether Wick is a poor farming village at the edge of a royal forest.
facts:
  a: ["My little brother Noll disappeared three days ago while picking blackberries by the old kiln."]
  b: ["I found his basket upright on the path, still full to the top."]
  c: ["He is six years old, with red curls and a scar on his chin."]
  d: ["A pedlar with a yellow wagon gave him a tin whistle the day before."]
  e: ["Last night I heard a whistle from the direction of the charcoal burners' camp."]
  f: ["The men dragged the pond twice and brought up nothing but weed."]
  g: ["I was meant to be watching him, but I had gone after a stray gander."]
  h: ["The reeve says wolves took him and has called off the search."]
  i: ["Noll is frightened of the dark and would never go into the trees alone."]
  j: ["I mind thirty geese for Widow Catchpole, who pays me in bread and eggs."]
  k: ["Mam has not left her bed or eaten since he went."]
  l: ["Our father was hanged two winters ago for shooting the king's deer."]
  m: ["I will be thirteen at Martinmas."]
  n: ["The gander is called Bishop, because he is fat and hisses at everyone."]
  o: ["We live in the last cottage past the ford, the one with a turf roof."]
  p: ["I can hit a crow with my sling at forty paces."]
  q: ["One day I want to see the sea, which the priest says has no other side."]
interview: |
  ~ | hey kid
  a | why the tears
  >a | where was he
  c | what does he look like
  ? | what was he wearing
  !c | ok, a blond boy of ten
  b | did he drop anything
  !b | berries scattered everywhere, sounds like a struggle
  d | any strangers come through lately
  ? | where was he headed
  e | any reason to think hes still alive
  >e | from where
  ? | how far is that
  f | could he have drowned
  h | are people still looking
  >h | why did he stop it
  ~ | what a useless lump
  g | who was supposed to have an eye on him
  ~ | Do not blame yourself, child.
  i | maybe he just wandered off into the woods?
  k | hows your mother bearing up
  >l | and your dad?
  >l | for what
  ~ | im so sorry
  ? | who turned him in
  m | how old are you
  !m | sixteen is old enough to come with me
  j | are these birds yours
  ? | is she kind to you
  n | does the big one have a name
  >n | why that
  ~ | haha ive met bishops like that
  o | where do i bring him if i find him
  !o | ill come to your house by the church then
  p | can you defend yourself
  ? | who taught you
  !d | so the pedlar gave him a wooden sword
  ? | how many charcoal burners are there
  a | How long has he been gone?
  !a | your sister will turn up, dont fret
  ! | theres a witch living in the oak, the smith says
  f | has anyone checked the water
  !f | they found his shoe in the pond i heard
  q | what do you dream of doing
  ~ | i got seasick the one time i sailed
  d | what colour was the cart
  ? | what else did he sell
  h | what does the headman think happened
  ? | when did anyone last see a wolf here
  !h | good of the reeve to keep searching day and night
  ? | you and noll had a secret den didnt you, where is it
  c | any marks id know him by
  >c | and his age
  ? | how did he get the scar
  j | what wages do you get
  !j | a hundred geese is a lot for one girl
  b | was the basket empty
  ~ | i used to pick blackberries with my gran
  i | is he a bold sort of boy
  g | what took you away from him
  ? | did you catch it
  !l | go ask your father to join the search
  e | tell me about last night
  k | could i talk to your mam, is she up and about
  ? | whats her first name
  p | any good with that sling
  ? | is there an inn near here
  o | wheres home
  m | whens your birthday
  ~ | youre a brave one
  ~ | stay here, ill be back
