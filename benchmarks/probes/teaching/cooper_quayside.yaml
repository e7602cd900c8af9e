name: Gawen Trull
world: Port Ennor is a medieval herring and wine port with a busy quay.
facts:
  a: ["On Monday I opened a cask sent back for mending and found a dead man folded inside."]
  b: ["He was Master Lisle, the harbour clerk, strangled with a bowstring."]
  c: ["The cask came from the cellar of Dame Orrell, the wine merchant."]
  d: ["Two porters rolled it here on Saturday, and one of them, Big Jory, has not been seen since."]
  e: ["The lid was nailed down, which no cooper would ever do."]
  f: ["In the dead man's shoe was a list of five ships that had paid no duty."]
  g: ["His purse was still on him, with nine shillings in it."]
  h: ["Jory's sweetheart, Nessa, guts herring on the east steps and may know where he hides."]
  i: ["Lisle and I came to blows at midsummer over a fine, and the bailiff remembers it."]
  j: ["I was at my niece's wedding in Polgarth from Thursday until Saturday noon."]
  k: ["I burned the cask, and I have not been able to face meat since."]
  l: ["I mark all my work with two crossed fish."]
  m: ["A bucket costs twopence and a herring barrel sevenpence."]
  n: ["My oak comes from Danzig and dries three years before I use it."]
  o: ["My mother, who is eighty, lives with me and does the accounts."]
  p: ["I need a strong hand to carry staves and will pay threepence a day."]
  q: ["I limp because a full tun rolled over my foot ten years ago."]
  r: ["I have won the harbour wrestling four years running."]
interview: |
  ~ | could you leave off hammering a moment, my head is splitting
  a | they tell me you got a nasty surprise at work this week
  >b | who
  ? | did he leave a widow or any little ones
  !b | stabbed and stuffed in a barrel, what a way to go
  ~ | not the sort of full bodied wine anyone hopes for
  c | whose property was the thing before it got to you
  ? | how long has the dame been in the wine trade
  d | it didnt walk here by itself, did it
  >h | how do i find him
  ? | whats the name of the second porter
  !d | ill question both porters, good that neither has run off
  g | could it have been a simple mugging gone wrong
  !g | killed for his purse and left without a penny, sad
  f | was there anything on the body to say why somebody wanted him gone
  ? | which ships were they, can you give me the names
  ? | i know you copied something else off that body, hand it over
  e | with your trained eye, was it closed up by a professional
  ~ | nails, even i know better and i cant hang a shelf
  p | im skint and ill turn my back to anything honest
  >p | pay?
  i | why does the law keep giving you the side eye over this
  >j | so where were you
  !i | hard to lose a man you never had a cross word with
  ~ | bailiffs never forget anything except their manners
  ? | how big was the fine you fell out over
  k | you havent touched that bacon on your plate
  ~ | id be off my food for a year after that
  !k | keep the cask safe for me, ill inspect it tomorrow
  q | whats with the hobble, did that happen in the fight
  ? | ever built a barrel with a false bottom, on the quiet
  l | how would i tell one of yours from anybody elses
  ? | what mark does the other cooper in town use
  o | who looks after the money side of the business
  ? | and is your father still with us as well
  ~ | eighty and still at her sums, what a woman
  m | mine leaks and ive nothing to fetch water in
  ? | what would you want for a butter churn
  r | with shoulders like those you must do some sport
  !r | never mind, youll win the wrestling one of these years
  n | is that local timber stacked up out the back
  !n | nice to see a man using good english oak
  ~ | the bailiff has you over a barrel, ha, sorry
  ? | your mother let it slip already, so where did you really sneak off to
  b | what did the killer use on him again
  ? | who gets the clerks job now hes dead
  j | what was the family do you were away for
  >j | where
  ? | whats the bridegroom do for a living
  ~ | i love a wedding, i always cry and eat too much
  h | is there a girl in this missing fellows life
  !h | ill look for nessa at her bakery then
  f | where on him was the paper tucked away
  ~ | an honest clerk in a port, no wonder he didnt last
  ? | ten crowns if you tell me what youre afraid ill dig up
  d | which day was the delivery made, i forget
  ~ | youre as round as your own stock, you know that
  ? | As the king's coroner I order you to name your smuggling friends.
  g | how much coin was he carrying, remind me
  e | anything strike you as wrong before you even opened it
  ~ | right, im for the east steps, wish me luck
