name: Dolores Quill
world: Dry Fork is a silver town at the end of the stage line, with one street, one well and no railroad.
facts:
  holdup: ["Four masked riders cleaned out the bank last Wednesday at noon.", "What happened at the bank?", "How many robbers were there?", "When was the robbery?"]
  haul: ["They got away with nine thousand dollars, the whole of the mine's payroll.", "How much was taken?", "Whose money was it?"]
  direction: ["I watched them ride west toward Coffin Canyon.", "Which way did they go?", "Where are they hiding?"]
  horse: ["The leader rode a spotted mare with a split ear.", "Did you recognise any of them?", "What were they riding?"]
  teller: ["Young Amos Pike, the teller, took a bullet in the shoulder and will live.", "Was anybody shot?", "How is the teller?"]
  sheriff: ["Sheriff Dunmore was off fishing that day, which is mighty convenient.", "Where was the law?", "Do you trust the sheriff?"]
  stranger: ["A man with a gold tooth sat at my window three days running, nursing one beer.", "Any strangers in town?", "Did anyone act suspicious?"]
  room: ["A bed upstairs is a dollar a night, and a bath is two bits more.", "Do you have rooms?", "How much for a night?", "Can I get a bath?"]
  stew: ["The kitchen serves beans and rabbit until eight.", "What's to eat?", "When is supper?"]
  rule: ["Nobody drinks here until his iron is hanging on that peg.", "Any house rules?", "Can I keep my gun?"]
  won: ["I won this saloon from a drunk Dutchman with a pair of sevens.", "How did you come to own this place?", "Who had it before?"]
  origin: ["I came out from Baltimore at seventeen as a mail-order bride, and the groom was dead when I got here.", "Where are you from?", "Why did you come west?", "Were you ever married?"]
  piano: ["My piano player, Blind Eli, knows six tunes and plays five.", "Who's on the piano?", "Is there music?"]
  stage: ["The stagecoach leaves for Tucson on Saturdays at dawn.", "How do I get out of town?", "When is the next stage?"]
  niece: ["I am raising my dead sister's girl, Pearl, who wants to be a schoolteacher.", "Do you have family?", "Who is the little girl?"]
  scar: ["A broken bottle gave me this mark on my chin, and I gave its owner worse.", "How did you get that scar?", "Are there many fights?"]
  well: ["The town well has been dropping a foot a month since spring.", "Is there enough water?", "What worries you?"]
  roses: ["I spend my mornings coaxing roses out of the dirt behind the stable.", "What do you do for pleasure?", "Do you garden?"]
interview: |
  ~ | Howdy, ma'am.
  holdup | town seems jumpy. something happen?
  >holdup | what day
  holdup | how big was the gang
  haul | what did they get
  >haul | who did it belong to
  !haul | only a few hundred bucks though right
  direction | any idea where they ran off to
  !direction | so they headed east, to the river
  ? | how far is the canyon
  horse | could you pick any of them out again
  ? | what kind of guns did they carry
  teller | anyone get hurt?
  >teller | is he gonna be ok
  !teller | whens the funeral for the teller
  ? | how long has amos worked there
  ~ | poor kid
  sheriff | why didnt the lawman stop them
  ? | does the sheriff have a deputy
  !sheriff | i hear dunmore shot two of them
  stranger | seen anybody casing the place beforehand
  >stranger | what did he look like
  >stranger | what was he drinking
  ? | did he give a name
  ~ | you dont miss much do you
  room | i need somewhere to crash tonight
  >room | whats that run me
  !room | rooms are free for lawmen, right?
  stew | whats cooking
  ? | what whiskey do you carry
  rule | why are there revolvers on the wall
  won | howd you end up running a bar
  !won | so you inherited the saloon from your daddy
  origin | you dont sound local
  >origin | how old were you
  ? | what did the groom die of
  ~ | thats quite a story
  niece | whos the kid peeking over the stairs
  !niece | your daughter looks just like you
  ? | how old is pearl
  scar | what happened to your face
  piano | who provides the entertainment
  stage | whats the quickest way to leave this town
  >stage | what time
  ? | whats the fare
  !stage | when does the train pull in
  roses | got any hobbies
  well | hows the drought treating folks
  ? | who owns the mine
  ? | were you in on it? you can tell me
  ! | put it on my tab like always
  ~ | this dust gets in everything, i swear
  ~ | a town like this dont deserve you
  ~ | bank robbers ought to hang if you ask me
