name: Prokhor Zimin
world: Lipovka is a post station on a snowbound forest highway, where a government inspector was found frozen in a sleigh.
facts:
  a: ["I drove the inspector in from Tver on Epiphany night, and when I lifted the rug he was dead."]
  b: ["We stopped only once, at the Crooked Birch tavern, where he drank tea with a lady in a fox hat."]
  c: ["His lips were blue and he smelled of bitter almonds."]
  d: ["A tiny green bottle rolled out of the straw when I swept the sleigh."]
  e: ["His leather case was under his arm when we set out and gone when we arrived."]
  f: ["He was coming to audit the mayor, who has now ordered champagne."]
  g: ["He had sent a postmaster's son to Siberia, and the father spat at him in Tver."]
  h: ["The tavern's stove boy Mitka waited on their table."]
  i: ["My middle horse, Governess, knows the road so well that I often doze."]
  j: ["The frost took half my left ear in the year of the comet."]
  k: ["My wife Akulina outweighs me twice over and keeps all the money."]
  l: ["I swore off vodka at Easter, after I woke up in a pigsty."]
  m: ["I steam myself every Saturday and then roll in the snow."]
  n: ["Mushroom pie is my greatest joy."]
  o: ["I sing all through the forest because I am scared of wolves."]
  p: ["I hauled barges on the Volga until I had saved enough to buy my freedom."]
  q: ["My daughter Dunya is lame and embroiders for the convent."]
  r: ["The fare is three kopecks a verst, paid beforehand."]
interview: |
  ~ | shut that door quick, my eyebrows have frozen
  a | i hear your last passenger wasnt much of a talker by the end
  ~ | what a fright for you, sit down by the stove
  b | did you come straight through without a break
  >b | who with
  ? | what did the two of them talk about
  !b | three stops on the way, thats a lot of taverns to check
  j | your cap sits lopsided, is something missing under there
  !j | a wolf bit your ear off, what a story to have
  c | Is there any reason to think it wasn't just the cold?
  ? | has a doctor looked at him
  l | let me stand you a little glass of something strong
  >l | why not
  ? | not one drop since? confess, i wont tell your wife
  d | anything turn up in the vehicle afterwards
  ? | was there a label on it
  e | was all his luggage accounted for
  ? | the mayor says you sold him that case, what did you get
  !e | good that his papers arrived safe at any rate
  k | who wears the trousers at your house
  ~ | she sounds a magnificent woman, id not cross her
  f | is anyone in town celebrating
  ~ | champagne, he might at least pretend to be sorry
  ? | how long has he held that office
  i | could you have missed something on the way, were your eyes open
  ? | what are the other two horses called
  g | had anyone shown the dead man open hatred
  >g | what for
  ? | what was the sons crime
  m | how does a man ever get the chill out of his bones here
  ~ | you are all quite mad in this country
  o | they say you can be heard bellowing a mile off among the trees
  !o | i do admire a man with no fear of wolves
  p | were you born a free man
  ? | what price did your master ask
  q | have you any young ones
  >q | what does she do
  !q | i hear your dunya is the finest dancer in the village
  n | what should i order here to put a smile on your face
  r | what would it set me back to be driven to that tavern
  ? | ever robbed a sleeping passenger, even a little, god is listening
  b | what fur was the woman wearing again
  ~ | i once slept in a pigsty too, and i was sober
  !l | you must have been well into the vodka that night yourself
  d | what colour glass should i ask the apothecary about
  ? | i have a warrant from the tsar, so tell me what youve concealed
  ~ | whats a sleigh drivers favourite weather? rein, oh never mind
  f | what business brought the official out here
  ? | was he a married man
  !k | nice to hold the purse strings in your own home
  c | which nut did you say he reeked of
  ? | on my knees prokhor, who are you protecting
  ~ | does this winter ever actually end
  a | which town had you set off from
  !f | the mayor must be heartbroken, hes in deep mourning i expect
  ? | how many versts can you cover in a day
  ~ | youre an honest old bear, i can tell
  h | who could have overheard the pair of them
  ? | is he a truthful lad
  ~ | then young mitka is next on my list, stay warm
