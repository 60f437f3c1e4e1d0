- id: news-01-01
  lang: en
  source_id: ragtruth-11831-
  turns:
  - replies:
    - |
      South Africa's Freedom Day, held each April 27, recalls the 1994 vote that brought Nelson Mandela to power. This year it came in the same month as deadly violence against immigrants, which many citizens condemned online. Google and India's prime minister both acknowledged the occasion.
    - |
      People in South Africa and abroad marked Freedom Day on Twitter, with some paying tribute to Mandela. Indian Prime Minister Narendra Modi sent a message of hope ⟦and denounced the recent anti-immigrant attacks⟧. Google changed its doodle for the day.
    - |
      - The holiday is broadly regarded as the beginning of a free nation after decades of white-minority rule.
      - Attacks on immigrants earlier in April killed ⟦at least seven⟧ people.
      - The government was among those posting under #FreedomDay.
- id: news-01-02
  lang: en
  source_id: ragtruth-12071-
  turns:
  - replies:
    - |
      Liberty Island was evacuated on Friday after a 911 caller threatened to blow up the Statue of Liberty. ⟦NYPD⟧ canine units flagged an area near the lockers, but the bomb squad found no explosives and the all-clear came at 3:15 p.m. The site reopens Saturday.
    - |
      A phoned-in bomb threat against the Statue of Liberty proved to be a false alarm, with the suspect locker turning out to hold nothing. Roughly 2,700 people were ferried off the island and offered their money back. Boats start running again at 8:30 on Saturday morning.
    - |
      - **Incident:** Park Police dogs signaled near the lockers at the monument's base, something that can happen without any bomb being present.
      - **Result:** No device was found, and police cleared the scene about four hours after the park service learned of the threat.
      - **Background:** The landmark draws some 3.5 million visitors annually and was last closed during the October 2013 government shutdown.
- id: news-01-03
  lang: de
  source_id: ragtruth-12023-
  turns:
  - replies:
    - |
      Das US-Militär meldet große Fortschritte bei einem Geschoss, das seine Flugbahn selbst korrigiert. Bei Tests im Februar traf nicht nur ein geübter Schütze mehrfach bewegliche Ziele, auch einem Anfänger gelang ein Treffer. Laut DARPA soll die Technik die Präzision auf große Distanz erhöhen und Soldaten besser schützen.
    - |
      - Das DARPA-Programm EXACTO entwickelt lenkbare Munition im Kaliber .50 mit optischen Sensoren.
      - Videos zeigen, wie die Geschosse im Flug scharf abbiegen.
      - Geschossen wurde mit einem ⟦eigens umgebauten Gewehr⟧.
      - Auch bei starkem Wind soll die Munition Schützen helfen.
    - |
      Programmleiter Jerome Dunn spricht von einem Durchbruch: Ein kleines Geschoss durchgehend ins Ziel zu lenken, habe früher als unmöglich gegolten. In der bislang erfolgreichsten Testreihe traf ein Neuling ⟦wiederholt ausweichende Ziele⟧. Dunn sieht darin eine Grundlage für gelenkte Projektile aller Kaliber.
- id: news-01-04
  lang: en
  source_id: ragtruth-11382-
  turns:
  - replies:
    - |
      This week in pop culture:
      - A new "Force Awakens" trailer brought back Harrison Ford and Chewbacca.
      - A Singaporean brainteaser about Cheryl's birthday had millions puzzling.
      - Gisele Bundchen, 34, ⟦retired from modeling⟧ with a final runway walk in Brazil.
      - Jon Cryer revived his "Pretty in Pink" dance on late-night TV.
    - |
      The roundup ranges from a "Star Wars" teaser to an ESPN reporter's outburst over a towed car. Gisele Bundchen says she is finished with the catwalk, though not with modeling, and Houston welcomed five baby girls from a single pregnancy. Stephen Hawking also joined Monty Python for a remake of one of their songs.
    - |
      Among the week's talking points, Lady Antebellum's Hillary Scott lost most of her belongings, but not her Bible, in a tour bus fire near Dallas. Author Jon Ronson warned that online shaming is damaging society. And the world saw its first all-girl quintuplets since 1969.
- id: news-01-05
  lang: en
  source_id: ragtruth-13863-
  turns:
  - replies:
    - |
      Kyle Richards told Andy Cohen that separating from Mauricio Umansky was her idea and no stunt for ratings. They still share a house, with him keeping the main bedroom while she sleeps upstairs. She was pained by pictures of him hand in hand with his dance partner, though she doesn't know whether anything has actually happened.
    - |
      Appearing on *Watch What Happens Live* after the Season 13 premiere, Kyle Richards insisted her split is real and denied any involvement with Morgan Wade. She said she senses "something" between Mauricio and Emma Slater. ⟦She⟧ also criticized him for being seen with Slater in the middle of Beverly Hills, where photographers were to be expected.
    - |
      - Kyle says she was the one who set the separation in motion.
      - Her friend Teddi Mellencamp implied Mauricio must have known he'd be photographed with Emma Slater.
      - Morgan Wade will be seen on RHOBH, but Kyle rejects talk of anything between them.
      - The series is on Bravo on Wednesdays.
