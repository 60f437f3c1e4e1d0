- id: brief-15-01
  lang: en
  sources: ["We randomly assigned 240 adults with insomnia to an evening walk or to no change in routine for eight weeks. Walkers fell asleep 14 minutes sooner than controls. Total sleep time did not differ between the groups. No adverse events were reported."]
  turns:
    - replies:
        - "People with insomnia who took an evening stroll dropped off faster but slept no longer."
        - "Walkers fell asleep sooner ⟦and slept longer⟧ than controls."
        - "The eight-week trial enrolled 240 ⟦older⟧ adults with insomnia."
        - "Chance decided which of the 240 participants would walk during the eight-week trial."
        - "Overall, evening walks shortened the time to fall asleep, ⟦reducing the need for sleeping pills⟧."
        - "Overall, evening walks helped with getting to sleep, and no harms were recorded."
- id: brief-15-02
  lang: en
  sources: ["Wild bees were counted on 36 farms over three summers. Farms with hedgerows had twice as many bee species as farms without them. The difference was largest for ground-nesting bees. Crop yield was not measured."]
  turns:
    - user: "What did the bee study find?"
    - replies:
        - "Farms with hedgerows had twice as many bee species, ⟦which raised their crop yields⟧."
        - "Where hedges were absent, the variety of wild bees was half as great."
        - "The difference between farms was ⟦smallest⟧ for ground-nesting bees."
        - "Hedged farms hosted more kinds of bee, above all those that nest in the soil."
    - user: "Did harvests improve?"
    - replies:
        - "The study can't tell us, since it did not track yields."
        - "No, ⟦crop yield was the same on both kinds of farm⟧."
- id: brief-15-03
  lang: en
  sources: ["We describe a sodium battery cathode coated with a thin layer of titanium oxide. Coated cells retained 91% of their capacity after 1,000 cycles, compared with 68% for uncoated cells. The coating slightly slowed charging. All tests were carried out at room temperature."]
  turns:
    - replies:
        - "The coating made the cells hold up better over repeated use, at a small cost in charging speed."
        - "⟦Uncoated⟧ cells retained 91% of their capacity after 1,000 cycles."
        - "Without the layer, nearly a third of capacity was gone after a thousand cycles."
        - "Coated cells retained 91% of their capacity, ⟦even in freezing conditions⟧."
        - "These results ⟦will make electric cars cheaper to build⟧."
        - "The cells were not tried in extreme heat or cold."
- id: brief-15-04
  lang: en
  sources: ["This study followed 1,800 children from age six to age ten. Those who were read to daily had larger vocabularies at ten. The association weakened, but remained, after adjusting for household income. Because the study was observational, it cannot establish cause."]
  turns:
    - user: "Does this prove that reading aloud builds vocabulary?"
    - replies:
        - "No."
        - "⟦Yes.⟧"
        - "No, it shows a link, which shrank but survived once family earnings were taken into account."
        - "No, the association ⟦disappeared⟧ after adjusting for household income."
        - "No, it only observed 1,800 ⟦Canadian⟧ children from age six to age ten."
        - "No, the researchers merely observed the children over four years."
- id: brief-15-05
  lang: en
  sources: ["Satellite images show that the Vessen Glacier retreated 1.4 kilometres between 1990 and 2020. Two thirds of the retreat occurred after 2010. A lake has formed at its front. The neighbouring Ulm Glacier, which is covered in rock debris, barely moved."]
  turns:
    - replies:
        - "Two thirds of the Vessen Glacier's retreat occurred ⟦before⟧ 2010."
        - "Vessen's shrinkage sped up, with most of it coming in the last of the three decades studied."
        - "A lake has formed at the glacier's front and ⟦threatens villages downstream⟧."
        - "While Vessen pulled back by over a kilometre, its rubble-covered neighbour stayed almost still."
- id: brief-15-06
  lang: en
  sources: ["We tested whether rooks would wait for a better reward. Seven of ten birds refused a piece of bread when cheese would follow within a minute. None waited longer than five minutes. Age had no effect on performance."]
  turns:
    - user: "Can rooks delay gratification, according to this?"
    - replies:
        - "Most of those tested could, passing up bread for cheese that was coming shortly."
        - "Yes, ⟦all ten⟧ birds refused bread when cheese would follow within a minute."
        - "Seven of ten did, ⟦a rate similar to that of chimpanzees⟧."
        - "Seven of ten did, and older birds fared no better than younger ones."
        - "Yes for the majority, though no bird held out beyond five minutes."
        - "Yes, seven of ten birds refused ⟦cheese when bread⟧ would follow within a minute."
