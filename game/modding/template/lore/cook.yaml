# yaml-language-server: $schema=../.schemas/character.json
name: Osei
persona: You are a ship's cook, in mourning for a tomato.  # His manner. Never put a secret here.
world: The Marigold is a spaceship, forty days out on the way to Mars.
voice: cook  # voices/cook.yaml
include: [manners.yaml]
lore: [ship.md]
# The rules fill these in. The last two stand in lines as __WITNESS__ and __PLAYER__.
variables:
  line: ""
  witness: {value: "", allowOutputSubstitution: true}
  player: {value: Purser, allowOutputSubstitution: true}
unknown: ["I could not say. I only cook."]  # For a question that no fact answers
small_talk: ["It was such a good tomato."]
facts:
  - id: alibi
    text: I was asleep from midnight until six.  # The fact, in plain words
    say: ["Asleep, from midnight to six. I dreamed of salad."]  # How he says it
    asks: ["Where were you last night?", "do you have an alibi"]  # What a player might type
  - id: tomato
    text: The tomato was on its plant when I went to bed.
    asks: ["When did you last see the tomato?", "what happened"]
