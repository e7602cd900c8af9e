name: Alf Gudgeon
world: The Alcazar is a London music hall in 1898, where a conjuror was shot dead on stage.
facts:
  a: ["The Great Morvani was killed in Friday's second house, when his bullet-catching trick went wrong."]
  b: ["The pistol lives in a locked tin box in the prop room, and he always loaded it himself at six."]
  c: ["Everybody who comes through my door signs the book. Everybody, if it's the Archbishop."]
  d: ["His assistant Lottie came in twenty minutes late on Friday, with her eyes red from crying."]
  e: ["I left my door once, at seven, to fetch a pie from across the lane. Five minutes, no more."]
  f: ["A sailor picked from the audience fired the shot, and fainted directly afterwards."]
  g: ["Denny Fay the comic swore he'd ruin Morvani for stealing his place at the top of the bill."]
  h: ["A veiled lady left white lilies for Morvani an hour before he died. Funeral flowers, I call them."]
  i: ["Morvani was really Herbert Stubbs, a butcher's son from Wolverhampton."]
  j: ["The manager, Mr Isaacs, has not paid any of the acts for three weeks."]
  k: ["I was a tumbler until I fell off a human pyramid in Leeds. Hence the stick."]
  l: ["The Alcazar seats fourteen hundred, and the gallery costs fourpence."]
  m: ["The prop room can also be reached by a coal chute from Vine Alley."]
  n: ["No whistling backstage. It's the worst luck there is, and I'll clip your ear for it."]
  o: ["I lodge with my sister in Lambeth, over a tripe shop."]
  p: ["The police have shut the theatre until the inquest on Wednesday."]
  q: ["My cat Encore sleeps in the letter rack and has one eye."]
interview: |
  ~ | evening grandad
  p | is there a show on tonight
  >a | why, what happened
  >f | who pulled the trigger
  ? | what ship was he off
  b | where was the gun kept
  >b | who loaded it
  ? | what make is it
  !b | so lottie charged the pistol as usual
  c | do you keep track of comings and goings
  ? | whos the last name on fridays page
  e | could someone have slipped past you
  >e | how long for
  ? | what was in the pie
  ~ | cant blame a man for being hungry
  g | did the dead man have enemies
  >g | over what
  !g | he and the comedian were great pals
  ? | is he funny
  i | was he actually italian
  ~ | herbert! no wonder he changed it
  k | whats wrong with your leg
  !k | a war wound, i can always tell
  h | Were there any deliveries for him that evening?
  >h | who from
  ? | was there a card with them
  !h | red roses, how romantic
  m | any other way to get at the props
  j | is this place in money trouble
  d | how did the girl who helps him seem
  ? | what was she upset about
  !d | lottie was early and cheerful that day i hear
  q | whos this furry fellow
  ~ | whos a good puss then
  n | mind if i whistle
  >n | why not
  l | cheapest ticket?
  ! | they say the building is being sold to a brewery
  !a | dreadful, drowning in a water tank like that
  o | where do you kip
  ? | is she older than you
  f | was the shooter part of the act or a punter
  >f | and then what did he do
  ? | heres a shilling, now tell me how the trick is done
  ~ | worth a try
  p | when does the coroner sit
  !e | glued to that stool all night you were
  k | ever tread the boards yourself
  ~ | i did a bit of acting at school
  j | who runs the place
  ? | where does he live
  !j | at least the wages come regular
  a | which performance was it
  i | what did his father do
  ? | did he leave a widow
  m | coal chute
  >m | where does it come out
  !l | tiny place, two hundred seats at a push
  g | i want to know about any threats that were made
  ~ | all the worlds a stage eh
  c | do i have to sign to come in
  !q | your dog wants feeding
  h | a mystery woman called, is that so
  ? | know a good pub round here
  d | anybody turn up behind time on friday
  b | was the box locked
  f | right so let me get this straight, it was some jack tar out of the stalls holding the gun
  >b | and who put the charge in
  ? | was the lock scratched
  !p | ill book two seats for tonights show
  ? | how tall was the lady in the veil
  ~ | Thank you, Mr Gudgeon. Mind how you go.
