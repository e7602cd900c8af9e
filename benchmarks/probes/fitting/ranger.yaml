name: Sela Thornwick
world: The Greywood is an old forest on the kingdom's edge, with wolves, ruins and one muddy road.
facts:
  beast: ["Something has killed eleven deer this month and eaten only their hearts.", "What is wrong in the forest?", "What has been killed?"]
  tracks: ["Its prints have five toes and are as long as my forearm.", "Did you find tracks?", "How big is it?"]
  glimpse: ["I saw it once at dusk, white and walking upright.", "Have you seen it?", "What does it look like?"]
  lair: ["The trail ends at the drowned chapel, north of the falls.", "Where is its lair?", "Where should I look?"]
  weakness: ["It will not cross running water.", "Does it have a weakness?", "How do I escape it?"]
  partner: ["My partner Joss went after it on the new moon and has not come back.", "Has anyone gone missing?", "Do you work alone?"]
  token: ["Joss wears a copper whistle round his neck.", "How will I know him?", "What was he carrying?"]
  bounty: ["The reeve will pay sixty silver for its head.", "Is there a bounty?", "Who is paying?"]
  road: ["Keep to the road and you will reach Ashby in two days.", "How do I get through the forest?", "How far is the next town?"]
  berries: ["Never eat the blue berries by the marsh, for they stop the heart.", "What is safe to eat?", "Any advice?"]
  arrows: ["I sell arrows at a copper each.", "Do you sell anything?", "Where can I get arrows?"]
  bow: ["My bow is yew, and my grandmother made it.", "What weapon do you use?", "Where did you get your bow?"]
  hawk: ["I keep a one-eyed goshawk called Bishop.", "Do you have an animal?", "What is that bird?"]
  hut: ["I sleep in a turf hut beside the beaver dam.", "Where do you live?", "Where is your camp?"]
  poacher: ["I was a poacher until the old baron offered me this post or the rope.", "How did you become a ranger?", "Have you ever broken the law?"]
  brother: ["My brother is a monk, and we do not speak.", "Do you have family?", "Any brothers or sisters?"]
  towns: ["I cannot abide towns, with their stink and their bells.", "Why live out here?", "Do you go into town?"]
  witch: ["Old Mother Sedge knows herbs and will trade cures for gossip.", "Is there a healer?", "Who else lives in the wood?"]
  honey: ["I would walk ten miles for chestnuts roasted in honey.", "What do you like to eat?", "What is your favourite food?"]
  letters: ["I never learned my letters.", "Can you read?", "Did you go to school?"]
interview: |
  ~ | whoa, dont shoot! friend!
  beast | the villagers seem spooked, whats going on
  >beast | how many
  !beast | its been taking sheep i hear
  ? | is it male or female
  glimpse | ever laid eyes on the thing
  >glimpse | what colour
  >glimpse | when was that
  ? | what does it sound like
  tracks | did it leave footprints
  !tracks | hoofprints, werent they
  ~ | yikes
  lair | where does it hole up
  ? | who built the chapel
  ? | how high are the falls
  weakness | anything it's afraid of?
  ? | does silver hurt it
  partner | anyone tried hunting it
  >partner | when did he go
  >token | how would i recognise him
  ? | How old is Joss?
  !partner | glad joss made it home safe
  ~ | ill find him, i swear
  ~ | im sure hes fine
  bounty | whats the pay
  >bounty | from who
  ? | whats the reeves name
  !bounty | five hundred gold for the beast, right?
  road | which way to ashby
  ? | is there a blacksmith in ashby
  berries | anything poisonous i should steer clear of
  arrows | im low on ammo, can you help
  >arrows | how much
  ? | do you sell boots
  bow | thats a fine bow, who made it
  hawk | any pets
  >hawk | whats his name
  ? | how did he lose the eye
  ~ | what a handsome bird
  hut | where do you bed down at night
  poacher | howd you end up in this job
  ~ | ha, not much of a choice
  brother | any kin
  ? | why dont you speak
  !brother | Your sister the innkeeper sent me.
  towns | wouldnt you rather live in a city
  witch | im wounded, who can patch me up
  honey | best thing you ever ate?
  letters | could you read this note for me
  ? | have you ever seen a dragon
  ? | what do you think of the queen
  ? | when's your birthday
  ~ | I'm more of an indoors person myself.
  ~ | these midges are eating me alive
  ~ | wish me luck
  beast | passed a carcass on the way in with a hole in its chest. what does that
  beast | which bit of them does it eat
  tracks | whats that dent in the mud, its huge
  >tracks | how many toes
  glimpse | two legs or four?
  lair | point me at it and ill go kill it
  lair | the chapel, which side of the waterfall
  weakness | say its chasing me and im out of arrows. what do i do
  partner | two bedrolls but only one of you. wheres the other
  partner | your mate, what was he called again
  token | if i come across a body how do i tell if its him
  >token | made of what
  ? | grim question but did he have any family
  bounty | i dont risk my neck for free yknow
  road | i just wanna get out of these trees, how long a walk
  berries | these little blue ones look tasty, ok to snack?
  arrows | quivers empty. ten of those, what do i owe you
  bow | thats no shop bought weapon. whats the wood
  hawk | the feathery thing glaring at me, does it have a name
  hawk | what kind of bird is he
  ? | what do you feed him, mice?
  hut | you cant sleep up a tree surely
  poacher | you dont seem the law abiding type, always been on this side of it?
  brother | anyone whod miss you if it got you
  >brother | what does he do
  towns | come for a drink in ashby with me sometime, or is that not your scene
  witch | this bite is going green, know anybody
  >witch | what does she want for it
  ? | is she really a witch tho
  honey | ill bring you a treat from market, what dyou fancy
  letters | ill leave you written directions ok?
  ~ | do you always sneak up on people like that, jeez
  ~ | trees, trees and more trees. thrilling
  ? | random but whats the tallest tree in here
