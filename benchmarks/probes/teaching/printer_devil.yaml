name: Jost Amsel
world: Marrowgate is a university town where new printing presses alarm the church censors.
facts:
  a: ["My master, Henrik Plaat, disappeared on Monday evening on his way to the paper warehouse."]
  b: ["His spectacles were found on Scholars' Bridge with one lens cracked."]
  c: ["We had just printed five hundred copies of a pamphlet saying the earth moves."]
  d: ["A black coach without a crest had waited across the street for three afternoons."]
  e: ["The night after he vanished, someone broke in and tipped all our type down the well."]
  f: ["The author signs himself Nemo and sends his pages hidden in loaves of bread."]
  g: ["A ransom note came yesterday asking not for money but for the author's real name."]
  h: ["The note was on paper with a crossed-keys watermark, which only the chancellor's office uses."]
  i: ["I hid the pamphlets in an empty coffin at my uncle's joinery."]
  j: ["Mistress Plaat is running the shop and has pawned her bed to pay us."]
  k: ["I mix the ink from lampblack and linseed oil, and it never washes off."]
  l: ["I can read backwards faster than forwards."]
  m: ["I am fifteen, and the master took me from the orphanage at ten."]
  n: ["A hundred handbills cost three groats and are ready next day."]
  o: ["Our best seller is an almanac that gets the weather wrong every year."]
  p: ["Students are our worst customers, for they never pay."]
  q: ["I sleep under the press, where it is dry."]
interview: |
  ~ | hey there inky
  a | is the printer in
  >a | where was he going
  b | any trace of him
  >b | where
  !b | they found his hat by the gate right
  c | what have you lot published that could upset people
  >c | how many
  ~ | the earth moves? pull the other one
  d | was the shop being watched
  ? | how many horses did it have
  !d | ill trace the coat of arms on that coach
  e | why isnt the press running
  ? | can you fish it out
  f | who wrote the thing
  >f | how does he get it to you
  ? | which bakery
  g | Have the kidnappers made contact?
  >h | any clue who sent it
  !g | how will you raise the gold theyre asking
  ? | when do they want an answer
  i | where are the copies now
  ~ | ha, nobody will look there
  !i | wise of you to burn them all
  j | who's in charge meanwhile
  >j | how is she affording it
  ? | do they have children
  k | why are your hands black
  l | got any party tricks
  ~ | !evisserpmi
  m | how did you end up here
  !m | your parents must be proud
  n | i want some posters done
  >n | how quick
  o | what sells most
  ~ | my knee predicts rain better
  p | do you get much trade from the scholars
  q | where do you kip
  ! | the library burned down last night
  !a | gone a whole year now hasnt he
  ? | what was he wearing
  h | whats special about the paper it came on
  ? | who is the chancellor
  ? | you know who nemo really is. tell me or ill box your ears
  ~ | sorry kid, had to try
  e | has there been a break in
  !e | so they smashed the press with hammers
  d | how long was the carriage hanging about
  c | whats the pamphlet about
  !c | all this fuss over a cookery book
  ? | did the censor approve it
  g | what do they want in exchange
  b | were his glasses broken
  ? | is the river deep there
  f | nemo
  !f | so the author drops by in person
  j | are you still getting wages
  m | whats your age
  ~ | I was a handful at fifteen.
  k | what goes into the ink
  i | what does your uncle do
  ? | does he know whats in his shop
  !p | students, always so prompt with their bills
  o | is the almanac accurate
  ? | how much is it
  a | when did you last have word of plaat
  l | isnt it hard reading the letters mirror fashion
  ? | where do they hold the lectures
  h | so the university bigwigs are behind it
  ~ | stay out of trouble
