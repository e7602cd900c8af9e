name: Dwight Purdy
world: The Pinecrest Motor Lodge stands on a lonely present-day highway where guests have begun to disappear.
facts:
  a: ["A saleswoman named Carol Ames checked into Room 8 on Friday, and by morning she was gone."]
  b: ["The door was chained from the inside, and I had to take it off its hinges."]
  c: ["The carpet was soaked with pond water, though the bathtub was bone dry."]
  d: ["She rang the desk at 3:10 to complain about a child singing next door, but Room 9 was empty."]
  e: ["Her blue Honda is still in the lot with her purse on the seat."]
  f: ["She's the third to vanish from that room since I started, always in October."]
  g: ["The motel was built in 1968 over a filled-in swimming hole where the owner's daughter drowned."]
  h: ["Sheriff Boyle looked around for ten minutes and wrote that she'd skipped out on her bill."]
  i: ["I've covered every mirror in the place, and I'd ask you to leave them that way."]
  j: ["The old guest books are in the cellar; bring me the one from 1987, because I won't go down there."]
  k: ["A room is forty-five dollars a night, cash only, checkout at eleven."]
  l: ["The owner, Mrs Lindqvist, lives in a nursing home in Dalton and phones every Sunday."]
  m: ["I stay because the job comes with a trailer and nobody else hires ex-convicts."]
  n: ["I served four years for forging checks."]
  o: ["There's no cell signal here, but the payphone by the ice machine works."]
  p: ["The nearest gas and food is the truck stop, eighteen miles east."]
  q: ["I do jigsaw puzzles to stay awake, mostly lighthouses."]
interview: |
  ~ | hello? oh jeez you scared me
  k | need a bed for tonight
  !k | ill just put it on my visa
  o | why have i got zero bars
  i | whats with the sheets on the walls
  ? | what did you see in them
  e | whose car is that outside
  >a | where is she now
  ? | what was she selling
  b | maybe she just walked out the door
  >c | what was it like inside
  ~ | nope nope nope
  !c | so the tub overflowed, big deal
  d | Did you hear from her at all during the night?
  >d | at what time
  ? | what song
  !d | ill talk to the family that was in nine
  h | have the cops been
  ~ | wow, top notch detective work
  ? | is he related to the owner
  f | has this happened before
  ? | who were the other two
  !f | first time for everything i suppose
  g | whats the history of this place
  ? | how old was the girl
  !g | figures, built on an old graveyard
  m | why on earth dont you quit
  >n | what did you do
  >n | how long
  !n | armed robbery huh, you dont look the type
  p | running on fumes, where can i fill up
  ? | are they open all night
  l | can i speak to your boss
  !l | how long have you owned the joint, ten years i heard
  j | got records of past visitors
  >j | which year
  ? | is there a light down there
  ~ | sure, send the new guy to the creepy basement
  q | how do you not nod off
  ! | the highway's closed for roadworks past the bridge
  e | did she take her stuff
  !e | well she drove off so shes probably fine
  ? | you've got a peephole into that room dont you. i wont judge
  a | name of the missing guest
  !a | the guy in room 8, he a trucker right
  f | does it happen a certain time of year
  ~ | i dont even believe in ghosts
  k | when do i have to be out by
  ? | do you allow pets
  b | How did you get into the room?
  i | mind if i uncover the one in my bathroom, need to shave
  o | i have to make a call
  ~ | you have a very trustworthy face, in a haunted way
  g | anybody ever die here
  !h | sheriff tore the place apart for days i bet
  m | where do you sleep
  ? | got a wife?
  c | the floor was wet you said
  !j | the ledgers are up in the attic, on it
  p | how far to a burger
  l | does the owner ever get in touch
  >l | from where
  !q | crosswords all night, i'd go mad
  ? | how many rooms have you got
  ~ | this wallpaper is the real horror
  h | what did the police report say
  !b | she left the door wide open, anyone could've come in
  n | you got a record?
  j | why cant you fetch it yourself
  g | how old is the building
  ~ | welp, sweet dreams dwight
