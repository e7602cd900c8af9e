name: Pemba Dolkar
world: The Stair of Winds is a high mountain pass of monasteries, rope bridges and tea caravans.
facts:
  a: ["Pemba drives yaks, nine of them. Stubborn as abbots, and better company."]
  b: ["The rope bridge at Crow Gorge fell eight days back. Took two of my beasts with it, curse the thing."]
  c: ["They were carrying the monastery's new silver bell. It's down in that river somewhere."]
  d: ["The bridge warden, Norbu, collected money for new ropes last autumn. He painted the old ones with tar instead."]
  e: ["Norbu has shut himself in a hermit's cave above the shrine. Very holy, all of a sudden."]
  f: ["My boy Tashi was halfway over and clung to a plank. A broken wrist, nothing worse, thank the sky."]
  g: ["The abbot wants three hundred rupees off me for his loss. I've got forty."]
  h: ["The only other way across is the Goat Path, which adds four days and is too narrow for yaks."]
  i: ["Snow closes the pass from the tenth month until the third."]
  j: ["The village of Lower Shing holds a wool market every new moon."]
  k: ["Headache up here? Chew garlic and go down, don't go up."]
  l: ["Travellers add a white stone to the summit cairn for a safe descent."]
  m: ["I drink thirty cups of butter tea a day. Sugar is for lowlanders."]
  n: ["My wife ran off with a pedlar of mirrors. Twelve years now, and I wish him luck."]
  o: ["A snow leopard dens above the second camp, but she has never harmed a person."]
  p: ["Herders say they hear ringing from under the waterfall at dusk. I'd look there, if I could swim."]
interview: |
  ~ | *pant* hello
  k | my skull is pounding
  b | why's everyone stuck here
  >b | when did that happen
  f | was anyone hurt
  !f | im so sorry your son was killed
  ? | how old is the lad
  c | what were you hauling
  >p | any idea where it washed up
  ? | how heavy is it
  d | whose fault was it
  >e | and where's he now
  ~ | how convenient for him
  ? | who brings him food
  !d | strange for brand new ropes to snap
  h | Is there another route?
  !h | ill ride a yak round the goat path then
  m | whats in the cup
  !m | two sugars for you, yes?
  ~ | tastes like soup to me
  g | are the monks angry with you
  >g | can you pay
  ? | how many monks live there
  o | any dangerous wildlife
  !o | that man eating leopard worries me
  ? | does she have cubs
  n | is there a mrs pemba
  ~ | ouch
  >n | who with
  ? | where did they go
  l | whats the pile of rocks at the top
  i | can you get through in midwinter
  ! | the border guards have all gone home
  a | how many animals do you keep
  ~ | theyre so fluffy i could die
  !b | you lost the whole herd in the gorge
  j | where could i sell a fleece
  >j | how often
  ? | what does wool fetch these days
  !c | a golden statue, no wonder they want it back
  p | heard any strange noises lately
  >p | why not look yourself
  ? | how tall is the waterfall
  e | i want to talk to the warden
  !e | so norbu fled to the lowlands
  ? | how much did he collect
  ~ | What a view, though.
  k | cure for altitude sickness
  !k | best to push on higher till the headache clears
  f | how did tashi survive
  ? | you overloaded them didnt you, just between us
  !g | kind of the abbot to forgive the debt
  i | when does the road open again after the snows
  ~ | youre a grumpy old goat arent you
  d | so he pocketed the repair money
  ? | who first built that bridge
  ! | you were a soldier once, i can tell
  l | any customs for good luck
  !l | black stone for the cairn, ive got one ready
  ? | can you read
  a | what do you do for a crust
  h | how much longer is the detour
  ~ | my legs are crying already
  g | how much money have you got
  ? | what are the yaks called
  b | how many did you lose
  ~ | poor things
  !n | your wife will have supper waiting
  ? | is there an inn on the far side
  ~ | thanks old timer
