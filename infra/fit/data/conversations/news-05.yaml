- id: news-05-01
  lang: en
  source_id: ragtruth-13836-
  turns:
  - replies:
    - |
      Arizona Gov. Katie Hobbs's unexplained absence turned out to be a September 28 trip to Washington to discuss migration with Alejandro Mayorkas. She vented about poor communication from federal officials and says he promised earlier notice. She was home that evening to meet President Biden.
    - |
      Kimberly Yee briefly served as acting governor while Hobbs was in D.C. seeking help over the release of about 100 to 200 migrants ⟦a day⟧ onto Arizona streets. Hobbs says she was assured that positions are being filled. Like her predecessor, she sends migrants out of state, but she lets them choose where.
    - |
      - A sudden handover of the governor's duties caused concern in the press.
      - Hobbs was in fact meeting the Homeland Security secretary.
      - She has sought to break with Doug Ducey by leaning more on Washington, while keeping his practice of moving migrants elsewhere.
- id: news-05-02
  lang: en
  source_id: ragtruth-13540-
  turns:
  - replies:
    - |
      *Big Brother 25* will reportedly air an extra live eviction on Sunday, November 5, at 10/9c to get from four players to three. A look-back episode follows on Tuesday. The winner, who gets $750,000, is chosen by the jury two days after that.
    - |
      Key dates:
      - **Oct. 26:** A double eviction leaves five houseguests.
      - **Nov. 5:** A special live eviction, first let slip by ⟦Mike Bloom⟧.
      - **Nov. 7:** The clip show.
      - **Nov. 9:** The finale.
    - |
      Host Julie Chen Moonves revealed in an interview that the season's last week includes a special live eviction, reportedly in a late Sunday slot that often starts behind schedule. America Lopez, who has predicted a resentful jury, ⟦now leads⟧ fan polls. The title of America's Favorite Houseguest is worth $50,000.
- id: news-05-03
  lang: es
  source_id: ragtruth-11847-
  turns:
  - replies:
    - |
      Cassandra C., de 17 años, salió el lunes de un hospital de Connecticut tras terminar una quimioterapia que recibió contra su voluntad. Un juez la había puesto bajo custodia estatal después de que huyera a los dos días de empezar el tratamiento. Su linfoma de Hodgkin está en remisión y la custodia temporal llega a su fin.
    - |
      - Los médicos le daban un 85 % de probabilidades de sobrevivir con tratamiento; sin él, moriría en un plazo de dos años.
      - Los recursos presentados en nombre de la joven y de su madre fracasaron.
      - ⟦Su madre⟧ llegó a decir que el hospital era, en la práctica, una cárcel.
      - La comisionada Joette Katz celebró su recuperación.
    - |
      La adolescente, diagnosticada en septiembre, consideraba la quimioterapia un veneno y vivía en el centro médico desde diciembre. Su abogado, que comparó el lugar con una prisión, no logró que la dejaran volver antes a casa. Las autoridades admiten que fue duro para la familia, pero sostienen que tenían el deber de salvarle la vida.
- id: news-05-04
  lang: en
  source_id: ragtruth-13597-
  turns:
  - replies:
    - |
      The Northeast faces its seventh wet weekend in a row, with on-and-off showers from Friday until Saturday afternoon. Sunday will be brighter but cold and windy, with gusts possibly reaching 40 mph, particularly ⟦inland⟧. Milder weather returns after Tuesday.
    - |
      - **Friday and Saturday:** Intermittent rain, 60s
      - **Sunday:** Some sun, gusty, low to mid 50s
      - **Tuesday morning:** The season's coldest yet, with frost possible away from the coast
      - **Late next week:** Warmer, perhaps reaching the 70s
    - |
      Only three of the past 24 weekends have escaped rain, and this one won't. A front should clear on Saturday, after which a strengthening offshore low brings northwest winds and a chill. By early Tuesday, the coldest parts of the Hudson Valley could dip into the 20s.
- id: news-05-05
  lang: en
  source_id: ragtruth-13564-
  turns:
  - replies:
    - |
      Melissa Jordon, a 26-year-old nurse's aide, vanished in Milan, Tennessee, after going out to dinner with Onnie Nesbitt three days before Christmas 1995. He reappeared weeks later without her. Nesbitt is reportedly serving 24 years on a weapons charge ⟦tied to the case⟧.
    - |
      Police initially feared that both Melissa Jordon and her date had come to harm when neither got home in December 1995. That changed when he turned up by himself. Her car was found the next month outside a house containing drugs, cash and weapons. Milan police are the contact for any tips.
    - |
      - **Missing since:** December 22, 1995
      - **Last seen with:** Onnie B. Nesbitt, 36, in ⟦his⟧ tan-colored car
      - **His record:** A long history of violent offenses, per The Charley Project
      - **Description:** About 5'5" to 5'6", with dark hair and brown eyes
