- id: brief-17-01
  lang: fr
  sources: ["La conserverie Kerbriant, que dirige depuis 2016 Maëlle Dorvan, ancienne avocate au barreau de Rennes, a racheté mardi son concurrent Sardimer, basé à Concarneau."]
  turns:
    - replies: ["Maëlle Dorvan a été avocate.", "⟦Sardimer a racheté Kerbriant⟧.", "Sardimer a son siège à ⟦Rennes⟧.", "Kerbriant a fait l'acquisition de Sardimer.", "Sardimer a son siège à Concarneau.", "Maëlle Dorvan ⟦habite à Concarneau⟧."]
- id: brief-17-02
  lang: fr
  sources: ["« Le constructeur Velmora vend ses autocars à perte », a estimé jeudi Hugo Tessandier, analyste chez Brévane Capital, dont la note a été contestée par Inès Rocheval, directrice financière du fabricant."]
  turns:
    - user: "Qui travaille pour qui ?"
    - replies: ["Hugo Tessandier travaille pour ⟦Velmora⟧.", "Hugo Tessandier travaille pour Brévane Capital.", "Inès Rocheval travaille pour Velmora.", "Inès Rocheval est directrice financière de ⟦Brévane Capital⟧."]
- id: brief-17-03
  lang: fr
  sources: ["Veuve du chocolatier Armand Pellorce, Odile Pellorce, qui vit retirée à Annecy, a cédé la maison familiale Cacao Pellorce au groupe belge Vandrekke, a annoncé son neveu Luc."]
  turns:
    - replies: ["Armand Pellorce est mort.", "⟦Odile⟧ Pellorce est morte.", "Odile Pellorce habite Annecy.", "⟦Luc⟧ habite Annecy.", "Vandrekke a acheté Cacao Pellorce.", "⟦Luc⟧ a acheté Cacao Pellorce."]
- id: brief-17-04
  lang: fr
  sources: ["Filiale du néerlandais Oostrel, le transporteur Fretalis fermera en juin son entrepôt de Vierzon, qu'il loue à la foncière Marnage, propriétaire des murs, selon le délégué syndical Karim Belloud."]
  turns:
    - user: "Qui possède quoi dans cette affaire ?"
    - replies: ["L'entrepôt de Vierzon appartient à ⟦Fretalis⟧.", "L'entrepôt de Vierzon appartient à Marnage.", "⟦Oostrel est une filiale de Fretalis⟧.", "Oostrel est la maison mère de Fretalis."]
- id: brief-17-05
  lang: fr
  sources: ["Le viticulteur Benoît Sarrazel, dont la sœur Clémence tient un restaurant à Lyon, a acquis pour 2 millions d'euros le clos des Aubrières, un vignoble proche de Mâcon que convoitait aussi le négociant Paul Ivernet."]
  turns:
    - replies: ["⟦Paul Ivernet⟧ a acheté le clos des Aubrières.", "Benoît Sarrazel a acheté un vignoble.", "Benoît Sarrazel a une sœur.", "Le clos des Aubrières se trouve près de ⟦Lyon⟧.", "Le clos des Aubrières se trouve près de Mâcon.", "Benoît Sarrazel ⟦a deux enfants⟧."]
- id: brief-17-06
  lang: fr
  sources: ["La compagnie aérienne Cirrel, qui a cessé de desservir Porto en mars, a nommé à sa tête Nadia Ferhoune, jusqu'ici numéro deux du voyagiste Solvane, en remplacement de Gilles Autrand, parti à la retraite."]
  turns:
    - user: "Qui dirige Cirrel désormais ?"
    - replies: ["Nadia Ferhoune.", "⟦Gilles Autrand⟧.", "C'est l'ancienne numéro deux de Solvane.", "C'est l'ancienne ⟦numéro un⟧ de Solvane."]
