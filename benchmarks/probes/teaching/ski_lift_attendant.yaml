name: Luzia Caduff
world: A present-day family ski resort in the Alps.
facts:
  a: ["The chairlift ran backwards for half a minute on Sunday, with sixty people on it."]
  b: ["A Belgian teenager jumped off and broke her pelvis, and the rest were only bruised."]
  c: ["I stopped it by hauling on the hand brake, since the red button did nothing."]
  d: ["Afterwards I found a screwdriver jammed in the safety catch."]
  e: ["Snowshoe tracks led from the motor hut down to the Hotel Steinbock."]
  f: ["A developer from Zurich wants to buy the resort, and the price has now collapsed."]
  g: ["Farmer Gion says the lift crosses his pasture illegally and has sued us three times."]
  h: ["Reto drives the piste machine all night and sees every light on the mountain."]
  i: ["The lift passed its state inspection only nine days earlier."]
  j: ["Passes are refunded at the kiosk by the church, if you have the receipt."]
  k: ["The drag lift on the nursery slope is still running."]
  l: ["I lost two toes to frostbite on a climb in my twenties."]
  m: ["In summer I make cheese on my uncle's alp."]
  n: ["I snowboard, and haven't put on skis since I was ten."]
  o: ["There's hot plum punch in my flask for anyone who's shivering."]
  p: ["My twin brother Flurin flies the rescue helicopter."]
  q: ["A storm is due tonight, and the pass road will close at six."]
  r: ["I speak four languages, but Romansh is what we use at home."]
interview: |
  ~ | what a view, i could stand here all day
  a | why are all the seats just dangling there empty
  >b | any casualties
  !b | thank heaven everybody walked away without a scratch
  c | how did you get it under control
  ~ | you kept your head, most people would have frozen
  !c | good thing that emergency button worked when you hit it
  d | are we talking wear and tear or foul play
  ? | what make was it
  o | i cant feel my face, its bitter up here
  ~ | ooh that hits the spot, bless you
  e | could you tell which way the culprit went
  ? | whos staying there at the moment
  !e | so ill follow those tyre marks to the station
  f | who would make money out of a disaster like this
  ? | whats his name
  ? | the man from zurich says youre on his payroll, so what did he ask for
  j | i paid for a whole week and im feeling robbed
  >j | do i need anything
  g | are you on bad terms with any of the neighbours
  ~ | three lawsuits, that man needs a hobby
  ? | how many cows has he got
  k | my kids are desperate to ski, is there anything at all
  i | when was this contraption last given a once over
  !i | well if you skip inspections for years this is what you get
  l | has the mountain ever taken a bite out of you
  ? | which peak was that on
  h | is anybody out on the slopes after dark
  ? | ever left the hut unlocked and kept quiet about it
  m | what do you do with yourself when the snow melts
  ~ | sounds like a grate life, sorry
  ? | is your uncle married
  p | that pilot who waved looks exactly like you
  !p | must be nice having a big sister in the rescue service
  q | i was thinking of driving down after dinner, any problem
  >q | why
  n | two planks or one for you
  !n | you must get through a pair of skis every season
  r | what was that you were speaking on the radio
  ~ | i can barely manage the one language
  b | where was the injured girl from again
  ? | which hospital did they take her to
  ? | cantonal police, madam. what did you remove from that hut before we came
  a | how many were riding at the time
  >a | for how long
  ~ | its all downhill from here i suppose
  d | which tool was it you pulled out
  ? | you know whose it is, dont you. i wont say it came from you
  !f | at least the resort is worth more than ever
  g | whats the old boys grievance exactly
  ~ | do you ever get bored of saying mind the bar
  !q | clear skies tonight, ill take the pass around nine
  ? | how much is a private lesson
  h | whod be my best bet for a witness
  ? | what are you and reto not telling the owners
  ~ | i fell off a lift once, in front of a whole school party
  !l | amazing youve climbed so much and never been hurt
  e | what did they have on their feet
  p | got any brothers or sisters
  ~ | im going down to the steinbock to nose around, stay warm
