name: Jantou Labeyrie
world: The Grande Lande is a flat heath behind an oyster coast, crossed on stilts, where the mail coach was robbed one foggy night.
facts:
  a: ["I came on the mail coach in the ditch at the Three Pines, an hour before dawn on Ash Wednesday."]
  b: ["The coachman was gagged with his own scarf, but not hurt."]
  c: ["The robbers left the silver and took only the bishop's letters."]
  d: ["A lady's grey riding glove lay under the front wheel."]
  e: ["Two people in carnival masks had asked me the coach's hour the evening before."]
  f: ["Those letters would have cost Canon Duprat his post, and now he is safe."]
  g: ["The bishop closed the hot spring baths, and the bath keeper has called him a devil ever since."]
  h: ["The mask maker in Dax sells on credit and keeps a list of names."]
  i: ["I carry oysters inland on five-foot stilts, as fast as a horse trots."]
  j: ["I keep a jar of leeches that climb the glass before a storm."]
  k: ["My knees are so worn that I can hardly walk on flat ground."]
  l: ["I am engaged to Maylis, the resin gatherer, and have been for eleven years."]
  m: ["My mother lives with me and has not left her bed since my father died."]
  n: ["I play nine-pin skittles on Sundays and am champion of three parishes."]
  o: ["I have never eaten an oyster; duck and beans is my dish."]
  p: ["Quicksand swallowed my dog before my eyes, and I have dreaded it since."]
  q: ["I pulled teeth at fairs until I drew the wrong one from a magistrate."]
  r: ["For two sous I will guide anyone over the marsh."]
interview: |
  ~ | good lord, hows the weather up there
  i | whatever do you need those enormous poles for
  ~ | id be flat on my face in two steps
  a | im told you were first on the scene of the hold up
  >a | where was it
  b | Was the driver in a bad way when you got there?
  !b | shot through the arm, that poor coachman
  ? | were there any passengers inside
  c | i suppose they were after the cash as usual
  >f | why those
  ? | you read one before they went, didnt you, what did it say
  !c | all that silver gone, the post office will be furious
  j | ugh, what are those slimy things on your shelf
  ~ | charming companions, rather like my relatives
  ? | what do you feed them on
  d | any sign that a woman was involved
  ? | was it for the left hand or the right
  l | no ring on your finger, is nobody interested
  >l | how long
  !l | eleven years married, happy anniversary to you both
  ? | whats the real reason you keep putting it off, man to man
  e | had anyone been showing an unusual interest in the timetable
  ? | what were the masks meant to be
  !e | handy that you saw both their bare faces
  k | you groaned dreadfully getting down just now
  ~ | the job takes its toll on all of us in the end
  g | does his grace have any ill wishers
  ? | why did he shut them
  m | who is that calling for you from the back room
  ? | what did your father do for a living
  !m | i saw your mother dancing at the carnival, so spry
  r | i need to get across that bog and havent a clue of the way
  >r | how much
  n | what did you win that pewter cup for
  ~ | im so bad at skittles i once hit the scorer
  o | you must guzzle shellfish all day long, do you
  ~ | the world is your oyster and you dont even want it
  p | why do you prod every patch of ground before stepping
  ? | what was the dogs name
  !p | thank heaven you pulled your dog out in time
  q | whats a porter doing with a pair of rusty pincers
  >q | why stop
  ~ | i expect the magistrate deserved it
  f | who is sleeping more soundly since the robbery
  ? | the canon has confessed and named you, so what was your share
  b | what did they stuff in the fellows mouth again
  ? | what time does the saturday coach go by
  !d | a mans brown boot under the wheel, theres our clue
  o | which bird is it you like on your plate
  ? | im a lieutenant of police in disguise, now what did you take from that coach
  ~ | our chat has been a little stilted, dont you think
  j | any way of telling if the weather is about to turn
  ? | what does a dozen fetch inland
  !n | never mind, youll win at skittles one of these years
  ? | ever led someone astray in that marsh on purpose? ill not repeat it
  a | which holy day did all this fall on
  ~ | does a man ever get used to so much flat nothing
  h | how could i find out who was behind those disguises
  ? | is that a long walk from here
  ~ | off to dax on my own short legs then, adieu
