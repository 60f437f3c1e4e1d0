- id: news-02-01
  lang: en
  source_id: ragtruth-11804-
  turns:
  - replies:
    - |
      A hidden-camera comedy crew ended up documenting a disaster when a magnitude-7.8 quake hit Nepal in the middle of a shoot. Ashish Prasai and Akash Sedai took it for an ordinary tremor at first, but grasped its scale as they passed wrecked homes and ruined landmarks. They and their relatives survived the first day, though aftershocks keep them afraid.
    - |
      The Nepali Pranksters were filming an episode about the country's plastic bag ban when the ground began shaking shortly before noon on Saturday. They kept recording for 18 minutes, ⟦helping to pull⟧ survivors from the rubble and urging drivers to leave room for emergency vehicles. Their route took them to the Dharahara tower and Basantapur Durbar Square.
    - |
      - The group normally makes videos that poke at social conventions, such as overlong handshakes with strangers.
      - They were in Jawalakhel when traffic halted and a building came down behind them.
      - Their footage shows people digging survivors out of the debris.
      - Sedai described the day to CNN by email.
- id: news-02-02
  lang: en
  source_id: ragtruth-12000-
  turns:
  - replies:
    - |
      Ronen Ziv is stuck in Israel awaiting news of his ⟦first⟧ child, who is due this week to a surrogate in quake-hit Kathmandu. The baby is breech and must be delivered by cesarean, but local hospitals are swamped. His lawyer is working with the Interior Ministry to get the surrogate to Israel.
    - |
      Nepal's earthquake, with a death toll above 3,400, has upended an Israeli couple's plans to attend the birth of their baby. Ronen Ziv fears surrogate Nafisa Shaje won't get the surgery she needs, yet it may be too late in the pregnancy for her to fly. He is not alone: agencies believe 10 to 15 surrogates will deliver within weeks.
    - |
      - **Surrogacy:** An estimated 25 couples are in Kathmandu with newborns.
      - **Israelis in Nepal:** Around 600 to 700, according to the Foreign Ministry.
      - **Aid:** Israel's military is dispatching 260 responders and ⟦more than⟧ 100 tons of medical supplies.
      - **Hospitals:** Some patients have been refused so the worst cases can be treated.
- id: news-02-03
  lang: en
  source_id: ragtruth-15615-
  turns:
  - replies:
    - |
      Don McLean's 16-page draft of "American Pie" fetched $1.2 million at Christie's on Tuesday. With his 70th birthday approaching, he said he wanted to secure the best price for his family. The sum falls $800,000 short of the pop manuscript record, set by Dylan's "Like a Rolling Stone."
    - |
      The working lyrics to "American Pie," including notes and discarded lines, sold for the third-highest auction price ever for an American literary manuscript. The song topped the charts in 1972 despite running over eight minutes. McLean has confirmed that the opening was inspired by Buddy Holly's death ⟦and that the jester stands for Bob Dylan⟧.
    - |
      Listeners have long argued over the symbolism in "American Pie," something its writer finds tiresome, and he has tied only the beginning to Buddy Holly's death. The manuscript just auctioned should be illuminating, he says, as it contains annotations and lines he cut. The hit was so long that the single had to be spread over both sides of the record.
- id: news-02-04
  lang: en
  source_id: ragtruth-11775-
  turns:
  - replies:
    - |
      Fox is working on a two-hour, pre-recorded TV version of "The Rocky Horror Picture Show" to mark the film's 40th anniversary. Kenneth Ortega would both direct and choreograph. The project depends on finding a cast and has no air date.
    - |
      - A remake of the 1975 cult film is in development, with "High School Musical"'s Kenneth Ortega at the helm.
      - Gail Berman and Lou Adler are also executive producers.
      - Fox announced a similar adaptation in 2002 that never got made.
      - ⟦The special⟧ is scheduled to air on Jan. 31, 2016.
    - |
      "Rocky Horror" is the newest musical headed to television, joining Fox's live "Grease" and NBC's "The Wiz." It is not the network's first try, as a 2002 plan fell through ⟦over casting problems⟧. The original movie has earned more than $112 million and is still shown in cinemas.
- id: news-02-05
  lang: es
  source_id: ragtruth-11882-
  turns:
  - replies:
    - |
      Una adolescente de 14 años volvió a México después de que el ADN descartara que fuera hija de una mujer residente en Houston. La policía federal la había sacado a la fuerza de su escuela en Guanajuato, y fue enviada a Estados Unidos sin que se hubiera comprobado quién era. Su madre afirma que la familia está tomando medidas.
    - |
      - Una mujer de Houston denunció en 2007 que el padre de su hija se la había llevado ilegalmente a México.
      - Después de que ella dijera haberla visto en Guanajuato, la justicia pidió la intervención de Interpol.
      - Varios videos muestran a Alondra Luna Nuñez gritando mientras los agentes la arrastran.
      - Ya en Texas, ⟦un juez estadounidense⟧ ordenó las pruebas de ADN que revelaron el error.
    - |
      Alondra Luna Nuñez fue víctima de una confusión de identidad: se la llevaron un viernes, ante la mirada de su tía, y regresó a su país el miércoles. Como sus padres biológicos cuestionaban la identificación, el consulado mexicano en Houston mandó hacer un análisis genético. El resultado demostró que no tenía parentesco con quien la reclamaba.
