name: Dickon Fay
world: The Three Herons is a coaching inn on a lonely heath road in the age of highwaymen.
facts:
  a: ["A lace merchant named Crewe vanished from room four on Wednesday night, leaving his boots."]
  b: ["His dappled mare is still in my end stall, and nobody is paying for her oats."]
  c: ["About two in the morning I heard a cart leave the yard with its wheels muffled."]
  d: ["Crewe gave me a shilling to have his horse saddled by five."]
  e: ["A veiled lady supped with him, then left on the evening coach to Harwell."]
  f: ["I found a torn cuff with blood on it snagged on the pump handle."]
  g: ["The landlord had room four scrubbed and whitewashed before the constable came."]
  h: ["I bolted the yard gate at eleven, but it stood open at sunrise."]
  i: ["His saddlebags were so heavy that it took me and the potboy to lift them."]
  j: ["I sleep in the hayloft over the stable, summer and winter."]
  k: ["Stabling is fourpence a night, and a rub-down is a penny more."]
  l: ["A stallion kicked out my front teeth when I was fifteen."]
  m: ["I mean to marry Bess the dairymaid once I have saved three pounds."]
  n: ["I was left on the church steps as a baby and never knew my parents."]
  o: ["I cannot read, but I never forget a horse."]
  p: ["The mail coach stops here at noon on Mondays and Fridays."]
  q: ["Keep off the causeway after dark, for two riders have drowned in the bog there."]
interview: |
  ~ | oi, stable boy
  k | what'll it cost to leave my nag till morning
  a | heard one of your guests did a disappearing act
  >a | what was his line of work
  ? | where was he from
  b | did he ride off
  !b | so he took the mare with him
  c | hear anything in the small hours
  >c | what time
  ? | who was driving
  j | where were you lying that night
  ~ | hay makes me itch something awful
  e | did he have company at dinner
  >e | where'd she go
  ? | was she his wife
  !e | and the lady stayed till breakfast
  d | was he planning an early start
  !d | a whole guinea for a tip, lucky you
  l | what happened to your mouth
  ~ | ouch
  f | Were there any signs of violence?
  >f | where exactly
  ? | have you still got it
  g | has your boss been acting funny
  ? | how long has he owned the place
  !g | good that the room was left untouched for the constable
  h | was the yard locked up
  >h | and in the morning?
  !h | you forgot to bolt the gate, it happens
  i | was he carrying much
  ? | what was in them
  ~ | i travel light myself
  m | got a sweetheart
  >m | whats stopping you
  ? | how much have you put by so far
  !m | hows married life treating you
  o | have a look at this letter and tell me what it says
  p | when does the post come through
  ? | whats the fare
  q | anywhere i should avoid on the road
  >q | why
  ~ | cheery place this
  n | who are your folks
  !n | your dad was an ostler here too wasnt he
  ? | how much did they pay you to keep your mouth shut
  ! | the magistrate has a glass eye apparently
  a | did he leave anything behind in his chamber
  !a | ill start with room nine since thats where he slept
  b | what colour is his mount
  ? | is she for sale
  ~ | why the long face, as the barman said to the horse
  c | so the wheels were wrapped to keep them quiet
  i | who helped you with the luggage
  ? | whats the potboys name
  e | did you get a look at the womans face
  g | Did anyone clean up before the law arrived?
  ? | what did the constable make of it all
  o | would you know an animal again if you saw it once
  ~ | youre sharper than you look
  k | and if i want him groomed too
  !p | ill catch the mail at midnight then
  f | bloody cuff
  ? | is the ale any good here
  d | what did the merchant ask you to do
  l | ever been injured on the job
  ! | your cook used to be a pirate
  ? | has crewe stayed here before
  j | dont you get a proper bed indoors when it snows
  ~ | rather you than me
  h | when did you shut up for the night
  ~ | Thanks, Dickon. Mind how you go.
