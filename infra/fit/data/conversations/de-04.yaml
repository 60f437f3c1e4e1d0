- id: de-04-01
  lang: de
  sources:
    - "§ 7 Kleinreparaturen. Der Mieter trägt die Kosten für Reparaturen an Armaturen, Schaltern und Rollladengurten bis 100 Euro im Einzelfall, höchstens jedoch 300 Euro im Kalenderjahr. Übersteigt eine Rechnung 100 Euro, trägt der Vermieter sie in voller Höhe. Aufträge an Handwerker erteilt ausschließlich der Vermieter."
    - "§ 9 Tierhaltung. Kleintiere sind erlaubt. Hunde und Katzen bedürfen der Zustimmung des Vermieters."
  turns:
    - user: "Der Wasserhahn ist kaputt, die Reparatur soll 140 Euro kosten. Was muss ich zahlen?"
    - replies:
        - "Nichts. Weil der Betrag über der 100-Euro-Grenze liegt, geht die ganze Rechnung an Ihren Vermieter."
        - "Da die Rechnung 100 Euro übersteigt, trägt der Vermieter ⟦die restlichen 40 Euro⟧."
        - "Bei 140 Euro sind Sie raus, auch anteilig. Bestellen Sie den Installateur aber nicht selbst, das ist Sache des Vermieters."
        - "Der Vermieter zahlt in voller Höhe. Sie tragen nur Reparaturen bis 100 Euro, höchstens 300 Euro im ⟦Quartal⟧."
        - "**0 Euro.** Selbst zahlen müssten Sie nur Kleinreparaturen bis 100 Euro, gedeckelt auf jährlich 300 Euro."
- id: de-04-02
  lang: de
  sources:
    - "Betriebsvereinbarung Mobiles Arbeiten der Norvia GmbH: Beschäftigte dürfen nach Ende der Probezeit bis zu drei Tage pro Woche mobil arbeiten. Arbeit aus dem EU-Ausland ist an höchstens 20 Tagen im Jahr zulässig und vier Wochen vorher bei der Personalabteilung zu beantragen. Außerhalb der EU ist sie ausgeschlossen. Die Firma stellt Laptop und Headset; Strom- und Internetkosten werden nicht erstattet."
  turns:
    - user: "Kann ich zwei Wochen aus Portugal arbeiten?"
    - replies:
        - "Arbeit aus EU-Ländern ist an bis zu 20 Tagen jährlich möglich, sofern deine Probezeit vorbei ist. Der Antrag muss vier Wochen im Voraus bei HR liegen."
        - "Im EU-Ausland sind bis zu 20 Tage im Jahr zulässig. Beantrage das vier Wochen vorher bei ⟦deiner Führungskraft⟧."
        - |
          Für das EU-Ausland gilt:
          - maximal 20 Tage pro Jahr
          - Antrag mit vier Wochen Vorlauf
          - Internet und Strom zahlst du selbst
        - "Aus der EU darfst du höchstens 20 Tage im Jahr arbeiten. Du brauchst einen Antrag bei der Personalabteilung ⟦und eine A1-Bescheinigung⟧."
        - "Das Jahreskontingent fürs EU-Ausland beträgt 20 Tage. Ob die Grenze von drei mobilen Tagen pro Woche dort ebenfalls gilt, klärst du am besten gleich beim Antrag mit der Personalabteilung."
- id: de-04-03
  lang: de
  sources:
    - "Lagerix API v3: Zugriffstoken sind 60 Minuten gültig, Refresh-Token 30 Tage. Jedes Refresh-Token kann nur einmal verwendet werden; bei erneuter Verwendung werden alle Token der Sitzung widerrufen. Pro Mandant sind 600 Anfragen je Minute erlaubt. Bei Überschreitung antwortet der Server mit Status 429 und dem Header Retry-After."
    - "API v2 wird am 31. März 2026 abgeschaltet. Dort gelten statische Schlüssel ohne Ablaufdatum."
  turns:
    - user: "Was passiert, wenn ich ein Refresh-Token zweimal benutze?"
    - replies:
        - "Dann verliert die komplette Sitzung ihre Token, denn ein Refresh-Token ist ein Einwegartikel."
        - "Bei erneuter Verwendung werden alle Token des ⟦Mandanten⟧ widerrufen."
        - "Der Server widerruft alle Token der Sitzung ⟦und antwortet mit Status 429⟧."
        - "Sämtliche zur Sitzung gehörenden Token werden ungültig, auch wenn ihre 60 Minuten beziehungsweise 30 Tage noch nicht um sind."
        - "Alle Token der Sitzung werden widerrufen, ⟦sofern zwischen beiden Aufrufen mehr als zehn Sekunden liegen⟧."
