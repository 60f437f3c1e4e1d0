- id: de-01-01
  lang: de
  sources:
    - "Adelheid von Tannberg (um 1290–1351) war die Tochter des Markgrafen Dietrich IV. In erster Ehe heiratete sie 1306 Otto von Lauenfels, der 1315 auf einem Turnier starb. 1318 ging sie eine zweite Ehe mit Heinrich von Arnstedt ein, die kinderlos blieb. Für ihren Sohn Albrecht führte sie bis 1327 die Regentschaft."
    - "Ihre Nichte Adelheid die Jüngere (1322–1380) heiratete 1340 Burggraf Kuno von Zell und stiftete das Kloster Mariengarten."
  turns:
    - user: "Mit wem war Adelheid von Tannberg verheiratet?"
    - replies:
        - "Sie hatte zwei Ehemänner: Otto von Lauenfels und, drei Jahre nach dessen Tod, Heinrich von Arnstedt."
        - "Zunächst mit Otto von Lauenfels, ab 1318 mit Heinrich von Arnstedt. Aus der ⟦zweiten⟧ Ehe stammt ihr Sohn Albrecht."
        - |
          1. **Otto von Lauenfels** (Hochzeit 1306, 1315 verwitwet)
          2. **Heinrich von Arnstedt** (Hochzeit 1318, keine Nachkommen)
        - "Adelheid heiratete 1306 Otto von Lauenfels, der 1315 ⟦auf einem Feldzug⟧ starb, und 1318 Heinrich von Arnstedt."
        - "Die Markgrafentochter wurde 1306 die Frau Ottos von Lauenfels. Als Witwe vermählte sie sich mit Heinrich von Arnstedt."
- id: de-01-02
  lang: de
  sources:
    - "Der Piz Salvan (3487 m) wurde am 9. August 1865 von der Engländerin Frances Holloway mit den Führern Gian Caduff und Peter Luzi über den Ostgrat erstbestiegen. Ein Versuch des Geologen Arnold Heer war 1859 knapp 200 Meter unter dem Gipfel im Schneesturm gescheitert. Die Nordwand durchstiegen 1932 die Brüder Max und Toni Egger."
    - "Der Piz Salvan Pitschen (3209 m), ein Nebengipfel, wurde bereits 1846 von Vermessern betreten."
    - "Die Salvanhütte auf 2540 m bietet 60 Schlafplätze."
  turns:
    - user: "Wer stand als Erstes auf dem Piz Salvan?"
    - replies:
        - "Frances Holloway erreichte den Gipfel am 9. August 1865 mit Gian Caduff und Peter Luzi über ⟦die Nordwand⟧."
        - "Eine Dreierseilschaft im Sommer 1865: Frances Holloway aus England sowie ihre Führer Caduff und Luzi."
        - "Frances Holloway, Gian Caduff und Peter Luzi. Sechs Jahre vorher hatte schlechtes Wetter Arnold Heer noch um den Erfolg gebracht."
        - "Erstbesteigerin war 1865 Frances Holloway, geführt von Gian Caduff und Peter Luzi. Arnold Heer war 1859 bei einem Versuch im Schneesturm ⟦ums Leben gekommen⟧."
        - "Den Hauptgipfel bezwang zuerst Frances Holloway mit zwei Führern, und zwar von Osten her."
- id: de-01-03
  lang: de
  sources:
    - "Der Drehkolbenzähler System Wendt ist ein Gasmessgerät, das der Mechaniker August Wendt 1889 in Chemnitz entwickelte. Da ihm das Geld für die Anmeldung fehlte, ließ sein Arbeitgeber Moritz Lindau die Erfindung 1891 auf den eigenen Namen patentieren. Die Serienfertigung begann 1894. Wendt erstritt 1902 vor Gericht eine Beteiligung von drei Prozent am Umsatz."
    - "Einen Balgenzähler für Haushalte brachte Lindaus Konkurrent Ferdinand Pohl 1897 auf den Markt; bis 1914 wurden davon 200.000 Stück verkauft."
  turns:
    - user: "Wer hielt das Patent auf den Wendt-Zähler?"
    - replies:
        - "Nicht der Erfinder selbst, sondern sein Chef Moritz Lindau. Wendt konnte sich die Anmeldung nicht leisten."
        - "Das Patent lautete ab 1891 auf Moritz Lindau. Wendt erstritt 1902 drei Prozent ⟦des Gewinns⟧."
        - "Moritz Lindau, seit 1891. Elf Jahre später setzte August Wendt auf dem Rechtsweg durch, an den Erlösen beteiligt zu werden."
        - "Moritz Lindau ließ die Erfindung 1891 ⟦ohne Wendts Wissen⟧ auf den eigenen Namen patentieren."
        - "Patentinhaber war **Moritz Lindau**, obwohl die Konstruktion von seinem Angestellten stammte."
