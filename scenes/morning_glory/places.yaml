things:
  door_log:
    name: The door log
    picture: door_log
    text: >-
      The cold store's door keeps station time. Opened at 01:05. Barred, from the outside, at 02:40.
      Unbarred at 07:20, when Bram found him.
    words: [log, door log, door panel, twenty to three]
    presenting: The door was barred at twenty to three.
  slate:
    name: The Chief's stock list
    picture: slate
    text: >-
      He was counting the stores for your visit. "Potatoes, thirty kilos short, AGAIN. Locker Nine,
      sixty vials, all of them water. Have asked the keyholder to come down and explain."
    words: [stock list, list, slate, vials]
    presenting: The Chief left a list. Potatoes, and Locker Nine.
  flask:
    name: A dented flask
    picture: flask
    text: It lay just inside the crawlway. It smells of potatoes that have been through a great deal.
    words: [flask, hip flask]
    presenting: I found this in the crawlway.
  tea:
    name: The Doctor's tea
    picture: tea
    text: >-
      A plain tin mug with IMOGEN on it, left on the garden bench. It has no lid and no heater. It is
      half full, and still faintly warm.
    words: [tea, mug, cup]
    presenting: This mug was on the garden bench.
  crate:
    name: A delivery label
    picture: crate
    text: >-
      "One gardener, new. Solar. Needs no clock, no charger and no supervision." It was delivered a
      year ago today.
    words: [label, crate, delivery label]
    presenting: According to this, the gardener came new a year ago.
  postcard:
    name: A souvenir postcard
    picture: postcard
    text: >-
      "Greetings from Trellis Station! Round the world in ninety minutes, thirty-five of them in the
      shade." Nobody has found a way to post it.
    words: [postcard, card]
    presenting: Round the world in ninety minutes, it says here.
  keyholder:
    name: Locker Nine
    picture: locker
    kind: finding
    text: Locker Nine holds the crew's radiation medicine, which is worth a fortune on the ground. The Doctor has the only key.
    words: [locker nine, medicine]
    presenting: Locker Nine is the Doctor's, and it is full of water.
  calendar:
    name: Sprig's calendar
    picture: calendar
    kind: finding
    text: >-
      Sprig has a night in every orbit. Its last ran from 6:55 to 7:30. The ones before ended at
      6:00, 4:30, 3:00, 1:30 and midnight.
    words: [calendar]
    presenting: A night in that garden lasts thirty-five minutes.
  witness:
    name: Four nights ago
    picture: witness
    kind: finding
    text: At twenty to three the Doctor went through the garden to the cold store. Sprig heard the bar drop, and saw her come back alone.
    presenting: Sprig has told me about twenty to three.

rooms:
  galley:
    name: The galley
    text: One table, three chairs, and the whole Earth going by outside like a neighbour with no curtains.
    public: true
    ambience: hum
    spots:
      window:
        label: The window
        looks:
          - text: Africa, at twenty-eight thousand kilometres an hour. When you look again it is mostly sea.
      board:
        label: The notice board
        looks:
          - when: not has.postcard
            text: A cleaning rota, a plea about potatoes, and one bright card.
            do: {give: postcard}
          - text: '"Whoever is taking the potatoes: I am not angry, I am counting. Okoro."'
      bunting:
        label: Some bunting
        looks:
          - text: >-
              Paper leaves on a string: HAPPY BIRTHDAY BRAM, LOVE SPRIG. There is an older string
              just like it underneath. Bram has been aboard for seven weeks.
  garden:
    name: The garden
    text: Beans, lettuces and blue flowers under a glass roof. The path to the cold store runs straight through.
    ambience: [hum, chimes]
    spots:
      bench:
        label: The bench
        looks:
          - when: not has.tea
            text: A hard, narrow place to spend a whole night. Someone has left a drink on it.
            do: {give: tea}
          - text: No blanket, no pillow, no book.
      crate:
        label: A packing crate
        looks:
          - when: not has.crate
            text: The gardener has planted radishes in the box it came in. The label is still on.
            do: {give: crate}
          - text: The radishes are doing well.
      flowers:
        label: The blue flowers
        looks:
          - text: Morning glories, which open every dawn and shut every dusk. These look exhausted.
      path:
        label: The far hatch
        looks:
          - text: The way to the cold store. Nobody could reach it without stepping over the gardener's rail.
  cold_store:
    name: The cold store
    text: Forty below. Shelves, lockers, and Chief Okoro under a foil blanket.
    ambience: hum
    spots:
      body:
        label: The Chief
        looks:
          - when: not has.slate
            text: There is no wound but his knuckles. He sat down at last against the shelves, with his work in his lap.
            do: {give: slate}
          - text: You straighten the blanket.
      door:
        label: The door panel
        looks:
          - when: not has.door_log
            text: The bar is on the outside, which you will be mentioning in your report. The panel remembers.
            do: {give: door_log}
          - text: Barred at 02:40, station time.
      crawlway:
        label: The crawlway
        looks:
          - when: not has.flask
            text: Out in the passage, a hatch at knee height. Something has rolled against the grating.
            do: {give: flask}
          - text: A trail of potato peel leads off into the dark.
      lockers:
        label: The lockers
        looks:
          - text: Numbered one to twelve, with no names. Nine stands open. Every vial in it has frozen and burst, as only water would.
