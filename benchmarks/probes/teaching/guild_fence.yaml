name: Nix Tallow
world: Under the canal city of Ombrey, the Quiet Hand and the Red Lanterns fight for the thieving trade.
facts:
  a: ["I pay a third of what a thing is worth, and I never ask where it came from."]
  b: ["Lockpicks are two ducats a dozen, and smoke eggs are five apiece."]
  c: ["To join the Quiet Hand you must steal a magistrate's wig while he is wearing it."]
  d: ["The guild has one law, no killing on a job, and breakers go in the canal."]
  e: ["I want a jade music box lifted from Countess Orsolo's bedroom on the third floor."]
  f: ["The countess holds a masked ball on Saturday, and the upstairs will be empty until midnight."]
  g: ["Get in through the laundry's water gate, which a maid called Fenna will leave unbarred."]
  h: ["The box plays by itself when moved, so stuff it with wool first."]
  i: ["Your cut is ninety ducats, ten now and the rest on delivery."]
  j: ["The last man I sent, Lucky Jory, was turned to glass by a ward on the balcony."]
  k: ["The buyer is a foreign wizard who wears gloves and pays in pearls."]
  l: ["The Red Lanterns run the east docks and burned my first shop two winters ago."]
  m: ["Nobody has seen our guildmaster's face; orders come by trained jackdaw."]
  n: ["For thirty ducats my clerk at the courthouse can make your bounty disappear."]
  o: ["I was left on a barge as a baby and raised by a family of eel catchers."]
  p: ["I gave up burgling when I fell off a roof and broke both ankles."]
  q: ["Upstairs I sell candles, and annoyingly they make more money than crime."]
interview: |
  ~ | psst
  a | ive got some silverware that fell off a wagon
  ~ | daylight robbery, which i respect
  b | need tools
  c | how does a person get into your outfit
  >d | any rules
  !d | so stabbing a guard or two is fine by the guild
  e | got anything that needs nicking
  >i | whats it pay
  !i | all ninety up front, lovely
  f | When is the best time to go?
  g | and my way in
  ? | can fenna be trusted, whats she getting out of it
  j | has anyone tried this before
  >j | where exactly
  ~ | not so lucky then was he
  ? | can he be turned back
  h | anything tricky about the item itself
  ? | what tune does it play
  k | who wants it
  >k | how does he pay
  ? | what does he want it for
  !e | ok gold necklace, ground floor, easy
  n | the watch has a price on my head, can you fix that
  >n | how much
  ? | whats the clerks name
  l | got enemies?
  !l | youre a red lantern yourself arent you
  m | take me to your boss
  ? | oh come on you must have a guess who it is
  ! | the watch captain is retiring this week
  o | where did you grow up
  !o | born into nobility and you end up here
  p | why not do the job yourself
  ~ | ouch
  q | whats your cover
  ~ | it does smell nice in here
  !f | see you after the ball on tuesday then
  e | which room is it in
  ? | does the countess have dogs
  !j | ill go by the balcony, it worked for jory
  b | price on the smoke bombs
  ? | do you stock poison
  d | What happens to members who murder someone?
  ~ | i look great in a mask btw
  g | have we got someone on the inside
  !h | nice quiet thing to carry, ill just chuck it in my bag
  f | how long will i have before people come up
  ? | is she married
  c | whats the initiation
  ~ | thats the dumbest thing i ever heard
  m | why does that bird keep bringing you notes
  !m | heard you had dinner with the guildmaster face to face
  l | which part of town belongs to the rival gang
  ? | how many of them are there
  a | do you care if its stolen
  >a | whats your rate
  !q | the candle shop must lose a fortune
  i | any advance
  ~ | Honour among thieves, eh?
  p | did you used to be a housebreaker
  >p | what went wrong
  ? | whose roof
  o | do you know your real parents
  h | what was the wool for again
  ? | where can i hire a gondola
  k | is the client local
  n | Do you know anyone who works for the courts?
  !k | so its the countesss brother whos buying
  ? | how long have you had this cellar
  ~ | you never saw me
