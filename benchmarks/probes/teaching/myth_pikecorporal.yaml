name: Corporal Hesk Dunnage
world: A small garrison guards the foot of a beanstalk that leads to the giants' country.
facts:
  a: ["Private Wick climbed the stalk without leave on Sunday night and has not come down."]
  b: ["His helmet fell into the cabbage patch next morning with a white feather tucked inside."]
  c: ["He owes eighty shillings at dice to the cook, Mag Tolliver."]
  d: ["His bunkmate Ferris has been too nervous to eat ever since."]
  e: ["The captain has ordered the stalk felled on Saturday, whoever is on it."]
  f: ["I can offer my late father's crossbow to anyone who fetches the lad."]
  g: ["The climb takes nine hours, with one leaf broad enough to sleep on halfway."]
  h: ["Giants are nearly blind but smell blood, so rub yourself with onion."]
  i: ["A giant's dropped teaspoon flattened my nose six years ago."]
  j: ["We are fourteen pikes here, and have had no wages since spring."]
  k: ["Heights make me faint, so I have never been past the first branch."]
  l: ["My sister keeps a bakery in Aldwick and is raising my little girl."]
  m: ["We have eaten beans at every meal for eleven years."]
  n: ["The stores will lend you rope and fur gloves if you give my name."]
  o: ["Thunder from a clear sky is only the giantess moving her furniture."]
  p: ["I was a cobbler until the recruiters got me drunk."]
  q: ["Greenfly the size of calves graze the lower stem, but they are harmless."]
  r: ["Anything golden brought down belongs to the king, on pain of hanging."]
interview: |
  ~ | at ease soldier, thats quite the houseplant youve got
  a | heard you came up one short at roll call
  >c | why would he do that
  ~ | dice have ruined better men than him
  ? | does the cook cheat do you think
  b | any sign of him since, anything at all
  !b | finding his boot like that must have been a shock
  ? | what bird did the feather come off
  d | anyone in the barracks acting funny lately
  ? | ferris says you held the ladder, want to tell me why
  e | is there any hurry or can i do some side quests
  >e | whose idea is that
  !e | decent of the captain to wait till the boy is safe
  ~ | officers, eh, all braid and no heart
  k | why not go up after him yourself, big strong man
  !k | the view from the top must have taken your breath away
  ~ | no shame in it, im the same with spiders
  i | your face looks like it lost an argument with something
  >i | how long ago
  ? | did they ever ask for it back
  o | what was that rumble, theres not a cloud anywhere
  h | how do i get past the big folk unnoticed
  !h | eyes like hawks those giants, ill wear green then
  ? | how many of them live up there
  n | i havent got any climbing kit whatsoever
  ? | would they lend me a tent too
  f | and whats my prize if i drag him home
  !f | ill thank your dad for the crossbow when he next visits
  ~ | handing over an heirloom, you must really like the kid
  m | no offence but this camp is awfully windy, whats the diet
  ~ | how have you bean, get it, bean
  j | lend us a shilling, you must be on good army money
  ? | ever dipped into the regimental cashbox, just between soldiers
  !j | with two hundred men here you must feel pretty safe
  l | anyone waiting for you back home
  >l | where
  ? | what happened to the girls mother
  ~ | its hard being away from little ones, i know
  q | something huge with six legs is staring at me, do i run
  g | will i get a chance to rest on the way up
  !g | twenty minutes up and ill be back for lunch
  r | if i happen on a shiny harp i can keep it yeah
  ? | what about silver things
  ~ | kings do love a cut of other peoples work
  p | did you always want to be in the army
  ? | heres a flask of brandy, now what is this garrison really for
  h | which veg was i meant to smear on again
  c | Did the missing man have trouble with anybody?
  >c | how much
  ? | how old is wick
  !a | at least he had permission to go up
  ~ | does anything ever go right in this army
  p | my sole is flapping off, know anyone who understands shoes
  ? | who planted the thing in the first place
  e | what day do the axes come out
  ? | look me in the eye, what did you leave out of your report
  ~ | you look like you havent slept in a week mate
  b | where did his headgear land exactly
  ? | whats the captains name
  ~ | off to the stores and then up i go
