name: Sannie Oosthuizen
world: Oudtshoorn in the Cape in 1912, where the feather baron Mr Lipworth has been killed.
facts:
  a: ["In the breeding pen, Friday, all torn open. Kicked by a bird, says the constable. Ag, please! Since when does an ostrich use a sickle?"]
  b: ["And that pen was empty! I moved old Kaiser out myself on Thursday noon. Somebody put him back after, to take the blame, poor thing."]
  c: ["Thursday night? Bottling apricots with the dominee's wife till two. Sixty jars. You don't get a holier witness, or a slower one with a knife."]
  d: ["A stocking was hanging on the fence. A man's, grey wool. That's how you lead a bird, you hood him. So it's someone who knows."]
  e: ["Van Wyk next door would have danced on him. Lipworth dammed the furrow, and Van Wyk watched his lucerne die. Water is blood here, meneer."]
  f: ["It all goes to the daughter in Paris. Hasn't been home in nine years. She paints, they say. Cubes! For this he plucked birds."]
  g: ["A lantern went down to the pens about eleven. I saw it from the parsonage kitchen. Swinging low, like a short person's. Or a child's."]
  h: ["Old Klaas the herdsman, he's your man. He can read a spoor on bare rock. But greet him properly first, or he'll know nothing."]
  i: ["Atishoo! No, it's not a cold. It's the feathers. Eighteen years I've sorted them, and I've sneezed for every hat in London."]
  j: ["Prime whites fetch thirty pounds the pound. And me? Twelve shillings a week. I've never owned one plume. I wear a straw, like a horse."]
  k: ["My Hendrik fell at Paardeberg. Four months married, we were. I still have his pipe, and no, I don't want to meet your cousin."]
  l: ["Sit, sit, there's omelette. One egg feeds twenty, so we're always eating omelette. Nobody leaves my stoep hungry, or wanting to see another egg."]
  m: ["He caught me with a feather in my apron once and searched me before the whole shed. It had blown there! I never greeted him again."]
  n: ["Never run from a cock bird. Lie flat and let him sit on you. It's not dignified, but you keep your insides."]
  o: ["I have a glass eye, because a chick pecked out the left one."]
  p: ["I rent a room behind the Jewish bakery in Queen Street."]
  q: ["The tool shed is locked at six, and the foreman Botes sleeps with the key."]
  r: ["The train to Port Elizabeth goes on Mondays and Fridays."]
interview: |
  i | bless you! you ought to be in bed with that
  ~ | wrong job for that nose, i would say
  a | im told it was just a farm accident, nothing for me here
  >b | how can you be sure
  ? | how long had the baron owned that bird
  !b | so kaiser was in that pen all week, no wonder it happened
  q | who could lay hands on a blade like that after hours
  ? | did that man get on with his employer
  ? | botes has told me what you were up to, so lets have your side
  l | ive had nothing but dust in my mouth since dawn
  ~ | one egg for twenty, imagine the size of the egg cup
  m | was there anything personal between you and the deceased
  ~ | in front of everybody, how humiliating for you
  !m | well you did steal that feather, so you cant blame him
  c | then i must ask how you spent the evening in question
  >g | see anything from there?
  ? | did you see it come back again
  !g | a tall man with a lantern, thats something to go on
  d | did our murderer forget anything at the scene
  ? | was there a laundry mark on it
  n | one of those brutes is staring at me, what if it charges
  ~ | i would rather die than be sat on, i think
  e | any feuds with the neighbouring farms
  !e | generous of lipworth to share his water with van wyk
  ? | how many sons has that neighbour got
  f | and who comes into the mansion and the flocks
  ? | has anyone sent her a cable yet
  !f | a comfort that his daughter was here with him at the end
  ? | woman to woman, what really drove that girl away
  o | one side of your face doesnt quite follow me about
  >o | how did that happen
  j | you must have some gorgeous hats, in your line
  ~ | twelve shillings, and they build palaces. its a disgrace
  ? | what do the black ones fetch
  k | a fine woman like you shouldnt be on her own
  ~ | four months. war is a wicked thing
  !k | glad your hendrik came through the war safely
  h | i need someone who can make sense of these footprints
  ? | where does he have his hut
  r | how am i to get back to the coast when this is done
  ? | the magistrate orders you to say what the sorting shed is hiding
  p | where will i find you after working hours
  c | what fruit was it you were putting up
  >c | how many
  ~ | the constable has his head in the sand, if you ask me
  !d | a ladys silk stocking, so theres a woman in it
  b | whats that big male called again
  ? | five pounds, and nobody learns who told me the real story
  e | which crop was it that withered
  >h | who else should i see
  !j | that plume of yours must look lovely at church
  k | have you kept anything of your husbands
  ? | did you two have a child
  ~ | dont you ever dream of feathers at night
  f | what does the heiress do with herself overseas
  ? | have you ever smuggled anything out of that shed since
  g | what time was that light moving about
  ~ | you have a tongue like a thorn bush, mevrou
  h | anything i should bear in mind when i approach the tracker
  ~ | totsiens, ill go and pay my respects to old klaas
