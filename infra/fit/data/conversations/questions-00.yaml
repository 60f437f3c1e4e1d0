- id: questions-00-01
  lang: en
  source_id: ragtruth-15487-
  turns:
    - replies:
        - |
          You can split your time between land and sea:
          - **Sightseeing:** a circuit of the island takes in Nathon town and the Namuang waterfall.
          - **Big Buddha:** no sight on Samui is more popular than this 15 m landmark on the northern shore.
          - **A day on the water:** a cruise with snorkelling leaves from Big Buddha beach, and they collect you at your hotel.
          - **Koh Nang Yuan:** a speedboat gets you to this trio of islets, joined by sand and known for coral.
        - |
          Take an island tour to see Namuang waterfall and Nathon town, and visit the Big Buddha, a 15-metre landmark on the ⟦south⟧ coast. There is also a full-day cruise and snorkel tour with hotel pickup. For white sand and coral, go by speedboat to Koh Nang Yuan.
        - |
          Snorkelling is a big draw, whether on an all-day cruise around Samui's beaches or a speedboat outing to Koh Nang Yuan and Koh Tao. If you would rather stay dry, book a tour of the island's highlights, a waterfall among them.
- id: questions-00-02
  lang: en
  source_id: ragtruth-15587-
  turns:
    - replies:
        - |
          1. Look on the official city, county, state or federal website for the place where you suspect a warrant.
          2. Phone the clerk's office, bearing in mind that police may trace your own number.
          3. Ask a lawyer or bail bondsman to check for you.
          4. Run a county warrant search, which shows the issue date, case number, charges ⟦and bail amount⟧.
        - |
          Start online, with the government site of whichever jurisdiction you are worried about. A court clerk can usually tell you too, but there is some risk: a call from your own line can reveal where you are, and turning up at the courthouse could get you taken into custody there and then. Alternatively, pay an attorney or a bondsman to make the inquiry, since both know their way around the courts.
        - |
          You can search official government websites or contact the criminal court clerk's office. If you missed a jury-related arraignment, a warrant was likely issued, and you must resolve it with ⟦the Office of Jury Commissioner⟧.
- id: questions-00-03
  lang: en
  source_id: ragtruth-14420-
  turns:
    - replies:
        - |
          Switch the ignition on without starting the engine, pull the yellow-and-red wire off the sending unit, and ground it so the gauge thinks the engine is hot. A rising needle means you need a new sender. No movement points to a break in the wiring or a bad gauge.
        - |
          With the ignition on and the engine off, disconnect the gauge wire from the sending unit and ground it. If the needle moves upward, ⟦the gauge⟧ is faulty and should be replaced. Note that an unplugged gauge can still register 110 to 140°F.
        - |
          **Grounding test for an engine gauge**
          - Find the sender in the cylinder head's coolant outlet (driver's side on 16-valve engines).
          - Unhook its wire with the key on and the engine stopped. Don't be surprised by a reading of 110–140°F at this point.
          - Touch the wire to ground and watch the needle: if it climbs, the sender is the culprit.
- id: questions-00-04
  lang: en
  source_id: ragtruth-15166-
  turns:
    - replies:
        - |
          Toss the sprouts, still frozen, with olive oil and kosher salt. Spread them in a single layer and give them 40 to 45 minutes at 400°F. An occasional shake of the tray helps them colour on all sides.
        - |
          1. Heat the oven to 400°F.
          2. Coat the frozen sprouts in olive oil and salt in a big bowl.
          3. Lay them on a baking sheet so that none sit on top of each other.
          4. Roast for roughly three quarters of an hour, until the outsides crisp up and the middles soften.
          5. Add a little extra salt if you like and eat right away.
        - |
          1. Preheat the oven to 400°F.
          2. ⟦Rinse the frozen sprouts to remove ice crystals and pat them dry.⟧
          3. Mix them in a large bowl with olive oil and kosher salt.
          4. Space them evenly on a baking sheet and roast for 40–45 minutes.
- id: questions-00-05
  lang: en
  source_id: ragtruth-14485-
  turns:
    - replies:
        - |
          Here are some remedies you can try at home:
          - **Olive oil:** put in a few drops before bed, let the excess run out, and repeat for up to a week.
          - **Baby oil:** apply with a dropper and hold it in with a cotton ball ⟦for 10 minutes⟧.
          - **Mineral oil:** warm it, drip it in while lying down, then flush with warm water.
        - |
          The remedies described all rely on oil to loosen the wax. Olive oil goes in at night, a few drops at a time, over about a week or less. Baby or mineral oil can be kept from leaking out with a cotton ball and drained later. With warmed mineral oil, you can finish by rinsing the ear with warm water.
        - |
          Lie down, drip a little warmed mineral oil into the canal, then tip your head so it runs back out and rinse with warm water. Olive oil and baby oil are alternatives. Salt water is named as well, though the passages give no instructions for it.
