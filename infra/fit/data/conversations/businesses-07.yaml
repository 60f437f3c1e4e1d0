- id: businesses-07-01
  lang: en
  source_id: ragtruth-14103-
  turns:
    - replies:
        - |
          American Ale is a three-star burger and beer bar listed at 214 State St, Santa Barbara, though the newest review, from April 2017, says it has shut. It offered outdoor tables and food to go, but no bookings. One visitor enjoyed the atmosphere and range of beers without eating. Another liked the decor but waited ages for a tasteless burger.
        - |
          American Ale on State Street offers takeout and outdoor seating and is good for groups. Reviews are mixed: one customer praised the beer selection ⟦and the food⟧, while another was served a warm, flat beer. A third says the location has closed.
        - |
          **American Ale** (3 stars) divides opinion.

          - **Liked:** the beer list, the vibe and the look of the room
          - **Disliked:** slow food, a salad that seemed pre-bagged, and beer that was neither cold nor fizzy

          A fan of its PBnJ burger reports that it moved from Cota and later closed. No hours are listed.
- id: businesses-07-02
  lang: en
  source_id: ragtruth-15066-
  turns:
    - replies:
        - |
          Top Shelf Event Services is a five-star Goleta company offering catering, bartenders, DJs and photo booths. Clients praise Jude, a ⟦full-service⟧ wedding planner who knows the local venues and even fought for a refund from a vendor on one couple's behalf.
        - |
          Goleta's Top Shelf Event Services handles wedding planning, bar staff, catering and equipment hire, and holds a perfect rating. All three reviewers single out Jude. A newlywed says the crew lifted much of the pressure, a fellow planner admired how hard they worked in Carpinteria, and a third client valued his local connections.
        - |
          Top Shelf Event Services has a 5-star rating for weddings and parties in the Santa Barbara area. Reviewers describe Jude and his team as organized, flexible and hard-working, with ⟦over a decade of experience⟧. Services include DJs, audio/visual rentals and bartending.
- id: businesses-07-03
  lang: en
  source_id: ragtruth-15084-
  turns:
    - replies:
        - |
          Shang Hai serves Chinese food with plenty of meat-free choices at 830 N Milpas St, Santa Barbara. Dinner runs 4:30 to 8 PM, Wednesday to Sunday. You can't book or sit outside, but there's a lot as well as street parking. Customers of the 4.5-star spot mention generous helpings and takeout that's hot and punctual.
        - |
          ### Shang Hai: 4.5 stars
          A modest-looking, casual Chinese restaurant with no Wi-Fi. One diner enjoyed two tofu dishes, and another turns to the hot and sour soup when under the weather. The lone quibble is that the plain fried rice lives up to its name.
        - |
          Shang Hai is a casual Chinese and vegetarian restaurant in Santa Barbara, rated 4.5 stars. Reviewers love the Kung Pao tofu, large portions and reasonable prices. One noted that a phone order was ready ⟦45 minutes late⟧ but piping hot. Reservations aren't accepted.
- id: businesses-07-04
  lang: en
  source_id: ragtruth-14166-
  turns:
    - replies:
        - |
          Rice Garden is a Chinese fast-food outlet near UCSB, listed as open weekdays from 10 AM to 5 PM. It has outdoor seating, validated parking and ⟦free⟧ Wi-Fi. Its 3.5-star rating comes with complaints that dishes often sell out.
        - |
          Rice Garden, a 3.5-star Chinese and Szechuan fast-food place, lists weekday hours of 10 to 5. Two of three reviewers were frustrated by dishes running out, and one felt the choice had narrowed since the year before. The other found it cheap and fresher than Panda Express. It may be gone: one customer had heard Yoshinoya would take its place.
        - |
          Located at 1180 University Ctr in Santa Barbara, Rice Garden offers takeout and catering but no reservations. Wi-Fi costs extra. One customer fondly recalls the curry chicken, while another objected to a 50-cent surcharge and vowed never to return.
- id: businesses-07-05
  lang: en
  source_id: ragtruth-15063-
  turns:
    - replies:
        - |
          The Food Liaison in Carpinteria combines a café, a caterer and a cooking school. Lunch is served 11 to 3, Tuesday through Friday, with outdoor tables, a parking lot and complimentary Wi-Fi. It averages 4.5 stars, and recent guests rave about the crack bowls, a prosciutto sandwich and a maple-sweetened dessert.
        - |
          The Food Liaison is a trendy, casual café at 1033 Casitas Pass Rd, rated 4.5 stars. Favorites include the chicken crack bowl, the lemon tahini sauce and the ⟦gluten-free⟧ seeded crunch dessert. Takeout is available, but reservations are not.
        - |
          Three out of three reviewers give The Food Liaison top marks. Someone who works close by likes ordering online and collecting, another is amazed at the value, and a third compliments the cleanliness and fresh soups. It suits groups, although it doesn't take bookings.
