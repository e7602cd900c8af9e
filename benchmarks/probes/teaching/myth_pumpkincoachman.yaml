name: Whiskin
world: In the kingdom of Belrose, godmothers turn vermin into servants, and not all turn back.
facts:
  a: ["I was a rat until a godmother made me a coachman for one night, three years ago."]
  b: ["I missed changing back because I was in the palace pantry when midnight struck."]
  c: ["The godmother's wand was snatched from my cab on Saturday outside the opera."]
  d: ["The thief left a lilac glove, size six, on the cushion."]
  e: ["Since then a toad has been seen wearing the lord chancellor's chain."]
  f: ["The Countess Malvine has loathed the godmother since being left off a christening list."]
  g: ["The chestnut seller on the opera steps saw who opened my door."]
  h: ["Recover the wand and she will give you boots that stride a mile."]
  i: ["The fare is fourpence within the walls and a shilling to the forest."]
  j: ["I will not drive to the briar castle, where even the horses fall asleep."]
  k: ["My tail never went, and I keep it down my trouser leg."]
  l: ["My wife is still a rat and lives in my hat."]
  m: ["I would change back tomorrow if I could, for I hate wearing shoes."]
  n: ["My two greys were mice, and still bolt at the sight of a cat."]
  o: ["The Spindle Inn has clean beds for threepence, with no peas under them."]
  p: ["Never accept an apple from an old woman on the forest road."]
  q: ["I gnaw a chair leg nightly to keep my teeth down."]
  r: ["The godmother is laid up at her cottage with a sprained ankle."]
interview: |
  i | evening driver, whats it cost to get across town
  >i | and out to the woods
  ? | how much to the seaside
  a | you have a very twitchy nose, were you always a man
  >b | so why are you still one
  ~ | raiding a larder at the wrong moment, weve all been there
  !b | generous of her to keep you human as a reward
  k | something is wriggling by your knee there
  c | heard there was a bit of bother with one of your fares
  d | anything left in the back afterwards
  !d | a black scarf could belong to anybody though
  ? | was it the left or the right
  e | has whoever took it been using it
  ~ | politicians and toads, who could tell the difference
  f | does the old fairy have any enemies
  >f | why
  ? | whose christening was it
  ? | the countess says you left that door unlocked on purpose, who paid you
  g | was there anybody else on the street at the time
  r | why isnt the owner out looking herself
  !r | glad shes up and dancing despite it all
  ~ | ankles take ages, i did mine on a stile
  h | and if i get the stick back, what then
  l | did your hat just sneeze
  ? | whats her name
  !l | lucky your wife was turned human along with you
  ~ | every marriage has its little differences i suppose
  m | Are you happier this way, all things considered?
  !m | i can tell you adore those smart shoes
  o | im dead on my feet and have nowhere to stay
  ? | do they do breakfast there
  j | take me to that place all covered in thorns
  ? | you know whos really asleep in there dont you, go on
  n | why are the horses trembling at that kitten
  ~ | so you got out of the rat race, ba dum tss
  p | a sweet granny offered me some fruit earlier, should i go back for it
  q | is that sawdust in your moustache
  !n | your four black stallions are magnificent
  c | which day was the robbery again
  >c | and where
  ? | what was playing that night
  ~ | who steals from a cab, i ask you
  g | what does that witness sell, remind me
  ~ | ill buy a bag of chestnuts and get chatting
  ? | a wheel of cheddar for the worst thing youve overheard back here
  a | how long have you been on two legs now
  !a | twenty years a coachman, you must know every street
  ? | what happened to the footmen
  h | what was special about the footwear on offer
  !h | an invisibility cloak will do nicely as payment
  ~ | you drive like something that grew up in a drain
  ? | palace guard, what else did you take from that pantry besides food
  d | would the culprit have big hands or small
  ? | how old is the godmother
  ~ | my uncle drove a cab, never stopped talking either
  j | is there anywhere you refuse to go
  >j | how come
  ? | have you got brothers and sisters
  ~ | drop me at the opera and ill take it from there
  o | what was that lodging house called again, the cheap one
