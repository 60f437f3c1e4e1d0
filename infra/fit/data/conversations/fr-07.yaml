- id: fr-07-01
  lang: fr
  sources:
    - "Politique de déplacements du groupe Ferlande. Le train en seconde classe est la règle ; la première est admise au-delà de trois heures de trajet. L'avion n'est autorisé que si le train dépasse quatre heures trente. Plafond hôtelier : 150 € à Paris, 110 € ailleurs, petit-déjeuner compris. Dîner : 28 €, hors alcool, qui n'est jamais remboursé."
    - "Les notes de frais sont saisies sous 30 jours et validées par le responsable direct. Au-delà de 1 000 €, la validation du contrôle de gestion s'y ajoute. Les amendes restent à la charge du salarié."
  turns:
    - user: "Je vais à Marseille, 3 h 20 de train, une nuit sur place. J'ai droit à quoi ?"
    - replies:
        - "Votre trajet est assez long pour la première classe, mais trop court pour prendre l'avion. Sur place, vous avez 110 € pour la chambre et le petit-déjeuner, et 28 € pour le repas du soir."
        - "Vous pouvez voyager en première classe. L'hôtel est plafonné à 110 €, petit-déjeuner ⟦en sus⟧, et le dîner à 28 €."
        - |
          | Poste | Droit |
          |---|---|
          | Train | 1re classe admise |
          | Hôtel | ⟦150 €⟧ |
          | Dîner | 28 €, hors alcool |
        - "Un billet de première, une nuitée jusqu'à 110 € et un dîner jusqu'à 28 €, boissons alcoolisées à vos frais. Vous aurez 30 jours pour déclarer vos dépenses."
        - "Ce sera le rail, en première si vous le souhaitez. L'hébergement hors Paris est pris en charge dans la limite de 110 €."
- id: fr-07-02
  lang: fr
  sources:
    - "Contrat de prestation entre Studio Pixelune (le Prestataire) et Biscuiterie Morel (le Client). Prix : 18 000 € HT, dont 30 % à la signature, 40 % à la validation des maquettes et le solde à la livraison. Deux séries de corrections sont incluses ; toute série supplémentaire est facturée 600 € HT."
    - "Les droits sur les créations sont cédés au Client après paiement intégral. Le Prestataire conserve les fichiers sources et peut citer le projet dans ses références, sauf refus écrit du Client. Tout retard de livraison imputable au Prestataire entraîne une pénalité de 1 % du prix par semaine, plafonnée à 10 %."
  turns:
    - user: "Nous sommes la biscuiterie. Quand devient-on propriétaires des créations ?"
    - replies:
        - "Une fois les 18 000 € HT entièrement réglés. Les fichiers de travail d'origine, eux, restent chez Pixelune."
        - "Les droits vous sont cédés ⟦dès la validation des maquettes⟧. Le studio conserve cependant les fichiers sources."
        - "Le transfert a lieu quand vous avez tout payé, dernière tranche de 30 % comprise. Le studio pourra mentionner ce travail parmi ses références, à moins que vous ne vous y opposiez par écrit."
        - "Après paiement intégral, vous obtenez les droits sur les créations. Pixelune ne peut citer le projet ⟦qu'avec votre accord écrit⟧."
        - "Il faut avoir versé la totalité du prix, dont le solde de 5 400 € HT dû à la livraison."
- id: fr-07-03
  lang: fr
  sources:
    - "Aide régionale Vélo+. L'aide couvre 40 % du prix d'un vélo électrique neuf, dans la limite de 400 €, ou de 700 € pour un vélo cargo. Elle est réservée aux majeurs résidant dans la région dont le revenu fiscal par part n'excède pas 22 000 €. Les vélos d'occasion et les achats en ligne sont exclus."
    - "Le dossier est déposé dans les quatre mois suivant l'achat, avec la facture, l'avis d'imposition et un RIB. Une seule aide par personne tous les cinq ans. Elle est cumulable avec celle de la commune. Le vélo ne peut être revendu avant trois ans, sous peine de restitution."
  turns:
    - user: "Pour un vélo électrique classique à 1 500 €, je toucherais combien ?"
    - replies:
        - "**400 €**, si vous remplissez les conditions : 40 % du prix feraient 600 €, mais le plafond s'applique. Le vélo doit être neuf et ne pas avoir été commandé sur Internet."
        - "Vous toucheriez ⟦600 €⟧, soit 40 % du prix, à condition que votre revenu fiscal par part n'excède pas 22 000 €."
        - "Au maximum 400 €, auxquels peut s'ajouter un coup de pouce de votre commune. Il faut être adulte, habiter la région et ne pas dépasser 22 000 € de revenu fiscal par part."
        - "L'aide serait de 400 €, sous conditions de ressources. Déposez le dossier dans les quatre mois suivant l'achat ; ⟦le virement arrive sous six semaines⟧."
        - "Sous réserve d'éligibilité, 400 €, ce qui ramène le vélo à 1 100 €. Vous devrez les rendre si vous le revendez dans les trois ans."
