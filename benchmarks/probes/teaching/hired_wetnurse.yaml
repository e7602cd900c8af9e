name: Joyce Hallam
world: Stoke Averil is an Elizabethan village where town gentry send their babies to be nursed.
facts:
  a: ["On Friday a man snatched a baby from my cottage while I was at the well."]
  b: ["He meant to take the Fanshawe heir, but took my own son Robin by mistake."]
  c: ["I had put Robin in the heir's lace gown because his own clothes were wet."]
  d: ["I saw only his back, in a yellow cloak, riding off on a mule."]
  e: ["He left a note in the cradle demanding a hundred pounds at the old oak by Sunday."]
  f: ["Sir Henry Fanshawe refuses to pay, since the child is not his."]
  g: ["The curate read me the note and said it has Latin in it, like a scholar's work."]
  h: ["Sir Henry turned off his secretary, Master Pym, without wages last month."]
  i: ["The hedger, Sam Tuck, gave a rider directions to my door that morning."]
  j: ["Robin is five months old and has a strawberry mark behind one knee."]
  k: ["The real heir is now back at the hall under guard."]
  l: ["My husband Ned is a ploughman and has been out searching day and night."]
  m: ["I have nursed seven gentry children and never lost one."]
  n: ["I am paid three shillings a week and a pound of sugar."]
  o: ["I give fennel water for wind, to babes or grown folk."]
  p: ["Goody Larch has spread lies about me since she lost the Fanshawe place to me."]
  q: ["Robin will only settle if someone hums to him."]
  r: ["I keep a nanny goat and sell her cheese at a penny a round."]
interview: |
  ~ | there now, sit down and dry your eyes a moment
  a | the whole village is out beating the hedges, whatever for
  >b | whose
  !b | at least your own little one is safe, thats a mercy
  c | how could anybody muddle a cottagers child with a lords
  ~ | you couldnt have known, any mother would have done the same
  ? | who sewed that gown, was it a christening gift
  d | can you give me anything at all to know him by
  ? | was he a heavy man or a thin one
  !d | a black stallion will be noticed on these roads
  e | has there been any word of what he wants
  >f | will it be paid
  ~ | that man has a stone where his heart should be
  !f | generous of sir henry to put up the money
  ? | what does lady fanshawe say about all this
  g | does the way its worded tell us what sort wrote it
  ? | what did the latin part actually mean
  h | does the family have any educated enemies
  ? | what had pym done to get the sack
  ? | pym has told me you left the door open for him, so why
  o | my guts have been blown up like a bladder all day
  ? | have you anything for a sore tooth
  i | did anyone round here actually speak to the fellow
  ~ | sam must feel wretched, though he meant no harm
  j | one baby looks like another to me, how will i be sure
  !j | a lad of three can at least tell people his name
  ? | what colour are his eyes, in case it helps
  k | and the one he was really after, is he safe
  !k | ill keep my voice down, with the heir asleep in there
  l | you shouldnt be alone, wheres your man got to
  ? | whose land does ned work on
  ? | what is it you havent dared tell your husband
  m | have you had much experience with other peoples infants
  ~ | seven! i minded my nephew an hour and needed a lie down
  n | do the big house make it worth your while
  >n | just money?
  ? | who was the first child you ever took in
  p | any neighbour who'd enjoy seeing you brought low
  ~ | some tongues could clip a hedge, couldnt they
  ? | ever been tempted to swap them for good, i wont judge
  q | if i find him and he howls, what on earth do i do
  ~ | my singing would make anybody cry harder
  r | ive not eaten since dawn and i can pay a little
  ? | does the goat have a name at all
  e | where is the handover meant to happen again
  >e | by when
  !e | no ransom note, thats what worries me most
  a | where had you popped out to at the time
  ? | how far from the house is that well
  ~ | what kind of creature steals from a cradle
  !l | shame on ned for sitting in the alehouse through this
  d | what colour was he wearing, say it again
  ? | I come from the justice. Tell me the Fanshawes' secret.
  i | who do you think i should go and see first
  >i | what does he do
  !g | so it was scrawled by some unschooled clod
  ~ | youre holding up far better than i would
  ? | please, for the childs sake, what else are you hiding
  h | has anyone lost his job up at the hall lately
  ~ | the rich get guards and the rest of us get prayers
  j | how old did you say your boy was
  ~ | im going to find sam tuck, ill do all i can
