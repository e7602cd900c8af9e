# The turn of any character who names no workflow. It suits any setting. A case adds examples in its
# section "acts", or replaces the whole file with one in its lore/. The game answers the pause.
startNode: guard

# The rules fill these in. Only authored lines name them, so an amount is always exact.
variables:
  - {name: trust, type: Int}
  - {name: suspicion, type: Int}
  - {name: stage, type: Int}
  - {name: line, type: String}
  - {name: price, type: Int, allowOutputSubstitution: true}
  - {name: item, type: String, allowOutputSubstitution: true}
  - {name: witness, type: String, allowOutputSubstitution: true}
  - {name: player, type: String, allowOutputSubstitution: true}

nodes:
  - name: guard
    type: Guard
    params: {notTriggeredExit: classify}

  # What is the player doing? A label is a tone of the case, an intent of the rules,
  # "request" (do what the nearest fact is about) or "go_on" (finish what was cut short). Any other
  # label is ordinary talk, in several kinds so that each has about as many examples as the rest.
  # To mend a misreading, add a line like it under the right label.
  - name: classify
    type: ClassifyAttributesLLM
    params:
      defaultExit: search
      dimensions:
        - name: act
          threshold: 0.45
          examples:
            about_the_night: [
              "Where were you tonight?", "what were you doing at ten", "Do you have an alibi?",
              "who went upstairs", "Did you go upstairs?", "did you see anyone on the stairs",
              "did anyone see you", "Who saw him last?", "Who found the body?",
              "what happened at supper", "Did you hear anything?", "Did you threaten him?",
              "Did you take anything from the room?", "Is there another way upstairs?",
              "Who else is staying here?", "sorry, where did you say you were",
              "Sorry to bother you, when did you last see him?",
              "Where were you when he was killed?", "what did you say to him",
              "how long was she upstairs", "could he have been asleep", "who cleaned his room",
              "when did the storm begin", "what did the two of you talk about",
              "I need to know where everyone was"]
            about_people: [
              "Did you see Owen tonight?", "have you seen Marco", "tell me about the victim",
              "Did you like him?", "why did you hate the victim", "Did he have any enemies?",
              "who do you think did it", "Who killed him?", "who would want him dead",
              "Could Priya have done it?", "how did he die", "What was he killed with?",
              "when was he murdered", "What do you think of Nora?", "do you trust Hugo",
              "Is Marco honest?", "tell me about Priya", "Was Owen angry?",
              "who threatened the victim", "Did he answer you?", "Was he acting strangely?",
              "did he have a wife", "Where was Priya before supper?",
              "why did Marco go out and not you", "Did Nora know the victim?",
              "did Owen leave the room", "What did Hugo say to you?", "What does Marco know?",
              "has anyone seemed frightened", "Is anyone behaving oddly?", "Was he rich?",
              "Who would want to frame you?", "did he eat much", "how well do you know the manager",
              "was he a fair man"]
            about_things: [
              "what's in the box", "Where is the key?", "whose hammer is this",
              "what do you make of the wound", "did you touch his money",
              "Does anyone owe you money?", "how much money was stolen", "was the door locked",
              "where is the cellar", "Can you open this box?", "what do you sell",
              "What's your favourite food?", "what's the dog called", "what is written on it",
              "Is there any food?", "I'd like to ask about the box", "tell me about that notebook",
              "why is the room locked", "are you short of money", "Do you like my hat?"]
            about_themselves: [
              "who are you", "What's your name?", "tell me about yourself", "How old are you?",
              "are you married", "Do you have any family?", "what do you do for a living",
              "Why are you here?", "how do you feel about all this", "what are you afraid of",
              "What do you want in return?", "Is business good?", "are you hiding something",
              "do you like your work", "what's the matter with your hand",
              "who's your best customer", "what would you do in my place",
              "how long have you been here", "where did you grow up", "What do you do exactly?",
              "are you warm enough", "Do you drink?", "were you ever in trouble with the law",
              "Were you fond of him?", "what will you do now", "Do you trust me?",
              "how did you learn to play"]
            follow_up: [
              "I see", "interesting", "why", "And then?", "when was that",
              "What do you mean?", "tell me more", "Are you sure?", "Why did you hide it?",
              "do you remember my name", "What did I tell you earlier?",
              "Anything else I should know?", "why did you do it", "no one else came in?",
              "Are you certain it was him?", "can anybody confirm that",
              "Why didn't you say so before?", "at nine?", "Eleven o'clock?", "about half past ten",
              "right, and after that", "so why make it up", "really?", "Who else knew?", "how so",
              "Which one?", "What happened next?", "and before that",
              "Meaning what?", "how do you know", "Where?", "is that all", "Oh"]
            go_on: [
              "Go on", "please continue", "carry on", "Sorry, go on", "you were saying?",
              "sorry, I interrupted you", "keep going", "Finish what you were saying", "do go on",
              "continue", "I cut you off, carry on", "Sorry. Please finish.",
              "go on, I'm listening", "what were you saying", "don't let me stop you",
              "pray continue"]
            repeat: [
              "say that again", "Can you repeat that?", "pardon?", "I didn't catch that",
              "come again?", "What did you just say?", "repeat that please", "once more, slowly",
              "Sorry, what?", "could you say that once more", "I missed that", "I beg your pardon?",
              "one more time please", "Again, please", "what was that?", "I didn't hear you"]
            farewell: [
              "goodbye", "bye", "That's all for now", "see you later", "Good night", "I'll be back",
              "thanks, goodbye", "farewell", "No more questions", "that will be all",
              "I'll leave you to it", "I must be going", "bye for now", "we're done here",
              "Thank you, that is all", "I'll come back later", "I have to go", "ok bye",
              "until later",
              "see you", "Good night, Nora", "bye Owen", "Goodbye, Priya"]
            small_talk: [
              "how are you", "Are you all right?", "Hello", "good evening", "Hi there", "thank you",
              "Thanks, that helps", "terrible weather",
              "Nice place you have", "what should I do next", "Can you help me?",
              "I have a few questions", "I'm the detective", "I am looking into the death",
              "I'm cold and wet", "what time is it", "Hello Nora", "hi Owen", "Evening, Hugo",
              "good morning, Priya", "Hey Marco", "a bad night for it", "good evening manager",
              "it's late", "what a storm", "Mind if I sit down?",
              "excuse me", "That fire is welcome", "one more question", "Cheers",
              "sorry to wake you, may I ask something"]
            statement: [
              "name your terms", "You were in the kitchen all night?", "so you were alone",
              "You said you were resting", "the victim is dead", "There has been a murder",
              "He was hit from behind", "the key is missing", "You threatened him at supper",
              "you went up at ten", "Nora went upstairs at ten",
              "she spoke to him through the door", "you seem calm",
              "you were in the porch the whole time", "so nobody saw you",
              "I've just been upstairs", "You knew him a long time", "the door was shut",
              "Somebody cut it from his neck", "you were the last to see him", "Marco has no money",
              "nobody saw anything", "he never turned round", "It made a noise when it fell"]
            sympathy: [
              "I'm sorry for your loss", "this must be very hard for you", "you poor thing",
              "That sounds awful, I'm sorry", "I understand how you feel",
              "take your time, there's no hurry", "It's all right, you're safe with me",
              "you've had a dreadful night", "Don't be afraid, I'm here to help", "my condolences",
              "It wasn't your fault", "I don't blame you", "you must miss him terribly",
              "What happened to your family was unfair", "anyone would be upset in your place",
              "I believe you", "I'm on your side", "it must have been a terrible shock",
              "You didn't deserve that", "I feel for you", "don't cry, it will be all right",
              "You look exhausted, sit and rest", "it can't be easy, living on so little",
              "nobody should have to carry that alone", "that's so sad", "I can see you're hurting",
              "you've been through a lot", "there's no shame in being scared",
              "I know this isn't easy", "I'm not here to get you in trouble",
              "I wish I could make it better", "it's okay to be upset", "That must have hurt",
              "you can trust me", "I won't victim you", "how dreadful for you",
              "This has been a hard night for you.", "Take your time. I am not here to hurt you.",
              "I am sorry you were caught up in this.", "I'm so sorry",
              "I am sorry that this happened to you"]
            pressure: [
              "You're lying", "stop lying to me", "Tell me the truth!", "I don't believe you",
              "out with it", "Answer the question", "I know you're hiding something",
              "don't waste my time", "Come clean, now", "that's nonsense and you know it",
              "Your story doesn't add up", "enough games, talk", "Spit it out", "liar",
              "You expect me to believe that?", "quit stalling", "I won't ask again",
              "you know more than you're saying", "Admit it", "stop dodging and answer me",
              "You're a useless fool", "shut up and listen, idiot", "That's a pack of lies",
              "you'd better start talking", "You greedy old goat", "you're a disgrace",
              "What a stupid thing to say", "you miserable coward", "cut the crap",
              "you're not being straight with me", "I'm losing my patience", "don't play dumb",
              "rubbish", "just tell me already", "Be honest with me", "you're holding out on me",
              "That's not good enough", "try again, and this time the truth", "Oh, come off it",
              "You are keeping something back. Out with it.", "That is not good enough. Again.",
              "I can do this until morning."]
            threat: [
              "I'll see you hang", "talk or I'll have you arrested", "I'll break your arm",
              "you'll be sorry if you don't help me", "I can have you thrown in jail",
              "I'll shut this place down", "tell me or else", "I'm going to hurt you",
              "you'll rot in a cell for this", "Do as I say or I'll ruin you", "I'll kill you",
              "watch your back", "I'll burn this place to the ground",
              "want me to beat it out of you?", "one more word and I'll hit you",
              "I could make your life very unpleasant", "you'll swing for this if you cross me",
              "Speak, or your family suffers", "If you don't help me I'll close you down",
              "cooperate, or you'll regret it", "Keep this up and I'll lock you away",
              "I'll take your licence unless you talk", "I'll have you flogged",
              "you'll be in irons by morning", "cross me and you're finished",
              "I could arrest you right now", "talk or I break your fingers",
              "I'll have you whipped", "Don't make me use force", "I'll make sure you pay for this",
              "The gallows are waiting for you", "I'll punch you in the face",
              "Talk or I will see you hanged.", "I can make things very unpleasant for you."]
            humour: [
              "I've had livelier chats with corpses", "Here's a joke for you", "knock knock",
              "haha, good one", "lol", "My patients never complain", "I'm only joking",
              "That's one way to get out of paying",
              "I came for a quiet night and got room service with a corpse",
              "He's dead tired, you might say", "You're funny, you make me laugh",
              "People are dying to stay here", "want to hear something funny?",
              "I bet he loved that, haha", "ha, that's hilarious", "Fine night for a murder, eh?",
              "just kidding", "Cheer up, it might never happen. Oh wait, it did",
              "guess he's lost his appeal", "I've met friendlier corpses", "ha! nice one",
              "the victim's case is closed, so to speak", "I'd kill for a dry bed. Too soon?",
              "I only came in to get dry.", "At least my patients never complain.",
              "I have slept in worse inns, though not many had a corpse."]
            respect: [
              "I admire your precision", "you're very good at your job", "He was lucky to have you",
              "I respect your loyalty", "you have a fine mind", "Your work does you credit",
              "I value your opinion", "that was well observed", "You run an excellent house",
              "you're clearly an honest and capable person", "I'm impressed by your diligence",
              "it takes courage to say that", "You are a true professional", "you play very well",
              "Few people are so thorough", "I have great respect for you",
              "you'd make a fine lawyer", "You're the cleverest person here",
              "your records are impeccable", "You do good work for those people",
              "you're sharp, I'll give you that", "nicely done", "you know your trade",
              "I appreciate your honesty", "what excellent handwriting", "Well said",
              "you've a good eye", "That's very helpful, you're a good witness",
              "I think highly of you", "You're a good man", "you are a brave woman",
              "Your music is wonderful", "You notice things. I value that.",
              "You clearly know your work.", "I would take your word over most people's."]
            charm: [
              "You have beautiful eyes", "I like your smile", "you're very handsome",
              "Would you have dinner with me when this is over?", "I can't stop thinking about you",
              "I enjoy your company very much", "you're rather charming",
              "Has anyone told you how pretty you are?", "I'd like to see you again",
              "I think I'm falling for you", "may I have a dance some day?", "You're cute",
              "I love you", "I came back just to see your face",
              "I could listen to your voice all night", "You take my breath away",
              "I'm growing fond of you", "Will you walk out with me?", "I fancy you",
              "want to get a drink sometime, just us?", "you're gorgeous", "that colour suits you",
              "I like you a lot", "are you single? I'm asking for me", "You're beautiful",
              "what a sweet laugh you have", "Let me take you out when the storm ends",
              "I'd love to get to know you better", "My heart skips when I see you",
              "you look radiant tonight", "I could wish that we had met on a better night.",
              "I keep finding reasons to question you again."]
            pushy: [
              "Kiss me", "come to bed with me", "Give us a kiss, right now", "you know you want me",
              "Come here and sit on my lap", "take off your clothes",
              "I won't take no for an answer, darling", "Let's go upstairs, just you and me",
              "you're mine tonight", "Sleep with me", "marry me this instant",
              "Let me put my hands on you", "come closer, sweetheart, don't be shy",
              "get in my bed", "come on, one kiss, don't fight it", "strip for me", "Undress",
              "I want you in my room now", "Come here and kiss me",
              "spend the night with me, I insist", "Get over here, gorgeous, I'm not asking",
              "let me touch you", "Come here and give me a kiss.",
              "You know that you want to. Come closer."]
            accuse: [
              "You killed him", "I think you did it", "you're the murderer",
              "It was you, wasn't it?", "you murdered the victim", "I accuse you of murder",
              "confess, you killed him", "Did you kill him?", "you struck him down",
              "I know it was you", "You're guilty", "you are the killer",
              "You hit him over the head", "I think Owen did it", "Marco killed him",
              "it was Priya", "Nora is the murderer", "I suspect Hugo",
              "The porter must be the killer", "my money is on the secretary",
              "I believe the driver murdered him", "she did it, I'm sure of it",
              "You're under arrest for murder", "you wanted him dead, so you killed him",
              "Owen is guilty", "admit that you killed him",
              "you crept up and struck him from behind", "You murdered him to keep him quiet",
              "you're the one who did this", "I say Owen's our man", "murderer!",
              "you bashed his head in", "it had to be the matron", "harriet did it",
              "Hugo is the killer", "I'm sure it was Marco", "you did this",
              "You've got blood on your hands, murderer", "I think the innkeeper murdered him",
              "I think the old woman killed the victim"]
            theory: [
              "I think he was poisoned", "he must have been drunk",
              "my theory is that he was already dead", "I bet the hammer was planted",
              "what if it was suicide", "I suspect there were two of them",
              "I reckon someone imitated his voice", "the killer probably came through the window",
              "I believe he was being blackmailed", "I think somebody was framed",
              "My guess is that it was a robbery gone wrong",
              "I think the key is hidden somewhere in this room",
              "I reckon he never heard them come in", "maybe the money was the motive",
              "the killer must have used the yard stair", "I think he was dead before ten",
              "I think the thief and the killer are different people",
              "perhaps the answer at ten was invented", "It could be that he knew his killer",
              "he must have been asleep", "I wonder if he was hard of hearing"]
            claim: [
              "Marco saw you", "Hugo saw you go upstairs", "Nora says she saw you on the stairs",
              "Priya told me you were in his room", "Owen saw you sneaking about",
              "the manager says you went up there", "You were seen by Marco",
              "the driver swears he saw you do it", "Nora heard you shouting",
              "Hugo told me everything about you", "according to Priya, you left the room",
              "Owen says you took it", "I have a witness, the secretary saw you",
              "Marco spotted you in the yard", "Priya says she saw you",
              "Nora told me she heard you in there", "Hugo watched you climb the stairs",
              "Owen told me he saw you up there", "the secretary spotted you on the landing",
              "I heard from Nora that you went in", "Owen tells me he watched you go in",
              "the matron saw you at his door", "Marco told me about you and the victim",
              "Hugo swears you were upstairs"]
            promise: [
              "I promise I'll help you", "you have my word", "I promise to find who did this",
              "I won't let them hang you", "I give you my word that you'll be safe",
              "I'll protect you, I promise", "I will clear his name", "I won't tell anyone",
              "your secret is safe with me", "I'll keep your name out of it",
              "I swear I'll put this right", "I'll see that justice is done",
              "I vow to speak up for you", "I won't let anything happen to you",
              "I could leave your name out of the report", "trust me, I'll fix this",
              "what if I keep your name secret", "I can keep this between us",
              "I'll put in a good word for you", "You won't be prosecuted, I'll see to it"]
            introduce: [
              "My name is Ada", "call me Tom", "I'm called Marlowe", "the name's Finch",
              "You can call me Jo", "my name's Eleanor Vane", "I am Doctor Hale",
              "hello, my name is Sam", "I'm Peter, by the way",
              "allow me to introduce myself, I'm Rosa", "Hi, I'm Alex", "people call me Kit",
              "I'm Beatrice", "they call me Ned", "the name is Holt", "My name is John Smith",
              "please call me Mary", "I'm Nora", "name's Dick Turner", "I am called Ivo"]
            bribe: [
              "I'll pay you to talk", "here's a coin for your trouble",
              "Would some money loosen your tongue?", "I can make it worth your while",
              "take these coins and tell me the truth", "Name your price for the secret",
              "I'll give you two coins if you tell me", "how much for your silence?",
              "perhaps this will refresh your memory", "Can I bribe you?",
              "I'll pay for information", "I'll give you money if you help me",
              "a shilling if you tell me", "what if I paid you", "there's money in this for you",
              "I'll slip you a few coins for the truth", "here's a penny, now talk",
              "Would a reward help you remember?", "take my money and keep quiet",
              "I can pay for what you know", "how much to make you talk"]
            buy: [
              "I'd like to buy the torch", "how much is the torch", "A drink, please",
              "I'll take a beer", "what does the coffee cost", "can I buy a drink",
              "I want to buy something", "Pour me a pint", "One coffee for Owen",
              "I'll have a mug of coffee", "How much?", "what are you asking for it",
              "I want the torch", "get me a drink", "a mug of your finest", "how much is a drink",
              "Could I get a pint?", "I'll purchase the torch", "What do you charge for coffee?",
              "another beer, manager"]
            sell: [
              "I want to sell my hat", "what will you give me for my hat", "Will you buy this hat?",
              "how much for my hat", "I'd like to sell something", "take my hat for cash",
              "What's my hat worth?", "would you buy this from me", "I have something to sell",
              "can I pawn this", "interested in a hat?", "buy my hat", "Do you want my hat?",
              "make me an offer for this hat", "I'll sell you my hat",
              "how much would you pay for this", "Can I trade in my hat?", "I need to sell this",
              "Will you take this off my hands?"]
            offer: [
              "I'll give you seven", "how about eight coins", "Six coins", "would you take five?",
              "Ten, and that's my last offer", "that's too expensive", "Can you go lower?",
              "give me a discount", "Seven coins for the torch", "make it nine",
              "I can only pay six", "too dear, come down a bit", "Meet me halfway",
              "that's robbery, do better", "8", "I offer 7 coins", "Any cheaper?",
              "what's your best price", "I've only got ten", "five coins", "knock a bit off",
              "I can do eight", "that's steep", "not at that price"]
            agree: [
              "Yes", "yes please", "Yeah", "yep", "Aye", "ok", "Okay, fine", "sure", "Deal",
              "it's a deal", "Agreed", "done", "Very well", "all right then", "I'm sure",
              "yes, do it", "Go ahead", "I'll take it", "Of course", "certainly", "I will",
              "you have a bargain", "Let's shake on it", "yes, I'll write it now", "Absolutely",
              "sounds good", "yup", "fine", "do it", "alright deal", "y"]
            refuse: [
              "No", "no thanks", "Nope", "not now", "Never mind", "forget it",
              "I've changed my mind", "no deal", "Not yet", "on second thoughts, no",
              "I'd rather not", "cancel that", "Wait, don't", "leave it", "Maybe later",
              "I'm not sure", "No, I won't", "hold on, not just yet", "I'll pass", "certainly not",
              "nah", "wait, no", "stop", "actually no", "Let me think it over",
              "I need to think first"]
            show: [
              "Look at this", "I found this hammer in his room", "here, take a look at the letter",
              "I have the wallet right here", "do you recognise this notebook?",
              "I show you the receipt", "(I put the ledger on the table)",
              "See what I found upstairs", "I found a knife under your bed",
              "I've got proof, right here", "Read this", "this was hidden in the cellar",
              "I hold the torch near your bag", "here, have this coffee", "I brought you a drink",
              "this is for you", "take a look at this cord", "I found this under his body",
              "care to explain this purse", "Have a look at what I found", "see this?",
              "This was in his bed", "what do you say to this"]
            request: [
              "Call the police", "send for the constable", "Get the police here",
              "fetch the guards", "open the door for me", "I need to get into that room",
              "let me search your bag", "Turn out your pockets", "Give me the wallet",
              "unwind that ball of yarn", "Pick the lock for me", "break this box open",
              "I want to see your things", "Show me your wares", "let me into the women's room",
              "time to bring in the police", "go and fetch it", "open it",
              "let me see inside your workbag", "Bring me the wallet", "unlock it",
              "Empty your bag, please", "signal the police now", "force the lid",
              "I should like to search your things", "Tell me a joke", "sing me something"]

  # What is the player asking about?
  - name: search
    type: ChooseFact
    params: {defaultExit: rules}

  # The rules decide. The game resumes at "tell" if they call for a fact.
  - name: rules
    type: Pause
    params: {defaultExit: remember}

  - name: tell
    type: ChooseFact
    params: {defaultExit: remember}

  - name: remember
    type: WriteToMemory
    params: {defaultExit: reply}

  - name: reply
    type: GenerateAndSpeak
    params: {bSubstituteAgentVariables: false}
