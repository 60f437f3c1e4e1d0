- id: brief-05-01
  lang: en
  sources: ["Our sourdough proves for 90 minutes before it goes into the oven. Each batch makes 24 loaves."]
  turns: [{replies: [
    "The dough is left to rise for an hour and a half.",
    "The dough is left to rise for ⟦two and a half hours⟧.",
    "Each batch makes ⟦36⟧ loaves.",
    "You get two dozen loaves out of one batch.",
    "The sourdough goes into the oven ⟦at 230°C⟧.",
    "Baking comes after a 90-minute prove."]}]
- id: brief-05-02
  lang: en
  sources: ["The kennel is currently boarding seven spaniels, four terriers and two greyhounds. There are no other dogs on site."]
  turns: [{user: "How many dogs are at the kennel?"}, {replies: [
    "⟦Eleven⟧.",
    "Thirteen.",
    "There are 13 dogs, four of them terriers.",
    "There are 13 dogs, ⟦seven⟧ of them terriers."]}]
- id: brief-05-03
  lang: en
  sources: ["A desk at Loom House costs £180 a month. Members can book the meeting room for £12 an hour."]
  turns: [{user: "What does Loom House charge?"}, {replies: [
    "A desk at Loom House costs £180 a ⟦week⟧.",
    "The monthly rent for a desk is £180.",
    "Three hours in the meeting room would set a member back £36.",
    "Three hours in the meeting room would set a member back ⟦£48⟧.",
    "Twelve months at a desk come to £2,160.",
    "A desk costs £180 a month, ⟦with a £50 joining fee⟧."]}]
- id: brief-05-04
  lang: en
  sources: ["Riders on the Falcon zip line must weigh at least 35 kg and no more than 115 kg."]
  turns: [{replies: [
    "The upper weight limit is 115 kg.",
    "The ⟦lower⟧ weight limit is 115 kg.",
    "A child of 30 kg is too light for the Falcon.",
    "A child of 30 kg is ⟦heavy enough⟧ for the Falcon."]}]
- id: brief-05-05
  lang: en
  sources: ["The Ardlish ferry crosses the sound every half hour in summer. It has room for 18 cars."]
  turns: [{user: "How often does the ferry go in summer?"}, {replies: [
    "Twice an hour.",
    "⟦Every two hours⟧.",
    "Every 30 minutes.",
    "Every 30 minutes, ⟦starting at 7 a.m.⟧"]}]
- id: brief-05-06
  lang: en
  sources: ["A quarter of the orchard's 800 trees are pears; the rest are apples."]
  turns: [{replies: [
    "The orchard has ⟦400⟧ pear trees.",
    "The orchard has 200 pear trees.",
    "Apples make up 75% of the trees.",
    "Apples make up ⟦25%⟧ of the trees.",
    "Pears grow in the orchard.",
    "⟦The orchard covers 12 acres.⟧"]}]
- id: brief-05-07
  lang: en
  sources: ["Resoling a pair of boots takes us between five and eight working days, depending on the workshop's queue."]
  turns: [{user: "How long does a resole take?"}, {replies: [
    "Eight working days at most.",
    "Eight working days ⟦at least⟧.",
    "5–8 ⟦weeks⟧.",
    "5–8 business days."]}]
- id: brief-05-08
  lang: en
  sources: ["Marlow Quarry shipped 1.2 million tonnes of limestone last year, up from 900,000 tonnes the year before."]
  turns: [{replies: [
    "Shipments grew by 300,000 tonnes.",
    "Shipments grew by ⟦900,000⟧ tonnes.",
    "Last year ⟦120,000⟧ tonnes of limestone left the quarry.",
    "Last year 1,200,000 tonnes of limestone left the quarry.",
    "The quarry's limestone shipments were up by a third on the previous year.",
    "⟦The quarry employs 140 people.⟧"]}]
- id: brief-05-09
  lang: en
  sources: ["The florist's invoice lists a bridal bouquet at $120, table flowers at $260 and delivery at $25. Nothing else is charged."]
  turns: [{user: "What's the total?"}, {replies: [
    "$405.",
    "⟦$385⟧.",
    "It comes to $405, or ⟦$360⟧ without delivery.",
    "It comes to $405, or $380 without delivery."]}]
