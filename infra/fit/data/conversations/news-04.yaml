- id: news-04-01
  lang: fr
  source_id: ragtruth-11832-
  turns:
  - replies:
    - |
      Le procureur Javier de Luca a renoncé à poursuivre la présidente argentine, accusée d'avoir voulu dissimuler le rôle de l'Iran dans un attentat qui a fait 85 morts en 1994. Il estime qu'aucune infraction n'a été commise ni même tentée. Sa décision pourrait clore définitivement le dossier.
    - |
      - Alberto Nisman affirmait que le gouvernement avait accepté d'épargner des suspects iraniens contre un accord commercial avantageux.
      - Il a été retrouvé mort en janvier, quelques jours ⟦avant de rendre publiques⟧ ses accusations.
      - Un juge a ensuite rejeté l'affaire, et un autre procureur vient de l'abandonner.
    - |
      L'affaire visant Cristina Fernandez de Kirchner avait pris une dimension mondiale à la mort du magistrat qui l'avait lancée, source d'indignation et de théories du complot. Portée devant la justice en février par son successeur, elle a été jugée sans fondement. Elle concernait l'attentat contre un centre juif de Buenos Aires, le plus meurtrier qu'ait connu le pays.
- id: news-04-02
  lang: en
  source_id: ragtruth-13482-
  turns:
  - replies:
    - |
      An old photo of Meghan Markle, apparently at a restaurant with a napkin tucked into her shirt, was posted on X by ⟦her sister Samantha⟧, who said Meghan never wanted it seen. Some commenters mocked it as low class. Other unseen pictures aired in a 7NEWS Australia special about the family.
    - |
      Meghan's relatives used an Australian TV special to share unseen pictures and air their grievances. Her sister credited their father with Meghan's success and has called the relationship with Harry toxic. Her estranged brother signaled the family won't fall silent, despite talk that this was their last interview.
    - |
      - The throwback shows the Duchess smiling, hair in a bun, with dishes of food in front of her.
      - Journalist Taylor Auerbach shared it, claiming she had hoped to keep it private.
      - Her way of wearing a napkin drew snobbish remarks online.
- id: news-04-03
  lang: en
  source_id: ragtruth-13543-
  turns:
  - replies:
    - |
      DC Young Fly announced on Instagram that his sister has died, only months after he lost his partner, Jacky Oh. Counting a cousin, he has now been bereaved three times in about a year. He gave no cause of death and said he is leaning on God.
    - |
      The 31-year-old *Wild 'N Out* star revealed his sister's death in an Oct. 16 post urging people to keep faith and let go of grudges. Jacky Oh, the mother of his three children, died in May at 33 after being found unresponsive in a Miami hotel ⟦following cosmetic surgery⟧. He has said he must keep going for his kids.
    - |
      - **What happened:** DC Young Fly's sister died ⟦on Oct. 16⟧, of a cause he didn't disclose.
      - **Earlier losses:** His cousin, and his partner Jacky Oh in late May.
      - **How he's coping:** He credits his religion with giving him strength.
- id: news-04-04
  lang: en
  source_id: ragtruth-15801-
  turns:
  - replies:
    - |
      Season finales dominate this week's viewing guide. "The Americans" closes its third season on Wednesday with an episode named for the day of Reagan's "evil empire" remark, in the same time slot as "Broadchurch." On Sunday, CBS has the 50th Academy of Country Music Awards, with Luke Bryan and Blake Shelton hosting again.
    - |
      What to watch:
      - **Monday:** "Scorpion" (CBS), already assured of a second season
      - **Tuesday:** "Fresh Off the Boat" (ABC), ⟦also renewed⟧
      - **Wednesday:** "The Americans" (FX) and "Broadchurch" (BBC America)
      - **Thursday:** "Vikings" (History)
      - **Sunday:** The ACM Awards, featuring a Christina Aguilera duet
    - |
      Of the shows wrapping up this week, "Vikings" and "Scorpion" are sure to return, while "Fresh Off the Boat" is still waiting, with encouraging prospects. David Tennant's "Broadchurch," which outlived its U.S. remake, may settle both a killing and a court case. Christina Aguilera is an unexpected name on the country awards bill.
- id: news-04-05
  lang: en
  source_id: ragtruth-15785-
  turns:
  - replies:
    - |
      Davion Only, the foster child whose 2013 appeal for a family at a Florida church went viral, is being adopted by his own social worker. Connie Going, who has known him since he was 7, had previously doubted she could give him enough. The adoption becomes official on April 22.
    - |
      After his plea drew thousands of calls, Davion moved in with a minister's family in Ohio but was sent back following a fight with ⟦the minister⟧. He passed through four more foster homes over the next year. Now 16, he has joined Connie Going and her three children in a bigger house.
    - |
      - Davion spent his whole life in foster care and borrowed a Bible to ask a congregation for parents.
      - A placement in Ohio broke down, which Going attributes to his years in the system.
      - He had asked her to adopt him many times before she agreed.
      - She ⟦bought⟧ a larger home, and he moved in once she passed the home study.