- id: de-04-04
  lang: de
  sources:
    - "Elmstadt. Der Autozulieferer Brandt & Söhne will sein Werk in Elmstadt bis Ende 2027 schließen. Betroffen wären 430 Beschäftigte; 150 von ihnen sollen ein Angebot für den Standort Kassel erhalten. Geschäftsführerin Petra Lindner begründete den Plan mit gesunkenen Aufträgen. Betriebsratschef Murat Özkan warf der Leitung vor, Investitionen verschleppt zu haben. Der Aufsichtsrat entscheidet am 12. Juni."
  turns:
    - user: "Fass die Meldung kurz zusammen."
    - replies:
        - "Bei Brandt & Söhne stehen in Elmstadt 430 Jobs auf der Kippe. Die Chefin verweist auf die schwache Auftragslage, die Arbeitnehmerseite auf versäumte Investitionen. Das letzte Wort hat am 12. Juni der Aufsichtsrat."
        - "Brandt & Söhne will das Werk Elmstadt bis Ende 2027 schließen; der Aufsichtsrat ⟦hat am 12. Juni zugestimmt⟧. 150 der 430 Beschäftigten sollen ein Angebot für Kassel erhalten."
        - |
          **Werksschließung geplant**
          - Zeitpunkt: spätestens Ende 2027
          - Gut einem Drittel der Belegschaft soll ein Wechsel nach Kassel angeboten werden
          - Beschluss steht noch aus
        - "Der Zulieferer plant das Aus für Elmstadt. Geschäftsführerin Lindner nennt gesunkene Aufträge ⟦und hohe Energiepreise⟧ als Grund, der Betriebsrat kritisiert verschleppte Investitionen."
        - "Der Standort Elmstadt soll wegen Auftragsmangels aufgegeben werden. Murat Özkan vom Betriebsrat sieht Versäumnisse beim Management."
- id: de-04-05
  lang: de
  sources:
    - "Fahrradschutz Plus, Bedingungen: Versichert ist Diebstahl rund um die Uhr, sofern das Rad mit einem eigenständigen Schloss an einem festen Gegenstand angeschlossen war. In verschlossenen Einzelkellern entfällt diese Pflicht. Ersetzt wird in den ersten drei Jahren nach Kauf der Neuwert, danach der Zeitwert. Der Diebstahl ist binnen 48 Stunden der Polizei und binnen einer Woche dem Versicherer zu melden. Eine Selbstbeteiligung gibt es nicht."
  turns:
    - user: "Mein zwei Jahre altes Rad wurde aus meinem abgeschlossenen Einzelkeller geklaut, es war nicht angeschlossen. Bekomme ich was?"
    - replies:
        - "Ja. Im eigenen verschlossenen Keller muss das Rad nicht zusätzlich gesichert sein, und bei seinem Alter steht Ihnen der Neupreis zu."
        - "Ja, Sie erhalten den Neuwert. Melden Sie den Diebstahl binnen ⟦einer Woche⟧ der Polizei."
        - "Der Fall ist gedeckt, ohne Eigenanteil. Gehen Sie innerhalb von zwei Tagen zur Polizei und informieren Sie die Versicherung binnen sieben Tagen."
        - "Ja, im verschlossenen Einzelkeller entfällt die Anschließpflicht. Ersetzt wird bei Ihrem Rad der ⟦Zeitwert⟧."
        - "Das fehlende Schloss schadet hier nicht. Der Zeitwert käme erst nach drei Jahren ins Spiel, Sie bekommen also den Neuwert."
