- id: de-08-01
  lang: de
  sources:
    - "Am Abend des 9. November 1989 verlas Günter Schabowski auf einer Pressekonferenz eine neue Reiseregelung. Auf Nachfrage sagte er, sie gelte nach seiner Kenntnis sofort. Tatsächlich hätte sie erst am nächsten Morgen bekannt gegeben werden sollen und sah vor, dass Reisen beantragt werden müssen."
    - "Nach Berichten des Westfernsehens drängten Tausende zum Übergang Bornholmer Straße. Der diensthabende Offizier Harald Jäger ließ gegen 23.30 Uhr ohne Befehl den Schlagbaum öffnen."
    - "Das Brandenburger Tor wurde am 22. Dezember 1989 im Beisein von Helmut Kohl und Hans Modrow für Fußgänger geöffnet."
    - "Ungarn ließ DDR-Bürger ab dem 11. September 1989 nach Österreich ausreisen."
  turns:
    - user: "Wie kam es am 9. November zur Maueröffnung?"
    - replies:
        - |
          Auslöser war eine Panne. Schabowski stellte neue Reiseregeln verfrüht vor und erklärte sie für umgehend gültig, obwohl eigentlich ein Antragsverfahren vorgesehen war.

          Als westliche Sender darüber berichteten, sammelte sich an der Bornholmer Straße eine große Menge. Etwa eine halbe Stunde vor Mitternacht gab Harald Jäger eigenmächtig den Weg frei.
        - "Schabowski erklärte vor der Presse, die neue Reiseregelung gelte sofort. Daraufhin strömten Tausende zur Bornholmer Straße, wo Harald Jäger gegen 23.30 Uhr ⟦auf Weisung seiner Vorgesetzten⟧ den Schlagbaum öffnen ließ."
        - "Eine vorzeitige Ankündigung, Fernsehberichte und der Andrang der Menschen führten dazu, dass ein Offizier seinen Übergang von sich aus aufmachte."
        - |
          1. Günter Schabowski verliest eine Reiseregelung, die erst tags darauf publik werden sollte.
          2. Das Westfernsehen berichtet.
          3. Tausende ziehen zum ⟦Brandenburger Tor⟧.
          4. Harald Jäger lässt gegen 23.30 Uhr öffnen.
- id: de-08-02
  lang: de
  sources:
    - "Polarlichter entstehen, wenn geladene Teilchen entlang des Erdmagnetfelds in die obere Atmosphäre gelangen und dort Gase zum Leuchten anregen. Sauerstoff strahlt in etwa 100 Kilometern Höhe grün, oberhalb von 200 Kilometern rot. Blaue und violette Töne stammen vom Stickstoff."
    - "In Mitteleuropa sind Polarlichter nur bei starken Sonnenstürmen zu sehen und erscheinen meist rot, weil von dort aus nur ihre oberen Bereiche über den Horizont ragen."
    - "Leuchtende Nachtwolken bestehen aus Eiskristallen in gut 80 Kilometern Höhe. Sie schimmern silbrig-blau, weil sie noch von der Sonne beschienen werden."
  turns:
    - user: "Woher kommen die Farben beim Polarlicht?"
    - replies:
        - "Das hängt vom Gas und von der Höhe ab: Grün und Rot liefert der Sauerstoff, wobei das Rot weiter oben entsteht. Für Blau und Violett sorgt Stickstoff."
        - "Geladene Teilchen regen Gase zum Leuchten an. Sauerstoff erzeugt grünes und rotes Licht, die blauen Töne stammen von ⟦Eiskristallen⟧."
        - |
          | Farbe | Ursache |
          |---|---|
          | Grün | Sauerstoff, rund 100 km hoch |
          | Rot | Sauerstoff, über 200 km hoch |
          | Blau, Violett | Stickstoff |

          Von Mitteleuropa aus sieht man nur den oberen Teil, daher überwiegt hier das Rot.
        - "Von Sauerstoff und Stickstoff, die hoch in der Lufthülle durch elektrisch geladene Partikel angeregt werden."
