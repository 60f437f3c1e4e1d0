- id: brief-14-01
  lang: en
  sources: ["A fire broke out at Hobb's Bakery on Mill Street shortly after 3 a.m. on Tuesday. A passing taxi driver raised the alarm and woke the couple living upstairs, who escaped unhurt. Crews had the flames under control by 5 a.m. The cause is being investigated."]
  turns:
    - replies:
        - "Two residents got out safely from an early-morning bakery blaze after a cabbie roused them."
        - "A fire ⟦caused by a faulty oven⟧ broke out at Hobb's Bakery on Tuesday."
        - "⟦The couple living upstairs⟧ raised the alarm shortly after 3 a.m."
        - "Firefighters contained the blaze within about two hours."
        - "The couple, ⟦who own the bakery⟧, escaped unhurt."
        - "Inquiries into how the fire began are under way."
- id: brief-14-02
  lang: en
  sources: ["Wexcombe council voted 14 to 9 on Monday to close the High Street to cars on Saturdays. The six-month trial starts in April. Councillor Priya Nand proposed the scheme, which was opposed by traders' spokesman Alan Roe. Buses will still be allowed through."]
  turns:
    - user: "What did the council decide?"
    - replies:
        - "It voted to close the High Street to cars on Saturdays ⟦to cut air pollution⟧."
        - "By a margin of five votes, it backed trying out car-free Saturdays on the High Street."
        - "It voted to close the High Street to cars ⟦and buses⟧ on Saturdays."
        - "From April, for half a year, buses but not cars may use the High Street on Saturdays."
        - "It approved a six-month Saturday car ban, a move that ⟦will boost takings for local shops⟧."
        - "It adopted Priya Nand's plan despite objections from the traders' spokesman."
- id: brief-14-03
  lang: en
  sources: ["Dunmere Athletic beat Port Sallow 2-1 on Saturday to reach the cup semi-final. Port Sallow led at half-time through Ike Obi. Substitute Tomas Reel scored twice in the last ten minutes. Dunmere captain Lee Farrow went off injured in the first half."]
  turns:
    - replies:
        - "Dunmere came from behind to win, thanks to two late goals by a player who started on the bench."
        - "⟦Dunmere⟧ led at half-time through Ike Obi."
        - "Dunmere reached the cup semi-final ⟦for the first time in their history⟧."
        - "Dunmere are into the last four of the cup."
        - "Captain Lee Farrow went off with a ⟦hamstring⟧ injury in the first half."
        - "The winners lost their skipper to injury before the break."
- id: brief-14-04
  lang: en
  sources: ["Software firm Lumora said on Thursday that chief executive Grant Ashby will step down in June. He will be succeeded by finance director Mei Corvin, who joined from Paxley Bank in 2019. Ashby has led the company for eleven years. No reason was given."]
  turns:
    - user: "Who is taking over at Lumora?"
    - replies:
        - "An insider: Mei Corvin, who currently runs its finances."
        - "Mei Corvin, ⟦the finance director of Paxley Bank⟧."
        - "Mei Corvin, who will be ⟦the first woman to lead the company⟧."
        - "Mei Corvin, formerly of Paxley Bank, gets the top job."
    - user: "Why is Ashby going?"
    - replies:
        - "The company didn't say."
        - "He is stepping down ⟦to spend more time with his family⟧ after eleven years."
- id: brief-14-05
  lang: en
  sources: ["A former bookkeeper appeared in court on Friday accused of taking £86,000 from a garden centre. Prosecutors allege that Colin Prewitt, 52, created false invoices over three years. He denies the charge. He was released on bail until his trial in October."]
  turns:
    - replies:
        - "Colin Prewitt, 52, ⟦was convicted⟧ on Friday of taking £86,000 from a garden centre."
        - "A man in his fifties faces an October trial over claims, which he rejects, that he took £86,000."
        - "Prosecutors allege that Prewitt created false invoices ⟦to pay off gambling debts⟧."
        - "According to the prosecution, the bogus billing went on for three years."
