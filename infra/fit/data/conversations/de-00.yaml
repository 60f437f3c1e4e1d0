- id: de-00-01
  lang: de
  sources:
    - "Die Burg Falkenried wurde um 1170 von Graf Poppo II. von Wernau errichtet. Nach dem Aussterben der Wernauer 1342 fiel sie an das Stift Ellenbrunn, das sie 1398 an die Herren von Rotach verpfändete. Den Bauernkrieg überstand die Anlage unbeschadet; 1689 wurde sie von französischen Truppen gesprengt. Seit 1924 gehört die Ruine der Gemeinde Obersulzach."
    - "Schloss Falkenau, drei Kilometer talabwärts gelegen, entstand 1561 bis 1566 als Witwensitz. Es brannte 1634 nach einer Plünderung durch schwedische Reiter aus und wurde 1702 barock erneuert."
  turns:
    - user: "Wann wurde die Burg Falkenried zerstört?"
    - replies:
        - "Das Ende der Burg kam 1689, als Soldaten aus Frankreich sie in die Luft jagten."
        - "Die Burg Falkenried wurde 1689 von ⟦schwedischen⟧ Truppen gesprengt. Den Bauernkrieg hatte sie unbeschadet überstanden."
        - "**1689.** Während sie im Bauernkrieg noch heil geblieben war, fiel sie in jenem Jahr einer Sprengung zum Opfer."
        - "Französische Truppen sprengten die Anlage 1689 ⟦im Pfälzischen Erbfolgekrieg auf Befehl General Mélacs⟧. Seit 1924 gehört die Ruine der Gemeinde Obersulzach."
        - "Sie wurde 1689 zerstört, also gut fünf Jahrhunderte nach ihrem Bau. Eigentümerin der Überreste ist heute Obersulzach."
- id: de-00-02
  lang: de
  sources:
    - "Hedwig Marquardt-Lenz (* 4. März 1881 in Stettin; † 19. November 1957 in Lund) war eine deutsche Chemikerin. Sie studierte ab 1902 in Zürich und wurde dort 1907 bei Emil Rüttimann mit einer Arbeit über Flechtenfarbstoffe promoviert. Von 1911 bis 1933 leitete sie das Labor der Farbwerke Oderau. 1934 emigrierte sie nach Schweden."
    - "Ihr Bruder Konrad Marquardt (1878–1940) war Apotheker. Er wurde 1905 in Greifswald bei Otto Sellin promoviert und veröffentlichte 1921 ein Handbuch der Arzneipflanzen."
    - "Der Marquardt-Lenz-Preis wird seit 1988 alle zwei Jahre an Nachwuchsforscherinnen vergeben."
  turns:
    - user: "Bei wem hat Hedwig Marquardt-Lenz promoviert?"
    - replies:
        - "Sie wurde 1907 in Zürich bei ⟦Otto Sellin⟧ mit einer Arbeit über Flechtenfarbstoffe promoviert."
        - "Ihr Doktorvater war Emil Rüttimann. Die Dissertation befasste sich mit Farbstoffen aus Flechten."
        - "Bei **Emil Rüttimann** in Zürich, fünf Jahre nach Beginn ihres Studiums."
        - "Den Doktortitel erwarb die gebürtige Stettinerin 1907 unter Emil Rüttimann. Später stand sie mehr als zwei Jahrzehnte an der Spitze des Labors der Farbwerke Oderau."
        - "Hedwig Marquardt-Lenz promovierte 1907 ⟦als erste Frau ihres Fachs⟧ bei Emil Rüttimann in Zürich."
- id: de-00-03
  lang: de
  sources:
    - "Die Ammerach ist ein 87 Kilometer langer Fluss. Sie entspringt auf 1140 Metern Höhe am Nordhang des Grauensteins, durchfließt den Weidsee und mündet bei Tiefenfurt von links in die Lauter. Ihr längster Zufluss ist der Schwarzbach (23 km), der wasserreichste die Kalte Ache (17 km)."
    - "Die Kleine Ammerach entspringt am Südhang des Grauensteins und erreicht nach 31 Kilometern bei Moosheim die Isen. Eine Verbindung zur Ammerach besteht nicht."
  turns:
    - user: "wo mündet die ammerach"
    - replies:
        - "Ihr Lauf endet nach 87 Kilometern bei Tiefenfurt, wo die Lauter sie aufnimmt."
        - "Die Ammerach ist ein linker Nebenfluss der Lauter; die Mündung liegt bei Tiefenfurt."
        - "Sie mündet bei Tiefenfurt in die Lauter. Zuvor nimmt sie den Schwarzbach auf, ihren ⟦wasserreichsten⟧ Zufluss."
        - "In die Lauter, und zwar bei Tiefenfurt. Nicht zu verwechseln mit der Kleinen Ammerach, die der Isen zufließt."
        - "Die Ammerach durchfließt den Weidsee und mündet bei ⟦Moosheim⟧ in die Lauter."
