- id: questions-13-01
  lang: en
  source_id: ragtruth-12257-
  turns:
    - replies:
        - |
          The passages suggest two bedtime remedies:

          - Dot a little lemon juice on each spot.
          - Use a paste of 1 tsp cinnamon and 1 tbsp lemon juice, rinsing with warm water when you wake.

          A towel will keep your pillow clean.
        - |
          Mix a teaspoon of cinnamon powder with a tablespoon of ⟦honey⟧, apply it to the pimples overnight, and wash it off with warm water. You can also dab on a few drops of lemon juice.
        - |
          Take off forehead makeup first with cold cream, waiting a minute before gently blotting it away. Then try sleeping with lemon juice on the blemishes, either by itself or mixed with cinnamon.
- id: questions-13-02
  lang: en
  source_id: ragtruth-12368-
  turns:
    - replies:
        - |
          Beef Manhattan is a dish of roast beef and gravy, often served with mashed potatoes. ⟦Chuck roast is the usual cut.⟧ Cook it in a crock pot on high for 6–8 hours, then shred it and add gravy.
        - |
          No particular cut is named. Beef Manhattan is a dish: roast beef in gravy, commonly with mash. For pot roast generally, a large, tough piece works, as slow cooking in liquid softens it.
        - |
          The sources don't specify a cut, but they do give a method. Barely cover the roast with water in a slow cooker and leave it on high for six to eight hours. Pull the meat apart, discard the water, and keep the beef warm in brown gravy.
- id: questions-13-03
  lang: en
  source_id: ragtruth-15184-
  turns:
    - replies:
        - |
          Take the earlier time away from the later one, e.g. `=B2-B1`. Then right-click the result, open **Format Cells**, and enter `[h]:mm` under **Custom** on the Number tab.
        - |
          Subtract the time in B1 from the time in B2 and apply the custom format [h]:mm. Excel stores times as numbers, so a result of 1.75 represents ⟦1 hour 45 minutes⟧.
        - |
          Behind the scenes, Excel treats dates and times as plain numbers, so subtraction gives you the gap. A raw answer of 1.75 stands for 42 hours. The [h]:mm format can be set through Format Cells.
- id: questions-13-04
  lang: en
  source_id: ragtruth-15488-
  turns:
    - replies:
        - |
          Try it as a rice substitute:

          1. Quarter and core the head, then pull it into florets.
          2. Put those through a food processor.
          3. Cook with a little oil or butter and salt, covered, for 5–8 minutes on medium.

          It keeps for as long as seven days in the fridge.
        - |
          Break the cauliflower into florets and transfer to a food processor. Warm a tablespoon of olive oil in a skillet, stir in the cauliflower, and cook ⟦uncovered⟧ for 5 to 8 minutes. Serve as a side or with curries.
        - |
          One option is cauliflower "couscous", softened in a lidded frying pan for five to eight minutes. It's light on calories, contains no gluten, and goes well under a stir-fry.
- id: questions-13-05
  lang: en
  source_id: ragtruth-15531-
  turns:
    - replies:
        - |
          The status bar shows notifications on the ⟦right⟧ and phone status on the ⟦left⟧. Staircase-like bars indicate cell signal, 4G means that network is available, and the battery icon shows remaining charge.
        - |
          | Symbol | Meaning |
          |---|---|
          | Stepped bars | Reception; more is better |
          | Airplane mode | No calls, internet or Bluetooth |
          | 4G | That network is available |
          | Battery | Power left; a bolt means it's charging |
        - |
          Common icons include signal bars, airplane mode, 4G and the battery, which is usually at the top right. A lightning bolt through the battery means it's charging, ⟦and a yellow battery means Low Power Mode⟧.
