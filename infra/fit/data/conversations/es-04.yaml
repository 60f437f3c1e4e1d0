- id: es-04-01
  lang: es
  sources:
    - "Condiciones de Aerolíneas Alisio. La tarifa Básica incluye un bolso de hasta 4 kg bajo el asiento. La Clásica añade una maleta de cabina de 10 kg, y la Plena, además, una facturada de 23 kg. Facturar una maleta cuesta 28 € en la web hasta tres horas antes del vuelo y 55 € en el aeropuerto. Los carritos de bebé viajan gratis con cualquier tarifa."
  turns:
    - user: "Voy con tarifa Clásica, una maleta grande y el carrito de mi hija. ¿Qué pago?"
    - replies:
        - "Solo la maleta grande: 28 € si la añades por internet con al menos tres horas de margen, o 55 € en el mostrador. El cochecito no cuesta nada."
        - "El carrito viaja gratis. La maleta cuesta 28 € en la web hasta ⟦una hora⟧ antes del vuelo."
        - "Tu tarifa no cubre equipaje en bodega, así que conviene contratarlo en línea y ahorrarse 27 €. Por el carrito no se cobra."
        - "Pagas 28 € en la web o 55 € en el aeropuerto por la maleta. El carrito es gratis ⟦si pesa menos de 10 kg⟧."
        - |
          - **Maleta facturada:** 28 € (web) o 55 € (aeropuerto)
          - **Carrito:** sin cargo
- id: es-04-02
  lang: es
  sources:
    - "Convenio de Conservas del Cantábrico, art. 24. Permisos retribuidos: quince días naturales por matrimonio o registro de pareja de hecho; tres días laborables por fallecimiento de familiar hasta segundo grado, ampliables a cinco si hay que desplazarse más de 200 km; un día por mudanza, una vez al año. Salvo urgencia, se avisará con siete días. El justificante se entregará en los diez días siguientes a la reincorporación."
  turns:
    - user: "Ha fallecido mi hermano y el entierro es a 450 km. ¿Cuántos días tengo?"
    - replies:
        - "Lo siento mucho. Por la distancia, el permiso puede llegar a cinco días laborables, y son pagados."
        - "Lamento tu pérdida. Te corresponden tres días ⟦naturales⟧, ampliables a cinco por desplazarte más de 200 km."
        - "Hasta cinco días con sueldo, dos más de lo habitual por tratarse de un viaje largo. El justificante puedes llevarlo a la vuelta; tienes diez días."
        - "Puedes tomar hasta cinco días laborables. Debes entregar el justificante ⟦antes de ausentarte⟧."
        - "Son tres días laborables, ⟦más otros cinco⟧ por el desplazamiento."
- id: es-04-03
  lang: es
  sources:
    - "Documentación de Nubaria DB. Las copias automáticas se hacen cada día a las 03:00 UTC y se conservan 7 días en el plan Estándar y 35 en el Empresa. La restauración a un instante concreto solo existe en Empresa. Restaurar crea siempre una instancia nueva, con otra dirección; la original no se modifica. Al eliminar una instancia se borran sus copias automáticas, pero no las manuales."
  turns:
    - user: "Si restauro una copia, ¿se sobrescribe mi base de datos?"
    - replies:
        - "No. La actual queda intacta y los datos recuperados van a una instancia aparte, con su propia dirección."
        - "No, se crea una instancia nueva que ⟦conserva la misma⟧ dirección."
        - "No se toca. Obtendrás una segunda instancia, así que para usarla tendrás que conectarte a otra dirección."
        - "No: restaurar crea siempre una instancia nueva. Si luego eliminas la original, se borrarán ⟦todas sus copias, también las manuales⟧."
        - "Nunca se sobrescribe. Ojo si después borras la antigua: sus respaldos automáticos desaparecen con ella y solo quedan los hechos a mano."
