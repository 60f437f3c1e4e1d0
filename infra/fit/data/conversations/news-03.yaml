- id: news-03-01
  lang: en
  source_id: ragtruth-13900-
  turns:
  - replies:
    - |
      Razor wire hasn't stopped big groups of migrants from crossing the Rio Grande into Texas. In one case, officers from Texas and Florida saved a hypothermic six-year-old from Guatemala and took the child to an Eagle Pass hospital. U.S. and Mexican authorities have now tried patrolling their respective banks at the same time.
    - |
      - Operation Lone Star troops keep meeting large groups at the state's river barriers.
      - A Guatemalan child who crossed with ⟦both parents⟧ was found unresponsive and given life-saving care.
      - In Arizona, agents detained about 2,500 people in one weekend.
    - |
      Crossings remain high along the southern border despite the risks. Agents in the Tucson Sector came upon a single group of ⟦about 2,500⟧ migrants near San Miguel, Arizona. In Texas, Harlingen-based agents coordinated patrols with Mexican officials in the hope of making the river safer.
- id: news-03-02
  lang: en
  source_id: ragtruth-13809-
  turns:
  - replies:
    - |
      Hiring will very probably cool over the coming half-year as Federal Reserve rate increases bite, the California Economic Forecast says. September's 336,000 new jobs were double what economists expected, which is unwelcome for a central bank fighting inflation. More hikes are likely unless price growth, now 3.7%, clearly moves toward 2%.
    - |
      **Outlook from the October report**
      - Growth is forecast to fall below 1% by mid-2024.
      - A full recession should be avoided, though a mild one is possible.
      - Inflation is expected to stay between 3.0% and 3.3%.
      - Mortgage rates should begin easing in ⟦late 2024⟧.
    - |
      Costlier borrowing is expected to hurt more than just home and car sales, as shoppers pull back and companies invest less. The report sees a sluggish 2024, with some possibility of a shallow downturn lasting around six months. Homebuyers shouldn't expect cheaper mortgages until 2025.
- id: news-03-03
  lang: en
  source_id: ragtruth-12064-
  turns:
  - replies:
    - |
      Many Clouds, a 25-1 outsider, won Saturday's Grand National, giving Leighton Aspell his second straight victory in the race ⟦aboard the horse⟧. AP McCoy, who had said he would retire if he won, faded to fifth on Shutthefrontdoor. He will ride again at Sandown in two weeks.
    - |
      AP McCoy was denied a storybook farewell, slipping to fifth after being in contention until the home straight. That spared bookmakers a loss they had put as high as $73 million. The race went instead to Leighton Aspell, the first rider since the 1950s to win it in consecutive years on different mounts.
    - |
      - **Winner:** Many Clouds, by a length and a half, despite unimpressive recent form
      - **Owner:** Trevor Hemmings, who now has three Nationals to his name
      - **McCoy:** The 40-year-old, with 4,356 career wins, missed out on what would have been his ⟦first⟧ Grand National
- id: news-03-04
  lang: en
  source_id: ragtruth-15718-
  turns:
  - replies:
    - |
      Carlos Colina, 32, was arraigned Monday on charges of ⟦murder⟧ and improper disposal of a body after human remains turned up in a duffel bag in Cambridge, Massachusetts. The victim was Jonathan Camilien, 26, whom he knew. The next hearing is April 14.
    - |
      An acquaintance of a 26-year-old man whose body parts were found at two Cambridge locations faces charges of assault and unlawful disposal of the remains. Police opened a bag on a walkway on Saturday, and camera footage then pointed them to an apartment building not far from their own headquarters. Further charges may follow once the medical examiner reports.
    - |
      - Officers responding to a report of a suspicious item discovered remains in a duffel bag.
      - Surveillance video led to more body parts in a common area of ⟦Colina's⟧ apartment building.
      - District Attorney Marian Ryan called the find gruesome and said evidence is still being analyzed.
- id: news-03-05
  lang: en
  source_id: ragtruth-13987-
  turns:
  - replies:
    - |
      New Hampshire's attorney general, John Formella, has joined a 27-member coalition asking Homeland Security to ban the large-scale release of inadmissible immigrants. He links current border policy to fentanyl and human smuggling. The state's Democratic chairman dismissed the move as a cynical political gesture.
    - |
      A group of attorneys general has petitioned for new rules ending "catch-and-release," which it calls illegal. Formella says over seven million inadmissible people have crossed the border. Democrat Ray Buckley counters that the effort is headed by a Trump ally from Florida and that Formella's office should concentrate on its Republican corruption inquiries.
    - |
      - **The filing:** A rulemaking petition from 27 attorneys general aimed at DHS release policies.
      - **The claim:** Border Patrol released 100,585 people ⟦in the year to⟧ August 2023.
      - **The pushback:** Ray Buckley says New Hampshire's Democratic-run cities rank among the country's safest.
