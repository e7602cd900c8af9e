name: Winifred Sallow
world: Cable Row is a bombed London street in 1941, where one body in the rubble was not killed by the raid.
facts:
  a: ["We dug Mr Pinnock the grocer out of number twelve on Tuesday, with a cord round his neck."]
  b: ["The siren went at ten past eight on Monday, and the bomb fell just before midnight."]
  c: ["At nine I knocked to complain of a light showing, and Pinnock answered the door himself."]
  d: ["I saw an airman's greatcoat and cap hanging in his hall, though he lived alone."]
  e: ["I counted sixty-two people into the church crypt, and his sister-in-law Maud was not among them."]
  f: ["Pinnock sold sugar and petrol coupons under the counter, at three times the proper price."]
  g: ["His cash box was in the rubble, forced open and empty."]
  h: ["From ten until the bomb fell I was on the school roof, fire watching with the curate."]
  i: ["A butcher's van stood outside number twelve at half past ten with its engine running."]
  j: ["Pinnock's wife was evacuated to Devon in September and has not answered his letters."]
  k: ["I taught piano for twenty years before I joined the wardens."]
  l: ["My son Peter is a prisoner in Germany, and I send him socks every month."]
  m: ["Keep out of Tanner Street, for there is an unexploded mine hanging from the gasworks."]
  n: ["The mobile canteen stops by the horse trough at six, and tea is a penny."]
  o: ["My own house lost its roof at Christmas, so I sleep at the post."]
  p: ["Showing a light will cost you a two-pound fine, and I have reported nine people."]
  q: ["Bombs do not frighten me half so much as rats."]
interview: |
  ~ | Good evening, warden.
  a | what did you find in the wreckage
  !a | just another poor soul killed by the blast then
  b | when did the raid start
  >b | and the hit itself
  ? | how many planes came over
  c | did you speak to the grocer that night
  >c | what about
  ? | what was he wearing
  d | any sign he had a visitor
  ? | what rank
  !d | so theres a sailor mixed up in this, going by the coat
  f | was he a spiv
  >f | selling what
  ? | who supplied him
  ~ | id sell my soul for a bit of sugar
  e | anybody missing from the shelter
  !e | maud was down in the crypt with everyone so shes cleared
  ? | did she get on with him
  h | and your own movements?
  >h | alone?
  ~ | rather you than me up there
  i | notice any vehicles
  >i | when was this
  ? | who was at the wheel
  g | could robbery be the reason
  !g | odd that the killer left all the takings
  j | wheres mrs pinnock
  >j | since when
  n | gasping for a cuppa
  !m | ill take the short cut down tanner street now its been cleared
  l | have you anyone in the forces
  ~ | i hope he gets home safe
  ? | where was he captured
  k | what was your job in peacetime
  q | arent you scared out here
  ~ | youre braver than me
  ! | i hear the king is visiting the docks tomorrow
  p | what happens if my curtains arent drawn
  !o | at least your own place has come through untouched
  a | how was he killed
  ? | what sort of cord
  c | so he was alive at 9
  !b | the bomb came down at teatime didnt it
  m | anywhere i should steer clear of
  >m | why
  e | how many took cover under the church
  ? | you wardens see everything, whos carrying on with who
  o | where do you bed down
  !l | so sorry your boy was killed
  ~ | bloody war
  g | did his money turn up
  ? | how much did he keep in it
  k | are you musical
  h | Who was with you at eleven o'clock?
  ? | whats his name
  !i | this ambulance you saw parked outside
  f | he dealt on the black market, yes?
  ~ | does that tin hat come in other colours
  p | caught many blackout offenders
  j | were the couple in touch
  !c | nobody came when you knocked
  ? | when do you think itll all be over
  n | what does the tea wagon charge
  d | did he share the house with anyone
  l | who are you knitting for
  a | sorry to go back over it but which house was the dead man in
  >g | anything else turn up there
  ? | any fingerprints on it
  !j | mrs pinnock was upstairs asleep through it all
  ? | which butcher does the van belong to
  ~ | keep smiling, goodnight
