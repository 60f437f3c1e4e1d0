- id: questions-02-01
  lang: en
  source_id: ragtruth-15429-
  turns:
    - replies:
        - |
          Scrub the bottles first, then either submerge them in sanitizer or run them through a heated dishwasher cycle. After bleach, let them drip dry inverted or rinse with water that has been boiled. Water straight from the faucet is a leading reason batches go bad.
        - |
          1. Clean the bottles with a brush.
          2. Soak them in sanitizing solution ⟦for at least 10 minutes⟧, or use the dishwasher's heat cycle.
          3. If you used bleach, drain them upside down on a rack or rinse with boiled water.
        - |
          The passages don't address hot filling as such, but the general routine is to wash after use and sanitize just before the next one. A sanitizing soak or a hot dishwasher run will do it. Never finish with unboiled tap water.
- id: questions-02-02
  lang: en
  source_id: ragtruth-14303-
  turns:
    - replies:
        - |
          - **Thu, Apr 20:** 73° and sunny, 35% chance of rain
          - **Fri, Apr 21:** 82° and sunny, 21% chance of rain
          - **Mon, Apr 24:** 70° and sunny, ⟦58%⟧ chance of rain
          - **Tue, Apr 25:** 68° and sunny, winds of 7 mph
        - |
          Sunshine is forecast on all four days listed. Friday, April 21 is the warmest at 82 degrees, after which it cools to 70 on Monday and 68 on Tuesday. Rain becomes more likely than not on those last two days, and winds stay under 10 mph.
        - |
          Expect sunny weather, with 73 degrees on Thursday, April 20 and 82 on Friday. Friday's winds will be 3 mph from the ⟦southwest⟧. By Tuesday, April 25, it will be 68 degrees with a 58% chance of rain.
- id: questions-02-03
  lang: en
  source_id: ragtruth-14348-
  turns:
    - replies:
        - |
          1. Reread your agreement.
          2. See whether the property manager has any in-house options.
          3. Advertise, and turn down any company that wants money in advance.
          4. When someone agrees to buy, draw up a fresh contract.
          5. Sort out any remaining loan yourself, as the buyer is unlikely to assume it.
          6. Complete the sale.
        - |
          Review your agreement, ask the property manager about in-house options, and advertise the property ⟦on sites such as eBay or RedWeek⟧. Avoid paying upfront fees. Once you have a buyer, draft a new contract, deal with any loan and close the sale.
        - |
          Finding a buyer comes first: check your paperwork, talk to whoever manages the property, and put out ads. Then you'll need a new contract before closing. Don't count on passing your financing along to the purchaser.
- id: questions-02-04
  lang: en
  source_id: ragtruth-12227-
  turns:
    - replies:
        - |
          Measure the corner and halve the result, so a 90° inside corner calls for a 45° cut. A speed square will mark 45°, 90° or anything from 0° to 80°.
        - |
          Take the actual angle and ⟦multiply⟧ it by two to get your cut. You can then use a speed square, which scribes 90- and 45-degree angles as well as any other between zero and 80 degrees.
        - |
          - The angle to cut is half the angle you measured.
          - Lay it out on the wood with a speed square.
          - At a roof peak, each of the two boards is cut to half the total angle.
- id: questions-02-05
  lang: en
  source_id: ragtruth-15191-
  turns:
    - replies:
        - |
          Trim away browned stems and yellowed leaves, then coat the sprouts in olive oil, salt and pepper. Bake on a tray at 400°F, moving them around now and then so they brown uniformly. The recipes disagree on timing, from about 20 minutes up to 45, so go by when they're crunchy outside and soft within.
        - |
          1. Preheat the oven to 400°F (205°C).
          2. Trim the sprouts and toss with 2 ⟦teaspoons⟧ of olive oil, kosher salt and pepper.
          3. Roast on a sheet pan for 35 to 40 minutes, shaking occasionally.
          4. Sprinkle with more salt and serve immediately.
        - |
          Set the oven to 205°C. Season trimmed sprouts with oil, salt and pepper in a bowl or a zip-top bag. Give them 30–45 minutes, with a shake of the pan every five to seven.
