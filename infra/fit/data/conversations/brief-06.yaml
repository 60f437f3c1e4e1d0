- id: brief-06-01
  lang: en
  sources: ["Most rooms at the Gannet Inn face the sea, though a few look onto the car park. Every room has a kettle."]
  turns: [{replies: [
    "⟦All⟧ rooms at the Gannet Inn face the sea.",
    "The majority of the rooms are sea-facing.",
    "No room is without a kettle.",
    "⟦Only the sea-facing rooms⟧ have a kettle.",
    "Some rooms overlook the car park.",
    "Every room has ⟦a safe⟧."]}]
- id: brief-06-02
  lang: en
  sources: ["Visitors to the foundry must wear goggles. Ear defenders are available but optional. Photography is forbidden."]
  turns: [{user: "I'm visiting the foundry. What should I know?"}, {replies: [
    "Goggles are compulsory for visitors.",
    "Visitors must wear ⟦ear defenders⟧.",
    "You can go without ear defenders if you like.",
    "Visitors ⟦may⟧ take photos.",
    "Visitors must not take photos.",
    "⟦Visitors must sign in at the gatehouse.⟧"]}]
- id: brief-06-03
  lang: en
  sources: ["Brindle Coaches plans to start a night service to the airport next spring. It has already bought two vehicles for the route."]
  turns: [{replies: [
    "Brindle Coaches ⟦has started⟧ a night service to the airport.",
    "Brindle Coaches intends to run to the airport at night from next spring.",
    "Two vehicles have been purchased for the service.",
    "The company ⟦has yet to buy⟧ vehicles for the service."]}]
- id: brief-06-04
  lang: en
  sources: ["A former clerk alleges that the auction house forged bids. The firm denies it, and no court has ruled on the claim."]
  turns: [{replies: [
    "The auction house has been accused of faking bids.",
    "The auction house ⟦was found guilty of⟧ faking bids.",
    "The firm ⟦admits⟧ the former clerk's claim.",
    "The firm rejects its ex-employee's claim.",
    "The clerk ⟦was dismissed last year⟧.",
    "There has been no court ruling so far."]}]
- id: brief-06-05
  lang: en
  sources: ["Only licensed pharmacists may open the controlled-drugs cabinet. Technicians may restock the other shelves."]
  turns: [{user: "I'm a technician, not a pharmacist. Can I open the controlled-drugs cabinet?"}, {replies: [
    "No.",
    "⟦Yes⟧.",
    "No, but you're allowed to refill the other shelves.",
    "No, and you ⟦aren't allowed⟧ to refill the other shelves."]}]
- id: brief-06-06
  lang: en
  sources: ["Inspectors examined all the lifts in Corvin Tower. Some had worn cables, while the rest were free of faults."]
  turns: [{replies: [
    "⟦Every lift⟧ had worn cables.",
    "Cable wear turned up in some of the lifts.",
    "Not one lift was left out of the inspection.",
    "Inspectors examined ⟦only some of⟧ the lifts."]}]
- id: brief-06-07
  lang: en
  sources: ["Allotment holders may keep hens but must not keep cockerels. They need not ask permission to put up a shed."]
  turns: [{user: "What are the allotment rules?"}, {replies: [
    "The rules say:\n- Hens: allowed\n- Cockerels: banned\n- Sheds: no permission needed",
    "The rules say:\n- Hens: allowed\n- Cockerels: banned\n- Sheds: ⟦permission needed⟧",
    "Allotment holders ⟦must⟧ keep hens.",
    "You're free to have hens on your plot.",
    "Cockerels are prohibited.",
    "Cockerels ⟦and bonfires⟧ are prohibited."]}]
- id: brief-06-08
  lang: en
  sources: ["The dairy is considering a move to glass bottles, but its board has not yet decided."]
  turns: [{user: "Is the dairy going over to glass?"}, {replies: [
    "The dairy might switch to glass.",
    "The dairy ⟦will⟧ switch to glass.",
    "The board ⟦has approved⟧ a move to glass bottles.",
    "The question of glass bottles is still open."]}]
