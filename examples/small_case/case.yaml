# A whole case in one file. Copy this folder, and run `nine-candles check FOLDER` as you change it.
format: 1
id: last_tomato
version: "1"
title: The Last Tomato
player: Purser

start: {room: galley}
clock: {starts: "08:00", minutes: 120}

flags:
  owned_up: The pilot has admitted to being in the greenhouse.

things:
  seed:
    name: A tomato seed
    text: It was stuck to the inside of a flight glove.
    words: [seed, pip]
  rota:
    name: The night rota
    text: The pilot had the only watch between two and four.
    words: [rota, roster]

rooms:
  galley:
    name: The galley
    text: Forty days from Earth, and the last tomato has gone.
    spots:
      locker:
        label: The suit locker
        looks:
          - {when: not has.seed, text: Something glistens in a glove., do: {give: seed}}
          - text: Only suits.
      notice:
        label: The notice board
        looks:
          - {text: Nobody has signed up for the choir., do: {give: rota}}

tones:
  sympathy: {label: Sympathy, says: It has been a long voyage., trust: 1, mood: warm}

topics:
  - {label: Last night, says: "Where were you last night?", fact: alibi}

people:
  cook:
    name: Osei
    role: Cook
    room: galley
    text: Raised the tomato from seed.
    sealed: [alibi]
  pilot:
    name: Marit
    role: Pilot
    room: galley
    text: Says that she does not care for salad.
    sealed: [alibi, admits]
    reactions:
      - shown: seed
        when: not case.owned_up
        say: admits
        mood: ashamed
        do: {set: case.owned_up}

hints:
  lie:
    until: case.owned_up
    goal: Find out who is lying.
    steps: [Tomatoes leave traces., Try the locker., Show Marit the seed.]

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

watch:
  called: The captain comes down from the bridge.
  on_time: Ten o'clock. The captain wants a name.
  warning: The captain will hear one accusation.
  sent_back: You ask the captain for more time.
  supplies:
    - text: She has read the rota, and the greenhouse door log.
      do: [{give: rota}, {set: case.owned_up}]

endings:
  solved: {title: Salad Days, when: night.solved, text: Marit washes up until Mars.}
  failed: {title: Bitter Harvest, text: Nobody speaks at dinner for eleven weeks.}
