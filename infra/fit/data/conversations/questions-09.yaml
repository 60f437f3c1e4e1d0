- id: questions-09-01
  lang: en
  source_id: ragtruth-12333-
  turns:
    - replies:
        - |
          The passages describe using Coinstar to give to charity:

          1. Gather your loose coins and wash any grimy ones.
          2. Look up a nearby kiosk by city or zip code on CoinStar.com.
          3. Pick the donation option on the main menu.
          4. Feed the coins in, raising the side handle if they jam.
          5. Let the machine finish counting and print your receipt.

          Passage 3 adds that having change counted carries a 9.8% fee.
        - |
          **Before you go:** collect and clean your change, then find the nearest machine on the Coinstar website.

          **At the machine:** choose an option from the main menu, such as donating, and place the coins in the slot. Lift the handle if some get stuck. Wait for the receipt to print, ⟦then take it to the store's cashier to redeem it⟧.
- id: questions-09-02
  lang: en
  source_id: ragtruth-14293-
  turns:
    - replies:
        - |
          ### Indoors
          - Cut your shower time and fit an ultra-low-flow head.
          - Catch the water that runs while the shower warms up, and give it to your plants.
          - Don't leave the tap on as you brush: a typical one delivers 2.5 gallons every minute.

          ### Outdoors
          - Sweep the driveway rather than hosing it.
          - Wash pets on ground that could use a drink.
          - Aim downspouts at trees and shrubs.
        - |
          Take shorter showers, fill the bath only a third of the way, and turn off the tap while washing your hands. Outside, water the lawn early or late in the day in 20-minute intervals, and put a shut-off nozzle on your hose, which can waste up to 20 ⟦gallons⟧ a minute if left running.
        - |
          A few easy wins: plug the tub before you run it and stop at a third full, reuse shower warm-up water for flushing, and save lawn watering for early morning or later evening. A nozzle that shuts off is worthwhile too, since a running hose can lose as much as 20 litres each minute.
- id: questions-09-03
  lang: en
  source_id: ragtruth-12384-
  turns:
    - replies:
        - |
          Set up a spot at home where your child can write undisturbed. Each week, pick some rich words ("obstacles" and "curious", say), work them into conversation, and challenge your child to put them in a story. It also helps to practise writing for other school subjects, since math and science can both call for written answers.
        - |
          - Create a distraction-free writing space.
          - Choose strong vocabulary words for the week and use them daily.
          - Bring in academic writing, such as explaining how a math problem was solved.

          Passage 2 also points to National strategies documents, which are aimed at helping ⟦parents⟧ identify writing problems when a child plateaus.
- id: questions-09-04
  lang: en
  source_id: ragtruth-15353-
  turns:
    - replies:
        - |
          Recovery is under way within half a day of your final cigarette. Nicotine and carbon monoxide drop quickly, and the heart and lungs start mending. Passage 2 suggests supporting this with vitamin E, found in cooked kale, as it can slow atherosclerosis. The passages give no longer-term timeline.
        - |
          Within 12 hours, carbon monoxide and nicotine levels decline rapidly and your heart and lungs begin to repair themselves. You also stop inhaling 4,800 toxic substances. Vitamin E, a potent antioxidant, can ⟦reverse⟧ atherosclerosis, and cooked kale is a great source.
- id: questions-09-05
  lang: en
  source_id: ragtruth-12397-
  turns:
    - replies:
        - |
          None of the passages promises a two-minute hat, and the instructions are incomplete. What they do cover: cut two 11-inch card strips (1/2 inch and 1 1/4 inches wide) as guides, use them to pleat printer paper, and tape the sheets into one continuous strip. Two more sheets are joined with an inch of overlap, or three for a bigger hat. Passage 2 is about a cake.
        - |
          1. Cut two card stock guides, 1/2 inch and 1 1/4 inches wide.
          2. Use them to pleat sheets of printer paper, and tape those into a continuous strip.
          3. Tape two pieces of paper end to end with a ⟦half-inch⟧ overlap, giving a piece 8 1/2 by 21 inches.
          4. Mark 1 1/4 inches along the long edge and fold.

          The passages don't say how long this takes.
- id: questions-09-06
  lang: en
  source_id: ragtruth-15137-
  turns:
    - replies:
        - |
          Costs vary a lot, but these were the US averages in 2010:

          | Type of care | Cost |
          |---|---|
          | Nursing home, semi-private | $6,235 a month |
          | Nursing home, private | $6,965 a month |
          | Assisted living, one bedroom | $3,293 a month |
          | Home health aide | $21 an hour |

          Insurance is a separate matter: two 55-year-olds paid $3,381 a year between them on average.
        - |
          In 2010, a nursing home averaged $205 per day for a semi-private room and $229 for a private one, while assisted living ran $3,293 per month. For long-term care insurance, a couple who are both 55 could expect to pay about $3,381 per year ⟦each⟧.
        - |
          It depends on the setting. Going by 2010 US figures, a nursing home ran roughly $6,200 to $7,000 a month, with a private room costing $24 a day more than a semi-private one. Assisted living was about half that, at $3,293.
- id: questions-09-07
  lang: en
  source_id: ragtruth-12207-
  turns:
    - replies:
        - |
          You'll need the Solver add-in. In Excel 2010, switch it on under File > Options > Add-in. In Solver, your variables (the x matrix) go in "By Changing Cells". For each constraint, press Add, point to the Ax matrix and pick ≥, ≤ or = from the dropdown. The remaining steps aren't in the passages.
        - |
          1. Enable Solver through File, Options, Add-in.
          2. ⟦Open it from the Analysis group on the Data tab.⟧
          3. Enter your variables under "By changing Cells".
          4. Click Add to create a constraint, using the Ax matrix as the cell reference.
          5. Choose the constraint type from the pull-down menu.
