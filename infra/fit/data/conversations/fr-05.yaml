- id: fr-05-01
  lang: fr
  sources:
    - "Sigebert II le Bref règne sur la Haute-Lotharie de 871 à 894. Fils cadet de Lothaire le Pieux, il monte sur le trône après l'abdication de son frère Arnoul, retiré au monastère de Prüm-le-Vieux. Il repousse les Normands à Thionvillers en 882, mais doit leur verser un tribut en 886."
    - "Il meurt d'une chute de cheval à Gondreville et est inhumé à Saint-Èvre de Toul, auprès de sa première épouse, Richilde. Son cœur est déposé à Metz."
    - "Sigebert Ier, son grand-père, repose dans la crypte de Prüm-le-Vieux, qu'il avait fondé."
  turns:
    - user: "Où est enterré Sigebert II ?"
    - replies:
        - "Sa dépouille se trouve à **Saint-Èvre de Toul**, aux côtés de Richilde ; son cœur, lui, est allé à Metz."
        - "Il est inhumé à Saint-Èvre de Toul, auprès de sa ⟦mère⟧ Richilde."
        - "À Toul. Le souverain, victime d'un accident d'équitation à Gondreville, y a rejoint sa première femme."
        - "Sigebert II, devenu roi ⟦à la mort⟧ de son frère Arnoul, repose à Saint-Èvre de Toul. Son cœur a été déposé à Metz."
        - "À Saint-Èvre de Toul. C'est son aïeul, Sigebert Ier, qui a son tombeau à Prüm-le-Vieux."
- id: fr-05-02
  lang: fr
  sources:
    - "Le gouffre de la Pierre-Sonnante s'ouvre à 1 930 m sur le lapiaz d'Anialde. Repéré en 1949 par un berger, il est exploré à partir de 1952 par le groupe de Max Cosson, qui atteint −520 m. La cote −1 000 est franchie en 1966. En 2008, la plongeuse Maïté Etcheverry passe le siphon terminal et porte la profondeur à 1 372 m."
    - "Le réseau développe 58 km de galeries. Une coloration a prouvé en 1957 que ses eaux ressortent à la source de Bentia, 1 500 m plus bas que l'entrée."
    - "Le gouffre de la Pierre-Muette, profond de 804 m, n'a jamais pu lui être relié."
  turns:
    - user: "Quelle est la profondeur du gouffre de la Pierre-Sonnante ?"
    - replies:
        - "Le gouffre est profond de ⟦1 930 m⟧ et développe 58 km de galeries."
        - "**1 372 m**, depuis une plongée de Maïté Etcheverry en 2008."
        - "On y est descendu jusqu'à 1 372 m. La barre du kilomètre était tombée dès 1966, quatorze ans après le début des explorations."
        - "Il atteint 1 372 m, cote obtenue en 2008 au-delà du dernier siphon. Le gouffre de la Pierre-Muette s'arrête à 804 m et aucune jonction n'a été établie entre les deux."
        - "Sa profondeur est de 1 372 m, ce qui en fait ⟦le gouffre le plus profond du pays⟧."
- id: fr-05-03
  lang: fr
  sources:
    - "Lumen is a programming language designed by Priya Raman at the Dunmore Institute and first released in 1994. It was meant for teaching, but was taken up by telecom firms. Version 2 (2001) added garbage collection; version 3 (2012) broke compatibility with earlier code."
    - "The compiler became open source in 2005. Raman stepped down as project lead in 2016 and was replaced by a five-member elected council."
    - "LumenScript, created by Tobias Eck in 2010, is unrelated despite its name."
  turns:
    - user: "Qui a inventé le langage Lumen ?"
    - replies:
        - "Priya Raman, au Dunmore Institute. Sorti en 1994 avec une visée pédagogique, il a fini par séduire des entreprises de télécommunications."
        - "Lumen a été conçu par Priya Raman et publié en 1994 ; il était ⟦destiné aux télécoms⟧ à l'origine."
        - "Sa conception revient à **Priya Raman**, qui a passé la main en 2016 à cinq élus."
        - "C'est Priya Raman. ⟦Tobias Eck⟧ lui a succédé à la tête du projet en 2016."
        - "Priya Raman en est à l'origine. Tobias Eck a créé LumenScript, qui n'a de commun avec lui que le nom."
