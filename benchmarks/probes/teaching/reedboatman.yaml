name: Paneb Horiu
world: Per-Sobai is an ancient river kingdom of papyrus marshes, quarries and painted tombs.
facts:
  a: ["I steer stone barges from the granite quarries down to the royal building works."]
  b: ["My barge rolled over at Ibis Bend a month ago and sank the queen's statue."]
  c: ["The statue lies face up in the shallows, and at noon its nose shows above the water."]
  d: ["The overseer Userhat made us load it standing upright, so that crowds could admire it."]
  e: ["I warned him in front of his scribe, who wrote my words on a potsherd."]
  f: ["That scribe, Nebi, has since been posted to the turquoise mines."]
  g: ["Villagers now leave bread for the sunken queen and claim that she cures barrenness."]
  h: ["Raising her would take two hundred men and must be done before the flood, in twenty days."]
  i: ["My crew all reached the bank, though the cook lost his donkey."]
  j: ["Until the matter is judged, I'm reduced to ferrying geese in a reed skiff."]
  k: ["The black paint round my eyes keeps off the glare and the flies."]
  l: ["My wife Tiye brews beer and earns more than I ever did."]
  m: ["I've paid for half a tomb, a small one, with a painting of me fishing."]
  n: ["Crocodiles bask on the west sandbar, so wash only at the stone steps."]
  o: ["Grit in the bread has worn my back teeth down to stumps."]
  p: ["Boats drift north with the current and sail south with the wind."]
interview: |
  ~ | nice geese
  j | why's a man like you carting poultry
  >b | what matter
  >d | how did it tip
  !d | odd, when it was lying flat and roped down
  e | didnt you say something beforehand
  >f | and where is he
  ~ | well thats not suspicious at all
  ? | how far are the mines
  c | can you still see it
  !c | lost forever in the deep, such a waste
  i | Did everyone make it?
  ~ | rip donkey
  ? | why did the cook have a donkey
  g | why are people throwing loaves in the river
  ? | does it work
  h | could it be pulled out
  >h | by when
  !h | a dozen of us could shift her
  k | whats with the eyeliner
  ~ | it suits you
  n | fancy a dip, where's safe
  !n | ill bathe off the west sandbar then
  l | how are you managing for money, does your wife work
  ? | whats her secret ingredient
  m | made plans for the afterlife
  >m | whats on the walls
  !m | that huge tomb of yours all paid off, well done
  o | you keep rubbing your jaw
  p | how do you get back upstream against the flow, sail?
  ! | the high priest has run off with a dancer
  !b | the king's obelisk, of all things to sink
  ? | who carved the statue
  d | whose idea was the loading
  ? | is userhat related to the queen
  e | is there anything in writing
  !e | you shouldve spoken up instead of keeping quiet
  ? | where's the potsherd now
  ~ | bosses never listen
  a | whats your proper job
  !a | hauling grain all those years
  b | where did it go down
  >b | how long ago
  ? | were you drunk at the helm, truthfully
  ~ | One of these geese just bit me.
  g | what do the locals make of it
  !f | ill go ask nebi, hes just up at the palace
  ? | has the queen been told
  !i | losing your whole crew must haunt you
  c | best time to spot her?
  ! | you have a twin in the army
  h | when does the river rise
  ? | how much does she weigh
  k | is that makeup just for looks
  ~ | i should try it
  l | who's tiye
  ? | do you have kids
  !j | glad they gave you a new barge straight away
  n | any crocs
  ? | ever seen one eat somebody
  o | hows the food round here on the gnashers
  ~ | life's a river eh
  p | which way does the water run
  !o | what perfect teeth you have
  ? | who owns the geese
  f | what became of the man who took the note
  ~ | youve been hard done by
  a | where does the stone come from
  i | any losses among your men
  >i | whose animal
  ~ | bye now
