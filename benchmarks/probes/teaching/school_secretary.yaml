name: Maureen Adeyemi
world: Fallowfield Primary is a small present-day school on the edge of an English market town.
facts:
  a: ["The trip money, eight hundred and forty pounds, vanished from my desk drawer on Thursday afternoon."]
  b: ["It was in a green shortbread tin, because the school safe has been jammed since Easter."]
  c: ["I left the office for ten minutes at two o'clock, for a fire alarm nobody had scheduled."]
  d: ["The drawer wasn't forced, and only the head and I have keys to it."]
  e: ["The only visitor who signed in that day was a photocopier engineer called Mr Voss."]
  f: ["The alarm was set off from the button outside the music room."]
  g: ["Unless the money turns up by Monday, Year Five won't be going to the aquarium."]
  h: ["Mrs Carrick, our head, refuses to ring the police with an inspection due next week."]
  i: ["The caretaker found the empty tin behind the bike sheds on Friday morning."]
  j: ["Would you take these registers up to Mr Lal in Room Six? My knees can't manage stairs."]
  k: ["I've run this office for twenty-two years, and before that I was a bank cashier."]
  l: ["My twin sons are both at university in Leeds, studying dentistry."]
  m: ["School dinners cost two pounds sixty, and Wednesday is the roast."]
  n: ["Lost property goes in the wicker basket by the hall and is given to charity each term."]
  o: ["I sing alto with the Methodist choir on Tuesday evenings."]
  p: ["The gates open at half past eight and I lock them at nine sharp."]
  q: ["I gave up coffee for my blood pressure, so it's peppermint tea now."]
interview: |
  ~ | Good morning, sorry to interrupt.
  n | my kid cant find his jumper
  >n | and if nobody claims it
  a | you seem upset, has something gone on
  >a | how much
  >b | why wasnt it somewhere more secure
  ~ | shortbread tins never have shortbread in them do they
  !d | so they jimmied the drawer open
  c | were you at your desk the whole time
  >f | where was it triggered
  ? | who teaches music
  !c | handy for the thief that you had a drill planned
  e | any strangers in the building thursday
  ? | what did he look like
  ? | which firm is he from
  !h | well the police will sort it now the head's called them
  >h | why ever not
  ~ | typical management
  q | can i get you a latte
  k | been here long?
  >k | and before?
  ? | which bank
  g | what does this mean for the children
  !g | year five will be gutted about the zoo
  ? | how many are in that class
  i | has any of it been recovered
  >i | by who
  ? | what's the caretaker's name
  m | what do i owe for a hot lunch
  ? | is there a veggie option
  !l | how are your daughters getting on
  ~ | i hate the dentist, no offence
  d | who else could unlock it
  ? | Between us, does Mrs Carrick have debts?
  j | anything i can do while im here
  >j | which room
  !j | ok ill drop these registers with the nurse
  p | whats the earliest i can drop off
  ! | apparently the hamster in reception class escaped again
  o | what do you do for fun
  !o | a soprano! i'd never have guessed
  ? | whens your next concert
  ~ | i only sing in the shower
  b | describe the container
  !a | three thousand quid gone just like that
  ? | just admit you borrowed it and ill say nothing
  ~ | sorry that was out of order
  g | is there a deadline for getting it back
  l | Do you have any family of your own?
  ? | how old are they
  e | voss
  !i | funny the tin turning up in the staff room
  c | how long was the room unattended
  ? | when's half term
  j | trouble with your legs?
  ~ | this place would fall apart without you
  !p | i'll come by at half nine while the gates are still open
  h | ofsted coming soon i take it
  ? | how did the last one go
  f | the alarm was pressed near the music room right
  !k | you're new so you wouldnt know the staff yet
  m | which day do they do a roast
  b | whats wrong with the safe
  q | whats that youre drinking
  >q | why the switch
  !f | kids mucking about with the alarm by the canteen, classic
  ? | do you lock the office window
  ~ | i still have nightmares about the headteacher's office
  i | where did the tin end up
  !m | heres three fifty for his dinner, exact price
  l | what are the boys reading at uni
  ~ | ta, ill let you get on
