name: Wenna Sloe
world: Tangle Chase is a deep beech wood whose villagers half believe in fairies.
facts:
  a: ["The cooper's boy Jem was lost in the wood on Hallowe'en and came back at dawn, dry despite the rain."]
  b: ["I found him sitting in the toadstool ring by Badger Bank while I was gathering."]
  c: ["His sprained ankle had been splinted as neatly as any surgeon could do it."]
  d: ["He says a tall green man gave him hot milk in a house inside a tree."]
  e: ["He was wrapped in an army blanket with the number cut out."]
  f: ["Someone has been leaving hares on my step in exchange for loaves since June."]
  g: ["I have smelt woodsmoke near the hollow beech where nobody is supposed to live."]
  h: ["The cooper's elder son marched off as a regimental surgeon's mate and was posted a deserter."]
  i: ["Jem's mother thinks he is a changeling, because he has started washing his neck."]
  j: ["I sell mushrooms and simples at the market cross on Thursdays."]
  k: ["I was the parish midwife for eighteen years, until my hands began to shake."]
  l: ["A vixen I freed from a snare sleeps under my bed; I call her Madam."]
  m: ["My only brother is a hangman, and I do not have him to dinner."]
  n: ["I once ate the wrong toadstool and was blind for three days."]
  o: ["Crowds make me breathless, so I never go to the fair."]
  p: ["I can mimic thirty birds well enough to be answered."]
  q: ["Wild garlic dumplings are my favourite, though I can only have them in spring."]
  r: ["Willow bark boiled in water will cure most headaches."]
interview: |
  ~ | hello? not a wolf, just me
  a | whats this about a kid and the fairies, ive had four versions already
  >b | who found him
  >b | where
  !a | gone a whole week, his parents mustve been frantic
  c | was the little mite hurt
  !c | broken arm just left dangling, awful
  d | and whats HIS story
  ~ | kids eh
  ? | how old is jem
  e | did he come back with anything he didnt leave with
  ? | what colour was it
  !e | wrapped in a silk cloak, very fairy
  f g | be honest do you think theres someone living rough out here
  >f | since when
  ? | have you ever waited up to see who
  g | where would you start looking if you were me
  h | who from round here would know bonesetting and have army kit
  ~ | ohhh. oh thats sad actually
  ? | whats his name
  !h | the elder boy got a medal didnt he
  i | how are they taking it at home
  >i | why would she think that
  ~ | lmao highly suspicious in a boy
  l | there are two eyes glowing under your bed
  >l | how did you get her
  !l | ive never seen a tame badger before
  r | all this thinking has my skull pounding, got anything
  j | How do you make ends meet?
  >j | what day
  ? | what do you charge for a basket
  k | someone said you delivered half the village
  >k | why stop
  !k | my cousins due next month, ill send for you since youre the midwife
  m | any kin living
  ~ | every family has one
  ? | where does he work
  n | ever picked a bad one by mistake
  ! | theres a white stag in these woods
  o | will i see you at the fair saturday
  p | was that a cuckoo? in november? was that YOU
  ~ | do a duck, no dont, im being silly
  q | whats the tastiest thing that grows out here
  ? | is this red one safe
  ? | youve spoken to him havent you. i swear i wont tell the army
  d | what did he get fed
  !d | a tiny lady with wings, he says
  b | what were you doing out so early
  a | was he soaked
  ? | why did he go into the wood
  !b | so the search party found him by the river
  c | who bound up the leg, did it look amateur
  f | where did that hare on the hook come from
  !f | someone leaving you trout, you have an admirer
  ~ | Can't say I'd fancy it here after dark.
  e | anything military about all this
  ? | do you believe in fairies yourself
  h | has the barrel maker any other children
  ? | which regiment
  k | your cup's rattling in the saucer, you ok
  !o | you love a good busy festival i bet
  p | any party tricks
  n | how long were you blind
  !m | your brother the baker sends his love
  g | noticed any fires
  ? | how big is the wood
  ~ | maybe some mysteries should stay unsolved
  r | willow bark whats it for
  ? | anything for warts
  ~ | thanks wenna, bye madam