- id: es-04-04
  lang: es
  sources:
    - "El Concejo de San Isidro del Valle aprobó ayer en primer debate, por 11 votos contra 8, una tasa turística de 2 dólares por noche. Falta un segundo debate, previsto para el 14 de mayo. La alcaldesa, Lorena Pineda, calcula que recaudará 1,6 millones al año, destinados a limpiar las playas. El presidente de los hoteleros, Óscar Rivas, advirtió de que podría restar visitantes. Los menores de 16 años quedarían exentos."
  turns:
    - user: "¿Ya hay tasa turística en San Isidro?"
    - replies:
        - "Todavía no. Ha superado una primera votación por tres votos de margen y le queda otra, fijada para el 14 de mayo."
        - "El Concejo la aprobó por 11 votos contra 8 y ⟦entra en vigor⟧ el 14 de mayo."
        - "Está en trámite. Si sale adelante, serán 2 dólares por noche, que no pagarán los menores de 16, y el dinero irá a la limpieza del litoral."
        - "Aún falta un segundo debate. ⟦Los hoteleros calculan⟧ que recaudará 1,6 millones al año."
        - "No es definitiva. La alcaldesa espera ingresar 1,6 millones anuales, mientras que el sector hotelero teme perder clientes."
- id: es-04-05
  lang: es
  sources:
    - "Préstamo personal de Caja Almendro. Cláusula 6: el prestatario podrá amortizar anticipadamente en cualquier momento, con una comisión del 1 % del capital reembolsado si resta más de un año de contrato, y del 0,5 % en caso contrario. Podrá elegir entre reducir cuota o plazo; si no indica nada, se reducirá la cuota. Cláusula 7: el impago de tres cuotas faculta a la entidad para exigir toda la deuda."
  turns:
    - user: "Me quedan tres años y quiero adelantar 4000 €. ¿Qué me cobran?"
    - replies:
        - "40 €, el 1 % de lo que adelantas."
        - "La comisión es del 1 %, es decir, 40 €. Si no indicas nada, se reducirá ⟦el plazo⟧."
        - "Como falta más de un año, pagarás 40 €. Si prefieres terminar antes en vez de bajar la mensualidad, tienes que decirlo."
        - "Te costará 40 €; en el último año de contrato habría sido la mitad."
        - "Te cobran el 1 % ⟦de la deuda pendiente⟧, porque resta más de un año de contrato."
- id: es-04-06
  lang: es
  sources:
    - "Manual de la cafetera Brisa X2. Descalcifique cuando el piloto naranja parpadee, aproximadamente cada 300 cafés. Retire el filtro de agua, vierta un sobre de descalcificador en un litro de agua tibia y mantenga pulsados los dos botones tres segundos. El ciclo dura 20 minutos. Después, aclare con dos depósitos de agua limpia. No use vinagre: daña las juntas y anula la garantía."
  turns:
    - user: "¿Puedo descalcificar con vinagre?"
    - replies:
        - "No: estropea las juntas y te quedarías sin garantía. Usa un sobre de descalcificador disuelto en un litro de agua templada."
        - "No, porque daña ⟦la caldera⟧ y anula la garantía."
        - "El fabricante lo prohíbe. Quita el filtro, haz el ciclo de 20 minutos con descalcificador y enjuaga luego con dos tanques de agua."
        - "Mejor no, perderías la garantía. Usa un sobre de descalcificador en un litro de agua tibia, ⟦con el filtro puesto⟧."
        - "No. Cuando la luz naranja se ponga intermitente, recurre al producto descalcificador, que es lo que indica el manual."
- id: es-04-07
  lang: es
  sources:
    - "Un incendio destruyó en la madrugada del martes una nave de reciclaje en el polígono Los Olivos. Participaron 45 bomberos, dos de los cuales fueron atendidos por inhalación de humo y ya han recibido el alta. El fuego quedó controlado a las 9:00, aunque no extinguido. La policía investiga si se originó en una batería de litio. El colegio cercano suspendió las clases por precaución. La empresa, Recimar, tiene 32 empleados."
  turns:
    - user: "Resúmeme la noticia en dos frases."
    - replies:
        - "Las llamas arrasaron el martes una instalación de Recimar, y dos bomberos necesitaron asistencia por el humo. El fuego está bajo control y se estudia una batería como posible origen."
        - "Un incendio ⟦provocado por una batería de litio⟧ destruyó una nave de reciclaje en Los Olivos. Dos bomberos fueron atendidos y ya tienen el alta."
        - "Una nave de reciclaje ardió de madrugada y movilizó a 45 bomberos. El fuego quedó ⟦extinguido⟧ a las 9:00."
        - "Ardió una planta de reciclaje en Los Olivos, por causas aún sin aclarar. Una escuela de la zona canceló la jornada como medida preventiva."
        - "El fuego destruyó el martes la nave de Recimar y dos ⟦empleados⟧ fueron atendidos por inhalación de humo. La policía investiga el origen."