- id: brief-17-07
  lang: fr
  sources: ["Fournisseur de l'horloger genevois Montaval, la société Ressorex, installée à Morteau, a été placée en redressement judiciaire, a indiqué son fondateur, Yves Cuenard, à la radio locale Onde Comtoise."]
  turns:
    - replies: ["Montaval est un client de Ressorex.", "⟦Montaval⟧ est en redressement judiciaire.", "Yves Cuenard a créé Ressorex.", "Yves Cuenard a fondé ⟦Onde Comtoise⟧.", "Ressorex est en redressement judiciaire."]
- id: brief-17-08
  lang: fr
  sources: ["L'éditeur de jeux Pixarelle, dont le siège est à Montpellier, a démenti vouloir racheter le studio québécois Harfang Bleu, propriété de l'homme d'affaires Denis Lavertue."]
  turns:
    - user: "À qui appartient Harfang Bleu ?"
    - replies: ["À ⟦Pixarelle⟧.", "À Denis Lavertue.", "Le studio est détenu par un homme d'affaires.", "Le studio est détenu par un homme d'affaires ⟦de Montpellier⟧."]
- id: brief-17-09
  lang: fr
  sources: ["Rendant hommage à son prédécesseur Marcel Thouvard, décédé dimanche à Nancy, la présidente de la Banque Orvanne, Sylvie Kermadan, a salué « un bâtisseur »."]
  turns:
    - replies: ["⟦Sylvie Kermadan⟧ est décédée dimanche.", "Marcel Thouvard est mort dimanche.", "Marcel Thouvard a présidé la Banque Orvanne.", "La Banque Orvanne ⟦a son siège à Nancy⟧.", "⟦Marcel Thouvard a succédé à Sylvie Kermadan⟧.", "Sylvie Kermadan a succédé à Marcel Thouvard."]
- id: brief-17-10
  lang: fr
  sources: ["Le laboratoire Cervalis a vendu à l'italien Farmavento son usine d'Évreux, où travaillent 310 personnes, mais conserve son centre de recherche de Tours, que dirige la biologiste Anne Quillard."]
  turns:
    - user: "Qu'a acheté Farmavento ?"
    - replies: ["Une usine située à Évreux.", "Une usine située à ⟦Tours⟧.", "Farmavento a acheté ⟦le centre de recherche⟧ de Cervalis.", "Farmavento a repris un site de Cervalis qui emploie 310 personnes."]
- id: brief-17-11
  lang: fr
  sources: ["Selon Tristan Vaudrel, porte-parole de l'enseigne de bricolage Outillor, le magasin de Dax, voisin d'une jardinerie Florabel, rouvrira lundi après l'incendie qui a détruit sa réserve."]
  turns:
    - replies: ["Tristan Vaudrel est le porte-parole de ⟦Florabel⟧.", "Tristan Vaudrel s'exprime au nom d'Outillor.", "La réserve du magasin de Dax a brûlé.", "⟦Outillor possède Florabel⟧.", "Outillor est une enseigne de bricolage.", "L'incendie était ⟦d'origine électrique⟧."]
- id: brief-17-12
  lang: fr
  sources: ["Gendre de l'armateur Loïc Penhouarn, l'ingénieur Samir Oudjani a fondé à Lorient Voilatec, un fabricant de mâts en carbone dont l'unique actionnaire est aujourd'hui le fonds Ariméa."]
  turns:
    - user: "Qui est Samir Oudjani ?"
    - replies: ["Samir Oudjani est ⟦armateur⟧.", "Samir Oudjani est ingénieur.", "Il a pour beau-père Loïc Penhouarn.", "Il est ⟦l'actionnaire unique⟧ de Voilatec.", "C'est le créateur de Voilatec."]
- id: brief-17-13
  lang: fr
  sources: ["L'hôtel Belrivage, un palace de Biarritz que possédait depuis trente ans la famille Etchandy, est passé vendredi aux mains du groupe Sumara, établi à Singapour et conseillé par le cabinet Rouvel."]
  turns:
    - replies: ["Le Belrivage est un hôtel de luxe.", "Le Belrivage se trouve à ⟦Singapour⟧.", "Le Belrivage appartient maintenant à Sumara.", "Le Belrivage appartient maintenant ⟦au cabinet Rouvel⟧.", "Le Belrivage se trouve à Biarritz.", "Le Belrivage ⟦compte 120 chambres⟧."]
