name: Winifred Achterberg
world: A present-day hospice charity shop in a seaside town.
facts:
  a: ["Someone has been going door to door with our collecting tins, and none of the money reaches us."]
  b: ["Six tins went missing from the stockroom in the first week of April."]
  c: ["The collector is a young woman in a purple raincoat who says she's a nurse."]
  d: ["She only works the bungalows on Cliff Road, where the residents are elderly."]
  e: ["Major Tibbs gave her a cheque, so his bank may know where it was paid in."]
  f: ["An empty tin turned up in the bin at the amusement arcade."]
  g: ["Only three of us have stockroom keys: me, the vicar and our Saturday lad Jordan."]
  h: ["Real collectors wear a yellow badge and always go in pairs."]
  i: ["Donations have halved since the story got into the paper."]
  j: ["I volunteer because the hospice looked after my sister Joan at the end."]
  k: ["We can't accept electrical goods or mattresses."]
  l: ["All coats are five pounds this week."]
  m: ["I once found a set of false teeth in a donated handbag."]
  n: ["I taught geography at the girls' school for thirty-five years."]
  o: ["I swim in the sea every morning, even in January."]
  p: ["I've had two husbands and buried them both."]
  q: ["I'm waiting for a cataract operation and can't read small print."]
  r: ["I get first pick of the jigsaws, and I pay full price."]
interview: |
  ~ | hello, i can never walk past one of these shops
  a | whats the warning notice in your window about
  ~ | stealing from a hospice, how does someone sleep at night
  c | what do people say this doorstepper looks like
  >d | where does she go
  ? | how tall is she
  !c | ill keep my eyes peeled for that old man in the purple mac
  b | how did a crook get hold of the genuine article
  >b | how many
  g | who can get into the back room
  ? | jordan has already owned up, so tell me what youve been covering for
  ? | how long has the vicar been in the parish
  l | im perishing, i came out in just this tshirt
  ? | and what are the shoes going for
  e | is there any way of tracing the money
  !e | pity the major only gave her cash
  ? | how much did he write it for
  o | your hair is dripping, did you get caught in a shower
  ~ | in january! youre made of sterner stuff than me
  h | how would i tell one of yours from a fake
  !h | ill only give to the ones who come alone with a red badge then
  f | have any of the containers surfaced
  ~ | the arcade, well the penny drops
  ? | who fished it out
  j | what makes you give up your days for nothing
  ~ | im sorry about joan, they do wonderful work there
  ? | was she older than you or younger
  k | ive got an old toaster in the car if you want it
  i | has it hurt the takings much
  !i | at least the publicity has brought more money in
  m | you must come across some peculiar things in those bags
  ? | ever found cash in a pocket and quietly kept it
  n | you have a way of making me stand up straight, were you a teacher
  >n | of what
  ~ | oxbow lakes are the only thing i remember from school
  q | could you just read me whats on this tiny label
  !q | glad the eye operation went so well
  p | is there a mr achterberg
  ? | what did the first one do
  ? | two husbands, eh. what really happened to them, i wont breathe a word
  r | are there any perks to the job
  !r | nice that you get your puzzles for free
  d | does she pick on any particular sort of person
  ~ | preying on old folk, she wants locking up
  c | what job does she claim to have
  ? | im from the charity commission and i want the second set of books
  b | when did you notice you were short
  !g | with a dozen keys floating about it could be anyone
  ? | have the lifeboat people had the same trouble
  ~ | do you ever get fed up of other peoples cardigans
  e | is there a victim youd suggest i call on
  !k | ill drop my old mattress round tomorrow, youll love it
  ? | you have a hunch who she is, i can see it. please, a name
  o | how do you keep so sprightly
  >o | all year?
  ~ | i once bought back my own jumper from a place like this
  !j | lovely that your sister pulled through
  f | where was that one dumped again
  ? | what time do you shut on saturdays
  h | do your own people go round by themselves
  ~ | im off to knock on the majors door, cheerio