- id: de-04-06
  lang: de
  sources:
    - "Wärmepumpe Calora 8, Störungen: E12 bedeutet zu geringen Wasserdruck (unter 0,8 bar). Füllen Sie Heizwasser bis 1,5 bar nach und halten Sie danach die Reset-Taste fünf Sekunden gedrückt. Tritt E12 innerhalb einer Woche erneut auf, verständigen Sie den Fachbetrieb, da ein Leck vorliegen kann. E21 zeigt einen vereisten Verdampfer an; das Gerät taut selbsttätig ab."
  turns:
    - user: "Display zeigt E12, was tun?"
    - replies:
        - |
          In der Anlage fehlt Druck.
          1. Wasser ergänzen, bis 1,5 bar erreicht sind.
          2. Reset fünf Sekunden lang drücken.
        - |
          1. Heizwasser bis ⟦0,8⟧ bar nachfüllen.
          2. Reset-Taste fünf Sekunden gedrückt halten.
        - "Bringen Sie den Druck auf 1,5 bar und setzen Sie das Gerät anschließend zurück. Kommt die Meldung binnen sieben Tagen wieder, sollte ein Profi nach einer möglichen undichten Stelle sehen."
        - "Halten Sie ⟦zuerst⟧ die Reset-Taste fünf Sekunden gedrückt und füllen Sie ⟦danach⟧ Heizwasser bis 1,5 bar nach."
        - "Der Wasserdruck ist unter 0,8 bar gefallen. Nachfüllen auf 1,5 bar, dann fünf Sekunden Reset."
- id: de-04-07
  lang: de
  sources:
    - "Die Staatsanwaltschaft Oldenbrück hat Anklage gegen den früheren Leiter des städtischen Bauhofs erhoben. Der 58-Jährige soll zwischen 2019 und 2023 Scheinrechnungen über 210.000 Euro freigegeben haben. Ein mitangeklagter Unternehmer hat die Vorwürfe teilweise eingeräumt; der Ex-Leiter bestreitet sie. Aufgefallen waren die Zahlungen dem Rechnungsprüfungsamt. Das Landgericht hat über die Zulassung der Anklage noch nicht entschieden."
  turns:
    - user: "Wie ist der Stand im Bauhof-Fall?"
    - replies:
        - "Die Anklage liegt vor, ob es zum Prozess kommt, ist offen. Der einstige Bauhofchef weist die Anschuldigungen zurück, ein Unternehmer hat ein Teilgeständnis abgelegt."
        - "Der frühere Leiter ⟦hat Scheinrechnungen über 210.000 Euro freigegeben⟧ und ist nun angeklagt. Das Landgericht muss noch über die Zulassung entscheiden."
        - "Zwei Personen sind angeklagt; es geht um mutmaßlich fingierte Rechnungen über 210.000 Euro. Nun ist das Landgericht am Zug."
        - "Es wurde Anklage erhoben. Der ⟦Ex-Leiter⟧ hat die Vorwürfe teilweise eingeräumt."
        - "Nach Funden der Rechnungsprüfer wirft die Staatsanwaltschaft dem 58-Jährigen vor, über Jahre Scheinrechnungen abgezeichnet zu haben. Ein Urteil gibt es nicht."
- id: de-04-08
  lang: de
  sources:
    - "Rahmenvertrag, Ziffer 11: Der Vertrag läuft 24 Monate und verlängert sich um jeweils zwölf Monate, wenn er nicht drei Monate vor Ablauf in Textform gekündigt wird. Ziffer 12: Der Auftragnehmer darf die Preise einmal jährlich um höchstens vier Prozent anheben, erstmals nach zwölf Monaten. Bei einer Erhöhung um mehr als zwei Prozent kann der Auftraggeber binnen sechs Wochen außerordentlich kündigen."
  turns:
    - user: "Der Dienstleister erhöht um 3 %. Kommen wir aus dem Vertrag raus?"
    - replies:
        - "Ja. Oberhalb von zwei Prozent haben Sie ein Sonderkündigungsrecht, für das Ihnen sechs Wochen bleiben."
        - "Ja, Sie können binnen ⟦drei Monaten⟧ außerordentlich kündigen, da die Erhöhung zwei Prozent übersteigt."
        - "Drei Prozent liegen zwar unter der Obergrenze von vier, öffnen Ihnen nach Ziffer 12 aber für sechs Wochen den vorzeitigen Ausstieg."
        - "Das geht, wenn Sie die Sechswochenfrist einhalten. Andernfalls bleibt die ordentliche Kündigung ein Vierteljahr vor Laufzeitende."
        - "Ja, die Schwelle für eine außerordentliche Kündigung ist überschritten."
