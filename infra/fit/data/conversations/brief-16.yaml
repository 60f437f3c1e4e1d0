- id: brief-16-01
  lang: en
  sources: ["Nadia: My car won't start. Can you take me to the station tomorrow?\nOwen: Sure, what time?\nNadia: Train's at 8:10, so 7:40?\nOwen: Fine. I'll have the dog in the back, hope that's OK."]
  turns:
    - replies:
        - "Owen agrees to collect Nadia half an hour before her train, as her own car is out of action."
        - "⟦Nadia will take Owen⟧ to the station tomorrow at 7:40."
        - "Nadia's car won't start ⟦because the battery is flat⟧."
        - "Nadia needs a lift to the station to catch the 8:10 train ⟦to work⟧."
        - "A dog will be coming along for the ride."
        - "Car trouble has left Nadia asking for a lift."
- id: brief-16-02
  lang: en
  sources: ["Bea: Mum's birthday is Sunday. I've ordered the cake.\nCarl: I'll get flowers then. Tulips?\nBea: She prefers freesias.\nCarl: Freesias it is. I can't get there before two, though."]
  turns:
    - user: "Who is bringing what?"
    - replies:
        - "Bea has the cake covered, and Carl is seeing to the freesias."
        - "Bea has ordered the cake and Carl will get ⟦tulips⟧."
        - "Bea has ordered a ⟦chocolate⟧ cake and Carl will get freesias."
        - "Carl is on flowers, having switched his choice on Bea's advice; the cake is Bea's job."
        - "Bea ⟦is baking⟧ the cake and Carl will get flowers."
        - "Flowers from Carl, cake from Bea."
- id: brief-16-03
  lang: en
  sources: ["Tenant: The boiler has been off since last night and we have no hot water.\nLandlord: Sorry about that. The earliest the engineer can come is Thursday.\nTenant: That's three days away.\nLandlord: I know. I'll drop off two electric heaters this evening."]
  turns:
    - replies:
        - "The landlord offers heaters as a stopgap, since the boiler can't be looked at for three days."
        - "⟦The engineer⟧ will drop off two electric heaters this evening."
        - "The landlord apologises and ⟦offers to reduce the rent⟧."
        - "The landlord apologises to a tenant left without hot water."
- id: brief-16-04
  lang: en
  sources: ["Ravi: Did the client sign?\nJoy: Not yet. They're happy with the price but want delivery in May instead of June.\nRavi: I'd have to ask the factory.\nJoy: Please do. I told them we'd answer by Friday."]
  turns:
    - user: "What's holding up the deal?"
    - replies:
        - "Timing: the customer would like the goods a month sooner."
        - "The client is ⟦unhappy with the price⟧ and wants delivery in May."
        - "The client wants delivery in May instead of June ⟦for a product launch⟧."
        - "The delivery date rather than the cost."
    - user: "Has the factory agreed?"
    - replies:
        - "There's no word from it in the chat; Ravi still has to put the question."
        - "⟦Yes, the factory has agreed to May⟧, and Joy will answer by Friday."
- id: brief-16-05
  lang: en
  sources: ["Lena: I passed my driving test!!\nMax: Finally! Third go?\nLena: Second, thank you very much. Only two minor faults.\nMax: Drinks on me on Friday."]
  turns:
    - replies:
        - "Lena passed her driving test on her ⟦third⟧ go."
        - "Having failed once before, Lena has now got through her driving test."
        - "Max offers to pay for a round on Friday after hearing Lena's news."
        - "⟦Lena's brother⟧ Max offers to buy drinks on Friday."
        - "Lena passed with two minor faults, ⟦both for parking⟧."
        - "Lena made just a couple of small mistakes in the test."
- id: brief-16-06
  lang: en
  sources: ["Customer: I ordered a blue rug and got a grey one.\nAgent: I'm sorry. Blue is out of stock until the 20th. I can refund you now or send it then.\nCustomer: I'll wait for the blue.\nAgent: Noted. The courier will collect the grey one when it delivers."]
  turns:
    - user: "How was the complaint resolved?"
    - replies:
        - "The shopper passed up a refund and will get the right colour once it is back in stock."
        - "The customer ⟦took a refund⟧ because blue is out of stock until the 20th."
        - "The customer will wait for the blue rug ⟦and gets a 10% discount⟧."
        - "The two rugs will be swapped in a single courier visit."
        - "The agent arranged an exchange, ⟦which restored the customer's trust in the shop⟧."
        - "The agent apologised and set up an exchange."
