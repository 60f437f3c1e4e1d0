- id: es-06-01
  lang: es
  sources:
    - "La expedición de Fernando de Magallanes zarpó de Sanlúcar de Barrameda en septiembre de 1519 con cinco naves, en busca de una ruta occidental a las Molucas. Magallanes murió en Mactán en abril de 1521. Juan Sebastián Elcano regresó el 6 de septiembre de 1522 al mando de la Victoria, con 18 hombres a bordo, y completó así la primera circunnavegación."
    - "Francis Drake rodeó el globo entre 1577 y 1580. De sus cinco barcos solo volvió a Plymouth el Golden Hind."
    - "La expedición de García Jofre de Loaísa partió de La Coruña en 1525 con siete naves. Tanto Loaísa como Elcano fallecieron en el Pacífico al año siguiente."
  turns:
    - user: "¿Quién completó la primera vuelta al mundo?"
    - replies:
        - "La primera vuelta al mundo la completó Juan Sebastián Elcano en 1522, tras unos tres años de viaje. Magallanes, que encabezaba la expedición, había perdido la vida por el camino."
        - "La completó Juan Sebastián Elcano, que volvió en la Victoria con 18 hombres. La flota había zarpado de Sanlúcar en 1519 con ⟦siete⟧ naves."
        - "Fue el marino ⟦vasco⟧ Juan Sebastián Elcano, que regresó el 6 de septiembre de 1522."
        - "Elcano, al frente de la Victoria. Se adelantó en más de medio siglo a Francis Drake."
- id: es-06-02
  lang: es
  sources:
    - "El Ojos del Salado, de 6893 metros, se alza en la frontera entre Chile y Argentina. Es el volcán más elevado del planeta y fue ascendido por primera vez en 1937 por una expedición polaca."
    - "El Aconcagua alcanza 6961 metros y es la mayor cumbre de América. Se encuentra íntegramente en la provincia argentina de Mendoza y no es un volcán. El guía suizo Matthias Zurbriggen logró en 1897 la primera ascensión documentada; el nombre procede quizá del quechua, aunque también se ha propuesto un origen mapuche."
    - "El Denali, en Alaska, es el techo de América del Norte con 6190 metros. Su cima principal se alcanzó en 1913."
  turns:
    - user: "¿Cuál es la montaña más alta de América?"
    - replies:
        - "La montaña más alta de América es el Aconcagua, de 6961 metros, situado ⟦en la frontera entre Chile y Argentina⟧."
        - "Es el Aconcagua, en Mendoza (Argentina), que roza los 7000 metros. Supera al Ojos del Salado por 68 metros."
        - "El **Aconcagua** (6961 m). El primero del que consta que pisó su cima fue un suizo, Matthias Zurbriggen, a finales del siglo XIX."
        - "La más alta es el Aconcagua, con 6961 metros. Su nombre ⟦procede del quechua⟧."
- id: es-06-03
  lang: es
  sources:
    - "Picasso pintó el Guernica en París en 1937, por encargo del Gobierno de la República, para el pabellón español de la Exposición Internacional. El lienzo quedó durante décadas bajo custodia del MoMA de Nueva York y llegó a España en 1981. Se mostró primero en el Casón del Buen Retiro y desde 1992 cuelga en el Museo Reina Sofía de Madrid."
    - "El Museo Picasso de Barcelona abrió en 1963 a partir de la colección de Jaume Sabartés. Conserva sobre todo obras de juventud y la serie de Las meninas."
    - "Las señoritas de Aviñón, de 1907, se considera un punto de partida del cubismo. El MoMA la adquirió en 1939."
  turns:
    - user: "¿Dónde se expone el Guernica?"
    - replies:
        - "El Guernica se expone en el Museo Reina Sofía de Madrid, adonde pasó en 1992 desde el Casón del Buen Retiro."
        - "Puede verse en Madrid, en el Reina Sofía. Antes de viajar a España en 1981 pasó muchos años en Nueva York."
        - "El Guernica se expone en el Museo Reina Sofía de Madrid desde ⟦1981⟧. Picasso lo pintó en París por encargo de la República."
        - "En el Museo Reina Sofía. La obra fue un pedido del Gobierno republicano para la Exposición Internacional."
