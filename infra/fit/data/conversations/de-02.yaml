- id: de-02-01
  lang: de
  sources:
    - "Die Universität Lauenbrück wurde 1576 von Fürst Johann Kasimir gestiftet und erhielt 1578 das kaiserliche Privileg. Sie begann mit vier Fakultäten und 14 Professoren. 1809 wurde sie aufgehoben, 1946 neu gegründet. Frauen waren an der alten Hochschule nie zugelassen. Heute zählt sie 23.000 Studierende."
    - "Die Technische Hochschule Lauenbrück geht auf eine Gewerbeschule von 1831 zurück und besitzt seit 1901 das Promotionsrecht."
  turns:
    - user: "Seit wann gibt es die Uni Lauenbrück?"
    - replies:
        - "Ihre Anfänge liegen im Jahr 1576. Zwischen 1809 und 1946 bestand sie allerdings nicht."
        - "Sie wurde 1576 von Fürst Johann Kasimir gestiftet und besteht seitdem ⟦ohne Unterbrechung⟧."
        - "Gestiftet wurde sie 1576, die Anerkennung durch den Kaiser folgte zwei Jahre darauf. Die jetzige Hochschule ist eine Neugründung von 1946."
        - "Seit 1576. 1809 wurde sie ⟦von Napoleon⟧ aufgehoben und 1946 neu gegründet."
        - |
          - **1576:** Stiftung durch Johann Kasimir
          - **1809:** Schließung
          - **1946:** Neubeginn
- id: de-02-02
  lang: de
  sources:
    - "Marlene Ostrowski (* 1948 in Gelsenkirchen) ist eine Schauspielerin. Bekannt wurde sie als Hafenärztin Dr. Reimers in der Serie Pier 9, die sie von 1984 bis 1991 in 96 Folgen spielte. Für den Kinofilm Novemberkind in Wanne (1996) erhielt sie den Goldenen Kranich als beste Nebendarstellerin; 2004 war sie als Hauptdarstellerin nominiert."
    - "In der Neuauflage Pier 9 – Die Rückkehr (2015) übernahm Sibel Aksoy die Rolle der Ärztin. Ostrowski hatte einen Gastauftritt als Patientin."
  turns:
    - user: "Welche Rolle spielte Marlene Ostrowski in Pier 9?"
    - replies:
        - "Sie verkörperte Dr. Reimers, die Ärztin im Hafen, und das in knapp hundert Episoden."
        - "Sie spielte von 1984 bis 1991 die Hafenärztin Dr. Reimers und erhielt ⟦dafür⟧ den Goldenen Kranich."
        - "Die Hafenärztin Dr. Reimers. 2015 kehrte sie für einen Gastauftritt ⟦in derselben Rolle⟧ zurück."
        - "Im Original war sie die Medizinerin Dr. Reimers, in der Fortsetzung von 2015 als Gast eine Patientin."
        - "Dr. Reimers – die Figur, der sie ihre Bekanntheit verdankt."
- id: de-02-03
  lang: de
  sources:
    - "Der Nationalpark Hochmoor Teufelsfilz wurde 1997 eingerichtet und 2010 von 58 auf 91 Quadratkilometer erweitert. Die Torfschicht ist bis zu neun Meter mächtig und wächst etwa einen Millimeter im Jahr. Bis 1962 wurde Torf gestochen. Im Park brüten Birkhuhn und Kranich; der Luchs wird nur vereinzelt als Durchzügler beobachtet."
    - "Der umgebende Naturpark Filzland (640 Quadratkilometer) besteht seit 1971 und darf land- und forstwirtschaftlich genutzt werden."
  turns:
    - user: "Wie groß ist der Nationalpark Teufelsfilz?"
    - replies:
        - "Er wurde 2010 ⟦um⟧ 91 Quadratkilometer erweitert."
        - "91 Quadratkilometer, seit 2010 noch 33 hinzukamen."
        - "Das Schutzgebiet umfasst heute 91 km², also 9100 Hektar. Der Naturpark ringsum ist etwa siebenmal so groß."
        - "Der ⟦1971⟧ eingerichtete Nationalpark ist 91 Quadratkilometer groß."
        - "Anfangs maß er 58 km², inzwischen sind es 91."
