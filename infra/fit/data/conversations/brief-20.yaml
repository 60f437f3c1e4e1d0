- id: brief-20-01
  lang: fr
  sources: ["Le château de Valcreuse, forteresse du XIIIe siècle dominant le bourg de Sénaillac, dans le Lot, appartient depuis 1984 à l'éditeur Paul Rimbert, qui l'a acheté à une congrégation de Poitiers."]
  turns:
    - replies: ["Le château de Valcreuse se trouve dans le Lot.", "Le château de Valcreuse se trouve ⟦à Poitiers⟧.", "Paul Rimbert possède un château.", "⟦Une congrégation a acheté le château à Paul Rimbert⟧.", "Une congrégation a vendu le château.", "Paul Rimbert ⟦vit à Sénaillac⟧."]
- id: brief-20-02
  lang: fr
  sources: ["L'Orvise, affluent de la Sorne qui prend sa source au mont Chabrol, traverse Villeneuve-d'Orvise, patrie du compositeur Léon Astrabel, avant d'alimenter le lac des Moines."]
  turns:
    - user: "Qu'est-ce que l'Orvise ?"
    - replies: ["C'est un ⟦lac⟧.", "C'est un cours d'eau.", "C'est une rivière qui se jette dans la Sorne.", "C'est une rivière ⟦dont la Sorne est un affluent⟧."]
- id: brief-20-03
  lang: fr
  sources: ["Le musée Tessière, installé à Angers dans l'ancienne demeure du drapier Mathurin Tessière, abrite les automates que lui a donnés la collectionneuse suisse Verena Aebli ; il a pour conservateur Luc Ngoma."]
  turns:
    - replies: ["Luc Ngoma travaille au musée Tessière.", "⟦Verena Aebli⟧ est la conservatrice du musée.", "Mathurin Tessière a eu une maison à Angers.", "Le musée a ⟦acheté⟧ les automates de Verena Aebli.", "Verena Aebli a offert des automates au musée.", "Mathurin Tessière ⟦fabriquait des automates⟧."]
- id: brief-20-04
  lang: fr
  sources: ["« La Saison des cendres » est un film de Réjane Portal, adapté d'un roman de Tomas Elvik, dans lequel l'acteur Simon Darcel incarne un gardien de phare qui meurt noyé."]
  turns:
    - user: "Qui a fait quoi dans ce film ?"
    - replies: ["⟦Tomas Elvik⟧ a réalisé le film.", "Tomas Elvik a écrit le livre dont le film est tiré.", "⟦L'acteur Simon Darcel⟧ est mort noyé.", "Simon Darcel joue un personnage qui se noie."]
- id: brief-20-05
  lang: fr
  sources: ["L'île de Kervalan, que le royaume d'Ostrie acheta en 1802 à la Compagnie des Mers Froides, a pour chef-lieu Port-Aubin, où réside le gouverneur, tandis que l'unique aéroport se situe à Anse-Noire."]
  turns:
    - replies: ["Le gouverneur réside à ⟦Anse-Noire⟧.", "Le gouverneur habite Port-Aubin.", "L'Ostrie a acheté ⟦la Compagnie des Mers Froides⟧.", "L'Ostrie a acheté une île.", "Kervalan n'a qu'un aéroport.", "Kervalan ⟦est une île volcanique⟧."]
- id: brief-20-06
  lang: fr
  sources: ["Le syndrome de Harlen-Mabrune, décrit en 1957 par la neurologue Edda Harlen, de l'hôpital Saint-Clair, doit la seconde moitié de son nom à son premier patient connu, le menuisier Jean Mabrune."]
  turns:
    - user: "Qui était Jean Mabrune ?"
    - replies: ["Un menuisier atteint de ce syndrome.", "Un ⟦neurologue⟧ atteint de ce syndrome.", "Il ⟦a décrit le syndrome en 1957⟧.", "C'est le premier malade connu."]
