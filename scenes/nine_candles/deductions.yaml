inferences:
  means:
    title: The weapon
    when: has.wound
    text: The blow was struck with [weapon].
    blanks:
      weapon:
        answer: brick
        words:
          brick: {text: a warming brick, when: has.brick or heard.barnaby.grit}
          mallet: a boatman's mallet
          candlestick: a candlestick
          box: the corner of an oak box
    conclusion: >-
      Square, red and gritty. Any blood on anything else was put there for your benefit. The
      question is who had a brick to hand.
    do: {set: case.means}
  deaf:
    title: The judge's peculiarity
    # Any two of the four signs.
    when: >-
      has.candles and not case.deaf and (
        (has.slate and (has.bill or has.song or heard.duncan.secret))
        or (has.bill and (has.song or heard.duncan.secret))
        or (has.song and heard.duncan.secret))
    text: The judge was [state], and he burned nine candles in order to [purpose].
    blanks:
      state:
        answer: deaf
        words: {deaf: deaf, blind: nearly blind, drunk: drunk, proud: proud}
      purpose:
        answer: lips
        words:
          lips: watch people's lips
          print: make out small print
          awe: overawe his visitors
          awake: keep himself awake
    conclusion: Stone deaf, and for years. It puts a different sound on the whole evening.
    do: [{set: case.deaf}, {give: deafness}]
  door:
    title: What cannot have happened
    when: case.deaf and not case.cornered
    text: Being what he was, the judge cannot have [deed].
    blanks:
      deed:
        answer: answered
        words:
          answered: ordered his breakfast as reported
          threat: understood a threat made to his face
          tipped: tipped the fiddler
          wrote: dictated to his clerk
          candles: asked the landlord for candles
    conclusion: >-
      A deaf man does not answer through a shut door. Somebody wanted him alive at ten, and sat
      down beside you for the rest of the night.
    do: {set: case.cornered}

accusation:
  culprit: agnes
  clauses:
    - "[who] killed him"
    - {when: case.means, text: "with [weapon]"}
    - {when: has.accounts, text: "to hide [motive]"}
    - {when: case.deaf, text: "The story of [story] is false, because he was [state]."}
    - {when: case.key_missing and case.deaf, text: "The proof is in [place]."}
  blanks:
    weapon:
      answer: brick
      words:
        brick: the brick
        mallet: {text: the mallet, when: has.mallet}
        slate: {text: the slate, when: has.slate}
        candlestick: a candlestick
        box: {text: the box, when: has.box}
    motive:
      answer: wall
      words:
        wall: the theft of the wall money
        purse: {text: the theft of his purse, when: has.purse or case.felix_caught}
        fraud: {text: three years of false trials, when: case.deaf}
        revenge: a brother's revenge
    story:
      answer: herring
      words:
        herring: the herring
        threat: the threat at supper
        song: {text: the song and the tip, when: has.song}
        shouting: {text: the shouting, when: heard.duncan.secret}
        scream: the finding of the body
    state:
      answer: deaf
      words: {deaf: deaf, blind: nearly blind, drunk: drunk, asleep: asleep}
    place:
      answer: wool
      words:
        wool: the wool
        stove: the stove
        river: the river
        fiddle: the fiddle
        trunk: {text: the trunk, when: case.bedroom_open}
  feedback:
    unproven: The room waits for the rest. There is no rest, yet. You write it down as a hunch.
    close: It very nearly stands up. One or two things in it are wrong, and it takes half an hour to get the room quiet.
    far: More than two things in it are wrong, and everyone has a different one to point out. It takes half an hour.
  solved:
    - text: >-
        You say it quietly, and it is a moment before anyone understands that you mean her. A deaf
        man gave no answer through that door. Only one person needed him to be alive at ten.
    - when: not has.key
      text: >-
        You hold out your hand for the wool, and Duncan takes the loose end. It is a long job. At
        the very middle, something drops on the boards with a knock.
      do: {give: key}
    - text: >-
        "It was in there when I arrived," you say. "Before you ever went up about the breakfast."
        Agnes finishes her row.