- id: de-00-04
  lang: de
  sources:
    - "Der SV Eintracht Hollstedt wurde 1908 gegründet. Größter Erfolg war der Gewinn des Landespokals 1974 durch ein 3:2 nach Verlängerung gegen den VfR Brackel. Das Siegtor erzielte der eingewechselte Uwe Tammen in der 117. Minute; zuvor hatte Kapitän Horst Lüdeke zweimal getroffen. 1981 stand der Verein erneut im Endspiel, unterlag aber dem TuS Wehden mit 0:1."
    - "Die Handballerinnen der Eintracht wurden 1974 und 1976 unter Trainerin Gisela Harms Landesmeisterinnen."
  turns:
    - user: "Wer trainierte Eintracht Hollstedt beim Pokalsieg 1974?"
    - replies:
        - "Wer die Pokalmannschaft betreute, steht nicht in den Texten. Als Trainerin wird nur Gisela Harms genannt, allerdings bei den Handballerinnen."
        - "Beim Pokalsieg 1974 wurde die Mannschaft von ⟦Horst Lüdeke trainiert⟧. Sie gewann 3:2 nach Verlängerung gegen den VfR Brackel."
        - "Dazu finde ich keine Angabe. Bekannt ist, dass Joker Uwe Tammen das Finale gegen Brackel in der Verlängerung entschied."
        - "Trainer war damals ⟦Werner Oltmanns⟧."
        - "Der Name des Trainers bleibt offen. Die Kapitänsbinde trug Horst Lüdeke, dem im Endspiel ein Doppelpack gelang."
- id: de-00-05
  lang: de
  sources:
    - "Die Salzbraut ist eine Oper in drei Akten von Albin Terzky nach einem Libretto von Martha Oswalt. Terzky vollendete die Partitur 1912. Die für Herbst 1914 in Dresden geplante Uraufführung wurde wegen des Kriegsausbruchs abgesagt; erstmals gespielt wurde das Werk am 8. Februar 1920 in Graz unter Leitung von Felix Dornauer. Die Titelrolle sang Irma Kolb."
    - "Terzkys zweite Oper, Der Fährmann, kam 1926 in Dresden heraus. Der Komponist dirigierte selbst und hatte auch den Text verfasst."
    - "Eine Gesamtaufnahme der Salzbraut erschien erst 1997."
  turns:
    - user: "Wo wurde Die Salzbraut uraufgeführt?"
    - replies:
        - "Die Oper wurde am 8. Februar 1920 in Graz uraufgeführt; ⟦der Komponist dirigierte selbst⟧."
        - "In Graz. Eigentlich sollte Dresden das Stück 1914 herausbringen, doch der Krieg kam dazwischen."
        - |
          - **Ort:** Graz
          - **Datum:** 8. Februar 1920
          - **Am Pult:** Felix Dornauer
        - "Die Uraufführung fand 1920 in Graz statt, nachdem ein Dresdner Termin 1914 wegen ⟦einer Erkrankung der Hauptdarstellerin⟧ abgesagt worden war."
        - "Das Grazer Publikum bekam den Dreiakter 1920 als erstes zu hören, mit Irma Kolb in der Titelpartie. Fertig komponiert war er da schon seit rund acht Jahren."
