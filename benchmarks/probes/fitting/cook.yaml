name: Mrs Dorcas Plum
world: Thornleigh is a damp manor on the moors in 1890, where the old mistress was found dead at the foot of the stairs.
facts:
  alibi: ["I was in the kitchen setting the bread from nine until the crash.", "Where were you when she fell?", "What were you doing last night?"]
  crash: ["The crash came just after the hall clock struck eleven.", "When did it happen?", "What did you hear?"]
  first_there: ["Miss Lydia was already kneeling by her when I got there.", "Who found her?", "Who was first on the scene?"]
  cocoa: ["I sent up her cocoa at ten, and it came back untouched.", "What did she eat or drink?", "Did you take anything up to her?"]
  rod: ["A brass stair rod was loose, though Tom tightened them all on Friday.", "Was it an accident?", "Was anything wrong with the stairs?"]
  mistress: ["The mistress was mean with coal and meaner with praise.", "What was she like?", "Did you like her?"]
  lydia_view: ["Miss Lydia is her niece, a gentle girl who has been worked like a servant.", "Who is Lydia?", "What do you think of Lydia?"]
  lydia_night: ["Miss Lydia said she was reading in the morning room all evening.", "Where was Lydia?", "What was the niece doing?"]
  lydia_guilt: ["Miss Lydia could not drown a kitten.", "Did Lydia do it?", "I think the niece pushed her."]
  crane_view: ["Doctor Crane smiles too much and calls too often.", "What do you think of the doctor?", "Who is Crane?"]
  crane_night: ["The doctor left at half past nine, but I never heard his gig go.", "Where was the doctor?", "When did Crane leave?"]
  tom_view: ["Tom is the boot boy, fourteen and honest as bread.", "Who is Tom?", "Do you trust Tom?"]
  tom_night: ["Tom was asleep under my table the whole time.", "Where was Tom?", "Could the boy have done it?"]
  accused: ["I never laid a finger on her, and shame on you.", "Did you kill her?", "You pushed her.", "You are lying."]
  legacy: ["She promised me fifty pounds in her will, which I never expected to see.", "What do you gain?", "Did you have a motive?"]
  heir: ["The house goes to a cousin in Ceylon.", "Who inherits?", "Who profits by her death?"]
  row: ["She had a shouting match with the vicar on Sunday over the church roof.", "Did she have enemies?", "Had she quarrelled with anyone?"]
  back_door: ["I bolted the back door myself at eight.", "Could someone have come in?", "Was the house locked?"]
  candle: ["That candle stub is not one of ours, for we burn only tallow.", "Whose candle is this?", "What about the wax on the landing?"]
  upstairs: ["I have not been above the ground floor in years, with my knees.", "Did you go upstairs?", "Were you on the landing?"]
  years: ["I came here as a scullery maid thirty-one years ago.", "How long have you been here?", "How did you start?"]
  husband: ["There never was a Mr Plum, since cooks are called Mrs by courtesy.", "Are you married?", "Where is your husband?"]
interview: |
  ~ | Something smells wonderful in here.
  alibi | Walk me through your evening.
  >alibi | from what time
  >tom_night | anyone with you?
  crash | what time did she take the tumble
  first_there | who got to her before you
  ? | was she still breathing
  ? | What was she wearing?
  !crash | this was at dawn, yes?
  cocoa | did she have any supper
  !cocoa | she drank every drop of that cocoa didnt she
  ? | who carried the tray
  rod | could she simply have tripped
  >rod | who looks after them
  ? | how many stairs are there
  mistress | how did you get on with the old woman
  ? | how old was she
  ~ | She sounds like a dragon.
  lydia_view | tell me about lydia
  >lydia_night | where was she at eleven
  ? | what book
  >lydia_guilt | might she have snapped and done it
  ? | Is Lydia engaged?
  crane_view | do you trust the doctor
  >crane_night | was he here last night
  ? | where does he live
  ? | what was he treating her for
  !crane_night | Crane stayed for breakfast, I'm told.
  tom_view | whos the lad
  >tom_view | how old
  ? | who are toms parents
  !tom_night | Tom was seen on the landing.
  ~ | hmm. interesting
  ~ | let me think for a moment
  accused | you shoved her down those stairs
  accused | i think ur the killer
  accused | Stop lying to me and confess.
  ~ | calm down, no offence meant
  legacy | were you left anything
  heir | who gets the estate
  ? | whats the cousins name
  row | anybody bear her a grudge
  >row | about what
  ? | Where was the vicar last night?
  back_door | might an outsider have slipped in
  !back_door | you left the back door wide open
  candle | recognise this bit of candle?
  upstairs | did you go up at any point
  years | been in service here long?
  husband | what does mr plum do
  ? | what's in the pie
  ? | is there a cellar
  ~ | Don't be frightened, I only want the truth.
  ~ | you old bat
  ~ | I'll get to the bottom of this.
  ~ | Don't leave the house.
  ! | The gardener says you have a pistol.
  ~ | thanks, youve been a big help
  alibi | flour up to your elbows, were you at that last night too
  crash | when did the old girl go bump
  first_there | so you run into the hall and whos there ahead of you
  cocoa | theres a full mug gone cold on the side, whats the story
  >cocoa | when did it go up
  rod | i nearly broke my own neck on those steps just now, are they always like that
  rod | what day did the boy see to the carpet
  mistress | you dont seem to be crying much. bit of a tyrant was she
  lydia_view | the pale girl in black, what relation is she
  lydia_night | remind me which room the niece claims she was in
  ? | and did anybody look in on her there
  crane_view | that medical chap gives me the creeps, you?
  crane_night | what time did the quack clear off
  tom_night | where was the nipper kipping
  tom_view | whats his job exactly, the little one
  legacy | come on, whats in it for you now shes gone
  >legacy | how much
  heir | who ends up with this pile
  >heir | where
  row | anyone have it in for her
  row | what day was the bust up with the reverend
  ? | did he ever get his money
  back_door | say a tramp fancied his chances round the rear, could he get in
  >back_door | what time
  candle | found this on the landing, from your pantry?
  upstairs | when did you last set foot in her bedroom
  >upstairs | why not
  years | you must be part of the furniture by now
  years | what was your first position in this house
  husband | and wheres your other half
  accused | poison didnt work so you gave her a shove, is that it
  ~ | is it hot in here or is it just the oven
  ~ | you remind me of my gran, she could shout too
  ? | that stew smells good, whats the secret ingredient
  ? | one more thing, who does the laundry
