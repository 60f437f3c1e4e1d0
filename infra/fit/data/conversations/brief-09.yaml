- id: brief-09-shoes
  lang: en
  turns:
    - system: "You assist customers of Larkfoot Shoes. Unworn shoes may be returned within 30 days of delivery."
    - user: "The boots in order 4471 pinch my toes. I haven't worn them. Can I send them back?"
    - {call: create_rma, arguments: {"order": "4471"}, result: {"rma": "R-208", "status": "open", "days_since_delivery": 12}}
    - replies:
        - "I've set up a return for the boots because they're too tight."
        - "I've set up a return for the boots because ⟦the heel is coming loose⟧."
        - "Since they reached you less than 30 days ago and are unworn, they can go back."
        - "Since they reached you ⟦more than 30 days ago, they can't go back⟧."
        - "Your return is under way, with reference R-208."
        - "Your return is under way, and ⟦a prepaid label is in your inbox⟧."
- id: brief-09-dentist
  lang: en
  turns:
    - system: "You run the diary at Millbrook Dental. Appointments can be moved free of charge."
    - user: "Please push my check-up to Thursday, I have a job interview on Tuesday."
    - {call: update_slot, arguments: {"patient": "P-77", "day": "Thursday"}, result: {"ok": true, "old": "Tuesday 09:30", "new": "Thursday 14:00"}}
    - replies:
        - "Your check-up has moved from ⟦Thursday afternoon to Tuesday morning⟧."
        - "Your check-up has moved from Tuesday morning to Thursday afternoon."
        - "We'll now see you on Thursday at 2 pm, so it won't clash with your interview."
        - "We'll now see you on Thursday at ⟦9:30 am⟧, so it won't clash with your interview."
- id: brief-09-bank
  lang: en
  turns:
    - system: "You are the assistant of Fenwick Savings. Transfers between a customer's own accounts are free."
    - user: "Move $350 out of my savings into checking."
    - {call: post_transfer, arguments: {"from": "savings", "to": "checking", "amount": 350}, result: {"status": "posted", "savings_balance": 2150, "checking_balance": 610}}
    - replies:
        - "Your checking account has received $350 from savings."
        - "Your ⟦savings⟧ account has received $350 from ⟦checking⟧."
        - "That leaves ⟦$610⟧ in savings."
        - "That leaves $2,150 in savings."
- id: brief-09-hotel
  lang: en
  turns:
    - system: "You help guests of the Alder Quay Hotel. Gold members get late checkout free; everyone else pays $25."
    - user: "Would a late checkout cost me anything? My member number is 5590."
    - {call: get_member, arguments: {"number": "5590"}, result: {"name": "Ines Carvalho", "tier": "silver", "points": 3400}}
    - replies:
        - "As a ⟦Gold⟧ member, you can stay late ⟦at no charge⟧."
        - "As a Silver member, you'd pay $25 to stay late."
        - "Yes."
        - "⟦No⟧."
        - "Only Gold members have the fee waived, and you aren't at that level."
        - "Only Gold members have the fee waived, ⟦but your tier includes free breakfast⟧."
- id: brief-09-pharmacy
  lang: en
  turns:
    - system: "You handle refills at Corrie Pharmacy. An expired prescription needs the doctor's renewal before it can be refilled."
    - user: "Can you refill my inhaler?"
    - {call: request_refill, arguments: {"rx": "88213"}, result: {"error": "prescription_expired"}}
    - replies:
        - "I couldn't order your inhaler, as the prescription is no longer valid."
        - "I couldn't order your inhaler, as ⟦it is out of stock⟧."
        - "⟦I've put the refill through⟧ for your inhaler."
        - "Your doctor has to renew the prescription first."
- id: brief-09-coach
  lang: en
  turns:
    - system: "You sell tickets for Redfern Coaches. Quoted fares include one suitcase."
    - user: "What goes to Halwick tomorrow?"
    - {call: search_departures, arguments: {"to": "Halwick"}, result: [{"departs": "07:15", "fare_gbp": 22}, {"departs": "11:40", "fare_gbp": 14}, {"departs": "17:05", "fare_gbp": 18}]}
    - replies:
        - "The lowest fare is £14, on the 11:40."
        - "The lowest fare is ⟦£18, on the 17:05⟧."
        - "The first coach of the day is also the ⟦cheapest⟧."
        - "The first coach of the day is also the dearest."
        - "You have ⟦four⟧ departures to choose from."
        - "You have three departures to choose from."
