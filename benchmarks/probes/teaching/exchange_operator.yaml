name: Mabel Ostrander
world: Pruitt Falls is a small Ohio town in 1932, where the banker's son has been kidnapped.
facts:
  a: ["Little Teddy Whitlock, who is six, was taken from his own back yard on Monday afternoon."]
  b: ["I put the ransom call through at 8:42 that night, from the pay phone at the bus depot."]
  c: ["The caller was a man with a stammer, and he wanted twenty thousand dollars in fives."]
  d: ["The money is to be left in the covered bridge at midnight on Friday."]
  e: ["He called the boy Button, a pet name used only inside the family."]
  f: ["The nursemaid, Greta, has rung the same Toledo number every night for two weeks."]
  g: ["Mr Whitlock telephoned his lawyer before he telephoned the sheriff."]
  h: ["The Whitlock bank foreclosed on eleven farms this spring."]
  i: ["The line to the Whitlock house was dead from two until four on Monday, cut at the pole."]
  j: ["I write every long-distance call in a ledger, but only a judge's order can open it."]
  k: ["Listening in is a firing offence. I simply happen to be slow at unplugging."]
  l: ["I work the board from six at night to six in the morning, and Cora has the days."]
  m: ["Three minutes to Chicago costs a dollar ten."]
  n: ["I was engaged once, to a mail pilot. He married a girl in Dayton, and good luck to her."]
  o: ["Pruitt Falls has two hundred and six telephones, most of them on party lines."]
  p: ["My rhubarb pie has taken the county ribbon four years running."]
  q: ["I live over the hardware store with my father, who is blind."]
interview: |
  ~ | hello central
  a | whos the missing kid
  >a | how old
  ? | what was he wearing
  b | where did the kidnapper ring from
  >b | time?
  c | describe the voice
  !c | so this woman on the phone, did she sound young
  d | wheres the drop
  ? | are they going to pay
  e | anything to suggest he knew them well
  ~ | button, thats sweet
  f | any of the staff making odd calls
  ? | who picks up at the other end
  !f | greta only rang toledo the once
  j | can i see your records
  ~ | rules rules rules
  g | who did the father call first
  ? | what did they discuss
  !g | naturally he got straight on to the sheriff before anyone
  h | who would have it in for the banker
  >h | how many
  k | Do you eavesdrop, Miss Ostrander?
  ~ | your secrets safe with me
  i | why did nobody phone for help right away
  >i | storm damage?
  l | were you on duty monday afternoon
  >l | who was
  ? | is she reliable
  m | i need to ring chicago
  n | ever come close to the altar
  ~ | his loss
  !n | so tragic that your fiance crashed
  p | i hear youre quite the baker
  ? | whats the recipe
  q | live by yourself?
  ! | the methodist church burned down last year
  !a | snatched on his way home from school
  c | how much are they asking
  >c | what kind of bills
  o | how many subscribers in town
  !d | so the handover is saturday at the quarry
  ? | you know everybodys business, whats mrs whitlock hiding
  e | what name did he use for the child
  b | you connected the demand yourself didnt you
  ? | how long did it last
  !i | phones were working fine all monday
  ~ | i hate telephones honestly
  h | has the bank been turning folks off their land
  ? | which families
  j | do you log out of town calls
  !q | your dad must have seen something from his window
  d | how long have we got till the deadline
  ~ | god i hope that boys ok
  l | whats your shift
  f | tell me about the nanny
  ? | where was she born
  k | could you get the sack for overhearing
  !p | hard luck never winning at the fair
  i | were the wires tampered with
  ? | who are you voting for
  ~ | how do you do by the way, i never asked
  a | where was he grabbed
  q | is your father in good health
  !b | the call came from the hotel lobby
  n | what did your young man do for a living
  c | ok back up a sec, did the fella on the line have any trouble getting his words out
  >b | where was he
  ? | anybody see him there
  !h | everyone loves the whitlocks, never foreclosed on a soul
  ~ | rhubarb is the devils vegetable
  ~ | thanks mabel, over and out