- id: news-05-06
  lang: en
  source_id: ragtruth-13914-
  turns:
  - replies:
    - |
      Mohammad Jawad Ansari, 50, received 21 months in federal prison for groping a sleeping passenger on a 2020 flight from Cleveland to Los Angeles. A traveler in the aisle seat saw it and alerted the woman, who told the crew. He must also register as a sex offender and pay just over $40,000 in total.
    - |
      A Diamond Bar man convicted of abusive sexual contact after a four-day trial has been sentenced to nearly two years. Prosecutors said the woman whose thigh he touched is now anxious whenever she travels. The judge also ordered him to pay $33,750 ⟦in restitution⟧.
    - |
      - Ansari, in the window seat, touched the woman beside him after she dozed off.
      - The FBI and Los Angeles Airport Police investigated together.
      - Jurors convicted him of a single count on May 9.
      - Prosecutors emphasized the victim's enduring trauma.
- id: news-05-07
  lang: de
  source_id: ragtruth-13975-
  turns:
  - replies:
    - |
      Die US-Botschaft in Beirut rät Amerikanern, den Libanon zu verlassen, solange es noch Linienflüge gibt. Auf eine Evakuierung durch das Militär solle sich niemand verlassen. Dahinter steht vermutlich die Sorge, die Hisbollah könnte stärker in den Krieg zwischen Israel und der Hamas eingreifen.
    - |
      - Wegen der unberechenbaren Sicherheitslage hat die Botschaft die sofortige Ausreise aller US-Bürger ⟦angeordnet⟧.
      - An der Grenze beschießen sich die Hisbollah und Israel bereits.
      - Die Hisbollah droht, der Hamas im Fall einer Bodenoffensive in Gaza beizustehen.
    - |
      Der finanziell schwer angeschlagene Libanon kann sich keinen Krieg leisten, könnte aber von der Hisbollah hineingezogen werden. Deren Führung berät nach eigenen Angaben mit der Hamas und ⟦dem Iran⟧ über einen umfassenden Sieg gegen Israel. Die Ausreiseempfehlung der USA folgt kurz auf Israels Ankündigung, die Bodeneinsätze auszuweiten.
- id: news-05-08
  lang: en
  source_id: ragtruth-13811-
  turns:
  - replies:
    - |
      Hoping to reach the final three, Felica tries to split up Jag and Matt by claiming Matt has talked with Cirie about going after Jag in the double eviction. A stunned Jag is now wary of both and is weighing whether to save Blue. The gambit could make Felica a prime target.
    - |
      - Felica tells Jag in the Head of Household room that his closest ally may turn on him.
      - Matt supposedly fears he can't beat Jag at the end.
      - In response, Jag ⟦has asked⟧ everyone to keep Blue over America, so she can nominate Matt and Cirie.
    - |
      Jag was blindsided to hear that Matt, his most trusted partner, might be plotting against him. The tip came from Felica, who believes she needs to stir up trouble to advance. She stands to pay for it when Matt and Cirie find out she talked.
- id: news-05-09
  lang: en
  source_id: ragtruth-11790-
  turns:
  - replies:
    - |
      St. Louis prosecutors won't treat the beating of a white commuter on a MetroLink train as a hate crime, saying the facts don't satisfy Missouri's statute on motive. Ronald Williams, 21, is charged with assault, and a 15-year-old was also arrested. The victim says he was hit after being asked what he thought of the Michael Brown shooting.
    - |
      A 43-year-old man says he was sucker-punched on a light rail train after refusing to lend his phone and being questioned about Michael Brown. Two others joined the attack, and a passenger's video of it went viral. He was treated ⟦at a hospital⟧ for his injuries. Neither of the two arrested suspects will face hate crime charges.
    - |
      - Police say three males took part in the assault; two have been arrested.
      - The races of those involved and the mention of Brown had prompted talk of a hate crime charge, which has now been ruled out.
      - Both security cameras and a rider's phone recorded the attack.
      - The victim wishes to stay anonymous.
- id: news-05-10
  lang: en
  source_id: ragtruth-11981-
  turns:
  - replies:
    - |
      At least five ⟦immigrants⟧, including a 14-year-old boy, have been killed in mob attacks in Durban, where locals accuse foreigners of taking their jobs. About 8,500 people have fled to refugee centers or police stations. The charity Gift of the Givers is assisting them.
    - |
      Anti-immigrant violence in Durban has driven some 8,500 people to shelters and police stations, not counting those who found private lodging. Most of the five reported dead were South Africans. An aid group says the public has responded with strong support, and it has tents ready in Johannesburg in case the trouble spreads.
    - |
      - Machete-wielding crowds targeted migrants from elsewhere in Africa this week.
      - Gift of the Givers is putting together packages for people who may return to their own countries.
      - Similar attacks in Johannesburg in 2008 killed ⟦more than 200⟧ people, mostly Zimbabweans.
