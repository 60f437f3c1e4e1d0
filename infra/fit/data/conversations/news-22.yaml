- id: news-22-01
  lang: en
  source_id: ragtruth-13832-
  turns:
  - replies:
    - |
      John Edward Crowley, 52, of Florida, has been convicted in federal court on four counts tied to January 6, one of them a felony. Evidence showed that he wore tactical gear, clashed with police at a Capitol tunnel, egged others on and afterward bragged about being pepper-sprayed. He learns his punishment on January 19, 2024.
    - |
      John Edward Crowley of Windermere, Florida, was found guilty of felony civil disorder and three misdemeanors for his role in the Capitol breach. He traveled with the Guardians of Freedom and confronted police at the Lower West Terrace Tunnel, where he ⟦kicked at officers⟧. He was arrested in August 2022 and will be sentenced in January 2024.
    - |
      - **Verdict:** Guilty of one felony and three misdemeanors
      - **Background:** Crowley, ⟦a member of the Three Percenters⟧, went to Washington for the "Stop the Steal" rally
      - **Conduct:** He urged rioters on against police despite being sprayed several times
      - **Sentencing:** Jan. 19, 2024
- id: news-22-02
  lang: en
  source_id: ragtruth-13991-
  turns:
  - replies:
    - |
      More than 7,000 people marched through Brooklyn on Saturday in solidarity with Palestinians, halting traffic as they walked over the Brooklyn Bridge. Organizers said they were responding to news that Gaza's communications had been severed. The rally coincided with a widened Israeli offensive, and the territory's health ministry put the death toll above 7,700.
    - |
      Over 7,000 pro-Palestinian demonstrators marched from the Brooklyn Museum and across the Brooklyn Bridge on Saturday, with some calling for an end to U.S. aid to Israel. Supporters handed out water in 80-degree heat. Gaza's Health Ministry says more than 7,700 Palestinians have died, ⟦including⟧ over 110 in the West Bank.
    - |
      A large crowd turned out in Brooklyn on a hot Saturday to oppose the war in Gaza. One participant accused Israel of genocide and of using the hostages as an excuse, while two young women from Crown Heights backed cutting off American funding.
- id: news-22-03
  lang: en
  source_id: ragtruth-13587-
  turns:
  - replies:
    - |
      The striking UAW is making executive compensation a talking point. Each of the three automakers' chiefs takes in more than $20 million, led by GM's Mary Barra, and their pay has climbed 40% since 2019 against 6% for workers. A University of Michigan professor says the union may see that gap as bargaining leverage.
    - |
      The UAW, on strike against Ford, GM and Stellantis since September, is now targeting CEO pay. Mary Barra earns the most at $29 million, followed by ⟦Ford's Jim Farley⟧ at $25 million. Executive pay has risen 40% since 2019, while workers' wages are up only 6%.
    - |
      To win over public opinion during its walkout, the autoworkers' union is contrasting bosses' soaring earnings with its members' modest raises. Law professor Cindy Schipani reads it as an argument about fairness, given what employees gave up in earlier talks, though she notes the jobs aren't equivalent.
- id: news-22-04
  lang: en
  source_id: ragtruth-15716-
  turns:
  - replies:
    - |
      Chris Rock has been posting photos of himself being pulled over, three times in seven weeks, feeding a debate about "driving while black." Reaction ranged from sympathy to charges of race-baiting. Actor Isaiah Washington drew his own backlash for suggesting Rock adjust, as he had by trading a luxury Mercedes for Priuses, and later said he meant to spark discussion.
    - |
      Comedian Chris Rock documented three traffic stops in seven weeks on Twitter, ⟦saying he had been racially profiled⟧. Federal figures show Black drivers are about 30% more likely to be stopped than white drivers. Isaiah Washington was criticized for urging Rock to "#Adapt."
    - |
      Rock's tweets about repeated police stops extend a theme he has long mined for comedy, from an HBO sketch to a ride with Jerry Seinfeld. He hasn't elaborated on the posts or revealed how the latest encounter ended, but they struck a nerve amid heightened attention to race and policing.
- id: news-22-05
  lang: en
  source_id: ragtruth-13974-
  turns:
  - replies:
    - |
      With Lulu down three players after losing every immunity contest so far, Survivor 45 is reshuffling its tribes in the October 18 episode. Unconfirmed lineups for three groups of five are circulating online, and the change could benefit Emily Flippen and Sean Edwards.
    - |
      Survivor 45 will hold a tribe swap in Episode 4, "Music to My Ears," after Lulu lost the first three Immunity Challenges. Hannah Rose, Brandon Donlon and Sabiyah Broderick have been eliminated, with ⟦Brandon⟧ leaving with an idol unplayed. Rumors place Emily on Belo and Kaleb on Lulu.
    - |
      After a disastrous start for Lulu, Jeff Probst will tell the castaways to drop their buffs on Wednesday. ⟦CBS has confirmed⟧ the three new five-person tribes, with Emily moving to Belo and Sean to Reba. The swap may have saved Sean, who turned on Kaleb at the last Tribal Council.
