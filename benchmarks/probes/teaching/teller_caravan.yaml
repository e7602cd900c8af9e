name: Player
world: A desert trading game of caravans and wells.
facts:
  a: ["lol fair enough"]
  b: ["oh you can call me zeb"]
  c: ["one day i wanna own a bathhouse"]
  d: ["btw my camel is called biscuit"]
  e: ["my mum weaves carpets for a living"]
  f: ["hang on a sec"]
  g: ["picked up a bit of the hill tongue from a goatherd"]
  h: ["grew up in a tiny fishing village up north"]
  i: ["dates are gross idc what anyone says"]
  j: ["i only move at night, way too hot otherwise"]
  k: ["got like nine sacks of pepper to shift"]
  l: ["turned 31 last week woo"]
  m: ["some kid nicked my compass in the bazaar"]
  n: ["right what else"]
  o: ["ow, burnt my thumb on the kettle at camp"]
  p: ["im tryna reach ashkel before the new moon"]
  q: ["still owe farid 60 silver lol"]
  r: ["this scarf was a present from my ex"]
  s: ["hmm ok"]
  t: ["scorpions freak me out so bad"]
interview: |
  ? | What is your mother called?
  q | Who are you in debt to?
  ? | Why did you borrow from Farid?
  p | Where are you headed?
  h | Where did you spend your childhood?
  j | Why do you avoid the road by day?
  e | What is your mother's trade?
  e | Who in your family works at a loom?
  i | What food do you dislike?
  b | What is your name?
  k | How big is your load?
  o | Which part of you did you hurt?
  j | When do you travel?
  t | What are you afraid of?
  ? | How old is your camel?
  o | How did you get injured?
  l | How old are you?
  p | By when do you hope to arrive?
  d | What is your mount's name?
  g | What other language do you speak?
  ? | What is your favourite food?
  q | How much do you have to pay back?
  ? | What did you pay for the pepper?
  c | What is your ambition?
  m | What was stolen from you?
  ? | What was the compass worth?
  ? | What does your father do?
  h | Where do you come from?
  ? | What colour is your scarf?
  m | Where were you robbed?
  d | Which animal do you travel with?
  r | What did your former partner give you?
  k | What goods are you selling?
  ? | Who is waiting for you in Ashkel?
  g | Who taught you a foreign language?
  r | Who gave you what you are wearing?
