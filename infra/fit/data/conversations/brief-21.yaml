- id: brief-21-01
  lang: de
  sources: ["Die Burg Falkenrode ist die Ruine einer Höhenburg über dem Tal der Wessel. Graf Dietmar von Orlen ließ sie 1214 errichten. Nach einem Brand im Jahr 1598 wurde sie aufgegeben."]
  turns:
    - user: "Wer hat die Burg Falkenrode bauen lassen?"
    - replies:
        - "Bauherr war Dietmar von Orlen."
        - "Bauherr war ⟦Konrad⟧ von Orlen."
        - "Graf Dietmar von Orlen ließ die Burg ⟦1241⟧ errichten."
        - "Die Anlage entstand 1214 im Auftrag des Grafen Dietmar von Orlen."
        - "Sie geht auf Graf Dietmar von Orlen zurück, ⟦einen Gefolgsmann Friedrichs II.⟧"
        - "Sie geht auf Graf Dietmar von Orlen zurück und ist heute eine Ruine."
- id: brief-21-02
  lang: de
  sources: ["Die Bäckerei bleibt montags geschlossen. Dinkelbrot backen wir nur mittwochs und freitags."]
  turns:
    - replies:
        - "Am ⟦Dienstag⟧ hat die Bäckerei Ruhetag."
        - "Am Montag hat die Bäckerei Ruhetag."
        - "Dinkelbrot kommt an zwei Tagen pro Woche aus dem Ofen."
        - "Dinkelbrot backen wir ⟦täglich⟧."
- id: brief-21-03
  lang: de
  sources: ["Henrike Talmann (* 4. Mai 1887 in Stade; † 19. Oktober 1961 in Basel) war eine deutsche Chemikerin. Sie entwickelte ein Verfahren zum Färben von Kunstseide."]
  turns:
    - user: "Wo wurde Henrike Talmann geboren?"
    - replies:
        - "In Stade."
        - "In ⟦Basel⟧."
        - "Die Chemikerin kam 1887 in Stade zur Welt."
        - "Die Chemikerin kam 1887 ⟦als Tochter eines Apothekers⟧ in Stade zur Welt."
        - "Henrike Talmann wurde am 4. ⟦März⟧ 1887 in Stade geboren."
        - "Ihr Geburtsort ist Stade, gestorben ist sie in Basel."
- id: brief-21-04
  lang: de
  sources: ["Werkstattbericht: Bremsbeläge vorn ersetzt, Öl gewechselt. Der linke Scheinwerfer ist noch defekt; das Ersatzteil ist bestellt."]
  turns:
    - replies:
        - "Das Auto hat vorne neue Bremsbeläge bekommen."
        - "Das Auto hat ⟦hinten⟧ neue Bremsbeläge bekommen."
        - "Der linke Scheinwerfer ist ⟦repariert⟧."
        - "Die Reparatur des linken Scheinwerfers steht noch aus."
        - "Erledigt wurden:\n- Ölwechsel\n- Tausch der vorderen Bremsbeläge"
        - "Erledigt wurden:\n- Ölwechsel\n- ⟦Wartung der Klimaanlage⟧"
- id: brief-21-05
  lang: de
  sources: ["Die Ilmache ist ein 74 Kilometer langer Fluss. Sie entspringt am Rauhkopf und mündet bei Dornstetten-Au in den Lauersee. Ihr größter Zufluss ist der Weidbach."]
  turns:
    - user: "Wie lang ist die Ilmache?"
    - replies:
        - "⟦47⟧ Kilometer."
        - "74 Kilometer."
        - "Vom Rauhkopf bis zum Lauersee legt sie 74 km zurück."
        - "Vom Rauhkopf bis ⟦zur Donau⟧ legt sie 74 km zurück."
        - "Die Ilmache ist 74 Kilometer lang ⟦und hat ein Einzugsgebiet von 410 km²⟧."
        - "Der Fluss misst 74 Kilometer und nimmt unterwegs den Weidbach auf."
- id: brief-21-06
  lang: de
  sources: ["Nach der Zahnextraktion dürfen Sie zwei Stunden nichts essen. Kühlen Sie die Wange und verzichten Sie drei Tage auf Sport."]
  turns:
    - replies:
        - "Ist der Zahn gezogen, heißt es zwei Stunden mit dem Essen warten."
        - "Nach der Zahnextraktion dürfen Sie ⟦drei⟧ Stunden nichts essen."
        - "Halten Sie die Wange ⟦warm⟧."
        - "Halten Sie die Wange kühl."
        - "Verzichten Sie drei Tage auf ⟦Kaffee⟧."
        - "Legen Sie eine dreitägige Sportpause ein."
