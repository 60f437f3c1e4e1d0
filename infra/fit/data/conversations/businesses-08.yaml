- id: businesses-08-01
  lang: en
  source_id: ragtruth-14607-
  turns:
    - replies:
        - |
          Red Pepper Chinese Food Express serves quick Chinese meals in Isla Vista from 11 to 9 every day and averages 3.5 stars. Two reviewers give full marks, citing value, portions and the fried rice. A third threw out a dinner of dry and bony chicken, yet conceded that the noodles beat typical fast food.
        - |
          Red Pepper Chinese Food Express, at 966 Embarcadero Del Mar, is open daily from 11 AM to 9 PM. Fans call it authentic and budget friendly, praising the fried rice, chow mein ⟦and cha siu⟧. One customer, however, found the chicken flavorless.
        - |
          This 3.5-star Isla Vista eatery has a partly rotating menu, and one diner takes the Mandarin-speaking chef as a sign of authenticity. Another notes that dishes aren't labelled. The listing says nothing about parking, Wi-Fi or takeout.
- id: businesses-08-02
  lang: en
  source_id: ragtruth-14042-
  turns:
    - replies:
        - |
          Goat Tree is a trendy bakery and restaurant at 36 State St with outdoor seating, free Wi-Fi and garage parking. It's rated 3.5 stars. Guests enjoy the patio and brunch, though one said the ⟦turkey club⟧ arrived soggy and another felt rushed by an early check.
        - |
          **Goat Tree** (3.5 stars) serves baked goods, sandwiches and American fare in Santa Barbara, 7 AM to 8 PM from Tuesday to Sunday. Bookings are accepted.

          Its front patio is recommended for watching the world go by. A brunch guest found the food superb if expensive, and liked being texted when a table came free. Limp fries were the only flaw in a delivery order.
        - |
          Goat Tree on State Street has a classy yet casual feel and suits groups. Each of three recent reviewers gave it four stars. One dropped in for rosé and starters, and another was impressed by the presentation but disliked getting the bill before finishing.
- id: businesses-08-03
  lang: en
  source_id: ragtruth-13734-
  turns:
    - replies:
        - |
          The Good Lion is a stylish 4.5-star cocktail lounge at 1212 State St. It opens at 4 PM Tuesday to Friday and an hour earlier on weekends, running until 1 AM. Guests order at the counter, and since there's little room inside, heated outdoor seats are a plus. The drinks impress, though one visitor thought more bartenders were needed.
        - |
          The Good Lion is a trendy, intimate Santa Barbara bar with street parking and no Wi-Fi. Reviewers love the dark, ornate interior and cocktails like the Family Robinson. One found the service slow ⟦but still prefers it to⟧ Test Pilot.
        - |
          Rated 4.5 stars, The Good Lion offers house cocktails in a classy setting ⟦with live music⟧. It doesn't take reservations and has no table service. One reviewer compared the decor to the Haunted Mansion.
- id: businesses-08-04
  lang: en
  source_id: ragtruth-14204-
  turns:
    - replies:
        - |
          Rasta Taco Catering provides Mexican food and bartending from Carpinteria, with hours of 8–5 on weekdays and 9–2 on weekends. It holds four stars overall. Reviews focus on Mario and the margarita truck, with happy reports from a party, a military function and a wedding.
        - |
          Rasta Taco Catering is a four-star caterer at 3375 Foothill Rd. Customers recommend the cucumber jalapeno margarita and describe Mario as friendly and charismatic. One reviewer had him bartend ⟦their own⟧ wedding. Takeout isn't available.
        - |
          Clients of this Carpinteria caterer say its margarita truck livens up an event, and one was bringing it back for another year. Mario earns a compliment in all three reviews. The business lists delivery among its services but doesn't do takeout.
- id: businesses-08-05
  lang: en
  source_id: ragtruth-13726-
  turns:
    - replies:
        - |
          Estilo Jalisco is a five-star Mexican restaurant on S Milpas St, located ⟦next door to⟧ a flower shop. Customers praise the burritos, mulitas and fresh chorizo. It offers takeout, outdoor seating and a parking lot.
        - |
          Tucked inside a florist's, according to one customer, Estilo Jalisco has a flawless rating for its Mexican cooking. It caters too: for a family gathering of 40 to 50, Ruben's crew grilled over mesquite, made tortillas on the spot and tidied up afterwards.
        - |
          - **Address:** 209 S Milpas St, Ste A, Santa Barbara
          - **Rating:** 5 stars
          - **Amenities:** takeout, outdoor tables and a lot, but no Wi-Fi
          - **Highlights:** burritos, chorizo, meat-free tacos and quick, warm service
