name: Player
world: A ghost hunting game in an abandoned house.
facts:
  a: ["only here cos my mate dared me"]
  b: ["my great gran was a maid here"]
  c: ["nope nope nope"]
  d: ["got in through the coal chute"]
  e: ["drew a chalk cross on every door ive checked"]
  f: ["keep dreaming about a flooded staircase"]
  g: ["heard a piano upstairs just now"]
  h: ["dont even believe in ghosts tbh"]
  i: ["shh"]
  j: ["used to sleepwalk as a kid"]
  k: ["i fit kitchens during the week"]
  l: ["ok that was nothing"]
  m: ["told my wife im at bowling"]
  n: ["dolls. i cannot do dolls"]
  o: ["forgot my inhaler in the car"]
  p: ["brought egg sandwiches and a flask of tea"]
  q: ["ripped my jacket on a nail"]
  r: ["i have a podcast with like 40 listeners"]
  s: ["torch is on like 10 percent"]
  t: ["hello??"]
interview: |
  b | What job did your ancestor have?
  ? | How many rooms have you searched?
  h | Are you a sceptic?
  g | What sound did you notice?
  ? | What was your great-grandmother's name?
  ? | What do you get for winning the dare?
  h | What is your view of the supernatural?
  m | What excuse did you give at home?
  e | How do you keep track of searched rooms?
  a | Why did you come?
  o | Where is your asthma medicine?
  r | What kind of show do you make?
  ? | Who made your sandwiches?
  p | What did you pack to eat?
  d | How did you enter the house?
  q | Which garment did you damage?
  s | How much battery do you have?
  a | Who put you up to this?
  n | What gives you the creeps?
  m | Where does your spouse think you are?
  ? | What make of car do you own?
  q | What did you snag yourself on?
  ? | What is your podcast called?
  k | How do you earn a living?
  ? | Which tune was the piano playing?
  o | What did you leave behind?
  e | What mark have you been leaving?
  g | Where did the music come from?
  b | What is your family's link to this place?
  f | What is your recurring nightmare?
  s | Which tool is about to fail?
  ? | What colour is your jacket?
  r | How big is your audience?
  ? | How long have you been married?
  p | What have you got to drink?
  j | What odd habit did you have when young?
