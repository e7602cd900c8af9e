name: Old Gaffer Pell
world: Wendlebury is a sleepy walled borough with four gates and one lantern-bearer.
facts:
  a: ["I found Alderman Roke dead at the foot of the Corn Hall steps, just after I called one o'clock."]
  b: ["He was soaked to the skin, and it hadn't rained in a week. Explain that, if you're clever."]
  c: ["The steps were empty when I passed at midnight."]
  d: ["His purse was still on his belt, but his chain of office was gone."]
  e: ["His fingernails were stained blue, like a dyer's."]
  f: ["I met two women pushing a handcart in Woad Alley. Laundry, they said, at that hour!"]
  g: ["Roke was about to pass a law driving the dye works outside the walls."]
  h: ["All four gates of Wendlebury are locked from nine at night until five."]
  i: ["I sent the baker's boy for the constable and stayed with the body myself."]
  j: ["My round takes an hour, from the Corn Hall to the river and back by the church."]
  k: ["The borough pays me a penny a night and my candles. Generous to a fault."]
  l: ["I lost this eye to an arrow at the siege of Marl, forty years ago."]
  m: ["Anyone out after curfew without a light is fined fourpence."]
  n: ["I live with my married daughter and sleep through her children all day."]
  o: ["My terrier Button walks every round with me. She's the brains of the watch."]
  p: ["The Corn Hall was built by a wool merchant to atone for killing his brother."]
interview: |
  ~ | alls well is it grandad
  a | hear you had a grim find
  >a | what hour
  c | could he have been lying there all evening
  b | what state was he in
  ~ | im not that clever
  !b | well the downpour would explain his wet clothes
  d | was he mugged
  ? | how much was in it
  !d | cutpurse took his money and left the chain, typical
  e | any marks on the corpse
  >e | what colour
  f | who else was out and about
  >f | where
  ? | would you know them again
  !f | two men with a horse and cart, right
  g | why would anyone want him dead
  ? | who else on the council backed it
  h | could the killer have left town in the night
  >h | till when
  ? | who keeps the keys
  i | what did you do once youd found him
  !i | so you ran off and left him there
  j | Describe your route for me.
  >j | how long does it take
  k | good wages?
  ~ | they dont deserve you
  l | whats with the patch
  >l | where
  ? | who won
  m | will i get in trouble wandering about in the dark
  n | where do you go when the sun comes up
  ? | how many grandkids
  o | do you patrol alone
  ~ | whos a good girl then
  !o | big mastiff like yours must scare off thieves
  p | whats the story of that big hall
  ? | was he hanged for it
  ! | the mayor wears a wig made of horsehair
  !a | so the mayor was dead on the church porch
  ? | was roke married
  e | anything linking him to the vats
  g | how did he get on with the dyers
  !g | he was a great friend to the dye trade i gather
  ? | how many dyers are there
  c | anything there on your earlier pass
  !c | you saw him at midnight and walked on by
  f | what excuse did the pair give
  ? | did you look under the cover
  ? | who slips you coins to look the other way, i wont tell
  ~ | no offence meant old timer
  d | chain
  ? | is it solid gold
  b | think he might have drowned?
  i | who fetched help
  ? | how long did the constable take
  l | were you a soldier
  !l | born with one eye, tough luck
  ~ | my grandfather had an arrow in his backside till the day he died
  h | how many ways into the town
  !h | ill slip out the gate at eleven tonight
  m | whats the fine for having no lantern
  k | do you have to buy your own candles
  ~ | Cold night for it.
  n | any family
  o | whats the dog called
  ? | where can i get breakfast
  a | where exactly was he lying
  ! | you were seen dancing at the maypole
  ~ | keep your eye peeled