- id: brief-16-07
  lang: en
  sources: ["Coach Dill: Saturday's match is moved to 11, the pitch is booked at 9.\nAmara: Then I can only play the first half.\nCoach Dill: OK, Suki takes over in goal after the break.\nSuki: Fine, but I'll need to borrow gloves."]
  turns:
    - replies:
        - "Suki will replace Amara for the second half and has to find gloves to use."
        - "Amara can only play the first half ⟦because she has a shift at work⟧."
        - "Saturday's match is moved to ⟦9⟧."
        - "Kick-off is now at 11, as the pitch is taken at 9."
- id: brief-16-08
  lang: en
  sources: ["Ines: The site's been down since 2:05.\nPaul: It's the certificate, it expired. Renewing now.\nInes: Wasn't that meant to renew automatically?\nPaul: Yes, no idea why it didn't. OK, we're back up as of 2:30."]
  turns:
    - user: "Summarise the incident."
    - replies:
        - "A lapsed certificate knocked the site out for 25 minutes until Paul fixed it."
        - "The certificate expired and ⟦Ines⟧ renewed it, bringing the site back at 2:30."
        - "The certificate did not renew automatically ⟦because a payment card had expired⟧."
        - "The site is working again, but Paul can't explain why the automatic renewal failed."
        - "The site was down from 2:05 to 2:30, ⟦costing the company several orders⟧."
        - "The outage lasted under half an hour."
- id: brief-16-09
  lang: en
  sources: ["Greta: Booked the cabin for 12–15 August.\nHugo: Great, how much do I owe you?\nGreta: It's 360 in total, split between you, me and Finn.\nHugo: Sending mine now. Finn says he'll pay you next week."]
  turns:
    - replies:
        - "Three people are sharing the cost of an August cabin stay that Greta reserved."
        - "Greta booked a ⟦lakeside⟧ cabin for 12–15 August."
        - "Hugo owes Greta ⟦360⟧ for the cabin."
        - "Hugo is paying his part straight away, while Finn's is promised for the following week."
        - "Finn says he'll pay ⟦Hugo⟧ next week."
        - "The whole booking comes to 360."
- id: brief-16-10
  lang: en
  sources: ["Receptionist: Dr Amsel is away on the 9th, so we need to move your check-up.\nMr Boyd: Could I do the 10th?\nReceptionist: Only with Dr Kerr. Dr Amsel's next free slot is the 16th.\nMr Boyd: I'd rather keep my own dentist. The 16th, please."]
  turns:
    - user: "When is Mr Boyd's check-up now?"
    - replies:
        - "The 16th."
        - "The ⟦10th⟧."
        - "On the 16th, with ⟦Dr Kerr⟧."
        - "A week later than planned, on the 16th, so that he can stay with Dr Amsel."
        - "On the 16th, as Dr Amsel is ⟦at a conference⟧ on the 9th."
        - "On the 16th, since his usual dentist is absent on the original date."
- id: brief-16-11
  lang: en
  sources: ["Tess: Did you finish The Winter Ledger?\nUmar: Last night. Loved the first half, but the ending felt rushed.\nTess: Really? The ending was my favourite part.\nUmar: We can fight about it at book club."]
  turns:
    - replies:
        - "Tess and Umar disagree about how the book closes."
        - "⟦Both Tess and Umar⟧ felt the ending was rushed."
        - "Umar enjoyed the earlier chapters more than the conclusion."
        - "Umar finished The Winter Ledger, ⟦a crime novel⟧, last night."
        - "They will discuss the ending at book club ⟦on Thursday⟧."
        - "Umar suggests saving the argument for their reading group."
- id: brief-16-12
  lang: en
  sources: ["Chef Rune: No sea bass in today's delivery.\nMolly: Shall I take it off the menu?\nChef Rune: No, we'll do the same dish with hake, two pounds cheaper. Tell the others.\nMolly: Will do before we open."]
  turns:
    - user: "What happens to the sea bass dish?"
    - replies:
        - "It stays on, made with a different fish and at a lower price."
        - "Molly will ⟦take it off the menu⟧ before they open."
        - "It will be made with hake because ⟦storms kept the boats in and⟧ no sea bass came."
        - "Hake stands in for the bass, which didn't arrive."
- id: brief-16-13
  lang: en
  sources: ["Yara: A parcel for you came to mine by mistake.\nDev: Oh, thanks! I'm away until Monday.\nYara: No problem, I'll keep it in the hall.\nDev: Could you put it somewhere cool? It's cheese."]
  turns:
    - replies:
        - "Yara is looking after a misdelivered package until Dev gets back."
        - "A parcel for ⟦Yara⟧ came to ⟦Dev's⟧ by mistake."
        - "Dev is away ⟦on holiday in Spain⟧ until Monday."
        - "Because the package holds cheese, Dev asks for it to be stored out of the warmth."
        - "Yara ⟦has put the cheese in her fridge⟧."
        - "Dev won't be home before Monday."
