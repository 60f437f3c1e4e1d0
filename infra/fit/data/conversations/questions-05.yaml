- id: questions-05-01
  lang: en
  source_id: ragtruth-15456-
  turns:
    - replies:
        - |
          **Symptoms:** often none at first, but watch for a sore that never heals, ongoing pain, a lump, red or white areas, numbness or bleeding with no clear cause.

          **Treatment:** in Mohs surgery, tissue is taken out in rounds until no cancer is detected. It cures 90–100% of lip tumors, better than any other approach.
        - |
          Signs include an ulcer that won't heal, persistent mouth pain and a lump on the lip. Mohs surgery has the highest cure rate. In a study of 49 patients, its five-year cure rate was 92 percent, versus 80 percent for ⟦chemotherapy⟧.
        - |
          Lip cancer most often starts in the ⟦basal⟧ cells and can be mistaken for a lingering cold or toothache. Other symptoms are non-healing sores and white or red patches. Mohs surgery offers cure rates of 90–100 percent.
- id: questions-05-02
  lang: en
  source_id: ragtruth-12164-
  turns:
    - replies:
        - |
          It describes a putt you have to sink, usually with a lot riding on it. For an everyday player that might be six feet to save par; for a pro, ten feet for the title.
        - |
          A clutch putt is one that a player must make under pressure. For an average golfer it may be a 6-foot ⟦birdie⟧ putt, and for a professional a 10-footer to win a tournament or reach a playoff.
        - |
          In golf, "clutch" is applied to a high-pressure, can't-miss putt, like one that would earn a place in a playoff.
- id: questions-05-03
  lang: en
  source_id: ragtruth-12378-
  turns:
    - replies:
        - |
          1. Lightly brown the potatoes and carrots, then the beef, setting each aside.
          2. Soften onion and garlic in that pan and add chili flakes.
          3. Put the meat back with water, tomato sauce, liver spread and a bay leaf, and stew for around an hour.
          4. Return the vegetables along with green olives for 6–8 minutes.
          5. Season, and give the bell peppers a final two minutes.
        - |
          Fry the potatoes and carrots, brown the beef, and sauté garlic and onions. Simmer the beef with water, tomato sauce, liver spread and bay leaf for about an hour. Add the potatoes, carrots and olives for 6 to 8 minutes, then finish with bell peppers ⟦and grated cheese⟧.
        - |
          It's a stew: seared beef cooks gently for about an hour in a tomato and liver-spread sauce with garlic, onion and chili. Pre-fried carrots and potatoes go in near the end with olives, and bell peppers last of all.
- id: questions-05-04
  lang: en
  source_id: ragtruth-12418-
  turns:
    - replies:
        - |
          - **Light:** bright, but no direct sun.
          - **Water:** once or twice a week, more when it's ⟦cooler⟧, and let the pot drain fully.
          - **Fertilizer:** feed while they are growing.
          - **Air:** provide gentle circulation.
        - |
          Keep them in a well-lit spot out of the sun's rays, with a little moving air. Soak them one or two times weekly, more in hot weather, and let all the excess run out. Feed during active growth. Once the blooms fall, you can shorten the stem, remove it, or leave it in case it flowers again.
        - |
          Give orchids bright, indirect light ⟦and 50–70% humidity⟧. Water thoroughly once or twice a week and fertilize when they are growing. If you leave the spike intact after flowering, new blooms may emerge from the tip.
- id: questions-05-05
  lang: en
  source_id: ragtruth-12294-
  turns:
    - replies:
        - |
          1. Pop the cap off the end of the head rail with a flat screwdriver.
          2. Free the pulley by gently knocking the rod's end.
          3. Give the vane carrier a firm pull while drawing out the slack with your other hand.
          4. Knot the cord at the length you want and refit the cap.
        - |
          Remove the end cap from the head rail with a ⟦Phillips⟧ screwdriver and tap the rod to loosen the pulley. Pull on the vane carrier and take up the extra cord. Tie a knot at the desired length and replace the cap.
        - |
          If they've become hard to work, changing the chain length should fix it. You get at it by opening the end of the head rail, and a knot holds the new setting. Older blinds may not self-adjust, which can leave them jammed or shedding slats.
