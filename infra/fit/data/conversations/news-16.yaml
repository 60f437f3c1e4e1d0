- id: news-16-01
  lang: en
  source_id: ragtruth-11338-
  turns:
  - replies:
    - |
      A blaze that broke out early Wednesday on the Abkatun Permanente platform in Campeche Sound killed four workers and, according to state oil company Pemex, hurt 45 more, two of them seriously. Roughly 300 people were moved off the structure while ten or more vessels spent hours fighting the flames, which were out by that night. Pemex, which has not given a cause, rejected talk of a collapse and said no oil had escaped.
    - |
      - **Toll:** Four workers died and 45 were injured in a rig fire off Mexico, with two in serious condition.
      - **Response:** About 300 people were evacuated, and at least 10 boats fought the fire.
      - **Origin:** Pemex said the fire began ⟦with an explosion⟧ in the dehydration and pumping area.
      - **Damage:** The company denied that the platform collapsed and reported no spill.
    - |
      Four people were killed on Wednesday when a Gulf of Mexico oil platform caught fire. Pemex has said where the fire started, in the dehydration and pumping section, but not why. Dozens were injured and hundreds evacuated before the company announced on Twitter that it had been put out.
- id: news-16-02
  lang: en
  source_id: ragtruth-13835-
  turns:
  - replies:
    - |
      Gigi Hadid, a supermodel of Palestinian descent ⟦on her father's side⟧, is being criticized for an Instagram statement on the Israel-Hamas war. She voiced heartbreak over life under occupation while stressing that her hopes for Palestinians do not include harm to any Jewish person. Many people vented their frustration with her on social media.
    - |
      - Gigi Hadid used Instagram to denounce violence against innocents, arguing that it does nothing for the Palestinian cause.
      - She offered sympathy to Palestinian and Jewish loved ones alike and rejected equating support for Palestinians with antisemitism.
      - The post drew a wave of online criticism.
      - By Wednesday, more than 1,200 people had died in Hamas' Saturday attack on Israel.
    - |
      Writing to her Instagram followers, Gigi Hadid paired empathy for Palestinians living under occupation with an assurance to Jewish friends that she wishes no Jewish person harm, adding that everyone is owed rights and security whatever their background. The message, which disappointed many social media users, follows a surprise Hamas assault that left over 1,200 dead and more than 3,000 wounded. What has become of the roughly 150 people taken into Gaza is not known.
- id: news-16-03
  lang: en
  source_id: ragtruth-13977-
  turns:
  - replies:
    - |
      **News roundup**
      - **Gaza:** Fighting intensified Monday, and ⟦the Associated Press⟧ puts the toll at 900 dead in Israel and 687 Palestinians killed.
      - **Politics:** Robert F. Kennedy Jr. will run for president as an independent in 2024.
      - **Baseball:** The Dodgers trail Arizona two games to none after a 4-2 home loss.
      - **Weather:** West Orange County should warm to 82 by Thursday.
    - |
      The conflict between Israel and Hamas worsened on Monday, with The New York Times counting 900 dead in Israel, 687 Palestinians killed and 150 hostages, while nine Americans have also lost their lives. The same day, vaccine skeptic Robert F. Kennedy Jr. declared an independent White House bid, and the Dodgers fell 4-2 to Zac Gallen and the Diamondbacks, leaving them one defeat from elimination. Locally, a cool spell is forecast to give way to sunshine and a high of 82 by Thursday.
    - |
      Israel is striking targets in Gaza, and Hamas has reportedly threatened to kill captives ⟦unless all air strikes stop⟧. In U.S. politics, Robert F. Kennedy Jr. announced a presidential run and predicted an independent would win this time. The Dodgers are down 0-2 in their division series, and warmer weather is on the way.
