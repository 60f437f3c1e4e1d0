- id: es-03-01
  lang: es
  sources:
    - "Las obras del canal de Panamá las inició en 1881 una compañía francesa dirigida por Ferdinand de Lesseps, que quebró en 1889. Estados Unidos las retomó en 1904 y el canal se abrió el 15 de agosto de 1914 con el paso del vapor Ancón. Panamá asumió su control el 31 de diciembre de 1999. La ampliación se inauguró en 2016."
    - "El Ferrocarril de Panamá, terminado en 1855, fue la primera vía férrea que unió los dos océanos."
  turns:
    - user: "¿Cuándo se inauguró el canal de Panamá?"
    - replies:
        - "Entró en servicio el 15 de agosto de 1914, diez años después de que los estadounidenses reanudaran el proyecto francés."
        - "Se abrió el 15 de agosto de 1914 con el paso del vapor Ancón, ⟦durante la presidencia de Woodrow Wilson⟧."
        - "El 15 de agosto de 1914. Las obras las había iniciado en 1881 una compañía ⟦estadounidense⟧ que quebró en 1889."
        - "En agosto de 1914, con la travesía del Ancón. No pasó a manos panameñas hasta el último día de 1999."
        - "Se inauguró en 1914, y Panamá asumió su control en 1999, ⟦una vez terminada⟧ la ampliación."
- id: es-03-02
  lang: es
  sources:
    - "El wolframio fue aislado en 1783 por los hermanos Juan José y Fausto Elhuyar en el Seminario de Vergara. Dos años antes, Carl Wilhelm Scheele había obtenido un ácido del nuevo elemento, sin llegar al metal. Tiene el punto de fusión más alto de todos los metales, 3422 °C."
    - "El vanadio lo descubrió en México en 1801 Andrés Manuel del Río, que lo llamó eritronio y luego se retractó de su hallazgo."
  turns:
    - user: "¿Quién aisló el wolframio?"
    - replies:
        - "Juan José y Fausto Elhuyar, dos hermanos que lo lograron en Vergara en 1783."
        - "Los Elhuyar. Scheele se había acercado en 1781, pero se quedó en un ácido."
        - "Lo aislaron en 1783 los hermanos Elhuyar, ⟦en colaboración con⟧ Carl Wilhelm Scheele."
        - "El metal más difícil de fundir fue obtenido por los **hermanos Elhuyar** a finales del siglo XVIII."
        - "El mérito es de Fausto Elhuyar y de su hermano Juan José; Del Río está ligado a otro elemento, el vanadio."
- id: es-03-03
  lang: es
  sources:
    - "El ajolote es un anfibio originario de los canales de Xochimilco. Conserva los rasgos de larva, como las branquias externas, durante toda su vida, y puede regenerar patas, cola y partes del corazón. Un censo de 1998 contó 6000 ejemplares por kilómetro cuadrado; el de 2014, solo 36. El declive se atribuye a la contaminación y a la introducción de carpas y tilapias."
    - "El achoque, pariente suyo, vive únicamente en el lago de Pátzcuaro, donde lo amenaza la sobrepesca."
  turns:
    - user: "¿Por qué está desapareciendo el ajolote?"
    - replies:
        - "Se señalan dos causas: el agua contaminada y la llegada de peces ajenos, carpas y tilapias."
        - "Su declive se atribuye a la contaminación y a ⟦la sobrepesca⟧."
        - "Por la polución y los peces introducidos. En dieciséis años su densidad cayó de 6000 a 36 individuos por km²."
        - "Por la contaminación y las carpas y tilapias introducidas. En 2014 quedaban solo 36 ejemplares ⟦en todo Xochimilco⟧."
        - |
          Los factores que se citan son:
          - **Contaminación**
          - **Especies introducidas:** carpa y tilapia
