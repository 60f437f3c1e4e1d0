- id: news-07-01
  lang: en
  source_id: ragtruth-12069-
  turns:
  - replies:
    - |
      Walter Scott, a 50-year-old Coast Guard veteran with four children, was shot dead after running from a traffic stop in North Charleston. A family lawyer suggests he may have feared jail over unpaid child support, which topped $18,000. Officer Michael Slager faces a murder charge that might never have been brought without a bystander's video.
    - |
      Scott's brother remembers him as sociable and widely liked, and says footage of the killing has deeply wounded the family. Slager, who reportedly stopped Scott over a brake light, ⟦hit him with eight⟧ shots. A police report says Scott tried to take the officer's stun gun.
    - |
      - Dash cam video shows Scott talking with the officer and then fleeing.
      - His family's attorneys say child support was his only legal trouble in two decades and that he wasn't dangerous.
      - They argue that running away doesn't justify being killed.
      - The family last gathered with him at a surprise party for his ⟦mother's birthday⟧.
- id: news-07-02
  lang: es
  source_id: ragtruth-15754-
  turns:
  - replies:
    - |
      Una persona murió y cientos resultaron heridas en la Universidad de Nairobi cuando los estudiantes confundieron con un atentado las explosiones de un cable defectuoso. En la huida, algunos se lanzaron desde el quinto piso de una residencia. No habían pasado ni dos semanas desde que Al-Shabaab matara a 147 personas en Garissa.
    - |
      - Una avería eléctrica desató una estampida el domingo por la mañana en el campus de Kikuyu.
      - Hasta 108 alumnos ingresaron en el Hospital Nacional Kenyatta, y al menos cuatro ⟦ya fueron operados⟧.
      - Kenya Power está investigando el fallo.
      - El vicerrector pidió calma.
    - |
      El miedo a un ataque terrorista provocó el caos en un dormitorio universitario keniano y le costó la vida a un estudiante. Más de la mitad de los ingresados en el hospital Kenyatta ya recibió el alta, al igual que casi todos los atendidos en el PCEA Kikuyu. El suministro eléctrico se normalizará tras las reparaciones.
- id: news-07-03
  lang: en
  source_id: ragtruth-13528-
  turns:
  - replies:
    - |
      Chicago Ald. Chris Taliaferro is fighting Mayor Brandon Johnson's plan to house 200 migrants in the Amundsen Park Field House for ⟦up to⟧ six months. He says it would strip young people of activities that help prevent violence. Residents can weigh in at a 6 p.m. meeting on Tuesday.
    - |
      - **Plan:** Turn a Galewood park building into the city's 22nd migrant shelter.
      - **Objection:** The local alderman says an underserved area can't spare it, and that the suggested substitute site is too far for older residents.
      - **City's defense:** It is struggling to put people up in police stations and airports, and Texas intends to send buses day and night.
    - |
      A proposal to shelter migrants at a park field house for at least half a year has angered the 29th Ward's alderman, who learned of it days after warning of growing friction over the crisis. He sees it as undercutting efforts to keep youths occupied and out of trouble. He expects a packed, heated community meeting.
- id: news-07-04
  lang: en
  source_id: ragtruth-15657-
  turns:
  - replies:
    - |
      Jason Warnock rescued 23-year-old Matthew Sitko from an SUV held back from a 30-foot drop by a chain-link fence in Lewiston, Idaho. He ⟦broke the window⟧ with a multi-tool and pulled Sitko out, then left before anyone learned his name. Sitko had only minor injuries.
    - |
      A passing motorist in Idaho climbed a hill to haul a trapped driver from a vehicle hanging off a cliff, then simply returned to work. His identity came out only after a newspaper photo of the rescue spread online. Police have thanked Jason Warnock, who says he merits no praise and would prefer to be fishing.
    - |
      - A downed tree on the road led Warnock to spot the dangling GMC Yukon.
      - Three blows failed to shatter the glass, and each one made the vehicle sway.
      - The driver eventually lowered the passenger window himself and was pulled clear.
      - The Lewiston Tribune's Barry Kough captured the moment.
- id: news-07-05
  lang: en
  source_id: ragtruth-13548-
  turns:
  - replies:
    - |
      Unable to stay silent any longer, RJ tells his mother that Eric is dying, and she hurries to inform Ridge. Ridge, meanwhile, assumes he has won the fashion contest, though spoilers point to his father's line being the one that sold out. The health news is set to make the rivalry irrelevant.
    - |
      - RJ tells Luna it's time his family knew the truth.
      - Brooke catches part of the conversation and asks to speak with him alone.
      - Carter says one collection has sold out but won't tell Ridge whose it is ⟦because Eric has sworn him to secrecy⟧.
      - The winner is announced on Wednesday's episode.
    - |
      After celebrating the fashion show with Luna, RJ reveals to Brooke that Eric is dying ⟦of cancer⟧. Elsewhere, Ridge presses Carter to confirm that he has beaten his father, but Carter avoids answering. Spoilers suggest Eric is the real winner.
