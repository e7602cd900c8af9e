name: Seventh
world: The wizards' college of Vael is served by clay golems with words in their mouths.
facts:
  a: ["A student named Perrin Oake entered the east tower on Thursday and never came out."]
  b: ["He carried a mirror, a ladder and a live hen."]
  c: ["At two in the morning every window flashed violet and the bells rang backward."]
  d: ["I found only his spectacles, fused to the top stair."]
  e: ["His rival Isaude Crane now has no competitor for the scholarship."]
  f: ["His tutor, Doctor Fenn, signed the pass and has kept to his rooms since."]
  g: ["Visitors must wear this brass token, or the gargoyles will attack."]
  h: ["The bursar will pay one spell of your choosing for the student's return."]
  i: ["A potter named Hanne made me from river clay two hundred years ago."]
  j: ["If the paper is taken from my mouth, I stop."]
  k: ["This crack in my chest is from catching a falling bell."]
  l: ["Six were made before me, and all have crumbled."]
  m: ["I grow geraniums in the lodge, though nobody ordered me to."]
  n: ["Rain softens me, so I am varnished every autumn."]
  o: ["The gate shuts at ten and I open it for nobody until six."]
  p: ["The refectory gives strangers free soup at noon."]
  q: ["The third stair in the tower is an illusion, so step over it."]
  r: ["Students paint a moustache on me each graduation, and I do not mind."]
interview: |
  ~ | hello up there, youre the biggest flowerpot i ever met
  g | can i just wander in or is there some procedure
  >g | and if i dont
  a | im here about the notice, somebodys missing?
  b | did he have anything with him when he passed you
  ? | what breed was the chicken
  ~ | a ladder and a hen, sounds like my stag night
  c | notice anything out of the ordinary that night
  >c | what time
  !c | eerie that it was all so dark and silent the whole night
  d | was there any trace of the boy when you searched
  !d | finding his shoes like that must have been grim
  e | who benefits with him out of the picture
  ? | isaude says you let her in that night too, admit it
  ~ | academics are more cutthroat than pirates
  f | which member of staff allowed this
  ? | what subject does he teach
  !f | good of fenn to be out leading the search every day
  p | ive walked all morning on an empty belly and no money
  ? | whats served for supper
  k | thats a big split down your front, does something need mending there
  ~ | that was brave, catching a thing that size
  i | do you have anything like a mother
  >i | when was that
  ? | where is she buried
  !i | you can tell youre carved from the best granite
  l | why the number for a name, are there others
  !l | give my regards to the other six at dinner
  ~ | im sorry, it must be strange outlasting them all
  m | whose are the red flowers on the sill
  ? | what else have you done without orders, i wont report you
  j | whats that sticking out between your teeth, can i pull it
  ? | pretty please, just tell me the word written on it
  n | Why are you so shiny?
  ~ | i guess every hero has feet of clay
  o | i might be back around midnight, thats fine right
  !o | see you at eleven tonight when you let me in
  q | anything i should watch for on the climb
  >q | so what do i do
  ? | how many floors does it have
  h | what does the college offer for finding him
  !h | three spells for one student, very generous
  r | theres a smear of black paint under your nose
  ~ | we put a bucket on a statue when i left school
  a | what was the lads surname again
  ? | where does his family live
  !a | ill start in the west tower where he vanished
  b | which farm animal was involved, remind me
  ~ | dont you ever just want to sit down
  ? | i am the new archchancellor, tell me whats under the library
  k | ever been damaged on the job
  >k | doing what
  f | who would you talk to first in my shoes
  ? | how much is the scholarship worth
  ~ | not much of a talker are you, mudface
  n | does bad weather bother you at all
  ? | ever hurt a student, even by accident
  m | got any hobbies, big fella
  ? | who carved the gargoyles
  ~ | token on, off to knock on the tutors door
