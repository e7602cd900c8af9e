name: Gunnar Stoat
world: Blackmere Keep is a border castle with a wet dungeon, in a year of bad harvests.
facts:
  escape: ["The prisoner in the end cell was gone when I brought the gruel on Friday.", "Who escaped?", "When did you find out?"]
  prisoner: ["She is Annis Vey, held for forging the duke's seal.", "Who was she?", "What was her crime?"]
  sentence: ["She was to hang at the spring assize.", "What was her sentence?", "When was the trial?"]
  cell: ["The door was still locked and the bars were sound.", "How did she get out?", "Was the cell damaged?"]
  straw: ["Under her straw I found a fish hook and a yard of silk thread.", "Did she leave anything?", "Have you searched the cell?"]
  visitor: ["Her only visitor was a friar with very clean hands.", "Did anyone come to see her?", "Who helped her?"]
  ale: ["I slept like the dead that night, after one mug of ale that tasted of aniseed.", "Were you on watch?", "Were you drugged?"]
  brought: ["The ale was sent down by the new kitchen girl, Wenna.", "Who gave you the drink?", "Who is Wenna?"]
  keys: ["The keys never leave my belt, even in the bath.", "Where do you keep the keys?", "Could someone have taken the keys?"]
  bribe: ["I never took a penny to look the other way.", "Were you bribed?", "You let her go."]
  punishment: ["The constable says I shall have her rope if she is not found in a week.", "What will happen to you?", "Are you in trouble?"]
  others: ["I have five others below, four debtors and a man who bit a bishop.", "Who else is locked up?", "How many prisoners are there?"]
  rations: ["They get gruel at dawn and a turnip at dusk.", "What do the prisoners eat?", "Do you treat them well?"]
  wage: ["I am paid threepence a day and the candle ends.", "What do you earn?", "Is it a good job?"]
  father: ["My father was hangman here, but I had not the stomach for it.", "What did your father do?", "Why are you a gaoler?"]
  sweetheart: ["I have been courting the laundress for eleven years.", "Are you married?", "Have you a sweetheart?"]
  whittle: ["I carve little horses out of soup bones.", "How do you pass the time?", "What are you making?"]
  cough: ["The damp has given me a cough that never lifts.", "Are you ill?", "How is your health?"]
  dark: ["Between ourselves, I am afraid of the dark.", "What frightens you?", "Why so many candles?"]
  duke: ["The duke is away at the wars and has not been home in two years.", "Where is the duke?", "May I see the lord?"]
interview: |
  ~ | Cheerful place you have here.
  escape | I'm told you've mislaid somebody.
  >prisoner | who is she
  >prisoner | what was she in for
  >sentence | what was going to happen to her
  ? | what does she look like
  ? | where was she born
  !prisoner | A murderess, wasn't she?
  cell | did she tunnel out or what
  !cell | so she filed through the bars
  straw | anything interesting in there
  >straw | where exactly
  ? | what colour thread
  visitor | did she get callers
  ? | how often did he come
  ? | which order was he from
  !visitor | Her husband came every day, I hear.
  ~ | A friar, eh? I wonder.
  ale | how did you not hear a thing
  >brought | where did it come from
  >ale | how much did you have
  ? | where is wenna now
  !ale | you drank a whole barrel that night
  keys | who holds the keys
  bribe | how much did she pay you
  bribe | you were in on it, admit it
  ~ | All right, all right. I believe you.
  punishment | whats it mean for you if she stays lost
  >punishment | how long do you have
  ~ | That seems harsh.
  ? | what's the constable's name
  others | got many guests at the moment
  ? | why did he bite him
  rations | what do you feed them
  wage | does it pay
  father | does this run in the family
  ? | is your mother living
  sweetheart | got a wife?
  >sweetheart | how long
  ~ | eleven years! get on with it man
  whittle | dont you get bored down here
  cough | that chest sounds nasty, are you unwell
  dark | anything give you the creeps
  duke | i want an audience with his grace
  ? | does the duke have an heir
  ? | is there a torture chamber
  ? | how old is the castle
  ~ | I once spent a night in a cell.
  ~ | you're not very bright are you
  ~ | chin up
  ! | You used to be a pirate.
  ~ | i'll see myself out
  escape | why is that door hanging open with nobody behind it
  escape | what day did you notice her gone
  prisoner | the runaway, name?
  prisoner | whose seal did she fake
  sentence | i suppose she had good reason to leg it, what was she facing
  cell | any hole, loose stone, anything
  straw | turned over her bedding yet?
  visitor | who signed the guest book, so to speak
  visitor | what was odd about the holy man
  ale | you were ten feet away man. dozing on the job?
  ale | what did the drink taste like
  brought | who poured it for you
  ? | pretty, is she
  keys | ever leave that big iron ring lying about
  punishment | youre sweating. is your neck on the line
  others | whos doing all the moaning down the passage
  others | what did the one who isnt a debtor do
  rations | whats that grey slop in the bucket
  >rations | and in the evening?
  wage | hope they pay you well for this
  father | howd you land such a lovely career
  sweetheart | someone's been starching your collar. whos the lucky lady
  ? | and when's the wedding then
  whittle | these tiny ponies are sweet, your work?
  >whittle | out of what
  cough | you sound like a rusty gate, seen a leech about that?
  dark | thats an awful lot of lanterns for one man
  duke | wheres the big man while all this goes on
  >duke | how long has he been gone
  ~ | do you get many compliments on the decor
  ~ | i'd go mad down here inside a week
  ? | those rats are enormous, does nobody keep a cat
