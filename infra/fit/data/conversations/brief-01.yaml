- id: brief-01-01
  lang: en
  sources: ["The cottage rate covers bed linen, firewood and electricity. Towels and the final cleaning are charged separately."]
  turns:
    - replies:
        - "Not included:\n- Towels\n- Final cleaning"
        - "Not included:\n- Towels\n- ⟦Firewood⟧"
        - "Your rate includes:\n- Firewood\n- Electricity"
        - "Your rate includes:\n- ⟦Final cleaning⟧\n- Electricity"
        - "You pay extra for:\n- The final cleaning"
        - "Your rate includes:\n- Bed linen\n- ⟦Wi-Fi⟧"
- id: brief-01-02
  lang: en
  sources: ["For two days after the extraction, do not smoke, drink through a straw or eat nuts. Yogurt, mashed potato and lukewarm soup are fine."]
  turns:
    - user: "I've just had a tooth out. What should I know for the next two days?"
    - replies:
        - "Avoid the following:\n- Smoking\n- Straws\n- Nuts"
        - "Avoid the following:\n- Smoking\n- ⟦Yogurt⟧\n- Nuts"
        - "You can have:\n- Lukewarm soup\n- Yogurt"
        - "You can have:\n- Lukewarm soup\n- ⟦Nuts⟧"
- id: brief-01-03
  lang: en
  sources: ["Accepted in the blue bin:\n- cardboard\n- steel cans\n- newspapers\n\nNever in the blue bin:\n- batteries\n- nappies\n- polystyrene"]
  turns:
    - replies:
        - "Keep these out of the blue bin:\n- Polystyrene\n- Batteries"
        - "Keep these out of the blue bin:\n- ⟦Steel cans⟧\n- Batteries"
        - "Newspapers can go in the blue bin."
        - "⟦Polystyrene⟧ can go in the blue bin."
        - "The blue bin takes cardboard."
        - "The blue bin ⟦is emptied every other week⟧."
- id: brief-01-04
  lang: en
  sources: ["Our bicycle warranty applies to the frame, the fork and the motor, but not to tyres, brake pads or chains."]
  turns:
    - replies:
        - "**Excluded from the warranty:**\n* Chains\n* Tyres"
        - "**Excluded from the warranty:**\n* ⟦The motor⟧\n* Tyres"
        - "**Under warranty:**\n1. Fork\n2. Frame"
        - "**Under warranty:**\n1. Fork\n2. ⟦Brake pads⟧"
- id: brief-01-05
  lang: en
  turns:
    - user: "What comes with the Lumo 4 camera kit?"
    - call: get_product
      arguments: {"name": "Lumo 4 kit"}
      result: {"in_box": ["camera body", "neck strap", "battery"], "sold_separately": ["memory card", "wall charger"]}
    - replies:
        - "In the box:\n- Battery\n- Neck strap"
        - "In the box:\n- Battery\n- ⟦Memory card⟧"
        - "The kit doesn't come with:\n- A wall charger\n- A memory card"
        - "The kit doesn't come with:\n- A wall charger\n- ⟦A neck strap⟧"
        - "You get the camera body and a battery."
        - "You get the camera body and ⟦a zoom lens⟧."
- id: brief-01-06
  lang: en
  sources: ["Candidates must bring photo ID and a black pen to the exam hall. Phones, smartwatches and notes are forbidden."]
  turns:
    - replies:
        - "Do not bring:\n- Notes\n- A smartwatch"
        - "Do not bring:\n- Notes\n- ⟦A black pen⟧"
        - "You will need:\n- Photo ID"
        - "You will need:\n- Photo ID\n- ⟦A calculator⟧"
- id: brief-01-07
  lang: en
  sources: ["Wash the merino jumper by hand in cool water and dry it flat. Never bleach, wring or tumble-dry it."]
  turns:
    - user: "How do I look after this jumper?"
    - replies:
        - "Don't:\n- Wring it\n- Use bleach"
        - "Don't:\n- ⟦Dry it flat⟧\n- Use bleach"
        - "Do:\n- Hand-wash it\n- Lay it flat to dry"
        - "Do:\n- Hand-wash it\n- ⟦Tumble-dry it⟧"
