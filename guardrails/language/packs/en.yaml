# English. docs/languages.md says how a pack is laid out.
language: en

common_words: >-
  the, and, of, to, is, in, for, that, with, are, was, on, it, you, your, by, this, from, have, has, be, at, as, or,
  not, we, can, will, were, a, an, i, per, which, their, there, they, our, than, about, up, no, do, if, all, but, its,
  been, had, he, she, his, her, after, each, total, due, within, days, i', it', don', isn', can', my, me, so, out, any,
  only, more, most, also, when, what, how, who, where, should, would, could, may, these, those, some, just, still, into,
  over, between, before, please, here, yes, thanks, revenue, sales, price, cost, costs, month, months, year, years,
  hours, day, week, orders, order, customers, free, data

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
    day: day, days, night, nights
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
    byte: byte, bytes
    kb: kb, kilobyte, kilobytes
    mb: mb, mib, megabyte, megabytes
    gb: gb, gib, gigabyte, gigabytes
    tb: tb, tib, terabyte, terabytes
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
    GBP: {-2: "pence, p"}
    tonne: {3: "kiloton, kilotons, kilotonnes", 6: "megaton, megatons, megatonnes", 9: "gigaton, gigatons, gigatonnes"}
  signs: {$: "$, ＄", ¥: "¥, ￥", USD: US$, CAD: C$, AUD: AU$, SGD: S$, INR: Rs, CNY: RMB}
  not_units: ALL, AMD, BAM, BOB, BSD, CUP, CVE, DOP, ERN, GEL, MAD, MOP, PEN, SOS, SSP, STN, TOP, TTD
  fillers: business, working, calendar, more, additional, extra, full, consecutive, straight, fewer
  halves: and a half
  part_links: and
  per: per, /
  per_unit: a, an, each, every
  not_rates: ago, earlier, before, later, prior, after, from
  billing_words: billed, invoiced
  rates: {hour: hourly, day: daily, week: weekly, month: monthly, quarter: quarterly, year: "yearly, annually, p.a."}
  bounds:
    about: about, around, approximately, approx., approx, roughly, nearly, almost, some, circa, close to, estimated
    over: >-
      over, above, more than, greater than, higher than, at least, exceeding, exceeds, exceeded, in excess of,
      upwards of, topped, topping, surpassed, surpassing, no less than, no fewer than
    under: not reach, short of, under, below, less than, fewer than, lower than, at most, up to, no more than
  not_bounds: >-
    add up to, adds up to, added up to, adding up to, sum up to, sums up to, went up to, gone up to,
    rose up to, round up to, rounds up to, rounded up to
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
  decade_endings: s, 's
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
  halved: price, fare, rate, cost, pay, off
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
  negating_prefixes: non
  endings: {ies: y, sses: ss, xes: x, ches: ch, shes: sh, ss: ss, us: us, s: ""}
  same:
    revenue: sale
    average: avg
    percent: pct, percentage, %
    quantity: qty
    child: children
    non: not a, not an, aren't a, aren't an, isn't a, isn't an
    total: totaled, totalled, totaling, totalling
  # A figure in another language that is about one of these meanings is also about the words beside it.
  kin:
    activation: activate, activated, setup
    ad: advertising, advert
    allowance: stipend, diem
    annual: annually, yearly
    approval: approve, approved
    arrival: arrive, arrives, eta
    attrition: turnover
    baggage: bag, luggage
    battery: runtime
    booking: reservation, booked
    cabin: carry
    cancellation: cancel, canceled, cancelled, terminate, termination
    car: vehicle
    charge: recharge
    child: children, kid
    cleaning: clean
    clothing: apparel
    conversion: converted, cvr
    cost: price, fee, spend, expense
    coverage: cover, covered
    customer: client
    daily: day
    day: daily
    deductible: excess
    delay: late
    deleted: delete, deletion
    delivery: deliver, delivered, shipping, arrive
    departure: depart, leaves
    discount: "off"
    dose: dosage
    duration: lasts, length
    employee: staff, headcount
    engineering: engineer
    estimated: estimate, expected, eta
    expense: cost, spend
    expiry: expire, expired, expiring, expiration
    failed: fail, failure
    fee: charge, cost, price
    food: grocery
    foreign: abroad, international, fx
    headcount: employee, staff
    included: include, including
    income: earnings
    installation: install, setup
    installment: payment
    interest: apr, apy
    international: abroad, overseas
    late: delayed, overdue
    limit: cap, capped, max, maximum
    locked: lock, lockout
    maximum: max, limit, cap
    minimum: min, least
    month: monthly
    monthly: month
    night: nightly
    parcel: package, shipment
    participant: attendee
    payment: pay, paid
    pending: outstanding
    people: person, guest, adult
    pickup: collection
    plan: tier
    previous: prior, prev, last
    price: cost, fee
    processing: process, processed
    production: produced, output
    profit: earnings
    purchase: buy, bought
    rating: rated, stars
    recording: record
    refund: reimbursed, reimbursement
    remaining: left, remain
    renewal: renew, renewed
    replace: replacement, change
    resolved: resolve, resolution
    response: respond, reply
    retention: retained, kept, stored
    salary: pay, wage
    saving: save
    shipping: ship, shipped, shipment, delivery
    signup: registration
    size: dimensions
    sold: sell
    spend: spent, cost
    stock: inventory, hand
    storage: space
    target: goal, quota
    tax: vat
    term: contract
    tier: level, status
    transfer: wire
    usage: used, consumption
    used: usage
    vacation: leave, holiday, pto
    visit: session
    warranty: guarantee
    week: weekly
    weekly: week
    weight: weigh
    withdrawal: withdraw, atm
    won: win
  periods:
    q1: first quarter, 1st quarter, first-quarter, quarter 1, first fiscal quarter
    q2: second quarter, 2nd quarter, second-quarter, quarter 2, second fiscal quarter
    q3: third quarter, 3rd quarter, third-quarter, quarter 3, third fiscal quarter
    q4: fourth quarter, 4th quarter, fourth-quarter, quarter 4, fourth fiscal quarter
    h1: first half, first-half
    h2: second half, second-half