- id: questions-09-08
  lang: en
  source_id: ragtruth-15392-
  turns:
    - replies:
        - |
          Start by drilling the hole to suit the repair tap. Once it's tapped, load the insert on its tool, apply thread locker, and wind it in until it sits a quarter to a half turn beneath the surface. Snap off the tang with the removal tool. Hold off on fitting the bolt until the thread locker has set.
        - |
          1. **Drill** the hole to the right size for the tap.
          2. **Coat** the insert with thread locking fluid after mounting it on the tool.
          3. **Turn** it into the tapped hole until it is 1/4 to 1/2 turn below the surface.
          4. **Break** off the tang to lock it in place.
          5. **Thread** in the fastener ⟦before⟧ the fluid has cured.
- id: questions-09-09
  lang: en
  source_id: ragtruth-14484-
  turns:
    - replies:
        - |
          **What it is:** a long-term condition in which air has trouble leaving the lungs.

          **Symptoms:** a lingering or phlegmy cough, breathlessness (particularly on exertion), wheezing, a tight chest and repeated respiratory infections. Severity varies.

          **Treatment:** giving up smoking and steering clear of triggers like polluted air to slow it down, medication for symptoms and flare-ups, and staying active.
        - |
          COPD is a chronic obstruction of airflow out of the lungs. It causes an ongoing cough, shortness of breath, wheezing and chest tightness. Treatment aims to slow the disease through quitting smoking, limit symptoms with medicines ⟦such as bronchodilators and inhaled steroids⟧, and improve overall health with regular activity.
- id: questions-09-10
  lang: en
  source_id: ragtruth-14456-
  turns:
    - replies:
        - |
          It comes down to who they sell to. A distributor sits in the middle, sourcing goods from the manufacturer or wholesaler and supplying dealers, usually from its own office and with staff it pays itself. A dealership generally faces the end customer, as a car showroom does.
        - |
          A distributor buys from the wholesaler and sells to dealers, while a dealer sells to the public from a retail outlet. According to Passage 3, the distributor normally works from his own office, ⟦has his rent covered by the company⟧, and pays his own employees.
- id: questions-09-11
  lang: en
  source_id: ragtruth-15581-
  turns:
    - replies:
        - |
          A lump of clay sinks, so the trick is a wide, hollow shape that pushes aside enough water to offset its mass. Flatten it into an even sheet (thinner floats better), bring the ends up into a box or canoe, and pinch the joins so they're sealed.
        - |
          Pat the clay into an even, flat rectangle. The ⟦thicker⟧ it is, the more buoyant the boat will be. Fold the ends together so the sides are higher than the bottom, and pinch them tight. This works because the buoyant force equals the weight of the displaced water.
- id: questions-09-12
  lang: en
  source_id: ragtruth-15362-
  turns:
    - replies:
        - |
          Stones usually develop when calcium, ammonia, uric acid or cysteine accumulates in the body. Drinking too little can add to the risk, because you pass less urine and it's more concentrated. Some people are more prone than others, though the passages don't say who.
        - |
          Two main factors are given:
          - **Chemical build-up**, including calcium, ammonia, cysteine and uric acid, a waste product of breaking down food.
          - **Too little fluid**, which leaves urine scarce and concentrated.

          Passage 1 recommends plenty of water, particularly if you're sweating heavily.
- id: questions-09-13
  lang: en
  source_id: ragtruth-14313-
  turns:
    - replies:
        - |
          I can't answer that from these passages. Two deal with cleaning teeth (flossing, and brushing for two minutes twice daily) and the other is about baking a cake. A dentist would be the best person to ask.
        - |
          The passages don't explain how to even out teeth. They only cover hygiene: curve the floss into a "c" and move it up and down each tooth, and brush twice a day for two minutes with ⟦a pea-sized amount of⟧ toothpaste.
- id: questions-09-14
  lang: en
  source_id: ragtruth-12326-
  turns:
    - replies:
        - |
          The passages discuss only blueberries, which they call safe in pregnancy. For the mother, they're said to ease inflammation and clear acne. For the baby, the claimed benefits are stronger bones, protection against early birth and, in girls, protection of the mammary glands.
        - |
          Blueberries are safe during pregnancy and, according to the passages, can:
          - reduce inflammation and acne
          - strengthen the baby's bones ⟦thanks to their calcium and vitamin K⟧
          - prevent premature delivery
          - remove free radicals from your system
- id: questions-09-15
  lang: en
  source_id: ragtruth-15449-
  turns:
    - replies:
        - |
          Together they're the main means of giving a computer input. The keyboard has groups such as the number pad, function keys and directional keys. The mouse converts your hand's motion into electronic signals that steer the on-screen pointer.
        - |
          Both are primary input devices. Passage 2 lists the keyboard's navigation, editing and function keys, and notes that CTRL, ALT and Windows usually flank the space bar. Passage 3 explains that a mouse moves a pointer in two dimensions ⟦using an optical sensor to track the surface⟧.
- id: questions-09-16
  lang: en
  source_id: ragtruth-12216-
  turns:
    - replies:
        - |
          Only the first steps are given, and they refer to a bike rather than a cart. Partly deflate the tire so it will clear the forks. Then, facing the front, slacken the big hex-head bolt at the axle on your left to relieve pressure on the axle.
        - |
          Let some air out of the tire so it can pass through the forks. Stand facing the front and find the large Allen bolt at the axle on your ⟦right⟧ side of the wheel. Loosen it to take pressure off the axle. The passages stop there.
