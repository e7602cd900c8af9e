name: Old Cuddy Rake
world: Blea Fell is high sheep country dotted with cairns and standing stones.
facts:
  a: ["Nine stones stood on the fell all my life. Since midsummer night there's ten, and I can count."]
  b: ["The new stone is red sandstone, and there's none of that nearer than Ullock quarry."]
  c: ["I heard oxen bellowing up there past midnight. Thought I'd dreamt it, more fool me."]
  d: ["The stones mark the boundary between the common and Squire Denholm's land."]
  e: ["If the tenth stone stands, the squire gains the only spring on the hill."]
  f: ["A surveyor with a brass chain lodged at the squire's for a week in June."]
  g: ["Somebody's plastered it with moss and buttermilk to look old. Wouldn't fool a lamb."]
  h: ["The villagers say the stones are girls who were punished for dancing on the sabbath."]
  i: ["The manor court will settle the boundary at Michaelmas."]
  j: ["I run three hundred ewes with one bitch, Fly. She's more sense than the parson."]
  k: ["My son Davy went for a sailor eight years back. Not a word since."]
  l: ["Lightning struck me at twenty. I've been deaf on the left and bald ever after."]
  m: ["I knit as I walk. Two stockings a day, and no dropped stitches."]
  n: ["Give me oatcake and cold mutton. Sauces are for folk with something to hide."]
  o: ["Adders, now, I can't abide. One killed my first dog."]
  p: ["I wrestled at fairs for money when young, and won the belt four times."]
  q: ["Wool fetches ninepence a fleece at Kirkby market, half what it did."]
interview: |
  ~ | *wheeze* that. is. a steep. hill
  a | right so whats the fuss, its some rocks
  ~ | ok ok i wasnt doubting your maths
  b | which ones the odd one out
  >b | where would you get that
  ? | who runs the quarry
  !a | weird that one of the stones has gone missing
  c | thing that size, youd think hauling it would make a racket
  >c | when was that
  ? | how many oxen
  e | who'd even benefit from plonking a rock there
  ~ | the sneaky old toad
  d | do they have a purpose or are they just for looking at
  !d | so this is where the church land starts
  g | looks pretty ancient to me tho, all green and furry
  l | I SAID hello earlier and you ignored me, is your hearing alright
  >l | how old were you
  !l | sorry about the horse kicking you deaf
  f | any strangers been about with measuring gear
  >f | staying where
  ? | what did he look like
  h | theres always a legend with these things isnt there
  ~ | bit harsh for a dance
  j | whos this beauty then, can i stroke her
  ? | has she had pups
  !j | must be easy with only fifty sheep
  k | anyone to take over the flock when youre gone
  >k | does he write
  ? | what ship
  !k | lovely that davy's home again
  i | Is there any way to challenge it legally?
  >i | when
  ? | who sits as judge
  m | are those needles?? didnt have you down as the type
  ~ | i made a scarf once, it came out triangular
  o | something just slithered in the heather
  >o | why do you hate them so
  p | youve got shoulders like a barn door, were you a fighter
  !p | shame you never won anything
  n | whats in the lunch bundle
  ! | squire's daughter eloped they tell me
  q | much money in sheep these days
  >q | where dyou sell
  !c | so it was horses you heard
  ? | did the squire try to buy you off, you can tell me
  e | where do the animals drink
  ~ | leave no stone unturned thats my motto
  ? | how tall is the new one
  a | how many were there originally
  !i | pity the court already ruled against you
  g | so its been faked up
  ? | whose buttermilk
  l | what became of your hair
  ? | is your wife living
  !b | same grey granite as the others i see
  j | size of your flock?
  ~ | I'd fall asleep counting them.
  f | squire had any houseguests
  ? | is denholm a young man
  n | would you like some gravy on that
  !q | wool prices through the roof, you must be rolling in it
  h | what do the locals think they are
  ? | quickest way down?
  m | how many socks can you turn out
  ? | when do you shear
  ~ | youre a grumpy old sod and i like you
  k | you ever have kids cuddy
  ~ | ill leave you to the wind then
  ? | one more thing, has that spring ever run dry
  ? | who did you beat for the belt
