name: Bettany Crabbe
world: The Sleeping Giant inn stands at a crossroads on the edge of Faerie, where the two fairy courts meet mortals.
facts:
  a: ["A bed is four pence with breakfast, and a bath is a penny more."]
  b: ["Tonight there's mutton pudding and damson wine. Don't ask for fish, we're ninety miles from the sea."]
  c: ["The fairies took my baby Wilf from his cradle three weeks ago and left a changeling."]
  d: ["I knew it wasn't mine when it asked for the salt, in a grown man's voice."]
  e: ["I still feed the changeling and sing to it. It's somebody's child, after all."]
  f: ["My husband Dickon went into the hill after our boy, and only his dog came back."]
  g: ["The door into Faerie is on Thimble Hill, and opens if you circle it nine times backwards."]
  h: ["Anyone who eats or drinks in Faerie must stay there for good."]
  i: ["The Winter Court steals children, while the Summer Court only steals musicians."]
  j: ["My Wilf has a strawberry mark behind his right ear. No glamour can hide it."]
  k: ["Bring my two home and the inn's best room is yours for life. It's all I have."]
  l: ["Fairy gold turns to beech leaves by morning, so I test every coin on a horseshoe."]
  m: ["The hooded man in the corner is only a cheese merchant with an earache."]
  n: ["A brownie does the washing-up, and he'll leave forever if anybody thanks him."]
  o: ["The inn is named for the giant asleep under the orchard, who turns over every tenth year."]
  p: ["The north road goes to Carrow Abbey, and the south road to the market at Stoke Ferrin."]
  q: ["I took the horseshoe off the nursery door myself, to shoe the pony. I'll never forgive it."]
interview: |
  ~ | evening, filthy weather
  a | got a room
  >a | and if i want a wash
  b | whats cooking
  !b | ill have the haddock you recommended
  m | whos the shady bloke in the hood
  ~ | aw i was hoping for a quest
  c | have you been crying
  >d | how could you tell
  >e | what have you done with it
  ? | does it have a name
  f | Has anyone gone looking?
  ? | what sort of dog is it
  g | how do i get to fairyland
  h | anything i mustnt do over there
  !h | ill just grab lunch when i get there
  i | which lot would have taken him
  ? | what do they want children for
  j | all babies look alike to me, how do i know yours
  !j | birthmark on the left knee, got it
  k | i dont work for free
  q | wasnt the house protected
  ~ | it wasnt your fault love
  l | why are you tapping my money on that thing
  n | do you run this place with no help
  !n | ill pop in the kitchen and thank him, hed like that
  o | funny name for a pub
  ? | when did he last roll over
  p | where do these roads lead
  ? | how far is the abbey
  ! | the bridge at stoke ferrin has washed away
  !c | so they snatched your little girl last night
  !f | at least your husband is home safe
  g | how many laps was it
  ? | how do i get back out again
  i | im a fiddler, should i be worried
  ~ | this pudding is incredible
  !e | dont blame you for throwing the changeling out
  d | can the thing talk
  ? | what else has it said
  c | how long has he been gone
  ? | how old is wilf
  !m | that assassin in the corner keeps staring
  ? | what cheese does he sell
  a | is breakfast included
  !a | a shilling a night, bit steep
  ~ | Cheers! Your very good health.
  ? | you made a bargain with them didnt you. what did you ask for
  q | do you blame yourself
  >q | why did you take it down
  l | do the fair folk pay honestly
  !i | so its the summer court that has him
  ~ | i never trusted fairies, too glittery
  f | whats your fellas name
  k | so id never pay for lodging again
  !k | and i get the deeds to the inn, right
  b | what have you got to drink
  ? | who rules the winter court
  o | is there really a giant
  >o | where
  n | who does the dishes
  ~ | my mum ran a pub too
  j | what if theyve disguised him with magic
  p | which way to market
  !g | three times round the well and im in
  ? | can you stable my horse
  h | should i pack my own sandwiches
  e | Are you still caring for the one they left behind?
  ? | what do you sing to it
  !p | south for the abbey then
  ~ | night night
