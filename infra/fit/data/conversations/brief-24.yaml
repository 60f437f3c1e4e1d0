- id: brief-24-01
  lang: fr
  sources: ["The museum is open from 9:30 a.m. to 5 p.m. Last entry is at 4:15 p.m."]
  turns:
    - user: "Le musée ferme à quelle heure ?"
    - replies:
        - "À 17 h."
        - "À ⟦15 h⟧."
        - "Il ferme à 17 h, et on peut entrer jusqu'à 16 h 15."
        - "Il ferme à 17 h, et on peut entrer jusqu'à ⟦16 h 45⟧."
        - "Les visites vont de 9 h 30 à 17 h."
        - "Les visites vont de 9 h 30 à 17 h, ⟦sauf le mardi⟧."
- id: brief-24-02
  lang: de
  sources: ["The sofa costs €1,249.50 and is 2.1 m wide. Delivery takes three weeks."]
  turns:
    - replies:
        - "Der Preis des Sofas beträgt 1.249,50 €."
        - "Der Preis des Sofas beträgt ⟦1.294,50 €⟧."
        - "Das Sofa ist 2,1 m ⟦tief⟧."
        - "Das Sofa misst in der Breite 210 cm."
        - "Geliefert wird nach drei ⟦Tagen⟧."
        - "Geliefert wird nach drei Wochen."
- id: brief-24-03
  lang: es
  sources: ["Your flight to Lisbon leaves on March 4, 2026 at 6:45 p.m. from gate B12. One cabin bag of up to 8 kg is included."]
  turns:
    - user: "¿Cuándo sale mi vuelo?"
    - replies:
        - "El 4 de marzo de 2026 a las 18:45."
        - "El ⟦3 de abril⟧ de 2026 a las 18:45."
        - "Sale el 4 de marzo a las siete menos cuarto de la ⟦mañana⟧."
        - "Sale el 4 de marzo a las siete menos cuarto de la tarde."
- id: brief-24-04
  lang: fr
  sources: ["Die Chorprobe beginnt am Donnerstag um halb acht abends und dauert 90 Minuten. Bitte Noten mitbringen."]
  turns:
    - replies:
        - "La chorale répète jeudi à 19 h 30."
        - "La chorale répète jeudi à ⟦20 h 30⟧."
        - "La répétition dure une heure et demie."
        - "La répétition a lieu ⟦à la salle paroissiale⟧."
        - "Pensez à apporter vos partitions."
        - "La chorale répète ⟦mardi⟧ soir."
- id: brief-24-05
  lang: de
  sources: ["Le parking coûte 2,40 € de l'heure. Il est gratuit le dimanche. Hauteur maximale : 1,90 m."]
  turns:
    - user: "Muss ich sonntags fürs Parken bezahlen?"
    - replies:
        - "Nein."
        - "⟦Ja.⟧"
        - "Nein, sonntags ist es kostenlos; sonst zahlen Sie 2,40 € pro Stunde."
        - "Nein, sonntags ist es kostenlos; sonst zahlen Sie 2,40 € pro ⟦Tag⟧."
- id: brief-24-06
  lang: es
  sources: ["Faites cuire le gratin 1 h 15 à 180 °C. Il faut 1,5 kg de pommes de terre et 50 cl de crème."]
  turns:
    - replies:
        - "El gratinado se hornea durante hora y cuarto."
        - "El gratinado se hornea durante ⟦un cuarto de hora⟧."
        - "Necesitas:\n- kilo y medio de patatas\n- medio litro de nata"
        - "Necesitas:\n- kilo y medio de patatas\n- ⟦50 ml⟧ de nata"
        - "La receta lleva ⟦200 g de queso rallado⟧."
        - "La cocción es a 180 grados."
