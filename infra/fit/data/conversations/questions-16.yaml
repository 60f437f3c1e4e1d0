- id: questions-16-01
  lang: en
  source_id: ragtruth-15211-
  turns:
    - replies:
        - |
          Wipe the surface clean and buff out light marks with the green face of a scrub pad. Wet-sand everything in broad strokes so the lines blend, then rinse. Going over it with the pad's yellow face leaves it matte.
        - |
          1. Clean off crumbs and dirt.
          2. Treat minor scratches with the green side of a scrubber pad.
          3. Sand the whole area while spraying with water.
          4. Rub with the yellow side for a ⟦gloss⟧ finish.
        - |
          You can sand it yourself, keeping it wet as you work, or have it refinished. Refinishing adds a tough acrylic layer, comes in many colours, and can buy the counter another 10 to 15 years.
- id: questions-16-02
  lang: en
  source_id: ragtruth-12457-
  turns:
    - replies:
        - |
          **ALS:** gradual, ⟦painful⟧ muscle weakness, tripping, slurred speech, cramps and twitches.

          **Autism:** no babbling or pointing by age 1, no response to name, and poor eye contact.
        - |
          ### ALS
          It most often starts as muscles slowly weakening without pain. People may stumble, lose their grip, slur or have fits of laughter or tears.

          ### Autism
          Early signs include not speaking by 16 months, not reacting to their name, little eye contact and lining up toys excessively.
        - |
          Everyone with ALS develops progressive weakness and paralysis, though the pattern varies. Early signs of autism include no two-word phrases by ⟦16 months⟧, loss of social skills and no smiling.
- id: questions-16-03
  lang: en
  source_id: ragtruth-15284-
  turns:
    - replies:
        - |
          For works made from 1978 on, it's the author's lifetime plus 70 years. With co-authors, the clock starts when the last one dies. Anonymous, pseudonymous and for-hire works generally get 95 years from release or 120 from creation, whichever ends first.
        - |
          - **Individual authors (1978 onward):** 70 years after death
          - **Joint works:** 70 years after the last surviving author's death
          - **Works for hire:** 95 years from publication or 120 from creation, whichever is ⟦longer⟧
        - |
          It depends on the work. An individual's creations since 1978 are covered until seven decades after their death. Copyrights already in force at the start of that year could run 75 years in total, and one source gives films 70 years from the end of their publication year.
- id: questions-16-04
  lang: en
  source_id: ragtruth-15588-
  turns:
    - replies:
        - |
          Put a comma:

          - Between items when listing at least three
          - Where *and*, *but*, *for*, *or*, *nor*, *so* or *yet* links two independent clauses
          - After an opening word or phrase
          - Between adjectives that you could swap ("strong, healthy man")
        - |
          Use commas in a series of three or more items, after introductory clauses, and between two adjectives whose order ⟦can't be changed⟧. The last comma before "and" in a series is called the Oxford comma.
        - |
          Commas mark a short pause, such as in lists or after an introductory element. With two adjectives, try reversing them: if it sounds wrong, as with "expensive summer resort", leave the comma out.
- id: questions-16-05
  lang: en
  source_id: ragtruth-15434-
  turns:
    - replies:
        - |
          For a federal copy, complete ⟦Form 4506⟧, entering the form you filed on line 6 and the tax years on line 7. You can also order transcripts online, by phone or by mail. For California, submit Form FTB 3516.
        - |
          - **Federal transcript:** order at IRS.gov, or by phone or post.
          - **Federal copy:** on the request form, give your return type (likely 1040) and the years you need.
          - **California:** send FTB 3516, or a plain letter including names and Social Security numbers.
        - |
          The IRS's online Order a Transcript tool gets you a record showing your marital status and adjusted gross and taxable income. California doesn't insist on its official form; a request on ordinary paper with your identifying details is accepted too.
