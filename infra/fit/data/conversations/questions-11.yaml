- id: questions-11-01
  lang: en
  source_id: ragtruth-15386-
  turns:
    - replies:
        - |
          A **registered** mark (®) is on record federally, which stops other firms from using the name or image; producing something too close to it is infringement. An **unregistered** mark still sets your goods apart, but the protection is weaker and rests on common law.
        - |
          - **Registered:** carries the ® symbol and gives federal protection against use by other companies.
          - **Unregistered:** no application has been filed at the federal or state level, so the owner has ⟦no legal rights⟧ in the mark.
        - |
          The main difference is strength of protection. Registration is a federal, legal process that guards against another company's use of the mark. Without it, the owner has common law rights, ⟦limited to the area where the business trades⟧.
- id: questions-11-02
  lang: en
  source_id: ragtruth-12163-
  turns:
    - replies:
        - |
          Rollstone Bank isn't mentioned in these passages. Your tax bill may help, though: certain localities print last year's payments on it, and you get a copy even when your mortgage lender handles the tax.
        - |
          I have no details on Rollstone's online banking. However, ⟦every⟧ jurisdiction includes the previous year's payment information on the property tax bill, and you'll receive one even if you pay through your lender.
        - |
          I couldn't find instructions for that bank. The only online steps given are for paying St. Louis County taxes with an account number and PIN. Try asking Rollstone directly.
- id: questions-11-03
  lang: en
  source_id: ragtruth-14341-
  turns:
    - replies:
        - |
          1. **Agree on a date,** perhaps just after getting your licence.
          2. **Pick a spot** that holds everyone without giving the game away. A garden at home, a hotel or a beach can all work.
          3. **Draw up the guest list.**

          One catch: people who'd never miss your wedding may skip what they think is just a party.
        - |
          Set a date together, choose a venue that doesn't look too obviously like a wedding, and prepare your guest list. For inspiration, one bride, Amy, wore ⟦a gown by⟧ Alannah Hill and had her hair and makeup done by Beautique Creative.
        - |
          Settle the timing as a couple, then find a discreet location big enough for your invitees. Bear in mind that a cover story could cost you some guests, since loved ones go to greater lengths for weddings than for other occasions.
- id: questions-11-04
  lang: en
  source_id: ragtruth-15445-
  turns:
    - replies:
        - |
          Weather is the state of the atmosphere at a specific time and place, usually over a day or so. Climate is an area's average weather ⟦over 30 years or more⟧.
        - |
          | | Weather | Climate |
          |---|---|---|
          | Timescale | Roughly a day | Long term |
          | Reach | Local | Regional |
          | Describes | Conditions at a given moment | Typical conditions |
        - |
          It comes down to time and scale. Weather is what the air is doing here and now: how warm, humid, windy or cloudy it is. Climate is what those conditions average out to across a region in the long run.
- id: questions-11-05
  lang: en
  source_id: ragtruth-15178-
  turns:
    - replies:
        - |
          Use enough water to submerge the lobsters, which means a pot between half and two-thirds full. Tap water needs roughly a quarter cup of salt; seawater needs none. Lemon, wine, beer, thyme or bay are optional extras. The passages give no boiling time.
        - |
          1. Fill a pot one half to two thirds full of water.
          2. Add about 1/4 cup of salt, unless you're using sea water.
          3. Add lemon slices or herbs if you like.
          4. Put in the lobsters and ⟦boil for 8 minutes⟧.
        - |
          Salt a pot of water (about 1/4 cup) and make sure the lobsters will be fully covered. I don't have a time for boiling whole ones, but tails can instead be steamed, lid on, for eight minutes, or broiled for five to ten.
