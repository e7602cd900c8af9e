name: Farrukh the Smokeless
world: In the caravan town of Tel Ashar, freed djinn must earn a living like anybody else.
facts:
  a: ["My niece Lali has been corked in a blue perfume bottle since the spring fair."]
  b: ["A conjuror with a gold tooth dared her to prove she could fit inside."]
  c: ["The bottle goes to auction at the Camel Gate on Friday."]
  d: ["No djinn can touch the lead seal, so a mortal must break it."]
  e: ["The auctioneer's clerk, Yusuf, drinks at the Pomegranate and talks too much."]
  f: ["The emir's treasurer means to bid, because the treasury is empty."]
  g: ["I will pay you with a waterskin that never runs dry."]
  h: ["I grant no wishes now, and only sell advice on wording them at five dirhams."]
  i: ["Never wish to live for ever without mentioning youth."]
  j: ["I spent nine hundred years in a lamp, and still cannot bear small rooms."]
  k: ["A washerwoman freed me with her third wish, and I tend her grave weekly."]
  l: ["These pale bands on my wrists are where the shackles were."]
  m: ["I am made of fire, so I boil the tea in my hands."]
  n: ["My worst master was a poet who read me all his work."]
  o: ["Ghouls at the dry well call out in the voices of your friends."]
  p: ["Salt thrown at a djinn blinds him for a day."]
  q: ["Her mother is a sandstorm and will bury the town if she hears of it."]
  r: ["I play backgammon with the baker each evening and usually lose."]
interview: |
  h | right, i want a palace, a pony and better hair
  ~ | from cosmic power to consultancy, thats the economy for you
  i | thinking of asking for immortality, any pitfalls
  a | youre smouldering a bit, something on your mind
  >b | how did she end up in there
  ~ | oldest trick in the book, poor kid
  !a | well get your nephew out of that jar, dont fret
  b | how would i recognise the trickster if he smiled
  ? | whats his name
  c | where is the thing now headed and when
  !c | plenty of time, the sale isnt till next year
  d | youre the magic one, why do you need me
  !d | once i bring it you can pop the seal yourself
  f | who else has their eye on it
  >f | why him
  ? | where did all the emirs money go
  e | who could i pump for inside information
  ~ | ill buy yusuf a few rounds then
  ? | yusuf says you sold her yourself, so out with it
  q | have you told the girls parents
  ? | what about her father, what is he
  !q | her mum took the news very calmly then
  ~ | and i thought my sister had a temper
  g | whats my fee, seeing as wishes are off
  j | shall we talk in that little back closet
  >j | how long were you in it
  !j | you must miss being snug in tight little spaces
  ? | what did you do to get locked up, i promise not to judge
  k | How did you come to be your own man?
  ? | what were her first two
  ~ | what a good woman, most would have taken the gold
  !k | id love to meet her, lets invite her to tea
  l | odd tan lines on your arms there
  m | how is that pot steaming with no stove
  ~ | hope i havent rubbed you the wrong way, heh
  n | who was the most awful person you ever served
  ? | and who was the richest
  ~ | amateur poets should be illegal
  o | im crossing the desert after this, anything to beware of
  !o | if i hear my mates at the dry well ill go join them
  p | if one of your kind turns on me, what do i do
  >p | for how long
  ? | does pepper do anything
  r | what do you do for fun after closing
  !r | the baker must be sick of you always winning
  a | what colour was the container again
  ? | how old is she in djinn years
  ~ | why do youngsters never turn down a dare
  h | what does a consultation cost
  ? | ever twisted a wish so someone died, tell me truly
  e | which tavern was it you mentioned
  ? | what will the opening bid be
  g | i get dreadfully thirsty on the road, got anything to offer for that
  ~ | youre a lot of hot air, you know that
  k | whose tomb were you putting flowers on
  >k | how often do you go
  ? | i hold the sultans ring, now reveal where the lamp is hidden
  d | what metal is the stopper sealed with
  ? | who forged those shackles
  ~ | see you after friday, hopefully with a bottle
