- id: news-18-01
  lang: en
  source_id: ragtruth-11933-
  turns:
  - replies:
    - |
      A pair of airport screeners in Denver lost their jobs over what police describe as a way of rigging the scanner so that one of them could fondle men he fancied. His colleague would enter the wrong sex for the traveler, producing a false alarm and a pretext for a search. An insider's tip exposed the arrangement, but with no victim traced, prosecution looks improbable.
    - |
      Two TSA screeners at Denver International Airport were fired for conspiring to grope male passengers, police said. After an anonymous tip in November, investigator Chris Higgins watched the scheme unfold on February 9, and ⟦the male officer⟧ told him they had done it at least 10 other times. Criminal charges are unlikely because no victim has been identified.
    - |
      - **What happened:** According to police, a male and a female TSA officer worked together to trigger needless pat-downs of men.
      - **How it surfaced:** An agency employee reported it anonymously, and an investigator later saw it for himself.
      - **Scale:** The woman acknowledged ten or more additional occasions.
      - **Outcome:** Both were dismissed, and neither has been publicly named.
- id: news-18-02
  lang: en
  source_id: ragtruth-13860-
  turns:
  - replies:
    - |
      Baltimore looks like the favorite to acquire Derrick Henry before Tuesday's trade deadline, with Cleveland also in the running. The Titans appear to be rebuilding after trading Kevin Byard ⟦to the Eagles⟧ and turning to Will Levis. The Ravens, who lost J.K. Dobbins for the season, have leaned heavily on Lamar Jackson for their rushing production.
    - |
      Tennessee seems ready to start over, and its star running back could be the next to go. Two old rivals, Baltimore and Cleveland, are seen as the main suitors for Derrick Henry. Baltimore is thought to have the edge: its lofty rushing rank owes much to its quarterback, and J.K. Dobbins has been out since the first game.
    - |
      Derrick Henry will probably be dealt by the deadline, the article suggests, even though his 2023 output is below his usual standard. The Ravens are tipped to beat the Browns to him as they look to shore up a backfield weakened by injury.
- id: news-18-03
  lang: en
  source_id: ragtruth-13919-
  turns:
  - replies:
    - |
      **News roundup**
      - **Gaza:** Israel's ground advance deepened as civilians headed south. Unverified counts put the dead at 8,306 Palestinians and more than 1,400 in Israel.
      - **Labor:** A provisional GM deal ended the six-week auto walkout and would lift top hourly pay by $8.
      - **Sports:** Anaheim edged Pittsburgh on a last-minute goal, and the Lakers won by three.
      - **Weather:** Mostly bright, cooling as the week goes on.
    - |
      Israeli forces pushed further into Gaza on Monday, and military sources said a captured female soldier had been released. In the U.S., the UAW strike ended after GM and the union ⟦ratified⟧ a contract raising top pay from $32 to $40 an hour. Mason McTavish scored twice in the Ducks' 4-3 win over the Penguins, and Tuesday should be sunny with a high of 88.
    - |
      Israel expanded its ground operations in Gaza as thousands fled south. The UAW's six-week strike is over following a tentative deal with GM, which could spur organizing at Tesla, Honda and BMW. In sports, Mason McTavish scored the winner with 13 seconds left ⟦in overtime⟧ to lift Anaheim past Pittsburgh, while the Lakers beat Orlando 106-103.
- id: news-18-04
  lang: en
  source_id: ragtruth-13813-
  turns:
  - replies:
    - |
      A federal court in Oklahoma has issued a preliminary injunction against three men and two companies accused of sending false debt notices for medical equipment, many of them to seniors and veterans. One defendant, Christopher Parks, recently faced an 18-month sentence after pleading guilty ⟦to his role in the debt collection scheme⟧. The other two are his son and Stephen Miller.
    - |
      A father, his son and a third man have been ordered by a federal court to halt an allegedly bogus collections business. They are said to have knowingly billed people across the country, often for thousands of dollars, over medical equipment debts they had no right to pursue. Seniors and former service members made up a large share of the recipients.
    - |
      - The Justice Department won a preliminary order against Assured Collections LLC, Assured Financial LLC and the three people who ran them.
      - The firms allegedly sent out fake demands for payment nationwide.
      - The eldest defendant, 62, is in custody and has previously admitted to a healthcare fraud conspiracy.
      - A Defense Department investigator credited cooperation among law enforcement.
- id: news-18-05
  lang: en
  source_id: ragtruth-13952-
  turns:
  - replies:
    - |
      Deacon and Sheila's engagement goes down badly with their children this week. Hope, fearing the danger Sheila poses, refuses to hear her out and turns to Brooke and Ridge for backup, only to learn that Ridge has long been aware of the romance. Finn is equally unhappy, with Steffy staying away, and Eric insists on facing his illness by himself.
    - |
      This week on The Bold and the Beautiful, Hope is distraught to learn that her father plans to marry Sheila. Brooke is shocked, while Ridge has known about ⟦the engagement⟧ for quite some time. Elsewhere, Luna and RJ grow closer as Eric's health problems continue, and Steffy won't come home until Sheila is dealt with.
    - |
      After months of secrecy, Sheila and Deacon are headed for the altar, and the news isn't getting the welcome they wanted. His daughter is horrified and her son is displeased, which could draw Hope and Finn toward each other. Meanwhile, Donna doesn't have the full picture of Eric's condition.