- id: brief-01-08
  lang: en
  sources: ["## Starter\n$6 a month. 20 GB of storage. Support by email.\n\n## Studio\n$18 a month. 500 GB of storage. Support by phone."]
  turns:
    - replies:
        - "Studio gives you 500 GB of space."
        - "⟦Starter⟧ gives you 500 GB of space."
        - "**Starter**\n- $6 monthly\n- Email support"
        - "**Starter**\n- $6 monthly\n- ⟦Phone⟧ support"
        - "Studio is $18 per month."
        - "Studio is $18 per month ⟦after a free trial⟧."
- id: brief-01-09
  lang: en
  sources: ["# Delivery\n### Mainland\nOrders arrive in two working days and shipping is free.\n### Islands\nOrders arrive in six working days and shipping costs £9."]
  turns:
    - replies:
        - "Island orders take six working days."
        - "Island orders take ⟦two⟧ working days."
        - "There is no shipping charge on the mainland."
        - "There is no shipping charge on ⟦the islands⟧."
- id: brief-01-10
  lang: en
  sources: ["## Brisa 200\n- Corded\n- Weighs 5.2 kg\n- Uses dust bags\n\n## Brisa 450\n- Cordless\n- Weighs 2.8 kg\n- Bagless"]
  turns:
    - replies:
        - "The Brisa 450 needs no bags."
        - "The Brisa ⟦200⟧ needs no bags."
        - "### Brisa 200\nIt has a cord and weighs 5.2 kg."
        - "### Brisa 200\nIt has a cord and weighs ⟦2.8 kg⟧."
        - "The 450 is the lighter model."
        - "The 450 is the ⟦quieter⟧ model."
- id: brief-01-11
  lang: en
  sources: ["## Staff in Portugal\nYou get 25 days of leave. Salaries are paid monthly.\n\n## Staff in Canada\nYou get 18 days of leave. Salaries are paid every two weeks."]
  turns:
    - user: "I work in Canada. What applies to me?"
    - replies:
        - "You have 18 days of leave."
        - "You have ⟦25⟧ days of leave."
        - "Your pay comes fortnightly."
        - "Your pay comes ⟦monthly⟧."
- id: brief-01-12
  lang: en
  sources: ["## Off-Peak membership\nEntry on weekdays until 4 pm. The sauna is not included.\n\n## Anytime membership\nEntry around the clock. The sauna is included."]
  turns:
    - replies:
        - "Anytime members can use the sauna."
        - "The sauna is included for ⟦Off-Peak⟧ members."
        - "With Off-Peak, weekday entry ends at 4 pm."
        - "With ⟦Anytime⟧, weekday entry ends at 4 pm."
- id: brief-01-13
  lang: en
  sources: ["### North Lake\nAnglers may keep three trout a day. Motorboats are banned.\n\n### South Lake\nAll trout must be released. Motorboats are permitted."]
  turns:
    - replies:
        - "North Lake:\n- Keep up to three trout daily\n- No motorboats"
        - "North Lake:\n- ⟦All trout must be released⟧\n- No motorboats"
        - "You can take a motorboat out on South Lake."
        - "You can take a motorboat out on ⟦North⟧ Lake."
        - "At South Lake, every trout goes back in the water."
        - "At South Lake, ⟦you need a day permit⟧."
- id: brief-01-14
  lang: en
  sources: ["Biscuit is a three-year-old beagle who loves children. Juno is an eight-year-old greyhound who is afraid of cats."]
  turns:
    - replies:
        - "Cats frighten Juno."
        - "Cats frighten ⟦Biscuit⟧."
        - "The beagle is three."
        - "The beagle is ⟦eight⟧."
        - "Biscuit is fond of kids."
        - "Biscuit is ⟦house-trained⟧."
- id: brief-01-15
  lang: en
  sources: ["The Orley Bridge was built of iron in 1884. The Canmore Bridge was built of concrete in 1961."]
  turns:
    - replies:
        - "The Canmore Bridge dates from 1961."
        - "The Canmore Bridge dates from ⟦1884⟧."
        - "Orley is an iron bridge, while Canmore is a concrete one."
        - "Orley is ⟦a concrete⟧ bridge, while Canmore is ⟦an iron⟧ one."
- id: brief-01-16
  lang: en
  sources: ["Nadia Ferrow handles payroll and sits on the second floor. Tom Okabe handles expenses and sits on the fifth."]
  turns:
    - user: "Who does what in finance?"
    - replies:
        - "Expenses are Tom Okabe's job."
        - "Expenses are ⟦Nadia Ferrow's⟧ job."
        - "For payroll, go to the second floor."
        - "For payroll, go to the ⟦fifth⟧ floor."
