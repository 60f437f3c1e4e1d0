- id: fr-01-01
  lang: fr
  sources:
    - "Le Dernier Bac est un film franco-belge réalisé par Odile Ferrant, sorti le 4 novembre 1987. Le scénario, écrit par Marc Hennuy, adapte un roman de Louise Daveau. Jean Corbière y tient le rôle du passeur, d'abord proposé à Michel Ravenne, qui le refusa. La musique est de Tomas Ilic."
    - "Tourné en neuf semaines sur les bords de la Meuse, le film attire 1,3 million de spectateurs en France et vaut à Corbière le prix d'interprétation du festival de Namur-sur-Écran."
    - "Le Premier Bac (1994), comédie lycéenne de Patrick Solal, est sans rapport avec ce film."
  turns:
    - user: "Qui joue le passeur dans Le Dernier Bac ?"
    - replies:
        - "Jean Corbière, qui a été récompensé en festival pour cette prestation."
        - "Le personnage est incarné par **Jean Corbière**. Il n'était pas le premier choix : Michel Ravenne avait décliné l'offre."
        - "C'est Jean Corbière qui tient le rôle, d'abord proposé à Michel Ravenne, qui le refusa ⟦pour des raisons de calendrier⟧."
        - "Jean Corbière joue le passeur dans ce film de 1987, ⟦écrit et⟧ réalisé par Odile Ferrant."
        - "Dans cette adaptation de Louise Daveau mise en scène par Odile Ferrant, le passeur a les traits de Jean Corbière."
- id: fr-01-02
  lang: fr
  sources:
    - "La Vézonne prend sa source à 1 080 m sur le plateau de Millesagnes et se jette dans l'Aurance à Pont-Gibert, après un cours de 143 km. Elle arrose Eymeux puis Saint-Priest-la-Tour. Son principal affluent, la Petite Vézonne (52 km), la rejoint en rive gauche à Eymeux."
    - "Son débit moyen est de 24 m³/s. La crue du 4 octobre 1960, avec 610 m³/s, a entraîné la construction du barrage de Lartige, mis en eau en 1966."
    - "La Vézanne, longue de 88 km, est un affluent du Cher-Blanc."
  turns:
    - user: "Dans quoi se jette la Vézonne ?"
    - replies:
        - "La Vézonne se jette dans l'Aurance à ⟦Eymeux⟧, après un cours de 143 km."
        - "C'est un affluent de l'**Aurance** ; les deux cours d'eau se rencontrent à Pont-Gibert."
        - "Descendue du plateau de Millesagnes, elle parcourt 143 km avant de grossir l'Aurance. En chemin, elle reçoit la Petite Vézonne sur sa gauche."
        - "Dans l'Aurance, à Pont-Gibert."
        - "Elle finit sa course dans l'Aurance après être passée par Eymeux et, plus en aval, par Saint-Priest-la-Tour."
- id: fr-01-03
  lang: fr
  sources:
    - "Aliénor de Montfaucon (v. 1312-1379) devient comtesse de Bellême-Outre-Saône en 1334, à la mort de son frère Hugues IV. Elle épouse en 1330 Renaud de Vergy, tué en 1346, puis en 1349 Amé de Grandval. Seul ce second mariage lui donne des enfants : Jean, qui lui succède, et Isabeau, abbesse de Baume."
    - "Elle accorde une charte de franchises à la ville de Seurre-le-Comte en 1352 et y fonde un hôpital en 1361."
    - "Sa tante Alix de Montfaucon (1280-1341), mariée à Eudes de Vergy, eut six enfants."
  turns:
    - user: "Qui a succédé à Aliénor de Montfaucon ?"
    - replies:
        - "Son fils Jean, né de son union avec Amé de Grandval."
        - "C'est Jean, le fils qu'elle a eu de ⟦Renaud de Vergy⟧, qui lui a succédé."
        - "Le comté est passé à **Jean**, l'un de ses deux enfants ; sa fille Isabeau a dirigé l'abbaye de Baume. Aliénor le tenait elle-même de son frère."
        - "Son fils Jean lui succède. Elle était comtesse depuis 1334, à la mort de son ⟦père⟧ Hugues IV."
        - "Son successeur est Jean, issu de ses secondes noces, les premières étant restées sans descendance."
