- id: news-21-01
  lang: en
  source_id: ragtruth-12084-
  turns:
  - replies:
    - |
      Forecasters expect dangerous weather, including twisters and big hail, across the Plains and Midwest on Thursday and Friday. A CNN meteorologist cautions that the risk to life rises after dark, when sleeping residents can miss alerts. Four states, among them Oklahoma, already saw hail earlier in the week.
    - |
      Tornadoes, strong winds and hail are predicted from the Ozarks to the lower Ohio Valley, with storms reaching Indiana and Kentucky by Thursday afternoon. ⟦The National Weather Service⟧ warned that tornadoes can be more deadly when people are sleeping. In Shawnee, Oklahoma, golf ball-sized hail dented a resident's car.
    - |
      After pelting the South with hail, severe weather is forecast to affect Illinois, Missouri, Indiana and Kentucky. Overnight tornadoes are considered a particular hazard.
- id: news-21-02
  lang: en
  source_id: ragtruth-13506-
  turns:
  - replies:
    - |
      Derek Rosa, a 13-year-old Florida honors student, is charged with first-degree murder after admitting he stabbed his sleeping mother; his infant half-sister was unhurt. He phoned 911 himself and said he had sent pictures to someone he knew only online. Relatives have filed 26 letters vouching for him, and a conviction could mean life behind bars.
    - |
      A Florida 13-year-old, Derek Rosa, admitted to stabbing his mother, Irina Garcia, as she slept beside her newborn. A grand jury upgraded the charge to first-degree murder, and he ⟦will be tried as an adult⟧. He had shown no earlier signs of mental health problems, and his arraignment is set for Tuesday.
    - |
      - Irina Garcia, 39, was killed in her sleep two weeks after giving birth.
      - Her teenage son confessed, and officers found him apologetic.
      - A grand jury raised the charge from second- to first-degree murder.
      - His age rules out execution.
      - He is due in court Tuesday.
- id: news-21-03
  lang: en
  source_id: ragtruth-13882-
  turns:
  - replies:
    - |
      New York taxpayers will cover the nearly $12,000 cost of Gov. Kathy Hochul's trip to Israel after the state ethics board ⟦rejected⟧ a plan for the UJA-Federation to pay. Hochul said the visit was meant to show support for the Israeli people. Blair Horner said she should have obtained ethics approval.
    - |
      In a reversal, the public will pay the roughly $12,000 bill for Kathy Hochul's wartime visit to Israel, because regulators haven't signed off on the charity that was going to fund it. Her office had dodged questions about the sponsor's identity. She defends the journey as a gesture of solidarity, while one critic says it should have been vetted for conflicts of interest.
    - |
      The UJA-Federation was meant to sponsor the New York governor's meetings with Israeli officials and affected families, but with an ethics review unfinished, the state is picking up the tab. The ethics commission says the law bars it from discussing the matter.
- id: news-21-04
  lang: en
  source_id: ragtruth-11337-
  turns:
  - replies:
    - |
      Nina Dobrev's decision to quit "The Vampire Diaries" after six seasons has left many viewers wishing the series would end with her. They fear the Elena–Damon romance won't get a proper conclusion. Producer Julie Plec backed the move and said the story will carry on with the Salvatore brothers, while Dobrev promised surprises before May's finale.
    - |
      Nina Dobrev announced she is leaving "The Vampire Diaries" at the end of this season, ⟦writing in her post that she wants to rest and travel the world⟧. Fans were upset about what it means for "Delena," and many criticized producers for continuing into a seventh season. Producer Julie Plec issued a statement of support.
    - |
      The actress who plays Elena Gilbert says she always envisioned a six-year run and is departing the CW drama accordingly. The show returns in the fall without her, a prospect that has drawn grief and anger from its audience.
- id: news-21-05
  lang: en
  source_id: ragtruth-15717-
  turns:
  - replies:
    - |
      "Arrested Development" appears to be coming back: executive producer Brian Grazer told a podcast that 17 more episodes are on the way. Netflix, which carried the previous season, wouldn't confirm it, and whether all the actors will be back is unknown.
    - |
      Brian Grazer said on Bill Simmons' podcast that "Arrested Development" will return for a 17-episode fifth season. Fox canceled the acclaimed but low-rated comedy ⟦in 2006⟧, and Netflix streamed a fourth season in 2013. It isn't yet known whether the full cast will return.
    - |
      The Bluth family is set to return for a fifth season of 17 episodes, according to producer Brian Grazer, ⟦with Jason Bateman, Michael Cera and Will Arnett reprising their roles⟧. Netflix had no comment. The series has a devoted following despite never drawing big ratings.
