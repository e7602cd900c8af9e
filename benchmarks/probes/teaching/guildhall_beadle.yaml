name: Humphrey Stott
world: Norbridge is a Tudor city governed by its quarrelsome craft guilds.
facts:
  a: ["The weavers' widows' fund, sixty pounds, was taken from the guildhall chest and replaced with roofing lead."]
  b: ["We found out on Lady Day, when the chest was opened before the whole company."]
  c: ["The chest has three locks, and the three wardens hold one key each."]
  d: ["The hinge pins at the back were bright with fresh oil."]
  e: ["I was lured away one night in February by a false message that my daughter was in labour."]
  f: ["When I got back, there were chestnut shells all over the strongroom floor."]
  g: ["A plumber called Dunstan mended our roof in January and was forever munching chestnuts."]
  h: ["His landlady, Goody Prowse of Eel Row, would know where he has gone."]
  i: ["Fourteen widows have had no pension since, so I sold my gown to feed them."]
  j: ["Warden Blount wants me dismissed so that his nephew can have my place."]
  k: ["My daughter was safely delivered of a girl in April."]
  l: ["I have been beadle for twenty-six years and live in the attic over the hall."]
  m: ["I was a weaver until rheumatism stiffened my fingers."]
  n: ["A stranger must buy a licence from me, for a shilling, before selling cloth here."]
  o: ["The guild feast is on Saint Blaise's day, and we always eat swan."]
  p: ["I grow gillyflowers in a box on the roof."]
  q: ["My wife Margery died of the sweating sickness."]
  r: ["The message was brought by a small boy with a squint."]
interview: |
  ~ | what a grand old hall, it makes me want to whisper
  a | why are all those women in black crying on your steps
  >b | when was it noticed
  ~ | robbing widows, it doesnt get much lower than that
  !a | six hundred pounds gone, thats a kings ransom
  c | who is able to open the thing in the ordinary way
  ? | which locksmith made it for the company
  !c | it must weigh on you, holding the only key
  d | if the locks were fine how did they get the lid up
  e | was there ever a time you left the place unguarded
  >r | who brought it
  ? | do you know what that child is called
  ~ | id have dropped everything too, any father would
  f | notice any mess when you came home that night
  >g | who eats those
  !f | walnut shells, now theres a clue to work with
  ? | what did the guild pay for the roof repairs
  ? | the wardens say you drank with that man, so what did you let slip
  i | youre shivering in your shirt, wheres your robe of office
  ~ | youre a better man than any of your masters
  !i | at least the widows are still getting their money
  h | is there anyone who could put me on his trail
  ? | how many weeks rent did he owe her
  j | would anybody be pleased to see you take the fall
  ~ | theres always a nephew, isnt there, in every town
  ? | what dirt have you got on blount, ill keep it quiet
  n | ive a few bolts of kersey id like to shift at market
  >n | cost?
  ? | is there a fee for selling cheese as well
  k | so did you become a grandad in the end
  !k | congratulations on the grandson, by the way
  ? | what have they named the little one
  m | those knuckles look swollen, did they cost you a career
  ~ | my knees tell me when its going to rain too
  l | do you have far to walk to work of a morning
  ? | who had the post before you did
  o | do you lot ever have a proper knees up
  ~ | i had swan once, like chewing a wet boot
  p | theres earth under your nails, odd for a city man
  ? | do you grow any herbs up there too
  q | is there a mistress stott i should pay respects to
  !q | margery will be keeping your dinner warm, i wont be long
  ? | ever dipped into that chest yourself, even as a loan
  a | what had they put in to make up the weight
  ~ | well its a lead at least, get it, a lead
  r | anything i could recognise the little messenger by
  !h | ill try goody prowse in castle street then
  g | have you had any workmen in over the winter
  >g | which month
  ? | what does this dunstan look like, tall or short
  i | how many women were depending on it again
  ? | I am from the Star Chamber. Show me the guild's secret books.
  ~ | do you ever get tired of banging that staff about
  o | which bird did you say goes on the table
  !j | good to have blount in your corner through all this
  ? | please, for the widows sake, what havent you confessed
  l | how many years of service have you put in here
  ~ | you pompous old thing, i do rather like you
  e | what was the fib they used to get you out
  ~ | eel row it is, ill send word when i know more
