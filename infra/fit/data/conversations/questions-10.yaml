- id: questions-10-01
  lang: en
  source_id: ragtruth-15528-
  turns:
    - replies:
        - |
          The passages don't give a full list for Restylane itself. For synthetic wrinkle fillers, they mention:

          - **Where the needle goes in:** skin that is red, puffy or bruised
          - **Beneath the skin:** noticeable lumps, which very occasionally have to be cut out

          Avoid Restylane if you bleed easily or have a lidocaine allergy.
        - |
          Synthetic fillers can cause redness, swelling or bruising at the injection site, ⟦which usually clears within a week⟧. Nodules may also form under the skin and, in rare cases, need surgery. Restylane isn't suitable for people with a history of anaphylaxis.
        - |
          Lab-made fillers can leave local swelling and bruises, or bumps that you can see and feel. Surgery for those bumps is rare. The Restylane range is also off limits for anyone who has had anaphylactic reactions, has a bleeding disorder, or is allergic to the bacterial proteins involved in producing hyaluronic acid.
- id: questions-10-02
  lang: en
  source_id: ragtruth-15294-
  turns:
    - replies:
        - |
          A dry snorkel has a hinged valve at the top of the tube. When you submerge, a float makes the hinge ⟦open⟧, which prevents water from filling the tube. A cover also keeps out splashes at the surface.
        - |
          With a **dry snorkel**, going under triggers a float that swings a valve shut over the opening, so the tube doesn't flood. This happens whether or not you meant to dive. At the surface, a cover guards against splashes.
        - |
          It depends on the kind:

          - **Swimmer's dry snorkel:** seals itself at the top as soon as it dips below the surface.
          - **Submarine snorkel:** raised from shallow depth to serve the diesel engine, so the vessel can recharge its batteries with less risk of being spotted.
- id: questions-10-03
  lang: en
  source_id: ragtruth-15411-
  turns:
    - replies:
        - |
          ### Once-a-week routine
          1. Work a slicker brush over the whole dog to loosen minor knots.
          2. Switch to an undercoat rake for dense spots like the chest and hindquarters.
          3. Comb the feathering.
          4. Finish with the slicker again.

          Bath time is a good chance to look for fleas, lumps and irritated skin.
        - |
          Leonbergers have a medium to long double coat. Start with a slicker brush, use an undercoat rake on the rump and chest, and comb through the feathering. One more pass with the slicker completes your ⟦daily⟧ session. Check for parasites when bathing.
        - |
          - **Brush** all over to remove small tangles.
          - **Rake** the thick areas where hair bunches up.
          - **Comb** the feathering so there are no snags.
          - **Bathe** your dog ⟦every six to eight weeks⟧, checking for bumps and skin problems as you go.
- id: questions-10-04
  lang: en
  source_id: ragtruth-15189-
  turns:
    - replies:
        - |
          The sources cover only part of the job:

          1. Unbolt the oil pan, let the fluid run out, and take the pan off.
          2. Undo the pair of bolts on the torque converter access cover.
          3. Unbolt the starter and strap it to the frame so its wiring isn't carrying the weight.
          4. With a line wrench, detach the cooler lines on the passenger side.

          They don't describe actually lifting the gearbox out, so check a workshop manual for that.
        - |
          1. Drain the fluid and remove the transmission pan.
          2. Unscrew the two bolts securing the torque converter access cover.
          3. Unbolt the starter motor and tie it to the ⟦wiring harness⟧ with a plastic wire tie.
          4. Disconnect the cooler lines using a line wrench.

          The remaining steps aren't in the passages.
        - |
          Begin by emptying the transmission; the drain plug is on its underside. Support the pan as you take out its last bolts. After that, a socket will handle both the converter's access cover and the starter motor, and the cooler lines come off with a line wrench. That's as far as the provided instructions go.
- id: questions-10-05
  lang: en
  source_id: ragtruth-15361-
  turns:
    - replies:
        - |
          You could use **exclude**, **drop**, **cut out** or **eliminate**.
        - |
          Synonyms for "omit" include *exclude*, *drop*, *expunge* and *strike out*. The word means to neglect to do or include something, and comes from the ⟦Old French⟧ *omittere*.
        - |
          If you mean removing something, try *erase*, *cross out* or *edit*. If you mean not doing something, *neglect* or *fail* fits better. The verb goes back to Latin, from parts meaning "away" and "to send".
