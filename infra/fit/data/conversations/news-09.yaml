- id: news-09-01
  lang: en
  source_id: ragtruth-13524-
  turns:
  - replies:
    - |
      Marie Chantal Delly, a Haitian immigrant with four children, vanished after clocking out of a Naples Walmart on May 17, 2010. Her husband reported her missing only after the store contacted him about a shift she missed two days later. Detectives haven't excluded him, citing discrepancies in his story, and he was reportedly convicted in 2015 of murdering someone else.
    - |
      - Delly left work at about 4:30 p.m. and missed her child's doctor's appointment the next day.
      - Security footage showed ⟦her husband's⟧ silver vehicle at the store, and it was later seen at a toll booth.
      - Her bank and social media accounts have gone untouched since.
      - Tips can go to the Collier County Sheriff's Office or, anonymously, to Crime Stoppers.
    - |
      A Florida cashier's 2010 disappearance remains unsolved. She had gone away briefly before during rough patches in her marriage, but had always stayed in touch with her children and relatives, which she didn't do this time. Her husband, Mathnauld Dareus, is reported to have relocated to Orlando soon afterward.
- id: news-09-02
  lang: en
  source_id: ragtruth-13576-
  turns:
  - replies:
    - |
      A GameStop worker in Potomac Mills, Virginia, is charged with aggravated malicious wounding after allegedly stabbing a customer during an argument ⟦over a refund⟧. The victim was taken to a hospital with an injury that isn't life-threatening. No one else was hurt.
    - |
      A dispute at a Virginia GameStop allegedly ended with an employee stabbing a shopper. Officers gave first aid to the victim, whose life isn't in danger, and arrested the suspect without trouble. Bond details weren't available.
    - |
      - **Suspect:** Courtney, a GameStop employee who lives in D.C.
      - **Charge:** Aggravated malicious wounding
      - **Victim:** A customer, hospitalized after being treated at the scene by police
      - **Status:** In custody ⟦without bond⟧
- id: news-09-03
  lang: en
  source_id: ragtruth-13588-
  turns:
  - replies:
    - |
      Greg Rikaart and Judith Chapman are coming back to *Y&R* as Kevin and Gloria, probably around Thanksgiving. The visit is expected to last no more than a couple of episodes because Rikaart has a full-time job on *Days of Our Lives*. Gloria is likely to bring trouble with her.
    - |
      - The show announced the two returns on Instagram.
      - Michael has been absent for months, having left to deal with his mother's legal problems in Singapore.
      - Kevin was last seen when ⟦Chloe⟧ received a lifetime achievement award in fashion.
    - |
      A holiday reunion is in store for the Fisher/Baldwin clan. Kevin, whose last appearance ran to a single episode, has since been mentioned often by Chloe. Gloria may still have legal woes, which might not sit well with her son Michael.
- id: news-09-04
  lang: es
  source_id: ragtruth-13930-
  turns:
  - replies:
    - |
      Los CDC calculan que unos 220.000 niños y adolescentes de Estados Unidos recibieron un diagnóstico de artritis ⟦cada año⟧ entre 2017 y 2021. La enfermedad es el doble de frecuente entre los menores negros que entre los blancos. El informe pide dar prioridad a la prevención y al tratamiento.
    - |
      La artritis no es solo cosa de mayores: un informe de los CDC cifra en unos 220.000 los menores diagnosticados en EE. UU. Se da más entre quienes padecen depresión, ansiedad o problemas cardíacos, y entre los sedentarios. Los datos proceden de lo que declararon los padres en una encuesta nacional.
    - |
      - Las estimaciones anteriores oscilaban entre 13.400 y 294.000 casos; la nueva es más precisa.
      - La prevalencia en niños blancos es la mitad que en niños negros.
      - Se recomienda fomentar el ejercicio, controlar el peso y facilitar el acceso a servicios de salud mental.
- id: news-09-05
  lang: en
  source_id: ragtruth-15729-
  turns:
  - replies:
    - |
      Once tipped by some for the Oscars, Nicole Kidman's "Grace of Monaco" will bypass American cinemas and debut on Lifetime on May 25. The Weinstein Co. sold it to the channel after weak results abroad. The film had been savaged by critics and denounced as inaccurate by Grace Kelly's children.
    - |
      The Grace Kelly biopic had a troubled path, with repeated delays and a public feud between director Olivier Dahan and Harvey Weinstein over the edit. Weinstein skipped its Cannes premiere ⟦in protest⟧. His company nonetheless agreed to release Dahan's cut, for $3 million upfront.
    - |
      - The movie is set in the early 1960s, during Monaco's tax dispute with France.
      - Tim Roth plays Prince Rainier III.
      - U.S. rights were renegotiated at Cannes, with the price falling from ⟦$3 million to $2 million⟧.
      - It will now premiere on television on Memorial Day.
