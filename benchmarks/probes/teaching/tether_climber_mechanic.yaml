name: Anselm Duru
world: Anchor Town sits at the foot of a space elevator on an equatorial island.
facts:
  a: ["Car Six lost its brakes on Thursday and slid two kilometres before the catchers held."]
  b: ["Nobody died, but the conductor Pia Roos crushed both ankles."]
  c: ["The brake pads were counterfeit, pressed clay under a coat of paint."]
  d: ["Our buyer Hask switched to a supplier called Brightline, which his brother-in-law owns."]
  e: ["My apprentice Lio fitted the pads, and the company means to pin it on him."]
  f: ["I've hidden one of the bad pads in my lunch box."]
  g: ["The rocket firms have tripled their fares since we closed."]
  h: ["The storekeeper Nanda signs for every delivery and keeps copies of the dockets."]
  i: ["I need someone to carry a sample to Inspector Quill at the harbour before noon."]
  j: ["I can give you my spare mag boots for your trouble, but no cash."]
  k: ["The ride to the top takes five days."]
  l: ["I've never been up myself, because heights make me sick."]
  m: ["A turbine burst deafened my left ear ten years ago."]
  n: ["My father was a fisherman here before the tether came."]
  o: ["I have three daughters, and the youngest starts school on Monday."]
  p: ["I gave up rum four years ago and drink only coconut water."]
  q: ["I play dominoes at the Plumb Line every night and usually lose."]
  r: ["The mast draws lightning every afternoon, so everyone goes indoors at three."]
interview: |
  ~ | blimey, that cable just goes up and up doesnt it
  a | ive got a ticket and theyre saying nothings running, what gives
  >b | anyone hurt
  ~ | poor woman, thats going to be a long recovery
  ? | how many passengers were aboard
  c | youve had it in bits by now, so what was the culprit
  !c | well genuine parts do wear out, its nobodys fault
  d | how does junk like that get bought in the first place
  ? | hask already gave me your name, so how big was your share
  ? | where is that outfit based
  m | why do you keep turning your head when i talk
  e | whos going to carry the can for this
  ~ | blaming the kid, thats low even for a corporation
  ? | how old is the lad
  i | ive got a free morning and two good legs if thats any use
  >j | whats in it for me
  !j | lovely, ill come back for my fifty credits afterwards
  !l | the view from up there must never get old for you
  ~ | a lift mechanic who hates heights, thats beautiful
  f | please tell me some evidence survived
  ? | did you take anything else from the wreck on the quiet
  g | is anybody doing well out of you being shut
  ~ | vultures, the whole rocket powered lot of them
  p | let me stand you something strong, you look like you need it
  >p | since when
  ? | what did you do that made you quit, i wont repeat it
  h | is there a paper trail and who would have it
  ? | is she in work today
  !b | ill send flowers to the conductors funeral
  k | when its working, how many sandwiches should i pack for the trip
  ? | and whats a first class cabin go for
  n | are your people from the island originally
  ? | was your mother from here too
  o | who did the crayon drawings on your toolbox
  !o | three sons, your house must be a riot
  r | why is the whole street packing up and heading inside
  ~ | i suppose this job has its ups and downs eh
  i | whats my deadline again for that drop off
  >i | and who gets it
  !i | right, so i take it to the inspector at the airport this evening
  ? | can that inspector be trusted
  q | where would i find you after knocking off
  !q | i hear youre unbeatable, ill not be betting against you
  ~ | my uncle played dominoes, slammed them like he hated the table
  a | how far did the thing drop
  ? | has car five ever had the same trouble
  d | is there a family connection in this somewhere
  ? | Company security here. Tell us what you said to the reporter.
  !e | must weigh on you, having put those pads in with your own hands
  c | what were the fakes made of again
  ~ | you know your stuff, ill give you that
  j | i dont run about for nothing you know
  ? | what size are they
  !n | your dad must have been proud building the tether
  m | ever been injured on the job yourself
  >m | which side
  ? | ever signed off a car without checking it, be honest
  ~ | why does nobody trust a lift? it always lets you down
  o | any big days coming up for the family
  !g | at least the rockets have kept their prices fair
  e | who actually bolted them on
  ~ | ok im heading for the harbour, dont fall off anything
