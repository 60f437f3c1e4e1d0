- id: fr-06-01
  lang: fr
  sources:
    - "Accord télétravail de Sorélia Conseil, art. 3. Le télétravail est ouvert aux salariés en CDI ayant achevé leur période d'essai, dans la limite de deux jours par semaine. Les salariées enceintes et les proches aidants peuvent bénéficier d'un troisième jour. Les alternants en sont exclus. Les jours non pris ne sont pas reportables."
    - "Art. 6. Une allocation de 2,60 € par jour télétravaillé est versée chaque trimestre. L'entreprise fournit l'ordinateur ; l'abonnement Internet reste à la charge du salarié. Le télétravail depuis l'étranger requiert l'accord écrit de la DRH et ne peut excéder dix jours par an."
  turns:
    - user: "Je suis en CDI depuis trois ans. J'ai droit à quoi en télétravail ?"
    - replies:
        - "Vous pouvez travailler à distance jusqu'à deux jours par semaine, voire trois en cas de grossesse ou si vous aidez un proche. Chaque journée vous rapporte 2,60 €, réglés tous les trois mois. Un jour non utilisé est perdu."
        - "Vous avez droit à deux jours par semaine, avec une allocation de 2,60 € par jour versée chaque ⟦mois⟧. L'ordinateur est fourni, mais pas l'abonnement Internet."
        - |
          - **Rythme** : 2 jours hebdomadaires au plus, dans le cas général
          - **Indemnité** : 2,60 € la journée
          - **Matériel** : ordinateur fourni, connexion à vos frais
          - **Hors du pays** : 10 jours par an maximum, avec le feu vert écrit de la DRH
        - "Deux jours par semaine au maximum, non reportables. Vous pouvez aussi télétravailler depuis l'étranger dix jours par an, avec l'accord écrit de ⟦votre manager⟧."
        - "L'accord de Sorélia vous ouvre deux journées à distance chaque semaine, soit 5,20 € d'allocation pour une semaine où vous prenez les deux."
- id: fr-06-02
  lang: fr
  sources:
    - "Contrat Habitat Sérénité, garantie vol. Le sinistre doit être déclaré dans les deux jours ouvrés suivant sa découverte, accompagné du récépissé de dépôt de plainte. La franchise est de 180 €. Les bijoux sont couverts à concurrence de 3 000 €, sauf si le logement est inoccupé depuis plus de 45 jours consécutifs."
    - "Les biens entreposés dans une cave ou un garage ne sont garantis que si l'option Dépendances a été souscrite. Les espèces ne sont jamais garanties. En l'absence de trace d'effraction, l'indemnité est réduite de moitié."
  turns:
    - user: "On m'a volé mon vélo dans ma cave, je suis couvert ?"
    - replies:
        - "Seulement si vous avez pris l'option **Dépendances**. Dans ce cas, portez plainte et prévenez l'assureur sous deux jours ouvrés ; 180 € resteront à votre charge."
        - "Oui, ⟦votre contrat comprend l'option Dépendances⟧, qui garantit les biens entreposés en cave. Déclarez le vol dans les deux jours ouvrés, avec le récépissé de plainte."
        - "Tout dépend de vos options, que je ne vois pas ici : sans « Dépendances », le contenu d'une cave n'est pas assuré. Avec elle, sachez que vous ne toucherez que 50 % de l'indemnité si rien ne montre qu'on a forcé l'accès."
        - "Vous l'êtes si l'option Dépendances a été souscrite. Attention, sans trace d'effraction, ⟦aucune indemnité n'est versée⟧."
        - "Uniquement avec l'option Dépendances. Il faudra déclarer le sinistre sous deux jours ouvrés et joindre le récépissé de plainte ⟦ainsi que la facture d'achat du vélo⟧."
