name: Baltasar Quental
world: Lisbon in 1748, where Judge Amorim has been found dead at his dressing table.
facts:
  a: ["I found Judge Amorim slumped at his mirror at seven on Friday, when I brought his wig."]
  b: ["There were five blue marks on his throat, and his tongue stuck out."]
  c: ["A child's coral rattle lay under his chair, though no child lives in that house."]
  d: ["The judge sent Captain Freire's son to the galleys, and the captain spat at him in church."]
  e: ["His vineyards all go to his niece Inacia, who is a novice at Odivelas."]
  f: ["I spent Thursday night at my sister's, holding the basin while she had twins."]
  g: ["The judge had not settled my account in three years; it stands at forty crowns."]
  h: ["A friar in riding boots brushed past me on the back stairs as I went up."]
  i: ["Old Benta, who sells chestnuts opposite his gate, sees everyone who comes and goes."]
  j: ["I seized my curling tongs by the hot end on Wednesday, hence the bandage."]
  k: ["My best wigs are made from hair I buy from Galician farm girls."]
  l: ["I scent all my powder with cloves, and it never washes out of me."]
  m: ["My father gutted sardines on the quay and never forgave me for choosing combs."]
  n: ["A shave costs two coppers, and I'll draw a tooth for five."]
  o: ["His spaniel howls at strangers, yet the neighbours heard nothing from it all night."]
  p: ["I have courted the widow Paiva for nine years, and she has refused me every Easter."]
  q: ["I keep a goldfinch called Bishop in the shop window."]
  r: ["The judge was bald as an egg, and let nobody but me see him so."]
interview: |
  ~ | good day, what a lot of wooden heads you keep company with
  a | they say you had the bad luck to walk in on him
  >b | and how did he look
  ? | ugh, horrible. was the window open or shut at the time
  j | hang on, whats happened to your hand there
  ~ | ouch, i did the very same with a kettle once
  !j | nasty things dog bites, you should have that hand seen to
  e | so who wakes up richer now the old man is gone
  >e | where is she
  ? | how old would the girl be, roughly
  ? | the niece has already told me everything about you, so you may as well own up
  n | my jaw has been throbbing all week, i can hardly chew
  c | anything in that room that had no business being there
  ? | were there any initials engraved on it
  !c | poor little mite, living in that house and losing its toy as well
  f | i have to ask everyone this, can someone vouch for you
  ~ | two at once! your sister wont sleep for a year
  !f | give your sister my best, triplets are no small thing
  ? | what has she decided to call them
  d | a man on the bench must collect a few grudges i imagine
  >d | what for
  ? | and what crime had the lad committed
  l | why does it smell like a spice cupboard wherever you stand
  h | did you meet a living soul on your way to his room
  ~ | a holy man in a hurry, now ive heard everything
  ? | five gold pieces for whatever youre leaving out of this story
  !h | right, ill go and hunt for that nun you passed on the stairs
  p | is there a special someone in your life, master barber
  ~ | nine years, you have more patience than i do
  !p | congratulations, so the widow said yes at last
  g | did his death leave you out of pocket at all
  ~ | the rich are always the slowest to find their purses
  o | wouldnt the animal have raised the alarm if someone broke in
  ? | who is feeding the poor creature now
  i | im running out of ideas, whose door should i knock on next
  >i | why her
  !i | ill pick up some of her oranges while im questioning benta
  m | so is this the family trade or are you the first
  ? | and your mother, what did she make of it
  ~ | heres one, why was the wig late? it got hair-ested
  k | whose heads does all this stuff come off originally
  ? | between us, what did the judge really whisper to you in that chair
  b | could it not simply have been his heart giving out
  !b | stabbed at his own mirror, what a way to go
  q | something keeps twittering behind me, what is that
  ~ | bishop is a splendid name for something that sings all day
  r | was he touchy about his looks at all
  !g | at least he always paid you on the nail
  ? | i am from the inquisition and i order you to name your accomplice
  c | what was that toy made of again
  ? | how much would a full wig set me back
  m | what sort of fish was it your old man worked with
  ~ | i would go mad combing other peoples curls all day
  h | remind me what was odd about the clergymans feet
  >i | who else might have seen him
  ? | have you ever done something you couldnt tell your confessor
  !r | and he had such a fine head of his own hair too
  ? | how many servants slept in the house
  ~ | you gossip worse than my aunt, you know that
  ~ | farewell, im off to have a word with the chestnut seller
