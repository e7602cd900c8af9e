name: Duchess Hildreth Corvane
world: The realm of Aumery has no king, and three great houses are bargaining for the empty throne.
facts:
  a: ["King Aldous choked on a fishbone in March and left no lawful child."]
  b: ["Seven electors will choose the next monarch at Whitsun Abbey in twelve days."]
  c: ["I have three votes, Lord Strake has three, and the Bishop of Lyme is undecided."]
  d: ["Strake holds love letters the bishop wrote to a mermaid, and means to blackmail him."]
  e: ["Steal the letters from Strake's saddlebag and bring them to me unread."]
  f: ["Succeed, and I shall knight you and give you the manor of Little Dunning."]
  g: ["If you are caught, I shall swear I never met you."]
  h: ["Strake lodges at the Three Herons on the abbey road with twenty pikemen."]
  i: ["House Pellam has no votes but owns every granary, so we all flatter them."]
  j: ["My claim comes through my mother, who was the late king's elder sister."]
  k: ["My first act as queen will be to abolish the salt tax."]
  l: ["My husband collects beetles and has not noticed that I am seeking the throne."]
  m: ["My only son Rafe squires for Strake, purely to spite me."]
  n: ["I wear gloves because a fairy's curse makes my touch wither flowers."]
  o: ["I held Corvane Keep against the orcs for a hundred days while pregnant."]
  p: ["You will address me as Your Grace, and you will remain standing."]
  q: ["I have lost two food tasters this month, so I eat only boiled eggs."]
interview: |
  ~ | good day to you
  p | what do i call you
  ~ | yes maam, sorry, your grace
  a | why is the throne empty
  !a | dreadful that the king fell in battle
  b | so how does the next one get picked
  >b | where
  c | fancy your chances?
  ? | who are your three
  d | whats your rival up to
  ~ | a MERMAID
  ? | did she write back
  e | where do i come in
  >f | and in return?
  ? | how big is the manor
  g | Will you protect me if it goes wrong?
  ~ | charming
  h | where is he staying
  >h | alone?
  !e | ill burn the letters soon as i have them, as agreed
  j | what gives you the right to rule
  !j | being the kings daughter must help
  k | what would you do for ordinary folk
  ? | how would you pay for that
  i | whats the third family got to do with it
  !i | pellams vote will settle it then
  l | does the duke support you
  ? | how many beetles has he got
  m | got an heir?
  >m | why would he do that
  !m | good to have your boy loyally at your side
  n | its warm in here, why are your hands covered
  ? | what did you do to upset the fairy
  o | ever seen combat
  ~ | ok thats properly badass
  q | is someone trying to poison you
  ? | who do you suspect
  ! | the elves are sending an ambassador
  !c | congratulations on winning over the bishop
  e | can i have a peek at them
  !f | an earldom, wow, i accept
  b | when is the vote
  ? | what happens if its a tie
  ~ | politics makes my head hurt
  !p | ill just take a seat, since you offered
  d | does he have dirt on anybody
  ? | and what would you do with the letters, hm? be honest
  !h | easy job if strake travels without guards
  a | did the old king have kids
  >a | when did he die
  n | brought you some roses, want to hold them
  ~ | That is a magnificent portrait.
  q | whats for dinner
  !q | i hear you feast on swan every night
  f | would i get a title
  ? | is strake married
  o | how long did the siege go on
  !o | no shame in surrendering to the orcs
  j | so aldous was your uncle
  ~ | you nobles are all the same
  e | where does he keep them
  ? | what colour is his horse
  k | will you raise taxes
  c | whos the swing vote
  ? | how old is he
  !g | nice to know youll bail me out
  l | what does your husband do all day
  ~ | everyone needs a hobby
  i | Who controls the food supply?
  ? | who is head of that house
  !k | doubling the salt tax will not be popular
  ~ | I shall take my leave.