- id: fr-06-03
  lang: fr
  sources:
    - "Ville de Saint-Aurèle, stationnement résidentiel. La carte est délivrée sur présentation d'un justificatif de domicile de moins de trois mois et du certificat d'immatriculation à la même adresse. Elle coûte 120 € par an pour le premier véhicule du foyer et 240 € pour le second ; il n'en est pas délivré de troisième. Les véhicules électriques bénéficient d'un demi-tarif."
    - "La demande se fait en ligne ou au guichet de la rue des Tanneurs. Délai d'instruction : huit jours ouvrés. La carte ne vaut que dans le secteur du domicile et ne garantit pas une place. Aucun remboursement n'est accordé en cas de déménagement."
  turns:
    - user: "On a deux voitures, la deuxième est électrique. Ça nous coûterait combien et comment on fait ?"
    - replies:
        - "Si la première n'est pas électrique, comptez **240 € par an** en tout : 120 € pour elle et 120 € pour la seconde, qui paie moitié prix. Le dossier se dépose sur Internet ou rue des Tanneurs."
        - "La première carte coûte 120 € et la seconde ⟦est gratuite⟧, puisque le véhicule est électrique. Faites la demande en ligne ou au guichet, avec un justificatif de domicile récent."
        - "Le second véhicule vous reviendra à 120 € au lieu de 240 €, en plus des 120 € du premier au tarif normal. Préparez une preuve de domicile datant de moins d'un trimestre et des certificats d'immatriculation portant cette adresse. La mairie met huit jours ouvrés à traiter la demande."
        - "Au tarif normal pour la première et à demi-tarif pour la seconde, vous paierez 120 € par voiture. Les cartes, valables ⟦dans toute la ville⟧, se demandent en ligne ou rue des Tanneurs."
        - "Ce sera 120 € par an pour l'électrique, en plus de la carte du premier véhicule. Vous pouvez tout faire en ligne, mais cela ne vous réserve pas d'emplacement."
- id: fr-06-04
  lang: fr
  sources:
    - "Tessera API, rate limits. Free keys may send 60 requests per minute and Pro keys 600. Limits apply per key, not per IP address. Requests over the limit get HTTP 429 with a Retry-After header in seconds, and are not billed. A batch call counts as one request and may hold up to 100 items."
    - "The official Python client retries a 429 up to three times. The JavaScript client does not retry. Higher limits may be granted on request to Enterprise customers."
  turns:
    - user: "Je prends des 429 avec le client JS, clé gratuite. Que faire ?"
    - replies:
        - "Vous dépassez le quota de 60 appels par minute. La bibliothèque JavaScript ne relance rien d'elle-même : attendez le nombre de secondes donné par `Retry-After` avant de renvoyer la requête."
        - "Votre clé est limitée à 60 requêtes par minute. Attendez le délai indiqué dans l'en-tête `Retry-After`, exprimé en ⟦millisecondes⟧, puis réessayez."
        - |
          Trois pistes :
          1. Respecter l'en-tête `Retry-After`.
          2. Regrouper jusqu'à 100 éléments dans un lot, décompté comme un seul appel.
          3. Passer en Pro, pour un plafond dix fois plus haut.
        - "Changer d'adresse IP ne servira à rien, le compteur étant attaché à la clé. Ralentissez ou utilisez les lots ; les appels rejetés ne vous coûtent rien."
        - "Le client ⟦JavaScript⟧ réessaie jusqu'à trois fois après un 429. Pour rester sous les 60 requêtes par minute, regroupez vos appels par lots de 100 éléments au plus."
