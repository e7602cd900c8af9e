inferences:
  nights:
    title: The warm tea
    when: has.tea and heard.sprig.on_tea and has.postcard
    text: >-
      Tea poured at sunset is still warm. Sprig is [state], and it takes its days from [source], so
      the Doctor's alibi covers [length].
    blanks:
      state:
        answer: honest
        words: {honest: telling the truth, lying: lying for her, broken: out of order}
      source:
        answer: sun
        words: {sun: the sun, clock: the station clock, doctor: the Doctor, ground: Ground Control}
      length:
        answer: shade
        words: {shade: thirty-five minutes, orbit: ninety minutes, whole: eight hours}
    conclusion: >-
      Sixteen sunrises a day, and Sprig has greeted every one. "All night" was the thirty-five
      minutes before you docked. Everything it has told you is true, and you have misheard all of it.
    do: [{set: case.short_nights}, {give: calendar}]
  which_night:
    title: Twenty to three
    when: has.calendar and has.door_log
    text: >-
      Sprig's last night ended at 7:30, and the one before at 6:00. The door was barred at 2:40,
      which Sprig would call [night].
    blanks:
      night:
        answer: four
        words: {two: two nights ago, three: three nights ago, four: four nights ago, five: five nights ago}
    conclusion: >-
      7:30, 6:00, 4:30, 3:00. Four nights ago. Nobody has asked Sprig about the night of the murder,
      because everybody has asked it about last night.
    do: {set: case.right_night}

hints:
  scene:
    until: has.door_log and has.slate and has.flask
    goal: Search the cold store.
    steps:
      - A door, a body and a second way in.
      - Each of the three has something to give you.
      - In the cold store, look at the Chief, the door panel and the crawlway.
  bram:
    until: has.keyholder
    goal: Find out whom the Chief sent for.
    steps:
      - Bram is hiding something, but is it murder?
      - He will talk about the lockers once he has nothing left to hide.
      - Show Bram the flask, then ask him about Locker Nine.
  alibi:
    until: case.short_nights
    goal: Test the Doctor's alibi.
    steps:
      - Sprig cannot lie. Can it be misunderstood?
      - Something in the garden is warmer than it should be, and something in the galley says why.
      - Show Sprig the tea from the bench, read the galley's notice board, then open Inferences in the notebook.
  night:
    until: has.witness
    goal: Ask about the right night.
    steps:
      - The door keeps one kind of time, and Sprig another.
      - Count back from 7:30 in steps of ninety minutes.
      - In the notebook, conclude that 2:40 was four nights ago. Then ask Sprig about it.
  accuse:
    until: night.solved
    goal: Make your accusation.
    steps:
      - Who needed an alibi enough to arrange one?
      - The potatoes were only potatoes.
      - Imogen did it, to hide the stolen medicine, and sat out one short night with Sprig.

timeline:
  - {time: "23:00", text: Bram takes potatoes by the crawlway. The store is empty., when: heard.bram.admits}
  - {time: "1:05", text: The Chief goes in to count the stores., when: has.door_log}
  - {time: "2:40", text: The door is barred from outside., when: has.door_log}
  - {time: "2:45", text: The Doctor comes back through the garden alone., when: has.witness}
  - {time: Night, text: The Doctor sits with Sprig from sunset to sunrise., doubted: case.short_nights}
  - {time: "6:55", text: "Sunset. The Doctor arrives in the garden, with tea.", when: case.short_nights}
  - {time: "7:20", text: Bram finds the body., when: has.door_log}
  - {time: "7:30", text: Sunrise. You dock.}

accusation:
  culprit: imogen
  clauses:
    - "[who] barred the door"
    - {when: has.keyholder, text: "to hide [motive]"}
    - {when: has.witness, text: "and was safe so long as we asked Sprig about [cover]."}
  blanks:
    motive:
      answer: medicine
      words:
        medicine: {text: the theft of the medicine, when: has.keyholder}
        potatoes: the theft of the potatoes
        fault: a fault in the gardener
    cover:
      answer: last_night
      words:
        last_night: last night
        four: four nights ago
        crawlway: the crawlway
  feedback:
    unproven: You have a name. Ground Control will also want a reason, and an answer to the gardener.
    close: Most of that would stand up. Some of it would not.
    far: You read it back, and would not pass it yourself.
  solved:
    - when: not night.watch
      text: Bram lets out a breath that he has been holding since twenty past seven. The Doctor folds her hands, and waits for your questions.

endings:
  solved:
    title: Good Morning
    when: night.solved
    picture: sunrise
    text:
      - >-
        The shuttle has two seats. The Doctor takes the one by the window, and does not look out of it.
      - >-
        Your report asks for sixty vials by the next launch, a handle on the inside of the cold store,
        and a clock for the garden. Two of the three are approved.
  wrong_man:
    title: The Obvious Man
    when: night.named == "bram"
    picture: eclipse
    text:
      - Bram goes down in the second seat, saying that he only ever took potatoes. The gardener's word convicts him in an afternoon.
      - In spring there is a solar storm, and the new crew opens Locker Nine. The Doctor has retired by then.
  wrong_machine:
    title: Returned as Faulty
    when: night.named == "sprig"
    picture: eclipse
    text:
      - Sprig goes back in the box it came in, after asking someone to take out the radishes. The makers find nothing wrong with it at all.
      - Nobody says good morning on Trellis Station now. It used to be said so very often.
  unproven:
    title: Not Proven
    picture: eclipse
    text:
      - Ground Control hears you out, and then asks the gardener where the Doctor was last night. It tells them.
      - The verdict is misadventure. The fire extinguishers, you note, were all in order.

epilogues:
  - when: night.solved and case.bram_caught
    text: The still appears in your report as an auxiliary water purifier. Bram sends you a bottle, which you use on the drains.
  - when: night.solved and case.comforted
    text: >-
      Sprig plants morning glories by the cold store door, and has learned to ask what a knocking is.
      It sends you a birthday card every twenty-three days.
  - when: night.solved and not case.comforted
    text: Sprig still says good morning, sixteen times a day. But Bram says that it stops its work at dusk now, and listens.
