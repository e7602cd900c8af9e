name: Obadiah Tump
world: Long Sutterby is a parish of wheat fields, hedges and gossip.
facts:
  a: ["Farmer Gedge's scarecrow crossed three fields on Saturday night. I watched it go, and I was sober."]
  b: ["It stopped at the stile to scratch itself. Straw don't itch, to my knowledge."]
  c: ["Next day it was back on its pole, wearing better boots than it left in."]
  d: ["The scarecrow's field overlooks the lane where the tithe wagon passes."]
  e: ["The tithe wagon was robbed of nine sacks of wheat on Sunday."]
  f: ["There's pipe ash and plum stones all round that pole. Somebody stood there days."]
  g: ["The crows have kept off that field all week, which they never did before."]
  h: ["Gedge's nephew Lem is thin as a rake and has a freshly sunburnt nose."]
  i: ["Every poor cottage in the parish found flour on its step on Monday."]
  j: ["A farthing a mole, that's my rate. I keep the skins."]
  k: ["This waistcoat took eighty moles. My late Peg sewed it, and I'll be buried in it."]
  l: ["My terrier, Bailiff, is fifteen and blind. I wheel him about in the barrow."]
  m: ["Forty years of kneeling has done for my knees. Nettles help, if you whip them on."]
  n: ["I was a drummer boy once. Ran off before the first battle and never regretted it."]
  o: ["My daughter married a schoolmaster and corrects my grammar. I visit seldom."]
  p: ["Cold pease pudding, eaten off a knife. There's no finer dinner."]
  q: ["Geese I won't go near. It's the hissing."]
  r: ["The parish holds a ploughing match each February, and the prize is a hat."]
interview: |
  ~ | hullo down there, lost something?
  a | ok so the pub says you saw something walk that shouldnt
  >a | how far
  !a | to be fair youd had a skinful
  b | what makes you think it wasnt, yknow, magic
  ~ | cant argue with that logic
  c | is it still awol
  >c | any different?
  ? | what size boots
  f | did u poke about where it stands
  !f | apple cores everywhere you said
  d | why would anyone want to stand in that spot of all places
  >e | and did something happen to it
  >e | how much
  ? | who was driving
  h | know anybody skinny enough to pass for one
  ? | does he smoke
  !h | lem's that fat pale lad isnt he
  l | why is there a dog in your wheelbarrow
  ~ | im not crying youre crying
  >l | how old
  i | wonder where all that grain ended up
  ? | did you get some
  !i | typical, the poor never see a crumb of it
  g | Have the birds been acting differently?
  k | thats a very velvety garment
  >k | who made it
  !k | tell peg i want one too
  ? | when did she pass
  j | my lawns a disaster, what would you charge
  !j | shilling a mole is robbery
  m | need a hand getting up
  >m | tried anything for it
  ~ | that sounds worse than the knees
  n | ever serve king and country
  !n | a war hero like you deserves a pension
  ? | which regiment
  o | any offspring
  ? | grandkids?
  ! | the vicar's got a secret wife in town
  p | whats that grey lump in your hanky, lunch?
  q | lets cut through the farmyard past the honkers
  >q | whats wrong with them
  r | does anything fun ever happen in this parish
  ? | who won last time
  ~ | am i making a mountain out of a molehill. sorry had to
  !e | so the wagon got through safe
  ? | you were lookout werent you, i have a witness
  a | whose scarecrow
  ? | does gedge know
  b | did it pause anywhere
  !c | and its never been seen since
  f g | how long dyou reckon he was posing there
  ~ | I couldn't stand still for five minutes.
  e | any crimes lately
  ? | is the tithe very heavy here
  j | what happens to the pelts
  !o | nice that you see your girl every day
  k | were you ever wed
  ? | how do the traps work
  !l | bet that young pup runs you ragged
  h | tell me about the farmers family
  r | what do you get for winning the ploughing
  m | how long have you been at this job
  ~ | yknow what i hope they never catch him
  ? | is it going to rain
  p | favourite grub
  ~ | mind how you go obadiah
  ? | ps what happened to the old boots
  ? | which school does your daughters husband teach at
