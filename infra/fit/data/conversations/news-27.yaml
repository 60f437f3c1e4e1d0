- id: news-27-01
  lang: en
  source_id: ragtruth-11947-
  turns:
  - replies:
    - |
      Altamura Man, whose skeleton has lain encased in mineral deposits in an Italian cave for at least 128,000 years, is now the most ancient Neanderthal to yield DNA. Though he was discovered in 1993, scientists left him in place to avoid breaking the bones and only lately took a sliver of shoulder. They hope that sequencing it will shed light on human evolution.
    - |
      Researchers have extracted ⟦and sequenced⟧ DNA from Altamura Man, a Neanderthal found by spelunkers in southern Italy in 1993. His bones are 128,000 to 187,000 years old and remain wedged in the Lamalunga cave. He is believed to have fallen into a well and died of thirst or hunger.
    - |
      A Neanderthal who is thought to have ⟦died from the impact of⟧ a fall into a well about 150,000 years ago has become the oldest of his kind to have DNA extracted. The sample came from his right shoulder blade. The rest of the skeleton was left in the cave for fear of shattering it.
- id: news-27-02
  lang: en
  source_id: ragtruth-13571-
  turns:
  - replies:
    - |
      Southern Charm originals Shep Rose and Cameran Eubanks had lunch together for the first time since before Covid, joined by little Palmer, for whom they then went gift shopping. Shep's Instagram post about the off-camera catch-up reminded fans of her days dispensing advice to him. She left after Season 6 and probably won't be back.
    - |
      Shep Rose reunited with former co-star Cameran Eubanks after more than three years, sharing the lunch on Instagram. Cameran left Southern Charm amid allegations about her marriage and later ⟦guest co-hosted⟧ The View while in the running for Meghan McCain's seat. She is unlikely to return to the show.
    - |
      Two friends from the Bravo show's first season have reconnected after a gap of over three years. The article adds that Cameran, who quit reality TV following claims about her marriage, was once considered for a spot on The View.
- id: news-27-03
  lang: en
  source_id: ragtruth-13507-
  turns:
  - replies:
    - |
      Iowa's Guard members and troopers are home from the Texas border, where they were sent in answer to Greg Abbott's appeal. Welcoming them on October 25, Gov. Reynolds blamed President Biden for the crisis, tied it to sharp rises in drug seizures and deaths in her state, and said Iowa is prepared to help again.
    - |
      Gov. Reynolds welcomed back the Iowa National Guard and State Patrol from the Texas border on October 25. Iowa sent 100 personnel in August and 30 officers in September. She said that from 2020 to 2022 the state saw a 500 percent increase in fentanyl ⟦deaths⟧, and she accused the Biden administration of failing to respond.
    - |
      Iowa has ended its border mission, one of several launched after 24 Republican governors ⟦all sent troops⟧ at Texas' request. Gov. Reynolds cited fentanyl as a major concern and criticized President Biden's inaction. Operation Lone Star says it has seized over 434 million doses of the drug.
- id: news-27-04
  lang: en
  source_id: ragtruth-13957-
  turns:
  - replies:
    - |
      About 300,000 Onewheel electric skateboards, spanning every model, are being recalled after four deaths and injuries as severe as paralysis. Maker Future Motion at first opposed the step but has since given in. Regulators say to stop riding at once, and owners of four models can install a software update that adds a safety alert.
    - |
      Future Motion and the CPSC have recalled roughly 300,000 Onewheel skateboards following dozens of incidents, including four deaths between 2019 and 2021. The company initially resisted the recall. Owners of ⟦all models⟧ can use the app to update their firmware with a Haptic Buzz alert.
    - |
      - **Product:** Self-balancing Onewheel boards from a Santa Cruz company
      - **Reason:** Fatalities, brain injuries and broken bones
      - **Advice:** Don't use them
      - **Update:** New firmware is offered for the GT, Pint X, Pint and + XR
- id: news-27-05
  lang: en
  source_id: ragtruth-15692-
  turns:
  - replies:
    - |
      Frank Miller will complete the Batman trilogy he began in 1986 with "The Dark Knight III: The Master Race," due from DC Comics this fall. He is teaming up with Brian Azzarello and admits the task is intimidating. The original is widely seen as having revived the character's popularity.
    - |
      DC Comics announced Friday that Frank Miller is returning for "The Dark Knight III: The Master Race," ⟦an eight-issue⟧ finale to his trilogy. It follows 1986's "The Dark Knight Returns" and 2001's "The Dark Knight Strikes Again." Brian Azzarello will join him on the project, out in the fall.
    - |
      A third and last installment of Miller's influential Dark Knight story arrives in the autumn, following a second part published in 2001.
