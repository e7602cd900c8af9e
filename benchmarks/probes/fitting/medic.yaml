name: Doctor Imre Sato
world: Tharsis Deep is a mining colony dug into Mars, where air is rationed and Earth is twenty minutes away by radio.
facts:
  outbreak: ["Nine miners from shaft four have come down with a grey rash and a fever.", "What is the emergency?", "How many are sick?", "What are the symptoms?"]
  first: ["The first case was a driller named Okoye, six days ago.", "Who fell ill first?", "When did it begin?"]
  cause: ["I suspect the ice they cut last week, since they all drank the melt.", "What is causing it?", "Do you have a theory?"]
  spread: ["It does not pass from person to person.", "Is it contagious?", "Can I catch it?"]
  deaths: ["Nobody has died so far.", "Has it killed anyone?", "Is it fatal?"]
  drugs: ["I have antivirals for three more days.", "How are your supplies?", "Do you have medicine?"]
  ship: ["The relief ship Kestrel docks on the nineteenth.", "Is help coming?", "When is the next ship?"]
  director: ["Director Halloran refuses to close the shaft, because the quota is due.", "What is management doing?", "Why is the shaft still open?"]
  task: ["I need someone to bring me a core sample from the lowest gallery.", "How can I help?", "What do you need?"]
  suit: ["You can borrow a pressure suit from locker twelve.", "What gear do I need?", "Where do I get a suit?"]
  files: ["Somebody wiped my patient records on Sunday while I was in surgery.", "Has anything suspicious happened?", "Can I see the records?"]
  nurse: ["My only assistant is Bea, a second-year student.", "Do you work alone?", "Who helps you?"]
  home: ["I was born in Osaka and trained in Budapest.", "Where are you from?", "Where did you study?"]
  why_here: ["I signed on to pay off my father's debts.", "Why did you come to Mars?", "What brought you here?"]
  partner: ["My husband stayed on Earth, and we divorced by mail.", "Are you married?", "Do you have anyone back home?"]
  rain: ["What I miss most is the sound of rain.", "What do you miss?", "Are you homesick?"]
  cello: ["I play the cello, badly, when the ward is asleep.", "How do you relax?", "Do you like music?"]
  sleep: ["I have not slept more than two hours a night all week.", "Are you getting any rest?", "When did you last sleep?"]
  fear: ["Airlocks terrify me, ever since one jammed with me inside.", "What scares you?", "Do you ever go outside?"]
  fee: ["Treatment is free to anyone with a company badge.", "What do you charge?", "Can you treat me?"]
interview: |
  ~ | hey doc
  outbreak | why is the ward so full
  >outbreak | how many
  >first | who was patient zero
  >first | how long ago
  ? | is he married
  ? | Which bed is Okoye in?
  !outbreak | so its the kids from the school who are ill
  spread | should i be wearing a mask around them
  !spread | I hear it spreads by coughing.
  ~ | phew, thats a relief
  cause | whats behind it do u think
  >cause | why
  ? | how deep is the ice
  deaths | lost any patients?
  !deaths | sorry about the three who died
  drugs | have you got enough to treat them
  ? | who manufactures the antivirals
  ship | anyone on the way from earth
  >ship | when
  ? | who's the captain
  ? | how many crew does it carry
  director | cant the boss just shut it down
  >director | why not
  ? | where did halloran work before
  !director | Good thing Halloran sealed the shaft.
  ~ | what a heartless creep
  ~ | corporations are all the same
  task | anything i can do
  >task | from where
  suit | i cant go down there dressed like this, where do i get kitted out
  ~ | ok leave it with me
  files | has someone been tampering with things
  >files | where were you at the time
  ? | what's your password
  nurse | is it just you running this place
  ? | where is bea from
  !nurse | your team of six surgeons must be busy
  home | whered you grow up
  why_here | what makes a person move to a hole like this
  ? | how much did he owe
  partner | got a significant other?
  ~ | sorry, didnt mean to pry
  ? | Do you have any children?
  rain | anything you long for from home
  cello | what do you do off shift
  !cello | you play the trumpet dont you
  sleep | you been sleeping at all?
  ~ | you should take better care of yourself
  fear | any phobias
  fee | will a checkup cost me
  ? | what do people eat here
  ? | who won the election on earth
  ? | do you believe in god
  ~ | i hate needles btw
  ! | you were struck off for malpractice
  ~ | you're doing great work here
  outbreak | every bed is taken and they all look like concrete. whats doing that
  outbreak | which shaft did the sick ones work in
  first | ok so who came down with it before everybody else
  first | whats okoye do for a living
  cause | gut feeling, no lab stuff, whats making them ill
  spread | one of them just sneezed on me. am i screwed
  deaths | please tell me the morgue is empty
  drugs | that cabinet looks pretty bare, how long can you hold out
  ship | eta on the cavalry
  ship | whats the boat from earth called
  ? | and how long is it staying once it gets here
  director | surely the suits upstairs have pulled everyone out
  director | whos the idiot in charge
  task | give me a job, i hate standing around
  suit | which locker was it
  ? | cool whats the combination
  files | mind if i peek at their charts
  >files | what day
  nurse | whos the kid with the clipboard
  >nurse | is she even qualified
  home | cant place your accent, japanese?
  home | which city did you do med school in
  why_here | nobody comes here for the scenery. whats your excuse
  partner | tan line where a ring used to be. what happened
  ? | ouch. did he find somebody else
  rain | if you could have one thing shipped from earth
  cello | whats in the giant case in the corner
  >cello | aww are you any good
  sleep | those bags under your eyes could carry groceries, when did you last lie down
  fear | you flinched when that hatch hissed, whats up with that
  fee | ive twisted my ankle, do i need my wallet
  ~ | doctor doctor, i feel like a pair of curtains
  ~ | how do you stay so calm, id be a wreck
  ? | while im here, is the canteen still open
  ? | my mate lost a tooth, is there a dentist on base
