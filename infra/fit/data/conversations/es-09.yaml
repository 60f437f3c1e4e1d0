- id: es-09-01
  lang: es
  sources:
    - "Boabdil entregó Granada a los Reyes Católicos el 2 de enero de 1492, tras diez años de guerra. Las capitulaciones, firmadas en noviembre anterior, garantizaban a los musulmanes su religión y sus bienes. El rey depuesto recibió un señorío en la Alpujarra y en 1493 se marchó a Fez."
    - "Las conversiones forzosas impulsadas por Cisneros desde 1499 provocaron una revuelta en el Albaicín. En 1502 se obligó a los musulmanes de Castilla a bautizarse o emigrar."
    - "Fernando III conquistó Córdoba en 1236 y Sevilla en 1248, esta última tras un largo cerco."
  turns:
    - user: "¿Qué pasó con los musulmanes de Granada después de 1492?"
    - replies:
        - |
          Al principio se les prometió que conservarían su fe y sus propiedades, pero el compromiso duró poco:

          - **Desde 1499:** Cisneros presiona para convertirlos y el Albaicín se subleva.
          - **1502:** en Castilla solo les queda elegir entre el bautismo y el exilio.

          Boabdil se había ido a Fez años antes.
        - "Las capitulaciones protegían su religión, pero ⟦una revuelta en el Albaicín llevó a Cisneros a iniciar⟧ las conversiones forzosas. En 1502 tuvieron que bautizarse o emigrar."
        - "La tolerancia pactada en la rendición se deshizo en una década: acabaron teniendo que hacerse cristianos o marcharse."
        - "Se les garantizaron su religión y sus bienes, aunque en 1502 se les obligó a bautizarse o emigrar. ⟦Fue entonces cuando⟧ Boabdil dejó la Alpujarra y partió a Fez."
- id: es-09-02
  lang: es
  sources:
    - "El cráter de Chicxulub, de unos 180 kilómetros de diámetro, está enterrado bajo el norte de Yucatán y el fondo marino contiguo. Lo produjo hace 66 millones de años un asteroide de unos diez kilómetros. Los geofísicos Antonio Camargo y Glen Penfield lo detectaron en 1978 mientras buscaban petróleo."
    - "En 1980, Luis y Walter Álvarez propusieron que un impacto había causado la extinción de los dinosaurios, basándose en una capa rica en iridio hallada en Italia. No conocían entonces el cráter."
    - "El cráter de Vredefort, en Sudáfrica, es el mayor confirmado en la Tierra y tiene unos 2000 millones de años."
  turns:
    - user: "¿Dónde cayó el meteorito que acabó con los dinosaurios?"
    - replies:
        - "En Chicxulub, al norte de Yucatán. Dejó un cráter de unos 180 kilómetros, ⟦el mayor confirmado en la Tierra⟧."
        - "En lo que hoy es el norte de Yucatán. La huella, el cráter de Chicxulub, no está a la vista: yace sepultada, en parte bajo el mar, y apareció durante una prospección petrolera."
        - "Cayó en Yucatán hace 66 millones de años. El cráter de Chicxulub fue detectado en 1978 por ⟦Luis y Walter Álvarez⟧."
        - "En **Chicxulub (Yucatán)**. La roca medía unos 10 km y abrió un hoyo unas dieciocho veces más ancho."
- id: es-09-03
  lang: es
  sources:
    - "Las obras de la Sagrada Familia comenzaron en 1882 con un proyecto neogótico de Francisco de Paula del Villar, que dimitió al año siguiente por desacuerdos con los promotores. Gaudí lo sustituyó y rehízo los planos. Cuando murió atropellado por un tranvía en 1926, solo había un campanario terminado."
    - "El templo se financia con donativos y entradas. En 1936 un incendio destruyó parte de los dibujos y maquetas del taller. Benedicto XVI lo consagró en 2010."
    - "El Palau de la Música Catalana, de Lluís Domènech i Montaner, se inauguró en 1908."
  turns:
    - user: "¿Fue Gaudí el primer arquitecto de la Sagrada Familia?"
    - replies:
        - "No. Tomó el relevo de Francisco de Paula del Villar, que renunció en 1883 por diferencias con quienes impulsaban la obra."
        - "No, el primero fue Francisco de Paula del Villar. Gaudí lo sustituyó ⟦tras su fallecimiento⟧ y rehízo los planos."
        - |
          No. El templo arrancó en 1882 con un diseño neogótico de **Del Villar**. Gaudí llegó después, replanteó el proyecto y solo alcanzó a ver acabada una de las torres de campanas.
        - "Fue el segundo; antes estuvo Del Villar, durante alrededor de un año."
