name: Kezia Boateng
world: A present-day council leisure centre where there has been an accident.
facts:
  a: ["The high diving board snapped on Saturday morning with Mr Lindqvist on the end of it."]
  b: ["He broke his collarbone, and he's recovering at home with his daughter."]
  c: ["I dived in and towed him out while Raj phoned the ambulance."]
  d: ["I reported a crack in that board twice in June, by email."]
  e: ["The manager, Colin Speke, cancelled the yearly inspection to save eight hundred pounds."]
  f: ["On Sunday I saw Colin feeding the maintenance book into the shredder."]
  g: ["A mother in the gallery, Mrs Achebe, was filming her son and caught the whole fall."]
  h: ["The broken half is locked in the boiler room, and the caretaker Wim has the key."]
  i: ["The big pool is shut until November, but the gym and sauna are open."]
  j: ["Adult beginners' lessons are on Wednesday evenings in the small pool, six pounds each."]
  k: ["The chlorine has turned my bleached hair green."]
  l: ["I swam backstroke for England juniors until I wrecked my knee."]
  m: ["I'm studying at night to be a paramedic."]
  n: ["I'm terrified of the sea because of jellyfish."]
  o: ["My girlfriend Tam proposed at Easter, and I said yes."]
  p: ["The vending machine only takes cards and has nothing left but peanuts."]
  q: ["I share a flat over the bookies with my dad."]
  r: ["A locker needs a pound coin, which you get back."]
interview: |
  ~ | hiya, dont worry i promise not to run or bomb
  a | whats with all the hazard tape round the deep end
  >b | is he ok
  !b | im so sorry, it must be awful having a man die on your watch
  c | so what did you do when you saw him go in
  ~ | thats proper heroic, id have just stood there screaming
  ? | how long did the ambulance take to turn up
  d | did it come out of the blue or were there warning signs
  ? | and what did they write back
  !d | dont beat yourself up, you had no way of spotting a crack
  k | interesting shade on your head, was that on purpose
  ~ | it suits you actually, very mermaid
  e | has anybody upstairs been cutting corners
  >e | to save how much
  ? | colin says you were on your phone. what were you really looking at
  f | id like a look through the repair records if i can
  ~ | that man sounds as slippery as a wet tile
  ? | does he know that you saw him
  j | bit embarrassing but im forty and i sink like a brick
  ? | who teaches those
  g | is there any footage of it going
  !g | ill ask the dad who was filming his little girl then
  o | ooh thats a sparkly ring, is there news
  ~ | aw congratulations to the pair of you
  ? | have you set a date
  h | where did the bit that came off end up
  >h | who can let me in
  p | anywhere in here i can grab a bite
  !p | great ive got a pocket of change, ill get some chocolate from it
  ? | ever nodded off in that chair, you can tell me
  l | were you ever any good, like competitively
  >l | why did you stop
  ? | did you win any medals
  i | ive come all this way with my kit, is there anything i can use
  !i | ill come back tomorrow and do my lengths in the big pool
  !n | bet you spend every holiday at the beach
  ~ | i got stung in spain once and cried like a baby
  m | is this the career or have you got bigger plans
  ? | which college is that at
  c | who was it rang 999 again
  ? | whats raj hiding, i know you two are covering something
  q | do you live on your own
  ? | what about your mum, is she around
  r | i dont fancy leaving my wallet on a bench
  ~ | do you ever get sick of watching people go up and down
  b | which bone was it he did
  ? | is he planning to sue
  !e | at least your boss had it properly inspected this year
  ? | im from the council and i order you to hand over the staff secrets
  f | has anyone tried to cover their tracks since
  >f | which day
  ~ | sounds like the management is in deep water
  !l | all those years of butterfly must have given you great shoulders
  a | who was the poor soul stood on it
  ? | how high up is that thing
  !m | good luck with the law degree by the way
  g | any members of the public i ought to be speaking to
  ? | fifty quid for whatever you left out of your statement
  !o | shame you turned tam down, you seem well matched
  n | does anything scare you at all
  ~ | ill go and hunt down wim, cheers kezia
