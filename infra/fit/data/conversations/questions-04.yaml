- id: questions-04-01
  lang: en
  source_id: ragtruth-14426-
  turns:
    - replies:
        - |
          **Oven first:** oil and season the steaks and bake them on a rack at 250°F, about 20 minutes for medium-rare. Brown them in a very hot pan for 3 minutes per face and a minute on the edges, then wait 10 minutes before serving.

          **Pan first:** sear in butter and oil for 3–4 minutes a side, add a pat of butter, and move the skillet to a 400°F oven for 6 minutes or more.
        - |
          1. Season the steaks liberally about 15 minutes ahead.
          2. Preheat the oven to 400 degrees.
          3. Sear in butter and olive oil for 3–4 minutes per side.
          4. Top each with a tablespoon of butter and cook in the oven for ⟦no more than⟧ 6 minutes.
        - |
          Roast the seasoned steaks on a rack at 250°F for about 20 minutes for medium-rare⟦, or until they reach 125°F inside⟧. Sear them over high heat for about 3 minutes a side. Rest for 10 minutes.
- id: questions-04-02
  lang: en
  source_id: ragtruth-12448-
  turns:
    - replies:
        - |
          - **Move:** activity burns surplus sugar first, and even 15 minutes of strength work helps.
          - **Hydrate:** water dilutes high blood sugar; one source suggests half your body weight in ounces.
          - **Eat fiber:** whole plant foods release sugar more gradually than processed ones.
        - |
          Drink plenty of water, exercise, and choose high-fiber whole foods. Building muscle helps because muscle uses glucose during training and even at rest. Fiber ⟦speeds up the removal of sugar from⟧ the bloodstream, which steadies insulin.
        - |
          Water and exercise are the fast options described. Calisthenics is a good place to begin, since muscles keep drawing on glucose for hours afterward. Lay off sugar until your levels are back in hand.
- id: questions-04-03
  lang: en
  source_id: ragtruth-14389-
  turns:
    - replies:
        - |
          For the August week, Stuttgart's high is 92°F on Saturday the 26th and the low is 58°F on Wednesday the 23rd. For the January week, the high is 52°F and the low is ⟦-2°F⟧ on Sunday the 28th.
        - |
          The passages cover different dates. A week in late August ranges from 58°F to 92°F, and one in late January from 29°F to 52°F. For Monday, January 29, expect clouds, with about 48°F by day and 39°F overnight.
        - |
          I can't tell which forecast is current. The summer one peaks at 92°F on the afternoon of August 26, while the winter one drops just below freezing, to 29°F, on the night of January 28.
- id: questions-04-04
  lang: en
  source_id: ragtruth-14333-
  turns:
    - replies:
        - |
          - **Fish**, whose omega-3s guard against cataracts and dryness
          - **Eggs**, for lutein, vitamin A and better sight in the dark (go easy on yolks)
          - **Whole grains** like oats and quinoa, which supply zinc and vitamin E
          - **Nuts** of nearly any type
        - |
          Eat whole grains, fish, eggs and nuts. Fish ⟦such as salmon and sardines⟧ are rich in omega-3 fatty acids that protect against dry eyes, cataracts and AMD. Eggs can even improve your night vision.
        - |
          Swap white rice and processed bread for brown rice and whole wheat, which have a lower glycemic index. Add fish and eggs, both of which help ward off dry eye, plus some nuts.
- id: questions-04-05
  lang: en
  source_id: ragtruth-15566-
  turns:
    - replies:
        - |
          Work together a quart of finely milled wheat, a pint of coarse cornmeal and half a cup of molasses with your hands. Toast it in shallow pans at low heat, stirring a lot, until deeply browned. Rushing will scorch it. The passages don't explain how to brew the result.
        - |
          Mix 1 quart of ⟦coarsely⟧ ground wheat, 1 pint of corn meal and ½ cup of molasses or dark syrup. Rub until blended, spread on baking sheets and brown in a slow oven, stirring often.
        - |
          1. Combine two parts ground wheat with one part corn meal (a quart and a pint).
          2. Rub in ½ cup of dark syrup or molasses.
          3. Bake gently to a dark brown, turning it frequently so that it colors evenly.
