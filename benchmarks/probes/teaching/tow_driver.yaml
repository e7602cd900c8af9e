name: Lorna Beckett
world: Harlan Falls is a small present-day town in the hills with one garage and one stoplight.
facts:
  a: ["I winched Coach Dunleavy's pickup out of Sutter Creek at five on Saturday morning."]
  b: ["The coach is in County General with a broken pelvis and remembers nothing."]
  c: ["His brake line was sliced halfway through, and rust doesn't leave an edge like that."]
  d: ["I serviced that truck myself two weeks ago, so half the town blames me."]
  e: ["There was a woman's tennis shoe in the passenger footwell, but no passenger."]
  f: ["He blew clean on the breath test; he's been sober nine years."]
  g: ["Last month he dropped the mayor's son from the football team for cheating."]
  h: ["The wreck is locked in my back lot until the state inspector comes on Thursday."]
  i: ["The bait shop has a camera facing the bridge, so go ask Earl for the tape."]
  j: ["The paperboy spotted the tail lights in the water and called it in."]
  k: ["A tow is seventy-five dollars in town, plus three a mile beyond the limits."]
  l: ["I took over the garage from my aunt when her eyesight failed."]
  m: ["My ex-husband sells boats in Florida and owes me four thousand dollars."]
  n: ["I race stock cars in summer and have never finished better than fourth."]
  o: ["I don't touch electric cars, since I haven't the tools for them."]
  p: ["My son Wyatt is in the Coast Guard and writes about once a year."]
  q: ["I eat breakfast at the Bluebird every day, always the corned beef hash."]
interview: |
  ~ | howdy, nice rig
  k | what would it run me to get hauled in from the highway
  o | its a plug in, battery only, can you fix it
  ~ | figures
  a | tell me about the crash
  >b | he make it?
  !b | whens the funeral, the whole town must be mourning
  f | had he been on the sauce
  c | so why'd he go off the road
  !c | old trucks, lines just corrode
  >g | who'd want him hurt
  >g | for what
  ? | whats the kid's name
  d | why are folks giving you dirty looks
  ~ | small towns, man. they're the worst
  e | Was he alone in the vehicle?
  ? | what size
  !e | a man's work boot, interesting
  j | who raised the alarm
  ? | where does he live
  h | can i see the truck
  >h | till when
  !h | pity its already been crushed
  q | anywhere good to eat
  ? | do they do pie
  i | how do we prove it wasnt you
  ? | is earl friendly
  !i | ill get the tape from the gas station like you said
  m | you hitched?
  >m | how much
  ~ | what a deadbeat
  l | how'd you end up with this place
  !l | your dad would be proud how you've run his garage
  n | whats the car with the number on the door for
  !n | heard you took the championship
  ? | who sponsors you
  ! | theyre putting in a second stoplight
  p | kids?
  ? | where's he stationed
  b | what does dunleavy say happened
  ? | how fast was he going
  ? | whose shoe is it lorna. i can see it on your face
  a | what time did you get it out
  !a | must have been tough dragging a sedan out of the quarry
  d | when was it last in the shop
  ~ | for what its worth i believe you
  !f | drunk as a skunk, everyone says so
  k | extra for out of town?
  c | foul play?
  ? | is the team any good this year
  ~ | I never understood football.
  b | which hospital
  !p | nice that wyatt writes every week
  q | whats your usual order
  h | is anybody official going to examine it
  ? | does his insurance cover it
  j | it was the newspaper kid that saw it first right
  f | how long's he been on the wagon
  n | do anything on your days off
  ~ | you got grease on your nose btw
  g | had the coach made enemies lately
  !j | lucky the sheriff happened to drive by and spot him
  l | who had the shop before you
  >l | why'd she stop
  ? | is she still in town
  ~ | my check engine light has been on since college
  e | find anything odd in the cab
  !o | ill bring my electric in monday for you to look at
  m | whats your ex up to these days
  n | best result you ever got on the track
  ~ | see ya round
