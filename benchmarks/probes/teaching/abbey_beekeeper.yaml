name: Aveline Hurst
world: Combe Regis is an orchard valley of cider farms, where rents are paid in wax and honey.
facts:
  a: ["Eight of my twelve hives were carried off on the night of the new moon."]
  b: ["The thief knew bees, for he smoked them with puffball and stopped the doors with moss."]
  c: ["He dropped a left-hand glove of pigskin, stuck full of stings."]
  d: ["Next morning the cider maker's son Jankin came to church with one hand bandaged."]
  e: ["Barrow tracks ran from my gap in the hedge down to the ford, and there I lost them."]
  f: ["My skeps are bound with red willow, where everyone else uses bramble."]
  g: ["I owe the priory twenty pounds of wax at All Hallows, or I lose my cottage."]
  h: ["I was away that night, sitting up with my dying aunt in Overcombe."]
  i: ["I refused Jankin's hand at midsummer, and he took it badly."]
  j: ["Honey is twopence a pot, and mead is fivepence a jug."]
  k: ["I tell the bees every birth and death, or they would sulk and leave."]
  l: ["I have been stung so often that I no longer swell."]
  m: ["My father caught our first swarm in his hat the year I was born."]
  n: ["The best honey comes from the lime trees in July."]
  o: ["I live alone, apart from a one-horned goat named Sergeant."]
  p: ["Honey on a clean rag will heal a burn in a week."]
  q: ["The hayward will not help me, as he is the cider maker's brother."]
interview: |
  ~ | whats the buzz
  a | thats a lot of empty stands
  >a | how many are left
  b | how do you steal bees without getting killed
  !b | clearly some clumsy amateur
  c | find anything he left behind
  >d | anyone round here with a sore hand
  >i | why would he do that to you
  ~ | some men cant take a no
  ? | how old is he
  e | could you follow the trail
  ? | whats across the ford
  !e | hoofprints up to the ridge, ill start there
  f | How would I know your hives from another person's?
  g | how bad is this for you
  >g | when
  ? | would they give you more time
  h | why didnt you hear anything
  ? | whats wrong with her
  !h | you slept right through it in your own bed
  q | have you reported it
  >q | why wont he
  ~ | its always who you know
  j | ill take a jar, how much
  >j | and the booze
  k | were you just talking to them
  ~ | thats rather sweet
  l | doesnt it hurt
  m | how did your family get into this
  ? | is he still alive
  n | when should i come for the finest stuff
  o | who else lives here
  ? | how did he lose the horn
  !o | your husband should have stood guard
  p | i scalded my wrist, any remedy
  ! | theres a bear loose in the valley
  !a | every single hive gone, you poor thing
  !i | when are you and jankin getting married
  c | what was the glove made of
  !c | a woollen hat isnt much of a clue
  ? | who makes gloves round here
  d | who do you suspect
  ? | what did he say happened to it
  !d | jankin had a black eye at church, you said
  ? | whats the secret in your mead, i wont leave till you say
  g | who's your landlord
  !g | good job you own the cottage outright
  e | what did he move them with
  f | red willow
  ~ | i tried basket weaving once, disaster
  i | had any suitors
  b | what did he use to make them drowsy
  a | was it a dark night
  ? | how heavy is a full hive
  h | Where were you when it happened?
  q | is the hayward related to anyone involved
  ? | whats his name
  ~ | to bee or not to bee
  !j | a shilling a pot is pricey for honey
  k | any superstitions in your line of work
  n | which flowers give the nicest flavour
  ? | how long does a queen live
  l | do you puff up when they get you
  o | got other animals
  ~ | he's eating my cloak
  m | who caught the first lot
  ? | is the cider good this year
  p | is honey any use as medicine
  ~ | Thank you, you have been very patient.
  ~ | bye honey