- id: fr-06-05
  lang: fr
  sources:
    - "Verreries de l'Orbe : la direction a présenté mardi au comité social un projet d'arrêt de l'un des deux fours du site de Lunas, qui pourrait entraîner 85 suppressions de postes sur 310. La directrice, Carole Vignal, invoque le triplement de la facture de gaz et dit vouloir privilégier les départs volontaires. Selon le délégué syndical Samir Haddou, le groupe préparerait un transfert de la production au Portugal, ce que la direction dément. Un débrayage est prévu vendredi. La décision finale est attendue fin juin."
  turns:
    - user: "Résume-moi cet article."
    - replies:
        - "Plus d'un quart des emplois du site de Lunas sont menacés par l'extinction envisagée d'un four, que la direction justifie par le coût de l'énergie. Un syndicaliste soupçonne une délocalisation, niée par l'entreprise. Rien ne devrait être tranché avant fin juin."
        - "Les Verreries de l'Orbe envisagent d'arrêter un four à Lunas, ce qui pourrait supprimer 85 postes sur 310. La production ⟦sera transférée⟧ au Portugal. Un débrayage est prévu vendredi."
        - "La direction des Verreries de l'Orbe projette d'arrêter l'un de ses deux fours à Lunas, sa facture de gaz ayant triplé selon elle. Les salariés ⟦ont débrayé⟧ vendredi, et la décision est attendue fin juin."
        - |
          **Verreries de l'Orbe : 85 postes en jeu**
          - Un four sur deux pourrait fermer à Lunas.
          - Carole Vignal dit miser d'abord sur le volontariat.
          - Un arrêt de travail est annoncé pour vendredi.
        - "Direction et syndicat s'opposent sur les raisons d'un projet de réduction d'activité à Lunas : le prix du gaz pour Carole Vignal, un possible départ de la production vers le Portugal pour Samir Haddou."
- id: fr-06-06
  lang: fr
  sources:
    - |
      Point projet refonte du site, 14 mars. Présents : Inès, Thomas, Malik. Excusée : Clara.
      - Mise en ligne décalée du 2 au 16 avril : le module de paiement n'a pas passé la recette.
      - Malik relance le prestataire d'ici lundi. Thomas réécrit les pages d'aide pour le 28 mars.
      - Inès propose de supprimer le blog ; décision reportée au retour de Clara.
      - Budget consommé : 41 k€ sur 55 k€. Pas de rallonge demandée à ce stade.
  turns:
    - user: "J'ai raté la réunion, qu'est-ce qui a été décidé ?"
    - replies:
        - "Le lancement glisse de deux semaines, au 16 avril, car le paiement a échoué aux tests. Malik doit recontacter le prestataire et Thomas se charge de l'aide. Le sort du blog reste en suspens."
        - "La mise en ligne passe au 16 avril et ⟦le blog sera supprimé⟧, comme l'a proposé Inès. Malik relance le prestataire d'ici lundi."
        - |
          - **Mise en ligne** : reportée au 16 avril
          - **Relance du prestataire** : ⟦Thomas⟧, d'ici lundi
          - **Blog** : décision au retour de Clara
          - **Budget** : 41 k€ consommés sur 55 k€
        - "Surtout un report : le site sortira le 16 avril. Côté finances, il reste 14 k€ et personne ne réclame de supplément pour l'instant."
        - "L'équipe a repoussé la sortie à la mi-avril et réparti deux tâches entre Malik et Thomas. Elle attend Clara pour se prononcer sur l'idée d'Inès d'abandonner le blog."
- id: fr-06-07
  lang: fr
  sources:
    - "Bail de location, clause 9. Le locataire peut donner congé à tout moment par lettre recommandée ou remise en main propre contre récépissé ; le courriel n'est pas admis. Le préavis est de trois mois, ramené à un mois en cas de mutation, de perte d'emploi ou de premier emploi, sur justificatif joint au congé. Il court à compter de la réception."
    - "Clause 10. Le loyer reste dû pendant tout le préavis, sauf relocation anticipée. Le dépôt de garantie de 780 € est restitué sous un mois si l'état des lieux de sortie est conforme à celui d'entrée, sous deux mois sinon. Il ne peut servir à payer le dernier loyer."
  turns:
    - user: "Je suis mutée à Nantes. Quel préavis ?"
    - replies:
        - "Un mois au lieu de trois, à condition de joindre la preuve de votre mutation. Le décompte démarre le jour où le congé est reçu, et un simple e-mail ne suffit pas."
        - "Votre préavis est ramené à un mois, sur justificatif. Il court à compter de ⟦l'envoi⟧ de votre lettre recommandée."
        - "Votre changement de poste vous donne droit au délai court, soit **un mois**, justificatif à l'appui. Vous paierez le loyer jusqu'au bout, à moins que le logement ne retrouve preneur avant."
        - "Un mois. Envoyez un recommandé, ou remettez le congé contre récépissé, avec le document attestant la mutation."
        - "Ce sera un mois, avec justificatif. Ne comptez pas sur les 780 € de dépôt pour régler la dernière échéance : le bail l'exclut."
