name: Elissa Barqat
world: Sarepa is an ancient port of purple dye works, where the king's cloth was ruined in the vat one night.
facts:
  a: ["Someone tipped lime into the king's vat on the eve of the spring feast and spoiled twenty cloaks."]
  b: ["I should have been watching it, but a false message called me to my sister's childbed."]
  c: ["The message was brought by a red-haired boy I had never seen before."]
  d: ["White handprints were left on the yard wall, and the right one had only four fingers."]
  e: ["The royal order has now gone to Hanno's works across the harbour."]
  f: ["My master sold a workman's children to cover a debt, and that man has not forgotten."]
  g: ["The lime seller at the east gate notches a stick for each buyer and could name them all."]
  h: ["It takes twelve thousand sea snails to dye one hem."]
  i: ["My husband divorced me over the stink of the vats, as the law allows."]
  j: ["My hands have been stained violet to the wrist for twenty years."]
  k: ["I keep a tortoise called Courier among my bean rows."]
  l: ["I get blinding headaches whenever the desert wind blows."]
  m: ["I play knucklebones on the quay with the sailors' widows."]
  n: ["Figs baked in honey are what I spend my spare coppers on."]
  o: ["I have never set foot on a ship, because a seer told me I would drown."]
  p: ["As a girl I was a hired mourner, and I can still weep at will."]
  q: ["My son Mago is a steersman on the tin route and has been gone two years."]
  r: ["If the culprit is not found by the new moon, I am to be whipped."]
interview: |
  ~ | by all the gods what an aroma, good morning anyway
  a | your master is tearing his beard out, whats the calamity
  >a | how many
  b | wasnt anyone supposed to be on duty
  >c | who brought it
  ? | what sort of accent did the child have
  !b | how lovely that your sister really did need you that night
  j | those are striking gloves, or wait, are they gloves
  ~ | well youll never be caught red handed at least
  d | Did the intruder leave any trace of himself?
  ? | who do you know with a finger missing
  !d | so he got over the wall without leaving a mark
  i | is there a man in your life
  ~ | what a feeble creature, youre better off without him
  ? | that wasnt the true reason he left though was it, tell me the real one
  e | one shops disaster is anothers windfall, so whose
  ? | hanno has told me what he paid you to leave your post, lets hear your figure
  k | one of the stones in your garden just moved
  ~ | courier, ha, faster than the ones i usually hire
  ? | how old is the creature
  r | you seem frightened, whats at stake for you in this
  >r | by when
  !r | at least nobody is going to punish you for it
  f | who has cause to loathe your employer
  ? | where were the children sent
  l | why are you shading your eyes and rubbing your temples
  ? | does any remedy ease it
  o | living in a port you must have sailed all over
  !o | you must have loved your voyage to egypt
  ~ | im not fond of boats either, they wobble
  p | are those real tears or can you just turn them on
  ? | ever hear a deathbed secret in that job? ill pay for it
  q | who are you always scanning the horizon for
  >q | how long
  !q | so glad mago got home safe last month
  ? | whats his ship called
  h | why on earth is this colour so expensive
  ~ | a bad day to be a snail, really
  n | have you got a sweet tooth at all
  m | do you have friends you relax with after work
  ? | who usually wins
  !a | only the one cloak spoiled, could have been worse
  c | what shade was the messengers mop again
  ? | i am the kings own ear, tell me what your master is concealing
  ~ | that master of yours sounds like a heartless brute
  a | what was it they put in the tub
  ? | is your sister older or younger than you
  !i | your husband is a saint to stay, with that smell
  k | which vegetable does your pet live among
  ~ | why did the snail leave home? he didnt, he took it along
  d | would the person im after have anything odd about his body
  ? | have you ever stolen a thread of purple for yourself, truly now
  !e | poor hanno, he lost the royal order as well
  n | remind me what fruit i should bring to get on your good side
  ? | how do you go about dyeing something green
  ~ | dont you ever long to look at some other colour
  g | the stuff had to be bought somewhere, who should i try
  >g | will he remember
  ? | what does he ask for a sack
  ~ | east gate next, and some fresh air with it, goodbye
