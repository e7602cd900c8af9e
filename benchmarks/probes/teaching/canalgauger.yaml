name: Ur-Nammeh
world: Eshkal is a mud-brick city between two rivers, living on barley, canals and clay tablets.
facts:
  a: ["I open and shut the sluices on the Gazelle Canal, giving each farm its turn of water."]
  b: ["Five nights ago someone raised the third gate and drowned the widow Belti's onion field."]
  c: ["Belti blames her neighbour Zabu, and her sons have cut down four of his date palms."]
  d: ["Those two households have quarrelled over a boundary stone since their grandfathers' time."]
  e: ["Zabu has a withered arm, and that gate takes two strong men to lift."]
  f: ["I found a temple sandal stuck in the mud beside the gate, a left one."]
  g: ["The temple has tried three times to buy Belti's land for a new brewery."]
  h: ["I was at my niece's wedding across the river that night, when I should have been on my rounds."]
  i: ["The judge means to throw Zabu in the river in two days to see whether he floats."]
  j: ["I time each farm's share with a copper bowl that sinks in one hour."]
  k: ["The palace pays me two baskets of barley a month and a jar of sesame oil."]
  l: ["I can read numbers, but for words I go to the scribe at the Lion Gate."]
  m: ["My wife weaves reed mats and has borne me five children, of whom three live."]
  n: ["In summer we all sleep on the roof, out of reach of the scorpions."]
  o: ["The great flood came when I was seven, and I spent two days up a tamarisk tree."]
  p: ["I drink my beer through a reed, like any decent man, to miss the husks."]
interview: |
  ~ | hail, good man
  b | why is that field a swamp
  >c | who does she think did it
  >e | and did he
  ? | what happened to his arm
  a | what are you in charge of
  j | whats the bowl for
  !j | neat, a silver bowl that takes all day to sink
  f | any clues at the scene
  ? | what size
  g | why would priests want her ruined
  !g | so she sold up to the temple in the end
  ? | how much did they offer
  h | where were you when it happened
  ~ | cant blame you, i love a wedding
  ? | who did she marry
  !h | and you were patrolling all night and saw nothing
  i | whats going to become of the accused
  >i | how soon
  ~ | Thats a ridiculous way to run a court.
  ? | can zabu swim
  p | why the straw
  k | whats the pay like
  !k | paid in silver, very nice
  d | have they always hated each other
  >d | over what
  l | could you read this tablet for me
  ? | what does the scribe charge
  m | tell me about your family
  ~ | im sorry about the two you lost
  !b | all that barley of hers ruined
  ! | the king has a new elephant
  o | ever seen the rivers really burst their banks
  >o | how did you get through it
  n | why are there beds on top of the houses
  ~ | smart
  c | has there been any payback
  !c | burning his house down was a bit much
  ? | how many sons has she got
  e | could one person raise it alone
  !e | zabu's a big strong fellow, he could do it one handed
  ? | when was the gate built
  f | which foot
  !f | a soldier's boot, so we look at the barracks
  ? | which god is the temple for
  ~ | i cry just thinking about onions
  b | which sluice was opened
  ? | someone paid you to stay away didnt they
  !i | glad the judge let him off
  ? | is the judge honest
  a | Which canal is yours?
  ! | you keep bees as well i gather
  m | does your missus work
  !l | you write lovely poems, im told
  g | what did they want to build there
  ~ | more beer is never bad tbh
  ? | where's the market
  k | who employs you
  !d | and they were such good friends till last week
  j | how do you keep it fair between farmers
  ? | how many farms are there
  ~ | you talk a lot for a ditch man
  !n | cool down in the cellar where you sleep, i bet
  o | how old were you in the big flood
  ? | did your parents survive it
  f g | so who do YOU suspect
  ~ | right, leave it with me
  b | how many nights back was it
  h | what kept you from your patrol
  >h | whose
  ~ | may your ditches never silt
