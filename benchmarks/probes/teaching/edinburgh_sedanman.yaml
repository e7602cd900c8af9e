name: Dougal MacRaild
world: Edinburgh in 1726, where the advocate Mr Pringle has been found dead inside a sedan chair.
facts:
  a: ["We opened the chair at the Canongate on Monday night and Mr Pringle fell out, dead, with blue lips."]
  b: ["We took him up at ten from Lucky Spence's oyster cellar, and he was singing then."]
  c: ["We set the chair down once, for five minutes, when a coal cart blocked the Netherbow."]
  d: ["While we waited, a lady in a tartan plaid passed a flask in at his window."]
  e: ["A playing card, the nine of diamonds, was pinned to the cushion."]
  f: ["He got the Laird of Skerry's brother hanged, and the laird has not cut his beard since."]
  g: ["His clerk Mr Tod is to have his practice and his library."]
  h: ["The link boy Wee Eck walked beside us with the torch and was nearest the window."]
  i: ["I take the front poles and my cousin Angus the back, so I never see the passenger."]
  j: ["Anywhere within the walls is sixpence, and double if you are over sixteen stone."]
  k: ["I came down from Skye at fifteen, the year the oats failed."]
  l: ["My coat stinks because somebody emptied a pot on me from nine floors up this morning."]
  m: ["I cannot read, but I know every door in town by its knocker."]
  n: ["My wife Morag is due with our fourth at Candlemas."]
  o: ["The town guard have locked up our chair as evidence, so I am earning nothing."]
  p: ["I play the pipes at weddings, badly, for my supper."]
  q: ["Mr Pringle always tipped a shilling and called me Donald."]
  r: ["I rub goose grease on my shoulders where the straps have worn them raw."]
interview: |
  l | good lord man, stand downwind of me, what is that
  ~ | this town is a midden with a castle on top
  a | i hear one of your fares arrived in poor condition
  >b | where from
  ? | who had he been supping with
  !b | so he was already ill and silent when you picked him up
  c | did you go the whole way without a halt
  >d | did anyone come near
  ? | was she young or old, would you say
  !d | a gentleman handing in a flask, that will be our poisoner
  ? | angus says you knew that woman well, so who is she
  i | how could a man die a yard from you without you noticing
  ~ | so angus gets the view and you get the wind
  ? | how long have the two of you worked together
  e | did you find anything inside once he was lifted out
  ? | was there any writing on it
  !e | the ace of spades, how theatrical
  f | a lawyer makes foes, can you think of one
  ~ | that beard must be a sight by now
  ? | what had the brother done
  o | why are you idling on a step at this time of day
  ~ | the guard are a pack of old fools
  !o | at least you still have your chair to earn with
  g | whose fortunes are improved by all this
  ? | how long had he been in his service
  j | my feet are killing me, whats the usual damage for a lift
  ? | and out to leith, what would that be
  m | cast your eye over this note and tell me what it says
  !m | you will have read all about it in the courant, i suppose
  q | was he a good customer to you
  ~ | people never get my name right either
  ? | i swear on the bible ill not repeat it, where did he really go at nights
  n | many mouths to feed at home, have you
  >n | when
  !n | congratulations on your first, fatherhood will suit you
  ? | what are the other bairns called
  k | thats no lowland accent you have there
  ? | are your folk still on the island
  h | was there a third pair of eyes on that journey
  >h | where was he
  ? | the lord provost commands you to tell what you have held back
  r | you flinch every time your shirt moves, whats wrong
  ~ | i get sore just carrying my own hat
  p | are you musical at all, like the rest of your countrymen
  !p | ill have to hear you fiddle at one of those weddings
  c | what was it that held you up in the road again
  !c | an hour stuck at the netherbow, you must have been frozen
  a | was there any sign on him of what killed him
  ? | a guinea for the thing you and your cousin agreed not to mention
  b | what sort of shellfish does that tavern serve
  ~ | he went out singing, there are worse ways
  !q | mean old skinflint, never giving you a tip
  k | what drove you to leave home so young
  >k | how old were you
  ? | ever carried something in that chair you shouldnt have
  d | how was the woman dressed, tell me again
  ~ | well dont get carried away, thats your customers job
  r | what do you put on those sores
  ~ | you are built like a highland bull, you know
  ~ | good day, i must go and find that torch boy
