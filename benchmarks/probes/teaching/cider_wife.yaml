name: Hester Pomeroy
world: Much Cowarn is a valley of orchards and cider farms.
facts:
  a: ["Someone picked my whole top orchard, sixty trees, in a single night last week."]
  b: ["The apples were not stolen but left in tidy heaps by the press house."]
  c: ["A hailstorm came the very next afternoon and ruined every other crop in the valley."]
  d: ["Now the neighbours call me a witch, and someone has chalked a cross on my door."]
  e: ["The ladder marks were so shallow that the pickers must have been very light."]
  f: ["Last winter I let a family of eleven tinkers shelter in my barn."]
  g: ["A little tin star was hanging from the oldest tree in the morning."]
  h: ["I was away that night at my niece's lying-in, over at Pudding Cross."]
  i: ["My hired man, Noll, heard giggling but stayed under his blanket."]
  j: ["My husband Ambrose has been bedridden with palsy for four years."]
  k: ["We never had children, and the farm will go to my niece Joan."]
  l: ["My sow, Lady Margery, gets drunk on windfalls every autumn."]
  m: ["My wrist never set straight after I fell off a ladder at Easter."]
  n: ["One wasp sting swells my throat shut, so I go in terror of them."]
  o: ["I was a glover's stitcher in the city until I married."]
  p: ["I ring the tenor bell at church, the only woman in the band."]
  q: ["My cider is five shillings a barrel, and the first mug is free."]
  r: ["I eat raw leeks with salt for breakfast and have never had a cold."]
interview: |
  ~ | afternoon missus, what a gorgeous spot
  q | any chance of a taste, purely for investigative reasons
  ~ | oof. thats got a kick
  a | so whats this tale about your trees
  >b | and made off with the lot?
  !b | losing all that fruit to thieves mustve cost a fortune
  d | why did the woman down the lane spit when i asked the way here
  >c d | but why would they think that
  ? | which neighbour started it
  !c | and then the flood came next day
  h | were you not home
  ? | boy or girl
  >h | wheres that
  i | so was nobody on the farm awake
  ~ | brave lad lol
  ? | how much do you pay him
  !i | good on noll for chasing them off
  e | had a look at the ground? anything to be learned
  f | ever done somebody a good turn they might want to repay
  >f | how many of them
  ? | where are they now
  g | did they leave a calling card of some sort
  !g | a silver moon, how pretty
  ? | can i borrow it
  j | Could your husband have done it as a surprise?
  >j | how long has he been like that
  ~ | that must be so hard on you
  l | is that pig ok, its walking sideways
  ~ | me on a saturday
  ? | will you be making bacon of her
  k | who gets this place after you
  !k | your sons must be a big help at harvest
  m | you pour left handed and wince, what did you do
  >m | when
  n | hold still theres a stripy thing buzzing on your collar
  ~ | got it. youre welcome
  o | you dont talk like you were born round here
  !o | country girl all your life i can tell
  p | get any time for yourself, hobbies and that
  ? | how many bells are there
  r | whats your secret, you look fit as a flea
  ! | the valley used to be all vineyards
  a | how big a job was it, tree wise
  ? | what kind of apples
  ? | between us, ARE there any spells in that cupboard, i wont tell the vicar
  c | how did everybody elses harvest go
  !d | nice that the neighbours have rallied round you
  e i | could it have been kids
  ~ | An apple a day keeps the detective away, except it hasn't.
  q | and if i wanted a whole cask
  !q | two shillings a barrel, ill have three
  b | where was the fruit put
  ? | were any bruised
  !h | you watched them from your bedroom window
  f | any travelling folk been through
  j | wheres the man of the house
  ? | how did you two meet
  d | whats that white mark on the door
  !m | hows the broken ankle
  l | whats her name, the porker
  p | are you a churchgoer at all
  ~ | honestly this is the nicest crime ive ever worked on
  g | which tree was it on
  ? | how old is that tree
  !j | saw ambrose out ploughing this morning, looking well
  r | what dyou have of a morning
  ? | is there a doctor nearby
  n | anything that really frightens u
  ~ | hic. id better go while i can stand
  ? | oh also whats joans husband do
  !f | and ill ask after those two monks you put up in the barn
