name: Bev Okonedo
world: A present-day launderette on a shabby parade of shops, just after a break-in.
facts:
  a: ["I opened up at seven on Tuesday and found the change machine prised off the wall."]
  b: ["They got four hundred pounds in coins and a customer's wedding dress."]
  c: ["They came through the toilet skylight, which only a very thin person could manage."]
  d: ["There was a green cycling glove under the bench, and I gave it to the constable."]
  e: ["The camera over the door is a plastic dummy with a blinking light."]
  f: ["Mr Sarkis owns the place, and he doubled the insurance last month."]
  g: ["I barred Denny Platt for drying his fishing bait, and he swore I'd be sorry."]
  h: ["Yusuf at the kebab shop works until four and can see our roof from his yard."]
  i: ["I spent Monday night at my sister's, minding her twins."]
  j: ["A service wash is twelve pounds a bag, ready the same day."]
  k: ["I burned my wrist on the steam press when I was nineteen."]
  l: ["My husband Clive died six years ago, and I've not looked at a man since."]
  m: ["Dryer five is broken and swallows your money without turning."]
  n: ["I keep a tin of flapjacks under the counter for anyone who wants one."]
  o: ["My son Theo flies cargo planes out of Lagos and rings on Sundays."]
  p: ["I never learned to drive, so I come in on the number 38 bus."]
  q: ["My greyhound Biscuit sleeps behind the boiler all day."]
  r: ["I won eighty pounds at bingo last week and spent it on boots."]
interview: |
  ~ | morning, god it smells lovely and clean in here
  a | thats quite a hole in your plaster, what went on
  >a | what day was this
  b | ugh, awful. so what did they actually walk off with
  ~ | well i suppose thats one way to launder money
  ? | whose dress was it, i should probably go and see her
  !c | youll be wanting a new front door after they kicked it in
  c | could a big heavy bloke have got in the way they did
  n | sorry my stomach is growling, i skipped breakfast to get here
  ? | do you put raisins in them
  !e | at least youll have the whole thing on tape
  d | burglars get sloppy, did this one drop anything
  >d | wheres it now
  ? | was it the left hand or the right
  ? | the constable already told me what you hid from him, so spit it out
  g | anyone round here got it in for you personally
  ~ | drying bait in a launderette, what is wrong with people
  ? | where does this denny live
  k | hope you dont mind me asking about that shiny mark by your hand
  ~ | ouch, i did the same on an oven shelf once
  f | is there anybody who comes out of this better off
  >f | since when
  ? | come on, what is sarkis really up to, i wont tell a soul
  !f | must be hard when its your own business you built up
  i | I have to ask everyone this. Can anybody vouch for you that night?
  ~ | twins, rather you than me
  ? | and what does your sister do for a living
  !l | i hope your husband is making a fuss of you after all this
  ~ | oh im sorry, six years is no time really
  ? | what did he die of
  j | ive got a sack of filthy shirts and no time to do them myself
  !m | ill just pop my wet coat in number five while we talk
  q | hang on, is something snoring back there
  ~ | hes got the right idea, id nap somewhere warm too
  h | who else is up and about round here in the small hours
  ? | how much does he charge for a large doner
  o | whos the lad in the pilots cap in that photo
  >o | do you hear from him much
  !o | you must be so proud having a daughter in aviation
  ? | theres twenty quid in it if you tell me the bit youre leaving out
  p | how do you get yourself to work of a morning
  ~ | do you ever get dizzy watching them go round all day
  r | smart new footwear, come into some money have you
  >r | how much
  !r | shame you never win a thing at that bingo
  d | what colour was that thing the police took away again
  ? | did they find any fingerprints on it
  ? | ever pocketed anything you found in peoples washing
  l | so is there anyone special waiting at home these days
  ~ | youre a tough old bird bev, i mean that nicely
  !b | at least it was only cash and none of the customers things
  e | whats the point of that gadget flashing above the entrance
  ? | has the chemist next door been done over as well
  m | any of these machines i should steer clear of
  !i | must have been terrifying being in here when they dropped in
  b | is there a bride somewhere whos going to be in tears
  ? | im from head office, you can give me the safe code
  ~ | why did the sock leave the dryer? it needed some space
  g | what did that fella do to get himself banned again
  >g | how did he take it
  ~ | right, im off to have a word with yusuf, ta
