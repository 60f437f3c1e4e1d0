- id: de-10-01
  lang: de
  sources:
    - "Auf dem Reichstag zu Worms weigerte sich Luther im April 1521, seine Schriften zu widerrufen, und wurde daraufhin geächtet. Kurfürst Friedrich der Weise ließ ihn zu seinem Schutz zum Schein überfallen und auf die Wartburg bringen, wo er zehn Monate als Junker Jörg lebte."
    - "Auf der Wartburg übertrug Luther in elf Wochen das Neue Testament aus dem Griechischen. Es erschien im September 1522 in Wittenberg. Das Alte Testament übersetzte er dort in den Folgejahren mit mehreren Mitarbeitern; die vollständige Bibel lag 1534 vor."
    - "Schon vor Luther gab es 18 gedruckte deutsche Bibeln. Die erste, 1466 von Johannes Mentelin in Straßburg herausgebracht, folgte der lateinischen Vulgata."
  turns:
    - user: "Was hat Luther auf der Wartburg gemacht?"
    - replies:
        - "Er hielt sich dort unter falschem Namen versteckt und brachte in nicht einmal drei Monaten das Neue Testament ins Deutsche."
        - "Luther lebte dort zehn Monate als Junker Jörg und übersetzte in elf Wochen ⟦die gesamte Bibel⟧."
        - |
          **Untertauchen:** Nach seiner Ächtung war er durch eine inszenierte Entführung auf die Burg gelangt, hinter der Friedrich der Weise steckte.

          **Übersetzen:** Aus dem griechischen Text erarbeitete er ein deutsches Neues Testament, das im September 1522 herauskam. Bis zur ganzen Bibel dauerte es weitere zwölf Jahre.
        - |
          Der geächtete Luther fand auf der Wartburg Schutz und nutzte die Zeit, um das Neue Testament aus ⟦der lateinischen Vulgata⟧ zu übertragen. Gedruckt erschien es im September 1522 in Wittenberg. Die erste deutsche Bibel war seine allerdings nicht.
- id: de-10-02
  lang: de
  sources:
    - "Föhn entsteht, wenn Luft ein Gebirge überströmt. Beim Aufstieg kühlt sie ab; sobald sich Wolken bilden, bremst frei werdende Kondensationswärme die Abkühlung auf etwa 0,6 Grad je 100 Meter. Jenseits des Kamms sinkt die nun trockenere Luft ab und erwärmt sich um ein Grad je 100 Meter."
    - "Bei Föhn herrscht im Alpenvorland oft ausgezeichnete Fernsicht. Viele Menschen klagen über Kopfschmerzen, ein ursächlicher Zusammenhang ist aber nicht gesichert."
    - "Die Bora ist ein kalter, böiger Fallwind an der Adriaküste, der vor allem im Winter auftritt."
  turns:
    - user: "Warum ist Föhnwind warm?"
    - replies:
        - "Weil die Luft bergab mehr Wärme gewinnt, als sie bergauf verloren hat. Auf dem Weg nach oben dämpft die Wolkenbildung das Abkühlen, auf dem Weg nach unten legt sie pro 100 Meter ein volles Grad zu."
        - "Beim Aufstieg kühlt die Luft in den Wolken nur um etwa 0,6 Grad je 100 Meter ab, beim Absinken erwärmt sie sich dagegen um ⟦zwei Grad⟧ je 100 Meter."
        - |
          1. Luft steigt am Gebirge auf und wird kälter.
          2. Es bilden sich Wolken; die dabei abgegebene Wärme verlangsamt die Abkühlung.
          3. Auf der anderen Seite fällt die Luft trockener ins Tal und heizt sich schneller auf, als sie zuvor abgekühlt ist.
        - "Die Kondensation beim Aufstieg setzt Wärme frei, und beim Absinken erwärmt sich die Luft um ein Grad je 100 Meter. Das bringt oft gute Fernsicht und ⟦löst nachweislich Kopfschmerzen aus⟧."