- id: es-09-04
  lang: es
  sources:
    - "Rafael Nadal ganó Roland Garros catorce veces entre 2005 y 2022 y nunca perdió allí una final. En la primera, con diecinueve años, venció a Mariano Puerta. Su primera derrota en el torneo llegó en 2009, en octavos, ante Robin Söderling."
    - "Nadal se retiró en 2024 con 22 títulos de Grand Slam: a los de París sumó cuatro Abiertos de Estados Unidos, dos de Australia y dos Wimbledon."
    - "Björn Borg conquistó seis veces Roland Garros. Manuel Santana fue el primer español en ganarlo, en 1961."
  turns:
    - user: "¿Cuántos Roland Garros tiene Nadal?"
    - replies:
        - "Catorce, tantos como finales jugó allí."
        - "Tiene 14, ganados entre 2005 y 2022. Su primera derrota en el torneo fue ante Söderling, en ⟦la final⟧ de 2009."
        - "Suma **14**, ocho más que Borg. En los otros tres grandes juntos logró ocho."
        - "Nadal ganó catorce. El primero, en 2005 ante Mariano Puerta, lo convirtió en ⟦el primer español en lograrlo⟧."
- id: es-09-05
  lang: es
  sources:
    - "Los moáis de Rapa Nui, cerca de 900, se tallaron casi todos en la toba volcánica de la cantera de Rano Raraku, donde aún permanecen unos 400. Se cree que representan a antepasados. La mayoría de los colocados en plataformas dan la espalda al mar."
    - "No se sabe con certeza cómo se trasladaban los moáis. Thor Heyerdahl ensayó el arrastre tumbados. En 2012, Terry Hunt y Carl Lipo movieron de pie una réplica de algo más de cuatro toneladas, balanceándola con tres cuerdas y dieciocho personas. La tradición oral dice que las estatuas caminaban."
    - "Las cabezas colosales olmecas son de basalto y pudieron transportarse en balsas desde la sierra de los Tuxtlas."
  turns:
    - user: "¿Cómo movían los moáis?"
    - replies:
        - |
          Sigue sin estar claro. Se han probado dos métodos:

          1. **Acostados y a rastras**, como intentó Heyerdahl.
          2. **Erguidos**, meciéndolos con sogas. Menos de veinte personas desplazaron así una copia en 2012.

          El segundo encaja con los relatos orales, según los cuales las figuras andaban.
        - "No se sabe con certeza. En 2012, Hunt y Lipo lograron mover de pie ⟦un moái original⟧ de más de cuatro toneladas con tres cuerdas y dieciocho personas."
        - "Es una cuestión abierta, aunque un experimento mostró que bastan tres cuerdas y un grupo pequeño para hacer avanzar una réplica en vertical."
        - "Hay varias hipótesis: que los arrastraban tumbados, que los balanceaban de pie o que ⟦los llevaban en balsas⟧ desde la cantera de Rano Raraku."
- id: es-09-06
  lang: es
  sources:
    - "Sor Juana Inés de la Cruz nació en Nepantla a mediados del siglo XVII y fue dama de la virreina marquesa de Mancera. Tras unos meses con las carmelitas, que dejó por enfermedad, profesó en 1669 en el convento de San Jerónimo de México. Murió en 1695, contagiada mientras cuidaba a sus hermanas durante una epidemia."
    - "En la Respuesta a Sor Filotea, de 1691, defendió el derecho de las mujeres al estudio. Tras el nombre de Filotea se ocultaba el obispo de Puebla, que le había aconsejado dejar las letras profanas. El texto no se imprimió hasta 1700."
    - "Teresa de Jesús reformó la orden del Carmelo y fundó en 1562 el convento de San José de Ávila."
  turns:
    - user: "¿Quién era Sor Filotea?"
    - replies:
        - "Un seudónimo del obispo de Puebla. Con él instó a Sor Juana a apartarse de la literatura no religiosa, y ella replicó reivindicando que las mujeres pudieran estudiar."
        - "Era el obispo de Puebla, ⟦Manuel Fernández de Santa Cruz⟧, a quien Sor Juana dirigió su *Respuesta* en 1691."
        - "No era una monja, sino el prelado poblano bajo un nombre falso. La contestación de Sor Juana se publicó cinco años después de morir ella."
        - "El obispo de Puebla, que firmaba así."
- id: es-09-07
  lang: es
  sources:
    - "El salar de Uyuni, en el suroeste de Bolivia, ocupa más de 10 000 kilómetros cuadrados a unos 3650 metros de altitud. Es el resto de grandes lagos prehistóricos que se evaporaron. Entre diciembre y marzo, las lluvias lo cubren con una fina lámina de agua que refleja el cielo."
    - "La superficie de Uyuni es tan llana que sirve para calibrar altímetros de satélites. Su salmuera guarda uno de los mayores recursos de litio del mundo, todavía poco explotado, en parte por su alto contenido de magnesio."
    - "El salar de Atacama, en Chile, mide unos 3000 kilómetros cuadrados y es uno de los principales centros de producción de litio."
  turns:
    - user: "cuando se ve el efecto espejo en Uyuni"
    - replies:
        - "En la temporada de lluvias, de diciembre a marzo, cuando queda un poco de agua sobre la sal."
        - "Entre diciembre y marzo, cuando ⟦el deshielo⟧ cubre el salar con una fina lámina de agua que refleja el cielo."
        - |
          La época es **de diciembre a marzo**: llueve y la llanura, ligeramente inundada, devuelve la imagen del cielo.

          Ten en cuenta que estarás a más de 3600 metros de altura.
        - "De diciembre a marzo, gracias a las lluvias. El salar, de más de 10 000 km², es además ⟦uno de los principales centros de producción de litio⟧."
