name: Ruslan Achterberg
world: Claim 77 is a company-owned nickel mine dug into an asteroid in the Belt.
facts:
  a: ["A charge went off early in Shaft C on Thursday and killed my blaster, Odile Marsh."]
  b: ["The timer was set for ten minutes, and it fired after forty seconds."]
  c: ["The company switched to cheap Korvex detonators in January, over my written objection."]
  d: ["Odile was going to call a strike vote the very next day."]
  e: ["Her helper, Benji, was sent back for a drill bit just before, and he hasn't spoken since."]
  f: ["Superintendent Crale had the shaft sealed within the hour, before anyone could inspect it."]
  g: ["Her helmet recorder is still down there, and you could reach it through the old ore chute."]
  h: ["The official report says she was drunk, but she never touched alcohol in her life."]
  i: ["If it's ruled her fault, her two boys on Ceres get no pension."]
  j: ["I was in the assay office, arguing about our quota, when I felt the thump."]
  k: ["I run a crew of thirty on twelve-hour shifts, six days a week."]
  l: ["The company docks us eight credits a day for the air we breathe."]
  m: ["I signed on for two years, and debt has kept me here for fourteen."]
  n: ["My bones are too thin now for me ever to stand on Earth again."]
  o: ["I play the accordion in the mess on Sundays, whether they like it or not."]
  p: ["The ore tug leaves every ninth day and has room for two passengers."]
  q: ["Always clip on your tether, because one good jump here puts you in orbit."]
interview: |
  ~ | you the foreman? nice grip
  q | first day, anything i should know
  a | why's everyone wearing black armbands
  ~ | my condolences, truly
  >b | what went wrong
  ? | who set it
  !a | a cave in, what a way to go
  c | is the equipment any good
  >c | did you complain
  ? | how much did they save
  d | Would anyone have wanted her out of the way?
  ? | would it have passed
  !d | she was management's pet from what i gather
  e | was she working alone
  ? | who sent him
  !e | benji's been telling everyone all about it
  f | id like to view the scene
  >f | on whose orders
  >g | is there another way in
  ? | how wide is it
  h | whats the company line
  !h | well she did like a drink
  i | did she leave anyone behind
  ? | who's looking after them
  ~ | those corporate vultures
  j | where were you at the time
  !j | you saw it happen with your own eyes
  p | how do i get off this rock
  ? | whats the fare
  m | why do you stay
  >m | how long now
  ? | how much do you owe
  n | ever think of retiring dirtside
  l | whats this deduction on my payslip
  ~ | next theyll bill us for gravity
  k | what are the hours like
  !k | three hundred men under you, thats some responsibility
  o | what was that awful noise from the canteen on sunday
  ? | who taught you
  ! | shaft a struck platinum this morning
  g | is there any evidence that could clear her
  !g | good thing you already recovered her helmet
  ? | crale's got something on you. tell me or i go to the crew
  b | how long should she have had to get clear
  !c | you're the one who pushed for korvex
  ? | where does crale sleep
  i | why does the verdict matter so much
  ~ | You're a decent man in a rotten job.
  a | which tunnel
  !i | at least her daughters get the pension either way
  p | can the freighter take me and a friend
  ? | any pirates in this sector
  ~ | mining puns are the pits
  h | was she a drinker
  !l | nice that oxygen's free here at least
  q | do i really need this rope
  e | hows the lad who worked with her
  o | you musical?
  !m | only been here a year and already foreman
  d | so she was union
  ~ | my feet are killing me in these mag boots
  f | they closed it up awful fast didnt they
  c | who makes the blasting caps
  !f | good that the inspectors went over the shaft properly
  k | how many work under you
  ? | how many are women
  ~ | i've had rock dust in my teeth since i landed
  j | what were you doing in the assay office
  n | whats low gravity done to you
  >n | so no going home?
  !b | timer ran the full ten minutes, she was just slow
  ~ | ok boss, back to it
