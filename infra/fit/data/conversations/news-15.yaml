- id: news-15-01
  lang: fr
  source_id: ragtruth-11904-
  turns:
  - replies:
    - |
      Une productrice de CNN a filmé en caméra cachée un passeur de Tripoli qui accorde des rabais aux migrants amenant d'autres clients. Le tarif pour un Syrien est de 1 000 dollars, moins 100 par compatriote recruté : dix suffisent donc pour voyager gratuitement. Environ 1 600 personnes ont déjà péri cette année en tentant la traversée.
    - |
      - Un intermédiaire a pris la productrice pour une Syrienne et l'a présentée à un passeur.
      - Dans un bâtiment inachevé attendaient bien plus que les 80 passagers annoncés.
      - Le passeur a assuré que les bateaux avaient des moteurs neufs, un GPS et ⟦des gilets de sauvetage⟧.
    - |
      Selon une enquête de CNN, un système de remises pourrait expliquer pourquoi les embarcations quittant la Libye sont si chargées. Les candidats au départ patientent dans des pièces bondées en périphérie de Tripoli. Pour rassurer, le trafiquant promet un pilote équipé d'un téléphone satellite et un second bateau en cas de surnombre.
- id: news-15-02
  lang: en
  source_id: ragtruth-11961-
  turns:
  - replies:
    - |
      Founding X-Man Iceman is revealed to be gay in "All-New X-Men" No. 40, when the telepathic Jean Grey raises it with him. Bobby doesn't admit it right away. Writer Brian Michael Bendis says this is only the start of a longer story, and that he'd have preferred it not to leak a day early.
    - |
      Wednesday's issue outs Bobby Drake as gay through a time-travel storyline involving younger versions of the team. That makes him ⟦the first gay mainstream comic book character⟧. Bendis said the premise offers a way to explore why so many people hide their sexuality.
    - |
      - The X-Men comics have a long record of diversity, including Storm and Northstar.
      - DC also has gay or bisexual characters, among them Batwoman and Catwoman.
      - Iceman, familiar from the films and a 1981 cartoon, now joins the list.
- id: news-15-03
  lang: en
  source_id: ragtruth-13557-
  turns:
  - replies:
    - |
      Reginald Kincer, 77, of The Villages, Florida, is accused of obtaining more than $1,800 in erectile dysfunction drugs without a prescription and intending to distribute them. Homeland Security found the supply in 2018, and it hasn't been explained why charges are coming only now. He could get a year in prison and a $10,000 fine.
    - |
      A 77-year-old Florida man faces federal ⟦felony⟧ charges over a stash of erectile dysfunction drugs. He has a prior record, having received three years' probation in 2021 in a case involving marijuana, MDMA and psilocybin. His court date is in November.
    - |
      - Prosecutors say Kincer stockpiled the medication in order to pass it on.
      - Agents came across it while searching his home in ⟦2020⟧.
      - He was previously found guilty in a separate drug possession case.
- id: news-15-04
  lang: en
  source_id: ragtruth-15609-
  turns:
  - replies:
    - |
      A huge fire of at least four alarms erupted just before 7 a.m. Friday at General Electric's Appliance Park in Louisville. No injuries or trapped people were reported, and the cause is unknown. Crews fought it from the perimeter.
    - |
      Thick smoke spread over part of Louisville on Friday morning as a blaze ⟦destroyed a warehouse⟧ at GE's Appliance Park. An emergency management official said there were no reports of anyone hurt. Authorities don't know how it started.
    - |
      - Footage showed vivid orange flames at the Kentucky industrial site.
      - Firefighters surrounded the burning buildings and hosed them from outside.
      - The complex is vast, with one warehouse big enough for 34 football fields.
- id: news-15-05
  lang: en
  source_id: ragtruth-13896-
  turns:
  - replies:
    - |
      Gov. Greg Abbott says Texas will keep busing migrants, more than 50,000 so far, until President Biden secures the border. He argues destination cities face only a sliver of what border towns do. At a special session on Monday he will push to make illegal entry an arrestable state offense.
    - |
      Operation Lone Star by the numbers:
      - More than 473,900 apprehensions
      - Over 34,800 criminal arrests and 31,800 felony ⟦convictions⟧
      - Over 18,500 migrants bused to New York City, the most of any destination
      - Over 940 sent to Los Angeles since June 14
    - |
      Six self-declared sanctuary cities have received migrants from Texas, starting with Washington in April 2022. Philadelphia and Denver have each taken more than 3,200. Abbott now wants prison terms of up to two decades for people who refuse removal or come back illegally.
