name: Morwen Skerry
world: The Gannet Coast is a stretch of black cliffs and poor villages, preyed on by corsairs and wreckers.
facts:
  a: ["I gather seaweed at low water and burn it to ash for the soap boilers."]
  b: ["The brig Constance struck the Harrow Rocks on the night of the equinox, carrying wine and pianos."]
  c: ["The revenue men say my kelp fire lured her in, but I'd doused it at sunset."]
  d: ["I saw a lantern moving on Ram Head that night, swaying as if tied to a pony."]
  e: ["Only the Trewin brothers keep a pony, and it was lathered with mud next morning."]
  f: ["One sailor came ashore alive, and I'm nursing him in my loft."]
  g: ["He has a cracked skull and remembers nothing but the word Marguerite."]
  h: ["I helped bury eleven drowned men in the dunes, and two had had their ring fingers cut off."]
  i: ["Half the village has wine under the floorboards, so nobody will speak up for me."]
  j: ["I took one piano stool from the beach, and I'm sitting on it."]
  k: ["It takes twenty tons of wet weed to make one of ash, which fetches four pounds."]
  l: ["Corsairs carried off my sister when I was twelve, and I still set her a plate at harvest."]
  m: ["I never married, and I've not felt the lack."]
  n: ["The causeway to Ram Head is dry for only two hours either side of low tide."]
  o: ["Red dulse boiled in milk is my remedy for a cough."]
  p: ["The seals know my voice and follow me along the shore when I sing."]
interview: |
  ~ | evening missus
  a | whats all the smoke about
  b | tell me about the wreck
  >b | what was she carrying
  ? | where was she bound
  c | they say its your fault
  !c | you shouldnt have left your fire burning all night
  d | was there any other light
  >e | who has one of those
  ? | how many brothers are there
  f | Did anyone survive?
  >g | what has he told you
  ? | who's marguerite
  !f | three survivors is something at least
  h | how many died
  ~ | god thats horrible
  ? | were they young
  i | wont your neighbours vouch for you
  j | did you help yourself to anything
  ~ | well it does look comfy
  !j | and youve a whole piano in the shed
  n | can i walk out to the headland
  !n | ill stroll across at high water
  ? | is there a ruin out there
  o | *cough cough* got anything for this
  m | where's your husband
  !m | being widowed must be hard
  l | ever had pirates land here
  >l | how old were you
  ? | what was her name
  ~ | I'm sorry, that's a long time to miss someone.
  k | is there money in seaweed
  !k | forty pounds a ton, youll be rich
  p | why is that seal staring at us
  ! | the squire has sold the manor
  e | anything suspicious the day after
  !e | everyone round here has a pony though
  ? | whats the pony called
  g | how badly is he hurt
  !g | good that he can name the wreckers
  ? | what colour's his hair
  h | were the bodies robbed
  >h | where are they now
  ~ | people are vile
  !b | a fishing smack going down is common enough
  ? | who owned the constance
  c | when did you put your fire out
  ? | you know who held the knife, out with it or i fetch the law
  i | where did the drink end up
  ~ | i could murder a glass of red
  d | where was the lamp
  !d | so the light stayed dead still, like a window
  ! | you used to be a lady's maid
  a | who buys the stuff
  ? | how do they make soap from it
  f | who's that groaning upstairs
  ~ | youre a kind soul
  !l | your brother was taken by corsairs wasnt he
  p | do you sing
  ~ | go on seals, give us a clap
  b | which reef was it
  ? | how many revenue men came
  o | whats in the saucepan with the milk
  !h | they got a proper churchyard burial at least
  ? | is there a coach to town
  k | how much weed for a ton
  ? | do you go to chapel
  ~ | bleak old place this
  f | did you take in a castaway
  >g | hows he doing
  ~ | goodnight