- id: de-01-04
  lang: de
  sources:
    - "Der Große Plötzsee ist mit 14,2 km² der zweitgrößte See des Kreises. Seine mittlere Tiefe beträgt 11 m, die größte 38 m. Er entstand am Ende der letzten Eiszeit aus einer Schmelzwasserrinne. Motorboote sind mit Ausnahme der Fischerei untersagt."
    - "Der Kleine Plötzsee (1,9 km²) ist ein ehemaliger Tagebau, der von 1978 bis 1985 geflutet wurde. Er ist bis zu 52 m tief."
    - "Größter See des Kreises ist der Damerower See mit 21 km² und einer Maximaltiefe von 9 m."
  turns:
    - user: "Wie tief ist der Große Plötzsee?"
    - replies:
        - "Er ist im Mittel 11 m und maximal 38 m tief und damit ⟦tiefer⟧ als der Kleine Plötzsee."
        - "An der tiefsten Stelle geht es 38 Meter hinab, im Schnitt sind es 11."
        - "Bis zu 38 m. Sein kleiner Namensvetter, eine geflutete Grube, übertrifft ihn um 14 m."
        - "Der ⟦größte⟧ See des Kreises erreicht eine Tiefe von 38 Metern."
        - "Das eiszeitliche Gewässer misst durchschnittlich 11 und höchstens 38 Meter in der Tiefe."
- id: de-01-05
  lang: de
  sources:
    - "Die Band Kaltfront Nord wurde 1981 in Bremen von Sänger Ole Brandis und Bassistin Katja Wulf gegründet. Nach zwei erfolglosen Platten gelang 1986 mit dem Album Tidenhub der Durchbruch; es erreichte Platz 4 der Charts. Wulf stieg 1989 aus. 1993 löste sich die Gruppe auf, 2011 gab sie ein einmaliges Benefizkonzert."
    - "Brandis' Soloprojekt Warmfront endete 1999 nach einem Streit mit der Plattenfirma."
  turns:
    - user: "Warum hat sich Kaltfront Nord aufgelöst?"
    - replies:
        - "Ein Grund wird nicht genannt, nur das Jahr: 1993."
        - "Die Band löste sich 1993 ⟦nach einem Streit mit der Plattenfirma⟧ auf."
        - "Das verraten die Texte nicht. Mitgründerin Katja Wulf war vier Jahre vor dem Ende gegangen, ein Zusammenhang wird aber nicht hergestellt."
        - "Die Gruppe trennte sich 1993, ⟦weil sie Wulfs Ausstieg nicht verkraftete⟧. 2011 gab sie noch ein Benefizkonzert."
        - "Zu den Ursachen habe ich keine Informationen. Für einen guten Zweck traten die Bremer 2011 noch ein einziges Mal auf."
