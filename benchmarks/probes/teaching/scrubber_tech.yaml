name: Imke Dastur
world: Halcyon Ring is an ageing trade station in orbit around a gas giant.
facts:
  a: ["The air scrubber on Deck Nine failed at 0340 on Tuesday, while most of the deck slept."]
  b: ["Someone had packed the intake with hull foam, so don't let anyone call it an accident."]
  c: ["Eleven people went to the infirmary, and every one of them has since walked out."]
  d: ["The service hatch was opened with the badge of Joren Pike, who left the station last year."]
  e: ["I found a left-hand orange glove behind the fan and gave it to Marshal Okoye."]
  f: ["I was playing cards with the cooks in the galley when the alarm sounded."]
  g: ["The corridor camera had been dark for a month because nobody would approve the repair."]
  h: ["Bring me two carbon cartridges from Bay Four and I'll pay you sixty scrip."]
  i: ["The Deck Nine families are sleeping in the gymnasium until I sign the air off as safe."]
  j: ["I suspect Vantor Leasing, who have been trying to clear that deck for luxury cabins."]
  k: ["My wife Sunniva flies an ice hauler and is home one week in six."]
  l: ["I was born on this ring and have never set foot on a planet."]
  m: ["A coolant burst took the hearing in my right ear when I was nineteen."]
  n: ["I grow a dwarf lemon tree in my locker, strictly against regulations."]
  o: ["My apprentice Teo is sixteen, clever, and late for every shift."]
  p: ["The only decent meal aboard is the eel dumplings at Auntie Bo's on the promenade."]
  q: ["I patch suits on the side for fifteen scrip a hole."]
interview: |
  ~ | hey there, mind the cables
  a b | so whats all the fuss about
  >a | what time was that
  c | any fatalities
  ~ | thank god for that
  !b | parts just wear out i guess, nobody's fault
  >j | who would do that
  ? | who's the boss of vantor
  l | you a local?
  ? | how many people live on the ring
  d | how did they get in to the machinery
  ? | where did he move to
  !d | so pike used a crowbar on the hatch
  g | surely theres footage
  >g | why not fix it
  f | Can anyone vouch for your whereabouts that night?
  ? | did you win
  ~ | i'm hopeless at cards, my face gives it all away
  p | im starving
  ? | when does she close
  !k | your husband must worry about you
  >k | how often is she back
  e | culprit leave anything behind?
  >e | who has it now
  ? | were there prints on it
  !e | a blue glove, that narrows it down
  h | need a hand with anything
  >h | from where
  ? | how heavy are they
  !h | right, five cartridges coming up
  ~ | easy money lol
  q | got a rip in my eva gear, can you sort it
  m | why do you keep turning your head when i talk
  >m | how old were you
  ~ | ouch
  i | where did the residents end up
  ? | do they have enough blankets
  !c | sorry about the ones who died
  ! | heard the docking fees doubled this morning
  o | do you work alone or is someone learning the trade
  ? | who are his parents
  !o | must be nice having such a punctual apprentice
  n | ever break the rules yourself
  ~ | when life gives you lemons eh
  ? | where'd you get the seed
  j | who gains from emptying the place
  ? | come on, how much did they pay you to keep quiet
  ~ | relax im kidding
  b | what was blocking it
  !a | When the Deck Three scrubber quit, it was lunchtime, correct?
  k | seeing anyone?
  ? | whats her ship called
  !l | bet you miss the planet you grew up on
  d | joren pike
  !f | you were in your bunk when the alarm went
  >f | with who
  q | how much for a patch
  ? | is there a shuttle to the moons
  c | how many needed a doctor
  ~ | you look like you need some air yourself
  i | when can they go home
  !g | ill go watch the corridor recording then
  h | whats in it for me if i fetch your filters
  ? | can the marshal be trusted
  a | it was tuesday it broke, yes?
  ~ | Thanks, you've been a real help.
  n | keep any plants
  !i | rough on those families, camping in the cargo hold
  o | how old is your trainee
  p | recommend somewhere for supper
  >p | what do i order
  ~ | stay breathing
