name: Kofi Lindgren
world: Shackleton is a crowded town under the Moon's south pole, where water is money.
facts:
  a: ["Somebody has been stealing nine hundred litres a week and billing it to the widows in Block C."]
  b: ["I found a hidden pipe spliced in behind the chapel wall."]
  c: ["The pipe runs uphill toward the governor's villa, but a locked bulkhead stopped me following it."]
  d: ["The governor's gardener has been seen with wet hair and a pool net."]
  e: ["The weld is left-handed work, and the only left-handed welder here is Marta Voss."]
  f: ["My supervisor Crane tore up my report and moved me to nights."]
  g: ["Someone slit my spare suit and left it on my bed as a warning."]
  h: ["I need this data chip taken to the journalist Amara at the Crater Gazette."]
  i: ["Mrs Ito has been cut off for arrears and is living on her neighbours' kindness."]
  j: ["The ration is twenty litres a day, and anything over costs three credits a litre."]
  k: ["The public showers on Level Two are free on Sundays."]
  l: ["I was born here, so my bones are too weak ever to visit Earth."]
  m: ["Moon dust gave me this wheeze when I worked in the ice mine."]
  n: ["My wife Sunniva is expecting our first baby in six weeks."]
  o: ["I keep goal for the waterworks handball team."]
  p: ["My father sends me a jar of real peanut butter from Ghana every year."]
  q: ["I get round on a pedal tricycle with a squeaky wheel."]
  r: ["I listen to recordings of rain to get to sleep."]
interview: |
  ~ | evening, dont mind me, i just like watching people work
  a | youre frowning at that dial like it insulted you, whats wrong
  >a | who pays for it
  ~ | robbing widows, they really went for the classics
  b | have you worked out how its being siphoned
  ? | how wide is the pipe
  !b | so just an innocent leak after all, thats a relief
  c | and where does it all end up
  >c | why didnt you keep going
  ? | who has the key to that
  m | you sound like a broken accordion, are you ill
  d | any sign that someone up the hill is living a bit too splashily
  ~ | a pool on the moon, the sheer nerve of it
  ? | whats the gardeners name
  e | can you tell anything from the workmanship
  ? | marta told me you held the torch for her, anything to say
  f | have you not taken this to your boss
  !f | good that your supervisor is backing you all the way
  ? | how long has he been in charge
  k | i stink and i havent a credit to my name
  >k | which day
  g | has anybody tried to scare you off
  ~ | thats chilling, id be sleeping with the light on
  ? | did they leave a note with it
  h | i want to help, give me something to do
  !h | got it, ill run this chip straight to the police chief
  ? | whats her deadline for the next edition
  n | why is there a tiny pair of booties hanging off your bag
  ? | boy or girl
  !n | congratulations on number three, youll be an old hand by now
  j | im new here, how much am i allowed to use
  ? | and whats the air charged at
  i | has anyone really suffered from this
  ~ | poor old dear, thank god for neighbours
  ? | ever shaved a few litres off a friends reading
  l | ever fancied a holiday down on the blue one
  !l | you must miss your childhood back on earth
  p | whats that brown stuff on your sandwich, it smells amazing
  ? | does your mother send things too
  o | do you play any sport
  !o | i bet you score loads, playing up front
  q | is that your three wheeler blocking the corridor
  ~ | i think the whole business stinks, and not just from the rationing
  ? | Governor's office. You will tell me where your other copies are.
  r | how do you wind down with all this on your mind
  ~ | i use whale noises myself
  b | which building was the tap hidden behind again
  ? | is the priest involved
  !i | at least nobody has had their supply stopped
  h | who was i meant to hand this to
  >h | at which paper
  ? | whats the part youre too frightened to put on the chip
  a | what sort of quantity are we talking
  ~ | youre a drip kofi, but an honest one
  f | why are you on the graveyard shift
  !e | ill start rounding up the right handed welders then
  ? | i swear on my life i wont tell, who tipped you off
  m | what job did you have before meters
  ~ | why is the moon always broke? its down to its last quarter
  p | where does your old man live
  !g | at least no one has threatened you so far
  e | which tradesperson should i be leaning on
  ~ | off to the gazette then, watch your back