- id: brief-24-07
  lang: fr
  sources: ["El piso tiene 68 m² y dos dormitorios. El alquiler es de 1.150 € al mes, gastos no incluidos. Queda libre el 1 de julio."]
  turns:
    - user: "Quel est le loyer ?"
    - replies:
        - "1 150 € par mois, hors charges."
        - "1 150 € par mois, ⟦charges comprises⟧."
        - "L'appartement se loue 1 150 € par mois et se libère le 1er ⟦juin⟧."
        - "L'appartement se loue 1 150 € par mois et se libère le 1er juillet."
- id: brief-24-08
  lang: de
  sources: ["La farmacia abre de lunes a viernes de 9:00 a 14:00 y de 17:00 a 20:30. Los sábados solo abre por la mañana."]
  turns:
    - replies:
        - "Von Montag bis Freitag schließt die Apotheke abends um halb neun."
        - "Von Montag bis Freitag schließt die Apotheke abends um ⟦halb acht⟧."
        - "Samstags ist nur ⟦nachmittags⟧ geöffnet."
        - "Samstags ist nur vormittags geöffnet."
        - "⟦Die Apotheke liefert Medikamente auch nach Hause.⟧"
- id: brief-24-09
  lang: es
  sources: ["Der Zug nach Basel fährt um 7.52 Uhr von Gleis 3 ab und kommt um 10.22 Uhr an. Die Fahrkarte kostet 39,90 €."]
  turns:
    - user: "¿Cuánto dura el viaje a Basilea?"
    - replies:
        - "Dos horas y media."
        - "⟦Tres⟧ horas y media."
        - "Sales a las 7:52 y llegas a las 10:22."
        - "Sales a las 7:52 y llegas a las 10:22, ⟦con un transbordo en Friburgo⟧."
- id: brief-24-10
  lang: fr
  sources: ["The company reported revenue of $2.3 billion in 2024, up 4.5%. It employs 12,400 people."]
  turns:
    - replies:
        - "Le chiffre d'affaires a atteint 2,3 milliards de dollars en 2024."
        - "Le chiffre d'affaires a atteint 2,3 ⟦millions⟧ de dollars en 2024."
        - "Les ventes ont ⟦reculé⟧ de 4,5 %."
        - "Les ventes ont progressé de 4,5 %."
        - "L'entreprise compte 12 400 salariés."
        - "L'entreprise compte 12 400 ⟦clients⟧."
- id: brief-24-11
  lang: de
  turns:
    - user: "Wann ist mein Termin bei der Physiotherapie?"
    - call: get_appointment
      arguments: {"patient": "P-771"}
      result: {"date": "2026-05-11", "start": "2:30 PM", "duration_minutes": 45, "therapist": "Ms. Okafor"}
    - replies:
        - "Am 11.05.2026 um 14:30 Uhr."
        - "Am ⟦05.11.2026⟧ um 14:30 Uhr."
        - "Frau Okafor behandelt Sie am 11. Mai von 14:30 bis 15:15 Uhr."
        - "Frau Okafor behandelt Sie am 11. Mai von 14:30 bis ⟦15:45⟧ Uhr."
        - "Am 11. Mai um halb drei nachmittags, ⟦in Raum 4⟧."
        - "Am 11. Mai um halb drei nachmittags, für eine Dreiviertelstunde."
- id: brief-24-12
  lang: es
  sources: ["The trail is 10 miles long and climbs 1,200 feet. There is no drinking water along the way."]
  turns:
    - replies:
        - "La ruta tiene unos 16 km."
        - "La ruta tiene 10 ⟦kilómetros⟧."
        - "Se suben 1200 ⟦metros⟧."
        - "Se suben 1200 pies."
        - "No encontrarás agua potable por el camino."
        - "No encontrarás ⟦cobertura móvil⟧ por el camino."
