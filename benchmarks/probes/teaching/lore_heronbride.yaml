name: Granny Pellow
world: The Sallow Fens are a country of eel traps and stilt houses, where tales are told over peat fires.
facts:
  a: ["There once lived at the edge of the fen an eel-catcher named Dunstan, who owned nothing but a leaky punt and his dead father's knife. His brother Garrick, being the elder, had taken the house and the cows."]
  b: ["One frosty morning he found a heron tangled in his net. It was the only net he had, but she looked at him so piteously that he cut it to ribbons and let her go."]
  c: ["Three nights afterwards a tall woman in grey knocked at his hut. 'I am called Isaude,' said she, 'and I will keep house with you, so long as you never ask where I go at daybreak.'"]
  d: ["Every morning she came home wet to the knees, with a pearl under her tongue. These he sold at Thorney market, and before the year was out he had a slate roof and six geese."]
  e: ["When Garrick saw the new roof he turned quite yellow, and could not touch his dinner. All night he lay awake muttering, 'Why should it be he, and not I?'"]
  f: ["So he came to the hut with a jug of plum brandy, and filled his brother's cup again and again. 'A wife who walks out so early,' he whispered, 'has surely a sweetheart among the reeds.'"]
  g: ["The poor fellow held his peace for a week, but on the eighth day the question burst out of him. She set down the loaf she was cutting, and her tears fell upon the board."]
  h: ["Then feathers ran down her arms, and she rose through the smoke hole. 'Seek me at the Drowned Tower,' she cried, 'but if the first snow finds me there, I shall be a bird for ever.'"]
  i: ["Garrick, who had been listening under the window, ran straight to the pool to get pearls for himself. But he had brought so many iron buckets that he sank to his chin in the mud, and there he stuck."]
  j: ["Dunstan heard him bawling as he poled past. He had half a mind to go on; but he remembered how their mother had rocked them in one cradle, so he turned back and hauled him out."]
  k: ["The elder brother could not lift his eyes from the ground, and his ears burned. Without a word he pulled off his own sheepskin coat and laid it in the punt."]
  l: ["For nineteen days Dunstan wandered the waterways, until he met an old otter with a hook in her paw. He drew it out, and in return she swam before him all the way to the tower."]
  m: ["A hundred herons stood on the battlements, as like as peas, and he might choose but once. Then he spied one with a thread of tarred twine about her ankle, and he called her by name."]
  n: ["Down she came, a woman again, just as the clouds began to whiten. They never had another pearl, but lived by basket-making; and to this day no fenman will set a net before sunrise."]
interview: |
  f | What did Garrick do to make Dunstan suspect his wife?
  m | How did Dunstan tell Isaude apart from the other birds?
  a | Why did Dunstan inherit so little?
  ? | How much did Dunstan get for each pearl at Thorney market?
  k | How did Garrick feel after being pulled from the mud?
  h | What will happen if Isaude is still at the tower when winter comes?
  b | What did Dunstan do when he saw the trapped bird?
  d | How did Dunstan grow prosperous?
  i | What happened because Garrick was so heavily loaded?
  c | What condition did Isaude set for staying?
  ? | Who built the Drowned Tower?
  e | How did Garrick feel about his brother's good fortune?
  l | Who guided Dunstan to the Drowned Tower?
  g | How did Isaude feel when Dunstan broke his promise?
  j | Why did Dunstan rescue Garrick?
  n | How did the couple earn their bread in the end?
  !l | Why did the otter refuse to help Dunstan?
  b | Why did Dunstan ruin his only net?
  h | Where did Isaude tell Dunstan to look for her?
  i | Where was Garrick hiding while Dunstan and Isaude talked?
  ? | What did Dunstan's father die of?
  d | What did Isaude bring back from her early walks?
  k | What did Garrick give Dunstan for the journey?
  g | How long did Dunstan manage to keep from asking?
  c | Who came to Dunstan's door after he freed the heron?
  l | Why was the otter grateful?
  ? | How did Isaude first come to be enchanted?
  n m | What happened after Dunstan called Isaude by her name?
  f | What drink did Garrick bring on his visit?
  a | What was Dunstan's trade at the beginning?
  h | How did Isaude leave the hut?
  e | Why couldn't Garrick sleep?
  ? | Did Garrick ever take a wife?
  j | What did Dunstan do when he heard his brother shouting?
  i | Why did Garrick hurry to the pool?
  m | How many birds did Dunstan have to pick from?
