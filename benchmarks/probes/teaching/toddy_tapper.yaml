name: Kunjan Velu
world: Thottam is a palm coast of lagoons and pepper warehouses, where a warehouse clerk was poisoned on the first night of the rains.
facts:
  a: ["The clerk Raman died on the warehouse veranda on the first night of the rains, after drinking from my pot."]
  b: ["Eleven other men drank from that same pot, and not one of them fell ill."]
  c: ["From the top of a palm at dusk I saw a woman in yellow hand him a sweet."]
  d: ["A banana leaf with crushed oleander seeds in it lay under his stool."]
  e: ["Raman had found thirty sacks of pepper missing and meant to tell the owner next day."]
  f: ["His cousin Appu has already been given his post and his house."]
  g: ["The boatman Chacko threatened to drown him over a boundary fence."]
  h: ["The sweet seller by the temple tank remembers every customer she has."]
  i: ["Nobody has bought my toddy since, and I have pawned my wife's bangles."]
  j: ["I climb forty palms twice a day with a loop of rope round my ankles."]
  k: ["I fell once, nine years ago, and my collarbone knit crooked."]
  l: ["A mongoose called Minister lives in my thatch and keeps the cobras away."]
  m: ["My wife Devaki twists coir rope and is cleverer than I am."]
  n: ["My only boy is learning his letters, so that he need never climb."]
  o: ["I row third oar in our village's snake boat at the harvest races."]
  p: ["Hornets scare me more than any drop."]
  q: ["As a lad I was a cook's boy on an Arab dhow and was seasick for two years."]
  r: ["Give me tapioca with sardine curry and I want nothing else."]
interview: |
  ~ | hello up there! do come down, my neck is aching
  a | people go quiet when i mention your name, why is that
  >b | so it was your drink?
  ~ | how rotten to have the whole village looking sideways at you
  !b | a dozen men sick from one pot, no wonder theyre cross
  c | you must get quite a view, spot anyone with him that evening
  ? | was she young or old would you say
  !c | so im after a lady dressed in blue
  k | one of your shoulders sits higher than the other, did you know
  >k | how long ago
  ? | who nursed you through it
  i | How has trade been holding up since the tragedy?
  ? | how much did the pawnbroker give you
  !i | at least your wife still has her bangles to fall back on
  d | was there anything near the body that didnt belong
  ? | whose garden has that shrub growing in it
  l | something furry just shot across your roof
  ~ | a minister who actually does his job, wonders never cease
  e | had the dead man stumbled onto something dangerous
  ? | you know where those sacks went dont you, whisper it
  !e | thank goodness he had already told the owner everything
  n | will the next generation be going up the trees after you
  ~ | quite right too, reading never broke anybodys bones
  ? | who is his teacher
  f | has anyone stepped rather neatly into his shoes
  ~ | that was quick, some people have no shame
  ? | appu swears he saw you put something in the cup, so what was it
  o | with arms like that you should take up a sport
  ? | did your crew win last year
  p | is there anything up there that makes you lose your nerve
  ~ | one got in my shirt once and i danced for an hour
  g | was he on bad terms with any of the neighbours
  >g | what about
  ? | where was chacko that evening
  q | ever been abroad or seen a bit of the world
  !q | how nice to be born with such good sea legs
  ? | which ports did you put in at
  r | whats the dish you hope for when you get home
  m | who has the brains in your household
  >m | does she work
  ? | what is it you've never dared tell devaki
  j | i cant work out how you stay on a bare trunk
  !j | five trees a day, thats a gentle sort of life
  ~ | your job has its ups and downs, eh
  e | which spice was it that went astray
  ? | i come from the rajas court, speak now and youll be pardoned
  !l | shame about your mongoose being so useless with snakes
  d | any notion what the poison actually was
  ? | did raman leave any children behind
  ~ | im sure id be sick just from looking down
  r | what was the little fish you like, i forget
  ? | ever watered your toddy or worse? nobody will hear it from me
  !n | with three sons at school the fees must be fierce
  a | whereabouts did the poor man breathe his last
  ~ | youre a long streak of misery but i like you
  ? | what do you charge for a cupful
  h | how might i trace who bought that titbit
  >h | where is she
  ? | what time does she pack up for the day
  ~ | to the temple tank then, and i shant be tasting anything
