- id: es-02-01
  lang: es
  sources:
    - "Xaltún fue una ciudad maya ocupada entre el 300 a. C. y el 900 d. C. Alcanzó su apogeo en el siglo VII, con unos 25 000 habitantes, bajo la reina Ix Kan. Los sedimentos de una laguna cercana indican sequías prolongadas hacia el 860, que podrían explicar su abandono. El explorador Désiré Maurel la dio a conocer en 1887."
    - "La vecina Xaltunich fue incendiada en el 780 durante una guerra y no volvió a habitarse."
  turns:
    - user: "¿Por qué fue abandonada Xaltún?"
    - replies:
        - "No hay certeza. La hipótesis que se cita es una larga falta de lluvias en torno al año 860."
        - "⟦Está demostrado que se abandonó⟧ por las sequías prolongadas de hacia el 860."
        - "Quizá por la sequía, de la que quedan huellas en el fondo de una laguna próxima. La que ardió en una guerra fue Xaltunich."
        - "Su abandono podría deberse a las sequías de hacia el 860, detectadas en ⟦las estalagmitas de una cueva⟧ cercana."
        - "Es posible que la vaciaran los periodos secos del siglo IX, unos doscientos años después de su época de esplendor."
- id: es-02-02
  lang: es
  sources:
    - "Leandro Iturbe (Montevideo, 1921-1994) fue un bandoneonista y compositor. Debutó a los 16 años en la orquesta de Pascual Greco y formó su propio quinteto en 1952. Compuso unos 140 tangos; el más conocido, Calle Yerbal (1948), lleva letra de Nélida Frías y lo estrenó el cantor Hugo Marino. Vivió en Tokio entre 1966 y 1970."
    - "El vals Calle del Puerto (1950), a menudo atribuido por error a Iturbe, es de Greco, con versos de Marino."
  turns:
    - user: "¿Quién escribió la letra de Calle Yerbal?"
    - replies:
        - "Los versos son de Nélida Frías; Iturbe puso la música."
        - "La letra es de Nélida Frías, ⟦esposa de Iturbe⟧, y el tango lo estrenó Hugo Marino."
        - "Nélida Frías. Hugo Marino fue el primero en cantarlo, pero no lo escribió."
        - "La escribió Nélida Frías. Es el más conocido de los ⟦más de 200⟧ tangos de Leandro Iturbe."
        - "El texto del tango más famoso del bandoneonista montevideano se debe a **Nélida Frías**."
- id: es-02-03
  lang: es
  sources:
    - "El río Guarapo nace en el páramo de Las Cruces, a 3650 m, y recorre 612 km hasta el Caribe. Es navegable en sus últimos 240 km, desde Puerto Niño. Sirve de frontera entre los departamentos de Altamira y Sucre Nuevo a lo largo de 90 km. Su caudal medio es de 780 m³/s y llega al máximo en octubre."
    - "Su principal afluente, el Guarapito (205 km), no es navegable debido a sus raudales."
    - "El puerto de Bocas, en la desembocadura, exporta banano y carbón."
  turns:
    - user: "¿Es navegable el río Guarapo?"
    - replies:
        - "Sí, es navegable ⟦en sus 612 km⟧, hasta el Caribe."
        - "En parte: los barcos pueden recorrer los 240 km que separan Puerto Niño del mar."
        - "Sí, en el tramo final, alrededor del 40 % de su longitud. Por el Guarapito no se puede, a causa de los rápidos."
        - "Lo es en sus últimos 240 km, desde Puerto Niño, ⟦aunque solo en temporada de lluvias⟧."
        - "Solo de Puerto Niño hacia abajo, hasta desembocar en el Caribe."
- id: es-02-04
  lang: es
  sources:
    - "El Acuerdo de Las Tunas, firmado el 9 de julio de 1904, fijó la frontera entre Aurelia y San Marcos. Aurelia cedió el valle de Omate a cambio de una salida al río Negro y de 300 000 libras. Actuó como árbitro el rey de Bélgica. El Congreso de San Marcos lo ratificó ese mismo año; el de Aurelia, no hasta 1911."
    - "El Protocolo de Las Tunas de 1929 reguló la pesca en el río Negro y se negoció con mediación de México."
  turns:
    - user: "¿Qué obtuvo Aurelia en el Acuerdo de Las Tunas?"
    - replies:
        - "Acceso al río Negro y una compensación de 300 000 libras, a costa de renunciar al valle de Omate."
        - "Aurelia ⟦obtuvo el valle de Omate⟧, una salida al río Negro y 300 000 libras."
        - "Dinero (300 000 libras) y una salida fluvial. Aun así, su parlamento tardó siete años en aprobar el pacto."
        - "Recibió una salida al río Negro y 300 000 libras, tras el arbitraje ⟦de México⟧."
        - |
          - **Ganó:** salida al río Negro y 300 000 libras
          - **Entregó:** el valle de Omate
