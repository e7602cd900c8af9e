things:
  candles:
    name: The nine candles
    picture: candles
    words: [candle, candlestick]
    presenting: He had nine candles burning. Why so many?
    text:
      - >-
        Nine, at a penny each, for a man who counted his change. Only one lights the desk. The other
        eight stand in a half circle round the visitor's chair, at about the height of a face.
      - {when: case.deaf, text: He needed to see what people said.}
  wound:
    name: The wound
    picture: wound
    words: [wound, grit, injury, red dust]
    presenting: The wound has a square corner, and there is red grit in it.
    text: >-
      One blow, from behind, as he sat writing. It has a square corner, and there is red grit in it.
      He never raised a hand or turned his head. He died between nine and eleven.
  mallet:
    name: The mallet
    picture: mallet
    words: [mallet, hammer]
    presenting: This mallet was on the judge's floor.
    text: >-
      A boatman's caulking mallet, with a D burned into the handle. The head is round. The blood on it
      is a single neat stripe, like jam.
  cord:
    name: The cut cord
    picture: cord
    words: [cord, neck string]
    presenting: Something was cut from this cord round his neck.
    text: >-
      Worn under the shirt for years, and snipped clean through tonight. Whatever hung there has left
      a rust mark on his linen, the size and shape of a small iron key.
  chalk:
    name: The chalk
    picture: chalk
    words: [chalk]
    presenting: There was chalk in his room, and nothing to write on.
    text: >-
      A stub, worn down by daily use. Beside it, an oblong of clean wood in the chalk dust. Something
      lay there until very lately, and somebody has taken it.
  brick:
    name: The brick
    picture: brick
    words: [brick, bed warmer]
    presenting: I found this brick in the judge's bed.
    text: >-
      A red warming brick in a flannel jacket, pushed to the foot of the judge's bed, where a brick
      would never be noticed. One corner has soaked the flannel through.
  letter:
    name: The letter
    picture: letter
    words: [letter]
    presenting: He was writing this when he died. Read it.
    text: >-
      It was under him, unfinished. "I judged the mason wrongly. If the thief only asks me for mercy,
      I shall give it." The last word runs off the edge of the page.
  tally:
    name: The tally
    picture: tally
    words: [tally, reckoning, gold, gold piece]
    presenting: According to the tally, Felix had nothing at supper and paid in gold after eleven.
    text: >-
      Barnaby's record of the night. "Judge: candles, nine. Brick, none, too dear. Ladies: bricks,
      two. Fiddler: supper, owing." And at the foot, after eleven: "Fiddler: paid in full. Gold."
  wool:
    name: The ball of wool
    picture: wool
    words: [wool, yarn, ball, knitting]
    presenting: That ball of wool. It knocked when it fell.
    text: >-
      Grey, four-ply, on its way to being a scarf. It lives in Agnes's workbag, the one with the
      wheatsheaf on it. It rolled off her lap as you came in, and met the floor with a knock.
  box:
    name: The judge's box
    picture: box
    words: [box, strongbox, deed box]
    presenting: The judge's box is locked. Can it be opened?
    text:
      - Oak and iron, still damp from the road. The label says "Saltby Sea Wall".
      - {when: not has.accounts, text: It is locked.}
      - {when: not case.box_carried, text: Harriet keeps it by her elbow.}
  slate:
    name: The slate
    picture: slate
    words: [slate]
    presenting: This slate was hidden in the women's bedroom.
    text: >-
      A schoolroom slate, wiped many times. The last message is in Harriet's upright hand: "Landlord
      asks, more soup?" The landlord was standing a yard away at the time.
  purse:
    name: The purse
    picture: purse
    words: [purse, fiddle cloth]
    presenting: The judge's purse, wrapped in a fiddle cloth.
    text: >-
      The judge's, by the crest, and lighter by one gold piece. It was wrapped in a square of silk
      that smells of rosin.
  bill:
    name: The surgeon's bill
    picture: bill
    words: [surgeon, surgeon's bill, doctor's bill, blistered]
    presenting: He carried a surgeon's bill. "Both ears blistered. No improvement."
    text: >-
      Folded very small, at the bottom of the purse. "To blistering both ears, sixth application,
      two guineas. No improvement."
  key:
    name: The key
    picture: key
    words: [key]
    presenting: The key of the judge's box. It was inside the wool.
    text: >-
      Small, iron, with a snip of cord still through the bow. It was at the very heart of the wool,
      and so it was there when the ball knocked on the floor, at ten minutes to ten.

  herring:
    name: The judge's breakfast
    kind: finding
    words: [herring, through the door, through the shut door, shut door, closed door]
    presenting: At ten, Agnes asked him about breakfast through the shut door. He said herring.
    text: >-
      At ten, Agnes went up to ask whether he wanted eggs or herring. She did not go in. She called
      through the shut door, and reports that he said herring. Everyone else was in your sight.
  song:
    name: The rude song
    kind: finding
    words: [song]
    presenting: Felix sang a rude song behind the judge's chair, and the judge tipped him.
    text: >-
      At supper Felix stood behind the judge's chair and sang six verses about him. The judge
      finished his soup, turned round, saw a man with a fiddle, and gave him a tip.
  deafness:
    name: His deafness
    kind: finding
    words: [deaf, deafness, read lips, lip read, could not hear, couldn't hear, can't hear, couldn't have heard]
    presenting: The judge was stone deaf.
    text: >-
      The judge could not hear at all. He read lips, by as much light as he could buy, and what he
      missed his clerk wrote down. Whatever was said out of his sight was not said to him.
  accounts:
    name: The wall accounts
    kind: finding
    picture: box
    words: [accounts, ledger, wall fund, wheatsheaf, stone money]
    presenting: Two hundred loads of stone were paid for. Eighty came.
    text: >-
      The treasurer drew money for two hundred loads of stone. Eighty came. The mason built with what
      he was sent, and the sea noticed. Each draft is signed with a mark: a little wheatsheaf.

  hat:
    name: The hat
    kind: item
    picture: hat
    words: [hat]
    presenting: What do you think of my hat?
    text: Yours. A good one, before the weather got at it.
  lodestone:
    name: The lodestone
    kind: item
    picture: lodestone
    words: [lodestone, loadstone, magnet]
    presenting: Keep still a moment, while I pass this lodestone by you.
    text: A dull black stone that a sailor left in place of his bill. It pulls at iron, even through cloth.
  ale:
    name: A mug of ale
    kind: item
    picture: ale
    words: [ale, beer, pint]
    presenting: Here. You look as if you could use this.
    text: Brown, flat and honest. It might loosen a tongue that was used to it.
