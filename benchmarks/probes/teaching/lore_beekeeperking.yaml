name: Sister Melisent
world: Lorrance is an orchard kingdom whose history is embroidered on a tapestry a mile long.
facts:
  a: ["When old Queen Hildreth lay dying, she summoned her three nephews and gave to each a hive of bees. 'He who brings me most at summer's end shall rule,' she said, 'and I intend to live until then.'"]
  b: ["Prince Audric, the eldest, put his hive under military discipline. He had a drum beaten at four each morning to turn the workers out, and in a fortnight they swarmed and flew over the border."]
  c: ["Prince Lothar thought it simpler to buy. He sent his valet round the farms by night with a cart, and never lifted the lid of his own hive, where the bees perished of damp."]
  d: ["The youngest, Wystan, stammered so badly that he had been kept out of sight at court. He sat by his hive all day, and found that when he spoke to the bees the words came whole."]
  e: ["He learned the craft from a cottager named Bettris, who did not know his rank and boxed his ears when he was clumsy. He went home each night with his face swollen, whistling."]
  f: ["In July came a drought, and the clover shrivelled. He carried water from the moat in his hat, and floated corks in it so that the creatures could drink without drowning."]
  g: ["By September he had eleven combs. 'Take them all and you may be king,' said Bettris, who had found him out, 'but there will not be a bee alive by Candlemas.' He walked about the orchard until dawn."]
  h: ["On the appointed day Audric brought a declaration of war against the country that was harbouring his swarm. The queen read it through, and used it to light her candle."]
  i: ["Lothar brought forty jars, and bowed. She tasted one, and asked him how his bees had come by heather, when there was none within thirty miles; and he found something to study in the ceiling."]
  j: ["Last came Wystan with a single spoonful, and the courtiers laughed aloud. 'It was all they could s-spare,' he said. 'They have the winter to get through.'"]
  k: ["'I never said most honey,' said the queen. 'I have waited all summer for somebody to bring me some sense.' She put her ring on his sticky finger, and died that evening, looking very well satisfied."]
  l: ["The elder two rode against him in the spring with five hundred lances. But their way lay through the orchard, and a horse kicked over the hive, and the whole army finished the day in the duck pond."]
  m: ["He pardoned them both, on condition that they live one year on a labourer's wage. Audric never forgave it; but Lothar came back a changed man, and was an honest treasurer for twenty years."]
  n: ["King Wystan never took a tax until he had seen what was left in the barn. When he died, Bettris's granddaughter went to tell the bees, and they hung silent on the hive for three days."]
interview: |
  i | How did Hildreth know that Lothar had cheated?
  j g | Why did Wystan bring so little honey?
  b | Why did Audric's bees leave?
  ? | What illness was Hildreth dying of?
  e | How did Wystan feel about his lessons?
  g | What will happen if Wystan harvests every comb?
  a | What test did Hildreth set for the princes?
  l | How was the brothers' rebellion defeated?
  d | Why had Wystan been hidden from the court?
  k | Why did Hildreth choose Wystan?
  f | What did Wystan do for the bees in the dry weather?
  ? | How did Bettris find out that Wystan was a prince?
  c | Where did Lothar get his honey?
  m | What penalty did Wystan give the rebels?
  h | What did Hildreth think of Audric's offering?
  n | What did the bees do after Wystan's death?
  !m | Why did Wystan have Lothar beheaded?
  i | How did Lothar feel when the queen questioned him?
  e | Who taught Wystan beekeeping?
  c | What happened because Lothar neglected his hive?
  ? | Which country did Audric's swarm fly to?
  g | How did Wystan feel about the choice Bettris put before him?
  j | How did the court respond to Wystan's gift?
  d | When did Wystan's stutter disappear?
  f | Why did Wystan put corks in the water?
  m | What post did Lothar later hold?
  ? | Whom did Wystan marry?
  h | What did Audric present instead of honey?
  n | How did Wystan treat taxpayers?
  k | When did Hildreth pass away?
  b | How did Audric wake his bees?
  l | How large was the force that marched on Wystan?
  a | How were the princes related to the queen?
  ? | What did Lothar pay the farmers?
  k | What token did Hildreth give her successor?
  i | How much honey did Lothar present?
