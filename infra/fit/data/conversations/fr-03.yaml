- id: fr-03-01
  lang: fr
  sources:
    - "Le canal de la Brenne à l'Oudon, long de 112 km, est projeté dès 1679 par l'intendant Charles de Mesgrigny, mais les travaux ne commencent qu'en 1808, avec des prisonniers espagnols. Suspendus en 1814, ils reprennent en 1822 sous la conduite de l'ingénieur Auguste Perronnier. Le canal est ouvert à la navigation le 1er octobre 1836."
    - "Il compte 64 écluses et un souterrain de 1 800 m. Concurrencé par le rail, il perd son trafic marchand, qui cesse en 1962 ; seuls 70 km restent navigables, pour la plaisance."
    - "La rigole de l'Oudon, qui l'alimente en eau, est achevée en 1841 par Jean Mallet."
  turns:
    - user: "Quand a été ouvert le canal de la Brenne à l'Oudon ?"
    - replies:
        - "Les bateaux ont pu l'emprunter à compter du 1er octobre 1836. L'idée avait alors plus d'un siècle et demi, et le chantier, lancé en 1808, avait connu huit ans d'arrêt."
        - "Il a été ouvert le 1er octobre 1836, au terme de travaux commencés en ⟦1679⟧."
        - "En **1836**. Le transport de marchandises s'y est éteint en 1962, victime du train, et les plaisanciers n'en utilisent plus qu'une partie."
        - "Le 1er octobre 1836. Le chantier, suspendu en 1814 ⟦à la chute de l'Empire⟧, avait repris en 1822 sous la conduite d'Auguste Perronnier."
        - "Sa mise en service date d'octobre 1836, cinq ans avant que sa rigole d'alimentation ne soit terminée."
- id: fr-03-02
  lang: fr
  sources:
    - "Anaïs Corvin (1902-1987) est une sculptrice française. Praticienne chez Léon Darcet de 1923 à 1929, elle s'en éloigne pour travailler le métal soudé. Sa pièce la plus connue, La Grande Guetteuse (1958), haute de 7 m, est commandée par le port de Dunkerque et installée sur la jetée en 1960."
    - "Corvin enseigne à Genève de 1962 à 1974, où elle a pour élèves Urs Kälin et Maria Pinto. Elle refuse toute décoration."
    - "Le Guetteur, marbre de Léon Darcet (1927), orne un square de Calais."
  turns:
    - user: "Qui a sculpté La Grande Guetteuse ?"
    - replies:
        - "Anaïs Corvin, en 1958, en réponse à une commande du port de Dunkerque."
        - "Cette œuvre de sept mètres est d'**Anaïs Corvin**, qui avait travaillé dans les années 1920 pour Léon Darcet, l'auteur du *Guetteur*."
        - "Elle est due à Anaïs Corvin, ⟦élève⟧ d'Urs Kälin et de Maria Pinto à Genève. La sculpture a été installée sur la jetée en 1960."
        - "Anaïs Corvin l'a réalisée en 1958 pour le port de ⟦Calais⟧. C'est sa pièce la plus connue."
        - "C'est la création la plus célèbre de la Française Anaïs Corvin. Elle a rejoint la jetée deux ans après sa réalisation."
- id: fr-03-03
  lang: fr
  sources:
    - "The Ostrava-Lind effect is the drop in electrical resistance that some thin films show under ultraviolet light. It was predicted by Karin Lind in 1962 and first observed in 1971 by a team led by Pavel Marek, using zinc oxide cooled to 77 K. Room-temperature observation came only in 2009."
    - "Marek received the Halden Medal in 1980. Lind, who had died in 1976, was not eligible. The effect is used in some flame detectors."
    - "The Lind oscillator, patented in 1958 by her brother Nils, is a radio circuit."
  turns:
    - user: "Qui a observé l'effet Ostrava-Lind pour la première fois ?"
    - replies:
        - "L'équipe de Pavel Marek, en 1971, sur de l'oxyde de zinc refroidi. Karin Lind l'avait annoncé neuf ans auparavant."
        - "Il a été observé en 1971 par l'équipe de Pavel Marek, sur de l'oxyde de zinc ⟦à température ambiante⟧."
        - "La prédiction revient à Karin Lind, mais la première mise en évidence est celle du groupe dirigé par **Pavel Marek**. Ce dernier a obtenu la médaille Halden en 1980, alors que Lind n'était plus en vie."
        - "Pavel Marek et son équipe, en 1971. Il a reçu la médaille Halden en 1980, ⟦conjointement avec Karin Lind⟧."
        - "Des chercheurs menés par Pavel Marek ont été les premiers à constater cette baisse de résistance sous ultraviolets, à 77 K."