- id: es-02-05
  lang: es
  sources:
    - "El quebrachillo es un árbol del Chaco seco que alcanza 18 m de altura y puede vivir más de 400 años. Florece entre noviembre y enero y lo polinizan abejas sin aguijón. Su madera, tan densa que no flota, se usó para durmientes de ferrocarril. La tala está prohibida desde 1996, salvo para uso doméstico de las comunidades indígenas."
    - "El falso quebrachillo es un arbusto de 3 m, de madera blanda, cuyas hojas son tóxicas para el ganado."
  turns:
    - user: "¿Se puede talar el quebrachillo?"
    - replies:
        - "Por regla general, no. Desde 1996 solo pueden cortarlo los pueblos indígenas para sus necesidades del hogar."
        - "No, la tala está prohibida desde 1996 ⟦sin excepciones⟧."
        - "Está vedado, con una salvedad: el aprovechamiento doméstico por parte de comunidades indígenas."
        - "La tala está prohibida desde 1996, salvo para uso doméstico ⟦o comercial⟧ de las comunidades indígenas."
        - "Antes se empleaba en las vías del tren, pero en 1996 se prohibió cortarlo. Queda exento el uso doméstico indígena."
- id: es-02-06
  lang: es
  sources:
    - "Inés de Barrientos (Lima, 1622-1681) fue una monja clarisa y compositora. Ingresó en el convento en 1638 y fue su maestra de capilla desde 1650. Se conservan 23 villancicos y una misa a ocho voces, hallados en 1974 por el musicólogo Samuel Ortiz en el archivo del Cuzco. No se conoce ningún retrato suyo."
    - "Su contemporánea Juana de Barrios, agustina, estudió con el organista Cristóbal de Belsa y escribió poesía mística."
  turns:
    - user: "¿Con quién estudió música Inés de Barrientos?"
    - replies:
        - "Estudió con ⟦el organista Cristóbal de Belsa⟧ y fue maestra de capilla desde 1650."
        - "Su formación no se describe en los pasajes. Cristóbal de Belsa figura como maestro de otra religiosa, Juana de Barrios."
        - "No se dice quién le enseñó; solo que entró en clausura hacia los 16 años y que acabó dirigiendo la música del convento."
        - "Las fuentes no nombran a su maestro. De ella se conservan 23 villancicos y una misa, hallados en 1974 en ⟦Lima⟧."
        - "No tengo información sobre eso. Lo que ha llegado de la compositora limeña son 24 piezas, localizadas por Samuel Ortiz."
- id: es-02-07
  lang: es
  sources:
    - "El metro de Santa Lucía se inauguró el 15 de diciembre de 1983 con nueve estaciones. Hoy tiene tres líneas, 58 estaciones y 61 km. La línea 2, de 1995, es la más larga (26 km), y la 3, de 2012, la única sin conductor. Transporta 540 000 viajeros al día. Una cuarta línea, hasta el aeropuerto, está prevista para 2029."
    - "El tren de cercanías de Santa Lucía cuenta con cinco líneas y 44 estaciones."
  turns:
    - user: "cuantas lineas tiene el metro de santa lucia"
    - replies:
        - "Tres. Se planea una más para 2029, que llegaría al aeropuerto."
        - "Tiene tres líneas y 58 estaciones; la línea ⟦2⟧ es la única sin conductor."
        - "La red suma tres líneas, con 58 paradas repartidas en 61 km."
        - "Tiene tres líneas, y una cuarta hasta el aeropuerto ⟦está en obras desde 2023⟧."
        - "Funcionan tres, y la más reciente es automática. Las cinco que quizá hayas visto son las de cercanías."
