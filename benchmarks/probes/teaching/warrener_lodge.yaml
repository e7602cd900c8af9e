name: Silas Burr
world: Thetling Heath is a sandy waste where a lord's rabbits are farmed for fur and meat.
facts:
  a: ["I found a man in a nightshirt asleep in my turnip clamp at four on Sunday morning."]
  b: ["He does not know his own name and speaks only of a yellow door."]
  c: ["His feet were perfectly clean, though the nearest house is three miles off."]
  d: ["He has a lump behind his ear and a pale band where a ring used to be."]
  e: ["I heard a cart with one squealing wheel on the heath road about an hour before."]
  f: ["He is upstairs in my lodge now, and my wife is feeding him broth."]
  g: ["A man claiming to be his doctor called yesterday, but I disliked his smile and sent him off."]
  h: ["His hands are soft, and he adds up figures faster than anyone I ever met."]
  i: ["There was a sprig of hops caught in his hair, and none grow this side of the river."]
  j: ["I look after four thousand rabbits for Lord Ansty, at six pounds a year."]
  k: ["I was a poacher until his lordship offered me this job or the gaol."]
  l: ["My two ferrets, Salt and Pepper, sleep inside my shirt."]
  m: ["A mantrap took half my left foot when I was seventeen."]
  n: ["My grandson Tam lives with us, since the smallpox took his parents."]
  o: ["I am sick to death of rabbit and dream of herring."]
  p: ["I watch the stars from the lodge roof and have my own names for them."]
  q: ["Owls unnerve me, for one called the night my mother died."]
interview: |
  ~ | knock knock, dont shoot, im friendly
  a | word is you dug up something bigger than a bunny
  >b | who is he
  >f | where is he now
  !a | must be a shock finding a corpse in your turnips
  c | sleepwalker maybe? just wandered over
  ~ | huh. so he was carried. or he flew
  d | any marks on him, injuries, whatever
  ? | which ear
  !d | ill have a look at his ring, might be engraved
  e | any traffic that night
  >e | how long before
  ? | which way was it heading
  g | has no one come to claim the poor sod
  >g | why not let him in
  ? | did he give a name
  !g | glad you let the doctor examine him
  h | would you say labourer or gent
  ~ | wish i could do sums
  l | sorry is your stomach meant to wriggle like that
  >l | names?
  ? | do they bite
  i | Is there anything to show where he came from?
  !i | barley in his hair, well that could be anywhere
  b | does he say anything at all
  !b | red door, red door.. ill ask around
  ? | do you know any house with a door like that
  m | thats quite a limp
  >m | how old were you
  k | how does one get into this line of work anyway
  ~ | ha, takes one to catch one
  j | whos your master
  >j | pay well?
  ? | is ansty a decent sort
  n | whose is the little hobby horse in the yard
  ~ | oh thats heartbreaking
  !n | when are tams mum and dad fetching him
  o | bet you eat well at least, all that free stew
  ! | theres roman gold buried on this heath
  p | whats the ladder up to the roof for
  ? | what do you call that bright one
  q | was that a hoot? you went white
  f | is he eating
  ? | whats your wife's name
  !f | so you handed him over to the poorhouse
  ? | you pocketed that ring didnt you silas. old habits
  a | what did he have on
  ? | how old does he look
  !c | feet cut to bits from the walk i imagine
  ~ | this is a real rabbit hole
  k | ever been on the wrong side of the law
  c | how far to your closest neighbour
  !j | nice owning all this land yourself
  h | is he good at anything
  ? | can he read latin
  e | how would i know the wagon if i met it
  o | if you could have any dinner in the world
  ~ | Mine would be dumplings, not that you asked.
  !m | lost it in the war did you
  d | married man dyou think
  ? | how much for a pair of skins
  p | any pastimes
  q | superstitious at all?
  >q | why them
  !l | three ferrets is a handful
  ? | do foxes give you trouble
  j | how many bunnies are out there
  ~ | youre a good man for taking him in
  ~ | ill be back with a plan. probably
  ? | oh and what colour are the strangers eyes
  !e | so im after a carriage that ran dead quiet
