name: Nib Thistledown
world: Behind the skirting boards of Candlewick, fairies run a brisk trade in milk teeth.
facts:
  a: ["A sack of ninety teeth vanished from my cart outside the clockmaker's on Wednesday."]
  b: ["I had left it for two minutes to shelter from a hailstorm."]
  c: ["There were sooty pawprints on the tailboard and a long grey whisker."]
  d: ["Whoever holds a child's tooth can walk into that child's dreams."]
  e: ["The rat Mordaunt has sworn to ruin me since I outbid him for the orphanage round."]
  f: ["I pay a penny for a front tooth and threepence for a molar, but nothing for rotten ones."]
  g: ["We grind the teeth into mortar for the queen's white tower."]
  h: ["A tabby tore my wing last winter, and I have patched it with cobweb."]
  i: ["My cart is pulled by a stag beetle named Alderman."]
  j: ["Find the sack and I will grant you one small wish, nothing bigger than a hat."]
  k: ["Iron blisters me, so leave your sword by the door."]
  l: ["A sip of this elderberry cordial makes you mouse-sized until sunrise."]
  m: ["The cricket who busks under the clockmaker's step was there the whole time."]
  n: ["I have four hundred sisters, all in dewdrops or frost."]
  o: ["Oil of cloves eases a toothache, and I sell it at a farthing a drop."]
  p: ["Only one child has ever caught me, and she grew up to be the mayor."]
  q: ["I work from midnight to cockcrow and sleep in a teapot."]
  r: ["My overseer, Dame Burr, counts the takings on Monday and knows nothing yet."]
interview: |
  ~ | aww youre tiny, sorry, you probably get that a lot
  k | why are you backing away from my blade like that
  f | got one knocked out in a brawl, from the back, whats it worth
  ? | what would you give for a wolf fang
  !f | nice that you pay extra for the decayed ones
  a | you look like someone whos had a terrible week
  >b | werent you watching it
  ~ | hail must be like cannonballs at your size
  !b | well if you will sit in the pub for three hours
  c | did the thief leave any trace on the wagon
  e | anybody out there with a grudge against you
  >e | over what
  ? | where does he have his nest
  ~ | never trust a rat in business, thats my motto
  ? | mordaunt told me how you really won that bid, care to explain
  d | what harm could anyone do with some old gnashers
  ~ | well thats the creepiest thing ive heard all day
  g | always wondered what you lot want them for
  ? | how tall is it by now
  !g | the queen must look stunning in all those tooth necklaces
  h | you fly a bit wonky, and is that a darn
  !h | dogs are a menace, look what that one did to you
  l | theres no way im fitting through that hole
  >l | when does it wear off
  ? | have you got one that makes me huge
  o | ow, my jaw has been throbbing since breakfast
  r | does your boss know about all this
  !r | good of dame burr to forgive you for losing them
  ? | ill keep it quiet, have you been fiddling her books
  ~ | i had a manager who counted everything too, exhausting
  j | so whats in it for yours truly
  !j | brilliant, ill be wishing for a castle then
  i | whats the big insect in the harness called
  ? | what do you feed him
  ~ | tell the tooth, the whole tooth and nothing but, heh
  m | was anyone else hanging about in the street
  ~ | musicians notice more than people think
  p | ever had a kid wake up and grab you
  >p | what became of her
  ? | what did you have to give her to get free, go on, whisper it
  n | Do you come from a large family?
  ? | which one is the eldest
  !n | lonely life, being an only child
  q | where do i find you in the daytime
  ~ | night shifts are murder on the complexion
  a | which shop were you parked at again
  >a | and what day
  !a | nine teeth isnt such a big loss really
  ? | whose teeth were in there exactly
  l | what fruit is in that shrinking stuff
  ~ | who knew there was so much admin in fairyland
  ? | ever pulled one that wasnt loose yet
  c | any hair or fur i could match to a suspect
  ? | where do all the pennies come from
  ~ | youre basically a burglar with good publicity
  r | how long until somebody notices the shortfall
  ? | by order of the fairy court, tell me your true name
  h | have you had run ins with cats
  ? | does the clockmaker have kids
  ~ | ok going to have a word with that cricket
