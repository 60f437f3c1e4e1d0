- id: businesses-09-01
  lang: en
  source_id: ragtruth-13793-
  turns:
    - replies:
        - |
          El Torito was a casual Mexican restaurant and bar at 29 E Cabrillo Blvd, rated 2.5 stars. A 2015 review says it has closed and ⟦has been replaced by⟧ a Las Brisas. One guest loved the view and prices, while another waited an hour and fifteen minutes for a salad.
        - |
          El Torito in Santa Barbara scores 2.5 stars and, going by a November 2015 review, has shut, with a fancier sister restaurant planned for the site. Memories vary. One diner treasured the view and low prices, one had ants on the table, and one waited 75 minutes for a skimpy, undressed salad.
        - |
          The listing for El Torito shows a group-friendly Mexican spot with a parking lot, outdoor tables and reservations, but no Wi-Fi. Its hours begin at 11 AM except on Sunday, when they start at 9:30. Reviews run from one star to five, and one reports that it has closed.
- id: businesses-09-02
  lang: en
  source_id: ragtruth-13682-
  turns:
    - replies:
        - |
          California Pasta serves Italian and New American food on State Street, 11 to 9 daily, and averages 3.5 stars. A takeout customer appreciated a courteous new employee. Two others gave one star: the first for minestrone with hardly any pasta, the second for a vinegary Cajun dish and an offer of only 10% off a replacement.
        - |
          California Pasta is a casual Santa Barbara restaurant with takeout, catering and outdoor seating. Recent feedback is mixed. One customer found the Cajun pasta sour and was offered a ⟦10% refund on it⟧, while another praised polite service on a takeout order.
        - |
          Located at 811 State St, California Pasta has 3.5 stars and street parking, with no reservations or Wi-Fi. Two reviewers disliked the food, and ⟦both say⟧ they won't return. A third felt like a valued customer.
- id: businesses-09-03
  lang: en
  source_id: ragtruth-13745-
  turns:
    - replies:
        - |
          Senor Frog's is listed as a three-star Mexican and American restaurant at 892 Linden Ave, Carpinteria, though a longtime patron reported in May 2019 that it was gone. One group adored Christina's margaritas. A couple found lunch decent and fairly priced, but not worth a special trip.
        - |
          Senor Frog's in Carpinteria lists hours of 11:30 AM to 9 PM, Tuesday to Sunday, and accepts reservations. One reviewer raved about the cucumber chile and ⟦mango⟧ margaritas, while another says the restaurant has closed.
        - |
          - **Style:** casual, suited to groups, with outdoor tables
          - **Parking:** lot and street
          - **Rating:** 3 stars
          - **Feedback:** courteous staff and outstanding margaritas
          - **Caution:** one review says Senor Frog's is no longer in business
- id: businesses-09-04
  lang: en
  source_id: ragtruth-14868-
  turns:
    - replies:
        - |
          Wine Tasting Designated Drivers of Santa Barbara operates daily from 8 AM to 10 PM and has 4.5 stars. Customers praise drivers Kevin, Chris and Mitch for their professionalism and local knowledge. One notes that ⟦Kevin⟧ is also an artist.
        - |
          This 4.5-star service chauffeurs wine tasters around, seven days a week from 8 AM to 10 PM. An initially nervous client felt secure with the punctual Kevin. Another handed their own car over to Chris, who steered the group to a new winery, and a third found Mitch easygoing and well informed.
        - |
          All three reviewers gave Wine Tasting Designated Drivers of Santa Barbara five stars, and two of them used it for two days. They mention quick replies when booking, patient drivers and useful winery knowledge. No street address is listed.
- id: businesses-09-05
  lang: en
  source_id: ragtruth-14151-
  turns:
    - replies:
        - |
          The Brewhouse is a 3.5-star Santa Barbara brewpub with a neighbourhood feel. Dogs get their own menu, and a resident one welcomes guests. Diners liked the craft beer, and one said the artichoke and French dip were tastier than they appeared. A salmon sandwich lost a star for being oily.
        - |
          The Brewhouse offers steaks, burgers and house beers, with free Wi-Fi, outdoor seating and reservations. Reviewers enjoy the fire-roasted artichoke and attentive servers, though one found the ⟦grilled chicken⟧ sandwich too greasy. It closes at 4 PM on Sundays.
        - |
          From Tuesday to Sunday, The Brewhouse opens at 11 AM. It shuts at 8 PM midweek, 9 PM on Friday and Saturday, and 4 PM on Sunday. The outside is plain, one guest says, but the menu is wider than you'd expect of a beer place. Parking is in a lot or on the street.
