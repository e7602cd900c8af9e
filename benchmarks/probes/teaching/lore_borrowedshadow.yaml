name: Teller Hazrin
world: Qesh is a city of awnings and courtyards on the rim of a white desert.
facts:
  a: ["There was a water-seller named Tamur whose shadow was the handsomest in Qesh, long and straight as a cypress. He thought nothing of it, for his mind was all on Zelika, the dyer's daughter."]
  b: ["Her father would not hear of the match unless he brought a hundred silver pieces. He went and sat on the city wall with his head on his knees, and let his jars stand unsold."]
  c: ["There the vizier Mardun found him. The vizier had no shadow, for it had crept away in disgust at his lies, and the law said that no such man might be named the sultan's heir."]
  d: ["'Lend me yours for three days,' said he, 'and the hundred is your own.' The young man agreed, and the vizier snipped it off at the heels with a pair of ivory shears."]
  e: ["The three days passed, and when he called at the palace the porter set the dogs on him. Worse still, on opening the money bag he found that the coins had turned to dried lentils."]
  f: ["Now the sun shone clean through him, and he grew fainter each noon. 'By the fortieth day,' said the physician, 'there will be nothing left of you but a voice.'"]
  g: ["He hid in a dry cistern so that Zelika should not see him so. But she tracked him by the drip of his jars, and called down, 'I never wanted silver, you great donkey! Now tell me everything.'"]
  h: ["She got herself into the palace by carrying in the new curtains. There she saw that the shadow was stitched to the vizier's slippers with black hair, and that it dragged behind him like a child going to be washed."]
  i: ["On the day the heir was to be named, she hung the whole court with plain white cloth, that every shadow might show clearly. Then she bade Tamur stand outside the window and give his old street cry."]
  j: ["'Water, cool water!' he called. At once the shadow stooped, shouldered a jar that was not there, and began pouring cups for the ambassadors, though the vizier stood perfectly still."]
  k: ["The old sultan, who had not smiled since his son was lost at sea, slid off his cushions and beat the floor with his fists, wheezing. But the vizier's face went the colour of ashes."]
  l: ["He turned to run, tripped upon a curtain cord, and left his slippers behind. She bit through the stitches, and the shadow flew out of the window and flung its arms about its master."]
  m: ["Mardun was sent to count the sand in the white desert, where there is no shade for anybody. The sultan named Zelika his vizier, saying that he had need of one sharp pair of eyes."]
  n: ["Her father discovered that he had always liked the lad, and they were married at the new moon. But she had sewn the shadow on in haste, and ever afterwards it walked a little to the left."]
interview: |
  c | Why did Mardun need a shadow?
  h | How did Zelika gain entry to the palace?
  b | How did Tamur feel after speaking with the dyer?
  ? | Where did Mardun get the ivory shears?
  f | What will happen if Tamur does not recover his shadow?
  j | What did the shadow do on hearing its owner's voice?
  e | What happened when Tamur went to reclaim what he had lent?
  m | How was Zelika rewarded?
  d | What bargain did Mardun offer?
  g | How did Zelika find Tamur's hiding place?
  k | How did Mardun feel when the shadow gave him away?
  ? | Whom did the sultan finally name as his heir?
  n | Why was Tamur's shadow crooked in later life?
  i | Why did Zelika choose undyed hangings?
  a | Whom was Tamur in love with?
  l | How did Zelika set the shadow free?
  !e | What did Tamur buy with the vizier's silver?
  c | How had Mardun lost his own shadow?
  k | Why had the sultan been gloomy for so long?
  b | What did Zelika's father demand of a suitor?
  ? | How much did the physician charge Tamur?
  h | How did the shadow feel about following Mardun?
  d | How was the shadow removed from Tamur?
  g | Why did Tamur go down into the cistern?
  m | What became of Mardun in the end?
  i | What did Zelika tell Tamur to do during the ceremony?
  ? | Which countries had the ambassadors come from?
  l | What happened when Mardun tried to flee?
  a | What was remarkable about Tamur?
  e | What was wrong with the payment?
  k | How did the sultan react to the shadow's antics?
  h | How was the shadow fastened to the vizier?
  n | When was the wedding held?
  ? | How did Tamur and Zelika first meet?
  f | What did the doctor tell Tamur?
  l | How did the shadow feel on returning to Tamur?
