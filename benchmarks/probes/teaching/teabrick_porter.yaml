name: Pasang Dolkar
world: Windhorse Pass is a high trade road between tea country and the plateau, where a rope bridge was cut one night.
facts:
  a: ["The rope bridge fell on the night of the full moon, with the paymaster Gyatso halfway across."]
  b: ["I was next in line, and had stopped only to retie my sandal."]
  c: ["Three of the four cables had been sawn nearly through from the far side."]
  d: ["A turquoise earring was caught in the cut rope."]
  e: ["Somebody on the far bank whistled twice just as he stepped on."]
  f: ["Now everyone must use Norbu's hide ferry, and he has tripled his fare."]
  g: ["Gyatso had exposed the caravan chief's brother as a thief, and that family wanted his blood."]
  h: ["The hermit nun in the cave above the gorge watches the bridge all day and night."]
  i: ["I carry twelve bricks of tea, which is more than I weigh."]
  j: ["I am married to two brothers, and the younger one does the cooking."]
  k: ["The lump on my throat is a goitre; half my valley has one."]
  l: ["My mastiff Thunder is too old to travel and is afraid of hens."]
  m: ["I gamble at dice for dried apricots, never for money."]
  n: ["I drink thirty bowls of butter tea a day."]
  o: ["I won't speak above a whisper under snow slopes, since an avalanche took my father."]
  p: ["I printed prayer flags at the monastery until the ink gave me a rash."]
  q: ["My little son has been chosen for a monk and leaves at new year."]
  r: ["Our whole season's wages went into the river with the paymaster."]
interview: |
  ~ | greetings, how does anybody breathe up here
  a | why does the road just end in thin air
  >a | anyone on it?
  ? | has his body been found
  b | how close did you come to going down yourself
  ~ | saved by a shoe, somebody up there likes you
  !b | good thing you were already safe across by then
  k | pardon my staring, is that swelling painful or just common here
  c | Might it simply have been wear and tear?
  !c | rotten old ropes, its nobodys fault really
  ? | when was it last repaired
  j | is there a husband at home missing you
  >j | who cooks
  ? | which of the two do you secretly prefer, i wont breathe a word
  d | did the saboteur lose anything while he worked
  ? | who in the caravan wears those
  !d | a coral bracelet in the rope, that should be easy to trace
  o | why have you suddenly dropped your voice
  ~ | im so sorry, ill tiptoe from here on
  ? | how old were you when it happened
  f | has anyones business picked up since
  ~ | that norbu is a vulture in a boat
  ? | norbu says you were told to hang back, who warned you
  l | do you keep any animals at home
  ~ | hens can be very menacing, in fairness to him
  !l | thunder must be good company for you on the trail
  e | was there anything like a signal beforehand
  >e | how many times
  ? | could you see who was doing it
  r | you lot look flat broke for people finishing a trip
  !r | at least the pay chest was saved
  m | how do you porters amuse yourselves round the fire
  >m | for what stakes
  ? | ever used a loaded pair? come on, own up
  g | did the dead man have anybody out to get him
  ? | what had the brother stolen
  q | thats a very small red robe youre sewing
  ? | which monastery is he going to
  !q | your daughter will make a lovely nun
  i | that stack on your back looks like it would flatten me
  ~ | and i grumble about carrying a teapot upstairs
  p | was there ever a job where you got to sit down
  >p | why quit
  n | im parched, what do people swallow up here to keep going
  ~ | thirty! you must slosh when you walk
  d | which gemstone was it again
  ? | i carry the governors seal, now what did you truly see
  !f | kind of norbu to take everyone over for free
  m | what fruit do you use as winnings
  ? | what does one brick sell for on the plateau
  ~ | well ill cross that bridge when i, oh, sorry
  c | which end was the tampering done from
  ? | did gyatso have a family of his own
  !o | your father must be proud, do greet him for me
  a | would there have been much light in the sky that night
  ? | im begging you, whatever youre keeping back, now is the time
  ~ | is there any view in the world to beat this one
  h | there must be one more witness somewhere in these rocks
  ? | how many years has she lived in there
  ~ | more climbing then, im off to visit the nun
