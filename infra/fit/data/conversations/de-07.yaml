- id: de-07-01
  lang: de
  sources:
    - "Die Hanse entstand aus Fahrgemeinschaften niederdeutscher Kaufleute; ein Gründungsdatum gibt es nicht. Als erster allgemeiner Hansetag gilt die Versammlung von 1356 in Lübeck. Im Ausland unterhielt der Bund vier große Kontore: in London, Brügge, Bergen und Nowgorod."
    - "Seit dem späten 15. Jahrhundert verlor die Hanse an Gewicht. Erstarkende Landesherren beschnitten die Freiheiten der Städte, niederländische Schiffer drangen in die Ostsee vor, und der Fernhandel verlagerte sich zum Atlantik. Iwan III. ließ 1494 das Nowgoroder Kontor schließen, Elisabeth I. 1598 den Londoner Stalhof. Zum letzten Hansetag 1669 waren nur neun Städte vertreten. Förmlich aufgelöst wurde der Bund nie."
    - "Der Schwäbische Städtebund wurde 1376 unter Führung Ulms geschlossen. Nach der Niederlage bei Döffingen 1388 zerfiel er."
  turns:
    - user: "Warum ist die Hanse untergegangen?"
    - replies:
        - |
          Es kamen mehrere Entwicklungen zusammen:

          - **Politik:** Die Fürsten wurden mächtiger und ließen den Städten weniger Spielraum.
          - **Konkurrenz:** Auf der Ostsee bekam man es mit den Niederländern zu tun.
          - **Neue Routen:** Der Atlantik wurde für den Handel wichtiger.

          Zudem gingen die Niederlassungen in Nowgorod und, gut hundert Jahre später, in London verloren. Ein offizielles Ende gab es nicht.
        - "Die Hanse litt unter erstarkenden Landesherren, niederländischer Konkurrenz und der Verlagerung des Handels zum Atlantik. Beim letzten Hansetag 1669 ⟦beschlossen die neun vertretenen Städte ihre Auflösung⟧."
        - "Sie verlor nach und nach gegen Territorialherren und holländische Rivalen an Boden, während sich die Warenströme verschoben. 1669 tagte man zum letzten Mal, in kleiner Runde."
        - |
          Der Niedergang begann im späten 15. Jahrhundert. Landesherren schränkten die städtischen Freiheiten ein, und der Fernhandel wanderte zum Atlantik ab.

          Auch im Ausland gab es Rückschläge: 1494 schloss Iwan III. das Kontor in Nowgorod, 1598 Elisabeth I. das Kontor in ⟦Brügge⟧.
- id: de-07-02
  lang: de
  sources:
    - "Der Großglockner in den Hohen Tauern misst 3798 Meter und ist der höchste Berg Österreichs. Erstmals bestiegen wurde er im Juli 1800."
    - "Die Zugspitze im Wettersteingebirge ist mit 2962 Metern Deutschlands höchster Gipfel. Die erste namentlich belegte Besteigung gelang am 27. August 1820 dem Leutnant Josef Naus, der im Auftrag des bayerischen Topographischen Bureaus Vermessungen durchführte. Ihn begleiteten sein Gehilfe Maier und der Führer Johann Georg Tauschl. Eine alte Karte lässt vermuten, dass Jäger schon früher oben waren."
    - "Auf Anregung des Pfarrers Christoph Ott wurde 1851 ein vergoldetes Kreuz auf die Zugspitze getragen. Das Münchner Haus unterhalb des Gipfels steht seit 1897."
  turns:
    - user: "Wer war als Erster auf der Zugspitze?"
    - replies:
        - "Josef Naus, am 27. August 1820. Der Leutnant war mit zwei Begleitern unterwegs, um ⟦ein Gipfelkreuz zu errichten⟧."
        - "Nachweislich als Erster stand Josef Naus im Sommer 1820 oben, zusammen mit zwei Begleitern. Möglicherweise waren ihm aber Jäger zuvorgekommen."
        - "Als Erstbesteiger ist der Offizier **Josef Naus** überliefert. Er erreichte den Gipfel 1820 bei Vermessungsarbeiten, geführt von Johann Georg Tauschl."
        - "Belegt ist die Tour von Naus, Maier und Tauschl am 27.08.1820."