- id: questions-10-06
  lang: en
  source_id: ragtruth-12304-
  turns:
    - replies:
        - |
          - **Look ahead:** watch the traffic beyond the car in front so you have time to react.
          - ⟦**Keep your distance:** stay at least three seconds behind other vehicles⟧.
          - **Check blind spots.**
          - **Avoid risky habits,** such as not buckling up.
        - |
          Scan past the vehicle directly ahead: you'll spot trouble sooner and be less likely to run into the back of someone. Mind your blind spots too. Teenagers, whose risk is high, should practise with an adult they trust, wear a seat belt and not fill the car with friends.
        - |
          **Any driver:** keep an eye on traffic further up the road and on areas you can't easily see.

          **Teens:** build experience alongside a parent.

          **Driverless cars:** one passage advises regular software updates and staying off the road in rain or fog.
- id: questions-10-07
  lang: en
  source_id: ragtruth-15245-
  turns:
    - replies:
        - |
          A first-class stamp for a one-ounce domestic letter is **49¢** according to these sources, and the April 2015 rate change left that untouched. Extra ounces went up a penny, to 22¢ each.
        - |
          Rates from April 26, 2015:

          | Item | Price |
          |---|---|
          | First Class letter (1 oz.) | $0.49 |
          | Each additional ounce | $0.22 |
          | Domestic postcard | ⟦$0.34⟧ |
          | International letter (1 oz.) | $1.20 |
        - |
          It's 49 cents for a standard one-ounce letter. Under the 2015 prices, metered mail is half a cent cheaper, a postcard is 35 cents, and sending either a postcard or a one-ounce letter abroad costs $1.20. Today's prices may differ.
- id: questions-10-08
  lang: en
  source_id: ragtruth-12295-
  turns:
    - replies:
        - |
          On Aug 14, Clayton is forecast to be 68 degrees and partly cloudy at midnight, then 62 degrees with fog by 3am, with the chance of rain ⟦dropping⟧ to 89%. Winds are just 1 mph.
        - |
          I don't have live conditions, only forecasts for two dates:

          - **August 14, overnight:** in the 60s and nearly windless, turning foggy, with rain likely.
          - **January 6:** cloudy and bitterly cold, sliding from 5 degrees at 3pm to -1 by 9pm as a northwesterly wind eases.
        - |
          The Jan 06 forecast is cloudy: 5 degrees at 3pm, 2 degrees at 6pm and -1 at 9pm. Northwest winds reach 17 mph in the afternoon, and there's a 62% chance of ⟦snow⟧ at 9pm.
- id: questions-10-09
  lang: en
  source_id: ragtruth-12178-
  turns:
    - replies:
        - |
          Contraception is how people limit family size. The only technique the passages spell out is withdrawal (coitus interruptus), meaning pulling out prior to ejaculation. A healthcare provider can talk you through other options.
        - |
          Family planning relies on contraceptive methods ⟦such as pills, condoms and IUDs⟧, as well as withdrawal. It helps couples reach their desired number of children and space their births.
        - |
          Birth control, including the withdrawal method, lets people choose how many children to have and when. Avoiding unplanned pregnancies also saves the lives of mothers and children. Family planning more broadly takes in infertility treatment as well.
- id: questions-10-10
  lang: en
  source_id: ragtruth-14471-
  turns:
    - replies:
        - |
          Many factors combine in a purchase decision, and personality is one. ⟦Blue⟧ personalities are motivated by financial results. Understanding such motives is essential, because mass marketing is too expensive for all but the largest companies.
        - |
          There's no single driver: a purchase reflects a whole mix of influences. One source sorts buyers by personality:

          - **Gold** types care about the bottom line.
          - **Blue** types care about staff, for instance better morale or less workplace stress.
        - |
          Some customers are won over by financial returns, others by how an offering will benefit their colleagues. Working out which applies matters for a firm's survival, and only the biggest businesses can afford to win clients by marketing to everyone.
