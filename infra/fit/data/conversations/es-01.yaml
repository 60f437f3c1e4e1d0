- id: es-01-01
  lang: es
  sources:
    - "Sancho III de Valdavia (1131-1179) subió al trono en 1154, a la muerte de su tío Ordoño II, que no dejó hijos. Conquistó Almenar en 1166 y otorgó fuero a Castrillo en 1170. Muerto su primogénito Fernando en 1175, le sucedió su hija Urraca, bajo la tutela del obispo Martín de Osma."
    - "Sancho IV, nieto del anterior, reinó entre 1214 y 1230 y perdió Almenar. Le sucedió su hermano Alfonso."
  turns:
    - user: "¿Quién sucedió a Sancho III de Valdavia?"
    - replies:
        - "La corona pasó a su hija Urraca, ya que el hijo mayor había fallecido antes que el rey."
        - "Le sucedió su hija Urraca, bajo la tutela de ⟦su madre⟧."
        - "Urraca, a quien tuteló el prelado Martín de Osma."
        - "A Sancho III, que había heredado el trono de su ⟦padre⟧ Ordoño II, le sucedió su hija Urraca."
        - "Tras unos 25 años de reinado lo relevó **Urraca**, hermana del difunto Fernando."
- id: es-01-02
  lang: es
  sources:
    - "El salar de Chuquira ocupa 1870 km² a 3710 m de altitud. Es el resto de un lago que se secó hace unos 11 000 años. Recibe menos de 90 mm de lluvia al año, casi toda entre enero y marzo. De él se extrae bórax desde 1908; sus reservas de litio, evaluadas en 2016, aún no se explotan."
    - "En el salar de Chuquirita, de 240 km², opera desde 2019 una planta de carbonato de litio."
    - "En las lagunas del borde sur de Chuquira anidan tres especies de flamencos."
  turns:
    - user: "¿Qué se extrae del salar de Chuquira?"
    - replies:
        - "Se extrae bórax desde 1908 ⟦y litio desde 2016⟧."
        - "Bórax, desde principios del siglo XX. También guarda litio, pero sigue sin aprovecharse."
        - "Lo que se explota allí es el bórax; la planta de litio está en otro salar, el de Chuquirita."
        - "Bórax. Las reservas de litio aún no se explotan ⟦para proteger a los flamencos⟧."
        - "De este antiguo lago se saca **bórax** desde hace más de un siglo."
- id: es-01-03
  lang: es
  sources:
    - "La siesta del segador es un óleo de 1891 del pintor Eugenio Llorca. Lo encargó el banquero Matías Urquiola, que lo rechazó al verlo terminado. Llorca lo conservó hasta su muerte, en 1919, y su viuda lo donó en 1924 al Museo de Bellas Artes de Albarrán, donde se exhibe. Fue robado en 1977 y recuperado en Amberes cuatro años después."
    - "Un boceto preparatorio pertenece a la Fundación Urquiola, que lo compró en subasta en 2003 por 84 000 euros."
  turns:
    - user: "¿Dónde está el cuadro La siesta del segador?"
    - replies:
        - "Puede verse en el Museo de Bellas Artes de Albarrán, al que lo regaló la viuda del artista."
        - "En el Museo de Bellas Artes de Albarrán, que lo ⟦compró⟧ a la viuda de Llorca en 1924."
        - "Cuelga en el museo de Bellas Artes de Albarrán. Estuvo desaparecido por un robo entre 1977 y 1981."
        - "El óleo está en Albarrán, en su Museo de Bellas Artes; lo que posee la Fundación Urquiola es solo un estudio previo."
        - "Se exhibe en el Museo de Bellas Artes de Albarrán. Matías Urquiola, que lo había encargado, lo rechazó ⟦por parecerle demasiado vulgar⟧."
- id: es-01-04
  lang: es
  sources:
    - "Rosa Elena Quiñones (Esmeraldas, 1971) es una exatleta especializada en salto de longitud. Su mejor marca, 6,84 m, lograda en Cali en 1996, fue récord nacional hasta 2014. En 1997 saltó 6,95 m, pero el registro no se homologó por exceso de viento. Ganó el oro en los Juegos del Pacífico de 1995 y la plata en los de 1999."
    - "Daniela Mina, a quien Quiñones entrenó, posee el récord nacional desde 2014 con 6,89 m."
  turns:
    - user: "mejor marca de Rosa Elena Quiñones"
    - replies:
        - "6,84 m (Cali, 1996)."
        - "Su mejor marca es de 6,84 m, lograda en Cali en 1996, y ⟦sigue siendo⟧ récord nacional."
        - "Oficialmente, 6,84 metros. Llegó once centímetros más lejos en 1997, pero soplaba demasiado aire para darlo por válido."
        - "Saltó 6,84 m en 1996, plusmarca del país durante 18 años, hasta que se la arrebató su pupila Daniela Mina."
        - "6,84 m, marca con la que ⟦ganó el oro en los Juegos del Pacífico⟧."
