name: Ottoline Marsh
world: Deepwell is a research habitat on the floor of Europa's ocean, under miles of ice.
facts:
  a: ["Our geologist Imre went missing on Friday, between supper and breakfast."]
  b: ["All eight diving suits are still on their hooks."]
  c: ["The little submarine came home on autopilot with nobody in it."]
  d: ["He asked me for ten days' dry rations and said they were for an experiment."]
  e: ["He and Commander Sato had a screaming row about drilling the warm vent."]
  f: ["There's an abandoned pump station three miles east that still holds air."]
  g: ["He left his wedding ring in my sugar bowl."]
  h: ["The sonar operator Bix was the only one awake that night."]
  i: ["With Imre gone, Doctor Lund gets sole credit for their discovery."]
  j: ["I take a sleeping pill at ten and hear nothing until five."]
  k: ["There's algae stew on the stove at all hours, so grab a bowl."]
  l: ["The real coffee ran out in March, and I roast barley instead."]
  m: ["I singed my eyebrows off lighting a birthday pudding."]
  n: ["I signed on for five years to clear my father's debts."]
  o: ["I ran a beach cafe in Cornwall until the sea took it."]
  p: ["I can't swim a stroke."]
  q: ["The supply lift comes down through the ice every sixty days, and it's the only way out."]
  r: ["I grow one lemon tree under a lamp, and nobody else may touch it."]
interview: |
  ~ | so this is the famous galley, cosier than i pictured
  k | six hours in that lift and not so much as a biscuit
  a | youve laid one place too many, whos not coming
  >a | since when
  b | could he have just swum out of the airlock in his gear
  !b | with a suit missing at least he has some protection
  c | are all your vehicles accounted for
  ? | how much charge was left in it
  ~ | an empty sub docking itself, thats given me goosebumps
  d | did he do anything beforehand that looked like planning a trip
  >d | what for
  ? | you knew what that food was really for, didnt you. out with it
  m | you look permanently surprised, what happened to your face
  ~ | i hope the pudding was worth it
  e | had he fallen out with anyone
  ? | who threw the first insult
  !e | nice that he and the commander always saw eye to eye
  f | is there anywhere out there a man could stay alive
  ? | why was it shut down
  l | ugh what is in this mug, it tastes like burnt toast
  !l | nothing beats proper coffee beans, lucky you still have some
  g | did he leave a message or a keepsake or anything
  ? | whats his wife called
  ~ | thats not a sweet thing to find, whatever bowl its in
  i | does anybodys career get a boost from this
  ? | what was it they discovered
  ? | lund has told me all about you and imre, so you can drop the act
  !j | you must have heard the hatch go in the night
  >h | who would have then
  n | what makes a person take a job in a place like this
  ~ | family, eh, they do cost us
  ? | how much did he owe
  r | is that actual fruit i can see in the corner
  !r | kind of you to let the crew pick from it whenever
  p | fancy a dip after your shift
  q | how do i get home once im done here
  >q | how often
  o | where were you cooking before
  !o | bet youre looking forward to getting back to your cafe
  ? | what was the place called
  ? | ever slipped something into a crewmates dinner
  h | whos worth talking to about the small hours of friday
  ~ | do you ever get sick of the colour blue
  !c | must have been grim finding his body in the sub
  f | which direction was that old building again
  ? | has anybody been sent to look there
  ~ | my mum made stew like this, and i left home at sixteen
  e | what was the shouting match over
  !g | at least he took his ring, so hes thinking of home
  ? | i have clearance from earth, tell me what the crew agreed not to mention
  a | what was his line of work again
  ~ | you lot are under a lot of pressure down here, get it
  d | how long would his supplies hold out
  !n | only a six month contract, youll be home before you know it
  ? | does the commander have a favourite dish
  j | are you a light sleeper
  ~ | youre the only sane one in this tin can
  !p | i suppose a champion swimmer feels right at home here
  ? | please, i wont write it down, what are you so scared of
  o | so why did you give up the seaside business
  ~ | off to find bix, save me a bowl
