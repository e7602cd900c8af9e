name: Yusuf Darbandi
world: The Halt of Two Wells is a walled inn on a desert road, where a jewel merchant was stabbed on the new moon.
facts:
  a: ["I barred the great gate at sunset and opened it to nobody until dawn."]
  b: ["The jewel merchant Farrokh was stabbed in the upper corner room, but he is mending."]
  c: ["A knotted rope of goat hair was hanging from the north wall in the morning."]
  d: ["Only one ruby was taken, though forty stones lay on his table."]
  e: ["I heard Farrokh and his partner Bahram shouting about a forged receipt after supper."]
  f: ["A veiled flute player had paid for three nights, but her bed was empty by morning."]
  g: ["The water boy Sami sleeps on the stairs and knows who went up."]
  h: ["The master has docked me two months' wages for that night."]
  i: ["My cat Sultana had five kittens in the barley bin last week."]
  j: ["I wrestled for prize money until a Tabrizi flattened my nose."]
  k: ["My mother is ninety and still chooses my clothes."]
  l: ["I have a rotten back tooth, and chew cloves against the pain."]
  m: ["I write verses about rain, which I have seen only four times."]
  n: ["Nothing on earth beats lamb stewed with quinces."]
  o: ["I won't go near the old well, because I believe a djinn lives in it."]
  p: ["My two sons drive mules on the coast road and come home each spring."]
  q: ["The next water is two days east, at the Blue Cistern."]
  r: ["I have asked the widow Golnar to marry me three times, and three times she has laughed."]
interview: |
  ~ | peace be on you, big fellow, what a magnificent door
  b | everyones whispering and nobody will tell me what the fuss is
  >b | did he live
  !b | i suppose theyll be burying the poor jeweller today
  a | could some stranger have simply strolled in after dark
  >c | then how
  ? | who sells rope like that around here
  j | forgive me but your face looks like it has a story
  ~ | i wrestled my cousin once and lost to her in seconds
  ? | ever throw a bout for money? you can tell me
  d | what did the villain actually make off with
  !d | forty stones gone in one night, what a haul
  ? | how much would that one fetch at market
  i | whats all that tiny squeaking coming from the feed store
  ~ | oh i do love kittens, id take the lot if i could
  !i | only the two babies, still im sure sultana is proud
  e | Was there any bad blood between the victim and anyone here?
  >e | about what
  ? | how long have those two been in business together
  h | i hope your employer hasnt taken it out on you
  ~ | thats monstrously unfair, he sounds a proper skinflint
  ? | bahram says you were paid to look away, so lets hear how much
  l | your cheek is swollen up like a melon
  !l | glad that tooth has stopped bothering you at last
  f | did any guest leave in a hurry
  ? | which city had she come from
  r | anyone special in your life, you old romantic
  >r | and her answer?
  !r | congratulations to you and golnar, ill dance at the wedding
  ? | what did her first husband die of
  q | my flask is nearly dry and im heading toward the sunrise
  ? | and how far is it going west
  m | ink on a gatekeepers fingers, now thats unexpected
  ~ | poems about rain, well at least they wont be dry reading
  o | why do you take the long way round the courtyard
  ~ | i dont blame you, im the same about cellars
  ? | whats really hidden down that well, i swear ill keep quiet
  n | if it was your last meal what would you ask for
  c | what animal did the climbing line come from again
  !c | ill go and look under the south wall where the rope hung
  p | any little ones of your own, grown or otherwise
  >p | see them much?
  ? | is either of them married yet
  !p | your daughters must be a great help about the place
  k | who on earth picked out that sash for you
  ? | is your father still living too
  ~ | ninety! may we all last so long
  f | which instrument did the vanishing lady have
  ? | i am the governors own inspector, now tell me what youve left out
  !a | kind of you to open up for that latecomer at midnight
  ~ | when is a door not a door? when its ajar
  d | did the thief seem to be after one particular thing
  ? | what sort of blade was used on him
  !h | nice of the master to give you a bonus after all that
  n | what was the fruit in that dish you love
  ? | here, ten dirhams, now whats the thing you darent tell the master
  ~ | youre about as chatty as your gate, you know that
  g | point me at someone who might have seen more
  >g | why him
  ~ | thanks, ill go and find the boy and buy him a fig
