- id: brief-08-01
  lang: en
  sources: ["The brewery changed its label in April. Sales rose the same month, but managers say they do not know why."]
  turns: [{replies: [
    "Sales rose in April ⟦because of⟧ the new label.",
    "Sales went up in the month the label was changed.",
    "Managers say they can't explain the increase.",
    "Managers ⟦credit the warm weather for⟧ the increase."]}]
- id: brief-08-02
  lang: en
  sources: ["Kestrel Scaffolding is suing Amory Homes over unpaid invoices. Amory has hired the solicitor Petra Lund."]
  turns: [{user: "Fill me in on the lawsuit."}, {replies: [
    "Amory Homes is being sued by Kestrel Scaffolding.",
    "⟦Amory Homes is suing Kestrel Scaffolding⟧.",
    "Petra Lund has been engaged by ⟦Kestrel⟧.",
    "Petra Lund has been engaged by the firm that is being sued.",
    "The dispute is about bills that weren't paid.",
    "⟦The case will be heard in November.⟧"]}]
- id: brief-08-03
  lang: en
  sources: ["Tomas Reyl manages the Harbour Street garage.", "The Harbour Street garage is the only one in the chain that services electric vans."]
  turns: [{replies: [
    "Reyl runs the chain's one garage that services electric vans.",
    "Reyl ⟦owns⟧ the chain's one garage that services electric vans.",
    "Electric vans can be serviced at Harbour Street.",
    "Tomas Reyl ⟦drives an electric van⟧."]}]
- id: brief-08-04
  lang: en
  sources: ["Delivery of garden furniture is free if the order is over £300. Otherwise it costs £20."]
  turns: [{user: "Do you charge to deliver garden furniture?"}, {replies: [
    "Delivery of garden furniture is free ⟦on every order⟧.",
    "Spend more than £300 and you pay nothing for delivery.",
    "An order worth £250 carries a £20 delivery charge.",
    "Delivery is free if the order is ⟦under⟧ £300."]}]
- id: brief-08-05
  lang: en
  sources: ["A burst pipe flooded the library's basement, which forced the reading group to meet in the town hall."]
  turns: [{user: "Why did the reading group meet in the town hall?"}, {replies: [
    "Because the library's basement was flooded.",
    "Because the library's basement was ⟦being painted⟧.",
    "⟦Heavy rain⟧ caused a flood at the library.",
    "A broken pipe caused a flood at the library."]}]
- id: brief-08-06
  lang: en
  sources: ["Mirela taught Jonas to blow glass. Years later, Jonas sold his furnace to Mirela's daughter, Ada."]
  turns: [{replies: [
    "Jonas learned glassblowing from Mirela.",
    "⟦Mirela learned glassblowing from Jonas⟧.",
    "⟦Mirela⟧ bought Jonas's furnace.",
    "Ada bought Jonas's furnace.",
    "Ada is a child of Mirela.",
    "Mirela taught ⟦Ada⟧ to blow glass."]}]
- id: brief-08-07
  lang: en
  sources: ["The balloon flight goes ahead unless the wind exceeds 12 knots, in which case it is cancelled and passengers are rebooked."]
  turns: [{user: "The wind is 18 knots. Will we fly?"}, {replies: [
    "No.",
    "⟦Yes⟧.",
    "No, that's over the 12-knot limit, so you'll be rebooked.",
    "No, that's over the 12-knot limit, so you'll be rebooked ⟦and given a meal voucher⟧."]}]
- id: brief-08-08
  lang: en
  sources: ["Some of the hospital's porters work nights. Some of its porters speak Polish."]
  turns: [{replies: [
    "The hospital has porters who work nights and porters who speak Polish.",
    "The porters ⟦who work nights⟧ speak Polish.",
    "There are Polish speakers among the porters.",
    "Some of the hospital's ⟦surgeons⟧ speak Polish."]}]
- id: brief-08-09
  lang: en
  sources: ["The cheese cave's fan broke down, and as a result the humidity climbed. The higher humidity spoiled forty wheels."]
  turns: [{user: "What went wrong in the cheese cave?"}, {replies: [
    "⟦The higher humidity caused the fan to break down⟧.",
    "The fan failure drove the humidity up.",
    "A broken fan ultimately led to the loss of forty wheels.",
    "⟦A leaking roof⟧ ultimately led to the loss of forty wheels."]}]