# The first goal that is open is the one on offer.
hints:
  body:
    until: has.wound
    goal: Use the map to reach the judge's room, and examine the body.
    steps:
      - A coroner generally begins with the deceased.
      - Open the map, and go to the judge's room.
      - In the judge's room, examine the body. Then look at everything else.
  room:
    until: has.candles and has.cord and has.mallet and has.chalk and has.letter
    goal: Search the rest of the judge's room.
    steps:
      - The room has more to say than the body did.
      - Look at the light, at the floor, at his collar, and at what he was doing when he died.
      - Examine the candles, the mallet, the cord, the chalk and the desk.
  weapon:
    until: has.brick or heard.barnaby.grit or case.means
    goal: Find out what made the wound.
    steps:
      - The wound has a square corner. The mallet has none.
      - Where in a bedroom might something square, red and heavy pass unnoticed?
      - Search the judge's bed, or show the wound to Barnaby.
  means:
    until: case.means
    goal: Name the weapon, in your notebook.
    steps:
      - You have seen enough to name the weapon.
      - Your notebook has an inference waiting. Think of the red grit.
      - In the notebook, under inferences, say that it was a warming brick.
  duncan:
    until: heard.duncan.secret or case.deaf
    goal: Question the household. Show people what you have found.
    steps:
      - People change their stories when they are shown something that they cannot explain.
      - There is a D on the handle of that mallet.
      - Show Duncan the mallet, and then ask him what happened up there.
  signs:
    until: has.slate or has.bill or has.song or case.deaf
    goal: Learn what has been taken from the judge's room, and why.
    steps:
      - The judge behaved oddly all evening. One instance is a mood; you want two.
      - Something was taken from beside the chalk, and something from his coat. Neither has left the inn.
      - Show Barnaby the chalk, and look behind the trunk in the women's bedroom. Or shake out the nets in the boathouse.
  deaf:
    until: case.deaf
    goal: Work out what was the matter with the judge.
    steps:
      - Why does a man not turn round when he is roared at? Your notebook has an inference waiting.
      - The candles light the visitor's face. What would he have wanted to watch?
      - In the notebook, say that he was deaf, and burned the candles to watch people's lips.
  box:
    until: case.box_carried or has.accounts
    goal: Find out why he was killed.
    steps:
      - Somebody cut a key from his neck. What does it open?
      - Harriet guarded his box because she was guarding his secret. You know it now.
      - Take the box from the kitchen table, or ask Harriet what is in it.
  accounts:
    until: has.accounts
    goal: Get the box open.
    steps:
      - You have no key, but there are light fingers and strong arms in the house.
      - Nobody will do you a favour while he is still lying to you. Harriet also knows the figures by heart.
      - Show Duncan the mallet if you have not, and then show him the box.
  door:
    until: case.cornered
    goal: One story that you were told tonight cannot be true. Find it.
    steps:
      - Go through the timeline again, remembering that he could not hear.
      - What did the judge want for breakfast, and how do you know?
      - He cannot have answered through a shut door. Show his deafness to Agnes.
  key:
    until: has.key
    goal: Find the missing key, or make your accusation.
    steps:
      - The killer took the key, and has not been alone since. Iron does not burn.
      - Think back to your arrival. Something soft made a hard sound.
      - Show Agnes her ball of wool.
  accuse:
    until: night.solved
    goal: Make your accusation.
    steps:
      - You have everything. Keep the judge's letter by you for afterwards.
      - Whose mark is the wheatsheaf, and whose story needed him to hear?
      - Agnes, the brick, the wall money, the herring, deaf, the wool. Then show her the letter.

timeline:
  - {time: "7:00", text: Supper. Duncan threatens the judge to his face.}
  - {time: "7:00", when: has.song, text: "Felix sings a rude song behind the judge's chair, and is tipped for it."}
  - {time: "8:00", when: heard.agnes.alibi, text: "Agnes goes up to rest, she says, until a quarter to ten."}
  - {time: "9:00", when: has.tally or heard.barnaby.bricks, text: "Barnaby takes up nine candles for the judge, and two hot bricks for the women."}
  - {time: "9:00", when: heard.harriet.alibi, text: "Harriet leaves the judge alive, she says, and takes his box to the kitchen."}
  - {time: "9:00", when: has.wound, text: "The earliest that he can have died, by the state of the body."}
  - {time: "9:00", when: heard.duncan.alibi, doubted: case.duncan_caught, text: "Duncan is with his boat all evening, he says."}
  - {time: "9:00", when: heard.felix.alibi, doubted: case.felix_caught, text: "Felix is practising in the yard porch all evening, he says."}
  - {time: "9:15", when: heard.duncan.admits or heard.duncan.secret, text: "Duncan goes up to the judge, and forgets his mallet."}
  - {time: "9:15", when: heard.duncan.secret, text: "He roars at the judge's back. The judge goes on writing."}
  - {time: "9:30", when: heard.agnes.secret, text: "Agnes takes the judge her brick. She begs. He does not turn round."}
  - {time: "9:50", text: You arrive. Agnes drops her wool.}
  - {time: "10:00", doubted: case.cornered, text: "Agnes asks about breakfast through the shut door. The judge says herring."}
  - {time: "10:05", text: "Draughts with Agnes until midnight. Barnaby serves. The other three are out of your sight."}
  - {time: "11:00", when: has.wound, text: The latest that he can have died.}
  - {time: "11:00", when: heard.felix.secret, text: "Felix reaches round the door for the purse. He hears nothing, and does not look in."}
  - {time: "11:05", when: has.tally, text: Felix pays his bill in gold.}
  - {time: "12:00", text: "Harriet finds the body, and screams. Barnaby locks the women's bedroom."}
  - {time: "12:00", when: heard.harriet.admits, text: "Before she screams, Harriet hides the slate next door."}
