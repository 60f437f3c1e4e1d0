- id: brief-23-01
  lang: fr
  sources: ["La poissonnerie est ouverte du mardi au samedi, de 8 h à 13 h. Elle est fermée les autres jours."]
  turns:
    - user: "Vous êtes ouverts le lundi ?"
    - replies:
        - "Non."
        - "⟦Oui.⟧"
        - "Non, mais vous pouvez passer le mardi dès 8 h."
        - "Non, mais vous pouvez passer le ⟦dimanche⟧ dès 8 h."
- id: brief-23-02
  lang: fr
  sources: ["Pour détartrer la bouilloire, versez-y du vinaigre blanc, laissez agir une heure, puis rincez deux fois. Ne plongez jamais le socle dans l'eau."]
  turns:
    - replies:
        - "Voici comment retirer le calcaire :\n1. Mettez du vinaigre blanc.\n2. Patientez une heure.\n3. Faites deux rinçages."
        - "Voici comment retirer le calcaire :\n1. Mettez du vinaigre blanc.\n2. Patientez ⟦dix minutes⟧.\n3. Faites deux rinçages."
        - "Le socle ⟦peut être plongé⟧ dans l'eau."
        - "Le socle ne doit pas être immergé."
        - "Le détartrage se fait au vinaigre blanc."
        - "Le détartrage se fait au vinaigre blanc, ⟦une fois par mois⟧."
- id: brief-23-03
  lang: fr
  sources: ["Notre cordonnerie propose le ressemelage, la pose de patins et la reproduction de clés. Nous ne réparons pas les sacs."]
  turns:
    - user: "Je peux faire un double de clé chez vous ?"
    - replies:
        - "Oui."
        - "⟦Non.⟧"
        - "Oui, et nous faisons aussi :\n- les ressemelages\n- la pose de patins"
        - "Oui, et nous faisons aussi :\n- les ressemelages\n- ⟦la réparation de sacs⟧"
        - "Oui, nous refaisons les clés ⟦en cinq minutes⟧."
        - "Oui, nous refaisons les clés."
- id: brief-23-04
  lang: fr
  sources: ["Le carton contient un plateau, quatre pieds et huit vis. Le tournevis n'est pas fourni."]
  turns:
    - replies:
        - "Dans la boîte, vous trouverez notamment :\n- 4 pieds\n- 8 vis"
        - "Dans la boîte, vous trouverez notamment :\n- ⟦8⟧ pieds\n- ⟦4⟧ vis"
        - "Il faudra prévoir votre propre tournevis."
        - "Le carton contient ⟦un tournevis⟧."
- id: brief-23-05
  lang: fr
  sources: ["Fleurs d'Ambre livre gratuitement à partir de 45 € d'achat. En dessous, la livraison coûte 7 €."]
  turns:
    - user: "Mon bouquet coûte 38 €. La livraison est offerte ?"
    - replies:
        - "⟦Oui.⟧"
        - "Non."
        - "Non, il faut compter 7 € de port."
        - "Non, il faut compter ⟦5⟧ € de port."
        - "Non, elle ne l'est qu'à partir de 45 €."
        - "Non, elle ne l'est qu'à partir de ⟦54⟧ €."
- id: brief-23-06
  lang: fr
  sources: ["Voyants de la box :\n- vert fixe : connexion établie\n- orange clignotant : mise à jour en cours\n- rouge : aucun signal"]
  turns:
    - replies:
        - "Quand le voyant clignote en orange, la box se met à jour."
        - "Quand le voyant clignote en orange, la box ⟦ne reçoit aucun signal⟧."
        - "À retenir :\n- **Vert fixe** : vous êtes connecté\n- **Rouge** : pas de signal"
        - "À retenir :\n- **Vert fixe** : vous êtes connecté\n- ⟦**Bleu** : appairage en cours⟧"