- id: es-01-05
  lang: es
  sources:
    - "El Ferrocarril del Cacao unió Puerto Olmedo con Santa Rita (138 km) entre 1896 y 1973. Lo construyó la compañía británica Hartley & Sons con unos 2000 obreros, muchos de ellos jamaicanos. El Estado lo nacionalizó en 1944. Cerró después de que una crecida destruyera el puente del río Daule Chico, que nunca se reparó."
    - "El Tranvía de Santa Rita, de tracción animal, dejó de circular en 1929 por la competencia de los autobuses."
    - "La estación de Puerto Olmedo alberga hoy una biblioteca."
  turns:
    - user: "¿Por qué cerró el Ferrocarril del Cacao?"
    - replies:
        - "Una riada se llevó el puente sobre el Daule Chico y nadie lo reconstruyó; el servicio terminó en 1973."
        - "Cerró en 1973 después de que ⟦un terremoto⟧ destruyera el puente del río Daule Chico."
        - "Dejó de funcionar tras perder un puente en una crecida. Para entonces llevaba casi treinta años en manos públicas."
        - "Una crecida destruyó el puente del Daule Chico, y ⟦Hartley & Sons, todavía su propietaria,⟧ nunca lo reparó."
        - "El cierre siguió a la destrucción de un puente por las aguas. Los autobuses acabaron con el tranvía de Santa Rita, que era otra línea."
- id: es-01-06
  lang: es
  sources:
    - "El Aragosuchus molinai es un cocodrilo fósil del Cretácico inferior, de hace unos 125 millones de años. Se conoce por un único cráneo de 41 cm hallado en 1998 en una mina de arcilla de Teruel. Lo describieron en 2004 Carmen Buscató y Ian Reed. Sus dientes romos sugieren que comía moluscos. El nombre honra al minero Blas Molina, autor del hallazgo."
    - "Del mismo yacimiento procede el Turolsuchus, un pariente de 4 m y unos 300 kg del que hay tres esqueletos completos."
  turns:
    - user: "¿Cuánto pesaba el Aragosuchus?"
    - replies:
        - "Pesaba ⟦unos 300 kg⟧ y vivió hace unos 125 millones de años."
        - "No se ofrece ninguna estimación de peso. Del animal solo se ha encontrado el cráneo, de 41 cm."
        - "Las fuentes no lo dicen; los 300 kilos que mencionan son de su pariente Turolsuchus."
        - "No hay datos de su peso. Se conoce por un único cráneo que ⟦Carmen Buscató halló⟧ en 1998 en Teruel."
        - "Ese dato falta. Sí se apunta, por la forma de su dentadura, que tal vez se alimentara de moluscos."
- id: es-01-07
  lang: es
  sources:
    - "La Constitución de 1857 de la República de Costa Firme abolió la esclavitud y la pena de muerte por delitos políticos, y fijó un mandato presidencial de cuatro años sin reelección inmediata. Podían votar los varones mayores de 21 años que supieran leer. La promulgó el presidente Anselmo Duarte y rigió hasta el golpe de 1884."
    - "La Constitución de 1886 alargó el mandato a seis años y declaró oficial la religión católica."
    - "Las mujeres obtuvieron el voto en 1946."
  turns:
    - user: "¿Quién podía votar según la Constitución de 1857?"
    - replies:
        - "Solo los hombres de más de 21 años capaces de leer."
        - "Podían votar los varones mayores de 21 años, ⟦supieran o no leer⟧."
        - |
          Había que cumplir tres condiciones:
          - Ser hombre
          - Tener más de 21 años
          - Saber leer
        - "Los varones mayores de 21 años que supieran leer ⟦y tuvieran propiedades⟧. Las mujeres no votaron hasta 1946."
        - "El texto promulgado por Duarte reservaba el sufragio a los varones lectores mayores de 21 años. Ellas tuvieron que esperar a 1946."
