name: Nestor Bassi
world: Rosario, Argentina, in 1952, where the cinema owner Don Fermin was killed during the late show.
facts:
  a: ["Don Fermin was beaten to death in his office with a brass ashtray during Tuesday's late show."]
  b: ["I change reels every twenty minutes, so I cannot leave the booth without the whole house whistling."]
  c: ["Through my porthole I saw a woman in a fox fur leave row nine and never come back."]
  d: ["The night's takings were still stacked on his desk, untouched."]
  e: ["A wet umbrella with a duck's head handle was standing in his office, and it wasn't his."]
  f: ["Quiroga, who owns the Odeon, swore to bury him for poaching the Mexican pictures."]
  g: ["The building passes to his daughter Alba, who wants to turn it into a garage."]
  h: ["Chela the usherette was posted by the office corridor all evening, so try her."]
  i: ["My eyebrows never grew back after a reel caught fire in 1946."]
  j: ["We were showing a pirate picture, which I have now seen sixty times and loathe."]
  k: ["I raise my son Tito alone, since his mother ran off with a trombonist."]
  l: ["Don Fermin paid for Tito's lung operation and never asked for a peso back."]
  m: ["The kiosk on the corner sells beef empanadas until three in the morning."]
  n: ["I served eight months in Cordoba for stealing a bicycle when I was nineteen."]
  o: ["I keep goal for the railwaymen's team on Sundays."]
  p: ["The alley door has had a broken bolt since carnival."]
  q: ["Stalls are one peso and the balcony is sixty centavos."]
  r: ["The cleaner, Dona Pura, found him at one and screamed the place down."]
interview: |
  ~ | hot as an oven in this little box of yours
  a | ok give me the short version, what happened to the boss
  >r | who found him
  ? | how long has she been working here
  d | sounds to me like a robbery that went wrong
  ? | how much did it all come to
  !d | so they cleaned out the cash as well, the vultures
  b | whats to stop you nipping downstairs and doing it yourself
  ~ | audiences are animals, i used to whistle too as a kid
  ? | chela says she saw you on the stairs, so what were you really up to
  c | anyone in the audience behave oddly that you noticed
  >c | which row
  ? | was she sitting with anybody
  !c | so the lady came back to her seat before the end, that clears her
  m | i havent had a bite since breakfast and its nearly midnight
  ? | do they do coffee there too
  i | dont take this wrong but your face looks sort of bare up top
  ~ | film that bursts into flames, what a way to earn a living
  f | was there bad blood with anyone in the business
  >f | over what
  ? | and where was that gentleman on tuesday
  l | was he good to you, would you say
  ~ | you dont meet many bosses like that, im sorry hes gone
  !l | must be a relief not to have him hounding you for the hospital money
  n | if i go through our files am i going to find your name
  ? | and what have you done that they never caught you for
  ~ | we were all idiots at nineteen, dont worry about it
  e | did the visitor forget anything in there
  !e | a bone dry umbrella, so it had been there for days
  ? | which shop sells that sort of thing
  k | got a family to go home to after all this
  !k | im so sorry your wife passed away, that must be hard
  ? | what school does the boy go to
  g | what happens to this place now hes gone
  ~ | a garage. people have no romance left in them
  p | is there a way in without going past the box office
  >p | since when
  ? | why did nobody get it mended
  o | do you do anything for exercise, stuck in here all week
  !o | a striker eh, i hope you bag a couple on sunday
  ? | i wont tell a soul, what was fermin hiding in that office
  j | whats the film like, worth my while
  ~ | why cant kids see pirate films? theyre rated arrr
  !j | lucky you, getting to watch your favourite picture every night
  q | im nearly broke, whats the cheapest way to get a seat
  ? | who plays the lead in it
  e | what bird was on that handle again
  >h | who might know whose it is
  ? | this badge says you have to tell me whatever youre sitting on
  k | what did the fellow your wife left with play
  ~ | never trust a musician, my mother always said
  !a | poison is such a cowardly way to kill a man
  h | which of the staff was nearest to where it happened
  ? | theres a hundred pesos here for the name you dont want to say
  a | what did they hit him with, remind me
  !g | nice that the daughter plans to keep the pictures running
  ~ | you look like you havent seen daylight in years
  r | about what hour was the alarm raised
  ~ | well this has been a reel pleasure
  ~ | chau, im going down to find that usherette
