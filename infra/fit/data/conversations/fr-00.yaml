- id: fr-00-01
  lang: fr
  sources:
    - "L'abbaye de Valcreuse est fondée en 1138 par douze moines venus de Fontmorel, sur des terres données par Aymon de Sarrecourt. Sa veuve, Mahaut, finance l'église abbatiale, consacrée en 1172 par l'évêque Thibaud de Lorcy. Le cloître n'est achevé qu'en 1240."
    - "Pillée en 1569, Valcreuse ne compte plus que cinq religieux en 1790. Elle est vendue l'année suivante au maître de forges Claude Ferrandier, qui fait abattre le chœur."
    - "Le prieuré de Valcreuse-le-Haut, établi en 1204 par Guy de Sarrecourt, accueillait des moniales. Il disparaît dans un incendie en 1655."
  turns:
    - user: "Qui a fondé l'abbaye de Valcreuse ?"
    - replies:
        - "Elle doit sa naissance à une douzaine de religieux de Fontmorel, installés en 1138 sur un domaine offert par Aymon de Sarrecourt."
        - "L'abbaye de Valcreuse a été fondée en 1138 par douze moines venus de Fontmorel, sur des terres données par ⟦Guy⟧ de Sarrecourt."
        - "Ce sont des moines de **Fontmorel** qui l'ont créée, au XIIe siècle. Le couple de Sarrecourt y a contribué : Aymon a fourni le terrain et, après sa mort, son épouse Mahaut a payé la construction de l'église."
        - "Douze moines ⟦cisterciens⟧ partis de Fontmorel l'ont établie en 1138. Son église a été consacrée trente-quatre ans plus tard."
        - |
          - **Fondateurs** : douze moines originaires de Fontmorel
          - **Année** : 1138
          - **Donateur du terrain** : Aymon de Sarrecourt
- id: fr-00-02
  lang: fr
  sources:
    - "Le lac d'Orsène est un lac glaciaire situé à 1 412 m d'altitude dans le massif des Aiguilles Grises. Il couvre 186 hectares pour une profondeur maximale de 74 m, mesurée en 1967 par l'hydrologue Renée Vauclin ; sa profondeur moyenne est de 31 m. Alimenté par le torrent du Bréal, il se déverse dans la Sauldine."
    - "Le lac Noir d'Orsène, 600 m plus haut, ne s'étend que sur 22 hectares mais atteint 91 m de fond. Il reste gelé de novembre à juin."
  turns:
    - user: "profondeur du lac d'Orsène"
    - replies:
        - "Le lac d'Orsène a une profondeur maximale de ⟦91 m⟧ et une profondeur moyenne de 31 m."
        - "Il descend jusqu'à **74 mètres**, pour 31 mètres en moyenne."
        - "Son point le plus bas se trouve à 74 m sous la surface, d'après un relevé de Renée Vauclin datant de 1967. Le lac Noir, pourtant bien plus petit, le dépasse de 17 m."
        - "Ce plan d'eau d'origine glaciaire atteint 74 m de fond. Il est ⟦alimenté par la Sauldine⟧ et occupe 186 hectares."
        - "Comptez 74 m au maximum. À ne pas confondre avec le lac Noir d'Orsène, perché à environ 2 000 m d'altitude, qui va jusqu'à 91 m."
- id: fr-00-03
  lang: fr
  sources:
    - "Hélène Marsaudon (Niort, 3 mars 1881 – Menton, 19 octobre 1956) est une chimiste française. Élève d'Octave Brunel, elle soutient en 1909 une thèse sur les sels de cobalt, puis dirige de 1921 à 1946 le laboratoire des colorants de l'Institut Verlhac."
    - "Marsaudon reçoit le prix Delorme en 1928, conjointement avec son assistant Paul Izard. Proposée à deux reprises à la Société royale des sciences d'Ostrevant, elle n'y est jamais élue."
    - "Sa sœur cadette Lucie Marsaudon (1885-1944), pianiste, meurt de la tuberculose à Pau."
  turns:
    - user: "De quoi est morte Hélène Marsaudon ?"
    - replies:
        - "Les extraits ne donnent pas la cause de son décès. On sait seulement qu'elle s'est éteinte à Menton le 19 octobre 1956, à 75 ans."
        - "Hélène Marsaudon est morte ⟦de la tuberculose⟧ le 19 octobre 1956, à Menton."
        - "Je ne trouve pas cette information. La tuberculose est bien mentionnée, mais à propos de sa jeune sœur Lucie, disparue en 1944."
        - "La chimiste est décédée à Menton en 1956 ⟦des suites d'une longue exposition aux colorants⟧, dix ans après avoir quitté la direction de son laboratoire."
        - "La cause n'est pas précisée. Sa mort est survenue en 1956, une décennie après la fin de ses fonctions à la tête du laboratoire des colorants de l'Institut Verlhac."
