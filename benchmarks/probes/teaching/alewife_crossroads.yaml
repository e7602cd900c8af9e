name: Marget Oule
world: The Three Herons is a tavern at a moorland crossroads in the days of packhorses.
facts:
  a: ["A guest calling himself Master Vane vanished from my attic room on Sunday night."]
  b: ["His door was bolted from inside, and the window is too small for a cat."]
  c: ["He left his boots, a wig and a map of the tin workings on the bed."]
  d: ["He owes me for five nights and a whole roast duck."]
  e: ["I heard three thumps overhead shortly after I banked the fire at eleven."]
  f: ["A veiled woman asked for him at supper and left without touching her cider."]
  g: ["His grey mare is still in my stable, eating me out of oats."]
  h: ["My potboy Sim swears there was soot all over the attic hearthrug."]
  i: ["He said he was a buyer of wool, but he could not tell a ewe from a ram."]
  j: ["I have buried two husbands and turned down a third, the farrier."]
  k: ["My mother is ninety-one and shells peas in the chimney corner, deaf as a post."]
  l: ["Our jackdaw, Parson, steals thimbles and can say 'pay up'."]
  m: ["A back tooth has tormented me since Lammas, and I chew cloves for it."]
  n: ["As a girl I walked the tightrope with a travelling show."]
  o: ["I will not go down the cellar alone, on account of the spiders."]
  p: ["A bed costs fourpence, or twopence if you share it."]
  q: ["I brew on Tuesdays, with heather tips in place of hops."]
  r: ["I am unbeaten at skittles in this parish these twelve years."]
interview: |
  ~ | evening! budge up, im frozen
  p | dont suppose a poor wanderer could get his head down here cheap
  a | whats all this i keep hearing about a disappearing act
  >b | couldnt he have just walked out
  >h | chimney then?
  ? | how old is sim
  !a | so this vane was in the ground floor room yeah
  c | anything of his still up there
  ? | was there a cross marked on the map
  ~ | a wig! i knew it. well i didnt but still
  d | did he settle up before he went poof
  >d | for what
  !d | decent of him to pay in advance anyway
  f | anyone come sniffing round after him
  ? | how tall was she
  >f | did she stay long
  i | what line of work was he in, supposedly
  ~ | tbf nor can i
  m | you keep holding your jaw love
  !m | hope that earache clears up
  e | ok so think back, lying there that night, any bumps or bangs
  >e | what time
  !e | and the scream you heard, man or woman
  g | i spose he galloped off on his horse
  ? | whats the mare called
  k | whos the old dear by the fire
  >k | might she have heard something
  ~ | bless her
  ? | whats her name
  j | Have you ever been married?
  ? | what did they die of
  !j | congrats on the engagement to the farrier!!
  l | oi that bird just swore at me i think
  ~ | pay up yourself you feathery crook
  q | this ale tastes sort of flowery whats that about
  ? | can i get a pie
  !q | ill pop by friday when youre brewing
  n | you carry them trays with amazing balance, where dyou learn that
  ? | ever fall off
  o | could you nip down and show me under the building, just you go first
  >o | whats wrong with it
  ~ | theyre more scared of you than you are of them, so they say
  !b | easy, he climbed out the big window
  ? | admit it youve got smugglers using this place
  r | any good at pub games
  !r | sorry you lost at skittles last week
  c | so wherever he is hes in his socks
  ! | the tin miners are all on strike i gather
  a | name of the missing chap?
  ? | where did he come from
  !f | that bearded fella who asked for him sounds dodgy
  h | has the lad who does the mugs noticed anything
  ~ | I do love a locked room.
  d | how long had he been stopping with you
  ? | who else was staying that night
  i | did his story add up, in your expert opinion
  l | keep any animals indoors
  >l | does he talk
  !k | sad about your mum passing
  p | and if i bunk in with somebody
  ~ | actually no i snore like a hog
  b | was it locked
  ? | who built this place
  g | is his animal costing you much
  !n | so you used to be a fire eater
  m | what do u take for the pain
  ? | will it snow tomorrow
  ~ | youre a treasure marget dont let anyone say different
  f | lady in the veil, what did she order
  ~ | night night
