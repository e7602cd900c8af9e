name: Mother Ysolde Crake
world: Fennwick is a marsh town on stilts, where hedge magic is common and the duke's tax boats are feared.
facts:
  salve: ["A pot of healing salve costs six coppers.", "How much is the salve?", "Have you anything for wounds?", "What do you sell?"]
  antidote: ["My antidote for adder bite is brewed from bogbean and charcoal.", "Can you cure snakebite?", "What goes into the antidote?"]
  no_poison: ["I do not sell poison, to anyone, at any price.", "Can I buy poison?", "Do you deal in anything deadly?"]
  hours: ["I open at dawn and bar the door when the curfew bell rings.", "When are you open?", "What time do you close?"]
  missing_girl: ["My apprentice Wren went out for moonwort three nights ago and has not come home.", "What's the matter?", "Who is missing?", "When did you last see Wren?"]
  looks: ["Wren is fourteen, freckled, and wears a yellow hood.", "What does Wren look like?", "How will I know her?", "How old is she?"]
  moonwort: ["Moonwort grows only on Heron Isle, north of the drowned chapel.", "Where does moonwort grow?", "Where should I search?"]
  basket: ["An eel catcher found her basket floating by the sluice, with the handle torn off.", "Has anything been found?", "Any trace of her?"]
  hag: ["A bog hag lives under the chapel, and she cannot abide cold iron.", "What dangers are out there?", "How do I fight the hag?", "Are there monsters?"]
  reward: ["Bring Wren back and you shall have my grandmother's silver ring.", "What's in it for me?", "Is there a reward?"]
  watch: ["Sergeant Bulmer refused to search, because the marsh lies outside his bounds.", "Have you told the guards?", "Why won't the watch help?"]
  boat: ["You can borrow my punt; it is tied under the back steps.", "How do I get there?", "Do you have a boat?"]
  teacher: ["I learned my craft from the nuns at Saint Orrin's, who threw me out for swearing.", "Who taught you?", "How did you become a healer?"]
  age: ["I shall be seventy-three at harvest.", "How old are you?", "When is your birthday?"]
  toad: ["The toad on the counter is Bishop, and he bites.", "Is that your pet?", "What's the toad called?"]
  rival: ["Doctor Pell across the bridge sells coloured water and calls it physic.", "Is there another healer?", "What do you think of Pell?"]
  sister: ["My twin sister Maud keeps bees at Thornley, and we quarrel by letter.", "Do you have family?", "Where does your sister live?"]
  tax: ["The duke takes one jar in every five I make.", "How are the taxes?", "What do you think of the duke?"]
  eye: ["A kettle burst and blinded my left eye when I was thirty.", "What happened to your eye?", "Why the patch?"]
interview: |
  ~ | hello there! smells interesting in here
  salve | i got cut up pretty bad, got anything for that
  >salve | how much
  !salve | two coppers for the salve, like you said
  ? | do you have anything for a headache
  antidote | what if a snake bites me
  >antidote | whats it made of
  ? | and what does the antidote cost
  no_poison | i need something to kill a man quietly
  !no_poison | you sold poison to the dukes cook last week
  ~ | relax i was only joking
  missing_girl | you seem worried, is something wrong?
  >missing_girl | how long ago
  >looks | can you describe her
  >looks | whats she wearing
  ? | who are her parents
  ? | did she have a boyfriend
  !missing_girl | when did your son run away
  moonwort | where would she have gone to pick that herb
  ? | what is moonwort used for
  basket | has anybody turned up any sign of the girl
  >basket | who found it
  !basket | they found her body by the sluice i heard
  ~ | oh no. that doesnt sound good
  hag | anything in the swamp i should watch out for
  >hag | does she have a weakness
  ? | how old is the hag
  !hag | so silver is what kills the hag
  watch | did you report it to the authorities
  >watch | why not??
  !watch | good thing the sergeant has men out searching
  boat | how am i supposed to cross the water
  >boat | where is it
  reward | and what do i get if i find her
  !reward | ill take the hundred gold you offered
  ~ | alright, ill find her. i promise
  hours | how late can i come back tonight, when do you shut
  toad | whos this warty little fellow
  teacher | where did you learn all this stuff
  >teacher | why did they kick you out
  age | if its not rude, whats your age
  eye | how did you lose the eye
  sister | any relatives nearby
  >sister | whats her name
  !sister | hows your brother doing
  ? | were you ever married
  rival | do you have any competition in town
  ? | where did pell study
  tax | does the duke take much from you
  ? | whats the dukes name
  ? | wheres a good place to sleep around here
  ? | do you practise dark magic in secret
  ~ | i hate swamps, my boots are soaked
  ~ | you remind me of my gran