- id: fr-00-04
  lang: fr
  sources:
    - "La finale de la Coupe des Provinces 1974 oppose le 9 juin, au stade Marcel-Aubry, l'Étoile de Brassac au Racing de Port-Lannec devant 28 400 spectateurs. Le Racing ouvre le score par Yvon Kerjean (12e) ; Manuel Sobral égalise à la 81e, puis Denis Fauré donne la victoire à l'Étoile en prolongation (2-1, 107e)."
    - "Entraînée par Lucien Barrat, l'Étoile de Brassac évolue alors en deuxième division. Elle avait perdu les finales de 1961 et de 1968."
    - "En 1975, le Racing de Port-Lannec remporte l'épreuve face à l'US Montclar (3-0), grâce à un doublé de Kerjean."
  turns:
    - user: "Qui a gagné la Coupe des Provinces en 1974 ?"
    - replies:
        - "L'**Étoile de Brassac**. Menée pendant plus d'une heure, elle a renversé Port-Lannec 2 à 1 après prolongation."
        - "Le trophée est allé à Brassac, un club de deuxième division qui avait déjà échoué deux fois en finale. Le but décisif est signé Denis Fauré."
        - "L'Étoile de Brassac a battu le Racing de Port-Lannec 2-1, grâce à un but de ⟦Manuel Sobral⟧ en prolongation."
        - "Ce sont les joueurs de Lucien Barrat, ceux de l'Étoile de Brassac, qui se sont imposés le 9 juin. Leur adversaire malheureux, Port-Lannec, a soulevé la coupe dès l'année suivante."
        - "L'Étoile de Brassac l'a emporté 2-1 devant 28 400 spectateurs. C'était sa ⟦première⟧ finale dans la compétition."
- id: fr-00-05
  lang: fr
  sources:
    - "Les Lavandières du soir est une huile sur toile de 146 × 210 cm peinte par Armand Teyssier en 1887. Refusée au Salon de Lyon, elle est achetée en 1891 par le négociant Isidore Blanchet, dont la fille la lègue en 1934 au musée Carnot-Lévy de Roanne, où elle est toujours exposée."
    - "Une esquisse préparatoire à la gouache, datée de 1886, appartient à la fondation Weissmann, à Bâle. Elle ne montre que trois femmes, contre cinq dans l'œuvre définitive."
    - "Les Lavandières au pont (1893), de Jules Teyssier, neveu du peintre, est conservé à Dijon."
  turns:
    - user: "Où peut-on voir Les Lavandières du soir ?"
    - replies:
        - "Le tableau est exposé au musée Carnot-Lévy de Roanne, auquel ⟦Isidore Blanchet⟧ l'a légué en 1934."
        - "À Roanne, au musée Carnot-Lévy."
        - "La toile d'Armand Teyssier est accrochée au **musée Carnot-Lévy** (Roanne), qui l'a reçue en legs en 1934. Une étude à la gouache, avec deux personnages de moins, appartient pour sa part à une fondation bâloise."
        - "Rendez-vous au musée Carnot-Lévy de Roanne, ⟦dans la salle consacrée au XIXe siècle⟧. C'est un grand format de plus de deux mètres."
- id: fr-00-06
  lang: fr
  sources:
    - "The Treaty of Halvern was signed on 14 May 1663 between the Duchy of Estmark and the League of the Five Ports, ending a nine-year war. Estmark ceded the island of Sorø but kept its tolls on the Wend river. The League agreed to pay 200,000 thalers over ten years; only half was ever paid."
    - "Chancellor Joachim Rehn negotiated for Estmark, while the Bishop of Tarnau acted as mediator. Duke Albrecht II ratified the text in September."
    - "The Truce of Halvern (1658) had suspended the fighting for eighteen months and provided for an exchange of prisoners."
  turns:
    - user: "Que prévoyait le traité de Halvern ?"
    - replies:
        - |
          Cet accord de 1663 comportait notamment ces clauses :
          - l'Estmark abandonnait l'île de Sorø ;
          - il conservait ses péages sur la Wend ;
          - la Ligue des Cinq Ports devait verser 200 000 thalers en dix ans.
        - "L'Estmark cédait l'île de Sorø ⟦ainsi que ses péages sur la Wend⟧, tandis que la Ligue s'engageait à payer 200 000 thalers sur dix ans."
        - "Il rétablissait la paix après neuf années de conflit, au prix d'une île pour le duché et d'une somme d'argent pour la Ligue. Celle-ci n'a finalement réglé que 100 000 des 200 000 thalers promis."
        - "Signé le 14 mai 1663, il prévoyait la cession de Sorø, le versement de 200 000 thalers par la Ligue et ⟦un échange de prisonniers⟧."
        - "Le duché perdait Sorø sans renoncer à ses droits de passage fluviaux, et son adversaire acceptait un paiement échelonné sur une décennie. Albrecht II a ratifié le texte environ quatre mois après sa signature."
