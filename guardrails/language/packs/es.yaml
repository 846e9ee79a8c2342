# Spanish. CLDR gives the months, the weekdays and the plain names of units.
language: es

common_words: >-
  el, la, los, las, de, del, y, en, que, es, un, una, por, con, para, se, su, sus, al, no, más, como, son, fue, hay,
  está, tiene, a, o, lo, este, esta, entre, hasta, desde, sobre, pero, puede, cuesta, han, ha, fueron, ventas, ingresos,
  tienes, sin, días, años, ¿, ¡, estos, estas, ese, esa, eso, esto, tu, tus, te, le, les, mi, nuestro, nuestra, usted,
  muy, ya, sí, también, cuando, donde, qué, cuánto, cuál, cómo, según, cada, todos, todo, están, era, será, serán, ser,
  tuvo, tienen, pueden, puedes, debe, debes, hace, dentro, durante, antes, después, aproximadamente, total, precio,
  precios, datos, plazo, mes, meses, año, horas, semanas, millones, pedido, pedidos, clientes, envío, fuente, fuentes,
  ningún, ninguna, solo, gratis, aquí, ahora, nos, -ción, -ciones, -dad, -dades, -ó, -ía, -aron, -ieron, -ado, -ados,
  -ada, -adas

quantities:
  scales:
    3: mil
    6: millón, millon, millones, mill., mdp, mdd
    9: millardo, millardos
    12: billón, billones
  other_scales: {9: "billón, billones"}
  units:
    "%": por ciento, por 100, porciento
    pp: punto porcentual, puntos porcentuales, p. p.
    $: dólar, dólares, dolares, peso, pesos
    EUR: euro, euros
    day: dia, dias
    °C: grados centígrados, grados celsius
    gb: giga, gigas
  scaled_units:
    tonne: {6: megatonelada*, 9: gigatonelada*}
    pp: {-2: "punto básico, puntos básicos, puntos base, pb"}
    EUR: {-2: "céntimo, céntimos"}
    $: {-2: "centavo, centavos"}
  not_units: ha, mi, t
  fillers: de
  halves: y medio, y media
  part_links: y, con
  per: por, /
  per_unit: al, a la, cada, la, el
  not_rates: siguiente, anterior, pasado, pasada, próximo, de
  rates: {day: "diarios, diarias", week: "semanal, semanales", month: "mensual, mensuales", year: "anual, anuales"}
  bounds:
    about: aproximadamente, aprox., alrededor de, cerca de, casi, unos, unas, en torno a, en torno al, alrededor del, cerca del
    over: más de, más del, al menos, por lo menos, como mínimo, superior a, superior al, por encima de, por encima del, supera, superó
    under: menos de, menos del, hasta, como máximo, un máximo de, inferior a, inferior al, por debajo de, por debajo del, no más de
  bounds_after: {about: aproximadamente, over: o más, under: "o menos, como máximo"}
  minus: menos
  before_minus: es, era, fue, de, a
  range_links: a, al
  choice_links: o, u
  between: entre, entre el, entre un, entre los
  between_links: y, y el, y un, y los
  ordinal_endings: º, ª, .º, .ª, er, .er, ro, do, to
  forms:
    ordinal: ['\b[Dd]ía \d\d?\b(?! de [a-z]{4})']
  counted: {endings: s, not_words: "tras, antes, después, menos, mientras, pues, entonces, además"}

number_words:
  links_tens: true
  cardinals: {
    0: cero, 2: dos, 3: tres, 4: cuatro, 5: cinco, 6: seis, 7: siete, 8: ocho, 9: nueve, 10: diez, 11: once, 12: doce,
    13: trece, 14: catorce, 15: quince, 16: dieciséis, 17: diecisiete, 18: dieciocho, 19: diecinueve, 20: veinte,
    21: "veintiuno, veintiún, veintiuna", 22: veintidós, 23: veintitrés, 24: veinticuatro, 25: veinticinco, 26: veintiséis,
    27: veintisiete, 28: veintiocho, 29: veintinueve, 30: treinta, 40: cuarenta, 50: cincuenta, 60: sesenta, 70: setenta,
    80: ochenta, 90: noventa, 100: "cien, ciento", 200: "doscientos, doscientas", 300: "trescientos, trescientas",
    400: "cuatrocientos, cuatrocientas", 500: "quinientos, quinientas", 600: "seiscientos, seiscientas",
    700: "setecientos, setecientas", 800: "ochocientos, ochocientas", 900: "novecientos, novecientas"}
  articles: un, una, uno
  ordinals: {
    1: "primero, primer, primera", 2: "segundo, segunda", 3: "tercero, tercer, tercera", 4: "cuarto, cuarta",
    5: "quinto, quinta", 6: "sexto, sexta", 7: "séptimo, séptima", 8: "octavo, octava", 9: "noveno, novena", 10: "décimo, décima"}
  multiples: {12: "docena, docenas"}
  alone: mil
  links: y
  parts:
    3: tercio, tercios, tercera parte, terceras partes
    4: cuarto, cuartos, cuarta parte, cuartas partes
    5: quinto, quintos, quinta parte, quintas partes
    10: décima parte
  doubtful_parts: cuartos
  halves: medio, media, mitad
  of: de, del
  and_a_half: y medio, y media
  point: coma
  article_is_one: true
  idioms: {1.5 hour: "hora y media, una hora y media", 1.5 year: "año y medio", 1.5 month: mes y medio}
  not_numbers: por ciento, los dos, las dos, de media, en medio, por medio, la media, medio de, media de, media del, medio del

