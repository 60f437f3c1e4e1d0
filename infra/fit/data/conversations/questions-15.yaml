- id: questions-15-01
  lang: en
  source_id: ragtruth-12415-
  turns:
    - replies:
        - |
          Grease the pan with cooking spray or butter over medium heat. When the butter quits foaming, pour in the eggs, turn the burner down and keep them moving. If they catch, the pan's too hot, so lift it off and carry on stirring.
        - |
          Heat the pan on medium and add a tablespoon of butter. Once the foaming ⟦starts⟧, add the eggs, reduce the heat to low, and stir constantly. Nonstick spray works too.
        - |
          - **Coat the base** with nonstick spray, or butter if you have none.
          - **Go low** once the eggs are in.
          - **Stir nonstop,** taking the pan off the heat at the first sign of sticking.
- id: questions-15-02
  lang: en
  source_id: ragtruth-14387-
  turns:
    - replies:
        - |
          Quarter and seed the squash, then bake it covered at 350°F for 50 to 60 minutes. Mash it and combine 3/4 cup with ⟦two eggs and semolina⟧ to form a soft dough. Knead until smooth and rest for at least 30 minutes.
        - |
          To make squash pasta dough:

          1. Bake deseeded quarters, covered and with a little water, for up to an hour at 350°F.
          2. Mash once cool.
          3. Mix ¾ cup with the other ingredients, which the excerpt doesn't list.
          4. Knead, then leave covered for half an hour or more.
        - |
          I only have partial recipes. In one, onion, garlic and apple are gently browned for about a quarter of an hour before cooked squash and chicken broth go in. The other works baked, mashed squash into a dough.
- id: questions-15-03
  lang: en
  source_id: ragtruth-15527-
  turns:
    - replies:
        - |
          Pulses are seeds you can eat that develop inside pods, such as lentils, chickpeas, peas and beans. They're inexpensive, supply protein and fibre with little fat, and count toward your five a day.
        - |
          A pulse is a ⟦perennial⟧ leguminous crop yielding one to twelve seeds in a pod. Examples include baked beans, lentils, chickpeas and garden peas.
        - |
          Pulses are edible seeds that grow in pods, including all beans, peas and lentils. They're a cheap, low-fat source of protein, and count as ⟦up to two of⟧ your five daily portions of fruit and vegetables.
- id: questions-15-04
  lang: en
  source_id: ragtruth-14381-
  turns:
    - replies:
        - |
          It goes through YouTube:

          1. Connect your YouTube account from your Steam profile page.
          2. Post the clip publicly on YouTube.
          3. In your profile's videos section, follow the link to add one.
          4. Choose the clip and its game, and it will appear on the hub.
        - |
          Link your YouTube account to your Steam profile and upload the video to YouTube. Then go to Videos on your profile and click the link to add one. This lists all your public ⟦and private⟧ videos; pick one and select the game.
        - |
          You'll need the video on YouTube first, with that account tied to Steam. Steam then shows your public uploads, so you just select one and tag the game from a drop-down.
- id: questions-15-05
  lang: en
  source_id: ragtruth-12425-
  turns:
    - replies:
        - |
          1. Connect the G3 to your laptop with the USB cable.
          2. On the phone, tap ⟦**Send images (PTP)**⟧.
          3. Open File Explorer and find the LG G3.
          4. Copy the photos and paste them into a folder on the laptop.
        - |
          Plug the phone in by USB and choose **Media sync (MTP)**. Hit Windows+E, open the G3 from the device list, and copy your pictures to wherever you want them on the laptop.
        - |
          Once they're cabled together, the LG G3 shows up in File Explorer. Expand its Photos/Videos folder, then copy and paste the contents. MobileGo is another option for backing up photos on Windows.
