name: Zanetta Corradin
world: Venice in 1763, where the moneylender Foscolo has been killed during carnival.
facts:
  a: ["Foscolo was pulled from the canal behind my shop on Shrove Tuesday, with a hatpin through his neck."]
  b: ["I made two identical gilded fox masks this year, one for Foscolo and one for Count Vidal."]
  c: ["At two that morning I heard a splash, and then somebody whistling a lullaby."]
  d: ["A yellow glove with the thumb cut off was caught on my mooring post."]
  e: ["I owed Foscolo ninety ducats, but I cleared it at Christmas and have his receipt."]
  f: ["He ruined the glassblower Barbini, who now begs outside San Moise."]
  g: ["Everything he owned goes to the foundling hospital, where he was raised."]
  h: ["The gondolier Momolo was waiting for a fare at our bridge the whole night."]
  i: ["The white in my hair is plaster dust; I am only twenty-six."]
  j: ["I share the room upstairs with my grandmother, who woke when I did."]
  k: ["I cannot swim and will not set foot in a boat."]
  l: ["A plain paper mask is ten soldi, and nobody will know you in it."]
  m: ["My glue is boiled from rabbit skins, and the neighbours complain of it weekly."]
  n: ["My twin brother Nane sings tenor at the opera in Dresden."]
  o: ["Count Vidal left for Padua at sunrise the next day without his luggage."]
  p: ["In Lent, when nobody wants masks, I paint fans for a living."]
  q: ["I dismissed my apprentice Checo in January for selling my patterns."]
  r: ["Shellfish bring me out in a rash, so I live on polenta."]
interview: |
  m | sweet mother, what is that stench, has something died in here too
  ~ | i think im on the neighbours side to be honest
  a | im told a corpse turned up practically on your doorstep
  ? | and who was it that fished him out
  b | could the killer have mistaken him for somebody else
  >o | where is he now
  ? | does he have family in that city
  !o | ill call on the count this afternoon, since hes stayed in town
  c | did anything disturb your sleep that night
  >j | can anyone confirm that
  ~ | a lullaby, that makes the hair stand up on my arms
  !c | that scream you heard must haunt you
  e | your name appears in the dead mans ledger, signorina
  ? | and what did you need such a sum for
  !e | handy for you that the debt you still owed died with him
  l | i need to get into a party without being recognised
  ? | how much for one with feathers on
  d | did you come across anything outside the next day
  ? | was it for the left hand or the right
  ? | your grandmother let it slip already, so tell me who visited you
  i | you move very nimbly for such a grey old lady
  ~ | oh dear, i have put my foot in it there
  f | a man in that business must leave some wreckage behind him
  ~ | lenders are leeches, mine certainly is
  !f | good to know barbini is back at his furnace and doing well
  g | is there some nephew rubbing his hands over the will
  >g | why them
  k | come along, my gondola is waiting, we can talk on the water
  ~ | a venetian afraid of boats, thats like a bird afraid of air
  q | do you have anybody helping at the bench these days
  ? | who was he selling them to
  !q | ill just have a word with your apprentice when he comes in to work
  ? | you know whose face is under every mask. what is it you daren't say
  r | let me treat you to a plate of mussels for your trouble
  ~ | id die of boredom on polenta every day
  h | who else was out of doors round there and might have seen
  ? | what does the fellow look like, so i know him
  n | any brothers or sisters in the picture
  >n | doing what
  !n | how proud you must be of your sister, singing in dresden
  p | how do you keep body and soul together once carnival ends
  ? | the council of ten sent me, surrender whatever youre concealing
  b | what animal were the matching pair again
  ~ | everyone in this city has two faces, and you sell them the second
  !a | a dagger in the neck, thats a hired mans work
  d | what colour did you say that thing on the post was
  ? | are your parents still living
  o | has anyone skipped town in a hurry since
  ~ | who runs off without his trunks, honestly
  !p | enjoy your idle lent with no work to do
  ? | a ducat for you if you tell me what you really saw from that window
  m | what creature goes into the pot, remind me
  >m | does anyone mind
  ? | how long does one of these take to dry
  j | so you live here all by yourself do you
  !k | lucky youre such a strong swimmer, living by the canal
  ? | have you ever made a mask for someone you knew meant harm
  ~ | these are beautiful, you have a real gift
  e | when was it you settled up with him
  ~ | addio, i have a gondolier to track down
