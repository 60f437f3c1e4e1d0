- id: brief-03-01
  lang: en
  sources: ["Festivalgoers are welcome to bring folding chairs, sunscreen and empty bottles. Security will confiscate glass, fireworks and laser pens."]
  turns:
    - replies:
        - "Leave these at home:\n- Laser pens\n- Glass"
        - "Leave these at home:\n- Laser pens\n- ⟦Sunscreen⟧"
        - "Allowed on site:\n- Folding chairs\n- Empty bottles"
        - "Allowed on site:\n- Folding chairs\n- ⟦Fireworks⟧"
        - "You may bring sunscreen."
        - "You may bring ⟦a picnic blanket⟧."
- id: brief-03-02
  lang: en
  sources: ["Our quote of £2,400 is for stripping the old tiles, waterproofing and retiling. Plumbing, painting and waste removal are outside its scope."]
  turns:
    - user: "What do I get for the £2,400?"
    - replies:
        - "Included:\n- Retiling\n- Waterproofing\n\nNot included:\n- Plumbing"
        - "Included:\n- Retiling\n- ⟦Plumbing⟧\n\nNot included:\n- ⟦Waterproofing⟧"
        - "The quote leaves out:\n- Painting\n- Taking the waste away"
        - "The quote leaves out:\n- Painting\n- ⟦Stripping the old tiles⟧"
- id: brief-03-03
  lang: en
  sources: ["Clean the marble worktop with warm water, mild soap and a soft cloth. Vinegar, lemon juice and steel wool will damage it."]
  turns:
    - replies:
        - "**Steer clear of:**\n- Steel wool\n- Vinegar"
        - "**Steer clear of:**\n- Steel wool\n- ⟦Mild soap⟧"
        - "**Recommended:**\n- A soft cloth\n- Warm water"
        - "**Recommended:**\n- A soft cloth\n- ⟦Lemon juice⟧"
- id: brief-03-04
  lang: en
  sources: ["Release 3.2 fixes the login loop and the blank print preview. Slow search and duplicate notifications remain open problems."]
  turns:
    - replies:
        - "Not yet fixed:\n1. Duplicate notifications\n2. Slow search"
        - "Not yet fixed:\n1. Duplicate notifications\n2. ⟦The login loop⟧"
        - "Resolved in 3.2:\n- Blank print preview"
        - "Resolved in 3.2:\n- ⟦Slow search⟧"
        - "Version 3.2 puts an end to the login loop."
        - "Version 3.2 ⟦adds a dark theme⟧."
- id: brief-03-05
  lang: en
  sources: ["The food bank is short of rice, tinned fish and toothpaste. It has plenty of pasta and baked beans and asks donors not to bring more."]
  turns:
    - user: "What should I donate?"
    - replies:
        - "No need to bring:\n- Pasta\n- Baked beans"
        - "No need to bring:\n- ⟦Rice⟧\n- Baked beans"
        - "They're running low on:\n- Toothpaste\n- Tinned fish"
        - "They're running low on:\n- Toothpaste\n- ⟦Baby formula⟧"
- id: brief-03-06
  lang: en
  sources: ["Non-returnable goods: earrings, swimwear, gift cards and engraved items."]
  turns:
    - replies:
        - "You can't send back:\n- Swimwear\n- Anything engraved"
        - "You ⟦can⟧ send back:\n- Swimwear\n- Anything engraved"
        - "Returns are not accepted for:\n- Gift cards\n- Earrings"
        - "Returns are not accepted for:\n- Gift cards\n- ⟦Sale items⟧"
- id: brief-03-07
  lang: en
  turns:
    - user: "What can a viewer do in the workspace?"
    - call: get_role
      arguments: {"role": "viewer"}
      result: {"allowed": ["read reports", "add comments"], "denied": ["delete reports", "invite users"]}
    - replies:
        - "Viewers cannot:\n- Invite users\n- Delete reports"
        - "Viewers cannot:\n- Invite users\n- ⟦Add comments⟧"
        - "Viewers are able to:\n- Comment\n- Read reports"
        - "Viewers are able to:\n- Comment\n- ⟦Delete reports⟧"