- id: de-07-03
  lang: de
  sources:
    - "Wilhelm Conrad Röntgen bemerkte am 8. November 1895 in Würzburg, dass ein beschichteter Schirm aufleuchtete, obwohl seine Entladungsröhre mit schwarzer Pappe umhüllt war. Er sprach von X-Strahlen. Im Dezember nahm er die Hand seiner Frau auf. Auf ein Patent verzichtete er."
    - "Henri Becquerel stellte 1896 in Paris fest, dass Uransalze eine lichtdicht verpackte Fotoplatte schwärzen. 1903 teilte er sich den Nobelpreis mit Marie und Pierre Curie."
    - "Der erste Nobelpreis für Physik ging 1901 an Röntgen, der inzwischen in München lehrte. Das Preisgeld vermachte er der Universität Würzburg."
    - "Max von Laue wies 1912 mit zwei Mitarbeitern nach, dass Röntgenstrahlen an Kristallen gebeugt werden."
  turns:
    - user: "Wie wurden die Röntgenstrahlen entdeckt?"
    - replies:
        - "Röntgen fiel 1895 ein Leuchten auf einem Schirm auf, obwohl er seine Röhre abgedeckt hatte. Die dafür verantwortliche Strahlung taufte er „X-Strahlen“; schon im Folgemonat entstand ein Bild der Hand seiner Ehefrau."
        - "Am 8. November 1895 bemerkte Röntgen in Würzburg, dass ⟦eine verpackte Fotoplatte geschwärzt wurde⟧, obwohl seine Röhre in Pappe gehüllt war. Er nannte das Phänomen X-Strahlen."
        - |
          ### Die Entdeckung
          Bei einem Versuch im Herbst 1895 sah Wilhelm Conrad Röntgen einen Schirm leuchten, obwohl schwarzer Karton die Entladungsröhre umgab.

          ### Die Folgen
          Patentieren ließ er seinen Fund nicht. 1901 wurde er der erste Physik-Nobelpreisträger und hinterließ das Geld der Universität ⟦München⟧.
        - |
          1. **November 1895:** In Würzburg leuchtet ein Schirm, obwohl die Röhre in Pappe steckt.
          2. **Dezember 1895:** Röntgen bildet die Hand seiner Frau ab.
          3. **1901:** Er erhält als Erster überhaupt den Physik-Nobelpreis.

          Schutzrechte hat er sich nicht gesichert.
- id: de-07-04
  lang: de
  sources:
    - "Steffi Graf gewann 1988 die Australian Open, die French Open, Wimbledon und die US Open und wurde im selben Jahr in Seoul Olympiasiegerin. Dafür kam der Ausdruck Golden Slam auf. Im olympischen Finale schlug sie Gabriela Sabatini, in Wimbledon Martina Navratilova."
    - "Graf beendete ihre Laufbahn 1999 mit 22 Grand-Slam-Titeln im Einzel, davon sieben in Wimbledon. Sie führte die Weltrangliste insgesamt 377 Wochen lang an."
    - "Martina Navratilova siegte neunmal im Einzel von Wimbledon, zuletzt 1990. Insgesamt kam sie auf 18 Grand-Slam-Einzeltitel."
  turns:
    - user: "wie oft hat steffi graf wimbledon gewonnen"
    - replies:
        - "Siebenmal im Einzel – knapp ein Drittel ihrer 22 Grand-Slam-Erfolge."
        - "Steffi Graf holte dort sieben Einzeltitel, zwei weniger als Martina Navratilova, die ihr 1988 in Wimbledon unterlag."
        - "Steffi Graf gewann Wimbledon ⟦neunmal⟧. Insgesamt kam sie auf 22 Grand-Slam-Titel im Einzel."
        - "Sie gewann das Turnier siebenmal, unter anderem in ihrem Golden-Slam-Jahr 1988. Die Weltrangliste führte sie 377 Wochen ⟦ohne Unterbrechung⟧ an."