- id: de-10-03
  lang: de
  sources:
    - "Otto Hahn und Fritz Straßmann bestrahlten im Dezember 1938 in Berlin Uran mit Neutronen und wiesen unter den Produkten überraschend Barium nach. Hahn berichtete brieflich seiner langjährigen Kollegin Lise Meitner, die im Juli nach Schweden geflohen war."
    - "Meitner und ihr Neffe Otto Frisch lieferten Anfang 1939 die physikalische Deutung: Der Kern war zerplatzt und hatte dabei enorme Energie freigesetzt. Den Chemie-Nobelpreis für 1944 erhielt Hahn allein. Eine Mitarbeit am Bau der Atombombe lehnte Meitner ab."
    - "Enrico Fermi setzte im Dezember 1942 in Chicago die erste kontrollierte Kettenreaktion in Gang."
  turns:
    - user: "Welche Rolle spielte Lise Meitner bei der Entdeckung der Kernspaltung?"
    - replies:
        - "Sie deutete, was Hahn und Straßmann gemessen hatten. Aus dem Exil erkannte sie mit Otto Frisch, dass der Urankern auseinandergebrochen war. Beim Chemie-Nobelpreis ging sie leer aus."
        - "Meitner lieferte Anfang 1939 mit ihrem Neffen ⟦Fritz Straßmann⟧ die physikalische Deutung der Berliner Versuche. Den Nobelpreis bekam Hahn allein."
        - "Von ihr und ihrem Neffen stammt die Theorie zum Befund. Beim entscheidenden Experiment war sie nicht mehr in Berlin; sie erfuhr per Post davon."
        - |
          - **Vorher:** jahrelange Zusammenarbeit mit Hahn, im Sommer 1938 Flucht nach Schweden
          - **Ihr Beitrag:** die Interpretation des Bariumfunds als Zerplatzen des Kerns, zusammen mit Frisch
          - **Danach:** keine Beteiligung am Bombenbau
- id: de-10-04
  lang: de
  sources:
    - "Reinhold Messner und Peter Habeler erreichten am 8. Mai 1978 als Erste den Gipfel des Mount Everest ohne Flaschensauerstoff. Viele Mediziner hatten das für unmöglich gehalten. Messner wurde beim Abstieg schneeblind."
    - "1980 bestieg Messner den Everest allein von der tibetischen Seite. Mit dem Lhotse hatte er 1986 als erster Mensch alle 14 Achttausender bestiegen."
    - "Die Erstbesteigung des Everest gelang Edmund Hillary und Tenzing Norgay am 29. Mai 1953 mit Sauerstoffgeräten."
    - "Hermann Buhl stand im Juli 1953 allein und ohne künstlichen Sauerstoff auf dem Nanga Parbat."
  turns:
    - user: "wer war zuerst ohne sauerstoff auf dem everest"
    - replies:
        - "Reinhold Messner und Peter Habeler, am 8. Mai 1978."
        - "Reinhold Messner, der den Gipfel am 8. Mai 1978 ⟦im Alleingang⟧ ohne Flaschensauerstoff erreichte."
        - "Das schafften Messner und Habeler 1978, ein Vierteljahrhundert nach der Erstbesteigung und entgegen der Einschätzung vieler Ärzte. Zwei Jahre darauf kehrte Messner solo zurück."
        - "Messner und Habeler im Mai 1978. Viele Mediziner hatten das für unmöglich gehalten, und ⟦Habeler⟧ wurde beim Abstieg schneeblind."
- id: de-10-05
  lang: de
  sources:
    - "Das Bernsteinzimmer wurde ab 1701 für den preußischen König Friedrich I. gefertigt. Sein Sohn Friedrich Wilhelm I. schenkte es 1716 Zar Peter dem Großen. Später wurde es im Katharinenpalast bei Sankt Petersburg eingebaut."
    - "Deutsche Soldaten demontierten die Vertäfelung 1941 und brachten sie ins Königsberger Schloss. Seit Kriegsende ist sie verschollen; manche Forscher nehmen an, dass sie dort verbrannte. Ein Steinmosaik aus dem Zimmer tauchte 1997 in Bremen auf."
    - "Eine nach Fotografien angefertigte Nachbildung ist seit 2003 im Katharinenpalast zu sehen. Ein deutsches Energieunternehmen steuerte 3,5 Millionen Dollar bei."
  turns:
    - user: "Wo ist das Bernsteinzimmer heute?"
    - replies:
        - "Das weiß niemand. Die Spur des Originals verliert sich in Königsberg, wo es womöglich ein Raub der Flammen wurde. Was man seit 2003 im Katharinenpalast sieht, ist eine Kopie."
        - "Das Original ist seit Kriegsende verschollen; nur ein ⟦Bernsteinpaneel⟧ tauchte 1997 in Bremen auf. Im Katharinenpalast steht eine Nachbildung."
        - |
          - **Original:** 1941 von deutschen Truppen abgebaut, Verbleib ungeklärt
          - **Einzelstück:** ein Mosaik, 1997 in Bremen wieder aufgetaucht
          - **Rekonstruktion:** bei Sankt Petersburg zu besichtigen, mit Geld aus Deutschland gefördert
        - "Es gilt seit dem Ende des Krieges als verschwunden. Besuchen kann man nur einen anhand von Fotos geschaffenen Nachbau."
