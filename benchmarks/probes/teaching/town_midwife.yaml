name: Goody Annot Lyle
world: Harbury is a puritan market town in the year after a civil war.
facts:
  a: ["The mercer's newborn son was taken from his cradle on Tuesday, at four days old."]
  b: ["Whoever took him left a turnip wrapped in his shawl, so people cry fairies."]
  c: ["The baby has a strawberry mark behind his right knee."]
  d: ["The wet nurse, Prudence, had gone down to the kitchen for a quarter of an hour."]
  e: ["I passed a tall woman in grey on the back stairs, carrying a covered laundry basket."]
  f: ["Captain Verney's wife wore a cushion under her gown all summer, and I was never sent for."]
  g: ["Someone at Verney Hall has started buying a quart of goat's milk every morning."]
  h: ["The mercer offers twenty pounds for the child's safe return."]
  i: ["The mother has childbed fever and has not been told."]
  j: ["I have delivered over nine hundred babies and notch each one on my staff."]
  k: ["My fee is a shilling from the rich and whatever they can spare from the poor."]
  l: ["I bore none of my own, though I was married twenty years to a cooper."]
  m: ["The minister distrusts me because I use herbs and go abroad at night."]
  n: ["Raspberry leaf tea eases a labour better than any charm."]
  o: ["I ride a donkey named Patience, who has none."]
  p: ["I am training my neighbour's girl Mercy to follow me, but she faints at blood."]
  q: ["Soldiers burned my first cottage in the war, and I now lodge behind the pump."]
interview: |
  ~ | Good morrow, goodwife.
  a | whats all this about a baby
  >a | how old
  b | why are folk talking about changelings
  ~ | a turnip. honestly
  d | wasnt anyone minding him
  >d | for how long
  ? | how long has she worked for them
  e | did you see anybody in the house who didnt belong
  >e | what was she holding
  ? | did she speak
  !e | a short man in black, got it
  c | how could we prove its the same child
  !c | ill check every infant for a mark on the cheek
  f | know anyone desperate for a child
  >g | anything else pointing at them
  ? | where is the hall
  ~ | you dont miss much do you
  h | is there a reward
  !h | shame the father wont offer a penny
  i | how is the mum taking it
  ? | will she live
  j | how many births have you attended
  j | what are the cuts on your stick
  k | what do you charge
  l | got kids yourself
  !l | your grandchildren must adore you
  ? | is your husband still alive
  m | do you get on with the preacher
  >m | why
  ~ | preachers, eh, all wind
  n | my wife is near her time, any advice
  o | how do you get about
  ~ | lol good name
  ? | how much did she cost
  p | who takes over when you retire
  >p | is she any good
  q | did the fighting touch you
  ? | which side were they on
  ! | parliament has banned dancing on tuesdays
  !a | poor little girl, stolen at a month old
  ? | had he been named yet
  g | whats this about goats milk
  ? | who sells it to them
  !f | you delivered mrs verneys baby yourself didnt you
  f | was the captains lady really pregnant
  ? | is the captain at home
  !d | so the nurse was asleep right beside the cradle
  b | was something left in his place
  ? | you must know whose children arent their husbands. spill
  ~ | discreet as the grave, i respect that
  !i | the mother must have screamed when you told her
  c | birthmarks?
  >c | which leg
  h | How much is the father willing to pay?
  ? | does he have enemies
  e | which staircase was she on
  k | would you help a woman with no money
  !k | five shillings a birth, you must be rich
  q | where can i find you later
  ~ | i was born feet first, my mother never forgave me
  l | what was your husbands trade
  !o | nice pony
  n | do charms help in childbirth
  a | whose child is it
  ? | when is market day
  ! | your sister sent me
  p | mercy
  m | has anyone got it in for you
  ~ | we'll get him home, i promise
