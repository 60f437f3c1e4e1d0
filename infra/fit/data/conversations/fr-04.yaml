- id: fr-04-01
  lang: fr
  sources:
    - "Le château de Hautségur est élevé à partir de 1214 par Raymond de Cardaillan sur un éperon dominant le Célou. Assiégé en vain par les Anglais en 1369, il est pris par ruse en 1577 par le capitaine huguenot Jean Merlac. Le donjon est arasé en 1632 sur ordre du roi."
    - "La ruine est achetée en 1921 par l'Américaine Florence Whitby, qui en restaure le logis et le cède en 1957 au département, actuel propriétaire. La gestion des visites est confiée depuis 2006 à l'association des Amis de Hautségur."
    - "Le manoir de Basségur, en contrebas, appartient toujours à la famille de Cardaillan."
  turns:
    - user: "À qui appartient le château de Hautségur ?"
    - replies:
        - "Au département, qui le tient depuis 1957 d'une Américaine, Florence Whitby. Les Amis de Hautségur ne font qu'y organiser les visites."
        - "Le château ⟦appartient⟧ depuis 2006 à l'association des Amis de Hautségur."
        - "C'est une **propriété départementale**. La famille de Cardaillan possède pour sa part le manoir situé plus bas."
        - "Il appartient au département depuis 1957. Florence Whitby, qui l'avait acheté en ruine en 1921, en avait restauré le ⟦donjon⟧."
        - "La forteresse est aux mains du département. Sa précédente propriétaire l'avait gardée trente-six ans et en avait remis le logis en état."
- id: fr-04-02
  lang: fr
  sources:
    - "La reinette de Montbrison-le-Haut est une variété de pomme obtenue en 1868 par le pépiniériste Antonin Chabrier, à partir d'un semis de hasard. Elle fleurit tard, ce qui la protège des gelées, et se récolte à la mi-octobre. Les fruits se consomment de décembre à avril."
    - "Résistante à la tavelure, elle est en revanche sensible à l'oïdium et ne produit abondamment qu'un an sur deux. Elle a presque disparu des vergers commerciaux après 1960."
    - "La belle de Montbrison, obtenue en 1902, se cueille fin août et ne se garde pas."
  turns:
    - user: "Quand récolte-t-on la reinette de Montbrison-le-Haut ?"
    - replies:
        - "Vers le **15 octobre**. On la mange plus tard, de décembre jusqu'au printemps."
        - "Elle se récolte ⟦de décembre à avril⟧, sa floraison étant tardive."
        - "La cueillette a lieu au milieu du mois d'octobre, avec une belle production une année sur deux seulement."
        - "À la mi-octobre. C'est une variété résistante à la tavelure ⟦et à l'oïdium⟧, dont les fruits se gardent jusqu'en avril."
        - "C'est une pomme d'automne, à ramasser mi-octobre et bonne jusqu'en avril. La belle de Montbrison, elle, arrive dès la fin de l'été et se conserve mal."
- id: fr-04-03
  lang: fr
  sources:
    - "The liner Empress of Arden was launched at Clydeport in 1911 and could carry 1,640 passengers. Requisitioned as a hospital ship in 1915, she struck a mine off Cape Matala on 8 February 1917 and sank in 50 minutes. Of the 1,112 people aboard, 34 died. Captain Hugh Pryce survived."
    - "The wreck was located at a depth of 118 m by Greek diver Nikos Stavrou in 1996. Claims that she carried munitions have never been substantiated."
    - "Her sister ship, Empress of Avon, was torpedoed in 1918 with the loss of 290 lives."
  turns:
    - user: "Comment a coulé l'Empress of Arden ?"
    - replies:
        - "Le paquebot, alors converti en navire-hôpital, a sauté sur une mine le 8 février 1917 près du cap Matala. Il a sombré en moins d'une heure, mais la grande majorité des personnes à bord ont survécu."
        - "Il a ⟦été torpillé⟧ le 8 février 1917 au large du cap Matala et a coulé en 50 minutes."
        - "Une mine l'a envoyé par le fond en 1917, faisant 34 morts. Son épave a été retrouvée près de quatre-vingts ans plus tard, à 118 m de profondeur."
        - "Il a heurté une mine en février 1917, ⟦alors qu'il transportait des munitions⟧. Sur 1 112 personnes à bord, 34 ont péri."
        - "Le navire a heurté une mine au large du cap Matala et sombré en 50 minutes. Il y a eu 34 morts, ⟦dont⟧ le capitaine Hugh Pryce."
