- id: news-08-01
  lang: en
  source_id: ragtruth-13865-
  turns:
  - replies:
    - |
      Prince William is said to be furious that Harry keeps working with Netflix while the streamer prepares to dramatize their mother's death. The claim comes from an unnamed friend. The last season of *The Crown* arrives in two installments and stops in 2005, more than a decade before Harry and Meghan became a couple.
    - |
      - William ⟦told The Daily Beast⟧ he finds Netflix's repeated use of Diana's memory deeply hurtful.
      - *The Crown*'s sixth season is due on November 16 and December 14.
      - The Sussexes' own Netflix output includes a record-breaking documentary and *Heart of Invictus*.
    - |
      Since stepping away from royal life in 2020, Harry and Meghan have signed lucrative media deals, with mixed results: their Netflix documentary was a hit, but the Spotify tie-up lasted only one podcast series. The Netflix link reportedly angers William, all the more so as *The Crown* is expected to depict the Paris crash.
- id: news-08-02
  lang: en
  source_id: ragtruth-13949-
  turns:
  - replies:
    - |
      Martha's Vineyard overcame two 14-point deficits to beat Nantucket 24-21 for the Island Cup, kicking the winner with three seconds on the clock. The kick had to be made three times because of a timeout and a penalty. Nantucket still ends the regular season with three more wins than a year ago.
    - |
      Nantucket led 14-7 at the half and went further ahead on James Dutra's ⟦interception⟧ return, but the Vineyarders tied it with a trick play and a two-point conversion. A late Whalers turnover set up the deciding field goal. Coach Tim Psaradelis was pleased with his players' composure.
    - |
      **Homecoming results for Nantucket**
      - Football: lost 24-21, despite a 68-yard score by Arann Hanlon
      - Golden Anchor ⟦field hockey⟧ game: won 6-0, with two each from Caroline Allen and Claire Genthner
      - Boys' soccer: lost 2-0
      - Girls' soccer: lost 4-1
- id: news-08-03
  lang: fr
  source_id: ragtruth-15649-
  turns:
  - replies:
    - |
      Le département américain de la Défense va exhumer cette année les restes de près de 400 militaires de l'USS Oklahoma, torpillé à Pearl Harbor en 1941. Il espère mettre un nom sur la plupart d'entre eux, tout en prévenant que ce ne sera pas possible pour tous. Les dépouilles identifiées seront rendues aux familles et inhumées avec les honneurs.
    - |
      - Le naufrage du cuirassé a coûté la vie à 429 marins et marines.
      - Trente-cinq ont été identifiés dans les années suivantes, puis cinq autres en 2003.
      - Ray Emory, 93 ans, qui servait ⟦à bord de l'Oklahoma⟧ ce jour-là, a contribué à ces dernières identifications.
      - Les proches sont prévenus depuis mardi.
    - |
      Enterrés comme inconnus au plus tard en 1950, les morts non identifiés de l'Oklahoma vont être exhumés. Ray Emory, rescapé de l'attaque japonaise, attendait cette annonce de longue date : ce retraité installé à Hawaï s'est donné pour mission de faire identifier les tombes. Bob Work promet que tout se fera avec dignité et aussi vite que possible.
- id: news-08-04
  lang: en
  source_id: ragtruth-13565-
  turns:
  - replies:
    - |
      Liberty Mutual will cut roughly 850 jobs by year's end, most of them in ⟦Massachusetts⟧. The insurer's second-quarter net loss widened to $585 million from $343 million a year earlier. Affected staff will get severance and outplacement help.
    - |
      Mounting losses are behind a fresh round of layoffs at Liberty Mutual, which already shed 370 U.S. workers in August. The article puts the new figure at 870, while a spokesperson says around 850. The company hasn't said how hard its headquarters will be hit.
    - |
      - **Company:** The world's No. 5 property and casualty insurer as of 2022
      - **Finances:** Its second-quarter loss grew by $242 million year over year
      - **Cuts:** Spread across functions and mainly in the U.S.
      - **Support:** Severance, job-search services and encouragement to look at internal openings
- id: news-08-05
  lang: en
  source_id: ragtruth-13496-
  turns:
  - replies:
    - |
      Instagram photos of a slimmer Dolores Catania have some RHONJ fans worried she has lost too much weight. She has been open about taking Ozempic and ⟦responded that she isn't bothered⟧ by the comments. On the show, she continues to stay neutral between Teresa Giudice and Melissa Gorga.
    - |
      Followers asked whether Dolores Catania was starving herself and accused her of fixating on her appearance after she posted new pictures. The reality star, who acknowledged her Ozempic use on *Watch What Happens Live*, has left the remarks unanswered. She remains one of the few cast members who mix with both camps.
    - |
      - Dolores's weight loss since Season 13 is drawing concern online.
      - Season 14 is in production, with the cast apparently split in two.
      - Jennifer Aydin and Danielle Cabral were briefly sidelined after a clash that left ⟦Jennifer⟧ bleeding.
