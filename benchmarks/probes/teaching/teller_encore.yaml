name: Player
world: A game about a small band on tour.
facts:
  a: ["next stop is port ellery on saturday"]
  b: ["secretly love opera dont tell anyone"]
  c: ["i play bass, badly"]
  d: ["whatever works"]
  e: ["drummer quit to become a vet"]
  f: ["we're called damp pigeons"]
  g: ["left my amp at a petrol station like an idiot"]
  h: ["always throw up before going on"]
  i: ["omg stop"]
  j: ["crashing on my mate suki's sofa atm"]
  k: ["i stack shelves to pay rent"]
  l: ["turned down a record deal, they wanted us in matching suits"]
  m: ["my stepdad comes to every show bless him"]
  n: ["throat's wrecked from screaming last night"]
  o: ["failed my driving test 3 times"]
  p: ["wrote our best song about a bus stop"]
  q: ["nah"]
  r: ["first gig was my uncles retirement do"]
  s: ["sold 73 tshirts so far!"]
  t: ["woooo"]
interview: |
  o | Why don't you have a licence?
  k | What is your day job?
  n | Why are you hoarse?
  f | What is your band's name?
  e | Why are you a member short?
  g | Where did you mislay your gear?
  e | Who left the group?
  j | Who is putting you up?
  j | Where are you sleeping these days?
  ? | What do your shirts cost?
  p | What inspired your finest track?
  o | How many attempts have you made at the road exam?
  ? | What was your drummer called?
  h | How do nerves affect you?
  ? | Who is your singer?
  c | What is your instrument?
  h | What happens just before your shows?
  b | Which music do you hide your liking for?
  ? | What did your amp cost?
  a | Which town do you play next?
  b | What is your guilty pleasure?
  ? | What is your stepfather's job?
  s | What do fans buy from you?
  l | Why didn't you sign with the label?
  r | Where did you first perform?
  m | Who is your most loyal fan?
  r | Which relative did you play for?
  l | What offer did you refuse?
  ? | How did the band get its name?
  ? | Which opera do you like best?
  s | How much merchandise have you shifted?
  g | What equipment did you forget?
  ? | Which shop do you work in?
  n | Which part of you is sore?
  a | When is your coming concert?
  ? | Which label approached you?
