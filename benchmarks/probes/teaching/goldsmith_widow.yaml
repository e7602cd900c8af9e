name: Katrin Voss
world: Lindenau is a free imperial city of clockmakers, printers and strict sumptuary laws.
facts:
  a: ["Burglars emptied my shop on Sunday morning while the whole household was at Mass."]
  b: ["They tunnelled into my cellar from the vacant house next door."]
  c: ["That house was rented a month ago by two men who said they grew mushrooms."]
  d: ["They took thirty rings and a ship-shaped salt cellar made for the burgomaster."]
  e: ["They missed the loose diamonds, which I keep in a crock of sauerkraut."]
  f: ["A miner's pick with a Silverberg maker's mark was left in the hole."]
  g: ["My maid Trude had been walking out with the younger of the two tenants."]
  h: ["I heard scraping for weeks and paid a ratcatcher twice to deal with it."]
  i: ["I will give a tenth of the value to whoever recovers my goods."]
  j: ["My husband Anton choked on a fishbone three years ago, and I have run the shop since."]
  k: ["The guild says I must marry a goldsmith by next Easter or shut my doors."]
  l: ["I did all the fine engraving even when Anton lived, though he signed it."]
  m: ["My son Lukas is in Padua, supposedly studying medicine."]
  n: ["A plain wedding band costs four guilders and takes me two days."]
  o: ["By city law only nobles may wear pearls."]
  p: ["I play chess with the rabbi on Wednesday evenings and usually lose."]
  q: ["My hallmark is a little owl inside a circle."]
interview: |
  ~ | Guten Tag, madam.
  a | your shelves are bare, how come
  >b | how did they get in
  >c | who lives there
  ? | what were their names
  !b | through the skylight, the cheeky devils
  d | give me a list of whats gone
  >d | for whom
  ? | does he know yet
  e | did they get everything
  ~ | pickled diamonds, now ive heard it all
  !e | losing the diamonds must hurt most
  f | did they leave any tools
  ? | how far away is that
  g | could they have had inside information
  ? | is she still working for you
  !g | so your cook was seeing the older one
  h | didnt you hear them digging
  ~ | you couldnt have known
  i | what will you pay me
  !i | half the value, as we agreed
  j | is herr voss at home
  >j | how long ago
  ~ | im always careful with herring
  k | is your business secure otherwise
  >k | by when
  ? | got anyone in mind
  l | who does the delicate work
  !l | shame the engraving skill died with anton
  m | do you have an heir
  ? | how often does he write
  n | im getting hitched, what would a ring set me back
  >n | and how soon
  o | could a commoner like me buy pearls to wear
  ? | whats the penalty
  p | what do you do to unwind
  >p | do you win
  q | How can I tell your pieces from anyone else's?
  !q | ill watch for your lion stamp
  ! | the emperor is bankrupt, its all over town
  !a | terrifying, being asleep upstairs while they did it
  a | where were you at the time
  c | what was their cover story
  ? | who owns that house
  !c | those neighbours had been there for years though
  f | any sign they were pitmen
  d | how many rings
  ? | what was the haul worth altogether
  ? | you melt down stolen plate on the side, dont deny it
  ~ | alright alright, i take it back
  h | ratcatcher
  ? | what did he charge
  !h | and not a sound beforehand, real professionals
  g | tell me about trude's boyfriend
  b | so they came up from underground
  ? | where did they put all the soil
  e | where do you hide your gems
  m | wheres your boy
  !m | handy having lukas here to help
  j | how did you come to be in charge
  ~ | youve a heart of gold
  k | why would you need a new husband
  i | is there a finders fee
  ~ | all that glitters, eh
  l | did anton take credit for your work
  ? | was he a good husband
  p | free on wednesday night?
  ? | who makes the best clocks in town
  d | whats special about the salt dish
  ~ | ill be in touch
