- id: news-14-01
  lang: es
  source_id: ragtruth-11782-
  turns:
  - replies:
    - |
      Burger King pagará la boda de Joel Burger y Ashley King, una pareja de Illinois que se casa en julio. La cadena supo de ellos por un artículo de prensa, después de que posaran junto a uno de sus letreros. La sorpresa se la dieron el lunes por Skype.
    - |
      - Joel, de 24 años, y Ashley, de 23, se conocen desde el jardín de infancia y empezaron a salir en ⟦la secundaria⟧.
      - En quinto grado, un orador ya bromeó con la unión de sus apellidos.
      - Él le pidió matrimonio en su bote, durante una salida de pesca.
      - La cadena de comida rápida correrá con todos los gastos.
    - |
      Una coincidencia de apellidos les ha valido una boda gratis a dos jóvenes criados en New Berlin. Se comprometieron en octubre, y la empresa recurrió a Twitter para dar con ellos. La novia dice que siguen asombrados y muy agradecidos.
- id: news-14-02
  lang: en
  source_id: ragtruth-13984-
  turns:
  - replies:
    - |
      Both houses of Russia's legislature have voted to undo the country's ratification of the nuclear test ban treaty, and ⟦Putin has signed the bill⟧. Moscow says it is mirroring the U.S., which signed the pact but never ratified it. Whether Russia will resume testing is unknown.
    - |
      Russia is one presidential signature away from leaving the 1996 test ban treaty, a step that would weaken it and might encourage others to follow. The Kremlin says Washington has quietly sought to restart arms control talks, but considers dialogue impossible for now given the war in Ukraine.
    - |
      - The plan to withdraw was announced on October 6.
      - Its stated purpose is to match the American position.
      - New START, the last nuclear arms pact between the two countries, could lapse in 2026.
      - It remains to be seen whether tests will follow.
- id: news-14-03
  lang: en
  source_id: ragtruth-13861-
  turns:
  - replies:
    - |
      Bowie Jane beat Felicia in a tie-breaker to become Head of Household and plans to nominate her alongside Cirie. She still resents being kept out of the loop by the two when they were allies. Others want her to go after Cameron and Blue, but she isn't interested.
    - |
      - Mecole was evicted unanimously on Thursday, ⟦becoming the first juror⟧.
      - Bowie Jane then won her first competition of the season.
      - Nominations are on Friday, October 6, and Cirie would play in her first veto contest.
      - An all-winners edition is in the works.
    - |
      Bowie Jane can no longer lie low now that she holds power in the week the jury begins. She appears sincere about staying loyal to Cameron and has asked his advice on handling her intended nominees. Ideally, she won't have to name a replacement.
- id: news-14-04
  lang: en
  source_id: ragtruth-11797-
  turns:
  - replies:
    - |
      India began organizing a huge relief effort within hours of Nepal's 7.8-magnitude earthquake, which has killed some 3,862 people. It delivered 187 tons of supplies on Sunday, ⟦mostly food and medicine⟧, and sent hundreds of rescue troops. At least 2,000 people have been flown out.
    - |
      Despite suffering 72 deaths of its own, India has taken the lead in helping Nepal, sending aid by air and road and evacuating people on the return flights. The effort fits a more assertive pattern seen recently in Yemen. Some may read it as a message to China, though Nepal will need both neighbors as it rebuilds.
    - |
      - Sunday's shipments included 50 tons of water, 22 of food and 2 of medicine.
      - Trucks from eastern India are heading for harder-to-reach areas.
      - Narendra Modi, who has been to Nepal twice in his first year, used a radio address to urge Indians to comfort and support Nepalis.
- id: news-14-05
  lang: en
  source_id: ragtruth-13518-
  turns:
  - replies:
    - |
      Twenty-seven people from Novi's Oak Pointe Church, including Pastor Jon Morales and his wife, are stranded in Israel after the Hamas attack. They heard explosions and took cover in their hotel's basement, but are safe so far. They haven't managed to arrange a way home.
    - |
      A Michigan church group is stuck in Israel, where the pastor says locals are shocked by the scale of the violence. The parents of Lions linebacker Alex Anzalone, traveling with ⟦the same⟧ group, are also unable to leave. At least nine Americans have been killed.
    - |
      - The country is locked down, and Tel Aviv's airport has been targeted.
      - Several American church parties were visiting when the attacks began.
      - President Biden has sent ⟦two⟧ carrier strike groups to show support.
      - The number of Americans kidnapped isn't known.
