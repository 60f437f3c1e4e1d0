- id: businesses-05-01
  lang: en
  source_id: ragtruth-14992-
  turns:
    - replies:
        - |
          Eller's Donut House is a 4.5-star shop on North Milpas Street in Santa Barbara. It opens at 5 every morning and closes at 3 PM, or 2 PM on Sundays. Customers rave about the freshness, the fair prices and the oversized cinnamon rolls and fritters. The only criticism concerns the coffee.
        - |
          Eller's Donut House, at 22 N Milpas St, offers takeout and has garage and lot parking. Reviewers love the glazed donuts, apple fritters ⟦and coffee⟧. One visitor went two days in a row. It is rated 4.5 stars.
        - |
          This Santa Barbara donut shop gets five stars in each of the three reviews shown. One likens it to an LA-style shop, and an out-of-towner gave the classic glazed a perfect score. Takeout is available, but the data doesn't cover seating or Wi-Fi.
- id: businesses-05-02
  lang: en
  source_id: ragtruth-14041-
  turns:
    - replies:
        - |
          Broad Street Oyster Company is a five-star seafood restaurant at 418 State St, open daily from 11:30 AM to 12:30 AM. Reviewers call the lobster roll a must and enjoy the dog-friendly patio. It shares its location with Shaker Mill and ⟦Cubaneo⟧.
        - |
          Broad Street Oyster Company has returned to Santa Barbara, to the delight of reviewers, who all give it five stars. The lobster roll is the standout, with oysters, fried shrimp and the burger also recommended. Guests say you can sit inside or on a patio that allows dogs, and get drinks from two businesses sharing the site. It stays open until half past midnight every day.
        - |
          Broad Street Oyster Company serves seafood and fish and chips on lower State Street, and also has a Malibu location. One customer says that the seafood is locally sourced and always fresh. It has a 5.0 rating and ⟦operates on a walk-in-only basis⟧.
- id: businesses-05-03
  lang: en
  source_id: ragtruth-14734-
  turns:
    - replies:
        - |
          Sorriso Italiano is a relaxed, four-star Italian restaurant in the middle of Isla Vista. It serves from 11 AM to 9 PM Tuesday to Sunday and offers bookings, takeout, outdoor tables and free Wi-Fi. Reviewers find it inexpensive and the service excellent. One was impressed by the Alfredo sauce on a phoned-in order.
        - |
          Sorriso Italiano, at 901 Embarcadero Del Mar, is a casual spot with street parking and a 4.0 rating. Customers describe decent portions and awesome service. One recommends its ⟦$22⟧ fettuccine Alfredo.
        - |
          Sorriso Italiano is a group-friendly eatery whose three reviews, all from 2018, award full marks. Diners call it charming and good value. Two colleagues who found it through a web search came away happier than they'd expected.
- id: businesses-05-04
  lang: en
  source_id: ragtruth-14732-
  turns:
    - replies:
        - |
          Enterprise Fish is a seafood restaurant and lounge at 225 State St, rated 3.5 stars. It takes reservations and has free Wi-Fi, but no outdoor seating. Two 2020 reviews are glowing, mentioning fresh food and shellfish. A returning guest in 2021 felt it had gone downhill, describing bland, overdone salmon and a grubby, outdated interior.
        - |
          Enterprise Fish in Santa Barbara has a classy yet casual ambience, with street and lot parking. One reviewer recommends it as a road-trip stop for clams, oysters and shrimp tacos. Another criticized the overcooked salmon and ⟦stale⟧ bread.
        - |
          Enterprise Fish serves seafood, soup and traditional American dishes, and accommodates groups and takeout orders. Hours appear only for Tuesday (11:30 AM–8:30 PM) and, oddly, a 15-minute slot in the small hours of Sunday. Feedback is mixed, with one diner praising the service and another liking little but the bread.
- id: businesses-05-05
  lang: en
  source_id: ragtruth-14688-
  turns:
    - replies:
        - |
          Yona Redz is a casual taco restaurant at 532 State St with 4.5 stars, open 11 AM to 8 PM Tuesday through Sunday. Reviewers love the birria tacos and agua fresca. One enjoyed a $15 deal with a michelada, ⟦three⟧ tacos and consommé.
        - |
          Yona Redz is a 4.5-star Mexican spot in Santa Barbara where birria tacos and micheladas draw the most praise. It has outdoor tables and takeout, and one guest notes that you can park behind it at no charge. A customer who was unconvinced the first time was won over on a second visit.
        - |
          - Informal Mexican and Latin American restaurant on State Street
          - Listed hours: 11 to 8, every day but Monday
          - Fine for groups, with garage parking; no reservations
          - One reviewer got a drink, two tacos and broth for $15 on a Sunday
