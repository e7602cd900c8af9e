name: Player
world: A space freight game set among mining stations.
facts:
  a: ["zero g makes me puke every time"]
  b: ["i keep a gecko in the cockpit"]
  c: ["never set foot on earth, born on a barge"]
  d: ["me and my copilot dree arent speaking"]
  e: ["so i got kicked out of flight school for cheating"]
  f: ["ok ok got it"]
  g: ["pirates shot my antenna off on tuesday"]
  h: ["my ships the wet sock, dont laugh"]
  i: ["down to my last 200 creds ugh"]
  j: ["haha nice one"]
  k: ["honestly i live on instant noodles"]
  l: ["i put on old jazz for the long jumps"]
  m: ["been awake 30 hrs straight"]
  n: ["is this thing on"]
  o: ["saving for a better shield"]
  p: ["i paint little model robots, nerdy i know"]
  q: ["my twin brother is a cop on titan"]
  r: ["hauling ice to dock seven rn"]
  s: ["whoa"]
  t: ["left eye is a implant actually"]
interview: |
  d | Who flies with you?
  h | What is your vessel called?
  ? | What is your gecko called?
  ? | What did you and Dree argue about?
  ? | Which instrument do you play?
  e | Where did you train as a pilot?
  t | Do you have any cybernetics?
  d | Who have you fallen out with?
  q | What does your sibling do?
  l | What music do you listen to?
  c | Have you visited Earth?
  r | What is your cargo?
  g | What damage did your ship take?
  m | How long is it since you slept?
  g | Who attacked you?
  ? | What is your brother's name?
  q | Which relative of yours is in law enforcement?
  k | What do you usually eat?
  m | Why are you so tired?
  ? | What are you being paid for the ice?
  a | How do you cope with weightlessness?
  a | What makes you ill?
  ? | How much does the new shield cost?
  b | What pet do you have?
  b | Where does your lizard live?
  ? | How many pirates were there?
  l | How do you pass the time in flight?
  i | How much money do you have?
  o | What do you plan to buy?
  ? | Who sold you your ship?
  r | Where is your delivery going?
  e | Why were you expelled?
  t | Which part of you is artificial?
  p | What is your hobby?
  ? | How did you lose your eye?
  c | What is your birthplace?
