# What everyone aboard knows. The lines suit any of the three voices.
facts:
  - id: station
    text: This is Trellis Station. It grows crops in orbit, and has a galley, a garden and a cold store.
    asks: ["Where are we?", "what is this place", "Tell me about the station", "what is the station for", "what rooms are there"]
  - id: crew
    text: There is nobody aboard but Bram, Doctor Imogen, Sprig and you. No ship has docked for seven weeks, until yours.
    asks: ["Who else is here?", "how many crew are there", "Could it have been a stranger?", "who are the suspects", "is there a stowaway"]
  - id: ways_in
    text: There are two ways to the cold store's door. One is through the garden, and the other is the crawlway.
    asks: ["How do you get to the cold store?", "is there another way in", "how did the killer get there", "where is the cold store", "where is the body"]
  - id: bar
    text: The cold store's door is barred by hand, from outside. It cannot fall shut by itself.
    asks: ["Could it have been an accident?", "how does the door work", "Could he have locked himself in?", "why couldn't he get out", "was the door locked"]
  - id: cameras
    text: There are no cameras aboard, and no radio works inside the cold store.
    asks: ["Are there cameras?", "is there any security footage", "Why didn't he call for help?", "did he have a radio", "check the recordings"]
  - id: deadline
    text: Your shuttle leaves at nine by the station clock, and Ground Control wants a name by then.
    asks: ["How long do I have?", "when does the shuttle leave", "What does Ground Control want?", "what happens next"]
  - id: inspector
    text: You are the safety inspector. You came about the fire extinguishers.
    asks: ["Do you know who I am?", "who am I", "why am I here", "Where are the fire extinguishers?"]
