name: Nehemet
world: The Glass Desert hides the tombs of the sorcerer kings, and caravans cross it only by night.
facts:
  a: ["I guard the tomb of Queen Tashari, who bound me here three thousand years ago."]
  b: ["Answer one riddle and you may enter. You are allowed two guesses."]
  c: ["Those who fail are not eaten. I take their names, and they wander off without them."]
  d: ["Only one has ever answered rightly: a camel boy, who looked inside and took nothing."]
  e: ["The tomb holds the Rain Jar, which can end any drought when unstoppered."]
  f: ["Whoever takes gold from the tomb will thirst forever, however much he drinks."]
  g: ["Forty clay archers line the inner stair, and they shoot at any flame."]
  h: ["I go free on the day the Rain Jar leaves the tomb, yet I may give no hints."]
  i: ["The oasis of Bir Sool lies two nights east, under the red star."]
  j: ["The Veiled Riders control the wells and demand a tenth of every caravan's salt."]
  k: ["The desert was a forest until two sorcerer kings duelled over an insult and melted it."]
  l: ["A scholar from the university failed last month. She sits by that pillar, drawing in the sand."]
  m: ["My nose was broken by a sultan's catapult. I do not discuss the sultan."]
  n: ["My sister guards a library in the north, and has far better company."]
  o: ["I accept no gold, though I am fond of being scratched between the wings."]
  p: ["Sandstorms come at midday and carry glass enough to strip a camel to the bone."]
interview: |
  ~ | Greetings, ancient one.
  a | whose grave is this
  ? | how did she die
  b | what do i have to do to get in
  >c | and if i get it wrong
  !c | so you gobble up the losers
  d | has anybody ever managed it
  >d | what did he take
  ? | what was his answer
  e | my village hasnt had a drop in two years, is there something here that helps
  h | give us a clue
  ~ | spoilsport
  o | could i just pay you instead
  f | can i help myself to the treasure
  ? | is there a way to lift that
  g | what dangers are inside
  !g | ill light a big torch so the archers leave me be
  l | whos that woman over there
  >l | how long has she been here
  ? | what was she studying
  m | what happened to your face
  ~ | touchy subject, understood
  i | nearest water
  >j | is it free to use
  ? | who is their chief
  k | why is the ground all shiny
  ? | what was the insult
  n | any relatives
  !n | must be hard being the only sphinx in the world
  p | When is it unsafe to travel?
  ! | a caravan of elves is two hours behind me
  !b | three riddles, one guess each, lets go
  h | will you ever be able to leave
  ~ | what walks on four legs and is really annoying
  !a | noble of you to volunteer for this
  e | what does the jar do
  ? | how big is it
  !d | hundreds must have solved it by now
  ? | whisper the first letter, nobody would know, which letter is it
  !i | so the oasis is an hour west
  c | why cant she remember who she is
  ~ | im terrible with names anyway
  o | is there anything you enjoy
  ~ | whos a good kitty
  a | how long have you had this job
  >a | who put you here
  !m | the wind really wore your nose down
  j | who are those masked horsemen i saw
  ? | why do they cover their faces
  f | is the gold cursed
  !f | ill grab a few coins too, no harm in that
  k | has it always been sand here
  g | how many statues are there
  ~ | I have sand in places I cannot mention.
  b | how many tries
  !e | so the jar makes you immortal
  ? | what do you eat
  !l | the professor got in last month didnt she
  n | what does your sister do
  ? | is she older than you
  i | how do i navigate to bir sool
  !p | ill set off at noon when its calmest
  h | so you actually want me to win
  ~ | hmm let me think
  ? | do you believe in the gods
  p | how bad do the storms get
  d | Who was the last person to go inside?
  ? | is he still alive
  !k | so a comet did all this to the forest
  ~ | ill come back when im smarter
