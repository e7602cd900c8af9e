name: Netwife Ailsa
world: Inchmorra is a treeless island of fisherfolk who keep old bargains with the sea.
facts:
  a: ["In a year of famine, a fisherman named Torquil called to the Sea that he would give anything for a full net. 'Give me what is first to greet you ashore,' said the Sea; and he agreed, thinking of his dog."]
  b: ["But the dog was asleep, and it was his small son Ewan who came running down the sand. A wave curled about the child's legs, and where he had stood there lay a seal pup."]
  c: ["The man told his daughter Mairi that her brother had drowned. He never ate a mouthful of that catch, and he boarded up the window that looked upon the water."]
  d: ["Seven years passed, and she noticed that one seal always followed her along the rocks. When she hummed the rhyme she had made up for her brother's bath time, it slapped the stone at just the right places."]
  e: ["She went home and stood before her father without taking off her shawl. 'Where is his grave?' she asked; and he put his face in his hands and told her all."]
  f: ["The henwife, whom she paid with her own long hair, gave her this counsel. 'Knit him a shirt of wool gathered from thorns, and get it on him before he is twelve, or he will forget he was ever a boy.'"]
  g: ["She went over the island picking tufts from the brambles, and knitted as she walked. Her father said nothing, but every morning a little heap of wool lay on the step, and his hands were covered with scratches."]
  h: ["On the eve of the birthday, when one sleeve was still wanting, the laird's men rowed out to club the seals for their oil. She bit off the yarn and ran for the boat."]
  i: ["Torquil was there before her with the oars. He drove straight between the hunters and the skerry, and the blow that was meant for the seal broke his collarbone."]
  j: ["She flung the shirt, and up stood a lanky boy, blinking. But his left arm, where the sleeve was lacking, remained a flipper, and the hunters dropped their clubs and crossed themselves."]
  k: ["Then the Sea rose up in a green wall. 'I was promised,' she thundered, 'and I will have one of you, or I will have the island.' The old man began to unlace his boots."]
  l: ["'You were promised what first greeted him,' cried Mairi, 'and that was the smell of our chimney, for the wind was off the land!' The Sea hung muttering, but she could not deny it, and sank down."]
  m: ["Since then a peat is burned on the beach every spring, so that the Sea may have her smoke. The laird forbade the killing of seals, not knowing whose child any of them might be."]
  n: ["Ewan became the best pilot in the isles, for he had seen every reef from beneath. It was long before he would speak to his father; but one day he came in with a hammer, and took the boards off the window."]
interview: |
  a | Why did Torquil accept the Sea's terms so readily?
  d | How did Mairi realise that the seal was Ewan?
  j h | Why did Ewan keep one flipper?
  ? | What was the name of Torquil's dog?
  f | What will happen if the shirt is not ready by Ewan's twelfth birthday?
  c | How did Torquil feel after losing his son?
  l | How did Mairi outwit the Sea?
  g | How did Torquil secretly help with the knitting?
  b | What happened when Ewan ran to meet his father?
  i | How was Torquil injured protecting his son?
  n | Why was Ewan so good at guiding ships?
  ? | Where was Mairi's mother during all this?
  h | Why did Mairi stop knitting before she had finished?
  k | What did the Sea threaten when Ewan was changed back?
  e | What did Torquil do when Mairi confronted him?
  m | Why did the laird ban the hunt?
  !f | How many coins did Mairi pay the henwife?
  c | What was Mairi told had become of Ewan?
  j | How did the hunters feel when they saw the boy?
  ? | How did the henwife learn her magic?
  n | How did Ewan show that he had forgiven Torquil?
  f | Who told Mairi how to break the spell?
  a | Why did Torquil ask the Sea for help?
  k | What was Torquil ready to do when the Sea demanded a life?
  m | What offering do the islanders make each year?
  h | What did the laird's men want the seals for?
  ? | What were the words of the bath rhyme?
  g | Where did Mairi get her yarn?
  b | Why didn't the dog welcome Torquil home?
  i | Who rowed Mairi out to the seals?
  d | What did the seal do when Mairi sang?
  l | What did the Sea do after hearing Mairi's argument?
  f | What did the advice cost Mairi?
  ? | How many men did the laird send?
  j | What happened when Mairi threw the garment over the seal?
  e | What question did Mairi put to her father?
