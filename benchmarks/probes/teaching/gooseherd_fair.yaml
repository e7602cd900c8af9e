name: Tibby Marl
world: Hollin Green is a farming village where a goose fair is held each autumn.
facts:
  a: ["On the eve of the fair someone unlatched my pen and all forty geese got out."]
  b: ["I found thirty-seven of them at sunrise, standing in the chapel porch with their feet painted blue."]
  c: ["Three are still missing, among them Bishop, my one-eyed gander."]
  d: ["I slept through it under the cart, having drunk two mugs of plum wine."]
  e: ["A child's wooden clog was stuck in the mud beside the gate."]
  f: ["I suspect Hob Garrity, because my birds have beaten his three years running."]
  g: ["The dyer told me a pail of woad vanished from her yard that same evening."]
  h: ["My dog Crumb never barked, and somebody had given him a ham bone."]
  i: ["The constable laughed at me and went back to his breakfast."]
  j: ["I will give a feather pillow to whoever brings my missing birds home."]
  k: ["My husband Wat drowned at the ford six winters ago."]
  l: ["My daughter Linnet is in service at the manor and visits on Sundays."]
  m: ["Chilblains plague my toes, so I rub them with raw onion every night."]
  n: ["I have never eaten goose; I live on barley pottage and eel."]
  o: ["Before I kept birds I scrubbed sheets at the abbey for nine years."]
  p: ["Thunder frightens me so badly that I hide in the meal chest."]
  q: ["A fat goose sells for eightpence, and a gosling for two."]
  r: ["On winter evenings I play a bone whistle that my grandfather carved."]
interview: |
  ~ | hiya goose lady, cor its loud round here
  a | sooo a little bird tells me youve had a bit of bother, go on spill
  >b c | did u get em back
  >c | and the rest?
  ? | how old is bishop
  !c | well at least the gander came home safe eh
  d | not being funny but how does a person not notice that much honking
  ? | who sold you the wine
  ~ | lol ive had nights like that myself
  h | dont you keep some kind of guard animal
  ? | what breed
  f | if u had to point a finger, just between us
  >f | why him
  ? | wheres he live
  !a | sixty birds is a lot to have let loose on you
  k | is there a mr marl about the place
  ~ | oh no. im so sorry, me and my big mouth
  >k | how long has it been
  l | hope youve got someone who looks in on you now and then
  !l | nice that your son got a place at the manor
  e h | Did the culprit leave anything behind?
  >e | where exactly
  ? | left foot or right
  g | ok so im thinking, that colour had to come from somewhere right
  ? | whats the dyer called
  !b | why would anyone paint their feet red tho
  i | have u tried the law
  ~ | useless, the lot of them
  !i | good to hear the constables out searching
  j | say i did track them down.. whats in it for me
  !j | ill take that gold crown you promised now then
  m | ur hobbling a bit
  >m | does anything help
  ~ | that explains the smell haha no offence
  q | what would one set me back, a plump one
  >q | and a baby
  ? | how much for eggs
  n | all this sleuthing makes me peckish, what do you have for supper usually
  !n | bet you love a roast goose at midwinter
  ? | come on tibby i know youre hiding something, whos paying you
  o | always been in poultry?
  >o | for how long
  ? | why did you leave the abbey
  ~ | whats a goose's favourite fruit. gooseberries. ill see myself out
  b | remind me where they turned up, i didnt write it down
  ? | was the chapel door locked
  !d | so you were sat up wide awake on watch
  p | sky's gone black, think theres a storm coming, you gonna be ok
  ! | heard the bridge toll is doubling
  r | what dyou do for fun when its dark by four
  >r | who made it
  ~ | i cant carry a tune in a bucket
  a | was the pen smashed or just opened
  !e | that big riding boot by the gate is our best lead
  f | anyone sore about losing to you
  ? | has hob got kids
  ~ | Hmm. The plot thickens.
  c | anything to know the gander by if i bump into him
  !h | crumb mustve barked the whole village awake
  h | so the mutt was bribed basically
  ? | who judges the birds this year
  k l | tell me bout ur family
  ? | is linnet courting anyone
  !k | maybe your husband could help us search tomorrow
  g | anything else get pinched round here that night
  ? | which way to the nearest inn
  d | Where were you when it happened?
  >d | how many did you have
  p | what gives you the willies
  ~ | right im off on a wild goose chase, literally
  ~ | ta tibby
