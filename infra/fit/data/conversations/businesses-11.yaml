- id: businesses-11-01
  lang: en
  source_id: ragtruth-15081-
  turns:
    - replies:
        - |
          The Honor Bar is a classy but casual 4.5-star restaurant on Coast Village Road. Its chicken sandwich thrilled two families, who also praised the staff, and one server swapped out a Campari and mint margarita that didn't please. A takeout customer felt standards were slipping after a meagre salad.
        - |
          The Honor Bar serves sandwiches and cocktails at 1255 Coast Village Rd, with street and lot parking. Guests rave about the Dings Chicken sandwich and the duo of dips. One called the Bees Knees ⟦a letdown⟧, and another found the salad portion too small.
        - |
          You can't reserve at The Honor Bar, though one guest says the hostess took a number to call when seats opened up. It serves from 11 AM Tuesday to Sunday, until 9 PM or 10 on Friday and Saturday. The drinks are described as good but expensive.
- id: businesses-11-02
  lang: en
  source_id: ragtruth-13755-
  turns:
    - replies:
        - |
          Wing's Restaurant is a casual Chinese spot at 4427 Hollister Ave with 3.5 stars. A reviewer says the health department shut it down in 2015 ⟦over a rodent infestation⟧, and another says it's closed indefinitely. One customer used to enjoy the egg foo jung.
        - |
          Wing's Restaurant in Santa Barbara was reported closed indefinitely in December 2015. A month earlier, a neighbour who had never eaten there wrote that health officials had shut it and that a cleanup was under way. Another reviewer found the food ordinary and the setting unpleasant. Its overall rating is 3.5.
        - |
          The listing for Wing's shows Chinese food from noon, Tuesday to Sunday, with takeout and a parking lot but no Wi-Fi. However, all three reviews refer to it closing or having closed. One former customer remembers the egg foo jung fondly.
- id: businesses-11-03
  lang: en
  source_id: ragtruth-14659-
  turns:
    - replies:
        - |
          Rudy's, at 811 State St, is a 3.5-star Mexican restaurant with takeout and outdoor tables. The Energy Burrito splits opinion: one diner loves it despite off days, while another found it middling, if large enough to share. A third was impressed by the salsa bar but not the oily shrimp quesadilla.
        - |
          Rudy's Mexican Restaurant & Take Out is good for groups and has street and lot parking. One regular loves the ⟦very authentic⟧ Energy Burrito, though it can be inconsistent. Another recommends the salsa bar and sticking to a simple chicken taco.
        - |
          Rudy's in Santa Barbara has 3.5 stars and serves Mexican beer. Its Energy Burrito comes with grilled chicken, jack cheese and romaine in a ⟦spinach⟧ tortilla, with chips on the side. There's no Wi-Fi, and reservations aren't taken.
- id: businesses-11-04
  lang: en
  source_id: ragtruth-14847-
  turns:
    - replies:
        - |
          Deep Sea Tasting Room on Stearns Wharf opens daily at 11 AM and has four stars. Visitors agree on the view, but two think the wine falls short of the setting. A former member says management never followed up on a racially charged incident.
        - |
          Deep Sea Tasting Room is a casual wine bar with outdoor seating, free Wi-Fi and valet parking. Guests love the views and friendly staff. One reviewer describes a racially charged incident, after which ⟦management cancelled⟧ their membership.
        - |
          - **Hours:** 11 AM–8 PM, or until 9 on Friday and Saturday
          - **Parking:** street, validated or valet
          - **Best for:** scenery, even in the rain
          - **Drawbacks:** unremarkable wine, and one complaint that the reviewer says went unanswered
- id: businesses-11-05
  lang: en
  source_id: ragtruth-14288-
  turns:
    - replies:
        - |
          MJ Cafe is a five-star café inside a Goleta ice rink. A couple passing through enjoyed a club sandwich made by the owner, Jaime, and a hockey family eats there most weeks. Pizza, pretzels, buffalo bites and local beers on tap all get a nod. It has free Wi-Fi and a parking lot.
        - |
          MJ Cafe, at 6985 Santa Felicia Dr, serves pizza, coffee and draft beer within an ice rink. Reviewers praise its cleanliness and owner Jaime, ⟦whose son plays hockey there⟧. Takeout and outdoor seating are available.
        - |
          Customers give MJ Cafe a perfect score, describing it as spotless, quick and friendly. Its pizza can be ordered for birthdays in the rink's party room, and one regular likes the remodel. Hours aren't provided.