- id: brief-21-07
  lang: de
  sources: ["„Der Salzwinter“ ist ein Spielfilm der Regisseurin Marlis Obernau aus dem Jahr 1978. Die Hauptrolle spielte Jost Reinecker, die Musik schrieb Pavel Dorn."]
  turns:
    - user: "Wer führte bei „Der Salzwinter“ Regie?"
    - replies:
        - "Marlis Obernau hat den Film inszeniert."
        - "⟦Pavel Dorn⟧ hat den Film inszeniert."
        - "Regie führte Marlis Obernau, ⟦die dafür den Silbernen Bären erhielt⟧."
        - "Regie führte Marlis Obernau, vor der Kamera stand Jost Reinecker."
- id: brief-21-08
  lang: de
  sources: ["| Leistung | Preis |\n|---|---|\n| Herrenschnitt | 24 € |\n| Damenschnitt | 41 € |\n| Bartpflege | 12 € |"]
  turns:
    - replies:
        - "Damen zahlen fürs Haareschneiden ⟦24⟧ Euro."
        - "Damen zahlen fürs Haareschneiden 41 Euro."
        - "Herrenschnitt und Bartpflege machen zusammen 36 €."
        - "Herrenschnitt und Bartpflege machen zusammen ⟦38⟧ €."
        - "⟦Ein Kinderschnitt kostet 12 €.⟧"
        - "Den Bart pflegen zu lassen kostet 12 €."
- id: brief-21-09
  lang: de
  sources: ["Der SV Eintracht Moorlage ist ein 1921 gegründeter Handballverein. Die Frauenmannschaft wurde 1994 und 2003 Landesmeister. Heimspielstätte ist die Birkenhalle mit 1.800 Plätzen."]
  turns:
    - user: "Wie oft wurden die Frauen des SV Eintracht Moorlage Landesmeister?"
    - replies:
        - "Zweimal."
        - "⟦Dreimal⟧."
        - "Sie holten den Titel 1994 und ⟦2005⟧."
        - "Sie holten den Titel 1994 und neun Jahre später erneut."
        - "Zweimal, zuletzt 2003 ⟦unter Trainerin Ute Harms⟧."
        - "Zweimal, zuletzt im Jahr 2003."
- id: brief-21-10
  lang: de
  sources: ['{"sendung": "PK-50817", "status": "Zustellung fehlgeschlagen", "grund": "Empfänger nicht angetroffen", "naechster_versuch": "Donnerstag"}']
  turns:
    - replies:
        - "Ihr Paket konnte nicht übergeben werden."
        - "Ihr Paket ⟦wurde beim Nachbarn abgegeben⟧."
        - "Am Donnerstag wird die Zustellung noch einmal versucht."
        - "Die Zustellung ist fehlgeschlagen, weil ⟦die Adresse unvollständig war⟧."
- id: brief-21-11
  lang: de
  sources: ["Der Graukehl-Felsschlüpfer ist ein Singvogel, der ausschließlich auf der Insel Tavuro vorkommt. Er wird 13 Zentimeter lang und frisst Spinnen und Käfer. Erstmals beschrieben wurde die Art 1902."]
  turns:
    - user: "Was weiß man über den Graukehl-Felsschlüpfer?"
    - replies:
        - "Außerhalb der Insel Tavuro gibt es diesen Vogel nicht."
        - "Der Vogel kommt ausschließlich auf ⟦Madagaskar⟧ vor."
        - "Die Art wurde 1902 ⟦von Ernst Hallwig⟧ erstmals beschrieben."
        - "Die Erstbeschreibung stammt von 1902."
        - "Kurz gesagt:\n- **Länge:** 13 cm\n- **Nahrung:** Käfer und Spinnen"
        - "Kurz gesagt:\n- **Länge:** 13 cm\n- ⟦**Gewicht:** 18 g⟧"
- id: brief-21-12
  lang: de
  sources: ["Liebe Mieter, am 6. Februar wird von 9 bis 12 Uhr das Wasser abgestellt. Die Heizung läuft normal weiter."]
  turns:
    - replies:
        - "Am 6. Februar wird von 9 bis 12 Uhr ⟦der Strom⟧ abgestellt."
        - "Am Vormittag des 6. Februar gibt es drei Stunden lang kein Wasser."
        - "Die Heizung ist nicht betroffen."
        - "Die Heizung ist ⟦ebenfalls betroffen⟧."
- id: brief-21-13
  lang: de
  sources: ["Der Vertrag von Lindenau-Harth beendete 1683 den Krieg zwischen den Herzogtümern Averen und Solmark. Averen trat die Stadt Kressin ab und erhielt dafür 40.000 Gulden."]
  turns:
    - user: "Was wurde im Vertrag von Lindenau-Harth geregelt?"
    - replies:
        - "Averen verzichtete gegen 40.000 Gulden auf Kressin."
        - "⟦Solmark⟧ verzichtete gegen 40.000 Gulden auf Kressin."
        - "Mit ihm schlossen Averen und Solmark 1683 Frieden."
        - "Er beendete 1683 den ⟦neun Jahre dauernden⟧ Krieg zwischen Averen und Solmark."
        - "Averen trat Kressin ab und erhielt dafür 40.000 ⟦Taler⟧."
