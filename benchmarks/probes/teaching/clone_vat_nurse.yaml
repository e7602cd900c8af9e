name: Sabe Ilunga
world: Second Morning is a clinic on a rainy megacity's ninetieth floor that grows spare bodies for the rich.
facts:
  a: ["Tank twelve was drained on Sunday night and the body in it taken."]
  b: ["That body was grown for Senator Holt, who has about a month to live."]
  c: ["The door log shows Doctor Reyne's palm print, but he's been dead since winter."]
  d: ["I found wheel tracks in the spilled gel, leading to the freight lift."]
  e: ["If the senator dies for good, her nephew Cass inherits the shipyards."]
  f: ["A body lasts only five days out of the tank unless it's packed in ice."]
  g: ["The cleaning robot Mop was on the floor all night and records everything it hears."]
  h: ["I was on the roof with a cigarette when the alarm went at two."]
  i: ["Growing an adult takes fourteen months and costs two million."]
  j: ["I'm still in the body I was born with, and I mean to die in it."]
  k: ["The nutrient gel stains my fingers blue, and nothing shifts it."]
  l: ["I read westerns aloud to the tanks, because it steadies their pulses."]
  m: ["The One Life League pickets our lobby and has threatened to burn us out."]
  n: ["The clinic hasn't paid my wages for seven weeks."]
  o: ["My brother Dov runs a dumpling stall on level forty and feeds my friends free."]
  p: ["I trained as an army medic during the Flood War."]
  q: ["I divorced my wife Lena last year, and she kept the parrot."]
  r: ["Visitors must wear a paper gown from the locker by the door."]
interview: |
  ~ | this place gives me the absolute creeps, no offence
  r | am i ok to wander in dressed like this
  a | all these are full except that one, how come
  >b | whose was it
  ~ | so somebody has literally lost their body, what a time to be alive
  e | follow the money i always say. who cashes in
  ? | does he get on with his aunt
  !b | lucky the senator is fit as a fiddle and can wait for another
  c | the lock must know who opened it, surely
  ? | how did he die
  !c | ill go and have a chat with doctor reyne over lunch then
  ? | you know more about that palm print than youre letting on
  k | have you been picking blueberries or what
  d | any sign of which way they went with it
  >d | going where
  f | how long have i got before the thing spoils
  ~ | no pressure then, i do love a deadline
  h | and how come you didnt see any of this yourself
  ~ | i gave up smoking twice, both times were hell
  ? | what brand do you smoke
  m | is there anyone who hates what you do here
  ? | who leads that lot
  o | i havent eaten since yesterday and im flat broke
  >o | which level
  !o | your sister sounds like a saint, feeding everybody
  !j | so how many times have you swapped yourself
  ~ | good for you, i respect sticking with the original
  ? | cass told me he slipped you something, what was it for
  g | was anybody else around, or anything that might count as a witness
  ? | who manufactures that model
  l | whats a cowboy paperback doing in a lab
  ~ | thats oddly sweet, bedtime stories for the pickled
  !n | at least they pay you on the dot for putting up with it
  i | say i wanted a spare me, what would that set me back
  ? | and how much for just a kidney
  p | you stand like a soldier, ever serve?
  ~ | war is a rotten way to learn a trade
  q | got anyone to go home to after a shift
  >q | who got the bird
  !q | happy anniversary to you and lena by the way
  ? | has one ever woken up and you hushed it up
  n | are they treating you right, money wise
  !f | no rush i guess, itll keep for months in any old cupboard
  h | what time did the bells go off again
  ? | how long did the guards take to show up
  ~ | whats a clones favourite saying? be yourselves
  b | why is the client in such a tearing hurry
  ? | what illness has she got
  !d | clever of them to fly it out through the window
  ? | Medical board, madam. Tell me what is really in the back room.
  m | who were the people with placards i had to shove past
  ~ | fanatics are so exhausting arent they
  e | what business is it the young relative stands to get
  !h | brave of you to stand right there and face the thieves
  i | couldnt you just whip up a replacement by next week
  ? | off the record, which celebrities have secret spares here
  !l | i bet they love all that poetry you read them
  p | where did you pick up your nursing
  >p | which war
  ~ | im going to go and interrogate a mop, wish me luck
