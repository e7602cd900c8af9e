name: Peg Dunleavy
world: Ballyrush is a racing yard in the Irish midlands in 1974, a week before the big meeting.
facts:
  doped: ["Our favourite, Tinker's Gold, was found staggering in his box on Wednesday.", "What happened to the horse?", "Which horse is it?"]
  vet: ["The vet says it was a sedative, given in a carrot.", "What was he given?", "What does the vet say?"]
  recover: ["He will be fit to run by Saturday if he eats up.", "Will he recover?", "Can he still race?"]
  odds: ["His price went from two to one out to eights the day before it happened.", "What about the betting?", "Did anyone know beforehand?"]
  bookie: ["Slattery the bookmaker stands to lose a fortune if he wins.", "Who would want him stopped?", "Who is Slattery?"]
  lad: ["Mickey, the lad who sleeps over the stable, has a new motorbike that he cannot explain.", "Do you trust the staff?", "Who was guarding him?"]
  me_night: ["I was at my sister's in Mullingar for a christening.", "Where were you?", "Were you at the yard?"]
  not_me: ["I would cut off my hand before I hurt a horse.", "Did you dope him?", "You were paid to lose."]
  owner: ["He belongs to Lady Kilbrack, who comes twice a year and calls me Pam.", "Who owns him?", "What is the owner like?"]
  trainer: ["The boss, Con Hegarty, has not been sober since it happened.", "Who is the trainer?", "How is the boss taking it?"]
  gate: ["The chain on the back gate was cut clean through.", "How did they get in?", "Was the yard locked?"]
  wins: ["I have ridden thirty-four winners.", "Are you any good?", "How many races have you won?"]
  fall: ["I broke my collarbone and both wrists at Punchestown.", "Have you had bad falls?", "Is it dangerous?"]
  weight: ["I live on black tea and one boiled egg to keep to eight stone.", "What do you weigh?", "What do you eat?"]
  start: ["My uncle put me on a donkey at three, and I never got off.", "How did you start riding?", "Who taught you?"]
  men: ["The men make me change in the ambulance.", "Is it hard for a woman?", "How do the other jockeys treat you?"]
  medal: ["I never ride without my Saint Brigid medal in my boot.", "Are you superstitious?", "Do you have a lucky charm?"]
  caravan: ["I live in a caravan behind the hay barn.", "Where do you live?", "Do you have a house?"]
  fiance: ["I was engaged to a dentist until he asked me to give up racing.", "Are you seeing anyone?", "Why did you never marry?"]
interview: |
  ~ | grand soft day
  doped | whats all the fuss at the stables
  >doped | when
  >vet | what was wrong with him
  >vet | how was it given
  ? | whats the vets name
  !vet | they injected him with arsenic i heard
  recover | is he going to be alright
  !recover | shame he had to be put down
  ~ | thank god for that
  ? | how old is the horse
  ? | what colour is he
  odds | anything funny in the market
  bookie | who benefits
  ? | where's his office
  ? | has slattery been in prison
  lad | could it be someone on the inside
  >lad | why him
  ? | what make is it
  !lad | Mickey's broke, he can't even afford a bicycle
  gate | any sign of forced entry
  me_night | where were you tuesday night
  >me_night | what for
  ? | boy or girl?
  not_me | i reckon you nobbled him yourself
  ~ | sorry, had to be sure
  owner | whose horse is he
  ? | how much did she pay for him
  trainer | hows hegarty holding up
  ? | does con have a wife
  wins | whats your record
  ~ | not bad at all!
  fall | ever been hurt
  >fall | where
  weight | how do you stay so light
  ~ | i couldnt live like that
  start | how did you get into horses
  !start | your father was a champion jockey wasnt he
  men | do the lads give you a hard time
  ~ | thats disgraceful
  medal | any rituals before a race
  caravan | where's home
  fiance | got a boyfriend
  ? | what was he called
  ? | got a tip for the derby
  ? | do you smoke
  ? | whats the best pub round here
  ~ | horses scare me a bit
  ~ | ill be cheering for you
  ! | you were banned last season
  ~ | good luck saturday
  doped | that chestnut looks drunk, whats up with him
  doped | the nags name?
  vet | so what did they slip him
  vet | which vegetable was it hidden in
  recover | should i tear up my betting slip
  >recover | by when
  odds | did the smart money move beforehand
  bookie | whod be crying if he came first
  bookie | whats slatterys line of work
  lad | whose is the shiny honda in the yard
  lad | where does the stable boy kip
  me_night | not accusing, but were you about that night
  me_night | which town does your sister live in
  ? | is she older than you
  owner | who pays the feed bills
  >owner | does she visit much
  trainer | theres a man asleep in the tack room with a bottle, who's that
  gate | how would a stranger even get near him
  >gate | which one
  wins | ever actually come first
  fall | those scars on your arms, come off at speed?
  weight | have a chip, go on. or are you not allowed
  >weight | how heavy
  start | were you born in the saddle or what
  >start | how old were you
  men | only girl in the weighing room, hows that go
  medal | whats that you keep tucking in your sock
  >medal | which saint
  caravan | long commute?
  fiance | anyone special, or just the horses
  fiance | what did your ex do for a living
  ? | did you keep the ring at least
  ~ | why the long face? sorry, had to
  ~ | are you always this muddy
  ? | last thing, what's the prize money on saturday
