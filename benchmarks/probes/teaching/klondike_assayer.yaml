name: Ingrid Halvorsen
world: Tenmile is a Yukon gold camp in the winter of 1898, where a prospector has been found frozen.
facts:
  a: ["Old Pete Lacroix was found frozen outside his cabin on Sunday, in his socks, with the door barred from within."]
  b: ["He brought me ore on Friday that ran forty ounces to the ton, the richest I ever tested."]
  c: ["I told nobody the result, but the page was cut from my assay book on Friday night."]
  d: ["His partner, Dutch Weller, filed on the claim in his own name at nine on Monday."]
  e: ["Dutch says he was in Dawson all Saturday, but I saw his dog team behind the saloon at dusk."]
  f: ["I spent Saturday night delivering the laundress's baby, a girl."]
  g: ["Pete wrote a will on a flour sack, leaving his half to a granddaughter in Quebec."]
  h: ["Snowshoe tracks led from the cabin's back window down to the creek."]
  i: ["My sweeper, a boy called Finn, has been spending gold dust on candy since Saturday."]
  j: ["It was fifty-two below on Saturday night, cold enough to kill in half an hour."]
  k: ["An assay costs three dollars, and you can have the answer next day."]
  l: ["I learned the trade from my father at the silver works in Kongsberg."]
  m: ["The Mountie comes through once a month and is next due on the fourteenth."]
  n: ["Eggs are a dollar apiece here, and I have not seen an onion since September."]
  o: ["I have turned down twenty-three proposals of marriage in this camp."]
  p: ["Fool's gold shatters under a hammer, while the real thing flattens."]
  q: ["I am leaving on the first steamer after the ice goes out, to buy an orchard."]
interview: |
  ~ | brr, shut that door behind me
  k | got some rocks i want tested
  >k | how soon
  p | how do i tell if its the genuine article
  a | what happened to the old frenchman
  !a | died snug in his bunk, not a bad way to go
  ? | who found him
  b | had he struck it rich
  >b | how rich
  >c | who else knew
  !c | you blabbed about it all over the saloon
  ? | was your lock forced
  d | who has the diggings now
  >d | since when
  e | has the partner got an alibi
  ? | how many dogs does he run
  !e | dutch was definitely away, you said so yourself
  f | What were you doing on Saturday night?
  ~ | aw lovely
  ? | what did they name her
  !f | hows the laundresss new son
  g | any next of kin
  >g | written on what
  ? | wheres that sack now
  h | if it was barred inside how did the killer get out
  ? | big feet or small
  i | anyone suddenly flush
  ~ | id blow it on candy too
  j | how cold did it get
  m | is there any law in this place
  !m | ill go fetch the mountie from his office across the street
  l | where did a woman pick up this line of work
  o | bet the men pester you
  ~ | make it twenty four, ha
  n | whats grub cost
  q | staying for good?
  ! | the saloon piano came over the pass on a mule
  ? | whisper me where the vein is and ill cut you in
  !b | petes samples were worthless as usual
  c | has anything been taken from your office
  i | who helps you round the shop
  ? | where are his parents
  !g | with no will it all goes to the crown
  a | did he have his boots on
  ~ | what a horrible way to die
  e | where did you spot the sled
  j | how long would a man last outdoors that night
  !o | i didnt know you were a married woman
  d | did weller register it for both of them
  ? | how long had they been partners
  h | any prints in the snow
  >h | going where
  ~ | i cant feel my toes
  q | what will you do with your savings
  ? | apples or pears
  !k | good of you to test ore for nothing
  m | when can i report this to the police
  n | could i get an onion anywhere
  l | was your dad an assayer too
  ? | any wolves about
  !h | wagon ruts up to the front door, i heard
  b | when did you last do a job for lacroix
  ~ | youre the only sane person in this camp
  g | who did he mean to have his share
  ? | how old is she
  g | somebody at the store was saying the old man had people back east, that true
  >d | so she owns the claim now?
  ? | did he pay a fee for that
  !j | mild night saturday, hardly a frost
  ? | how old is finn
  ~ | gold makes fools of us all
  ~ | Stay warm, ma'am.
