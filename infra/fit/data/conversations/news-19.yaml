- id: news-19-01
  lang: en
  source_id: ragtruth-13859-
  turns:
  - replies:
    - |
      Shoppers needn't wait for Amazon's October 10–11 event, as several discounts are already available:

      | Item | Price | Discount |
      |---|---|---|
      | Lottabody mousse | Under $4 | 50% |
      | Bissell vacuum | $106 | 10% |
      | isotoner slippers | $24 | 20% |
      | Eddie Bauer throw | $15 | 55% |
      | PURA D'OR hair set | $29.99 | 25% |
    - |
      The post highlights early Prime Big Deal Days offers, including a half-price Lottabody curl mousse with ⟦over 71,000⟧ ratings, a rarely discounted Bissell vacuum for $106, and isotoner slippers for $24. An Eddie Bauer throw and a PURA D'OR set for thin hair round out the list.
    - |
      This affiliate-linked roundup picks five hair care and home bargains that went live ahead of Amazon's October sale. The steepest markdown is on a fleece blanket, and the smallest is on a vacuum that the writer expects to be gone within days.
- id: news-19-02
  lang: en
  source_id: ragtruth-15828-
  turns:
  - replies:
    - |
      Benjamin Netanyahu has been given another fortnight to assemble a coalition after telling President Reuven Rivlin that he had made headway but still needed to settle key questions. Rivlin wished him luck while stressing that Israelis want the caretaker period to end. Likud earned the first attempt by taking a quarter of the Knesset's seats last month.
    - |
      President Reuven Rivlin granted Prime Minister Netanyahu a two-week extension to form a government on Monday. Israeli law gives him ⟦an additional⟧ 42 days to complete the task. His Likud Party won 30 of 120 seats last month, ahead of the Zionist Union's 24.
    - |
      Israel's prime minister asked for, and got, more time to build a government, arguing it was needed to make the result stable. His party finished six seats ahead of the runner-up Zionist Union.
- id: news-19-03
  lang: en
  source_id: ragtruth-13532-
  turns:
  - replies:
    - |
      The Texas House passed House Bill 4 by 83 to 63 in the early hours of October 26, despite Democratic efforts to derail it. Sponsored by Rep. David Spiller, the measure ⟦has made⟧ illegal entry from Mexico a state crime, with police able to arrest violators and order them back. It next goes to the Senate.
    - |
      After a bitter debate and a pre-dawn vote, Texas representatives approved a measure that would let state officers detain people who cross from Mexico unlawfully and direct them to go back. Its Republican sponsor blames President Biden for ignoring pleas to enforce federal law, while a Houston Democrat spoke of harm to his community. The Senate has yet to weigh in.
    - |
      - HB 4 cleared the Texas House by a 20-vote margin.
      - It would create a state offense of illegal entry from Mexico.
      - Democrats and immigrant rights groups opposed it, and Rep. Armando Walle ⟦tried to cap the number of amendments⟧.
      - The Biden administration could scrutinize the bill.
- id: news-19-04
  lang: en
  source_id: ragtruth-15607-
  turns:
  - replies:
    - |
      Turkey's military says it stopped nine Britons at the border on Wednesday on suspicion of attempting to slip into Syria. An unnamed official described the party as five adults and four children, none older than 11. No motive was given, and the UK is asking Turkey for details.
    - |
      Nine British citizens, including four children, were arrested in Turkey on suspicion of trying to cross illegally into Syria ⟦to join ISIS⟧, the Turkish military said. All held British passports, according to a Turkish official. The Foreign Office said it was seeking more information.
    - |
      Three men, two women and four youngsters carrying UK passports were detained at Turkey's frontier with Syria. Why they allegedly wanted to enter the war-torn country, where ISIS holds territory, wasn't disclosed.
- id: news-19-05
  lang: en
  source_id: ragtruth-11960-
  turns:
  - replies:
    - |
      Australian police have charged a second person over an alleged ISIS-inspired plot targeting an Anzac Day ceremony. Five young men were arrested in Melbourne on Saturday, and two have since been ⟦cleared and⟧ released. Prime Minister Tony Abbott said the plan involved attacks on police officers.
    - |
      Two people now face charges after a Melbourne counterterrorism sweep that picked up five young men, two of whom are free while inquiries continue. Authorities believe the suspects were influenced by ISIS and meant to strike officers at an April 25 commemoration. Senior police stressed that the suspects speak for no faith or culture and voiced alarm at how young they are.
    - |
      **Key points**
      - A second suspect was charged Monday in an alleged terror plot.
      - Sevdet Besim, 18, was refused bail on Saturday.
      - The alleged target was an event marking Anzac Day, which this year falls 100 years after Gallipoli.
      - Tony Abbott referred to ISIS by a name the group is known to hate.
