- id: fr-14-01
  lang: fr
  sources:
    - "Le capitaine Alfred Dreyfus fut condamné en décembre 1894 pour avoir prétendument livré des secrets à l'Allemagne, puis déporté à l'île du Diable. En 1896, le lieutenant-colonel Picquart identifia le véritable auteur du bordereau, le commandant Esterhazy, qui fut pourtant acquitté en janvier 1898."
    - "Zola publia « J'accuse…! » dans L'Aurore le 13 janvier 1898. Condamné pour diffamation, il s'exila en Angleterre. Il mourut en 1902."
    - "Rejugé à Rennes en 1899, Dreyfus fut de nouveau déclaré coupable, puis gracié par le président Loubet. La Cour de cassation ne l'innocenta que le 12 juillet 1906."
    - "Jean Calas, exécuté à Toulouse en 1762, fut réhabilité en 1765 grâce à Voltaire."
  turns:
    - user: "Quand Dreyfus a-t-il été innocenté ?"
    - replies:
        - "En juillet 1906, plus de onze ans après sa première condamnation. Zola n'était plus là pour le voir."
        - "Dreyfus a été innocenté ⟦en 1899, lors du procès de Rennes⟧."
        - |
          Le **12 juillet 1906**, par la Cour de cassation. À ne pas confondre avec la grâce présidentielle, accordée après un second verdict de culpabilité rendu en 1899.
        - "La Cour de cassation l'a innocenté le 12 juillet 1906. Le vrai coupable, Esterhazy, avait été démasqué par Picquart dès 1896 et ⟦condamné⟧ en janvier 1898."
- id: fr-14-02
  lang: fr
  sources:
    - "Le 8 août 1786, le cristallier Jacques Balmat et le médecin Michel Paccard, tous deux de Chamonix, atteignirent les premiers le sommet du mont Blanc, sans corde ni piolet. Le savant genevois Horace-Bénédict de Saussure avait promis une récompense dès 1760 ; il fit lui-même l'ascension en 1787."
    - "Marie Paradis fut en 1808 la première femme au sommet du mont Blanc. Henriette d'Angeville l'imita trente ans plus tard."
    - "Edward Whymper gravit le Cervin en 1865. Quatre de ses compagnons se tuèrent à la descente."
  turns:
    - user: "Qui a gravi le mont Blanc en premier ?"
    - replies:
        - "Jacques Balmat et le médecin ⟦genevois⟧ Michel Paccard, le 8 août 1786."
        - "Deux Chamoniards, Balmat et Paccard, à l'été 1786. Saussure, qui offrait une prime depuis vingt-six ans, y monta à son tour l'année suivante."
        - "La première revient à **Jacques Balmat** et **Michel Paccard** (1786), qui n'étaient même pas encordés. Côté féminin, il faut attendre Marie Paradis, en 1808."
        - "Un chercheur de cristaux et un docteur : Jacques Balmat et Michel Paccard."
- id: fr-14-03
  lang: fr
  sources:
    - "En 1791, l'Académie des sciences définit le mètre comme la dix-millionième partie du quart du méridien terrestre. De 1792 à 1798, Delambre mesura l'arc de Dunkerque à Rodez et Méchain celui de Rodez à Barcelone."
    - "De 1889 à 1960, le mètre fut la distance entre deux traits gravés sur une barre de platine iridié conservée à Sèvres. On le rattacha ensuite à une radiation du krypton 86."
    - "Depuis 1983, le mètre est la longueur parcourue par la lumière dans le vide en 1/299 792 458 de seconde."
    - "Le kilogramme est défini depuis 2019 à partir de la constante de Planck."
  turns:
    - user: "Comment le mètre est-il défini aujourd'hui ?"
    - replies:
        - "Par le trajet qu'effectue la lumière dans le vide en une infime fraction de seconde (1/299 792 458). Cette règle date de 1983."
        - "Depuis ⟦2019⟧, c'est la distance parcourue par la lumière dans le vide en 1/299 792 458 de seconde."
        - |
          Il repose sur la lumière : c'est la distance qu'elle franchit dans le vide en 1/299 792 458 s. Les références successives :

          | À partir de | Référence |
          |---|---|
          | 1791 | méridien terrestre |
          | 1889 | étalon métallique de Sèvres |
          | 1960 | krypton 86 |
          | 1983 | lumière dans le vide |
        - |
          C'est la longueur que parcourt la lumière dans le vide en 1/299 792 458 de seconde. Cette définition a remplacé en 1983 ⟦la barre de platine iridié conservée à Sèvres⟧. À l'origine, l'unité était tirée du méridien terrestre, mesuré par Delambre et Méchain.
