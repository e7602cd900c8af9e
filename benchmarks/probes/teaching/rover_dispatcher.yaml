name: Nkechi Barlow
world: Tharsis Gate is a domed farming and mining colony on Mars.
facts:
  a: ["Rover Six left for the north ice well on Monday with three crew and never checked in."]
  b: ["The last transmission was the driver, Paavo, saying he could see lights in the canyon."]
  c: ["They have air for five days, and this is the fourth."]
  d: ["Their beacon was unplugged before they left; I found it under a bench in the garage."]
  e: ["The geologist, Dr Amari, changed the route at the last minute and wouldn't say why."]
  f: ["The third aboard is my kid brother Emeka, on his first trip outside."]
  g: ["A dust storm has grounded all our drones until the weekend."]
  h: ["Governor Strand has forbidden a search, saying she can't risk a second vehicle."]
  i: ["You can take my old crawler from Lock C, but it needs a fresh battery from the greenhouse."]
  j: ["They loaded forty kilos of blasting gel, which nobody needs for a water run."]
  k: ["I came out from Lagos on the second ship, eleven years ago."]
  l: ["Every colonist gets twenty litres of water a day and one shower a week."]
  m: ["I drove rovers myself until a rollover broke my back."]
  n: ["The supply ship comes every twenty-six months, and the next is due in March."]
  o: ["I miss thunderstorms more than I miss any person on Earth."]
  p: ["We live on potatoes and crickets, with tilapia on birthdays."]
  q: ["I play chess by message with my mother, and she's three games ahead."]
interview: |
  ~ | dispatch, do you read me, haha im right behind you
  a | whats the emergency
  >a | headed where
  >b | last thing you heard?
  ? | what colour were they
  c | how long before they suffocate
  !c | plenty of time then, they've got two weeks of oxygen
  d | cant you just ping their location
  ? | who has access to the garage
  g | send something up to look from the sky
  >g | till when
  ~ | this planet hates us
  h | why is nobody out looking
  !h | good on the governor for sending a rescue party
  ? | when's she up for election
  f | this feels personal for you
  ~ | i'd be losing my mind if it was mine
  !f | emeka's a veteran out there, he'll know what to do
  k | where are you from originally
  ? | how long was the voyage
  i | I'll go myself if you can find me some wheels.
  >i | where do i get one of those
  ? | whats its top speed
  j | anything weird on the manifest
  >j | how much of it
  ? | who signed it out
  e | did they stick to the usual way
  !e | wonder why paavo picked a different route
  ? | how long has amari been on mars
  p | whats for dinner round here
  ~ | yum, bugs
  l | where can i have a long hot soak
  !n | ill order one on next week's supply ship
  m | why are you stuck at a desk
  ? | does it still hurt
  o | ever get homesick
  ! | someone said dome two has a crack in it
  b f e | who was on board
  !a | seven people lost, what a nightmare
  q | you in touch with your folks
  >q | whos winning
  !q | sorry your mum passed
  ? | theres something buried in that canyon and you know what. spill
  d | was the tracker tampered with
  !d | so the beacon got smashed in the storm
  ~ | Hang in there. We'll bring them home.
  n | next delivery from earth
  ? | can i bring a dog here
  j | were they carrying explosives
  i | which airlock
  !i | great, crawlers all charged up and ready
  l | whats the ration
  ? | do they have food with them
  m | ever been behind the wheel yourself
  ~ | i failed my driving test three times
  b | paavo was driving, yeah?
  ? | is he married
  !k | being mars born you must find earthers odd
  p | do you ever get fish
  a | what day did they set off
  e | whos the scientist on the trip
  >e | did they give a reason
  !m | you've never even driven one so how would you know
  ? | how deep is that canyon
  ~ | red really isnt my colour
  h | did the boss ok a rescue
  >h | her reason?
  !l | daily showers, at least the colony gets that right
  c | what day of their supply are they on
  o | what do you miss most
  ~ | over and out