- id: fr-06-08
  lang: fr
  sources:
    - "Chaudière Calorix C24, codes défaut. E10 : pression d'eau inférieure à 0,6 bar. Chaudière froide, ouvrir le robinet bleu jusqu'à lire 1,2 à 1,5 bar, puis le refermer ; le code s'efface seul. Si le défaut revient plus d'une fois par mois, faire rechercher une fuite par un professionnel."
    - "E21 : défaut d'allumage. Vérifier l'arrivée de gaz puis appuyer 3 secondes sur RESET, trois essais au maximum. E35 : surchauffe ; couper l'appareil et appeler le service technique."
  turns:
    - user: "Ma chaudière affiche E10"
    - replies:
        - "Le circuit manque de pression. Laissez l'appareil refroidir, faites l'appoint avec le robinet bleu jusqu'à 1,2–1,5 bar et refermez : l'erreur disparaîtra d'elle-même."
        - "La pression d'eau est trop basse. Chaudière froide, ouvrez le robinet bleu jusqu'à 1,2 à 1,5 bar, refermez-le, ⟦puis appuyez 3 secondes sur RESET pour effacer le code⟧."
        - |
          E10 signale une pression tombée sous 0,6 bar.
          1. Attendez que la chaudière soit froide.
          2. Ouvrez le robinet bleu, ⟦situé sous l'appareil à gauche⟧.
          3. Refermez-le entre 1,2 et 1,5 bar.
        - "C'est un problème de pression que vous pouvez régler vous-même, à froid, avec le robinet bleu (cible : entre 1,2 et 1,5 bar). S'il se répète plusieurs fois dans le mois, demandez à un spécialiste de chercher une fuite."
        - "Ce code indique une pression d'eau ⟦trop élevée⟧. À froid, ramenez-la entre 1,2 et 1,5 bar avec le robinet bleu."
- id: fr-06-09
  lang: fr
  sources:
    - "Université de Valsenne, règlement des examens. Une unité est validée à 10/20. Les unités d'un même semestre se compensent, sauf note inférieure à 7. Les semestres ne se compensent pas entre eux. La seconde session est ouverte aux seuls étudiants ajournés ; la note obtenue remplace la première, même si elle est plus basse."
    - "Toute absence doit être justifiée auprès de la scolarité sous cinq jours ouvrés. Un retard de plus de trente minutes interdit l'accès à la salle. Les copies sont consultables pendant deux mois après les résultats."
  turns:
    - user: "Si je rate le rattrapage, je garde ma meilleure note ?"
    - replies:
        - "Non. C'est le résultat de la deuxième session qui compte, y compris s'il est moins bon."
        - "⟦Oui, la meilleure des deux notes est conservée.⟧ La seconde session est réservée aux étudiants ajournés."
        - "Malheureusement non : la nouvelle note écrase l'ancienne dans tous les cas. Gardez aussi en tête qu'en dessous de 7, la compensation au sein du semestre ne joue plus."
        - "Non, la note de seconde session remplace la première, même plus basse. Vous pourrez toutefois ⟦compenser avec l'autre semestre⟧."
        - "Le règlement ne prévoit pas ce filet de sécurité : un 9 en première session suivi d'un 6 au rattrapage vous laisse avec 6."
