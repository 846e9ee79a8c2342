# French. CLDR gives the months, the weekdays and the plain names of units.
language: fr

common_words: >-
  le, la, les, de, des, du, et, est, un, une, en, que, qui, pour, dans, sur, au, aux, par, avec, ce, cette, il, elle,
  vous, votre, nous, sont, pas, plus, ne, se, à, a, ou, été, ont, je, soit, était, coûte, vos, sous, jours, environ, l',
  d', n', qu', j', c', s', jusqu', ces, cet, ses, son, sa, leur, leurs, notre, nos, mon, ton, tu, on, ils, elles, y,
  mais, donc, si, très, sans, chez, vers, entre, depuis, après, avant, pendant, selon, chaque, tous, tout, aucun,
  aucune, être, avez, avons, peut, peuvent, pouvez, sera, fait, contre, près, prix, données, délai, mois, ans, an,
  heures, semaines, commande, commandes, livraison, chiffre, ventes, total, gratuit, gratuite, remarque, voici, oui,
  non, -é, -ée, -ées, -és, -eux, -ez, -aient, -ité

quantities:
  scales:
    3: mille
    6: million, millions
    9: milliard, milliards, md, mds, mrd
    12: billion, billions
  units:
    "%": pour cent, pourcent
    pp: point de pourcentage, points de pourcentage
    $: dollar, dollars
    EUR: euro, euros
    CHF: francs suisses
    minute: mn
    day: j, journée, journées
    year: an, année, années
    kb: ko
    mb: mo
    gb: go
    tb: to
    °C: degrés celsius
    mbps: mb/s
    gbps: gb/s
  scaled_units:
    tonne: {6: mégatonne*, 9: gigatonne*}
    pp: {-2: "point de base, points de base, pb"}
    EUR: {-2: "centime, centimes"}
  not_units: cent, cents, mi, mil, sec
  fillers: de, d', autres, ht, ttc
  halves: et demi, et demie
  part_links: et
  per: par, /
  per_unit: chaque, le, la, l', de l'
  rates: {month: "mensuel, mensuels, mensuelles", year: "annuel, annuels, annuelles"}
  bounds:
    about: environ, env., près de, presque, à peu près, approximativement, quelque, autour de, aux alentours de, de l'ordre de
    over: plus de, plus d', au moins, au-delà de, au-dessus de, supérieur à, supérieure à, dépasse, pas moins de
    under: moins de, moins d', au plus, jusqu'à, au maximum, inférieur à, inférieure à, en dessous de, pas plus de
  bounds_after: {about: environ, over: "ou plus, et plus, minimum", under: "ou moins, maximum"}
  minus: moins
  before_minus: est, était, de, à
  range_links: à
  choice_links: ou
  between: entre
  between_links: et
  ordinal_endings: e, er, re, ère, ème, eme, nd, nde, ᵉ
  forms:
    name: ['\b24 ?(?:h|heures)? ?(?:/|sur) ?24\b', '\b7 ?(?:j|jours)? ?(?:/|sur) ?7\b']
  counted: {endings: "s, aux", not_words: "dans, sans, sous, vers, après, depuis, plus, moins, mais, puis, lors, alors, vous, nous"}

number_words:
  links_tens: true
  cardinals: {
    0: zéro, 2: deux, 3: trois, 4: quatre, 5: cinq, 6: six, 7: sept, 8: huit, 9: neuf, 10: dix, 11: onze, 12: douze,
    13: treize, 14: quatorze, 15: quinze, 16: seize, 17: dix-sept, 18: dix-huit, 19: dix-neuf, 20: vingt, 30: trente,
    40: quarante, 50: cinquante, 60: soixante, 70: "soixante-dix, septante", 71: "soixante et onze, soixante-et-onze",
    72: soixante-douze, 73: soixante-treize, 74: soixante-quatorze, 75: soixante-quinze, 76: soixante-seize,
    80: "quatre-vingts, quatre-vingt, huitante", 90: "quatre-vingt-dix, nonante", 91: quatre-vingt-onze,
    92: quatre-vingt-douze, 93: quatre-vingt-treize, 94: quatre-vingt-quatorze, 95: quatre-vingt-quinze,
    96: quatre-vingt-seize}
  articles: un, une
  ordinals: {
    1: "premier, première", 2: deuxième, 3: troisième, 4: quatrième, 5: cinquième, 6: sixième, 7: septième, 8: huitième,
    9: neuvième, 10: dixième}
  multiples: {12: "douzaine, douzaines", 100: "cent, cents"}
  alone: cent, mille
  links: et
  parts: {3: tiers, 4: "quart, quarts", 5: "cinquième, cinquièmes", 10: "dixième, dixièmes"}
  halves: demi, demie, moitié
  of: de, des, du, d'
  and_a_half: et demi, et demie
  point: virgule
  article_is_one: true
  not_numbers: sur un an, sur un mois, un jour ou, pour cent, à neuf, état neuf, produit neuf, appareil neuf, comme neuf, est neuf, tous les deux, sept.

