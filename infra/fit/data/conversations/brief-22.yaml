- id: brief-22-01
  lang: es
  sources: ["«Los veranos de ceniza» es la segunda novela de la escritora uruguaya Amalia Restegui. Se publicó en 1974 y narra la vida de una familia de fareros."]
  turns:
    - user: "¿Quién escribió «Los veranos de ceniza»?"
    - replies:
        - "Su autora es Amalia Restegui."
        - "Su autora es ⟦Elena⟧ Restegui."
        - "Es obra de la escritora ⟦argentina⟧ Amalia Restegui."
        - "Es obra de Amalia Restegui, de Uruguay, y vio la luz en 1974."
        - "La escribió Amalia Restegui ⟦durante su exilio en París⟧."
        - "La escribió Amalia Restegui, que ya tenía una novela anterior."
- id: brief-22-02
  lang: es
  sources: ["Para entrar en la piscina es obligatorio llevar gorro. Los menores de 12 años deben venir con un adulto."]
  turns:
    - replies:
        - "El gorro es ⟦opcional⟧ en la piscina."
        - "Sin gorro no se puede entrar en la piscina."
        - "Un niño de diez años no puede venir solo."
        - "Para entrar en la piscina es obligatorio llevar ⟦chanclas⟧."
- id: brief-22-03
  lang: es
  sources: ["El Tacurumi es un volcán de 4.620 metros situado en la provincia de Alto Yanca. Su última erupción se produjo en 1931 y obligó a evacuar el pueblo de Los Sauzales."]
  turns:
    - user: "¿Cuándo entró en erupción por última vez el Tacurumi?"
    - replies:
        - "En 1931."
        - "En ⟦1913⟧."
        - "Fue en 1931, y los vecinos de Los Sauzales tuvieron que marcharse."
        - "Fue en 1931, y ⟦murieron 40⟧ vecinos de Los Sauzales."
        - "Su última erupción se produjo ⟦el 8 de abril⟧ de 1931."
        - "El volcán no ha vuelto a tener erupciones desde 1931."
- id: brief-22-04
  lang: es
  sources: ["Menú del día, 13 €:\n- Primero: gazpacho o lentejas\n- Segundo: merluza o pollo asado\nIncluye pan y postre. La bebida se paga aparte."]
  turns:
    - replies:
        - "De primero puede pedir lentejas."
        - "De primero puede pedir ⟦paella⟧."
        - "Los 13 euros no cubren la bebida."
        - "El menú incluye pan, postre ⟦y bebida⟧."
        - "Hay dos segundos:\n- Pollo asado\n- Merluza"
        - "Hay dos segundos:\n- Pollo asado\n- ⟦Lentejas⟧"
- id: brief-22-05
  lang: es
  sources: ["La Universidad de Valdemora fue fundada en 1587 por el obispo Gaspar de Luneda. Cuenta con nueve facultades y unos 14.000 estudiantes. Su rectora es Inés Barroeta."]
  turns:
    - user: "¿Quién fundó la Universidad de Valdemora y en qué año?"
    - replies:
        - "La fundó ⟦el rey Felipe II⟧ en 1587."
        - "La creó el obispo Gaspar de Luneda en 1587."
        - "Debe su origen a Gaspar de Luneda, a finales del siglo XVI."
        - "Fue fundada en ⟦1578⟧ por el obispo Gaspar de Luneda."
- id: brief-22-06
  lang: es
  sources: ["Luna, gata de 4 años. Peso: 3,8 kg. Hoy se le ha puesto la vacuna de la rabia. Queda pendiente la limpieza dental."]
  turns:
    - replies:
        - "Luna ya está vacunada contra la rabia."
        - "Luna ya está vacunada contra ⟦la leucemia felina⟧."
        - "La limpieza dental ⟦se le ha hecho hoy⟧."
        - "Todavía falta limpiarle los dientes."
        - "La gata no llega a los cuatro kilos."
        - "La gata ⟦supera⟧ los cuatro kilos."