- id: questions-11-06
  lang: en
  source_id: ragtruth-12396-
  turns:
    - replies:
        - |
          1. Preheat the oven to 400 degrees.
          2. Blend mustard, wine, rosemary, thyme, oil, salt and pepper.
          3. Spread it over the hens and under the skin.
          4. Roast breast side ⟦up⟧ for 25 minutes, then flip and roast for another 25–35.
          5. Rest for at least 10 minutes.
        - |
          Coat the birds inside and out with a blitzed mix of mustard, wine, herbs and oil. They need around 50 to 60 minutes in total at 400 degrees, starting on their breasts and turned after 25. Wait ten minutes or more before serving.
        - |
          **The day before:** tuck a tablespoon of garlic, lemon and herb mixture beneath each bird's skin and chill.

          **On the day:** give them about an hour out of the fridge and heat the oven to 400 degrees. Another recipe's timing is 25 minutes breast down, then 25–35 on the other side.
- id: questions-11-07
  lang: en
  source_id: ragtruth-15133-
  turns:
    - replies:
        - |
          Use the list beside "Put the computer to sleep" to choose a delay of up to five hours; a minute is the shortest. Laptops can have separate values for battery and mains power. For a fixed daily time, use **Schedule** in Energy Saver.
        - |
          Click the drop-down next to "Put the computer to sleep" and select a time from ⟦five minutes to one hour⟧. On a laptop, you can set different options for battery and plugged-in use.
        - |
          - **Sleep timer:** pick a time from the "Put the computer to sleep" menu.
          - **Schedule:** in the Energy Saver window, ⟦found under System Preferences⟧, click Schedule, tick the box and choose Sleep or Shut Down.
- id: questions-11-08
  lang: en
  source_id: ragtruth-15507-
  turns:
    - replies:
        - |
          Compared with its three-toed relative, it is:

          - **A little larger** (around 8 kg) and quicker
          - **Active at night**
          - **More evenly proportioned,** with front and back legs of similar length
          - **Two-fingered,** though its hind feet have three claws

          Scientists no longer class the two in one family.
        - |
          The two-toed sloth is larger, faster and nocturnal. It has two functioning fingers with claws of 3–4 inches, six or seven vertebrae rather than nine, and ⟦a small tail that the three-toed sloth lacks⟧.
        - |
          Beyond having one finger fewer per hand, it has fewer vertebrae than the three-toed sloth (six or seven against nine) and moves faster. The two are thought to descend from separate fossil lines.
- id: questions-11-09
  lang: en
  source_id: ragtruth-14336-
  turns:
    - replies:
        - |
          Install Android Data Recovery on your computer and connect your Pixel via USB. Enable USB debugging, tap "Allow" on the phone, and click "Start" on the computer. After the scan, which may take a few ⟦hours⟧, preview and restore your messages.
        - |
          For texts on a Pixel:

          1. Launch Android Data Recovery on a computer and plug in the phone.
          2. Switch on USB debugging.
          3. Approve the prompt on the handset, then hit **Start** on the computer.
          4. Once scanning ends, look through the results and restore them.
        - |
          The sources suggest a desktop tool, Android Data Recovery, which searches a USB-connected phone for erased SMS. Expect to wait several minutes. It can bring back contacts, pictures and videos too.
- id: questions-11-10
  lang: en
  source_id: ragtruth-14436-
  turns:
    - replies:
        - |
          Oil and season the spears, spread them one layer deep on foil, and seal it into a parcel. Grill off-centre for roughly five minutes. Another recipe puts a pouch with garlic straight over a medium flame and gives it about 20.
        - |
          1. Tear off foil about twice as long as it is wide.
          2. Toss the asparagus with oil and spices and lay it in a single layer.
          3. Fold and crimp the edges.
          4. Place the packet ⟦over the very center⟧ of the grill for about five minutes.
        - |
          Wash and trim the asparagus while the barbecue warms to medium. Enclose it in foil with olive oil, garlic and seasoning, and give it a light shake to coat. Cook directly over the heat for around 20 minutes.
- id: questions-11-11
  lang: en
  source_id: ragtruth-15431-
  turns:
    - replies:
        - |
          Leave the butter out for at least an hour, then beat it with a wooden spoon or mixer until smooth. Add the sugar and mix ⟦for three to five minutes⟧, until fluffy and light yellow. Don't over-mix.
        - |
          1. **Soften** it until a fingertip dents it easily.
          2. **Beat** by hand or machine to an even consistency.
          3. **Work in the sugar** until pale and airy.

          If it starts to split, you've gone too far.
        - |
          Bring the butter to room temperature, beat it in a large bowl, and add the sugar. This incorporates air, giving a tender texture. You'll know it's ⟦ready⟧ when the butter begins to separate.