- id: brief-21-14
  lang: de
  sources: ["Die Zwergfeige braucht einen hellen Platz ohne direkte Sonne. Gießen Sie einmal pro Woche. Ihre Blätter sind für Katzen giftig."]
  turns:
    - replies:
        - "Katzen vertragen die Blätter der Pflanze nicht."
        - "Die Blätter sind für Katzen ⟦ungefährlich⟧."
        - "⟦Düngen⟧ Sie einmal pro Woche."
        - "Wasser bekommt sie alle sieben Tage."
        - "Stellen Sie sie hell, aber nicht in die pralle Sonne."
- id: brief-21-15
  lang: de
  sources: ["Die Tessmer & Voskamp AG ist ein Hersteller von Aufzügen mit Sitz in Minden. Sie wurde 1952 in Celle gegründet und zog 1970 um. 2022 beschäftigte sie 860 Menschen."]
  turns:
    - user: "Wann und wo wurde Tessmer & Voskamp gegründet?"
    - replies:
        - "1952 in ⟦Minden⟧."
        - "1952 in Celle."
        - "Die Anfänge des Aufzugbauers liegen im Celle des Jahres 1952."
        - "Das Unternehmen wurde 1952 ⟦von Otto Tessmer und Hans Voskamp⟧ in Celle gegründet."
        - "Die Firma entstand ⟦1970⟧ in Celle."
- id: brief-21-16
  lang: de
  sources: ["Bücher können vier Wochen ausgeliehen werden, DVDs eine Woche. Eine Verlängerung ist nur möglich, wenn niemand den Titel vorgemerkt hat."]
  turns:
    - replies:
        - "Ein Buch dürfen Sie 28 Tage behalten."
        - "Eine DVD dürfen Sie ⟦28 Tage⟧ behalten."
        - "Vorgemerkte Titel lassen sich nicht verlängern."
        - "Eine Verlängerung ist ⟦auch dann möglich, wenn jemand⟧ den Titel vorgemerkt hat."
        - "⟦Der Bibliotheksausweis ist für Schüler kostenlos.⟧"
- id: brief-21-17
  lang: de
  sources: ["Das Sarnhorn ist mit 3.184 Metern der zweithöchste Gipfel der Valdeiner Gruppe, nach der Grauen Nadel. Die Erstbesteigung gelang Alois Prenn und Edith Carlow am 2. August 1869."]
  turns:
    - user: "Ist das Sarnhorn der höchste Berg der Valdeiner Gruppe?"
    - replies:
        - "Nein."
        - "⟦Ja.⟧"
        - "Nein, die Graue Nadel überragt es."
        - "Nein, die Graue Nadel ist ⟦mit 3.297 Metern⟧ höher."
        - "Nein, mit seinen 3.184 m liegt es auf Platz zwei."
        - "Nein, mit seinen 3.184 m liegt es auf Platz ⟦drei⟧."
- id: brief-21-18
  lang: de
  sources: ["Frau Demirel leitet die Buchhaltung. Herr Wolters ist für den Einkauf zuständig. Eine der beiden Abteilungen zieht im Mai in den Neubau."]
  turns:
    - replies:
        - "Um den Einkauf kümmert sich Herr Wolters."
        - "Um den Einkauf kümmert sich ⟦Frau Demirel⟧."
        - "⟦Die Buchhaltung⟧ zieht im Mai in den Neubau."
        - "Für eine der zwei Abteilungen steht im Mai ein Umzug an."
- id: brief-21-19
  lang: de
  sources: ["„Die Uhrmacherin von Tessel“ ist eine Oper in drei Akten von Leopold Aschner. Das Libretto verfasste Clara Wendelin. Das 1908 vollendete Werk wurde erst 1913 in Graz uraufgeführt."]
  turns:
    - user: "Wann war die Uraufführung der „Uhrmacherin von Tessel“?"
    - replies:
        - "Die Oper wurde ⟦1908⟧ in Graz uraufgeführt."
        - "Auf die Bühne kam sie erstmals 1913, fünf Jahre nach ihrer Fertigstellung."
        - "Aschners Dreiakter hatte 1913 in Graz Premiere."
        - "Aschners Dreiakter hatte 1913 in ⟦Wien⟧ Premiere."
        - "⟦Am 12. November⟧ 1913."
        - "Im Jahr 1913."
