- id: questions-07-01
  lang: en
  source_id: ragtruth-15261-
  turns:
    - replies:
        - |
          I don't have today's conditions, only seasonal patterns. In winter the water averages 81°F. Spring is generally pleasant, with March the pick of the season, while May tends to be wet.
        - |
          Ocho Rios has an average ⟦air⟧ temperature of 81°F in winter. March brings the best spring weather, and April and May average nine sunny days each.
        - |
          The Caribbean Sea is the chief thing keeping the place "cool". Early spring is an especially good time to go; April and May get only about nine days of sunshine apiece, and rain is frequent in May.
- id: questions-07-02
  lang: en
  source_id: ragtruth-14411-
  turns:
    - replies:
        - |
          Symptoms may include:
          - Sudden shortness of breath
          - Sharp chest pain that worsens with deep breathing or coughing
          - A cough that may bring up blood
          - ⟦Pain or swelling in the calf⟧
          - Rapid heartbeat, sweating or fainting
        - |
          - **Breathing:** abrupt breathlessness, fast breaths, or a cough with blood or pink froth.
          - **Chest:** stabbing pain that can spread to the arm, shoulder, neck or jaw.
          - **Circulation:** a racing, uneven or faint pulse, and damp or blue-tinged skin.
          - **Other:** dizziness, passing out, anxiety.
        - |
          It can be hard to recognize because the signs are often unspecific and mimic other illnesses. Warning signs include suddenly struggling for breath, chest pain that intensifies when you inhale deeply, and blood in what you cough up.
- id: questions-07-03
  lang: en
  source_id: ragtruth-15283-
  turns:
    - replies:
        - |
          Three groups can cause trouble:
          - **Gassy foods**, like cabbage, broccoli, uncooked fruit and anything containing sorbitol
          - **Dairy** such as milk, yogurt and ice cream, unless you take lactase
          - **Fiber-rich foods**, including nuts, bran, brown rice and unpeeled potatoes
        - |
          Avoid gas-causing foods such as cauliflower, popcorn and legumes, and be careful with high-fiber ones like oats and kale. According to the Mayo Clinic, ⟦all⟧ people with colitis have difficulty digesting lactose.
        - |
          People with colitis may need to avoid high-fiber foods such as apples, figs, nuts and ⟦white⟧ rice. Broccoli, cabbage and dried fruits cause gas. Limiting lactose can help with symptoms like diarrhea.
- id: questions-07-04
  lang: en
  source_id: ragtruth-15396-
  turns:
    - replies:
        - |
          Marinate the meat in the fridge for six to eight hours in a bag with garlic, honey, lemon juice and soy sauce. Throw out the liquid and cook on a medium grill, 8–10 minutes per side. Carve it into thin slices against the grain.
        - |
          1. Marinate the steak in soy sauce, lemon juice, honey and garlic for 6–8 hours.
          2. Drain it and ⟦reserve the marinade for basting⟧.
          3. Grill over medium heat for 8–10 minutes a side.
          4. Slice thinly across the grain.
        - |
          After a long chilled soak in a soy, lemon and honey marinade, grill at moderate heat for roughly 16–20 minutes in total. A thermometer should show 145° for medium-rare, 160° for medium or 170° for well-done.
- id: questions-07-05
  lang: en
  source_id: ragtruth-15274-
  turns:
    - replies:
        - |
          With the dials at 0-0-0-0, pull out the shackle and turn it ⟦180⟧ degrees so that the notches line up. Press and hold it down, then set your new combination along the red stripe.
        - |
          You have to know the existing code, since the lock must be open first. If yours came with a reset tool, push it into the side hole and give it a quarter turn either way. Otherwise, rotate the shackle a quarter turn until the notches meet, hold it down, and line up your new numbers with the red mark.
        - |
          Open the lock with its current combination. Insert the reset tool in the hole on the ⟦bottom⟧ of the lock, push it in and turn it 90 degrees in either direction. You can choose from 10,000 combinations.
