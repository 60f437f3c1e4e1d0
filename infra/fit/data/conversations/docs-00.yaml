- id: docs-00-01
  lang: en
  sources:
    - |
      POST /v2/exports
      Starts an export job and returns 202 with a job id. `format` (optional) is csv or parquet; the default is csv. `since` (required) is an ISO 8601 date no more than 90 days in the past. If `notify_url` is set, we call it once when the job ends, whether it succeeded or failed. Download links expire 24 hours after the job completes. A workspace may run three exports at a time; a fourth request receives 429.
  turns:
    - user: "How do exports work?"
    - replies:
        - "You POST a start date from within the last 90 days and get a job id back. Unless you ask for Parquet, the output is CSV, and you have a day from completion to fetch it."
        - "Send `since` to `POST /v2/exports` and you'll get a 202 with a job id. The download link expires 24 hours after ⟦you make the request⟧."
        - "`since` is required. Add a `notify_url` if you want a single callback at the end, which fires for failures as well."
        - "If you set `notify_url`, it's called when the job ends, ⟦with up to three retries⟧. The format can be csv or parquet."
        - "Each workspace is capped at three simultaneous jobs. Go beyond that and the API answers 429."
        - "Each workspace can run three exports ⟦per day⟧. A fourth request receives a 429."
        - "The endpoint kicks off a job and hands you its id, not the file itself. The reference doesn't say how long a job takes."
- id: docs-00-02
  lang: en
  sources:
    - |
      Runbook: replica lag on orders-db
      The alert fires when lag exceeds 120 seconds for five minutes. First check for long-running queries on the replica and cancel any older than 10 minutes. If lag is still rising 15 minutes later, take the replica out of the read pool, then page the database on-call. Never restart the primary. Rebuilding a replica takes about two hours and needs the approval of the incident commander.
  turns:
    - user: "The lag alert just went off. What do I do?"
    - replies:
        - "Start by killing any replica queries that have been going for more than ten minutes. If things are still getting worse a quarter of an hour on, stop sending reads to it and call in the database on-call."
        - "Cancel queries older than 10 minutes on the ⟦primary⟧. If lag keeps rising after 15 minutes, pull the replica from the read pool and page the database on-call."
        - |
          1. Cancel replica queries older than 10 minutes.
          2. Wait 15 minutes.
          3. Still climbing? Remove the replica from the read pool, then page the DB on-call.
        - "Look for long-running queries first. Should it come to a rebuild, allow about two hours and get approval from the ⟦database on-call⟧."
        - "Look for long-running queries first, and don't reboot the primary whatever happens. A rebuild is a roughly two-hour job that the incident commander has to sign off."
        - "Cancel any replica query older than 10 minutes, then take the replica out of the read pool ⟦straight away⟧. Don't restart the primary."
        - "The alert means the replica has been more than two minutes behind for five minutes. Your first move is to check it for slow queries."
- id: docs-00-03
  lang: en
  sources:
    - |
      Fernlight 5.2.0 (4 March 2025)
      Added: dark mode for the report viewer; SAML login (Enterprise plan only).
      Changed: the default request timeout goes from 30 s to 60 s.
      Deprecated: the --legacy-csv flag, to be removed in 6.0.
      Fixed: a crash on Windows when a path contained a trailing space.
      Fernlight 5.1.3 (11 February 2025)
      Fixed: duplicate emails from scheduled reports. Removed: support for Node 16.
  turns:
    - user: "I'm on 5.1.2. What changes if I go to the latest?"
    - replies:
        - "You'd lose Node 16 support and get twice as long before requests time out by default. There's also a dark theme for viewing reports and, for Enterprise customers, SAML sign-in."
        - "5.2.0 adds dark mode to the report viewer, raises the default timeout to 60 s and ⟦removes⟧ the `--legacy-csv` flag."
        - "`--legacy-csv` survives for now, but it's on its way out in 6.0. You also pick up two bug fixes, one for a Windows crash and one for scheduled reports emailing more than once."
        - "You get dark mode in the report viewer and SAML login ⟦on every plan⟧. Note that Node 16 is no longer supported."
        - "Check your runtime first, since 5.1.3 dropped Node 16. The February release also stopped the duplicate report emails."
        - "Check your runtime first, since ⟦5.2.0⟧ dropped Node 16. The default timeout also moves from 30 to 60 seconds."
        - "Two releases are listed after yours, the newer dated 4 March 2025. The one changed default is the request timeout, now a full minute."
