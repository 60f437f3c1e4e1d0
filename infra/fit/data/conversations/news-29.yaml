- id: news-29-01
  lang: en
  source_id: ragtruth-13586-
  turns:
  - replies:
    - |
      Troops serving in Iraq can once more earn the Inherent Resolve Campaign Medal, with eligibility backdated to January 1 and running to the end of 2024. A Pentagon spokesperson says the change reflects the mission's non-combat classification and wasn't triggered by recent drone activity. It comes as Iran-backed groups step up attacks on U.S. forces, drawing strikes in Syria and a warning from Lloyd Austin.
    - |
      The Pentagon has reinstated the Inherent Resolve Campaign Medal for service in Iraq, under a memo signed in August by ⟦Defense Secretary Lloyd Austin⟧. The award, created in 2016, had been limited to Syria. The U.S. has about 2,500 troops in Iraq and 900 in Syria and is sending more to the region.
    - |
      At Central Command's request, a campaign award that had been restricted to Syria now covers Iraq again. Separately, the defense secretary told senators that assaults on American personnel must end and that Washington is ready to respond further.
- id: news-29-02
  lang: en
  source_id: ragtruth-13559-
  turns:
  - replies:
    - |
      The article casts 10-year-old Prince George as a quiet asset for the monarchy's image, pointing to the warm reaction when he joined his father, in matching attire, at a Rugby World Cup match in France. It suggests that William is grooming him for the throne and that occasional surprise outings by the children help to draw younger fans.
    - |
      Prince George delighted fans when he joined Prince William in France to ⟦watch Wales win⟧ at the Rugby World Cup. With a YouGov poll showing a slight dip in support for the monarchy, the article calls him a "secret weapon." His parents have said they want their children to have as normal a childhood as possible.
    - |
      William and Kate want an ordinary upbringing for their three children, who all attend Lambrook School, but the eldest is already seen at some events alone with his dad. The writer considers that a shrewd way to lift the royals' popularity.
- id: news-29-03
  lang: en
  source_id: ragtruth-13970-
  turns:
  - replies:
    - |
      Kossuth extended its winning streak to four with a 17-13 road victory over rival Booneville in its district opener. Hank Eaton ran for one touchdown and threw for another, Brody Hajek added a fourth-quarter field goal, and Brady Kelly led a 260-yard ground attack. The 5-1 Aggies face Holly Springs on October 6.
    - |
      Kossuth beat Booneville 17-13 on Friday to improve to 5-1. Quarterback Hank Eaton opened the scoring with a 39-yard run and ⟦led the team with 105⟧ rushing yards. After falling behind 13-7, the Aggies rallied and sealed the win by forcing an incompletion.
    - |
      The Aggies led 7-0 at halftime, gave up two straight touchdowns, and came back to win 17-13 at Booneville. Candler Robinson caught a scoring pass, and Brody Hajek kicked a 28-yard field goal ⟦as time expired⟧. Kossuth plays Holly Springs next.
- id: news-29-04
  lang: en
  source_id: ragtruth-12028-
  turns:
  - replies:
    - |
      Japanese police have arrested Yuhei Takashima, a 64-year-old retired school principal, over an alleged offense against a child in Manila in 2014. They say he admitted to paying more than 12,000 people for sex, minors among them, on trips to the Philippines spanning over 25 years. Education officials in Yokohama called the matter very regrettable if proven.
    - |
      Former principal Yuhei Takashima, 64, was ⟦convicted⟧ on Wednesday in a child exploitation case linked to the Philippines, where he worked at a Japanese school from 1988 to 1991. Police seized 147,600 photos kept in more than 400 albums. He had been under investigation since 2013.
    - |
      A retired Japanese educator faces criminal charges after an inquiry dating to 2013 into his conduct in the Philippines. According to police, he traced the behavior to a posting in Manila that began in 1988 and blamed job stress. The alleged victim in the case was a minor.
- id: news-29-05
  lang: en
  source_id: ragtruth-11903-
  turns:
  - replies:
    - |
      Italy's navy recovered the shrimp boat Airone hours after armed men took it over, detaining a Libyan soldier found aboard. One of the seven crew was lightly hurt during an operation in which a rifle went off by accident. In a separate episode on Monday, gunmen made off with an emptied migrant vessel, which the EU border agency sees as a sign that smugglers are short of boats.
    - |
      The Italian navy retook a fishing boat seized by gunmen, intercepting it about 90 kilometers from Misrata. One fisherman was slightly injured ⟦in an exchange of fire with the hijackers⟧. The Airone had left Sicily five days earlier with three Sicilians and four Tunisians aboard.
    - |
      Italian forces boarded the Airone and took a Libyan soldier into custody after the fishing boat was hijacked. Its owner said armed Libyans had come aboard from a tugboat. Frontex chief Fabrice Leggeri said ⟦the Airone's seizure⟧ shows that smugglers in Libya are running short of boats.
