- id: news-17-01
  lang: en
  source_id: ragtruth-13483-
  turns:
  - replies:
    - |
      Brittany Robinson, a 14-year-old from Mobile, Alabama, never came home from a June 2012 visit to her father, Demetric Hooper, who sent messages promising her return before going silent and leaving his apartment bare. Wanted for custodial interference, he was traced through a tip to an Arkansas research center, where he was taking part in a schizophrenia drug trial and had her pink iPod and a rope. He was given ten years but freed in 2016, and while he says she is safe he has not said where she is.
    - |
      - Brittany Robinson, 14, was picked up by ⟦her father⟧ on June 14, 2012, and was due back four days later.
      - Police later found her father in Arkansas with her iPod among his belongings.
      - He received a 10-year sentence and was released in 2016.
      - Brittany, who has asthma, did not have her medication with her.
    - |
      An Alabama teenager has been missing since her aunt collected her for a short stay with her dad in 2012. Her mother grew alarmed when the girl failed to return and the father became evasive. He was later sentenced and has since been released, still without giving any real account of her whereabouts. Tips can go to 251-208-1700.
- id: news-17-02
  lang: en
  source_id: ragtruth-11881-
  turns:
  - replies:
    - |
      - Andy Murray married Kim Sears on Saturday at the cathedral in his hometown of Dunblane.
      - He wore a blue and green kilt, and she chose a Jenny Packham dress.
      - Locals turned out to cheer despite wind, rain and snow.
      - The honeymoon has to wait, since he is back competing next week.
    - |
      Crowds defied miserable weather in Dunblane to celebrate what has been called Scotland's royal wedding, that of local hero Andy Murray and Kim Sears, who first met at the 2005 U.S. Open and became engaged last November. Rafael Nadal and Nicola Sturgeon sent good wishes on Twitter. With the world's third-ranked player due back on tour next week, the newlyweds are postponing any honeymoon.
    - |
      Tennis star Andy Murray wed his long-term girlfriend Kim Sears at Dunblane Cathedral on Saturday. The ⟦Wimbledon⟧ and Olympic champion wore a traditional tartan kilt, while the bride wore a vintage-style gown. Well-wishers filled the streets, and Rafael Nadal tweeted his congratulations.
- id: news-17-03
  lang: en
  source_id: ragtruth-13589-
  turns:
  - replies:
    - |
      The 9th Circuit has thrown out a lawsuit by Kari Lake and ⟦secretary of state candidate⟧ Mark Finchem that sought to bar electronic tabulators from Arizona elections. The court found no plausible sign that their future votes would be harmed, given the state's safeguards and paper ballots. Lake, who narrowly lost the 2022 governor's race, is now running for the Senate.
    - |
      - A federal appeals court rejected Kari Lake and Mark Finchem's challenge to Arizona's vote-counting machines.
      - It pointed to legal protections and the fact that paper ballots are used and kept.
      - County officials maintain that everyone who showed up got to vote despite printer-related lines.
      - Lake is now seeking Kyrsten Sinema's Senate seat.
    - |
      Republican Kari Lake, who claims fraud cost her the 2022 Arizona governor's race against Katie Hobbs, suffered another setback last week when a federal appeals court tossed her previously dismissed suit over electronic tabulation. The case also cited long Election Day lines caused by a printer error, although ⟦the judges noted⟧ that all voters were eventually able to cast ballots. She is now in a Senate contest that could become a rare three-way race.
- id: news-17-04
  lang: en
  source_id: ragtruth-13841-
  turns:
  - replies:
    - |
      Virginia toddler Olivia Hawes racked up 60 race wins before her third birthday, earning the nickname "Olympic Olivia." Her mother says she was walking at eight months and has cut her 5K time from 70 minutes to under 38. She trains on Virginia Tech's track and is trying to earn a place at next summer's junior Olympics in Charlotte.
    - |
      Olivia Hawes, who was running before she turned one and entered the Virginia Commonwealth Games at 18 months, has won 60 races and finished distances as long as 9K. Her mother, Angel, says she loves the cheering and the medals, and her parents are ready to back an Olympic bid if she wants one. For now she ⟦has qualified⟧ for next summer's junior Olympics in Charlotte and continues to run local races.
    - |
      - **Record:** 60 victories before age three.
      - **Early start:** At a year and a half she ran the 50 meters at the Virginia Commonwealth Games, which her mom says had never had an entrant under five.
      - **Next goal:** Qualifying for the junior Olympics.
- id: news-17-05
  lang: en
  source_id: ragtruth-13579-
  turns:
  - replies:
    - |
      - Katie goes back to the Forrester mansion for her phone and finds Eric with his doctor.
      - Donna then reveals his health problems, and Eric explains that the new line may be his last.
      - Katie ⟦tells Ridge about the decline, believing⟧ it is unfair to keep him in the dark.
      - She promises to help make the line a hit.
    - |
      In the week of October 23, a forgotten phone leads Katie Logan to stumble on Eric Forrester with his doctor, prompting her sister Donna to admit that he is unwell. Although Katie thinks Ridge deserves to know and urges Eric to tell him, she agrees to stay quiet until the fashion show, which features a line Eric sees as possibly his final chance to leave a mark. The thought of losing him brings her to tears.
    - |
      Katie is about to find out that Eric is ill, according to Bold and the Beautiful spoilers. She'll keep it to herself for now and vows to help his collection succeed. She also feels for Donna, who has been carrying the secret.
