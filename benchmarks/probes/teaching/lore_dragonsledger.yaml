name: Bard Fennimore
world: Aldermark is a small realm of wool towns lying under a smoking mountain.
facts:
  a: ["The dragon Vaskarra had lain on her gold for six hundred years without once knowing how much there was. Whenever she counted, she fell asleep at nine thousand and had to begin again."]
  b: ["So when the town sent to ask what maiden she required, she answered, 'No maidens. Send me somebody who can add.' The aldermen chose the clerk Pim, because he had found mistakes in their expenses."]
  c: ["He made his will, gave his goldfinch to the landlady, and went up the mountain. At the cave mouth his teeth rattled so that he was obliged to write his name instead of saying it."]
  d: ["She gave him a ledge to sleep on, and warmed his ink with her breath. By the second winter they played draughts every evening, and he had left off letting her win."]
  e: ["In the third year he shut the book. 'Madam, you have two million crowns and one wooden spoon,' said he. 'Shall I throw out the spoon?' She snatched it to her breast, and did not speak for two days."]
  f: ["At length she told him that a shepherd's child had once fed her with it, when she was a hatchling with a torn wing. She had gone back when she was grown, but found only a mossy gravestone."]
  g: ["Meanwhile the aldermen, hearing that the gold was counted, hired Sir Gaudry to get it. They promised him a tenth, and told him the clerk had been eaten, so that he should have a noble reason."]
  h: ["The knight came while she was bathing in the crater, and laid a poisoned spike in her bed of coins. Pim saw it from his ledge, but was seized, gagged with his own stocking, and shut in a chest."]
  i: ["He heard her coming home, and could not cry out. So he rapped on the lid with his heel, three and then two, as he always did at draughts when she was about to make a bad move."]
  j: ["She stopped with one foot in the air. Then she swept the coins aside with her tail, and saw the spike; and she plucked the knight from behind a pillar like a snail from a wall."]
  k: ["She would have burned the town that night, but the clerk stood upon the chest and opened his book. 'That shepherd's child has four hundred descendants there,' he said. 'Burn it, and you burn them.'"]
  l: ["The smoke died slowly out of her nostrils. 'Four hundred,' she said. 'And what does a spoonful of porridge come to, at interest, over so many years?' He reckoned it, and it was very nearly all she had."]
  m: ["She paid it next market day, down the chimneys, leaving out the aldermen. Sir Gaudry was set down unhurt on the church spire in his shirt, where he remained until a ladder was found."]
  n: ["She kept only the spoon, and slept soundly for the first time, having nothing to guard. Pim was offered the mayor's chain, but declined it, as he had a game to finish."]
interview: |
  b | Why was Pim the one sent to the dragon?
  f | Why did Vaskarra treasure the spoon?
  i | How did Pim warn Vaskarra about the spike?
  ? | What poison did Sir Gaudry put on the spike?
  c | How did Pim feel when he reached Vaskarra's lair?
  k | What will happen if Vaskarra sets fire to the town?
  a | Why had Vaskarra never managed to total her hoard?
  m | What did Vaskarra do with Sir Gaudry in the end?
  g | What falsehood did the aldermen tell the knight?
  e | How did Vaskarra feel when Pim suggested discarding the spoon?
  n | Why did Pim turn down the office of mayor?
  ? | How did Vaskarra tear her wing as a hatchling?
  d | How did Pim and Vaskarra pass their evenings?
  h | Where was Vaskarra when the trap was set?
  l | What did Vaskarra ask Pim to calculate after she calmed down?
  j | What did Vaskarra do after she heard the knocking?
  !b | Which maiden did Vaskarra demand from the town?
  h | Why was Pim unable to shout?
  e | How large did the fortune prove to be?
  k | How did Pim talk Vaskarra out of her revenge?
  ? | What was the shepherd's child called?
  c | Who took care of Pim's bird?
  g | What share of the gold was Sir Gaudry to have?
  m | How did the townspeople receive their money?
  f | What did Vaskarra find when she returned to see her rescuer?
  n | Why could Vaskarra rest so well afterwards?
  ? | Who became mayor instead of Pim?
  j | Where had Sir Gaudry concealed himself?
  d | How did Vaskarra make the clerk comfortable?
  b | What sort of person did Vaskarra ask for?
  m | Who got none of the gold?
  e | How long did Pim take to count everything?
  h | What did Sir Gaudry do to the clerk?
  ? | Where had Vaskarra's gold come from?
  c | How did Pim prepare before climbing the mountain?
  l | How much did Vaskarra owe for the porridge?
