name: Jory Flitch
world: The Long Drove is a rutted road between market towns, walked by pedlars and cattle.
facts:
  a: ["A coach with no driver passed me on Gallows Hill last Friday, by moonlight."]
  b: ["It was drawn by four piebald horses with rags tied round their hooves."]
  c: ["The crest on its door had been smeared over with tar."]
  d: ["A gloved hand dropped a baby's rattle out of the window, and I have it in my pack."]
  e: ["I jumped into the ditch and broke six looking glasses, my best stock."]
  f: ["The turnpike man swears no coach came through his gate all night."]
  g: ["Its wheel ruts turn off at the lane to Coldharbour Grange, which has stood empty for ten years."]
  h: ["It left a strong smell of oranges behind it."]
  i: ["A drover named Big Nan saw the same coach at the new moon in May."]
  j: ["I sell ribbons, needles and combs, and nothing costs above sixpence."]
  k: ["I was a foundling, left in a turnip cart and raised by a cobbler."]
  l: ["I am courting a baker's widow in Stoke Ferrin, who has refused me twice."]
  m: ["My bunions are so bad that I have cut holes in both shoes."]
  n: ["A white rat named Duchess rides in my sleeve."]
  o: ["I was once a barber's apprentice, but I faint at the sight of blood."]
  p: ["I sleep in hayricks, because inns are full of fleas and thieves."]
  q: ["I collect epitaphs from churchyards and have two hundred by heart."]
  r: ["Cheese brings me out in blotches, so I walk on bread and pickled walnuts."]
interview: |
  j | ooh whatcha got in the bag, anything nice
  ~ | maybe later im skint
  a | anyway reason i stopped you, someone said you had a fright on the road
  >e | what did you do
  ~ | thats like 42 years bad luck mate
  b | tell me bout the nags pulling it
  ? | were they mares
  !b | four jet black stallions, proper spooky
  c | posh carriages normally have a badge or whatever saying whose they are
  ? | could you make out any colours under the tar
  !a | describe the coachman for me
  d | so was there anybody inside or
  >d | still got it?
  ? | was it a mans glove or a ladys
  f | must have had to pay a toll somewhere surely
  ? | is he honest
  g | any idea where it ended up
  >g | who lives there
  ? | who used to own it
  m | why are your toes poking out
  ~ | very fashionable, itll catch on
  i | not saying i dont believe u but can anyone back this up
  >i | when
  ? | where do i find her
  !i | so youre the only soul whos ever seen the thing
  n | AAH something just moved up your arm
  !n | keep that mouse away from me
  h | this is gonna sound weird but did you get a whiff of anything
  !h | stink of brimstone, thats the devil for sure
  l | Have you a sweetheart somewhere, Jory?
  >l | and what does she say
  ~ | third time lucky pal
  ? | whats her name
  k | what did your parents do
  !k | your mum must be proud, you take after her i bet
  r | want half my cheddar
  >r | what do you eat then
  ! | they hanged a highwayman here last month
  p | which tavern are you stopping at tonight
  >p | why not
  o | ive cut my thumb on this bramble, can you take a look
  ~ | ok ok looking away, its only a scratch
  e | lose any money over all this
  !e | lucky none of your wares got damaged
  q | how dyou keep from going mad with boredom, all that walking
  ? | whats the funniest one
  ~ | mine will say 'asked too many questions'
  b | how come it was so quiet on the cobbles
  ? | youre in on it arent you. how much are they giving you to spread ghost stories
  a | which day was it
  !d | so they chucked a dagger at you
  j | whats the dearest thing you sell
  ? | where do you buy your ribbon
  o | done any other trades
  ~ | You do have a way of telling a story.
  !g | ill go knock at the grange and ask the family
  f | what does the bloke on the gate say
  ? | how fast was it going
  k | who brought you up
  ? | is he still alive
  !l | hows the wife
  h | fruit. you mentioned fruit?
  ~ | well this is all a bit bananas
  !c | and you recognised the duke's arms on the door
  n | do u travel alone
  ? | how many miles to the next town
  m | feet bothering you?
  a | Was there enough light to see by?
  ~ | cheers jory mind the ditches
  ? | hang on, is the rattle silver or wood
  ? | did you hear a baby