- id: brief-20-07
  lang: fr
  sources: ["Fondée à Thiers par le coutelier Antonin Brugère, la marque Lamefine, dont les ateliers ont été transférés à Ambert en 1970, est détenue par le groupe Ménagis, qui possède aussi les casseroles Cuivror."]
  turns:
    - replies: ["Lamefine et Cuivror ont le même propriétaire.", "⟦Lamefine⟧ possède Cuivror.", "Antonin Brugère a fondé ⟦Ménagis⟧.", "Antonin Brugère a créé Lamefine.", "Les ateliers de Lamefine ont déménagé à Ambert.", "⟦Ménagis a son siège⟧ à Thiers."]
- id: brief-20-08
  lang: fr
  sources: ["Le gecko de Marovato, lézard nocturne découvert par l'herpétologue Fara Andriana, vit uniquement dans la forêt d'Ankely, où il se nourrit de termites et sert de proie à la chouette rousse."]
  turns:
    - user: "Que mange ce gecko, et où vit-il ?"
    - replies: ["Il mange des termites et habite la forêt d'Ankely.", "Il mange ⟦des chouettes rousses⟧ et habite la forêt d'Ankely.", "On ne le trouve que dans une seule forêt.", "On le trouve ⟦dans plusieurs forêts⟧."]
- id: brief-20-09
  lang: fr
  sources: ["La bataille de Corvelle, au cours de laquelle le connétable Arnaud de Sault trouva la mort, fut remportée en 1374 par son adversaire, le prince Guilhem, qu'épaulait le mercenaire génois Luca Spinetta."]
  turns:
    - replies: ["⟦Arnaud de Sault⟧ a remporté la bataille de Corvelle.", "Arnaud de Sault est mort en 1374.", "⟦Luca Spinetta⟧ a trouvé la mort à Corvelle.", "Luca Spinetta combattait du côté de Guilhem.", "Le prince Guilhem a gagné la bataille.", "⟦Le prince Guilhem⟧ était génois."]
- id: brief-20-10
  lang: fr
  sources: ["L'université Marie-Desprez, établissement privé de Liège auquel est rattaché l'observatoire de Haute-Fagne, a pour rectrice la juriste Anouk Delvaux, qui a succédé au physicien Karl Imhoff."]
  turns:
    - user: "Qui est à la tête de l'université ?"
    - replies: ["La ⟦physicienne⟧ Anouk Delvaux.", "Anouk Delvaux, qui est juriste.", "⟦Karl Imhoff⟧ la dirige.", "Anouk Delvaux la dirige."]
- id: brief-20-11
  lang: fr
  sources: ["Le diamant Aurore du Sud, extrait en 1911 d'une mine appartenant à la société Karoo Deep, fut acheté par la cantatrice Elsa Wendelin, dont les héritiers le vendirent au joaillier Maurel."]
  turns:
    - replies: ["Elsa Wendelin a possédé un diamant.", "Elsa Wendelin a acheté ⟦une mine⟧.", "Le joaillier Maurel a acheté l'Aurore du Sud.", "⟦Elsa Wendelin⟧ a vendu le diamant à Maurel.", "Karoo Deep possédait une mine.", "L'Aurore du Sud ⟦pèse 90 carats⟧."]
- id: brief-20-12
  lang: fr
  sources: ["La tourte brévonne, spécialité aux poireaux que l'on attribue à l'aubergiste Catherine Mouchet, est originaire de Brévon, en Savoie, bien qu'elle soit aujourd'hui fabriquée surtout à Lyon par la maison Tavernier."]
  turns:
    - user: "D'où vient la tourte brévonne ?"
    - replies: ["De Savoie.", "De ⟦Lyon⟧.", "Elle vient de Brévon, ⟦près de Lyon⟧.", "Elle vient de Brévon, une localité savoyarde."]
- id: brief-20-13
  lang: fr
  sources: ["Radio Goéland, station associative émettant depuis Dieppe, a été lancée en 1981 par le docker Michel Avenel, aujourd'hui décédé, et par l'institutrice Annie Lecorre, qui en anime toujours la matinale."]
  turns:
    - replies: ["⟦Annie Lecorre⟧ est décédée.", "Michel Avenel n'est plus en vie.", "Annie Lecorre présente une émission le matin.", "⟦Michel Avenel⟧ anime toujours la matinale.", "Radio Goéland diffuse depuis Dieppe.", "Annie Lecorre ⟦était la femme de Michel Avenel⟧."]
