# Morning Glory. Every file in this folder spoils it.
#
# The station goes round in ninety minutes, and Sprig calls each round a day. Its "last night" ran
# from 6:55 to 7:30, and the door was barred at 2:40, four of its nights ago. The clock ends at
# 9:00, the next sunrise, so that all of Sprig's counts hold for the whole game.
format: 1
id: morning_glory
version: "1"
title: Morning Glory
player: Inspector

start: {room: cold_store}
clock: {starts: "07:30", minutes: 90, discovery: 4, hint: 3, wrong_inference: 5, wrong_accusation: 15, cooling: 15}

flags:
  bram_caught: Bram has owned up to the crawlway.
  short_nights: Sprig is known to count its days by the sun.
  right_night: Twenty to three is known to be four nights ago.
  comforted: Sprig has been told that it was not to blame.

tones:
  sympathy:
    label: Sympathy
    says: [This is a hard way to start the day., I am sorry. You knew him and I did not.]
    trust: 1
    suspicion: -1
    mood: warm
    cue: __NAME__ eases a little.
  humour:
    label: Humour
    says: [I only came to check the fire extinguishers., "At least nobody can have slipped out the back."]
    suspicion: -1
    mood: amused
    cue: __NAME__ almost laughs.
  pressure:
    label: Press
    says: [That is not all of it. Go on., I have a form here with a space for obstruction.]
    suspicion: 1
    mood: wary
    cue: __NAME__ goes very still.

topics:
  - {label: Last night, says: "Where were you last night?", fact: alibi, when: not night.solved}
  - {label: The cold store, says: "Who goes into the cold store?", fact: visits, when: not night.solved}
  - {label: The Chief, says: "What did you think of the Chief?", fact: chief, when: not night.solved}
  - {label: Yourself, says: "Tell me about yourself.", fact: self, when: not night.solved}

prologue:
  - picture: station
    text: >-
      Trellis Station, four hundred kilometres up. Crew: three, and a gardener. You have come to
      inspect the fire extinguishers, and your shuttle leaves again at nine.
  - picture: station
    sound: knock
    text: >-
      You dock at half past seven, just as the sun comes up. The Chief was to have met you. The
      hatch is opened instead by a large man with frost on his sleeves.
  - room: galley
    speaker: bram
    mood: afraid
    text: Inspector? Good. I mean, not good. Chief Okoro's in the cold store, and somebody's barred the door on him.
  - room: galley
    speaker: imogen
    mood: sad
    text: He has been dead for hours. There are two ways to that door. One is through the garden. The other is a crawlway, and only Bram has the key.
  - room: garden
    speaker: sprig
    mood: warm
    text: Good morning! Nobody went through my garden last night. And the Doctor was here with me, from sunset to sunrise.
  - room: galley
    speaker: imogen
    text: Sprig cannot lie, Inspector. It hasn't the parts. I'm so sorry, Bram.
  - room: cold_store
    text: >-
      Ground Control agrees with her, and wants a name before the shuttle goes. It all seems very
      simple. In your trade, that is usually where the fire starts.
    tip: Look at whatever is marked, then take the map and ask questions. Type your own, or pick one.

rules:
  told_the_night:
    when: heard.sprig.witness
    do: {give: witness}
  told_the_locker:
    when: heard.bram.locker
    do: {give: keyholder}

watch:
  called: You open the line to Ground Control.
  on_time: Nine o'clock. The sun comes up, the shuttle clears its throat, and Ground Control is on the line.
  warning: Ground Control will hear one accusation, and act on it.
  sent_back: You ask Ground Control to hold.
  supplies:
    - when: not has.keyholder
      text: The duty officer has the station's manifest. Locker Nine, short of sixty good vials, is the Doctor's.
      do: [{give: slate}, {give: keyholder}]
    - when: not has.witness
      text: >-
        "Whose night?" she asks, when you get to the alibi. "That model counts sunrises. It gets
        sixteen a day." She has it play back twenty to three, and then she is quiet for a while.
      do: [{give: door_log}, {set: case.short_nights}, {give: calendar}, {set: case.right_night}, {give: witness}]
