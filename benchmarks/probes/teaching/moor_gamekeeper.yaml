name: Dougal Rennie
world: Glen Arrach is a Highland shooting estate in 1908, where a guest was killed during a grouse drive.
facts:
  a: ["Major Fenwick was shot in the back in the fourth butt, during the last drive before lunch."]
  b: ["There were six guns out, with Lord Strathie on the major's left and the American, Mr Coy, on his right."]
  c: ["The doctor took a rifle bullet out of him, and every guest was carrying a shotgun."]
  d: ["I was half a mile off with the beaters, all twenty of them in my sight."]
  e: ["I saw a flash like sun on glass from the old sheepfold, just before the cry went up."]
  f: ["A stalking rifle was missing from the gunroom that morning, and back, freshly cleaned, by night."]
  g: ["The major swapped butts with Lord Strathie at the last minute, because of the sun in his eyes."]
  h: ["Miss Isobel, the laird's ward, is the best rifle shot in the glen, for I taught her myself."]
  i: ["I picked up a Turkish cigarette end behind the sheepfold wall."]
  j: ["The major's loader had been sent back to the cart for more cartridges."]
  k: ["My father and grandfather were both keepers here before me."]
  l: ["I have two black retrievers, Bran and Sweep, and Sweep is going deaf."]
  m: ["The laird means to sell the estate in spring, and my cottage goes with it."]
  n: ["Angus Beag poaches our salmon, but he has been in Inverness jail since July."]
  o: ["I smoke a pipe of black twist and nothing else."]
  p: ["The season opens on the twelfth of August, and our record is three hundred brace in a day."]
  q: ["When mist comes down on the hill, follow the burn and it will bring you to the road."]
interview: |
  ~ | fine morning for it
  a | what happened out on the moor
  c | couldnt it just be a stray blast from a neighbour
  !c | peppered with birdshot, nasty
  b | who was standing either side of him
  ? | how did coy make his money
  d | where were you when he fell
  >d | could one of them have sneaked off
  e | spot anything unusual
  >e | where from
  >i | find anything there
  ? | who smokes those
  !o | you smoke turkish yourself i notice
  f | are all the estates weapons accounted for
  ? | who has the gunroom key
  g | was he in the spot he was meant to be
  >g | why
  ~ | well that changes everything
  ? | has strathie any enemies
  h | who round here could hit a man at long range
  !h | miss isobel has never held a gun in her life
  ? | where was she that day
  j | wasnt anyone in the butt with him
  !j | his loader was right beside him and saw it all
  n | what about poachers
  >n | so where is he
  l | nice dogs, what are they called
  ~ | i had a retriever as a boy
  k | is keepering in the blood
  m | is your home secure
  ~ | thats rotten luck
  ? | whos buying
  q | what if i get lost in the fog
  p | best bag youve ever had
  !a | hit square in the chest wasnt he
  ! | theres a monster in the loch according to the maids
  o | cigarette?
  ? | youre covering for someone rennie. out with it
  b | How many were in the shooting party?
  f | did the rifle ever turn up again
  >f | in what state
  !d | you were standing just behind the major
  ? | what are the beaters paid
  a | before or after luncheon
  ~ | i feel sorry for the grouse really
  g | might someone else have been the intended victim
  ? | was the major married
  !k | you came up from england for this job
  h | who trained the girl to shoot
  i | any traces left by the sniper
  !i | a cigar butt in the boathouse, interesting
  l | are both your animals sound
  ~ | whats worn under the kilt eh
  p | when does the shooting start each year
  c | what did the medical man find
  ? | what calibre
  !m | good to know the laird will never part with the place
  e | a glint, like a telescope maybe?
  n | angus is locked up then
  ? | how long did he get
  ~ | these midges are eating me alive
  j | where had his man gone
  >j | what for
  ? | which whisky do you recommend
  !n | angus was seen on the hill that very day
  d | how far away were you
  a | im a city man so bear with me, which of the guests was it that got kiled
  >c | with what
  ? | has it been sent to edinburgh
  !g | everyone kept to the butt they drew
  ? | what was your grandfathers name
  ~ | Good day, Rennie, and thank you.