- id: news-08-06
  lang: en
  source_id: ragtruth-11802-
  turns:
  - replies:
    - |
      A Pakistani antiterrorism judge says ten people have received life terms over the 2012 shooting of Malala Yousafzai. She was 15 and riding home on a school bus when she was attacked. She went on to campaign even more prominently and became a joint Nobel Peace laureate last year.
    - |
      Ten people arrested in Pakistan's Swat district have been sentenced to life for their roles in the attack on Malala Yousafzai. Hated by the Taliban for championing girls' schooling, she was shot ⟦in the head⟧ on her way home in 2012. She later shared the Nobel Peace Prize with Kailash Satyarthi.
    - |
      - The sentences were announced Thursday by Judge Mohammad Amin Kundi, who said both sides gave evidence at trial.
      - The army disclosed the arrests last September, almost two years after the shooting.
      - Far from being silenced, Malala grew more outspoken on the world stage.
- id: news-08-07
  lang: en
  source_id: ragtruth-13944-
  turns:
  - replies:
    - |
      David Beckham says making his Netflix series was emotionally taxing but that the result is something to be proud of. He and Victoria recorded over 50 hours across more than two years. He hadn't been ready to reflect when he quit soccer, but the approaching ten-year mark felt like the moment.
    - |
      Speaking at ⟦the documentary's⟧ launch party in New York, Beckham called the project an emotional roller coaster. Director Fisher Stevens was struck by the couple's frankness, including about Rebecca Loos's 2004 affair allegations. "Beckham" is streaming now.
    - |
      - Fisher Stevens says his subject was far more forthcoming than he expected.
      - The series revisits a former assistant's claim that she had an affair with David.
      - The director describes him as warm, a good listener and naturally skilled at reading people.
- id: news-08-08
  lang: en
  source_id: ragtruth-13833-
  turns:
  - replies:
    - |
      Bowie Jane, who became Head of Household despite trying to lose, first nominated Felicia and Cirie. Jag then won the veto and rescued Felicia, and Cameron went up in her place. The house looks set to evict him unanimously on October 12, making him the first juror.
    - |
      **Week 10 so far**
      - HOH: Bowie Jane
      - Veto: Jag, amid claims that others threw the OTEV competition
      - Final nominees: Cameron and ⟦Felicia⟧
      - Likely evictee: Cameron
    - |
      Cameron is the target after several players lobbied Bowie Jane to backdoor him, and she falsely assured him he was safe. Cirie suspects America threw the veto, while Felicia thinks Bowie Jane let Jag win. ⟦CBS has confirmed⟧ that the next HOH contest will be an endurance challenge.
- id: news-08-09
  lang: de
  source_id: ragtruth-12091-
  turns:
  - replies:
    - |
      Beim Untergang eines russischen Trawlers vor Kamtschatka sind laut Tass mindestens 54 der 132 Menschen an Bord gestorben. Mehr als 60 wurden gerettet, nach 15 wird noch gesucht. Als wahrscheinlichste Ursache gilt ein Zusammenstoß mit einem Hindernis, das den Rumpf beschädigte.
    - |
      - Die „Dalniy Vostok“ sank binnen einer Viertelstunde im Ochotskischen Meer.
      - An Bord waren 78 Russen und 54 Ausländer, die meisten davon aus ⟦der Ukraine⟧.
      - Über 20 Fischereischiffe suchen nach den Vermissten.
    - |
      Ein Fischereischiff mit mehrheitlich Russen an Bord ist im Fernen Osten Russlands innerhalb kürzester Zeit untergegangen; Dutzende kamen ums Leben. Neben einer Kollision könnte auch ein schwerer Fang eine Rolle gespielt haben: Rund 80 Tonnen Fisch sollen beim Einholen das Schiff zum Kentern gebracht haben.
- id: news-08-10
  lang: en
  source_id: ragtruth-13529-
  turns:
  - replies:
    - |
      The writer confesses that a September story about John McCook signing a three-year *Bold and the Beautiful* deal was made up, drawing on his 2017 contract. Other outlets repeated it. His real status is unknown, so fans shouldn't assume Eric Forrester will survive his illness.
    - |
      A writer who used the name Marcy Cohen at Celeb Dirty Laundry admits fabricating a report on McCook's contract, and says the site's owner encourages invented spoilers to attract clicks. McCook ⟦has not signed any new contract⟧, and the soap itself is renewed only a year or two at a time. The author came forward out of guilt.
    - |
      - The false report reassured viewers worried about Eric's health.
      - TV Insider and Daytime Confidential were among the sites that picked it up.
      - A three-year deal is unlikely, given the show's shorter renewals.
      - The author, a fan as well, warns that the character might die within weeks.