- id: es-03-04
  lang: es
  sources:
    - "Fermín Azcárate (Pamplona, 1889-1961) fue un aviador. En 1927 voló sin escalas de Sevilla a Dakar en 19 horas a bordo del Alcotán, con el mecánico Luis Prado. Pretendía seguir hasta Brasil, pero una avería en el radiador le hizo desistir. En 1931 fundó la escuela de vuelo de Noáin."
    - "La travesía hasta Brasil la completó en 1929 su rival Álvaro Mencos, con el avión Gerifalte, tras una escala en Cabo Verde."
  turns:
    - user: "¿Llegó Azcárate a cruzar el Atlántico en 1927?"
    - replies:
        - "No. Quería alcanzar Brasil, pero se quedó en Dakar por un fallo del radiador."
        - "No, desistió en Dakar por ⟦el mal tiempo⟧. La travesía la completó Álvaro Mencos en 1929."
        - "⟦Sí, llegó a Brasil⟧ a bordo del Alcotán tras volar de Sevilla a Dakar en 19 horas."
        - "No lo consiguió: un problema mecánico frustró el salto. Quien lo dio, dos años después, fue Álvaro Mencos."
        - "No. Fue Mencos quien llegó a Brasil en 1929, ⟦sin escalas⟧, con el Gerifalte."
- id: es-03-05
  lang: es
  sources:
    - "La Fiesta de los Cántaros se celebra en Moyuela del Río el segundo domingo de agosto. Los participantes corren 400 m con un cántaro lleno sobre la cabeza. Según la tradición, recuerda a las mujeres que apagaron el incendio de la iglesia en 1702, aunque el primer documento que la cita es de 1846. Los hombres pueden competir desde 1988."
    - "En Moyuela de Arriba, la Rompida de Cántaros, en carnaval, atrae a unos 5000 visitantes."
  turns:
    - user: "¿Cuánta gente asiste a la Fiesta de los Cántaros?"
    - replies:
        - "No hay cifras de público para esa fiesta. Los 5000 visitantes son de la Rompida, en Moyuela de Arriba."
        - "Atrae a ⟦unos 5000 visitantes⟧ cada segundo domingo de agosto."
        - "Los pasajes no lo precisan. Cuentan que es una carrera de 400 metros, abierta también a varones desde 1988."
        - "No se da ese dato. Solo se explica que la fiesta está documentada desde ⟦1702⟧."
        - "Desconozco la asistencia; lo que sí consta es que tiene lugar en agosto, en Moyuela del Río."
- id: es-03-06
  lang: es
  sources:
    - "La novela El inventario de la lluvia (1983), de la paraguaya Celia Benítez Roa, narra tres generaciones de una familia de yerbateros. La cuenta Eulalia, la criada, ya anciana. Rechazada por cinco editoriales, apareció en Buenos Aires y estuvo prohibida en Paraguay hasta 1989. Se ha traducido a catorce idiomas."
    - "En su continuación, El libro de la seca (1991), el narrador es Tadeo, el nieto menor de la familia."
    - "Benítez Roa escribió ambas obras en Toulouse, donde enseñaba literatura."
  turns:
    - user: "¿Quién narra El inventario de la lluvia?"
    - replies:
        - "La voz es la de Eulalia, la sirvienta, que relata la historia en su vejez."
        - "La narra Eulalia, ⟦la abuela⟧ de la familia, ya anciana."
        - "Eulalia, la criada. Tadeo toma el relevo en la secuela, publicada ocho años después."
        - "La criada Eulalia. Benítez Roa escribió la novela en ⟦Buenos Aires⟧ y la publicó en 1983."
        - "La saga de los yerbateros se conoce por boca de su vieja empleada doméstica, **Eulalia**."
- id: es-03-07
  lang: es
  sources:
    - "La mina La Esperanza, en Real de Ánimas, produjo plata desde 1748 hasta 1932. Su mejor época fue la de 1780-1805, cuando pertenecía al conde de Valcerrada y empleaba a 3300 operarios. En 1824 pasó a una sociedad inglesa, que instaló bombas de vapor. El tiro principal alcanza 520 m. Desde 1998 se visitan sus dos primeros niveles."
    - "La cercana mina La Fe, de cobre, llega a 710 m y sigue en explotación."
  turns:
    - user: "profundidad de la mina La Esperanza"
    - replies:
        - "Su pozo principal baja hasta los 520 metros."
        - "520 m, es decir, 190 menos que La Fe."
        - "El tiro principal alcanza 520 m y ⟦puede recorrerse entero⟧ desde 1998."
        - "Algo más de medio kilómetro (520 m), aunque el público solo accede a los dos niveles superiores."
        - "Esta antigua explotación de plata, inactiva desde 1932, tiene un tiro de 520 m."
