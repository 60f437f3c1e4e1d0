- id: docs-02-01
  lang: en
  sources:
    - |
      Webhooks. Every delivery carries an X-Signature header, an HMAC-SHA256 of the raw body made with your endpoint secret. Respond with any 2xx within 10 seconds. Otherwise we retry up to five times over 24 hours. Events may arrive out of order and, rarely, more than once; use event_id to deduplicate.
    - |
      An endpoint is disabled after three consecutive days of failures, and the account owner is emailed. Test-mode events are never retried. After you roll a secret, the old one stays valid for one hour.
  turns:
    - user: "What do I need to handle in my webhook receiver?"
    - replies:
        - "Check the signature against the unparsed body and acknowledge within ten seconds. Don't count on ordering, and be ready for the occasional repeat."
        - "Return a 2xx within 10 seconds. Failed deliveries are retried up to five times over 24 hours, ⟦in test mode too⟧."
        - "Track `event_id` so that you don't process something twice. If your endpoint fails for three days straight, it's switched off and the owner is told by email."
        - "Verify `X-Signature`, which is an HMAC-SHA256 of the raw body ⟦and a timestamp⟧, and deduplicate on `event_id`."
        - "A 204 counts as success, as does any other 2xx. When you change secrets, there's a 60-minute overlap."
        - "Respond quickly, because an endpoint is disabled after three consecutive ⟦failed deliveries⟧. Events can also arrive out of order."
        - "Slow or failed responses get as many as five more attempts within a day, except for test events."
- id: docs-02-02
  lang: en
  sources:
    - |
      Renewing the edge certificate. Certificates last 90 days and renew automatically at day 60. Follow this page only if the CertExpiring alert fires (14 days left). 1) Run `certctl renew --dry-run` on the bastion. 2) If it reports a DNS error, ask the network team to check the TXT record. 3) Run `certctl renew`. 4) Reload staging and check it with `certctl verify`. 5) Reload production one region at a time, beginning with ap-south, which has the least traffic. A reload does not drop open connections.
  turns:
    - user: "Walk me through a manual renewal."
    - replies:
        - "Rehearse with `--dry-run` on the bastion, then renew for real. Prove it on staging before rolling through production region by region."
        - "Do a dry run, renew, and verify on staging. Then reload ⟦all production regions at once⟧."
        - "You should need this only when the two-week expiry alert goes off. DNS errors in the dry run go to the network team."
        - "After verifying staging, start production with ap-south because it has the ⟦most⟧ traffic. Reloading doesn't drop connections."
        - "After verifying staging, start production with the quietest region, ap-south. Connected users won't be cut off."
        - |
          1. `certctl renew --dry-run`
          2. `certctl renew`
          3. Reload staging, then `certctl verify`
          4. Reload production by region, ap-south first
- id: docs-02-03
  lang: en
  sources:
    - |
      Employment offer, Marrow & Tate to Ms. Yara Benedek. Salary: £54,000. A bonus of up to 10% may be paid at the company's discretion. Probation lasts six months, during which either side may give one week's notice; afterwards notice is two months. Holiday is 27 days plus public holidays. You may work from home up to two days a week once probation is passed. The £3,000 relocation payment must be repaid if you resign within 12 months. For six months after leaving you may not solicit the company's clients.
  turns:
    - user: "Anything I should notice in this offer?"
    - replies:
        - "The bonus isn't guaranteed and tops out at £5,400. Home working starts only after you pass the six-month probation."
        - "You get £54,000 plus a ⟦guaranteed⟧ 10% bonus, with 27 days' holiday on top of public holidays."
        - "Quit in your first year and you'll owe back the £3,000 for moving. You also can't approach their clients for half a year after you go."
        - "For six months after leaving, you can't ⟦work for a competitor⟧. Notice is two months once probation ends."
        - "Notice is short at first, just a week either way, and rises to two months after probation."
        - "You can work from home two days a week ⟦from your first day⟧. The relocation payment is repayable if you resign within 12 months."
        - "Public holidays don't eat into your 27 days. The main strings are a relocation clawback and a non-solicitation clause."
