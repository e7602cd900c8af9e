name: Ivo Lambeth
world: Wendlebury is a medieval city whose minster has been forty years in the building.
facts:
  a: ["The master carver, Hamo, fell from the north scaffold on Wednesday and died at my feet."]
  b: ["The lashing of his plank had been sliced through, not worn."]
  c: ["Through a red pane I saw a hunched figure on the ladder just before the dinner bell."]
  d: ["Hamo's last words were to look behind the angel."]
  e: ["Behind the stone angel I found a roll showing wages drawn for ten men who do not exist."]
  f: ["The wages are paid out by Canon Wystan, who has a stoop."]
  g: ["That plank was my usual place, but Hamo and I had swapped for the morning."]
  h: ["The water boy, Peterkin, was under the ladder and must have seen who came down."]
  i: ["I gave the roll to the Dean's sister for safe keeping."]
  j: ["I have not dared climb a ladder since."]
  k: ["My window shows Noah's ark, and I have been three years at it."]
  l: ["Blue glass is the dearest, and comes from Rouen."]
  m: ["Hamo leaves a widow, Alys, and I am collecting for her."]
  n: ["Working with lead has turned my gums grey and gives me colic."]
  o: ["I gave Noah's wife the face of my mother, who is a scold."]
  p: ["I will mend a house window for fivepence on a holiday."]
  q: ["I lodge at the Pelican and am to marry the host's daughter in May."]
  r: ["I was born in York and apprenticed there at eleven."]
interview: |
  ~ | what a building, it gives me a crick in the neck
  a | why have all the workmen downed tools and bared their heads
  >b | just bad luck?
  !b | old rope frays, somebody should have checked it sooner
  ~ | right at your feet, thats a thing nobody should see
  c | was anyone else up there who had no business to be
  ? | what was that person wearing on their head
  !c | a tall upright figure, that gives me something to go on
  d | did the poor man manage to get anything out before the end
  >e | and did you
  ? | what names were written down for those ten
  f | whose fingers are in the pay chest on this site
  ? | how long has the canon held that office
  ? | wystan says you had a share, so you may as well own it
  g | is it possible they were after somebody else entirely
  ~ | that would keep me awake for the rest of my life
  ? | which of you was it suggested changing places
  p | some brat has put a ball through my kitchen casement
  ? | could you make me a looking glass as well
  h | give me somebody to question who was nearer than you
  ? | how old is this peterkin, roughly
  i | can i see the document, have you got it on you
  !i | pity you burned the roll, it was our only proof
  ? | why her of all people, what is she to you really
  j | how come youre only working at ground level these days
  !j | brave of you to go straight back up there
  ~ | i get giddy standing on a thick rug myself
  k | what are all the little animals in the glass about
  >k | been at it long
  ~ | must be a real pane of a job, ha
  m | id like to put a coin towards his family
  ? | how much have you got together so far
  !m | a mercy he had no wife to grieve for him
  n | you keep clutching your stomach, are you ill
  l | which colour would you least like me to drop
  ? | and where does the green sort come from
  o | that cross looking woman in the panel, is she someone real
  ~ | my mother would have flayed me for a trick like that
  ? | whose face did you use for noah himself
  q | have you got a sweetheart tucked away somewhere
  >q | whens the day
  !q | congratulations on last months wedding, by the way
  ? | ever sold off the chapters glass on the side, i wont tell
  r | thats a northern voice youve got, isnt it
  ? | who was the master you served up there
  d | which statue was it he mentioned again
  ~ | stealing from a church, some people have no fear of hell
  e | what could be worth killing a stone carver over
  !e | so the accounts you found were all in order, shame
  ? | I come from the archbishop. Tell me what you have kept from the Dean.
  c | what colour was the piece you were looking through
  ~ | do you ever think this place will never be finished, ha
  a | which side of the church did it happen on
  >a | what day
  ? | how high up was he when it gave way
  !k | your last supper window is going to be a marvel
  f | does anybody round here walk bent over
  ~ | youre a better artist than you are a hero, no offence
  ? | i beg you, if theres anything on your conscience say it now
  q | where are you staying in case i need you
  ~ | ill go and find that water boy, keep your feet on the ground