- id: de-07-05
  lang: de
  sources:
    - "Walter Gropius gründete das Bauhaus 1919 in Weimar. Nachdem die neue rechtsgerichtete Landesregierung den Etat halbiert hatte, zog die Schule 1925 nach Dessau, wo 1926 das von Gropius entworfene Schulgebäude eröffnet wurde."
    - "Auf Gropius folgte 1928 Hannes Meyer als Direktor, auf diesen 1930 Ludwig Mies van der Rohe. 1932 setzte die NSDAP im Dessauer Gemeinderat die Schließung durch. Mies führte das Bauhaus als private Einrichtung in Berlin weiter, bis sich das Kollegium im Juli 1933 unter dem Druck der Nationalsozialisten zur Auflösung entschloss."
    - "Die Hochschule für Gestaltung Ulm bestand von 1953 bis 1968. Ihr erster Rektor Max Bill hatte am Bauhaus studiert."
  turns:
    - user: "An welchen Orten war das Bauhaus ansässig, und warum zog es um?"
    - replies:
        - |
          | Ort | Zeit | Grund für das Ende |
          |---|---|---|
          | Weimar | 1919–1925 | Mittel um die Hälfte gekürzt |
          | Dessau | 1925–1932 | Schließung auf Betreiben der NSDAP |
          | Berlin | bis 1933 | Selbstauflösung unter NS-Druck |
        - "Zuerst in Weimar, das es nach drastischen Budgetkürzungen verließ, dann in Dessau, wo die Nationalsozialisten es 1932 schließen ließen. Die letzte Station war Berlin, nun in privater Form."
        - |
          Das Bauhaus hatte drei Standorte. Gegründet wurde es 1919 in **Weimar**. Als die Landesregierung den Etat halbierte, ging es 1925 nach **Dessau**. Nach der dortigen Schließung führte ⟦Hannes Meyer⟧ die Schule privat in **Berlin** weiter, bis sie sich im Juli 1933 auflöste.
        - "Weimar, Dessau und Berlin. Hinter beiden Ortswechseln standen politische Entscheidungen: erst der Sparbeschluss einer rechten Landesregierung, dann das Aus durch den Gemeinderat."
- id: de-07-06
  lang: de
  sources:
    - "Das Wattenmeer erstreckt sich über rund 500 Kilometer von den Niederlanden über Deutschland bis nach Dänemark. Die UNESCO nahm 2009 den niederländischen Teil sowie die Nationalparks Niedersachsens und Schleswig-Holsteins in die Welterbeliste auf. Hamburgs Anteil folgte 2011, der dänische 2014."
    - "Jährlich rasten zehn bis zwölf Millionen Zugvögel im Watt, um sich Fettreserven anzufressen. Nur ein kleiner Teil von ihnen brütet auch dort."
    - "Der Nationalpark Schleswig-Holsteinisches Wattenmeer wurde 1985 eingerichtet und ist der größte Deutschlands."
    - "Die alten Buchenwälder im Nationalpark Jasmund auf Rügen gehören seit 2011 zum Weltnaturerbe."
  turns:
    - user: "Seit wann ist das Wattenmeer Weltnaturerbe?"
    - replies:
        - "Seit 2009. Damals nahm die UNESCO den niederländischen und ⟦den gesamten deutschen⟧ Teil auf, 2014 folgte Dänemark."
        - "Seit 2009, allerdings zunächst ohne die Flächen Hamburgs und Dänemarks. Sie kamen zwei beziehungsweise fünf Jahre später hinzu."
        - "Das Wattenmeer steht seit 2009 auf der Welterbeliste. Es reicht über rund 500 Kilometer, und jedes Jahr ⟦brüten⟧ dort zehn bis zwölf Millionen Zugvögel."
        - "Den Titel trägt es seit **2009**. Seit der Erweiterung von 2014 sind alle drei Anrainerstaaten beteiligt."
