name: Prioress Ansa Quill
world: Highmere is a mountain pilgrim town devoted to Oriel, goddess of the dawn.
facts:
  a: ["The jawbone of Saint Perrin was stolen from our altar on the eve of Lampnight."]
  b: ["The thief left the gold casket behind and took only the bone."]
  c: ["Only Brother Osk and I hold keys to the sanctuary, and the lock was not forced."]
  d: ["Brother Osk has not spoken or eaten since the theft, and stays in his cell."]
  e: ["I found black candle wax on the altar steps, such as the Dusk Brethren use."]
  f: ["The Dusk Brethren believe the sun is dying and meet in the abandoned bathhouse."]
  g: ["Without the relic our healing spring has turned bitter and cures nobody."]
  h: ["Two thousand pilgrims arrive in six days, and I have told none of them."]
  i: ["I bind wounds for nothing, but lifting a curse requires an offering of fifty crowns."]
  j: ["I cannot raise the dead, and anyone who says he can is after your purse."]
  k: ["I was a highway robber until a sunrise on Carn Pass struck me to my knees."]
  l: ["Oriel asks three things: rise early, feed strangers, and never lie before noon."]
  m: ["Saint Perrin talked a frost giant to sleep by preaching for eleven days."]
  n: ["Travellers may sleep in our hayloft for two nights if they help with the goats."]
  o: ["The archbishop wants to close this priory and sell our vineyard to his nephew."]
  p: ["Whoever restores the relic will receive my own mace, which glows near the undead."]
  q: ["My daughter is a ship's captain in the south and thinks my faith is nonsense."]
interview: |
  ~ | Blessings upon you, Mother.
  i | im bleeding quite a lot, can you patch me up
  j | my friend died in the pass, can you bring him back
  ~ | he owed me money too
  a | why is the altar bare
  >a | when was that
  b | so they were after the gold?
  c | who could get in
  >d | what does he have to say about it
  ? | how long has osk been a monk
  !d | glad osk has confessed
  e | find any clues
  >f | who are they
  ? | who leads them
  !f | ill go stake out their meeting at the graveyard
  g | its only an old bone, whats the harm
  h | how much time have we got
  !h | good that you warned the pilgrims
  p | is there something for my trouble
  ? | does the mace have a name
  k | were you always a nun
  ~ | did not see that coming
  ? | did you ever kill anyone back then. you can confess to me
  l | what does your religion actually teach
  ~ | early rising rules me out
  m | whats this perrin famous for
  >m | for how long
  ? | how did he die
  n | any chance of a bed
  !n | lovely, ill stay the month like you offered
  o | How are things with your superiors?
  >o | to whom
  ! | the mayor has been dipping into the poor box
  q | any kids
  !q | your daughter must share your devotion
  ? | whats her ship called
  !c | they smashed the door right in i gather
  i | a hag hexed me, what would that cost to sort
  g | can i drink from the spring for my gout
  ~ | my knees are killing me after that climb
  !a | who would steal a saints finger
  e | what points to the cult
  ? | where do you buy black candles round here
  d | where can i find the other keyholder
  ? | is he friendly with the brethren
  ~ | youre quite scary for a holy woman
  b | was anything else taken
  !b | pity about losing that lovely casket
  f | what do those dusk people believe
  >f | and where are they
  l | are you allowed to tell fibs
  ? | how many goats do you keep
  !m | perrin slew that giant with a spear right
  h | expecting a big crowd?
  ~ | Thank the gods for people like you.
  k | what made you convert
  !j | heard you resurrected a shepherd last week
  p | whats that weapon good against
  ? | is the pass open in winter
  o | is the priorys future secure
  ? | is the wine any good
  ~ | i guess the thief was jaw dropping
  c | do you have a key yourself
  !k | raised in the convent from a baby, you can always tell
  n | do i have to work for my lodging
  >n | how many nights
  ? | what is lampnight
  g | Has the water changed since the robbery?
  ? | how deep is the spring
  !p | ill hold you to that enchanted shield you promised
  ~ | amen and goodbye