- id: brief-17-14
  lang: fr
  sources: ["Licenciée en janvier par l'assureur Prévalys, l'actuaire Jeanne Morlhon, que défend l'avocat Éric Sabatel, a rejoint depuis la mutuelle Concordelle."]
  turns:
    - user: "Jeanne Morlhon travaille-t-elle encore chez Prévalys ?"
    - replies: ["⟦Oui⟧.", "Non.", "Non, elle travaille chez Concordelle.", "Non, elle travaille chez ⟦Éric Sabatel⟧."]
- id: brief-17-15
  lang: fr
  sources: ["La brasserie Houblarde, qui achète son orge à la coopérative Terrépi, a doublé sa production. « Nous manquons de cuves », a confié sa gérante, Lise Vandamel, une ancienne infirmière domiciliée à Arras."]
  turns:
    - replies: ["Terrépi vend de l'orge.", "Houblarde a acheté ⟦la coopérative Terrépi⟧.", "Lise Vandamel vit à Arras.", "⟦Terrépi se trouve⟧ à Arras.", "Lise Vandamel gère ⟦une coopérative⟧.", "Lise Vandamel gère une brasserie."]
- id: brief-17-16
  lang: fr
  sources: ["Le quotidien L'Écho des Causses, détenu par l'industriel du ciment Robert Galzin, a révélé que le papetier Cellunor, présidé par Agnès Trébuchon, avait acquis une forêt en Lozère."]
  turns:
    - user: "Que sait-on de Robert Galzin ?"
    - replies: ["Il ⟦a acquis une forêt en Lozère⟧.", "Il possède un journal.", "Il ⟦préside Cellunor⟧.", "Il est dans l'industrie du ciment."]
- id: brief-17-17
  lang: fr
  sources: ["Née d'une scission du chimiste Azotal, la jeune pousse Litherys, qui recycle des batteries à Dunkerque, a recruté comme directeur technique Piotr Walenko, frère de la députée Ewa Walenko."]
  turns:
    - replies: ["Piotr Walenko est ⟦député⟧.", "La sœur de Piotr Walenko est députée.", "Litherys a embauché Piotr Walenko.", "⟦Azotal⟧ a recruté Piotr Walenko.", "Litherys est issue d'Azotal.", "Piotr Walenko ⟦est né en Pologne⟧."]
- id: brief-17-18
  lang: fr
  sources: ["Interrogée à Milan, où elle présentait sa collection, la styliste Capucine Adjovi, qui réside à Bruxelles, a dit regretter d'avoir vendu sa marque Ondelle au maroquinier Ferrandis."]
  turns:
    - user: "Où habite Capucine Adjovi, et qu'est devenue sa marque ?"
    - replies: ["Elle vit à Bruxelles et Ferrandis a acheté sa marque.", "Elle vit à ⟦Milan⟧ et Ferrandis a acheté sa marque.", "Elle a cédé Ondelle.", "Elle a ⟦refusé de vendre⟧ Ondelle."]
- id: brief-17-19
  lang: fr
  sources: ["L'opérateur Télonis, dont le principal rival, Fibrazur, a perdu 40 000 abonnés cette année, déménagera en 2027 de Nanterre à Saint-Ouen, a déclaré sa secrétaire générale, Muriel Hascoët."]
  turns:
    - replies: ["⟦Télonis⟧ a perdu 40 000 abonnés.", "Fibrazur a perdu des clients.", "Télonis et Fibrazur sont concurrents.", "Télonis est actuellement installé à ⟦Saint-Ouen⟧.", "Télonis est actuellement installé à Nanterre."]
- id: brief-17-20
  lang: fr
  sources: ["La fromagerie Valtomme, héritée par Gaspard Revillod à la mort de sa mère Hélène, emploie comme maître affineur Joao Meireles, un ancien berger originaire de Bragance."]
  turns:
    - user: "Donne-moi un fait sur les personnes citées."
    - replies: ["La mère de Gaspard Revillod est décédée.", "La mère de ⟦Joao Meireles⟧ est décédée.", "Joao Meireles travaille pour Valtomme.", "⟦Gaspard Revillod⟧ a été berger.", "Joao Meireles a été berger.", "⟦Joao Meireles⟧ a hérité de Valtomme."]
