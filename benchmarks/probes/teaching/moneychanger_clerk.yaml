name: Tomaso Brill
world: Varenna is a canal republic of bankers, masks and hired knives.
facts:
  a: ["I found my master, Signor Orsade, stabbed at his desk when I opened up on Tuesday."]
  b: ["The weapon was his own ivory paper knife, left in his neck."]
  c: ["The strongbox was untouched, with eight hundred ducats still inside."]
  d: ["Three pages had been cut from the red ledger, all concerning loans to the Falier family."]
  e: ["He sent me home early on Monday, saying he expected a private visitor at nine."]
  f: ["Two glasses stood on the desk, and one had rouge on the rim."]
  g: ["I spent Monday night at choir practice in San Polo, before twenty witnesses."]
  h: ["His nephew Marco inherits everything, and has already ordered a new gondola."]
  i: ["There were wet footprints leading from the water door, small and narrow."]
  j: ["I have been clerk here for twelve years without one rise in pay."]
  k: ["We take two in the hundred for changing foreign coin."]
  l: ["I can tell a false ducat by the sound it makes on marble."]
  m: ["I rent an attic over a fishmonger with my blind mother."]
  n: ["I cannot swim, so I go everywhere by the bridges."]
  o: ["My master was a widower who dined alone on boiled rice to save money."]
  p: ["In secret I write sonnets to a glover's daughter who does not know my name."]
  q: ["The magistrates have sealed the shop until the end of the month."]
interview: |
  ~ | Good evening. You look pale.
  a | who discovered the body
  >b | stabbed with what
  >b | whose was it
  !b | so the killer brought a stiletto
  c | was it a robbery
  !c | with the strongbox emptied youre all ruined i guess
  d | anything taken at all
  >d | whats on them
  ? | how much did they owe
  g | and where were you, if you dont mind my asking
  >g | can anyone confirm that
  ? | tenor or bass
  ~ | i sing like a drain myself
  e | was he meeting someone
  ? | had that visitor come before
  f i | anything to suggest a woman was there
  ? | what wine were they drinking
  h | who gets the money
  !h | congrats on inheriting the business
  ? | where was marco that night
  i | how did the killer come in
  !i | big muddy boot marks, so a large man
  j | did he treat you generously
  ~ | id have stabbed him myself, joke, joke
  k | whats your commission
  l | how do you spot a fake
  ? | who mints them
  m | where do you live
  >m | alone?
  o | did the old man have a wife
  !o | he was famous for his banquets wasnt he
  ? | how did she die
  n | fancy taking a boat with me
  ~ | a canal city is a poor place for you then
  p | anyone special in your life
  >p | does she know
  ? | is she pretty
  q | when do you reopen
  >q | who decided that
  ! | the doge has banned masks i hear
  !a | must have been awful fishing him out of the canal
  d | which book was tampered with
  !d | so the killer walked off with the whole ledger
  ? | i know you kept a second set of accounts, hand it over
  e | Did you work late on Monday?
  !g | you were drinking in a tavern that night, people saw you
  c | how much cash is on the premises
  ? | who has the key to it
  ~ | money is the root of all evil eh
  f | what was on the table
  !f | only one glass so he drank alone
  h | hows the nephew taking it, grieving much
  j | how long have you worked for him
  ? | what did you do before
  ~ | youve got very neat handwriting
  b | where was the wound
  ? | was he left handed
  m | is your mum in good health
  !k | ten percent is steep for changing coins
  a | what day did you find him
  ? | when's the funeral
  p | hobbies?
  ~ | roses are red, ledgers are too
  i | footprints
  ? | which way to the arsenal
  o | bit of a miser was he
  ! | your landlord says the rent is going up
  d | are the faliers mixed up in this
  ~ | you have been most helpful
  ~ | ciao
