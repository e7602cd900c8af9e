name: Mahina Teroa
world: The Nine Shells are warm coral islands linked by sailing canoes.
facts:
  a: ["The chief's new double canoe, which I built, broke apart on its first voyage ten days ago."]
  b: ["All fourteen aboard swam to Tern Islet, but the wedding gifts went to the bottom."]
  c: ["The sea was flat calm that morning, and she never touched the reef."]
  d: ["The lashings that washed ashore had been soaked in lime to rot them."]
  e: ["I bought that cord from old Vaku, because my own store was spoiled by rats."]
  f: ["The chief has taken my adze and forbidden me to build until I'm cleared."]
  g: ["The stern lies five fathoms down off the north point, and I need a diver to reach it."]
  h: ["The canoe was carrying the chief's son to marry a girl on Rongai, whom he's never met."]
  i: ["My rival Hoku has been given all my orders, though his hulls pull to the left."]
  j: ["I carve hulls from breadfruit wood, and a big one takes me eight months."]
  k: ["My father lives with me, blind now, and still judges a plank by knocking on it."]
  l: ["Each band tattooed on my arm stands for a canoe launched, and there are twenty-three."]
  m: ["I get seasick, so I've never gone beyond the lagoon."]
  n: ["Turtle is forbidden to my family, since one carried our ancestor ashore."]
  o: ["I keep a spotted pig called Admirer who follows me everywhere."]
  p: ["Fresh water is in the cave behind the banyan, but only at low tide."]
interview: |
  ~ | hiya
  f | why arent you working
  >a | cleared of what
  b | anybody drown
  !b | fourteen dead, how awful
  c | was it a storm
  d | So what made it fall apart?
  >e | where'd you get the rope
  ? | does he have a grudge against you
  o | is that your pig
  ~ | who's a good piggy
  ? | how much does he weigh
  l | nice ink, does it mean something
  >l | how many
  h | where was the boat headed
  ? | whats the bride's name
  !h | childhood sweethearts, those two, so romantic
  g | i can hold my breath a long while if thats useful
  >g | how deep
  ? | any sharks there
  i | anyone doing well out of your bad luck
  >i | he any good?
  !e | you plaited that cord yourself of course
  ~ | i cant even tie my sandals
  p | im parched
  !p | ill go to the cave at high tide then
  m | you must have sailed all over
  ~ | a seasick boatbuilder, thats hilarious
  k | live alone?
  ? | how did he lose his sight
  j | what timber do you use
  !j | and you knock one out in a week
  ! | the volcano's been smoking again
  n | fancy some turtle soup
  >n | why ever not
  !c | hitting the reef like that, the steersman should be ashamed
  ? | who was steering
  b | what was lost
  ? | what sort of gifts were they
  a | when did the wreck happen
  !a | well it was an old boat, it had done plenty of trips
  ~ | Don't blame yourself.
  f | did you get punished
  !f | nice of the chief to let you keep your tools
  ? | how long has he been chief
  e | why not use your own supplies
  ? | psst, did the son pay you to sink it
  d | so it was sabotage
  ? | who sells lime on the island
  ~ | this beach is gorgeous
  g | wheres the wreck now
  !g | off the south point, on my way
  k | hows your dad
  !o | your goat is eating my bag
  i | whos hoku
  ? | is he married
  ! | you owe the priest three mats
  b | how many were on board
  >b | and where did they end up
  ~ | phew
  j | How long does a large hull take?
  ? | when does the rainy season start
  !l | only your second canoe, so mistakes happen
  ~ | youre a legend
  p | drinking water
  ? | can you dance
  ~ | my uncle had a boat once. sank too
  h | who was the voyage for
  >h | does he know her
  ~ | later
