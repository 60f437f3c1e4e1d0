- id: questions-01-01
  lang: en
  source_id: ragtruth-12353-
  turns:
    - replies:
        - |
          1. Take off the bumpers and trim.
          2. Mask anything that should stay unpainted with tape and plastic.
          3. Prime the body.
          4. Spray two coats, keeping the gun square to the panel and about 12 inches away.

          Each layer, primer included, needs 20 minutes of drying time.
        - |
          1. Strip all trim and bumpers.
          2. ⟦Sand the body with fine-grit sandpaper.⟧
          3. Cover the areas you don't want painted.
          4. Apply primer and let it dry for 20 minutes.
          5. Spray on a base coat and a second coat, waiting 20 minutes after each.
        - |
          After removing the trim and masking off, lay down primer, a base coat and one more coat, with 20-minute pauses for drying. Work from roughly 30 cm, at a right angle to the surface. For a few chips or scrapes, a paint pen saves you a full respray.
- id: questions-01-02
  lang: en
  source_id: ragtruth-12171-
  turns:
    - replies:
        - |
          It depends on the type of sex. A 2010 meta-analysis put the risk of unprotected ⟦insertive⟧ anal sex at 1.4%. For a woman with a vaginal STI, unprotected vaginal sex could carry a risk near 1%, and a study of heterosexual couples in Africa found odds of one in 588.
        - |
          | Situation | Estimated risk per encounter |
          |---|---|
          | Unprotected anal sex, receiving partner | 1.4% |
          | Unprotected vaginal sex, woman with a vaginal STI | Possibly around 1 in 100 |
          | Heterosexual sex with an infected partner (African study) | 1 in 588 |
        - |
          The estimates given run from about 0.17% to 1.4%. The low figure comes from research on male-female couples in Africa, and the high one from four pooled studies of receptive anal sex without protection.
- id: questions-01-03
  lang: en
  source_id: ragtruth-15344-
  turns:
    - replies:
        - |
          Choose your strongest plants as parents, and be wary of hybrids, whose offspring may turn out differently. Let tomatoes, melons and squash ripen completely, then remove the seeds and dry them somewhere airy. Peas and beans stay on the plant until the pods are brittle, and corn until its kernels show dents.
        - |
          - **Tomatoes, squash, melons:** pick when fully ripe, scoop out the seeds and dry them in a ventilated place.
          - **Beans and peas:** leave on the vine until the pods are dry and crackly.
          - **Corn:** dry on the stalk until the kernels dent.

          Collect from the most vigorous plants, and note that hybrids ⟦never⟧ breed true.
        - |
          Harvest fleshy vegetables like tomatoes when they are fully ripe, and spread the seeds out to dry. Let bean and pea pods dry on the vine. Save seed only from vigorous plants, and ⟦store it in labeled paper envelopes, where it keeps for up to five years⟧.
- id: questions-01-04
  lang: en
  source_id: ragtruth-12301-
  turns:
    - replies:
        - |
          Diamond dust has several uses:
          - **Cars:** as a polish, for lasting gloss and scratch resistance.
          - **Beauty:** in nail files, strengthening varnish and exfoliating skin products.
          - **Jewelry:** blended with quartz.
          - **Coatings:** to make items from surgical blades to cookware harder-wearing.
        - |
          It mostly serves to polish or to protect. You might buff your car with it, or come across it as a wear-resistant layer on windows, speakers and heat sensors. It also turns up in products that slough off dead skin.
        - |
          You can use diamond dust as a car polish that adds shine and guards against scratches. It keeps steel nail files sharp and helps nail polish resist chipping. It's also applied as a protective coating on surgical knives, ⟦drill bits⟧ and cooking pots.
- id: questions-01-05
  lang: en
  source_id: ragtruth-14307-
  turns:
    - replies:
        - |
          A phonogram is a letter or group of letters that stands for a sound, like the "-unk" in sunk, chunk and trunk. Words that share one form a word family. According to Wylie and Durrell (1970), ⟦more than⟧ 500 primary-grade words can be derived from 37 phonograms.
        - |
          They're words built on the same spelling-and-sound chunk, so *bright*, *fight* and *flight* go together thanks to "ight". Teachers often call such sets word families. The idea goes a long way: just 37 of these chunks yield close to 500 words for the primary grades.
        - |
          Strictly speaking, a phonogram is one or more letters spelling a single sound. In classrooms the term is stretched to cover rimes, meaning a syllable's vowel plus whatever consonants come after it, such as "-unk" in "trunk".
