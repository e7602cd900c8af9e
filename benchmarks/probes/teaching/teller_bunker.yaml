name: Player
world: A survival game in a city overrun by the dead.
facts:
  a: ["that was close"]
  b: ["wait what"]
  c: ["i need insulin btw, diabetic"]
  d: ["sliced my calf open climbing a fence"]
  e: ["looking for my son, hes called arlo"]
  f: ["crowbar all the way, its quiet"]
  g: ["oh no no no"]
  h: ["theres six of us counting me"]
  i: ["i can pick locks, my grandad showed me"]
  j: ["ive only got 4 shells left"]
  k: ["van died on the ring road"]
  l: ["god i miss hot showers"]
  m: ["tbh i left a man behind at the mall and it haunts me"]
  n: ["k"]
  o: ["dont trust that guy mercer, he lied to me about the fuel"]
  p: ["was a dental nurse before the outbreak"]
  q: ["plan is to get a boat and go to the islands"]
  r: ["we're holed up in the old library"]
  s: ["stashed some tins under the bandstand"]
  t: ["not had a drink of water since yesterday noon"]
interview: |
  p | What did you do for a living?
  ? | What was the name of the man at the mall?
  r | Which building does your group sleep in?
  k | Where did you break down?
  c | What condition do you have?
  f | Why do you favour that weapon?
  l | What comfort do you long for?
  f | What is your weapon of choice?
  o | Who are you suspicious of?
  ? | How much insulin have you got?
  e | What is your boy's name?
  i | How do you get through doors without a key?
  r | Where is your shelter?
  ? | Who leads your group?
  ? | Where did you find the crowbar?
  m | What do you feel guilty about?
  i | What did your grandfather teach you?
  m | Where did you abandon someone?
  j | How much ammunition do you have?
  ? | How old is your son?
  s | What have you put by in secret?
  e | Who are you trying to find?
  d | What were you doing when you got cut?
  k | What do you drive?
  h | How large is your group?
  ? | How many tins did you hide?
  t | When did you last drink?
  ? | What did your grandfather do for work?
  d | Where is your wound?
  c | What medicine do you depend on?
  q | Where do you hope to end up?
  o | What were you deceived about?
  p | Do you have any medical experience?
  s | Where did you hide your food?
  ? | When did you meet Mercer?
  ? | What colour is your van?
  q | How do you intend to escape?