calendar:
  day_endings: er
  weekdays: {0: "lundis, lun", 1: mardis, 2: mercredis, 3: "jeudis", 4: "vendredis, ven", 5: "samedis, sam", 6: "dimanches, dim"}
  day_groups:
    weekdays: en semaine
    weekend: week-end, week-ends, weekend
    all: tous les jours, 7j/7, 7 jours sur 7
  until: à, au, jusqu'à, jusqu'au
  time_links: ou, et, et le
  doubtful_hour_marks: h, heures, heure
  at: à, dès, avant, vers
  named_hours: {0: minuit}

labels:
  stop_words: >-
    le, la, les, l, de, des, du, d, un, une, et, ou, est, sont, était, a, ont, été, à, au, aux, en, dans, sur, pour,
    avec, ce, cet, cette, ces, il, elle, ils, on, vous, votre, vos, nous, notre, nos, je, j, s, se, son, sa, ses, leur,
    que, qu, qui, quel, quelle, combien, soit, environ, près, élève, atteint, y, c, n, ne, an, ans, année, euros, mille,
    million, millions, milliard, milliards, par, si, mais, donc, pas, me, m, t, tu, te, ton, ta, tes, mon, ma, mes,
    leurs, elles, ça, cela, être, avez, avons, ai, sera, serait, peut, peuvent, pouvez, doit, devez, fait, faut, quand,
    comment, quels, quelles, chaque, entre, dès, sous, jusqu, partir, oui, non, très, aussi, actuellement
  names: {east: '\bEst\b(?!-)|(?<=\bl[''’])est\b'}
  endings: {aux: al, ees: e, ss: ss, us: us, s: "", x: ""}
  loose_endings: le, e
  cognates: {ique: "ic, ical", ite: ity, ie: y, eur: "or, er", aire: "ary, ar", if: ive, el: al, e: "-, ed"}
  same:
    revenue: chiffre d'affaires, ca, ventes, revenus, recettes, commercial
    profit: bénéfice
    cost: coût, coûte, dépenses
    price: prix, tarif
    fee: frais, cotisation
    total: totale, somme
    average: moyenne, moyen
    percent: pourcentage, %
    order: commande
    customer: client
    user: utilisateur
    employee: employé, salarié
    store: magasin, boutique
    shipping: livraison, expédition, expédié*, envoi, port
    return: retour, retourn*, renvoy*
    refund: remboursement, remboursé*, rembourser
    warranty: garantie
    storage: stockage
    discount: remise, réduction
    tax: taxe, tva, impôt
    growth: croissance
    margin: marge
    quantity: quantité
    request: requête
    monthly: mensuel, mensuelle
    annual: annuel, annuelle
    north: nord
    south: sud
    west: ouest
    target: objectif, cible
    forecast: prévision
    actual: réalisé
    balance: solde
    account: compte
    invoice: facture
    payment: paiement, payé*, payer, payez, mensualité, versement
    subscription: abonnement
    plan: forfait, formule, offre
    trial: essai
    seat: siège, licence
    limit: limite, plafond
    minimum: minimal
    maximum: maximal
    free: gratuit, offert
    domestic: national
    purchase: achat
    product: produit
    item: article
    unit: unité
    supplier: fournisseur
    category: catégorie
    region: région
    country: pays
    city: ville
    channel: canal
    department: département
    campaign: campagne
    click: clic
    visit: visite
    visitor: visiteur
    churn: attrition
    signup: inscription
    subscriber: abonné
    member: membre, adhérent
    active: actif
    new: nouveau, nouvelle, nouveaux
    open: ouvert, ouverture
    response: réponse
    resolved: résolu, résolution
    error: erreur
    latency: latence
    uptime: disponibilité
    file: fichier
    size: taille
    weight: poids, pèse
    length: longueur
    width: largeur
    height: hauteur
    speed: vitesse
    capacity: capacité
    temperature: température
    battery: batterie
    filter: filtre
    device: appareil
    password: mot de passe
    character: caractère
    backup: sauvegarde
    project: projet
    team: équipe
    contract: contrat
    cancellation: annulation, résiliation, annul*, résili*
    notice: préavis
    deadline: délai
    renewal: renouvellement, renouvel*
    interest: intérêt
    loan: prêt
    deposit: dépôt, caution, acompte
    transfer: virement, transfert
    withdrawal: retrait, retirer, distributeur
    card: carte
    insurance: assurance
    deductible: franchise
    salary: salaire
    bonus: prime
    vacation: congés, vacances, congé
    overtime: heures supplémentaires
    meal: repas
    travel: voyage, déplacement
    rent: loyer
    room: chambre
    night: nuit, nuitée
    breakfast: petit-déjeuner
    booking: réservation
    flight: vol
    baggage: bagage, valise
    guest: invité
    adult: adulte
    child: enfant
    people: personnes
    student: étudiant
    population: habitants
    rating: évaluation
    gross: brut
    share: part
    market: marché
    cash: trésorerie
    debt: dette
    loss: perte
    electronic: électronique
    clothing: vêtements
    furniture: meubles, mobilier
    food: alimentation
    online: en ligne
    central: centre
    america: amérique
    basic: basique
    london: londres
    geneva: genève
    brussel: bruxelles
    sold: vendu*
    income: revenu
    expense: note de frais
    spend: dépensé*
    surcharge: supplément, majoration
    penalty: pénalité, amende
    rate: taux
    due: échéance, dû
    overdue: impayé*
    credit: crédit
    principal: capital
    mortgage: hypothèque
    saving: épargne, économie
    pension: retraite
    coverage: couvert*, couverture
    claim: sinistre, réclamation
    exchange: échange*
    expiry: expir*, périm*
    valid: valable, valide, validité
    term: engagement
    duration: durée, dure
    start: début*, commence*
    end: fin, termine*
    next: prochain, prochaine, suivant
    previous: précédent
    last: dernier, dernière
    current: actuel
    remaining: restant, reste
    used: utilisé, consommé
    usage: utilisation, consommation
    available: disponible
    included: inclus*, comprend, compris
    extra: supplémentaire, additionnel
    pending: en attente
    closed: fermé, clôturé
    completed: achevé*
    failed: échec, échoué
    approval: approbation, approuv*
    late: tardif
    delay: retard*
    scheduled: prévu, programmé
    estimated: estimé
    departure: départ, décoll*
    arrival: arriv*
    boarding: embarquement
    gate: porte
    cabin: cabine
    checked: soute
    passenger: passager, voyageur
    fare: billet
    trip: trajet
    car: voiture, véhicule
    driver: conducteur, chauffeur
    parking: stationnement
    fuel: carburant, essence
    range: autonomie, portée
    pickup: enlèvement
    parcel: colis
    delivery: livré*
    warehouse: entrepôt
    stock: inventaire
    reorder: réapprovisionnement
    hotel: hôtel, hébergement
    pet: animal, animaux, chien
    cleaning: ménage, nettoy*
    dinner: dîner
    lunch: déjeuner
    single: individuel
    family: famille, familial
    age: âge
    meeting: réunion
    recording: enregistrement
    call: appel
    email: courriel
    data: données
    download: télécharg*
    upload: téléverse*
    retention: conserv*, rétention
    deleted: supprim*
    attempt: tentative
    locked: verrouill*, bloqué
    reset: réinitialis*
    login: connexion
    link: lien
    update: mise à jour
    installation: install*
    activation: activer
    support: assistance
    priority: priorité
    critical: critique
    high: haut
    low: faible, bas
    incident: panne
    downtime: indisponibilité
    maintenance: entretien
    repair: réparation
    replace: remplac*, changez, changer
    charge: recharg*
    power: puissance
    energy: énergie, électricité
    water: eau
    tank: réservoir, bac
    screen: écran
    memory: mémoire
    noise: bruit
    depth: profondeur
    area: surface, superficie
    part: pièce
    appointment: rendez-vous
    doctor: médecin
    tablet: comprimé
    dental: dentaire
    sick: maladie
    probation: période d'essai
    remote: télétravail
    office: bureau
    training: formation, entraînement
    course: cours
    class: classe
    exam: examen
    tuition: scolarité
    book: livre
    allowance: indemnité, allocation
    manager: responsable
    headcount: effectif
    hire: embauche, recrut*
    role: poste
    attrition: rotation
    engineering: ingénierie
    operation: opérations, exploitation
    legal: juridique
    plant: usine
    defect: défaut, défectueux
    line: ligne
    branch: agence, succursale
    deal: affaire
    won: gagné*, remporté*
    lost: perdu
    lead: prospect
    impression: affichage
    view: vue
    bounce: rebond
    sent: envoyé
    unsubscribe: désabonn*, désinscri*
    search: recherche
    organic: organique, naturel
    social: sociaux
    referral: parrainage
    ad: publicité, annonce
    cart: panier
    gift: cadeau
    reward: récompense
    tier: niveau, palier
    review: avis
    complaint: plainte
    survey: enquête, sondage
    wait: attente
    processing: traitement
    occupancy: occupation
    median: médian
    peak: pic, pointe
    threshold: seuil
    daily: quotidien, journalier
    weekly: hebdomadaire
    weekend: week-end
    holiday: férié
    fixed: fixe
    personal: personnel
    business: professionnel
    equity: capitaux propres
    dividend: dividende
    fund: fonds
    investment: investissement, placement
    operating: opérationnel
    foreign: étranger
    overdraft: découvert
    instant: instantané, immédiat
    overnight: lendemain
    economy: économique
    small: petit
    large: grand
    silver: argent
    platinum: platine
    desktop: ordinateur
    laptop: ordinateur portable
    phone: téléphone
    headphone: casque, écouteurs
    keyboard: clavier
    mouse: souris
    monitor: moniteur
    cable: câble
    printer: imprimante
    camera: caméra
    chair: chaise
    lamp: lampe
    shoe: chaussure
    jacket: veste
    bike: vélo
    coffee: café
    drink: boisson
    toy: jouet
    beauty: beauté
    garden: jardin
    kitchen: cuisine
    home: maison, domicile
    accessory: accessoire
    software: logiciel
    hardware: matériel
    retail: détail
    wholesale: gros
    partner: partenaire
    rain: pluie, précipitation
    wind: vent
    humidity: humidité
    month: mois
    week: semaine
    day: jour
    hour: heure
  periods:
    q1: premier trimestre, t1
    q2: deuxième trimestre, t2
    q3: troisième trimestre, t3
    q4: quatrième trimestre, t4
    h1: premier semestre
    h2: second semestre, deuxième semestre

