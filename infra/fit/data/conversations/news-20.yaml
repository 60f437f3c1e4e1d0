- id: news-20-01
  lang: en
  source_id: ragtruth-13890-
  turns:
  - replies:
    - |
      Only months into the job, Denver Mayor Mike Johnston is straining to support more than 23,000 migrants. He argues that they want jobs rather than handouts and faults Congress for keeping willing workers from willing employers. The city has also written to officials in four places, including El Paso and Dallas, to discourage further arrivals.
    - |
      Denver Mayor Mike Johnston told CNN that the 23,390 migrants the city supports want the chance to work, and that more federal help will be needed if they lack authorization. ⟦Johnston⟧ had planned to bus migrants to Chicago and New York, but the plan ended after those cities' mayors complained. Denver has sent letters asking migrants not to come.
    - |
      Texas has been busing migrants to Denver since December, and the city is having trouble coping. In the mayor's view, barring newcomers from employment leaves two bad choices, lawbreaking or dependence on public money, so his priority is getting them into jobs.
- id: news-20-02
  lang: en
  source_id: ragtruth-13961-
  turns:
  - replies:
    - |
      Speaking at the Shul of Bal Harbour, Gov. Ron DeSantis ⟦imposed⟧ tougher sanctions on Iran, including a ban on Iranian businesses operating in Florida. He accused Tehran of funding Hamas and Hezbollah and urged the Biden administration to act. Iran denies involvement in the attack, which killed about 900 Israelis.
    - |
      Ron DeSantis wants Florida to shut out Iranian companies and tighten its existing penalties, reasoning that money reaching Iran ends up financing terror. He rejects that country's denial of a role in the Hamas assault and is pressing Washington to respond forcefully. Israel, which lost roughly 900 people, has answered with air raids and signaled that troops may follow.
    - |
      - DeSantis proposed stronger state sanctions on Iran in a show of support for Israel.
      - He said Iran's money fuels terrorism worldwide.
      - Israel has carried out more than a thousand airstrikes in Gaza.
      - Netanyahu hinted at a ground invasion, telling ⟦DeSantis⟧, "we have to go in."
- id: news-20-03
  lang: en
  source_id: ragtruth-15805-
  turns:
  - replies:
    - |
      No mammal is known to have migrated farther than Varvara, a gray whale tracked for almost 14,000 miles on a journey that took her from Russian waters to Mexico. Her stops at eastern gray whale breeding grounds suggest she may not belong to the endangered western group after all, raising the possibility that its estimated population of 150 is too high.
    - |
      A gray whale named Varvara swam nearly 14,000 miles, breaking a humpback's record of 10,190 miles for the longest mammal migration. She visited three breeding areas of eastern gray whales, which ⟦proves⟧ that some western grays are actually eastern grays. Only about 150 western gray whales are believed to exist.
    - |
      A whale-tracking study involving Oregon State University has produced both a distance record and a puzzle. Lead author Bruce Mate thinks the animal's trip to Baja points to Mexican origins, and says earlier genetic findings separating western and eastern grays may deserve another look.
- id: news-20-04
  lang: en
  source_id: ragtruth-13545-
  turns:
  - replies:
    - |
      Liam, still bent on winning Steffy back, works out that Finn has kept her in the dark about Sheila and Deacon's romance, and reveals it himself by voicemail. Finn's reasoning was that she would be too frightened to come home. Spoilers have her reappearing the week of October 30, feeling deceived and wanting an explanation.
    - |
      On October 20, Liam realized Finn hadn't told Steffy about Sheila's relationship with Deacon. He called her and begged her to come back to him, and ⟦she told him she felt betrayed⟧. Steffy is due to return the week of October 30 to demand answers from Finn.
    - |
      Finn's attempt to shield his wife looks set to backfire. His rival has left her a message exposing the secret about his mother's love life, and the omission is likely to strain the marriage, especially since Sheila is more entrenched in town than ever.
- id: news-20-05
  lang: en
  source_id: ragtruth-13963-
  turns:
  - replies:
    - |
      Luka Brunton and Tumi Mhlongo, who have each served under both Sandy Yawn and Jason Chambers, decline to pick a favorite. Luka would happily sail with either again, while Tumi contrasts Jason's mellow approach with Sandy's exacting one, which suits her background. Both crew members are slated for BravoCon.
    - |
      Below Deck Med's Luka and Tumi praised Captain Sandy and Captain Jason alike. Tumi told TV Insider that Jason is laid-back while Sandy is stricter, and Luka said on Instagram he'd work with either. The two ⟦worked together⟧ on Below Deck Down Under before joining Season 8 of Med.
    - |
      Two Below Deck Med cast members have compared their captains. In ⟦an Instagram Q&A⟧, chief stew Tumi described Captain Jason as easygoing and Captain Sandy as having very high standards, adding that she loved working with both. Luka called them both amazing.
