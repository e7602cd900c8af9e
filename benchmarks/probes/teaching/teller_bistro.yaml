name: Player
world: A restaurant management game in a busy town.
facts:
  a: ["oops wrong button"]
  b: ["im vegan myself funnily enough"]
  c: ["yum"]
  d: ["bank lent me 15k to open"]
  e: ["mhm"]
  f: ["lost my sense of smell after the flu"]
  g: ["my husband does the books"]
  h: ["had to sack the waiter, he was pocketing tips"]
  i: ["nan taught me everything i know about cooking"]
  j: ["inspector is due thursday and im panicking"]
  k: ["closed mondays so i can sleep"]
  l: ["everyone comes for my onion soup"]
  m: ["lets gooo"]
  n: ["my place is called the crooked fork"]
  o: ["i cycle in, takes 10 mins"]
  p: ["freezer packed in overnight ffs"]
  q: ["thinking of adding a roof terrace"]
  r: ["a critic gave me 2 stars, still salty"]
  s: ["we only seat 22"]
  t: ["i get my mushrooms off a bloke named ivo"]
interview: |
  ? | What interest do you pay?
  r | Who annoyed you with a review?
  ? | Where does your grandmother live?
  d | Where did your starting money come from?
  ? | What make is your freezer?
  q | How might you expand?
  t | What do you buy from Ivo?
  b | Do you eat meat?
  ? | What time do you open?
  s | How many diners can you fit?
  g | How does your spouse help?
  h | Who did you fire?
  j | Which day is the official visit?
  p | Which appliance broke?
  g | Who handles your accounts?
  k | Why do you shut once a week?
  k | Which is your day off?
  l | What is your signature dish?
  n | What is the name of your restaurant?
  ? | How many cooks do you employ?
  ? | What do you charge for the soup?
  i | Who trained you?
  j | What are you worried about?
  o | How do you get to work?
  o | How long is your commute?
  r | What rating did you get?
  ? | Which paper does the critic write for?
  t | Who is your supplier?
  ? | How much did the waiter take?
  l | What draws your customers?
  p | When did your equipment fail?
  b | What diet do you follow?
  ? | What is your husband's name?
  d | How large is your loan?
  h | Why did you let someone go?
  f | What did your illness leave you with?
