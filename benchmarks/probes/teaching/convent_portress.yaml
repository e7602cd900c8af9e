name: Sister Hawise
world: Maidenwell is an enclosed convent outside a cathedral city, in an age of arranged marriages.
facts:
  a: ["The novice Clemence vanished between matins and lauds, on the eve of taking her vows."]
  b: ["Her habit lay folded on her cot, with her rosary on top."]
  c: ["The gate key hung round my neck all night, and I opened to nobody."]
  d: ["The gardener's ladder was found leaning on the orchard wall, on the outer side."]
  e: ["A young man calling himself her cousin came to my grille three times in Advent."]
  f: ["She has no cousins, as her father told us rather loudly yesterday."]
  g: ["Her dowry of two hundred marks goes back to her family unless she is professed."]
  h: ["I saw her slip a note into the egg basket that goes to the saddler's."]
  i: ["Our silver christening spoon disappeared from the sacristy on the same night."]
  j: ["I have kept this gate for nineteen years, because I am too plain to tempt anyone."]
  k: ["I was a draper's wife until the plague took my husband and both our babies."]
  l: ["Beggars get bread and pottage at this hatch every day at noon."]
  m: ["No man may pass the inner door except the bishop and the physician."]
  n: ["Mother Abbess keeps a pet monkey, though the rule forbids it."]
  o: ["We earn our living by embroidering altar cloths, at a pound apiece."]
  p: ["My knees are so bad that I am excused from kneeling."]
interview: |
  ~ | god save you sister
  m | may i come in and look around
  a | i was sent about a missing girl
  >a | at what hour
  ? | how old is she
  b | what was left in her cell
  !b | a nun in full habit should be easy to spot on the road
  c | could she have walked out the front
  >d | then how
  >d | whose is it
  ? | wheres he now
  !d | so she climbed down knotted sheets
  e | did she get callers
  >f | and was he?
  ? | what did he look like
  ~ | Ah, young love.
  h | was she sending messages to anyone
  ? | what did it say
  !h | thanks for reading her note, what a stroke of luck
  g | does the house lose money by this
  i | is she the only thing thats gone
  >i | from where
  ? | whats it worth
  j | how did you end up on door duty
  ~ | oh i wouldnt call you plain
  k | ever have children
  ~ | that must have been unbearable
  !k | you entered as a child so you know nothing of marriage
  l | im starving, any chance of a bite
  n | did i just hear a screech from upstairs
  ? | where did she get it
  !n | i brought a bone for the abbess's lapdog
  o | how do you all support yourselves
  >o | how much for one
  p | you seem stiff, are you in pain
  ! | the cathedral spire fell down this morning
  !c | you lent the key to the cook that night
  e | how many times did the lad show up
  !f | nice that her cousin was so devoted
  g | How large was the sum she brought with her?
  ? | did she want to be a nun
  ? | you can tell me, which of the sisters has a lover
  a | had she been professed yet
  !a | two novices gone in one night, dear me
  d | sounds like she had help from outside
  ? | how tall is the wall
  ~ | i used to scrump apples from an orchard like that
  f | has her dad been told
  ? | what's his trade
  m | are any men let inside
  h | eggs
  ? | does the saddler have a son
  l | when do you feed the poor
  !l | ill tell the beggars to come at sunset as usual
  b | did she take her beads
  c | who had the key
  ~ | nothing gets past you does it
  k | what was your life before the veil
  i | the spoon went the same night, yes?
  !i | losing a gold chalice too, thats rough
  ? | how many nuns live here
  j | been portress long
  n | does your superior keep all the rules
  ~ | monkey business in a nunnery, who'd have thought
  p | do you have to get down on the floor for prayers
  ! | you people owe my uncle for a load of firewood
  ? | which saint is the well named for
  e | what season were these visits
  ~ | I shall trouble you no further.
  ? | who was her closest friend in here