- id: news-20-06
  lang: en
  source_id: ragtruth-15770-
  turns:
  - replies:
    - |
      Eleven people were hurt Friday when a gas line blew up at a Fresno sheriff's firing range, with prisoners on a work crew bearing the worst of it. The blast occurred where a county employee was running a front loader, though the cause hasn't been established. That worker and one airlifted inmate needed urgent operations, and two deputies who rushed in to help also sought care.
    - |
      A natural gas explosion at a Fresno shooting range injured 11 people after ⟦a front loader struck the line⟧, Sheriff Margaret Mims said. Inmates on a maintenance detail suffered the most serious injuries, and one was airlifted to the hospital. Firefighters put out the blaze, which left a crater.
    - |
      - A pipeline blast and fire at a law enforcement range in California left 11 injured, many with burns.
      - Three inmates first counted as casualties turned out to be unharmed.
      - Two people were taken into emergency surgery.
      - Investigators are still looking into why it happened.
- id: news-20-07
  lang: en
  source_id: ragtruth-15790-
  turns:
  - replies:
    - |
      Drake's grimace after Madonna gave him a lengthy kiss at Coachella on Sunday set off a wave of online mockery and talk that he had hated it. The next day he said on Instagram that he had merely been surprised and was delighted by the moment. The singer has a history of locking lips with other performers.
    - |
      Madonna, 56, kissed Drake, 28, onstage at Coachella while finishing ⟦his song "Madonna."⟧ He flailed his arms and looked unhappy, prompting memes and a jab from Piers Morgan. Drake later told fans not to misinterpret his shock.
    - |
      A guest spot by Madonna during Drake's festival set ended in a smooch that seemed to leave the rapper, half her age, stunned. Piers Morgan was among those poking fun, but Drake later thanked her and insisted people had misread him.
- id: news-20-08
  lang: en
  source_id: ragtruth-15830-
  turns:
  - replies:
    - |
      Molly Schuyler, a 124-pound professional eater, outdid two-person teams of much bigger athletes by finishing three 72-ounce steak dinners in 20 minutes at Amarillo's Big Texan. That topped her own mark from last year and earned her $5,000. The restaurant's co-owner said nobody had managed as much in the contest's 55 years.
    - |
      Competitive eater Molly Schuyler ate three 72-ounce steaks plus sides in 20 minutes on Sunday, beating four teams that included football players and wrestlers. The mother of four won $5,000, and her feat ⟦has been recognized by⟧ Guinness World Records.
    - |
      Molly Schuyler, 35, put away more than 13 pounds of steak at the Big Texan Steak Ranch, breaking the record of two steaks ⟦that Joey Chestnut set⟧ last year. The Nebraska native, who once ate 363 wings in half an hour, took home $5,000 and said she was happy the meal was free.
- id: news-20-09
  lang: en
  source_id: ragtruth-15675-
  turns:
  - replies:
    - |
      Four people are dead and roughly 250,000 properties are without electricity after an unusually fierce storm hit the Sydney region. Floods have swept away homes, shut schools, hampered transit and cut off some 4,500 people, who may wait days for help. Police are urging motorists to stay out of the water.
    - |
      A "once in a decade" storm has battered Sydney, killing four people and cutting power to about a quarter of a million homes and businesses. Emergency services received 13,000 calls and ⟦rescued 4,500 people⟧ isolated by flooding. Gusts peaked at 135 km/h, with around 200 mm of rain on Tuesday.
    - |
      **Sydney storm at a glance**
      - **Cause:** a deep low pressure system
      - **Conditions:** gusts up to 85 mph and nearly 8 inches of rain in a day
      - **Toll:** four fatalities
      - **Response:** 144 rescue operations and 13,000 requests for assistance
- id: news-20-10
  lang: en
  source_id: ragtruth-11348-
  turns:
  - replies:
    - |
      A judge ruled Monday that Craig Hicks can face the death penalty in the shooting deaths of three Muslim students in Chapel Hill. Police said a parking dispute might have been a factor ⟦and have ruled out⟧ a hate crime, while federal authorities opened a preliminary inquiry. Hicks turned himself in on the night of the killings.
    - |
      The case against Craig Hicks, accused of killing a young married couple and the wife's sister who were his neighbors, may proceed as a capital one, a North Carolina judge has decided. The motive is unresolved: police have cited a possible quarrel over parking, while relatives want the deaths examined as a hate crime, a question federal officials are also exploring.
    - |
      Judge Orlando Hudson Jr. found Craig Hicks' case "death penalty qualified." Hicks, 46, was indicted on three counts of first-degree murder over the February deaths of three Muslim college students. Rob Maitland, ⟦an attorney for the victims' families⟧, called the killings despicable and said Hicks must face the consequences.
