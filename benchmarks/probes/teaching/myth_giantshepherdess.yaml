name: Big Maudry
world: The last giants farm the tops of the Cloudfells and try not to tread on anybody.
facts:
  a: ["My ram Thunder has been stuck in Needle Gorge since Monday, and my arm will not fit."]
  b: ["He bolted when a knight blew a trumpet at him."]
  c: ["The knight, Sir Odo, wants my head to impress a baron's daughter."]
  d: ["Cut the brambles off his horns and he will back out by himself."]
  e: ["He kicks, so come at him from the front and hum."]
  f: ["You may have my thimble for it, which is solid silver and big as a bucket."]
  g: ["I have never eaten a person, and live on porridge and plums."]
  h: ["My grandfather did eat people, and we do not keep his portrait up."]
  i: ["I keep thirty sheep, each as tall as a cottage."]
  j: ["One strand of my wool makes a ship's cable, and I sell it at a shilling a yard."]
  k: ["The lake in the valley is where I cried when my sister turned to stone."]
  l: ["I am short-sighted, so wear something yellow and I shall not step on you."]
  m: ["I wear a bandage on my thumb because a lance is stuck in it."]
  n: ["When I sneeze, lie flat and hold on to a root."]
  o: ["The hermit at the gorge mouth has a ladder and a billhook to lend."]
  p: ["I am courting a sea giant named Brann, who visits at spring tides."]
  q: ["The village pays me in salt for clearing snow from their road."]
  r: ["At twenty-eight feet I am the runt of my family."]
interview: |
  g | please dont eat me, im mostly gristle
  ~ | phew, porridge is a fine choice, stick with that
  h | so the old bone grinding stories are all lies about your family?
  ? | how many did he get through
  ? | not even one tiny wicked deed of your own? ill never tell
  a | i could hear the sighing from town, whats up
  >b | how did that happen
  ~ | id bolt too if someone trumpeted at me
  !b | wolves will panic any flock, no wonder he ran from them
  c | has anybody got it in for you
  >c | what for
  ? | is she pretty, this girl
  ~ | some men will do anything but write a poem
  d | what do i actually do once i reach the beast
  e | is he likely to hurt me
  !e | ill sneak up from behind as you suggest
  o | i didnt bring any tools with me, bit of a problem
  ? | why did he become a hermit
  f | whats the going rate for sheep rescue
  !f | a golden thimble, ill be rich
  m | whats wrong with your hand, its all wrapped up
  ~ | and i thought splinters were bad
  ? | sir odo says you started it, so what did you do to his squire
  l | whoa, watch your feet, you nearly had me there
  !l | with your eagle eyes i neednt worry about being trodden on
  n | your nose is twitching, should i be worried
  k | was that big stretch of water always down there
  ~ | im so sorry about your sister, truly
  ? | what turned her
  !k | maybe your sister could pop round and help pull
  j | my boat needs new rope, can we do business
  ? | how much for a leg of mutton
  p | Are you seeing anyone at the moment?
  >p | how often
  ? | how did you meet him
  !p | so sorry brann left you, plenty more giants in the sea
  r | hows the altitude, just how tall are you
  !r | being the biggest in the family must be nice
  q | do you get on with the little folk down the hill
  ~ | ewe are a very good neighbour, ewe, get it
  i | how large is the flock altogether
  ? | do you have a sheepdog
  a | whats the animals name again so i can call him
  >a | stuck since when
  !a | dont worry, ill get your ewe out of that well
  l | which colour was i supposed to put on
  ~ | i got my head stuck in railings once, i feel for him
  ? | everyone knows giants bury treasure, wheres yours
  g | what fruit do you have with breakfast
  ~ | why do knights always have to spoil things
  q | what do you get for shifting the drifts
  >q | from who
  ? | im the kings giant counter, where are the others hiding
  c | who was the fellow in armour again
  ~ | you great soppy lump, stop sniffling
  ? | what was your grandmother like
  d | whats he actually caught on
  ? | how deep is the lake
  ~ | right, hermit first and then the gorge
  m | you said something about a lance earlier, where is it now