- id: es-01-08
  lang: es
  sources:
    - "Octavio Renán es el seudónimo de Jacinto Pérez Olmos (Rosario, 1915-1979), autor de 34 novelas policiacas protagonizadas por el comisario Lanza. Empleado de correos, lo adoptó en 1943 para que sus jefes no supieran que escribía. La primera de la serie fue Muerte en el silo (1944) y la más vendida, El tercer andén (1957)."
    - "Su hermana, Delia Pérez Olmos, publicó novelas románticas con el nombre de Delia Renán y fue maestra."
  turns:
    - user: "¿Cuál era el verdadero nombre de Octavio Renán?"
    - replies:
        - "Se llamaba Jacinto Pérez Olmos. Firmaba de otro modo para ocultar su faceta literaria a sus superiores en correos."
        - "Jacinto Pérez Olmos, autor de 34 novelas policiacas; la más vendida fue ⟦Muerte en el silo⟧."
        - "Tras ese alias estaba el rosarino **Jacinto Pérez Olmos**, creador del comisario Lanza."
        - "Jacinto Pérez Olmos. Adoptó el seudónimo en 1943 para que ⟦su familia⟧ no supiera que escribía."
        - "Jacinto Pérez Olmos (1915-1979). Su hermana Delia también usó el apellido Renán en sus libros."
- id: es-01-09
  lang: es
  sources:
    - "El archipiélago de las Ánimas comprende siete islas, de las que solo tres están habitadas: Mayor, San Telmo y La Graja. La capital, Puerto Cruz, se encuentra en San Telmo, que reúne a 14 000 de los 19 500 habitantes. Isla Mayor es la más extensa (212 km²). Fueron avistadas en 1526 por el piloto Alonso de Vera, aunque no se poblaron hasta 1680."
    - "Los islotes de las Animitas, 60 km al oeste, son reserva natural y dependen de otra provincia."
  turns:
    - user: "¿En qué isla está la capital de las Ánimas?"
    - replies:
        - "Puerto Cruz está en San Telmo, la isla más ⟦extensa⟧ del archipiélago."
        - "En San Telmo, donde vive algo más del 70 % de la población."
        - "La capital es Puerto Cruz y queda en San Telmo, que no es la isla de mayor superficie, pero sí la más poblada."
        - "En San Telmo, una de las tres islas con residentes; las otras cuatro están deshabitadas."
        - "Se encuentra en San Telmo. La ciudad, Puerto Cruz, ⟦fue fundada por Alonso de Vera⟧."
- id: es-01-10
  lang: es
  sources:
    - "El telescopio Andrómaca, instalado en el cerro Pachón Norte, tiene un espejo principal de 6,5 m. Su construcción empezó en 1999 y vio la primera luz en marzo de 2005, dos años más tarde de lo previsto, porque el espejo original se agrietó durante el pulido. Lo financian Chile, España y Brasil. Observa en luz visible e infrarroja."
    - "El radiotelescopio Casandra, de 32 m, funciona en el mismo cerro desde 2011 y lo gestiona un consorcio japonés."
  turns:
    - user: "¿Cuándo empezó a funcionar el telescopio Andrómaca?"
    - replies:
        - "Hizo su primera observación en marzo de 2005. Debía haber sido en 2003, pero una fisura en el espejo lo retrasó."
        - "Vio la primera luz en marzo de 2005, con dos años de retraso porque el espejo se agrietó durante ⟦el transporte⟧."
        - "En 2005, unos seis años después de iniciarse las obras."
        - "El telescopio, financiado por Chile, España y ⟦Japón⟧, vio la primera luz en marzo de 2005."
        - "Se estrenó en marzo de 2005, antes que su vecino Casandra."
- id: es-01-11
  lang: es
  sources:
    - "La huelga de las cigarreras de Puerto Real del Sur comenzó el 6 de febrero de 1911, cuando la fábrica La Antillana instaló máquinas liadoras y despidió a 180 operarias. La encabezó Casilda Roldán. Duró 47 días y terminó con la readmisión de 120 despedidas, aunque las máquinas se quedaron. La jornada de nueve horas, que también reclamaban, no llegó hasta 1919."
    - "La huelga de estibadores de 1912 duró doce días y fue disuelta por el ejército, con cuatro muertos."
  turns:
    - user: "¿Cómo terminó la huelga de las cigarreras?"
    - replies:
        - "Con una victoria parcial: dos de cada tres despedidas recuperaron el empleo, pero la mecanización no se revirtió."
        - "Terminó a los 47 días con la readmisión de ⟦todas las⟧ despedidas, aunque las máquinas se quedaron."
        - "Tras mes y medio largo de paro, La Antillana volvió a contratar a 120 trabajadoras. La reducción de jornada tardó ocho años más."
        - "Las huelguistas lograron la readmisión de 120 operarias ⟦y la jornada de nueve horas⟧ al cabo de 47 días."
        - "El movimiento liderado por Casilda Roldán consiguió que regresaran 120 de las 180 cesadas."
