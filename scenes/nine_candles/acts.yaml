# Lines that players type at this inn, by what they mean. They join the examples in the game's own
# workflow. To mend a misreading, add a line like it under the right label.
acts:
  about_people: [
    "Why is he in prison?", "what did he want for breakfast", "Was the mason guilty?",
    "how well do you know the landlord", "was he a fair judge", "Did you see Duncan tonight?",
    "have you seen Felix", "tell me about the judge", "why did you hate the judge",
    "Could Harriet have done it?", "did you mean to hurt him"]
  about_things: [
    "what about the candles", "Why so many candles?", "whose mallet is this",
    "What was the chalk for?", "what are you knitting", "Who had the hot bricks?",
    "Where did you get the gold?", "how did Felix pay his bill", "who paid for the wall",
    "Who kept the fund?", "Why did the sea wall fall?", "where is the boathouse",
    "What do the accounts say?", "Do you know any songs?", "is the river always this high",
    "let's talk about the wall", "tell me about that slate", "what is that stone good for"]
  about_themselves: [
    "tell me about your brother", "what about your brother"]
  small_talk: [
    "I'm the coroner", "good evening landlord", "Hello Agnes", "hi Duncan", "Evening, Barnaby"]
  statement: [
    "The judge wrote a letter about the mason", "the candles were still burning",
    "he paid you in gold?", "the landlord says there were two bricks", "you mentioned a song",
    "barnaby's book says you paid with gold", "Two bricks went upstairs", "You kept the accounts",
    "the wall fell last year"]
  sympathy: [
    "I'm so sorry about your brother", "I won't judge you"]
  threat: [
    "I'll burn this inn to the ground", "I'll smash that fiddle", "I'll throw you in the river",
    "prison awaits you unless you speak"]
  humour: [
    "Well, at least he won't complain about the bill", "I suppose the court is adjourned, ha ha",
    "lovely weather for ducks and coroners", "A judge walks into a bar",
    "why did the chicken cross the river?", "Looks like he got the last sentence",
    "your playing could wake the dead, shall we try it upstairs?",
    "that's a red herring if ever I smelled one", "if this rain keeps up I'll grow gills"]
  charm: [
    "you look lovely by candlelight", "you have kind eyes"]
  pushy: [
    "Stop playing hard to get"]
  accuse: [
    "confess, you killed Crabtree", "The ferryman must be the killer", "my money is on the clerk",
    "I believe the fiddler murdered him", "You took the brick and hit him",
    "you murdered the judge", "I think Duncan did it", "Felix killed him", "it was Harriet"]
  theory: [
    "maybe the judge was blind", "I think the judge was deaf", "Perhaps he couldn't hear",
    "I bet the mallet was planted", "I have a hunch this is about the wall"]
  claim: [
    "the landlord says you went up there", "the fiddler swears he saw you do it",
    "I have a witness, the clerk saw you", "the clerk spotted you on the landing", "Felix saw you",
    "Barnaby saw you go upstairs", "Agnes says she saw you on the stairs",
    "Harriet told me you were in his room", "Duncan saw you sneaking about"]
  promise: [
    "I swear I'll get your brother freed", "I'll write a plea for your pardon",
    "I'll get him out of prison", "suppose I write to the court asking for leniency",
    "I'll ask the court for mercy on your behalf"]
  bribe: [
    "take these pennies and tell me the truth", "I'll give you two pennies if you tell me",
    "There's gold in it for you"]
  buy: [
    "I'd like to buy the lodestone", "how much is the lodestone", "An ale, please",
    "what does the ale cost", "Sell me that magnet", "what's the price of that stone",
    "One ale for Duncan", "I'll have a mug of ale", "I want the lodestone", "get me an ale",
    "I'll buy that stone", "I'll purchase the lodestone", "What do you charge for ale?",
    "another beer, landlord", "I'd like the magnet, please"]
  offer: [
    "how about eight pence", "Six pennies", "Seven pence for the lodestone", "I offer 7 pennies",
    "five pence"]
  show: [
    "I found this mallet in his room", "Explain this brick", "I have the purse right here",
    "do you recognise this slate?", "I show you the tally", "How do you explain this chalk?",
    "this was hidden in the boathouse", "I hold the lodestone near your bag", "here, have this ale"]
  farewell: ["good night Harriet", "Goodbye, Barnaby", "bye Felix", "see you later, Agnes"]
  request: [
    "Call the watch", "Please unlock the bedroom", "hand over the wool", "Give me the purse",
    "play me a tune", "time to bring in the watch", "give me that wool", "Bring me the purse",
    "signal the watch now", "Unravel the wool", "Give me that ball", "can I see your hands",
    "may I look in your bag"]
