- id: questions-08-01
  lang: en
  source_id: ragtruth-12239-
  turns:
    - replies:
        - |
          The passages don't rank them. They say that the two have different causes, and that type 2, in which the body responds poorly to insulin or makes too little, can be fatal without treatment.
        - |
          Neither is described as worse. Type 2 is primarily caused by insulin resistance and can be life-threatening if untreated. In its early stages, there is ⟦very little⟧ insulin in the body.
        - |
          I can't say from this material, which barely covers type 1. Diabetes interferes with turning glucose into energy. Early in type 2, the trouble isn't a shortage of insulin but that it fails to do its job.
- id: questions-08-02
  lang: en
  source_id: ragtruth-15563-
  turns:
    - replies:
        - |
          Tightening the nut squeezes a ⟦rubber⟧ olive between two tapered surfaces so that it bites onto the pipe. The pipe should be clean and properly cut. These fittings are for stationary connections only.
        - |
          As you do up the nut, a part called an olive gets squeezed between it and the fitting's body and grips the pipe. That keeps the pipe from pulling out but does little to stop it from rotating, so use them only where nothing moves.
        - |
          - The nut and the body each have a tapered face, with the "olive" in between.
          - Turning the nut with a spanner forces the olive onto the pipe.
          - A clean, well-cut pipe gives the best result.
          - When replacing one, reuse no parts, or it's likely to leak early.
- id: questions-08-03
  lang: en
  source_id: ragtruth-15165-
  turns:
    - replies:
        - |
          Soak them overnight, but stop at 12 hours or they'll go too soft. Bring the beans and water to a boil in the cooker, lock the lid, and hold at 15 psi for 20 minutes. Take it off the burner and wait for the pressure to fall completely.
        - |
          1. Soak the beans for ⟦at least⟧ 12 hours.
          2. Add them to the cooker with the water and bring to a boil.
          3. Lock the lid and cook at high pressure for 20 minutes.
          4. Let stand until the indicator shows no pressure.
        - |
          Put soaked beans and water in the pressure cooker, lock the lid and bring it to high pressure (15 psi). Cook for 20 minutes, reducing the heat as needed. Then remove it from the heat and ⟦run cold water over the lid⟧ until no pressure shows.
- id: questions-08-04
  lang: en
  source_id: ragtruth-15113-
  turns:
    - replies:
        - |
          Forecasters expect a far more connected world, with 100 billion or more things, from cars to streetlights, linked online. That might even reshape criminal justice. AI progress is predicted to speed up, giving us gadgets that learn our habits and foresee what we want.
        - |
          Upwards of 100 ⟦million⟧ objects are predicted to be connected through an "internet of everything". Advances in AI will gather pace, and by 2025 device interfaces are expected to be highly intelligent and adaptive.
        - |
          The predictions center on technology: everyday objects networked together, and smarter phones, cars and appliances. One view is that the truly big changes have yet to arrive.
- id: questions-08-05
  lang: en
  source_id: ragtruth-12345-
  turns:
    - replies:
        - |
          - Soak the foot in a bucket or bath with Epsom salts.
          - Swim or float, since water pressure helps circulation.
          - After an injury, rest it ⟦and keep it raised above heart level⟧.
          - Apply a towel-wrapped ice pack for up to 20 minutes.
        - |
          If you've hurt it, stay off it and ice it through a towel, 20 minutes on at most and then 20 off. An Epsom salt soak or time in a pool may also bring swelling down. Causes range from pregnancy to high blood pressure, so see a doctor if you're worried.
        - |
          Swelling is often down to retained fluid. Floating or swimming can help by easing the load that gravity puts on your circulation. For an Epsom soak, a bucket is enough unless your calves are puffy too, in which case use the tub.
- id: questions-08-06
  lang: en
  source_id: ragtruth-15159-
  turns:
    - replies:
        - |
          For fungus, the passages suggest a daily vinegar foot bath lasting 30–40 minutes. For an infected wound, they recommend a little turmeric under sterile gauze. Honey is offered for minor cuts because it's said to fight bacteria and inflammation.
        - |
          Soak your feet in a vinegar solution ⟦of one part vinegar to two parts water⟧ for 30–40 minutes daily to treat fungus. You can also put turmeric powder on an infected wound and cover it with gauze, or apply honey to small cuts.
        - |
          - **Fungal infection:** sit with your feet in vinegar solution for half an hour or a bit more, every day.
          - **Infected wound:** dust with turmeric and dress it.
          - **Small cut:** dab on honey.
- id: questions-08-07
  lang: en
  source_id: ragtruth-15204-
  turns:
    - replies:
        - |
          | | Voyage | Paperwhite |
          |---|---|---|
          | Pixel density | 300 ppi | 212 ppi |
          | Resolution | 1448×1072 | 1024×758 |
          | Starting price, with ads | $199 | $119 |
          | Screen technology | Carta | Carta |
        - |
          The Voyage has a sharper screen, at 300 pixels per inch versus the Paperwhite's ⟦167⟧. It also costs more, starting at $199 compared with $119. Both use Carta screen technology.
        - |
          You pay $80 more for the entry-level Voyage and get a denser display, with darker and slightly crisper lettering. The Paperwhite is the cheaper option, at $139 even with ads removed; 3G adds $70.