- id: fr-07-04
  lang: fr
  sources:
    - "Nimbex Backup documentation. Snapshots run every six hours and are kept for 14 days; the first snapshot of each month is kept for a year. Restoring always creates a new volume and never overwrites the original. Only users with the Owner role can delete snapshots."
    - "Snapshots are encrypted and stored in the same region as the volume. Cross-region copy is off by default and costs $0.02 per GB. When a volume is deleted, its snapshots are removed after 72 hours."
  turns:
    - user: "Si je restaure une sauvegarde, je perds mes données actuelles ?"
    - replies:
        - "Non. L'opération produit un volume distinct et laisse l'existant intact."
        - "Non, la restauration crée toujours un nouveau volume. ⟦Seul un utilisateur ayant le rôle Owner peut la lancer.⟧"
        - "Aucun risque d'écrasement : vous vous retrouverez avec deux volumes, l'actuel et le restauré. Vous avez le choix entre quatre points de sauvegarde par jour sur les deux dernières semaines."
        - "Vos données ne sont pas écrasées. Les instantanés sont pris toutes les six heures et gardés 14 jours, et le ⟦dernier⟧ de chaque mois est conservé un an."
        - "Elles restent en place. Attention toutefois si vous supprimez ensuite l'ancien volume : ses instantanés disparaîtront trois jours plus tard."
- id: fr-07-05
  lang: fr
  sources:
    - "Le conseil municipal de Brévannes-les-Bois a adopté jeudi, par 21 voix contre 12, la piétonnisation de la rue Haute, à titre d'essai du 1er juin au 30 septembre. Les livraisons resteront permises avant 10 h 30. L'adjointe aux mobilités, Sonia Perrot, espère une hausse de la fréquentation. Le président des commerçants, Luc Arnal, redoute de perdre « jusqu'à 20 % » de chiffre d'affaires et n'écarte pas un recours. Les 46 places supprimées seront compensées par une heure gratuite au parking des Halles. Les habitants seront consultés en octobre."
  turns:
    - user: "La rue Haute devient piétonne pour de bon ?"
    - replies:
        - "Pas à ce stade : les élus ont voté une expérimentation de quatre mois, de juin à septembre. La population donnera son avis ensuite."
        - "Non, c'est un essai du 1er juin au 30 septembre. Les commerçants ⟦ont déposé⟧ un recours, et les habitants seront consultés en octobre."
        - "Il s'agit seulement d'un test estival, pendant lequel on pourra encore livrer en début de matinée. Il inquiète le représentant des commerçants, qui craint pour les ventes."
        - "Elle le sera à titre d'essai jusqu'au 30 septembre. ⟦Sonia Perrot⟧ redoute une perte de chiffre d'affaires allant jusqu'à 20 %."
        - "Non, la mesure est temporaire. Elle a été adoptée par 21 voix contre 12, ⟦après⟧ consultation des habitants."
- id: fr-07-06
  lang: fr
  sources:
    - |
      Procès-verbal de l'assemblée générale, résidence Les Tilleuls, 22 mai.
      Résolution 4 : ravalement de la façade sur rue, entreprise Batirénov, 86 000 €. Adoptée. Appels de fonds en trois tiers : 1er septembre, 1er décembre, 1er mars.
      Résolution 5 : bornes de recharge au sous-sol. Rejetée.
      Résolution 6 : renouvellement du syndic Gestimmo pour un an (trois ans demandés). Adoptée.
      Questions diverses : Mme Royer signale des infiltrations au 5e étage ; le syndic demandera un devis.
  turns:
    - user: "Quels travaux ont été votés ?"
    - replies:
        - "Un seul chantier : la remise en état de la façade côté rue, confiée à Batirénov pour 86 000 €, payables en trois fois. Les copropriétaires ont dit non aux bornes de recharge."
        - "L'assemblée a voté le ravalement de la façade sur rue (86 000 €) ⟦et la réparation des infiltrations du 5e étage⟧. Les bornes de recharge ont été rejetées."
        - "Le ravalement sur rue, avec un premier versement le 1er septembre. Pour les infiltrations signalées par Mme Royer, on n'en est qu'à une demande de chiffrage à venir."
        - "Le ravalement de la façade sur rue a été adopté pour 86 000 €, et ⟦le chantier démarrera⟧ le 1er septembre."
        - |
          - **Adopté** : ravalement côté rue (Batirénov, 86 000 €)
          - **Refusé** : points de recharge en sous-sol
