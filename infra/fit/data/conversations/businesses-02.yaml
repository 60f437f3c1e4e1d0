- id: businesses-02-01
  lang: en
  source_id: ragtruth-14613-
  turns:
    - replies:
        - |
          TAP Thai Cuisine in Goleta has a three-star rating and serves dinner from 5 PM, Tuesday to Sunday. Two reviewers are enthusiastic, both mentioning the drunken noodles. A third felt that this branch falls short of the original, citing soggy tofu and a late online order. Takeout and outside tables are available.
        - |
          TAP Thai Cuisine, at 7060 Hollister Ave, offers outdoor seating and takeout in a ⟦casual⟧ setting. One regular loves the large eggplant salad and the Thai iced tea. Another customer found the crispy tofu mushy and plans to use the State location instead.
        - |
          TAP Thai Cuisine is a 3-star restaurant that closes at 9:30 PM on Fridays and Saturdays. A fan says that the eggplant salad is big enough to be a whole meal but now skips the sticky rice because it hardens quickly. The listing has no details on parking, Wi-Fi or reservations.
- id: businesses-02-02
  lang: en
  source_id: ragtruth-14027-
  turns:
    - replies:
        - |
          Notown Tavern is a five-star sports and cocktail bar at 5114 Hollister Ave, Santa Barbara. Formerly ⟦Woody's BBQ⟧, it has been nicely renovated and has a full bar and two pool tables. Reviewers like the prices and the friendly vibe.
        - |
          Notown Tavern is a refurbished neighborhood bar in the space that used to be Monty's. Every reviewer gives it five stars and mentions both the good value and the atmosphere. There's a pair of pool tables, and you may eat food from the Mexican place next door on the premises. Opening times aren't listed.
        - |
          Notown Tavern in Santa Barbara has a 5.0 rating and offers takeout. Patrons praise its welcoming feel, low prices and the Mexican food ⟦from its own kitchen⟧. One says that it is nothing like the bar it replaced.
- id: businesses-02-03
  lang: en
  source_id: ragtruth-14835-
  turns:
    - replies:
        - |
          Sizzling Lunch is a Japanese and Asian fusion steakhouse on Trigo Road in Goleta, open 11 to 9 all week. It averages 4.5 stars, takes bookings and seats guests outdoors. Diners order from a screen at the table, and two describe the staff as friendly. Verdicts on the cooking range from great to poor, with one complaint about skimpy beef.
        - |
          Sizzling Lunch is a casual, trendy restaurant at 6533 Trigo Rd that is good for groups. It offers takeout, reservations and ⟦a private parking lot⟧. One reviewer loved the chicken wings and sizzling rice, while another called the food fine and affordable.
        - |
          **Sizzling Lunch** (4.5 stars) is a fashionable but informal Goleta restaurant with food to go. It has no lot or garage, and one guest says you'll need to hunt for a spot on the street. The wings and sizzling rice drew praise, although an unhappy customer reported an upset stomach after one meal.
- id: businesses-02-04
  lang: en
  source_id: ragtruth-15045-
  turns:
    - replies:
        - |
          Haggen Food & Pharmacy is a grocery, bakery and deli on Cliff Drive in Santa Barbara with only 1.5 stars. Reviews from fall 2015 describe a business winding down, with nearly empty shelves and workers unsure of what came next. One shopper considered the liquidation discounts meager. An earlier visitor defended the store as clean, with ample parking and some good deals.
        - |
          Haggen Food & Pharmacy, at 2010 Cliff Dr, is rated 1.5 stars. One reviewer criticized its prices and said that only the ⟦meat⟧ was 30% off in the closing sale. Another said that the employees were great but the shelves were bare.
        - |
          This Santa Barbara supermarket scores poorly overall, at 1.5 out of 5. A critic said that coupons at Vons or Albertsons beat even its sale prices, whereas a supporter found dollar avocados and urged people to give it a chance. No hours are provided.
- id: businesses-02-05
  lang: en
  source_id: ragtruth-14538-
  turns:
    - replies:
        - |
          The Champagne Room is a romantic, classy bar at 7 W Haley St in Santa Barbara with a five-star rating. It is open from 5 PM to midnight Tuesday through Saturday and from ⟦5⟧ PM to 10 PM on Sunday. Guests praise the friendly staff and the selection of sparkling wines.
        - |
          Champagne Room is a small downtown lounge devoted to bubbly, though it offers other things too. It accepts reservations and has music, but lacks parking, Wi-Fi and outdoor seats. Visitors give it top marks, recommending it for dates and groups, and one likens it to an old-time French salon.
        - |
          This five-star Santa Barbara champagne bar stays open till midnight five nights a week and keeps earlier hours on Sunday. Reviewers call it a hidden gem with reasonable prices and warm service. One party enjoyed sharing a bottle that their host had suggested.