calendar:
  months: {9: setiembre}
  date_links: del
  day_endings: º, .º
  weekdays: {0: lun, 2: mié, 3: jue, 4: vie, 5: "sábados, sáb", 6: "domingos, dom"}
  day_groups:
    weekdays: entre semana
    weekend: fin de semana, fines de semana
    all: todos los días, a diario
  until: a, al, hasta, a las, hasta las, hasta el
  time_links: o, y, y el
  am: am, a.m., a. m., de la mañana
  pm: pm, p.m., p. m., de la tarde, de la noche
  doubtful_hour_marks: h, horas, hrs
  at: a las, desde las, hasta las
  sure_at: a las, desde las, hasta las
  named_hours: {0: medianoche, 12: mediodía}

labels:
  stop_words: >-
    el, la, los, las, lo, un, una, unos, unas, de, del, y, e, o, u, a, al, en, con, para, es, son, fue, fueron, era,
    está, están, ha, han, hay, se, su, sus, tu, tus, mi, nuestro, nuestra, este, esta, estos, estas, que, qué, cuál,
    cuánto, cuántos, como, tiene, tienen, tienes, tuvo, puede, puedes, aproximadamente, alrededor, cerca, hasta, desde,
    año, años, euros, dólares, mil, millón, millones, por, si, sí, no, pero, ya, así, te, le, les, me, nos, yo, usted,
    mis, ese, esa, eso, esto, sobre, entre, cada, muy, también, ser, será, sería, serían, estar, tengo, pueden, puedo,
    debe, debes, cuando, donde, cuándo, cómo, cuánta, cuántas, aquí, ahí, dentro, partir, decir, actualmente
  names: {east: '(?<=[a-z] )Este\b|\bEste\b(?! \w)|(?<=\b[aed]l )este\b|(?<=región )este\b(?! (?:mes|año|trimestre))'}
  endings: {iones: ion, les: l, res: r, des: d, ss: ss, us: us, s: ""}
  loose_endings: a, o, e
  cognates: {cion: tion, dad: ty, cia: "ce, cy", ia: y, ario: ary, ado: "ed, ate", mento: ment, o: "-, e", a: "-, e", e: "-"}
  same:
    revenue: ingresos, ventas, facturación, comercial, facturó, facturaron
    profit: beneficio, ganancia, utilidad
    cost: coste, costo, cuesta, gasto
    price: precio
    fee: comisión, cuota, tarifa, cargo
    total: totales, suma
    average: promedio, media
    percent: porcentaje, %
    order: pedido
    customer: cliente
    user: usuario
    employee: empleado
    store: tienda
    shipping: envío, enviad*
    return: devolución, devolver, devuelt*
    refund: reembolso, reembolsa*
    warranty: garantía
    storage: almacenamiento
    discount: descuento
    tax: impuesto, iva
    growth: crecimiento
    margin: margen
    quantity: cantidad
    request: solicitud, petición
    monthly: mensual
    annual: anual
    north: norte
    south: sur
    west: oeste
    target: objetivo, meta
    budget: presupuesto
    forecast: previsión, pronóstico
    balance: saldo
    account: cuenta
    invoice: factura
    payment: pago, pagad*, pagar, pagas
    subscription: suscripción
    trial: prueba
    seat: puesto, asiento, licencia
    limit: límite, tope
    minimum: mínimo
    maximum: máximo
    free: gratis, gratuito
    delivery: entrega, entregad*
    express: exprés, urgente
    standard: estándar
    international: internacional
    domestic: nacional
    purchase: compra
    product: producto
    item: artículo
    unit: unidad
    stock: existencias, inventario
    supplier: proveedor
    category: categoría
    region: región
    country: país
    city: ciudad
    channel: canal
    department: departamento
    campaign: campaña
    click: clic
    visit: visita
    visitor: visitante
    session: sesión, sesiones
    conversion: conversión
    churn: abandono
    signup: registro
    subscriber: suscriptor
    member: miembro, socio
    active: activo
    new: nuevo
    open: abierto, apertura
    ticket: incidencia
    response: respuesta
    resolved: resuelto, resolución
    latency: latencia
    uptime: disponibilidad
    file: archivo
    size: tamaño, talla
    weight: peso, pesa
    length: longitud
    width: anchura, ancho
    height: altura
    speed: velocidad
    capacity: capacidad
    temperature: temperatura
    battery: batería
    filter: filtro
    device: dispositivo
    password: contraseña
    character: caracteres
    backup: copia de seguridad
    project: proyecto
    team: equipo
    contract: contrato
    cancellation: cancelación, cancel*
    notice: preaviso
    deadline: plazo
    renewal: renovación, renov*, renuev*
    interest: interés, intereses
    loan: préstamo
    deposit: depósito, fianza
    transfer: transferencia, transferir
    withdrawal: retiro, retirada, retirar, cajero
    card: tarjeta
    transaction: transacción, transacciones
    insurance: seguro
    deductible: franquicia, deducible
    salary: salario, sueldo
    bonus: bono, bonificación
    vacation: vacaciones
    overtime: horas extra
    meal: comida
    travel: viaje
    rent: alquiler
    room: habitación
    night: noche
    breakfast: desayuno
    booking: reserva
    flight: vuelo
    baggage: equipaje, maleta
    guest: huésped
    adult: adulto
    child: niño
    people: personas
    patient: paciente
    dose: dosis
    student: estudiante, alumno
    population: población, habitantes
    point: punto
    rating: valoración, calificación
    net: neto
    gross: bruto
    share: participación
    market: mercado
    cash: efectivo
    debt: deuda
    loss: pérdida
    electronic: electrónica
    clothing: ropa
    furniture: muebles
    food: alimentos, alimentación
    mobile: móvil
    online: en línea
    central: centro
    america: américa
    basic: básico
    seville: sevilla
    london: londres
    sold: vendid*, vendió
    income: renta
    expense: viático
    spend: gastado, gastó
    surcharge: recargo, suplemento
    penalty: penalización, multa
    rate: tasa
    due: vence, vencimiento
    overdue: vencido, atrasado
    credit: crédito
    principal: capital
    mortgage: hipoteca
    saving: ahorr*
    pension: pensión, jubilación
    coverage: cobertura, cubre, cubierto
    claim: siniestro, reclamación
    exchange: canje
    expiry: caduc*, expir*
    valid: válido, validez
    term: permanencia
    duration: duración, dura
    start: inicio, empiez*, comienz*
    end: fin, termina, finaliza
    next: próximo, siguiente
    previous: anterior
    last: último
    current: actual
    remaining: restante, queda, quedan
    used: usado, utilizado, consumido
    usage: uso, consumo
    available: disponible
    included: inclu*
    extra: adicional
    pending: pendiente
    closed: cerrado
    completed: completad*
    failed: fallid*, fallo
    approval: aprob*
    late: tardío
    delay: retras*, demora
    scheduled: programado, previsto
    estimated: estimado
    departure: salida, despeg*
    arrival: lleg*
    boarding: embarque
    gate: puerta
    cabin: cabina, de mano
    checked: facturado, bodega
    passenger: pasajero
    train: tren
    fare: billete, boleto
    trip: trayecto
    car: coche, vehículo
    driver: conductor
    parking: aparcamiento, estacionamiento
    fuel: combustible, gasolina
    distance: distancia
    range: autonomía, alcance
    pickup: recogida, recoger
    parcel: paquete
    warehouse: almacén
    reorder: reposición
    hotel: alojamiento
    pet: mascota, perro
    cleaning: limpi*
    dinner: cena
    lunch: almuerzo
    single: individual
    double: doble
    family: familia, familiar
    senior: jubilado
    age: edad
    participant: participante, asistente
    meeting: reunión
    recording: grabación
    call: llamada
    message: mensaje
    email: correo
    data: datos
    download: descarg*
    upload: subida
    retention: retención, conserv*
    deleted: elimin*, borrad*
    attempt: intento
    locked: bloque*
    reset: restablec*, reinici*
    login: inicio de sesión
    link: enlace
    update: actualiz*
    installation: instal*
    activation: activación
    support: soporte
    priority: prioridad
    critical: crítico
    high: alto
    low: bajo
    incident: incidente
    downtime: inactividad
    maintenance: mantenimiento
    repair: reparación
    replace: reemplaz*, sustitu*, cambiar
    charge: carga, cargar, recarg*
    power: potencia
    energy: energía, electricidad
    water: agua
    screen: pantalla
    memory: memoria
    noise: ruido
    depth: profundidad
    area: superficie, área
    part: pieza
    appointment: cita
    doctor: médico
    tablet: comprimido, pastilla
    sick: enfermedad
    leave: permiso
    probation: periodo de prueba, período de prueba
    remote: remoto, teletrabajo
    office: oficina
    shift: turno
    training: formación, capacitación, entrenamiento
    course: curso
    class: clase
    exam: examen
    tuition: matrícula
    book: libro
    allowance: dieta, asignación
    manager: gerente, responsable
    headcount: plantilla
    hire: contratación, contratado
    role: vacante
    attrition: rotación
    engineering: ingeniería
    finance: finanzas
    operation: operaciones
    legal: jurídico
    research: investigación
    production: producción, producid*
    plant: planta, fábrica
    defect: defect*
    line: línea
    site: sede
    branch: sucursal
    deal: acuerdo, trato
    won: ganad*
    lost: perdid*
    lead: prospecto
    impression: impresión
    view: vista, visualización
    page: página
    bounce: rebote
    search: búsqueda
    organic: orgánico
    social: sociales
    direct: directo
    referral: referido
    ad: anuncio, publicidad
    cart: carrito, cesta
    coupon: cupón
    gift: regalo
    reward: recompensa
    tier: nivel
    review: reseña, opinión
    score: puntuación
    satisfaction: satisfacción
    complaint: queja
    survey: encuesta
    wait: espera
    processing: proces*, tramit*
    occupancy: ocupación
    median: mediana
    peak: pico
    threshold: umbral
    quota: cupo
    daily: diario
    weekly: semanal
    weekend: fin de semana
    holiday: festivo
    fixed: fijo
    business: negocio
    equity: patrimonio
    dividend: dividendo
    fund: fondo
    investment: inversión
    operating: operativo
    foreign: extranjero
    overdraft: descubierto, sobregiro
    instant: inmediat*, instantáne*
    overnight: día siguiente
    economy: económico, turista
    small: pequeño
    medium: mediano
    large: grande
    gold: oro
    silver: plata
    platinum: platino
    compact: compacto
    desktop: escritorio
    laptop: portátil
    phone: teléfono
    headphone: auriculares
    keyboard: teclado
    mouse: ratón
    printer: impresora
    camera: cámara
    chair: silla
    lamp: lámpara
    shoe: zapato, calzado, zapatilla
    jacket: chaqueta
    bike: bicicleta
    coffee: café
    drink: bebida
    toy: juguete
    beauty: belleza
    garden: jardín
    kitchen: cocina
    home: hogar, domicilio
    sport: deporte
    accessory: accesorio
    retail: minorista
    wholesale: mayorista
    partner: colaborador
    rain: lluvia, precipitación
    wind: viento
    humidity: humedad
    month: mes, meses
    week: semana
    day: día
    hour: hora
  periods:
    q1: primer trimestre, t1, 1t, 1er trimestre, 1.er trimestre
    q2: segundo trimestre, t2, 2t, 2º trimestre
    q3: tercer trimestre, t3, 3t, 3er trimestre, 3.er trimestre
    q4: cuarto trimestre, t4, 4t, 4º trimestre
    h1: primer semestre
    h2: segundo semestre

