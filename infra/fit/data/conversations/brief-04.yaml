- id: brief-04-01
  lang: en
  sources: ["On the glacier hike we supply crampons, helmets and harnesses. We do not supply boots, gloves or lunch."]
  turns:
    - replies:
        - "Not provided:\n- Lunch\n- Gloves"
        - "Not provided:\n- Lunch\n- ⟦Helmets⟧"
        - "Provided for you:\n- Harness\n- Crampons"
        - "Provided for you:\n- Harness\n- ⟦Boots⟧"
        - "You'll be given a helmet."
        - "You'll be given ⟦an ice axe⟧."
- id: brief-04-02
  lang: en
  sources: ["While a new tattoo heals, keep it clean and apply unscented lotion. You should not swim, sunbathe or pick at scabs."]
  turns:
    - user: "Aftercare tips?"
    - replies:
        - "Avoid the following:\n1. Swimming\n2. Picking scabs"
        - "Avoid the following:\n1. Swimming\n2. ⟦Applying unscented lotion⟧"
        - "Make sure you:\n- Keep the tattoo clean\n- Don't sunbathe"
        - "Make sure you:\n- Keep the tattoo clean\n- ⟦Sunbathe⟧"
- id: brief-04-03
  lang: en
  sources: ["This induction hob works with cast iron and enamelled steel, whereas copper, glass and aluminium pans will stay cold."]
  turns:
    - replies:
        - "Incompatible cookware:\n- Glass\n- Copper"
        - "Incompatible cookware:\n- Glass\n- ⟦Cast iron⟧"
        - "Suitable pans:\n- Enamelled steel\n- Cast iron"
        - "Suitable pans:\n- Enamelled steel\n- ⟦Aluminium⟧"
- id: brief-04-04
  lang: en
  sources: ["During the roadworks, bus 31 will skip Mill Lane, the Infirmary and Fox Corner. It will still call at Market Cross and the Station."]
  turns:
    - replies:
        - "Stops not served during the works:\n- Fox Corner\n- Mill Lane"
        - "Stops not served during the works:\n- Fox Corner\n- ⟦Market Cross⟧"
        - "Still served:\n- The Station\n- Market Cross"
        - "Still served:\n- The Station\n- ⟦The Infirmary⟧"
        - "The 31 will miss out the Infirmary."
        - "The 31 will miss out the Infirmary ⟦until June⟧."
- id: brief-04-05
  lang: en
  sources: ["The app collects:\n* your email address\n* crash logs\n\nThe app does not collect:\n* your location\n* your contacts\n* your photos"]
  turns:
    - replies:
        - "It never gathers:\n- Contacts\n- Location"
        - "It never gathers:\n- Contacts\n- ⟦Crash logs⟧"
        - "Your email address is collected."
        - "Your ⟦location⟧ is collected."
- id: brief-04-06
  lang: en
  sources: ["Applicants for the dispatcher post need a clean driving licence and fluent Spanish. A degree and previous experience are not required."]
  turns:
    - replies:
        - "You don't need:\n- A degree\n- Prior experience"
        - "You don't need:\n- A degree\n- ⟦Fluent Spanish⟧"
        - "Must-haves:\n- Fluent Spanish\n- A clean driving licence"
        - "Must-haves:\n- Fluent Spanish\n- ⟦A first-aid certificate⟧"
- id: brief-04-07
  lang: en
  sources: ["The car passed on lights, steering and emissions, and failed on its wipers and handbrake."]
  turns:
    - user: "How did the inspection go?"
    - replies:
        - "Did not pass:\n- Handbrake\n- Wipers"
        - "Did not pass:\n- Handbrake\n- ⟦Steering⟧"
        - "These checks were passed:\n- Emissions\n- Lights"
        - "These checks were passed:\n- Emissions\n- ⟦Wipers⟧"
- id: brief-04-08
  lang: en
  sources: ["## Lite\nShows adverts. Streams on one screen. No downloads.\n\n## Max\nNo adverts. Streams on four screens. Downloads allowed."]
  turns:
    - replies:
        - "Max is ad-free."
        - "⟦Lite⟧ is ad-free."
        - "Not available on Lite:\n- Downloads\n- Ad-free viewing"
        - "Not available on ⟦Max⟧:\n- Downloads\n- Ad-free viewing"
        - "Max lets you watch on four screens."
        - "Max lets you watch ⟦in 4K⟧."