- id: news-04-06
  lang: en
  source_id: ragtruth-11938-
  turns:
  - replies:
    - |
      David Letterman's final month will feature Oprah Winfrey, George Clooney, Tina Fey and Bill Murray, who was the first guest on his ⟦CBS⟧ show. The last episode airs May 20, ending a 33-year run in late night. Stephen Colbert takes over on September 8.
    - |
      A star-studded lineup will see Letterman off before he signs off on May 20. Two bookings have special history: Michael Keaton worked alongside him on a 1978 variety program, and Bill Murray was guest number one on his NBC show. Colbert inherits the desk in September.
    - |
      - Guests announced Tuesday include Jerry Seinfeld, Scarlett Johansson, Howard Stern and Steve Martin.
      - Oprah, Letterman's partner in a long-running mock feud, will also appear.
      - Clooney's "Tomorrowland" opens two days after the finale.
      - About two-thirds of Letterman's 33 years as a late-night host were spent at CBS.
- id: news-04-07
  lang: en
  source_id: ragtruth-13847-
  turns:
  - replies:
    - |
      This tongue-in-cheek column argues that Taylor Swift and Travis Kelce have eclipsed every other story in North American sports. Cameras show her so often at Chiefs games that the writer likens her to a team mascot. The piece ends by predicting Swift is bound to end up singing the "Sunday Night Football" theme.
    - |
      The author jokes that curiosity about Swift and Kelce outweighs the Pac-12's breakup and the Dodgers' playoff woes. Chiefs broadcasts show her ⟦more often than⟧ they show beer and insurance ads. The piece casts her as the next step in mascot evolution.
    - |
      - Swift has become the NFL's big talking point.
      - The writer playfully wonders whether she and Kelce are just friends and whether she, as the wealthier one, should pick up the check.
      - Traditional mascots, the Philly Phanatic among them, come in for some ribbing.
- id: news-04-08
  lang: en
  source_id: ragtruth-13476-
  turns:
  - replies:
    - |
      About 100 activists from the American Jewish movement If Not Now rallied at Kamala Harris's Brentwood house to demand an immediate ceasefire. The vice president was in Washington at the time. The protest came the same week as a deadly Gaza hospital blast, for which Israel and Hamas blame each other.
    - |
      Demonstrators chanted against war crimes outside Harris's home, and an LAPD supervisor responded at around 8:20 a.m. to a call about the peaceful gathering. On Tuesday, a Northern Arizona University student had challenged her on deportations and Palestine. Her answer, which cited a citizenship bill the administration ⟦had passed⟧, drew some jeers.
    - |
      - **Protest:** Roughly 100 If Not Now organizers called for a ceasefire in Brentwood.
      - **Context:** Hundreds of Palestinians sheltering at a hospital died in an ⟦Israeli airstrike⟧ this week.
      - **Earlier:** Harris was heckled during a tense exchange with a student over border policy and Gaza.
- id: news-04-09
  lang: en
  source_id: ragtruth-11907-
  turns:
  - replies:
    - |
      An Afghan soldier fired on U.S. troops leaving the governor's compound in Jalalabad on Wednesday, killing one American. ⟦The attacker⟧ was killed and another Afghan soldier wounded in the ensuing gunfight. All diplomatic staff were accounted for, and the motive is unknown.
    - |
      One American soldier died and other members of the NATO-led training mission were hurt when an Afghan army gunman opened fire just after a senior U.S. official met Nangarhar's governor. An Afghan soldier was also killed, though it is unclear whether he was the shooter. Officials haven't given the nationalities of the wounded coalition troops.
    - |
      - A U.S. soldier was shot dead in eastern Afghanistan by a member of the Afghan army.
      - The reason for the shooting hasn't been established.
      - Analyst Peter Bergen says such attacks have become rarer, thanks to a smaller American presence, more counterintelligence work and efforts to screen recruits better.
- id: news-04-10
  lang: en
  source_id: ragtruth-13892-
  turns:
  - replies:
    - |
      Enjoy the sunshine through Thursday, because a seventh consecutive weekend with rain is on the way from eastern Pennsylvania to southern New England. Showers come Friday, and after a lull a stronger system soaks the region Saturday. Sunday turns blustery and cooler, and inland areas will probably see their first frost early next week.
    - |
      - **Today:** Sunny, low to mid 60s
      - **Thursday:** Clouds increasing, with some spots near 70
      - **Friday:** Showers from the morning, clearing out in the evening
      - **Saturday:** Rain from a second low, ending at night
      - **Sunday:** Highs in the 50s, with ⟦sustained winds⟧ of 30 to 40 mph
    - |
      Two low-pressure systems forming in the Carolinas will end a pleasant midweek stretch. The first, ⟦stronger⟧ one brings showers on Friday, and the second delivers rain on Saturday, with temperatures in the 60s both days. Chilly, dry air follows from Sunday night.