- id: docs-00-04
  lang: en
  sources:
    - |
      Services Agreement between Tolliver Foods Ltd (Customer) and Brightmoor Cleaning Ltd (Supplier).
      4.1 The Customer shall pay each invoice within 30 days of receipt. Late sums bear interest at 1.5% a month.
      7.1 The initial term is 24 months. The Agreement then renews for periods of 12 months unless either party gives at least 60 days' written notice.
      7.2 The Customer may terminate early if the Supplier misses the service levels in three consecutive months.
      9.1 The Supplier shall indemnify the Customer against damage caused by the Supplier's staff, up to £250,000 per incident.
  turns:
    - user: "Give me the key terms."
    - replies:
        - "Tolliver signs up for two years, after which the deal rolls over annually unless one side opts out in writing 60 or more days ahead. It can leave sooner if Brightmoor underperforms the service levels three months running."
        - "Invoices are due 30 days after receipt, with 1.5% monthly interest on late sums. ⟦Tolliver indemnifies Brightmoor⟧ for staff-caused damage up to £250,000 per incident."
        - "Invoices are due 30 days after receipt, with 1.5% monthly interest on late sums. Brightmoor covers harm done by its own people, to a ceiling of £250,000 each time."
        - "The initial term is 24 months, and Tolliver may terminate early if service levels are missed in ⟦any three months⟧."
        - |
          - **Term:** 24 months, self-renewing
          - **Payment:** within 30 days of receiving an invoice
          - **Indemnity:** capped at £250,000 ⟦per year⟧
        - |
          - **Term:** 24 months, then a year at a time
          - **Notice:** 60 days minimum, open to both sides
          - **Paying late:** costs the food company 1.5% a month
        - "The early-exit right in clause 7.2 belongs to the customer and depends on repeated service failures. These clauses don't state a price."
- id: docs-00-05
  lang: en
  sources:
    - |
      Velotrin 10 mg tablets: patient leaflet
      For adults and children aged 12 years and over. Take one tablet a day, with or without food. If you have kidney disease, your doctor may lower the dose to half a tablet. If you forget a dose, skip it; do not take two together. Common side effects (up to 1 in 10 people): drowsiness, dry mouth. Rare (up to 1 in 1,000): fast heartbeat. Do not drive if you feel sleepy. Stop taking Velotrin and get help at once if your face or throat swells.
  turns:
    - user: "What should I know before my 12-year-old and I take this?"
    - replies:
        - "Twelve is the minimum age, so your child is old enough according to the leaflet. It's a single daily tablet, and meals make no difference."
        - "Velotrin is for adults and children ⟦older than 12⟧. The dose is one tablet a day, with or without food."
        - "As many as one person in ten gets sleepy or has a dry mouth, while a racing heart is much less frequent. Swelling of the face or throat means stopping and seeking help immediately."
        - "Take one tablet daily. If you forget one, ⟦take it as soon as you remember⟧, but never take two together."
        - "Drowsiness and dry mouth are common, and you ⟦must not drive at all while taking it⟧. Get help at once for any swelling of the face or throat."
        - "Don't double up after a missed dose, and stay away from the wheel if it makes you drowsy. Someone with kidney disease might be prescribed 5 mg instead."
- id: docs-00-06
  lang: en
  sources:
    - |
      Karsten Marine, third-quarter statement. Revenue rose 8% year on year to €216 million. Boat sales slipped 3% to €131 million, while servicing grew 31% to €85 million, helped by the purchase of two yards in Denmark. Operating profit fell to €17 million from €21 million because of higher aluminium costs. Net debt stood at €64 million, against €48 million at the end of June. The board expects full-year revenue of €820–840 million and will propose an unchanged dividend of €0.40 a share.
  turns:
    - user: "Summarise the quarter."
    - replies:
        - "Karsten sold more but earned less. Servicing drove an 8% rise in revenue, while dearer aluminium took operating profit down by €4 million."
        - "Revenue grew 8% to €216 million, but operating profit fell to €17 million because of ⟦the cost of buying two Danish yards⟧."
        - "Boats remain the bigger business at €131 million despite a small decline. Servicing jumped by almost a third, partly thanks to acquisitions in Denmark."
        - "Revenue reached €216 million, and net debt rose to €64 million from €48 million ⟦a year earlier⟧."
        - "Revenue reached €216 million, and net debt has climbed €16 million since June. The board plans to recommend holding the dividend at 40 cents."
        - "Servicing was up 31% and boat sales were down 3%. The company ⟦paid⟧ an unchanged dividend of €0.40 a share and expects €820–840 million in revenue for the year."
        - "A mixed quarter: the top line was up, profit was down and net borrowings were higher. Guidance for annual revenue tops out at €840 million."
