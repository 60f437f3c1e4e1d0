- id: questions-03-01
  lang: en
  source_id: ragtruth-12366-
  turns:
    - replies:
        - |
          Use a scheduling app. In SMS Scheduler, hit **Add**, fill in the number, your text and when it should go out, then save. It's delivered in the background, so the app can be closed. For recurring reminders, Ohdontforget supports weekly, monthly and yearly repeats.
        - |
          1. Tap "Add" in SMS Scheduler, or "Schedule" in ⟦Tasker⟧.
          2. Enter the message, the cell number and the date and time.
          3. Tap "OK" or press Back to save.
        - |
          Ohdontforget, SMS Scheduler, Auto SMS and Tasker can all send a text at a time you choose. Enter the number and the message date, then save. ⟦Keep the program running⟧ so that the message goes out.
- id: questions-03-02
  lang: en
  source_id: ragtruth-14384-
  turns:
    - replies:
        - |
          Good managers get results they couldn't reach on their own by guiding, energizing and growing their people. They don't boast or get in the way, and they take staff aside to say what went well. Having excelled as a team member is no guarantee; the skill comes with time.
        - |
          - **Leadership:** inspire and develop your team.
          - **Humility:** let your work speak for itself.
          - **Recognition:** praise employees in private, and put in a good word with your boss.
          - **Patience:** becoming good at it is a gradual process.
        - |
          A good manager achieves stellar results by inspiring, leading and developing the team. You should stay humble, motivate your employees, ⟦set measurable goals in weekly one-on-ones⟧ and privately praise what they do well.
- id: questions-03-03
  lang: en
  source_id: ragtruth-15127-
  turns:
    - replies:
        - |
          The passages don't cover reheating frozen scones. They only give baking guidance: about 15 minutes in an oven already at 220°C (200°C fan, gas mark 6), and longer for big batches.
        - |
          Preheat the oven to 220°C (200°C fan, gas mark 6) and allow about 15 minutes, which is the guideline given for baking scones. They may take a bit ⟦less time⟧ in a non-fan or gas oven.
        - |
          I couldn't find instructions for warming scones from the freezer. What the text does say is that cold butter creates steam that lifts the dough, and that you should start timing only once they're in a hot oven.
- id: questions-03-04
  lang: en
  source_id: ragtruth-15263-
  turns:
    - replies:
        - |
          Solar power is converted into heat or electricity for everything from cars and boats to houses and spacecraft. Most solar thermal systems are used for ⟦cooling⟧, though they can also heat water and indoor spaces.
        - |
          Chiefly for making electricity and heat. It can run homes, vehicles, boats and even spacecraft. Thermal systems usually warm rooms or water, but their heat can also be harnessed for refrigeration.
        - |
          - Generating electricity
          - Supplying hot water and warming buildings
          - Cooling, by way of a heat-driven refrigeration cycle
          - Powering transport on land, at sea and in space
- id: questions-03-05
  lang: en
  source_id: ragtruth-15154-
  turns:
    - replies:
        - |
          Pain in both places may signal a TMJ disorder, which can show up as aching around the eyes, pressure behind them and occasionally fuzzy sight. Recurring headaches may be behind those eye symptoms. Migraine, balance problems and chronic fatigue often accompany it.
        - |
          Jaw and eye pain can point to TMJ. Look out for:
          - Pressure behind the eye sockets
          - Blurry vision
          - Pain around the eyes
          - ⟦Clicking or popping when you chew⟧
        - |
          TMJ conditions can bring pressure behind the eyes, blurry vision and pain around the eyes. Jaw pain has 73 listed causes, including drug side effects. TMJ ⟦leads to⟧ conditions such as irritable bowel syndrome and cardiovascular disease.