- id: news-18-06
  lang: en
  source_id: ragtruth-13804-
  turns:
  - replies:
    - |
      Ashley Abbott is back from Paris, where she fled after coming to regret marrying Tucker. Her surprise appearance in the October 25 episode startled Diane, and the article dwells on her fall look of a camel turtleneck and dark jeans. Spoilers hint that she will side with her relatives against Tucker and wants to meet him, over Jack's objections.
    - |
      Ashley Abbott returned to Genoa City on October 25, surprising Diane at the family mansion in an ASTR The Label sweater and skinny jeans. Spoilers suggest she wants to help her family take on Tucker and see him again, although ⟦her brother⟧ Jack thinks that's a bad idea.
    - |
      The Young and the Restless brought Ashley Abbott home in style, dressed in a camel high-slit turtleneck. She had gone to Paris after ⟦Tucker jilted her⟧, and she feels the marriage was a mistake that cost her her family. She now appears ready to help the Abbotts stand up to him.
- id: news-18-07
  lang: en
  source_id: ragtruth-13936-
  turns:
  - replies:
    - |
      This opinion piece argues that San Diego would be foolish to let Bob Melvin go to San Francisco, where he has apparently been allowed to interview. The writer recalls how Bruce Bochy made the same move and collected three titles, and says a club that ⟦missed the playoffs with an 82-80 record⟧ in 2023 needs continuity above all.
    - |
      The columnist's message is that the Padres need continuity, and that swapping managers would delay their progress by years. Bob Melvin, who has one season left on his deal, is said to be drawn to the Giants job in his home region. Two members of his 2023 staff, Mike Shildt and Ryan Flaherty, are floated as successors.
    - |
      - Rumors link Bob Melvin with the division-rival Giants.
      - The author sees an echo of Bruce Bochy, who went on to win three championships there.
      - The timing is awkward, with Hader and Snell about to hit the market and Soto a year from the end of his contract.
      - The piece ends with a plea for stability.
- id: news-18-08
  lang: en
  source_id: ragtruth-13988-
  turns:
  - replies:
    - |
      The local high school football regular season ended Friday with two shared titles: Rancho Alamitos and Los Amigos split the Garden Grove League, and three schools finished level in the Orange Coast League. Los Alamitos, Marina and Tustin won their leagues, while the Orange League result wasn't in by press time. Pairings come out Sunday, and postseason play opens Nov. 3.
    - |
      **League results**
      - Sunset: Los Alamitos took the title by beating Edison 21-10.
      - Garden Grove: ⟦Bolsa Grande and La Quinta⟧ tied for first at 4-1.
      - Big 4: Marina edged Segerstrom for the crown.
      - Empire: Tustin routed Cypress 49-17.

      Playoff brackets will be posted Sunday at 10 a.m.
    - |
      Area football teams now turn to the playoffs, which run from Nov. 3 to finals on Nov. 24 or 25. In the last round of league games, Marina clinched by two points, Orange shut out longtime opponent Santa Ana to force a three-way tie at the top, and Westminster secured a berth despite a heavy defeat.
- id: news-18-09
  lang: en
  source_id: ragtruth-15606-
  turns:
  - replies:
    - |
      A slip-up by model Manuela Arbelaez handed a "Price Is Right" player a Hyundai Sonata when she gave away the answer. Drew Carey found it hilarious; she was deeply embarrassed but later said all was well. The blunder came a day after Bob Barker returned to the show.
    - |
      On Thursday's "The Price Is Right," Manuela Arbelaez accidentally revealed the correct answer in a game for a new car. She tried to hide behind the display as host Drew Carey laughed, and she later tweeted that ⟦she would not lose her job⟧. Former host Bob Barker, 91, had appeared the day before.
    - |
      It was an eventful week for the game show: its 91-year-old ex-host took charge again on Wednesday, and on Thursday a model's mistake won a contestant a car.
- id: news-18-10
  lang: en
  source_id: ragtruth-13880-
  turns:
  - replies:
    - |
      Nantucket picked up its first victory of the year, beating Tech Boston 19-6 in the rain. Scoreless at the break, the Whalers rallied on touchdowns by Carlos Aguilar, Angel Cabrera and Arann Hanlon, helped by a defense that forced five turnovers. They take a 1-3 record to Dennis-Yarmouth next.
    - |
      The Whalers scored three unanswered second-half touchdowns to defeat Tech Boston 19-6. Brock Beamish found Carlos Aguilar to tie the game, ⟦Anderson Tejada⟧ ran in the go-ahead score from six yards, and Arann Hanlon added a 30-yard run. Coach Tim Psaradelis called it a team effort.
    - |
      Nantucket beat Tech Boston 19-6 on a wet Saturday for its first win. After conceding an early touchdown set up by a fumble, the defense held firm and the team won the turnover battle 5-2. Sophomore Arann Hanlon gave the Whalers ⟦their first lead of the season⟧ with a 30-yard run in the fourth quarter.
