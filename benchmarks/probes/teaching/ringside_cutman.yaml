name: Lefty Marchetti
world: The Garden Street Arena is a boxing hall in a crooked American city in 1952.
facts:
  a: ["My fighter, Kid Delaney, was pulled out of the river on Sunday with both hands broken."]
  b: ["He was supposed to go down in the sixth on Friday. He knocked the bum out in the fourth."]
  c: ["A bookmaker called Fat Augie dropped ninety grand on that fight."]
  d: ["His manager, Sid Roth, took five thousand to arrange the dive and has not been seen since."]
  e: ["I last saw the Kid at half past eleven Friday, getting into a yellow cab with his bag."]
  f: ["Two men in camel overcoats came to the dressing room at midnight and broke my nose."]
  g: ["The Kid had bet his whole purse on himself, at eight to one."]
  h: ["He had two train tickets to Denver, one for him and one for a nurse named Rosalie."]
  i: ["He gave me a bus station locker key to hold. Number 214. I ain't opened it."]
  j: ["From one until morning I was in the waiting room at County Hospital."]
  k: ["I stop cuts with adrenaline and petroleum jelly, and I get fifty seconds to do it."]
  l: ["I had thirty fights as a bantamweight and lost nineteen. I bled, so I learned about bleeding."]
  m: ["They call me Lefty because I left school at nine. I'm right-handed."]
  n: ["I keep racing pigeons on my roof on Mulberry Avenue."]
  o: ["A cutman gets two percent of the purse."]
  p: ["My wife Angela passed in forty-eight, and I still set out two cups."]
  q: ["The boxing commissioner is Fat Augie's brother-in-law, so don't waste your dime on him."]
interview: |
  ~ | hiya pops
  f | who rearranged your face
  >f | when
  ? | get their names?
  a | what became of your boy
  ~ | im sorry, he deserved better
  b | was the bout fixed
  >b | and did he
  !b | so he took the dive like he was told
  c | who got burned
  >c | for how much
  ? | where does he hang out
  d | who set up the tank job
  !d | i had breakfast booked with sid, you said hes at the gym every day
  e | when did you two part ways
  ? | where was the cab headed
  !e | he walked off on foot around ten
  h | was he planning to skip town
  >h | who with
  ? | does she know hes dead
  g | why would he cross them, what was in it for him
  >g | what odds
  i | he leave anything with you
  ? | whats in it
  !i | so you opened the locker and took the cash
  j | where did you spend the rest of that night
  q | im taking this to the commission
  ~ | this whole town stinks
  m | southpaw huh
  l | you ever box yourself
  !l | undefeated in your day i heard
  k | how do you close up a split eyebrow
  ~ | i faint at the sight of blood
  o | whats your end of the money
  p | anybody waiting at home
  ~ | she sounds like she was special
  ? | how did you meet
  n | whats with the feathers on your coat
  ! | theyre tearing this arena down for a parking lot
  ? | you fingered him didnt you, how much did they give you
  a | Was the body marked in any way?
  !a | found in a hotel room, what a lonely end
  b | which round did it finish
  ? | who was the other fighter
  d | wheres the manager
  ? | has he got a wife
  !c | augie cleaned up on friday
  i | which locker
  h | did the kid have a girl
  !h | he was off to mexico all by himself
  ~ | i coulda been a boxer, i got the reach
  f | anyone come looking for him afterwards
  >f | how many
  q | are the officials clean
  m | how did you get the nickname
  ? | whos the best you ever saw
  !p | give my regards to the missus
  j | can the hospital back up your story, how long were you there
  ~ | put some ice on that
  g | did delaney have money on it
  n | you keep birds right
  ? | how many
  !o | with half the purse going to you youre doing fine
  e | what was he carrying when he left
  l | what weight were you
  b | i missed the fight, was stuck across town, did your guy win or what
  >a | and then what happened to him
  ? | who fished him out
  !j | you went straight home to bed after
  ? | which hospital does rosalie work at
  ~ | pigeons are just rats with wings
  ~ | keep your guard up lefty