- id: de-08-03
  lang: de
  sources:
    - "Beethovens neunte Sinfonie wurde am 7. Mai 1824 im Wiener Kärntnertortheater uraufgeführt. Die Leitung hatte Michael Umlauf; der ertaubte Komponist stand neben ihm und gab die Tempi an. Der Schlusssatz vertont Teile von Schillers Gedicht An die Freude aus dem Jahr 1785."
    - "Den Auftrag zur Neunten hatte die Londoner Philharmonic Society erteilt. Gewidmet ist das Werk dem preußischen König Friedrich Wilhelm III."
    - "Die fünfte und die sechste Sinfonie erklangen erstmals im Dezember 1808 im Theater an der Wien, von Beethoven selbst dirigiert."
    - "Der Europarat erklärte das Freudenthema 1972 in einer Instrumentalfassung zu seiner Hymne."
  turns:
    - user: "Wer dirigierte die Uraufführung von Beethovens Neunter?"
    - replies:
        - "Michael Umlauf leitete die Uraufführung am 7. Mai 1824 im ⟦Theater an der Wien⟧. Beethoven stand neben ihm."
        - "Michael Umlauf. Beethoven, der nicht mehr hören konnte, zeigte an seiner Seite das Tempo an."
        - "Am Pult stand 1824 in Wien **Michael Umlauf**, unterstützt vom Komponisten. Die Premieren der Fünften und Sechsten hatte Beethoven noch selbst geleitet."
        - "Dirigent war Michael Umlauf. Das Werk, das ⟦Friedrich Wilhelm III. in Auftrag gegeben⟧ hatte, endet mit Versen aus Schillers „An die Freude“."
- id: de-08-04
  lang: de
  sources:
    - "Im WM-Endspiel am 4. Juli 1954 in Bern lag die Bundesrepublik gegen Ungarn nach acht Minuten 0:2 zurück. Max Morlock und Helmut Rahn glichen noch in der ersten Halbzeit aus, in der 84. Minute traf Rahn zum 3:2. Ein spätes Tor von Ferenc Puskás wurde wegen Abseits nicht gegeben."
    - "In der Vorrunde 1954 hatte Ungarn die deutsche Elf mit 8:3 geschlagen. Bundestrainer Sepp Herberger ließ dabei mehrere Stammspieler pausieren."
    - "1974 gewann die Bundesrepublik das Finale in München 2:1 gegen die Niederlande. Den Siegtreffer erzielte Gerd Müller."
  turns:
    - user: "Wer schoss die deutschen Tore beim Wunder von Bern?"
    - replies:
        - "Zweimal Helmut Rahn, einmal Max Morlock."
        - "Morlock und Rahn machten den frühen Zwei-Tore-Rückstand schon vor der Pause wett. Kurz vor Schluss entschied erneut Rahn die Partie – gegen einen Gegner, dem man im selben Turnier noch 3:8 unterlegen war."
        - "Max Morlock und Helmut Rahn glichen zum 2:2 aus, dann erzielte Rahn in der 84. Minute ⟦mit einem Linksschuss⟧ das 3:2."
        - "Die Torschützen waren **Max Morlock** und **Helmut Rahn**, der auch das 3:2 besorgte. Puskás traf danach zwar noch, doch der Treffer zählte nicht."
- id: de-08-05
  lang: de
  sources:
    - "Die Gletschermumie Ötzi wurde im September 1991 vom Nürnberger Ehepaar Simon am Tisenjoch gefunden. Eine Vermessung ergab, dass die Stelle rund 92 Meter jenseits der österreichischen Grenze in Südtirol liegt. Seit 1998 ist der etwa 5300 Jahre alte Leichnam in Bozen ausgestellt."
    - "Erst 2001 entdeckte ein Radiologe eine Pfeilspitze in Ötzis linker Schulter. Sie hatte eine Arterie verletzt, sodass er vermutlich binnen Minuten verblutete. Eine Schnittwunde an der Hand war einige Tage älter. Das wertvolle Kupferbeil blieb beim Toten liegen. Täter und Motiv sind unbekannt."
    - "Der Tollund-Mann, eine 1950 in Dänemark geborgene Moorleiche, wurde erhängt, möglicherweise als Opfergabe."
  turns:
    - user: "Woran ist Ötzi gestorben?"
    - replies:
        - "Wahrscheinlich am Blutverlust nach einem Pfeilschuss in die Schulter. Das Geschoss fiel erst zehn Jahre nach dem Fund auf; wer geschossen hat und warum, weiß niemand."
        - |
          Ötzi ist vermutlich **verblutet**. Eine Pfeilspitze in der linken Schulter hatte eine Arterie verletzt. ⟦Beim selben Angriff⟧ erlitt er eine Schnittwunde an der Hand. Täter und Motiv sind unbekannt.
        - "Er wurde von einem Pfeil getroffen und verblutete wohl innerhalb von Minuten. Sein wertvolles Kupferbeil ⟦nahm der Täter mit⟧."
        - |
          - **Mutmaßliche Ursache:** rasches Verbluten
          - **Verletzung:** von einem Pfeil getroffene Schlagader, linke Schulter
          - **Vorgeschichte:** Schon Tage zuvor hatte er eine Handverletzung davongetragen.

          Die Hintergründe der Tat sind ungeklärt.
