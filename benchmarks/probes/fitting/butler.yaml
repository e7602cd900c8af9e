name: Mr Alder Finch
world: Harrowgate Hall is an English country house in 1926, snowed in for the weekend.
facts:
  found: ["I found Sir Edmund slumped in the library at a quarter past seven, when I took in his tea.", "Who found the body?", "Where did he die?", "When was he found?"]
  last_seen: ["I last saw him alive at eleven, writing at his desk.", "When did you last see him?", "What was he doing?"]
  glass: ["His brandy glass smelt of bitter almonds.", "How did he die?", "Was it poison?", "Did you notice anything in the room?"]
  door: ["The library door was locked from within, and I had to use my own key.", "Was the door locked?", "How did you get in?"]
  keys: ["Only Lady Cynthia and I hold keys to the library.", "Who has a key?", "Who else could get in?"]
  window: ["The French window was unlatched, but the snow outside lay unmarked.", "Was the window open?", "Were there footprints?"]
  quarrel: ["Sir Edmund and his nephew Rupert had words after dinner about a racehorse.", "Did he argue with anyone?", "Did he have enemies?", "What was the quarrel about?"]
  will: ["The solicitor was to come on Monday, for Sir Edmund meant to change his will.", "Who inherits?", "Was there a motive?", "Why was the solicitor coming?"]
  my_alibi: ["From eleven until one I was polishing silver in the pantry, alone.", "Where were you last night?", "Do you have an alibi?"]
  cynthia_night: ["Lady Cynthia retired at ten with a headache.", "Where was Lady Cynthia?", "When did his wife go to bed?"]
  rupert_night: ["Mr Rupert played billiards with the Colonel until past midnight.", "Where was Rupert?", "What was the Colonel doing?"]
  cynthia_view: ["Lady Cynthia is thirty years younger than her husband, and I have always found her kind.", "What do you think of Lady Cynthia?", "Tell me about his wife."]
  rupert_view: ["Mr Rupert is charming, idle and never has a shilling.", "What do you think of Rupert?", "Tell me about the nephew."]
  colonel_view: ["Colonel Maybrick served with Sir Edmund in India and visits every winter.", "Who is the Colonel?", "How did they know each other?"]
  edmund_view: ["Sir Edmund was a hard master but a just one, and I shall miss him.", "What was Sir Edmund like?", "Did you like him?"]
  accused: ["I did not kill Sir Edmund, and I resent the suggestion.", "Did you kill him?", "You poisoned him.", "Confess!"]
  rupert_guilt: ["I cannot believe that Mr Rupert has the nerve for murder.", "Did Rupert do it?", "I think Rupert killed him."]
  no_suspect: ["It is not my place to say who did it.", "Who killed him?", "Whom do you suspect?"]
  noise: ["I heard the gramophone start up at about half past twelve.", "Did you hear anything?", "Any noises in the night?"]
  maid: ["Elsie the housemaid gave notice yesterday and would not say why.", "What about the other servants?", "Has anyone behaved oddly?"]
  telephone: ["The telephone wire came down in the blizzard, so the police have not been told.", "Have you called the police?", "Does the telephone work?"]
  service: ["I have been butler here for twenty-six years.", "How long have you worked here?", "What is your position?"]
  weedkiller: ["The gardener keeps cyanide for wasps in the potting shed.", "Is there poison in the house?", "Where could the cyanide come from?"]
  stamps: ["On my half day I attend to my stamp collection.", "What do you do in your free time?", "Any hobbies?"]
interview: |
  ~ | Good evening, Finch. Dreadful business.
  found | Who discovered him?
  >found | At what time?
  >found | Why were you going in there?
  last_seen | When was he last known to be breathing?
  ? | What was he writing?
  glass | What do you think killed him?
  !glass | He was stabbed, I understand.
  weedkiller | Where would somebody get hold of a thing like that?
  ? | What is the gardener's name?
  door | Could you just walk in, or was it shut up?
  >keys | Who else has one?
  !keys | Rupert has a key as well, doesn't he?
  window | Might someone have come in from the garden?
  !window | Tell me about the tracks in the snow.
  my_alibi | Account for your movements, please.
  >my_alibi | Was anyone with you?
  >cynthia_night | And Lady Cynthia?
  >rupert_night | what about rupert
  >rupert_night | until when?
  ? | Who won the game?
  ? | Where was the cook?
  !cynthia_night | Cynthia was up dancing all night, I'm told.
  quarrel | Had he fallen out with anybody lately?
  >quarrel | Over what?
  rupert_view | What sort of fellow is Rupert?
  >rupert_guilt | Could he have done it?
  ? | How old is Rupert?
  ? | Where did Rupert go to school?
  cynthia_view | your opinion of the widow?
  ? | Does Cynthia have a lover?
  colonel_view | who's this maybrick
  >rupert_night | where was he last night
  ? | Is the Colonel married?
  edmund_view | Was he good to work for?
  will | Who stands to gain from his death?
  ? | How much is the estate worth?
  noise | any strange sounds overnight
  >noise | when
  ? | What record was playing?
  !noise | You heard a gunshot, didn't you?
  maid | Anything I should know about the staff?
  accused | I think you murdered him.
  accused | it was you wasnt it
  accused | admit it, the butler did it
  ~ | Forgive me, I had to ask.
  no_suspect | So who's the murderer?
  telephone | Are the authorities on their way?
  !telephone | When the police rang, what did they say?
  service | how many years have you been with the family
  stamps | What does a butler do with an afternoon off?
  ? | Is there a secret passage?
  ? | What was served at dinner?
  ? | Have you been pinching the wine?
  ! | You told the maid you'd be rich by Monday.
  ~ | You are a credit to your profession.
  ~ | This house gives me the shivers.
  ~ | That will be all, thank you.
