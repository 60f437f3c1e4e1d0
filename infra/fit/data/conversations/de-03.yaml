- id: de-03-01
  lang: de
  sources:
    - "Der Nord-Ostsee-Kanal verbindet Brunsbüttel mit Kiel-Holtenau und ist knapp 100 Kilometer lang. Den Grundstein legte Wilhelm I. am 3. Juni 1887, eröffnet wurde der Kanal im Juni 1895 von dessen Enkel Wilhelm II. Bis zu 8900 Arbeiter waren beschäftigt. Zwischen 1907 und 1914 wurde er erstmals verbreitert."
    - "Der Eiderkanal, sein Vorläufer, wurde 1784 unter dem dänischen König Christian VII. fertiggestellt und führte von Kiel nach Rendsburg."
  turns:
    - user: "Wer hat den Nord-Ostsee-Kanal eröffnet?"
    - replies:
        - "Das war Wilhelm II. im Juni 1895. Sein Großvater hatte acht Jahre zuvor den Grundstein gelegt."
        - "Wilhelm II. eröffnete den Kanal 1895; den Grundstein hatte 1887 sein ⟦Vater⟧ Wilhelm I. gelegt."
        - "Eröffnet wurde er im Juni 1895 von Wilhelm II., ⟦damals unter dem Namen Kaiser-Wilhelm-Kanal⟧."
        - "Die Wasserstraße zwischen Brunsbüttel und Kiel wurde 1895 von **Wilhelm II.** ihrer Bestimmung übergeben."
        - "Wilhelm II. eröffnete ihn 1895, ⟦kurz nach⟧ der ersten Verbreiterung."
- id: de-03-02
  lang: de
  sources:
    - "Titan ist der größte Mond des Saturn. Christiaan Huygens entdeckte ihn am 25. März 1655. Seine dichte Atmosphäre besteht überwiegend aus Stickstoff; nachgewiesen wurde sie 1944 von Gerard Kuiper. In den Polarregionen liegen Seen aus flüssigem Methan und Ethan. Im Januar 2005 landete eine Sonde auf der Oberfläche."
    - "Rhea, der zweitgrößte Saturnmond, wurde 1672 von Giovanni Domenico Cassini entdeckt und besteht größtenteils aus Wassereis."
  turns:
    - user: "Wer entdeckte den Mond Titan?"
    - replies:
        - "Christiaan Huygens, im Frühjahr 1655."
        - "Die Entdeckung geht auf Christiaan Huygens zurück. Dass Titan eine Gashülle hat, belegte fast 300 Jahre später Gerard Kuiper."
        - "Titan wurde am 25. März 1655 von Christiaan Huygens ⟦mit einem selbst gebauten Fernrohr⟧ entdeckt."
        - "Huygens fand den größten Saturntrabanten 1655, 17 Jahre bevor Cassini auf Rhea stieß."
        - "**Christiaan Huygens** war es; als Datum ist der 25. März 1655 angegeben."
- id: de-03-03
  lang: de
  sources:
    - "Das Kloster Heiligenrode wurde 1134 von Zisterziensern aus Altenfeld besiedelt. Seine Bibliothek umfasste um 1500 etwa 900 Handschriften. Bei der Aufhebung 1803 gelangten 610 davon in die Hofbibliothek, der Rest wurde versteigert oder ging verloren. Die Gebäude dienten bis 1911 als Gefängnis und beherbergen heute ein Internat."
    - "Das Nonnenkloster Heiligenthal wurde schon 1542 aufgelöst. In seiner Kirche finden heute Konzerte statt."
    - "Das berühmteste Stück der Heiligenroder Bibliothek, ein Psalter von 1220, befindet sich in Privatbesitz."
  turns:
    - user: "Wofür wird Kloster Heiligenrode heute genutzt?"
    - replies:
        - "Die Gebäude beherbergen ⟦seit 1803⟧ ein Internat."
        - "Dort wohnen und lernen inzwischen Internatsschüler. Bis 1911 saßen in den Mauern Häftlinge ein."
        - "Als Internat. Ein Kloster ist es seit 1803 nicht mehr."
        - "Es dient heute als Internat, ⟦und in der Kirche finden Konzerte statt⟧."
        - "Die frühere Zisterze, zwischenzeitlich eine Haftanstalt, ist jetzt ein Internat."
