- id: es-08-01
  lang: es
  sources:
    - "Tenochtitlan cayó el 13 de agosto de 1521, tras casi tres meses de asedio, cuando Cuauhtémoc, último soberano mexica, fue apresado mientras huía en canoa. Cortés contaba con menos de mil españoles, trece bergantines y decenas de miles de aliados indígenas, sobre todo tlaxcaltecas. Los sitiadores habían cortado el acueducto de Chapultepec."
    - "Moctezuma murió en junio de 1520 en circunstancias discutidas. Su sucesor, Cuitláhuac, expulsó a los españoles en la Noche Triste, pero murió de viruela ese mismo año."
    - "Francisco Pizarro capturó a Atahualpa en Cajamarca en noviembre de 1532."
  turns:
    - user: "¿Quién gobernaba a los mexicas cuando cayó Tenochtitlan?"
    - replies:
        - "Cuauhtémoc, cuya captura en agosto de 1521 puso fin al sitio. Para entonces ya habían fallecido tanto Moctezuma como Cuitláhuac."
        - "Gobernaba Cuauhtémoc, que ⟦había expulsado a los españoles en la Noche Triste⟧ y fue apresado el 13 de agosto de 1521."
        - "Los textos señalan a **Cuauhtémoc**: la ciudad cayó cuando lo detuvieron intentando escapar por el agua."
        - |
          Era **Cuauhtémoc**. Antes que él:

          - Moctezuma murió en junio de 1520, ⟦apedreado por su propio pueblo⟧.
          - Cuitláhuac sucumbió a la viruela ese mismo año.

          La ciudad resistió casi tres meses de asedio.
- id: es-08-02
  lang: es
  sources:
    - "El Teide, en Tenerife, alcanza 3715 metros y es el pico más alto de España. Su entorno es parque nacional desde 1954. La última erupción de la isla ocurrió en 1909 en el Chinyero, a unos diez kilómetros del cono principal."
    - "El Mulhacén, en Sierra Nevada, es con 3479 metros el techo de la península ibérica. Debe su nombre al rey nazarí Muley Hacén, que según la leyenda está enterrado allí."
    - "El Aneto mide 3404 metros y es la mayor cumbre de los Pirineos. Su glaciar retrocede con rapidez."
  turns:
    - user: "¿Cuál es el pico más alto de la península ibérica?"
    - replies:
        - "Es ⟦el Teide, con 3715 metros⟧."
        - "El Mulhacén (3479 m), que aventaja al Aneto en 75 metros. El Teide es más alto, pero está en una isla."
        - "El Mulhacén, en Sierra Nevada. Cuenta la tradición que en él reposa el monarca nazarí del que toma el nombre."
        - "El **Mulhacén**, que roza los 3500 metros."
- id: es-08-03
  lang: es
  sources:
    - "El fenómeno de El Niño se produce cuando los vientos alisios se debilitan y el agua cálida del Pacífico occidental se desplaza hacia Sudamérica. Se repite a intervalos irregulares, de dos a siete años. Los pescadores peruanos le dieron ese nombre porque solía notarse hacia la Navidad."
    - "Durante El Niño disminuye el afloramiento de aguas frías y ricas en nutrientes frente a Perú, y la anchoveta escasea. Suelen darse lluvias torrenciales en las costas de Ecuador y del norte peruano, y sequías en Indonesia y Australia."
    - "La Niña es la fase opuesta: los alisios se refuerzan, el Pacífico oriental se enfría y tienden a aumentar los huracanes en el Atlántico."
  turns:
    - user: "¿Qué es El Niño y qué efectos tiene?"
    - replies:
        - |
          Es un calentamiento del mar frente a Sudamérica que aparece cuando los alisios pierden fuerza. No tiene un ritmo fijo: entre un episodio y otro pasan de dos a siete años.

          **Efectos habituales**
          - Menos anchoveta en aguas peruanas, al subir menos nutrientes.
          - Fuertes aguaceros en el litoral ecuatoriano y el norte de Perú.
          - Falta de lluvia en Australia e Indonesia.
        - |
          El Niño ocurre cuando se debilitan los alisios y el agua cálida del Pacífico avanza hacia Sudamérica. Sus consecuencias típicas son:

          - escasez de anchoveta;
          - lluvias torrenciales en Ecuador y el norte de Perú;
          - ⟦más huracanes en el Atlántico⟧;
          - sequías en Indonesia y Australia.
        - "Se trata de la llegada de aguas cálidas a la costa sudamericana al ⟦intensificarse⟧ los alisios. Perjudica la pesca en Perú y suele traer sequía a Australia."
        - "Una masa de agua templada cruza el Pacífico hacia el este y altera la pesca y las lluvias: suelen sobrar en Ecuador y faltar en Indonesia. El nombre alude a las fechas navideñas en que solía percibirse."
