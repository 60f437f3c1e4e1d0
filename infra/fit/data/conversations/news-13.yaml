- id: news-13-01
  lang: de
  source_id: ragtruth-15809-
  turns:
  - replies:
    - |
      Im Zoo von Omaha ist ein Gorilla gegen die Scheibe seines Geheges gesprungen, die dabei einen Riss bekam; die Besucher rannten davon. Das Video eines Augenzeugen wurde über eine Million Mal angesehen. Laut Zoo bestand keine Gefahr, da das Fenster aus mehreren Schichten Glas und Acryl besteht.
    - |
      - Der 20-jährige Flachlandgorilla Kijoto wiegt 375 Pfund.
      - Kevin Cave filmte den Vorfall und stellte das Video auf Reddit.
      - Kijoto stürmte los, ⟦nachdem sich ein Kind auf die Brust getrommelt hatte⟧.
      - Zoomitarbeiter Dan Cassidy wundert sich über das große Interesse.
    - |
      Für den Henry Doorly Zoo war die gesprungene Scheibe kaum der Rede wert: Die Gorillamännchen geraten gelegentlich aneinander und trommeln gegen Wände und Fenster, um Stärke zu zeigen. Besucher Kevin Cave hatte zuvor bei einem der Tiere eine leicht blutende Wunde unter dem Auge bemerkt.
- id: news-13-02
  lang: en
  source_id: ragtruth-13889-
  turns:
  - replies:
    - |
      Texas has now bused 50,000 migrants to sanctuary cities since spring 2022, with New York taking the largest share. Gov. Greg Abbott ⟦has also signed laws⟧ letting police arrest people who enter the state illegally. Refusing removal or re-entering would carry up to 20 years in prison.
    - |
      - Abbott's busing program hit the 50,000 mark this past week.
      - Chicago, with over 13,500 arrivals, has received more than Washington, D.C.
      - The governor promises state laws that copy federal immigration rules he says Biden won't enforce.
      - Mexico's president expects more people to head for the border.
    - |
      Alongside a busing milestone, Abbott says Texas will for the first time make illegal entry grounds for arrest by any licensed officer. A state public safety lieutenant argues the issue goes beyond immigration, citing cartel activity on both sides of the border. The author expects the buses to keep running.
- id: news-13-03
  lang: en
  source_id: ragtruth-12045-
  turns:
  - replies:
    - |
      Fatu Kekula, who wore trash bags while nursing four relatives through Ebola in Liberia, is now studying at Emory University thanks to donations prompted by a CNN story. Three of the four lived, at a time when about 70% of patients there were dying. She goes home in August and plans to share what she has learned.
    - |
      Kekula, 23, was a year short of her nursing degree when Ebola struck her family and closed Liberia's schools. With only a doctor's advice by phone, she saved all but her ⟦sister⟧. At Emory she has asked for training in burn care, since children back home sometimes fall into cooking fires.
    - |
      - Emory was struck that it and Kekula had each treated four Ebola patients, with vastly different resources.
      - Her instructor says she has shown faculty how to manage without expensive equipment.
      - Donations reached her through IAM, a charity ⟦set up by CNN⟧ to help Africans pay for education.
- id: news-13-04
  lang: en
  source_id: ragtruth-11874-
  turns:
  - replies:
    - |
      Lois Lilienstein of the children's trio Sharon, Lois & Bram has died in Toronto at 78. Her son said the end was peaceful and painless, and that she had been diagnosed with a rare cancer in October. The group's "Elephant Show" was known for songs such as "Skinnamarink."
    - |
      - Born in ⟦Toronto⟧ in 1936, Lilienstein formed a singing trio with Sharon Hampson and Bram Morrison in 1978.
      - Their preschool show aired on CBC from 1984 to 1989 and was rerun on Nickelodeon until 1995.
      - She died of cancer on Wednesday night.
    - |
      A CBC executive remembered the late Lois Lilienstein and her two partners as icons for kids throughout North America. The Chicago-born singer spent some 22 years with the trio before leaving in 2000. American children saw their Canadian series in repeats on Nickelodeon.
- id: news-13-05
  lang: en
  source_id: ragtruth-13508-
  turns:
  - replies:
    - |
      Clarita Poole, 27, died after being found shot in the head on a Detroit street in July 2020 by a passerby, who rushed her to a fire station. Her sister suspected Clarita's boyfriend, Dorian Johnson, early on. Eight months later he was ⟦convicted of⟧ first-degree homicide and firearms offenses.
    - |
      Dorian Johnson was charged in March 2021 with killing his girlfriend, Clarita Poole. Her sister Sharita says he was exploiting Clarita financially and that the family had warned her about him from the start. The investigation turned up earlier allegations of domestic violence.
    - |
      - A man on his way to a store discovered Clarita in the road and didn't wait for emergency crews.
      - Doctors found little brain activity, and she later died.
      - Sharita believed Johnson either fired the shot or arranged it.
      - He faces a homicide charge and three gun counts.
