- id: fr-08-01
  lang: fr
  sources:
    - "Mutuelle Avenel-Ouest, formule Équilibre. Optique : un équipement tous les deux ans, ou tous les ans avant 16 ans ; monture 100 €, verres simples 120 € la paire, verres progressifs 280 € la paire. Lentilles : 90 € par an. La chirurgie réfractive n'est prise en charge qu'en formule Intégrale."
    - "Chez un opticien partenaire, le tiers payant s'applique et les plafonds des verres sont majorés de 20 %. Ailleurs, l'adhérent avance les frais et envoie la facture acquittée dans les six mois."
  turns:
    - user: "Combien je suis remboursée pour des lunettes avec progressifs ? J'ai 52 ans."
    - replies:
        - "Jusqu'à **380 €** : 100 € pour la monture et 280 € pour les deux verres, une fois tous les deux ans. Dans le réseau partenaire, la part des verres grimpe à 336 €."
        - "Vous avez droit à 100 € pour la monture et à 280 € ⟦par verre⟧, tous les deux ans."
        - "La formule prévoit 280 € pour les verres et 100 € pour la monture. Hors réseau, vous réglez d'abord l'opticien, puis disposez d'un semestre pour transmettre la facture."
        - "Comptez 280 € pour les verres et 100 € pour la monture. Chez un partenaire, ⟦ces deux plafonds⟧ sont majorés de 20 % et le tiers payant s'applique."
        - "Le forfait est de 380 € monture comprise, un peu plus chez un opticien partenaire, où vous profitez aussi du tiers payant."
- id: fr-08-02
  lang: fr
  sources:
    - "Une étude de l'institut Verdier, publiée lundi, a suivi 14 000 adultes pendant neuf ans. Ceux qui déclaraient marcher au moins trente minutes par jour présentaient 18 % de dépressions en moins. L'écart était plus marqué chez les plus de 60 ans et identique entre hommes et femmes. « Nous observons une association, pas un lien de cause à effet », prévient l'autrice principale, Nora Belaïd. Pour le psychiatre Jean Castel, qui n'a pas participé aux travaux, il se peut que les personnes déprimées sortent simplement moins."
  turns:
    - user: "Donc marcher protège de la dépression ?"
    - replies:
        - "L'étude ne permet pas de l'affirmer. Les marcheurs réguliers y sont moins touchés (−18 %), mais la relation pourrait jouer en sens inverse, comme le suggère un psychiatre extérieur à l'équipe."
        - "⟦Oui⟧, l'étude ⟦démontre que marcher réduit⟧ de 18 % le risque de dépression, à partir de trente minutes par jour."
        - "Les deux vont de pair, surtout chez les seniors, sans qu'on sache si l'un entraîne l'autre. Nora Belaïd elle-même appelle à la prudence."
        - "Ce n'est qu'une association : 18 % de dépressions en moins chez les marcheurs, avec un écart plus marqué chez les ⟦femmes⟧."
        - "Pas forcément. Jean Castel, ⟦coauteur de l'étude⟧, note que les personnes déprimées sortent peut-être simplement moins."
- id: fr-08-03
  lang: fr
  sources:
    - "Guide de l'outil en ligne de commande migra. « migra up » applique toutes les migrations en attente, chacune dans sa propre transaction. En cas d'échec, seule la migration en cours est annulée ; les précédentes restent appliquées. « migra down » annule la dernière migration, ou les N dernières avec --steps N. L'option --dry-run affiche le SQL sans l'exécuter."
    - "L'adresse de la base est lue dans la variable MIGRA_URL, qui l'emporte sur le fichier migra.toml. Sous MySQL, les changements de schéma ne peuvent pas être annulés automatiquement."
  turns:
    - user: "Sous PostgreSQL, si la 3e de mes 5 migrations plante, il se passe quoi ?"
    - replies:
        - "Les deux premières sont conservées et la troisième est défaite, chacune ayant sa transaction. Pour revenir au point de départ, lancez `migra down --steps 2`."
        - "⟦Les trois⟧ migrations sont annulées, et vous pouvez ensuite inspecter le SQL avec `--dry-run`."
        - "Le retour arrière ne touche que celle qui a échoué ; ce qui était déjà passé reste en base."
        - "Seule la troisième est annulée, les précédentes restent appliquées. Corrigez-la, puis relancez avec ⟦`migra up --resume`⟧."
        - "Votre base garde les migrations 1 et 2, sans trace de la 3. Avant de réessayer, `--dry-run` vous montrera les requêtes sans rien modifier."
