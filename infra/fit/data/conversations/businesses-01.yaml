- id: businesses-01-01
  lang: en
  source_id: ragtruth-14162-
  turns:
    - replies:
        - |
          Dank Bowl Kitchen is a casual Isla Vista eatery known for bread bowls, with a 4.5-star average. Doors open at 11 every morning and shut at 10 PM, or midnight on Fridays and Saturdays. Two customers loved that the scooped-out bread comes grilled, while a third found the food satisfying but the menu a bit lacking. Parking is on the street only.
        - |
          Dank Bowl Kitchen serves New American food at 901 Embarcadero Del Mar. It offers takeout and free Wi-Fi but ⟦has no outdoor seating⟧. Reviewers recommend the lemon pepper chicken and pulled pork bowls, and one delivery arrived in under 30 minutes.
        - |
          Rated 4.5 stars, Dank Bowl Kitchen is a group-friendly restaurant that doesn't take reservations. One customer said its bread bowls beat those of San Francisco's Boudin Bakery and ⟦especially enjoyed⟧ the Buffalo chicken bowl. Another described the food as wholesome.
- id: businesses-01-02
  lang: en
  source_id: ragtruth-14703-
  turns:
    - replies:
        - |
          Urkeb is a German kebab and wrap shop at 413 State St in Santa Barbara, rated 4.5 stars. It is listed as open until 2:30 AM on Fridays and ⟦Sundays⟧. One reviewer thought the meat portion was small, although their German friends love the place.
        - |
          Urkeb, on State Street, specializes in kebabs, wraps and sandwiches and has 4.5 stars. It offers takeout and free Wi-Fi, but neither parking nor outside tables. A review in German calls the döner delicious and the premises very attractive, while another customer wanted more meat and flavor. A December 2018 plea to reopen suggests that it had closed.
        - |
          This informal Santa Barbara kebab spot lists an 11 AM opening from Tuesday to Sunday, with service running to 2:30 in the morning on Friday and Saturday nights. Bookings aren't taken. One diner was personally lukewarm but added a star because two German acquaintances rate it so highly.
- id: businesses-01-03
  lang: en
  source_id: ragtruth-14122-
  turns:
    - replies:
        - |
          The Habit is a four-star burger restaurant in Isla Vista with outdoor tables, takeout and street parking. It runs from 10 AM to 9 PM on most days, with Friday trimmed by half an hour at each end. Guests commend the tuna sandwich, the sweet potato fries and a $5 BBQ bacon burger, and two remark on the nicely toasted buns.
        - |
          The Habit, at 888 Embarcadero Del Norte, is casual and suits groups, though it lacks Wi-Fi. Feedback is favorable, citing quick, pleasant service and juicy sandwiches. One repeat visitor noted that the spicy chicken sandwich has no real heat and that the fries come on an awkwardly small tray.
        - |
          The Habit is a casual burger spot in Isla Vista with a 4.0 rating. It offers outdoor seating and takeout but no reservations. Reviewers liked the fresh tuna sandwich and the $5 ⟦Teriyaki Char⟧ burger. The staff are described as nice and prompt.
- id: businesses-01-04
  lang: en
  source_id: ragtruth-14903-
  turns:
    - replies:
        - |
          Backyard Bowls sells açaí bowls and smoothies at La Cumbre plaza in Santa Barbara, from 7 to 5 every day. All three reviewers like how the food tastes, but two mention waits, in one case more than half an hour for a single bowl. Mistakes with orders also come up, though staff are said to be helpful when told. It averages four stars.
        - |
          Backyard Bowls is a juice and breakfast bar at 3849 State St with a 4-star rating. It has a parking lot, takeout and ⟦free Wi-Fi⟧. Customers praise the quality ingredients, while some find the service slow.
        - |
          **Backyard Bowls** is a relaxed, four-star smoothie and brunch stop with lot parking. You can order to go, but there is no Wi-Fi and no booking. One enthusiast says imitators don't come close; a frustrated customer watched later arrivals get served first.
- id: businesses-01-05
  lang: en
  source_id: ragtruth-14058-
  turns:
    - replies:
        - |
          Super Cuca's Restaurant is a casual Mexican eatery in Santa Barbara, open daily from 6 AM to 10 PM. A reviewer says it has been family-run for ⟦over 20⟧ years and serves the freshest burrito in town. Another found the featured burrito large but a little dry. It has four stars and offers outdoor seating.
        - |
          Super Cuca's, at 626 W Micheltorena St, is a four-star Mexican restaurant that operates 16 hours a day, all week. Its burritos are described as big, filling and good for the money. A Burrito Week visitor was underwhelmed yet plans to give the kitchen another chance. Takeout and open-air seating are available; Wi-Fi isn't.
        - |
          Described by one fan as a family business and a favorite with locals, Super Cuca's serves Mexican food in an informal setting. It accommodates groups and has lot and street parking. One regular advises undecided diners to pick the specials, while a three-star review calls the service ordinary.
