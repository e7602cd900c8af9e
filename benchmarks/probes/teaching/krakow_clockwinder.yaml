name: Ignacy Wrobel
world: Krakow in 1874, where Countess Zabielska has been murdered in her town house.
facts:
  a: ["The countess was found at the foot of her library ladder on Saturday, struck from behind with a candlestick."]
  b: ["I wind the nineteen clocks in that house every Saturday, starting at nine."]
  c: ["The broken mantel clock showed eleven, but its hands had been forced, for the strike was still set for ten."]
  d: ["At ten I was up the town hall tower with the fire watchman, having finished early."]
  e: ["Inside the hall clock I found a pair of bloody cuffs, monogrammed with a K."]
  f: ["She was suing her neighbour Major Kostka over a pear tree, and had just won."]
  g: ["Her money was left to a home for retired cab horses, though her nephew expected it."]
  h: ["A woman in a mourning veil was sitting in the vestibule when I let myself out."]
  i: ["The scullery girl Jadzia was scrubbing the front steps all morning and misses nothing."]
  j: ["My right arm is twice as thick as my left, from forty years of cranking."]
  k: ["I own no clock myself, because I cannot sleep with ticking."]
  l: ["I spent six years in Siberia for carrying bread to the rebels."]
  m: ["I clean a pocket watch for half a gulden, ready the next day."]
  n: ["My daughter Hela keeps house for me and wants to study medicine in Zurich."]
  o: ["The countess always gave me a glass of cherry cordial and asked after my chest."]
  p: ["I play chess with the rabbi's brother on Wednesdays and have yet to win."]
  q: ["I oil every movement with a goose feather dipped in porpoise oil."]
  r: ["The nephew, Pan Karol, lost his carriage at cards last month."]
interview: |
  ~ | good morning, have you got the time? sorry, couldnt resist
  b | what business takes a man like you into a countesss house
  >b | how many
  ? | which of them is the most valuable
  a | the papers say the old lady simply had a tumble
  !a | and in her own bedroom too, nobody is safe
  c | so we know the hour of death from the smashed timepiece, yes?
  ~ | that is clever, id never have thought of the strike
  ? | would it take an expert to do that
  d | then where had you got to by the true hour
  !d | must have been lonely up that tower with no one else there
  ? | the watchman tells a different tale, so where were you really
  e | has anything been stashed where only you would look
  >e | any initials?
  ? | were they linen or silk
  j | your coat sleeve is fit to burst on one side
  ~ | remind me never to arm wrestle you
  f | was she at war with anyone in the street
  ~ | all that over pears, people are ridiculous
  !f | she must have been bitter about losing that lawsuit
  ? | which regiment was the officer in
  r | is anyone in the family hard up
  >g | does he inherit
  !g | so the nephew is a rich man now, lucky dog
  ? | who did he lose it to
  m | this old turnip of mine loses ten minutes a day
  ? | and for a new glass on it, how much
  h | were there any callers waiting as you left
  ? | did she say anything to you
  ? | you knew the lady under that veil, didnt you. i swear ill keep it quiet
  o | were you fond of her, as an employer
  ~ | she sounds like a dear, im sorry
  !o | hard to work for a woman who never had a kind word for you
  l | have you ever been on the wrong side of the authorities
  >l | what for
  ~ | six years for bread, it makes my blood boil
  k | your own home must sound like a field of crickets
  !k | ill bet the clock by your bed is a beauty
  i | which of the staff would have seen the comings and goings
  ? | how old is that girl
  n | who looks after you at home, old fellow
  ? | and what became of her mother
  !n | congratulations on your daughter qualifying as a doctor
  p | what do you do for fun, if anything
  ~ | i lose at draughts to my six year old, dont feel bad
  ? | in the emperors name, what else have you found in peoples clocks
  q | why is there a quill sticking out of your pocket
  f | what sort of fruit was the quarrel over
  !e | bloody gloves in the clock, now thats a find
  g | which animals are getting her fortune again
  ~ | well the horses at least have a motive
  ? | ten gulden for the thing you havent told the police
  o | what was the drink she used to pour you
  >o | anything else she did
  !p | all those wins at chess must have sharpened your wits
  ? | did you ever copy a key to one of those houses
  q | what sea creature does your lubricant come from
  ~ | does it never wear you down, the same rounds every week
  h | how was that visitor dressed, once more
  ~ | time i went, ill see the scullery girl on my way