- id: brief-24-13
  lang: fr
  sources: ["Der Skipass kostet für Erwachsene 58,– € pro Tag, für Kinder 29,– €. Die Lifte laufen von 8.30 bis 16.00 Uhr."]
  turns:
    - user: "Combien pour un adulte et un enfant, à la journée ?"
    - replies:
        - "⟦97⟧ € en tout."
        - "87 € en tout."
        - "Voici les tarifs :\n- adulte : 58 €\n- enfant : 29 €"
        - "Voici les tarifs :\n- adulte : 58 €\n- enfant : 29 €, ⟦assurance comprise⟧"
- id: brief-24-14
  lang: de
  sources: ["Le festival aura lieu du 1er au 3 août. L'an dernier, il a accueilli 18 500 spectateurs. Le camping sur place est interdit."]
  turns:
    - replies:
        - "Das dreitägige Festival beginnt am 1. August."
        - "Das dreitägige Festival beginnt am ⟦3.⟧ August."
        - "Im Vorjahr kamen 18.500 Besucher."
        - "Im Vorjahr kamen ⟦1.850⟧ Besucher."
        - "Zelten ist auf dem Gelände ⟦erlaubt⟧."
        - "Zelten darf man auf dem Gelände nicht."
- id: brief-24-15
  lang: es
  sources: ["Le cours de poterie a lieu le mercredi de 18 h 30 à 20 h. Le trimestre coûte quatre-vingt-quinze euros, argile comprise."]
  turns:
    - user: "¿Cuánto cuesta el curso de cerámica?"
    - replies:
        - "95 € por trimestre."
        - "⟦85⟧ € por trimestre."
        - "Son 95 euros ⟦al mes⟧, con la arcilla incluida."
        - "Son 95 euros cada tres meses, con la arcilla incluida."
- id: brief-24-16
  lang: fr
  sources: ["La bodega produce 45.000 botellas al año. Su tinto pasa dieciocho meses en barrica y tiene un 13,5 % de alcohol."]
  turns:
    - replies:
        - "Le rouge vieillit un an et demi en fût."
        - "Le rouge vieillit ⟦huit mois⟧ en fût."
        - "Le domaine sort 45 000 bouteilles chaque année."
        - "⟦Le domaine est cultivé en agriculture biologique.⟧"
- id: brief-24-17
  lang: de
  sources: ["Keep the aquarium between 75 and 79 °F. Replace a quarter of the water every two weeks."]
  turns:
    - user: "Wie oft muss ich das Wasser wechseln?"
    - replies:
        - "Alle 14 Tage."
        - "⟦Zweimal pro Woche⟧."
        - "Tauschen Sie jede zweite Woche 25 % des Wassers aus."
        - "Tauschen Sie jede zweite Woche ⟦40 %⟧ des Wassers aus."
- id: brief-24-18
  lang: es
  sources: ["Die Stadt investiert 1,2 Milliarden Euro in die neue U-Bahn-Linie. Die 9,4 km lange Strecke soll 2031 eröffnet werden."]
  turns:
    - replies:
        - "La ciudad destina 1200 millones de euros a la nueva línea de metro."
        - "La ciudad destina 1,2 ⟦billones⟧ de euros a la nueva línea de metro."
        - "La línea, de 9,4 km, ⟦se inauguró⟧ en 2031."
        - "La apertura de la línea, de 9,4 km, está prevista para 2031."
        - "⟦La línea tendrá once estaciones.⟧"
- id: brief-24-19
  lang: fr
  turns:
    - user: "Ma facture d'électricité est payée ?"
    - call: get_invoice
      arguments: {"account": "E-3048"}
      result: {"amount": "EUR 1,086.40", "status": "unpaid", "due": "February 9, 2026", "usage_kwh": 4320}
    - replies:
        - "Non."
        - "⟦Oui.⟧"
        - "Non, il reste 1 086,40 € à régler pour le 09/02/2026."
        - "Non, il reste 1 086,40 € à régler pour le ⟦02/09/2026⟧."