- id: questions-16-06
  lang: en
  source_id: ragtruth-15193-
  turns:
    - replies:
        - |
          **When:** mostly late August and September, though the season can stretch over five weeks.

          **How:** wait for them to drop by themselves, and collect about every other day once the prickly cases crack open. Skip any that are green and shut.
        - |
          Chestnuts generally ripen over 10 to 30 days in late August and September. Let them fall naturally and harvest every couple of days once the burs split. For best flavor, ⟦avoid drying them, as they lose sweetness⟧.
        - |
          They mature unevenly, so plan on repeat visits from the end of August. Pick up fallen nuts whose burs have opened, since those in sealed green ones aren't ripe. A little drying makes them sweeter.
- id: questions-16-07
  lang: en
  source_id: ragtruth-15348-
  turns:
    - replies:
        - |
          Brush the thighs with oil, season, and grill ⟦uncovered⟧ on your gas grill over medium heat for 8 to 12 minutes, turning once. Brush with honey, soy sauce and garlic in the last 2 minutes. They're done at 180°F.
        - |
          1. Preheat, then set the burners to medium.
          2. Oil and season the thighs.
          3. Cook with the lid shut for 8–12 minutes, flipping one time.
          4. Glaze with honey, soy and garlic two minutes before the end.

          Look for clear juices and 180°F at the thickest point.
        - |
          Place the thighs bone side down over medium heat, cover, and cook for ⟦12 to 15⟧ minutes, until they reach 180°F. Turn once, and add the honey mixture near the end.
- id: questions-16-08
  lang: en
  source_id: ragtruth-15174-
  turns:
    - replies:
        - |
          Materials run roughly **$3–$6 per foot** at four feet tall and **$8–$15** at six. Budget $100 to $350 or more for a gate, and about $500 for a full day's labour.
        - |
          | Height (50 ft roll) | Galvanized | Vinyl |
          |---|---|---|
          | 3 ft | $75–$100 | $150–$200 |
          | 6 ft | $150–$200 | about $350 |
          | 12 ft | $350–$400 | $600–$700 |

          Installation is around $250 for ⟦a full⟧ day.
        - |
          Height and coating both matter, and so do steel prices. A 50-foot roll starts at $75 for low galvanized fencing and goes up to $700 for 12-foot vinyl. At three feet high, vinyl costs twice as much as plain steel.
- id: questions-16-09
  lang: en
  source_id: ragtruth-12246-
  turns:
    - replies:
        - |
          There are no fitting instructions in the passages, just sizes: the 2006 Mustang takes 6 x 8 speakers in the doors and rear deck.
        - |
          Your 2006 Mustang uses 6 x 8 speakers in the front doors and ⟦5 x 7⟧ on the rear deck. The passages don't cover installation.
        - |
          I can help with what to buy but not how to install it. The guide gives 6 x 8 for every position except the one labelled "Rear", which it couldn't identify.
- id: questions-16-10
  lang: en
  source_id: ragtruth-12350-
  turns:
    - replies:
        - |
          - **Mid-run:** put your forefoot on a curb and slowly lower your heel for 30 seconds.
          - **Afterwards:** get a deep tissue massage or use a foam roller, ⟦then ice the area⟧.
          - **Stretching:** do three to five sets per leg.
        - |
          Stretching brings the quickest relief: stand with the front of your foot on a curb and let the heel sink for half a minute. After running, a therapist's deep massage helps, or a ball or foam roller if time or money is short.
        - |
          Steady yourself on a chair, rise slowly onto tiptoe, pause and repeat. For stretches, build toward holds of at least 20 seconds, three to five times on each side, breathing in by the nose and out by the mouth.
- id: questions-16-11
  lang: en
  source_id: ragtruth-15200-
  turns:
    - replies:
        - |
          1. **Revisit your calorie target,** since a lighter body needs less.
          2. **Vary your workouts** before boredom makes you quit.
          3. **Put goals on paper.**
          4. **Step on the scale weekly,** as retained water skews daily readings.
          5. **Lean on others,** for example in an online group.
        - |
          Write down your goals, switch up your routine, and log your weight at a set time each ⟦day⟧. Reassess your diet as you go, because your body needs fewer calories with each pound you lose.
        - |
          A diet that worked at first can stall as you slim down, so adjust it along the way. Even an effective habit like a daily three-mile run gets dull, so mix things up. Encouragement from fellow dieters can help on low days.
