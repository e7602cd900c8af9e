name: Gideon Strake
world: Fallowby is a coaching village with one forge, on the road to the northern border.
facts:
  a: ["A masked rider woke me at three on Monday morning to shoe a horse."]
  b: ["She paid me two gold pieces to nail the shoes on backwards."]
  c: ["The horse was a tall chestnut gelding, lathered, with the bishop's brand on its flank."]
  d: ["A small boy was asleep under her cloak, wearing one velvet slipper."]
  e: ["She rode off north toward the marsh, though the tracks point south."]
  f: ["Five soldiers came at dawn, and I let them follow the tracks."]
  g: ["Her right arm was bandaged, and she left blood on my anvil."]
  h: ["The coins are foreign, with a ship on them, and nobody here will change them."]
  i: ["My apprentice Kit worked the bellows and has not stopped blabbing since."]
  j: ["My wife Dorcas keeps the accounts, as I cannot read or figure."]
  k: ["We have three daughters, and the youngest wants to be a smith."]
  l: ["A mule kicked out my front teeth, so I live on sops and soup."]
  m: ["I grow prize marrows behind the forge, fed on hoof parings."]
  n: ["Our tomcat, Clinker, sleeps in the warm ashes and was white once."]
  o: ["I worked ten years down a lead mine and still cannot sleep without a candle."]
  p: ["A full set of shoes is tenpence, and I draw teeth for a penny."]
  q: ["I sing bass in the chapel choir every Sunday."]
  r: ["I have not touched drink since I lost my father's cart in a wager."]
interview: |
  ~ | HELLO can you stop banging a sec
  a | ta. you look shattered, somebody get you out of bed lately?
  >b | anything unusual about the job
  ~ | wait what. thats genius
  !b | so he gave you silver for it
  c | what was she riding
  >c | whose was it
  ? | did the horse have a name
  d | was she on her own
  ? | how old would you say
  !d | poor little girl must have been crying her eyes out
  e | and off she went to..?
  !e | south then, ill follow the hoofprints
  f | anyone on her tail
  >f | what did you tell them
  ? | whose soldiers
  ~ | you sly old fox
  g | whats that brown stain there, thats not rust
  ? | how did she get hurt
  l | sorry whats that, youre a bit hard to understand, whats up with your mouth
  !l | here have some of this crackling, i know you love a good chew
  h | can i see the money
  >h | spent it yet?
  ? | what country has ships on its coins
  i | who else knows about this
  ? | is kit any good at the work
  !i | at least your apprentice can keep a secret
  j | did you put it in your daybook
  ~ | no shame in that, my handwriting's unreadable anyway
  k | Do you have little ones of your own?
  >k | any of them taking after you
  ? | what are their names
  m | WHAT is that enormous green thing out the back
  >m | what do you feed it
  n | theres something alive in your hearth
  !n | handsome cat, born black was he
  p | my pony's thrown one, whats the damage for all four
  ! | the old king was poisoned you know
  o | were you always at the anvil
  o | not afraid of the dark are you, big lad like yourself
  r | lemme buy you a pint and we can talk proper
  >r | why ever not
  ~ | good for you honestly
  ? | you recognised her didnt you. say the name and ill go away
  a | did you see her face
  !a | this was about teatime yeah
  q | heard you humming, youve got a voice on you
  !q | never had you down as a tenor
  g | was she in good health
  ~ | strike while the irons hot as they say, bet you never heard that one
  d | what did the kid have on his feet
  ? | did she carry a sword
  !f | twenty troopers, thats a small army
  c | had it been ridden hard
  p | ive got a molar thats killing me, know anybody
  ? | does it hurt
  j | who handles the money side
  ? | how long have you been wed
  !k | three strapping sons, lucky man
  b | how much did you make out of it
  ~ | I'm in the wrong line of work.
  ? | is the marsh safe to cross
  m | got green fingers?
  !r | bet you were drunk as usual that night
  f | when did the pursuers show up
  ? | when does the mail coach come
  l | ever been hurt by a customer, the four legged kind
  ~ | its boiling in here how do you stand it
  ~ | cheers gid
  ? | almost forgot, what colour was the slipper
  ? | who won the cart off you
