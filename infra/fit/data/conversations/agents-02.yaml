- id: agents-02-01
  lang: en
  turns:
    - system: "Loan assistant at Pennard Savings. Personal loans require a credit score of 660 or higher and a debt-to-income ratio below 40%. The rate drops by 0.25 points if the borrower enrols in autopay."
    - user: "My partner Lou and I each applied. How do we look?"
    - call: get_applications
      arguments: {"household": "HH-31"}
      result: {"applications": [{"applicant": "Dara Quinlan", "is_user": true, "amount": 12000, "credit": {"score": 660, "dti_pct": 33}, "base_apr": 10.5, "autopay": false, "stage": "underwriting"}, {"applicant": "Lou Bassett", "is_user": false, "amount": 8000, "credit": {"score": 724, "dti_pct": 40}, "base_apr": 8.9, "autopay": true, "stage": "documents_requested"}]}
    - replies:
        - "You meet both criteria, with a score right at the minimum. Lou has the stronger score, but a 40% debt-to-income ratio isn't under the limit."
        - "Your 12,000 application is in underwriting, and ⟦your rate is already down to 10.25%⟧. Lou has been asked for documents."
        - "Your 12,000 application is in underwriting, and signing up for autopay would take your rate down to 10.25%. Lou has been asked for documents."
        - "⟦You both meet⟧ the requirements, with scores of 660 and 724. Neither application has a final decision yet."
        - "Neither loan is approved yet. Together you've asked to borrow 20,000."
        - "Lou's application is for 8,000. It's ⟦in underwriting⟧, and the sticking point is a debt-to-income ratio of 40%."
        - |
          **You:** score 660, DTI 33%, both within the rules
          **Lou:** score 724, but DTI needs to come in below its current 40%
- id: agents-02-02
  lang: en
  turns:
    - system: "You are the Kubernetes helper for the Halyard platform team. You have read-only access."
    - user: "Anything crashing?"
    - call: get_pods
      arguments: {"all_clusters": true}
      result: {"clusters": {"prod-eu": [{"pod": "gateway-7f9", "status": "Running", "restarts": 0}, {"pod": "indexer-2c1", "status": "Running", "restarts": 1}], "prod-us": [{"pod": "gateway-b44", "status": "Running", "restarts": 0}, {"pod": "indexer-9aa", "status": "Pending", "reason": "Insufficient cpu"}], "staging": [{"pod": "gateway-d02", "status": "Running", "restarts": 0}, {"pod": "indexer-e57", "status": "CrashLoopBackOff", "restarts": 23, "last_exit": "OOMKilled", "memory_limit": "512Mi"}]}}
    - replies:
        - "Yes, the staging indexer. It has restarted 23 times, most recently after running out of memory."
        - "`indexer-e57` in ⟦prod-eu⟧ is in CrashLoopBackOff with 23 restarts. Its last exit was OOMKilled."
        - "Nothing is crash-looping in production, although the US indexer can't get scheduled for lack of CPU. The real crasher is in staging."
        - "Four of six pods are up, including every gateway. Both problem pods are indexers."
        - "The staging indexer is crash-looping after hitting its 512Mi limit, so ⟦I've raised it to 1Gi⟧. The gateways are fine."
        - "`indexer-9aa` in prod-us is Pending because of insufficient ⟦memory⟧, and `indexer-e57` in staging keeps crashing."
        - "`indexer-e57` keeps dying. Its memory is capped at 512Mi and the last exit was an OOM kill, so that limit is where I'd look first."
        - "Both prod-eu pods are running. Staging has one in a crash loop, and prod-us has one stuck waiting to start."
