name: Maeve Torrance
world: Skyreach is a chain of floating islands linked only by griffin riders and rope ferries.
facts:
  a: ["A flight to Cloudmarket costs fifteen gold and takes two hours."]
  b: ["Nobody flies to Storm Isle, because harpies have held it since the lighthouse went dark."]
  c: ["A griffin carries one rider and forty pounds of kit, so no plate armour."]
  d: ["Someone took a speckled egg from my top roost on Wednesday night."]
  e: ["The thief dropped a glove stitched with the badge of the Ropewrights' Guild."]
  f: ["The egg will hatch in five days, and the chick will bond with the first face it sees."]
  g: ["The mother, Saffron, has stopped eating and broke my groom's collarbone yesterday."]
  h: ["Keep the egg wrapped in fleece, for an hour of cold will kill it."]
  i: ["Find the egg and you can have my old gelding Bunt, saddle and all."]
  j: ["The Ropewrights run the ferries and have been losing customers to me for years."]
  k: ["Bow to a griffin before you mount, and never look it in the eye."]
  l: ["They eat goat, about one each a week, and fish gives them colic."]
  m: ["I have twelve birds and two grooms, and I owe the bank for the roof."]
  n: ["I have not flown since my brother Callum fell through the clouds six years ago."]
  o: ["Nobody knows what lies beneath the clouds, as no one has come back to say."]
  p: ["I won the Three Isles Race twice, the first time at sixteen."]
  q: ["The islands float on veins of liftstone, and mining it is a hanging crime."]
interview: |
  ~ | hiya, nice birds
  a | i need a lift to cloudmarket
  >a | how long does it take
  c | can me and my mate share one
  b | what about storm isle
  ? | who kept the lighthouse
  k | never ridden before, anything i should do
  !k | firm eye contact, show it whos boss, right
  g | whats that awful screeching, is one of them upset
  >d | why, what happened
  >e | any idea who
  ? | left or right glove
  j | what would that guild have against you
  ? | where is their hall
  f | Is there any hurry?
  h | how should i carry it back
  !h | ill pack it in ice to keep it fresh
  i | paying anything?
  ? | how old is bunt
  !d | three eggs gone in one night, thats brutal
  l | what do you feed them
  !l | brought them a bucket of herring as a treat, they love it right
  m | how big is your operation
  ? | how much do you owe
  n | will you be flying me yourself
  ~ | god thats awful, im sorry
  ? | how did he come off
  o | whats down there anyway
  p | whose trophies are those
  >p | how old were you
  q | how does this whole place stay up
  ~ | i try not to look down
  ! | sky pirates raided the capital this morning
  !g | glad the mums taking it calmly
  d | what does the egg look like
  ? | what would one sell for
  !e | shame the thief left nothing behind
  c | im in full plate, problem?
  ~ | im not heavy im big boned
  f | what if it hatches before i get there
  !i | so i get to keep the chick
  ? | was the roost locked
  g | was anybody hurt
  ? | whats his name
  !n | hows callum doing these days
  ~ | Is it a bird? Is it a lion? Who can say.
  b | where do the harpies live
  !b | book me on the noon flight to storm isle
  j | who operates the ferries
  ? | this is an insurance scam isnt it, whos in on it with you
  q | could i dig up some of that floaty rock
  m | got any debts
  !a | five gold to cloudmarket, bargain
  ~ | it stinks in here
  d | which night was the break in
  >d | from where
  o | has anyone ever returned from below
  ? | how long do griffins live
  !p | never won a race, thats a pity
  l | would they eat me
  ~ | i had a budgie as a kid
  e | what evidence have you got
  ? | have you told the watch
  n | had you any brothers or sisters
  >n | when was this
  i | Does the tack come with him?
  ~ | youre a star maeve
  h | say i do find it and its a chilly night, is that going to be a problem
  ? | do you sell fleeces
  !m | forty griffins is a lot to muck out
  ~ | tally ho
