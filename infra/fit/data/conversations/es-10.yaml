- id: es-10-01
  lang: es
  sources:
    - "El Ejército de los Andes partió de Mendoza en enero de 1817 con unos 5000 hombres, repartidos por seis pasos para confundir a los realistas. San Martín cruzó por Los Patos y Las Heras por Uspallata. Más de la mitad de las mulas murió en el camino."
    - "El 12 de febrero de 1817, San Martín venció en Chacabuco. El cabildo de Santiago le ofreció el gobierno, que rechazó, y fue nombrado Bernardo O'Higgins. La independencia chilena quedó asegurada en Maipú, en abril de 1818."
    - "Bolívar atravesó los Andes por el páramo de Pisba en 1819, antes de la batalla de Boyacá."
  turns:
    - user: "¿Por dónde cruzó San Martín los Andes?"
    - replies:
        - "Él fue por Los Patos, uno de los seis pasos entre los que dividió sus fuerzas para despistar al enemigo."
        - "San Martín cruzó por ⟦Uspallata⟧ tras salir de Mendoza en enero de 1817 con unos 5000 hombres."
        - |
          Por el paso de **Los Patos**, a comienzos de 1817. Las Heras tomó el de Uspallata y hubo otras cuatro rutas. La travesía acabó con la mayoría de las mulas, pero al mes siguiente de partir llegó el triunfo de Chacabuco.
        - |
          Cruzó por Los Patos, mientras el resto del ejército se repartía por otros pasos para confundir a los realistas. Tras vencer en Chacabuco el 12 de febrero de 1817, ⟦asumió el gobierno⟧ que le ofreció el cabildo de Santiago.
- id: es-10-02
  lang: es
  sources:
    - "El ajolote es una salamandra que conserva toda la vida rasgos de larva, como las branquias externas, y se reproduce sin pasar por la metamorfosis. Puede regenerar patas, cola y partes del corazón y del cerebro."
    - "En libertad, el ajolote solo sobrevive en los canales de Xochimilco. Los censos pasaron de 6000 ejemplares por kilómetro cuadrado en 1998 a 36 en 2014, por la contaminación, la urbanización y la introducción de carpas y tilapias, que devoran huevos y crías. En laboratorios y acuarios es abundante."
    - "El achoque, pariente suyo, vive en el lago de Pátzcuaro. Unas monjas lo crían para elaborar un jarabe."
  turns:
    - user: "¿Por qué está en peligro el ajolote?"
    - replies:
        - |
          Su único refugio natural, Xochimilco, se ha degradado:

          - el agua está contaminada;
          - la ciudad ha avanzado;
          - peces introducidos se comen su descendencia.

          En dieciséis años la densidad cayó más de un 99 %. En cautividad, en cambio, no escasea.
        - "Por la contaminación, la urbanización, las carpas y tilapias y ⟦su captura para elaborar jarabe⟧. En libertad solo queda en Xochimilco."
        - "La contaminación, la urbanización y los peces introducidos lo han diezmado: en 2014 quedaban 36 ejemplares ⟦en todo Xochimilco⟧."
        - "Porque en estado silvestre depende de un solo lugar, castigado por la suciedad y el crecimiento urbano, donde además carpas y tilapias depredan sus puestas."
- id: es-10-03
  lang: es
  sources:
    - "Hasta 1940, la España peninsular se regía por la hora de Greenwich. En marzo de ese año, una orden del Gobierno de Franco adelantó los relojes sesenta minutos para ir de acuerdo con otros países europeos. La medida se presentó como provisional, pero nunca se revirtió."
    - "Canarias tiene una hora menos que la península, la misma que Portugal continental y el Reino Unido."
    - "El cambio estacional de hora se recuperó en España en 1974, a raíz de la crisis del petróleo."
    - "En 2013, una subcomisión del Congreso recomendó estudiar la vuelta al huso de Greenwich."
  turns:
    - user: "¿Por qué España no tiene la misma hora que Portugal?"
    - replies:
        - "Porque en 1940 el régimen franquista sumó una hora para alinearse con otros Estados de Europa, y lo que iba a ser temporal se quedó. Canarias sí coincide con Portugal."
        - "España adelantó sus relojes sesenta minutos en marzo de 1940 ⟦para ahorrar energía⟧, y la medida nunca se revirtió."
        - "Se debe a una orden de 1940 que apartó a la península de la hora de Greenwich. En 2013 se planteó en el Congreso analizar la marcha atrás, pero el adelanto sigue vigente."
        - "Por un adelanto de una hora decretado en 1940 y nunca anulado."