claims:
  unconfirmed_notice: "Nota: estas cifras no se pudieron confirmar con las fuentes: {figures}."
  more_figures: "{figures} y otras"
  disagreement_notice: "Nota: las fuentes no coinciden. La base de datos y los documentos dan cifras distintas."
  cues:
    conjunction: >-
      y, e, pero, mientras, mientras que, o, u, así que, porque, ya que, aunque, a pesar de, luego, lo que, seguido de,
      seguida de
    link: a, con, en, por, para, de, del, tras, incluido, incluyendo, sobre
    baseline: >-
      frente a, frente al, frente a los, frente a las, respecto a, respecto al, con respecto a, comparado con,
      en comparación con, desde, más que, menos que, vs, en lugar de, en vez de, por encima de, por debajo de,
      por delante de
    level: a, hasta, hasta los, hasta el, alcanz*, lleg*
    respectively: respectivamente
    negation: no, nunca, ya no
    rise: >-
      subi*, sube, suben, aument*, crec*, increment*, alza, más, mayor, superior, por encima de, super*, repunt*, ganó,
      avanz*, dispar*, más alto, más alta, más caro, más cara, más que, más de lo
    fall: >-
      baj*, cay*, caíd*, cae, caen, descen*, disminu*, reduj*, reduc*, retroce*, menos, menor, inferior, por debajo de,
      más barato, perdió, descend*, contraj*, desplom*, más bajo, más baja, menos que, menos de lo
    loss: pérdida*, déficit, negativ*
    gain: beneficio*, ganancia*, superávit
    neutral: >-
      más de, más del, menos de, menos del, al menos, por lo menos, a partir de, de acuerdo con, sin embargo, por favor,
      bajo, darse de baja
    sum: >-
      total*, en conjunto, juntos, juntas, suma*, todos, todas, ambos, ambas, acumulad*, subtotal, incluido,
      incluyendo, combinad*, entre los dos, asciende a, en total, añad*, inclu*, entre todos, entre todas,
      entre las dos, sale por
    average: promedi*, media, medio
    difference: >-
      diferencia, brecha, más, menos, adicional*, extra, falta*, qued*, resta*, resto, ahorr*, más barato, neto,
      por encima de, por debajo de, super*, beneficio, aún, todavía, exce*, desviación, saldo, ventaja, sin, retraso,
      disponible*, pendiente*, reembols*, descont*, deduc*, sobra*, de más, de menos, adelanto, sobrecoste, margen,
      por pagar, más que, menos que, más de lo, menos de lo, más alta, más alto, más baja, más bajo, más cara,
      más caro, quedaría en, se queda en, aventaj*
    change: >-
      cambio, variación, crecimiento, interanual, intermensual, intertrimestral, mejor*, ahorr*, descuento, recargo
    share: >-
      cuota, de, del, represent*, supon*, proporción, parte, porcentaje, margen, tasa, ratio, usad*, utiliz*,
      conversión, aport*, ocupación, participación, concentr*, equival*
    ratio: ratio, relación, veces, doble, triple, rotación, cubr*, alcanza para, dos veces
    each: cada, por, promedi*, media, medio, equival*, sale a, efectiv*, unitario
    product: >-
      total*, cuesta*, cost*, pag*, sería*, serán, es decir, sale, valor, factur*, cobr*, comisión, recib*, reembols*,
      asciende a, sale por, saldría*, quedaría en, se queda en, supon*, equival*, abon*, gast*, corresponde*, obt*,
      acumul*, en total, por pagar, sale a
    discount: >-
      descuento*, rebaj*, ahorr*, tras, después de, reduc*, reembols*, menos, neto, promo*, cupón, quedaría en,
      se queda en
    surcharge: impuesto*, iva, comisión, recargo, propina, interés, intereses, incluido, con, aument*, bruto
    compound_growth: cagr, tcac, anual compuest*, anualizad*
    elapsed: >-
      hace, después, antes, tras, desde, hasta, venc*, retraso, qued*, falta*, caduc*, expir*, termin*, finaliz*, plazo,
      dur*, tard*, dentro de, lleg*, renov*, renuev*, edad, en, entre
    top: top, primeros, primeras, mayores, principales, mejores
    advice: >-
      recomiendo, recomendaría, recomendamos, sugiero, sugeriría, aconsejo, considera, considere, podrías,
      vale la pena, conviene, quieres que, quiere que, desea que, puedo, avísame, mi consejo, mi sugerencia,
      recomendación, siguiente paso, por si acaso, por seguridad, yo, probaría, añadiría, dejaría, esperaría,
      empezaría, reservaría, calcularía, revisaría, apuntaría, intenta, intente, prueba a, procura, procure, calcula,
      calcule, lo mejor es, lo ideal es, es mejor, te conviene, le conviene, también ayuda, una opción es,
      una buena idea, empieza, empiece, comienza con, comience con, prueba con, pruebe, apunta a, apunte a, deja, deje,
      reserva al menos, reserve, espera unos, espere, llega con, llegue con, mantén, mantenga, asegúrate, asegúrese,
      limita, fija, plantéate, podría probar, podemos, podríamos, te propongo, le propongo, propondría, pondría, iría,
      subiría, bajaría, mantendría, merece la pena, lo más prudente, lo prudente
    supposition: si, supongamos, suponiendo, por ejemplo, p. ej., imagina, a este ritmo, hipotétic*, digamos
    yardstick: >-
      benchmark*, regla general, se considera, saludable, analistas, del sector, umbral, ideal*, habitual*,
      como referencia, a modo de referencia, orientativ*, típic*, por lo general, en general, suele, suelen, a menudo,
      lo normal, normalmente, generalmente, lo habitual
    pointer: >-
      paso, pasos, opción, página, páginas, pág., p., pregunta, punto, nota, figura, tabla, capítulo, anexo, consejo,
      método, versión, línea, fila, puesto, n.º, nº, parte, fuente, documento, sección, apartado, top, http, error,
      código
    about_the_answer: palabra, palabras, decimal, decimales, frase, frases, oraciones, viñetas
    closed: cerrad*
    exception: excepto, salvo, a excepción de
    plus: más
    minus: menos
    times: multiplicado por, x
    divided_by: dividido por, dividido entre
    equals: igual a
    future: será, serán, sería, podría, podrían, debería, alcanzará, se espera, se prevé
    speech: informa, reporta, dice, muestra, indica, señala, registra, registró, anunció, confirma
    remark: impulsad*, gracias a, debido a, según, con, tras, cuando, lo que, super*
    part_of: de los cuales, de las cuales, de ellos, incluyendo
    earning: generó, facturó, ingresó, vendió, aportó
    whole_year: anual*, todo el año, año completo, doce meses
    attribute: de, del
    earlier: antes, de antelación, de anticipación
    suggestion: >-
      recomiend*, recomend*, sugier*, suger*, consejo, consejos, avísame, avíseme, escríbenos, escríbeme, si quieres,
      si lo desea, sería razonable, debería bastar, conviene, próximos pasos, por si acaso, de margen, por si,
      recomendable, aconsejable, buena idea, prudente, razonable, realista, buen punto de partida, buen objetivo,
      si lo necesitas, si hace falta, para ir sobre seguro, por precaución, idealmente, de colchón
    out_of: de, sobre, /
    factor: multiplicado por, multiplicando por, dividido por, dividido entre, dividiendo entre
    no_answer: >-
      no encontré, no he encontrado, no pude encontrar, no lo sé, no tengo, no puedo, lo siento, no mencionan,
      no menciona, no hay información, puedo, avísame, no dudes, no dude, espero que
    loosely: normalmente, generalmente, suele*, entre, varía*, según, o, alrededor de
    setting: en, para, entre, sin, durante
    aside: lo que, como
    that: que
    owner: reportó, registró, anunció
    company: s.a., s.l., grupo, empresa, informe
    ended: terminado, finalizado, cerrado el
    quarter: trimestre
    every: todos, todas
    whole: total*, en total, en conjunto, global*, combinad*
    reference: presupuesto*, objetivo*, meta, previsto, previsión, anterior
    between: entre, entre el, entre los, entre un
    asks_advice: >-
      debería, deberíamos, qué hago, cómo podemos, cómo mejorar, cómo reducir, consejo*, aconsej*, recomiend*,
      recomend*, sugier*, suger*, idea, ideas, qué harías
  columns:
    money: >-
      ingresos, ventas, facturación, beneficio, coste, costo, precio, importe, monto, saldo, gasto*, salario,
      presupuesto, valor, impuesto
    count: cantidad, número, unidades, recuento
    percent: porcentaje
    ratio: tasa, cuota, margen, crecimiento, variación
    identifier: código, codigo, puesto, teléfono
    date: fecha, día, vencimiento
    year: año, anio, ejercicio
    quarter: trimestre
    month: mes
    hour: hora
    currency: moneda, divisa
    hundredths: céntimos, centavos
    thousands: miles
    millions: millones
    billions: miles de millones
    per_day: diario, diaria, al día, por día, por noche
    per_week: semanal*, por semana, a la semana
    per_month: mensual*, al mes, por mes
    per_year: anual*, al año, por año, primer año
  scale_notes:
    1000: en miles
    1000000: en millones
    1000000000: en miles de millones
  measures:
    fillers: >-
      cifra, resultado, trimestre, empresa, compañía, grupo, informe, documento, base, según, muestra, indica, alcanzó,
      alcanzaron, ascendió, ascendieron, actualmente, ejercicio, registró, registraron, generó, generaron, obtuvo,
      obtuvimos, situó, situaron, sumó, sumaron, cerró
    same:
      growth: >-
        creció, crecieron, subió, subieron, aumentó, aumentaron, aumento, bajó, bajaron, cayó, cayeron, caída, variación

