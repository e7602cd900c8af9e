name: Dagna Coalbraid
world: Kharn Dolum is a dwarven hold under a volcano, run by quarrelling craft clans.
facts:
  a: ["A plain axe costs forty marks, and a rune-cut one costs two hundred."]
  b: ["I mend armour overnight for six marks a piece, paid in advance."]
  c: ["My apprentice Norri went down to the ninth gallery for star-iron four days ago and never returned."]
  d: ["Norri has a short ginger beard and carries a lantern with blue glass."]
  e: ["Fire salamanders have nested in the deep galleries since the earthquake last month."]
  f: ["Steel melts on a salamander's hide, but a bucket of brine stuns one."]
  g: ["The chain lift behind the brewery goes to the deeps, and the password is 'slag'."]
  h: ["Bring the boy home and I will cut any rune you like on your weapon, free."]
  i: ["I sent him down alone because we had quarrelled over a cracked anvil, and I am ashamed."]
  j: ["The star-iron is for a crown the thane has ordered for his daughter's coming of age."]
  k: ["I know only three runes: frost, keenness and returning."]
  l: ["Clan Deepdelve undercuts me with cast rubbish, and I have not spoken to them in thirty years."]
  m: ["I buy scrap metal by weight, but never anything taken from a tomb."]
  n: ["My forge has not gone cold since my grandfather lit it with dragon's breath."]
  o: ["I am deaf on the left side from a century of hammering."]
  p: ["I never touch ale, which scandalises my mother; I drink mint tea."]
  q: ["The finest thing I ever made was a silver leg for an elven dancer."]
interview: |
  ~ | hail and well met
  a | show me your wares
  >k | which runes can you do
  b | my breastplate has a hole in it
  >b | how long will that take
  !b | great ill pay when i pick it up
  m | will you take these rusty daggers off my hands
  ? | do you sell bows
  c | working by yourself today? wheres your helper
  >c | since when
  i | Why did nobody go with him?
  ~ | dont beat yourself up
  d | describe the kid
  !d | black beard, red lamp, noted
  e | whats lurking down there
  >f | how do i kill them
  ? | how big do they get
  !f | my steel sword will make short work of those lizards
  g | way down?
  ? | who operates the lift
  h | and if i rescue him
  j | what did you need the ore for
  ? | whats the thanes daughter called
  !j | that sword for the thane will be a beauty
  l | got any competition
  ~ | they sound like cowboys
  p | let me buy you a pint
  !p | bet you were on the ale all last night
  o | why do you keep turning your head when i talk
  n | That fire has an odd colour. Is there a story to it?
  ? | what happened to the dragon
  q | whats your masterpiece
  >q | who for
  ? | how did she lose the leg
  ! | the miners are going on strike tomorrow
  !c | your son has been gone a month now, awful
  k | can you put a lightning enchantment on this
  a | how much for the magic axe
  ~ | two hundred!! i should have been a smith
  ? | does norri have parents
  g | do i need a code word
  !h | five hundred marks for the rescue, thats what we shook on
  e | when did the beasts move in
  ? | was anyone killed in the quake
  ~ | love the braids
  i | did you two have a row
  >i | about what
  m | i found this helm in a crypt, interested?
  !l | your friends at deepdelve send their love
  ? | what do you put in the quench, i swear it stays between us
  c | which level was he headed to
  ~ | I get nervous underground.
  f | would salt water help
  !n | must be a pain relighting the forge every morning
  ? | will the volcano erupt
  o | how long have you been smithing
  ~ | hot enough for ya
  h | so the enchantment would be on the house
  !g | ill take the lift behind the temple
  j | who is your big customer at the moment
  ? | how much is he paying
  ~ | what a load of slag this day has been
  p | whats in the mug
  !k | they say you know every rune there is
  ? | are you married
  d | would he have a light with him
  >d | what colour
  q | of everything thats come off that anvil over the years which are you proudest of
  ? | does she still perform
  !m | you said youd pay double for grave goods
  ~ | ill find him, promise
