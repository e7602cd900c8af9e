name: Barnaby Hoad
world: Wexcombe is a Stuart market town where all news is cried aloud at the cross.
facts:
  a: ["On market day I cried a false notice that the bank of the reservoir had burst, believing it true."]
  b: ["While the town ran for the hill, thieves emptied Master Quill's silver shop."]
  c: ["The notice was brought by a stout man in the mayor's green livery, who had a stammer."]
  d: ["The seal on it proved to be pressed from a coat button."]
  e: ["The mayor's footman had his livery stolen off the washing line on Monday."]
  f: ["From the cross I saw a covered cart with a piebald horse going the opposite way to the crowd."]
  g: ["Old Nan Tibbet is bedridden opposite the shop and was the only soul left in the street."]
  h: ["The magistrate has taken away my bell and stopped my wages until the thieves are caught."]
  i: ["A child named Posy broke her arm in the crush, and I have not slept since."]
  j: ["The schoolmaster says the writing is that of a left-handed person."]
  k: ["I swallow a raw egg with honey every morning for my throat."]
  l: ["My grandfather was crier before me, and the bell was his."]
  m: ["Lost things are cried for twopence, and lost children for nothing."]
  n: ["My wife Prudence left me for a drover nine years ago."]
  o: ["The under-beadle, Snell, has long wanted my post and calls me a drunkard."]
  p: ["I have not touched strong drink since my wedding day."]
  q: ["The best pies in town are Goody Marsh's, behind the corn hall."]
  r: ["I cry at eight, at noon and at sunset."]
interview: |
  ~ | no need to shout, im standing right next to you
  a | why is everybody in this town giving you such filthy looks
  >b | what came of it
  ? | how much was all the stuff they took worth
  !a | you knew it was a lie and still read it, thats bold
  ~ | anyone would have run, id have been first up that hill
  c | tell me about the fellow who put the paper in your hand
  ? | did he have a beard or was he clean shaven
  !c | smooth talker was he, never tripped on a word i bet
  e | how does a crook get hold of an official uniform like that
  >e | when
  ? | whats the footman called, id like a word
  d | didnt the wax give it away as a fake
  ~ | a button! youve almost got to admire the cheek
  i | youve got bags under your eyes you could carry coal in
  ~ | poor little mite, and it wasnt your doing you know
  !i | thank heaven nobody got hurt in the stampede
  ? | who are the little girls parents
  f | you had the high ground, spot anything that looked like a getaway
  ? | how many men were riding on it
  g | surely not everyone could run, did someone stay behind
  !g | ill catch old nan when shes out on her morning walk
  ? | nan says you winked at the driver, so what was your cut
  q | i could eat a horse, havent had a bite since yesterday
  ? | what does she charge for one of them
  h | shouldnt you have something in your hand to clang
  >h | for how long
  !h | well youre still drawing your pay, thats something
  ~ | magistrates always kick whoever is nearest, dont they
  o | is anyone rubbing his hands over your disgrace
  >p | is he right?
  ? | what have you got on snell, i swear it goes no further
  j | has anybody learned had a look at the penmanship
  ~ | my brother is left handed and smudges everything
  k | how do you not go hoarse doing that year in year out
  ~ | raw egg, i think id rather just lose my voice
  m | ive mislaid my purse and need the whole town told, once youre back at work
  ? | what would it cost to have a wedding announced
  n | is there a mrs hoad waiting at home for you
  !n | so sorry your prudence passed away, that must be lonely
  ? | what was the real reason she went, what had you done
  l | was it an heirloom, the thing they confiscated
  ? | which foundry was it cast at, do you know
  ~ | why did the crier lose his job? he had nothing left to toll
  r | what times of day do people normally gather to hear you
  !p | go and have your usual brandy, youve earned it
  f | what sort of markings did the animal have again
  !f | so im after an open cart and a plain black horse
  ? | whose handwriting do you secretly think it is
  b | which tradesman was it that got cleaned out
  ? | had quill ever been burgled before this
  ~ | you are the loudest man i ever felt sorry for
  c | anything odd about how the messenger spoke
  >c | thin chap?
  ? | The Privy Council sent me. Confess whatever else you have cried falsely.
  a | what was the disaster supposed to be, fire or what
  ~ | its frightening how fast a crowd loses its head
  !j | a right handed forger, that hardly narrows it down
  ? | how long has the present mayor been in office
  g | whose door would you knock on first if you were me
  i | which bone was it the kiddie broke
  ~ | im going over to nan's now, save your voice