- id: questions-04-06
  lang: en
  source_id: ragtruth-12316-
  turns:
    - replies:
        - |
          Try cool cucumber slices, ⟦chilled tea bags⟧ or a cold washcloth to reduce the swelling. Antihistamines might help if allergies are the cause. Aim for 7–8 hours of sleep, with your head slightly elevated.
        - |
          Something cold, like cucumber or a chilled cloth, brings swelling down. Beyond that, match the fix to the cause:
          - **Worse on waking:** prop your head up a little at night so less fluid collects.
          - **Lasts all day:** you may need more or better sleep, ideally 7–8 hours.
          - **Allergies:** consider antihistamines and tackle dust mites in the bedroom.
        - |
          A cold compress is the simplest remedy, and allergy medicine may work if that's the trigger. Keep in mind that bags also come with aging, when fat that supports the eye shifts into the lower lid.
- id: questions-04-07
  lang: en
  source_id: ragtruth-12365-
  turns:
    - replies:
        - |
          Launch the Music app and select **Radio** along the bottom, logging in with your Apple ID if prompted. Apple Music subscribers can also save a track they hear through More Options > Add to My Music.
        - |
          Open the Music app and tap the Radio tab at the ⟦top⟧ of the screen. Enter your Apple ID if it asks for one.
        - |
          On an iPhone, go to the Radio tab in the Music app. ⟦Any listener⟧ can add songs to their library by tapping More Options and then Add to My Music.
- id: questions-04-08
  lang: en
  source_id: ragtruth-14467-
  turns:
    - replies:
        - |
          The baseline is 0.36 g for every pound you weigh (0.8 g per kilo). That's roughly 56 g for a man and 46 g for a woman, rising to 71 g during pregnancy or nursing.
        - |
          The RDA is 0.8 grams per ⟦pound⟧ of body weight. Adult men need about 56 grams a day and adult women about 46. A sedentary 140-pound woman would need 53 grams.
        - |
          | Group | Daily protein |
          |---|---|
          | Infants | About 10 g |
          | Schoolchildren | 19–34 g |
          | Teen boys | Up to 52 g |
          | Teen girls and women | About 46 g |
          | Men | About 56 g |
- id: questions-04-09
  lang: en
  source_id: ragtruth-15582-
  turns:
    - replies:
        - |
          The writers argue that faith under compulsion isn't sincere, and one calls religion without that liberty tyranny. The right also lets people leave a faith in which they feel unsafe or join one that attracts them.
        - |
          It is seen as one of the most basic human rights⟦, protected by the First Amendment⟧. People need to be able to worship or change religions, and someone forced to follow certain beliefs is not wholeheartedly religious.
        - |
          - Belief is only genuine when it's freely chosen.
          - People should be free to worship and to convert.
          - In one contributor's view, religion offers comfort in low moments and can steer a person away from wrongdoing.
- id: questions-04-10
  lang: en
  source_id: ragtruth-15271-
  turns:
    - replies:
        - |
          Vacuum it regularly with a soft brush, going ⟦across⟧ the grain to avoid scratching the reeds. Wipe it with detergent and water and rinse well without soaking it. A marine base paint or oil gives the best protection.
        - |
          Dust it often using your vacuum's soft brush, following the direction of the grain. Wash with a soapy cloth and rinse, but keep the moisture to a minimum. Marine paint or oil is the best protectant, though nothing makes it fit to stay outdoors all year.
        - |
          - **Clean:** vacuum, then go over it with diluted detergent.
          - **Don't drench it**, especially indoor pieces.
          - **Protect:** a marine-type finish helps, but only for a limited time.
- id: questions-04-11
  lang: en
  source_id: ragtruth-15106-
  turns:
    - replies:
        - |
          Dry and salt the fillet, then crisp it skin-down in hot olive oil for around five minutes. Flip it and give it about five more in a 350° oven. It's medium-rare when a knife tip pushed into the center comes out barely warm.
        - |
          Sear the salmon skin-side down for about 5 minutes, turn it, and move the skillet to a 350° oven. Cook for about ⟦9⟧ minutes for medium-rare. A thermometer in the thickest part should read 100 to 110 degrees.
        - |
          One recipe has you coat the top in olive oil and bake for roughly 20 minutes, until the fattest part reads 100–110 degrees. Another cook uses 180C for 15–20 minutes but cautions that thickness makes a big difference.