- id: brief-04-09
  lang: en
  sources: ["# Support\n\n## Americas\nReach us by phone, in English or Spanish.\n\n## Asia-Pacific\nReach us by live chat, in English or Japanese."]
  turns:
    - replies:
        - "Help in Japanese is offered in Asia-Pacific."
        - "Help in Japanese is offered in ⟦the Americas⟧."
        - "- **Americas:** phone\n- **Asia-Pacific:** live chat"
        - "- **Americas:** ⟦live chat⟧\n- **Asia-Pacific:** ⟦phone⟧"
- id: brief-04-10
  lang: en
  sources: ["### Inkra P30\nPrints in black only, at 34 pages a minute. Connects by USB.\n\n### Inkra P70\nPrints in colour, at 19 pages a minute. Connects by Wi-Fi."]
  turns:
    - replies:
        - "The P70 is the colour printer."
        - "The ⟦P30⟧ is the colour printer."
        - "The P30 manages 34 pages per minute."
        - "The P30 manages ⟦19⟧ pages per minute."
        - "The P70 connects wirelessly."
        - "The P70 ⟦prints on both sides⟧."
- id: brief-04-11
  lang: en
  sources: ["## Small box\n- 6 kinds of vegetable\n- Delivered on Mondays\n\n## Family box\n- 11 kinds of vegetable\n- Delivered on Thursdays\n- Comes with a dozen eggs"]
  turns:
    - user: "I'm on the Small box. What do I get?"
    - replies:
        - "You get six different vegetables."
        - "You get six different vegetables ⟦and a dozen eggs⟧."
        - "Your box arrives on Mondays."
        - "Your box arrives on ⟦Thursdays⟧."
- id: brief-04-12
  lang: en
  sources: ["## East Valley\nHosepipes are banned. The reservoir is 38% full.\n\n## West Valley\nThere are no restrictions. The reservoir is 81% full."]
  turns:
    - replies:
        - "A hosepipe ban applies in East Valley."
        - "A hosepipe ban applies in ⟦West⟧ Valley."
        - "West Valley's reservoir stands at 81%."
        - "West Valley's reservoir stands at ⟦38%⟧."
- id: brief-04-13
  lang: en
  sources: ["## Roadside plan\nWe tow you up to 10 miles. Breakdowns at home are excluded.\n\n## Complete plan\nWe tow you any distance. Breakdowns at home are covered."]
  turns:
    - user: "What's the difference between the breakdown plans?"
    - replies:
        - "Complete has no limit on towing distance."
        - "⟦Roadside⟧ has no limit on towing distance."
        - "Roadside won't help if you break down at home."
        - "⟦Complete⟧ won't help if you break down at home."
        - "Roadside towing stops at 10 miles."
        - "Complete ⟦adds a courtesy car⟧."
- id: brief-04-14
  lang: en
  sources: ["The bride's ring is platinum, set with a sapphire. The groom's is a plain band of yellow gold."]
  turns:
    - replies:
        - "The sapphire is on the bride's ring."
        - "The sapphire is on the ⟦groom's⟧ ring."
        - "The groom has a gold ring."
        - "The groom has a ⟦platinum⟧ ring."
- id: brief-04-15
  lang: en
  sources: ["Volunteers who walked daily slept 25 minutes longer. Those who stretched daily reported less back pain, but their sleep did not change."]
  turns:
    - replies:
        - "The walkers gained 25 minutes of sleep."
        - "The ⟦stretching group⟧ gained 25 minutes of sleep."
        - "Sleep stayed the same in the stretching group."
        - "Sleep stayed the same in the ⟦walking⟧ group."
        - "People who stretched said their backs hurt less."
        - "People who walked ⟦lost weight⟧."
- id: brief-04-16
  lang: en
  sources: ["Your suit is ready for collection and costs $22. Your coat needs another three days and will cost $35."]
  turns:
    - user: "How's my dry cleaning coming along?"
    - replies:
        - "You can pick up the suit, but the coat isn't done."
        - "You can pick up the ⟦coat⟧, but the ⟦suit⟧ isn't done."
        - "The charge for the coat is $35."
        - "The charge for the coat is ⟦$22⟧."
