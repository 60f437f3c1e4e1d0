- id: questions-12-01
  lang: en
  source_id: ragtruth-12458-
  turns:
    - replies:
        - |
          - **Cleaning:** its abrasives scour off plaque, lift stains and polish.
          - **Protecting:** fluoride toughens acid-damaged enamel, which is arguably its biggest job and the reason cavities have fallen so sharply.
          - **Controlling germs:** certain formulas slow bacterial growth.
        - |
          Toothpaste scrubs away plaque, removes food stains and delivers fluoride, which makes enamel more resistant to acid. ⟦All⟧ toothpastes also contain ingredients that chemically hinder plaque bacteria.
        - |
          Used with a brush, it gets rid of the sticky film that microbes make from leftover food. It also leaves teeth better able to withstand acid, because weakened enamel takes up its fluoride.
- id: questions-12-02
  lang: en
  source_id: ragtruth-15128-
  turns:
    - replies:
        - |
          Harvest from late summer to late fall, on land where it's legal. Lay a tarp under the tree and knock the open cones with a stick. Gather the seeds into cloth or paper bags. Closed cones must be opened first ⟦by drying them in the sun⟧.
        - |
          Nothing here is specific to BC, but the general method is:

          1. Go between the end of summer and late autumn, and ask first if the land is private.
          2. Spread a tarp below the tree.
          3. Climb a ladder and tap the open cones so the seeds drop.
          4. Bag them in paper or fabric.
        - |
          Collect cones whether or not they've opened. The open ones give up their nuts with a shake, while the rest need opening first. Make sure picking is allowed where you are, as the passages don't cover British Columbia's rules.
- id: questions-12-03
  lang: en
  source_id: ragtruth-15150-
  turns:
    - replies:
        - |
          Scald the slices in boiling water for a count of ten, strain, and pack into jars. For the brine, warm cinnamon, cloves and red pepper flakes until aromatic, then add vinegar, lime juice, sugar and salt and simmer for a minute or two. The excerpts stop there.
        - |
          1. Cover sliced onions with boiling water and drain after 10 ⟦minutes⟧.
          2. Transfer to glass jars.
          3. Toast the spices for 3 to 5 minutes.
          4. Whisk in vinegar, lime juice, sugar and salt, and simmer until dissolved.
        - |
          **Onions:** slice, blanch very briefly and move to a jar or bowl.

          **Pickling liquid:** toast the spices over medium heat for 3–5 minutes before the vinegar and lime go in, along with salt and a quarter cup of sugar. Heat until those dissolve.
- id: questions-12-04
  lang: en
  source_id: ragtruth-15494-
  turns:
    - replies:
        - |
          Genetic testing can confirm or rule out a suspected condition and help with family planning. If ⟦either⟧ partner is a carrier of a disease gene, each child has a 25% chance of being born with the disease.
        - |
          People get tested to:

          - Find out whether symptoms stem from a genetic disorder
          - Gauge their odds of developing one
          - Learn whether they could hand one down, especially if it runs in the family or is a known risk for their ethnic group
        - |
          Diagnosis is one reason, and planning for children is another. You can carry a disease without any sign of it, and four in five affected babies have parents who knew of no family history.
- id: questions-12-05
  lang: en
  source_id: ragtruth-15270-
  turns:
    - replies:
        - |
          A strike on the outdoor line surges to all the telephones connected to it, and can reach whoever has one in hand. Mobiles and cordless handsets are the safer choice in a storm because they don't link you to outside wiring.
        - |
          If lightning strikes the phone line outside, it travels to every phone on the line and potentially to you. Stay off corded ⟦and cordless⟧ phones during a storm, and keep away from plumbing.
        - |
          The current can run along a landline and into the person holding it, so use a cell phone if you must call. About 10% of people struck each year die, ⟦most often from cardiac arrest⟧.
