name: Caravaner Rusk
world: Kettlerim is a frontier town built around the crater of a half-asleep volcano.
facts:
  a: ["Kettlerim stands in three terraces inside the crater of Mount Orrow. The poor live at the bottom among the fumes, the craftsmen in the middle, and the mine owners on the breezy lip."]
  b: ["The only entrance is the Flue, a lava tunnel on the eastern slope, shut from sunset to sunrise. Guards there charge two coppers a head and confiscate all blasting powder."]
  c: ["Authority rests with the Listener, at present a girl of twelve named Saffi, who lies with her ear to the rock. The post goes to whoever has the keenest hearing, and her orders cannot be appealed."]
  d: ["One stroke of the great gong means gas, and everyone must climb to the top terrace. Three strokes mean an eruption, and the town is to be abandoned without stopping for goods."]
  e: ["The mountain last erupted eighty-one years ago, burying the old temple with its treasury. Thanks to a timely warning, the only life lost was that of a priest who went back for his hat."]
  f: ["Smiths here work over open vents and need no charcoal. The finest is Hadda Voy, on the second terrace, whose black glass blades never dull but will shatter if used to parry."]
  g: ["Water is scarcer than wine. It is caught from steam on great sheets of canvas and rationed at a bucket a day, and stealing it is punished with a month in the sulphur pits."]
  h: ["The Yellow Baths are reputed to cure stiff joints, rashes and minor curses. Bathers should remove any silver first, as it turns black, and stay no longer than a quarter of an hour."]
  i: ["Nobody in town owns an oven. Meals are buried in hot sand in the morning and dug up at night, and each family marks its pot with a coloured flag."]
  j: ["Cinder newts swarm in the lower streets and are protected by law, since they eat stray sparks. They are harmless, but like to sleep in boots, which they scorch from within."]
  k: ["The sulphur diggers have been on strike since spring, demanding masks. The owners have brought in convicts to replace them, and there are brawls most nights at the Blister tavern."]
  l: ["A sect called the Kindled believes the mountain is an egg that ought to be helped to hatch. Its members shave their eyebrows, and are suspected of digging an illegal shaft."]
  m: ["Horses refuse to approach the crater and must be left at Ashfoot Farm, an hour below. From there freight goes up on giant tortoises, whose feet do not feel the heat."]
  n: ["Vines on the outer slope yield a smoky red called Widow's Breath, the town's most profitable export. A bottle costing one silver here will bring nine in the capital."]
interview: |
  d | gong just went once what do i do
  >d | and if its three
  f | best place to get a weapon
  >f | any downside to them
  b | how do i get into town
  ? | who are saffis parents
  m | can i ride up there
  c | why is a kid giving orders
  n | whats worth buying here to resell
  j | something burned the inside of my shoe
  k | why all the fighting at the pub
  >k | what do they want
  h | how can i get a curse removed
  ? | how much do the baths cost
  e | when did it last blow
  >e | anyone die
  l | who are the weirdos with no eyebrows
  g | what gets you sent to the sulphur pits
  i | what are the little flags in the sand
  !j | how much is the bounty for killing newts
  a | where do rich people live
  b | will the guards take anything off me
  ? | who leads the kindled
  g | where does drinking water come from
  e | any buried treasure nearby
  c | how is the listener chosen
  h | should i keep my ring on in the baths
  m | how do goods get up the mountain
  ? | does the blister rent rooms
  i | how do folks cook
  k | whos working the mines now
  b | is the gate open at night
  l | any cults
  f | what do the forges burn
  ? | how long do the tortoises live
  a | whats the layout of the place