- id: businesses-11-06
  lang: en
  source_id: ragtruth-14569-
  turns:
    - replies:
        - |
          Our Lady of Guadalupe Mercado is a 4.5-star ⟦weekly⟧ market at 227 N Nopal St. Visitors recommend the pozole, tamales and tri tip torta, along with games, dancers and mariachi. It has outdoor seating but no Wi-Fi.
        - |
          During Fiesta, Our Lady of Guadalupe Mercado draws rave reviews for its Mexican food and entertainment. Pozole and tamales each get two recommendations, and there's lotería, mariachi and alcohol too. One visitor likes that it supports a local organisation.
        - |
          This Santa Barbara mercado is rated 4.5 stars and works well for groups. Expect to go through security, then find roasted corn, crisp chicken flautas and traditional dancers. One reviewer suggests moving on to the Courthouse afterwards to dance outdoors.
- id: businesses-11-07
  lang: en
  source_id: ragtruth-14948-
  turns:
    - replies:
        - |
          Sushi Teri House at 1013 Bath St serves dinner nightly from 5 to 10 and accepts bookings. Its average is 3.5 stars, but three late-2021 reviewers gave five. They cite a broad menu, reliable rainbow rolls, a $19 beer pitcher with edamame, and complimentary tea while waiting for takeout.
        - |
          Sushi Teri House is a casual Japanese restaurant with outdoor seating and street parking. Customers praise the rainbow rolls and kind staff, who offered one guest's children ⟦free tea⟧ during the wait. It's open daily from 5 to 10 PM.
        - |
          Rated 3.5 stars, Sushi Teri House in Santa Barbara is open daily for ⟦lunch and⟧ dinner. It's good for groups and offers takeout, but no Wi-Fi. Regulars like the convenient location and fast, friendly service.
- id: businesses-11-08
  lang: en
  source_id: ragtruth-14873-
  turns:
    - replies:
        - |
          Lighthouse Coffee is a roomy 4.5-star café at 711 Chapala St, open 6 AM to 4 PM all week. Free Wi-Fi and outdoor seating are available, and one regular likes to work there. The honey matcha won over a visitor, while a couple walks 45 minutes most Saturdays and credits Herman for the breakfast sandwiches.
        - |
          Lighthouse Coffee in Santa Barbara offers filling breakfasts, baked goods and clean restrooms. One customer says ⟦Herman⟧ made the best matcha they've ever had, and another loves the egg and avocado sandwich. There's street and lot parking.
        - |
          Guests describe Lighthouse Coffee as a cute spot near downtown with kind baristas and tasty coffee. Unlike many nearby cafés, one says, it does a substantial breakfast. The listing doesn't say whether it offers takeout or reservations.
- id: businesses-11-09
  lang: en
  source_id: ragtruth-14518-
  turns:
    - replies:
        - |
          The Taco Bell at 3771 State Street has two stars and reportedly closed by December 2015. Reviewers complained of a dirty restaurant and $1 items priced at $1.59. One customer's PlayStation promo code had already been used, ⟦and employees admitted taking it⟧.
        - |
          This two-star Taco Bell had shut by late 2015, says one reviewer, who adds that its dollar menu cost 59 cents more than at the Milpas branch. Another found it grimy inside and out. A third suspected staff of using a PlayStation contest code that came with a meal.
        - |
          Taco Bell on State Street is listed with takeout, outdoor seating and free Wi-Fi. All three reviews give one star, citing poor cleanliness and overpricing, and one says ⟦both this and the Milpas location have⟧ closed.
- id: businesses-11-10
  lang: en
  source_id: ragtruth-14578-
  turns:
    - replies:
        - |
          Nook is a trendy four-star eatery inside The Waterline, housed in what one guest thinks is a converted container. Its ahi sandwich, turkey burger and truffle fries are popular with beer drinkers, though one diner got a dry, rubbery Reuben. Expect a queue and prices from about $14.
        - |
          Nook, at 116 Santa Barbara St, opens at 11:30 AM Tuesday to Sunday and offers outdoor seating and free Wi-Fi. Reviewers like the pretzel bun burger and fried chicken sandwich. One notes that you ⟦must⟧ patronize one of the taprooms to order.
        - |
          Casual and good for groups, Nook serves hearty, beer-friendly food until 8 PM most nights, or 9 on Friday and Saturday. One regular says it isn't cheap but matches its rivals on price. You can't book, and parking is on the street.