- id: de-07-07
  lang: de
  sources:
    - "Die Himmelsscheibe von Nebra wurde 1999 von zwei Raubgräbern auf dem Mittelberg in Sachsen-Anhalt entdeckt und 2002 bei einem Scheinkauf in einem Basler Hotel sichergestellt. Sie wird im Landesmuseum für Vorgeschichte in Halle gezeigt."
    - "Die Bronzescheibe misst etwa 32 Zentimeter und wurde um 1600 v. Chr. zusammen mit zwei Schwertern vergraben. Ihr Kupfer stammt aus den Ostalpen, das Gold der ersten Fassung wahrscheinlich aus Cornwall. Eine Gruppe von sieben Punkten wird meist als Plejaden gedeutet. Wer sie angefertigt hat, ist unbekannt."
    - "Der Sonnenwagen von Trundholm kam 1902 beim Pflügen in einem dänischen Moor zutage. Er wird auf etwa 1400 v. Chr. datiert."
  turns:
    - user: "Wie schwer ist die Himmelsscheibe von Nebra?"
    - replies:
        - "Zum Gewicht steht in den Texten nichts. Genannt werden ihre Größe, ungefähr 32 cm, und das Material: Bronze mit Gold."
        - "Die Himmelsscheibe ⟦wiegt rund 2,3 Kilogramm⟧ und misst etwa 32 Zentimeter."
        - "Das lässt sich anhand der Quellen nicht sagen. Vielleicht hilft das Landesmuseum für Vorgeschichte in Halle weiter, wo das Stück ausgestellt ist."
        - "Eine Gewichtsangabe finde ich nicht. Die etwa 32 Zentimeter große Scheibe wurde 1999 ⟦beim Pflügen⟧ auf dem Mittelberg entdeckt und drei Jahre später in Basel sichergestellt."
- id: de-07-08
  lang: de
  sources:
    - "Hat eine Sammlerin eine ergiebige Futterquelle in größerer Entfernung gefunden, führt sie auf der senkrechten Wabe den Schwänzeltanz auf. Der Winkel des Schwänzellaufs zur Senkrechten entspricht dem Winkel zwischen Flugrichtung und Sonne. Je länger die Schwänzelphase dauert, desto weiter ist das Ziel entfernt."
    - "Bei Futter in unmittelbarer Stocknähe zeigen Honigbienen den Rundtanz. Karl von Frisch, der beide Tänze entschlüsselte, erhielt 1973 gemeinsam mit Konrad Lorenz und Nikolaas Tinbergen den Nobelpreis."
    - "Viele Ameisenarten markieren den Weg zu einer Nahrungsquelle mit Duftspuren, die sich verflüchtigen, wenn sie nicht erneuert werden."
  turns:
    - user: "Wie teilen Bienen einander mit, wo es Futter gibt?"
    - replies:
        - |
          Sie tanzen. Liegt das Futter gleich beim Stock, nutzen sie den **Rundtanz**, für entlegenere Ziele den **Schwänzeltanz**. Dieser enthält zwei Angaben:

          - die Richtung relativ zur Sonne, ausgedrückt als Abweichung von der Senkrechten
          - die Distanz, wobei kürzeres Schwänzeln einen kürzeren Weg bedeutet
        - "Durch Tänze auf der Wabe. Beim Schwänzeltanz gibt der Winkel die Richtung an, und je länger die Biene schwänzelt, desto ⟦ergiebiger⟧ ist die Futterquelle."
        - "Über eine Tanzsprache, deren Bedeutung Karl von Frisch aufgeklärt hat. Aus Ausrichtung und Dauer des Schwänzelns geht hervor, wohin und wie weit zu fliegen ist."
        - "Mit dem Rundtanz (nahe Ziele) und dem Schwänzeltanz (ferne Ziele)."
