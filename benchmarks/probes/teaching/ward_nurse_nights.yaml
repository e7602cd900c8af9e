name: Tomasz Reilly
world: St Brannock's is an understaffed city hospital in the present day.
facts:
  a: ["Mr Abernathy vanished from bed twelve between my two o'clock and three o'clock rounds last night."]
  b: ["He is eighty-one and had a hip replaced on Monday, so he can't walk unaided."]
  c: ["His drip had been clamped and capped properly, the way a trained person would do it."]
  d: ["A wheelchair from our ward was found at the loading bay, with his blanket folded on it."]
  e: ["His stepson visited at teatime with papers to sign, and they ended up shouting."]
  f: ["The woman in bed ten says she saw a tall porter with a ponytail, and we employ nobody like that."]
  g: ["I was at the far end of the ward with a patient having a seizure."]
  h: ["He needs insulin twice a day and left without any."]
  i: ["Ask Denise in the basement security office for the door logs; she likes me."]
  j: ["We had two nurses for twenty-eight patients, when there should be five."]
  k: ["Visiting is from two until eight, and flowers aren't allowed."]
  l: ["I was an army medic for six years before I came here."]
  m: ["I work nights so that I can take my little girl to school."]
  n: ["The vending machine by the lifts swallows coins, so use the one in Radiology."]
  o: ["I cycle in, because staff parking costs ninety pounds a month."]
  p: ["Dr Sethi is the best surgeon we have, though she's never learned my name."]
  q: ["I quit smoking in January and now chew through a box of pens a week."]
interview: |
  ~ | hi, you look shattered
  a | heard you lost a patient, like literally
  !b | he probably just strolled out for some air
  >b | how old?
  h | is he in danger medically
  ? | does he have dementia
  g | and where were you in all this
  ? | is that patient ok now
  f | any witnesses
  !f | ill have a word with your ponytailed colleague then
  ? | whats she in for
  n | where can i grab a snack
  ~ | those machines have robbed me my whole life
  e | Did anyone come to see him yesterday?
  >e | how did that go
  ? | was it a will
  !e | sweet that his daughter came and they had a nice chat
  c | did he rip his iv out
  d | any sign of which way he went
  >d | anything on it
  j | how could nobody notice, werent there enough of you
  ~ | thats a disgrace, you lot deserve better
  i | what should i do next
  >i | wheres she
  ? | whats her extension
  k | when can i come see my aunt
  !k | ill bring her some roses tomorrow
  l | always been in nursing?
  ? | where were you posted
  m | why the graveyard shift
  !m | hows your boy liking school
  q | fancy a cig
  ~ | good for you mate
  p | whos good with a scalpel here
  ? | did she do his operation
  ! | they're closing the maternity wing in june
  o | you drive to work?
  >o | why not
  !a | so bed four was empty at midnight
  c | what makes you think it was someone with medical know how
  ? | look, if you dozed off and fiddled the chart just tell me who covered for you
  b | what was he admitted for
  !h | at least he took his insulin along
  ? | is he rich
  ~ | hospitals give me the creeps
  a | timeframe?
  !d | wheelchair on the roof, thats so weird
  f | describe the suspect
  m | Are you a parent?
  >m | boy or girl
  ? | whats the wifi password
  !j | fully staffed and still this happens
  h | hes diabetic isnt he
  ~ | laughter is the best medicine, except for diabetics
  i | who keeps track of badge swipes
  !l | your navy days must come in handy
  q | whats with the mangled biro
  e | any bad blood in his family
  d | where did the chair turn up
  !g | you were on your tea break when he went
  j | what should the staffing be
  ? | who was the other nurse
  ~ | i faint at the sight of blood
  k | how late can relatives stay
  !n | ill grab a drink from the machine by the lifts, that one works yeah
  l | ever been in the forces
  >l | for how long
  ? | why did you leave
  o | whats it cost to park
  !c | blood everywhere where he yanked the drip out i imagine
  b | can he get about on his own
  ~ | get some sleep tomasz