- id: brief-03-08
  lang: en
  sources: ["## Silver wedding package\nFour hours of coverage by one photographer. Pictures come as a download.\n\n## Gold wedding package\nTen hours of coverage by two photographers. Pictures come in a printed album."]
  turns:
    - replies:
        - "Two photographers attend with Gold."
        - "Two photographers attend with ⟦Silver⟧."
        - "Silver gets you:\n- Four hours of shooting\n- Downloadable pictures"
        - "Silver gets you:\n- ⟦Ten⟧ hours of shooting\n- Downloadable pictures"
        - "Gold includes a printed album."
        - "Gold includes ⟦an engagement shoot⟧."
- id: brief-03-09
  lang: en
  sources: ["## Zone A\nResidents' permits cost £140 a year. Visitors may park for one hour.\n\n## Zone B\nResidents' permits cost £65 a year. Visitors may park for three hours."]
  turns:
    - user: "I'm moving into Zone B. How does parking work?"
    - replies:
        - "A year's permit will cost you £65."
        - "A year's permit will cost you ⟦£140⟧."
        - "Your visitors can stay parked for three hours."
        - "Your visitors are limited to ⟦one hour⟧."
- id: brief-03-10
  lang: en
  sources: ["# Vantor vans\n## City\nElectric, with a payload of 650 kg and two seats.\n## Haul\nDiesel, with a payload of 1,400 kg and three seats."]
  turns:
    - replies:
        - "The Haul runs on diesel."
        - "The ⟦City⟧ runs on diesel."
        - "The electric van carries up to 650 kg."
        - "The electric van carries up to ⟦1,400 kg⟧."
        - "The Haul seats three."
        - "The Haul ⟦has a sliding side door⟧."
- id: brief-03-11
  lang: en
  sources: ["## Southern counties\nSow in March and harvest in July.\n\n## Northern counties\nSow in May and harvest in September."]
  turns:
    - replies:
        - "In the north, sowing time is May."
        - "In the north, sowing time is ⟦March⟧."
        - "Southern growers harvest in July."
        - "⟦Northern⟧ growers harvest in July."
- id: brief-03-12
  lang: en
  sources: ["### Steady tariff\nThe unit price is fixed for 18 months. Leaving early costs £75.\n\n### Tracker tariff\nThe unit price changes daily. Leaving is free."]
  turns:
    - replies:
        - "Tracker has no exit fee."
        - "⟦Steady⟧ has no exit fee."
        - "**Steady**: same unit price for 18 months. **Tracker**: a new price each day."
        - "**⟦Tracker⟧**: same unit price for 18 months. **⟦Steady⟧**: a new price each day."
        - "Quitting Steady early costs £75."
        - "Steady ⟦uses only renewable power⟧."
- id: brief-03-13
  lang: en
  sources: ["## Ridge tent\n- Sleeps 2\n- Aluminium poles\n- $310\n\n## Meadow tent\n- Sleeps 5\n- Fibreglass poles\n- $220"]
  turns:
    - user: "What's the Meadow like?"
    - replies:
        - "It has room for five and costs $220."
        - "It has room for five and costs ⟦$310⟧."
        - "Its poles are fibreglass."
        - "Its poles are ⟦aluminium⟧."
- id: brief-03-14
  lang: en
  sources: ["Mira Solt wrote the thriller Low Water. Her brother Anton wrote the memoir A House of Keys."]
  turns:
    - replies:
        - "A House of Keys is by Anton."
        - "A House of Keys is by ⟦Mira⟧."
        - "Mira Solt's Low Water is a thriller."
        - "Mira Solt's Low Water is a ⟦memoir⟧."
        - "The two authors are siblings."
        - "The two authors are ⟦twins⟧."
- id: brief-03-15
  lang: en
  sources: ["Males of this finch have a red crest and sing at dawn. Females are plain brown and build the nest."]
  turns:
    - replies:
        - "The nest is built by the female."
        - "The nest is built by the ⟦male⟧."
        - "The red-crested birds are the males."
        - "The red-crested birds are the ⟦females⟧."
- id: brief-03-16
  lang: en
  sources: ["Container 14 holds ceramics and has cleared customs. Container 27 holds textiles and is being held for inspection."]
  turns:
    - user: "Any news on my containers?"
    - replies:
        - "The ceramics are through customs."
        - "The ⟦textiles⟧ are through customs."
        - "Number 27 has been stopped for inspection."
        - "Number ⟦14⟧ has been stopped for inspection."
        - "Your textiles are on hold."
        - "Your textiles are on hold ⟦because an invoice is missing⟧."
