name: Ranger Ithel
world: The Pale Weald is a forest of silver birches whose creatures are hunted for alchemy.
facts:
  a: ["The glass moth is as wide as a cartwheel, with wings so clear that only their edges show. Most travellers first notice one as a ripple passing across the trees."]
  b: ["The moths roost in the birch hollows north of Lantry Ford, always within sound of running water. They fly from dusk until moonset and are never seen in rain."]
  c: ["Adults feed on birch sap and on the salt in sweat, which is why they settle on sleeping campers. They have no jaws and intend no harm, but their wing edges cut like razors."]
  d: ["The caterpillars are another matter. They are as long as a man's arm, lie buried in sandbanks, and spit a hot slurry that hardens on the legs of whatever comes to drink."]
  e: ["A frightened moth sheds a glittering dust that blinds for about an hour. Rinsing the eyes with milk clears them at once, whereas rubbing makes the damage permanent."]
  f: ["Arrows glance off the wings, and spells of light pass straight through. A high, steady note shatters them, however, so hunters carry tuning forks or hire a boy soprano."]
  g: ["An unbroken wing fetches eighty crowns from the spectacle makers of Lantry, who grind it into lenses that reveal ghosts. Fragments are worth only a few pence as sandpaper."]
  h: ["To take a wing whole, the moth must be lured with warm brine and smothered in a wet felt blanket. Nets are useless, being sliced apart in moments."]
  i: ["Hunting is banned from April to June, while the eggs are laid. Outside those months a permit may be had from the ford warden, allowing three moths to each person."]
  j: ["The grub spends seven years underground, then spins a cocoon resembling a green bottle. The adult that breaks out of it lives for just one year."]
  k: ["Their only natural enemy is the anvil owl, which drops stones on them from above. Where the owls have been shot out, the moths multiply and bleed whole groves to death."]
  l: ["Woodcutters believe that each moth carries an apology someone died without making. They uncover their heads when one passes and say, 'It is forgiven,' in case it was meant for them."]
  m: ["A moth hatched indoors will follow the first person it sees, and can learn to carry letters. Keepers edge its wings with beeswax to spare the furniture and their fingers."]
  n: ["A single red specimen, called the Rose Window, has been reported near the ruined abbey for forty years. It is said to be thrice the usual size, and six hunters have failed to return from seeking it."]
interview: |
  f | whats their weakness
  g | how much do the wings sell for
  >g | who buys em
  b | where do i find these things
  >b | what time
  e | help i got the sparkly stuff in my eyes
  ? | how fast can they fly
  m | can i have one as a pet
  h | how do i get a wing without breaking it
  c | why did one land on me while i was asleep
  i | do i need a licence
  ? | how much is the permit
  d | are the larvae dangerous
  n | is there a boss version
  >n | has anyone gone after it
  k | does anything prey on them
  j | whats their lifespan
  !c | heard the adults bite people and drink blood
  l | why did that lumberjack take his hat off
  a | how big are they
  f | is a bow any good against them
  ? | where can i buy a tuning fork
  h | what bait works
  c | what do the grown ones eat
  k | what happens if people kill off the owls
  g | are broken bits worth picking up
  j | found a thing like a green bottle, what is it
  i | can i hunt them in may
  ? | who destroyed the abbey
  a | how do you spot one if its see through
  d | something in the sand spat at my legs
  m | whats the wax for
  l | any superstitions about them
  e | how long does the blindness last
  ? | how many eggs do they lay
  b | worth going out in wet weather?