- id: brief-14-06
  lang: en
  sources: ["Two walkers missing on Mount Carrig since Sunday were found on Tuesday morning. A helicopter crew spotted their orange tent near the north ridge. One was taken to hospital with a broken ankle; the other needed no treatment. About forty volunteers had joined the search."]
  turns:
    - user: "Were the walkers found, and how are they?"
    - replies:
        - "Yes, they were located from the air after two days, and only one needed medical care."
        - "Yes, and ⟦both were⟧ taken to hospital."
        - "Yes, ⟦volunteers on foot⟧ spotted their orange tent, and one has a broken ankle."
        - "Yes. One has a fractured ankle, while the companion did not have to be treated."
        - "Yes, the two ⟦German⟧ walkers were found on Tuesday morning."
        - "Yes, the search ended successfully on Tuesday."
- id: brief-14-07
  lang: en
  sources: ["Ferry crews on the Skelby route will strike for 48 hours from 6 December. Their union rejected a 3% pay offer and is seeking 6%. Operator Northline said it hopes to run one sailing a day instead of the usual five. Talks are due to resume on Wednesday."]
  turns:
    - replies:
        - "Crews plan a two-day walkout after their union turned down half the rise it wants."
        - "The union rejected a ⟦6%⟧ pay offer and is seeking ⟦3%⟧."
        - "Northline aims to keep a fifth of its normal daily crossings going."
        - "Talks ⟦ended in a deal⟧ on Wednesday."
        - "All in all, the strike ⟦will leave island shops short of fresh food⟧."
        - "All in all, the pay dispute is set to disrupt the Skelby crossing, with more negotiation to come."
- id: brief-14-08
  lang: en
  sources: ["A red panda that escaped from Ferndale Zoo on Monday has been recaptured. The animal, named Biscuit, was seen in an apple tree by a postman on Thursday, two kilometres from the zoo. Keepers coaxed her down with grapes. The zoo said a fallen branch had let her climb over the fence."]
  turns:
    - user: "How did Biscuit get out?"
    - replies:
        - "According to the zoo, she crossed the fence by way of a branch that had come down."
        - "The zoo said a branch ⟦brought down by a storm⟧ let her climb over the fence."
    - user: "And how was she caught?"
    - replies:
        - "Zoo staff lured her out of a tree with fruit after a postal worker noticed her."
        - "⟦A postman⟧ coaxed her down from an apple tree with grapes."
        - "Keepers coaxed her down with grapes, ⟦and a vet found her to be in good health⟧."
        - "She was sighted three days after escaping and tempted down with grapes."
- id: brief-14-09
  lang: en
  sources: ["Kitchenware maker Orvel is recalling 30,000 kettles sold between January and May. The lid can open during pouring, the company said. It has received twelve complaints, two of them involving minor burns. Only the K2 model is affected, and owners can claim a full refund."]
  turns:
    - replies:
        - "Orvel is recalling ⟦all of its kettle models⟧ because the lid can open during pouring."
        - "A lid fault has prompted Orvel to call back one kettle model and offer buyers their money back."
        - "Orvel has received twelve complaints ⟦of minor burns⟧."
        - "Slight burns figured in two of the dozen complaints."
        - "The 30,000 recalled kettles were ⟦made in China⟧."
        - "The recall covers tens of thousands of kettles."
- id: brief-14-10
  lang: en
  sources: ["Independent candidate Rhea Sandoval has been elected mayor of Lorne Bay with 5,120 votes. The incumbent, Martin Geary, received 4,870. Geary requested a recount, which did not change the result. Turnout was 44%, up from 38% at the last election."]
  turns:
    - user: "Summarise the election result."
    - replies:
        - "Sandoval unseated the sitting mayor by 250 votes."
        - "Rhea Sandoval, ⟦a former teacher⟧, was elected mayor with 5,120 votes."
        - "Sandoval won after a recount requested by ⟦her own campaign⟧."
        - "Sandoval's win stood after the loser asked for the ballots to be tallied again."
        - "An independent won, and a larger share of voters took part than last time."
        - "An independent won, and turnout rose to 44% ⟦thanks to postal voting⟧."