- id: de-01-06
  lang: de
  sources:
    - "Die Lorenz-Haas-Krankheit ist eine erbliche Stoffwechselstörung, die 1952 von den Kinderärzten Grete Lorenz und Viktor Haas beschrieben wurde. Sie wird autosomal-rezessiv vererbt und betrifft etwa eines von 80.000 Neugeborenen. Ursache ist ein Enzymmangel in der Leber, der 1974 von Naoko Imai nachgewiesen wurde. Eine Heilung gibt es nicht, unter eiweißarmer Diät entwickeln sich die meisten Kinder aber normal."
    - "Das Haas-Syndrom ist eine nicht erbliche Nierenerkrankung des Erwachsenenalters, die mit Kortison behandelt wird."
  turns:
    - user: "Ist die Lorenz-Haas-Krankheit heilbar?"
    - replies:
        - "Nein. Wer wenig Eiweiß zu sich nimmt, hat als Kind jedoch gute Aussichten auf eine normale Entwicklung."
        - "Eine Heilung gibt es nicht, unter eiweißarmer Diät entwickeln sich aber ⟦alle⟧ Kinder normal."
        - "Heilen lässt sich das Erbleiden nicht. Mit einer proteinarmen Ernährung verläuft die Entwicklung in der Mehrzahl der Fälle unauffällig."
        - "Nein, sie ist nicht heilbar, wird aber mit eiweißarmer Diät ⟦und Kortison⟧ behandelt."
        - "Leider nicht. Dem Leiden liegt ein Enzymmangel der Leber zugrunde; den meisten betroffenen Kindern hilft eine spezielle Kost."
- id: de-01-07
  lang: de
  sources:
    - "Bei der Schachmeisterschaft von Marienhall 1911 teilten Isidor Blum und Karel Novotny mit je 11,5 Punkten aus 15 Partien den ersten Platz. Den Stichkampf gewann Novotny 2,5:1,5. Blum, der im Turnier ungeschlagen geblieben war, erhielt den Schönheitspreis für seine Partie gegen Lars Ekdal. Dritter wurde der 17-jährige Emil Sattler."
    - "Das Turnier von 1913 entschied Sattler mit einem Punkt Vorsprung für sich. Novotny fehlte krankheitsbedingt."
  turns:
    - user: "Sieger Marienhall 1911?"
    - replies:
        - "Karel Novotny, nach Stichkampf."
        - "Novotny. Er lag zunächst gleichauf mit Isidor Blum und behielt im anschließenden Duell knapp die Oberhand."
        - "Karel Novotny, der den Stichkampf gegen ⟦Emil Sattler⟧ 2,5:1,5 gewann."
        - "Es siegte Karel Novotny. Seinem punktgleichen Rivalen Blum blieb die Auszeichnung für die schönste Partie."
        - "Karel Novotny gewann den Stichkampf gegen Isidor Blum ⟦und erhielt zudem den Schönheitspreis⟧."
- id: de-01-08
  lang: de
  sources:
    - "Der Stadtbrand von Wolfenau brach in der Nacht zum 23. Juli 1726 in der Bäckergasse aus. Zeitgenossen beschuldigten die Magd Anna Reul der Brandstiftung; sie wurde 1727 mangels Beweisen freigesprochen. Die Ursache ist bis heute ungeklärt. 312 der 450 Häuser wurden zerstört, neun Menschen starben. Die Stadtkirche blieb verschont."
    - "Ein kleinerer Brand vernichtete 1783 nach einem Blitzschlag das Rathaus und 14 Scheunen."
    - "Den Wiederaufbau nach 1726 leitete Baumeister Johann Seyfried, der ein rechtwinkliges Straßennetz anlegte."
  turns:
    - user: "Was hat den Brand von Wolfenau 1726 ausgelöst?"
    - replies:
        - "Das Feuer ⟦wurde von der Magd Anna Reul gelegt⟧ und zerstörte 312 der 450 Häuser."
        - "Man weiß es nicht. Der Verdacht fiel auf die Dienstmagd Anna Reul, doch nachweisen ließ sich ihr nichts."
        - "Die Ursache wurde nie ermittelt. Fest steht, dass das Feuer von der Bäckergasse ausging und gut zwei Drittel der Häuser vernichtete."
        - "Auslöser war ⟦ein überhitzter Backofen⟧ in der Bäckergasse."
        - "Das ist nach wie vor offen. Ein Blitz ist nur für das spätere Feuer von 1783 belegt."
