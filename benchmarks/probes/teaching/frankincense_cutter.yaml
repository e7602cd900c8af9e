name: Salma bint Harith
world: Khor Sumra is an incense port below dry hills, where a ship's captain disappeared the night before sailing.
facts:
  a: ["Captain Nasir walked out of my cousin's wedding at midnight and has not been seen since."]
  b: ["A one-eyed sailor had just handed him a note, and he went grey reading it."]
  c: ["I found his turban on the creek path, neatly folded, with no blood on it."]
  d: ["My uncle's fastest camel was missing from her hobble next morning."]
  e: ["The captain owed the Indian banker eight hundred dollars, and the banker had threatened him with chains."]
  f: ["The mate Jumah now commands the ship and takes the captain's share."]
  g: ["The letter writer by the mosque pens nearly every note in this town."]
  h: ["The captain had all my year's resin aboard and had not paid me for it."]
  i: ["I own sixty incense trees, which came to me from my mother."]
  j: ["A viper bit my hand at twenty, and two fingers have been numb since."]
  k: ["I am raising an orphan gazelle on goat's milk."]
  l: ["I have buried two husbands and do not want a third."]
  m: ["My son dives for pearls in the north and sends me one every year."]
  n: ["I trade riddles with the women at the well and keep the score."]
  o: ["Dried shark with rice is my feast-day dinner."]
  p: ["I never sleep in a dry riverbed, because a flood once took our tents."]
  q: ["I used to paint brides with henna, before my eyes weakened."]
  r: ["The palest resin is best, and chewing it settles the stomach."]
interview: |
  ~ | good morning mother, you smell like a whole temple
  a | when did anyone last lay eyes on the skipper
  >b | why'd he go
  ? | what did the paper say
  !a | so he stayed at the wedding right through till dawn
  k | what is that dainty thing on stick legs behind you
  ~ | those eyelashes, im completely in love
  ? | what became of its mother, exactly
  c | Has any of his clothing turned up?
  !c | all that blood on the turban, i fear the worst
  ? | what colour was it
  r | my insides have been in revolt since the boat, any advice
  d | if he bolted, would he have had any transport
  >d | whose
  ? | your uncle says you untied her yourself, so who for
  l | a fine woman like you must have suitors queuing
  ~ | two is plenty for anyone, i quite agree
  ? | how did the second one die, really, just between ourselves
  e | was the man in any sort of money trouble
  >e | how much
  !e | such a comfort that he had no debts
  j | you hold that scraper in an odd way, old injury?
  ? | who treated you for it
  f | has anyone had a promotion out of this
  ~ | how very convenient for mister jumah
  h | you seem to take his going very personally
  !h | just as well he paid you before he vanished
  ? | what was your load worth
  m | where does a hill woman come by such a gleaming necklace
  ? | how many have you got so far
  n | what do you do for a laugh around here
  ~ | what has a neck and no head? a bottle, you can have that one
  i | is this grove yours or do you work it for someone
  !i | generous of your father to leave you all these trees
  ? | how long does one of them live
  p | this sandy gully looks a cosy place for us to camp
  ~ | water in a desert, who would ever think to fear it
  q | did you have some other line of work when younger
  >q | why give it up
  ? | brides tell their painter everything, whats the worst you heard
  o | what goes in the pot when youre celebrating
  b | how would i recognise the messenger
  ? | which ship is he off
  !b | so it was happy news, he was beaming as he read it
  ~ | no wonder youre incensed, forgive me
  a | whose party was it again
  ? | the sultans judge sent me, so where are you hiding him
  !m | your son the goatherd, nice to have him so near
  k | what do you give the little orphan to drink
  ? | where was the ship meant to be bound
  ~ | bankers are the same in every country
  r | how do i tell the good stuff from the rubbish
  ? | ill give you my ring if you tell me what youve left unsaid
  !j | scorpions are vile, to think one did that to your hand
  c | did it look as though there had been a struggle
  ? | does the captain have a wife in town
  ~ | dont you ever wish for a bit of shade
  g | who might know what was in that message
  ? | what does he charge a page
  ~ | ill find the scribe after prayers then, peace on you