- id: fr-08-04
  lang: fr
  sources:
    - "Northfield Transit said on Monday that the Green Line will close between Mill Road and Central from 8 to 26 July for track renewal. Replacement buses will run every 10 minutes at peak times and every 20 minutes otherwise; bicycles will not be allowed on them. Journeys may take up to 25 minutes longer. Monthly pass holders will get an automatic 15% credit in August. Riders' group chair Dana Whitlock called the credit 'too little'."
  turns:
    - user: "J'ai un abonnement mensuel et je prends la ligne verte avec mon vélo. Qu'est-ce qui change ?"
    - replies:
        - "Du 8 au 26 juillet, le tronçon Mill Road–Central sera assuré par des bus, où votre vélo ne pourra pas monter. Vous recevrez en août un avoir de 15 %, sans rien avoir à demander."
        - "La ligne sera coupée entre Mill Road et Central du 8 au 26 juillet. Les bus de remplacement acceptent les vélos ⟦en dehors des heures de pointe⟧."
        - "Des travaux sur les voies interrompront une partie de la ligne en juillet, avec des trajets rallongés de 25 minutes au pire. Les navettes refusent les bicyclettes."
        - "Des bus, interdits aux vélos, remplaceront la ligne entre Mill Road et Central du 8 au 26 juillet. Un crédit de 15 % vous sera accordé en août, ⟦sur demande⟧."
        - |
          - **Fermeture** : Mill Road–Central, 8-26 juillet
          - **Bus** : toutes les 10 min en pointe, 20 min sinon
          - **Vélo** : non admis à bord
          - **Geste commercial** : 15 % crédités en août
- id: fr-08-05
  lang: fr
  sources:
    - "Contrat de travail de M. Rémi Jourdain, art. 11. Pendant douze mois après son départ, le salarié s'interdit de travailler pour un concurrent en Bretagne et dans les Pays de la Loire. Il perçoit en contrepartie, chaque mois, 35 % de son salaire mensuel moyen. L'employeur peut lever la clause dans les quinze jours suivant la notification de la rupture ; aucune indemnité n'est alors due."
    - "La clause ne s'applique pas en cas de rupture pendant la période d'essai. En cas de violation, le salarié rembourse les sommes perçues et verse une pénalité égale à six mois de salaire."
  turns:
    - user: "Si je démissionne, je peux aller chez un concurrent à Lyon ?"
    - replies:
        - "Oui : l'interdiction se limite à deux régions, la Bretagne et les Pays de la Loire. Elle y dure un an."
        - "Oui, la clause ne vise que la Bretagne et les Pays de la Loire. Elle dure ⟦six⟧ mois, pendant lesquels vous percevez 35 % de votre salaire moyen."
        - "Un poste exercé à Lyon est hors de la zone visée. Votre employeur aura par ailleurs quinze jours pour renoncer à la clause, ce qui le dispenserait de vous verser les 35 % mensuels."
        - "Lyon n'est pas concerné. De toute façon, la clause ne s'applique pas en cas de ⟦démission⟧."
        - "Rien dans l'article 11 ne vous en empêche. Travailler pour un rival en Bretagne vous exposerait en revanche à rendre l'indemnité et à payer une demi-année de salaire."
- id: fr-08-06
  lang: fr
  sources:
    - |
      Conseil d'école de l'école Jean-Macé, 7 novembre.
      Effectifs : 212 élèves, 9 classes. La directrice, Mme Oudin, indique qu'une fermeture de classe est possible à la rentrée si l'on passe sous 200.
      Classe de mer des CM2 : du 12 au 16 mai, 140 € par famille après une aide de 2 000 € de l'association de parents.
      Cantine : les parents se plaignent du bruit. M. Berthet, adjoint au maire, fera chiffrer des panneaux acoustiques, sans engagement.
      Le préau sera repeint pendant les vacances de février.
  turns:
    - user: "Écris un court message aux parents avec l'essentiel."
    - replies:
        - "Chers parents, les CM2 partiront à la mer du 12 au 16 mai, pour 140 € par famille grâce au soutien de l'association. La mairie va étudier le coût d'une solution contre le bruit à la cantine. Enfin, l'école pourrait perdre une classe si elle tombait sous les 200 inscrits (212 aujourd'hui)."
        - "Chers parents, la classe de mer des CM2 aura lieu du 12 au 16 mai (140 € par famille). La mairie ⟦installera⟧ des panneaux acoustiques à la cantine, et le préau sera repeint en février."
        - "Bonjour à tous ! Au menu du conseil du 7 novembre : un coup de peinture pour le préau aux congés de février, un séjour en bord de mer pour les CM2 en mai et un risque de fermeture de classe, selon les effectifs."
        - "Bonjour, l'école compte 212 élèves, et une fermeture de classe est possible sous le seuil de 200. La classe de mer coûtera 140 € par famille, après une aide de 2 000 € de ⟦la mairie⟧."
        - "Chers parents, vos remarques sur le vacarme à la cantine ont été relayées : M. Berthet demandera un chiffrage, sans rien promettre. Notez aussi la classe de mer des CM2, du 12 au 16 mai."
