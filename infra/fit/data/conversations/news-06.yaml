- id: news-06-01
  lang: en
  source_id: ragtruth-13821-
  turns:
  - replies:
    - |
      Two years after Kaysera Stops Pretty Places died near Montana's Crow Reservation, her relatives were still seeking answers. Led by her aunt, Dr. Grace Bulltail, they say a 2021 report dwelt on what kind of person she was instead of properly examining her death. The article treats the case as an example of the obstacles Indigenous women face in getting justice.
    - |
      - Little was done in the days after Kaysera disappeared, and there was no missing person report.
      - An autopsy ⟦attributed her death to⟧ ethanol in her blood.
      - A task force revived the inquiry in October 2019, and federal officials joined in 2021.
    - |
      How Kaysera died remains undetermined, though witnesses described a quarrel involving her and three other people. The investigation picked up only after a task force on missing and murdered people was created, with the Interior Department stepping in about two years later. Her family is asking the public to keep attention on the case.
- id: news-06-02
  lang: en
  source_id: ragtruth-11397-
  turns:
  - replies:
    - |
      New Line Cinema is reportedly planning a Christmas film with Mariah Carey, produced by Jonathan Shestack and ⟦directed⟧ by her friend Brett Ratner. The untitled movie touches on how music can transport people to the past. The writer welcomes the idea, citing her 1994 holiday classic and the current '90s revival.
    - |
      A Mariah Carey holiday movie is in the works, though it doesn't have a name yet. The article cheers the news: she is practically synonymous with the season, and nostalgia for her heyday decade is running high. It adds that her parts in "Precious" and "The Butler" have made up for the much-mocked "Glitter."
    - |
      Why the author wants this film made:
      - "All I Want For Christmas Is You" is a seasonal staple.
      - The 1990s are back in fashion, from the Backstreet Boys to JNCO jeans.
      - Carey has redeemed herself as an actress with ⟦leading⟧ roles in two acclaimed Lee Daniels films.
- id: news-06-03
  lang: en
  source_id: ragtruth-13802-
  turns:
  - replies:
    - |
      Deacon tells Finn he is involved with Sheila and pleads with him to let his birth mother back in. Finn passes the news to a shocked Hope, who consults Brooke before having it out with her father. Sheila loves Deacon but hesitates over marriage, fearing what it would do to his bond with his daughter.
    - |
      **Week of October 2**
      - Deacon believes Sheila can only find peace if Finn accepts her.
      - Hope learns of the romance from ⟦Brooke⟧ and is stunned.
      - Sheila has doubts about marrying Deacon, despite wanting a life with him.
    - |
      Deacon and Sheila's secret gets out this week, traveling from Finn to Hope and on to Brooke. Hope, who knew nothing of any link between the two, takes it badly. Brooke can hardly believe he would want to wed Sheila.
- id: news-06-04
  lang: en
  source_id: ragtruth-13510-
  turns:
  - replies:
    - |
      Officers intercepted over 800 pounds of narcotics entering Texas within a few days, with busts in El Paso, Laredo, Hidalgo and Eagle Pass. Adding cocaine that washed up on Padre Island brings the value to more than $5.7 million. The FBI and state authorities have taken over the El Paso case.
    - |
      Recent Texas border seizures:
      - **El Paso:** 400+ pounds of meth and marijuana
      - **Laredo:** 275+ pounds of marijuana, worth over $400,000
      - **Hidalgo:** 100+ pounds of ⟦cocaine⟧, worth $930,000
      - **Eagle Pass:** 40+ pounds of cocaine, worth over $500,000
    - |
      Cartel smugglers have had a rough few days, the author reports approvingly. Their heaviest listed loss came at El Paso's Bridge of the Americas, while state pilots helped Border Patrol agents disrupt an operation in the desert near Van Horn. Bales of cocaine have also drifted ashore on the coast.
- id: news-06-05
  lang: fr
  source_id: ragtruth-13479-
  turns:
  - replies:
    - |
      Venue à Marseille soutenir l'Angleterre, victorieuse de l'Argentine en quart de finale du Mondial de rugby, la princesse de Galles a fait une apparition inattendue dans le vestiaire. Pour Darren Stanton, spécialiste du langage corporel, sa poignée de main très ferme traduit respect et assurance. Il la juge bien plus sûre d'elle qu'autrefois.
    - |
      - Kate Middleton, marraine de la fédération anglaise de rugby, a félicité les joueurs après leur succès en ⟦demi-finale⟧.
      - Darren Stanton voit dans sa poigne un signe positif.
      - Sa main posée sur le bras d'un joueur exprimerait une joie sincère.
    - |
      Selon l'expert Darren Stanton, Kate, jadis plutôt effacée, affiche désormais une vraie confiance, jusque dans sa démarche. Il s'appuie notamment sur une photo où elle serre vigoureusement la main ⟦du capitaine anglais⟧. Il y lit une marque de complicité et de respect.