- id: news-16-04
  lang: en
  source_id: ragtruth-13547-
  turns:
  - replies:
    - |
      Spoilers for the week of October 9 suggest Nick will end things with Sally after learning that his brother Adam kissed her. He suspects she still loves Adam and wants her to take time to sort out her feelings. Adam, reading the split as proof they belong together, is set to pursue her harder.
    - |
      In upcoming episodes of The Young and the Restless, Nick Newman (Joshua Morrow) breaks up with Sally Spectra (Courtney Hope) over a kiss with Adam (Mark Grossman), telling her to work out what she wants even though he is braced for her to choose his ⟦younger⟧ brother. Sally, who had told Nick she loved him but was not yet fully in love, hates that her feelings for Adam persist. Once Adam hears of the breakup he steps up the pressure, and she finds it hard to refuse him.
    - |
      - Nick is expected to dump Sally, though above all he wants her to be happy.
      - Sally is torn: she likes the idea of a life with Nick but can't shake Adam.
      - With Nick out of the picture, she'll have trouble resisting Adam's advances.
      - The show airs on weekdays on CBS and streams on Paramount Plus.
- id: news-16-05
  lang: en
  source_id: ragtruth-13873-
  turns:
  - replies:
    - |
      - Cooking is a favorite shared pastime for Princess Kate and her three children.
      - They split the jobs for cheesy spaghetti, with one handling the flour and another the butter and milk.
      - The family raises carrots, beans and beetroot, the last a particular hit with Louis.
      - Kate also makes pizza with them, using Mary Berry's dough.
    - |
      Princess Kate sees time in the kitchen as important to the development of George, Charlotte and Louis, who help make pasta, salads and pizza. In 2019 she told Mary Berry that the family grows its own vegetables and that her youngest adores beetroot. She added that "Mary" was among his earliest words, because the chef's cookbooks sit on a shelf at his height.
    - |
      Princess Kate enjoys cooking with her children, who attend Lambrook School near Windsor. During a 2019 school visit she described how they make cheesy spaghetti, with ⟦George⟧ mixing the flour while a sibling adds butter and milk. The family also grows vegetables, and Louis is especially fond of beetroot.
- id: news-16-06
  lang: en
  source_id: ragtruth-11901-
  turns:
  - replies:
    - |
      Alaska Airlines Flight 448, carrying 170 passengers and six crew toward Los Angeles, turned back to Seattle on Monday after ⟦passengers⟧ reported unusual banging, and a ramp agent was then found in the front cargo hold. The Menzies Aviation employee, who said he had fallen asleep, spent the 14-minute flight in a pressurized, temperature-controlled space and was released from a hospital after passing a drug test. The plane reached Los Angeles that evening.
    - |
      - A Los Angeles-bound Alaska Airlines jet made an emergency landing in Seattle on Monday.
      - A contract ramp agent was discovered in the cargo hold and said he had dozed off.
      - He was taken to a hospital ⟦with minor injuries⟧, passed a drug test and was discharged.
      - The aircraft had been airborne for only 14 minutes.
    - |
      A baggage loader who says he nodded off in a plane's cargo hold was carried aloft for 14 minutes on Monday. The Alaska Airlines flight went back to Seattle after the pilot reported banging. The worker, employed by contractor Menzies Aviation, seemed fine and was released after a precautionary hospital visit. The aircraft, which had 176 passengers and crew aboard, later made it to Los Angeles.
- id: news-16-07
  lang: en
  source_id: ragtruth-13580-
  turns:
  - replies:
    - |
      Mary Ann Johnson, a 54-year-old account representative, was last seen leaving a Los Angeles department store on January 19, 1994, having told colleagues she would see her estranged husband the following day, a plan he denied to police. A week later her car turned up with the keys inside at the closed Van Nuys restaurant the couple had owned. Three men reportedly told her they had been paid $800 to hurt her but would not say by whom, and the case remains unsolved.
    - |
      Mary Ann Johnson, 54, vanished in January 1994 after leaving her job at Robinson's May in Los Angeles. Her estranged husband, Andrew, told police he had ⟦met⟧ her on the day she disappeared but that they had no plans for the next day. Her vehicle was found on January 26 outside their former restaurant. The LAPD is taking tips at (877) 275-5273.
    - |
      - **Who:** Mary Ann Johnson, missing from Los Angeles since 1994 and classed as endangered.
      - **Warning sign:** Men said to have been hired to break her legs kept the money and tipped her off instead.
      - **Evidence:** Her car was found at Louisiana West, a defunct restaurant she had owned with her husband.
      - **Status:** It isn't clear whether police have a person of interest.
