name: Inga Rauta
world: Skarrvidda is a treeless northern upland where herding families follow their reindeer.
facts:
  a: ["Thirty of my calves went missing in the fog at the midsummer round-up."]
  b: ["I've since seen my does nursing calves with Jovsa Kemi's mark in their ears."]
  c: ["My mark is one slit in the left ear, and his is the same with the tip cut off."]
  d: ["Jovsa is my late sister's husband, and he chairs the herders' meeting."]
  e: ["His hired boy, Niilas, came to my tent crying last week but left without a word."]
  f: ["A thief is meant to keep the cut ear tips, for it's bad luck to throw them away."]
  g: ["The southern buyers arrive in nine days, and after that the calves will be meat."]
  h: ["I don't want him jailed, only my animals back and an apology before everyone."]
  i: ["A doe gives just one cup of milk a day, so my cheese costs a silver mark."]
  j: ["Never ask a herder how many deer she owns, as it's like looking in her purse."]
  k: ["My son went off to the copper mines and sends me coffee twice a year."]
  l: ["I stuff my boots with dried sedge, which is warmer than any stocking."]
  m: ["We swim the herd across to Seal Island each May to escape the flies."]
  n: ["I once killed a wolverine with a ski pole, and I wear it as this hat."]
  o: ["I know where the best cloudberries grow, and I'll take that to my grave."]
  p: ["My knees tell me of snow a day before it falls."]
interview: |
  ~ | hey there
  n | love the hat, where's it from
  >n | with what??
  ~ | remind me not to annoy you
  a | whats got you so cross
  >b | did they ever turn up
  c | how could he change the marking
  !c | yours is two holes in the right ear, yes
  d | who is this jovsa
  ? | how did your sister die
  !d | being robbed by a total stranger, awful
  j | so how big is your herd
  ~ | oops sorry
  i | can i buy some cheese
  >i | why so dear
  ? | how long do you age it
  e | might anyone in his camp talk
  >e | what did he say
  ? | how old is niilas
  f | what evidence should i hunt for
  >f | why would he hang on to them
  ? | how many tents does he have
  g | Is there any hurry?
  !g | we've got till spring, no rush
  h | what do you want out of this
  !h | ill see him behind bars just like you asked
  l | my feet are freezing
  k | any children
  !k | your daughter's good to send you tea
  ? | does he like it down there
  p | whats the weather going to do, can you tell
  ~ | my elbow does that
  o | where can i pick berries
  ~ | worth a try
  m | do you ever move the animals
  >m | what for
  !m | must take a lot of boats to ferry them over
  ! | the king's surveyor is buried near here
  !a | three calves isnt so many
  b | how do you know theyre yours
  ? | have you ever stolen one yourself, go on
  d | why not bring it up with the other herders
  ? | where is the meeting held
  a | when did they vanish
  !a | hard to keep track in a blizzard
  ~ | baby reindeer are the cutest thing alive
  g | when do the dealers come
  ? | what do they pay a head
  !e | now that the boy has confessed its simple
  i | how much milk do you get
  ? | do you have a herding dog
  ! | your tent blew away on tuesday
  c | describe his earmark
  ~ | Family can be the worst.
  k | where do you get your coffee
  ? | how far is seal island
  !n | bearskin suits you
  h | would you settle if he said sorry and returned them
  l | whats the grass in your shoes
  ? | can reindeer see in the dark
  !i | a bucket a day from each doe, you must be swimming in it
  d | hes your brother in law then
  ? | has he remarried
  ~ | i got lost in fog once, walked into a pond
  f | any superstitions about rustling
  ? | who taught you herding
  !b | so theyve not been seen since
  ~ | ok im off to snoop
  a | how many went
  ~ | stay warm
