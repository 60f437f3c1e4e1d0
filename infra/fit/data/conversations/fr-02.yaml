- id: fr-02-01
  lang: fr
  sources:
    - "La bataille de Champdolent se déroule le 23 août 1477 entre l'armée du duc Philibert de Maurienne, forte de 11 000 hommes, et les 7 000 miliciens des cantons du Haut-Rhône, commandés par Ulrich Zumwald. La cavalerie ducale s'enlise dans un marais et se débande. Le duc est capturé ; son frère Amédée est tué."
    - "Philibert est libéré en 1479 contre une rançon de 80 000 florins, réunie par son épouse Blanche. Zumwald, blessé pendant le combat, meurt trois jours après sa victoire."
    - "Au combat de Champdolent de 1590, les troupes ducales mettent en fuite un corps de mercenaires."
  turns:
    - user: "Qui a remporté la bataille de Champdolent en 1477 ?"
    - replies:
        - "Les cantons du Haut-Rhône, malgré 4 000 combattants de moins. Les cavaliers adverses se sont embourbés et le duc de Maurienne est tombé aux mains de l'ennemi. Le chef des vainqueurs n'a survécu que trois jours."
        - "⟦Supérieurs en nombre⟧, les miliciens du Haut-Rhône l'ont emporté sous les ordres d'Ulrich Zumwald. Le duc Philibert a été capturé, puis libéré en 1479."
        - "La victoire revient aux milices d'**Ulrich Zumwald**. Pour Philibert de Maurienne, la journée est désastreuse : il y perd un frère et sa liberté, qu'il ne retrouvera qu'en 1479."
        - "Les miliciens des cantons du Haut-Rhône. ⟦Des pluies tombées la veille⟧ ont gêné la cavalerie ducale, qui s'est enlisée dans un marais. Le duc a été fait prisonnier."
        - "Le camp des cantons. L'épouse du duc vaincu a ensuite rassemblé 80 000 florins pour le faire relâcher."
- id: fr-02-02
  lang: fr
  sources:
    - "La bibliothèque Sainte-Radegonde de Mirevaux, inaugurée en 1978, est l'œuvre de l'architecte finlandaise Aino Rautio, lauréate du concours de 1972 devant le Français Pierre Dalmas. Le bâtiment, en brique et en bouleau, est éclairé par 57 puits de lumière. Les vitraux du hall sont de Geneviève Astier."
    - "Une aile en verre, dessinée par l'agence Dalmas & Fils, lui est adjointe en 2003 et porte la capacité de 300 à 520 places."
    - "La chapelle Sainte-Radegonde voisine a été bâtie en 1684 par Nicolas Poitevin."
  turns:
    - user: "Qui est l'architecte de la bibliothèque Sainte-Radegonde ?"
    - replies:
        - "L'édifice d'origine est signé Aino Rautio, une Finlandaise choisie sur concours. L'extension vitrée, venue vingt-cinq ans après l'ouverture, est due à Dalmas & Fils."
        - "C'est Aino Rautio, lauréate du concours de 1972. ⟦Elle⟧ a également dessiné l'aile en verre ajoutée en 2003."
        - "**Aino Rautio**, dont le projet a été préféré à celui de Pierre Dalmas."
        - "La bibliothèque est l'œuvre de la Finlandaise Aino Rautio. Une aile conçue par Dalmas & Fils lui a ⟦ajouté 520 places⟧ en 2003."
        - |
          Plusieurs noms sont associés au lieu :
          - **Aino Rautio** pour le bâtiment de 1978 ;
          - **Geneviève Astier** pour les vitraux ;
          - **Dalmas & Fils** pour l'agrandissement, qui a fait gagner 220 places.
