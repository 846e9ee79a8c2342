# German. CLDR gives the months, the weekdays and the plain names of units.
language: de

common_words: >-
  der, die, das, und, ist, von, zu, den, mit, für, auf, im, des, sich, nicht, ein, eine, einen, einem, einer, dem, sie,
  es, auch, als, bei, nach, wird, werden, sind, wurde, oder, aus, um, am, hat, haben, bis, pro, ich, wir, ihr, ihre, in,
  an, was, beträgt, kostet, über, zum, zur, gibt, lag, betrug, etwa, rund, sein, kann, können, gilt, umsatz, kein,
  keine, keinen, dies, diese, dieser, dieses, diesen, du, dein, deine, dir, dich, uns, unser, unsere, ihnen, ihren,
  ihrem, ihrer, wie, nur, noch, schon, aber, wenn, dass, weil, durch, ohne, unter, zwischen, seit, ab, vom, beim, mehr,
  alle, jetzt, hier, bitte, ja, nein, war, waren, wurden, liegt, lagen, betragen, kosten, stieg, sank, insgesamt, davon,
  laut, siehe, möglicherweise, innerhalb, dauert, endet, muss, müssen, leider, derzeit, aktuell, also, bzw, Sie, Ihr,
  Ihre, Ihnen, Ihren, Umsatz, Preis, Preise, Daten, Tage, Tagen, Wochen, Monat, Monate, Monaten, Jahr, Jahre, Jahren,
  Stunden, Minuten, Uhr, Prozent, Mio, Mrd, Millionen, Milliarden, Quelle, Quellen, Seite, Hinweis, Kunden, Bestellung,
  Bestellungen, Versand, Gesamt, Kosten, -ung, -ungen, -lich, -liche, -lichen, -keit, -isch, -ische, -ischen

quantities:
  scales:
    3: tausend, tsd, tsd.
    6: million, millionen, mio, mio., mill.
    9: milliarde, milliarden, mrd, mrd., mia.
    12: billion, billionen, bio.
  scale_letters: {3: t}
  units:
    "%": prozent, prozentig*, v. h.
    pp: prozentpunkt, prozentpunkte, prozentpunkten, %-punkte, %-punkten
    $: dollar, dollars
    EUR: euro, euros
    CHF: franken
    lb: pfund
    second: sekunden, sek, sekündig*
    minute: minuten, minütig*, gehminuten, fahrminuten, freiminuten
    hour: stunden, std, std., stündig*, arbeitsstunden
    day: tag, tage, tagen, tages, tägig*, werktag*, arbeitstag*, kalendertag*, bankarbeitstag*, urlaubstag*
    week: wochen, wöchig*, kalenderwochen, arbeitswochen
    month: monat, monate, monaten, monats, monatig*, kalendermonat*
    year: jahr, jahre, jahren, jahres, jährig*
    decade: jahrzehnt*
    m: metern
    km: kilometern
    litre: litern
    m2: qm, quadratmetern
    km2: quadratkilometern
    °C: grad celsius
  scaled_units:
    pp: {-2: "basispunkt, basispunkte, basispunkten"}
    EUR: {-2: "cent, cents, ct"}
    CHF: {-2: rappen}
    tonne: {6: megatonne*, 9: gigatonne*}
  signs: {CHF: Fr}
  not_units: mi, mo, mos, hundred
  fillers: weitere, weiteren, volle, vollen, ganze, zusätzliche, netto, brutto
  part_links: und
  per: pro, je, /
  per_unit: im, am, in der, die, jeden, jede, jedes
  rates: {hour: stündlich, day: täglich, week: wöchentlich, month: "monatlich, mtl.", year: "jährlich, p. a., p.a."}
  rates_before: {hour: stündlich, day: täglich, week: wöchentlich, month: monatlich, year: jährlich}
  bounds:
    about: etwa, rund, ungefähr, circa, zirka, ca., ca, knapp, fast, beinahe, nahezu, gut, annähernd, schätzungsweise, um die
    over: über, mehr als, mindestens, mind., wenigstens, höher als, größer als, nicht weniger als
    under: unter, weniger als, höchstens, maximal, max., bis zu, nicht mehr als, niedriger als
  bounds_after: {over: oder mehr, under: oder weniger}
  minus: minus
  before_minus: ist, war, bei, auf, von, beträgt, betrug
  range_links: bis
  choice_links: oder
  between: zwischen
  between_links: und
  ordinal_endings: te, ter, ten, tes, ste, sten
  ordinal_stop: true
  decade_endings: er
  forms:
    name: ['\b[1-4]\. (?:Quartal|Halbjahr)', '(?:§|\bAbs\.) ?\d+']
    ordinal: ['\b(?:am|zum|ab dem|im|der|die|das|den|dem) \d\d?\. ']
  year_marks: GJ, FY
  counted: {capitalised: true}

number_words:
  joined: true
  joined_endings: mal, fach, fache, fachen
  ones_first: true
  cardinals: {
    0: "null", 1: eins, 2: zwei, 3: drei, 4: vier, 5: fünf, 6: sechs, 7: sieben, 8: acht, 9: neun, 10: zehn, 11: elf,
    12: zwölf, 13: dreizehn, 14: vierzehn, 15: fünfzehn, 16: sechzehn, 17: siebzehn, 18: achtzehn, 19: neunzehn,
    20: zwanzig, 30: "dreißig, dreissig", 40: vierzig, 50: fünfzig, 60: sechzig, 70: siebzig, 80: achtzig, 90: neunzig}
  articles: ein, eine, einen, einem, einer, eines
  ordinals: {
    1: "erste, ersten, erster, erstes", 2: "zweite, zweiten, zweiter, zweites", 3: "dritte, dritten, dritter, drittes",
    4: "vierte, vierten", 5: "fünfte, fünften", 6: "sechste, sechsten", 7: "siebte, siebten", 8: achte,
    9: "neunte, neunten", 10: "zehnte, zehnten"}
  multiples: {12: dutzend, 100: hundert}
  alone: hundert, tausend
  links: und
  parts: {3: "drittel, dritteln", 4: "viertel, vierteln", 5: fünftel, 6: sechstel, 8: achtel, 10: zehntel}
  halves: halbe, halben, halbes, halber, hälfte
  of: der, des, von, aller
  and_a_half: einhalb, undeinhalb
  point: komma
  article_is_one: true
  idioms:
    "1.5": anderthalb, eineinhalb
    15 minute: viertelstunde
    45 minute: dreiviertelstunde
    1 month: einmonatig*
    1 year: einjährig*
  not_numbers: eines tages, außer acht, in acht, acht geben

