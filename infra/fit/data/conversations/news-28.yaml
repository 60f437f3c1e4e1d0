- id: news-28-01
  lang: en
  source_id: ragtruth-11427-
  turns:
  - replies:
    - |
      Southern Chile's Calbuco volcano, which last had a major eruption in 1962, blew twice within a day, the second time more forcefully. Nearly two feet of ash piled up in places, over 4,400 people were being evacuated, and two tourist towns were put on red alert. Initial panic has eased, but officials fear another blast.
    - |
      Calbuco erupted twice in 24 hours, ⟦its first activity of any kind⟧ since 1962. Authorities set up a 12-mile exclusion zone and issued a red alert for Puerto Montt and Puerto Varas. Officials are concerned there might be a third eruption.
    - |
      Back-to-back eruptions in Chile sent residents rushing for water and cash and prompted a 20-kilometer no-go area around the crater. Soldiers and police are helping to move thousands out, and the mood is now fairly calm but tense.
- id: news-28-02
  lang: en
  source_id: ragtruth-12085-
  turns:
  - replies:
    - |
      The National Weather Service expects tornadoes, high winds and large hail in the Midwest and Plains on Thursday and Friday. Earlier in the week, ⟦tornadoes⟧ struck Alabama, Arkansas, Oklahoma and Georgia. Meteorologist Chad Myers noted that twisters are more dangerous at night.
    - |
      - **Ahead:** Two days of violent storms between the Ozarks and the lower Ohio Valley
      - **Main worry:** Twisters that arrive while people are in bed
      - **Already hit:** Several Southern states, with hailstones as big as golf balls waking one Oklahoma community
    - |
      A stormy end to the week is forecast for the central U.S., with Indiana and Kentucky affected by Thursday afternoon. It follows a bout of hail that took one Shawnee resident by surprise and left marks on her vehicle.
- id: news-28-03
  lang: en
  source_id: ragtruth-15799-
  turns:
  - replies:
    - |
      Disney's third "Tron" film will bring back Garrett Hedlund and Olivia Wilde, with Joseph Kosinski directing. Filming is being eyed for the fall, probably in Vancouver, and the story is under wraps. A follow-up has been in the works ever since 2010's "Legacy" earned $400 million globally.
    - |
      Olivia Wilde, Garrett Hedlund ⟦and Jeff Bridges⟧ are set to reprise their "Tron: Legacy" roles in "Tron 3," directed by Joseph Kosinski. The project is looking to shoot this fall, likely in Vancouver. Plot details haven't been released.
    - |
      Wilde and Hedlund are returning for "Tron 3," with Justin Springer producing. The franchise began with a 1982 ⟦box-office hit⟧ that went on to influence filmmakers, and its sequel grossed $400 million worldwide. Hedlund will also play Hook in "Pan."
- id: news-28-04
  lang: en
  source_id: ragtruth-11866-
  turns:
  - replies:
    - |
      Kim Jong Un won't attend Moscow's Victory Day events in May after all, the Kremlin says, citing only internal North Korean matters. It would have been his first official journey abroad as leader and was to include talks with Vladimir Putin. The news came a day after unverified South Korean intelligence claims that he has had about 15 top officials put to death this year.
    - |
      North Korea's Kim Jong Un has canceled next month's trip to Moscow ⟦because of unrest following⟧ the reported execution of about 15 senior officials. Kremlin spokesman Dmitry Peskov said the decision was conveyed through diplomatic channels. About 30 other heads of government were expected at the World War II anniversary celebrations.
    - |
      Russia has been told that the North Korean leader is skipping its commemoration of the defeat of Nazi Germany 70 years ago. Neither capital has gone into detail about why. He will miss a chance to mix with leaders from China, India, Cuba and elsewhere.
- id: news-28-05
  lang: en
  source_id: ragtruth-15656-
  turns:
  - replies:
    - |
      Police in Marana, Arizona, assumed that a rifle Mario Valencia had taken from Walmart was disabled by its lock, until he fired it skyward and an officer rammed him with a patrol car. They now say the cable was too slack and wrongly fitted, while Walmart insists it was secured and may have been affected by the collision. Valencia is in jail on 15 charges.
    - |
      Mario Valencia, 36, faces 15 charges, including ⟦armed robbery⟧, after taking a rifle and ammunition from a Walmart in Marana. He fired into the air shortly before a police car slammed into him. Police say the gun's lock was loose enough for it to be used, which Walmart disputes by saying it was properly locked.
    - |
      A suspect who was run down by a police cruiser in Arizona was able to fire a stolen rifle even though its cable lock was still on. ⟦Walmart acknowledged⟧ that the cable should have been wrapped through the lever twice rather than once. Mario Valencia is due back in court on May 18.
