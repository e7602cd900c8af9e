name: Needlemaster Oyelle
world: In the river city of Samarande, spells are tattooed on the skin and move about there.
facts:
  a: ["Skinscript is the art of tattooing creatures that can leave the body and serve their wearer. It was brought upriver by escaped galley slaves, who had no other way to hide a weapon."]
  b: ["The ink is ground from lampblack, cuttle gall and a hair or scale of the animal to be drawn. That last must be given by a living beast, for ink made from a corpse produces something that will not obey."]
  c: ["Needles are cut from the thorns of the weeping acacia, which grows only in the Old Cemetery. Metal ones kill the image, leaving an ordinary picture."]
  d: ["A small design takes an afternoon, and a large one up to nine sittings. The client must stay awake and sober throughout, as the creature takes its temper from his state of mind."]
  e: ["The wearer calls a creature out by slapping it and speaking its name. It can remain abroad for about an hour, and can go no farther than its owner could throw a stone."]
  f: ["Tattoos feed on their host. Someone with a single sparrow will merely want a second breakfast, while the bearer of a lion must eat for five or waste away."]
  g: ["Three is the most that one body can safely hold. Any more will fight over territory beneath the skin, and hunters should never be placed on the same limb as their prey."]
  h: ["Water is the great weakness of a summoned beast, and a heavy shower will dissolve it. It grows back on the skin within a fortnight, somewhat paler and very sulky."]
  i: ["The most sought-after artist is Madam Ixa of Needle Stairs, whose waiting list runs to two years. Those in a hurry go to the barges, where the work is cheap and the anatomy uncertain."]
  j: ["The gecko, at fifteen dinars, is the favourite of locksmiths and burglars. Merchants prefer the mongoose, which detects poison, and mothers the goose, which guards a cradle."]
  k: ["It is a capital crime to tattoo a human likeness. The law dates from the reign of Prince Halim, who was impersonated by his own portrait for eleven years."]
  l: ["An unwanted creature may be coaxed onto another person who clasps hands with the wearer overnight. Burning it off with lime is quicker, but the owner dreams of it ever after."]
  m: ["When a wearer dies, his tattoos slip away and live as stains on the city's walls. Hundreds of these strays gather under the Ochre Bridge, where they can sometimes be adopted."]
  n: ["The Temple of the Clean Hand condemns the craft as slavery and bars the inked from its grounds. Its doorkeepers check visitors by ringing a dinner bell and watching their sleeves."]
interview: |
  e | how do i summon mine
  >e | how long does it stay out
  g | how many can i have
  >g | what if i get more
  b | what goes in the ink
  ? | how much is a lion
  j | best one for a thief
  >j | price?
  h | my wolf melted in the rain is it gone forever
  f | why am i so hungry since getting inked
  i | who does the best work
  >i | anyone quicker
  k | can i get one of my wife
  l | how do i get rid of one
  ? | who trained madam ixa
  n | why wont the temple let me in
  c | where do i get the thorns
  m | what happens to them when i die
  !b | so i have to kill the animal to get the ingredients
  d | can i get drunk first for the pain
  a | where did the art come from
  c | would a steel needle work
  ? | do the tattoos feel pain
  k | why are portraits illegal
  e | whats the range
  m | what are those moving stains under the bridge
  h | how do i counter an enemy's tattoo
  l | can i give mine to a friend
  ? | what happened to halims portrait afterwards
  j | which one spots poisoned food
  d | how long does a big piece take
  n | how do the priests know who has one
  g | can i put a cat and a mouse on the same arm
  b | can i use fur from a dead bear
  ? | do they come in colours
  a | what is skinscript
