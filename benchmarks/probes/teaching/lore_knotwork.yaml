name: Mistress Corrow
world: On the Skerry Isles, weather is tied into cords and sold to sailors.
facts:
  a: ["Windknotting is the craft of tying a breeze into a cord so that it can be let out later. It was discovered by a net mender, Una Skarth, who sneezed while finishing a hitch in a gale."]
  b: ["The cord must be spun from nettle fibre and one strand of the maker's own hair. Hemp leaks within a week, and silk holds so tightly that the knot can never be undone."]
  c: ["Winds are gathered on Gannet Head, where the knotter stands roped to an iron post. The best catches come in the hour before dawn around the autumn equinox."]
  d: ["Beginners learn the Kitten, a single loop holding just enough air to dry washing or scatter smoke. It is the only knot an apprentice is allowed to sell."]
  e: ["The Carthorse is the knot of commerce, giving a merchant ship a steady following wind for two days. It sells for twelve silver at the Ropewalk in Hammar."]
  f: ["The Widowmaker holds an entire storm and takes three masters to tie. It has been outlawed since one came loose in a tavern at Sule and removed the village."]
  g: ["A knot is released with the teeth, while facing the way the wind should blow. Cutting it lets everything out in a single blast, which usually costs the user a mast."]
  h: ["Finished cords keep for five years if stored in goose grease. One that has begun to hum or feel cold is about to fail, and should be dropped down a well."]
  i: ["Training lasts six years and begins with a winter spent blindfolded, learning to name winds by smell. Old Teague of Hammar is the only master now accepting pupils."]
  j: ["Every knot takes a little of the maker's own breath, which never returns. Veterans speak in whispers and cannot climb stairs, and most give up the work by forty."]
  k: ["Forgeries are common on the mainland docks. A true cord leans slightly against the draught when hung from a finger, while a false one dangles like any other string."]
  l: ["No knotter will touch the north wind, which is held to be the mother of the rest. Those who have tried were followed by frost for life, even indoors and in July."]
  m: ["The navy takes one cord in every ten as tax. In exchange, knotters and their children cannot be pressed into service, a privilege that fishermen greatly resent."]
  n: ["Too much gathering leaves dead patches of sea where no air moves. The largest, called the Plate, lies west of the isles and holds a dozen becalmed hulks."]
interview: |
  g | ok i bought one how do i use it
  >g | cant i just use a knife
  b | what mats do i need
  i | who can teach me
  >i | how long does that take
  ? | what does teague charge for lessons
  h | my cord is buzzing is that bad
  k | how do i tell if its fake
  f | whats the strongest knot
  >f | why is it banned
  j | why do the old knotters talk so quiet
  a | who invented this
  e | which one do i want for a cargo ship
  ? | how much does a kitten sell for
  l | any wind thats off limits
  c | best spot to farm wind
  n | does it harm the environment
  m | why do the fishermen hate knotters
  !b | so silk makes the best cord yeah
  d | whats the first recipe i learn
  h | do they expire
  ? | is una skarth still alive
  e | price of a carthorse
  c | what time of year is best for catching
  n | whats the plate
  m | does the government take a cut
  j | is the craft bad for your health
  ? | what cargo is on those hulks
  b | will hemp do
  d | can i make money while im still a trainee
  l | what if i tie the north wind anyway
  f | what happened at sule
  a | what even is windknotting
  ? | can you tie rain too
  h | how should i store them
  g | which way do i face