- id: fr-03-04
  lang: fr
  sources:
    - "La Transocéane est une course à la voile en solitaire reliant tous les quatre ans La Rochelle à Cayenne. La première édition, en 1980, est remportée par Loïc Danet en 26 jours. Le record appartient depuis 2016 à Camille Estrade, en 8 jours et 14 heures, sur le trimaran Vent-Debout."
    - "En 2020, Hugo Marrec s'impose en 9 jours et 2 heures ; Estrade, qui menait, abandonne après avoir heurté un objet flottant."
    - "La Mini-Transocéane, réservée aux voiliers de 6,50 m, a pour meilleur temps 19 jours."
  turns:
    - user: "Quel est le record de la Transocéane ?"
    - replies:
        - "**8 jours et 14 heures**, un temps établi en 2016 par Camille Estrade. Hugo Marrec, vainqueur de l'édition suivante, a mis douze heures de plus."
        - "Le record est de 8 jours et 14 heures, établi par Camille Estrade en ⟦2020⟧ sur le trimaran *Vent-Debout*."
        - "Camille Estrade a rallié Cayenne en un peu plus de huit jours et demi. C'est environ trois fois moins que le premier lauréat, Loïc Danet."
        - "Camille Estrade le détient depuis 2016, en 8 jours et 14 heures. En 2020, Estrade a abandonné après avoir heurté ⟦un conteneur⟧."
        - "La marque à battre est celle du trimaran *Vent-Debout* : 8 j 14 h."
- id: fr-03-05
  lang: fr
  sources:
    - "L'université de Montréjean est instituée en 1431 par le comte Gaston III, avec deux facultés, le droit et la théologie. La médecine s'y ajoute en 1502. Supprimée en 1793, elle est rétablie en 1896, puis scindée en deux établissements en 1970 ; ceux-ci fusionnent en 2015."
    - "Elle accueille 31 000 étudiants sur quatre campus. Parmi ses anciens élèves figurent le juriste Arnaud de Bèze et l'astronome Lise Caumont."
    - "Le collège de Montréjean, ouvert en 1560, eut pour premier principal Guillaume Postelle."
  turns:
    - user: "Qui fut le premier recteur de l'université de Montréjean ?"
    - replies:
        - "Son premier recteur fut ⟦le juriste Arnaud de Bèze⟧, lors de sa création en 1431 par le comte Gaston III."
        - "Son nom n'apparaît pas dans les documents. Ils désignent le fondateur, le comte Gaston III, sans dire qui a dirigé l'institution à ses débuts."
        - "Je ne peux pas répondre avec ces seuls extraits. Guillaume Postelle y est cité, mais comme premier principal du collège, ouvert plus d'un siècle après l'université."
        - "Ce n'est pas indiqué. On sait seulement qu'elle a été instituée en 1431 avec deux facultés, le droit et la ⟦médecine⟧."
        - "Pas de recteur mentionné, malheureusement. La notice retrace surtout l'histoire de l'établissement, né en 1431, disparu en 1793 et recréé cent trois ans plus tard."
- id: fr-03-06
  lang: fr
  sources:
    - "Le parc national des Hautes-Fagnières, créé par décret le 6 juillet 1973, protège 41 200 hectares de tourbières et de hêtraies. Le lynx, disparu vers 1880, y a été réintroduit en 1987 ; le loup est revenu de lui-même en 2014. Le grand tétras n'y a plus été observé depuis 2009."
    - "La chasse est interdite dans le cœur du parc, mais permise dans la zone périphérique. Le bivouac est toléré de 19 h à 9 h."
    - "La réserve des Basses-Fagnières, fondée en 1958, abrite une colonie de castors."
  turns:
    - user: "Y a-t-il des loups dans le parc des Hautes-Fagnières ?"
    - replies:
        - "Oui, le loup y a ⟦été réintroduit⟧ en 2014, bien après le lynx."
        - "Oui, l'espèce a fait son retour en 2014, sans intervention humaine, à la différence du lynx."
        - "Le loup a recolonisé spontanément le parc en 2014. Les textes ne disent pas combien d'individus y vivent."
        - "Oui, ⟦une meute de six loups⟧ y vit ; l'animal est revenu de lui-même en 2014."
        - "Oui, depuis 2014. Il y a rejoint un autre prédateur, le lynx, ramené par l'homme en 1987 après un bon siècle d'absence."
