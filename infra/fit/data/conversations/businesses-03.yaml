- id: businesses-03-01
  lang: en
  source_id: ragtruth-14511-
  turns:
    - replies:
        - |
          Pressed is a 4.5-star juice and smoothie bar at Paseo Nuevo in Santa Barbara. It opens at 10 each morning and closes between 6 and 9 PM depending on the day. The berry smoothies and "Freeze" soft serve are well liked, but two of three reviewers found the staff unwelcoming. There's garage parking and no Wi-Fi.
        - |
          Pressed sells juices, smoothies and frozen treats at 651 Paseo Nuevo. It is open until 9 PM on Monday, ⟦Thursday⟧ and Saturday. Customers enjoy the chocolate soft serve, though one had to call out before an employee appeared.
        - |
          Pressed is a vegan-friendly juice shop with takeout and a 4.5 rating. Service is the weak point in reviews: one customer withheld a star after being left waiting by a seemingly irritated worker, and another has met just one pleasant employee there. A third had only good things to say about a chocolate dessert with strawberries and coconut.
- id: businesses-03-02
  lang: en
  source_id: ragtruth-14202-
  turns:
    - replies:
        - |
          Helena Avenue Bakery is a trendy, four-star spot at 131 Anacapa St, open from 8 AM to 2 PM Tuesday through Sunday. Guests love the dog-friendly patio and the challah French toast, served ⟦daily⟧. One felt that almost $30 for a sandwich and tip was too expensive.
        - |
          Helena Avenue Bakery is a hip breakfast and sandwich place in a Santa Barbara arts complex. It has a patio that welcomes dogs, along with takeout and street parking, but no Wi-Fi. Diners liked the pastrami Reuben, the BLT and a weekend-only French toast. Quibbles include overpowering mustard, high prices and an espresso machine that was out of order.
        - |
          This casual Santa Barbara bakery has a 4.0 rating and doesn't take reservations. One couple split the pastrami Reuben and found it delicious, though the husband wanted more ⟦mustard⟧. Another customer described the service as great and speedy.
- id: businesses-03-03
  lang: en
  source_id: ragtruth-13707-
  turns:
    - replies:
        - |
          Nikka Ramen is a Japanese restaurant on Calle Real in Goleta with a 4.5-star rating. It serves dinner six nights a week, Tuesday to Sunday, 5 to 9:30. Reviewers are unanimous in their praise, noting firm noodles, excellent broth and attentive servers. You can't reserve, but there are outdoor tables, free Wi-Fi and a lot.
        - |
          Nikka Ramen, at 5701 Calle Real, is a trendy, casual place that is good for groups. Guests enjoy the gyoza, spicy tuna and pork chashu. One describes a fun atmosphere with great ⟦live⟧ music. Takeout is available.
        - |
          Nikka Ramen pairs a lively, informal room with noodles that earn five stars from all three reviewers. One out-of-towner makes a point of stopping on every trip to Goleta and especially loves the spicy tuna. Food can be ordered to go.
- id: businesses-03-04
  lang: en
  source_id: ragtruth-13672-
  turns:
    - replies:
        - |
          Mika is a Japanese restaurant at 7020 Market Place Dr in Goleta, rated 2.5 stars. Reviews from August 2011 are poor: two people disliked the chicken bowl and won't return, and a third thought a roll overpriced. Requests for white meat and for brown rice couldn't be met. It does offer takeout, outdoor seating and a parking lot.
        - |
          Mika serves Japanese food in Goleta and has a 2.5-star rating. Customers complain of rubbery chicken, too much sauce and slow service. One was disappointed that only ⟦brown⟧ rice is served. Reservations are not accepted.
        - |
          Mika can accommodate groups and has tables outside, but its hours and Wi-Fi status aren't given. It averages two and a half stars. One diner who came with colleagues felt the $6 teriyaki bowl wasn't worth even a dollar and found the staff slow and unfriendly.
- id: businesses-03-05
  lang: en
  source_id: ragtruth-14852-
  turns:
    - replies:
        - |
          El Sitio is a four-star Mexican restaurant at 6850 Pardall Rd in Isla Vista, open daily from 8 AM to 11 PM. It offers takeout and street parking but no Wi-Fi. Reviewers praise the fresh salsas and the vegetarian burrito, and one ⟦has been eating there for three years⟧.
        - |
          El Sitio is a small, easily overlooked Mexican spot in Isla Vista that runs from 8 in the morning to 11 at night all week. Burritos feature in every review, with one customer ranking them the area's best and another runner-up. The cashier's kindness and the value for money also get a mention. Seating is indoors only.
        - |
          Rated 4.0, El Sitio suits groups and does food to go, though it takes no bookings. One fan lived on the same street for three years before noticing it and now intends to be a regular. Another prefers it to Lily's and wonders why it isn't busier.
