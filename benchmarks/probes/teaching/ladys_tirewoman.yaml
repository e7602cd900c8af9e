name: Lettice Vane
world: Harbury is a Jacobean cathedral town where rich widows keep large households.
facts:
  a: ["My mistress, Lady Corbet, was robbed of her pearl rope while we were at the play on Thursday."]
  b: ["I came home early for her fan and met a man climbing out of the closet window."]
  c: ["He wore a fox mask, and he bowed to me before he jumped."]
  d: ["I stuck him in the right hand with my curling iron, which was cold but sharp."]
  e: ["He left a strong scent of orange water and a dancing pump in the rose bed."]
  f: ["The pearls were hidden in a hollow prayer book that only the household knew about."]
  g: ["Monsieur Aubin, who teaches the daughter dancing, has cancelled all his lessons since."]
  h: ["The pearls were to be the dowry of the daughter, Frances, who loathes her intended."]
  i: ["The bridegroom is Sir Giles Mott, who is sixty and will not marry without them."]
  j: ["The gardener, Amos, was in the potting shed and saw which way the thief ran."]
  k: ["It takes me two hours and three hundred pins to dress my lady."]
  l: ["I have served her for nineteen years at three pounds a year."]
  m: ["My lady is bald from smallpox, as the whole town knows, and owns four wigs."]
  n: ["I send half my wages to my brother in the debtors' prison."]
  o: ["The housekeeper, Mrs Crake, envies me the cast-off gowns and says I let the thief in."]
  p: ["I can get any stain out of linen with lemon and sunlight."]
  q: ["My father was a glover in Worcester."]
  r: ["I was betrothed once, to a sailor who never came back from Virginia."]
interview: |
  ~ | my word, what a splendid ruff, i feel quite underdressed
  a | theres wailing coming from upstairs, has something been taken
  ? | what was the play you had all gone to see
  b | how come you were in the house and not at the theatre
  >c | see his face?
  ~ | a thief with manners, whatever will they think of next
  !c | a wolf mask, how perfectly horrid for you
  d | would he be carrying any mark from meeting you
  !d | he'll have a lovely burn from that hot iron
  ~ | remind me never to creep up on you
  e | i suppose he was too careful to leave any traces
  ? | what size of foot would that shoe fit
  f | does this smell like an inside job to you
  ? | who hollowed out the book for her
  ? | frances has told me everything, so what did you carry for her
  h | is there anybody whos better off with the necklace gone
  >i | whos he
  !h | the poor girl must be heartbroken, so in love with him
  ~ | sixty! id steal my own dowry in her place
  ? | how did sir giles make his money
  g | has any regular visitor suddenly stopped coming round
  ? | where does the frenchman have his lodgings
  !g | ill catch aubin here at tomorrows lesson as usual
  p | ive got red wine all down my only good shirt
  ? | would the same trick work on velvet
  j | was anybody outdoors at the time who might help
  >j | where was he
  ? | and which way did he say that was
  o | is anyone below stairs trying to pin it on you
  ~ | theres a mrs crake in every house, sour old things
  ? | what do you know about crake that shed hate to get out
  k | is it a long business getting her ready of a morning
  ~ | three hundred pins, she must be like hugging a hedgehog
  m | why are there heads of hair on stands in there
  !m | she does have such lovely natural curls, your lady
  l | you seem like part of the furniture, been here long?
  !l | and you only started last spring, what a welcome
  n | where does your money go, you dont seem to spend any
  >n | how much of it
  ? | what sum does he owe altogether
  ? | ever pawned a little something of hers, i shant breathe a word
  r | did you never think of getting a husband of your own
  ~ | the sea takes all the good ones, my aunt used to say
  !r | so glad your sailor made it home in the end
  q | what sort of people do you come from
  ? | was your mother in service as well
  e | which fruit did you say he smelled of
  ~ | i danced once and three people had to be helped out
  b | what had you been sent back to fetch again
  ? | heres a crown, who does her ladyship really meet on sundays
  i | will the wedding still go ahead now
  >i | how old
  !f | silly to leave them lying out on the dressing table
  ~ | pearls before swine, thats what id call that match
  d | which paw should i be checking for a bandage
  ? | how many pearls were there on the string
  ~ | dont you ever long to stick one of those pins in her
  o | thats a very fine dress for a servant, how come
  ? | youre blushing, what else passed between you and the fox
  a | which evening was this, for my notes
  ~ | ill step out and find amos, thank you lettice
