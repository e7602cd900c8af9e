name: Bastiano Orsoni
world: The Col di Vento is a mule road over an island's mountains, where a notary vanished one snowy night.
facts:
  a: ["I was leading the notary Peretti over the pass when he vanished from the refuge on Saint Lucy's night."]
  b: ["I woke at three to find the door open and his blanket still warm."]
  c: ["He left his spectacles on the bench, and he is helpless without them."]
  d: ["A friar with very fine boots shared our fire, and he was gone too."]
  e: ["Peretti was carrying a new will that leaves Count Arrighi's vineyards to the housekeeper."]
  f: ["If the new will is never found, the count's nephew Luca gets everything."]
  g: ["Peretti had the Santoni family evicted in June, and they nailed a dead crow to his door."]
  h: ["Two sets of tracks went down toward the ruined chapel before the snow covered them."]
  i: ["The cheesemaker Fiora lives just below the refuge, and her dogs bark at anything that passes."]
  j: ["I have four mules, and Contessa, the grey, kicks anyone wearing scent."]
  k: ["My wife died bearing our third girl, and my sister raises them all."]
  l: ["Gout has got my right big toe, and the doctor has forbidden me wine."]
  m: ["I play the goatskin bagpipe at weddings, badly but for free."]
  n: ["I carry chestnut flour down to the port and bring salt cod back."]
  o: ["Heights make me dizzy, so I walk the ledges looking at a mule's tail."]
  p: ["I was a drummer in the Genoese army for six years."]
  q: ["The notary still owes me eight lire for the trip."]
  r: ["My breakfast is a raw onion, every day of my life."]
interview: |
  ~ | ho there, is this road always so determined to go uphill
  a | they say you set out with a customer and came home without one
  >b | how did you notice
  ? | what had you all eaten for supper that night
  r | no offence friend but your breath could strip paint
  ~ | my grandfather swore by them too and he died friendless
  d | was it only the pair of you under that roof
  ? | which order did he say he belonged to
  !d | poor barefoot friar, out in all that snow
  c | did the missing man take all his belongings with him
  !c | well with his glasses on he should find the path all right
  l | youre hobbling worse than your animals are
  >l | which foot
  ~ | no wine, what a cruel thing to do to a man
  e | what could a lawyer have in his bag worth all this trouble
  >f | and if its lost?
  ? | did you peek inside that satchel while he slept, be honest
  ? | is the old count still alive
  j | i dabbed on some rosewater this morning, can i pat the grey one
  ~ | contessa, she certainly has the nose in the air for it
  ? | how old is she now
  g | Had he received anything in the nature of a threat?
  ? | where are that family living these days
  !g | such a well loved man, not an enemy in the world
  k | whos waiting for you at home
  !k | give my regards to your wife when you get in
  ~ | three girls, that must be a noisy house
  h | the ground was white, so it must have shown where they went
  !h | just the one line of footprints, so he wandered off alone
  ? | who was that chapel dedicated to
  q | are you out of pocket over this business
  ? | luca told me all about your little arrangement, so drop the act
  m | is that a dead goat on your saddle or some kind of instrument
  >m | what do you charge
  ? | who taught you to play it
  o | youre hugging the cliff side rather tightly for a mountain man
  !o | i envy you, gazing over those drops without a care
  n | whats in all the sacks
  ? | ever carried anything under the flour that the customs shouldnt see
  p | you march like someone whos worn a uniform
  >p | how long
  ? | were you ever in a real battle
  !p | a captain no less, i ought to be saluting
  ~ | what do you call a mule with no legs? anything, he still wont come
  f | who would be happiest if that paper never turned up
  ~ | i dont like the sound of that nephew one bit
  n | which fish is it you haul on the return leg
  ? | i swear on my mother itll go no further, what really woke you
  !q | at least he settled up with you before he disappeared
  b | had he been gone long when you opened your eyes
  ? | does the notary have a wife somewhere
  d | anything about the holy man that didnt quite fit
  ~ | you lose a whole notary, i only ever lose hats
  !j | ten mules is a lot for one man to manage
  ? | twenty lire in your hand for the part you left out
  k | who looks after the children while youre on the road
  ~ | do you never tire of the same old stones every week
  i | might any neighbour have been disturbed that night
  ? | how many dogs has she got up there
  ~ | good, ill call on fiora and mind my ankles, addio
