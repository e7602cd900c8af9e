name: Mabel Wijeratne
world: A tea estate in the hills of Ceylon in 1931, where the manager Mr Garrod has been murdered.
facts:
  a: ["Mr Garrod was found in the withering loft on Sunday morning, with a pruning knife in his back."]
  b: ["I was playing the harmonium at the mission on Saturday from dusk until midnight, before thirty people."]
  c: ["A return ticket to Kandy, clipped once, was lying beside his hand."]
  d: ["He dismissed the foreman Perumal in March and had his hut pulled down."]
  e: ["His life was insured for nine thousand rupees in favour of his brother in Dundee."]
  f: ["Walking home I saw a green motorcar with no lamps lit, parked by the factory."]
  g: ["The postmaster, Mr Silva, reads every telegram and forgets none of them."]
  h: ["I taste two hundred cups a day and spit out every one, which has browned my teeth."]
  i: ["I never touch chillies, tobacco or spirits, because they ruin the palate."]
  j: ["My mother runs the rest house by the bridge, with beds at two rupees."]
  k: ["The man in the frame on my desk is my fiance Edwin, a ship's wireless operator."]
  l: ["I limp because a pony rolled on me when I was twelve."]
  m: ["On Friday Mr Garrod and I quarrelled because he wanted sawdust mixed in the cheap grade."]
  n: ["There are two keys to the loft; he wore one and the engine driver has the other."]
  o: ["Rub soap and salt on your ankles and the leeches will leave you alone."]
  p: ["Mrs Garrod sailed for England two years ago and has not written since."]
  q: ["I am saving to open a bookshop in Galle."]
  r: ["Our best leaf is picked in February, on the slope above the waterfall."]
interview: |
  ~ | phew, what a climb, lovely view you have though
  o | im being eaten alive out there, my socks are full of blood
  ~ | disgusting little things, i wouldnt wish them on anyone
  a | right, to business. what became of your boss exactly
  ? | who was it that actually discovered him
  !a | shot in his own factory, its a shocking thing
  n | could just anybody have wandered in up there
  >n | who has the second
  ? | and is that fellow to be trusted
  m | i hear you two had words not long before
  ~ | good for you, i cant stand a cheat
  ? | what else did you do for him that isnt in the books
  b | so account for yourself, the evening before he turned up dead
  >f | and afterwards?
  ? | did you happen to get its number
  !f | those headlamps must have dazzled you on the way home
  k | whos the handsome chap in the photograph
  ? | have the two of you fixed a date yet
  !k | it must be a comfort having your husband working here on the estate
  i | can i offer you a nip from my flask
  ~ | no curry and no gin, id last about a day
  c | did the killer leave us anything to go on
  >c | where to
  ? | was it first class or third
  d | can you think of anyone with a score to settle
  ~ | pulling down a mans home, what a brute he was
  ? | perumal has confessed and he says you helped, so lets hear it
  !d | decent of garrod to let the foreman keep his hut at least
  j | im dead on my feet and theres no train till morning
  ? | does your father help out there as well
  e | does anyone stand to do well out of this
  >e | how much
  !e | so the widow pockets the insurance, very convenient for her
  p | was there a lady of the house at all
  ? | did they have any children, the two of them
  l | couldnt help noticing you favour one leg
  ~ | never trusted horses myself, one bit me at a fete
  ? | i swear it stays out of my notebook, who are you protecting
  h | how do you ever sleep with all that tea inside you
  ~ | whats a tasters worst enemy? a strained relationship. sorry
  q | do you mean to stay in this job forever
  !q | best of luck with the hat shop, im sure itll thrive
  g | point me at somebody who knows everyones business round here
  ? | did any telegram come for garrod last week
  b | which instrument did you say it was you play
  !b | pity you were all alone on saturday with nobody to back you up
  r | when should i come back if i want the really good stuff
  ? | what does a pound of it fetch in london
  f | any strange vehicles about the place that night
  >g | who else should i ask
  ? | would fifty rupees jog your memory about what really went on in that loft
  !l | rotten luck being born with that leg
  m | what was it he wanted to bulk it out with
  ~ | you are far too sharp for this place, miss
  !i | you must be dying for your usual cigarette after all this
  a | what sort of weapon are we talking about
  ? | have you ever told the police a lie
  e | which town did the relative live in again
  ~ | who would have thought tea could be so dangerous
  ~ | thanks, ill stroll down to the post office next