- id: news-03-06
  lang: de
  source_id: ragtruth-13525-
  turns:
  - replies:
    - |
      Das FBI sucht einen heute 41-Jährigen, der 2012 seine Frau Estrella Carrera kurz nach der Hochzeit erstochen haben soll. Die 26-Jährige lag noch im Brautkleid in der Badewanne ihrer Wohnung. Der Verdächtige hält sich vermutlich in Mexiko auf; für Hinweise, die zur Festnahme führen, sind 250.000 Dollar ausgesetzt.
    - |
      - Arnaldo Jiminez zählt zu den zehn meistgesuchten Flüchtigen des FBI und gilt als bewaffnet und gefährlich.
      - Sein Handy wurde unter anderem in Memphis, Houston und schließlich in Mexiko geortet.
      - In seinem Maserati fanden sich Blutspuren.
      - Das Auto wurde entdeckt, als sein Bruder wegen ⟦Fluchthilfe⟧ festgenommen wurde.
    - |
      Nach Ansicht der Ermittler geschah die Tat im Wagen des Bräutigams, der die Leiche danach in die Wohnung in Burbank, Illinois, gebracht haben soll. Dafür spricht Blut in dem Fahrzeug, auf das die Polizei bei einer Drogenfestnahme seines Bruders stieß. Dieser könnte ihn auch über die Grenze gefahren haben.
- id: news-03-07
  lang: en
  source_id: ragtruth-13924-
  turns:
  - replies:
    - |
      A new Arizona poll puts Kari Lake four points ahead of Ruben Gallego in a three-way Senate race, with incumbent Kyrsten Sinema far behind at 19%. Without Sinema, the two are level. That departs from earlier surveys, in which her presence usually helped ⟦Lake⟧.
    - |
      - **Three-way:** Lake 37%, Gallego 33%, Sinema 19%
      - **Two-way:** Lake and Gallego at 44% apiece
      - **Method:** National Research Inc. polled 400 likely voters over three days in October, with a 4.9-point margin of error
      - **Takeaway:** Persistently weak numbers could make Sinema think twice about running
    - |
      Sinema, who left the Democrats and now sits as an independent, draws fewer than one in five voters in the latest survey. The real contest is a close one between Gallego and Lake, who only just made her candidacy official. The author cautions against reading too much into a single early poll.
- id: news-03-08
  lang: en
  source_id: ragtruth-13877-
  turns:
  - replies:
    - |
      Savannah Chrisley told Instagram followers her wish for 2024 is to have at least one of her parents out of prison. Even with shortened sentences, Julie isn't due out until 2028 and Todd five years after that. In the meantime, the 26-year-old has legal responsibility for two younger siblings.
    - |
      In a fan Q&A, Savannah Chrisley said she misses her parents, who are in separate federal prisons ⟦for bank fraud and tax evasion⟧, and fights for them daily. She is also launching an organization for people unable to stand up for themselves. She closed by urging followers to love harder.
    - |
      - Savannah describes the past year as full of loss, including her former fiancé's death after a motorcycle crash.
      - She regrets some things that were said and wishes she had been more loving.
      - She hopes her new advocacy venture will be operating by next year.
      - Her advice: don't hold on to small grievances.
- id: news-03-09
  lang: en
  source_id: ragtruth-13573-
  turns:
  - replies:
    - |
      An EF2 tornado tore through Honeymoon Park in Dunedin, Florida, early on October 12, badly damaging the homes of two uninsured retirees. Sondra Martin, 73, lost part of her roof and couldn't get her doors open until her 83-year-old neighbor helped her out. The two ⟦are now staying in⟧ a Red Cross shelter.
    - |
      Two elderly neighbors survived an overnight tornado at their mobile home park but have no insurance to cover the damage. Sharon Murphy rode it out in her bathtub and then freed Sondra Martin, who was trapped next door. They may turn to the Red Cross for somewhere to stay. Floridians go without home coverage at twice the national rate.
    - |
      - A phone alert at about 1:40 a.m. gave Sondra Martin almost no time to react.
      - Authorities put the winds at 111 to 135 mph.
      - Both women's homes suffered heavy damage, though Sharon says what matters is that they're alive.
      - Nearly 15% of Florida's ⟦mobile home owners⟧ lack insurance.
- id: news-03-10
  lang: en
  source_id: ragtruth-13985-
  turns:
  - replies:
    - |
      Domino's loyalty members who spend at least $8 while logged in can earn a free medium pizza with two toppings, under a promotion running until Feb. 11. It can't be redeemed on Oct. 31, Dec. 31 or the final day. Burger King, meanwhile, is catering to the undecided with a side that mixes fries and onion rings.
    - |
      Two chains have new offers:
      - **Domino's Emergency Pizza:** A free medium two-topping pie for rewards members after a qualifying order, whether delivered or picked up.
      - **Burger King Have-sies:** Fries and onion rings together, available from Oct. 12 by themselves or in any of three value meal sizes.
    - |
      Domino's is giving rewards members a free "Emergency Pizza" when they place an order of $8 or more. Burger King's Have-sies, a fries-and-onion-rings combo, arrives Oct. 12 ⟦for a limited time⟧. The article presents both as ways to stand out in a crowded market.
