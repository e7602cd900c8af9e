name: Wren Adeyemi
world: Blink Transit runs public teleport booths between the cities of a future Earth.
facts:
  a: ["A passenger named Tomas Beck stepped into booth three on Monday and never arrived in Lima."]
  b: ["His suitcase came through at the other end without him."]
  c: ["The log shows the signal was diverted to a private receiver somewhere in Greenland."]
  d: ["He was due to testify against the Corvane mining company the next morning."]
  e: ["He swapped places in the queue with a nun, at her suggestion."]
  f: ["Only a supervisor's key can redirect a jump, and mine, Mr Ferro, has been off sick since."]
  g: ["The buffer holds a traveller safely for nine days, and then the pattern fades."]
  h: ["The shoeshine boy Pico talked with him for ten minutes beforehand."]
  i: ["I was mopping up after a sick toddler when it happened."]
  j: ["A jump costs eighty credits to anywhere, and children go for half."]
  k: ["You mustn't eat for two hours before jumping."]
  l: ["Pacemakers and teleports don't mix, so heart patients take the airship."]
  m: ["I've never jumped myself, and I walk to work."]
  n: ["The static in here makes my hair stand on end all day."]
  o: ["My boyfriend Jun lives in Osaka and blinks over every Friday."]
  p: ["My grandfather was an airline pilot until the booths ruined him."]
  q: ["I knit scarves between customers and sell them for ten credits."]
  r: ["Queasy arrivals get a free ginger sweet from my jar."]
interview: |
  ~ | hi, just checking i still have all my fingers
  r | ugh the room is spinning, i think im going to hurl
  a | why is one of your cubicles taped off
  >a | going where
  b | did anything at all make it to the far side
  ? | what was packed in it
  !b | losing the man and his luggage too, what a day
  c | people dont evaporate, so where did he get sent
  ? | who owns that receiver
  ~ | greenland, and i bet he packed for the sunshine
  d | why would anybody want this particular guy gone
  ? | what was he going to say in court
  n | love the dandelion look, is that the fashion here
  e | anything odd happen while he was waiting his turn
  !e | pushy of him to barge in front of that nun
  ? | which order was she from
  f | who has the access to pull off something like that
  >f | where is he now
  ? | ferro says you borrowed his key, so tell me what you did with it
  g | is there any chance hes still recoverable
  ~ | stuck in a buffer, i feel like that most mondays
  i | werent you meant to be watching the panel
  ~ | kids are disgusting, you have my sympathy
  j | me and my six year old need to get to cairo, whats the damage
  ? | is there a discount for pensioners
  !k | ill just wolf down this burger and hop straight in
  h | did he chat to anyone i could go and find
  ? | what did they talk about
  !m | staff must get to zip all over the world
  ~ | cant say i blame you after this week
  o | are you seeing anybody
  >o | how often
  !o | must be hard only seeing jun once a year
  ? | how did you two meet
  l | my dads got a gadget in his chest, is he ok to use these
  q | its freezing out and my neck is bare
  ? | do you do mittens as well
  ? | has it ever made two of somebody and the company hushed it up
  p | whats with the little model aeroplane on your desk
  !p | good that your grandad did so well out of the booths
  ~ | i do miss the tiny pretzels you got on planes
  d | which firm was he about to land in trouble
  !d | at least he got to give his evidence first
  a | whats the missing mans name again
  ? | how old would you say he was
  ? | I am from the transit authority. Show me the log you did not file.
  g | how long until its too late for him
  >g | and after that
  ~ | you really are wasted behind that counter
  !c | ill start in iceland then, where the signal went
  k | anything i need to do to prepare before i go
  ? | what arent you telling me about booth three
  ~ | why did the teleporter get dumped? it was never really there
  e | whose idea was it to change the order in the line
  !i | watching him fade out right before your eyes must haunt you
  ? | a thousand credits if you say who told you to keep quiet
  m | how do you get in every morning
  ~ | that corvane lot sound like proper villains
  !j | good thing kids ride free, ill bring all four
  f | has any colleague been acting strange or not turning up
  ~ | my shoes could use a polish, ill go and see pico
