name: Saruul Odkhen
world: The Wide Yellow is a windy steppe of horse clans who move their felt tents with the seasons.
facts:
  a: ["I make felt for tent walls, rolling the wet wool behind a horse for a whole day."]
  b: ["We've been feuding with the Crane clan since they fenced off Willow Ford in spring."]
  c: ["Six days ago somebody burned my wool cart, with forty fleeces on it."]
  d: ["I found a blue-fletched arrow by the ashes, the kind the Crane riders carry."]
  e: ["That arrow had never been shot, and I think it was laid there to fool us."]
  f: ["My brother Temur wants to raid their herds at the full moon with twenty riders."]
  g: ["My daughter Anu married a Crane man, and I haven't been allowed to see her baby."]
  h: ["I need a stranger to carry a white scarf to their headwoman, as a request for talks."]
  i: ["A lowland wool buyer named Pesk has tripled his profit since the clans stopped trading."]
  j: ["My dogs never barked on the night of the fire, and they bark at every stranger."]
  k: ["A saddle blanket costs one lamb, and a whole tent cover costs a mare."]
  l: ["Lightning killed my husband on the summer pasture eleven years ago."]
  m: ["Never step on a tent's threshold, for it insults the family's dead."]
  n: ["We winter under Black Tooth mountain, where the wind can't reach the lambs."]
  o: ["I won the clan's singing contest three years running as a girl."]
  p: ["I rub marmot fat on my hands each night to stop them cracking."]
interview: |
  ~ | hello there auntie
  c | whats that burnt heap
  >c | when
  >d | find anything?
  !d | red feathers, so that settles it
  e | Do you really believe the Cranes did it?
  ? | what wood is the shaft
  b | how did the bad blood start
  ? | who put up the first fence post
  ~ | neighbours eh
  k | how much for something to go under my saddle
  !k | ill give you a lamb for the tent cover, thats your price right
  a | hows this stuff made
  l | is your husband about
  ~ | oh im so sorry
  >l | how long ago was that
  ? | what was he called
  f | is anyone planning revenge
  >f | with how many
  !f | good that your brother is the peaceful sort
  h | can i do anything to stop this
  >h | who to
  ? | is she a reasonable woman
  i | who gains from all this fighting
  ? | where was pesk that night
  j | did the hounds make a racket
  !j | lucky the dogs woke you
  ~ | i love dogs, had one called biscuit
  m | any manners i should know before going in
  >m | why not
  g | got relatives on the other side
  ? | boy or girl?
  !g | must be lovely cuddling the grandchild every day
  ! | the khan is coming through next week
  n | where do you go when the snow comes
  p | whats that greasy smell on your fingers
  ~ | gross lol
  o | can you carry a tune
  !o | shame you never won that contest
  c | how much wool did you lose
  !c | your tent burning down, what a thing
  ? | who built the cart
  ~ | The sky is enormous out here.
  h | whats the white cloth mean
  !h | so i hand her a black scarf, easy
  f | when's the raid
  ? | does temur have children
  ? | you lit it yourself didnt you, i can tell
  e | so you suspect a frame up
  >i | by who though
  !b | a hundred years of feuding, time to let it go
  a | your trade?
  ~ | sounds exhausting
  ? | how many sheep do you own
  !l | wolves got your man, i was told
  j | anything odd about that night
  ? | what are the dogs names
  n | Do you stay here all year?
  >n | why there
  ! | your people eat only fish on feast days
  i | tell me about the lowlander
  !i | poor pesk, ruined by the feud
  ? | can you teach me archery
  g | whos anu
  ~ | families shouldnt be split like that
  ? | how far is the nearest city
  d | what points to the other clan
  ~ | youre sharper than you look
  o | ever won anything
  >o | how many times
  ~ | ride well
