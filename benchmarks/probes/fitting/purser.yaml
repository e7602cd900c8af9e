name: Lucien Marchetti
world: The Aurelia is an ocean liner four days out of Genoa in 1932, and a first-class passenger has gone over the side.
facts:
  victim: ["Mr Van Doorn, a diamond broker from Antwerp, has not been seen since Tuesday's dance.", "Who is missing?", "What was his business?"]
  rail: ["A steward found his spectacles by the stern rail, neatly folded.", "What was found?", "Why do you think he went overboard?"]
  safe: ["He drew a small packet from my safe at half past ten that night and signed for it.", "Did he leave anything with you?", "When did you last see him?"]
  manner: ["His hands shook so that he blotted the book.", "How did he seem?", "Was he nervous?"]
  wire: ["He had a wireless message at dinner and burned it in the ashtray.", "Did he get any messages?", "Did anything upset him?"]
  cabin: ["His cabin is B 14, and the captain has had it sealed.", "Where was he staying?", "May I see his cabin?"]
  countess_view: ["The Countess Orsini is no more a countess than I am, but she tips well.", "What do you make of the Countess?", "Who is Orsini?"]
  countess_night: ["The Countess danced with him twice and then played bridge until three.", "Where was the Countess?", "Who was he with?"]
  secretary_view: ["His secretary, Mr Pike, is a pale young man who has been seasick since Gibraltar.", "Did he travel alone?", "Tell me about Pike."]
  secretary_night: ["Pike says he never left his bunk, yet his shoes were put out wet.", "Where was Pike?", "Has anyone lied?"]
  own_night: ["I was balancing the bar accounts in my office until one, with the door open.", "Where were you?", "What is your alibi?"]
  denial: ["I have never harmed a passenger, however tempted.", "Did you push him?", "You murdered him for the diamonds."]
  no_guess: ["I should not care to name anyone without proof.", "Who did it?", "Whom do you suspect?"]
  weather: ["The sea was flat calm that night, with a thick fog.", "What was the weather?", "Could he have been swept off?"]
  arrival: ["We dock in New York on Saturday at eight.", "When do we arrive?", "Where are we bound?"]
  captain: ["Captain Ferro would like to call it suicide and be done.", "What does the captain think?", "Is there an inquiry?"]
  career: ["I began as a bellboy on this line when I was thirteen.", "How did you start?", "How long have you been at sea?"]
  mother: ["I send half my pay to my mother in Livorno.", "Have you a family?", "Where is home?"]
  opera: ["Ashore, I go to the opera every night that I can afford.", "What do you do on leave?", "What do you enjoy?"]
  teetotal: ["I have not touched a drop since my brother drank himself to death.", "Do you drink?", "Will you have a glass?"]
interview: |
  ~ | Good morning. I hope I'm not interrupting.
  victim | Which passenger are we talking about?
  >victim | What line was he in?
  >victim | from where
  ? | Was he married?
  !victim | An elderly lady, wasn't it?
  rail | What makes you so sure he's in the sea?
  >rail | who found them
  ? | What is the steward's name?
  !rail | I understand the spectacles were smashed.
  safe | Did you have any dealings with him that evening?
  >safe | At what hour?
  ? | What was in it?
  manner | what sort of state was he in
  !manner | He was in high spirits, they tell me.
  wire | Had he received bad news?
  ? | Who sent it?
  ? | what did it say
  ~ | How very inconvenient.
  cabin | I'd like a look at his room.
  ? | Who is in the cabin next door?
  countess_view | Is the Countess all she seems?
  >countess_night | What was she doing on Tuesday?
  ? | Who were her partners at cards?
  ? | Where does her money come from?
  secretary_view | Was anybody accompanying him?
  >secretary_night | does he have an alibi
  ? | How long has Pike worked for him?
  !secretary_night | Pike was at the dance all night.
  ~ | Wet shoes! Now that is suggestive.
  own_night | And yourself?
  denial | You had the key to the safe. You killed him.
  denial | did u do it
  ~ | I'm only doing my job.
  no_guess | who's your money on
  weather | Was it rough out?
  !weather | In that storm anyone might have slipped.
  captain | what's the skipper's view
  arrival | How long until we reach land?
  ? | How fast does the ship go?
  ? | How many lifeboats are there?
  career | Have you always been a purser?
  mother | anyone waiting for you on shore
  ? | what about your father
  opera | How do you amuse yourself in port?
  ? | Who's your favourite tenor?
  teetotal | Join me in a brandy?
  ~ | I get dreadfully seasick myself.
  ~ | What a splendid uniform.
  ! | You were dismissed from your last ship.
  ~ | That's all for the present.
  victim | whole ship is whispering, who's gone walkabout
  victim | the dutch chap, what did he deal in
  rail | so no body. what have you actually got
  rail | which end of the ship were the glasses
  safe | did he come by your little vault at all
  manner | this page is all ink splodges, was he drunk or what
  wire | the waiter mentioned a small bonfire at his table?
  cabin | door number?
  >cabin | can i get in
  countess_view | the one dripping in pearls, is she the real deal
  countess_night | how late was her ladyship up
  secretary_view | whos the green looking lad hanging over the side
  >secretary_view | since when
  secretary_night | anything not add up about the assistant
  ? | what size does he take, out of interest
  own_night | dont take this the wrong way but where were you lurking
  weather | could a big wave have done it
  arrival | how long have i got to crack this before everyone walks off
  >arrival | what time
  captain | and the man with the gold braid, whats his theory
  career | howd a fellow get a cushy number like yours
  >career | at what age
  mother | what do you blow your wages on
  mother | which town is mamma in
  ? | is she keeping well
  opera | you keep humming verdi, big fan?
  teetotal | only ever see you with soda water, why's that
  teetotal | what became of your brother
  ? | older or younger than you
  ~ | does anyone ever get used to this rolling, ugh
  ~ | you'd make a fine butler, has anyone told you
  ? | by the way what time is the fancy dress ball