- id: docs-00-07
  lang: en
  sources:
    - |
      Product sync, Tuesday
      Hana: The checkout redesign is done, but legal hasn't cleared the new consent text.
      Diego: Then I'd rather move the launch from the 9th to the 16th.
      Hana: Fine by me, as long as marketing can shift the newsletter.
      Wes: I'll ask them today. Also, Android crashes are down by half since the patch. No change on iOS.
      Diego: Good. I'll chase legal. Let's fix the date on Friday.
  turns:
    - user: "What came out of this meeting?"
    - replies:
        - "The launch may slip a week because the consent wording lacks legal sign-off. The date will be settled on Friday."
        - "The team ⟦moved the launch⟧ to the 16th, as legal hasn't cleared the consent text. Wes will talk to marketing today."
        - |
          **Actions**
          - Wes: check with marketing about moving the newsletter
          - Diego: follow up with legal
        - |
          **Actions**
          - Wes: check with marketing about moving the newsletter
          - ⟦Hana⟧: follow up with legal
        - "Diego suggested the 16th instead of the 9th, and Hana is on board if the newsletter can move too. Wes reported that the patch was followed by a 50% drop in Android crashes."
        - "The checkout redesign is finished and waiting on legal. Crashes have halved on ⟦both Android and iOS⟧ since the patch."
        - "Work on the new checkout is complete, with legal review the hold-up. Stability has improved on Android, but iOS is where it was."
- id: docs-00-08
  lang: en
  sources:
    - |
      From: Leonie Marsh
      To: Idris Kaplan
      Idris, we need 400 lanyards and 400 badges for the 22 May summit. Could you do it for under £900?

      From: Idris Kaplan
      To: Leonie Marsh
      Hi Leonie, lanyards are £1.60 each and badges 80p, so £960. I can take 10% off if you pay up front. Artwork by 2 May, please, for delivery on the 16th.

      From: Leonie Marsh
      To: Idris Kaplan
      Thanks. I've asked finance whether we can prepay and will confirm on Monday.
  turns:
    - user: "Where does this order stand?"
    - replies:
        - "It isn't confirmed. Idris's £960 quote is above Leonie's target, and she's checking whether they can pay in advance to get a tenth off."
        - "Idris quoted £960 with 10% off for paying up front. ⟦Finance has agreed to prepay⟧, and Leonie will confirm on Monday."
        - "Prepaying would bring the bill to £864, inside the £900 Leonie was hoping for. She has promised an answer on Monday."
        - "Leonie wants 400 lanyards at ⟦80p⟧ each, plus the same number of badges. She'll confirm on Monday."
        - "The supplier needs the designs by 2 May in order to deliver six days before the summit. The buyer is waiting to hear from finance."
        - "Artwork is due on 2 May for delivery on ⟦22 May⟧. Leonie is waiting to hear from finance about prepayment."
        - "Leonie asked Idris for 800 items in all, half lanyards and half badges. He has priced them, and the next move is hers."
- id: docs-00-09
  lang: en
  sources:
    - |
      {"competition": "Coastal League", "round": 14, "home": {"team": "Port Averly", "goals": 2, "shots": 9, "possession": 41}, "away": {"team": "Redmoor Town", "goals": 1, "shots": 17, "possession": 59}, "events": [{"min": 12, "type": "goal", "team": "Redmoor Town", "player": "Sandoval"}, {"min": 55, "type": "red_card", "team": "Redmoor Town", "player": "Keane"}, {"min": 63, "type": "goal", "team": "Port Averly", "player": "Obi", "assist": "Lund"}, {"min": 88, "type": "penalty_goal", "team": "Port Averly", "player": "Lund"}], "attendance": 6214}
  turns:
    - user: "Write a short match report."
    - replies:
        - "Port Averly came from behind to beat ten-man Redmoor Town 2–1. Obi levelled just after the hour, and Lund settled it from the spot late on."
        - "Sandoval put Redmoor ahead in the 12th minute, but Keane was sent off ⟦shortly after⟧ Port Averly's equaliser. Lund's 88th-minute penalty made it 2–1."
        - "Redmoor had more of the ball and nearly twice the shots, yet left with a defeat. They led at the break before losing Keane to a red card."
        - "Lund had a hand in both home goals, making one and scoring the other, in front of a crowd of just over 6,200."
        - "Port Averly won 2–1 before 6,214 fans. ⟦Lund equalised from Obi's pass⟧ in the 63rd minute, and a penalty decided it in the 88th."
        - "Obi's ⟦header⟧ cancelled out Sandoval's early goal, and Lund's late penalty gave the hosts a 2–1 win."
        - "The visitors struck first through Sandoval, but conceded twice after going a man down. It finished 2–1 to Port Averly in round 14."
