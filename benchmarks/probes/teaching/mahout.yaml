name: Chandran Velu
world: Nilavanam is a monsoon kingdom of teak forests, river landings and temple festivals.
facts:
  a: ["I work an elephant called Ponni, hauling teak logs from the forest to the river."]
  b: ["She bolted on festival night when a boy threw a firecracker under her feet."]
  c: ["She flattened a sweet stall and the potter's wall, but she hurt no one."]
  d: ["The prince's hunters have orders to shoot her if she isn't chained by Friday."]
  e: ["She has a torn left ear, pink freckles on her trunk, and no tusks."]
  f: ["Charcoal burners heard her wooden bell near the ruined fort yesterday."]
  g: ["She'll come to anyone who offers tamarind and hums a lullaby."]
  h: ["I can't follow her myself, because I broke my ankle falling from her neck."]
  i: ["The boy with the firecracker is the timber contractor's son, so nobody will name him."]
  j: ["Ponni and I were born in the same month, forty-two years ago."]
  k: ["I have never used the iron hook, only my toes behind her ears."]
  l: ["My wife Meena says she's the second wife and the elephant is the first."]
  m: ["Ponni's bath takes three hours every evening, with a coconut husk for a brush."]
  n: ["The contractor pays four annas a log and fines me for every cracked one."]
  o: ["Rub tobacco and salt on your legs before entering the forest, to keep off leeches."]
  p: ["I gave up meat as a vow when my daughter recovered from the fever."]
interview: |
  ~ | hello, you alright there
  h | what happened to your leg
  b | why did she run
  >i | which boy
  ? | how old is he
  c | much damage?
  !c | terrible that she trampled that poor sweet seller to death
  d | how long have we got
  >d | on whose say so
  ~ | thats barbaric
  f | any sightings
  >f | when
  ? | who built the fort
  e | How will I recognise her?
  !e | ill look out for the long tusks
  g | and how do i get her to follow me
  ~ | i warn you i sing like a frog
  ? | which lullaby
  o | anything i need before heading into the jungle
  j | you two been together long
  !j | shes only a baby, isnt she
  k | do you beat her
  l | what does your wife make of all this devotion
  ~ | haha i like her already
  ? | where is meena from
  p | have some chicken
  >p | why
  !p | so sorry the fever took your girl
  n | what do you make from the timber
  ? | where do the logs get sold
  ! | the river ferry sank this morning
  m | how do you wash something that size
  !m | a quick splash once a week does it i suppose
  !b | a tiger would spook anyone
  ? | are there tigers about though
  a | whats your job
  i | why hasnt the kid been punished
  !i | the priest's lad should know better
  ? | how many hunters are there
  !h | come on, we'll walk up there together
  ~ | Elephants never forget, they say.
  g | whats her favourite treat
  !g | bananas and a whistle, ive got it
  f | does she wear anything that makes a noise
  ? | who carved the bell
  ? | shes killed before hasnt she, you can tell me
  c | was anybody injured
  ~ | thank goodness
  k | how do you steer
  !k | lend me that hook you always use
  j | your age?
  ! | you were born in the palace
  d | what if she isnt found
  ? | whats the prince like
  !n | a steady monthly wage at least
  ~ | this rain never stops does it
  b | which night did she go
  ? | what god was the festival for
  o | leeches
  e | anything wrong with her ears
  >e | which side
  ? | how did it get torn
  l | are you a married man
  ~ | im scared of anything bigger than a goat
  !d | good of the prince to promise she wont be harmed
  ? | has she ever had a calf
  a | who is ponni
  ? | can i borrow a lantern
  m | does she get a daily scrub
  >m | with what
  ~ | dont worry ill bring her home