- id: fr-05-04
  lang: fr
  sources:
    - "Le Basket Club de Mérignan est fondé en 1934 au sein d'un patronage. Son équipe féminine est championne nationale en 1988, 1989 et 1996, et finaliste de la Coupe continentale en 1990, battue d'un point par Vilnius-Nord. La section masculine n'a jamais dépassé la troisième division."
    - "La meneuse Sandrine Okemba, au club de 1985 à 1998, en est la meilleure marqueuse (6 204 points). Le club est rétrogradé en 2003 pour raisons financières et retrouve l'élite en 2010."
    - "Mérignan Handball a gagné la Coupe continentale de sa discipline en 1993."
  turns:
    - user: "Le BC Mérignan a-t-il déjà gagné la Coupe continentale ?"
    - replies:
        - "Aucune victoire n'est mentionnée : ses basketteuses sont allées en finale en 1990 et ont perdu du plus petit des écarts. Le titre de 1993 est celui de Mérignan Handball."
        - "⟦Oui, il l'a remportée en 1993⟧, trois ans après une finale perdue contre Vilnius-Nord."
        - "D'après ces textes, il s'est arrêté en finale, dominé par Vilnius-Nord en 1990. Son palmarès féminin compte en revanche trois titres nationaux."
        - "Les sources ne citent qu'une finale, perdue d'un point en 1990 par l'équipe ⟦masculine⟧ face à Vilnius-Nord."
        - "Les sources ne font état que d'une finale, perdue d'un point ⟦après prolongation⟧ contre Vilnius-Nord en 1990."
