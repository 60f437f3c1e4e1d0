- id: news-10-01
  lang: en
  source_id: ragtruth-13830-
  turns:
  - replies:
    - |
      Kelly Harris, 13, vanished from Jackson, Michigan, in 1984 and was at first treated as a runaway. Her stepfather, Leonard Hugall, confessed to killing her in 2006 and is now in prison ⟦for her murder⟧. Her remains have never been found.
    - |
      It took 22 years for Leonard Hugall to admit he had abducted and killed his stepdaughter, something the girl's mother had long suspected him of being involved in. He is behind bars for other offenses. His account of where he buried Kelly led nowhere, and the sheriff's office would still like to hear from anyone with information.
    - |
      - Kelly went missing after an argument about going to a fair, and signs of a bus ticket to Detroit suggested she had left on her own.
      - Her stepfather, who had a record of violence and child molestation, later came under suspicion.
      - He was convicted of crimes in Florida 13 years before confessing.
      - Blood evidence lends his story partial support.
- id: news-10-02
  lang: fr
  source_id: ragtruth-15679-
  turns:
  - replies:
    - |
      Lewis Hamilton a arraché la pole position du Grand Prix de Chine dans son dernier tour, quatre centièmes devant son coéquipier Nico Rosberg. Visiblement contrarié, l'Allemand a refusé de lui serrer la main. Les Ferrari de Vettel et de Raikkonen occuperont la deuxième ligne.
    - |
      - Hamilton, leader du championnat, partira en tête dimanche à Shanghai.
      - Rosberg, battu de quatre ⟦dixièmes⟧ de seconde, a reconnu sa frustration.
      - Sebastian Vettel, vainqueur surprise en Malaisie, s'élancera troisième.
    - |
      Brouillés depuis la saison dernière, les deux pilotes Mercedes se sont de nouveau livré un duel serré en qualifications, à l'avantage du Britannique. Rosberg a tout de même félicité son compatriote Vettel. Hamilton, le plus rapide de tout le week-end, dit apprécier un circuit adapté à son pilotage et le soutien qu'il y reçoit.
- id: news-10-03
  lang: en
  source_id: ragtruth-15798-
  turns:
  - replies:
    - |
      Hundreds of suspected Boko Haram fighters burned a Cameroonian village beside Lake Chad on Thursday, killing at least 16 residents. Troops killed six of the raiders and recovered stolen cattle. The regional governor says the insurgents hit border communities to get supplies.
    - |
      At least 16 people died when suspected Boko Haram militants torched Dia, in Cameroon's Far North Region, on ⟦Saturday⟧. It was their first attack on civilians in the country in a month. The previous assault, on March 10, failed to overrun a military base.
    - |
      - The village of Dia is known as a place where the group finds recruits.
      - A March attempt to seize a base at Kerawa-Mafa was unsuccessful.
      - Boko Haram wants to impose its hard-line form of Sharia on Nigeria, and its violence is increasingly spilling into nearby countries.
- id: news-10-04
  lang: en
  source_id: ragtruth-11994-
  turns:
  - replies:
    - |
      Salvagers have recovered ⟦all 100 tons⟧ of silver coins from the SS City of Cairo, sunk by a U-boat in 1942 on its way from India to England. Deep Ocean Search says the 5,150-meter depth is a world record. The coins were melted down and the proceeds split with the UK Treasury, the BBC reports.
    - |
      Tens of tons of wartime silver rupees have finally reached Britain after some 70 years on the Atlantic seabed. The wreck was located in 2011, and the recovery reportedly ended in 2013 but was kept quiet at the government's insistence. The ship's full cargo of silver would fetch around $50 million today.
    - |
      - The unescorted ship was carrying 296 civilians when two torpedoes struck.
      - Few died in the sinking itself, but about 100 perished in the lifeboats.
      - The last boat was found after 51 days with just two survivors.
      - The U-boat captain's reported apology became the title of ⟦his memoir⟧.
- id: news-10-05
  lang: en
  source_id: ragtruth-15742-
  turns:
  - replies:
    - |
      Trending this week:
      - All the "Star Wars" films so far came to digital HD.
      - Mindy Kaling's brother said he pretended to be black to get into medical school, and she is unhappy about his planned book.
      - Joel Burger and Ashley King are getting their wedding free, thanks to the chain that shares their names.
      - Nina Dobrev's "Vampire Diaries" exit sent Twitter into a frenzy.
    - |
      Fans said goodbye to "Dukes of Hazzard" actor James Best, while Michelle Obama danced at the White House Easter egg roll. Anne Hathaway's "Wrecking Ball" routine passed 10 million viewers. The "Suicide Squad" cast also gathered for a first group photo, taken by ⟦director David Ayer⟧.
