- id: news-26-01
  lang: en
  source_id: ragtruth-13969-
  turns:
  - replies:
    - |
      Chicago is sending a delegation to El Paso on Wednesday to see the border situation firsthand, though Mayor Brandon Johnson is no longer going himself. The city is stretched by caring for about 18,500 migrants, most of them bused in by Texas. One participating alderman faulted both Washington and the state, and the group hopes to draw federal attention.
    - |
      Mayor Brandon Johnson ⟦will lead⟧ a Chicago delegation to El Paso to look for answers to the migrant crisis. Texas has bused more than 15,000 migrants to the city since August 2022, and many can't work for six months. Alderman Byron Sigcho-Lopez called the federal response a failure.
    - |
      Chicago is overwhelmed after Gov. Greg Abbott bused ⟦around 18,500⟧ migrants there. With colder weather coming and hundreds arriving daily, the mayor's office is urging all levels of government to act. City staff will visit El Paso on Wednesday to raise awareness.
- id: news-26-02
  lang: en
  source_id: ragtruth-13828-
  turns:
  - replies:
    - |
      Donna summons a doctor after seeing Eric cough up blood, something he admits has been going on for weeks. Aware that he is failing, Eric swears her to secrecy so that nobody stops him from finishing his last collection, promising to tell the family once it has been shown. Spoilers warn that the event itself will end in calamity.
    - |
      In the October 17 episode, Donna finds Eric coughing up blood and calls his doctor, who ⟦tells her he has only months to live⟧. Eric insists that RJ not find out, fearing he'd urge him to tell Ridge or stop working. He plans to inform the family after the fashion show.
    - |
      Eric's health is deteriorating, but he wants one more triumph as a designer before his relatives find out. Asked point-blank by Donna whether he is dying, the doctor can't bring himself to answer.
- id: news-26-03
  lang: en
  source_id: ragtruth-13542-
  turns:
  - replies:
    - |
      Unanimously evicted in ninth place, Cameron Hardin says his big regret is letting Jag dissuade him from targeting Cory. He rates those two as the strongest players and, after a joke at his own expense, singled out Felicia as adrift. Back in the house, the next Head of Household gets to stay anonymous.
    - |
      Cameron Hardin was sent to the Big Brother 25 jury by a 6-0 vote after former ally Bowie Jane turned on him. In exit interviews, he praised Jag and Cory's games and said he regrets not going after Cory. He had ⟦lost⟧ the OTEV Veto Competition before the plan to evict him took shape.
    - |
      In his exit interview, Cameron named Jag and Cory as the best players and said ⟦Mecole⟧ was "kinda floating in the wind." He will return on finale night to help choose the winner. CBS may air an all-winners season this winter as the SAG-AFTRA strike continues.
- id: news-26-04
  lang: en
  source_id: ragtruth-13953-
  turns:
  - replies:
    - |
      A British Columbia landlord has been penalized almost $18,000 for unlawfully ousting a dying tenant whose care was deemed too loud. Sharon Kowalchuk, 66, lost her heat and electricity and ended up in a motel with her husband before the local community raised $35,000 for her. She died before the ruling, which the housing minister called a warning to other landlords.
    - |
      Duart Rapton was ordered to pay nearly $18,000 ⟦to the widower of⟧ Sharon Kowalchuk, a terminally ill tenant he illegally evicted. He had cut off her power and heat, leaving her unable to refill her oxygen tanks. The community raised $35,000 to give her a peaceful place for her final days.
    - |
      - **The eviction:** A woman in end-of-life care was forced out over noise and denied utilities and access to her possessions.
      - **The response:** Donations secured her stable housing for her last days.
      - **The ruling:** The tenancy board found the landlord had broken the law and fined him, an outcome her husband welcomed.
- id: news-26-05
  lang: en
  source_id: ragtruth-12031-
  turns:
  - replies:
    - |
      With Nepal still reeling from two big quakes and a mudslide, the article points readers to screened charities that have dedicated relief funds, such as UNICEF, Oxfam, Save the Children and the Nepal Red Cross Society.
    - |
      Nepal is struggling to recover from two major earthquakes and a mudslide. Readers can help through vetted organizations with specific relief funds, including CARE, ⟦Doctors Without Borders⟧, World Vision and the World Food Programme.
    - |
      This is a guide to helping disaster-hit Nepal. It lists dozens of vetted aid groups active in the country, among them religious, medical and children's organizations.
