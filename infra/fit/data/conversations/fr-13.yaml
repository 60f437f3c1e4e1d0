- id: fr-13-01
  lang: fr
  sources:
    - "La pierre de Rosette fut mise au jour en juillet 1799 par des soldats français dans le delta du Nil. Elle porte un même décret en hiéroglyphes, en démotique et en grec. Cédée aux Britanniques en 1801, elle est exposée au British Museum depuis 1802."
    - "Jean-François Champollion annonça le déchiffrement des hiéroglyphes en 1822 dans sa Lettre à M. Dacier. Il travaillait sur des copies et s'appuyait sur sa connaissance du copte. Il montra que cette écriture note à la fois des sons et des idées. Son unique voyage en Égypte commença en 1828."
    - "L'Anglais Thomas Young avait reconnu auparavant le nom de Ptolémée dans un cartouche, mais pensait que les signes phonétiques ne servaient qu'aux noms étrangers."
    - "Le linéaire B a été déchiffré en 1952 par l'architecte Michael Ventris."
  turns:
    - user: "Qui a déchiffré les hiéroglyphes ?"
    - replies:
        - "C'est Champollion, en 1822. Il n'avait alors jamais mis les pieds en Égypte : des reproductions et sa maîtrise du copte lui ont servi de base."
        - "Jean-François Champollion les a déchiffrés en 1822, ⟦au retour de son voyage en Égypte⟧, en s'appuyant sur le copte."
        - |
          Le mérite en revient à **Jean-François Champollion**, qui a compris que le système combinait signes de sons et signes d'idées.

          Thomas Young l'avait précédé sur un point, en repérant le nom de Ptolémée, mais il réservait la lecture phonétique aux noms étrangers.
        - |
          **Champollion**, qui l'annonça en 1822 dans sa *Lettre à M. Dacier*. Quant à la pierre de Rosette, trouvée en 1799 par des soldats ⟦britanniques⟧, elle porte un même texte en trois écritures et se trouve au British Museum.
- id: fr-13-02
  lang: fr
  sources:
    - "La Loire prend sa source au mont Gerbier-de-Jonc, en Ardèche, et rejoint l'Atlantique à Saint-Nazaire après 1 006 kilomètres. C'est le plus long fleuve coulant entièrement en France. Son bassin couvre environ un cinquième du territoire métropolitain."
    - "Le Rhône naît d'un glacier suisse et parcourt 812 kilomètres, dont 545 en France. Il a le débit le plus élevé des fleuves qui ont leur embouchure en France métropolitaine."
    - "Long de 1 233 kilomètres, le Rhin ne fait que longer l'Alsace, où il sert de frontière avec l'Allemagne."
  turns:
    - user: "quel est le plus long fleuve de France"
    - replies:
        - "La Loire, avec 1 006 km entre l'Ardèche et Saint-Nazaire. C'est aussi ⟦celui qui a le plus fort débit⟧."
        - "La Loire : un peu plus de 1 000 km, de l'Ardèche à l'océan."
        - "Si l'on s'en tient aux cours entièrement français, c'est la Loire (1 006 km). Le Rhin la dépasse, mais il se contente de border l'Alsace."
        - "C'est la **Loire**, qui draine à peu près 20 % de la métropole avant de se jeter dans l'Atlantique."
- id: fr-13-03
  lang: fr
  sources:
    - "Le premier Tour de France fut organisé en juillet 1903 par le quotidien L'Auto, que dirigeait Henri Desgrange, afin de prendre des lecteurs à son concurrent Le Vélo. L'idée venait du journaliste Géo Lefèvre. Maurice Garin remporta l'épreuve, longue de 2 428 kilomètres en six étapes ; 21 des 60 partants furent classés."
    - "En 1904, les quatre premiers, dont Garin, furent disqualifiés pour tricherie plusieurs mois après l'arrivée. La victoire revint à Henri Cornet, âgé de dix-neuf ans."
    - "Le maillot jaune apparut en 1919. Eugène Christophe fut le premier à le porter, mais ne gagna jamais le Tour."
  turns:
    - user: "Qui a gagné le premier Tour de France ?"
    - replies:
        - "Maurice Garin, en 1903. Seul un gros tiers des coureurs au départ figurait au classement final."
        - "Maurice Garin a remporté l'édition de 1903, ⟦maillot jaune sur le dos⟧, au terme de six étapes et 2 428 km."
        - "Le premier vainqueur est Maurice Garin (1903). L'année suivante, il fut déclassé pour avoir triché, et c'est le jeune Henri Cornet qui hérita du titre."
        - "C'est Maurice Garin qui s'imposa en juillet 1903, dans une course imaginée par Géo Lefèvre pour doper les ventes du journal ⟦Le Vélo⟧."