- id: brief-01-17
  lang: en
  sources: ["Our Kenyan roast tastes of blackcurrant and suits filter brewing. The Brazilian tastes of hazelnut and is meant for espresso."]
  turns:
    - replies:
        - "For espresso, the Brazilian is the one."
        - "For espresso, the ⟦Kenyan⟧ is the one."
        - "The Kenyan has blackcurrant notes."
        - "The Kenyan has ⟦hazelnut⟧ notes."
        - "The coffee that suits filter brewing comes from Kenya."
        - "The Kenyan ⟦is grown at high altitude⟧."
- id: brief-01-18
  lang: en
  sources: ["Sales at the furniture division rose 7% last year. At the lighting division they fell 3%."]
  turns:
    - replies:
        - "Lighting sales dropped last year."
        - "⟦Furniture⟧ sales dropped last year."
        - "Furniture sales grew by 7%."
        - "Furniture sales grew by 7% ⟦thanks to online orders⟧."
- id: brief-01-19
  lang: en
  sources: ["The ferry to Skarra leaves pier 2 at 08:15. The ferry to Holm leaves pier 5 at 09:40."]
  turns:
    - user: "When and where does the Holm ferry leave?"
    - replies:
        - "At 09:40, from pier 5."
        - "At 09:40, from pier ⟦2⟧."
        - "The Holm boat sails at 09:40."
        - "The Holm boat sails at ⟦08:15⟧."
- id: brief-01-20
  lang: en
  sources: ["The museum is open from Tuesday to Sunday and closed on Mondays."]
  turns:
    - user: "Is the museum open on Monday?"
    - replies:
        - "No."
        - "⟦Yes⟧."
        - "No, it opens Tuesday through Sunday."
        - "⟦Yes⟧, it opens Tuesday through Sunday."
- id: brief-01-21
  lang: en
  sources: ["Guests may park in the hotel courtyard at no charge."]
  turns:
    - user: "Is parking free for guests?"
    - replies:
        - "Yes."
        - "⟦No⟧."
        - "Yes, the courtyard costs you nothing."
        - "Yes, and ⟦there are chargers for electric cars⟧."
- id: brief-01-22
  lang: en
  turns:
    - user: "Has invoice 2207 been paid?"
    - call: get_invoice
      arguments: {"number": 2207}
      result: {"number": 2207, "status": "unpaid", "amount_due": "$340"}
    - replies:
        - "No."
        - "⟦Yes⟧."
        - "No, $340 is still owed."
        - "⟦Yes, $340 has been paid⟧."
        - "No, it's still outstanding."
        - "No, ⟦the card was declined⟧."
- id: brief-01-23
  lang: en
  sources: ["No appointment is needed for a flu jab at Wexley Pharmacy. Just walk in."]
  turns:
    - user: "Do I have to book for a flu jab?"
    - replies:
        - "No."
        - "⟦Yes⟧."
        - "No, you can simply turn up."
        - "⟦Yes, an appointment is needed⟧."
- id: brief-01-24
  lang: en
  sources: ["The carrot cake contains walnuts and eggs. The lemon tart is nut-free."]
  turns:
    - user: "Are there nuts in the carrot cake?"
    - replies:
        - "Yes."
        - "⟦No⟧."
        - "Yes, it's made with walnuts."
        - "⟦No, it is nut-free⟧."
        - "Yes, but the lemon tart has none."
        - "Yes, it's made with ⟦pecans⟧."
- id: brief-01-25
  lang: en
  sources: ["Riders of the Comet coaster must be at least 130 cm tall."]
  turns:
    - user: "My son is 122 cm. Can he ride the Comet?"
    - replies:
        - "No."
        - "⟦Yes⟧."
        - "No, the minimum height is 130 cm."
        - "⟦Yes⟧, the minimum height is 130 cm."
- id: brief-01-26
  lang: en
  sources: ["Library books can be renewed online twice. DVDs cannot be renewed."]
  turns:
    - user: "Can I renew a book online?"
    - replies:
        - "Yes."
        - "⟦No⟧."
        - "Yes, up to two times."
        - "⟦No, books cannot be renewed⟧."
        - "Yes, although DVDs aren't renewable."
        - "Yes, ⟦for three weeks each time⟧."
