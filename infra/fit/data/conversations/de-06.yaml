- id: de-06-01
  lang: de
  sources:
    - "Der Grundstein des gotischen Kölner Doms wurde 1248 unter Erzbischof Konrad von Hochstaden gelegt. Im 16. Jahrhundert kamen die Arbeiten zum Erliegen und wurden erst 1842 wieder aufgenommen, nachdem mittelalterliche Fassadenrisse wiederentdeckt worden waren. Die Vollendung feierte man 1880 in Anwesenheit Wilhelms I."
    - "Das Ulmer Münster wurde 1377 als Bürgerkirche begonnen. Sein 161,5 Meter hoher Hauptturm konnte erst 1890 abgeschlossen werden; ein Bischofssitz war die Kirche nie."
    - "Der Dreikönigenschrein wird dem Goldschmied Nikolaus von Verdun zugeschrieben. Er birgt Reliquien, die Rainald von Dassel 1164 aus Mailand nach Köln brachte."
  turns:
    - user: "Wann wurde der Kölner Dom fertiggestellt?"
    - replies:
        - "Der Kölner Dom wurde 1880 fertiggestellt, mehr als sechs Jahrhunderte nach Baubeginn. Dazwischen ruhte die Baustelle lange Zeit."
        - "Der Kölner Dom wurde 1880 vollendet. Die Arbeiten waren im 16. Jahrhundert ⟦aus Geldmangel⟧ zum Erliegen gekommen und wurden 1842 wieder aufgenommen."
        - "Fertig war er im Jahr **1880**; Wilhelm I. nahm an der Feier teil. Die letzte Bauphase hatte 1842 eingesetzt."
        - "Der Dom wurde 1880 fertiggestellt, nachdem der Grundstein 1248 unter ⟦Rainald von Dassel⟧ gelegt worden war."
- id: de-06-02
  lang: de
  sources:
    - "Der Tanganjikasee liegt im Ostafrikanischen Graben und erreicht 1470 Meter Tiefe. Anrainer sind Tansania, Sambia, Burundi und die Demokratische Republik Kongo."
    - "Der Baikalsee im Süden Sibiriens ist mit 1642 Metern der tiefste See der Erde. Er füllt einen kontinentalen Grabenbruch und zählt mit schätzungsweise 25 Millionen Jahren zu den ältesten Seen überhaupt. Mehr als 300 Flüsse speisen ihn, einziger Abfluss ist die Angara."
    - "Das Kaspische Meer ist der Fläche nach der größte See der Welt. Es hat keinen natürlichen Abfluss und erhält den Großteil seines Wassers aus der Wolga."
  turns:
    - user: "Welcher ist der tiefste See der Welt?"
    - replies:
        - "Der tiefste See der Welt ist der Baikalsee mit 1642 Metern. Mit schätzungsweise 25 Millionen Jahren ist er zugleich ⟦der älteste See überhaupt⟧."
        - "Das ist der sibirische Baikalsee, dessen Grund gut 1,6 Kilometer unter der Oberfläche liegt."
        - "Den Rekord hält der Baikalsee (1642 m). Der Tanganjikasee in Ostafrika ist 172 Meter weniger tief."
        - "Der tiefste See der Welt ist der Baikal. Er hat Hunderte Zuflüsse, entwässert aber allein über die Angara."