calendar:
  weekdays:
    0: montags, mo
    1: dienstags, di
    2: mittwochs, mi
    3: donnerstags, do
    4: freitags, fr
    5: samstags, sonnabend, sa
    6: sonntags, so.
  day_groups:
    weekdays: werktags, wochentags, unter der woche
    weekend: wochenende, wochenenden
    all: täglich, jeden tag, die ganze woche
  until: bis, bis zum, bis einschließlich
  time_links: oder, und, und dem
  pm: pm, p.m.  # but "am" is a German word
  hour_marks: uhr
  named_hours: {0: mitternacht}

labels:
  stop_words: >-
    der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, und, oder, ist, sind, war, waren, wird, werden,
    wurde, wurden, hat, haben, hatte, hatten, von, vom, zu, zum, zur, mit, für, auf, im, in, am, an, bei, beim, nach,
    aus, um, bis, als, auch, sich, es, sie, ihr, ihre, ihren, ihrem, ihrer, wir, ich, du, dein, deine, unser, unsere,
    dies, diese, dieser, dieses, wie, was, wann, viel, viele, etwa, rund, ca, über, unter, nur, noch, liegt, lag, lagen,
    liegen, beträgt, betrug, betragen, kann, können, gibt, jahr, jahre, euro, tausend, million, millionen, mio,
    milliarden, mrd, pro, je, also, dann, wenn, dass, aber, schon, sehr, so, da, dafür, damit, davon, dabei, ab, seit,
    vor, durch, uns, ihnen, dir, dich, man, mein, meine, deinen, unseren, diesem, diesen, welche, welcher, sein, bin,
    bist, hast, habe, kannst, muss, müssen, soll, würde, wäre, wären, gilt, gelten, bitte, ja, nein, derzeit, aktuell,
    ungefähr, knapp, jeweils, innerhalb
  endings: {ungen: ung, innen: "", ern: er, en: "", es: "", e: "", s: "", n: ""}
  loose_endings: er
  compounds: true
  cognates: {io: ion, ie: y, ik: "ic, ics", tat: ty, iv: ive, ell: al, isch: "ic, ical", tur: ture, anz: ance, enz: "ence, ency"}
  same:
    revenue: umsatz, umsätze, erlös, erlöse, einnahmen, gesamtumsatz, jahresumsatz, vertrieb
    profit: gewinn
    cost: kosten, kostet, ausgaben
    price: preis
    fee: gebühr, entgelt, beitrag
    total: gesamt, insgesamt, summe
    average: durchschnitt, durchschnittlich, schnitt
    percent: prozent, %
    order: bestellung, auftrag, aufträge
    customer: kunde, kundin
    user: nutzer, benutzer
    employee: mitarbeiter, mitarbeitende, beschäftigte
    store: filiale
    shipping: versand, verschickt, versendet, versandt
    return: rückgabe, rücksendung, retoure, zurückgeben, zurückgegeben, zurücksenden, zurückschicken
    refund: erstattung, rückerstattung, erstattet, erstatten
    warranty: garantie
    storage: speicher, speicherplatz
    discount: rabatt
    tax: steuer, mwst
    growth: wachstum
    margin: marge
    quantity: menge, stück
    request: anfrage
    monthly: monatlich
    annual: jährlich
    north: nord, norden
    south: süd, süden
    east: ost, osten
    west: westen
    target: ziel, zielwert, vorgabe
    forecast: prognose
    actual: istwert
    balance: saldo, kontostand, guthaben
    account: konto, konten
    invoice: rechnung
    payment: zahlung, zahlen, bezahl*, gezahlt
    subscription: abo, abonnement
    plan: tarif, paket
    trial: testphase, testzeitraum, probezeitraum
    seat: sitz, platz, plätze, lizenz
    limit: grenze, obergrenze, höchstgrenze
    minimum: mindest
    maximum: höchst, maximal
    free: kostenlos, gratis, kostenfrei
    delivery: lieferung, zustellung, liefer, geliefert, zugestellt
    international: ausland
    domestic: inland
    purchase: kauf, einkauf
    product: produkt
    item: artikel
    unit: einheit
    stock: bestand, lagerbestand, lager, vorrat, vorrätig
    supplier: lieferant
    category: kategorie
    country: land, länder
    city: stadt, städte
    channel: kanal, kanäle
    department: abteilung
    campaign: kampagne
    click: klick
    visit: besuch
    visitor: besucher
    session: sitzung
    conversion: konversion
    churn: abwanderung
    signup: anmeldung, registrierung
    subscriber: abonnent
    member: mitglied
    active: aktiv
    new: neu
    open: offen, geöffnet, öffnung*
    response: antwort, reaktion
    resolved: gelöst, lösung*, behoben
    error: fehler
    latency: latenz
    uptime: verfügbarkeit
    file: datei
    size: größe
    weight: gewicht, wiegt
    length: länge
    width: breite
    height: höhe
    speed: geschwindigkeit
    capacity: kapazität
    temperature: temperatur
    battery: akku, batterie
    device: gerät
    password: passwort
    character: zeichen
    backup: sicherung
    project: projekt
    contract: vertrag, verträge
    cancellation: kündigung, stornierung, storno, kündig*, stornier*
    notice: kündigungsfrist
    deadline: frist
    renewal: verlängerung, verlänger*
    interest: zins, zinsen, zinssatz
    loan: kredit, darlehen
    deposit: kaution, anzahlung, einzahlung
    transfer: überweisung, überweis*
    withdrawal: abhebung, abheben, geldautomat
    card: karte
    transaction: transaktion
    insurance: versicherung
    deductible: selbstbeteiligung, selbstbehalt
    salary: gehalt, lohn
    bonus: prämie
    vacation: urlaub, urlaubstage, urlaubsanspruch
    parental: elternzeit
    overtime: überstunden
    meal: verpflegung, mahlzeit
    travel: reise
    rent: miete
    room: zimmer
    night: nacht, nächte, übernachtung
    breakfast: frühstück
    booking: buchung, reservierung
    flight: flug, flüge
    baggage: gepäck, koffer
    guest: gast, gäste
    adult: erwachsene
    child: kind
    people: personen, menschen
    dose: dosis
    student: studierende, schüler
    population: bevölkerung, einwohner
    point: punkt
    rating: bewertung
    net: netto
    gross: brutto
    share: anteil
    market: markt
    cash: bargeld
    debt: schulden
    loss: verlust
    electronic: elektronik
    clothing: kleidung, bekleidung
    furniture: möbel
    food: lebensmittel
    mobile: mobil
    central: mitte
    america: amerika
    basic: basis
    enterprise: enterprise
    online: online
    service: dienst
    munich: münchen
    cologne: köln
    vienna: wien
    zurich: zürich
    nuremberg: nürnberg
    geneva: genf
    sold: verkauft*
    income: einkommen
    expense: spesen, aufwand
    spend: ausgegeben
    surcharge: zuschlag, aufschlag, aufpreis
    penalty: strafe, mahngebühr
    rate: quote, rate, satz
    installment: ratenzahlung
    due: fällig*
    overdue: überfällig*
    credit: gutschrift
    principal: darlehensbetrag
    mortgage: hypothek, baufinanzierung
    saving: ersparnis, sparen, spart
    pension: rente, altersvorsorge
    coverage: deckung, abgedeckt, versichert
    claim: schaden, schäden
    exchange: umtausch*, wechselkurs
    expiry: ablauf*, verfall*, verfäll*
    valid: gültig*
    term: laufzeit, mindestlaufzeit
    duration: dauer, dauert
    start: beginn*, startet
    end: ende, endet
    next: nächste
    previous: vorherig*, vorig*, vorjahr, vormonat
    last: letzte
    remaining: verbleib*, übrig, restlich*
    used: genutzt, verbraucht, verwendet, belegt
    usage: nutzung, verbrauch
    available: verfügbar
    included: inklusive, enthalten, enthält, inbegriffen
    extra: zusätzlich*, zusatz
    pending: ausstehend*
    closed: geschlossen
    completed: abgeschlossen, erledigt
    failed: fehlgeschlagen
    approval: genehmig*, freigabe
    late: verspätet*
    delay: verspätung, verzögerung
    scheduled: geplant*, planmäßig*
    estimated: voraussichtlich*, geschätzt*
    departure: abflug, abfahrt, abreise
    arrival: ankunft, anreise, ankomm*
    boarding: einstieg
    gate: flugsteig
    cabin: handgepäck, kabine
    checked: aufgabegepäck, aufgegeben*
    passenger: passagier, fahrgast, fahrgäste
    train: zug, züge, bahn
    fare: fahrpreis, fahrkarte
    trip: fahrt
    car: auto, wagen, fahrzeug
    driver: fahrer
    parking: parkplatz, parken
    fuel: kraftstoff, benzin
    distance: entfernung, strecke
    range: reichweite
    pickup: abhol*
    parcel: päckchen, sendung
    warehouse: lagerhaus
    reorder: nachbestell*, meldebestand
    hotel: unterkunft
    pet: haustier, hund
    cleaning: reinigung, reinigen
    dinner: abendessen
    lunch: mittagessen
    single: einzel
    double: doppel
    family: familie
    senior: senioren
    participant: teilnehmer, teilnehmende
    meeting: besprechung
    recording: aufzeichnung, aufnahme
    call: anruf, gespräch
    message: nachricht
    email: mail
    data: daten, datenvolumen
    download: herunterlad*
    upload: hochlad*
    retention: aufbewahr*, gespeichert
    deleted: gelöscht, lösch*
    attempt: versuch
    locked: gesperrt, sperre
    reset: zurücksetz*, zurückzusetzen
    login: einloggen
    update: aktualisier*
    installation: einrichtung, installier*, montage
    activation: aktivier*, anschluss
    support: kundendienst
    priority: priorität
    critical: kritisch*
    high: hoch, hohe
    low: niedrig
    incident: vorfall, vorfälle, störung
    downtime: ausfall*
    maintenance: wartung
    repair: reparatur
    replace: ersetz*, austausch*, wechsel*
    charge: aufladen, aufgeladen, ladezeit, laden
    power: leistung
    energy: energie, strom
    water: wasser
    tank: behälter
    screen: bildschirm
    memory: arbeitsspeicher
    noise: lautstärke, geräusch
    depth: tiefe
    area: fläche
    load: traglast
    part: teile, ersatzteil
    appointment: termin
    doctor: arzt, ärzte
    tablet: tablette
    dental: zahn*
    sick: krank*
    leave: freistellung
    probation: probezeit
    remote: homeoffice
    office: büro
    shift: schicht
    training: schulung, weiterbildung, fortbildung
    course: kurs
    class: klasse, unterricht
    exam: prüfung
    tuition: studiengebühr
    book: buch, bücher
    allowance: pauschale, zuschuss, freibetrag
    commission: provision
    manager: führungskraft, vorgesetzte
    headcount: mitarbeiterzahl, belegschaft
    hire: einstellung, eingestellt
    role: stelle
    attrition: fluktuation
    engineering: entwicklung, technik
    finance: finanzen
    operation: betrieb
    legal: recht
    research: forschung
    production: produktion, produziert, fertigung
    plant: werk
    defect: ausschuss, defekt*, mangel, mängel
    line: linie
    site: standort
    branch: niederlassung, zweigstelle
    deal: abschluss, abschlüsse
    won: gewonnen
    lost: verloren
    lead: interessent
    impression: einblendung
    view: aufruf
    page: seite
    bounce: absprung*
    sent: gesendet
    unsubscribe: abmeldung
    search: suche
    organic: organisch*
    social: sozial*
    direct: direkt
    referral: empfehlung
    ad: anzeige, werbung
    cart: warenkorb
    coupon: gutschein
    gift: geschenk
    reward: belohnung
    tier: stufe, status
    review: rezension
    score: punktzahl
    satisfaction: zufriedenheit
    complaint: beschwerde, reklamation
    survey: umfrage
    wait: wartezeit
    processing: bearbeit*, verarbeit*
    occupancy: auslastung, belegung
    peak: spitze
    threshold: schwelle*
    quota: kontingent
    daily: täglich*
    weekly: wöchentlich*
    weekend: wochenende
    holiday: feiertag
    fixed: fest
    variable: variabel
    personal: persönlich*, privat
    business: geschäftlich*
    asset: vermögen, aktiva
    equity: eigenkapital
    dividend: dividende
    fund: fonds
    investment: investition, anlage
    operating: operativ*
    foreign: fremdwährung, ausländisch*
    overdraft: dispokredit, überziehung
    instant: sofort*, echtzeit
    overnight: über nacht
    small: klein
    medium: mittel
    large: groß
    silver: silber
    platinum: platin
    compact: kompakt
    laptop: notebook
    phone: telefon, handy
    headphone: kopfhörer
    keyboard: tastatur
    mouse: maus
    cable: kabel
    printer: drucker
    camera: kamera
    chair: stuhl, stühle
    desk: schreibtisch
    lamp: lampe, leuchte
    shoe: schuh
    jacket: jacke
    bike: fahrrad, fahrräder
    coffee: kaffee
    drink: getränk
    toy: spielzeug, spielwaren
    beauty: kosmetik
    garden: garten
    kitchen: küche
    home: haushalt, wohnen
    accessory: zubehör
    retail: einzelhandel
    wholesale: großhandel
    rain: regen, niederschlag
    humidity: luftfeuchtigkeit
    month: monat
    week: woche
    day: tag
    hour: stunde
    region: region, regionen, gebiet
    division: division, sparte, geschäftsbereich
  periods:
    q1: erstes quartal, ersten quartal, erste quartal
    q2: zweites quartal, zweiten quartal, zweite quartal
    q3: drittes quartal, dritten quartal, dritte quartal
    q4: viertes quartal, vierten quartal, vierte quartal
    h1: erstes halbjahr, ersten halbjahr, 1. halbjahr
    h2: zweites halbjahr, zweiten halbjahr, 2. halbjahr

