name: Selim Barsoum
world: Cairo in 1896, where the tourist Colonel Thripp has been murdered aboard a hired Nile boat.
facts:
  a: ["Colonel Thripp was smothered with a cushion in his cabin on the night of the third, while we lay at Minya."]
  b: ["I slept on deck among the eight sailors, with the cook's feet across my legs."]
  c: ["The gangplank was drawn in at sunset, and the watchman swears nobody came from shore."]
  d: ["A shirt stud of lapis was clenched in the colonel's fist."]
  e: ["At dinner he called Professor Lenz a forger and threw soup at him."]
  f: ["His ward Miss Avery comes into her own fortune now, instead of waiting until thirty."]
  g: ["Near midnight I saw his secretary, Mr Pym, drop a bundle of letters into the river."]
  h: ["The French maid Odile had the cabin next to his, and the wall is thin as paper."]
  i: ["I speak six languages, which I picked up as a donkey boy outside the hotels."]
  j: ["My fee is ten shillings a day, for which I show you every pyramid and keep off the beggars."]
  k: ["The small blue cross on my wrist was pricked there at baptism, for I am a Copt."]
  l: ["The colonel struck me with his fly whisk at Luxor, and I gave notice that same day."]
  m: ["I have five daughters, and the eldest marries a dentist in spring."]
  n: ["Every scarab sold in the bazaar was made last week, so buy none."]
  o: ["Boiled rice with lime juice will settle any traveller's belly in two days."]
  p: ["I have been terrified of camels since one bit off the top of my ear."]
  q: ["The colonel took laudanum every night for an old wound in the hip."]
  r: ["The consul has taken all the passports, so the party is stuck at the Hotel du Nil."]
interview: |
  o | excuse me, ive been running to the privy ever since i landed
  ~ | youre a lifesaver, i was about to write my will
  a | now then, how did your last client come to die
  >a | where was this
  ? | who went in and found him next morning
  c | surely some thief just crept aboard from the village
  !c | careless of the crew to leave the plank down all night
  ? | how long has that watchman worked on the boat
  q | why would an old soldier not wake up and fight
  ? | which war did he get that in
  l | did he treat you decently while you worked for him
  ~ | what a bully, id have pushed him overboard
  ? | you wanted revenge didnt you. say what you did and ill go easy
  b | could you have slipped away unnoticed in the dark
  ~ | i shared a bed with three brothers, i know the feeling
  !b | nice that you had a cabin to yourself at least
  e | was the last meal a friendly one
  >e | with whom
  ? | what kind of soup was it
  p | theres a piece missing from the side of your head, if you dont mind me saying
  ~ | so you could say camels give you the hump
  g | catch any of the passengers doing something furtive
  ? | who were they addressed to
  !g | so pym burned the letters, ill go and sift the ashes
  ? | pym says you fished one out and read it, so what did it say
  n | i thought id take home an ancient beetle for my wife
  f | whose life gets easier with the old boy gone
  ? | is the young lady engaged to anyone
  !f | poor miss avery, still having to wait till thirty for her money
  d | did he manage to grab anything off his attacker
  >h | who might have heard the struggle
  k | are you a churchgoing man or a mosque one
  i | your english is better than mine, which school was it
  ~ | six! i can barely manage the one
  !i | all those years at university certainly paid off
  r | im worried theyll all sail home before i can question them
  >r | staying where
  ? | which rooms have they been given
  m | have you anything to celebrate at home this year
  !m | congratulations on your sons wedding, may he be happy
  ? | on my honour it stays with me, what do guides know that they never tell
  j | id love to see the sights while im here, if i had someone to take me
  ? | and what would a trip to sinai come to
  h | which of the servants is worth my time
  ~ | thin walls are a detectives best friend
  !d | a gold cufflink in his fist, thats our best clue
  m | whats the bridegrooms profession again
  ? | the khedive himself commands you to reveal the rest
  e | what did he accuse the scholar of
  ~ | professors are all half mad if you ask me
  !a | drowned in the nile, what an end to a holiday
  ? | what was the name of the boat
  l | what was it he hit you with
  >l | and what did you do
  ~ | dont you get tired of the same old ruins every week
  ? | ever sold a tourist something you shouldnt have
  d | which stone was that little fastener made from
  !p | ill book us two camels, knowing how you love them
  ~ | you have the manners of a prince, mr barsoum
  ~ | good evening to you, the french maid is next on my list
