- id: businesses-00-01
  lang: en
  source_id: ragtruth-14539-
  turns:
    - replies:
        - |
          Che Argentinian Empanadas is a five-star spot in Carpinteria that trades four days a week, Thursday to Sunday, with a noon start on weekends. Food is available to go, and drivers can use the lot or the curb. Reviewers rave about the crisp baked pastry and the chimichurri, and like pairing their order with a drink from the neighbors in the same complex.
        - |
          Located at 4191 Carpinteria Ave, Che Argentinian Empanadas holds a 5.0 rating. It offers takeout and street or lot parking, ⟦but does not take reservations⟧. Customers praise fillings such as blue cheese with pecans, and one notes that frozen empanadas can be bought to take home.
        - |
          Che Argentinian Empanadas serves Argentine food in Carpinteria, CA. It opens at 4 PM on Thursday and Friday and at noon on Saturday and Sunday. Guests describe the empanadas as crispy, ⟦fried⟧ and full of flavor. One party ordered by text and had the chef come over to talk about the food.
- id: businesses-00-02
  lang: en
  source_id: ragtruth-14576-
  turns:
    - replies:
        - |
          Taqueria El Buen Gusto is a casual Mexican restaurant at 836 N Milpas St in Santa Barbara, rated 4.5 stars. It is open daily from 8 AM to 9 PM and offers takeout ⟦and outdoor seating⟧. Reviewers recommend the wet super burrito and mention the sweet staff.
        - |
          **Taqueria El Buen Gusto** (Santa Barbara, 4.5★) is a laid-back, divey taco place that keeps the same 8 AM–9 PM schedule all week. It suits groups and does takeout, but you can't book, sit outside or get on Wi-Fi. Burritos get the most attention in reviews, and one customer narrowly ranks it first for Mexican food on its street.
        - |
          This Milpas Street taqueria averages 4.5 stars and has both lot and street parking. A New Year's Day visitor enjoyed the chorizo breakfast burrito but wished for onions, peppers or cilantro in it. Another customer compliments the employees' kindness.
- id: businesses-00-03
  lang: en
  source_id: ragtruth-14863-
  turns:
    - replies:
        - |
          The Jack in the Box at 3747 State St in Santa Barbara scores just 1.5 stars. All three reviews give the lowest mark and center on discourteous drive-through service. One person gave up after half an hour without getting to order, and another was turned away at 7:45 despite a posted 10 PM closing. The restaurant has a parking lot but no Wi-Fi or outside tables.
        - |
          Jack in the Box is a fast-food outlet on State Street serving burgers, tacos and breakfast from 6 AM to 10 PM daily. It has a 1.5-star rating. Customers complain of rude staff, long waits ⟦and cold food⟧. Reservations are not accepted.
        - |
          This Santa Barbara fast-food branch lists hours of 6 a.m. to 10 p.m., seven days a week. It is considered suitable for groups, with parking limited to a lot. Feedback from late 2021 is uniformly negative, with calls to retrain or replace employees.
- id: businesses-00-04
  lang: en
  source_id: ragtruth-14155-
  turns:
    - replies:
        - |
          Alphie's Restaurant is a casual Goleta diner open from 6 AM to 2 PM Tuesday through Sunday. It has 3.5 stars and provides free Wi-Fi and takeout. Diners agree that breakfast is good, with two calling it filling and well priced, but they are split on the service. One visitor was surprised to find a band performing.
        - |
          Alphie's, at 5725 Hollister Ave, cooks traditional American breakfasts and burgers. Groups are welcome, though tables can't be reserved and there is no patio. One out-of-town party enjoyed the crab omelette and a Loco Moco special, while a takeout order pleased a family of six.
        - |
          Alphie's Restaurant in Goleta is a 3.5-star diner with street and lot parking. Reviewers describe hearty, reasonably priced breakfasts. One guest praised the cheesy crab omelette, and the Loco Moco is noted as ⟦a permanent house signature⟧. Opinions of the service vary.
- id: businesses-00-05
  lang: en
  source_id: ragtruth-14733-
  turns:
    - replies:
        - |
          Pacific Health Foods is a health market, sandwich shop and juice bar at 944 Linden Ave in Carpinteria. It is open ⟦every day⟧ from 9 AM to 6:30 PM and has free Wi-Fi and takeout. Customers like the large açaí bowls and the wine club, though one reported a missing sandwich.
        - |
          Pacific Health Foods combines a grocery with sandwiches and smoothies, earning 4.5 stars. Listed hours are 9:00 to 6:30, Monday to Saturday. Shoppers single out generously sized açaí bowls and a wine range spanning local and European bottles. A less happy parent said that a child's sandwich was left out and advised checking the bill.
        - |
          This Carpinteria market has a 4.5-star rating, with street and lot parking. Its açaí bowls come topped with berries, banana and gluten-free granola, and nut butter or bee pollen can be added ⟦free of charge⟧. A wine club member praises the selection and the fresh bread.