- id: fr-00-07
  lang: fr
  sources:
    - "La verlandite est un phosphate de cuivre et de zinc décrit en 1952 par Sigrid Aasen à partir d'échantillons recueillis en 1938 dans la mine de Kolvik. Elle est nommée en l'honneur du cristallographe belge Émile Verlande (1870-1941). Ses cristaux bleu-vert ont une dureté de 3,5 et une densité de 4,1."
    - "On n'en connaît que quatre gisements, dont deux au Chili. Trop rare pour être exploitée, elle n'intéresse que les collectionneurs."
    - "La kolvikite, arséniate découvert dans la même mine en 1961 par Per Lindahl, tire son nom de la localité."
  turns:
    - user: "D'où vient le nom de la verlandite ?"
    - replies:
        - "Il rend hommage à Émile Verlande, un spécialiste belge des cristaux, mort onze ans avant la description du minéral."
        - "Elle est nommée en l'honneur du cristallographe belge Émile Verlande, ⟦qui l'a décrite⟧ en 1952."
        - "Du nom d'**Émile Verlande** (1870-1941), cristallographe belge."
        - "Contrairement à la kolvikite, baptisée d'après un lieu, la verlandite porte le nom d'une personne : le Belge Émile Verlande. Sa description scientifique est due à Sigrid Aasen."
        - "Ce phosphate de cuivre et de zinc honore un savant, Émile Verlande. Les spécimens qui ont servi à le décrire provenaient de la mine de Kolvik."
- id: fr-00-08
  lang: fr
  sources:
    - "Le viaduc de la Roche-Taillade franchit la Dourne à 96 m de hauteur. Dessiné par l'ingénieur Félix Arnaudin, il est bâti de 1882 à 1885 par les Ateliers Moisant-Rey ; jusqu'à 450 ouvriers y travaillent. La ligne n'ouvre toutefois qu'en 1888, le percement du tunnel de Chabrot ayant pris du retard."
    - "Fermé aux trains en 1971, l'ouvrage est inscrit aux monuments historiques en 1984 et porte une voie verte depuis 2009."
    - "Le pont routier de la Taillade, inauguré en 1994 à 2 km en aval, a coûté 180 millions de francs."
  turns:
    - user: "Combien a coûté le viaduc de la Roche-Taillade ?"
    - replies:
        - "Construit de 1882 à 1885 par les Ateliers Moisant-Rey, le viaduc a coûté ⟦180 millions de francs⟧."
        - "Son prix ne figure pas dans les textes fournis. Le seul montant cité, 180 millions de francs, concerne le pont routier ouvert plus bas sur la rivière en 1994."
        - "Je n'ai pas de chiffre sur le coût. Je peux seulement vous dire que le chantier s'est étalé de 1882 à 1885 et a mobilisé jusqu'à 450 personnes."
        - "Le coût n'est pas indiqué. Les sources précisent en revanche que la ligne n'a ouvert qu'en 1888, ⟦faute de financement⟧."
        - "Aucun budget n'est donné pour l'ouvrage de Félix Arnaudin. Terminé en 1885, il a dû attendre trois ans l'ouverture de la ligne, à cause d'un tunnel en retard."
