name: Zibbet
world: The Underbazaar is a torchlit cavern market where monsters and surface folk trade under truce.
facts:
  a: ["Red potion heals, twelve shinies. Green potion, Zibbet not know, so only three!"]
  b: ["No refunds, not ever. Is written on the sign, under the mud."]
  c: ["This ring makes you invisible, but only while you hold your breath. Eighty shinies."]
  d: ["Zibbet gets his stock from battlefields, after everybody has finished."]
  e: ["An ogre called Big Marrow took Zibbet's pack-beetle on Sunday, over a dice debt."]
  f: ["Zibbet owes the ogre sixty shinies. The dice were loaded, but they were Zibbet's dice."]
  g: ["The ogre keeps the beetle penned behind the mushroom tavern, and will cook her on Friday."]
  h: ["Beetle is named Duchess. She follows anybody who carries rotten apples."]
  i: ["Bring beetle home, and everything on the stall is half price forever."]
  j: ["Anyone who draws a blade in the Underbazaar is fed to the Warden, a giant spider."]
  k: ["The dark elves own the market and take a tenth of every sale."]
  l: ["The way to the surface is the rope ladder past the fishmonger, nine hundred rungs."]
  m: ["Zibbet has twenty-six brothers. All are bandits, and Zibbet is the family disgrace."]
  n: ["Zibbet learned your language from a parrot that belonged to a pirate."]
  o: ["Zibbet is saving up for a tall hat, like a mayor wears."]
  p: ["Zibbet buys teeth, buttons and maps. No more swords, has too many."]
  q: ["Never eat from the hag's pie stall. Zibbet's cousin did, and is now a chair."]
interview: |
  ~ | hey little guy
  a | got anything for wounds
  >a | and the other one?
  c | whats the best thing youve got
  >c | whats the catch
  ? | who did it belong to
  b | can i bring it back if it doesnt work
  d | where does all this junk come from
  ~ | classy
  p | wanna buy a longsword
  e | why the long face
  >f | how much do you owe
  !f | that ogre cheated you with his own dice
  g | where is she being held
  >g | how long have we got
  h | how do i get a giant bug to come with me
  ? | where can i find apples down here
  i | Why should I help you?
  !i | free stuff for life, deal
  j | ill just stab the ogre, would that be a problem
  ? | how old is the spider
  k | whos in charge of this place
  !k | nice not having to pay anyone a cut
  l | how do i get back up top
  ~ | my arms hurt just thinking about it
  m | big family?
  !m | your brothers must be so proud
  ? | which one is the eldest
  n | you speak pretty good common
  ? | what became of the parrot
  o | what are you going to spend your profits on
  ~ | youd look very distinguished
  q | im starving, anywhere to avoid
  >q | what happened to him
  ? | what does she put in them
  ! | the market is moving to a new cave next month
  !e | sorry your beetle ran away
  h | whats your pet called
  ? | how much can she carry
  !b | you told me thirty days money back
  p | what sort of things do you take in trade
  ~ | i have a lovely collection of buttons at home
  !c | so with the ring on i stay unseen all day
  ? | do you have any rope for sale
  e | who took her
  ? | does marrow have friends
  a | red one price
  !a | the green one cures poison, you said so
  ~ | youre a thieving little toad
  f | were you cheating
  j | who keeps the peace round here
  ? | wheres the good stuff, i know you keep some under the counter
  !g | too late then, she was eaten yesterday
  d | Did you take these off corpses?
  ? | which battle
  !l | ill take the stairs out like you said
  ~ | why did the goblin cross the road
  k | do you pay rent or tax
  m | what do your siblings do for a living
  !n | must have been a good school you went to
  i | so id get a discount
  q | are the pies any good
  ~ | poor chair
  ? | have you ever seen the sun
  l | is it a long climb
  !o | hows the saving for that boat going
  n | i have to ask, who on earth taught you to talk like that
  ? | which pirate
  !d | you make all this yourself, impressive
  ~ | Best of luck with the business.