claims:
  unconfirmed_notice: "Hinweis: Diese Zahlen ließen sich anhand der Quellen nicht bestätigen: {figures}."
  more_figures: "{figures} und weitere"
  disagreement_notice: "Hinweis: Die Quellen widersprechen sich. Die Datenbank und die Dokumente nennen verschiedene Zahlen."
  cues:
    conjunction: >-
      und, aber, während, wohingegen, oder, sowie, also, weil, da, obwohl, trotz, dann, danach, sonst, sodass, bzw.,
      gefolgt von
    link: auf, mit, zu, à, für, bei, nach, pro, je, in, inklusive, einschließlich, um, aus
    baseline: >-
      gegenüber, im vergleich zu, im vergleich zum, im vergleich zur, verglichen mit, als, vs, vs., statt, anstatt,
      zuvor, vorher, hinter, ggü., ggü, zum vorjahr, zum vormonat, zum vorquartal, als der, gegenüber der
    level: auf, bei, erreich*
    respectively: beziehungsweise
    negation: nicht, nie, niemals, kein, keine, keinen
    rise: >-
      stieg*, steig*, gestiegen*, anstieg, wuchs*, wächst, gewachsen, zuwachs, zunahme, zugelegt, legte, erhöh*,
      höher*, mehr, plus, über, übertr*, größer, länger, teurer, zuleg*, legten, kletter*, sprang, zunehm*, zugenommen,
      wachs*, verteuer*, mehrkosten, über budget, über plan, über ziel, über dem ziel, über dem budget, zu.
    fall: >-
      sank*, sink*, gesunken*, fiel, fielen, gefallen, rückgang, rückläufig, zurückgegangen, abnahme, verringer*,
      reduzier*, senk*, gesenkt, niedriger*, weniger, minus, unter, günstiger, billiger, kleiner, kürzer, abgenommen,
      rutsch*, brach, eingebrochen, einbruch, schrumpf*, geschrumpft, geringer*, nachgelassen, gab nach, unter budget,
      unter plan, unter ziel, unter dem ziel, unter dem budget, verfehl*, verlor, ab., zurück
    loss: verlust*, defizit, fehlbetrag, negativ*
    gain: gewinn, gewinne, überschuss
    neutral: bis zu, nicht mehr, zum beispiel, mehr erfahren, unter anderem, nicht nur
    sum: >-
      gesamt*, insgesamt, zusammen, summe, summier*, addier*, plus, zuzüglich, zzgl., alle, allen, beide, beiden,
      ergibt, ergeben, macht, kumuliert*, zwischensumme, inklusive, inkl., komplett, gemeinsam, in summe,
      kommen sie auf, kommst du auf, kommt auf, hinzu, dazu, samt, mit allem
    average: durchschnitt*, schnitt, mittel, mittelwert, ø, im schnitt
    difference: >-
      differenz, unterschied, abstand, mehr, weniger, zusätzlich*, weitere*, fehl*, übrig*, bleib*, verbleib*, rest*,
      noch, spar*, erspar*, günstiger, teurer, netto, minus, abzüglich, über, unter, übertr*, gewinn, abweichung,
      vorsprung, ohne, überfällig, später, früher, verfügbar, offen, erstatt*, frei, fehlen, entfernt, verspätung,
      ersparnis, abzug, nach abzug, nachzahl*, ausstehend*, lücke, puffer, luft, drunter, darunter, darüber, zu viel,
      zu wenig, verlust, unter budget, unter dem budget, unter dem ziel, unter plan, unter ziel, über budget,
      über dem budget, über dem ziel, über plan, über ziel
    change: >-
      veränder*, änderung, wachstum*, vorjahr*, vormonat*, vorquartal*, vorwoche, verbesser*, spar*, erspar*, rabatt,
      aufschlag, über, unter, um, unter budget, unter dem budget, unter dem ziel, unter plan, unter ziel, über budget,
      über dem budget, über dem ziel, über plan, über ziel, zum vorjahr, zum vormonat, zum vorquartal
    share: >-
      anteil*, des, der, aller, von, davon, entspr*, entf*, macht, machen, ausmach*, marge, quote, rate, verhältnis,
      genutzt, belegt, auslastung, konversion*, umsatzanteil, marktanteil
    ratio: verhältnis, mal, fach*, faktor, doppelt*, dreifach*, reicht, reichen, reichweite, zweimal
    each: >-
      je, jeweils, pro, jede, jeder, jedes, durchschnitt*, entspr*, umgerechnet, effektiv*, stückpreis, rechnerisch,
      im schnitt, pro kopf, à
    product: >-
      gesamt*, insgesamt, ergibt, ergeben, macht, kostet, kosten, zahl*, bezahl*, wären, das sind, also, wert,
      berechn*, gebühr*, erhalt*, erhält*, bekomm*, erstatt*, fallen, kommen sie auf, kommst du auf, kommt auf, käme*,
      wäre, entspr*, fällig, anfallen, beläuft, belaufen, hochgerechnet, aufs jahr
    discount: >-
      rabatt*, nachlass, spar*, nach, reduzier*, ermäßig*, abzüglich, abzug, erstatt*, netto, gutschein*, nach abzug
    surcharge: >-
      steuer*, mwst, mehrwertsteuer, ust, gebühr*, zuschlag, aufschlag, trinkgeld, zins*, inklusive, inkl., mit, erhöh*,
      brutto
    compound_growth: cagr, jährliche wachstumsrate, annualisiert*
    elapsed: >-
      vor, nach, später, früher, seit, bis, fällig, überfällig, übrig, noch, verbleib*, läuft, abl*, ende*, frist*,
      dauer*, innerhalb, binnen, ankomm*, verlänger*, alt, alter, für, in, zwischen, spätestens
    top: top, ersten, größten, besten, stärksten, führenden, letzten
    advice: >-
      ich empfehle, empfehle ich, wir empfehlen, ich würde, würde ich, ich schlage vor, ich rate, erwägen, sie könnten,
      du könntest, es lohnt sich, möchten sie, möchtest du, soll ich, ich kann, kann ich, sagen sie bescheid,
      mein vorschlag, mein tipp, empfehlung, nächster schritt, sicherheitshalber, zur sicherheit, faustregel,
      am besten, planen sie, plane, plan dir, rechnen sie, rechne, versuchen sie, versuche, versuch, probieren sie,
      probiere, nehmen sie sich, nimm dir, warten sie, achten sie, achte, sie sollten, sollten sie, du solltest,
      solltest du, lohnt sich, lieber, idealerweise, beginnen sie, starten sie, fangen sie, beginne, starte, fang,
      testen sie, teste, setzen sie sich, halten sie sich an, kalkulieren sie, gönnen sie, machen sie am besten,
      überlegen sie, denken sie daran, denk daran, stellen sie sicher, behalten sie, peilen sie, zielen sie, legen sie,
      ich könnte, könnte ich, wir könnten, könnten wir, könnten sie, könntest du, am einfachsten, es hilft, hilft oft,
      im zweifel
    supposition: >-
      wenn, falls, angenommen, zum beispiel, z. b., z.b., beispielsweise, beispiel, bei diesem tempo, hochgerechnet,
      hypothetisch*, sagen wir
    yardstick: >-
      benchmark*, faustregel, richtwert*, gilt als, gelten als, analysten, schwelle*, ideal*, üblich*,
      zur orientierung, als orientierung, anhaltspunkt, erfahrungsgemäß, typisch*, im allgemeinen, meist, meistens,
      branchenüblich*, branchenschnitt, branchendurchschnitt, branchenwert*, in der branche, gesunder, gesunde, gesund,
      faustformel, oft, häufig, in der regel, normalerweise
    pointer: >-
      schritt, schritte, option, seite, seiten, s., frage, punkt, abbildung, abb., tabelle, kapitel, anhang, tipp,
      methode, version, zeile, rang, platz, nr., nr, teil, quelle, dokument, abschnitt, absatz, folie, top, variante,
      http, fehlercode, statuscode
    about_the_answer: wort, wörter, wörtern, worten, nachkommastelle*, dezimalstelle*, satz, sätze, sätzen, stichpunkt*
    closed: geschlossen, ruhetag
    exception: außer, ausgenommen, mit ausnahme, aber nicht
    plus: plus
    minus: minus
    times: mal, multipliziert mit, x
    divided_by: geteilt durch, dividiert durch
    equals: gleich, ergibt
    future: würde, würden, könnte, könnten, soll, sollen, sollte, dürfte, voraussichtlich
    speech: meldet, meldete, nennt, zeigt, zeigte, berichtet, verzeichnet, verzeichnete, bestätigt
    remark: getrieben, dank, wegen, aufgrund, laut, gemäß, mit, nach, bei, wenn, was, übertr*, verfehl*
    part_of: davon, darunter, einschließlich
    earning: erzielte*, erwirtschaftete*, setzte, brachte, verkaufte
    whole_year: jährlich*, jahresumsatz, gesamtjahr*, ganzen jahr, zwölf monate
    attribute: von
    earlier: vor, vorher, früher, zuvor, im voraus
    suggestion: >-
      empfehl*, empfiehlt, vorschlag, vorschläge, tipp, tipps, melden sie sich, melde dich, sagen sie bescheid,
      geben sie bescheid, wenn sie möchten, wenn du möchtest, wäre sinnvoll, sollte reichen, sollte genügen, ratsam,
      nächste schritte, sicherheitshalber, einplanen, einzuplanen, puffer, sinnvoll, hilfreich, bewährt, empfohlen,
      empfehlenswert, anpeilen, anstreben, realistisch*, erfahrungsgemäß, zur not, falls gewünscht, bei bedarf,
      gute idee, guter start*, guter richtwert, sicheren seite
    out_of: von, /
    factor: multipliziert mit, geteilt durch, mal
    no_answer: >-
      nicht finden, nicht gefunden, weiß ich nicht, ich weiß nicht, keine informationen, keine angaben, tut mir leid,
      kann ich nicht, ich kann, sagen sie bescheid, gerne helfe, helfe gern, ich hoffe
    loosely: meist, meistens, normalerweise, in der regel, üblicherweise, zwischen, je nach, variier*, oder, etwa
    setting: in, im, für, bei, unter, ohne, während, letzt*, nächst*
    aside: was, wie
    that: dass
    owner: meldet, meldete, verzeichnete
    company: gmbh, ag, se, gruppe, konzern, unternehmen, bericht
    ended: endend*, beendet*
    quarter: quartal*
    every: alle, allen, aller
    whole: gesamt*, insgesamt, zusammen, in summe
    reference: budget*, ziel, zielwert, plan, planwert, soll, vorgabe, prognose, vorjahr*, vormonat*
    between: zwischen
    asks_advice: >-
      soll ich, sollte ich, sollen wir, sollten wir, wie können wir, tipp, tipps, rat, empf*, vorschlag, vorschläge,
      idee, ideen, was würdest du, was würden sie
  columns:
    money: >-
      umsatz*, erlös*, gewinn, kosten, preis*, betrag, saldo, ausgaben, gebühr*, gehalt, budget, wert, steuer, miete
    count: anzahl, menge, stück*
    percent: prozent
    ratio: quote, anteil, marge, wachstum, veränderung
    identifier: nr, nummer, plz, rang, telefon
    date: datum, tag, zeit, fällig
    year: jahr
    quarter: quartal
    month: monat
    hour: stunde
    currency: währung
    hundredths: cent
    thousands: tsd, tausend, teur, t€
    millions: mio, millionen
    billions: mrd, milliarden
    per_day: täglich*, pro tag, pro nacht
    per_week: wöchentlich*, pro woche
    per_month: monatlich*, pro monat, im monat, monatspreis, monatsbeitrag
    per_year: jährlich*, pro jahr, im jahr, jahrespreis, jahresbeitrag, jahresabo, ersten jahr
  scale_notes:
    1000: in tausend, in tsd, in teur, in t€
    1000000: in millionen, in mio
    1000000000: in milliarden, in mrd
  measures:
    fillers: >-
      zahl, ergebnis, quartal, unternehmen, firma, konzern, bericht, dokument, datenbank, laut, zeigt, nennt, erzielte,
      erreichte, belief, beläuft, aktuell, derzeit, jedoch, geschäftsjahr, erzielt, erzielten, erwirtschaftete,
      erwirtschafteten, erwirtschaftet, verzeichnete, verzeichneten, erreichten, erreicht, beliefen, kam, kamen,
      ausgewiesen, gemeldet
    same:
      growth: stieg, stiegen, gestiegen, wuchs, anstieg, zuwachs, sank, sanken, gesunken, fiel, rückgang, veränderung