- id: news-21-06
  lang: en
  source_id: ragtruth-11955-
  turns:
  - replies:
    - |
      Al Qaeda's Arabian Peninsula branch says an airstrike in Yemen killed five people, among them senior figure Ibrahim al-Rubaish, a former Guantanamo inmate freed through a Saudi rehabilitation scheme. Yemeni officials verified the death but not its cause. The loss comes as the group otherwise benefits from the country's turmoil, including a mass jailbreak and the exit of American commandos.
    - |
      AQAP leader Ibrahim al-Rubaish was killed Monday night in ⟦a U.S. drone strike⟧ in Yemen, the group said. He had been held at Guantanamo Bay and was released under a Saudi program that Sen. Jeff Sessions called a failure. Yemen has been in chaos since Houthi rebels took Sanaa and forced out President Hadi.
    - |
      - A onetime U.S. detainee who rose to the top ranks of AQAP is dead, according to the group and three Yemeni officials.
      - He had joined a lawsuit against the Bush administration over his confinement.
      - Washington lost a counterterrorism partner when Houthi rebels ousted Yemen's president in January.
- id: news-21-07
  lang: en
  source_id: ragtruth-13567-
  turns:
  - replies:
    - |
      Dexter Wade's mother spent months looking for him without being told that an off-duty Jackson police corporal had struck and killed him about an hour after he left home in March 2023. A county investigator says he passed the identification to police within days. Wade was nonetheless buried in a pauper's grave in July, and she wasn't contacted until late August.
    - |
      Dexter Wade, 37, was fatally hit by an off-duty Jackson police corporal while crossing Interstate 55 on March 5, 2023. An investigator identified him from a prescription bottle and says he gave police the information by March 9. His mother was repeatedly told there were no updates, and on July 14 ⟦the police department⟧ buried him in a pauper's grave.
    - |
      Police in Jackson, Mississippi, may have known all along what happened to a man reported missing by his mother. Although a medicine container in his pocket revealed who he was, her inquiries went nowhere for over five months, during which the county buried him without the family's knowledge.
- id: news-21-08
  lang: en
  source_id: ragtruth-15659-
  turns:
  - replies:
    - |
      Chancey Luna was found guilty of first-degree murder for the 2013 shooting of Australian baseball player Christopher Lane and ⟦was sentenced to⟧ life without parole. Luna, 16 at the time, shot Lane in the back as he jogged in Duncan, Oklahoma. The driver, Michael Jones, pleaded guilty to second-degree murder in March.
    - |
      An Oklahoma jury has convicted Chancey Luna of murdering Christopher Lane, an Australian student athlete picked at random while out running, and advised that he never be released. Sentencing follows in June. The driver, who reportedly told police the teens acted out of boredom, is already serving life, and a third youth faces a lesser juvenile charge after agreeing to give evidence.
    - |
      A jury convicted Chancey Luna on Friday in the drive-by killing of Christopher Lane, 23. According to Duncan's police chief, ⟦Luna⟧ told officers, "We were bored and didn't have anything to do, so we decided to kill somebody." Luna, who was under 18 at the time, is not eligible for the death penalty. He said "I'm sorry" as he was led from court.
- id: news-21-09
  lang: en
  source_id: ragtruth-13981-
  turns:
  - replies:
    - |
      Nantucket erased a two-set deficit against Dennis-Yarmouth on Monday, only to collapse 15-1 in the decider. Captain Vicky Todorova reached 1,000 career kills along the way, and coach Andrew Viselli was thrilled with the effort, putting the lopsided finish down to the opponent's greater seasoning. The 9-5 Whalers next host Sturgis East.
    - |
      The Whalers lost 3-2 to Dennis-Yarmouth despite rallying to take the third and fourth sets behind ⟦Alice O'Banion's serving and Bianca Santos' blocks⟧. Vicky Todorova recorded her 1,000th varsity kill in the opener. Nantucket, now 9-5, plays Sturgis East on Thursday.
    - |
      A milestone for its captain and a spirited comeback weren't enough for Nantucket's volleyball team, which let early leads slip in the first two sets and managed just one point in the fifth. It's back on its own court Thursday.
- id: news-21-10
  lang: en
  source_id: ragtruth-13801-
  turns:
  - replies:
    - |
      Felica has tipped off Jag that Cirie hoped to deadlock the vote so that he would have to evict Blue personally. Felica suspects the scheme was also meant to make her a target. Jag, who holds both the HOH title and the veto, says Blue is going and plans to warn her in advance so she won't carry a grudge to the jury.
    - |
      On Big Brother 25, Felica told Jag that Cirie wanted to split the vote between nominees Blue and America, forcing him to break the tie. Jag then called Cirie, Felica and Matt to the HOH room, ⟦confronted Cirie about the plan⟧ and announced that Blue will go home. He intends to speak with Matt later.
    - |
      - Jag left his nominees, Blue and America, on the block after winning the veto.
      - Cirie's idea of engineering a 2-2 vote was leaked to him by Felica.
      - He told a small group that Blue is leaving but didn't let on that he knew.
      - Matt will get a chance to explain himself before Jag decides whether to go after him.