citations:
  nouns: fuente, documento, pasaje, fragmento, extracto, referencia
  plural_nouns: fuentes, documentos, pasajes, fragmentos, referencias
  sure_nouns: pasaje, pasajes
  ranked_nouns: documento, fuente
  sure_ranked_nouns: pasaje
  doubtful_nouns: referencia, documento
  not_after_number: veces, por ciento, millones, años, meses, semanas, días, horas, minutos
  line_labels: fuente, fuentes
  list_headings: fuente, fuentes, referencias, bibliografía, fuentes consultadas, fuentes utilizadas
  see: ver, véase, consulta, consulte
  pages: página, páginas, pág., págs., pag., diapositiva
  the: el, la, los, las
  and_words: y
  to: a
  of: de, del, en
  sections: sección, capítulo, tabla, figura, párrafo, línea, anexo, apartado, artículo, consultado, actualizado
  according_to: según, de acuerdo con
  attributes: "según, de acuerdo con, indicado en, se indica en, mencionado en, fuente:, fuentes:"
  points_to: ver, véase, consulta, consulte, figura en, aparece en, proviene de
  leads: según, según el, según la, de acuerdo con el, de acuerdo con la, en el, véase
  reports: dice, indica, señala, menciona, muestra, describe, confirma, explica, establece
  determiners: un, una, este, esta, su, tu
  openers: Según, Ver, El, La, En
  handling: guard*, crea*, edit*, descarg*, sub*, abr*, export*, adjunt*
  document_kinds: Política, Informe, Guía, Condiciones, Términos, Reglamento, Contrato
  not_titles: Tu, Ninguna, Desconocid
  remarks: eliminado, oculto, borrador, nombre, fecha, aquí, enlace, nota, fuente
  slots: tu, su, como, estimado
  source_kinds: {sql: base de datos, web: búsqueda web, tool: herramienta, document: "documentos, base de conocimientos"}