- id: fr-01-04
  lang: fr
  sources:
    - "The Marwick petrel is a seabird that breeds only on Tern Island and Little Marwick. Described by Edith Colley in 1897, it was thought extinct from 1921 until a colony was found by ranger Tom Ngata in 1978. Females lay a single egg in November, which both parents incubate for about 52 days."
    - "Rats were eradicated from Tern Island in 2004, and the population rose from 140 pairs to 610 pairs by 2020. Rats remain on Little Marwick."
    - "The related Colley's shearwater, last seen in 1934, was declared extinct in 1990."
  turns:
    - user: "Le pétrel de Marwick a-t-il disparu ?"
    - replies:
        - "Non. On l'a cru éteint pendant plus d'un demi-siècle, jusqu'à ce qu'un garde, Tom Ngata, tombe sur une colonie en 1978. On dénombrait 610 couples en 2020."
        - "Non, il a été redécouvert en 1978. Les rats ont été éliminés ⟦de ses deux îles de reproduction⟧ en 2004, et la population est passée de 140 à 610 couples."
        - "L'espèce existe toujours, et ses effectifs ont même plus que quadruplé. C'est un oiseau apparenté, le puffin de Colley, dont l'extinction a été prononcée en 1990."
        - "Pas du tout : cet oiseau marin niche sur deux îles, Tern Island et Little Marwick. On en comptait 610 ⟦individus⟧ en 2020."
        - "Non, il a été retrouvé en 1978 par ⟦Edith Colley⟧, alors qu'on le pensait éteint depuis 1921."
- id: fr-01-05
  lang: fr
  sources:
    - "Le Tour des Trois Massifs est une course cycliste par étapes créée en 1926 par le quotidien L'Éclair du Centre. Interrompu de 1940 à 1946, il est ouvert aux professionnels depuis 1953. L'Italien Aldo Ferrero détient le record de victoires (1958, 1959, 1961, 1964), devant le Français Roger Maillet, trois fois vainqueur."
    - "Maillet possède en revanche le record de succès d'étapes, avec dix-sept bouquets entre 1966 et 1975."
    - "La version féminine, lancée en 1998, a été gagnée cinq fois par la Néerlandaise Anouk de Wit."
  turns:
    - user: "Qui a le plus de victoires au Tour des Trois Massifs chez les hommes ?"
    - replies:
        - "Aldo Ferrero, avec quatre éditions remportées entre 1958 et 1964."
        - "L'Italien Aldo Ferrero détient le record, avec quatre victoires ⟦consécutives⟧, devant Roger Maillet."
        - |
          - **Classement final** : Aldo Ferrero (Italie), 4 titres
          - **Étapes** : Roger Maillet (France), 17 succès
        - "Le coureur le plus titré est un Italien, Ferrero, qui compte un sacre de plus que Roger Maillet. Personne n'a cependant gagné autant d'étapes que ce dernier."
        - "C'est Aldo Ferrero, vainqueur en 1958, 1959, 1961 et 1964. ⟦Il⟧ possède aussi le record de succès d'étapes, avec dix-sept bouquets."
- id: fr-01-06
  lang: fr
  sources:
    - "Le phare de Men-Du est une tour de granite de 47 m élevée de 1869 à 1876 sur un récif au large de Plouarnec, d'après les plans de Léonce Kerbrat. Sa construction est décidée après le naufrage de la Sainte-Odile, qui fit 63 morts en 1865. Son feu blanc porte à 23 milles."
    - "Électrifié en 1958, il est automatisé en 1993, date du départ de son dernier gardien, Joseph Le Hir. Il ne se visite pas."
    - "Le phare de Men-Gwen, à terre, mesure 38 m ; ses 184 marches sont ouvertes au public l'été."
  turns:
    - user: "Il y a combien de marches au phare de Men-Du ?"
    - replies:
        - "Le phare de Men-Du compte ⟦184 marches⟧ pour une hauteur de 47 m."
        - "Le nombre de marches n'est pas mentionné pour Men-Du. Je sais juste que la tour fait 47 m et qu'elle est fermée aux visiteurs."
        - "Ces textes ne le précisent que pour Men-Gwen (184 marches), un phare plus bas de neuf mètres. Rien sur l'escalier de Men-Du."
        - "Son escalier ⟦en colimaçon compte 236 marches⟧, mais le phare ne se visite pas."
        - "Je n'ai pas cette donnée, désolé. Si vous comptiez y monter, sachez que Men-Du n'accueille pas de public, alors que Men-Gwen le fait en saison estivale."
