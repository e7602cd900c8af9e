name: Madam Oshin
world: Kirigawa is a post town on the mountain highway, in the age of the shoguns.
facts:
  guest: ["A silk merchant named Denbei died in my upstairs room two nights ago.", "Who died?", "What happened here?"]
  wound: ["There was no mark on him except a pinprick behind the ear.", "How was he killed?", "Were there injuries?"]
  maid_found: ["My maid Haru found him when she went to open the shutters.", "Who found him?", "Who is Haru?"]
  supper: ["He supped on eel and drank three flasks with a masterless samurai.", "What did he do that evening?", "Who was with him?"]
  ronin: ["The samurai gave no name, but he had a burn on his left wrist.", "Can you describe the samurai?", "What was he called?"]
  left: ["The samurai left before dawn by the north road, without his sandals.", "Where is the samurai now?", "When did he leave?"]
  purse: ["Denbei's purse was untouched, but his letter case was empty.", "Was he robbed?", "Was anything taken?"]
  flute: ["I heard a flute in the bamboo at the hour of the ox.", "Did you hear anything?", "Was there anything strange that night?"]
  myself: ["I sat up with my accounts beside the front door, and nobody passed me.", "Where were you?", "Did anyone come in?"]
  magistrate: ["The magistrate has closed my house for ten days.", "What have the authorities done?", "Are you open?"]
  room: ["A mat and two meals cost two hundred coppers.", "How much is a room?", "Can I stay here?"]
  dumplings: ["Travellers come from far off for my chestnut dumplings.", "What is your speciality?", "What is good to eat?"]
  pass: ["The pass is shut by snow from the eleventh month until spring.", "Is the road open?", "Can I cross the mountains?"]
  spring: ["The hot spring behind the shrine is good for sore feet.", "Where can I bathe?", "What is there to see?"]
  past: ["I was a dancer in the capital until my ankle broke.", "What did you do before?", "Why did you stop dancing?"]
  patron: ["An old admirer left me this house in his will.", "How did you come by the house?", "Do you own this place?"]
  son: ["My son shaved his head and went into a temple.", "Have you children?", "Where is your son?"]
  cricket: ["I keep a cricket in a cage, for company.", "Do you keep animals?", "Are you lonely?"]
  quake: ["I have feared earthquakes since one took my sister.", "What are you afraid of?", "Have you lost anyone?"]
  rival: ["The woman at the Crane Inn tells everyone that my bedding has fleas.", "Do you have rivals?", "Are there other inns?"]
interview: |
  ~ | Good day. Forgive my muddy feet.
  guest | i hear there was a death under your roof
  >guest | what was his trade
  ? | where was he travelling to
  ? | had he stayed before
  wound | what did he die of
  !wound | his throat was cut, they say
  maid_found | who came across the body
  ? | how long has haru worked for you
  supper | did he dine alone
  >supper | what did they eat
  ? | what did they talk about
  ronin | would you know the swordsman again
  >ronin | which wrist
  >left | is he still here
  >left | which way
  !left | the ronin is still upstairs, isnt he
  ~ | A man in a hurry, then.
  purse | was it for his money
  !purse | so the killer took all his gold
  ? | who were the letters from
  flute | anything disturb your sleep
  >flute | when
  ? | what tune
  myself | where were you during all this
  ~ | I do not doubt you.
  magistrate | have the officials been
  >magistrate | for how long
  ? | is the magistrate honest
  ~ | that will be bad for business
  room | what do you ask for a night
  dumplings | what should i order
  ? | what's the recipe
  ~ | mmm, delicious
  pass | will i get over the top this late in the year
  spring | my legs ache, anywhere to soak
  ? | which god is the shrine for
  past | were you always an innkeeper
  >past | why did you give it up
  patron | how could you afford this place
  ? | what was his name
  !patron | You built this house with your husband.
  son | any family
  ? | which temple
  cricket | whats that chirping
  quake | does anything scare you
  ~ | I am sorry about your sister.
  rival | how do you get on with the other innkeepers
  ? | have you met the shogun
  ? | how old are you
  ~ | The maples are lovely this year.
  ~ | i have been walking for nine days
  ! | You are a spy for the Takeda.
  ~ | Thank you for the tea.
  guest | why is there a seal pasted over the stairs
  guest | the dead man, what did he sell
  wound | much blood?
  >wound | where
  maid_found | whos the girl crying in the kitchen
  supper | how did he spend his last few hours
  supper | how much sake did they get through
  ronin | lots of swordsmen on this road. anything to pick him out by
  left | id like a word with his drinking buddy, still about?
  left | what did he forget in his hurry
  ? | did he at least pay his bill
  purse | anything missing from his things
  flute | thin walls here. catch any sounds
  >flute | from where
  myself | could a killer have strolled in the front way
  magistrate | place is deserted, have they shut you down
  room | one night, just me, whats it come to
  >room | food included?
  dumplings | my stomach is growling, whats the house famous for
  pass | planning to push on over the peak tomorrow, bad idea?
  >pass | until when
  spring | blisters on my blisters. anything round here for that
  past | you move too gracefully for an innkeeper, whats the story
  patron | a place like this isnt cheap, who paid
  son | no one to take over from you?
  ? | does he ever visit, at least
  cricket | tiny bamboo box on the shelf, whats living in it
  ? | aww whats it called
  quake | you went white when that cart rumbled past, why
  quake | how did your sister die
  rival | the lady up the street said some unkind things, whats her problem
  rival | whats the other place called
  ~ | is everyone in this town so polite? its unnerving
  ~ | i could sit here forever
  ? | oh and where can i get my horse shod
