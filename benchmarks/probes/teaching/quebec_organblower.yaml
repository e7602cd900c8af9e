name: Telesphore Gagnon
world: A snowed-in Quebec village in 1911, where the notary Maitre Belisle has been killed in the church.
facts:
  a: ["The notary was lying under the choir loft after vespers on Sunday, pushed over the rail."]
  b: ["I pump the organ from a cupboard behind the pipes, and if I stop the music stops."]
  c: ["The organist, Madame Roy, took her hands off the keys for a whole minute during the last hymn."]
  d: ["A red mitten smelling of kerosene was left on the loft stairs."]
  e: ["He foreclosed on the Tremblay farm at All Saints, and their baby died in the move."]
  f: ["His housekeeper Delima inherits the lot, to the fury of his two sisters."]
  g: ["One set of snowshoe tracks led from the vestry door toward the sawmill."]
  h: ["The altar boy Ti-Paul was facing the loft all through the service."]
  i: ["I lost three toes to frost on the log drive, which ended my lumbering."]
  j: ["The parish pays me ten cents a service and a goose at New Year."]
  k: ["In March I boil maple syrup with my cousin Ovide, from four hundred trees."]
  l: ["I am tone deaf and cannot tell one hymn from another except by the length."]
  m: ["My wife Rose-Anna works in a cotton factory in Massachusetts and comes home each July."]
  n: ["The road to the station will be blocked until Thursday at the soonest."]
  o: ["The notary told me on Saturday that he meant to write to the bishop about missing money."]
  p: ["I took the temperance pledge eleven years ago and have kept it."]
  q: ["I carve little wooden ducks during the sermon and give them to children."]
  r: ["There is pea soup on my stove for anyone who knocks."]
interview: |
  r | im frozen and my stomach thinks my throats been cut
  ~ | ahh that is the best thing ive tasted all winter
  a | so what went on in that church of yours
  ? | how high up is that gallery
  !a | dreadful thing to happen in the middle of morning mass
  b | how do i know you didnt creep out and shove him
  ~ | so youre the only man in church paid to be full of wind
  c | was there anything unusual about the playing that evening
  >c | for how long
  ? | did she ever explain herself afterwards
  ? | madame roy has told me what you two agreed, so you can drop the act
  i | you walk with a bit of a roll, old injury?
  ~ | i lost a toenail once and cried for a week
  !i | losing those fingers must make the pumping hard
  d | did the guilty party leave so much as a thread behind
  >g | anything outside?
  ? | were they a mans size or a womans
  !g | two sets of tracks, so we are looking for a pair
  n | i need to be back in montreal by tomorrow night
  ~ | i hate snow, i truly do
  e | is there a family round here with cause to curse him
  ~ | a baby, god forgive him, thats heartless
  ? | where are those people living now
  o | had he seemed to have something on his mind lately
  >o | when was that
  ? | how much had gone astray
  ? | did you ever dip into the collection yourself, i wont tell the cure
  q | why are there shavings all down your trousers
  !q | you must make a tidy sum selling those ducks
  f | i suppose his kin will be splitting the estate
  ? | how long had she kept house for him
  !f | the sisters must be delighted with their inheritance
  p | a drop of whisky to keep the cold out?
  ~ | eleven years, good for you, i couldnt do it
  m | this house looks like a bachelors, am i right
  ? | how much does she earn down there
  !m | must be cosy having rose-anna home all winter
  h | wasnt anyone looking the right way when it happened
  >h | who
  ? | please, a killer is loose, tell me what youre keeping back
  l | you must have a favourite tune after all these years
  !l | with your fine ear you ought to be in the choir
  j | is it a living, working that lever
  ? | and what does the organist get
  k | what do you do with yourself when the thaw comes
  ~ | id sell my soul for a spoon of that syrup
  d | what was the odour on that bit of knitwear
  ? | the bishop sent me and he says youre to tell me the secret
  j | which bird do they give you again
  !n | glad the road is open, ill take the sleigh to the station tonight
  g | which way did the killer make off, do you reckon
  ? | who owns the sawmill
  ~ | doesnt it get lonely shut in a cupboard
  k | whats the name of the relative you go sugaring with
  >k | how many trees
  !e | kind of the notary to give the tremblays more time to pay
  ? | a dollar says you saw more through those pipes than you admit
  ~ | youre not as simple as they make out, are you
  a | could he not have just tripped and fallen
  ~ | merci, ill go and find that altar boy