- id: fr-04-04
  lang: fr
  sources:
    - "Le prix Aristide-Vernon récompense chaque année depuis 1947 un essai d'histoire. Fondé par la veuve de l'éditeur Aristide Vernon, il est doté de 15 000 euros et décerné en mars par un jury de neuf membres. La première femme lauréate est Denise Halphen, en 1963."
    - "Seul Georges Amouroux l'a obtenu deux fois (1971 et 1984), le règlement l'interdisant depuis 1985. En 1999, Pascal Ténot le refuse."
    - "Le prix Vernon des lycéens, créé en 2005 et doté de 3 000 euros, est allé en 2022 à Salomé Akrich."
  turns:
    - user: "Qui a eu le prix Aristide-Vernon en 2022 ?"
    - replies:
        - "En 2022, le prix Aristide-Vernon, doté de 15 000 euros, ⟦est allé à Salomé Akrich⟧."
        - "Le palmarès 2022 du prix principal n'est pas dans les extraits. Salomé Akrich a bien été distinguée cette année-là, mais par le prix Vernon **des lycéens**."
        - "Je ne le sais pas. Les seuls noms associés à ce prix dans les textes sont Denise Halphen, Georges Amouroux, couronné à deux reprises, et Pascal Ténot, qui n'en a pas voulu."
        - "L'information manque. Il s'agit d'une récompense annuelle pour les essais historiques, remise en mars par neuf jurés."
        - "Le lauréat de 2022 n'est pas indiqué. Je peux seulement dire que ce prix, fondé par ⟦l'éditeur Aristide Vernon lui-même⟧, existe depuis 1947."
- id: fr-04-05
  lang: fr
  sources:
    - "Le métro de Valmont est inauguré le 14 décembre 1984 par le maire Robert Chazal ; la décision avait été prise en 1977 sous son prédécesseur, Lucie Garnier. Le réseau compte trois lignes et 47 stations. La ligne B, ouverte en 1993, est la plus longue (16 km), la ligne A la plus fréquentée. Seule la ligne C, de 2011, est automatique."
    - "Une ligne D vers l'aéroport est à l'étude. En 2023, le métro a assuré 118 millions de voyages."
    - "Le tramway de Valmont, rouvert en 2001, exploite cinq lignes."
  turns:
    - user: "Combien de lignes a le métro de Valmont ?"
    - replies:
        - "**Trois**, qui desservent 47 stations. Une quatrième, en direction de l'aéroport, n'en est qu'au stade des études."
        - "Le métro compte trois lignes, et une ligne D vers l'aéroport est ⟦en construction⟧."
        - |
          Il en a trois :
          - **A**, celle qui transporte le plus de monde ;
          - **B**, la plus étendue, avec 16 km ;
          - **C**, la seule à fonctionner en automatique.
        - |
          Il y a trois lignes :
          - **A**, la plus ⟦longue⟧ ;
          - **B**, ouverte en 1993 ;
          - **C**, automatique, ouverte en 2011.
        - "Trois, contre cinq pour le tramway."
- id: fr-04-06
  lang: fr
  sources:
    - "Émilien Sauvageot (1809-1874), médecin à Rochefort, montre en 1853 que la fièvre des arsenaux se transmet par l'eau des citernes, et non par l'air comme le soutient son supérieur, Prosper Allain. Il compare pour cela deux casernes, dont l'une s'approvisionne à une source. Son mémoire est rejeté par le conseil de santé."
    - "La bactérie responsable est isolée en 1886 par Berthe Kaufmann, qui la nomme Sauvageotia en son honneur. Un vaccin est mis au point en 1911."
    - "Son fils Léon Sauvageot a étudié la fièvre des marais en Guyane."
  turns:
    - user: "Qui a isolé la bactérie de la fièvre des arsenaux ?"
    - replies:
        - "Berthe Kaufmann, en 1886. Elle l'a baptisée d'après Émilien Sauvageot, mort douze ans plus tôt, qui avait mis en cause l'eau des citernes."
        - "La bactérie a été isolée en 1886 par Berthe Kaufmann, ⟦ancienne élève de Sauvageot⟧, qui l'a nommée *Sauvageotia*."
        - "Malgré son nom, *Sauvageotia* n'a pas été isolée par Sauvageot mais par **Berthe Kaufmann**. Le médecin de Rochefort avait, lui, élucidé le mode de contamination, sans convaincre le conseil de santé."
        - "C'est Berthe Kaufmann. Émilien Sauvageot avait montré dès 1853 que la maladie se transmettait par l'eau, ⟦avec l'appui de⟧ son supérieur Prosper Allain."
        - "Le microbe a été isolé par Berthe Kaufmann, un quart de siècle avant l'arrivée d'un vaccin."