- id: docs-00-10
  lang: en
  sources:
    - |
      {"place": "Glenmorrow", "units": {"temp": "C", "wind": "km/h"}, "days": [{"day": "Fri", "high": 19, "low": 9, "rain_pct": 10, "gust": 22, "sky": "sunny"}, {"day": "Sat", "high": 22, "low": 13, "rain_pct": 35, "gust": 30, "sky": "partly cloudy"}, {"day": "Sun", "high": 15, "low": 11, "rain_pct": 85, "gust": 68, "sky": "heavy rain"}, {"day": "Mon", "high": 13, "low": 5, "rain_pct": 40, "gust": 41, "sky": "showers"}], "alerts": [{"type": "wind", "level": "yellow", "day": "Sun", "from": "12:00", "to": "21:00"}]}
  turns:
    - user: "What's the long weekend looking like?"
    - replies:
        - "It starts pleasantly and then turns. Saturday is the warmest day at 22°C, while Sunday looks wet and blustery, with a yellow wind alert from noon to 9 pm."
        - "Friday is sunny and ⟦the warmest day⟧ at 19°C. Heavy rain is likely on Sunday."
        - "Friday is your best bet for staying dry. By Monday, expect showers and a high of only 13°C."
        - "Sunday has an 85% chance of rain, with gusts to 68 km/h and a yellow ⟦flood⟧ alert in the afternoon and evening."
        - "Highs drop seven degrees between Saturday and Sunday. Monday has the lowest minimum, at 5°C."
        - "Highs ⟦fall every day⟧, from 19°C on Friday to 13°C on Monday. Sunday is the windiest."
        - "Rain is more likely than not on only one of the four days, Sunday. That's also when the wind peaks."
- id: docs-00-11
  lang: en
  sources:
    - |
      {"products": [{"model": "Trekka 20", "price_usd": 249, "weight_g": 1180, "battery_h": 20, "waterproof": "IPX5", "ports": ["USB-C"], "stereo_pairing": true, "warranty_years": 1}, {"model": "Trekka 20 Pro", "price_usd": 329, "weight_g": 1460, "battery_h": 16, "waterproof": "IP67", "ports": ["USB-C", "3.5 mm"], "stereo_pairing": true, "warranty_years": 2}, {"model": "Trekka Mini", "price_usd": 99, "weight_g": 410, "battery_h": 12, "waterproof": "IP67", "ports": ["USB-C"], "stereo_pairing": false, "warranty_years": null}]}
  turns:
    - user: "Compare these speakers for me."
    - replies:
        - "The Pro costs $80 more than the standard Trekka 20, yet runs four hours less on a charge. In return you get a 3.5 mm jack and double the warranty."
        - "The Trekka 20 Pro is the most expensive at $329 and has the ⟦longest battery life⟧. The Mini is the lightest."
        - "The Mini is the budget pick: under $100 and less than half a kilo. It's the only one that can't be paired for stereo."
        - "The Mini costs $99 and weighs 410 g. It's rated IP67, and its warranty length isn't listed."
        - "⟦All three⟧ support stereo pairing, and each has a USB-C port. Prices run from $99 to $329."
        - "All three have USB-C. For endurance, choose the plain Trekka 20, which lasts 20 hours and weighs about 1.2 kg."
- id: docs-00-12
  lang: en
  sources:
    - |
      {"metric": "library visits", "branch": "Eastgate", "year": 2024, "series": [{"month": "Jan", "value": 8200}, {"month": "Feb", "value": 8650}, {"month": "Mar", "value": 9900}, {"month": "Apr", "value": 9100}, {"month": "May", "value": 7400}, {"month": "Jun", "value": 10250}], "target_per_month": 9000}
  turns:
    - user: "Describe the trend."
    - replies:
        - "Footfall built through the first quarter, sagged for two months and then rebounded to a high of 10,250 in June."
        - "Visits rose from 8,200 in January to ⟦a six-month peak⟧ of 9,900 in March, then fell to 7,400 in May."
        - "Eastgate beat its 9,000 target in three of the six months. May was the weakest."
        - "Visits dropped to 7,400 in May ⟦while the branch was being refurbished⟧, before recovering to 10,250 in June."
        - "June finished 25% above January, though the path was uneven. The biggest monthly swing was the gain of 2,850 from May to June."
        - "The branch exceeded its monthly target in March, ⟦May⟧ and June. June was the busiest month."
        - "The low point and the high point came back to back, in May and June. The data gives no reason for the dip."
