name: Player
world: A sledding expedition game in the far north.
facts:
  a: ["food for maybe five more days"]
  b: ["i write in my diary every night"]
  c: ["cant stand people whistling"]
  d: ["these boots are borrowed and a size too small"]
  e: ["you still there"]
  f: ["im from the tropics, never saw snow till i was 20"]
  g: ["saw a polar bear by the inlet this morning"]
  h: ["brrr"]
  i: ["ah well"]
  j: ["my fiance begged me not to come"]
  k: ["running eight dogs this season"]
  l: ["i studied rocks at uni"]
  m: ["lost two toes to frostbite a while back"]
  n: ["i steer by the stars, maps are useless here"]
  o: ["first thing im doing after this is eating pancakes"]
  p: ["got a lucky button i never travel without"]
  q: ["taking vaccine up to fort hale"]
  r: ["lead dog is juno, shes deaf in one ear"]
  s: ["hm hm hm"]
  t: ["tent blew away in the storm lol rip"]
interview: |
  r | Which animal runs at the front?
  p | What charm do you carry?
  m | What did the cold cost you?
  k | What pulls your sled?
  ? | Which university did you attend?
  b | How do you record the journey?
  b | What is your bedtime ritual?
  f | At what age did you first see a real winter?
  t | What happened to your shelter?
  l | Did you have a higher education?
  g | What wildlife did you spot?
  ? | When is your wedding?
  r | What is wrong with your best husky?
  k | How big is your team?
  ? | Who lent you the boots?
  a | How long will your rations last?
  j | Who opposed your trip?
  q | What are you delivering?
  q | What is your destination?
  ? | What disease is the vaccine for?
  c | What noise irritates you?
  d | Why do your feet pinch?
  l | What is your degree in?
  d | Is your footwear your own?
  ? | What does your sled weigh?
  ? | How long did the storm last?
  o | How will you celebrate finishing?
  m | Which part of your body is missing?
  ? | What is your second dog called?
  f | What climate did you grow up in?
  g | Where did you see the predator?
  o | What meal are you looking forward to?
  n | How do you navigate?
  ? | Where did you get the button?
  j | Are you engaged?
  ? | How old is Juno?
