name: Brunna Rindhammer
world: The dwarf hold of Karn Dural ripens its famous cheeses in worked-out silver mines.
facts:
  a: ["Something ate through eleven wheels in my lowest cave over the feast weekend."]
  b: ["The door was still locked, but there was a round, slimy hole in the floor."]
  c: ["The hundred-year wheel for the thane's coronation is still whole, and I need it carried up."]
  d: ["I will pay forty silver, half now and half after."]
  e: ["The miners next door started blasting a new shaft a week before the trouble."]
  f: ["My cellar boy Odd heard singing under the floor and will not go down again."]
  g: ["Blue Vein is six coppers a pound and keeps a year in a pack."]
  h: ["Smoked Ember cheese lets you see in the dark for an evening."]
  i: ["All my milk comes from goats, as cows will not go underground."]
  j: ["I shaved my beard in mourning when my husband Torvi died in a cave-in."]
  k: ["I lost my sense of smell to a fever at sixty, which helps in this trade."]
  l: ["My daughter ran off to study harp with the elves, and I send her money monthly."]
  m: ["If your candle burns green, the air is bad and you must climb at once."]
  n: ["Guildmaster Grom has hated me since I beat him to the gold medal."]
  o: ["The lift is broken, so it is eight hundred steps down."]
  p: ["Old Yrsa the mapmaker knows every tunnel beneath mine."]
  q: ["I never eat cheese myself, because it gives me cramps."]
  r: ["This axe was my aunt's, and now I only cut rinds with it."]
interview: |
  k | good grief the stench, how do you stand it in here
  ~ | well thats one way to be suited to a job
  g | need rations for a long trip, something that wont spoil
  >g | how much
  ? | and whats butter going for
  a | your notice said pest problem, tell me more
  >b | how did it get in
  !b | thats what comes of leaving the door open i suppose
  ~ | slime, why is it always slime
  c | did it get the really important one
  !c | tragic, a century of ageing and gobbled before the crowning
  ? | whos being invited to the coronation
  d | im skint, any chance of something up front
  !d | four hundred silver, youre a generous woman
  e | anything change round here just before it started
  ? | what are they digging for
  f | did any of your staff notice something
  ~ | cant blame the lad, id be the same
  ? | odd already told me what you keep down there so drop the act
  j | i thought all dwarves had whiskers, even the ladies
  >j | how did he die
  ~ | im sorry, torvi must have been dear to you
  ? | how long were you married
  !j | your husband can help me with the lifting then
  h | i forgot my lantern and im blind as a mole down there
  ? | whats it smoked over
  n | got any enemies in the business
  ? | how did you really get that medal, i wont breathe a word
  !n | losing the gold to grom must still sting
  ~ | grom sounds like a sore loser to me
  q | which one do you have on your own toast
  ~ | what cheese is made backwards? edam
  i | what animal does all this come out of
  l | any kids to leave the shop to
  >l | studying what
  !l | harsh of you, cutting her off without a penny
  ? | is your girl courting anyone out there
  o | please tell me theres a quick way to the bottom
  ~ | my knees are weeping already
  !o | ill just ride the lift and save my legs
  m | how would i know if theres gas about
  p | Who could tell me where that hole leads?
  ? | what does she charge
  r | thats a serious weapon for a shop counter
  ? | ever used it on a person, come on, truthfully
  ~ | my aunt only ever left me a teapot
  a | how many did you lose again
  >a | when was this
  !i | your cows must be happy down in the mines
  ? | food inspector, own up to whatever youre putting in the curds
  ~ | who ever heard of a hero guarding dairy
  m | flame just went a funny emerald colour, is that normal
  ? | how heavy is the big wheel
  f | any odd noises been reported
  ~ | youre as crusty as your merchandise
  c | so what exactly do you want me to do down there
  ? | ill waive my fee if you tell me the family recipe
  l | ever had dealings with the pointy eared lot in your family
  ? | was the old thane popular
  ~ | grate talking to you, im off to see the mapmaker
