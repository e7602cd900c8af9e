name: Keeper Varro
world: The ruined Empire of Thale is remembered only in the chronicles of its border forts.
facts:
  a: ["In the last year of the empire, Captain Ilvane was posted to Fort Patience with ninety men. Her orders, under the emperor's own seal, were to hold the pass until relieved."]
  b: ["That autumn the pay chest did not come, nor any letter. She sold her armour's silver trimmings to a pedlar, and handed out the money as though it had arrived from the capital."]
  c: ["In the third year she sent her standard-bearer, Corin, to learn the reason. He was the only one who could be trusted to return, for he had left his little daughter in her care."]
  d: ["He found goats grazing in the senate and a fig tree growing through the throne. He sat a whole day on the palace steps, and when he rose he left his medals lying there."]
  e: ["He told her privately, in the armoury. 'Say nothing,' said she. 'If the men learn that there is no empire, they will scatter, and the villages below will be ashes by spring.'"]
  f: ["So each year he slipped out by the postern and rode in at the front gate in a false beard, bearing the emperor's compliments. She wrote the letters herself, with her left hand."]
  g: ["Eleven times the horse lord Bathuk came against the pass, and eleven times she threw him back. Once she did it by pouring water down the road all night, so that his riders charged upon ice."]
  h: ["The twelfth time he came alone and on foot, carrying a sick grandson. She had the gate opened, against all advice, and the fort's surgeon sat up six nights with the boy."]
  i: ["When the child was well, the old raider thought to repay her with the truth. 'Your emperor is twenty years dead!' he announced before the whole garrison. She gripped the table, and dared not turn round."]
  j: ["There was a silence; and then Sergeant Mull said, 'We know, sir. The beard came off in the soup the second year. But the captain took such trouble over it that we did not like to say.'"]
  k: ["She asked why in heaven's name they had stayed. He pointed out of the window to the valley, where most of them by then had wives, and bean rows, and sons as tall as themselves."]
  l: ["Bathuk laughed until he had to be thumped, and swore that his people should come thenceforth only to trade. He left forty mares as surety, and from them the valley's grey horses descend."]
  m: ["Still she would not quit the wall, for no one had relieved her. So when she was very old, Corin's daughter, whom the villages had elected their chief, climbed up and said, 'Captain, I relieve you.'"]
  n: ["She saluted, gave up the keys, and went down to sit in the sun, where she died before the pears were ripe. They buried her in the gateway, and carters still lift their whips in passing."]
interview: |
  e | Why did Ilvane hide the news from her soldiers?
  d | How did Corin feel when he saw the capital?
  j | How had the garrison seen through the deception?
  ? | How did the emperor die?
  b | What did Ilvane do when the wages stopped?
  h | Why did Bathuk come to the fort without his army?
  k | Why did the men remain at their post?
  c | Why was Corin chosen for the journey?
  m | Who finally released Ilvane from her duty?
  g | What trick did Ilvane use against the cavalry?
  i | How did Ilvane feel when Bathuk revealed the secret?
  ? | What disease did Bathuk's grandson have?
  f | Who was the author of the emperor's yearly messages?
  a | What had Ilvane been commanded to do?
  l | Where did the valley's grey horses come from?
  n | Where is Ilvane's grave?
  !h | Why did Ilvane keep the gate shut against the sick boy?
  e | What did Ilvane fear would happen if the troops left?
  d | What did Corin discover in the capital?
  f | How did Corin pose as an imperial messenger?
  ? | What was Corin's daughter called?
  j | Why had the soldiers never admitted what they knew?
  l | What oath did Bathuk take?
  g | How many of Bathuk's attacks were beaten off?
  m | Why did Ilvane stay on the wall after peace was made?
  i | How did Bathuk try to thank Ilvane for the cure?
  ? | How many of Ilvane's men fell in the fighting?
  a | How big was the garrison at first?
  n | What did Ilvane do after she was relieved?
  h | Who nursed Bathuk's grandson?
  e | Where did Corin make his report?
  b | Who bought the silver from Ilvane's armour?
  ? | Where was Ilvane born?
  n | How do travellers honour Ilvane today?
  c | Who looked after Corin's child while he was away?
  d | What did Corin do with his decorations?
