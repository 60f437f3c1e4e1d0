- id: businesses-06-01
  lang: en
  source_id: ragtruth-13652-
  turns:
    - replies:
        - |
          Basil's Italian, at 608 Anacapa St in Santa Barbara, is a 4.5-star spot for pizza, sandwiches and Italian cooking in a relaxed, romantic setting. Listed hours start at 11 AM from Tuesday to Saturday, ending at 9 PM or half an hour later on Friday and Saturday, while Sunday is evenings only, 4 to 9. Diners loved the free bread and the eggplant parmesan. However, someone who went in October 2018 found it emptied out and apparently shut for good.
        - |
          Basil's Italian is a casual Santa Barbara restaurant rated 4.5 stars. It takes reservations and offers takeout, outdoor seating and free Wi-Fi. It is listed as open from 11 AM to 9 PM Tuesday through Thursday ⟦and on Sunday⟧, and until 9:30 PM on Friday and Saturday. One reviewer ranks it among the top three Italian places in town, though the latest review suggests it has closed.
        - |
          Reviewers speak warmly of Basil's Italian, an out-of-the-way restaurant with friendly service. A lunch guest enjoyed soft focaccia and a generously topped combo pizza, and gave a shout-out to ⟦the owner,⟧ Rosemary. Another praised the wine. The restaurant suits groups, but may no longer be operating.
- id: businesses-06-02
  lang: en
  source_id: ragtruth-14112-
  turns:
    - replies:
        - |
          Goleta Sushi House is a four-star Japanese restaurant on Hollister Avenue, serving dinner from 5 to 9:30 PM Tuesday through Saturday. You can book ahead, sit outside or take food home, and park on the street or in a lot, but you won't get Wi-Fi. All three reviewers gave top marks. One likes it as a lower-key alternative to heading downtown, another says children are catered for, and a newcomer to the area enjoyed talking with a woman who might be the owner.
        - |
          Located in Old Town Goleta, Goleta Sushi House pairs a casual yet classy atmosphere with fresh, high-quality sushi. It accepts reservations and is good for groups. Customers describe the waiters as attentive and kind, and one says it is ⟦even better than⟧ Sun Sushi. Another calls it the best sushi takeout in Goleta. Its overall rating is 4 stars.
- id: businesses-06-03
  lang: en
  source_id: ragtruth-14934-
  turns:
    - replies:
        - |
          Cajun Kitchen Cafe at 865 Linden Ave in Carpinteria has a four-star rating, though a reviewer says this branch shut in June 2015. The listing shows a casual, group-friendly place with outdoor tables and street parking, no bookings and no Wi-Fi. Hours aren't given. One guest loved the eggs Benedict and the service. Another liked the beignets but felt the staff were cold and unwelcoming to Latino customers.
        - |
          Cajun Kitchen Cafe serves Cajun and Creole food in Carpinteria, with takeout and outdoor seating. Feedback is mixed: one customer praised the Blackened Cajun and Spinach Eggs Benedict, while another reported judgmental service and ⟦disappointing⟧ beignets. Two reviews mention that the location has closed.
        - |
          This casual Cajun cafe on Linden Avenue holds 4 stars. It doesn't take reservations, and it has no Wi-Fi ⟦or music⟧. One reviewer's mother had to walk to the bar to place their order, whereas another says meals are reliably great across the Cajun Kitchen locations.
- id: businesses-06-04
  lang: en
  source_id: ragtruth-14827-
  turns:
    - replies:
        - |
          Via Vai Trattoria Pizzeria divides opinion, averaging 3.5 stars. A group of six who came on a stormy night felt very welcome and loved everything. Another table was happy with three of its four lunches but said nobody checked on them, and a third reviewer panned the meatballs, fish and bread. The Montecito restaurant opens at 11:30 every day and closes at 9 PM, or 9:30 on Fridays and Saturdays. It has a parking lot and outdoor seating.
        - |
          Via Vai Trattoria Pizzeria is an Italian restaurant at 1483 E Valley Rd in Montecito, offering reservations, takeout and a classy but casual ambience. One guest calls it a local treasure. Others were less impressed: one found the sausages ⟦and spinach⟧ inedible, and another said the meatballs tasted frozen. Wi-Fi is not available.
- id: businesses-06-05
  lang: en
  source_id: ragtruth-14801-
  turns:
    - replies:
        - |
          Goleta Bakery is a four-star Mexican bakery at 5784 Hollister Ave that one customer describes as family run. Doors open at 5 AM except on Wednesdays (7 AM). It closes at 5 PM on Tuesday, Wednesday and Sunday and at 9 PM otherwise. Each reviewer has a different favorite: the bolillos, a tres leches cake that held up as leftovers, and big, cheap donuts. Takeout is offered, and the listing doesn't say whether you can sit outside.
        - |
          Goleta Bakery sells Mexican pastries and breakfast in Old Town Goleta. It opens at 5 AM ⟦every day⟧, with closing times of either 5 PM or 9 PM. There is street and lot parking, but no Wi-Fi or reservations. Customers highly recommend the tres leches cake, and one tries to stop in weekly for bolillos.
        - |
          Rated 4 stars, Goleta Bakery wins praise for its spongy tres leches cake and huge, inexpensive donuts. A reviewer raised in LA says the bolillos are among the best they've had. The bakery offers takeout and street and lot parking, though ⟦it has no outdoor seating⟧.
