startNode: guard
nodes:
  - {name: guard, type: Guard, params: {notTriggeredExit: offer}}
  - {name: offer, type: ReadOffer, params: {defaultExit: decide}}
  - {name: decide, type: Pause, params: {defaultExit: read}}
  - name: read
    type: ClassifyAttributesLLM
    params:
      defaultExit: route
      dimensions:
        - name: wish
          examples:
            cross: ["Open the gate.", "Let me pass.", "Here is your money, let me over."]
            talk: ["How much is the toll?", "Where does this lead?", "What lies past the gate?"]
  - name: route
    type: Branch
    params: {variable: wish, cases: [{equals: cross, exit: act}], defaultExit: choose}
  - name: act
    type: ToolCall
    params:
      noToolCalledExit: choose
      tools:
        - name: open_gate
          description: Take the toll and open the gate.
          examples: ["Open the gate.", "Let me through.", "Raise the bar, I want to cross."]
          wait: true
  - {name: choose, type: ChooseFact, params: {defaultExit: reply}}
  - {name: reply, type: GenerateAndSpeak, params: {priceVariable: toll}}
  - {name: quote, type: CannedResponse, params: {responses: ["Call it __TOLL__ pence."]}}
  - {name: opened, type: CannedResponse, params: {responses: ["Through you go. Mind the mud."]}}
  - {name: refused, type: CannedResponse, params: {responses: ["Not without __TOLL__ pence."]}}
