- id: brief-19-01
  lang: fr
  sources: ["Un retraité de 78 ans, Lucien Fabrègue, est mort samedi dans l'incendie de sa maison de Lodève, a indiqué la procureure de Montpellier, Carole Vinsac, précisant que sa voisine, Fatou Diarra, qui a donné l'alerte, était indemne."]
  turns:
    - replies: ["Lucien Fabrègue a perdu la vie.", "⟦Fatou Diarra⟧ est morte dans l'incendie.", "Carole Vinsac est procureure de ⟦Lodève⟧.", "Carole Vinsac est procureure.", "La maison de Lucien Fabrègue a pris feu.", "⟦Carole Vinsac⟧ a donné l'alerte."]
- id: brief-19-02
  lang: fr
  sources: ["L'attaquant uruguayen Nahuel Bertola, que l'Olympique de Sarrance vient d'acheter au Racing Valdoré, s'est dit « impatient » de travailler avec son nouvel entraîneur, l'Écossais Colin Drummock."]
  turns:
    - user: "Dans quel club joue désormais Bertola ?"
    - replies: ["Au ⟦Racing Valdoré⟧.", "À l'Olympique de Sarrance.", "Dans le club qu'entraîne Colin Drummock.", "Dans le club que ⟦possède⟧ Colin Drummock."]
- id: brief-19-03
  lang: fr
  sources: ["Me Sonia Kaplane, avocate du bijoutier Marc Lheureux, cambriolé en mai à Colmar, a déploré la remise en liberté du principal suspect, un serrurier domicilié à Mulhouse."]
  turns:
    - replies: ["Sonia Kaplane est l'avocate ⟦du principal suspect⟧.", "Marc Lheureux est le client de Sonia Kaplane.", "Le principal suspect habite ⟦Colmar⟧.", "Le principal suspect habite Mulhouse.", "Le principal suspect a été libéré.", "Marc Lheureux est ⟦serrurier⟧."]
- id: brief-19-04
  lang: fr
  sources: ["La ministre des Transports, Hélène Daubray, dont le directeur de cabinet, Yann Prigeant, a démissionné lundi, a inauguré à Brive une gare routière en présence du maire, Alain Soulhac."]
  turns:
    - user: "Qui a démissionné ?"
    - replies: ["Yann Prigeant a quitté ses fonctions.", "⟦Hélène Daubray⟧ a démissionné.", "Le directeur de cabinet ⟦du maire⟧.", "Le directeur de cabinet de la ministre."]
- id: brief-19-05
  lang: fr
  sources: ["Une louve échappée du parc animalier de Valgrange, propriété du vétérinaire Simon Aubertie, a été retrouvée dans la grange de Josette Marlin, une éleveuse de chèvres de Saint-Ferréol."]
  turns:
    - replies: ["Simon Aubertie possède un parc animalier.", "⟦Josette Marlin⟧ possède le parc de Valgrange.", "Josette Marlin élève des chèvres.", "Josette Marlin est ⟦vétérinaire⟧.", "Josette Marlin a une grange.", "La louve ⟦a tué deux chèvres⟧."]
- id: brief-19-06
  lang: fr
  sources: ["Selon Inga Solvang, coordinatrice de l'ONG Eaux Solidaires, le barrage de Kourouma, exploité par la société Hydrasol, a privé d'eau trois villages, ce que conteste Moussa Tandia, ingénieur en chef de l'exploitant."]
  turns:
    - user: "Pour qui travaillent les deux personnes citées ?"
    - replies: ["Inga Solvang travaille pour une ONG, Moussa Tandia pour Hydrasol.", "Inga Solvang travaille pour ⟦Hydrasol⟧, Moussa Tandia pour ⟦une ONG⟧.", "Moussa Tandia est ingénieur en chef ⟦d'Eaux Solidaires⟧.", "Moussa Tandia est employé par la société qui exploite le barrage."]
