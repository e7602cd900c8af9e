name: Pell Varga
world: Tern Ring is a passenger transfer station orbiting Saturn.
facts:
  a: ["My assistant Juno vanished three days ago, halfway through the late shift."]
  b: ["She was last seen carrying a cello case toward Dock Nine."]
  c: ["Her badge turned up in a fern pot on the promenade, snapped in half."]
  d: ["A man with a silver jaw came asking about that case twice last week."]
  e: ["Juno owed six thousand credits to a bookmaker called Tallis."]
  f: ["Her bunkmate Oriel works in the pharmacy and knows her better than anyone."]
  g: ["Security won't open a file until someone has been gone ten days."]
  h: ["Only one ship left that night, an ice hauler bound for Titan."]
  i: ["I was in the dentist's chair that whole shift, having two molars pulled."]
  j: ["Anything unclaimed after ninety days is auctioned, and the money goes to the school."]
  k: ["To claim an item you describe it, show your ticket and pay five credits."]
  l: ["I grew up on Ceres, where the low gravity stretched me to seven feet."]
  m: ["My mother was a tug pilot, and she left me this brass compass."]
  n: ["The oddest thing ever handed in was a live tortoise, which I kept."]
  o: ["There's a cot behind the shelves that stranded travellers may use for nothing."]
  p: ["Shrimp brings me out in hives, so I avoid the canteen on Fridays."]
  q: ["I retire next spring after thirty-one years at this counter."]
  r: ["I sing bass in the station choir, badly."]
interview: |
  ~ | wow, so this is where all the umbrellas in the universe end up
  a | two stools and only one of you, short staffed are we
  >a | how long ago
  ~ | you must be worried sick, id be climbing the walls
  b | did she have anything with her when she went
  ? | what was inside it
  !g | well at least security are out combing the decks for her
  c | has any trace of the girl shown up since
  >c | in one piece?
  ? | who was it that spotted it there
  l | no offence but how does a person get that tall
  ~ | i bet you never need a ladder for the top shelf
  e | was she in any kind of money trouble that you know of
  ? | tallis says you and he have an arrangement, care to explain
  !e | good thing she was so careful and never owed a soul
  d | any odd characters sniffing around beforehand
  ? | did he give a name or anything
  ~ | a silver jaw, talk about an expensive smile
  o | ive missed my connection and im dead on my feet
  >o | whats it cost
  i | and where were you while your helper was walking out the door
  ~ | two at once, my face hurts just hearing that
  ? | was the dentist any good, i need a filling
  h | if she wanted off the station, what could she have caught
  ? | whos the captain of that one
  !h | ill get a seat to mars then, since thats where the hauler went
  f | who would she have confided in
  >f | where do i find her
  ? | please, im begging, tell me what juno whispered to you before she left
  n | um, a reptile is eating your paperwork
  ? | how old is the little guy
  k | i left my jacket on the shuttle and id like it back
  !j | nice perk, getting to pocket the auction takings
  m | thats a pretty antique round your neck, wheres it from
  ? | and your dad, what did he do
  ~ | my gran left me a spoon, so you did better than me
  p | i was going to bring you a seafood roll, would that go down ok
  q | are you going to be doing this forever
  !q | not bad for someone in their first year on the job
  ? | ever helped yourself to something off these shelves, honestly
  b | which instrument did you say it was
  ~ | sounds like somebody is on the fiddle, ha
  g | why on earth havent the authorities done anything
  ~ | typical, those people couldnt find their own boots
  r | what do you do with yourself when the shutter comes down
  !r | id love to hear you hit those soprano notes sometime
  ? | This is an official inquiry. Show me the list you keep off the books.
  j | what becomes of all the stuff nobody comes back for
  !d | so im looking for a woman with a metal hand, got it
  ? | has she got any family on titan
  e | whats the name of that betting fellow again
  >e | and the amount?
  ~ | do you ever feel a bit lost yourself in here
  !m | give my regards to your mum next time she flies in
  c | where exactly was her id dumped
  ? | theres something you arent saying about dock nine, i can tell
  !a | a whole month without her, you poor man
  l | are you a local or from somewhere else originally
  ? | what time does the promenade close
  i | your cheek looks ever so swollen, been in a fight?
  ~ | ok, pharmacy next. hang in there pell