- id: fr-04-07
  lang: fr
  sources:
    - "Le ballet L'Oiseleur de Smyrne est créé le 18 mai 1924 à Monte-Carlo par la compagnie de Nina Orlova. La chorégraphie est de Boris Lenski, la musique de Germaine Tallard et les décors du peintre catalan Joan Ferrer. Orlova, blessée, laisse le rôle principal à sa doublure, Alice Verine, âgée de dix-sept ans."
    - "La chorégraphie d'origine est perdue. Maurice Delaunay en propose une nouvelle en 1976, en conservant la partition."
    - "L'Oiseleur, opérette de 1891, est de Charles Zeller-Roy."
  turns:
    - user: "Qui a composé la musique de L'Oiseleur de Smyrne ?"
    - replies:
        - "La partition est de **Germaine Tallard**."
        - "Germaine Tallard. Sa musique a resservi en 1976, lorsque Maurice Delaunay a réinventé les pas, ceux de Boris Lenski n'ayant pas été conservés."
        - "La musique est de Germaine Tallard. Le ballet a été créé à Monte-Carlo en 1924, avec ⟦Nina Orlova⟧ dans le rôle principal."
        - "C'est Germaine Tallard qui l'a écrite, pour ce spectacle de 1924 dont Joan Ferrer a conçu les décors."
        - "On la doit à Germaine Tallard ; Charles Zeller-Roy est l'auteur d'une opérette au titre voisin, plus ancienne."
- id: fr-04-08
  lang: fr
  sources:
    - "La république de Maravie, enclavée, a pour voisins la Dorvanie au nord, le Kessar à l'est et la Lituvie au sud et à l'ouest. Sa plus longue frontière, 612 km, est celle qui la sépare de la Lituvie. Le tracé avec le Kessar, fermé depuis 1998, fait l'objet d'un litige portant sur la vallée de l'Ourm."
    - "Le pays exporte son cuivre par le port dorvanien de Selm, en vertu d'un accord de 2004. Sa capitale est Tirnava."
    - "La Maravie-Orientale est une province du Kessar, bordée par la mer d'Azel."
  turns:
    - user: "Quels pays bordent la Maravie ?"
    - replies:
        - |
          Elle a trois voisins :
          - la **Dorvanie** (nord) ;
          - le **Kessar** (est) ;
          - la **Lituvie** (sud et ouest).
        - "La Dorvanie, le Kessar et la Lituvie. Sa frontière la plus longue, 612 km, est celle avec ⟦le Kessar⟧."
        - "Sans accès à la mer, elle est entourée par la Dorvanie, la Lituvie et le Kessar. Un différend territorial l'oppose à ce dernier, et on ne passe plus de l'un à l'autre depuis 1998."
        - "Elle touche la Dorvanie, le Kessar et la Lituvie. La frontière orientale est fermée depuis 1998, ⟦à la suite d'une guerre⟧ pour la vallée de l'Ourm."
        - "Dorvanie, Kessar et Lituvie. C'est par le premier de ces pays que son cuivre gagne un port."