- id: questions-07-06
  lang: en
  source_id: ragtruth-15346-
  turns:
    - replies:
        - |
          It's an on/off control located on the lamp's bulb socket itself, as opposed to on the base or along the cord. Remote-controlled versions are sold as well.
        - |
          It is a light switch mounted on the socket of a portable lamp, such as a table lamp. ⟦It usually takes the form of a pull chain or rotary knob.⟧ A dimmer can be used instead to control brightness.
        - |
          Table lamps and other portable lights can have their switch in three places: the cord, the base or the socket. A socket switch is the last of these. Manual switches can be swapped for dimmers, timers or ones that sense when a room is occupied.
- id: questions-07-07
  lang: en
  source_id: ragtruth-15468-
  turns:
    - replies:
        - |
          It varies with age and how much you move. To find your own figure, hold your intake and exercise steady for a few weeks. If the scale shifts, add or subtract 250 calories a day until it stops changing.
        - |
          Women aged 19 to 30 generally need 1,800 to 2,400 calories a day, and those over 50 need about ⟦1,800⟧ to 2,200. The more active you are, the more you need. Adjust in 250-calorie increments until your weight is stable.
        - |
          The 2010 Dietary Guidelines for Americans give these daily ranges for women:
          - 19–30 years: 1,800–2,400
          - 31–50 years: 1,800–2,200
          - Over 50: 1,600–2,200

          The passages have no figures for men.
- id: questions-07-08
  lang: en
  source_id: ragtruth-12280-
  turns:
    - replies:
        - |
          The passages hold only a fragment of the song. In it, the singer is heartbroken over someone who is being dishonest, and predicts that their behavior will eventually catch up with them. The refrain repeats that idea over and over.
        - |
          In this ⟦Justin Timberlake⟧ song, the singer says that they should have known better and that the other person is living a lie. The chorus then repeats that what goes around comes back.
        - |
          I only have a few lines and the chorus, with no artist named. The narrator admits they ought to have seen the tears coming, then shrugs it off because the other person will get their due in time.
- id: questions-07-09
  lang: en
  source_id: ragtruth-15417-
  turns:
    - replies:
        - |
          Remove the cover plate to reach the screws, and look for a tension adjuster. If the hinge has an opening at the top, insert a ⟦3/16⟧-inch hex key; if it has a side slot, use the tension lever. Be ready for the hinge to snap shut with force.
        - |
          1. Take off the cover plate, if there is one, to expose the screws.
          2. Adjust the tension with a 5/32-inch hex key in the top, or with the supplied lever in a side slot.
          3. On some styles, turn the hinge with a small rod (a 16d nail will do) to get the locking pin out.

          Take care, as even a slackened hinge closes hard.
        - |
          The sources disagree: one says that the spring is easy to deactivate, and another that the whole hinge has to come off. Either way, designs differ. If you clamp the hinge open, expect a loud, forceful snap when you release it.
- id: questions-07-10
  lang: en
  source_id: ragtruth-15144-
  turns:
    - replies:
        - |
          An advertising manager runs a company's ads, either producing them internally or directing a hired agency, and helps plan campaigns and choose media. A marketing manager gauges whether people want a new offering, works with colleagues on its price and placement, and scouts for untapped markets.
        - |
          - **Advertising managers** oversee a business's advertising, discuss contracts and media with department heads, and gather information for campaigns.
          - **Marketing managers** test public interest in new products, look for new markets, and set pricing ⟦on their own⟧.
        - |
          Between them, they figure out what will sell and how to promote it. Duties include testing demand, helping to set prices, researching campaigns and talking over contracts with staff. The advertising role differs from one company to the next.
