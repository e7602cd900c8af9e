name: Crispin Yeo
world: Tavermouth is a West Country town in 1640, full of rumours of war.
facts:
  a: ["Last Saturday a lady paid me for riding boots with five gold pieces that were only gilded pewter."]
  b: ["I found out when the butcher bit one, and he had me put in the stocks for a day."]
  c: ["She called herself Mistress Gray and never lifted her veil."]
  d: ["When I measured her, I found six toes on her left foot."]
  e: ["Her old shoes are still under my counter, caked with white clay."]
  f: ["The only white clay hereabouts is at the abandoned pipe works on the moor."]
  g: ["The draper and the spicer were cheated the same way that afternoon."]
  h: ["On the false coins the king's head faces right instead of left."]
  i: ["A sedan chairman named Job carried her away, and he waits for fares outside the Dolphin."]
  j: ["I cannot now pay the currier, and he will give me no more hides."]
  k: ["I make new shoes only; for patching you must go to Perkin the cobbler."]
  l: ["Perkin and I have not spoken since he stole my apprentice."]
  m: ["My wife Thomasin warned me the woman was too free with her money."]
  n: ["We have five daughters and no son."]
  o: ["I keep a linnet in the window that whistles psalms."]
  p: ["A pair of plain shoes takes me two days and costs half a crown."]
  q: ["My father was a tin miner who died in a rockfall."]
  r: ["I go to the Puritan lecture on Wednesdays and never work on the Sabbath."]
interview: |
  ~ | dont look at my feet, i know theyre a disgrace
  a | i gather a customer made a proper fool of you lately
  >b | how did you find out
  !a | five dud silver pennies is hardly the end of the world
  b | why is there dried egg and cabbage in your hair
  ~ | pelting the victim, this town should be ashamed of itself
  ? | who threw the most at you, did you see
  c | would you know her face if she walked in now
  >d | anything else about her body
  !c | a pretty smile like that would have fooled me too
  ? | what sort of accent did she speak with
  e | she walked out in the new pair, so what of the others
  >f | wheres that from
  ? | who used to own those works before they shut
  !e | ill look for red mud then, like on her shoes
  h | how do i check the ones in my own purse
  ~ | even the king is looking the other way, ha
  ? | the butcher says you knew they were bad, so how many did you pass
  g | are you the only shopkeeper she stung
  ? | what did she buy off the spice man
  k | my sole is flapping like a dogs tongue, can you help
  l | you pulled a face at that name, bad blood?
  !l | ill say your good friend perkin sent his love
  ? | what did you do to that apprentice to make him leave, really
  i | who might know where she went after your door
  ? | how much does a ride in one of those cost
  ~ | i was sick in a sedan chair once, never again
  j | your shelves are bare of leather, whats the trouble
  !j | kind of the currier to keep supplying you on trust
  ? | how much are you behind with him exactly
  m | did nobody smell a rat at the time
  ~ | wives are always right, its very tiresome of them
  n | have you many mouths to feed at home
  !n | your boy will be old enough to help soon
  ? | is the eldest of them married yet
  o | where is that hymn tune coming from
  ~ | thats a holier bird than ill ever be
  ? | what do you feed the little thing on
  p | i need something new for my feet, nothing fancy
  >p | how long
  ? | ever used cheap horsehide and called it calf, i wont tell
  q | was your old man in the same line of work
  ? | and what became of your mother after that
  r | could i come and collect an order on a sunday
  ~ | sermons put me to sleep, no offence meant
  d | which side was the extra digit on again
  ~ | well it certainly sounds like something is afoot
  ? | i serve the royal mint, so tell me what youve hidden from the mayor
  f | where would you start hunting for her hideout
  !g | strange that she picked on you and nobody else
  c | what was the name she gave, its gone from my head
  ? | did she have a maid or anybody with her
  ~ | do you ever tire of kneeling at smelly feet
  i | which inn does that carrier fellow hang about at
  >i | called what
  ? | come on, what else did she whisper while you measured
  !b | a whole week in the stocks, your poor back
  a | what were the fakes made of underneath
  ~ | youre too trusting by half, you soft old thing
  ~ | ill try the dolphin first, bite your coins from now on