- id: brief-22-07
  lang: es
  sources: ["La batalla de Peñalvira enfrentó en 1342 a los reinos de Ardena y Montoral. Venció Montoral, cuyas tropas mandaba Sancho Beltrés, pese a contar con solo 3.000 hombres frente a 7.000."]
  turns:
    - user: "¿Quién ganó la batalla de Peñalvira?"
    - replies:
        - "El reino de Montoral."
        - "El reino de ⟦Ardena⟧."
        - "Se impuso el ejército de Sancho Beltrés, aunque era el menos numeroso."
        - "Venció Montoral, que contaba con ⟦7.000⟧ hombres."
        - "Montoral derrotó a Ardena en 1342 ⟦gracias a una emboscada nocturna⟧."
        - "Montoral derrotó a Ardena en 1342 con 4.000 hombres menos."
- id: brief-22-08
  lang: es
  sources: ['{"linea": "móvil", "datos_totales_gb": 20, "datos_consumidos_gb": 14, "roaming": false}']
  turns:
    - replies:
        - "Te quedan ⟦14⟧ GB."
        - "Te quedan 6 GB."
        - "Tienes el roaming desactivado."
        - "Tienes ⟦el buzón de voz⟧ desactivado."
- id: brief-22-09
  lang: es
  sources: ["Tobías Arancel (Cuenca, 1902 - Veracruz, 1969) fue un pintor y grabador. Su obra más conocida, «Mujer con redes», se conserva en el Museo Olabide."]
  turns:
    - user: "¿Dónde murió Tobías Arancel?"
    - replies:
        - "Falleció en Veracruz en 1969."
        - "Falleció en ⟦Ciudad de México⟧ en 1969."
        - "El autor de «Mujer con redes» terminó sus días en Veracruz."
        - "Murió en Veracruz ⟦de una neumonía⟧."
        - "Nació en ⟦Veracruz⟧ y murió en ⟦Cuenca⟧."
- id: brief-22-10
  lang: es
  sources: ["El fontanero cambió el grifo de la cocina y desatascó la ducha. Cobró 60 € de mano de obra y 35 € de material."]
  turns:
    - replies:
        - "La cocina tiene grifo nuevo."
        - "El fontanero cambió el grifo ⟦del lavabo⟧."
        - "Entre trabajo y material fueron 95 €."
        - "Entre trabajo y material fueron ⟦85⟧ €."
        - "⟦La reparación tiene seis meses de garantía.⟧"
        - "La ducha ya no está atascada."
- id: brief-22-11
  lang: es
  sources: ["El merandí es una lengua hablada por unas 2.500 personas en el valle del río Opaza. Tiene seis vocales y se escribe con el alfabeto latino desde 1958."]
  turns:
    - user: "¿Cuánta gente habla merandí?"
    - replies:
        - "Unas ⟦25.000⟧ personas."
        - "Unas 2.500 personas."
        - "Ronda los 2.500 hablantes, en el valle del Opaza."
        - "Ronda los 2.500 hablantes, ⟦según el censo de 2010⟧."
- id: brief-22-12
  lang: es
  sources: ["Las prendas entregadas en la tintorería antes de las 10:00 están listas el mismo día. Las alfombras tardan una semana. No limpiamos cuero."]
  turns:
    - replies:
        - "Si deja la ropa antes de las diez, la tendrá ese mismo día."
        - "Las prendas entregadas ⟦después⟧ de las 10:00 están listas el mismo día."
        - "⟦Las cortinas⟧ tardan una semana."
        - "Para una alfombra hay que esperar siete días."
        - "La tintorería no se encarga de limpiar cazadoras de cuero."
- id: brief-22-13
  lang: es
  sources: ["Cobalto Sur fue un grupo de rock formado en Rosario en 1983 por la cantante Nuria Falcó y el bajista Iván Terrel. Grabó cinco discos y se disolvió en 1996."]
  turns:
    - user: "Háblame de Cobalto Sur."
    - replies:
        - "Fue una banda de rock nacida en Rosario que dejó cinco álbumes."
        - "Fue una banda de rock nacida en Rosario que dejó ⟦siete⟧ álbumes."
        - "Sus fundadores fueron:\n- Nuria Falcó (voz)\n- Iván Terrel (bajo)"
        - "Sus fundadores fueron:\n- Nuria Falcó (voz)\n- Iván Terrel (⟦batería⟧)"
        - "El grupo se disolvió en 1996 ⟦y volvió a reunirse en 2008⟧."
        - "El grupo estuvo activo entre 1983 y 1996."