- id: es-02-08
  lang: es
  sources:
    - "Kid Centella, nombre deportivo de Aurelio Mosquera (Colón, 1946-2010), fue campeón continental del peso pluma entre 1970 y 1974. Arrebató el título a Chucho Beltrán por nocaut en el octavo asalto, lo defendió seis veces y lo perdió a los puntos ante el venezolano Nelson Urbina. Se retiró en 1977 con 52 victorias, 5 derrotas y 2 empates."
    - "Su hermano menor, Kid Relámpago, disputó el título del peso gallo en 1976 y cayó por nocaut ante Beltrán."
  turns:
    - user: "¿Contra quién perdió el título Kid Centella?"
    - replies:
        - "Lo perdió ⟦por nocaut⟧ ante el venezolano Nelson Urbina en 1974."
        - "Lo destronó Nelson Urbina, de Venezuela, por decisión de los jueces."
        - "Contra Nelson Urbina, en 1974, tras media docena de defensas con éxito."
        - "Ante Nelson Urbina, a los puntos. Mosquera se retiró ⟦ese mismo año⟧ con 52 victorias."
        - "El cinturón que le había quitado a Chucho Beltrán acabó en manos de **Nelson Urbina**."
- id: es-02-09
  lang: es
  sources:
    - "El meteorito de Villalba cayó el 19 de junio de 1924, a las nueve de la mañana, ante decenas de testigos. Se recogieron 14 fragmentos con una masa total de 132 kg; el mayor, de 61 kg, está en el Museo de Ciencias de la capital. Es una condrita ordinaria. No hubo heridos, aunque un trozo atravesó el tejado de un pajar."
    - "El meteorito de Villalbilla, metálico y de 410 kg, fue desenterrado en 1951; se desconoce cuándo cayó."
  turns:
    - user: "¿Cuánto pesaba el meteorito de Villalba?"
    - replies:
        - "Lo recuperado suma 132 kg, repartidos en 14 trozos."
        - "Se recogieron 132 kg en total. El fragmento mayor, de 61 kg, ⟦atravesó el tejado de un pajar⟧."
        - "Entre todos los pedazos, 132 kilos; casi la mitad corresponde a una sola pieza, hoy en el Museo de Ciencias."
        - "Los 14 fragmentos de este meteorito ⟦metálico⟧ pesan en conjunto 132 kg."
        - "Se reunieron 132 kg de material, menos de un tercio de lo que pesa el de Villalbilla."
- id: es-02-10
  lang: es
  sources:
    - "La revista Proa Sur se publicó en Valparaíso entre 1926 y 1931 y sacó 38 números. La fundaron el poeta Efraín Lagos y la grabadora Marta Huidobro, y la costeó el naviero Tomás Edwards Rey. Difundió el surrealismo y publicó los primeros cuentos de Olga Brunet. Desapareció cuando su mecenas se arruinó."
    - "Proa Norte, fundada en Antofagasta en 1933 por Brunet, fue clausurada por el Gobierno al quinto número."
  turns:
    - user: "¿Quiénes fundaron Proa Sur?"
    - replies:
        - "Efraín Lagos, poeta, y Marta Huidobro, artista del grabado. El dinero lo ponía un armador, Tomás Edwards Rey."
        - "La fundaron Efraín Lagos y ⟦Olga Brunet⟧ en Valparaíso, en 1926."
        - "Nació en 1926 por iniciativa de Lagos y Huidobro, y duró hasta que quebró quien la financiaba."
        - "El poeta Efraín Lagos y la grabadora Marta Huidobro. Sacó 38 números antes de ⟦ser clausurada por el Gobierno⟧."
        - "Sus creadores fueron **Marta Huidobro** y **Efraín Lagos**; Olga Brunet se estrenó en ella como cuentista."
- id: es-02-11
  lang: es
  sources:
    - "La epidemia de cólera de 1885 llegó a Torrealta en julio y se prolongó hasta octubre. Enfermaron 4200 de sus 19 000 vecinos y murieron 1310. El barrio más castigado fue el de las Tenerías, que bebía de la acequia. El alcalde, Ramón Gil, murió contagiado en agosto. A raíz de la epidemia se construyó la traída de aguas, terminada en 1891."
    - "La gripe de 1918 causó en Torrealta 460 muertes, sobre todo entre adultos jóvenes."
  turns:
    - user: "¿Cuánta gente murió de cólera en Torrealta en 1885?"
    - replies:
        - "Fallecieron 1310 personas, cerca de un tercio de los contagiados."
        - "Murieron ⟦4200⟧ de sus 19 000 vecinos, entre ellos el alcalde."
        - "El brote se cobró 1310 vidas entre julio y octubre, incluida la del alcalde."
        - "Hubo 1310 muertos. El alcalde Ramón Gil ⟦inauguró después la traída de aguas⟧, terminada en 1891."
        - "1310, alrededor del 7 % de la población. Las Tenerías se llevó la peor parte."