- id: fr-05-05
  lang: fr
  sources:
    - "L'école de Pont-Sévère désigne un groupe de peintres réunis de 1886 à 1897 à l'auberge de Marie Gloaguen. Autour de Paul Sérant travaillent le Danois Jens Holm, l'Irlandaise Nora Keane et, pendant un seul été, Lucien Favre. Ils privilégient les aplats de couleur et rejettent la perspective."
    - "L'appellation est forgée en 1903 par le marchand Ambroise Keller ; les intéressés ne l'ont jamais employée. Le groupe se disperse au départ de Sérant pour Madagascar."
    - "L'école de Port-Sévère, active dans les années 1920, réunit des peintres de marines autour de Yann Le Goff."
  turns:
    - user: "Qui étaient les peintres de l'école de Pont-Sévère ?"
    - replies:
        - "Paul Sérant en était le pivot, entouré de Jens Holm et de Nora Keane, venus du Danemark et d'Irlande. Lucien Favre n'y a fait qu'un passage estival."
        - |
          Quatre artistes sont cités :
          - Paul Sérant
          - Jens Holm
          - Nora Keane
          - Lucien Favre (le temps d'un été)
        - "Le groupe réunissait Paul Sérant, Jens Holm, Nora Keane et ⟦Yann Le Goff⟧, à l'auberge de Marie Gloaguen."
        - "Il s'agit de Paul Sérant, Jens Holm, Nora Keane et Lucien Favre, qui ⟦se sont donné ce nom⟧ en 1903."
        - "Sérant, Holm, Keane et, brièvement, Favre. Eux-mêmes ne se désignaient pas ainsi : l'étiquette vient d'un marchand et est postérieure à leur dispersion."
- id: fr-05-06
  lang: fr
  sources:
    - "Le triton de Valbonnais est un amphibien endémique de quelques lacs d'altitude, entre 1 600 et 2 300 m. Long de 9 à 12 cm, la femelle étant plus grande que le mâle, il se nourrit de larves d'insectes et de petits crustacés. Il hiberne d'octobre à mai et n'atteint la maturité sexuelle qu'à cinq ans."
    - "Décrit en 1923 par Louise Perrin, il est classé en danger depuis 2008, principalement à cause des truites introduites pour la pêche."
    - "La salamandre de Valbonnais, terrestre, peut vivre jusqu'à 25 ans."
  turns:
    - user: "Combien de temps vit le triton de Valbonnais ?"
    - replies:
        - "Sa longévité n'est pas indiquée. On apprend seulement qu'il ne peut se reproduire qu'à partir de cinq ans."
        - "Il ⟦peut vivre jusqu'à 25 ans⟧ et atteint la maturité sexuelle à cinq ans."
        - "Les documents ne donnent une durée de vie (25 ans au plus) que pour la salamandre du même nom, pas pour le triton."
        - "Le triton de Valbonnais ⟦vit de 9 à 12 ans⟧, dans des lacs situés entre 1 600 et 2 300 m."
        - "Je n'ai pas cette donnée. La fiche traite de sa taille, de son régime, de son long repos hivernal et de la menace que les truites font peser sur lui."
- id: fr-05-07
  lang: fr
  sources:
    - "La grève des sardinières de Kerbrest dure du 20 novembre 1926 au 8 janvier 1927. Les 2 100 ouvrières des vingt et une conserveries réclament 1,25 franc de l'heure, contre 0,80. Elles sont conduites par Joséphine Le Bras et soutenues par le maire, Daniel Morvézen."
    - "L'accord, conclu sous l'arbitrage du préfet, fixe le salaire horaire à 1 franc et majore de 50 % les heures de nuit. Le Bras, licenciée peu après, est élue au conseil municipal en 1945."
    - "La grève des soudeurs-boîtiers de 1909, dirigée contre les sertisseuses mécaniques, avait échoué."
  turns:
    - user: "Qu'ont obtenu les sardinières de Kerbrest ?"
    - replies:
        - "Une hausse d'un quart de leur paie, passée de 0,80 à 1 franc l'heure, et un supplément de moitié pour le travail nocturne. C'est moins que le 1,25 franc demandé."
        - "Elles ont obtenu un salaire de ⟦1,25 franc⟧ de l'heure et une majoration de 50 % des heures de nuit."
        - |
          Après sept semaines de conflit, elles ont arraché :
          - **1 franc de l'heure**, au lieu de 0,80 ;
          - des heures de nuit payées **50 % de plus**.
        - "L'accord, conclu sous l'arbitrage du ⟦maire⟧, a porté le salaire horaire à 1 franc et majoré les heures de nuit de 50 %."
        - "Une satisfaction partielle : vingt centimes de plus par heure et des nuits mieux rémunérées. Leur meneuse, Joséphine Le Bras, a perdu son emploi peu de temps après."
- id: fr-05-08
  lang: fr
  sources:
    - "Le télescope Cassiopée, doté d'un miroir de 6,2 m, est installé à 3 850 m sur le Cerro Pardo. Le site a été préféré en 1996 à celui de Roque Alto pour la sécheresse de son air. Financé à 45 % par la France, à 35 % par l'Italie et à 20 % par la Belgique, il capte sa première lumière en mars 2004."
    - "Il observe surtout dans l'infrarouge et a permis la découverte de 73 naines brunes. Son miroir a été poli à Saint-Pierre-du-Val."
    - "Le radiotélescope Céphée, à Roque Alto, aligne douze antennes de 15 m."
  turns:
    - user: "Où se trouve le télescope Cassiopée ?"
    - replies:
        - "Sur le **Cerro Pardo**, à près de 3 900 m d'altitude, un emplacement retenu pour son atmosphère peu humide."
        - "Il est installé à 3 850 m sur le Cerro Pardo, ⟦au Chili⟧."
        - "Il est perché sur le Cerro Pardo. Roque Alto, le site écarté en 1996, héberge un autre instrument, Céphée."
        - "Au Cerro Pardo, à 3 850 m. Il y fonctionne depuis 2004, avec la France pour premier financeur."
        - "Cassiopée se situe sur le Cerro Pardo, à 3 850 m. Il est financé ⟦à parts égales⟧ par la France, l'Italie et la Belgique."
- id: fr-05-09
  lang: fr
  sources:
    - "« Valse pour un quai désert » est une chanson écrite par Boris Lantier et composée par Mireille Aubin en 1956. Refusée par Lucette Delyle, elle est créée la même année par Jacques Douvres, sans succès. C'est la reprise de Dalia Moreno, en 1962, qui s'écoule à 900 000 exemplaires."
    - "Adaptée en anglais sous le titre Empty Station, elle a été enregistrée par plus de 150 artistes. Lantier disait l'avoir écrite en une nuit, à la gare de Laroche."
    - "« Tango du quai », de Jacques Douvres, fut numéro un en 1959."
  turns:
    - user: "Qui a chanté Valse pour un quai désert en premier ?"
    - replies:
        - "Jacques Douvres, en 1956, dans l'indifférence. Le titre n'a décollé que six ans plus tard, avec Dalia Moreno."
        - "Elle a été créée en 1956 par Jacques Douvres, ⟦dont la version⟧ s'est vendue à 900 000 exemplaires."
        - "Le premier interprète est **Jacques Douvres** ; Lucette Delyle n'en avait pas voulu."
        - "C'est Jacques Douvres qui l'a créée, sur ⟦une musique de Boris Lantier et des paroles de Mireille Aubin⟧."
        - "Douvres l'a inaugurée l'année même de son écriture. Plus de 150 artistes l'ont gravée au total."
- id: fr-05-10
  lang: fr
  sources:
    - "La cité antique de Segovara, fondée vers 15 av. J.-C., couvre 90 hectares à son apogée, au IIe siècle. Elle possède un théâtre de 7 000 places, deux établissements thermaux et un aqueduc de 24 km. Elle est progressivement abandonnée au IVe siècle, sans trace de destruction violente."
    - "Les archéologues ne s'accordent pas sur les causes : Martine Roussel invoque l'ensablement du port, Guido Ferri le déplacement de la voie impériale. Les fouilles, entamées en 1861, n'ont dégagé qu'un dixième du site."
    - "L'oppidum gaulois de Segodun, à 8 km, a été incendié en 52 av. J.-C."
  turns:
    - user: "Pourquoi Segovara a-t-elle été abandonnée ?"
    - replies:
        - |
          La question n'est pas tranchée. Deux explications s'opposent :
          - un port envahi par le sable, pour **Martine Roussel** ;
          - une grande route déviée, pour **Guido Ferri**.
        - "Les causes sont débattues : ⟦Guido Ferri⟧ invoque l'ensablement du port, ⟦Martine Roussel⟧ le déplacement de la voie impériale."
        - "On l'ignore au juste. La ville s'est vidée peu à peu au IVe siècle et rien n'indique un saccage ; les chercheurs hésitent entre l'ensablement portuaire et un changement de tracé routier."
        - "Segovara a été abandonnée au IVe siècle ⟦après un incendie⟧. Seul un dixième du site a été fouillé."
        - "Les spécialistes sont divisés, l'une accusant le sable, l'autre le déplacement d'une voie. Neuf dixièmes du site restent d'ailleurs à dégager."
- id: fr-05-11
  lang: fr
  sources:
    - "La Berthier 7 est une automobile produite de 1949 à 1963 à l'usine de Vénissy. Dessinée par Flaminio Conti, elle reçoit un bicylindre de 610 cm³ refroidi par air, porté à 750 cm³ en 1956. Sa vitesse de pointe passe alors de 85 à 100 km/h."
    - "Sur 612 000 exemplaires, 140 000 sont des fourgonnettes. Un cabriolet, présenté au salon de 1954, reste à l'état de prototype."
    - "La Berthier 9, qui lui succède, a un quatre-cylindres et atteint 130 km/h."
  turns:
    - user: "Vitesse max de la Berthier 7 ?"
    - replies:
        - "85 km/h pour les premières, 100 km/h à partir de 1956 avec le moteur agrandi."
        - |
          | Période | Cylindrée | Pointe |
          |---|---|---|
          | Avant 1956 | 610 cm³ | 85 km/h |
          | À partir de 1956 | 750 cm³ | 100 km/h |
        - "Elle plafonnait à 85 km/h, puis à 100 km/h lorsque son ⟦quatre-cylindres⟧ a été porté à 750 cm³ en 1956."
        - "Au mieux **100 km/h**, soit 30 de moins que sa remplaçante."
        - "Elle a gagné 15 km/h en cours de carrière pour culminer à 100 km/h."
- id: fr-05-12
  lang: fr
  sources:
    - "Aminata Sow-Lefort, née en 1957 à Saint-Louis, est une juriste. Avocate au barreau de Bordeaux à partir de 1983, elle est juge à la Cour interrégionale des droits humains de 2003 à 2015 et la préside durant ses trois dernières années de mandat. Elle succède à ce poste au Norvégien Olav Brekke."
    - "Elle est l'autrice de La Preuve et le Pardon (2018). Pressentie en 2017 pour le ministère de la Justice, elle décline la proposition."
    - "Aïssata Sow, magistrate, a présidé la Cour des comptes régionale de 2009 à 2014."
  turns:
    - user: "Quand Aminata Sow-Lefort a-t-elle présidé la Cour interrégionale ?"
    - replies:
        - "De 2012 à 2015, à la fin de ses douze années comme juge."
        - "Elle l'a présidée de ⟦2003⟧ à 2015, succédant au Norvégien Olav Brekke."
        - "Elle en a pris la tête après Olav Brekke, pour les trois années précédant son départ en 2015."
        - "Entre 2012 et 2015. Elle ⟦est ensuite devenue ministre de la Justice⟧ en 2017."
        - "Pendant les trois dernières années de son mandat, de 2012 à 2015. ⟦Première femme à ce poste⟧, elle y succédait à Olav Brekke."
- id: fr-05-13
  lang: fr
  sources:
    - "Le carnaval de Malmerange, attesté depuis 1459, dure du dimanche gras au mercredi des Cendres. Son personnage central, le Grand Haguet, porte un masque de cuir et une pince de bois avec laquelle il saisit les passants. Un mannequin à son effigie est brûlé le dernier soir sur la place du Marché."
    - "Interdit de 1695 à 1712 par le prince-abbé, le carnaval est inscrit au patrimoine régional en 2008. Les femmes peuvent porter le costume du Haguet depuis 1998."
    - "À Stavelange, les Blancs-Moines défilent à la mi-carême ; leur nom rappelle l'interdiction faite aux religieux de participer à la fête."
  turns:
    - user: "Que signifie le nom « Haguet » ?"
    - replies:
        - "L'étymologie n'est pas expliquée. Le texte dit seulement que le Grand Haguet est la figure principale du carnaval de Malmerange, masquée de cuir et armée d'une pince."
        - "Le mot ⟦vient d'un terme dialectal signifiant « crochet »⟧ ; le personnage saisit les passants avec une pince de bois."
        - "Je ne trouve pas le sens de ce mot dans les extraits. Seule l'origine du nom des Blancs-Moines, à Stavelange, y est donnée."
        - "Son sens n'est pas précisé. Il désigne le personnage central du carnaval, dont l'effigie est brûlée le ⟦premier⟧ soir."
        - "Les sources décrivent le personnage sans éclairer son nom. Il attrape les badauds, et son mannequin finit dans les flammes le mercredi des Cendres."
- id: fr-05-14
  lang: fr
  sources:
    - "La station antarctique Dumont-Lacroix est ouverte en février 1959 sur l'île des Manchots. Détruite par un incendie en 1971, sans faire de victime, elle est reconstruite en 1974 à 4 km de là, sur le continent. Elle héberge 22 personnes pendant l'hivernage et jusqu'à 80 en été."
    - "Elle est ravitaillée quatre fois par an, entre novembre et mars, par le brise-glace Boréal. La glaciologue Anne Quéré en a été la première femme cheffe, en 1999."
    - "La base Lacroix-Dôme, à 1 100 km dans l'intérieur, n'est occupée que l'été, par 15 personnes."
  turns:
    - user: "Combien de personnes vivent à la station Dumont-Lacroix ?"
    - replies:
        - "Cela dépend de la saison : **22** en hiver, et un maximum de **80** l'été."
        - "La station héberge 22 personnes pendant l'hivernage et ⟦au moins⟧ 80 en été."
        - "Une vingtaine d'hivernants y séjournent, et l'effectif peut presque quadrupler à la belle saison. Le *Boréal* ne les approvisionne qu'entre novembre et mars."
        - "On y compte 22 personnes l'hiver et jusqu'à 80 l'été, ravitaillées quatre fois par an ⟦par avion⟧."
        - "Ils sont 22 à y passer l'hiver et jusqu'à 80 en période estivale, alors que Lacroix-Dôme reste vide hors de l'été."
