name: Lao Pemin
world: Nine Bends is a river village of bamboo rafts, where the tax barge burned three nights ago.
facts:
  a: ["I was fishing under the willows at midnight when the tax barge went up in flames."]
  b: ["A bald man swam past my raft just before the fire, with a knife between his teeth."]
  c: ["Next morning I picked a brass seal out of the reeds and gave it to the headman."]
  d: ["I dragged the barge cook from the water alive, and scorched my left forearm doing it."]
  e: ["Collector Shun had the brothers Dao flogged last month, and they swore to pay him back."]
  f: ["The debt rolls burned with the barge, so the rice merchant is free of nine hundred taels."]
  g: ["Granny Wei at the tea stall never sleeps and saw far more than I did."]
  h: ["I work seven cormorants; the eldest, Magistrate, is blind in one eye and bites strangers."]
  i: ["My wife Suyin went back to her mother four years ago and has not written."]
  j: ["My daughter Lan marries a cobbler at the autumn moon."]
  k: ["The river damp has swollen my knuckles, and I rub them with ginger oil."]
  l: ["I play dominoes with the ferryman every market day and have never beaten him."]
  m: ["I cannot stomach fish any more, so I live on noodles and pickled radish."]
  n: ["Thunder frightens me so much that I hide under my quilt."]
  o: ["Before the birds I carried a sedan chair in the capital for eleven years."]
  p: ["I'll pole anyone over to the wreck for three coppers."]
  q: ["My father taught me the trade and lies buried on Pagoda Hill."]
  r: ["Collector Shun was ashore at a banquet that night and came to no harm."]
interview: |
  ~ | evening uncle, what a fine row of grumpy birds you have
  a | so where had you got to when the sky turned orange
  >b | anyone else about?
  ? | and what name does the hairless fellow go by
  d | ouch, thats a nasty bandage, what did you do to yourself
  ~ | not many would have gone near those flames, hats off to you
  !d | such a pity the cook was dead by the time you reached him
  p | id love a closer look at whats left of it but i have no boat
  ? | come on, the headman already told me what you kept for yourself
  j | Are there any happy occasions coming up in the family?
  >j | whats he do
  ? | how did the two of them first meet
  !j | a baker for a son in law, youll never want for buns
  e | a man in that job cant be popular, anybody bear him a grudge
  >e | over what
  ? | how many strokes did each of them get
  m | remind me, which vegetable is it you get by on
  ~ | a fisherman who hates fish, thats the saddest thing ive heard all week
  c | did the culprit leave anything lying around for us
  >c | who has it now
  !c | good thing youve still got that seal safe in your pocket
  n | black clouds coming over and youve gone awfully pale
  ~ | my aunt was the same, one rumble and she was in the cupboard
  f | i always say follow the money, so who comes out ahead
  ? | where was the rice merchant while it was burning
  !r | poor old shun, roasted in his bunk, nobody deserves that
  o | those shoulders didnt come from sitting on a raft surely
  ? | did you ever do something in the capital youre ashamed of
  h | is it safe to stroke the old one on the end
  ~ | magistrate, ha, ive met a few judges with the same temper
  ? | what are the other six called then
  !h | a dozen birds must take an awful lot of feeding
  i | is there a missus keeping your supper warm
  ? | i wont tell a soul, what did you really do to drive her off
  !i | at least suyins letters must be a comfort to you
  k | you keep wincing whenever you grip that pole
  >k | anything help?
  ~ | getting old is a rotten business isnt it
  l | what do you do for fun when youre not afloat
  !l | congratulations on finally thrashing the ferryman
  ~ | im hopeless at dominoes too, i just build little walls
  q | who showed you the ropes with all this
  ? | and your mother, is she up on that hill too
  b | the swimmer, was he armed at all
  ? | which bank did he climb out on
  !b | right, so im hunting a swimmer with a long pigtail
  r | Can the taxman account for his own whereabouts?
  ? | who was hosting
  ? | theres a silver piece in it if you say what youre holding back
  ~ | why are fish so clever? they go about in schools
  c | what metal was that thing in the reeds again
  !a | lucky you were tucked up at home when it all started
  ? | how much does a trained bird sell for these days
  d | did anyone get off that boat in one piece
  ? | i speak for the governor, so confess who paid for your silence
  ~ | those dao boys sound like a pair of hotheads to me
  g | im running out of ideas, whose door should i knock on
  >g | why her
  ? | how long has she had that stall
  ~ | right, im off for tea and a word with granny, bye