- id: news-14-06
  lang: en
  source_id: ragtruth-15701-
  turns:
  - replies:
    - |
      Louisville basketball standout Trey Moses surprised Ellie Meredith, a freshman with Down syndrome, with a prom invitation during her gym class. He brought flowers and a sign nodding to her favorite singer, Taylor Swift, having cleared it with her parents the night before. A teacher's photos of the moment spread widely online.
    - |
      Trey Moses, who is bound for Ball State and wants to study special education, is taking Ellie Meredith to prom instead of his girlfriend⟦, who suggested the idea⟧. Ellie's mother credits the school's Best Buddies program with easing her daughter's long struggle to make friends. Ellie is eager to shop for a dress.
    - |
      - Trey says he chose Ellie because she's a good listener and easy company.
      - Teacher Trina Helson said the gesture was typical of him.
      - His mother and his future college coach both expressed approval.
      - Ellie's mom says this school year has come as a relief.
- id: news-14-07
  lang: de
  source_id: ragtruth-11896-
  turns:
  - replies:
    - |
      Bei einem Hubschrauberabsturz in Malaysia sind am Samstag sechs Menschen ums Leben gekommen, darunter der ⟦amtierende⟧ Botschafter in den USA, Jamaluddin Jarjis. Auch Azlin Alias, ein hochrangiger Mitarbeiter des Premierministers, starb. Najib Razak ordnete eine Untersuchung an.
    - |
      Malaysias Regierungschef hat die Absturzstelle in Semenyih besucht und die Verdienste zweier Opfer gewürdigt: seines Stabschefs und eines früheren Botschafters in den USA. Insgesamt gab es sechs Tote. Der Flugschreiber wurde in gutem Zustand gefunden, ein vorläufiger Bericht wird binnen einer Woche erwartet.
    - |
      - Der Helikopter stürzte laut Bernama am Samstag kurz vor 17 Uhr ab.
      - Jamaluddin Jarjis war Vorsitzender der Wohnungsbauorganisation PR1MA.
      - Azlin Alias hatte für den Staatsdienst seine Karriere in der Wirtschaft aufgegeben.
- id: news-14-08
  lang: en
  source_id: ragtruth-11841-
  turns:
  - replies:
    - |
      NATO says its Joint Warrior drills off Britain, involving 13,000 personnel from 14 nations, were planned well before relations with Russia soured. Still, Rear Adm. Brad Williamson says Moscow's conduct helps concentrate minds. Russia sent inspectors, who NATO says saw nothing sensitive.
    - |
      - The ⟦U.S.-led⟧ war games feature more than 50 ships and submarines and 70 aircraft.
      - They combine set tasks with a "free play" phase pitting two teams against each other.
      - Crew on the USS Vicksburg say rivalry between nations and vessels is a strong motivator.
    - |
      Large naval exercises are under way around Britain after more than a year of NATO complaints about Russian actions in Ukraine and bomber flights near its airspace. The alliance denies they are a direct response. Russian inspectors attended for a few days ⟦at NATO's invitation⟧.
- id: news-14-09
  lang: en
  source_id: ragtruth-15738-
  turns:
  - replies:
    - |
      On Saturday, participating U.S. 7-Eleven stores will let customers fill nearly any container with Slurpee for $1.49, about what a medium costs. It has to be clean and fit through a 10-inch hole. The eight-hour event is separate from July's free Slurpee giveaway.
    - |
      7-Eleven's ⟦annual⟧ Bring-Your-Own-Cup Slurpee Day runs from 11 a.m. to 7 p.m. Saturday. Sand buckets and trophies are fair game, but garbage cans aren't. A fill costs $1.49.
    - |
      - **What:** A first-time promotion to open the peak Slurpee season
      - **Rules:** Bring a sanitary vessel no wider than the in-store 10-inch gauge
      - **Price:** $1.49; the free day is traditionally July 11
- id: news-14-10
  lang: en
  source_id: ragtruth-13566-
  turns:
  - replies:
    - |
      Lauren Fenmore crosses over to B&B for a single episode on October 27 to watch Eric and Ridge's fashion face-off. Spoilers say she will get a shock. The likeliest candidate is that her old enemy Sheila is alive, though it could concern Eric's health.
    - |
      - Lauren visits Los Angeles on Friday to support her designer friends.
      - Nobody has yet told her that Sheila wasn't really attacked by a bear.
      - She ⟦will confront⟧ Deacon about his relationship with Sheila before heading back to Genoa City.
    - |
      The writer suspects Lauren's brief trip to L.A. exists mainly so she can find out Sheila is still living. Given Sheila's long fixation on Lauren and her former husband, it seems odd that no one has warned her. She might even persuade Deacon to end the romance.
