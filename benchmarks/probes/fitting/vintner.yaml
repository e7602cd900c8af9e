name: Odile Ferrand
world: Saint-Aubin is a wine village in the hills in 1953, with one café, one telephone and long memories.
facts:
  spoiled: ["Someone opened the taps on three of my vats and let the whole vintage run into the yard.", "What was done to you?", "What did you lose?"]
  night: ["It was on the night of the harvest dance, while everyone was in the square.", "When did it happen?", "Where was everybody?"]
  noticed: ["My foreman Baptiste smelt it from the lane at four in the morning.", "Who discovered it?", "When was it noticed?"]
  boot: ["There was one print in the mud, from a small boot with a nailed heel.", "Were there any traces?", "Did you find footprints?"]
  geese: ["The geese made no noise, so it was somebody they know.", "Did nothing raise the alarm?", "Was it a stranger?"]
  neighbour: ["Gaspard Roux has wanted my south slope for years, and I have refused him twice.", "Who would gain?", "Have you enemies?"]
  insurance: ["I let the insurance lapse in June to pay for a new press.", "Were you insured?", "Can you claim for it?"]
  bank: ["The bank will take the house if I cannot pay by Easter.", "What will happen now?", "Are you in debt?"]
  gendarme: ["The gendarme is Roux's son-in-law, so he wrote nothing down.", "Did you go to the police?", "What did the gendarme do?"]
  grapes: ["We grow only Gamay, on eleven hectares.", "What do you grow?", "How big is the estate?"]
  best_year: ["The forty-seven was the finest wine I shall ever make.", "What was your best year?", "Which bottle do you recommend?"]
  husband: ["My Henri was shot by the Germans at the bridge.", "Are you married?", "What became of your husband?"]
  daughter: ["My daughter Colette is a typist in Lyon and wants nothing to do with vines.", "Have you children?", "Who will take over?"]
  cellar: ["In the war I hid two English airmen behind the barrels.", "What did you do in the war?", "Were you in the Resistance?"]
  church: ["I have not been to Mass since the funeral.", "Are you religious?", "Do you go to church?"]
  hail: ["Hail is the only thing that frightens me.", "What do you fear?", "What can ruin a crop?"]
  rise: ["I am up at five, winter and summer.", "When do you get up?", "What is your day like?"]
  mushrooms: ["On Sundays I hunt mushrooms, and I will not tell you where.", "What do you do for pleasure?", "How do you spend Sundays?"]
  hands: ["I hire a dozen Spanish pickers each September.", "Who works for you?", "Who picks the grapes?"]
interview: |
  ~ | Bonjour, madame. What a view you have.
  spoiled | why is the courtyard stained red
  >spoiled | how many
  >night | when was this
  ? | how many litres is that
  !spoiled | I heard your barn was set alight.
  ~ | That's heartbreaking.
  noticed | who raised the alarm
  >noticed | what time
  ? | how long has he been with you
  ? | what was he doing in the lane
  boot | did the culprit leave any sign
  >boot | what size
  !boot | big rubber boot marks, weren't they
  geese | wouldnt the animals have kicked up a fuss
  ? | how many geese do you keep
  neighbour | anyone want to see you ruined
  >neighbour | why would he
  ? | how much did he offer
  ? | Was Roux at the dance?
  !neighbour | So you've agreed to sell to Roux.
  insurance | surely youre covered
  >insurance | why not
  !insurance | At least the insurers will pay.
  bank | can you survive the loss
  >bank | by when
  ? | which bank
  ~ | I wish I could do something.
  gendarme | has it been reported
  ~ | small towns, eh
  grapes | what variety is it
  >grapes | how much land
  best_year | whats the greatest thing in your cellar
  ? | what does a bottle cost
  husband | is monsieur ferrand at home
  >husband | where
  ~ | Forgive me. I didn't know.
  daughter | is there anyone to carry it on after you
  >daughter | what does she do
  ? | is she married
  !daughter | your son helps with the harvest I expect
  cellar | how was the occupation for you
  ? | did they get home
  ~ | You're a brave woman.
  church | do you pray
  hail | what keeps you awake at night
  rise | early riser?
  mushrooms | any pastimes
  hands | do you bring it all in yourself
  ? | have you been to paris
  ? | who's the mayor
  ? | can you drive
  ~ | I prefer beer, to be honest.
  ~ | looks like rain
  ! | They say you water your wine.
  ~ | au revoir
  spoiled | the gutters are running purple, what on earth
  night | how did nobody see, where was the whole village
  noticed | whos the poor soul that found it
  noticed | whats baptistes job
  boot | ground's soft, did our vandal tread in it
  geese | those birds nearly took my leg off. and they slept through it?
  neighbour | whos rubbing their hands over this
  neighbour | which bit of land is he after
  >neighbour | how many times has he asked
  insurance | well at least you can put in a claim, no?
  insurance | what did you spend the premium on
  bank | be straight with me, how bad is the money
  gendarme | why isnt the law crawling all over this
  ? | whats his name, ill have a word
  grapes | whats on the vines, pinot?
  best_year | if i could only take one bottle home which
  husband | the man in the photograph with the black ribbon, who is he
  husband | who killed henri
  ? | what year was that
  daughter | no young ones to help you?
  daughter | which city did your girl move to
  cellar | why is there an RAF jacket hanging down here
  >cellar | how many
  ? | wow. ever hear from them after
  church | didnt see you in the pews this morning
  hail | you keep eyeing those clouds, what are you worried about
  rise | if i come by at dawn will you be about
  mushrooms | whats the little basket and knife for
  >mushrooms | ooh where
  hands | thats a lot of grapes for one woman, who helps
  >hands | which month
  ~ | is it too early for a glass, do you think? ha
  ~ | my uncle lost his farm, it nearly finished him
  ? | before i go, when's the next bus to lyon
