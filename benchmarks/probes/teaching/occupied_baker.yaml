name: Solange Perrot
world: Saint-Aubrac is a French village in autumn 1944, just liberated and hunting whoever betrayed its resistance cell.
facts:
  a: ["The Germans were waiting at the parachute drop on the third of May, and took seven of our people."]
  b: ["I carried the cell's messages baked inside rye loaves, on my bicycle."]
  c: ["Only three of us knew which field it would be: the schoolmaster, the vet and me."]
  d: ["I missed the drop because my little boy had croup, and the doctor sat with us until dawn."]
  e: ["The vet, Gaillard, was arrested in April and let go after two days without a bruise."]
  f: ["The schoolmaster was shot against the cemetery wall on the fifth of May, without having talked."]
  g: ["I saw a black staff car outside the notary's house on the eve of the drop."]
  h: ["The letter that denounced us was typed on a machine with a crooked letter R."]
  i: ["I sold bread to the garrison every day, because that was how I counted their men."]
  j: ["The mob shaved the head of Lucie from the cafe, who had done nothing but love a corporal."]
  k: ["I hid a Canadian navigator behind my flour bins for nineteen days."]
  l: ["My husband Marcel was sent to a factory in Essen, and his last card came in February."]
  m: ["The ration is three hundred grams a day, and I need your ticket first."]
  n: ["I light the oven at three every morning, with vine cuttings since there is no coal."]
  o: ["The bridge was blown in August, so you must cross by the ferry at the tannery."]
  p: ["In the cell my name was Wren."]
  q: ["I want the traitor tried in a court, not shot in a ditch."]
interview: |
  ~ | bonjour madame, smells wonderful
  m | one loaf please
  a | what went wrong in may
  >a | how many
  ? | where were they sent
  c | who had the location
  d | convenient that you werent there
  >d | can anyone confirm it
  ? | how old is he now
  !d | how did you get away from the field that night
  e | any reason to doubt the animal doctor
  >e | how long did they hold him
  !e | poor gaillard, tortured for weeks
  ? | where is he today
  f | could the teacher have been the informer
  ~ | a brave man
  b | what was your part in the network
  ~ | ingenious
  i | people say you did business with the enemy
  h | is there anything in writing
  ? | who owns a typewriter here
  !h | id like to compare the handwriting on that letter
  g | Did you notice anything the night before?
  >g | outside whose
  ? | how long did it stay
  j | why is that girl wearing a headscarf over a bald head
  ~ | people can be so cruel
  k | ever shelter any airmen
  >k | where
  ? | did he make it home
  l | wheres your man
  !l | you must be glad to have marcel back
  p | did you have an alias
  q | what should be done with whoever it was
  !q | so you want him lynched
  o | how do i get over the river
  n | what time do you start work
  ! | the mayor has a cellar full of champagne
  ? | give me a name, i know you have one in mind
  !a | the drop went off without a hitch i was told
  b | how did you smuggle the notes
  ? | were you ever stopped
  !c | the entire village knew which field
  ~ | my french is terrible sorry
  f | when was he executed, the schoolmaster
  i | how did you learn the size of the garrison
  !k | that english general you hid
  l | heard from your husband lately
  ~ | i hope he writes soon
  g | anything against the notary
  ? | is he rich
  n | what do you burn
  !o | ill just drive over the bridge
  h | anything peculiar about the type
  j | what was lucies crime
  >j | who did that to her
  ? | have you any butter
  e | the vet was picked up before the ambush, no?
  !p | so youre the one they called falcon
  m | how much is each person allowed
  ~ | vive la france
  d | are you a mother
  ? | what was in the containers
  c | you knew the place yourself
  ~ | i believe you for what its worth
  k | how long did the flyer stay
  c | i have to ask this of everyone, how many people could have given away the feild
  >f | and the teacher, what of him
  ? | did he leave children
  !i | you never sold the germans so much as a crust
  ~ | i havent had decent bread in years
  ~ | au revoir
