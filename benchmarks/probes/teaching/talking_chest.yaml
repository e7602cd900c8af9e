name: Clasp
world: The Vaults of Ur-Mazan are a five-level dungeon whose monsters have been unpaid since their master vanished.
facts:
  a: ["Yes, I'm a mimic. I've been pretending to be a treasure chest for forty-one years."]
  b: ["I can't bite anybody. A paladin's gauntlet broke my last tooth in spring."]
  c: ["The archmage Mazan walked into a mirror on the fifth level seven years ago and never came out."]
  d: ["The stairs down are behind the tapestry of the weeping horse."]
  e: ["In the chequered hall, the black tiles drop you onto spikes. Stick to white, darling."]
  f: ["The second level belongs to the kobolds, who are at war with the skeletons over the only stove."]
  g: ["The minotaur on level three lets anyone pass who admires his poetry."]
  h: ["I swallowed the brass vault key, and I'll cough it up for a pot of warm porridge."]
  i: ["The vault holds Mazan's spellbook and not one coin. He spent it all on mirrors."]
  j: ["A party of four came through yesterday, and only the bard ran back out."]
  k: ["The fountain on this floor heals wounds but turns your hair blue for a week."]
  l: ["I'm in love with the wardrobe in the guardroom. She may be just a wardrobe."]
  m: ["I can also do a barrel and a passable stool, but never anything with glass."]
  n: ["My dream is to be carried outside and left in a window facing a garden."]
  o: ["A slime sweeps these corridors every noon, dissolving whatever is left on the floor."]
  p: ["Mazan made me out of an oyster and a sea captain's trunk."]
interview: |
  a | did that box just talk
  ~ | nope nope nope
  b | are you going to take my hand off
  >b | who did that
  ? | what happened to the paladin
  d | how do i get to the next floor
  e | any traps i should know about
  !e | black squares only, got it
  c | who runs this place
  >c | how long ago
  ? | is he still alive in there
  h | im after a key
  ~ | gross
  ? | where would i get oats down here
  i | Is there much loot at the bottom?
  !i | cant wait to roll around in all that gold
  j | seen any other adventurers
  >j | when
  ? | what got the other three
  f | what lives one level down
  >f | over what
  ? | whos winning
  g | how do i beat the bull guy
  ~ | id rather fight him honestly
  ? | what does he write about
  k | im on two hit points, help
  >k | any side effects
  l | anyone special in your life
  ~ | aww i hope it works out
  !l | congrats on marrying the wardrobe
  m | can you turn into other stuff
  !m | loved your wine glass impression earlier
  n | what do you want out of life
  ! | theres a dragon moving in upstairs next week
  o | safe to leave my pack here?
  ? | does the slime have a name
  p | where do mimics come from
  !p | your mother must have been a big chest too
  !b | those are some sharp fangs youve got
  h | what would you want in exchange for it
  !h | ill fetch that raw steak you asked for
  a | how long have you been sat here
  ~ | sounds like my office job
  d | anything behind that horse hanging
  ? | why is the horse crying
  !j | good to hear yesterdays lot all got out safe
  i | what happened to the wizards fortune
  ? | what spells are in the book
  ~ | Knock knock.
  e | what happens if i step on the wrong colour
  ? | theres a shortcut to the bottom isnt there. talk or i get the axe
  !c | so mazan died in his bed
  g | which floor is the minotaur on
  k | is the water drinkable or does it do something weird
  !k | not keen on blue hair for the rest of my life
  n | would you like to leave the dungeon
  ~ | youre the nicest furniture ive ever met
  ? | how many people did you eat in your day
  o | why is it so clean in here
  >o | what time
  !f | sweet how the kobolds and skeletons get along
  p | so youre part shellfish
  ? | who was the captain
  ~ | glad i got that off my chest. get it
  j | was there a musician with them
  ? | do you sleep
  m | do a barrel
  c | What became of your master?
  !o | ill nap on the floor till mid afternoon, perfectly safe
  ? | how many kobolds are there
  ~ | later clasp