- id: news-29-06
  lang: en
  source_id: ragtruth-15723-
  turns:
  - replies:
    - |
      French investigators have finished at the Alpine site of the Germanwings crash, leaving private guards to watch it until the debris is cleared. Both recorders have been recovered, and labs have isolated 150 DNA profiles, the same as the number killed. Early data indicate that co-pilot Andreas Lubitz, who had hidden notes declaring him unfit to work, deliberately accelerated the descent.
    - |
      All the main evidence has been collected from the Germanwings Flight 9525 crash site, a French police official said Saturday. Authorities found 470 personal effects, including 40 cell phones that the prosecutor ⟦expects to yield useful information⟧. Co-pilot Andreas Lubitz is said to have locked the captain out of the cockpit.
    - |
      - Police have left the scene of the March 24 disaster and aren't expected back.
      - Dozens of phones were found but are probably too damaged to help.
      - Officials say the co-pilot shut the captain out and brought the plane down on purpose.
      - He had a past history of depression.
- id: news-29-07
  lang: en
  source_id: ragtruth-13596-
  turns:
  - replies:
    - |
      Swell from Super Typhoon Bolaven reached California on October 18, drawing big-wave riders to Mavericks for a day of surf they put at up to 18 feet. The storm had seemed unremarkable in the western Pacific until it leapt from category one to five in half a day, eventually peaking at 180 mph.
    - |
      Surfers flocked to Mavericks on October 18 for waves as high as 18 feet, generated by Super Typhoon Bolaven. After passing between Guam and the Northern Mariana Islands, the storm's winds jumped from around 90 mph to ⟦180 mph⟧ in just 12 hours.
    - |
      A distant, rapidly strengthening typhoon gave California's best-known big-wave break a memorable session, and its close-knit regulars were quick to turn out.
- id: news-29-08
  lang: en
  source_id: ragtruth-13553-
  turns:
  - replies:
    - |
      Four of Robert F. Kennedy Jr.'s relatives have publicly condemned his switch from the Democratic primary to an independent run, calling it a danger to the nation. The family had already distanced itself over his claims that COVID-19 was ethnically targeted. Democrats fear that outside candidates could help Trump, who has also criticized the move, yet Kennedy quickly raised about $11 million.
    - |
      RFK Jr. announced Monday that he will run as an independent, prompting his sister Kerry and other family members to denounce his candidacy as "perilous." He raised some $11 million within hours ⟦with backing from⟧ Elon Musk. He has previously drawn criticism for remarks about COVID-19.
    - |
      Kennedy's break with the Democrats has cost him on both sides: his siblings say he lacks their father's values, and Republicans who were friendly while he ran as a Democrat have turned critical. He is still attracting money and hopes to win over Elon Musk.
- id: news-29-09
  lang: en
  source_id: ragtruth-11999-
  turns:
  - replies:
    - |
      A taco-launching cannon is upstaging the University of Nebraska at Omaha's new $81.6 million arena, where it will debut this fall. The owner of Voodoo Tacos, the school's partner, admits the food will land edible but worse for wear. The gimmick topped local Twitter trends and has won over his once-skeptical business partners.
    - |
      The University of Nebraska at Omaha has teamed up with Voodoo Tacos to fire foil-wrapped tacos into the stands at its new arena. Owner Eric Newton says they'll be edible, if not restaurant quality. The hashtag #tacocannon overtook #EarthDay as the top trending topic ⟦nationwide⟧ on Wednesday.
    - |
      UNO fans are excited about a taco cannon, which ⟦made its debut at⟧ the hockey team's recent Frozen Four appearance. It will be used at the school's $81.6 million arena, scheduled to open this fall. Voodoo Tacos has already gained plenty of publicity from the idea.
- id: news-29-10
  lang: en
  source_id: ragtruth-15781-
  turns:
  - replies:
    - |
      Federal prosecutors accuse six Minnesota friends, aged 19 to 21, of spending 10 months trying to reach Syria to fight for ISIS, and say they drew one another in rather than following a single recruiter. Four were arrested in Minneapolis and two in San Diego. A former member of the circle who had second thoughts recorded meetings for the FBI.
    - |
      Six young Minnesota men were arrested Sunday for allegedly conspiring to join ISIS, in what U.S. Attorney Andrew Luger called peer-to-peer recruiting. Two were caught in San Diego, where they had driven in hopes of crossing into Mexico. Four appeared in court Monday, ⟦pleaded not guilty⟧ and were held without bail.
    - |
      Prosecutors say six men plotted for 10 months to sneak into Syria and join ISIS, continuing even after co-conspirators were charged. A friend, ⟦Abdullahi Yusuf⟧, changed his mind and taped meetings for the FBI. A detention hearing is set for Wednesday.
