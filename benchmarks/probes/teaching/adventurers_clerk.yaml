name: Pomeroy Finch
world: Tarnwick is a frontier town whose Adventurers' Hall licenses heroes and posts their contracts.
facts:
  a: ["A licence costs ten silver a year, and you must name your next of kin."]
  b: ["Everyone starts at Tin rank and rises to Copper after five finished contracts."]
  c: ["The hall keeps fifteen percent of every reward and pays for your funeral."]
  d: ["The only Tin job today is clearing giant rats from Widow Amble's cellar, for six silver."]
  e: ["The basilisk in the chalk quarry is worth four hundred gold, but is for Gold rank only."]
  f: ["The Merry Blades went after the basilisk in June, and all three are now statues."]
  g: ["Widow Amble has had rats eleven times this year, and I suspect she breeds them for company."]
  h: ["I need tails as proof of a kill, in a sealed bag and not on my desk."]
  i: ["Rewards are paid on Fridays at the second window, never in advance."]
  j: ["A halfling healer named Posy is looking for a party, and waits by the fireplace."]
  k: ["Abandon a contract and you are suspended for three months."]
  l: ["Our only Gold member, Dame Korrin, is away at the coast having a baby."]
  m: ["I went on one adventure, fainted at a bat, and was carried home by the mule."]
  n: ["The guildmaster has been a ferret since a wand accident, but still signs everything."]
  o: ["I live with my aunt above the cooper's and spend my evenings on jigsaws."]
  p: ["The Free Swords across the street need no licence, but they leave their wounded behind."]
  q: ["Unclaimed gear from dead members is auctioned in the yard on the first of the month."]
interview: |
  ~ | hi is this the right queue
  a | id like to sign up
  >a | why do you need my family details, is that required
  b | how do promotions work
  d | whats on the board for a newbie
  ~ | rats. of course its rats
  e | anything with a real payout
  >f | has anyone had a go
  ? | can they be unpetrified
  !e | great, put me down for the basilisk, its open to all ranks
  c | do you take a cut
  ~ | how reassuring
  h | how do i show ive done it
  !h | ill bring you the heads then
  i | when do i see my money
  j | i dont fancy going alone, anyone i could team up with
  ? | is she any good
  k | What if I give up halfway?
  g | anything odd about the client
  >g | how often
  ? | how did her husband die
  l | why doesnt your top hero deal with the quarry
  ? | when is she due
  m | ever been out in the field yourself
  ~ | lmao
  n | i want to speak to the manager
  ? | whose wand was it
  o | what do you do after work
  p | why shouldnt i join the other lot
  ? | who founded them
  q | where can i get cheap equipment
  >q | when
  ! | someone has set fire to your noticeboard
  !a | nice that the licence is for life
  !f | heard the merry blades came back rich
  b | how many jobs till i rank up
  ? | whats above copper, is there an iron rank
  !i | you said i could have half now
  d | how much for the cellar
  ? | how big are the rats exactly
  ~ | i was born for greatness you know
  !m | a veteran like you must have slain dozens
  c | who pays to bury me
  !c | half my earnings to the hall is a scandal
  j | whos the small lady by the hearth
  !j | ill ask that dwarf wizard posy then
  ~ | Your handwriting is very neat.
  e | where does the basilisk live
  ? | how did it get there
  ? | go on, whats in the contracts you keep in the drawer
  n | why is there a weasel in a tiny chain of office
  !n | glad the guildmaster is back to his old shape
  o | got a place of your own?
  !o | your wife must hate these hours
  ~ | paperwork, the true final boss
  f | how many were in that group
  >f | and when was that
  k | is there a penalty for quitting a job
  >k | how long for
  ? | is there a toilet here
  l | who is your highest ranked member
  !l | sad that dame korrin got killed
  q | what happens to my stuff if i die
  p | do the free swords look after their people
  ~ | you need a holiday pomeroy
  ? | what was the mule called
  i | which counter for payouts
  a | hang on, before i forget, what was the membership fee
  ? | what if i lose the card
  !d | sixty gold for a few rats, not bad
  ~ | ta, see you friday
