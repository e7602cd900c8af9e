name: Old Hesper
world: Forty years after the grid died, the settlement of Spillway clings to a half-working hydroelectric dam.
facts:
  a: ["Number Two turbine tore itself apart nine nights ago. Sounded like God dropping his cutlery."]
  b: ["Some rat drained the bearing oil and topped it up with river water. I tasted it myself."]
  c: ["Wick, the night oiler, has been gone since that morning. Left his boots, which bothers me."]
  d: ["Spillway has one working turbine left, and it powers only the clinic and the pumps."]
  e: ["The Salt Company offered to buy the dam in spring. We told them where to put their offer."]
  f: ["There's a spare bearing in the drowned factory at Corliss, two days' walk downstream."]
  g: ["Haul that bearing home and you get a mule and a winter's bed. I don't haggle."]
  h: ["Wild dogs hunt the river road after dark, so travellers sleep up in the pylons."]
  i: ["A council of five governs Spillway, chosen by lot every midsummer."]
  j: ["Rifle cartridges are the money here, and one buys three loaves."]
  k: ["The east cistern is safe to drink, but anything below the old tannery will blind you."]
  l: ["I was twelve when the lights went out. I was on a school bus, eating a peach."]
  m: ["Buried two husbands, both of the lung fever. Not shopping for a third."]
  n: ["My daughter Rue runs the radio on the north tower. We speak when we must."]
  o: ["Strangers hand in their guns at the gatehouse and get them back on leaving."]
  p: ["Lost these three fingers to a sluice chain. My own fault; I was drunk."]
  q: ["Thieves in Spillway are put over the wall with one day's water."]
interview: |
  ~ | evening old timer
  a d | why's it so dark in town
  >b | what caused it
  >b | how can you tell
  ~ | you TASTED it lmao
  c | who was on duty
  !c | so wick packed his boots and ran
  ? | did he have a sweetheart
  o | can i keep my pistol on me
  j | what do you people trade with
  ? | how much for a goat
  !i | as queen of this place you could just order a search
  >i | how are they picked
  ? | name them
  e | any outsiders with an eye on this place
  !e | smart move selling to the salt company
  ? | what were they offering
  f | Is there any way to get it running again?
  >f | how far
  >h | dangerous?
  ~ | i used to love dogs
  ? | how big is the pack
  g | i dont work for free
  !g | two mules and we've got a deal, like you promised
  p | what happened to your hand
  ~ | we've all done dumb stuff drunk
  k | need to fill my canteen
  !k | ill top up downstream of the tannery, heard its clean
  l | remember the before times?
  ? | what made the grid fail
  m | is there a mr hesper
  >m | what of
  ~ | im sorry, thats a hard life
  n | who handles comms
  !n | lovely that you and rue are so close
  ? | what did you two fall out over
  d | does the doctor still have electricity
  ! | theres a working train out west they say
  q | whats the penalty for nicking stuff
  ? | has anyone ever come back
  !a | when the turbine blew last night i thought it was thunder
  ? | i know youve got a stash of fuel hidden. where
  h | where should i camp on the way
  c | anyone gone missing
  ? | how old is the lad
  !b | so it was dynamite
  i | Who's in charge around here?
  ~ | you're tougher than this concrete
  o | will i get my weapon back
  f | corliss
  !f | upstream to the factory, got it
  ? | is it going to snow
  n | any kids
  !l | you were born after the collapse so you wouldnt know
  j | price of bread
  ~ | what i wouldnt give for a peach
  b | so it was deliberate
  a | which machine broke
  >a | when
  k | which water wont hurt me
  !q | so you hang thieves here
  g | what do i earn for dragging it back
  >g | can you go higher
  ? | how much does the thing weigh
  ~ | my boots have more holes than leather
  e | has anybody tried to purchase the dam
  >e | when
  !p | a wolf took those fingers, the kids tell me
  l | how old were you when it all ended
  ? | what was your school called
  d | whats still running
  ~ | keep the lights on, granny
