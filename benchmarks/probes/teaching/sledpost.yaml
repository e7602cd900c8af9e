name: Aslak Vuorri
world: Rimefjord is a scatter of trapping posts in the far north, where the sun stays down all winter.
facts:
  a: ["I drive the mail sled between Rimefjord and Cape Hollow, three days each way."]
  b: ["Last Thursday I saw a three-masted ship sitting on top of the glacier, nine miles from the sea."]
  c: ["Every lamp aboard was burning green, yet nobody answered when I shouted."]
  d: ["The name on her stern was Patient Anna, a whaler lost forty years ago."]
  e: ["My dogs lay flat and wouldn't go nearer, so I walked the last stretch alone."]
  f: ["I brought back a biscuit from her galley table, and it was still warm when I pocketed it."]
  g: ["When I returned with the pastor on Saturday, there was only smooth snow."]
  h: ["The postmaster thinks I was drunk and has docked me a month's wages."]
  i: ["I haven't touched liquor in six years, not since I fell through the harbour ice."]
  j: ["Widow Sunna's father was the whaler's cook, and she's the only one who believes me."]
  k: ["I run ten dogs, and the leader is a one-eyed bitch named Button."]
  l: ["A letter costs two pennies, and a parcel five if it fits under my arm."]
  m: ["My wife teaches school down south and comes up only for the summers."]
  n: ["If your cheek turns white, warm it with a bare hand and never rub it with snow."]
  o: ["I knit my own socks on the long stops, and badly."]
  p: ["The sun comes back on the ninth of February, and we all climb the hill with pancakes."]
  q: ["I carry a rifle for bears but have never had to fire it."]
interview: |
  ~ | brr, cold one
  b | people say you saw something weird out there
  >c | anyone on it?
  >d | did it have a name
  ? | who was her captain
  !c | red lanterns, thats a bad omen
  f | got any proof
  ? | what did it taste like
  h | hows your boss taking it
  i | be honest had you been on the sauce
  !i | ill stand you your usual brandy tonight
  k | how big is your team
  >k | who goes in front
  ~ | what a sweetheart
  ? | how did she lose the eye
  l | I'd like to send a note to my mother.
  >l | and a package?
  g | did you ever go back
  >g | with who
  !g | so the pastor saw the ship too
  ? | how long has the pastor lived here
  j | does anybody take you seriously
  ? | where's her house
  n | my face has gone numb
  !n | ill just scrub it with a handful of snow, thats the cure
  m | married?
  ? | what age does she teach
  ~ | long distance is hard, i've tried it
  e | how did the animals react
  !e | brave dogs, dragging you right up to the hull
  p | does it ever get light here
  >p | you celebrate?
  ~ | mmm pancakes
  ! | theyre building a railway to the cape
  q | are you armed
  !q | how many bears have you shot then
  o | what do you do to pass the time
  ~ | my nan knits too
  !b | a rowing boat on a glacier is odd alright
  d | how long has that vessel been missing
  ? | what flag was she flying
  a | whats your route
  ? | whats the population of cape hollow
  !h | sacked over it, thats harsh
  ? | You took gold from that ship as well, didn't you?
  f | so you actually went aboard
  ~ | ok that gave me chills
  j | anyone in town related to the crew
  !j | sunna's husband being the harpooner, she must be shaken
  i | why'd you give up drinking
  >i | how long ago
  ~ | good for you
  b | how far inland was it
  ? | was the moon up
  !a | back from the cape by suppertime i suppose
  ! | a wolverine broke into the store last night
  ? | do you ever read peoples letters
  c | was it dark on board
  !m | say hi to your wife at the bakery next door
  ? | where can i buy skis
  g | is it still up there
  ~ | do you think ghosts get cold? nah dont answer
  l | postage
  ? | what do you feed the huskies
  h | did this cost you anything
  ~ | I believe you, for what it's worth.
  !d | the patient anna only went missing last year, so it could be her
  ? | any children
  b | which day was this
  ~ | mush mush, see ya
