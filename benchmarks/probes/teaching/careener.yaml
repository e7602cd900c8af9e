name: Bastian Quill
world: Gallows Cay is a lawless tropical anchorage where pirate crews refit and spend their plunder.
facts:
  a: ["I haul ships over on the beach and scrape the weed and barnacles off their bottoms."]
  b: ["Captain Marrow paid me two hundred doubloons for cleaning the Spiteful, and every one was gilded lead."]
  c: ["I found out on Friday, when the baker bit one and left tooth marks."]
  d: ["My six scrapers haven't been paid and say they'll burn my shed on Sunday."]
  e: ["The Spiteful is anchored behind Pelican Head until her new mainsail is finished."]
  f: ["Marrow's quartermaster, Dulce, counted the coins out, and she wouldn't meet my eye."]
  g: ["I left a soft plank under the Spiteful's bow, meaning to mention it after I was paid."]
  h: ["The Council of Captains maroons anyone who cheats a shoreman, but it requires two witnesses."]
  i: ["All the false coins show the king with no beard."]
  j: ["I was a navy carpenter until I deserted over a flogging, nineteen years ago."]
  k: ["I've never robbed a ship in my life, I only wash them."]
  l: ["My husband Rafe smokes pork at the top of the beach and sells it by the yard."]
  m: ["Stay out of the Drowned Rat, where they drug the rum and you wake up at sea."]
  n: ["I'm saving for a lime orchard somewhere I can't hear waves."]
  o: ["A sloop takes me four days and costs sixty, paid in advance from now on."]
  p: ["My parrot speaks only some foreign tongue, and sailors who know it blush."]
interview: |
  ~ | ahoy matey
  a | why is that ship lying on its side
  b | you look like youve been robbed
  >c | how'd you find out
  >c | when
  ? | whats the baker called
  i | how do i spot the duds
  !i | so the bearded ones are the fakes
  k | are you a pirate yourself
  !k | how many ships have you plundered
  ~ | arrr, sorry, had to
  e | wheres the cheat's ship now
  >e | why hasnt she left
  ? | how many guns does she carry
  h | Isn't there any law here?
  ? | who sits on the council
  !h | one witness is plenty, ill do it
  f | who actually handed you the cash
  >f | think she knew?
  ? | how long has she sailed with him
  p | does the bird talk
  ~ | polly want a cracker
  ? | where did you get him
  m | thinking of a pint at the drowned rat
  ~ | cheers for the warning
  d | how are your workers taking it
  !d | loyal lads, sticking by you without a grumble
  g | got any leverage over him
  ? | how long before it gives way
  l | something smells delicious
  !l | your wife's a fine cook
  j | what did you do before this
  >j | why'd you quit
  ! | the governor's fleet is due at dawn
  o | id like my little sloop cleaned
  !o | and ill settle up afterwards as usual
  n | any dreams for the future
  ~ | id like a farm myself someday
  !b | paid in painted wood, the cheek
  ? | where did marrow get the coins made
  d | how many men do you employ
  >d | whats their deadline
  ? | wheres the treasure buried, everybody here knows one
  b | How much are you owed?
  !e | shame the spiteful's halfway across the ocean by now
  ~ | what a scumbag
  g | is his hull sound
  !g | and you left her in perfect condition too
  ? | what does marrow look like
  h | whats the punishment for swindling folk like you
  !j | honourable discharge and a pension, not bad
  ? | what was your old ship called
  l | are you hitched
  ! | you won a mule at dice last night
  m | anywhere i should steer clear of
  >m | why whats wrong with it
  !c | good thing you noticed the moment he paid
  ~ | barnacles are just rocks with opinions
  o | how long does a job take
  ? | do you sell tar
  f | dulce?
  !f | the cabin boy brought the purse, right
  ? | when's hurricane season
  n | whats the nest egg for
  ? | how much have you put by
  a | so you clean hulls
  ~ | Somebody has to, I suppose.
  b | what are they really made of
  l | who's the chap at the smokehouse
  >l | hows he sell it
  ~ | fair winds