- id: businesses-03-06
  lang: en
  source_id: ragtruth-13643-
  turns:
    - replies:
        - |
          Ty Lounge is an elegant bar and tapas spot at 1260 Channel Drive, Santa Barbara, with four stars. Guests can park on the street or use valet or validated parking, and there's outdoor seating and free Wi-Fi. Reviewers commend the service and burgers and suggest happy hour for lower prices. One rated the food above that of the resort's main restaurant but found the sports on TV noisy.
        - |
          Ty Lounge is a classy Santa Barbara lounge serving drinks and small plates. It offers valet parking and is good for groups. One guest said that the food is ⟦not as good as⟧ at Bella Vista, the resort's flagship restaurant. Others praised the excellent service.
        - |
          Ty Lounge holds a 4.0 rating and has a patio, free Wi-Fi and ⟦live music⟧. Reservations are not taken. Its hours vary by day, running until 1 AM on Fridays and Saturdays. Reviewers recommend the burgers and happy hour.
- id: businesses-03-07
  lang: en
  source_id: ragtruth-14108-
  turns:
    - replies:
        - |
          Mac's Grog N Groc is a four-star grocery at 501 Anacapa St in Santa Barbara, best known among reviewers for homemade burritos. One couple fills a cooler with them on each trip, as they freeze well. A visitor who came at 9:30 PM was unsettled by intoxicated people hanging around and suspected being overcharged. The listing gives no hours or amenities.
        - |
          Mac's Grog N Groc is a Santa Barbara grocery and Mexican food shop, ⟦open 24 hours⟧ and rated four stars. Two reviewers love its homemade burritos, including the chile relleno. A third felt uneasy in the store and didn't think that the food was worth it.
        - |
          This Santa Barbara shop sells groceries and Mexican food and averages 4 out of 5. Its burritos, kept in coolers past the microwave, cost $5.25 as of a 2016 review. Two customers adore them, while one says they didn't make up for an uncomfortable visit.
- id: businesses-03-08
  lang: en
  source_id: ragtruth-14716-
  turns:
    - replies:
        - |
          Downey's is an intimate French and New American restaurant at 1305 State St, rated 4.5 stars. It serves dinner Tuesday through Sunday from 5:30 PM and accepts reservations. One diner celebrating an anniversary raved about the pea soup and the ⟦duck⟧. Another guest found it pricey but worth it.
        - |
          Downey's is a refined, intimate dining room in Santa Barbara offering seafood and French and New American cooking. It takes bookings but isn't geared to groups and has no takeout or Wi-Fi. Two reviewers rank their meals among the finest they've had, praising the veal and the wine pairings. A July 2017 review mentions that the people behind it are retiring.
        - |
          Downey's opens at 5:30 PM six nights a week and runs half an hour later than its usual 9 PM close on Fridays and Saturdays. It holds 4.5 stars and has street parking only. Guests describe attentive service and superb food that justifies the somewhat steep prices.
- id: businesses-03-09
  lang: en
  source_id: ragtruth-14142-
  turns:
    - replies:
        - |
          Mama's Bakery & Deli is a four-star shop on Hollister Avenue with weekday hours of 6 AM to 4:30 PM. Despite appearances, it serves Vietnamese dishes like pho and banh mi. The soft bread delights one customer, whereas two others would like it crustier. Pastrami is the special on Wednesdays.
        - |
          Mama's Bakery & Deli, at 5342 Hollister Ave in Santa Barbara, is open Monday to Friday and offers takeout. Reviewers like the fresh, decently priced sandwiches, including a ⟦lemongrass⟧ pork banh mi. One says that the shop is hard to spot but the service is fast.
        - |
          This Santa Barbara deli has a 4.0 rating, takeout, and both lot and street parking. Customers mention generous pork, a kind woman at the counter and quick turnaround. One tip from a reviewer: ask for condiments, or your sandwich will come without them.
- id: businesses-03-10
  lang: en
  source_id: ragtruth-14005-
  turns:
    - replies:
        - |
          Bangkok Palace is a casual Thai restaurant on De La Vina Street with 3.5 stars. It's open 11 AM–9 PM on weekdays and for dinner only on Saturday. Diners like the coconut soup, yellow curry and warm staff, though one found the pad thai greasy. Delivery was praised in December 2013 but had been dropped by February 2014.
        - |
          Bangkok Palace serves Thai food in Santa Barbara from 11 AM to 9 PM, Monday through ⟦Saturday⟧. It takes reservations and offers takeout but has no Wi-Fi. Reviewers mention quick, friendly service and delicious coconut soup.
        - |
          Bangkok Palace, at 2829 De La Vina St, is a 3.5-star restaurant that is good for groups. One customer calls it the best Thai food in town. Another liked the attentive waiter but thought that the ⟦yellow curry⟧ was really oily.