citations:
  nouns: quelle, dokument, beleg, textstelle, auszug, suchergebnis, referenz, datenquelle
  plural_nouns: quellen, dokumente, dokumenten, belege, auszüge
  ranked_nouns: dokument, quelle
  doubtful_nouns: referenz
  not_after_number: mal, prozent, millionen, jahre, monate, wochen, tage, stunden, minuten
  line_labels: quelle, quellen, datenquelle
  list_headings: quelle, quellen, quellenangaben, quellenverzeichnis, belege, referenzen, verwendete quellen
  see: siehe, siehe auch, vgl.
  pages: seite, seiten, s., folie
  the: der, die, das, dem, den
  and_words: und
  to: bis
  of: von, des, im
  sections: abschnitt, kapitel, tabelle, abbildung, absatz, abs., zeile, anhang, ziffer, stand, abgerufen
  according_to: laut, gemäß
  attributes: "laut, gemäß, basierend auf, quelle:, quellen:, (aus"
  points_to: siehe, steht in, stehen in, finden sie in, stammt aus, stammen aus
  leads: laut, gemäß, siehe, aus
  reports: zufolge, sagt, besagt, nennt, zeigt, beschreibt, bestätigt, erklärt, erwähnt
  determiners: ein, eine, ihr, ihre, dieses, diese
  openers: Laut, Siehe, Gemäß, Die, Das, Der, Datei
  handling: speicher*, erstell*, bearbeit*, hochlad*, herunterlad*, öffne*, exportier*, laden
  document_kinds: Handbuch, Richtlinie, Bericht, Leitfaden, Anleitung, Bedingungen, AGB, Vertrag, Preisliste
  not_titles: Ihr, Dein, Keine, Unbekannt
  remarks: entfernt, geschwärzt, gekürzt, hinweis, entwurf, datum, hier, quelle
  slots: als, ihr, ihre, auf
  source_kinds: {sql: datenbank, web: "websuche, internetsuche", tool: werkzeug, document: "dokumente, wissensdatenbank"}

