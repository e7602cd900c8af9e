name: Dutch Halloran
world: A guest ranch outside Reno in 1947, where Mrs Vandermeer was shot while waiting out her divorce.
facts:
  a: ["Found her by the stock tank at sunup Tuesday, one bullet through the heart. Her horse came home without her. Horses know when to leave."]
  b: ["One more day, mister. One more and she'd have had her decree. Now the husband keeps the whole cannery. Funny how that works out."]
  c: ["Monday night I was in the Sparks jail. Fellow insulted my hat. Best alibi I ever had, and it only cost me a tooth."]
  d: ["There was a matchbook in the sand from a Seattle hotel. And prints from city shoes. Nobody out here wears a flat heel, not sober."]
  e: ["Mrs Lisle in cabin four wanted her scalp. They'd both took a shine to the same croupier. Went at it with hairbrushes, right at supper."]
  f: ["Gray sedan sat out on the county road three days running. Man inside with field glasses. Said he was watching birds. We got one bird."]
  g: ["Talk to Inez, she does the cabins. A woman who empties the wastebaskets knows more than the Almighty, and she's easier to get hold of."]
  h: ["Married? Thirteen years I've watched them get off that train crying. No sir. I got a mule named Senator and we're very happy."]
  i: ["Rode broncs till one sat on me in Cheyenne. That's why I walk like a wishbone. Got a silver buckle and a tin hip."]
  j: ["Two dollars gets you a horse till sundown. Never rode? Take Biscuit. She's twenty-five and hasn't had an idea since the war began."]
  k: ["Don't gamble, myself. Lost my daddy's ranch on a pair of jacks in 'thirty-one. That'll cure a man. I don't even guess the weather."]
  l: ["She asked me Sunday to learn her to shoot. Hands shaking like a wet pup. I said next week. I think about that some."]
  m: ["Can't eat mutton. Herded sheep one winter and got to know them. It ain't pity, understand. I just never want to meet one again."]
  n: ["My rifle's been at the gunsmith's in Carson since Easter. Busted firing pin. I been throwing rocks at the coyotes, and they're laughing."]
  o: ["The ranch belongs to Mrs Tull, who charges ninety dollars a week."]
  p: ["The only telephone is in the cookhouse, and it takes nickels."]
  q: ["Mrs Vandermeer rode out alone every evening at seven."]
  r: ["My kid sister teaches school in Elko."]
interview: |
  ~ | howdy, if people really say that out here
  a | sheriff says youre the one to ask about the dead lady
  ? | what caliber are we talking about
  !a | two bullets, somebody sure wanted to be certain
  b | who cashes in now that she never made it to court
  ~ | one lousy day. some people have no luck
  !b | at least she died a free woman with her decree in hand
  ? | why was she leaving him in the first place
  c | whered you get that gap in your smile
  ~ | for what its worth i think its a fine hat
  n | a cowboy like you must keep a firearm handy
  >n | whats wrong with it
  !n | ill just take that rifle from your bunkhouse for testing
  ? | the sheriff says you were sweet on her, so what really went on
  d | did the ground out there tell you anything
  >d | from where
  ? | what size would you say those feet were
  f | noticed any strangers hanging around the place
  ? | did you get the plates on it
  !f | a black pickup, ill put the word out
  l | did she strike you as a frightened woman
  ~ | dont blame yourself, you couldnt have known
  !l | good thing you gave her those shooting lessons anyway
  j | id like to get out to the spot but ive never been in a saddle
  ? | how far is it from the house
  e | did she get along with the other gals
  >e | over what
  ? | which casino does he work at
  k | fancy a hand of poker while we wait
  ~ | a pair of jacks, oh brother, that hurts to hear
  ? | fifty bucks says theres something you aint told the law
  q | how would a killer know where and when to find her
  p | i need to call my office in a hurry
  h | all these single ladies and none has roped you yet?
  !h | your wife must get jealous with all these divorcees around
  i | whats with the bow legs, if you dont mind
  ? | what was that horse called, the one that did it
  m | im buying, hows a plate of lamb chops sound
  ~ | sheep are dumb as rocks, i agree with you there
  g | who else on the payroll should i be grilling
  >g | why her
  ? | im fbi, pal, so cough up whatever youre holding back
  o | whos the boss of this outfit
  ? | how long has she had the place
  r | any kin of your own in the state
  !r | nice having a sister whos a nurse, with your injuries
  f | what excuse did that peeper give, again
  ~ | i never could see the point of birdwatching
  !k | good luck at the tables tonight, i know you love your cards
  e | what did the two of them use for weapons
  ? | man to man, ever help a guest lie to the judge
  h | whats that animal of yours called
  ~ | senator, ha, stubborn and eats at public expense
  c | which town were you locked up in
  >c | what for
  ? | who posted your bail
  i | what did you get to show for your rodeo days
  ? | please dutch, her mother is begging, tell me the rest of it
  ~ | you smell worse than the horses, no offence
  ~ | so long, im going to find the girl who does the cabins
