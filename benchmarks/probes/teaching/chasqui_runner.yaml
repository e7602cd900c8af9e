name: Kusi Waman
world: Tambo Rumi is a relay post on a royal mountain road, where a knotted message cord went missing one night.
facts:
  a: ["The runner before me, Titu, staggered in at moonrise with a broken head and no message cord."]
  b: ["The cord was the count of maize in the governor's storehouses."]
  c: ["I ran back and found a sling of red and black wool at the third bend."]
  d: ["Titu says his attacker spoke with a coast accent."]
  e: ["The storehouse keeper Apu Rimac would lose his head if that count came up short."]
  f: ["Titu won the girl that the bridge guard wanted, and they have not spoken since."]
  g: ["The old knot maker at Vilcas remembers every cord he has ever tied."]
  h: ["I blow a conch as I come in, so the next man is ready."]
  i: ["I once helped carry fresh fish from the sea to the king in two days."]
  j: ["My heels are cracked to the blood, and I pack them with llama fat."]
  k: ["My mother keeps thirty guinea pigs, and I have named the one I won't let her cook."]
  l: ["My sister was taken to weave for the Sun, and we may never see her again."]
  m: ["I play the panpipes between runs, to my hut mate's misery."]
  n: ["I live on toasted beans and dried potato."]
  o: ["I am terrified of owls, since one called the night my father died."]
  p: ["I hauled stone for the fortress for two years before they saw me run."]
  q: ["My service ends at harvest, and then I will farm my uncle's terraces."]
  r: ["My stretch is half a league, uphill all the way."]
interview: |
  ~ | do stand still a moment, youre making me tired
  a | i hear the post didnt arrive in the usual way last night
  >a | when
  ? | is anyone looking after him now
  !a | at least titu hung on to the cord
  b | What could a bit of string say that was worth a beating?
  ? | you can read the knots on the sly, cant you, what was the number
  j | youre leaving little red marks wherever you step
  >j | what do you put on it
  ~ | ow, ill never moan about a blister again
  c | did you go and look over the spot
  ? | which village weaves those colours
  !c | a bronze axe left on the road, how careless
  h | why carry a seashell this far from any beach
  ~ | id love one of those for announcing myself at dinner
  d | could the victim tell if it was a local man
  ? | how tall did he say the man was
  k | did you have pets growing up, or now
  ? | so what did you call it
  e | who would be desperate for that report never to arrive
  ~ | that keeper is sweating now ill wager
  ? | apu rimac says youre his man, so what did he order you to do
  l | any brothers or sisters
  !l | nice that your sister pops home so often
  ? | how old was she when they came for her
  f | might it be something personal, a love rival say
  ? | whats the girls name
  !f | good that titu and the bridge guard are such pals
  m | your companion has wool stuffed in his ears, why
  ~ | everyone is a critic, arent they
  i | whats the oddest delivery youve had a hand in
  >i | how quick
  ? | did the king enjoy it
  n | got anything in that pouch for a starving traveller
  o | you jumped a foot at that hoot just now
  ~ | they do have a horrid way of looking at you
  !o | your father must be glad youve got a steady post
  p | were you always a messenger
  >p | for how long
  q | what will you do when your legs are your own again
  !q | serving for life, that is a hard sentence
  ? | does that uncle have children
  r | how far do you have to go each time
  !r | nice and flat, your bit of the road, lucky you
  b | which crop was being tallied again
  ? | ever dropped a message and kept quiet about it? i wont report you
  ~ | this case is tying me in knots
  c | what weapon are we dealing with
  ? | i am the kings inspector, tell me what you did before raising the alarm
  d | so the attacker opened his mouth at some point
  !d | a highlander by his voice, then, like you
  ? | how many runners are there between here and the capital
  ~ | does anybody ever thank a messenger
  n | which root vegetable keeps you going
  ? | please, theres something youre scared to say, i can see it
  k | how many of those squeakers has your mum got
  ~ | youre all legs and ears, like a young llama
  g | is there any way to recover what the message said
  ? | how old is he exactly
  ~ | vilcas it is, at a walk mind you, goodbye