- id: fr-03-07
  lang: fr
  sources:
    - "Le Codex de Saint-Orens est un manuscrit enluminé de 214 feuillets copié vers 1070 par le moine Garsias. Volé à l'abbaye en 1811, il réapparaît en 1902 dans une vente à Londres, où l'acquiert le banquier Alfred Stern. Ses héritiers le vendent à l'État en 1951."
    - "Il est conservé depuis à la bibliothèque d'Auch. Onze feuillets manquent ; deux d'entre eux ont été identifiés à Cleveland en 1988. Les miniatures sont attribuées, sans certitude, à une moniale nommée Ermessende."
    - "Le Psautier de Saint-Orens, du XIIIe siècle, se trouve à Madrid."
  turns:
    - user: "Où est conservé le Codex de Saint-Orens ?"
    - replies:
        - "À la **bibliothèque d'Auch**, depuis que l'État l'a racheté à la succession d'un banquier en 1951."
        - "Il est à la bibliothèque d'Auch depuis 1951, date à laquelle les héritiers d'Alfred Stern l'ont ⟦donné⟧ à l'État."
        - "L'essentiel du volume est à Auch. Sur les onze feuillets qui lui font défaut, deux ont été repérés à Cleveland."
        - "Le codex est conservé à Auch. ⟦Ses onze⟧ feuillets manquants ont été identifiés à Cleveland en 1988."
        - "Auch l'abrite aujourd'hui, après un parcours mouvementé : dérobé en 1811, il n'avait refait surface que quatre-vingt-onze ans plus tard, à Londres."
- id: fr-03-08
  lang: fr
  sources:
    - "Thérèse Vanackère (1894-1936) est une aviatrice belge. Brevetée en 1921, elle bat en 1929 le record féminin d'altitude de son pays (7 850 m). En 1932, elle relie Anvers à Léopoldville en onze jours avec le mécanicien Oscar Dewael."
    - "Elle disparaît le 2 décembre 1936 au-dessus de la Méditerranée, seule à bord, lors d'un vol vers Tunis. L'épave n'a jamais été localisée et la cause de l'accident reste inconnue, bien que la presse de l'époque ait évoqué un givrage."
    - "Oscar Dewael se tue en 1938 dans un meeting à Gand, à la suite d'une rupture d'aile."
  turns:
    - user: "Comment est morte Thérèse Vanackère ?"
    - replies:
        - "Elle s'est perdue en mer fin 1936, alors qu'elle volait en solitaire vers Tunis. Des journaux ont parlé de givre, mais on ignore ce qui s'est réellement passé."
        - "Elle a disparu le 2 décembre 1936 au-dessus de la Méditerranée, ⟦à cause d'un givrage⟧. L'épave n'a jamais été localisée."
        - "La pilote belge n'est jamais arrivée à Tunis : son avion a disparu au-dessus de la Méditerranée le 2 décembre 1936 et n'a pas été retrouvé."
        - "Elle a disparu en Méditerranée en décembre 1936, ⟦avec son mécanicien Oscar Dewael⟧, lors d'un vol vers Tunis. La cause de l'accident reste inconnue."
        - "Dans un accident aérien inexpliqué, en 1936. La rupture d'aile citée dans les sources concerne son ancien mécanicien, tué deux ans après elle."
