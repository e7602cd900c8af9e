name: Noll Grice
world: Aldersham is a brick-built county town in the reign of Charles the Second.
facts:
  a: ["From inside the flue at lawyer Penn's on Tuesday, I heard two people plan to burn down the almshouse."]
  b: ["One was a woman with a cough, and the other a man she called Captain."]
  c: ["The almshouse burned on Friday, and all nine pensioners got out alive."]
  d: ["I warned the constable on Wednesday, but he told me to go and wash."]
  e: ["Alderman Roke has wanted that plot for years, to build a coaching inn."]
  f: ["In the ashes I found a brass tinderbox engraved with an anchor."]
  g: ["Lawyer Penn was away at the assizes all that week."]
  h: ["Penn's cook, Bess, answered the door that day and knows who called."]
  i: ["Since I spoke up, somebody has nailed a dead crow to my door."]
  j: ["I singed off my eyebrows carrying old Mother Dunn out of the fire."]
  k: ["I charge sixpence a chimney and sell the soot to farmers."]
  l: ["My father sold me to a sweep when I was six."]
  m: ["I will not use climbing boys, and go up myself."]
  n: ["Brides pay me a shilling to kiss them for luck."]
  o: ["I bathe once a year, at Whitsun, in the river."]
  p: ["I share a cellar in Pump Court with my donkey, Duchess."]
  q: ["The pensioners are sleeping in the tithe barn and badly need blankets."]
  r: ["The master of the grammar school is teaching me my letters on Sundays."]
interview: |
  ~ | i wont shake hands if its all the same to you
  a | they say you knew about the blaze before it ever happened
  >b | who were they
  ? | did you catch how much he was being paid for it
  !b | two men plotting by the hearth, and you right above them
  ~ | walls have ears but i never thought of chimneys
  d | and you just sat on it without telling the law?
  !d | good of the constable to act on it so quickly
  j | your face looks oddly surprised, is something missing off it
  ~ | thats the bravest thing ive heard all year, truly
  ? | how old is mother dunn, if you know
  e | whod profit from a heap of cinders where the old folk lived
  >e | to do what
  ? | roke says you tried to blackmail him, so what did you ask
  f | have you had a poke through whats left of the place
  ? | any idea which shop sold a box like that
  !f | a silver tinderbox means a rich man, surely
  k | my parlour fills with smoke whenever i light the fire
  ? | can you get a jackdaws nest off a roof too
  g | could the man of the house have been one of the voices
  ? | what case was he arguing over there
  h | somebody must have let the pair in, who do i ask
  i | has anyone tried to put the frighteners on you
  ~ | a dead bird, how original, what a bunch of bullies
  ? | what are you holding back because of that threat, tell me
  c | whats the death toll, i hardly dare ask
  >q | where are they now
  !c | ill light a candle for the ones who perished
  l | how does a person end up in such a filthy trade
  ~ | six years old, some people dont deserve children
  ? | what did your mother have to say about it
  !m | i expect your little climbing lad heard it all as well
  n | why did that girl in the veil just run up to you
  ~ | well the job clearly soots you, ha
  o | when did you last see soap and water
  ? | ever helped yourself off a mantelpiece, strictly between us
  p | who is that braying outside, a colleague?
  >p | living where
  ? | how many years have you had the beast
  q | id like to do something for those poor old souls
  !q | glad theyve all got plenty of warm bedding at least
  r | whats a man like you doing with a slate and chalk
  ? | does the schoolmaster teach you sums as well
  ~ | i hated school, i spent it looking out the window
  b | what was the title she used for him again
  ? | youve heard that cough since, havent you, give me her name
  !g | so penn was sat in his study the whole time
  ~ | dont you ever wish for a job with a view
  f | what was the picture scratched on the lid
  ? | how long has bess worked in that house
  k | what becomes of all the black stuff you bag up
  ~ | that constable couldnt catch a cold in january
  ? | I speak for the magistrate. What else have you overheard up those flues?
  a | whose house were you working in, remind me
  >a | what day
  !o | you must get sick of scrubbing yourself every night
  m | do you send kids up there like the others do
  ? | which is the tallest stack youve ever done
  c | which day did the place actually go up
  ~ | im off round to see bess, watch your back