- id: brief-23-07
  lang: fr
  sources: ["Le bol et le fouet du robot passent au lave-vaisselle. Le couvercle se lave uniquement à la main."]
  turns:
    - user: "Le fouet va au lave-vaisselle ?"
    - replies:
        - "Oui."
        - "⟦Non, il se lave uniquement à la main.⟧"
        - "Oui, tout comme le bol."
        - "Oui, tout comme ⟦le couvercle⟧."
- id: brief-23-08
  lang: fr
  sources: ["Les articles peuvent être échangés sous 30 jours, sur présentation du ticket de caisse. Les maillots de bain ne sont ni repris ni échangés."]
  turns:
    - replies:
        - "Pour un échange, deux conditions :\n- venir dans les 30 jours\n- apporter le ticket"
        - "Pour un échange, deux conditions :\n- venir dans les 30 jours\n- apporter ⟦une pièce d'identité⟧"
        - "⟦Les boucles d'oreilles⟧ ne sont ni reprises ni échangées."
        - "Impossible de rendre un maillot de bain."
        - "Les articles peuvent être échangés sous 30 jours, ⟦même sans⟧ ticket de caisse."
- id: brief-23-09
  lang: fr
  turns:
    - user: "Mes lunettes sont prêtes ?"
    - call: suivi_commande
      arguments: {"client": "C-2291"}
      result: {"monture": "reçue", "verres": "en fabrication", "pret": false, "retrait_prevu": "jeudi"}
    - replies:
        - "Non."
        - "⟦Oui.⟧"
        - "Pas encore : la monture est arrivée, mais les verres ne sont pas terminés."
        - "Pas encore : ⟦les verres sont arrivés, mais pas la monture⟧."
        - "Vous devriez pouvoir les récupérer jeudi."
        - "Vous devriez pouvoir les récupérer jeudi ⟦à partir de 14 h⟧."
- id: brief-23-10
  lang: fr
  sources: ["| Machine | Prix | Durée |\n|---|---|---|\n| Lave-linge 8 kg | 4,50 € | 40 min |\n| Lave-linge 16 kg | 9 € | 50 min |\n| Sèche-linge | 1,20 € | 10 min |"]
  turns:
    - replies:
        - "Le grand lave-linge coûte deux fois plus cher que le petit."
        - "Le grand lave-linge coûte ⟦trois⟧ fois plus cher que le petit."
        - "Dix minutes de séchage reviennent à ⟦4,50 €⟧."
        - "Dix minutes de séchage reviennent à 1,20 €."
        - "⟦La lessive est comprise dans le prix.⟧"
        - "Un lavage en machine de 8 kg prend 40 minutes."
- id: brief-23-11
  lang: fr
  sources: ["La déchèterie accepte les gravats, les cartons et les déchets verts. Les pneus et l'amiante sont refusés."]
  turns:
    - user: "Qu'est-ce que je peux apporter à la déchèterie ?"
    - replies:
        - "Vous pouvez y déposer, entre autres :\n- vos cartons\n- vos déchets verts"
        - "Vous pouvez y déposer, entre autres :\n- vos cartons\n- ⟦vos pneus⟧"
        - "Les gravats sont admis, mais pas l'amiante."
        - "Les gravats sont admis, ⟦dans la limite d'un mètre cube par jour⟧."
- id: brief-23-12
  lang: fr
  sources: ["Le détecteur de fumée se fixe au plafond. Un bip toutes les minutes signale que la pile est faible. Testez l'appareil chaque mois."]
  turns:
    - replies:
        - "S'il bipe une fois par minute, la pile arrive en fin de vie."
        - "Un bip toutes les minutes signale que ⟦le capteur est encrassé⟧."
        - "Un test ⟦annuel⟧ est demandé."
        - "Un test mensuel est demandé."
- id: brief-23-13
  lang: fr
  sources: ["La location d'un vélo coûte 15 € la journée, casque et antivol compris. Le siège enfant est en supplément (4 €)."]
  turns:
    - user: "Faut-il payer le casque en plus ?"
    - replies:
        - "Non."
        - "⟦Oui, 4 €.⟧"
        - "Non, le tarif inclut :\n- le casque\n- l'antivol"
        - "Non, le tarif inclut :\n- le casque\n- ⟦le siège enfant⟧"
