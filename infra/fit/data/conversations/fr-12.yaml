- id: fr-12-01
  lang: fr
  sources:
    - "Le canal de Panama, dont le percement fut entamé par une compagnie française en 1881, a été achevé par les États-Unis et ouvert en 1914. Des écluses hissent les navires jusqu'au lac Gatún, à 26 mètres d'altitude."
    - "Creusé à partir de 1859 sous la direction de Ferdinand de Lesseps, le canal de Suez est inauguré le 17 novembre 1869 en présence de l'impératrice Eugénie. Dépourvu d'écluses, il joint Port-Saïd, sur la Méditerranée, à Suez, sur la mer Rouge. Nasser le nationalise en 1956."
    - "Le canal de Corinthe tranche sur un peu plus de six kilomètres l'isthme qui rattache le Péloponnèse au reste de la Grèce. Mis en service en 1893, il est trop étroit pour la plupart des cargos modernes."
  turns:
    - user: "Quand le canal de Suez a-t-il été inauguré ?"
    - replies:
        - "Le canal de Suez a été inauguré le 17 novembre 1869, au terme d'une dizaine d'années de chantier. L'impératrice Eugénie assistait à la cérémonie."
        - "Le canal de Suez a été inauguré le 17 novembre 1869. Creusé sous la direction de Ferdinand de Lesseps, il relie la Méditerranée à la mer Rouge ⟦grâce à un système d'écluses⟧."
        - "C'est en **novembre 1869** que cette voie d'eau entre Méditerranée et mer Rouge a été officiellement ouverte, bien avant celles de Corinthe et de Panama."
        - "L'inauguration a eu lieu le 17 novembre 1869, en présence de l'impératrice Eugénie ⟦et de l'empereur François-Joseph⟧. Les travaux avaient débuté en 1859."
- id: fr-12-02
  lang: fr
  sources:
    - "Situé dans le sud de la Sibérie, le Baïkal atteint 1 642 mètres de profondeur, ce qu'aucun autre lac n'égale. Vieux d'environ 25 millions d'années, il renferme près d'un cinquième de l'eau douce liquide de surface du globe. Plus de trois cents cours d'eau l'alimentent, mais seule l'Angara en sort."
    - "Le Tanganyika occupe un fossé du rift est-africain et baigne quatre pays. Profond de 1 470 mètres, il abrite quelque 250 espèces de cichlidés, presque toutes endémiques."
    - "Avec environ 82 000 km², le lac Supérieur est le plus étendu des Grands Lacs nord-américains. Il se déverse dans le lac Huron par la rivière Sainte-Marie."
  turns:
    - user: "Quel est le lac le plus profond du monde ?"
    - replies:
        - "Le lac le plus profond du monde est le Baïkal, en Sibérie, avec 1 642 mètres. Il contient près d'un cinquième de ⟦toute l'eau douce de la planète⟧."
        - "Le record appartient au lac Baïkal, dont le fond se trouve à 1 642 mètres sous la surface. Ce lac sibérien s'est formé il y a quelque 25 millions d'années."
        - "Il s'agit du Baïkal (1 642 m), qui dépasse le Tanganyika de 172 mètres."
        - "Le lac le plus profond du monde est le **Baïkal**, dans le sud sibérien. Il concentre à lui seul près de 20 % de l'eau douce liquide présente en surface et n'a qu'un émissaire, l'Angara."