- id: news-09-06
  lang: en
  source_id: ragtruth-13858-
  turns:
  - replies:
    - |
      Royal commentator Dr. Ed Owens says the monarchy should answer Harry and Meghan with dignified silence rather than stoop to their tactics. Putting out stories of its own, he warns, could vindicate the couple's complaints. He sees Harry as the bigger risk to the family's image, with *Spare* doing more damage than any interview.
    - |
      - Ed Owens believes ⟦Meghan is a greater threat than Harry⟧ to how the royals are perceived.
      - He urges the family to keep its distance, however hard that is.
      - Only 29% of Britons regard the monarchy as very important.
    - |
      Support for the Crown is slipping, particularly among the young, according to a Time poll. Even so, Dr. Owens expects a traditional, restrained approach to go down well with that generation. He notes that Harry has accused relatives of briefing against him.
- id: news-09-07
  lang: en
  source_id: ragtruth-13526-
  turns:
  - replies:
    - |
      Police searching for Amanda Webster, a 44-year-old Indiana art teacher who disappeared on vacation in Puerto Rico, found a body in a river in Naguabo on Saturday. It hasn't been identified, but those close to her believe she has died. Her school district praised her devotion to students.
    - |
      The search for Amanda Webster began after the owner of her lodging noticed on October 11 that her belongings and rental car had been left behind. A body was later found floating in a rocky stretch of river, and police said it ⟦showed no signs of violence⟧. A friend remembered her as a positive light who touched many lives.
    - |
      - Remains thought to be a woman's were recovered in Puerto Rico, though police couldn't yet confirm the sex or say whether there was violence.
      - The missing traveler taught at Thompson Crossing Elementary School.
      - Her mother has thanked people for their prayers.
- id: news-09-08
  lang: en
  source_id: ragtruth-13986-
  turns:
  - replies:
    - |
      Teresa Giudice's pre-holiday clothing line with her daughters drew a backlash, with commenters calling her partner Shein unethical and the post out of touch. Some people were supportive. She has ignored the comments, which number more than a thousand.
    - |
      The RHONJ star announced a Shein collection, including sleepwear, that she says reflects her and her daughters. Critics attacked the brand ⟦for its labor practices⟧ and questioned whether her designer goods are real. Separately, she took aim at Joe and Melissa Gorga during a live podcast taping.
    - |
      - Some of the criticism focused on what her daughter Audriana was wearing.
      - Teresa became emotional on stage while reading from her journal.
      - She and sister-in-law Melissa are both shooting Season 14 but aren't on speaking terms, having severed ties after the last reunion.
- id: news-09-09
  lang: en
  source_id: ragtruth-15603-
  turns:
  - replies:
    - |
      An oil leak preceded a blast and major fire at a paraxylene plant in Zhangzhou, China, on Monday night, injuring six people, mostly through broken glass. Over 600 firefighters were deployed and the blaze was contained by Tuesday morning. No toxic spill has been reported.
    - |
      Six people were hurt in an explosion at a Fujian chemical plant that makes PX, a reportedly carcinogenic ingredient of polyester. The site also had a blast in July 2013, with no casualties reported. It was originally ⟦operated in⟧ Xiamen, but was moved after a 2007 outcry over pollution.
    - |
      - The factory has had an explosion before, in 2013.
      - People living nearby shared pictures of the flames on Weibo.
      - Such plants have triggered sometimes violent protests in China, and public anger is why this one ended up in a more isolated spot.
- id: news-09-10
  lang: en
  source_id: ragtruth-15821-
  turns:
  - replies:
    - |
      Joao Vaccari Neto, treasurer of Brazil's governing party, was arrested Wednesday on corruption and money laundering charges in the Petrobras bribery probe. He denies wrongdoing. President Dilma Rousseff isn't implicated, although she was the company's ⟦chief executive⟧ during much of the alleged graft.
    - |
      The Petrobras scandal has edged nearer to President Rousseff with the arrest of her party's treasurer in Sao Paulo. Cooperating ex-executives allege that builders bribed company officials and politicians to win contracts. Her popularity has suffered, although Sunday's protests drew about half as many people as those a month before.
    - |
      - Vaccari says every donation to the Workers' Party was lawful.
      - Investigators ⟦have found that⟧ some of the bribes went to Rousseff's campaigns, according to Brazilian media.
      - Rousseff says she backs the inquiry and hasn't meddled in it.
      - Around 500,000 people demonstrated on Sunday.
