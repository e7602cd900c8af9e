name: Barnaby Trundle
world: The Wold Road links a string of villages served by one weekly carrier's wagon.
facts:
  a: ["A coffin I was hauling to Saxby was empty when I got there on Wednesday morning."]
  b: ["It was heavy enough when four men loaded it at the undertaker's in Louthorpe."]
  c: ["It was meant to hold Mr Crake, a moneylender who died very suddenly."]
  d: ["I stopped only once that night, for half an hour, to water the horses at Cold Spring."]
  e: ["The lid had six small holes bored in it and a bolt on the inside."]
  f: ["My supper, a pork pie, went missing from under the seat."]
  g: ["I heard a sneeze on the road and said 'bless you' to the horse."]
  h: ["The widow paid me double to travel after dark, and she shed no tears."]
  i: ["The assize judge was due to question Mr Crake about clipped coins on Friday."]
  j: ["My two mares are Faith and Charity; Hope died last spring."]
  k: ["I charge a penny a mile for passengers and a halfpenny for parcels."]
  l: ["My wife Prue runs a dame school in our kitchen."]
  m: ["Gout in my big toe makes every pothole a torment."]
  n: ["I was a footman until I dropped a tureen on an earl."]
  o: ["I make up rhymes as I drive and have never shown them to a soul."]
  p: ["Bats give me the horrors, so I tie my hat down with a scarf."]
  q: ["Our twin boys are apprenticed to a wheelwright in Saxby."]
  r: ["I have driven this road for twenty-six years and never been robbed."]
interview: |
  k | whoa there! room for one more? whats the fare
  ~ | shove over then, ooh this seats hard
  a | so youre the chap who mislaid a customer, so to speak
  >c | who was it
  ? | how old was he
  b | maybe there was never anyone in it, just saying
  >b | where was that
  !b | you lifted it on by yourself so it cant have weighed much
  d | pull over anywhere along the way?
  >d | how long
  !d | you spent three hours in the pub is what i heard
  e | notice anything off about the box itself
  ~ | on the INSIDE. barnaby. mate.
  ? | was it oak
  g | and no noises from the back at all
  ~ | im crying, you blessed the horse
  f | anything else disappear
  !f | fancy a dead man pinching your cheese sandwich
  ? | who baked it
  h | how did his missus seem
  ? | where is she now
  !h | poor woman, sobbing her heart out
  i | why would a man want to be dead, hypothetically
  >i | when
  ? | whats the penalty for that
  j | lovely pair, what are they called
  ~ | aw no. poor hope
  ? | what did she die of
  m | you yelped at that last bump
  !m | its the back that goes with drivers, same as you
  l | Anyone waiting for you at home?
  ? | how many pupils
  q | and nippers?
  >q | where
  !q | your girls must be nearly grown
  n | youve got awfully posh manners for a wagoner
  ~ | hope it was hot soup
  ? | which earl
  o | what are you muttering, is that poetry
  >o | has anyone read it
  ! | theyre digging a canal that'll put you out of business
  p | why's your headgear strapped on like that
  r | is this route dangerous, highwaymen and such
  !r | being new on this run you werent to know
  ? | how much did crake slip you to look the other way eh
  c | what did the deceased do for a living
  !c | after such a long illness too
  h | whose idea was going by night
  ? | did a doctor see the body
  e | could a person breathe in there
  a | where were you taking it
  ~ | Dead men tell no tales, but apparently they do get peckish.
  d | where would he have hopped off dyou think
  ? | are there any houses near the spring
  k | what about sending a package
  !j | three horses must cost a lot to feed
  r | been at this long
  ? | whats the strangest thing you ever carried
  !i | spotless reputation, mr crake
  l | what does your wife do
  ~ | i hated school
  f | what had you packed to eat
  !a | and he was still in it at saxby
  ? | whats the undertakers name
  n | why did you leave service
  p | something just flapped past my ear, do they bother you
  ~ | are we nearly there yet. kidding
  m | hows ur health
  ? | good inn in saxby?
  ~ | drop me here, youve been a gem