- id: questions-02-06
  lang: en
  source_id: ragtruth-12348-
  turns:
    - replies:
        - |
          Roll the roast in salt, pepper and cumin, brush it with olive oil and sear it on all sides for 8 to 10 minutes. Let it rest under foil for 10 to 15 minutes. Then finish it in a ⟦450°F⟧ oven for 15 to 20 minutes, until it reaches 135°F inside.
        - |
          **Sear, then slow-roast:**
          1. Coat the pork in cumin, kosher salt and black pepper.
          2. Oil it and brown it all over in very hot cast iron, 8–10 minutes.
          3. Set it aside under foil for 10–15 minutes.
          4. Return it to the pan and bake at 250°F until the center reads 135°F, around 15–20 minutes.
        - |
          One approach is to blot the meat dry and cover it in a paste of garlic, herbs, oil, salt and pepper. It goes on a rack in a low-sided pan, with the oven preheated to 450°F. Aim for 140–145°F, which leaves it medium and pink in the middle.
- id: questions-02-07
  lang: en
  source_id: ragtruth-15213-
  turns:
    - replies:
        - |
          In Excel 2007:
          1. Reveal the Developer tab through Office button > Excel Options > Popular.
          2. On that tab, go to Insert > ActiveX Controls > More Controls.
          3. Pick Calendar Control and confirm.
          4. Drag diagonally across the cell, from top left to bottom right, and let go.
        - |
          The route depends on your version. Excel 2003 keeps Calendar Control under Insert > Object, on the Create New tab. In 2007 it's among the additional ActiveX controls on the Developer tab, which you can switch on in the options.
        - |
          Click the Office button, choose Excel Options, and tick "Show Developer Tab in the Ribbon" on the ⟦Advanced⟧ tab. Then select Insert, ActiveX Controls, More Controls and Calendar Control. Draw a rectangle around the cell and release the mouse.
- id: questions-02-08
  lang: en
  source_id: ragtruth-14412-
  turns:
    - replies:
        - |
          - **Wash them:** run fabric shoes through a ⟦cold⟧ cycle with a couple of towels and normal detergent.
          - **Freeze them:** bag them and leave them overnight to kill odor-causing bacteria.
          - **Use baking soda:** let it absorb the smell overnight.
        - |
          Try a night in the freezer, which is said to kill the germs behind the stink; bag the shoes to keep your food clean. If that fails, fill them generously with baking soda until morning. Cloth pairs can also be machine-washed on warm.
        - |
          For really bad odor, do everything in turn: launder, air-dry, add powder, pack with newspaper and freeze. They should smell like new once thawed.
- id: questions-02-09
  lang: en
  source_id: ragtruth-15419-
  turns:
    - replies:
        - |
          Dry the meat, butter its cut faces, and stand it bone-side down in a roasting pan. Start with a quarter of an hour at 450°F, then drop to 325°F until done. Spoon the drippings over the ends every 30 minutes.
        - |
          Season the roast with salt and pepper and put it in a pan with 1½ cups of red wine and ½ cup of beef stock. Roast for 20 minutes, then reduce the heat to 350°F. Allow about 18 minutes per pound for ⟦medium-rare⟧ and 22 for medium.
        - |
          1. Let the roast stand at room temperature for at least an hour.
          2. Rub it with seasoning and set it on a rack, fat side up.
          3. Roast at 375°F for 1 hour.
          4. Turn off the oven ⟦and leave the door closed for 3 hours⟧.
- id: questions-02-10
  lang: en
  source_id: ragtruth-15366-
  turns:
    - replies:
        - |
          Look for visible deterioration, higher energy costs, and frost that keeps forming in winter, which usually means air is getting through. A leak at the bottom that caulk can't seal is the cue to replace.
        - |
          Signs that your windows need replacing include:
          - Visible wear and tear
          - Rising utility bills
          - Frost that consistently builds up in winter
          - ⟦Outside noise becoming more noticeable⟧
          - An air leak around the base that caulk can't fix
        - |
          Worn windows can push up your bills and tend to ice over repeatedly in cold months. Try caulking any draft at the base first; if that doesn't work, it's time for new ones. One homeowner points out that their original windows can be mended and recommends the book *Working Windows*.
- id: questions-02-11
  lang: en
  source_id: ragtruth-15428-
  turns:
    - replies:
        - |
          You can stew them. Boil the prunes with water and orange juice, put the lid on and cook gently for half an hour, until the liquid turns syrupy. Serve hot in a bowl, topped with cold milk. The passages don't say how many to eat for constipation.
        - |
          Simmer prunes in water and orange juice, covered, for 30 minutes. Move them to a bowl with their syrup and pour ⟦warm⟧ milk over them.
        - |
          1. Combine the fruit with orange juice and water in a little pot.
          2. Once it boils, cover and simmer for 30 minutes.
          3. Still runny? Take the lid off and cook it down for a few more.
          4. Spoon into a dish and cover with chilled milk.
