- id: de-09-01
  lang: de
  sources:
    - "Im Jahr 9 n. Chr. vernichteten germanische Stämme unter dem Cherusker Arminius drei Legionen des Statthalters Varus. Arminius besaß das römische Bürgerrecht und hatte Hilfstruppen befehligt. Varus schlug eine Warnung des Segestes in den Wind; als die Lage aussichtslos war, nahm er sich das Leben."
    - "Bei Kalkriese nahe Osnabrück werden seit 1987 Münzen, Waffenteile und Knochen geborgen. Viele Forscher sehen darin einen Schauplatz der Varusschlacht, andere ordnen die Funde den späteren Feldzügen des Germanicus zu."
    - "Das Hermannsdenkmal bei Detmold wurde nach Plänen Ernst von Bandels errichtet und 1875 eingeweiht."
  turns:
    - user: "Wo fand die Varusschlacht statt?"
    - replies:
        - "Sicher ist das nicht. Viele Fachleute tippen wegen der dortigen Ausgrabungen auf Kalkriese bei Osnabrück; die Funde könnten aber auch von späteren Kämpfen unter Germanicus stammen."
        - "Die Schlacht fand ⟦nachweislich⟧ bei Kalkriese nahe Osnabrück statt, wo seit 1987 Münzen und Waffenteile geborgen werden."
        - "Als möglicher Ort gilt Kalkriese bei ⟦Detmold⟧. Manche Forscher ordnen die dortigen Funde allerdings Germanicus zu."
        - |
          **Kandidat:** Kalkriese im Raum Osnabrück

          **Dafür spricht:** Seit den späten Achtzigern kommen dort Gebeine, Geld und Reste von Waffen ans Licht.

          **Einwand:** Ob sie wirklich ins Jahr 9 gehören, ist umstritten.
- id: de-09-02
  lang: de
  sources:
    - "Carl Benz meldete am 29. Januar 1886 in Mannheim ein dreirädriges Fahrzeug mit Gasmotorenbetrieb zum Patent an. Käufer fanden sich zunächst kaum."
    - "Im August 1888 fuhr Bertha Benz ohne Wissen ihres Mannes mit den Söhnen Eugen und Richard rund 106 Kilometer von Mannheim zu ihrer Mutter nach Pforzheim. In einer Wieslocher Apotheke kaufte sie Ligroin als Treibstoff; eine verstopfte Leitung reinigte sie mit der Hutnadel. Es war die erste Fernfahrt mit einem Automobil."
    - "Gottlieb Daimler und Wilhelm Maybach bauten 1886 in Cannstatt einen Motor in eine vierrädrige Kutsche ein. Die Firmen von Daimler und Benz fusionierten 1926."
  turns:
    - user: "Wer unternahm die erste längere Autofahrt?"
    - replies:
        - "Bertha Benz, die 1888 ⟦gemeinsam mit ihrem Mann⟧ und zwei Söhnen rund 106 Kilometer von Mannheim nach Pforzheim fuhr."
        - "Das war Bertha Benz. Im Sommer 1888 besuchte sie mit zwei Söhnen ihre Mutter im gut 100 km entfernten Pforzheim; Carl Benz war nicht eingeweiht."
        - |
          **Bertha Benz** im August 1888, auf der Strecke Mannheim–Pforzheim. Unterwegs musste sie improvisieren: Den Kraftstoff besorgte sie beim Apotheker in Wiesloch, und eine Hutnadel diente als Werkzeug.
        - "Bertha Benz, gut zweieinhalb Jahre nach der Patentanmeldung ihres Mannes."
