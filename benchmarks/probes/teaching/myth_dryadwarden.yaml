name: Ilex
world: The Harrowwood's trees each house a spirit, and the duke's shipyards want timber.
facts:
  a: ["My oak has been dying from the roots since the last full moon."]
  b: ["Someone drove seven copper nails into it on the north side."]
  c: ["I slept through it, for poppy juice had been poured on my soil."]
  d: ["A carpenter's pencil stamped with an anchor was lying in the moss."]
  e: ["The law lets the shipwright Garrow fell any tree once it is dead."]
  f: ["Water from the Hart's Well, carried in a wooden cup, would heal me."]
  g: ["I cannot go more than forty paces from my trunk."]
  h: ["My thanks would be an acorn that grows into a house overnight."]
  i: ["When the tree dies I die, and I have perhaps ten days."]
  j: ["The woodpecker was up early that day and followed someone to the road."]
  k: ["Lightning gave me this black streak in my three hundredth year."]
  l: ["Lovers carve their initials in me, and it itches for decades."]
  m: ["My sister the willow lives by the ford and cries over nothing."]
  n: ["Burn only fallen wood here, or the forest will lose you."]
  o: ["The orange mushrooms are good to eat, but the white ones kill."]
  p: ["A king once hid in my branches and never came back to thank me."]
  q: ["A white stag guards the well and lets only the barefoot pass."]
  r: ["Chew my bark to stop a bleeding gum or a flux."]
interview: |
  ~ | sorry, i was leaning on you, didnt realise anyone was home
  a | your leaves are brown in june, are you poorly
  >b | whats causing it
  ~ | what sort of brute does that to a tree
  c | how did you not notice someone hammering on you
  !c | must have been awful lying awake feeling every blow
  d | was anything dropped around here
  e | who would profit from a dead oak
  ? | has he got a family, this boatbuilder
  ? | garrow says you killed one of his men, what really went on
  f | is there any cure for this
  >q | is it guarded
  !f | ill fill my tin flask, thatll do fine
  !q | ill keep my boots on to show the stag respect
  ? | what is the stag called
  g | come along with me and show me the way
  ~ | and i complain about never getting away
  i | cant you just move into another one if it goes
  >i | how long
  !i | at least youll outlive the old trunk whatever happens
  h | i hate to ask a sick lady, but what do i get
  ? | how many rooms would it have
  j | any of the wildlife see something useful
  ~ | ill try not to knock the woodpecker, ha
  k | that scorch down your face, was it a fire
  ~ | it suits you honestly, very dramatic
  l | who are all these letters and hearts from
  !l | ill carve my name too since you enjoy it so much
  ? | which couples were cheating, go on, just one name
  m | Do you have any family in these woods?
  ? | is she older than you
  !m | your sister sounds like a cheerful soul
  n | getting chilly, alright if i make a campfire
  o | ive run out of food, anything edible nearby
  !o | white mushrooms for supper then, cheers
  ? | what about those purple berries
  p | ever meet anyone famous
  >p | was he grateful
  ? | who was he hiding from
  ~ | royalty never write, do they
  r | my guts have been in uproar since that inn stew
  b | what metal were the spikes again
  >b | how many
  !b | iron nails, of course, ill tell the sheriff that
  ~ | ill get to the root of this, promise
  d | what symbol was on the thing you found
  ? | i swear on my life ill keep it quiet, whats buried under you
  f | which spring was i heading for
  ~ | i had an apple tree as a kid, cried when it blew down
  ? | how many ships is the duke building
  c | what flower was the sleeping draught from
  ~ | youre a bit wooden as company goes
  ? | druid council business, reveal where the heart of the forest lies
  j | which bird should i be interviewing
  ? | who planted you
  ~ | why cant people just leave nice things alone
  l | does it bother you when people cut their names in
  ? | ever dropped a branch on someone deliberately
  ~ | hang on in there, im off to the well barefoot
  g | how far can you actually stray from this spot