- id: businesses-09-06
  lang: en
  source_id: ragtruth-15064-
  turns:
    - replies:
        - |
          Mad Dogs is a divey three-star hot dog spot at 505 State St that a 2015 review says was shut down ⟦for health violations⟧. One customer reported being overcharged by $8, and another found the hot dogs basic but liked the fries.
        - |
          Mad Dogs, a dive-style hot dog joint on State Street, appears to have closed by September 2015. Two reviewers describe it as a stop for around 2 AM, and one says a cashier ignored a complaint about an $8 overcharge. For a Groupon user, only the fries redeemed the meal.
        - |
          Mad Dogs in Santa Barbara lists takeout, outdoor seating and street parking, but no Wi-Fi. Reviews are lukewarm at best: the hot dogs are called basic, and one group says it was overcharged by ⟦$45⟧. Its rating is three stars.
- id: businesses-09-07
  lang: en
  source_id: ragtruth-14136-
  turns:
    - replies:
        - |
          The Carl's Jr. at 3925 State St averages 2.5 stars, and all three reviews shown give it one. Customers describe a filthy women's restroom, a manager who cut the line for the soda machine, and a clerk who wouldn't carry a milkshake over to someone with a hurt foot.
        - |
          This Santa Barbara Carl's Jr. offers takeout ⟦and a drive-thru⟧ but no outdoor seating. It's rated 2.5 stars, with complaints about rude service and a dirty bathroom. One reviewer now plans to go to the McDonald's across the street.
        - |
          Carl's Jr. on State Street is a fast-food outlet that suits groups and has indoor seating only. Hours and Wi-Fi details aren't given. Service and cleanliness draw sharp criticism, and one reviewer rates the food as merely passable.
- id: businesses-09-08
  lang: en
  source_id: ragtruth-14670-
  turns:
    - replies:
        - |
          Mayo's Carniceria & Tacos, at 2704 De La Vina St, is open daily from 8 to 8 and has 3.5 stars. One customer loved the spicy Torta Ahogada. Another says they were sold moldy meat, ⟦which the owner refunded⟧, and a third found items missing from a takeout order.
        - |
          Mayo's Carniceria & Tacos trades twelve hours a day, all week, in Santa Barbara. Opinions are split. A fan enjoys the fiery Torta Ahogada, but one shopper alleges spoiled meat and produce, and another customer's $23 takeout came without its rice, beans or cutlery.
        - |
          This 3.5-star Mexican restaurant does takeout and has street parking, but offers no Wi-Fi, bookings or outdoor tables. Two of the three reviews give a single star, citing poor freshness and a dry, bland torta. The third is enthusiastic about the heat of the sauce.
- id: businesses-09-09
  lang: en
  source_id: ragtruth-14647-
  turns:
    - replies:
        - |
          Italia Pizza & Pasta is a casual Goleta restaurant, tucked down an alley and rated 3.5 stars. Guests enjoy the inventive pizzas, turkey club and lasagna, though the last took around 30 minutes. The room is small, so parties of ten or more may need to push tables together.
        - |
          Italia Pizza & Pasta at 149 N Fairview Ave is open 11 AM to 9 PM Monday to Saturday and noon to 8 PM on Sunday. Reviewers call it a hidden gem with good beers on tap. One ⟦took off a star⟧ for the slow food but loved the lasagna.
        - |
          Three reviewers each gave Italia Pizza & Pasta four stars in 2013, pointing to tasty food, good service and fair prices. It's best when you aren't hurried, one suggests. There's a parking lot and outdoor seating, but you can't reserve.
- id: businesses-09-10
  lang: en
  source_id: ragtruth-14010-
  turns:
    - replies:
        - |
          The McDonald's at 146 S Fairview Ave in Goleta is open ⟦24 hours⟧ daily, with free Wi-Fi, outdoor seating and a parking lot. It has two stars, and recent reviews complain of wrong orders, a billing error and badly made coffee.
        - |
          Goleta's Fairview Avenue McDonald's runs from 5 AM to midnight and holds a two-star rating. One customer was billed for another person's order, was sent back and forth between the manager and a phone line, and ended up paying $22 for an iced coffee. Another was handed food they were allergic to.
        - |
          This two-star McDonald's offers takeout and free Wi-Fi. All three recent reviews are negative: one customer ⟦had an allergic reaction⟧ after getting the wrong order, and another walked out, leaving behind a coffee and apple pie.
