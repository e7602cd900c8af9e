name: Osbert Lyng
world: Thorley Parva is a manor of forty households in the hungry year of 1316.
facts:
  a: ["Twenty sacks of seed wheat were stolen from the lord's granary over the course of January."]
  b: ["The thief bored up through the floor with an auger and let the grain run out."]
  c: ["I only noticed when I saw sparrows crowding underneath the building."]
  d: ["I sat up to watch on Candlemas Eve and was knocked senseless from behind."]
  e: ["When I woke I had a horn button in my fist."]
  f: ["The carpenter, Alan, says he lent his auger to the priest's servant at Christmas."]
  g: ["Every family here is starving thin except the Cobbolds, whose children are plump."]
  h: ["Without that seed the north field cannot be sown this spring."]
  i: ["The lord's auditor comes at Easter, and I must pay for any shortfall with my own two cows."]
  j: ["I never wanted to be reeve; my neighbours voted me in because I was absent."]
  k: ["Wat Hurd has hated me since I reported him for shirking at harvest."]
  l: ["My youngest, Emma, died of the flux in November, and three sons are left to me."]
  m: ["It rained from May to October and rotted the crop in the ear."]
  n: ["Lord Thorley lives at court and has not visited in five years."]
  o: ["Strangers may sleep in the hay barn if they give up their flint first."]
  p: ["I carry a white willow rod as my badge of office."]
  q: ["My wife Hawise bakes our bread from acorns and beans now."]
  r: ["The nearest market is at Saxby, six miles south."]
interview: |
  ~ | good day to you, though ive seen cheerier graveyards
  a | word on the road is that the stores are coming up short
  >b | how
  ? | how wide across was the hole he made
  !b | you want a better lock, since he just walked in the door
  c | what tipped you off that something was wrong
  ~ | trust the birds to know before anybody else
  d | thats a lump like a goose egg on your skull
  >e | get anything off him?
  !d | at least you saw his face as he came at you
  ? | what did he hit you with, could you tell
  ? | you know whose coat thats from, dont you, whisper it
  f | who round here has the tool for a job like that
  ? | how long has that servant been with the priest
  !f | so alan never let the auger out of his sight, noted
  g | is anybody looking a bit too well fed for the times
  ~ | hard to hate anyone for feeding their children, isnt it
  ? | how many little ones have the cobbolds got
  o | its getting dark and i dont fancy a ditch tonight
  >o | any conditions
  h | does it matter so much, a few bags more or less
  i | what do you personally stand to lose over this
  ~ | your own cows, thats a cruel rule if ever i heard one
  ? | whats the auditor like, can he be reasoned with
  !j | well you did campaign for the job, so chin up
  j | how did you get lumbered with this post anyway
  k | anyone with a grudge whod enjoy cracking your head
  ? | wat says youve been skimming for years, so how much was it
  l | whose is the tiny new grave i saw you standing at
  ~ | i am so sorry, i lost a sister at that age
  !l | and her your only child too, how do you bear it
  m | why is there so little to eat in these parts
  !m | a drought like that would finish any village
  n | cant the owner of the place come and sort it out himself
  ? | does his lordship have a wife and heir
  p | whats the stick for, you dont seem lame
  ~ | my old schoolmaster had a rod too, i still flinch
  q | what on earth is in this loaf, it tastes like bark
  !q | must be a comfort having good wheat bread at home
  ? | where did you and hawise first meet
  r | i need to buy supplies and theres clearly nothing here
  >r | far?
  ? | which day of the week is it held
  ? | ever slipped a handful home for your own boys, i wouldnt blame you
  e | what was that little thing made of, the one you grabbed
  ~ | whoever did it really goes against the grain, ha
  a | what kind of cereal are we talking about here
  ? | was any of the barley touched in the other barn
  !n | ill call on lord thorley up at the hall this afternoon
  ~ | lords are all alike, they only count and never carry
  i | when is the reckoning due, how long have we got
  >i | pay with what
  ? | i come from the auditor, now show me the true tally
  h | which bit of land is going to stand empty
  ~ | who would be a reeve, eh, kicked from both ends
  ? | what are your three lads called
  !c | lucky the rats gave the game away
  f | who was the drill borrowed by again
  ? | theres something you havent dared tell the priest, what is it
  ~ | youre a gloomy old stick but an honest one i think
  d | did you ever try lying in wait for him
  ~ | ill go and have a look at those cobbolds, good night
