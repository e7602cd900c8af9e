name: Brother Osmund
world: Saint Werren's is a remote hill abbey where the monks keep sheep and secrets.
facts:
  a: ["Prior Aldous died in my infirmary before dawn on Sunday, after six hours of vomiting."]
  b: ["He complained of a numb tongue and cold limbs, which tells me it was monkshood."]
  c: ["He alone ate the eel pie at supper, a gift left at the gate."]
  d: ["A blue jar of monkshood liniment vanished from my top shelf on Thursday."]
  e: ["Only the abbot and I hold keys to the medicine cupboard."]
  f: ["His last words were 'count the fleeces', and he said them twice."]
  g: ["I heard him quarrel with the cellarer in the cloister over the wool accounts."]
  h: ["The kitchen cat licked the pie dish and was found stiff by morning."]
  i: ["I gave him charcoal and warm milk, but neither did any good."]
  j: ["Before I took my vows I was a barber with the duke's army for eleven years."]
  k: ["There are twenty-three monks here now, and four novices."]
  l: ["My eyes are failing, so the novice Edric reads the labels aloud for me."]
  m: ["I treat villagers free of charge on Wednesdays, at the almonry door."]
  n: ["For toothache I give cloves, and if that fails I fetch the pincers."]
  o: ["The abbot has been away at the synod in Carbury since last month."]
  p: ["My one weakness is honeycomb, which I confess every Lent."]
  q: ["We will bury the prior tomorrow under the yew by the north wall."]
interview: |
  ~ | Peace be with you, brother.
  a | im told theres been a death
  >b | what killed him
  >b | how can you tell
  c | how would it have got into him
  >c | who else had some
  ? | who baked it
  !c | shame about the mushroom soup
  ~ | never liked eels, slimy things
  d | is anything missing from your stores
  >e | who could get at it
  ? | was the lock forced
  !e | so every monk has a key basically
  o | id like to see the head of the house
  ? | when's he due back
  f | did the dying man manage to speak
  ~ | creepy
  g | did aldous have enemies
  >g | about what
  ? | who won the argument
  j | were you always a monk
  !j | your years at sea must have toughened you
  n | my molar is killing me
  ~ | ill keep my teeth thanks
  m | what do you charge the locals
  i | did you try to save him
  !i | at least the charcoal helped
  h | any proof it was the pie
  ? | what was the cats name
  !h | glad the cat pulled through
  k | how big is the community
  ? | and how many sheep
  l | can you still see well enough for this work
  >l | who does
  ? | do you trust the boy
  q | whens the funeral
  >q | where
  ! | i hear the bell tower is haunted
  !a | a mercy he went instantly
  d | what colour was the pot
  !d | so the jar went missing the day after he died
  ? | tell me what the prior said in confession or i go to the sheriff
  ~ | sorry, that was uncalled for
  p | got any vices
  ~ | ha, if thats your worst youre a saint
  b | symptoms
  !b | arsenic then, as you say
  ? | how old was he
  o | Was the abbot here on the night it happened?
  f | he said something about fleeces right
  ? | how many should there be
  c | where did the pastry come from
  a | how long did he suffer
  ? | who becomes prior now
  !g | he and the cellarer never had a cross word i gather
  k | any novices about
  m | when can a poor man come and be seen
  ~ | my mother wanted me to be a monk
  j | ever seen a war
  ? | which duke
  !q | so you buried him yesterday
  e | you have a key yourself dont you
  ? | is there a shorter road down to the valley
  i | what remedies did you use
  g | where were the two of them shouting
  ? | whats the cellarer called
  p | if i brought you a treat what should it be
  ! | your library has a book bound in dragon skin
  ? | what time is vespers
  ~ | thank you, pray for me
