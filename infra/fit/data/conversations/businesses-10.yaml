- id: businesses-10-01
  lang: en
  source_id: ragtruth-14110-
  turns:
    - replies:
        - |
          Sushiya Express serves Japanese and Korean food in Goleta from noon to 9 PM, with no hours listed for Wednesday. It has 3.5 stars. A devoted former student praises the freshness and friendly team at this family business, but two newer reviews object to steep price rises and rudeness.
        - |
          Sushiya Express is a casual sushi spot at 955 Embarcadero Del Mar, open ⟦every day⟧ from noon to 9 PM. It offers free Wi-Fi, outdoor seating and a parking lot. One fan loves the Sushiya roll, while another customer says prices have gone up too much.
        - |
          Diners disagree about Sushiya Express. One considers it better and cheaper than Sushi Teri and likes being so near the beach. Another no longer thinks it's worth the money, and a third left before ordering. Takeout is available, but not reservations.
- id: businesses-10-02
  lang: en
  source_id: ragtruth-14865-
  turns:
    - replies:
        - |
          Pickles & Swiss is a 4.5-star deli at 811 State St with sandwiches, salads and gluten-free options. A regular recommends the Chipotle Turkey Club. Others complain of slow service, with one waiting more than ⟦two hours⟧ for a sandwich.
        - |
          Despite a 4.5-star average, Pickles & Swiss gets mixed recent feedback. One loyal customer swears by the Chipotle Turkey Club and shrugged off a wrong order. Two others were unhappy with the wait, and one of them also describes messy prep areas and prefers South Coast Deli.
        - |
          This Santa Barbara sandwich shop opens at 11 AM from Tuesday to Sunday, closing at 5 midweek, 4 on Friday and 6 at weekends. You can eat outdoors or take away, and park in a garage or on the street. There's no Wi-Fi.
- id: businesses-10-03
  lang: en
  source_id: ragtruth-14598-
  turns:
    - replies:
        - |
          Cajun Kitchen is a retro-style diner at 420 S Fairview Ave, Goleta, with 3.5 stars. Two reviewers enjoyed the jambalaya and the quick, pleasant service, and one was happy to find soju. A UCSB graduate tries to drop in on every trip back.
        - |
          Cajun Kitchen in Goleta serves Cajun and Creole food, with takeout and outdoor seating. Customers praise the jambalaya ⟦with fresh shrimp⟧, the corn bread and the efficient service. It doesn't take reservations.
        - |
          Rated 3.5 stars, Cajun Kitchen is a group-friendly diner with outdoor seating ⟦and a parking lot⟧. Guests recommend the jambalaya and brunch. Opening hours aren't listed.
- id: businesses-10-04
  lang: en
  source_id: ragtruth-14619-
  turns:
    - replies:
        - |
          Sevilla is listed as a four-star tapas, Italian and Latin American restaurant at 428 Chapala St, but a reviewer says it gave way to Scotch Bonnet after closing in May 2008. Guests describe romantic booths, delicious food and a stylish late-night scene for over-30s, with somewhat pricier drinks.
        - |
          Sevilla in Santa Barbara lists hours from 4:30 PM daily, running to midnight Thursday through Saturday. It takes reservations but offers no takeout. One reviewer enjoyed its trendy space, good music ⟦and dance floor⟧, while another reports that it closed in 2008.
        - |
          Sevilla suited both groups and couples, according to one diner. Another liked that it sat a little off the main strip, away from the student crowd, and made much of its co-ed bathrooms. It holds four stars but has reportedly closed.
- id: businesses-10-05
  lang: en
  source_id: ragtruth-14874-
  turns:
    - replies:
        - |
          Unbearable is a four-star cocktail bar at 12 W Haley St, open until 2 AM nightly. A football fan loves its 12 TVs and portobello burger. Another guest was charged for an extra drink, which ⟦the bartender⟧ later helped remove from the bill.
        - |
          Unbearable opens at 5 PM on weekdays and 2 PM on weekends, closing at 2 AM. One patron comes for football on a dozen screens, ping pong and the warm staff. Two others gave one star, one after being ignored at the bar for 25 minutes and the other over a bad pizza and an inflated bill.
        - |
          This Santa Barbara bar is good for groups and averages four stars, yet service is a sore point. One customer says a $12 cocktail and $14 pizza turned into a $50 tab, including a second drink and an "entertainment district fee". A happier regular says staff greet you by name.
