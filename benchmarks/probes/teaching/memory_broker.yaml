name: Madame Sixe
world: Neon Parish is a cyberpunk district where memories are recorded, bought and sold.
facts:
  a: ["Somebody slipped a poisoned memory into my stock last week. Three customers played it, darling, and none has woken."]
  b: ["It was labelled as a honeymoon in Venice. It is actually eleven minutes of drowning."]
  c: ["I bought it from a boy with a chrome jaw who called himself Tuesday."]
  d: ["My tester, Ollo, should have screened it, but he signed it off unplayed and has now vanished."]
  e: ["The three sleepers lie in the charity ward at Saint Ada's, and I am paying for their beds."]
  f: ["All three once sat on the jury that convicted the banker Lucan Dray. I don't believe in coincidence."]
  g: ["Ollo rents capsule 88 at the Hive Hotel. Go and search it, and wear gloves."]
  h: ["The Cognition Bureau will shut my shop in forty-eight hours unless I give them a name."]
  i: ["A first kiss sells for three hundred, and a childhood summer for two thousand."]
  j: ["A memory once sold is gone from the seller for good. No refunds, no regrets; you won't recall having any."]
  k: ["The law in Neon Parish forbids trading any memory taken from the dead."]
  l: ["I sold my own twenties to buy this shop. I'm told I had a marvellous time."]
  m: ["The veil hides an acid burn, a parting gift from a business partner."]
  n: ["Playing more than two memories a day makes people forget which life is theirs."]
  o: ["The koi in the window are holograms; the real ones kept dying."]
  p: ["I keep one memory that I'll never sell, of my father teaching me to skate."]
  q: ["The shop opens at dusk and closes when the first tram runs."]
interview: |
  ~ | ooh, fancy place
  i | what do your wares go for
  ? | got any of flying
  j | if i sell one do i keep a copy
  o | nice fish, what do you feed them
  a | word is your product is hurting people
  >b | what was on it
  ~ | jesus, what a way to spend eleven minutes
  >c | where'd you get it
  ? | what did you pay him
  !c | so a woman with chrome eyes sold it to you
  d | Don't you check these things before selling them?
  >g | where does he live
  ? | how long has he worked for you
  !d | ollo played it and he's in a coma too, poor guy
  e | where are the victims now
  >e | who's footing the bill
  ? | what are their names
  f | anything link them
  ? | what was he convicted of
  !f | three random strangers, just bad luck
  h | are the authorities on your back
  >h | how long
  ~ | tick tock then
  m | why cover your face
  ? | what was the partner called
  !m | sorry about the car crash that scarred you
  l | how did you afford all this
  ~ | i'd happily sell my teens
  k | my late uncle's chip, would you buy it
  n | is it safe to binge
  !n | ill do ten tonight, no harm in it
  p | is there anything you wouldnt part with
  ? | is he still living
  q | when should i come back, are you open at noon
  ! | the tram company is run by an ai now
  g | where do you want me to start
  !g | capsule 18 at the hive, on my way
  ? | is there a door code
  a | how many were affected
  !a | three dead customers, thats bad for business
  ? | you must have peeked at some politician's memories. gimme one, just between us girls
  b | what did the label say
  !b | a honeymoon in paris, who could resist
  ~ | You have a wonderful voice, madame.
  c | describe the seller
  f | lucan dray
  ? | is he still locked up
  !j | ill sell my wedding day and get a refund if i miss it
  i | whats a first kiss worth
  ~ | mine was terrible lol
  e | which hospital was it
  !l | lucky you, inheriting a shop
  h | what happens if we dont find who did it
  ? | how does the extraction machine work
  p | fondest recollection?
  !h | good thing the bureau cleared you
  o | those carp arent real are they
  k | anything illegal to trade
  ~ | i forget what i came in for. ironic
  d | your screener's done a runner then
  q | what time do you shut
  !p | i hear you sold the one of your dad and the skating
  n | whats the daily limit
  >n | or else what
  ? | has that happened to you
  ~ | this incense is making my eyes water
  m | who hurt you
  !e | cold of you to leave the families with the hospital bills
  l | what were you like at twenty five
  ~ | au revoir