- id: questions-07-11
  lang: en
  source_id: ragtruth-14437-
  turns:
    - replies:
        - |
          Tonight will be mostly cloudy, with a low around 78 and a 30 percent chance of storms before 2am. Friday will be partly sunny with a high near 92, and thunderstorms are likely ⟦in the morning⟧. Friday night has a 40 percent chance of showers.
        - |
          - **Tonight:** largely overcast, down to about 78, with a 30% storm risk until 2am.
          - **Friday:** some sun and around 92, with storms probable in the afternoon (60% chance of rain).
          - **Friday night:** 40% chance of storms, chiefly ahead of midnight.
        - |
          Expect heat and unsettled skies in Seminole County, Florida. Friday is the likeliest time for rain, with up to a quarter inch, or more under a thunderstorm. Winds will be light and southerly, at no more than 10 mph.
- id: questions-07-12
  lang: en
  source_id: ragtruth-15310-
  turns:
    - replies:
        - |
          Wrap a slice of bacon around three or four trimmed spears and set each bundle on a greased tray with the loose end underneath. Add butter spray and seasoning. Bake on the middle shelf at 400 degrees for about 20 minutes, until the bacon is cooked and the asparagus still has some bite.
        - |
          Rinse and trim fresh asparagus, or drain and dry canned. Wrap bundles of 3–4 spears in bacon and bake them at 400 degrees for about 20 minutes⟦, turning them halfway through⟧.
- id: questions-07-13
  lang: en
  source_id: ragtruth-15094-
  turns:
    - replies:
        - |
          About 5 to 6 minutes in a preheated pan on medium-high: two or three on the first side, one after flipping, and two more with the lid on.
        - |
          Cook the patties for 2 to 3 minutes, flip and cook for another minute, then cover for a final 2 minutes. ⟦They are done when the center reaches 165°F.⟧
        - |
          The first side needs roughly three minutes to form a crust, and the second about three as well, the last two of them covered. Allow extra time beforehand to heat the pan, which one source puts at around five minutes.
- id: questions-07-14
  lang: en
  source_id: ragtruth-15109-
  turns:
    - replies:
        - |
          1. Cook the ribs bone side down over indirect heat at about 275°F for 1½ hours, until they reach 160°F.
          2. Wrap them in foil, meat side down, with the stock mixture.
          3. Grill for another hour, until they reach ⟦180°F⟧.
          4. Rest for 15 minutes before slicing.
        - |
          Keep them away from the flame at around 275°F for 90 minutes, bones facing down. Seal them in a double layer of foil with the stock mixture and cook for an hour longer, to 200°F inside. Leave the packet closed for a quarter of an hour before carving.
        - |
          Plan on two and a half to three hours; they're ready when the meat has pulled about half an inch back from the bone tips. Near the end, raise the burner to medium and briefly crisp the meaty side over the flame. Sauce them, move them off direct heat, and sauce again.
- id: questions-07-15
  lang: en
  source_id: ragtruth-15222-
  turns:
    - replies:
        - |
          1. Fry onion and garlic in oil, then lightly brown the chicken.
          2. Cover with stock and tomato sauce and simmer; the recipes range from 20 minutes to an hour.
          3. Give the potatoes 8–10 minutes in the pot.
          4. Finish with bell peppers and peas for a couple of minutes.
          5. Season and serve with rice.
        - |
          Sauté garlic and onions, brown the chicken, and simmer it in tomato sauce and stock for 20 minutes. Add potatoes ⟦and carrots⟧ and cook for 10 minutes more. Stir in the bell peppers, season, and serve with steamed rice.
        - |
          It's chicken (or pork) braised in tomato sauce and broth. Potatoes join once the meat is nearly done, and red and green peppers go in for only the last minute or two.
- id: questions-07-16
  lang: en
  source_id: ragtruth-12208-
  turns:
    - replies:
        - |
          Every method in the passages relies on a recovery program, so they offer no way to do it without one. If you're willing to use something like Recuva, connect the card, scan it, and restore the pictures to somewhere other than the card itself.
        - |
          The passages only cover software. Connect the card with a reader or USB cable and scan it for lost pictures. In Recuva, select the images, click Recover, and save them ⟦back to the memory card⟧.
        - |
          I found no software-free method here. With a tool such as Recuva⟦, which is free⟧, you can select the images you want and recover them to your desktop or pictures folder.