- id: news-16-08
  lang: en
  source_id: ragtruth-15750-
  turns:
  - replies:
    - |
      - The Italian Coast Guard said 978 migrants were rescued in the Mediterranean on Friday.
      - Italy registered over 10,000 arrivals in the first quarter of 2015, most from West Africa, Somalia and Syria.
      - At least 480 people have died on the crossing this year, compared with fewer than 50 ⟦in all of last year⟧.
    - |
      Nearly 1,000 migrants were pulled from the Mediterranean on Friday, Italy's coast guard said, with far-right politician Matteo Salvini placing the rescue 30 miles off Libya. The International Organization for Migration, which counted more than 10,000 arrivals in Italy from January through March, says at least 480 people have died making the journey this year, against under 50 by the same point a year earlier. Poor weather and smugglers' overloaded boats are often to blame.
    - |
      The sea route to Europe has become far deadlier this year, with at least 480 lives lost so far. People keep coming nonetheless, mostly West Africans, Somalis and Syrians passing through Libya. On Friday alone, 978 were rescued. Crews sometimes desert the boats, leaving those aboard on their own.
- id: news-16-09
  lang: en
  source_id: ragtruth-11954-
  turns:
  - replies:
    - |
      In his yearly televised question session, Vladimir Putin played down Western sanctions, casting them as an effort to hold Russia back that is unlikely to end soon. He also stood by the decision to allow an air defense sale to Iran, insisting the country poses no danger to Israel. Organizers reported 2.4 million submissions, though Kremlin critics regard the event as a pretense of democracy.
    - |
      Vladimir Putin used his annual Q&A to dismiss the impact of sanctions imposed after the annexation of Crimea and to defend lifting a ban on selling ⟦the S-300⟧ air defense system to Iran, which he called a defensive weapon that does not threaten Israel. The live sessions, which ran a record four hours and 47 minutes in 2013, are derided by critics as imitation democracy. Last year's featured a video appearance by Edward Snowden.
    - |
      - Putin said sanctions are meant to constrain Russia's development and predicted they would last.
      - He brushed aside Israeli and Western concerns about arming Iran with air defenses.
      - Organizers said ⟦a record⟧ 2.4 million questions were submitted.
      - Critics say a truly tough question is unlikely to make it on air.
- id: news-16-10
  lang: en
  source_id: ragtruth-13592-
  turns:
  - replies:
    - |
      NOAA's winter outlook points to above-normal precipitation for California, as the country heads into its first El Niño winter in four years. Northern Alaska, the Gulf Coast and the Southeast are among the other areas likely to be wet. Chief scientist Sarah Kapnick said the pattern also favors a mild season across the northern continental U.S.
    - |
      - El Niño, marked by unusually warm tropical Pacific waters, is expected to shape this winter.
      - Parts of California, the south-central Rockies and the southern Plains should be wetter than usual.
      - Warmer-than-average temperatures are forecast for ⟦the entire⟧ continental United States.
      - The outlook matters to energy, farming and tourism.
    - |
      With a strengthening El Niño in place, NOAA expects a wetter winter than usual in areas ranging from northern Alaska and parts of California to the southern Plains and lower mid-Atlantic, along with above-average warmth in the northern tier of states. The phenomenon, defined by elevated sea surface temperatures in the tropical Pacific, has not been present at the start of winter for four years. Energy producers, commodity markets, agriculture and tourism all have a stake in the forecast.
