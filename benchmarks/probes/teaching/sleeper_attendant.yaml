name: Anatole Brisac
world: The Adriatic Mail is a night train in 1934, halted at a border after a passenger vanished.
facts:
  a: ["Herr Lindqvist, the diamond dealer in berth six, was gone when I brought his coffee at half past six."]
  b: ["He rang for mineral water at a quarter to one, and I saw his face plainly."]
  c: ["I sat at the end of the corridor all night, except for ten minutes stoking the boiler at three."]
  d: ["We made one unscheduled stop, at Orvenna viaduct at five past three, because somebody pulled the cord."]
  e: ["His overcoat and shoes are still in the compartment, but his black sample case is not."]
  f: ["Berth seven belongs to Madame Oriol, a retired soprano travelling with a parrot."]
  g: ["A priest with a bandaged hand asked me twice at dinner which berth was Lindqvist's."]
  h: ["I collect every passport at boarding and keep them locked in my cupboard; his is still there."]
  i: ["The door between six and seven was bolted on Madame Oriol's side."]
  j: ["He tipped me fifty francs to tell anyone who asked that he had missed the train."]
  k: ["I speak five languages, though my Hungarian is fit only for quarrelling."]
  l: ["My wife runs a glove shop in Dijon, and I see her four nights a month."]
  m: ["The dining car serves breakfast from seven until nine, at twelve francs."]
  n: ["We are due in Trieste at noon, if the police ever let us move."]
  o: ["The company fined me a week's pay last spring for carrying undeclared tobacco."]
  p: ["I trained as a pastry cook, but the flour gave me asthma."]
  q: ["The carriage windows open only a hand's breadth, too little even for a child."]
interview: |
  a | whats all the commotion
  >a | what line of work is he in
  ~ | diamonds, of course, its always diamonds
  q | might he have climbed out the window
  d | did the train halt anywhere overnight
  >d | why
  ? | who pulled it
  !c | you never left your seat for a second
  c | where were you at three
  >c | for how long
  m | im starving
  ? | do they do kippers
  f | whos next door to him
  ? | does the bird talk
  >i | could she get through to his room
  !f | that young ballerina in seven is quite something
  e | what did he leave behind
  !e | at least he had his coat on in this weather
  ? | how many stones were in the case
  g | anybody been nosing around after him
  >g | anything distinctive about the fellow
  ? | how did he hurt it
  ~ | never trust a priest on a train i say
  h | Could he have crossed the frontier with his papers?
  j | did he act like he was hiding from someone
  >j | how much
  ~ | wish people tipped me like that
  k | your english is very good, what else do you speak
  !l | a bachelor like you must love the travelling life
  n | when do we get in
  !n | cant wait to reach vienna tonight
  b | latest you can swear he was aboard?
  >b | sure it was him
  !b | so he ordered brandy in the night
  o | ever been in hot water with your employers
  ? | who were you carrying it for
  ? | tell me where youve hidden him or i call the guards
  ~ | relax im only teasing
  p | what did you do before the railways
  >p | why give it up
  ~ | i would kill for an eclair
  ! | the engine driver has a glass eye you know
  i | was the connecting door locked
  a | which compartment was the missing man in
  ? | has he got family
  !d | we stopped for snow on the line i hear
  h | id like my passport back please
  l | wheres home for you
  ? | any children
  !j | tight fisted chap, never gave you a sou
  e | is any luggage unaccounted for
  ~ | Did you sleep well? Silly question.
  c | was there any moment nobody was watching the corridor
  ? | how high is the viaduct
  m | price of breakfast
  !g | which nun was it that kept asking about him
  j | did money change hands between you two
  ? | what do you make of the league of nations
  !q | ill just throw the window wide and lean out for a look
  b | did he use the bell at all
  >b | what for
  ~ | merci
  o | youve done a little smuggling in your time
  f | any singers aboard
  ? | where did she get on
  d | emergency cord
  a | remind me who it is were all looking for
  >e | did he take his things
  ? | where did he buy those shoes
  !h | so he took his passport with him
  ? | which berth has the priest got
  ~ | ok im off to stretch my legs