- id: brief-23-14
  lang: fr
  sources: ["Cette peinture s'applique en deux couches, à six heures d'intervalle. Un litre couvre 10 m² par couche. Les pinceaux se nettoient à l'eau."]
  turns:
    - replies:
        - "Attendez six heures avant de passer la seconde couche."
        - "Attendez ⟦deux⟧ heures avant de passer la seconde couche."
        - "Les pinceaux se nettoient ⟦au white-spirit⟧."
        - "De l'eau suffit pour laver les pinceaux."
        - "Avec deux litres, on couvre 20 m² en une couche."
        - "Avec deux litres, on couvre ⟦30⟧ m² en une couche."
- id: brief-23-15
  lang: fr
  sources: ["Au camping des Aulnes, les chiens sont admis s'ils sont tenus en laisse. Les barbecues à charbon sont interdits."]
  turns:
    - user: "Les barbecues à charbon sont-ils interdits ?"
    - replies:
        - "⟦Non.⟧"
        - "Oui."
        - "Oui, le camping ne les autorise pas."
        - "Oui, ⟦mais le camping prête des planchas électriques⟧."
- id: brief-23-16
  lang: fr
  sources: ["Cette semaine à la fromagerie : le comté est à −20 % et le deuxième chèvre frais est offert. Le roquefort est en rupture."]
  turns:
    - replies:
        - "Les offres de la semaine :\n- 20 % de remise sur le comté\n- deux chèvres frais pour le prix d'un"
        - "Les offres de la semaine :\n- 20 % de remise sur le ⟦roquefort⟧\n- deux chèvres frais pour le prix d'un"
        - "Il n'y a plus de roquefort."
        - "Il n'y a plus de ⟦camembert⟧."
- id: brief-23-17
  lang: fr
  sources: ["Pour réinitialiser le casque audio, éteignez-le, puis maintenez le bouton Marche pendant dix secondes. Cette opération efface la liste des appareils associés."]
  turns:
    - user: "Comment remettre mon casque à zéro ?"
    - replies:
        - "Deux étapes :\n1. Mettez-le hors tension.\n2. Gardez le doigt 10 secondes sur Marche."
        - "Deux étapes :\n1. Mettez-le hors tension.\n2. Gardez le doigt 10 secondes sur ⟦Volume +⟧."
        - "Une fois le casque éteint, appuyez dix secondes sur Marche ; il oubliera les appareils associés."
        - "Une fois le casque éteint, appuyez dix secondes sur Marche ; il ⟦conservera⟧ les appareils associés."
- id: brief-23-18
  lang: fr
  sources: ["Le ramoneur passera mardi matin. Merci de ne pas faire de feu la veille et de dégager l'accès à la cheminée. Un certificat vous sera remis."]
  turns:
    - replies:
        - "Avant sa venue :\n- pas de feu lundi\n- laissez la cheminée accessible"
        - "Avant sa venue :\n- pas de feu lundi\n- ⟦couvrez vos meubles d'une bâche⟧"
        - "Le ramonage est prévu mardi dans ⟦l'après-midi⟧."
        - "Le ramonage est prévu mardi dans la matinée."
        - "Vous recevrez une attestation."
- id: brief-23-19
  lang: fr
  sources: ["Le siège auto Nidou convient aux enfants de 9 à 18 kg. Sa housse est amovible et lavable à 30 °C."]
  turns:
    - user: "Mon fils pèse 14 kg. Le siège lui convient ?"
    - replies:
        - "Oui."
        - "⟦Non.⟧"
        - "Oui, il est utilisable jusqu'à ⟦25⟧ kg."
        - "Oui, il est utilisable jusqu'à 18 kg."
