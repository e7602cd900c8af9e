name: Brother Anselm Pye
world: Saint Orrin's is a small hill priory with a chapel, an orchard and a bee garden.
facts:
  a: ["The chapel bell rang thirteen times at two in the morning on Ash Eve."]
  b: ["The bell rope was away being mended, so nobody could have pulled it."]
  c: ["I ran up the tower first and found a candle stub, still warm."]
  d: ["While we were all in the tower, the silver honey cup was taken from the vestry."]
  e: ["Only the prior and the cellarer hold keys to the vestry."]
  f: ["A length of fishing line hung from the clapper down to the orchard wall."]
  g: ["Our novice, Edric, was the only one missing at the head count, and he had wet sandals at breakfast."]
  h: ["The prior calls it a miracle and has forbidden us to send for the sheriff."]
  i: ["Two pilgrims slept in the guest barn and were gone before sunrise."]
  j: ["I tend twenty-two skeps of bees and tell them all the news each evening."]
  k: ["Before my vows I was a dice cheat in the river towns."]
  l: ["My twin sister Maud sends me knitted stockings every Advent."]
  m: ["My eyes are clouding, and I can no longer read the psalter."]
  n: ["My weakness is toasted cheese, which I sneak even on fast days."]
  o: ["I dread deep water and have never set foot in a boat."]
  p: ["A lame donkey named Patience follows me everywhere, even into prayers."]
  q: ["We sell mead at the gate for a penny a jug, to pay for the roof."]
interview: |
  ~ | hello father. brother? sorry i never know
  a | so what woke everybody up the other night
  >b | who was ringing it
  >f | then how on earth
  ~ | ooh thats clever, i hate it
  ? | does anyone here go fishing
  !a | twelve strokes at midnight, classic ghost stuff
  c | who got to the top before the others
  >c | anything there
  ? | how many steps is it
  d | call me cynical but that smells like a distraction. anything walk off?
  ? | whats it worth
  !d | shame about the gold candlesticks getting nicked
  e | who can get into that room
  !e | lend us your vestry key a sec
  g | was every one of you accounted for
  >g | anything else odd about him
  ? | where's he from
  p | um theres a donkey behind you
  ~ | hello gorgeous whos a good girl
  ? | how did she go lame
  h | whats the boss make of it all
  !h | when does the sheriff arrive, the prior sent for him ages ago
  k | no offence but you dont strike me as holy from birth
  ~ | ha! remind me never to play you
  ? | ever get caught
  i | Were there any outsiders on the premises?
  >i | can i talk to them
  ? | which shrine were they headed for
  j | what do they have you doing all day
  >j | how many
  !j | all those wasps you keep would drive me mad
  m | have a read of this note for me would you
  ~ | oh that's rotten luck, sorry
  l | anyone on the outside still think of you
  !l | kind of your little brother to send socks
  ? | is maud married
  n | go on whats your guilty pleasure
  >n | even in lent?
  ~ | your secrets safe with me
  q | im parched, anything for sale
  >q | wheres the money go
  ! | the bishop is your cousin isnt he
  b | so the rope wasnt even there
  ? | whos mending it
  !c | the candle was stone cold so they were long gone
  o | fancy rowing over the lake with me to look for clues
  f | where did the string lead
  ? | i reckon you heard someones confession and you know who did it. blink twice
  ~ | does that ring a bell. geddit
  !g | good that edric was with you all the whole time
  a | what hour was this
  ? | how old is the bell
  k | what did u do before the habit
  !i | five pilgrims is a lot of suspects
  d | where was the cup kept
  ~ | Honestly, I could get used to the quiet life.
  ? | whats the cellarer like
  h | why has no one fetched the authorities
  !o | you being such a keen sailor and all
  l | got siblings
  m | hows the eyesight
  ? | do you get stung a lot
  g | whose feet were damp again
  ~ | hmm hmm hmm let me think
  j | is it true you chat to insects
  !q | nice that the mead is free
  ? | what time is vespers
  e | could the cellarer have unlocked it
  ~ | bless you and all that, bye