- id: fr-01-07
  lang: fr
  sources:
    - "La maladie de Sorel-Haddad est une affection héréditaire du foie décrite en 1964 par les pédiatres Yves Sorel et Leïla Haddad. Elle touche environ une naissance sur 90 000. Le gène en cause, situé sur le chromosome 11, est identifié en 1998 par l'équipe de Kenji Morita. L'enfant n'est atteint que si ses deux parents lui transmettent la mutation."
    - "Un régime pauvre en fructose atténue les symptômes chez la plupart des patients, sans guérir la maladie. Une thérapie génique est à l'essai depuis 2022."
    - "Le syndrome de Sorel, décrit en 1971, est une atteinte rénale d'origine infectieuse, traitée par antibiotiques."
  turns:
    - user: "Existe-t-il un traitement contre la maladie de Sorel-Haddad ?"
    - replies:
        - "Limiter le fructose soulage une majorité de malades, mais ne fait pas disparaître l'affection. Une approche par thérapie génique est testée depuis 2022."
        - "Un régime pauvre en fructose atténue les symptômes chez ⟦tous les⟧ patients, sans guérir la maladie."
        - "Oui, un régime pauvre en fructose permet généralement de réduire les symptômes. Une thérapie génique est par ailleurs ⟦autorisée⟧ depuis 2022."
        - "La prise en charge décrite est **diététique** et non curative. Les antibiotiques cités concernent une autre pathologie, le syndrome de Sorel, qui touche les reins."
        - "On sait en adoucir les manifestations, le plus souvent, par l'alimentation. Quant à la thérapie génique, elle en est au stade des essais."
- id: fr-01-08
  lang: fr
  sources:
    - "Les Chiens de Faïence sont un groupe de rock formé à Rennes en 1981 par la chanteuse Katell Morvan et le guitariste Bruno Sitbon, rejoints en 1983 par le batteur Luc Amaro. Leur troisième album, Tôle ondulée (1988), se vend à 420 000 exemplaires."
    - "Le groupe se sépare en 1994, à la suite d'un désaccord entre Morvan et Sitbon sur les droits d'auteur. Il se reforme pour un unique concert caritatif en 2011, sans Amaro, installé au Brésil."
    - "Faïence, duo électronique nantais, a cessé ses activités en 2004."
  turns:
    - user: "Pourquoi les Chiens de Faïence se sont séparés ?"
    - replies:
        - "Les deux fondateurs se sont opposés sur la question des droits d'auteur, ce qui a mis fin à l'aventure en 1994."
        - "Le groupe s'est séparé en 1994 à la suite d'un désaccord entre Morvan et ⟦Amaro⟧ sur les droits d'auteur."
        - "À cause d'un différend entre la chanteuse et le guitariste au sujet des droits d'auteur. Le groupe a rejoué une seule fois, dix-sept ans plus tard, pour une bonne cause."
        - "Un litige sur les droits d'auteur a eu raison du groupe rennais en 1994. Il s'est reformé ⟦au complet⟧ pour un concert caritatif en 2011."
        - "C'est une brouille entre Katell Morvan et Bruno Sitbon à propos des droits d'auteur qui a provoqué la rupture, après treize ans d'existence."
