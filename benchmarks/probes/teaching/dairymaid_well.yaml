name: Nance Curdle
world: Butterlaw is a lowland dairy farm at the edge of a market parish.
facts:
  a: ["On May Eve someone swapped our best cow, Damsel, for another that looks just like her."]
  b: ["I knew at the first milking, because this one kicks and gives barely half a pail."]
  c: ["The white star on her forehead is limewash, and it came off on my apron."]
  d: ["The master will not believe me and says I have lost my knack."]
  e: ["A dealer in a yellow waistcoat offered nine pounds for Damsel in April and was refused."]
  f: ["All the farmhands were off at the maypole, so the byre was unwatched from dusk to two."]
  g: ["The master's son Rafe left the dancing early and has since paid off his card debts."]
  h: ["The real Damsel will come to anyone who whistles a hornpipe."]
  i: ["The big cattle show is at Aldwick on the twentieth, with a silver bell for best milker."]
  j: ["I milk eleven cows twice a day, starting at four."]
  k: ["I had the cowpox at twelve, and it left these marks on my hands."]
  l: ["I am promised to Wilf the carter, and we wed once we have saved five pounds."]
  m: ["My granny brought me up, and she still reads my fortune in apple peel."]
  n: ["I keep a toad called Mister Dobbs in the dairy to eat the flies."]
  o: ["Milk turns my stomach, so I drink only small beer."]
  p: ["I have been afraid of wells ever since my brother dangled me down one."]
  q: ["I plait corn dollies in the evening and sell them for a halfpenny."]
  r: ["I was a bird scarer with a wooden clapper before I came here."]
interview: |
  ~ | hiya, ooh nearly stepped in that
  a | you sent word something was up but the note was all smudged
  >b c | how can you tell
  ~ | all cows look the same to me ngl
  c | but shes got the same marking and everything
  !c | black patch done with soot, oldest trick going
  d | told your boss?
  ~ | what a turnip
  !d | well at least the masters on your side
  e | had anyone been eyeing her up
  >e | how much
  ? | where does he lodge
  !e | so your master took the nine pounds
  f | how does somebody walk a whole cow out with no one seeing
  >g | everyone? the whole time?
  ? | who did he owe
  h | suppose i find a field of identical cows, how do i pick her out
  !h | ill just sing a lullaby and she'll trot over
  ~ | i cant whistle. this may be a flaw in the plan
  i | why now though, is there some event coming
  >i | whats the prize
  ? | has she won before
  n | dont panic but theres a toad by the churn
  ~ | how do you do mister dobbs
  ? | how long do toads live
  l | is that a love token round your neck
  >l | whens the big day
  ? | how much have you got so far
  !l | how's married life treating you
  k | What happened to your knuckles?
  j | what time dyou have to be up
  ~ | thats the middle of the night!!
  o | you must get all the cream you can drink
  p | could you draw me a bucket from the well, im gasping
  >p | why whats the matter
  ? | whats his name
  m | who raised you
  ? | what did the peel say
  ! | the mistress drinks, its common knowledge
  q | these little straw people are cute, yours?
  >q | how much
  r | first job?
  g | anybody come into money suddenly
  !g | rafe danced till dawn so hes in the clear
  ? | youre covering for wilf, hes got a cart, just say so
  a | what night was the switch
  ? | how old is damsel
  !b | the new ones gentle as a lamb at least
  b | whats her yield like
  ~ | no use crying over it. the milk. spilt. never mind
  e | how would i recognise this buyer
  ? | do you make cheese here
  !j | thirty cows on your own, you poor thing
  f | where was everyone that evening
  ? | who was may queen
  i | where might they try to show her off
  !i | pity the show was last week
  m | believe in fortune telling and all that?
  ~ | I was told I'd meet a tall stranger. Still waiting.
  !n | get that frog out of here before it spoils the butter
  k | ever been ill
  ? | whose cow is the fake
  o | whats your tipple
  !a | so sorry to hear damsel died
  j | size of the herd
  ? | is the bull dangerous
  p | any siblings
  ~ | i believe you nance, for what its worth
  ~ | moo-ving on. bye
  ? | back again sorry, what card game does rafe play
  !r | and you came here straight from being a ladys maid