claims:
  unconfirmed_notice: "Remarque : ces chiffres n'ont pas pu être confirmés par les sources : {figures}."
  more_figures: "{figures} et d'autres"
  disagreement_notice: "Remarque : les sources se contredisent. La base de données et les documents donnent des chiffres différents."
  cues:
    conjunction: >-
      et, mais, tandis que, alors que, ou, donc, car, parce que, puisque, bien que, malgré, puis, sinon, soit, ce qui,
      suivi de, suivie de
    link: à, avec, pour, sur, de, après, par, en, y compris
    baseline: >-
      contre, par rapport à, par rapport au, par rapport aux, comparé à, de plus que, de moins que, vs, au lieu de,
      plutôt que, auparavant, devant, derrière, de plus qu', de moins qu'
    level: à, attein*
    respectively: respectivement
    negation: pas, jamais, ne, n'
    rise: >-
      augment*, hausse, progress*, croissance, crû, grimp*, bond*, de plus, supérieur*, au-dessus de, dépass*, gagné,
      gagne, s'accro*, accru*, envol*, plus élevé*, plus cher*, de plus que, de plus qu'
    fall: >-
      baiss*, recul*, diminu*, chut*, repli*, rédui*, réduction, de moins, inférieur*, en dessous de, moins cher,
      perdu, perd, fléchi*, plus faible*, plus bas, plus basse, érosion, contraction, de moins que, de moins qu'
    loss: perte*, déficit, négati*
    gain: bénéfice*, excédent
    neutral: plus de, moins de, au moins, au plus, à partir de, en raison de, à jour
    sum: >-
      total*, ensemble, en tout, somme, cumul*, tous, toutes, les deux, à eux deux, à elles deux, sous-total,
      y compris, compris, combiné*, global*, revient à, au total, en ajoutant, ajout*, inclus*, réunis, réunies,
      s'élève à, le tout
    average: moyen*
    difference: >-
      différence, écart, de plus, de moins, supplémentaire*, manqu*, rest*, économi*, moins cher, plus cher, net,
      moins, au-dessus de, en dessous de, dépass*, bénéfice, encore, excédent, solde, avance, hors, sans, retard,
      disponible*, rembours*, déduction, déduit*, gain, gagn*, restant*, plus tard, plus tôt, en plus, en trop, marge,
      surcoût, en deçà, à rattraper, de plus que, de plus qu', de moins que, de moins qu', plus élevé*, plus faible*,
      plus bas, plus basse, plus cher*, devanc*
    change: variation, évolution, croissance, sur un an, sur un mois, amélior*, économi*, remise, réduction, majoration
    share: >-
      part, de, du, des, sur, représent*, proportion, pourcentage, marge, taux, ratio, utilis*, conversion, contribu*,
      occupation, pèse
    ratio: ratio, rapport, fois, double, triple, rotation, couvr*, suffi*, deux fois
    each: chaque, chacun, chacune, par, moyen*, équiva*, revient à, soit, unitaire, l'unité
    product: >-
      total*, coût*, pai*, pay*, serait, soit, revient à, cela fait, valeur, factur*, frais, recev*, rembours*,
      en tout, revien*, ça fait, représent*, s'élève à, correspond*, touch*, gagn*, débours*, compter, comptez,
      au total
    discount: remise*, réduction*, rabais, économi*, après, rembours*, moins, net, promo*, ht
    surcharge: taxe*, tva, ttc, frais, supplément, majoration, pourboire, intérêt*, compris, avec, augment*, brut
    compound_growth: cagr, tcac, tcam, annualisé*
    elapsed: >-
      il y a, après, avant, plus tard, plus tôt, depuis, jusqu'au, jusqu'à, d'ici, échéance, retard, rest*, expir*,
      termin*, fin, délai, dur*, sous, arriv*, renouvel*, âge, âgé*, pendant, dans, en, entre
    top: top, premiers, premières, principaux, principales, meilleurs, meilleures
    advice: >-
      je recommande, je vous recommande, nous recommandons, je suggère, je vous suggère, je conseille,
      je vous conseille, envisagez, pensez à, vous pourriez, il vaut mieux, voulez-vous, souhaitez-vous, je peux,
      n'hésitez pas, mon conseil, recommandation, prochaine étape, par précaution, par sécurité, mieux vaut, visez,
      prévoyez, prévoir, comptez plutôt, essayez, privilégiez, gardez, attendez, je viserais, je prévoirais,
      je partirais, je commencerais, le mieux est, l'idéal est, il serait, nous pourrons, nous pourrions, on pourrait,
      à votre place, commencez, commence, testez, tentez, optez, choisissez plutôt, limitez, fixez, réservez plutôt,
      laissez, arrivez, comptez large, vérifiez, assurez-vous, veillez à, gardez en tête, vise, essaie, prévois,
      tu pourrais, je te conseille, je propose, je vous propose, je pourrais, je mettrais, je garderais, j'ajouterais,
      j'attendrais, je choisirais, il est prudent, il est préférable, il est conseillé, le plus simple,
      ça vaut le coup, cela vaut la peine, fixez-vous
    supposition: si, s'il, supposons, en supposant, par exemple, p. ex., imaginons, à ce rythme, hypothèse, disons
    yardstick: >-
      benchmark*, règle générale, considéré*, sain, saine, analystes, du secteur, seuil, idéal*, habituel*,
      à titre indicatif, à titre d'exemple, à titre de comparaison, ordre de grandeur, typique*, en général,
      généralement, souvent, en règle générale, couramment, la norme, repère
    pointer: >-
      étape, étapes, option, page, pages, p., question, point, note, figure, tableau, chapitre, annexe, conseil,
      méthode, version, ligne, rang, n°, partie, source, document, section, top, http, erreur, code
    about_the_answer: mot, mots, décimale, décimales, phrase, phrases
    closed: fermé*
    exception: sauf, excepté, hormis, à l'exception de
    plus: plus
    minus: moins
    times: fois, multiplié par, x
    divided_by: divisé par
    equals: égale, égal à, font
    future: sera, seront, serait, pourrait, pourraient, devrait, devraient, atteindra
    speech: indique, annonce, montre, rapporte, mentionne, affiche, enregistre, confirme
    remark: porté*, tiré*, grâce à, en raison de, selon, d'après, avec, après, lorsque, ce qui, dépass*
    part_of: dont, y compris
    earning: généré, rapporté, réalisé, vendu
    whole_year: annuel*, toute l'année, sur l'année, douze mois
    attribute: de
    earlier: avant, plus tôt, à l'avance
    suggestion: >-
      recommand*, suggère, suggestion*, conseill*, astuce*, n'hésitez pas, dites-le-moi, recontactez,
      si vous le souhaitez, si vous voulez, serait raisonnable, devrait suffire, prochaines étapes, par précaution,
      de marge, au cas où, préférable, judicieux, bonne idée, prudent, raisonnable, réaliste, bon point de départ,
      bon objectif, si besoin, au besoin, par prudence, pour être tranquille, pour être sûr, idéalement
    out_of: sur, /
    factor: multiplié par, en multipliant par, divisé par, en divisant par
    no_answer: >-
      pas trouvé, ne trouve pas, je ne sais pas, je n'ai pas, je ne peux pas, désolé*, ne mentionne pas,
      ne mentionnent pas, aucune information, je peux, n'hésitez pas, j'espère
    loosely: généralement, habituellement, en général, entre, varie*, selon, ou, vers
    setting: en, dans, pour, chez, parmi, hors, pendant, au
    aside: ce qui, comme
    that: que, qu'
    owner: a annoncé, a enregistré, a publié
    company: sa, sas, sarl, groupe, société, entreprise, rapport
    ended: clos, terminé
    quarter: trimestre
    every: tous, toutes
    whole: total*, en tout, au total, global*, cumul*
    reference: budget*, objectif*, cible, prévu, prévision*, précédent*, n-1
    between: entre
    asks_advice: >-
      dois-je, devrais-je, devons-nous, devrions-nous, que faire, comment améliorer, comment réduire,
      comment augmenter, conseil*, astuce*, recommand*, sugg*, idée, idées
  columns:
    money: >-
      ca, chiffre d'affaires, ventes, bénéfice, coût, cout, prix, montant, solde, dépenses, frais, salaire, budget,
      valeur, loyer
    count: nombre, nb, quantité, unités, effectif
    percent: pourcentage
    ratio: taux, part, marge, croissance, variation, évolution
    identifier: numéro, référence, rang, téléphone
    date: jour, échéance
    year: année, annee, exercice
    quarter: trimestre
    month: mois
    hour: heure
    currency: devise
    hundredths: centimes
    thousands: milliers, k€
    millions: m€
    billions: milliards, md€, mds
    per_day: quotidien*, par jour, par nuit
    per_week: hebdomadaire*, par semaine
    per_month: mensuel*, par mois
    per_year: annuel*, par an, à l'année, première année
  scale_notes:
    1000: en milliers, en k€
    1000000: en millions, en m€
    1000000000: en milliards
  measures:
    fillers: >-
      chiffre, résultat, trimestre, entreprise, société, groupe, rapport, document, base, selon, montre, indique,
      élevé, établi, réalisé, actuellement, exercice, élève, élevait, établit, enregistré, généré, totalisé, ressort,
      ressorti, affiche, dégagé
    same:
      growth: augmenté, progressé, hausse, baissé, reculé, baisse, recul, variation