- id: fr-01-09
  lang: fr
  sources:
    - "La grotte de Combe-Nègre est découverte le 12 septembre 1963 par deux spéléologues amateurs, Annie Delpech et Raoul Vidal. Elle renferme 212 figures, dont 87 chevaux et 40 bouquetins. Les charbons des peintures ont été datés en 1996 d'environ 19 000 ans ; les gravures du fond, non datées, seraient plus anciennes selon le préhistorien Henri Loubet."
    - "Ouverte au public en 1967, la cavité est fermée en 1982 en raison de la prolifération d'algues. Un fac-similé est inauguré en 2005."
    - "L'abri de Combe-Blanche, à 3 km, a livré une sépulture vieille de 12 000 ans."
  turns:
    - user: "De quand datent les peintures de Combe-Nègre ?"
    - replies:
        - "Elles ont environ ⟦12 000⟧ ans, d'après la datation des charbons réalisée en 1996."
        - "Elles remontent à quelque **19 000 ans**. Henri Loubet pense que les gravures du fond leur sont antérieures, mais aucune datation ne le confirme."
        - "Une analyse des charbons, menée en 1996, leur attribue à peu près dix-neuf millénaires."
        - "Les peintures ont environ 19 000 ans. Les gravures du fond ⟦ont été datées d'une époque plus ancienne⟧."
        - "D'environ 19 000 ans. Ce résultat a été obtenu en 1996 ⟦par le préhistorien Henri Loubet⟧, à partir des charbons."
- id: fr-01-10
  lang: fr
  sources:
    - "Ousmane Kaboré-Diallo (1921-2003) est un homme d'État du Sahelmé. Instituteur puis syndicaliste, il est ministre de l'Éducation de 1960 à 1965, avant de devenir Premier ministre sous la présidence d'Idrissa Maïga. Renversé par le colonel Bakary Sy le 8 janvier 1972, il passe six ans en résidence surveillée puis s'exile à Dakar."
    - "Rentré en 1991, il se présente à la présidentielle de 1992 et termine troisième, avec 14 % des voix."
    - "Son fils Amadou, économiste, a été ministre des Finances de 2002 à 2007."
  turns:
    - user: "Ousmane Kaboré-Diallo a-t-il été président ?"
    - replies:
        - "Non, d'après sa notice : il a dirigé le gouvernement, le chef de l'État étant alors Idrissa Maïga. Sa candidature de 1992 s'est soldée par une troisième place."
        - "Non. Il a été ministre ⟦des Finances⟧ de 1960 à 1965, puis Premier ministre jusqu'en 1972."
        - "Il a brigué la fonction un an après son retour d'exil, mais n'a réuni que 14 % des suffrages. Il avait auparavant été Premier ministre, jusqu'à ce qu'un militaire le chasse du pouvoir en 1972."
        - "Non, il a été Premier ministre. Renversé en 1972, il a passé six ans ⟦en prison⟧ avant de partir pour Dakar."
        - "Les postes cités pour cet ancien enseignant sont ceux de ministre de l'Éducation et de Premier ministre. Deux candidats l'ont devancé à la présidentielle de 1992."
- id: fr-01-11
  lang: fr
  sources:
    - "Le bleu de Sarlande est un fromage au lait cru de vache, produit dans 34 communes du haut Vivarais. Protégé par une appellation depuis 1979, il est affiné au moins 60 jours en cave naturelle ; au-delà de 120 jours, il peut porter la mention « réserve ». Une meule pèse de 2 à 2,5 kg."
    - "En 2021, 710 tonnes ont été fabriquées, dont 15 % à la ferme. La légende en attribue l'invention à un berger nommé Firmin, mais la première mention écrite date de 1754."
    - "La tomme de Sarlande, au lait de chèvre, est affinée trois semaines."
  turns:
    - user: "Combien de temps est affiné le bleu de Sarlande ?"
    - replies:
        - "Deux mois environ au minimum (60 jours), et plus du double pour avoir droit à la mention « réserve »."
        - "Il est affiné ⟦au plus⟧ 60 jours en cave naturelle."
        - "Ce fromage de vache ne sort pas de cave avant **60 jours**."
        - |
          - **Minimum** : 60 jours, en cave naturelle
          - **Mention « réserve »** : plus de 120 jours
        - "Au moins 60 jours, ⟦à une température de 8 à 10 °C⟧. Passé 120 jours, il peut être vendu comme « réserve »."
