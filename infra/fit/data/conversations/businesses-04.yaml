- id: businesses-04-01
  lang: en
  source_id: ragtruth-14132-
  turns:
    - replies:
        - |
          Rosarito is a casual Mexican restaurant in Isla Vista with 2.5 stars, offering takeout, delivery and outdoor seating. One diner compares it to a Subway for burritos and found the meats dry or bland. Others report shouting, bad-tempered staff and stale fries in a burrito that wasn't supposed to have any.
        - |
          Rosarito, at 966 Embarcadero Del Mar, has a 2.5-star rating and street parking. One reviewer said that the ⟦al pastor⟧ was overcooked and dry. Another called the customer service horrible. It has no Wi-Fi and does not take reservations.
        - |
          This Isla Vista burrito spot can handle groups but gets weak reviews. Complaints cover both the cooking and the workers' manner. One customer who used to like it lost confidence after biting into cold, hard fries they hadn't asked for. Opening times aren't supplied.
- id: businesses-04-02
  lang: en
  source_id: ragtruth-14192-
  turns:
    - replies:
        - |
          Choppa Poke is a four-star poke restaurant at 716 State St in Santa Barbara. It is listed as open until 8 PM Tuesday through Sunday, with free Wi-Fi ⟦and takeout⟧. A weekly regular praises the friendly owners, while another customer found $16 for two scoops of protein too expensive.
        - |
          Choppa Poke serves poke and Asian fusion food on State Street and averages four stars. Posted hours begin at 11 Tuesday to Friday and at 11:30 on weekends, but a January 2022 visitor thought it looked permanently shut. One reviewer considers it overpriced. Another comes every Friday and likes that the owners know their order.
        - |
          Choppa Poke has a 4.0 rating, free Wi-Fi and no outdoor seating. One reviewer says that the new location is clean and the service is ⟦even better than⟧ at the Goleta location. Another arrived at 6:30 PM on a Sunday and found it closed.
- id: businesses-04-03
  lang: en
  source_id: ragtruth-14237-
  turns:
    - replies:
        - |
          Gimeal Cafe serves Taiwanese and Chinese food at 5892 Hollister Ave in Goleta, daily from 11 AM to 8:30 PM. It has 4.5 stars, counter ordering, free Wi-Fi and a parking lot. One diner adored the popcorn chicken and had leftovers, while another panned the pork cutlet curry. A third values it because the cuisine is scarce locally but thought the meal merely okay.
        - |
          Gimeal Cafe is a casual Goleta restaurant with outdoor seating and takeout. Guests mention bento boxes, spicy wings and popcorn chicken with a ⟦honey⟧ mustard sauce. One suspected that much of the food had been microwaved. It is rated 4.5 stars.
        - |
          This informal Taiwanese café suits groups, though it doesn't take bookings. Reviews from 2019 range from two to five stars. One notes plain decor, an enormous television and beer on offer; another says it wouldn't stand out in LA or the Bay Area.
- id: businesses-04-04
  lang: en
  source_id: ragtruth-13744-
  turns:
    - replies:
        - |
          Gaucho Cafe is a four-star campus deli at the UCen in Goleta, though a 2015 review says that it has closed. Customers liked its extensive sandwich list, vegetarian choices and a memorable melon and tapenade salad. Drawbacks included lunchtime queues, watery eggs and not being able to pay by card.
        - |
          Gaucho Cafe is a no-frills salad and sandwich place with outdoor seating and takeout. One reviewer praised the huge selection and noted that ⟦every sandwich comes with⟧ a side salad. Another found the breakfast combo filling. It has a 4.0 rating.
        - |
          Gaucho Cafe's listing shows takeout and outside tables, with no reservations and no hours. A vegetarian ranks it among the top places to eat on campus, while wishing for larger, fresher servings. A breakfast customer had expected a ham steak and got deli slices instead.
- id: businesses-04-05
  lang: en
  source_id: ragtruth-14601-
  turns:
    - replies:
        - |
          Uncle Roccos Famous NY Pizza is at 437 State St in Santa Barbara and is open daily from 11 AM to 2:30 ⟦PM⟧. It has 2.5 stars and offers takeout. Two reviewers loved the pizza, while one disliked the mozzarella sticks.
        - |
          Uncle Roccos is a late-night pizzeria on State Street, serving until 2:30 in the morning every day of the week. Its overall score is a modest 2.5, yet two of the three reviews shown give five stars, one for a buttery crust. The third found the pepperoni slice middling, the mozzarella sticks awful and the kitchen slow.
        - |
          This Santa Barbara fast-food pizza shop opens at 11 daily and does orders to go. It has street parking but no Wi-Fi, bookings or outdoor tables. One fan calls the pizza unrivaled and says the recipe is a century old.
