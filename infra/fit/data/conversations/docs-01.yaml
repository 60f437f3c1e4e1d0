- id: docs-01-01
  lang: en
  sources:
    - |
      Support call, 14:05
      Agent (Rosa): I see two charges of $79 on 3 June. One is your renewal, the other looks like a duplicate.
      Caller (Mr. Teague): I want one back. And frankly I'm thinking of cancelling.
      Rosa: I can't issue refunds myself, but I've sent it to billing. They normally answer in two days. I could also move you to the $49 plan.
      Mr. Teague: Let me talk to my business partner first. Email me, don't phone.
      Rosa: Noted.
  turns:
    - user: "Write the CRM note."
    - replies:
        - "Customer appears to have been billed twice for a $79 renewal. Refund referred to billing. Cheaper plan offered; he wants to consult his partner."
        - "Mr. Teague has what looks like a duplicate $79 charge from 3 June. Rosa ⟦refunded it⟧ and offered the $49 plan."
        - "**Churn risk:** Mr. Teague is weighing whether to leave. Follow up in writing, not by phone."
        - "Suspected duplicate charge sent to billing, who normally answer in two days. Customer ⟦agreed to move⟧ to the $49 plan and prefers email."
        - "Rosa lacks refund authority and passed the second 3 June charge to billing, where replies tend to take a couple of days. No decision yet on the downgrade."
        - "Caller wants $79 back and is considering cancelling. He'll speak to his ⟦wife⟧ before deciding on the cheaper plan."
        - "Caller wants $79 back and is considering cancelling. He was offered a $49 plan but didn't commit."
- id: docs-01-02
  lang: en
  sources:
    - |
      client.list_objects(bucket, prefix=None, page_size=100, include_deleted=False)
      Returns an iterator of ObjectInfo, ordered by key. Pages are fetched lazily. page_size may be at most 1000; larger values raise ValueError. Raises BucketNotFound if the bucket does not exist; a prefix that matches nothing yields an empty iterator. include_deleted has an effect only on versioned buckets. Added in 2.4. The client is thread-safe, but the iterator is not.
  turns:
    - user: "Any gotchas with list_objects?"
    - replies:
        - "Don't share the iterator between threads, even though sharing the client is fine. And asking for more than 1,000 per page is an error."
        - "`page_size` defaults to 100, and values over 1000 are ⟦silently capped⟧. Results are ordered by key."
        - "A missing bucket throws, whereas an unmatched prefix just gives you nothing to loop over."
        - "It raises `BucketNotFound` when the bucket doesn't exist ⟦or the prefix matches nothing⟧. Pages are fetched lazily."
        - |
          - It needs version 2.4 or later
          - Pages load on demand
          - `include_deleted` does nothing on an unversioned bucket
        - "Results come back ordered by ⟦modification time⟧, 100 to a page by default. The iterator isn't thread-safe."
        - "You get an iterator, not a list, sorted by key. Deleted objects are left out by default."
        - "`page_size=1000` is the largest that's accepted; 1001 gets you a `ValueError`."
- id: docs-01-03
  lang: en
  sources:
    - |
      Incident 212, postmortem. At 09:14 a configuration change lowered the connection pool of the search service from 200 to 20. Errors began at 09:20, and a customer reported them at 09:31, nine minutes before the first alert fired. Engineers first suspected the morning's database upgrade, which proved unrelated. The change was rolled back at 10:02 and the service recovered by 10:05. About 18% of searches failed during the incident; checkout was not affected. We plan to add range validation for pool settings. The alert threshold has already been tightened.
  turns:
    - user: "TL;DR?"
    - replies:
        - "A config edit shrank search's connection pool tenfold, and nearly one search in five failed for about 45 minutes. Undoing the edit fixed it."
        - "About 18% of searches failed between 09:20 and 10:05 ⟦because of a database upgrade⟧. Checkout was unaffected."
        - "A user noticed the problem before monitoring did. Alerting has since been made stricter, and checks on pool values are still to come."
        - "The pool was cut from 200 to 20, and a customer reported errors nine minutes ⟦after⟧ the first alert. The rollback came at 10:02."
        - "Search was partly down, while purchases carried on normally. The database upgrade was a false lead; the culprit was a pool-size change."
        - "A bad pool setting broke some searches until it was rolled back. The team has tightened the alert threshold ⟦and added range validation⟧."
        - "Errors started six minutes after a pool-size change and cleared within three minutes of the rollback."
