- id: brief-07-01
  lang: en
  sources: ["The surveyor found no damp in the cellar. The attic, however, is not insulated."]
  turns: [{user: "How did the house survey go?"}, {replies: [
    "The surveyor ⟦found damp⟧ in the cellar.",
    "The survey showed the cellar to be free of damp.",
    "The attic lacks insulation.",
    "The attic is ⟦well insulated⟧.",
    "The surveyor found no ⟦woodworm in the stairs⟧.",
    "A surveyor has checked the cellar."]}]
- id: brief-07-02
  lang: en
  sources: ["Sand the tabletop before you stain it. Varnish goes on last, once the stain is dry."]
  turns: [{user: "In what order do I finish the tabletop?"}, {replies: [
    "Staining comes after sanding.",
    "Sand the tabletop ⟦after⟧ you stain it.",
    "The order is:\n1. Sand\n2. Stain\n3. Varnish",
    "The order is:\n1. Sand\n2. ⟦Varnish⟧\n3. ⟦Stain⟧"]}]
- id: brief-07-03
  lang: en
  sources: ["Saturday's regatta has been postponed until 9 August. Tickets remain valid."]
  turns: [{user: "Any news on the regatta?"}, {replies: [
    "The regatta has been ⟦brought forward⟧ to 9 August.",
    "The regatta has been pushed back to 9 August.",
    "You can still use your ticket.",
    "Tickets are ⟦no longer⟧ valid.",
    "The regatta has been postponed ⟦owing to high winds⟧.",
    "The regatta has a new date."]}]
- id: brief-07-04
  lang: en
  sources: ["The gallery has borrowed two portraits from a private collector and will return them in October."]
  turns: [{user: "How did the gallery get the portraits?"}, {replies: [
    "They're on loan from a private collector.",
    "It ⟦bought⟧ them from a private collector.",
    "A private collector lent them.",
    "A private collector ⟦donated⟧ them."]}]
- id: brief-07-05
  lang: en
  sources: ["Membership fees at the squash club are non-refundable. The showers are never locked."]
  turns: [{user: "Can I get my membership fee back?"}, {replies: [
    "⟦Yes⟧.",
    "No.",
    "Unfortunately the club doesn't give that money back.",
    "No, ⟦but you can transfer the membership to a friend⟧."]}]
- id: brief-07-06
  lang: en
  sources: ["Odile Marsh trained as a nurse, then spent some years as a midwife, and finally opened a bookshop."]
  turns: [{replies: [
    "Marsh was a midwife before she opened her bookshop.",
    "Marsh opened a bookshop ⟦before⟧ she became a midwife.",
    "Her nursing training ⟦followed⟧ her years in midwifery.",
    "Her nursing training preceded her years in midwifery.",
    "Marsh has worked as a midwife.",
    "Marsh trained as a nurse ⟦in Leeds⟧."]}]
- id: brief-07-07
  lang: en
  sources: ["The new filter reduces the smell from the tannery, though it does not remove it altogether."]
  turns: [{user: "Does the filter work?"}, {replies: [
    "The new filter ⟦eliminates⟧ the smell from the tannery.",
    "The new filter lessens the tannery's odour.",
    "Some smell remains even with the filter.",
    "The filter makes the smell ⟦stronger⟧."]}]
- id: brief-07-08
  lang: en
  sources: ["Wool prices fell sharply this autumn, while demand for lamb held steady."]
  turns: [{replies: [
    "Wool got a lot cheaper this autumn.",
    "Wool prices fell ⟦slightly⟧ this autumn.",
    "Demand for lamb was unchanged.",
    "Demand for lamb ⟦weakened⟧.",
    "⟦Feed costs rose this autumn.⟧",
    "There was a steep drop in the price of wool."]}]
- id: brief-07-09
  lang: en
  sources: ["By the time the locksmith arrived, the tenant had already climbed in through a window."]
  turns: [{user: "Did the locksmith get there before the tenant got in?"}, {replies: [
    "No.",
    "⟦Yes⟧.",
    "No, the tenant got in first, using a window.",
    "No, the tenant got in first, using ⟦the back door⟧."]}]
- id: brief-07-10
  lang: en
  sources: ["Head chef Bruno Takacs resigned of his own accord on Monday. The restaurant's owner praised his work."]
  turns: [{replies: [
    "Takacs ⟦was fired⟧ on Monday.",
    "Takacs quit on Monday.",
    "The owner spoke highly of the chef's work.",
    "The restaurant's owner ⟦criticised⟧ his work.",
    "Takacs resigned ⟦to open his own bistro⟧.",
    "Leaving was the head chef's own decision."]}]
- id: brief-07-11
  lang: en
  sources: ["It is not unusual for a new saddle to creak. The noise is harmless and does not mean the frame is cracked."]
  turns: [{user: "My new saddle creaks. Should I worry?"}, {replies: [
    "Creaking is fairly common in a new saddle.",
    "It is ⟦unusual⟧ for a new saddle to creak.",
    "The noise ⟦means⟧ the frame is cracked.",
    "The sound does no harm."]}]
- id: brief-07-12
  lang: en
  sources: ["The village school was built in 1884, the chapel in 1861 and the railway station in 1902."]
  turns: [{replies: [
    "The chapel is older than the school.",
    "The chapel is ⟦newer⟧ than the school.",
    "Of the three, the station was built ⟦first⟧.",
    "Of the three, the station was built last.",
    "The school dates from 1884.",
    "The chapel was built in 1861 ⟦from local granite⟧."]}]
- id: brief-07-13
  lang: en
  sources: ["Hail damaged the vineyard's greenhouse, but it is still in use. No one was hurt."]
  turns: [{replies: [
    "Hail ⟦destroyed⟧ the vineyard's greenhouse.",
    "The greenhouse suffered hail damage.",
    "There were no injuries.",
    "The greenhouse is ⟦out of⟧ use."]}]