- id: businesses-10-06
  lang: en
  source_id: ragtruth-15054-
  turns:
    - replies:
        - |
          Yellow Belly is a laid-back, four-star pub on De La Vina Street. It opens at 4:30 PM Tuesday to Thursday and at noon on Friday and Saturday. Reviewers enjoy the IPAs, arugula pizza, fried chicken sandwich and specials like curry wings. Wi-Fi is free, and seating is indoors.
        - |
          Yellow Belly is a casual Santa Barbara beer bar with takeout and free Wi-Fi. One guest tried the Mai Tai IPA on the advice of ⟦the bartender⟧ and loved the kale salad. Others praise the friendly, knowledgeable staff.
        - |
          Yellow Belly, at 2611 De La Vina St, serves pizza, burgers and craft beer in a relaxed setting. It's good for groups ⟦and accepts reservations⟧. Customers highlight the tri tip salad and flatiron steak specials, and it has four stars overall.
- id: businesses-10-07
  lang: en
  source_id: ragtruth-14596-
  turns:
    - replies:
        - |
          Harbor Meat & Seafood is a five-star meat and fish market at 215 Helena Ave, open 7 AM to 2 PM, Monday to Saturday. A customer of a quarter-century relies on it to fill the freezer. Another recommends the local catch and warned in 2018 that it took only cash or checks.
        - |
          Harbor Meat & Seafood in Santa Barbara has a 5-star rating for its quality and prices. Reviewers call it a hidden gem with fresh fish from local fishermen. It ⟦was founded 25 years ago⟧ and has street parking.
        - |
          Shoppers praise the staff, quality and value at Harbor Meat & Seafood, and one has heard that most restaurants buy from it. Parking is on the street. It has no outdoor seating and isn't geared to groups.
- id: businesses-10-08
  lang: en
  source_id: ragtruth-14645-
  turns:
    - replies:
        - |
          The Honey B is a 4.5-star vegetarian and vegan café at 602 Anacapa St. Guests loved the matcha latte, vegan soft serve and rooftop seating. A 2021 review says it has closed, but the chef does pop-ups and ⟦has announced it will reopen⟧.
        - |
          The Honey B was a casual rooftop café above Antioch University, popular for its plant-based choices and fair prices. According to a 2021 review it has shut, though the chef runs pop-ups and has a cookbook with many of the recipes. One visitor struggled to find the place but had their best-ever matcha latte.
        - |
          All three reviewers give The Honey B five stars, naming The Eggo waffle dish, the dillies and the mighty bowl as favourites. Its listing shows takeout and garage parking but no Wi-Fi. Check before going, as the latest review says it's no longer open.
- id: businesses-10-09
  lang: en
  source_id: ragtruth-13654-
  turns:
    - replies:
        - |
          Cafe 154 on Foothill Road opens on weekdays at 6:30 AM, closing at 6 PM or an hour earlier on Friday. It has four stars, outdoor tables and free Wi-Fi. One visitor, drawn by an Axxess card offer, paid $5 in all for an almond croissant and a latte with homemade chocolate syrup.
        - |
          Cafe 154 is a four-star Santa Barbara café serving sandwiches, salads and Green Star coffee. Customers praise the friendly staff and pastries. Axxess cardholders get a free first latte ⟦if they buy a pastry⟧, and one guest paid just $2.89 for an iced latte.
        - |
          Reviewers like Cafe 154 for strong espresso, well-made Bulletproof Coffee and modest prices. One called the ⟦berry scone⟧ and latte the best they'd had in Santa Barbara. It offers takeout but isn't suited to groups.
- id: businesses-10-10
  lang: en
  source_id: ragtruth-14942-
  turns:
    - replies:
        - |
          The Buzz Hive is a casual sports bar inside a Whole Foods at 3761 State St, rated 4.5 stars. Every reviewer mentions the beer, and one rates the steak above a steakhouse's. That customer would like more seats and better hours. Wi-Fi is free.
        - |
          Located in a grocery store, The Buzz Hive offers craft beer, burgers and friendly bartenders, including Anthony and Tracy. One reviewer notes that it ⟦was recently remodeled⟧ with more seating. It has takeout but no outdoor tables.
        - |
          Locals gather at The Buzz Hive in Santa Barbara for its range of beers and good food; three 2018 reviews each award five stars. It works for groups, although you can't book. Weekend hours are noon to 8 PM.
