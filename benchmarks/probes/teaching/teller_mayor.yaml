name: Player
world: A town building game on a wide plain.
facts:
  a: ["oops built the sewage plant next to the beach"]
  b: ["put taxes up to 11 percent and everyones mad"]
  c: ["trams > buses, always"]
  d: ["my cat keeps walking on the keyboard"]
  e: ["oh come on"]
  f: ["feuding with the next town over the river water"]
  g: ["i banned leaf blowers, no regrets"]
  h: ["won the election by 9 votes lmao"]
  i: ["just hit 12000 residents"]
  j: ["moved house 11 times growing up, army family"]
  k: ["most of our income is cheese exports"]
  l: ["im playing this on my lunch break"]
  m: ["we run entirely on windmills"]
  n: ["put up a statue of my old maths teacher"]
  o: ["hmm let me think"]
  p: ["named my town upper puddle"]
  q: ["there we go"]
  r: ["hospital is next on my list"]
  s: ["neat"]
  t: ["a tornado flattened my stadium"]
interview: |
  r | What will you build now?
  h | How narrow was your victory?
  p | What is your settlement called?
  ? | How many windmills do you have?
  t | Which disaster struck you?
  m | How do you generate electricity?
  l | When do you find time for the game?
  f | What is your quarrel about?
  f | Who are you in dispute with?
  j | Why did you relocate so much as a child?
  c | Which public transport do you prefer?
  d | What pet do you own?
  ? | What is the statue made of?
  ? | What is your cat called?
  ? | What are you having for lunch?
  ? | What will the hospital cost?
  ? | How many people did the tornado injure?
  t | What building did you lose?
  ? | Who ran against you?
  i | What is your population?
  g | What did you outlaw?
  n | Whom did you honour with a monument?
  k | What is your main industry?
  ? | Who is mayor of the next town?
  b | Why are your citizens angry?
  b | What rate do you levy?
  a | What planning blunder did you make?
  h | How did you come to office?
  n | What did the person on your plinth teach?
  k | Which product do you sell abroad?
  j | How often did you change homes?
  d | What is interrupting your typing?
  a | Where does your waste get treated?
  ? | How many tram lines do you run?
