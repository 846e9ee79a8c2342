# English. docs/languages.md says how a pack is laid out.
quantities:
  scales:
    2: hundred
    3: thousand, thousands, tsd
    4: 万, 萬
    5: lakh, lakhs, lac, lacs
    6: million, millions, mn, mln, mio, mil
    7: crore, crores, cr
    8: 亿, 億
    9: billion, billions, bn, bln, mrd
    12: trillion, trillions, tn, trn, tln
  scale_letters: {3: k, 6: "m, mm", 9: b, 12: t}
  units:
    "%": "%, ％, ٪, percent, per cent, per-cent, pct"
    pp: pp, p.p., ppt, ppts, percentage point, percentage points, percentage-point, % point, % points, %-points, %pt, %pts
    $: dollar, dollars, bucks
    USD: us dollars, u.s. dollars
    EUR: euro, euros
    GBP: pounds sterling, british pounds
    JPY: yen, 円
    CNY: yuan, renminbi, 元
    INR: rupee, rupees
    CHF: swiss francs
    nm: nm, nanometer, nanometers, nanometre, nanometres
    mm: mm, millimeter, millimeters, millimetre, millimetres
    cm: cm, centimeter, centimeters, centimetre, centimetres
    m: m, meter, meters, metre, metres
    km: km, kms, kilometer, kilometers, kilometre, kilometres
    inch: inch, inches, ″
    ft: ft, foot, feet
    yard: yd, yds, yard, yards
    mile: mi, mile, miles
    mcg: mcg, µg, μg, microgram, micrograms
    mg: mg, milligram, milligrams
    g: g, gram, grams
    kg: kg, kgs, kilo, kilos, kilogram, kilograms
    tonne: ton, tons, tonne, tonnes, metric tons
    oz: oz, ozs, ounce, ounces
    lb: lb, lbs, pound, pounds
    ml: ml, milliliter, milliliters, millilitre, millilitres
    litre: l, liter, liters, litre, litres
    m3: m³, m3, cubic meters, cubic metres
    tsp: tsp, tsps, teaspoon, teaspoons
    tbsp: tbsp, tbsps, tablespoon, tablespoons
    cup: cup, cups
    quart: qt, quart, quarts
    gallon: gal, gallon, gallons
    ms: ms, millisecond, milliseconds
    second: s, sec, secs, second, seconds
    minute: min, mins, minute, minutes
    hour: h, hr, hrs, hour, hours
    day: day, days
    week: wk, wks, week, weeks
    month: mo, mos, month, months
    quarter: quarter, quarters
    year: yr, yrs, year, years, annum
    decade: decade, decades
    century: century, centuries
    km/h: km/h, kph, kmh, km per hour, kilometers per hour, kilometres per hour
    mph: mph, miles per hour, miles an hour
    m2: m², m2, sqm, sq m, square meter, square meters, square metre, square metres
    km2: km², km2, sq km, square kilometer, square kilometers, square kilometre, square kilometres
    ft2: ft², sq ft, sq. ft, sqft, square foot, square feet, square-foot
    mile2: mi², sq mi, square mile, square miles
    acre: acre, acres
    hectare: ha, hectare, hectares
    kb: kb, kilobyte, kilobytes
    mb: mb, megabyte, megabytes
    gb: gb, gigabyte, gigabytes
    tb: tb, terabyte, terabytes
    pb: pb, petabyte, petabytes
    kbps: kbps, kbit/s
    mbps: mbps, mbit/s
    gbps: gbps, gbit/s
    wh: wh
    kwh: kwh, kilowatt-hours, kilowatt hours
    mwh: mwh
    gwh: gwh
    watt: w, watt, watts
    kw: kw, kilowatt, kilowatts
    mw: mw, megawatt, megawatts
    gw: gw, gigawatt, gigawatts
    °C: °c, ° c, ºc, ℃, c, celsius, centigrade, ° celsius, degree c, degrees c, degree celsius, degrees celsius
    °F: °f, ° f, ºf, ℉, f, fahrenheit, ° fahrenheit, degree f, degrees f, degree fahrenheit, degrees fahrenheit
  scaled_units:
    pp: {-2: "bp, bps, basis point, basis points, basis-point"}
    $: {-2: "cent, cents, ¢"}
    GBP: {-2: pence}
  signs: {$: "$, ＄", ¥: "¥, ￥", USD: US$, CAD: C$, AUD: AU$, SGD: S$, INR: Rs, CNY: RMB}
  not_units: ALL, AMD, BAM, BOB, BSD, CUP, CVE, DOP, ERN, GEL, MAD, MOP, PEN, SOS, SSP, STN, TOP, TTD
  fillers: business, working, calendar, more, additional, extra, full, consecutive, straight, fewer
  halves: and a half
  part_links: and
  per: per, /
  per_unit: a, an, each, every
  not_rates: ago, earlier, before, later, prior, after, from
  rates: {hour: hourly, day: daily, week: weekly, month: monthly, quarter: quarterly, year: "yearly, annually, p.a."}
  bounds:
    about: about, around, approximately, approx., approx, roughly, nearly, almost, some, circa, close to, estimated
    over: >-
      over, above, more than, greater than, higher than, at least, exceeding, exceeds, exceeded, in excess of,
      upwards of, topped, topping, surpassed, surpassing, no less than, no fewer than
    under: not reach, short of, under, below, less than, fewer than, lower than, at most, up to, no more than
  bounds_after:
    about: or so
    over: or more, or higher, or above
    under: or less, or fewer, or lower, or below
  negative: negative
  minus: minus
  before_minus: is, was, were, of, to, at
  range_links: to
  choice_links: or
  between: between
  between_links: and
  ordinal_endings: st, nd, rd, th
  year_marks: FY, CY, FY', FY’
  counted:
    words: people, men, women, children, staff
    endings: s
    not_endings: ss, us, is
    not_words: does, degrees, means, indicates, suggests, shows, represents, reflects, gives, implies, equals

