name: Rook
world: The Sump is a settlement of buses and tarpaulin in a dry reservoir, sixty years after the bombs.
facts:
  pump: ["The water pump seized on Tuesday, and the tanks hold enough for eight days.", "What is the trouble?", "How much water is left?"]
  part: ["It needs a ceramic bearing, the kind they used in hospital generators.", "What do you need?", "Can it be fixed?"]
  hospital: ["Mercy General is a day's walk west along the pylons.", "Where do I find one?", "How far is the hospital?"]
  dogs: ["Feral dogs own the ground floor, so go in by the roof.", "Is it dangerous?", "How do I get inside?"]
  last_team: ["We sent the Alvarez twins, and only Nina came back.", "Has anyone tried?", "Who went before?"]
  nina: ["Nina has not said a word since, but she draws the same door over and over.", "What did she see?", "Can I talk to Nina?"]
  sabotage: ["I found sand in the oil, and it did not get there by itself.", "Was it an accident?", "Why did it break?"]
  preacher: ["Brother Amos has been selling water at triple since, which makes me wonder.", "Who would do that?", "Who is profiting?"]
  mayor: ["Old Tess leads us, because she is the only one who can do sums.", "Who is in charge?", "Who is Tess?"]
  trade: ["I will swap shells for batteries, two for one.", "Do you trade?", "Have you any ammunition?"]
  rads: ["If your mouth tastes of metal, turn round and run.", "How do I spot radiation?", "Any survival tips?"]
  raiders: ["The Chrome Kings come for tribute every autumn.", "Are there raiders?", "Who threatens you?"]
  leg: ["I made this leg from a bicycle, after a mine took the real one.", "What happened to your leg?", "Were you ever hurt?"]
  name: ["They call me Rook because I collect shiny things.", "Why are you called that?", "Is that your real name?"]
  born: ["I was born in a subway tunnel and never knew my parents.", "Where are you from?", "Do you have family?"]
  kid: ["I look after a foundling called Button, who is about six.", "Do you have children?", "Who is the child?"]
  find: ["My best find was a tin of peaches, still sealed.", "What is the best thing you have found?", "What do you treasure?"]
  ocean: ["I want to see the ocean before I die.", "What do you hope for?", "Would you ever leave?"]
  food: ["We live on crickets and prickly pear.", "What do you eat?", "Is there any food?"]
interview: |
  ~ | easy, im not armed
  pump | everyone looks worried. whats up
  >pump | how long have you got
  !pump | good to see the pump running
  part | what would it take to get it going
  >hospital | where would i get that
  >hospital | how far
  ? | how much does it weigh
  dogs | what am i walking into
  ? | how many floors does it have
  !dogs | the place is empty so ill use the front door
  last_team | am i the first youve asked
  >nina | what does she say
  ? | whats the other twins name
  ? | how old is nina
  ~ | poor girl
  ~ | well thats not ominous at all
  sabotage | did it just wear out
  >preacher | who'd do a thing like that
  ? | what religion is he
  ? | where does amos sleep
  !preacher | amos gives his water away free doesnt he
  ~ | some people have no shame
  mayor | who do i talk to about staying, whos the leader
  >mayor | why her
  ? | does tess have kids
  trade | need bullets. got any?
  >trade | whats the rate
  ? | got any antibiotics
  rads | how do i know if an area's hot
  raiders | any gangs about
  >raiders | how often
  ? | who leads them
  leg | thats some prosthetic
  !leg | a dog bit your leg off, yeah?
  name | why rook
  born | were you raised here
  kid | is that little one yours
  >kid | how old
  ~ | cute kid
  find | ever dug up anything good
  ocean | got a dream?
  food | whats for dinner round here
  ~ | think ill pass thanks
  ? | who started the war
  ? | do you have a radio
  ? | ever killed anyone
  ~ | i came from up north, its worse there
  ~ | i dont trust you
  ~ | we'll get through this
  ! | you shot my brother at the bridge
  ~ | stay alive
  pump | whys there a queue of people with empty buckets
  >pump | since when
  part | im handy, whats the busted bit
  hospital | and where does a person find one of those these days
  hospital | which direction again
  dogs | anything gonna try and eat me in there
  dogs | so which way in, if not the lobby
  last_team | why not send your own people
  last_team | which of the two made it home
  nina | the girl scribbling in the corner, whats her deal
  >nina | drawing what
  ? | creepy. what colour is the door
  sabotage | machines break. why do you look so suspicious
  preacher | anybody doing suspiciously well out of this
  >preacher | how much is he charging
  mayor | take me to your leader lol
  trade | ive got a bag of AAs, whatll you give me
  rads | no geiger counter, how do i not get cooked
  raiders | saw tyre tracks and a skull on a pole, who's that
  raiders | what season do the bikers turn up
  leg | is that a pedal where your foot should be
  >leg | ouch how did you lose it
  name | thats never what your mother called you
  born | wheres home originally
  kid | theres a small person hiding behind you, does it have a name
  ? | where did you find her
  find | all these years digging, whats the jackpot
  ocean | there must be something you want besides not dying
  food | starving. any grub going
  ~ | you always this cheerful?
  ~ | honestly this is the nicest dump ive seen all year
  ? | one of those buses still run by any chance
