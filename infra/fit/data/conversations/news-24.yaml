- id: news-24-01
  lang: en
  source_id: ragtruth-13845-
  turns:
  - replies:
    - |
      Heather surprises Daniel with plans to return to Genoa City with their daughter and ⟦join a local law firm⟧. She still loves him and is drawn to the man he has become since working on his problems. Daniel wonders about her motives, while Lily vows to fight for him.
    - |
      A love triangle is brewing for the week of October 9. Daniel's ex, attracted anew by how he has turned his life around, is relocating to town with their child. He's pleased but suspects an ulterior motive, and Lily has no intention of giving him up.
    - |
      Daniel has assured Lily that he's not interested in getting back with Heather, who split from him amid his drinking and mental health struggles. Heather's decision to set up as a lawyer in Genoa City nonetheless puts Lily on guard.
- id: news-24-02
  lang: en
  source_id: ragtruth-13504-
  turns:
  - replies:
    - |
      The RHOBH Season 13 trailer has revived speculation about Kyle Richards and singer Morgan Wade, thanks to their initial tattoos and a quip by Kyle about being the one having an affair. The remark was probably in jest, and she has rejected the rumors. Her breakup with Mauricio Umansky will dominate the season, which starts October 25.
    - |
      Kyle Richards ⟦confirmed her romance⟧ with country singer Morgan Wade in the new Real Housewives of Beverly Hills trailer, telling Mauricio Umansky, "For once, it's me." The two women have each other's initials tattooed. Mauricio, who is competing on Dancing with the Stars, has acknowledged the split.
    - |
      Despite the headline's question, nothing has been confirmed. Kyle maintains there is no romance with Morgan Wade, although their sudden closeness and some joking exchanges in Bravo's preview have left skeptics unconvinced.
- id: news-24-03
  lang: en
  source_id: ragtruth-11402-
  turns:
  - replies:
    - |
      A boat taking about 50 migrants from Haiti toward the Turks and Caicos ran into bad weather, turned back and went down on a reef, killing at least 21. A dozen or more were saved, largely by local volunteers, and the search continues. The government has warned people against such voyages and denounced their organizers.
    - |
      At least 21 people died when an ⟦overloaded⟧ migrant boat hit a reef and sank off northern Haiti. The vessel had left the Le Borgne area on Wednesday night for Providenciales. At least 12 people were rescued, and 11 victims have been identified.
    - |
      Haitian officials say a shipwreck near Le Borgne killed at least 21 of the roughly 50 migrants aboard. The boat sank while trying to return to shore in bad weather. Rescuers saved at least 12 people, ⟦eight of them men⟧, and are still looking for survivors.
- id: news-24-04
  lang: en
  source_id: ragtruth-13584-
  turns:
  - replies:
    - |
      Jackson Duggar, the seldom-seen youngest son, turned up in Joy-Anna's vlog of a family getaway to Destin. His parents and a number of siblings were on the trip too, for which two houses were rented. He has largely stayed out of view since Counting On ended, and his close companion Tyler Hutchins recently went back to live with his grandmother.
    - |
      Joy-Anna Duggar's latest vlog offered a rare glimpse of Jackson Duggar during a beach vacation in Destin. Jim Bob, Michelle, Jana, James and Jason were also there. Jackson was close to Michelle's great-nephew, Tyler Hutchins, who was returned to his ⟦mother⟧ a few months ago.
    - |
      Footage from a Duggar beach holiday surprised viewers by showing a grown-up Jackson, who appears to prefer privacy after a childhood spent on camera.
- id: news-24-05
  lang: en
  source_id: ragtruth-13908-
  turns:
  - replies:
    - |
      - Nick tells Victoria and Nikki he fears Victor is declining quickly, unaware that it's an act.
      - Nikki has been let in on the ruse.
      - Audra tries to recruit a jobless Kyle into her plot with Tucker.
      - Danny announces a lengthy stay in town, catching Daniel and Phyllis off guard.
    - |
      In the latest Y&R preview, Nick worries that Victor is fading fast, though ⟦Victoria⟧ knows his behavior is part of a master plan. Audra pitches Kyle on joining her and Tucker against the Abbotts. Danny reveals he'll be staying in Genoa City for a while.
    - |
      As November sweeps approach, Victor is putting on a show to test Nick, and Danny's return may revive an old love triangle with Phyllis and Christine. Kyle, who won't go back to Jabot unless he is co-CEO, ⟦agrees to join⟧ Audra and Tucker's scheme.
