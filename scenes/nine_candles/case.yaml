# Nine Candles. Every file in this folder spoils it. The format is described in docs/cases.md.
format: 1
id: nine_candles
version: "1"
title: Nine Candles
player: Coroner

start: {room: common_room, coins: 6, things: [hat]}
currency: {one: penny, many: pence}
clock: {starts: "00:00", minutes: 360}

flags:
  means: The weapon is known to be a warming brick.
  key_missing: The key of the box is known to be gone.
  deaf: The judge is known to have been deaf.
  cornered: The answer through the door is known to be a lie.
  duncan_caught: Duncan's lie is broken.
  felix_caught: Felix's lie is broken.
  harriet_caught: Harriet's lie is broken.
  harriet_confides: Harriet will tell her secret.
  bargaining: Harriet's terms are on the table.
  talks_off: Harriet has broken off talks for a while.
  promised_name: Harriet's name is to be withheld.
  promised_plea: A plea for Harriet's pardon has been written.
  bedroom_open: Barnaby has unlocked the women's bedroom.
  box_carried: The coroner has the box.
  duncan_out: Duncan has walked out to the boathouse.
  warned: Barnaby has given his warning.
  barred: Barnaby will not serve the coroner.
  letter_read: Agnes has read the letter.
  chose_herring: The coroner ordered herring for breakfast.

tones:
  sympathy:
    label: Sympathy
    says:
      - This has been a hard night for you.
      - Take your time. I am not here to hurt you.
      - I am sorry you were caught up in this.
    trust: 1
    suspicion: -1
    mood: warm
    cue: __NAME__ softens a little.
  respect:
    label: Respect
    says:
      - You notice things. I value that.
      - You clearly know your work.
      - I would take your word over most people's.
    suspicion: -1
    mood: warm
    cue: __NAME__ sits a little straighter.
  humour:
    label: Humour
    says:
      - I only came in to get dry.
      - At least my patients never complain.
      - I have slept in worse inns, though not many had a corpse.
    suspicion: -1
    mood: amused
    cue: __NAME__ very nearly smiles.
  charm:
    label: Charm
    says:
      - Candlelight suits you.
      - I could wish that we had met on a better night.
      - I keep finding reasons to question you again.
    affection: 1
    mood: amused
    cue: __NAME__ gives you a second look.
  pushy:
    label: Presume
    says: [Come here and give me a kiss., You know that you want to. Come closer.]
    trust: -1
    suspicion: 1
    affection: -1
    mood: wary
    cue: __NAME__ moves out of reach.
  pressure:
    label: Press
    says:
      - You are keeping something back. Out with it.
      - That is not good enough. Again.
      - I can do this until morning.
    suspicion: 1
    mood: wary
    cue: __NAME__ closes up.
  threat:
    label: Threaten
    says: [Talk or I will see you hanged., I can make things very unpleasant for you.]
    trust: -1
    suspicion: 2
    mood: angry
    cue: __NAME__ will remember that.

# Everyone is asked the same things, so that no chip points at anyone.
topics:
  - {label: Your evening, says: "Where were you between nine and midnight?", fact: alibi, when: not night.solved}
  - {label: The stairs, says: "Who went upstairs tonight?", fact: upstairs, when: not night.solved}
  - {label: The judge, says: "What did you think of the judge?", fact: motive, when: not night.solved}
  - {label: Yourself, says: "Tell me about yourself.", fact: self, when: not night.solved}
  - {label: Search, says: "I should like to search your things.", fact: search, kind: action, when: not night.solved}

rules:
  key_missing:
    when: has.cord or heard.harriet.box_key
    do: {set: case.key_missing}
  duncan_trusts:
    when: trust.duncan >= 3 and not case.duncan_caught
    text: Duncan has stopped watching the door. Ask him again about upstairs, and he might answer differently.
    do: {set: case.duncan_caught}
  felix_trusts:
    when: (trust.felix >= 3 or stage.felix >= 2) and not case.felix_caught
    text: Felix starts a joke and lets it drop. Ask him again about the money, and he might answer differently.
    do: {set: case.felix_caught}
  harriet_trusts:
    when: (trust.harriet >= 5 or stage.harriet >= 2) and case.means and not case.harriet_confides and not case.deaf
    text: Harriet caps her ink and looks at you properly. She has decided to tell you something, if you ask.
    do:
      - set: case.harriet_caught
      - set: case.harriet_confides
      - clear: case.bargaining
  song_told:
    when: heard.felix.song
    do: {give: song}
  secret_told:
    when: heard.harriet.secret
    do: [{set: case.deaf}, {give: deafness}]
  figures_told:
    when: heard.harriet.figures
    do: {give: accounts}

watch:
  called: >-
    Barnaby hangs a lantern on the landing stage. In due course it is answered by a sergeant and
    two men, all wet, none pleased. They will hear one accusation, and row back with whoever it names.
  on_time: >-
    Six o'clock. The rain has worn itself out, and there are oars on the river. The sergeant of
    the watch has no imagination whatever, so he simply searches everything.
  warning: The watch will hear one accusation, and act on it.
  sent_back: >-
    No. You look again at what you have, and it is not enough. The lantern stays unlit, and the
    night is still yours.
  supplies:
    - when: not case.means
      text: He looks at the wound, strips the judge's bed, and stands holding a bloodied warming brick.
      do: [{give: wound}, {give: brick}, {set: case.means}]
    - when: not case.key_missing
      text: He asks what became of the key that hung on the judge's neck cord. It is a good question.
      do: [{give: cord}, {set: case.key_missing}]
    - when: not case.deaf
      text: >-
        He has the judge's surgeon for a brother-in-law. "Deaf as a gatepost, these three years,"
        he says. "I thought you would have known, being medical."
      do: [{set: case.deaf}, {give: deafness}]
    - when: not has.accounts
      text: He opens the judge's box with the heel of his boot, and hands you the accounts of the sea wall.
      do: [{give: box}, {give: accounts}]