- id: de-04-09
  lang: de
  sources:
    - "Versionshinweise Kontura 5.2: Neu ist der Import von E-Rechnungen im Format XRechnung. Der Export nach ZUGFeRD ist für Version 5.3 geplant. Behoben wurde ein Rundungsfehler bei Skonto in Fremdwährung. Windows 10 wird weiter unterstützt, 32-Bit-Systeme nicht mehr. Bekanntes Problem: Auf manchen Netzwerkdruckern fehlt das Logo. Vor dem Update wird eine Datensicherung empfohlen."
  turns:
    - user: "Was ändert sich mit 5.2?"
    - replies:
        - "XRechnungen lassen sich jetzt einlesen, und Skonto in ausländischer Währung wird korrekt gerundet. Auf 32-Bit-Rechnern endet der Support."
        - "Version 5.2 bringt den XRechnung-Import ⟦und den ZUGFeRD-Export⟧. Außerdem wurde ein Rundungsfehler bei Skonto behoben."
        - |
          - **Neu:** Import von XRechnung
          - **Behoben:** Rundungsfehler bei Skonto ⟦sowie das fehlende Logo auf Netzwerkdruckern⟧
          - **Entfallen:** 32-Bit-Unterstützung
        - |
          - **Neu:** Import von XRechnung
          - **Korrigiert:** Skonto-Rundung bei Fremdwährungen
          - **Noch offen:** Einige Netzwerkdrucker lassen das Logo weg
        - "Neu ist der Import von E-Rechnungen; 32-Bit-Systeme werden nicht mehr unterstützt. Vor dem Update ⟦wird automatisch eine Datensicherung angelegt⟧."
- id: de-04-10
  lang: de
  sources:
    - "Gebührenordnung der Kita Wirbelwind: Der Ganztagsplatz kostet 280 Euro im Monat, der Halbtagsplatz 170 Euro. Für das zweite gleichzeitig betreute Kind halbiert sich der Beitrag, ab dem dritten entfällt er. Das Essensgeld von 65 Euro je Kind wird nicht ermäßigt. Die Beiträge sind auch während der dreiwöchigen Sommerschließung zu zahlen."
  turns:
    - user: "Was zahlen wir für zwei Kinder ganztags mit Essen?"
    - replies:
        - "550 Euro monatlich: 280 für das erste Kind, 140 für das zweite und zweimal 65 fürs Essen."
        - "Das erste Kind kostet 280 Euro, das zweite 140 Euro. Das Essensgeld von 65 Euro ⟦halbiert sich beim zweiten Kind ebenfalls⟧."
        - "Für die Betreuung 420 Euro, für die Verpflegung 130 Euro. Die Beiträge laufen auch weiter, wenn die Kita im Sommer zu ist."
        - "Insgesamt 550 Euro im Monat. Während der Sommerschließung ⟦entfallen die Beiträge⟧."
        - "Zusammen sind es **550 Euro** pro Monat; der Geschwisterrabatt gilt nur für den Platz, nicht für die Mahlzeiten."
- id: de-04-11
  lang: de
  sources:
    - "Eine Studie der Hochschule Weserland mit 2400 Schichtarbeitern hat einen Zusammenhang zwischen kurzen Mittagsschläfchen und niedrigerem Blutdruck gefunden. Wer regelmäßig bis zu 20 Minuten schlief, hatte im Mittel um 4 mmHg niedrigere Werte. Bei Schläfchen von über einer Stunde zeigte sich kein Vorteil. Studienleiterin Carla Menke betonte, eine Ursache lasse sich daraus nicht ableiten. Die Teilnehmer hatten ihre Schlafdauer selbst angegeben."
  turns:
    - user: "Senkt ein Mittagsschlaf den Blutdruck?"
    - replies:
        - "Bewiesen ist das nicht. Kurzschläfer hatten in der Untersuchung zwar etwas bessere Werte, doch die Leiterin warnt vor einem Kausalschluss."
        - "Die Studie mit 2400 Schichtarbeitern ⟦belegt, dass kurze Schläfchen den Blutdruck senken⟧, im Mittel um 4 mmHg."
        - "Es gibt eine Korrelation: Nickerchen bis 20 Minuten gingen mit durchschnittlich 4 mmHg weniger einher, sehr lange dagegen nicht. Die Schlafzeiten beruhen auf Eigenauskünften."
        - "Gefunden wurde nur ein Zusammenhang. Die ⟦per Armband gemessenen⟧ Schläfchen von bis zu 20 Minuten gingen mit niedrigeren Werten einher."
        - "Vielleicht, aber diese Daten von Schichtarbeitern können es nicht klären."
