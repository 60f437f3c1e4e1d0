- id: news-11-01
  lang: en
  source_id: ragtruth-13819-
  turns:
  - replies:
    - |
      *Locked In*, a British thriller from director Nour Wazzi and writer Rowan Joffe, reaches Netflix worldwide on November 1, 2023. It sets Lina against her mysterious mother-in-law as an affair spirals into deceit and killing. The shoot took two months, ending in February.
    - |
      - **Release:** November 1, 2023, on Netflix
      - **Creators:** Directed by Nour Wazzi from a script by Rowan Joffe
      - **Plot:** An illicit affair draws Lina into betrayal and murder, and into conflict with her fragile ⟦mother⟧, Katherine
    - |
      This enthusiastic preview bills Netflix's upcoming *Locked In* as the year's must-see thriller. Its story of two women at odds leaves open which character is really the victim. Cameras started rolling shortly before Christmas 2022.
- id: news-11-02
  lang: de
  source_id: ragtruth-11853-
  turns:
  - replies:
    - |
      Kurz nach einem Gebet entdeckte Susie Clark im Crater of Diamonds State Park in Arkansas einen tropfenförmigen Diamanten von 3,69 Karat. Es ist dort der bislang größte Fund des Jahres. Sie taufte ihn „Hallelujah Diamond“ und will ihn behalten; sein Wert ist unklar.
    - |
      - Der weiße Stein ist etwa so groß wie eine Pintobohne und der 122. Fund in diesem Jahr.
      - Parkmitarbeiter ⟦schätzen ihn auf⟧ 20.000 Dollar.
      - Gegen eine kleine Gebühr darf dort jeder graben und seine Funde mitnehmen.
      - Seit 1906 wurden mehr als 75.000 Diamanten entdeckt.
    - |
      Nirgendwo sonst auf der Welt gibt es ein öffentliches Gelände, auf dem jeder nach Diamanten suchen und sie behalten darf. Das Feld wird regelmäßig gepflügt, damit neue Steine nach oben kommen, und so wurde am 23. April auch eine Besucherin aus Evening Shade fündig. Einen nur wenig schwereren Stein verkaufte eine andere Finderin für 20.000 Dollar.
- id: news-11-03
  lang: en
  source_id: ragtruth-11872-
  turns:
  - replies:
    - |
      Johnny Kemp, the Bahamian singer behind 1988's "Just Got Paid," is thought to have drowned in Montego Bay, Jamaica, on Thursday. He had been booked to perform on a Tom Joyner Foundation cruise but never got on the ship. Accounts differ on whether he was 54 or 55.
    - |
      R&B singer Johnny Kemp was found floating face down at a Jamaican beach on Thursday morning. His signature song topped Billboard's R&B chart, ⟦won him a Grammy⟧ and was later covered by 'NSYNC. Samuel L. Jackson and MC Hammer were among those paying tribute.
    - |
      - Passersby spotted Kemp's body in the water at about 9:50 a.m.
      - Police believe he drowned ⟦after falling from the cruise ship⟧ on which he was due to sing.
      - Chris Kirkpatrick, whose former band recorded Kemp's biggest hit, thanked him on Twitter for his music.
- id: news-11-04
  lang: en
  source_id: ragtruth-15684-
  turns:
  - replies:
    - |
      A SkyWest flight from Chicago to Hartford diverted to Buffalo on Wednesday after a passenger passed out, dropping 28,000 feet in three minutes. The FAA ⟦later confirmed⟧ a pressurization problem, which the airline denies. The passenger was treated and released.
    - |
      SkyWest says neither cabin pressure nor a door was at fault in Flight 5622's emergency landing, contrary to early reports. The FAA itself left pressurization out of a later statement. The person who fainted has been released after treatment, and the airline expected to fly the 75 travelers on to Connecticut that afternoon.
    - |
      - One passenger's loss of consciousness prompted an unscheduled landing in Buffalo.
      - The plane came down at an average of more than 9,000 feet a minute.
      - CNN's Mary Schiavo likened such a plunge to a roller coaster and said the pilots clearly understood the situation was grave.
- id: news-11-05
  lang: en
  source_id: ragtruth-15705-
  turns:
  - replies:
    - |
      A stray dog in Washington State survived being struck by a car, apparently bludgeoned in a botched attempt to end her suffering, and buried. Now called Theia, she turned up at a farm four days later. Well-wishers have given more than the $10,000 sought for her care, which includes an operation to help her breathe.
    - |
      Theia, a one-year-old bully breed mix, is being treated at Washington State University for a dislocated jaw, leg injuries and a collapsed sinus. Sara Mellado, who has ⟦adopted⟧ her, calls her a miracle and has raised money online for surgery. Any surplus will go to other animals.
    - |
      - Left for dead in a field, the dog reached a farm where ⟦Sara Mellado⟧ found her and took her to a vet.
      - The hospital's Good Samaritan Fund is covering part of the bill.
      - A Tampa cat had a similar escape, reappearing five days after his owner buried him.
