name: Doc Marrow
world: Low Kessin is the rain-soaked undercity of a corporate megalopolis where everyone wears implants.
facts:
  a: ["A courier named Jinx Oyelaran walked out of my clinic on Saturday midnight and never got home."]
  b: ["I had just cut a tracker out of her neck, a Sable Dynamics model I'd never seen before."]
  c: ["She paid me with a gold watch because her accounts had been frozen."]
  d: ["A white van with no plates idled across the street for the whole operation."]
  e: ["Her motorbike turned up under the Ninth Street flyover with the engine still warm."]
  f: ["Her brother Dayo calls me every hour from the laundry where he works."]
  g: ["Two men in grey suits came on Sunday for my patient files, and I gave them forgeries."]
  h: ["Take the tracker to Moth at the Paradise Arcade; she can read what it recorded."]
  i: ["Without another dose of blocker by Friday, Jinx's body will start rejecting her spine."]
  j: ["New eyes are nine hundred a pair, fitted, with a thirty-day guarantee."]
  k: ["I lost my licence for operating on strikers during the dock riots."]
  l: ["There isn't one piece of chrome in my own body; I've seen how it ages."]
  m: ["I pay the Tin Saints two hundred a week not to burn this place down."]
  n: ["I never work on children, whatever the parents offer."]
  o: ["I sleep upstairs with a three-legged greyhound called Invoice."]
  p: ["My spare parts come from the city morgue, cleaned and wiped."]
  q: ["My father repaired clocks, and I still use his tweezers."]
interview: |
  ~ | yo doc
  j | how much to upgrade my optics
  >j | and if they break
  ? | what about arms
  p | where do you source this stuff
  ~ | thats grim man
  a | im looking for a girl who runs packages
  >b | what was she in for
  >b | who makes it
  ? | who put it in her
  !c | at least she transferred the credits before she left
  >c | why not cash
  d | notice anybody watching the place
  ? | did you see the driver
  !d | ill run the plates on that black van
  l | what mods are you running
  k | are you even a real doctor
  ? | which med school
  ~ | i'd trust you over a corp hospital any day
  e | Has there been any trace of her since?
  >e | where exactly
  ? | was there blood on it
  !f | poor thing, no family to miss her
  >f | where do i find him
  g | anyone else been sniffing around
  !g | cant believe you handed them the real records
  ? | were they armed
  i | how long has she got
  ~ | damn. no pressure then
  ? | how much does blocker cost
  h | give me a lead, anything
  ? | how will i recognise her
  !h | so i bring the tracker to moth at the docks
  m | gangs give you trouble?
  >m | how much
  ? | who leads them
  o | is that barking i hear
  ~ | best name for a dog ever
  !o | hows your cat
  n | my nephew is nine and wants a neural jack
  ! | the mayor got a new face last week i hear
  q | those tools look antique
  ? | is he still alive
  !k | shame they struck you off for dealing drugs
  ? | you sold her out didnt you. name the buyer or i start breaking things
  ~ | ok ok deep breaths
  a | when did you last see jinx
  !a | she left here wednesday noon then
  c | was she having money problems
  ? | what was she delivering
  b | Which part of her body did you operate on?
  !l | those steady hands are cybernetic obviously
  o | you live on the premises?
  ~ | does it ever stop raining in this dump
  g | suits came sunday, that right?
  >g | how many
  f | next of kin
  n | any job youd turn down
  ? | know a cheap hotel
  e | what became of her ride
  !q | being a surgeon's son you were born to this
  h | who could crack the device
  !i | no rush, she can go months without meds
  p | are these parts secondhand
  !m | must be nice, no gang ever shaking you down
  k | how come you cant practise legally
  >k | when was that
  ? | did any of them survive
  ~ | needles make me woozy
  d | did the van have a registration
  !e | her bike was cold, been there for days when they found it
  ~ | later, sawbones
