- id: news-12-01
  lang: en
  source_id: ragtruth-13555-
  turns:
  - replies:
    - |
      Alexis Ware, a 29-year-old hairstylist, sped away from an Anderson, South Carolina, gas station after handing her children to their father and hasn't been seen since. A day earlier she had said she feared someone was following her. Her car turned up in McCormick, a place she had no known ties to, with her things still inside.
    - |
      - Relatives say Alexis seemed unlike herself and upset about turning 30.
      - Searches of more than 200 acres have produced no solid leads.
      - After her family called for its involvement, the FBI ⟦took over⟧ the investigation in early March.
    - |
      A South Carolina mother of two remains missing despite a multi-agency search. Gas station video showed nothing out of the ordinary, and interviews have yielded no firm clues. The FBI is now helping the sheriff's office, and her family still hopes she will come home safe.
- id: news-12-02
  lang: en
  source_id: ragtruth-13578-
  turns:
  - replies:
    - |
      ESPN has ranked Virginia State's Trojan Explosion third among HBCU marching bands in ⟦Division I⟧. The standings may shift as the field is trimmed, with the overall winner named in Atlanta on December 15. The band has also appeared on NBC's Today Show this year.
    - |
      A 1960s student at the school celebrates Virginia State's marching band placing third in the Division II/NAIA section of ESPN's HBCU rankings. Only the top two in each division will get to compete for the title. Known as the Marching 110 in the author's day, the group took its present name in 1984.
    - |
      Highlights for the Trojan Explosion:
      - Nine straight selections for the Honda Battle of the Bands
      - A White House drum line performance for President Obama
      - ⟦A win at⟧ the National Battle of the Bands in Houston in August
      - A feature on Fox Sports
- id: news-12-03
  lang: en
  source_id: ragtruth-13945-
  turns:
  - replies:
    - |
      Ripley edged previously unbeaten Amory 14-10 to claim its first region title since 2007 and a top playoff seed. Jaylen Brooks ran for both touchdowns before halftime, and the defense did the rest. The 9-0 Tigers can complete a perfect regular season at New Albany on Thursday.
    - |
      The Tigers recovered from an early 3-0 deficit by running on 30 of their 34 first-half plays. Jaylen Brooks scored twice and ran for ⟦153⟧ yards in the half. Coach Perry Liles admitted Amory might be the better team, but said rushing and defense are how his side wins.
    - |
      - **Result:** Ripley 14, Amory 10, with the winners scoreless after the break
      - **Significance:** Ends a 16-year wait for a region championship
      - **Coach's view:** Liles is proud of how the team has developed in his four years
      - **Next:** A road rivalry game on a short week
- id: news-12-04
  lang: fr
  source_id: ragtruth-11972-
  turns:
  - replies:
    - |
      Un kamikaze s'est fait exploser jeudi matin près de manifestants à Khost, dans l'est de l'Afghanistan, faisant 17 morts et 64 blessés selon la police. Un député figure parmi les ⟦tués⟧. Les talibans nient toute implication.
    - |
      Personne n'a revendiqué l'attentat-suicide qui a tué 17 personnes à Khost, et les talibans s'en disent étrangers. D'après un témoin, le groupe touché allait rejoindre un rassemblement plus important contre le gouverneur de la province. Un parlementaire qui manifestait a été blessé.
    - |
      - **Quand :** jeudi, vers 10 h, heure locale
      - **Où :** dans la ville afghane de Khost
      - **Bilan :** 17 morts et 64 blessés, selon la police
      - **Auteur :** un kamikaze, sans revendication à ce stade
- id: news-12-05
  lang: en
  source_id: ragtruth-13536-
  turns:
  - replies:
    - |
      Sally sleeps with Adam after he follows her to her suite and opens up about his worries for his father. She is still torn between the two brothers afterward. Nick, who has chosen to keep financing her business, will find out and walk away to protect himself.
    - |
      - Nick tells Sally he ⟦never considered⟧ pulling her funding, and that he believes in her talent.
      - He urges her to choose whichever man will make her happy.
      - She runs into Adam at the GCAC, and they end up in bed.
      - Nick later learns what happened.
    - |
      The week of October 23 nudges Adam and Sally back toward each other. Nick hopes she'll choose him but is braced for her to pick his brother. Her encounter with Adam settles nothing for her, as she has strong feelings for both.