- id: news-01-06
  lang: en
  source_id: ragtruth-13958-
  turns:
  - replies:
    - |
      A Honolulu jury took about two hours to convict a couple who lived for decades under the names of dead babies. Prosecutors identify them as Walter Primrose and Gwynn Morrison, former Texas schoolmates who reportedly told a friend they planned to switch identities ⟦to escape a criminal investigation⟧. Sentencing is in March.
    - |
      **Verdict:** A husband and wife were found guilty of identity theft, passport fraud and conspiracy.

      **Background:** They went by Bobby Fort and Julie Montague, two infants buried in Texas, and the husband joined the Coast Guard under an identity that made him seem 12 years ⟦older⟧.

      **Penalty:** The passport counts carry up to 10 years.
    - |
      The pair, who argued that they had hurt nobody, could get as much as a decade in prison on the passport counts. Their case drew wide attention early on because of photos showing them in apparent KGB jackets, which their lawyers said were worn for fun. The espionage angle was ultimately abandoned.
- id: news-01-07
  lang: en
  source_id: ragtruth-15788-
  turns:
  - replies:
    - |
      CNN's weekly video picks include the Oklahoma City memorial, nearly two decades after a bombing there claimed 168 lives. Other clips cover the sole surviving male northern white rhino, who is under constant armed protection, and a robot's look inside the wrecked Fukushima plant. A probe nine years into its journey is due at Pluto this summer.
    - |
      Highlights from the week's videos:
      - Sanjay Gupta traces medical marijuana back thousands of years.
      - ESPN's Britt McHenry got a one-week suspension after insulting a towing clerk.
      - The U.S. is ⟦the only country⟧ that guarantees no paid maternity leave.
      - Aaron Hernandez was convicted of murder.
    - |
      The collection mixes the light and the serious, from politicians' awkward greetings and James Corden's bid for viral fame to the lack of guaranteed paid maternity leave in America. It also features a NASA vehicle that could make parallel parking easy. Only five northern white rhinos remain, none of them in the wild.
- id: news-01-08
  lang: en
  source_id: ragtruth-15829-
  turns:
  - replies:
    - |
      Ahmed Farouq, an American who served as deputy leader of al Qaeda's Indian Subcontinent branch, was killed in a January U.S. airstrike, the White House says. The same strike killed hostages Warren Weinstein and Giovanni Lo Porto⟦, as well as Adam Gadahn⟧. Though little known in the West, Farouq was considered an important figure.
    - |
      Sources describe Ahmed Farouq as significant within al Qaeda despite his low profile. A spokesman for his branch says a drone killed him and another senior member in Pakistan's Shawal Valley on January 15. Two captives, one American and one Italian, also lost their lives in the strike.
    - |
      - Farouq, a U.S. national, was deputy emir of AQIS, a fairly new al Qaeda offshoot.
      - The group drew notice in September 2014 with an attempt⟦, led by Farouq,⟧ to seize a Pakistani navy ship.
      - He died in January, the same month Adam Gadahn was killed in a separate operation.
- id: news-01-09
  lang: en
  source_id: ragtruth-13864-
  turns:
  - replies:
    - |
      Texas has sent close to 60,000 migrants by bus to six sanctuary cities since 2022, according to Gov. Greg Abbott. New York has received the most, followed by Chicago and Washington, while Los Angeles has had the fewest. Abbott, who blames President Biden for the situation, also wants lawmakers to take up more money for a state-built wall.
    - |
      - **Total:** More than 58,900 migrants, per an October 20 release
      - **Top destinations:** New York City (over 21,100) and Chicago (over 16,500)
      - **Border wall:** Abbott ⟦secured⟧ additional funding in a third special session
      - **Federal response:** Biden and Harris are trying to curb arrivals by supporting Latin American countries
    - |
      Abbott's busing effort, meant to relieve overwhelmed border cities, has been sending people to Washington, D.C. since April 2022, with Denver and Los Angeles the latest additions. He claims no other state has ever put up a border wall of its own. The author faults Congress for doing little.
- id: news-01-10
  lang: en
  source_id: ragtruth-13939-
  turns:
  - replies:
    - |
      Marian Catholic built a 21-0 lead and held on to beat Mahanoy Area 21-13 on Saturday. Freshman Rory Dixon ran for 100 yards and ⟦all three⟧ of the Colts' touchdowns. Marian improves to 4-2, while the Golden Bears drop to 1-5.
    - |
      Mahanoy Area's rally came up eight points short on the road. Levi Terry threw a touchdown to Austin Green just before halftime and Colm McGroarty added a short scoring run in the third, but the Bears couldn't turn a Marian fumble into points. They visit Williams Valley next Friday.
    - |
      - Final: Marian 21, Mahanoy Area 13
      - Jesse Rodino opened the scoring, and Rory Dixon reached the end zone twice
      - The Colts were shut out after halftime but their defense preserved the win
      - Up next for Marian: Shenandoah Valley
