name: Hob Tolliver
world: Dry Fork is a silver town in the Arizona Territory in 1879, where the stagecoach has been robbed.
facts:
  a: ["Three masked men stopped my coach at Buzzard Gap on Thursday, a little after noon."]
  b: ["They took the mine payroll, eleven thousand dollars, and never bothered the passengers."]
  c: ["My guard, Eli Shaw, took a bullet in the thigh and is mending at the doctor's."]
  d: ["The leader was left-handed and rode a paint horse with a split ear."]
  e: ["Only the bank manager, the mine foreman and I knew the payroll was going a day early."]
  f: ["Eli's shotgun misfired, because somebody had filled the shells with sand."]
  g: ["I carried two passengers, a schoolteacher and a whiskey salesman who kept checking his watch."]
  h: ["The gang rode south toward the border, leading my four mules."]
  i: ["I walked nine miles to Pardee's ranch for help and got there at dusk."]
  j: ["We left forty minutes late because the blacksmith had to reset a wheel."]
  k: ["The company is offering five hundred dollars for each robber, alive only."]
  l: ["The fare to Tucson is eight dollars, and the stage leaves Mondays and Thursdays."]
  m: ["I paid for my new boots with a win at the Fourth of July horseshoe match."]
  n: ["My wife Consuelo keeps bees and does my reading for me, since I never learned."]
  o: ["I have not carried a gun since I came home from the war."]
  p: ["The railroad will be here in two years, and I reckon it will finish my trade."]
  q: ["The only sweet water between here and the border is at Coyote Tanks."]
interview: |
  ~ | howdy
  a | heard you got held up
  >a | how many of em
  >b | what did they get
  !b | poor passengers, stripped of every ring and watch
  c | anybody hurt
  ~ | hope he pulls through
  ? | is he a married man
  f | why didnt your guard shoot back
  ? | who sold him the shells
  e | smells like an inside job. who was in the know
  ? | which of them do you suspect
  d | What can you tell me about the man in charge?
  ? | did he have an accent
  !d | im hunting a fella on a black stallion then
  h | which way did they head
  >q | anywhere to fill a canteen down there
  k | whats in it for me if i catch them
  !k | dead or alive, just how i like it
  m | fancy footwear for a man on drivers pay
  ~ | i cant throw a horseshoe to save my life
  g | who was riding inside
  >g | either of them act funny
  ? | what does she teach
  j | did you set off on schedule
  >j | how come
  !o | how many shots did you get off with your colt
  i | how did you get back with no team
  >i | how far
  ~ | my feet ache just hearing it
  l | i need a ride to tucson
  n | have a look at this note and read it out for me
  !n | must be lonesome with no woman at home
  ! | sheriffs up for election next month
  p | much future in driving?
  !a | jumped in the dead of night, no wonder you saw nothing
  ? | what was your cut hob. i wont tell
  ~ | easy now no offence meant
  b | how big was the haul
  ? | coin or paper
  !c | my condolences, when do they bury eli
  h | what became of your animals
  ? | they have names?
  f | was the scattergun tampered with
  >f | how
  o | you go armed?
  ? | which side did you fight on
  !e | whole town knew the money was on board
  a | where was the ambush
  c | where do i find shaw
  ~ | hot enough to fry a lizard
  !j | you pulled out bang on time as always
  n | anyone round here got honey
  d | southpaw was he
  ? | whats the hotel charge
  k | bounty
  >k | whos paying
  !i | lucky a wagon came by and gave you a lift
  ~ | why did the mule cross the desert
  l | what days do you run
  ? | how many cattle does pardee run
  !m | you bought those boots with the stolen money
  p | when are the trains coming
  g | There was a drummer in liquor aboard, wasn't there?
  ? | where is he now
  e | was the cash meant to travel that day
  a | one more time for my notes, what day did them bandits hit you
  >h | and after?
  ? | they got friends down there
  !f | eli gave em both barrels i bet
  ~ | these boots of mine are killing me
  ~ | much obliged partner
