startNode: guard
variables:
  - {name: offended, type: Bool, value: false}
nodes:
  - name: guard
    type: Guard
    params: {notTriggeredExit: manners}
  - name: manners
    type: ClassifyIntent
    params:
      intents:
        insult:
          - Out of my way, you old fool.
          - You're useless.
          - Shut up, idiot.
          - What a pathetic excuse for a guard.
        apology:
          - I'm sorry.
          - Forgive me, that was rude.
          - I apologise for what I said.
          - I didn't mean it.
      foundExit: game
      notFoundExit: choose
  - name: game
    type: Pause
    params: {defaultExit: choose}
  - name: bristle
    type: CannedResponse
    params:
      responses: ["Mind your tongue at my gate.", "Keep that up, and you'll sleep outside the wall."]
  - name: forgive
    type: CannedResponse
    params:
      responses: ["Well. We'll say no more about it.", "That's better. Now, what did you want?"]
  - name: choose
    type: ChooseFact
    params: {defaultExit: attitude}
  - name: attitude
    type: Branch
    params:
      cases: [{when: offended, exit: cold}]
      defaultExit: friendly
  - name: friendly
    type: GenerateAndSpeak
    params: {systemPrompt: You like this traveller. You are warm and encouraging.}
  - name: cold
    type: GenerateAndSpeak
    params: {systemPrompt: This traveller has insulted you. You are cold and curt.}
