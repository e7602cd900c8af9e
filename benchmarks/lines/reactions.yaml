# A mercenary's five reactions, as an author would describe them. Model-written.
name: reaction
descriptions:
  attack: The speaker threatens or insults someone.
  trade: The speaker wants to buy or sell something.
  follow: The speaker asks someone to come along.
  leave: The speaker tells someone to go away.
  stay quiet: The speaker tells someone to be silent.
examples:
  attack:
    - Draw your weapon, coward.
    - I'm going to kill you.
    - Hand over your purse or I'll cut your throat.
    - You want a fight? You've got one.
    - Your mother was a sow and you smell like her.
    - Prepare to die.
    - I'll break every bone in your body.
    - Come on then, hit me if you dare.
    - I murdered your friend and I enjoyed it.
    - You won't leave this place alive.
    - Take that, you filthy dog!
    - I'll burn your house down with you in it.
  trade:
    - What have you got for sale?
    - I'd like to buy a dagger.
    - How much for the shield?
    - Will you take these furs off my hands?
    - Let's swap, my ring for your boots.
    - Show me your goods.
    - I have coin, and I need supplies.
    - What would you pay for this gem?
    - Do you stock any potions?
    - Let's talk business.
    - I'll give you ten silver for it.
    - Got any rope to spare? I can pay.
  follow:
    - Come with me.
    - Follow me to the gate.
    - Stay close behind me.
    - I could use a companion on the road.
    - Join my party.
    - This way, keep up.
    - Let's go, we have a long walk ahead.
    - Escort me through the forest.
    - I need you at my side.
    - Come on, I want to show you something.
    - We should travel together.
    - I'll lead, you watch my back.
  leave:
    - Go away.
    - Leave me alone.
    - Get out of here.
    - You're dismissed.
    - I don't need you any more. Go home.
    - Be off with you.
    - Run, save yourself!
    - This is where we part ways.
    - Get lost.
    - Stop following me.
    - Give us the room, please.
    - Head back to town without me.
  stay quiet:
    - Be quiet.
    - Shh, someone's coming.
    - Don't say a word.
    - Hold your tongue.
    - Let me do the talking.
    - Not a sound, or they'll hear us.
    - Stop talking, I'm trying to think.
    - Keep your mouth shut.
    - Silence!
    - Just listen, and don't interrupt.
    - Keep your voice down.
    - No need to answer, I'm only muttering.