- id: news-11-06
  lang: en
  source_id: ragtruth-13910-
  turns:
  - replies:
    - |
      Exercise rider Alfredo Luevano, 53, died after ⟦being thrown from⟧ a filly during training at Los Alamitos Race Course early Saturday. He was pronounced dead at Long Beach Memorial. The horse was unhurt but was withdrawn from that night's seventh race.
    - |
      Nobody can say exactly what happened when a rider was fatally hurt on the backstretch at an Orange County track on Saturday. Alfredo Luevano, a native of Zacatecas, had received his California exercise rider's license only this year. He leaves a wife, five children, six grandchildren and his father.
    - |
      - Luevano was aboard Fly From The Fire, a 2-year-old trained by Mike Casselman.
      - The filly wasn't injured, but was scratched as a precaution.
      - Most of his 33 professional rides were in Mexico and Colorado.
      - The track has offered its sympathies to his family.
- id: news-11-07
  lang: en
  source_id: ragtruth-13983-
  turns:
  - replies:
    - |
      Mahanoy Area won a seesaw Homecoming game against Tri-Valley 27-20, helped by three long touchdown runs from Colm McGroarty. Levi Terry's late pass to Ethan Manley provided the winning score, and a last-gasp heave by the Bulldogs failed. The Bears are now 2-6.
    - |
      - Tri-Valley was up 14-7 at the break.
      - McGroarty scored from 52, 26 and 61 yards for Mahanoy.
      - Cole Gemberling briefly put the Dawgs back ahead, 20-19.
      - Mahanoy ⟦hosts⟧ Nativity BVM next Saturday.
    - |
      Tri-Valley slipped to .500 after letting a halftime lead get away in Mahanoy City on Friday. Kash Tobin, Hunter Troutman and Cole Gemberling had the visitors' touchdowns. The Bears went in front for good with 7:25 remaining.
- id: news-11-08
  lang: es
  source_id: ragtruth-11783-
  turns:
  - replies:
    - |
      Dos policías de Nueva Jersey sacaron a una conductora inconsciente de un descapotable volcado instantes antes de que se incendiara. Tardaron dos minutos en cortar el cinturón y luego le practicaron reanimación. Dawn Milosky, de 45 años, sobrevivió y está acusada, entre otras cosas, de conducir ebria.
    - |
      - Los agentes Mark Ehrenburg y Ricky Ferriola acudieron tras un aviso por conducción errática.
      - La cámara de la patrulla grabó el rescate y el vehículo explotó pocos minutos después.
      - La mujer fue trasladada ⟦en ambulancia⟧ al Morristown Medical Center.
    - |
      La policía de Kinnelon difundió el video de un rescate para mostrar que, sin el aviso de los ciudadanos, la conductora podría haber muerto. Los agentes ⟦vieron volcar⟧ su Toyota Solara y la liberaron mientras salía humo. Ahora afronta cargos por conducción temeraria y por llevar un envase de alcohol abierto.
- id: news-11-09
  lang: en
  source_id: ragtruth-13982-
  turns:
  - replies:
    - |
      A Jewish Voice for Peace vigil for Gaza in Santa Barbara on Thursday drew pro-Israel counter-protesters to the opposite side of the street. Police came after a report of shouting, and an officer chased down a man who snatched a flag from the pro-Israel side. He was cited after the flag's holder signed for a citizen's arrest.
    - |
      One man was cited at rival demonstrations over the Israel-Gaza war after he grabbed a flag and ran. ⟦Police said⟧ he also pushed the person holding it. Officers had arrived around 7 p.m. and stayed to protect both groups' rights.
    - |
      - The vigil was set for 6 p.m. at Las Positas and State Streets.
      - Counter-demonstrators displayed posters of people missing or abducted.
      - Photographer Amy Katz says the flag-grabber shoved the man carrying it.
      - Israel puts its dead at 1,400 or more, while Palestinian officials report about 3,800 killed in Gaza.
- id: news-11-10
  lang: en
  source_id: ragtruth-11385-
  turns:
  - replies:
    - |
      Nearly three weeks and more than 1,200 Saudi airstrikes have done little to push back Yemen's Houthi rebels. The World Health Organization counts 648 ⟦civilians⟧ killed, and growing numbers of people appear to be fleeing by boat to the Horn of Africa. The U.N. Security Council approved an arms embargo on Tuesday, with Russia abstaining.
    - |
      The Security Council has banned weapons supplies to the Houthis and backers of ex-President Saleh, and demanded that the rebels withdraw. Moscow withheld its support because it disliked the sanctions. The vote comes amid fears that Yemen has become a stand-in battleground for Saudi Arabia and Iran.
    - |
      - President Hadi, ousted in January, is trying to return with Saudi help, and his allies accuse Tehran of aiding the rebels.
      - Yemen's health ministry reports 385 civilian deaths; the WHO's higher toll also counts fighters.
      - Refugees are crossing the Red Sea in the opposite direction to the historical flow.
