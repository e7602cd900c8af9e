name: Yevdokia Marn
world: Studena is a snowbound trading town on a vast northern lake, ruled by merchant guilds.
facts:
  a: ["I saw blocks out of the lake all winter and pack them in sawdust for the summer fishmongers."]
  b: ["On Wednesday I cut a block with a child's red mitten frozen inside, holding a key."]
  c: ["No child has gone missing in Studena for twenty years, according to the watch."]
  d: ["The key is brass and stamped with a pike, the badge of the Furriers' Guild."]
  e: ["That night someone broke into my icehouse and smashed thirty blocks with an axe."]
  f: ["They missed the right block, since I'd left it in my neighbour's bathhouse porch to show him."]
  g: ["The furriers' strongroom was emptied in November, and their doorkeeper was jailed for it."]
  h: ["The doorkeeper's wife brings me soup daily and begs me to go to the magistrate."]
  i: ["The guild master's little niece has been wearing one red mitten and one grey."]
  j: ["Ice is safe for a man at four fingers thick and for a horse at two hands."]
  k: ["The lake booms at night as it freezes, and newcomers take it for cannon."]
  l: ["My mare Dumpling wears spiked shoes and has pulled me out of the water twice."]
  m: ["I sell a block for three kopecks in winter and for thirty in July."]
  n: ["I raised my dead friend's two boys, and both are now priests."]
  o: ["In summer I mend nets and sleep till noon."]
  p: ["Warm springs thin the ice near Otter Point, where fir branches mark the danger."]
interview: |
  ~ | morning, mind that saw
  b | heard you found something in the ice
  >d | what sort of key
  >c | is a kid dead?
  ~ | thats a relief
  !b | a blue boot, how strange
  e | any trouble since
  >f | did they get it
  ? | did they leave footprints
  !e | burning down your icehouse, thats serious
  g | why would the fur traders care
  ? | how much was taken
  !g | and nobody was ever arrested
  i | Do you know whose glove it is?
  ? | how old is she
  h | who was that woman with the pot
  >h | what does she want
  ? | what kind of soup
  k | WHAT was that bang
  ~ | nearly wet myself
  j | will it hold my weight
  >j | and with a horse?
  p | anywhere i shouldnt walk
  !p | so the fir branches show the safe path
  l | lovely horse
  !l | he's a handsome stallion
  ? | where did you buy her
  m | how much for a chunk
  !m | same price all year, thats fair
  n | have you children
  >n | what do they do now
  ? | how did your friend die
  o | what happens when it all melts, for you i mean
  ~ | living the dream
  ! | wolves took the mayor's sleigh horse
  f | where is the thing now
  !f | shame the burglar made off with it
  ? | whats your neighbour's name
  d | any markings on it
  !d | an iron key with a bear on, could be anyone's
  ~ | i lose mittens constantly
  a | who buys frozen water
  ? | how heavy is a block
  g | when was the robbery
  ? | is the doorkeeper innocent, you know more than youre saying
  !c | with all those children vanishing this winter, no wonder youre scared
  e | how many did they wreck
  ~ | What a waste of good work.
  i | anything linking the guild boss to it
  !i | the baker's girl with the odd mittens, yes
  ? | how long has he been guild master
  l | ever fallen in
  ~ | good girl dumpling
  ! | you won the skating race last year
  b | which day did you find it
  ? | what part of the lake was it from
  !h | the doorkeeper's wife wants you to keep quiet
  a | how do you stop it thawing
  ? | is the fishing good here
  k | is the town under attack, i keep hearing guns
  !n | both your lads in the army, you must worry
  p | why is otter point dangerous
  ? | where can i get a warmer coat
  ~ | ice to meet you. sorry
  m | july price
  ? | when does the magistrate sit
  g | so someone's in prison over this
  ~ | i cant feel my ears
  l | who hauls your sledge, that horse?
  >l | what's she got on her feet
  ~ | see you round