- id: fr-07-07
  lang: fr
  sources:
    - "Salle Forméo, conditions d'abonnement. La formule Annuelle (29 €/mois) engage pour douze mois, puis devient résiliable à tout moment avec un préavis de 30 jours. Pendant l'engagement, la résiliation n'est possible qu'en cas de déménagement à plus de 25 km de tout club Forméo ou d'inaptitude médicale de plus de trois mois."
    - "L'abonnement peut être suspendu deux mois par an au plus, sans motif, pour 5 € par mois ; l'engagement est prolongé d'autant. Les frais d'inscription de 39 € ne sont pas remboursables. L'abonnement est incessible."
  turns:
    - user: "Abonné depuis 5 mois en Annuelle, je n'ai plus le temps d'y aller. Je peux arrêter ?"
    - replies:
        - "Le manque de temps ne fait pas partie des motifs acceptés, et il vous reste sept mois d'engagement. Vous pouvez en revanche faire une pause de deux mois à 5 € par mois, qui repoussera d'autant l'échéance."
        - "Pas avant la fin des douze mois, sauf déménagement ou inaptitude médicale répondant aux conditions du contrat. Vous pouvez suspendre ⟦gratuitement⟧ l'abonnement deux mois par an."
        - "Hélas non. Seuls un départ loin de tous les clubs (plus de 25 km) ou un problème de santé vous privant de sport plus de trois mois permettent de sortir la première année."
        - "Vous êtes engagé pour douze mois. Vous pouvez toutefois ⟦céder votre abonnement à un proche⟧ ou le suspendre deux mois."
        - "Pas tout de suite. Passé la première année, vous serez libre de partir en prévenant 30 jours avant."
- id: fr-07-08
  lang: fr
  sources:
    - "Rapport d'incident du 9 octobre. De 14 h 05 à 15 h 32, environ 30 % des paiements ont échoué. Cause : un certificat expiré sur l'un des trois serveurs de la passerelle. L'alerte d'expiration était envoyée à une liste de diffusion supprimée en juillet. L'incident a été signalé par un client à 14 h 21. Yasmine a retiré le serveur du répartiteur à 15 h 32, puis Paul a renouvelé le certificat à 16 h 10."
    - "Aucun double débit n'a été constaté. Actions : automatiser le renouvellement (Paul, en cours) ; revoir les destinataires des alertes (Yasmine, fait)."
  turns:
    - user: "Explique-moi la panne en deux mots pour la direction."
    - replies:
        - "Pendant près d'une heure et demie, quelque trois paiements sur dix n'ont pas abouti, à cause d'un certificat périmé. L'avertissement partait vers une adresse qui n'existait plus. Les destinataires ont été revus et l'automatisation du renouvellement est en chantier."
        - "Un certificat expiré a fait échouer environ 30 % des paiements de 14 h 05 à 15 h 32. L'incident a été détecté par ⟦notre supervision⟧ à 14 h 21. Aucun double débit n'a été constaté."
        - "Un serveur sur trois avait un certificat expiré, d'où des échecs de paiement pendant 87 minutes. Le renouvellement ⟦est désormais automatisé⟧ et les destinataires des alertes ont été revus."
        - "Une partie des transactions a été bloquée le 9 octobre après-midi, et c'est un client qui nous a prévenus. La mise à l'écart du serveur fautif a rétabli le service, avant même le remplacement du certificat."
        - "Certificat arrivé à échéance sans que l'alerte parvienne à quiconque : environ 30 % d'échecs de paiement, mais pas de prélèvement en double observé."
