name: Dame Ysolt Greymantle
world: The queen of Carrowmere keeps one company of werewolves, sworn to guard the northern farms.
facts:
  a: ["Twenty ewes were slaughtered at Pell's farm on the last full moon, and my company is blamed."]
  b: ["All nine of us were chained in the chapel crypt that night, as we always are."]
  c: ["The priest, Father Aumery, holds the only key and sat up with us."]
  d: ["The wounds were too neat for teeth, and not a mouthful was eaten."]
  e: ["I smelled lamp oil and peppermint all over the fold."]
  f: ["The hunter Stroud gets fifty marks a pelt if the queen disbands us."]
  g: ["The farmer's small daughter was in the hayloft, but screams when I come near."]
  h: ["Clear us and you shall have a whistle that brings the pack to your side."]
  i: ["Pay me in copper, for silver burns my hand."]
  j: ["I was bitten at seventeen while pulling my brother out of a den."]
  k: ["My husband is an ordinary tailor and mends what I split."]
  l: ["I limp because an arrowhead is still lodged in my knee."]
  m: ["Wolfsbane tea within an hour of a bite will stop the change."]
  n: ["Never run from one of us, but stand still and look at the ground."]
  o: ["We sell our winter moult as blankets, at two marks each."]
  p: ["I see no colours, even in this shape."]
  q: ["Our youngest, Private Fitch, still chases carts."]
  r: ["The queen's judge arrives on Tuesday to decide our fate."]
interview: |
  ~ | morning maam, thats a firm handshake and a lot of teeth
  a | why is the village sharpening pitchforks
  >b | well where were you
  c | can anyone outside your unit vouch for that
  ? | how long has he been priest here
  !b | must be grand running free on the moors every full moon
  d | did the carcasses look like an animal had done it
  !d | whatever it was certainly had a big meal
  ~ | poor sheep, what a senseless waste
  e | that nose of yours pick up anything at the scene
  ? | who in town buys those sweets
  f | who makes money if you lot are thrown out
  >f | how much
  ? | stroud told me about the shepherd boy, so you may as well confess
  ~ | he sounds like a thoroughly nasty piece of work
  g | was there any witness on the farm itself
  !g | sweet that the little girl has taken to you so
  ? | what is she called
  r | how long do i have to sort this out
  ? | is he known for being fair
  h | whats the company offering for my trouble
  i | why did you flinch when i got out a shilling
  !i | ill get you a silver locket as a thank you
  j | were you born like this
  >j | how old were you
  ? | did he survive
  ~ | that was a brave thing to do for a brother
  k | Who keeps your uniforms in one piece?
  !k | handy that your husband is a werewolf too
  ? | have you ever hurt him, it stays between us
  l | youre slow on the stairs, war wound?
  ~ | my knee clicks in the rain so i half understand
  m | one of your lads just nipped me, what do i do
  !m | no hurry, ill take the tea sometime next week
  n | if i meet one of you in fur, do i leg it
  o | its freezing in my tent at night, anything to buy here
  ? | do you sell boots too
  p | do you think this green hat suits my eyes or the red one
  !p | you must love the colours of the autumn leaves
  q | why is that soldier sprinting after the milk wagon
  ~ | theres one in every regiment isnt there
  ? | how did he get turned
  a | how many animals was it again
  >a | whose were they
  !a | losing twenty cows would ruin any farmer
  ~ | howl you ever cope, sorry, couldnt resist
  b | how many soldiers do you command
  ? | im from the judges office, tell me which of yours you dont trust
  c | who could have unlocked you that night
  ~ | ill go and see the priest before anything else
  e | which herb did you say you sniffed
  ? | what does the queen pay you
  g | where was the child hiding
  >g | will she talk to you
  ~ | you smell like a wet rug, with respect
  ? | what do you dream about when you change, please, i need to know
  h | what does that whistle do again
  ? | are there other packs in the kingdom
  ~ | why do folk always blame whoever is different
  ? | where do you buy the chains