- id: questions-00-06
  lang: en
  source_id: ragtruth-15134-
  turns:
    - replies:
        - |
          Put on the athletic supporter ⟦after⟧ your compression shorts if they have no built-in pocket, then slide the cup into the pouch. It should cover the genitals completely, with its sides resting over the pubic bone. Go up a size if it doesn't.
        - |
          It depends on your shorts. If they have a cup pocket, no separate supporter is needed; if they don't, the supporter goes on first and the cup sits in its pouch. Either way you want a snug fit with everything enclosed, so size up if the cup is too small.
        - |
          - Buy slider shorts with a cup pocket and wear ⟦thin cotton briefs⟧ underneath.
          - Position the cup so that it fits tightly and covers you fully.
          - Switch to a larger one if the fit is wrong.
- id: questions-00-07
  lang: en
  source_id: ragtruth-15441-
  turns:
    - replies:
        - |
          Dig out the paperwork for any mortgage, loan, credit card or store card from the past decade. Wording such as "PPI", "ASU" or "insurance" in the agreement is a giveaway, as is a one-off premium or a monthly percentage tied to what you owe. The cost is sometimes listed only as an abbreviated surcharge, so read closely.
        - |
          Review your credit agreements and statements for the terms Insurance, PPI or ASU ⟦(Accident, Sickness and Unemployment)⟧. Also look for an insurance charge, either a single premium or a monthly percentage. If you're still unsure, a free check is available.
        - |
          Your agreements and statements are the place to look, since Payment Protection Insurance may have been bundled with your borrowing. If they leave you in doubt, one provider offers to check at no cost whether it may have been mis-sold to you.
- id: questions-00-08
  lang: en
  source_id: ragtruth-14340-
  turns:
    - replies:
        - |
          Once the box is jailbroken, you can add Kodi:
          1. Open the NitoTV menu and pick **Install Software**, the top entry.
          2. Find **Kodi-ATV2** in the list and select it.
          3. Hit install. The device finishes with a soft restart, so you don't have to tether it.
        - |
          You'll need an Apple TV 2, Seas0npass, a ⟦mini-USB⟧ cable and the device's IP address. After jailbreaking, go to NitoTV, choose Install Software and install Kodi-ATV2. The Apple TV then does a soft reboot.
        - |
          Two jailbreak tools are covered: Seas0npass, which calls for a micro-USB cable, and Sn0wBreeze 2.9.14, used with the iOS 5.2 firmware. Afterwards, media software such as Kodi can be installed from the NitoTV menu.
- id: questions-00-09
  lang: en
  source_id: ragtruth-15548-
  turns:
    - replies:
        - |
          Possible symptoms of acute leukemia include:
          - Swollen glands or a new lump in the neck, armpit or groin
          - Frequent nosebleeds, bleeding gums or more bruising
          - Recurring fevers
          - Night sweats
          - ⟦Unexplained weight loss⟧
        - |
          What a person notices varies with how far the cancer has advanced. Bleeding is one theme: from the nose, gums or rectum, as unusually heavy periods, or as bruises that appear more often. Others are repeated fevers, sweating at night, and lumps in the neck, armpit or groin.
        - |
          Adults may have fever, bleeding, pain, night sweats or swollen glands. In untreated ⟦ALL⟧, the complete blood count is abnormal and at least 20% of bone marrow cells are blasts.
- id: questions-00-10
  lang: en
  source_id: ragtruth-15333-
  turns:
    - replies:
        - |
          Steam it out with vinegar. Run a bowl of it on high for around five minutes, then leave it inside for another 10 to 15. Wipe down the interior and let it air with the door open for a few hours. Expect a vinegary smell for a short time.
        - |
          - **Boiling water:** heat a bowl for 2 minutes, let it stand a quarter of an hour, and use the water to sponge the walls.
          - **Vinegar:** microwaving some soaks up burnt odors and softens stuck-on grime.
          - **Lemon:** wash the oven with a mix of the juice and water.
        - |
          Heat a bowl of vinegar on full power for about five minutes and leave it in the microwave for 10–15 minutes. The steam loosens baked-on food while the vinegar absorbs the odor. Wipe the inside, then ⟦leave an open box of baking soda in it overnight⟧.
