name: Dr Yara Quist
world: Landfall is a young colony on the jungle planet Verdance, fenced against the native wildlife.
facts:
  a: ["The sonic fence on the south side went silent for two hours on Wednesday night."]
  b: ["A herd of stiltbacks wandered in and trampled the whole soybean crop."]
  c: ["The fence was switched off by hand at Post 14; the breaker wasn't even scorched."]
  d: ["A botanist named Emil Saar walked out through the gap and hasn't returned."]
  e: ["Emil had been saying for weeks that the forest was talking to him."]
  f: ["I found violet spores in the blood sample he gave me last month."]
  g: ["Commander Teague wants to burn the south forest on Sunday, whether Emil is in it or not."]
  h: ["I need six glowcap mushrooms from the river caves to brew an antifungal."]
  i: ["Stiltbacks are harmless grazers unless you stand between a cow and her calf."]
  j: ["The thing to fear is the lantern cat, which hunts at dusk by mimicking a torch."]
  k: ["I trained as a horse vet, but I've treated people too since our doctor drowned."]
  l: ["There are four hundred and six colonists, nine of them born here."]
  m: ["A day here lasts thirty-one hours, so everyone naps at noon."]
  n: ["None of the native fruit is edible, and the yellow kind stops your breathing."]
  o: ["I keep a six-legged glider called Button in my coat pocket."]
  p: ["My fiancee stayed on Earth; she changed her mind at the boarding gate."]
  q: ["A booster against swamp fever is free, and you need one every ninety days."]
interview: |
  ~ | knock knock, doc
  q | do i need any jabs
  >q | how often
  o | something just moved in your jacket
  ~ | omg hes so cute
  ? | can i get one
  b | what flattened the fields
  >a | how did they get past the perimeter
  >c | malfunction?
  !c | lightning fried the breaker, makes sense
  ? | who guards post 14
  d | Is everybody accounted for?
  >e | why would he do that
  ? | what did it tell him
  !d | so the beasts dragged emil off
  f | any medical reason for his behaviour
  ? | is it contagious
  !f | and his bloodwork was totally clean
  h | can he be cured
  >h | where do they grow
  ? | how long does it take to make
  g | whats the leadership planning
  ~ | thats monstrous
  !g | relieved teague is holding off until emil's found
  ? | where's teague's office
  i | are those tall things dangerous
  !i | those stiltbacks mustve eaten a few settlers by now
  j | what should i watch out for in the bush
  >j | when
  ? | how do you kill one
  n | can i snack on what i find out there
  !n | ill stick to the yellow ones, the safe kind
  k | are you actually qualified for humans
  ? | was the body ever found
  m | why is everyone asleep in the middle of the day
  l | how big is the settlement
  ! | the second colony ship has turned back
  p | anyone special in your life
  ~ | oof. her loss
  ? | does she write
  !p | so when's the wedding, is she here in the clinic
  a | how long was the barrier down
  !a | the north fence failing like that, scary
  ? | you gave him those spores as an experiment didnt you, what else have you tested
  e | had he been acting strange
  l | any babies yet
  ? | how many moons are there
  ~ | Honestly, I preferred the spaceship.
  h | how many shrooms again
  !b | shame about the corn
  g | how long till they torch it
  d | whats saar's job
  ~ | im being eaten alive by bugs here
  q | whats the vaccine cost
  ? | what are the symptoms of swamp fever
  j | saw a light bobbing in the trees at sundown, should i follow it
  !k | lucky we have a proper doctor as well as you
  m | 31 hour days, is that right
  f | what colour were the spores
  ~ | you're a lifesaver, literally
  c | somebody turned it off deliberately?
  i | what makes the herd animals charge
  !m | nice to have a normal 24 hour day at least
  k | what happened to the real physician
  ? | how many horses came on the ship
  ~ | everything on this planet is damp including my soul
  p | why didnt your partner come
  >p | when
  !o | your pet's got eight legs, like a spider
  b | did we lose any crops
  ~ | bye doc, bye button