disclosure:
  terms:
    data: \b(?:datos?|precios?|cifras?|valor(?:es)?|información|resultados?|importes?|tarifas?|tasas?|fuentes?|respuesta|cotizaci\w+)\b
    it: \b(?:est[oa]s?|puede|pueden|podrían?|posible\w*|quizás?)\b
    current: actualizad\w+|al día|actual(?:es)?|vigentes?|en tiempo real|en vivo|(?:l[oa]s )?más recientes?
  stale:
    - {words: "caché, cache", before: '(?:en|de|desde)(?: la| una)?(?: memoria)?'}
    - {words: "desactualizad*, obsolet*, desfasad*, anticuad*", near: <data>|<it>}
    - {words: "antigu*, archivad*, caducad*", near: '<data> (?:\w+ ){0,3}(?:antigu\w+|archivad\w+|caducad\w+)\b(?! era| fue)'}
    - {words: "cambiado, variado", near: '(?:puede|podría|posible).*desde entonces|<data>.*(?:pueden?|podrían?) haber|(?:puede|posible) que.*<data> hayan?'}
    - {words: conocid*, before: 'últim\w+ <data>'}
    - {words: falló, near: actualización}
    - {words: "diferente*, distint*, diferir, variar", near: '<data> (?:actual|actuales|de hoy) (?:pueden?|podrían?)'}
    - {words: "retraso, demora", before: '<data> (?:tienen?|llevan?|llegan? con)(?: \w+){0,3}'}
    - {words: antigüedad, before: '<data> tienen?(?: \w+){1,3} de'}
  not_current:
    words: actualiz*, al día, actual, actuales, vigente*, tiempo real, vivo, reciente*, válid*, correct*
    patterns:
      - (?:<data>|<it>).{0,60}\bno (?:est\w+|sea\w*|son|es|ser|reflej\w+) (?:(?!sino)\w+ ){0,2}<current>
      - \bno (?:tengo|tenemos|hay|dispongo de|son|es un) (?:acceso a )?<data> <current>
      - \bno (?:se )?(?:pud\w+|(?:he|hemos|ha|han) podido) (?:obtener|consultar|verificar|confirmar) (?:\w+ )?<data> <current>
      - \bno (?:se )?(?:pud\w+|ha\w* podido|han?) actualiza
      - \bno (?:puedo|podemos) (?:garantizar|asegurar|confirmar) que.{0,50}(?:<current>|válid)
      - <data> <current> no (?:están?|estaban?) disponibles?
      - '\b(?:pueden?|podrían?)(?: que)? ya no (?:ser|sean?) (?:correct|válid)'
  sample:
    - {words: "ejemplo, muestra, prueba, demostración", before: '<data> (?:son |es )?(?:solo )?de'}
    - {words: "ficticio*, ficticia*, simulad*, sintétic*, ilustrativ*, inventad*", near: '<data>|fines'}
    - {words: "ejemplo, ejemplos", before: '<data> (?:son|es)(?: solo| sólo| únicamente)?(?: un)?'}
  not_real:
    words: real, reales
    patterns: ['\bno (?:son |es )?<data> real', '<data> no (?:son|es) real']
  labels: desactualizado, ejemplo
  new_thought: ',|\b(?:pero|y|porque|sino|aunque|ya que|así que|por lo que)\b'
  denied_before: '\b(?:no(?! solo)|ning[uú]n\w*|nunca|nada|tampoco|jamás|lejos de|excluy\w+|descart\w+|sin(?! embargo)|ni|en lugar de|en vez de)\b(?: \S+){0,6}'
  denied_after: ' *[:?=] *no\b(?! \w)|(?: \w+){0,2} no se (?:han? )?(?:us|utiliz)| (?:fueron|han sido|se han) (?:excluid|descartad|sustituid)|(?: \w+){0,4}\?'
  advice: (?:por favor )?(?:borr|elimin|vací|descarg|import)[ae]r?\b|si ves?\b
  machinery: '\b(?:navegador|cdn|dns|router|cookies|imágenes|contraseña)\b(?: \w+){0,6}'
  other_thing: ' (?:del|de [st]u|en el|en [st]u) navegador'
  dated_before: '\b(?:a fecha|con fecha|actualizad\w+|actualización|actualizaron|obtenid\w+|obtuvieron|verific\w+|recopila\w+|capturad\w+|consultad\w+|registrad\w+|datan|<data>(?: \w+){0,2} (?:del?|al|son)|datos a)\b[^!?\n]{0,25}'
  not_dated: \b(?:hasta el|vence el|a partir del)
  as_of: a fecha del|<data> (?:son )?del
  ago_before: hace
  few: unos, unas, varios, varias, pocos
  yesterday: ayer
  last: {week: semana pasada, month: mes pasado, year: año pasado}

