name: Huntsman Garrow
world: Blackstead Moor is a waste of bogs and standing stones on the edge of a dying empire.
facts:
  a: ["The peat strider is a wading beast twelve feet high, with four stilt legs and a back overgrown with heather. When it kneels to sleep it is easily mistaken for an island."]
  b: ["Herds of eight to fifteen are led by the oldest cow. Bulls live apart on the western flats and join them only for the rut in October, when they are best avoided."]
  c: ["Striders live on leeches and bog iron, which they sieve from the mud through a bristled trunk. The iron settles in their shins, making these as hard as any sword."]
  d: ["They never set foot on ground that will not bear them. Moor folk therefore cross the bogs by following their three-toed prints, which stay visible for about two days."]
  e: ["A strider about to attack first drums with its forefeet and flattens its ears. Running is hopeless, but it will not tread on anyone who lies face down and keeps still."]
  f: ["Their armour of matted turf turns spears, and they are too wet to burn. The one soft place is behind the knee, and a strider that has once fallen cannot get up again."]
  g: ["Only the Fenwick clan knows how to break them for riding. They will hire out a beast and driver for six shillings a day, but have never been known to sell one."]
  h: ["A cow bears one calf every third year, and carries it on her back until its legs harden. She will follow anyone who steals it for hundreds of miles."]
  i: ["The milk is grey and tastes of nails, but is the only known remedy for marsh fever. It spoils within an hour, so the patient must be brought to the animal."]
  j: ["Poachers kill them for the shin bones, which armourers in the south make into lances. The trade has reduced their number from some thousands to fewer than three hundred."]
  k: ["Their call is a low boom, like a breath blown across a jug, and carries five miles. A whole herd booming by daylight is a sure sign of flood."]
  l: ["A small blue bird, the tickwarden, nests in the heather on their backs and screams when strangers approach. Since striders are nearly blind, stalkers take care to distract the bird with currants."]
  m: ["Aged striders walk to Stilt Mere, in the far north, and die standing. Their skeletons remain upright for centuries, and the place looks from a distance like a leafless wood."]
  n: ["The Emperor Caldus once tried to use sixty of them as cavalry. Their feet split on the paved roads, and the campaign was abandoned eleven miles from where it began."]
interview: |
  g | can i get one as a mount
  >g | how much
  e | ones stamping at me what do i do
  f | where should i aim
  i | how do i cure swamp fever
  >i | can i bottle it and take it home
  ? | how much does a strider weigh
  d | safe way over the bog?
  c | what do they feed on
  j | why are they so rare
  >j | how many left
  l | how do i sneak up on one
  k | whats that deep noise
  m | where do they go to die
  ? | where does the fenwick clan live
  n | were they ever used in war
  >n | why didnt it work
  h | what if i nick a baby one
  a | what do they look like
  !b | so the biggest bull leads the herd
  c | why are their shin bones so tough
  f | does fire work
  b | when is mating season
  ? | whats the penalty for poaching
  k | theyre all calling at noon, does that mean something
  l | hows their eyesight
  d | how long do the tracks last
  j | what are the bones used for
  h | how often do they breed
  ? | who was caldus trying to invade
  a | that island just stood up??
  e | can i outrun one
  b | where do the males hang out
  i | what does the milk taste like
  ? | can they swim
  m | whats that dead forest up north
