name: Jemmy Sparrow
world: Eastwark is an unlit riverside town of the 1690s where boys with torches guide people home.
facts:
  a: ["On Sunday night I was lighting Doctor Amory home when three men bundled him into a boat."]
  b: ["It happened at Cherry Stairs, just as the clock struck eleven."]
  c: ["One of them doused my torch and threw me in the river, and I clung to a mooring chain."]
  d: ["The leader had a wooden hand and said their master was bleeding."]
  e: ["They rowed downstream towards the hulks."]
  f: ["The doctor dropped his spectacles, and I have them in my cap."]
  g: ["The doctor went that way only because a barmaid at the Mitre told him the bridge was shut."]
  h: ["Old Sukey, who sells oysters by the stairs, knows every boat on the river."]
  i: ["The doctor's wife has promised twenty guineas for his return."]
  j: ["The watch think I led him there on purpose and have chased me twice."]
  k: ["I will light you anywhere in the parish for a halfpenny."]
  l: ["I sleep in the warm ashes at the glasshouse with my little sister Poll."]
  m: ["Our mother was transported to Barbados for stealing a spoon."]
  n: ["The doctor once cured Poll's croup and would take nothing for it."]
  o: ["I make my torches of old rope dipped in pitch."]
  p: ["I cannot swim a stroke."]
  q: ["A big boy called Nipper beats me if I work the theatre door."]
  r: ["I am saving for a pair of shoes and have elevenpence so far."]
interview: |
  ~ | careful with that flame, this is my only wig
  a | i hear one of your customers never reached his front door
  >b | where
  ? | what had the doctor been doing earlier that evening
  c | your clothes stink of river mud, how did that come about
  !p | lucky youre such a strong swimmer then
  ~ | throwing a child in the water, id like five minutes with them
  d | was there anything about the boss of the gang that stood out
  ? | how did he come to lose the real one
  !d | a peg leg should be easy to hear coming
  e | which direction should i be searching in
  ? | what colour was their boat painted
  ? | they tossed you a coin first didnt they, come on, how much
  k | i cant see my hand in front of me and im lost
  ? | what would you want to go beyond the parish
  f | did anything get left on the ground after the scuffle
  ~ | poor man, im blind as a mole without mine too
  g | why was he down by the water at all, did someone steer him
  >g | works where
  ? | whats the girls name, the one who told him
  h | who could tell me whose vessel that was
  ~ | i ate a bad oyster once and saw my ancestors
  i | is anybody paying to have this looked into
  !i | cold of his wife not to offer a penny
  ? | has there been a ransom note at the house
  j | why did you duck when that man with the rattle went by
  ~ | the watch couldnt find their own noses with both hands
  ? | im a magistrate, boy, so tell me what you really do after midnight
  l | have you got any sort of roof to go back to
  ? | how old is the little one, your sister
  m | shouldnt your mum be looking after you
  >m | what for
  !m | im sorry they hanged your mother, thats wicked
  ? | and what about your dad, where did he go
  n | why do you care so much what becomes of him
  ~ | not many physicians like that, he sounds a gem
  !n | and after he charged you so much for the croup
  o | what is that thing made from, it drips everywhere
  ~ | youre a bright spark, ha, get it
  q | who gave you the black eye, the kidnappers or a rival
  ? | what do you know about nipper that could hang him
  r | your bare toes have gone blue with cold
  >r | how much saved
  !r | nice new shoes you bought yourself there
  ? | ever picked a customers pocket, cross my heart i wont tell
  b | what hour was it when they jumped out
  !b | in broad daylight too, the nerve of them
  d | any hint why theyd want a medical man
  ? | who is this master of theirs, did they say
  ~ | dont you ever wish you could just go to bed at night
  c | how did you keep from drowning, remind me
  ? | who pulled you out in the end
  a | how many of the ruffians were there again
  ~ | youre a grubby little hero and no mistake
  !e | ill hire a boat and follow them upstream then
  h | what does the old woman by the steps sell
  >h | her name?
  ? | a hot pie says theres more you havent told me
  f | have you got anything of his a dog could sniff
  ~ | this town is no place to be small in
  ~ | im off to find sukey, stay clear of the watch
