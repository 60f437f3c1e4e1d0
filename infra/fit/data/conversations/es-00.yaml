- id: es-00-01
  lang: es
  sources:
    - "Villa Real de Amanca fue fundada el 3 de mayo de 1574 por el capitán Lope de Arriaga, por orden del gobernador Diego Manrique. Tras el terremoto de 1647 fue trasladada doce leguas al sur, a su emplazamiento actual. Obtuvo el título de ciudad en 1791 y es capital provincial desde 1856."
    - "San Pedro de Amanca, en la orilla opuesta del río, nació en 1612 como misión franciscana a cargo de fray Tomás de Olid. Hoy tiene 8400 habitantes."
  turns:
    - user: "¿Quién fundó Villa Real de Amanca?"
    - replies:
        - "Su fundador fue Lope de Arriaga, un capitán que cumplía un mandato del gobernador Manrique."
        - "La fundó el ⟦gobernador⟧ Lope de Arriaga el 3 de mayo de 1574."
        - "**Lope de Arriaga**, en 1574. No estaba donde hoy: se mudó más al sur después del sismo de 1647."
        - "Fue fundada en 1574 por el capitán Lope de Arriaga ⟦para proteger la ruta de la plata⟧, por orden de Diego Manrique."
        - "La orden partió de Diego Manrique y la ejecutó Lope de Arriaga en mayo de 1574, más de dos siglos antes de que la población fuera declarada ciudad."
- id: es-00-02
  lang: es
  sources:
    - "El volcán Huayrani (5812 m) es un estratovolcán de la cordillera de Sallca. Su última erupción confirmada ocurrió en 1869; un episodio de 1923, citado por la prensa de la época, se considera dudoso. Presenta fumarolas permanentes en el cráter norte. La primera ascensión documentada la hicieron Elsa Brunner y Mateo Quispe en 1938."
    - "El vecino Huayrani Chico (5240 m) entró en erupción en 1994 y obligó a evacuar a 3000 personas."
    - "La cumbre más alta de la cordillera de Sallca es el nevado Tocora, de 6105 m."
  turns:
    - user: "cuándo fue la última erupción del Huayrani"
    - replies:
        - "La última erupción confirmada fue en 1869 y ⟦obligó a evacuar a 3000 personas⟧."
        - "La más reciente de la que hay certeza data de 1869. Los periódicos hablaron de otra en 1923, pero no se da por segura."
        - "En 1869, si se cuentan solo las comprobadas. La de 1994 corresponde a otro volcán, el Huayrani Chico."
        - "El Huayrani, ⟦la cumbre más alta de la cordillera de Sallca⟧, tuvo su última erupción confirmada en 1869."
        - "No se le ha confirmado ninguna desde 1869, aunque su cráter norte sigue emitiendo gases de forma continua."
- id: es-00-03
  lang: es
  sources:
    - "Amalia Ferrándiz Soto (Alcoy, 1902-Ciudad de México, 1988) fue una poeta y traductora. Publicó su primer libro, Cal viva, en 1929. Se exilió en 1939, primero en Francia y desde 1942 en México, donde trabajó como correctora en la editorial Atalaya. En 1971 recibió el Premio Meridiano por Cuaderno de la sal. Nunca regresó a España."
    - "Su marido, el dramaturgo Julián Oteo, fue finalista del Premio Meridiano en 1965 con La casa prestada y volvió a Madrid en 1977."
  turns:
    - user: "¿Con qué obra ganó Amalia Ferrándiz el Premio Meridiano?"
    - replies:
        - "Con *Cuaderno de la sal*, en 1971."
        - "Lo ganó en 1971 con Cuaderno de la sal, ⟦su primer libro⟧."
        - "El galardón le llegó por Cuaderno de la sal, cuando llevaba casi tres décadas viviendo en México."
        - "Recibió el premio en 1971 por Cuaderno de la sal. Su marido, Julián Oteo, ⟦lo había ganado⟧ en 1965 con La casa prestada."
        - "La obra premiada de la escritora alcoyana fue Cuaderno de la sal. Seis años antes, su esposo se había quedado en finalista."
