name: Old Marrable
world: Crake Hollow is a mining valley where goblins are said to live under the deepest shafts.
facts:
  a: ["A tinker's girl called Nessa longed to play at the harvest dance, but fiddles cost more than her father earned in a year. So she hammered one out of an old kettle, and strung it with snare wire."]
  b: ["It made such a screeching that the hens stopped laying. The village begged her to practise elsewhere, and she took herself off to the mouth of the abandoned mine."]
  c: ["Now goblins' ears are put on backwards, and what is dreadful to us is lovely to them. Far below, King Grubbock dropped his spoon, and sat with his mouth open and his eyes shining."]
  d: ["He sent up two servants with a sack, and she was carried down nine hundred steps. 'You shall play for me always,' he said, 'and have mushrooms at every meal.'"]
  e: ["In the dark a thin voice spoke to her. It was Perrin the piper, lost these twenty years. 'Eat nothing they salt,' said he, 'or you will forget the way to your own door, as I did.'"]
  f: ["She lived therefore on the raw roots that hung through the ceiling, and slipped her dinners to the king's mole. The beast grew so fond of her that it slept across her feet."]
  g: ["Meanwhile her father went from shaft to shaft with a lantern, calling. He let his fire go out and his beard grow wild, and would not mend so much as a spoon."]
  h: ["One day she asked the king when she might go home. 'When I am tired of your music!' he chuckled, and swore it on his iron tooth, which is an oath no goblin can break."]
  i: ["At that she clapped her hands, and ran to the piper. 'Teach me to play properly,' she said, 'for the better I am, the less he will like it.'"]
  j: ["All winter he taught her, while the goblins snored. They drew silk from the cave spiders to replace the wires, and she worked until her fingers had to be bound in rags."]
  k: ["At the spring feast she played a lullaby as sweet as new milk. The king howled and crammed his head into the soup pot. 'Enough!' he shrieked. 'I am sick of it! Put her out!'"]
  l: ["'I cannot stop until my teacher comes too,' said she, and began the second verse. The king flung her the key of the piper's chain, and a ruby besides, to hurry her."]
  m: ["The spiteful servants blew out the torches on the stair, hoping the pair would fall. But the mole went ahead, and they held by its tail until they saw a lantern shining above them."]
  n: ["With the ruby she bought the piper a cottage next to her father's, since he could never find his own. She led the harvest dance for fifty years, and no goblin came near the valley while she lived."]
interview: |
  i | Why did Nessa want music lessons from Perrin?
  c | Why did Grubbock enjoy Nessa's terrible playing?
  g | How did Nessa's father feel while she was missing?
  ? | How was Perrin captured by the goblins?
  e | What will happen if Nessa eats the seasoned food?
  a | What was Nessa's instrument made from?
  m | How did Nessa and Perrin find their way up in the dark?
  h | What promise did Grubbock make?
  b | Why did Nessa go to the old mine?
  l | How did Nessa win Perrin's freedom?
  f | What did Nessa eat underground?
  ? | What was the mole's name?
  k | What did Grubbock do when Nessa played beautifully?
  n | How did Nessa spend the jewel?
  d | How was Nessa brought to the goblin king?
  j | Where did the new strings come from?
  c | How did Grubbock feel when he first heard the fiddle?
  !a | Which shop did Nessa's father buy her fiddle from?
  f | Why did the mole become attached to Nessa?
  e | Who warned Nessa about the goblins' cooking?
  b | What effect did Nessa's playing have on the poultry?
  ? | Why had the mine been abandoned?
  i | How did Nessa feel after hearing the king's oath?
  l | Why did Grubbock give Nessa a ruby?
  a | Why did Nessa build her own fiddle?
  m | What did Grubbock's servants do as Nessa was leaving?
  j | When did the lessons take place?
  h | Why couldn't Grubbock go back on his word?
  ? | Who taught Perrin to play the pipes?
  n | Where did Perrin live after the escape?
  g | What did the tinker do after his daughter vanished?
  k | What kind of tune did Nessa perform at the banquet?
  e | How long had Perrin been underground?
  d | What food did Grubbock offer Nessa for staying?
  ? | How did Grubbock lose his real tooth?
  n | Did Nessa ever get her wish to play for the dancers?
