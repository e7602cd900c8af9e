name: Abena Kyere
world: Nkwanta is a crossroads market on a forest trade path, where a trader's gold dust was switched for brass one night.
facts:
  a: ["Trader Musa's gold dust was swapped for brass filings while we camped at the ford on Tuesday."]
  b: ["I was awake all that night with a guinea worm sore in my ankle."]
  c: ["I saw a man with a shaved head and a limp crawl out of Musa's tent."]
  d: ["A little weight shaped like a crocodile was lying in the ashes afterwards."]
  e: ["Musa's guard dog never barked, though it barks at every stranger."]
  f: ["Musa beat his own interpreter in front of the whole caravan last week."]
  g: ["With Musa ruined, Madam Serwaa will have the northern kola trade to herself."]
  h: ["Old Kwaku the brass caster can tell who made any weight just by holding it."]
  i: ["I carry two thousand kola nuts on my head, wrapped in wet leaves."]
  j: ["My twins, a boy and a girl, stay with my mother while I am on the path."]
  k: ["My husband is a drummer at the chief's court and has two other wives."]
  l: ["My grey parrot can do my mother-in-law's voice exactly."]
  m: ["Nobody on this path has beaten me at oware in five years."]
  n: ["I dream of snail soup with pounded plantain all the way home."]
  o: ["I cross rope bridges on my hands and knees, I am so afraid of them."]
  p: ["I was a potter until the river carried off our clay pit."]
  q: ["I am saving for a cloth stall and need six thousand cowries more."]
  r: ["None of us porters has been paid since the theft."]
interview: |
  ~ | good afternoon auntie, please dont nod, youll drop everything
  i | what in the world have you got balanced up there
  ~ | i cant even keep a hat on mine
  a | why is that northern gentleman weeping under the tree
  >a | which night
  ? | how much was the whole bag worth
  b | i suppose you slept through it like everybody else
  !b | lucky you, getting a sound nights sleep through it all
  c | Was anyone creeping about where he had no business to be?
  ? | which leg was he favouring
  ? | you knew his face didnt you, give me the name and ill protect you
  l | who is that scolding us, i cant see any old woman
  ~ | what a dreadful talent for a bird to have
  ? | where did you get him
  e | what makes you think it was somebody from your own party
  !e | that dog barking its head off must have woken the camp
  j | who minds the babies when youre away
  >j | boys or girls
  ? | how old are they now
  d | turn up any clues when you broke camp
  >d | where
  m | i fancy a game of something, would you give me a contest
  ~ | id better not play you for money then
  !m | sorry to hear you lost at oware yesterday
  f | has the trader given anyone reason to want revenge
  ? | what had the fellow done to deserve it
  ~ | hitting a man in public, i think less of musa now
  q | do you mean to haul loads for the rest of your days
  >q | how far off are you
  !q | congratulations on opening your cloth stall
  ? | five hundred cowries toward it if you tell me what youre hiding
  k | tell me about your man, whats he like
  ? | do you get along with the other two
  !k | it must be peaceful being his one and only wife
  g | is there a rival who will be smiling about this
  ? | serwaa told me you run secret errands for her, what sort
  o | why are your knees all scuffed since the gorge
  ~ | anyone with sense hates those wobbling things
  p | what did you do for a living before the road
  >p | why stop
  r | you all look ready to mutiny, is it about wages
  !r | decent of musa to pay you all in spite of his loss
  n | my belly is rumbling, what would you eat if you could have anything
  ? | who makes it best in your village
  d | which animal was that small trinket meant to be
  ~ | all that glitters, as my old teacher used to say
  b | thats an ugly wrapping on your foot, whats under it
  ? | is there a healer treating it for you
  !c | a big bushy head of hair should be easy to spot
  ? | have you ever helped yourself from a load, cross my heart i wont tell
  a | what did the crook leave in the pouch instead
  ~ | youd have to be nuts to do your job, ha
  ? | what does the interpreter call himself
  !p | all those years as a weaver, no wonder you love cloth
  i | how do you stop the goods from drying out
  ? | the chief himself sent me, so what are you porters keeping quiet
  ~ | do you ever get fed up of nothing but trees
  h | is there an expert i could show this little object to
  ? | which end of the market is his workshop
  ~ | ill take my questions to old kwaku then, walk well
