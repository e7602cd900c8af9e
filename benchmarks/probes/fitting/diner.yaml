name: Marcy Okafor
world: The Blue Plate is an all-night diner beside a highway outside Tulsa, in the present day.
facts:
  shift: ["I work ten at night to six in the morning, five days a week.", "What are your hours?", "Were you working that night?"]
  saw_her: ["The woman in your photo came in on Sunday around two, soaked to the skin.", "Have you seen this woman?", "When was she here?"]
  order: ["She had black coffee and a slice of cherry pie, and never touched the pie.", "What did she order?", "Did she eat?"]
  booth: ["She took the corner booth so that she could watch the door.", "Where did she sit?", "Did she seem nervous?"]
  call: ["She borrowed my phone to ring somebody called Ray.", "Did she talk to anyone?", "Did she make a call?"]
  truck: ["She left in a silver pickup with Texas plates and one headlight out.", "How did she leave?", "What was the vehicle?", "Who picked her up?"]
  left_behind: ["I found a motel key under her saucer, for room twelve at the Starlite.", "Did she leave anything?", "Where was she staying?"]
  tip: ["She paid cash and left me a fifty.", "How did she pay?", "Did she tip?"]
  camera: ["Our security camera has been dead since Christmas, because the owner is too cheap to fix it.", "Is there any footage?", "Do the cameras work?"]
  cops: ["Two men in suits asked about her yesterday, and neither showed a badge.", "Has anyone else been asking?", "Have the police been here?"]
  cook: ["Hector works the grill, and he was out back smoking the whole time.", "Who else was here?", "Did the cook see her?"]
  special: ["Tonight's special is meatloaf, eight ninety-nine with two sides.", "What's good here?", "How much is the special?"]
  restroom: ["The restroom is past the jukebox, on your left.", "Where's the bathroom?"]
  school: ["I am studying to be a nurse, and I graduate in May.", "What are those books?", "Do you have plans?"]
  twins: ["My twin boys are seven, and my mom watches them while I work.", "Do you have kids?", "Who looks after them?"]
  ex: ["I divorced their father three years ago and do not miss him.", "Are you married?", "Are you single?"]
  car: ["I take the bus, since my Honda gave up in August.", "How do you get to work?", "Do you drive?"]
  bowling: ["I bowl in a league on Thursdays, and I average one-eighty.", "What do you do for fun?", "Do you play any sports?"]
  allergy: ["Strawberries make my throat close up.", "Do you have allergies?", "Is there anything you can't eat?"]
interview: |
  ~ | hey, slow night huh
  special | what do you recommend
  >special | how much is it
  ? | is there wifi
  saw_her | im looking for this lady, recognize her?
  >saw_her | what time
  !saw_her | she was here friday afternoon, correct?
  ? | what was she wearing
  >order | what did she get
  !order | and she had the pancakes
  booth | which table was hers
  >booth | why there
  call | did she contact anybody
  >call | who
  ? | what did they talk about
  ? | whats rays last name
  truck | how did she get out of here
  >truck | what color
  >truck | catch the license?
  ? | who was driving
  !truck | so she walked off alone
  tip | credit card or what
  left_behind | she forget anything?
  >left_behind | which room
  ? | how far is the starlite from here
  ~ | you've been a huge help, seriously
  camera | can i look at the cctv
  >camera | why hasnt it been repaired
  !camera | you already gave the tape to the cops
  cops | am i the first to come asking
  >cops | when
  ? | what were they driving
  cook | any other staff on that night
  >cook | did he see anything
  ? | does hector have a record
  ~ | i hate cases like this
  shift | when do you get off
  school | whats with the anatomy textbook
  >school | when do you finish
  !school | hows law school going
  twins | you a mom?
  >twins | how old are they
  ? | what are their names
  !twins | your little girl must miss you at night
  ex | is their dad around
  car | is that your car outside
  bowling | what do you get up to when youre not here
  allergy | are you allergic to anything
  restroom | wheres the toilet
  ? | what do they pay you here
  ? | have you ever taken money from the register
  ~ | this coffee could strip paint
  ~ | i havent slept in two days myself
  ~ | keep the change
