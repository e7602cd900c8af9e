startNode: guard
variables:
  - {name: item, type: String, allowOutputSubstitution: true}
  - {name: price, type: Int, allowOutputSubstitution: true}
nodes:
  - name: guard
    type: Guard
    params: {notTriggeredExit: match}
  - name: match
    type: MatchItem
    params: {foundExit: read, notFoundExit: read}
  - name: read
    type: ReadOffer
    params: {defaultExit: game}
  - name: game
    type: Pause
    params: {defaultExit: choose}
  - name: choose
    type: ChooseFact
    params: {defaultExit: chat}
  - name: chat
    type: GenerateAndSpeak

  # The game resumes at one of these.
  - name: quote
    type: CannedResponse
    params:
      responses:
        - The __ITEM__ is __PRICE__ crowns.
        - For the __ITEM__, __PRICE__ crowns.
  - name: counter
    type: CannedResponse
    params:
      responses:
        - You wound me. __PRICE__ crowns.
        - I have rent to pay. Say __PRICE__ crowns.
        - Since I like your face, __PRICE__ crowns.
  - name: firm
    type: CannedResponse
    params:
      responses:
        - __PRICE__ crowns, and not a crown less.
        - Below __PRICE__ crowns, I'd rather keep it.
  - name: confirm
    type: CannedResponse
    params: {responses: "The __ITEM__ for __PRICE__ crowns. Say yes, and we shake on it."}
  - name: stale
    type: CannedResponse
    params: {responses: Prices have moved. The __ITEM__ is __PRICE__ crowns now.}
  - name: sold
    type: CannedResponse
    params: {responses: "Sold, for __PRICE__ crowns. The __ITEM__ is yours."}
  - name: short
    type: CannedResponse
    params: {responses: Come back when you have __PRICE__ crowns.}
  - name: shrug
    type: CannedResponse
    params: {responses: ["Suit yourself.", "It will keep."]}
  - name: which
    type: CannedResponse
    params: {responses: ["Which of my goods do you mean?", "Name one thing that's on my stall."]}
