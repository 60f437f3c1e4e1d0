- id: es-07-01
  lang: es
  sources:
    - "La cueva de Altamira fue localizada hacia 1868 por Modesto Cubillas. En 1879, mientras Marcelino Sanz de Sautuola excavaba cerca de la entrada, su hija María, de ocho años, vio los bisontes del techo. Sautuola los atribuyó al Paleolítico en un folleto de 1880."
    - "El prehistoriador francés Émile Cartailhac rechazó la antigüedad de las pinturas de Altamira. Tras varios hallazgos semejantes en Francia, se retractó en 1902, catorce años después de la muerte de Sautuola."
    - "Lascaux fue descubierta en 1940 por cuatro adolescentes. Se cerró al público en 1963 por el deterioro que causaban las visitas."
  turns:
    - user: "¿Quién descubrió las pinturas de Altamira?"
    - replies:
        - "Las vio una niña, María, en 1879, cuando acompañaba a su padre, Marcelino Sanz de Sautuola. La cavidad ya se conocía desde hacía cerca de una década gracias a Modesto Cubillas."
        - "Las pinturas las descubrió en 1879 María, la hija de ocho años de ⟦Modesto Cubillas⟧, al fijarse en los bisontes del techo."
        - |
          Conviene distinguir tres papeles:

          - **Modesto Cubillas** dio con la cueva alrededor de 1868.
          - **María**, hija de Sautuola, reparó en los bisontes en 1879.
          - **Marcelino Sanz de Sautuola** defendió por escrito que eran paleolíticos.

          Este último no vivió para ver la rectificación de Cartailhac.
        - "Fue María, hija de Marcelino Sanz de Sautuola, en 1879. Su padre las atribuyó al Paleolítico, algo que Cartailhac negó hasta que en 1902, tras ⟦el hallazgo de Lascaux⟧, se retractó."
- id: es-07-02
  lang: es
  sources:
    - "Una compañía francesa dirigida por Ferdinand de Lesseps empezó a excavar en Panamá un canal a nivel del mar en 1881. Quebró en 1889, lastrada por los derrumbes, la malaria y la fiebre amarilla."
    - "Estados Unidos retomó las obras en 1904 y optó por un sistema de esclusas que eleva los buques 26 metros, hasta el lago Gatún. El vapor Ancón hizo el tránsito inaugural el 15 de agosto de 1914."
    - "Los tratados Torrijos-Carter, firmados en 1977, fijaron la entrega del canal a Panamá, que se hizo efectiva el 31 de diciembre de 1999. Un tercer juego de esclusas funciona desde 2016."
    - "El canal de Kiel, abierto en 1895, une el mar del Norte con el Báltico."
  turns:
    - user: "¿Desde cuándo controla Panamá el canal?"
    - replies:
        - "Panamá controla el canal desde ⟦1977⟧, en virtud de los tratados Torrijos-Carter."
        - "Desde el último día de 1999. El traspaso se había pactado veintidós años antes."
        - "La vía pasó a manos panameñas el **31 de diciembre de 1999**, 85 años después de su apertura, tal como preveían los acuerdos Torrijos-Carter."
        - "Desde finales de 1999. Ya bajo control panameño, en 2016, entraron en servicio unas nuevas esclusas."
- id: es-07-03
  lang: es
  sources:
    - "Santiago Ramón y Cajal perfeccionó la tinción con nitrato de plata ideada por Camillo Golgi y, en 1888, mostró en Barcelona que el tejido nervioso se compone de células independientes. Golgi sostenía, en cambio, que formaba una red continua."
    - "El Nobel de Medicina de 1906 se repartió entre Golgi y Cajal por sus trabajos sobre la estructura del sistema nervioso. En su discurso de Estocolmo, el italiano atacó la teoría neuronal."
    - "Severo Ochoa obtuvo el Nobel de Medicina en 1959, junto con Arthur Kornberg, por sus estudios sobre la síntesis de los ácidos nucleicos. Trabajaba entonces en Nueva York."
  turns:
    - user: "¿Por qué le dieron el Nobel a Ramón y Cajal?"
    - replies:
        - "Por investigar cómo está organizado el sistema nervioso. Lo recibió en 1906 a la vez que Golgi, con quien discrepaba: donde el español veía células separadas, el italiano veía una malla ininterrumpida."
        - |
          Cajal fue premiado en 1906 por sus trabajos sobre la **estructura del sistema nervioso**. Con una técnica de tinción con plata ⟦que él mismo había inventado⟧, mostró que ese tejido está formado por células independientes. Compartió el galardón con Camillo Golgi.
        - "Lo ganó en 1906, junto con Golgi, por sus estudios del sistema nervioso, con los que ⟦ambos defendían⟧ que este se compone de células independientes."
        - "Se reconocieron sus estudios sobre la estructura del sistema nervioso. Curiosamente, se había servido de una versión mejorada del método de Golgi, el otro premiado, que aprovechó su discurso para criticar la teoría neuronal."