- id: fr-14-04
  lang: fr
  sources:
    - "Molière fut pris d'un malaise le 17 février 1673 pendant la quatrième représentation du Malade imaginaire, où il tenait le rôle d'Argan. Il acheva la pièce et mourut dans la soirée à son domicile de la rue de Richelieu, à 51 ans."
    - "N'ayant pas renié son métier de comédien, Molière n'avait pas droit à une sépulture chrétienne. Sa veuve, Armande Béjart, s'adressa au roi, et l'archevêque de Paris autorisa un enterrement de nuit, sans cérémonie."
    - "La Comédie-Française fut fondée en 1680 par la fusion de deux troupes parisiennes."
    - "Lully mourut en 1687 de la gangrène, après s'être blessé au pied en battant la mesure."
  turns:
    - user: "Molière est-il vraiment mort sur scène ?"
    - replies:
        - "Non, c'est chez lui qu'il s'est éteint, le soir même. Il s'était senti mal en jouant Argan, mais avait tenu jusqu'à la fin du spectacle."
        - "Non. Pris d'un malaise lors de la ⟦première⟧ du *Malade imaginaire*, il termina la pièce et mourut à son domicile le 17 février 1673."
        - |
          Pas tout à fait. Il a eu un malaise sur la scène ⟦de la Comédie-Française⟧ le 17 février 1673, mais il est mort plus tard dans la soirée, rue de Richelieu. Il a été enterré de nuit, après une démarche de sa veuve auprès du roi.
        - |
          Non :

          - le **malaise** survient bien en pleine représentation ;
          - le **décès** a lieu ensuite, à son domicile.

          Parce qu'il était resté comédien, il fallut une autorisation de l'archevêque pour des obsèques nocturnes et discrètes.
- id: fr-14-05
  lang: fr
  sources:
    - "Samuel de Champlain fonda Québec le 3 juillet 1608, pour le compte de Pierre Dugua de Mons, titulaire du monopole de la traite des fourrures. Le nom vient d'un mot algonquin signifiant « là où le fleuve se rétrécit ». Seuls huit des vingt-huit hommes survécurent au premier hiver."
    - "Jacques Cartier hiverna en 1535 près du village iroquoien de Stadaconé. La colonie qu'il tenta d'établir en 1541 fut vite abandonnée."
    - "Ville-Marie, future Montréal, fut fondée en 1642 par Maisonneuve et Jeanne Mance dans un but missionnaire."
  turns:
    - user: "qui a fondé la ville de Québec ?"
    - replies:
        - "Champlain, en 1608. Les débuts furent terribles : vingt hommes sur vingt-huit ne passèrent pas l'hiver."
        - "Samuel de Champlain l'a fondée le 3 juillet 1608, ⟦dans un but missionnaire⟧."
        - "C'est **Samuel de Champlain**, mandaté par Dugua de Mons, qui détenait l'exclusivité du commerce des fourrures. La ville précède Montréal de 34 ans."
        - "Samuel de Champlain, sur un site dont le nom algonquin évoque un resserrement du fleuve."
- id: fr-14-06
  lang: fr
  sources:
    - "À l'automne, la baisse de la durée du jour et des températures amène les arbres à dégrader leur chlorophylle pour en récupérer l'azote. Les caroténoïdes, pigments jaunes et orangés présents tout l'été, deviennent alors visibles."
    - "Le rouge est dû aux anthocyanes, que certaines espèces seulement, comme les érables, fabriquent en fin de saison. Des journées ensoleillées suivies de nuits fraîches l'intensifient. Ces pigments pourraient protéger la feuille d'un excès de lumière, mais leur rôle reste débattu."
    - "La plupart des conifères gardent leurs aiguilles plusieurs années. Le mélèze fait exception."
  turns:
    - user: "Pourquoi les feuilles changent-elles de couleur en automne ?"
    - replies:
        - "La chlorophylle se dégrade et laisse apparaître les pigments jaunes ⟦et rouges⟧, présents dans la feuille tout l'été."
        - |
          Deux mécanismes sont en jeu :

          - **Jaune et orange** : ces teintes étaient déjà là, masquées. Elles se révèlent quand l'arbre démonte sa chlorophylle pour recycler l'azote.
          - **Rouge** : il est produit tardivement, et pas par tous les arbres. Son utilité n'est pas tranchée.
        - "Avec les jours plus courts et le froid, la chlorophylle disparaît et les caroténoïdes prennent le dessus. Certains arbres, dont l'érable, synthétisent en plus un pigment rouge."
        - "Les arbres dégradent leur chlorophylle, ce qui dévoile les caroténoïdes. Les érables fabriquent aussi des anthocyanes, dont le rouge est plus vif quand les nuits sont ⟦douces⟧ et les journées ensoleillées."
- id: fr-14-07
  lang: fr
  sources:
    - "Marie-José Pérec, née en Guadeloupe, remporta le 400 mètres aux Jeux de Barcelone en 1992. À Atlanta, en 1996, elle conserva son titre et gagna aussi le 200 mètres. Elle quitta Sydney en 2000 avant le début des épreuves, sans avoir couru."
    - "Pérec fut championne du monde du 400 mètres en 1991 et en 1995."
    - "L'Australienne Cathy Freeman, deuxième du 400 mètres à Atlanta, s'imposa sur cette distance à Sydney."
    - "Colette Besson avait gagné le 400 mètres olympique à Mexico en 1968."
  turns:
    - user: "Combien de titres olympiques pour Marie-José Pérec ?"
    - replies:
        - "Trois : deux sur 400 m (1992 et 1996) et un sur 200 m (1996)."
        - "Elle en compte trois, dont un doublé à Atlanta, où elle a devancé Cathy Freeman sur 400 mètres. S'y ajoutent deux couronnes mondiales."
        - "Trois titres : le 400 m à Barcelone, puis le 200 m et le 400 m à Atlanta. En 2000, ⟦blessée⟧, elle a quitté Sydney sans courir."
        - "La Guadeloupéenne est triple championne olympique. Elle n'a pas défendu ses chances en 2000."