- id: questions-16-12
  lang: en
  source_id: ragtruth-15590-
  turns:
    - replies:
        - |
          Preheat the oven to 425 degrees and season the filet with salt and pepper. Heat olive oil in an oven-proof pan over medium-high, ⟦sear for 2 minutes per side⟧, and finish in the oven.
        - |
          Get the oven to 425 and give each side about ⅛ teaspoon of salt and pepper. Heat olive oil on medium-high in an ovenproof pan, avoiding non-stick, then sear and transfer to the oven. The passages give timings only for grilling.
        - |
          Use an oven-proof pan, preferably ⟦non-stick⟧, over medium-high heat with olive oil. Season the steak on both sides, sear it, and move it to a 425-degree oven. Medium rare is 145°F and medium is 160°F.
- id: questions-16-13
  lang: en
  source_id: ragtruth-15156-
  turns:
    - replies:
        - |
          Mainly size. Wallabies are typically about two feet, and even the biggest reach only 20 kg. They also come in a wider range of colours. Kangaroos mature more slowly and live far longer, though the two are close relatives.
        - |
          Kangaroos are usually much larger, live longer, and have ⟦more⟧ varied color patterns than wallabies. Both are marsupials in the family Macropodidae, and their territories often overlap.
        - |
          - **Size:** kangaroos are generally bigger; wallabies top out at 6 ft including the tail.
          - **Coat:** more diverse in wallabies.
          - **Lifespan:** shorter in wallabies.
          - **In common:** family, genus and often their range.
- id: questions-16-14
  lang: en
  source_id: ragtruth-14376-
  turns:
    - replies:
        - |
          1. Lay the phone face down.
          2. Peel off the back cover using the notch near the ⟦bottom-left⟧.
          3. Remove the battery.
          4. Push the SIM card in until it clicks and ejects.
        - |
          Pry the back off with a fingernail at the upper-right notch and lift out the battery. The SIM sits near the top right: press it inward and it springs out.
        - |
          The cover and battery have to come out first. After that, a light push on the card releases it with a click. It's a Micro SIM, the same size the S3 uses.
- id: questions-16-15
  lang: en
  source_id: ragtruth-15252-
  turns:
    - replies:
        - |
          The image forms in cells sandwiched between glass panes.

          - **Plasma:** electricity energises xenon and neon, whose UV output makes phosphors glow.
          - **LCD:** a white backlight shines on cells of liquid crystal.
          - **LED:** an LCD lit by LEDs, making it thinner and brighter.
        - |
          In a plasma TV, electric pulses excite xenon and ⟦argon⟧, releasing ultraviolet photons that make phosphor produce light. In an LCD TV, a bright white light illuminates liquid-crystal cells from behind.
        - |
          LCD sets light tiny crystal-filled cells from behind, and LED sets are an improved version of ⟦plasma⟧ with slimmer panels. Plasma TVs use colored phosphors to paint the picture.
- id: questions-16-16
  lang: en
  source_id: ragtruth-15233-
  turns:
    - replies:
        - |
          For immunity, the passages point to antioxidants, chiefly vitamins C and E and beta-carotene, which you get from brightly coloured produce. Zinc, iron and selenium are among 15 minerals listed as necessary for health in general.
        - |
          The three major antioxidant vitamins are beta-carotene, vitamin C and vitamin ⟦D⟧, found in colorful fruits and vegetables. People who don't get enough from food might benefit from supplements.
        - |
          Eat more fruit and veg, especially red, orange, yellow, blue and purple kinds, since they're rich in antioxidants that support your defences. A supplement may be useful if your diet falls short or you have certain medical conditions.
