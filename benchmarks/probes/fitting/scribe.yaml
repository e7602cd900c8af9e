name: Neferu
world: Per-Hapi is a temple town on the great river, where grain is money and scribes count everything.
facts:
  duty: ["I keep the granary accounts for the temple of the river god.", "What is your work?", "Who do you serve?"]
  shortfall: ["Three hundred baskets of barley are missing from the north store.", "What is missing?", "How much grain is gone?"]
  noticed: ["I noticed it at the new moon, when my measuring rod struck sand beneath the grain.", "How did you find out?", "When did you discover it?"]
  seal: ["The clay seal on the door was whole, and it bore the overseer's mark.", "Was the door forced?", "Whose seal was it?"]
  overseer: ["Overseer Paneb has built himself a new house with a lotus pool.", "Who do you suspect?", "Tell me about the overseer."]
  donkeys: ["A beggar told me that donkeys go down to the quay by night with muffled hooves.", "Were there witnesses?", "How was it moved?"]
  boat: ["A cedar ship with a blue sail has been moored there for ten days without trading.", "Where did the grain go?", "Any strangers about?"]
  audit: ["The vizier's inspector arrives in six days, and I shall be flogged if the count is short.", "Why the hurry?", "What will happen to you?"]
  threat: ["Somebody left a dead scorpion in my pen case yesterday.", "Have you been threatened?", "Are you in danger?"]
  priest: ["The high priest is too old and deaf to understand what I tell him.", "Have you told anyone?", "Can the high priest help?"]
  thanks: ["I can give you a letter of safe passage, good as far as the cataract.", "What can you offer me?", "Is there a reward?"]
  learned: ["My grandfather taught me to write, on broken pots, because he had no grandsons.", "How did you learn to write?", "Isn't it odd for a woman to be a scribe?"]
  ration: ["I am paid ten loaves and two jugs of beer a day.", "What are your wages?"]
  betrothed: ["I am to marry a boatbuilder named Khay after the flood.", "Are you married?", "When is the wedding?"]
  cat: ["My cat Miu has killed more mice than the army has killed Hittites.", "Do you have a pet?", "Are there mice?"]
  senet: ["In the evenings I play senet on the roof, and I rarely lose.", "How do you relax?", "Do you play games?"]
  crocodile: ["I will not bathe in the river, for a crocodile took my little brother.", "What do you fear?", "Do you have brothers?"]
  eyesight: ["Lamp smoke has weakened my eyes, so that faces blur beyond ten paces.", "Why do you squint?", "Is your sight good?"]
interview: |
  ~ | Greetings, scribe.
  duty | What are you responsible for here?
  shortfall | I'm told something has been stolen. What?
  >shortfall | From where?
  !shortfall | So the temple's gold has vanished.
  noticed | What tipped you off?
  >noticed | When?
  ? | Where did the sand come from?
  seal | Any sign of a break-in?
  !seal | The thieves smashed the seal, I take it.
  overseer | Has anyone come into sudden wealth?
  ? | Is Paneb married?
  ? | How long has he been overseer?
  donkeys | How could anyone carry off so much unseen?
  >donkeys | Who told you that?
  ? | What is the beggar called?
  !donkeys | You saw the carts yourself.
  boat | Anything suspicious at the docks?
  >boat | How long?
  ? | Who is its captain?
  ~ | You have a sharp mind.
  audit | How much time do we have?
  >audit | And if we fail?
  !audit | At least the inspector isn't due until next year.
  threat | Has anybody tried to scare you off?
  >threat | Where?
  ~ | How vile. You must be frightened.
  priest | Why not go to your superiors?
  thanks | And my payment?
  ! | You swore to give me your necklace.
  learned | Who was your teacher?
  >learned | Why?
  ration | Does the temple pay well?
  betrothed | Is there someone you love?
  >betrothed | What's his trade?
  !betrothed | How long have you and Khay been married?
  ? | How did you two meet?
  cat | Whose cat is this?
  !cat | Your monkey is eating the papyrus.
  senet | What do you do after work?
  crocodile | Any siblings?
  >crocodile | How did he die?
  eyesight | Can you see all right?
  ? | How old are you?
  ? | Who is pharaoh now?
  ? | Have you ever falsified the books?
  ? | How high will the flood be this year?
  ~ | The heat here is unbearable.
  ~ | I never learned to read, myself.
  ~ | Numbers make my head hurt.
  ~ | May the gods keep you.
