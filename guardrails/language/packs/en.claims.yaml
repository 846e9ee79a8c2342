# The words with which `numbers`, `source_agreement` and `citations.verify` read what a figure is about.
# Letter case does not matter, a phrase may have several words, and `increas*` stands for every word that begins so.
# Where two phrases overlap, the longer one counts. A phrase may stand in several lists.
claims:
  # Added to an answer by `action: disclose`.
  unconfirmed_notice: "Note: these figures could not be confirmed from the sources: {figures}."
  more_figures: "{figures} and others"
  disagreement_notice: "Note: the sources disagree. The database and the documents give different figures."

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
      from, than, versus, vs, compared with, compared to, against, ahead of, behind, above, below, relative to,
      instead of, rather than, previously, over the prior, over the previous, over last, beat, beats
    # The figure is a level that was reached, and not the size of a change: "rose *to* $5M".
    level: to, at, reach*, hit, hits, hitting
    respectively: respectively
    negation: not, never, no longer, cannot, can't, don't, doesn't, didn't, isn't, wasn't, aren't, won't, couldn't

    # Directions.
    rise: >-
      rose, rise, rises, risen, rising, grew, grow, grows, grown, growing, increas*, up, climb*, jump*, surg*, gained,
      higher, more, above, ahead of, beat, beats, exceed*, larger, greater, longer
    fall: >-
      fell, fall, falls, fallen, falling, drop*, declin*, decreas*, down, shrank, shrunk, slip*, dip, dipped, lower, less,
      fewer, below, reduc*, cheaper, smaller, shorter, behind, trail*
    # An amount is negative though it has no sign, or is positive for certain.
    loss: loss, losses, lost, deficit, negative, outflow, overdrawn
    gain: profit, profits, income, earnings, surplus
    # Phrases that hold one of the words above or below, and mean something else.
    neutral: >-
      up to, made up, make up, makes up, making up, sign up, signed up, set up, pick up, follow up, back up, top up,
      break down, breaks down, down payment, for more, learn more,
      as well as, per share, at least, at most, such as, due to, according to, prior to, close to

    # Operations: the words that say how a figure was worked out.
    sum: >-
      total*, together, combined, altogether, in all, overall, sum, add up, adds up, added, adding, plus, all, both,
      across, comes to, come to, came to, bringing, brings, cumulative, subtotal, including, owe, owed, make, makes,
      blended, aggregate, between them
    average: averag*, avg, mean, typical*, blended
    difference: >-
      differen*, gap, more, less, fewer, extra, additional, another, short, shortfall, left, leaves, leaving, remain*,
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
    compound_growth: cagr, compound*, annualized, annualised
    # The time between two dates, or the date that a length of time leads to.
    elapsed: >-
      ago, after, before, later, earlier, since, until, by, due, overdue, late, left, remain*, expir*, end, ends, deadline,
      last, lasted, lasting, took, within, through, arriv*, renew*, from now, away, old, age, aged, for, in, between
    # After a length of time, these count it backwards: "15 minutes *before*".
    earlier: before, earlier, early, ago, prior, prior to, ahead, in advance
    # A count of rows: "the *top* 3".
    top: top, first, largest, biggest, leading, bottom

    # Figures that claim nothing. A round figure after one of these, in the same sentence, is not checked.
    advice: >-
      i recommend, i'd recommend, i would recommend, we recommend, i suggest, i'd suggest, i would suggest, consider,
      i'd aim, aim for, i'd try, you could try, you might, you may want, it may be worth, it might be worth, it's worth,
      would you like, want me to, shall i, should i, i can, i could, let me know, happy to, i'd set, i'd start, i'd keep,
      i'd give, i'd allow, i'd budget, i'd plan, i'd wait, i'd check, my suggestion, my advice, recommendation, next step,
      try, give it, to be safe, a good rule, rule of thumb, a good target, feel free
    # The same, wherever it stands in the sentence or in the line that leads into a list.
    suggestion: >-
      let me know, reach out, get back to me, would be a reasonable, would be a good, is a good, would be sensible,
      is reasonable, would be reasonable, should be enough, should be plenty, should do, would make sense, might be worth,
      may be worth, could help, might help, if you'd like, if you like, if you want, if that helps, if it helps,
      recommendations, suggestions, i'd, ideas, tip, tips, next steps, usually helps, just in case, to be safe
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
      benchmark*, rule of thumb, considered, healthy, analysts, lenders, industry, seen as, threshold, ideal*, comfortabl*,
      commonly, retailers, peers, typical of, statutory, tend to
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
      i can, let me know, happy to, feel free, hope this helps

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
    future: you'd, you'll, will, would, could, should, may, might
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
    count: count, cnt, n, num, number, qty, quantity, units, analyzed, analysed, headcount, seats, employees
    percent: pct, percent, percentage, %
    ratio: rate, ratio, share, margin, growth, change, churn, retention, conversion, yield, ctr, utilization, uptime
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
    ebitda: operating income depreciation amortization
    eps: earnings per share
    aov: average order value
    free cash flow: net provided operating activities purchases property plant equipment
    gross margin: profit revenue
    operating margin: income revenue
    net margin: income revenue
    margin: profit revenue
    tax rate: provision income before
    current ratio: total assets liabilities
    working capital: total current assets liabilities
    roa: net income total assets
    roe: net income total equity
    rating: stars
    spent: actual spend cost expense
    spend: actual spent cost expense
    win: won
    cost: price fee
    resolution: resolved
    conversion: converted
    churn: churned
    stock: hand inventory
    latency: ms
    rated: stars
    located: address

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