- id: fr-13-04
  lang: fr
  sources:
    - "Le 21 août 1911, Vincenzo Peruggia, un vitrier italien qui avait travaillé au Louvre, déroba la Joconde. Le vol ne fut constaté que le lendemain. Il garda le tableau plus de deux ans dans son logement parisien."
    - "Au cours de l'enquête sur la Joconde, Guillaume Apollinaire passa quelques jours en prison et Picasso fut interrogé. Tous deux furent mis hors de cause."
    - "Peruggia fut arrêté en décembre 1913 à Florence, après avoir proposé l'œuvre à l'antiquaire Alfredo Geri, qui donna l'alerte. Il affirma avoir agi par patriotisme. Le tableau regagna le Louvre en janvier 1914."
    - "Une version du Cri de Munch fut volée à Oslo en février 1994 et retrouvée trois mois plus tard grâce à des policiers infiltrés."
  turns:
    - user: "Comment a-t-on retrouvé la Joconde après son vol ?"
    - replies:
        - "Le voleur s'est trahi en voulant la céder : le marchand qu'il avait contacté, Alfredo Geri, l'a dénoncé. Peruggia a été interpellé à Florence fin 1913, et l'œuvre est rentrée au musée le mois suivant."
        - |
          Voici la chronologie :

          - **Août 1911** : Peruggia, ancien ouvrier du musée, emporte le tableau, qu'il conserve ensuite chez lui à Paris.
          - **Décembre 1913** : il le propose à un antiquaire, qui donne l'alerte ; il est arrêté à Florence.
          - **Janvier 1914** : retour au Louvre.

          Selon ses dires, son mobile était patriotique.
        - "Vincenzo Peruggia a été arrêté à Florence en décembre 1913, après avoir proposé le tableau à ⟦un policier qui se faisait passer pour⟧ un antiquaire. La Joconde a regagné le Louvre en janvier 1914."
        - "Grâce au signalement d'un antiquaire à qui Peruggia l'avait proposée, plus de deux ans après les faits. Les soupçons visant Apollinaire et Picasso n'avaient rien donné."
- id: fr-13-05
  lang: fr
  sources:
    - "Les marées résultent de l'attraction de la Lune et du Soleil. Bien que beaucoup plus massif, le Soleil exerce un effet environ deux fois plus faible, en raison de son éloignement. À la pleine lune et à la nouvelle lune, les trois astres sont alignés et les effets s'additionnent : ce sont les vives-eaux. Aux quartiers se produisent les mortes-eaux."
    - "En France, l'ampleur de la marée est indiquée par un coefficient allant de 20 à 120. Les valeurs les plus fortes s'observent autour des équinoxes."
    - "Le marnage atteint 16 mètres dans la baie de Fundy, au Canada, et environ 14 dans celle du Mont-Saint-Michel."
    - "Une surcote est une élévation du niveau marin due au vent et à une basse pression."
  turns:
    - user: "Pourquoi y a-t-il des grandes marées ?"
    - replies:
        - "Elles se produisent quand la Lune et le Soleil sont alignés avec la Terre, c'est-à-dire ⟦au premier et au dernier quartier⟧. Leurs effets s'additionnent alors."
        - "Parce que Lune et Soleil conjuguent leur attraction lorsqu'ils sont dans l'axe de la Terre, à la nouvelle comme à la pleine lune. Le phénomène culmine vers les équinoxes."
        - |
          Tout est affaire d'alignement. Deux astres agissent sur la mer : la Lune et le Soleil, dont l'effet est environ deux fois plus faible parce qu'il est ⟦moins massif⟧. Quand ils sont alignés avec la Terre, leurs actions se cumulent : ce sont les **vives-eaux**.

          En France, on mesure cela par un coefficient compris entre 20 et 120.
        - "Quand les trois astres sont en ligne, l'action du Soleil s'ajoute à celle de la Lune, à peu près double de la sienne. On parle alors de vives-eaux, par opposition aux mortes-eaux des quartiers."