- id: news-24-06
  lang: en
  source_id: ragtruth-12090-
  turns:
  - replies:
    - |
      Lane Smith died after a fall just weeks before his son Taos was born, so the three members of the family never posed together. At mother Sierra Sharry's request, a photographer added him to one of the baby's six-month portraits. She says the image shows he is still watching over them, and it has drawn about 193,000 likes on Facebook.
    - |
      Sierra Sharry was eight months pregnant when Lane Smith suffered a fatal head injury ⟦in a boating accident⟧. For their son's six-month pictures, Kayli Rene' Photography edited Smith into a family photo, looking over their shoulders. The picture has been shared more than 24,000 times.
    - |
      A digitally altered portrait reuniting a baby and his mother with the father he never met has gone viral. The photographer had doubts that the idea would succeed until the right shot of Lane Smith turned up.
- id: news-24-07
  lang: en
  source_id: ragtruth-15633-
  turns:
  - replies:
    - |
      Police are examining whether bias played a part in the fatal shooting of Ron Lane, who ran the print shop at Wayne Community College and who relatives say was gay. The suspect, Kenneth Stancil III, had worked with him until being dropped for absenteeism. He was picked up the next day asleep on a Florida beach, and possible white supremacist ties are being checked.
    - |
      Ron Lane was shot dead Monday at Wayne Community College in what may have been a hate crime. Suspect Kenneth Morgan Stancil III had been dismissed from a work-study program in March for poor attendance. Police say he ⟦rode a motorcycle to Daytona⟧, where he was arrested after being found sleeping on a beach.
    - |
      Authorities in Goldsboro, North Carolina, say the killing of a longtime college employee may have been a hate crime ⟦because the victim was gay⟧. Kenneth Stancil, who has no criminal record, allegedly fired a single shotgun blast and fled. He was arrested without incident about 550 miles away.
- id: news-24-08
  lang: en
  source_id: ragtruth-13867-
  turns:
  - replies:
    - |
      Entry to every one of South Carolina's 47 state parks will cost nothing on November 24, as part of a nationwide push to get people outdoors the day after Thanksgiving. The offer replaces the usual Black Friday deals. Beaufort's Hunting Island will be open for 12 hours starting at 6 a.m.
    - |
      South Carolina State Parks will offer free admission on Black Friday ⟦in addition to⟧ its traditional specials, joining the national #OptOutside initiative. All 47 parks are included, and visitors are encouraged to share photos on social media.
    - |
      - **What:** Free entry at all South Carolina state parks
      - **When:** Friday, November 24
      - **Why:** To promote time in nature after the holiday meal
      - **Extra:** Guests are invited to tag pictures #OptOutsideSC
- id: news-24-09
  lang: en
  source_id: ragtruth-15720-
  turns:
  - replies:
    - |
      Turkish singer-songwriter Kayahan died of cancer in Istanbul on Friday at 66. First diagnosed in 1990, he rose to prominence ⟦that same year⟧ with "I Made a Vow," the most popular of his nearly 20 albums. Prime Minister Ahmet Davutoglu said he marked a generation with his songs.
    - |
      Kayahan, a cherished Turkish musician famed for his love songs, has died days after turning 66, of a cancer that first appeared in 1990 and recurred twice. A onetime Eurovision entrant, he broke through with a 1991 album and was still performing as recently as Valentine's Day. The prime minister paid tribute.
    - |
      Born in Izmir province and raised in Ankara, Kayahan Acar made close to 20 albums and wrote material that others also recorded. He died Friday in an Istanbul hospital.
- id: news-24-10
  lang: en
  source_id: ragtruth-13921-
  turns:
  - replies:
    - |
      Alamogordo shut out Organ Mountain 27-0 to finish its regular season at .500, with A'Veion Valdez and Anthony Audette each running for 144 yards. Playoff news is due early next week. Elsewhere, Cloudcroft volleyball stayed unbeaten, while both Alamogordo soccer teams lost.
    - |
      The Alamogordo Tigers beat Organ Mountain 27-0 on Thursday to close at 5-5 ⟦and clinch a playoff berth⟧. A'Veion Valdez scored twice, and Anthony Audette and Elijah Montoya added rushing touchdowns. In volleyball, Tularosa, Capitan and Cloudcroft all won.
    - |
      Alamogordo ended the regular season with a 27-0 win, led by Anthony Audette's 144 yards and ⟦two touchdowns⟧. The Tigers finished 2-3 in district play. The girls' soccer team wrapped up an 8-12 season with a 3-1 loss to Gadsden.
