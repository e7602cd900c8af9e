name: Grubbock
world: The Harrow Gorge splits two kingdoms, and its old monsters have mostly taken up trades.
facts:
  a: ["Crossing costs one cheese or four coppers. Grubbock likes the cheese better."]
  b: ["Goblins stole my mother's stone hammer on market night. Five of them, the little rats!"]
  c: ["The goblins camp in the old tin mine, an hour upstream behind the waterfall."]
  d: ["Fetch the hammer back and you cross free for life. Troll's word!"]
  e: ["Without the hammer I cannot mend the middle arch, and it will fall at the spring flood."]
  f: ["Sunlight turns trolls to stone, so I never go farther than my bridge's shadow by day."]
  g: ["The goblin chief is Snikka, who rides a badger and is terrified of geese."]
  h: ["I was snoring drunk when the thieves came. A pedlar had given me plum brandy."]
  i: ["I gave up eating people sixty years ago. Too many buckles."]
  j: ["Dwarves built this bridge eight hundred years ago for Queen Maro's wedding procession."]
  k: ["That big boulder on the hill is my brother Ulg. He stayed out past dawn courting."]
  l: ["The ford two days south is free, but kelpies drown half of those who try it."]
  m: ["A shepherd girl called Pim is teaching me letters. I am up to G."]
  n: ["Eleven knights have come to slay me. I threw them all in the river and kept the helmets."]
  o: ["The road beyond the bridge leads to Vessany, where they hang anyone wearing purple."]
  p: ["I grow ferns in old helmets. Ferns do not scream."]
  q: ["I am three hundred and twelve, which is barely grown for a troll."]
interview: |
  ~ | whoa youre big
  i | please dont eat me
  >i | why did you stop
  a | whats the damage to get over
  !a | ten gold to cross is robbery
  ? | what kind of cheese is your favourite
  l | is there another way to the far side
  ~ | hmm no thanks i swim like a brick
  b | you look upset big fella
  >b | how many of them
  >c | where did they go
  h | how did they get past someone your size
  ? | what was the pedlars name
  !h | you put up a good fight against those goblins at least
  f | Why don't you march over there this afternoon and get it yourself?
  d | what do i get
  !d | so thats a chest of gold when i return, as promised
  e | its just a tool, why does it matter
  ? | how heavy is the hammer
  g | whos their boss
  >g | any weak spot
  ? | where can i buy a goose
  ~ | a badger, thats amazing
  k | got any siblings
  ~ | oh no im so sorry
  ? | who was he sweet on
  j | who put this thing up
  !j | you did a fine job building this bridge
  m | can you read
  >m | whos teaching you
  ? | does she live nearby
  n | anyone ever tried to kill you
  !n | heard a knight beat you last year
  p | what are the plants about
  o | whats on the other side
  ? | why purple
  q | how long have you been alive
  !q | youre ancient for a troll, one foot in the grave
  ! | the dragon in the next valley has laid eggs
  c | is their hideout far
  !c | off i go downstream then
  ? | are there traps in the mine
  ~ | what has a mouth but never eats
  e | Is this bridge safe?
  !b | those bandits had a nerve taking your axe
  b | whose was it originally
  ? | is your mum still alive
  ~ | you smell like a wet cellar
  a | do you take food as payment
  ? | i know youve got treasure under there, wheres it hidden
  k | that rock up there kinda has a face
  >k | how did that happen
  p | any hobbies
  !f | you must love a good sunbathe
  l | whats so dangerous about the ford
  ~ | my uncle was a knight, total idiot
  o | im wearing a violet cloak, that ok over there?
  !m | congrats on finishing the alphabet
  h | had you been on the booze
  ? | whos the king round here
  j | how old is the stonework
  >j | what was it for
  !g | ill watch out for snikkas wolf
  n | where did all the headgear come from
  ? | did any of them drown
  ~ | Thank you, Grubbock. You are a gentleman.
  d | would you waive the toll if i helped
  f | ok so this might be a daft question but is it true what they say about you lot and daylight
  ? | does moonlight do anything
  !l | ill send my gran by the ford since its so safe
  ~ | back soon