- id: fr-06-10
  lang: fr
  sources:
    - "Un entrepôt de pneus a brûlé dans la nuit de dimanche à lundi à Corbeny-sur-Aisne. Soixante-dix pompiers ont maîtrisé le feu vers 5 h ; deux d'entre eux, légèrement intoxiqués, ont été examinés sur place. Une quarantaine de riverains ont passé la nuit au gymnase. La procureure, Hélène Marchal, n'exclut aucune piste. Un ancien salarié a été entendu comme témoin. Les écoles resteront fermées mardi par précaution, dans l'attente des analyses de l'air."
  turns:
    - user: "On sait ce qui a causé l'incendie ? Des blessés ?"
    - replies:
        - "L'origine n'est pas établie, toutes les hypothèses restant ouvertes pour le parquet. Deux soldats du feu ont subi une intoxication sans gravité."
        - "La cause est inconnue, mais un ancien salarié a été ⟦placé en garde à vue⟧. Deux pompiers ont été légèrement intoxiqués."
        - "Pas encore : les enquêteurs ont recueilli le témoignage d'un ex-employé, sans qu'aucune piste soit écartée. L'article ne signale que deux pompiers légèrement touchés, vus sur les lieux."
        - "La procureure n'exclut aucune piste. Deux ⟦riverains⟧ ont été légèrement intoxiqués et examinés sur place."
        - |
          - **Cause** : indéterminée à ce stade
          - **Blessés** : deux intoxications légères parmi les 70 pompiers engagés
- id: fr-06-11
  lang: fr
  sources:
    - "Conditions de vente de Maison Ardoise. Vous disposez de 30 jours après la livraison pour retourner un article non utilisé. Le retour est gratuit en point relais ; l'enlèvement à domicile d'un meuble est facturé 49 €. Les articles sur mesure et la literie déballée ne sont ni repris ni échangés. Les articles soldés donnent lieu à un avoir valable un an."
    - "Le remboursement intervient sous 10 jours après réception du colis à l'entrepôt, sur le moyen de paiement d'origine. Les frais de livraison initiaux ne sont remboursés que si la totalité de la commande est renvoyée."
  turns:
    - user: "J'ai acheté une lampe en soldes, reçue il y a 12 jours, jamais servie. Je peux me faire rembourser ?"
    - replies:
        - "Vous pouvez la rendre, mais un produit soldé est repris contre un **bon d'achat**, à dépenser dans l'année. Il vous reste 18 jours, et le dépôt en relais ne coûte rien."
        - "Vous êtes dans le délai de 30 jours. Comme la lampe était soldée, vous recevrez un avoir valable ⟦six mois⟧."
        - "Pas en argent : ce sera un avoir d'un an, puisqu'il s'agit d'un achat en soldes."
        - "Les articles soldés ⟦ne sont ni repris ni échangés⟧, même s'ils n'ont pas servi. Je suis désolé."
        - "Le retour est possible, car vous n'avez pas dépassé les 30 jours et la lampe est inutilisée. Maison Ardoise vous la créditera sous forme d'avoir."
- id: fr-06-12
  lang: fr
  sources:
    - "Board minutes, Harbourside Food Bank, 6 May. Demand rose 22% year on year while food donations fell 8%. The board approved the lease of a refrigerated van (5 votes to 2). Treasurer Owen Platt voted against, citing reserves of only three months. Saturday opening was discussed but not put to a vote. Director Mei Tan will apply for a £40,000 council grant by 31 May."
  turns:
    - user: "Tu peux me faire un résumé en français ?"
    - replies:
        - "La banque alimentaire est plus sollicitée (+22 %) et reçoit moins de denrées (−8 %). Son conseil a validé la location d'un camion frigorifique, malgré l'opposition du trésorier, inquiet du niveau des réserves. Une subvention de 40 000 £ sera sollicitée d'ici fin mai."
        - "Le conseil a approuvé ⟦à l'unanimité⟧ la location d'une camionnette réfrigérée. La demande a augmenté de 22 % sur un an, tandis que les dons alimentaires ont reculé de 8 %."
        - "Face à une demande en hausse de 22 %, le conseil a voté la location d'un véhicule frigorifique. Mei Tan ⟦a obtenu⟧ une subvention de 40 000 £. L'ouverture le samedi a été discutée sans vote."
        - |
          **Réunion du 6 mai**
          - Véhicule réfrigéré : location adoptée par 5 voix contre 2
          - Ouverture le samedi : évoquée, sans décision
          - Subvention : dossier à déposer par Mei Tan au plus tard le 31 mai
        - "Les administrateurs ont accepté de louer une camionnette frigorifique et ⟦rejeté⟧ l'ouverture du samedi. Owen Platt a rappelé que les réserves ne couvraient que trois mois."