- id: brief-22-14
  lang: es
  sources: ["El ayuntamiento estudia peatonalizar la calle Olmo. El pleno votará la propuesta en octubre. Algunos comerciantes se oponen."]
  turns:
    - replies:
        - "El ayuntamiento ⟦ha aprobado⟧ peatonalizar la calle Olmo."
        - "La calle Olmo podría pasar a ser peatonal."
        - "La idea no convence a parte de los comerciantes."
        - "⟦Todos⟧ los comerciantes se oponen."
- id: brief-22-15
  lang: es
  sources: ["El cometa Ibarlucea-Mori fue descubierto en 1987 desde el observatorio de Cerro Pardal. Completa una órbita cada 61 años y su núcleo mide unos 4 km."]
  turns:
    - user: "¿Cuál es el periodo orbital del cometa Ibarlucea-Mori?"
    - replies:
        - "Tarda 61 años en dar una vuelta entera."
        - "Tarda ⟦76⟧ años en dar una vuelta entera."
        - "Es de 61 años; se descubrió en 1987 desde el observatorio de ⟦La Silla⟧."
        - "Es de 61 años; el hallazgo se hizo en Cerro Pardal en 1987."
- id: brief-22-16
  lang: es
  sources: ["| Permiso | Matrícula | Clase práctica |\n|---|---|---|\n| Coche | 190 € | 32 € |\n| Moto | 150 € | 38 € |"]
  turns:
    - replies:
        - "Matricularse sale más barato para moto que para coche."
        - "La clase práctica sale más ⟦barata⟧ en moto que en coche."
        - "Cada práctica de coche son 32 euros."
        - "Cada práctica de coche son ⟦38⟧ euros."
        - "⟦Las clases prácticas duran 45 minutos.⟧"
- id: brief-22-17
  lang: es
  sources: ["El queso de Arbolí Viejo se elabora con leche cruda de cabra y madura al menos 90 días en cuevas. Tiene denominación de origen desde 2004."]
  turns:
    - user: "¿El queso de Arbolí Viejo es de oveja?"
    - replies:
        - "⟦Sí.⟧"
        - "No."
        - "No, es de cabra, y la leche va sin pasteurizar."
        - "No, se elabora con leche cruda de ⟦vaca⟧."
        - "No, es un queso de cabra con denominación de origen desde ⟦1996⟧."
        - "No, es un queso de cabra que pasa 90 días o más en cuevas."
- id: brief-22-18
  lang: es
  sources: ["La cooperativa cultiva olivos y almendros. Exporta aceite a Japón. Las almendras se venden solo en el mercado local."]
  turns:
    - replies:
        - "Su aceite llega al mercado japonés."
        - "La cooperativa exporta ⟦almendras⟧ a Japón."
        - "La cooperativa tiene almendros."
        - "La cooperativa tiene ⟦viñedos⟧."
- id: brief-22-19
  lang: es
  sources: ["El Ferrocarril de la Sierra Bermeña unió Puerto Lindero con las minas de Catalpa entre 1894 y 1971. Tenía 118 km y doce estaciones. Hoy su trazado es una ruta ciclista."]
  turns:
    - user: "¿Cuándo cerró el Ferrocarril de la Sierra Bermeña?"
    - replies:
        - "Dejó de funcionar en 1971."
        - "Dejó de funcionar en 1971, ⟦al agotarse el cobre de las minas⟧."
        - "Cerró en 1971, tras ⟦87⟧ años de servicio."
        - "Cerró en 1971, tras 77 años de servicio."
        - "En 1971; por donde pasaba el tren ahora circulan bicicletas."
- id: brief-22-20
  lang: es
  sources: ["Antes de cambiar la cuchilla, desenchufe el cortacésped. Use guantes. No lo utilice con la hierba mojada."]
  turns:
    - replies:
        - "La máquina debe estar sin corriente para sustituir la cuchilla."
        - "⟦Después⟧ de cambiar la cuchilla, desenchufe el cortacésped."
        - "Puede cortar el césped ⟦aunque esté mojado⟧."
        - "Evite cortar el césped cuando esté mojado."