- id: news-15-06
  lang: en
  source_id: ragtruth-13893-
  turns:
  - replies:
    - |
      While some viewers doubt Bowie Jane's strategy, Season 15 champion Andy Herren has backed her from the start. He rates her week as Head of Household the best of the season for targeting Cameron, the house's top competitor. He has also teased her critics for not being smart enough to get her.
    - |
      - Bowie Jane, an Australian DJ and lawyer, is known for throwing challenges.
      - She made Cameron the replacement nominee, ⟦a plan she came up with on her own⟧.
      - Former winner Andy Herren calls her a great player who is well placed for next week.
    - |
      Andy Herren praised Bowie Jane for backdooring Cameron, nominating a *Survivor* legend and never landing on the block. Cameron has excelled in competitions but struggled socially. On the live feeds, ⟦Cameron⟧ also told the camera, "I want to go home."
- id: news-15-07
  lang: en
  source_id: ragtruth-11916-
  turns:
  - replies:
    - |
      Suzanne Crough, who played tambourine-shaking Tracy on "The Partridge Family," died Monday at her Nevada home, aged 52. She did some other TV work in the 1970s. By a 2010 cast reunion she was a married mother of two working as an office manager.
    - |
      Former child actress Suzanne Crough has died at 52 in Laughlin, Nevada. She was the youngest daughter in the 1970-74 sitcom about a widow and her five musical children, and ⟦sang on⟧ hits such as "I Think I Love You." She also starred in "Mulligan's Stew."
    - |
      - Crough grew up in Los Angeles with seven older siblings.
      - Her co-stars included Shirley Jones, David Cassidy and Danny Bonaduce.
      - The fictional band had genuine hits, although some of the cast didn't actually perform.
      - Her death was reported by the Clark County coroner.
- id: news-15-08
  lang: en
  source_id: ragtruth-13560-
  turns:
  - replies:
    - |
      A Grubhub driver in California was caught on camera eating a customer's order before dropping off what was left. Restaurant owner Martin Luzanilla remade the meal and took it over himself. Grubhub has ⟦fired⟧ the driver and contacted the customer.
    - |
      The owner of Mexihanas Hibachi Grill says a courier he saw tearing into an order claimed the food was his own. His warning to the customer came too late. With apps bringing in about two-fifths of his business, he worries about bad reviews, and he has offered to feed any hungry driver who asks.
    - |
      - Security video showed the driver opening the bags in his car and taking big bites.
      - The half-finished meal was still delivered, and the restaurant replaced it.
      - Grubhub suspended him, saying that most orders go smoothly and that it acts at once when they don't.
- id: news-15-09
  lang: en
  source_id: ragtruth-15654-
  turns:
  - replies:
    - |
      Jon Cryer revived Duckie's record-store dance on Tuesday's "Late Late Show," white shoes and all. Host James Corden joined in, calling it a childhood dream come true. In the 1986 film, the character mimes to Otis Redding in a bid to charm Molly Ringwald's Andie.
    - |
      Cryer, who turned 50 on Thursday, re-created his "Try a Little Tenderness" routine alongside James Corden. ⟦Cryer⟧ said he had watched the original scene so often that his VHS tape wore out. The actor was most recently seen on "Two and a Half Men."
    - |
      - A favorite moment from a John Hughes movie got a late-night remake on CBS.
      - This time it was a duet, with the show's host dancing along.
      - The writer imagines some now middle-aged fans reacted like teens.
- id: news-15-10
  lang: en
  source_id: ragtruth-13907-
  turns:
  - replies:
    - |
      Robert Owens's body lay for days outside a vacant North Carolina house because it was taken for a Halloween prop, and a gardener even mowed around it. Police don't suspect foul play but are still investigating. His family, noting cuts on his arms, thinks he fought for his life.
    - |
      Owens was found face down and barely clothed on a China Grove lawn a week after relatives last saw him on October 1. His sister says he had never been to the property. Police found no gunshot wound and ⟦believe he died of an overdose⟧, as he was a recovering addict.
    - |
      - A gardener cut the grass around the body, assuming it was a decoration, ⟦and later returned and called police⟧.
      - Haley Shue can't understand the mistake, since nobody lived at the house.
      - She acknowledges her brother's past addiction but says it doesn't explain how he got there.