- id: de-01-09
  lang: de
  sources:
    - "Das Kolvische ist eine Sprache mit rund 4000 Sprechern in drei Tälern des Ostgebirges. Es kennt elf Fälle, aber kein grammatisches Geschlecht. Bis 1928 wurde es kyrillisch geschrieben, seither lateinisch. Die erste Grammatik verfasste 1871 der Pfarrer Mihail Oresk. Seit 1995 ist es Wahlfach an Grundschulen."
    - "Das verwandte Niederkolvische hatte sieben Fälle und starb 1964 mit seiner letzten Sprecherin aus."
  turns:
    - user: "In welcher Schrift wird Kolvisch geschrieben?"
    - replies:
        - "Heute mit lateinischen Buchstaben; diese lösten 1928 die kyrillischen ab."
        - "Seit 1928 in lateinischer Schrift. An Grundschulen ist die Sprache seit 1995 ⟦Pflichtfach⟧."
        - "Die etwa 4000 Sprecher verwenden das lateinische Alphabet. Zur Zeit von Oresks Grammatik war noch das kyrillische üblich."
        - "Kolvisch wurde bis 1928 ⟦lateinisch geschrieben, seither kyrillisch⟧."
        - "Lateinisch, früher kyrillisch."
- id: de-01-10
  lang: de
  sources:
    - "Die Elisabethbrücke in Rheinau ist eine 486 m lange Bogenbrücke. Sie wurde 1907–1910 nach Plänen des Ingenieurs Georg Tillmann gebaut; die Portaltürme gestaltete der Architekt Hugo Eberle. Im März 1945 sprengten deutsche Pioniere den Mittelbogen. Beim Wiederaufbau bis 1951 verzichtete man auf die Türme."
    - "Die flussabwärts gelegene Nordbrücke (1968, 720 m) ist eine Schrägseilbrücke von Fritz Amann und trägt die Autobahn."
  turns:
    - user: "Wer hat die Elisabethbrücke entworfen?"
    - replies:
        - "Die Konstruktion stammt von Georg Tillmann, für die Türme an den Portalen war Hugo Eberle zuständig."
        - "Der Ingenieur Georg Tillmann. Die ⟦bis heute erhaltenen⟧ Portaltürme gestaltete Hugo Eberle."
        - "Geplant hat sie Georg Tillmann. Eberles Türme gehören seit dem Wiederaufbau nach 1945 nicht mehr zum Bauwerk."
        - "Die Pläne lieferte Georg Tillmann; gebaut wurde von 1907 bis 1910. 1945 zerstörten ⟦alliierte Bomber⟧ den Mittelbogen."
        - "Die knapp 500 Meter lange Flussquerung ist ein Werk des Ingenieurs **Georg Tillmann**."
- id: de-01-11
  lang: de
  sources:
    - "Der Asteroid Walburga wurde am 2. Oktober 1908 von Leopold Strasser in Kremsau entdeckt. Er hat einen Durchmesser von etwa 74 km, umrundet die Sonne in 4,6 Jahren und dreht sich in 9,3 Stunden einmal um sich selbst. Lichtkurven aus dem Jahr 2004 deuten auf einen kleinen Mond hin, der bisher nicht bestätigt wurde."
    - "Der 1909 ebenfalls von Strasser gefundene Asteroid Wiltrud misst 31 km und braucht 5,2 Jahre für einen Umlauf. Sein Mond wurde 2012 direkt fotografiert."
  turns:
    - user: "Hat der Asteroid Walburga einen Mond?"
    - replies:
        - "Möglicherweise. Helligkeitsmessungen von 2004 sprechen dafür, ein Nachweis steht aber aus."
        - "⟦Ja, Walburga besitzt⟧ einen kleinen Mond, wie Lichtkurven aus dem Jahr 2004 zeigen."
        - "Sicher ist das nicht; es gibt nur Indizien für einen kleinen Begleiter. Bei Wiltrud hingegen existiert eine Aufnahme des Mondes."
        - "Lichtkurven von 2004 deuten auf einen ⟦etwa drei Kilometer großen⟧ Mond hin, der bisher nicht bestätigt ist."
        - "Bei dem rund 74 km großen Himmelskörper wird ein Trabant vermutet, mehr nicht."
