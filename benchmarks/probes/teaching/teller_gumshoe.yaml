name: Player
world: A detective game in a rainy city.
facts:
  a: ["interesting..."]
  b: ["lost a fortune on the greyhounds"]
  c: ["my office is over a laundry"]
  d: ["divorced twice lol"]
  e: ["go on"]
  f: ["i charge 25 a day plus expenses"]
  g: ["meeting a snitch at the pier at midnight"]
  h: ["my money's on the chauffeur"]
  i: ["coffee black, no sugar thx"]
  j: ["sundays i play chess with my old man"]
  k: ["yeah no kidding"]
  l: ["did twelve years on the force"]
  m: ["im colourblind so dont ask me about the tie"]
  n: ["found a train ticket in the dead guys shoe"]
  o: ["a green sedan has been tailing me all day"]
  p: ["quit smoking in march, worst decision ever"]
  q: ["i dont carry a gun, never have"]
  r: ["a widow called mrs lark hired me"]
  s: ["some goon broke my nose outside the casino"]
  t: ["huh"]
interview: |
  b | Where did your savings go?
  o | What has been following you?
  s | What injury did you get?
  m | What is wrong with your eyesight?
  ? | What was your first wife called?
  n | Where was the evidence hidden?
  ? | What is your informant's name?
  o | Why do you think you are being watched?
  ? | Who was driving the sedan?
  h | Whom do you suspect?
  c | What business is downstairs from you?
  f | What is your fee?
  n | What clue did you discover?
  j | How do you spend your weekends?
  ? | What rent do you pay?
  l | How long were you a police officer?
  l | What did you do before going private?
  d | How many of your marriages have ended?
  c | Where do you work from?
  g | Who is your appointment with?
  b | What do you gamble on?
  ? | Why did you leave the police?
  ? | Who usually wins at chess?
  g | Where will you see your informant?
  i | How do you take your hot drink?
  d | Have you ever been married?
  j | What do you do with your father?
  p | When was your last cigarette?
  p | What habit did you give up?
  ? | How old is Mrs Lark?
  r | Who is your client?
  ? | Which brand did you smoke?
  q | Are you armed?
  s | Where were you beaten up?
  f | Do you bill for your costs?
  ? | Where was the train ticket to?