- id: news-19-06
  lang: en
  source_id: ragtruth-13563-
  turns:
  - replies:
    - |
      Two crises dominate a week shortened by baseball. Valentin, alarmed by his daughter's behavior, reaches out to Laura, while Anna remains unaware that Charlotte is the one tormenting her. Sasha, betrayed again by her mother-in-law, is back in Ferncliff at the mercy of Dr. Montague, though Sonny now knows the truth and might come to her aid.
    - |
      This week on General Hospital, Valentin grows more worried about Charlotte, who trashed Anna's hotel room, and calls Laura. Meanwhile, Sasha has been returned to Ferncliff, and a preview shows ⟦Cody⟧ barging in as Dr. Montague tries to restrain her. Nina has finally told Sonny about Gladys' gambling.
    - |
      Trouble mounts in Port Charles as Charlotte, ⟦who was once mind-controlled by the Cassadines⟧, continues to act out, with the late Victor behind it all. Sasha is in danger at Ferncliff after Gladys betrayed her. Sonny may be able to help get her out.
- id: news-19-07
  lang: en
  source_id: ragtruth-11865-
  turns:
  - replies:
    - |
      Christopher Scarver told the New York Post that he killed Jeffrey Dahmer in 1994 because he was repelled by the serial killer's macabre pranks, such as shaping meals into bloody-looking body parts, and saw no remorse in him. A former prison minister likewise recalled Dahmer unnerving guards with cannibal jokes. Scarver, who killed a second inmate too, received two life terms.
    - |
      The inmate who beat Jeffrey Dahmer to death says Dahmer's creepy humor drove him to it, the New York Post reports. Christopher Scarver said he confronted Dahmer with a newspaper clipping during an unsupervised work detail and struck him twice with a metal bar, ⟦having just killed⟧ fellow inmate Jesse Anderson. Pastor Roy Ratcliff said Dahmer liked to tell nervous guards, "I bite."
    - |
      By his own account, Scarver challenged Dahmer over a news report of his 17 murders, bludgeoned him with a piece of gym equipment and then went on to kill Jesse Anderson. He blames Dahmer's ghoulish joking, which pastor Roy Ratcliff saw as a way of coping with having no hope.
- id: news-19-08
  lang: en
  source_id: ragtruth-11364-
  turns:
  - replies:
    - |
      Amina Ali Qassim's family escaped their home on a Yemeni island moments before missiles destroyed it. After a night in a mosque, they endured a five-hour crossing to Djibouti in a boat holding 25 people. They are now sheltering in a half-built orphanage with almost no possessions, and she has had no contact with two daughters still in Taiz.
    - |
      Amina Ali Qassim fled Birim with her family after airstrikes burned their house down. They crossed the Bab al-Mandab Strait with three other families, a journey ⟦she⟧ described as "a window into hell." They will soon move from an unfinished orphanage in Obock to tents, and the U.N. expects thousands more refugees.
    - |
      Through one grandmother's story, the report shows how Saudi bombing is driving Yemenis across a major shipping lane in flimsy fishing vessels. Djibouti is housing arrivals temporarily in Obock, where tents await them, and the U.N. anticipates thousands more.
- id: news-19-09
  lang: en
  source_id: ragtruth-13534-
  turns:
  - replies:
    - |
      Lily's newfound confidence in her relationship is shaken when Daniel takes in his ex, Heather, and their daughter, Lucy. He insists that the stay is short-term and that he has no wish to rekindle anything, but she has doubts and is set to press him on it. His father is also expected as a houseguest.
    - |
      Y&R spoilers say Lily will panic on learning that Heather and Lucy are moving in with Daniel temporarily. Danny will be staying in the spare room too. Lily is set to confront ⟦Heather⟧ about Daniel's feelings, though he denies wanting his ex back.
    - |
      Heather and Lucy are returning to Genoa City and will stay at Daniel's condo until they find their own place. Lily fears a reunion and will question Daniel, who ⟦admits to lingering⟧ feelings for Heather. His dad, Danny, will also stay for a while.
- id: news-19-10
  lang: en
  source_id: ragtruth-15668-
  turns:
  - replies:
    - |
      Novelist Peter Gallagher is seeking $10 million from Joss Whedon, Drew Goddard and two companies, contending that "The Cabin in the Woods" was lifted from a book he self-published in 2006. He points to a shared premise, look-alike characters and parallel scenes, and notes that he sold copies near where the defendants are based. Lionsgate wouldn't discuss the case.
    - |
      Peter Gallagher has sued Joss Whedon and Drew Goddard for copyright infringement, claiming their 2012 film copied his novel "The Little White Trip." The complaint, filed Monday in California federal court, cites similar plots and character names and says producers ⟦from Lionsgate⟧ had expressed interest in the book. He wants $10 million.
    - |
      - **Claim:** A 2012 horror film allegedly borrowed its concept from an earlier novel.
      - **Defendants:** Whedon, Goddard, Lionsgate and Mutant Enemy.
      - **Cited overlaps:** Young people trapped in a staged horror scenario, concealed cameras, and names such as Julie/Jules and Dura/Dana.
      - **Damages sought:** $10 million.
