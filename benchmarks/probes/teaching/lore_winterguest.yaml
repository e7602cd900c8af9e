name: Aunt Sigrun
world: Hallowfell is a land of snowed-in farmsteads where the seasons walk about as people.
facts:
  a: ["Widow Aldith kept the last farm below the pass, with her little grandson Wick. It was her rule that nobody should be turned from the door, for her own husband had perished outside a barred one."]
  b: ["On the last night of February there came an old man with a blue face and a broken ankle. The milk froze in the jug as he passed it, but she gave him her own bed."]
  c: ["March went by, and April, and still the snow lay level with the sills. The lambs had to be kept in the kitchen, and down in the village they began to eat their seed corn."]
  d: ["It was the boy who guessed the truth, for he peeped into the stranger's bundle and found it full of snowflakes, each one folded like a handkerchief. 'Grandmother,' he whispered, 'we have got Winter in our bed.'"]
  e: ["He could not keep so large a secret, and traded it to the reeve's son for a ginger biscuit. By nightfall Reeve Stannard was at the gate with thirty men and torches."]
  f: ["'Give him up and we will melt him,' cried the reeve. She stood on the step with her ladle, and though her knees knocked together under her skirt, she said, 'He is my guest.'"]
  g: ["'Melt me if you like,' called the old man from within, 'but then the earth will never sleep again, and in seven years she will be too weary to bear a single turnip.' The men lowered their torches."]
  h: ["Wick crawled beneath the stairs and would not come out to supper. When she found him he had the biscuit still in his fist, uneaten and soaked with tears."]
  i: ["Now the ankle had long been whole, as she discovered when she came down at midnight and caught her guest dancing with the cat. She folded her arms and waited."]
  j: ["'Everywhere else they shut the door on me,' he mumbled. 'Nobody ever made me soup before. I thought that if I limped a little, I might stay where I was wanted.'"]
  k: ["'Nobody can be glad of your coming if you never go,' said she. She promised him the chimney corner every year from November on, and knitted him a red scarf as a pledge."]
  l: ["He left at sunrise by the north road, and behind him every icicle began to drip. A barefoot girl with swallows in her hair, who had been sitting outside the valley for weeks, came stamping in and scolding."]
  m: ["Since the village had nothing left to sow, the widow opened the purse he had left on the pillow. It held only hailstones; but Wick threw them on the field, and they came up as white barley."]
  n: ["It ripened in a month and fed them all, and the reeve came with his hat in his hands to mend her gate. Ever since, the folk of that valley lay one extra bowl when the first frost comes."]
interview: |
  j | Why did Winter pretend to be lame?
  d | How did Wick discover who the visitor was?
  f | How did Aldith feel as she faced the mob?
  ? | How did the old man break his ankle?
  g | What will happen if the villagers destroy Winter?
  a | Why did Aldith never refuse a traveller?
  m | What gift did Winter leave behind?
  e | How did Stannard learn about the guest?
  h | How did Wick feel about having told?
  k | How did Aldith persuade Winter to leave?
  c | What hardship came of the cold lasting so long?
  ? | What happened to Wick's parents?
  i | How did Aldith find out that her guest had healed?
  l | Who arrived once Winter had gone?
  b | When did the stranger first turn up at the farm?
  n | How did Stannard make amends?
  !f | Why did Aldith hand the old man over to the reeve?
  e | What did Wick get in exchange for the secret?
  g | Why did Stannard's men give up their attack?
  m | What did Wick do with the hailstones?
  ? | What kind of soup did Aldith make?
  a | How did Aldith become a widow?
  l | How did the barefoot girl feel about being kept waiting?
  d | What was the stranger carrying in his pack?
  k | What did Aldith make for Winter to wear?
  c m | Why did the village have no grain to plant?
  h | Where did Wick hide?
  ? | What was the name of the reeve's son?
  b | Where did Aldith let the injured man sleep?
  n | What custom does the valley keep to this day?
  f | What did Stannard demand of Aldith?
  j | How do other households treat Winter?
  l | Which way did Winter go when he departed?
  i | What was Winter doing in the middle of the night?
  ? | Where does Winter spend the summer?
  c | Where did the young sheep shelter from the snow?