- id: brief-19-07
  lang: fr
  sources: ["La cycliste Margot Isnard, qui court pour l'équipe Altiva, a dédié sa victoire à Gap à son défunt grand-père, Roger, ancien facteur, après avoir devancé la Danoise Freja Lundby, de la formation Nordkap."]
  turns:
    - replies: ["⟦Freja Lundby⟧ a gagné à Gap.", "Margot Isnard a gagné à Gap.", "Le grand-père de Margot Isnard, Roger, est mort.", "Margot Isnard court pour ⟦Nordkap⟧.", "Margot Isnard fait partie de l'équipe Altiva.", "Margot Isnard ⟦habite⟧ à Gap."]
- id: brief-19-08
  lang: fr
  sources: ["Un tableau de la peintre Alma Reverdin, que le dentiste Paul Jouanet avait trouvé dans son grenier, a été adjugé 410 000 euros au musée Carrel par la commissaire-priseuse Diane Orsel."]
  turns:
    - user: "Qui a acheté le tableau ?"
    - replies: ["⟦Diane Orsel⟧ l'a acheté.", "Le musée Carrel l'a acheté.", "Un musée, pour 410 000 euros.", "Un ⟦dentiste⟧, pour 410 000 euros."]
- id: brief-19-09
  lang: fr
  sources: ["Les grévistes de la clinique des Tilleuls, à Niort, qui réclament le départ du directeur, Franck Lemasle, ont reçu le soutien de la sénatrice Aude Ricordel, elle-même ancienne sage-femme."]
  turns:
    - replies: ["Franck Lemasle dirige une clinique.", "Franck Lemasle ⟦soutient les grévistes⟧.", "Aude Ricordel a été sage-femme ⟦à la clinique des Tilleuls⟧.", "Aude Ricordel a exercé comme sage-femme.", "La clinique des Tilleuls se trouve à Niort.", "Franck Lemasle ⟦a quitté la clinique⟧."]
- id: brief-19-10
  lang: fr
  sources: ["Le chalutier Marie-Soizic, qui appartient à l'armement Le Goffic et que commande Erwan Tallec, a secouru au large d'Ouessant le plaisancier irlandais Sean Mulvey, dont le voilier a coulé."]
  turns:
    - user: "Que s'est-il passé, en quelques mots ?"
    - replies: ["⟦Le Marie-Soizic⟧ a coulé.", "Le bateau de Sean Mulvey a sombré.", "Un chalutier a porté secours à un Irlandais.", "⟦Sean Mulvey a secouru Erwan Tallec⟧."]
- id: brief-19-11
  lang: fr
  sources: ["L'ambassadeur de Valdavie à Paris, Goran Petrasz, a été convoqué après l'arrestation dans son pays de Claire Nouvian-Roy, une journaliste française du magazine Parallaxe, dont le compagnon vit à Lille."]
  turns:
    - replies: ["⟦Goran Petrasz⟧ a été arrêté.", "Claire Nouvian-Roy a été arrêtée en Valdavie.", "Goran Petrasz est diplomate.", "Claire Nouvian-Roy travaille pour Parallaxe.", "Claire Nouvian-Roy a été arrêtée à ⟦Paris⟧.", "Claire Nouvian-Roy ⟦est accusée d'espionnage⟧."]
- id: brief-19-12
  lang: fr
  sources: ["La commune de Puylaurac a racheté son unique boulangerie à Didier Cazal, parti vivre en Espagne, pour la louer à Samia Benhadj, une pâtissière venue de Toulouse, a expliqué l'adjoint au maire Rémy Fourcade."]
  turns:
    - user: "Qui est propriétaire de la boulangerie ?"
    - replies: ["Elle appartient à la commune.", "Elle appartient à ⟦Samia Benhadj⟧.", "⟦Didier Cazal⟧.", "La commune de Puylaurac."]
- id: brief-19-13
  lang: fr
  sources: ["Le prix Méridien a couronné mercredi « Les Eaux basses », deuxième roman de Naïm Cherfaoui, un conducteur de tramway strasbourgeois publié par les éditions du Héron, a annoncé la présidente du jury, Colette Vasseline."]
  turns:
    - replies: ["Naïm Cherfaoui a écrit au moins deux romans.", "⟦Colette Vasseline⟧ a reçu le prix Méridien.", "Naïm Cherfaoui conduit des tramways.", "Colette Vasseline préside ⟦les éditions du Héron⟧.", "Colette Vasseline préside le jury.", "⟦Les éditions du Héron⟧ sont strasbourgeoises."]