- id: es-10-04
  lang: es
  sources:
    - "El 16 de julio de 1950, Uruguay venció 2-1 a Brasil en el Maracaná y ganó su segundo Mundial. No era una final propiamente dicha, sino el último partido de una liguilla de cuatro equipos, y al anfitrión le bastaba el empate. Friaça abrió el marcador; Schiaffino igualó y Ghiggia marcó a once minutos del final."
    - "El portero Barbosa cargó con la culpa el resto de su vida. Brasil, que había jugado de blanco, adoptó años después la camiseta amarilla."
    - "En la semifinal de 2014, Brasil cayó 7-1 ante Alemania en Belo Horizonte."
  turns:
    - user: "¿Qué fue el Maracanazo?"
    - replies:
        - "La remontada con la que Uruguay le quitó a Brasil, en su casa, el Mundial de 1950. Los locales se adelantaron y les valía igualar, pero Schiaffino y Ghiggia dieron la vuelta al resultado."
        - "Fue la victoria de Uruguay por 2-1 sobre Brasil en 1950, que le dio su segundo Mundial. Friaça abrió el marcador y ⟦Schiaffino⟧ hizo el gol decisivo a once minutos del final."
        - |
          **Partido:** Brasil 1-2 Uruguay, 16 de julio de 1950
          **Contexto:** cierre de un cuadrangular por el título
          **Desenlace:** segunda corona mundial uruguaya
          **Secuelas:** al guardameta Barbosa nunca dejaron de culparlo
        - "Fue el 2-1 de Uruguay a Brasil en el Mundial de 1950, ⟦ante casi 200 000 espectadores⟧, en un partido en el que al anfitrión le bastaba empatar."
- id: es-10-05
  lang: es
  sources:
    - "Las líneas de Nazca se trazaron aproximadamente entre el 500 a. C. y el 500 d. C. retirando las piedras oscuras de la superficie para dejar al descubierto el suelo claro. Se conservan porque en la zona casi no llueve."
    - "Paul Kosok y María Reiche interpretaron las líneas como un calendario astronómico, idea que los análisis posteriores apenas respaldan. Hoy muchos arqueólogos creen que eran caminos rituales relacionados con el agua y la fertilidad. Reiche dedicó décadas a protegerlas."
    - "El Gigante de Atacama, en el norte de Chile, es una figura humana de más de 80 metros trazada en la ladera de un cerro."
  turns:
    - user: "¿Para qué servían las líneas de Nazca?"
    - replies:
        - "No hay certeza. Una lectura muy extendida es que se recorrían en ceremonias ligadas al agua y la fecundidad; la del calendario celeste tiene poco apoyo."
        - "Muchos arqueólogos creen que eran caminos rituales vinculados al agua y la fertilidad, ⟦como propuso María Reiche⟧."
        - |
          Hay dos interpretaciones en los textos:

          | Hipótesis | Quién la defiende |
          |---|---|
          | Calendario astronómico | Kosok y Reiche; los estudios posteriores casi no la avalan |
          | Senderos ceremoniales | Numerosos arqueólogos actuales |
        - "Quizá fueran caminos rituales relacionados con el agua. Se hicieron ⟦colocando piedras oscuras sobre⟧ el suelo claro y han perdurado porque casi no llueve."
- id: es-10-06
  lang: es
  sources:
    - "Isaac Peral, teniente de navío nacido en Cartagena, botó en Cádiz en septiembre de 1888 un submarino de acero movido por baterías eléctricas y capaz de lanzar torpedos sumergido. Pese a superar buena parte de las pruebas, el Gobierno abandonó el proyecto en 1890. Peral dejó la Armada y murió en Berlín en 1895."
    - "Narciso Monturiol probó en 1859 en Barcelona el Ictíneo I, de madera y propulsión manual, pensado para la recolección de coral."
    - "El casco del submarino de Peral se exhibe en el Museo Naval de Cartagena."
  turns:
    - user: "¿Qué tenía de especial el submarino de Peral?"
    - replies:
        - "Funcionaba con electricidad y podía disparar torpedos bajo el agua. El Ictíneo I de Monturiol, casi treinta años anterior, era de madera y de propulsión manual."
        - "Era de acero, se movía con baterías y lanzaba torpedos sumergido. Se botó en ⟦Cartagena⟧ en 1888."
        - |
          Reunía tres rasgos:

          - estructura de acero;
          - propulsión a baterías;
          - capacidad de atacar en inmersión.

          Aun así, las autoridades lo descartaron dos años después de la botadura.
        - "Era un sumergible eléctrico y armado. Salió airoso de muchos ensayos, pero no tuvo continuidad, y hoy su casco es pieza de museo en la ciudad natal del inventor."