- id: docs-01-04
  lang: en
  sources:
    - |
      Lease of Unit 6, Foundry Yard. Rent is $2,400 a month, due on the first, and rises 3% on each anniversary. The Tenant pays for electricity and internet; the Landlord pays for water and maintains the roof and structure. The Tenant may sublet only with the Landlord's written consent, which shall not be unreasonably withheld. The Landlord may enter on 48 hours' notice, or without notice in an emergency. The deposit of $4,800 is returned within 21 days of the lease ending, less the cost of any damage beyond normal wear.
  turns:
    - user: "What are my rights and costs as the tenant?"
    - replies:
        - "Budget for $2,400 a month plus power and internet, with rent going to $2,472 in year two. Water and the roof are the landlord's problem."
        - "You pay $2,400 a month, along with electricity, ⟦water⟧ and internet. Rent rises 3% a year."
        - "You can bring in a subtenant if the landlord agrees in writing, and they can't refuse without good reason."
        - "You're free to sublet ⟦without asking the landlord⟧, and your $4,800 deposit comes back within 21 days of the end, less any damage beyond normal wear."
        - "Emergencies aside, you get two days' warning before the landlord comes in. Ordinary wear can't be deducted from your deposit."
        - "The landlord must ⟦always⟧ give 48 hours' notice before entering. They also maintain the roof and structure."
        - "The deposit equals two months' starting rent and is due back within three weeks of the lease's end, minus damage that goes beyond wear."
- id: docs-01-05
  lang: en
  sources:
    - |
      After your cataract operation. Wear the plastic shield at night for one week. Use the antibiotic drops (white cap) four times a day for 7 days and the steroid drops (pink cap) four times a day for 4 weeks. Leave five minutes between the two. You may shower from the next day if you keep water out of the eye. No swimming for four weeks. Grittiness and mild blurring are normal for a few days. Ring the unit the same day if pain increases or your sight gets worse. Wait six weeks before ordering new glasses.
  turns:
    - user: "Explain the aftercare simply."
    - replies:
        - "You have two kinds of drops, each used four times daily and five minutes apart. The white-capped ones stop after a week, and the pink-capped ones carry on for four."
        - "Use the ⟦pink-capped⟧ antibiotic drops four times a day for 7 days, and wear the shield at night for a week."
        - "A scratchy, slightly fuzzy eye is expected at first. Growing pain or worsening vision isn't, and means calling the unit that day."
        - "You can shower the day after, so long as the eye stays dry. Stay out of the pool for four weeks, and hold off on new specs for six."
        - "Avoid swimming ⟦and heavy lifting⟧ for four weeks. Ring the unit the same day if the pain increases."
        - "Protect the eye with the shield for the first seven nights, and keep up the steroid drops for 28 days."
- id: docs-01-06
  lang: en
  sources:
    - |
      Earnings call, Mirabel Software
      CEO Anika Strand: We added 310 customers, ending at 4,050. Europe was our fastest-growing region, though North America is still two thirds of revenue.
      CFO Paul Okoro: Gross margin was 74%, down from 76%, as we ran two data centres during the migration. We think it can get back to 76% by year-end, provided the migration finishes in September.
      Analyst: Any price rises coming?
      Strand: We're studying it. Nothing is decided.
  turns:
    - user: "Main takeaways?"
    - replies:
        - "The customer base passed 4,000, and Europe is expanding quickest. Running a pair of data centres cost two points of gross margin."
        - "Mirabel ended with 4,050 customers. Europe is its ⟦largest⟧ region, and gross margin slipped to 74%."
        - "The finance chief sees margin recovering by year-end, but that hinges on wrapping up the migration in September. Higher prices are being looked at."
        - "⟦CEO Anika Strand⟧ said that gross margin fell to 74% because two data centres were running during the migration."
        - "Gross margin fell from 76% to 74%. Management ⟦plans to raise prices⟧, and thinks margin can recover if the migration ends in September."
        - "Strand wouldn't commit either way on pricing. She reported 310 new customers, with most revenue still coming from North America."
        - "Customers up, margin down. Okoro blames the overlap in data centres and thinks it may be temporary."
