name: Idder Amzal
world: Tazrut is a walled oasis where salt caravans rest between two great deserts.
facts:
  a: ["My white lead camel, Moonmilk, vanished from the picket line four nights ago at Jackal Well."]
  b: ["Her hobble was untied and neatly coiled, so she didn't break loose on her own."]
  c: ["I followed her tracks east until noon, when a sandstorm wiped them out."]
  d: ["She has three notches in her right ear and a crescent brand on the neck."]
  e: ["She's due to calve in two weeks and can't be ridden hard."]
  f: ["My cousin Baha had the watch that night and admits he fell asleep."]
  g: ["A horse dealer in a green veil offered me ninety dinars for her, and I refused twice."]
  h: ["Whoever brings her back gets five slabs of salt and my second-best saddle."]
  i: ["The other eighteen camels won't leave the oasis without her in front."]
  j: ["I haul salt from the pits of Ghel to the river towns, thirty days each way."]
  k: ["My grandmother taught me to steer by the stars when I was six."]
  l: ["I'm to marry the dyer's daughter, Tanna, after the date harvest."]
  m: ["Never drink at the Red Spring, because the water there gives a man cramps for a week."]
  n: ["I lost two toes to a horned viper that had crept into my blanket."]
  o: ["I take passengers for eight dinars, and they bring their own food."]
  p: ["I sleep outside the walls, since a roof makes me feel buried."]
interview: |
  ~ | peace be on you friend
  a | lost something?
  >a | where was this
  >d | how would i know her
  !a | a black camel shouldnt be hard to spot
  b | maybe she just wandered off
  ? | what was the rope made of
  f | wasnt anybody on guard
  ~ | ha, useless
  ? | did you punish him
  j | What's your line of work?
  >j | long trip?
  o | could i tag along when you go
  !o | great, and meals are included
  g | has anyone shown an interest in the animal
  >g | how much
  ? | where's he staying
  n | youre limping
  !n | scorpions are nasty, sorry one got your foot
  ~ | i hate sand, it gets in my teeth
  c | which way did she head
  >c | why'd you stop
  h | whats in it for me
  !h | ill take your best saddle then, as promised
  ? | how much does a slab weigh
  l | anyone special in your life
  >l | whens the big day
  ~ | congratulations!
  ? | how did you two meet
  i | why not just set off with the rest
  !i | and you've only three beasts left
  e | is she pregnant
  ? | who's the sire
  m | any tips for a traveller out there
  >m | what happens if i do
  k | how do you not get lost
  !k | your dad taught you well
  ! | the sultan has doubled the gate tax
  ~ | why did the camel cross the dune? no road
  p | which inn are you at
  >p | how come
  !f | baha swears he was wide awake all night
  ? | How old is Moonmilk?
  d | any markings
  !c | right, ill go west like the prints did
  ? | i know you smuggle more than salt. spill it
  g b | you reckon she was nicked?
  ~ | thieves are the worst
  a | how long has she been gone
  !g | bet you regret selling her to that dealer
  ? | who rules this oasis
  o | fare?
  ~ | bit steep but ok
  j | where does your cargo come from
  ? | do bandits ever bother you on the route
  !l | how's married life treating you
  e | could a thief gallop off on her
  ? | is your gran still alive
  m | Is the Red Spring safe?
  ! | i hear your brother plays the lute
  i | how many animals have you got besides her
  ~ | you really love that beast dont you, its sweet
  !b | chewed clean through her hobble, the rascal
  ? | where can i buy a waterskin
  f | so your cousin dozed off
  ? | is he older than you
  ~ | ill keep my eyes open
  k | can you read the night sky
  >k | who showed you
  ~ | bye