- id: de-00-06
  lang: de
  sources:
    - "Rehbergit ist ein seltenes Kupferphosphat mit der Mohshärte 3,5 und einer Dichte von 4,1 g/cm³. Es wurde 1963 vom Steiger Paul Nitzsche in der Grube Morgenröte gefunden und 1968 von Ilse Brandstätter erstmals beschrieben, die es nach ihrem Lehrer Anton Rehberg benannte. Die Kristalle sind meist blaugrün, selten farblos."
    - "Pararehbergit hat dieselbe chemische Zusammensetzung, kristallisiert jedoch triklin und ist mit einer Mohshärte von 4,5 härter. Er wurde 1991 in Namibia entdeckt."
  turns:
    - user: "Nach wem ist Rehbergit benannt?"
    - replies:
        - "Namenspate ist Anton Rehberg. Seine Schülerin Ilse Brandstätter lieferte 1968 die Erstbeschreibung."
        - "Das Mineral ist nach Anton Rehberg benannt, ⟦der es 1963 in der Grube Morgenröte fand⟧."
        - "Nach Anton Rehberg, bei dem die Erstbeschreiberin gelernt hatte. Der Fund selbst geht auf Paul Nitzsche zurück."
        - "Ilse Brandstätter benannte das ⟦stets⟧ blaugrüne Kupferphosphat nach ihrem Lehrer Anton Rehberg."
        - "Der Name des nur selten vorkommenden Minerals ehrt **Anton Rehberg**."
- id: de-00-07
  lang: de
  sources:
    - "Der Friede von Altenkamp beendete am 12. Juni 1478 die sechsjährige Fehde zwischen der Stadt Lüdersen und Herzog Bernhard dem Jüngeren. Vermittelt hatte ihn Äbtissin Mechthild von Sehnde. Die Stadt zahlte 9000 Gulden und behielt dafür ihr Münzrecht; der Herzog verzichtete auf den Brückenzoll und ließ 40 gefangene Bürger frei."
    - "Im Altenkamper Rezess von 1512 trat Lüdersen das Münzrecht an Bernhards Enkel Erich ab. Die Verhandlungen führte Bürgermeister Tile Wrede."
  turns:
    - user: "Was wurde im Frieden von Altenkamp vereinbart?"
    - replies:
        - "Lüdersen durfte gegen 9000 Gulden weiterhin eigenes Geld prägen. Bernhard wiederum gab den Brückenzoll auf und entließ 40 Bürger aus der Gefangenschaft."
        - "⟦Der Herzog zahlte der Stadt⟧ 9000 Gulden, verzichtete auf den Brückenzoll und ließ 40 gefangene Bürger frei."
        - |
          Beide Seiten machten 1478 Zugeständnisse:
          - **Stadt:** Zahlung von 9000 Gulden, das Münzrecht blieb ihr erhalten
          - **Herzog:** Aufgabe des Brückenzolls, Freilassung von Gefangenen
        - |
          Der von ⟦Bürgermeister Tile Wrede⟧ vermittelte Friede sah vor:
          - Lüdersen zahlt 9000 Gulden und behält das Münzrecht.
          - Der Herzog verzichtet auf den Brückenzoll.
        - "Der Streit wurde nach sechs Jahren beigelegt, wobei sich die Stadt ihr Münzrecht mit einer Geldzahlung sicherte. Verloren hat sie es erst 34 Jahre später."
- id: de-00-08
  lang: de
  sources:
    - "Norderhall ist eine 6,4 Quadratkilometer große Insel mit 212 Einwohnern (2021). Höchster Punkt ist die Bakendüne mit 19 Metern. Der 1876 erbaute Leuchtturm ist 34 Meter hoch und seit 1979 automatisiert. Private Autos sind verboten; die Fähre von Harmsiel braucht 50 Minuten."
    - "Die Nachbarinsel Süderhall (9,8 Quadratkilometer) ist seit der Sturmflut von 1936 unbewohnt. Von Mai bis September hält sich dort ein Vogelwart auf."
    - "Harmsiel hat 1480 Einwohner und ist Sitz der Reederei Focken."
  turns:
    - user: "Wie viele Menschen leben auf Norderhall?"
    - replies:
        - "Auf Norderhall leben 212 Menschen (Stand ⟦2023⟧)."
        - "Im Jahr 2021 waren es etwas mehr als 200, genau 212."
        - "Norderhall zählte 2021 212 Einwohner. Die ⟦kleinere⟧ Nachbarinsel Süderhall ist seit 1936 unbewohnt."
        - "212 Personen, Stand 2021. Auf dem größeren Süderhall nebenan wohnt dagegen niemand dauerhaft."
        - "Die Insel hat 212 Bewohner, umgerechnet etwa 33 je Quadratkilometer."
