name: Bettris Quill
world: Harrowmere Hall is a damp country manor with more rooms than servants.
facts:
  a: ["On the night of the harvest ball, every portrait in the long gallery was turned to face the wall."]
  b: ["Only the picture of old Sir Jocelyn had its backing slit open."]
  c: ["I discovered it at five in the morning when I went to open the shutters."]
  d: ["The family say Sir Jocelyn hid a second will somewhere before he died."]
  e: ["I saw the dancing master carrying a stepladder up the back stairs around one."]
  f: ["My own fruit knife was lying on the gallery floor, and I had lent it to the footman, Giles."]
  g: ["Her ladyship blames me and has stopped a month of my wages."]
  h: ["The gallery was shut to guests because the ceiling leaks."]
  i: ["A green silk tassel was caught on one of the picture hooks."]
  j: ["I make the jams, cordials and lavender water for the whole house."]
  k: ["I send half my pay to my father, a thatcher who broke his back."]
  l: ["I am the eldest of nine, and the only girl."]
  m: ["I have walked in my sleep since childhood, so Cook ties my ankle to the bedpost."]
  n: ["I hide a three-legged kitten in the apple loft, against the rules."]
  o: ["The curate is teaching me my letters on Wednesday afternoons."]
  p: ["I am scared stiff of the peacocks and go the long way round the lawn."]
  q: ["Before the Hall I picked stones in the fields for a penny a day."]
  r: ["I cannot stand quince, after peeling so many."]
interview: |
  ~ | psst. dont curtsey im nobody important
  a | everyone downstairs goes quiet when i walk in, whats gone on
  >c | who noticed
  >c | what were you doing up there so early
  b | any actual damage or just silliness
  >d | why that one
  ? | who would inherit
  ~ | oooh now we're cooking
  !b | awful, all those paintings slashed to ribbons
  e | did you clock anybody where they shouldnt be, doesnt matter how small
  ? | whats his name
  >e | what time
  !e | so the butler had the ladder
  g | you look like youve been crying, are you in trouble over it
  ~ | that is SO unfair
  !g | sorry you got the sack
  f | what was the cutting done with dyou think
  >f | who had it last
  ? | has giles worked here long
  j | what is it you actually do here, i never understand big houses
  ? | whats in the blue bottle
  h | wouldnt there have been partygoers wandering through all night
  >h | how come
  ? | how many were invited
  m | dont take this wrong but could you have done it without knowing, like asleep
  ~ | no no i believe you, had to ask
  i | Was anything snagged or dropped by the intruder?
  !i | right so we look for someone missing a red tassel
  ? | who was wearing green
  l | big family?
  !l | are your sisters in service too
  k | what do you spend ur money on
  >k | what happened to him
  ~ | poor man
  n | why have you got a saucer of milk in your apron
  ? | what colour is it
  ~ | my lips are sealed, i adore cats
  o | could you write all this down for me
  !o | handy that the governess teaches you
  p | lets go chat out on the grass by those lovely birds
  ! | his lordship has gambling debts all over the county
  q | is this your first job
  >q | what did that pay
  r | any fruit you hate
  !r | ill bring you some quince tart since its your fave
  d | why would anyone go poking about behind a dead mans picture
  ? | how did sir jocelyn die
  ? | you maids hear everything. whos her ladyship carrying on with
  a | what was the occasion that evening
  !a | so the pictures were stolen
  ~ | if walls could talk eh
  f | is there anything that points at you
  ? | are you sweet on him
  !c | and you came across it at noon
  e | dancing master
  ? | who painted the portraits
  j | who do i thank for the marmalade at breakfast
  ~ | Best I ever tasted, truly.
  g | whats the punishment
  n | ever break any house rules
  >n | where
  !k | glad your dads still up on the roofs at his age
  o | what do u do with your afternoon off
  ? | whens dinner
  m | is that a rope mark on your leg
  h | is the roof sound in that wing
  ? | is the house haunted
  l | how many brothers
  ~ | chin up bettris, ill clear your name
  ~ | someones coming, act natural