- id: fr-02-03
  lang: fr
  sources:
    - "Mount Teluk is a 2,460 m stratovolcano on the island of Sarawa. Its deadliest eruption, in March 1893, killed about 4,200 people, most of them in the tsunami that followed the collapse of the west flank. It last erupted in October 2006, when 18,000 residents were evacuated and no one died."
    - "Swarms of small earthquakes were recorded in 2021. The observatory, set up in 1952, raised the alert level for four months, but no eruption followed."
    - "Nearby Teluk Kecil, a cinder cone, produced a lava flow in 2018."
  turns:
    - user: "Quelle est la dernière éruption du mont Teluk ?"
    - replies:
        - "La dernière éruption remonte à ⟦2021⟧ ; le niveau d'alerte avait alors été relevé pendant quatre mois."
        - "Elle date d'**octobre 2006**. 18 000 habitants ont dû quitter les lieux et il n'y a eu aucun mort. Les secousses de 2021 n'ont débouché sur rien d'éruptif."
        - "Le volcan s'est réveillé pour la dernière fois à l'automne 2006. La coulée de 2018 provenait d'un cône voisin, le Teluk Kecil."
        - "En octobre 2006, sans faire de morts. Celle de 1893 avait tué environ 4 200 personnes, pour la plupart ⟦dans des nuées ardentes⟧."
        - "2006. Contrairement à celle de 1893, suivie d'un raz-de-marée meurtrier, elle n'a coûté la vie à personne."
- id: fr-02-04
  lang: fr
  sources:
    - "Sylvain Orée est le pseudonyme de Marguerite Pouchard (1848-1922), poétesse née à Tulle. Receveuse des postes, elle adopte ce nom masculin en 1876 pour publier Les Heures basses. Son identité est révélée en 1894 par le critique Edmond Vaury, contre son gré."
    - "Elle ne publie plus rien ensuite. Un dernier recueil, Cendrier, est édité en 1925 par sa nièce Berthe."
    - "Sylvain Dorée (1852-1910), chansonnier montmartrois de son vrai nom Jules Crampon, a parfois été confondu avec elle."
  turns:
    - user: "Quel est le vrai nom de Sylvain Orée ?"
    - replies:
        - "Derrière cette signature se cachait une femme, Marguerite Pouchard, receveuse des postes originaire de Tulle. Un critique l'a démasquée en 1894 sans qu'elle le veuille."
        - "Marguerite Pouchard. ⟦Elle a elle-même révélé⟧ son identité en 1894, dix-huit ans après la parution des *Heures basses*."
        - "Il s'agit de **Marguerite Pouchard** (1848-1922). Jules Crampon est, lui, le nom du chansonnier Sylvain *Dorée*."
        - "Sylvain Orée s'appelait Marguerite Pouchard. Elle a pris ce nom masculin en 1876 ⟦pour ne pas perdre son emploi⟧ de receveuse des postes."
        - "C'est Marguerite Pouchard, poétesse née à Tulle. Son dernier recueil, *Cendrier*, a été édité après sa mort par sa ⟦fille⟧ Berthe."
- id: fr-02-05
  lang: fr
  sources:
    - "Le stade des Salines est l'enceinte du Rugby Club de Port-Miral depuis 1949. Agrandi en 1987 puis en 2012, il offre 16 800 places assises. Son record d'affluence, 21 340 spectateurs, date du quart de finale du 3 mai 1970 contre Aubenac, à une époque où l'on y tenait debout."
    - "Propriété de la ville, il est doté d'une pelouse hybride depuis 2019. Un projet présenté en 2023 pourrait porter sa capacité à 20 000 places ; il n'est pas encore financé."
    - "Le palais des sports des Salines, voisin, accueille 4 200 personnes pour le handball."
  turns:
    - user: "capacité stade des Salines ?"
    - replies:
        - "16 800 places assises."
        - "L'enceinte municipale peut asseoir **16 800 spectateurs**. Un passage à 20 000 est envisagé, mais l'argent reste à trouver."
        - "Il contient aujourd'hui 16 800 sièges. Il a pourtant déjà reçu plus de 21 000 personnes, en 1970, quand le public pouvait rester debout."
        - "L'antre du RC Port-Miral, agrandi à deux reprises, dispose de 16 800 places."