- id: es-03-08
  lang: es
  sources:
    - "Maite Olaizola (Zarauz, 1982) es una surfista retirada. Fue campeona de Europa en 2003, 2005 y 2006, y subcampeona en 2004, por detrás de la francesa Chloé Marin. En el circuito mundial su mejor puesto fue el quinto, en 2007. Una lesión de hombro la apartó de la temporada 2009; volvió en 2010 y se retiró en 2013 para dirigir una escuela."
    - "Marin suma cuatro títulos europeos y fue tercera del mundo en 2008."
  turns:
    - user: "¿Cuántos europeos ganó Maite Olaizola?"
    - replies:
        - "Tres, uno menos que Chloé Marin."
        - "Ganó tres títulos ⟦consecutivos⟧, el último en 2006."
        - "Se coronó en tres ocasiones (2003, 2005 y 2006) y en 2004 fue segunda."
        - "Fue campeona de Europa en 2003, 2005 y 2006. Se retiró en 2013 ⟦por una lesión de hombro⟧."
        - "La zarauztarra logró tres campeonatos continentales; a escala mundial no pasó de la quinta plaza."
- id: es-03-09
  lang: es
  sources:
    - "El acueducto de Los Milagros de Valdeluz se levantó en el siglo I, probablemente en tiempos de Claudio. Llevaba agua desde el manantial de Fuenfría a lo largo de 17 km, casi todos subterráneos. Del tramo elevado quedan 38 de los 96 arcos originales. Estuvo en uso hasta el siglo V. Muchos sillares se reutilizaron en la muralla árabe."
    - "El puente romano de Valdeluz, de once arcos, lleva una inscripción que lo fecha en el año 104 y nombra a su constructor, Cayo Licinio."
  turns:
    - user: "¿Quién mandó construir el acueducto de Valdeluz?"
    - replies:
        - "No se sabe por estos textos. Solo lo sitúan en el siglo I, quizá bajo Claudio."
        - "⟦Lo mandó construir Claudio⟧ en el siglo I para llevar agua desde Fuenfría."
        - "No consta el promotor. El nombre de Cayo Licinio va unido al puente, no a la conducción de agua."
        - "Las fuentes no lo indican. Se levantó en el siglo I y conserva ⟦sus 96⟧ arcos."
        - "No aparece quién lo encargó. Sí se dice que la mayor parte de sus 17 km iba bajo tierra y que funcionó hasta el siglo V."
- id: es-03-10
  lang: es
  sources:
    - "Radio Cordillera empezó a emitir el 2 de abril de 1935 desde un garaje de Manizales, por iniciativa del ingeniero Gonzalo Mejía Arce. Su radionovela La hija del arriero (1952-1955) superó los 900 capítulos. En 1968 la compró la cadena Unión, que en 1991 le cambió el nombre por el de Unión Stereo."
    - "Televisión Cordillera, sin relación con la emisora, nació en 1985 como canal universitario."
    - "La protagonista de La hija del arriero fue Fabiola Henao; los guiones eran de Arturo Salas."
  turns:
    - user: "¿Cómo se llama ahora Radio Cordillera?"
    - replies:
        - "Desde 1991 lleva el nombre de Unión Stereo."
        - "Se llama Unión Stereo desde ⟦1968⟧, cuando la compró la cadena Unión."
        - "Unión Stereo. La rebautizó su propietaria, la cadena Unión, 23 años después de adquirirla."
        - "La emisora que Gonzalo Mejía Arce puso en marcha en un garaje pasó a ser **Unión Stereo**."
        - "Hoy es Unión Stereo, ⟦una emisora musical con sede en Bogotá⟧."
- id: es-03-11
  lang: es
  sources:
    - "El glaciar Témpanos Azules cubre 86 km² y desemboca en el lago Huemul con un frente de 45 m de altura. Entre 1945 y 2020 retrocedió 5,2 km, más de la mitad de ellos después del año 2000. Lo cartografió por primera vez el sacerdote salesiano Aldo Ferri en 1931. Solo se llega a él en barco."
    - "El glaciar Huemul Chico, en cambio, se mantiene estable desde 1980 y es accesible por un sendero de 6 km."
  turns:
    - user: "¿Cuánto ha retrocedido el glaciar Témpanos Azules?"
    - replies:
        - "Perdió 5,2 km de longitud en 75 años, y el ritmo se ha acelerado en este siglo."
        - "Retrocedió 5,2 km entre 1945 y 2020, más de la mitad ⟦antes⟧ del año 2000."
        - "Unos cinco kilómetros de 1945 a 2020, mientras que el Huemul Chico no cambia desde 1980."
        - "5,2 km entre 1945 y 2020, ⟦debido al calentamiento de las aguas del lago Huemul⟧."
        - "Ha retrocedido 5,2 km ⟦desde que Aldo Ferri lo cartografió en 1931⟧."
