name: Vethrax the Patient
world: In the Cinder Peaks the last dragons have become bankers to the lowland kings.
facts:
  a: ["I lend gold at one part in ten each year, and I take land as surety."]
  b: ["King Odo of Marl owes me eighty thousand crowns and is three years late."]
  c: ["Instead of payment Odo sent an assassin, whom I now employ to count coins."]
  d: ["Carry my final demand to Odo's own hand, and you may keep one item you can lift."]
  e: ["If he has not paid by the winter solstice, I shall burn his fleet in harbour."]
  f: ["Odo borrowed the money to build a glass palace, which shattered in its first hailstorm."]
  g: ["The king is hiding at his hunting lodge in Fallow Wood, disguised as a gamekeeper."]
  h: ["I cannot deliver it myself, as I am sitting on two eggs until spring."]
  i: ["Princess Linnet is here by her own choice, studying bookkeeping, whatever the ballads say."]
  j: ["My mate Sorrowind was killed by a ballista over Lake Ennis last autumn."]
  k: ["I eat one ox a fortnight, bought at a fair price from the valley farmers."]
  l: ["Every coin in this cave is cursed to scream when carried out without my leave."]
  m: ["I hatched fourteen centuries ago, when these mountains still had forests."]
  n: ["Only five of my kind remain, and we meet once a decade to set interest rates."]
  o: ["My dearest possession is a wooden spoon given to me by a child who was not afraid."]
  p: ["Leave by the left tunnel, because the right one ends in lava."]
interview: |
  ~ | o mighty one, your scales outshine the stars
  k | am i on the menu
  i | im here to rescue the princess
  >i | doing what
  ? | is she any good at it
  a | could i borrow some cash
  >a | what if i have no land
  d | need any errands run
  b | whats your beef with the king
  >f | what did he spend it on
  ~ | what a muppet
  !b | only a week overdue, give the man a break
  g | Where might I find His Majesty?
  ? | how many guards has he got
  h | youve got wings, go yourself
  !h | congrats on the hatchlings, i hear all three are flying
  ? | have you picked names for them
  j | wheres the father
  ~ | Im truly sorry for your loss
  ? | who fired it
  e | and supposing he refuses
  >e | by when
  !e | torching his whole city seems a bit much
  c | has he replied at all so far
  !c | i suppose you ate the hitman
  l | what stops me pocketing a handful
  ~ | just asking for a friend
  m | whats your age if its not rude
  n | are there many dragons left
  ? | where do the others live
  o | of all this stuff what do you love most
  >o | who from
  ? | what became of the child
  ! | the dwarves have started minting fake crowns
  p | exit?
  !p | right hand tunnel, cheers
  !d | half the hoard for one delivery, very generous
  ? | every dragon has a soft spot. wheres yours
  b | how big is the debt
  ~ | and i thought my bar tab was bad
  g | will he be dressed like a king
  !f | id love to tour his glass palace while im there
  ? | who was the architect
  k | do you raid livestock
  !k | the farmers are sick of you stealing their sheep
  d | Can I just leave the letter with a servant?
  c | whos the guy in black stacking money
  ? | whats his name
  ~ | do you ever get heartburn lol
  a | whats your rate
  !i | kidnapping linnet was low
  h | why havent you moved since i came in
  >h | until when
  ? | how much is the hoard worth in total
  n | what do you lot talk about when you get together
  !j | give my regards to sorrowind when he flies home
  ~ | bankers, worse than monsters
  m | were these peaks always so bare
  ? | can you turn into a human
  l | is the treasure enchanted
  !o | that giant ruby is obviously your favourite
  f | what happened to the palace
  ~ | I once broke a window and cried for a week.
  j | so youre a widow
  >j | where did it happen
  e | are his ships in danger
  ? | does odo have an heir
  k | just out of curiosity and not because im nervous, how often do you need a meal
  ? | raw or roasted
  !n | with hundreds of dragons about you must have competition
  ~ | pleasure doing business
