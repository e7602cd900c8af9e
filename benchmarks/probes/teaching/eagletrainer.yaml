name: Aibek Zhantor
world: The Kyzyl Reach is a cold grassland of salt lakes, burial mounds and winter hunting camps.
facts:
  a: ["I trap foxes with a golden eagle and sell the pelts to hat makers."]
  b: ["My eagle, Ash Bride, flew after a hare nine days ago and never came back to the glove."]
  c: ["She went down behind the Sleeping Khan mound, where our people are forbidden to ride."]
  d: ["I saw smoke rising from the top of that mound, though nobody lives within a day of it."]
  e: ["A pedlar was wearing her silver leg bell on Monday and said he'd had it from some diggers."]
  f: ["The same pedlar had sold those men six shovels and a great deal of lamp oil."]
  g: ["An outsider may walk to the mound without offence, provided he carries no iron."]
  h: ["She will eat only from a left hand, and she'll starve rather than take cooked meat."]
  i: ["I took her from a cliff nest seven years ago and swore to free her in the tenth."]
  j: ["This scar on my cheek is from my first bird, when I was thirteen and careless."]
  k: ["My granddaughter Aru is training a young falcon and already rides better than I do."]
  l: ["A winter fox pelt brings two bricks of tea, and a summer one brings nothing."]
  m: ["I'll give my dun gelding to whoever brings my eagle home alive."]
  n: ["My wife and I haven't spoken since spring, when I sold her loom to pay a wager."]
  o: ["Lake mud cures saddle sores, if you can bear the smell."]
  p: ["Guests are fed for three days before we even ask their names."]
interview: |
  ~ | good hunting, grandfather
  b | why the empty perch
  >c | where did she land
  >c | so why not go get her
  g | would i be allowed there
  !g | ill bring my iron sword along, no harm in that
  ? | who's buried in it
  d | seen anything unusual out that way
  e | any sign of her since
  >f | what diggers
  ~ | grave robbers, i knew it
  ? | how much did he charge them
  !e | that brass bell turning up is a good sign
  h | How should I feed her?
  !h | ive some roast mutton she'll love
  m | whats it worth to you
  ? | how old is the horse
  !m | a white mare for a reward, generous
  j | what happened to your face
  ~ | makes you look distinguished
  i | how did you come by her
  >i | keeping her forever?
  ? | how wide are her wings
  n | hows the wife
  >n | what did you do
  ~ | yeah you deserve that
  ? | what was the bet about
  o | my backside is raw from riding
  p | arent you going to ask who i am
  k | anyone following in your footsteps
  !k | your grandson will make a fine hunter
  ? | whats her falcon called
  l | what do the furs go for
  !l | summer pelts are the valuable ones right
  ! | the salt lake turned pink overnight
  a | how do you make a living
  !b | flew off after a wolf, bold bird
  f | what supplies did they buy
  ? | where's the pedlar headed next
  ~ | i had a budgie that flew off. not the same i know
  d | is the place inhabited
  !d | the smoke's just from the village next to it
  ? | Have you ever been inside the mound yourself? I won't tell.
  b | whats the bird's name
  ~ | Beautiful name.
  !i | you paid a lot for her at the bazaar i imagine
  g | any rules for going near the tomb
  ? | what happens to those who break the ban
  !j | a sabre cut from the wars, that scar
  e | when did you meet the trader
  ! | your brother's the best wrestler in camp
  a | who buys from you
  ? | how many foxes did you get last year
  ~ | this wind could skin a man
  h | which hand
  p | how do you treat visitors
  ~ | i could get used to that
  !n | lovely how you and your wife chat every night
  ? | is there a shaman around
  m | and if i bring her back?
  ? | do eagles mate for life
  b | how many days is it now
  !c | you've searched all round the mound yourself of course
  o | whats that stinking muck good for
  ? | which lake is nearest
  j | how old were you when you got clawed
  ~ | youre tougher than boot leather
  f | how many spades
  n | any trouble at home
  >n | since when
  ~ | off i go then