- id: brief-03-17
  lang: en
  sources: ["Halden Foods, the claimant, is represented by Ruth Imber. The defendant, Corvo Packaging, is represented by Paul Stannard."]
  turns:
    - replies:
        - "Stannard acts for Corvo Packaging."
        - "Stannard acts for ⟦Halden Foods⟧."
        - "Halden Foods is suing Corvo Packaging."
        - "⟦Corvo Packaging is suing Halden Foods⟧."
- id: brief-03-18
  lang: en
  sources: ["The earthenware clay fires at 1,060°C and turns orange. The stoneware clay fires at 1,250°C and turns grey."]
  turns:
    - replies:
        - "The stoneware comes out grey."
        - "The stoneware comes out ⟦orange⟧."
        - "Fire the earthenware at 1,060°C."
        - "Fire the earthenware at 1,060°C ⟦for eight hours⟧."
- id: brief-03-19
  lang: en
  sources: ["Year 4 will visit the aquarium on Tuesday by coach. Year 6 will walk to the castle on Friday."]
  turns:
    - replies:
        - "Year 6 is off to the castle, and Year 4 to the aquarium."
        - "Year 6 is off to the ⟦aquarium⟧, and Year 4 to the ⟦castle⟧."
        - "Tuesday's trip is by coach."
        - "Tuesday's trip is ⟦on foot⟧."
- id: brief-03-20
  lang: en
  sources: ["Water from the campsite taps is not safe to drink unless it has been boiled."]
  turns:
    - user: "Can I drink straight from the taps?"
    - replies:
        - "No."
        - "⟦Yes⟧."
        - "No. Boil the water first."
        - "⟦Yes. The water is safe to drink⟧."
        - "No, it's unsafe unboiled."
        - "No, ⟦it contains E. coli⟧."
- id: brief-03-21
  lang: en
  turns:
    - user: "Did last night's backup succeed?"
    - call: backup_status
      arguments: {"run": "last_night"}
      result: {"state": "succeeded", "files": 812, "errors": 0}
    - replies:
        - "Yes."
        - "⟦No⟧."
        - "Yes, with no errors."
        - "⟦No, it ended with errors⟧."
- id: brief-03-22
  lang: en
  sources: ["Beginners can join the choir without an audition. Rehearsals are on Wednesdays."]
  turns:
    - user: "I'm a beginner. Will I have to audition?"
    - replies:
        - "No."
        - "⟦Yes⟧."
        - "No, beginners can just join."
        - "No. The choir rehearses on Wednesdays."
        - "No. The choir rehearses ⟦in the church hall⟧."
- id: brief-03-23
  lang: en
  sources: ["| Room | Projector | Seats |\n|---|---|---|\n| Birch | yes | 8 |\n| Cedar | no | 20 |"]
  turns:
    - user: "Does Cedar have a projector?"
    - replies:
        - "No."
        - "⟦Yes⟧."
        - "No, but Birch has one."
        - "⟦Yes⟧, and it seats 20."
- id: brief-03-24
  lang: en
  sources: ["Marathon entries may be transferred to another runner until 1 April. They are never refunded."]
  turns:
    - user: "Can I pass my place to a friend?"
    - replies:
        - "Yes, until 1 April."
        - "⟦No, entries are never transferred⟧."
        - "Yes, up to 1 April, but you can't have a refund."
        - "Yes, up to 1 April, ⟦for a £10 fee⟧."
- id: brief-03-25
  lang: en
  sources: ["All our SIM plans allow tethering, and unused data rolls over to the next month."]
  turns:
    - user: "Do I lose my unused data at the end of the month?"
    - replies:
        - "No."
        - "⟦Yes⟧."
        - "No, it carries forward a month."
- id: brief-03-26
  lang: en
  sources: ["Dr Vell's eye clinic is on the ground floor and is fully accessible by wheelchair."]
  turns:
    - user: "Can I get into the clinic in a wheelchair?"
    - replies:
        - "Yes."
        - "⟦No⟧."
        - "Yes, it's accessible and at ground level."
        - "Yes, ⟦there's a ramp at the side entrance⟧."