citations:
  nouns: extrait, référence, réf., résultat de recherche
  plural_nouns: extraits, références
  doubtful_nouns: référence, réf.
  not_after_number: fois, pour cent, millions, ans, mois, semaines, jours, heures
  list_headings: références, bibliographie, sources utilisées, sources citées
  see: voir, voir aussi, cf.
  pages: diapositive
  the: le, la, les, l'
  and_words: et
  to: à
  of: de, du, dans
  sections: chapitre, tableau, paragraphe, ligne, annexe, article, consulté, mis à jour
  according_to: selon, d'après
  attributes: "selon, d'après, indiqué dans, précisé dans, mentionné dans, source :, sources :"
  points_to: voir, consultez, figure dans, se trouve dans, provient de
  leads: selon, d'après, selon le, selon la, d'après le, d'après la, dans le, voir
  reports: indique, précise, mentionne, montre, décrit, confirme, explique, stipule
  determiners: un, une, ce, cette, votre, notre
  openers: Selon, Voir, Le, La, Dans
  handling: enregistr*, cré*, modifi*, télécharg*, ouvr*, export*, joign*
  document_kinds: Manuel, Politique, Rapport, Conditions, Règlement, Contrat, CGV, Notice
  not_titles: Votre, Aucun, Inconnu
  remarks: supprimé, masqué, brouillon, nom, ici, lien
  slots: votre, sur, comme, cher
  source_kinds: {sql: base de données, web: recherche web, tool: outil, document: base de connaissances}

