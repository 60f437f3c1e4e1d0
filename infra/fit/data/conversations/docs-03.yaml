- id: docs-03-01
  lang: en
  sources:
    - |
      Authentication. Access tokens last one hour. Refresh tokens last 30 days and can be used once; each refresh returns a new pair. Reusing a refresh token revokes the whole session. An expired access token gives 401, and a token without the needed scope gives 403. The orders:write scope does not include orders:read. API keys are accepted only in the sandbox.
  turns:
    - user: "Why do I get 403 on GET /orders with an orders:write token, and how should I refresh?"
    - replies:
        - "Write permission doesn't imply read, so ask for `orders:read` as well. Store the new refresh token each time, because replaying an old one kills the session."
        - "A 403 means your token ⟦has expired⟧. Use your refresh token, which lasts 30 days, to get a new pair."
        - "It's a scope problem; expiry would show up as a 401. Access tokens run out after an hour, so refresh before then."
        - "You need the `orders:read` scope. Your refresh token ⟦can be reused⟧ for 30 days."
        - "Add `orders:read`. An API key won't get you around this outside the sandbox."
        - "Add `orders:read`, and ⟦send the refresh token to `/oauth/token`⟧ for a new pair when the hour is up."
        - "Your token lacks the read scope. As for refreshing, each refresh token is single-use and good for 30 days."
- id: docs-03-02
  lang: en
  sources:
    - |
      Data Processing Addendum. Veridane (the Processor) handles personal data only on the written instructions of Ockley Retail (the Controller). The Processor shall notify the Controller of a breach within 48 hours of becoming aware of it. Notifying regulators is the Controller's responsibility. The Processor shall give 30 days' notice of any new sub-processor, and the Controller may object within that time. The Controller may audit once a year at its own cost. On termination the Processor shall delete the data within 90 days, unless the law requires it to be kept.
  turns:
    - user: "We're Ockley. What does Veridane owe us?"
    - replies:
        - "They have to tell you about a breach within two days of finding out, though going to the regulator is your job."
        - "Veridane must notify you ⟦and the regulator⟧ within 48 hours of learning of a breach."
        - "You get 30 days' warning before they bring in another sub-processor, with a chance to object. You can also inspect them annually if you foot the bill."
        - "You may audit them once a year at ⟦their⟧ cost, and they must give 30 days' notice of new sub-processors."
        - |
          - Act only on your written instructions
          - Report breaches within 48 hours of discovery
          - Erase your data within 90 days of the contract ending, barring a legal duty to retain it
        - |
          - Act only on your written instructions
          - Report breaches within 48 hours of ⟦their occurrence⟧
          - Delete your data within 90 days of termination, unless the law requires otherwise
        - "Mainly notice and deletion. They must flag breaches and new sub-processors, and wipe the data after termination unless legally obliged to hold it."
- id: docs-03-03
  lang: en
  sources:
    - |
      Preparing for your colonoscopy. Stop iron tablets seven days before. From three days before, avoid seeds, nuts and wholegrain bread. On the day before, have a light breakfast and then clear fluids only; avoid anything red or purple. Drink the first sachet at 6 pm and the second five hours before your appointment. Stop drinking two hours before. If you take blood thinners, ring us; do not stop them on your own. If you choose sedation, an adult must take you home and you must not drive for 24 hours.
  turns:
    - user: "My appointment's at 11 am. What do I do when?"
    - replies:
        - "Take one sachet at six the evening before and the other at 6 am. Nothing to drink after 9 am."
        - "Stop iron tablets ⟦and blood thinners⟧ a week before. Take the first sachet at 6 pm the day before."
        - "Iron goes a week ahead, and seeds, nuts and wholegrain bread three days ahead. Your last solid meal is a small breakfast the previous day."
        - "Drink the first sachet at 6 pm the day before and the second at ⟦9 am⟧."
        - "Stick to clear liquids after the previous day's breakfast, skipping red and purple ones. Arrange a lift with an adult if you plan to be sedated."
        - "Stop drinking at 9 am. ⟦Sedated or not⟧, you mustn't drive for 24 hours afterwards."
        - "On blood thinners? Phone the unit rather than pausing them yourself. Otherwise, the first step is dropping any iron tablets seven days out."