- id: fr-00-09
  lang: fr
  sources:
    - "Nadia Belkacem-Roy, née le 22 juillet 1979 à Sherbrooke, est une romancière québécoise. D'abord infirmière, elle publie en 2006 un recueil de nouvelles, Salle d'attente. Son premier roman, Les Glaces flottantes, paraît en 2010 aux éditions du Héron et figure parmi les finalistes du prix Laurentie."
    - "Elle obtient ce prix en 2017 pour La Maison d'Oran, traduit en onze langues et adapté au cinéma par Simon Gauvreau en 2021."
    - "Nadine Roy, poète acadienne née en 1962, a publié son unique roman, Marées, en 1999."
  turns:
    - user: "Quel est le premier roman de Nadia Belkacem-Roy ?"
    - replies:
        - "*Les Glaces flottantes*, sorti en 2010. Ce n'était pas son premier livre : des nouvelles l'avaient précédé de quatre ans."
        - "Son premier roman est *Les Glaces flottantes*, paru en 2010 aux éditions du Héron et ⟦lauréat⟧ du prix Laurentie."
        - "L'ancienne infirmière a débuté dans le genre avec **Les Glaces flottantes** (éditions du Héron). Le livre a été en lice pour le prix Laurentie, qu'elle a décroché plus tard avec *La Maison d'Oran*."
        - "Il s'agit des *Glaces flottantes* (2010), ⟦adapté au cinéma par Simon Gauvreau⟧."
        - "C'est *Les Glaces flottantes*, que l'autrice native de Sherbrooke a fait paraître au Héron en 2010."
- id: fr-00-10
  lang: fr
  sources:
    - "L'archipel des Sept-Veuves compte en réalité neuf îles, dont trois sont habitées. Grande-Veuve (41 km²) est la plus étendue, mais Sainte-Ursule (17 km²) rassemble 3 100 des 4 650 habitants recensés en 2019. Le chef-lieu a été transféré de Port-Clément, sur Grande-Veuve, à Anse-Marie, sur Sainte-Ursule, après le cyclone de 1932."
    - "Le point culminant, le morne Fendu (612 m), se dresse sur l'île déserte de la Cadette. L'économie repose sur la vanille et la pêche à la langouste."
    - "Les îlots des Trois-Veuves, à 200 km au nord, sont administrés depuis Fort-Aubin."
  turns:
    - user: "Quel est le chef-lieu des Sept-Veuves ?"
    - replies:
        - "Le chef-lieu est Anse-Marie, sur Sainte-Ursule, l'île ⟦la plus étendue⟧ de l'archipel."
        - "C'est **Anse-Marie**, sur l'île de Sainte-Ursule, où vivent les deux tiers de la population."
        - "Anse-Marie joue ce rôle. Il revenait à Port-Clément avant le passage d'un cyclone en 1932."
        - "Il s'agit d'Anse-Marie, qui a remplacé Port-Clément après le cyclone de 1932. La ville ⟦compte 4 650 habitants⟧."
        - "Anse-Marie. Elle ne se trouve pas sur la plus grande des neuf îles, mais sur la plus peuplée."
- id: fr-00-11
  lang: fr
  sources:
    - "L'opéra Judith à Béthulie, en quatre actes, est composé par Gaspard Lemierre sur un livret d'Anatole Crécy. Achevé en 1868, il n'est créé que le 6 février 1873, au Théâtre des Arcades de Bruxelles, sous la direction de Pieter Maes, avec la soprano Rosa Valdini. Lemierre, mort en 1871, ne l'entendit jamais sur scène."
    - "La première parisienne, en 1879, dans une version réduite à trois actes, est un échec : l'œuvre quitte l'affiche après six soirées."
    - "L'oratorio Judith de Camille Orsay est donné pour la première fois à Liège en 1865."
  turns:
    - user: "Quand Judith à Béthulie a-t-il été créé ?"
    - replies:
        - "Le 6 février 1873, à Bruxelles. Ce fut une création posthume, cinq ans après l'achèvement de la partition."
        - "L'opéra a été créé le 6 février 1873 au Théâtre des Arcades de Bruxelles, sous la direction ⟦du compositeur⟧."
        - "La première a eu lieu en **février 1873** au Théâtre des Arcades, avec Pieter Maes à la baguette. Paris ne l'a découvert que six ans plus tard, amputé d'un acte, et sans succès."
        - "Il a été créé à Bruxelles le 6 février 1873, ⟦où il a remporté un vif succès⟧, avant d'échouer à Paris en 1879."
        - "L'œuvre de Gaspard Lemierre est montée sur scène pour la première fois en 1873, ⟦en trois actes⟧, avec la soprano Rosa Valdini."