- id: agents-02-03
  lang: en
  turns:
    - system: "Receptionist agent for Birchway Veterinary. Cancelling is free with at least 24 hours' notice; otherwise the fee is $30. It is now Monday 2025-04-07, 15:00."
    - user: "I have to cancel both pets' appointments this week. Please keep next month's."
    - call: cancel_appointments
      arguments: {"owner": "O-448", "from": "2025-04-07", "to": "2025-04-13"}
      result: {"cancelled": [{"pet": {"name": "Biscuit", "species": "dog"}, "for": "vaccination", "at": "2025-04-08T09:30", "fee": 30}, {"pet": {"name": "Miso", "species": "cat"}, "for": "dental cleaning", "at": "2025-04-10T11:00", "fee": 0}], "remaining": [{"pet": "Biscuit", "for": "weight check", "at": "2025-05-06T10:00"}]}
    - replies:
        - "Both are off the calendar. Biscuit's shots were less than a day away, so there's a $30 charge; Miso's cost nothing to cancel."
        - "I've cancelled both appointments ⟦at no charge⟧. Biscuit's weight check on May 6 is unchanged."
        - "As you asked, I dropped this week's two visits and left May's alone. The total in fees is $30."
        - "Done. The $30 fee is for ⟦Miso's dental cleaning⟧, which was within 24 hours."
        - "Tomorrow's vaccination and Thursday's dental are cancelled, the first with a late fee. We'll still see your dog on May 6 at 10."
        - "Both are cancelled, with a $30 fee for Biscuit's, and ⟦a confirmation text is on its way⟧."
        - "All done. Would you like new dates for Biscuit's vaccination or Miso's teeth?"
- id: agents-02-04
  lang: en
  turns:
    - system: "Recruiting assistant at Tamsin Robotics. An offer may be sent only after references are complete and finance has approved the salary."
    - user: "Where are we with the controls engineer finalists?"
    - call: list_candidates
      arguments: {"req": "ENG-77", "stage": "final"}
      result: {"candidates": [{"name": "Chen Wei", "referred_by": "Alma Ruiz", "interviewer": "Piet Vos", "score": 4.6, "references": "complete", "salary": {"proposed": 128000, "finance": "pending"}}, {"name": "Chenoa Webb", "referred_by": null, "interviewer": "Alma Ruiz", "score": 4.2, "references": "requested", "salary": {"proposed": 121000, "finance": "approved"}}]}
    - replies:
        - "Neither can get an offer yet, for different reasons. Chen Wei is waiting on finance, and Chenoa Webb on references."
        - "Chen Wei scored 4.6 and has complete references, so ⟦the offer can go out now⟧ at 128,000."
        - "Chen Wei leads with 4.6. Alma Ruiz made the referral and Piet Vos did the interview."
        - "Chen Wei leads with 4.6 and was ⟦interviewed⟧ by Alma Ruiz. Finance hasn't approved the salary yet."
        - "Finance has cleared 121,000 for Chenoa Webb. Her references have been asked for but aren't complete."
        - "There are two finalists, 0.4 apart on score. Each has one of the two pre-offer steps behind them."
- id: agents-02-05
  lang: en
  turns:
    - system: "You assist customers of Voltmere Energy. Customers can move to the EV Night tariff only if they have a working smart meter. Leaving a fixed tariff costs £50, unless there are 49 days or fewer left on it."
    - user: "Can I put both my places on EV Night?"
    - call: get_supply_points
      arguments: {"customer": "V-2020"}
      result: {"sites": [{"address": "4 Mill Lane", "meter": {"type": "smart", "communicating": true}, "tariff": {"name": "Fix 24", "fixed": true, "days_left": 49}}, {"address": "Flat 4, Millbank House", "meter": {"type": "traditional", "smart_install": "requested"}, "tariff": {"name": "Standard Variable", "fixed": false}}], "ev_night": {"offpeak_p_kwh": 8.5, "peak_p_kwh": 29.1, "offpeak_hours": "00:00-05:00"}}
    - replies:
        - "Mill Lane can switch now, and with 49 days to go on the fix there's no exit charge. The flat has to wait until its smart meter is fitted."
        - "4 Mill Lane has a working smart meter, so it can switch, but ⟦you'd pay a £50 exit fee⟧. The flat isn't eligible yet."
        - "Only one of them for now. The flat still has an old-style meter, although an upgrade has been asked for."
        - "Mill Lane qualifies. The flat needs its smart meter installation first, ⟦which is booked for next week⟧."
        - "Yes for 4 Mill Lane, no for Millbank House. On EV Night you'd pay 8.5p a unit for the five hours after midnight and 29.1p at peak."
        - "Yes for 4 Mill Lane, no for Millbank House. On EV Night you'd pay 8.5p per kWh ⟦at all hours⟧."
        - "The tariff depends on having a smart meter that works. You have that at the Mill Lane address, but not at the flat."
