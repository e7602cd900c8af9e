endings:
  mercy:
    title: Mercy
    when: night.solved and case.letter_read
    picture: ending_mercy
    text:
      - >-
        She asks for a pen. It takes her until dawn, and she leaves nothing out: the stone, the roof,
        the brick, the mallet. She asks you how to spell "exonerate", and Harriet answers.
      - >-
        When the watch comes she is waiting on the landing stage, with the judge's letter folded in
        her glove. The court reads both papers together, and finds that it cannot quite hang her.
      - >-
        Col the mason is home by the end of the week. He starts on the wall the next morning, with
        two hundred loads of stone.
  justice:
    title: Justice
    when: night.solved
    picture: ending_justice
    text:
      - >-
        She goes down to the boat in silence, and sits where she is put. To the sergeant, and the
        magistrate, and the jury, she says nothing at all. The key says it for her.
      - >-
        With no confession, the mason's case must be tried again from the beginning. It takes a year.
        He comes out in the autumn, with a cough.
      - when: has.letter
        text: The judge's last letter is still in your notebook. You were right in every particular. You wonder, sometimes, whether she ought to have read it.
      - when: not has.letter
        text: There was ink on the judge's fingers. You were right in every particular, but you never did learn what he was writing.
  unproven:
    title: Unproven
    when: night.named == "agnes"
    picture: ending_unproven
    text:
      - >-
        The sergeant hears you out. Then he looks at Agnes, who has noticed that his cuff is fraying,
        and asks whether you have been getting enough sleep.
      - >-
        She takes the morning ferry. Halfway over she leans on the rail, and something small goes
        into the river. She waves. You had the right name, and a name is not a case.
      - The mason has six years left to serve.
  wrong_neck:
    title: The Wrong Neck
    picture: ending_wrong_neck
    text:
      - when: night.named == "barnaby"
        text: They take Barnaby, who was in your sight all night. He asks who will be paying for the boat.
      - when: night.named == "duncan"
        text: They take Duncan. He rows them over himself, since none of them can manage the current. That makes both brothers.
      - when: night.named == "felix"
        text: They take Felix. He makes a joke about necks, and asks whether you liked it, and is sick over the side.
      - when: night.named == "harriet"
        text: They take Harriet. She corrects the charge sheet in two places, and signs it.
      - The jury is out for ten minutes. Everyone says how lucky it was that you were there.
      - >-
        In the winter a parcel comes from Saint Bride's. It is a grey scarf, beautifully made. The
        wool has a kink in it, as if it had been wound for some time round something hard.

epilogues:
  - when: night.solved and promised.duncan and case.letter_read
    text: You made Duncan a promise, and kept it. He never mentions this. You are never again allowed to pay for the ferry.
  - when: night.solved and promised.duncan and not case.letter_read
    text: You made Duncan a promise, and it took a year to keep. "Slow," he says. But he holds the boat steady for you.
  - when: not night.solved and promised.duncan and night.named != "duncan"
    text: You made Duncan a promise. These days you go round by the bridge, which is eleven miles.
  - when: case.promised_name and (night.solved or night.named != "harriet")
    text: Your report speaks of "a member of the household". Harriet writes to say that this is vague, and that she is grateful.
  - when: case.promised_plea and (night.solved or night.named != "harriet")
    text: Your plea is granted. Harriet now clerks for a judge who hears perfectly and does not listen. She finds it harder.
  - when: night.solved and not case.promised_name and not case.promised_plea
    text: The judge's deafness comes out at the trial, and his clerk's part in it. Harriet is let off with her career. She opens a school for deaf children, and is feared and adored.
  - when: (case.promised_name or case.promised_plea) and night.named == "harriet"
    text: You had promised to protect Harriet. She does not mention it in court. She is exact even in what she leaves out.
  - when: case.felix_caught and promised.felix and night.named != "felix"
    text: You put in your word for Felix. He gets a month, and comes out with nine new songs and the jailer's watch.
  - when: case.felix_caught and not promised.felix and night.named != "felix"
    text: Felix is gone before anyone remembers the purse. There is a ballad going round now, and the coroner in it has a very large nose.
  - when: stage.felix == 3 and night.named != "felix"
    text: In the spring, somebody starts playing the fiddle under your window. You mean to complain. You keep putting it off until the end of the tune.
  - when: stage.felix == 2 and night.named != "felix"
    text: Felix writes now and then, from a different town each time. You pay the postage, and find that it is worth it.
  - when: stage.harriet == 3 and night.named != "harriet"
    text: You write to Harriet that you think of her often. It comes back with "often" struck out and "daily" put in, and the time of the Thursday coach.
  - when: stage.harriet == 2 and night.named != "harriet"
    text: Harriet sends you a copy of your own report, with the commas mended. You understand that this is affection.
  - when: not has.hat and night.named != "barnaby"
    text: Your hat hangs behind the counter of the Ferry Inn. "Worn at the Crabtree murder. To look, a penny."
  - when: night.named != "barnaby" and case.chose_herring
    text: Barnaby's bill follows you home. Bench, one night. Herring, ordered and not eaten. Candles, nine, there being nobody else to ask.
  - when: night.named != "barnaby" and not case.chose_herring
    text: Barnaby's bill follows you home. Bench, one night. Eggs, ordered and not eaten. Candles, nine, there being nobody else to ask.