- id: es-04-08
  lang: es
  sources:
    - "Bases de la beca Fundación Arrayán. Pueden optar estudiantes de maestría menores de 30 años con promedio mínimo de 8,5. Cubre el 80 % de la colegiatura y 6000 pesos mensuales durante un máximo de 24 meses. Es compatible con un empleo de hasta 20 horas semanales, pero no con otras becas. Se pierde al reprobar dos materias. La convocatoria cierra el 30 de junio."
  turns:
    - user: "¿Puedo trabajar si me dan la beca?"
    - replies:
        - "Sí, siempre que no pases de 20 horas a la semana."
        - "Sí, es compatible con un empleo de hasta 20 horas semanales ⟦dentro de la universidad⟧."
        - "Puedes, con un tope de veinte horas por semana. Lo que no se admite es cobrar otra beca a la vez."
        - "Un trabajo de hasta 20 horas semanales no te impide recibir los 6000 pesos al mes ni el apoyo del 80 % en la colegiatura."
        - "Sí, dentro del límite de 20 horas semanales. Cuida las calificaciones: con dos materias reprobadas te la retiran."
- id: es-04-09
  lang: es
  sources:
    - "Informe de incidente de PagoÁgil, 3 de marzo. Entre las 14:05 y las 15:35 falló el 38 % de los pagos con tarjeta; las transferencias no se vieron afectadas. La causa fue un certificado caducado en uno de los tres balanceadores. La alerta de caducidad se enviaba a un buzón en desuso. No hubo cobros duplicados ni fuga de datos. La renovación automática de certificados se implantará en abril."
  turns:
    - user: "¿Qué pasó el 3 de marzo?"
    - replies:
        - "Durante hora y media, casi cuatro de cada diez operaciones con tarjeta dieron error porque venció un certificado. El aviso iba a un correo que ya no se utilizaba."
        - "Un certificado caducado en ⟦los tres balanceadores⟧ hizo fallar el 38 % de los pagos con tarjeta entre las 14:05 y las 15:35."
        - |
          - **Impacto:** 38 % de los pagos con tarjeta, 90 minutos
          - **Origen:** certificado vencido en un balanceador
          - **Pendiente:** automatizar la renovación, en abril
        - "Falló el 38 % de los pagos con tarjeta por un certificado caducado. No hubo fuga de datos y ⟦ya se ha implantado⟧ la renovación automática."
        - "Hubo una caída parcial del cobro con tarjeta. Las transferencias siguieron funcionando y a nadie se le cobró dos veces."
- id: es-04-10
  lang: es
  sources:
    - "Estatutos de la comunidad Residencial Las Acacias. Las obras en viviendas se permiten de lunes a viernes de 9:00 a 19:00 y los sábados de 10:00 a 14:00. Deben comunicarse al administrador con cinco días de antelación. Las que alteren la fachada, incluidos toldos y aparatos de aire acondicionado, requieren autorización de la junta. Los escombros no pueden bajarse en el ascensor."
  turns:
    - user: "Quiero poner aire acondicionado en la fachada un sábado. ¿Puedo?"
    - replies:
        - "Sí, entre las diez y las dos, pero antes necesitas el visto bueno de la junta y avisar al administrador cinco días antes."
        - "Los sábados se permite de 10:00 a 14:00. Al alterar la fachada, necesitas autorización ⟦del administrador⟧."
        - "El día no es problema si se trabaja de 10:00 a 14:00. Lo que no puedes es instalarlo sin permiso de la junta."
        - "Puedes hacerlo de 10:00 a 14:00 si la junta lo autoriza ⟦por mayoría de tres quintos⟧."
        - "Solo con la aprobación de la junta, porque afecta al exterior del edificio. El sábado dispones de cuatro horas."