- id: questions-13-06
  lang: en
  source_id: ragtruth-14440-
  turns:
    - replies:
        - |
          Start it in the oven and finish on the stove. Oil and season the meat, then give it around 20 minutes on a rack at 250F for medium-rare. Brown it in a hot skillet, roughly three minutes per face and one per edge, and wait ten before serving.
        - |
          1. Rub the steak with oil, salt and pepper.
          2. Roast at 250F for about 20 minutes.
          3. Sear in a skillet over high heat for about ⟦6⟧ minutes a side.
          4. Rest for 10 minutes.
        - |
          A grill pan will do, and so will ordinary cast iron, provided it's extremely hot before the meat goes in. One grilling recipe allows about six minutes a side for medium-rare, followed by a ten-minute rest and thin, diagonal slicing.
- id: questions-13-07
  lang: en
  source_id: ragtruth-15312-
  turns:
    - replies:
        - |
          Unearned revenue is money received for goods or services not yet delivered, and it's booked as a liability. Examples:

          1. Airline tickets bought in advance
          2. Railroad tickets bought in advance
          3. ⟦Annual magazine subscriptions⟧
        - |
          It's payment a business has collected before doing its part, so it counts as a liability until then. The passages offer just two concrete examples, prepaid flights and prepaid train journeys, so I can't draw a third from them.
        - |
          Also called deferred revenue, it's cash received for something not yet provided, such as advance air or rail tickets. An airline ⟦debits⟧ its unearned revenue account when the ticket is purchased. The money becomes revenue once the flight occurs.
- id: questions-13-08
  lang: en
  source_id: ragtruth-15534-
  turns:
    - replies:
        - |
          - **Blue** stands for water.
          - **Black and white** signify races living in harmony in a diverse society, and echo the zebra, Botswana's national animal.
        - |
          The blue represents water, while the white-black-white bands depict racial harmony and were inspired by the zebra. The flag was adopted on ⟦January 25⟧, 1966, and its colors match the coat of arms.
        - |
          Its blue symbolises water, and its zebra-like stripes reflect pluralism and good relations between races. Adopted on the day of independence in 1966, the design doesn't draw its meaning from the leading party.
- id: questions-13-09
  lang: en
  source_id: ragtruth-12390-
  turns:
    - replies:
        - |
          | | Cold | Sinusitis |
          |---|---|---|
          | Cause | Viruses | Mostly bacteria |
          | Course | Worst by day 2–3 | Can run a week or longer |
          | Fever | Unusual | Possible |
          | Mucus | May be clear | Yellower |
          | Headache | Milder | Heavier, worse on leaning forward |
        - |
          Colds peak after two to three days, while sinus infections can last seven days or more. Sinus infections are mainly bacterial and bring a heavier headache that ⟦eases⟧ when you bend forward.
        - |
          How long it lasts is the main clue. A cold's stuffy nose clears within a couple of days, but sinusitis can linger and may also leave you feverish and worn out.
- id: questions-13-10
  lang: en
  source_id: ragtruth-15486-
  turns:
    - replies:
        - |
          **Uses:** Celexa is an SSRI for depression and may also be used for panic disorder, OCD and hot flashes.

          **Side effects:** ⟦nausea, dry mouth,⟧ apathy and emotional flattening.
        - |
          Celexa (citalopram) treats depression and is sometimes given for OCD, panic disorder or menopausal hot flashes. The only side effects named here are indifference and blunted emotions, possibly because dopamine release drops as serotonin rises.
        - |
          This SSRI antidepressant may also help with panic disorder and OCD. It can cause apathy and emotional flattening, which may result from ⟦an increase⟧ in dopamine release.
- id: questions-13-11
  lang: en
  source_id: ragtruth-12361-
  turns:
    - replies:
        - |
          In the Rules Wizard:

          1. Tick the condition "on this computer only".
          2. Choose the action that defers delivery. Two hours is the maximum.
          3. Add any exceptions.
          4. Give the rule a name.

          For a one-off message, use **Delay Delivery** on the Options tab.
        - |
          In the Rules Wizard, check "defer delivery by a number of minutes" and enter up to 120. Select any exceptions and name the rule. Scheduled emails ⟦will still go out on time⟧ if you close Outlook.
        - |
          A rule can hold outgoing mail for as long as 120 minutes: pick "defer delivery by a number of minutes" as its action. To schedule an individual email in Outlook 2013, set "Do not deliver before" instead. If Outlook is shut at that time, the message waits until you reopen it.
