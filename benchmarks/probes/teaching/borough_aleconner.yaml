name: Piers Maudlin
world: Cheping Stour is a walled market borough whose officers test the bread and ale.
facts:
  a: ["I was poisoned on Tuesday by a cup of ale at the Three Herons and lay sick for two days."]
  b: ["The cup tasted bitter, so I spat most of it out, which the physician says saved me."]
  c: ["It was handed to me by a red-haired potboy whom I had never seen before."]
  d: ["The landlady, Sib Cotter, was down in the cellar at the time and says she employs no boy."]
  e: ["A twist of blue paper with black seeds in it was found under the bench."]
  f: ["I was due to testify on Wednesday against Alderman Frome for selling short measure."]
  g: ["The case against Frome is put off until spring because I missed the court."]
  h: ["A blind piper was in the chimney corner, and he remembers every voice he hears."]
  i: ["Only Gervase the apothecary, in Cock Lane, wraps his goods in blue paper."]
  j: ["My hands have trembled ever since, and I have taken nothing but goat's milk."]
  k: ["My deputy Wat gets my office and its forty shillings a year if I die."]
  l: ["Good ale is fixed at a penny a gallon, and the best is brewed at the Wheatsheaf."]
  m: ["I lodge with my sister Maud over the saddler's, having never married."]
  n: ["Maud lets her spare garret to travellers for twopence a night."]
  o: ["My mother was a maltster and taught me to judge barley by biting it."]
  p: ["I wear leather breeches because I test ale by sitting in a puddle of it."]
  q: ["I keep nine pigeons on the roof and fly them on Sundays."]
  r: ["A brewer caught cheating three times is ducked in the horse pond."]
interview: |
  ~ | so they pay you to drink, where did i go wrong in life
  a | you look like death warmed up, whats been going on
  >c | who gave it you
  ? | roughly how old would you say the lad was
  !c | and to think it was a boy youd known for years
  ~ | you cant trust anything in a cup these days can you
  b | not to be rude but how are you still above ground
  !b | you drained the lot and lived, what a constitution
  ~ | first time spitting in a tavern ever did anyone good
  f | who would have wanted your mouth shut this week in particular
  >g | and how did that turn out
  ? | how many years has frome been on the council
  ? | the alderman says you took his money, so you may as well admit it
  n | im dead on my feet and have nowhere to lay my head
  e | did a search of the room turn anything up
  >i | whod use that
  ? | what plant do those seeds come off then
  !i | ill try the apothecary in fish street then, as you say
  j | youre spilling that everywhere, cant you hold it still
  ~ | goats milk, ugh, my gran made me drink it warm
  d | where was the woman who runs the place during all this
  ? | has sib ever been fined by you before
  h | was anyone else about who could help me place the lad
  !h | lucky the piper got such a good look at his face
  ~ | i cant abide pipes, like a cat caught in a door
  k | does anybody step into your shoes if the worst happens
  >k | worth much?
  ? | where was wat on the tuesday afternoon
  ? | just between us two, what are you keeping back about that deputy
  l | im parched, point me at somewhere that does a decent drop
  ? | and what is a loaf supposed to cost round here
  p | why do your trousers make that sticky noise when you get up
  ~ | so you really do get to the bottom of every barrel
  !m | your poor wife must have been out of her mind with worry
  q | what do you do with yourself on your day of rest
  ? | have those birds ever won you a prize
  !g | glad frome got convicted anyway, thats one good thing
  ~ | short measure is the lowest crime there is if you ask me
  o | does the trade run in the family at all
  ? | what about your dad, was he in malt too
  r | what do they do round here to somebody who keeps watering it
  !r | hanging them seems a bit stiff for bad beer
  ? | ever passed a sour barrel because you fancied the brewer
  c | what colour was his mop again, the one who served you
  ~ | honestly you old soak, youre tougher than you look
  m | where do i find you after dark if i have more questions
  >m | over which shop
  ? | is your sister older than you or younger
  a | how long were you flat on your back for
  !j | nice to see you back on the ale so soon
  ~ | Who would be a public servant in times like these?
  ? | By order of the mayor, you will tell me your real reason for going there.
  i | where should i be taking this scrap of wrapping
  ? | how much did the physician charge for his visit
  !q | a dozen pigeons must take some feeding
  ~ | my uncle kept pigeons and never had a clean hat
  b | did you notice anything off about the flavour
  ? | please, im begging, theres something you havent told anyone isnt there
  g | so when does the bigwig finally face the bench
  a | what was the name of the pub again
  ~ | ill go and lean on gervase next, you rest up