- id: news-06-06
  lang: en
  source_id: ragtruth-13943-
  turns:
  - replies:
    - |
      California's DMV is encouraging residents to get a REAL ID to avoid hold-ups on domestic flights and at secure federal sites ⟦ahead of the May 2025 deadline⟧. About 15.5 million people already have one. The application can be filled out online.
    - |
      To apply for a California REAL ID, complete the online form and provide:
      - An identity document such as a passport or birth certificate, plus paperwork for any change of name
      - Two proofs that you live in the state, for example a utility bill and a bank statement
      - Your Social Security number, with some exceptions
    - |
      Roughly 186,000 Californians obtained a REAL ID last month, lifting the total to around 15.5 million. The DMV wants others to follow suit, as going without one could slow travelers down when flying within the country. Documents can be uploaded through the official website.
- id: news-06-07
  lang: en
  source_id: ragtruth-15593-
  turns:
  - replies:
    - |
      Oil heir Andrew Getty, 47, seems to have died naturally, Los Angeles police say, and no crime is being investigated. ⟦An autopsy found⟧ no sign of foul play. He had recently sought a restraining order against a former girlfriend, writing that a spike in blood pressure could kill him.
    - |
      - J. Paul Getty's grandson was reportedly found near a bathroom in his home.
      - Early indications point to natural causes, with an autopsy still to come.
      - Medication was recovered, but it isn't known whether he was using it.
      - His parents, Ann and Gordon, have requested privacy.
    - |
      Andrew Getty had multiple health problems and said in a court filing that doctors had warned him that heated rows were dangerous. A hearing on his petition against an ex-girlfriend was due next week. He was one of seven siblings and half-siblings in a family Forbes values at about $5 billion.
- id: news-06-08
  lang: en
  source_id: ragtruth-13572-
  turns:
  - replies:
    - |
      Denzel Burke broke up two passes in Ohio State's 20-point win over Maryland, drawing level with Denzel Ward at 24. His third-quarter hit on Tyrese Chambers also reminded announcer Gus Johnson of Ward's famous 2017 tackle against the same opponent. Both plays happened on October 7.
    - |
      A hard tackle by Buckeyes cornerback Denzel Burke had Fox's Gus Johnson recalling Denzel Ward's big hit on Maryland in 2017. Like Ward, ⟦Burke forced a fumble⟧ on the play. Ward was ejected for targeting at the time, though the Big Ten later ruled the hit legal.
    - |
      - Ohio State beat Maryland 37-17 on Saturday.
      - Burke now has 24 career pass breakups, tying ⟦Shawn Springs⟧.
      - Analyst Joel Klatt strongly backed Johnson's comparison of Burke to Ward, who now plays for Cleveland.
- id: news-06-09
  lang: en
  source_id: ragtruth-15807-
  turns:
  - replies:
    - |
      China has freed five women's rights campaigners who were picked up shortly before International Women's Day. Their liberty is limited: a lawyer says they will be monitored for a year and can be called in by police at any moment. The detentions had drawn sharp criticism abroad, including from John Kerry.
    - |
      Five activists held since last month were released Monday, following U.S. appeals and a "Free the five" campaign on Twitter. They had been detained in Beijing, Guangzhou and Hangzhou. Last week, ⟦prosecutors charged them⟧ with assembling a crowd to disturb public order.
    - |
      - The women belong to China's Women's Rights Action Group.
      - News of their release came from relatives and friends.
      - Three days earlier, the U.S. secretary of state said the authorities ought to back them rather than muzzle them.
      - According to one attorney, police had recommended public-order charges.
- id: news-06-10
  lang: en
  source_id: ragtruth-11982-
  turns:
  - replies:
    - |
      Four people are dead after a toddler ran into a Milwaukee street during a birthday party and was hit by a van. Police say the driver, who had stopped to help, was shot along with the child's 15-year-old brother. The suspected gunman, identified by relatives as the boys' uncle, killed himself days later as officers entered his Chicago-area hotel room.
    - |
      Two-year-old Damani Terry was fatally struck by a van on Sunday during ⟦his own⟧ birthday party. Driver Archie Brown Jr. got out to help and was shot dead, as was Damani's brother Rasheed, who the family thinks was hit by a stray bullet. Suspect Ricky Chiles III later took his own life.
    - |
      - A traffic accident set off a deadly act of retaliation in Milwaukee.
      - Relatives believe the shooter was aiming at the driver and hit his own nephew by mistake.
      - Police Chief Ed Flynn said the driver had behaved as a good citizen should.
      - The boys' grandmother, who is also the suspect's mother, called it the worst day of her life.
