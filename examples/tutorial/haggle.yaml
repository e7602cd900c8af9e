startNode: guard
nodes:
  - {name: guard, type: Guard, params: {notTriggeredExit: offer}}
  - {name: offer, type: ReadOffer, params: {defaultExit: decide}}
  - {name: decide, type: Pause, params: {defaultExit: choose}}
  - {name: choose, type: ChooseFact, params: {defaultExit: reply}}
  - {name: reply, type: GenerateAndSpeak}
  - name: counter
    type: CannedResponse
    params: {responses: ["You wound me! Say __PRICE__ coins.", "Make it __PRICE__ coins."]}
  - name: sold
    type: CannedResponse
    params: {responses: ["Done! It's yours for __PRICE__ coins."]}
