name: Marisol Quaye
world: A present-day flower shop on the morning of a big society wedding.
facts:
  a: ["I need the bride's bouquet taken to Harcourt Hall by two o'clock."]
  b: ["My driver Kev put the van in a ditch this morning, swerving round a pheasant."]
  c: ["You can borrow the shop bicycle, but its back brake doesn't work."]
  d: ["Hand it only to the bridesmaid Priya, who'll be waiting at the kitchen door."]
  e: ["The bridge on Mill Lane is flooded, so go round by the golf course."]
  f: ["I'll pay you thirty pounds when you bring back the signed slip."]
  g: ["It's white peonies and rosemary, with her late grandmother's brooch pinned inside."]
  h: ["There are no lilies in it, because they give the groom asthma."]
  i: ["The bride's mother has changed the order five times and still owes me for the engagement party."]
  j: ["Someone rang yesterday pretending to be the bride and tried to cancel everything."]
  k: ["Gloria at Petal Pushers lost this contract to me and has been spitting ever since."]
  l: ["I get up at three to buy at the wholesale market."]
  m: ["My hands are covered in plasters from stripping rose thorns."]
  n: ["I was a tax lawyer until I turned forty."]
  o: ["My own wedding was in a registry office, with a bunch of dandelions."]
  p: ["For an apology I recommend tulips, at nine pounds a bunch."]
  q: ["My son Nico is travelling in Peru and only writes when he wants money."]
  r: ["I lost my sense of smell after a virus two years ago."]
interview: |
  ~ | wow it looks like a hedge exploded in here
  a | you look frantic, is there something i can take off your plate
  >a | by when
  b | dont you have a bloke for that sort of thing
  ? | is he hurt at all
  !b | drunk at the wheel and into a lamp post, youll have to sack him
  c | its a fair old way and ive only got my feet
  ~ | a dodgy brake, lovely, i always wanted to die among flowers
  e | anything i should know about the roads
  !e | ill nip over the mill lane bridge and be there in no time
  f | not to be crass but i dont do favours for free
  >f | up front?
  m | have you been wrestling a cat or something
  d | who do i look for when i get there
  ? | what does she look like
  !d | ok so straight in the front and give it to the best man
  g | why so nervous, is there something valuable in it
  ? | whats that worth roughly
  ~ | thats a lovely way to have her gran there
  j | has anything fishy happened in the run up
  ? | you recognised that voice didnt you, come on, give me the name
  k | anyone in the trade whod like to see you fall on your face
  ~ | she sounds like a real thorn in your side
  ? | how long has her shop been going
  l | youre yawning your head off, late night?
  h | is anybody at this do allergic to anything
  !h | ill tuck a few lilies in, the groom will love that
  ? | what does he do for a living
  p | i forgot my girlfriends birthday and im in the doghouse
  ? | and how much are the sunflowers
  i | are the family easy people to deal with
  ~ | mothers of brides, theyre a species of their own
  ? | florists hear everything. whos the groom been sending roses to on the side
  !r | it must be heaven breathing this in all day
  ~ | oh thats cruel luck in your line of work
  n | did you go into this straight from school
  ? | why did you pack it in
  o | what did you carry on your own big day
  !o | i bet your cathedral wedding was a sight to see
  q | whos the llama postcard from
  >q | does he keep in touch
  ? | whens he due back
  g | which herb did you say was in there
  ? | ever passed off funeral leftovers as fresh, i wont tell
  !i | at least that mother settles her bills promptly
  a | whats the venue called again
  ? | how many guests are they having
  ~ | i caught a bouquet once and im still single
  j | did somebody try and call the whole order off
  >j | when
  !f | a hundred quid for a bike ride, youre too generous
  ? | gloria told me how you really won this job, want to give your side
  d | which entrance was it
  ~ | youre an artist, honestly, its gorgeous
  !n | all those years of nursing must help you stay calm
  b | what sort of bird caused all this
  ? | ill do it for free if you tell me the brides big secret
  l | where does all your stock come from
  >l | at what hour
  f | do i need to bring you any proof it arrived
  ~ | right, pedalling off to the hall, pray for me