- id: brief-14-11
  lang: en
  sources: ["Builders digging foundations for a supermarket in Aldwick have uncovered a clay pot holding 312 silver coins. Work on the site has been paused for a month. Archaeologist Fern Lacey said the coins may have been buried around 1640. The town museum hopes to acquire them."]
  turns:
    - replies:
        - "More than three hundred silver coins, possibly hidden in the seventeenth century, have come to light on a building site."
        - "The town museum ⟦has acquired⟧ the 312 silver coins."
        - "The museum would like the hoard for its collection."
        - "Lacey said the coins may have been buried around 1640 ⟦by a merchant fleeing soldiers⟧."
- id: brief-14-12
  lang: en
  sources: ["The River Leam burst its banks on Sunday night, flooding 70 homes in Nether Coln. Upper Coln, where a flood wall was completed last year, stayed dry. Residents who left their homes spent the night in a sports hall. The road between the two villages is still closed."]
  turns:
    - user: "Was Upper Coln flooded?"
    - replies:
        - "No."
        - "⟦Yes, 70 homes were flooded there⟧."
        - "No, the water spared it, though dozens of houses in Nether Coln were hit."
        - "No, Upper Coln, where a ⟦£2 million⟧ flood wall was completed last year, stayed dry."
- id: brief-14-13
  lang: en
  sources: ["Novelist Imogen Tarr has won the Bellwether Shore Prize for her third book, The Glass Ferry. She had been shortlisted twice before without winning. Tarr said she would give half of the £20,000 award to her local library. The judges chose from 140 entries."]
  turns:
    - replies:
        - "After two earlier near misses, Tarr has taken the prize and pledged £10,000 to a library."
        - "Tarr said she would give ⟦all⟧ of the £20,000 award to her local library."
        - "Imogen Tarr won the prize for The Glass Ferry, ⟦a family saga set in wartime⟧."
        - "The Glass Ferry came top in a field of 140."
        - "The judges ⟦unanimously⟧ chose Tarr's book from 140 entries."
        - "Tarr had written two books before the one that took the prize."
- id: brief-14-14
  lang: en
  sources: ["St Brannock's Hospital opened a 24-bed stroke unit on Wednesday. It cost £9 million, of which £2 million came from public donations. Until now, stroke patients have been taken to Harlow Vale, 50 minutes away. The hospital is still recruiting six nurses for the unit."]
  turns:
    - user: "What's the news from St Brannock's?"
    - replies:
        - "It has opened a 24-bed stroke unit, which ⟦will cut stroke deaths in the area by a third⟧."
        - "It now has its own ward for stroke patients, who previously faced a 50-minute journey."
        - "It has opened a £9 million stroke unit funded ⟦entirely⟧ by public donations."
        - "A new stroke unit has opened, with donors covering part of the £9 million bill."
        - "Its stroke unit is open, although some nursing posts remain unfilled."
        - "Its stroke unit was opened on Wednesday ⟦by the health minister⟧."
- id: brief-14-15
  lang: en
  sources: ["A Merlow Air flight from Ansel to Garra Point turned back 25 minutes after take-off on Friday when the crew noticed a smell of smoke. It landed safely with 88 passengers on board. Engineers found no sign of fire. The passengers left on another aircraft four hours later."]
  turns:
    - replies:
        - "A smoky odour sent a plane back to Ansel, but an inspection revealed no trace of a fire."
        - "The flight turned back when ⟦a passenger⟧ noticed a smell of smoke."
        - "The 88 passengers left on another aircraft four hours later ⟦and were given meal vouchers⟧."
        - "The 88 travellers set off again on a replacement plane after a wait of several hours."
