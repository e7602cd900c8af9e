name: Vera Lisle
world: The Lyric is a gaslit theatre, where the manager has been found dead and nobody may leave.
facts:
  alibi: ["I was in my dressing room from the interval until the curtain call.", "Where were you tonight?", "what were you doing when he died", "Do you have an alibi?", "take me through your evening", "where were you during the second act"]
  vouch: ["My dresser Mabel was with me, except for ten minutes.", "Can anyone confirm that?", "were you by yourself", "Who was with you?", "did anybody see you"]
  office: ["I never set foot in Mr Garland's office tonight.", "Did you go to his office?", "were you in the room", "Did you visit Garland?", "you went in there, didn't you", "when did you go and see him"]
  last_seen: ["I last saw Mr Garland in the wings before the overture.", "When did you last see him?", "when did you last talk to the manager", "What did he last say to you?"]
  victim: ["Mr Garland was a bully who pinched pennies and chorus girls.", "What was Garland like?", "tell me about the victim", "Did you know him well?", "who was the dead man", "how long had you known him"]
  motive: ["Mr Garland meant to give my part to Lottie, and I was furious.", "Did you have a reason to kill him?", "did you like him", "How did you get on with Garland?", "any grudge against him", "did you two quarrel"]
  denial: ["I did not kill Mr Garland.", "Did you kill him?", "You murdered him", "it was you", "confess", "I accuse you", "you're the killer"]
  suspect: ["I would look at whoever keeps the books, if I were you.", "Who do you think did it?", "who killed Garland", "Do you suspect anyone?", "who wanted him dead", "did he have enemies"]
  heard: ["I heard a thud overhead during the storm scene, and took it for the thunder sheet.", "Did you hear anything?", "any noises", "Did you notice anything odd?", "did you hear a struggle"]
  corridor: ["I saw Oscar on the office stairs just after the interval bell.", "Who went up to the office?", "did you see anyone near his door", "Did he have visitors?", "who used the stairs"]
  found: ["Lottie found the body and fainted, very prettily.", "Who found him?", "who raised the alarm", "What happened after the show?", "who screamed"]
  about_oscar: ["Oscar is our leading man, and he drinks.", "What do you think of Oscar?", "tell me about the actor", "Do you trust Oscar?", "who is oscar", "Could Oscar have done it?"]
  about_lottie: ["Lottie is my understudy, nineteen and hungry.", "What do you think of Lottie?", "tell me about the understudy", "Do you trust Lottie?", "who is lottie", "Could Lottie have done it?"]
  about_pruett: ["Pruett is the bookkeeper, a grey little man with a new gold watch.", "What do you think of Pruett?", "tell me about the accountant", "Do you trust Pruett?", "who is pruett", "Could Pruett have done it?"]
  where_oscar: ["Oscar was on stage for most of the second act, but missed one entrance.", "Where was Oscar?", "what was Oscar doing", "Does Oscar have an alibi?", "did you see the actor tonight"]
  where_lottie: ["Lottie was supposed to be in the green room, but I did not see her there.", "Where was Lottie?", "what was Lottie doing", "Does Lottie have an alibi?", "did you see the understudy tonight"]
  where_pruett: ["Pruett was counting the takings in the box office all night, so he says.", "Where was Pruett?", "what was Pruett doing", "Does Pruett have an alibi?", "did you see the bookkeeper tonight"]
  sandbag: ["That sandbag belongs in the flies, and I could not lift it.", "What about the sandbag?", "do you recognise this bag", "What was the weapon?", "how was he killed"]
  glove: ["The glove is mine, but I lost it a week ago.", "Is this your glove?", "why was your glove in his office", "Explain the glove", "whose glove is it"]
  safe: ["I know nothing about the safe or who can open it.", "Who knows the combination?", "what was in the safe", "Was money taken?", "tell me about the safe"]
  play: ["We are giving The Corsair's Bride, and I am the bride.", "What's the play?", "what part do you have", "What do you do here?", "tell me about the show"]
  career: ["I went on the stage at six, as a fairy.", "How long have you been acting?", "how did you start", "Tell me about your past", "where did you train"]
  family: ["I have had two husbands and kept neither.", "Are you married?", "do you have a family", "Any children?", "is there a man in your life"]
  age: ["I am twenty-nine, and have been for some time.", "How old are you?", "what's your age", "When were you born?"]
  feeling: ["I am shaken, though I shan't let it show.", "How are you bearing up?", "are you frightened", "How do you feel about all this?", "are you upset"]
  theory: ["I should like to hear your reasons for thinking so.", "I think it was suicide", "maybe it was an accident", "I have a theory", "perhaps there were two killers", "I bet he was blackmailing someone"]
  leaving: ["The doorman has orders to let nobody out before morning.", "Can we leave?", "is the stage door locked", "Could the killer have got away?", "when can people go home"]
interview: |
  ~ | miss lisle, a pleasure
  alibi | where were you all night
  >vouch | anyone with you?
  >vouch | the whole time?
  ? | where did mabel go
  office | did you go up to see the manager
  office | have you been inside his office this evening
  victim | did you know garland
  last_seen | when did you see him last
  ? | what was he wearing
  motive | why did you hate him so much
  victim | what kind of boss was he
  ? | was garland married
  ? | did he have children
  ? | what did garland have for dinner
  heard | hear anything while you were in there
  >heard | when
  corridor | did you see anybody go upstairs
  >about_oscar | whos that
  >where_oscar | where was he during the murder
  >where_lottie | and lottie?
  >about_lottie | do you like her
  ? | where does she live
  ? | is she married
  about_pruett | what do you make of the man who does the books
  >where_pruett | where was he
  ? | how old is he
  ? | how much does pruett earn
  about_oscar | could the leading man be our killer
  about_lottie | i think lotty did it
  suspect | so who did it
  suspect | who would want to hurt him
  found | who discovered the corpse
  ~ | you dont seem very fond of her
  sandbag | what do you know about the sand bag
  ? | how much does it weigh exactly
  glove | i found your glove next to the body
  >glove | where did you lose it
  safe | did he keep cash in the safe
  safe | who can open the safe
  !office | you were seen leaving his office at nine
  !alibi | you were on stage the whole second act, right
  !family | your husband is waiting outside
  !motive | you and garland were great friends i hear
  !found | so you were the one who found him
  denial | you dropped that sandbag on him
  denial | youre a murderer
  denial | just admit you did it
  ~ | i had to try
  theory | what if he fell
  theory | i reckon he was being blackmailed
  play | what were you performing tonight
  ? | who wrote it
  ? | how many seats does the theatre have
  career | when did you first act
  age | may i ask how old you are
  family | ever been married
  ? | what were their names
  ? | when?
  feeling | this must be a shock, how are you coping
  leaving | is anybody allowed out of the building
  ? | whats the doormans name
  ? | do you own a pistol
  ? | why not
  ? | is the theatre haunted
  ~ | i saw you as juliet once, you were wonderful
  ~ | actors are all mad if you ask me
  ~ | break a leg, as they say
