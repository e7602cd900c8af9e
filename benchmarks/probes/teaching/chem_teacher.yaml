name: Mr Idris Calloway
world: Westbrook High is an ordinary present-day American high school in the week of the science fair.
facts:
  a: ["Mei Tanaka's science fair rocket caught fire in the prep room during lunch on Tuesday."]
  b: ["Nobody was hurt, but the sprinklers ruined eleven other projects."]
  c: ["Somebody had moved a hot plate under her shelf and turned it up to full."]
  d: ["I left the prep room unlocked while I took a call from my mother's care home."]
  e: ["The winner gets a twenty-thousand-dollar scholarship, and Mei was the favorite."]
  f: ["Brandon Pell's project was the only one taken home the night before."]
  g: ["The janitor saw someone in a swim team jacket running down the east stairs."]
  h: ["Mei hasn't come to school since, and she isn't answering her friends."]
  i: ["Please take this letter to her house on Alder Street; it says she can still enter."]
  j: ["Principal Ruiz has postponed the fair to the nineteenth and put me on a final warning."]
  k: ["I worked for a paint company for twelve years before I became a teacher."]
  l: ["Late homework loses ten percent a day, and I don't give extra credit."]
  m: ["I tutor for free in Room 114 on Mondays after the last bell."]
  n: ["I'm color-blind, so students have to tell me when the litmus turns."]
  o: ["I buy the goggles out of my own pocket, since our budget is three hundred a year."]
  p: ["The class tortoise, Boron, is older than the school building."]
  q: ["I've been divorced for two years and have taken up sourdough, badly."]
interview: |
  ~ | hey mr c
  l | can i hand my lab in tomorrow instead
  m | im totally lost on moles, can i get some help
  >m | what do you charge
  a | why does the hallway smell like smoke
  >b | everyone ok?
  >c | how did it start
  !c | so her fuel just went off by itself
  ? | how high could it fly
  d | How did a student get in there?
  ~ | anyone would've picked up that call
  ? | is your mom alright
  !d | they mustve picked the lock
  e | why would anybody bother wrecking a school project
  ? | who are the judges
  f | did anyones entry survive
  ? | whats his about
  !f | poor brandon, his got soaked too
  g | anybody spotted near there
  >g | wearing what
  ? | is brandon a swimmer
  h | hows mei taking it
  !h | saw mei in class today, she seems fine
  i | can i help somehow
  >i | whats it say
  ? | what number is the house
  j | are you in trouble
  ~ | thats so unfair
  !j | sucks the fair got cancelled for good
  p | whats the turtle called
  ? | what does he eat
  n | does this look pink or blue to you
  k | did you always teach
  !k | miss your days at nasa?
  o | why is our equipment so cheap
  ! | the cafeteria is banning fries next semester
  q | hows mrs calloway
  ~ | id tell you a chemistry joke but i wouldnt get a reaction
  ? | cmon whats on fridays test, just one question
  b | how much damage was there
  !b | heard two freshmen got burned
  e | whats the prize
  !e | all this over a fifty dollar gift card
  j | when's the new date
  ? | is ruiz retiring
  l | anything i can do to bump my grade, like a bonus essay
  !m | see you thursday for tutoring
  a | whose was it that burned
  ~ | You're honestly my favorite teacher.
  i | where does she live
  ? | what do her parents do
  !a | crazy that her volcano blew up overnight
  c | so someone did it on purpose
  q | did you bake this brick
  ? | who's your top suspect, i wont repeat it
  g | it was the custodian who saw them, right
  ~ | i have gym next kill me
  p | is he old
  !o | nice of the district to buy us new goggles
  d | who was on the phone
  o | who paid for these safety glasses
  >o | why you
  !g | a football jacket, so one of the jocks
  ? | how many kids are on the swim team
  ~ | my volcano in third grade was a masterpiece
  k | what was your old job
  >k | how long
  !n | you of all people can tell red from green at a glance
  h | has anyone heard from the tanaka girl
  f | anything suspicious about pell
  ~ | thats the bell, gotta run
