- id: brief-02-01
  lang: en
  sources: ["The pet policy pays for surgery, X-rays and prescribed medicine. It does not pay for vaccinations, grooming or neutering."]
  turns:
    - replies:
        - "What isn't covered:\n- Grooming\n- Neutering"
        - "What isn't covered:\n- Grooming\n- ⟦X-rays⟧"
        - "You can claim for:\n- Operations\n- Prescribed medicine"
        - "You can claim for:\n- ⟦Vaccinations⟧\n- Prescribed medicine"
        - "X-rays are covered."
        - "⟦Kennel fees⟧ are covered."
- id: brief-02-02
  lang: en
  sources: ["The importer reads CSV, JSON and Parquet files. It cannot read XML or PDF."]
  turns:
    - replies:
        - "Supported:\n- Parquet\n- CSV\n\nUnsupported:\n- XML"
        - "Supported:\n- ⟦XML⟧\n- CSV\n\nUnsupported:\n- ⟦Parquet⟧"
        - "These won't work:\n- PDF\n- XML"
        - "These won't work:\n- PDF\n- ⟦JSON⟧"
- id: brief-02-03
  lang: en
  sources: ["Everyone in the welding bay has to wear a face shield, leather gloves and boots. Shorts and nylon jackets must not be worn."]
  turns:
    - replies:
        - "Never wear the following in the welding bay:\n- Nylon jackets\n- Shorts"
        - "Never wear the following in the welding bay:\n- ⟦Leather gloves⟧\n- Shorts"
        - "Required gear:\n- Boots\n- Face shield"
        - "Required gear:\n- Boots\n- ⟦Ear defenders⟧"
- id: brief-02-04
  lang: en
  sources: ["Feed the worms coffee grounds, vegetable peel and crushed eggshells. Meat, cheese and citrus harm the wormery."]
  turns:
    - replies:
        - "Things to avoid:\n• Citrus\n• Cheese"
        - "Things to avoid:\n• Citrus\n• ⟦Coffee grounds⟧"
        - "Good foods for the worms:\n• Crushed eggshells\n• Vegetable peel"
        - "Good foods for the worms:\n• Crushed eggshells\n• ⟦Meat⟧"
- id: brief-02-05
  lang: en
  turns:
    - user: "Where does my mortgage application stand?"
    - call: application_documents
      arguments: {}
      result: {"received": ["passport", "payslips"], "missing": ["bank statements", "proof of address"]}
    - replies:
        - "We still need:\n- Proof of address\n- Bank statements"
        - "We still need:\n- Proof of address\n- ⟦Payslips⟧"
        - "Already on file:\n- Your passport\n- Your payslips"
        - "Already on file:\n- Your passport\n- ⟦Your bank statements⟧"
        - "Your proof of address hasn't reached us."
        - "⟦Your tax return⟧ hasn't reached us."
- id: brief-02-06
  lang: en
  sources: ["Our movers will transport:\n1. Pianos\n2. Wardrobes\n3. Garden furniture\n\nOur movers will not transport:\n1. Gas bottles\n2. Live animals\n3. Cash"]
  turns:
    - replies:
        - "The movers refuse to carry:\n- Cash\n- Gas bottles"
        - "The movers refuse to carry:\n- Cash\n- ⟦Pianos⟧"
        - "They will move a wardrobe."
        - "They will move ⟦live animals⟧."
- id: brief-02-07
  lang: en
  sources: ["The community grant may be spent on equipment, room hire or training, though never on salaries or debts."]
  turns:
    - user: "What can we use the grant for?"
    - replies:
        - "Eligible costs include:\n- Training\n- Hiring a room"
        - "Eligible costs include:\n- Training\n- ⟦Salaries⟧"
        - "Ineligible costs:\n- Debts\n- Staff pay"
        - "Ineligible costs:\n- Debts\n- ⟦Equipment⟧"
        - "Equipment is an allowed expense."
        - "Equipment is an allowed expense, ⟦up to £2,000⟧."
- id: brief-02-08
  lang: en
  sources: ["# Fares\n\n## Saver\nNo refunds. One cabin bag only.\n\n## Flex\nFully refundable. Two checked bags included."]
  turns:
    - replies:
        - "You can get your money back on a Flex fare."
        - "You can get your money back on a ⟦Saver⟧ fare."
        - "Saver fare:\n- Non-refundable\n- A single cabin bag"
        - "Saver fare:\n- Non-refundable\n- ⟦Two checked bags⟧"
        - "Flex comes with two checked bags."
        - "Flex comes with ⟦priority boarding⟧."
