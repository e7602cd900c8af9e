name: Player
world: A game of intrigue at a royal palace.
facts:
  a: ["oh dear"]
  b: ["i can copy anyones handwriting"]
  c: ["im posing as a countess from the south"]
  d: ["trod on the dukes foot during the waltz omg"]
  e: ["as you were"]
  f: ["someone slipped a threatening note under my door"]
  g: ["was raised by nuns"]
  h: ["bribed the cook with a bottle of brandy"]
  i: ["dad's in debtors prison, thats why im doing this"]
  j: ["overheard the queen crying in the chapel"]
  k: ["lilies make me sneeze"]
  l: ["hehe"]
  m: ["said no to the admiral's proposal"]
  n: ["real names hetty, keep it quiet"]
  o: ["how fancy"]
  p: ["i report to the chancellor"]
  q: ["going to the masquerade as a heron"]
  r: ["these pearls are fake lol"]
  s: ["they put me in the west attic, so drafty"]
  t: ["got a duel at dawn with lord fenn"]
interview: |
  i | Where is your father?
  g | Who brought you up?
  r | Is your jewellery real?
  j | Where did you eavesdrop?
  t | When is your affair of honour?
  ? | Who is making your costume?
  f | How was the message delivered?
  h | Which servant did you pay off?
  s | What is wrong with your lodgings?
  m | Whose offer of marriage did you reject?
  ? | Where did you buy your pearls?
  c | Where do you pretend to come from?
  t | Who are you going to fight?
  k | Which flowers disagree with you?
  ? | Who wrote the threatening note?
  ? | Why was the queen upset?
  h | What did you use as a sweetener?
  s | Where is your room?
  q | Which party are you attending?
  ? | How much does your father owe?
  j | Who did you catch weeping?
  i | What is your motive?
  p | Whom do you spy for?
  c | What is your disguise?
  q | What will your costume be?
  d | How did you embarrass yourself?
  ? | Which weapon will you duel with?
  f | What warning did you receive?
  d | Who did you dance with?
  p | Who is your master?
  ? | What is the cook's name?
  ? | How old is the admiral?
  b | What is your special talent?
  b | Are you any good at forgery?
  k | Do you have any allergies?
  ? | What does the chancellor pay you?
  n | What are you actually called?