- id: fr-13-06
  lang: fr
  sources:
    - "Le traité de Verdun, conclu en août 843, partagea l'Empire carolingien entre les trois fils survivants de Louis le Pieux. Charles le Chauve reçut la Francie occidentale, Louis le Germanique la Francie orientale. L'aîné, Lothaire, garda le titre impérial et une bande de terres allant de la mer du Nord à l'Italie. Le texte du traité est perdu."
    - "Par les serments de Strasbourg, en 842, Charles et Louis s'allièrent contre Lothaire, qu'ils avaient battu l'année précédente à Fontenoy. Nithard en a transmis le texte, en roman et en tudesque."
    - "En 870, le traité de Meerssen répartit entre Charles et Louis le royaume de leur neveu Lothaire II."
  turns:
    - user: "Que prévoyait le traité de Verdun ?"
    - replies:
        - |
          Il découpait l'empire en trois, en 843 :

          | Héritier | Part |
          |---|---|
          | Charles le Chauve | l'ouest |
          | Louis le Germanique | l'est |
          | Lothaire | des terres de la mer du Nord à l'Italie, avec la dignité d'empereur |
        - "Il partageait l'Empire carolingien entre les trois fils de ⟦Charlemagne⟧ : Charles à l'ouest, Louis à l'est et Lothaire, qui restait empereur, de la mer du Nord à l'Italie."
        - "La division de l'héritage de Louis le Pieux entre trois frères. Bien que vaincu deux ans plus tôt par ses cadets, Lothaire restait empereur."
        - "Ce traité de 843, ⟦dont Nithard a transmis le texte⟧, donnait la Francie occidentale à Charles le Chauve, la Francie orientale à Louis le Germanique et le titre impérial à Lothaire."
- id: fr-13-07
  lang: fr
  sources:
    - "Le viaduc de Millau porte l'autoroute A75 au-dessus de la vallée du Tarn sur 2 460 mètres. Conçu par l'ingénieur Michel Virlogeux et dessiné par l'architecte Norman Foster, il repose sur sept piles et culmine à 343 mètres."
    - "Le chantier de Millau dura trois ans et s'acheva en décembre 2004. Le groupe Eiffage le finança en échange du droit de percevoir un péage pendant 75 ans."
    - "Le pont de Normandie, ouvert en 1995 entre Le Havre et Honfleur, a coûté 419 millions d'euros avec ses accès."
  turns:
    - user: "Combien a coûté le viaduc de Millau ?"
    - replies:
        - "Les extraits ne donnent pas le montant. Ils indiquent seulement qu'Eiffage a payé les travaux et obtenu en contrepartie le péage pour trois quarts de siècle."
        - "Le viaduc a coûté ⟦419 millions d'euros⟧, financés par Eiffage en échange d'un péage pendant 75 ans."
        - "Je ne trouve pas ce chiffre ici : la seule somme citée, 419 millions d'euros, concerne le pont de Normandie."
        - "Le prix n'est pas précisé. On sait en revanche que l'ouvrage, long de près de 2,5 km, a été terminé fin 2004 aux frais d'Eiffage."