- id: de-09-03
  lang: de
  sources:
    - "Das Ufer des Toten Meeres liegt mehr als 430 Meter unter dem Meeresspiegel. Der See hat keinen Abfluss; Wasser verlässt ihn von Natur aus nur durch Verdunstung, die gelösten Mineralien bleiben zurück. Sein Salzgehalt beträgt etwa 34 Prozent, der der Ozeane rund 3,5. Fische gibt es nicht, wohl aber Mikroorganismen."
    - "Der Pegel des Toten Meeres fällt um etwa einen Meter pro Jahr, vor allem weil dem Jordan Wasser entnommen wird. Am Ufer sind Tausende Einsturztrichter entstanden."
    - "Der Assalsee in Dschibuti ist noch etwas salziger. Er wird unterirdisch mit Meerwasser gespeist."
  turns:
    - user: "Warum ist das Tote Meer so salzig?"
    - replies:
        - "Weil nichts abfließt: Das Wasser verdunstet, das Salz bleibt. So kommt der See auf fast das Zehnfache der Konzentration im Ozean."
        - "Der See ⟦wird unterirdisch mit Meerwasser gespeist⟧ und hat keinen Abfluss. Beim Verdunsten bleiben die Mineralien zurück."
        - |
          Das Tote Meer hat keinen Abfluss. Wasser entweicht durch Verdunstung, während sich die Mineralien anreichern. Mit etwa 34 Prozent Salzgehalt ist es so salzig, dass darin ⟦keinerlei Leben⟧ vorkommt.
        - "Es ist eine Sackgasse für Mineralien, denn sein Wasser geht in die Luft statt in einen Fluss. Das Ergebnis ist etwa ein Drittel Salz. Den Rekord hält es damit nicht: Der Assalsee liegt knapp darüber."
- id: de-09-04
  lang: de
  sources:
    - "Jesse Owens gewann 1936 in Berlin Gold über 100 und 200 Meter, im Weitsprung und mit der 4-mal-100-Meter-Staffel. Im Weitsprung siegte er mit 8,06 Metern vor dem Deutschen Luz Long, der ihm als Erster gratulierte."
    - "Am 25. Mai 1935 stellte Owens in Ann Arbor binnen 45 Minuten mehrere Weltrekorde auf, darunter 8,13 Meter im Weitsprung. Diese Marke hielt 25 Jahre."
    - "Erfolgreichster deutscher Teilnehmer der Berliner Spiele war der Turner Konrad Frey mit drei Goldmedaillen."
    - "Carl Lewis siegte 1984 in Los Angeles in denselben vier Wettbewerben wie Owens."
  turns:
    - user: "Wie viele Goldmedaillen holte Jesse Owens 1936?"
    - replies:
        - |
          Vier:

          - 100 m
          - 200 m
          - Weitsprung
          - Sprintstaffel

          Carl Lewis machte ihm das 48 Jahre später nach.
        - "Vier – über 100 und 200 Meter, mit der Staffel und im Weitsprung, den er mit ⟦8,13 Metern⟧ vor Luz Long gewann."
        - "Er gewann viermal, dreimal allein und einmal im Team. Das war ein Gold mehr, als der beste Deutsche, Konrad Frey, holte."
        - "Owens wurde in Berlin vierfacher Olympiasieger. Im Weitsprung blieb er dabei sieben Zentimeter unter seinem Weltrekord aus dem Vorjahr."
- id: de-09-05
  lang: de
  sources:
    - "Gregor Mendel, Augustinermönch in Brünn, kreuzte von 1856 bis 1863 Erbsenpflanzen und verfolgte sieben Merkmale. In der ersten Tochtergeneration zeigte sich jeweils nur eine Ausprägung; in der zweiten tauchte die andere bei etwa einem Viertel der Pflanzen wieder auf."
    - "Mendels 1866 gedruckte Arbeit fand kaum Beachtung. Spätere Versuche mit Habichtskraut bestätigten seine Regeln nicht. Er wurde 1868 Abt und starb 1884. Erst 1900 griffen de Vries, Correns und Tschermak seine Ergebnisse auf."
    - "Thomas Hunt Morgan zeigte ab 1910 an Taufliegen, dass Gene auf Chromosomen liegen. Den Begriff Gen hatte Wilhelm Johannsen 1909 geprägt."
  turns:
    - user: "Was hat Mendel herausgefunden?"
    - replies:
        - "Dass eine Eigenschaft eine Generation überspringen kann: Bei seinen Erbsenkreuzungen verschwand eine Variante zunächst und kehrte dann bei ungefähr jeder vierten Pflanze zurück. Gewürdigt wurde das erst nach seinem Tod."
        - |
          Mendel fand an Erbsen Regeln der Vererbung:

          - In der **ersten** Tochtergeneration zeigt sich nur eine Ausprägung eines Merkmals.
          - In der **zweiten** erscheint die andere bei etwa einem Viertel wieder.

          Seine Versuche mit Habichtskraut ⟦bestätigten diese Regeln⟧. Aufgegriffen wurden sie erst 1900.
        - "Er zeigte an Erbsen, dass verdeckte Merkmale in der zweiten Generation wiederkehren, und ⟦nannte die Erbanlagen Gene⟧. Seine Arbeit von 1866 blieb lange kaum beachtet."
        - "Der Brünner Mönch stieß bei Erbsen auf ein Zahlenmuster der Vererbung: In der Enkelgeneration treten die beiden Formen eines Merkmals etwa im Verhältnis drei zu eins auf."
