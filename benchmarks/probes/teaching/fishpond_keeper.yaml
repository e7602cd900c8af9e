name: Keola Nahinu
world: Waiola is an island shore of stone-walled fishponds, where the chief's pond was emptied on a moonless night.
facts:
  a: ["The sluice gate was lifted on the moonless night, and four thousand of the chief's mullet swam out to sea."]
  b: ["I was up the valley that night at my grandmother's burial."]
  c: ["My nephew Pono kept watch in my place and was found tied to a breadfruit tree."]
  d: ["The cord that bound him was knotted the way only bird catchers do it."]
  e: ["The gate is so heavy that it takes three grown men to raise it."]
  f: ["The chief cannot hold his wedding feast now, so the bride may go to his half-brother Kalani."]
  g: ["The chief took the upland people's stream for his taro, and they are bitter about it."]
  h: ["Old Mahina was torch fishing on the reef and must have seen any canoe."]
  i: ["A barracuda I call Uncle lives by the wall and takes shrimp from my hand."]
  j: ["Coral tore my back open when I was surfing, and the scars never faded."]
  k: ["I still ride my board every dawn when the swell is up."]
  l: ["My wife Leilani beats bark cloth, and you can hear her across the bay."]
  m: ["We have no children of our own, but we are raising my cousin's girl."]
  n: ["Crab makes my lips swell, so I never touch it."]
  o: ["I hide my face when drums sound at night, for fear of the marching dead."]
  p: ["I was the old chief's runner and could cross the island in a day."]
  q: ["I like sweet potato best, straight from the earth oven."]
  r: ["Commoners may not eat from this pond on pain of death."]
interview: |
  ~ | hello friend, what a beautiful spot to be miserable in
  a | for a fishpond this seems remarkably short of fish
  >a | how many
  ? | how long will it take to stock it again
  b | And how is it you weren't here to stop them?
  ~ | my condolences, grandmothers leave such a hole
  !b | i hope your grandmother is feeling better after your visit
  c | so was the place left completely unguarded
  ? | did he get a look at their faces
  j | good grief, what made those stripes below your shoulders
  !j | that flogging must have been agony, the marks still show
  e | could one person have pulled this off alone
  !e | so a child could have lifted that gate, hm
  i | something long and toothy is staring up at me
  >i | you feed it?
  ~ | ive got an uncle with exactly that smile
  d | does the rope tell us anything about who did it
  ? | how many of those live on the island
  f | who stands to win if the big man is embarrassed
  ? | kalani says you chose that night to be away on purpose, so who asked you to
  ? | what is the brides name
  l | whats that endless knocking from over the water
  ~ | well youll never have to wonder where she is
  r | im famished, could i just net one of the stragglers
  ? | never once tasted one yourself on the sly? your secret is safe
  g | is anybody nursing a grievance against your ruler
  >g | why
  ~ | taking peoples water, thats asking for trouble
  m | is that little one playing on the wall your daughter
  ? | what happened to her parents
  !m | five sons of your own, what a blessing
  k | what gets you out of bed in the morning, besides duty
  !k | sad that you gave up the waves after your accident
  n | is there any food that disagrees with you
  ~ | strawberries do that to me, i look like a pufferfish
  p | those are the legs of an athlete, what did you use to do
  >p | how fast
  ? | what was the most secret message you ever carried, go on
  o | would anything scare a big man like you
  ? | has anyone in the village actually seen them
  q | whats your idea of a perfect dinner
  ? | what sort of wood is your board made from
  c | what kind of tree was the lad fastened to again
  !c | your brother must be sore after a night tied to that tree
  ~ | something fishy here, or rather nothing fishy at all
  ? | the high priest sent me and he knows youre hiding something, what is it
  a | which species was it that got away
  ? | who built these walls in the first place
  !f | the wedding feast is going ahead then, ill bring a gift
  d | what line of work should my suspects be in
  ? | please, for ponos sake, what did he whisper to you afterwards
  ~ | i bet the mullet are delighted with how it turned out
  l | does your missus have a craft of her own
  !n | ill bring you a nice big crab as a thank you, your favourite
  ? | how long have you two been married
  ~ | how could anyone be in a hurry in a place like this
  h | was anybody else up and about along the shore
  >h | doing what
  ? | did she catch much
  ~ | ill wade out and find mahina then, wish me luck