- id: fr-13-08
  lang: fr
  sources:
    - "Romain Gary reçut le prix Goncourt en 1956 pour Les Racines du ciel. Le règlement interdit de l'obtenir deux fois, mais il fut de nouveau couronné en 1975 pour La Vie devant soi, publié sous le nom d'Émile Ajar. Son petit-cousin Paul Pavlowitch jouait le rôle d'Ajar devant la presse. La vérité ne fut révélée qu'en 1981, après la mort de Gary."
    - "Julien Gracq refusa en 1951 le Goncourt attribué au Rivage des Syrtes."
    - "Marcel Proust obtint le prix en 1919 pour À l'ombre des jeunes filles en fleurs, face aux Croix de bois de Roland Dorgelès."
  turns:
    - user: "Un écrivain a-t-il déjà eu deux fois le Goncourt ?"
    - replies:
        - "Oui, Romain Gary, en 1956 puis en 1975 sous le pseudonyme d'Émile Ajar. La supercherie a été révélée ⟦de son vivant⟧, en 1981."
        - "Oui : Romain Gary, à dix-neuf ans d'intervalle. C'est en principe impossible, mais le second livre était signé d'un nom d'emprunt, Émile Ajar, qu'un parent incarnait face aux journalistes."
        - |
          Oui, **Romain Gary** :

          - en 1956, pour *Les Racines du ciel* ;
          - en 1975, pour *La Vie devant soi*, sous le nom d'Émile Ajar.

          Son ⟦éditeur⟧ Paul Pavlowitch se faisait passer pour Ajar auprès de la presse.
        - "Romain Gary y est parvenu grâce à un pseudonyme. Le public ne l'a appris qu'une fois l'écrivain disparu."
- id: fr-13-09
  lang: fr
  sources:
    - "Le piton de la Fournaise, haut de 2 632 mètres, occupe le sud-est de La Réunion. Alimenté par un point chaud, il entre en éruption en moyenne tous les neuf mois. Ses laves fluides restent le plus souvent confinées dans l'Enclos, une caldeira inhabitée ; en 1977, une coulée atteignit pourtant le village de Piton-Sainte-Rose, sans faire de victime."
    - "Le piton des Neiges, point culminant de La Réunion avec 3 070 mètres, est inactif depuis plus de dix mille ans."
    - "En Martinique, la nuée ardente de la montagne Pelée détruisit Saint-Pierre le 8 mai 1902 et tua environ 28 000 personnes."
  turns:
    - user: "Le piton de la Fournaise est-il dangereux pour les habitants ?"
    - replies:
        - "Il se réveille souvent, mais sa lave s'épanche d'ordinaire dans une zone où personne ne vit. Il y a des exceptions : un village a été touché en 1977, sans perte humaine."
        - "Assez peu : malgré une éruption tous les neuf mois en moyenne, ses laves restent ⟦toujours⟧ confinées dans l'Enclos, qui est inhabité."
        - |
          Ses coulées atteignent rarement les habitations :

          - **Fréquence** : plus d'une éruption par an en moyenne.
          - **Zone concernée** : généralement l'Enclos, dépourvu d'habitants.
          - **Précédent** : Piton-Sainte-Rose, atteint en 1977, sans victime.
        - "Ce volcan, ⟦point culminant de l'île⟧, émet des laves fluides qui sortent rarement de l'Enclos. La coulée de 1977 a gagné un village, mais n'a tué personne."
- id: fr-13-10
  lang: fr
  sources:
    - "Le 6 juillet 1885, Joseph Meister, un Alsacien de neuf ans mordu par un chien, reçut la première d'une série de treize injections du vaccin antirabique de Pasteur. Celui-ci n'étant pas médecin, les piqûres furent faites par Jacques-Joseph Grancher. L'enfant ne développa pas la rage et devint plus tard gardien de l'Institut Pasteur."
    - "En octobre 1885, Pasteur traita le berger jurassien Jean-Baptiste Jupille, mordu en protégeant ses camarades. Une souscription internationale permit d'ouvrir l'Institut en 1888."
    - "Edward Jenner inocula la vaccine au jeune James Phipps en 1796 pour le protéger de la variole."
  turns:
    - user: "Qui a été le premier vacciné contre la rage d'après ces textes ?"
    - replies:
        - "Joseph Meister, neuf ans, en juillet 1885. Il échappa à la maladie et travailla par la suite à l'Institut Pasteur."
        - "Le premier cas cité est celui du petit Joseph Meister, traité trois mois avant le berger Jupille. C'est Grancher qui tenait la seringue, Pasteur n'étant pas médecin."
        - "Il s'agit de Joseph Meister, un jeune ⟦berger⟧ alsacien mordu par un chien, qui reçut treize injections à partir du 6 juillet 1885."
        - "Un enfant venu d'Alsace, **Joseph Meister**, à la suite d'une morsure de chien."