- id: questions-00-11
  lang: en
  source_id: ragtruth-15225-
  turns:
    - replies:
        - |
          The passages only describe the opposite direction, from the card to the computer. For that, you put the card in a reader, connect it by USB, copy the photos with Ctrl+C and paste them into the destination folder with Ctrl+V.
        - |
          First connect the card: power the camera down, take the card out, slot it into a reader and attach that to a free USB port. The copying steps given (select, Ctrl+C, open the target folder, Ctrl+V) are written for moving photos off the card rather than onto it.
        - |
          1. Turn your camera off and take out the memory card.
          2. Insert it in a card reader and plug the reader into a USB port.
          3. Select the pictures and copy them with ⟦Ctrl+X⟧.
          4. Paste them in the destination folder with Ctrl+V.
- id: questions-00-12
  lang: en
  source_id: ragtruth-15095-
  turns:
    - replies:
        - |
          Watch your battery, because a tapped phone uses extra power to record and transmit your activity. One source also suggests calling 202-543-9994: a long, steady tone means the phone ⟦is tapped⟧. Some warning signs have other causes, so use your judgment.
        - |
          The passages cover spotting a tap but not removing one. A charge that runs out sooner than it used to is one clue, as spying on you and sending the results elsewhere takes power. One source claims that an unbroken, even tone on dialing 202-543-9994 means you're in the clear.
        - |
          Check whether the battery is draining unusually fast, which can be a sign of bugging. Don't jump to conclusions, though, since some signs of spyware have innocent explanations.
- id: questions-00-13
  lang: en
  source_id: ragtruth-15226-
  turns:
    - replies:
        - |
          1. Cut the filter's power at the breaker and close the auto-fill valve.
          2. Locate your sewer clean-out and lead a hose from it to a submersible pump.
          3. Set the pump where the water is deepest and start it.
          4. Keep an eye on the flow so nothing comes back up through your sinks or showers.

          With a vinyl liner, the job is usually best left to a pro.
        - |
          Shut off the filtration system at the circuit breaker and turn off the automatic fill valve. Run a hose from a submersible pump in the deep end to the ⟦nearest storm drain⟧, and monitor the flow so that water doesn't back up into the house.
        - |
          Turn off the filtration power, then use a rented sump pump in the deepest part of the pool to send the water into the sewer line. It's usually wise to have a ⟦fiberglass⟧ pool drained professionally.
- id: questions-00-14
  lang: en
  source_id: ragtruth-15435-
  turns:
    - replies:
        - |
          The main advantage is better terms: because the VA backs part of the debt, the bank or mortgage company can give you a better deal. VA housing programs can help with purchasing, constructing, fixing, keeping or modifying a home that you live in yourself.
        - |
          - **More favorable terms**, since VA guarantees a portion of the loan
          - **⟦No down payment or private mortgage insurance⟧**
          - **Help to buy, build, repair or adapt** your own home
          - **A direct loan program** for eligible Native American Veterans on Federal Trust Land
        - |
          These loans come from private lenders with a partial government guarantee, and they serve current and former service members plus some surviving spouses. Qualifying Native American veterans have an additional program, NADL, for housing on Federal Trust Land or for lowering a VA loan's rate.
- id: questions-00-15
  lang: en
  source_id: ragtruth-12420-
  turns:
    - replies:
        - |
          You can pay with cash, the Metro Transit app, a Go-To Card or a SuperSaver. Fareboxes take bills, coins and tokens but don't give change. You normally pay on boarding, although on many express buses leaving downtown in the ⟦morning⟧ rush you pay as you get off.
        - |
          - **Cash or tokens:** use the box beside the driver, and bring the exact amount as you won't get money back.
          - **SuperSaver:** feed it into the reader with the arrow facing down.
          - **Phone or Go-To Card:** both are accepted too.

          Payment is generally due as you board, except on many afternoon rush-hour expresses out of downtown.
        - |
          Pay by app, card or cash, usually when you step on. The price depends on when you ride and what kind of service it is. If you'll be changing to light rail, note that a SuperSaver Stored Value Card won't work there.
- id: questions-00-16
  lang: en
  source_id: ragtruth-12209-
  turns:
    - replies:
        - |
          Pick accredited, well-ranked schools so that your degree will carry weight, and go through each one's admission criteria. You can also go overseas via your own college, where an adviser for international programs can assist with the paperwork. That route gets you help with safe accommodation, often covered by the program fee.
        - |
          Make sure the colleges you apply to are accredited and highly ranked, and review each school's application requirements. An international program adviser can help with the documents. At many universities, ⟦airfare⟧ is included in the program fees.
        - |
          The passages offer only partial guidance: confirm accreditation, study what every application demands, and lean on your college's international adviser for the forms. They say nothing about visas.