- id: docs-01-07
  lang: en
  sources:
    - |
      {"event": "Valdera Open", "round": "semi-final", "surface": "clay", "duration_min": 161, "winner": "I. Moravec", "players": [{"name": "I. Moravec", "seed": 7, "sets": [4, 7, 6], "aces": 3, "double_faults": 2, "break_points_won": "5/9"}, {"name": "T. Ashgrove", "seed": 2, "sets": [6, 6, 2], "aces": 11, "double_faults": 8, "break_points_won": "4/13"}], "next_opponent": "L. Duarte"}
  turns:
    - user: "Recap this match in a couple of sentences."
    - replies:
        - "Seventh seed Moravec recovered from a set down to knock out No. 2 Ashgrove, 4–6, 7–6, 6–2. Duarte awaits in the final."
        - "Moravec beat Ashgrove 4–6, 7–6, 6–2 ⟦after saving two match points⟧. The semi-final lasted 161 minutes."
        - "Ashgrove served far more aces but also eight double faults, and converted fewer than a third of their break chances. Moravec took the decider comfortably."
        - "Moravec ⟦won the Valdera Open⟧ by beating second seed Ashgrove in three sets on clay."
        - "It took two hours and 41 minutes for the lower seed to reach the Valdera final."
        - "⟦Moravec⟧ hit 11 aces in a three-set semi-final on clay. The seventh seed plays Duarte next."
        - "An upset on the clay: Moravec lost the opener, edged the second set and dropped only two games in the third."
- id: docs-01-08
  lang: en
  sources:
    - |
      {"station": "Canal Street", "pollutant": "PM2.5", "unit": "ug/m3", "date": "2025-01-21", "advisory_level": 35, "readings": [{"t": "00:00", "v": 14}, {"t": "04:00", "v": 11}, {"t": "08:00", "v": 47}, {"t": "12:00", "v": 26}, {"t": "16:00", "v": null}, {"t": "20:00", "v": 39}]}
  turns:
    - user: "How was the air that day?"
    - replies:
        - "Two readings topped the advisory level, at 8 am and 8 pm, with the morning one the worse. The cleanest air was measured at 4 am."
        - "PM2.5 peaked at 47 µg/m³ at ⟦20:00⟧, well above the advisory level of 35."
        - "Levels more than quadrupled between 04:00 and 08:00, then eased by midday. There's no figure for 16:00."
        - "PM2.5 was low overnight, hit 47 at 08:00 and ⟦fell to zero at 16:00⟧ before rising to 39 in the evening."
        - "Of the five recorded measurements, three were under 35 µg/m³. They ranged from 11 to 47."
        - "After a morning spike to 47, levels ⟦stayed below the advisory level for the rest of the day⟧. The lowest reading was 11."
        - "Uneven. Fine particles were low in the small hours, high at breakfast time, lower at noon and back above the advisory mark in the evening."
- id: docs-01-09
  lang: en
  sources:
    - |
      Mon, from Gwen Talbot (client): The kitchen tiles that arrived are grey. We ordered sage.
      Mon, from Radu Ilie (contractor): Sorry, Gwen. The supplier picked the wrong batch. They can get sage to us on the 19th, or you can keep the grey at 30% off.
      Tue, from Gwen: We'll wait for the sage. Does that push back the finish?
      Tue, from Radu: By four days, to the 27th. No extra cost to you. The electrician will come on the 15th as planned.
  turns:
    - user: "Summarise the thread."
    - replies:
        - "The wrong colour of tile turned up through a supplier mix-up. Gwen passed on a discount to get the one she ordered, which moves completion to the 27th."
        - "Grey tiles arrived instead of sage because ⟦Radu ordered⟧ the wrong batch. The job will now finish on the 27th."
        - "Replacement tiles can be there on the 19th. The job runs four days longer, but the price and the electrician's date stay the same."
        - "Gwen chose to wait for the sage tiles ⟦and will get 30% off⟧. The finish moves back by four days."
        - "Radu apologised and gave Gwen two choices: keep the grey cheaply or wait. She's waiting."
        - "Originally due on the 23rd, the kitchen is now expected on the 27th because of a tile error."
