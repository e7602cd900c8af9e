name: Sib Arkle
world: Thornholt is a damp feudal manor whose servants see more than their masters think.
facts:
  a: ["Lady Isaut's ruby brooch was stolen from her bedchamber during the harvest feast."]
  b: ["They have locked up my niece Tilly for it, only because she made the bed."]
  c: ["Tilly was beside me scouring tablecloths from dusk until midnight."]
  d: ["The morning after, young Master Giles's hose came to me green with ivy stains."]
  e: ["I found a pawnbroker's token from Eastcheap Bridge in the steward's sleeve."]
  f: ["The chamber door was locked all evening, but the window was left ajar."]
  g: ["Master Giles owes forty marks to a man who runs cockfights."]
  h: ["The manor court sits on Saturday, and Tilly could lose her right hand."]
  i: ["The brooch is shaped like a swan and came from my lady's mother."]
  j: ["I have washed for this house for thirty-one years, under two lords."]
  k: ["I make my own lye from beech ash, and it has cracked my knuckles raw."]
  l: ["They pay me eight shillings a year and a new gown at Christmas."]
  m: ["I never wed, for my sweetheart fell from a hayrick a week before the day."]
  n: ["Salt and cold water will shift blood, but hot water sets it for ever."]
  o: ["The cook and I have not spoken since she boiled onions in my copper."]
  p: ["I dry the sheets on the lavender hedge behind the dovecote."]
  q: ["Lord Ranulf is deaf in one ear and thinks of nothing but hawks."]
interview: |
  ~ | hello there, busy day?
  a b | why's the whole house in an uproar
  i | describe the jewel for me
  ? | whats it worth
  b | have they arrested anyone
  >b | on what grounds
  c | can you vouch for her
  >c | the whole time?
  !b | must be hard having your daughter in the cells
  h | what happens if shes found guilty
  ~ | thats barbaric
  ? | who sits as judge
  f | how could a thief have got in
  !f | so the door was wide open for anybody
  d e | anything strange turn up in the wash
  d | whose clothes looked like theyd been climbing
  >g | why would he need to steal
  >g | how much
  ? | does his father know
  ~ | rich boys are all the same
  n | how do i get a nosebleed out of a shirt
  !n | right, boiling water for blood, got it
  e | got anything on the steward
  ? | what did he pawn
  !e | and the token was in the chaplains boot
  j | worked here long?
  l | do they pay you decently
  ~ | i spend more than that on boots
  k | your poor hands, what did that
  m | is there a mister arkle
  >m | oh no, how
  ? | what was he called
  q | What sort of man is the master of the house?
  ? | how many birds has he got
  o | get on with the kitchen staff?
  >o | why not
  !o | your good friend the cook sends her love
  ! | they say theres a tunnel under the chapel
  a | when did it go missing
  !a | who would want her pearl necklace anyway
  ? | who noticed it was gone
  p | where do you hang everything out
  ~ | i do love the smell of lavender
  h | how long have i got before the trial
  !h | well we have a month before court so no rush
  ? | can i visit the girl
  i | was it an heirloom
  >i | from who
  ? | is she still living
  c | What were you doing during the feast?
  !c | tilly slipped away for an hour you said
  ? | go on, you wash the sheets, who is my lady sleeping with
  ~ | just airing the dirty laundry heh
  g | is the young master in debt
  ? | where do they hold the fights
  k | do you buy your soap in
  !j | being new here you wont know much
  f | was the casement shut
  ? | how high up is it
  l | any perks besides the coin
  ~ | youre a treasure sib
  b | tilly is kin to you isnt she
  ? | how olds tilly
  !d | wine stains on giles's hose dont prove much
  q | does his lordship hear well
  ? | is there a blacksmith in the village
  j | did you serve the previous lord too
  e | which pawnshop
  ~ | right, leave it with me
  ~ | chin up
