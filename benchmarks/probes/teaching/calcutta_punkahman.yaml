name: Haradhan Mondal
world: Calcutta in 1794, where the indigo merchant Mr Pellew has been murdered in his bedroom.
facts:
  a: ["Pellew sahib was found dead under his mosquito net on Thursday, with a silk sash round his neck."]
  b: ["I sit on the veranda all night pulling the fan cord, which runs through a hole in his wall."]
  c: ["I slept from midnight, for the first time in ten years, after a stranger gave me a sweet."]
  d: ["The stranger wore a clerk's shawl and had six fingers on one hand."]
  e: ["When I woke, the cord had been tied to the railing with a sailor's knot."]
  f: ["The growers of Nadia hate him because he made them plant indigo instead of rice, and they starved."]
  g: ["His debts die with him, but his partner Mr Sayle takes the warehouse."]
  h: ["The gatekeeper Ram Singh writes every visitor on a slate."]
  i: ["I loop the cord round my big toe, which is why it is bent sideways."]
  j: ["I earn three rupees a month and send two to my mother in Burdwan."]
  k: ["The sahib threw his boots at me whenever the fan slowed."]
  l: ["I understand English well, though nobody in the house knows it."]
  m: ["On Wednesday I heard the memsahib tell him she would sooner be a widow than go upcountry."]
  n: ["My wife died of cholera, and our boy Gopal herds buffalo for my uncle."]
  o: ["I eat no meat or fish, by a vow I made at Kalighat."]
  p: ["A wet grass mat hung over the window will cool any room."]
  q: ["By day I make paper kites and sell them at the ghat."]
  r: ["His iron cash box was still under the bed, locked."]
interview: |
  p | i am melting in my lodgings, i cant get a wink
  ~ | bless you, this climate will be the end of me
  a | what became of your master, tell me plainly
  ? | who did the sash belong to
  b | how close by were you during the hours of darkness
  >c | so what did you hear
  !c | since you were awake all night you will make a fine witness
  d | would you know the fellow who drugged you if you met him
  ? | what language did he speak to you in
  ~ | my nurse always told me never take sweets from strangers
  ? | the cook says you were paid to shut your eyes, how much was it
  e | was anything different when you came round
  >e | what sort
  !e | so they cut your cord clean through, the devils
  k | was he a kind man to serve under
  ~ | id have thrown them straight back at him
  !k | you must miss such a gentle master
  r | i expect it was thieves after his money
  ? | where is the key to it kept
  m | were husband and wife on good terms
  >l | how did you follow what they said
  ? | and what answer did he give her
  ? | i promise the memsahib will never know, what is her secret
  i | your foot is a very peculiar shape, my good man
  ~ | ten years of that and id have no toes at all
  f | had he made himself unpopular out in the countryside
  !f | the growers must be grateful he made them all so prosperous
  ? | have any of them been seen in the city
  o | theres some cold chicken in my bag if youre peckish
  ? | what did you ask the goddess for
  g | is anybody the richer for this business
  ? | where does that gentleman live
  !g | so sayle has lost the warehouse, hell be ruined
  j | can a man get by on what they give you
  ~ | youre a better son than i ever was
  ? | is your father living there too
  h | is there some way of knowing who called that evening
  >h | who keeps it
  n | have you a household of your own somewhere
  !n | your wife will be worried sick when she hears of this
  ? | how old is the boy now
  q | what are all those bamboo sticks and coloured scraps for
  ~ | i had one as a child and lost it up an elm
  ? | i speak for the governor general, reveal what you have kept from us
  d | what was peculiar about that mans hand again
  !d | a man with a finger missing should be easy to spot
  n | which animals does your lad look after
  ~ | well i must say i am a great fan of yours
  !l | such a pity you cant understand a word the english say
  m | had anyone in the house wished him dead out loud
  >m | when
  ? | a gold mohur for what you truly saw through that hole
  j | where was it your wages get sent
  ? | what do you charge for one of the kites
  !r | and they made off with the cash box into the bargain
  a | what was used to do it, remind me
  ~ | is there any duller work on earth than pulling a string
  ? | have you ever thought of doing him harm yourself
  k | what was it he used to hurl at you
  ~ | you have an honest face, i will say that
  ~ | i shall go down to the gate and look at that slate
