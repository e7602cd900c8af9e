name: Josiah Threadgold
world: Market Averil is an English county town in 1853, where a rich widow's will is disputed.
facts:
  a: ["Old Mrs Harbottle died on the ninth of March, aged eighty-four, leaving forty thousand pounds."]
  b: ["Her will of 1848 divides everything equally between her nieces, Clara and Judith."]
  c: ["A codicil dated two days before her death gives the house and half the money to Doctor Venn."]
  d: ["The codicil was witnessed by the cook and a gardener, who has since sailed for Australia."]
  e: ["The codicil is in blue ink, whereas she used nothing but black in thirty years of letters."]
  f: ["Her right hand had been paralysed since a stroke in January."]
  g: ["The doctor brought the paper to our office himself, the morning after the funeral."]
  h: ["Her only son, Edmund, was cut off for marrying an actress, and was last heard of in Calais."]
  i: ["Miss Judith offered me twenty guineas to drop the codicil in the fire, and I refused."]
  j: ["The papers are kept in the strongroom, to which Mr Crale, my employer, has the sole key."]
  k: ["The case comes before the court on the second of June."]
  l: ["I have copied deeds at this desk for twenty-six years without one promotion."]
  m: ["A fair copy of any document costs fourpence a page and takes two days."]
  n: ["I have six daughters, and not one is yet married."]
  o: ["On Sundays I collect beetles on the common, and have four hundred pinned."]
  p: ["I think lawsuits a folly, since only the lawyers ever dine off them."]
  q: ["On the day the codicil is dated, the cook was at her brother's wedding in Stroud."]
interview: |
  ~ | good day to you sir
  a | how much was the old girl worth
  b | who stood to inherit originally
  >c | and now?
  >d | who witnessed that
  ? | whats the gardeners name
  !d | ill pop round and see the gardener this afternoon
  e f q | any reason to think its forged
  f | could she even hold a pen
  >f | since when
  ? | was her mind sound
  g | how did the addition reach you
  >g | when
  !g | so it was found tucked in her bible
  h | didnt she have children of her own
  >h | what did he do wrong
  ? | which theatre was she at
  ~ | people should marry who they like
  i | has anyone tried to grease your palm
  !i | and you pocketed judiths guineas
  ~ | an honest man, how refreshing
  j | where do you store the originals
  ? | leave me alone in here five minutes and tell me what crale is hiding
  m | id like a duplicate made
  k | when is the hearing
  ? | whos the judge
  l | worked here long
  !l | congratulations on being made partner
  n | family man?
  ~ | six! you poor devil
  ? | whats the eldest called
  q | Was the cook really there to see it signed?
  >q | where then
  !b | clara was to get the lot under the old will
  o | any hobbies
  ~ | creepy crawlies give me the shivers
  p | would you advise the nieces to sue
  ! | the town hall clock was a gift from the duke
  c | what does the physician get out of it
  ? | is he in debt
  !a | so young, barely fifty
  e | what colour is the writing
  a | date of death
  ? | was there a post mortem
  !c | the codicil leaves it all to a cats home
  h | where might i find edmund
  j | can you open the strongroom yourself
  ~ | dusty old place this
  f | had she been ill
  !e | she always wrote in blue so nothing odd there
  b | were the two girls to have the same share
  ? | which of them is prettier
  i | how much did she offer you
  >i | to do what
  m | how long would copying take
  ~ | sorry, i have knocked over your ink
  d | one of the witnesses has left the country i believe
  ? | who paid his passage
  !n | your sons must be a comfort
  o | how big is your insect collection
  k | has a trial date been set
  ? | where can i hire a horse
  !k | pity the court already ruled for the doctor
  c | how long before she passed was it altered
  p | whats your view of going to law
  ~ | where theres a will theres a relative, ha
  j | who do you work for
  c | forgive me, i am slow with legal matters, who ends up with the house
  >g | and who handed that in
  ? | did he seem nervous
  !h | edmund was always the favourite and well provided for
  ~ | my own handwriting is a disgrace
  ~ | I am obliged to you.