- id: docs-03-04
  lang: en
  sources:
    - |
      Budget variance memo, Operations, April. Spending was $482,000 against a budget of $450,000. Freight was $41,000 over, mainly because we used air shipments during the port strike. Wages were $14,000 under, as two posts are vacant. Repairs were $5,000 over. We have claimed $20,000 of the freight cost from our insurer, which has not yet replied. If both posts are filled in June, the wage saving will end. The full-year forecast is unchanged.
  turns:
    - user: "Why did we miss the budget?"
    - replies:
        - "Mostly because goods were flown in during the port strike. Unfilled jobs softened the blow, leaving a net overrun of $32,000."
        - "Operations was ⟦$41,000⟧ over budget in total, mainly because of air freight during the port strike."
        - "Freight and repairs together ran $46,000 over, and payroll came in $14,000 light. The outlook for the year hasn't moved."
        - "Air shipments pushed freight over budget, although the insurer ⟦is reimbursing⟧ $20,000 of that."
        - "Air shipments pushed freight over budget. About half of that excess has been claimed on insurance, with no answer so far."
        - "April came in roughly 7% above plan. Shipping was the main cause and repairs a minor one."
- id: docs-03-05
  lang: en
  sources:
    - |
      Stand-up transcript
      Kofi: Yesterday I finished the import wizard. It's on staging, and QA starts today.
      Lise: I'm still stuck on the PDF fonts. I need the licence key from procurement. Asked twice.
      Marek: I'll escalate that. I was going to do the rate limiter, but I'm covering on-call for Sana, who's ill.
      Kofi: I could take the rate limiter if QA doesn't find much.
      Marek: Great. And the demo's moved from Thursday to Friday, the client asked.
  turns:
    - user: "I missed stand-up. Catch me up?"
    - replies:
        - "The import wizard is built and goes into testing today. Lise is held up waiting for a licence key, which Marek will push for."
        - "Kofi's import wizard is ⟦in production⟧, and Lise is blocked on a licence key. The demo is now on Friday."
        - "Sana's off sick, so Marek has on-call. Kofi might pick up the rate limiter, depending on how QA goes."
        - "The demo has moved to Friday ⟦because Sana is ill⟧. Marek will escalate Lise's licence request."
        - "The client pushed the demo back a day. The one blocker raised is procurement, which hasn't come through after two requests."
        - "⟦Sana is covering on-call for Marek⟧, and Kofi may take the rate limiter."
        - |
          - **Done:** import wizard (on staging)
          - **Blocked:** PDF fonts
          - **Changed:** demo is Friday
- id: docs-03-06
  lang: en
  sources:
    - |
      {"race": "Lakeland Half Marathon", "category": "women", "starters": 1240, "finishers": 1198, "course_record": "1:11:05", "podium": [{"place": 1, "name": "Nia Okoth", "club": "Derwent AC", "time": "1:12:10", "position_at_10k": 3}, {"place": 2, "name": "Freya Dahl", "club": "Kendrick Harriers", "time": "1:12:18", "position_at_10k": 1}, {"place": 3, "name": "Ana Lobo", "club": "Derwent AC", "time": "1:13:40", "position_at_10k": 2}]}
  turns:
    - user: "Write a line or two for the club newsletter."
    - replies:
        - "Nia Okoth moved up from third at 10 km to win by eight seconds. With Ana Lobo third, Derwent AC had two women on the podium."
        - "Nia Okoth ⟦led from start to finish⟧ to win in 1:12:10, ahead of Freya Dahl."
        - "Freya Dahl was in front at the 10k mark but had to settle for second. The course record survived by just over a minute."
        - "Derwent AC's Nia Okoth won in ⟦a course record⟧ 1:12:10, with clubmate Ana Lobo third."
        - "Ninety seconds covered the top three, headed by Okoth in 1:12:10. All but 42 of the women who started made it to the line."
        - "Okoth took the title, and ⟦her clubmate⟧ Freya Dahl was second in 1:12:18."
        - "Congratulations to Nia Okoth, first of nearly 1,200 women to finish the Lakeland Half!"