- id: news-10-06
  lang: en
  source_id: ragtruth-13800-
  turns:
  - replies:
    - |
      UnitedHealthcare has been fined $500,000 for allegedly obscuring how it pays for mental health and addiction care, which by law must be covered on a par with other medical services. Regulators concluded it probably broke the rules after querying it four times. It can avoid $250,000 of the penalty by complying with the order.
    - |
      Under its deal with the Office of the Insurance Commissioner, the insurer must:
      - Report approval rates, out-of-network use and reimbursement data twice a year for two years
      - Fix any gap of 10% or more between behavioral health and medical services
      - Show that its adequacy standards are comparable for both kinds of care
    - |
      ⟦Connecticut⟧ Insurance Commissioner Mike Kreidler's office has fined UnitedHealthcare half a million dollars over mental health parity. The company allegedly left apparent differences in reimbursement rates unaddressed. Half the fine can be waived if it follows the order.
- id: news-10-07
  lang: en
  source_id: ragtruth-13509-
  turns:
  - replies:
    - |
      A small Canadian study found that young adults with more white blood cells in their saliva tended to have less healthy arteries. The authors think inflammation in the mouth may interfere with a gas that helps blood vessels widen. They hope a quick rinse at the doctor's or dentist's could one day flag heart risk.
    - |
      - **Participants:** 28 healthy people aged 18 to 30, who fasted and rinsed with tap water
      - **Finding:** Higher salivary white cell counts were linked to ⟦higher⟧ flow-mediated dilation, an early sign of poor arterial health
      - **Next step:** Studying a larger population
    - |
      Researchers say a simple mouth rinse could become a routine way to gauge cardiovascular risk. Their tests on 28 volunteers, which included ECGs and ultrasounds, ⟦showed that oral inflammation reduces⟧ the arteries' production of nitric oxide. The results add to the case for good dental hygiene.
- id: news-10-08
  lang: en
  source_id: ragtruth-13906-
  turns:
  - replies:
    - |
      Rancho Alamitos beat La Quinta 21-14 on Friday, with Cruz Gonzalez breaking the tie on a four-yard run late in the fourth quarter. A win over winless Loara next week would secure at least part of the Garden Grove League title. La Quinta and Los Amigos are also 3-1, so a three-way split is possible.
    - |
      Friday's results:
      - Rancho Alamitos 21, La Quinta 14
      - Tustin 49, Pacifica 0
      - Segerstrom 31, Garden Grove 14
      - Westminster 28, Ocean View 0, setting up a Pac-4 decider with Laguna Beach
      - Los Alamitos 63, Huntington Beach 13
    - |
      The Vaqueros, level at 14 at halftime, edged La Quinta to stay on course for a share of the league crown. Coach Mike Enright credited his staff's adjustments and his players' winning habits. Rancho has won six straight championships ⟦outright⟧.
- id: news-10-09
  lang: en
  source_id: ragtruth-13539-
  turns:
  - replies:
    - |
      Prince Harry looked happier at the US Grand Prix than he has in a long while, according to body language expert Darren Stanton. The usual signs of strain, such as pocketed hands or fiddling with his ring finger, were missing. Stanton believes the Duke was letting people see his true self.
    - |
      Darren Stanton, speaking for Betfair Casino, says Harry appeared elated and entirely at ease at the race⟦, which he attended with Meghan⟧. He often hides stress by putting his hands in his pockets, Stanton noted, but this time he seemed free and eager to join in.
    - |
      - An analyst judged the Duke of Sussex calm, open and welcoming.
      - Being on his own didn't seem to trouble him.
      - The nervous habits he has often shown at engagements were not in evidence.
- id: news-10-10
  lang: en
  source_id: ragtruth-11983-
  turns:
  - replies:
    - |
      Italian police have arrested 15 migrants suspected of throwing 12 fellow passengers to their deaths because they were Christian. The victims, from Nigeria and Ghana, were among 105 people who left Libya in a rubber boat on Tuesday. Survivors said they saved themselves by resisting and forming a human chain.
    - |
      Police in Palermo say Muslims from Ivory Coast, Mali and Senegal threw a dozen Christians overboard during a Mediterranean crossing. The suspects were arrested after ⟦the Italian navy vessel⟧ carrying them docked on Wednesday. More than 10,000 people have reached Italy from Libya since last weekend.
    - |
      - Fifteen people are being held on suspicion of religiously motivated killings at sea.
      - In a separate sinking, just four of the 45 on board survived.
      - This year's estimated toll is nearing 1,000, compared with at least 3,200 for all of last year.
      - Almost 22,000 have died on the crossing since 2000, the IOM says.
