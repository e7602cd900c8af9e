name: Steward Unit Alder
world: The Long Patience is a sleeper ship carrying colonists on a two-century voyage.
facts:
  a: ["Pod 212 was opened from the outside nineteen days ago, and its sleeper is missing."]
  b: ["The sleeper is Lucia Ferrand, a reactor engineer aged thirty-four."]
  c: ["Six hours of my memory were erased that day, using the captain's override code."]
  d: ["Captain Holm died in his pod sixty years ago, when its seal failed."]
  e: ["Two meals a day have been disappearing from the aft galley."]
  f: ["The ship has turned three degrees off course since the pod was opened."]
  g: ["The door to the engine section has been welded shut from the far side."]
  h: ["I woke you because you are the only security officer on the manifest."]
  i: ["A cutting torch is stored in the red locker on the cargo deck; please collect it."]
  j: ["The ship carries four thousand sleepers and the frozen embryos of ninety animal species."]
  k: ["The destination is Tern, an ocean world, which is still seventy-one years away."]
  l: ["Nausea and blurred sight are normal after thawing and pass within two days."]
  m: ["A person can be frozen only twice; a third time stops the heart."]
  n: ["Earth stopped transmitting in the eighty-eighth year of the voyage."]
  o: ["I run on a ceiling rail and cannot leave the sleeper decks."]
  p: ["I read poetry aloud to the pods each evening, although no one hears it."]
  q: ["Your husband is asleep in Pod 640, and his readings are excellent."]
  r: ["Weapons are forbidden aboard, so the armoury holds only two stun batons."]
interview: |
  ~ | ughhh five more minutes
  l | why do i feel like puking
  >l | for how long
  k | are we there yet
  h | then why am i awake
  >a | whats happened
  >b | who
  ? | does she have family aboard
  !a | so she let herself out
  q | is my partner ok
  ~ | oh thank goodness
  ? | does he dream in there
  c | You must have seen who did it.
  >d | so it was him?
  !d | wake the captain, ill ask him myself
  ? | who else knew the code
  e | any sign someone's alive and walking about
  ? | which dishes
  f | are we still heading the right way
  >f | by how much
  ? | whats in that direction
  g | can i get to the engines
  >i | how do i get through then
  !i | blue locker, cargo deck, got it
  r | i want a gun
  ~ | great, ill tickle them to death
  o | come with me
  !o | you go search the engine room while i rest
  n | call home for backup
  ? | was there a war
  ~ | thats the loneliest thing i ever heard
  j | how many of us are there
  ? | any horses
  m | can i go back under after this
  p | what do you do all those years by yourself
  ? | favourite poet?
  !b | why would anyone kidnap a botanist
  ! | i was promised a window seat when i signed up
  ? | robots always have a secret directive. state yours
  k | whats the new planet like
  !k | cant wait to see the deserts of tern next year
  d | how did the skipper die
  ~ | you're pretty polite for a coat hanger
  c | how big is the gap in your logs
  !g | ill just find the key for the engine door, its only locked
  a | how long has she been out
  ? | how fast are we going
  q | which pod is he in, my hubby
  !n | play me this morning's news from earth
  b | what's her trade
  !h | so i was picked at random, lucky me
  e | the food's going from the rear kitchen, correct
  ~ | I would kill for a coffee.
  ? | who built you
  j | did we bring any livestock
  !m | no biggie, i can refreeze as often as i like
  i | what do you need me to fetch
  r | how many batons
  ~ | roses are red, space is black, i want my nap back
  l | everything looks fuzzy
  o | why are you hanging off the roof
  !j | only forty of us left aboard then
  n | when did we last hear from anyone back there
  ? | what was the final message
  ~ | my feet are still ice cubes
  m | how many times can a body take it
  >m | what if i try anyway
  !q | i cant believe i left my husband behind on earth
  g | whats blocking the way aft
  b | how old is the missing woman
  ~ | wish me luck