- id: questions-02-12
  lang: en
  source_id: ragtruth-12235-
  turns:
    - replies:
        - |
          You're probably thinking of *How To Go On Living When Someone You Love Dies*. In it, psychologist Therese Rando argues that working through grief means recognizing and making sense of the loss, feeling the hurt, and adjusting to life without the person. The passages don't say where to get an ebook edition.
        - |
          In her ⟦1988⟧ book *How To Go On Living When Someone You Love Dies*, Dr. Therese Rando says that we must acknowledge our loss, experience the pain and move adaptively into a new life. She has appeared on Oprah and the Today Show.
        - |
          Dr. Rando, a grief specialist, sets out three tasks: accept and understand what you've lost, let yourself feel the pain, and adapt to a new life. Signs of progress include knowing when to make room for mourning and being able to plan ahead.
- id: questions-02-13
  lang: en
  source_id: ragtruth-15163-
  turns:
    - replies:
        - |
          The peacock symbolizes good luck in most of the world, wisdom in ⟦Hindu⟧ iconography, and the immortality of Christ. In Feng Shui its feather is recommended as a love cure.
        - |
          - **Buddhism:** wisdom
          - **Christianity:** Christ's immortality
          - **Feng Shui:** the feather is a remedy in matters of love
          - **Tattoos:** a mother's protectiveness
          - **Generally:** good fortune, though some think the feathers unlucky indoors
        - |
          It is widely seen as lucky, and is also linked to the Phoenix and believed to guard the way into Paradise. Buddhists use it to represent wisdom. The term "pragya" doesn't appear in the passages.
- id: questions-02-14
  lang: en
  source_id: ragtruth-15148-
  turns:
    - replies:
        - |
          Proverbs 15:4 likens kind speech to a tree of life and warns that twisted speech crushes the spirit. One commentary adds that what we say can incite hate and violence, and points to Hebrews 11:3, where God creates the world by speaking, as evidence of how much words can do.
        - |
          The Bible teaches that words have real power and can destroy a person's spirit. ⟦Psalm 19:14⟧ calls gentle speech a tree of life and says that perverse speech breaks the spirit.
        - |
          Scripture treats speech as a force that can give life or break a person inwardly (Proverbs 15:4). Psalm 19:14 is a prayer that one's words and thoughts would please God.
- id: questions-02-15
  lang: en
  source_id: ragtruth-15306-
  turns:
    - replies:
        - |
          Be ready to work hard, keep learning, and handle money and records without error. For investment banking, one suggestion is to begin as an apprentice, apply for positions from there, and approach people in the field directly.
        - |
          - ⟦Earn a bachelor's degree in finance or economics, which banks require.⟧
          - Build attention to detail and a habit of continuous learning.
          - Start as an apprentice, then apply for jobs.
          - Contact investment bankers directly and ask for advice.
        - |
          The passages focus on temperament: banks need meticulous, goal-oriented, security-minded people who won't let a cent go astray. For investment banking, they recommend an apprenticeship and contacting investment bankers yourself.
- id: questions-02-16
  lang: en
  source_id: ragtruth-12319-
  turns:
    - replies:
        - |
          Smoking is behind most lung cancers, among smokers and those exposed to secondhand smoke alike. The small cell type is nearly always found in heavy smokers. The effects are widespread: around 41,400 people ⟦die of⟧ lung cancer in the UK each year.
        - |
          Most lung cancer can be traced to tobacco smoke, whether a person lights up or merely breathes other people's. The link is especially clear for the rarer small cell form, which is seldom seen outside heavy smokers. In Britain, lung cancer ranks second among cancers (leaving aside non-melanoma skin cancer), with over 41,000 new cases annually. Still, some patients never smoked, and their illness may have no obvious explanation.
        - |
          **Cause:** Cigarette smoking is the number one cause of lung cancer, and secondhand smoke puts others at risk too.

          **Effect:** A primary cancer develops in the lung tissue. Small cell lung cancer, the ⟦more⟧ common of the two types, is found almost exclusively in heavy smokers.
