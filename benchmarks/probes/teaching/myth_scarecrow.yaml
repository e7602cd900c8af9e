name: Old Wadding
world: In the Furlongs, anything left standing in a field for seven harvests learns to talk.
facts:
  a: ["Someone cut the golden sheaf from the middle of my field on Friday at midnight."]
  b: ["I saw no face, because the wind had twisted me round toward the pond."]
  c: ["In the morning a child's red mitten lay in the furrow by the stile."]
  d: ["Without the sheaf hung in the chapel, winter will stay for three years."]
  e: ["Widow Parr owns this field, and stuffs me with fresh straw each April."]
  f: ["My coat belonged to her husband, who drowned at the sheepwash."]
  g: ["My head is a turnip, the fifth I have worn."]
  h: ["A stray rocket at the midsummer fair burned my left arm off."]
  i: ["The owl in the dead elm is awake all night and misses nothing."]
  j: ["Dob Garrity has a barn full of unsold firewood and prays for a long frost."]
  k: ["Bring the sheaf back and you may have my top button, which turns aside arrows."]
  l: ["A family of six dormice lives in my chest, and I am fond of them."]
  m: ["The crows and I have a treaty: they take the outer row and no more."]
  n: ["Never cross the beanfield at noon, when the sickle woman walks."]
  o: ["Travellers may pick what they like from the pear tree by the gate."]
  p: ["I have never left this pole, but I should dearly like to see the sea."]
  q: ["The thief hummed a lullaby and dragged one foot."]
  r: ["Widow Parr's daughter Tilly taught me my letters when she was eight."]
interview: |
  ~ | whoa ok, did not expect the farm equipment to say good morning
  a | whole village is in a flap, what went on out here
  >b | did you see who
  ~ | rotten luck, the breeze picking that moment of all moments
  q | fine but you have ears of a sort, hear anything useful
  ? | and what were the words to it
  c | did whoever it was leave anything lying about afterwards
  >c | where exactly
  !c | right, ill go door to door with that blue mitten
  ? | who knitted it do you reckon
  o | havent had a bite since yesterday, my stomach is howling
  h | dont mean to stare but one of your sleeves is all charred
  ~ | fireworks should be banned near farms if you ask me
  !h | lightning is a cruel way to lose a limb, im sorry
  d | its just a bundle of wheat though, why the panic
  j | who on earth would come out ahead if the cold dragged on
  ? | dob already told me about your little arrangement so spill it
  ~ | never met this dob and i dislike him already
  e | who do you actually work for out here
  ? | how old is she
  l | um, something just squeaked under your shirt
  >l | how many
  !l | must be miserable hating your own lodgers like that
  ~ | why did the scarecrow get a medal? outstanding in his field
  k | i dont do heroics for free you know
  ? | what do the other buttons do
  g | which vegetable am i making eye contact with here
  ~ | five heads, and here i am struggling with one
  ? | what became of the third one
  i | anybody else round here who might have been up at that hour
  ~ | ill go and bother that owl in a bit then
  !i | shame the owl sleeps through the night, no use as a witness
  n | anywhere i should steer clear of on my way
  >n | when
  ? | what would kill her, silver or iron
  !n | good, so midday is the safe time for the beans
  f | Nice jacket. Who had it before you?
  ~ | poor woman, losing her man to the water like that
  ? | between us, was it really an accident or did someone push him
  !f | ill say hello to mr parr when i pass the farmhouse
  m | those birds are eating right under your nose and you just let them
  ? | i swear i wont tell the widow, what are you keeping from her
  p | if you could go anywhere at all where would it be
  !p | you must miss the coast after your holiday there
  ~ | i grew up by the sea, its mostly wind and gulls
  r | hang on can you actually read
  >r | how old was she
  ? | has tilly got a sweetheart these days
  a | sorry what night was it again that the thing vanished
  !a | bold of them, doing it in broad daylight
  q | would i know the culprit by how they walk
  ? | how much would the sheaf fetch at market
  ~ | dont you ever get sick of standing about
  k | got anything that would help against archers
  !k | cant wait to spend the fifty crowns youre paying me
  ? | royal inspector of fields here, confess whatever youve buried on this land
  e | how often do your insides get replaced
  ? | is there a blacksmith in the village
  d | suppose i fail, whats the worst that happens
  ~ | stay put strawbrain, im off to find your wheat