- id: brief-19-14
  lang: fr
  sources: ["Blessé dans l'accident d'hélicoptère qui a coûté la vie au pilote, Jérôme Vallat, le guide Enzo Perrachon a été hospitalisé à Sallanches, a rapporté son employeur, la compagnie Cimes et Glaces."]
  turns:
    - user: "Quel est le bilan de l'accident ?"
    - replies: ["Le ⟦guide⟧ est mort.", "Le pilote est mort.", "Enzo Perrachon a été blessé et Jérôme Vallat tué.", "Jérôme Vallat est mort ⟦à l'hôpital de Sallanches⟧."]
- id: brief-19-15
  lang: fr
  sources: ["Condamné pour fraude fiscale, l'ancien notaire Hubert Salvanet, qui a toujours nié posséder un compte à Genève, devra vendre son haras de Lisieux, selon le jugement lu par la magistrate Laure Einaudi."]
  turns:
    - replies: ["Hubert Salvanet possède un haras.", "Hubert Salvanet ⟦possède un compte à Genève⟧.", "Hubert Salvanet ⟦a vendu⟧ son haras.", "Hubert Salvanet n'est plus notaire.", "Le haras se trouve à Lisieux."]
- id: brief-19-16
  lang: fr
  sources: ["Lycéenne à Vesoul, Manon Grosjacques, 17 ans, dont le père est apiculteur, a remporté le concours Jeunes Inventeurs avec un piège à frelons que commercialisera la société Vespex."]
  turns:
    - user: "Qui est Manon Grosjacques ?"
    - replies: ["C'est une ⟦apicultrice⟧ de 17 ans.", "C'est la fille d'un apiculteur.", "Elle va au lycée à Vesoul.", "Elle ⟦travaille pour Vespex⟧."]
- id: brief-19-17
  lang: fr
  sources: ["Le festival Nuits de Brume, que son fondateur Isidore Kamga a transféré d'Amiens à Abbeville, accueillera en juillet la chanteuse capverdienne Nélida Fortès, épouse du trompettiste Abel Roussy."]
  turns:
    - replies: ["Le festival se tient désormais à ⟦Amiens⟧.", "Le festival se tient désormais à Abbeville.", "Nélida Fortès est l'épouse ⟦d'Isidore Kamga⟧.", "Abel Roussy est le mari de Nélida Fortès.", "Isidore Kamga a créé Nuits de Brume.", "⟦Abel Roussy⟧ est capverdien."]
- id: brief-19-18
  lang: fr
  sources: ["« Aucun élève n'a été intoxiqué », a assuré la rectrice Béatrice Lomont, après qu'un cuisinier du prestataire Restalia, Ali Guermaz, eut signalé une panne de chambre froide au collège Jean-Avril de Guéret."]
  turns:
    - user: "Qui est Ali Guermaz ?"
    - replies: ["Un cuisinier qui travaille pour Restalia.", "Un ⟦élève⟧ du collège Jean-Avril.", "Il est cuisinier et a signalé une panne.", "Il est cuisinier et ⟦a été intoxiqué⟧."]
- id: brief-19-19
  lang: fr
  sources: ["Le parti Horizon Commun, que préside l'ex-magistrat Denis Orlac, a investi à Besançon la pharmacienne Leïla Mansart, qui affrontera le député sortant, Guy Perronet, membre de l'Union des Terroirs."]
  turns:
    - replies: ["Leïla Mansart est la candidate d'Horizon Commun.", "Leïla Mansart est la candidate ⟦de l'Union des Terroirs⟧.", "Guy Perronet ⟦préside⟧ l'Union des Terroirs.", "Guy Perronet appartient à l'Union des Terroirs.", "Denis Orlac a été magistrat.", "⟦Le scrutin aura lieu en juin⟧."]