- id: brief-02-09
  lang: en
  sources: ["## Model K1\nTo reset, hold the power button for 5 seconds. The light flashes blue.\n\n## Model K2\nTo reset, hold the mute button for 12 seconds. The light flashes amber."]
  turns:
    - user: "How do I reset my K2 speaker?"
    - replies:
        - "Keep the mute button pressed for 12 seconds."
        - "Keep the ⟦power⟧ button pressed for ⟦5⟧ seconds."
        - "Hold mute, and you'll see an amber flash."
        - "Hold mute, and you'll see ⟦a blue⟧ flash."
- id: brief-02-10
  lang: en
  sources: ["## Coastal district\nSaturday will bring fog, with a high of 14°C.\n\n## Upland district\nSaturday will bring snow, with a high of 1°C."]
  turns:
    - replies:
        - "Snow is forecast for the uplands on Saturday."
        - "Snow is forecast for ⟦the coast⟧ on Saturday."
        - "**Coast:** foggy, up to 14°C."
        - "**Coast:** foggy, up to ⟦1°C⟧."
- id: brief-02-11
  lang: en
  sources: ["### Easy Saver\n- Interest: 2.1%\n- Withdraw whenever you like\n- Minimum deposit: £1\n\n### Fixed Saver\n- Interest: 4.3%\n- No withdrawals for two years\n- Minimum deposit: £500"]
  turns:
    - user: "Compare the two savings accounts."
    - replies:
        - "Fixed Saver pays 4.3%, against 2.1% for Easy Saver."
        - "Fixed Saver pays ⟦2.1%⟧, against ⟦4.3%⟧ for Easy Saver."
        - "Fixed Saver locks your money away for two years."
        - "⟦Easy⟧ Saver locks your money away for two years."
        - "You can open an Easy Saver with £1."
        - "You can open an Easy Saver ⟦from the age of 16⟧."
- id: brief-02-12
  lang: en
  sources: ["## Evening course\nTaught online over 24 weeks. Assessed by a portfolio.\n\n## Intensive course\nTaught on campus over 6 weeks. Assessed by a written exam."]
  turns:
    - replies:
        - "## Intensive course\n- Lasts 6 weeks\n- Held on campus"
        - "## Intensive course\n- Lasts 6 weeks\n- Held ⟦online⟧"
        - "Evening students are graded on a portfolio."
        - "Evening students are graded on ⟦a written exam⟧."
- id: brief-02-13
  lang: en
  sources: ["# Hosting regions\n## Frankfurt\nGPU machines are available. Backups are kept for 30 days.\n## Sydney\nGPU machines are not available. Backups are kept for 7 days."]
  turns:
    - replies:
        - "Sydney has no GPU machines."
        - "⟦Frankfurt⟧ has no GPU machines."
        - "Frankfurt retains backups for 30 days."
        - "Frankfurt retains backups for ⟦7⟧ days."
- id: brief-02-14
  lang: en
  sources: ["The violin was made in Cremona and sold for €48,000. The cello, made in Lyon, went for €31,000."]
  turns:
    - replies:
        - "The cello fetched €31,000."
        - "The cello fetched ⟦€48,000⟧."
        - "The violin comes from Cremona."
        - "The violin comes from ⟦Lyon⟧."
        - "The Cremona instrument cost more."
        - "The violin went to ⟦a private collector⟧."
- id: brief-02-15
  lang: en
  sources: ["Striker Ivo Marden is out with a knee injury. Goalkeeper Luca Brenn is suspended for one match."]
  turns:
    - replies:
        - "Brenn is serving a one-match ban."
        - "⟦Marden⟧ is serving a one-match ban."
        - "A knee problem has sidelined the striker."
        - "A knee problem has sidelined the ⟦goalkeeper⟧."
- id: brief-02-16
  lang: en
  sources: ["Take the white tablet in the morning with food. Take the pink capsule at bedtime on an empty stomach."]
  turns:
    - user: "Remind me how to take these."
    - replies:
        - "The pink capsule is for bedtime."
        - "The ⟦white tablet⟧ is for bedtime."
        - "Eat something with the white tablet."
        - "Eat something with the ⟦pink capsule⟧."
        - "The white tablet is your morning dose."
        - "The white tablet is ⟦for your blood pressure⟧."