- id: questions-11-12
  lang: en
  source_id: ragtruth-15467-
  turns:
    - replies:
        - |
          If you mean renting: see which agencies serve your terminal (the airport's website usually says), then book on the company's site with your location and dates. Phoning works too.
        - |
          Check the airport's website for rental agencies, then reserve online or by phone. Thrifty has 120 in-terminal locations, and its ⟦free⟧ Blue Chip program stores your preferences and credit card to speed things up.
        - |
          You can reserve by phone or online. Not every counter is on airport grounds, but either way you should reach the rental office within half an hour of asking for pick-up. With Thrifty, a Blue Chip membership remembers your usual car and payment card.
- id: questions-11-13
  lang: en
  source_id: ragtruth-15278-
  turns:
    - replies:
        - |
          1. Lay the broad end across the thin one, feed it up by your collar and let it fall.
          2. Take it behind the thin end, going right to left.
          3. Pass it in front and over the neck loop.
          4. Circle the thin end again and come up through the loop.
          5. Hold the knot lightly and thread the broad end through.
        - |
          Cross the wide end over the narrow, slip it up by the collar and drop it down. Wrap it behind the narrow end from ⟦left to right⟧, bring it over the loop, wrap once more, and slip it through the knot. For skinny ties, use the simple knot.
        - |
          The wide end does the work: it goes over the narrow end, up past the collar, round the back, over the loop, around and up again, and finally through the knot. Wearing a slim tie? The simple knot suits it, giving a tiny, 1940s-style result.
- id: questions-11-14
  lang: en
  source_id: ragtruth-12229-
  turns:
    - replies:
        - |
          There are three options: export your music to your PC and send it wirelessly with a free app, connect the phone via USB and mount its storage, or select songs in doubleTwist, ⟦which converts protected tracks automatically⟧.
        - |
          - **Over the air:** copy your library from iTunes onto the PC, then send it across with a free app.
          - **By cable:** plug in, and the phone will offer to mount its storage.
          - **doubleTwist:** open Music in the Library section and pick anything from one track to a whole album.
        - |
          One user found it simplest to export from iTunes to the computer and move the files wirelessly using a free app, and has shifted hundreds of tracks that way. A USB connection is the alternative.
- id: questions-11-15
  lang: en
  source_id: ragtruth-15256-
  turns:
    - replies:
        - |
          **Lemon and salt:** scrub the mixture on with steel wool. The grains scour while the acid eats the rust. Dry off with a cloth.

          **Vinegar:** submerge the tools, for as long as 48 hours if they're badly corroded. Hose off the sludge, wire-brush what remains, and finish with soapy water.
        - |
          Rub on salt and lemon juice with steel wool, leaving it for ⟦up to 2 days⟧ on heavily rusted tools, then wipe clean. Alternatively, cover the tools in vinegar and rinse with a strong water jet.
        - |
          Soak the tools in vinegar until the rust turns into a viscous film. Clean that off with a jet of water and use a wire brush on any leftovers. Finally, wash with soap and water ⟦and apply a coat of oil⟧.
- id: questions-11-16
  lang: en
  source_id: ragtruth-15291-
  turns:
    - replies:
        - |
          Aim for **165F inside**. Fully immersed in 350F oil, wings are quickest at around 7 minutes, white meat takes about 10, and dark meat is slowest at 14. In a skillet, brown it first, then give it 25 minutes with the lid on over lower heat.
        - |
          Heat the oil to 350F and submerge the pieces completely. Cook to an internal temperature of 165F, which takes about 14 minutes for ⟦white⟧ meat and 7 for wings.
        - |
          If pan-frying, colour both sides on medium-high before covering and finishing on medium-low for 25 minutes. Blood near the bone can come from freezing, so one source suggests buying fresh chicken or extending the cooking time.