- id: docs-02-04
  lang: en
  sources:
    - |
      Discharge summary. Mr. Alun Prewitt, 71, was admitted on 2 February with pneumonia of the right lung. He had intravenous antibiotics for three days and then tablets. He needed oxygen until 5 February. A heart murmur was heard; an outpatient echocardiogram has been requested. Ramipril was paused because of low blood pressure and should be restarted by the GP if his pressure is above 120 systolic at review in one week. Metformin is unchanged. Discharged home on 7 February with two more days of amoxicillin. Repeat chest X-ray in six weeks.
  turns:
    - user: "Summarise this for his daughter."
    - replies:
        - "Your father spent five nights in hospital with an infection in his right lung. He's off oxygen and went home with two days of antibiotics left to take."
        - "He was treated for pneumonia, and ⟦an echocardiogram showed⟧ a heart murmur. He needs another chest X-ray in six weeks."
        - "His ramipril is on hold, as his blood pressure ran low. The GP should restart it in a week only if the top number is over 120."
        - "⟦Metformin⟧ was paused because of low blood pressure, and the GP will review it in a week."
        - "Three things are still to come: a GP review in a week, a heart scan for a murmur that was picked up, and a chest X-ray in six weeks."
        - "He came home on 7 February with amoxicillin. He should restart ramipril in a week ⟦whatever his blood pressure⟧."
        - "He got antibiotics through a vein at first, then by mouth. He should carry on with metformin as before."
- id: docs-02-05
  lang: en
  sources:
    - |
      Annual report of the Fenwater Food Bank. Income was $1.32 million (last year $1.10 million): $610,000 from individuals, $450,000 from grants and $260,000 from companies. Spending was $1.41 million, and the gap was met from reserves, which now cover four months of costs against a target of six. We served 18,400 households, up 22%. Volunteer numbers fell from 340 to 295. A second warehouse will open next spring if the county approves the lease.
  turns:
    - user: "How's the charity doing?"
    - replies:
        - "Income grew by a fifth but didn't keep up with spending, so it drew about $90,000 from savings. Its cushion is two months below target."
        - "Income rose to $1.32 million, with ⟦grants⟧ the largest source. Spending was higher, at $1.41 million."
        - "It's helping more people with fewer hands: households served rose 22%, while it has 45 fewer volunteers."
        - "It served 18,400 households, and a second warehouse ⟦has been approved⟧ for next spring."
        - "It ran a deficit. Individual donors gave the most, and plans for another warehouse rest on a county decision."
        - "Volunteer numbers fell to 295 ⟦as people returned to office work⟧, while households served rose 22%."
        - "Stretched. It spent more than it raised, and reserves would last about four months."
        - "Companies contributed the least of the three income sources, $260,000 out of $1.32 million."
- id: docs-02-06
  lang: en
  sources:
    - |
      Sales call
      Jo (Cartwheel Software): How do you schedule shifts today?
      Benedict (Ames Bakeries): Spreadsheets. Eleven shops, about 140 staff. We tried Rotaly last year and dropped it because the staff hated the app.
      Jo: We're $4 per person per month, or $3.50 on an annual contract.
      Benedict: Price is fine. It has to talk to our payroll, though. That's Paystream.
      Jo: That integration is in development. I'd hope for October, but I can't promise.
      Benedict: Then let's try two shops first. My sister signs the contracts, so she'll need a demo.
  turns:
    - user: "Summarise for the account team."
    - replies:
        - "Ames runs 11 shops on spreadsheets and wants to pilot in two. Cost isn't an obstacle, but a Paystream link is a must and isn't built yet."
        - "Ames dropped Rotaly last year because ⟦it was too expensive⟧. Benedict wants to try two shops first."
        - "Benedict isn't the signer; his sister is, and she needs to see the product. Jo floated October for the payroll integration without committing."
        - "Jo quoted $4 per person a month and ⟦promised⟧ the Paystream integration for October."
        - "At around 140 employees, a full rollout would be roughly $560 a month, or $490 on annual terms."
        - "The prospect has about 140 staff and ⟦currently uses Rotaly⟧. Next step is a demo for Benedict's sister."
        - "A previous tool failed because employees disliked its app. Next steps are a demo and a small trial."