- id: questions-08-08
  lang: en
  source_id: ragtruth-15224-
  turns:
    - replies:
        - |
          See whether your laptop has a physical Wi-Fi button or switch, as some do, and turn it on. The rest of the instructions in the passages are for disabling the connection.
        - |
          Some laptops have an On/Off switch for Wi-Fi⟦, or you can press Fn+F2⟧. You can also right-click the Wi-Fi icon in the notification area, open Network and Sharing Center and select Change adapter settings.
        - |
          On certain laptops a hardware switch does it. To reach the adapter settings in Windows, right-click the wireless icon in the notification area and go through Network and Sharing Center, if that option appears.
- id: questions-08-09
  lang: en
  source_id: ragtruth-14310-
  turns:
    - replies:
        - |
          Peel, pit and slice the peaches, then rinse them. Soak them briefly in 1 tablespoon of lemon juice for every ⟦cup⟧ of water to prevent browning before you freeze them. Ripe Freestone peaches are the easiest to use.
        - |
          1. Skin the fruit, halve it and take out the stones.
          2. Chop and rinse.
          3. Dip briefly in lemon water (a tablespoon of juice per two cups) so that it keeps its color.
          4. Freeze; no sugar is needed.
        - |
          Any variety works, but ripe Freestones are simplest because the pit comes away readily. The key step is a short bath in water with lemon juice after peeling and slicing, which stops discoloration. Use them later in smoothies, or thaw and treat them as fresh.
- id: questions-08-10
  lang: en
  source_id: ragtruth-14350-
  turns:
    - replies:
        - |
          Capsules aren't mentioned specifically, but hydrocortisone is a steroid that calms inflammation, and drugs of its class are given for asthma, arthritis, colitis and bronchitis. The form applied to the skin treats eczema, psoriasis and allergic reactions.
        - |
          Hydrocortisone is a corticosteroid naturally produced by the adrenal glands. It is used for inflammatory conditions such as arthritis, colitis, asthma and ⟦stomach ulcers⟧.
        - |
          It is an anti-inflammatory, used for problems in the joints, airways, bowel and skin. Extra care is advised for children, older adults, and people with conditions like diabetes, glaucoma or liver disease.
- id: questions-08-11
  lang: en
  source_id: ragtruth-12242-
  turns:
    - replies:
        - |
          It is a federal law passed by Congress in 1970 ⟦and signed by President Nixon⟧. Its Title II is the Controlled Substances Act, and the DEA is responsible for enforcing it.
        - |
          It's a U.S. drug statute (Public Law 91-513) whose second title is the Controlled Substances Act. The DEA enforces it, and it has been revised on occasion as patterns of drug use shifted.
        - |
          Congress enacted this law in 1970, with the Controlled Substances Act as Title II. It is enforced by the DEA and ⟦has remained unchanged⟧ since then.
- id: questions-08-12
  lang: en
  source_id: ragtruth-15296-
  turns:
    - replies:
        - |
          Get the grill hot and put the tomatoes cut side down directly over the flame. After 8–10 minutes they should be lightly charred. Lift them off with a metal spatula, since tongs would squash them, and serve face up with grated asiago.
        - |
          1. Prepare the grill for high, direct heat.
          2. Place the tomatoes flat side down for 8–10 minutes.
          3. Remove them with a steel turner.
          4. Plate them flat side up and grate ⟦Parmesan⟧ over the top.
        - |
          Sear the sliced face of roma tomatoes on high for up to ten minutes or so, depending on how hot your grill runs. Skip the tongs and use a turner. A little asiago finishes them.
- id: questions-08-14
  lang: en
  source_id: ragtruth-15421-
  turns:
    - replies:
        - |
          - Schedule the test for 10–20 days after the ⟦last⟧ day of your period.
          - Avoid intercourse for 24 hours beforehand.
          - Don't use douches, tampons, vaginal medicines or spermicides for 48 hours, unless your doctor directs otherwise.
        - |
          Book it for mid-cycle, 10 to 20 days from when your period began. Skip sex for the day before, and for two days go without tampons, douching, spermicides or vaginal medication unless your doctor says otherwise. If you end up menstruating, ask the clinic, as a light flow may not rule the test out.
        - |
          Try not to have the test during your period; the middle of your cycle gives the best results. Avoid sexual intercourse for ⟦48⟧ hours before it, and talk to your doctor or nurse if the appointment falls while you're menstruating.
- id: questions-08-15
  lang: en
  source_id: ragtruth-14423-
  turns:
    - replies:
        - |
          Call `Worksheets.Add` and pass `ActiveSheet` as its `After` argument. The new tab will appear just after the current one.
        - |
          Use the Worksheets.Add method with the After parameter set to ActiveSheet. The method also has a Before parameter, and you can specify ⟦both at once⟧.
        - |
          Set `After` to the active sheet when you add the worksheet. You may give `Before` or `After`, but not the two together. Unless you name it, the sheet gets a default such as Sheet2.
- id: questions-08-16
  lang: en
  source_id: ragtruth-15292-
  turns:
    - replies:
        - |
          Buenos Aires is humid and temperate, with hot summers and rain in every season. Over a year it mostly stays between 47°F and 83°F. The warm stretch runs from the end of November to mid-March, while winter, late May to early September, brings 7–17°C.
        - |
          The city has a warm, humid climate, with temperatures typically between 47°F and 83°F. It ⟦never⟧ drops below 39°F. The warm season lasts 105 days, from November 29 to March 14.
        - |
          The passages give no current readings. In general, summer is hot and the wettest time of year in Argentina, with the city's highs averaging over 77°F. Winters are cooler, at 45–63°F, with ten or eleven hours of daylight.