- id: fr-07-09
  lang: fr
  sources:
    - "Médiathèques du Pays d'Auray-Nord. Chaque inscrit peut emprunter 15 documents, dont 4 DVD, pour trois semaines. Le prêt est renouvelable une fois, sauf pour les nouveautés et les documents réservés par un autre usager. Les retours se font dans n'importe quelle médiathèque du réseau, à l'exception des jeux, à rendre là où ils ont été empruntés."
    - "Il n'y a pas d'amende de retard, mais la carte est bloquée après 14 jours de retard. Un livre perdu est remplacé à l'identique ; un DVD perdu est facturé 30 €."
  turns:
    - user: "J'ai une semaine de retard sur deux romans et un jeu, je risque quoi ?"
    - replies:
        - "Rien pour l'instant : les retards ne sont pas facturés, et le blocage de la carte n'intervient qu'après deux semaines. Pensez à rapporter le jeu dans son établissement d'origine."
        - "Aucune amende, mais votre carte sera bloquée après 14 jours de retard. Vous pouvez rendre ⟦les trois documents⟧ dans n'importe quelle médiathèque du réseau."
        - "Vous ne paierez rien. Il vous reste une semaine de marge avant que votre carte ne soit désactivée."
        - "Pas de pénalité financière. Les romans peuvent être déposés partout dans le réseau, le jeu seulement là où vous l'avez pris."
        - "Il n'y a pas d'amende. ⟦Un courriel de rappel vous sera envoyé⟧, et la carte est bloquée après 14 jours de retard."
- id: fr-07-10
  lang: fr
  sources:
    - "Le groupe Lactéa a publié mercredi un chiffre d'affaires semestriel de 842 millions d'euros, en hausse de 4,1 %, porté par les hausses de prix alors que les volumes ont reculé de 1,5 %. Le bénéfice net tombe de 37 à 29 millions, sous l'effet d'une provision liée à un rappel de fromages. L'export progresse de 11 % ; la France stagne. Le directeur général, Étienne Roussy, maintient ses objectifs annuels et indique être en discussions pour racheter l'espagnol Quesalta. Le titre a cédé 3 % à la clôture."
  turns:
    - user: "Comment se porte Lactéa ?"
    - replies:
        - "Le bilan est contrasté : le groupe encaisse davantage parce qu'il vend plus cher, mais écoule moins de produits. Un rappel de fromages a pesé sur le profit, en baisse de 8 millions d'euros."
        - "Son chiffre d'affaires semestriel progresse de 4,1 %, à 842 millions d'euros, porté par ⟦la hausse des volumes⟧. Le bénéfice net recule à 29 millions."
        - "Les ventes montent, tirées par l'étranger, tandis que le résultat baisse d'un peu plus de 20 %. La direction ne change pas ses prévisions pour l'année et négocie une acquisition en Espagne."
        - "Lactéa affiche 842 millions d'euros de ventes sur le semestre et un bénéfice en recul. Le groupe ⟦vient de racheter⟧ l'espagnol Quesalta et maintient ses objectifs."
        - |
          - **Chiffre d'affaires** : 842 M€ (+4,1 %)
          - **Bénéfice net** : 29 M€, contre 37 M€
          - **Export** : +11 %
          - **France** : ⟦−1,5 %⟧
- id: fr-07-11
  lang: fr
  sources:
    - "Clinique du Parc-Joli, consignes avant une chirurgie ambulatoire. Ne mangez plus rien six heures avant l'heure d'admission. L'eau, le thé et le café sans lait sont permis jusqu'à deux heures avant. Ne fumez pas le jour même. Prenez une douche la veille et une autre le matin. N'arrêtez aucun traitement sans l'avis de l'anesthésiste."
    - "Un adulte doit vous raccompagner et rester auprès de vous la première nuit, faute de quoi l'intervention sera reportée. La conduite est interdite pendant 24 heures. Le service vous appelle la veille, entre 14 h et 17 h, pour vous donner votre horaire."
  turns:
    - user: "Admission à 11 h. Je peux prendre un café le matin et rentrer seul en taxi ?"
    - replies:
        - "Oui pour le café, s'il est sans lait et bu avant 9 h. Non pour le retour en solo : sans un adulte pour vous ramener et passer la nuit avec vous, l'opération sera remise."
        - "Le café sans lait est permis jusqu'à 9 h. ⟦Vous pouvez rentrer seul en taxi⟧, mais la conduite est interdite pendant 24 heures."
        - |
          - **Café** : noir, jusqu'à 9 h (plus d'aliments après 5 h)
          - **Retour** : accompagné obligatoirement, avec une présence jusqu'au lendemain
        - "Vous pouvez boire un café sans lait ⟦ni sucre⟧ jusqu'à deux heures avant l'admission. Un adulte devra vous raccompagner et rester la première nuit."
        - "Un café noir ne pose pas de problème jusqu'à deux heures avant votre arrivée. En revanche, la clinique exige un accompagnant majeur à la sortie."