- id: de-00-09
  lang: de
  sources:
    - "Jost Amrein (1899–1972) war ein Schweizer Maler. Nach einer Lehre als Lithograf in Luzern lebte er von 1923 bis 1931 in Paris. Sein Hauptwerk, das Triptychon Die Heuer (1938), wurde 1951 vom Kunsthaus Seewil angekauft. Nach 1960 malte er kaum noch. Er starb in Locarno."
    - "Seine Frau, die Bildhauerin Lina Amrein-Roth (1904–1969), schuf den Marktbrunnen von Seewil. Sie erlag einer Lungenentzündung."
  turns:
    - user: "Woran ist Jost Amrein gestorben?"
    - replies:
        - "Jost Amrein starb 1972 in Locarno ⟦an einer Lungenentzündung⟧."
        - "Eine Todesursache nennen die Quellen nicht, nur das Jahr 1972 und den Sterbeort Locarno."
        - "Das lässt sich anhand der Texte nicht sagen. Die erwähnte Lungenentzündung betrifft seine Frau Lina, die er um etwa drei Jahre überlebte."
        - "Die Todesursache wird nicht genannt. Nach 1960 malte er ⟦wegen eines Augenleidens⟧ kaum noch."
        - "Darüber liegt mir nichts vor. Ich sehe lediglich, dass der Schweizer in seinen letzten Lebensjahren nur noch selten zum Pinsel griff."
- id: de-00-10
  lang: de
  sources:
    - "Die Wiesentalbahn verbindet Kirchrode mit Bad Ellern (42 km). Der Abschnitt bis Haselbach ging 1887 in Betrieb, der Rest folgte 1893 nach Fertigstellung des 1260 Meter langen Krähbergtunnels. Der Personenverkehr endete 1984, der Güterverkehr 1996. Seit 2009 fahren an Sommerwochenenden Museumszüge. Eine Reaktivierung für den Nahverkehr wird geprüft."
    - "Die schmalspurige Ellerner Kreisbahn wurde 1901 eröffnet, 1958 stillgelegt und anschließend abgebaut. Auf ihrer Trasse verläuft ein Radweg."
  turns:
    - user: "Fahren auf der Wiesentalbahn noch Züge?"
    - replies:
        - "Ja, aber nur Museumszüge, und zwar samstags beziehungsweise sonntags im Sommer. Regulär werden seit 1984 keine Fahrgäste mehr befördert."
        - "Seit 2009 fahren an Sommerwochenenden Museumszüge. Eine Reaktivierung für den Nahverkehr ⟦ist beschlossen⟧."
        - "Fracht rollt seit 1996 nicht mehr, der normale Reiseverkehr ruht schon zwölf Jahre länger. Es gibt jedoch einen saisonalen Museumsbetrieb."
        - "Ja, im Sommer verkehren am Wochenende Museumszüge. Ob der Nahverkehr zurückkehrt, wird noch untersucht."
        - "Nur Museumszüge an Sommerwochenenden. ⟦Zuerst endete der Güterverkehr, später auch der Personenverkehr⟧."
- id: de-00-11
  lang: de
  sources:
    - "Der Bergwald-Laufkäfer wird 22 bis 28 Millimeter lang und ist flugunfähig. Die nachtaktiven Tiere fressen überwiegend Schnecken, gelegentlich auch Fallobst. Die Larven jagen Regenwürmer und verpuppen sich nach etwa zehn Wochen im Boden. Die Art überwintert als Käfer in morschem Holz."
    - "Der ähnliche Ufer-Laufkäfer ist tagaktiv, kann fliegen und ernährt sich von Mückenlarven und Kaulquappen."
  turns:
    - user: "Was frisst der Bergwald-Laufkäfer?"
    - replies:
        - "Er frisst ⟦ausschließlich⟧ Schnecken; seine Larven jagen Regenwürmer."
        - "Auf dem Speiseplan stehen vor allem Schnecken, hin und wieder auch herabgefallene Früchte. Der Nachwuchs erbeutet Regenwürmer."
        - |
          | Stadium | Nahrung |
          |---|---|
          | Käfer | meist Schnecken, manchmal Fallobst |
          | Larve | Regenwürmer |
        - "Die nachtaktiven Käfer fressen überwiegend Schnecken, ⟦die sie an der Schleimspur aufspüren⟧, und gelegentlich Fallobst."
        - "Hauptsächlich Schnecken. Rein tierisch ist seine Kost aber nicht, denn auch Obst verschmäht er nicht."