- id: brief-05-10
  lang: en
  sources: ["Have the piano tuned twice a year. Keep it at least one metre from any radiator."]
  turns: [{user: "How should I look after the piano?"}, {replies: [
    "Have the piano tuned ⟦every two years⟧.",
    "The piano needs two tunings annually.",
    "Leave a gap of 100 cm or more between the instrument and a radiator.",
    "Leave a gap of ⟦10 cm⟧ or more between the instrument and a radiator."]}]
- id: brief-05-11
  lang: en
  sources: ["The Tollgate Museum has reopened its textile gallery after a long refurbishment. Visitor numbers have risen since."]
  turns: [{replies: [
    "More people have been coming since the textile gallery reopened.",
    "Visitor numbers have risen ⟦by 15%⟧ since the textile gallery reopened.",
    "The gallery is open again after ⟦a three-year⟧ refurbishment.",
    "The gallery is open again after a lengthy renovation."]}]
- id: brief-05-12
  lang: en
  sources: ["Parcels of up to 2 kg go at the small rate. Anything heavier is charged at the standard rate."]
  turns: [{user: "Does my 1,500 g parcel go at the small rate?"}, {replies: [
    "Yes.",
    "⟦No⟧.",
    "It does: 1.5 kg is within the 2 kg limit.",
    "It does: 1.5 kg is within the ⟦3 kg⟧ limit."]}]
- id: brief-05-13
  lang: en
  sources: ["Of the 40 candidates who sat the welding test in May, 30 passed and the others failed."]
  turns: [{replies: [
    "⟦Thirty percent⟧ of the candidates passed.",
    "Three in four candidates passed.",
    "Ten people failed the May test.",
    "⟦Twelve⟧ people failed the May test.",
    "⟦The pass mark for the welding test is 60%.⟧",
    "A welding test was held in May."]}]
- id: brief-05-14
  lang: en
  sources: ["Running flat out, the bottling line fills 50 bottles a minute. It is stopped for cleaning once a day."]
  turns: [{replies: [
    "At top speed the line gets through 3,000 bottles an hour.",
    "Running flat out, the line fills 50 bottles ⟦a second⟧.",
    "There is a daily cleaning stop.",
    "There is ⟦a weekly⟧ cleaning stop."]}]
- id: brief-05-15
  lang: en
  sources: ["More than 600 runners finished the Crag Valley race. The youngest finisher was 17 and the oldest 74."]
  turns: [{replies: [
    "⟦Fewer than⟧ 600 runners finished the race.",
    "The number of finishers topped 600.",
    "Finishers ranged in age from 17 to 74.",
    "Finishers ranged in age from 17 to ⟦84⟧.",
    "Nobody under 17 completed the race.",
    "More than 600 runners finished the ⟦10 km⟧ race."]}]
- id: brief-05-16
  lang: en
  sources: ["Every mattress from Dovetail Sleep carries a 36-month warranty and can be tried at home for a fortnight."]
  turns: [{user: "What are the warranty and trial periods?"}, {replies: [
    "Here they are:\n- Warranty: 3 years\n- Home trial: 14 days",
    "Here they are:\n- Warranty: 3 years\n- Home trial: ⟦40 days⟧",
    "You're covered for ⟦four years⟧ and get two weeks to try it.",
    "You're covered for three years and get two weeks to try it."]}]
- id: brief-05-17
  lang: en
  sources: ["The dental practice has branches in Elmford, Carrow and Stainby, and nowhere else. Two dentists work at each, and none works at more than one."]
  turns: [{replies: [
    "The practice has ⟦four⟧ branches.",
    "The practice operates from three locations.",
    "Six dentists work across the branches.",
    "⟦Eight⟧ dentists work across the branches.",
    "There is a branch in Carrow.",
    "⟦The Carrow branch opened in 2015.⟧"]}]