- id: businesses-02-06
  lang: en
  source_id: ragtruth-14803-
  turns:
    - replies:
        - |
          The Bak Door is a 3.5-star dive bar on South Kellogg Avenue in Goleta. Its jukebox comes up in all three reviews, and patrons also mention pool and complimentary bar snacks. They disagree on whether the drinks are cheap. One found the regulars pleasant, while another reports clashing with them on every visit.
        - |
          The Bak Door, at 320 S Kellogg Ave, is a dive bar with pool tables and a jukebox. It has no outdoor seating ⟦or Wi-Fi⟧. Customers mention friendly staff and free peanuts and pretzels, though one complained about angry regulars.
        - |
          The Bak Door is a Goleta bar rated 3.5 stars, with no parking of its own. One reviewer calls it the ultimate dive bar, with cheap, stiff drinks. Another gave two stars, citing altercations with ⟦the elderly bartender⟧.
- id: businesses-02-07
  lang: en
  source_id: ragtruth-14760-
  turns:
    - replies:
        - |
          Flagstone Pantry sells soups, salads and sandwiches at 38 W Victoria St and has 4.5 stars. It opens at 8 on weekdays and an hour later on weekends, always closing at 8 PM. Customers value how fresh and convenient the food is, and two recommend the cookies. Parking is in a garage, and Wi-Fi costs nothing.
        - |
          Flagstone Pantry is a casual Santa Barbara spot with outdoor seating and takeout. Reviewers like the lemon tart, the sesame noodle salad and a soup and sandwich combo for $9 ⟦plus⟧ tax. One warns that the salami sandwich has a lot of butter.
        - |
          - Informal specialty food shop in Santa Barbara, rated 4.5
          - Suitable for groups, with outdoor tables but no bookings
          - Favorites include quinoa and corn soup, ready-made salads and salted chocolate chip cookies
          - One diner thought the $9 soup-and-sandwich pairing a bargain
- id: businesses-02-08
  lang: en
  source_id: ragtruth-13741-
  turns:
    - replies:
        - |
          Rodney's Grill is a steak and seafood restaurant at 633 E Cabrillo Blvd, open Tuesday through Saturday from 5 to 10 PM. It has 3.5 stars and takes reservations. Reviewers praised the foie gras, the lobster risotto and the ⟦almond⟧-crusted halibut. Two of them ate Thanksgiving dinner there.
        - |
          Rodney's Grill is a Santa Barbara steakhouse and wine bar that serves five evenings a week. Wi-Fi comes at a charge, and there is neither takeout nor a patio. While its overall score is 3.5, the three reviews shown are all five-star. Two Thanksgiving guests in 2018 were impressed by the newly arrived chef's cooking.
        - |
          Rodney's Grill welcomes groups, accepts bookings and has a parking lot. According to one diner, Hilton had recently taken over the site as of November 2018, yet everything ran smoothly. A couple who visited the year before loved the sauces on their halibut and strip steak.
- id: businesses-02-09
  lang: en
  source_id: ragtruth-14565-
  turns:
    - replies:
        - |
          Rockfire Grill serves burgers, pizza and wings on Pardall Road in Goleta, earning 4.5 stars. Guests mention a roomy patio, surf-style decor and plenty of screens for watching games. The flatbread burgers were the highlight for one visitor, and another appreciated that a scorched pizza was cheerfully remade. Hours vary, with a 7 PM close on Wednesdays and a 5 PM start on Saturdays.
        - |
          Rockfire Grill is a 4.5-star restaurant with outdoor seating, free Wi-Fi and a parking lot. Customers praise the flatbread burgers and honey garlic wings. When one family's pizza came out burnt, staff gladly ⟦refunded⟧ it.
        - |
          Located at 6583 Pardall Rd, Rockfire Grill is good for groups and offers takeout. It opens at 11:30 AM from Tuesday through ⟦Saturday⟧ and at 11 AM on Sunday. Reviewers highlight efficient counter service and lots of TVs for sports fans.
- id: businesses-02-10
  lang: en
  source_id: ragtruth-13760-
  turns:
    - replies:
        - |
          Indochine is a three-star dance club at 434 State St in Santa Barbara, with music and outdoor seating. Reviewers enjoy the Asian theme, strong drinks and patio. One notes that new management ⟦has given⟧ the venue a face-lift.
        - |
          Indochine is a State Street nightclub listed as open from 5 PM to 1:30 AM, Wednesday to Saturday, though one reviewer says it currently runs only Thursday to Saturday. Fans regard it as a local institution and advise showing up at about ten to beat the queue. A renovation is reportedly planned under new management.
        - |
          This Santa Barbara club averages three stars, but the reviews shown each award five. They point to a cozy indoor bar, a great patio and potent drinks. It suits groups, and has no lot, garage or valet.
