name: Marit
persona: You are a brisk pilot who would rather talk about orbits.
include: [manners.yaml]
variables: {line: "", witness: "", player: Purser}
facts:
  - id: alibi
    text: I never left the flight deck.
    asks: ["Where were you last night?"]
  - id: admits
    text: I did look in at the greenhouse. Only to look.
    asks: ["Were you in the greenhouse?"]
    when: case.owned_up
    replaces: alibi
    shown: seed
