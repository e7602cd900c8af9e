name: Augustin Delacorde
world: The Belle Aurore is a Mississippi steamboat in 1872, where a cotton broker has gone overboard.
facts:
  a: ["Colonel Tarbox, the cotton broker, went over the stern rail below Natchez at about two this morning."]
  b: ["He had just won six thousand dollars and the deed to a sawmill at my table."]
  c: ["The deed belonged to young Mr Peyton, who left the game in tears at one."]
  d: ["Four played: the colonel, Peyton, a widow named Mrs Sayre and a mule trader from Memphis."]
  e: ["I stayed in the saloon until three, counting the house's share with the clerk."]
  f: ["I found five aces in the deck afterwards, and the extra one had a blue back."]
  g: ["Mrs Sayre carries a pearl-handled derringer in her muff; I saw it when she paid."]
  h: ["The whistle was blowing for fog just then, so nobody could have heard a shot."]
  i: ["The mule trader went ashore at the wood yard at four, though his ticket was for New Orleans."]
  j: ["A deckhand found the colonel's hat and empty money belt beside the paddle wheel."]
  k: ["The house takes five cents on every dollar, and the smallest stake is two dollars."]
  l: ["I never gamble myself. I have seen it from the side where the arithmetic is."]
  m: ["I lost two fingers when the boiler of the Magnolia burst in sixty-six."]
  n: ["I studied three years for the priesthood before I discovered I liked late hours."]
  o: ["We reach Baton Rouge at sundown, and the captain will let nobody off before the sheriff boards."]
  p: ["My daughter studies the violin in Paris, and believes I am in insurance."]
  q: ["I open a fresh sealed deck every hour."]
interview: |
  ~ | evening, hows luck treating you
  k | whats the minimum to sit in
  a | why is everyone staring at the river
  >a | when
  ? | could he swim
  b | how had he done at cards
  !b | cleaned out, so he jumped
  >c | whose sawmill was it
  ? | where did he go after
  d | who was in the game
  f | was it on the level
  >f | what colour
  ? | who slipped it in
  g | any of them armed
  !g | the widow keeps a knife in her boot you say
  ? | how did her husband die
  h | surely a gunshot would have woken the boat
  e | And where were you at two o'clock?
  >e | who with
  i | has anybody left the boat since
  >i | was that his stop
  !i | ill go question the mule man in his cabin
  ? | whats his name
  j | any trace of the colonel
  !j | the belt was still stuffed with cash
  m | what happened to your hand
  ~ | and you still shuffle better than me
  l | ever play a hand on your own account
  ~ | wise man
  n | you talk like an educated fellow
  o | whens the next landing
  !o | ill just hop off before the law turns up
  p | got any family
  !p | she must be proud of her card dealing papa
  ? | is her mother living
  q | how often do you change the cards
  ! | this boat won a race to st louis last year
  ? | teach me to deal off the bottom, i know you know how
  ~ | pick a card any card
  b | how much did he take off them
  c | who took losing hardest
  !c | peyton laughed it off and stayed till dawn
  ? | how old is he
  a | what business was the dead man in
  !d | just the two of them playing head to head
  k | whats the boats cut
  ~ | daylight robbery
  g | how do you know shes got a gun
  h | was it a clear night
  j | who came across the hat
  >j | where
  !m | lost those fingers for cheating i bet
  ? | whats for supper
  f | anything wrong with the pack
  ~ | i never win at anything
  e | when did you leave the saloon
  n | is it true you nearly took holy orders
  >n | what stopped you
  ? | which seminary
  !a | went over the bow at supper time
  d | was there a woman at the table
  i | where did the memphis man get off
  ? | how deep is the river here
  p | does your girl know what you do
  d | i turned in early and missed it all, how many were sat round your table
  >b | who won
  ? | what was the winning hand
  !e | you went to bed right after the game broke up
  ? | where is the sawmill
  !q | same greasy old deck all night long
  ~ | Deal me out, friend. Good night.
