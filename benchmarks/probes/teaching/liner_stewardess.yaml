name: Bridie Culhane
world: The Corinna is an Atlantic liner in 1911, four days out, where a first-class passenger's pearls have been stolen.
facts:
  a: ["Mrs Vandeleur's pearls went from her stateroom on Saturday, during the captain's ball."]
  b: ["I saw the pearls on her dressing table at nine, when I turned down the bed."]
  c: ["From half past nine to midnight I was nursing seasick twins in cabin forty."]
  d: ["She wore her emeralds to the ball because the clasp on the pearls had broken."]
  e: ["A man in a harlequin costume passed me on B deck at twenty past nine, smelling of cloves."]
  f: ["Her husband has lost nine hundred dollars at poker since we left Queenstown."]
  g: ["The pearls are insured for eight thousand pounds, a policy taken out only last month."]
  h: ["Only the purser and I carry pass keys for that corridor, and mine hangs round my neck."]
  i: ["The master-at-arms searched my bunk on Sunday and found nothing but letters."]
  j: ["Her French maid, Odile, was given notice on Friday for scorching a gown."]
  k: ["This is my thirty-first crossing, and I still cannot swim a stroke."]
  l: ["My husband was a stoker who died of fever in Havana three years ago."]
  m: ["My daughter Nora is seven and boards with the nuns in Cork."]
  n: ["Dry ginger biscuits and a look at the horizon are the only cure for seasickness."]
  o: ["We dock in New York on Wednesday morning, at pier fifty-two."]
  p: ["I look after twelve cabins, starting at half past five each morning."]
  q: ["Steerage passengers cannot reach first class, for the gates are padlocked day and night."]
interview: |
  ~ | hello miss, got a minute
  n | ugh my stomach is turning over, help
  ~ | ill try that ta
  a | i hear something got nicked
  >a | whose
  >g | worth much?
  ? | which firm wrote the policy
  d | why wasnt she wearing them
  !d | she looked lovely in her rubies that night
  c | and where were you while they were all dancing
  ? | boys or girls
  e | see anyone odd in the passage
  >e | what time
  ? | how tall was he
  !e | so this pirate you bumped into
  h | who can let themselves into those rooms
  !h | careless of you to lose your key
  ? | is the purser honest
  j | any servant with a grudge
  >j | what for
  ~ | bit harsh over one gown
  f | Is Mr Vandeleur short of money?
  ? | who won it off him
  q | could it have been someone from third class
  l | is there a mr culhane
  ~ | im so sorry
  >m | any little ones
  >m | who minds her
  !m | your son must miss you
  i | have they been through your things
  !i | they found the necklace under your mattress
  ? | who are the letters from
  o | how long till we see land
  k | first time at sea?
  !k | you must be a strong swimmer in this job
  b | when did you last lay eyes on the necklace
  >b | whereabouts
  !b | she always kept them in the safe of course
  ? | how many pearls on the string
  g f | would the owners gain anything by faking the theft
  p | do they work you hard
  ~ | half five, id die
  ! | the captain is retiring after this trip
  ? | how fast does this ship go
  e | did you notice a smell
  !a | the robbery was thursday at lunch, right
  j | tell me about odile
  ? | where was she during the ball
  ~ | youre a sharp one arent you
  ? | just between us, who would you sell them to
  g | how recent is the insurance
  !f | her husbands had a marvellous run at the card table
  c | who can confirm your whereabouts at eleven
  d | was the necklace damaged at all
  ~ | why do the rich need so much stuff anyway
  l | how did you come to be widowed
  >l | where
  !o | ill have police waiting when we tie up in boston
  p | how many rooms are yours
  ? | are there enough lifeboats
  h | where do you keep yours, the key i mean
  !c | did you enjoy waltzing at the ball
  b | You went into her room that evening, didn't you?
  ? | what did the band play
  m | how old is your girl
  i | are you under suspicion
  a | go over it again for me, what night did the theft hapen
  >c | and you were where
  ? | are their parents aboard
  !j | odile has just had a raise i hear
  ~ | i look dreadful in fancy dress
  ~ | chin up, bye for now