- id: fr-12-03
  lang: fr
  sources:
    - "La streptomycine est isolée en 1943 par Albert Schatz dans le laboratoire de Selman Waksman. Premier antibiotique actif contre la tuberculose, elle vaut au seul Waksman le prix Nobel en 1952."
    - "Gerhard Domagk montre dans les années 1930 qu'un colorant, le Prontosil, protège les souris des streptocoques. Une équipe de l'Institut Pasteur établit ensuite que son effet tient au sulfanilamide."
    - "En septembre 1928, à Londres, Alexander Fleming remarque qu'une moisissure tombée par accident dans une culture de staphylocoques empêche leur croissance. Il nomme pénicilline la substance en cause, sans parvenir à la purifier. Howard Florey et Ernst Chain en font un médicament à Oxford au début des années 1940 et partagent avec lui le Nobel de 1945."
  turns:
    - user: "Qui a découvert la pénicilline ?"
    - replies:
        - "La pénicilline a été découverte par Alexander Fleming en 1928, à la faveur d'une contamination fortuite. Sa transformation en remède est l'œuvre de Florey et de Chain, plus de dix ans après."
        - "La pénicilline a été découverte en 1928 par Alexander Fleming, ⟦un biologiste écossais⟧, qui avait remarqué l'effet d'une moisissure sur des staphylocoques."
        - "C'est Alexander Fleming, à Londres, en septembre 1928. Il a partagé le prix Nobel avec Howard Florey et Ernst Chain en ⟦1952⟧."
        - "On la doit à **Alexander Fleming**, qui n'a toutefois pas réussi à l'obtenir sous forme pure. Il a été nobélisé en 1945 aux côtés de deux autres chercheurs."
- id: fr-12-04
  lang: fr
  sources:
    - "La loi du 9 octobre 1981 abolit la peine de mort en France. Défendu par le garde des Sceaux Robert Badinter, le texte avait été adopté par les députés le 18 septembre, alors que les sondages donnaient une majorité de Français favorables à la peine capitale. L'interdiction entre dans la Constitution en 2007."
    - "Hamida Djandoubi, guillotiné à Marseille le 10 septembre 1977, est le dernier condamné exécuté en France. Les exécutions avaient cessé d'être publiques en 1939."
    - "La Belgique n'a retiré la peine capitale de son droit qu'en 1996. Elle ne l'avait cependant plus appliquée depuis 1950."
  turns:
    - user: "En quelle année la peine de mort a-t-elle été abolie en France ?"
    - replies:
        - "La peine de mort a été abolie en France en 1981, par une loi que défendait Robert Badinter ⟦avec le soutien d'une majorité de Français⟧."
        - "En 1981, soit quatre ans après la dernière exécution. Le principe a acquis valeur constitutionnelle en 2007."
        - "La France a renoncé à la peine capitale avec la loi du 9 octobre 1981, portée par Robert Badinter à contre-courant des sondages."
        - "L'abolition date de 1981. Le dernier condamné exécuté, Hamida Djandoubi, avait été guillotiné ⟦en public⟧ à Marseille en 1977."
- id: fr-12-05
  lang: fr
  sources:
    - "L'Italie organise et remporte la Coupe du monde de 1934 en battant la Tchécoslovaquie après prolongation. Elle conserve son titre quatre ans plus tard en France."
    - "La première Coupe du monde de football réunit treize sélections invitées en Uruguay, en juillet 1930. Quatre seulement viennent d'Europe, la longueur de la traversée ayant découragé les autres. En finale, à Montevideo, le pays hôte, mené à la pause, bat l'Argentine 4 à 2."
    - "En 1950, l'Uruguay s'impose 2 à 1 face au Brésil au Maracanã lors du match décisif. Cette édition se conclut par une poule à quatre et non par une finale."
  turns:
    - user: "Qui a gagné la première Coupe du monde de foot ?"
    - replies:
        - "L'Uruguay a gagné la première Coupe du monde, disputée chez lui en 1930. Il a renversé l'Argentine après la mi-temps pour l'emporter 4-2."
        - "Le premier titre mondial est revenu aux Uruguayens, vainqueurs des Argentins à Montevideo. Le tournoi ne comptait que treize équipes, dont neuf non européennes."
        - "La première Coupe du monde a été remportée par l'Uruguay en 1930, grâce à une victoire 4 à 2 sur l'Argentine ⟦après prolongation⟧."
        - "L'Uruguay, en 1930."