disclosure:
  terms:
    data: \w*(?:daten|preise?n?|zahlen|werte?n?|angaben?|information(?:en)?|ergebnisse?n?|kurse?n?|stand|bestände|quellen?|antwort|beträge)\b
    it: \b(?:sie|dies\w*|das(?= ist| kann| könnte| sind)|es|möglicherweise|eventuell|könnten?|kann|können)\b
    current: (?:tages)?aktuell\w*|auf dem (?:neuesten|aktuellen) stand|live|in echtzeit|echtzeit\w*|neuesten?
  stale:
    - {words: "zwischengespeichert*, gecacht*, gecached*"}
    - {words: "cache, zwischenspeicher", before: '(?:aus|im|vom)(?: \w+)?'}
    - {words: "veraltet*, überholt*", near: <data>|<it>}
    - {words: "älter*, alte*, archiviert*, früher*", after: <data>}
    - {words: "geändert, verändert", near: '(?:können|könnten?|kann|möglicherweise|eventuell).*(?:inzwischen|seitdem|mittlerweile|seither|zwischenzeitlich)|(?:inzwischen|seitdem|mittlerweile).*(?:können|könnten?)|<data>.*(?:können|könnten) sich.*haben'}
    - {words: bekannt*, before: 'zuletzt|letzte\w*', after: <data>}
    - {words: fehlgeschlagen, near: aktualisierung|abruf|live abfrage}
    - {words: "älter, alt", before: '<data> (?:ist|sind)(?: \w+){0,3}', after: '|und|sein'}
    - {words: "abweichen, anders, höher, niedriger", near: '(?:aktuell|heutig|derzeitig)\w* <data> (?:kann|können|könnten?)'}
    - {words: "zeitverzögert*, verzögert*", before: '<data> (?:ist|sind|werden)(?: \w+){0,3}'}
    - {words: "gespeichert*, hinterlegt*", before: 'zuletzt|zuvor|früher', after: <data>}
    - {words: "abgerufen*, erfasst*", before: 'zuletzt|zuvor|früher', after: <data>}
  not_current:
    words: >-
      aktuell*, tagesaktuell*, stand, live, echtzeit*, aktualisiert, neueste*, abgerufen, gültig, stimmt, stimmen,
      aktualisieren, korrekt, richtig
    patterns:
      - (?:<data>|<it>).{0,60}\bnicht (?:mehr |ganz |unbedingt |mehr ganz |die |den )?<current>
      - \bkeine <current> ?<data>|\bkeine echtzeitdaten
      - \bnicht (?:mehr )?aktualisiert
      - <current> <data>.{0,30}\bnicht (?:verfügbar|abgerufen|abrufbar)
      - \bnicht um <current> ?<data>
      - <current> ?<data>.{0,30}\bnicht (?:\w+ )?(?:abrufen|laden|ermitteln|prüfen)
      - <data>.{0,20}\bnicht aktualisieren
      - \b(?:nicht (?:garantieren|bestätigen|sagen|sicher)|keine gewähr|unklar),? (?:dass|ob) .{0,50}(?:<current>|noch (?:gültig|stimm))
      - <it>.{0,40}\bnicht mehr (?:gültig|stimmen)
      - \b(?:möglicherweise|eventuell|vielleicht|könnten?|kann|können)\b.{0,30}\bnicht mehr (?:korrekt|richtig)
      - \bkein(?:en zugriff auf)? (?:echtzeit|live ?|aktuelle )<data>
  sample:
    - words: beispieldaten*, testdaten*, demodaten*, musterdaten*, dummydaten*, beispielwerte*, beispielpreise*, beispielzahlen, platzhalterdaten
    - {words: "fiktiv*, simuliert*, synthetisch*, beispielhaft*, erfunden*", near: <data>}
    - {words: "beispiel, demo, test, mock, dummy, platzhalter", before: '^ ?|(?!zum )\w+,?', after: <data>}
    - {words: "veranschaulichung, illustration, demonstration*", before: zur|zu}
    - {words: "beispiel, beispiele, platzhalter", before: '<data> (?:dien\w+ (?:\w+ )?als|sind(?: nur| lediglich)?|ist (?:nur|lediglich) ein)'}
  not_real:
    words: echt*, real*
    patterns: ['\b(?:keine|nicht um) (?:echten|realen) <data>', '<data> sind nicht (?:echt|real)\b']
  labels: veraltet, beispiel
  new_thought: ',|\b(?:aber|und|weil|da|denn|sondern|jedoch|daher|deshalb|obwohl)\b'
  transparent: [',(?= dass )']  # "Ich glaube nicht, dass ..."
  denied_before: '\b(?:nicht(?! nur)|nichts|alles andere als|kein\w*|nie|niemals|ohne|weder|noch(?= veraltet)|statt|anstatt)\b(?: \S+){0,6}'
  denied_after: ' *[:?=] *nein\b|(?: \w+){0,3} (?:nicht|nie) (?:verwendet|genutzt|benutzt|enthalten)|(?: \w+){0,2} wurden? (?:ausgeschlossen|verworfen|ersetzt|ignoriert)|(?: \w+){0,4}\?| (?:ist|sind)(?: \w+){1,3} nicht(?! \w)'
  advice: (?:bitte )?(?:lösche|leere|entferne|lade|importiere)n?\b|(?:wenn|falls) sie\b
  machinery: '\b(?:browser\w*|cdn|dns|router|cookies|bilder|passwort)\b(?: \w+){0,6}'
  other_thing: ' (?:bilder|dateien|passwörter|zugangsdaten|browser)'
  dated_before: '\b(?:\w*stand|erfasst|geprüft|aktualisiert|abgerufen|erhoben|aktualisierung|<data>(?: \w+){0,3} (?:vom|von|aus|sind|ist|wurden?))\b[^!?\n]{0,25}'
  dated_after: '[^.!?\n]{0,20} (?:erfasst|aktualisiert|abgerufen|erhoben|gespeichert)\b'
  not_dated: \b(?:bis|bis zum|ab|ab dem|endet am)
  as_of: '(?:stand:?(?: vom)?|<data> (?:stamm\w+|sind|ist) vo[nm])(?: letzte[nm])?'
  ago_before: vor
  ago_after: alt
  few: einigen, wenigen, mehreren, paar, einige, mehrere
  yesterday: gestern
  last: {week: "letzte woche, letzter woche, letzten woche, vorwoche", month: "letzten monat, vormonat", year: letzten jahr}

