- id: questions-14-01
  lang: en
  source_id: ragtruth-14322-
  turns:
    - replies:
        - |
          Each of these sets sounds identical when spoken:

          - beat / beet
          - to / too / two
          - carat / caret / carrot / karat
        - |
          Homophones are words that are ⟦spelled⟧ the same but mean different things. Examples include *to*, *too* and *two*, as well as *beat* and *beet*.
        - |
          Think of a drum's *beat* and the vegetable *beet*: one sound, two meanings. The term can also apply to letters that share a pronunciation.
- id: questions-14-02
  lang: en
  source_id: ragtruth-15162-
  turns:
    - replies:
        - |
          For 2015, the cap is $18,000, or $24,000 once you're 50, just as with a regular 401(k). What you put in is still treated as income, but the growth isn't taxed.
        - |
          **2015 Roth 401(k) rules**
          - Limit: $18,000
          - Catch-up at 50 and older: $6,000
          - Contributions count toward income, and gains are ⟦tax-deferred⟧
        - |
          Employers have been allowed to offer Roth treatment since January 1, 2006. The 2015 limit is $18,000, and you can contribute the full amount to a Roth 401(k) ⟦only if your income is below $116,000⟧.
- id: questions-14-03
  lang: en
  source_id: ragtruth-12267-
  turns:
    - replies:
        - |
          Usually **two weeks**, though your doctor's requirements may differ. Intake is often held to 800–1,200 calories, and one plan lets you eat as much non-starchy veg as you like.
        - |
          It's common to be on liquids for the last 14 days before surgery ⟦to shrink your liver⟧. The diet is typically low-calorie, often between 800 and 1,200 calories.
        - |
          Expect about a fortnight. Stick closely to the instructions you're given, since straying could cause trouble with the operation.
- id: questions-14-04
  lang: en
  source_id: ragtruth-15267-
  turns:
    - replies:
        - |
          No price is given. HD Digital Traffic updates as often as every 30 seconds, while AT&T Navigator carries a monthly charge that you can stop ⟦by deleting the app⟧ or calling 1-800-331-0500.
        - |
          The passages don't state a cost for either service. AT&T Navigator is billed monthly, and uninstalling it won't end the payments: you have to cancel by phone or at att.com/directbill.
        - |
          I couldn't find pricing. What I can tell you is that HD Digital Traffic refreshes as often as twice a minute, estimates hold-ups and flags ways around them.
- id: questions-14-05
  lang: en
  source_id: ragtruth-12381-
  turns:
    - replies:
        - |
          - Water first, as a dry plant should never be fed.
          - Push any bark aside and spoon on a high-nitrogen feed at a quarter of the label dose.
          - Swap to a lower-nitrogen one on one feed in four.
          - Scale back in winter.
        - |
          Apply a nitrogen-rich fertilizer at 1/4 strength right ⟦before⟧ watering, using a teaspoon. Use a lower-nitrogen fertilizer every fourth feeding, and cut back in winter.
        - |
          Orchids don't tolerate overfeeding, so go light: 25% of the recommended dose, just after each watering. Let the soil dry before the next round.
- id: questions-14-06
  lang: en
  source_id: ragtruth-12446-
  turns:
    - replies:
        - |
          Walk your dog once or twice a day for 20 to 30 minutes on a 6-foot ⟦retractable⟧ leash, keeping him beside or behind you. Teach commands, and avoid hugs while establishing your position.
        - |
          According to the passages, walks matter most. Use a fixed six-foot lead and never let your dog get ahead. Obedience training also signals authority, and works at ages from a month or two right into old age. Hold off on cuddles at first, since a dominant dog might read them as a challenge.
        - |
          1. **Lead on walks,** with your dog heeling beside or behind you.
          2. **Teach commands** to show you're in charge.
          3. **Keep him active** so he doesn't get restless.
          4. ⟦**Eat first,** before feeding your dog.⟧
- id: questions-14-07
  lang: en
  source_id: ragtruth-15465-
  turns:
    - replies:
        - |
          Three things happen in hemostasis:

          1. The damaged vessel narrows, so less blood gets through.
          2. Platelets stick to the wound and each other, making a loose plug.
          3. Clotting factors switch on in a set sequence, and the blood solidifies.
        - |
          When a blood vessel is injured, it ⟦dilates⟧, and platelets clump together at the site to form a loose plug. The coagulation cascade then activates each factor in a specific order to form the clot.
        - |
          The injured vessel constricts, platelets aggregate, and the coagulation cascade begins. Its ⟦thirteen⟧ factors, identified by Roman numerals, are activated in order. This stops blood loss before shock can occur.
- id: questions-14-08
  lang: en
  source_id: ragtruth-15231-
  turns:
    - replies:
        - |
          First Class is recommended for just a disc or two. CDs also qualify for Media Mail, which works out cheaper for big parcels. You can look up prices on the USPS website.
        - |
          For one or two CDs, it's best to use First Class, while Media Mail is cheaper for large packages ⟦but takes 2–8 days⟧. Check the USPS website for rates.
        - |
          - **By post:** First Class for a couple of discs, Media Mail for a bulky shipment.
          - **By email:** copy the files to your desktop and attach them. That's fine for MP3s and PDFs, but not for large software that has to be installed.