- id: news-12-06
  lang: en
  source_id: ragtruth-13594-
  turns:
  - replies:
    - |
      Holding both Head of Household and the veto, Jag left his nominations alone, so either Blue or America will become the third juror on Thursday. He wants Blue gone, fearing she could win a competition and come after him. He toyed with backdooring Cirie, but he and Matt dropped the idea.
    - |
      **Week 12 veto meeting**
      - Jag didn't use the power, and Blue remains his target.
      - He had briefly thought of saving ⟦Blue⟧ in order to put up Cirie, whose ties to the jury worry him.
      - The players are unaware that Thursday is a double eviction.
    - |
      Blue needs to strike deals if she is to survive Thursday's vote against America. Jag controls the week, but he can't play in the next HOH contest. ⟦Knowing that a double eviction is coming⟧, he realizes he has made himself a big target.
- id: news-12-07
  lang: en
  source_id: ragtruth-13502-
  turns:
  - replies:
    - |
      The article criticizes Bucks County Rep. Brian Fitzpatrick, who calls himself a moderate, for twice backing Jim Jordan for House Speaker. Democratic challenger Ashley Ehasz says the votes expose his bipartisanship as empty talk. His own statement on the matter never mentioned Jordan.
    - |
      Fitzpatrick is under fire from his Democratic opponent and a local activist group for supporting Trump's pick for Speaker when more than a dozen Republicans refused. Jordan, a Freedom Caucus founder, defied a January 6 Committee subpoena and won't accept Biden's 2020 win. Fitzpatrick issued a 393-word statement ⟦explaining why he chose Jordan⟧.
    - |
      - Indivisible Bucks County says the congressman's record, including support for bans on abortion and school books, undercuts his centrist image.
      - The group's Kierstyn Zolfo contrasted him with GOP colleagues who opposed Jordan.
      - Jordan is alleged to have direct knowledge of events around January 6.
- id: news-12-08
  lang: en
  source_id: ragtruth-13920-
  turns:
  - replies:
    - |
      A federal judge has approved a consent decree under which former Frostburg dentist Jordan Hobel won't seek to regain the right to prescribe controlled drugs. The government alleges he wrote medically unjustified prescriptions from 2017 to 2021, including for relatives and acquaintances. He denies it.
    - |
      - Hobel is accused of using coworkers' DEA numbers to obtain oxycodone for himself.
      - Some of the people he allegedly prescribed for weren't his patients.
      - His DEA registration ⟦was revoked⟧ in 2022, and he has agreed not to apply for it again.
    - |
      Judge Julie Rubin signed off on a deal resolving opioid-prescribing allegations against a Maryland dentist, who gave up his DEA registration in 2022. As part of it, Hobel ⟦admitted to⟧ issuing prescriptions without a valid medical reason. A DEA official urged prescribers to watch for signs of misuse.
- id: news-12-09
  lang: en
  source_id: ragtruth-15749-
  turns:
  - replies:
    - |
      Jodi Arias will spend the rest of her life in prison for murdering former boyfriend Travis Alexander in 2008, after a judge declined to allow for release in 25 years. Execution was ruled out because two juries couldn't agree on the penalty. Arias told the court she is sickened by what she did.
    - |
      Arias, 34, was sentenced to life by a judge on Monday after a second jury ⟦unanimously rejected⟧ the death penalty. She had been convicted of first-degree murder in May 2013. She will be held at the Perryville complex near Goodyear, Arizona.
    - |
      - The original jury found the killing especially cruel but split on the punishment, as did a second one seated in 2014.
      - The victim's sister Hillary tearfully said she copes by trying not to think of him.
      - Arias voiced remorse before Judge Sherry Stephens gave her life with no early release.
- id: news-12-10
  lang: en
  source_id: ragtruth-13878-
  turns:
  - replies:
    - |
      Egypt is keeping the Rafah crossing, Gazans' only realistic way out, shut as it worries about displacement from Israel's bombing. President el-Sisi has told residents to stay on their land despite U.S. pleas for safe passage. Israel has cut off power, food, fuel and water and wants 1.1 million people out of the north within a day.
    - |
      - More than 1,500 people have died, and Israel says it has dropped 6,000 bombs.
      - Over 263,900 Gazans have been displaced.
      - ⟦The UN⟧ has ordered 1.1 million residents to leave northern Gaza in 24 hours.
      - Biden says he urged Netanyahu to follow the rules of war.
    - |
      Gaza's humanitarian crisis is deepening under a total siege imposed after the Hamas attack, on top of 16 years of Israeli restrictions that Egypt supported. Cairo has resisted mounting calls to let civilians through. Twenty-seven Americans are among the war's dead.