- id: brief-21-20
  lang: de
  sources: ["Die Hausratversicherung deckt:\n- Feuer\n- Einbruchdiebstahl\n- Leitungswasser\nSchäden durch Hochwasser sind ausgeschlossen."]
  turns:
    - replies:
        - "Bei einem Brand ist Ihr Hausrat versichert."
        - "Bei ⟦Hagel⟧ ist Ihr Hausrat versichert."
        - "Für Hochwasserschäden kommt die Versicherung nicht auf."
        - "Schäden durch Hochwasser sind ⟦eingeschlossen⟧."
- id: brief-21-21
  lang: de
  sources: ["Quillon ist eine Programmiersprache, die Yara Lindqvist ab 2009 an der Hochschule Nordwerder entwarf. Version 1.0 erschien 2014. Sie wird vor allem zur Steuerung von Teleskopen verwendet."]
  turns:
    - user: "Wer hat Quillon entwickelt?"
    - replies:
        - "Die Sprache stammt von Yara Lindqvist."
        - "Die Sprache stammt von Yara Lindqvist ⟦und Tom Berger⟧."
        - "Yara Lindqvist entwarf sie ab 2009 ⟦am MIT⟧."
        - "Yara Lindqvist, die 2009 an der Hochschule Nordwerder mit der Arbeit daran begann."
- id: brief-21-22
  lang: de
  sources: ["Wegen Sturms fällt die Fähre um 14:15 Uhr aus. Ob die Abendfähre fährt, wird um 17 Uhr entschieden. Gekaufte Fahrkarten bleiben gültig."]
  turns:
    - replies:
        - "Die Überfahrt um 14:15 Uhr ist wetterbedingt gestrichen."
        - "Wegen ⟦eines Motorschadens⟧ fällt die Fähre um 14:15 Uhr aus."
        - "Für die Abendfähre ⟦steht der Ausfall schon fest⟧."
        - "Für die Abendfähre steht die Entscheidung noch aus."
        - "Ihr Ticket verfällt nicht."
- id: brief-21-23
  lang: de
  sources: ["Obertrebnau ist eine Gemeinde mit 4.312 Einwohnern (Stand 2021). Sie besteht aus den Ortsteilen Trebnau, Hasel und Kirchried. Urkundlich erwähnt wurde der Ort zuerst 1147."]
  turns:
    - user: "Wie viele Einwohner hat Obertrebnau?"
    - replies:
        - "2021 lebten dort rund 4.300 Menschen."
        - "2021 lebten dort rund ⟦5.300⟧ Menschen."
        - "Obertrebnau hat 4.312 Einwohner (Stand ⟦2023⟧)."
        - "Die drei Ortsteile kommen zusammen auf 4.312 Einwohner."
        - "Die ⟦vier⟧ Ortsteile kommen zusammen auf 4.312 Einwohner."
- id: brief-21-24
  lang: de
  sources: ["Für den Teig 300 g Mehl mit zwei Eiern verkneten. Danach 30 Minuten im Kühlschrank ruhen lassen und erst dann ausrollen."]
  turns:
    - replies:
        - "Vor dem Ausrollen wird der Teig eine halbe Stunde kalt gestellt."
        - "⟦Nach⟧ dem Ausrollen wird der Teig eine halbe Stunde kalt gestellt."
        - "Sie brauchen zwei Eier."
        - "Sie brauchen ⟦zwei Esslöffel Olivenöl⟧."
- id: brief-21-25
  lang: de
  sources: ["Die Aldersund-Brücke ist eine 920 Meter lange Hängebrücke. Sie wurde von 1964 bis 1968 nach Plänen des Ingenieurs Rune Halvik gebaut und ist seit 1995 mautfrei."]
  turns:
    - user: "Wann wurde die Aldersund-Brücke fertig?"
    - replies:
        - "⟦1964⟧."
        - "1968."
        - "Der 1964 begonnene Bau war 1968 abgeschlossen."
        - "Sie wurde 1968 fertiggestellt ⟦und von König Olav V. eingeweiht⟧."
        - "Die von Rune Halvik geplante Brücke wurde 1968 vollendet."
        - "Die von ⟦Erik⟧ Halvik geplante Brücke wurde 1968 vollendet."
- id: brief-21-26
  lang: de
  sources: ["Der Imkerverein erntete dieses Jahr 640 kg Honig, im Vorjahr waren es 800 kg. Die Zahl der Völker blieb mit 32 unverändert."]
  turns:
    - replies:
        - "Die Honigernte fiel um 160 kg geringer aus als im Jahr davor."
        - "Die Honigernte fiel um 160 kg ⟦höher⟧ aus als im Jahr davor."
        - "Der Verein hält nach wie vor 32 Völker."
        - "Der Imkerverein erntete ⟦wegen des verregneten Frühjahrs⟧ nur 640 kg Honig."
