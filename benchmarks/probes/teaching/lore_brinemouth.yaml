name: Guide Tolliver
world: Brinemouth is a cliffside port built inside the ribs of a dead sea beast.
facts:
  a: ["Brinemouth was founded three centuries ago by shipwrecked coopers, who sheltered inside the skeleton of a leviathan. Its twenty-two ribs still hold up the roofs of the lower town."]
  b: ["The town is governed by the Tide Bench, five ship owners chosen by lot each spring. They may sit only while the water is out, which keeps their debates remarkably short."]
  c: ["The Skull Market opens at dusk and deals in charts, rope and salvaged weapons. Coin from the mainland is refused there, and must be changed for shell tokens at the booth in the left eye."]
  d: ["Travellers lodge at the Dry Sock, halfway up the cliff, where a hammock costs four tokens. The cheaper Bilge House by the quay floods at every new moon."]
  e: ["A basket lift worked by six donkeys joins the quay to the upper town. It stops at midnight, after which the only way up is a ladder of four hundred rungs."]
  f: ["Open flame is forbidden in the lower town, because the old bones still sweat oil. Streets are lit with jars of glowing shrimp, and anyone caught with a pipe is thrown off the quay."]
  g: ["The Great Scorch of sixty years ago began in a pancake stall and destroyed the whole Tail Quarter. Ninety people died, and the district has never been rebuilt."]
  h: ["The ruins of the Tail Quarter now belong to rust crabs as large as calves. They eat iron, so those who go in after salvage wear leather and carry wooden clubs."]
  i: ["The sick are taken to the Sisters of the Limpet, whose hospice stands behind the lighthouse. They ask no money, but every patient who recovers owes them a day of scrubbing floors."]
  j: ["The ferry to the mainland leaves on Tuesdays and Saturdays and takes nine hours. It does not sail in the two months of autumn gales, when the town lives on its stores."]
  k: ["The local dish is black pot, a stew of squid, barley and seaweed served in a hollow loaf. To leave the crust uneaten is taken as an insult to the cook."]
  l: ["On Rib Night, at midsummer, the townsfolk whitewash the bones and beg the leviathan's pardon for living in it. Children race along the spine, and the winner is mayor until breakfast."]
  m: ["Brinemouth has quarrelled with neighbouring Port Essel ever since that town moved a marker buoy and claimed the oyster beds. Ships flying Essel's green flag pay double to moor."]
  n: ["The town's wealth comes from a violet dye scraped from the leviathan's marrow. Only one rib's worth remains untouched, and the dyers expect it to give out within ten years."]
interview: |
  b | whos in charge round here
  >b | how do they get picked
  d | need somewhere to crash tonight
  f | why cant i light a torch
  ? | what killed the leviathan
  h | what gear should i bring to the tail quarter
  g | what happened to the tail quarter
  >g | how many dead
  >h | anything living there now?
  c | vendor wont take my gold wtf
  j | when's the next boat out
  ? | how much is a ferry ticket
  i | where do i get healed
  >i | is it free
  e | how do i reach the upper town at 2am
  n | how does this place make its money
  m | whats the beef with essel
  !f | so the street lamps burn leviathan oil right
  k | anything good to eat
  a | who were the first settlers
  l | any festivals
  ? | who keeps the lighthouse
  c | where can i buy a sword
  d | whats wrong with the inn by the quay
  f | what happens if i smoke on the quay
  a | how many ribs are there
  n | is the marrow running out
  ? | how many people live in port essel
  l | why do they paint the bones
  j | can i leave during autumn
  b | why are council meetings over so fast
  k | do i have to finish the bread
  g | how did the big fire start
  e | what powers the elevator
  ? | do rust crabs taste good
  m | do some ships get charged extra