- id: questions-10-11
  lang: en
  source_id: ragtruth-14488-
  turns:
    - replies:
        - |
          Right-click the letter above the column and pick **Hide**. To do several at once, hold **Ctrl** as you select them first.
        - |
          1. Select the column letter, holding Ctrl to add others.
          2. Right-click the selection.
          3. Choose **Hide** from the popup menu, ⟦or press Ctrl+0⟧.

          A double line shows where the column is hidden.
        - |
          Open the right-click menu on the column's header and choose Hide. You'll know it worked because the lettering jumps and a double line marks the gap. To bring it back, start by highlighting its neighbours on both sides.
- id: questions-10-12
  lang: en
  source_id: ragtruth-12225-
  turns:
    - replies:
        - |
          The passages raise that question but never answer it. They say only that the topic has been politically prominent for three decades or more, and that it brings both economic gains and costs.
        - |
          The sources don't explain the intergovernmental side. They note that illegal immigration has been a major political issue for at least 30 years, and that the business community opposes a simple crackdown because of ⟦the cost to social insurance institutions⟧.
        - |
          It's an intergovernmental issue because ⟦Washington sets immigration law while states pay for schools and policing⟧. Illegal immigrants benefit the supply side of the economy, but there are costs too, given America's generous social insurance.
- id: questions-10-13
  lang: en
  source_id: ragtruth-12285-
  turns:
    - replies:
        - |
          1. **Group by purpose.** Similar things may nest together.
          2. **Consider giving away** whatever has no real use.
          3. **Assign each group a room,** somewhere easy to reach.

          Handy tricks: an ice cube tray keeps earrings tidy, and a tension rod corrals container lids.
        - |
          Sort your belongings by function, then by room, and consider donating anything without a purpose. For storage, use tension rods to separate lids, hang purses on hangers, and keep ⟦necklaces⟧ in ice cube trays.
        - |
          Work out what each thing you're keeping is for before deciding where it lives. In the kitchen, metal sheets inside the cupboards get recipe clippings off the fridge. Coat hooks work for necklaces, and handbags can go on hangers.
- id: questions-10-14
  lang: en
  source_id: ragtruth-14443-
  turns:
    - replies:
        - |
          Two examples are a cheetah running at 80 miles per hour and the reading on a car's speedometer. Similarly, someone who drives 60 miles in one hour has an ⟦instantaneous⟧ speed of 60 mph ⟦throughout the trip⟧.
        - |
          - **Your speedometer:** its reading keeps changing because it tells you how fast you're going right then.
          - **A cheetah** at the moment it's doing 80 mph.

          By contrast, covering 60 miles in an hour tells you only the average.
        - |
          Glance at the speedometer while driving: that number is your instantaneous speed. It can swing widely during a journey that averages 60 mph.
- id: questions-10-15
  lang: en
  source_id: ragtruth-12268-
  turns:
    - replies:
        - |
          None of the passages connects hearing loss with sleep or meals. They say separately that sleeping badly can harm your health and that almost 36 million people in the U.S. report hearing loss.
        - |
          The sources don't address eating. They say that hearing loss, the third most common health problem in the U.S., ⟦can lead to insomnia⟧, and that poor sleep affects many areas of life.
        - |
          I can't tell from this material. It ranks hearing loss third among America's most widespread health problems and says it's becoming more frequent, but eating isn't discussed. If you're struggling to sleep, a doctor might be able to help.
- id: questions-10-16
  lang: en
  source_id: ragtruth-12241-
  turns:
    - replies:
        - |
          The American Cancer Society recommends that men ⟦be screened every year⟧ for prostate cancer after learning about the uncertainties, risks and potential benefits. African American men and those with a family history are significantly more likely to be diagnosed.
        - |
          No specific annual test is named here. The American Cancer Society's advice is to weigh the pros, cons and unknowns with your clinician before choosing whether to get checked. Your odds of a diagnosis are markedly higher if you're African American or the disease runs in your family.
        - |
          The passages list no yearly tests. The ACS says men should make an informed decision with their provider. Prostate cancer is the second most ⟦deadly⟧ cancer in American men, after skin cancer, and family history raises the risk.
