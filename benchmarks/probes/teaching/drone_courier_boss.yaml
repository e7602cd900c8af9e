name: Kit Zabala
world: Meridian Stack is a two-hundred-floor cyberpunk tower city run by landlords and algorithms.
facts:
  a: ["Four of my delivery drones dropped out of the air on Monday, all over the Level 60 market."]
  b: ["One of them hit a noodle seller called Mr Fenn and broke his collarbone."]
  c: ["A fake firmware update told them that the ground was fifty metres lower than it is."]
  d: ["The update was sent from a public terminal in the Lotus Bathhouse."]
  e: ["Three wrecks came back to me, but the one carrying a cloned kidney is still missing."]
  f: ["The kidney is meant for a judge's daughter, and its cooler dies at dawn."]
  g: ["The scrap kids who live in the drained swimming pool grab anything that falls, and they trade for candy."]
  h: ["My coder, Ansel, quit on Sunday after I refused him a raise."]
  i: ["SwiftWing offered to buy me out an hour after the crash, which was awfully quick."]
  j: ["I'll pay five hundred for that cooler, and double if the seal's unbroken."]
  k: ["Parcels under two kilos go anywhere in the Stack for twelve credits."]
  l: ["I'll fly anything except guns and live snakes."]
  m: ["I ran packages on foot for ten years, which is why both my knees are titanium."]
  n: ["Nobody gets above Level 150 without a gold resident's chip."]
  o: ["I've seen the sun twice, both times through a client's window."]
  p: ["My grandmother does the accounts and owns sixty percent of the business."]
  q: ["I name every drone after a kind of cheese."]
interview: |
  ~ | sup kit
  k | wanna send a small box across town
  l | any restrictions on whats inside
  ? | what happened with the snakes
  a | heard your birds had a bad day
  >a | how many
  >c | how come
  !c | shot down, that takes some aim
  b | anyone get hurt below
  ? | is he suing
  !b | cant believe it killed the noodle guy
  d | did you trace the hack
  ? | who runs that place
  h | Could it have been an inside job?
  >h | why'd he leave
  !h | you did right to fire ansel
  ? | got an address for him
  e | get them all back?
  >f | who's it for
  ~ | yikes, that poor kid
  ? | whats wrong with her
  g | where would you start looking
  >g | what do they want for it
  ~ | i'd do crimes for candy too tbh
  j | talk money
  !j | five grand, you said
  i | competition circling?
  ? | did they name a figure
  n | how do i reach the top floors
  ? | know anyone who forges those
  m | you clank when you walk
  !m | titanium elbows, fancy
  o | ever been outside in daylight
  ~ | thats bleak choom
  p | is this all yours
  !p | as sole owner you can sell whenever you like
  ? | how old is she
  q | why does that one say gouda on it
  ~ | thats so cheesy
  ! | the lifts are on strike tomorrow
  f | whats my time limit
  !e | a missing heart, this is serious
  ? | crashed them yourself for the insurance? which broker helped, cmon
  a | where did they come down
  !d | so it came from swiftwing head office
  c | explain the malware like im five
  ? | how many drones do you have left
  j | bonus if its intact?
  ~ | You drive a hard bargain, my friend.
  l | can you move a pistol for me
  !k | free shipping on small parcels, love that
  p | who keeps your books
  ? | wheres the nearest atm
  e | what was the lost one hauling
  b | fenn
  !o | you must get sick of sunbathing up on the roof
  m | what did you do before this
  i | they made the offer right after the crash yeah?
  ~ | i hate this tower
  g | where do the scavengers hang out
  n | whats stopping me riding up to 180
  !g | so the scrap kids only take cash
  h | who wrote your software
  >h | when did he walk
  ? | was he any good
  ~ | these ads are burning my retinas
  d | where was the bad patch uploaded from
  !a | a dozen drones in one go, ouch
  b | how bad was the vendor injured
  q | do your flyers have names
  ~ | on it, back before you blink
