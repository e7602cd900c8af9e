name: Yefim Lazarev
world: Baku in 1908, where the oil baron Mirzoyan has been shot in his music room.
facts:
  a: ["Blind since the measles, yes, at four years old. Spare me your pity. I notice more than any policeman you ever met."]
  b: ["Two shots, at ten past three. I was in the next room with my head inside the upright. Nearly brained myself on the lid!"]
  c: ["Somebody ran by me afterwards. One shoe squeaked, the left. And such a reek of peppermint, you could have cleared a cold with it."]
  d: ["My hand came down on an earring by the door. A pearl, still warm. I gave it to the sergeant, fool that I am."]
  e: ["Who loved him? Nobody. But the drillers truly hated him, ever since he locked the gates on the fire and eleven men burned."]
  f: ["The wells go to his stepson Levon. A boy who cannot count to four in a waltz! God help the bookkeepers."]
  g: ["My granddaughter Raya leads me to every job. That day she stayed home with mumps, so I took a cab. Robbery, those cabs."]
  h: ["Three roubles for an upright, five for a grand. Cash, please. I have been paid in compliments before and they make thin soup."]
  i: ["Try the governess, Fraulein Ott. She listens at doors. I know, because I hear her stays creak on the other side."]
  j: ["Just before it he was shouting in Swedish. Swedish! I have not a word of it, but I know a man begging when I hear one."]
  k: ["My wife Dora has been in the ground six years. I still lay out two glasses for tea. Habit is a stupid animal."]
  l: ["I learned the trade in Odessa, from a Czech who hit me with the fork. An excellent teacher. I did not attend his funeral."]
  m: ["Beetroot I will not touch. Thirty years they fed it to me at the institute. Bring me a quince and we are friends."]
  n: ["That stain on my cuff is shellac, for the hammers. The sergeant got terribly excited. Then he sniffed it and went quiet."]
  o: ["Mirzoyan never played a note. He bought the grand because his neighbour had one. He kept his brandy in it, the barbarian."]
  p: ["I lodge over the bathhouse on Tartar Street."]
  q: ["The butler let me in at two and then went off to the races."]
  r: ["I have never held a gun in my life."]
interview: |
  ~ | afternoon maestro, dont get up on my account
  b | take me through it, where were you when it all kicked off
  >c | and after that?
  ? | would you say it was a man or a woman
  !c | so im after someone who stinks of garlic, good
  a | forgive me for asking but were you born that way
  ~ | i bet you really do put the police to shame
  n | thats a suspicious looking mark on your sleeve, my friend
  ~ | that sergeant sounds like a proper turnip
  d | did whoever it was drop anything on the way out
  >d | who has it now
  ? | does the lady of the house own a pair like that
  !d | keep that pearl safe in your pocket until i come back for it
  ? | you recognised those footsteps didnt you. give me the name, it goes no further
  e | how did he get on with the men who worked for him
  ~ | eleven men. that turns my stomach, it really does
  !e | a mercy that everyone got out of that fire alive
  h | my old piano at home sounds like a cat in a drain
  ? | and what would you ask for doing a church organ
  f | follow the money i always say. where does it lead
  ? | was the young man in the house that afternoon
  !f | hard on the stepson, being cut off without a kopeck
  g | how do you manage to find your way round the city
  >g | why not that day
  ~ | i had mumps as a boy, looked like a hamster
  ? | how old is the little one now
  j | any raised voices before the bangs
  ? | come now, the governess says you took money to keep quiet. how much
  m | id like to bring you some fruit next time, any favourite
  !m | ill have my cook send round some beetroot soup, since you love it so
  k | anybody waiting for you at home of an evening
  ~ | two glasses. thats the saddest thing ive heard all week
  ? | what was it that carried her off
  o | was the dead man much of a musician
  ~ | brandy in a piano, well thats one way to get a bar of music
  q | why didnt the manservant come running
  ? | which horse did he have his money on
  r | you any good as a marksman, just out of interest
  !b | three shots at that range, your ears must still be ringing
  i | is there someone in that household who might know more than you
  >i | how do you know
  ? | how long has she been with the family
  ? | please, ill lose my post over this, tell me the part you held back
  l | who taught you to do all this with the strings
  !l | good of you to go and see your old teacher buried
  p | where do i come looking if i have more questions
  ? | whats the rent like in a place like that
  j | sorry, which language did you say it was
  ~ | dont you ever get sick of hitting the same note all day
  !k | do give my regards to dora when you get in tonight
  c | which foot was the noisy one again
  >d | anything else turn up
  ? | what were you really doing in that house, and dont say tuning
  m | which vegetable is it you cant abide
  !g | lucky you had raya beside you when the shooting started
  ? | has anybody found the pistol yet
  ~ | youre a prickly old goat but i like you
  q | what time was it you got there
  ? | by order of the governor, disclose what you have overheard in other rich houses
  ~ | right, im going to go and bother that governess
