name: Tib Ashwell
world: The bishop's palace at Elmminster feeds a hundred mouths a day in the year 1380.
facts:
  a: ["The bishop's gold salt cellar, shaped like a ship, vanished after the feast on Twelfth Night."]
  b: ["I was the last to wash it, so the cook had me whipped and locked in the larder overnight."]
  c: ["Through the larder grating I saw the almoner, Brother Odo, push something heavy into the beggars' bread basket."]
  d: ["That basket was carried off at dawn by a one-legged beggar who walked away on two legs."]
  e: ["His crutch is still leaning by the back gate."]
  f: ["I told the chamberlain what I saw, and he laughed and boxed my ear."]
  g: ["The porter, Gilbert, let the beggar out and had a long talk with him."]
  h: ["Brother Odo has been wearing new fur-lined boots since the week after."]
  i: ["They will brand me as a thief on Saturday unless the salt is found."]
  j: ["I was left on the cathedral steps as a baby and never knew my parents."]
  k: ["I scour pots with sand and lye from five in the morning, which splits my hands."]
  l: ["I sleep under the pastry table with a cat called Deacon."]
  m: ["I get no wages, only my food and one smock a year."]
  n: ["The spit boy, Wilkin, is my only friend and smuggled me a blanket that night."]
  o: ["The bishop has been away at Parliament since the morning after the feast."]
  p: ["Leftovers are given out free at the back gate every day at dawn."]
  q: ["I want to be a pastry cook and can already make a wafer."]
  r: ["I think I am fourteen."]
interview: |
  ~ | dont be scared, im not here to give you more pots
  a | the whole palace is being turned upside down, whats gone missing
  ? | who gave the thing to the bishop in the first place
  b | you wince every time your back touches that wall
  ~ | that cook wants a taste of his own whip
  !b | at least they let you go to your own bed afterwards
  c | while you were shut in there could you make out anything
  >d | and then?
  ~ | a leg grown back, now theres a miracle for the cathedral
  ? | where does that beggar usually sleep at night
  !c | so you watched the cook hide it, got it
  e | did the fake cripple leave anything i could look at
  ? | what kind of wood is it made out of
  f | why on earth havent you gone to somebody in charge
  !f | im glad the chamberlain took you seriously at least
  g | would anyone else have seen the man up close
  >g | whats his job
  ? | what were the pair of them talking about for so long
  h | has anybody here come into money all of a sudden
  ~ | fur boots on a monk, so much for holy poverty
  ? | odo says you helped him, so you might as well tell me your part
  k | those fingers look raw, what have you been doing to them
  ~ | i did a week of washing up once and ran away
  i | how long have i got to sort this out for you
  >i | or else what
  !i | nobody should hang over a salt cellar, ill stop it
  j | isnt there a mum or dad who could speak up for you
  ? | who was it that picked you up off the steps
  p | i havent a penny and ive not eaten in two days
  ? | ever pinched anything from the kitchen, i wont tell cook
  n | has a single person here been kind to you through this
  ? | how did wilkin come to be working here
  ~ | hang on to that boy, friends like him are rare
  o | ill take this straight to the top, where is his grace
  !o | ill just pop upstairs and see the bishop now then
  ? | what day is he expected home again
  m | what do they pay you for all this drudgery
  !m | you could always buy them off with your saved up wages
  l | youre covered in little ginger hairs, got a pet?
  ~ | deacon, ha, probably the holiest one in the building
  ? | is he any good at catching mice
  q | what would you do with your life if you could choose
  >q | any good yet?
  r | you seem awfully young to be in this much trouble
  ? | ill give you a honey cake for the bit youre leaving out
  a | what was it made to look like, so i know it when i see it
  !a | all this fuss over a bit of old pewter
  ~ | id take anything that chamberlain says with a pinch of salt
  ? | how many guests were there at the feast
  c | which churchman was it again, by the bread
  >c | saw from where
  ? | what do you really know about what goes on in the bishops chamber
  !j | your mother must have taught you to be this brave
  ~ | does the pile of pans ever actually get smaller, honestly
  d | what time did the basket leave the premises
  ? | which cobbler made those fancy boots
  !e | pity he took the crutch with him, it would be proof
  l | where do they put you at night normally
  ? | please tib, whatever youre ashamed of, just say it
  ~ | youre a sharp little thing and i believe you
  g | who should i be questioning after you
  ~ | stay out of cooks way, im off to find gilbert
