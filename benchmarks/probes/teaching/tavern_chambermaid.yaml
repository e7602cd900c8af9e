name: Nan Tuckett
world: The Mermaid's Comb is a crowded dockside inn in a port full of players, spies and sailors.
facts:
  a: ["I found the playwright Master Ferrant strangled in the garret when I brought his shaving water."]
  b: ["It was done with a lute string, which was still round his throat."]
  c: ["His new play was gone from the table, all but the title page."]
  d: ["Near midnight I heard him laughing with someone who had a hacking cough."]
  e: ["The actor Ned Sparrow threatened to kill him on Sunday for cutting his part."]
  f: ["Ferrant was ten weeks behind with the rent, then paid it all on Friday in French gold."]
  g: ["There was orange peel in the grate, and he could not abide oranges."]
  h: ["He gave me a sealed letter to take to the Dutch printer if he came to harm."]
  i: ["The garret skylight opens onto the roof of the sailmaker's next door."]
  j: ["I make up sixteen beds a day and empty as many chamber pots."]
  k: ["A bed to yourself is sixpence, or twopence if you share."]
  l: ["I came from the country at fourteen to get away from my stepfather."]
  m: ["Master Ferrant was teaching me my letters, and we had got as far as R."]
  n: ["The landlady, Mistress Bunce, waters the wine and listens at doors."]
  o: ["My young man is a gunner on the Swiftsure, due home in May."]
  p: ["I keep a hatpin in my sleeve for guests with wandering hands."]
  q: ["I share the cupboard under the stairs with the scullion Moll."]
interview: |
  ~ | scuse me miss, got a minute
  a | who died upstairs
  >b | how
  ? | does anyone here play one
  !b | smothered with a pillow, the poor man
  a | why did you go up there
  c | was anything pinched
  ? | what was it called
  !c | at least his manuscript is safe
  d | did he have a visitor that night
  >d | what time
  ? | man or woman
  !d | so you heard a blazing row
  e | had he fallen out with anybody
  >e | over what
  ? | does he have a cough
  ~ | actors, so dramatic
  f | was he hard up
  ? | where did he get it
  !f | he died owing your mistress a fortune then
  g | Did anything in the room seem out of place?
  ~ | i could murder an orange. oh, poor choice of words
  h | did he know he was in danger
  ? | whats in it
  >h | who's it for
  i | any other way out of the attic
  >i | leading where
  k | i need a room
  >k | anything cheaper
  j | they work you hard?
  ~ | you deserve a sit down
  l | are you a city girl
  ? | what did he do to you
  m | can you read
  >m | how far did you get
  ~ | Thats really sad, Nan.
  n | whats your employer like
  !n | best unwatered wine in the port, im told
  o | are you spoken for
  !o | sorry your fellow drowned
  ? | are you going to marry him
  p | do the customers ever bother you
  q | where do you sleep
  ? | did moll hear anything
  ! | the queen came here in disguise once
  !a | so the landlady found him in the cellar
  ? | was the door locked
  g | did he like fruit
  !g | he was peeling himself an orange, his favourite
  f | what kind of coin did he pay in
  e | sparrow
  !e | ned and he were thick as thieves, never a harsh word
  ? | which theatre is he with
  ? | i bet you go through the guests bags, whats the best thing you found
  h | did he leave anything with you
  c | what was left on the desk
  ~ | never cared for plays myself, too long
  b | what was the murder weapon
  i | could you get across to the neighbours from up there
  n | might mrs bunce have overheard something
  ? | is she a widow
  o | which ship is he on
  !l | born and raised on these docks, werent you
  j | how many beds in this place
  m | were you close to the writer
  p | are you armed
  ~ | ill keep my hands in my pockets then
  ? | when's high tide
  !k | heres a shilling for the bed, thats the rate isnt it
  ~ | ta love