- id: es-06-04
  lang: es
  sources:
    - "Juan Ramón Jiménez recibió el Nobel de Literatura en 1956, cuando vivía exiliado en Puerto Rico. Su esposa, Zenobia Camprubí, murió tres días después del anuncio."
    - "Gabriela Mistral, seudónimo de la chilena Lucila Godoy Alcayaga, obtuvo en 1945 el primer Nobel de Literatura concedido a un autor latinoamericano. Había sido maestra rural y ejercía entonces de cónsul en Petrópolis, Brasil. El Premio Nacional de Literatura de su país no le llegó hasta 1951."
    - "El guatemalteco Miguel Ángel Asturias fue galardonado con el Nobel en 1967, mientras era embajador en Francia. Entre sus novelas figuran El señor presidente y Hombres de maíz."
    - "Pablo Neruda ganó el Premio Nacional de Literatura de Chile en 1945 y el Nobel en 1971. De adolescente conoció a Mistral en Temuco."
  turns:
    - user: "¿Quién fue el primer latinoamericano en ganar el Nobel de Literatura?"
    - replies:
        - "Fue la chilena Gabriela Mistral, en 1945, cuando era ⟦embajadora⟧ en Brasil."
        - "La primera persona de América Latina en ganarlo fue Gabriela Mistral, en 1945. Chile tardó seis años más en darle su Premio Nacional."
        - "Gabriela Mistral, cuyo verdadero nombre era Lucila Godoy Alcayaga, lo ganó en 1945, ⟦después de⟧ recibir el Premio Nacional de Literatura de su país."
        - "Gabriela Mistral, una antigua maestra de campo, lo recibió en 1945. Más tarde lo lograrían Asturias y Neruda."
- id: es-06-05
  lang: es
  sources:
    - "La insulina es una hormona que segregan las células beta de los islotes de Langerhans, en el páncreas. Se libera cuando sube la glucosa en sangre y facilita su entrada en el músculo y el tejido adiposo. Frederick Banting y Charles Best la aislaron en Toronto en 1921."
    - "El glucagón se forma en las células alfa pancreáticas. Eleva la glucemia al estimular la degradación del glucógeno hepático."
    - "El hígado produce la bilis, que se almacena en la vesícula. Es además uno de los principales depósitos de glucógeno del organismo."
  turns:
    - user: "qué órgano produce la insulina"
    - replies:
        - "La insulina la produce el páncreas, en concreto sus células beta, que la liberan al aumentar el azúcar en la sangre."
        - "El órgano que produce la insulina es el páncreas, a través de las células ⟦alfa⟧ de los islotes de Langerhans."
        - "El páncreas. Ese mismo órgano fabrica el glucagón, que hace subir la glucemia."
        - "Se fabrica en el páncreas y ayuda a que los músculos y la grasa capten glucosa. Fue aislada en 1921 por Banting y Best."
- id: es-06-06
  lang: es
  sources:
    - "Miguel Induráin encadenó cinco victorias en el Tour de Francia entre 1991 y 1995, algo que nadie había logrado de forma consecutiva. Corría en el equipo Banesto y cimentó sus triunfos en las contrarrelojes. Ganó también el Giro en 1992 y 1993, pero nunca la Vuelta a España, en la que fue segundo en 1991."
    - "Federico Martín Bahamontes fue en 1959 el primer español que ganó el Tour. Se llevó seis veces la clasificación de la montaña."
    - "Pedro Delgado venció en el Tour de 1988 con el equipo Reynolds. Se impuso en la Vuelta en 1985 y 1989."
  turns:
    - user: "¿Cuántos Tours ganó Induráin?"
    - replies:
        - "Induráin ganó cinco Tours seguidos, de 1991 a 1995. Su palmarés incluye además dos Giros ⟦y la Vuelta de 1991⟧."
        - "Ganó cinco, todos seguidos. En dos de esos años, 1992 y 1993, hizo doblete con el Giro."
        - "Miguel Induráin ganó cinco Tours de Francia con Banesto, gracias sobre todo a su rendimiento contra el crono."
        - "Cinco, entre 1991 y 1995, lo que lo convirtió en el primer ciclista en ⟦ganar cinco veces la carrera⟧."
- id: es-06-07
  lang: es
  sources:
    - "La Corte Penal Internacional juzga a personas acusadas de genocidio, crímenes de guerra y de lesa humanidad. Funciona desde 2002, cuenta con 18 magistrados y no forma parte de las Naciones Unidas."
    - "La Corte Internacional de Justicia, principal órgano judicial de la ONU, tiene su sede en el Palacio de la Paz de La Haya. Resuelve litigios entre Estados que aceptan su jurisdicción y emite opiniones consultivas. Sus 15 jueces son elegidos por nueve años por la Asamblea General y el Consejo de Seguridad."
    - "La Corte Interamericana de Derechos Humanos se instaló en San José de Costa Rica en 1979. La integran siete jueces con mandatos de seis años."
  turns:
    - user: "¿Dónde está la sede de la Corte Internacional de Justicia?"
    - replies:
        - "La sede de la Corte Internacional de Justicia está en La Haya, en el Palacio de la Paz. Allí dirime disputas entre países."
        - "Está en el Palacio de la Paz de La Haya. ⟦Es el único de los órganos principales de la ONU que no se encuentra en Nueva York.⟧"
        - "En La Haya. El tribunal pertenece a las Naciones Unidas, a diferencia de la Corte Penal Internacional."
        - "La Corte tiene su sede en La Haya y la componen quince magistrados con mandatos de nueve años."