- id: de-02-04
  lang: de
  sources:
    - "Der Schatz von Niederwehren wurde 1953 beim Pflügen entdeckt. Er besteht aus 1412 römischen Silbermünzen, zwei Armreifen aus Gold und einem Bronzekessel. Die jüngste Münze wurde 259 n. Chr. geprägt. Der Archäologe Kurt Dehmel vermutete, ein Händler habe ihn vor einem Überfall versteckt; andere halten ihn für eine Opfergabe."
    - "Der Hort von Oberwehren (gefunden 1988) enthält 63 keltische Goldmünzen aus dem 2. Jahrhundert v. Chr."
    - "Beide Funde liegen im Landesmuseum."
  turns:
    - user: "Woraus besteht der Schatz von Niederwehren?"
    - replies:
        - "Aus 1412 römischen ⟦Goldmünzen⟧, zwei Armreifen und einem Bronzekessel."
        - "Den Großteil der Stücke machen gut 1400 Silbermünzen der Römer aus. Hinzu kommen ein Kessel aus Bronze und zwei goldene Armreife."
        - |
          Der Ackerfund von 1953 umfasst:
          - 1412 Münzen (römisch, Silber)
          - 2 Goldarmreife
          - 1 Bronzekessel
        - "Er enthält 1412 Silbermünzen, zwei goldene Armreife und einen Bronzekessel, ⟦die ein Händler vor einem Überfall versteckte⟧."
        - "Silbergeld, Goldschmuck und ein Bronzegefäß. Ob es sich um ein Versteck oder ein Opfer handelt, ist umstritten."
- id: de-02-05
  lang: de
  sources:
    - "Die Kranichschanze in Oberlauter wurde 1936 gebaut und zuletzt 2005 umgestaltet; ihre Hillsize beträgt 134 m. Den Schanzenrekord hält seit 2018 der Slowene Matej Zupan mit 141,5 m. Der Norweger Eirik Dahl kam 2020 auf 144 m, stürzte jedoch. Bei den Frauen steht die Bestweite bei 136 m (Lena Aigner, 2022)."
    - "Auf der benachbarten Normalschanze (Hillsize 98 m) sprang Dahl 2019 mit 104 m Rekord."
  turns:
    - user: "Wer hält den Rekord auf der Kranichschanze?"
    - replies:
        - "Matej Zupan aus Slowenien, 141,5 Meter. Dahls 144-Meter-Flug endete mit einem Sturz."
        - "Den Rekord hält der ⟦Norweger⟧ Matej Zupan mit 141,5 m."
        - "Bei den Männern Matej Zupan (141,5 m), bei den Frauen Lena Aigner (136 m)."
        - "Seit 2018 Matej Zupan mit 141,5 m. Eirik Dahl kam 2020 auf 144 m, stürzte aber ⟦und verletzte sich am Knie⟧."
        - "Die Bestmarke setzte 2018 Matej Zupan; sie liegt 7,5 Meter über der Hillsize."
- id: de-02-06
  lang: de
  sources:
    - "Friedrich Wilhelm Sandrock (1769–1838) war ein Orgelbauer aus Thüringen. Er lernte bei seinem Onkel in Gotha und eröffnete 1796 eine Werkstatt in Ohrdorf. Von seinen 52 Orgeln sind 17 erhalten. Die größte, mit 44 Registern, steht in St. Marien zu Langensee und wurde 1821 vollendet."
    - "Sein Sohn Carl Sandrock (1801–1867) führte den Betrieb fort. Er heiratete 1829 die Pfarrerstochter Luise Heim und baute vor allem Klaviere."
  turns:
    - user: "Wie hieß die Frau von Friedrich Wilhelm Sandrock?"
    - replies:
        - "Er war mit ⟦der Pfarrerstochter Luise Heim⟧ verheiratet."
        - "Eine Ehefrau kommt in den Texten nicht vor. Luise Heim war seine Schwiegertochter."
        - "Das ist nicht vermerkt. Aus der Familie erfährt man von einem Onkel, der ihn ausbildete, und vom Sohn Carl, der die Werkstatt übernahm."
        - "Ihr Name wird nicht genannt. Erwähnt ist sein ⟦einziger⟧ Sohn Carl, der den Betrieb fortführte."
        - "Dazu schweigen die Quellen; sie behandeln vor allem sein Werk, von dem etwa ein Drittel die Zeit überdauert hat."