- id: fr-00-12
  lang: fr
  sources:
    - "La sonde Ariel-Borée est lancée le 11 août 2011 vers l'astéroïde Ménippe-B, qu'elle atteint en mars 2015. Son atterrisseur, Grillon, se pose le 2 juillet mais cesse d'émettre au bout de 19 heures. L'orbiteur cartographie 94 % de la surface avant la fin de la mission, en janvier 2017."
    - "Le spectromètre de l'orbiteur, conçu par l'équipe d'Inès Carvalho, a détecté des argiles hydratées. Selon Carvalho, elles pourraient indiquer que de l'eau liquide a circulé dans le corps parent ; cette hypothèse reste discutée."
    - "Ariel-Notos, sa jumelle lancée en 2013, a mis en évidence du givre sur une comète."
  turns:
    - user: "Qu'a découvert la sonde Ariel-Borée ?"
    - replies:
        - "Elle a repéré des argiles hydratées sur Ménippe-B. Inès Carvalho y voit un possible indice d'eau liquide passée dans le corps parent, mais l'idée ne fait pas l'unanimité."
        - "Elle a détecté des argiles hydratées, ⟦qui prouvent⟧ que de l'eau liquide a circulé dans le corps parent de l'astéroïde."
        - |
          **Principaux résultats**
          - Présence d'argiles hydratées, observées depuis l'orbite
          - Carte de la quasi-totalité de l'astéroïde (94 %)
        - "Grâce au spectromètre de ⟦son atterrisseur Grillon⟧, la mission a identifié des argiles hydratées sur Ménippe-B. Elle a aussi cartographié 94 % de la surface."
        - "Des minéraux argileux hydratés, sur un astéroïde rejoint en 2015. Le givre cométaire est, lui, à mettre au crédit de sa jumelle Ariel-Notos."
- id: fr-00-13
  lang: fr
  sources:
    - "Maëlle Tanguy-Diop, née en 1990 à Lorient, est une céiste française. Médaillée de bronze aux Jeux de l'Atlantique de 2013, elle y prend l'argent en 2017, à 0,42 seconde de la Slovaque Jana Hrubá. Opérée de l'épaule en 2018, elle remporte l'or en 2021 et se retire en mars 2022."
    - "Formée au club de Pont-Scorvel par Alain Guivarch, elle est depuis 2023 consultante pour la télévision."
    - "Son frère Erwan, kayakiste, a été quatre fois champion de Bretagne entre 2008 et 2014."
  turns:
    - user: "Combien de médailles Maëlle Tanguy-Diop a-t-elle eues aux Jeux de l'Atlantique ?"
    - replies:
        - "Trois, une de chaque couleur : le bronze en 2013, l'argent en 2017 et l'or en 2021."
        - |
          | Année | Médaille |
          |---|---|
          | 2013 | Bronze |
          | 2017 | Argent |
          | 2021 | Or |
        - "Elle en a remporté trois. Après le bronze et l'argent, elle a décroché l'or en 2021, ⟦avant⟧ d'être opérée de l'épaule."
        - "La Lorientaise est montée trois fois sur le podium, chaque fois une marche plus haut. En 2017, le titre lui a échappé pour moins d'une demi-seconde."
        - "Trois médailles, dont un titre en 2021. Elle a pris sa retraite en mars 2022 ⟦en raison de sa blessure à l'épaule⟧."
- id: fr-00-14
  lang: fr
  sources:
    - "La révolte des Sabots éclate le 17 avril 1702 à Saint-Avit-des-Landes, après le doublement de la taxe sur le chanvre. Menés par le tisserand Mathurin Gouin, quelque 3 000 paysans occupent Châteauneuf pendant onze jours. Ils sont dispersés le 9 juin par les dragons du marquis de Brézolles."
    - "Quatorze insurgés sont pendus. Gouin, condamné par contumace, n'est jamais retrouvé. La taxe est ramenée à son ancien taux en 1705."
    - "La révolte des Bonnets gris (1709), provoquée par la disette, voit son chef Jacques Pellerin exécuté à Châteauneuf."
  turns:
    - user: "En quelle année est mort Mathurin Gouin ?"
    - replies:
        - "Mathurin Gouin ⟦a été pendu en 1702⟧, après la dispersion de la révolte des Sabots."
        - "Les documents ne le disent pas : jugé en son absence, le meneur des Sabots n'a jamais été retrouvé."
        - "Impossible de le savoir d'après ces passages. Ce tisserand a échappé aux recherches après l'échec du soulèvement de 1702, qui a conduit quatorze révoltés à la potence."
        - "Sa date de décès n'est pas donnée. Condamné par contumace, il ⟦s'est réfugié en Hollande⟧ et n'a jamais été retrouvé."
        - "Aucune date n'est indiquée pour lui. Le chef exécuté à Châteauneuf est un autre homme, Jacques Pellerin, lié aux troubles de 1709."
