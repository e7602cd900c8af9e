name: Teilo Ashgrove
world: The Greywold is an old forest where elven wardens keep an uneasy truce with human loggers.
facts:
  a: ["A werewolf has killed two loggers and fourteen sheep over the last three full moons."]
  b: ["I shot the beast in the left shoulder last month, and it fled toward the sawmill."]
  c: ["The morning after I shot it, the schoolmaster Hobb had his left arm in a sling."]
  d: ["The next full moon is in two nights."]
  e: ["I want it taken alive, because whoever it is remembers nothing by day."]
  f: ["A wolfsbane brew cures the curse, but only when drunk within a year of the bite."]
  g: ["Wolfsbane grows on Raven Crag, half a day's walk west along the stream."]
  h: ["I can lend you a silver-threaded net, but I have no silver arrows left."]
  i: ["The loggers blame my people, and have sworn to burn our grove if anyone else dies."]
  j: ["The truce lets humans fell any tree not marked with a white handprint."]
  k: ["I guide travellers through the wood for eight shillings a day and their silence."]
  l: ["Never sleep inside a ring of toadstools, or you will wake forty years late."]
  m: ["My lynx, Thistle, has followed me since I cut her out of a snare."]
  n: ["The elven court exiled me to this border for marrying a human beekeeper."]
  o: ["My husband died of old age sixty years ago, and I still keep his hives."]
  p: ["My bow is made of yew from the tree I was born under."]
  q: ["I sleep on a platform in the great oak, since roofs make me uneasy."]
interview: |
  ~ | dont shoot, im friendly
  a | whats been tearing things up round here
  >a | how many dead
  ? | what were the loggers names
  b | have you had a run in with it
  >b | which way did it run
  c | any idea who it is
  ? | how does he explain the arm
  !c | so the blacksmith is the one in the sling
  d | how long till it changes again
  !d | plenty of time, full moons not for three weeks
  e | cant we just put it down
  >f | is there a cure then
  >g | and where does that grow
  ? | when was he bitten
  h | Have you any equipment I could borrow?
  !h | ill take a dozen of your silver arrows
  i | what do the woodcutters think is going on
  ~ | people are idiots
  j | why are there marks on the trunks
  !j | so they chop the ones with the handprint
  k | can i hire you
  ? | how wide is the forest
  l | any tips for camping out here
  ~ | id love a forty year nap tbh
  m | is that cat yours
  ~ | here kitty kitty
  ? | what does she eat
  n | how come youre not with the other elves
  ? | who rules the court
  o | is your other half around
  !o | im sorry the werewolf got your husband
  p | Fine weapon. What wood is it?
  q | wheres home
  !q | your cottage must be cosy in winter
  ! | the loggers found gold in the stream
  !b | pity your arrow missed
  e | does the person know what theyre doing
  g | is the crag far
  ? | is it a hard climb
  f | would the potion work on someone bitten ages ago
  ~ | i was bitten by a goose once
  !a | ten children dead, its horrific
  i | whats at stake if we fail
  ? | whos the foreman at the camp
  k | whats your daily fee
  ~ | are your ears always that pointy or are you pleased to see me
  o | who looks after those bees
  >o | how did he die
  ? | did you two have children
  c | tell me about hobb
  ? | youre protecting somebody else arent you. spit it out
  !n | quite an honour being picked for this post
  b | where did you hit it
  l | these mushrooms look like a comfy spot, ok to kip here?
  !m | you bought that lynx as a kitten i take it
  ~ | It is beautiful here in the evening.
  j | theres some sort of deal with the humans right
  ? | who signed it
  h | how am i supposed to catch it
  !g | east to the marsh for the wolfsbane, on my way
  a | has it gone after livestock too
  ? | do unicorns live here
  m | how did you meet thistle
  ~ | ugh nature
  n | you were banished?
  >n | why
  d | moon
  q | where do you bed down at night, i didnt see a hut or anything on the way in
  >q | why up there
  ? | how tall is it
  ~ | wish me luck
