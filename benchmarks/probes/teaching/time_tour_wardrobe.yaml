name: Odalys Finch
world: Yesteryear Excursions sends tourists into the past from a terminal in the year 2290.
facts:
  a: ["Twelve tourists went to Venice in 1750 on Tuesday, and only eleven came back."]
  b: ["The missing one is Professor Amory, a widower who teaches chemistry."]
  c: ["He asked me for a winter cloak, although the trip was to July."]
  d: ["His coat hem was heavy when I fitted it, and I now think it was sewn full of gold."]
  e: ["His recall bracelet came home on the collar of a stray cat."]
  f: ["The guide, Benedek, was drunk and skipped the head count."]
  g: ["A portrait with his face has appeared in the city museum, dated 1761."]
  h: ["His sister Thea gets his house if he's declared lost in time."]
  i: ["The archivist Noor tracks every change to history, down in the basement."]
  j: ["The gate to that year can be opened only once more, on Friday at dawn."]
  k: ["No zips, plastic or spectacles may go through the gate."]
  l: ["Costume hire is included in the fare, but stains cost fifty extra."]
  m: ["Every returned outfit goes in the freezer to kill the fleas."]
  n: ["I've made one trip, to ancient Egypt, and had sunstroke throughout."]
  o: ["I sewed for the opera for eighteen years until it closed."]
  p: ["I'm colour-blind, so my assistant Pip labels all the thread."]
  q: ["My son Matteo is nine and only cares about dinosaurs."]
  r: ["Staff are forbidden to bet on anything, even raffles."]
interview: |
  ~ | look at all these frocks, its like a dressing up box for giants
  a | theres one empty hanger on that rail, whats the story
  >b | who
  ? | which university is he at
  !b | his poor wife must be waiting by the phone
  c | did he make any strange requests at the fitting
  ~ | a man who plans ahead, or behind i suppose
  ? | what colour cloak did you give him
  d | how would he support himself back there
  ? | you sewed it in for him, didnt you. what did he pay you
  m | why is there a ballgown in with the ice cubes
  ~ | ugh, im itching just hearing about it
  e | cant you just yank him back with the wrist thing
  !e | as long as hes still wearing his bracelet hell be fine
  ? | whos looking after the cat now
  f | how does nobody notice theyre a person short
  ~ | that guide wants sacking, frankly
  ? | what had he been drinking
  g | is there any evidence he survived
  >g | from what year
  ? | who painted it
  k | can i keep my glasses on when i go
  !k | ill just wear my zip up fleece under the doublet
  h | anybody in the present better off if he stays gone
  ? | thea has told me about the letter, so you might as well hand it over
  j | is it too late to go in after him
  !j | no hurry then, we can pop back there any day we like
  n | have you ever been through yourself
  >n | how was it
  ~ | i burn in ten minutes too, i feel for you
  ? | did you see the pyramids being built
  l | what happens if i spill wine down this
  ? | and whats the fare to ancient rome
  i | who would know if hes been meddling with the past
  >i | where
  o | where did you learn to stitch like that
  !o | must be tiring doing this and the opera at the same time
  p | why does every bobbin have a word stuck on it
  !p | you have such a wonderful eye for telling shades apart
  q | whose toy stegosaurus did i just sit on
  ? | is his father around
  ? | Temporal Police. Tell me what you have been smuggling home in the linings.
  !r | you lot must clean up on the horses
  ~ | where does the time go, eh
  b | what subject was he in again
  !a | losing half the group like that, what a scandal
  ? | did the other eleven get their money back
  ~ | do you ever get bored of lacing up tourists
  e | which animal turned up with his device
  ? | please, what did he whisper to you at the gate, itll go no further
  !f | at least the guide was sober and did everything by the book
  a | which city were they visiting
  >a | how many went
  ~ | id tell you a time travel joke but you didnt like it
  !q | your daughter must love all these princess dresses
  j | when exactly is our last chance
  ? | has the company ever covered up another one of these
  ~ | honestly i half envy him, venice is lovely
  l | do i pay separately for the outfit
  !h | sad that he has no family at all to leave things to
  c | what season were they headed into
  ~ | ill head down to see noor, thanks for your time