- id: businesses-06-06
  lang: en
  source_id: ragtruth-15053-
  turns:
    - replies:
        - |
          New Si Chuan Garden is a Szechuan restaurant on De La Vina Street in Santa Barbara with a four-star average. A former regular, writing in June 2021, considered it one of the area's best Chinese restaurants and was sorry to hear it had closed. The other two reviews give one star each, over a fried rice with just four shrimp and the place not keeping its posted hours. The listing shows free Wi-Fi, reservations, and street and lot parking.
        - |
          New Si Chuan Garden serves Chinese food daily from 11 AM, closing at 9 PM, or 9:30 PM on Friday and Saturday. It is good for groups and offers reservations and free Wi-Fi. One customer complained about a ⟦$15.99⟧ shrimp fried rice with hardly any shrimp. The most recent reviewer says that it has closed and hopes it will reopen.
- id: businesses-06-07
  lang: en
  source_id: ragtruth-13771-
  turns:
    - replies:
        - |
          Chicken in a Barrel BBQ brings Hawaiian barbecue to 5711 Calle Real in Goleta, seven days a week from 11 AM to 8 PM. It's a laid-back, four-star place with outdoor tables and takeout. The chicken draws the most praise, and an office lunch order was a hit, right down to the crisp fries and onion rings. A fan who knew it from Kauai and Tahoe finds it pricey for something so basic, but worth it.
        - |
          Chicken in a Barrel BBQ-Goleta is a casual, group-friendly restaurant open daily from 11 AM to 8 PM. Reviewers rave about the barbecue chicken, ribs and ample sides. One, who first came across it in ⟦Tahoe⟧, says this is the biggest location they've seen. Information on Wi-Fi and reservations isn't available.
        - |
          This Goleta barbecue restaurant has a 4-star rating and three enthusiastic reviews. One notes that Hawaiian barbecue is hard to come by in Santa Barbara, and another compliments the customer service. Outdoor seating and takeout are offered. The data is silent on bookings, Wi-Fi and music.
- id: businesses-06-08
  lang: en
  source_id: ragtruth-14986-
  turns:
    - replies:
        - |
          Treehouse Restaurant serves traditional American food at 3860 State St, Santa Barbara, from 6 AM to 9 PM all week. It has a parking lot and outdoor seating but doesn't take bookings. The servers are the bright spot in all three reviews. The food fares worse: two people disliked the hash browns, one compared the place to Denny's, and another thought $33 too much for a thin piece of salmon. It averages three stars.
        - |
          Treehouse Restaurant is a three-star American eatery with takeout and outdoor seating. Recent guests liked the service more than the meals. A party of nine had to be split in two and found the food unmemorable. One reviewer described mushy French toast and ⟦watery⟧ coffee, while another objected to paying $60 for two adults and a child.
- id: businesses-06-09
  lang: en
  source_id: ragtruth-13679-
  turns:
    - replies:
        - |
          El Taco Grande is an informal Mexican restaurant in Carpinteria with a three-star average. From Tuesday to Sunday it runs 9 AM to 8 PM, apart from an early 3 PM finish on Friday. Two reviewers were delighted, one by the chile relleno and crispy taco, the other by the portions, prices and salsa. A third was put off by the lack of masks or a greeting and went across the road instead.
        - |
          El Taco Grande, at 1096 Casitas Pass Rd, offers takeout and outdoor seating but no reservations or Wi-Fi. It is open from 9 AM to 8 PM Tuesday through Sunday, except ⟦Saturday⟧, when it closes at 3 PM. Customers praise the generous portions and the salsa, although one complained that nobody wore masks.
        - |
          El Taco Grande is a casual, group-friendly Mexican spot rated 3 stars. A customer who found it by accident ⟦ordered the Caldo 7 Mares⟧ and a crispy taco and called the food excellent. Another plans to return for the great prices and service. One unhappy visitor preferred Rudy's across the street.
- id: businesses-06-10
  lang: en
  source_id: ragtruth-15071-
  turns:
    - replies:
        - |
          Dublin's Sports Grill is a 2.5-star sports bar in Isla Vista. It suits groups but lacks Wi-Fi, outdoor seating and reservations, and no hours are listed. The three reviews, all one-star and all from May 2019, take aim at the bartending. One patron paid $12 for songs only to have the bartender keep jumping the queue, and another was sworn at and told to leave 20 minutes before closing, mid-game of pool.
        - |
          Dublin's Sports Grill, at 910 Embarcadero Del Norte, is a bar and restaurant rated 2.5 stars. Recent reviews are uniformly negative, describing rude treatment by a bartender. One group says they were ordered out ⟦40⟧ minutes before closing while finishing a pool game. The venue is good for groups and does not take reservations.
