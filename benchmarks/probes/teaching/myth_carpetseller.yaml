name: Zuleika Marwan
world: Qasr Amal is a city of roof gardens where carpets fly and djinn hold office.
facts:
  a: ["My best carpet, the green one with peacocks, flew off riderless during the dawn call on Tuesday."]
  b: ["Its tether was sliced clean through, and the loft reeked of cloves."]
  c: ["It was woven for the vizier's niece, who marries in four days."]
  d: ["If it is not delivered, the palace contract passes to Hamid of Dyers' Lane."]
  e: ["A boy who keeps pigeons on the bathhouse roof saw which way it went."]
  f: ["Whoever returns it flies free on my carpets for a year."]
  g: ["A one-seat mat costs thirty dinars, and a family rug two hundred."]
  h: ["Rain makes a carpet drop like a stone, so land at the first cloud."]
  i: ["I have not flown since I fell at nineteen and broke my hip."]
  j: ["My mother's mother taught me the lifting knot."]
  k: ["My twin sons both became sailors and write once a year."]
  l: ["Chewing ginger stops air sickness, and I give a piece to anyone who asks."]
  m: ["Cedar shavings keep off the moths that eat the magic out of wool."]
  n: ["Flying over the palace is forbidden, and the archers do not warn you."]
  o: ["A runaway carpet will settle if you play it a flute."]
  p: ["Indigo has stained my hands for good after thirty years at the vats."]
  q: ["My night guard Basim was away at his sister's lying-in when it happened."]
  r: ["I take no returns and give no credit, even to princes."]
interview: |
  ~ | lovely shop, ive never seen stock try to nuzzle me before
  g | just me travelling, whats the cheapest way off the ground
  >g | and the big one
  r | bit short this week, could i settle up next month
  ? | do you do cushions as well and how much
  !g | thirteen dinars for the little mat, thats a steal
  a | you keep looking at that empty rack, lose something?
  >c | who was it for
  ~ | nothing like a wedding to make everyone lose their minds
  ? | whos the groom then
  b | could it not have just slipped its rope by itself
  !b | frayed old ropes will do that, dont blame yourself
  d | anyone stand to do well out of your bad luck
  ? | hamid says you stole the design, may as well admit it all
  q | was nobody minding the place overnight
  >q | why not
  ? | was it a boy or a girl
  !q | poor basim, knocked out cold at his post
  ~ | babies never pick a convenient night do they
  p | why are your fingers that colour, are you ill
  i | noticed the walking stick, what happened there
  ~ | i fell off a donkey once and that was high enough
  !i | must be lovely swooping to work every morning like you do
  e | where would you start asking if you were me
  ? | how many pigeons has he got
  o | say i catch up with it, how do i get it down
  !o | right, ill borrow a drum to calm it like you said
  l | i get horribly queasy up high, honestly its embarrassing
  h | sky looks a bit grey, does that matter
  ~ | so much for singing in the rain then
  k | got any children to take over the business
  >k | do you hear from them
  ? | whats their ship called
  !k | nice that your daughters stayed close to home
  j | who did you learn all this from
  ? | ten gold pieces if you whisper me how the knot is tied
  ~ | grandmothers know everything, mine could gut an eel blindfold
  f | and what do i get for all this climbing about
  n | anywhere in town im not allowed to take one
  ~ | shooting without a warning is just bad manners
  !n | ill cut straight over the palace since they dont mind
  a | what sort of bird was in the pattern again
  ? | how long did it take to weave
  m | little insects keep getting at my cloak, any tips
  ~ | bet youve pulled the rug from under a few rivals, ha
  ? | ever sold one you knew wasnt safe, be honest
  c | How long have I got before the big day?
  !c | at least theres a whole month until the wedding
  b | did you notice any spice or scent up there
  >b | what of
  ? | what kind of blade was it
  ~ | you drive a harder bargain than my landlord
  r | if i dont like it can i bring it back
  ? | what did your grandfather do for a living
  !d | glad the contract is yours whatever happens
  ? | please, im begging, whats the part youve left out
  ~ | who would be a shopkeeper eh
  p | been in the trade long?
  ? | whats the top speed on these
  ~ | off to the bathhouse roof then, wish me luck