- id: brief-20-14
  lang: fr
  sources: ["Le pont des Trois-Sœurs, qui relie Marsanne-le-Haut à Rieutort, fut dessiné par l'ingénieur Clovis Bérard, employé des forges Dalmas, et inauguré par le préfet Léonce Vautrin."]
  turns:
    - user: "Qui a conçu le pont ?"
    - replies: ["Un ingénieur qui travaillait pour les forges Dalmas.", "Un ingénieur qui ⟦possédait⟧ les forges Dalmas.", "⟦Léonce Vautrin⟧ en a fait les plans.", "Clovis Bérard en a fait les plans."]
- id: brief-20-15
  lang: fr
  sources: ["Dans la mythologie des Ourvanes, peuple de pêcheurs du delta de l'Ilme, la déesse Saïra, sœur du dieu forgeron Torv, habite la lune, d'où elle commande aux marées."]
  turns:
    - replies: ["Les Ourvanes sont un peuple de ⟦forgerons⟧.", "Les Ourvanes pratiquent la pêche.", "Dans ce mythe, Torv est le frère de Saïra.", "Dans ce mythe, ⟦Torv⟧ habite la lune.", "Dans ce mythe, Saïra vit sur la lune."]
- id: brief-20-16
  lang: fr
  sources: ["Le stade Émile-Garrigue, qui porte le nom d'un résistant fusillé en 1944, est la propriété de la ville de Castelmaur, qui le met à la disposition du Rugby Club Autan, présidé par le boucher Serge Vidalenc."]
  turns:
    - user: "Le stade appartient-il au club de rugby ?"
    - replies: ["⟦Oui⟧.", "Non.", "Non, il appartient à ⟦Serge Vidalenc⟧.", "Non, il est à la ville de Castelmaur."]
- id: brief-20-17
  lang: fr
  sources: ["Le Codex Aurifer, manuscrit copié à Fulda par le moine Ratbert pour l'évêque Adalbéron, est conservé à la bibliothèque Varenne de Troyes, qui l'a acquis auprès de l'antiquaire Moïse Halphen."]
  turns:
    - replies: ["Le Codex Aurifer se trouve à Troyes.", "Le Codex Aurifer est conservé à ⟦Fulda⟧.", "⟦Adalbéron⟧ a copié le Codex Aurifer.", "Ratbert était moine.", "Moïse Halphen ⟦travaille pour⟧ la bibliothèque Varenne.", "Moïse Halphen a cédé le manuscrit à une bibliothèque."]
- id: brief-20-18
  lang: fr
  sources: ["La sonde Ulysse-Nova, construite par l'industriel Astrelle pour l'agence spatiale Boréa, a cessé d'émettre en 2019, a rappelé la planétologue Mei Tanabe, qui en exploite les données à l'institut Kepler-Sud."]
  turns:
    - user: "Qui a fabriqué la sonde ?"
    - replies: ["⟦L'agence Boréa⟧ l'a construite.", "Astrelle l'a fabriquée.", "Astrelle, pour le compte d'une agence spatiale.", "Astrelle, ⟦où travaille Mei Tanabe⟧."]
- id: brief-20-19
  lang: fr
  sources: ["Montbrisac, commune de 900 habitants voisine de la station thermale d'Aiguesvives, est connue pour son abbaye, où est enterré le troubadour Peire de Lunas, mort à Tripoli."]
  turns:
    - replies: ["Montbrisac est ⟦une station thermale⟧.", "Aiguesvives est une station thermale.", "Peire de Lunas est mort à ⟦Montbrisac⟧.", "La tombe de Peire de Lunas se trouve à Montbrisac.", "Il y a une abbaye à Montbrisac.", "⟦Aiguesvives⟧ compte 900 habitants."]
- id: brief-20-20
  lang: fr
  sources: ["Le traité de Lindaro, négocié par la diplomate Olga Stenmark au nom de la Norlande, obligea la Carintie, vaincue, à céder à celle-ci le port de Vesk, mais lui laissa la province d'Olmen."]
  turns:
    - user: "Qui a obtenu quoi ?"
    - replies: ["Vesk est revenu à la Norlande.", "La Norlande a obtenu ⟦la province d'Olmen⟧.", "La Carintie a gardé ⟦le port de Vesk⟧.", "La Carintie a gardé la province d'Olmen."]
