name: Kusi Wayra
world: Hanan Marka is a highland empire of terraces, stone roads and knotted-cord records.
facts:
  a: ["I lead twenty-five llamas between the coast and the state storehouse at Puma Rock."]
  b: ["My knotted cord said eighty loads of dried fish when I set out, and a hundred when I arrived."]
  c: ["The storekeeper says I stole the difference and is holding my best animals as a pledge."]
  d: ["The added knots are tied in cotton, and our cords are always wool."]
  e: ["The cord left my belt only once, while I bathed at the hot springs rest house."]
  f: ["A road runner with a split lip was the only other guest at the springs."]
  g: ["The cord maker on the coast, old Sisa, keeps a twin of every record she ties."]
  h: ["The royal inspector comes in six days, and the coast is three days off for fast legs."]
  i: ["Two other drovers were accused the same way last year and sent to the silver mines."]
  j: ["A llama carries as much as a ten-year-old weighs, and lies down if you add one potato."]
  k: ["The red tassels in their ears were sewn by my mother, so that I can tell mine from others."]
  l: ["I'm building a house for my bride Killa, and it lacks only the thatch."]
  m: ["We freeze potatoes on the ground at night and tread them dry, and they keep ten years."]
  n: ["I play a bone flute on the road, because the animals walk better to music."]
  o: ["I hate the coast, where it's always foggy and the air feels like soup."]
  p: ["No one may use the royal road without a token from their village headman."]
interview: |
  ~ | hi there, fine llamas
  c | why have they penned up your llamas
  >b | what difference
  d | how can you show it was tampered with
  !d | woollen knots on a cotton string, i see
  e | when could anybody have got at it
  >f | who else was there
  ? | where was he running to
  g | Is there a copy anywhere?
  >h | could i get there and back in time
  ? | how old is sisa
  ~ | better stretch my legs then
  p | do i need a pass for the highway
  >p | from who
  ? | what does the token look like
  i | has this happened to anyone else
  !i | and those two got off with a fine
  ? | what were their names
  k | cute earrings on them
  !k | your sister sews nicely
  j | could one carry me
  ~ | same, i lie down if you add one potato
  l | sweetheart back home?
  >l | nearly done?
  ? | how did you propose
  n | is that an instrument
  o | you must enjoy the seaside
  !o | all that coastal sunshine, lucky you
  m | how do you store food up here
  >m | how long does it last
  ! | the emperor's son was born with teeth
  b | what was the cargo
  !b | twenty loads of maize gone, thats serious
  ? | what kind of fish
  a | where do you travel between
  !a | two hundred llamas is a lot for one man
  ~ | they have such judgemental faces
  !e | you never once took the cord off so its a mystery
  f | describe the messenger
  ? | did he speak to you
  h | when's the official due
  ? | is he a fair man
  ? | where'd you sell the fish, i wont tell
  c | who's accusing you
  ? | how long has he run the storehouse
  !g | pity theres no second record
  ~ | I can barely count on my fingers.
  i | what could they do to you
  ~ | grim
  !f | that crowded bathhouse, could have been anyone
  n | why play while you walk
  !n | your drum must echo round these hills
  ! | there was a landslide at your village
  e | where did you stop for a wash
  ? | how hot is the water
  b | so the count went up by twenty on the way
  ? | do pumas attack the herd
  !l | moved into the new house already, lovely
  k | how do you know which are yours
  ~ | you seem an honest sort
  g | who tied it in the first place
  ? | can you teach me to read knots
  j | max load
  !h | the inspector came and went, so its too late
  ? | is your father living
  d | whats the string normally made from
  ~ | these mountains go on forever
  !c | at least they let you keep all your animals
  a | size of your train?
  ~ | wish me luck