- id: brief-16-14
  lang: en
  sources: ["Interviewer: Why did you leave Brandt Logistics?\nCandidate: The depot closed. I'd been there six years, the last two as shift supervisor.\nInterviewer: Do you hold a forklift licence?\nCandidate: I did, but it lapsed in January."]
  turns:
    - user: "What do we know about the candidate?"
    - replies:
        - "The candidate was a shift supervisor at Brandt Logistics for ⟦six⟧ years."
        - "The candidate moved up to supervising shifts after four years at Brandt."
        - "The candidate left Brandt when the depot shut and has no current forklift licence."
        - "The candidate spent two years as shift supervisor, ⟦leading a team of twelve⟧."
    - user: "Is the forklift licence valid?"
    - replies:
        - "No, it ran out in January."
        - "No, it lapsed in January, ⟦but a refresher course is booked⟧."
- id: brief-16-15
  lang: en
  sources: ["Pia: Rehearsal's in the church hall tonight, the school is locked.\nRob: Is there a piano?\nPia: Yes, but it's out of tune, so Ellen is bringing her keyboard.\nRob: I'll bring an extension lead."]
  turns:
    - replies:
        - "Ellen is bringing her keyboard because the church hall ⟦has no piano⟧."
        - "The hall's piano needs tuning, so Ellen's keyboard is coming along."
        - "With the school inaccessible, this evening's practice will be held in the church hall."
        - "Tonight's rehearsal ⟦for the Christmas concert⟧ is in the church hall."
- id: brief-16-16
  lang: en
  sources: ["Vet: Milo's X-ray shows no fracture, it's a sprain.\nOwner: What a relief. Can he go for walks?\nVet: Short ones on the lead for two weeks, and no stairs.\nOwner: And the tablets?\nVet: One a day with food, for five days."]
  turns:
    - user: "What did the vet say about Milo?"
    - replies:
        - "Nothing is broken, but his exercise must be limited for a fortnight."
        - "Milo needs one tablet a day with food for ⟦two weeks⟧."
        - "Milo has a sprain ⟦in his front left leg⟧."
        - "He should have a daily tablet at a mealtime for five days."
        - "Short lead walks and no stairs, which ⟦will prevent arthritis later in life⟧."
        - "He may go on brief leashed outings but must keep off the stairs."
- id: brief-16-17
  lang: en
  sources: ["Editor: I can give you 800 words, not 1,200.\nSol: Then I'll cut the section on parking.\nEditor: Keep that, readers care. Lose the history instead.\nSol: All right. You'll have it by noon."]
  turns:
    - replies:
        - "Sol agrees to cut the section on ⟦parking⟧ and deliver by noon."
        - "At the editor's urging, Sol will drop the historical material and file by midday."
        - "The piece has to fit into 800 words."
        - "The editor can only give Sol 800 words ⟦because an advert has taken the space⟧."
        - "The editor thinks parking matters to the audience."
        - "The editor ⟦praises Sol's draft⟧ and asks to keep the parking section."
- id: brief-16-18
  lang: en
  sources: ["Kit: I've been offered the job in Marlby!\nAda: Wow. Are you taking it?\nKit: Not sure. The pay is better, but it's two hours from Dad.\nAda: When do they need to know?\nKit: End of the month."]
  turns:
    - user: "Is Kit taking the job?"
    - replies:
        - "Kit hasn't decided, and is weighing more money against the distance from Dad."
        - "⟦Yes, Kit is taking it⟧ because the pay is better."
        - "Kit isn't sure, as it's two hours from Dad, ⟦who is in poor health⟧."
        - "That's still open; an answer is due when the month ends."
        - "Kit isn't sure about the ⟦teaching⟧ job in Marlby."
        - "Kit is undecided despite the higher salary."
- id: brief-16-19
  lang: en
  sources: ["Foreman: The tiles came, but a third of the boxes are cracked.\nClient: Can you still start the bathroom?\nForeman: We can do the floor. The walls have to wait for replacements.\nClient: Who pays for those?\nForeman: The supplier."]
  turns:
    - replies:
        - "Work on the floor can go ahead despite damage to part of the tile delivery."
        - "The ⟦floor has⟧ to wait for replacements, but they can do the ⟦walls⟧."
        - "The supplier will pay for replacements, ⟦due next week⟧."
        - "The tiles came, but ⟦most⟧ of the boxes are cracked."
        - "One box in three arrived damaged."
- id: brief-16-20
  lang: en
  sources: ["Ms Orr: Jonah's maths has really improved this term.\nFather: Good to hear. And his reading?\nMs Orr: Fine as well. My one worry is that he's often late on Mondays.\nFather: That's my fault, I do the Monday drop-off. We'll leave earlier."]
  turns:
    - user: "Does the teacher have any concerns?"
    - replies:
        - "Just punctuality at the start of the week, for which his dad takes the blame."
        - "Yes, Jonah is ⟦late every day⟧."
        - "Yes, Jonah's ⟦reading and⟧ his lateness on Mondays."
        - "One: he frequently arrives late on Mondays. She is content with his maths and reading."
        - "Jonah is often late on Mondays, which ⟦makes him miss spelling tests⟧."
        - "Yes, but only one."
