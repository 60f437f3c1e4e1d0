- id: brief-18-01
  lang: fr
  sources: ["Élève du sculpteur Anatole Vergnaud, Berthe Lasserade (née à Agen en 1871, morte à Florence en 1940) est une peintre française connue pour ses portraits de la cantatrice Lucia Fenaroli."]
  turns:
    - replies: ["Berthe Lasserade était ⟦cantatrice⟧.", "Berthe Lasserade était peintre.", "Anatole Vergnaud a été le maître de Berthe Lasserade.", "Berthe Lasserade est décédée à ⟦Agen⟧.", "Berthe Lasserade est décédée à Florence.", "⟦Anatole Vergnaud⟧ a peint des portraits de Lucia Fenaroli."]
- id: brief-18-02
  lang: fr
  sources: ["Orphelin de père à six ans, le botaniste Casimir Oudinel fut élevé à Blois par son oncle Firmin, un apothicaire, avant d'entrer au service du duc de Valmeyre, dont il dessina les jardins."]
  turns:
    - user: "Que sait-on de la famille d'Oudinel ?"
    - replies: ["Son père est mort quand il était enfant.", "Son ⟦oncle⟧ est mort quand il avait six ans.", "Son ⟦père⟧ était apothicaire.", "Son oncle était apothicaire."]
- id: brief-18-03
  lang: fr
  sources: ["Irène Maszkal, mathématicienne d'origine hongroise installée à Lausanne, enseigne à l'institut Corbaz, où elle a dirigé la thèse de Noé Vuillet, futur lauréat du prix Aldren."]
  turns:
    - replies: ["Irène Maszkal vit à Lausanne.", "⟦Irène Maszkal⟧ a reçu le prix Aldren.", "Noé Vuillet a été le doctorant d'Irène Maszkal.", "⟦Noé Vuillet⟧ est d'origine hongroise.", "Irène Maszkal travaille à l'institut Corbaz.", "Irène Maszkal ⟦dirige⟧ l'institut Corbaz."]
- id: brief-18-04
  lang: fr
  sources: ["Le navigateur Tanguy Le Morzec périt en 1788 dans le naufrage de l'Hirondelle, une frégate appartenant au négociant Isaac Dufrêne ; son second, Pierre Cadoual, qui survécut, en publia le récit."]
  turns:
    - user: "Qui est mort dans le naufrage ?"
    - replies: ["⟦Pierre Cadoual⟧.", "Tanguy Le Morzec.", "Le ⟦négociant Isaac Dufrêne⟧ y a perdu la vie.", "Le navigateur Le Morzec y a perdu la vie."]
- id: brief-18-05
  lang: fr
  sources: ["Divorcée du cinéaste Aldo Ferrucin, l'actrice Mona Silvère acheta en 1962 la villa des Lauriers, à Menton, qu'avait fait construire le banquier Otto Reinfeld."]
  turns:
    - replies: ["Mona Silvère a été mariée à ⟦Otto Reinfeld⟧.", "Mona Silvère a été mariée à Aldo Ferrucin.", "La villa des Lauriers est située à Menton.", "⟦Aldo Ferrucin⟧ a acheté la villa des Lauriers.", "Mona Silvère a été propriétaire d'une villa.", "Mona Silvère ⟦est morte à Menton⟧."]
- id: brief-18-06
  lang: fr
  sources: ["Selon son biographe, l'historien Marc Esteval, le poète Ilian Dragovet, qui gagnait sa vie comme correcteur à l'imprimerie Sorlin, n'a jamais rencontré sa traductrice, Edith Marlowe-Kent."]
  turns:
    - user: "Qui est qui ?"
    - replies: ["Marc Esteval a écrit sur la vie de Dragovet.", "Marc Esteval est le biographe ⟦d'Edith Marlowe-Kent⟧.", "Dragovet était ⟦propriétaire⟧ de l'imprimerie Sorlin.", "Dragovet travaillait pour l'imprimerie Sorlin.", "Edith Marlowe-Kent a traduit Dragovet."]
