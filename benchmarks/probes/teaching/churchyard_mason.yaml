name: Ezra Quoin
world: Stonely Parva is a quarry village with an old chapel and a crowded churchyard.
facts:
  a: ["A new headstone appeared in the churchyard overnight on the third of March."]
  b: ["It bears the name of Miss Tabitha Orme, who is alive and runs the bakehouse."]
  c: ["The date of death carved on it is next Midsummer Day."]
  d: ["The slab was taken from my yard, but the lettering is not mine."]
  e: ["Whoever carved it is left-handed and cuts his S backwards."]
  f: ["My handcart was returned with its wheels greased and a shilling in it."]
  g: ["Miss Orme laughed when she saw it and now cools her loaves on it."]
  h: ["She is to marry a sea captain at Midsummer and give up her name."]
  i: ["My old apprentice Noah loved her, and he left the village when she refused him."]
  j: ["The chapel stands on a mound that is older than the village, and nobody digs on its north side."]
  k: ["The quarry has been flooded since the great rains, so all stone now comes by barge."]
  l: ["I charge twopence a letter, and an angel costs a guinea."]
  m: ["Stone dust has got into my lungs, and I cannot manage hills."]
  n: ["My wife Keziah and I have been married forty years and quarrel every breakfast."]
  o: ["A tortoise named Haste lives in my yard, a gift from a sailor."]
  p: ["I worked on the cathedral spire until a fall left me afraid of ladders."]
  q: ["I collect the stone shells I find inside blocks and have ninety in a drawer."]
  r: ["I take a raw onion and a heel of cheese at noon every day."]
interview: |
  ~ | morning! cheerful line of work youre in
  a | so i gather theres one more grave marker than there ought to be
  >b | whose
  >c | sorry ALIVE? what does it say for when she died
  ~ | well thats not ominous at all
  d | no offence but youre the obvious suspect here
  !d | lovely lettering you did on it
  e | can you tell anything from the chisel work, like handwriting
  ? | how long would it take to carve
  f | how did they shift it, it must weigh a ton
  ~ | polite sort of criminal
  !f | and you never saw your cart again
  g | how's the lady bearing up
  !g | poor thing, too frightened to leave her bed
  h | whats special about that date
  >h | who to
  ? | whats his ship called
  i | anyone with a broken heart and a chisel
  >i | where is he
  ? | was noah left handed
  !i | your son noah, yes ive heard of him
  o | one of your rocks is walking
  >o | where did you get it
  ~ | haste. brilliant
  l | Out of morbid curiosity, what would mine cost?
  >l | and with wings and a halo on top
  m | walk up to the top with me and show me?
  ? | seen a doctor
  n | who was that shouting at you earlier when i passed the house
  !n | newlyweds are always like that
  ? | what do you argue about
  p | whats the grandest thing you ever worked on
  >p | why did you stop
  ? | how far did you fall
  q | whats this curly thing on the bench, a snail?
  >q | how many have you got
  ! | the squire wants the chapel pulled down
  k | do you dig your own stone locally
  !k | quarry's booming i hear
  j | why are all the graves crammed on one side
  ? | whats buried under there
  r | dont let me keep you from your dinner, whats on the menu
  ~ | ill stand upwind
  b | what does miss orme do
  ? | how old is she
  !b | sad about tabitha dying so young
  ? | youre hiding him in your shed arent you, i can go and look
  e | any spelling mistakes or quirks
  !e | right handed expert, clearly
  a | when did it show up
  ? | is there a verse on it
  d | where did the stone come from
  ~ | i suppose nothings set in stone. except that
  !c | and it says she'll die at christmas
  h | so its not a threat, its more like miss orme wont exist any more?
  f | did they leave any payment
  ? | was your gate locked
  ~ | I've always rather liked graveyards.
  !p | could you nip up the ladder for me, you love heights
  m | thats a nasty wheeze
  n | how long you been hitched
  ? | any grandchildren
  j | is the mound very old
  !l | penny a word seems cheap
  g | is she using it for something?? i saw bread
  ? | are her buns any good
  i | ever trained anybody up
  q | hobbies
  ? | who has the chapel key
  ~ | thanks ezra, hope i dont need you for a good while
