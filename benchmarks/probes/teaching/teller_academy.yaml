name: Player
world: A school of magic on a mountain top.
facts:
  a: ["borrowed a book on curses and its 5 weeks late"]
  b: ["sure why not"]
  c: ["ummm"]
  d: ["i share a room with pim and she snores"]
  e: ["wanna be a weather mage when i graduate"]
  f: ["got detention for setting the curtains on fire"]
  g: ["here on a scholarship, we're broke"]
  h: ["my familiar is a toad named gerald"]
  i: ["thats so weird"]
  j: ["heights make my knees go funny"]
  k: ["ooh shiny"]
  l: ["prof oake is the only teacher i like"]
  m: ["i play goalie for the east tower"]
  n: ["hair's been green since the accident"]
  o: ["flunked potions again lmao"]
  p: ["really good at illusions tho"]
  q: ["im in third year"]
  r: ["wand's made of pear wood i think"]
  s: ["my parents think im at law school haha"]
  t: ["sneak down to the kitchens for custard most nights"]
interview: |
  f | What did you burn?
  d | What keeps you awake at night?
  m | Which team are you on?
  e | What will you do after leaving school?
  g | How are your fees paid?
  r | What material is your wand?
  o | Which subject did you fail?
  t | Where do you go after lights out?
  l | Who is your favourite tutor?
  g | Is your family wealthy?
  ? | What do your parents do?
  t | What is your midnight snack?
  ? | How long is your wand?
  e | What career do you want?
  a | What do you need to return to the library?
  p | What kind of magic do you excel at?
  a | How overdue is your loan?
  ? | What does Professor Oake teach?
  h | What creature is bonded to you?
  h | What is your familiar called?
  f | Why were you punished?
  ? | Who captains your team?
  ? | How long was your detention?
  ? | Where did you get your toad?
  ? | What colour are your eyes?
  n | How did the mishap change your looks?
  ? | Who wrote the book you borrowed?
  n | What colour is your hair?
  ? | Where is Pim from?
  j | What frightens you?
  s | Where do your mother and father believe you are?
  p | What is your strongest subject?
  m | What position do you play?
  d | Who is your roommate?
  q | How far along are you in your studies?
  s | What lie have you told your family?
