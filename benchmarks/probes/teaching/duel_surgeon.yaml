name: Matthias Quill
world: Brightholme is a fashionable English spa in 1812, where a duel has ended suspiciously.
facts:
  a: ["Lieutenant Ashby fell on Friar's Meadow at six on Tuesday morning, with a ball through the lung."]
  b: ["The quarrel began at the Assembly Rooms, when Ashby accused Lord Carne of cheating at faro."]
  c: ["I examined Ashby's pistol afterwards and found it had been charged with powder but no ball."]
  d: ["Both pistols were loaded by Ashby's own second, his cousin Mr Dacre."]
  e: ["Lord Carne fired on the count of two, before the handkerchief dropped."]
  f: ["Ashby's estate in Shropshire is entailed, and passes now to Mr Dacre."]
  g: ["He lived for twenty minutes, and begged me to return a miniature to Miss Fairlie."]
  h: ["Lord Carne fled that same day to Ireland aboard a friend's yacht."]
  i: ["I was paid ten guineas to attend, by an unsigned note delivered on Monday."]
  j: ["A closed carriage with its crest painted over waited under the elms throughout."]
  k: ["I was nine years a naval surgeon, and can take off a leg in ninety seconds."]
  l: ["The spa water cures nothing whatever, and tastes of warm flatirons."]
  m: ["I see patients at my house in Gay Lane from ten until two, and the poor pay nothing."]
  n: ["I take thirty drops of laudanum each night, or I dream of the cockpit."]
  o: ["My unmarried sister Lavinia keeps house for me and disapproves of everything."]
  p: ["I have attended seven duels, and this is the first that ended in a death."]
  q: ["I told the coroner it was a shooting accident, and I am ashamed of it."]
interview: |
  ~ | Your servant, sir.
  a | where did the meeting take place
  >a | where was he hit
  b | what were they fighting over
  !b | all over a woman, naturally
  ? | was he really cheating
  c e | was it a fair fight
  d | who prepared the weapons
  >f | does he gain by it
  ? | whats it worth a year
  !d | you loaded the pistols yourself
  e | did his lordship wait for the signal
  ~ | the scoundrel
  g | was death instant
  >g | did he speak
  ? | have you given it to her yet
  h | where can i find carne
  !h | ill visit carne in the town gaol
  ? | whose boat was it
  i | who engaged you
  >i | how much
  j | any onlookers
  ? | who was inside
  !j | you recognised the crest on the coach of course
  q | what did you say at the inquest
  ~ | we all make mistakes doctor
  k | ever been to sea
  ~ | remind me never to hurt my leg near you
  l | should i take the waters for my gout
  m | when are your consulting hours
  n | do you sleep well
  !o | was that your wife who let me in
  p | do you make a habit of these affairs
  ! | the prince is expected here for the races
  c | anything amiss with the lieutenants gun
  !c | so ashby simply missed
  ? | who made the pistols
  ? | i could have you struck off, so tell me what else youre hiding
  f | who inherits
  d | how was dacre related to the dead man
  !a | run through with a sabre i hear
  ~ | honour is a stupid thing to die for
  b | which card game
  ? | how much was on the table
  g | was there a lady he cared for
  ? | is she engaged to anyone
  !q | at least you told the coroner the truth
  h | how did the winner get away
  >h | when
  n | whats the little brown bottle for
  o | who do you live with
  ~ | she did give me a look
  m | i cant afford a doctor
  !p | youve seen plenty killed in duels before
  i | did you know beforehand there would be a duel
  ? | who was carnes second
  k | how quick are you with the saw
  !l | as a great believer in the spa cure youll approve
  j | where was the vehicle standing
  ~ | lovely weather for so grim a subject
  e | carne shot early, is that right
  >e | how early
  ? | what news of the war in spain
  a | what hour was it
  !k | your years in the cavalry must have hardened you
  a | i was abed at the time and have only the gossip, which of the two was kiled
  >h | and the other one
  ? | will he come back
  !i | lord carne hired you in person
  ? | was the handkerchief silk
  ~ | i couldnt hit a barn door myself
  ~ | i bid you good day