- id: de-07-09
  lang: de
  sources:
    - "Der Gotthard-Basistunnel zwischen Erstfeld und Bodio ist mit 57,1 Kilometern der längste Eisenbahntunnel der Welt. Der Hauptdurchschlag erfolgte 2010, die Eröffnung am 1. Juni 2016; fahrplanmäßige Züge verkehren seit Dezember desselben Jahres. Beim Bau starben neun Arbeiter."
    - "Der 15 Kilometer lange Gotthard-Scheiteltunnel zwischen Göschenen und Airolo ging 1882 in Betrieb. Sein Erbauer Louis Favre starb 1879 und erlebte den Durchstich nicht mehr."
    - "Der japanische Seikan-Tunnel misst 53,9 Kilometer, von denen 23,3 unter dem Meer liegen. Von 1988 bis 2016 war er der längste Bahntunnel der Welt."
    - "Der Eurotunnel ist gut 50 Kilometer lang und besitzt mit 38 Kilometern den längsten Unterwasserabschnitt."
  turns:
    - user: "Welcher Eisenbahntunnel ist der längste der Welt?"
    - replies:
        - "Der Gotthard-Basistunnel. Er ist 57,1 Kilometer lang und verbindet seit 2016 ⟦Göschenen mit Airolo⟧."
        - "Mit gut 57 km ist es der Gotthard-Basistunnel. Er löste 2016 den rund drei Kilometer kürzeren Seikan-Tunnel in Japan ab."
        - |
          Spitzenreiter ist der **Gotthard-Basistunnel**. Zum Vergleich:

          - Gotthard-Basistunnel: 57,1 km
          - Seikan-Tunnel: 53,9 km
          - Eurotunnel: etwas über 50 km

          Zählt man nur die Strecke unter Wasser, liegt der Eurotunnel vorn.
        - "Das ist der Gotthard-Basistunnel von Erstfeld nach Bodio. Zwischen seiner Einweihung im Juni 2016 und dem regulären Betrieb verging noch etwa ein halbes Jahr."
- id: de-07-10
  lang: de
  sources:
    - "Franz Kafka schrieb 1914 und 1915 an dem Roman Der Process, ohne ihn abzuschließen. Er verfügte, dass sein Freund Max Brod die nachgelassenen Manuskripte verbrennen solle. Brod setzte sich darüber hinweg, ordnete die Kapitel nach eigenem Ermessen und gab das Buch 1925 heraus, ein Jahr nach Kafkas Tod."
    - "Die Verwandlung entstand 1912 und erschien 1915 in der Zeitschrift Die Weißen Blätter. Kafka bat den Verlag, das Insekt auf dem Umschlag der Buchausgabe nicht abzubilden."
    - "Brod floh 1939 mit Kafkas Papieren aus Prag nach Palästina. Die Handschrift des Process wurde 1988 versteigert und liegt heute im Deutschen Literaturarchiv Marbach."
  turns:
    - user: "Wurde Kafkas Process zu seinen Lebzeiten veröffentlicht?"
    - replies:
        - "Nein, der Roman kam erst 1925 postum heraus. Dass es ihn gibt, ist Max Brod zu verdanken, der das Fragment gegen den Willen des Autors nicht vernichtete."
        - "Nein. Kafka war 1924 ⟦an Tuberkulose⟧ gestorben; Max Brod gab den unvollendeten Roman im Jahr darauf heraus."
        - |
          Nein. Kafka ließ den Text unfertig liegen und wollte, dass seine Manuskripte verbrannt werden. Sein Freund Max Brod veröffentlichte ihn dennoch 1925, und zwar in der ⟦von Kafka festgelegten⟧ Kapitelfolge. Die Handschrift befindet sich heute in Marbach.
        - "Nein, anders als „Die Verwandlung“ erschien der Roman erst nach seinem Tod. Die Reihenfolge der Kapitel geht auf den Herausgeber Brod zurück."
