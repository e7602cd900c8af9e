name: Player
world: A dungeon crawling game beneath a ruined keep.
facts:
  a: ["died like six times on the spider queen"]
  b: ["gg"]
  c: ["gave all my gold to the orphanage"]
  d: ["lag"]
  e: ["a mimic ate my shield smh"]
  f: ["just dinged 14"]
  g: ["gotta log off at ten, work tomorrow"]
  h: ["i brew mead on the side"]
  i: ["let the goblin chief go, felt bad for him"]
  j: ["got banished for punching a prince"]
  k: ["im a dwarf cleric btw"]
  l: ["ok ready"]
  m: ["hate puzzles, i just look them up"]
  n: ["our rogue is my gf irl"]
  o: ["my guild is the tuesday club"]
  p: ["need 3 more moonstones for my hammer"]
  q: ["afk 2 min"]
  r: ["i pray to the hearth goddess"]
  s: ["some witch cursed me so i cant lie"]
  t: ["keep the spare key in my beard"]
interview: |
  n | What role does your girlfriend play?
  s | What spell are you under?
  k | What race are you?
  ? | What level is your girlfriend?
  m | Which part of the game do you dislike?
  ? | How can your curse be lifted?
  m | How do you deal with riddles?
  k | What is your class?
  e | How did you lose your armour?
  ? | What is your job outside the game?
  p | Which weapon are you working on?
  s | Who hexed you?
  o | Which clan do you belong to?
  r | Are you religious?
  i | Why did you show mercy?
  n | Which party member are you dating?
  c | Which charity did you support?
  ? | What do you charge for mead?
  g | When must you stop playing?
  ? | What was the prince called?
  r | Whom do you worship?
  ? | What does the spare key open?
  a | Which boss is giving you trouble?
  ? | Who founded your guild?
  t | Where have you hidden a key?
  a | How often have you been killed?
  j | Which royal did you strike?
  g | Why can't you stay late?
  ? | How much gold did you donate?
  e | Which monster tricked you?
  j | Why are you in exile?
  h | What drink do you make?
  c | Why are you penniless?
  p | What material are you gathering?
  ? | Where did you meet the witch?
  f | What level have you reached?
  i | Whose life did you spare?