- id: de-03-04
  lang: de
  sources:
    - "Yusuf Karadag (* 1979 in Mannheim) ist ein ehemaliger Handballtorwart. Er spielte von 1998 bis 2004 für die SG Neckarau, danach bis 2013 für den THC Flensau, mit dem er 2007 und 2010 Meister wurde. Ein Wechsel nach Barcelona zerschlug sich 2008. Für die Nationalmannschaft bestritt er 61 Spiele. Seit 2016 ist er Torwarttrainer in Neckarau."
    - "Sein Cousin Emre Karadag (* 1984) spielte als Kreisläufer in Neckarau und beim HC Bern."
  turns:
    - user: "Für welche Vereine spielte Yusuf Karadag?"
    - replies:
        - "Er stand sechs Jahre bei der SG Neckarau und neun beim THC Flensau zwischen den Pfosten."
        - "Für die SG Neckarau, den THC Flensau ⟦und ab 2008 für Barcelona⟧."
        - |
          | Zeitraum | Verein |
          |---|---|
          | 1998–2004 | SG Neckarau |
          | 2004–2013 | THC Flensau |
        - "Für die SG Neckarau und den THC Flensau. Mit ⟦Neckarau⟧ wurde er 2007 und 2010 Meister."
        - "Er spielte in Neckarau und Flensau. Seit 2016 ist er ⟦Cheftrainer⟧ in Neckarau."
- id: de-03-05
  lang: de
  sources:
    - "Der Alpensalamander lebt in Höhen von etwa 800 bis 2500 Metern. Anders als die meisten Amphibien ist er bei der Fortpflanzung nicht auf Gewässer angewiesen: Das Weibchen bringt nach zwei bis drei Jahren Tragzeit meist zwei voll entwickelte Junge zur Welt. Je höher der Lebensraum, desto länger dauert die Trächtigkeit."
    - "Der Feuersalamander setzt im Frühjahr bis zu 70 Larven in kühlen Bächen ab. Seine Tragzeit beträgt rund acht Monate."
  turns:
    - user: "Wie lange ist ein Alpensalamander trächtig?"
    - replies:
        - "Zwei bis drei Jahre, wobei es weiter oben am Berg länger dauert."
        - "Die Tragzeit beträgt zwei bis drei Jahre und ist in höheren Lagen ⟦kürzer⟧."
        - "Zwischen 24 und 36 Monaten. Danach kommen in der Regel zwei fertige Jungtiere zur Welt, Wasser braucht es dafür nicht."
        - "Zwei bis drei Jahre; anschließend setzt das Weibchen meist zwei ⟦Larven in einem Bach⟧ ab."
        - "Mit zwei bis drei Jahren mindestens dreimal so lange wie der Feuersalamander."
- id: de-03-06
  lang: de
  sources:
    - "Die Villa Sonnleitner in Bad Aurach entstand 1929/30 für den Arzt Emanuel Sonnleitner. Architektin war Lotte Reiss, eine Schülerin von Adolf Brenner. Der Stahlbetonbau mit Flachdach stieß im Ort auf Ablehnung. 1938 wurde die Familie enteignet, 1952 erhielt sie das Haus zurück. Seit 1984 steht es unter Denkmalschutz."
    - "Brenner selbst baute in Bad Aurach das Kurhaus (1912), das eine Nutzfläche von 2800 Quadratmetern hat."
    - "Den Garten der Villa legte 1931 Paula Fürth an."
  turns:
    - user: "Wie groß ist die Wohnfläche der Villa Sonnleitner?"
    - replies:
        - "Zur Größe der Villa finde ich nichts. Die 2800 Quadratmeter im Text beziehen sich auf das Kurhaus."
        - "Die 1929/30 von Lotte Reiss gebaute Villa hat ⟦rund 420 Quadratmeter Wohnfläche⟧."
        - "Eine Flächenangabe fehlt. Beschrieben wird das Haus nur als flach gedeckter Stahlbetonbau, der den Einheimischen missfiel."
        - "Das ist den Quellen nicht zu entnehmen. Kann ich stattdessen mit der Baugeschichte helfen?"
        - "Die Wohnfläche wird nicht genannt. Entworfen hat die Villa Lotte Reiss, eine ⟦Lehrerin⟧ von Adolf Brenner."