- id: questions-12-06
  lang: en
  source_id: ragtruth-15299-
  turns:
    - replies:
        - |
          Allow **90 minutes to 2 hours** at 325°F, unstuffed. The source says it's ready when the thickest part reads 160°F; then let it sit under foil for 20 minutes.
        - |
          Roast an unstuffed 2-pound breast at 325°F for 1 1/2 to 2 hours. If you'd rather fry it, allow 4 to 5 minutes per pound, so ⟦20 to 25⟧ minutes for yours.
        - |
          | Method | Time for 2 lb |
          |---|---|
          | Oven, 325°F, no stuffing | 1.5–2 hours |
          | Fryer | 8–10 minutes |

          The frying figure is based on 4–5 minutes a pound.
- id: questions-12-07
  lang: en
  source_id: ragtruth-14444-
  turns:
    - replies:
        - |
          Coconut oil moisturizes dry skin, and its Vitamin E soothes eczema, sunburn and psoriasis. It contains capric, lauric and ⟦oleic⟧ acids, each of which kills candida.
        - |
          The passages credit coconut oil with:

          - **Skin care:** relieving flakiness and calming sunburn, eczema and insect bites
          - **Fighting fungus:** three of its fatty acids destroy candida
          - **Immunity and focus:** a teaspoon is suggested for either
        - |
          It's a common ingredient in lotions and soaps because it hydrates so well. These sources also claim that it combats bacteria and clears mental fog, and note that breast milk contains the same type of fat.
- id: questions-12-08
  lang: en
  source_id: ragtruth-12212-
  turns:
    - replies:
        - |
          I don't have a top-ten list. The one passage about Texas says Busch started from pole on Saturday and was in front for just over half of the 334 laps.
        - |
          The full results aren't provided. Busch led 171 of 334 laps at Texas, ⟦with Matt Kenseth finishing second there⟧, and he is the first driver to win in all three series at the track.
        - |
          The passages don't list the top 10. They do say that Busch won Friday's Nationwide race in Texas, where he has ⟦eight⟧ Nationwide wins and two in trucks. The other passages cover Charlotte and Kansas.
- id: questions-12-09
  lang: en
  source_id: ragtruth-15153-
  turns:
    - replies:
        - |
          The ratio depends on the product:

          - **Roundup Pro:** typically 2 oz per gallon for home use
          - **Weed and Grass Killer:** 5 tablespoons per gallon, enough for 300 sq ft

          Start with a clean sprayer, add both liquids, close it and shake.
        - |
          Clean out the sprayer, fill it with water and add the concentrate. Most residential jobs need ⟦5⟧ ounces of Roundup Pro per gallon. Close the top and shake to mix.
        - |
          Each 300 square feet takes a gallon of water plus five tablespoons of Roundup Weed and Grass Killer, so a 1,500-square-foot lawn needs five gallons and 25 tablespoons. Shake them together in a garden sprayer.
- id: questions-12-10
  lang: en
  source_id: ragtruth-12431-
  turns:
    - replies:
        - |
          First check the power supply, since ⟦a humming sound⟧ indicates an electrical problem. Then press the reset button on the bottom. If it doesn't stay in, wait 10 minutes for the motor to cool and try again.
        - |
          1. **Check the power.** A silent, motionless motor points to an electrical fault.
          2. **Press reset,** since an overload trips the unit. If the button pops back out, shut off the water and retry in ten minutes.
          3. **Test for a jam** with the service wrench or a quarter-inch hex key.
        - |
          Try turning it from underneath with a service wrench (InSinkErator models come with one). Resistance probably means a clog. It may also have cut out from overload, in which case it won't run until you push the reset button.