- id: es-00-04
  lang: es
  sources:
    - "La Vuelta a los Valles de 1987 constó de nueve etapas y 1320 km. Ganó el colombiano Hernán Pulido, del equipo Cafés Altamira, con 48 segundos de ventaja sobre Iñaki Zubeldia. Pulido no venció en ninguna etapa y se puso líder en la séptima, tras la caída del francés Luc Perrin. Zubeldia se llevó la clasificación de la montaña."
    - "En la edición de 1988 se impuso Zubeldia, con tres triunfos de etapa; Pulido abandonó en la cuarta jornada."
  turns:
    - user: "¿Quién ganó la Vuelta a los Valles en 1987?"
    - replies:
        - "Ganó Hernán Pulido, que ⟦venció en la séptima etapa⟧ y aventajó en 48 segundos a Iñaki Zubeldia."
        - "El triunfo fue para Hernán Pulido, que se hizo con la general sin un solo triunfo parcial."
        - "Hernán Pulido (Colombia, Cafés Altamira). Zubeldia quedó a menos de un minuto y se desquitó al año siguiente."
        - "El colombiano Hernán Pulido, que se llevó la general ⟦y la clasificación de la montaña⟧."
        - "Se impuso **Hernán Pulido**, al frente de la carrera desde la antepenúltima jornada, después de que Luc Perrin se fuera al suelo."
- id: es-00-05
  lang: es
  sources:
    - "La colegiata de Santa Olalla de Briones del Monte se empezó en 1188 y se consagró en 1243. El claustro, de estilo gótico, se añadió en el siglo XIV. El retablo mayor fue tallado por Juan de Lezcano entre 1541 y 1546 y policromado por Andrés Pardo. La torre, de 47 metros, se rehízo en 1760 después de que un rayo derribara la original."
    - "La cercana ermita de Santa Olalla la Vieja fue trazada por el maestro Gil de Aranda en 1130 y conserva pinturas románicas."
  turns:
    - user: "¿Qué arquitecto diseñó la colegiata de Santa Olalla?"
    - replies:
        - "Los textos no identifican al autor del proyecto. Gil de Aranda aparece, pero vinculado a la ermita y no a la colegiata."
        - "La colegiata ⟦fue trazada por el maestro Gil de Aranda⟧ y se consagró en 1243."
        - "No consta. Sí se sabe que entre el inicio de las obras y la consagración pasaron 55 años."
        - "No se indica el arquitecto; solo se sabe que Juan de Lezcano talló ⟦y policromó⟧ el retablo mayor."
        - "No tengo ese dato. Los únicos artistas citados para ese templo son los del retablo: Lezcano, que lo esculpió, y Pardo, que le dio color."
- id: es-00-06
  lang: es
  sources:
    - "La ranita de Cerro Azul es un anfibio endémico de los bosques nublados de la sierra de Tilarán, entre los 1400 y los 1900 m. Los machos miden 21 mm y las hembras, 26 mm. La hembra pone de 8 a 12 huevos en bromelias y el macho los custodia hasta la eclosión. Se creyó extinta desde 1989 hasta que la bióloga Nuria Solano la reencontró en 2011."
    - "La rana de Cerro Negro, de tierras bajas, deposita hasta 300 huevos en charcas temporales y no cuida de la puesta."
    - "La especie de Cerro Azul fue descrita en 1954 por Edwin Marsh."
  turns:
    - user: "¿Dónde pone los huevos la ranita de Cerro Azul?"
    - replies:
        - "Los pone en bromelias, de 8 a 12 por puesta, y ⟦la hembra⟧ los custodia hasta la eclosión."
        - "En bromelias. Son una docena como mucho, y el padre los vigila hasta que nacen las crías."
        - "Esta especie del bosque nublado elige las bromelias para desovar, a diferencia de la rana de Cerro Negro, que recurre a charcas."
        - "La hembra pone entre 8 y 12 huevos en bromelias, donde ⟦eclosionan a las dos semanas⟧."
        - "La puesta se hace en **bromelias** y queda al cuidado del macho, que es el más pequeño de la pareja."
- id: es-00-07
  lang: es
  sources:
    - "La batalla de Paso Hondo se libró el 17 de septiembre de 1841 entre los federales del general Evaristo Luna (2300 hombres) y los unitarios del coronel Benigno Rawson (3100). Pese a su inferioridad numérica, Luna venció gracias a una carga de caballería dirigida por su sobrino Cleto. Rawson fue capturado y, dos meses después, indultado."
    - "En el combate de Paso Ancho, en marzo de 1843, Luna fue derrotado por Fermín Ocampo y huyó a Bolivia."
  turns:
    - user: "¿Quién ganó la batalla de Paso Hondo?"
    - replies:
        - "El bando federal, al mando de Evaristo Luna, aunque contaba con 800 soldados menos."
        - "Vencieron los federales de Evaristo Luna. El coronel Rawson fue capturado y, dos meses después, ⟦fusilado⟧."
        - "Los unitarios salieron derrotados y su jefe cayó prisionero. La clave de la victoria de Luna fue el ataque de los jinetes que mandaba su sobrino."
        - "Ganó el general Luna, gracias a una carga de caballería que ⟦él mismo dirigió⟧."
        - "Evaristo Luna, el 17 de septiembre de 1841. Año y medio más tarde sería él el vencido, en Paso Ancho."