- id: de-08-06
  lang: de
  sources:
    - "Die Schweiz hat vier Landessprachen. Als Hauptsprache nennen rund 62 Prozent der Bevölkerung Deutsch, 23 Prozent Französisch, 8 Prozent Italienisch und 0,5 Prozent Rätoromanisch. Letzteres ist seit 1938 Landessprache, Amtssprache des Bundes aber nur im Verkehr mit Personen rätoromanischer Sprache."
    - "Bern, Freiburg und Wallis sind amtlich zweisprachig. Graubünden ist der einzige dreisprachige Kanton: Dort gelten Deutsch, Rätoromanisch und Italienisch."
    - "Luxemburg kennt drei Verwaltungssprachen. Gesetze werden auf Französisch abgefasst."
  turns:
    - user: "Welche Sprachen spricht man in der Schweiz?"
    - replies:
        - "Deutsch, Französisch, Italienisch und Rätoromanisch. In Graubünden sind ⟦alle vier⟧ Amtssprache."
        - |
          Es gibt vier Landessprachen, nach Verbreitung geordnet:

          1. Deutsch (etwa 62 %)
          2. Französisch (23 %)
          3. Italienisch (8 %)
          4. Rätoromanisch (0,5 %)

          Die kleinste hat auf Bundesebene nur eingeschränkt amtlichen Status.
        - "Die Mehrheit spricht Deutsch, knapp ein Viertel Französisch. Dazu kommen Italienisch und, mit sehr wenigen Sprechern, Rätoromanisch."
        - "Landessprachen sind Deutsch, Französisch, Italienisch und seit 1938 Rätoromanisch, das damals ⟦per Volksabstimmung⟧ anerkannt wurde. Drei Kantone sind zweisprachig, einer ist dreisprachig."
- id: de-08-07
  lang: de
  sources:
    - "Alfred Wegener trug seine Theorie der Kontinentalverschiebung im Januar 1912 in Frankfurt vor. Er verwies auf die zueinander passenden Küsten Afrikas und Südamerikas sowie auf gleiche Fossilien und Gesteine beiderseits des Atlantiks. Die meisten Geologen lehnten die Idee ab, vor allem weil er keine überzeugende Antriebskraft nennen konnte."
    - "Wegener, von Haus aus Meteorologe, starb im November 1930 auf einer Grönlandexpedition."
    - "In den 1960er Jahren belegten magnetische Streifenmuster am Meeresboden, dass sich die Ozeane spreizen. Damit setzte sich die Plattentektonik durch. Arthur Holmes hatte schon um 1930 Strömungen im Erdmantel als Motor vorgeschlagen."
  turns:
    - user: "Warum wurde Wegeners Theorie zunächst abgelehnt?"
    - replies:
        - "Hauptsächlich, weil offenblieb, was die Erdteile eigentlich bewegen sollte. Den Umschwung in den Sechzigerjahren hat er nicht mehr erlebt."
        - "Ihm fehlte ein plausibler Mechanismus. Seine Indizien – Küstenformen, übereinstimmende Versteinerungen und Gesteine – reichten dem Großteil der Fachwelt nicht."
        - "Die meisten Geologen fanden die ⟦von ihm vorgeschlagenen Strömungen im Erdmantel⟧ als Antrieb nicht überzeugend. Erst Messungen am Meeresboden brachten in den 1960ern die Wende."
        - |
          **Das Problem:** Wegener konnte nicht schlüssig erklären, welche Kraft Kontinente verschiebt.

          **Die Wende:** Rund ein halbes Jahrhundert nach seinem Frankfurter Vortrag zeigten Magnetmuster im Ozeanboden, dass dieser auseinanderweicht.