- id: questions-13-12
  lang: en
  source_id: ragtruth-15196-
  turns:
    - replies:
        - |
          Preheat to Convection Roast 400 degrees and place the legs on a foil-lined pan. Cook for 20 minutes, then ⟦raise the heat to 425⟧ for 10 more. Let them sit for 10 minutes before eating.
        - |
          Nothing here is specific to a DC model, but these are convection recipes:

          - **Plain:** half an hour on oiled foil, the first 20 minutes at 400 degrees and the rest at 325.
          - **BBQ:** marinate, then bake for 35 minutes at 350, flipping and saucing at the 20-minute mark.
        - |
          Expect 20 to 30 minutes, depending on how hot you run it; circulating air makes it much quicker than a conventional oven. One recipe roasts at 400 degrees, drops to 325 for the last ten minutes, and rests the legs for another ten.
- id: questions-13-13
  lang: en
  source_id: ragtruth-14490-
  turns:
    - replies:
        - |
          Written chords carry over as they are. The piano may just add notes a guitarist has to leave out, like the D in Gmaj9. For tabs, start at the open string's note and go up one half step per fret.
        - |
          If the chords are on sheet music, no change is needed. For tabs, the open strings from thickest to thinnest are E, A, D, G, B and E, and each fret is a ⟦whole⟧ step, so count up from the open string.
        - |
          To convert a tab:

          1. Identify the string. Beginning with the thickest, they're E, A, D, G, B, E.
          2. Read the fret number.
          3. Move up that many semitones on the keyboard.

          So a 7 on the D string is seven semitones above D.
- id: questions-13-14
  lang: en
  source_id: ragtruth-15354-
  turns:
    - replies:
        - |
          Climate change refers to shifts in temperature, wind and rainfall. Burning fossil fuels and deforestation have almost ⟦tripled⟧ atmospheric CO2. The effects include harm to human health, and researchers have studied the impact on allergic asthma.
        - |
          ## Climate change
          The planet's weather patterns are shifting and its atmosphere is heating up. Human activity has made this worse: clearing forests and using fossil fuels have brought carbon dioxide to nearly twice its former level.

          ## Effects
          Research links it to disease, and a 2010 study looked at allergic asthma.
        - |
          Rising levels of gases such as carbon dioxide are warming the atmosphere. Human health is among the main things affected: Cecchi et al. (2010) ⟦found that longer pollen seasons worsen⟧ allergic asthma.
- id: questions-13-15
  lang: en
  source_id: ragtruth-14311-
  turns:
    - replies:
        - |
          Massage four tablespoons of House Seasoning into the pork, half on each side, and follow with seasoned salt and liquid smoke. Roast with onion, bay and water at 350°F until it hits 170°F inside, about 2.5–3 hours. Cool briefly and carve.
        - |
          1. Preheat the oven to 350°F.
          2. Rub both sides with House Seasoning, seasoned salt and liquid smoke.
          3. Place in a roasting pan with onion, water and bay leaves, ⟦and cover tightly with foil⟧.
          4. Cook for 2 1/2 to 3 hours, or until it reads 170°F.
        - |
          Season it on both sides and put it in a big pan with water, onion and bay leaves. It needs up to about three hours in a 350°F oven. Give it a few minutes before slicing, and offer barbecue sauce alongside.
- id: questions-13-16
  lang: en
  source_id: ragtruth-15311-
  turns:
    - replies:
        - |
          Wrap each potato in buttered, seasoned foil, puncture it a few times, and grill over medium-low heat for 1 hour, turning often. Foil is optional, but ⟦using⟧ it lets more smokiness penetrate the potato.
        - |
          1. Get a gas or charcoal grill to medium-low.
          2. Butter a square of foil per potato and add salt, pepper, garlic and Italian seasoning.
          3. Wrap, then prick right through.
          4. Cook until tender, around 60 minutes, rotating frequently.
        - |
          You can go either way on foil. Bare potatoes won't stick and taste smokier, whereas wrapping lets you add oil and seasoning for extra crispness. Make use of both the hotter and cooler parts of the grill.
