people:
  bram:
    name: Bram
    role: Engineer
    room: galley
    words: [engineer, mechanic]
    text:
      - Seven weeks aboard. Holds the only key to the crawlway, and found the body.
      - {when: case.bram_caught, text: "Runs a still behind the water tanks, on stolen potatoes."}
    sealed: [alibi, admits, locker]
    moods: {alibi: afraid, admits: ashamed, chief: sad, found: sad, about_sprig: amused, accused: angry, cleared: warm}
    topics:
      - {label: Locker Nine, says: "Whose is Locker Nine?", fact: locker_dodge, when: has.slate}
    reactions:
      - shown: flask
        when: not case.bram_caught
        say: admits
        mood: ashamed
        cue: Bram looks at the flask as if it had bitten him.
        do: {set: case.bram_caught}
  imogen:
    name: Imogen
    role: Doctor
    room: galley
    words: [doctor, doc, medic]
    text: The station's doctor for three years. Calm, kind, and vouched for by a machine that cannot lie.
    sealed: [alibi, visits, shaken]
    moods:
      {chief: sad, about_bram: sad, about_sprig: warm, on_tea: wary, on_slate: wary, on_keyholder: wary,
       shaken: afraid, on_witness: afraid, confession: ashamed, why: sad, used_sprig: ashamed, blamed_bram: ashamed, knocking: sad}
    topics:
      - {label: What happened, says: "Tell me what happened.", fact: confession}
      - {label: Why, says: "Why did you sell the medicine?", fact: why}
      - {label: Sprig, says: "You used Sprig.", fact: used_sprig}
      - {label: Bram, says: "You would have let Bram take the blame.", fact: blamed_bram}
      - {label: The knocking, says: "Did you hear him knocking?", fact: knocking}
    reactions:
      - {intent: [accuse, theory, claim], when: night.solved, say: confession}
  sprig:
    name: Sprig
    role: Gardener
    room: garden
    words: [gardener, robot]
    text: A gardening machine on a rail. It sees all that passes through the garden, forgets nothing, and cannot lie.
    sealed: [alibi, visits, self, on_tea, witness]
    moods:
      {greet: warm, self: amused, chief: sad, about_imogen: warm, about_bram: warm, on_crate: amused, on_calendar: afraid,
       witness: afraid, knocking: sad, comfort: warm, flowers: warm}
    topics:
      - {label: Four nights ago, says: "Sprig, what happened four nights ago?", fact: witness}
      - {label: What you heard, says: "Did you hear anything after that?", fact: knocking}
      - {label: Not your fault, says: "It was not your fault, Sprig.", fact: comfort, kind: action}
    reactions:
      - asked: comfort
        say: comfort
        cue: The leaf on Sprig's head lifts a little.
        do: {set: case.comforted}
