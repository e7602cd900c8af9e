name: Agnes Flight
world: Kirkby Toft is a northern market village where every man must practise the longbow.
facts:
  a: ["The tax collector was shot dead at the butts on Sunday, and the arrow was one of mine."]
  b: ["It had peacock feathers, and I have only ever made one dozen like that."]
  c: ["I sold that dozen to young Sir Aymer at Lammas."]
  d: ["Sir Aymer has had his arm in a sling since he fell off his horse three weeks ago."]
  e: ["The shot came from the church tower, for I saw the jackdaws burst out of it."]
  f: ["On the tower stair I picked up a leather wrist guard, small enough for a girl."]
  g: ["Only Black Will the forester and Aymer's sister Isabel could hit a man at that range."]
  h: ["The collector had seized Will's cottage in the spring."]
  i: ["The bell ringer, Tom Noakes, keeps the tower key and lends it for a drink."]
  j: ["The collector's money bag was not touched."]
  k: ["The sheriff will fine the whole village ten pounds if no killer is named by Friday."]
  l: ["Plain arrows are sixteen pence for two dozen."]
  m: ["I boil my glue from rabbit skins, and the neighbours complain of the reek."]
  n: ["Feathers make me sneeze, and have for all my thirty years at the bench."]
  o: ["My husband Rafe is away at the war in France."]
  p: ["I make shafts of poplar, cut in winter."]
  q: ["My son is a novice at the priory and will not follow the trade."]
  r: ["I cannot shoot at all, being too short-sighted to find the target's centre."]
interview: |
  n | bless you, and again, have you caught a chill
  ~ | you picked the wrong trade there, didnt you
  a | why have the sheriffs men been in and out of your shop
  >b | how can you tell
  ? | where in the body did it strike him
  !b | with plain goose feathers it could be anybodys i suppose
  c | do you remember the customer for the fancy ones
  >d | so it was him?
  ? | what did the young knight pay you for them
  !d | aymer looks fit as a fiddle, both arms working fine
  ~ | peacock, honestly, the gentry cant do anything quietly
  e | any notion where the killer was standing at the time
  !e | ill search the hedge you say the shot came from
  f | did you go up and find anything lying about
  ? | you made that guard yourself, admit it, who was it for
  l | my quivers empty and ive a long road ahead
  ? | do you sell bowstrings here as well
  g | who round here is good enough to pull that off
  ? | who taught the lady isabel to shoot
  ~ | id struggle to hit a barn from the inside
  h | had the victim given anyone special cause to hate him
  ~ | nobody ever weeps long for a tax man, do they
  ? | where has will been sleeping since then
  j | was it done for the cash he was carrying
  !j | and off they went with all the taxes, very neat
  i | how would a person even get up there, isnt it locked
  >i | for what price
  ? | noakes already told me you were in on it, so talk
  k | why is everyone so desperate to get this solved quick
  ~ | punishing everyone for one, thats sheriffs for you
  !k | good that the sheriff has given you till christmas
  m | whatever is in that pot, i hope its not lunch
  ? | who supplies you with the skins
  o | is the man of the house about anywhere
  !o | must be a help having rafe home beside you now
  ? | which lord is he serving under out there
  q | who takes over the shop when youre too old
  >q | wheres he
  ? | what did the boy really do to get sent off there
  ~ | my cousin went for a monk and got enormously fat
  r | i have to ask, could you have loosed it yourself
  !r | a crack shot like you must win every fair
  p | what sort of tree do these sticks start out as
  ? | and who forges the iron heads for you
  ~ | ill get to the point, as the arrow said
  f | what was it about the size of that thing you found
  ? | i swear on my life it stays with me, who are you shielding
  e | which birds was it that gave the spot away
  ~ | jackdaws give me the creeps with those pale eyes
  i | whos the next person worth buying an ale for
  ? | what was the dead mans name, nobody has said
  !h | will had no quarrel with him so ill cross him off
  n | how long have you been doing this work
  ~ | do you never get fed up of gluing all day
  d | how did the young gentleman hurt himself again
  >d | when
  ? | ever sold to outlaws, theres a groat in it for you
  a | which day of the week did the man die
  ? | how much was in the bag when they counted it
  ~ | im going to stand tom noakes a drink, farewell