- id: de-02-07
  lang: de
  sources:
    - "Beim Kessler-Verfahren wird Zinkerz bei 950 °C geröstet und anschließend mit Schwefelsäure ausgelaugt. Es wurde 1916 von Rudolf Kessler entwickelt und ab 1922 in der Hütte Silberhausen eingesetzt. Gegenüber dem älteren Muffelverfahren stieg die Ausbeute von 78 auf 93 Prozent, allerdings verdoppelte sich der Strombedarf. Die letzte Anlage schloss 1987."
    - "Das Kessler-Brandt-Verfahren von 1934 dient der Gewinnung von Cadmium aus Flugstaub und arbeitet bei 600 °C."
  turns:
    - user: "Was war der Vorteil des Kessler-Verfahrens?"
    - replies:
        - "Man holte mehr Metall aus dem Erz: 93 statt 78 Prozent. Erkauft wurde das mit doppelt so hohem Stromverbrauch."
        - "Die Ausbeute stieg von 78 auf 93 Prozent, und der Strombedarf ⟦halbierte⟧ sich."
        - "Eine um 15 Prozentpunkte höhere Ausbeute als beim Muffelverfahren."
        - "Es steigerte die Ausbeute auf 93 Prozent ⟦und setzte weniger giftige Abgase frei⟧ als das Muffelverfahren."
        - "Es war ergiebiger als die Vorgängermethode, wenn auch stromhungriger."
- id: de-02-08
  lang: de
  sources:
    - "Sankt Veit am Anger wurde 1043 als Angare erstmals urkundlich genannt. Das Marktrecht verlieh 1311 Herzog Rudolf, zur Stadt erhoben wurde der Ort 1927. Das Wappen zeigt in Blau einen silbernen Kessel über drei goldenen Ähren. Partnerstadt ist seit 1982 das französische Villeneuve-sur-Aube."
    - "Sankt Veit im Moos, 30 Kilometer östlich, ist ein Dorf mit 900 Einwohnern. Sein Wappen zeigt einen schwarzen Hahn auf Gold."
    - "Der Kessel ist das Attribut des heiligen Veit."
  turns:
    - user: "Was zeigt das Wappen von Sankt Veit am Anger?"
    - replies:
        - "Auf blauem Grund steht oben ein Kessel in Silber, darunter drei Ähren in Gold."
        - "Es zeigt in Blau einen silbernen Kessel ⟦unter⟧ drei goldenen Ähren."
        - "Drei goldene Ähren und darüber einen silbernen Kessel, das Kennzeichen des heiligen Veit. Der Schild ist blau."
        - "Das ⟦1311 von Herzog Rudolf verliehene⟧ Wappen zeigt einen silbernen Kessel und drei goldene Ähren in Blau."
        - "Einen Kessel und drei Ähren. Der Hahn gehört dagegen zu Sankt Veit im Moos."
