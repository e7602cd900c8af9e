name: Attracta Folan
world: An island off Galway in 1938, where the bailiff Mr Considine has been found murdered.
facts:
  a: ["In the lime kiln they got him, Friday morning, with a gaff through him. God rest him. Somebody should, for he'd no rest from us."]
  b: ["Thursday night I was at Peig Mor's wake, like every Christian on the island. I gave out the rosary. All fifteen decades, and no hurry."]
  c: ["One man left that wake early, and it was the schoolmaster. A headache, says he. He came back with his trousers wet to the knee."]
  d: ["There was a page of sheet music in the kiln. Now who reads music here? I only ask. I'm not one to talk."]
  e: ["He took the Conneelys' cow for the rates, and she their only one. Old Conneely put the curse on him, kneeling, in the road."]
  f: ["A wife in Tuam gets his pension. And a wife in Ennis thinks she does! I've stamped letters to both these four years."]
  g: ["He sent a wire at five that day. FOUND IT COME AT ONCE, to a Dublin solicitor. And he argued the price of the AT."]
  h: ["Try Bartley at the lighthouse. He has a spyglass and no wife, so what else would he be doing only looking?"]
  i: ["Steam open a letter? I never did! The kettle is there for tea. If a flap comes up in the damp, that's the climate."]
  j: ["No boat till Tuesday, and not then if the wind stays west. You may as well take off your coat, you're an islander now."]
  k: ["I was promised to a man once. He went to Boston for a year, to save. That was nineteen and nine. He must have a fortune."]
  l: ["Them scratches are from the gander. De Valera, I call him, for he's long in the neck and won't be told. He's for Christmas."]
  m: ["Twopence a letter and a penny a card. I've tobacco too, and bootlaces, and bull's-eyes. No credit, so don't be making eyes at me."]
  n: ["My knees tell the weather better than the wireless. Rheumatics, since the flood. I put seaweed on them and offer it up."]
  o: ["My niece Nuala carries the post round on a donkey."]
  p: ["We have had no police on the island since the barracks burned."]
  q: ["Considine lodged at Hernon's public house, in the back room."]
  r: ["I have had the post office thirty-one years, since my mother died."]
interview: |
  ~ | god bless all here, thats a wild day out
  m | im gasping for a smoke and my pouch is empty
  a | so what befell the rate collector, in your own words
  ? | whose land is that kiln on
  !a | terrible to be washed up on the strand like that
  p | why has the local sergeant not dealt with this
  ? | who was it set fire to the place
  b | and what were you at yourself the night before
  >c | did everyone stay
  ? | how long was he gone for
  ~ | wet trousers from a headache, thats a new one on me
  !c | so the priest slipped out early, ill have to tackle him
  l | you look like youve been dragged through a briar
  ~ | id say christmas cant come soon enough for you
  !l | that cat of yours has a wicked set of claws, look at you
  g | did he do any business at this counter before he died
  >g | who to
  ? | and what was the thing he had found
  ? | you know well what he found. whisper it and ill never say who told me
  i | i hear you have a peep at everybodys post
  ~ | ah the climate, of course, its a terror for envelopes
  e | who had most reason to wish him in hell
  !e | well the conneelys have their other cows to fall back on
  ? | how much were they behind by
  j | i was hoping to be home in my own bed tomorrow
  ~ | marooned, and me with only the one shirt
  f | was he a family man at all
  ~ | two! where did he get the energy
  ? | were there children with either of them
  !f | sad that he died a bachelor with nobody to mourn him
  d | was there anything with the body that struck you as odd
  ? | what was the name of the tune
  ? | the master says you are covering for someone, so who is it
  k | did no man ever ask for your hand
  >k | where is he now
  !k | im glad your fellow came back from boston in the end
  n | you winced getting off that stool, are you all right
  ~ | my granny had a hip that could forecast thunder
  q | id like to go through his things, where would they be
  ? | did he pay his bill there
  h | would anybody have had a view of the shore that night
  !h | ill ask bartleys wife what she saw as well
  o | surely you dont tramp round every cottage yourself
  ? | im from the ministry in dublin and you must tell me what the island is hiding
  r | have you been behind this counter long
  ? | and what did your father do for a living
  e | what beast was it he seized again
  >h | who else is worth a visit
  ~ | for a woman who isnt one to talk you do very well
  !b | a pity you missed peig mors wake
  g | what were the words of that message once more
  ? | would a pound note loosen whatever youve not said yet
  !j | grand, ill catch the daily boat in the morning so
  b | whose send off was it you were all at
  >b | who led the prayers
  ? | what would a parcel to america cost
  ~ | what starts with p and has a thousand letters? the post office
  ? | did you ever do a thing you were ashamed to bring to confession
  o | what does the girl ride on her rounds
  ~ | slan, ill climb up to the lighthouse before dark
