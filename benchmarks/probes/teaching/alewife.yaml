name: Gunnild Roe
world: Crake Fen is a marsh village of reed cutters where every quarrel is three generations old.
facts:
  a: ["Five men fell sick after drinking at my house on Plough Monday, and old Abel Thurlow died."]
  b: ["All five drank from the small cask by the door, and nobody else did."]
  c: ["When I drained that cask I found a muslin bag of yew needles inside."]
  d: ["The cask stood in the lane for an hour while I was at the well."]
  e: ["My boy saw Edith Marl, who brews across the green, bending over it."]
  f: ["The four who lived are on their feet again, though the thatcher still trembles."]
  g: ["Abel was to swear in court next week about who owns the eel weir."]
  h: ["The ale-taster has taken down my sign and fined me two shillings."]
  i: ["Someone has daubed 'witch' on my door in tar."]
  j: ["I flavour my ale with bog myrtle, and I hold hops to be a foreign trick."]
  k: ["A gallon costs a penny, or three eels if you have no coin."]
  l: ["My man ran off with a juggler six summers back, and good riddance."]
  m: ["I have one son, Perkin, who is nine and stammers."]
  n: ["I get my barley from the nuns at Sedge Priory, on the first of each month."]
  o: ["I never drink ale myself, as it gives me hiccups."]
  p: ["My mother left me this house and the big copper kettle."]
  q: ["The fen floods every February, and then we go to church on stilts."]
interview: |
  ~ | evening, quiet in here
  a | why is everyone avoiding your place
  >b | what did they have in common
  >c | what was wrong with it
  ? | where does yew grow round here
  !c | so a dead rat in the barrel did it
  d | when could anyone have meddled with it
  >e | did anyone see
  ? | has she been questioned
  ~ | well well, the plot thickens
  f | how are the survivors doing
  !a | five dead, what a massacre
  g | any reason to want the old fellow silenced
  ? | whose side was he on
  h | are you in trouble with the authorities
  >h | how much
  ? | can you appeal
  i | whats that on your door
  ? | who did it
  ~ | People can be so cruel.
  k | price of a drink?
  k | im skint, do you take barter
  j | whats the secret ingredient
  !j | lovely hoppy brew you make
  l | wheres your husband
  >l | with who
  ~ | never trust a juggler i always say
  m | tell me about your lad
  !m | your three girls must be a help
  o | how come you didnt get ill yourself
  n | who supplies the grain
  >n | how often
  ? | what do they charge
  ! | the priest keeps a bear in his barn
  e | got any competitors
  !e | so you saw edith at the cask with your own eyes
  ? | is her ale better than yours
  p | do you own the building
  !p | the rent on this place must be crippling
  q | does it get wet round here
  ~ | stilts! id fall flat on my face
  b | was all your ale tainted
  !d | and the cask never left your sight
  a | who was it that died
  ? | did he leave a widow
  ? | whisper it, who would you poison if you could
  c | What sort of poison was used?
  f | is the thatcher fully better
  !f | sad that the other four are still bedridden
  g | eel weir
  ? | how much is it worth a year
  ~ | think ill stick to water today, no offence
  d | where had you gone off to
  h | why no sign outside
  !h | at least they let you off without a fine
  i | have the neighbours turned on you
  m | how old is perkin
  ? | does he go to school
  l | do you miss him, the one who left
  ? | where are they now
  ~ | my wife left too as it happens
  o | have one on me
  a | what day was all this
  !g | abel had already given his evidence so no motive there
  ? | whos lord of this manor
  p | nice kettle, where'd you get it
  e | where does the marl woman live
  ? | how do i get across the marsh to the coast
  ~ | for what its worth i believe you
  ~ | night gunnild
