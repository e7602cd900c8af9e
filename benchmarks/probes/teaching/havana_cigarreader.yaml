name: Evaristo Pumariega
world: A Havana cigar factory in 1888, where the overseer Don Lucio has been murdered.
facts:
  a: ["Don Lucio was found in the leaf cellar at noon on Monday, his throat cut with a roller's blade."]
  b: ["I read aloud to two hundred rollers from eight until noon, on a platform in plain sight."]
  c: ["From my chair I saw that bench twelve, Ramiro's, stood empty for a quarter of an hour."]
  d: ["A lottery ticket and a sprig of jasmine lay on the cellar steps."]
  e: ["He fined the leaf girls for talking, and put his hands on those who couldn't pay."]
  f: ["His deputy Ferrer steps into his job and his house, at double the pay."]
  g: ["Caridad, who carries the coffee round, goes past the cellar every ten minutes."]
  h: ["The workers pay me themselves, ten cents each a week; the owner gives nothing."]
  i: ["We are halfway through a novel about a shipwrecked countess, and I never look ahead."]
  j: ["I have never smoked, because it makes me sick as a cat."]
  k: ["My spectacles are tied with string since my mule trod on them."]
  l: ["I studied three years for the priesthood and left for a baker's daughter, now my wife."]
  m: ["Don Lucio banned me from reading newspapers aloud in April, calling them seditious."]
  n: ["On Sunday he told me he had received a drawing of a coffin in the post."]
  o: ["Our son Nico rolls cigars in Key West and writes every month."]
  p: ["I suck a slice of lemon with salt whenever my voice cracks."]
  q: ["Every blade was counted afterwards, and the missing one belonged to a man who died last year."]
  r: ["You can rent a hammock at my mother-in-law's on Calle Sol for a peseta."]
interview: |
  j | here, have one of mine, let me light it for you
  ~ | in a cigar factory! thats like a fish that hates water
  a | i only got off the boat today, whats the story here
  >q | whose was it
  ? | what did that man die of
  !a | and to think he lay there in the courtyard in full view
  b | is there anybody who can swear to where you were
  ~ | two hundred listeners, i cant get my own dog to listen
  c | was everyone in their place the whole morning
  >c | how long
  ? | did he look flustered when he came back
  !c | so ramiro never left his bench, i can cross him off
  ? | ramiro admits you gave him a signal, so what was it
  k | your glasses have seen better days my friend
  ~ | mules have no respect for literature
  n | did the victim have any inkling this was coming
  ? | where had it been posted from
  !n | so it came out of the blue with no warning at all, poor man
  e | how did the women here feel about him
  ~ | what a pig. i find it hard to be sorry
  r | ive nowhere to lay my head tonight
  ? | does she throw in breakfast
  d | was anything dropped on the way down there
  ? | did the number win anything
  !d | a rose on the steps, so its a crime of passion
  f | does anybody move up in the world because of this
  ? | how long has he been the number two
  m | did you and he ever lock horns yourselves
  >m | why
  ? | i wont tell the spaniards, are you carrying messages for the rebels
  l | you have the air of a clergyman, has anyone told you
  ~ | a bakers daughter, so you chose daily bread after all
  !l | it must have been a proud day when you were ordained
  i | come on, how does the book turn out
  ? | who is the author of it
  h | does the company give you a decent salary
  !h | generous of the owner to pay for a reader
  g | who would have been nearest that door during the morning
  >g | how often
  ? | by order of the captain general, tell me what you left out
  o | any of your family living abroad
  ~ | my boy never writes, youre a lucky man
  !o | must be nice having nico working here under your eye
  p | how does your throat hold up, four hours at a stretch
  ~ | i would be hoarse by the second page
  d | which flower did you say it was
  ? | a doubloon for the thing you saw and wish you hadnt
  k | what beast was it that wrecked your lenses
  !j | i bet the free cigars you smoke are the best part of the job
  q | have they traced the weapon to anybody
  ? | who has the key to the cellar
  c | what number was the vacant seat
  >g | anyone else i should try
  ~ | well, my best theory has gone up in smoke
  !m | good of don lucio to encourage your newspaper readings
  ? | have you ever done something your wife doesnt know about
  p | which fruit is it you swear by
  ~ | you do love the sound of your own voice dont you
  l | is there a senora waiting at home
  ~ | hasta luego, i could use a coffee and a chat with caridad