- id: de-04-12
  lang: de
  sources:
    - "Datenschutzhinweise der Lumo-App: Standortdaten werden nur bei aktiver Navigation erhoben und nach 30 Tagen gelöscht. Rechnungsdaten bewahren wir aus gesetzlichen Gründen zehn Jahre auf, auch nach Löschung des Kontos. Unsere Server stehen in Frankfurt; Absturzberichte verarbeitet ein Dienstleister in Kanada, wenn Sie dem zugestimmt haben. Wir verkaufen keine Daten."
  turns:
    - user: "Verlassen meine Daten Deutschland?"
    - replies:
        - "Genannt ist ein Fall: Mit Ihrer Einwilligung gehen Fehlerberichte nach Abstürzen an eine Firma in Kanada. Die Server von Lumo selbst stehen in Frankfurt."
        - "Die Server stehen in Frankfurt. Absturzberichte werden in Kanada verarbeitet, ⟦solange Sie nicht widersprechen⟧."
        - "Absturzberichte ⟦und Standortdaten⟧ verarbeitet ein Dienstleister in Kanada, wenn Sie zugestimmt haben."
        - "Gehostet wird in Frankfurt. Crash-Reports landen in Kanada, aber nur, falls Sie das erlaubt haben."
        - "Das kann bei Absturzberichten passieren, Ihr Einverständnis vorausgesetzt. Ein Verkauf von Daten findet laut Lumo nicht statt."
- id: de-04-13
  lang: de
  sources:
    - "Förderrichtlinie Gründach der Stadt Aalbeck: Gefördert werden 40 Prozent der Kosten, maximal 8000 Euro je Gebäude. Die Fläche muss mindestens 15 m² groß sein, die Substratschicht mindestens 8 cm dick. Mit den Arbeiten darf erst nach Erhalt des Bescheids begonnen werden. Eigenleistungen sind nicht förderfähig. Ausgezahlt wird nach Vorlage der Schlussrechnung."
  turns:
    - user: "Mein Angebot liegt bei 12.000 Euro. Wie viel gibt es dazu, und wie lange dauert die Bearbeitung?"
    - replies:
        - "Bei erfüllten Voraussetzungen 4800 Euro. Zur Bearbeitungsdauer sagt die Richtlinie nichts."
        - "Sie können 4800 Euro erhalten, also 40 Prozent. Die Bearbeitung dauert ⟦in der Regel sechs Wochen⟧."
        - "Möglich sind 4800 Euro; eine Bearbeitungszeit ist nicht genannt. Beginnen dürfen Sie, sobald ⟦der Antrag eingereicht⟧ ist."
        - "Die Stadt übernimmt zwei Fünftel, hier 4800 Euro, überweist aber erst nach der Endabrechnung. Wie lange der Bescheid braucht, ist nicht angegeben; vorher dürfen Sie nicht loslegen."
        - "Rechnerisch 4800 Euro, der Höchstbetrag wird nicht erreicht. Nach der Dauer fragen Sie am besten direkt bei der Stadt."
- id: de-04-14
  lang: de
  sources:
    - "Rückruf: Die Molkerei Auental ruft den Bio-Ziegenfrischkäse (150 g) mit Mindesthaltbarkeit 18.09. und 21.09. zurück. In einer Probe wurden Listerien nachgewiesen. Verkauft wurde die Ware in Hessen und Thüringen. Erkrankungen sind bislang nicht bekannt. Der Kaufpreis wird in allen Filialen auch ohne Kassenbon erstattet. Andere Daten und Produkte sind nicht betroffen."
  turns:
    - user: "Ich hab den Ziegenfrischkäse mit MHD 21.09., aber keinen Bon mehr."
    - replies:
        - "Ihre Packung gehört zum Rückruf, bitte essen Sie sie nicht. Das Geld bekommen Sie in jeder Filiale zurück, ein Beleg ist unnötig."
        - "Dieses Datum ist betroffen, weil in einer Probe ⟦Salmonellen⟧ nachgewiesen wurden. Der Kaufpreis wird auch ohne Bon erstattet."
        - "Kein Problem, die Erstattung klappt auch so. Hintergrund ist ein Listerienfund; von Krankheitsfällen weiß man bisher nichts."
        - "Der Bon ist nicht nötig. Zurückgerufen werden ⟦alle Ziegenkäse⟧ der Molkerei Auental mit diesem Datum."
        - "Der 21.09. ist eines der beiden betroffenen Daten. Sie erhalten den Preis auch ohne Quittung wieder."