- id: questions-14-09
  lang: en
  source_id: ragtruth-15188-
  turns:
    - replies:
        - |
          1. Wash the asparagus and cut it into equal pieces.
          2. Place in one layer in a microwave-safe glass bowl.
          3. Add water to come ⟦halfway⟧ up the pieces.
          4. Cover and microwave for 2 minutes, test, then cook for four more.
        - |
          Break off the tough ends, cut the spears evenly, and lay them flat in the dish with a splash of water. Cook covered for six minutes in all, stopping after the first two to check and turn them if needed.
        - |
          Use microwave-safe glass, and don't stack the pieces. The water should reach only an eighth of their height. Put on a lid or cling film, zap for two minutes, see how soft they are, and continue for another four.
- id: questions-14-10
  lang: en
  source_id: ragtruth-12249-
  turns:
    - replies:
        - |
          The passages say the bites are hard to tell apart and differ only slightly, but they never say how. If it is a flea bite, wash it, dry it gently and try not to scratch.
        - |
          The differences are slight but evident: ⟦flea bites cluster around the ankles, while bed bug bites form lines⟧. Most flea bites can be managed at home with soap and water.
        - |
          I can't give you distinguishing signs from these sources. They describe the two as the most frequent bites people get at home, and offer treatment tips for fleas only.
- id: questions-14-11
  lang: en
  source_id: ragtruth-14368-
  turns:
    - replies:
        - |
          That warning means your Gear is in download mode. One user flashed an original Android ROM with Odin, then downloaded the Tizen version ending in ⟦NF1⟧. To enter the mode, highlight Download in the bootloader menu and hold the power button.
        - |
          The message appears when the Gear enters download mode, which you reach by choosing Download from the bootloader menu. One person describes using Odin to go back to stock Android before fetching the Tizen build BTU-V700XXUCNE9.
        - |
          "Do not turn off target" is the warning shown in downloading mode. Some people get stuck on it, and one phone owner ⟦cleared it by⟧ taking out the battery and putting it back in.
- id: questions-14-12
  lang: en
  source_id: ragtruth-12238-
  turns:
    - replies:
        - |
          The excerpts don't discuss how different groups experienced them. They name only two of the four, free expression and freedom of religion, both meant to apply worldwide.
        - |
          The passages don't compare groups. They quote Roosevelt's ⟦Second⟧ Inaugural Address of January 20, 1941, and list freedom of speech and freedom of worship as the first two freedoms.
        - |
          I'm unable to answer from this material, which lays out the ideal without any group's perspective. It does include Roosevelt's 1941 remark that long familiarity with freedom can leave people deaf to its voices.
- id: questions-14-13
  lang: en
  source_id: ragtruth-15504-
  turns:
    - replies:
        - |
          A **diploma** certifies that you finished a course, and can come from a high school, technical school or college. A **degree** is a college or university award that takes longer: about two years for an associate's, four for a bachelor's, and more for a master's or doctorate.
        - |
          Time is one of the biggest differences, as degrees take the longest. An associate's takes two years and a bachelor's four, while diplomas ⟦take under a year and⟧ are often awarded by community or technical schools.
        - |
          Diplomas resemble certificates and are quicker to earn. Degrees come in tiers from associate's up to doctoral. In nursing, you can take a diploma instead of an associate's or bachelor's.
- id: questions-14-14
  lang: en
  source_id: ragtruth-12380-
  turns:
    - replies:
        - |
          They're clever, cheeky and devoted, and they pick up on how you're feeling. Most households suit them, and they tend to get along with other animals. Expect barking at anything out of the ordinary, lots of brushing and a monthly bath at minimum.
        - |
          Tibetan Terriers are intelligent, adaptable companions that make great watchdogs. They generally do well with other pets, ⟦but only⟧ if raised with them, and they need frequent brushing and early socialization.
        - |
          - **Temperament:** mischievous and dedicated to family
          - **Care:** frequent brushing and a bath at least once a ⟦week⟧
          - **Background:** bred by lamas in monasteries almost 2,000 years ago
- id: questions-14-15
  lang: en
  source_id: ragtruth-12296-
  turns:
    - replies:
        - |
          I only have forecasts for certain days from April 14 to 23. They range from 56 to 68 degrees with winds of 10 mph or less, and all are sunny except for drizzle on Sunday the 16th.
        - |
          | Date | Temp | Sky |
          |---|---|---|
          | Fri Apr 14 | 56° | Sunny |
          | Sat Apr 15 | 62° | ⟦Light drizzle⟧ |
          | Fri Apr 21 | 68° | Sunny |
          | Sat Apr 22 | 65° | Sunny |
        - |
          The weekend of April 22–23 looks sunny in Los Gatos, at 65 and then 63 degrees, with roughly even odds of rain. Friday the 21st is the warmest day listed. Check a live forecast for current conditions.
- id: questions-14-16
  lang: en
  source_id: ragtruth-15177-
  turns:
    - replies:
        - |
          Rusting makes iron and steel orange, rough and weaker, and can eat holes in sheet metal such as car mufflers. Rust is also a lot ⟦more⟧ magnetic than iron.
        - |
          When air and moisture get to iron or steel, the metal:

          - Takes on a coarse orange surface
          - Loses strength as it turns to flaky powder
          - Can perforate, as car bodywork and mufflers do
          - Becomes much less magnetic
        - |
          It weakens objects, because solid metal gives way to crumbly iron oxide. It can also seize nuts onto bolts and eat right through sheet steel.
