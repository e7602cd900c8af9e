name: Nesta Prothero
world: Llanfor Sands is a tidal estuary where a horse dealer drowned on the crossing last Friday night.
facts:
  a: ["I found Idris Vaughan the horse dealer drowned in Gull Gutter at first light on Saturday."]
  b: ["Someone had moved five of the laurel branches that mark the safe way over the sands."]
  c: ["I sat up all Friday night with my grandson Huw, who had the croup."]
  d: ["From my window I saw a green lantern out on the sands at about eleven."]
  e: ["There were clog prints by the markers, with a cross cut in the left heel."]
  f: ["Vaughan's stables and savings all pass to his stepson Emrys."]
  g: ["Vaughan sold the curate a lame mare, and they came to blows at Whitsun fair."]
  h: ["His purse was still on him, with twelve guineas in it."]
  i: ["Old Pugh the sands guide set those markers and knows everyone who crosses."]
  j: ["My donkey Bishop carries the sacks and won't stir without a carrot."]
  k: ["My husband Gwil was pressed into the navy nine years ago and sends money each Christmas."]
  l: ["Scarlet fever left me deaf in the right ear when I was six."]
  m: ["I sing alto in the chapel choir on Wednesday evenings."]
  n: ["I sell boiled cockles at a penny a pint, vinegar included."]
  o: ["Eels terrify me, ever since one got into my petticoat."]
  p: ["I was a scullery maid at the castle until they dismissed me for whistling."]
  q: ["My twin sister Mair keeps a hat shop in town and pretends not to know me."]
  r: ["There's a dry loft over my boiling shed where travellers may sleep for nothing."]
interview: |
  ~ | goodness that wind goes straight through you, hello there
  n | ive not had a bite since breakfast and something smells lovely
  ? | and what would you want for a pint of mussels
  a | i hear you had a horrid start to your weekend
  >a | where exactly
  ~ | what a thing to stumble on before the suns even up
  b | he knew the route well enough, so why would he stray off it
  >e | any sign who?
  ? | who in the village wears a pair like that
  !h | and robbed of every penny too, the poor soul
  l | why do you keep turning your head when i talk
  !l | ill stand on your right then, thats your good side
  c | I have to ask everyone this. Can anybody vouch for you?
  ? | how old is the little lad
  ~ | croup is dreadful, i barked like a seal with it as a child
  f | somebody must be a good deal richer this week
  ? | emrys has confessed already so you might as well tell me your part
  !f | well at least his widow gets the stables
  j | your long eared colleague seems to have gone on strike
  ~ | a stubborn bishop, well hes hardly the first
  ? | where did you buy him from
  g | had the dead man fallen out with anybody lately
  >g | when was this
  ? | and who came off worse in the scrap
  q | funny, i could swear i saw your face in town selling bonnets
  ~ | she sounds a frightful snob if you ask me
  !q | nice that you and mair have stayed so close
  r | its getting dark and im dead on my feet with nowhere to go
  >r | how much
  d | notice anything odd outside while you were nursing the boy
  ? | did you see that light on thursday as well
  !d | a red lantern at eleven, im writing that down
  p | have you always been out in the mud for a living
  >p | why'd you leave
  ? | between us girls, did anything from the castle leave in your apron
  k | wheres your other half these days
  !k | it must be hard being a widow out here
  ~ | the press gang are a pack of brutes, everyone says so
  ? | whats the name of his ship
  o | is there any creature that makes your skin crawl
  ~ | id have screamed the whole bay down, honestly
  h | could it have been a plain robbery do you think
  ? | please, im begging you, tell me what you saw and havent said
  m | that was a pretty tune you were humming, do you perform anywhere
  !m | ill come and hear you all at practice on monday evening then
  ? | who leads the choir
  b | what sort of tree were those sticks cut from again
  !b | so the markers were all just where they should be
  ~ | well this has warmed the cockles of my heart, sorry, had to
  e | what kind of footwear should i be looking out for
  ? | why was he crossing so late in the first place
  ? | the constable sent me, he knows what you really keep in that shed
  j | which vegetable gets the beast moving
  !c | hope you enjoyed yourself at the dance on friday night
  ~ | do you ever get sick of the sight of sand
  g | Is the clergyman the violent type?
  ? | have you ever wished somebody dead nesta, truthfully
  i | who else would be worth half an hour of my time
  >i | what would he know
  ~ | lovely, ill go and pester old pugh before the tide turns