- id: docs-02-07
  lang: en
  sources:
    - |
      {"game": "Ironbridge Hawks at Selby Comets", "final": {"Hawks": 94, "Comets": 91}, "quarters": {"Hawks": [18, 22, 25, 29], "Comets": [27, 24, 21, 19]}, "leaders": [{"player": "Okafor", "team": "Comets", "pts": 33, "reb": 6, "ast": 4}, {"player": "Vance", "team": "Hawks", "pts": 26, "reb": 12, "ast": 3}, {"player": "Ruiz", "team": "Hawks", "pts": 14, "reb": 2, "ast": 11}], "records_after": {"Hawks": "12-9", "Comets": "15-6"}}
  turns:
    - user: "Give me a quick game story."
    - replies:
        - "Down 11 at the half, the Hawks rallied on the road to edge Selby 94–91. Vance and Ruiz each had a double-double."
        - "The Hawks won 94–91 ⟦at home⟧, outscoring the Comets 29–19 in the fourth quarter."
        - "Okafor's 33 points weren't enough for the Comets, whose scoring shrank with every quarter. They fall to 15–6."
        - "Vance had ⟦a game-high⟧ 26 points and 12 rebounds as the Hawks beat the Comets by three."
        - "Ironbridge still trailed by seven going into the last period, then won it by ten."
        - "Ruiz handed out 11 assists and ⟦hit the winning three⟧ as the Hawks improved to 12–9."
        - "Selby started fast and faded. The Hawks got 26 points from Vance and picked up their 12th win."
- id: docs-02-08
  lang: en
  sources:
    - |
      {"resort": "Piz Marenna", "updated": "07:00", "snow_cm": {"base": 45, "summit": 160, "new_24h": 28}, "temp_c": {"base": -2, "summit": -11}, "lifts": {"open": 9, "total": 14, "closed": [{"name": "Summit gondola", "reason": "wind"}, {"name": "Larch chair", "reason": "maintenance"}]}, "avalanche": {"level": 3, "scale": 5, "label": "considerable"}, "forecast": {"morning": "snow showers", "afternoon": "clearing"}, "road": "chains required"}
  turns:
    - user: "Worth going up today?"
    - replies:
        - "There's 28 cm of fresh snow, and skies should brighten later. The catch is that wind has shut the top gondola, and you'll need chains for the drive."
        - "There's 28 cm of new snow, with 9 of 14 lifts open. The Summit gondola is closed for ⟦maintenance⟧."
        - "Five lifts aren't running, and avalanche danger is 3 out of 5. Cover ranges from 45 cm at the bottom to 160 cm up high."
        - "Expect snow showers in the morning and −11°C at the summit. Chains are ⟦optional⟧ on the road."
        - "It's below freezing from top to bottom, with snow showers first and better weather after lunch."
        - "The afternoon should be clearer, and ⟦the gondola is due to reopen at noon⟧. Avalanche risk is considerable."
        - "If you like new snow, yes, but take care: the avalanche rating is considerable."
- id: docs-02-09
  lang: en
  sources:
    - |
      {"category": "washing machines", "models": [{"name": "Aquilo W7", "load_kg": 7, "spin_rpm": 1200, "noise_db": 76, "kwh_per_100_cycles": 52, "depth_cm": 48, "price": 379, "features": {"wifi": false, "steam": false, "delay_start": true}}, {"name": "Aquilo W9", "load_kg": 9, "spin_rpm": 1400, "noise_db": 72, "kwh_per_100_cycles": 49, "depth_cm": 60, "price": 529, "features": {"wifi": true, "steam": true, "delay_start": true}}]}
  turns:
    - user: "Is the W9 worth it over the W7?"
    - replies:
        - "For 150 more, it holds two extra kilos and is both quieter and slightly thriftier with electricity. Check your space, as it's 12 cm deeper."
        - "The W9 takes 9 kg and spins faster, but it ⟦uses more energy⟧ than the W7."
        - "If you want steam or Wi-Fi, only the W9 has them. You can postpone the start on either."
        - "The upgrade adds Wi-Fi, steam ⟦and delay start, all of which the W7 lacks⟧. It costs 529 against 379."
        - "The W7 wins on price and slimness. The W9 is ahead on capacity, spin speed, noise and power use."
        - "The bigger machine runs at 72 dB, four below its sibling, and spins at 1,400 rpm."