- id: brief-18-07
  lang: fr
  sources: ["Fils cadet de la reine Aldegonde, Thibaut II de Sarvanie monta sur le trône à la mort de son frère Eudes, tué à la chasse, et épousa Mahaut, fille du comte de Brelles."]
  turns:
    - replies: ["⟦Thibaut II⟧ a été tué à la chasse.", "Eudes est mort à la chasse.", "Aldegonde est la mère de Thibaut II.", "Aldegonde est la mère de ⟦Mahaut⟧.", "Mahaut est la femme de Thibaut II.", "Thibaut II ⟦a régné trente ans⟧."]
- id: brief-18-08
  lang: fr
  sources: ["Aminata Sorogué, première femme pilote de ligne de la compagnie Sahélair, a grandi à Ségou et vit depuis sa retraite à Montréal, où sa fille Awa exerce la médecine."]
  turns:
    - user: "Où vit Aminata Sorogué ?"
    - replies: ["À ⟦Ségou⟧.", "À Montréal.", "Elle habite la ville où sa fille est médecin.", "Elle habite la ville où sa fille est ⟦pilote⟧."]
- id: brief-18-09
  lang: fr
  sources: ["Le luthier Matteo Brandolin, dont l'atelier se trouvait à Mirecourt, fabriqua le violoncelle dit « le Taciturne », aujourd'hui propriété de la fondation Halberg, qui le prête à la soliste Yuna Kerloc'h."]
  turns:
    - replies: ["« Le Taciturne » est un violoncelle.", "⟦Yuna Kerloc'h⟧ est propriétaire du « Taciturne ».", "« Le Taciturne » appartient à la fondation Halberg.", "⟦La fondation Halberg⟧ se trouve à Mirecourt."]
- id: brief-18-10
  lang: fr
  sources: ["Ancien mineur devenu boxeur, Stanis Wojtal, surnommé « le Marteau » par le journaliste Léon Carpin, ouvrit après sa carrière un café à Lens, que reprit son entraîneur, Gus Delabre."]
  turns:
    - user: "Parle-moi de Stanis Wojtal en une phrase."
    - replies: ["Il a travaillé à la mine.", "Il a été ⟦journaliste⟧.", "Il a été ⟦l'entraîneur de Gus Delabre⟧.", "Il a été entraîné par Gus Delabre.", "On l'appelait « le Marteau ».", "Il a été ⟦champion de France⟧."]
- id: brief-18-11
  lang: fr
  sources: ["La chimiste Solange Vireux, que le laboratoire Hexane-Dumas employa de 1951 à 1974, mit au point avec son mari Albert, un verrier, un vernis dont le brevet fut racheté par la firme américaine Coatwell."]
  turns:
    - replies: ["Solange Vireux a travaillé pour ⟦Coatwell⟧.", "Solange Vireux a travaillé pour Hexane-Dumas.", "Coatwell a acheté ⟦le laboratoire Hexane-Dumas⟧.", "Coatwell a acheté un brevet.", "Solange Vireux était mariée à un verrier."]
- id: brief-18-12
  lang: fr
  sources: ["Exilé à Jersey après l'exécution de son ami Prosper Galland, le pamphlétaire Honoré Tissandre y fonda le journal La Vigie, que finançait une riche veuve, Adèle Coutances."]
  turns:
    - user: "Tissandre a-t-il été exécuté, d'après ce passage ?"
    - replies: ["⟦Oui, il a été exécuté à Jersey⟧.", "Le passage parle de l'exécution de Prosper Galland, pas de la sienne.", "C'est son ami Galland qui a été mis à mort.", "C'est ⟦Adèle Coutances⟧ qui a été exécutée."]
- id: brief-18-13
  lang: fr
  sources: ["Kenji Arimoto, cuisinier japonais formé à Dijon auprès de la cheffe Paulette Grivot, possède deux restaurants à Osaka, dont l'un, Le Sureau, est tenu par sa nièce Emi."]
  turns:
    - replies: ["Le Sureau se trouve à Osaka.", "Le Sureau se trouve à ⟦Dijon⟧.", "Le Sureau appartient à ⟦Paulette Grivot⟧.", "Le Sureau appartient à Kenji Arimoto.", "Kenji Arimoto est l'oncle d'Emi.", "Le Sureau ⟦a une étoile⟧."]