- id: brief-17-21
  lang: fr
  sources: ["Le promoteur Bâtirive a confié à l'architecte danoise Signe Holmgaard la rénovation de la tour Alcyon, un immeuble de bureaux nantais qu'il a acheté l'an dernier à la caisse de retraite Sérénia."]
  turns:
    - replies: ["Sérénia a vendu la tour Alcyon.", "⟦Signe Holmgaard⟧ a acheté la tour Alcyon.", "La tour Alcyon est à Nantes.", "Signe Holmgaard est ⟦nantaise⟧.", "Signe Holmgaard est de nationalité danoise.", "La tour Alcyon ⟦a vingt étages⟧."]
- id: brief-17-22
  lang: fr
  sources: ["Le fabricant de skis Névéo, partenaire de la station des Orcières-Blanches, a vu partir son directeur commercial, Tom Bessonat, chez l'autrichien Gratwerk, a confirmé la PDG de Névéo, Flore Amblard."]
  turns:
    - user: "Qui a rejoint Gratwerk ?"
    - replies: ["⟦Flore Amblard⟧ a rejoint Gratwerk.", "Tom Bessonat a rejoint Gratwerk.", "L'ancien directeur commercial de Névéo.", "L'ancien directeur commercial ⟦de la station des Orcières-Blanches⟧."]
- id: brief-17-23
  lang: fr
  sources: ["Première productrice de vanille de l'île, la société Orchidia, dont les plantations entourent le village de Bras-Sauvage, exporte l'essentiel de sa récolte vers le parfumeur grassois Lestelle, selon l'économiste Rémi Hoareau."]
  turns:
    - replies: ["Orchidia cultive de la vanille.", "⟦Rémi Hoareau dirige Orchidia⟧.", "Lestelle est un parfumeur de Grasse.", "⟦Lestelle⟧ possède des plantations autour de Bras-Sauvage."]
- id: brief-17-24
  lang: fr
  sources: ["Le tribunal de commerce de Limoges a préféré l'offre du porcelainier Daumerie à celle du fonds Kestrane pour la reprise de la faïencerie Aubelin, dont le fondateur, Jules Aubelin, vit aujourd'hui au Portugal."]
  turns:
    - user: "Résume en une phrase courte."
    - replies: ["L'offre de ⟦Kestrane⟧ a été retenue.", "L'offre de Daumerie a été retenue.", "Kestrane voulait reprendre la faïencerie Aubelin.", "⟦Jules Aubelin⟧ a fait une offre pour la faïencerie."]
- id: brief-17-25
  lang: fr
  sources: ["La chaîne de librairies Feuillantine, qui ne possède aucun de ses quatorze magasins, a ouvert une boutique à Namur. Sa fondatrice, Rose Delcampe, fille d'un imprimeur liégeois, dit viser ensuite le Luxembourg."]
  turns:
    - replies: ["Feuillantine ⟦est propriétaire de⟧ ses quatorze magasins.", "Feuillantine est présente à Namur.", "Feuillantine a ouvert une boutique ⟦au Luxembourg⟧.", "Le père de Rose Delcampe a exercé le métier d'imprimeur.", "Feuillantine n'est pas propriétaire de ses magasins.", "⟦Le prix du papier a augmenté⟧."]
- id: brief-17-26
  lang: fr
  sources: ["Le producteur d'électricité Éolande, contrôlé par la famille Brissac-Noyer, a commandé douze turbines à Windhalm, un industriel de Brême pour lequel travaille l'ancien pilote Jens Okkert."]
  turns:
    - user: "Quel est le lien entre Éolande et Windhalm ?"
    - replies: ["Éolande est un client de Windhalm.", "Éolande ⟦contrôle⟧ Windhalm.", "⟦Windhalm a commandé des turbines à Éolande⟧.", "Windhalm a reçu d'Éolande une commande de turbines."]