- id: questions-03-06
  lang: en
  source_id: ragtruth-15295-
  turns:
    - replies:
        - |
          | Color | Meaning |
          |---|---|
          | White | Cleansing, hope, lunar blessings |
          | Red | Bravery, energy, luck |
          | Yellow | Good cheer, a sharp mind, wealth |
          | Pink | Drawing in love |
          | Brown | Home and steadiness |
        - |
          - **White:** purification, spirituality and hope
          - **Red:** vitality and courage
          - **Blue:** mental abilities and psychic awareness
          - **Yellow:** cheerfulness and blessings from the ⟦Moon⟧
          - **Gray:** peace and neutrality
        - |
          Peace is shared by white, blue and gray feathers, while black ones carry mystical wisdom. Patterns matter too. Brown with black stripes, as on a pheasant's tail, stands for equilibrium between body and spirit.
- id: questions-03-07
  lang: en
  source_id: ragtruth-15279-
  turns:
    - replies:
        - |
          It takes its name from the New York Times, which put up its headquarters there and moved in from Park Row in January 1905. Until 1904 the spot was Longacre Square, a nod to London's carriage quarter.
        - |
          The area was called Longacre Square until the New York Times built its 25-story headquarters there. ⟦Mayor George McClellan⟧ renamed it, and the paper moved from 41 Park Row in January 1905.
        - |
          Like Herald Square, it's named for a newspaper. The former Longacre Square was rechristened when the New York Times made a Gothic tower there its home.
- id: questions-03-08
  lang: en
  source_id: ragtruth-15412-
  turns:
    - replies:
        - |
          The short-run marginal cost curve is U-shaped, first declining and then rising. It intersects the average total cost and average ⟦fixed⟧ cost curves at their minimum points. Its shape comes from increasing, then decreasing, marginal returns.
        - |
          - **Shape:** it dips and then climbs, forming a U.
          - **Why:** at low output, marginal returns improve and pull cost down; later, diminishing returns take over.
          - **Crossings:** it passes through the lowest points of both average total and average variable cost.
        - |
          In the short run, marginal cost falls while marginal product is rising and eventually turns upward. It cuts the average variable cost curve at the bottom, which for a competitive firm is the shutdown point.
- id: questions-03-09
  lang: en
  source_id: ragtruth-14430-
  turns:
    - replies:
        - |
          Dairy is the key difference. Sorbet has none and is basically frozen, churned fruit with sugar. Gelato is Italy's lighter take on ice cream, based on skimmed milk and served less cold than ice cream so that its flavor comes through.
        - |
          Sorbet is made from fruit and sugar with no dairy. Gelato is made with skimmed milk, contains a ⟦maximum⟧ of 4 percent milk fat, and comes in chocolate, nut and fruit flavors.
        - |
          **Sorbet** is a dairy-free blend of fruit and sugar, sometimes with water or acid added. **Gelato** is milk-based, has fewer calories than ice cream, and is served at a warmer temperature than ⟦sorbet⟧.
- id: questions-03-10
  lang: en
  source_id: ragtruth-12410-
  turns:
    - replies:
        - |
          A Tie Not nozzle does most of the work, on the hose or by itself. Loop the filled balloon over it, keep the neck beneath the tool, and give it one complete counter-clockwise turn. If you're tying by hand, first pinch the balloon closed and tug the neck three or four times, until it has 3–6 inches of slack.
        - |
          Fill the balloon and loop it over the top of the tying tool. Holding the neck under the tool, spin it ⟦clockwise⟧ in a full circle. This works with standard-sized water balloons.
        - |
          1. Fit the balloon's mouth over the tap and hold it there while it fills.
          2. Cup it from underneath if it starts to slide.
          3. Pinch it shut and loosen the neck with a few quick pulls.

          The passage stops before describing the knot itself.
- id: questions-03-11
  lang: en
  source_id: ragtruth-15499-
  turns:
    - replies:
        - |
          1. Poke a small hole in the bottom of each cup.
          2. Cut ⟦about 20 feet of⟧ string and tie a paper clip to one end.
          3. Thread it through the first cup from the inside, then through the second from the outside.
          4. Tie on the second paper clip.
        - |
          Pierce the base of both cups with a pencil or push pin, keeping the holes tiny or the phone won't work well. Run a string between them and anchor each end inside its cup with a paper clip. Speak into one and your friend hears you in the other.
        - |
          You need two cups, string, two paper clips and something pointed. Make a little opening in each cup's bottom and feed the string through. The clips, knotted to the ends, stop it from slipping back out.
