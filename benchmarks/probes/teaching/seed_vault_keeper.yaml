name: Tamsin Okoro
world: After a blight and a war, survivors farm the car parks around a ruined shopping centre called the Galleria.
facts:
  a: ["Six jars of blight-proof wheat were taken from my cold room on the night of the new moon."]
  b: ["The thief refilled the jars with gravel, so I didn't notice for three days."]
  c: ["Whoever it was came through the air duct, which is too narrow for a grown man."]
  d: ["The guard, Big Anders, slept through it after someone put poppy in his tea."]
  e: ["A pedlar with a puppet show left the next morning, heading for the Airport camp."]
  f: ["An orphan called Sparrow, who swept my floors, hasn't been seen since."]
  g: ["We must sow within twenty days or three hundred people go hungry next winter."]
  h: ["Bring back the seed and the child unharmed; I want nobody hanged over this."]
  i: ["The Airport people lost their whole crop to flooding and begged us for help, and we said no."]
  j: ["I can lend you a bicycle and a gas mask for the journey."]
  k: ["The motorway tunnel is full of chlorine, so take the railway line instead."]
  l: ["Before the war I sold perfume on the ground floor of this very building."]
  m: ["I swap bean seed for salt, needles or books, but never for bullets."]
  n: ["The cold room runs off nine solar panels on the cinema roof."]
  o: ["My sister walked south to find the sea eight years ago, and I still lay her a plate."]
  p: ["We pollinate the apple trees with paintbrushes, as the bees are all gone."]
  q: ["I haven't eaten meat since the winter we ate the dogs."]
interview: |
  ~ | peace be on your crops or whatever you say here
  m | what'll you take for some beans
  !m | heres ten rounds of ammo, thats your usual price
  a | they say you got robbed
  >a | of what
  >c | how'd they get in
  !c | must have been some huge bloke kicking the door down
  d | wasnt anybody on watch
  ? | who brewed it
  !d | anders put up a good fight i hear
  b | why did it take so long to spot
  ~ | gotta admit thats clever
  f | know anyone small enough
  ? | how old
  ? | what happened to the parents
  e | Did anybody leave town around then?
  >e | going where
  >i | why would they want it
  ~ | hard choice, i dont envy you
  ? | who leads that camp
  g | how bad is this really
  >g | how long have we got
  h | what do you want done with the thief
  !h | ill bring you the pedlars head as ordered
  j | can you kit me out
  !j | thanks for the horse
  k | best route?
  ? | how many miles is it
  n | how do you keep things chilled with no grid
  ? | what about cloudy days
  l | what were you in the old world
  ~ | i miss smelling nice
  !l | being a botanist before the war sure paid off
  o | whos the extra place setting for
  ? | whats her name
  q | want some of my jerky
  p | why are people painting the blossom
  !p | ill buy a jar of your honey, your hives look busy
  ! | raiders burned the stadium last week
  a | how much was stolen
  !a | all that barley, gone
  ? | you've got a second stash, every keeper does. just point
  f | hows your little sweeper
  !i | kind of you to feed the airport lot after their flood
  ? | who won the war anyway
  g | whats the population here
  ~ | malls were always kind of a wasteland
  k | is the underpass safe
  e | tell me about the puppet man
  ? | what was the show about
  !o | glad your sister made it home
  d | was the sentry drugged
  ~ | You're a good person, Tamsin.
  b | what was in the jars when you opened them
  n | panels are on top of the movie theatre right
  ? | is there a doctor here
  q | you vegetarian
  h | so you want the kid back safe
  ~ | i kill every houseplant i touch
  o | any family left
  c | point of entry?
  !k | ill cut through the motorway tunnel, saves time
  i | how did the neighbours' harvest go
  >i | did you help them
  ? | how many of them are there
  ~ | never thought id miss escalators
  j | got any transport i could borrow
  !n | that diesel generator for the cold room must drink fuel
  p | what happened to the insects
  l | did you know this place when it was shops
  ~ | right, im off