- id: fr-04-09
  lang: fr
  sources:
    - "Le marathon de la Côte d'Albâtre se court depuis 1982 entre Veulettes et Saint-Aubin. Le record masculin, 2 h 08 min 41 s, est établi en 2018 par l'Éthiopien Dawit Bekana. Chez les femmes, la Kényane Ruth Jelimo court en 2 h 21 min 05 s en 2021, mais elle est disqualifiée pour dopage ; le record reste donc celui de la Française Aurore Lemesle, 2 h 24 min 30 s en 2015."
    - "L'épreuve est limitée à 9 000 dossards. Le parcours cumule 310 m de dénivelé."
    - "Le semi-marathon, ajouté en 1995, a pour record féminin 1 h 08 min 12 s."
  turns:
    - user: "Qui détient le record féminin du marathon de la Côte d'Albâtre ?"
    - replies:
        - "Le record féminin est détenu par ⟦la Kényane Ruth Jelimo, en 2 h 21 min 05 s⟧."
        - "**Aurore Lemesle**, avec 2 h 24 min 30 s en 2015. Ruth Jelimo est allée plus vite six ans après, mais son chrono a été annulé pour dopage."
        - "Il appartient à une Française, Aurore Lemesle, qui a bouclé le parcours en un peu moins de 2 h 25."
        - "C'est Aurore Lemesle, en 2 h 24 min 30 s. Ruth Jelimo, plus rapide en 2021, a été disqualifiée ⟦et suspendue quatre ans⟧ pour dopage."
        - "Aurore Lemesle le détient depuis ⟦2018⟧, en 2 h 24 min 30 s."
- id: fr-04-10
  lang: fr
  sources:
    - "Le Fanal est un quotidien fondé à Lyon le 2 janvier 1879 par l'avocat républicain Eugène Bastide. Il tire à 210 000 exemplaires en 1913. Il se saborde en novembre 1942, reparaît en septembre 1944 et devient hebdomadaire en 1968."
    - "Son dernier numéro sort le 30 juin 1981, après le retrait de son actionnaire, les Papeteries du Gier. La romancière Odette Sauvy y tint la chronique judiciaire de 1946 à 1960."
    - "Le Petit Fanal, illustré pour enfants, a paru de 1904 à 1937."
  turns:
    - user: "Quand Le Fanal a-t-il cessé de paraître ?"
    - replies:
        - "Définitivement le **30 juin 1981**, une fois lâché par les Papeteries du Gier. Il s'était déjà interrompu de lui-même pendant près de deux ans, à partir de novembre 1942."
        - "Son dernier numéro date du 30 juin 1981. Il avait déjà été ⟦interdit⟧ en novembre 1942, avant de reparaître en 1944."
        - "Le titre lyonnais s'est éteint mi-1981, à 102 ans. Il ne sortait alors plus qu'une fois par semaine."
        - "Le 30 juin 1981, après ⟦la faillite⟧ de son actionnaire, les Papeteries du Gier."
        - "En 1981. L'année 1937 correspond à la fin du *Petit Fanal*, destiné à la jeunesse."
- id: fr-04-11
  lang: fr
  sources:
    - "Le barrage de Sainte-Croix-d'Ardenne est un ouvrage-voûte de 128 m mis en service en 1957 sur l'Ource. Sa retenue de 310 millions de m³ a englouti les villages de Chanteloube et des Essarts, dont les 540 habitants ont été relogés à Chanteloube-le-Neuf. La centrale développe 240 MW."
    - "Le lac a été vidangé en 1975 et en 1995 ; les inspections se font depuis par robot. La dernière vidange avait attiré près d'un million de curieux."
    - "Le barrage des Essarts-Bas, en aval, a été conçu par André Coyre et achevé en 1962."
  turns:
    - user: "Quel ingénieur a conçu le barrage de Sainte-Croix-d'Ardenne ?"
    - replies:
        - "Ce barrage-voûte de 128 m, mis en service en 1957, a été conçu par ⟦André Coyre⟧."
        - "Son concepteur n'est pas nommé. André Coyre est cité uniquement pour les Essarts-Bas, un autre ouvrage situé plus bas sur la rivière."
        - "Les passages décrivent le barrage (128 m de haut, 240 MW, en service depuis 1957) sans dire qui l'a dessiné."
        - "Je n'ai pas le nom de l'ingénieur. Les textes indiquent surtout que la retenue a englouti ⟦trois⟧ villages, dont les 540 habitants ont été relogés."
        - "Cette précision manque. Je peux en revanche vous parler des deux villages noyés sous le lac ou de ses vidanges, espacées de vingt ans."
