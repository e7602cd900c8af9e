name: Urs Caduff
world: A Swiss mountain sanatorium in 1926, where the patient Baroness Orlay has been murdered.
facts:
  a: ["The baroness was found frozen on her balcony on Wednesday, with the door bolted from the room side."]
  b: ["I gave her a rub at eight on Tuesday evening and left her reading in bed."]
  c: ["From nine until morning I was stuck in the funicular with the chaplain."]
  d: ["Two cocoa cups stood on her table, and one had a cigar stub in it."]
  e: ["She was about to have Dr Amrein struck off for faking her X-rays."]
  f: ["Her emeralds and her villa go to a dancing teacher called Rudi."]
  g: ["A man in a dressing gown was waiting by the linen cupboard as I left, hiding his face in a newspaper."]
  h: ["Sister Walburga keeps the night book and notes every bell that rings."]
  i: ["My ears are crumpled from twelve years of wrestling, and I was twice cantonal champion."]
  j: ["Half an hour on my table costs four francs and will cure any back."]
  k: ["I use marmot fat and camphor, from my grandmother's recipe."]
  l: ["I have never caught so much as a cold from the patients."]
  m: ["My brother was taken by an avalanche, and I support his three children."]
  n: ["The baroness tipped me with a signed photograph of herself every Christmas, and never a coin."]
  o: ["Her parrot has been saying 'not the key, darling' ever since."]
  p: ["I have never been farther than Chur, and I would like to see the sea."]
  q: ["Visitors may come on Sundays only, between two and four."]
  r: ["I lost my last post, in Arosa, for throwing a rude banker into the plunge bath."]
interview: |
  j | oof, that train seat has tied my spine in knots
  ~ | those hands could crack walnuts, im almost afraid
  a | what makes everyone so sure it wasnt an accident
  ? | which floor is her room on
  !a | at least she died warm in her bed
  b | when did you last set eyes on her alive
  >g | see anyone on your way out
  ? | what colour was the gown
  !g | good thing you got a clear look at his face
  c | and the rest of the night, where do i put you
  ~ | a whole night with a clergyman, you have suffered enough
  ? | what made the thing break down
  ? | the chaplain says you confessed something to him. what was it
  i | you have the look of an old fighter about you
  !i | all that boxing has left its mark on you
  d | any sign she had company after you went
  ? | who in this place smokes those
  ~ | a cigar in cocoa, that alone deserves prison
  e | was she a danger to anybody on the staff
  >e | what for
  ? | how did she find out about it
  k | whats in that jar, its making my eyes water
  ~ | poor marmots, they never hurt anybody
  f | who is going to be wearing her jewels now
  ? | where did she meet this fellow
  !f | a comfort that the villa stays with her children
  n | i bet a rich lady like that was generous to you
  ~ | my aunt gives presents like that, i keep them in a drawer
  ? | people talk on that table. what did she tell you that you promised to keep
  r | have you ever been in trouble for your temper
  >r | where
  !r | it was brave of you to resign from arosa of your own accord
  o | did she keep a pet of any kind
  ? | whose voice is it imitating
  ~ | the only witness and it works for sunflower seeds
  l | doesnt it scare you, breathing all these germs
  !l | glad you got over that infection you caught on the wards
  h | is there any record of who called for help after dark
  ? | i am the examining magistrate, so out with whatever you are suppressing
  m | where do your wages go, youve no vices i can see
  ~ | thats a fine thing youre doing for those children
  !m | ill look in on your brother and get his view
  ? | are they boys or girls
  q | could a friend from outside have just dropped in on a weekday
  p | done much travelling in your time
  !p | you must miss the seaside after your holiday there
  d | what hot drink was it they were having
  >h | who would know more
  ? | twenty francs if you tell me what truly goes on here at night
  k | which animal goes in the ointment again
  ? | what book was she reading
  g | what was that lurker holding up
  ~ | i hope im not rubbing you up the wrong way
  !e | she had such faith in dr amrein, he must be heartbroken to lose an admirer
  c | who was your companion in that carriage again
  >c | until when
  ? | have you ever taken anything from a patients room
  o | whats the phrase that bird keeps repeating
  ~ | all this clean air is giving me a headache
  ~ | adieu, i shall go and tackle the night sister