- id: questions-04-12
  lang: en
  source_id: ragtruth-14343-
  turns:
    - replies:
        - |
          1. Submerge the unshucked ears in ice water for at least an hour (two or three is ideal).
          2. Cook over medium heat with the lid down, turning every so often.
          3. Take them off after 15–20 minutes, when the husks have charred all round.
          4. Wait about five minutes before handling.
        - |
          Soak the corn in its husks in ⟦salted⟧ ice water for 1 to 3 hours. Grill it covered, rotating a quarter turn after about 5 minutes, until the husks are blackened. Let it cool for 5 minutes.
        - |
          Grill it in the husk with the cover on, and don't worry when the outside blackens, as the leaves and a prior soak shield the kernels. If you'd like the corn itself a little charred, strip away some outer leaves beforehand.
- id: questions-04-13
  lang: en
  source_id: ragtruth-14359-
  turns:
    - replies:
        - |
          - **Efficient:** it is more powerful than other alternative sources.
          - **Reliable:** plants run even in rough weather.
          - **Cleaner:** less fossil fuel use means lower greenhouse gas emissions.
          - ⟦**Cheap to run:** uranium fuel costs little compared with coal.⟧
        - |
          Reactors keep generating whatever the weather, which sun- and wind-based power can't do. They also displace coal and oil, cutting CO2 output. Better technology has made nuclear more practical, which is partly why many nations are spending heavily on it.
        - |
          Its main selling points are high output and efficiency, dependable supply, and a smaller climate impact from burning less fossil fuel.
- id: questions-04-14
  lang: en
  source_id: ragtruth-14424-
  turns:
    - replies:
        - |
          - What you paid in can come out at any time with no tax or penalty.
          - Everything is free of federal tax once you're 59½ and the account is five years old.
          - Tapping growth before that age can trigger tax and a 10% penalty.
          - First-time home buyers escape the penalty on as much as $10,000 of earnings.
          - Money is deemed to leave in this order: contributions, conversions, earnings.
        - |
          Contributions can always be withdrawn tax-free and penalty-free. You owe no federal tax on any withdrawal if you've owned the account for 5 years ⟦or⟧ are 59½ or older. First-time home buyers can take up to $10,000 in earnings without the 10% penalty.
        - |
          If you're under 59½ and withdraw more than you've contributed, the earnings may be taxed and penalized. Withdrawals count contributions first, then ⟦earnings, and finally conversions⟧.
- id: questions-04-15
  lang: en
  source_id: ragtruth-15377-
  turns:
    - replies:
        - |
          Strip off rust and old paint with 80-grit abrasive, clear out the pits with a wire wheel, and degrease. After the filler has set, sand any ridges flat and wipe away the dust. Be careful with a power sander, which can take off enough metal to weaken the piece. The passages don't say which filler to use.
        - |
          1. Sand the pitted area with 80-grit sandpaper.
          2. Wire-wheel the pits and spray on degreaser.
          3. Apply filler, scrape off the excess and let it harden ⟦for 24 hours⟧.
          4. Sand again if there are ridges, then wipe with a dry rag.
        - |
          Prep with coarse sanding, by hand unless the item is very heavy. Scrape the excess filler off smoothly and you can skip a second rough sanding. Pot metal, often pitted on vintage cars, is trickier because it melts so easily.
- id: questions-04-16
  lang: en
  source_id: ragtruth-15328-
  turns:
    - replies:
        - |
          In iTunes, open the Store menu and select Authorize This Computer. On Windows, click the small icon at the ⟦top-right⟧ of the window to find that menu. You can also just enter your Apple ID and password when prompted.
        - |
          Usually iTunes will ask when it needs to, for example when you turn on iTunes Match; supply the Apple ID and password tied to that content and you're done. To do it yourself on a Mac, use Store > Authorize This Computer.
        - |
          Pick **Authorize This Computer** from iTunes' Store menu, which on a PC sits behind the little icon in the upper-left corner. One user reports getting a message about having reached five authorized devices.