- id: es-00-08
  lang: es
  sources:
    - "Los días del esparto es una película de 1964 dirigida por Ramiro Cuenca y protagonizada por Lola Aguirre y Tomás Bel. Aunque la acción transcurre en Murcia, se rodó íntegramente en Almería. La censura suprimió once minutos, recuperados en la restauración de 2006. La música es de Xavier Montal."
    - "Cuenca rodó después Noche de feria (1967) en Sevilla y Cádiz, de nuevo con Aguirre, que obtuvo por ella el premio a la mejor actriz en el Festival de Miramar."
  turns:
    - user: "¿Dónde se rodó Los días del esparto?"
    - replies:
        - "Se rodó ⟦en Murcia y⟧ en Almería, bajo la dirección de Ramiro Cuenca."
        - "Toda la filmación tuvo lugar en Almería, que en pantalla hace las veces de Murcia."
        - "En Almería. La historia, eso sí, está ambientada en tierras murcianas."
        - "La película de 1964 se rodó íntegramente en Almería, ⟦sobre todo en el desierto de Tabernas⟧."
        - "Ramiro Cuenca la filmó de principio a fin en Almería; Sevilla y Cádiz fueron escenario de un trabajo posterior suyo."
- id: es-00-09
  lang: es
  sources:
    - "El embalse de Valdecuervo, sobre el río Almar, se inauguró en 1958 tras siete años de obras. Tiene una capacidad de 412 hm³ y una presa de gravedad de 83 m. Se destina principalmente al riego y, en menor medida, a la producción eléctrica. Sus aguas cubrieron los pueblos de Lodosa y Vegamián del Río, cuyos 900 vecinos fueron realojados."
    - "Aguas arriba, el embalse de La Hoz (1972) almacena 96 hm³ tras una presa de bóveda de 104 m y abastece de agua potable a la capital."
  turns:
    - user: "¿Qué capacidad tiene el embalse de Valdecuervo?"
    - replies:
        - "Puede almacenar hasta 412 hectómetros cúbicos, más del cuádruple que el de La Hoz."
        - "412 hm³, que sirven sobre todo para regar."
        - "Tiene una capacidad de 412 hm³ y se destina principalmente ⟦a la producción eléctrica⟧."
        - |
          - **Capacidad:** 412 hm³
          - **Presa:** de gravedad, ⟦104 m⟧
          - **Inauguración:** 1958
        - "En él caben 412 hm³. Para crearlo hubo que anegar dos localidades y reubicar a 900 personas."
- id: es-00-10
  lang: es
  sources:
    - "Celestino Barrios Uribe (1868-1931) fue un médico y bacteriólogo chileno. Formado en Santiago y en París, fundó en 1903 el Instituto de Higiene de Puerto Lindero. En 1909 demostró que la fiebre del salitral se transmite por garrapatas, y no por el agua, como sostenía su colega Aníbal Prats. Ensayó una vacuna en 1914, sin éxito."
    - "La primera vacuna eficaz contra la fiebre del salitral la obtuvo en 1947 Marta Echenique, antigua alumna de Prats."
    - "Barrios se casó en 1899 con la pianista Inés Valdés."
  turns:
    - user: "¿Cuántos hijos tuvo Celestino Barrios?"
    - replies:
        - "Tuvo ⟦tres hijos⟧ con la pianista Inés Valdés, con quien se casó en 1899."
        - "Las fuentes no hablan de descendencia. De su vida familiar solo recogen la boda con Inés Valdés, en 1899."
        - "No lo sé con esta información: consta que su esposa era pianista, pero no si tuvieron hijos."
        - "No se menciona. Los textos se centran en su carrera, como ⟦la vacuna eficaz que logró⟧ en 1914 contra la fiebre del salitral."
        - "Ese dato no aparece. Lo que se cuenta de él es sobre todo profesional, por ejemplo que identificó a las garrapatas como vector de la fiebre del salitral."
