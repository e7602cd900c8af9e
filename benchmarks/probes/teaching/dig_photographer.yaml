name: Yusuf Mansour
world: Wadi Sahra is an archaeological camp in Egypt in 1924, where a treasure has vanished and the professor lies injured.
facts:
  a: ["Professor Aldous was found stunned at the foot of the tomb stairs at five on Thursday morning."]
  b: ["A gold falcon the size of my hand is missing from the burial chamber."]
  c: ["The falcon shows clearly in the plate I exposed at six on Wednesday evening."]
  d: ["I was developing plates in the empty tomb next door from ten until two, alone."]
  e: ["Around midnight I heard two people arguing in German on the path."]
  f: ["The night guard slept through it all, after coffee sent over by the professor's wife."]
  g: ["The tomb has a steel gate, and its padlock was opened with a key, not forced."]
  h: ["A dealer named Stavros has had his houseboat moored at the landing for nine days."]
  i: ["Lord Penhale, who pays for the dig, wrote last week that the money stops in March."]
  j: ["The professor is awake now, but he remembers nothing after dinner."]
  k: ["The tomb belongs to a royal scribe and is about three thousand years old."]
  l: ["The curse was invented by a London newspaperman. I watched him do it, over a gin."]
  m: ["I light the chambers with three mirrors that pass the sun down the stairs."]
  n: ["My family has a portrait studio in Alexandria, which my elder brother runs."]
  o: ["The expedition employs eighty diggers at five piastres a day."]
  p: ["Shake out your boots each morning. I did not once, and the scorpion cost me a week in bed."]
  q: ["I believe everything we find should stay in Egypt, and I have said so at table."]
interview: |
  ~ | salaam, hope im not spoiling a shot
  a | what happened to aldous
  >j | how is he now
  !j | so the professor has named his attacker
  b | whats been stolen
  >b | how big
  ? | what would it fetch
  c | when was it last definitely there
  d | where were you overnight
  >d | anyone with you
  e | hear anything while you worked
  ? | what were they saying
  ? | who here speaks it
  !e | two men chatting in italian, was it
  f | wasnt there a watchman
  >f | who sent it
  !f | the guard put up quite a fight i gather
  g | how did they break in
  ? | how many keys are there
  h | anyone nearby who would buy such a thing
  >h | since when
  ? | has he visited the camp
  i | is the expedition well funded
  l | maybe its the mummys revenge
  ~ | journalists, honestly
  k | whos buried here
  !k | imagine, a real pharaohs tomb
  m | how do you take pictures in the pitch dark
  ~ | thats rather brilliant
  n | where are your people from
  p | any tips for a newcomer to the desert
  ~ | ugh i hate scorpions
  o | size of the workforce?
  q | Should the finds go to London, in your opinion?
  ! | the nile flood was the lowest in years
  ? | youve got it hidden in your camera case havent you, where is it
  !b | a silver cat, who would take that
  a | what time was he discovered
  ? | by whom
  !g | they sawed through the padlock
  c | have you a picture of the bird
  ~ | do get my good side
  i | who is the patron
  !i | nice that penhale has promised another five seasons
  f | anything suspicious about mrs aldous
  ? | how long have they been married
  d | where is your darkroom
  !d | you were playing cards with the others all night
  ~ | this heat is unbearable
  j | can he tell us who hit him
  h | whose boat is that
  k | how ancient is it
  o | what do the labourers earn
  ? | do they trust the professor
  !n | being an only child youll inherit the studio
  p | ever been stung
  >p | was it bad
  l | who started the curse story
  ? | what camera do you use
  !a | dreadful that the professor was murdered
  e | there was a quarrel that night i think
  >e | when
  q | you dont approve of exporting antiquities
  ~ | cant say i blame you
  ? | where can i hire a camel
  b | i only came up from cairo this morning, is it true somethings gone from the tomb
  >g | how did they get in
  ? | who fitted it
  !h | stavros sailed away weeks ago
  ? | what was the scribe called
  ~ | i blink in every photograph
  ~ | many thanks yusuf