- id: news-22-06
  lang: en
  source_id: ragtruth-13533-
  turns:
  - replies:
    - |
      Ella Goodie, a Louisiana mother of two, has not been heard from since March 9, 2022, when she set off to drive a repeat customer to Houston on a private fare. Her Audi turned up weeks later without her. The passenger, Brandon Fransisco, was supposed to start a 30-year sentence in a separate case that same day and is now in custody. Scott police are appealing for tips.
    - |
      Ella Goodie, 33, vanished in March 2022 after picking up Brandon Fransisco ⟦through the Lyft app⟧ for a trip to Houston. Her SUV was last seen in Dallas and was found on April 1, and her phone last pinged in Iowa, Louisiana. Fransisco is being held after a conviction on unrelated charges.
    - |
      A year on, the family of a missing rideshare driver from Scott still has no answers. Her vehicle was traced to Houston, back to Louisiana and then to Dallas, and the last person known to have been with her is behind bars. Anyone who knows something can call 337-233-3715.
- id: news-22-07
  lang: en
  source_id: ragtruth-13544-
  turns:
  - replies:
    - |
      Historian Tessa Dunlop doubts that Harry and Meghan will spend Christmas at Sandringham, meaning King Charles would probably miss seeing Archie and Lilibet. The couple have had no UK base since losing Frogmore Cottage, and she thinks buying one would make little sense given the security already available at royal residences.
    - |
      Prince Harry and Meghan Markle ⟦have declined an invitation⟧ to spend Christmas with the royal family, according to historian Tessa Dunlop. She notes that Harry also skipped Balmoral this summer and describes him as homesick, while Meghan is thriving in California. The King evicted the pair from Frogmore Cottage.
    - |
      The Sussexes look likely to skip the royal festivities for a second year running, one commentator says. She portrays Harry as longing for home while his wife flourishes in America, and detects hints of marital strain behind the rumors about them.
- id: news-22-08
  lang: en
  source_id: ragtruth-15618-
  turns:
  - replies:
    - |
      Internet viewers got to watch Katie, a Dallas Zoo giraffe, deliver a roughly six-foot calf on Friday evening after an hour of labor. The baby's sex wasn't known right away, but its attempts to get up and feed were encouraging. It is not Katie's first: she already has a four-year-old daughter, Jamie.
    - |
      Katie the giraffe gave birth to a ⟦healthy female⟧ calf at the Dallas Zoo on Friday, in an event streamed live by Animal Planet with 10 cameras. The birth followed a 15-month pregnancy. Other giraffes, including her friend Jade, watched from a neighboring barn.
    - |
      The Dallas Zoo's resident "diva," Katie, delivered a calf about 6 feet tall during an Animal Planet livestream. The labor lasted an hour and followed an ⟦unusually long⟧ 15-month gestation. The newborn was seen moving its ears and trying to stand.
- id: news-22-09
  lang: en
  source_id: ragtruth-11772-
  turns:
  - replies:
    - |
      "Daredevil" has been renewed for 2016 only weeks after its well-received Netflix debut. Charlie Cox plays a blind lawyer who turns crime-fighter after dark in Hell's Kitchen. It is one of four Marvel shows planned for the service, building toward "The Defenders."
    - |
      Marvel's "Daredevil" will return to Netflix for a second season in 2016. The acclaimed series stars Charlie Cox as Matt Murdock, alongside Rosario Dawson, Deborah Ann Woll and Vincent D'Onofrio ⟦as the villain Wilson Fisk⟧. Shows about Jessica Jones, Iron Fist and Luke Cage are also coming.
    - |
      Critics loved the first run of Marvel's gritty superhero drama, and more episodes are now confirmed for 2016. Three other characters will get Netflix series of their own ahead of a miniseries event.
- id: news-22-10
  lang: en
  source_id: ragtruth-13513-
  turns:
  - replies:
    - |
      Conner Flowers, the only sibling of Southern Charm's Olivia Flowers, died on January 30, 2023, ⟦from complications of⟧ Lyme disease, which he had fought for 17 years. Olivia described his misdiagnoses in an Instagram post in May and now hopes to educate others. Castmates Austen Kroll and Taylor Ann Green have also lost siblings.
    - |
      Olivia Flowers is grieving her brother, Conner, who died in January 2023. She has since disclosed that the gifted golfer quietly lived with Lyme disease for 17 years and struggled to get a correct diagnosis, and she is speaking out to spare others the same ordeal. Two of her Southern Charm co-stars have been through similar losses.
    - |
      - Conner Flowers died early in 2023 and was remembered as a lively, much-valued friend.
      - Few people outside his family knew of his long illness.
      - His sister blames poor testing, varied symptoms and gaps in medical training for how hard Lyme disease is to identify.
      - Taylor Ann Green's brother died a few months later.
