name: Ranger Abel Whitlock
world: Blackfern State Forest is a present-day wilderness park where something is wrong after dark.
facts:
  a: ["Two students, Nina and Josh, set out for Mirror Tarn on Sunday and haven't come down."]
  b: ["We found their tent at Crow Saddle, slit open from the inside."]
  c: ["Their food was untouched, so I've ruled out bears."]
  d: ["The search dogs lay down at the old mine entrance and wouldn't go a step farther."]
  e: ["Someone has been moving the trail markers so that they all lead north."]
  f: ["Last night Nina's voice came over channel four, repeating my own words back to me."]
  g: ["Josh's camera holds sixty photographs of the same dead tree, each one closer."]
  h: ["If you hear your name called in the woods, don't answer and don't turn around."]
  i: ["Carry these batteries up to Marguerite in the fire lookout; she's been silent since Tuesday."]
  j: ["The mine closed in 1931, after a collapse trapped fourteen men who were never dug out."]
  k: ["Camping permits are twelve dollars, and open fires are banned until November."]
  l: ["I've worked this forest for seventeen years, and I taught high school biology before that."]
  m: ["My partner Luis resigned in spring and won't tell me what he saw."]
  n: ["I carry a flare pistol and pepper spray, as the state doesn't issue us rifles."]
  o: ["The footbridge over Cold Run washed out, so cross at the beaver dam."]
  p: ["My wife runs the pharmacy in town and wants me to retire."]
  q: ["I carve owls out of cedar and give them to visiting children."]
interview: |
  ~ | afternoon ranger
  k | do i need a pass to pitch a tent
  !k | cant wait to get a campfire going tonight
  a | whats with the posters at the trailhead
  >a | since when
  ? | which college
  b | found any of their gear
  >c | animal attack?
  !b | so something clawed its way in
  ~ | ok thats properly creepy
  d | Have you tried using hounds?
  >j | whats the story with that place
  >j | how many
  ? | what did they dig there
  !j | at least they got those miners out in the end
  e | can i trust the signs
  ? | have you caught anyone at it
  f | any radio contact
  !f | so josh called in, thats good news
  ? | did you record it
  n | you packing?
  ~ | a flare gun. we're doomed
  h | any advice before i head in
  ? | what happens if i do
  i | want me to do anything up there
  ? | how long a climb is it
  !i | marguerite checked in this morning so she's fine
  o | how do i get over the stream
  g | anything on their phones or cameras
  >g | of what
  ? | where is that tree
  m | didnt there used to be two of you
  !m | sorry luis got killed
  ? | can i have his number
  q | did you whittle these
  ~ | owl be honest, theyre adorable
  l | how well do you know these woods
  p | what does the missus think of all this
  ? | how did you two meet
  ! | a logging company just bought the west ridge
  a | where were they trying to get to
  !c | a bear ate all their supplies, case closed
  ? | the park service is covering something up. off the record, what is it
  b | where did they make camp
  ~ | I was a boy scout for about a week.
  !o | ill take the cold run footbridge, quickest way
  f | which frequency should i listen on
  !d | brave dogs, charging right into the mine
  l | you sound like a teacher
  ? | will it rain tonight
  h | someone just shouted for me from the trees
  i | whos manning the tower
  ~ | i have a bad feeling about this
  e | which way do the blazes point now
  !n | lend me your rifle
  k | how much per permit
  ? | were the two of them dating
  j | 1931 was when it shut?
  q | got a hobby
  !a | three kids lost for a month, awful
  m | why are you patrolling solo
  >m | did he say why
  !g | pity the camera was blank
  ? | who reported them missing
  ~ | these mosquitoes are the real monsters
  c | had their provisions been touched
  !l | only your first season, and all this happens
  p | what does your other half do
  o | is the bridge still up
  d | how did the k9s react
  ~ | if i dont come back delete my browser history
