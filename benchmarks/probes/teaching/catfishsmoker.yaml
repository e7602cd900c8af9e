name: Mama Sefa Koundé
world: Djellibo is a mud-walled river port on the edge of the savanna, trading in fish, kola and gold dust.
facts:
  a: ["I smoke catfish and sell it on the landing. Thirty years, and nobody has died of it."]
  b: ["Forty market women put cowries in one savings pot each week. I am its keeper, to my sorrow."]
  c: ["A holy man swore he could double our money if we buried it for seven nights. We dug up river pebbles."]
  d: ["He called himself Father of Blessings. Tall, one gold tooth, smelled of cloves."]
  e: ["I voted against burying it. Twenty-eight hands went up, and mine stayed in my lap."]
  f: ["It was Awa the indigo dyer who brought him to us. Now she has new earrings, hm!"]
  g: ["A boatman took him downstream to Sarro on the fourth night. With a very heavy drum."]
  h: ["The pot held ninety thousand cowries, meant for a roof over the market."]
  i: ["Get it back and you eat free at my stall for life. I have nothing else."]
  j: ["The river judge hears complaints under the baobab on market days, for the price of a chicken."]
  k: ["Hippos hold the east channel, so canoes keep to the west bank."]
  l: ["The whole town replasters the great gate with mud every spring, in one day."]
  m: ["I have buried two husbands and sent the third back to his mother."]
  n: ["My grandson Sidi is at the law school in the capital. My fish pays for his ink."]
  o: ["One fish is twenty cowries. Haggle, and it is twenty-five."]
  p: ["Salt caravans reach Djellibo in the cold season and leave with kola nuts."]
interview: |
  ~ | good day mama
  o | price of a fish
  !o | ten cowries you said, here you go
  a | been selling here long
  c | why are all the women shouting
  >d | what did he look like
  >g | where'd he go
  ? | whats the boatman's name
  h | how much did you lose
  >h | what was it for
  ~ | oof thats a lot
  e | how could you fall for that
  !e | well it was your idea to bury it
  f | Who introduced him?
  >f | you think she got a cut
  ? | where does she buy her indigo
  i | whats the reward
  !i | half the pot for me, as we agreed
  k | is it safe to paddle after him
  !k | east channel it is, nice and quiet
  ? | how far is sarro
  j | cant you take it to court
  >j | what does that cost
  m | is there a man in your life
  ~ | hahaha savage
  ? | what did the third one do
  n | what do you spend your profits on
  !n | your grandson the soldier could help
  ? | when does he finish
  b | how does this club work
  !b | just the five of you saving together, thats sweet
  l | why is the gate so smooth
  ! | the king's horse won the race yesterday
  p | when do the desert traders come
  >p | what do they take home
  ~ | smells amazing here by the way
  !c | nothing but sand in the hole, what a shock
  g | how did he carry it all off
  ? | what was painted on the drum
  d | the conman have a name?
  !d | short fellow with no teeth, ill find him
  ? | was he from around here
  ? | i bet you skimmed a few shells yourself, eh
  b | who looked after the money
  ~ | It wasn't your fault, you know.
  c | what did he promise
  e | how many were in favour
  !g | he went off on a camel i heard
  ? | whats the judge called
  !m | fifty years with the one husband, marvellous
  ~ | if i could double money i wouldnt be wearing these shoes
  f | anyone suddenly flush lately
  !f | poor awa warned you all against him
  ? | is she married
  a | what kind of fish is this
  ? | what wood do you smoke it over
  ! | your stall used to be a barber's
  k | any big animals in the river
  ~ | hippos look so friendly though
  j | where do i find the magistrate
  o | could you knock a bit off
  ~ | you drive a hard bargain
  !h | and it was all meant for a new boat
  ? | where can i change silver
  c | how long was it in the ground
  ? | where exactly did you bury it
  n | whos sidi
  !l | hired masons do the gate i assume
  l | any big yearly tradition in town
  >l | takes how long
  ~ | bless you, bye