- id: es-07-04
  lang: es
  sources:
    - "España ganó el Mundial de 2010 al vencer 1-0 a Países Bajos en Johannesburgo, con un gol de Andrés Iniesta en el minuto 116, a pase de Cesc Fàbregas. El equipo de Vicente del Bosque había perdido su primer partido ante Suiza."
    - "En la semifinal de 2010, un cabezazo de Carles Puyol eliminó a Alemania. David Villa marcó cinco de los ocho goles españoles del torneo."
    - "La final de la Eurocopa de 2008 se jugó en Viena. Fernando Torres hizo el único tanto ante Alemania, con Luis Aragonés como seleccionador."
  turns:
    - user: "quien metio el gol de la final del mundial 2010"
    - replies:
        - "Andrés Iniesta, asistido por Fàbregas."
        - "Lo marcó Iniesta en el minuto 116 y bastó para derrotar a los neerlandeses. Aun así, el máximo goleador español del campeonato fue Villa, con cinco."
        - "Andrés Iniesta marcó el 1-0 ante Países Bajos en el minuto 116, con lo que España se proclamó campeona ⟦invicta⟧."
        - "El único tanto de aquella final fue de **Iniesta**. Dio el título a una selección que había debutado con derrota frente a Suiza."
- id: es-07-05
  lang: es
  sources:
    - "El lago Titicaca se encuentra a 3812 metros de altitud, entre Perú y Bolivia, y cubre unos 8300 kilómetros cuadrados. Algo más de la mitad es peruano. Cerca del 90 % del agua que pierde se va por evaporación; el resto sale principalmente por el río Desaguadero."
    - "El Poopó, en el departamento boliviano de Oruro, es un lago salobre y muy somero alimentado por el Desaguadero. En 2015 llegó a secarse casi por completo."
    - "Los uros viven cerca de Puno en islas flotantes de totora, a las que deben añadir capas nuevas porque las inferiores se pudren."
    - "El lago de Maracaibo, en Venezuela, supera los 13 000 kilómetros cuadrados y se comunica con el mar."
  turns:
    - user: "¿Adónde va el agua del Titicaca?"
    - replies:
        - "⟦La mayor parte⟧ sale por el río Desaguadero, que alimenta el lago Poopó, en Bolivia. Otra parte se evapora."
        - "Casi toda acaba en la atmósfera: unas nueve décimas partes de las pérdidas se deben a la evaporación. Lo demás corre sobre todo por el Desaguadero, que lleva agua al Poopó."
        - |
          Tiene dos salidas principales:

          1. **La evaporación**, en torno al 90 %.
          2. **El río Desaguadero**, que nutre el Poopó, un lago poco profundo que casi se secó en 2015 ⟦por los desvíos de agua para la minería⟧.
        - "Sobre todo se evapora; solo una pequeña fracción se marcha por vía fluvial."
- id: es-07-06
  lang: es
  sources:
    - "La primera parte del Quijote salió a comienzos de 1605 de la imprenta madrileña de Juan de la Cuesta, costeada por el librero Francisco de Robles y dedicada al duque de Béjar. La segunda, dedicada al conde de Lemos, apareció en 1615."
    - "En 1614 se publicó una continuación apócrifa firmada por Alonso Fernández de Avellaneda, seudónimo cuya identidad se sigue discutiendo. Para desmentirla, Cervantes hizo que su héroe renunciara a ir a Zaragoza y se dirigiera a Barcelona."
    - "Las Novelas ejemplares, doce relatos, se imprimieron en 1613. El Persiles vio la luz en 1617, al año siguiente de morir su autor."
  turns:
    - user: "¿Cuándo se publicó la segunda parte del Quijote?"
    - replies:
        - "En 1615, una década después de la primera y con dedicatoria al conde de Lemos."
        - "La de Cervantes es de 1615. Un año antes se le había adelantado una secuela ajena, obra de un tal Avellaneda, del que no se sabe con certeza quién era."
        - "Se publicó en 1615, dedicada al conde de Lemos. En ella don Quijote ⟦renuncia a ir a Barcelona y se dirige a Zaragoza⟧ para desmentir a Avellaneda."
        - "La segunda parte apareció ⟦póstumamente⟧ en 1615, diez años después de la primera."
- id: es-07-07
  lang: es
  sources:
    - "Cada otoño, las mariposas monarca del este de Norteamérica recorren hasta 4500 kilómetros para invernar en los bosques de oyamel de Michoacán y el Estado de México. La generación que hace ese viaje vive hasta ocho meses; las de verano, de dos a seis semanas. El regreso al norte se completa a lo largo de varias generaciones."
    - "Las monarcas que viven al oeste de las Rocosas pasan el invierno, en su mayoría, en la costa de California."
    - "Las orugas de monarca solo comen algodoncillo, del que obtienen toxinas que las protegen de muchos depredadores."
    - "La vanesa de los cardos migra entre el África tropical y el norte de Europa."
  turns:
    - user: "¿Dónde pasan el invierno las mariposas monarca?"
    - replies:
        - |
          Depende de la población:

          - **Orientales:** en México, en bosques de oyamel michoacanos y mexiquenses, tras un vuelo que puede alcanzar los 4500 km.
          - **Occidentales:** principalmente en el litoral californiano.
        - "Las del este invernan en los bosques de oyamel de Michoacán y el Estado de México, y después ⟦esos mismos ejemplares completan⟧ el regreso al norte. Las del oeste suelen ir a California."
        - "Las del este de Norteamérica se refugian en Michoacán y el Estado de México. Las que emprenden esa travesía son mucho más longevas que las del verano, y la vuelta se hace por relevos entre generaciones."
        - "En los oyameles de México o, en el caso de la mayor parte de la población del oeste, en ⟦los eucaliptos de⟧ la costa de California."
