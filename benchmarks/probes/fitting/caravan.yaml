name: Yusra bint Harun
world: Bir Salim is a walled oasis on the salt road, where caravans rest and water is sold by the skin.
facts:
  raid: ["Raiders took seven of my camels at the Black Wells, five nights ago.", "What happened to you?", "Where were you attacked?", "What did you lose?"]
  cargo: ["They were loaded with indigo and frankincense.", "What were you carrying?", "What do you trade in?"]
  leader: ["Their chief rode a piebald mare and spoke with a city accent.", "Who led them?", "Can you describe the raiders?"]
  guide: ["Our guide Mabruk slipped away an hour before they came.", "Were you betrayed?", "Whom do you blame?"]
  wounded: ["My nephew Tariq took an arrow in the thigh, but he will live.", "Was anyone hurt?", "How is your nephew?"]
  heading: ["They drove the beasts east, towards the ruined fort.", "Which way did they go?", "Where are they now?"]
  emir: ["The emir's captain wanted a bribe before he would saddle a horse.", "Have you told the guard?", "Why does nobody help?"]
  offer: ["I will give a tenth of whatever is recovered.", "What will you pay?", "Is there a reward?"]
  leaving: ["We leave for the coast at the full moon, with or without them.", "When do you set out?", "Where are you bound?"]
  passage: ["A seat on a camel costs twelve dinars, water included.", "Can I travel with you?", "What does passage cost?"]
  storm: ["In a sandstorm, kneel your camel and lie in its lee.", "How do I survive the desert?", "What do I do in a storm?"]
  inherited: ["The caravan was my mother's, and I have led it since I was twenty.", "How did you come to lead it?", "How long have you done this?"]
  husbands: ["I have buried one husband and dismissed another.", "Are you married?", "Have you been in love?"]
  tongues: ["I can bargain in five languages and curse in seven.", "What languages do you speak?", "What are you good at?"]
  camel: ["My own camel is called Sultana, and she bites.", "Do you have a favourite animal?", "What do you ride?"]
  sea: ["I will not set foot on a ship, because I cannot swim.", "What are you afraid of?", "Why not go by sea?"]
  poems: ["At night I make verses, and show them to no one.", "How do you pass the evenings?", "Do you like poetry?"]
  ring: ["This ring was a gift from a king's physician whom I pulled out of quicksand.", "Where did you get that ring?", "Have you ever saved a life?"]
  baths: ["The best beds here are at the house of Umm Layla, by the south gate.", "Where can I sleep?", "Is there an inn?"]
  rival: ["Dawud the Fat undercuts my prices and waters his oil.", "Do you have a rival?", "Who is Dawud?"]
interview: |
  ~ | Peace be upon you.
  ~ | this heat is unbearable
  raid | You look like someone who's been robbed.
  >raid | how many
  >raid | when
  >cargo | what was on them
  !cargo | all that silk, gone
  ? | how much does a camel cost
  leader | get a look at whoever was in charge?
  ? | how many men did he have
  ? | what's his name
  !leader | Their chief was on foot, I believe.
  guide | think somebody tipped them off?
  ? | where did you hire him
  ? | Does Mabruk have family here?
  ~ | what a snake
  wounded | any casualties
  >wounded | will he be ok
  !wounded | My condolences on your nephew's death.
  heading | where did they ride off to
  ? | who used to hold the fort
  emir | wont the authorities do something
  ? | how big a bribe
  offer | whats my cut
  ~ | sounds fair to me
  ~ | I have fought worse than bandits.
  leaving | how long are you staying
  >leaving | to where
  passage | got room for one more? whats the price
  !passage | and the ride is free, you said
  storm | tips for when the wind gets up?
  inherited | how does a woman come to own all this
  husbands | is there a man in your life
  ? | how did he die
  ? | any daughters?
  tongues | do you speak anything besides this
  camel | does your mount have a name
  !camel | Sultana looks so gentle, she'd never hurt anyone
  sea | wouldnt a boat be quicker
  poems | what do you do once camp is made
  ~ | I'd love to be able to write.
  ring | nice ring, whats the story
  ? | what stone is it
  baths | i need somewhere to stay tonight
  ? | what does she charge
  rival | who's your competition
  ? | where was dawud born
  ? | are there djinn in the desert
  ? | how deep is the well here
  ~ | you drive a hard bargain
  ~ | youre a greedy old vulture
  ! | We met in Cairo, you sold me a carpet.
  ~ | safe travels
  raid | your string of beasts looks short. run into trouble out there?
  raid | name of the place where they jumped you
  cargo | whats that blue dust all over the saddlebags
  leader | anything stand out about the boss bandit
  leader | what was he riding
  guide | funny how they knew just where youd be. inside man?
  >guide | when did he vanish
  wounded | whos the boy groaning in the tent
  >wounded | where was he hit
  ? | poor kid, whos treating him
  heading | if i wanted to chase them which way do i point my horse
  emir | isnt this what soldiers are for
  offer | suppose i get your stuff back, how grateful would you be
  leaving | whats my deadline before you lot pack up
  passage | i need a lift to the sea, how many coins
  >passage | does that cover drink
  ? | and is there a discount for two
  storm | sky's gone brown, what do i do if it hits us
  inherited | you seem young to be the boss, family firm?
  >inherited | since when
  husbands | so is there a mr harun
  >husbands | how many??
  tongues | just heard you yelling at three people in three different ways, how many do you know
  camel | the grumpy one chewing my sleeve, whats she called
  sea | why plod through sand when you could sail
  poems | saw you scribbling by the fire. diary?
  ring | thats quite a rock on your finger, who gave you it
  ring | what did you rescue that doctor from
  baths | dead on my feet, where do i crash
  >baths | which gate
  rival | whos the big fella you keep glaring at
  ~ | do you haggle with everyone like this or am i special
  ~ | sand. in. everything.
  ? | been meaning to ask, how long can a camel go without drinking