- id: de-06-03
  lang: de
  sources:
    - "Alexander Fleming bemerkte im September 1928 am Londoner St Mary's Hospital, dass rund um einen Schimmelpilz, der eine Kulturschale verunreinigt hatte, keine Staphylokokken wuchsen. Er nannte den Wirkstoff Penicillin, konnte ihn aber nicht in reiner Form gewinnen."
    - "In Oxford gelang einer Gruppe um Howard Florey und Ernst Chain ab 1939 die Aufreinigung des Penicillins. 1941 wurde damit ein Polizist behandelt, der starb, nachdem der Vorrat aufgebraucht war. Florey, Chain und Fleming teilten sich 1945 den Nobelpreis für Medizin."
    - "Gerhard Domagk erkannte 1932 die antibakterielle Wirkung des Farbstoffs Prontosil. Den ihm 1939 zugesprochenen Nobelpreis durfte er zunächst nicht annehmen."
    - "Streptomycin wurde 1943 von Albert Schatz im Labor Selman Waksmans isoliert. Es war das erste wirksame Antibiotikum gegen Tuberkulose."
  turns:
    - user: "Wer hat das Penicillin entdeckt?"
    - replies:
        - "Entdeckt hat es Alexander Fleming, der 1928 in London sah, dass ein Schimmelpilz Staphylokokken am Wachsen hinderte. Die Reinigung der Substanz glückte erst später einem Oxforder Team."
        - "Das Penicillin wurde 1928 von dem ⟦schottischen⟧ Forscher Alexander Fleming am St Mary's Hospital entdeckt."
        - "Alexander Fleming entdeckte das Penicillin im September 1928. ⟦1939⟧ erhielt er gemeinsam mit Florey und Chain den Nobelpreis."
        - "Alexander Fleming; von ihm stammt auch der Name. Siebzehn Jahre nach seiner Beobachtung wurde er zusammen mit Howard Florey und Ernst Chain mit dem Nobelpreis geehrt."
- id: de-06-04
  lang: de
  sources:
    - "Die Weltmeisterschaft 1934 richtete Italien aus. Die Gastgeber bezwangen im Endspiel in Rom die Tschechoslowakei mit 2:1 nach Verlängerung; der Titelverteidiger war nicht angereist."
    - "Die erste Fußball-Weltmeisterschaft fand im Juli 1930 in Uruguay statt, sämtliche Partien wurden in Montevideo ausgetragen. Von den 13 Teilnehmern kamen nur vier aus Europa. Im Finale schlug der Gastgeber Argentinien 4:2, obwohl er zur Pause 1:2 zurückgelegen hatte."
    - "Beim olympischen Fußballturnier 1928 in Amsterdam standen sich Uruguay und Argentinien im Finale gegenüber. Nach einem 1:1 gewann Uruguay das Wiederholungsspiel mit 2:1."
  turns:
    - user: "wer gewann die erste fußball-wm"
    - replies:
        - "Die erste Fußball-WM gewann 1930 Uruguay. Die Mannschaft besiegte Argentinien im Finale mit 4:2 ⟦nach Verlängerung⟧."
        - "Uruguay holte 1930 im eigenen Land den ersten Titel. Im Endspiel gegen Argentinien drehte das Team einen Halbzeitrückstand zum 4:2."
        - "Erster Weltmeister wurde Uruguay, das sich in Montevideo in einem Feld von 13 Mannschaften durchsetzte."
        - "Sieger der ersten WM war Gastgeber Uruguay. Aus Europa nahmen nur vier Teams teil, ⟦weil die Schiffsreise den übrigen zu lang war⟧."
- id: de-06-05
  lang: de
  sources:
    - "Der Bundeskanzler wird auf Vorschlag des Bundespräsidenten vom Bundestag ohne Aussprache gewählt. Eine Begrenzung der Zahl seiner Amtszeiten kennt das Grundgesetz nicht."
    - "Die Bundesversammlung tritt allein zur Wahl des deutschen Bundespräsidenten zusammen. Ihr gehören alle Abgeordneten des Bundestages sowie ebenso viele Mitglieder an, die von den Landtagen bestimmt werden und selbst keine Parlamentarier sein müssen. In den ersten beiden Wahlgängen ist die absolute Mehrheit nötig, im dritten genügt die relative."
    - "Der österreichische Bundespräsident wird seit 1951 direkt vom Volk gewählt. Seine Amtsperiode beträgt sechs Jahre."
    - "Der Bundesrat besteht aus Mitgliedern der Landesregierungen. Jedes Land hat je nach Einwohnerzahl drei bis sechs Stimmen, die es nur einheitlich abgeben kann."
  turns:
    - user: "Wer wählt in Deutschland den Bundespräsidenten?"
    - replies:
        - "In Deutschland wählt die Bundesversammlung den Bundespräsidenten. Sie setzt sich je zur Hälfte aus den Bundestagsabgeordneten und aus Delegierten der Länderparlamente zusammen."
        - "Dafür ist die Bundesversammlung zuständig, die keine weitere Aufgabe hat. Erreicht zweimal niemand die absolute Mehrheit, gewinnt in der dritten Runde, wer die meisten Stimmen bekommt."
        - "Der Bundespräsident wird von der Bundesversammlung gewählt, der alle Bundestagsabgeordneten und ebenso viele von den ⟦Landesregierungen⟧ bestimmte Mitglieder angehören."
        - "Die **Bundesversammlung**. Anders als in Österreich stimmt das Volk also nicht unmittelbar ab."