- id: news-17-06
  lang: en
  source_id: ragtruth-13486-
  turns:
  - replies:
    - |
      Kimberly Tatum, 20, of St. Louis disappeared on December 22, 1999, when she was reportedly about to collect her pay from the Sam's Club where she worked. She never got there. She is said to have been living with a man whose identity has not been made public, and it is unknown whether he was ever a person of interest. Her DNA is reportedly on file, though dental records and fingerprints are not.
    - |
      Kimberly Tatum, a 20-year-old Sam's Club employee from St. Louis, vanished days before Christmas 1999 ⟦while driving⟧ to pick up a paycheck that was never claimed. She reportedly lived with a man and used his surname, though her family did not believe they were married. Described as 5 feet 8 inches tall with a panther tattoo on her left shoulder, she would now be in her 40s.
    - |
      - Kimberly Tatum went missing in St. Louis in December 1999 at age 20.
      - She never arrived at work to get her check.
      - The man she reportedly lived with ⟦was never treated as a person of interest⟧.
      - She sometimes went by the last name Lewis, and tips can go to St. Louis Metro Police.
- id: news-17-07
  lang: en
  source_id: ragtruth-11413-
  turns:
  - replies:
    - |
      - Justin Griner, father of the boy in the "Success Kid" meme, needs a new kidney.
      - His kidneys failed in 2009, and he now spends 12 hours a week on dialysis and can't work.
      - A GoFundMe set up by his wife passed its $75,000 target in about a week.
      - It isn't known when an organ will be available.
    - |
      The family of Sammy Griner, the 8-year-old known online as "Success Kid," has raised more than $75,000 for his father's kidney transplant. Justin Griner was diagnosed with kidney disease in 2006, and ⟦his doctors say⟧ a transplant is the only way to save his life. Sammy became famous after his mother posted a beach photo of him in 2007.
    - |
      Sammy Griner, whose sand-clutching baby photo became the "Success Kid" meme after his mother shared it in 2007, is now eight and has a father who needs a transplant following years of dialysis. Laney Griner, who says nothing else can save her husband Justin, launched a crowdfunding drive for the medical bills that had beaten its $75,000 goal by Wednesday. The page also has a link for would-be donors.
- id: news-17-08
  lang: en
  source_id: ragtruth-13937-
  turns:
  - replies:
    - |
      After surrendering the division to Houston on the season's last day, the Texas Rangers swept the 99-win Rays and the ⟦top-seeded⟧ 101-win Orioles and opened the playoffs with seven straight victories. Ben Dieter credits Jordan Montgomery, Nathan Eovaldi and a bullpen that had been a weakness all year. The ALCS is now headed to a seventh game after Texas won the first two and dropped the next three.
    - |
      Texas stumbled at the end of September, then unexpectedly rebounded by winning its first seven playoff games. The author puts the turnaround down to pitching, including a relief corps that had been a liability in the regular season. Three straight losses in Arlington followed, and the championship series is going to Game 7.
    - |
      - The Rangers missed out on a bye by losing the division to the Astros in game 162.
      - They went on to sweep both Tampa Bay and Baltimore.
      - Montgomery and Eovaldi have excelled, with help from LeClerc and Sborz.
      - Ben Dieter sees a streaky team that is nonetheless set up for lasting success.
- id: news-17-09
  lang: en
  source_id: ragtruth-13546-
  turns:
  - replies:
    - |
      A TikTok user named Chey, who says she worked on Walmart remodels, claims big retailers quietly add up what shoplifters take until it supports a grand theft charge. She describes powerful zoom cameras and ceiling microphones disguised as speakers. ⟦Walmart and⟧ Target denied having such a policy when similar allegations arose in 2020, and neither has commented on her video.
    - |
      - **The claim:** TikToker Chey says Walmart and Target keep a running total of stolen goods, leading to grand theft charges past a certain value.
      - **Her basis:** She says she worked for Sasser, a store remodeling firm.
      - **The response:** Target denied a similar allegation in 2020, and neither chain has addressed hers.
    - |
      Chey, who credits her knowledge to a past job ⟦in loss prevention⟧ at a company called Sasser, warned her TikTok followers that Walmart and Target track cumulative thefts with cameras able to read a name badge and microphones that catch whispers. The grand theft threshold varies by state, at $750 in Florida and typically $1,000 in New York and California. Target has previously said it does not let charges pile up until they become felonies.
- id: news-17-10
  lang: en
  source_id: ragtruth-13574-
  turns:
  - replies:
    - |
      Texas Governor Greg Abbott has announced supplementary school materials on the Israel-Hamas conflict, presenting them as a way to counter misinformation and antisemitism while affirming the state's support for Israel. They include an Anti-Defamation League discussion guide for grades six through twelve and Common Sense Media advice for parents on talking about violence. The conflict has also prompted anti-Muslim attacks, among them the killing of a 6-year-old by his landlord.
    - |
      - Greg Abbott is adding Israel-Hamas resources to the Texas world studies curriculum.
      - Guides come from the Anti-Defamation League and Common Sense Media.
      - ⟦The ADL⟧ has said there are no known credible threats to the U.S. Jewish community but still recommends security protocols.
      - Abbott signed a 2019 law creating Holocaust Remembrance Week in public schools.
    - |
      Texas schools are getting new resources on the Israel-Hamas war, which Gov. Greg Abbott says will help fight prejudice. The Jewish Federations of North America has said it knows of no credible threats, though it advises facilities to stay in touch with police. Abbott earlier approved a Holocaust Remembrance Week for the state's public schools.