- id: brief-15-07
  lang: en
  sources: ["We analysed payroll records from 52 firms that moved to a four-day week. Resignations fell by a fifth in the following year. Output per worker was unchanged in offices but declined in warehouses. The firms had volunteered for the scheme and may not be typical."]
  turns:
    - replies:
        - "Fewer staff quit once the working week was shortened."
        - "Output per worker ⟦declined in offices but was unchanged in warehouses⟧."
        - "Productivity suffered in warehouses, whereas office staff kept theirs steady."
        - "Resignations ⟦and sick days⟧ fell by a fifth in the following year."
        - "The authors caution that the self-selected companies might be unrepresentative."
        - "The 52 firms volunteered for the scheme ⟦in order to attract recruits⟧."
- id: brief-15-08
  lang: en
  sources: ["Compound RX-41 was given to mice with an inherited form of kidney disease. Treated animals developed 40% fewer cysts than untreated ones. At the highest dose, some mice showed liver damage. The compound has not been tested in humans."]
  turns:
    - user: "Does RX-41 work?"
    - replies:
        - "Treated ⟦patients⟧ developed 40% fewer cysts than untreated ones."
        - "It curbed cyst formation in mice, but nobody has tried it in people."
    - user: "Any side effects?"
    - replies:
        - "Yes, the top dose harmed the liver in a number of the animals."
        - "Yes, some mice showed liver damage ⟦at every dose⟧."
        - "Some mice showed liver damage at the highest dose, ⟦which healed once treatment stopped⟧."
        - "Liver injury appeared in some of the mice given the largest amount."
- id: brief-15-09
  lang: en
  sources: ["We report a planet orbiting the red dwarf Tesk-219 every 19 days. Its radius is 1.6 times that of Earth. Its mass could not be determined from the present data. A second, weaker signal may indicate another planet farther out."]
  turns:
    - replies:
        - "A world larger than ours circles Tesk-219 in under three weeks."
        - "The planet's ⟦mass⟧ is 1.6 times that of Earth."
        - "The authors ⟦confirm⟧ a second planet farther out."
        - "There is a hint of a more distant companion planet."
        - "The planet orbits a red dwarf and ⟦has a thick atmosphere⟧."
        - "The planet's size is known, but not how heavy it is."
- id: brief-15-10
  lang: en
  sources: ["Residues from 85 pots excavated at Karn Tepe were analysed. Milk fats were present in pots from the upper layer, dated to 5200 BC, but absent from the older layer beneath. Beeswax was found in both layers. No traces of fish were detected, although the site lies beside a lake."]
  turns:
    - user: "What was found in the pots?"
    - replies:
        - "Dairy traces turned up only in the more recent vessels, and beeswax in old and new alike."
        - "⟦Milk fats⟧ were found in both layers."
        - "Milk fats and beeswax, the latter ⟦used to waterproof the pots⟧."
        - "Milk fats and beeswax, but nothing from fish despite the lakeside setting."
- id: brief-15-11
  lang: en
  sources: ["We introduce Larkspur, a speech recognition model trained on 900 hours of radio broadcasts. It makes fewer errors than the baseline on noisy recordings and about the same number on clean ones. It needs half as much memory. Accuracy drops sharply on children's speech."]
  turns:
    - replies:
        - "Larkspur makes fewer errors than the baseline on ⟦both noisy and clean⟧ recordings."
        - "Larkspur's edge in accuracy over the baseline shows up when the audio is noisy."
        - "The model, which learned from radio, struggles with young speakers."
        - "Larkspur needs half as much memory and ⟦runs twice as fast⟧."
        - "In sum, Larkspur ⟦will lower transcription costs for broadcasters⟧."
        - "In sum, Larkspur is lighter on memory than the baseline and copes better with noise."
- id: brief-15-12
  lang: en
  sources: ["Concrete beams were cast with 0%, 15% or 30% of the sand replaced by crushed glass. Beams with 15% glass were as strong as those with none. At 30%, strength fell by a tenth. Long-term durability will be examined in a later study."]
  turns:
    - user: "Does the glass weaken the concrete?"
    - replies:
        - "Only at the higher share tested, where the beams lost 10% of their strength."
        - "Beams with 15% glass were ⟦stronger than⟧ those with none."
        - "Not at 15%, where the beams matched ordinary ones."
        - "At 30% strength fell by a tenth, ⟦because glass bonds poorly with cement⟧."
    - user: "Did they test how long it lasts?"
    - replies:
        - "Not yet; that is left for future work."
        - "⟦Yes, long-term durability was examined⟧."
- id: brief-15-13
  lang: en
  sources: ["We interviewed 64 night-shift nurses at three hospitals. Most described eating from vending machines because canteens closed at 8 p.m. Those who brought meals from home reported less fatigue. Few had raised the issue with managers."]
  turns:
    - replies:
        - "With the canteens shutting at eight in the evening, a majority of the nurses turned to vending machines."
        - "Those who brought meals from home reported ⟦more⟧ fatigue."
        - "Few nurses had raised the issue with managers, ⟦for fear of seeming difficult⟧."
        - "Only a small number had taken the matter to their bosses."
        - "Nurses who packed their own food said they felt less tired."
        - "The hospitals ⟦have since extended their canteen hours⟧."