- id: docs-03-07
  lang: en
  sources:
    - |
      {"area": "Skerry Sound", "issued": "05:00", "periods": [{"name": "morning", "wind": {"from": "SW", "knots": 12}, "waves_m": 0.8, "visibility": "poor", "weather": "fog patches"}, {"name": "afternoon", "wind": {"from": "W", "knots": 18}, "waves_m": 1.4, "visibility": "good", "weather": "fair"}, {"name": "night", "wind": {"from": "NW", "knots": 30}, "waves_m": 3.1, "visibility": "moderate", "weather": "squalls"}], "tides": {"high": "10:42", "low": "16:55"}, "warning": {"type": "small craft", "starts": "19:00"}}
  turns:
    - user: "When should I take the boat out?"
    - replies:
        - "The afternoon has the clearest conditions, with an 18-knot westerly. Aim to be in before the small craft warning begins at 7 pm."
        - "The morning is calmest, with 12 knots of wind and ⟦good⟧ visibility. Conditions worsen at night."
        - "Wind and sea both build all day. The morning is gentlest but foggy in places, and the night brings squalls with waves over three metres."
        - "Go in the afternoon, when it's fair. ⟦High⟧ tide is at 16:55."
        - "Avoid the night, when the wind reaches 30 knots from the north-west. After the morning's fog, the afternoon looks fair."
        - "It's a trade-off: flatter water early, or better visibility later. Low water is just before five."
- id: docs-03-08
  lang: en
  sources:
    - |
      {"plans": [{"name": "Starter", "usd_per_user_month": 0, "max_users": 3, "storage_gb": 5, "history_days": 7, "sso": false, "support": "community"}, {"name": "Team", "usd_per_user_month": 8, "max_users": 50, "storage_gb": 250, "history_days": 90, "sso": false, "support": "email"}, {"name": "Business", "usd_per_user_month": 15, "max_users": "unlimited", "storage_gb": 2000, "history_days": 365, "sso": true, "support": "email and phone"}], "annual_discount_pct": 20, "trial": {"days": 14, "plans": ["Team"]}}
  turns:
    - user: "We're 50 people. Which plan?"
    - replies:
        - "Team just fits, at $400 a month, but leaves no room for another hire. Business lifts the cap and costs $750."
        - "Team is for ⟦fewer than 50 users, so you'd need Business⟧, at $15 per user."
        - "If single sign-on or phone support matters, it has to be Business. If not, Team will do, and paying yearly takes a fifth off."
        - "Team or Business would both work, and you can try ⟦either⟧ for 14 days."
        - "Team gives you 250 GB and ⟦a year⟧ of history for $8 per user a month."
        - "Team gives you 250 GB and about three months of history for $8 a head. It's also the only plan with a trial."
        - "The free tier stops at three people, so that's out. Of the other two, Business has eight times the storage for a little under twice the price."
- id: docs-03-09
  lang: en
  sources:
    - |
      {"reservoir": "Callow Water", "unit": "percent of capacity", "restriction_trigger": "below 50", "levels": [{"month": "Mar", "2023": 94, "2024": 97}, {"month": "May", "2023": 81, "2024": 90}, {"month": "Jul", "2023": 58, "2024": 72}, {"month": "Sep", "2023": 44, "2024": 50}, {"month": "Nov", "2023": 69, "2024": 63}]}
  turns:
    - user: "Compare the two years."
    - replies:
        - "Both years drained from March to a September low and then refilled. 2024 was fuller at every reading until November."
        - "Levels were higher in 2024 than in 2023 ⟦at every reading⟧, and both years bottomed out in September."
        - "Only 2023 has a reading under the restriction line, at 44%. A year later the low was exactly half full."
        - "The September reading fell below the 50% trigger in ⟦both years⟧. The highest was 97%, in March 2024."
        - "The gap was widest in July, at 14 points in 2024's favour. The autumn recovery was stronger in 2023."
        - "2023 dropped to 44% in September ⟦after a summer heatwave⟧, against 50% in 2024."
        - "From March to September the reservoir lost 50 points in 2023 and 47 in 2024."
