- id: news-25-01
  lang: en
  source_id: ragtruth-13938-
  turns:
  - replies:
    - |
      Joseph Edwards, a 25-year-old porter at a Louisiana motel frequented by Klansmen, vanished in July 1964 after a white woman said he had kissed her. His car was found with a tie knotted like a noose inside. Seven people, four of them in law enforcement, came under suspicion, but all are now dead and the FBI shut the file in 2016 without learning what became of him.
    - |
      Joseph Edwards disappeared from Vidalia, Louisiana, on July 12, 1964, after Iona Perry told ⟦her husband⟧, probation officer James Buford Goss, that Edwards had kissed her. His Buick was found abandoned behind a bowling alley. The FBI closed the case in 2016.
    - |
      The 1964 case of motel porter Joseph Edwards remains unsolved. His cousin Carl said a Klan-affiliated deputy warned that he and his friends would meet a similar fate. Investigators identified seven people ⟦responsible for his murder⟧, all of whom have since died.
- id: news-25-02
  lang: en
  source_id: ragtruth-13810-
  turns:
  - replies:
    - |
      Cameron is on course to leave in week 10 after Jag's veto rescued Felica and Bowie, bowing to the mood of the house, named him as the substitute. He is still lobbying to outlast Cirie, arguing that his presence protects Cory and America, and needs four votes. Blue, meanwhile, has her sights on Jag and Matt.
    - |
      Jag won the Power of Veto and used it on Felica, and Bowie Jane put up Cameron, ⟦her original target⟧, in her place. Cameron vows to campaign until the last minute and needs four votes to stay over Cirie. Blue wants to win the next HOH and go after Jag.
    - |
      With two days until the vote, Cameron's prospects look bleak but not hopeless. He landed on the block beside Cirie after Bowie weighed, then dropped, the idea of nominating Blue or Cory.
- id: news-25-03
  lang: en
  source_id: ragtruth-13575-
  turns:
  - replies:
    - |
      An old rivalry is about to flare up again, this time over Finn. He and Hope grow close while scheming to split up Sheila and Deacon, and Hope tells her mother that he could do better than a wife who left town. Trouble may follow once Steffy hears of it.
    - |
      B&B spoilers say Hope and Steffy, who spent years fighting over Liam, will clash again as Hope develops feelings for Finn. Hope will tell ⟦Finn⟧ that he deserves better than Steffy. Meanwhile Sheila, free since her charges were dropped, keeps demanding a relationship with him.
    - |
      - Hope is starting to fall for Steffy's husband.
      - Their shared dislike of the Sheila–Deacon romance brings them together.
      - Hope tells Brooke she would have stayed by his side whatever the threat.
      - Their friendship could turn into something more.
- id: news-25-04
  lang: en
  source_id: ragtruth-15719-
  turns:
  - replies:
    - |
      Dzhokhar Tsarnaev was found guilty on all 30 counts in the Boston Marathon bombing, ⟦which killed three people⟧, after 11½ hours of deliberation. Seventeen counts carry a possible death sentence, which the jury will consider in a penalty phase. His lawyer argued that he was following his older brother, Tamerlan.
    - |
      Jurors convicted Dzhokhar Tsarnaev on every charge in the Boston Marathon case and must next decide whether he should be put to death. The defense, which admitted he was present and called only four witnesses, cast his late brother as the driving force. A CNN analyst thinks saving his life will be extremely hard, given how coldly the attack was planned.
    - |
      Tsarnaev, 21, was convicted Wednesday of 30 counts, 17 of them capital. In the penalty phase, which has no start date yet, jurors will weigh the heinousness of the crimes against his youth and family history. ⟦Defense attorney Judy Clarke⟧ called the task "the Mount Everest of death penalty cases."
- id: news-25-05
  lang: en
  source_id: ragtruth-13899-
  turns:
  - replies:
    - |
      Meghan Markle is rumored to be nearing a lucrative arrangement with Amazon's Audible, following the end of her Spotify partnership. An unnamed insider claims it could pay more than the earlier deal and prove decisive for her Hollywood ambitions after a spell of feeling adrift. Her old series Suits has meanwhile been finding a new audience.
    - |
      Meghan Markle ⟦has signed⟧ a deal with Audible that a source says could "make or break her Hollywood dream." It follows the end of her Spotify contract after one season of Archetypes. She is said to be thrilled to be in the company of the Obamas, who have their own Amazon agreement.
    - |
      After her podcast lasted a single season, the Duchess of Sussex may be following the Obamas to Amazon, according to a source who describes her as prepared yet daunted. Spotify and Archewell had presented their split as mutual.