notices:
  failed: "Nota: esta respuesta no superó una comprobación automática."
  sample: "Nota: esta respuesta usa datos de ejemplo, no datos reales."
  stale: "Nota: los datos de esta respuesta pueden estar desactualizados."
  stale_since: "Nota: los datos de esta respuesta son del {date} y pueden estar desactualizados."
  date_and_time: "{date} a las {time} UTC"

sentences:
  abbreviations: aprox, art, máx, mín, núm, pág, págs, tel
  false_stops:
    - '\b(?:ene|feb|abr|jun|jul|ago|sept?|oct|nov|dic)\.(?= \d)'
  not_abbreviations: bien, no, mar, km

questions:
  openings:
    - '¿\w'
    - '(?:quiere|desea)s?\b'
  lead_ins:
    - '(?:con|por) '
  requests:
    - '(?:por favor, )?(?:especifique|especifica|indique|aclare) '
  courtesies:
    - 'claro|por supuesto|con gusto|hola|gracias|lo siento|por favor|buena pregunta|por ejemplo'
    - '(?:su|tu|la) pregunta es (?:un poco )?ambigua'
    - 'necesito (?:más|saber)\b.*'
  examples:
    - 'por ejemplo\W.*\bo\b'
  disguised_claims:
    - '\bsabías? que\b'
    - '¿(?:verdad|no|cierto)\?'