- id: questions-01-06
  lang: en
  source_id: ragtruth-12224-
  turns:
    - replies:
        - |
          The passages don't discuss inbreeding, so I can't make that comparison. They explain that in selective breeding, also known as artificial selection, people decide which plants or animals reproduce so that wanted traits get handed down.
        - |
          Selective breeding lets only organisms with desired characteristics produce the next generation, and it only occurs when humans intervene. Inbreeding, by contrast, ⟦is the mating of closely related individuals, which raises the risk of genetic defects⟧.
        - |
          Selective breeding draws on genetic differences that already arise in nature, with humans picking the parents. Your sources contrast it with natural selection, which needs no human involvement, rather than with inbreeding.
- id: questions-01-07
  lang: en
  source_id: ragtruth-15152-
  turns:
    - replies:
        - |
          Players take turns rolling six dice to collect points. If a roll shows no point dice, that's a Farkle: you lose ⟦your entire game score⟧ and play passes to the left. You can stop rolling at any time to record your points. Two sets of three of a kind are worth 2,500.
        - |
          - Begin your turn by throwing all six dice.
          - Stop to bank what you've earned, or push your luck with another throw.
          - A throw with nothing that scores is a "Farkle" and wipes out that turn's points.
          - The person on your left goes next.
          - In the online Farkle Ten variant, whoever leads after ten rounds is the winner.
        - |
          On your turn, roll all six dice and set about collecting points, stopping before you Farkle by rolling no point dice. Four of a kind can be scored as 1,000 and five of a kind as ⟦2,500⟧. In Farkle Ten, the highest score after 10 rounds wins.
- id: questions-01-08
  lang: en
  source_id: ragtruth-15197-
  turns:
    - replies:
        - |
          The passages describe features more than mechanics. Shark's top-tier Rotator range pivots from side to side, which is meant to make steering easier, and comes with headlights and an anti-allergen seal. The Rocket range is light and made for tight spots. Bagless versions collect dirt in a small bin that needs frequent emptying.
        - |
          Shark's ⟦Rocket⟧ vacuums are its premium line, with swivel steering, headlights and Anti-Allergen Complete Seal Technology. Bagless models are powerful, but their small container must be dumped often.
        - |
          Rotator models swivel so you fight less to guide them, and the maker says they clean carpets deeply. One reviewer finds the bagless Sharks strong but messy to empty, and rates bagged machines higher.
- id: questions-01-09
  lang: en
  source_id: ragtruth-14317-
  turns:
    - replies:
        - |
          Its meaning is said to change with the finger:
          - **First:** ego and a wish for standing
          - **Second:** materialism and the pursuit of riches
          - **Third:** strong feelings the wearer wants to temper
          - **Little finger:** sexual inhibitions being masked or worked through

          The snake itself also stands for Kundalini.
        - |
          Snakes symbolize the Kundalini and, more recently, sinister things. A snake ring on the first finger suggests an egotistical person seeking status, while on the ⟦third⟧ finger it points to a materialistic person seeking wealth.
        - |
          A snake ring can hint at the wearer's character, such as egotism on the first finger or an emotional nature on the third. Snakes represent the Kundalini because of their movement and stillness, ⟦and rebirth because they shed their skin⟧.
- id: questions-01-10
  lang: en
  source_id: ragtruth-15341-
  turns:
    - replies:
        - |
          Google's perks include:
          - ⟦Free⟧ massages from a licensed therapist in a private room
          - Up to 20 percent of the work week for special projects
          - Death benefits, including immediate stock vesting and half the salary paid to a spouse for 10 years
        - |
          Staff can spend as much as one day a week on side projects, and low-cost massages help with stress. Families are looked after too. When an employee dies, their shares vest at once, and the widow or widower draws 50% of their pay for a decade in addition to life insurance.
        - |
          Three stand out: discounted massage, a fifth of your working time for projects outside your usual duties, and generous support for your spouse should you die while employed there.
- id: questions-01-11
  lang: en
  source_id: ragtruth-12204-
  turns:
    - replies:
        - |
          The bang is gas catching fire after it has left the engine, typically in a hot muffler. Fuel blended with alcohol makes this more likely, since it lights more readily and raises running temperature a little. It does the engine no harm but often signals a mechanical fault. The passages don't link it to carburetor cleaning specifically.
        - |
          A backfire happens when fuel ignites outside the engine, usually in the muffler. Gasoline containing alcohol ignites more easily and makes the engine run slightly ⟦cooler⟧. The backfire won't hurt the engine, but it may point to a mechanical problem.
        - |
          Most likely some fuel is passing straight through and igniting in the muffler. Check whether your gasoline contains alcohol, as that can contribute.