- id: questions-15-06
  lang: en
  source_id: ragtruth-15394-
  turns:
    - replies:
        - |
          Usually you needn't do anything. There are exceptions:

          - **Gallbladder:** you might be told to fast for as long as six hours.
          - **Pelvis:** you might need up to six glasses of water two hours ahead, and no bathroom trips until it's over.
        - |
          Most ultrasounds require no preparation. For a ⟦pelvic⟧ exam, your doctor may ask you not to eat or drink for up to 6 hours, while other exams may require a full bladder.
        - |
          Ask your doctor, because some scans call for an empty stomach and others for a full bladder, though most need neither. For a baby scan, the sex can be checked from week 17, and 3D images come out best in weeks 24–30.
- id: questions-15-07
  lang: en
  source_id: ragtruth-15314-
  turns:
    - replies:
        - |
          Tell your child you disapprove and explain why, and have a doctor describe the health risks. If it continues, counseling is a viable option, and ⟦threatening it can help⟧. Rehab is there if your other efforts fail.
        - |
          Begin with a frank talk about the risk of arrest, the expense and the effect on job prospects. A doctor can spell out the health side. The sources disagree on punishment: one backs withdrawing car and phone access, while another doubts that it works. If nothing changes, consider counseling or rehab.
        - |
          - **Explain your reasons,** such as the cost and legal risk.
          - **Remove privileges,** like the car, though one source thinks this is unlikely to work.
          - **Discuss health:** one joint is said to be as bad for the lungs as ⟦a pack of⟧ cigarettes.
- id: questions-15-08
  lang: en
  source_id: ragtruth-15485-
  turns:
    - replies:
        - |
          From your profile, open **Friends**, click the pen icon, choose **Edit Privacy** and set the list to **Only Me**. New connections should then stay out of other people's feeds. One commenter complains that this has stopped working.
        - |
          Click the pencil next to your Friends list and uncheck "Show Friend list to everyone". This hides the list from ⟦both your friends and⟧ people viewing your public profile.
        - |
          Restrict your Friend List to "Only Me" under Edit Privacy, and adding someone won't create a news feed story. Another method, unticking "Show Friend list to everyone", keeps out strangers but not existing friends or apps.
- id: questions-15-09
  lang: en
  source_id: ragtruth-15192-
  turns:
    - replies:
        - |
          With the laptop powered down and disconnected, shake the crumbs into a bin and blast what's left with canned air. A moist cotton bud gets into the gaps. Vacuum once it's fully dry. For upkeep, a hobby brush costing about 35 cents does the job in three minutes.
        - |
          1. Turn off and unplug the laptop.
          2. Shake it over a trash can.
          3. Spray compressed air under each key, ⟦holding the laptop at a 75-degree angle⟧.
          4. Clean between the keys with a damp swab and let dry.
        - |
          A small, makeup-style brush reaches beneath the keys, and compressed air dislodges debris too. One person rinsed a keyboard with distilled water and alcohol after a juice spill, but had doubts about trying that on a laptop.
- id: questions-15-10
  lang: en
  source_id: ragtruth-15251-
  turns:
    - replies:
        - |
          Pay attention while eating and avoid screens. Use smaller plates, buy individual portions, and chew each mouthful 20 times. Drink a pint of cold water about 20 minutes ⟦after⟧ each meal.
        - |
          - **Switch off** the TV and computer at mealtimes.
          - **Downsize your plates,** which one source says trims calories by a quarter to a half.
          - **Choose single servings** of snacks and desserts.
          - **Slow down** so fullness has time to register.
        - |
          Focusing on your meal is the best way to learn when you've had enough. It also helps to rest your fork between bites and to have a pint of very cold water some 20 minutes beforehand.