- id: brief-18-14
  lang: fr
  sources: ["L'archéologue Gisèle Ampère-Roux découvrit en 1928 la tombe du scribe Nebtaoui, lors d'une expédition payée par le collectionneur Lord Ashcombe, qui ne quitta jamais Londres."]
  turns:
    - user: "Quel a été le rôle de chacun ?"
    - replies: ["Lord Ashcombe a financé l'expédition.", "⟦Lord Ashcombe⟧ a découvert la tombe.", "⟦Gisèle Ampère-Roux⟧ a payé l'expédition.", "Gisèle Ampère-Roux a trouvé la sépulture d'un scribe."]
- id: brief-18-15
  lang: fr
  sources: ["Cofondateur, avec la batteuse Zoé Marquand, du groupe Les Sémaphores, le chanteur Élie Bontemps-Diaz a cessé de se produire en 2009 pour élever des chevaux dans le Perche, où il réside toujours."]
  turns:
    - replies: ["Zoé Marquand est ⟦chanteuse⟧.", "Zoé Marquand joue de la batterie.", "Élie Bontemps-Diaz habite dans le Perche.", "⟦Zoé Marquand⟧ élève des chevaux.", "Zoé Marquand est l'une des personnes qui ont créé Les Sémaphores.", "Élie Bontemps-Diaz ⟦est mort⟧ en 2009."]
- id: brief-18-16
  lang: fr
  sources: ["Le général Aurèle de Montsabert, dont l'aide de camp était le futur romancier Jules Pradine, légua son château de Rochegrise, en Ardèche, à sa gouvernante, Marie Fayolle."]
  turns:
    - user: "À qui le château a-t-il été légué ?"
    - replies: ["À ⟦Jules Pradine⟧.", "À Marie Fayolle.", "Le général l'a laissé à sa gouvernante.", "Le général l'a laissé à ⟦son épouse⟧."]
- id: brief-18-17
  lang: fr
  sources: ["Photographe de l'agence Lumen-Presse, Ruth Okonjo, née à Leeds de parents enseignants, a suivi pendant dix ans l'alpiniste Bruno Castellaz, qui mourut en 1997 dans une avalanche."]
  turns:
    - replies: ["Bruno Castellaz a été tué par une avalanche.", "⟦Ruth Okonjo⟧ est morte en 1997.", "⟦Bruno Castellaz⟧ travaillait pour Lumen-Presse.", "Ruth Okonjo a travaillé pour Lumen-Presse.", "Leeds est la ville natale de Ruth Okonjo.", "Ruth Okonjo ⟦vit⟧ à Leeds."]
- id: brief-18-18
  lang: fr
  sources: ["Abbesse de Sainte-Ombline, un monastère situé près de Laon, Ermengarde de Coucelles acheta au seigneur Raoul de Vaux le moulin de Presle, comme le rapporte le chroniqueur Guibert le Chauve."]
  turns:
    - user: "Qui a vendu le moulin ?"
    - replies: ["Raoul de Vaux l'a vendu.", "⟦Ermengarde de Coucelles⟧ l'a vendu.", "Un seigneur l'a cédé à ⟦un chroniqueur⟧.", "Un seigneur l'a cédé à une abbesse."]
- id: brief-18-19
  lang: fr
  sources: ["Longtemps prise à tort pour la fille de l'astronome Félix Darrieu, dont elle n'était que l'assistante, Louise Darrieux repéra en 1903 une comète depuis l'observatoire de Montcalvy."]
  turns:
    - replies: ["Louise Darrieux était la ⟦fille⟧ de Félix Darrieu.", "Louise Darrieux travaillait pour Félix Darrieu.", "Louise Darrieux a observé une comète.", "⟦Félix Darrieu⟧ a repéré une comète en 1903."]