- id: fr-06-13
  lang: fr
  sources:
    - "Crèche Les Petits Mousses, règlement sanitaire. Un enfant ayant plus de 38,5 °C à l'arrivée n'est pas accueilli. Si la fièvre survient dans la journée, les parents sont appelés et viennent le chercher dans les deux heures. Aucun médicament n'est donné sans ordonnance ; les prises du matin et du soir se font à la maison."
    - "Éviction obligatoire : gastro-entérite (48 h après le dernier symptôme), angine bactérienne (48 h après le début des antibiotiques). La varicelle et le rhume n'entraînent pas d'éviction. Les absences pour maladie sont déduites de la facture à partir du quatrième jour, sur certificat."
  turns:
    - user: "Mon fils a la varicelle, sans fièvre. Il peut venir demain ?"
    - replies:
        - "Oui, cette maladie n'oblige pas à le garder chez vous. Il serait en revanche refusé s'il dépassait 38,5 °C en arrivant."
        - "Oui, la varicelle n'entraîne pas d'éviction, ⟦à condition que les boutons soient secs⟧."
        - "Il peut venir. Si sa température monte pendant la journée, l'équipe vous téléphonera et vous aurez deux heures pour le récupérer."
        - "La crèche l'accepte. S'il a un traitement à prendre à midi, pensez à la prescription, sans laquelle on ne lui donnera rien."
        - "Oui. Si vous préférez le garder, l'absence sera déduite de la facture ⟦dès le premier jour⟧, sur certificat."
- id: fr-06-14
  lang: fr
  sources:
    - "Notes de version de Comptalis 8.2. Nouveauté : rapprochement bancaire automatique (offres Pro et Cabinet). Corrigé : l'export PDF tronquait les libellés de plus de 80 caractères. Problème connu : l'import CSV ignore les lignes dont le montant contient une espace ; un correctif est visé pour la 8.3."
    - "La mise à jour convertit la base de façon irréversible : faites une sauvegarde avant. Les versions antérieures à la 7.5 doivent d'abord passer par la 8.0. Le format d'export XLS est déconseillé et sera retiré en version 9."
  turns:
    - user: "Je suis en 7.2, offre Essentiel. Quelque chose à savoir avant de passer à la 8.2 ?"
    - replies:
        - "Vous devrez procéder en deux temps, via la 8.0. Sauvegardez d'abord vos données, car la conversion est sans retour. Le rapprochement automatique ne fait pas partie de votre offre."
        - "Faites une sauvegarde, puis installez la ⟦7.5⟧ avant de passer à la 8.2. La conversion de la base est irréversible."
        - "Oui : une étape par la 8.0 s'impose depuis votre version. Surveillez ensuite vos imports CSV, où un montant comme « 1 200 » fait sauter la ligne."
        - "Passez d'abord par la 8.0, après une sauvegarde. Notez que l'export XLS ⟦a été retiré⟧ et que l'export PDF ne tronque plus les libellés longs."
        - |
          - Copie de sécurité à faire avant tout
          - Installation intermédiaire de la 8.0
          - Export XLS encore disponible, mais voué à disparaître avec la version 9