- id: es-09-08
  lang: es
  sources:
    - "El médico cubano Carlos Finlay expuso en 1881 que la fiebre amarilla se transmite por la picadura de un mosquito, hoy llamado Aedes aegypti. Su tesis fue ignorada durante casi veinte años. Fue propuesto varias veces al Nobel, sin obtenerlo."
    - "En 1900, una comisión del ejército estadounidense dirigida por Walter Reed confirmó la hipótesis con voluntarios. Uno de sus miembros, Jesse Lazear, murió de la enfermedad. William Gorgas la erradicó después de La Habana eliminando criaderos."
    - "Ronald Ross recibió el Nobel en 1902 por demostrar que los mosquitos transmiten el paludismo."
    - "Max Theiler desarrolló en 1937 la vacuna contra la fiebre amarilla."
  turns:
    - user: "¿Quién descubrió cómo se transmite la fiebre amarilla?"
    - replies:
        - "Carlos Finlay señaló al mosquito en 1881, pero no le hicieron caso hasta que el equipo de Walter Reed le dio la razón en 1900."
        - "El cubano Carlos Finlay, que en 1881 identificó al mosquito como transmisor, lo que ⟦le valió el Nobel en 1902⟧."
        - |
          - **La idea:** Carlos Finlay, en 1881.
          - **La comprobación:** la comisión militar de Reed, diecinueve años después; la enfermedad mató a uno de sus integrantes.
          - **La aplicación:** Gorgas, que libró de ella a La Habana acabando con los criaderos.
        - "Un médico de Cuba, Carlos Finlay. Pese a varias candidaturas, nunca recibió el Nobel."
- id: es-09-09
  lang: es
  sources:
    - "La guerra del Pacífico enfrentó a Chile con Bolivia y Perú entre 1879 y 1884. Estalló después de que Bolivia impusiera un gravamen de diez centavos por quintal de salitre a una compañía chilena, lo que Chile consideró contrario al tratado de 1874. Perú entró en el conflicto por una alianza secreta con Bolivia."
    - "Tropas chilenas ocuparon el puerto de Antofagasta en febrero de 1879. Bolivia cedió definitivamente su litoral, unos 400 kilómetros de costa, por el tratado de 1904, a cambio de libre tránsito comercial y un ferrocarril de Arica a La Paz."
    - "En la guerra del Chaco, de 1932 a 1935, Bolivia perdió frente a Paraguay la mayor parte del territorio en disputa."
  turns:
    - user: "¿Cómo perdió Bolivia su salida al mar?"
    - replies:
        - |
          La perdió frente a Chile en la **guerra del Pacífico** (1879-1884), desencadenada por un impuesto boliviano al salitre. La ocupación de Antofagasta llegó en 1879, pero la renuncia formal a la costa no se firmó hasta 1904. Como compensación obtuvo paso libre para su comercio y una línea férrea.
        - "En la guerra del Pacífico, que estalló cuando ⟦Chile impuso un gravamen a una compañía salitrera boliviana⟧. El tratado de 1904 hizo definitiva la cesión de unos 400 kilómetros de costa."
        - "Por una guerra con Chile en la que tuvo a Perú de aliado. Veinte años después de acabar esta, un tratado selló la entrega de unos 400 km de litoral."
        - |
          1. Bolivia grava el salitre de una empresa chilena.
          2. Chile ocupa Antofagasta en febrero de 1879.
          3. Perú entra en la guerra por su alianza con Bolivia.
          4. En 1904 Bolivia cede su litoral ⟦sin contrapartida alguna⟧.
- id: es-09-10
  lang: es
  sources:
    - "Joaquín Rodrigo compuso el Concierto de Aranjuez en París en 1939. Ciego desde los tres años a causa de la difteria, escribía en braille. Era pianista y no dominaba la guitarra."
    - "El Concierto de Aranjuez se estrenó en Barcelona en noviembre de 1940, con Regino Sainz de la Maza como solista. Miles Davis adaptó su segundo movimiento en el disco Sketches of Spain."
    - "Rodrigo dedicó a Andrés Segovia la Fantasía para un gentilhombre, estrenada en San Francisco en 1958."
  turns:
    - user: "¿Quién dirigió la orquesta en el estreno del Concierto de Aranjuez?"
    - replies:
        - "Los textos no nombran al director. Del estreno, celebrado en Barcelona a finales de 1940, solo identifican al solista: Regino Sainz de la Maza."
        - "No se indica quién dirigió. El estreno tuvo lugar en Barcelona en noviembre de 1940, con ⟦Andrés Segovia⟧ como solista."
        - "Ese dato no aparece. Sí consta que la obra sonó por primera vez al año siguiente de que Rodrigo la escribiera en París."
        - "No puedo responder con estas fuentes; convendría consultar una biografía del compositor."
