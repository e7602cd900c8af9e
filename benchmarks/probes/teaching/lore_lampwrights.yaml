name: Archivist Demmel
world: In the sunless city of Undervane, light is a trade and the guilds fight over it.
facts:
  a: ["The Lampwrights' Union began with eleven wick trimmers who refused to work after a foreman left one of them to die in an unlit tunnel. The city held out for four dark days before granting a charter."]
  b: ["Its present head is Warden Ysolt Brack, who has been blind from birth. She tests every new lamp by its warmth on her cheek, and has never passed a faulty one."]
  c: ["Anyone over fifteen may apply. The candidate must carry a lit candle across the Draughty Bridge without shielding it by magic, and those who fail may try again after a year."]
  d: ["Members rise through three grades, called Spark, Taper and Beacon. Promotion depends on the number of streets a member has kept lit for a whole winter without a single outage."]
  e: ["Dues are six marks a month. In return a member gets free oil, a bunk in any Union house, and a pension for the family should he be killed on his rounds."]
  f: ["The headquarters is the Snuffer, a cone-shaped tower on Tallow Square. Visitors may enter the ground floor shop, but the upper storeys are closed to all below the highest grade."]
  g: ["Lampwrights wear mustard-yellow coats with one sleeve cut short, so that the cloth cannot catch while they reach into a lantern. Each carries a hooked brass pole that doubles as a weapon."]
  h: ["The one unpardonable offence is to darken a street for money. The guilty have their poles broken in public, and no member may sell them so much as a match again."]
  i: ["The Union's bitterest rivals are the Mossgrowers, whose luminous lichen needs no fuel and costs half as much. Each side accuses the other of sabotage, and both are right."]
  j: ["With the City Watch the Union is on excellent terms. Lamplighters report what they see from their ladders, and the Watch in return escorts the oil wagons without charge."]
  k: ["All Union oil is pressed from cave olives at Deep Orchard, two days to the south. Lately three wagons have vanished on that road, and two hundred marks are offered for news of them."]
  l: ["The First Flame, kindled by the founders, burns in a vault beneath the tower. Every street lamp is lit from it at one remove or another, and members believe the city will fall if it dies."]
  m: ["The lamps exist chiefly to keep off the hush, eyeless things that climb from the chasm and steal sleepers' voices. They cannot cross any ground bright enough to read by."]
  n: ["When a member dies, the lamps on his round are shaded with blue glass for three nights. His ashes are then stirred into wax, and the candle is given to his apprentice."]
interview: |
  c | how do i sign up
  >c | and if i mess it up?
  i | do they have enemies
  b | who runs the union
  ? | who runs the mossgrowers
  e | whats in it for me if i join
  >e | what's it cost
  m | why do the streets even need to be lit
  h | what would get me kicked out
  k | any bounties going
  g | whats with the missing sleeve
  n | why are some lamps blue
  ? | how tall is the tower
  a | how did the guild get started
  d | how do i rank up
  l | whats kept under the snuffer
  >l | what if it goes out
  j | do they get on with the guards
  f | wheres their hq
  !b | shame the warden lost her sight in that fire
  k | where does the fuel come from
  m | how do i protect myself from the hush
  ? | can a stolen voice be got back
  j | who protects the oil wagons
  e | does my wife get anything if i die
  n | what are their funerals like
  f | can a non member go inside
  g | what do they fight with
  ? | how old is brack
  i | is there a cheaper light than oil
  h | could i bribe one to put out a street
  a | how long did the strike last
  b | how can she check lamps if she cant see
  d | what are the ranks called
  ? | what does the bridge cross over
  c | is there an age limit
