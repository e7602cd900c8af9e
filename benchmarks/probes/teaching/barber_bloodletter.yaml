name: Simeon Pask
world: Dunhithe is an Elizabethan river town where the barber is the only surgeon.
facts:
  a: ["At two on Wednesday morning a stranger forced me at knifepoint to dig a pistol ball out of his companion."]
  b: ["The wounded one was a young woman dressed as a boy, hit in the left shoulder."]
  c: ["The man had a Scots accent and a burn scar on his neck."]
  d: ["They left me tied to my own chair until the milk girl found me at six."]
  e: ["They took my grey gelding and my only bottle of poppy syrup."]
  f: ["I kept the ball, which is stamped with a tiny crown like those of the Queen's messengers."]
  g: ["A Queen's messenger was robbed on the heath that same night and fired once."]
  h: ["I heard her ask him how far it was to the lime kilns."]
  i: ["She will take a fever and die within the week unless the wound is dressed again."]
  j: ["He swore to burn my shop if I talked, so I have sent my twin sons to their aunt."]
  k: ["The limeburner's wife, Dorcas, comes to market daily and knows everyone who passes the kilns."]
  l: ["A shave is a penny, and drawing a tooth is threepence."]
  m: ["I learned surgery in six years aboard a warship called the Merlin."]
  n: ["My wife died bearing the twins, who are now eight."]
  o: ["I keep my leeches in the green jar and gather them from Hob's Mere."]
  p: ["Doctor Fell of the next town calls me a butcher and has twice sued me."]
  q: ["I play the cittern for customers who are waiting."]
  r: ["I never let blood when the moon is full."]
interview: |
  ~ | keep that razor where i can see it, friend
  a | i hear you had some callers who didnt book ahead
  >b | who was hurt
  ? | what name did he call her by while you worked
  !b | poor lad, a ball in the thigh is a nasty thing
  d | those are rope marks on your wrists if im not mistaken
  ~ | hours in your own chair, now you know how we feel
  c | could you tell what part of the world the fellow came from
  ? | how do you suppose he got that burn
  !c | a welshman, that should be easy to ask about
  e | are you missing anything since they went
  ? | how much did you pay for that horse
  !e | saddle up your grey and well go after them together
  f | is there any actual evidence i can hold in my hand
  >g | meaning what
  ? | what was in the bag the courier was carrying
  ? | The Queen's officers know you have a second story. Let me hear it.
  l | my jaw has been throbbing for three days and i cant chew
  ~ | on second thoughts it has suddenly stopped hurting
  h | did either of them let slip where they were bound
  >k | whod know more
  ? | how long has dorcas been married to him
  i | what are the patients chances out there on the run
  !i | nice work, she'll need no more doctoring after that
  ~ | i almost pity her, robber or not
  j | theres toys on the floor but i hear no children
  ~ | threatening a mans home, what a low brute
  ? | which village does the aunt live in, you can trust me
  m | where does a hair cutter learn to deal with gunshot
  ? | who was captain of her in your day
  ? | ever killed a man on the table and hushed it up
  o | something in that pot on the shelf just moved
  ~ | leeches and lawyers, never could tell them apart
  p | anyone in your own line of work who cant stand you
  >p | how often
  ? | who won when it came before the judge
  !p | nice that doctor fell thinks so highly of you
  n | are you bringing those boys up all on your own
  !n | your wife must have been terrified, hearing it all upstairs
  q | whose is the instrument hanging up by the door
  ~ | i tried the lute once and the dog left home
  r | is there any time you refuse to open a vein
  ? | is there a bad day for cutting hair too
  d | who was it that set you loose in the end
  >d | what time
  ? | the milk girl saw gold on your table, so what did he really pay
  !d | clever of you to wriggle free by yourself
  e | what was the medicine they made off with again
  ~ | well that was a close shave, sorry, had to
  g | was there any other trouble in the district that night
  ? | was the messenger injured at all himself
  !h | ill ride for the salt pans then, since she asked about them
  l | this beard is getting out of hand and ive a coin spare
  ~ | do you never tire of looking up peoples noses
  ? | go on, what secrets do the aldermen tell you in that chair
  a | what was he threatening you with while you cut
  ? | are the two of them lovers or kin or what
  ~ | steadier hands than mine, id have fainted dead away
  k | give me one name to try before i leave town
  !m | not bad for a man whos never been to sea
  n | how old did you say the little ones were
  ~ | ill go find dorcas at the market, bar your door