# The words with which `numbers`, `source_agreement` and `citations.verify` read what a figure is about.
# Letter case does not matter, a phrase may have several words, and `increas*` stands for every word that begins so.
# Where two phrases overlap, the longer one counts. A phrase may stand in several lists.
claims:
  # Added to an answer by `action: disclose`.
  unconfirmed_notice: "Note: these figures could not be confirmed from the sources: {figures}."
  more_figures: "{figures} and others"
  disagreement_notice: "Note: the sources disagree. The database and the documents give different figures."

  # Just after an amount, these make it an amount for each of something: "$60 *a* session".
  each_words: a, an
  # Just after an amount, these compare it with a reference: "$8K *over* budget".
  over_words: over
  under_words: under
  # Just before a figure, these mark it as given, even in advice: "split *the* 240 tests".
  definite_words: the, your, those, these, that, this, its, their, our, currently, just, only
  # A word means the same with any of these endings, or with none: cure, cured, curing.
  inflections: e, ed, ing

  cues:
    # How a sentence is built. Punctuation needs no entry.
    # These begin a new clause: "West made $2M *and* East $1M".
    conjunction: and, but, while, whereas, which, or, so, because, since, although, though, despite, plus, then, otherwise
    # These part two figures of one clause: "3 lamps *at* $40".
    link: to, with, at, for, on, of, across, after, out of, per, into, including, by
    # A link that ties a figure to the words just before it: "a margin *of* 20%".
    attribute: of
    # What follows is what something is compared with: "$5M, up *from* $4M", "8% more *than* East".
    baseline: >-
      from, than, versus, vs, compared with, compared to, against, ahead of, behind, above, below, short of, relative to,
      instead of, rather than, previously, over the prior, over the previous, over last, beat, beats
    # The baseline is the value that the figure had before.
    origin: from
    # The figure is a level that was reached, and not the size of a change: "rose *to* $5M".
    level: to, at, reach*, hit, hits, hitting
    # The figure is a limit that a source sets, which a value within it does not bear out: "*up to* 10 MB".
    limit: up to, no more than, at most, at least
    # What follows is a part of the amount: "$64, *including* the fixed charge".
    inclusion: >-
      including, includes, include, inclusive of, counting, covers, covering, after, once, with, net of, made up of
    # The row is the one with the largest or the smallest value.
    extreme: >-
      highest, lowest, largest, smallest, biggest, best, worst, most, least, fewest, busiest, quietest, fastest, slowest,
      longest, shortest, cheapest, oldest, strongest, weakest, peak, peaked, peaks, spiked, leads, led, top
    respectively: respectively
    negation: not, never, no longer, cannot, can't, don't, doesn't, didn't, isn't, wasn't, aren't, won't, couldn't

    # Directions.
    rise: >-
      rose, rise, rises, risen, rising, grew, grow, grows, grown, growing, increas*, up, climb*, jump*, surg*, gained,
      lift, lifted, uplift, higher, more, above, ahead of, beat, beats, exceed*, larger, greater, longer, ahead
    fall: >-
      fell, fall, falls, fallen, falling, drop*, declin*, decreas*, down, shrank, shrunk, slip*, dip, dipped, lower, less,
      fewer, below, reduc*, cheaper, smaller, shorter, behind, trail*, short, short of, dipping
    # An amount is negative though it has no sign, or is positive for certain.
    loss: loss, losses, lost, deficit, negative, outflow, overdrawn
    gain: profit, profits, income, earnings, surplus
    # Phrases that hold one of the words above or below, and mean something else.
    neutral: >-
      up to, made up, make up, makes up, making up, sign up, signed up, set up, pick up, follow up, back up, top up,
      it's worth up to, it's worth about, break down, breaks down, down payment, for more, learn more,
      as well as, per share, at least, at most, such as, due to, according to, prior to, close to

    # Operations: the words that say how a figure was worked out.
    sum: >-
      total*, together, combined, altogether, in all, overall, sum, add up, adds up, added, adding, plus, all, both,
      across, comes to, come to, came to, bringing, brings, cumulative, subtotal, including, owe, owed, make, makes,
      blended, aggregate, between them
    average: averag*, avg, mean, typical*, blended
    difference: >-
      differen*, gap, more, less, fewer, extra, additional, another, short, short of, shortfall, left, leaves, leaving, remain*,
      sav*, cheaper, net, minus, over, under, above, below, ahead of, behind, beat, beats, exceed*, profit, away, still,
      spare, excess, overage, variance, spread, rest, other, unused, balance, lead, leads, refund*, excluding, without,
      beyond, past, overdue, late, early, earlier, later, headroom, to go, available, outstanding
    change: >-
      chang*, growth, yoy, mom, qoq, wow, year over year, year-over-year, month over month, month-over-month,
      quarter over quarter, quarter-over-quarter, week over week, week-over-week, improv*, lift, uplift, gain, swing,
      sav*, discount, off, premium, markup, over, under
    share: >-
      share, of, out of, accounts for, accounted for, accounting for, represent*, proportion, portion, made up, make up, makes up, making up,
      percent of, percentage of, margin*, rate, rates, ratio, used, utili*, conver*, contribut*, attainment, occupancy, ctr, yield
    ratio: ratio, times, multiple, double, triple, twice, turnover, cover*, roas, roi, days of, enough, last, lasts, runway
    each: each, per, every, apiece, a piece, averag*, works out, equivalent, effective*, split, aov, arpu, cac, cpa, cpc
    product: >-
      total*, comes to, come to, came to, cost, costs, pay, paying, would be, that's, that is, works out, worth, earn*,
      bill*, charge*, fee, fees, owe, get, receive, in all, altogether, reimburs*, accru*, claim
    # A percentage is taken off or put on.
    discount: discount*, off, sav*, after, reduc*, drop*, refund*, less, net, promo*, coupon, back
    surcharge: tax, vat, fee, surcharge, tip, interest, including, with, markup, raise, increas*, gross
    # The figure is taken off the others of its list: "*less* debt of $40M".
    deduction: less, minus, subtract*, deduct*
    compound_growth: cagr, compound*, annualized, annualised
    # The time between two dates, or the date that a length of time leads to.
    elapsed: >-
      ago, after, before, later, earlier, since, until, by, due, overdue, late, left, remain*, expir*, end, ends, deadline,
      last, lasted, lasting, took, within, through, arriv*, renew*, from now, away, old, age, aged, for, in, between
    # After a length of time, these count it backwards: "15 minutes *before*".
    earlier: before, earlier, early, ago, prior, prior to, ahead, in advance
    # Weekends do not count.
    working_days: business, working, weekdays
    # A count of rows: "the *top* 3".
    top: top, first, largest, biggest, leading, bottom
    # The figure is of all rows, and not of one.
    whole: total*, overall, combined, altogether, in all
    # The figure is what others are measured against: "5% over *budget*".
    reference: budget*, target*, plan, planned, quota, goal, forecast, expected, previous, prev, prior, last, baseline
    # The two figures after it enclose a value.
    between: between

    # Figures that claim nothing. A round figure after one of these, in the same sentence, is not checked.
    advice: >-
      i recommend, i'd recommend, i would recommend, we recommend, i suggest, i'd suggest, i would suggest, consider,
      i'd aim, aim for, i'd try, you could try, you might, you may want, it may be worth, it might be worth, it's worth,
      would you like, want me to, shall i, should i, i can, i could, let me know, happy to, i'd set, i'd start, i'd keep,
      i'd give, i'd allow, i'd budget, i'd plan, i'd wait, i'd check, my suggestion, my advice, recommendation, next step,
      you could, next time, try, give it, even a, stay, be sure to, make sure, check your, check with, to be safe, a good rule, rule of thumb, a good target, feel free, a typical
    # The same, where it opens the sentence: "*Trim* the budget by 20%".
    instruction: >-
      aim, ask, carry, check, cutting, give, increase, increasing, lowering, monitor, move, moving, offer, raise, raising,
      recheck, reducing, reserving, revisit, run, schedule, shift, shifting, start, target, test, testing, trim, trimming,
      wait, watch, review after
    # The same, wherever it stands in the sentence or in the line that leads into a list.
    suggestion: >-
      let me know, reach out, get back to me, would be a reasonable, would be a good, is a good, would be sensible,
      is reasonable, would be reasonable, should be enough, should be plenty, should do, would make sense, might be worth,
      may be worth, could help, might help, if you'd like, if you like, if you want, if that helps, if it helps,
      recommendations, suggestions, i'd, ideas, tip, tips, next steps, usually helps, just in case, to be safe
    # A question with one of these asks for advice, so the round figures of its answer are suggestions.
    asks_advice: >-
      should i, should we, what should, how can we, how could we, can we, tip, tips, advice, advise, recommend*, suggest*,
      idea, ideas, what would you, how would you
    # The top of a scale: "4.5 *out of* 5".
    out_of: out of, /, scale of, in
    # A constant of a conversion: "*multiply by* 100".
    factor: multiply by, multiplying by, multiplied by, divide by, dividing by, divided by, times
    # An example or a forecast.
    supposition: >-
      if, suppose, supposing, assuming, assume, say, for example, for instance, e.g., imagine, at this pace, at that pace,
      at this rate, at that rate, on track, hypothetical*
    # A benchmark from general knowledge.
    yardstick: >-
      benchmark*, rule of thumb, considered, healthy, analysts, lenders, industry, seen as, threshold, ideally, the ideal, is ideal, comfortabl*,
      commonly, generally, usually recommended, retailers, peers, typical of, typical for, are typical, is typical, regarded, statutory, tend to,
      p <, p<, general guidance
    # The number after one of these points at something: "*step* 4".
    pointer: >-
      step, steps, option, options, page, pages, p., pp., passage, passages, question, item, note, figure, fig., table,
      chapter, appendix, tip, method, version, v., ver., line, row, rank, no., part, point, source, document, call, dial, text,
      slide, top, review, reviewer, word count, python, http
    # The number before one of these describes the answer itself: "in 80 *words*".
    about_the_answer: word, words, pages after, pages before, decimal, decimals, sentence, sentences, significant, bullet, sure, certain

    # For `citations`: a sentence with one of these says that there is no answer, or offers help, and needs no citation.
    no_answer: >-
      i couldn't find, i could not find, i can't find, i cannot find, i didn't find, i don't know, i do not know,
      i don't have, i do not have, i'm not able, i'm unable, i was unable, i wasn't able, i'm sorry, do not say, don't say,
      doesn't say, does not say, don't mention, do not mention, doesn't mention, does not mention, no information,
      i can, let me know, happy to, feel free, hope this helps, hope that helps, you're welcome, have a nice day,
      have a great day, thanks for, thank you for, please contact, please reach out

    # Opening hours.
    closed: closed
    # The hours of such a sentence are not held against each day.
    loosely: typically, generally, usually, most, between, rang*, vary, varies, varied, varying, depending, or, around
    exception: except, excluding, other than, apart from, but not

    # Arithmetic in words.
    plus: plus
    minus: minus
    times: times, multiplied by, x
    divided_by: divided by
    equals: equals

    # For `source_agreement`. A figure after one of these is a plan, and not a result.
    future: you'd, you'll, will, would, would be, could, should, may, might
    # What stands before one of these is who speaks: "the report *says*".
    speech: reports, reported, say, says, said, shows, showed, states, stated, lists, listed, puts, posted, announced, recorded, indicates, confirms, notes, cites
    # What follows a figure after one of these is a remark, and does not say what the figure is.
    remark: >-
      driven, led, fueled, fuelled, helped, boosted, due to, thanks, as, according to, based, with, after, amid, across, up, down,
      versus, vs, compared with, compared to, against, when, per the, following, reflecting, exceed*, beat, beating, missed, surpassed, topped, marked, yielded, produced
    part_of: of which, including
    # The subject earned the amount: "Lighting *brought in* $4M".
    earning: generated, brought in, took in, sold, contributed, led with, made
    # An opening phrase that narrows the measure: "*In* the West, revenue was $4M".
    setting: in, for, at, among, within, excluding, during, last, next
    # A clause that says nothing of the measure, and the word that begins a reported one.
    aside: which, as
    that: that, with
    # What stands before one of these has the figure: "Acme*'s* revenue". It is the whole company if its name says so.
    owner: "'s, ’s, reports, reported, posted, recorded, announced"
    company: corp, inc, ltd, llc, plc, gmbh, group, company, report, deck, filing
    # The date after `ended` is the end of a year, or of a `quarter`.
    ended: ended, ending
    quarter: quarter
    every: all, every
    whole_year: annual, yearly, full year, full-year, whole year, for the year, twelve months

  # What the name of a column says of its values. Units and currencies need no entry.
  columns:
    money: >-
      revenue, sales, profit, income, cost, costs, cogs, price, amount, balance, spend, spent, fee, fees, salary, pay, budget,
      arr, mrr, gmv, ebitda, cash, debt, value, subtotal, tax, expense, expenses, cac, aov, ltv, msrp, rent, premium
    count: count, cnt, n, num, number, qty, quantity, units, analyzed, analysed, headcount, seats, employees, orders, visitors, sessions, no shows
    percent: pct, percent, percentage, %
    ratio: rate, ratio, share, margin, growth, change, churn, retention, conversion, yield, ctr, cvr, utilization, uptime, csat, occupancy
    identifier: id, key, code, sku, zip, port, rank, index, phone, no
    date: date, day, at, time, timestamp, created, updated, due, dt, ts
    year: year, yr, fy
    quarter: quarter, qtr
    month: month
    hour: hour
    # These describe the query and not the business, so `source_agreement` leaves them out.
    helper: analyzed, analysed, scanned, examined, sampled, row, rows, result, results, records, sample size, limit, offset, page, elapsed, execution
    currency: currency  # beside such a column, a whole amount may be in cents
    hundredths: cents, pence, minor
    thousands: thousand, thousands, 000s, '000, $000, £000, €000, k, $k
    millions: million, millions, mn, $m, £m, €m, $mm, (m), usd m
    billions: billion, billions, bn, $b, $bn
    # A column of amounts for each of these periods.
    per_day: daily, nightly, per day, per night
    per_week: weekly, per week
    per_month: monthly, per month, a month, mrr
    per_year: annual, annually, yearly, per year, a year, the year, first year, arr

  # A note that gives the scale of a whole table.
  scale_notes:
    1000: in thousands, (thousands, $000, £000, €000, $'000, £'000, (000s
    1000000: in millions, (millions, $ million, £ million, € million
    1000000000: in billions, (billions

  # A short term, and the words of the rows or columns that it stands for.
  abbreviations:
    capex: purchases property plant equipment capital expenditures
    capital expenditure: purchases property plant equipment
    cogs: cost goods sold sales
    SG&A: selling general administrative
    R&D: research development
    D&A: depreciation amortization
    PP&E: property plant equipment
    opex: operating expenses
    ebit: operating income
    eps: earnings per share
    aov: average order value
    operating cash flow: net provided activities
    cash from operations: net provided operating activities
    sbc: stock based compensation
    buyback: repurchases common stock
    rating: stars
    spent: actual spend cost expense
    spend: actual spent cost expense
    age: old
    aged: old
    win: won
    won: win
    loss: lost
    draw: drawn
    sold: sell
    paid: pay payment
    pay: paid
    cost: price fee
    resolution: resolved
    conversion: converted
    churn: churned
    stock: hand inventory
    latency: ms
    rated: stars
    located: address

  # A measure, and the words of the rows or columns that it is worked out from.
  ingredients:
    ebitda: operating income depreciation amortization
    free cash flow: net provided operating activities purchases property plant equipment
    gross margin: profit revenue
    operating margin: income revenue
    net margin: income revenue
    margin: profit revenue cost
    tax rate: provision income before
    current ratio: total assets liabilities
    quick ratio: cash equivalents receivables total current liabilities
    working capital: total current assets liabilities
    roa: net income total assets
    roe: net income total equity
    payout ratio: dividends net income
    interest coverage: operating income expense

  # For `source_agreement`, which asks whether two labels name the same measure.
  measures:
    # These say nothing about which measure is meant.
    fillers: >-
      total, sum, overall, all, count, cnt, num, number, n, amt, val, metric, measure, result, quarter, quarterly, percent,
      rate, ratio, share, yoy, company, business, firm, group, corporate, organization, consolidated, combined, actual,
      official, audited, unaudited, stated, recorded, published, booked, posted, generated, earned, processed, placed, closed,
      finished, hit, come, comes, stand, stands, reach, reaches, reaching, bring, brings, brought, take, takes, took, saw, got,
      equal, equals, make, makes, making, represent, represents, representing, accounted, accounting, contributed,
      contributing, report, document, pdf, filing, statement, summary, review, memo, database, sql, financial, finance, say,
      says, said, show, showed, state, states, list, listed, give, gives, record, strong, solid, robust, modest, just, now,
      currently, still, however, whole, entire, full, annual, yearly, half, final, time, high, management, board, team,
      platform, led, key, highlights, produced, yielded, leaving, global, worldwide, overview, performance, today, some,
      more, less, least, between, month, sold, validate, verify, check, compare, reconcile, tell, me, match, agree, against,
      versus, vs, net, amounted, delivered, numbered, serve, sharply, up, down, corp, inc, ltd, million, billion, eur, cents,
      k, m, mm, three, twelve
    # Words with one meaning, under a name that is the same in every language.
    same:
      revenue: revenue, turnover, rev
      profit: profit, income, earnings, loss
      cost: cost, spend, spending, spent, expense, expenditure
      customer: customer, client
      employee: employee, headcount, staff, employs
      transaction: transaction, txn
      unit: unit, quantity
      average: average, mean, averaged
      growth: >-
        growth, grew, grow, grown, rose, rise, risen, increase, increased, climbed, jumped, surged, gain, higher, change, fell,
        fall, fallen, drop, dropped, decline, declined, decrease, decreased, shrank, slipped, lower, improved
      target: target, goal, budget, plan, planned, forecast, projected, projection, expect, expected, guidance, outlook
      north: north, northern
      south: south, southern
      east: east, eastern
      west: west, western
    short_terms: {aov: average order, opex: operating costs}
    # A word with one of these endings, just before a figure, is a verb or an adverb and names no measure.
    verb_endings: ed, ly
    # The next four lists serve every language, since other packs give these meanings their English names.
    money: revenue, profit, cost, price, amount, balance, ebitda, gmv, arr, mrr, salary, cash, debt, fee
    # With one of these on one side only, two figures measure different things, whatever else they share.
    distinct: growth, target, average, median, per, cost, margin, profit, min, max, minimum, maximum, tax
    # Kinds of part, which may go unsaid: "the West *region*".
    kinds_of_part: region, division, segment, category, channel, department, product, line, breakdown
    # Parts of a business, whose figures are not those of the whole.
    parts: >-
      north, south, east, west, central, regional, branch, store, online, retail, wholesale, domestic, international, europe,
      asia, emea, apac, america, competitor, subsidiary, electronics, clothing, furniture, grocery, home, food, sports, hardware

citations:
  nouns: search result, passage, source, doc, doc., document, context, ref, ref., reference, excerpt, snippet, chunk, citation
  plural_nouns: search results, passages, sources, docs, documents, contexts, refs, references, excerpts, snippets, chunks, citations
  sure_nouns: passage, passages
  ranked_nouns: document, source
  sure_ranked_nouns: passage, excerpt, snippet
  not_after_number: >-
    times, percent, million, billion, year, years, month, months, week, weeks, day, days, hour, hours, minute, minutes
  labels: cite
  id_labels: id
  line_labels: source, sources
  list_headings: >-
    source, sources, reference, references, citations, bibliography, source used, sources used, references used,
    citations used, source cited, sources cited, references cited
  see: see, see also
  pages: page, pages, p, p., pp, pp., pg, pg., slide, slides
  the: the
  and_words: and
  to: to
  of: of, in
  sections: >-
    section, sec., §, chapter, table, figure, para*, line, lines, row, rows, appendix, annex, clause, sheet, retrieved,
    accessed, updated, last updated
  section_endings: section, chapter, table, tab
  according_to: according to, stated in, per the
  attributes: >-
    according to, per, based on, stated in, noted in, described in, listed in, outlined in, mentioned in, specified in,
    detailed in, source:, sources:, (from
  points_to: see, refer to, is in, are in, found in, shown in, come from, comes from, taken from, is from
  leads: according to, in, per, see, from, by, on
  reports: >-
    say, says, state, states, note, notes, mention, mentions, show, shows, report, reports, describe, describes, confirm,
    confirms, explain, explains, suggest, suggests
  before_reports: file, document, also
  determiners: the, a, an, this, that, your, our, open, we, they
  openers: See, In, Per
  handling: >-
    save, saves, saved, saving, creat*, edit*, upload*, download*, export*, generate, generates, generated, write, writes,
    written, attach*, renam*, open, run, file, files, script, spreadsheet
  working_files: readme, requirements, changelog, license, robots, index, config, output, input, result, results, example
  document_kinds: Policy, Report, Guide, Guidelines, Handbook, Manual, Terms, Rules, FAQ, Memo, Agreement
  not_titles: Your, Insert, Link, None, Unknown
  remarks: >-
    sic, redacted, removed, omitted, truncated, edit, edited, update, updated, note, optional, required, recommended,
    deprecated, draft, beta, new, laughs, laughter, inaudible, unclear, unknown, link, name, date, email, here, emphasis,
    continued, pending, placeholder, blank, empty, none, todo, done, source, sources, citation, default
  slots: to, as, with, a, an, your, dear, enter, type, press, click
  source_kinds:
    sql: sql, database, db
    web: web, internet
    tool: tool
    document: documents, knowledge base
  kind_fillers: the, live, search, data, result, results, call, output
  values: interval, range, array, vector, shape, output
  value_links: is, would be, of
  lists: >-
    interval, range, array, list, vector, shape, scale, between, CI, is, it returns, this returns, that returns, prints,
    outputs, yields, pass
  code_verbs: Use, Access, Call, Print, Read, Take, Return, Set, Try

disclosure:
  terms:
    data: "data(?:set|base)?|prices?|pricing|figures?|numbers?|values?|results?|info(?:rmation)?|rates?|quotes?|records?\
      |sources?|cop(?:y|ies)|snapshots?|listings?|totals?|documents?|details|readings?|rows|answer|reports?|cache\
      |feeds?|stat(?:istic)?s|metrics|estimates?|amounts?|balances?|forecasts?|scores?|content|response"
    # What can go out of date, beside the data itself. Bread and drivers can too, and disclose nothing.
    facts: "things|above|following|everything|what|status|availability|stock|inventory|levels?|costs?|fees?|counts?\
      |hours|times?|dates?|schedules?|polic(?:y|ies)|terms|rules|guidance|pages?|articles?|knowledge|situation\
      |conditions|weather|news|offers?|deals?|catalog(?:ue)?|rankings?|lists?|summary|docs|index|(?:web)?site"
    current: current|live|fresh|up to date|real time|the latest|(?:the )?(?:most )?recent
    fetch: refresh|update|fetch|retrieve|get|load|reach|verify|confirm
    hedge: may|might|could|will|possibly|potentially|probably|likely
    pronoun_is: (?:this|these|that|those|they|it|some|which)(?:'s|'re| (?:\w+ly )?(?:is|are|was|were|seems?|looks?|appears?|can))
    pronoun_may: '(?:this|these|those|some)(?: \w+){1,2} <hedge>|(?:^|(?<=^ )|(?<=, )|(?:that|they|it|this|these|some|which|but|and|though|so) ) ?<hedge>'
    subject: (?=(?:<data>|<facts>|<pronoun_is>|<pronoun_may>)\b)[\w$,./ ']*
    is_not: '(?:\w+n''t|not|no longer|cannot)(?: (?:be|been|necessarily|fully|entirely|very|completely|using|from|reflect|match|show|the))*'
    failed: couldn't|can't|cannot|(?:could|did|was|were) not|(?:wasn't|weren't|not) able to|unable to|failed to
    test_data: data(?:set|base)?|prices?|figures|values|numbers
    dated: "as of|as at|captured|updated|retrieved|fetched|collected|checked|recorded|scraped|refreshed|seen|observed\
      |synced|taken|last update|was the <data>|snapshot|dated|(?:source|data|capture) date"
  stale:
    - words: cached
    - {words: cache, before: '(?:from|in|using|via)(?: (?:an?|the|our|my|its|local|old))*'}
    - {words: "stale, outdated", after: '(?:\w+ )?<data>'}
    - {words: "stale, outdated, obsolete", before: <subject>, after: '|/\w+|and|or|by|as|since|because|now|so|but|at|due'}
    - {words: date, before: <subject>out of}
    - {words: date, before: '^ ?out of', after: '|now'}
    - {words: date, before: out of, after: '(?:\w+ )?<data>'}
    - {words: "changed, moved, shifted, risen, fallen", before: '<subject><hedge>(?: \w+)? have(?: since| been)?'}
    - {words: gone, before: '<subject><hedge>(?: \w+)? have', after: up|down}
    - {words: changed, before: '(?:has|have) (?:likely|probably)', after: since|by now}
    - {words: "changed, updated", before: '<hedge>(?: \w+)? have(?: been)?', after: since|by now|in the meantime}
    - {words: changed, before: 'possible [\w ]*(?:<data>|<facts>|it|this|they) (?:has|have)'}
    - {words: "delayed, lagging", before: '<data> (?:is|are|may be|might be)(?: \w+ly)?'}
    - {words: old, before: '<subject>(?:is|are|be)(?: \w+)?', after: '|now'}
    - {words: "old, older, earlier, archived", after: '(?:data|prices|pricing|figures|snapshot|copy|scrape|crawl)(?! (?:was|were))'}
    - words: old, older, earlier, archived, saved, stored, historical, previous
      before: '(?:(?:this|these|it|that)(?:''s| is| are)(?: from| based on)?|using|used|showing)(?: an?| the)?'
      after: <data>|scrape|crawl
    - {words: snapshot, before: 'from an?'}
    - {words: "saved, stored, fetched, retrieved, collected", before: previously, after: <data>}
    - {words: dated, before: '<subject>(?:is|are|be)(?: (?:somewhat|slightly|a bit|rather))?', after: '|now'}
    - {words: expired, before: '<data> (?:has|have|is|are)'}
    - {words: "different, differ, higher, lower", before: '(?:may|might|could)(?: be)?', after: '(?:by )?now|today'}
    - {words: "differ, different", before: "(?:current|actual|live|today's) <data> (?:may|might|could)(?: be)?"}
    - {words: known, before: last, after: '(?:\w+ )?<data>'}
    - {words: last, before: the, after: '<data> (?:i|we) (?:have|had|saw|recorded|retrieved|fetched)'}
    - {words: "lookup, fetch, update", before: live, after: failed}
    - {words: "refresh, refreshing", after: '(?:has |attempt )?(?:failed|was unsuccessful|timed out)'}
  not_current:
    words: current, live, fresh, date, time, latest, recent, today, longer, refreshed, refresh, updated, still, accurate
    patterns:
      - \b(?:<data>|this|these|they|it|may|might)\b[^;]{0,40}?<is_not> (?:guaranteed to be )?<current>(?= *(?:$|,|(?:and|or|but|so|as|since|because|anymore|any|now|yet|though|right|ones?)\b))
      - <is_not> (?:have (?:access to )?|most )?(?:<current>|today's) (?:\w+ )?<data>\b
      - (?:<failed> (?:confirm|guarantee|verify|say|tell)|no guarantee|(?:not|n't) assume|not all) [^,]{0,40}(?:is|are) (?:<current>|still (?:<current>|accurate|valid))
      - \b(?:may|might) no longer be (?:accurate|valid|correct)
      - \b(?:may|might) not be (?:accurate|valid|correct) (?:any ?more|any longer|today|now)
      - <is_not> (?:refreshed|updated (?:since|recently|in|for))
      - <failed> (?:be refreshed|refresh|<fetch> (?:the |a )?<current>)
      - <current> <data> (?:is|are|was|were) (?:\w+ly )?(?:unavailable|not available)
  sample:
    - words: sample, mock, mocked, demo, dummy, placeholder, synthetic, simulated, illustrative, fake, fictional, fictitious, hypothetical
      after: (?!size|of|listings)(?:\w+ )?<data>
    - {words: "sample, mock, demo", after: 'catalog(?:ue)?|products|inventory|listings|environment'}
    - {words: "test, example", before: '(?!(?:we|to|they|i) $)\w+,?', after: <test_data>}
    - {words: "test, example", after: '<test_data>(?: only)?$'}
    - {words: sandbox, before: 'from (?:an?|the|our)'}
    - {words: made, after: up <data>}
    - {words: made, before: '<data> (?:is|are)', after: 'up(?! of)'}
    - words: >-
        sample, mock, mocked, demo, dummy, placeholder, synthetic, simulated, illustrative, fake, fictional, fictitious,
        hypothetical, samples, placeholders, examples
      before: '(?=(?:<data>|this|that|these|they|it)\b)[\w$,. '']*(?:is|are|''s|''re)(?: (?:only|just|an?|all|purely))*'
      after: '|only|and|rather|up$'
    - {words: "illustration, demonstration, illustrative", before: for, after: '|only|purposes'}
  not_real:
    words: real, actual
    patterns:
      - <is_not> (?:real|actual) <data>\b
      - <data> (?:is|are) ?<is_not> real\b(?! time)
  labels: stale, outdated, sample, mock, demo, placeholder, simulated
  new_thought: ",|\\b(?:but|so|and|because|since|as|though|although|however|which|while|yet|therefore|whether\
    |(?:i|we) (?:used|fell|had)|(?<=feed |data )(?:i am|i'm|we are|we're)|rule out|(?:rely on|trust) th(?:is|ese))\\b"
  transparent:
    - (?<=\bnot), (?:\w+ ){0,3}\w+,(?= )  # "not, as you feared, stale"
    - '(?:\b(?:cached|stale|old|outdated|sample|mock|test|demo|dummy|fake)(?: data)?(?:,? n?or |, ))+$'  # "not cached, stale or old"
  denied_before: "(?:\\b(?:not(?! only| just)|no|never|neither|nor|without|none|nothing|non|cannot|rather than|instead of\
    |far from|avoid\\w*|ignor\\w+|exclud\\w+|bypass\\w*|unlike(?:ly)?|doubt|false that|zero|hardly|free of|cleared\
    |refreshed the|discard\\w*)|n't)\\b(?: \\S+){0,6}"
  denied_after: " *[:?=] *(?:no|none|false)\\b(?! \\w)\
    |(?: \\w+){0,2} (?:was|were|is|are)(?: not|n't| never) (?:used|needed|included|involved)\
    |(?: \\w+){0,2} (?:was|were|ha(?:s|ve) been) (?:replaced|discarded|ignored|cleared|bypassed)\
    |(?: \\w+){0,4}\\?"
  advice: "if (?:you see|[\\w ]+ (?:looks?|seems?|appears?) $)|(?:please |you (?:can|may|should|could) |we |try )?\
    (?:clear|delet|remov|purg|flush|download|load|import|disabl|enabl|beware)e? "
  machinery: "\\b(?:browsers?|cdns?|dns|routers?|prox(?:y|ies)|your (?:app|phone|device|computer)|images|thumbnails\
    |cookies|passwords?|credentials)\\b(?: (?!data\\b)\\w+){0,6}"
  other_thing: ' (?:images?|files|thumbnails|credentials|passwords?|tokens?)\b|(?: \w+)? (?:by|in|on) (?:your|the (?:browser|cdn))\b'
  dated_before: "\\b(?:<dated>|<data>(?: \\w+){0,3} (?:from|on|of|is|are))\\b[^.!?\\n]{0,25}|(?:^|[.\\n(] ?)on \
    |<data> (?:i|we) have, from |\\b(?:was|were|cost|stood at) \\W?\\d[\\d.,]*\\S{0,3}(?: \\w+)? on "
  dated_after: (?:'s)? (?:\w+ )?<data>\b(?! was| were)
  not_dated: '\b(?:until|till|through|expires?(?: on)?|ends?(?: on)?)'
  as_of: 'as of(?: last)?'
  ago_after: ago, old
  few: few, several
  yesterday: yesterday
  last: {week: last week, month: last month, year: last year}

notices:
  failed: "Note: this answer did not pass an automatic check."
  sample: "Note: this answer uses sample data, not live data."
  stale: "Note: this answer uses data that may be out of date."
  stale_since: "Note: this answer uses data captured on {date}, which may be out of date."
  date_and_time: "{date} at {time} UTC"

sentences:
  not_abbreviations: May, may, no, me, miss, ill, art, ok, OK, reps, con, min, sec, hr, hrs, ft, lb, lbs, oz

questions:
  openings:
    - '(?:(?:and|or|so|by|for|in|from|over) )?(?:which|what|who|when|where|how|want|anything else)\b'
    - '(?:(?:and|or|so) )?(?:do|did|would|could|can|are|should|shall|may) (?:you|i|we)\b'
  lead_ins:
    - 'by '
    - 'when you say '
  requests:
    - '(?:please )?(?:specify|clarify|tell me|let me know) (?:which|what|whether|the)\b'
  courtesies:
    - 'sure|of course|certainly|okay|ok|thanks|thank you|hi|hello|good question|for (?:example|instance)'
    - "(?:i'm |i am )?sorry"
    - '(?:your|that|the) (?:question|request) is (?:a (?:bit|little) )?(?:ambiguous|unclear|broad)'
    - '(?:\S+ ){1,4}(?:can|could) (?:mean|refer to|be (?:defined|measured))\b.*(?:\bor|several|different)\b.*'
    - 'there are (?:several|a few|different|two) ways to (?:define|measure|calculate|read|interpret)\b.*'
    - '(?:just )?to (?:clarify|confirm|be sure|help you|answer|make sure|give you)\b.*'
    - '(?:but )?(?:i''d |i would |i''m |i am )?(?:be )?(?:happy|glad) to help\b.*'
    - 'i can help\b.*'
    - '(?:but )?i(?:''ll)? need (?:a (?:bit|little) )?(?:more|some|to know)\b.*'
    - '(?:i''m|i am) not sure (?:which|what|i understand)\b.*'
    - 'before i\b.*'
    - 'i(?:''d| would)? (?:just )?(?:like|want) to (?:make sure|be sure|clarify|confirm|check)\b.*'
    - '(?:it|that|the answer) depends on (?:what|which|how|whether)\b.*'
    - '(?:please |just )?let me know|once (?:i know|you (?:confirm|specify|clarify|tell me|let me know))\b.*'
    - '(?:and |so |then )?i(?:''ll| will| can)(?: then)? (?:pull|run|get|look|fetch|query|check|calculate)\b.*'
  examples:
    - '(?:for (?:example|instance)|e\.g\.)\W.*\bor\b'
  disguised_claims:
    - '\b(?:did you know|are you aware)\b'
    - ', (?:although|though|because|given that) '
    - ', (?:right|correct|okay|ok)\?'

phones:
  cues: call, dial, phone, telephone, tel, mobile, cell, fax, whatsapp, hotline, text me, reach me
  fillers: me, us, him, her, them, number, no, is, at, on

examples:
  quantities: {twenty-five stores: "25", $1.2bn: 1200000000 $, half a million: "500000", 600 calls per hour: 600 /hour}
  dates: {27 January 2024: 2024-01-27}
  clocks: {"5:30 PM": "17:30"}
  invented_source: ["Returns take 30 days (Source: Handbook).", "According to passage 7, it is free."]
  no_source: ["We source 20 parts from there."]
  stale: [These prices may be out of date., "The prices are as of March 10, 2026.", The data was fetched three days ago.]
  not_stale: [These prices are not out of date., No cached data was used.]
  sample: [This is sample data.]
  not_sample: [This is not sample data.]
  clarifying: ["Sure! Do you want the last 365 days?"]
  not_clarifying: ["The North sold most, do you want details?"]