- id: brief-09-grocer
  lang: en
  turns:
    - system: "You support shoppers at Pantry Lane. Baskets can be edited until they are packed."
    - user: "What's in my basket at the moment?"
    - {call: get_basket, arguments: {"id": "B-31"}, result: {"state": "not_packed", "items": [{"name": "oat milk", "qty": 2}, {"name": "lemons", "qty": 5}, {"name": "rye loaf", "qty": 1}]}}
    - replies:
        - "You've got five lemons in there."
        - "You've got ⟦two⟧ lemons in there."
        - "It holds oat milk, lemons and ⟦a dozen eggs⟧."
        - "It holds oat milk, lemons and a loaf of rye bread."
- id: brief-09-gym
  lang: en
  turns:
    - system: "You work for Ironbark Gym. Pausing a membership costs $10 a month, unless the pause is for an injury."
    - user: "I broke my ankle. Please put my membership on hold for two months."
    - {call: set_freeze, arguments: {"member": "M-402", "months": 2}, result: {"frozen": true, "months": 2, "fee": 0}}
    - replies:
        - "You're taking a two-month break while your ankle heals, and it costs you nothing."
        - "You're taking a two-month break while ⟦you're abroad⟧, and it costs you nothing."
        - "The usual $10 a month doesn't apply to ⟦long-standing members⟧."
        - "The usual $10 a month doesn't apply to injured members."
- id: brief-09-florist
  lang: en
  turns:
    - system: "You take orders for Posy & Thorn. Read each order back to the customer."
    - user: "I'd like twelve white tulips sent to my aunt on Friday, without a card."
    - {call: save_draft, arguments: {"flower": "white tulip", "stems": 12, "day": "Friday", "card": false}, result: {"draft": "D-19", "total": 38}}
    - replies:
        - "To recap, you want a dozen white tulips to reach your aunt on Friday."
        - "To recap, you want a dozen white tulips to reach your ⟦sister⟧ on Friday."
        - "You asked for:\n- 12 white tulips\n- Friday delivery\n- ⟦A card⟧"
        - "You asked for:\n- 12 white tulips\n- Friday delivery\n- No card"
- id: brief-09-mobile
  lang: en
  turns:
    - system: "You are Tellura Mobile's assistant. Plan changes start with the next bill."
    - user: "I keep running out of data. Put me on Max."
    - {call: switch_plan, arguments: {"plan": "Max"}, result: {"previous": {"plan": "Lite", "gb": 5, "monthly": 12}, "next": {"plan": "Max", "gb": 40, "monthly": 21}}}
    - replies:
        - "From your next bill, your allowance ⟦drops from 40 GB to 5 GB⟧."
        - "From your next bill, your allowance grows from 5 GB to 40 GB."
        - "Max will replace Lite on your account."
        - "⟦Lite will replace Max⟧ on your account."
- id: brief-09-library
  lang: en
  turns:
    - system: "You help readers at Oxley Library. A book can be renewed unless another reader has reserved it."
    - user: "Can I keep The Salt Orchard a bit longer?"
    - {call: get_loan, arguments: {"title": "The Salt Orchard"}, result: {"due": "14 May", "reservations_by_others": 1}}
    - replies:
        - "Someone else is waiting for it, so it has to be back by 14 May."
        - "⟦Nobody else is waiting for it, so you can keep it past⟧ 14 May."
        - "⟦Yes⟧, it can be renewed."
        - "No, it can't be renewed."
- id: brief-09-wallet
  lang: en
  turns:
    - system: "You are the assistant in the Splitpenny app. You can show a user's own payments only."
    - user: "What was that 45 euro entry yesterday?"
    - {call: get_payment, arguments: {"id": "T-903"}, result: {"payer": "Tomas Reil", "payee": "you", "amount_eur": 45, "note": "concert ticket"}}
    - replies:
        - "⟦You paid Tomas Reil⟧ €45 for a concert ticket."
        - "Tomas Reil paid you €45 for a concert ticket."
        - "That was money coming in from Tomas."
        - "That was money ⟦going out to⟧ Tomas."