- id: fr-08-07
  lang: fr
  sources:
    - "Banque Armorine, opposition et fraude. Le blocage temporaire de la carte, dans l'application, est réversible. L'opposition est définitive et déclenche l'envoi d'une nouvelle carte sous cinq jours ouvrés, facturée 12 € sauf en cas de fraude. Le code secret reste le même, sauf demande contraire."
    - "Une opération non autorisée se conteste dans l'espace client, sous treize mois. Le dépôt de plainte est conseillé mais pas exigé. Les prélèvements sur le compte ne sont pas affectés par l'opposition ; les abonnements payés par carte doivent être mis à jour par le client."
  turns:
    - user: "Je ne retrouve plus ma carte, elle est peut-être chez moi. Je fais quoi ?"
    - replies:
        - "Verrouillez-la depuis l'appli le temps de chercher : vous pourrez la réactiver. L'opposition, elle, ne s'annule pas et vous coûterait 12 € pour la carte de remplacement, hors fraude."
        - "Utilisez le blocage temporaire, réversible ⟦pendant 48 heures⟧. Si elle reste introuvable, faites opposition."
        - "Commencez par un blocage provisoire. Si vous devez finalement faire opposition, une autre carte vous sera expédiée sous cinq jours ouvrés, avec un code inchangé."
        - "Bloquez-la temporairement dans l'application. En cas d'opposition, vos abonnements payés par carte ⟦seront transférés automatiquement⟧ sur la nouvelle."
        - "Dans le doute, préférez le blocage temporaire, sur lequel on peut revenir."
- id: fr-08-08
  lang: fr
  sources:
    - "Le tribunal correctionnel de Montbrun a condamné hier l'ancien trésorier du club nautique, Gérard Vasseur, à dix-huit mois de prison avec sursis pour avoir détourné 94 000 € entre 2017 et 2021. Le parquet avait requis deux ans, dont six mois ferme. Il devra rembourser le club. L'ex-présidente, Annie Colas, poursuivie pour complicité, a été relaxée. L'avocate de M. Vasseur dit réfléchir à un appel. Les faits avaient été découverts par une bénévole."
  turns:
    - user: "Quel a été le verdict ?"
    - replies:
        - "L'ex-trésorier écope d'un an et demi avec sursis et doit restituer l'argent, une peine plus clémente que celle réclamée par l'accusation. L'ancienne présidente est mise hors de cause."
        - "Gérard Vasseur a été condamné à ⟦deux ans de prison, dont six mois ferme⟧, pour avoir détourné 94 000 €. Annie Colas a été relaxée."
        - "Dix-huit mois avec sursis pour Gérard Vasseur, qui ⟦a fait appel⟧, et la relaxe pour Annie Colas."
        - |
          - **Gérard Vasseur** : coupable, 18 mois avec sursis et remboursement du club
          - **Annie Colas** : relaxée
        - "M. Vasseur a été condamné à dix-huit mois avec sursis pour avoir détourné 94 000 € ⟦afin d'éponger des dettes de jeu⟧. Il devra rembourser le club."