- id: businesses-01-06
  lang: en
  source_id: ragtruth-14174-
  turns:
    - replies:
        - |
          Cantwells Summerland Market is listed as a deli, convenience store and gas station on Lillie Avenue, with 3.5 stars. Reviews from late 2017 and early 2018 indicate that it has gone out of business, and no hours are given. Customers remember kind owners and excellent breakfast burritos, though one found it expensive.
        - |
          Cantwells Summerland Market is a 3.5-star market and deli at 2580 Lillie Ave. Its listing shows outdoor seating, takeout, a parking lot and ⟦free⟧ Wi-Fi. Reviewers praised the owners and staff, but two say that the store has closed.
        - |
          Cantwells was a grocery and deli in Summerland, CA, rated 3.5 stars. Shoppers found it pricey but convenient, and one local loved the breakfast burritos. According to reviews, it closed ⟦because of slow business⟧.
- id: businesses-01-07
  lang: en
  source_id: ragtruth-14636-
  turns:
    - replies:
        - |
          Renaud's Patisserie & Bistro is a French bakery-café on State Street in Santa Barbara with 4.5 stars. It opens at 6:30 AM Tuesday to Sunday and closes at 4 PM, an hour earlier on Sunday. The breakfast croissant sandwich wins over two reviewers, and a third was delighted by the almond-filled cake made for Epiphany.
        - |
          Renaud's blends a classy feel with an informal one and provides outdoor tables, complimentary Wi-Fi and a parking lot. It doesn't accept bookings. All three reviews award top marks, mentioning fast, friendly service and a seasonal King's Cake that arrives with a crown and a pair of figurines.
        - |
          Renaud's Patisserie & Bistro, at 3315 State St, serves French pastries, sandwiches and brunch. Hours are 6:30 AM to 4 PM Tuesday through Saturday and 6:30 AM to ⟦2 PM⟧ on Sunday. Guests praise the chocolate croissant and fresh orange juice. Takeout is available.
- id: businesses-01-08
  lang: en
  source_id: ragtruth-14784-
  turns:
    - replies:
        - |
          The Pub is a three-star bar and music venue at 224 Helena Ave in Santa Barbara. It has outdoor seating, is good for groups ⟦and offers takeout⟧. Reviewers complain of expensive, inconsistent drinks and hard chairs, and one describes a condescending bartender.
        - |
          The Pub is a Santa Barbara nightlife spot listed as a gay bar, open 4 PM to 2 AM Tuesday to Saturday and 3 to 10 PM on Sunday. Although it averages three stars, the reviews shown, from 2012 to 2014, give one or two. One patron questions its commitment to being a gay bar and says the food is tasty but costs too much. Another noticed new ownership and little custom.
        - |
          The Pub has an outdoor area and both street and lot parking, and it can handle groups. Experiences with staff differ: one guest found the new team pleasant, while another had to explain what "neat" meant and felt talked down to. Its overall score is 3 out of 5.
- id: businesses-01-09
  lang: en
  source_id: ragtruth-14844-
  turns:
    - replies:
        - |
          Sharky's Woodfired Mexican Grill in Goleta is a casual, four-star restaurant that also caters. It serves from 11 AM to 8 PM Tuesday through Sunday. Reviewers highlight happy-hour value, fish tacos and plenty of meat-free choices. When a Grubhub order went uncollected, staff offered complimentary cookies and drinks though they weren't at fault.
        - |
          Sharky's is a Mexican grill at 7060 Hollister Ave with outdoor seating and takeout but no Wi-Fi. Customers praise the tofu burrito, nachos and friendly staff. One received free cookies and drinks after ⟦the kitchen lost⟧ a delivery order.
        - |
          Sharky's Woodfired Mexican Grill has a 4.0 rating and is good for groups. Reservations are not accepted, and ⟦street parking is available⟧. One reviewer says it has Goleta's best fish tacos, and another got plenty of food for $5 at happy hour.
- id: businesses-01-10
  lang: en
  source_id: ragtruth-14839-
  turns:
    - replies:
        - |
          Costa Kitchen & Bar is a classy Italian and Mediterranean restaurant within Santa Barbara's Mar Monte hotel, opposite the beach. It serves evenings only, Wednesday to Sunday from 5 PM. Diners give it a perfect five stars, citing the ocean view, attentive waiters and a swordfish special. Tables can be booked, and there's a small lot for non-guests.
        - |
          Costa Kitchen & Bar, at 1111 E Cabrillo Blvd, has a five-star rating. It offers reservations, outdoor seating and free Wi-Fi, along with ⟦valet⟧ parking. Guests especially enjoyed the tagliatelle bolognese and broccolini, and one ordered the carrots twice.
        - |
          This five-star Santa Barbara dinner spot closes at 11 PM on Fridays and Saturdays and at 10 PM on its other three nights. Takeout and al fresco dining are both options. Every review shown compliments the service as well as the cooking, with one guest liking the carrots enough for a second helping.
