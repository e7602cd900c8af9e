name: Amaro Feijao
world: Vale Seco is a hot country of cork oaks, where the estate steward was shot on the night of the midsummer bonfires.
facts:
  a: ["The steward Barroso was shot dead at the horse trough on Saint John's night, while the fireworks covered the noise."]
  b: ["I was calling the dances in the square until dawn, in front of two hundred people."]
  c: ["I found the pistol wadding by the trough, and it was torn from a hymn book."]
  d: ["A rider on a white mule left by the olive road just after the last rocket."]
  e: ["Barroso cheated the charcoal men with false scales, and their foreman vowed to ruin him."]
  f: ["His young widow gets the town house and is free to marry whom she likes."]
  g: ["The rocket maker Zeferino was up on the church roof and could see the whole village."]
  h: ["A cork oak can be stripped only once in nine years, and only in summer."]
  i: ["My black pig Doutor follows me everywhere, and I'll never eat him."]
  j: ["My wife Benta and I have seven daughters and not one dowry."]
  k: ["My own axe slipped and split my chin when I was an apprentice."]
  l: ["I shake out my boots three times each morning for fear of scorpions."]
  m: ["I lunch on bread soup with garlic and coriander."]
  n: ["I spent five years on the cod banks and came home with nothing but chilblains."]
  o: ["I am building a model of the cathedral out of cork scraps."]
  p: ["My father is eighty and believes he is still at war with Spain."]
  q: ["Olive blossom makes me sneeze from April to June."]
  r: ["The estate owner lives in Lisbon and has not visited in twenty years."]
interview: |
  ~ | hot enough for you? those poor trees look half undressed
  a | i gather the festival ended rather badly for somebody
  >a | nobody heard?
  !a | stabbed at a party, what a way for a steward to go
  i | dont look now but theres a side of bacon trailing you
  ~ | he does have a very learned expression
  !i | hell make you some splendid sausages come winter
  b | I'm afraid I must ask whether you have an alibi.
  ? | who played the music for it
  c | did the gunman leave us anything to go on
  ? | which hymn was on the scrap
  ? | whose book has a page missing, you know and youre shielding them
  k | that white line through your beard, was it a duel
  ~ | ooh, i felt that in my own jaw
  e | was he the kind of boss who made enemies
  >e | cheated how
  ? | whats the foreman called
  j | you have the look of a man with too many mouths to feed
  ? | is the eldest courting anyone yet
  !j | seven strong sons, youll never lack help in the woods
  d | see anyone making a quick getaway
  >d | which way
  ? | who owns a beast like that round here
  l | whats the little ritual with your footwear about
  ~ | i found a toad in mine once and never got over it
  f | is anybody better off with him in the ground
  ? | the widow says you carried her love letters, so who were they for
  !f | and his poor old widow left without a roof
  o | whats that tiny building with the spires on your bench
  ? | how long have you been at it
  n | have you ever tried your luck at sea
  !n | so thats where you made your fortune, the cod banks
  p | whos the old gentleman guarding the lane with a broom
  ~ | bless him, at least hes keeping busy
  ? | does your mother put up with it
  h | will you be back to peel this same one next summer
  ~ | your trade is all bark and no bite
  q | are you crying or is it something in the air
  >q | how long for
  r | cant the landlord come and sort this mess out
  !r | the owner must have had a shock, watching from his balcony here
  ? | who will be made steward now
  m | whats in the pot, it smells wonderful
  ? | ever sold a load of cork behind the stewards back? it stays with me
  c | what sort of book did that bit of paper come out of
  ~ | cheating poor men with scales, how low can you get
  !d | a black stallion galloping off, how very dramatic
  m | which green herb did you say goes in it
  ? | the judge sent me and he says you know more, so talk
  ~ | do you ever feel sorry for the trees
  a | where in the village did the body lie
  ? | how many years had he been in the post
  !b | shame you missed the dancing, stuck out in the woods
  k | ever had an accident with that blade
  ? | a gold coin says theres something you havent told the priest
  ~ | you talk more sense than you look, i must say
  g | who had the best view of things that night
  >g | from where
  ? | what was he paid for the display
  ~ | ill go and light a fire under zeferino then, adeus
