name: Walt Okafor
world: Pinecrest High is a suburban school in 1994, on the Monday after somebody wrecked the trophy case.
facts:
  trophy: ["The state championship cup was taken from the case in the front hall.", "What was stolen?", "What happened here?"]
  discovered: ["I found the glass all over the floor at six on Saturday morning.", "When did you find out?", "Who discovered it?"]
  entry: ["The girls' locker room window was propped open with a textbook.", "How did they get in?", "Was there a break-in?"]
  paint: ["They sprayed a purple shark on the wall.", "Did they leave a message?", "Was there graffiti?"]
  car: ["A tan station wagon was idling by the bleachers when I left on Friday.", "Did you see anyone?", "Any suspicious vehicles?"]
  camera: ["The cameras are dummies, because the district never paid for real ones.", "Is there any footage?", "What about security?"]
  hunch: ["My money is on Coach Brandt, who was let go in March.", "Who do you suspect?", "Who has a grudge?"]
  friday: ["On Friday night I was bowling with my league at Starlite Lanes.", "Where were you?", "Do you have an alibi?"]
  keys: ["The principal and I have the only master keys.", "Who has keys?", "Who can get into the building?"]
  principal: ["Principal Dunn wants it kept out of the papers.", "What does the principal say?", "Has it been reported?"]
  tenure: ["I have mopped these halls for nineteen years.", "How long have you worked here?", "What is your job?"]
  navy: ["I was a cook on a submarine before this.", "What did you do before?", "Were you in the service?"]
  daughter: ["My daughter Renee is studying law at Howard.", "Do you have kids?", "What does your daughter do?"]
  widower: ["My wife passed four years ago, of cancer.", "Are you married?", "What happened to your wife?"]
  gum: ["Nothing makes me madder than gum under desks.", "What is the worst part of the job?", "What annoys you?"]
  lunch: ["I eat a sardine sandwich in the boiler room every day at noon.", "What do you have for lunch?", "Where do you take your break?"]
  back: ["My back has been bad since I fell off a ladder.", "How is your health?", "Why are you limping?"]
  lost: ["Lost property is in the box outside room 104.", "Where is the lost and found?", "I lost my jacket."]
  boat: ["I am saving up for a bass boat.", "What is your dream?", "What do you spend your money on?"]
  jazz: ["I listen to Coltrane on my headphones while I wax the floors.", "What music do you like?", "What are you listening to?"]
interview: |
  ~ | yo mr okafor
  ~ | wow what a mess
  trophy | so what did they make off with
  ? | what's it worth
  ? | what year did we win it
  !trophy | heard they cleaned out the computer lab
  discovered | who noticed first
  >discovered | when
  entry | how'd they get inside
  >entry | with what
  ? | whose textbook was it
  !entry | They came through the roof, huh.
  paint | any vandalism
  >paint | what colour
  ~ | lol thats kinda funny
  car | notice anybody hanging around
  >car | where
  ? | get the plate number?
  ? | who was driving
  !car | you saw a red motorcycle, right
  camera | cant we just check the tapes
  >camera | why
  hunch | whos your prime suspect
  >hunch | why him
  ? | where does brandt live now
  ? | what did he get fired for
  ~ | never liked that guy
  friday | and where were YOU friday night
  ? | what did you score
  !friday | you were working late here on friday
  keys | who else can unlock the doors
  principal | hows dunn taking it
  ? | is dunn married
  tenure | you been here forever or what
  navy | always been a janitor?
  ? | what was the sub called
  ~ | no way, thats so cool
  daughter | u got children
  >daughter | whats she studying
  ~ | you must be really proud
  widower | what about your wife
  ~ | oh man im so sorry
  ? | what was her name
  gum | biggest pet peeve
  lunch | what do you usually eat
  back | you ok? youre walking funny
  lost | where would my missing backpack end up
  boat | what would you do with a pile of cash
  jazz | whats on the walkman
  ? | when is the prom
  ? | who teaches chemistry
  ? | do you have a dog
  ~ | i have a math test next period, kill me
  ! | everyone knows you sleep in the gym
  ~ | gotta run, bell's about to go
  trophy | theres a big empty spot on that shelf, what used to be there
  discovered | so you walk in and see the mess, what day is this
  entry | front doors look fine so howd they pull it off
  entry | which locker room
  paint | whats with the fish on the wall
  car | anything parked where it shouldnt be
  >car | what color
  camera | theres a lens pointed right at it, case closed no?
  hunch | between us, whodunnit
  hunch | when did coach get canned
  friday | no offense but you had the run of the place. whats your alibi
  friday | name of the bowling alley?
  ? | whats your team called lol
  keys | thats a lot of jangle on your belt, anybody else got a set
  principal | how come this isnt on the news
  principal | whats the head honchos name
  tenure | were you here when my big brother was? how far back do you go
  navy | anchor tattoo huh. whats that from
  >navy | doing what
  daughter | whos the girl in the cap and gown on your cart
  daughter | which college is your kid at
  ? | does she want to be a judge or something
  widower | you still wear the ring, is she around
  >widower | oh no. how
  gum | whats the one thing us kids do that drives you nuts
  lunch | never see you in the cafeteria, where do you disappear to
  >lunch | ew why does it smell of fish in there
  back | you groan every time you bend over, what did you do
  lost | left my retainer somewhere, where does stuff get handed in
  boat | whats the jar of quarters for
  jazz | always got those things on your ears, whats playing
  ~ | bet you wish you were anywhere else huh
  ~ | knock knock. never mind i forgot the rest
  ? | hey do you know if theres school on monday
  ? | that ladder, how high up were you
