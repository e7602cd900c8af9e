name: Grievance
world: In the barrow country of Eddermark, old weapons keep the souls of those who died holding them.
facts:
  a: ["I was Captain Ysolt Brand until I died gripping this sword at the Battle of Crows."]
  b: ["Once you draw me, you cannot put me down until my oath is fulfilled."]
  c: ["I swore to kill Jarl Hrothmar, who opened our gates to the enemy for a chest of amber."]
  d: ["Hrothmar still walks as a wight in the tallest barrow on Mourn Moor."]
  e: ["His barrow opens only at dusk, to someone who knocks with a rowan branch."]
  f: ["The wight can be harmed only through the heel, where his burial shroud fell short."]
  g: ["I have had six bearers, and the last, a goatherd, ran away and died of old age holding me."]
  h: ["I cut through ghosts and chain mail alike, but I am useless against wood."]
  i: ["I hum when a dead thing is within thirty paces."]
  j: ["Oil me weekly with linseed, and never use me to slice cheese."]
  k: ["When the oath is done I shall pass on, and you will own an ordinary sword."]
  l: ["The ruby in my pommel is glass, because my third bearer pawned the real one."]
  m: ["I left a son of four, named Eskil, and never learned what became of him."]
  n: ["I have lain in this ditch for eighty years with only frogs to talk to."]
  o: ["A one-armed smith in Kettleby forged this blade from a church bell."]
  p: ["Only the person nearest me can hear my voice, so expect some stares."]
interview: |
  ~ | ooh free sword
  a | who said that. who are you
  b | whats the catch if i pick you up
  >c | what oath
  >c | what did he do
  ? | who was the enemy
  d | surely hes long dead by now
  e | how do i get into the tomb
  ? | where does rowan grow around here
  f | does he have a weakness
  !f | straight through the heart then
  g | am i your first owner
  >g | what happened to the last one
  ~ | honestly relatable
  h | What can you do that a normal blade can't?
  i | why are you buzzing
  j | do you need any upkeep
  ~ | not even a little brie
  k | what happens to you afterwards
  l | that gem must be worth a bit
  ? | how much did he get for it
  m | did you leave anyone behind
  ~ | That is heartbreaking.
  ? | who was his father
  n | been here long?
  o | who made you
  ? | how did he lose the arm
  p | can my friends hear you too
  ! | theres a talking shield in the next village
  !b | ill try you for a day and hand you back
  !a | so you were a wizard who got trapped by a spell
  d | where do i find this jarl
  ? | does he have minions
  !e | ill knock at sunrise with my fist
  h | could i chop down a door with you
  !c | betrayed you for a woman, typical
  ~ | you have a point. ha
  i | can you sense undead
  >i | from how far
  !m | your daughter grew up to be a queen i heard
  ? | youre going to possess me arent you, what arent you telling me
  a | how did you die
  ? | how old were you
  !l | a real ruby, im rich
  o | what metal are you
  !o | elven work, i can always tell
  ~ | im more of an axe person
  g | how many have carried you
  ? | which was your favourite
  !k | and after that we adventure together forever
  j | which oil
  n | you must have been lonely
  !n | only dropped here last week and already rusty
  ~ | do you ever shut up
  f | why the foot
  b | so im stuck with you
  >b | until when
  ? | do you feel it when you hit things
  !p | the whole tavern will love hearing you sing
  m | what was your boy called
  ~ | I like frogs, personally.
  e | does the time of day matter
  ? | how far is the moor
  k | will you still be magic when its over
  !g | so all your bearers died fighting bravely
  c | what was the traitor paid
  h | Would you be any use against a spectre?
  ? | how much do you weigh
  !j | ill rub you down with butter once a year as instructed
  ~ | right, lets go stab a dead man