- id: brief-20-21
  lang: fr
  sources: ["La rose « Comtesse Irma », obtenue en 1896 par le pépiniériste orléanais Jules Vigneron-Paty, est dédiée à Irma de Sancey, l'épouse de son principal client, un armateur du Havre."]
  turns:
    - replies: ["Irma de Sancey était l'épouse ⟦de Jules Vigneron-Paty⟧.", "Irma de Sancey était mariée à un armateur.", "Jules Vigneron-Paty était ⟦du Havre⟧.", "Jules Vigneron-Paty était d'Orléans.", "« Comtesse Irma » est une fleur.", "La rose « Comtesse Irma » ⟦est blanche⟧."]
- id: brief-20-22
  lang: fr
  sources: ["Le chemin de fer du Val-Sombre, ligne touristique exploitée par l'association Vapeur Vive, utilise une locomotive prêtée par son propriétaire, le chirurgien Alban Rocquier, et entretenue par la mécanicienne Lucie Hamard."]
  turns:
    - user: "À qui appartient la locomotive ?"
    - replies: ["À un chirurgien.", "À ⟦une association⟧.", "Elle est à ⟦Lucie Hamard⟧.", "Elle est à Alban Rocquier."]
- id: brief-20-23
  lang: fr
  sources: ["La grotte de Font-Maure, située sous un champ appartenant à l'agriculteur Elie Bouyssou, fut découverte en 1952 par deux écoliers ; ses peintures, selon la préhistorienne Denise Aurel, du musée de Cahors, auraient 20 000 ans."]
  turns:
    - replies: ["⟦Elie Bouyssou⟧ a découvert la grotte.", "Des écoliers ont trouvé la grotte.", "Elie Bouyssou est propriétaire d'un champ.", "Les peintures ⟦se trouvent au musée de Cahors⟧.", "La grotte contient des peintures.", "Les peintures ⟦représentent des bisons⟧."]
- id: brief-20-24
  lang: fr
  sources: ["L'opéra « Le Roi de sel », que Viktor Halasz laissa inachevé à sa mort, fut terminé par son élève Irma Kodal et créé à Trieste sous la direction de Carlo Venuti, le mari de cette dernière."]
  turns:
    - user: "Quels liens unissent ces trois personnes ?"
    - replies: ["Irma Kodal était l'épouse ⟦de Viktor Halasz⟧.", "Irma Kodal était l'épouse de Carlo Venuti.", "Viktor Halasz a été le professeur d'Irma Kodal.", "⟦Carlo Venuti⟧ était l'élève de Viktor Halasz."]
- id: brief-20-25
  lang: fr
  sources: ["L'Ordre du Cormoran, société savante dont le siège a quitté La Rochelle pour Rochefort en 1920, publie la revue Estran, qu'imprime à Saintes la maison Bodin et que dirige l'océanographe Maud Ferlane."]
  turns:
    - replies: ["Estran est une revue.", "Maud Ferlane dirige ⟦la maison Bodin⟧.", "L'Ordre du Cormoran a eu son siège à La Rochelle.", "L'Ordre du Cormoran a son siège à ⟦Saintes⟧.", "Maud Ferlane est à la tête d'une revue."]
- id: brief-20-26
  lang: fr
  sources: ["Le jeu de cartes Tarabisco, inventé en prison par le faussaire Octave Minier, fit la fortune de l'imprimeur Gédéon Lacaze, qui en avait acheté les droits à la veuve de l'inventeur."]
  turns:
    - user: "Que sait-on d'Octave Minier ?"
    - replies: ["Il a été en prison.", "Il ⟦a vendu les droits du jeu⟧ à Gédéon Lacaze.", "Il était marié, et sa femme lui a survécu.", "Il était ⟦imprimeur⟧.", "Il a créé un jeu de cartes.", "Il ⟦est mort en prison⟧."]
