name: Grandfather Suvan
world: The Terraced Hills are rice country, where spirits and animals keep accounts with men.
facts:
  a: ["A poor charcoal burner named Daro lived with his blind mother at the top of the valley. Each night he rattled his own empty bowl and smacked his lips, so that she would eat the rice without worrying."]
  b: ["One evening a tiger lay across the path with its jaws wide open. He had shut his eyes and said his prayers before he noticed that it was drooling blood, and that a hairpin was stuck in its throat."]
  c: ["He put in his arm to the shoulder and drew the thing out. 'I am Old Ember,' said the tiger, 'and I pay what I owe three times over, whether it is wanted or not.'"]
  d: ["Next morning a dead boar lay at the door. They salted half and gave the rest to the neighbours, and his mother remarked that for once his chewing sounded real."]
  e: ["The second time, the tiger brought a bride. He had snatched Lady Yun, the governor's daughter, from her litter, and he set her down in the yard, where she at once hit Daro with a shoe."]
  f: ["He would have taken her home directly, but the rains had carried away the bridge. So he gave her his mat, and slept for a month in the kiln shed."]
  g: ["At first she sat with her back to them. But the old woman asked what the hills looked like, and in describing them the lady began to look; and when the bridge was mended she said it did not seem safe."]
  h: ["Then came the governor's soldiers, led there by a neighbour who had eaten of the boar and now wanted the reward. They found the lady's lost hairpin on the shelf, and needed no other proof."]
  i: ["'So a tiger did it?' said Governor Pao. 'Then let the tiger come and say so. If he is not in my court by the noon drum, you shall lose your head.'"]
  j: ["The blind mother felt her way up the mountain on her hands and knees. She walked into the den, took the beast by the whiskers, and told him what she thought of his presents."]
  k: ["The drummer had already raised his stick when the tiger came over the wall with the old woman on his back. The governor went under the table, and conducted the rest of the trial from there."]
  l: ["'I took her,' said Old Ember, with his tail between his legs. 'I swallowed her pin from a picnic basket, and thought that one so sharp would suit him. Let the third payment be my skin for his.'"]
  m: ["But Lady Yun declared that if a hair of either were touched she would shave her head and turn nun. Her father, who wished above all things for grandchildren, tore up the sentence."]
  n: ["So the third gift was still owing; and at the wedding the tiger licked the old woman's eyelids, and she saw. She looked her son up and down, and said, 'I knew you were too thin.'"]
interview: |
  a | Why did Daro pretend to be eating?
  h | Who betrayed Daro to the soldiers?
  i | What will happen if the tiger fails to appear at the trial?
  ? | How did Daro's mother lose her sight?
  b | What was wrong with the tiger when Daro met it?
  g | Why did Yun stay after the bridge was repaired?
  k | How did Pao feel when Old Ember arrived?
  d | What was the tiger's first present?
  m | Why did Pao cancel the execution?
  f | Why couldn't Daro return Yun straight away?
  j | What did Daro's mother do after his arrest?
  ? | How large was the reward for finding Yun?
  e | How did Yun feel on being dropped at Daro's house?
  n | How did Old Ember finally settle his debt?
  c | What did the tiger promise after being helped?
  l | How had the hairpin got into the tiger's throat?
  !d | Why did Daro keep all the boar meat from his neighbours?
  h | What evidence was found against Daro?
  b | How did Daro feel when he first saw the tiger?
  m | What did Yun threaten to do?
  ? | Where was Yun travelling in her litter?
  l | What did Old Ember offer in order to save Daro?
  f | Where did Daro spend his nights while Yun was there?
  k | How did Daro's mother get to the court?
  n | What did the mother say when she could see her son?
  c | How did Daro remove the pin?
  ? | Was the treacherous neighbour ever punished?
  a | What did Daro do for a living?
  l | Why did the tiger pick Yun as a wife for Daro?
  g | What began to change Yun's mind about the valley?
  e | Who was Yun's father?
  i | What deadline did Pao set?
  d | What did the family do with the meat?
  ? | How many children did Daro and Yun have?
  l | How did Old Ember feel as he confessed?
  j | Who scolded the tiger in his cave?