- id: news-26-06
  lang: en
  source_id: ragtruth-15715-
  turns:
  - replies:
    - |
      Kenyans are using the hashtag #147notjustanumber to put faces and stories to those killed by Al-Shabaab at Garissa University College, in the absence of an official list of names. All but five of the dead were students. Easter congregations grieved under armed guard after the country's worst attack since 1998, and one gunman has been identified as a local chief's son.
    - |
      Kenyans took to social media to honor the ⟦147 students⟧ killed at Garissa University College on Thursday. The gunmen separated Muslims from Christians and killed the latter. Officials identified one attacker as Abdirahim Abdullahi, whose father, a chief in Mandera, had reported him missing.
    - |
      An online campaign is remembering the Garissa victims as individuals, including a son whose aging father reportedly borrowed money for his studies. The Somalia-based group behind the massacre has also killed Muslims in recent attacks.
- id: news-26-07
  lang: en
  source_id: ragtruth-11928-
  turns:
  - replies:
    - |
      A routine exam uncovered a symptomless aortic aneurysm that cost Jeff Green the whole 2011–12 NBA season. Unsure that he would play again after open heart surgery, he completed his Georgetown degree, a family first, and rebuilt his game with the college's team. Now with Memphis, he says he is more grateful, and he encourages young heart patients to be proud of their scars.
    - |
      Jeff Green was with the ⟦Memphis Grizzlies⟧ when a physical revealed an aortic aneurysm that required open heart surgery. He missed the 2011-2012 season and didn't step on a court until six months after the operation. He now raises awareness of hidden heart risks.
    - |
      After ⟦fatigue and shortness of breath led to⟧ the discovery of an aortic aneurysm, NBA forward Jeff Green underwent open heart surgery. He used the time off to become the first college graduate in his family. Today he treats every game as if it could be his last and spends time with children who have cardiac problems.
- id: news-26-08
  lang: en
  source_id: ragtruth-13520-
  turns:
  - replies:
    - |
      Alyssa Thomas, 32, was reportedly last seen in Dallas on September 30, 2022, and her remains were found about two weeks later. The vehicle she had been using was abandoned, and two people were reportedly seen leaving it. No suspects have been named, and police can be reached at (214) 671-4268.
    - |
      The remains of Alyssa Thomas were located on October 15, 2022, ⟦inside her abandoned vehicle⟧, after she went missing in Dallas. Investigators are reviewing surveillance footage, and Fox 4 News reported that two people were seen walking away from the car. No persons of interest have been named.
    - |
      An update to a missing-person appeal says the Dallas woman it concerned has been found dead. Little is publicly known about the circumstances, and detectives are going through security video as those close to her press for justice.
- id: news-26-09
  lang: en
  source_id: ragtruth-15806-
  turns:
  - replies:
    - |
      New Orleans has outlawed smoking in most venues, bars and casinos included, to spare servers and performers from breathing smoke at work. The council approved the rule without dissent in January, and penalties begin at $50. Harrah's and some bar owners are suing, with a hearing a month away.
    - |
      A smoking ban took effect in New Orleans at midnight Tuesday, covering bars, casinos and restaurants. The City Council passed it unanimously in January. Harrah's and bar owners filed a lawsuit to stop it, ⟦which a state court rejected⟧. Fines start at $50.
    - |
      A city famous for indulgence has gone smoke-free just ahead of its jazz fest, to the dismay of some patrons and of proprietors who fear lost income.
- id: news-26-10
  lang: en
  source_id: ragtruth-12022-
  turns:
  - replies:
    - |
      Six Greenpeace campaigners from six countries scaled an Arctic-bound rig in mid-Pacific on Monday and intend to camp beneath its deck, with provisions for several days. They object to a U.S. decision reviving leases in the Chukchi Sea, although drilling still needs federal sign-off. Shell called the stunt unlawful and dangerous.
    - |
      Greenpeace activists boarded the Polar Pioneer about 750 miles northwest of Hawaii to protest Shell's Arctic plans. The action came after U.S. authorities ⟦gave Shell final approval to start drilling⟧ in the Chukchi Sea. A Shell spokeswoman said the boarding was illegal and put the activists and crew at risk.
    - |
      Six protesters used ropes to climb onto an oil rig that Shell is leasing from Transocean, having followed it from Malaysia. Greenpeace warns that drilling could begin in 100 days. Shell spokeswoman Kelly Op De Weegh told ⟦CNN⟧ that the boarding was illegal.
