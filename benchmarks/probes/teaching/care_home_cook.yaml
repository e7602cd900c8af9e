name: Bernadette Sousa
world: Larkrise House is a present-day retirement home in a quiet coastal town.
facts:
  a: ["Seven residents fell ill after the fish pie at Sunday lunch."]
  b: ["The walk-in fridge had been switched off at the wall overnight and back on before I arrived."]
  c: ["The temperature log shows it reached nineteen degrees at four in the morning."]
  d: ["Everyone has recovered except Major Pruitt, who is still in hospital on a drip."]
  e: ["The night carer, Kyle, says he heard slippers in the kitchen corridor around midnight."]
  f: ["Mrs Odell in Room 3 sleepwalks, and she turns off every switch she passes to save money."]
  g: ["The manager wants to replace me with a frozen meals firm that his brother-in-law owns."]
  h: ["The health inspector has closed my kitchen until Friday, so it's sandwiches from the garage."]
  i: ["Could you run this flask of chicken broth over to the Major? The number 12 bus stops outside."]
  j: ["I cooked on cruise ships for eighteen years and never made one passenger sick."]
  k: ["I feed thirty-four people on four pounds a head per day."]
  l: ["I start at six and I'm gone by three, to collect my grandson from nursery."]
  m: ["I came over from Madeira at twenty with one suitcase and my mother's knife."]
  n: ["The secret of my custard tarts is a strip of lemon peel and a very hot oven."]
  o: ["Our oldest resident, Winnie, is a hundred and three and has a sherry every day."]
  p: ["I buy all my fish from Dobbs on the quay, fresh each Saturday."]
  q: ["I call the bingo on Thursdays, and the cheating is shocking."]
interview: |
  ~ | hello love, something smells... actually nothing smells
  h | why arent you cooking
  >a | what happened
  >a | how many
  !a | dodgy chicken curry will do that
  d | are they all better now
  ? | which regiment was he in
  p | who supplies your seafood
  ? | has he had complaints before
  b | So how did it go off?
  >c | how do you know
  !b | old fridges do break down
  ? | who has keys to the kitchen
  e | did the overnight staff notice anything
  >f | whose could they be
  ~ | oh bless her
  ? | how long has she lived here
  !e | kyle heard heavy boots, so an intruder
  g | anyone want you gone
  ? | whats the firm called
  !g | at least the manager's on your side
  ~ | frozen meals are a crime against pensioners
  i | give me something useful to do
  >i | how do i get there
  ? | which ward
  !i | ill take the tomato soup to winnie then
  j | has this ever happened to you before
  ? | which cruise line
  m | thats a lovely accent, whereabouts
  ~ | ive always wanted to go there
  k | whats your budget
  l | what time do you knock off
  !l | hows your granddaughter doing at uni
  n | how do you get your tarts so good
  ? | can you do gluten free
  o | whos the most senior person here
  !o | winnie puts it down to never drinking i suppose
  q | any entertainment for the old folks
  ? | who cheats
  ! | they're building flats on the bowling green
  c | how warm did it get
  !d | so sad the major passed away
  ? | you knew it smelled off and served it anyway, who told you to
  ~ | sorry, i had to ask
  h | when can you reopen
  f | does anyone wander at night
  >f | why does she do that
  !p | thats what you get buying supermarket fish
  k | how many mouths do you feed
  ? | what are the fees here
  ~ | I can't even boil an egg.
  j | where did you work before
  !h | ill pop in tonight for one of your hot dinners
  a | it was sunday they got poorly?
  m | how old were you when you emigrated
  ? | do you ever go back
  !q | see you at monday bingo
  l | are you a gran
  b | somebody cut the power to it?
  ~ | two fat ladies, eighty eight!
  h | what are they eating in the meantime
  d | whos still in hospital
  !n | vanilla's the secret in those tarts, i can tell
  o | how old is winnie
  >o | does she drink
  ? | does she get visitors
  ~ | my nan would have loved you
  g | why would the boss want ready meals
  !m | growing up in brazil must have been something
  p | what day do you get the fish in
  ~ | chin up bernie