- id: brief-07-14
  lang: en
  sources: ["The quoted price for the removal excludes packing materials. Insurance is included."]
  turns: [{user: "What does the quote cover?"}, {replies: [
    "It covers insurance but not packing materials.",
    "It covers ⟦packing materials but not insurance⟧.",
    "Insurance is part of the price.",
    "Insurance ⟦and a week's storage⟧ are part of the price."]}]
- id: brief-07-15
  lang: en
  sources: ["Do not eat until the blood sample has been taken. You can drink water beforehand."]
  turns: [{user: "How do I prepare for the blood test?"}, {replies: [
    "Eat only ⟦before⟧ the blood sample is taken.",
    "Hold off on food until after your blood is drawn.",
    "Water is fine ahead of the test.",
    "You ⟦cannot⟧ drink water beforehand."]}]
- id: brief-07-16
  lang: en
  sources: ["The licensing board suspended the taxi firm's permit for one month. The firm did not appeal."]
  turns: [{replies: [
    "The firm's permit was temporarily withdrawn.",
    "The firm's permit was ⟦permanently revoked⟧.",
    "The taxi firm ⟦appealed⟧.",
    "No appeal was lodged by the firm.",
    "The board ⟦also fined the firm⟧.",
    "The suspension came from the licensing board."]}]
- id: brief-07-17
  lang: en
  sources: ["The probe failed to deploy its antenna, yet it never lost contact with ground control."]
  turns: [{replies: [
    "The probe ⟦managed⟧ to deploy its antenna.",
    "The antenna did not deploy.",
    "Ground control stayed in touch with the probe throughout.",
    "The probe ⟦briefly lost⟧ contact with ground control."]}]
- id: brief-07-18
  lang: en
  sources: ["The cinema shows a short film ahead of the main feature. A talk by the director follows the feature."]
  turns: [{user: "When does the director speak?"}, {replies: [
    "After the main film.",
    "⟦Before⟧ the main film.",
    "⟦Between the short and the feature⟧.",
    "Once both the short and the feature have been shown."]}]
- id: brief-07-19
  lang: en
  sources: ["The Fenwick jacket is water-resistant rather than waterproof. It is lighter than the model it replaces."]
  turns: [{replies: [
    "The Fenwick jacket is ⟦waterproof⟧.",
    "The Fenwick resists water but isn't fully proof against it.",
    "Its predecessor was heavier.",
    "Its predecessor was ⟦lighter⟧.",
    "It is ⟦cheaper⟧ than the model it replaces.",
    "The jacket takes the place of an earlier model."]}]
- id: brief-07-20
  lang: en
  sources: ["The post office no longer sells fishing licences. It still exchanges foreign currency."]
  turns: [{replies: [
    "Fishing licences used to be sold at the post office.",
    "The post office ⟦has never sold⟧ fishing licences.",
    "You can change foreign money there.",
    "It ⟦has stopped exchanging⟧ foreign currency."]}]
- id: brief-07-21
  lang: en
  sources: ["Auditors called the charity's accounts incomplete but said they were not fraudulent. The treasurer agreed to supply the missing receipts."]
  turns: [{replies: [
    "Auditors called the accounts ⟦fraudulent⟧.",
    "Auditors said there were gaps in the accounts.",
    "The treasurer consented to hand over the missing receipts.",
    "The treasurer ⟦declined⟧ to supply the missing receipts."]}]
- id: brief-07-22
  lang: en
  sources: ["Rovers replaced their goalkeeper at half-time. Their only goal came ten minutes into the second half."]
  turns: [{replies: [
    "Rovers scored after changing keepers.",
    "Rovers scored ⟦before⟧ changing keepers.",
    "Rovers didn't score in the first half.",
    "Rovers replaced their ⟦injured⟧ goalkeeper at half-time."]}]
- id: brief-07-23
  lang: en
  sources: ["Neither the lotion nor the shampoo is tested on animals. The lotion is unscented."]
  turns: [{user: "Is the shampoo tested on animals?"}, {replies: [
    "No, and nor is the lotion.",
    "No, ⟦but the lotion is⟧.",
    "⟦It is⟧.",
    "It isn't."]}]
- id: brief-07-24
  lang: en
  sources: ["The lorry nearly struck the canal bridge; its driver braked just in time. The road stayed open."]
  turns: [{replies: [
    "The lorry ⟦struck⟧ the canal bridge.",
    "The lorry narrowly avoided hitting the bridge.",
    "The road wasn't closed.",
    "The road ⟦was closed⟧.",
    "The lorry ⟦was carrying timber⟧.",
    "The driver hit the brakes in time."]}]
- id: brief-07-25
  lang: en
  sources: ["The publisher accepted Noor Hale's novel a week after her agent retired. The editor asked her to shorten the ending."]
  turns: [{replies: [
    "Hale's agent had already retired when the novel was accepted.",
    "The publisher accepted the novel a week ⟦before⟧ her agent retired.",
    "The editor asked her to ⟦expand⟧ the ending.",
    "The editor wanted the ending trimmed.",
    "The publisher said yes to Hale's book.",
    "The publisher accepted Hale's ⟦first⟧ novel."]}]
- id: brief-07-26
  lang: en
  sources: ["Otters are seldom seen on this stretch of the river, whereas herons are plentiful."]
  turns: [{user: "What wildlife might I see?"}, {replies: [
    "Otter sightings are rare here.",
    "Otters are ⟦often⟧ seen on this stretch of the river.",
    "Herons are ⟦scarce⟧ here.",
    "There's no shortage of herons."]}]
