name: Lisbet Quarrender
world: Castle Orlay is the seat of a small, nervous duchy on the eve of a treaty.
facts:
  a: ["The Tessian ambassador collapsed at last night's banquet, during the third course."]
  b: ["I tasted every dish and every jug beforehand, and I feel perfectly well."]
  c: ["He drank from his own agate cup, which his secretary would not let me touch."]
  d: ["He is alive but raving, with pupils as wide as buttons."]
  e: ["A page I had never seen before carried the finger bowls to the high table."]
  f: ["The duchess's maid buys nightshade drops to brighten her mistress's eyes."]
  g: ["He had swapped seats with the duke just before grace, to escape a draught."]
  h: ["If he dies, the treaty dies too, and we shall be at war by spring."]
  i: ["The marshal has shut all twelve cooks in the buttery until someone confesses."]
  j: ["I took this post to escape the gallows, having been caught stealing a ham."]
  k: ["I have been poisoned twice in five years, once by oysters and once on purpose."]
  l: ["The taster before me lasted eleven days."]
  m: ["I send my wages to my twin brother, who is studying law."]
  n: ["I am sick of swan and long for plain barley porridge."]
  o: ["I wear a toadstone ring against venom, though I doubt it works."]
  p: ["I sleep on a pallet outside the duke's door, in case he wants a midnight snack."]
  q: ["The duke is a timid, kindly man who collects clocks."]
interview: |
  ~ | hi, you the food tester?? cool job
  a | fill me in on last night
  >d | is he dead
  b | did you skip any of the plates
  >c | then how did it reach him
  ? | who filled it
  !c | he used one of the castle goblets like everyone else
  e | any unfamiliar faces among the servers
  ? | what colour was his livery
  f | does anyone in the castle keep belladonna
  >f | what for
  ? | who sells it to her
  g | Could the poison have been meant for someone else?
  >g | why did they switch
  ~ | oh now thats interesting
  h | whats at stake here
  ? | who would win
  i | where are the kitchen staff
  >i | for how long
  !i | glad the cooks were all sent home
  j | why would anyone take this job
  ~ | must have been a good ham
  !j | so you volunteered out of loyalty
  k | ever had a bad mouthful
  ? | who did it, the deliberate one
  l | what about your predecessor
  ~ | yikes
  m | what do you spend your pay on
  !m | hows your sister getting on with her medicine studies
  n | favourite food?
  o | nice ring
  >o | does it do any good
  ? | who gave it to you
  p | where do they put you at night
  q | whats his grace like
  !q | working for such a bloodthirsty tyrant must be scary
  ? | how many has he got, clocks i mean
  !d | when are they burying the ambassador
  !b | you look ill, you must have had a dose too
  ! | the moat is being drained tomorrow
  a | at what point in the meal did he go down
  ? | what was the third course
  c | did anyone stop you doing your job
  ? | how long has the secretary served him
  d | what are his symptoms
  e | what was the unknown boy carrying
  !e | that page has been here for years you said
  ? | i know the duchess has a lover. name him
  ~ | cant blame me for fishing
  h | so if the envoy croaks theres fighting
  !h | well the treaty is safe whatever happens
  g | was everyone sitting where they were meant to
  i | who ordered the lockup
  ? | has anyone cracked yet
  m | any siblings
  ~ | the world hardly needs more lawyers
  j | do you have a criminal past
  k | how many years have you been at it
  !k | never once poisoned, you lucky thing
  n | must be lovely eating like royalty every day
  ~ | im getting hungry just talking about it
  f | nightshade
  ? | is the duchess from tessia
  b | are you feeling alright yourself
  !a | so he keeled over at breakfast
  q | does the duke have any hobbies
  ? | where's the armoury
  l | how long did the last one survive
  ? | what was his name
  ~ | You have excellent taste. Goodbye.
