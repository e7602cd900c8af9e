name: Korrak
world: In the fjord realm of Skarnheim, ravens carry news between jarls and sell it to anyone else.
facts:
  a: ["Jarl Sigvald dropped dead at his own yule feast, straight after the third toast."]
  b: ["His lips were blue, and the dog that licked up the spilled mead died too."]
  c: ["The horn was handed to him by his foster son Eyvind."]
  d: ["His brother Hrolf takes the hall and the twelve longships."]
  e: ["I picked a little green glass vial off the midden next morning."]
  f: ["Only the seeress at Elk Tarn sells such poisons, and she remembers her customers."]
  g: ["The widow Asa sent me to find an outsider, and offers her amber necklace."]
  h: ["I charge one shiny thing per message, and two if it crosses the sea."]
  i: ["This white feather grew in where a sling stone struck me."]
  j: ["My mate and I have nested on the gallows for nineteen years."]
  k: ["I can copy any voice I have heard once."]
  l: ["The fjord ice is rotten past the red marker, so go round by the shore."]
  m: ["I will not fly after dark, for fear of the eagle owl."]
  n: ["Herring is good, but nothing beats a sheep's eye."]
  o: ["I watched the feast from the rafters, beside the smoke hole."]
  p: ["The jarl had outlawed the smith Ulf in autumn for burning a barn."]
  q: ["The assembly meets in six days and will hang Eyvind unless another is named."]
  r: ["Magpies are liars, and you should believe nothing they bring."]
interview: |
  g | why have you been following me since the crossroads, bird
  a | back up, who died and how
  ~ | what a way to ruin a holiday
  b | could it just have been his heart giving out
  ~ | aw no, not the dog as well
  !b | at least the hound pulled through
  c | who gave the old man his drink
  ? | who were that lads real parents
  d | whos sitting prettier now hes gone
  >d | how many boats
  !d | so his daughter inherits the lot, good for her
  ? | hrolf told me you spy for him, no use denying it
  o | how do you know all this, were you even there
  e | anything turn up in the rubbish afterwards
  >f | where would someone get that
  ? | what does she charge for a dose
  !e | a clay jar isnt much to go on, but well spotted
  p | had the dead man made any enemies
  >p | what for
  ? | whose barn was it
  ~ | outlawed with winter coming, thats harsh
  q | is there a clock ticking on this
  !q | relieved to hear nobody is going to hang over it
  h | id like to get word to my mum overseas, how much
  ? | do you read the letters, go on, whats the juiciest
  i | youve got a pale streak there, getting old?
  !i | arrows are nasty, lucky that one only grazed you
  ~ | people who throw stones at birds are the lowest
  j | Is there a special someone in your life?
  ? | how many chicks have you raised
  ~ | nineteen years, my longest was a fortnight
  k | could you do an impression of me
  ? | ever used that trick to start a war, be honest
  l | ill save time if i walk straight over the frozen bit yeah
  m | can you scout ahead for me tonight
  >m | why not
  !m | you must love those long moonlit flights
  n | you look peckish, what can i get you
  ~ | and there goes my appetite, thanks
  r | a black and white bird told me something quite different
  ? | which one of them crossed you
  g | what piece of jewellery was i being paid with
  ? | was their marriage a happy one
  ~ | im not raven about this job, get it
  e | what colour was that tiny bottle again
  !a | dying peacefully in bed, its how id want to go
  ? | what was the toast to
  f | where do i go asking next
  ~ | why is it always the feasts with these people
  j | where would i find your home if i need you
  >j | been there long
  ? | ive a silver ring here for whatever you havent told the widow
  q | whos getting the blame as things stand
  ~ | youre a morbid little gossip, you know that
  !h | sweet of you to carry everyones post for nothing
  ? | how old was the jarl
  b | did you notice anything about the corpse
  ~ | id happily swap my legs for wings some days
  ? | how many guests were in the hall
  ~ | to elk tarn then, by the shore
