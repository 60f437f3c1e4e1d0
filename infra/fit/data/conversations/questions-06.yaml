- id: questions-06-01
  lang: en
  source_id: ragtruth-15253-
  turns:
    - replies:
        - |
          The passages suggest:
          - Rubbing your scalp in circles for five minutes with your head upside down, to boost circulation
          - A 10-minute olive oil treatment, rinsed out well
          - Sleeping on silk, since cotton dries hair out
          - Skipping dyes and not brushing while it's wet
          - Snipping a quarter inch every six to eight weeks to remove dead ends
        - |
          Massage your scalp for five minutes with your head inverted, and use a wooden brush to spread natural oils. Leave olive oil in ⟦overnight⟧, then rinse it out. Trim a quarter of an inch every 6–8 weeks.
        - |
          Much of the advice is about preventing damage: avoid chemicals, and remember that damp strands snap more easily under a brush. Regular trims won't speed growth themselves, but they keep the length healthy.
- id: questions-06-02
  lang: en
  source_id: ragtruth-15439-
  turns:
    - replies:
        - |
          1. Excavate at least 12 inches, grading so that water runs away from the garage.
          2. Compact the soil ⟦and cover it with landscape fabric⟧.
          3. Add and compact 8 to 12 inches of gravel.
          4. Spread 1½ to 2 inches of sand and level it with a 2x4.
          5. Lay the pavers in your chosen pattern.
        - |
          Success depends on the foundation. Dig down a foot or more, a bit wider than the driveway to leave room for edging, and slope it so that rain drains away from the garage. Pack the earth, then 8–12 inches of gravel, and top with 1½–2 inches of leveled sand. The bricks go on last, in any design you like.
        - |
          Add up the thickness of your base, sand and pavers to find how far to dig. After compacting the gravel, tamp a sand layer over it and drag a straight board across to spot bumps and dips. Then set the pavers.
- id: questions-06-03
  lang: en
  source_id: ragtruth-15318-
  turns:
    - replies:
        - |
          Run a tape along the room's length and width and multiply the two; 12 by 12 feet gives 144 square feet of floor. For a wall, use width times height, and deduct doors and windows if you're buying paint. Where there's a closet or bay, start from the shortest dimensions to get the main area.
        - |
          Measure the length and width and multiply them to get the area. If the room has a recess such as a closet, measure the ⟦longest⟧ length and width first. For walls, multiply width by height.
        - |
          - **Floor:** length × width.
          - **Walls:** width × height.
          - **For paint:** take off the openings, door frames included. In the example, 700 sq ft of wall less 152 sq ft of doors and window leaves 548.
- id: questions-06-04
  lang: en
  source_id: ragtruth-12376-
  turns:
    - replies:
        - |
          For a few leaves, snip the ⟦inner⟧ ones at the base with garden shears. To harvest the whole plant, cut it to within 1 to 2 inches of the ground when it is 3 to 6 inches high. Most loose-leaf varieties grow back.
        - |
          If you only need a little, clip leaves from the outside at their base and let the center keep growing. About every ten days, or at 3–6 inches tall, you can shear the whole thing down to an inch or two. Loose-leaf types generally regrow.
        - |
          Leaves are usually ready at 1 to 3 inches long and stay tender up to 6 inches. Cut the outer ones with small shears, ⟦ideally in the morning when they are crispest⟧. Trim back the entire plant roughly every 10 days.
- id: questions-06-05
  lang: en
  source_id: ragtruth-12426-
  turns:
    - replies:
        - |
          1. Clear the mouth of vomit, mucus or objects.
          2. Hold the muzzle shut and breathe softly into the nose until the chest rises. If air won't go in, adjust the neck and retry.
          3. With no heartbeat, press the chest in by a quarter to a third of its width, 15 times in 10 seconds (17 for small dogs).
          4. On your own, give breaths after every 15 presses.
        - |
          Remove anything blocking the airway, seal the dog's lips and blow gently into the nostrils. Compress the chest by 1/4 to 1/3 of its width. If you're alone, give artificial respiration after each set of ⟦30⟧ compressions.
        - |
          A dog whose heart is still beating mainly needs rescue breaths, given through the nostrils with the mouth held closed. Otherwise add chest compressions at about 90 a minute. For a little dog, squeeze between thumb and fingers and go slightly faster.