- id: es-10-07
  lang: es
  sources:
    - "La papa se domesticó hace unos 8000 años en los Andes, en las cercanías del Titicaca. Los pueblos andinos la conservaban como chuño, congelándola de noche y secándola al sol. Llegó a Europa en la segunda mitad del siglo XVI; hay constancia de envíos desde Canarias a Amberes en 1567."
    - "Durante mucho tiempo los europeos desconfiaron del tubérculo. Parmentier, que lo había comido como prisionero en Prusia, lo promovió en Francia en el siglo XVIII."
    - "El maíz se obtuvo a partir del teocintle en el sur de México hace unos 9000 años."
  turns:
    - user: "de donde es originaria la papa"
    - replies:
        - "De los Andes, de los alrededores del Titicaca, donde se cultiva desde hace unos ocho milenios."
        - "Es originaria de los Andes, donde se domesticó hace unos ⟦9000⟧ años, cerca del Titicaca."
        - "Su cuna es la región andina. A Europa no pasó hasta después de 1550, y allí tardó en ganarse la confianza de la gente."
        - "Procede de los Andes, cerca del Titicaca. ⟦Parmentier la introdujo⟧ en Europa en la segunda mitad del siglo XVI."
- id: es-10-08
  lang: es
  sources:
    - "Luis Buñuel rodó Viridiana en España en 1961, tras más de dos décadas de exilio. La censura aprobó el guion después de exigir otro final. La película compartió la Palma de Oro en Cannes, pero el diario del Vaticano la tachó de blasfema y el Gobierno español la prohibió y destituyó al director general de Cinematografía. No se estrenó en España hasta 1977."
    - "Los olvidados, filmada en México, le dio a Buñuel el premio a la mejor dirección en Cannes en 1951."
    - "El discreto encanto de la burguesía ganó en 1973 el Óscar a la mejor película extranjera en representación de Francia."
  turns:
    - user: "¿Con qué película ganó Buñuel la Palma de Oro?"
    - replies:
        - "Con *Viridiana*, ex aequo. El público español tuvo que esperar a 1977 para verla en cines, porque se vetó tras las críticas de la prensa vaticana."
        - "Con ⟦*Los olvidados*, en 1951⟧."
        - "La ganó con *Viridiana* (1961), que rodó ⟦en México⟧ y que el Gobierno español prohibió después de que el diario del Vaticano la tachara de blasfema."
        - "Con **Viridiana**. El escándalo posterior le costó el puesto a un alto cargo, pese a que el guion había pasado la censura."
- id: es-10-09
  lang: es
  sources:
    - "Costa Rica abolió su ejército el 1 de diciembre de 1948, meses después de una guerra civil de unas seis semanas. José Figueres, vencedor de la contienda y jefe de la junta de gobierno, lo escenificó dando un mazazo a un muro del cuartel Bellavista, hoy Museo Nacional. La Constitución de 1949 proscribe el ejército como institución permanente, aunque permite organizar fuerzas para la defensa nacional."
    - "Panamá suprimió sus fuerzas armadas en 1990, tras la invasión estadounidense."
    - "El presidente costarricense Óscar Arias recibió el Nobel de la Paz en 1987 por su plan para Centroamérica."
  turns:
    - user: "¿Desde cuándo no tiene ejército Costa Rica?"
    - replies:
        - "Desde diciembre de 1948. Lo eliminó Figueres, que acababa de ganar una breve guerra civil, y al año siguiente la decisión pasó a la Constitución."
        - "Desde 1948, cuando lo abolió José Figueres, ⟦galardonado por ello con el Nobel de la Paz⟧."
        - "Desde el **1 de diciembre de 1948**, más de cuatro décadas antes que Panamá. La ley fundamental deja abierta, eso sí, la posibilidad de formar tropas para defender el país."
        - "Desde 1948. El cuartel donde se escenificó la abolición alberga ahora un museo."
- id: es-10-10
  lang: es
  sources:
    - "La Dama de Elche es un busto ibérico de caliza, de 56 centímetros, fechado entre los siglos V y IV a. C. Apareció por casualidad en La Alcudia en agosto de 1897 y a los pocos días lo compró Pierre Paris para el Louvre. Un hueco en su espalda pudo servir para guardar cenizas. Se ignora a quién representa."
    - "El busto volvió a España en 1941, en un intercambio de obras con el Gobierno de Vichy. Estuvo en el Prado hasta 1971 y desde entonces se expone en el Museo Arqueológico Nacional, en Madrid. Elche, que lo reclama, lo recibió en préstamo en 2006."
    - "La Dama de Baza, una figura sedente de cuerpo entero, se halló en 1971 en una tumba de la provincia de Granada."
  turns:
    - user: "¿Dónde está la Dama de Elche?"
    - replies:
        - "En Madrid, en el Museo Arqueológico Nacional. Antes pasó por el Louvre y, durante tres décadas, por el Prado."
        - "Se expone en el Museo Arqueológico Nacional desde ⟦1941⟧, cuando volvió de Francia gracias a un intercambio de obras."
        - |
          Está en el **Museo Arqueológico Nacional** (Madrid). Su recorrido:

          - 1897: se descubre ⟦en una tumba⟧ de La Alcudia y la compra Pierre Paris para el Louvre.
          - 1941: regresa a España.
          - 1971: deja el Prado.
          - 2006: viaja a Elche en préstamo.
        - "No está en Elche, aunque la ciudad la pide y la tuvo cedida en 2006, sino en el Arqueológico Nacional madrileño."
