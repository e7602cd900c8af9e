name: Cedric Plumb
world: Harrowdene is an English country house in 1926, the morning after its owner was found dead.
facts:
  a: ["I found Sir Aubrey dead in the library at seven this morning, when I went to open the shutters."]
  b: ["I took him a whisky and two glasses at half past ten last night, and he was in high spirits."]
  c: ["From eleven until one I was polishing silver in the pantry with Tom, the hall boy."]
  d: ["I heard a woman laughing behind the library door just as the clock struck eleven."]
  e: ["There are two keys to the library; the housekeeper holds one and the other was in his pocket."]
  f: ["Sir Aubrey signed a new will on Tuesday, witnessed by myself and the chauffeur."]
  g: ["His nephew Mr Rollo owes four thousand pounds to a bookmaker in Brighton."]
  h: ["The French window stood open, and the carpet beside it was soaked with rain."]
  i: ["The brass paperknife is missing from the desk, though his gold watch was left untouched."]
  j: ["Her ladyship went up at nine with a headache and took a sleeping draught."]
  k: ["I have served here for fourteen years, having started as second footman."]
  l: ["My wages are sixty pounds a year, and half goes to my mother in Ludlow."]
  m: ["I lost the hearing in my left ear as a stretcher bearer in the war."]
  n: ["I have not touched alcohol since I took the pledge at sixteen."]
  o: ["The spaniel barks at every stranger, yet she made no sound all night."]
  p: ["On my Thursday afternoons off I fish for perch in the canal."]
  q: ["I hope to open a boarding house by the sea with Elsie, the parlourmaid, once we are married."]
interview: |
  ~ | Good morning. Sorry to keep you from your duties.
  a | who discovered the body
  >a | what were you doing in there
  ? | was he face up or face down
  b | last time you saw him breathing?
  >b | how did he seem
  ? | who was the second glass for
  c | account for yourself around midnight
  >c | anyone vouch for that
  ~ | i could never be bothered polishing silver myself
  !k | being new here you wont know the family well
  i | anything been pinched
  ? | whats the watch worth
  !i | so the thief made off with his watch
  g | any of the relatives hard up
  >g | how much
  ? | which horse did he back
  !j | her ladyship was playing cards till the small hours i gather
  o | did the dog kick off at all
  ? | whats her name
  ~ | dogs always hate me
  f | had he changed his testament lately
  >f | who saw him sign
  ? | who gets the house
  ? | come on you must have peeked at what it said
  n | fancy a snifter
  ~ | good for you
  d | overhear anything last night
  >d | when exactly
  !d | this man you heard shouting in the library, tell me more
  e | who could unlock that room
  h | could somebody have got in from outside
  !h | all the windows were shut tight so its a locked room puzzle
  q | got a sweetheart?
  ~ | aw congratulations
  ? | have you fixed a date
  l | what do they pay you
  !l | sorry about your mother, hard being an orphan
  m | Is there anything wrong with your hearing?
  >m | which side
  ! | the vicar says the east wing is haunted
  j | where was the wife in all this
  >j | why so early
  ? | was it a happy marriage
  !a | must have been a shock finding him in the bath
  p | what do you do for fun
  ~ | the butler did it, ha ha
  b d | so he wasnt alone last night, he had company
  k | been with the household long
  ? | who is the family solicitor
  !c | you were tucked up in bed by eleven then
  h | why is the floor wet
  m | did you do your bit at the front
  !f | shame he died without ever making a will
  i | im looking for something sharp that might have been the weapon
  >i | whats it made of
  ~ | hmm let me think
  ? | how old is tom
  g | rollo
  !n | you had a few whiskies yourself didnt you
  q | planning to stay in service forever?
  ? | is there a train to london this afternoon
  e | the housekeeper has a key, correct?
  >e | and the other
  ? | where was she last night
  ~ | youve been a brick
  l | do you support anybody
  g | sorry one more thing, i keep hearing the nephew is in trouble with the turf crowd, is that so
  ? | does the chauffeur live in
  !o | the spaniel was howling the place down all night
  ? | what brand of sleeping stuff does she use
  ~ | what a ghastly weekend this has turned out to be
  ~ | That will be all, Plumb.