- id: es-08-04
  lang: es
  sources:
    - "Juan Manuel Fangio ganó el campeonato mundial de Fórmula 1 en 1951 y, sin interrupción, de 1954 a 1957. Lo hizo con cuatro marcas: Alfa Romeo, Maserati, Mercedes y Ferrari. Venció en 24 de los 51 grandes premios que disputó. Se perdió la temporada de 1952 por un accidente en Monza."
    - "Michael Schumacher superó la marca de títulos de Fangio en 2003 y terminó su carrera con siete."
    - "Carlos Reutemann fue subcampeón en 1981, a un punto de Nelson Piquet."
    - "En febrero de 1958, Fangio fue secuestrado en La Habana por el Movimiento 26 de Julio y liberado ileso al día siguiente."
  turns:
    - user: "cuantos mundiales gano fangio"
    - replies:
        - "Cinco, cuatro de ellos seguidos."
        - "Ganó cinco títulos ⟦consecutivos⟧ con cuatro marcas distintas, un récord que Schumacher superó en 2003."
        - "Fue campeón cinco veces (1951, 1954, 1955, 1956 y 1957) y se llevó casi la mitad de las carreras que corrió."
        - "Cinco, al volante de coches de cuatro fabricantes. En 1952 no pudo competir porque se accidentó en Monza."
- id: es-08-05
  lang: es
  sources:
    - "Velázquez pintó Las meninas en 1656. En el centro aparece la infanta Margarita, atendida por María Agustina Sarmiento e Isabel de Velasco. Felipe IV y Mariana de Austria se reflejan en un espejo del fondo, y en la puerta se ve al aposentador José Nieto."
    - "El pintor se retrató ante un gran lienzo con la cruz de Santiago en el pecho. Como no ingresó en la orden hasta 1659, la cruz tuvo que añadirse después; una tradición no probada dice que la pintó el propio rey."
    - "Goya se incluyó también, en penumbra, en La familia de Carlos IV, de 1800."
  turns:
    - user: "¿Quiénes aparecen en Las meninas?"
    - replies:
        - |
          Los textos mencionan a:

          - **La infanta Margarita**, figura central.
          - **Isabel de Velasco y María Agustina Sarmiento**, que la asisten.
          - **Felipe IV y Mariana de Austria**, visibles como reflejo.
          - **José Nieto**, en el umbral.
          - **El propio Velázquez**, frente a su tela.
        - "La infanta Margarita con dos acompañantes, los reyes en un espejo, José Nieto en la puerta y Velázquez, con una cruz de Santiago que ⟦le pintó el propio Felipe IV⟧."
        - "Aparecen la infanta Margarita, María Agustina Sarmiento, Isabel de Velasco, ⟦la enana Maribárbola⟧, José Nieto y el pintor, además de los reyes, reflejados al fondo."
        - "Además de Margarita y quienes la atienden, están Nieto, la pareja real en el espejo y el autor. Este luce una insignia que no podía llevar en 1656, de modo que es un retoque posterior."
- id: es-08-06
  lang: es
  sources:
    - "Darwin llegó a las Galápagos a bordo del Beagle en septiembre de 1835 y permaneció cinco semanas, en las que visitó cuatro islas. No anotó de cuál procedía la mayoría de sus pinzones. Fue el ornitólogo John Gould quien, en Londres y en 1837, advirtió que eran especies distintas y emparentadas."
    - "El archipiélago, a unos mil kilómetros del continente, fue descubierto por azar en 1535 por el obispo Tomás de Berlanga. Ecuador lo anexionó en 1832."
    - "El origen de las especies se publicó en 1859, un año después de que Alfred Russel Wallace enviara a Darwin un ensayo con ideas semejantes desde el archipiélago malayo."
  turns:
    - user: "¿Cuánto tiempo estuvo Darwin en las Galápagos?"
    - replies:
        - "Darwin pasó cinco semanas en las Galápagos en 1835. ⟦Allí advirtió⟧ que los pinzones eran especies distintas y emparentadas."
        - "Poco más de un mes, a partir de septiembre de 1835. Le dio tiempo a pisar cuatro islas."
        - "Cinco semanas. El archipiélago llevaba entonces unos tres años en manos de Ecuador, y faltaban veinticuatro para *El origen de las especies*."
        - "Estuvo cinco semanas, durante las que recorrió ⟦todas las islas⟧ del archipiélago."
- id: es-08-07
  lang: es
  sources:
    - "Gabriel García Márquez escribió Cien años de soledad en Ciudad de México durante unos dieciocho meses. La editorial Sudamericana la publicó en Buenos Aires en 1967, con una tirada de 8000 ejemplares que se agotó en pocas semanas."
    - "Macondo se inspira en Aracataca, el pueblo colombiano donde el escritor nació en 1927 y se crio con sus abuelos."
    - "Rayuela, de Julio Cortázar, fue escrita en París y editada por Sudamericana en 1963."
    - "La hojarasca, de 1955, se imprimió en Bogotá y es la primera novela en la que aparece Macondo."
  turns:
    - user: "¿Dónde se publicó por primera vez Cien años de soledad?"
    - replies:
        - "En Buenos Aires, en 1967, con el sello Sudamericana, aunque se redactó en la capital mexicana."
        - "La sacó Sudamericana en Buenos Aires, la misma casa que cuatro años antes había editado *Rayuela*. Las 8000 copias iniciales duraron apenas unas semanas."
        - "Se publicó en Buenos Aires en 1967. Fue ⟦la primera novela en la que apareció Macondo⟧, lugar inspirado en Aracataca."
        - "En **Buenos Aires**, tras alrededor de año y medio de escritura."