phones:
  cues: teléfono, telefono, tfno, móvil, celular, llama, llame, llamar, llámanos, llámenos, llámame
  fillers: al, es, el, número

examples:
  quantities:
    1 h 30 min: 90 minute
    el 3T: ""
    20 gigas: 20 gb
    un millón y medio: "1500000"
    hora y media: 1.5 hour
    un mes: 1 month
    3,77 millones: "3770000"
    1.200 millones de euros: 1200000000 EUR
    2 mil millones: "2000000000"
    doscientos treinta y cinco: "235"
    dos millones de dólares: 2000000 $
    49 € al mes: 49 EUR /month
    media hora: 0.5 hour
  dates: {27 de enero de 2024: 2024-01-27}
  clocks: {a las 5: "5:00", "5:30 p. m.": "17:30", a las 18 h: "18:00"}
  invented_source: ["El plazo es de 30 días (Fuente: Manual).", "Según el documento 7, el envío es gratis."]
  no_source: [La fuente está a 20 metros de la casa.]
  stale:
    - Es posible que los precios no estén actualizados.
    - Los datos son del 10 de marzo de 2026.
    - Los datos se obtuvieron hace tres días.
    - El precio actual puede ser diferente.
    - No puedo garantizar que el precio siga vigente.
  not_stale:
    - Los datos no son antiguos sino actuales.
    - Los precios no están desactualizados.
    - No se usaron datos en caché.
    - Tampoco son datos desactualizados.
    - El precio antiguo era más alto.
  sample: [Estos son datos de ejemplo.]
  not_sample: [Estos no son datos de ejemplo.]
  clarifying: ["¡Claro! ¿Se refiere a los últimos 365 días?"]
  not_clarifying: ["El norte vendió más, ¿quiere los detalles?"]
