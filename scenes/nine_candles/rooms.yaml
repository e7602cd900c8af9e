rooms:
  common_room:
    name: The common room
    public: true
    ambience: [rain, hearth, needles]
    text: Low beams, a good fire, and people taking care not to look at the ceiling.
    spots:
      counter:
        label: The counter
        looks:
          - when: case.barred
            text: Barnaby has laid a cloth over your end of it.
          - text: >-
              Everything on it has a price chalked underneath, including the chalk. Ale, a penny. A
              lodestone, twelve. Barnaby will talk terms, and has been eyeing your hat.
      tally:
        label: The tally
        looks:
          - when: not has.tally
            text: Barnaby writes down everything that costs money, which makes it a complete history of the night.
            do: {give: tally}
          - text: A new line has appeared. "Coroner, reading the tally, twice. No charge (this time)."
      wool:
        label: The workbag
        looks:
          - when: has.key
            text: Forty yards of grey wool, lying in loops. Nobody has offered to wind it.
          - text: >-
              Agnes's workbag, with a wheatsheaf stitched on the side. Scissors, peppermints, a ball
              of grey wool. She moves it out of your way with her foot.
      hearth:
        label: The hearth
        looks:
          - when: has.wound
            text: >-
              This is where the warming bricks are heated. They have left a fine red dust on the stone,
              which Barnaby would know anywhere.
          - text: The best place in the house, and the cat has it. You stand and steam like a boiled pudding.
      draughts:
        label: The draughts
        looks:
          text: >-
            The game stands as the scream left it. You were about to lose in three. Agnes sat across
            this board from five past ten until midnight, and Barnaby was never out of your sight.
      hatch:
        label: The kitchen hatch
        looks:
          - when: not has.song and (case.means or case.felix_caught or case.harriet_caught)
            text: There are low voices beyond the hatch. You take an interest in the woodwork.
            do:
              - {by: felix, speak: "Six verses, right behind his chair. One was about his mother. And he tips me! Why would he tip me?"}
              - {by: harriet, speak: "He was fond of music. Hush. Do not tell that story again."}
              - give: song
          - when: not has.song
            text: >-
              Pages turn. A fiddle string is plucked and stopped. They are being careful in there; they
              may be less so once you have stirred things up.
          - text: Nothing now but the scratch of a pen, pressed rather hard.
      stairs:
        label: The stairs
        way_out: true
        looks:
          text: >-
            Every tread creaks, in full view of the counter. Unhappily there is another stair, in the
            yard, which reaches the same landing and can be seen from nowhere.
      window:
        label: The window
        looks:
          - when: night.minutes >= 300
            text: The black has a little grey in it. The watch will be launching their boat.
          - text: The river has taken the road on both sides. Nobody has come since you did, and nobody has left.

  kitchen:
    name: The kitchen
    ambience: [rain, hearth]
    text: Warm, and hung with the judge's papers, like a laundry for the law.
    spots:
      box:
        label: The judge's box
        looks:
          - when: case.deaf and not case.box_carried
            text: >-
              Harriet's hand comes down on the lid, and then, as there is nothing left to guard, goes
              back to her lap. You take the box. It is still locked.
            do: [{give: box}, {set: case.box_carried}]
          - when: case.box_carried
            text: A dry oblong on the table, where the box was.
          - when: not has.box
            text: >-
              You reach for it. A ruler is laid, quite gently, across your knuckles. "Court property,"
              says Harriet.
            do: {give: box}
          - text: Harriet has not looked up, but she has picked up the ruler. She is guarding more than a box.
      hatch:
        label: The hatch
        looks:
          text: >-
            From here you can see the counter and a slice of the fire. With the stove roaring you can
            hear nothing of the stairs at all. Harriet would have missed whatever was called at ten.
      stove:
        label: The stove
        looks:
          text: >-
            You rake the ash, as one does. No papers, no buttons, no clues. Whatever was taken tonight
            has not been burned, or would not burn.
      papers:
        label: The drying papers
        looks:
          - when: case.deaf
            text: Three years of trials, with every word written out large and passed up to the bench. She must have a wrist like a sailor's.
          - text: >-
              Court notes, pegged on a string. Harriet takes down every word that is spoken, in letters
              half an inch high. It seems a great deal of trouble, when the judge was there at the time.
      pantry:
        label: The pantry
        looks:
          - when: case.cornered
            text: One herring, set aside on a plate. Nobody ever asked for it.
          - text: Eleven eggs, half a mutton, and one herring set aside on a plate, with a ticket. "Judge."

  judges_room:
    name: The judge's room
    ambience: [rain]
    text: The brightest room in the house, and the only one in which nobody is lying.
    spots:
      candles:
        label: The candles
        looks:
          - when: not has.candles
            text: You count them twice. Then you sit in the visitor's chair, and have to shade your eyes.
            do: {give: candles}
          - text: They burn on, lighting an empty chair with great thoroughness.
      body:
        label: The body
        looks:
          - when: not has.wound
            text: He has fallen forward over his work, with his back to the door. You take off your gloves and introduce yourself.
            do: {give: wound}
          - when: not has.letter
            text: There is ink on his fingers, and no page in sight. It must be somewhere on the desk.
          - text: He looks attentive. You gather that he always did.
      cord:
        label: The cord at his neck
        looks:
          - when: not has.cord
            text: Two ends of cord hang out of his collar. They used to be one.
            do: {give: cord}
          - text: Cut, not snapped. Somebody had a small sharp blade about them, and a steady hand.
      desk:
        label: The desk
        looks:
          - when: not has.letter
            text: A pen, an inkwell, and one corner of paper showing under his chest. You beg his pardon and draw it out.
            do: {give: letter}
          - text: Nobody standing behind him could have seen what he was writing.
      mallet:
        label: The mallet
        looks:
          - when: not has.mallet
            text: It lies in the exact middle of the floor, where nobody could miss it. You dislike being helped.
            do: {give: mallet}
          - text: There is no splash on the boards where it lay. Not so much as a spot.
      chalk:
        label: The chalk
        looks:
          - when: not has.chalk
            text: A man with a pen, ink and a ream of paper has also been keeping chalk.
            do: {give: chalk}
          - text: The clean oblong in the dust is about the size of a large book.
      bed:
        label: The bed
        looks:
          - when: has.wound and not has.brick
            text: >-
              You want something with a square corner. The bed has not been slept in, but there is a
              lump at the foot of it, and you turn back the blankets.
            do: {give: brick}
          - when: has.brick
            text: A rusty stain on the bottom sheet. Barnaby will want to know whom to charge.
          - text: Not slept in. Before you pull the room apart you had better see the body, and learn what you are looking for.
      peg:
        label: The coat peg
        looks:
          text: >-
            His coat hangs just inside the door, with one pocket pulled out like a tongue. A long arm
            could reach it from the landing, and never see the desk.
      door:
        label: The door
        way_out: true
        looks:
          text: >-
            Two inches of oak, unlocked and unforced. Every board between here and the desk groans
            underfoot. Nobody could have crept up on him, and yet he did not turn round.

  womens_bedroom:
    name: The women's bedroom
    open: case.bedroom_open
    shut: >-
      Barnaby locked it at midnight, and has the key. He will want to be shown a reason: something
      that came out of this room, or a sign that something went in.
    ambience: [rain]
    text: One bed, two nightgowns, and a wall shared with the dead.
    spots:
      bed:
        label: The bed
        looks:
          - when: has.tally or heard.barnaby.bricks
            text: Barnaby brought up two bricks. You go through the bed twice, and there is one.
          - text: One bed for the two of them, and one warming brick, gone cold. There is a dent in the mattress where another lay.
      washstand:
        label: The washstand
        looks:
          text: The basin has been emptied out of the window, and the towel is damp. Somebody here is very clean, or had to be.
      trunk:
        label: The trunk
        looks:
          - when: not has.slate
            text: Collars, cuffs and a dictionary. But the trunk stands an inch from the wall, and there is something in the inch.
            do: {give: slate}
          - text: The dictionary has been corrected, in pencil.
      window:
        label: The window
        looks:
          text: A sheer drop to the river. The sill is wet, and the latch is fastened from within.

  boathouse:
    name: The boathouse
    ambience: [river, rain]
    text: Tar, wet rope, and the river going by in the dark with somebody's fence.
    spots:
      boat:
        label: The ferry
        looks:
          text: One seam is half caulked. The work stops in the middle, as though the man had thought of something else to hit.
      nets:
        label: The nets
        looks:
          - when: not has.purse
            text: Every net is folded a fisherman's way but one. You shake it out, and it chinks.
            do: [{give: purse}, {give: bill}]
          - text: You fold it again, no better than the thief did.
      tools:
        label: The tool rack
        looks:
          - when: has.mallet
            text: Each tool has its outline tarred on the wall, and a D burned in its handle. One outline is empty, and you have met its tenant.
          - text: Each tool has its outline tarred on the wall, and a D burned in its handle. The mallet's is empty.
      river:
        label: The river
        looks:
          text: >-
            Anything thrown in here would be at sea by morning. But it would have to be carried here
            first, by someone who had been left alone.