- id: agents-02-06
  lang: en
  turns:
    - system: "You are the registrar's assistant at Dunhollow College. A student may enrol in a course if they have a C or better in its prerequisite. The maximum load is 18 credits."
    - user: "Sign me up for Algorithms and Databases, and drop Ceramics."
    - call: update_enrolment
      arguments: {"add": ["CS310", "CS340"], "drop": ["ART120"]}
      result: {"changes": [{"course": "CS310 Algorithms", "result": "enrolled", "credits": 4, "prereq": {"course": "CS210", "grade": "C"}}, {"course": "CS340 Databases", "result": "waitlisted", "position": 3, "credits": 3, "prereq": {"course": "CS220", "grade": "A-"}}, {"course": "ART120 Ceramics", "result": "dropped", "credits": 2}], "enrolled_credits": 14}
    - replies:
        - "You're in Algorithms and out of Ceramics. I couldn't get you a seat in Databases, where two people are ahead of you on the waitlist."
        - "You're now enrolled in Algorithms ⟦and Databases⟧, and Ceramics is dropped."
        - "Your C in CS210 was just enough for Algorithms. You're at 14 credits, so a Databases seat would still fit under the cap if one opens."
        - "Algorithms is added and Ceramics is dropped. You're waitlisted for Databases ⟦because your prerequisite grade is too low⟧."
        - "Of the three changes you asked for, two went through as requested. Databases is waitlisted at number 3."
        - "Ceramics is gone and you have a place in CS310. That brings you to ⟦17⟧ enrolled credits, not counting the waitlisted course."
        - "Ceramics is gone and you have a place in CS310. That brings you to 14 enrolled credits, not counting the waitlisted course."
- id: agents-02-07
  lang: en
  turns:
    - system: "Parcel support for Swiftlark. We open a lost-parcel claim only when there has been no scan for 7 days or more. Only the sender can claim. Today is 2025-11-12."
    - user: "This is Noor Haddad. Two parcels seem stuck, can you open claims?"
    - call: find_parcels
      arguments: {"name": "Noor Haddad"}
      result: {"parcels": [{"no": "SL5501", "from": {"name": "Noor Haddad", "city": "Ghent"}, "to": {"name": "Emil Stroud", "city": "Porto"}, "last_scan": {"date": "2025-11-03", "place": "Lyon hub"}, "value": 90}, {"no": "SL5510", "from": {"name": "Atelier Pim", "city": "Porto"}, "to": {"name": "Noor Haddad", "city": "Ghent"}, "last_scan": {"date": "2025-11-04", "place": "Madrid hub"}, "value": 140}]}
    - replies:
        - "I can open one for the parcel you sent to Emil Stroud, which hasn't been scanned in nine days. For the one coming to you, the claim has to come from Atelier Pim."
        - "Both have gone more than a week without a scan, so ⟦you can claim for both⟧. Shall I start?"
        - "SL5501 is the one ⟦Emil Stroud sent you⟧. It was last scanned at the Lyon hub on 3 November."
        - "SL5501 is the one you sent to Porto. Its trail ends at the Lyon hub on 3 November, long enough ago for a claim."
        - "Both have been silent for over a week. The catch with SL5510 is that you're its recipient, and recipients can't file."
        - "Your incoming parcel is SL5510. It was last seen in Madrid on 4 November, and I'd suggest contacting Atelier Pim about a claim."
        - "Your incoming parcel is SL5510. It was last seen in ⟦Lyon⟧ on 4 November, and I'd suggest contacting Atelier Pim about a claim."
