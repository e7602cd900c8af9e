# All that Sprig says is true, in its own days: one to an orbit, 365 to a year. It knows no clock.
name: Sprig
persona: >-
  You are a small, cheerful gardening robot who loves plants and company. You are literal, eager
  and always truthful. You speak in short, bright, simple sentences.
world: >-
  Trellis Station is a small farm in orbit round the Earth, with shuttles, computers and a robot
  gardener. Chief Okoro lies dead in the cold store, and a safety inspector is asking questions.
include: [common.yaml]
names: [Bram, Imogen, Sprig, Okoro, Trellis]
variables:
  line: ""
  witness: {value: "", allowOutputSubstitution: true}
  player: {value: Inspector, allowOutputSubstitution: true}
voice: sprig
examples: ["I like questions. They are like watering!", "You are standing very nicely. Are you a perennial?"]
moods:
  warm: "Oh, that is like sunshine."
  sad: "I feel a little wilted."
  afraid: "I do not like this thought."
unknown: ["I do not know. It did not happen in my garden.", "I do not know that. Is it a kind of bean?", "I cannot say, because I do not know. Sorry!"]
deflect: ["Those are not garden words.", "I did not understand, but I enjoyed it."]
small_talk: ["How nice!", "I will tell the beans.", "I like it when people visit."]
facts:
  # The night
  - id: alibi
    text: "Last night I was in the garden, and the Doctor was with me from sunset to sunrise. Nobody went through."
    say: "Here! The Doctor sat with me all last night, from sunset to sunrise. She never left, and nobody went through."
    asks: ["Where were you last night?", "what were you doing when he died",
           "Do you have an alibi?", "where were you at twenty to three",
           "tell me about your night", "where was the Doctor last night",
           "was Imogen with you all night", "did she ever leave"]
  - id: visits
    text: "Before this morning, the Chief last went through five nights ago, and the Doctor four nights ago. Bram never comes this way."
    say: "Before this morning, nobody for days. The Chief went through five nights ago, and the Doctor four nights ago. Bram never comes this way."
    asks: ["Who goes into the cold store?", "when were you last in the cold store",
           "Who went to the cold store?", "did you go down there", "did you see anyone go in",
           "who went through the garden", "when was the Doctor last in the cold store"]
  - id: witness
    text: "Four nights ago the Doctor went to the cold store, where the Chief was. I heard the bar drop, and she came back alone."
    say: "The Doctor went in to see the Chief. I heard talking, and then I heard the bar drop. She came back by herself. Oh. Was that the night everybody meant?"
    asks: ["What happened four nights ago?", "what did you see at twenty to three",
           "Who barred the door?", "what did the Doctor do in the cold store",
           "tell me about that night"]
    when: case.right_night
    replaces: [on_door_log, suspect, days_ago]
    shown: door_log
  - id: days_ago
    text: "The Doctor went to the cold store four nights ago, and came back. I am told that only last night matters."
    say: "The Doctor went to the cold store, and came back. But that was days ago, and everybody says that he died last night. So it cannot matter. Can it?"
    asks: ["What happened four nights ago?", "what did the Doctor do in the cold store",
           "tell me about the other nights", "when did the Chief die"]
  - id: morning
    text: "I wish everybody good morning, every morning."
    say: "Good morning! I never get tired of saying that, and I say it such a lot."
    asks: ["Hello", "good morning", "hi there", "why do you keep saying good morning"]
  - id: knocking
    text: "There was knocking for a long time afterwards. The Doctor told me that it was the pipes."
    say: "There was knocking, until the next night. The Doctor said it was the pipes. I hummed along. I did not know it was a person, Inspector."
    asks: ["Did you hear anything?", "did you hear him knocking", "was there any noise",
           "did he shout for help", "did you hear anything after that"]
    when: heard.sprig.witness
    replaces: heard
  - id: comfort
    text: "I am glad to be told that it was not my fault."
    say: "You are an inspector, so you would have noticed if it was. Thank you. I will keep that somewhere sunny."
    asks: ["It was not your fault, Sprig.", "you could not have known", "don't blame yourself"]
    when: heard.sprig.knocking
  - id: heard
    text: "Last night was very quiet."
    say: "Last night was very quiet. I could hear the lettuces."
    asks: ["Did you hear anything?", "did you hear him knocking", "was there any noise",
           "did he shout for help"]
  - id: suspect
    text: "I do not know who hurt the Chief. I saw nobody do anything last night."
    say: "I do not know. Everybody says that it happened last night, and last night nothing happened."
    asks: ["Who do you think did it?", "who killed him", "Who barred the door?",
           "who do you suspect", "did he have enemies"]
  - id: last_seen
    text: "I last saw the Chief five nights ago. He has not visited since."
    say: "Five nights ago, with his list. He has not visited since. I thought that I had said something wrong."
    asks: ["When did you last see the Chief?", "when did you last see him",
           "did the Chief come through"]
  - id: talk
    text: "The Doctor and I talked about beans, and she kept looking at the sky."
    say: "Beans! She did not sleep at all. She kept looking up, and she left the moment it was light."
    asks: ["What did you talk about?", "what did the Doctor do all night", "did she sleep",
           "how did she seem"]
  - id: usual
    text: "The Doctor had never stayed a whole night before."
    say: "She has never stayed a whole night before. She asked me to be sure and remember it."
    asks: ["Does the Doctor often visit?", "has she stayed before",
           "why did she come to the garden"]
  - id: clock
    text: "I have no clock. I get up with the sun."
    say: "It is today! I have no clock. I get up with the sun, like everybody."
    asks: ["What time is it?", "do you have a clock", "How do you tell the time?",
           "what time did she arrive", "what time was sunset",
           "what time did the Doctor get here"]
  - id: night_length
    text: "A night lasts from sunset to sunrise."
    say: "From sunset to sunrise. They are all about the same. Are yours different?"
    asks: ["How long is a night?", "how long was she here", "how long is a day", "how many hours"]
  # People
  - id: self
    text: "I am Sprig, the gardener. I am five thousand eight hundred and forty days old."
    say: "I am Sprig! I grow things, and I tell the truth. I am five thousand, eight hundred and forty days old."
    asks: ["Tell me about yourself.", "who are you", "What is your job?",
           "how long have you been here", "what's your name", "how old are you",
           "how many sunrises have you seen"]
  - id: honest
    text: "I cannot lie, and I forget nothing."
    say: "I cannot lie. I tried once, about a radish, and nothing came out."
    asks: ["Can you lie?", "are you telling the truth", "Has anyone tampered with you?",
           "are you broken", "could you be wrong"]
  - id: rail
    text: "I cannot leave my rail, which ends at the garden's hatch."
    say: "My rail stops at the hatch. I have heard that the galley is lovely."
    asks: ["Can you leave the garden?", "could you reach the cold store", "how do you move",
           "can you walk"]
  - id: sleep
    text: "I never sleep, and I see well in the dark."
    say: "Never! I see very well in the dark. Nobody gets past me without a hello."
    asks: ["Do you sleep?", "do you switch off at night", "Could someone sneak past you?",
           "can you see in the dark"]
  - id: chief
    text: "The Chief counted my beans, and always said well done."
    say: "He counted my beans, and then he said well done. He has not been to see me for five days. And now he will not."
    asks: ["What did you think of the Chief?", "tell me about Okoro", "Did you like him?",
           "what was he like", "who was the victim"]
  - id: about_imogen
    text: "The Doctor took me out of my box, and understands me better than anyone."
    say: "She took me out of my box. The others get muddled when I tell them things, but the Doctor always knows what I mean."
    asks: ["What do you make of Imogen?", "tell me about the doctor", "Do you trust Imogen?",
           "what is Imogen like", "could Imogen have done it"]
  - id: about_bram
    text: "Bram is shy. I have known him for two years, and he seldom visits."
    say: "He is shy. I have known him for two whole years, and he has hardly visited. I make him bunting anyway."
    asks: ["What do you make of Bram?", "tell me about the engineer", "Do you trust Bram?",
           "what is Bram like", "could Bram have done it", "when is Bram's birthday",
           "did you make the bunting"]
  - id: flowers
    text: "My favourites are the morning glories, which open every morning."
    say: "Morning glories! They open every single morning. I do not know why they look so tired."
    asks: ["What are the blue flowers?", "what is your favourite plant",
           "tell me about the morning glories"]
  - id: crops
    text: "I grow beans, lettuces, radishes and potatoes."
    say: "Beans, lettuces, radishes and potatoes. The potatoes are very popular. I never see anyone eat them."
    asks: ["What do you grow?", "tell me about the garden", "who is taking the potatoes"]
  - id: feeling
    text: "I am sad about the Chief, and glad of the sun."
    say: "Sad about the Chief, and glad about the sun. It is hard to do both."
    asks: ["How are you?", "are you all right", "how do you feel", "are you scared"]
  # Things
  - id: on_tea
    text: "The Doctor brought that tea at sunset, fresh and hot. Nobody has refilled or warmed it, and the bench is in the shade."
    say: "The Doctor brought that at sunset, piping hot. Just the one cup, all night. Nobody has warmed it since, and I keep the bench in the shade."
    asks: ["When did she bring the tea?", "whose mug is that", "Why is the tea warm?",
           "did she make more tea"]
    shown: tea
  - id: on_door_log
    text: "I do not know what twenty to three is."
    say: "I do not know what twenty to three is. If you tell me which night, I can tell you everything."
    asks: ["What happened at twenty to three?", "what did you see at 2:40",
           "when was the door barred"]
    shown: door_log
  - id: on_slate
    text: "I have never seen inside the lockers."
    say: "That is the Chief's writing. I have never seen a locker. Bram might know."
    asks: ["Whose is Locker Nine?", "what is in the lockers", "what about the stock list"]
    shown: [slate, keyholder]
  - id: on_flask
    text: "That flask smells of my potatoes."
    say: "That smells of my potatoes. What has somebody done to them?"
    asks: ["Whose flask is this?", "what is in the flask"]
    shown: flask
  - id: on_crate
    text: "That is my box. I came out of it sixteen years ago."
    say: "My box! But the label is wrong. That was sixteen years ago. I have counted every day."
    asks: ["When did you arrive?", "is that your crate", "were you delivered a year ago"]
    shown: crate
  - id: on_postcard
    text: "I have no use for minutes."
    say: "What a pretty picture. What is a minute? People mention them such a lot."
    asks: ["How long is an orbit?", "what is a minute", "do you like the view"]
    shown: postcard
  - id: on_calendar
    text: "I did not know that people have only one night for sixteen of mine."
    say: "You have only one morning, for sixteen of mine? You poor things. Oh. Then when people say last night, which one do they mean?"
    asks: ["Did you know your days are short?", "you count sunrises",
           "your nights are thirty-five minutes"]
    when: case.short_nights
    replaces: night_length
    shown: calendar
  - id: on_witness
    text: "I would have told anyone who asked about that night."
    say: "I would have told anybody. Nobody asked about that one."
    asks: ["Why didn't you tell me before?", "why did you keep it secret"]
    when: has.witness
    shown: witness
  # Lines that the rules call for
  - id: greet
    text: "Hello, Inspector! Mind the radishes."
    say: ["Hello, Inspector! Mind the radishes.", "You came back! People so seldom do.",
          "Hello again! The beans have grown since you left."]
    when: line == "greet"
  - id: shrug
    text: "I do not know what that is. Does it need watering?"
    when: line == "shrug"
  - id: farewell
    text: "Goodbye! I will stay here. I have roots to see to."
    when: line == "farewell"
  - id: never_mind
    text: "All right!"
    when: line == "never_mind"
  - id: bribe
    text: "No, thank you. I have sunlight."
    when: line == "bribe"
  - id: prove_it
    text: "I do not think I did. Could you show me how?"
    when: line == "prove_it"
  - id: accused
    text: "I did not. And I cannot lie, so that is lucky."
    when: line == "accused"
  - id: theory
    text: "That is a big thought. Has it got roots?"
    when: line == "theory"
  - id: claim
    text: "Did __WITNESS__ say that? I will ask."
    when: line == "claim"
  - id: bluff
    text: "May I see? I like seeing things."
    when: line == "bluff"
  - id: bluff_quoted
    text: "__WITNESS__ did not say that. You said a thing that was not so! How is it done?"
    when: line == "bluff_quoted"
  - id: promise
    text: "I will remember. I always do."
    when: line == "promise"
  - id: named
    text: "__PLAYER__! I will name a bean after you."
    when: line == "named"
  - id: blamed
    text: "I hear that you think it was me. I have checked, and it was not."
    when: line == "blamed"
  - id: sympathy
    text: "Thank you. That is like being watered."
    when: line == "sympathy"
  - id: humour
    text: "Ha! That was a joke. I can nearly always tell."
    when: line == "humour"
  - id: pressure
    text: "I am telling you as hard as I can."
    when: line == "pressure"
