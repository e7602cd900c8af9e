name: Elder Sarnai
world: The Long Grass is a steppe of herding camps, where the old songs explain the sky.
facts:
  a: ["In the first days people had no fire, and ate their meat frozen. All the fire there was belonged to Thunder, who kept it in a stone pot on top of the world and counted the coals each night."]
  b: ["The champion Ordai went up to take it by force, with nine spears. He came back a week later without his eyebrows, and would only say that he had changed his mind."]
  c: ["Then his lame sister Teshi said that she would go, for her baby had stopped shivering, and she knew what that meant. The hunters laughed, but her brother silently gave her his boots."]
  d: ["She took no weapon, only a comb and a hollow marrow bone. A crow, who was white in those times, offered to show her the path in return for the first taste of anything ever cooked."]
  e: ["She found Thunder rolling on the ground and bellowing, and saw that his beard was full of hailstones and burrs. 'No wonder you are cross,' she said. 'Has nobody ever combed you?'"]
  f: ["She worked for three days, and he grew quieter and quieter. A tear as big as a lake ran down his nose, for he had not been touched since the world was made; and then he slept."]
  g: ["She slid one coal into the bone and put a red berry in its place, that the count might come out right. But at the door she looked back at him, and her feet felt very heavy."]
  h: ["All would have been well had not the crow been hungry. He stayed behind and ate the berry, and the click of his beak woke the sleeper, who counted, and found one short."]
  i: ["The first bolt struck the crow, and he has been black ever since. The second split the mountain, and the third set the grass alight behind Teshi, who could not run."]
  j: ["Ordai had been waiting at the foot, barefoot in the snow. Though he feared nothing on earth so much as that voice, he went up through the flames and took her on his shoulders."]
  k: ["Thunder caught them at the river. 'I do not care about the coal,' he roared. 'You were kind to me only to rob me!' 'I came to rob you,' said she, 'but I was kind because you hurt.'"]
  l: ["He thought about it so long that it began to rain, and the grass fire went out. 'Keep it,' he said, 'so long as someone combs me every spring. Miss one year, and I will take back every spark.'"]
  m: ["She blew the coal to life on dried dung in her own tent, and held the baby near until he turned pink and screamed. She thought she had never heard anything so beautiful."]
  n: ["That is why the women climb the mountain with combs when the snow melts, and why the long white clouds are called Thunder's combings. The crow still hangs about the camps, for she kept her word to him regardless."]
interview: |
  c | Why did Teshi decide to go for the fire?
  h | How did Thunder discover the theft?
  f | How did Thunder feel while his beard was being groomed?
  ? | What was the name of Teshi's baby?
  l | What will happen if nobody visits Thunder one spring?
  b | What came of Ordai's attempt?
  g | How did Teshi disguise the loss of the coal?
  i | How did the crow change colour?
  d | What did the crow want for acting as guide?
  j | What did Ordai do when Teshi was trapped by the blaze?
  e | Why was Thunder so bad-tempered when Teshi arrived?
  ? | How did Teshi become lame?
  k | What upset Thunder most about the robbery?
  m | How did Teshi feel when her son cried?
  a | Where did Thunder store the fire?
  n | Why do the women go up the mountain at the thaw?
  !d | Which spear did Teshi carry up the mountain?
  g | How did Teshi feel as she left the sleeping Thunder?
  c j | Why did Ordai have nothing on his feet?
  l | What put out the burning grass?
  ? | How many coals were in Thunder's pot?
  d | What did Teshi pack for her journey?
  k | Where did Thunder overtake the brother and sister?
  a | How did people eat before they had fire?
  f | How long did the combing take?
  m | What fuel did Teshi use at home?
  ? | Who was the father of Teshi's child?
  i | What did the second lightning strike hit?
  c | How did the hunters react to Teshi's offer?
  n | Did Teshi honour her bargain with the crow?
  g | What did Teshi carry the ember in?
  k | How did Teshi answer Thunder's accusation?
  h | Why did the crow linger in Thunder's house?
  ? | What was the first food to be cooked?
  e | What was tangled in Thunder's whiskers?
  l | On what condition did Thunder let people keep fire?