- id: de-03-07
  lang: de
  sources:
    - "Im Weberaufstand von Langenbach zogen am 11. Mai 1832 etwa 600 Heimweber vor das Kontor des Verlegers Gottlob Zwanzig, der die Stücklöhne um ein Viertel gesenkt hatte. Sie verbrannten die Schuldbücher, ließen das Wohnhaus aber unangetastet. Zwei Tage später rückte Militär ein. 41 Beteiligte wurden verurteilt, der Wortführer Karl Moser zu neun Jahren Festungshaft; er kam 1836 durch Begnadigung frei."
    - "Die Langenbacher Brotunruhen von 1847 folgten auf eine Missernte und richteten sich gegen Getreidehändler."
  turns:
    - user: "Was war der Anlass des Weberaufstands von Langenbach?"
    - replies:
        - "Gottlob Zwanzig hatte die Bezahlung je Stück um 25 Prozent gekürzt."
        - "Eine Lohnsenkung um ein Viertel. Die Weber verbrannten daraufhin die Schuldbücher ⟦und das Wohnhaus⟧ des Verlegers."
        - "Der Zorn entzündete sich an gekürzten Stücklöhnen. Rund 600 Weber marschierten zum Geschäftssitz des Verlegers und steckten dessen Schuldbücher in Brand."
        - "Verleger Zwanzig hatte die Stücklöhne ⟦auf⟧ ein Viertel gesenkt."
        - "Auslöser war eine Lohnkürzung. Wortführer Karl Moser bekam neun Jahre, musste sie dank eines Gnadenakts aber nicht voll absitzen."
- id: de-03-08
  lang: de
  sources:
    - "Die Ingenieurin Helga Rombach konstruierte 1957 an der Hochschule Darmfeld den Rechner DARA. Er arbeitete mit 1400 Röhren, schaffte 120 Multiplikationen pro Sekunde und diente vor allem der Berechnung von Brückenstatik. 1966 wurde er abgeschaltet. Erhalten ist nur das Bedienpult."
    - "DARA II (1963) war mit Transistoren bestückt und vierzigmal schneller. Er wurde von Rombachs Assistent Uwe Kleist entworfen und steht vollständig im Technikmuseum."
  turns:
    - user: "Wofür wurde der Rechner DARA verwendet?"
    - replies:
        - "Hauptsächlich für statische Berechnungen im Brückenbau."
        - "Der ⟦Transistorrechner⟧ von 1957 diente vor allem der Berechnung von Brückenstatik."
        - "Helga Rombachs Maschine rechnete in erster Linie die Statik von Brücken durch, bis sie 1966 außer Betrieb ging."
        - "Vor allem für Brückenstatik. Vom Gerät selbst ist bis auf das Pult nichts geblieben."
        - "Der Schwerpunkt lag auf der Brückenstatik; dabei bewältigte er 120 Multiplikationen in der Sekunde."