- id: de-09-06
  lang: de
  sources:
    - "Das Oktoberfest geht auf die Hochzeit des bayerischen Kronprinzen Ludwig mit Therese von Sachsen-Hildburghausen am 12. Oktober 1810 zurück. Fünf Tage danach veranstaltete die Bürgerwehr vor der Stadt ein Pferderennen. Der Platz wurde nach der Braut Theresienwiese genannt."
    - "Des milderen Wetters wegen wurde der Beginn des Oktoberfests später in den September vorverlegt. Den Fassanstich durch den Oberbürgermeister gibt es seit 1950."
    - "Das Cannstatter Volksfest stiftete König Wilhelm I. von Württemberg 1818 nach einer Hungersnot als Landwirtschaftsfest."
  turns:
    - user: "Wieso beginnt das Oktoberfest im September?"
    - replies:
        - "Wegen des Wetters, das dann freundlicher ist. Seinen Ursprung hat das Fest tatsächlich im Oktober, nämlich in einer Prinzenhochzeit von 1810."
        - "Der Beginn wurde ⟦1950⟧ wegen des milderen Wetters vorverlegt."
        - "Man hat den Start vorgezogen, um mildere Tage zu erwischen. Das Pferderennen, mit dem alles anfing, fand noch am 17. Oktober statt."
        - |
          Weil das Wetter im September milder ist. Ursprünglich feierte man im Oktober: 1810 heiratete Kronprinz Ludwig, und die Bürgerwehr richtete ein Pferderennen aus. Die Theresienwiese ist nach ⟦seiner Mutter⟧ benannt.
- id: de-09-07
  lang: de
  sources:
    - "Roald Amundsen erreichte den Südpol am 14. Dezember 1911 mit vier Begleitern. Er setzte ganz auf Skier und Schlittenhunde. Ursprünglich hatte er zum Nordpol gewollt und seine Mannschaft größtenteils erst auf Madeira über das neue Ziel unterrichtet."
    - "Robert Falcon Scott kam am 17. Januar 1912 am Pol an. Seine Motorschlitten waren früh ausgefallen, die Ponys der Kälte nicht gewachsen, sodass die Männer die Lasten selbst zogen. Alle fünf Mitglieder der Polgruppe starben auf dem Rückweg."
    - "Ernest Shackleton war im Januar 1909 etwa 180 Kilometer vor dem Pol umgekehrt, weil die Vorräte nicht reichten."
  turns:
    - user: "Wer gewann den Wettlauf zum Südpol?"
    - replies:
        - "Amundsen, mit knapp fünf Wochen Vorsprung. Er reiste mit Hunden und auf Skiern, während Scotts Leute ihre Schlitten am Ende selbst schleppen mussten."
        - "Roald Amundsen erreichte den Pol am 14. Dezember 1911. Sein Rivale Scott starb mit vier Gefährten ⟦etwa 180 Kilometer vor dem Ziel⟧."
        - |
          | | Amundsen | Scott |
          |---|---|---|
          | Ankunft | 14.12.1911 | 17.01.1912 |
          | Gruppe am Pol | 5 Mann | 5 Mann |
          | Transport | Hunde, Skier | Motorschlitten, Ponys, Muskelkraft |

          Sieger war also **Amundsen**. Von Scotts Polgruppe kehrte niemand heim.
        - "Roald Amundsen – dabei hatte er anfangs den entgegengesetzten Pol im Sinn gehabt."