- id: fr-04-12
  lang: fr
  sources:
    - "Mirko Halasz, né à Szeged en 1911 et mort à Arles en 1994, est un photographe naturalisé français en 1948. Arrivé à Paris en 1933 pour étudier la chimie, il entre à l'agence Focale en 1936. Sa série Les Gueules noires (1951), réalisée dans les mines du Nord, le rend célèbre."
    - "Il travaille exclusivement en noir et blanc jusqu'en 1970, puis adopte la couleur pour ses paysages de Camargue. Ses 80 000 négatifs sont légués à la ville d'Arles."
    - "Son frère Tibor Halasz, chef opérateur, fait carrière à Hollywood et devient américain en 1945."
  turns:
    - user: "Quelle était la nationalité de Mirko Halasz ?"
    - replies:
        - "Il était **français**, par naturalisation, depuis 1948. Il était né à Szeged et avait gagné Paris quinze ans plus tôt."
        - "Il a été naturalisé français en 1948, ⟦après⟧ le succès de sa série *Les Gueules noires*."
        - "Le photographe a acquis la nationalité française en 1948, alors que son frère Tibor était devenu citoyen des États-Unis trois ans auparavant."
        - "Français à partir de 1948. Né à Szeged, il était venu à Paris en 1933 pour étudier la ⟦photographie⟧."
        - "Française, obtenue en 1948. Les extraits ne précisent pas celle qu'il avait avant."
- id: fr-04-13
  lang: fr
  sources:
    - "La cornemuse dite « chabrole » est un instrument du haut Quercy à un seul bourdon, dont la poche est en peau de chèvre et le hautbois en buis. Gonflée à la bouche à l'origine, elle reçoit un soufflet vers 1880, à l'initiative du facteur Pierre Amadieu."
    - "Presque abandonnée après 1945, elle est relancée dans les années 1970 par la collecteuse Josette Lafon, qui enregistre les quatre derniers sonneurs. Elle est enseignée au conservatoire de Figeac depuis 1989."
    - "La chabrette de Millevaux, ornée de miroirs, possède deux bourdons et un hautbois en prunier."
  turns:
    - user: "En quoi est faite la chabrole ?"
    - replies:
        - "Elle associe un sac en cuir de chèvre et un hautbois taillé dans du buis."
        - "Sa poche est en peau de chèvre et son hautbois en ⟦prunier⟧. Elle n'a qu'un seul bourdon."
        - |
          - **Poche** : peau de chèvre
          - **Hautbois** : buis

          Le matériau de son unique bourdon n'est pas précisé.
        - "De peau de chèvre et de buis. Un soufflet a été ajouté à la fin du XIXe siècle, sur une idée de Pierre Amadieu ; avant cela, le musicien soufflait lui-même."
        - "La poche est en peau de chèvre, le hautbois en buis ⟦et l'anche en roseau⟧. Elle est munie d'un soufflet depuis 1880 environ."
- id: fr-04-14
  lang: fr
  sources:
    - "La loi Ferrandin, promulguée le 12 avril 1907 dans la principauté de Valdorre, interdit le travail en usine avant treize ans et limite à huit heures la journée des moins de seize ans. Déposée en 1901 par le député Auguste Ferrandin, elle est repoussée deux fois par la Chambre haute. L'agriculture et les ateliers familiaux en sont exclus."
    - "Faute d'inspecteurs, elle reste peu appliquée jusqu'en 1920. L'âge minimal passe à quatorze ans en 1936."
    - "La loi Ferrand de 1911 institue le repos dominical."
  turns:
    - user: "Que dit la loi Ferrandin ?"
    - replies:
        - "Ce texte de 1907 ferme les usines aux enfants de moins de treize ans et plafonne à huit heures quotidiennes le travail avant seize ans. Il ne vaut ni pour les champs ni pour les ateliers de famille."
        - "Elle interdit ⟦tout travail⟧ avant treize ans et limite à huit heures la journée des moins de seize ans."
        - "Elle encadre l'emploi des mineurs en Valdorre : pas d'usine avant 13 ans, pas plus de 8 heures par jour avant 16 ans. Le manque de contrôleurs l'a longtemps privée d'une bonne part de ses effets."
        - "Promulguée en 1907, elle interdit l'usine avant treize ans. Elle est restée peu appliquée jusqu'en 1920, ⟦en raison de l'opposition du patronat⟧."
        - "C'est une loi de protection des enfants au travail, qui fixe à treize ans l'âge d'entrée à l'usine. Il a fallu six ans et deux rejets avant qu'elle n'aboutisse."