- id: docs-01-10
  lang: en
  sources:
    - |
      Pocketmap for Android, release notes
      8.4: Offline maps now take about 40% less space. Cycling directions are available in beta in the Netherlands and Denmark. Known issue: voice guidance may cut out on some Bluetooth headsets; a fix is planned for 8.5.
      8.3: You can share your arrival time with up to five contacts. Fixed battery drain when the app ran in the background. Android 9 or later is now required.
  turns:
    - user: "What's new lately?"
    - replies:
        - "Downloaded maps have slimmed down by roughly two fifths, and there's a trial of bike routing in two countries."
        - "Version 8.4 makes offline maps about 40% smaller and ⟦fixes⟧ voice guidance cutting out on Bluetooth headsets."
        - "8.3 brought ETA sharing with as many as five people and stopped the app eating battery in the background. It won't run on Android 8."
        - "Cycling directions are now in beta ⟦across Europe⟧, and offline maps take less space."
        - "One caveat in 8.4: spoken directions can drop out with certain Bluetooth headsets. The developers aim to sort that in the next version."
        - "You can share your arrival time with up to five contacts, and the app now needs ⟦a version newer than Android 9⟧."
        - |
          **8.4:** leaner offline maps, Dutch and Danish cycling beta
          **8.3:** arrival-time sharing, a battery fix, Android 9 minimum
- id: docs-01-11
  lang: en
  sources:
    - |
      {"fund": "Aldwick Balanced", "as_of": "2024-12-31", "returns_pct": {"2022": {"fund": -11.2, "benchmark": -13.0}, "2023": {"fund": 9.4, "benchmark": 12.1}, "2024": {"fund": 8.8, "benchmark": 8.1}}, "allocation_pct": {"equities": 58, "bonds": 36, "cash": 6}, "ongoing_charge_pct": 0.62, "entry_fee": 0, "minimum_investment_gbp": 500, "distribution": "quarterly"}
  turns:
    - user: "How has this fund done?"
    - replies:
        - "It came out ahead of its benchmark in two of the last three years, although in 2022 that only meant losing less."
        - "The fund returned 9.4% in 2023 and 8.8% in 2024, beating its benchmark ⟦in both years⟧."
        - "After an 11.2% fall, it posted two straight gains. 2023 was its best year of the three, yet it trailed the benchmark by 2.7 points."
        - "It lost ⟦13.0%⟧ in 2022 and then recovered with gains of 9.4% and 8.8%."
        - "Last year's 8.8% narrowly topped the benchmark. A little over half the portfolio is in shares, and ongoing costs are 0.62%."
        - "It gained 8.8% in 2024, ⟦driven by its technology holdings⟧, against 8.1% for the benchmark."
        - "Down in 2022, up in 2023 and 2024. There's nothing to pay on the way in, and you can start with £500."
- id: docs-01-12
  lang: en
  sources:
    - |
      Minutes, Thornby Parish Council, 6 May. Seven members present. The council voted 5–2 to resurface the playground at a cost of £18,500, of which £10,000 comes from a county grant. Cllr Adair objected that the hall roof was more urgent. Cllr Bose proposed a 20 mph limit on Church Road; the item was deferred until a traffic survey is done. A resident alleged that a contractor had dumped rubble by the brook, and the clerk will write to the firm. Next meeting: 3 June.
  turns:
    - user: "What did the council decide?"
    - replies:
        - "The playground gets a new surface, with the county covering more than half the bill. A lower speed limit was put off pending a survey."
        - "It ⟦unanimously⟧ approved £18,500 to resurface the playground and deferred the Church Road speed limit."
        - "Members backed the playground works by five votes to two, over Cllr Adair's view that the hall roof should come first."
        - "The playground was approved. The clerk will also write to a contractor ⟦that was found to have dumped⟧ rubble by the brook."
        - "The playground was approved. The clerk will also write to a contractor that a resident accused of dumping rubble by the brook."
        - "Resurfacing goes ahead, and ⟦Cllr Adair's⟧ proposal for a 20 mph limit waits on a traffic survey."
        - "One spending decision was taken: £18,500 on the playground, leaving £8,500 to find after the grant."