- id: es-01-12
  lang: es
  sources:
    - "La uva prieta de Arlanza es una variedad tinta de maduración tardía, resistente a la sequía pero sensible al oídio. Casi desapareció con la filoxera; en 1990 quedaban 6 hectáreas y en 2020 había 340. Un análisis genético de 2012 mostró que desciende de un cruce entre la albilla y una variedad desconocida. Da vinos de mucha acidez y poco alcohol."
    - "La prieta gorda, con la que suele confundirse, es una uva de mesa de maduración temprana traída de Portugal."
  turns:
    - user: "¿De qué variedades desciende la prieta de Arlanza?"
    - replies:
        - "Solo se ha identificado a uno de sus progenitores, la albilla; el otro se ignora."
        - "Desciende de un cruce entre la albilla y ⟦la prieta gorda⟧, según un análisis genético de 2012."
        - "Su ADN, estudiado en 2012, revela un cruce de albilla con otra cepa sin identificar."
        - "De la albilla y de una variedad desconocida. ⟦De la albilla heredó⟧ su resistencia a la sequía."
        - "Esta tinta, que estuvo a punto de perderse por la filoxera, es hija de la albilla y de una uva que no se conoce."
- id: es-01-13
  lang: es
  sources:
    - "El Teatro Colombino de Mérida del Valle se inauguró el 12 de octubre de 1892. Lo diseñó el italiano Enrico Bassi y tiene 1150 butacas. El techo de la sala lo pintó Aurelio Nava. Cerró en 1968, funcionó como almacén municipal y reabrió en 1994 con un recital de la soprano Beatriz Luján."
    - "El Teatro Principal de la misma ciudad abrió en 1875 con la zarzuela El molinero de Subiza y fue demolido en 1931."
  turns:
    - user: "¿Con qué obra se inauguró el Teatro Colombino?"
    - replies:
        - "Se inauguró el 12 de octubre de 1892 ⟦con la zarzuela El molinero de Subiza⟧."
        - "Consta la fecha, 12 de octubre de 1892, pero no qué se representó."
        - "El programa inaugural no se menciona. Para la reapertura de 1994, en cambio, se sabe que cantó Beatriz Luján."
        - "Abrió en 1892 ⟦con una función de Aida, de Verdi⟧, y reabrió en 1994 con un recital de Beatriz Luján."
        - "No puedo decírtelo con estos pasajes: la única obra citada corresponde al estreno del desaparecido Teatro Principal."
- id: es-01-14
  lang: es
  sources:
    - "La final de la Liga Austral de básquet de 2003 enfrentó a Náutico Bahía y Ferro del Sur al mejor de cinco partidos. Ferro ganó los dos primeros, pero Náutico se impuso en los tres siguientes; el último acabó 88-86 con un triple de Damián Roca. El jugador más valioso fue el pívot Walter Ibarra, también de Náutico, con 21 puntos de promedio."
    - "Náutico ya había disputado la final de 1998, que perdió 3-0. Su entrenador en ambas fue Rubén Sosa."
    - "Ferro del Sur fue campeón en 2001 y 2005."
  turns:
    - user: "¿Quién fue campeón de la Liga Austral en 2003?"
    - replies:
        - "Náutico Bahía, que remontó un 0-2 para llevarse la serie por 3-2."
        - "Fue campeón Náutico Bahía, con un triple decisivo de Damián Roca, ⟦elegido jugador más valioso⟧."
        - "El título fue para el equipo de Rubén Sosa, Náutico Bahía, que ganó el quinto encuentro por dos puntos."
        - "Náutico Bahía venció a Ferro del Sur en cinco partidos, en ⟦la primera final de su historia⟧."
        - "**Náutico Bahía**, cinco años después de haber caído en otra final. Walter Ibarra fue el MVP."
