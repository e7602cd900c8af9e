name: Gordon Mistry
world: A present-day allotment society on the edge of a railway town.
facts:
  a: ["We paid nine thousand pounds for a borehole in March, and nobody ever came to dig it."]
  b: ["The salesman called himself Adrian Frome and drove a yellow pickup."]
  c: ["The address on his invoice turned out to be a car wash in Swindon."]
  d: ["Our chairwoman Maureen recommended him, and she's since bought a new conservatory."]
  e: ["I voted against the scheme, but lost five to two."]
  f: ["He forgot his reading glasses in the hut, and I have them in my drawer."]
  g: ["The bank refused a refund because we made the transfer willingly."]
  h: ["The bowls club was stung the same way, and their secretary Len took his photograph."]
  i: ["A plot is sixty pounds a year, with a three-year waiting list."]
  j: ["My leeks took second prize at the county show."]
  k: ["I was a railway guard for thirty years before I retired."]
  l: ["My wife Anjali hates gardening and has never once set foot here."]
  m: ["I lost the tip of my thumb to a hedge trimmer."]
  n: ["There's always tea in the urn, and visitors can help themselves."]
  o: ["Badgers flattened all my sweetcorn in August."]
  p: ["Until we get a supply, we carry water from the canal in buckets."]
  q: ["Old Stan on plot four hasn't spoken to me since I reported his bonfire."]
  r: ["My granddaughter Mia made the scarecrow out of my old uniform."]
interview: |
  ~ | afternoon, lovely bit of ground youve got here
  a | i hear you lot got taken to the cleaners, whats the story
  >b | who by
  ~ | well well well. or no well, as it turns out
  b | what should i look out for on the road if i want to spot him
  ? | did you happen to get the number plate
  !e | dont blame yourself for backing it, anyone would have
  c | surely you can just go round to his office
  ~ | swindon, of course it would be swindon
  d | has anyone on the committee been splashing out lately
  ? | maureen has confessed, so you may as well tell me your part
  ? | how long has she been in the chair
  n | im absolutely parched after that walk up the lane
  !g | thank goodness the bank is paying it all back
  f | have you got anything he handled that we could test
  >f | where are they
  j | whats the blue rosette on the wall for
  !j | congratulations on coming first, thats some going
  ~ | runner up in the whole county is nothing to sniff at
  ? | who beat you
  h | are you the only ones hes pulled this on
  ? | how much did they lose
  p | how is anything staying alive here with no tap
  ~ | my back aches just thinking about those buckets
  m | what happened to your hand there if its not rude
  ? | just between us, have you ever fiddled the society accounts
  i | i quite fancy growing a few spuds here myself
  >i | how long would i wait
  !i | brilliant, ill pay today and start digging this weekend
  q | is there bad blood between you and any of the other growers
  ? | what does he grow on his
  ~ | he sounds a right miserable old so and so
  r | why is that straw man dressed like he wants my ticket
  ? | how old is she now
  !l | sweet that you and your wife do the weeding together
  k | what paid the bills before all this
  ~ | i always wanted to work on the trains as a kid
  o | get much bother from the wildlife
  >o | when
  ? | do the slugs go for your lettuces too
  e | was everybody keen on the idea at the time
  >e | what was the count
  ? | ill buy you a new shed if you say who really got a cut
  !a | so he drilled halfway down and then gave up
  h | id love to know what he looks like, who could show me
  ~ | what sort of man robs a bunch of pensioners, honestly
  j | which vegetable is it youre so good at again
  ? | whats your secret feed, i swear itll go no further
  !o | those blasted pigeons, wrecking your corn like that
  g | any hope of clawing the money back through the account
  ? | have you tried trading standards
  l | does your other half share the hobby
  !c | ill try that swindon bakery he put on the bill
  ~ | you really know your onions gordon
  d | who put you on to this cowboy in the first place
  ? | what did you really go to that hut for after the meeting
  a | remind me how big a hole this left in the funds
  !f | pity he was too careful to leave anything lying about
  ? | is it meant to rain tomorrow
  ~ | im off to the bowls club then, keep your chin up