- id: news-13-06
  lang: en
  source_id: ragtruth-13862-
  turns:
  - replies:
    - |
      Former Navajo Nation President Jonathan Nez is running as a Democrat against Rep. Eli Crane in Arizona's 2nd District. He calls the paralysis in the House since Kevin McCarthy's removal the final straw. Crane was among the eight Republicans who voted McCarthy out.
    - |
      Announcing his 2024 bid on X, Nez presented himself as a Washington outsider who grew up with no power or running water. He says he understands local worries about living costs, wildfires and access to health care. He also noted that the House can't act on wars in Israel and Ukraine without a Speaker.
    - |
      - **Challenger:** Jonathan Nez, the Navajo Nation's ⟦current⟧ president
      - **Incumbent:** Republican Eli Crane, who helped oust Speaker McCarthy
      - **Message:** D.C. politicians have left the district's families behind
- id: news-13-07
  lang: en
  source_id: ragtruth-15734-
  turns:
  - replies:
    - |
      Ottawa Fury forward Oliver Minatel, 22, says a stranger tried to choke him as he slept on an Air Canada flight to Atlanta. Witnesses say the man used a headphone cord and claimed the team wanted to kill him. Passengers intervened, and the suspect was ⟦restrained⟧ until landing, then taken for a mental evaluation.
    - |
      A Brazilian soccer player says he was attacked from behind about 30 minutes before his flight from Toronto landed on Friday. Others on board came to his aid, and his coach says he is fine and fit for Saturday's match. No federal charges are pending, though the FBI says prosecutors are being briefed.
    - |
      - Kevin Kerr, who sat beside the suspect, woke to see the attack and helped stop it.
      - The crew told the man to stay buckled in, and fellow travelers shouted whenever he tried to rise.
      - Authorities met the plane and took him for a medical and psychological assessment.
- id: news-13-08
  lang: en
  source_id: ragtruth-13855-
  turns:
  - replies:
    - |
      FOX's Big Noon Kickoff makes its first Big Ten stop of the season on Saturday, when No. 4 Ohio State hosts fellow unbeaten Maryland for Homecoming. The show starts at 10 a.m., and fans are advised to come an hour early. The Buckeyes have never lost to the Terrapins in eight meetings.
    - |
      - Ohio State has headlined the pregame show 14 times, more than any other school, winning 11.
      - Expect free food, T-shirts and a prize for the best signs.
      - Rob Stone hosts, with a panel including ex-Buckeyes coach Urban Meyer.
      - The show ⟦is confirmed⟧ to return on Oct. 21 for the Penn State game.
    - |
      Columbus will host Big Noon Kickoff for the ninth time, with the stage across from Gate 32. Maryland is undefeated but unranked, and Ryan Day is 32-0 against unranked opponents. Ohio State won last year's meeting 43-30 ⟦at home⟧.
- id: news-13-09
  lang: en
  source_id: ragtruth-13480-
  turns:
  - replies:
    - |
      Sen. Ted Cruz is introducing the Schools Not Shelters Act, which would deny aid to schools that house people in the country illegally. Rep. Marc Molinaro's version passed earlier this year with four Democratic votes. Cruz says students are being shut out of gyms and dorms.
    - |
      Cruz argues that sanctuary cities are steering resources away from pupils to lodge unvetted migrants on campuses, and that taxpayers shouldn't fund it. He blames President Biden for a border crisis he says is overburdening hospitals and classrooms. His bill is the Senate counterpart of one from a New York Republican.
    - |
      - The measure targets aid for schools used as migrant shelters.
      - It was first introduced by ⟦Congressman Bob Good⟧ and passed with some Democratic support.
      - Cruz says cities should be dealing with pandemic learning loss instead.
- id: news-13-10
  lang: en
  source_id: ragtruth-13585-
  turns:
  - replies:
    - |
      Jack tells Billy that Kyle will come back to Jabot only if he gets Billy's co-CEO job, and admits he has thought about it. Billy says his nephew has never been held accountable and should start at the bottom. He vows to fight rather than be pushed out.
    - |
      In the October 31 episode, the Abbott brothers disagree over Ashley: ⟦Jack⟧ thinks she can handle Tucker on her own. They then clash over Kyle, who wants Billy's position. Billy pleads not to be set against his nephew.
    - |
      - Jack fears Tucker's hunger for power could harm Ashley, while Billy trusts her judgment.
      - Jack is amused to hear Billy, of all people, recommend working one's way up.
      - Offended at being likened to Kyle, Billy insists he has earned his role and intends to keep it.
