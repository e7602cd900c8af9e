name: Tobiah Nkemelu
world: The Long Patience is a generation ship, two centuries into its voyage.
facts:
  a: ["Someone broke into the orchard dome on Restday and took all four bee queens."]
  b: ["Without bees there will be no fruit next year for six thousand people."]
  c: ["They crawled in through the irrigation duct and left the grille hanging."]
  d: ["I found a child's sandal in the mud by the hives."]
  e: ["The thief must have been badly stung, for the smoker was never lit."]
  f: ["The Aft Deck families have been demanding hives of their own for years."]
  g: ["Engineer Coyle has been trying to sell the council his pollinating drones."]
  h: ["Medic Suri keeps a list of everyone who comes in for ointment."]
  i: ["I was at my niece's naming feast until the lights came up."]
  j: ["Everyone is allowed two apples a week, and you may take yours now."]
  k: ["The rain comes on at four each day and lasts twenty minutes."]
  l: ["Our dead are composted here, and my mother is under the pear tree."]
  m: ["We make landfall in ninety years, so I won't see it."]
  n: ["I fell off a ladder as a boy and have limped ever since."]
  o: ["The job was assigned to me at twelve, though I wanted to be a navigator."]
  p: ["My husband Aurel teaches the infants on Deck Five."]
  q: ["I carve whistles from the prunings and give them away."]
  r: ["The oldest tree is a fig that was planted on Earth."]
interview: |
  ~ | oh its nice in here, actual green things
  a | its awfully quiet, shouldnt there be buzzing
  >a | how many
  b | its only insects, why is everybody panicking
  ~ | six thousand hungry people, that does focus the mind
  c | the main hatch looks fine so how did they manage it
  !c | whoever gave them the hatch code has a lot to answer for
  ? | where does that pipe come out at the other end
  d | anything on the ground to say who it was
  ? | left foot or right
  !d | a big work boot, so were after a grown man
  j | all this fruit is making my mouth water
  ? | how many plums are we allowed
  e | would the culprit have any marks on them
  >h | who would know
  ~ | serves them right, i hope it itches
  g | does anybody stand to profit from no bees
  ? | how much does he want for them
  ? | coyle told me you two had a deal, what were the terms
  n | youre favouring that leg, did they hurt you
  f | is any part of the ship resentful about how things are shared
  ? | who speaks for them
  k | why is everybody putting their hoods up
  >k | for how long
  i | how come you werent here guarding the place
  !i | must have been lonely here in the dome all that night
  ? | what did they call the baby
  l | i saw you talking to that tree, does it mean something to you
  ~ | thats a nicer resting place than most
  ? | is your father here too
  m | looking forward to walking on a real planet?
  ~ | planting for people youll never meet, theres something noble in that
  o | was this always your dream
  !o | good for you, picking the career you always wanted
  ? | ever brewed anything you shouldnt behind those trees
  p | who do you share a cabin with
  !p | say hello to your wife in engineering for me
  q | what are you whittling there
  >q | how much
  r | has anything in here been alive since before launch
  ~ | i dont give a fig, ha, sorry, couldnt resist
  ? | how tall has it got
  ? | The captain sent me. Tell me what you left out of your report.
  h | who should i go and see next do you reckon
  !a | at least they only took honey and left the queens
  d | what sort of footwear was it again
  ? | you know whose kid it is dont you, ill keep it between us
  ~ | do you ever tire of watching things grow
  f | what is it the folk at the back of the ship want
  !b | oh well, the harvest will be fine without them
  ? | have the chickens been targeted too
  m | how much longer is this trip going to take
  ~ | i killed a cactus once, so i admire you
  !l | your mum must love popping in for a chat and a pear
  g | could a machine do the bees job instead
  ? | my whole ration for a month if you tell me whats buried by the wall
  i | what was the family occasion again
  ~ | what do you call a bee who cant decide? a maybe
  !j | ten apples a week, we do live well
  e | did they know what they were doing, handling the hives
  ~ | ill make a beeline for the medic then