- id: questions-01-12
  lang: en
  source_id: ragtruth-12261-
  turns:
    - replies:
        - |
          Shaft walls aren't mentioned by name, but there is general guidance. No single box should be over 16 square inches, and together they should stay within 100 square inches for every 100 square feet. On a grounded 120-volt outlet, the neutral (white) conductor lands on the silver terminal.
        - |
          Keep individual boxes to 16 square inches or less, with a total of no more than 100 square inches per 100 square feet. Connect the white neutral wire to the silver screw ⟦and the black hot wire to the brass screw⟧. The circuit runs back to a fuse or breaker in the panel.
        - |
          - **Box size:** 16 sq in maximum each.
          - **Wiring:** three wires for a grounded outlet, with white going to the silver screw.
          - **Supply:** the first outlet in a run is fed from a breaker or fuse at the panel, typically via walls, floors or ceilings.
- id: questions-01-13
  lang: en
  source_id: ragtruth-15464-
  turns:
    - replies:
        - |
          Carbon is the main dividing line: organic compounds have it, and only a few inorganic ones do. One answer adds that the organic kind come from living organisms and feature C–H bonds, whereas the inorganic kind arise from non-living processes or lab work.
        - |
          Organic compounds contain carbon and carbon-hydrogen bonds, while almost all inorganic compounds lack carbon. Organic compounds are produced by living things. They also ⟦have lower melting and boiling points⟧ than inorganic compounds.
        - |
          According to the passages:
          - **Origin:** life makes organic compounds; inorganic ones form without it or are synthesized.
          - **Bonds:** only organic compounds have carbon bonded to hydrogen.
          - **Metals and salts:** these are associated with inorganic compounds, not organic ones.
- id: questions-01-14
  lang: en
  source_id: ragtruth-15131-
  turns:
    - replies:
        - |
          McHenry, Illinois began as Potawatomie hunting and fishing grounds. McHenry County was created from ⟦Lake⟧ County in 1836 and named for Major William McHenry, a soldier in the Blackhawk War and the War of 1812. The town was the seat of government until 1844.
        - |
          The Potawatomie hunted and fished this stretch of Illinois prairie before it became a town. Its county was carved from Cook County in 1836 and was governed from McHenry until Lake County split off eight years later. The name honors Major William McHenry, a veteran of two wars.
        - |
          If you mean the Illinois city, it is named after Major William McHenry and was its county's first seat of government, until 1844. If you mean Fort McHenry, it became a national park under the ⟦Interior⟧ Department in 1925, and the Army restored it between 1925 and 1933.
- id: questions-01-15
  lang: en
  source_id: ragtruth-14378-
  turns:
    - replies:
        - |
          **Calcium** is a silvery-grey, diamagnetic metal with a melting point of 840°C and a density of 1540 kg/m³; it carries current less well than most metals. Air quickly dulls it, and in water it releases hydrogen. For **magnesium**, the passages mainly give uses (fireworks, alloys, removing sulfur) and compounds like dolomite rather than actual properties.
        - |
          - **Calcium, physical:** silver-grey metal that melts at 840°C and boils at 1484°C.
          - **Calcium, chemical:** tarnishes rapidly in air and reacts steadily with water, giving off ⟦oxygen⟧.
          - **Magnesium:** used as a reagent and desulfurization agent, and found in magnesite and epsomite.
        - |
          Calcium boils at 1484°C, is almost always +2 in its compounds, and can burn not only in air but in nitrogen or carbon dioxide. Magnesium occurs as a carbonate (magnesite) and a sulfate (epsomite) and is key to fireworks.
- id: questions-01-16
  lang: en
  source_id: ragtruth-15242-
  turns:
    - replies:
        - |
          Salmonella are rod-shaped, gram-negative bacteria that move using flagella and do not form spores. They measure 2 to 5 micrometers ⟦in diameter⟧. Of over 2,000 serotypes, Enteritidis and Typhimurium cause more than half of human infections.
        - |
          - **Form:** rods 2–5 µm in length that make no spores.
          - **Staining:** gram-negative, as their thin walls don't hold crystal violet.
          - **Movement:** propelled by protein "tails" called flagella.
          - **Hosts:** livestock, pets and wildlife.
          - **Impact:** the leading source of foodborne illness.
        - |
          These tiny, mobile rods live in animals such as poultry, cattle and pigs. Although upwards of two thousand serotypes exist, just two of them account for the majority of cases in people.