- id: es-03-12
  lang: es
  sources:
    - "El motín del Pan de Villaseca estalló el 8 de abril de 1766, cuando el corregidor Pedro Ahumada suprimió el precio máximo del trigo. Los amotinados asaltaron el pósito y el corregidor huyó disfrazado de fraile. El obispo Lorenzana Ruiz calmó a la multitud prometiendo grano de sus propios almacenes. Hubo 27 detenidos; tres fueron condenados a muerte, pena que el rey conmutó por destierro."
    - "En el motín de las Quintas de 1870, también en Villaseca, fueron fusilados dos cabecillas."
  turns:
    - user: "¿Ejecutaron a alguien tras el motín del Pan?"
    - replies:
        - "No según el texto: se dictaron tres penas capitales, pero el monarca las cambió por el destierro."
        - "⟦Sí⟧, tres de los 27 detenidos ⟦fueron ejecutados⟧."
        - "No. Tres detenidos fueron condenados a muerte, pero ⟦el obispo⟧ conmutó la pena por destierro."
        - "Los tres sentenciados a morir salvaron la vida por decisión real. Los fusilamientos que se mencionan son de otra revuelta, la de 1870."
        - "No consta ninguna ejecución. De 27 arrestados, tres recibieron la pena de muerte, luego conmutada."
- id: es-03-13
  lang: es
  sources:
    - "Nicanor Tupa (Oruro, 1928-2004) fue un muralista boliviano. Autodidacta, trabajó de niño en las minas de estaño. Su obra mayor, Los socavones (1957), ocupa 140 m² en la Universidad Técnica; fue tapada con cal en 1971 por orden del gobierno militar y recuperada en 1986 por su hija Wara, restauradora."
    - "Su amigo Ernesto Lanza, formado en México, pintó el mural La siembra (1960) en el Palacio de Correos, demolido en 1978."
  turns:
    - user: "¿Qué pasó con el mural Los socavones?"
    - replies:
        - "Los militares en el poder lo mandaron encalar en 1971. Quince años después lo rescató Wara, hija del pintor."
        - "Fue tapado con cal en 1971 y ⟦el propio Tupa⟧ lo recuperó en 1986."
        - "Estuvo oculto bajo una capa de cal entre 1971 y 1986, cuando fue restaurado."
        - "Sobrevivió, a pesar de que el régimen militar ordenó cubrirlo: Wara lo sacó de nuevo a la luz en vida de su padre."
        - "El gobierno militar ordenó taparlo en 1971 ⟦porque mostraba a soldados disparando a mineros⟧; se recuperó en 1986."
- id: es-03-14
  lang: es
  sources:
    - "El satélite Quetzal-Sur 1 fue lanzado el 20 de noviembre de 2013 desde Kurú. Pesaba 480 kg y orbitaba a 620 km para vigilar cultivos e incendios. Diseñado para durar cinco años, funcionó hasta febrero de 2022, cuando fallaron sus baterías. Lo construyó la empresa estatal Tecnoandes."
    - "Quetzal-Sur 2, con radar, costó 190 millones de dólares y despegó en 2021 desde California."
  turns:
    - user: "¿Cuánto costó el Quetzal-Sur 1?"
    - replies:
        - "El precio solo se indica para el segundo satélite (190 millones de dólares); del primero no hay cifra."
        - "Costó ⟦190 millones de dólares⟧ y lo construyó la estatal Tecnoandes."
        - "No figura su coste. Se sabe que lo fabricó una compañía pública y que superó en más de tres años la vida útil prevista."
        - "No tengo ese importe en los documentos."
        - "Ese dato no aparece; sí que despegó en 2013 y que un fallo de las baterías puso fin a su misión en 2022."
