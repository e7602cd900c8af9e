name: Maud Perrock
world: Aldersey is a walled market town of timber houses and jealous guilds.
facts:
  a: ["My workshop in Grease Lane burned to the ground on Friday, an hour after curfew."]
  b: ["I woke because the neighbour's geese were screaming, and smelled smoke on the stairs."]
  c: ["From my window I saw a limping man in a green hood hurry toward the river."]
  d: ["I had doused the rendering fire myself at sunset, with two buckets of water."]
  e: ["My apprentice Wat burned both hands dragging out the moulds, but he will mend."]
  f: ["I lost six hundred candles that the cathedral had ordered for Easter."]
  g: ["In the ashes by the back door I found a brass tinderbox marked with a star."]
  h: ["Hugh Sallow the waxmaker has twice tried to buy my plot, and twice I refused."]
  i: ["The watch came too late to help, because they were dicing at the Blue Boar."]
  j: ["My husband Piers died of the sweating sickness nine years ago."]
  k: ["I am sleeping in my sister Joan's loft above the bakehouse until I can rebuild."]
  l: ["A dozen tallow dips cost a penny, and I give no credit."]
  m: ["I buy mutton fat from the butchers every Tuesday, since pig fat smokes and stinks."]
  n: ["My only daughter married a sailor and writes once a year from Port Ennis."]
  o: ["The guild will lend me five pounds, but only if I prove I was not careless."]
  p: ["I learned the trade from my grandmother, starting when I was seven."]
  q: ["Cats make me sneeze, so I keep a ferret against the mice."]
interview: |
  ~ | good day mistress
  a | whats happened here then
  >a | when was this
  e | anybody hurt?
  >e | how
  ? | how old is the lad
  !e | so sorry your apprentice died in there
  c | notice anyone hanging about that night
  >c | which way did he go
  ? | did he have a beard
  ~ | half the town wears a hood in this weather lol
  j | you married?
  >j | what of
  d | be honest, could you have left something smouldering under the vats
  !d | so the boy was the one who put the fire out at sunset
  h | Is there anyone who would profit from your ruin?
  ? | where does sallow live
  !h | heard you finally sold up to the waxmaker
  l | how much for twelve
  ~ | daylight robbery
  g | turn up any clues in the wreckage
  >g | any markings on it
  ? | who sells those around here
  !g | that silver tinderbox should fetch a bit
  k | got a roof over your head at least?
  ? | is joan older than you
  b | what got you out of bed
  !b | lucky the dog barked eh
  ~ | i was bitten by a goose once, never again
  i | did the guards do anything useful
  >i | why not
  ? | whos their captain
  f | how much stock went up
  >f | who were they for
  ? | has the bishop said anything about it
  ! | the king is passing through next week you know
  o | is anyone going to help with money
  !o | nice of the guild to gift you fifty pounds
  n | any kids
  ? | whats her name
  ~ | You have had a dreadful week, and I am sorry.
  q | pets?
  !q | bet your cat was terrified
  c | was there anything odd about the way the fellow walked
  !c | right, ill look for a man in a red hood
  ? | come on, what were you really hiding in that cellar
  m | where do you get your raw materials
  m | why not use lard
  ~ | well that sheds some light, haha, candles
  p | who taught you
  ? | were you born in aldersey
  a | could anything of the building be saved
  !a | funny that it went up in broad daylight
  h | tell me about hugh
  ? | does he limp
  l | can i take a few now and pay next week
  ~ | worth a try
  i | where were the watchmen
  ? | how many houses are on the lane
  e | will wat be alright
  !j | ill have a word with your husband when he gets home
  ? | know a good place to buy a horse
  g | the box was by the back door, correct?
  k | joan
  ~ | sisters, who'd have em
  p | been at this since you were small i imagine
  o | What do you have to show before you get the loan?
  ? | what interest do they want
  d | how many buckets
  ? | what was the weather doing friday
  ~ | ill find whoever did it, farewell
