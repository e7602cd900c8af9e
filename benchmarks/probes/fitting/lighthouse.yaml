name: Oriel Stannard
world: Gannet Head is a bare rock off a cold coast, where sailing ships pass and oil feeds the lamp.
facts:
  wreck: ["The brig Halcyon struck the reef on Saturday night and broke in two.", "What happened to the ship?", "When was the wreck?", "Which ship went down?"]
  survivors: ["I pulled five sailors out of the surf with a rope tied round my waist.", "Did anyone survive?", "How many did you save?", "How did you rescue them?"]
  lamp_out: ["My lamp was dark for half an hour, because someone had watered the oil.", "Why did the light go out?", "Was the lamp burning?", "How long was it dark?"]
  false_light: ["I saw a red lantern swinging on Crow Point just before she struck.", "Did you see anything odd?", "Were there other lights?", "What lured the ship in?"]
  cargo: ["She was carrying tea and forty bales of silk for a merchant in Bristow.", "What was the cargo?", "Who owned the goods?", "Where was she bound?"]
  captain: ["Captain Ferris drowned, and I buried him behind the oil store.", "What became of the captain?", "Did anybody die?", "Where is the grave?"]
  bootprints: ["I found hobnailed bootprints on the tower stairs, too big to be mine.", "Any clues?", "Did someone break in?", "Were there tracks?"]
  suspect: ["I blame Noll Gedge the salvager, since his boats were out before the flare went up.", "Who do you suspect?", "Who did it?", "Why Gedge?"]
  supplies: ["Old Marten rows my stores across on the first Monday of the month.", "How do you get supplies?", "Who brings your food?", "When does the boat come?"]
  steps: ["The tower has a hundred and twelve steps, and I climb them six times a night.", "How tall is the tower?", "How many stairs are there?"]
  wages: ["The harbour board pays me thirty pounds a year, usually late.", "What do you earn?", "Who employs you?", "Is the pay good?"]
  years: ["I have kept this light for nineteen years, since my father's eyes failed.", "How long have you been here?", "Who was keeper before you?", "What is your job?"]
  husband: ["My husband Piers went to the whaling and never came back.", "Are you married?", "What happened to your husband?"]
  son: ["My son Davy is twelve and boards at the school in Polwen.", "Do you have children?", "Where is your boy?", "How old is your son?"]
  goat: ["I keep a goat called Admiral, who eats my washing.", "Any animals?", "Do you have company here?"]
  knee: ["I smashed my left knee on the landing stage, and it aches before a gale.", "Why do you limp?", "Are you hurt?"]
  carving: ["On quiet evenings I carve seabirds out of driftwood.", "What do you do to pass the time?", "Any hobbies?"]
  fear: ["I cannot swim, and deep water frightens me.", "What are you afraid of?", "Can you swim?"]
  inquiry: ["An inspector named Voss is coming on Thursday to decide whether I keep my post.", "Will there be an inquiry?", "Are you in trouble?", "Who is investigating?"]
interview: |
  ~ | evening, hell of a climb up here
  wreck | so i hear a boat sank out here. what happened
  >wreck | when was this
  >wreck | what was she called?
  survivors | did any of the crew make it
  >survivors | how many
  ? | what were their names
  ~ | wow thats really brave of you
  captain | and the skipper?
  >captain | wheres he now
  ? | did he have a family
  !lamp_out | you fell asleep and let the light go out didnt you
  lamp_out | was there something wrong with your lamp that night
  >lamp_out | for how long
  ? | where do you buy the oil
  false_light | notice anything strange before the crash?
  >false_light | what colour
  >false_light | where exactly
  ? | who was holding it
  !cargo | i heard the hold was full of gunpowder
  cargo | what did the ship have on board
  ? | how much was it insured for
  bootprints | find any evidence somebody had been in the tower
  ? | what size boots do you wear
  suspect | so whos behind it in your opinion
  >suspect | what makes you say that
  ? | where does gedge live
  ? | how many boats does he have
  ~ | he sounds like a nasty piece of work
  !survivors | shame that nobody survived
  inquiry | is anyone official looking into this
  >inquiry | whens he arriving
  ~ | dont worry, ill put in a good word
  years | been doing this job long?
  >years | who did it before
  wages | how much do they pay you for this
  steps | how many steps did i just climb
  ? | when was the tower built
  supplies | how do groceries get out to this rock
  >supplies | how often?
  !supplies | your supply boat comes every day right
  ~ | i could never live somewhere this lonely
  husband | is there a mr stannard
  !husband | is your husband downstairs making dinner
  son | got any kids
  >son | how old
  !son | how are your two daughters
  ? | does davy get good marks
  goat | whats that bleating noise, do you have an animal
  >goat | whats its name
  !goat | your cat admiral is cute
  knee | whats wrong with your leg
  carving | what do you do when youre bored
  fear | does anything scare you
  !fear | you swam out to the wreck then
  ? | whats your favourite food
  ? | have there been other wrecks this year
  ! | you told me yesterday i could have the silk
  ? | are you hiding any of the salvage yourself
  ~ | the view from up here is gorgeous
  ~ | ok im off, keep that lamp lit