- id: questions-15-11
  lang: en
  source_id: ragtruth-14448-
  turns:
    - replies:
        - |
          **Arguments for**
          - Excluding girls may amount to sexism.
          - Girls who have outgrown their league get tougher competition.
          - Mixed squads could teach cooperation.

          **Argument against**
          - Boys' generally greater strength and aggression raise girls' risk of getting hurt.
        - |
          Supporters point to equal rights, teamwork, and the fact that ⟦most⟧ girls are stronger than boys. Opponents say males are generally stronger and more aggressive, making injuries more likely.
        - |
          Those in favor say it avoids discrimination and lets girls play in more competitive leagues. Those against argue that girls are more likely to be injured ⟦and that boys would lose roster spots⟧.
- id: questions-15-12
  lang: en
  source_id: ragtruth-15212-
  turns:
    - replies:
        - |
          A front is the boundary between cold and warm air, and it's named for whichever mass is advancing. Cold fronts tend to travel southeastward and leave chillier, drier air in their wake. Warm fronts head toward the poles. If either stalls, it's called stationary.
        - |
          A cold front is where a cold air mass replaces a warmer one, and the air ⟦ahead of⟧ it is noticeably colder and drier. In a warm front, the warm air does the pushing. When either stops moving, it becomes a stationary front.
        - |
          - **Cold front:** colder air shoves warmer air aside, and a cyclone can drag it toward the equator.
          - **Warm front:** the reverse, with warm air moving poleward.
          - **Stationary front:** the boundary has halted, and maps show it in alternating red and blue.
- id: questions-15-13
  lang: en
  source_id: ragtruth-15258-
  turns:
    - replies:
        - |
          1. Part your hair in the middle and comb out knots.
          2. Pierce the color cream tube and pour it into the bottle.
          3. Cap and shake thoroughly.
          4. Put on the gloves and apply, ⟦then leave for 30 minutes⟧.
        - |
          Detangle and make a centre parting. Use the cap to puncture the tube of colour, empty it into the bottle of liquid, close the nozzle and shake well. Apply wearing the gloves from the kit. The excerpt doesn't say how long to leave it on.
        - |
          Combine the cream and liquid in the plastic bottle, shake with the applicator sealed, and work it into combed hair with gloved hands. Be prepared for more mess than with a foam dye.
- id: questions-15-14
  lang: en
  source_id: ragtruth-15236-
  turns:
    - replies:
        - |
          "My bike was stolen." The subject has something done to it, and the thief goes unnamed. The usual pattern is a form of *be* plus a past participle.
        - |
          An example is "A good time was had by all," where the subject receives the action. The passive is ⟦always⟧ formed with "to be" and a past participle.
        - |
          Two examples are *My bike was stolen* and *A good time was had by all*. The first kind, which leaves out who did it, is the more common in English. It's handy when the doer is unknown or doesn't matter.
- id: questions-15-15
  lang: en
  source_id: ragtruth-12337-
  turns:
    - replies:
        - |
          Cut off the stem and the top quarter, pluck any damaged leaves, and trim the tips with shears. Pull out the purple-tipped leaves and scoop out the choke. Finally, rub with lemon to ⟦remove bitterness⟧.
        - |
          1. Slice away the stalk and the upper quarter.
          2. Discard blemished leaves and snip the rest level.
          3. Remove the spiky, purple-ended leaves.
          4. Spoon out the fuzz until the hollow is smooth.
          5. Apply lemon inside and out so it keeps its colour.
        - |
          You'll need a heavy knife for the stem and top, scissors for the leaf tips, and a small spoon for the hairy choke. Half a lemon rubbed all over stops it browning.
- id: questions-15-16
  lang: en
  source_id: ragtruth-12371-
  turns:
    - replies:
        - |
          Skeletal muscles contract and tug on tendons, which in turn shift your bones. Of the three muscle types, they alone are under conscious control.
        - |
          Skeletal muscles contract to pull on ⟦ligaments⟧, moving the bones of the skeleton. They are responsible for all voluntary movement.
        - |
          The force comes from contraction and reaches the skeleton through tendons. Every deliberate motion relies on skeletal muscle, whereas smooth and cardiac muscle work involuntarily.