- id: businesses-04-06
  lang: en
  source_id: ragtruth-14770-
  turns:
    - replies:
        - |
          El Sitio on De La Vina Street is a four-star Mexican restaurant that opens at 8 each morning. It closes at 8:30 PM, except on Sundays, when it shuts at 3:30. Customers single out the carnitas torta, chicken taquitos, rice and salsa, and two mention friendly service. It isn't considered a good fit for groups.
        - |
          El Sitio is a Mexican restaurant at 2830 De La Vina St in Santa Barbara. It offers takeout and outdoor seating and ⟦is good for groups⟧. Reviewers praise its great prices, fast orders and classic flavors.
        - |
          El Sitio has a 4.0 rating, street and lot parking, and no Wi-Fi. All three reviews give five stars, recommending the nachos and the ⟦chicken⟧ torta. One customer says that this is their favorite of its locations.
- id: businesses-04-07
  lang: en
  source_id: ragtruth-15048-
  turns:
    - replies:
        - |
          Seven Bar & Kitchen is a four-star gastropub and music venue in Santa Barbara's Funk Zone. Guests like its heated patio, gin cocktails and the fact that it serves food late. One had a bad night, citing a filthy restroom, incorrect drinks and being made to leave before the advertised closing time. Bookings, takeout and free Wi-Fi are all offered.
        - |
          Seven Bar & Kitchen, at 224 Helena St, is a trendy bar that stays open until 1 AM on Fridays and Saturdays. It sits across the street from ⟦Figueroa Mountain Brewery⟧. Reviewers enjoyed the Mac Daddy and the back patio, though one found the staff unfriendly.
        - |
          Seven Bar & Kitchen doubles as a cocktail lounge and art gallery, with a stylish yet relaxed feel. It opens at 5 PM on Wednesday and Thursday, 4 PM on Friday and 2 PM on weekends. Two reviewers found the staff helpful or friendly, and one did not.
- id: businesses-04-08
  lang: en
  source_id: ragtruth-14495-
  turns:
    - replies:
        - |
          Somerset is an upscale New American restaurant at 7 E Anapamu St with 3.5 stars. One guest loved the fried cauliflower and heirloom salad, while another waited an hour and a half for food. A review says that it has closed and that its ⟦chef⟧ is a famous interior designer.
        - |
          Somerset is listed as a high-end dinner restaurant and lounge in Santa Barbara, with reservations and outdoor seating but no takeout. A pre-theater diner was thrilled by the starters and the service. Another waited 90 minutes for a meal they disliked. A November 2017 review says it had shut, with a more casual replacement expected.
        - |
          Somerset holds 3.5 stars and has garage and street parking. Evening service starts at 5:30 Tuesday to Friday and at 5 on weekends. Opinion is sharply divided, running from a new favorite in town to a waste of time and money.
- id: businesses-04-09
  lang: en
  source_id: ragtruth-14649-
  turns:
    - replies:
        - |
          Blind Tiger is a 3.5-star cocktail bar and restaurant at 409 State St that hosts live performances. It runs until 1 AM from Tuesday to Sunday, opening at 4 PM on weekdays and 10 AM on weekends. Visitors compliment the sound, the tasteful interior and the obliging staff. One paid $10 to get in on a Saturday and felt it was money well spent.
        - |
          Blind Tiger is a Santa Barbara bar with music and outdoor seating that is good for groups. Reviewers praise its professional stage and a ⟦Thursday⟧ open mic. One enjoyed imaginative non-alcoholic drinks with free refills.
        - |
          Blind Tiger serves New American food and cocktails and has a 3.5-star rating. Guests describe a clean, well-designed club with a great crowd. One was blown away by a ⟦sold-out⟧ DTease show.
- id: businesses-04-10
  lang: en
  source_id: ragtruth-13699-
  turns:
    - replies:
        - |
          State & A Bar and Grill was a three-star barbecue restaurant and bar at 1201 State St; a July 2012 review reports that it had closed to make way for another eatery. Its patio earned compliments even from unhappy guests. One diner thought the food decent if a bit dear, while another called the calamari the worst they'd ever had.
        - |
          State & A Bar and Grill in Santa Barbara is listed with takeout, outdoor seating and street parking. It averages three stars, but none of the reviews shown exceeds two. One customer credits good service, and another recalls it as a former happy-hour haunt.
        - |
          State & A Bar and Grill is a Santa Barbara bar rated 3.0 stars and suitable for groups. Reviewers liked the location and the outdoor patio. One found the food wretched ⟦but the drinks good⟧, and another says that it has since closed.