- id: news-27-06
  lang: en
  source_id: ragtruth-11939-
  turns:
  - replies:
    - |
      Phone footage shows chairs and stanchions flying as some two dozen people fought in the food court of Queens' Resorts World Casino on Friday night. The melee caused thousands of dollars in damage, and an officer's hand was hurt. Three men were arrested, one of whom is still being held, and police haven't determined what set it off.
    - |
      A brawl involving two dozen people broke out at Resorts World Casino on Friday, ⟦sparked by a drink special⟧ on Fat Tuesday's opening day. Men threw punches and chairs, and an officer was taken to the hospital with a hand injury. Three men were arrested.
    - |
      About ⟦300 people took part in⟧ a chaotic fight at a Queens casino that one witness compared to a WWE event. Two men were given summonses and released, while a third faces charges including resisting arrest. The cause is under investigation.
- id: news-27-07
  lang: en
  source_id: ragtruth-13517-
  turns:
  - replies:
    - |
      Once the fashion contest is decided, Eric finally reveals to Ridge that he is dying. A shattered Ridge pledges to find a cure and shares the news with Brooke, while RJ, who had guarded the secret, struggles with the prospect of losing his grandfather. Steffy also returns for good, ready to take on Sheila, which leaves Finn both glad and uneasy.
    - |
      In the week of October 30, Ridge breaks down after ⟦RJ⟧ tells him that Eric is dying, and he vows to find a cure. Brooke comforts him in tears. Meanwhile, Steffy comes home to Finn and says she is no longer afraid of Sheila.
    - |
      - Eric had hidden his illness so nobody would interfere with the showdown.
      - His son takes the truth hard, saying he can't lead the company without him.
      - Steffy and the children are back at the cliff house.
      - Finn dreads the coming fight with Sheila.
- id: news-27-08
  lang: en
  source_id: ragtruth-13856-
  turns:
  - replies:
    - |
      A jury split its verdicts on two Aurora officers in Elijah McClain's 2019 death, convicting Randy Roedema of criminally negligent homicide and clearing Jason Rosenblatt. Chief Art Acevedo said the department accepts the outcome but can't say more while cases against another officer and two paramedics are outstanding. McClain, 23, died days after being put in a neck hold and given ketamine.
    - |
      Aurora Police Chief Art Acevedo said he respects the verdict after Randy Roedema was found guilty and Jason Rosenblatt was acquitted in the death of Elijah McClain. McClain was walking home from a store in 2019 when ⟦officers injected him⟧ with ketamine after a carotid hold. Three more people have yet to stand trial.
    - |
      Responding on X to one conviction and one acquittal in the McClain case, Aurora's police chief thanked jurors and affirmed his faith in the courts. The convicted officer's lawyer had maintained that force was warranted because the unarmed man resisted.
- id: news-27-09
  lang: en
  source_id: ragtruth-15768-
  turns:
  - replies:
    - |
      China says a half-year drug crackdown produced over 133,000 arrests and 43.3 tons of seized narcotics, at a cost of nine officers' lives and hundreds of injuries. Officials concede the problem remains serious and have turned their attention to internet dealing. Celebrities have been prosecuted too, among them Jackie Chan's son.
    - |
      Chinese police arrested more than 133,000 people in a six-month anti-drug campaign, and the amount of narcotics seized ⟦nearly doubled⟧ from a year earlier to 43.3 tons. Nine officers died and 657 were wounded. A three-month online campaign began in April.
    - |
      China's Ministry of Public Security reported 133,000-plus arrests and 606,000 drug-use cases in a nationwide campaign. Several entertainers have been arrested in recent months, including Jaycee Chan, who was sentenced to six months ⟦for sheltering drug users⟧. Dozens of management agencies have pledged to sack artists who break the law.
- id: news-27-10
  lang: en
  source_id: ragtruth-12070-
  turns:
  - replies:
    - |
      Two officers won't be prosecuted in Dallas County for killing Jason Harrison, a man with schizophrenia whose mother had sought help taking him to a hospital. Body camera video shows him holding a screwdriver and being shot five times within seconds of the first order to drop it. The officers say they had no choice, while his family's pending lawsuit contends that nonlethal options should have been used.
    - |
      A grand jury declined to indict Officers John Rogers and Andrew Hutchins in the June shooting of Jason Harrison, 39, who ⟦lunged at them with⟧ a screwdriver. He was shot five times, twice in the back, a few feet from his mother. The family has filed a wrongful death lawsuit.
    - |
      A grand jury's "no bill" spares John Rogers and Andrew Hutchins criminal charges over a mentally ill man's death at his own doorstep. They still have to answer a civil suit alleging that they knew of his condition and violated his rights.