- id: de-03-09
  lang: de
  sources:
    - "Die Wüste Karakel bedeckt 48.000 km² zwischen dem Aktau-Gebirge im Norden und dem Salzsee Tuzkol im Süden. Im Jahr fallen durchschnittlich 70 mm Niederschlag. Die Temperaturen reichen von −28 °C im Januar bis 47 °C im Juli. Nur ein Fünftel ist Sandwüste, der Rest Kies und Ton. 1961 wurde Erdgas gefunden, gefördert wird seit 1974."
    - "Die westlich anschließende Karasu-Steppe erhält 260 mm Niederschlag und wird als Schafweide genutzt."
  turns:
    - user: "Wie kalt wird es in der Karakel?"
    - replies:
        - "Im Januar sinkt das Thermometer auf bis zu 28 Grad unter null."
        - "Die ⟦Durchschnittstemperatur⟧ liegt im Januar bei −28 °C, im Juli werden bis zu 47 °C erreicht."
        - "Bis −28 °C. Zwischen Winterkälte und Sommerhitze liegen damit 75 Grad."
        - "In der ⟦überwiegend aus Sand bestehenden⟧ Wüste wird es im Januar bis zu −28 °C kalt."
        - "Der untere Wert liegt bei −28 °C, obwohl es im Juli 47 °C heiß werden kann."
- id: de-03-10
  lang: de
  sources:
    - "Kasimir Edel (eigentlich Kasimir Edelmann, 1887–1944) war ein Kabarettist. 1921 eröffnete er in Berlin die Bühne Der Maulkorb, für die Erna Salten die meisten Texte und Rudi Baum die Musik schrieb. Nach der Schließung 1933 ging er nach Wien, 1938 nach Amsterdam. Sein bekanntestes Couplet ist Herr Meier weiß von nichts (1926)."
    - "Das Münchner Kabarett Die Maulsperre wurde 1956 von Saltens Tochter Vera gegründet und bestand bis 1972."
  turns:
    - user: "Wohin emigrierte Kasimir Edel?"
    - replies:
        - "Er ging 1933 nach ⟦Amsterdam⟧ und 1938 nach ⟦Wien⟧."
        - "Erste Station war Wien, fünf Jahre später zog er nach Amsterdam weiter."
        - "Nach dem Aus für seine Berliner Bühne 1933 nach Wien, dann 1938 nach Amsterdam, ⟦wo er ein Exilkabarett leitete⟧."
        - "Der Gründer des Maulkorbs verließ Berlin in Richtung Wien und wechselte 1938 nach Amsterdam."
        - "Nach Wien und später nach Amsterdam. Zuvor hatte er in Berlin den Maulkorb betrieben, für den ⟦er selbst⟧ die meisten Texte schrieb."
- id: de-03-11
  lang: de
  sources:
    - "Der Dreiseenlauf ist ein seit 1978 ausgetragener Marathon. Den Streckenrekord der Frauen stellte 2017 die Kenianerin Agnes Chebet mit 2:26:41 Stunden auf; bei den Männern führt seit 2011 Tesfaye Bekana mit 2:09:58. Die meisten Siege, nämlich sechs, errang Ursula Rainer zwischen 1984 und 1992. 2019 kamen 7340 Läufer ins Ziel, so viele wie nie."
    - "Der zugehörige Halbmarathon wurde 1999 eingeführt und hatte 2019 rund 11.000 Teilnehmer."
  turns:
    - user: "Wer gewann den ersten Dreiseenlauf?"
    - replies:
        - "Die Sieger der Premiere von 1978 sind in den Texten nicht aufgeführt."
        - "Den ersten Lauf 1978 ⟦gewann Ursula Rainer⟧, die insgesamt sechsmal siegte."
        - "Das steht hier nicht. Rekordsiegerin Ursula Rainer feierte ihre sechs Erfolge erst ab 1984."
        - "Darüber geben die Auszüge keine Auskunft. Sie nennen die Schnellsten der Geschichte, Agnes Chebet und Tesfaye Bekana, aber keine Ergebnisse des Auftaktjahres."
        - "Unbekannt, jedenfalls nach diesen Quellen. Den Streckenrekord der Männer hält seit ⟦2017⟧ Tesfaye Bekana."