- id: es-00-11
  lang: es
  sources:
    - "El tamborete es un género de música y baile de la costa de Manglares, surgido a finales del siglo XIX. Se toca con dos tambores, maracas y una flauta de caña; el acordeón no se incorporó hasta la década de 1950. Lo popularizó la cantante Eufemia Caicedo con el disco Marea alta (1962). Fue declarado patrimonio nacional en 2009."
    - "El tamborillo serrano, pese al nombre, no guarda parentesco con él: se interpreta con arpa y violín y se baila en parejas sueltas."
  turns:
    - user: "¿Qué instrumentos se usan en el tamborete?"
    - replies:
        - "Un par de tambores, maracas y flauta de caña, a los que se sumó el acordeón en los años cincuenta."
        - "Se toca con dos tambores, maracas, una flauta de caña y ⟦violín⟧."
        - |
          El conjunto reúne:
          - **Percusión:** dos tambores y maracas
          - **Viento:** flauta de caña
          - **Añadido tardío:** acordeón
        - "Lleva dos tambores, maracas y flauta de caña. El acordeón ⟦lo introdujo Eufemia Caicedo⟧ en la década de 1950."
        - "Tambores, maracas y una flauta hecha de caña. El acordeón también se emplea, aunque no estaba en los orígenes del género."
- id: es-00-12
  lang: es
  sources:
    - "El estadio La Ribereña es la sede del Atlético Costanero desde 1949. Llegó a admitir 41 000 espectadores, pero la reforma de 1998, que eliminó las localidades de pie, dejó el aforo en 28 500. El récord de asistencia, 43 200 personas, se registró en 1966 ante el Deportivo Unión. El club ha presentado un proyecto para ampliarlo a 35 000 asientos, pendiente de licencia."
    - "El Deportivo Unión juega en el Parque Ribereño, inaugurado en 2004, con capacidad para 31 000 personas."
  turns:
    - user: "¿Cuál es el aforo de La Ribereña?"
    - replies:
        - "Actualmente caben 28 500 personas, todas sentadas."
        - "El aforo es de 28 500 espectadores, y ⟦ya han comenzado las obras⟧ para ampliarlo a 35 000."
        - "Desde 1998 es de 28 500 plazas. El Costanero quiere llegar a 35 000, pero aún le falta el permiso."
        - "Tiene 28 500 localidades, ⟦algo más⟧ que el Parque Ribereño del Deportivo Unión."
        - "**28 500 espectadores.** Perdió 12 500 plazas respecto a su antigua capacidad con la reforma que suprimió las zonas para ver el partido de pie."
- id: es-00-13
  lang: es
  sources:
    - "El yacimiento de Cueva Morena fue descubierto en 1931 por el pastor Eusebio Lara y excavado desde 1976 por la arqueóloga Pilar Andújar. Contiene 64 figuras pintadas, en su mayoría ciervas y caballos, datadas en unos 18 000 años. Andújar planteó que pudo servir de santuario estacional. Está cerrado al público desde 2002."
    - "En el Abrigo del Moreno, a cinco kilómetros, hay escenas de caza de hace unos 7000 años. Puede visitarse con cita previa."
    - "El museo comarcal exhibe desde 2008 una réplica de Cueva Morena."
  turns:
    - user: "¿Qué antigüedad tienen las pinturas de Cueva Morena?"
    - replies:
        - "Tienen unos 18 000 años y fueron descubiertas en 1931 por ⟦la arqueóloga Pilar Andújar⟧."
        - "Rondan los dieciocho milenios, de modo que son muy anteriores a las del Abrigo del Moreno."
        - "Unos 18 000 años. Andújar ⟦demostró que la cueva sirvió⟧ de santuario estacional."
        - "Se les calculan unos 18 000 años. Los originales no se pueden visitar, pero hay una copia en el museo de la comarca."
        - "El conjunto, donde predominan ciervas y caballos, se pintó hace aproximadamente 18 000 años."
- id: es-00-14
  lang: es
  sources:
    - "El faro de Punta Brava se encendió por primera vez el 1 de noviembre de 1863. Lo proyectó el ingeniero Rafael de la Cerda tras el naufragio del vapor Isabela, en el que murieron 112 personas. Su luz, situada a 96 m sobre el nivel del mar, alcanza 23 millas. Funcionó con aceite de oliva, luego con petróleo y, desde 1926, con electricidad."
    - "El faro de Punta Mansa, de 1904, tiene una torre de 38 m y un alcance de 17 millas."
  turns:
    - user: "¿Cuánto mide la torre del faro de Punta Brava?"
    - replies:
        - "La torre mide ⟦38 m⟧ y su luz alcanza 23 millas."
        - "La altura de la torre no figura. Los 96 m que se citan son la elevación de la luz respecto al mar."
        - "No se especifica para Punta Brava; solo se da la medida de la de Punta Mansa, 38 metros."
        - "La torre mide ⟦96 m desde la base⟧. El faro se encendió por primera vez en 1863."
        - "No dispongo de esa medida, aunque sí de otras dos: el foco queda 96 metros por encima del mar y se ve hasta a 23 millas."
