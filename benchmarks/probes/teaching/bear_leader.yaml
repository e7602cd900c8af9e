name: Stoyan Mechkar
world: Dolna Reka is a market village on a Balkan high road, where the bey's granary clerk was mauled one night and a dancing bear is blamed.
facts:
  a: ["The granary clerk Iliya was found clawed behind the inn on fair night, and he has not woken yet."]
  b: ["My bear Baba was chained to my own ankle all night in the smith's barn."]
  c: ["Baba has had no claws since before I bought her."]
  d: ["I saw a bloody four-pronged wool comb in the nettles behind the inn."]
  e: ["Iliya had been courting the butcher's wife, and the butcher found out on Monday."]
  f: ["The furrier has offered the elders ten piastres for her hide if she is condemned."]
  g: ["The inn's pot girl Rada went out to the well at just the wrong moment and has been crying since."]
  h: ["The elders will judge my bear on Saturday."]
  i: ["I play a three-stringed fiddle that was my grandfather's."]
  j: ["My wife tells fortunes and travels a day ahead of me, because we quarrel."]
  k: ["I have lumbago, and the bear treads on my back to ease it."]
  l: ["I whittle chessmen, though I never learned the game."]
  m: ["Baba and I both love pears above everything."]
  n: ["Geese are the only beasts I run from."]
  o: ["I tinned copper pans until the fumes got into my lungs."]
  p: ["My brother turned monk on the Holy Mountain and prays for me, he says."]
  q: ["We winter in a cave near Varna, where she sleeps and I mend harness."]
  r: ["I have not earned a coin since the fair, as no one dares come near."]
interview: |
  ~ | ill just say hello from over here if its all the same to you
  a | why is half the village outside with pitchforks
  >a | is he dead
  !a | so the clerk has come round and is talking, splendid
  b | Could she have slipped away while you were snoring?
  ? | what does the smith charge you for the night
  c | those wounds though, could her paws have made them
  ~ | poor old girl, people can be so cruel
  !c | you must spend hours trimming those great claws of hers
  ? | who did you buy her from
  r | your hat on the ground is looking awfully empty
  d | then what else could have left marks like that
  >d | where
  ? | you moved something from that yard before dawn, what was it
  k | why are you bent over like a question mark
  ~ | thats one doctor i wouldnt argue with
  e | was there a jealous husband in the picture by any chance
  ? | where was the butcher on fair night
  !e | lucky for iliya the butcher never got wind of it
  j | is there a lady who puts up with this life
  >j | why apart
  ? | what has she foretold for you
  f | would anybody make money from the animal being put down
  ~ | what a ghoul, measuring her up already
  i | thats a handsome old instrument, is it an heirloom
  ? | how many tunes do you know
  !i | a brand new fiddle, business must have been good
  h | how long have i got to clear her name
  !h | im so happy the elders have let her off
  m | id like to make friends with her, what should i offer
  ? | has she ever truly hurt someone, ill take it to my grave
  n | a man who sleeps by a bear cant be scared of much
  ~ | they do hiss like the devil, ill give you that
  o | have you ever had a respectable trade
  >o | what went wrong
  l | who are the little wooden kings and horses for
  !l | you must be a fearsome chess player after all these years
  p | is anyone in your family religious
  ? | is he the elder of you two
  ? | your wife has told me everything, so say it in your own words
  q | where do you both go when the snow comes
  ~ | i could happily sleep till spring myself
  d | how many spikes did that tool have again
  ? | whose was it, do you suppose
  !b | so she was roaming loose all night, oh dear
  ~ | bear with me, sorry, it slipped out
  ? | the bey has sent me personally, what are you keeping from the elders
  k | does she earn her keep in any way besides dancing
  ? | how much does she weigh
  !p | your brother the soldier must have some tales
  a | what does the injured man do for a living
  ? | five piastres if you tell me what youre running from
  ~ | who could look at that face and think her wicked
  m | which fruit was it again
  ? | how old is she in bear years
  ~ | you both need a bath, i say it with love
  g | has anybody been acting as if they saw something
  ? | how long has she worked there
  ~ | ill go and have a gentle word with rada, chin up
  ? | oh and which town are you bound for next