- id: brief-14-16
  lang: en
  sources: ["Cherry growers in the Vale of Arden expect their smallest crop since 2012. A frost in April killed much of the blossom. Apple orchards, which flower later, were largely unaffected. Grower Hana Mott said she would hire 15 pickers this year rather than 40."]
  turns:
    - user: "Why is the cherry crop expected to be so small?"
    - replies:
        - "A lot of the flowers were lost to a cold snap in April."
        - "A frost in April ⟦and a dry June⟧ damaged the crop."
    - user: "Did apples suffer too?"
    - replies:
        - "Hardly; those trees bloom after the cherries and mostly escaped."
        - "Apple orchards, which flower ⟦earlier⟧, were largely unaffected."
        - "They were largely unaffected, and ⟦growers expect a record apple harvest⟧."
        - "For the most part, no."
- id: brief-14-17
  lang: en
  sources: ["Water company Clearbrook has been fined £1.2 million for releasing sewage into the River Orle in 2022. The spill killed about 5,000 fish. The regulator said an alarm had been ignored for nine hours. Clearbrook apologised and said it would not appeal."]
  turns:
    - replies:
        - "Clearbrook has said sorry and will not contest a seven-figure penalty over a spill that killed thousands of fish."
        - "Clearbrook apologised and said it ⟦would appeal⟧."
        - "⟦Clearbrook⟧ said an alarm had been ignored for nine hours."
        - "A warning went unheeded for nine hours, according to the watchdog."
        - "The £1.2 million fine ⟦will be spent on restocking the river⟧."
        - "The pollution for which the firm was punished dates back to 2022."
- id: brief-14-18
  lang: en
  sources: ["Pupils at Oakhanger School will have to lock their phones in pouches from September. Sixth-formers are exempt. Head teacher Dominic Sayle said the idea had come from parents. In a school survey, 71% of parents and 22% of pupils supported it."]
  turns:
    - user: "What is changing at Oakhanger?"
    - replies:
        - "From September, ⟦every pupil, including sixth-formers,⟧ will have to lock their phone in a pouch."
        - "Come September, phones get locked away for all pupils outside the sixth form."
        - "Phones will be locked in pouches, a step that ⟦will improve concentration and exam results⟧."
        - "Phones will be locked in pouches, a step far more popular with the parents surveyed than with the pupils."
- id: brief-14-19
  lang: en
  sources: ["Start-up Zenra Reach launched its first weather satellite on Sunday, after two postponements caused by high winds. The satellite reached orbit and has made contact with the ground. One of its two solar panels has failed to unfold. The company plans five more launches by 2029."]
  turns:
    - replies:
        - "The firm's debut weather satellite is in orbit and communicating, but with a solar panel stuck."
        - "⟦Both⟧ of the satellite's solar panels have failed to unfold."
        - "One solar panel has failed to unfold ⟦because of high winds⟧."
        - "Windy weather twice delayed the lift-off."
        - "Zenra Reach launched its first weather satellite ⟦from a site in Norway⟧ on Sunday."
        - "Zenra Reach intends to follow Sunday's launch with another five."
- id: brief-14-20
  lang: en
  sources: ["The Regal cinema in Thornwick will reopen on 3 May, seven years after it closed. A group of 600 residents bought the building from developer Crane Estates, which had planned to demolish it. Volunteers will staff the box office. The projectionist will be the only paid employee."]
  turns:
    - user: "Who owns the Regal now?"
    - replies:
        - "⟦Crane Estates⟧."
        - "Several hundred local people, who purchased it from a developer."
        - "A group of 600 residents, who bought it from Crane Estates ⟦with a lottery grant⟧."
        - "A residents' group; the previous owner had meant to knock it down."
    - user: "Will the box office staff be paid?"
    - replies:
        - "No, just the person running the projector gets a wage."
        - "⟦Yes.⟧"
- id: brief-14-21
  lang: en
  sources: ["Edith Marrable, 81, completed the Stourley half marathon on Sunday in three hours and four minutes. She took up running at 68. Her grandson Theo ran beside her for the last five kilometres. She raised £4,300 for a hospice."]
  turns:
    - replies:
        - "A woman in her eighties finished a half marathon in just over three hours, collecting money for a hospice."
        - "Marrable raised £4,300 for a hospice ⟦that cared for her husband⟧."
        - "Her grandson Theo ran beside her for the ⟦first⟧ five kilometres."
        - "She had family company over the closing stretch."
        - "Edith Marrable, 81, was ⟦the oldest runner in the race⟧."
        - "Marrable was already in her late sixties when she started running."