- id: docs-03-10
  lang: en
  sources:
    - |
      From: Petra Noll (tenant), 3 Dec
      The boiler has been cutting out since Sunday. We have hot water but no heating. I've bought a heater for £45.

      From: Sam Whitaker (letting agent), 3 Dec
      Sorry, Petra. An engineer can come on Thursday between 8 and 12. I'll ask the landlord about the heater.

      From: Sam Whitaker, 5 Dec
      The engineer says the pump is probably failing. He's got it running for now and ordered a new one, due next week. The landlord will pay for the heater if you send the receipt.
  turns:
    - user: "What's the situation with the boiler?"
    - replies:
        - "It's working again on a stopgap basis. The pump is the suspected cause, and a replacement should arrive next week."
        - "The engineer ⟦replaced the pump⟧, and the boiler is running. The landlord will pay for the heater once Petra sends the receipt."
        - "Petra lost heating, though not hot water, and spent £45 on a heater. She can get that back by providing proof of purchase."
        - "Petra had no heating ⟦or hot water⟧ from Sunday. A new pump is due next week."
        - "A new pump is on order, and the landlord ⟦has refunded⟧ the £45 for the heater."
        - "Sam arranged an engineer, who patched it up and has a part on order. The owner has agreed to cover the heater, given a receipt."
        - "Temporarily fixed, with a new pump on the way."
- id: docs-03-11
  lang: en
  sources:
    - |
      Lumen Router firmware 3.6.2. Security: fixes a flaw that could let someone on the local network read the admin password. We have no evidence that it has been exploited. Affects models R200 and R300; the R100 is not affected. Also improves 5 GHz stability. The update installs overnight if automatic updates are on; otherwise use Settings > System. It takes about four minutes and keeps your settings. You cannot go back to an earlier version. We recommend changing the admin password afterwards.
  turns:
    - user: "Do I need this update? I have an R300."
    - replies:
        - "Yes, your model has a hole that could expose the admin password to people on your network. The maker knows of no attacks using it."
        - "Yes. It fixes a flaw that lets attackers read the admin password ⟦over the internet⟧."
        - "You do. With auto-update enabled it'll arrive overnight; if not, run it from Settings > System and allow four minutes or so."
        - "The R300 is affected, so install it. You ⟦will be required⟧ to change the admin password afterwards."
        - "The R300 is affected, so install it. Your configuration is preserved, but there's no downgrading, and a new admin password is advised."
        - "Yes, as the flaw affects ⟦all three models⟧. The update also improves 5 GHz stability."
        - "It's worth having: it closes a security gap on the R200 and R300 and should make 5 GHz steadier."
- id: docs-03-12
  lang: en
  sources:
    - |
      Trial summary for participants. We compared a 12-week exercise class with usual care in 420 adults over 65 who had fallen in the past year. Over the next 12 months, 31% of the class group fell again, against 44% of the usual-care group. Broken bones were rare in both groups, and the study was too small to show a difference. Those in the class reported more confidence in walking. Eleven had muscle soreness, and none was seriously hurt in class. About a quarter stopped attending, most often because of transport. The study was funded by the Harbury Trust.
  turns:
    - user: "What did the study find?"
    - replies:
        - "Older people who took the classes were less likely to fall again: about three in ten did, versus more than four in ten of the others."
        - "The class reduced falls ⟦and broken bones⟧, with 31% falling again against 44% under usual care."
        - "Repeat falls were 13 percentage points lower with exercise. Whether it prevents fractures is still an open question."
        - "Fewer people in the class group fell. About a quarter dropped out, most often because of ⟦muscle soreness⟧."
        - "The classes caused no serious injuries and left people feeling surer on their feet. Getting there was the top reason for quitting."
        - "Among 420 adults over 65, a ⟦12-month⟧ exercise class was followed by fewer falls than usual care."
        - "Exercise came out ahead on falls, though only around three quarters kept going to the sessions."
