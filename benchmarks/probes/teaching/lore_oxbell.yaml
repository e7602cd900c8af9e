name: Drover Maddoc
world: The Harrow Downs are rolling chalk country, crossed by cattle roads and dotted with barrows.
facts:
  a: ["When Farmer Ulric died he left his land to his two sons, and to his daughter Edda only an old ox called Bramble. The brothers nudged each other, for the beast was past ploughing."]
  b: ["The butcher offered her three shillings for him, and she had not eaten since Sunday. But she had learned to walk holding on to that tail, and she shook her head."]
  c: ["That night, under a hedge, the ox cleared his throat. 'Since you did not sell me, I may speak,' said he. 'Take the wool out of my bell. It rings whenever a lie is told.'"]
  d: ["They went to Stoke Fair, where she stood beside buyers for a farthing a time. The bell clanged so constantly among the horse dealers that by noon the dealers had pelted the pair out of town."]
  e: ["Word of this came to the young Earl Rainald, whose baby sister had vanished from her cradle. He had questioned everyone twice, and had worn a path in the carpet with walking up and down."]
  f: ["He had the ox led into the great hall, and the household filed by. The cook swore she never tasted the cream, and the bell rang; but as to the child, every servant spoke true."]
  g: ["Last came his aunt, Dame Morwen, who had secretly smeared the clapper with cold porridge. 'I know nothing of the darling,' she said, and there was not a sound."]
  h: ["So Edda was called a cheat and locked in the apple loft. 'If my sister is not found by morning,' said the earl, 'your ox shall be boiled down for glue.'"]
  i: ["She cried through the floorboards to the stall below, but he only answered, 'Hush, and send me the mice.' She crumbled an apple down the crack, and the mice followed it and ate the clapper clean."]
  j: ["Then the lie that had been stuck in the bell all evening came out at once, so loudly that slates fell from the roof. The dame sat up in bed, snatched her shoes, and ran for the stairs."]
  k: ["They followed her to the dovecote, and there was the baby asleep in a basket. She had meant to give it to the pedlars, for the child stood between her own son and the inheritance."]
  l: ["The earl climbed to the loft himself with the key. He began three times to speak, and got very red, and at last went down on both knees among the apples."]
  m: ["She would take no gold, but asked for the clover meadow by the river, where Bramble might lie all day. The dame was sent to a house of silent nuns, where she could deceive nobody."]
  n: ["By and by the brothers came visiting, and said how sorely they had missed her. The bell rang till it cracked; and she laughed, and gave them dinner all the same."]
interview: |
  g | Why did the bell stay silent when Morwen lied?
  b | Why did Edda refuse to sell Bramble?
  k | Why did Morwen steal the infant?
  ? | Who made the magic bell?
  e | How did Rainald feel about his sister's disappearance?
  h | What will happen to Bramble if the child stays missing?
  c | What was special about Bramble's bell?
  m | What reward did Edda choose?
  i | How was the porridge removed?
  d | Why were Edda and Bramble driven from the fair?
  l | How did Rainald feel when he came to release Edda?
  a | What did Edda inherit?
  ? | What was the baby's name?
  n | How did the bell get broken?
  f | Which servant was caught in a fib?
  j | What did Morwen do when the bell finally sounded?
  !k | How did Rainald get his sister back from the pedlars?
  c | Why was Bramble allowed to talk?
  k | Where had the child been hidden?
  h | Where was Edda imprisoned?
  ? | How old was Bramble when he died?
  d | How did Edda use the bell to earn money?
  a | How did the brothers feel about Edda's share?
  m | What was Morwen's punishment?
  i | What did Bramble ask Edda to do while she was locked up?
  f | How did Rainald test his staff?
  ? | What became of Morwen's son?
  b | How much could Edda have got for the ox?
  n | How did Edda treat her brothers when they called on her?
  j | What damage did the noise do to the house?
  g | How was Morwen related to the earl?
  e | Why was Rainald interested in the ox?
  h | What happened to Edda because the test found no culprit?
  ? | Why did Ulric favour his sons in his will?
  c | What did Bramble first say to Edda?
  a | Who got Ulric's fields?