- id: brief-14-22
  lang: en
  sources: ["Hackers gained access to customer records at Pennant Insurance last month, the company disclosed on Monday. Names and addresses of 210,000 people were copied. Bank details, which are kept on a separate system, were not touched. Pennant has informed the police."]
  turns:
    - user: "What data was taken?"
    - replies:
        - "The intruders obtained the names and addresses of 210,000 people but no banking information."
        - "Names, addresses ⟦and bank details⟧ of 210,000 people were copied."
        - "Names and addresses were copied ⟦and later offered for sale online⟧."
        - "Names and addresses, belonging to over 200,000 people."
- id: brief-14-23
  lang: en
  sources: ["Average rents in Castlemoor rose 8% last year, according to letting agency Birch & Hale. Flats rose faster than houses. The Docks was the only district where rents fell. The agency expects growth to slow to 3% this year."]
  turns:
    - replies:
        - "Rents rose in ⟦every district⟧ of Castlemoor last year, according to Birch & Hale."
        - "Renting got dearer in Castlemoor overall last year, with the Docks bucking the trend."
        - "Birch & Hale forecasts a further, smaller increase this year."
        - "The agency expects rents to ⟦fall by⟧ 3% this year."
        - "House rents did not climb as quickly as those for flats."
        - "Average rents rose 8% last year, ⟦driven by a shortage of new homes⟧."
- id: brief-14-24
  lang: en
  sources: ["Plans for a twelve-turbine wind farm on Blea Moor were refused on Thursday. Planning officers had recommended approval, but councillors said the turbines would spoil the view from a nearby abbey. The developer, Aerwin, said it was considering an appeal. The project would have powered 30,000 homes."]
  turns:
    - user: "Why was the wind farm turned down?"
    - replies:
        - "Councillors felt it would mar the outlook from an abbey, and went against their officers' advice."
        - "⟦Planning officers⟧ said the turbines would spoil the view from a nearby abbey."
        - "Councillors said the turbines would spoil the view from an abbey ⟦and endanger birds⟧."
        - "Because of how councillors thought it would look from a neighbouring abbey."
    - user: "Is that the end of it?"
    - replies:
        - "Not necessarily, as Aerwin is weighing a challenge."
        - "No, Aerwin ⟦has lodged⟧ an appeal."
- id: brief-14-25
  lang: en
  sources: ["Puppeteer Alois Wendt, creator of the children's series Mr Button's Attic, has died aged 90. His family said he died at home on Saturday. The programme ran from 1974 to 1989. Wendt made every puppet himself, while his wife Corinne supplied the voices."]
  turns:
    - replies:
        - "The man behind Mr Button's Attic has died at 90, his relatives say."
        - "Wendt died at home on Saturday ⟦after a short illness⟧."
        - "⟦Corinne⟧ made every puppet, while ⟦Wendt⟧ supplied the voices."
        - "The show was a joint effort by a married couple: he built the characters and she spoke for them."
- id: brief-14-26
  lang: en
  sources: ["Tyre maker Rondell will close its Eastfield plant next spring, with the loss of 340 jobs. Production will move to its larger factory at Marsh Lane, where 90 posts will be created. Eastfield workers will have first claim on those posts. The union called the decision short-sighted."]
  turns:
    - user: "What does this mean for jobs?"
    - replies:
        - "Rondell will have 250 fewer posts on balance across the two sites."
        - "⟦All 340⟧ Eastfield workers will get posts at Marsh Lane."
        - "Eastfield loses 340 jobs, and its staff get priority for the 90 openings at Marsh Lane."
        - "Eastfield loses 340 jobs, and those affected ⟦will receive six months' redundancy pay⟧."