- id: es-04-11
  lang: es
  sources:
    - "Grupo Textil Andino facturó 412 millones de soles en 2024, un 9 % más que el año anterior. La utilidad neta, en cambio, bajó de 31 a 24 millones por el encarecimiento del algodón. Las exportaciones aportaron el 55 % de las ventas, con Estados Unidos como primer destino. La compañía evalúa abrir una planta en Piura y mantendrá el dividendo en 0,12 soles por acción."
  turns:
    - user: "¿Cómo le fue a Textil Andino en 2024?"
    - replies:
        - "Vendió más, pero ganó menos: los ingresos crecieron un 9 % y el beneficio se redujo en 7 millones al subir el precio del algodón."
        - "Facturó 412 millones de soles, un 9 % más, aunque la utilidad bajó a 24 millones por ⟦la inversión en la planta de Piura⟧."
        - "Un año de luces y sombras. Más de la mitad de sus 412 millones en ventas vino del exterior, la ganancia cayó y el pago al accionista no cambia."
        - "Las ventas subieron un 9 % y la utilidad cayó de 31 a 24 millones. ⟦Estados Unidos aportó⟧ el 55 % de las ventas."
        - |
          | Indicador | 2024 |
          |---|---|
          | Ventas | 412 millones de soles (+9 %) |
          | Utilidad neta | 24 millones (antes 31) |
- id: es-04-12
  lang: es
  sources:
    - "Póliza dental Sonrisa Total. Las revisiones, una limpieza anual y las urgencias están cubiertas desde el primer día. Los empastes y las endodoncias tienen una carencia de tres meses, y la ortodoncia, de doce. La ortodoncia se cubre al 50 %, hasta 1200 €, solo para menores de 18 años. Se excluyen los blanqueamientos. Las carencias se eliminan si el asegurado procede de otra compañía con al menos un año de antigüedad."
  turns:
    - user: "Me di de alta hace un mes, es mi primer seguro. ¿Me cubre un empaste?"
    - replies:
        - "Aún no: te faltan dos meses para cumplir el periodo de espera. Una urgencia o una revisión sí entrarían ya."
        - "Todavía no, porque los empastes tienen una carencia de ⟦doce⟧ meses."
        - "De momento no. Hay que llevar tres meses, y la exención es para quienes vienen de otra aseguradora, que no es tu caso."
        - "No hasta cumplir tres meses de carencia. Mientras tanto tienes cubiertas las revisiones, las urgencias y ⟦dos limpiezas⟧ al año."
        - "Tendrás que esperar a cumplir un trimestre como asegurado."
- id: es-04-13
  lang: es
  sources:
    - "Licencia de la tipografía Albura. La licencia de escritorio permite instalarla en cinco equipos y crear logotipos e impresos sin límite de tirada. El uso en sitios web exige la licencia web, válida hasta 100 000 visitas mensuales. Incrustarla en aplicaciones requiere un acuerdo aparte. No se permite modificar los archivos ni cederlos a clientes. Ambas licencias son perpetuas."
  turns:
    - user: "Tengo la de escritorio. ¿Puedo hacer un logo para un cliente y pasarle la fuente?"
    - replies:
        - "El logo, sí; entregarle los archivos de la fuente, no."
        - "Puedes crear el logotipo ⟦y cederle los archivos, siempre que no superéis cinco equipos⟧."
        - "Diseñar la marca está dentro de lo permitido, pero compartir la tipografía con el cliente está prohibido. Para usarla en una página haría falta la licencia web."
        - "Puedes hacer el logo, pero no ceder los archivos. Recuerda que la licencia ⟦se renueva cada año⟧."
        - "Tu licencia, que no caduca, ampara los logotipos. Lo que no autoriza es pasarle la fuente."
- id: es-04-14
  lang: es
  sources:
    - "Aviso de Aguas del Litoral: por la sustitución de una tubería, el jueves 17 se cortará el suministro de 8:00 a 16:00 en los barrios El Molino y Santa Clara. En La Loma puede bajar la presión. Habrá un camión cisterna en la plaza del Molino. Al volver el servicio el agua podría salir turbia; déjela correr unos minutos. Si llueve, los trabajos pasarán al viernes 18."
  turns:
    - user: "Vivo en La Loma, ¿me quedo sin agua el jueves?"
    - replies:
        - "Tu barrio no está entre los del corte; como mucho notarás que sale con menos fuerza."
        - "⟦Sí, en La Loma se cortará⟧ el suministro de 8:00 a 16:00 por la sustitución de una tubería."
        - "No está previsto. La interrupción, de ocho horas, afecta a El Molino y Santa Clara, y se aplazaría un día en caso de lluvia."
        - "No, en La Loma solo puede bajar la presión. Si el agua sale turbia, déjela correr ⟦y hiérvala antes de beberla⟧."
        - "No, aunque es posible que haya menos presión mientras cambian la tubería."
