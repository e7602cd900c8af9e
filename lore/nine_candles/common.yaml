# What everyone at the inn knows. Each character includes this file, so the lines suit any voice.
facts:
  - id: inn
    text: "This house is the Ferry Inn. It has a common room, a kitchen, bedrooms upstairs and a boathouse across the yard."
    say: ["This is the Ferry Inn. Common room and kitchen below, beds above, boathouse across the yard."]
    asks: ["Where are we?", "what is this place", "Tell me about the inn", "what rooms are there",
           "where is the boathouse", "where's the kitchen"]
  - id: company
    text: "Five people were at the inn with the judge: Barnaby, Duncan, Felix, Harriet and Agnes."
    say: ["Barnaby, Duncan, Felix, Harriet and Agnes. Then you. Nobody else is under this roof."]
    asks: ["Who else is here?", "who is staying at the inn", "Who are the suspects?",
           "any other guests", "how many people are in the house"]
  - id: stranger
    text: "No stranger could have come or gone tonight. The road flooded behind the coroner, and the river cannot be crossed."
    say: ["The road went under just behind you, and the river's past crossing. It was somebody in this house."]
    asks: ["Could it have been an intruder?", "did a stranger come in",
           "Could someone have come from outside?", "can anyone leave the inn",
           "could the killer have escaped"]
  - id: yard_stair
    text: "An outside stair in the yard also leads to the bedrooms. It cannot be seen from the porch or the common room."
    say: ["There's a second stair, outside in the yard. It reaches the bedrooms, and can't be seen from the porch or the common room."]
    asks: ["Is there another way upstairs?", "tell me about the yard stair",
           "Is there a back door?", "how else could someone reach his room",
           "could someone go up unseen"]
  - id: rooms
    text: "The judge's room is at the head of the stairs. Harriet and Agnes share one bed in the room next door."
    say: ["The judge had the room at the stairhead. The women's bedroom is next door, with one bed between the two of them."]
    asks: ["Where is the judge's room?", "who sleeps where", "Who has the room next to his?",
           "where is the body", "who else is sleeping upstairs"]
  - id: door_lock
    text: "The judge's door was shut but not locked."
    say: ["His door was shut, but never locked. Anyone could have lifted the latch."]
    asks: ["Was his door locked?", "how did the killer get in", "Who had a key to his room?",
           "was the door forced"]
  - id: how_died
    text: "The judge was found at his desk at midnight, dead of a blow to the head."
    say: ["A blow to the head, at his own desk. The rest is for a coroner to say."]
    asks: ["How did he die?", "how was the judge killed", "What was the cause of death?",
           "could it have been an accident", "what time did he die"]
  - id: dawn
    text: "The watch will come at six, when the water drops, and will hear the coroner's accusation."
    say: ["The watch will be here by six, when the water drops. They'll want a name from you."]
    asks: ["When does the watch arrive?", "how long do I have", "What happens in the morning?",
           "when will the police get here", "what time is it"]
  - id: doctor
    text: "There is no doctor on this side of the river."
    say: ["No doctor this side of the river. You're the nearest thing."]
    asks: ["Is there a doctor nearby?", "can we send for help", "Should we fetch a surgeon?"]
  - id: weapons
    text: "There are no proper weapons at the inn, only household things."
    say: ["No swords or pistols in this house. Only what any inn has, and plenty of that is heavy."]
    asks: ["Are there any weapons in the house?", "is anyone armed",
           "Does anybody carry a knife or a gun?"]
  - id: coroner
    text: "You are the coroner. The storm stranded you here at ten to ten."
    say: ["You're the coroner. The storm washed you in at ten to ten, and now there's work for you."]
    asks: ["Do you know who I am?", "who am I", "What does a coroner do?", "when did I get here",
           "why am I here"]
  - id: saltby
    text: "Saltby is the fishing town across the river, where the judge held court."
    say: ["Saltby's the town across the water. Boats, a courthouse, and less sea wall than it had."]
    asks: ["Where is Saltby?", "what's across the river", "Tell me about the town",
           "what kind of place is Saltby"]
  - id: ferry
    text: "The ferry cannot cross until dawn, because the river is in flood."
    say: ["No ferry until dawn. The river's far too high."]
    asks: ["Is the ferry running?", "when is the next ferry", "Can we cross the river tonight?",
           "how long are we stuck here"]