- id: news-02-06
  lang: en
  source_id: ragtruth-13805-
  turns:
  - replies:
    - |
      In the week of October 30, Christine weighs her future now that her marriage to Paul is over. She clashes with Phyllis, who feels she has a claim on Danny because they have a child together. Her best friend Nina comes back to town and urges her to ⟦take things slowly⟧ with him.
    - |
      Christine tells her ex-husband Danny that he means a great deal to her, but that she has to sort herself out before any romance. Those around her disagree about the pair: Phyllis is against a reunion, while Nina is all for it. Lauren, who knows Paul better than anyone, also offers counsel.
    - |
      **Coming up on Y&R:**
      - Christine, who had expected to grow old with Paul, rethinks her work and private life.
      - A visit to Chancellor Park leads to a quarrel with Phyllis, whom she blames for derailing things with Danny long ago.
      - Nina arrives in Genoa City to lend support.
- id: news-02-07
  lang: en
  source_id: ragtruth-11944-
  turns:
  - replies:
    - |
      New Horizons has returned its first color picture of Pluto, showing the dwarf planet and its biggest moon as two orangey smudges. Far clearer views are expected as the NASA probe, launched in 2006, heads for its nearest pass on July 14. It will examine the surface and atmosphere and search for rings.
    - |
      - The spacecraft has been traveling for over nine years on a trip of more than 3 billion miles.
      - Pluto, found in 1930, was reclassified as a dwarf planet ⟦in 2006⟧.
      - It is about half as wide as the continental U.S. and has at least five moons.
      - The mission should also teach scientists about the Kuiper Belt.
    - |
      NASA expects July's Pluto flyby to transform what is known about the outer solar system, including the comet-producing Kuiper Belt. A first color image of Pluto and Charon came out on Tuesday. ⟦John Grunsfeld⟧ said no encounter has been so eagerly awaited since the Voyager missions of the 1980s.
- id: news-02-08
  lang: en
  source_id: ragtruth-13854-
  turns:
  - replies:
    - |
      A federal judge has found Matthew Taylor Coleman mentally incompetent to stand trial over the 2021 deaths of his two children in Mexico. The Santa Barbara surf instructor, reportedly swayed by QAnon, told the FBI he thought he was saving the world. The case is on hold, with his competency to be revisited in March 2024.
    - |
      Coleman is accused of killing his son and daughter with a speargun after driving off with them when the family was supposed to go camping. His wife, who said they hadn't been quarreling, couldn't reach him by phone. A ⟦motel⟧ worker found the bodies, and Coleman was arrested at the border. A status hearing is set for December 1.
    - |
      - **Ruling:** Judge Cathy Ann Bencivengo declared Coleman unfit for trial.
      - **Allegation:** He killed his children, claiming they had "serpent DNA."
      - **Wife's account:** He left in the family van without saying where he was going or taking the car seat, but she expected him to return.
- id: news-02-09
  lang: en
  source_id: ragtruth-12001-
  turns:
  - replies:
    - |
      Kim Jong Un has ordered about 15 senior officials executed this year, according to a South Korean lawmaker briefed by his country's spy agency. One reportedly complained about forestry policy, and another ⟦proposed⟧ giving a science hall a flower-like shape. CNN could not verify the claims.
    - |
      South Korean intelligence believes the North's leader treats any disagreement as defiance, lawmaker Shin Kyung-min says. Those allegedly put to death include four members of an orchestra accused of spying. The agency's tally for 2014 was 41 senior officials, well above either of the two previous years. It also considers a trip to Russia likely but not certain.
    - |
      - The figure of roughly 15 executions this year comes from a closed National Intelligence Service briefing.
      - Earlier reported totals: 17 in 2012, 10 in 2013 and 41 in 2014.
      - The evidence behind the allegations is unclear.
      - The agency says Kim ⟦has confirmed he will⟧ visit Russia.
- id: news-02-10
  lang: en
  source_id: ragtruth-13523-
  turns:
  - replies:
    - |
      A 2020 video shows an older California couple berating a neighbor because his kids drew on the sidewalk with chalk. The woman calls the drawings ugly and makes a remark about his ethnicity, while her companion warns of homeowners' association penalties. Whether the chalk broke any rule, or a complaint ever followed, isn't known.
    - |
      The clip, which appeared on ⟦TikTok before being picked up by TMZ⟧, captures an argument over children's chalk art, apparently in the father's garage. He repeatedly asks the older man to take the woman home and warns her to stay away from his kids. The recording ends abruptly.
    - |
      - A neighborhood row over pavement drawings went viral in July 2020.
      - The complaining woman praises the man's wife even as she demands his children stop.
      - A man thought to be her husband tries to calm her, but also threatens to go to the HOA.
      - The footage stops before the dispute is settled.
