name: Brother Anselin
world: The river Oum divides two old duchies whose wars are kept in a monastery chronicle.
facts:
  a: ["In those days Duke Berengar held the east bank and the Duchess Avice the west. They had been at war eleven years over a swan, which had nested on his side and laid on hers."]
  b: ["Between them plied a ferrywoman named Joss, who carried anyone for a penny and asked no questions. Both armies let her alone, because she alone knew where the sandbars lay."]
  c: ["One foggy night the duke came to her dressed as a monk, meaning to spy out the enemy's walls. Hardly had she pushed off when a nun hailed her from the island, and that was the duchess, on a like errand."]
  d: ["Joss knew them both, him by his spurs and her by her ring. She thought of her two sons, who lay buried one on either bank, and she steered deliberately upon the Widow's Shoal."]
  e: ["'We must sit here until the tide,' she said, 'and if either of you stands up, the boat will roll and the quicksand will have all three of us.' Then she lit her pipe."]
  f: ["It grew bitterly cold. He had a flask and no food, and she had a cheese and no drink, and about midnight they were driven to share."]
  g: ["The monk remarked that he had heard the duke was heartily tired of fighting, but feared his barons would call him a coward. The nun stopped chewing, and stared at him for a long while."]
  h: ["She said she had heard that the duchess never even liked swans. The lady only fought on because she had promised her dying father, and she kept a list of the fallen under her pillow."]
  i: ["At dawn the fog lifted and the wind blew back their hoods. Each snatched at a dagger; but they remembered the quicksand, and remained sitting, nose to nose."]
  j: ["Meanwhile Marshal Drogo had found his master's bed empty and supposed him kidnapped. He drew up his archers along the shore, and bade them shoot at the boat as soon as they saw the lady's face."]
  k: ["When the bowstrings sang, the duke threw himself across her, and took an arrow in the shoulder. She tore up her veil to bind it, calling him a fool in a voice that shook."]
  l: ["Then Joss stepped over the side, and the water came no higher than her ankles. 'Good hard gravel,' she said. 'It always was.' And she pushed them off."]
  m: ["The peace was written that day on the cheese wrapper, there being no parchment. It gave the swan's eggs to each side in alternate years, and ordered that the spears be made into a bridge."]
  n: ["The bridge ruined the ferry trade, so they granted Joss its tolls for life. She spent the money on having her sons taken up and laid side by side on the island."]
interview: |
  d | Why did Joss run the boat aground on purpose?
  a | What started the war between Berengar and Avice?
  k | How was Berengar wounded?
  ? | What were the names of Joss's sons?
  h | Why had Avice kept the war going?
  e | According to Joss, what will happen if a passenger gets to his feet?
  m | What were the terms of the treaty?
  c | Why was Berengar dressed as a holy man?
  j | Why did Drogo order an attack on the ferry?
  g | How did Avice feel on hearing that the duke was weary of war?
  n | What did Joss do with her income from the bridge?
  b | Why did the soldiers never trouble Joss?
  ? | Was Drogo punished for the shooting?
  l | How did the passengers learn there was no quicksand?
  f | Why did the two enemies have a meal together?
  i | What did Berengar and Avice do when they recognised each other?
  !k | Where did the arrow strike Avice?
  d | How did Joss see through the disguises?
  g | What kept Berengar from making peace earlier?
  k | How did Avice feel when Berengar was hit?
  ? | What did Avice's father die of?
  m | What did they use in place of paper?
  b | What fare did Joss charge?
  i | What stopped the rulers from stabbing one another?
  c | Where did Avice board the ferry?
  n | How was Joss compensated for losing her livelihood?
  ? | How long did the bridge take to build?
  h | What did Avice keep in her bed?
  a | How long had the fighting lasted?
  f | What provisions did Berengar have with him?
  l | How did the boat get free of the shoal?
  j | What did Drogo think had happened to the duke?
  m | What became of the armies' weapons?
  ? | Did Berengar and Avice ever marry?
  k | What did Avice use as a bandage?
  a | Which side of the river did Avice rule?
