name: Wilkin Straker
world: Abbots Leigh is a village of sullen tenants who owe a tenth of everything to the monks.
facts:
  a: ["The abbey's tithe barn burned down on Michaelmas night, a week after I finished the roof."]
  b: ["The fire began inside at the north end, for I saw the glow through the slats."]
  c: ["I was up the church tower mending a leak by moonlight when I spotted it."]
  d: ["There was hardly any burnt grain in the ashes, though the barn was supposed to be full."]
  e: ["Three nights running before the fire, I saw loaded wagons leave by the back lane."]
  f: ["Bailiff Crouch holds the only key, and he has just bought a fine bay horse."]
  g: ["They are blaming Simple Davy, who only went there to sleep in the warm."]
  h: ["I rang the alarm bell, and forty people came, but few hurried with their buckets."]
  i: ["The monks still owe me eighteen shillings for that roof."]
  j: ["Good water reed lasts fifty years, and wheat straw half as long."]
  k: ["I finish every ridge with a straw pheasant, so folk know my work."]
  l: ["I fell off the smithy two years ago and have had a crooked hip since."]
  m: ["My wife Emmot is expecting our first child at Candlemas."]
  n: ["I hate wasps worse than the devil, for they nest in old eaves."]
  o: ["My uncle Rafe raised me and left me his ladder and knives."]
  p: ["I charge threepence a day, with dinner and small beer."]
  q: ["The abbot now says every household must pay its tithe a second time."]
interview: |
  ~ | ho up there!
  a | whats that black ruin over yonder
  >b | where did it start
  !b | lightning on the thatch then
  c | how did you come to see it
  >h | what did you do then
  >h | how many turned out
  ~ | cant say i blame them for dawdling
  d | notice anything off when it cooled down
  >e | so where did it all go
  ? | who was driving them
  f | who could get inside
  ? | what did he pay for it
  !f | the bailiff's poor as a church mouse though
  g | have they got a culprit
  >g | what was he doing there
  ? | where are they keeping him
  i | did you get paid
  !i | at least the monks settled your bill first
  q | What does this mean for the village?
  ~ | greedy sods
  j | which is better, reed or straw
  p | what would you want to do my cottage
  ? | could you start monday
  k | whats the bird on top of that house
  ~ | its very pretty
  l | why do you walk like that
  >l | when
  m | any little ones
  !m | congratulations on the twins
  ? | hoping for a boy or girl
  n | worst thing about the job
  o | who brought you up
  ? | what did he die of
  !o | so your father left you those tools
  ! | the pope has abolished tithes, havent you heard
  e | any comings and goings in the days before
  !e | empty wagons going in, nothing strange about that
  ? | where does the back lane lead
  d | was the harvest really in there
  !d | all that corn turned to charcoal, heaps of it
  a | how new was the roof
  ? | how big was the barn
  c | where were you that night
  !c | you were in bed so you saw nothing
  ? | ill tell the abbot about your poaching unless you talk
  f | has anyone come into money recently
  ? | is crouch a local man
  ~ | wish i could afford a horse
  h | who raised the alarm
  !h | everyone ran like mad to save it i bet
  g | do you reckon davy did it
  ? | does he have family
  i | how much are you out of pocket
  j | How long will a reed roof keep the rain off?
  ~ | this is the last straw eh
  m | when's the baby due
  l | ever taken a tumble
  ~ | heights make me dizzy
  q | will the monks just swallow the loss
  ? | when is it due by
  p | do i have to feed you as well
  !p | a shilling a day is too rich for me
  n | wasps
  ? | got a cure for stings
  b | it was lit from within, then
  k | do you sign your work somehow
  ? | who's the best archer in the village
  a | which night was the blaze
  ~ | mind you dont slip