- id: brief-06-09
  lang: en
  sources: ["The roofers finished the slating on Thursday. The gutters are due to be fitted next week."]
  turns: [{user: "Are the gutters on yet?"}, {replies: [
    "⟦Yes⟧.",
    "Not yet.",
    "No, that job is scheduled for next week, but the slates are done.",
    "No, that job ⟦and the slating⟧ are scheduled for next week."]}]
- id: brief-06-10
  lang: en
  sources: ["None of the soups at Café Orla contains meat. Two of the five contain cream; the other three are dairy-free."]
  turns: [{replies: [
    "All the soups are meat-free.",
    "All the soups are ⟦dairy-free⟧.",
    "⟦Most⟧ of the soups contain cream.",
    "Most of the soups have no dairy in them.",
    "The café has five soups.",
    "⟦The soups are served with rye bread.⟧"]}]
- id: brief-06-11
  lang: en
  sources: ["This ointment can cause mild itching in some patients. It must never be applied to broken skin."]
  turns: [{user: "Any warnings for this ointment?"}, {replies: [
    "The ointment ⟦always causes⟧ mild itching.",
    "Slight itching is a possible side effect.",
    "Don't put it on broken skin.",
    "The ointment can cause ⟦headaches⟧ in some patients."]}]
- id: brief-06-12
  lang: en
  sources: ["Police suspect that the boatyard fire was started deliberately, but say the cause has not been established. Nobody has been arrested."]
  turns: [{user: "What's the latest on the boatyard fire?"}, {replies: [
    "Police think the blaze may have been set on purpose.",
    "Police ⟦have confirmed⟧ that the fire was started deliberately.",
    "⟦A suspect has been arrested⟧.",
    "No arrests have been made."]}]
- id: brief-06-13
  lang: en
  sources: ["Students are encouraged, though not required, to attend the pottery studio's open evenings. All must complete the kiln safety course."]
  turns: [{user: "Do I have to go to the open evenings?"}, {replies: [
    "No, they're voluntary.",
    "⟦Yes, they're required⟧.",
    "No, but the kiln safety course is mandatory.",
    "No, and the kiln safety course is ⟦optional too⟧."]}]
- id: brief-06-14
  lang: en
  sources: ["Every branch of Pell's Hardware except the one in Northgate opens on Sundays. Keys are cut only at the Quay Street branch."]
  turns: [{replies: [
    "The Northgate shop is shut on Sundays.",
    "⟦Only the Northgate branch⟧ opens on Sundays.",
    "You can get keys cut at ⟦any branch⟧.",
    "Just one branch cuts keys.",
    "⟦Quay Street is the largest branch.⟧",
    "For key cutting, go to Quay Street."]}]
- id: brief-06-15
  lang: en
  sources: ["Climber Ines Valdor attempted the north face in July but turned back below the summit. She hopes to try again next year."]
  turns: [{replies: [
    "Valdor ⟦reached the summit⟧ by the north face in July.",
    "Valdor's July attempt ended short of the top.",
    "She would like to have another go next year.",
    "She turned back below the summit ⟦because of a storm⟧."]}]
- id: brief-06-16
  lang: en
  sources: ["Few of the tenants surveyed were unhappy with the new laundry room; nearly all said they liked it."]
  turns: [{replies: [
    "The laundry room went down well with most of those surveyed.",
    "⟦Most⟧ of the tenants surveyed were unhappy with the laundry room.",
    "A small minority of respondents were dissatisfied.",
    "⟦None⟧ of the respondents were dissatisfied."]}]
- id: brief-06-17
  lang: en
  sources: ["Anglers are required to release any pike they catch. Trout may be kept or released, as the angler prefers."]
  turns: [{user: "What are the fishing rules here?"}, {replies: [
    "Anglers are required to release any ⟦trout⟧ they catch.",
    "Pike have to go back in the water.",
    "Keeping a pike is against the rules.",
    "Keeping a pike is ⟦up to the angler⟧.",
    "You're permitted to keep trout.",
    "⟦Barbed hooks are not allowed.⟧"]}]