- id: brief-04-17
  lang: en
  sources: ["The hive by the orchard gave 18 kg of honey and has a new queen. The hive by the pond gave 7 kg and was treated for mites."]
  turns:
    - replies:
        - "The pond hive had a mite treatment."
        - "The ⟦orchard⟧ hive had a mite treatment."
        - "The hive with the new queen yielded 18 kg."
        - "The hive with the new queen yielded ⟦7 kg⟧."
        - "The pond hive produced less honey."
        - "The pond hive produced less honey ⟦because of a wet spring⟧."
- id: brief-04-18
  lang: en
  sources: ["Norvale Mining is based in Perth and employs 900 people. Its rival Tessick has 2,300 staff and is based in Calgary."]
  turns:
    - replies:
        - "Tessick is a Calgary company."
        - "Tessick is a ⟦Perth⟧ company."
        - "Norvale has a workforce of 900."
        - "Norvale has a workforce of ⟦2,300⟧."
- id: brief-04-19
  lang: en
  sources: ["The brass key opens the boiler room. The silver key opens the bike shed."]
  turns:
    - user: "Which key is for the bike shed?"
    - replies:
        - "The silver one."
        - "The ⟦brass⟧ one."
        - "Use the silver key; the brass is for the boiler room."
        - "Use the silver key, ⟦which hangs in the caretaker's office⟧."
- id: brief-04-20
  lang: en
  sources: ["The nursery stays open throughout the summer holidays. It closes only for the week of Christmas."]
  turns:
    - user: "Is the nursery open in the summer holidays?"
    - replies:
        - "Yes."
        - "⟦No⟧."
        - "Yes, the only closure is Christmas week."
        - "⟦No, it closes for the summer holidays⟧."
        - "Yes, all summer long."
        - "Yes, ⟦from 8 am to 6 pm⟧."
- id: brief-04-21
  lang: en
  turns:
    - user: "Is two-factor authentication on for my account?"
    - call: account_settings
      arguments: {}
      result: {"two_factor_enabled": false, "email_verified": true}
    - replies:
        - "No."
        - "⟦Yes⟧."
        - "No, it's switched off, though your email is verified."
        - "⟦Yes, it's switched on⟧, and your email is verified."
- id: brief-04-22
  lang: en
  sources: ["The storage units are unheated. Each has its own alarm."]
  turns:
    - user: "Are the units heated?"
    - replies:
        - "No."
        - "⟦Yes⟧."
        - "No, they have no heating."
        - "⟦Yes, each has its own heating⟧."
        - "No, but every unit is alarmed."
        - "No, but every unit is ⟦insulated⟧."
- id: brief-04-23
  lang: en
  sources: ["Driving lessons cancelled with less than 24 hours' notice are charged in full. Earlier cancellations are free."]
  turns:
    - user: "My lesson starts in three hours. Will I be charged if I cancel?"
    - replies:
        - "Yes."
        - "⟦No⟧."
        - "Yes, you'd pay the whole price."
        - "⟦No, your cancellation is free⟧."
- id: brief-04-24
  lang: en
  sources: ["Fernhill exterior varnish can be applied to bare or previously stained wood. Do not use it on metal."]
  turns:
    - user: "Can I put this varnish on bare wood?"
    - replies:
        - "Yes."
        - "⟦No⟧."
        - "Yes, and on stained wood too."
        - "Yes, and on ⟦metal⟧ too."
        - "Yes, just keep it off metal."
        - "Yes, ⟦it dries in four hours⟧."
- id: brief-04-25
  lang: en
  sources: ["A small fire broke out at the Dunmere sawmill on Sunday. Nobody was hurt."]
  turns:
    - user: "Was anyone injured in the sawmill fire?"
    - replies:
        - "No."
        - "⟦Yes⟧."
        - "No, there were no injuries."
        - "No, ⟦the building was empty at the time⟧."
- id: brief-04-26
  lang: en
  sources: ["We offer certified translations from Polish and Czech. We no longer translate from Hungarian."]
  turns:
    - user: "Can you do a certified translation from Czech?"
    - replies:
        - "Yes."
        - "⟦No⟧."
        - "Yes, Czech is one of our languages."
        - "⟦No, we no longer translate from Czech⟧."