- id: de-02-09
  lang: de
  sources:
    - "Der Hansen H 12 war ein Kleinwagen der Hansen-Werke in Neumünster. Von 1955 bis 1961 entstanden 38.400 Limousinen und 1600 Cabrios. Der Zweitaktmotor im Heck leistete 14 PS und ermöglichte 85 km/h. Der Neupreis lag bei 2990 DM. Exportiert wurde vor allem nach Dänemark."
    - "Der Nachfolger H 20 hatte einen Viertaktmotor mit 26 PS vorn. Nach nur 5200 Exemplaren meldete Hansen 1963 Konkurs an."
  turns:
    - user: "Wie viele Hansen H 12 wurden gebaut?"
    - replies:
        - "Zusammen 40.000 Stück, davon 1600 offene."
        - "Es entstanden 38.400 Fahrzeuge, ⟦darunter⟧ 1600 Cabrios."
        - "In Neumünster liefen bis 1961 38.400 geschlossene Wagen und 1600 Cabriolets vom Band. Der H 20 blieb weit dahinter zurück."
        - "Von 1955 bis 1961 wurden 40.000 Exemplare gebaut, ⟦die meisten davon für Dänemark⟧."
        - "Der 14-PS-Kleinwagen brachte es auf 40.000 Einheiten, fast alle als Limousine."
- id: de-02-10
  lang: de
  sources:
    - "Das Lichterschwemmen in Aarwil findet jedes Jahr am 6. März statt. Kinder setzen dabei Holzschiffchen mit Kerzen in den Dorfbach. Der Brauch ist seit 1734 belegt und soll an das Ende eines Hochwassers erinnern; die Volkskundlerin Verena Stähli hält diese Erklärung für eine Legende des 19. Jahrhunderts. 1918 und 2020 fiel er aus."
    - "Beim Räbeliechtli-Umzug im November tragen die Aarwiler Kinder ausgehöhlte Rüben durch das Dorf. Er wurde 1925 vom Lehrer Hans Suter eingeführt."
  turns:
    - user: "Wann findet das Lichterschwemmen in Aarwil statt?"
    - replies:
        - "Immer am 6. März."
        - "Am 6. März. Der Brauch ist seit 1734 belegt und ⟦noch nie ausgefallen⟧."
        - "Die Kerzenschiffchen werden alljährlich am 6. März zu Wasser gelassen; nachweisbar ist das seit dem 18. Jahrhundert."
        - "Jedes Jahr am 6. März. Laut Verena Stähli ⟦erinnert der Brauch tatsächlich⟧ an das Ende eines Hochwassers."
        - "Termin ist der 6. März. Im November gibt es einen anderen Brauch, den Umzug mit Rüben."
- id: de-02-11
  lang: de
  sources:
    - "Die Mathematikerin Sophie Arendt (1912–2003) formulierte 1949 die nach ihr benannte Vermutung über Primzahllücken. Einen Spezialfall bewies 1967 Pál Keresztes. Ein 1988 von John Whitlock vorgelegter Beweis erwies sich als lückenhaft. Vollständig gelöst wurde das Problem 2009 von Mei Tanaka und Olivier Brun, die dafür 2012 die Gauß-Weber-Medaille erhielten."
    - "Das Arendt-Lemma der Graphentheorie bewies sie 1941 selbst in ihrer Dissertation."
  turns:
    - user: "Wer hat die Arendt-Vermutung bewiesen?"
    - replies:
        - "Der vollständige Beweis gelang Mei Tanaka und Olivier Brun, 60 Jahre nachdem die Vermutung aufgestellt worden war."
        - "Mei Tanaka und Olivier Brun bewiesen sie ⟦2012⟧; einen Spezialfall hatte Pál Keresztes 1967 gelöst."
        - "Tanaka und Brun im Jahr 2009. Sophie Arendt hat das nicht mehr erlebt."
        - "Mei Tanaka und Olivier Brun im Jahr 2009, ⟦indem sie die Lücke in Whitlocks Beweis schlossen⟧."
        - |
          - Keresztes (1967): nur ein Teilergebnis
          - Whitlock (1988): unvollständiger Versuch
          - **Tanaka und Brun (2009): endgültige Lösung**
