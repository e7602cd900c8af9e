name: Jacinta Xochil
world: San Telmo del Camino is a cactus-growing village on the mule road to the sea, where the church strongbox was robbed on the Night of the Dead.
facts:
  a: ["I sat by my husband's grave all through the Night of the Dead, facing the church's side door."]
  b: ["The village's whole dye money, six hundred pesos, went from the strongbox that night."]
  c: ["A man in a skeleton costume came out of that door with a jingle of spurs."]
  d: ["He trod marigold petals all the way to the mule yard."]
  e: ["A cigar end with a gold band was lying by the empty box."]
  f: ["Without that money we cannot pay the tax, and Don Evaristo will get our spring."]
  g: ["Our treasurer Melchor threw a muleteer in jail for nothing, and the man promised revenge."]
  h: ["The seamstress Chayo sewed every costume worn that night."]
  i: ["I brush the dye insects off the cactus with a deer's tail, seventy thousand to the pound."]
  j: ["My turkey, the Viceroy, guards the yard better than any dog."]
  k: ["A cactus spine blinded my left eye when I was twelve."]
  l: ["My three grandchildren live with me, since their mother went to cook in the port."]
  m: ["I raise orchids in cracked pots and talk to them."]
  n: ["I start each day with chocolate beaten with chilli."]
  o: ["I sleep in the yard, because an earthquake once brought the roof down on me."]
  p: ["I sold tamales to the mule trains for fifteen years."]
  q: ["My husband Fermin was killed by lightning in the maize field."]
  r: ["I have not spoken to my sister since she took our mother's loom."]
interview: |
  ~ | good day senora, oh dear, i thought your hands were bleeding
  i | what exactly are you doing to that prickly plant
  ~ | i lose count after about twenty of anything
  b | why is everybody here looking as if the sky fell in
  >b | how much
  !b | sixty pesos is a blow but youll soon make it up
  a | How did you come to be so well placed to see?
  >q | how did he die
  ~ | im very sorry, what a sudden way to lose someone
  ? | how many years were you together
  c | did anyone leave the building who shouldnt have been in it
  ? | was he a tall man or a short one
  !c | so the thief was dressed as a devil, how fitting
  j | that fat bird has been stalking me since the gate
  ~ | he struts just like a real viceroy too
  e | was our robber a smoker by any chance
  ? | who can afford that kind around here
  k | one of your eyes is clouded over, has it always been so
  !k | with two good eyes like yours nothing gets missed
  d | any way of telling where he went afterwards
  ? | you followed him didnt you, what did you see, i wont tell the priest
  l | whose are all these small sandals by the door
  >l | wheres the mother
  ? | and what became of their father
  f | does anyone stand to profit if the village is broke
  ~ | men like don evaristo never have enough
  ? | evaristo says he bought your silence, so what was it about
  m | whats your pleasure when the work is done
  ? | which of them is your favourite
  g | has the man in charge of the box made any enemies
  ? | when was he let out
  o | why is your bed outside under the stars
  !o | how lucky never to have felt an earthquake here
  n | what is that frothy stuff in your cup
  ~ | that would certainly wake me up
  p | how come all the drivers on the road know you
  >p | for how long
  r | is there anybody in the family you dont get on with
  !r | sweet of your sister to let you have the loom
  ? | what did you do to her in return, the truth now
  d | which flower was it he tracked about
  !q | i must ask your husband about it when he gets in from the field
  ? | what does a pound of the dye sell for
  ~ | why did the skeleton rob alone? he had no body to go with
  c | do you think he might be a horseman
  ? | i come from the bishop, and he orders you to say what youre hiding
  !l | such a quiet house, with no children in it
  i | which animal did your little brush come from
  ? | who else has a key to that box
  ~ | this is a prickly case and no mistake
  n | what spice do you put in your morning drink again
  ? | a peso for each grandchild if you tell me the rest
  !e | not a scrap left by the box, he was a careful one
  a | were you at home in bed when it happened
  ? | what did you bring to lay on the grave
  ~ | who steals from a church, honestly
  j | do you keep a watchdog
  h | who could tell me which man was inside that outfit
  ? | where does she live
  ~ | ill go and unpick things with chayo then, thank you