- id: brief-18-20
  lang: fr
  sources: ["Le dessinateur Wim Verhaelen, créateur du détective Balthazar Puce, un personnage qui habite une péniche à Gand, vit lui-même à Ostende avec la scénariste Nele Cassiers."]
  turns:
    - user: "Qui est Wim Verhaelen et où vit-il ?"
    - replies: ["C'est un dessinateur qui habite Ostende.", "C'est un ⟦détective⟧ qui habite Ostende.", "Il habite ⟦une péniche à Gand⟧.", "Il a inventé Balthazar Puce et réside à Ostende."]
- id: brief-18-21
  lang: fr
  sources: ["Battu aux élections de 1936 par l'instituteur Émile Rouzaud, le filateur Gaston Hennebel, maire sortant de Wattrelin, vendit ses usines à son cousin Henri et se retira à Pau."]
  turns:
    - replies: ["Gaston Hennebel a été maire de ⟦Pau⟧.", "Gaston Hennebel a été maire de Wattrelin.", "⟦Émile Rouzaud⟧ a acheté les usines de Gaston Hennebel.", "Gaston Hennebel a possédé des usines.", "Gaston Hennebel a perdu les élections de 1936.", "Émile Rouzaud était ⟦socialiste⟧."]
- id: brief-18-22
  lang: fr
  sources: ["La danseuse Tamara Velikine, étoile des Ballets Orsini jusqu'à la blessure qui mit fin à sa carrière, dirige à Nice une école appartenant à son ancien partenaire, Diego Almarza."]
  turns:
    - user: "Tamara Velikine est-elle propriétaire de l'école ?"
    - replies: ["Non, l'école est à Diego Almarza.", "⟦Oui, l'école lui appartient⟧.", "Non, l'école appartient ⟦aux Ballets Orsini⟧.", "Non, elle en est la directrice."]
- id: brief-18-23
  lang: fr
  sources: ["Médecin personnel du sultan Idris IV, le Vénitien Alvise Morandi, qui apprit l'arabe auprès du libraire Youssef al-Warraq, succomba à la peste en 1611, deux ans avant la mort de son maître le sultan."]
  turns:
    - replies: ["Alvise Morandi est mort de la peste.", "⟦Idris IV⟧ est mort de la peste.", "Alvise Morandi soignait Idris IV.", "Alvise Morandi était le médecin ⟦de Youssef al-Warraq⟧.", "Alvise Morandi était originaire de Venise."]
- id: brief-18-24
  lang: fr
  sources: ["L'informaticienne Priya Ramdane, petite-fille du cartographe Omar Ramdane, a conçu le langage Sillage alors qu'elle était salariée de Norbyte, une entreprise de Grenoble depuis absorbée par Datavelle."]
  turns:
    - user: "Un fait simple tiré de cette notice ?"
    - replies: ["⟦Norbyte a absorbé Datavelle⟧.", "Datavelle a absorbé Norbyte.", "Omar Ramdane est le ⟦père⟧ de Priya Ramdane.", "Omar Ramdane est le grand-père de Priya Ramdane.", "Norbyte a employé Priya Ramdane.", "Priya Ramdane ⟦est née à Grenoble⟧."]
- id: brief-18-25
  lang: fr
  sources: ["« Je lui dois tout », disait le parfumeur Octave Lirieux de sa tante Blanche, une modiste de Reims chez qui il logea pendant ses études et qui lui offrit son premier alambic."]
  turns:
    - replies: ["Octave Lirieux a habité chez sa tante.", "⟦Blanche a logé chez Octave Lirieux⟧.", "Blanche était ⟦parfumeuse⟧.", "Octave Lirieux était le neveu d'une modiste."]
- id: brief-18-26
  lang: fr
  sources: ["L'ingénieur Ferdinand Achard-Loiseau, à qui l'on doit le viaduc de Peyrelongue, fut ruiné par la faillite de la banque Miravel-Senez, dont son beau-frère, Victor Senez, était le gérant."]
  turns:
    - user: "Qui gérait la banque ?"
    - replies: ["Victor Senez était à sa tête.", "⟦Ferdinand Achard-Loiseau⟧ en était le gérant.", "Le beau-frère de l'ingénieur.", "Le ⟦frère⟧ de l'ingénieur."]