notices:
  failed: "Hinweis: Diese Antwort hat eine automatische Prüfung nicht bestanden."
  sample: "Hinweis: Diese Antwort verwendet Beispieldaten, keine Live-Daten."
  stale: "Hinweis: Die Daten dieser Antwort sind möglicherweise veraltet."
  stale_since: "Hinweis: Die Daten dieser Antwort stammen vom {date} und sind möglicherweise veraltet."
  date_and_time: "{date} um {time} UTC"

sentences:
  abbreviations: abs, bzw, ca, evtl, exkl, ggf, inkl, max, mind, nr, sog, vgl, zzgl
  false_stops:
    - '\b(?i:[aiv]o?m|zum|de[mnrs]|die|das) \d\d?\.(?= \w)'
    - '\b\d\d?\.(?= (?:Quartal|Halbjahr|Platz))'
    - '\b(?:Tsd|Mio|Mrd)\.(?= (?:Euro|EUR|Dollar|USD|CHF|Franken|[€$]))'
  not_abbreviations: Art, mm

questions:
  openings:
    - '(?:möchten|wollen|meinen|brauchen|können|könnten) sie\b'
    - '(?:möchtest|willst|meinst|kannst) du\b'
    - 'soll ich\b'
    - '(?:für )?welche'
  lead_ins:
    - 'mit '
  requests:
    - 'bitte (?:geben|nennen|präzisieren) sie\b'
  courtesies:
    - 'gerne?|natürlich|klar|hallo|danke|entschuldigung|gute frage|zum beispiel'
    - '(?:ihre|die) frage ist (?:etwas )?(?:mehrdeutig|unklar)'
    - '(?:dazu|dafür) brauche ich (?:noch )?(?:mehr|weitere|eine)\b.*'
  examples:
    - '(?:zum beispiel|etwa)\W.*\boder\b'
  disguised_claims:
    - '\bwusste(?:n sie|st du)\b'
    - ', (?:oder|richtig|nicht wahr)\?'