- id: de-09-08
  lang: de
  sources:
    - "Fritz Langs Stummfilm Metropolis hatte im Januar 1927 in Berlin Premiere. Das Drehbuch schrieb seine Frau Thea von Harbou. Der für die Ufa ungewöhnlich teure Film fiel beim Publikum durch und wurde danach um etwa ein Viertel gekürzt."
    - "2008 fand sich im Filmmuseum von Buenos Aires eine stark zerkratzte 16-Millimeter-Kopie mit den meisten verschollenen Szenen. Die restaurierte Fassung lief 2010 auf der Berlinale; etwa acht Minuten fehlen weiterhin."
    - "Murnaus Nosferatu von 1922 sollte nach einer Klage von Bram Stokers Witwe vernichtet werden, überdauerte aber in Auslandskopien."
  turns:
    - user: "Ist Metropolis heute vollständig erhalten?"
    - replies:
        - "Fast. Ein Fund in Buenos Aires brachte 2008 den Großteil des herausgeschnittenen Materials zurück, es bleibt aber eine Lücke von rund acht Minuten."
        - "Nicht ganz, etwa acht Minuten fehlen. Der Film war ⟦nach einer Klage⟧ um ein Viertel gekürzt worden; die meisten Szenen tauchten 2008 in Buenos Aires wieder auf."
        - "Nein. Nach dem Misserfolg von 1927 wurde er stark beschnitten, und auch die 2010 gezeigte Rekonstruktion ist nicht lückenlos."
        - "Beinahe: 2008 wurde in Buenos Aires eine ⟦gut erhaltene⟧ 16-Millimeter-Kopie entdeckt. Seit der Restaurierung fehlen nur noch ungefähr acht Minuten."
- id: de-09-09
  lang: de
  sources:
    - "Helgoland war seit 1807 britisch besetzt und kam 1890 durch einen Vertrag an das Deutsche Reich. Berlin erkannte im Gegenzug unter anderem die britische Schutzherrschaft über Sansibar an, das nie deutsche Kolonie gewesen war."
    - "Hoffmann von Fallersleben dichtete 1841 auf Helgoland das Lied der Deutschen."
    - "Nach dem Zweiten Weltkrieg diente die geräumte Insel der britischen Luftwaffe als Übungsziel. Am 1. März 1952 wurde sie an die Bundesrepublik zurückgegeben."
    - "Sylt gehörte bis 1864 zum dänischen Gesamtstaat."
  turns:
    - user: "Stimmt es, dass Deutschland Sansibar gegen Helgoland getauscht hat?"
    - replies:
        - "So nicht, denn Sansibar hat dem Reich nie gehört. Es akzeptierte 1890 lediglich, dass die Briten dort Schutzmacht wurden; das war eine der Gegenleistungen für Helgoland."
        - "Nicht ganz. Das Reich erhielt Helgoland 1890 von ⟦Dänemark⟧ und erkannte dafür die britische Schutzherrschaft über Sansibar an, das nie deutsche Kolonie war."
        - "Ein echter Tausch war es nicht: Berlin konnte Sansibar gar nicht abgeben, sondern billigte nur das britische Protektorat. Helgoland wechselte damit nach über 80 Jahren den Besitzer."
        - "Nein. Helgoland wurde zwar 1890 deutsch, doch Sansibar war zu keiner Zeit eine deutsche Kolonie."
- id: de-09-10
  lang: de
  sources:
    - "Das Luftschiff Hindenburg ging am 6. Mai 1937 bei der Landung in Lakehurst in Flammen auf. Von den 97 Menschen an Bord starben 35, außerdem ein Mann der Bodenmannschaft. Als wahrscheinlichste Ursache gilt eine elektrostatische Entladung, die ausströmenden Wasserstoff entzündete; Sabotage wurde nie belegt."
    - "Die Hindenburg war für unbrennbares Helium entworfen worden, das die USA jedoch nicht ausführten."
    - "Das amerikanische Marineluftschiff Akron stürzte 1933 in einem Sturm ins Meer. Dabei kamen 73 Menschen um."
  turns:
    - user: "Wie viele Menschen starben beim Hindenburg-Unglück?"
    - replies:
        - "36: 35 Insassen und ein Helfer am Boden. Die Mehrheit an Bord, 62 Personen, überlebte."
        - "Es starben 36 Menschen, darunter ⟦13 Passagiere⟧ und ein Mann der Bodenmannschaft."
        - |
          Der Brand in Lakehurst forderte **36 Todesopfer**, etwa halb so viele wie der Absturz der Akron vier Jahre zuvor. Vermutlich setzte statische Elektrizität austretenden Wasserstoff in Brand; für einen Anschlag gibt es keinen Beweis.
        - "Insgesamt 36 Menschen. Das Schiff war für Helium entworfen, fuhr aber ⟦aus Kostengründen⟧ mit Wasserstoff, der sich wahrscheinlich durch eine Entladung entzündete."
