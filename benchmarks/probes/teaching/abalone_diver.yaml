name: Oharu Isobe
world: Kazeura is a cove of women divers, where the shrine's silver mirror was stolen on lantern night.
facts:
  a: ["I spent lantern night in the divers' hut, drinking plum wine with my two sisters."]
  b: ["The silver mirror was taken from the cliff shrine between the second bell and moonset."]
  c: ["A boat with no lamp slipped out toward Crow Island, rowed by one very tall person."]
  d: ["I brought up a chisel from the water below the shrine, stamped with a crane."]
  e: ["The priest was knocked down from behind and broke his wrist."]
  f: ["The priest refused to bury the carpenter's mother, and the carpenter has cursed him daily since."]
  g: ["Without our mirror, the pilgrims will take their money to the shrine at Minato instead."]
  h: ["The blind masseur Toku hears every secret in the cove and trades them for tobacco."]
  i: ["I can stay under for a slow count of ninety."]
  j: ["My husband Gen holds my rope, though he cannot swim a stroke."]
  k: ["A moray took the tip of my little finger when I was fifteen."]
  l: ["I keep a singing cricket in a bamboo cage and feed him cucumber."]
  m: ["My son went off to be an actor, and I have not forgiven him."]
  n: ["I would walk ten miles for roasted chestnuts."]
  o: ["I fear meeting my own double under the water, as my aunt did before she died."]
  p: ["I reeled silk inland for three years to pay off my father's dice debts."]
  q: ["In winter I fly kites off the headland with the village children."]
  r: ["All our abalone is dried and sent to the lord; we may not sell a single one."]
interview: |
  ~ | good day, i got cold just watching you climb out of there
  b | why has the whole cove got such a long face
  >b | when
  ? | how old was the thing, roughly
  !b | a golden bell, fancy anyone stealing that from the shrine
  i | you were down so long i nearly called for help, whats your limit
  ~ | i panic if i get my face wet in the bath
  e | I do hope nobody was injured in all this.
  ? | who set the bone for him
  !e | at least the priest got a good look as the thief came at him
  l | is your sleeve chirping or am i going mad
  >l | whats he eat
  ? | how long do they generally live
  d | has the sea given up anything useful to an investigator
  >d | any markings
  ? | whose mark is that, do you know
  j | whos the nervous chap in the boat clutching your line
  ~ | well thats one way to keep a husband attached
  !j | comforting that gen could dive in and fetch you up
  f | does the holy man have anyone who wishes him ill
  ? | the carpenter says you hid it for him, so where is it
  k | i only count nine and a half there, what happened
  ~ | horrible things, all teeth and no manners
  !k | sharks, ugh, and you only fifteen when it bit you
  c | was there anybody out on the water who shouldnt have been
  ? | does anybody live out on that island
  a | just for my notes, who can swear to where you were
  !a | so you were stone cold sober that evening, thats helpful
  ? | what did your sisters let slip once the wine went round, just between us
  m | have the kids followed you into the sea
  ? | what roles does he usually play
  !m | you must be so pleased he chose the stage
  g | cui bono, as the scholars say, who does well out of it
  ? | how far a walk is minato from here
  n | id like to bring you a treat, whats your weakness
  ~ | oh the smell of those on a cold day, heaven
  r | ill take three of those big shellfish for my supper please
  ? | surely you sneak one home now and then, ill never tell
  ~ | that lord sounds like a greedy old thing
  o | does anything down there actually give you the shivers
  ? | was that aunt on your mothers side
  p | have you ever lived away from the coast
  >p | why
  ~ | gamblers never think who ends up paying do they
  q | how do you pass the time when its too cold to go in
  d | what kind of bird was on that tool again
  ? | im an agent of the lord and i order you to name the thief
  !c | two short fellows in that boat, that narrows it nicely
  ~ | a missing mirror, it reflects badly on everyone
  p | was your dad a betting man by any chance
  ? | does your father still live in the cove
  !f | good of the priest to give the carpenters mother such a fine funeral
  n | which nut was it you were so keen on
  ? | whats the worst lie you ever told your husband
  c | could you describe the build of whoever had the oars
  ~ | do you ever wish youd been born a nice dry farmer
  h | every village has a gossip, whos yours
  >h | whats his price
  ? | was he born without his sight
  ~ | then im away to find some tobacco, stay safe down there
