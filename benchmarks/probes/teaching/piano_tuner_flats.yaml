name: Emeric Szalai
world: A present-day city of old apartment blocks, where a piano tuner makes house calls.
facts:
  a: ["Mrs Landau's concert grand has been swapped for a cheap copy, and I noticed on the first chord."]
  b: ["The real one is worth two hundred thousand and has a cigar burn inside the lid."]
  c: ["It was still the real one when I tuned it in February."]
  d: ["She spent all of May in hospital with her hip, and the flat stood empty."]
  e: ["Her godson Felix watered the plants then, and he has since paid off his poker debts."]
  f: ["It would never fit down the stairs, so they must have used a crane."]
  g: ["The concierge, Mrs Obi, writes down every van that parks in the courtyard."]
  h: ["I found a removal firm's blanket behind the sofa, marked Hartog and Sons."]
  i: ["I haven't told Mrs Landau, because I fear the shock would kill her."]
  j: ["A tuning costs ninety and takes two hours."]
  k: ["I've been blind since birth, and my labrador Clara gets me about."]
  l: ["I learned the trade from my grandmother in Budapest."]
  m: ["I play jazz on Thursday nights at the Blue Cellar."]
  n: ["The worst thing for a piano is standing next to a radiator."]
  o: ["My wife Ruth drives a tram and can't hold a tune."]
  p: ["I wear earplugs in the street to protect my hearing."]
  q: ["I don't give lessons, but my neighbour Anton takes beginners."]
  r: ["I carry peppermints for anyone with a cough, because coughing ruins my work."]
interview: |
  ~ | sorry to barge in, that one note was driving me mad
  a | you look like somethings badly wrong with this instrument
  >a | how could you tell
  b | if i came across the original how would i know it
  ? | whose cigar was it
  ~ | two hundred thousand, and i thought my car was dear
  c | when can you last swear it was the right one
  d | when would anybody have had the chance
  >d | why was she there
  !d | nasty thing to come home to after a month on a cruise
  e | who had the run of the place meanwhile
  ? | how much did he owe
  ? | felix says you valued it for him, so what was your fee
  r | sorry, ive got this tickle in my throat that wont go
  f | how on earth do you get a thing that size out of here
  !f | their backs must ache from lugging it down the staircase
  k | whos this handsome creature in the harness
  ~ | what a good girl, mine would have eaten the pedals
  ? | how old is she
  i | how is the old lady taking it
  !i | it cant have been easy breaking the news to her
  ~ | youre a kind man, i wouldnt know what to do either
  h | did the movers forget anything
  ? | where are they based
  g | is there a nosy sort in the building i could try
  ? | how long has she worked here
  j | my upright sounds like a cat in a bin, what would you want to fix it
  >j | how long does it take
  ? | and what about restringing one
  l | how does a person get into this line of work
  !l | your father taught you well
  m | do you ever perform or just fix them
  ~ | jazz always sounds to me like its falling downstairs
  ? | you hear all sorts in peoples homes, whats the worst secret you know
  n | any advice on where to put mine in the living room
  o | is there somebody at home who shares the passion
  ? | which route is she on
  !o | you two must sing beautiful duets, with her perfect pitch
  q | my daughter is seven and dying to learn
  ? | what does he charge
  p | what are those orange things on the cord round your neck
  !k | losing your sight in that accident must have been so hard
  e | has anybody close to her come into money
  ~ | that godson sounds like a key suspect, pun intended
  ? | im her solicitor, you may tell me what she said about her will
  h | what was the name on that cloth again
  >h | found where
  !b | at least the real one wasnt worth much
  ? | who built the copy
  ~ | do you ever get sick of hearing the same note
  m | where could i catch you of an evening
  >m | which night
  ? | ever been tempted to swap one yourself, truthfully
  !q | ill book you to teach me on saturdays then
  c | which month was your previous visit
  ~ | you can tune a piano but you cant tuna fish
  g | would anyone have a record of vehicles coming and going
  ? | theres more to this, what are you holding back about the family
  l | which city did you train in
  !n | ill shove mine up against the heater to keep it happy
  i | why the whispering, doesnt the owner know
  ~ | ill go down and charm mrs obi, carry on