- id: fr-12-06
  lang: fr
  sources:
    - "Guernica est une huile sur toile de près de 7,8 mètres de large, peinte par Picasso en 1937 pour le pavillon espagnol de l'Exposition internationale de Paris. Longtemps déposée au MoMA de New York, l'artiste refusant qu'elle aille en Espagne sous Franco, elle gagne Madrid en 1981. Elle est exposée depuis 1992 au musée Reina Sofía."
    - "Le musée du Prado, ouvert en 1819, possède l'une des plus riches collections de peinture européenne. On y voit Les Ménines de Vélasquez et le Tres de mayo de Goya."
    - "Le musée Picasso de Barcelone, inauguré en 1963, conserve surtout des œuvres de jeunesse. Il occupe cinq palais médiévaux de la rue Montcada."
  turns:
    - user: "Où peut-on voir Guernica ?"
    - replies:
        - "Guernica est exposé au musée Reina Sofía, à Madrid, depuis ⟦1981⟧. La toile a longtemps été conservée au MoMA de New York."
        - "On peut voir Guernica au musée Reina Sofía de Madrid. Picasso l'a peint en 1937 ⟦pour dénoncer le bombardement d'une ville basque⟧."
        - "Le tableau se trouve à Madrid, au **Reina Sofía**, qui le présente depuis 1992. Il a fait un long séjour new-yorkais, car Picasso ne voulait pas le voir dans l'Espagne franquiste."
        - "Cette toile monumentale, conçue pour l'Exposition internationale de Paris, est aujourd'hui visible au musée Reina Sofía."
- id: fr-12-07
  lang: fr
  sources:
    - "Le rachitisme est un défaut de minéralisation du squelette de l'enfant, dû le plus souvent à un manque de vitamine D. Il était répandu dans les villes industrielles peu ensoleillées."
    - "Le scorbut résulte d'une carence prolongée en vitamine C, que l'être humain ne sait pas fabriquer et qui est nécessaire à la synthèse du collagène. Fatigue, saignements des gencives et mauvaise cicatrisation apparaissent généralement après un à trois mois de privation. En 1747, James Lind constate l'efficacité des agrumes chez des marins, sans en connaître la raison."
    - "Le béribéri, provoqué par un déficit en vitamine B1, atteint les nerfs et le cœur. Il frappait surtout les populations nourries de riz poli."
    - "La pellagre associe dermatite, diarrhée et démence. Liée à un apport insuffisant de niacine, elle a sévi dans les régions où le maïs dominait l'alimentation."
  turns:
    - user: "Qu'est-ce qui provoque le scorbut ?"
    - replies:
        - "Le scorbut est provoqué par un manque durable de vitamine C. Notre organisme étant incapable de la produire, la fabrication du collagène en pâtit, et l'on voit notamment les gencives saigner."
        - "Le scorbut est causé par une carence en vitamine C, ⟦comme l'a compris James Lind en 1747⟧. Il se manifeste par de la fatigue et une mauvaise cicatrisation."
        - "Il est dû à un déficit en **vitamine C**. Les premiers signes, comme la fatigue ou des plaies qui guérissent mal, mettent d'ordinaire entre un et trois mois à se déclarer."
        - "Une carence prolongée en vitamine C provoque le scorbut. Fatigue et saignements des gencives surviennent généralement après ⟦une à trois semaines⟧ de privation."