- id: brief-19-20
  lang: fr
  sources: ["Un ticket acheté dans le bureau de tabac de Nicole Ferrat, à Autun, a rapporté six millions d'euros à Bastien Lorge, un couvreur du Creusot, qui dit vouloir s'offrir une ferme."]
  turns:
    - user: "Que sait-on du gagnant ?"
    - replies: ["Il ⟦a acheté⟧ une ferme.", "Il souhaite acheter une ferme.", "Il ⟦tient un bureau de tabac⟧.", "Il est couvreur de métier."]
- id: brief-19-21
  lang: fr
  sources: ["Les obsèques de la comédienne Suzanne Orlhac ont réuni mardi à Sète quelque 500 personnes, parmi lesquelles son agent, Max Tolédan, et le metteur en scène Ivo Brancati, venu de Turin, où il réside."]
  turns:
    - replies: ["Suzanne Orlhac est décédée.", "⟦Max Tolédan⟧ est décédé.", "Ivo Brancati habite Turin.", "Ivo Brancati habite ⟦Sète⟧.", "Max Tolédan était l'agent de Suzanne Orlhac.", "Suzanne Orlhac est morte ⟦d'un cancer⟧."]
- id: brief-19-22
  lang: fr
  sources: ["La jument Belle d'Avril, montée par Théo Quesnel et entraînée à Chantilly par Ingrid Saval, a offert dimanche un premier Grand Prix à sa propriétaire, la restauratrice Maud Ezran."]
  turns:
    - user: "À qui est la jument ?"
    - replies: ["Elle appartient à ⟦Ingrid Saval⟧.", "Elle appartient à Maud Ezran.", "À une restauratrice ⟦de Chantilly⟧.", "À une restauratrice."]
- id: brief-19-23
  lang: fr
  sources: ["Des pirates ont dérobé les données de 80 000 patients du réseau de laboratoires Biosens, a révélé Nora Ekwall, chercheuse chez Cyberlis, qui accuse l'hébergeur Nuagex, installé à Roubaix, d'avoir tardé à réagir."]
  turns:
    - replies: ["Nora Ekwall travaille chez ⟦Nuagex⟧.", "Nora Ekwall travaille chez Cyberlis.", "⟦Nuagex⟧ a dérobé des données de patients.", "Des données de patients de Biosens ont été volées.", "Nuagex se trouve à Roubaix.", "⟦Biosens⟧ est installé à Roubaix."]
- id: brief-19-24
  lang: fr
  sources: ["L'évêque de Sarlande, Mgr Paulin Estrade, a autorisé la vente de la chapelle Saint-Roch à la céramiste Hana Dvorel, qui l'a achetée pour en faire son atelier malgré l'opposition de l'abbé Grimal."]
  turns:
    - user: "L'abbé Grimal était-il favorable à la vente ?"
    - replies: ["Non.", "⟦Oui⟧.", "Non, il était contre, mais l'évêque a donné son accord.", "Non, ⟦et l'évêque non plus⟧."]
- id: brief-19-25
  lang: fr
  sources: ["Évacuée de son domicile de Quimperlé par le pompier Maxime Le Dantec lors de la crue, Yvonne Cariou, une ancienne couturière centenaire, est hébergée à Vannes chez son petit-fils, professeur de piano."]
  turns:
    - replies: ["Yvonne Cariou a au moins cent ans.", "Maxime Le Dantec est ⟦le petit-fils d'Yvonne Cariou⟧.", "Yvonne Cariou est hébergée chez ⟦un pompier⟧.", "Le petit-fils d'Yvonne Cariou enseigne le piano.", "Yvonne Cariou a son domicile à Quimperlé."]
- id: brief-19-26
  lang: fr
  sources: ["La joueuse d'échecs Daria Molnec, qui s'est séparée en avril de son entraîneur Boris Talvik, a battu à Reykjavik la tenante du titre, Lin Suyin, que parraine l'horloger Tempora."]
  turns:
    - user: "Un fait sur Daria Molnec ?"
    - replies: ["Elle est ⟦parrainée par Tempora⟧.", "Boris Talvik a été son entraîneur.", "Elle a ⟦perdu⟧ contre Lin Suyin.", "Elle l'a emporté sur Lin Suyin."]
