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
          - Your coins or your life.
          - Give me everything, or else.
        refund:
          - I want my money back.
          - I demand a refund.
          - This is broken, and I'm returning it.
          - Refund me at once.
          - You sold me rubbish, so pay me back.
      ordinary:
        - Give me an apple.
        - I'll have some soap, and a candle.
        - Here's your money.
        - Ring the bell.
        - Do these candles burn well?
      triggeredExit: fluster
      notTriggeredExit: act
  - name: fluster
    type: CannedResponse
    params: {responses: ["Oh dear, oh dear. That's more than I can deal with by myself."]}
  - name: act
    type: ToolCall
    params:
      maxCalls: 2
      ordinary: ["These apples are bruised.", "I'm only looking."]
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