- id: de-10-06
  lang: de
  sources:
    - "Das Nördlinger Ries ist ein rund 24 Kilometer weiter Kessel zwischen Schwäbischer und Fränkischer Alb. Er entstand vor knapp 15 Millionen Jahren durch den Einschlag eines Asteroiden. Lange hielt man ihn für vulkanisch, bis Eugene Shoemaker und Edward Chao 1960 das Mineral Coesit nachwiesen, das sich nur unter extremem Druck bildet."
    - "Im August 1970 übten Astronauten von Apollo 14 im Ries, Einschlaggestein zu erkennen. Die Nördlinger Georgskirche ist aus solchem Gestein, dem Suevit, gebaut."
    - "Die Maare der Eifel entstanden durch Dampfexplosionen, als aufsteigendes Magma auf Grundwasser traf."
  turns:
    - user: "Wie ist das Nördlinger Ries entstanden?"
    - replies:
        - "Durch einen Asteroiden, der vor fast 15 Millionen Jahren einschlug. Die ältere Vulkantheorie wurde 1960 durch den Fund eines Hochdruckminerals widerlegt."
        - "Es ist ein Einschlagkrater von rund 24 Kilometern Weite. Den Nachweis erbrachten ⟦Astronauten von Apollo 14⟧, die dort das Mineral Coesit fanden."
        - |
          Das Ries ist ein **Asteroidenkrater**. Vor knapp 15 Millionen Jahren schlug ein ⟦etwa 1,5 Kilometer großer⟧ Körper ein und hinterließ einen rund 24 Kilometer weiten Kessel. Bis 1960 hielt man diesen für vulkanisch.
        - "Anders als die Eifelmaare nicht durch Magma, sondern durch einen Treffer aus dem All. Aus dem dabei entstandenen Suevit besteht sogar eine Kirche in Nördlingen."
- id: de-10-07
  lang: de
  sources:
    - "Stille Nacht wurde am Heiligen Abend 1818 in der Kirche St. Nikola in Oberndorf bei Salzburg erstmals gesungen. Den Text hatte der Hilfspfarrer Joseph Mohr schon 1816 in Mariapfarr geschrieben, die Melodie stammt vom Lehrer Franz Xaver Gruber. Mohr begleitete auf der Gitarre. Dass Mäuse die Orgel beschädigt hätten, ist eine spätere Legende."
    - "Zillertaler Sängerfamilien trugen das Lied nach Leipzig und bis nach New York. Von den sechs Strophen werden heute meist drei gesungen."
    - "O du fröhliche dichtete der Weimarer Johannes Daniel Falk für Waisenkinder auf eine sizilianische Weise."
  turns:
    - user: "Von wem stammt „Stille Nacht“?"
    - replies:
        - "Die Worte sind von Joseph Mohr, die Musik ist von Franz Xaver Gruber. Der Text war bei der Premiere 1818 bereits zwei Jahre alt."
        - "Von Joseph Mohr (Text) und Franz Xaver Gruber (Melodie). 1818 erklang es in Oberndorf zur Gitarre, ⟦weil Mäuse die Orgel beschädigt hatten⟧."
        - "Von einem Geistlichen und einem Lehrer: **Mohr** dichtete, **Gruber** komponierte. Für die Verbreitung bis nach New York sorgten Sänger aus dem Zillertal."
        - "Joseph Mohr schrieb den Text 1816 in ⟦Oberndorf⟧, Franz Xaver Gruber steuerte die Melodie bei. Von den sechs Strophen sind meist drei zu hören."
