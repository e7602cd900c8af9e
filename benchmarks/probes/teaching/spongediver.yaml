name: Kalliope Vrana
world: Petrassa is a bare rocky island whose people dive for sponges from small painted boats.
facts:
  a: ["I dive naked with a marble stone to sink me, and I can stay under four minutes."]
  b: ["Two weeks ago I saw a bronze giant walking along the seabed off Cape Thorn."]
  c: ["He was tall as a mast and dragged an anchor chain over one shoulder."]
  d: ["He turned his head and pointed at the harbour, and then I ran out of breath."]
  e: ["His footprints are still there at twenty fathoms, each as long as a door."]
  f: ["The prints come a hundred paces nearer the town every night."]
  g: ["My uncle Stavros was tending my line and saw only bubbles."]
  h: ["The boat owners have offered me fifty drachmas to say I dreamed it, as no one will dive."]
  i: ["The old schoolmaster has a coin showing the same giant guarding our harbour mouth."]
  j: ["A fine bath sponge is three drachmas, and a coarse one for horses is half of one."]
  k: ["Sponges come up black and stinking, and we tread them on deck until they turn gold."]
  l: ["My brother dived too deep last year and now walks with two sticks."]
  m: ["I owe the boat owner Lambros for a whole winter's flour."]
  n: ["I've turned down two proposals, because both men wanted me to stay ashore."]
  o: ["I eat only figs and coffee until the day's diving is done."]
  p: ["We have no springs here, so all our drinking water is rain from the roofs."]
interview: |
  ~ | yo
  j | how much for one of these
  >j | anything cheaper
  b | why are all the boats tied up, what did you see
  >c | how big
  >d | did he notice you
  ~ | nope nope nope
  ? | did he have a beard
  !b | a stone giant, like a statue come alive
  g | can anybody back you up
  !g | and your uncle got a good look at him too
  ? | how long has stavros been at sea
  e | did it leave any trace
  >e | how far down
  f | Is the town in danger?
  !f | at least its heading out to sea
  a | how long can you hold your breath
  ~ | i can manage about twenty seconds
  k | do they grow that colour
  i | anyone who might know what the thing is
  ? | where did he get it
  h | is someone leaning on you to keep quiet
  >h | why do they care
  ? | will you take it
  l | is your job risky
  !l | shame your brother drowned
  ? | whats his name
  n | got a fella
  !n | so whens the wedding, i heard you said yes
  p | wheres the well
  o | had breakfast?
  ~ | coffee is life
  ! | the bishop's yacht ran aground yesterday
  m | are you in debt
  ? | how many boats does lambros own
  c | was he carrying anything
  !c | that huge sword of his sounds scary
  ? | what was on the other end of the chain
  b | whereabouts was this
  !b | and this was just yesterday
  ~ | You don't look like a liar to me.
  d | what did it do
  !d | so he spoke to you, what did he say
  ? | what is it youre not telling me, i wont blab
  a | whats the rock for
  ? | ever found a pearl
  k | how do you clean them
  ~ | never washing with one again
  i | whats on the teacher's coin
  ? | how old is the harbour
  !h | five hundred drachmas is a fine bribe
  ! | your mother runs the ferry
  e | size of the tracks?
  f | how fast is it moving
  ~ | maybe he just wants a bath sponge
  !p | ill fill my flask at the village spring
  n | why did you refuse them
  ~ | quite right too
  ? | who were they
  g | who was up in the boat
  ? | are there octopus round here
  !a | that brass helmet must weigh a ton when you dive
  l | any siblings
  >l | when was that
  ? | is there a doctor on the island
  !m | nice not to owe anyone a thing
  o | what do you eat on work days
  ? | when's the next boat to the mainland
  m | anyone you have to pay back
  >m | for what
  ~ | take care down there