- id: brief-16-21
  lang: en
  sources: ["Bram: Someone's left the allotment tap running again.\nCleo: Not me, I haven't been since Sunday.\nBram: I've turned it off, but Wanda's onions are under water.\nCleo: I'll ring her. Maybe we should fit a timer."]
  turns:
    - replies:
        - "⟦Wanda⟧ left the allotment tap running, and her onions are under water."
        - "A tap left on, not for the first time, has flooded Wanda's onions."
        - "Cleo denies responsibility and floats the idea of a timer."
        - "Cleo ⟦has fitted⟧ a timer and will ring Wanda."
        - "Bram shut off the water, and Cleo is going to phone Wanda."
        - "Cleo suggests a timer, which ⟦would halve the allotment's water bill⟧."
- id: brief-16-22
  lang: en
  sources: ["Guest: Our room is right above the bar and we couldn't sleep.\nFront desk: I apologise. I can move you to the fifth floor after 1 p.m.\nGuest: Is it the same price?\nFront desk: It's a larger room, but there'll be no extra charge."]
  turns:
    - user: "What did the hotel offer?"
    - replies:
        - "A bigger room on the fifth floor at the same rate."
        - "A larger room on the fifth floor ⟦and a free breakfast⟧."
        - "A move to the fifth floor ⟦before⟧ 1 p.m., at no extra charge."
        - "A free upgrade in size, available once it is past one o'clock."
- id: brief-16-23
  lang: en
  sources: ["Zoe: I can't find my passport and we fly on Saturday.\nIvan: Did you check the blue suitcase?\nZoe: Twice. Wait, it's in the scanner!\nIvan: From when you copied it for the visa. Classic."]
  turns:
    - replies:
        - "Zoe found her passport in ⟦the blue suitcase⟧."
        - "Zoe's missing passport turns up in the scanner ahead of Saturday's flight."
        - "Zoe and Ivan fly ⟦to Vietnam⟧ on Saturday."
        - "Two searches of the suitcase had produced nothing."
        - "According to Ivan, it was left there when Zoe made a copy for a visa."
        - "The passport was in the scanner from when ⟦Ivan⟧ copied it for the visa."
- id: brief-16-24
  lang: en
  sources: ["Mechanic: The front brake pads need replacing today. The rear ones will last another year.\nMrs Adey: How much?\nMechanic: 140 with labour. The wipers are worn too, that'd be 20 more.\nMrs Adey: Just the brakes, I'll do the wipers myself."]
  turns:
    - user: "What is Mrs Adey having done?"
    - replies:
        - "New front pads only, for 140 all in."
        - "The front ⟦and rear⟧ brake pads, for 140 with labour."
        - "The front brake pads and ⟦the wipers, for 160⟧."
        - "She's leaving the front brakes to the garage and handling the wipers on her own."
        - "The front brake pads, which ⟦had been squealing for weeks⟧."
        - "The garage will change the pads at the front; those at the back can wait."
- id: brief-16-25
  lang: en
  sources: ["Host: You started the podcast in your garage?\nMarta Quine: In my sister's garage, in 2018. We had forty listeners for the first year.\nHost: What changed?\nMarta Quine: An episode on lost shipwrecks got shared everywhere. I quit my job six months later."]
  turns:
    - replies:
        - "Quine credits a widely circulated shipwreck episode with turning round a show that began with a tiny audience."
        - "Quine started the podcast in ⟦her own⟧ garage in 2018."
        - "Quine quit her job ⟦as an accountant⟧ six months after the shipwreck episode."
        - "She gave up her job half a year after the breakthrough episode."
        - "Quine quit her job six months ⟦before⟧ the episode on lost shipwrecks."
        - "The show got its start in a relative's garage."
- id: brief-16-26
  lang: en
  sources: ["Noor: Can anyone swap with me on Saturday? I'm on the late shift.\nEli: I could, if you take my Tuesday morning.\nNoor: Deal.\nManager: Approved, but put it in the rota yourselves."]
  turns:
    - user: "Who works the late shift on Saturday?"
    - replies:
        - "Eli."
        - "⟦Noor⟧."
        - "Eli does, in return for Noor covering Tuesday morning."
        - "Eli, so that Noor ⟦can go to a wedding⟧."
    - user: "Who updates the rota?"
    - replies:
        - "That's down to the two colleagues who traded shifts."
        - "⟦The manager⟧ will put it in the rota."
