name: Mother Obol
world: The dead cross the grey river Anselm by punt, and the living now and then try to.
facts:
  a: ["A dead man slipped back across to the living side on my boat last new moon."]
  b: ["He hid under the cloak of a living harpist who had come for her brother."]
  c: ["He was Dacian the poisoner, and he left a sprig of hemlock on my seat."]
  d: ["Until he is returned, nobody in his home town of Verrin can die, however ill."]
  e: ["You will know him because he casts no shadow and flies follow him."]
  f: ["Tie this black thread round his wrist and he must follow you."]
  g: ["For that I will give you an hour with any one of your dead."]
  h: ["The fare is one copper, king or beggar, and those without wait a century."]
  i: ["One mouthful of the river wipes out everything you remember."]
  j: ["I took the pole from the last ferryman as a favour, and he ran off laughing."]
  k: ["I sold oysters when I was alive, and I miss the noise."]
  l: ["The hound on the far bank falls asleep after a honey cake."]
  m: ["The judges have docked my one day off a year for the escape."]
  n: ["His widow still lives in Verrin, and he would go to her first."]
  o: ["The boat holds twelve souls, or one living body."]
  p: ["I bandage my palms because the pole has worn them to the bone."]
  q: ["Children ride free, and I let them steer."]
  r: ["My lantern burns marsh gas and has gone out only once."]
interview: |
  ~ | cheery spot youve got here, very grey
  h | whats a ticket to the other side
  >h | and if you cant pay
  !h | only fair that royalty gets charged extra
  i | im parched, mind if i scoop a bit from over the side
  ~ | there are a few years i wouldnt mind forgetting
  a | they said you had a job for someone with a pulse
  >b | how did he manage that
  ? | did she get her brother back
  !b | clever of him to hide in a barrel
  c | did the stowaway leave anything in the boat
  ? | how many people did he kill
  d | one less ghost, who cares, wheres the harm
  ~ | being that sick and unable to go, how ghastly
  e | how would i pick him out in a crowd
  !e | ill watch for a man with two shadows then
  f | i doubt hell come quietly, any ideas
  g | i dont suppose you pay in anything i could use
  ~ | id give a lot to hear my gran nag me again
  !g | a whole year with my gran, thats so kind
  n | who should i call on when i get to the town
  ? | has she married again
  m | did you get in trouble with the management
  !m | nice of the judges to let you off without punishment
  ? | the judges told me you looked the other way, what was your price
  j | how does a person end up in this job
  ? | where did he run to
  ~ | no good deed goes unpunished, does it
  k | What did you do before you died?
  >k | do you miss it
  ? | and what did you die of
  l | i can hear barking over there and i dont like it
  ? | would a sausage do the trick
  o | can my three friends ride along with me, all breathing
  p | whats with the rags round your hands
  ~ | people are dying to get on your boat i hear
  q | do you even charge the little ones
  !q | taking coins off dead children, you heartless hag
  ~ | thats sweet actually, letting them have a go
  r | whats that light run on
  ? | what happened the time it went dark, please, i must know
  c | what was the runaways name again
  >c | what was he in life
  !a | two of them escaping in one night, how embarrassing
  f | what colour was the string and where does it go
  ? | youve seen the list, whisper when my turn is
  ~ | do you ever get tired of going back and forth
  k | which shellfish was it you used to hawk
  ? | did you have children of your own
  !j | you must have trained for years to win this post
  d | where does the fugitive come from
  ~ | you smell like a wet crypt, no offence
  ? | how many judges are there
  o | how many ghosts fit in per trip
  >o | and living?
  ? | ever tipped someone overboard on purpose
  l | what baked thing should i pack for the guard dog
  ? | what do you spend the coppers on
  ~ | off to verrin, hope not to see you too soon after
  m | when do you next get a holiday from all this punting