- id: es-07-08
  lang: es
  sources:
    - "El acueducto de Segovia se levantó probablemente a principios del siglo II. Traía el agua desde el manantial de la Fuenfría, a unos 16 kilómetros. Sus sillares de granito están colocados sin argamasa y alcanzan 28 metros de altura en la plaza del Azoguejo. No se conserva el nombre de su arquitecto."
    - "En tiempos de los Reyes Católicos, el fraile Juan de Escobedo reconstruyó 36 arcos dañados del acueducto segoviano."
    - "El puente de Alcántara, sobre el Tajo, se construyó en época de Trajano. Una inscripción lo atribuye a Cayo Julio Lácer."
  turns:
    - user: "¿Quién diseñó el acueducto de Segovia?"
    - replies:
        - "Lo diseñó ⟦Cayo Julio Lácer⟧, probablemente a principios del siglo II."
        - "No se sabe. Sí consta quién rehízo parte de la arquería siglos después: el religioso Juan de Escobedo."
        - "Su autor es desconocido. La obra, de bloques de granito asentados en seco, data seguramente de comienzos del siglo II."
        - "El nombre no ha llegado hasta nosotros. Cayo Julio Lácer, que aparece en uno de los textos, está vinculado a otra obra, el puente de Alcántara."
- id: es-07-09
  lang: es
  sources:
    - "El 9 de diciembre de 1824, el ejército independentista mandado por Antonio José de Sucre derrotó en Ayacucho a las tropas del virrey José de la Serna, superiores en número. El virrey cayó herido y prisionero, por lo que la capitulación la firmó José de Canterac. Bolívar se hallaba lejos del campo de batalla."
    - "En Junín, el 6 de agosto de 1824, la caballería de Bolívar venció a la de Canterac en un combate librado con sables y lanzas."
    - "José Ramón Rodil no aceptó la capitulación de Ayacucho y resistió en las fortalezas del Callao hasta enero de 1826."
  turns:
    - user: "Explícame brevemente qué pasó en la batalla de Ayacucho."
    - replies:
        - |
          Fue una victoria independentista lograda en diciembre de 1824. Pese a contar con menos hombres, Sucre se impuso al ejército del virrey La Serna, que acabó capturado. De ahí que fuera Canterac quien suscribió la rendición.

          No todos la acataron: Rodil aguantó en el Callao algo más de un año.
        - |
          **Fecha:** 9 de diciembre de 1824
          **Bandos:** los independentistas de Sucre frente a las tropas del virrey La Serna
          **Resultado:** victoria de Sucre; el virrey, herido y prisionero, ⟦firmó la capitulación⟧
          **Después:** Rodil resistió en el Callao hasta enero de 1826
        - "Sucre, sin Bolívar presente, batió a las fuerzas virreinales cuatro meses después del triunfo de Junín y apresó al propio virrey."
        - "El 9 de diciembre de 1824, Sucre derrotó al virrey La Serna en un combate ⟦librado solo con sables y lanzas⟧. Canterac firmó la capitulación."
- id: es-07-10
  lang: es
  sources:
    - "El tango surgió a finales del siglo XIX en los barrios populares de Buenos Aires y Montevideo, de la mezcla de tradiciones africanas, criollas y europeas. Los primeros conjuntos usaban guitarra, violín y flauta; el bandoneón, de origen alemán, se incorporó después y desplazó a esta última."
    - "La Unesco inscribió el tango como patrimonio inmaterial en 2009, a propuesta conjunta de Argentina y Uruguay."
    - "El fado nació en Lisboa en la primera mitad del siglo XIX y es patrimonio inmaterial desde 2011."
  turns:
    - user: "¿El tango es argentino o uruguayo?"
    - replies:
        - "De los dos países: nació tanto en Buenos Aires como en Montevideo, y ambos lo presentaron juntos ante la Unesco, que lo reconoció en 2009."
        - "Es un patrimonio compartido. Se gestó en los ambientes humildes de ambas ciudades, Buenos Aires y Montevideo, con raíces africanas, criollas y europeas. El bandoneón, de hecho, viene de Alemania y no estuvo desde el principio."
        - "De ambos. Surgió en Buenos Aires y Montevideo a finales del XIX, y la Unesco lo declaró patrimonio inmaterial en ⟦2011⟧ a propuesta de los dos países."
        - "Las dos cosas; su cuna es a la vez porteña y montevideana."