- id: businesses-07-06
  lang: en
  source_id: ragtruth-14190-
  turns:
    - replies:
        - |
          Rusty's Pizza Parlor on Hollister Avenue is a casual spot for pizza, wings and salads, open 11 AM to 11 PM ⟦Tuesday⟧ through Sunday. It has a parking lot but no Wi-Fi. Rated 2.5 stars, it draws praise for its arcade games and criticism for staff attitude.
        - |
          Rusty's Pizza Parlor averages just 2.5 stars, and the complaints centre on staff more than food. Two reviewers criticise employees' manner, one alleging that a friend was barred after using the girls' bathroom. A lifelong customer is happier, bringing the kids for retro arcade games and enjoying an inexpensive lunch deal.
        - |
          Rusty's is a group-friendly Santa Barbara pizzeria with takeout. One nostalgic reviewer recommends the lunch special of a salad and personal pizza. Another found the food just OK and the delivery man ⟦rude⟧. The overall rating is 2.5 stars.
- id: businesses-07-07
  lang: en
  source_id: ragtruth-14563-
  turns:
    - replies:
        - |
          Cafe Equilibrium is a laid-back Goleta creperie with four stars, free Wi-Fi and seats outside. The food goes down better than the service: guests like the gelato and crepe fillings, but one felt mocked over an order and another was refused a crepe 45 minutes before closing.
        - |
          Cafe Equilibrium, at 6549 Pardall Rd, serves crepes, coffee and frozen desserts. It offers takeout and street parking. One reviewer loved the gelato but found the crepes ⟦too crisp⟧, and another complained that staff stop taking orders early.
        - |
          - **Where:** 6549 Pardall Rd, Unit B, Goleta
          - **Rating:** 4 stars
          - **Hours:** not listed, though a customer says it closes at 10
          - **Good to know:** no reservations; the cut-off for crepe orders reportedly shifts from night to night
- id: businesses-07-08
  lang: en
  source_id: ragtruth-15087-
  turns:
    - replies:
        - |
          The Habit is a casual four-star burger restaurant at 216 S Milpas St with outdoor seating and a parking lot. Reviewers call the burgers excellent and recommend ⟦menu staples like⟧ the patty melt. The tempura green beans with sriracha mayo also get a mention.
        - |
          Burgers are the draw at The Habit in Santa Barbara, where three January 2022 reviews each award five stars against an overall four. Staff gladly made one guest a patty melt that isn't on the menu, and another likens the place to In-N-Out. Takeout is offered; Wi-Fi and bookings aren't.
        - |
          The Habit on South Milpas Street is an informal burger joint that works for groups. Customers appreciate the pleasant service and extras like malt vinegar for the fries and tempura green beans. Opening times aren't provided.
- id: businesses-07-09
  lang: en
  source_id: ragtruth-14975-
  turns:
    - replies:
        - |
          Mony's Mexican Food is a daytime spot at 217 E Anacapa St, open 10:30 to 3:30 from Monday to Saturday. Rated 4.5 stars, it wins praise for flavour-packed tacos, chunky guacamole and its salsas, notably mango and avocado. It isn't listed as suited to groups, although a party of four had a wonderful visit.
        - |
          Mony's is a casual, ⟦family-run⟧ Mexican restaurant in Santa Barbara with a 4.5-star rating. Customers love the tacos, salsa bar and friendly staff. Takeout and street parking are available, but there's no Wi-Fi.
        - |
          Mony's Mexican Food offers takeout but no reservations, and you'll park on the street. One reviewer considers its tacos and salsa bar unmatched in Santa Barbara and the prices fair. Another recommends the mole.
- id: businesses-07-10
  lang: en
  source_id: ragtruth-14274-
  turns:
    - replies:
        - |
          Pizza Online Company in Goleta sells pizza, sandwiches and bubble tea, opening daily at 11 AM. It closes at 7:30 PM, or 8:30 on Fridays and Saturdays. Reviewers like the easy ordering and cheap pizza, and one ⟦especially recommends⟧ the boba.
        - |
          Pizza Online Company (5756 Calle Real, 4.5 stars) trades seven days a week and stays open an hour later on Friday and Saturday. Two customers found their orders ready on schedule. One loved the crust, but the other thought the pizza dull and relayed a sister's impression that staff were indifferent.
        - |
          This 4.5-star Goleta pizzeria offers takeout, street parking ⟦and outdoor seating⟧. Fans praise the three-cheese pizza and low prices, while one critic found it bland and no better than Rusty's.