- id: de-00-12
  lang: de
  sources:
    - "Renate Zielke (* 1956 in Cottbus) ist eine ehemalige Ruderin. Im Einer gewann sie 1978 und 1979 die Seenland-Regatta, 1981 wurde sie Zweite hinter Jana Vesela. Mit Birgit Haase siegte sie dort 1982 im Doppelzweier. 1983 beendete sie ihre Laufbahn wegen einer Rückenverletzung und arbeitete danach als Physiotherapeutin."
    - "Rekordsiegerin der Seenland-Regatta ist Jana Vesela mit fünf Titeln im Einer (1980–1984)."
    - "Die Regatta wird seit 1952 auf einer 2000-Meter-Strecke ausgetragen."
  turns:
    - user: "Wie oft hat Renate Zielke die Seenland-Regatta gewonnen?"
    - replies:
        - "Insgesamt dreimal: zweimal allein (1978, 1979) und einmal an der Seite von Birgit Haase (1982)."
        - "Sie gewann 1978 und 1979 im Einer sowie 1982 mit ⟦Jana Vesela⟧ im Doppelzweier."
        - "Zwei Siege im Einer, einer im Doppelzweier. 1981 musste sie sich der Rekordsiegerin Jana Vesela geschlagen geben."
        - "Renate Zielke siegte ⟦dreimal⟧ im Einer und einmal im Doppelzweier."
        - "Drei Erfolge stehen für sie zu Buche. Im Jahr nach dem letzten zwang der Rücken die Cottbuserin zum Aufhören."
- id: de-00-13
  lang: de
  sources:
    - "Winterquartier ist der zweite Roman von Ruth Kessenich. Er entstand 1946/47 in London und erschien zunächst 1949 in englischer Übersetzung; das deutsche Original brachte der Verlag Haller & Stein erst 1962 heraus. Erzählt wird von einer Zirkusfamilie, die im Winter 1928 in einem böhmischen Dorf festsitzt."
    - "Die Verfilmung von Peter Aumann (1979) verlegt die Handlung nach Tirol. Kessenich war am Drehbuch nicht beteiligt."
    - "Kessenichs Debüt Die Lotsin (1931) wurde in elf Sprachen übersetzt."
  turns:
    - user: "Wann ist der Roman Winterquartier erschienen?"
    - replies:
        - "Auf Englisch 1949, auf Deutsch 1962: Die Übersetzung war dem Original um 13 Jahre voraus."
        - "Kessenichs ⟦Debütroman⟧ erschien 1949 in englischer Übersetzung und 1962 auf Deutsch."
        - "Erstmals gedruckt wurde das Buch 1949, allerdings auf Englisch. Deutsche Leser mussten bis zur Ausgabe von Haller & Stein im Jahr 1962 warten."
        - "Der Roman erschien 1949 auf Englisch. Das deutsche Original folgte erst 1962, ⟦weil die Autorin eine Veröffentlichung in Deutschland lange ablehnte⟧."
        - "Die Geschichte über eine festsitzende Zirkusfamilie kam 1949 heraus, in ihrer Originalsprache erst 1962."
- id: de-00-14
  lang: de
  sources:
    - "Die Sternwarte Hohenlinde wurde 1904 auf Betreiben des Fabrikanten Carl Ostertag gegründet, der auch den 60-Zentimeter-Refraktor stiftete. Erster Direktor war Wilhelm Prager. 1927 entdeckte die Assistentin Else Kahn hier einen Kometen. Der Forschungsbetrieb wurde 1971 wegen zunehmender Lichtverschmutzung eingestellt."
    - "Die Außenstation auf dem Rabenkopf besitzt seit 1969 ein 1,2-Meter-Spiegelteleskop, dessen Bau 2,4 Millionen Mark kostete."
  turns:
    - user: "Wie viel hat der Refraktor in Hohenlinde gekostet?"
    - replies:
        - "Der 60-Zentimeter-Refraktor kostete ⟦2,4 Millionen Mark⟧ und wurde von Carl Ostertag gestiftet."
        - "Ein Preis ist nicht angegeben. Das Fernrohr war ein Geschenk des Industriellen Carl Ostertag."
        - "Das geht aus den Auszügen nicht hervor; die Summe von 2,4 Millionen Mark gehört zum Spiegelteleskop auf dem Rabenkopf."
        - "Die Kosten sind nicht genannt. Gestiftet hat das Instrument Carl Ostertag, ⟦der erste Direktor der Sternwarte⟧."
        - "Leider fehlt dazu eine Zahl. Bezahlt hat das Gerät derselbe Mann, der 1904 die Gründung des Observatoriums anstieß."
