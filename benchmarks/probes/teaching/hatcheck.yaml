name: Dolores Kray
world: Port Mercy is a rainy American city of nightclubs and crooked cops in 1947.
facts:
  a: ["Councilman Brandt was shot in the alley behind the Blue Heron at ten past two on Sunday morning."]
  b: ["He checked a camel coat and a briefcase with me at eleven, and never came back for the coat."]
  c: ["A redhead in a green dress claimed his briefcase at half past one, with the right ticket."]
  d: ["I heard three shots while I was counting tips with Benny the bartender."]
  e: ["A grey sedan with one headlight tore past the front door right after the shooting."]
  f: ["Brandt was due to testify to the grand jury on Monday about the harbour contracts."]
  g: ["Lieutenant Moss took my statement, tore it in half and told me to visit my aunt."]
  h: ["The club belongs to Sal Terranova, who was in Miami all last week."]
  i: ["I found a pawn ticket from Adler's on Ninth Street in the pocket of Brandt's coat."]
  j: ["Brandt took a telephone call at two and went out through the kitchen looking sick."]
  k: ["I make eighteen dollars a week, and the house keeps half my tips."]
  l: ["I riveted bombers during the war, until the men came home and wanted the jobs."]
  m: ["My kid brother Joey is doing three years upstate for stealing a truck."]
  n: ["I take shorthand classes on Tuesday mornings, because I want to be a court reporter."]
  o: ["I divorced a trombone player in Reno, and I have hated brass ever since."]
  p: ["I never forget a hat, but I am nearsighted and too vain to wear glasses."]
  q: ["I rent a room at the Alcott, women only, with no callers after ten."]
interview: |
  ~ | hey doll
  a | who got plugged
  >f | why would anyone want him dead
  ? | who was he going to name
  d | you hear it go down?
  >d | how many
  !d | all alone at the time, thats too bad for you
  e | getaway car
  ? | catch the plates
  !e | ill put out a call for a black pickup
  b | what did the victim leave with you
  >c | wheres the case now
  >c | describe her
  ? | what was inside it
  ~ | its always a redhead
  g | you talk to the cops yet
  ~ | what a creep
  ? | whos paying him off
  h | who owns this joint
  !h | sal was at his usual table that night
  j | what made him go out back
  ? | who was on the line
  i | tell me you went through his pockets
  >i | which shop
  ? | what did he hock
  o | you hitched?
  !o | hows your husband the drummer
  p | How good is your eyesight, Miss Kray?
  k | this gig pay ok
  !k | nice that you get to keep all the tips
  m | anyone in your family got a record
  >m | what for
  ~ | kids do dumb things
  n | you dont want to be checking coats all your life
  l | what were you doing in 43
  >l | why quit
  !a | stabbed right on the dance floor, what a way to go
  q | where can i find you after hours
  ~ | you got eyes a guy could drown in
  ! | the mayor keeps a yacht down at the marina
  c | did the dame have a stub
  !c | you handed the briefcase to some fat guy
  ? | i know youre holding out on me sister, spill the rest
  a | time of death
  f | was he about to sing to the law
  !g | good thing moss filed your statement
  ? | where does your aunt live
  b | when did he arrive
  d | whos your alibi
  ? | how long has he worked here
  ~ | this rain ever gonna quit
  j | which way did he leave
  >j | how did he look
  h | could the boss have done it himself
  !m | glad to hear joeys out and doing well
  e | anything wrong with the vehicle
  ? | got a light
  ~ | like my hat? its new
  !q | ill drop by your room around midnight then
  n | are you studying something
  ? | was brandt a regular
  !p | with your hawk eyes you mustve seen everything
  i | any clue i could follow up
  ~ | youre alright kid
  l | ever work in a factory
  ? | whos singing tonight
  a | look i been up all night so humor me, where exactly did they find the politician
  >e | anybody seen leaving
  ? | how many guys in it
  !l | so you sat out the war in a typing pool
  ~ | id lose my own hat if it wasnt on my head
  ~ | see you in the funny papers