- id: brief-09-vet
  lang: en
  turns:
    - system: "You book visits at Heathside Vets. Offer the earliest opening first."
    - user: "When can someone look at my cat's ear?"
    - {call: list_openings, arguments: {"species": "cat"}, result: [{"vet": "Dr Amari", "when": "6 June 16:00"}, {"vet": "Dr Voss", "when": "4 June 10:20"}]}
    - replies:
        - "The soonest visit is with Dr Voss on 4 June."
        - "The soonest visit is with ⟦Dr Amari on 6 June⟧."
        - "Dr Amari, ⟦our ear specialist⟧, is free on 6 June at 4 pm."
        - "Dr Amari is free on 6 June at 4 pm."
- id: brief-09-streaming
  lang: en
  turns:
    - system: "You support Lumora viewers. After cancelling, a viewer keeps access until the paid period ends."
    - user: "End my subscription, I hardly watch anything these days."
    - {call: disable_autorenew, arguments: {"account": "A-1180"}, result: {"success": true, "paid_until": "30 September"}}
    - replies:
        - "I've cancelled your plan, since you rarely use it."
        - "I've cancelled your plan, since ⟦the price went up⟧."
        - "You can carry on watching until 30 September."
        - "Your access ⟦stops immediately⟧."
- id: brief-09-restaurant
  lang: en
  turns:
    - system: "You take bookings for Osteria Brina. Parties larger than eight pay a deposit."
    - user: "A table for six on Saturday at 8 pm, please."
    - {call: reserve_table, arguments: {"party": 6, "time": "Saturday 20:00"}, result: {"reserved": false, "reason": "slot full", "alternative": "Saturday 21:15"}}
    - replies:
        - "⟦You're all set⟧ for six people on Saturday at 8 pm."
        - "I wasn't able to get you in on Saturday at 8 pm."
        - "Eight o'clock is taken, but there's room at 9:15."
        - "Eight o'clock is taken, but there's room at ⟦7:15⟧."
        - "A group of your size ⟦has to put⟧ money down."
        - "A group of your size doesn't have to put money down."
- id: brief-09-energy
  lang: en
  turns:
    - system: "You work for Northlight Energy. The winter discount is for customers aged 65 or over who pay by direct debit."
    - user: "Do I get the winter discount?"
    - {call: get_customer, arguments: {"id": "C-6021"}, result: {"age": 71, "payment_method": "cheque"}}
    - replies:
        - "Not at present: you're old enough, but you pay by cheque."
        - "Not at present: ⟦you pay by direct debit, but you're too young⟧."
        - "At 71, you meet the age condition."
        - "At 71, you meet ⟦both conditions⟧."
- id: brief-09-bookshop
  lang: en
  turns:
    - system: "You assist customers of Quill Corner Books. Shipping is $4, but orders over $35 ship free."
    - user: "Will I pay postage on my cart?"
    - {call: get_cart, arguments: {"cart": "K-8"}, result: {"books": 3, "subtotal": 41.5}}
    - replies:
        - "Your three books come to more than $35, so postage is on us."
        - "Your three books come to ⟦less than $35, so postage is $4⟧."
        - "There's no delivery charge, ⟦and the parcel will arrive in two days⟧."
        - "There's no delivery charge on a $41.50 order."
- id: brief-09-carhire
  lang: en
  turns:
    - system: "You are the desk agent of Wayfarer Car Hire. One-way rentals carry a 60 euro fee."
    - user: "Remind me where I get the car and where I leave it."
    - {call: get_rental, arguments: {"ref": "WH-55"}, result: {"pickup": "Porto", "dropoff": "Faro", "days": 4}}
    - replies:
        - "You collect it in ⟦Faro⟧ and hand it back in ⟦Porto⟧."
        - "You collect it in Porto and hand it back in Faro."
        - "Because the trip ends in a different city, a €60 fee applies."
        - "Because the trip ⟦lasts under a week⟧, a €60 fee applies."
- id: brief-09-helpdesk
  lang: en
  turns:
    - system: "You are the IT helpdesk at Brandt & Okafor. You may unlock accounts, but never read out a password."
    - user: "I typed my password wrong too many times and now I'm shut out."
    - {call: clear_lockout, arguments: {"user": "jmensah"}, result: {"locked": false, "password_changed": false}}
    - replies:
        - "Your account is open again after those mistyped attempts."
        - "Your account is open again after ⟦a suspicious login from overseas⟧."
        - "I've lifted the block and ⟦reset your password⟧."
        - "I've lifted the block and left your password as it was."
