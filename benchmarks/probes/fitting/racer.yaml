name: Pia Lindqvist
world: Camp Nine is a research station on the polar ice, with six huts, one radio and four months of night.
facts:
  my_work: ["I drill ice cores and read the old weather in them.", "What do you study?", "What is your job here?"]
  missing: ["Our radio operator, Tomas, walked out on Tuesday and has not come back.", "Who is missing?", "When did Tomas disappear?"]
  last_words: ["He told me at breakfast that he had heard a voice on a dead channel.", "What did Tomas say?", "When did you last speak to him?"]
  coat: ["His parka is still on its hook, and it is fifty below outside.", "What did he take with him?", "How cold is it?"]
  tracks: ["His tracks led south to the old Soviet hut and stopped.", "Which way did he go?", "Did you follow him?"]
  search: ["Four of us searched for six hours, until the wind drove us in.", "Did you look for him?", "How long did you search?"]
  radio: ["The transmitter was smashed with an ice axe the same night.", "Can we call for help?", "What happened to the radio?"]
  plane: ["The relief plane cannot land until the twelfth of October.", "When is rescue coming?", "Can we leave?"]
  fuel: ["We have diesel for five more weeks.", "How are the supplies?", "Will the generator last?"]
  leader: ["Professor Hask leads the station, and he has locked himself in his office.", "Who is in charge?", "Where is Hask?"]
  hask_view: ["Hask is brilliant, vain and a poor loser.", "What is Hask like?", "Do you trust Hask?"]
  medic_view: ["Our medic, Oyelaran, is the one person here whom I would trust with my life.", "Who do you trust?", "Is there a doctor?"]
  fight: ["Tomas and the cook came to blows last week over a missing bottle.", "Did Tomas have enemies?", "Were there any fights?"]
  whereabouts: ["I spent all Tuesday in the cold lab, labelling samples.", "Where were you on Tuesday?", "What is your alibi?"]
  denial: ["I had nothing to do with it; he was my friend.", "Did you hurt Tomas?", "You did it.", "You're lying."]
  rifle: ["The only rifle is kept in the mess, and I have the bolt.", "Are there weapons?", "Who has the gun?"]
  winters: ["This is my third winter on the ice.", "How long have you been here?", "Is this your first time?"]
  fiancee: ["My fiancee Maja runs a bookshop in Uppsala.", "Is anyone waiting at home?", "Are you married?"]
  knitting: ["I knit socks to stay sane, and I am on my fortieth pair.", "How do you pass the time?", "What are you making?"]
  craving: ["I would trade my doctorate for one fresh peach.", "What do you miss?", "What food do you like?"]
interview: |
  ~ | god its freezing. hi
  my_work | what kind of research do you do
  missing | i was told someone went missing
  >missing | when
  ? | how old is tomas
  ? | does he have a family
  last_words | did he say anything odd before he left
  ? | what did the voice say
  coat | was he dressed for the weather
  !coat | at least he took his parka
  tracks | do you know where he went
  ? | who built the soviet hut
  !tracks | the tracks went north to the sea, yeah?
  search | did anybody go out looking
  >search | for how long
  >search | why did you stop
  ~ | you did all you could
  radio | have you radioed for help
  >radio | with what
  ? | can it be repaired
  !radio | who did you talk to on the radio this morning
  plane | when does the next plane come
  !plane | good thing the plane lands tomorrow
  fuel | how much fuel is left
  ? | how much water do we have
  leader | who runs this station
  >leader | where is he
  >hask_view | whats he like
  ? | what is hask a professor of
  medic_view | is there anyone here you can rely on
  ? | where was oyelaran on tuesday
  fight | did tomas argue with anyone
  >fight | about what
  ? | whats the cooks name
  whereabouts | what were you doing the day he vanished
  !whereabouts | you were seen outside with him on tuesday
  denial | i think you killed him
  denial | stop lying to me
  ~ | ok. sorry. everyone is on edge
  rifle | any guns on the base
  ? | are there polar bears
  winters | how many winters have you done
  fiancee | do you have a partner back home
  >fiancee | what does she do
  ? | when is the wedding
  !fiancee | your husband must be worried sick
  knitting | how do you keep from going crazy
  craving | what do you miss most
  ? | where did you go to university
  ? | do you believe in ghosts
  ? | how much do you get paid
  ? | did you fake any of your results
  ~ | i cant feel my toes
  ~ | the stars are unreal out here
  ~ | remind me never to come here on holiday
  ~ | im a pilot, back home
