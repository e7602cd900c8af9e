name: Shizue Morioka
world: Kobe in 1964, where the pearl exporter Mr Kanda has died of poison.
facts:
  a: ["Mr Kanda collapsed at his sixtieth birthday dinner on the ninth, just after taking his stomach powder."]
  b: ["I made up that powder myself, and it held only bicarbonate and ginger when it left me."]
  c: ["I fold my packets into triangles, but the one the police showed me was square."]
  d: ["His chauffeur collected the medicine at noon, but the housekeeper says it arrived at five."]
  e: ["The only arsenic I sold this year went to a taxidermist named Oda, who signed for it."]
  f: ["His second wife gets the house, and the firm goes to his son by the first."]
  g: ["The divers of Toba have cursed him since he halved their pay last spring."]
  h: ["On the evening of the ninth I was at my ballroom dancing class in Motomachi."]
  i: ["Somebody forced my back shutter on the seventh and took nothing but wrapping papers."]
  j: ["The burglar left a racing programme on my floor, with one horse circled."]
  k: ["Dr Hirano attended him for twenty years and knows that family better than anyone."]
  l: ["My left ear has been useless since the air raids, so please stand on my right."]
  m: ["I took over the shop when my elder brother failed to come home from Burma."]
  n: ["I have never married, though my aunt has arranged eleven introductions."]
  o: ["For a hangover I sell a turmeric tonic at eighty yen."]
  p: ["The purple on my fingers is gentian violet, from painting a schoolboy's sores."]
  q: ["My tortoise Daimyo sleeps under the counter from November to March."]
  r: ["Half my customers have gone to the chain store since the newspapers printed my name."]
interview: |
  l | hello? miss? ive said good morning three times now
  ~ | ah my apologies, ill shuffle round this side
  o | too much sake last night and my skull is splitting
  ? | have you anything for corns as well
  a | so how did the pearl man meet his end
  >b | what was in it
  ? | how many guests were at the table
  !a | awful for him to die all alone like that with no party
  c | is there any way to show the dose was swapped
  ~ | i could never fold paper, my cranes look like socks
  !c | those square packets of yours are very neat i must say
  e | has anybody been in buying something lethal lately
  >e | who
  ? | whereabouts is his workshop
  ? | what do you sell under the counter that never goes in the register
  i | had any trouble at the shop before all this
  >j | any clues?
  ? | what was the name of the horse
  !i | and they emptied your till too, you poor thing
  p | your hand looks like youve been picking grapes
  h | and where were you while he was breathing his last
  ~ | i have two left feet myself, i envy you
  ? | who do you usually partner there
  d | did it go straight from your hands to his house
  ~ | five hours, i could crawl across kobe faster
  ? | the driver has told us about your little arrangement, care to give your side
  !d | so the housekeeper picked it up from you, ill note that
  f | how does the fortune get carved up
  ? | what became of the first wife
  !f | so the son gets nothing at all, that must sting
  r | its awfully quiet in here, has this hurt your trade
  ~ | reporters are jackals, the lot of them
  !r | well at least the publicity has brought the crowds in
  n | is there a mr morioka i ought to speak to
  ~ | eleven! your aunt doesnt give up does she
  ? | just between friends, were you ever in love with kanda
  g | who would have liked to see him suffer
  >g | why
  m | how does a woman come to be running a place like this
  !m | nice that your brother made it back to help you out
  ? | what regiment was he with
  q | something just moved by my foot, is that a rock
  ? | what do you feed a creature like that
  ~ | sleeping all winter, now theres a career id like
  k | who could fill me in on what goes on in that household
  >k | for how long
  ? | im from the health ministry, so confess any mistakes youve covered up
  j | what makes you think the intruder was a gambler
  !n | your husband must be worried sick about all this
  b | which spice did you say went in the mixture
  ? | what did it cost to fix the shutter
  e | what line of work was the poison buyer in again
  ~ | well this whole case is a bitter pill to swallow
  !h | shame you had to miss your dancing on the ninth
  a | how old had he just turned
  ? | i can make the newspapers go away if you give me the real story
  i | what exactly went missing in the break in
  ~ | you have the calmest face i ever saw on a suspect
  !e | three people buying arsenic in a year, thats a lot to check
  ~ | goodbye for now, the doctor is my next stop
