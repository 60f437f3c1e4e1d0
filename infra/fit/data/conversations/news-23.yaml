- id: news-23-01
  lang: en
  source_id: ragtruth-13876-
  turns:
  - replies:
    - |
      Texas teenager Cooper Smith and his teammate took the $1 million top prize at Fortnite's 2023 world championship in Denmark, a win that brought him some 60,000 new followers. He has switched to online schooling to pursue gaming professionally and credits his father, who made the trip with him, for getting him started.
    - |
      Cooper Smith of Round Rock and his partner won the Fortnite Champion Series Global Championship, held October 13–15 in Denmark. He qualified by ⟦winning⟧ a major earlier in the year, which earned him $95,000. After the $1 million victory, he gained around 60,000 followers.
    - |
      A runner-up finish worth $95,000 got Cooper Smith into Fortnite's global duos event, and he and his partner went on to win it. Finding that training couldn't be squeezed in around ordinary classes and sports, he now studies remotely and aims to compete for as long as possible.
- id: news-23-02
  lang: en
  source_id: ragtruth-15731-
  turns:
  - replies:
    - |
      Several tornadoes were reported in Kansas on Wednesday night, including one near Goddard ⟦that went on to strike⟧ Wichita and three near Aetna. A possible tornado hit Potosi, Missouri, where roofs were damaged and a street flooded. More storms are expected Thursday.
    - |
      Kansas had multiple twister sightings on Wednesday night, though one storm near Wichita bypassed the city. Missouri was hit as well, with wind damage, flooding and a suspected touchdown in Potosi. Forecasters see further rough weather on Thursday across the Midwest and nearby regions.
    - |
      Storms swept Kansas and Missouri on Wednesday, with spotters reporting a tornado northwest of Goddard. The National Weather Service ⟦confirmed that a tornado⟧ touched down in Potosi, about 70 miles from St. Louis, and a Farmington resident reported baseball-size hail. CNN's Chad Myers warned that nighttime tornadoes are the deadliest.
- id: news-23-03
  lang: en
  source_id: ragtruth-13591-
  turns:
  - replies:
    - |
      Naseem Roulack, 21, is back in custody more than two months after slipping out of a Virginia hospital while both his guards slept. An internal review found that his metal leg restraints were never put back on after a scan, and the officers quit rather than be dismissed. While at large he was linked to an armed carjacking and abduction in Maryland.
    - |
      U.S. Marshals and Fairfax County police captured escaped inmate Naseem Roulack on October 25. He had fled a Henrico hospital on August 12 while serving 13 years for aggravated malicious wounding and other crimes. The two officers who fell asleep ⟦were fired⟧, and rewards for his capture totaled $20,000.
    - |
      - **Captured:** October 25, around 9 a.m.
      - **Escaped:** August 12, during a hospital stay
      - **Lapses:** Sleeping guards, and nylon cuffs left on his legs in place of metal ones
      - **Reward:** $20,000, half of it from Montgomery County; officials haven't said whether anyone qualifies
      - **Current location:** Not disclosed
- id: news-23-04
  lang: en
  source_id: ragtruth-13973-
  turns:
  - replies:
    - |
      Nantucket was swept by Division 1 power Barnstable on Monday but kept the first two sets close. Coach Andrew Viselli took heart from that, saying his players showed none of the fear they had in the teams' earlier meeting. The Whalers are 10-7 with two regular-season matches to go.
    - |
      The Whalers dropped their second straight match, falling 25-21, 25-22, 25-15 to Barnstable. Coach Andrew Viselli called the performance "night and day" compared with their first meeting. Nantucket, now 10-7, finishes the regular season ⟦with home matches against⟧ Sturgis East and St. John Paul II.
    - |
      The result was the same as last time, a 3-0 defeat, yet Nantucket's coach saw real progress against the Red Hawks. His team was level at 20 in the opener and within two points late in the second before fading in the third.
- id: news-23-05
  lang: en
  source_id: ragtruth-13879-
  turns:
  - replies:
    - |
      Big Brother 25's wisecracking robot drops in on October 7 to roast the houseguests ahead of the Week 10 veto contest, with the visit airing three days later. Bowie Jane, who took power on a tiebreak, has put Felicia and Cirie on the block, though others are nudging her to go after Cameron or Cory instead.
    - |
      Zingbot visits the Big Brother 25 house on Saturday for the Week 10 Veto Competition. Head of Household Bowie Jane nominated Felicia and Cirie and ⟦has decided to backdoor⟧ Cameron or Cory. Final nominees will be set Monday, and the next evictee becomes the first juror.
    - |
      - Zingbot's segment airs Tuesday, October 10.
      - Bowie Jane became HOH after a tie-breaker against ⟦Cirie⟧.
      - Everyone left in the house has made it to at least the jury.
      - Producers are reportedly working on an all-winners season that could air this winter.