- id: es-02-12
  lang: es
  sources:
    - "El perro de aguas del Maresme es una raza de tamaño mediano: los machos pesan de 18 a 22 kg y las hembras, de 14 a 18. Los pescadores lo empleaban para recuperar redes y cabos. Su pelo rizado, blanco o pardo, apenas se cae. El estándar se aprobó en 1985 gracias al criador Jordi Vilalta. Hoy trabaja en equipos de rescate."
    - "El pastor del Maresme, más grande, vive entre 10 y 12 años y es propenso a la displasia de cadera."
  turns:
    - user: "¿Cuántos años vive el perro de aguas del Maresme?"
    - replies:
        - "Su esperanza de vida no viene en los textos. Los 10 a 12 años que aparecen son del pastor del Maresme, otra raza."
        - "Suele vivir ⟦entre 12 y 14 años⟧. Es una raza mediana, de pelo rizado."
        - "No encuentro ese dato. Puedo decirte que pesa entre 14 y 22 kg según el sexo y que casi no suelta pelo."
        - "No se indica su longevidad, aunque sí ⟦que es propenso a la displasia de cadera⟧."
        - "La información disponible no lo aclara; habla de su aspecto y de su pasado como ayudante de pescadores."
- id: es-02-13
  lang: es
  sources:
    - "Graciela Montúfar (Quetzaltenango, 1934-2019) fue ingeniera civil y política. Dirigió la reconstrucción de puentes tras el terremoto de 1976. Fue ministra de Obras Públicas de 1986 a 1989, la primera mujer en el cargo, y dimitió por desacuerdos sobre la privatización de los puertos. En 1995 se presentó a la presidencia y quedó tercera, con el 14 % de los votos."
    - "Su prima Gabriela Montúfar fue ministra de Educación entre 1991 y 1993 y, más tarde, embajadora en Italia."
  turns:
    - user: "¿Qué ministerio ocupó Graciela Montúfar?"
    - replies:
        - "El de Obras Públicas, que hasta 1986 solo habían dirigido hombres."
        - "Fue ministra de Obras Públicas de 1986 a 1989, cuando ⟦fue destituida⟧ por desacuerdos sobre la privatización de los puertos."
        - "Estuvo unos tres años al frente de Obras Públicas y renunció por discrepancias en torno a la privatización portuaria."
        - "Ocupó Obras Públicas entre 1986 y 1989 y fue la primera mujer ⟦ministra del país⟧."
        - "Obras Públicas (1986-1989). La cartera de Educación la llevó su prima Gabriela."
- id: es-02-14
  lang: es
  sources:
    - "El galeón Nuestra Señora del Carmen zarpó de La Habana el 4 de septiembre de 1631 y se hundió dos días después, durante un huracán, frente al cayo Sombrero. De las 310 personas a bordo se salvaron 42. Llevaba plata, añil y tabaco. El pecio fue localizado en 1987, a 19 m de profundidad, por la buceadora Teresa Almeida."
    - "Su gemelo, el Nuestra Señora del Rosario, fue capturado por corsarios holandeses en 1634 cerca de Matanzas."
    - "Un tribunal adjudicó en 1993 la carga del Carmen al Estado, y no a la empresa de Almeida."
  turns:
    - user: "¿Cómo se hundió el Nuestra Señora del Carmen?"
    - replies:
        - "Se fue a pique en un huracán el 6 de septiembre de 1631, junto al cayo Sombrero."
        - "Se hundió durante un huracán, dos días ⟦antes de llegar a⟧ La Habana. Se salvaron 42 personas."
        - "Lo sorprendió un huracán al poco de salir de La Habana; perecieron 268 de sus 310 ocupantes."
        - "Naufragó en 1631 durante un huracán, ⟦al partirse contra un arrecife⟧ frente al cayo Sombrero."
        - "Por un ciclón, en 1631. Sus restos no aparecieron hasta 1987, y la justicia entregó el cargamento al Estado."