- id: de-01-12
  lang: de
  sources:
    - "Theodor Brinkhaus (1904–1986) war von 1956 bis 1972 Oberbürgermeister von Emsfeld. Der gelernte Schriftsetzer gehörte seit 1946 dem Rat an. In seine Amtszeit fielen der Bau des Hallenbads und die Eingemeindung von Loxten. 1972 trat er aus Altersgründen nicht mehr an; ihm folgte die bisherige Kämmerin Marianne Voß."
    - "Sein Vorgänger Josef Determann (Amtszeit 1948–1956) hatte den Wiederaufbau des Rathauses durchgesetzt. Er war Rechtsanwalt."
    - "Voß regierte bis 1989 und wurde 1994 Ehrenbürgerin."
  turns:
    - user: "Wer war Nachfolger von Theodor Brinkhaus?"
    - replies:
        - "Marianne Voß, die zuvor die städtischen Finanzen verantwortet hatte."
        - "Ihm folgte 1972 Marianne Voß, ⟦gegen die er die Wahl verloren hatte⟧."
        - "Nach 16 Jahren übergab er an Marianne Voß. Sie blieb bis 1989 Stadtoberhaupt."
        - "Auf den gelernten ⟦Rechtsanwalt⟧ Brinkhaus folgte 1972 die bisherige Kämmerin Marianne Voß."
        - "Das Amt ging 1972 an die spätere Ehrenbürgerin Marianne Voß, da Brinkhaus altersbedingt auf eine Kandidatur verzichtete."
- id: de-01-13
  lang: de
  sources:
    - "Der Hollerberger ist ein halbfester Schnittkäse aus roher Kuhmilch. Er wird 1612 in einem Zinsbuch des Klosters Au erstmals erwähnt. Die Laibe wiegen etwa vier Kilogramm, reifen mindestens 90 Tage und werden zweimal wöchentlich mit Apfelmost abgerieben. Seit 2003 ist die Herkunftsbezeichnung geschützt."
    - "Der Hollerberger Bergkäse ist ein Hartkäse, der nur von Juni bis September hergestellt wird und zwölf Monate lagert."
  turns:
    - user: "Wie viel Hollerberger wird pro Jahr produziert?"
    - replies:
        - "Produktionszahlen enthalten die Auszüge nicht. Angegeben ist lediglich das Gewicht eines Laibs, ungefähr vier Kilo."
        - "Jährlich werden ⟦rund 350 Tonnen⟧ hergestellt, in Laiben zu etwa vier Kilogramm."
        - "Eine Jahresmenge kann ich daraus nicht ablesen. Beschrieben wird die Machart: Rohmilch, wenigstens rund drei Monate Reife, Pflege mit Most."
        - "Dazu gibt es keine Angabe. Bekannt ist nur, dass der Schnittkäse ⟦höchstens⟧ 90 Tage reift."
        - "Das steht dort leider nicht, auch nicht für die harte Bergkäse-Variante."
- id: de-01-14
  lang: de
  sources:
    - "Die Nordlicht-Expedition (1882–1884) unter Kapitän Hinrich Paulsen sollte die Ostküste des Wrangellands kartieren. Ihr Schiff, die Auguste, wurde im Oktober 1883 vom Eis zerdrückt. Die 19 Männer überwinterten in einer Hütte aus Wrackholz; drei starben an Skorbut. Die übrigen wurden im Juli 1884 vom norwegischen Robbenfänger Freya aufgenommen."
    - "Eine 1884 ausgesandte Suchexpedition auf der Borussia unter Leutnant von Reiche kehrte ergebnislos zurück."
    - "Das Tagebuch des Schiffsarztes Ludwig Amsel erschien 1887."
  turns:
    - user: "Wie viele überlebten die Nordlicht-Expedition?"
    - replies:
        - "16 der 19 Männer. Sie wurden im Juli 1884 von der ⟦Borussia⟧ aufgenommen."
        - "Sechzehn. Drei Teilnehmer fielen dem Skorbut zum Opfer."
        - "Von 19 Mann kamen 16 davon. Ihre Rettung verdankten sie nicht dem Suchschiff, sondern einem Robbenfänger aus Norwegen."
        - "Es überlebten 16 Männer; drei, ⟦darunter Kapitän Paulsen⟧, starben an Skorbut."
        - "Die Freya nahm 16 Überlebende an Bord, etwa neun Monate nach dem Verlust der Auguste."
