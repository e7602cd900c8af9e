name: Master Ottokar
world: Zellbruck is a mountain town of toymakers, steep roofs and striking clocks.
facts:
  a: ["Old Anselm the clockmaker had no children, and found the evenings long. So he built a boy of pearwood and brass, and named him Tock, and wound him every morning with a key worn round his own neck."]
  b: ["'You go for a day and a night,' he told him. 'If ever you run quite down, I can start you again, but you will not remember me, nor anything at all.'"]
  c: ["The schoolchildren would not play with him, because his ticking spoiled hide-and-seek. He said he did not care; but he stuffed his chest with rags, and stood every day by the playground fence."]
  d: ["Only Liesl, the goose girl, sought him out. She had been afraid of silence ever since the night her mother stopped breathing, and she said his was the most comfortable noise she knew."]
  e: ["One day the Margravine drove by and offered a castle for him. When the old man answered that he did not sell his relations, she snapped her fan in two."]
  f: ["That night her footmen carried the boy off in a rolled carpet. They knew nothing about the key, and it stayed behind beneath the sleeper's nightshirt."]
  g: ["She set him on a table before her guests and commanded him to dance. But he knew that every movement used up his spring, so he stood stock still, and the guests tittered behind their gloves."]
  h: ["In a passion she had him thrown on the rubbish heap behind the stables. There he lay in the sleet, saying over the names of everyone he loved, so as to keep them as long as he could."]
  i: ["Anselm had started in pursuit, but slipped on his own doorstep and could not rise. He pressed the key into Liesl's hand. 'It is nine miles,' he gasped, 'and you have until six.'"]
  j: ["The road was blocked by drifts, so she harnessed her twelve geese to a tea tray and went by the frozen river. She reached the castle as the sky was turning grey."]
  k: ["She could not think where to look in so great a place, until she made the geese be quiet and, for the first time in years, listened to the silence. Under some cabbage leaves something ticked, very slowly."]
  l: ["Her fingers were too numb to hold the key, so she turned it with her teeth. He opened his eyes. 'Liesl,' said he; and she sat down in the slush and hugged the nearest goose till it squawked."]
  m: ["When the story got about, no craftsman in the land would work for the Margravine. One by one her clocks stopped, and she was late for everything until she died."]
  n: ["Anselm cut thirty more keys, and gave one to each child in the school, lest the boy should ever depend on a single neck. They quarrelled for the honour of winding him, and took up football, where ticking does not matter."]
interview: |
  g | Why wouldn't Tock perform for the Margravine's guests?
  d | Why did Liesl like being near Tock?
  b | What will happen if Tock is not wound in time?
  ? | How long did Anselm take to build Tock?
  e | How did the Margravine feel when her offer was refused?
  j | How did Liesl travel to the castle?
  a | Why did Anselm make a mechanical child?
  k | How did Liesl locate Tock?
  c | How did Tock feel about being left out of the games?
  m | What happened to the Margravine because of her theft?
  i | Why didn't Anselm go to the rescue himself?
  ? | What illness killed Liesl's mother?
  f | How was Tock kidnapped?
  l | How did Liesl feel when Tock said her name?
  n | Why did Anselm make spare keys?
  h | What did Tock do while he waited to run down?
  !e | How much did Anselm accept for the boy?
  c | Why did the other children shun Tock?
  l | How did Liesl wind Tock despite the cold?
  f | Why did the footmen leave the key?
  ? | Who were the Margravine's guests?
  h | What did the Margravine do after Tock embarrassed her?
  a | What materials was Tock made of?
  i | How far did Liesl have to go?
  n | What game did the children play with Tock afterwards?
  b | How long does one winding last?
  ? | Where did Liesl get the tea tray?
  e | What price did the Margravine propose?
  j | Why did Liesl avoid the road?
  c | How did Tock try to muffle himself?
  d | Why was Liesl frightened of quiet?
  a f | Where did Anselm keep the key?
  g | How did the guests react to Tock?
  ? | Did Anselm's fall leave him lame?
  j | At what time of day did Liesl arrive?
  i | What did Anselm give Liesl after he fell?
