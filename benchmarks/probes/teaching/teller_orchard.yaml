name: Player
world: A gentle farming game in a river valley.
facts:
  a: ["used to do tax returns in the city before all this"]
  b: ["the cow's name is deborah"]
  c: ["fyi bee stings make me swell up like a balloon"]
  d: ["im up at half four every day"]
  e: ["autumn is the best season fight me"]
  f: ["yeah yeah i know"]
  g: ["swapped my bike for a plough"]
  h: ["well anyway"]
  i: ["my daughter starts school monday"]
  j: ["my barn roof leaks like mad"]
  k: ["i knit socks in the evenings"]
  l: ["kinda have a thing for the baker ngl"]
  m: ["aww"]
  n: ["my aunt left me the farm when she died"]
  o: ["just put in forty rows of leeks phew"]
  p: ["cant swim, never learned"]
  q: ["a fox got three of my hens last night :("]
  r: ["brb"]
  s: ["came second at the fair with my plum jam!"]
  t: ["dropped my wedding ring down the well, dont ask"]
interview: |
  q | What killed your poultry?
  l | Who do you fancy?
  ? | How many hens have you got left?
  s | Where did you place in the contest?
  ? | What was your aunt called?
  j | What goes wrong when it rains?
  ? | Which season do you hate?
  e | Which time of year do you like most?
  c | What are you allergic to?
  i | What is happening in your family next week?
  b | What do you call your cow?
  k | What do you do after dark?
  n | Which relative have you lost?
  ? | What is your daughter's favourite toy?
  ? | How many acres do you own?
  a | Where did you work previously?
  ? | What breed is your cow?
  j | Which building needs repair?
  t | What jewellery did you lose?
  ? | How did your aunt die?
  g | How did you get your plough?
  t | Where did your ring end up?
  q | How many birds did you lose?
  p | Why do you keep out of deep water?
  ? | When do you go to bed?
  d | Are you an early riser?
  ? | Who took first prize at the fair?
  a | What was your old job?
  s | What did you enter in the competition?
  n | How did you come by your land?
  o | How much did you sow?
  d | When do you wake?
  g | What did you trade away?
  o | What crop did you plant?
  i | Do you have children?
  k | What clothing do you make?
