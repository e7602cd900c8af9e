name: Hamish Orr
world: Skerra is a fishing island of peat smoke and open boats, a day's sail from the mainland.
facts:
  nets_cut: ["Somebody slashed five of my herring nets to ribbons.", "What happened to your nets?", "How many were ruined?"]
  when_cut: ["It was done on Sunday, while I was at the kirk.", "When did it happen?", "Where were you?"]
  shed: ["The shed lock was whole, but two planks were kicked out at the back.", "How did they get in?", "Was the shed locked?"]
  knife: ["I found a gutting knife with a horn handle under the bench.", "Did you find anything?", "What did they use?"]
  witness: ["Widow Baird saw a tall man in oilskins on the shore path.", "Did anyone see it?", "What did he look like?"]
  rival: ["I blame Angus Reid, because I outbid him for the north bank.", "Who did it?", "Why would Reid do it?"]
  laird: ["The laird's factor told me it was none of his business.", "Did you report it?", "What did the factor say?"]
  cost: ["New nets will cost me eighteen pounds, and I have four.", "What will it cost you?", "Can you afford new ones?"]
  boat: ["My boat is the Kittiwake, and my grandfather built her.", "What is your boat called?", "Who built your boat?"]
  crew: ["My cousin Ewan sails with me, and he is sick every trip.", "Who is your crew?", "Do you fish alone?"]
  wife: ["My wife Morag smokes the catch and keeps the purse.", "Are you married?", "What does your wife do?"]
  lost_son: ["Our son Callum drowned off the point eight years ago.", "Do you have children?", "What happened to your son?"]
  ear: ["A hook tore off half my left ear when I was twelve.", "What happened to your ear?", "Have you been injured?"]
  fiddle: ["I play draughts with the minister on Fridays and let him win.", "What do you do for fun?", "Who are your friends?"]
  seal: ["A one-eyed seal follows my boat, and I call her Duchess.", "Any pets?", "Are there seals here?"]
  payment: ["Prove who did it and you can have a barrel of salt herring.", "Is there a reward?", "What will you give me?"]
  years: ["I have fished these waters for forty-two years.", "How long have you been a fisherman?", "What is your trade?"]
interview: |
  ~ | ahoy there. catch anything? only kidding
  nets_cut | you look miserable, what happened
  ~ | ugh, thats such a mean thing to do to a fisherman
  !nets_cut | so somebody stole your nets
  !nets_cut | all twenty nets, thats awful
  when_cut | when did they do it
  !when_cut | and this was on wednesday night yeah
  !when_cut | why were you in the pub when it happened
  shed | how did they get into the shed
  !shed | i guess you forgot to lock up
  !shed | so they smashed the lock off
  ~ | sheds are never as safe as you think
  knife | anything left lying around
  >knife | what kind of handle
  !knife | can i see the axe you found
  ? | whose knife is it
  ~ | i have a knife a bit like that, my dad gave it to me
  witness | any witnesses
  >witness | wearing what
  !witness | the widow saw a short woman, didnt she
  ? | how old is the widow
  rival | who do you reckon it was
  !rival | you told me before it was the minister
  !rival | reid is your best friend though
  ? | what is reids boat called
  ~ | people get so petty over money dont they
  laird | did you take it to anyone in charge
  !laird | nice of the laird to pay for the damage
  ~ | officials, honestly. never any use
  cost | how much to replace them
  !cost | youre a rich man, you can afford it
  ~ | i wish i could lend you something but im broke too
  payment | would you pay me to look into it
  !payment | you offered me your boat as a reward
  boat | whats the name of your boat
  !boat | where did you buy the kittiwake
  ~ | shes a pretty little boat
  ~ | i get seasick just looking at boats
  crew | who goes out with you
  !crew | your brother ewan seems nice
  ? | is ewan married
  ? | since when
  wife | got a wife?
  !wife | sorry to hear your wife left you
  ~ | my wife does the accounts at home too haha
  lost_son | any kids
  >lost_son | how long ago
  ~ | oh god. im so sorry, i cant imagine losing a son
  !lost_son | i met your son callum at the inn this morning
  !lost_son | is your daughter at school
  ear | whats the story with your ear
  !ear | a shark bit your ear off right
  ~ | ouch. that makes my own ear hurt
  fiddle | what do you do on your nights off
  ~ | im terrible at draughts
  !fiddle | you play poker with the doctor i hear
  seal | is that seal yours
  ~ | aww i love seals
  years | how long have you been at sea
  !years | youre new to fishing arent you
  ~ | forty two years! i cant stick at anything for a week
  ~ | do you ever get used to the smell of fish lol
  ~ | how do you not freeze out there
  ~ | the sea is beautiful today
  ? | whats the biggest fish you ever caught
  ? | where?
  ? | do you smuggle whisky on the side
  ? | i already know about your secret so just say it
  ~ | well, good luck with the nets