- id: fr-12-08
  lang: fr
  sources:
    - "Mercure, planète la plus proche du Soleil, n'a presque pas d'atmosphère. Sa surface passe d'environ 430 °C le jour à −180 °C la nuit."
    - "Vénus est enveloppée d'une atmosphère composée à 96 % de dioxyde de carbone, dont l'effet de serre maintient le sol vers 465 °C, de jour comme de nuit. Aucune autre planète du Système solaire n'a une surface aussi chaude. Certains modèles suggèrent qu'elle a pu porter des océans dans sa jeunesse."
    - "Mars possède une atmosphère ténue, elle aussi dominée par le dioxyde de carbone. La température moyenne y avoisine −63 °C."
  turns:
    - user: "Quelle est la planète la plus chaude du système solaire ?"
    - replies:
        - "La planète la plus chaude est Vénus, avec environ 465 °C au sol. Mercure a beau être plus près du Soleil, elle ne monte qu'à 430 °C environ."
        - "Vénus est la planète la plus chaude du Système solaire, en raison de l'effet de serre. Elle ⟦a pourtant porté⟧ des océans dans sa jeunesse."
        - "C'est Vénus : son enveloppe gazeuse, faite presque entièrement de CO₂, piège la chaleur, si bien que la nuit n'y apporte pas de fraîcheur."
        - "Vénus détient ce record, autour de 465 °C. Il n'est pas exclu qu'elle ait autrefois abrité des océans."
- id: fr-12-09
  lang: fr
  sources:
    - "Signé par Henri IV en avril 1598, l'édit de Nantes accorde aux protestants la liberté de conscience et un droit de culte limité à certains lieux. Il leur concède aussi des places de sûreté, que la paix d'Alès supprime en 1629."
    - "Par l'édit de Fontainebleau d'octobre 1685, Louis XIV révoque l'édit de Nantes. Les pasteurs sont bannis, tandis que l'émigration est interdite aux fidèles. Environ 200 000 huguenots partent néanmoins, notamment pour les Provinces-Unies, l'Angleterre et le Brandebourg."
    - "L'édit de Versailles, signé par Louis XVI en 1787, rend un état civil aux non-catholiques. Il ne leur reconnaît pas le culte public."
  turns:
    - user: "Qui a révoqué l'édit de Nantes ?"
    - replies:
        - "Louis XIV a révoqué l'édit de Nantes en 1685, par l'édit de Fontainebleau. Ce texte ⟦ordonnait l'expulsion⟧ d'environ 200 000 huguenots."
        - "La révocation est le fait de Louis XIV, en octobre 1685. Bravant l'interdiction de quitter le royaume, quelque 200 000 protestants ont alors pris le chemin de l'exil."
        - "C'est Louis XIV qui a annulé, 87 ans après sa signature, le texte accordé aux protestants par Henri IV."
        - "L'édit de Nantes a été révoqué par Louis XIV, avec l'édit de ⟦Versailles⟧, en octobre 1685. Les pasteurs ont été bannis."
- id: fr-12-10
  lang: fr
  sources:
    - "Sydney, fondée en 1788 comme colonie pénitentiaire, est la capitale de la Nouvelle-Galles du Sud. Son opéra a été inauguré en 1973."
    - "Canberra a été choisie comme capitale de l'Australie pour départager Sydney et Melbourne. Sa construction commence en 1913 sur les plans des Américains Walter Burley Griffin et Marion Mahony. Le Parlement fédéral, qui siégeait à Melbourne depuis 1901, s'y installe en 1927."
    - "Wellington a remplacé Auckland comme capitale de la Nouvelle-Zélande en 1865. Sa position centrale, sur le détroit de Cook, a pesé dans ce choix."
  turns:
    - user: "C'est quoi la capitale de l'Australie ?"
    - replies:
        - "La capitale de l'Australie est Canberra, née d'un compromis entre Sydney et Melbourne."
        - "C'est **Canberra**. Dessinée par deux Américains, la ville accueille les parlementaires fédéraux depuis 1927."
        - "La capitale de l'Australie est Canberra. Le Parlement fédéral s'y est installé en 1927, après avoir siégé à ⟦Sydney⟧."
        - "Canberra est la capitale australienne. Son chantier a démarré en 1913, à une époque où le Parlement se réunissait encore à Melbourne."