- id: fr-14-08
  lang: fr
  sources:
    - "La tapisserie de Bayeux est en réalité une broderie de laine sur toile de lin, longue de près de 70 mètres. Elle raconte la conquête de l'Angleterre par Guillaume de Normandie en 1066. Sa fin est perdue."
    - "La plupart des historiens pensent que la broderie de Bayeux fut commandée par l'évêque Odon, demi-frère de Guillaume, et exécutée en Angleterre, peut-être à Cantorbéry. L'attribution à la reine Mathilde est une légende. Aucun nom d'artisan n'est connu."
    - "La tenture de l'Apocalypse d'Angers fut commandée vers 1375 par Louis Ier d'Anjou, sur des cartons de Jean de Bruges."
  turns:
    - user: "Qui a réalisé la tapisserie de Bayeux ?"
    - replies:
        - "On l'ignore. Elle sort vraisemblablement d'un atelier anglais, et son commanditaire probable est l'évêque Odon. Quant à Mathilde, son rôle relève du mythe."
        - "Ses artisans sont inconnus. Elle aurait été commandée par l'évêque Odon, demi-frère de Guillaume, et brodée en ⟦Normandie⟧."
        - "Elle a probablement été exécutée en Angleterre, ⟦d'après des cartons de Jean de Bruges⟧, à la demande de l'évêque Odon."
        - |
          Ses auteurs sont **anonymes**. L'opinion dominante y voit une commande du demi-frère de Guillaume, réalisée outre-Manche, Cantorbéry étant une piste possible. Malgré son nom, l'ouvrage est d'ailleurs brodé.
- id: fr-14-09
  lang: fr
  sources:
    - "La mer d'Aral, entre le Kazakhstan et l'Ouzbékistan, était en 1960 le quatrième lac du monde. Les planificateurs soviétiques détournèrent ses deux affluents, l'Amou-Daria et le Syr-Daria, pour irriguer surtout du coton. Elle a perdu environ 90 % de son volume, et la hausse de la salinité a ruiné la pêche."
    - "Achevée en 2005 avec l'aide de la Banque mondiale, la digue de Kokaral a fait remonter le niveau de la partie nord, au Kazakhstan, où les poissons sont revenus. La partie sud continue de s'assécher."
    - "Le lac Tchad s'est fortement réduit lors des sécheresses des années 1970 et 1980."
  turns:
    - user: "Pourquoi la mer d'Aral s'est-elle asséchée ?"
    - replies:
        - "Parce qu'on l'a privée des deux fleuves qui l'alimentaient, captés à l'époque soviétique pour arroser des cultures, de coton principalement. Il ne reste qu'un dixième environ de son eau."
        - |
          **Cause** : le détournement de l'Amou-Daria et du Syr-Daria pour l'irrigation.

          **Conséquences** : environ 90 % du volume perdu et une pêche ruinée par le sel.

          **Aujourd'hui** : grâce à la digue de Kokaral, le niveau remonte ⟦dans l'ensemble de la mer⟧ depuis 2005.
        - "À cause du détournement de ses deux affluents pour la culture du coton, ⟦aggravé par les sécheresses des années 1970 et 1980⟧."
        - "C'est le résultat de l'irrigation décidée par l'URSS. Un ouvrage terminé en 2005 a permis un rétablissement côté nord, mais le sud recule toujours."
- id: fr-14-10
  lang: fr
  sources:
    - "Le 28 décembre 1895, les frères Lumière organisèrent leur première projection publique payante au Salon indien du Grand Café, à Paris. Trente-trois spectateurs payèrent un franc pour voir dix films, dont La Sortie de l'usine Lumière à Lyon. L'Arrivée d'un train en gare de La Ciotat ne figurait pas au programme."
    - "Le kinétoscope d'Edison, exploité dès 1894, ne permettait qu'à une personne à la fois de regarder un film."
    - "Georges Méliès, présent au Grand Café, voulut acheter l'appareil, mais essuya un refus. Il tourna Le Voyage dans la Lune en 1902."
  turns:
    - user: "Combien de temps a duré la première séance des frères Lumière ?"
    - replies:
        - "La durée n'est pas indiquée. Les textes précisent seulement le programme, dix films, et l'assistance, trente-trois personnes à un franc la place."
        - "La séance du 28 décembre 1895 a duré ⟦une vingtaine de minutes⟧ et comprenait dix films."
        - "Je ne peux pas le dire à partir de ces extraits. Ils situent la séance fin 1895, dans un café parisien, avec Méliès dans le public."
        - "Aucune durée n'est donnée ; on sait juste que dix films furent montrés, et que celui du train de La Ciotat n'en faisait pas partie."
