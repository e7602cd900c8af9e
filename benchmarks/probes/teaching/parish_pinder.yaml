name: Hob Garlick
world: Nether Sallow is an open-field village where stray beasts are locked in the parish pound.
facts:
  a: ["Somebody broke open the pound on Friday night and drove off two oxen and a lame mare."]
  b: ["I ran out at the noise and took a flail across the mouth, which cost me three teeth."]
  c: ["There were two of them, one very tall, both with soot rubbed over their faces."]
  d: ["A pair of farrier's pincers was lying in the nettles by the gate next morning."]
  e: ["The oxen belong to Ralf Orme, who had refused to pay the eightpence to get them back."]
  f: ["Nobody ever claimed the mare; I found her in the barley a fortnight ago."]
  g: ["The hoofprints ran east as far as the ford, and I lost them in the water."]
  h: ["Widow Peake sits up all night at her window by the ford and misses nothing."]
  i: ["The steward says I must make good the loss myself unless the beasts are back by Martinmas."]
  j: ["Dickon Sayle swore to drown me after I locked up his geese at Easter."]
  k: ["My dog never barked, because someone had thrown him a mutton bone."]
  l: ["My wife Amice died four winters ago, and my daughter Joan keeps house for me."]
  m: ["I pay a farthing to anyone who brings me in a stray."]
  n: ["Joan always has leek pottage on the fire, and no traveller is refused a bowl."]
  o: ["My father was a soldier, and he taught me to use a sling."]
  p: ["I have been pinder for eleven years; before that I dug ditches."]
  q: ["The smith is making me a new hasp, to be ready on Wednesday."]
  r: ["I cannot read, so I keep my reckonings as notches on a hazel stick."]
interview: |
  ~ | morning, what a lot of mud you people have here
  a | that gate is hanging in splinters, what went on here
  b | sorry to stare but why are you whistling when you talk
  ~ | ouch, i cracked a tooth on a cherry stone once and wept
  c | did you get any sort of look at whoever it was
  >c | how tall
  ? | and what colour was the big one's hair
  !c | three against one, you never stood a chance mate
  ~ | two against one in the dark, what a pair of cowards
  d | crooks are usually careless, did these ones drop anything
  ? | whose initials are on the handles of those pincers
  n | ive been walking since dawn and my belly thinks my throats cut
  ? | where does your girl get her leeks from
  j | a job like yours cant make friends, anyone got it in for you
  >j | over what
  ? | dickon already told me what you did to him after, so own up
  e | who comes out ahead if the cattle just vanish without a fee paid
  !e | rotten luck for orme when he'd only just paid you
  ~ | eightpence and he wouldnt cough up, some people are so tight
  g | right, if i wanted to go after them which way do i head
  >h | anyone down there who mightve seen?
  ? | how long ago did the peake woman lose her husband
  !k | good thing the hound made such a racket and woke you
  ~ | cant blame a dog for liking mutton, id do the same
  ? | what do you call him, the dog i mean
  m | my purse is empty and im pretty good at catching sheep
  i | so what happens to you if they never turn up
  ? | I come from the sheriff. Tell me what you left out of your account.
  !l | give my regards to your wife when you go in for supper
  r | could you write all this down for me so i dont forget
  ~ | do you ever get bored of staring at other peoples cows
  f | and the horse, whos going to be missing her
  >f | found where
  ? | which of her legs is the bad one
  p | have you always done this for a living then
  !p | only your first year in the post and this happens
  ~ | what do you call an ox with no legs? ground beef
  o | who showed you how to fling stones like that
  ? | and your mother, what did she do for a living
  q | you cant keep anything in there now, when will it shut again
  ? | whats the smith charging you for the work
  ? | ever let a beast out on the quiet for a backhander
  !i | decent of the steward to say you neednt pay for them
  ~ | that steward sounds like a right flint hearted so and so
  k | youve a guard animal right there, why no warning
  l | is there anybody at home to look after you
  >l | since when
  ? | is joan walking out with anyone in the village
  !g | ill follow the prints west like you said
  ~ | i never could track anything, i lose my own boots
  d | what was the tool again, the one in the weeds
  ? | heres a shilling, now what were you really up to that evening
  h | who would you go and talk to next in my shoes
  !d | ill show that hammer you found round the village
  b | what was it they clobbered you with again
  ? | did anybody get into the pound last year as well
  ~ | you look like a turnip lantern with that grin, no offence
  f | which crop was the nag trampling when you caught her
  !b | at least you came through it without a scratch
  ? | i wont tell a soul, who are you covering for
  a | remind me which night of the week all this was
  ~ | right im off to knock on the widows door, keep your chin up