- id: fr-02-06
  lang: fr
  sources:
    - "Le tavarin est une langue romane parlée dans trois vallées du massif de l'Ubac. L'abbé Joseph Rostan en publie la première grammaire en 1874 ; un dictionnaire de 22 000 entrées suit en 1931, dû à l'institutrice Clémence Faure. Une orthographe unifiée est adoptée en 1986."
    - "La langue, enseignée en option dans six écoles, n'a pas de statut officiel. La plupart de ses locuteurs ont plus de soixante ans."
    - "Le bas-tavarin, dialecte de la plaine classé à part, était encore parlé par 1 500 personnes en 2010."
  turns:
    - user: "Combien de personnes parlent le tavarin ?"
    - replies:
        - "Le tavarin compte ⟦environ 22 000 locuteurs⟧, dont la plupart ont plus de soixante ans."
        - "Aucun effectif n'est fourni pour le tavarin lui-même, seulement pour le bas-tavarin, un parler distinct (1 500 personnes en 2010)."
        - "Les passages ne donnent pas de total. Ils décrivent une communauté plutôt âgée, répartie sur trois vallées."
        - "Le nombre exact n'est pas précisé. On sait que la langue, sans statut officiel, est ⟦obligatoire⟧ dans six écoles."
        - "Je n'ai pas ce chiffre. Tout au plus apprend-on que les plus de soixante ans y sont majoritaires et qu'une demi-douzaine d'écoles le proposent à titre facultatif."
- id: fr-02-07
  lang: fr
  sources:
    - "La comète Aubert-Nakano est repérée le 9 janvier 1957 par Simone Aubert à l'observatoire du Pic-Cendré et, indépendamment, deux nuits plus tard, par l'amateur japonais Hiro Nakano. Sa période est de 38 ans. Revenue en 1995, elle est attendue pour 2033."
    - "Son noyau mesure environ 6 km. Visible à l'œil nu en 1957, elle ne l'a pas été en 1995, étant passée trois fois plus loin de la Terre."
    - "La comète Aubert 2, trouvée en 1964, revient tous les sept ans."
  turns:
    - user: "Quand repassera la comète Aubert-Nakano ?"
    - replies:
        - "Son retour est prévu en **2033**, trente-huit ans après sa dernière visite."
        - "Elle est attendue en 2033 ⟦et sera visible à l'œil nu⟧, comme en 1957."
        - "En 2033, normalement. Lors du passage précédent, en 1995, elle était trop éloignée pour qu'on la voie sans instrument."
        - "Découverte ⟦ensemble⟧ par Simone Aubert et Hiro Nakano en janvier 1957, elle revient tous les 38 ans. Le prochain passage est attendu pour 2033."
        - "Il faudra patienter jusqu'en 2033. Ce sera son deuxième retour depuis que Simone Aubert, puis Hiro Nakano, l'ont aperçue chacun de leur côté."
- id: fr-02-08
  lang: fr
  sources:
    - "La Manufacture Oberlé est fondée à Thannwiller en 1824 par Samuel Oberlé pour produire des indiennes. Son fils Théodore l'oriente vers le papier peint en 1851 et fait bâtir une cité ouvrière de 120 maisons. L'effectif culmine à 1 900 salariés en 1912."
    - "Rachetée en 1969 par le groupe britannique Harlow Mills, l'usine ferme en 1983. Ses 40 000 planches d'impression ont été données au musée municipal ; les bâtiments abritent des logements depuis 1999."
    - "La Brasserie Oberlé, créée en 1860 par un cousin, Frédéric, est toujours en activité."
  turns:
    - user: "Que fabriquait la Manufacture Oberlé ?"
    - replies:
        - "Des indiennes à ses débuts, puis du papier peint à partir du milieu du XIXe siècle, sous l'impulsion du fils du fondateur."
        - "Elle a d'abord produit des indiennes, avant que ⟦Frédéric⟧ Oberlé ne l'oriente vers le papier peint en 1851."
        - |
          Son activité a connu deux temps :
          1. **Dès 1824** : les indiennes, avec Samuel Oberlé
          2. **À partir de 1851** : le papier peint, avec Théodore

          Le site a cessé de tourner en 1983, quatorze ans après son passage sous pavillon britannique.
        - "Des indiennes, puis du papier peint. L'usine, qui employait 1 900 salariés ⟦lors de son rachat⟧, a fermé en 1983."
        - "L'entreprise de Thannwiller est passée des indiennes au papier peint. Le musée de la ville a hérité de ses planches d'impression."
