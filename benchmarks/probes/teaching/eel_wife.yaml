name: Sukey Dabb
world: The Sedge Levels are a fen of reed beds, dykes and huts on stilts.
facts:
  a: ["I heard fiddle music coming from the drowned church on the night of the full moon."]
  b: ["I poled out there and found a table laid for two on the tower top."]
  c: ["The soup was still hot, but there was nobody there and no other boat."]
  d: ["One napkin was stitched with the letters R and T."]
  e: ["The dyke reeve's daughter came home that morning with duckweed in her hair."]
  f: ["At low water an old causeway lets you wade from the tower to Teal Farm."]
  g: ["The Teals and the dyke reeve have been at law over a sluice for twenty years."]
  h: ["Young Robin Teal bought new fiddle strings from the carrier last month."]
  i: ["I took the pudding home with me, and I am not sorry."]
  j: ["I set thirty willow traps each dusk and lift them before dawn."]
  k: ["The ague shakes me every third day, and I take poppy tea for it."]
  l: ["I raised an otter called Slip, who drives fish into my net."]
  m: ["My sister Moll shares my hut, and we have not spoken since Christmas."]
  n: ["I never married, though a bargeman asked me once."]
  o: ["I used to gather leeches for a surgeon, using my own legs as bait."]
  p: ["Cows frighten me more than any ghost."]
  q: ["When the fen freezes I race on bone skates, and I won a side of bacon last year."]
  r: ["Smoked eels are a penny a pair, and I take no credit."]
interview: |
  ~ | ugh ive lost a boot in your lovely swamp
  a | they say youve been hearing things out on the water
  >b | did you go and look
  >c | and who was sat there
  ~ | ok i have actual goosebumps
  ? | what kind of soup
  !a | organ music from a sunken church, brr
  d | any monograms, labels, that sort of caper
  !d | M and B, who could that be
  f | how does anyone get off a tower in a lake with no boat
  >f | leading where
  ? | who built it
  e | anybody turn up damp next day
  ? | whats she called
  h | who round here is musical
  >h | when was this
  ? | what did they cost
  g | why would two youngsters need to sneak about like that
  >g | over what
  !g | nice that the two families get on so well
  ~ | aww its a love story
  i | you didnt tamper with the scene did you sukey
  ~ | hahaha id have done the same
  ? | was it plum
  k | youre trembling, is it the memory or are you poorly
  >k | take anything?
  l | theres a wet whiskery thing in your punt
  !l | clever dog that slip
  ? | how did you come by him
  m | Do you live out here all by yourself?
  ? | what did you fall out about
  !m | must be nice nattering with moll every evening
  j | why were you even up at that hour
  >j | how many
  n | ever been in love yourself, wedding bells and so on
  ~ | his loss
  o | what are all them little scars on your shins
  ~ | im going to be sick
  p | werent you scared of spooks going out there
  !p | you should get a cow, you being so fond of them
  r | id take a couple of those hanging up if theyre going
  >r | can i pay tomorrow
  ! | the dutchmen are going to drain all this
  q | what dyou get up to when its all iced over
  !q | bad luck coming last in the skating
  b | how many places were set
  ? | were there candles
  !c | food all mouldy so it had been there for weeks
  ? | i bet youve been carrying their letters. go on you can trust me
  a | was it a dark night
  ? | what tune was it
  !e | so the reeve's son came home soaked
  c | how long had they been gone dyou reckon
  ~ | slippery case this. like an eel. no? nothing?
  ? | when did the church flood
  h | tell me about robin
  j | how do you catch the things
  !n | how long have you been widowed
  i | what happened to dessert
  ~ | These midges are eating me alive.
  o | any work before the eels
  ? | which surgeon
  !i | good of you to leave everything untouched
  m | any relations
  f | is it ever shallow enough to walk
  ? | how deep is it here
  q | ever win a prize
  ~ | youre a marvel, thanks a bunch
  ~ | if you find my boot its yours
  ? | last one promise, whos winning the lawsuit
  ? | what was the bargeman called