- id: news-28-06
  lang: en
  source_id: ragtruth-11351-
  turns:
  - replies:
    - |
      Original "Twin Peaks" actors have made a video arguing that the revival would be incomplete without David Lynch, who walked away on Sunday in a dispute over money. Showtime, which had planned nine episodes for 2016, says it still hopes to have both creators on board. Only Kyle MacLachlan is confirmed to appear so far.
    - |
      Sherilyn Fenn, Sheryl Lee, ⟦Kyle MacLachlan⟧ and other cast members appear in a #SaveTwinPeaks video supporting David Lynch in his standoff with Showtime. Lynch said there wasn't enough money to do the script the way he felt it needed to be done. The network says it continues to hold out hope.
    - |
      The stars of the cult drama are siding with its co-creator against the network, likening a version without him to cherry-less pie. The scripts are reportedly already finished.
- id: news-28-07
  lang: en
  source_id: ragtruth-11322-
  turns:
  - replies:
    - |
      Vince Neil's mangling of the national anthem at an arena football game prompts a look at how the song can make or break a star. Whitney Houston's 1991 version is held up as the benchmark and Roseanne Barr's as a possible nadir. Jimi Hendrix divided the country with his, and Michael Bolton had trouble with the lyrics.
    - |
      The article reviews famous renditions of "The Star-Spangled Banner" after Vince Neil's poor performance in front of an Arena Football League crowd. Whitney Houston set the standard at Super Bowl XXV, and six months ⟦later⟧ Roseanne Barr was booed at a Padres game. Jimi Hendrix's 1969 take was both controversial and beloved.
    - |
      Singing the anthem is risky for celebrities:
      - Whitney Houston was celebrated during the Gulf War.
      - President George H. W. Bush called ⟦Jimi Hendrix's⟧ version "disgraceful."
      - Michael Bolton struggled with the words in 2003.
      - Mötley Crüe's Vince Neil is the latest to flop.
- id: news-28-08
  lang: en
  source_id: ragtruth-11974-
  turns:
  - replies:
    - |
      Amnesty International wants an outside probe into whether Indian police staged the deaths of 20 alleged sandalwood smugglers in Andhra Pradesh. Police describe an hours-long firefight with a heavily armed group, but Amnesty notes that no officer was hurt and says most of the dead were hit from behind. The national rights commission has reportedly demanded an explanation within a fortnight.
    - |
      Police killed 20 suspected red sandalwood smugglers near Tirupati on Tuesday in what they say was self-defense. Amnesty International said ⟦all⟧ of them were shot in the back and called for an independent investigation. Politicians in Tamil Nadu, where many of them came from, have reportedly protested.
    - |
      A deadly clash in a southeastern Indian forest is being contested. The authorities say they were called in by unarmed forest staff and met well-armed loggers, whereas rights advocates question whether the force used was lawful. A senior officer wouldn't respond, pointing to an ongoing inquiry.
- id: news-28-09
  lang: en
  source_id: ragtruth-15698-
  turns:
  - replies:
    - |
      "Grey's Anatomy" killed off Derek Shepherd on Thursday, in a car wreck that came after he had aided people in a separate accident, even though Patrick Dempsey's contract had a year to run. Fans reacted with grief and, in some cases, a feeling of betrayal. The series goes on with Ellen Pompeo, who is committed through a 12th season.
    - |
      Patrick Dempsey's character, Dr. Derek Shepherd, died following a car crash on Thursday's "Grey's Anatomy." Creator Shonda Rhimes said his loss will be felt by all. Dempsey, who ⟦is leaving to focus on⟧ car racing, has a development deal with ABC Studios, and the show continues with Ellen Pompeo.
    - |
      McDreamy's death leaves Meredith to carry the long-running drama alone, fitting a season that Shonda Rhimes said was about her independence. Dempsey voiced gratitude to viewers and keeps a tie to the studio through a development deal. Ratings remain solid, if below their early heights.
- id: news-28-10
  lang: en
  source_id: ragtruth-13582-
  turns:
  - replies:
    - |
      Two Chicago aldermen intend to seek a public vote on whether the city should remain a sanctuary, as record bus arrivals leave almost 2,000 migrants staying in police stations. Committee chair Andre Vasquez voiced dismay at plans for tent camps and floated a special council session. Gov. Pritzker, pressed to do more, pointed to $330 million in state help and hopes other towns will volunteer.
    - |
      Chicago's City Council ⟦approved a referendum⟧ on its sanctuary city status on Friday amid a growing influx of migrants. Ald. Andre Vasquez criticized the plan for military-grade tent camps, and the city logged 353 ambulance calls in a week. Gov. JB Pritzker said help from other cities would be voluntary.
    - |
      A Chicago committee meeting on migrant arrivals turned into a debate on sanctuary status. Nearly 2,000 newcomers are housed in police stations, and Ald. Andre Vasquez raised concerns about proposed tent camps. Under pressure from aldermen, Gov. Pritzker ⟦pledged an additional⟧ $330 million in state aid.