- id: questions-05-06
  lang: en
  source_id: ragtruth-15407-
  turns:
    - replies:
        - |
          Acute HIV infection may last a few ⟦months⟧ and can cause fever, headache, rash, sore throat and swollen glands. AIDS symptoms in men include chronic fatigue, night sweats, rapid weight loss and blurred vision.
        - |
          - **Acute HIV:** a high temperature, headache, aching muscles and joints, rash, a sore throat and enlarged neck glands, possibly for some weeks.
          - **HIV in women:** much the same, plus tiredness, nausea and sweating at night.
          - **AIDS in men:** tongue lesions, digestive upset, breathlessness, losing weight quickly and vision problems, among others.
        - |
          Fever, rash and swollen lymph glands are listed for both acute HIV and AIDS. With AIDS, men may also have a cough, diarrhea, lasting exhaustion and fast weight loss.
- id: questions-05-07
  lang: en
  source_id: ragtruth-12222-
  turns:
    - replies:
        - |
          The passages don't show where a PIN appears on the phone. They say the code is commonly displayed on the access point, and you type it into your device. On a Galaxy Precedent, you'd begin under Settings > Wireless & networks by ticking WiFi.
        - |
          From the home screen, open the menu, tap Settings, select Wireless & networks and check the WiFi box. ⟦Then tap Advanced and choose WPS PIN Entry to see the code.⟧
        - |
          Look on your Wi-Fi access point, since that's where the PIN is often shown. Entering it on the phone spares you from typing a long password.
- id: questions-05-08
  lang: en
  source_id: ragtruth-12297-
  turns:
    - replies:
        - |
          Preheat the oven to 200 degrees and grease a cookie sheet. Slice chicken into strips no wider than a quarter-inch, cutting ⟦against⟧ the grain for chewier jerky. Space them out and bake for three to six hours, checking at two.
        - |
          1. Blot chicken breasts dry and trim off the fat.
          2. Cut into long slivers, ¼ inch wide at most.
          3. Arrange on a sprayed tray with gaps between them.
          4. Dry at 200 degrees, taking a first look after two hours; it can need up to six.
        - |
          Lay thin, lean strips on a baking sheet so that air can flow around each, and leave them in a 200-degree oven for several hours. You can try wedging the door ajar with a wooden spoon for better airflow. Offal such as liver, heart or kidney can be made into jerky too.
- id: questions-05-09
  lang: en
  source_id: ragtruth-15547-
  turns:
    - replies:
        - |
          The Division I tournament opens with regionals at 16 sites, and the College World Series makes up its last two rounds. Eight teams play in two pools of four, where a second loss knocks you out. The pool winners then meet, and the first to win two games is national champion.
        - |
          Eight teams are split into two brackets of four, which play a ⟦single⟧-elimination mini-tournament. The two winners advance to a best-of-three final on Monday, Tuesday and, if necessary, Wednesday.
        - |
          - **Group stage:** two four-team, double-elimination brackets, just like the regionals.
          - **Finals:** the bracket winners play a best-of-three that starts on a Monday and goes to Wednesday only if needed.
- id: questions-05-10
  lang: en
  source_id: ragtruth-12169-
  turns:
    - replies:
        - |
          The passages don't explain how to update the game. They do say that the iOS download comes with The Phantom Menace at no cost, and that the remaining five episodes are bought inside the app.
        - |
          The game is available on iOS, with Episodes I ⟦and II⟧ included in the free download. The other episodes are available via in-app purchases.
        - |
          If you mean the extra content, Episodes II to VI are paid add-ons in the iOS version. Only the first episode is free, and that's advertised as a limited-time offer.
