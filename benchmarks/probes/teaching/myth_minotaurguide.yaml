name: Bossos
world: The old labyrinth under Kydra is now a paying attraction with a retired monster as guide.
facts:
  a: ["A tax collector named Philon vanished from my noon tour two days ago."]
  b: ["I counted sixteen visitors at the fountain and fifteen at the Hall of Axes."]
  c: ["His guide thread was burned through, and one sandal lay beside it."]
  d: ["He was about to audit the olive press of the widow Xanthe."]
  e: ["The girl who sells torches saw a veiled man follow us in."]
  f: ["The magistrate will chain me up again unless he is found by market day."]
  g: ["Find him and my golden nose ring is yours."]
  h: ["Entry is three obols, with a ball of thread included."]
  i: ["The walls move at every sunset, so no map lasts."]
  j: ["If you are lost, walk toward the draught."]
  k: ["A hero snapped my left horn, and we now exchange birthday letters."]
  l: ["I eat only salad, chiefly dandelions."]
  m: ["Red does nothing to me, but whistling drives me wild."]
  n: ["My mother was a queen and has never visited."]
  o: ["I throw pots in the evenings and have broken very few."]
  p: ["Scorpions nest on the lowest level, so I take no tours there."]
  q: ["The architect left a spare key with his nephew at the harbour."]
  r: ["Dust makes me wheeze, so I mop the corridors every morning."]
interview: |
  h | one adult please, whats the damage
  !h | bit cheeky making us buy the string separately
  l | just checking, am i a customer or am i lunch
  ~ | a salad man, my doctor would love you
  a | why are there guards at the gate giving you dirty looks
  >b | when did you notice
  ~ | a missing taxman, the whole town must be heartbroken
  c | did you find anything when you went back to look
  !c | so the thread was cut with a knife, interesting
  ? | how long had he been collecting taxes
  d | who would be glad to have him out of the way
  ? | xanthe told me you two had a deal, so where did you put him
  e | was anyone else about who wasnt on the tour
  ? | how tall was this man
  f | what happens to you if he never turns up
  ~ | thats so unfair, blaming the fellow with the horns
  !f | good that the magistrate is taking your side
  g | ill help but i have bills to pay
  i | ill just sketch the route as i go, thatll work tomorrow too yeah
  j | and if i get completely turned around in there
  ~ | this place is a-maze-ing, sorry, youve heard it
  k | youre a bit uneven on top, what happened
  >k | do you hate him
  ? | what really happened in that fight, did you throw it
  !k | im sorry you had to kill that hero
  m | should i take off this scarlet cloak around you
  !m | ill whistle a tune to help you relax
  n | Is it true that you have royal blood?
  ? | and who was your father
  ~ | not one visit, thats cold of her
  !n | your mums visits must be the highlight of your week
  o | is that clay under your nails
  ~ | a bull in a china shop, and a careful one too
  p | any part of this place thats off limits
  >p | why
  ? | how many levels are there
  q | could someone else have got in after hours
  ? | is the architect still alive
  r | floors are spotless for a dungeon, why is that
  ~ | i get sneezy every spring, its miserable
  a | what was the missing chaps name again
  !a | losing a priest on your tour, thats bad luck
  b | how big was the party when you passed the water feature
  >b | and after
  ? | ten drachmas for the location of the secret exit
  e | who should i question before i go in
  ~ | ill chat to the torch girl on my way
  ? | what does she charge for them
  g | which bit of jewellery did you promise me
  ~ | dont you get dizzy, all these corners
  d | what business was he looking into
  >d | whose
  ? | ever lost anyone before and hushed it up
  !p | looking forward to your tour of the bottom level
  i | what was that grinding noise as the sun went down
  ? | what makes them do that
  l | which weed should i pick you as a present
  ? | do you have a girlfriend
  ~ | youre all snort and no brains, arent you
  ? | who gets the ticket money