- id: es-06-08
  lang: es
  sources:
    - "Machu Picchu se levantó a mediados del siglo XV a unos 2430 metros de altitud, sobre el valle del Urubamba. La mayoría de los arqueólogos cree que fue una residencia del inca Pachacútec. Hiram Bingham la dio a conocer en el extranjero tras visitarla en 1911, aunque los campesinos de la zona ya la conocían."
    - "Choquequirao, a unos 3050 metros, domina el cañón del Apurímac. Sus terrazas decoradas con llamas de piedra blanca se atribuyen a la época de Túpac Yupanqui."
    - "Cuzco fue la capital del Tahuantinsuyo hasta la llegada de los españoles en 1533. Es Patrimonio de la Humanidad desde 1983."
  turns:
    - user: "¿Cuándo se construyó Machu Picchu?"
    - replies:
        - "Machu Picchu se construyó a mediados del siglo XV. ⟦Está demostrado⟧ que fue una residencia del inca Pachacútec."
        - "Se construyó hacia la mitad del siglo XV, probablemente como residencia de Pachacútec."
        - "Machu Picchu fue construida a mediados del siglo XV sobre el valle del Urubamba. ⟦Nadie supo de ella⟧ hasta la visita de Hiram Bingham en 1911."
        - "Data de mediados del siglo XV; las fuentes no dan un año exacto. Su fama fuera del país llegó con Hiram Bingham, que estuvo allí en 1911."
- id: es-06-09
  lang: es
  sources:
    - "La Constitución de Cádiz fue promulgada el 19 de marzo de 1812, día de San José, de donde le viene el apodo de la Pepa. Proclamaba la soberanía nacional y la división de poderes, y mantenía el catolicismo como única religión. Fernando VII la anuló en 1814, pero tuvo que jurarla en 1820 tras el pronunciamiento de Riego."
    - "El Estatuto de Bayona fue otorgado por José Bonaparte en julio de 1808. Apenas llegó a aplicarse a causa de la guerra."
    - "La Constitución de 1869 siguió al derrocamiento de Isabel II. Reconoció la libertad de cultos y el sufragio universal masculino."
  turns:
    - user: "¿Por qué se llama la Pepa a la Constitución de 1812?"
    - replies:
        - "Se la llama la Pepa porque se promulgó el 19 de marzo, festividad de San José."
        - "El mote se debe a la fecha de su promulgación, que coincidió con San José. Dos años después la derogó Fernando VII."
        - "Se llama así porque fue promulgada el día de San José de 1812. El texto proclamaba la soberanía nacional, la división de poderes y ⟦la libertad de cultos⟧."
        - "Por el santo del día en que vio la luz: San José. Aquel texto separaba los poderes y no admitía más fe que la católica."
- id: es-06-10
  lang: es
  sources:
    - "El desierto de Atacama, en el norte de Chile, es uno de los lugares más secos de la Tierra. Los Andes bloquean la humedad procedente de la Amazonia, mientras que la fría corriente de Humboldt y el anticiclón del Pacífico impiden que se formen nubes de lluvia en la costa. Algunas de sus estaciones meteorológicas han pasado años sin registrar precipitaciones."
    - "El desierto del Namib se extiende por el litoral atlántico del sur de África. Su aridez se relaciona con la corriente de Benguela, que origina frecuentes nieblas."
    - "El observatorio ALMA reúne 66 antenas en el llano de Chajnantor, a 5000 metros. Fue inaugurado en 2013."
  turns:
    - user: "¿Por qué es tan seco el desierto de Atacama?"
    - replies:
        - "Atacama es ⟦el lugar más seco⟧ de la Tierra porque los Andes bloquean la humedad amazónica y la corriente de Humboldt impide que se formen nubes de lluvia."
        - "Porque la lluvia no le llega por ningún lado: la cordillera frena el aire húmedo de la Amazonia y, en el litoral, las aguas frías y las altas presiones evitan los chubascos."
        - "Su sequedad obedece a tres factores: la barrera andina, la corriente de Humboldt y el anticiclón del Pacífico. Hay puntos donde no se ha medido lluvia durante años."
        - "Es tan seco por el efecto de los Andes, el anticiclón del Pacífico y la corriente fría de ⟦Benguela⟧."
