name: Priya Lomax
world: Hartwell and Finch is a mid-sized insurance office in the present day.
facts:
  a: ["Somebody wiped the Brennan pitch from the shared drive at 7:42 on Wednesday evening."]
  b: ["It was done under Gareth's login, but Gareth was on a flight to Lisbon."]
  c: ["The command came from the hot desk by the third-floor kitchen."]
  d: ["Gareth keeps his password on a yellow note stuck under his mouse mat."]
  e: ["The backup failed because the drive had been unplugged to charge a vape."]
  f: ["Only three people badged out after seven: Colin from Sales, the cleaner, and the finance director."]
  g: ["Colin was passed over for the Brennan account in May and hasn't spoken to Gareth since."]
  h: ["There may be a copy on the intern's laptop, so get it to me before it syncs at noon."]
  i: ["The client arrives on Friday at ten, and the deal is worth two million."]
  j: ["I was at my kickboxing class on Wednesday evening, like every week."]
  k: ["I don't fix anything without a ticket, unless you bring me a cinnamon bun."]
  l: ["The guest wifi password is teapot99, all lower case."]
  m: ["The second-floor printer jams if you give it more than twenty sheets."]
  n: ["I've been the whole IT department since Martin was laid off at Christmas."]
  o: ["I have a degree in medieval history and taught myself computers."]
  p: ["I'm saving up for a narrowboat, and I'm about halfway there."]
  q: ["I rent a flat with my sister and her deafening cockatiel."]
interview: |
  ~ | have you tried turning it off and on again hehe
  l | how do i get online
  >l | any capitals
  k | my screen's frozen can you have a quick look
  ~ | bribery, i respect it
  a | why is everyone upstairs panicking
  >b | who did it
  !b | so gareth sat here and deleted his own work
  d | how would anyone get his credentials
  ~ | people are unbelievable
  ? | what is it
  e | just restore it surely
  ? | whose vape
  !e | phew, lucky the backup ran
  c | Can you tell which machine was used?
  ? | who booked that desk
  f | who was still in the building
  >g | would any of them have a motive
  ? | why was the finance director working late
  !g | colin and gareth are best mates though
  j | and your alibi is
  !j | you were at yoga so you missed it all
  ? | which gym
  i | whats at stake
  >i | when are they coming
  ? | what does brennan actually do
  h | is it gone for good
  >h | by when
  ? | whats the intern called
  m | my printout got stuck again
  ~ | printers can smell fear
  n | cant a colleague help you
  !n | ill ask martin when he's back from lunch
  ? | did he get a payout
  o | what did you study
  !o | that computer science degree paying off then
  ! | we're all getting standing desks next month
  p | any big dreams
  ? | how much do they cost
  q | whos at home with you
  ? | you read everyones emails, whos having the affair. go onnn
  a | exact time of deletion
  !a | a whole pitch deleted on monday morning, brutal
  b | where was the account holder at the time
  ? | holiday or business
  ~ | I could do with a week in Lisbon myself.
  f | was the cleaner around
  !h | right ill go grab the interns phone
  k | whats your weakness, pastry wise
  c | third floor wasnt it
  ~ | you're wasted in this place
  !p | congrats on buying the boat!
  g | anyone holding a grudge
  q | got pets
  ? | does it talk
  !i | its only a ten grand deal who cares
  n | how big is your team
  m | can i run off a hundred pages on the second floor
  ~ | ugh is it friday yet
  d | he wrote it down didnt he
  e | why didnt the nightly copy work
  !l | tried teapot66 like you said, no luck
  j | do any sport
  >j | how often
  ? | are you any good
  ~ | my inbox has nine thousand unread, pray for me
  !c | done remotely from someone's house then
  i | how much is the contract worth
  o | how did you learn all this
  !f | the whole sales floor was here past seven so it could be anyone
  ~ | cheers priya, legend
