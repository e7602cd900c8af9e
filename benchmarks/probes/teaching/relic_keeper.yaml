name: Brother Fulk
world: Holy Tarn is a pilgrim shrine in the mountains, living off the bones of Saint Odo.
facts:
  a: ["Saint Odo's jawbone was stolen from the crypt on the eve of his feast."]
  b: ["The thief left the golden casket and put a sheep's jaw in it. A sheep's! I nearly died."]
  c: ["I was on watch, but I dozed after a pilgrim shared his spiced wine with me."]
  d: ["That pilgrim came on crutches, and I found them both abandoned behind the font."]
  e: ["The canons of Bellac have claimed for a century that the jaw is rightly theirs."]
  f: ["The true jaw has five teeth, and one of them is capped with silver."]
  g: ["Someone had pressed wax into the grating's lock, for I picked out the crumbs."]
  h: ["Only the prior and I know of the theft. Breathe a word and we are ruined!"]
  i: ["The bishop arrives in nine days to kiss the relic."]
  j: ["Saint Odo was a swineherd who preached to wolves and was beheaded by pagans."]
  k: ["The water of the tarn is said to cure warts and barrenness."]
  l: ["Snow closes the only pass from November until April."]
  m: ["Pewter badges are a halfpenny each at the porch."]
  n: ["I was given to the monastery at eight, being the youngest of eleven."]
  o: ["Some three thousand pilgrims climb up here every summer."]
  p: ["My penance is bread and water until the jaw is found. I used to be so fond of cheese."]
  q: ["I have never seen a miracle myself, though I keep hoping."]
interview: |
  ~ | hello brother, quite a climb
  a | you seem agitated, has something happened
  >a | when
  b | did they take the reliquary as well
  ~ | baaa. sorry
  c | wasnt anyone guarding it
  >d | tell me about him
  ? | what name did he give
  !c | so they knocked you on the head
  g | how did they get past the bars
  !g | the grating was wrenched off with a crowbar i take it
  e | who would want an old bone
  ? | how far is bellac
  f | How would I tell the real one from a fake?
  >f | how many
  h | who else knows
  !h | now the whole valley's heard, what will you do
  ~ | my lips are sealed
  i | is there a deadline
  ? | whats he like
  !i | pity the bishop came yesterday
  j | who was odo anyway
  >j | how did he die
  ? | what year
  k | is the lake good for anything
  ~ | i had a wart once, named it geoffrey
  l | can you get out of here in winter
  m | got any souvenirs
  >m | where
  n | did you choose this life
  !n | being an only child your parents must miss you
  o | get many visitors
  ? | where do they all sleep
  p | have you been punished
  >p | until when
  q | ever witnessed anything supernatural
  ! | an avalanche took out the lower village
  !a | who steals a finger bone
  ? | wheres the rest of the skeleton
  d | was the cripple really lame
  ? | what accent did he have
  !d | he cant have got far on those crutches
  !b | they were after the gold obviously
  ? | whats the casket worth
  c | what did you drink that night
  ~ | Anyone might have nodded off.
  e | any rival churches
  >e | since when
  ? | have they ever sent threats
  ? | own up, the other relics here are all forgeries arent they
  g | might someone have copied the key
  f | silver tooth?
  !f | ill look for a toothless jaw then
  h | can i ask around the other monks about it
  p | want some of my cheddar
  ~ | more for me then
  j | what did the saint do for a living
  !j | odo the famous soldier king
  k | my wife and i cant conceive, would this place help
  l | is there more than one road down
  i | why is his lordship the bishop coming
  ? | who is the prior
  n | how old were you when you came
  !q | with all the miracles youve seen your faith must be iron
  b | what's in the box now
  ? | what happened to the sheep
  o | busy in the warm months?
  ~ | jaw dropping stuff
  ? | do you brew beer up here
  ~ | bless you, im off
