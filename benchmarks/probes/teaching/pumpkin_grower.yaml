name: Posy Applegarth
world: Clover Hollow is a cosy farming valley where the player has just taken over a neglected plot.
facts:
  a: ["Somebody cut the vine of my prize pumpkin on Sunday night, six days before the Harvest Fair."]
  b: ["I call her Duchess, and she weighed three hundred pounds at the last weighing."]
  c: ["The cut was clean and zigzagged, like the edge that dressmaking shears leave."]
  d: ["My geese never made a sound, so it was someone they know."]
  e: ["Barnaby Quill has come second to me four years running, but he was at his sister's wedding."]
  f: ["There were small boot prints leading from my patch down to the creek."]
  g: ["Fetch me five clumps of silver moss from the waterfall and I can graft the vine back."]
  h: ["Whoever helps me save her can have my old copper sprinkler."]
  i: ["First prize at the fair is a heifer calf, and Mayor Tibbs does the judging."]
  j: ["Turnip seeds are ten coins a packet and ripen in four days, perfect for beginners."]
  k: ["My stall is open from eight until four every day but Wednesday."]
  l: ["Your grandmother taught me to prune when I was seven, on the very farm you have now."]
  m: ["I adore blackberry jam, but mushrooms bring me out in a rash."]
  n: ["I'm sweet on Linus the postman, and I haven't dared tell him."]
  o: ["Nothing grows outdoors here in winter, so I spend it knitting socks."]
  p: ["You needn't water on rainy days; that's when I go fishing off the red bridge."]
  q: ["I share the cottage with my grandpa, who naps in the wheelbarrow."]
interview: |
  ~ | hiya neighbour!
  j | what should a total newbie plant
  >j | how long do they take
  ? | and strawberries?
  !k | ill pop by the stall wednesday then
  a | why the long face
  ~ | oh no thats awful
  >b | how big is she
  !b | poor Countess
  e | got any rivals
  ? | who did his sister marry
  !e | barnaby beat you last year didnt he
  c | what kind of tool was used
  ? | who in town sews
  d | Did you hear anything during the night?
  ? | how many do you keep
  ~ | geese are just angry pillows
  m | what gifts do you like
  !m | made you a mushroom pie, your favourite
  g | can it be fixed
  >g | how many
  >h | and what do i get
  ? | does it work on trees too
  l | did you know my nan
  ~ | i miss her a lot
  ? | what was her favourite flower
  f | any tracks
  >f | going where
  !f | huge footprints, so a big man
  n | got a crush on anybody
  >n | does he know
  ? | whens his birthday
  !n | congrats on getting engaged to linus!
  i | what does the winner take home
  ? | can the mayor be bribed
  p | its pouring, do i still need the can
  ? | whats biting this season
  ! | the blacksmith is building a hot air balloon
  q | live by yourself?
  ~ | haha he's living the dream
  o | how do you pass the cold months
  !o | gonna sow my whole field once the snow comes
  k | opening hours
  !g | off to the mines for your moss
  a | when did the vandal strike
  ? | go on whats your secret fertiliser, i wont tell
  e | could quill have done it
  ~ | you're the nicest person in this valley
  !d | the geese must have made such a racket
  j | Could I buy some seeds, please?
  i | who picks the champion
  ? | how do i get a bigger backpack
  ~ | what do you call a fat pumpkin? a plumpkin
  h | so the sprinkler is the reward
  m | allergic to anything
  !a | rotten luck, slugs chewing through your vine
  p | good spot to cast a line?
  l | who showed you how to garden
  >l | where
  b | does the big squash have a name
  c | did it look torn or snipped
  !i | winning a golden trophy would be so nice for you
  k | when are you closed
  ? | who runs the general store
  g | silver moss, where's that grow
  >g | what's it for
  ~ | my back hurts from all this hoeing
  !q | must get lonely with nobody else in the cottage
  n | what do you think of the mailman
  ? | does he deliver on sundays
  f | could it have been a kid, going by the feet
  ~ | bye posy