- id: brief-22-21
  lang: es
  sources: ["Maite Zubeldía Roa es una exatleta especializada en los 800 metros. Ganó la plata en los Juegos del Litoral de 1998 y el oro en los de 2002. Se retiró en 2005."]
  turns:
    - user: "¿Qué medallas ganó Maite Zubeldía?"
    - replies:
        - "En los Juegos del Litoral logró:\n- Plata en 1998\n- Oro en 2002"
        - "En los Juegos del Litoral logró:\n- ⟦Bronce⟧ en 1998\n- Oro en 2002"
        - "Se proclamó campeona en los Juegos del Litoral de 2002."
        - "Ganó el oro en los Juegos del Litoral de ⟦1998⟧."
        - "Ganó una plata y un oro en los Juegos del Litoral, ⟦además de un bronce olímpico en Sídney⟧."
        - "Subió dos veces al podio de los Juegos del Litoral, con una plata y un oro."
- id: brief-22-22
  lang: es
  sources: ["La excursión de 4.º de primaria al planetario se aplaza del martes al viernes. Los alumnos deben traer la autorización firmada y un bocadillo."]
  turns:
    - replies:
        - "La visita al planetario será finalmente el viernes."
        - "La visita al planetario será finalmente el ⟦martes⟧."
        - "Los niños tienen que llevar un bocadillo."
        - "Los niños tienen que llevar ⟦cinco euros para la entrada⟧."
- id: brief-22-23
  lang: es
  sources: ["La isla de Santa Orosia tiene 36 km² y pertenece al archipiélago de las Brumas. Su capital es Puerto Calmo, aunque la localidad más poblada es El Varadero."]
  turns:
    - user: "¿Cuál es la capital de Santa Orosia?"
    - replies:
        - "⟦El Varadero⟧."
        - "Puerto Calmo."
        - "Puerto Calmo, que tiene menos habitantes que El Varadero."
        - "Puerto Calmo, que tiene ⟦unos 3.200 habitantes⟧."
- id: brief-22-24
  lang: es
  sources: ["La cuenta no tiene comisión de mantenimiento si se domicilia la nómina. En caso contrario, cuesta 5 € al mes."]
  turns:
    - replies:
        - "Con la nómina domiciliada, el mantenimiento es gratis."
        - "La cuenta no tiene comisión de mantenimiento ⟦en ningún caso⟧."
        - "Sin domiciliar la nómina se pagan 60 € al año."
        - "Sin domiciliar la nómina se pagan 5 € al ⟦año⟧."
- id: brief-22-25
  lang: es
  sources: ["Cerro Tilcán es un yacimiento arqueológico habitado entre los siglos III y IX. Lo descubrió el maestro rural Eusebio Larrán en 1926, y la arqueóloga Dora Quispel lo excavó en 1951. Se han hallado 84 tumbas."]
  turns:
    - user: "¿Quién descubrió Cerro Tilcán?"
    - replies:
        - "Dio con él un maestro rural, Eusebio Larrán."
        - "Lo descubrió ⟦la arqueóloga Dora Quispel⟧."
        - "Eusebio Larrán, 25 años antes de que Dora Quispel lo excavara."
        - "Lo descubrió el maestro rural Eusebio Larrán en ⟦1951⟧."
        - "Eusebio Larrán lo encontró en 1926 ⟦durante una expedición de la Universidad de Yale⟧."
- id: brief-22-26
  lang: es
  sources: ["El hotel tiene 28 habitaciones, todas con balcón. El desayuno se sirve de 7:30 a 10:30. No dispone de aparcamiento."]
  turns:
    - replies:
        - "No hay ninguna habitación sin balcón."
        - "Todas las habitaciones tienen ⟦vistas al mar⟧."
        - "Se puede desayunar hasta las diez y media."
        - "Se puede desayunar hasta las ⟦once⟧ y media."
        - "El hotel carece de parking."
