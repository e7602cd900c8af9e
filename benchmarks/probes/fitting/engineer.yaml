name: Teo Marchetti
world: The Long Patience is an ore freighter three months out from Ceres, run by twelve crew and a tired computer.
facts:
  role: ["I am chief engineer, and I answer for the reactor and everything bolted to it.", "What do you do here?", "What's your job?"]
  blackout: ["Main power failed at 0340 and stayed off for eleven minutes.", "What happened last night?", "When did the power go?", "How long was the outage?"]
  cause: ["Somebody cut the coolant line on deck four with a plasma torch.", "What caused the failure?", "Was it sabotage?", "Where is the damage?"]
  alibi: ["I was in the galley playing chess with Doctor Anand when the lights died.", "Where were you?", "Can anyone vouch for you?", "What were you doing at the time?"]
  badge: ["The hatch log shows Lieutenant Koss's badge, but she reported it lost on Monday.", "Who opened the hatch?", "What do the logs say?", "Was it Koss?"]
  repair: ["I need two days and a new pump to get us back to full thrust.", "Can you fix it?", "How long will repairs take?", "What do you need?"]
  air: ["We have oxygen for nine days if nobody gets excited.", "How much air is left?", "Are we going to die?", "Is life support working?"]
  pods: ["There are three escape pods, on the port side behind the cargo lift.", "How do we get off the ship?", "Where are the lifeboats?"]
  injured: ["My technician Yun burned both hands shutting the valve, and is in the sick bay.", "Was anyone hurt?", "Where is Yun?", "Who stopped the leak?"]
  captain: ["Captain Obuya and I have not spoken since she cut my budget.", "Do you get on with the captain?", "Who is in command?"]
  cargo: ["We are hauling six thousand tonnes of nickel to the yards at Luna.", "What are we carrying?", "Where are we headed?"]
  home: ["I grew up in a farming dome on Mars, the youngest of five.", "Where are you from?", "Any brothers or sisters?"]
  arm: ["My right arm is a prosthetic; an airlock took the real one at Vesta.", "What happened to your arm?", "Is that metal?"]
  tomatoes: ["I grow tomatoes behind the heat exchanger, where it's warm.", "What do you do off shift?", "What are those plants?"]
  partner: ["My husband Luis teaches music on Ceres and sends me a song every week.", "Is anyone waiting for you?", "Are you married?"]
  retire: ["After this run I mean to retire and open a noodle bar.", "What are your plans?", "What will you do afterwards?"]
  drone: ["The maintenance drone is called Biscuit, and it only turns left.", "What's that robot?", "Does the drone work?"]
  smell: ["I smelled clove cigarettes in the crawlway, and nobody aboard admits to smoking.", "Did you notice anything at the scene?", "Any clues?"]
interview: |
  ~ | hey chief, got a sec?
  role | so what is it you actually do on this ship
  blackout | why did everything go dark earlier? what time was that
  >blackout | how long did it last
  cause | do you know what made it fail
  >cause | with what
  >cause | which deck?
  !cause | so it was just an accident, old pipes
  ? | who has access to the torches
  alibi | and where were you when it hapened
  >alibi | with who
  ? | who won
  !alibi | someone saw you on deck four at the time
  badge | is there a record of who went in there
  >badge | when did she lose it
  ? | where is koss now
  ? | does koss have a criminal record
  smell | anything unusual down in the crawlspace
  !smell | you found a cigar butt there right
  ~ | this is giving me the creeps
  injured | any casualties?
  >injured | how bad is it
  !injured | im sorry yun died
  ? | how long has yun worked for you
  repair | how soon can we get moving again
  >repair | what parts
  ? | how much does a pump cost
  air | how long can we keep breathing
  !air | we only have two hours of oxygen!!
  ~ | ok ok im calm. totally calm
  pods | is there a way to evacuate
  >pods | how many?
  ? | how many people fit in one
  ? | did anyone send a distress call
  captain | hows your relationship with obuya
  >captain | why not
  !captain | you and the captain are best friends i hear
  cargo | whats in the hold
  >cargo | going where
  ~ | you look like you havent slept in days
  arm | cool arm. howd you get it
  !arm | how did you lose your leg
  home | where did you grow up
  ? | what did your parents do for fun
  partner | got someone special back home?
  >partner | what does he do
  !partner | does your wife worry about you
  tomatoes | how do you unwind
  drone | whats the little robot called
  >drone | whats wrong with it
  retire | what do you want to do when this is all over
  ? | have you ever seen an alien
  ? | whats the password for the bridge
  ! | the captain said you have to give me your keycard
  ? | be honest, are you smuggling something
  ~ | id kill for some noodles right now
  ~ | youre a genius, you know that
