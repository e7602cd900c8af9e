name: Tam Underhob
world: Every old farm in Glen Darroch has a house spirit, and most are easily offended.
facts:
  a: ["The baby in the cradle upstairs is a changeling, swapped on May Eve."]
  b: ["I knew it when I saw him reading the almanac at four months old."]
  c: ["The true child, Elspeth's wee Rob, is under the green knoll behind the kirk."]
  d: ["Somebody took the horseshoe off the nursery door that afternoon."]
  e: ["The nursemaid Jinty has had new silver earrings ever since."]
  f: ["Brew ale in an eggshell before him and he will laugh and give himself away."]
  g: ["Eat nothing under the hill, or you will stay a hundred years."]
  h: ["Bring the bairn home and your boots will never wear out."]
  i: ["I cannot cross the threshold, so I need legs that can."]
  j: ["My wage is a bowl of cream a night, and I will not touch skimmed."]
  k: ["If anyone gives me clothes I must leave for ever."]
  l: ["I have served seven generations of Camerons from behind this oven."]
  m: ["The master is away droving cattle until September."]
  n: ["A boiling kettle scalded my ear off in the old laird's day."]
  o: ["I sweep, churn and darn while the house sleeps, but I do not do windows."]
  p: ["The collie and I are friends, but the gander is my sworn foe."]
  q: ["The piper Lachlan came out of that hill alive and knows the door."]
  r: ["My brother turned boggart after an insult and now breaks plates at the manse."]
interview: |
  ~ | gah, i thought you were a heap of dusters
  k | youre in rags, here, let me give you my scarf
  ~ | ok ok, putting the scarf away, no harm meant
  a | why did you drag me in here, whats wrong in this house
  >b | how can you tell
  ~ | i couldnt read till i was twelve, the little show off
  c | so wheres the real one got to
  !c | poor little lass, she must be missing her mother
  ? | what colour is his hair
  d | wasnt the room protected against that kind of thing
  >e | who would do that
  !d | so the horseshoe stayed up all along and did nothing
  e | anyone on the staff come into money lately
  ? | jinty says you were in on it, so talk
  ? | how long has she worked here
  f | how do i prove it to the mother though
  !f | so i boil soup in a thimble and he cries, got it
  i | whats stopping you going after him yourself
  ~ | id go mad stuck indoors like that
  g | if they lay on a banquet down there can i tuck in
  ? | is dancing with them safe
  h | not to be crass but is there a reward
  m | and wheres the man of the house in all this
  >m | till when
  !m | must be a comfort having the master home at a time like this
  ? | you hear everything at night, whats the mistress hiding from him
  j | do they pay you anything for all this
  !j | ill leave out some skimmed milk, your favourite
  n | you look a bit lopsided about the head
  ~ | a watched pot never boils, but that one got you
  q | know anybody whos been in there and come back
  ? | what did he go in for
  o | Could you give the panes a wipe while you're at it?
  ~ | wish i had someone to darn for me while i snore
  l | have you been with this family long
  ? | which of them did you like best
  !l | settling into a new household is always hard, give it time
  p | do you get along with the animals
  ~ | ganders are pure evil, everyone knows that
  ? | whats the dogs name
  r | got any kin of your own
  >r | why did he turn
  ? | a whole jug of cream if you tell me what the insult was
  !r | nice that your brother is such a help to the minister
  b | what book did you catch it with again
  ~ | earning your brownie points today arent you
  a | which night did the switch happen
  ? | what do the fairies want with him
  j | id like to thank you with something from the dairy, what suits
  ? | ever spoiled anything on purpose out of spite
  ~ | what kind of world is it where babies arent safe
  g | any rules i should know before i go underground
  >g | or what
  ? | where does the family hide its savings, im the new factor
  e | what jewellery was it the girl turned up in
  ~ | youre a crabbit wee thing arent you
  !h | a pot of gold for one baby, thats a fair deal
  ? | how many acres is the farm
  l | whereabouts in the kitchen do you live
  ~ | mind the house, im away to find that piper