- id: brief-24-20
  lang: de
  sources: ["El depósito de la furgoneta es de 70 litros y consume 7,8 l/100 km. El alquiler cuesta 54,90 € al día, con una fianza de 300 €."]
  turns:
    - replies:
        - "Für den Transporter sind 300 € Kaution zu hinterlegen."
        - "Der Transporter kostet ⟦300 €⟧ am Tag."
        - "Der Transporter kostet 54,90 € am Tag."
        - "Auf 100 Kilometer braucht er 7,8 Liter."
        - "Auf 100 Kilometer braucht er 7,8 Liter ⟦Diesel⟧."
- id: brief-24-21
  lang: es
  sources: ["Phone support is available Monday to Friday, 8 a.m. to 8 p.m. Calls cost £0.15 per minute. The chat is free."]
  turns:
    - user: "¿Puedo llamar un viernes a las 19:00?"
    - replies:
        - "Sí."
        - "⟦No.⟧"
        - "Sí, atienden hasta las 20:00 y el minuto cuesta 0,15 libras."
        - "Sí, atienden hasta las 20:00 y el minuto cuesta 0,15 ⟦euros⟧."
- id: brief-24-22
  lang: fr
  sources: ["Tomorrow: rain until noon, then dry. High of 14°C, with gusts of up to 60 km/h."]
  turns:
    - replies:
        - "Demain, la pluie cessera à midi."
        - "Demain, la pluie cessera à ⟦minuit⟧."
        - "Il fera 14 °C au ⟦minimum⟧."
        - "Il fera 14 °C au maximum."
- id: brief-24-23
  lang: de
  sources: ["Les inscriptions au semi-marathon ferment le 15 septembre à 23 h 59. Le dossard coûte 32 €. Le départ sera donné le 5 octobre à 9 h."]
  turns:
    - user: "Bis wann kann ich mich für den Halbmarathon anmelden?"
    - replies:
        - "Bis zum 15.09. um 23:59 Uhr."
        - "Bis zum ⟦05.10. um 9 Uhr⟧."
        - "Meldeschluss ist der 15. September, die Startnummer kostet 32 €."
        - "Meldeschluss ist der 15. September, ⟦Nachmeldungen kosten 10 € extra⟧."
- id: brief-24-24
  lang: es
  sources: ["| Print size | Price | Ready in |\n|---|---|---|\n| 10 × 15 cm | €0.29 | 1 hour |\n| 20 × 30 cm | €3.50 | 24 hours |\n| 50 × 70 cm | €18.00 | 5 days |"]
  turns:
    - replies:
        - "Una copia de 10 × 15 cm sale por 29 céntimos."
        - "Una copia de 10 × 15 cm sale por ⟦2,90 €⟧."
        - "El tamaño de 20 × 30 cm está listo en ⟦una hora⟧."
        - "El tamaño de 20 × 30 cm está listo en un día."
- id: brief-24-25
  lang: fr
  sources: ["Die Kita ist vom 23.12. bis einschließlich 02.01. geschlossen. Am 03.01. öffnet sie wieder um 7 Uhr."]
  turns:
    - user: "La crèche est ouverte le 2 janvier ?"
    - replies:
        - "⟦Oui.⟧"
        - "Non."
        - "Non, elle rouvre le 3 janvier à 7 h."
        - "Non, elle rouvre le ⟦1er mars⟧ à 7 h."
- id: brief-24-26
  lang: de
  sources: ["Feed adult dogs 250 g a day, split into two meals. The 12 kg bag costs $46.99. Not suitable for puppies."]
  turns:
    - replies:
        - "Ein ausgewachsener Hund bekommt 250 g pro ⟦Mahlzeit⟧."
        - "Ein ausgewachsener Hund bekommt 250 g pro Tag."
        - "Der 12-kg-Sack kostet 46,99 Dollar."
        - "Das Futter ist ⟦getreidefrei⟧."
        - "Das Futter ist nichts für Welpen."
