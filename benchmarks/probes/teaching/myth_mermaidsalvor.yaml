name: Nerissa Wrack
world: Merfolk sell what they raise from wrecks at the tide steps of Port Gannet.
facts:
  a: ["The brig Patience sank on the Combs in a flat calm nine days ago."]
  b: ["Her hull had five holes in it, all bored from the inside."]
  c: ["The crates marked silk held nothing but gravel."]
  d: ["Her owner, Alderman Voss, had insured her for six thousand crowns."]
  e: ["The whole crew rowed off safe, but left the cabin boy, whom I carried ashore."]
  f: ["The boy is hiding in the lighthouse and will speak if you show him this cowrie."]
  g: ["The harbour blames my singing, and I want you to clear my name."]
  h: ["In truth I cannot hold a tune, to my mother's despair."]
  i: ["I take payment in apples and bread, since gold is common as sand below."]
  j: ["Today I have a spyglass, a dry cask of rum and a compass that points to home."]
  k: ["A harpooner mistook me for a seal and left this mark on my shoulder."]
  l: ["I can stay out of water for one hour before my scales crack."]
  m: ["Your reward would be a conch that calls a fair wind three times."]
  n: ["Do not swim off the north mole, where the ebb drags you under."]
  o: ["An octopus called Bursar picks locks for me."]
  p: ["I was engaged to a fisherman, but broke it off when he hid my comb."]
  q: ["I live in the belfry of the drowned church."]
  r: ["I never take rings from the dead, whatever I am offered."]
interview: |
  j | alright, lay it all out, whats on the slab today
  i | will you take coin, its all ive got on me
  ~ | imagine being sick of gold, what a life
  !i | ill fetch a purse of gold since youre so mad for it
  g | why did that fishwife just spit in your direction
  >h | well did you sing
  ~ | tone deaf myself, we should form a choir
  !h | your mum must be so proud of that beautiful voice
  b | you saw the wreck, did it look like an accident
  >b | how many
  ? | what size drill would that have been
  c | was the cargo worth much when you got to it
  !c | such a waste, all that lovely silk ruined by seawater
  d | who ends up richer with that ship on the bottom
  ? | voss says he paid you to keep quiet, so how much
  ~ | aldermen are all the same wherever you go
  e | did anybody lose their life that day
  !e | let us have a moment for all those drowned sailors
  ? | what was the captain called
  f | id like a word with the kid, how do i win his trust
  ? | has he got parents somewhere
  ~ | who leaves a child behind, honestly
  k | thats a nasty scar, was it a shark
  ? | did you ever get even with him, you can tell me
  l | come up to the tavern and spend the evening with me
  >l | or else what
  m | say i prove you innocent, then what do i get
  !m | endless fair winds for life, i could start a shipping line
  o | how do you get into strongboxes down there
  ~ | bet hes well armed, ha
  ? | where did you find him
  p | Have you ever been in love with one of us?
  >p | what went wrong
  !p | congratulations, whens the wedding with your fisherman
  ~ | my ex used to hide my boots, good riddance to both
  n | im boiling, thinking of a dip, anywhere to avoid
  q | where do you go home to at night
  ? | how did that church end up underwater
  r | my uncle went down with his signet on, could you fetch it off his finger
  ~ | good to meet a trader with some principles
  a | what was the weather doing when she went down
  >a | and when was it
  !a | no ship could have survived a storm like that one
  ? | where was she bound
  j | im forever getting lost, sell anything for that
  ? | got any cannon for sale or know who has
  d | what sum was on the policy again
  ~ | something about this smells fishy, present company excepted
  ? | whats the best thing youve found and never told anyone about
  k | ever had trouble with whalers and the like
  ? | does your father live nearby
  !q | living in a coral palace must be so grand
  ~ | dont your fingers ever go all wrinkly
  f | which building was the witness holed up in
  ? | customs office, miss, name the smugglers you deal with
  g | what is it you need from me exactly
  ~ | youre a glorified rag and bone man with a tail
  ? | how old do your people get
  i | id like to bring you some fruit, what kind
  ~ | ill head for the lighthouse, dont drift off