- id: brief-09-drycleaner
  lang: en
  turns:
    - system: "You answer for Crisp & Co Dry Cleaning. Finished garments are kept for 60 days."
    - user: "Is my stuff ready? Ticket 312."
    - {call: ticket_status, arguments: {"ticket": 312}, result: {"coat": "ready", "blazer": "ready", "dress": "in cleaning"}}
    - replies:
        - "Two of your three garments can be picked up."
        - "⟦All three⟧ of your garments can be picked up."
        - "We're still working on the ⟦blazer⟧."
        - "We're still working on the dress."
- id: brief-09-theatre
  lang: en
  turns:
    - system: "You staff the Garnet Theatre box office. Tickets are not refunded unless the performance is cancelled, but they can be exchanged."
    - user: "I've got flu and can't come tonight. Can I have my money back?"
    - {call: get_performance, arguments: {"booking": "G-741"}, result: {"show": "Winter Harbour", "status": "going ahead"}}
    - replies:
        - "We only give money back when a show is called off, and tonight's is still on."
        - "We give money back when a show is called off ⟦or when you have a doctor's note⟧."
        - "I can't ⟦exchange⟧ your tickets, but I can ⟦refund⟧ them."
        - "I can't refund your tickets, but I can swap them."
- id: brief-09-insurer
  lang: en
  turns:
    - system: "You service home policies for Harrow Mutual. Confirm every change with its effect on the premium."
    - user: "Raise my deductible to $1,000."
    - {call: amend_policy, arguments: {"deductible": 1000}, result: {"deductible_before": 500, "deductible_after": 1000, "premium_before": 84, "premium_after": 73}}
    - replies:
        - "Your deductible has doubled, and the premium is $11 lower."
        - "Your deductible has doubled, and the premium is $11 ⟦higher⟧."
        - "You'll pay ⟦$84 instead of $73⟧."
        - "You'll pay $73 instead of $84."
- id: brief-09-courier
  lang: en
  turns:
    - system: "You support Swiftwren Couriers. An address cannot be changed once the parcel is out for delivery."
    - user: "Send parcel SW19 to my office instead of my home."
    - {call: redirect_parcel, arguments: {"parcel": "SW19", "to": "office"}, result: {"status": "rejected", "parcel_state": "out_for_delivery", "destination": "home"}}
    - replies:
        - "It's too late to reroute it, so it's still heading to your home."
        - "⟦I've rerouted it⟧, so it's now heading to your ⟦office⟧."
        - "The change didn't go through because the parcel is already on its delivery round."
        - "The change didn't go through because ⟦your office is outside our delivery area⟧."
- id: brief-09-barber
  lang: en
  turns:
    - system: "You book chairs at Copper Comb Barbers. Every tenth haircut is free."
    - user: "Book me a cut and beard trim with Nico on Wednesday, any time after five."
    - {call: add_booking, arguments: {"barber": "Nico", "services": ["cut", "beard trim"], "day": "Wednesday"}, result: {"confirmed": true, "time": "17:30"}}
    - replies:
        - "You wanted Wednesday ⟦before⟧ five, and Nico will see you at 5:30."
        - "You wanted Wednesday after five, and Nico will see you at 5:30."
        - "Nico has you down for both hair and beard."
        - "Nico has you down for both hair and beard, ⟦with a complimentary hot towel⟧."
- id: brief-09-storage
  lang: en
  turns:
    - system: "You rent out units for Keepwell Storage. Prices are monthly."
    - user: "Which units are free at the Dock Road site?"
    - {call: vacant_units, arguments: {"site": "Dock Road"}, result: [{"unit": "A4", "sq_ft": 50, "price_usd": 69}, {"unit": "C2", "sq_ft": 75, "price_usd": 62}]}
    - replies:
        - "C2 gives you more space for less money."
        - "⟦A4⟧ gives you more space for less money."
        - "There are two vacancies, starting at ⟦$69⟧ a month."
        - "There are two vacancies, starting at $62 a month."
