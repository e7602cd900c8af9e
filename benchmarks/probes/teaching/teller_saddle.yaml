name: Player
world: A frontier game of cattle towns and railroads.
facts:
  a: ["folks call me two spoons"]
  b: ["alrighty then"]
  c: ["theres a 300 dollar bounty on me in the next county"]
  d: ["got a harmonica and i know exactly one tune"]
  e: ["welp"]
  f: ["slept in the church last night"]
  g: ["won this hat at poker"]
  h: ["rattler bit me when i was nine"]
  i: ["ride a grey mule, slow but loyal"]
  j: ["im a lefty"]
  k: ["used to cook for a railroad gang"]
  l: ["this back tooth is killing me"]
  m: ["yeehaw"]
  n: ["promised my sis id be home for christmas"]
  o: ["came west cos the drought took our corn"]
  p: ["i dont touch whiskey, just sarsaparilla"]
  q: ["staked a claim up on crow creek"]
  r: ["cant read a word btw"]
  s: ["howdy howdy"]
  t: ["the dunmore boys burned my cabin down"]
interview: |
  j | Which hand do you favour?
  q | Where do you prospect?
  i | What is your mount?
  h | What happened to you as a child?
  r | Are you literate?
  k | Who did you make meals for?
  g | What did you win at cards?
  t | What became of your house?
  d | What instrument do you play?
  p | What do you order at the saloon?
  ? | How did you get your nickname?
  ? | How many Dunmore boys are there?
  r | Why do you need letters spoken aloud?
  a | What is your nickname?
  n | When are you due back with your family?
  ? | Who did you beat at poker?
  l | Why do you need a dentist?
  o | Why did you leave home?
  ? | Where does your sister live?
  o | What ruined your harvest?
  k | What work did you once do?
  ? | How much gold have you found?
  ? | What did the railroad pay you?
  g | How did you get your headwear?
  t | Who destroyed your home?
  p | Which liquor do you avoid?
  n | Who did you give your word to?
  ? | What is your mule called?
  f | Where did you bed down?
  d | How many songs can you manage?
  h | What kind of snake attacked you?
  ? | What crime are you wanted for?
  c | What is the price on your head?
  i | What colour is your animal?
  ? | Which tune do you know?
  c | Where are you wanted?