- id: brief-15-14
  lang: en
  sources: ["Fragments of three coral species were kept at 31 °C for six weeks. The two branching species bleached within ten days. The boulder species kept its colour throughout but stopped growing. After cooling, one of the branching species recovered."]
  turns:
    - user: "Which coral avoided bleaching?"
    - replies:
        - "The boulder species."
        - "⟦One of the branching species⟧."
        - "The boulder species, which kept its colour ⟦and kept growing⟧."
        - "The boulder coral never paled, though its growth came to a halt."
        - "The boulder species, ⟦thanks to its heat-tolerant algae⟧."
        - "Just one of the three did: the boulder type."
- id: brief-15-15
  lang: en
  sources: ["Speed limits were lowered from 50 to 30 km/h on 120 streets in Halmby. Over the next two years, collisions on those streets fell by 27%, against 4% on comparison streets. Average journey times rose by under a minute. Noise levels were unchanged."]
  turns:
    - replies:
        - "Crashes declined far more on the slowed streets than on those used for comparison, and trips took only slightly longer."
        - "Collisions fell by 27% on ⟦comparison streets⟧."
        - "The lower limits reduced collisions ⟦and encouraged more people to cycle⟧."
        - "The slower streets were no quieter than before."
- id: brief-15-16
  lang: en
  sources: ["We report a 47-year-old man who presented with three months of numbness in both feet. Blood tests showed a very low copper level. He had been taking high doses of zinc, which blocks copper absorption. The numbness partly improved after zinc was stopped and copper was given."]
  turns:
    - user: "What happened to the patient in the end?"
    - replies:
        - "He got some of the feeling back in his feet after swapping zinc for copper."
        - "The numbness ⟦resolved completely⟧ after zinc was stopped and copper was given."
        - "His numbness partly improved ⟦within two weeks⟧ of stopping zinc."
        - "His symptoms eased but did not go away."
    - user: "Why was he taking zinc?"
    - replies:
        - "The report gives no reason."
        - "He had been taking high doses ⟦to ward off colds⟧."
- id: brief-15-17
  lang: en
  sources: ["Wheat was grown for four seasons after either clover or bare fallow. Plots following clover needed 35% less nitrogen fertiliser to reach the same yield. In the one drought season, however, they yielded less than fallow plots. Weed cover was similar in both treatments."]
  turns:
    - replies:
        - "Sowing clover first cut the wheat's fertiliser needs by roughly a third."
        - "Plots following clover yielded less than fallow plots ⟦in all four seasons⟧."
        - "When drought struck, wheat did better on land that had been left bare."
        - "Clover reduced the need for nitrogen fertiliser ⟦and suppressed weeds⟧."
        - "The four-season wheat trial was ⟦run in southern Australia⟧."
        - "The choice between clover and fallow made little difference to weeds."
- id: brief-15-18
  lang: en
  sources: ["Participants (n = 310) memorised word lists in silence, with instrumental music or with songs. Recall was worst with songs. Silence and instrumental music produced equal scores. Participants nevertheless believed that they had done best with songs."]
  turns:
    - user: "Give me the main result in one line."
    - replies:
        - "People thought songs suited them best, yet they remembered least with them."
        - "Recall was worst with ⟦instrumental music⟧."
        - "Among 310 ⟦undergraduates⟧, recall was worst with songs."
        - "Songs hurt memory for words, while music without singing was no worse than quiet."
- id: brief-15-19
  lang: en
  sources: ["We recorded vowels from 90 lifelong residents of Port Ennis, born between 1935 and 2000. Older speakers pronounce 'pool' and 'pull' differently, while most speakers born after 1980 do not. Women adopted the merger about a decade before men. The change has not reached nearby villages."]
  turns:
    - replies:
        - "⟦Men⟧ adopted the merger about a decade before ⟦women⟧."
        - "Men lagged some ten years behind women in taking up the new pronunciation."
        - "For most younger people recorded in Port Ennis, 'pool' and 'pull' sound alike."
        - "Most speakers born after 1980 merge the two vowels, ⟦under the influence of television⟧."
        - "The change ⟦has also reached⟧ nearby villages."
        - "The surrounding villages remain untouched by the shift."