- id: questions-03-12
  lang: en
  source_id: ragtruth-15240-
  turns:
    - replies:
        - |
          Begin with a baby cereal, either oat or rice, while breast milk or formula continues to supply most of the nutrition. Everything should be soft and in tiny bits to prevent choking; banana, scrambled egg and thoroughly cooked pasta all work. Over the next few months, build up to a varied menu that can include meat, fish, fruit and vegetables.
        - |
          Start with infant rice or oatmeal cereal ⟦at around six months⟧. Breast milk or formula will still be the main source of nutrition. Offer soft foods cut into small pieces, such as banana or well-cooked squash.
        - |
          - Treat it as a chance to explore tastes and textures rather than a replacement for milk feeds.
          - Try infant cereal first.
          - Chop finely and cook chicken, peas and potatoes well so that they go down easily.
- id: questions-03-13
  lang: en
  source_id: ragtruth-15290-
  turns:
    - replies:
        - |
          Heat ⟦olive⟧ oil in a large skillet and cook bacon bits and garlic for about a minute. Add the mustard greens a few handfuls at a time and sprinkle with onion powder. Cook 2 to 3 more minutes, then drizzle with fish sauce and serve.
        - |
          1. Sauté garlic and bacon bits in peanut oil on medium for a minute or so.
          2. Wilt a couple of handfuls of the leaves, then add the rest with some onion powder.
          3. Keep stirring for another 2–3 minutes, until vivid in color and just softening.
          4. Finish with fish sauce.
        - |
          Stir-fry them with bacon and garlic, seasoning with onion powder and a splash of fish sauce; the dish is ready in 25 minutes. The long-simmered ham hock recipes in the other passages are for collards.
- id: questions-03-14
  lang: en
  source_id: ragtruth-15385-
  turns:
    - replies:
        - |
          It comes down to sharing versus handing over. Covalently bonded atoms hold pairs of electrons in common, as in water. In an ionic bond, one atom gives up electrons to another and the resulting opposite charges pull together, as in table salt.
        - |
          In an ionic bond, electrons are transferred and the oppositely charged ions attract, as in NaCl. In a covalent bond, atoms share electrons. Water is an example of ⟦nonpolar⟧ covalent bonding.
        - |
          - **Ionic:** electrons move from one atom to the other, creating positive and negative ions that attract.
          - **Covalent:** electrons are shared. An even split makes the bond nonpolar, but more often one atom pulls harder and it is polar.
- id: questions-03-15
  lang: en
  source_id: ragtruth-12421-
  turns:
    - replies:
        - |
          - **Cut back** on drink, sweets and high-purine foods such as meat, seafood and pulses.
          - **Eat more** cherries and dark berries.
          - **Get vitamin C**, which is said to help you pass uric acid in urine.
          - **Try lemon water** before breakfast, using one lemon per warm glass, for several weeks.
        - |
          Limit alcohol, sugary foods and purine-rich foods like meat and seafood. Vegetables such as spinach, asparagus and cauliflower are ⟦low in purines⟧. Cherries, dark berries and vitamin C can help bring levels down.
        - |
          Your body turns purines into uric acid, so eating fewer of them helps; even some vegetables, like mushrooms and peas, are rich in them. Go easy on alcohol as well. Blue and purple berries are worth adding, since their anthocyanins also ease inflammation.
- id: questions-03-16
  lang: en
  source_id: ragtruth-12377-
  turns:
    - replies:
        - |
          Say you buy 100 items for $3 apiece and sell them all for $4. Revenue is $400, cost of sales is $300, and the $100 left over is gross profit.
        - |
          Cost of sales is the total cost of creating the products that were sold, and the term is most commonly used by ⟦manufacturers⟧. For example, selling 100 units at $4 each that cost $3 each gives a cost of sales of $300 and a gross profit of $100.
        - |
          It's what you spent to produce the things you sold, deducted from net sales to reach gross margin. A food business targeting 35%, for instance, would book $35 of cost against each $100 it takes in.
