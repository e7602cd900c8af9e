name: Geertje Holwerda
world: Oudezijl is a low country of canals and sea dikes, where the dike was cut on All Souls' night.
facts:
  a: ["I was moored at the lock with a load of peat when the dike broke, at two in the morning."]
  b: ["The breach had straight spade marks, so it was no accident."]
  c: ["I heard someone with a whooping sort of cough run along the towpath just before."]
  d: ["A clay pipe with a mermaid on the bowl was stuck in the mud at the breach."]
  e: ["Only Farmer Tjaard's land flooded; he lost sixty sheep, but no person drowned."]
  f: ["The brewer Sikkema has wanted that land for years and can now have it for a song."]
  g: ["Tjaard jilted the schoolmaster's daughter at the church door, and her family has never forgiven it."]
  h: ["I took Tjaard's old mother off the roof in my boat."]
  i: ["The apothecary in Dokkum knows every bad chest in the district."]
  j: ["My dog Stuiver is a keeshond and sleeps on the tiller bench."]
  k: ["I tow the boat myself in a chest harness, since I can't afford a horse."]
  l: ["Marsh ague shakes me every third day, and I take willow bark for it."]
  m: ["I won a side of bacon skating against forty women last January."]
  n: ["My brother Wiebe is in the debtors' prison, and I bring him a cheese each month."]
  o: ["I never married and never wished to."]
  p: ["I gutted herring for twelve seasons and cannot bear the smell now."]
  q: ["The lights that dance over the bog frighten me, so I never travel after dark."]
  r: ["On Sundays I fry pancakes with apple and syrup."]
interview: |
  ~ | morning mistress, is there any part of this country that isnt wet
  a | were you anywhere near when the water came through
  >a | what time
  b | old banks do give way by themselves, couldnt it be that
  !b | those wretched moles, bringing down a whole dike
  l | youre trembling like a leaf and its not even cold
  >l | take anything?
  ~ | that sounds thoroughly miserable, you poor thing
  e | how bad was the damage when the sun came up
  ~ | all those sheep, it doesnt bear thinking about
  !e | and the shepherd boy drowned with them, so young
  ? | how many cows does he keep
  c | Did you get the impression you weren't alone out there?
  ? | was it a man or a woman running
  j | does that ball of fluff at the stern belong to you
  ? | did he bark at all that night
  d | did our digger forget anything in his hurry
  ? | you recognised that pipe the moment you saw it, whose is it
  k | whats that great leather strap across your front for
  !k | your horse must be glad of the rest today
  ~ | i complain when i have to carry my own bag
  f | an ill wind blows somebody good, who is it this time
  ? | sikkema has admitted paying you, i only need to know how much
  ~ | never trust a brewer, theyre always up to something frothy
  m | i hear youre a terror once the canals freeze over
  >m | what was the prize
  !m | bad luck losing that race in january
  g | has the farmer ever broken anyones heart or given offence
  ? | why did he change his mind about her
  h | somebody called you a heroine, what did you do to earn it
  ? | where is the old lady staying now
  o | is there a mister holwerda below deck
  ~ | very sensible, they only take up room
  n | any family you keep up with
  ? | how much does he owe
  !n | you must be thrilled to have wiebe out and free again
  p | fancy sharing my pickled fish? youve gone a bit green
  ? | what did you really get up to in those gutting sheds, i can keep a secret
  q | could you run me to town tonight once the moon is up
  ~ | id be under the blankets too, bogs are creepy places
  r | do you ever cook yourself something nice
  >r | with what
  ? | and what do you have on saturdays
  d | what was the figure on that smokers thing again
  !d | a silver snuffbox at the breach, so our man has money
  ? | the dike reeve gave me full powers, so tell me what youre covering up
  a | what cargo did you have aboard at the time
  ? | who were you delivering it to
  ~ | for peats sake, as i expect nobody has ever said to you
  n | which food is it you take to the gaol
  !h | if only somebody had got his mother down from that roof
  ? | have you ever done a thing you could be gaoled for yourself
  j | what breed would you call him
  ~ | isnt it always the way, trouble comes when folk are asleep
  !g | tjaard and the schoolmasters girl, such a happy marriage
  ? | who is going to pay for mending the dike
  c | anything distinctive about the runner i could listen out for
  >i | who would know him
  ? | is the shop open on a monday
  ~ | dokkum it is then, thank you and keep your feet dry