disclosure:
  terms:
    data: \b(?:données?|prix|tarifs?|chiffres?|valeurs?|informations?|résultats?|montants?|taux|cours|sources?|réponse|stocks?)\b
    it: \b(?:ils?|elles?|ces?|cela|ceci|peut|peuvent|pourrai\w+)\b
    current: à jour|d'actualité|actuel\w*|en temps réel|en direct|(?:les )?plus récent\w*
  stale:
    - {words: cache, before: '(?:en|du|(?:depuis|dans|de) (?:le|un|notre))'}
    - {words: "obsolète*, périmé*, caduc*", near: <data>}
    - {words: "dépassé*", before: '<data>(?: \S+){0,2} (?:est|sont|être|soi\w+)(?: \w+)?'}
    - {words: "obsolète*", near: <it>}
    - {words: "ancien*, archivé*, daté*", near: '<data> (?:\w+ ){0,3}(?:ancien|archivé|daté)|ancien\w* <data>(?! étai)'}
    - {words: "changé, évolué, varié, changer, évoluer", near: '(?:peu\w+|pourrai\w+|ont pu|a pu).*(?:depuis|entre temps)|<data>.*(?:peu\w+|pourrai\w+) avoir'}
    - {words: connu*, before: 'derni\w+ <data>'}
    - {words: échoué, near: actualisation|mise à jour}
    - {words: "changé, évolué", near: '(?:se peut|possible) que.*(?:ait|aient)|<data> (?:a|ont) (?:peut être|pu|sans doute)'}
    - {words: "différ*, varier", near: '<data> (?:actuels?|actuelles?|du jour) (?:peu\w+|pourrai\w+)'}
    - {words: "différé*, retardé*", before: '<data> (?:est|sont)'}
    - {words: indisponible*, near: '<data> <current>'}
  not_current:
    words: >-
      à jour, actualité, actuel*, temps réel, direct, récent*, actualisé*, actualiser, valable*, exact*, mettre à jour
    patterns:
      - (?:<data>|<it>).{0,60}\b(?:ne|n')\b.{0,30}\b(?:pas|plus) (?:\w+ |peut être )?<current>
      - \bpas (?:de|une?|des|accès aux?) <data> <current>
      - \bpas pu (?:récupérer|obtenir|vérifier|confirmer) (?:\w+ )?<data> <current>
      - \bpas (?:pu être |été )(?:actualisé|mise?s? à jour)
      - \b(?:pas pu|impossible d[e']) ?(?:actualiser|mettre à jour)
      - \bimpossible d[e'] ?(?:récupérer|obtenir|vérifier) (?:\w+ )?<data> <current>
      - \bpas (?:garantir|confirmer|certain|sûr) que.{0,50}(?:<current>|(?:encore|toujours) (?:valable|exact))
      - <data> <current> ne sont pas disponibles
      - \b(?:peut être plus|(?:peu|pourrai)\w+ ne plus être) (?:exact|valable)
  sample:
    - {words: "exemple, exemples, démonstration, démo, test, échantillon", before: "<data> (?:d'|de)"}
    - {words: "fictif*, fictive*, simulé*, synthétique*, factice*, inventé*", near: <data>}
    - {words: "illustratif, exemple, illustration", before: "à titre(?: d')?"}
    - {words: "exemple, exemples", before: '<data> (?:ne sont que des|n''est qu''un|sont des)'}
  not_real:
    words: réel*, vrai*
    patterns: ['\bpas (?:de |des )?(?:<data> réel|vrai\w* <data>)', '<data> ne sont pas réel']
  labels: obsolète, exemple
  new_thought: ',|\b(?:mais|et|car|donc|parce|puisque|cependant|qui|bien que)\b'
  denied_before: \b(?:pas(?! seulement)|(?:ne sont|n'est) plus|aucune?|rien|loin d|jamais|sans|ni|non|nullement|plutôt que|au lieu)\b(?:[ ']\S*){0,6}
  denied_after: " *[:?=] *non\\b|(?: \\w+){0,2} (?:ne|n')[\\w ']{0,12}pas (?:été )?utilisé| (?:a|ont) été (?:exclu|écarté|remplacé|ignoré)|(?: \\w+){0,4} ?\\?"
  advice: (?:veuillez )?(?:vide|supprime|efface|télécharge|importe)[zr]\b|si vous\b
  machinery: '\b(?:navigateur|cdn|dns|routeur|cookies|images|mot de passe)\b(?: \w+){0,6}'
  other_thing: ' (?:du|de votre|par le|par votre) navigateur'
  dated_before: '\b(?:en date du|mise?s? à jour|actualisée?s?|relevée?s?|vérifiée?s?|collectée?s?|récupérée?s?|datent|datant|date|<data>(?= $)|<data>(?: \w+){0,2} (?:du|au|de|d''))\b[^!?\n]{0,25}|(?:^|[.\n(] ?)au '
  not_dated: \b(?:jusqu'au|expire le|à partir du)
  as_of: en date de|datent de
  ago_before: il y a, datent de, date de
  few: quelques, plusieurs
  yesterday: hier
  last: {week: semaine dernière, month: mois dernier, year: "an dernier, année dernière"}

notices:
  failed: "Remarque : cette réponse n'a pas passé un contrôle automatique."
  sample: "Remarque : cette réponse utilise des données d'exemple, et non des données réelles."
  stale: "Remarque : les données de cette réponse sont peut-être obsolètes."
  stale_since: "Remarque : les données de cette réponse datent du {date} et sont peut-être obsolètes."
  date_and_time: "{date} à {time} UTC"

sentences:
  abbreviations: art, cf, réf, tél
  false_stops:
    - '\b(?:janv|févr|avr|juil|sept|oct|nov|déc|env)\.(?= \d)'
    - '\bM\.(?= [A-Z])'
  not_abbreviations: []

questions:
  openings:
    - '(?:voulez|souhaitez|parlez|pouvez|pourriez)-vous\b'
    - '(?:veux-tu|dois-je)\b'
    - '(?:pour |de |sur )?quel(?:le)?s?\b'
  lead_ins:
    - 'par '
  requests:
    - '(?:veuillez|merci de) (?:préciser|indiquer)\b'
  courtesies:
    - 'bien sûr|volontiers|bonjour|merci|désolée?|bonne question|par exemple'
    - 'votre question est (?:un peu )?ambiguë'
    - 'j''ai besoin (?:de plus|d''une précision)\b.*'
  examples:
    - 'par exemple\W.*\bou\b'
  disguised_claims:
    - '\bsaviez-vous\b'
    - '\bn''est-ce pas\b'

phones:
  cues: téléphone, tél, portable, appelez, appeler, appelle, composez, joindre, joignable
  fillers: nous, moi, le, au, est, numéro

examples:
  quantities:
    en 2 h 15: 135 minute
    12€50: 12.50 EUR
    100 Mb/s: 100 mbps
    49 € HT par mois: 49 EUR /month
    un an et demi: 1.5 year
    30 mn: 30 minute
    24h/24: ""
    853 382 habitants: "853382"
    2,5 millions d'euros: 2500000 EUR
    quatre-vingt-dix-sept: "97"
    deux cent vingt et un: "221"
    deux ans et demi: 2.5 year
    49 € par mois: 49 EUR /month
    50 Go: 50 gb
    sous 48 h: 48 hour
  dates: {1er février 2024: 2024-02-01, 03/04/2024: 2024-04-03}
  clocks: {17h30: "17:30", à 18 h: "18:00", à 2 h 15: "2:15"}
  invented_source: ["Le délai est de 30 jours (Source : Manuel).", "Selon le document 7, la livraison est gratuite."]
  no_source: [La source est à 20 mètres de la maison.]
  stale:
    - Ces prix ne sont peut-être plus à jour.
    - Les données datent du 10 mars 2026.
    - Les prix ont été relevés il y a trois jours.
    - Le prix actuel peut être différent.
    - Je n'ai pas pu actualiser les prix.
    - Ces données datent de trois jours.
  not_stale:
    - Ces prix ne sont pas obsolètes.
    - Aucune donnée en cache n'a été utilisée.
    - Rien de tout cela n'est obsolète.
    - Le prix a dépassé la moyenne.
    - Les données ne sont plus obsolètes.
  sample: [Ce sont des données d'exemple.]
  not_sample: [Ce ne sont pas des données d'exemple.]
  clarifying: ["Bien sûr ! Veuillez préciser la période."]
  not_clarifying: ["Le Nord a vendu le plus, voulez-vous des détails ?"]
