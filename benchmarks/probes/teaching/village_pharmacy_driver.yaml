name: Hamish Orde
world: Present-day Scottish glen, where a van takes prescriptions round the outlying farms.
facts:
  a: ["Mrs Geddes at Burnfoot didn't answer her door on Wednesday, and nobody has seen her since."]
  b: ["Her kettle was still warm and her walking stick was gone from the porch."]
  c: ["She has only enough insulin with her to last until Saturday."]
  d: ["I passed a white camper van with Dutch plates at her road end that morning."]
  e: ["Her stepson Rory wants her in a home so he can sell the land to a wind farm."]
  f: ["She talks a lot lately about the lighthouse where she was born."]
  g: ["The postwoman Ishbel has coffee with her daily and hears all her news."]
  h: ["Mountain rescue searched the forest and the loch and found nothing."]
  i: ["I've taken in her ginger cat, though he makes me sneeze."]
  j: ["I dented the van on a stag last October."]
  k: ["I'll give anyone a lift as far as the ferry if they hold the parcels."]
  l: ["The only phone signal in the glen is beside the war memorial."]
  m: ["I was a cook on the oil rigs for twenty years."]
  n: ["I never married, though I came close once in Aberdeen."]
  o: ["I play the accordion at every wedding in the district."]
  p: ["My mother is ninety-four and still does the crossword in ink."]
  q: ["The hotel is shut for winter, but the minister lets out his spare room."]
  r: ["I start my round at eight and cover ninety miles a day."]
interview: |
  ~ | hello there, wild bit of country this
  a | whos the old lady on all the posters
  >a | since when
  b | when you looked in, did it seem like shed been gone long
  ? | was the back door locked
  !b | she cant have got far with her stick still in the porch
  c | is there a medical reason we should be hurrying
  ~ | god, that really doesnt leave us long
  ? | is she on anything for her heart as well
  j | your bonnet has seen better days, what did you hit
  ~ | oh deer. sorry, somebody had to say it
  d | any strangers about the place that day
  >d | from where
  ? | how many people were in it
  e | would it suit anybody to have her out of the way
  !e | nice that her stepson is so keen to keep her on the farm
  ? | rory says you had your own reasons for visiting, so what were they
  l | ive got no bars at all and i need to ring the office
  f | if she took off by herself where would she make for
  ? | how far is that from here
  i | your eyes are streaming, have you got a cold
  ~ | youre a soft hearted man, putting up with that
  ? | whats the wee beast called
  h | where has been covered so far
  !h | finding her scarf by the loch must have been a shock
  g | is there a pal she might have told her plans to
  ? | did she ever tell you something and make you swear not to pass it on
  k | my cars died and ive got a boat to catch
  >k | whats the catch
  m | have you always done this or was there a life before
  ~ | i couldnt stick it offshore, i get queasy in the bath
  ? | which rig were you on
  !n | your wife must worry with you out on these roads
  q | its getting dark and ive nowhere to lay my head
  ? | what does he charge a night
  o | whats in the big square case on the passenger seat
  !o | id love to hear you on the bagpipes at the next wedding
  p | are your folks still with us
  ~ | ninety four and sharper than me, marvellous
  ? | what did your father work at
  ? | ever had a few pills go astray from the back, just between us
  r | how much ground do you get through in a shift
  >r | starting when
  !d | ill put out a call for that red german lorry you saw
  c | what was the medicine she depends on again
  ~ | do you never get lonely, just you and the sheep
  e | whats the land wanted for
  ? | how much have they offered
  !i | poor cat, left all alone up there with nobody feeding him
  n | was there ever a special someone
  >n | where was that
  ? | go on, whats the real reason it fell through
  a | whats the name of her farm again
  !q | ill just check in at the hotel tonight then
  ~ | that rory sounds like a piece of work
  ? | im a police sergeant, so out with whatever you took from that kitchen
  b | had she taken anything with her as far as you could tell
  !f | so ill try the castle she was born in
  j | ever had a prang on these lanes
  ~ | you drive like a maniac but i like you
  g | who else calls at the house regularly
  ~ | im away to catch ishbel on her round, thanks
