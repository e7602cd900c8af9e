name: Player
world: A diving game on a chain of tropical islands.
facts:
  a: ["ok cool cool"]
  b: ["coconut makes me gag"]
  c: ["got an anchor tattoo on my shoulder"]
  d: ["all i want is one photo of a manta"]
  e: ["so pretty"]
  f: ["learned in a freezing quarry when i was 15"]
  g: ["i collect sea glass, got jars of it"]
  h: ["flying home on the 19th"]
  i: ["irl im a bus driver"]
  j: ["deepest ive gone is 48 metres"]
  k: ["not going in the caves, im claustrophobic"]
  l: ["wheee"]
  m: ["im renting a hut from old mrs tavi"]
  n: ["one sec phone"]
  o: ["pulled a brass bell out of the wreck!!"]
  p: ["jellyfish got me right on the neck earlier"]
  q: ["my boats yellow, cant miss it"]
  r: ["ugh my mask keeps fogging"]
  s: ["sold my guitar to pay for this trip"]
  t: ["my dive buddy is my cousin noor"]
interview: |
  t | Who goes underwater with you?
  ? | What was the name of the wreck?
  m | Who is your landlady?
  b | Which flavour can't you bear?
  f | How old were you when you began diving?
  ? | What does the hut cost?
  ? | Which bus route do you drive?
  m | What sort of place are you staying in?
  r | Why can't you see well below the surface?
  s | How did you afford the holiday?
  f | Where did you have your first lessons?
  t | How are you related to your partner?
  h | How are you getting back?
  s | Which instrument did you part with?
  ? | What is your boat called?
  ? | Which fruit do you like best?
  d | Which animal do you hope to see?
  c | What design is on your skin?
  q | What colour is your boat?
  g | What do you collect?
  h | When do you leave?
  ? | How old is your cousin?
  d | What picture are you after?
  o | Where did you make your find?
  j | What is your depth record?
  ? | What camera do you use?
  p | Where on your body does it hurt?
  ? | How much did the guitar fetch?
  r | Which piece of gear is giving you trouble?
  p | What stung you?
  o | What did you salvage?
  q | How would I recognise your craft?
  ? | When did you get your tattoo?
  i | What is your real job?
  k | Which place do you refuse to enter?
  k | What phobia do you have?
  c | Do you have any ink?