- id: agents-02-08
  lang: en
  turns:
    - system: "You are a coding agent working in the ledgerly repository."
    - user: "Is `format_money` still used anywhere? If not, delete it."
    - call: grep
      arguments: {"pattern": "format_money", "path": "src/"}
      result: {"matches": [{"file": "src/utils/money.py", "line": 41, "text": "def format_money(cents):"}]}
    - call: grep
      arguments: {"pattern": "format_money", "path": "templates/"}
      result: {"matches": []}
    - call: grep
      arguments: {"pattern": "format_money", "path": "scripts/"}
      result: {"matches": [{"file": "scripts/month_end.py", "line": 6, "text": "from utils.money import format_money"}, {"file": "scripts/month_end.py", "line": 88, "text": "print(format_money(total))"}]}
    - replies:
        - "It's still needed by the month-end script, so I left it in place."
        - "Yes. It's called in `scripts/month_end.py` ⟦and in the invoice template⟧, so I haven't deleted it."
        - "I searched three directories. `src/` holds only the definition, `templates/` has no hits, and one script imports it and calls it once."
        - "There's one caller, on line 88 of ⟦`src/utils/money.py`⟧. I've kept the function."
        - "There's one caller, on line 88 of `scripts/month_end.py`. I've kept the function."
        - "You asked me to remove it only if nothing uses it, and something does: `month_end.py` prints a total with it."
- id: agents-02-09
  lang: en
  turns:
    - system: "Agent for Stannard Home Insurance. Theft of a bicycle away from home is covered only if it was locked to a fixed object and is listed on the policy. The excess is £100. A police reference is needed for any theft claim."
    - user: "My Corvo road bike was stolen from outside the station. It was chained to the rack. Am I covered?"
    - call: get_policy
      arguments: {"no": "ST-44810"}
      result: {"status": "active", "listed_items": [{"item": "Corvo road bike", "insured_value": 1400}, {"item": "Corvo folding bike", "insured_value": 850}, {"item": "Cello", "insured_value": 5200}], "prior_claims": []}
    - replies:
        - "From what you describe, both conditions are met: the bike is named on your policy and it was secured to a rack. You'll need a police reference to claim, and the first £100 is yours to pay."
        - "Your road bike is listed at ⟦£850⟧, and it was locked to a rack, so it meets our conditions. Do you have a police reference?"
        - "Your road bike is listed at £1,400, and it was locked to a rack, so it meets our conditions. Do you have a police reference?"
        - "Sorry to hear that. Listed bikes are covered away from home ⟦whether or not they're locked⟧, with a £100 excess."
        - "It looks that way. The policy is active and lists two bikes, this one among them. Have you reported the theft to the police?"
        - "It looks that way. You'll need a police reference, and ⟦you must claim within 30 days of the theft⟧."
        - "I'm sorry, that's rotten luck. As it's a listed item and you had it chained up, you can make a claim once you have a reference from the police."
- id: agents-02-10
  lang: en
  turns:
    - system: "You manage automations for a home hub. Describe them in plain language."
    - user: "Why didn't the sprinklers run this morning?"
    - call: get_automation_log
      arguments: {"tag": "garden"}
      result: {"automations": [{"name": "Front lawn", "enabled": true, "schedule": "06:00", "run_if": "soil_moisture < 30", "today": {"ran": false, "soil_moisture": 30}}, {"name": "Back lawn", "enabled": false, "disabled_by": "Marta", "schedule": "06:20", "run_if": "soil_moisture < 30", "today": {"ran": false, "soil_moisture": 18}}, {"name": "Greenhouse drip", "enabled": true, "schedule": "07:00", "run_if": null, "today": {"ran": true, "minutes": 10}}]}
    - replies:
        - "The front lawn wasn't quite dry enough to trigger watering. The back lawn was, but Marta has switched that automation off."
        - "The front lawn waters when soil moisture is ⟦30 or lower⟧, and the back lawn automation is disabled."
        - "The front lawn waters at 6:00 only when moisture is below 30, and today it read exactly 30. The back lawn automation is disabled."
        - "⟦Both lawns were⟧ skipped because the soil was moist enough. The greenhouse drip ran for 10 minutes."
        - "One of your three garden routines did run: the greenhouse got ten minutes. The two lawn ones didn't, one because of the moisture reading and one because it's turned off."
        - "Take a look at the back lawn routine. It's disabled even though the soil there is down to 18. Want me to turn it back on?"
        - "Marta disabled the back lawn routine ⟦because rain was forecast⟧, and the front lawn's moisture was too high to trigger it."