- id: brief-05-18
  lang: en
  sources: ["Store the vaccine between 2°C and 8°C. Once opened, a vial must be used within six hours."]
  turns: [{user: "Anything to know about handling this vaccine?"}, {replies: [
    "A fridge at 5°C is within the storage range.",
    "A fridge at ⟦10°C⟧ is within the storage range.",
    "Once opened, a vial must be used ⟦after⟧ six hours.",
    "You have no more than six hours to use an opened vial."]}]
- id: brief-05-19
  lang: en
  sources: ["Gwen's driving lesson starts at 14:15 and ends at 15:45."]
  turns: [{user: "How long is Gwen's lesson?"}, {replies: [
    "⟦75 minutes⟧.",
    "90 minutes.",
    "An hour and a half, finishing at 3:45 p.m.",
    "An hour and a half, finishing at ⟦5:45 p.m.⟧"]}]
- id: brief-05-20
  lang: en
  sources: ["The optician has cut the price of its titanium frames from €200 to €150 until the end of June."]
  turns: [{replies: [
    "Titanium frames are 25% off.",
    "Titanium frames are ⟦50%⟧ off.",
    "You save ⟦€150⟧ on titanium frames.",
    "You save €50 on titanium frames.",
    "⟦An eye test costs €30.⟧",
    "The lower price lasts until June is over."]}]
- id: brief-05-21
  lang: en
  sources: ["Nursery rules require one adult for every four toddlers. No toddler group may be larger than twelve."]
  turns: [{user: "What are the rules for toddler groups?"}, {replies: [
    "A group of twelve toddlers needs three adults.",
    "A group of twelve toddlers needs ⟦two⟧ adults.",
    "Toddler groups are capped at a dozen.",
    "Toddler groups must have ⟦at least⟧ twelve children."]}]
- id: brief-05-22
  lang: en
  sources: ["Beekeeper Ansel Roake took 48 kg of honey from his six hives this season. He sold half and kept the remainder."]
  turns: [{replies: [
    "His hives averaged ⟦48 kg⟧ each.",
    "His hives averaged 8 kg each.",
    "Roake held on to 24 kg of the honey.",
    "Roake sold 24 kg of the honey ⟦at £9 a jar⟧."]}]
- id: brief-05-23
  lang: en
  sources: ["The credit union lends from $500 to $7,500. Interest is 9% a year, and repayments are made every two weeks."]
  turns: [{user: "Give me the loan terms."}, {replies: [
    "In short:\n- Smallest loan: $500\n- Annual interest: 9%\n- Repayments: fortnightly",
    "In short:\n- Smallest loan: $500\n- ⟦Monthly⟧ interest: 9%\n- Repayments: fortnightly",
    "You can borrow as much as $7,500 and pay it back ⟦twice a week⟧.",
    "You can borrow as much as $7,500 and pay it back every other week.",
    "Loans carry 9% annual interest ⟦and run for up to five years⟧.",
    "Loans carry interest of nine percent per annum."]}]
- id: brief-05-24
  lang: en
  sources: ["The new sea wall is 2.4 km long and cost £19.8 million to build."]
  turns: [{replies: [
    "The wall stretches for 2,400 metres.",
    "The wall stretches for 2.4 ⟦miles⟧.",
    "Building it cost just under £20 million.",
    "Building it cost just ⟦over⟧ £20 million.",
    "The new sea wall is ⟦4 metres high⟧.",
    "The sea wall is more than two kilometres long."]}]
- id: brief-05-25
  lang: en
  sources: ["The print shop began Monday with 60 reams of paper. It used 22 during the day and took delivery of 10 more."]
  turns: [{user: "How many reams were left on Monday night?"}, {replies: [
    "48.",
    "⟦38⟧.",
    "48 reams, twelve ⟦more⟧ than it started with.",
    "48 reams, twelve fewer than it started with."]}]
- id: brief-05-26
  lang: en
  sources: ["Founded a century ago, the Wexcombe brass band rehearses on Tuesdays and Fridays and on no other day."]
  turns: [{replies: [
    "The band was formed 100 years ago.",
    "The band was formed ⟦ten⟧ years ago.",
    "Rehearsals take place twice a week.",
    "The band's ⟦28 players⟧ rehearse twice a week."]}]
