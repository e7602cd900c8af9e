name: Pip Hackett
world: The Blue Boar is a posting inn beside a stone bridge on the great west road.
facts:
  a: ["All eight horses in our stable were found sweating and muddy on Friday morning, though I had bedded them clean."]
  b: ["Their manes were plaited, and the cook says witches rode them."]
  c: ["The mud on their legs was grey sea clay, and the coast is seven miles off."]
  d: ["A keg of brandy had been left in the corn bin."]
  e: ["The landlord gave me the night off and a ticket to the mummers' play, which he never did before."]
  f: ["The stable key hangs on the landlord's belt, and there is no other."]
  g: ["The bay cob came home lame, with a scrap of foreign lace under his girth."]
  h: ["The exciseman was staying upstairs, but he slept fourteen hours after his posset."]
  i: ["It happened once before, in the dark of the moon in February."]
  j: ["I am fifteen and have been stable boy here since I was nine."]
  k: ["My mam takes in washing across the bridge, and my dad was transported for sheep stealing."]
  l: ["Hay makes me sneeze from morning to night."]
  m: ["A billy goat named Captain shares my loft and has eaten my Sunday shirt."]
  n: ["I am saving my tips to become a jockey, and have eleven shillings in a sock."]
  o: ["I swept chimneys before this and still panic in tight places."]
  p: ["Cook saves me the burnt edge of the bread pudding, which is the best bit."]
  q: ["I can skim a stone nine times across the river."]
  r: ["Stabling is threepence a night, with oats a penny extra."]
interview: |
  r | oi lad, what do you want for putting up my nag till morning
  >r | that include feed?
  l | bless you. bless you. got a cold?
  ~ | wrong job for that mate
  a | so whats got everybody whispering about the stables
  >b | what do people reckon did it
  ~ | witches my foot
  c | could you tell where theyd been from the muck
  >c | how far is that
  !c | red mud so theyd been up the hills
  e | dont you sleep out here tho, how'd you miss it
  ? | was the play any good
  !e | so you sneaked off without permission
  f | who can unlock the place
  >f | no spare?
  d | find anything that shouldnt be there
  !d | a barrel of gunpowder, crikey
  ? | did you try some
  g | were any of them hurt
  ? | will he recover
  !g | poor grey mare, hobbling like that
  h | isnt there a revenue man about who ought to care
  >h | who sleeps that long??
  ? | who made the posset
  i | First time this has happened?
  m | why does it smell so strongly of goat up there
  ~ | he's looking at my coat, i dont like it
  ? | whose goat is he
  j | how old are you anyway
  !j | only started last month didnt you
  k | got folks nearby
  ~ | ah. sorry kid
  ? | when does he come back
  n | what do you wanna be when youre grown
  >n | how much so far
  ! | the bridge is about to fall down
  o | could you wriggle in behind that bin for me, youre small
  p | do they feed you properly here
  ? | is cook married
  q | what do you do when youre skiving
  ~ | my record is two and one was an accident
  !q | only three bounces, youll get better
  ? | heres a shilling. names. who are the smugglers
  a | how many animals were taken out
  !a | so the horses are still missing
  b | anything done to their hair
  ? | what kind of plait
  e | has your boss been acting out of character
  ? | whats the landlord called
  !f | you keep the key under your pillow right
  g | anything caught in the tack
  ~ | straight from the horses mouth, as it were
  i | when was the last time
  !i | every single week, and nobody says a word
  d | where was the booze stashed
  ? | where is it now
  !h | and the exciseman was out on patrol all night
  k | what did your old man do
  o | any job before horses
  ~ | You're a sharp lad, you know that?
  ? | which horse is fastest
  !k | your mum runs the bakery doesnt she
  n | what do u do with the pennies people give you
  m | what happened to your good shirt
  ? | can you read
  p | fave food
  !l | lucky you love the smell of hay so much
  ? | any rooms free tonight
  ~ | we never had this chat ok
  ~ | catch, buy yourself a bun
