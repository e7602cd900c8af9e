name: Nurse Obbie
world: Tumbledown is a hill village in a picture-book land where beasts talk and the sky is close.
facts:
  a: ["Long ago the moon was always full, and was kept so by an old woman named Mother Umber, who topped it up each evening with milk from a silver ladle."]
  b: ["She had for a servant a hedgehog called Quill, who scoured the pails. He had worked three hundred years without a word of thanks, and had lately taken to banging the pails about."]
  c: ["One day she had to go to her sister's, who was down with the mumps. 'One ladleful at dusk,' she told him, 'and never leave the lid off, or every cat in the world will smell it.'"]
  d: ["No sooner had she gone than a fox named Sorrel came up the ladder. 'What beautifully bright pails!' said she. 'It must take a genius.' He swelled until his prickles stood straight out."]
  e: ["To show her how much he was trusted, he lifted the lid; and then, as she asked him to tell his whole life from the beginning, he quite forgot to put it back."]
  f: ["Up came the cats in their thousands, each having paid the fox one chicken bone for the news. They lapped for fourteen nights, until nothing remained but a rim, and then not even that."]
  g: ["Down on earth the dark was so thick that the tide lost its way and wandered into a turnip field. Owls flew into steeples, and a bridegroom was married to a pump."]
  h: ["Quill rolled himself into a ball behind the churn, and shook whenever he heard a step on the ladder. It was the first time any hedgehog had done so, and they have all done it since."]
  i: ["But at last he heard a child below crying for a light, and he uncurled. The sky cow had gone dry with fright, so he took a thimble and went begging from door to door."]
  j: ["Goats gave, and ewes gave, and even a field mouse spared a drop. He climbed the ladder so often that his legs, which had been as long as a hare's, wore down to stumps."]
  k: ["What he spilled on the way may still be seen, scattered all over the night. In fourteen days the moon was brimming again, and he fell asleep with his nose in the thimble."]
  l: ["There Mother Umber found him. She had seen everything from her sister's window and had cut a hazel switch; but she looked at his poor feet, and put it quietly on the fire."]
  m: ["'Thank you, Quill,' she said, 'and I ought to have said it sooner.' She gave him every winter off to sleep in. The fox she caught by the tail with a milky hand, and the tip is white yet."]
  n: ["But the cats had learned the way, and no lid will keep them out now. So they drink the moon down and he fills it up, month after month, and neither has ever got ahead."]
interview: |
  e | Why did Quill leave the moon uncovered?
  j | Why are Quill's legs so short?
  b | How did Quill feel about his job at the start?
  ? | What was Mother Umber's sister called?
  c | What did Mother Umber warn would happen if the cover was left off?
  l | Why did Mother Umber decide against beating Quill?
  g | What happened to the sea because the moon went out?
  d | How did Quill feel when Sorrel praised his work?
  n | Why does the moon still wax and wane?
  f | What did Sorrel gain from the trick?
  h | How did Quill feel after the moon was emptied?
  k | Where did the stars come from?
  ? | How many rungs did the ladder have?
  i | What made Quill come out of hiding?
  m | How did Sorrel's tail get its pale end?
  a | How did Mother Umber keep the moon round?
  !j | Why did the field mouse refuse to give any milk?
  c | Why did Mother Umber leave home?
  i | Why did Quill have to ask others for milk?
  f | How long did the cats take to drain the moon?
  ? | Where did Quill live before he became a servant?
  m | What reward did Quill receive?
  j | Which animals helped Quill?
  d | Who visited Quill while his mistress was away?
  l | How did Mother Umber know what had happened?
  k | How long did Quill take to refill the moon?
  ? | What did Sorrel do with all the bones?
  h | Why do hedgehogs curl up?
  b | What was Quill's chore?
  g | What mistake was made at a wedding?
  c | What instructions was Quill given?
  e | How did Sorrel distract Quill?
  i k | What did Quill carry the milk in?
  ? | Who gave Mother Umber the silver ladle?
  f | Who drank up the moon?
  m | What did Mother Umber finally say to her servant?