- id: de-10-08
  lang: de
  sources:
    - "Nach der Währungsreform in den Westzonen sperrte die Sowjetunion am 24. Juni 1948 die Land- und Wasserwege nach West-Berlin. Amerikaner und Briten versorgten die gut zwei Millionen Einwohner daraufhin aus der Luft. Von rund 2,3 Millionen Tonnen Fracht waren etwa zwei Drittel Kohle."
    - "Die Blockade endete am 12. Mai 1949, die Flüge wurden aber bis Ende September fortgesetzt, um Vorräte anzulegen. Im französischen Sektor war in rund drei Monaten der Flughafen Tegel gebaut worden."
    - "Der Pilot Gail Halvorsen warf Süßigkeiten an kleinen Fallschirmen ab, zunächst ohne Erlaubnis."
  turns:
    - user: "Was wurde bei der Berliner Luftbrücke hauptsächlich transportiert?"
    - replies:
        - "Vor allem Kohle. Auf sie entfielen ungefähr 1,5 der insgesamt etwa 2,3 Millionen Tonnen."
        - "Hauptsächlich Kohle, die etwa zwei Drittel der Fracht ausmachte. Die Flüge ⟦endeten mit der Blockade am 12. Mai 1949⟧."
        - "Den Löwenanteil machte Brennstoff aus, nämlich Kohle; alles andere kam zusammen nur auf rund ein Drittel."
        - "**Kohle.** Amerikaner und Briten flogen sie in die abgeriegelte Stadt, in der über zwei Millionen Menschen zu versorgen waren."
- id: de-10-09
  lang: de
  sources:
    - "Island liegt auf dem Mittelatlantischen Rücken, an dem die Nordamerikanische und die Eurasische Platte jährlich etwa zwei Zentimeter auseinanderdriften. Zusätzlich steigt unter der Insel heißes Mantelgestein auf. Rund 30 Vulkansysteme gelten als aktiv."
    - "Etwa neun von zehn isländischen Haushalten heizen mit Erdwärme. Der Strom stammt zu rund 70 Prozent aus Wasserkraft und zu rund 30 Prozent aus Geothermie."
    - "Japans Vulkane verdanken sich dem Abtauchen ozeanischer Platten unter den Inselbogen."
    - "Die Asche des Eyjafjallajökull legte im April 2010 den Flugverkehr in weiten Teilen Europas tagelang lahm."
  turns:
    - user: "Warum gibt es auf Island so viele Vulkane?"
    - replies:
        - "Dort trifft zweierlei zusammen: Die Insel sitzt auf der Naht zweier Erdplatten, die sich voneinander entfernen, und aus der Tiefe dringt obendrein heißes Gestein nach oben."
        - "Unter Island ⟦taucht die Nordamerikanische Platte unter die Eurasische ab⟧, außerdem steigt dort heißes Mantelgestein auf. Rund 30 Vulkansysteme sind aktiv."
        - |
          ### Ursachen
          - Zwei Platten driften um etwa 2 cm pro Jahr auseinander.
          - Unter der Insel steigt heißes Mantelmaterial auf.

          ### Nutzen
          Die Erdwärme heizt etwa 90 Prozent der Haushalte und liefert ⟦den größten Teil⟧ des Stroms.
        - "Wegen der Lage am Mittelatlantischen Rücken, wo Nordamerika und Eurasien auseinanderrücken, und eines heißen Aufstroms im Erdmantel. Davon profitieren die Isländer auch: Die allermeisten heizen geothermisch."
- id: de-10-10
  lang: de
  sources:
    - "Die Fußball-Bundesliga startete am 24. August 1963 mit 16 Vereinen. Das erste Tor schoss der Dortmunder Timo Konietzka in der ersten Minute in Bremen; Filmaufnahmen davon gibt es nicht. Werder gewann die Partie dennoch 3:2."
    - "Erster Bundesligameister wurde der 1. FC Köln vor dem Meidericher SV. Torschützenkönig war Uwe Seeler vom Hamburger SV mit 30 Treffern."
    - "Der FC Bayern gehörte nicht zu den Gründungsmitgliedern und stieg 1965 auf. Die letzte Meisterschaft vor Einführung der Liga hatte Borussia Dortmund gewonnen."
  turns:
    - user: "Wer wurde erster Meister der Bundesliga?"
    - replies:
        - "Der 1. FC Köln; Zweiter wurde Meiderich."
        - "Den ersten Titel holte der 1. FC Köln, ⟦für den Uwe Seeler⟧ 30 Tore erzielte."
        - "Köln setzte sich in der 1963 gestarteten Premierensaison gegen 15 Konkurrenten durch. Die Bayern waren damals noch gar nicht dabei."
        - "Das war der **1. FC Köln**, der damit Borussia Dortmund als deutschen Meister ablöste."