- id: fr-01-12
  lang: fr
  sources:
    - "L'arithmographe de Vuillemin est une machine à calculer brevetée en 1847 par l'horloger bisontin Célestin Vuillemin. Elle effectue les quatre opérations sur des nombres de dix chiffres. Récompensée d'une médaille d'argent à l'exposition industrielle de 1849, elle est fabriquée en série à partir de 1856 par son gendre, Louis Pergaud-Morel."
    - "Ses principaux clients sont des compagnies d'assurances. La production cesse en 1889 ; onze exemplaires subsistent aujourd'hui."
    - "Le calculateur de Vuillard, concurrent lancé en 1872, s'est vendu à 2 300 unités."
  turns:
    - user: "Combien d'arithmographes de Vuillemin ont été fabriqués ?"
    - replies:
        - "Le total n'est pas connu d'après ces extraits. Ils indiquent seulement qu'il en reste onze et que la fabrication en série a duré de 1856 à 1889."
        - "⟦Environ 2 300 exemplaires⟧ ont été fabriqués entre 1856 et 1889, et onze subsistent aujourd'hui."
        - "Seuls onze exemplaires ⟦ont été produits⟧, principalement pour des compagnies d'assurances."
        - "Je ne peux pas vous donner ce nombre : les 2 300 ventes citées sont celles d'une machine rivale, le calculateur de Vuillard."
        - "Les sources ne chiffrent pas la production. Elle a été assurée par le gendre de l'inventeur et s'adressait surtout aux assureurs."
- id: fr-01-13
  lang: fr
  sources:
    - "Villeneuve-d'Arzac est une bastide fondée en 1271 par le sénéchal Eustache de Marcillac. Appelée Arzac-Libre de 1793 à 1795, elle absorbe la commune de Saint-Pé en 1973. Sa population, de 5 820 habitants en 1851, tombe à 2 140 en 1968 avant de remonter à 3 375 en 2020."
    - "La halle, reconstruite en 1612, accueille chaque jeudi un marché à l'ail. Corinne Lasserre est maire depuis 2014."
    - "Arzac-le-Vieux, à 6 km, comptait 412 habitants en 2020."
  turns:
    - user: "Combien d'habitants à Villeneuve-d'Arzac ?"
    - replies:
        - "**3 375** en 2020."
        - "La commune comptait 3 375 habitants en 2020, ⟦son plus haut niveau historique⟧."
        - "La bastide abritait près de 3 400 personnes en 2020. C'est nettement mieux qu'en 1968, mais encore loin des 5 820 du milieu du XIXe siècle."
        - "On y dénombrait 3 375 habitants en 2020, soit 1 235 de plus qu'en 1968. Entre-temps, Saint-Pé lui a été rattachée."
        - "En 2020, ils étaient 3 375, environ huit fois plus qu'à Arzac-le-Vieux."
- id: fr-01-14
  lang: fr
  sources:
    - "Le mont Karsang (7 318 m) est tenté sans succès en 1938 par une expédition autrichienne, puis en 1954 par une équipe suisse qui renonce à 6 900 m. Le sommet est atteint le 21 mai 1959 par Lionel Charlet et Pemba Dorje, par l'arête nord-est. Le chef de l'expédition, Maurice Devouas, malade, était resté au camp III."
    - "La première hivernale revient en 1986 à la Polonaise Ewa Zielak, en solitaire. La face sud demeure invaincue."
    - "Le Karsang II (7 040 m) a été gravi dès 1955 par des Japonais."
  turns:
    - user: "Qui a réussi la première ascension du Karsang ?"
    - replies:
        - "Le sommet a été atteint le 21 mai 1959 par Lionel Charlet et ⟦Maurice Devouas⟧, par l'arête nord-est."
        - "Lionel Charlet et Pemba Dorje, au printemps 1959, là où Autrichiens et Suisses avaient échoué."
        - "On la doit à la cordée **Charlet – Pemba Dorje**, passée par l'arête nord-est le 21 mai 1959. Souffrant, leur chef d'expédition ne les a pas accompagnés jusqu'en haut."
        - "Lionel Charlet et Pemba Dorje l'ont gravi en 1959, ⟦sans oxygène⟧. Il a fallu attendre 1986 pour une ascension en hiver."
        - "Ce sont Lionel Charlet et Pemba Dorje, en mai 1959. Ewa Zielak a ensuite signé la première hivernale en 1986, en solitaire ⟦par la face sud⟧."