- id: questions-06-06
  lang: en
  source_id: ragtruth-14483-
  turns:
    - replies:
        - |
          The recipe given is made on the stove rather than roasted. Warm ½ teaspoon of turmeric in coconut oil over medium heat until aromatic, 30–45 seconds. Tip in 12 ounces of frozen riced cauliflower and cook for two or three minutes. Toss with salt, pepper and coconut flakes, adding cilantro or parsley if you wish.
        - |
          Heat coconut oil in a large pan and stir in ½ teaspoon of turmeric for 30 to 45 seconds. Add 12 ounces of frozen cauliflower rice and cook for 2 to 3 minutes. Mix in salt, pepper and 2 tablespoons of ⟦sweetened⟧ coconut flakes.
        - |
          There are two versions. One cooks the cauliflower with garlic and coriander for 5–8 minutes, until it starts to color, and pairs it with a turmeric tahini sauce. The other is a vegan, low-carb side flavored with coconut and black pepper.
- id: questions-06-07
  lang: en
  source_id: ragtruth-15352-
  turns:
    - replies:
        - |
          1. Set up a seller account.
          2. Create a listing; the quick listing tool guides you on price and shipping.
          3. Put searchable terms in the title, like "MP3 player" for an iPod.
          4. Price it to cover your cost, time, shipping and eBay's ⟦10%⟧ fee.
        - |
          Open a seller account and list your item, using the quick listing tool if you want help with pricing and postage. Look at other auctions' titles for wording ideas. Factor in what the item cost you, your time, fees and shipping. Once it sells you're committed, and backing out is hard unless the buyer agrees.
        - |
          Create a seller account and a listing, and set a reserve price if you want a minimum. Offering Get It Fast lets buyers receive the item within ⟦three⟧ business days. A sale is a binding agreement.
- id: questions-06-08
  lang: en
  source_id: ragtruth-14486-
  turns:
    - replies:
        - |
          Animals take in pollutants by breathing them, swallowing them or, for creatures like worms and amphibians, through their skin. Acid rain makes lakes and streams deadly to fish, and ozone can badly injure lungs. How much harm results depends on the substance, the dose, and when and how long the animal is exposed.
        - |
          Acid rain kills fish by ⟦lowering the oxygen level⟧ of the water, and ozone can seriously damage lung tissue. Animals are exposed through inhalation, ingestion and absorption through the skin.
        - |
          - **Fish** die when acid rain acidifies their water.
          - **Many species** suffer lung damage from ozone.
          - **Amphibians and soft-bodied invertebrates** are generally the only ones harmed by gases passing through the skin.
- id: questions-06-09
  lang: en
  source_id: ragtruth-15493-
  turns:
    - replies:
        - |
          The quick way is to slice through the nails with a reciprocating saw, which takes about 10 minutes instead of half an hour or more. Fit a 12-inch demolition blade made for metal, because the stock five-inch one can wreck the tool. You can also lever the nails out with a crowbar.
        - |
          Cut through the nails with a reciprocating saw, using ⟦the five-inch blade that comes with it⟧. Alternatively, cut off two sides of the pallet and hammer a crowbar into the middle nails until they break.
        - |
          One author's preferred method is to saw off two sides, then drive a crowbar into the center nails with a hammer so that they snap. Plan ahead, since pallets are made to hold together.
- id: questions-06-10
  lang: en
  source_id: ragtruth-12387-
  turns:
    - replies:
        - |
          1. Remove the storm window and pry off the siding and J-channel.
          2. Trim the metal flashing with tin snips.
          3. Notch the vinyl sill to fit and ⟦glue⟧ it to the old wooden sill.
          4. Attach an end cap at each end.
          5. Scribe, cut and install the casing.
        - |
          Clear the area first by taking off the storm window, the surrounding siding and J-channel, and the flashing over the sill. Snip the new vinyl piece to fit and nail it over the existing wood. Its end caps are glued on. Finally, cut the bottom of the side casing to the sill's slope and mount it.
        - |
          The vinyl sill goes right on top of the old wooden one. Once the storm window, siding and flashing are out of the way, notch it with tin snips, fasten it with nails and cap both ends.