- id: fr-03-09
  lang: fr
  sources:
    - "La couronne lestrienne est la monnaie de la Lestrie depuis le 1er mars 1994. Elle a remplacé le talon, devise provisoire introduite à l'indépendance en 1991, au taux d'une couronne pour 1 000 talons. Elle se divise en 100 deniers."
    - "Arrimée au mark puis à l'euro, elle flotte librement depuis 2009. Le gouvernement d'Ilze Karu s'est fixé pour objectif d'adopter l'euro en 2030, sous réserve d'un référendum."
    - "Le ducat lestrien a circulé de 1920 à 1940."
  turns:
    - user: "Quelle est la monnaie de la Lestrie ?"
    - replies:
        - "La **couronne lestrienne**, subdivisée en cent deniers."
        - "On y paie en couronnes depuis 1994, après trois années de transition avec le talon. Un passage à l'euro est visé pour 2030, si les électeurs l'approuvent."
        - "C'est la couronne lestrienne, en circulation depuis le 1er mars 1994 et ⟦toujours arrimée à l'euro⟧."
        - "La couronne, dont le cours n'est plus lié à l'euro depuis 2009. À son lancement, il fallait mille talons pour en obtenir une."
        - "Le pays utilise la couronne lestrienne, qui a pris la suite du talon en mars 1994."
- id: fr-03-10
  lang: fr
  sources:
    - "Les Héritiers de Brumaire est une série télévisée en 36 épisodes, diffusée sur Canal Horizon de 2012 à 2016. Créée par Fanny Lebrun et Karim Sebbar, elle compte trois saisons de douze épisodes. La première réunit en moyenne 4,1 millions de téléspectateurs, la dernière 2,3 millions."
    - "Une quatrième saison, écrite, n'a jamais été tournée, l'actrice principale Judith Amiel ayant quitté le projet. Le tournage avait lieu au château de Vaudreuil."
    - "Brumaire, mini-série documentaire de 2019, compte quatre épisodes."
  turns:
    - user: "Combien de saisons a Les Héritiers de Brumaire ?"
    - replies:
        - "Trois, pour 36 épisodes en tout. Le scénario d'une suite existe, mais le départ de Judith Amiel a empêché de la filmer."
        - "La série compte trois saisons. Une quatrième a été écrite, mais n'a pas été tournée ⟦en raison de la baisse des audiences⟧."
        - "**Trois saisons**, passées à l'antenne entre 2012 et 2016. Le public a fondu en route, de 4,1 à 2,3 millions de personnes en moyenne."
        - "Elle compte trois saisons de ⟦36⟧ épisodes chacune, diffusées sur Canal Horizon."
        - "Trois saisons de douze épisodes ont été diffusées. La quatrième, ⟦tournée⟧ au château de Vaudreuil, n'a jamais vu le jour."
- id: fr-03-11
  lang: fr
  sources:
    - "Le grand incendie de Rochemaure-sur-Loir se déclare dans la nuit du 11 au 12 novembre 1721 chez un chandelier de la rue aux Oies. Attisé par un vent d'est, il dure quatre jours et détruit 640 maisons ainsi que l'hôtel de ville. La cathédrale est épargnée. Environ 6 000 habitants se retrouvent sans abri."
    - "La reconstruction, confiée à l'architecte Jacques Robelot, impose la pierre et l'ardoise. Elle s'achève en 1754."
    - "L'inondation de 1740 fait 87 morts dans les bas quartiers."
  turns:
    - user: "Combien de morts a fait l'incendie de Rochemaure en 1721 ?"
    - replies:
        - "L'incendie ⟦a fait 87 morts⟧ et détruit 640 maisons en quatre jours."
        - "Le bilan humain n'est pas chiffré en décès. Le texte parle de quelque 6 000 personnes privées de toit et de 640 habitations brûlées."
        - "Les sources ne le disent pas ; les 87 victimes évoquées sont celles d'une inondation survenue dix-neuf ans plus tard."
        - "Le nombre de morts n'est pas donné. Le feu, parti de chez un chandelier, a détruit 640 maisons, l'hôtel de ville ⟦et la cathédrale⟧."
        - "Je n'ai aucune donnée là-dessus. Les dégâts, eux, sont connus : des centaines de logements et l'hôtel de ville sont partis en fumée, mais pas la cathédrale."