- id: brief-15-20
  lang: en
  sources: ["Water from 18 rivers was sampled upstream and downstream of treatment plants. Plastic fibres were found in every sample. Downstream counts were higher in 15 rivers. Polyester was the most common material, followed by nylon."]
  turns:
    - user: "Were any of the samples free of plastic?"
    - replies:
        - "No, not even those taken above the plants."
        - "⟦Yes, those from three of the rivers⟧."
    - user: "Which material dominated?"
    - replies:
        - "Polyester ranked first, with nylon in second place."
        - "⟦Nylon⟧ was the most common material, followed by ⟦polyester⟧."
        - "Polyester, ⟦mostly shed by clothes in washing machines⟧."
        - "Polyester."
- id: brief-15-21
  lang: en
  sources: ["We describe a new fossil turtle, Petrachelys orsini, from a nearly complete shell and a partial skull. The animal was about 60 centimetres long. Its broad jaws suggest that it crushed shellfish. The specimen had lain unstudied in a museum drawer since 1931."]
  turns:
    - replies:
        - "Remains long overlooked in a museum have proved to be a previously unknown turtle."
        - "The turtle is described from a nearly complete ⟦skull⟧ and a partial ⟦shell⟧."
        - "Petrachelys orsini was about 60 centimetres long and ⟦lived 90 million years ago⟧."
        - "Judging by its wide jaws, the creature may have fed on shellfish."
- id: brief-15-22
  lang: en
  sources: ["Clinics sent 12,000 patients either a text reminder, a letter or nothing before their flu vaccination date. Uptake was 48% with texts, 47% with letters and 41% with no reminder. Texts cost one tenth as much as letters. Neither reminder had an effect on patients under 30."]
  turns:
    - user: "What's the takeaway?"
    - replies:
        - "Texting worked about as well as writing, for a fraction of the price."
        - "Reminders raised uptake ⟦in every age group⟧."
        - "Text reminders raised uptake from 41% to 48%, ⟦easing winter pressure on hospitals⟧."
        - "Uptake was seven points higher with a text than with no prompt at all."
        - "⟦Letters cost one tenth as much as texts⟧ and worked about as well."
        - "Reminders helped overall, but not among the under-thirties."
- id: brief-15-23
  lang: en
  sources: ["Thirty amateur sprinters trained for ten weeks either on sand or on a track. Both groups improved their 60-metre times by a similar amount. The sand group reported less muscle soreness. Two track runners and no sand runners withdrew with injuries."]
  turns:
    - replies:
        - "The sand group ⟦improved their 60-metre times more⟧ than the track group."
        - "Sand delivered much the same gain in speed as the track, with fewer aches reported."
        - "The only injury dropouts came from the track group."
        - "Two track runners withdrew with ⟦knee⟧ injuries."
        - "Thirty ⟦professional⟧ sprinters trained for ten weeks on sand or on a track."
        - "The runners, none of them professionals, got faster on either surface."
- id: brief-15-24
  lang: en
  sources: ["We examined 2,300 wills proved in the town of Ledwick between 1580 and 1640. Books appear in 6% of wills at the start of the period and 19% at the end. Widows bequeathed books more often than married men did. Titles are rarely given."]
  turns:
    - user: "What do the wills say about books?"
    - replies:
        - "The share mentioning books roughly tripled over sixty years."
        - "Books rose from 6% to 19% of wills ⟦as printing became cheaper⟧."
        - "Widows bequeathed books ⟦less⟧ often than married men did."
        - "Husbands were less likely than widows to leave books."
        - "They seldom name the works being passed on."
        - "Titles are rarely given, but ⟦most of the books were Bibles⟧."
- id: brief-15-25
  lang: en
  sources: ["A strain of yeast isolated from oak bark was used to ferment bread dough. It raised the dough more slowly than commercial yeast. Loaves made with it stayed free of mould for three days longer. A tasting panel could not tell the two breads apart."]
  turns:
    - replies:
        - "The tree-bark yeast works less quickly but gives bread that resists mould for longer."
        - "A tasting panel ⟦preferred the oak-yeast bread⟧."
        - "To the tasters, the two kinds of loaf were indistinguishable."
        - "Ultimately, the oak yeast ⟦will save bakeries money on preservatives⟧."
- id: brief-15-26
  lang: en
  sources: ["Seismometers on Mount Oril recorded 4,100 small earthquakes in the five months before its 2021 eruption. The earthquakes began at a depth of 12 kilometres and moved steadily upward. The ground started to swell only in the final week. Gas emissions did not change until the eruption began."]
  turns:
    - user: "Which warning sign came first?"
    - replies:
        - "The tremors, which preceded any bulging of the ground by months."
        - "⟦The swelling of the ground⟧."
        - "Small earthquakes, which began at 12 kilometres and moved steadily ⟦downward⟧."
        - "Small quakes that started deep and grew ever shallower."
        - "Small earthquakes, ⟦which allowed nearby towns to be evacuated in time⟧."
        - "The earthquakes; gas output gave no advance notice."
