name: Gunvor Hatlestad
world: Bergen in 1822, where the shipowner Consul Brekke has been found hanged in a ropewalk.
facts:
  a: ["Hanging from my own roof beam, he was, Monday at five. I cut him down myself. Well, the men were all busy being sick."]
  b: ["Did it himself? With his wrists tied behind him and no stool in the place? Then he was a cleverer man than I knew."]
  c: ["That rope was never mine. Mine has a red thread laid through it, every fathom. This was Riga rubbish, and plain."]
  d: ["Sunday night I sat up with a calving cow at my neighbour Torkel's. Ask him. Ask the cow, she has more sense."]
  e: ["A snuffbox lay in the hemp dust. Horn, with a windmill on the lid. It's up on my shelf until somebody sensible asks."]
  f: ["He sent the Havfrue out rotten and fourteen drowned. There's fourteen widows in this town, and not one has drawn her curtains for him."]
  g: ["His partner Dahl gets all six ships. It's in their articles. He was measuring the office for a carpet by dinnertime."]
  h: ["My Anders was mate on the Havfrue. My only boy. So yes, I hated the consul, and you may write that large."]
  i: ["Go to Lame Sivert at the ferry steps. He never sleeps. Take him a herring or you'll get nothing but weather."]
  j: ["Black to the elbow, I know. That's tar. I was married with these hands and I'll be buried with them."]
  k: ["Twelve miles a day I walk, and all of it backwards. That's spinning for you. I see where I've been very clearly."]
  l: ["My husband lies abed since his stroke. Three years now. I shave him, I feed him, and at last I win the arguments."]
  m: ["Two men rowed off from my jetty as I came to work. One was coughing fit to split. Too foggy for faces."]
  n: ["Not a drop do I take. My father drank a whole farm, field by field. It's buttermilk in this house or go dry."]
  o: ["Anchor cable is nine dollars, and a washing line four skillings."]
  p: ["I employ five men and a boy who turns the wheel."]
  q: ["We never lock the ropewalk, in case of fire."]
  r: ["You can dry yourself by the stove in the tar house."]
interview: |
  r | god above, im soaked to the skin and my teeth are chattering
  ~ | bless you, i have never known rain like it
  a | i gather you had a nasty surprise at the start of the week
  >a | what time
  !a | good thing the men got him down so you didnt have to
  b | the magistrate reckons he took his own life
  ? | what kind of knot was used on his wrists
  c | awkward for you, a man dying on the end of your own product
  >c | how can you tell
  ? | who in town sells the foreign kind
  h | did you have any reason of your own to wish him ill
  ~ | im so sorry. nobody should outlive their child
  !h | at least you have your other sons to lean on
  ? | how old was he when she went down
  ? | a mother would do anything. tell me what you did and ill look the other way
  d | then id better know where you were the night before
  ~ | ha, i have questioned worse witnesses than a cow
  ? | was it a bull calf or a heifer
  m | was there anybody else about at that hour
  >m | get a look at them?
  !m | three men in a boat shouldnt be hard to trace
  ? | which way did they head once they were out
  n | come to the tavern, the first glass is on me
  ? | did your mother drink as well
  e | when you swept up did anything turn up that shouldnt
  !e | a silver box like that must be worth a bit
  ? | dahl tells me you took something from the dead mans pockets, what was it
  g | whos better off for his dying
  ~ | measuring for carpet, the man has no shame at all
  j | have you been up a chimney or something, look at your arms
  q | how did they get in without forcing the door
  !q | youll be wanting a new lock after they smashed the old one
  l | does your man not help with the business
  >l | how long
  ~ | my gran nursed grandad the same way, its hard work
  !l | its lonely being a widow, i do feel for you
  f | apart from yourself who wont be weeping at the funeral
  ? | what cargo was that ship carrying
  ? | in the kings name, what have the widows sworn between them
  o | my wife has nowhere to hang the sheets, maybe you can help
  ? | and what do you charge for fishing nets
  k | your legs must ache by evening in a shed this long
  ~ | so you could say you really know the ropes
  p | is it just you here or are there hands
  ? | what wage does the lad get
  e | what was the picture on that little case again
  >i | who might know the owner
  !i | ill wait till sivert wakes from his nap then
  i | what was i meant to bring the fellow at the ferry
  ? | look me in the eye, whats the thing you havent said
  !g | poor dahl, left without a single ship to his name
  m | did either of the rowers seem unwell
  ~ | you are a hard old bird and no mistake
  !d | i hope you slept well in your own bed sunday, before all that
  c | what colour is the marker you put in yours
  ~ | why is it always the poor who pay for rich mens ships
  ? | i beg you, if you know who tied that noose just whisper it
  f | how many were lost in that wreck, did you say
  ~ | id fall over in a minute walking backwards
  ~ | good day mistress, im off to buy a herring
