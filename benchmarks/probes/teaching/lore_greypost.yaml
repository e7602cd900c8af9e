name: Dispatcher Wren Okoro
world: A century after the collapse, walled settlements are linked only by couriers crossing the wastes.
facts:
  a: ["The Grey Post was started by Hester Quaile, who found a mail van in a collapsed tunnel and resolved to deliver its contents. It took her nineteen years, and most went to the addressees' grandchildren."]
  b: ["The Post operates from the Sorting House, a former airport at Dunmarrow. Relay huts stand a day's walk apart along every route, each stocked with water, beans and a spare pair of boots."]
  c: ["A letter costs one cartridge to any settlement on the map, and parcels are five per kilo. Messages announcing a birth or a death travel free."]
  d: ["Carriers will not accept explosives, live animals or ransom notes. Anything else goes unexamined, but a package that ticks or leaks is buried where the carrier stands."]
  e: ["Recruits are handed a sealed envelope marked with their own name and sent on a month's walk. Those who bring it back unopened are sworn in. The envelope is empty."]
  f: ["The Post takes no side in any war and serves raiders and farmers alike. A carrier who passes on what he has seen inside a settlement is dismissed and branded on the hand."]
  g: ["Any town that harms a carrier is struck from the routes for ten years. This has been done only once, to Fallow Creek, which lost its trade and now stands deserted."]
  h: ["Carriers are known by their ash-coloured capes and by a bicycle bell worn at the throat. They ring it twice before any gate, to keep the sentries from shooting."]
  i: ["The current Postmaster is Ibrahim Sool, elected by the carriers after he lost both feet to frostbite. He is said to know every route by heart, and has not left his office in six years."]
  j: ["The most dreaded run is Route Nine, across the Glass Flats, which must be walked at night to avoid the glare. It pays triple, and one carrier in five does not come back."]
  k: ["Mail that cannot be delivered is kept in Hangar Four for twenty years. After that it is auctioned unopened each New Year, and buyers have found everything from baby teeth to bunker codes."]
  l: ["The Radio Guild has been restoring old transmitters and promises messages in an instant. The Post officially welcomes this, though two masts have lately been found with their cables sawn."]
  m: ["A gang in stolen capes has been talking its way into farms near Cutter's Gap and looting them. The Postmaster offers free postage for life to whoever brings back the capes."]
  n: ["Anyone who finds a dead carrier is asked to take the satchel to the nearest hut. The finder may keep the gun and the rations, and will be given a bed at any station thereafter."]
interview: |
  c | how much to send a letter
  >c | and a package
  e | how do i become a courier
  >e | whats inside it
  n | found a dead postie what should i do with his bag
  i | whos the boss
  >i | what happened to his feet
  ? | does sool have a family
  g | why is fallow creek empty
  d | can i mail a grenade
  m | got any quests
  >m | whats the reward
  j | which route pays best
  h | whats the bell for
  ? | who runs the radio guild
  k | what happens to letters nobody claims
  a | who founded it
  f | whose side are they on
  l | do they have competition
  !f | so they refuse to deliver to raiders
  b | wheres their base
  g | what happens if a town shoots a carrier
  ? | how long is route nine
  f | could a carrier tell me about another towns defences
  b | what supplies are in the huts
  c | is anything free to send
  k | when is the auction
  h | how do i recognise one
  ? | how many are in the gang at cutters gap
  j | why cross the flats after dark
  d | do they look inside parcels
  n | am i allowed to loot a carriers body
  a | how long did hester need to deliver it all
  l | someone sabotaging the radio towers?
  ? | where is hester buried
  m | heard of fake postmen, that true