- id: de-06-06
  lang: de
  sources:
    - "Die Zauberflöte wurde am 30. September 1791 im Freihaustheater auf der Wieden in Wien uraufgeführt. Mozart leitete die Vorstellung selbst; der Librettist Emanuel Schikaneder, zugleich Direktor des Hauses, stand als Papageno auf der Bühne. Die Königin der Nacht sang Mozarts Schwägerin Josepha Hofer."
    - "La clemenza di Tito entstand zur Krönung Leopolds II. zum König von Böhmen. Die Oper erklang erstmals am 6. September 1791 im Prager Ständetheater."
    - "Das Theater an der Wien wurde 1801 auf Betreiben Schikaneders eröffnet. 1805 kam dort die erste Fassung von Beethovens Fidelio heraus."
  turns:
    - user: "Wo wurde die Zauberflöte uraufgeführt?"
    - replies:
        - "Die Zauberflöte wurde am 30. September 1791 im ⟦Theater an der Wien⟧ uraufgeführt. Mozart dirigierte selbst."
        - "Die Uraufführung fand im Wiener Freihaustheater auf der Wieden statt. Dessen Leiter Schikaneder hatte den Text geschrieben und spielte den Papageno."
        - "Sie wurde im Freihaustheater in Wien uraufgeführt, und zwar am 30. September 1791, ⟦rund zwei Monate vor Mozarts Tod⟧."
        - "In Wien, im Freihaustheater. Die Premiere Ende September 1791 stand unter der Leitung des Komponisten."
- id: de-06-07
  lang: de
  sources:
    - "Der Merkur umkreist die Sonne von allen Planeten am engsten. Da ihm eine nennenswerte Atmosphäre fehlt, schwankt die Temperatur zwischen etwa 430 °C am Tag und minus 170 °C in der Nacht."
    - "Auf der Venus herrschen im Mittel 464 °C, mehr als auf jedem anderen Planeten des Sonnensystems. Ursache ist der Treibhauseffekt ihrer dichten, zu gut 96 Prozent aus Kohlendioxid bestehenden Atmosphäre. Möglicherweise besaß sie in ihrer Frühzeit Ozeane."
    - "Die dünne Atmosphäre des Mars besteht überwiegend aus Kohlendioxid. Die mittlere Temperatur liegt bei etwa minus 63 °C."
  turns:
    - user: "Welcher Planet ist am heißesten?"
    - replies:
        - "Am heißesten ist die Venus mit durchschnittlich 464 °C, obwohl der Merkur der Sonne näher ist. Das liegt am Treibhauseffekt ihrer dichten CO₂-Hülle."
        - "Der heißeste Planet ist die Venus, auf der im Mittel 464 °C herrschen. In ihrer Frühzeit ⟦besaß sie noch Ozeane⟧."
        - "Die Venus. Selbst tagsüber bleibt der Merkur mit rund 430 °C unter ihrem Mittelwert."
        - "Der heißeste Planet des Sonnensystems ist die Venus. Ihre Gashülle besteht fast vollständig aus Kohlendioxid."