- id: brief-23-20
  lang: fr
  sources: ["L'abonnement à la salle d'escalade coûte 42 € par mois, sans engagement. Il donne accès aux blocs et au sauna. Les cours sont facturés à part."]
  turns:
    - replies:
        - "Les abonnés peuvent profiter du sauna."
        - "Les abonnés peuvent profiter ⟦d'un parking gratuit⟧."
        - "En bref :\n- **Prix** : 42 € mensuels\n- **Engagement** : aucun"
        - "En bref :\n- **Prix** : 42 € mensuels\n- **Engagement** : ⟦douze mois⟧"
        - "Les cours sont ⟦inclus⟧ dans l'abonnement."
        - "Les cours se paient en plus de l'abonnement."
- id: brief-23-21
  lang: fr
  sources: ["Le camion à pizzas prend les espèces et la carte bancaire (à partir de 10 €). Les chèques ne sont plus acceptés."]
  turns:
    - user: "Je peux régler par chèque ?"
    - replies:
        - "Non."
        - "⟦Oui, à partir de 10 €.⟧"
        - "Non, mais vous pouvez payer :\n- en liquide\n- par carte, dès 10 €"
        - "Non, mais vous pouvez payer :\n- en liquide\n- ⟦en titres-restaurant⟧"
- id: brief-23-22
  lang: fr
  sources: ["L'aspirateur est garanti trois ans, sa batterie un an. Les filtres ne sont pas couverts."]
  turns:
    - replies:
        - "La batterie est garantie ⟦trois ans⟧."
        - "La batterie est couverte pendant douze mois."
        - "La garantie exclut les filtres."
        - "⟦La batterie offre 40 minutes d'autonomie.⟧"
- id: brief-23-23
  lang: fr
  turns:
    - user: "Il vous reste « Le Jardin des marées » en poche ?"
    - call: stock_librairie
      arguments: {"titre": "Le Jardin des marées"}
      result: {"poche": {"stock": 3, "prix_eur": 8.4}, "grand_format": {"stock": 0, "prix_eur": 21}}
    - replies:
        - "Oui."
        - "⟦Non, il est épuisé.⟧"
        - "Oui, trois exemplaires, à 8,40 € pièce."
        - "Oui, trois exemplaires, à ⟦21 €⟧ pièce."
- id: brief-23-24
  lang: fr
  sources: ["Notre atelier de couture fait les ourlets en 48 heures. Il remplace aussi les fermetures éclair. Les robes de mariée sont retouchées sur rendez-vous."]
  turns:
    - replies:
        - "Comptez deux jours pour un ourlet."
        - "Pour une robe de mariée, il faut prendre rendez-vous."
        - "Les robes de mariée sont retouchées ⟦sans⟧ rendez-vous."
- id: brief-23-25
  lang: fr
  sources: ["En mode Éco, le radiateur chauffe à 17 °C ; en mode Confort, à 20 °C. Il ne faut jamais le couvrir ni y poser du linge."]
  turns:
    - user: "Je peux faire sécher une serviette dessus ?"
    - replies:
        - "⟦Oui.⟧"
        - "Non."
        - "Non, quel que soit le mode."
        - "Non, ⟦sauf en mode Éco⟧."
- id: brief-23-26
  lang: fr
  sources: ["La formule Standard du déménageur comprend le transport et le démontage des meubles. La formule Sérénité y ajoute l'emballage de la vaisselle. Le devis est gratuit."]
  turns:
    - replies:
        - "Avec Sérénité, on s'occupe :\n- du transport\n- de démonter les meubles\n- d'emballer la vaisselle"
        - "Avec Sérénité, on s'occupe :\n- du transport\n- de démonter les meubles\n- ⟦du ménage de fin de bail⟧"
        - "La formule ⟦Standard⟧ comprend l'emballage de la vaisselle."
        - "Les deux formules prévoient le démontage du mobilier."
        - "Demander un devis ne coûte rien."
        - "Le devis est ⟦payant⟧."