- id: businesses-05-06
  lang: en
  source_id: ragtruth-14285-
  turns:
    - replies:
        - |
          Moby Dick Restaurant is a touristy seafood place on Stearns Wharf with three stars. It closes at 8 PM nightly, opening at 11 on weekdays and 9 on weekends. Diners liked the views, lobster and shareable seafood stew, while the burger was called flavorless. Service reports vary from kind and attentive to snarky.
        - |
          Moby Dick Restaurant, at 220 Stearns Wharf, offers reservations, outdoor seating and validated parking. One party loved the seafood stew with ⟦complimentary⟧ toasted sourdough. Another guest appreciated seeing managers greet customers. It has a 3.0 rating.
        - |
          Moby Dick is a Santa Barbara restaurant serving seafood and brunch, with free Wi-Fi and takeout. Reviewers praise the seafood pasta and excellent fries, though one found the dining area a little ⟦cold⟧. Another said that their server's demeanor changed when they ordered from the happy hour menu.
- id: businesses-05-07
  lang: en
  source_id: ragtruth-13661-
  turns:
    - replies:
        - |
          This Subway at 1940 Cliff Dr in Santa Barbara has three stars. Hours are 9 AM–10:30 PM, shortened to 11 AM–10 PM on Sundays. One customer says an employee swore at them and refused to fix a turkey sub that should have been a club. Others range from finding the shop tidy and helpful to disorganized and only fairly clean.
        - |
          Subway on Cliff Drive sells sandwiches and salads, with takeout, outdoor seating and a parking lot. One reviewer praised the fresh, well-stocked toppings. Another reported that ⟦the manager⟧ cursed at them after a wrong order.
        - |
          This is a small fast-food sandwich shop with a lot and outside tables but no Wi-Fi. Its reviews get worse over time, from five stars in July 2019 to one in May 2020. The staff's attitude is the main point of disagreement.
- id: businesses-05-08
  lang: en
  source_id: ragtruth-13719-
  turns:
    - replies:
        - |
          Elephant Bar Restaurant is a casual American and Asian fusion spot at 521 Firestone Road in Goleta, rated three stars. Listed hours are 11 AM to 10 PM, extended to ⟦midnight⟧ on Fridays and Saturdays. Two reviews say that it has closed, and one fondly recalls a gracious manager.
        - |
          Elephant Bar in Goleta is listed as a three-star restaurant and bar with reservations, outdoor seating and a lot. Reviews from 2013 and 2014 say it shut down, although a 2015 one describes a busy Saturday dinner with attentive service. A longtime patron remembers a varied menu and many celebrations. Another, who used to fly in just to eat there, had a dreadful final meal.
        - |
          Elephant Bar Restaurant has a laid-back feel, suits groups and offers takeout, but no Wi-Fi. One guest enjoyed the bacon burger and shrimp noodles while noting the noise. Another compared the food unfavorably with Denny's.
- id: businesses-05-09
  lang: en
  source_id: ragtruth-14111-
  turns:
    - replies:
        - |
          Sam's to Go on Milpas Street is a three-star deli that makes sandwiches to order in sizes from individual to family. It's open 10 AM to 8:30 PM, with shorter Sunday hours of 11 to 7. One regular likes the roughly $8 burger meal but says the place is due for a makeover. Two others won't be back, blaming poor hygiene and quarreling staff in one case and scant, cold chicken in the other.
        - |
          Sam's to Go - Milpas is a casual sandwich and burger shop with outdoor seating and takeout. A reviewer recommends the special of a cheeseburger, fries and a drink for about $8 and notes that the shop ⟦was recently remodeled⟧. Another saw three workers arguing.
        - |
          Located at 726 N Milpas St, Sam's to Go has street and lot parking and doesn't take bookings. Customers disagree about both cleanliness and courtesy. A veggie burger is available, and orders can take a while.
- id: businesses-05-10
  lang: en
  source_id: ragtruth-14141-
  turns:
    - replies:
        - |
          Hanamura is a two-star sushi bar at 901 Embarcadero Del Mar in Isla Vista, reported in February 2019 to have closed for good. One guest had a heartwarming Christmas-night dinner of rolls and sizzling teriyaki chicken. Another found the ramen broth watery and suggests Sushiya instead. No hours or amenities are listed.
        - |
          Hanamura is a Japanese restaurant in Isla Vista with a 2.0 rating. One reviewer praised the friendly server and amazing rolls, while another called the ramen ⟦and sushi⟧ terrible. A third says that it is permanently closed.
        - |
          Hanamura served Japanese food in Isla Vista and averages two stars. One diner was encouraged to stay and eat slowly even though it was about to close on ⟦New Year's Eve⟧. Another described the ramen broth as cloudy water. A review reports that it has shut permanently.