- id: brief-08-10
  lang: en
  sources: ["Children under eight may use the pool only when an adult is with them. Older children can swim alone."]
  turns: [{replies: [
    "A six-year-old needs an adult along to use the pool.",
    "Children under eight may use the pool ⟦on their own⟧.",
    "⟦All children⟧ need an adult with them in the pool.",
    "A ten-year-old can swim unaccompanied.",
    "Under-eights can swim provided they're with a grown-up.",
    "Children under eight ⟦must wear armbands⟧."]}]
- id: brief-08-11
  lang: en
  sources: ["The referee sent off Dunmore's captain for pushing a Castlebay defender. Castlebay's coach thanked the referee afterwards."]
  turns: [{user: "Who pushed whom?"}, {replies: [
    "Dunmore's captain pushed a defender from Castlebay.",
    "Dunmore's captain pushed ⟦the referee⟧.",
    "A Castlebay defender was shoved by the Dunmore skipper.",
    "⟦The Dunmore skipper was shoved by a Castlebay defender⟧."]}]
- id: brief-08-12
  lang: en
  sources: ["Everything in the warehouse's Bay C is flammable. The drums of thinner are kept in Bay C, and the rope in Bay A."]
  turns: [{replies: [
    "The thinner is flammable.",
    "⟦Everything flammable is kept in Bay C⟧.",
    "The rope and the thinner are stored in ⟦the same bay⟧.",
    "The rope and the thinner are stored in different bays."]}]
- id: brief-08-13
  lang: en
  sources: ["In a survey of office workers, those who cycled to work reported fewer colds. The authors stress that this does not show that cycling prevents colds."]
  turns: [{user: "What did the survey find?"}, {replies: [
    "The survey ⟦shows that cycling prevents⟧ colds.",
    "The survey linked cycling to work with fewer reported colds.",
    "The authors caution against reading the result as cause and effect.",
    "Those who cycled to work reported ⟦better sleep⟧."]}]
- id: brief-08-14
  lang: en
  sources: ["We repair a watch free of charge only if it is under warranty and has not been opened by another shop. Both conditions must be met."]
  turns: [{user: "Mine is under warranty, but another shop opened it. Is the repair free?"}, {replies: [
    "⟦Yes, the warranty is all you need⟧.",
    "No, the warranty alone isn't enough.",
    "No, because another shop has been inside it.",
    "No, because ⟦its warranty has run out⟧."]}]
- id: brief-08-15
  lang: en
  sources: ["Varga Seeds is a subsidiary of the Oakhurst Group. Oakhurst has its headquarters in Ghent. Varga supplies tulip bulbs to Linden Nurseries."]
  turns: [{replies: [
    "Varga's parent company is headquartered in Ghent.",
    "⟦Linden Nurseries⟧ is headquartered in Ghent.",
    "Linden Nurseries gets tulip bulbs from an Oakhurst subsidiary.",
    "⟦Linden Nurseries supplies tulip bulbs to Varga⟧.",
    "⟦Oakhurst is a subsidiary of Varga Seeds⟧.",
    "Varga Seeds belongs to Oakhurst."]}]
- id: brief-08-16
  lang: en
  sources: ["The 7:10 train was late because of a signal fault. It was also snowing, although the operator said the snow played no part."]
  turns: [{replies: [
    "A signalling problem held up the 7:10.",
    "The 7:10 train was late because of ⟦the snow⟧.",
    "The 7:10 ran late while it was snowing.",
    "The operator said the snow ⟦caused the signal fault⟧."]}]
- id: brief-08-17
  lang: en
  sources: ["If the boiler's light flashes red, switch it off and call an engineer. If the light is steady green, do nothing."]
  turns: [{user: "What does the boiler light mean?"}, {replies: [
    "What to do:\n- Flashing red: turn it off and ring an engineer\n- Steady green: leave it be",
    "What to do:\n- Flashing red: ⟦leave it be⟧\n- Steady green: ⟦turn it off and ring an engineer⟧",
    "A constant green light calls for no action.",
    "⟦If the light is amber, top up the water pressure.⟧"]}]
