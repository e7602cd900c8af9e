name: Nermin Akbulut
world: Istanbul in 1969, where the antiques dealer Vahan Bey was murdered on the last ferry to Kadikoy.
facts:
  a: ["Vahan Bey was still in his seat on the upper deck when we docked on Monday, stabbed through his newspaper."]
  b: ["I clipped forty-one tickets going on and counted only thirty-nine people walking off."]
  c: ["For the whole crossing I was in the engine room, having my coffee cup read by the stoker."]
  d: ["A lifebelt was missing from the stern, and a pair of patent shoes stood by the rail."]
  e: ["He boarded hugging a parcel the size of a loaf, and it was not found."]
  f: ["A German collector threatened him on the pier last week over a fake icon."]
  g: ["His shop goes to his assistant Stavro, who has worked there unpaid for twelve years."]
  h: ["Little Cemil takes the tea tray round the upper deck and remembers every order."]
  i: ["I am seasick every single day, and chew roasted chickpeas against it."]
  j: ["The last boat leaves at ten to midnight, and a ticket is one lira."]
  k: ["My husband has been building cars in Cologne for four years and sends tapes instead of letters."]
  l: ["My palms are orange from my cousin's henna night on Saturday."]
  m: ["I feed eleven cats at the landing stage out of my own wages."]
  n: ["Vahan Bey crossed every Monday to visit his mother's grave."]
  o: ["I was suspended for a week in May for letting students ride free."]
  p: ["I am taking evening classes in bookkeeping so that I can work on dry land."]
  q: ["The fog was so thick that night that we sounded the horn all the way over."]
  r: ["My father was a ferry captain and got me this post."]
interview: |
  j | im afraid of getting stranded over here tonight after dinner
  ? | and when is the first one in the morning
  a | i understand one of your passengers never got up
  ? | which paper was he reading
  !a | killed down on the lower deck with all those people round him
  b | did everybody who got aboard get off again
  >d | so where did the other go
  ? | were they expensive looking, what size
  ~ | swimming in this weather, rather him than me
  !b | good, the numbers tally, so nobody left the boat early
  c | and where were you between one shore and the other
  ? | what did he see in your future
  ~ | my aunt reads cups, she promised me a tall stranger in 1950
  ? | the stoker says you left him for ten minutes. what for, really
  q | how is it no one heard him cry out
  !q | such a clear night too, somebody on shore must have seen
  l | is that rust all over your hands or something worse
  ~ | i do love a wedding, all that dancing
  e | did he have anything with him worth killing for
  >e | how big
  ? | what was it wrapped in
  ? | if you took a little souvenir just say so, ill keep it between us
  f | any unhappy customers of his that you know about
  ? | which hotel is that man staying at
  !f | so it was a frenchman who threatened him, ill try their consulate
  i | youre looking a bit green, are you quite well
  ~ | a seasick ferry woman, god has a sense of humour
  !i | i envy you your iron stomach on these waves
  g | who ends up with all those treasures of his
  ~ | twelve years for nothing, id have murdered someone myself
  n | was it unusual for him to be making that trip
  >n | why
  ? | when did the old lady pass away
  m | why does every stray on the quay follow you around
  ~ | cats own this city, we only pay the rent
  k | does your man mind you working so late
  !k | at least you have your husband at home to talk it over with
  ? | does he plan to send for you
  o | is your record with the company spotless
  ~ | punished for a kindness, isnt that always the way
  ? | and what have you done that the company never found out
  h | who was moving about up there that could help me
  ? | how long has the boy been on this boat
  p | do you see yourself punching tickets at sixty
  !p | good luck with your nursing classes
  r | how did a woman land this job anyway
  >r | what was he
  ? | im from the security police, so tell me what youre leaving out
  i | what is it you keep nibbling
  !e | thank goodness the parcel turned up safe
  d | was any of the ships equipment gone afterwards
  k | which city is he in over there, again
  ? | a hundred lira for the name of whoever youre shielding
  !o | the company must be proud, never a black mark against you
  f | what was the foreigner so angry about
  >f | where was that
  ~ | back and forth all day, id lose my mind
  l | whose celebration was it you went to
  ~ | youve been just the ticket, thank you
  ~ | im going to find the tea boy now, good night
