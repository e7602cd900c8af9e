name: Jem Harrop
world: The Three Tuns is a coaching inn on the York road in 1786, plagued by a highwayman.
facts:
  a: ["The mail was robbed on Gallows Heath last Wednesday, about an hour after moonrise."]
  b: ["Captain Lisle's grey mare was dry when I bedded her at nine, and lathered in mud at five."]
  c: ["Captain Lisle has had the best front room since Michaelmas and pays in new guineas."]
  d: ["I sleep in the hayloft, and I heard the yard gate creak twice that night."]
  e: ["Somebody had tied sacking round the mare's hooves, for I found the rags in the midden."]
  f: ["The landlord's daughter Patty sets a candle in the attic window whenever a rich coach leaves."]
  g: ["The highwayman took the bishop's ring and two bags of letters, and bowed to the ladies."]
  h: ["The magistrate has locked up a tinker called Noll, who cannot even sit a horse."]
  i: ["The captain swears he played whist with the apothecary until three that morning."]
  j: ["The mare cast her near fore shoe that night, and it has not been found."]
  k: ["I can change a team of four in three minutes."]
  l: ["Stabling is sixpence a night, and oats are twopence more."]
  m: ["I was left in the church porch as a baby and raised by the parish."]
  n: ["A carrier's gelding kicked out my front teeth when I was twelve."]
  o: ["I am saving for a cart of my own and have three pounds put by."]
  p: ["The London coach comes through at six each morning, Sundays excepted."]
  q: ["My father's name I never knew, so I took Harrop from the village signpost."]
interview: |
  ~ | you there, lad
  l | what to put my nag up till morning
  >l | with feed?
  a | tell me of this hold up
  >g | what was taken
  ? | what stone was in it
  b | had any of the horses been out that night
  >b | whose
  !b | so the captains black stallion never left its stall
  c | who is this lisle
  ? | what regiment
  i | what does he say he was doing
  >i | with whom
  ? | who won
  d | did anything wake you
  !d | living down in the village you wouldnt have heard a thing
  e | how could a rider leave without clattering on the cobbles
  ~ | clever devil
  f | is someone here tipping off the robber
  ? | is she in love with him
  !f | so its the landlords wife who signals
  h | anyone been taken up for it
  >h | could he have done it
  ? | when does he hang
  n | what happened to your mouth
  ~ | ouch
  m q | who are your parents
  !m | your mother raised you well
  j | i picked up a horseshoe on the heath, mean anything to you
  >j | which foot
  p | when can i get a seat south to london
  !p | ill catch the sunday coach then
  k | are you quick at your work
  ~ | i can barely tie my own boots in three minutes
  o | what would you do with a bit of money
  ! | the squire is building a new folly i hear
  g | was the rogue polite
  !g | brute, striking the ladies like that
  ? | how much does he pay you to keep mum
  c | Does the captain settle his bills?
  >c | how long has he lodged here
  ? | is the ale any good
  a | which night was it
  !a | robbed on the town bridge in broad day, the nerve
  q | how did you come by your surname
  e | find anything on the dung heap
  ~ | it stinks in here
  i | has the officer got an alibi
  ? | where does the apothecary live
  !h | good thing they have the captain behind bars
  d | how many times did the gate go
  b | what state was she in come morning, the grey
  ? | how old is she
  ~ | stand and deliver! only joking
  f | whats the light up under the roof for
  o | how much have you saved
  !n | lost those teeth brawling i bet
  ? | think itll snow
  j | is the mare fully shod
  ~ | shes a beauty though
  h | noll
  !i | the captain says he was asleep by ten
  m | you a foundling
  ? | whats the landlord like
  d | where do you lay your head
  ~ | Here's for your trouble, Jem.
  l | is it sixpence for a stall
  a | i only got in last night so tell me, wherabouts does this villain strike
  >h | caught anyone?
  ? | has he a family
  !c | the captain only arrived yesterday
  ~ | i always tip a good ostler
  ~ | fare thee well