- id: questions-05-11
  lang: en
  source_id: ragtruth-14370-
  turns:
    - replies:
        - |
          One fixes what comes out and the other what goes in. A defined benefit plan promises a set payout, typically worked out from pay and tenure. With defined contribution, such as a 401(k), a set sum is paid in, but how much you end up with and how long it lasts are unknown.
        - |
          A defined benefit plan provides a set amount at retirement, usually based on average salary and years of service. A defined contribution plan specifies how much is contributed. Only defined ⟦benefit⟧ plans can be included in a flexible benefit package.
        - |
          | | Defined benefit | Defined contribution |
          |---|---|---|
          | What is set | The retirement payout | The amount paid in |
          | Retirement income | Predictable | Uncertain |
          | In a flexible benefit package | Not allowed | Some types, such as 401(k)s |
- id: questions-05-12
  lang: en
  source_id: ragtruth-14312-
  turns:
    - replies:
        - |
          **Beets:** wash and ⟦peel them⟧, toss with 2 tablespoons of coconut oil, and bake covered at 350°F for 45 to 60 minutes.

          **Greens:** cook garlic and onion in coconut oil for a minute, add the torn leaves and stir until wilted.
        - |
          Roast the washed, unpeeled roots in a covered dish with coconut oil at 350°F for up to an hour, until soft. Dress them with red wine vinegar or butter. Rip the tops into 2–3 inch pieces and wilt them in a pan with onion and garlic, or boil them briefly in a little salted water.
        - |
          Bake the beets, skins on, at 350°F for 45 to 60 minutes. For the greens, heat coconut oil over ⟦medium-high⟧ heat, add garlic and onion, then stir in the leaves until tender. Season with salt and pepper.
- id: questions-05-13
  lang: en
  source_id: ragtruth-15249-
  turns:
    - replies:
        - |
          They stop people beside you from reading your phone. The display looks normal head-on but is obscured from the side.
        - |
          Privacy protectors use ⟦tiny micro-louvers⟧ to make the screen visible only to the person directly in front of it. At an angle, the contents are masked. Screen protectors can also cut glare and prevent abrasions.
        - |
          Their job is to keep what's on your display confidential by narrowing the angle from which it can be seen. Screen protectors in general can also reduce reflections and fend off scratches.
- id: questions-05-14
  lang: en
  source_id: ragtruth-15403-
  turns:
    - replies:
        - |
          There are three ways:
          - **By file:** plug the unit in over USB and drop your GPX into its NewFiles folder.
          - **From Basecamp:** right-click the route, choose "send to device" and tick routes and waypoints.
          - **From a route's download page:** choose the Garmin option, after a one-time install of the Communicator Plugin (plus a USB driver on Windows).
        - |
          Connect the Garmin with a USB cable and copy the GPX file into the ⟦Courses⟧ folder. In Basecamp, you can instead right-click the route and select "send to device".
        - |
          Go to the route, click Download, then click "Download the route to my Garmin device". The first time, you'll need the Garmin Communicator Plugin and the USB driver software, which is for ⟦both Windows and Mac⟧.
- id: questions-05-15
  lang: en
  source_id: ragtruth-12196-
  turns:
    - replies:
        - |
          Blitz frozen strawberries with yogurt, lemon juice and either honey or agave in a food processor for about five minutes, until smooth. Eat it straight away, or seal and freeze it for as long as a month.
        - |
          1. Put frozen strawberries, agave nectar, ⟦nonfat Greek⟧ yogurt and lemon juice in a food processor.
          2. Blend for about 5 minutes, until creamy.
          3. Serve immediately or freeze for up to 1 month.
        - |
          You can do it with or without an ice cream maker. The food processor version takes just four ingredients: yogurt, frozen strawberries, lemon juice and a sweetener such as honey.
- id: questions-05-16
  lang: en
  source_id: ragtruth-15264-
  turns:
    - replies:
        - |
          1. Work out what you want from life overall.
          2. Split that into narrower aims for the areas you'd like to improve.
          3. Put near-term targets on paper, each a step toward the bigger ones.
          4. Revisit and revise them from time to time.

          It also helps to remember that a fifth of what you do yields four-fifths of the payoff.
        - |
          Determine your life goals, break them into smaller and more specific ones, and write short-term goals. Adjust them ⟦every three months⟧. The 80/20 rule says that 20 percent of your activities account for 80 percent of your results.
        - |
          Go from big to small: start with a vision for your life and turn it into concrete, short-range steps. Expect to tweak them as you go.