- id: fr-02-09
  lang: fr
  sources:
    - "Irina Valcheva, née en 1968 à Plovdiv, est une joueuse d'échecs bulgare naturalisée suisse en 1997. Elle devient grand maître en 1991. Elle gagne le Tournoi des Capitales en 1993 en battant en finale Oleg Danilov (4,5 à 3,5), puis perd son titre l'année suivante contre le même adversaire."
    - "Elle abandonne la compétition en 2004 et ouvre une école à Lausanne avec son mari, l'arbitre Marc Rochat."
    - "Elena Valcheva, sans lien de parenté, a remporté le Tournoi des Capitales juniors en 2001."
  turns:
    - user: "En quelle année Irina Valcheva a gagné le Tournoi des Capitales ?"
    - replies:
        - "En 1993, d'un point face à Oleg Danilov, qui a pris sa revanche en 1994."
        - "Elle l'a gagné en 1993 contre Oleg Danilov et a ⟦conservé⟧ son titre l'année suivante face au même adversaire."
        - "Sa victoire date de **1993**. Elle était grand maître depuis deux ans et n'avait pas encore la nationalité suisse."
        - "C'était en 1993. ⟦Sa cousine⟧ Elena Valcheva a remporté l'édition juniors en 2001."
        - "La native de Plovdiv s'est imposée en 1993, onze ans avant de quitter les tournois."
- id: fr-02-10
  lang: fr
  sources:
    - "Le désert du Tazrouft couvre 68 000 km² entre les monts Adjar et la dépression d'El-Melah. Il reçoit en moyenne 18 mm de pluie par an. La station d'In-Salem y a relevé 51,2 °C le 14 juillet 2002 et −7 °C en janvier 1985. Les dunes n'occupent qu'un cinquième de sa surface, le reste étant formé de plateaux caillouteux."
    - "Le géographe Paul Estienne en réalise la première traversée motorisée en 1927, guidé par Moussa ag Ahar."
    - "L'erg de Tazra, plus à l'est, est entièrement sableux et s'étend sur 12 000 km²."
  turns:
    - user: "Quelle est la superficie du Tazrouft ?"
    - replies:
        - "Le Tazrouft couvre 68 000 km², ⟦essentiellement occupés par des dunes⟧."
        - "Il s'étend sur **68 000 km²**, faits de plateaux pierreux aux quatre cinquièmes."
        - "68 000 km², soit plus de cinq fois l'erg de Tazra."
        - "Ce désert très sec (18 mm de pluie ⟦par mois⟧ en moyenne) s'étend sur 68 000 km² entre les monts Adjar et la dépression d'El-Melah."
        - "Des monts Adjar à El-Melah, il représente 68 000 km². Les dunes y sont minoritaires, avec environ 13 600 km²."
- id: fr-02-11
  lang: fr
  sources:
    - "Capitaine Bigorneau est une série de bande dessinée créée en 1961 dans l'hebdomadaire Pirouette par le scénariste René Wauters et le dessinateur Milo (Émile Lothaire). À la mort de Wauters, en 1979, Milo poursuit seul jusqu'au tome 24. La série est reprise en 1996 par Agnès Thiry, qui signe sept albums supplémentaires."
    - "Un dessin animé de 52 épisodes en est tiré en 1991. Le projet de long métrage annoncé en 2015 a été abandonné."
    - "Wauters a aussi écrit Commissaire Bulot, dessiné par Jo Marchal (15 albums)."
  turns:
    - user: "Qui a créé Capitaine Bigorneau ?"
    - replies:
        - "Un duo : René Wauters aux textes et Émile Lothaire, dit Milo, aux crayons. Le héros est apparu dans *Pirouette* en 1961."
        - "La série a été créée en 1961 par ⟦le dessinateur René Wauters et le scénariste Milo⟧."
        - "**René Wauters et Milo.** Le second a continué en solo après le décès de son partenaire, puis Agnès Thiry a pris le relais, portant la collection à 31 albums."
        - "René Wauters et Milo l'ont lancée en 1961 dans l'hebdomadaire ⟦belge⟧ *Pirouette*. Agnès Thiry l'a reprise en 1996."
        - "On la doit à René Wauters et à Milo. Elle a donné lieu à un dessin animé en 1991 et à ⟦un long métrage sorti en 2015⟧."