- id: businesses-00-06
  lang: en
  source_id: ragtruth-13758-
  turns:
    - replies:
        - |
          Crushcakes & Cafe is a trendy, relaxed bakery and brunch spot in Carpinteria with 3.5 stars. Its listing shows 8 AM–5 PM daily, although a May 2020 review says it has shut permanently. Earlier customers loved the cupcakes and salads but differed on how cheerful the employees were.
        - |
          Crushcakes & Cafe, at 4945 Carpinteria Ave, sells cupcakes, coffee and breakfast. Amenities include outdoor seating, takeout and free Wi-Fi, and ⟦reservations are accepted⟧. Two reviewers praise the food, while a third calls it mediocre.
        - |
          - **What it is:** a bakery-café in Carpinteria, rated 3.5 out of 5.
          - **Amenities:** tables outside, complimentary internet, food to go, and street or lot parking.
          - **Praise:** baked goods, salads and the atmosphere.
          - **Criticism:** one reviewer objected to its politics and found the food unremarkable.
- id: businesses-00-07
  lang: en
  source_id: ragtruth-14880-
  turns:
    - replies:
        - |
          Blaze Pizza is a casual fast-food pizzeria at 3925 State St, Santa Barbara, with 3.5 stars. It has outdoor seating, takeout and ⟦a parking lot⟧, but no Wi-Fi. One customer loves the build-your-own gluten-free pizza, while another found that crust too thin to hold the toppings.
        - |
          Blaze Pizza in Santa Barbara serves pizza and salads from 11 AM to 10 PM Wednesday through Sunday, closing earlier, at 6 PM, on Tuesdays. The gluten-free base divides opinion: one fan keeps coming back for it, whereas another compared it to a tortilla and wanted more cheese. Views on the staff also range from pleasant and quick to visibly irritated at the register.
        - |
          Blaze Pizza is a group-friendly restaurant rated 3.5 stars. It is open from 11 AM to 10 PM ⟦Tuesday⟧ through Sunday and does not take reservations. A reviewer who liked the pizza said that the cashier seemed annoyed by requests for ranch.
- id: businesses-00-08
  lang: en
  source_id: ragtruth-14069-
  turns:
    - replies:
        - |
          Tyger Tyger is a hip, informal Asian fusion restaurant on East Yanonali Street, rated four stars. Monday is its only daytime service (11 to 3); on other days it opens at 5 PM. Fans point to the Khao Soi, the fried chicken sandwich and a menu that shifts a little each week. One diner recommended the crab and shrimp salad but considered the rest inconsistent.
        - |
          Tyger Tyger serves Asian fusion food in Santa Barbara in a trendy setting with outdoor seating. Takeout is available, while reservations are not. Reviewers praise the friendly servers and a blue crab salad costing about $15, though one found the ⟦Khao Soi⟧ too heavily breaded.
        - |
          Tyger Tyger holds a 4.0 rating and works well for groups, with a parking lot and open-air tables. Friday through Sunday it stays open until 10 PM, an hour later than on Tuesday to Thursday. Reviews from 2020 are largely enthusiastic, and one notes that tables were sanitized as a COVID measure. The listing doesn't say whether there is Wi-Fi.
- id: businesses-00-09
  lang: en
  source_id: ragtruth-14214-
  turns:
    - replies:
        - |
          Tori's Oatmeal Lounge is listed as a café at 555 Storke Rd in Goleta, with 2.5 stars. On paper it takes bookings and has outdoor seats and free Wi-Fi, but no takeout or parking. However, two reviewers say the address is just student accommodation, and one doubts that the place is real.
        - |
          This Goleta café has a 2.5-star average, and none of the three reviews shown goes above two stars. The chief complaint is that people can't find it. One comment suggests it has a single regular and gets visitors at odd times of night.
        - |
          Tori's Oatmeal Lounge is a 2.5-star café in Goleta, CA. Its listing includes reservations, outdoor seating and free Wi-Fi. ⟦All three⟧ reviewers report that the address led them to university housing instead of a lounge.
- id: businesses-00-10
  lang: en
  source_id: ragtruth-14652-
  turns:
    - replies:
        - |
          La Rumba Bar and Grill is a Santa Barbara bar, dance club and karaoke venue with Mexican and New American food. Hours run from noon to 1:30 AM, Thursday through Sunday. It has three stars, accepts bookings and offers free Wi-Fi. Visitors mention a bar you can approach from every side and say it's a good room for bands, though one arrived in 2017 to a closed sign.
        - |
          La Rumba, at 3435 State St, is a casual nightlife spot with music, takeout and a parking lot. There is no outdoor seating. One reviewer liked the bartender and the dance floor but ⟦found the food bland⟧, while another praised the atmosphere.
        - |
          La Rumba is a three-star bar and grill that caters to groups and features music. One guest saw promise in it as a local hangout, helped by a kind bartender, but was unsure about dining there. Another gave full marks for the vibe.
