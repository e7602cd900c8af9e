name: Goody Tansel
world: Thicketwold is a deep forest of cottages, wolves and witches who are not always wicked.
facts:
  a: ["There were once twins, Jory and Jenet, who quarrelled from morning to night. At last their mother, who had a headache, sent them into the forest for mushrooms with one basket between them."]
  b: ["He said the way was left and she said it was right, and as neither would yield they went straight on. By dusk they were lost, and knocking at a house thatched with crows' feathers."]
  c: ["The witch Hagatha set them down to supper, and listened to them wrangle over the bigger dumpling. Her eyelid began to twitch. Then she rapped each of them on the head with her wooden leg."]
  d: ["At once he became a hare by day and she became a hound by night, so that they were never children together, save for one minute at sunrise and one at sunset."]
  e: ["'You shall stay so,' said the witch, 'until one of you gives up something and does not mention it. And if the year runs out first, you will both be beasts all round the clock.'"]
  f: ["At first they spent their two minutes in calling names. But it is dull to have nobody to contradict, and by autumn she had taken to carrying the hare about in her apron and telling it the news."]
  g: ["He tried to break the spell by leaving her his blanket, but he could not resist pinning a note to it. She gave him her cake, and then asked at sunset whether he had noticed."]
  h: ["In the dead of winter Squire Bulmer came hunting, and his dogs started the hare from the cabbage bed. Jenet ran out with the witch's pepper pot and emptied it across the trail."]
  i: ["The squire demanded payment for his ruined sport, and she had nothing but the coral necklace that had been her grandmother's. She put it in his hand, and stood looking after him till he was out of sight."]
  j: ["That evening her brother asked why her neck was bare. She opened her mouth, and shut it again, and said, 'I expect I lost it.' 'Careless,' said he; and she bit her tongue till it bled."]
  k: ["The sun went down, and she waited for her paws, but none came. They stared at one another in the starlight; then he understood, and turned away, and had to blow his nose several times."]
  l: ["The witch gave them a ball of wool that rolled ahead to show the road home. She said she was glad to be rid of them, but she went on laying three plates for a month."]
  m: ["Their mother had kept a lamp in the window all year, and had vowed never again to wish for quiet. She dropped a whole pan of milk when she heard two voices disputing at the gate."]
  n: ["Jory hired himself out to muck the squire's kennels, and after three years he had earned the necklace back. He left it in his sister's shoe, and when she asked him, he said it must have been the fairies."]
interview: |
  e | What must the twins do to lift the curse?
  i | How did Jenet feel about parting with her necklace?
  b | How did Jory and Jenet lose their way?
  ? | How did Hagatha lose her leg?
  h | How did Jenet save Jory from the hunt?
  l | How did Hagatha feel after the children left?
  g | Why did Jory's gift of the blanket fail?
  a | Why did the mother send the children out?
  n | How did Jory recover the necklace?
  d | What animal did Jenet turn into?
  j | What did Jenet tell Jory about her missing jewellery?
  ? | Where was the twins' father?
  c | Why did Hagatha bewitch the twins?
  k | How did Jory feel when he realised what his sister had done?
  m | What did the mother do when she heard the twins returning?
  f | Why did Jenet start talking to the hare?
  !i | How many shillings did Jenet pay the squire?
  e | What will happen if twelve months pass with the spell unbroken?
  l | How did the twins find their way back?
  i | Who had owned the coral necklace before Jenet?
  ? | What did Jory's note say?
  d | When could the twins speak to each other as humans?
  k | How did Jenet know that the enchantment was over?
  c | What did the twins argue about at Hagatha's table?
  n | Where did Jory put the necklace for Jenet to find?
  b | What was the roof of Hagatha's cottage made of?
  ? | How many dogs did Bulmer have?
  m | How did the mother feel during the children's absence?
  i | Why did Bulmer want to be paid?
  g | How did Jenet spoil her own first sacrifice?
  h | Where was the hare when the hounds found it?
  c | How did Hagatha cast her spell?
  a | What were the children supposed to gather?
  ? | What did Bulmer say when he lost the scent?
  n | What explanation did Jory give for the necklace's return?
  f | How did the twins use their moments together in the beginning?
