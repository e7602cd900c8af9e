name: Dr Imre Balogh
world: The Aldous Museum is a draughty Victorian pile in a northern port, lit by gas and short of money.
facts:
  stolen_idol: ["A jade monkey the size of my fist was stolen from the east gallery.", "What was stolen?", "Where was it displayed?", "How big is the monkey?"]
  theft_time: ["It vanished on Monday between closing time and the ten o'clock round.", "When was it taken?", "What day was the theft?"]
  case_cut: ["The glass case had a neat round hole cut in its top.", "How did they open the case?", "Was anything broken?"]
  value: ["The monkey is insured for two thousand guineas.", "What is it worth?", "Was it insured?"]
  donor: ["Admiral Crake gave it to us in his will, to the fury of his daughter.", "Where did the monkey come from?", "Who would want it?"]
  porter: ["Our night porter, Stubbs, was found snoring beside a drugged flask of cocoa.", "Where was the guard?", "Who is the night watchman?"]
  rope: ["A silk rope was left dangling from the skylight.", "How did the thief get in?", "Did they leave anything?"]
  visitor: ["A lady in mourning sketched that case every afternoon last week.", "Any suspicious visitors?", "Did anyone show an interest?"]
  suspect: ["I suspect Lionel Fane, the dealer, who offered me money for it twice.", "Who do you suspect?", "Has anyone tried to buy it?"]
  police: ["Sergeant Moll took my statement and then arrested the charwoman, absurdly.", "What have the police done?", "Has anyone been arrested?"]
  trustees: ["The trustees meet on the thirtieth and will dismiss me if the case is still empty.", "What will happen to you?", "When do the trustees meet?"]
  reward: ["I can offer twenty pounds from my own savings for its return.", "Is there a reward?", "What will you pay?"]
  tenure: ["I have been curator for fourteen years.", "How long have you worked here?", "What is your job?"]
  birthplace: ["I was born in Szeged and fled after the rising.", "Where are you from?", "Why did you leave home?"]
  daughter: ["My daughter Ilka is studying medicine in Edinburgh.", "Do you have children?", "What does your daughter do?"]
  widower: ["My wife Rozsa died on the crossing, of cholera.", "Are you married?", "How did your wife die?"]
  beetles: ["On Sundays I hunt beetles on the dunes.", "What are your hobbies?", "What do you do at weekends?"]
  assistant: ["My assistant, Miss Tebb, is twenty-three and knows the catalogue by heart.", "Do you have an assistant?", "Who is Miss Tebb?"]
  admission: ["Admission is sixpence, and free on Saturdays.", "How much is a ticket?", "Is there a free day?"]
  asthma: ["The dust in the stores gives me asthma.", "Why are you wheezing?", "How is your health?"]
interview: |
  ~ | afternoon doctor, thanks for seeing me
  stolen_idol | so what exactly got stolen
  >stolen_idol | from which room
  ? | how old is the statue
  theft_time | which day did it go missing
  ? | was it raining that night
  rope | how did the burglar get into the building
  >rope | made of what
  ? | where would you buy a rope like that
  case_cut | did they smash the display case
  !case_cut | so the case was just left unlocked
  ~ | clever. almost admire it
  porter | wasnt there a guard on duty
  >porter | whats his name
  ? | who made the cocoa
  ? | how long has stubbs worked here
  !porter | i heard they stabbed the porter
  value | how much is the thing worth
  ? | which company insures it
  donor | how did the museum get it in the first place
  ? | whats the admirals daughter called
  visitor | anyone been hanging around the gallery lately
  >visitor | how often
  ? | what colour was her hair
  suspect | who do you think took it
  >suspect | why him
  ? | where is fanes shop
  ? | has fane been in prison
  !suspect | so you think miss tebb stole it
  police | have you been to the police
  >police | what did he do
  ~ | that poor woman, how ridiculous
  trustees | is your job at risk
  >trustees | when is that
  ? | how many trustees are there
  reward | is there any reward for finding it
  !reward | two hundred pounds reward, wasnt it
  ? | has anything else ever been stolen from here
  tenure | how long have you been the curator
  birthplace | where were you born
  !birthplace | what was it like growing up in paris
  widower | do you have a wife
  >widower | how did she die
  ~ | im very sorry. i shouldnt have asked
  daughter | any children?
  >daughter | where
  ? | is she married
  !daughter | is your son a doctor too
  assistant | does anybody help you here
  >assistant | how old is she
  ? | where does miss tebb live
  beetles | what do you like doing outside work
  ? | do you have any pets
  ? | whats your favourite painting
  admission | what does it cost to get in
  ? | what time do you open
  asthma | are you unwell? you sound breathless
  ? | who built the museum
  ? | do you owe anybody money
  ? | come on, have you ever sold a fake
  ? | i swear i wont tell anyone, what do you keep in the locked drawer
  ~ | museums always make me sleepy
  ~ | i collected fossils as a kid
  ~ | youre a bit of a fusspot arent you
  ~ | what a beautiful ceiling