- id: news-07-06
  lang: en
  source_id: ragtruth-13812-
  turns:
  - replies:
    - |
      Newly engaged to Sheila, Deacon calls on Finn to argue that she has reformed and poses no danger to him or Steffy. Finn would like that to be true but remains convinced she is evil, and he knows letting her in would wreck his marriage. Deacon asks him to get to know her before deciding.
    - |
      Deacon proposed to Sheila in the October 2 episode, and she accepted ⟦without hesitation⟧. He now lobbies Finn to forgive his birth mother, insisting she has turned her life around. Finn isn't persuaded.
    - |
      - Sheila says yes to Deacon, calling his love a dream come true.
      - Her next challenge is winning over her son.
      - Her fiancé takes up her cause, but the doctor turns him down.
- id: news-07-07
  lang: en
  source_id: ragtruth-13512-
  turns:
  - replies:
    - |
      Finn demands to know why his mother wants his cousin Luna out of Los Angeles. After dodging the question, Li admits she will never forgive her sister for upending her life ⟦and confirms that Jack fathered Luna⟧. Finn recalls how abruptly his aunt and Luna vanished.
    - |
      In the October 17 episode, Li stonewalls Finn about her hostility toward Luna and tells him to concentrate on getting Steffy home. Pushed further, she lets on that she holds a permanent grudge against her sister. Spoilers speculate that Jack is Luna's father.
    - |
      - Finn thinks Luna seems nice and can't see why Li loathes her.
      - Li fiddles with her phone to avoid answering.
      - He argues that, as Luna is a relative, he's owed an explanation.
      - The article raises the possibility that his cousin is really his sister.
- id: news-07-08
  lang: en
  source_id: ragtruth-13550-
  turns:
  - replies:
    - |
      Deacon advises Sheila to back off from Finn for the time being and show people she has changed, offering her bar work as a start. She concedes he may have a point. Even so, she has waited too long for her son to let go now.
    - |
      Spoilers for the week of October 16 have Sheila set on rebuilding ties with Finn. Deacon thinks a job could convince Brooke, Hope and Finn that she's harmless, and she ⟦accepts his offer⟧ to tend bar. Patience, however, has never been her strength.
    - |
      - Sheila won't drop her vision of a relationship with her son.
      - Her fiancé says stepping back isn't the same as quitting.
      - In his view, Finn might soften if she first proves herself to the people of Los Angeles.
- id: news-07-09
  lang: en
  source_id: ragtruth-13484-
  turns:
  - replies:
    - |
      The family of 19-year-old Noni Battiste-Kosoko wants answers after she was found dead in an Atlanta cell on July 11, with no outward injuries. She had been held without bail since May on a misdemeanor warrant and reportedly had a mental health diagnosis. An unnamed jail source says her obvious need for care went unmet.
    - |
      A teenager's death in custody ⟦has prompted⟧ a Justice Department investigation into how Fulton County Jail treats inmates, particularly the mentally ill. Civil rights official Kristen Clarke noted that 87% of those held there are Black. She also cited Lashawn Thompson, who died last September in a bedbug-infested cell.
    - |
      - Battiste-Kosoko was discovered alone at dinnertime, according to the sheriff's department.
      - Her relatives vow to hold staff accountable if negligence is found.
      - Federal investigators are looking into claims of neglect and poor medical care at Fulton County Jail.
      - On the ward where Lashawn Thompson was kept, ⟦all⟧ inmates showed signs of malnutrition.
- id: news-07-10
  lang: en
  source_id: ragtruth-13866-
  turns:
  - replies:
    - |
      - **Gaza:** Israel intensified air and armored operations on Sunday, while Biden pressed for more aid. Over 8,000 Palestinians and 1,400 people in Israel are reported dead.
      - **NFL:** The Rams fell 43-20 to Dallas; the Chargers beat Chicago 30-13.
      - **Weather:** High winds are expected through Monday night, with cooling from midweek.
    - |
      The roundup leads with Israel's widening assault on Gaza, where the UN is caring for more than 600,000 displaced people. In football, the Rams lost their second straight and Matthew Stafford hurt his thumb, while Justin Herbert threw for ⟦304⟧ yards and three touchdowns in a Chargers win. Monday should be sunny, with a high of 85.
    - |
      Los Angeles's two NFL teams had opposite Sundays: Dak Prescott's four touchdown passes buried the Rams, who lost their quarterback to injury, but the Chargers won by 17. Abroad, Israel escalated in Gaza as Biden paired support for its self-defense with a call for humanitarian relief. Locally, Santa Ana winds are due back.
