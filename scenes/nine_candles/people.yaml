# Their lines are in lore/nine_candles/, one file each.
people:
  barnaby:
    name: Barnaby
    role: Innkeeper
    room: common_room
    words: [innkeeper, landlord]
    text: Keeps the Ferry Inn, and a record of everything in it. He was in your sight from ten until the scream.
    sealed: [alibi, upstairs, motive, bricks, breakfast, grit]
    topics:
      - {label: What you took up, says: "What did you take upstairs at nine?", fact: bricks}
      - {label: Ten o'clock, says: "Tell me what happened at ten.", fact: breakfast}
      - {label: The locked room, says: "Will you unlock the women's bedroom?", fact: bedroom, when: not case.bedroom_open}
      - {label: Your wares, says: "What have you for sale?", fact: wares}
      - {label: Call the watch, says: "Send for the watch.", fact: watch, kind: action}
    reactions:
      - &unlock
        shown: [brick, chalk]
        when: not case.bedroom_open
        say: unlocks
        cue: He sorts through his keys.
        do:
          - set: case.bedroom_open
          - {narrate: "Barnaby climbs the stairs, one knee at a time. The women's bedroom is open.", sound: door}
          - wait: 10
      - <<: *unlock
        shown: []
        asked: bedroom
        when: not case.bedroom_open and (has.brick or has.chalk or case.means)
      - asked: watch
        say: watch
        mood: wary
        confirm: Call the watch now? Your inquiry ends, and they will hear one accusation.
        then: watch_called
        do: {call_watch: true}
      - tone: threat
        when: not case.warned
        say: warning
        cue: That was a warning.
        do: {set: case.warned}
      - tone: threat
        when: not case.barred
        say: bars
        cue: You are barred from the counter for half an hour.
        do: {set: case.barred, minutes: 30}
    stall:
      open: not case.barred
      closed: Barnaby will not serve you until his half hour is up.
      sells:
        lodestone: {price: 12, floor: 7, step: 2}
        ale: {price: 1, stock: 3}
      buys: {hat: 4}

  duncan:
    name: Duncan
    role: Ferryman
    room: common_room
    words: [ferryman, boatman]
    text:
      - Threatened the judge at supper, before witnesses. The judge jailed his brother last year, when the Saltby sea wall fell.
      - {when: heard.duncan.secret, text: "He went up and roared at the judge's back, and the judge never stirred."}
    sealed: [alibi, upstairs, motive, lie, admits, secret]
    moods: {motive: angry, brother: sad, admits: ashamed, secret: ashamed}
    witnesses: {agnes: heard.agnes.heard_shouting}
    topics:
      - {label: The judge's room, says: "Did you go up to the judge's room?", fact: lie}
      - {label: What happened up there, says: "What happened when you went in?", fact: secret}
      - {label: Your brother, says: "Tell me about your brother.", fact: brother}
      - label: Promise help
        says: If your brother is innocent, I will see him cleared.
        intent: promise
        kind: action
        when: heard.duncan.brother and not promised.duncan
      - {label: Bluff, says: "Felix saw you on the stairs.", intent: claim, person: felix, kind: action, when: not case.duncan_caught}
    reactions:
      - shown: mallet
        when: not case.duncan_caught
        say: admits
        cue: He looks at it for a long time.
        do: [{set: case.duncan_caught}, {wait: 10}]
      - shown: box
        when: case.box_carried and case.duncan_caught and not has.accounts
        say: forces_box
        cue: He sets a spike to the hasp, and leans.
        do: {give: accounts}
      - shown: box
        when: case.box_carried and not has.accounts
        say: box_refused
      - shown: ale
        say: drinks
        mood: warm
        cue: It goes down in one.
        do: [{take: ale}, {trust: duncan}, {suspicion: duncan, by: -1}]
      - tone: [pressure, threat]
        when: suspicion.duncan >= 3 and not case.duncan_out
        say: walks_out
        mood: angry
        do:
          - set: case.duncan_out
          - {move: duncan, to: boathouse}
          - {narrate: "The yard door bangs. Duncan has gone to the boathouse.", sound: door}
      - tone: [sympathy, respect]
        when: case.duncan_out and suspicion.duncan <= 1
        say: returns
        do:
          - clear: case.duncan_out
          - {move: duncan, to: common_room}
          - {narrate: Duncan goes back in to the fire., sound: steps}

  felix:
    name: Felix
    role: Fiddler
    room: kitchen
    words: [fiddler, musician]
    text:
      - Plays for his supper, and tonight could not pay for it. He answers every question with another.
      - {when: heard.felix.admits or heard.felix.secret, text: He stole the judge's purse.}
    sealed: [alibi, upstairs, motive, lie, admits, secret, song]
    moods: {lie: amused, admits: ashamed, secret: afraid, song: amused}
    favours: humour
    witnesses: {barnaby: has.tally}
    topics:
      - {label: The judge's money, says: "Did you touch the judge's money?", fact: lie}
      - {label: How you did it, says: "How did you get at the purse?", fact: secret}
      - {label: The purse, says: "Where is the purse? Hand it over.", fact: purse, when: case.felix_caught and not has.purse}
      - {label: Your song, says: "Tell me about the song you sang at supper.", fact: song}
      - label: Promise help
        says: I promise to put in a word for you about the purse.
        intent: promise
        kind: action
        when: case.felix_caught and not promised.felix
      - {label: Bluff, says: "Duncan saw you on the yard stair.", intent: claim, person: duncan, kind: action, when: not case.felix_caught}
    reactions:
      - shown: [tally, purse, bill]
        when: not case.felix_caught
        say: admits
        cue: The smile stays where it is, with nobody behind it.
        do: [{set: case.felix_caught}, {wait: 10}]
      - asked: purse
        when: case.felix_caught and not has.purse
        say: gives_purse
        mood: ashamed
        cue: He is gone a minute, and comes back dripping.
        do: [{give: purse}, {give: bill}]
      - shown: box
        when: case.box_carried and case.felix_caught and not has.accounts
        say: picks_box
        mood: amused
        cue: It takes him one fiddle string and about a bar and a half.
        do: {give: accounts}
      - shown: box
        when: case.box_carried and not has.accounts
        say: box_refused

  harriet:
    name: Harriet
    role: The judge's clerk
    room: kitchen
    words: [clerk, secretary]
    text:
      - Went everywhere with the judge, and sat where he could see her. She found the body. She likes things exact.
      - {when: heard.harriet.secret, text: "For three years she was his ears, and she fears prison for it."}
    sealed: [alibi, upstairs, motive, lie, admits, found, box_key, secret, figures]
    moods: {found: sad, admits: afraid, bargain: wary, secret: sad}
    favours: respect
    perceives:
      - {when: has.slate, text: The coroner is carrying my slate.}
    topics:
      - {label: Finding him, says: "Tell me how you found him.", fact: found}
      - {label: The room, says: "Did you take anything from his room?", fact: lie}
      - {label: The box, says: "Who has the key to the judge's box?", fact: box_key}
      - {label: Why hide it?, says: "Why would you hide a slate?", fact: bargain, when: not case.bargaining}
      - {label: The truth, says: "Tell me what you have been keeping back.", fact: secret}
      - {label: What is in the box, says: "You know what is in that box. Tell me.", fact: figures}
      - {label: Total silence, says: "Nothing you tell me will ever leave this room.", fact: term_silence, kind: term}
      - {label: Withhold her name, says: "I will keep your name out of my report.", fact: term_name, kind: term}
      - {label: Write a plea for pardon, says: "I will write a plea for your pardon.", fact: term_plea, kind: term}
      - {label: Offer money, says: "I could make it worth your while.", intent: bribe, kind: term, when: case.bargaining}
    terms:
      when: case.bargaining
      demand:
        - She will tell you why she hid the slate. In return she wants total silence, for ever. She may take less.
        - {when: trust.harriet < 2, text: She does not know you well enough to rely on your bare word.}
        - {when: trust.harriet >= 2, text: She has begun to think that your word is good.}
    reactions:
      - greeting: true
        when: has.slate and not heard.harriet.stares and not case.harriet_confides
        say: stares
        mood: afraid
        cue: She is not looking at you, but at what is under your arm.
      - shown: deafness
        when: not case.harriet_confides
        say: deaf_known
        mood: sad
        cue: Her shoulders come down, for the first time in three years.
        do: [{set: case.harriet_caught}, {set: case.harriet_confides}, {clear: case.bargaining}]
      - shown: [chalk, slate]
        when: not case.harriet_caught
        say: admits
        cue: She squares a pile of papers that was already square.
        do: [{set: case.harriet_caught}, {wait: 10}]
      - shown: herring
        when: not heard.harriet.drops_pen
        say: drops_pen
        mood: afraid
        cue: Her pen rolls off the table. She lets it go.
      - asked: bargain
        when: not case.means
        say: bargain_early
        cue: Settle in your notebook what killed him, and she may talk.
      - asked: bargain
        when: case.talks_off or suspicion.harriet >= 4
        say: talks_off
        mood: angry
        cue: Give her a little time.
      - asked: bargain
        say: bargain
        cue: She is ready to talk terms.
        do: {set: case.bargaining}
      # Coming back to the slate, or promising her something, is as good as asking for terms.
      - asked: admits
        intent: promise
        when: >-
          heard.harriet.admits and case.means and suspicion.harriet < 4
          and not (case.bargaining or case.talks_off or case.harriet_confides)
        say: bargain
        cue: She is ready to talk terms.
        do: {set: case.bargaining}
      - intent: [bribe, offer]
        when: case.bargaining
        say: bribe
        mood: angry
        cue: She is offended. Talks are off, for a little while.
        do: [{clear: case.bargaining}, {set: case.talks_off, minutes: 10}, {trust: harriet, by: -1}]
      - tone: threat
        when: case.bargaining
        say: talks_off
        cue: Talks are off, for a little while.
        do: [{clear: case.bargaining}, {set: case.talks_off, minutes: 10}]
      - asked: term_name
        when: trust.harriet < 2
        say: term_doubted
        mood: wary
        cue: She would need to trust you more, or to have it in writing.
      - asked: term_name
        say: term_name
        confirm: Give your word to keep Harriet's name out of your report?
        then: secret
        do:
          - set: case.promised_name
          - set: case.harriet_confides
          - clear: case.bargaining
          - promise: To keep Harriet's name out of the report.
      - asked: term_plea
        say: term_plea
        confirm: Write a plea for Harriet's pardon? It will take twenty minutes.
        then: secret
        do:
          - set: case.promised_plea
          - set: case.harriet_confides
          - clear: case.bargaining
          - promise: To send in a plea for Harriet's pardon. She has corrected the spelling.
          - wait: 20

  agnes:
    name: Agnes
    role: Almshouse matron
    room: common_room
    words: [matron, old woman, old lady]
    text: Matron of Saint Bride's, in Saltby. She knits, and thinks that you look cold. She was beside you from five past ten until the scream.
    sealed: [alibi, upstairs, motive, lie, admits, fund, key_found, secret]
    moods: {key_found: sad, secret: ashamed, why: sad, meant_it: ashamed, cover_up: ashamed, mason: ashamed, framed: ashamed, old_people: sad}
    perceives:
      - {when: case.box_carried, text: The coroner is carrying the judge's box.}
    topics:
      - {label: Ten o'clock, says: "Did you go into the judge's room at ten?", fact: lie, when: not night.solved}
      - {label: What happened, says: "Tell me what happened.", fact: secret}
      - {label: Why?, says: "Why did you take the money?", fact: why}
      - {label: The mason, says: "And the mason?", fact: mason}
      - {label: The mallet, says: "Why did you smear the mallet?", fact: framed}
      - {label: What now, says: "Is there anything that you want?", fact: old_people}
    reactions:
      - greeting: true
        when: night.solved
        say: secret
        cue: She has nothing to do with her hands. You may still show her what you have found.
      - greeting: true
        when: case.box_carried and not has.accounts and not heard.agnes.minds_box
        say: minds_box
        mood: warm
      - greeting: true
        when: blamed.duncan and not case.cornered and not heard.agnes.agrees
        say: agrees
        mood: sad
      - {intent: [accuse, theory, claim], when: night.solved, say: meant_it, mood: ashamed}
      - shown: letter
        when: night.solved
        say: mercy
        mood: sad
        cue: She reads it twice, without her spectacles.
        do: {set: case.letter_read}
      - shown: deafness
        when: not case.cornered
        say: admits
        mood: afraid
        cue: The needles stop.
        do: [{set: case.cornered}, {wait: 10}]
      - shown: lodestone
        when: case.cornered and case.key_missing and not has.key
        say: needles_aside
        mood: afraid
        cue: The ball of wool creeps an inch across her lap.
        do: {give: key}
      - shown: lodestone
        when: not has.key
        say: needles
        mood: amused
        cue: The stone leans towards her knitting.
      - shown: wool
        asked: search
        when: case.cornered and case.key_missing and not has.key
        say: gives_wool
        mood: sad
        cue: You unwind it. It takes a long time, and nobody speaks.
        do: {give: key}
