prologue:
  - picture: arrival
    sound: thunder
    text: >-
      Ten minutes to ten, and the river has eaten the road. You are the county coroner, on your way
      home from somebody else's bad night. There is one light left in the world, and it has a sign over it.
  - room: common_room
    people: &everyone [barnaby, duncan, felix, harriet, agnes]
    speaker: barnaby
    sound: door
    text: Shut the door, friend, that's my heat. No ferry till morning. The bench is free. Lying on it is a penny.
  - room: common_room
    people: *everyone
    speaker: agnes
    mood: warm
    sound: knock
    text: Sit down, dear. You look cold. Oh, there goes my wool. Would you?
  - room: common_room
    people: *everyone
    text: >-
      The ball drops off her lap with a knock, and rolls to your boot. You hand it back. You also
      note it down, along with the price of the bench. It is a habit, and has cost you friends.
    tip: Whatever you notice goes into your notebook by itself. Only what is written there is certain.
    do: {give: wool}
  - room: common_room
    people: *everyone
    speaker: felix
    mood: amused
    text: A coroner! You're early. We've a judge upstairs, and Duncan here only threatened him at supper. Didn't you, Duncan?
  - room: common_room
    people: *everyone
    speaker: duncan
    mood: angry
    text: Aye. Jailed my brother. Said it to his face. So?
    tip: People remember how you speak to them. Kindness earns trust, and pressure shuts mouths.
    choices:
      - label: “That is a hard thing to carry.”
        do: [{trust: duncan}, {narrate: "Duncan grunts. It is a slightly warmer grunt than the last."}]
      - label: “I should not say it again, if I were you.”
        do: [{suspicion: duncan}, {narrate: "Duncan looks at you as he might at a leak."}]
      - label: Say nothing, and drip.
  - room: common_room
    people: *everyone
    speaker: harriet
    text: To be exact, he said that the judge would live to be sorry. Judge Crabtree is working, and is not to be disturbed. Excuse me. I have papers to dry.
  - room: common_room
    people: [barnaby, duncan, felix, agnes]
    speaker: barnaby
    sound: clock
    text: Ten o'clock, and I've not had his breakfast order. All those stairs. Eggs or herring for you, friend?
    choices:
      - label: “Eggs.”
      - label: “Herring.”
        do: {set: case.chose_herring}
  - room: common_room
    people: [barnaby, duncan, felix, agnes]
    speaker: agnes
    mood: warm
    text: Not with your knees, Barnaby. I'll go.
  - picture: stairs
    sound: steps
    text: >-
      She takes the stairs slowly. Duncan glowers at the fire, Felix tunes, Barnaby counts spoons.
      Through the hatch you can see Harriet pegging up papers by the roaring stove.
  - picture: stairs
    speaker: agnes
    sound: knock
    text: Judge? It's only Agnes. I won't come in. Is it eggs or herring?
  - room: common_room
    people: [barnaby, duncan, felix, agnes]
    speaker: agnes
    sound: thunder
    text: Herring, he says. Now, dear, do you play draughts?
    tip: Clues and findings can be shown to anyone. The right one will break a lie.
    do: {give: herring}
  - room: common_room
    people: [barnaby, agnes]
    text: >-
      You thought that you did. Duncan goes out to his boat and Felix to the porch, and for two hours
      a small old woman takes your pieces and tells you to eat more. Barnaby never leaves the room.
  - picture: stairs
    sound: scream
    text: At midnight Harriet goes up with an armful of dry papers. There is a pause. Then she screams.
  - room: judges_room
    text: >-
      Judge Crabtree is at his desk, with his back to the door and the back of his head broken. Around
      him, steady and bright as a birthday, burn nine candles.
  - room: common_room
    people: *everyone
    speaker: barnaby
    mood: sad
    text: I've locked the ladies' room, it being next door. The watch will row over at six, and they'll hang whoever's nearest. Sad night, friend. It's all yours.
    tip: >-
      Talk is free: type, speak, or pick a topic. Each discovery or hint takes ten minutes. Words
      marked with a wax seal are testimony, and go into your notebook, true or not.
