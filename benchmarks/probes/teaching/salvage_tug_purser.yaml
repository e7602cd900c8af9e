name: Ixchel Brandt
world: The tug Magpie hauls dead spacecraft to a breaker's yard in the asteroid belt.
facts:
  a: ["We paid ninety thousand for the rights to a wrecked liner, and found empty space at the coordinates."]
  b: ["The seller was a broker named Silas Oon, who met us in a bar on Vesta."]
  c: ["The survey pictures were of a toy model, and you can see the glue if you zoom in."]
  d: ["The deed bears a real registry seal, so someone in the registry must be helping him."]
  e: ["Captain Moll mortgaged the tug to raise the money, and the bank takes her in thirty days."]
  f: ["Our pilot Dace introduced him, and jumped ship the day after."]
  g: ["Oon left a pill bottle on the table, from a clinic on Pallas."]
  h: ["The barmaid Yevgenia used to be engaged to him and would love to see him caught."]
  i: ["I was in quarantine with measles when the deal was signed."]
  j: ["Whoever gets our money back can keep a tenth of it."]
  k: ["We take passengers for forty a day, if they don't mind a hammock."]
  l: ["I have a crate of used oxygen filters to sell at six apiece."]
  m: ["Each star tattooed on my arm is a wreck I helped bring in."]
  n: ["I keep the accounts on paper, because a solar flare once wiped ten years of them."]
  o: ["My aunt raised me on a fuel depot after my parents split up."]
  p: ["The ship's ferret, Ohm, pulls cables through the ducts for us."]
  q: ["I'm a vegetarian, which on this ship means beans."]
  r: ["I want to open a bookshop somewhere with weather."]
interview: |
  ~ | permission to come aboard, love the rust
  a | your crew look like theyve been to a funeral, whats up
  >b | who sold it
  ~ | ninety grand for a patch of nothing, thats got to sting
  c | didnt anybody ask to see proof first
  !c | well the photos were of a real ship so how could you know
  d | do you reckon he was working alone
  ? | which clerk do you suspect
  e | can you lot absorb a loss like that
  >e | how long have you got
  !e | at least the tug is paid off and nobody can touch her
  p | something furry just ran over my boot
  ~ | a ferret called ohm, i cant resist him
  f | how did you come to meet this crook at all
  ? | where did he go after he left
  ? | dace told me you were in on it, so where is your cut stashed
  i | youre the money person, why didnt you stop it
  !i | your hand must have been shaking when you signed
  ~ | i had measles as a kid, miserable business
  j | say i track him down, do i see anything for it
  !j | half the money, now thats a reward
  g | did he leave anything i could trace him by
  ? | what were the tablets for
  m | thats a whole constellation on your skin, does it mean something
  ? | which one was the biggest
  h | anybody who knows him well and might talk
  >h | why would she
  ~ | nothing like a jilted lover to move a case along
  k | i need a ride out of here and im not fussy
  ? | are meals included in that
  n | pen and ink? what century is this
  ? | ever cooked those books a little, purser to pal
  l | the air in my suit is getting really stale
  ? | got any spare batteries too
  q | ive got some real bacon if you want to share
  ~ | beans in a sealed ship, your poor crewmates
  o | where did you grow up
  !o | so sad, being orphaned that young
  ? | is your aunt still alive
  r | what would you do if you got out of this game
  ~ | rain on a window and a good book, i get it
  b | where did the handshake take place
  ? | what does he look like
  !f | good of your pilot to stick by you through this
  ? | Customs inspection. Tell me what is behind the false bulkhead.
  a | what sort of vessel were you supposed to be getting
  >a | for how much
  ~ | do you ever get tired of towing other peoples junk
  !g | ill head for that clinic on ceres then
  c | what gives the images away as fake
  ? | please, what did the captain make you promise not to say
  !q | ill buy you a steak when this is over, i know you love one
  e | where did the skipper find that kind of cash
  ? | how long has she had the ship
  ~ | your captain is a fool but a lovable one
  f | has anyone left the crew recently
  !d | any idiot could see that seal was a forgery
  ? | what did you really find on your last wreck, ill pay
  k | what would i be sleeping in
  ~ | next stop vesta and a word with the barmaid