- id: businesses-08-06
  lang: en
  source_id: ragtruth-14606-
  turns:
    - replies:
        - |
          The Shop Kitchen is a 4.5-star brunch place on N Milpas St, serving from 8 until 2, Tuesday to Sunday. Diners enjoy eating outside with music playing. Standouts include The General, which pairs fried chicken with apple and a spicy sauce, and an oat-milk chai. One guest thought it slightly expensive.
        - |
          The Shop Kitchen serves New American breakfast in a casual, hipster setting with free Wi-Fi and street parking. Reviewers recommend The General and the French toast, which comes with berries ⟦at no extra charge⟧. Reservations aren't accepted.
        - |
          You can't book at The Shop Kitchen in Santa Barbara, but it's good for groups and does takeout. Three January 2022 customers each gave five stars, and two said they'd be back. One tip: $3 more adds berries to your French toast.
- id: businesses-08-07
  lang: en
  source_id: ragtruth-14872-
  turns:
    - replies:
        - |
          Hibachi Steak House & Sushi Bar at 502 State St is a casual, classy Japanese restaurant rated 3.5 stars. Guests praise the Christmas roll, friendly service and ⟦chefs who cook at the table⟧. It offers takeout but no reservations or Wi-Fi.
        - |
          Although its overall score is 3.5, Hibachi Steak House & Sushi Bar got five stars in three February 2021 reviews. One diner ranks the Christmas roll among their ten favourites but was less taken with the fried rice. Another enjoyed a plum wine that the server proposed. Seating is indoors only.
        - |
          This Santa Barbara steak and sushi restaurant is good for groups and has street parking. One regular says it's busy but worth the wait, while another customer ⟦singled out the fried rice as the best dish⟧. Its rating is 3.5 stars.
- id: businesses-08-08
  lang: en
  source_id: ragtruth-14597-
  turns:
    - replies:
        - |
          Tino's Italian Grocery is a deli and specialty shop at 210 W Carrillo St, open 9 to 5 from Monday to Saturday. Two of three reviewers favour the Super Deluxe, which one puts at $9.50. Queues are said to be constant but quick, and staff once served a customer who turned up an hour after closing. It has 4.5 stars.
        - |
          Tino's Italian Grocery is a casual 4.5-star deli in Santa Barbara with garage and ⟦street⟧ parking. Customers love the fresh bread, fast service and wide range of Italian goods. Takeout is available.
        - |
          For hearty, good-value sandwiches, reviewers point to Tino's. The menu is simple, the place is clean, and the shelves hold Italian products and hard-to-find treats. There's a garage and a lot for parking, though no Wi-Fi.
- id: businesses-08-09
  lang: en
  source_id: ragtruth-13728-
  turns:
    - replies:
        - |
          Island Brewing Company is a casual Carpinteria brewery rated 4.5 stars. It opens at noon on weekdays and 11 AM on weekends, closing at 10 PM on Saturday and ⟦Sunday⟧. Visitors like the views, the Honey Avocado Ale and the dog-friendly policy.
        - |
          Island Brewing Company welcomes children, pets and big parties, say its reviewers, one of whom even brought a cat. The 4.5-star pub at 5049 6th St is open daily and has outdoor seating. Try the Honey Avocado Ale, or the single seltzer if beer isn't your thing. The way in is down an alley by the railway.
        - |
          This Carpinteria brewery has beautiful ⟦ocean⟧ views and welcoming staff, who helped one group celebrate a birthday. It offers takeout and street parking but doesn't accept reservations.
- id: businesses-08-10
  lang: en
  source_id: ragtruth-14698-
  turns:
    - replies:
        - |
          Sachi Ramen And Robata Bar keeps the same hours all week, 11 AM to 8:30 PM, at 721 Chapala St. It has four stars, free Wi-Fi and outdoor tables. All three reviewers favour a spicy ramen: tonkotsu, miso chashu or crispy chicken with black garlic. In January 2022, one reported that staff shortages had limited it to takeout.
        - |
          Sachi is a casual four-star Japanese restaurant in Santa Barbara. Customers love its flavorful broths, rice bowls and spicy tuna roll. One noted that it was only doing takeout in January 2022 due to ⟦pandemic restrictions⟧.
        - |
          Regulars rate Sachi highly, with one calling it the top ramen shop in town. Another guest had tofu in place of meat while keeping the pork broth, and a third suggests saving leftover soup for noodles at home. Park on the street or in a garage; bookings aren't taken.
