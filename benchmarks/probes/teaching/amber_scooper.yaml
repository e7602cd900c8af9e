name: Milda Kalnin
world: Juodkopa is a dune village on a cold sea, where the duke's amber store was emptied on the night of the gale.
facts:
  a: ["I was waist deep in the surf with my net all through the gale, beside my brother Jonas."]
  b: ["Six barrels of the duke's amber vanished from the store, and the lock was not broken."]
  c: ["Only the beach warden Kroll and the pastor hold keys to the store."]
  d: ["I saw a cart with sacking round its wheels go south behind a piebald horse."]
  e: ["The guard Petras was found snoring beside a jug that smelled of poppy."]
  f: ["A blue mitten with a darned thumb was lying on the store step."]
  g: ["Kroll hanged the netmaker's son for keeping one lump, and she has hated him ever since."]
  h: ["With the duke's stock gone, the bead turner Lenz can ask double for his own."]
  i: ["The toll woman at the south bridge writes down every cart that passes."]
  j: ["I lost two toes to frostbite the winter the lagoon froze solid."]
  k: ["I keep a lame stork called Deacon, who winters in my kitchen."]
  l: ["My daughter Ruta is expecting her first child at Easter."]
  m: ["I carve wooden spoons in the evenings and give them all away."]
  n: ["There's always beet soup on my stove for anyone who is cold."]
  o: ["I dread the big dune, which buried my childhood home in one winter."]
  p: ["I was wet nurse to a count's twins before I came back to the shore."]
  q: ["The duke pays us in salt, weight for weight, and never in coin."]
  r: ["My best find was a piece as big as a fist with a spider inside."]
interview: |
  ~ | hello! dont mind me, i just like poking my nose into things
  b | the whole village looks sick with worry, whats gone wrong
  >c | who could open it
  ? | where does the pastor keep his at night
  !b | they must have made a fearful racket smashing that lock
  j | i couldnt help noticing you walk with a bit of a hitch
  ~ | brr, my own feet hurt just hearing that
  e | surely somebody was meant to be watching the place
  ? | who brought him the jug
  !e | brave petras, fighting them off single handed like that
  k | theres an enormous bird glaring at me through your window
  >k | has he a name
  ? | how did he hurt the leg
  a | And where were you yourself while the storm was blowing?
  ? | jonas told me you slipped off to meet someone, so who was it
  f | were the thieves careless enough to drop anything
  ~ | someones going about with one very chilly hand then
  !f | a fine leather glove, that points to a gentleman
  n | my teeth are chattering and my stomach thinks my throats cut
  ~ | youre an angel, soup is the best thing ever invented
  g | is there anybody whod love to see the warden ruined
  >g | what for
  ? | what was the poor boy called
  !g | merciful of kroll to let the lad off with a warning
  l | who are the tiny booties on the table for
  ~ | how lovely, nothing cheers a house like a baby on the way
  !l | give your new grandson a kiss from me tonight
  ? | what does rutas husband do for a living
  h | whose purse gets fatter because of all this
  ? | ever slipped a little piece in your own stocking? i wont tell
  d | any traffic on the road that night
  >d | heading where
  ? | how many men were riding on it
  q | you must be rolling in money, fishing up treasure all day
  ~ | well nobody can say youre not worth your salt
  o | you keep glancing at that hill of sand like it might pounce
  !o | how nice that you can still visit the house you grew up in
  p | ever had a job where you stayed dry
  ? | go on, what scandal did you learn in the counts house
  m | whats with all the shavings round your stool
  ? | which wood is best for that
  !m | those spoons must bring you in a tidy sum
  r | whats the catch youre proudest of
  >r | how big
  ? | and where is that piece today
  ~ | imagine being stuck in one spot forever, poor little thing
  e | do you reckon the sentry was drugged
  ? | the duke himself sent me and he demands to know what youre hiding
  d | what colour was the animal pulling it again
  !d | ill head north after that cart first thing
  ~ | that kroll sounds like a thoroughly nasty piece of work
  a | got any siblings round here
  ? | was the store ever robbed in other years
  !a | it must have been lonely out in the surf with nobody by you
  ~ | who would ever choose to stand in that sea, i ask you
  f | which bit of that woolly thing had been mended
  ? | you know more than youre saying milda, out with it
  i | where would you go next in my shoes
  ? | how much does she charge to cross
  ~ | off to the bridge i go then, keep warm