- id: agents-02-11
  lang: en
  turns:
    - system: "Number-porting assistant at Kite Wireless. Tell customers to keep their old SIM active until the port has completed."
    - user: "Have our numbers moved over yet?"
    - call: get_ports
      arguments: {"order": "K-10293"}
      result: {"ports": [{"number": "555-0114", "holder": "Gail", "losing_carrier": "Orbitel", "gaining_carrier": "Kite Wireless", "state": "completed"}, {"number": "555-0141", "holder": "Stefan", "losing_carrier": "Orbitel", "gaining_carrier": "Kite Wireless", "state": "rejected", "reason": "TRANSFER_PIN_MISMATCH"}, {"number": "555-0190", "holder": "Bo", "losing_carrier": "Maxcall", "gaining_carrier": "Kite Wireless", "state": "scheduled", "date": "2025-08-22"}]}
    - replies:
        - "Gail's has. Bo's is due on August 22, and Stefan's bounced because the transfer PIN was wrong."
        - "⟦Two⟧ of your three numbers have moved. Stefan's was rejected over a PIN mismatch."
        - "We hit a snag with 555-0141: the PIN didn't match, so the move didn't happen. Stefan and Bo should both keep their old SIMs going for now."
        - "Bo's number is scheduled to move ⟦from Kite Wireless to Maxcall⟧ on August 22. Gail's is complete and Stefan's was rejected."
        - "One done, one booked in and one turned down. Gail is now with us, having left Orbitel."
        - "Not all of them. Bo's comes across from Maxcall on August 22, and we need the correct PIN for Stefan's. Gail's is finished."
- id: agents-02-12
  lang: en
  turns:
    - system: "Group-sales agent for the Harrow Vale Hotel. Blocks of 10 or more rooms get 15% off. A block is confirmed only when the deposit has been received."
    - user: "Is everything confirmed for our two events?"
    - call: get_blocks
      arguments: {"company": "Lindqvist Partners"}
      result: {"blocks": [{"event": "Spring offsite", "rooms": 10, "nights": 2, "rack_rate": 160, "deposit": {"amount": 800, "status": "received"}, "meeting_room": {"name": "Orchard", "status": "confirmed"}}, {"event": "Autumn offsite", "rooms": 8, "nights": 3, "rack_rate": 150, "deposit": {"amount": 900, "status": "invoiced"}, "meeting_room": {"name": "Orangery", "status": "requested"}}]}
    - replies:
        - "Spring is locked in, meeting room and all. Autumn isn't: we've billed the deposit but not had it, and the Orangery is only requested."
        - "The spring offsite is confirmed. For autumn, we've ⟦received⟧ the 900 deposit and the Orangery has been requested."
        - "Only the spring block is. Its ten rooms also earn the group discount, bringing the rate from 160 to 136."
        - "Spring is confirmed and autumn awaits its deposit. ⟦Both blocks get⟧ the 15% group discount."
        - "The autumn offsite is the one to watch. It needs its deposit paid, and at eight rooms it's two short of the discount."
        - "The autumn offsite is the one to watch. It needs its deposit paid ⟦within 14 days, or the rooms are released⟧."
        - "You have 18 rooms across the two events, and ten of them are confirmed."
