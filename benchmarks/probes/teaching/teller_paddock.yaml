name: Player
world: A motor racing career game.
facts:
  a: ["im way quicker in the wet"]
  b: ["my car number is 27"]
  c: ["vroom"]
  d: ["ha good one"]
  e: ["contract runs out in november"]
  f: ["i go birdwatching to chill"]
  g: ["spun out at the hairpin on lap 3 ugh"]
  h: ["come on come on"]
  i: ["started in karts when i was seven"]
  j: ["day to day i drive a rusty hatchback"]
  k: ["sponsored by a cat food company lol"]
  l: ["vasko is my nemesis, he ran me off last year"]
  m: ["always put the left glove on first, for luck"]
  n: ["got fined 500 for swearing on the radio"]
  o: ["my big sister is my mechanic"]
  p: ["banana and toast before every race"]
  q: ["cracked two ribs in testing"]
  r: ["sitting fifth in the standings"]
  s: ["gonna retire at 35 and open a garage"]
  t: ["ehh"]
interview: |
  ? | What do you eat after a race?
  a | What weather suits you?
  g | Where did you lose control?
  e | When does your deal expire?
  l | Who is your rival?
  ? | What is your sister called?
  g | When in the race did it go wrong?
  q | Which bones did you break?
  r | Where are you in the championship?
  i | At what age did you begin?
  n | What were you penalised for?
  b | What number do you race under?
  ? | How many races have you won?
  f | How do you relax?
  o | Which relative is on your crew?
  l | Why do you hold a grudge?
  s | When do you plan to quit?
  k | Who funds you?
  j | What is your road car?
  s | What business do you hope to run?
  f | What is your pastime away from the track?
  k | What does your backer sell?
  ? | What is your fastest lap time?
  q | How were you injured?
  ? | Which team does Vasko drive for?
  ? | What is your salary?
  n | How much did the stewards make you pay?
  e | How long are you tied to the team?
  o | Who looks after your car?
  m | What is your superstition?
  ? | What is the rarest bird you have seen?
  p | What do you eat ahead of the start?
  i | How did you get into the sport?
  ? | What colour is your helmet?
  ? | Who leads the championship?