- id: fr-08-09
  lang: fr
  sources:
    - "Politique de confidentialité de l'application Pas-à-Pas. Les données de localisation restent sur le téléphone, sauf si vous activez le partage de parcours. L'adresse électronique et les statistiques d'activité sont hébergées en Irlande. Nous ne vendons aucune donnée. Des statistiques anonymisées peuvent être transmises à des laboratoires publics ; vous pouvez vous y opposer dans les réglages."
    - "À la suppression du compte, les données sont effacées sous 30 jours, à l'exception des factures, conservées dix ans. Un compte inactif pendant trois ans est supprimé après deux avertissements."
  turns:
    - user: "Est-ce que mes données sont partagées avec des tiers ?"
    - replies:
        - "Elles ne sont pas commercialisées. Des chiffres rendus anonymes peuvent aller à des laboratoires publics, ce qu'un réglage permet de refuser."
        - "Aucune donnée n'est vendue. Des statistiques anonymisées peuvent être transmises à des laboratoires publics, ⟦uniquement si vous y avez consenti au préalable⟧."
        - "Le texte cite les laboratoires publics, qui peuvent recevoir des statistiques qui ne vous identifient pas. Votre position ne quitte pas l'appareil tant que le partage de parcours est désactivé."
        - "Pas-à-Pas ne vend rien, mais peut transmettre des statistiques anonymisées à des laboratoires publics. Votre localisation ⟦ne quitte jamais⟧ le téléphone."
        - "En partie seulement : il est question de statistiques anonymisées fournies à des laboratoires publics, et vous êtes libre de dire non."
- id: fr-08-10
  lang: fr
  sources:
    - "Appel à projets Quartiers Vivants. Peuvent candidater les associations déclarées depuis au moins deux ans. La subvention, de 3 000 à 15 000 €, ne peut dépasser 60 % du budget du projet. Les dépenses d'équipement sont éligibles, pas les salaires permanents. Clôture le 15 septembre à midi, uniquement sur la plateforme."
    - "Les candidats présélectionnés sont auditionnés en octobre ; les résultats sont publiés le 20 novembre. 70 % de l'aide sont versés à la signature, le reste sur présentation du bilan."
  turns:
    - user: "Notre asso a 4 ans, le projet coûte 20 000 €. On peut demander combien, et on est payés quand ?"
    - replies:
        - "Au plus **12 000 €**, soit 60 % de votre budget. Si vous les obtenez, 8 400 € arrivent à la signature et 3 600 € une fois le bilan remis."
        - "Vous pouvez demander ⟦15 000 €⟧. L'aide est versée à 70 % à la signature, et le reste sur présentation du bilan."
        - "Votre ancienneté suffit et le plafond, dans votre cas, est de 12 000 €. Le paiement se fait en deux fois, la plus grosse part à la signature."
        - "Jusqu'à 12 000 €, dont 70 % sont versés ⟦le 20 novembre⟧ et le solde sur présentation du bilan."
        - "12 000 € maximum, qui ne pourront pas rémunérer votre personnel permanent. Les 30 % finaux ne sont débloqués qu'avec le bilan."
- id: fr-08-11
  lang: fr
  sources:
    - "Serrure connectée Clavéo S2. Elle fonctionne avec quatre piles AA, pour environ dix mois ; les piles rechargeables sont déconseillées. Le voyant clignote en orange sous 20 % de charge. Si les piles sont vides, appliquez une pile 9 V sur les contacts sous le clavier, puis saisissez votre code. Les codes sont conservés en l'absence d'alimentation."
    - "Après cinq codes erronés, le clavier se verrouille trois minutes. L'ouverture à distance nécessite la passerelle Wi-Fi, vendue séparément."
  turns:
    - user: "Plus de piles et je suis dehors !"
    - replies:
        - "Procurez-vous une pile de 9 volts et tenez-la contre les bornes situées sous le pavé numérique, puis tapez votre code habituel. Il n'a pas été effacé par la coupure."
        - "Appliquez une pile ⟦AA⟧ sur les contacts sous le clavier, puis saisissez votre code."
        - "Une alimentation de secours est prévue : une pile 9 V posée sous le clavier vous permet d'entrer le code. Une fois à l'intérieur, remettez quatre AA, de préférence non rechargeables."
        - "Pas de panique : pile 9 V sur les contacts, sous le clavier, puis votre code. Tapez-le calmement, car cinq erreurs vous feraient patienter trois minutes."
        - "Il vous faut une pile 9 V, à plaquer sous le clavier avant de composer le code."
