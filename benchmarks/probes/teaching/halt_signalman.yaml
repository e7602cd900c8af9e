name: Enoch Pardoe
world: Coldwell Junction is a lonely English railway junction in 1887, where the night express was wrecked.
facts:
  a: ["The Scotch express left the rails at Coldwell curve at 11.52 on Monday night, killing four."]
  b: ["I had set the distant signal at danger, yet the fireman swears it showed clear."]
  c: ["Next morning I found the red glass taken out of the signal lamp and laid whole in the grass."]
  d: ["I had been on duty for fifteen hours, because my relief never came."]
  e: ["My train register shows an entry every ten minutes, which proves I was awake."]
  f: ["A platelayer named Scully was sacked in June and swore the company would pay for it."]
  g: ["The guard's van was carrying six boxes of bullion, and only five were recovered."]
  h: ["I heard a pony trap going fast down Marl Lane a few minutes after the smash."]
  i: ["Driver Amos Bell died at the regulator, and he was the soberest man on the line."]
  j: ["I stopped the up goods with detonators, or it would have run into the wreck."]
  k: ["The company has suspended me without pay until the inquiry on the twentieth."]
  l: ["My box has twenty-four levers, and I never touch one without a duster."]
  m: ["I preach at the Methodist chapel on alternate Sundays."]
  n: ["My wife Hannah works the crossing gates, and our cottage belongs to the railway."]
  o: ["I grow marrows on the embankment, and the biggest weighed thirty-one pounds."]
  p: ["The nearest inn is the Plough, two miles down the Marl road."]
  q: ["My relief, young Dakin, says a telegram told him to stay at home, but I sent none."]
interview: |
  ~ | mr pardoe? dont get up
  a | tell me about the crash
  >a | how many dead
  ? | how fast was it going
  b | what was your signal showing
  >c | how can you both be right
  !c | so the wind smashed the lamp glass
  e | did you nod off
  d | how long had you been working
  >d | why so long
  >q | whats his excuse
  ? | which office was it handed in at
  !q | why did you wire dakin not to come
  f | anyone bear the railway a grudge
  ? | what was he dismissed for
  g | anything valuable on board
  >g | all found?
  !g | thank heaven all the gold is safe
  ? | which bank did it belong to
  h | did you hear anybody making off
  ? | how many were in it
  i | had the driver been drinking
  ~ | god rest him
  !i | ill interview bell once hes out of hospital
  j | what did you do straight afterwards
  ~ | you saved lives that night
  k | are you still in your job
  !k | decent of them to keep paying you
  m | religious man?
  n | what does your missus do
  ? | did she see anything
  o | those are whopping vegetables
  p | need a bed for the night
  >p | how far
  l | how many of these handles are there
  ~ | i always wanted to be an engine driver
  ! | theyre going to build a branch line to the coast
  ? | confess now and itll go easier, who put you up to it
  a | What time did the train derail?
  !a | a miracle nobody was killed
  c | was there sabotage
  ? | any footprints
  e | is there a written record of your shift
  !d | you had only just come on, fresh as a daisy
  f | scully
  ? | does he own a pony
  h | which road did the cart take
  ~ | bleak spot this
  b | does the fireman agree with you
  ? | was he badly hurt
  k | when is the official hearing
  ~ | ill put in a word for you
  n | do you own your house
  !j | and then the goods train ploughed into it
  g | what would wreckers have been after
  l | whats the cloth for
  !m | never set foot in a place of worship have you
  o | heaviest one youve grown?
  ~ | cant abide marrow
  q | who was supposed to take over from you
  ? | how old is he
  j | how did you warn the other train
  ? | whats the fare to edinburgh
  i | who was driving
  !h | a motor launch on the canal, you said you heard
  b | im no railwayman so put it simply, had you told the train to stop or not
  ? | how far off is that signal
  !e | you left the register blank all night
  f | any former employees i should look at
  >f | when did they let him go
  ~ | trains are never on time when i take them
  ~ | right, i shall leave you in peace