- id: news-25-06
  lang: en
  source_id: ragtruth-13501-
  turns:
  - replies:
    - |
      Clocks go back one hour at 2 a.m. on Sunday, November 5, giving most Americans extra sleep and brighter mornings. Some states and territories don't take part. The change reverses in March 2024 to lengthen summer evenings.
    - |
      Daylight saving time ends on November 5, when clocks are turned back an hour to allow more morning light. Most Americans are affected, though ⟦Hawaii and most of Arizona⟧ don't observe the change. Clocks will spring forward again in March 2024.
    - |
      The article reminds readers to plan for the twice-yearly time shift: an hour gained in early November, and an hour lost the following March.
- id: news-25-07
  lang: en
  source_id: ragtruth-13838-
  turns:
  - replies:
    - |
      Los Angeles police have put out an alert after two models were found dead in their Bunker Hill apartments two days apart in September. Maleesa Mooney's death has been ruled a homicide. Nikki Coats's has not been classified, though her relatives suspect foul play, and the identity of a date she went to meet is unknown.
    - |
      The LAPD is investigating the deaths of Maleesa Mooney, 31, and Nikki Coats, 32, both found after their families requested welfare checks. Mooney's death was a homicide, and ⟦police⟧ described Coats as "unrecognizable." Both lived in luxury apartments in Bunker Hill.
    - |
      Two LA models were discovered dead in September in the same neighborhood. Maleesa Mooney, who worked mainly in real estate, was found on September 12, two days ⟦before⟧ Nikki Coats. Police have issued a public warning and are asking for information.
- id: news-25-08
  lang: en
  source_id: ragtruth-15751-
  turns:
  - replies:
    - |
      Bookmaker Paddy Power deleted a tweet that likened Newcastle's record at Liverpool to violence against unarmed Black men in the U.S., calling it a joke. That failed to calm critics, some of whom wanted its author fired. The firm has a history of attention-seeking, including an Oscar Pistorius promotion. Liverpool won the match 2-0.
    - |
      Paddy Power removed a tweet comparing Newcastle’s defeats at Anfield to beatings of unarmed African-American men ⟦and sacked its author⟧, saying no offense was meant. The company previously backed David Ginola's failed FIFA presidential bid. Liverpool's 2-0 win, with goals from Raheem Sterling and Joe Allen, put them fifth.
    - |
      - A betting firm's pre-match quip about police violence drew condemnation and was taken down.
      - It had already caused anger last year with an offer tied to the Pistorius trial.
      - On the pitch, ten-man Newcastle lost a fifth league game in a row, leaving Liverpool four points short of a Champions League place.
- id: news-25-09
  lang: en
  source_id: ragtruth-13903-
  turns:
  - replies:
    - |
      Citing a New York Times report that southern border apprehensions hit a record for the third consecutive year, the author surveys recent activity in Texas. Agents caught 2,344 people in one week in the Rio Grande Valley, and others were discovered in motel rooms, in a trailer and on a freight train. Drugs were seized as well.
    - |
      Migrant apprehensions at the southern border reached their highest level since at least 1960, according to the New York Times. Last week, agents in Texas encountered a group of 172, found ⟦42⟧ people in a travel trailer in Willacy County, and seized two loads of marijuana and methamphetamine.
    - |
      The post argues that an unprecedented level of illegal crossings has smugglers moving people in bigger batches and by almost any means, and asks readers whether enough is being done.
- id: news-25-10
  lang: en
  source_id: ragtruth-15662-
  turns:
  - replies:
    - |
      At least 10 people died Tuesday when a car bomb went off at a Mogadishu restaurant close to the presidential palace. Al-Shabaab took credit and said it had killed intelligence agents, but police say no officials or soldiers were among the dead, who included a shoeshine boy. The group has also claimed two deadly hotel assaults in the city since February.
    - |
      An Al-Shabaab car bomb killed at least 10 people at a restaurant in Somalia's capital, ⟦including several intelligence agents, police said⟧. The site is across from the Central Hotel, where at least 15 died in February. A March attack on another hotel left at least 20 dead.
    - |
      Al-Shabaab claimed a car bombing that killed at least 10 people in central Mogadishu on Tuesday. It was at least the third high-profile attack at or near a hotel there since February. Somalia's U.N. representative in Geneva was killed in the ⟦Central Hotel⟧ assault.