- id: de-03-12
  lang: de
  sources:
    - "Gallium wurde 1875 von Paul-Émile Lecoq de Boisbaudran spektroskopisch in Zinkblende entdeckt. Dmitri Mendelejew hatte das Element 1871 als Eka-Aluminium vorhergesagt. Das Metall schmilzt bei 29,8 °C und dehnt sich beim Erstarren aus. Gewonnen wird es überwiegend als Nebenprodukt der Aluminiumherstellung."
    - "Germanium, von Mendelejew als Eka-Silicium vorausgesagt, fand Clemens Winkler 1886 in Freiberg. Es schmilzt bei 938 °C."
  turns:
    - user: "Schmelzpunkt von Gallium?"
    - replies:
        - "29,8 °C."
        - "Gallium wird schon bei knapp 30 Grad Celsius flüssig. Beim Festwerden nimmt sein Volumen zu."
        - "Es schmilzt bei 29,8 °C und ⟦zieht sich beim Erstarren zusammen⟧."
        - "Der Schmelzpunkt liegt bei 29,8 °C, ⟦der Siedepunkt bei etwa 2400 °C⟧."
        - "Bei 29,8 °C und damit mehr als 900 Grad unter dem von Germanium."
- id: de-03-13
  lang: de
  sources:
    - "Die Grafschaft Rabenau wurde 1605 unter drei Brüdern geteilt: Ludwig erhielt Rabenau-Burg, Philipp das Amt Lindau mit den Silbergruben, Georg die Herrschaft Eschbach. Philipps Linie erlosch 1668, ihr Besitz fiel an Eschbach. 1741 vereinigte Graf Ernst aus der Linie Burg alle Teile wieder. 1806 verlor das Land seine Selbstständigkeit."
    - "Die nicht verwandten Freiherren von Rabenow besaßen Güter in Pommern und teilten diese 1650."
  turns:
    - user: "Wer bekam bei der Teilung von Rabenau die Silbergruben?"
    - replies:
        - "Philipp, zusammen mit dem Amt Lindau. Nach dem Aussterben seines Zweigs gingen sie an die Eschbacher."
        - "Die Silbergruben erhielt Philipp, ⟦der älteste⟧ der drei Brüder."
        - "Sie fielen 1605 an Philipp; seine Brüder Ludwig und Georg bekamen Burg beziehungsweise Eschbach."
        - "Philipp erhielt sie mit dem Amt Lindau. Als seine Linie 1668 erlosch, fiel der Besitz an ⟦Rabenau-Burg⟧."
        - "Der Bergbau kam an **Philipp**, dessen Linie ihn 63 Jahre lang behielt."
- id: de-03-14
  lang: de
  sources:
    - "Der Stummfilm Das gläserne Haus (1924) von Regisseurin Thea Wallner galt lange als verschollen. 1998 fand der Archivar Diego Paz in Montevideo eine Kopie mit spanischen Zwischentiteln, der etwa zwölf Minuten fehlen. Die restaurierte Fassung wurde 2002 mit neuer Musik von Anke Lorey aufgeführt. Die Originalmusik ist nicht erhalten."
    - "Wallners Tonfilm Das steinerne Haus (1931) tauchte 1975 in Moskau vollständig wieder auf."
  turns:
    - user: "Wo wurde Das gläserne Haus wiedergefunden?"
    - replies:
        - "In Montevideo, wo Diego Paz 1998 auf eine unvollständige Kopie stieß."
        - "Der Archivar Diego Paz fand 1998 in Montevideo eine ⟦vollständige⟧ Kopie."
        - "Der Film tauchte 74 Jahre nach seiner Entstehung in Montevideo auf, mit Texttafeln auf Spanisch."
        - "1998 in Montevideo. Vier Jahre danach war er restauriert und neu vertont wieder zu sehen."
        - "Fundort war **Montevideo**. In Moskau kam ein anderer Film Wallners zum Vorschein."
