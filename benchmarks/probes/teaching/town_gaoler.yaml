name: Mabbot Crouch
world: Ludbury is a border town of the 1400s with a gaol in its west gatehouse.
facts:
  a: ["The horse thief Evan Goch escaped on Monday, the night before he was to hang."]
  b: ["I slept through it, because the eel pie sent in for my supper was drugged."]
  c: ["A nun brought the pie, and I noticed she wore spurs under her habit."]
  d: ["I woke in Evan's cell, wearing his leg irons."]
  e: ["They left a knotted rope hanging from the wall above the tan pits."]
  f: ["The debtor in the next cell, Master Fitch, was awake and heard all they said."]
  g: ["Evan's only visitor before that was his brother Rhys, who is clean-shaven and slight."]
  h: ["The constable of the castle gives me ten days to find him or serve in his place."]
  i: ["Lord Mortlake, whose stallion was stolen, offers five marks for Evan alive."]
  j: ["Evan often talked of his mother's farm at Cwm Du."]
  k: ["Nobody else has escaped in my seventeen years here."]
  l: ["I get no salary and live on what prisoners pay for straw and candles."]
  m: ["My wife Gunnild is nursing her sister in Hereford until Advent."]
  n: ["A mad prisoner bit off half my ear in my first year."]
  o: ["I carve chessmen out of soup bones and sell them for a penny each."]
  p: ["Visitors are let in between noon and vespers."]
  q: ["My grandmother was Welsh, and I speak the tongue well."]
  r: ["I have four prisoners now, three debtors and a poacher."]
interview: |
  ~ | cosy place, i love what youve done with the damp
  a | theres a gallows up in the square and nobody on it
  >b | and where were you
  !b | thats what comes of too much wine on duty
  ~ | i could never say no to a pie myself
  c | anything strike you as off about whoever delivered your dinner
  ? | which convent did she claim to be from
  !c | ill look out for this friar who brought the food
  d | how did you get those sores round your ankles
  ~ | locked in your own gaol, im trying hard not to laugh
  ? | who came and let you out in the morning
  e | the town gates were shut so how did they get clear
  ? | how long a piece was it, did you measure
  f | was there anybody conscious in the building i could ask
  >f | whats he in for
  ? | fitch tells me you were paid to eat it, so how much
  g | who do we know that could pass for a woman in a wimple
  ? | is rhys the older of the two
  !g | rhys should be easy to spot with that great beard
  i | whats in it for me if i drag him back
  !i | five marks for his corpse, that makes it simpler
  ? | was the stallion ever got back
  h | how much hot water are you in with your superiors
  ~ | ten days isnt much, that constable is a hard man
  j | where would a homesick lad like that run to
  ? | is his father living there too
  ? | you were fond of him, what did you really promise him
  k | do you make a habit of losing people
  !k | third breakout this year, youre having no luck
  n | one side of your head looks a bit chewed
  ~ | id lend you an ear but i need both, ha
  l | does the town pay you well for this
  ? | what do you charge for a single candle
  m | why wasnt your missus cooking for you that night
  >m | until when
  ? | whats the matter with the sister
  !m | and gunnild snoring next to you the whole time
  o | im after a small gift for a friend who likes board games
  ~ | i always lose at chess, i get attached to the horses
  p | id like to come back and see one of the inmates
  ? | ever beaten a prisoner harder than you should, just between us
  q | ill need an interpreter if i cross the border
  ? | where did your grandfather hail from
  r | how full is the house at the moment
  >r | in for what
  ? | what was the poacher caught taking
  !r | must be lonely with every cell standing empty
  b | what was the filling again, some kind of fish
  ~ | you great greedy pudding, undone by pastry
  a | what had the runaway been condemned for
  ? | The King's justice sends me. Tell me what lies under the lowest cell.
  ~ | who would ever think to suspect a nun, honestly
  e | which smelly spot did they climb down into
  !d | at least you woke up in your own bed
  i | which nobleman did he rob, i forget
  >i | of what
  ? | a gold noble for whatever you havent told the constable
  g | did he get many callers while he was inside
  ~ | do you ever feel like a prisoner here yourself, ha
  ~ | ill have a word with fitch, then ride out