- id: brief-08-18
  lang: en
  sources: ["\"The tapestry is a later copy,\" the restorer told the curator. The curator insisted that it was original and asked the owner for its papers."]
  turns: [{replies: [
    "The ⟦curator⟧ said that the tapestry is a later copy.",
    "In the restorer's view, the tapestry is a copy.",
    "The owner was asked for the paperwork.",
    "⟦The owner asked the curator⟧ for the papers.",
    "The curator and the restorer disagreed.",
    "⟦The owner inherited the tapestry.⟧"]}]
- id: brief-08-19
  lang: en
  sources: ["The vet, Dr Imrie, is at the Moorside surgery on Wednesdays and at Glenholm on all other weekdays. Your cat's appointment with her is on Wednesday."]
  turns: [{user: "Which surgery do I take the cat to?"}, {replies: [
    "Moorside.",
    "⟦Glenholm⟧.",
    "Go to Moorside, where Dr Imrie works on Wednesdays.",
    "Go to Moorside, where Dr Imrie works ⟦every weekday⟧."]}]
- id: brief-08-20
  lang: en
  sources: ["The cannery will add a night shift if it wins the supermarket contract. The contract has not yet been awarded."]
  turns: [{replies: [
    "Winning the supermarket contract would bring a night shift to the cannery.",
    "The cannery will add a night shift ⟦whether or not⟧ it wins the contract.",
    "The cannery will add a night shift ⟦now that it has won⟧ the contract.",
    "No one has been given the contract so far."]}]
- id: brief-08-21
  lang: en
  sources: ["Lena Ostrow moved to Bristol in 2019. That year she also gave up the cello and took a job as a sound engineer."]
  turns: [{replies: [
    "Ostrow moved to Bristol ⟦in order to⟧ work as a sound engineer.",
    "Ostrow moved to Bristol in the same year that she took a sound engineering job.",
    "She stopped playing the cello in 2019.",
    "She gave up the cello ⟦because of her new job⟧."]}]
- id: brief-08-22
  lang: en
  sources: ["A tug towed the disabled trawler into port after the coastguard alerted the tug's skipper."]
  turns: [{replies: [
    "The trawler was brought in by a tug.",
    "⟦The trawler towed the tug⟧ into port.",
    "The tug's skipper got word from the coastguard.",
    "⟦The coastguard got word from the tug's skipper⟧."]}]
- id: brief-08-23
  lang: en
  sources: ["Apprentices get their tool allowance once they have passed the first-year exam, and not before. Kofi, an apprentice, passed it last week; Dara, also an apprentice, has not sat it."]
  turns: [{replies: [
    "Kofi now qualifies for the tool allowance.",
    "⟦Dara⟧ now qualifies for the tool allowance.",
    "Apprentices get their tool allowance ⟦as soon as they enrol⟧.",
    "The allowance depends on passing the first-year exam.",
    "Dara has yet to take the exam.",
    "Kofi passed the exam ⟦with a distinction⟧."]}]
- id: brief-08-24
  lang: en
  sources: ["The food market has a Korean stall and a Peruvian stall. One of the market's stalls won a regional prize this year."]
  turns: [{user: "Tell me about the market."}, {replies: [
    "It has a Peruvian stall, and one of its traders took a regional award this year.",
    "Its ⟦Peruvian⟧ stall won a regional prize this year.",
    "You'll find a Korean stall there.",
    "One of its stalls won a ⟦national⟧ prize this year."]}]
- id: brief-08-25
  lang: en
  sources: ["Even if it rains, the open-air play will be performed. Only lightning will stop the show."]
  turns: [{user: "Could the weather stop the play?"}, {replies: [
    "The play will be performed ⟦unless⟧ it rains.",
    "Rain alone won't cancel the play.",
    "Nothing but lightning will halt the performance.",
    "The show will go on ⟦even if there's lightning⟧."]}]
- id: brief-08-26
  lang: en
  sources: ["To save on heating, the ceramics college closed its annexe for the winter. Classes held there were moved to the main building."]
  turns: [{user: "Why is the annexe closed?"}, {replies: [
    "To cut heating costs.",
    "To ⟦repair⟧ the heating.",
    "The college shut it ⟦because its classes had moved⟧ to the main building.",
    "The college shut it to spend less on heat, and shifted its classes to the main building."]}]