- id: brief-06-18
  lang: en
  sources: ["Halden Foods has offered to buy the Miro biscuit brand. Miro's owners have not replied to the offer."]
  turns: [{user: "What's happening with Miro?"}, {replies: [
    "Halden Foods has made a bid for it.",
    "Halden Foods ⟦has bought⟧ it.",
    "Its owners have ⟦turned down⟧ an offer from Halden Foods.",
    "Its owners have yet to answer an offer from Halden Foods."]}]
- id: brief-06-19
  lang: en
  sources: ["The tailor usually finishes alterations the same day, although wedding dresses always take longer."]
  turns: [{user: "How quick is the tailor?"}, {replies: [
    "Alterations are normally ready the same day.",
    "Alterations are ⟦always⟧ ready the same day.",
    "Wedding dresses are never a same-day job.",
    "Wedding dresses are ⟦usually⟧ a same-day job."]}]
- id: brief-06-20
  lang: en
  sources: ["The mayor promised last year to resurface Tanner Road. Work has still not begun."]
  turns: [{replies: [
    "The mayor ⟦had Tanner Road resurfaced⟧ last year.",
    "The mayor's pledge to resurface Tanner Road remains unfulfilled.",
    "The resurfacing ⟦is under way⟧.",
    "The resurfacing is yet to start.",
    "The promise dates from last year.",
    "The mayor promised last year to ⟦build a new library⟧."]}]
- id: brief-06-21
  lang: en
  sources: ["Both of the observatory's telescopes have been repaired, but neither has been recalibrated."]
  turns: [{user: "What state are the telescopes in?"}, {replies: [
    "The two of them have been fixed.",
    "⟦Only one⟧ has been fixed.",
    "Both have been repaired ⟦and recalibrated⟧.",
    "Both are mended, though not recalibrated."]}]
- id: brief-06-22
  lang: en
  sources: ["Interpreters may decline an assignment without giving a reason. They must not accept gifts from clients, and must submit timesheets by Friday."]
  turns: [{replies: [
    "Interpreters don't have to explain why they turn down a job.",
    "Interpreters ⟦must give a reason⟧ when they decline an assignment."]}]
- id: brief-06-23
  lang: en
  sources: ["Forecasters expect the river to peak on Saturday. The lower campsite has been evacuated, and the upper one may follow."]
  turns: [{replies: [
    "⟦Both campsites have⟧ been evacuated.",
    "People have been moved out of the lower campsite.",
    "The upper site could be cleared as well.",
    "The river ⟦peaked⟧ on Saturday.",
    "The water is forecast to be at its highest on Saturday.",
    "⟦The road bridge has been closed.⟧"]}]
- id: brief-06-24
  lang: en
  sources: ["Not all of the archive's maps have been scanned. Those that have can be viewed by anyone, member or not."]
  turns: [{user: "Are the scanned maps for members only?"}, {replies: [
    "⟦Yes, only members can view them⟧.",
    "No, they're open to everyone.",
    "No, though some maps are still unscanned.",
    "No, and ⟦the whole map collection has⟧ been scanned."]}]
- id: brief-06-25
  lang: en
  sources: ["The bus drivers' union threatened a strike for 3 March, then called it off when a pay deal was signed."]
  turns: [{replies: [
    "The threatened walkout was cancelled.",
    "The union's strike ⟦went ahead⟧ on 3 March.",
    "A pay deal ⟦has been proposed but not signed⟧.",
    "An agreement on pay was reached."]}]
- id: brief-06-26
  lang: en
  sources: ["The maker claims its new paint lasts twice as long as rival brands. The claim has not been independently tested."]
  turns: [{replies: [
    "⟦Independent tests show⟧ that the paint lasts twice as long as rival brands.",
    "According to the manufacturer, the paint has double the life of its competitors.",
    "No independent test has checked the durability claim.",
    "The maker claims its new paint ⟦dries in an hour⟧."]}]