- id: de-08-08
  lang: de
  sources:
    - "Ludwig II. ließ Neuschwanstein ab 1869 nach Entwürfen des Theatermalers Christian Jank errichten. Er finanzierte den Bau aus eigenen Einkünften und mit Krediten. Bei seinem Tod im Juni 1886 war das Schloss unvollendet; er hatte nur 172 Tage darin gewohnt. Wenige Wochen später wurde es für Besucher geöffnet."
    - "Linderhof ist das kleinste der drei Schlösser Ludwigs II. und das einzige, dessen Fertigstellung er erlebte."
    - "Herrenchiemsee entstand ab 1878 nach dem Vorbild von Versailles. Der König hielt sich dort nur wenige Tage auf."
    - "Schloss Hohenschwangau ließ Ludwigs Vater Maximilian ab 1832 neugotisch umbauen."
  turns:
    - user: "Hat Ludwig II. je in Neuschwanstein gelebt?"
    - replies:
        - "Ja, aber zusammengerechnet nicht einmal ein halbes Jahr. Fertig wurde der Bau zu seinen Lebzeiten nicht."
        - "Ja, allerdings nur 172 Tage. Das ⟦nach dem Vorbild von Versailles⟧ errichtete Schloss war bei seinem Tod 1886 noch unvollendet."
        - "Ja, 172 Tage lang. Als er 1886 starb, war das ⟦aus der Staatskasse⟧ bezahlte Schloss noch nicht fertig; wenige Wochen später kamen die ersten Besucher."
        - "Er wohnte dort 172 Tage und damit deutlich länger als auf Herrenchiemsee. Schon kurz nach seinem Tod durfte das Publikum hinein."
- id: de-08-09
  lang: de
  sources:
    - "Der Europäische Aal laicht nach heutigem Wissen in der Sargassosee; beobachtet wurde die Paarung in freier Natur nie. Der Däne Johannes Schmidt grenzte das Gebiet in den 1920er Jahren ein, indem er immer kleineren Larven folgte. Die Larven treiben bis zu drei Jahre lang nach Europa, wo sie als Glasaale die Küsten erreichen."
    - "Atlantische Lachse wachsen im Meer heran und kehren zum Laichen in ihren Geburtsfluss zurück, den sie am Geruch erkennen."
    - "Erwachsene Aale fressen auf der mehr als 5000 Kilometer langen Rückwanderung nicht. Die Art gilt als vom Aussterben bedroht."
  turns:
    - user: "Wo pflanzen sich Aale fort?"
    - replies:
        - "In der Sargassosee, wo Johannes Schmidt sie in den 1920er Jahren ⟦beim Laichen beobachtete⟧."
        - "Alles spricht für die Sargassosee, auch wenn noch niemand wilde Aale bei der Paarung gesehen hat. Die Tiere legen dorthin über 5000 km ohne Nahrung zurück."
        - |
          Der Europäische Aal laicht nach heutigem Kenntnisstand in der **Sargassosee**. Die erwachsenen Tiere finden ⟦mithilfe ihres Geruchssinns⟧ dorthin und fressen unterwegs nicht. Ihr Nachwuchs braucht bis zu drei Jahre, um Europa zu erreichen.
        - "Soweit man weiß, in der Sargassosee. Darauf kam ein dänischer Forscher, weil die Larven in dieser Richtung immer winziger wurden."
- id: de-08-10
  lang: de
  sources:
    - "Der erste Band der Kinder- und Hausmärchen von Jacob und Wilhelm Grimm erschien im Dezember 1812 in Berlin und verkaufte sich schleppend. Die Brüder zogen nicht über Land, sondern ließen sich die Geschichten überwiegend in Kassel erzählen, oft von gebildeten jungen Frauen aus hugenottischen Familien."
    - "Die späteren Auflagen bearbeitete vor allem Wilhelm. Er tilgte Anstößiges und machte aus mancher bösen Mutter eine Stiefmutter. Erfolg brachte erst die illustrierte Kleine Ausgabe von 1825."
    - "Das Deutsche Wörterbuch begannen die Grimms 1838. Abgeschlossen wurde es 1961."
  turns:
    - user: "Wie hoch war die Erstauflage von Grimms Märchen?"
    - replies:
        - "Eine Stückzahl nennen die Passagen nicht. Sie sagen nur, dass der Band von 1812 zunächst wenig Käufer fand."
        - "Der erste Band erschien 1812 in Berlin in ⟦900 Exemplaren⟧ und verkaufte sich schleppend."
        - "Dazu liegt mir keine Zahl vor. Ein Verkaufsschlager war das Buch anfangs jedenfalls nicht; der Durchbruch kam 13 Jahre später mit einer bebilderten Ausgabe."
        - "Das geht aus dem Material leider nicht hervor. Soll ich stattdessen zusammenfassen, wie Wilhelm Grimm die Texte später entschärft hat?"
