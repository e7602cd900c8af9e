startNode: guard
variables:
  - {name: total, type: Int, allowOutputSubstitution: true}
nodes:
  - name: guard
    type: Guard
    params: {notTriggeredExit: trouble}
  - name: trouble
    type: Escalate
    params:
      conditions:
        threat:
          - Hand over the money or I'll hurt you.
          - I'll burn this shop down.
          - Do as I say, or you'll regret it.
          - I'm going to kill you.
        refund:
          - I want my money back.
          - I demand a refund.
          - This is broken, and I'm returning it.
      ordinary: ["Give me an apple.", "I want to buy a candle.", "Here's your money."]
      triggeredExit: fluster
      notTriggeredExit: act
  - name: fluster
    type: CannedResponse
    params: {responses: ["Oh dear, oh dear. That's more than I can deal with by myself."]}
  - name: act
    type: ToolCall
    params:
      maxCalls: 2
      ordinary: ["How much is an apple?", "Do you have any soap?", "What do you sell?"]
      refusedLines: "Oh dear, I can't sell you that. It's apples, candles or soap, ten at most."
      toolCalledExit: outcome
      noToolCalledExit: choose
  - name: outcome
    type: Branch
    params:
      cases:
        - {when: tool == "ring_bell", exit: ringing}
        - {when: total > 0, exit: sold}
      defaultExit: short
  - name: ringing
    type: CannedResponse
    params: {responses: "Cover your ears, then."}
  - name: sold
    type: CannedResponse
    params: {responses: ["There you are. In pennies, that comes to __TOTAL__."]}
  - name: short
    type: CannedResponse
    params: {responses: "I'm afraid your purse won't stretch to that."}
  - name: choose
    type: ChooseFact
    params: {defaultExit: reply}
  - name: reply
    type: GenerateAndSpeak