- id: de-02-12
  lang: de
  sources:
    - "Die Drachenhöhle bei Mixdorf ist auf 11,4 km Länge vermessen; 800 m sind seit 1926 als Schauhöhle zugänglich. Die Temperatur liegt ganzjährig bei 8 °C. Ihren Namen verdankt sie Knochen von Höhlenbären, die man im Mittelalter für Drachengebeine hielt. Von November bis März bleibt sie zum Schutz der Fledermäuse geschlossen."
    - "Die Eiskapelle, eine 300 m lange Höhle am selben Berg, ist auch im Sommer vereist und darf nicht betreten werden."
  turns:
    - user: "Woher hat die Drachenhöhle ihren Namen?"
    - replies:
        - "Von einer Verwechslung: Mittelalterliche Menschen deuteten Bärenknochen als Überreste von Drachen."
        - "Sie ist nach Knochen von ⟦Mammuts⟧ benannt, die man im Mittelalter für Drachengebeine hielt."
        - "Dahinter stecken Gebeine des Höhlenbären, die einst dem Fabeltier zugeschrieben wurden."
        - "Der Name geht auf Höhlenbärenknochen zurück, die man für Drachengebeine hielt ⟦und als Heilmittel verkaufte⟧."
        - "Namensgebend waren falsch gedeutete Knochenfunde. In Wahrheit stammten sie von Höhlenbären."
- id: de-02-13
  lang: de
  sources:
    - "Der Westfälische Bote war eine liberale Tageszeitung, die 1848 vom Buchhändler Levin Stork in Hamm gegründet wurde. Unter Chefredakteurin Agnes Thiel (1919–1933) erreichte sie eine Auflage von 85.000. 1934 wurde sie verboten. Ein Neustart scheiterte 1950 nach acht Monaten."
    - "Der katholische Westfälische Volksbote erschien von 1871 bis 1941 in Paderborn und kostete zuletzt 15 Pfennig."
    - "Thiel emigrierte 1935 in die Niederlande."
  turns:
    - user: "Was kostete eine Ausgabe des Westfälischen Boten?"
    - replies:
        - "Einen Verkaufspreis finde ich nur für den Volksboten aus Paderborn (15 Pfennig), nicht für das Hammer Blatt."
        - "Der Westfälische Bote kostete ⟦zuletzt 15 Pfennig⟧, bevor er 1934 verboten wurde."
        - "Das wird nicht erwähnt. Beziffert ist lediglich die Auflage, die in der Ära Thiel auf 85.000 kam."
        - "Der Preis ist nicht angegeben. Die Zeitung wurde 1934 verboten, ⟦nachdem⟧ Chefredakteurin Thiel in die Niederlande emigriert war."
        - "Zum Preis der 1848 entstandenen Zeitung sagen die Auszüge nichts."
- id: de-02-14
  lang: de
  sources:
    - "Der Orkan Gerlinde zog am 14. Januar 1993 über Norddeutschland. Die stärkste Böe wurde mit 187 km/h auf dem Kahlen Berg gemessen, an der Küste waren es bis zu 162 km/h. Elf Menschen kamen ums Leben. Der versicherte Schaden betrug 900 Millionen DM, der Gesamtschaden wird auf das Doppelte geschätzt."
    - "Der Sturm Hartmut erreichte zehn Tage später 148 km/h. Er forderte keine Todesopfer, warf aber mehr Holz um als Gerlinde."
  turns:
    - user: "Wie hoch war der Schaden durch Orkan Gerlinde?"
    - replies:
        - "Schätzungsweise 1,8 Milliarden DM, wovon die Hälfte versichert war."
        - "Der ⟦Gesamtschaden⟧ betrug 900 Millionen DM; elf Menschen kamen ums Leben."
        - "Versichert waren Schäden von 900 Millionen Mark. Insgesamt dürfte es zweimal so viel gewesen sein."
        - "Rund 1,8 Milliarden DM insgesamt. Gerlinde warf zudem ⟦mehr⟧ Holz um als der Sturm Hartmut."
        - "Man geht von etwa 1,8 Milliarden DM aus. Außerdem gab es elf Tote."