- id: fr-07-12
  lang: fr
  sources:
    - "Supply agreement, section 12. Either party may terminate for convenience on 90 days' written notice, but not during the first year. Either party may terminate at once if the other fails to cure a material breach within 30 days of notice. On termination, the Buyer must purchase finished goods in stock, up to two months of forecast volume; raw materials are at the Supplier's risk."
    - "Section 13. Confidentiality survives for five years after termination. Disputes go first to mediation, then to the courts of Rotterdam."
  turns:
    - user: "Nous sommes l'acheteur, contrat signé il y a trois ans. Que se passe-t-il si on résilie sans motif ?"
    - replies:
        - "Vous le pouvez, en prévenant par écrit 90 jours à l'avance. Il faudra reprendre les produits finis en stock, dans la limite de deux mois de prévisions, et garder le secret pendant cinq ans encore."
        - "Un préavis écrit de 90 jours s'applique. Vous devrez racheter les produits finis ⟦et les matières premières⟧ en stock, jusqu'à deux mois de volume prévisionnel."
        - "La première année étant passée, la sortie est libre moyennant environ trois mois de préavis écrit. Le stock déjà fabriqué est pour vous, avec un plafond ; les matières premières restent le problème du fournisseur."
        - "Vous devez donner un préavis écrit de ⟦30⟧ jours. L'obligation de confidentialité subsistera cinq ans."
        - "C'est permis, avec 90 jours de préavis écrit et le rachat d'un stock plafonné de produits finis. En cas de désaccord, une médiation précède tout procès à Rotterdam."
- id: fr-07-13
  lang: fr
  sources:
    - "Déclaration de travaux, commune de Lauzerac. Un abri de jardin de 5 m² ou moins ne demande aucune formalité, sauf dans le périmètre protégé du bourg. De plus de 5 à 20 m², une déclaration préalable est exigée ; au-delà, un permis. Le délai d'instruction d'une déclaration est d'un mois, de deux dans le périmètre protégé. Le silence de la mairie vaut accord."
    - "L'autorisation doit être affichée sur le terrain pendant tout le chantier. Les voisins peuvent la contester durant deux mois à compter de l'affichage. Elle devient caduque si les travaux ne commencent pas dans les trois ans."
  turns:
    - user: "Je veux poser un abri de 12 m², hors du bourg. Quelles démarches ?"
    - replies:
        - "Une déclaration préalable suffit. Sans nouvelles de la mairie au bout d'un mois, c'est accepté ; il restera à placarder l'autorisation sur votre parcelle jusqu'à la fin des travaux."
        - "Déposez une déclaration préalable, instruite en un mois. Le silence de la mairie vaut ⟦refus⟧."
        - "À cette taille, pas besoin de permis, mais il faut déclarer le projet. Vous aurez ensuite trois ans pour démarrer."
        - "Il vous faut une déclaration préalable, ⟦en deux exemplaires avec un plan de masse⟧. Le délai d'instruction est d'un mois."
        - |
          1. Faire une déclaration préalable.
          2. Attendre l'instruction (un mois).
          3. Afficher l'autorisation, ce qui ouvre aux voisins deux mois pour s'y opposer.
- id: fr-07-14
  lang: fr
  sources:
    - "Transmission équipe du matin, atelier conditionnement, 3 février. Ligne 1 : 11 200 flacons pour un objectif de 12 000, arrêt de 40 min (bourrage de l'étiqueteuse, réglé par Karim). Ligne 2 : objectif atteint. Lot 2291 bloqué par la qualité, bouchons peut-être mal serrés ; résultats des tests attendus vers 16 h, ne pas expédier. Plus que deux palettes de cartons, livraison annoncée demain 8 h. Aucun accident."
  turns:
    - user: "Je prends le poste de l'après-midi. Les points d'attention ?"
    - replies:
        - "Priorité : ne laissez pas partir le lot 2291, sur lequel plane un doute de serrage, avec un verdict vers 16 h. Surveillez aussi les cartons, dont le réassort n'est prévu que demain matin."
        - "Le lot 2291 est bloqué, ⟦les tests ayant révélé⟧ des bouchons mal serrés. Il ne reste que deux palettes de cartons jusqu'à demain 8 h."
        - |
          - **Lot 2291** : expédition interdite, contrôle en cours
          - **Cartons** : deux palettes en réserve
          - **Ligne 1** : 800 flacons de retard, étiqueteuse dépannée
        - "Un lot est retenu par la qualité (le 2291) et le stock de cartons est bas. L'incident d'étiqueteuse de ce matin est résolu, grâce à Karim."
        - "N'expédiez pas le lot 2291, en attente de résultats. Personne ne s'est blessé ce matin et la ligne 2 a tenu son objectif, contrairement à la 1."
