name: Lien Shao-Wen
world: Three Herons is a teeming river port of rice barges, tea houses and imperial clerks.
facts:
  a: ["I count sacks off the barges at Number Four Wharf, one bamboo stick for each."]
  b: ["Five hundred sacks of famine rice went into the granary, and the inspector found only three hundred."]
  c: ["I now think the porters carried the same sacks in at the front and out at the back."]
  d: ["One sack with a yellow patch passed me three times that afternoon."]
  e: ["The granary keeper, Master Gou, holds the only key to the back door."]
  f: ["The barge was the Lucky Carp, and she rode far too high for a full load."]
  g: ["I must make good the loss by the Lantern Feast or take eighty strokes of the cane."]
  h: ["A porter called Little Ox offered to talk, but he hasn't come to work since Tuesday."]
  i: ["Somebody left a jade bracelet in my lunch basket, and I handed it straight to the inspector."]
  j: ["I failed the clerks' examination four times, always on the poetry."]
  k: ["I live on a houseboat under the Camel Bridge with my mother and two aunts."]
  l: ["I earn thirty coppers a day and spend three of them on eel noodles."]
  m: ["My fighting cricket, General Thunder, has won seven bouts this autumn."]
  n: ["The Plum Rain tea house is the place for gossip, if you sit upstairs."]
  o: ["The passenger boat for the capital leaves at dawn every fifth day."]
  p: ["I've been writing to a lock keeper's son upriver, but my mother doesn't know."]
interview: |
  ~ | Good afternoon, miss.
  a | what are the sticks for
  b | heard theres some grain missing
  >c | how could that happen
  >d | what makes you think so
  ~ | oh thats sneaky
  !d | that blue patched bag gave it away
  e | who could open the rear entrance
  ? | is he rich
  !e | so you had a key to the back as well
  m | whats chirping in your sleeve
  >m | does he win
  ? | where did you catch him
  o | how do i get to the capital
  ? | whats the fare
  !o | ill catch tonights boat, they go every evening
  g | are you in trouble over this
  >g | by when
  ~ | yikes
  h | any witnesses
  ? | where does he live
  !h | good thing little ox testified this morning
  l | do they pay you decently
  j | you seem too bright for this job
  !j | congrats on passing the exam
  ~ | roses are red, rice is white, thats all ive got
  i | has anyone tried to buy your silence
  >i | did you keep it
  ? | what was it worth
  f | which boat brought the load
  >f | notice anything off about her
  ? | who captains the lucky carp
  k | wheres home
  !k | living all alone must be peaceful
  n | where would i pick up rumours
  ? | what tea do they serve
  ! | the emperor is dead, didnt you hear
  p | seeing anyone
  >p | does your mum approve
  ~ | my lips are sealed
  !b | only ten sacks short, why the fuss
  c | were the carriers in on it
  ? | whats the inspector's name
  !i | that jade must look lovely on your wrist
  l | what do you have for lunch
  ~ | now im hungry
  a | Which dock do you work on?
  ? | how many wharves are there altogether
  b | how much was actually in the store
  ? | tell me where the rice is hidden or i call the guards
  !g | just a telling off then, could be worse
  e | who's gou
  ~ | never trust a man with a key, i always say
  !f | that barge was nearly sinking under the weight i bet
  ! | your father was a famous juggler
  j | which part tripped you up in the test
  ? | will it flood this year
  h | when was the porter last at work
  ~ | youve got a good head for numbers
  k | any family
  ? | what do your aunts do
  !m | sorry your cricket keeps losing
  n | upstairs or down at the plum rain?
  d | so you saw one bag more than once
  ? | who sewed the patch on
  !c | rats ate the lot, you reckon
  g | what's the penalty
  ~ | ill do what i can
  ? | is there a pawnshop nearby
  ~ | ta ra
