name: Senna Coalbright
world: The temple town of Irradan lives off the phoenix that burns on its tower every fifty years.
facts:
  a: ["The phoenix burned on Sunday as foretold, but no egg was in the ashes."]
  b: ["I had left the pyre for ten minutes to answer a false cry of fire downstairs."]
  c: ["A pair of smith's tongs lay on the roof, melted at the tips."]
  d: ["Whoever took the egg will have blistered hands and no eyebrows."]
  e: ["It must be back in a cinnamon fire within seven days or it will never hatch."]
  f: ["Old Prince Baltas is dying and has offered a province for a cure."]
  g: ["The apothecary on Stair Street would know who has bought burn salve."]
  h: ["I can reward you with one tail feather, which brings you back from death once."]
  i: ["A pinch of ash closes a cut, and costs eight coppers."]
  j: ["The red feathers sold at the gate are dyed goose."]
  k: ["Carry the egg in this salamander-skin bag and nothing else."]
  l: ["I took over the rake from my uncle when I was twelve."]
  m: ["Forty years of smoke have left me with this cough."]
  n: ["The bird is vain and bites, but I miss her singing at dawn."]
  o: ["She eats only frankincense and dew."]
  p: ["My wife Ketta sells iced sherbet to the pilgrims."]
  q: ["The high priest has told the crowds that all is well."]
  r: ["I wear a wig, having lost my own hair to a stray spark."]
interview: |
  i | sliced my thumb on the way up, got anything for it
  >i | how much
  ? | would it work on a broken leg
  j | just bought a genuine plume outside, isnt it gorgeous
  ~ | conned again, story of my life
  a | youve been sifting that heap for ages, whats missing
  >b | werent you there
  !a | congratulations on the new chick
  ~ | anyone would have run if they heard that shout
  ? | whose voice was it
  !b | dozing off on duty happens to the best of us
  c | did the thief forget anything up here
  ? | is there a makers mark on them
  d | how would i spot the guilty party in the street
  !d | ill look for someone with big bushy eyebrows
  f | who would want it badly enough to steal
  ? | what is he sick with
  ? | the princes steward says you named a price, so what was it
  g | where do you suggest i begin asking
  e | is it urgent or will the thing keep
  >e | or what
  !e | good thing itll hatch anywhere, any time
  k | how am i meant to hold something that hot
  !k | ill just tuck it in my wool hat for the trip
  h | what do i get if i pull this off
  ~ | a spare life would suit me, im very clumsy
  q | does the public know about any of this
  !q | brave of the high priest to tell everyone the truth
  ? | what else is the temple covering up, i wont quote you
  ~ | the top brass always say everything is fine
  m | thats a dreadful hack, have you caught a chill
  r | your hair has slipped a bit sideways there
  ~ | honestly its a very good one, id not have guessed
  l | How did you get into this line of work?
  >l | at what age
  ? | where is he now
  n | whats she like as a character, the bird
  ~ | my parrot was a biter too and i still cried when he went
  !n | nice to have such a gentle humble creature to look after
  o | what do you put in her food bowl
  ? | how wide are her wings
  p | im roasting, where can i get something cold
  ? | how long have you two been together
  ~ | fire and ice, what a couple you make
  e | which spice does the blaze need again
  a | what day did she go up in flames
  ~ | sounds like a bad case of burnout, heh
  ? | ever pocketed a bit of temple property yourself
  c | what tool was it that you found
  >c | where
  !l | your mother trained you well before handing over the rake
  k | what creature is this pouch made from
  ? | are there any other phoenixes in the world
  ~ | who steals an egg from a funeral, really
  p | is there anyone at home to look after you
  ? | ill double your wages for the secret way onto this roof
  g | what street was the chemist on
  ~ | youre a sooty old grump but ill help
  ? | how many pilgrims came this year
  ~ | chin up, im off to ask about burn cream
