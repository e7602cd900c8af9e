name: Gethin Prowse
world: Cwm Isel is a hill parish of stone walls and wet sheep, a day's walk from the nearest market.
facts:
  losses: ["I have had eleven ewes killed since lambing, always at the dark of the moon.", "How many sheep have you lost?", "What's been happening?", "When does it strike?"]
  wounds: ["Their throats were cut clean, and not a mouthful was eaten.", "How were they killed?", "Was it a wolf?"]
  where_killed: ["I found every carcass by the standing stones on the top pasture.", "Where did it happen?", "Where did you find them?"]
  figure: ["I glimpsed someone in a long grey cloak running toward the quarry.", "Did you see who did it?", "Which way did he go?"]
  whistle: ["I heard three low whistles just before the flock scattered.", "Did you hear anything?", "Was there any warning?"]
  button: ["I pulled a brass button off the thorn hedge, stamped with an anchor.", "Did you find any clues?", "Was anything left behind?"]
  collie: ["My collie Fly has been lame since someone kicked her that night.", "Do you have a dog?", "What happened to your dog?"]
  neighbour: ["I reckon it is Idris Vaughan, who has wanted my spring for years.", "Who do you suspect?", "Do you have enemies?"]
  constable: ["I walked down to tell Constable Bevan, and he laughed in my face.", "Have you reported it?", "What did the constable say?"]
  rent: ["I owe Lady Morgan twelve pounds at Michaelmas, or I lose the farm.", "Who owns the land?", "How much is the rent?", "What happens if it goes on?"]
  offer: ["Whoever stops it can have my best ram and a whole cheese.", "Is there a reward?", "What can you pay?"]
  flock: ["I have ninety head left, all black-faced.", "How big is your flock?", "What breed are they?"]
  wool_buyer: ["Mrs Tranter from Ludlow buys my fleeces every June.", "Who buys your wool?", "When do you shear?"]
  hired_boy: ["I pay a lad called Emrys to watch at night, but he sleeps like a stone.", "Does anyone help you?", "Who guards the flock?"]
  mother: ["My mother is ninety, bedridden, and still gives the orders.", "Who do you live with?", "Is your mother alive?"]
  bachelor: ["I asked Nia Rees to marry me once, and she chose a drover.", "Are you married?", "Were you ever in love?"]
  fingers: ["Frost took two of my toes in the great snow.", "Why do you walk like that?", "What was your worst winter?"]
  choir: ["I sing bass in chapel, and would not miss it for gold.", "What do you enjoy?", "Do you go to church?"]
  born: ["I was born in that cottage fifty-eight years ago and have never slept elsewhere.", "How old are you?", "Have you always lived here?"]
  cawl: ["Nothing beats leek broth with a heel of barley bread.", "What's your favourite food?", "What do you eat?"]
interview: |
  ~ | morning! bit damp isnt it
  losses | they told me in the village youve had trouble with your animals. how many dead
  >losses | since when
  wounds | could it be a fox or something
  !wounds | so they were torn to bits and half eaten
  where_killed | whereabouts do the bodies turn up
  ? | who put the stones there
  ~ | thats horrible, poor things
  figure | ever catch sight of the culprit
  >figure | wearing what
  >figure | going where
  ? | was it a man or a woman
  !figure | you saw two men on horseback, yes?
  whistle | any noises
  >whistle | how many
  button | did the killer drop anything
  >button | where was it
  >button | anything on it?
  !button | show me the knife you found
  collie | didnt your sheepdog do anything
  >collie | whats her name
  ? | how old is she
  !collie | sorry they killed your dog
  neighbour | if you had to guess, whos responsible
  >neighbour | why would he
  ? | was vaughan ever a sailor
  ? | does idris have sons
  constable | been to the police?
  >constable | and what did he do
  !constable | at least the constable arrested somebody
  ~ | typical. useless the lot of them
  rent | can you survive this financially
  >rent | by when
  >rent | to who
  !rent | lucky you own the place outright
  offer | would there be something for me if i catch him
  flock | how many do you still have
  ? | what does a ewe fetch at market
  wool_buyer | who do you sell to
  hired_boy | do you have anyone working for you
  ? | where does emrys come from
  mother | anyone else at home
  >mother | how old??
  !mother | when did your mother pass away
  bachelor | never had a wife?
  >bachelor | what happened
  fingers | ever been badly injured out here
  choir | what makes you happy
  born | lived here all your life?
  cawl | what do you like for dinner
  ? | what was your father like
  ? | just between us, have you ever rustled a neighbours sheep
  ? | has any other farm been hit
  ~ | i wouldnt last a week doing your job
  ~ | sheep always look so judgmental
  ~ | right, id better get going before dark
