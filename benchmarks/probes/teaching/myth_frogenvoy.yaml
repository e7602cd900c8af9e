name: Ambassador Plimp
world: The marsh kingdom of Lillimere keeps an uneasy peace with the storks and the humans upstream.
facts:
  a: ["Our queen's spawn, three hundred eggs, was scooped from the royal pool at dusk yesterday."]
  b: ["The eggs hatch in five days, and will die in salt or warm water."]
  c: ["We found a jam jar lid and the print of a wooden clog on the bank."]
  d: ["The two newts on guard had been lured off with a trail of worms."]
  e: ["The queen's cousin Lord Bulgo inherits the throne if she has no heirs."]
  f: ["I was born a frog and am no prince, so kindly keep your lips to yourself."]
  g: ["A pike took my right hind foot when I was a young courier."]
  h: ["The crown offers a black pearl as big as a plum for the eggs."]
  i: ["Hold this watercress under your tongue and you can breathe below for an hour."]
  j: ["I wear this yellow sash for negotiating the peace with the storks."]
  k: ["My wife Ottoline sings contralto in the evening chorus."]
  l: ["I sleep in the mud from November until March."]
  m: ["Old Mother Snail lives on that bank and remembers every passer-by."]
  n: ["Bow twice to the queen, and never mention legs as food."]
  o: ["The blue lights over the east bog lead walkers into quicksand."]
  p: ["I learned human speech under the floor of a schoolhouse."]
  q: ["Mayflies are my weakness, though my doctor allows me only three a day."]
  r: ["Leeches drop off at once if you rub them with wood ash."]
interview: |
  p | a frog with perfect grammar, how did that come about
  f | so if i gave you a smooch would anything happen
  ~ | relax, youre really not my type anyway
  !f | must be hard, missing your old human body
  a | all the flags are at half mast, whats the trouble
  >a | how many
  ~ | that poor mother, she must be beside herself
  d | surely a royal nursery has some kind of security
  !d | brave newts, fighting to the last like that
  ? | what are the guards called
  c | find any clues at the scene at all
  ? | what flavour was the jam
  e | who moves up in the world if the babies never come home
  ? | bulgo has confessed and named you, so lets hear your side
  ~ | cousins and crowns, its always the same story
  r | ugh theres something black sucking on my ankle
  g | you hop a bit lopsided if you dont mind me saying
  >g | when was that
  !g | those storks owe you for biting that foot off
  ~ | pike are nasty brutes, one had my uncles thumb
  i | problem is i drown, its sort of a human thing
  >i | for how long
  ? | would parsley work as well
  !i | great, a whole day underwater off one sprig
  h | lets talk about my fee, your excellency
  ~ | whats a frogs favourite drink? croaka cola
  n | never met royalty, how do i not make a fool of myself
  ? | how long has she been on the throne
  j | fancy ribbon, what did you do to earn it
  ? | what did you really promise the storks, off the record
  ~ | takes nerve to sit across a table from a beak
  k | is there a mrs ambassador
  ? | how did you two meet
  !k | sorry youve never found anyone to share the lily pad
  b | how much time do i realistically have here
  !b | ill keep them nice and hot by the fire on the way back
  ~ | ill carry them like they were my own, promise
  m | any neighbours who might have spotted someone
  ? | does she have family nearby
  o | oh look, pretty lanterns over there, shall i follow them
  >o | why not
  q | id like to bring you a treat, what do you fancy
  ~ | doctors ruin everything nice dont they
  ? | ever eaten one of your own subjects, i wont tell
  l | could i drop by and see you around midwinter
  !l | bet you love skating on the pond every january
  c | what kind of footwear was i looking for again
  ~ | youre awfully pompous for something so damp
  a | What time of day did they go missing?
  >d | where were the guards
  ? | who fathered the eggs
  h | which gem was on offer, remind me
  !e | good thing the queen has no relatives to scheme against her
  ? | i am the kings spymaster and i order you to name your informers
  g | what did you do before you went into diplomacy
  ~ | i could sleep all winter too given the chance
  ? | how deep does the royal pool go
  k | whos that deep voiced lady i hear in the choir every night
  ? | do toads get a vote here
  ~ | right, hopping off to see the snail, no rush i suppose