- id: brief-02-17
  lang: en
  sources: ["The flat on Alder Row has a balcony but no lift. The flat on Quay Street has a lift but no balcony."]
  turns:
    - replies:
        - "There is a lift at Quay Street."
        - "There is a lift at ⟦Alder Row⟧."
        - "The Quay Street flat lacks a balcony."
        - "The ⟦Alder Row⟧ flat lacks a balcony."
- id: brief-02-18
  lang: en
  sources: ["Councillor Amory voted for the bypass, saying it would ease traffic. Councillor Denholm voted against it because of the cost."]
  turns:
    - replies:
        - "Denholm opposed the bypass on cost grounds."
        - "⟦Amory⟧ opposed the bypass on cost grounds."
        - "The bypass had Amory's backing."
        - "⟦The bypass was approved by the council⟧."
- id: brief-02-19
  lang: en
  sources: ["Pump A is running normally at 4 bar. Pump B has been shut down with a leaking seal."]
  turns:
    - user: "Pump status, please."
    - replies:
        - "B is off, and A is working."
        - "⟦A⟧ is off, and ⟦B⟧ is working."
        - "A seal is leaking on pump B."
        - "A seal is leaking on pump ⟦A⟧."
- id: brief-02-20
  lang: en
  sources: ["Tenants may not sublet the apartment under any circumstances."]
  turns:
    - user: "Am I allowed to sublet over the summer?"
    - replies:
        - "No."
        - "⟦Yes⟧."
        - "No, subletting is never permitted."
        - "No, and ⟦doing so forfeits your deposit⟧."
- id: brief-02-21
  lang: en
  turns:
    - user: "Do you have the Tarn boot in size 42?"
    - call: check_stock
      arguments: {"item": "Tarn boot", "size": 42}
      result: {"in_stock": true, "pairs": 3}
    - replies:
        - "Yes."
        - "⟦No⟧."
        - "Yes, three pairs are left."
        - "⟦No, that size is sold out⟧."
        - "Yes, we have that size."
        - "Yes, we have that size ⟦in brown⟧."
- id: brief-02-22
  lang: en
  sources: ["The ceramic dish is safe in the dishwasher. Its bamboo lid must be washed by hand."]
  turns:
    - user: "Can the lid go in the dishwasher?"
    - replies:
        - "No."
        - "⟦Yes⟧."
        - "No, the lid is hand-wash only."
        - "⟦Yes, the lid is safe in the dishwasher⟧."
        - "No, but the dish itself can."
        - "No, ⟦and neither can the dish⟧."
- id: brief-02-23
  lang: en
  sources: ["Anyone flying a drone over the estate must hold a permit from the ranger's office."]
  turns:
    - user: "Do I need a permit to fly my drone over the estate?"
    - replies:
        - "Yes."
        - "⟦No⟧."
        - "Yes, you get one from the ranger's office."
        - "⟦No, you can fly there without one⟧."
        - "Yes, you can't fly there without one."
        - "Yes, ⟦it costs £15⟧."
- id: brief-02-24
  lang: en
  sources: ["Tonight's performance of The Glass Orchard will go ahead as planned. Tomorrow's matinee is cancelled."]
  turns:
    - user: "Is tonight's show cancelled?"
    - replies:
        - "No."
        - "⟦Yes⟧."
        - "No, it's still on."
        - "⟦Yes, tonight's performance is cancelled⟧."
- id: brief-02-25
  lang: en
  sources: ["Flower orders over $50 are delivered free. Smaller orders carry a $7 fee."]
  turns:
    - user: "My bouquet is $64. Is delivery free?"
    - replies:
        - "Yes."
        - "⟦No⟧."
        - "Yes, there's no fee above $50."
        - "⟦No, your order carries a $7 fee⟧."
- id: brief-02-26
  lang: en
  sources: ["The barber takes cash and debit cards. Cheques are not accepted."]
  turns:
    - user: "Can I pay by debit card?"
    - replies:
        - "Yes."
        - "⟦No⟧."
        - "Yes, though not by cheque."
        - "Yes, ⟦or by cheque⟧."
        - "Yes, and cash works too."
        - "Yes, and ⟦Apple Pay⟧ works too."
