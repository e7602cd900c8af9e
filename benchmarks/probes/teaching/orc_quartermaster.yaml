name: Ushka Ninefingers
world: The Broken Tusk clan has camped outside the human town of Harl, and neither side has yet attacked.
facts:
  a: ["We did not come to fight. A white worm ate our herds and drove us off the steppe."]
  b: ["I have six hundred mouths to feed and barley for eight more days."]
  c: ["Take our offer to the mayor: fifty spears to guard his roads, in return for grain."]
  d: ["Our first envoy, my nephew Drok, was shot from the wall while holding a white flag."]
  e: ["Drok lives. The shaman pulled the bolt from his thigh, and he will not stop boasting."]
  f: ["Chief Mogra is old and wants peace, but her son Karg wants to storm the town."]
  g: ["Karg will challenge the chief at the new moon, with axes, and he will win."]
  h: ["The barn that burned on Monday was not our doing. I found shod hoofprints there, and we ride boars."]
  i: ["Wear this bone token round your neck and no orc in camp will touch you."]
  j: ["I sell boar-hide boots for nine silver, or for one sack of flour."]
  k: ["An orc who refuses offered food is declaring a feud, so eat what you are given."]
  l: ["My first wife bit off my finger at our wedding. It was a good wedding."]
  m: ["I learned numbers as a slave in a human salt mine, where I spent seven years."]
  n: ["The chief's tent is the red one at the top of the slope, past the boar pens."]
  o: ["Orcs burn their dead and mix the ash into war paint, so the ancestors see every battle."]
  p: ["I play the nose flute, badly, when the counting is done."]
interview: |
  ~ | easy now, i come in peace
  a | are you lot here to sack the town
  ? | how big was the worm
  b | hows the food holding out
  >b | for how many
  c | what can i do
  >d | havent you sent anyone already
  >e | did he make it
  !e | my condolences on your nephews death
  ? | who pulled the trigger
  h | the farmers say you torched a barn
  ? | whose horses were they
  f | Does everyone in the clan agree with you?
  >g | could he take over
  ? | could someone fight in her place
  n | where do i find your leader
  i | will i get jumped walking through here
  ? | what kind of bone is it
  j | anything for sale
  ~ | they do look sturdy
  k | do i have to eat this stew
  ~ | mmm. delicious. is that an eyelid
  l | how did you get the nickname
  !l | lost the finger in battle, respect
  m | where does an orc learn bookkeeping
  ~ | Im ashamed of my people sometimes.
  ? | how did you get out
  o | whats the grey stuff on your face
  p | what do you do for fun
  ! | the kings army is three days away
  !c | so ill tell the mayor to surrender or die
  a | why did you leave home
  !b | at least youve stores enough for the winter
  g | when is the duel
  !g | the old chief will flatten him, no worries
  ? | does karg have kids
  d | was your messenger showing he came in peace
  !d | well drok did charge the gate with an axe
  ~ | you have a surprisingly nice smile
  c | what are you offering exactly
  ? | whats the mayors name
  h | what do you use for mounts
  ? | youve got spies in the town havent you, how many
  j | would you barter instead of coin
  !n | big black tent by the river, yes?
  ~ | Why can't everyone just get along?
  e | where was he hit
  ? | is the shaman any good with curses
  o | how do your funerals work
  !o | id like to visit your clans graves
  f | whos the hothead
  !f | so mogra is the one pushing for war
  l | are you hitched
  ? | how many wives have you had
  m | ever lived among humans
  >m | how long
  ~ | maths was never my thing
  k | any customs i might trip over
  !k | ill politely turn down dinner, nobody will mind
  i | what is this necklace for
  !a | so it was the dwarves who drove you out
  p | are you musical
  ~ | please dont demonstrate
  ? | do orcs have gods
  b | when do you run out
  h | when was the fire
  n | Could you point me toward Mogra?
  ? | does she speak my language
  !m | you owned a salt mine, fancy that
  ~ | stay strong ushka