- id: de-06-08
  lang: de
  sources:
    - "Der Westfälische Friede beendete 1648 den Dreißigjährigen Krieg. In Münster verhandelte der Kaiser mit Frankreich, in Osnabrück mit Schweden; beide Verträge wurden am 24. Oktober in Münster unterzeichnet. Die Reformierten wurden den Katholiken und Lutheranern im Reich rechtlich gleichgestellt."
    - "Im Prager Frieden von 1635 verständigte sich Ferdinand II. mit Kursachsen. Die meisten Reichsstände schlossen sich an, doch die Kämpfe gingen weiter."
    - "Der Augsburger Religionsfriede von 1555 überließ den Landesherren die Wahl zwischen katholischem und lutherischem Bekenntnis. Andersgläubige Untertanen durften auswandern."
  turns:
    - user: "Womit endete der Dreißigjährige Krieg?"
    - replies:
        - "Der Dreißigjährige Krieg endete 1648 mit dem Westfälischen Frieden. Der Kaiser verhandelte dazu ⟦in Münster mit Schweden und in Osnabrück mit Frankreich⟧."
        - "Er endete mit dem Westfälischen Frieden, den ⟦Ferdinand II.⟧ 1648 mit Frankreich und Schweden schloss."
        - "Den Schlusspunkt setzte der Westfälische Friede vom 24. Oktober 1648. Seither hatten im Reich drei Konfessionen die gleichen Rechte."
        - "Mit dem Westfälischen Frieden von 1648, dessen zwei Verträge in Münster und Osnabrück ausgehandelt wurden. Der Prager Frieden hatte 13 Jahre zuvor die Waffen nicht zum Schweigen gebracht."
- id: de-06-09
  lang: de
  sources:
    - "Der Rhein entsteht in Graubünden aus Vorder- und Hinterrhein. Nach rund 1230 Kilometern erreicht er in den Niederlanden die Nordsee."
    - "Die Donau legt etwa 2850 Kilometer zurück und ist nach der Wolga der zweitlängste Strom Europas. Sie berührt zehn Staaten, mehr als jeder andere Fluss, und durchfließt die Hauptstädte Wien, Bratislava, Budapest und Belgrad. Ihr Delta am Schwarzen Meer liegt größtenteils in Rumänien, zum kleineren Teil in der Ukraine."
    - "Der Main-Donau-Kanal verbindet seit 1992 Bamberg mit Kelheim. Auf 171 Kilometern überwindet er mit 16 Schleusen die Europäische Hauptwasserscheide."
  turns:
    - user: "Durch wie viele Länder fließt die Donau?"
    - replies:
        - "Die Donau fließt durch zehn Länder; kein anderer Fluss kommt auf so viele. An ihrem Lauf liegen unter anderem Wien und Budapest."
        - "Es sind zehn. Am Ende mündet sie ins Schwarze Meer, wo sich Rumänien und die Ukraine ihr Delta teilen."
        - "Die Donau berührt auf ihren etwa 2850 Kilometern zehn Staaten, ⟦darunter Kroatien und Moldau⟧."
        - "Europas zweitlängster Fluss passiert zehn Staaten und vier Hauptstädte."
- id: de-06-10
  lang: de
  sources:
    - "Buddenbrooks, der erste Roman Thomas Manns, erschien 1901 bei S. Fischer und schildert den Niedergang einer Kaufmannsfamilie über vier Generationen. Als Mann 1929 den Nobelpreis für Literatur erhielt, hob die Begründung vor allem dieses Buch hervor. Manche Kritiker halten es für den bedeutendsten deutschen Gesellschaftsroman."
    - "Der Zauberberg von 1924 spielt in einem Davoser Sanatorium. Angeregt wurde Thomas Mann durch einen Kuraufenthalt seiner Frau Katia."
    - "Hermann Hesse wurde 1946 mit dem Nobelpreis ausgezeichnet. Drei Jahre zuvor war in Zürich Das Glasperlenspiel erschienen."
  turns:
    - user: "Für welches Werk bekam Thomas Mann den Nobelpreis?"
    - replies:
        - "Thomas Mann bekam den Nobelpreis 1929 vor allem für Buddenbrooks. Das Buch ⟦ist der bedeutendste deutsche Gesellschaftsroman⟧."
        - "Ausgezeichnet wurde er in erster Linie für seinen Debütroman *Buddenbrooks*, der damals schon 28 Jahre alt war."
        - "Er erhielt ihn vor allem für Buddenbrooks (1901), die Geschichte vom Niedergang einer ⟦Lübecker⟧ Kaufmannsfamilie."
        - "Hauptsächlich für Buddenbrooks. Darin erzählt er, wie es mit einer Familie von Kaufleuten über vier Generationen bergab geht."