- id: fr-03-12
  lang: fr
  sources:
    - "Le théorème de Lacaze-Okoro, en théorie des graphes, est d'abord énoncé comme conjecture par Henri Lacaze en 1934. Une preuve publiée par Viktor Brandt en 1961 se révèle fausse six ans plus tard. La Nigériane Adaeze Okoro le démontre en 1998, dans un article de 140 pages qui recourt à l'ordinateur pour 812 cas particuliers."
    - "Une démonstration sans ordinateur est donnée en 2014 par Li Wen et Samuel Roth."
    - "Le lemme de Lacaze, prouvé par son auteur en 1929, relève de l'arithmétique."
  turns:
    - user: "Qui a démontré le théorème de Lacaze-Okoro ?"
    - replies:
        - "**Adaeze Okoro**, en 1998, soit 64 ans après sa formulation par Henri Lacaze. Son raisonnement s'appuyait en partie sur des calculs informatiques, dont Li Wen et Samuel Roth ont su se passer en 2014."
        - "Adaeze Okoro l'a démontré en 1998, ⟦sans recourir à l'ordinateur⟧, dans un article de 140 pages."
        - "La mathématicienne nigériane Adaeze Okoro. Viktor Brandt avait publié une preuve avant elle, invalidée en 1967."
        - "C'est Adaeze Okoro, en 1998. Une preuve de Viktor Brandt, publiée en 1961, avait été réfutée six ans plus tard ⟦par Lacaze lui-même⟧."
        - "Lacaze a posé le problème, Okoro l'a résolu en 1998."
- id: fr-03-13
  lang: fr
  sources:
    - "Le col de la Croix-Perdue (2 214 m) relie la vallée de l'Arvette, au nord, au val Sorino, au sud. La route, ouverte en 1911, est fermée d'ordinaire de fin octobre à début juin. Le versant nord monte sur 19 km à 6,8 % de moyenne ; le versant sud, sur 12 km à 9,1 %."
    - "Un hospice y fut tenu par des chanoines de 1340 à 1905. Depuis 1978, un tunnel à péage permet de franchir le massif toute l'année."
    - "Le col de la Croix-Haute-d'Arvette, à 1 640 m, reste déneigé en hiver."
  turns:
    - user: "Le col de la Croix-Perdue est ouvert en hiver ?"
    - replies:
        - "Non, on n'y passe habituellement plus entre la fin d'octobre et les premiers jours de juin. Un tunnel payant offre une solution en toute saison."
        - "Non, la route est fermée d'ordinaire de fin octobre à début juin. Vous pouvez emprunter le tunnel ⟦gratuit⟧, ouvert toute l'année."
        - "En principe non : la fermeture dure un peu plus de sept mois. C'est l'autre col, celui de la Croix-Haute-d'Arvette, moins élevé, qui est déneigé."
        - "Non. Pour traverser le massif à cette saison, il y a le tunnel, en service depuis 1978."
        - "Non, il est généralement fermé de fin octobre à début juin ⟦en raison du risque d'avalanches⟧. Un tunnel à péage permet de passer toute l'année."
- id: fr-03-14
  lang: fr
  sources:
    - "Joaquim Teles (1936-2018), surnommé « le Héron », est un gardien de but portugais. Formé à l'Atlético de Vilamar, il rejoint en 1959 l'Olympique de Sète-Thau, où il dispute 412 matchs en treize saisons. Il y gagne deux championnats, en 1963 et 1967, et compte 18 sélections nationales."
    - "Il doit son surnom au journaliste Max Urbain, frappé par son habitude de se tenir sur une jambe pendant les temps morts. Il entraîne ensuite Vilamar de 1975 à 1981."
    - "Son coéquipier Rui Teles, attaquant de 1,96 m, était appelé « la Girafe » en raison de sa taille."
  turns:
    - user: "Pourquoi Joaquim Teles était surnommé le Héron ?"
    - replies:
        - "Le journaliste Max Urbain l'a surnommé ainsi en raison de ⟦sa grande taille⟧."
        - "Parce qu'il restait volontiers perché sur un seul pied quand le jeu s'arrêtait. Un journaliste, Max Urbain, en a tiré ce sobriquet."
        - "C'est sa posture qui lui a valu ce nom : le portier portugais patientait en équilibre sur une jambe."
        - "Il avait l'habitude de se tenir sur une jambe pendant les temps morts, ce qui a inspiré ce surnom à ⟦ses coéquipiers⟧."
        - "Le surnom vient d'une manie du gardien de Sète-Thau, celle d'attendre sur une jambe lors des temps morts. La trouvaille est de Max Urbain."