number_words:
  cardinals: {
    0: zero, 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven,
    12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen, 18: eighteen, 19: nineteen,
    20: twenty, 30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety}
  articles: a, an
  ordinals: {
    1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth, 10: tenth,
    11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth, 17: seventeenth,
    18: eighteenth, 19: nineteenth, 20: twentieth, 30: thirtieth, 40: fortieth, 50: fiftieth, 60: sixtieth,
    70: seventieth, 80: eightieth, 90: ninetieth}
  multiples: {12: dozen, 100: hundred}
  links: and
  parts: {
    2: half, 3: "third, thirds", 4: "quarter, quarters, fourth, fourths", 5: "fifth, fifths", 6: "sixth, sixths",
    8: "eighth, eighths", 10: "tenth, tenths"}
  doubtful_parts: quarter, quarters
  halves: half
  of: of, the
  and_a_half: and a half, and-a-half
  point: point

calendar:
  months: {
    1: "january, jan", 2: "february, feb", 3: "march, mar", 4: "april, apr", 5: may, 6: "june, jun", 7: "july, jul",
    8: "august, aug", 9: "september, sep, sept", 10: "october, oct", 11: "november, nov", 12: "december, dec"}
  also_words: may, march, mar
  date_links: of, the
  day_endings: st, nd, rd, th
  weekdays:
    0: monday, mondays, mon
    1: tuesday, tuesdays, tue, tues
    2: wednesday, wednesdays, wed
    3: thursday, thursdays, thu, thur, thurs
    4: friday, fridays, fri
    5: saturday, saturdays, sat
    6: sunday, sundays, sun
  day_groups:
    weekdays: weekday, weekdays
    weekend: weekend, weekends
    all: >-
      daily, every day, everyday, all week, seven days a week, 7 days a week, seven days per week, 7 days per week,
      seven days of the week, 7 days of the week
  until: to, through, thru, until, till
  time_links: or, and
  am: am, a.m., a.m
  pm: pm, p.m., p.m
  hour_marks: o'clock
  named_hours: {0: midnight, 12: "noon, midday"}

labels:
  stop_words: >-
    a, about, across, also, am, amount, an, and, approximately, are, around, as, at, be, been, being, both, but, by,
    came, can, could, did, do, does, during, each, ended, ending, figure, fiscal, for, from, fy, had, has, have, he,
    her, his, how, i, in, into, is, it, its, made, many, may, much, nearly, note, of, on, only, or, our, over, period,
    reached, reported, respectively, roughly, s, see, she, shows, so, stood, than, that, the, their, them, then, there,
    these, they, this, those, to, under, up, us, usd, value, was, we, were, what, when, where, which, while, who, will,
    with, would, year, years, you, your, hundred, thousand, thousands, lakh, lakhs, million, millions, mn, crore,
    crores, billion, billions, bn, trillion, trillions
  keep: May, IT, US
  endings: {ies: y, sses: ss, xes: x, ches: ch, shes: sh, ss: ss, us: us, s: ""}
  same:
    revenue: sale
    average: avg
    percent: pct, percentage, %
    quantity: qty
    total: totaled, totalled, totaling, totalling
  periods:
    q1: first quarter, 1st quarter, first-quarter, quarter 1, first fiscal quarter
    q2: second quarter, 2nd quarter, second-quarter, quarter 2, second fiscal quarter
    q3: third quarter, 3rd quarter, third-quarter, quarter 3, third fiscal quarter
    q4: fourth quarter, 4th quarter, fourth-quarter, quarter 4, fourth fiscal quarter
    h1: first half, first-half
    h2: second half, second-half
