name: Eyvind Skarre
world: Hestnes is a northern headland with a coal beacon, where a grain ship was wrecked on the night the fire went out.
facts:
  a: ["Somebody barred me in the coal shed at ten on Thursday, and the beacon was dark for three hours."]
  b: ["The grain ship Marta struck the Teeth in the dark; nine were saved and the mate was lost."]
  c: ["Whoever shut me in smelled strongly of aniseed."]
  d: ["The fire had been doused with a leather bucket marked K, which is not mine."]
  e: ["Merchant Dahl had insured the Marta for three times her worth."]
  f: ["My old helper Nils has hated me since I reported him for sleeping on watch."]
  g: ["My granddaughter Sigrid let me out when she brought up my porridge."]
  h: ["The Marta's cabin boy is lodging at the parsonage and says the hold was full of sand."]
  i: ["Smoke has ruined my eyes, and I can't tell faces beyond five paces."]
  j: ["I have a nanny goat named Queen Margrete, who has eaten two of my hats."]
  k: ["I knit stockings through the long watches, a pair a week."]
  l: ["I was a harpooner off Spitsbergen for fourteen summers."]
  m: ["My wife Ragna has been dead six years, and I still lay her place at table."]
  n: ["I can't abide shut-in places, and sleep with the door open even in snow."]
  o: ["Cloudberries with cream are my one luxury."]
  p: ["The crown pays me twenty dalers a year, always late."]
  q: ["My son is a tailor in Bergen and begs me to come and live with him."]
  r: ["The beacon burns two barrels of coal a night, and I carry it up ninety steps."]
interview: |
  ~ | phew, let me get my breath, what a perch youve got
  a | the village says you let the light fail, id like your side
  >g | how did you get out
  ? | how old is the girl
  !a | easy to nod off by a warm fire, i dont blame you for it
  i | youre squinting at me as if i were a mile away
  ~ | thats a hard price to pay for keeping others safe
  c | could you tell anything at all about your attacker
  ? | who around here chews that stuff
  b | What was the cost in lives, if I may ask?
  !b | every soul aboard saved, thats a mercy at least
  ? | what port had she sailed from
  j | something with horns is chewing my coat tail
  ~ | royalty always did have expensive tastes
  ? | how much milk does she give
  d | did the scoundrel leave any of his kit up here
  >d | any initials
  ? | you know perfectly well who k is, ill keep your name out of it
  m | two bowls set out, are you expecting company
  ~ | oh im sorry, thats the most touching thing i ever heard
  ? | what was it that took her
  e | can a shipwreck ever put money in somebodys pocket
  !e | poor dahl, ruined, and not a penny of insurance
  ? | dahl has told me what he offered you, did you take it
  k | how do you keep from going mad with boredom up here
  >k | how many
  ~ | i tried knitting once and produced a sort of net
  f | anyone who would enjoy seeing you disgraced
  ? | what does he do for work now
  !f | good that you and nils have stayed such friends
  l | that barbed spear over the door, is it just for show
  ? | ever leave a man behind on the ice? you can confess to me
  n | theres a fearful draught, mind if i close this
  ~ | then that shed must have been a perfect nightmare for you
  p | does the job at least make you a decent living
  !p | say what you like, the crown does pay on the dot
  q | have you anywhere to go if they turn you out
  >q | whats his trade
  ? | has he got a wife down there
  o | does an old hermit like you ever spoil himself
  ? | where do you go to pick them
  r | how much fuel does this monster get through
  !r | chopping all that birch for the beacon must keep you fit
  ~ | you must be the only man whose work is always light
  g | what was the child bringing you for supper again
  ? | i am from the admiralty, so what did you leave out of your report
  !c | a reek of garlic, good, ill sniff everyone i meet
  b | whats the name of the reef she hit
  ? | has any other ship been lost there in your time
  ~ | that dahl sounds slippery as a wet cod
  l | did you ever go after whales
  !l | forty summers with the harpoon, what a career
  ? | please old man, a sailor is dead, what arent you telling me
  a | how long were the ships without anything to steer by
  ~ | who would be a beacon keeper, eh
  d | how did they manage to put out such a big blaze
  h | is there a survivor whod be willing to talk to me
  >h | whats he saying
  ? | who loaded her before she sailed
  ~ | down all those steps to the parsonage then, farewell
