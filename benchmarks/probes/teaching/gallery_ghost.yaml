name: Lady Isaude Verrin
world: Castle Verrin is a half-ruined keep where the dead linger until their business is done.
facts:
  a: ["I was poisoned at my betrothal supper ninety years ago, by a spoonful of honeyed pear."]
  b: ["My cousin Maudry served me the dish herself, and married my betrothed within the year."]
  c: ["They hanged the cook, Tobin, for my murder, and he was innocent."]
  d: ["Maudry's written confession lies behind a loose brick in the chapel chimney."]
  e: ["I can rest once the confession is read aloud over the cook's grave."]
  f: ["The cook lies outside the churchyard wall, under a hawthorn with no stone."]
  g: ["I cannot leave this gallery, for my spirit is bound to my portrait."]
  h: ["Help me and you may have my sapphire comb, which wards off any poison."]
  i: ["I was to marry Sir Emeric of Thale, a dull man with beautiful horses."]
  j: ["I was twenty-two when I died, and had never seen the sea."]
  k: ["The chapel is down the spiral stair and across the courtyard, behind the green door."]
  l: ["An empty suit of armour guards the chapel, and it stands aside for anyone who curtsies."]
  m: ["The wailing at night is only wind in the west tower, and I resent the blame."]
  n: ["Three priests have tried to banish me, and the last stayed to play chess."]
  o: ["What I miss most is the smell of bread in the morning."]
  p: ["The present baron is Maudry's great-grandson, and he lives in town to avoid me."]
  q: ["I can snuff candles and frost a window, but I cannot lift so much as a pin."]
interview: |
  ~ | AAAH a ghost
  ~ | sorry that was rude
  a | how did you end up like this
  >b | who did it
  ? | what poison was it
  c | was anybody punished
  !c | well at least that murdering cook got what he deserved
  d | got any proof
  >k | how do i get there
  l | anything going to attack me on the way
  >l | how do i get past it
  ? | who enchanted the armour
  e | What would give you peace?
  >f | wheres that
  !e | so i just burn the paper and youre free
  h | not to be crass but do i get paid
  ? | who gave you the comb
  g | come with me and show me
  i | who was the lucky groom
  !i | you must have found emeric so thrilling
  ? | was he in on it
  j | you look so young
  ~ | the sea is overrated, mostly wet
  m | is that you howling after dark
  n | has the church had a go at getting rid of you
  >n | how many times
  ? | who won the chess
  !a | nasty way to go, being stabbed
  o | anything you wish you had back from being alive
  p | who owns the place these days
  !p | nice that the baron lives here and keeps you company
  q | can you throw furniture about
  ? | whats it like on the other side
  ! | theres a vampire in your wine cellar
  b | what did your cousin gain from it
  !b | your own sister, unbelievable
  ? | how did maudry die
  f | ill look for tobins headstone, is it easy to spot
  ~ | Poor man.
  a | how long have you been haunting the place
  d | where was the letter again
  !d | right, under the altar, got it
  ? | why did she write it all down
  ~ | why are ghosts bad liars? you can see right through them
  g | whats special about that painting
  ? | who painted it
  !j | a good long life though, eighty is a decent age
  h | what does the jewellery do
  k | chapel directions
  !l | ill have to smash that armour, no other way past
  q | the candle just went out, was that you
  ~ | its freezing in here
  ? | every castle has a secret tunnel. go on, tell me
  c | They executed the wrong person, didn't they?
  >c | what was his name
  !m | you kept me up all night with your wailing
  j | ever been to the coast
  ? | what were your parents like
  ~ | that gown suits you
  p | does the killer have descendants
  !n | so youve never had a priest up here
  a | what was the last thing you ate
  >a | on what occasion
  ~ | im never touching a pear again
  i | did you love him, your fiance
  ? | are there other spirits here
  e | remind me what i do with the confession
  o | Is there a scent you remember fondly?
  !g | saw you strolling in the garden last night
  ? | what year was the castle built
  ~ | farewell my lady