- id: news-23-06
  lang: en
  source_id: ragtruth-13593-
  turns:
  - replies:
    - |
      A 19-year-old already fighting a shoplifting charge is accused of going back to Macy's, despite being told to stay away, and taking about $840 in goods. Dany Rivera now faces two felonies. A judge set bail at $500 over his lawyer's objections about his youth and the identification evidence, and records show he was out by the afternoon.
    - |
      Dany Rivera, 19, was charged with grand larceny and burglary after allegedly stealing $839.98 in merchandise from a Valley Stream Macy's. He had ⟦pleaded guilty⟧ to a reduced charge in an earlier shoplifting case on October 10. Judge Lisa Petrocelli set bail at $500, and he returns to court next week.
    - |
      Prosecutors downgraded Dany Rivera's first theft case to a misdemeanor, but offered no such break when he was arrested again days later. Citing the pending matter, Judge Lisa Petrocelli found bail both lawful and warranted. Both cases resume next week.
- id: news-23-07
  lang: en
  source_id: ragtruth-13497-
  turns:
  - replies:
    - |
      Mika Tosca, who teaches climate science at the School of the Art Institute of Chicago, has said she is sorry for an Instagram post that described Israelis in dehumanizing terms, conceding she was wrong to blame them collectively for the war. The school disowned her remarks but didn't say whether she would be punished.
    - |
      An associate professor at the School of the Art Institute of Chicago apologized for calling Israelis "pigs" and "savages" on Instagram. The post was publicized by StopAntisemitism and prompted calls for Dr. Mika Tosca's removal. A spokesperson said her views don't reflect the school's values and ⟦that no disciplinary action is planned⟧.
    - |
      A Chicago academic's online tirade against Israelis, flagged by a nonprofit, led to demands for her dismissal and then to an apology. She is one of several faculty members to come under fire for remarks about the Israel-Hamas war.
- id: news-23-08
  lang: en
  source_id: ragtruth-11864-
  turns:
  - replies:
    - |
      Maickel Melamed, a 39-year-old from Venezuela who has muscular dystrophy, was the Boston Marathon's final finisher, arriving shortly before 5 a.m. Tuesday after some 20 hours. Supporters cheered him home through heavy rain. He has done four other big-city marathons, but this one held personal meaning because he was brought to Boston in infancy.
    - |
      Venezuelan professor Maickel Melamed, who has muscular dystrophy, completed the Boston Marathon in about 20 hours, finishing last in pouring rain. The city is special to him because his parents brought him there as a baby ⟦for medical treatment⟧. He has also finished marathons in Chicago, New York, Berlin and Tokyo.
    - |
      Maickel Melamed crossed the Boston Marathon finish line early Tuesday, accompanied by volunteers from his Vamos foundation. ⟦He told reporters⟧ he wants to show that life is great no matter how many problems you have. About 30,000 people took part in this year's race.
- id: news-23-09
  lang: en
  source_id: ragtruth-15797-
  turns:
  - replies:
    - |
      A small grass fire in Miami-Dade County ballooned to almost 2,000 acres within about a day, driven by heat and wind, and its smoke obscured part of the skyline. Crews had it half contained by Monday night. One school was cleared as a safety measure, and shutting roads was under discussion.
    - |
      A Miami-Dade wildfire grew from under 100 acres on Sunday to nearly 2,000 by Monday night, when it was 50% contained. High temperatures and gusty winds fed the blaze, which crews fought with a water-dropping helicopter. Officials ⟦closed roads⟧ and evacuated the Lincoln Marti school as a precaution.
    - |
      What looked like a dying blaze on Sunday grew more than tenfold by Monday. State and county firefighters have been working nonstop, with help from the air, to defend the southwest of Miami-Dade.
- id: news-23-10
  lang: en
  source_id: ragtruth-13820-
  turns:
  - replies:
    - |
      The public is invited to the burial of Army Cpl. Mirl Duane Forrest at 11 a.m. on October 5 at the Central Texas State Veterans Cemetery, as no relatives are expected. He served for about nine years starting in 1954 and will receive military honors. Should no family come, a Veterans Land Board representative will take the flag.
    - |
      The Central Texas State Veterans Cemetery is asking the Killeen community to attend the October 5 burial of Cpl. Mirl Duane Forrest, who ⟦has no living relatives⟧. Born in 1937, he served in the Army from 1954 to 1963. He will be buried with military honors.
    - |
      Texas officials don't want a former soldier to go to his grave with nobody there. They are urging Killeen residents to turn out for Mirl Duane Forrest's Thursday morning service and to pass the invitation on.
