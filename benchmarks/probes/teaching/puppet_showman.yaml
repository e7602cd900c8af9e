name: Fenn Larkspur
world: Wendle Fair is a three-day hiring fair on a river meadow.
facts:
  a: ["My devil puppet was taken from its trunk on the second night of the fair."]
  b: ["It turned up next morning sitting in the mayor's pew, holding a ledger page."]
  c: ["The page showed that the fair tolls were forty pounds short."]
  d: ["I was at the bonfire from nine until one, playing the drum for the dancers."]
  e: ["The trunk's padlock was picked neatly, with a bent hairpin left in it."]
  f: ["The gingerbread seller saw a short figure in a clerk's gown behind my booth."]
  g: ["The mayor has banned my show and wants me gone by Saturday."]
  h: ["Whoever took it mended its torn cloak, with very fine stitches."]
  i: ["A young woman with inky fingers watched all five of my performances that day."]
  j: ["I own fourteen puppets, all carved from limewood by my late mother."]
  k: ["My brother Osric is a judge and pretends he does not know me."]
  l: ["I stammer badly, except when I speak through a puppet."]
  m: ["My monkey, Senator, takes the hat round and bites anyone who gives a button."]
  n: ["I spent three years as a gravedigger before I took to the road."]
  o: ["Fire is my great fear, so I keep two full buckets in the booth."]
  p: ["I would walk ten miles for a hot mutton pie with plenty of pepper."]
  q: ["I winter with my aunt at Sallow Lock, repainting faces."]
  r: ["On days off I fish for perch and throw them all back."]
interview: |
  g | aww is there no show today, i came specially
  >b g | what on earth for
  ~ | pfft thats hilarious though
  a | ok back up, start from the very beginning, what got taken
  !a | who'd want to steal a crocodile puppet
  c | what was on the bit of paper
  >c | by how much
  ? | who keeps the ledger
  d | i have to ask, and dont be offended, where were you
  >d | till when
  ? | who did you dance with
  e | did they smash the box open
  !e | crowbar job then, some big brute
  f | anybody spot someone lurking
  ? | wheres her stall
  !f | tall man in armour, shouldnt be hard to find
  l | take your time, are the words always this hard to get out
  ~ | no rush honestly, i talk enough for two
  h | was he in a bad state when you got him back
  ~ | a thief who does your sewing, can they rob me next
  ? | what colour thread
  i | notice anyone in the crowd who was a bit too keen
  ? | was she pretty
  >i | how many times did she come
  m | OW. your animal just had my finger
  ? | where did you get him
  !m | sweet how gentle your monkey is
  j | Did you make these yourself?
  >j | how many are there
  !j | id love to meet your mum and order one
  k | know anyone in the law who could put in a word
  ~ | families eh, who'd have em
  ? | is he older than you
  o | whats the water for
  n | ever had a normal job
  >n | how long for
  ! | the mayor's wife breeds spaniels
  p | lunch is on me, name it
  !p | ill get you a nice sweet custard, your favourite
  q | where do show people go when it gets cold
  ? | whats your aunt do for a living
  b | where did old nick end up
  !b | found floating in the river wasnt it
  ? | you did it yourself for the publicity. come on. own up
  r | how dyou unwind
  >r | do you eat them
  ~ | someone's pulling strings here and it aint you
  !g | nice of the mayor to invite you to stay on
  e h i | anything to suggest it was a woman
  c | so somebodys been dipping in the takings
  ? | how long has he been mayor
  !d | you were tucked up in bed by nine you said
  a | which night
  ~ | Puppets give me the creeps, if I'm honest.
  g | how long have you got before they chuck you out
  ? | which fair is next
  o | mind if i light my pipe in here
  !k | your brother the bishop must be a help
  j | what are they made of
  ? | whats the play about
  f | what was the lurker wearing
  d | play any instruments
  ~ | i had a drum as a kid, mysteriously vanished
  m | who collects the coins
  ? | how much do you take in a day
  !n | guess being a sailor taught you knots
  l | but you were so fluent doing the voices
  ? | where can i stable a horse
  ~ | bravo anyway, take a bow
  ~ | toodles