- id: es-08-08
  lang: es
  sources:
    - "La expedición de la vacuna zarpó de La Coruña en noviembre de 1803 en la corbeta María Pita, sufragada por Carlos IV y dirigida por el médico Francisco Javier Balmis. Como el fluido contra la viruela no aguantaba la travesía, se mantuvo vivo pasándolo de brazo en brazo entre 22 niños huérfanos, al cuidado de Isabel Zendal."
    - "En Venezuela la expedición se dividió. Balmis siguió hacia México y Filipinas, mientras que José Salvany se internó en Sudamérica y murió en Cochabamba en 1810."
    - "La expedición Malaspina, de 1789 a 1794, cartografió las costas del Pacífico con las corbetas Descubierta y Atrevida."
  turns:
    - user: "¿Cómo se llevó la vacuna de la viruela a América?"
    - replies:
        - "En el cuerpo de 22 huérfanos. Se les iba inoculando sucesivamente durante el viaje, porque de otro modo el preparado se estropeaba. Balmis encabezaba la misión y pagaba el rey Carlos IV."
        - "La llevó la expedición de Balmis, que zarpó en 1803 en la corbeta ⟦Descubierta⟧ y conservó el fluido pasándolo de brazo en brazo entre 22 niños."
        - |
          Mediante una cadena humana:

          1. En 1803 partió de La Coruña un barco con 22 niños, a los que atendía Isabel Zendal.
          2. La vacuna se transmitía de uno a otro para que siguiera activa.
          3. Ya en Venezuela, el grupo se separó: Balmis fue a México y Salvany continuó por Sudamérica, donde falleció.
        - |
          Se transportó viva, de brazo en brazo, en 22 niños huérfanos embarcados en la *María Pita*. Al llegar a Venezuela, la expedición se dividió ⟦por las desavenencias entre Balmis y Salvany⟧: el primero siguió hacia México y Filipinas, y el segundo se adentró en Sudamérica.
- id: es-08-09
  lang: es
  sources:
    - "Las cataratas del Iguazú suman unos 275 saltos en la frontera entre Argentina y Brasil; cerca del 80 % queda del lado argentino. El mayor, la Garganta del Diablo, tiene unos 80 metros de caída. El primer europeo que las describió fue Álvar Núñez Cabeza de Vaca, en 1542."
    - "El Salto Ángel, en Venezuela, cae 979 metros desde el Auyantepuy. Lleva el nombre del aviador estadounidense Jimmie Angel."
    - "Los saltos del Guairá, en el Paraná, quedaron sumergidos en 1982 por el embalse de Itaipú, compartido por Brasil y Paraguay."
  turns:
    - user: "¿Cuántos turistas visitan Iguazú al año?"
    - replies:
        - "Los fragmentos no incluyen cifras de visitantes. Describen el conjunto: unos 275 saltos, de los que aproximadamente cuatro de cada cinco están en Argentina."
        - "No dispongo de ese dato. Solo puedo decirte que las cataratas están en la frontera entre Argentina y ⟦Paraguay⟧ y que su mayor salto mide unos 80 metros."
        - "Esa información no figura en las fuentes, que hablan de la geografía del lugar y de su primera descripción europea, en el siglo XVI."
        - "Reciben ⟦alrededor de un millón y medio de visitantes al año⟧. Su salto principal es la Garganta del Diablo."
- id: es-08-10
  lang: es
  sources:
    - "El euskera es una lengua aislada: no se ha demostrado su parentesco con ninguna otra lengua viva. Se ha propuesto relacionarlo con el íbero y con las lenguas del Cáucaso, sin pruebas concluyentes. El aquitano, conocido por inscripciones de época romana, se considera una forma antigua suya."
    - "El euskera ha tomado muchas palabras del latín. Su variedad estándar, el batua, se fijó a partir de 1968, y el primer libro impreso en esa lengua, de Bernat Etxepare, data de 1545."
    - "El gallego y el portugués proceden de un mismo romance medieval, derivado del latín."
  turns:
    - user: "¿De qué lengua viene el euskera?"
    - replies:
        - "No se le conocen parientes vivos. Su antecedente documentado es el aquitano, mientras que los vínculos con el íbero o el Cáucaso no pasan de hipótesis."
        - "Es una lengua aislada cuya forma antigua es ⟦el íbero⟧, que se conoce por inscripciones de época romana."
        - "No se ha podido encuadrar en ninguna familia. Del latín tiene abundantes préstamos, pero no desciende de él como el gallego."
        - |
          - **Clasificación:** lengua aislada.
          - **Etapa antigua:** el aquitano, atestiguado en tiempos de Roma.
          - **Teorías sin confirmar:** parentesco ibérico o caucásico.
