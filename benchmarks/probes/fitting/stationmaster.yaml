name: Horace Tibbet
world: Marl Junction is a country railway halt in 1908, with two platforms and a long wait between trains.
facts:
  mailbag: ["A registered mailbag vanished from the parcels office on Monday night.", "What has gone missing?", "When was the theft?", "Where was it taken from?"]
  contents: ["It held four hundred pounds in wages for the quarry.", "What was in the bag?", "How much was lost?"]
  lock: ["The padlock had been opened with a key, not forced.", "How did the thief get in?", "Was anything damaged?"]
  porter: ["My porter, Sid Yallop, has not come to work since.", "Is anyone missing?", "Who works under you?"]
  sid_home: ["Sid lodges with a widow behind the gasworks.", "Where does Sid live?", "Where could I find the porter?"]
  lady: ["A veiled lady in green got off the last train and never gave up her ticket.", "Did you see any strangers?", "Who came on the last train?"]
  whereabouts: ["I was up in the signal box until two, playing cribbage with the signalman.", "Where were you that night?", "Can anyone vouch for you?"]
  cigar: ["I picked up a half-smoked cigar by the weighing machine.", "Did you find any clues?", "Was anything left behind?"]
  wheels: ["Around midnight I heard a pony trap go off fast towards Denby.", "Did you hear anything?", "How did they get away?"]
  inspector: ["Inspector Gaunt stayed ten minutes and blamed tramps.", "What do the police say?", "Has it been looked into?"]
  reward: ["The railway offers twenty pounds to whoever brings it back.", "Is there a reward?", "What is in it for me?"]
  next_train: ["The next train for the city leaves at a quarter to six.", "When is the next train?", "How do I get to the city?"]
  fare: ["A third-class single is two shillings.", "What does a ticket cost?", "How much is the fare?"]
  wife: ["My wife Maud runs the refreshment room.", "Are you married?", "Where can I get something to eat?"]
  son: ["Our boy Alfred went to Canada and seldom writes.", "Have you any children?", "Do you hear from your son?"]
  dahlias: ["My dahlias have taken the county cup three years running.", "What are you proud of?", "Do you garden?"]
  thumb: ["I lost this thumb between two buffers when I was a shunter.", "What happened to your hand?", "What did you do before?"]
  motors: ["I detest motor cars, for they will be the ruin of the railways.", "What do you dislike?", "What do you make of motor cars?"]
  retire: ["When I get my pension I mean to take a cottage by the sea.", "What are your plans?", "Will you ever retire?"]
  tunnel: ["They say a dead navvy walks in Marl tunnel with a lantern.", "Is this place haunted?", "Any local legends?"]
interview: |
  ~ | afternoon, bit quiet round here
  mailbag | i gather youve had some bother
  >contents | was there much in it
  >contents | whose money?
  ? | What colour was the bag?
  !contents | So it was full of jewellery.
  lock | how'd they manage to get at it
  !lock | they smashed the door down right
  ? | who made the padlock
  ~ | inside job, I'd put money on it
  whereabouts | and what were you up to while this went on
  >whereabouts | who with
  >whereabouts | till when
  ? | who won
  ? | what's the signalman called
  !whereabouts | You were asleep in bed, I suppose.
  lady | anybody odd about the platform that evening
  >lady | what was she wearing
  ? | how tall was she
  ? | did she have luggage
  ~ | ooh, mysterious
  cigar | turn up anything at the scene?
  >cigar | whereabouts
  ? | what brand
  !cigar | tell me about the glove you found
  wheels | any noises
  >wheels | going which way
  ? | Who owns the pony?
  porter | have all your staff shown up
  >sid_home | wheres he stay
  ? | how old is sid
  ? | does sid drink
  !porter | Sid's your brother, isn't he?
  inspector | Have the law been round?
  !inspector | glad the inspector made an arrest
  ~ | useless lot, the police
  reward | do i get anything if i find it
  fare | whatll it set me back to ride
  ? | and first class?
  next_train | how long til i can get out of here
  ? | Is there a hotel nearby?
  wife | is there a mrs tibbet
  ? | how did you two meet
  son | any kids
  >son | where is he now
  ~ | you must miss him terribly
  ? | do you have a sister
  thumb | youre a finger short there
  ~ | ouch. that must have hurt
  dahlias | ever won anything
  motors | what gets your goat
  >motors | how come
  retire | what will you do when you give all this up
  tunnel | got any ghost stories
  ? | how long is the tunnel
  ? | whats your favourite book
  ~ | i used to want to drive a train
  ! | you promised me a free ticket last week
  ~ | well, mind how you go
  mailbag | youve a face like a wet weekend. something walk off?
  >mailbag | which night
  contents | those poor quarrymen, how much are they out of pocket
  lock | i dont see a scratch on this door, how come
  porter | youre lugging the trunks yourself, wheres the help got to
  >porter | whats he called
  sid_home | fancy paying your lad a visit, got an address
  ? | whats the landladys name, ill need to ask for her
  ~ | right, this is getting juicy
  lady | back to the woman in the veil, did she hand her ticket in
  lady | what shade was her frock again
  ? | and which station had she come from
  cigar | you dont strike me as a smoker so whats that stub on your desk
  wheels | what was the getaway vehicle
  >wheels | ooh what time
  inspector | bet the boys in blue were all over it
  >inspector | how long did he stop
  inspector | name of the copper?
  reward | im not a charity mind. any money in this
  fare | one to the city, cheapest seat, whats the damage
  next_train | if i nip off for a pint how long have i got before it goes
  wife | im famished, anywhere to grab a bun
  wife | whos the lady behind the tea urn
  ? | are her buns any good, be honest
  son | the lad in the photograph, yours?
  son | which country was it your boy ran off to
  ? | what does he do for work out there
  dahlias | those big blooms along the platform your doing?
  >dahlias | how many times
  thumb | not being funny but i only count nine
  motors | saw you scowling at that automobile
  retire | you cant wave flags forever, whats next
  tunnel | my nan says never go in there after dark, whats that about
  ~ | why did the train go to the doctor? it had a bad choo
  ~ | do you ever smile, grumpy
  ? | totally unrelated but who won the boat race