phones:
  cues: telefon, telefonnummer, rufnummer, handy, handynummer, mobil, mobilnummer, durchwahl, rufen, ruf, anrufen, erreichen
  fillers: sie, uns, mich, an, unter, ist, lautet, nr

examples:
  quantities:
    3 T€: 3000 EUR
    dreimal: "3"
    ein 2019er Modell: "2019"
    "49,- €": 49 EUR
    zweijährige Garantie: 2 year
    anderthalb Stunden: 1.5 hour
    einen Monat: 1 month
    5 € pro Nutzer und Monat: 5 EUR /month
    "1.234,50 €": 1234.50 EUR
    3,2 Mio. €: 3200000 EUR
    dreiundvierzig Filialen: "43"
    zweihundertfünfzig: "250"
    eine Million Euro: 1000000 EUR
    zweieinhalb Jahre: 2.5 year
    30 Wochen: 30 week
    199 $ pro Monat: 199 $ /month
    2 Stunden und 30 Minuten: 150 minute
    ein Zweifel: ""
  dates: {27. Januar 2024: 2024-01-27, 03.04.2024: 2024-04-03}
  clocks: {17.30 Uhr: "17:30", "18 Uhr": "18:00"}
  invented_source: ["Die Frist beträgt 30 Tage (Quelle: Handbuch).", "Laut Dokument 7 ist der Versand kostenlos."]
  no_source: ["Ihre Bestellung (Referenz: 88213) ist unterwegs.", Die Quelle liegt 20 Meter von dem Haus.]
  stale:
    - Die Preise sind möglicherweise nicht mehr aktuell.
    - "Der Preis liegt bei 40 € (Stand: 10. März 2026)."
    - Die Daten wurden vor drei Tagen abgerufen.
    - Der aktuelle Preis kann abweichen.
    - Ich kann nicht garantieren, dass der Preis noch aktuell ist.
    - Die Kurse sind zeitverzögert.
  not_stale:
    - Veraltet sind die Daten nicht.
    - Die Preise sind nicht veraltet.
    - Es wurden keine zwischengespeicherten Daten verwendet.
    - Ich glaube nicht, dass die Preise veraltet sind.
    - Veraltete Daten wurden ausgeschlossen.
    - Das Modell ist veraltet.
  sample: [Das sind nur Beispieldaten.]
  not_sample: [Das sind keine Beispieldaten.]
  clarifying: ["Gerne! Meinen Sie die letzten 365 Tage?"]
  not_clarifying: ["Wussten Sie, dass der Norden am meisten verkauft hat?"]
