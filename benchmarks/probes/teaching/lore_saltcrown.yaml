name: Chronicler Abeth
world: Verrow is a dry upland kingdom whose annals are read aloud each midwinter.
facts:
  a: ["In the ninth year of King Osmer the wells of Verrow turned bitter. The king scarcely noticed, for he drank only melted snow, which forty runners fetched daily from the mountain."]
  b: ["His daughter Linneth went down into the town dressed as a laundress, wishing to learn why no one sang there any more. She saw children licking the dew from the railings, and she could not speak for an hour."]
  c: ["That evening she set a cup of well water beside his plate. He tasted it, spat, and struck the table so that the candles fell. 'Who dares?' he roared. 'Your people drink it every day,' said she."]
  d: ["Now the steward Corvane had grown rich by selling sweet water at a penny a ladle, and he had no wish to see the wells mended. He told the king that the girl was plotting to have the throne."]
  e: ["The king believed him, and sent her from the realm with one mule and a bag of oats. Yet he ordered her chair to be left at table, and was often seen gazing at it while his meat grew cold."]
  f: ["She followed the dry river northward until she came to a cave, where a giantess sat weeping. The tears ran down through a crack in the floor, and so into every spring in the land."]
  g: ["'Your father's huntsmen took my white goat,' sobbed the giantess, 'and she was all the company I had. Bring her back and I shall dry my eyes; but if she is harmed, I will weep until your fields are a sea.'"]
  h: ["Linneth dared not show her face at the gate, so she crept home by way of the snow runners' tunnel. An old runner named Hobb knew her at once, but he only winked and lent her his cap."]
  i: ["She found the goat tied in the kitchen yard, for the steward meant to have it roasted on his birthday. She wrapped its hoofs in dishcloths, that they might not ring on the cobbles."]
  j: ["But at the last door the creature smelled the king's roses and bleated aloud. Out came the guards, and out came Corvane in his nightshirt, crying, 'A thief! Hang the thief!'"]
  k: ["Then the cap fell off, and the king saw who it was. He ran down the stairs barefoot, and held her so tightly that she had to beg for breath before she could tell her story."]
  l: ["He led the goat to the cave himself, on foot, and knelt to ask pardon. The giantess laughed till stones rattled down the mountain, and within three days the wells ran sweet."]
  m: ["As for the steward, his cellar was opened and eleven barrels of pennies were found there. He was made to carry water to every widow in town for the rest of his days."]
  n: ["When Linneth came to reign she had the gold crown sold, and wore one carved from salt. 'It will keep me in mind,' she said, 'that another's grief ends up in my own cup.'"]
interview: |
  f | What was making the water of Verrow undrinkable?
  e | How did Osmer feel once his daughter was gone?
  i | How did Linneth keep the goat from making noise as it walked?
  ? | What was the giantess called?
  a | Why was Osmer unaware of the trouble with the wells?
  m | How was Corvane punished?
  c | How did Osmer feel when he tried the well water?
  g | What will happen if the goat gets hurt?
  b | Why did Linneth disguise herself as a washerwoman?
  h | Who helped Linneth get back into the palace?
  d | Why did Corvane lie about the princess?
  ? | What became of Linneth's mother?
  k | What did Osmer do when he recognised the thief?
  n | Why did Linneth choose a crown of salt?
  j | What happened because the goat caught the scent of flowers?
  g | Why was the giantess crying?
  e | What was Linneth allowed to take into exile?
  l | Who returned the goat to its owner?
  !m | Why did the king have Corvane hanged?
  b | How did Linneth feel on seeing the thirsty children?
  i | What did Corvane plan to do with the goat?
  f | Where did Linneth go after she was banished?
  ? | How long had Hobb served as a runner?
  c | What did Linneth do to show her father the people's suffering?
  d | How had Corvane made his fortune?
  l | How did the giantess feel when her pet came home?
  a | Where did Osmer's own drinking water come from?
  h | What route did Linneth take to avoid the gate?
  ? | Who bought the gold crown?
  m | What was discovered beneath the steward's house?
  j | What did Corvane want done with the intruder?
  e | What did Osmer do after hearing the steward's accusation?
  k | How did Osmer feel on seeing Linneth again?
  g | Who stole the white goat from the giantess?
  ? | What did Linneth do with the mule when she came home?
  l | How soon did the wells recover?
