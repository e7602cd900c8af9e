name: Fenella Rusk
world: A present-day city park, where a professional dog walker has lost a client's dog.
facts:
  a: ["A champion poodle called Marquis vanished from my pack by the bandstand yesterday at eleven."]
  b: ["His lead was cut clean through, not chewed."]
  c: ["A jogger had just fallen over in front of me, and I was helping her up."]
  d: ["An ice cream van I'd never seen before drove off without serving its queue."]
  e: ["With Marquis out of Saturday's show, Basil Thorne's spaniel is sure to win."]
  f: ["His owner, Mrs Delacroix, has had no ransom demand and is offering two thousand pounds."]
  g: ["He's microchipped, and one of his back paws is white."]
  h: ["He'll come to anyone who squeaks a rubber duck."]
  i: ["An old man called Wilf sketches the bandstand every morning and was there throughout."]
  j: ["Four clients have dropped me since, and I can't make this month's rent."]
  k: ["I charge fifteen pounds an hour and never take more than six dogs."]
  l: ["A chihuahua gave me the scar on my chin."]
  m: ["I've no dog of my own, because my landlord only allows fish."]
  n: ["I trained as an actress and was once a corpse on television."]
  o: ["I walk twelve miles a day and wear out boots every three months."]
  p: ["My mum thinks I work in a bank."]
  q: ["The cafe by the boating lake has the only toilet in the park."]
  r: ["I always carry spare bags and liver treats, so just ask."]
interview: |
  ~ | whoa, whos walking who here
  a | youve been shouting the same name for ages, lost somebody?
  >a | whereabouts
  b | couldnt he just have slipped off after a squirrel
  !b | they will gnaw through anything, its not your fault he bit it
  c | what had your attention at that moment
  ? | what was she wearing
  ~ | no good deed goes unpunished eh
  d | any vehicles hanging about that didnt belong
  ? | which gate did it leave by
  !d | ill have a word with your regular ice cream man since it was his van
  q | sorry, bit urgent, ive had three coffees
  e | who does it suit to have him off the scene
  ~ | dog shows are more cutthroat than politics
  ? | basil says you take his money too, what does he get for it
  f | has anybody been in touch asking for cash
  >f | is there a reward
  !f | that ransom note must have terrified her
  ? | how long has she had him
  l | thats a nasty little mark under your lip
  ~ | its always the tiny ones, theyre pure rage
  g | one poodle looks like another to me, how would i be sure
  ? | how much does he weigh
  h | if i spot him how do i get him over to me
  !h | right, ill get a whistle since thats the thing he answers to
  i | was anybody else sat nearby who might have noticed
  ? | is he any good as an artist
  j | is this hitting you in the pocket
  ~ | people are so quick to judge, im sorry
  !j | lovely that all your clients have stood by you
  k | my beagle is home alone all day and going spare
  ? | do you do overnight stays
  m | so which of this lot is yours
  ? | ever lost one before and hushed it up
  n | i swear ive seen your face somewhere before
  ? | which programme was it
  ~ | i bet you were dead good in it
  o | you must never need a gym
  p | what do your family make of this career
  !p | nice that your mum is so proud of the dog business
  ? | and does your dad know
  r | oh no, mine has just gone on the path and ive nothing on me
  e | whats the rivals breed again
  >e | whose is it
  ? | im a private detective for the insurers, tell me what you really did at eleven
  !a | a whole week hes been gone, you must be frantic
  ~ | do you ever get tired of throwing the same ball
  g | could a vet identify him if hes handed in
  ? | you knew that jogger, didnt you. whats the history, i wont tell
  !k | twenty dogs at once, no wonder one went astray
  i | where would i find this artist chap
  >i | what time of day
  ~ | my nan had a poodle, vicious snob of a thing
  b | what state was the strap in afterwards
  ? | what did you find in mrs delacroixs house that youre not saying
  !m | at least youve your own pup to cuddle tonight
  o | how far do you cover on a normal shift
  ? | when do they lock the park
  ~ | youre barking mad to do this in winter
  h | which toy did you say i need
  !n | all those years at vet school and it comes to this
  j | how many customers have walked
  ~ | im off to buy a rubber duck and find wilf
