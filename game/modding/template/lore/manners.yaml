# yaml-language-server: $schema=../.schemas/facts.json
# The lines that the rules call for by id. `line` holds that id, so search never finds these.
facts:
  - {id: greet, text: "Morning, Purser.", when: line == "greet"}
  - {id: shrug, text: That means nothing to me., when: line == "shrug"}
  - {id: farewell, text: Mind the hatch., when: line == "farewell"}
  - {id: never_mind, text: Forget it., when: line == "never_mind"}
  - {id: bribe, text: "And spend it where?", when: line == "bribe"}
  - {id: prove_it, text: Prove it., when: line == "prove_it"}
  - {id: accused, text: I did not touch it., when: line == "accused"}
  - {id: theory, text: "What makes you think so?", when: line == "theory"}
  - {id: claim, text: I shall ask __WITNESS__ about that., when: line == "claim"}
  - {id: bluff, text: "Show me, then.", when: line == "bluff"}
  - {id: bluff_quoted, text: __WITNESS__ saw nothing of the kind., when: line == "bluff_quoted"}
  - {id: promise, text: I shall hold you to that., when: line == "promise"}
  - {id: named, text: "__PLAYER__, then.", when: line == "named"}
  - {id: blamed, text: I hear that you suspect me., when: line == "blamed"}
  - {id: sympathy, text: It has. Thank you., when: line == "sympathy"}
