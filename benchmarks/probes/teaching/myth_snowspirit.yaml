name: Shirabe
world: A snow spirit watches the high pass of Kurotake, between two valleys of shrines and hot springs.
facts:
  a: ["The bell that guides travellers through blizzards was taken from my shrine six nights ago."]
  b: ["Two salt porters have frozen to death since it fell silent."]
  c: ["Sledge tracks led down the south side, and a tobacco pouch lay in the drift."]
  d: ["The innkeeper Gonbei on the low road has been full every night since the pass grew deadly."]
  e: ["I was away that night, laying frost on the lake."]
  f: ["The monkeys at the hot spring see everyone who goes down, and will talk for chestnuts."]
  g: ["Return the bell and cold will never harm you again."]
  h: ["I was a tea picker once, and died here waiting for a man who never came."]
  i: ["My touch stops the heart, so stay three steps away."]
  j: ["When the plum trees bloom I melt, and I return with the first snow."]
  k: ["The woodcutter's hut past the split cedar has dry logs and blankets for anyone."]
  l: ["Never shout below the white overhang, for it will bury you."]
  m: ["I like offerings of tangerines, and cannot abide incense."]
  n: ["This comb was my mother's, carved from boxwood."]
  o: ["The north wind is my master, and a vain, noisy one."]
  p: ["A white hare follows me about because I freed it from a snare."]
  q: ["The bell is bronze and takes three men to lift."]
  r: ["A blind nun climbs up each new year to play the lute for me."]
interview: |
  k | c-cant feel my fingers, i wont last the night out here
  ~ | thanks, youre much nicer than the stories say
  i | let me at least shake your hand
  !i | come here, a hug from you would do me good
  a | theres an empty hook on that little temple, whats missing
  >e | where were you
  !e | awful that you had to stand here and watch them take it
  b | has it actually cost anyone anything though
  >b | who were they
  ? | did they leave wives behind
  ~ | what a lonely way for those two to go
  c | did the robbers drop anything on their way
  ? | were there initials on it
  q | could one person have managed it alone
  !q | a little silver thing, ill just pop it in my pocket
  d | whose business is booming thanks to all this
  ? | gonbei says you lure people off the path, how many have you taken
  ~ | innkeepers always land on their feet dont they
  h | were you always like this or were you human
  ? | what was his name
  ~ | he didnt deserve you, whoever he was
  !h | at least he turned up in time to say goodbye
  ? | please, ill never repeat it, you know why he stayed away dont you
  p | dont look now but theres a bunny stalking you
  >p | how come
  ~ | what do you call an old snowman? a puddle
  j | could i come see you in july
  !j | summers up here must be your favourite time
  f | who should i be questioning next
  ? | how many are in the troop
  !f | ill take the monkeys bananas since thats their price
  m | id like to leave you a gift, what goes down well
  ~ | incense gives me a headache as well
  g | Suppose I succeed. What do I gain?
  l | any dangers on the path i should know of
  ~ | ill be quiet as a mouse under there
  n | thats a pretty thing in your hair
  ? | did your father leave you anything
  o | do you answer to anybody
  ? | what have you done behind his back, i can keep a secret
  !o | lucky you, having such a modest quiet boss
  r | does nobody ever come just to keep you company
  >r | how often
  ? | how did she lose her sight
  ~ | i tried the lute once and the neighbours moved
  c | which direction did they haul it again
  !c | so i follow the tracks north, simple
  ? | who cast the bell originally
  h | what did you do for a living back then
  ~ | talk about getting the cold shoulder
  f | what kind of nut was the bribe
  a | how long has it been gone now
  >a | whats it for
  ? | im an imperial exorcist, tell me what lies under that shrine
  ~ | isnt it strange how quiet snow makes everything
  k | what landmark do i look for to find the cabin
  ? | is the woodcutter a young man
  m | is citrus alright by you
  ? | are there bears on this mountain
  ~ | stay frosty, im heading down to the hot spring