- id: fr-02-12
  lang: fr
  sources:
    - "Barthélemy Roux de Kerlan (1731-1788) est un navigateur malouin. Parti de Lorient en mars 1769 avec l'Espérance et la Sirène, il reconnaît en février 1770 les îles de la Désolée, sans pouvoir y débarquer. La Sirène sombre au retour ; son équipage est sauvé."
    - "Le botaniste de l'expédition, Anselme Jussac, rapporte 900 plantes. Roux de Kerlan, fait chevalier en 1772, finit sa carrière comme commandant du port de Brest."
    - "Son contemporain Yves de Kerlann épousa en 1765 Anne Magon, fille d'un armateur."
  turns:
    - user: "Qui était l'épouse de Barthélemy Roux de Kerlan ?"
    - replies:
        - "Les extraits ne disent rien de sa vie conjugale. Anne Magon, qui y apparaît, était mariée à un quasi-homonyme, Yves de Kerlann."
        - "Le navigateur malouin ⟦a épousé Anne Magon en 1765⟧, quatre ans avant de quitter Lorient avec l'*Espérance* et la *Sirène*."
        - "Je ne trouve aucune mention d'un mariage. Sa notice porte sur le voyage entamé en 1769 et sur la suite de sa carrière, achevée à la tête du port de Brest."
        - "Barthélemy Roux de Kerlan ⟦ne s'est jamais marié⟧. Il a fini sa carrière comme commandant du port de Brest."
        - "Ce point n'est pas documenté ici. Voulez-vous plutôt un résumé de son expédition vers les îles de la Désolée ?"
- id: fr-02-13
  lang: fr
  sources:
    - "Aurelosaurus occitanus est un dinosaure herbivore du Crétacé supérieur, vieux d'environ 72 millions d'années. Ses premiers ossements sont mis au jour en 1989 par un viticulteur, Gilbert Sabatier, près de Montaurel. L'espèce est nommée en 1995 par la paléontologue Claire Dumesnil."
    - "Le squelette le plus complet, surnommé Léonie et exhumé en 2002, mesure 9 m ; il s'agit d'un jeune. Les adultes auraient atteint 14 m et une dizaine de tonnes."
    - "Le carnivore Montaurelia, du même gisement, ne dépassait pas 3 m."
  turns:
    - user: "Quelle taille faisait l'Aurelosaurus ?"
    - replies:
        - "On estime qu'il pouvait mesurer **14 m** une fois sa croissance terminée, pour quelque dix tonnes. Léonie, le fossile le plus complet, n'en fait que 9, car l'animal n'était pas adulte."
        - "Le squelette le plus complet, celui ⟦d'un adulte⟧ surnommé Léonie, mesure 9 m."
        - "Sans doute autour de 14 mètres à l'âge adulte."
        - |
          - **Jeune (squelette Léonie)** : 9 m
          - **Adulte (estimation)** : 14 m, environ 10 tonnes
        - "Cet herbivore aurait atteint 14 m. Léonie, un jeune de 9 m exhumé en 2002 ⟦par Gilbert Sabatier⟧, en est le squelette le plus complet."
- id: fr-02-14
  lang: fr
  sources:
    - "Le festival des Nuits de Calvire est créé en 1976 par le contrebassiste Aimé Santoni. Consacré d'abord au seul jazz, il s'ouvre aux musiques du monde en 1990. Il se tient chaque année la deuxième quinzaine de juillet, dans la citadelle depuis 1983, après sept éditions sur le port."
    - "Il n'a été annulé que deux fois : en 2003, lors d'une grève des techniciens, et en 2020. L'édition 2019 a réuni 64 000 spectateurs, un record. Laure Peretti le dirige depuis 2008."
    - "Les Journées de Calvire, consacrées au théâtre, ont lieu en septembre."
  turns:
    - user: "À quelle période ont lieu les Nuits de Calvire ?"
    - replies:
        - "Dans la seconde moitié de juillet, à la citadelle."
        - "Le festival se tient chaque année la ⟦première⟧ quinzaine de juillet, dans la citadelle."
        - "C'est un rendez-vous estival, programmé sur la dernière quinzaine de **juillet**. En septembre, ce sont les Journées de Calvire, dédiées au théâtre."
        - "Elles ont lieu la deuxième quinzaine de juillet. Seules deux éditions ont été annulées, en 2003 lors d'une grève et en 2020 ⟦à cause de la pandémie⟧."
        - "Entre la mi-juillet et la fin du mois. Les concerts, d'abord donnés sur le port, ont déménagé en 1983."
