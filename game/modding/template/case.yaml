# yaml-language-server: $schema=.schemas/case.json
# A whole case. Run `nine-candles play FOLDER`, and edit as you play: each save is taken up at once.
# Run `nine-candles check FOLDER` for a proof that it can still be solved.
# When this file grows long, move any section to another YAML file beside it.
format: 1
id: last_tomato
# A save names the id and the version. Old saves still load after edits.
version: "1"
title: The Last Tomato
player: Purser  # What the player is called until they give a name

start: {room: galley}
# Each clue found costs ten minutes. When time is up, the `watch` below demands a name.
clock: {starts: "08:00", minutes: 120}

# What can become true. A condition reads this one as `case.owned_up`.
flags:
  owned_up: The pilot has admitted to being in the greenhouse.

# What the player can find. A condition reads the first as `has.seed`.
# Add `picture: seed` to show art/clues/seed.png.
things:
  seed:
    name: A tomato seed
    text: It was stuck to the inside of a flight glove.
    words: [seed, pip]  # What a player may call it
  rota:
    name: The night rota
    text: The pilot had the only watch between two and four.
    words: [rota, roster]

# A room is drawn from art/rooms/ID/back.png if there is one. Without art, spots are buttons.
rooms:
  galley:
    name: The galley
    text: Forty days from Earth, and the last tomato has gone.
    spots:
      locker:
        label: The suit locker
        # The first look whose condition holds is played. `do` takes effects such as give and set.
        looks:
          - {when: not has.seed, text: Something glistens in a glove., do: {give: seed}}
          - text: Only suits.
      notice:
        label: The notice board
        looks:
          - {text: Nobody has signed up for the choir., do: {give: rota}}

# Manners of speaking. Everyone needs a fact with the same id, as their answer.
tones:
  sympathy: {label: Sympathy, says: It has been a long voyage., trust: 1, mood: warm}

# Ready-made questions, for players who would rather not type.
topics:
  - {label: Last night, says: "Where were you last night?", fact: alibi}

# Who they are in the game. What they know and say is in lore/ID.yaml.
people:
  cook:
    name: Osei
    role: Cook
    room: galley
    text: Raised the tomato from seed.
    sealed: [alibi]  # These facts enter the notebook once heard
  pilot:
    name: Marit
    role: Pilot
    room: galley
    text: Says that she does not care for salad.
    sealed: [alibi, admits]
    # Evidence breaks her lie: the flag is set, which unlocks `admits`, which she then says.
    reactions:
      - shown: seed
        when: not case.owned_up
        say: admits
        mood: ashamed
        do: {set: case.owned_up}

# The first unfinished goal is on screen. Its three steps go from a nudge to the answer.
hints:
  lie:
    until: case.owned_up
    goal: Find out who is lying.
    steps: [Tomatoes leave traces., Try the locker., Show Marit the seed.]

# A sentence with blanks. Clauses and words appear as they are earned.
accusation:
  culprit: pilot
  clauses:
    - "[who] ate it"
    - {when: case.owned_up, text: "during [time]"}
  blanks:
    time:
      answer: watch
      words:
        watch: {text: the night watch, when: has.rota}
        drill: the fire drill
  feedback:
    unproven: A name is not a case.
    close: Nearly, but no.
    far: Nothing in that is right.

# Whoever hears the final accusation. `supplies` must make the case solvable when time runs out.
watch:
  called: The captain comes down from the bridge.
  on_time: Ten o'clock. The captain wants a name.
  warning: The captain will hear one accusation.
  sent_back: You ask the captain for more time.
  supplies:
    - text: She has read the rota, and the greenhouse door log.
      do: [{give: rota}, {set: case.owned_up}]

# The first whose condition holds is shown. The last has none.
endings:
  solved: {title: Salad Days, when: night.solved, text: Marit washes up until Mars.}
  failed: {title: Bitter Harvest, text: Nobody speaks at dinner for eleven weeks.}
