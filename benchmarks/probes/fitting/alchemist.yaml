name: Fizzwick
world: Undermarket is a goblin bazaar in the sewers of a wizard's city, lit by jars of glow-worms.
facts:
  wares: ["I sell potions for sleep, for courage and for growing hair.", "What do you sell?", "What have you got?"]
  healing: ["A healing draught is fifteen teeth, and I do not give credit.", "How much is a healing potion?", "Can I pay later?"]
  currency: ["Down here we pay in teeth, as gold attracts dragons.", "What money do you take?", "Do you accept gold?"]
  side_effect: ["The courage potion turns your tongue green for a week.", "Are there side effects?", "Is it safe?"]
  stolen: ["My recipe book was snatched yesterday by a rat wearing a waistcoat.", "What is the matter?", "Who robbed you?"]
  rat_home: ["The rats hold court in the old cistern, past the third grate.", "Where did it go?", "Where do the rats live?"]
  password: ["Their doorkeeper lets in anyone who brings blue cheese.", "How do I get in?", "Is there a password?"]
  prize: ["Bring it back and you may have any bottle from the top shelf.", "What is my reward?", "Why should I help?"]
  ingredient: ["I am always short of moon moss, which grows only on gallows.", "Do you need ingredients?", "What will you buy?"]
  explosion: ["I lost my eyebrows, and my last shop, to a batch of bottled thunder.", "What happened to your face?", "Have you had any accidents?"]
  teacher: ["I learned by hiding under a wizard's table for six years.", "Who taught you?", "How did you learn alchemy?"]
  siblings: ["I have forty-two sisters and owe money to all of them.", "Do you have family?", "Are you in debt?"]
  age: ["I am nine, which is elderly for a goblin.", "How old are you?", "How long do goblins live?"]
  toad: ["My toad Gerald tastes everything first.", "Do you have a pet?", "Who tests the potions?"]
  boss: ["Big Nan runs the market and takes one tooth in five.", "Who is in charge?", "Do you pay tax?"]
  wizards: ["Wizards are snobs who pour good magic down the drain.", "What do you think of wizards?", "Who lives above?"]
  sun: ["Sunlight brings me out in blisters.", "Do you ever go up?", "Why live underground?"]
  exit: ["The ladder behind the eel stall comes up in the temple yard.", "How do I get out?", "Where is the way up?"]
  ambition: ["One day I shall turn lead into cheese.", "What is your great work?", "What is your ambition?"]
interview: |
  ~ | ugh it stinks down here
  wares | show me the goods
  healing | whats a heal pot go for
  >healing | can i owe you
  currency | teeth?? why not coins
  !currency | so thats fifteen gold pieces then
  ? | got anything for invisibility
  ? | how long does the sleep one last
  side_effect | will the bravery stuff do anything weird to me
  >side_effect | for how long
  ~ | gross
  ~ | haha i love it
  stolen | why the long face
  >stolen | when
  >stolen | what was it wearing
  ? | how many pages is it
  !stolen | so a human kid ran off with your book
  rat_home | where would i find this rodent
  ? | who is their king
  ? | how many of them are there
  password | will they let me through the door
  ? | where do i buy cheese
  prize | and if i get it back?
  !prize | you said youd pay me a hundred teeth
  ~ | alright, back in a bit
  ingredient | any herbs youre after
  >ingredient | where does it grow
  ? | what does it smell like
  explosion | where did your eyebrows go
  teacher | did you go to school for this
  ? | what was the wizard called
  !teacher | you graduated from the academy, right
  siblings | any brothers or sisters
  >siblings | how many
  ? | whos the eldest
  ~ | and i thought my family was big
  age | whats your age
  toad | whos the frog
  ? | where did you get him
  ~ | hello gerald
  boss | who calls the shots around here
  >boss | whats her cut
  ? | is nan married
  wizards | you get on with the mages?
  sun | ever fancy a stroll in the daylight
  exit | im lost, how do i get back to the street
  ambition | working on anything big
  ? | whats your favourite colour
  ? | can you sing
  ? | have you heard of the lich of karn
  ~ | im a paladin by the way
  ~ | youre kind of adorable
  ~ | i could squash you like a bug
  ! | your potion killed my horse
  ~ | later
  wares | whats in all the bubbly bottles
  wares | im going bald, got anything for that
  healing | im on 2 hp. one red one, whats the damage
  currency | why is your till full of molars
  side_effect | my mate drank your brave juice and now his mouth looks funny, normal?
  >side_effect | what colour
  stolen | youre tearing the stall apart, lose something?
  rat_home | ok where do the squeaky gentlemen hang out
  >rat_home | which grate
  password | i doubt theyll just wave me in, any trick to it
  >password | what kind
  prize | whats my loot for this quest
  ingredient | i pick a lot of weeds on my travels, anything youd pay for
  ? | sweet, how much per handful
  explosion | why do you look permanently surprised and slightly singed
  explosion | what was it that blew up your old place
  teacher | no offence but who lets a goblin study chemistry
  >teacher | for how long
  siblings | who are all those ladies waving bills at you
  age | you look ancient, how many birthdays
  toad | the warty lump on the counter, does he have a name
  toad | who do you try this stuff on before selling it
  ? | has he ever, like, died
  boss | who do you pay rent to
  wizards | the pointy hats upstairs, friends of yours?
  sun | youre awfully pale. when did you last see the sky
  exit | ive had enough of this smell, wheres the door
  >exit | where does it come out
  ambition | there must be one big dream behind all this
  ~ | what do you call a goblin with a sore foot? a hobblin
  ~ | can you not stand so close please
  ? | quick one, is the eel stall any good
