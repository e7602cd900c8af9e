name: Edith Marchbanks
world: Belvoir Crescent is a genteel street in Bath in 1921, where a rich woman died at a seance.
facts:
  a: ["My employer, Lady Orme, died in her chair during Sunday's seance, while the lamps were out."]
  b: ["Five of us sat at the table, and I held the colonel's hand and the medium's throughout."]
  c: ["I made her cocoa at eight and left it cooling on the hall table for a quarter of an hour."]
  d: ["The analyst found enough of her own heart drops in the cup to kill three people."]
  e: ["She was trying to reach her son Hugh, who was lost at Jutland."]
  f: ["The medium, Madame Zora, charges ten guineas a sitting and has come weekly since Easter."]
  g: ["I once found a length of cheesecloth and a tin trumpet in Madame Zora's bag."]
  h: ["Lady Orme left me two hundred a year and her piano, which I learned only yesterday."]
  i: ["The rest of her fortune goes to her brother, the colonel."]
  j: ["She had an appointment on Monday to leave everything to the Spiritualist Temple."]
  k: ["Her last words were 'That is not his voice', spoken quite crossly."]
  l: ["I was her companion for eleven years, chiefly reading aloud and winding wool."]
  m: ["I worked in a hospital dispensary during the war."]
  n: ["My father was a rural dean who lost our money in rubber shares."]
  o: ["I write adventure stories for boys under the name of Captain Rex Harding."]
  p: ["I do not believe the dead come back, and I cannot think why they should wish to."]
  q: ["I have never been abroad, but I keep a guide to Florence by my bed."]
interview: |
  ~ | My condolences, Miss Marchbanks.
  a | how did the evening end
  d | cause of death?
  >c | who prepared the drink
  >c | was it ever left unattended
  ? | who went through the hall
  !d | arsenic, the old favourite
  b | could you have got up in the dark
  ? | who sat on her left
  e | who was she hoping to contact
  !e | she must have missed her daughter terribly to try that
  ? | what ship was he on
  g | is the clairvoyant a fraud
  ~ | cheesecloth ectoplasm, how cheap
  f | what was she paying that woman
  >f | how often
  ? | whats her real name
  h | do you benefit
  >h | did you know beforehand
  >i | and the remainder
  !h | eleven years and not a penny for you, shameful
  j | was she about to alter her arrangements
  ? | did the colonel know that
  k | did she say anything before the end
  ~ | that gave me goosebumps
  m | know much about drugs and doses?
  p | do you believe in ghosts
  ~ | me neither
  l | what were your duties
  n | how does a lady like you end up in service
  !n | your father left you comfortably off
  o | whats all that typing i hear from your room
  ? | do they sell well
  q | travelled much
  !q | you must have adored florence when you went
  ! | the house next door is let to a russian count
  ? | you hated her didnt you. admit it, youll feel better
  ~ | forgive me, that was rude
  b | how many were present
  !a | she passed away in bed, peacefully at least
  i | who is the main heir
  ? | how much does it come to
  !c | the cook made the cocoa i understand
  d | whose medicine was it
  ? | which chemist supplied it
  j | why kill her on sunday of all days
  >j | to whom
  ~ | is there anybody there, woooo
  k | did she sound frightened
  !k | and with her dying breath she named you
  e | did the war cost her anyone
  o | Do you use a pen name?
  l | had you been with her a long time
  ? | where will you live now
  !f | kind of madame zora to do it for free
  g | ever look through her things, the mediums i mean
  a | was the room lit
  ~ | what a gloomy wallpaper
  m | what was your war work
  ? | which hospital
  !p | as a devout spiritualist you must find it a comfort
  i | how is the colonel related
  c | what time did you take the pan off and pour her bedtime drink
  ? | can you recommend a hotel
  n | clergymans daughter?
  b | i hate to press you but whose hands were you actualy holding
  ? | were they cold
  c | what did she have to drink that night
  >d | anything in it
  !i | so the medium gets the bulk of the estate
  ? | how old was lady orme
  ~ | ill see myself out