- id: docs-02-10
  lang: en
  sources:
    - |
      {"app": "Tandem Notes", "weekly": [{"week": "W1", "signups": 1200, "cancellations": 140}, {"week": "W2", "signups": 1350, "cancellations": 150}, {"week": "W3", "signups": 3100, "cancellations": 160, "note": "featured in app store"}, {"week": "W4", "signups": 1900, "cancellations": 420}, {"week": "W5", "signups": 1500, "cancellations": 310}]}
  turns:
    - user: "Write two lines for the weekly update."
    - replies:
        - "Sign-ups more than doubled in week 3, when the app store featured us, and have cooled since. They remain above where we started."
        - "Sign-ups ⟦and cancellations both⟧ peaked in W3, the week of the app store feature."
        - "Cancellations topped out at 420, one week after the sign-up spike. They eased to 310 in W5, still about twice their earlier level."
        - "Sign-ups hit 3,100 in W3 and have since dropped ⟦below⟧ their W1 level, at 1,500."
        - "New users outnumbered departures in all five weeks. The latest week brought a net gain of 1,190."
        - "Cancellations jumped to 420 in W4 ⟦when free trials expired⟧. Sign-ups were 1,900 that week."
        - "Sign-ups have fallen for two weeks running, to just under half their peak."
- id: docs-02-11
  lang: en
  sources:
    - |
      From: Callum Reyes (Security)
      The penetration test found two high and five medium issues. Both highs are in the old admin panel. I'd like it switched off by 1 July.

      From: Thandi Moyo (Support)
      We still use that panel for refunds. I can live with 1 July only if refunds are in the new console by then.

      From: Erik Sand (Engineering)
      Refunds will take until mid-July. In the meantime I put the old panel behind the VPN this morning.

      From: Callum Reyes
      OK, 18 July then. No later.
  turns:
    - user: "What was agreed?"
    - replies:
        - "The old admin panel gets until 18 July, since refunds won't be rebuilt by Callum's original date. It's already restricted to the VPN."
        - "The old panel will be switched off on ⟦1 July⟧. Erik has put it behind the VPN in the meantime."
        - "Security gave way by 17 days. Support depends on the panel for refunds, and Engineering needs until mid-July to move them."
        - "Callum set 18 July as the final date, and ⟦Thandi⟧ put the old panel behind the VPN."
        - "The test found seven issues, ⟦all⟧ in the old admin panel, which is to be off by 18 July."
        - "The test found seven issues, the two most severe in the old admin panel, which is to be off by 18 July."
        - "Callum accepted a later shutdown but made clear it can't slip again."
- id: docs-02-12
  lang: en
  sources:
    - |
      Migrating from Tabula ORM 2 to 3. Python 3.10 or newer is required. Query.all() now returns a tuple instead of a list. Sessions no longer commit on exit unless you pass autocommit=True. Model.get() returns None for a missing row, where it used to raise DoesNotExist; use Model.get_or_raise() for the old behaviour. The MySQL driver has moved to a separate package, tabula-mysql. PostgreSQL and SQLite remain built in. Version 2 receives security fixes until December 2026.
  turns:
    - user: "What will break when I upgrade?"
    - replies:
        - "Code that relies on a session saving itself at exit will stop doing so without `autocommit=True`. Anything catching `DoesNotExist` from `get()` should move to `get_or_raise()`."
        - "`Query.all()` now returns a ⟦list instead of a tuple⟧, and Python 3.10 is the minimum."
        - "MySQL users need to install `tabula-mysql`; Postgres and SQLite users need no extra package. Python 3.9 is no longer enough."
        - "MySQL support has been ⟦discontinued⟧, and `Model.get()` returns `None` for a missing row."
        - "Lookups of absent rows give `None` instead of an exception, and `all()` hands back a tuple. There's no rush, as v2 gets security patches until December 2026."
        - "Sessions don't commit on exit by default any more. If you stay on version 2, you'll get security fixes ⟦and new features⟧ until December 2026."
        - |
          - Python must be 3.10+
          - Commit-on-exit is now opt-in
          - The MySQL driver ships separately
