name: Rudi Prohaska
world: The Hotel Kaiserhof stands in divided Vienna in 1949, full of spies and black marketeers.
facts:
  a: ["Mr Calder, the Englishman in 508, fell from his balcony at twenty to one on Saturday night."]
  b: ["I took him up at midnight, sober, and he asked to be woken at six for a train."]
  c: ["At a quarter past twelve I took a woman in a fox fur to the fifth floor, and never brought her down."]
  d: ["A Russian major rode down from the fifth at one o'clock, wearing only one glove."]
  e: ["The back stairs come out in the laundry, where nobody works after ten."]
  f: ["Mr Calder gave me a parcel to post to Zurich on Friday, and it rattled like glass tubes."]
  g: ["The lift was stuck between floors from half past twelve for fifteen minutes, with me inside."]
  h: ["The night porter, Herr Wenzel, sells the guest list to all four armies."]
  i: ["The police called it suicide and were gone within an hour."]
  j: ["Room 508 was repapered on Sunday, on the manager's orders."]
  k: ["I am fifteen, but the hotel thinks I am eighteen."]
  l: ["I prefer my tips in American cigarettes, because ten will buy a kilo of potatoes."]
  m: ["My father never came back from the east, and my mother clears rubble."]
  n: ["I learned my English from cowboy films at the soldiers' cinema."]
  o: ["The lift holds six people and takes forty seconds to reach the top."]
  p: ["I want to play in goal for Austria one day."]
  q: ["We live in a cellar in the Soviet sector, an hour's walk from here."]
interview: |
  ~ | fifth floor please kid
  a | i hear a guest took a tumble
  >a | which room
  b | did he seem like a man about to end it all
  ? | where was the train going
  !b | he was blind drunk when you took him up
  c | who else went up there
  >c | when did she leave
  >e | is there another way out
  ? | was she pretty
  d | anyone come down afterwards
  >d | anything odd about him
  !d | so an american colonel left at one
  ? | is he staying here
  g | where were you at the moment he fell
  ? | does it break down often
  f | did the englishman ever ask you a favour
  >f | where to
  ? | who was it addressed to
  !f | you still have that parcel i suppose
  i | whats the official verdict
  ~ | well that was thorough of them
  j | i want to see the room just as he left it
  h | who on the staff is an informer
  ~ | enterprising fellow
  k | arent you a bit young for this
  ~ | i wont tell
  l | schillings or smokes
  m | what do your folks do
  !m | your dad must be proud when you get home each night
  n | where did you pick up the lingo
  ~ | yeehaw
  p | what do you want to be when you grow up
  q | live nearby?
  o | how many fit in this thing
  ! | the opera reopens next week apparently
  ? | a whole carton if you tell me who calder worked for
  a | What time did he go over?
  !a | shot in the lobby, wasnt he
  c | what was the lady wearing
  !c | and you brought the fur lady down again at two
  e | would anyone be in the laundry at night
  ? | is its door locked
  !i | the police are treating it as murder
  j | who had it redecorated
  ? | why
  ~ | this contraption makes me nervous
  g | how long were you trapped
  !g | the lift ran perfectly all night
  h | tell me about wenzel
  ? | what does he charge
  d | i found a single glove on the balcony, any idea whose
  p | like football?
  ? | which club do you follow
  ~ | i was a rotten goalkeeper
  l | what can you get for cigarettes
  !q | handy living in the british zone
  b | did he order an alarm call
  f | what did the package sound like
  ? | where do i get good coffee
  !n | your school taught you fine english
  k | real age
  ~ | youre a good lad rudi
  i | how long did the cops stay
  m | is your mother working
  b | think hard now, its important, when did you last have the englishman in your lift
  >c | and who after him
  ? | did she say anything
  !h | wenzel is the soul of discretion
  ? | whats the managers name
  ~ | i should really take the stairs more
  ~ | this is my floor, so long
