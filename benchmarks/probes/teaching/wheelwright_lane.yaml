name: Edith Spurling
world: Long Marden is a Tudor village on the London road, busy with carts and coaches.
facts:
  a: ["Squire Daunt was killed on Saturday when a wheel came off his coach on Gallows Hill."]
  b: ["I examined the wreck, and the linchpin had been filed half through."]
  c: ["I fitted that wheel myself on Thursday, so the village blames me and nobody brings me work."]
  d: ["The coach stood in my yard all Friday night with the gate unlocked."]
  e: ["Around midnight on Friday I saw a woman in a grey hood leave the yard with a lantern."]
  f: ["There was a kidskin glove in the shavings, smelling of cloves."]
  g: ["The squire's nephew Lucas inherits the hall and six hundred acres."]
  h: ["The coachman, Abel, jumped clear and is lying at the parsonage with a broken hip."]
  i: ["Lady Daunt was meant to ride with him but stayed home pleading a headache."]
  j: ["The squire had fenced off the common, and every cottager hated him for it."]
  k: ["My apprentice Kit was away at his mother's in Thame from Thursday until Sunday."]
  l: ["I took over the shop when my husband Noll drowned six years ago."]
  m: ["I use elm for hubs, oak for spokes and ash for rims."]
  n: ["I lost the top of my left thumb to a drawknife when I was twelve."]
  o: ["I will mend a barrow for threepence while you wait."]
  p: ["The coroner sits on Friday at the Bell, and I am summoned."]
  q: ["The squire died owing me four pounds."]
  r: ["Anyone may take my offcuts for firewood without paying."]
interview: |
  ~ | hello there, lovely smell of sawdust in this place
  c | awfully quiet for a workshop, where are all your customers
  ~ | thats hard, people do love someone to point at
  a | who is the church bell tolling for, i only just got in
  >b | an accident?
  !b | so the pin just rusted away, nobodys fault really
  ? | what size of file would have been used on it
  d | when could anyone have got at the thing unseen
  >e | and did anyone?
  ? | which way did she turn once she was in the lane
  !e | ill start asking after this man in the grey hood
  ~ | hoods and lanterns at midnight, gives me the shivers
  f | did your visitor forget anything when she went
  ? | was it for the left hand or the right
  ? | come off it, you knew her walk, give me the name youre hiding
  r | im frozen to the bone and cant afford fuel
  g | follow the money i always say, so where does it go
  ? | does young lucas have gambling debts or anything
  !j | such a shame, and him so loved by the poor folk
  ~ | fencing off a common, what a grasping thing to do
  h | did anybody live through it that i could talk to
  >h | hurt bad?
  ? | how long had abel been driving for the family
  n | that hand looks a bit short of the full set
  ~ | i nearly had a finger off slicing cheese once
  i | wasnt his missus supposed to be on that trip
  !i | dreadful for her ladyship, being thrown about in there with him
  ? | were the two of them happy together do you think
  k | could the lad who works for you have done it
  ? | kit has confessed what you asked him to do, so lets hear your side
  o | the thing i push my cabbages about in has collapsed
  ? | and what would a whole new wagon set me back
  l | dont often see a woman in this line, how did that come about
  !l | get your husband to sit up and guard the yard tonight
  ~ | you seem a well spoke-n woman, ha, spoke
  q | were you out of pocket by him at all
  !q | at least he settled his bill before he went
  ~ | four pounds! the rich are always the slowest payers
  m | which tree does the middle bit come from
  ? | who do you buy all your timber off
  p | is there going to be some kind of official hearing
  >p | where
  ? | whats the coroners name, i might know him
  ? | ever sent out a job you knew was unsafe, i wont repeat it
  j | had the dead man made himself any enemies
  ~ | doesnt it make you dizzy, looking at round things all day
  f | which spice was it you mentioned a while back
  !d | and with the gate locked too, she must have climbed
  ? | where was he travelling to that day
  e | what sort of hour was it you spotted the prowler
  >e | carrying anything?
  ~ | for what its worth you dont look like a murderer to me
  ? | theres a gold angel in it if you say what you really did that night
  !k | handy that kit was sleeping in the shop on friday
  a | whereabouts on the road did it go over
  ~ | never liked coaches myself, give me my own two feet
  ? | did you and noll have any children
  h | where did they carry the driver off to again
  !g | so the son gets the hall, lucky boy
  ? | what is it youre so scared the coroner will find out
  c | who last worked on it before the crash
  ~ | im away to the parsonage then, dont lose heart