- id: questions-06-11
  lang: en
  source_id: ragtruth-12217-
  turns:
    - replies:
        - |
          The passages don't give the age rules for dependents, so I can't tell from them whether you can claim a 21-year-old. They only touch on side issues, such as a credit for children's arts activities and the child tax credit being of no use when you owe nothing.
        - |
          ⟦You can claim him if he is a full-time student under 24.⟧ Keep in mind that credits such as the child tax credit only reduce tax, so there is nothing to figure if your tax is zero.
        - |
          That isn't answered here. One passage notes that if you do list him as a dependent, his eligibility for something it doesn't name hinges on household income being at or below 138% of the poverty level. A tax professional could tell you more.
- id: questions-06-12
  lang: en
  source_id: ragtruth-15370-
  turns:
    - replies:
        - |
          They hold in part of the sun's heat as it leaves the ground, keeping the planet mild enough to live on. Without them, the surface would average roughly 15°C less than today's 14°C. Water vapor does about three-quarters of the work.
        - |
          Greenhouse gases trap some of the sun's heat and keep the earth warm enough for life. The most important is ⟦carbon dioxide⟧, which causes about 75% of the natural greenhouse effect.
        - |
          By absorbing and re-emitting infrared radiation, gases like water vapor, CO2 and methane have kept Earth habitable for millions of years. Too much of the effect is harmful, though, and its current intensification is driving global warming.
- id: questions-06-13
  lang: en
  source_id: ragtruth-14417-
  turns:
    - replies:
        - |
          1. Put on gloves and eye protection, and raise the back of the bike on a stand.
          2. Deal with the brake: unbolt a disc caliper and tie it up so that the hoses aren't strained, or disconnect a drum's cable or link.
          3. Undo the wheel's nuts and bolts and clear anything in the way.
          4. Withdraw the axle and take the wheel off.
        - |
          Jack up the motorcycle and place it on a rear stand. Unscrew the brake caliper and ⟦let it hang by the hose⟧. Remove the bolts, then the rear axle, and finally the wheel.
        - |
          For a Harley you'll want sockets, wrenches, a torque wrench, a rubber mallet and a rear stand. With the back end lifted, the fasteners come out first, followed by the axle and then the wheel.
- id: questions-06-14
  lang: en
  source_id: ragtruth-12321-
  turns:
    - replies:
        - |
          Wash and trim the stalks. Then either sauté in 1 tablespoon of oil over medium-high heat for 2 to 3 minutes, or steam for ⟦5 to 7⟧ minutes. Season with butter, salt and pepper.
        - |
          After rinsing and trimming, pick a method:
          - **Sauté:** keep it moving in a tablespoon of hot oil.
          - **Steam:** set it in a covered basket above a few inches of boiling water.

          Either takes just two or three minutes; it's done when tender and vividly green.
        - |
          Toss it nonstop in a little sizzling oil for 2–3 minutes so that it cooks uniformly. It needs no more than a dab of butter, salt and pepper, and should be eaten warm.
- id: questions-06-15
  lang: en
  source_id: ragtruth-12188-
  turns:
    - replies:
        - |
          Choose a patient whose case teaches something new, typically a rare diagnosis or a complicated course of treatment. Structure the paper as abstract, introduction, case presentation, discussion, conclusion and references. Then add whatever else your target journal's author instructions ask for.
        - |
          1. Select a case with an unusual diagnosis or treatment complications.
          2. ⟦Obtain the patient's written consent.⟧
          3. Follow the standard format, from abstract through to references.
          4. Check the publication's guidelines for writers.
        - |
          A case report tells how one patient was diagnosed and treated. Open with an abstract and introduction, present and discuss the case, and close with a conclusion and references.
- id: questions-06-16
  lang: en
  source_id: ragtruth-12221-
  turns:
    - replies:
        - |
          The passages describe a retailer with eight shops but don't name it. You can apply for its interest-free plan in person or at the online checkout, putting at least 10% down. Repayment runs over 6, 12 or 18 months, or up to three years on pricier bikes.
        - |
          One retailer offers 0% finance online and in its eight stores. You pay a minimum 10% deposit and spread the balance over 6, 12 or 18 months, or 24 or 36 months on bikes ⟦over £1,000⟧.
        - |
          You can apply for 0% finance online or in-store at the retailer described, with a minimum 10% deposit. A larger deposit reduces the monthly payments. The offer ⟦is limited to bikes and excludes clothing and helmets⟧.
