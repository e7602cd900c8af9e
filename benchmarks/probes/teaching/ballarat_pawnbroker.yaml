name: Hepzibah Crouch
world: The Ballarat goldfields in 1857, where a lucky digger called Cornish Jack has been murdered.
facts:
  a: ["Bottom of his own shaft, dearie, with his skull stove in by a shovel. Saturday, that was. And him only nine days rich!"]
  b: ["Forty ounces, that nugget, and shaped like a kidney. He showed it round every bar in town. Has anyone seen it since? They have not."]
  c: ["Sunday, in comes a redheaded lad to pawn Jack's watch. Bold as brass! Gave his name as Smith. They're all Smith, dearie."]
  d: ["I lent him two pounds on it before I read the lid. Then I felt ill. It's with the troopers now, and my money's gone."]
  e: ["Half the claim was Dutch Piet's, and now it all is. I say nothing. I only say he's bought himself new boots."]
  f: ["Jack broke Mick Doolan's nose over a water race. In front of ladies! Doolan's been promising him a grave ever since, drunk and sober."]
  g: ["Saturday I was flat on my back with dysentery, and the doctor by me. Murder? I couldn't have murdered a boiled egg."]
  h: ["Ask Ah Sing, who grows the cabbages. His plot looks straight onto that claim, and he's up before the magpies. Nobody's troubled to ask him."]
  i: ["Three husbands I've buried, and the third was the only one I'd dig up. No more, thank you. I like the whole bed."]
  j: ["I came out in chains, and I don't care who knows. Seven years for a bolt of flannel. It wasn't even good flannel."]
  k: ["There's a blunderbuss under this counter, name of Prudence. Never fired her. I just lift her up and people remember their manners."]
  l: ["Short, are you? I lend on anything that doesn't eat. Sixpence in the pound each month, and after half a year it's mine."]
  m: ["My girl Lottie's at a ladies' school in Geelong. French and everything! She thinks I keep a bonnet shop, and so she shall."]
  n: ["These teeth are hippopotamus. A dentist left them and never came back. They whistle on the esses, but one can't have everything."]
  o: ["The redhead had a swallow tattooed on his wrist and took the Bendigo road."]
  p: ["I shut at sundown and never open the door after."]
  q: ["Jack sent money every month to his mother in Redruth."]
  r: ["I never learned to write, so I keep my books in little pictures."]
interview: |
  ~ | gday missus, youve got half the colony on these shelves
  l | im stony broke and all i own is this fiddle
  ~ | nothing that eats, thats a sound rule
  a | whats all this talk about a digger coming to grief
  ? | how deep does that hole go
  b | what would anyone want to kill a miner for
  >b | how big
  !b | at least he had the sense to keep his find quiet
  c | have any of his belongings come across your counter
  >o | where did he go
  ? | had you ever laid eyes on him before
  ? | the troopers say you knew full well it was stolen, so who put you up to it
  d | could i have a look at that timepiece
  ~ | two quid down the drain, thats rotten luck
  !d | keep the watch locked up here for me, theres a good woman
  ? | what were the words on the lid exactly
  n | is that a kettle going or is it you when you talk
  ~ | hippo teeth, well youve certainly got the mouth for them
  f | had he come to blows with anybody lately
  !f | poor jack, getting his nose broken by that doolan
  ? | where does doolan pitch his tent
  g | no offence but i need to know your own movements that day
  ? | whats the name of the doctor who came
  e | who comes out ahead with him out of the way
  ~ | new boots, oh thats not suspicious at all
  k | arent you frightened, a woman alone with all these valuables
  >k | ever used it?
  !k | must have made a fearful bang the time you fired her
  i | ever thought of taking another trip down the aisle
  ? | just between us, did you help any of those husbands along
  j | what brought you out to the colonies in the first place
  ~ | seven years for cloth, the law is an ass
  ? | which ship did they send you on
  h | somebody must have a view of those diggings surely
  !h | ill just read the statement ah sing gave the troopers then
  m | any little ones of your own, mrs crouch
  ? | which of the three was her father
  !m | sweet that lottie is so proud of her mum the pawnbroker
  r | would you jot all that down for me and sign it
  q | is there anyone back home who ought to be told
  >q | where
  ? | is his father alive too
  p | i might pop back about ten tonight if that suits
  ? | ill give you a sovereign to hear whats really in your back room
  o | any marks i could know that young fellow by
  !c | a black haired lad called smith, that ought to narrow it down
  ~ | my uncle pawned his wooden leg once and had to hop home
  h | what vegetable was it that chap grows
  ? | go on, you know where that nugget is, i wont breathe a word
  b | what did you say the lump looked like
  !g | glad you were in good health on saturday at least
  ~ | does nobody in this town ever get rich and stay alive
  f | and what was that punch up about again
  >f | any threats?
  ? | im the gold commissioner and i demand the truth youre hiding
  !i | four husbands, you must have worn out your black dress
  ? | whats the oddest thing anyone ever pledged here
  a | how long did he get to enjoy his fortune
  ~ | youre a wicked old magpie and i mean it kindly
  ~ | hooroo, im off to see a man about some cabbages
