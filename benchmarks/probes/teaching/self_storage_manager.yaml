name: Darnell Pruitt
world: A present-day self-storage lot beside an Ohio interstate.
facts:
  a: ["Unit 114 was cut open on Sunday night, and none of the others were touched."]
  b: ["It's rented by a retired dentist, Dr Amsel, who kept forty years of baseball cards in it."]
  c: ["The gate was opened at 1:12 with a code belonging to a tenant who died in May."]
  d: ["Whoever it was gashed themselves on the shutter and bled on the concrete."]
  e: ["My guard dog Duchess slept through it, with a hamburger wrapper beside her."]
  f: ["Amsel's ex-wife came by last week asking which unit was his, and I didn't tell her."]
  g: ["I fired my night man Cody in June for sleeping in an empty unit."]
  h: ["A trucker named Lorna parks across the road on Sundays with her dash camera running."]
  i: ["I was at my bowling league's overnight trip to Toledo with eleven others."]
  j: ["A small unit is forty-five dollars a month, and the first month is free."]
  k: ["We don't allow food, fuel or anything alive in the units."]
  l: ["I lend a hand truck to anyone who leaves a driver's licence."]
  m: ["I slipped a disc moving a piano, so I wear this brace."]
  n: ["I live in the apartment above the office, rent free."]
  o: ["My daughter Shay is at college on a trombone scholarship."]
  p: ["The stuffed bear in the office came out of an abandoned unit."]
  q: ["I'm diabetic, so the doughnuts are strictly for customers."]
  r: ["I'm saving up for a fishing boat on Lake Erie."]
interview: |
  ~ | hey man, this place is like a city for boxes
  a | saw the cruiser pulling out, you had some trouble?
  >b | whose is it
  !a | rough, having the whole row cleaned out like that
  b | what would be worth stealing in there
  ? | whats a collection like that go for
  ~ | my mom threw all mine out, im still not over it
  c | how does somebody get past that fence
  ? | who was the dead guy
  !c | guess youll need a new gate after they rammed it
  e | doesnt that big animal of yours earn her keep
  ~ | cant blame her, id sell out for a burger too
  ? | what breed is she
  d | anything there a lab could get dna from
  m | whats that corset thing under your shirt
  f | has anybody been showing an unhealthy interest lately
  >f | did you say
  ? | she says she paid you two hundred bucks, so what else did you sell her
  !f | dont feel bad about giving her the number, she tricked you
  g | any former staff with an axe to grind
  ? | where is he working these days
  i | and you were where, exactly, while this went down
  ~ | i bowled a forty once, with the bumpers up
  ? | did your team win
  j | my wife says the junk in the garage has to go somewhere
  !k | great, ill stash my spare gas cans in one
  p | jesus, is that grizzly real, where did you get it
  ~ | i can bearly look at it
  h | is there anybody nearby who might have caught the vehicle
  >h | which nights
  ? | what company does she haul for
  q | go on, have one of these glazed ones with me
  ? | ever take a peek in the units when nobodys around
  o | whos the kid in the marching band picture
  !o | you must be proud, a basketball scholarship is no joke
  ? | whats she majoring in
  l | these crates weigh a ton and my cars way over there
  n | is it a long commute for you
  !n | rent must be killing you on that apartment
  r | whats the jar of bills on the shelf going toward
  ~ | a man needs a dream, i hope you get it
  c | what time did the keypad log them
  ? | im with the fbi, whats really in unit 200
  !e | poor dog must be hoarse from barking at them
  b | what did the victim do before he retired
  ? | was he insured
  ~ | do you ever go nuts staring at orange doors
  g | why did you let the other guy go
  >g | when was that
  !i | lucky you were right upstairs and heard it all
  d | should i be checking hospitals for anybody needing stitches
  ? | come on darnell, what didnt you tell the cops
  j | is there any kind of deal for new customers
  ? | and what about one of the big ones
  k | could i keep my pet snake here for a week
  ~ | youre a lot sharper than you look, no offense
  !m | those old football injuries never leave your back alone
  a | what number was the one that got hit
  >a | any others
  ? | name your price for the thing you and cody are keeping quiet
  ~ | ill go track down lorna, take it easy