- id: fr-08-12
  lang: fr
  sources:
    - "Parental leave at Brightwell Ltd. Employees with at least 12 months' service get 18 weeks at full pay, whichever parent they are; others get 6 weeks. Leave may be split into at most three blocks and must end before the child's second birthday. Adoption is treated the same way. Give HR eight weeks' notice."
    - "Holiday continues to accrue during leave. The annual bonus is prorated. For the first month back, employees may work four days a week on full pay."
  turns:
    - user: "Je vais être papa, j'ai deux ans d'ancienneté. Qu'est-ce qui est prévu ?"
    - replies:
        - "Vous avez droit à 18 semaines sans perte de salaire, comme n'importe quel parent ayant un an de maison. Elles peuvent se prendre en trois fois au plus, avant les deux ans de l'enfant. Avertissez les RH huit semaines à l'avance."
        - "⟦En tant que second parent, vous avez 6 semaines⟧ à plein salaire. Prévenez les RH huit semaines avant."
        - "Félicitations ! Vous bénéficiez de 18 semaines à plein salaire, pendant lesquelles vos congés continuent de s'accumuler. La prime annuelle est ⟦maintenue en totalité⟧."
        - "Félicitations ! Outre 18 semaines payées à 100 %, vous pourrez reprendre en douceur, avec un mois à quatre jours par semaine rémunéré comme un temps plein."
        - "Vous disposez de 18 semaines à plein salaire, à solder avant le ⟦premier⟧ anniversaire de l'enfant, en trois blocs au maximum."
- id: fr-08-13
  lang: fr
  sources:
    - "Sécheresse : la préfecture place à compter de samedi le bassin de la Lèze en alerte renforcée ; le reste du département demeure en vigilance, sans restriction. Dans le bassin, l'arrosage des pelouses et le remplissage des piscines sont interdits. Les potagers peuvent être arrosés entre 20 h et 8 h. Le lavage des voitures n'est permis que dans les stations qui recyclent l'eau. Les agriculteurs doivent réduire leurs prélèvements de moitié. L'eau de pluie récupérée n'est pas concernée. L'amende peut atteindre 1 500 €."
  turns:
    - user: "J'habite dans le bassin de la Lèze, je peux encore arroser mes tomates ?"
    - replies:
        - "Oui, mais à partir de samedi uniquement le soir et la nuit, de 20 h à 8 h. Avec l'eau d'un récupérateur de pluie, vous faites comme vous voulez."
        - "Oui, les potagers peuvent être arrosés ⟦entre 8 h et 20 h⟧. Les pelouses, en revanche, ne doivent plus l'être."
        - "Le potager reste autorisé en horaires nocturnes (20 h–8 h), contrairement au gazon. Une infraction peut coûter jusqu'à 1 500 €."
        - "Oui, entre 20 h et 8 h. Cette restriction s'applique dès samedi ⟦dans tout le département⟧."
        - "Vos tomates peuvent être arrosées de 20 h à 8 h, ⟦à l'arrosoir uniquement⟧. L'eau de pluie récupérée n'est pas concernée."
- id: fr-08-14
  lang: fr
  sources:
    - "Compte rendu d'appel commercial, 18 juin. Prospect : Transports Delmas, 140 véhicules. Interlocuteur : Farid Amrani, responsable de flotte ; la décision revient à la directrice financière, Mme Keller. Leur contrat avec Géotrak expire le 31 décembre. Ils jugent l'outil actuel fiable mais le support trop lent. M. Amrani souhaite un essai sur dix camions en septembre. Il a demandé 15 % de remise ; Julie a répondu qu'elle verrait avec sa direction. Julie envoie le devis avant le 25 juin."
  turns:
    - user: "Où en est-on avec Delmas ?"
    - replies:
        - "Rien n'est signé : leur responsable de flotte aimerait tester la solution sur dix poids lourds en septembre, mais c'est Mme Keller qui tranchera. Sa demande de rabais attend une réponse, et Julie doit chiffrer l'offre avant le 25 juin."
        - "Delmas souhaite un essai sur dix camions en septembre. Julie ⟦a accordé⟧ 15 % de remise et envoie le devis avant le 25 juin."
        - "Le prospect est lié à Géotrak jusqu'à la fin de l'année et lui reproche la lenteur de son assistance, pas la qualité du produit. Prochaine étape de notre côté : le devis de Julie."
        - "Leur contrat actuel expire le 31 décembre, et ils jugent l'outil de Géotrak ⟦peu fiable⟧. La décision revient à Mme Keller."
        - |
          - **Potentiel** : 140 véhicules
          - **Décisionnaire** : la directrice financière
          - **En suspens** : une réduction de 15 %
          - **À faire** : devis avant le 25 juin