- id: questions-12-11
  lang: en
  source_id: ragtruth-15105-
  turns:
    - replies:
        - |
          CDC guidance for adults is a weekly minimum of 150 minutes of moderate cardio, or half that if it's intense. Half an hour on five days does it, even in ten-minute bursts. Avoid lifting weights on back-to-back days.
        - |
          The CDC suggests at least two hours and 30 minutes of moderate aerobic activity per week, ⟦plus⟧ one hour and 15 minutes of vigorous exercise. Take a day of rest or light cardio between weight workouts.
        - |
          Aim for about 30 minutes of aerobic exercise five days a week, ⟦and strength training on at least two days⟧. Build up gradually, for example from a 20-minute walk to 25 minutes after three or four weeks.
- id: questions-12-12
  lang: en
  source_id: ragtruth-12375-
  turns:
    - replies:
        - |
          Price is the money you hand over; value is what the thing is worth. Spend $80 detailing a car that then fetches $500 more, and the job was worth $500.
        - |
          **Price** is what you pay, while **value** is what something is worth. For example, a book ⟦priced at $50⟧ might inspire you to invent a product, making its value depend on how many you sell.
        - |
          The two needn't match. A book costing under $15 could spark an idea that earns you $50 a sale. Value is also partly perception, which marketing can shift.
- id: questions-12-13
  lang: en
  source_id: ragtruth-15517-
  turns:
    - replies:
        - |
          1. Unscrew the bolts at the base.
          2. Rock the toilet gently and lift it onto a blanket.
          3. Scrape off the old wax with a narrow putty knife.
          4. ⟦Wipe away the residue with mineral spirits.⟧
          5. Check the flange for cracks.
        - |
          The toilet has to come off first: undo the base bolts, rock it free and rest it on cardboard. Then use a slim putty knife on both its underside and the floor flange. While you're there, look the flange over for damage.
        - |
          Scrape it away with a putty knife. To get at it, set the tank lid aside, unbolt the toilet (usually two bolts) and tilt it gently back and forth until the wax ring lets go.
- id: questions-12-14
  lang: en
  source_id: ragtruth-15237-
  turns:
    - replies:
        - |
          Heat two or three inches of water until it's only just simmering. Swirl it and slip the egg into the middle, which helps keep the white together. Leave it undisturbed for five minutes, lid on and burner off, then scoop it out with a slotted spoon.
        - |
          Bring the water barely to a simmer and drop the egg into the center of a whirlpool. Turn off the heat, cover, and wait 5 minutes. Serve immediately, or refrigerate in an ice bath for up to 8 ⟦days⟧.
        - |
          - **Cook:** 5–6 minutes, depending on the recipe, for a set white and liquid yolk.
          - **Hold:** iced water stops it cooking further.
          - **Rewarm:** 90 seconds to 2 minutes at a gentle simmer.
- id: questions-12-15
  lang: en
  source_id: ragtruth-15336-
  turns:
    - replies:
        - |
          The sensor heats a thin wire, and air entering the engine cools it. ⟦The fuel injectors measure⟧ the wire's electrical resistance, and more or less gasoline is then added to the mixture.
        - |
          Incoming air chills a heated wire, altering its resistance. From that change, the car's computer works out how much air the engine is taking in and adjusts the fuel to match.
        - |
          1. A fine wire or resistor is warmed.
          2. Intake air passes over it and draws heat away.
          3. The resulting data reaches the computer through an electrical connector.
          4. The injectors are told to raise or lower the amount of gasoline.
- id: questions-12-16
  lang: en
  source_id: ragtruth-14383-
  turns:
    - replies:
        - |
          Computer science deals with how machines work deep down, with roots in maths, physics, linguistics and electrical engineering. IT puts that to use in business, covering things like servers and software, and doesn't demand the same low-level knowledge.
        - |
          - **Computer science** works at a lower level and draws on physics, math and linguistics.
          - **Information technology** is a subset of ⟦computer science⟧ dealing with hardware, servers, operating systems and software.
        - |
          IT is about using computer-based information systems, while computer science concerns the low-level workings of computers. Before becoming a separate discipline ⟦in the 1960s⟧, computer science was taught as an extension of electrical and electronics engineering.
