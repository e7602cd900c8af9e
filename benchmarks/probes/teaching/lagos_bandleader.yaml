name: Bisi Akinwande
world: Lagos in 1961, where the nightclub owner Chief Dosunmu has been murdered.
facts:
  a: ["In the cold room, my brother, between the beer crates! Strangled with a guitar string. Saturday night, and four hundred people dancing ten feet away."]
  b: ["Me? On the bandstand from ten till four, singing my throat raw. In silver sequins. If I had left, even the blind would have noticed."]
  c: ["My guitarist Sunny had his case broken open on Friday. One spare string gone, nothing else. We laughed about it. We are not laughing now."]
  d: ["There were kola nuts on the floor by him, and a torn cloakroom ticket, number sixty. Chief never chewed kola. It hurt his gums."]
  e: ["Three wives, and who gets the club? None of them! It goes to his driver, Musa. Ah, you should have heard the screaming."]
  f: ["Councillor Pedro hated him like pepper in the eye. Chief paid for the man's election, then sent him the bill through the newspaper."]
  g: ["About one o'clock a tall man in a naval cap went through the kitchen door. Sailors don't go to kitchens. Sailors go to girls."]
  h: ["Go and see Mama Put-More who fries plantain at the gate. Nothing passes that woman. She knew I was pregnant before I did."]
  i: ["Six weeks' wages he owed my band. Nine men, all with families! And who pays a dead man's debts? I am asking you."]
  j: ["My father is a Methodist canon in Abeokuta. He tells people I am a nurse. Well, I do make people feel better."]
  k: ["One daughter, Yemi, five years old and already a magistrate. She fines me a penny whenever I come home after sunrise."]
  l: ["Raw egg and honey before every show. Disgusting! But cold drinks, never. Ice is how singers die, my dear, slowly, from the top notes down."]
  m: ["London has sent for me. A real record, in June! I have bought a coat already. I wear it at home and sweat."]
  n: ["This plaster? I fell off my Vespa on Carter Bridge, dodging a goat. The goat is well. Everybody asks after the goat."]
  o: ["We play weddings for twenty pounds, and funerals for twenty-five."]
  p: ["The barman Festus found him when he went for more stout."]
  q: ["The club is sealed by the police until the inquest."]
  r: ["I started out as a telephone operator in Ibadan."]
interview: |
  ~ | madam, its an honour, my whole street hums your songs
  a | tell me how the big man met his maker
  >p | who came across him
  ? | what time did he go back there
  !a | with the place empty that night no wonder nobody heard
  c | where would someone get hold of a wire like that
  ? | how long has he been playing with you
  ? | sunny has been talking, so you had better give me the true version
  n | what have you done to your arm, were you in a fight
  ~ | well i am very relieved about the goat
  !n | these taxi drivers are a menace, knocking you down like that
  b | and i suppose you have an alibi like everybody else
  ~ | six hours of singing, i get tired in one hymn
  g | from up there did you spot anyone where they shouldnt be
  >g | when
  ? | did you see him come out again
  !g | a short fellow in a naval cap, ill ask at the docks
  l | let me get you a nice chilled lemonade
  ~ | raw egg, ugh, i would rather lose my voice
  e | which of the widows hits the jackpot
  ? | why on earth would he choose that man
  ~ | i would have paid to watch that will being read
  i | was he straight with you about money
  !i | at least your boys were all paid up before he died
  ? | what did you really do to try and get that money out of him
  d | anything lying about that might point to the killer
  >d | what number
  ? | has anyone come to claim that coat
  j | what do your people think of you singing in bars
  ? | and what does your mother say about it
  !j | lovely that your father boasts about your singing
  f | had he crossed anybody in politics
  ~ | politicians, i wouldnt trust one to hold my hat
  o | my sister is getting married and we have no music yet
  ? | how about a naming ceremony, whats the rate
  m | whats next for you once this is all over
  ~ | you will need that coat, i nearly froze there
  !m | congratulations on the new york record deal
  h | im stuck, who round here has the sharpest eyes
  ? | i wont put it in the report, were you and chief more than friends
  k | is it true you are somebodys mother
  >k | how old
  ? | who minds her while youre on stage
  q | i thought i might drop in for a dance tonight
  r | did you ever have an ordinary job before all this
  !k | your little boy sounds like a proper terror
  b | what was it you had on that night again
  ? | the commissioner orders you to hand over whatever youre hiding
  n | what animal was it that caused your spill
  ~ | so the killer really pulled some strings eh
  !d | so chief was chewing his usual kola when they got him
  h | whats the lady at the entrance selling, did you say
  ? | which song were you on when the alarm went up
  i | how many musicians do you have to feed
  >i | and how far behind was he
  ? | ten pounds for the name you are too scared to say
  !c | shame they stole sunnys whole guitar
  p | what had the bartender gone to fetch
  ~ | you talk even faster than you sing
  ~ | o dabo, im going to buy some plantain and ask questions
