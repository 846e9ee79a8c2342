# Model-written and model-labelled.
- docs:
    Unit sizes and rates: |
      | Unit | Floor area | Standard (monthly) | Climate controlled (monthly) | Typically holds |
      |---|---|---|---|---|
      | 5x5 | 25 sq ft | $48 | $62 | Boxes and small furniture |
      | 5x10 | 50 sq ft | $79 | $98 | A studio |
      | 10x10 | 100 sq ft | $134 | $167 | A one-bedroom apartment |
      | 10x20 | 200 sq ft | $215 | $269 | A three-bedroom house |
      New tenants pay a one-time $27 administration fee. Prepay 12 months and take 8% off the rent.
    Access: |
      The gate is open daily from 06:00 to 22:00. The office is staffed Monday to Saturday, 09:30 to 17:30. Climate controlled buildings are kept between 55 and 80 degrees Fahrenheit. Round-the-clock access can be added for $20 a month.
    Late payment and moving out: |
      Rent is due on the 1st. After a grace period of five days we add a $22 late fee. Gate codes are disabled when an account is 10 days overdue. Give at least 14 days' notice before moving out. Partial months are not refunded.
  cases:
    - q: what size do I need for a 1 bed flat
      a: |
        A **10x10 unit** (100 sq ft) usually fits a one-bedroom. It's **«$134/month¦$143/month»** for standard or **$167/month** with climate control [1].
    - q: Can I get in at night?
      a: |
        Standard gate hours are **6 AM to «10 PM¦11 PM»**, seven days a week [2]. If you need to come later than that, you can add 24-hour access for **«$20 a month¦$22 a month»** [2].
    - q: I need a climate controlled 5x10 for 4 months. Total?
      a: |
        You're looking at **«$419¦$409»** for the four months, including the one-time $27 admin fee. The rent itself is $98 a month [1].
    - q: Is prepaying the year worth it on a standard 10x20?
      a: |
        If you're sure you'll stay the full year, yes. Prepaying takes 8% off, bringing the rent from $2,580 down to **«$2,373.60¦$2,337.60»**, so you'd keep about **«$206¦$258»** in your pocket [1].
    - q: What happens if I pay late?
      a: |
        You have a **5-day grace period** after rent is due on the 1st. After that:

        - A **«$22¦$27»** late fee is added [3]
        - Your gate code is switched off once you're **10 days** overdue [3]

        Setting up autopay is the easiest way to avoid both.
    - q: Any packing advice for that size?
      history: ["I booked the 5x10.", "Great, that's 50 sq ft, about right for a studio."]
      a: |
        To get the most out of your «50 sq ft¦150 sq ft»:

        1. Stand the mattress and sofa on end against the back wall.
        2. Use same-size boxes and stack them 4–5 high, heaviest at the bottom.
        3. Try to keep each box under 40 lb or so.
        4. Leave a narrow aisle so you can reach things without unloading.
- rows: |
    site,sessions,energy_kwh,revenue_usd,uptime_pct,avg_session_min
    Harbor Plaza,3184,98704.2,47378.02,98.7,34.2
    Airport North,4420,167960.5,87339.46,99.3,41.8
    Mill Road,1267,32942.0,14494.48,91.4,29.5
    University,2051,47173.8,18869.52,97.9,52.6
    Interstate 12,3876,170544.9,95505.14,96.2,27.1
  cases:
    - q: Which charging site earns the most?
      a: |
        **Interstate 12** is the top earner at **«$95.5K¦$98.7K»**, ahead of Airport North at $87.3K, even though it had fewer sessions (3,876 vs. 4,420).
    - q: Any reliability problems?
      a: |
        **Mill Road** stands out, with uptime of just **«91.4%¦94.1%»**. Every other site is above 96%, and Airport North is the most reliable at 99.3%.
    - q: Total energy delivered?
      a: |
        The five sites delivered about **«517 MWh¦517 kWh»** across **«14,798¦14,978»** charging sessions.
    - q: What are we effectively charging per kWh at each?
      a: |
        | Site | Revenue per kWh |
        |---|---:|
        | Interstate 12 | $0.56 |
        | Airport North | «$0.52¦$0.58» |
        | Harbor Plaza | $0.48 |
        | Mill Road | $0.44 |
        | University | $0.40 |

        Interstate 12 earns «40% more¦29% more» per kWh than University.
    - q: Give me the rundown on University
      a: |
        **University**

        - Sessions: 2,051
        - Energy delivered: ~47,200 kWh
        - Revenue: «$18,870¦$14,494»
        - Uptime: 97.9%
        - Average session: about «53 minutes¦42 minutes», the longest in the network

        The long sessions may mean people are leaving their cars plugged in during class.
    - q: How would you fix that?
      history: ["Where do cars stay longest?", "At University, where the average session lasts 52.6 minutes."]
      a: |
        An idle fee is the usual fix. I'd give drivers a 10-minute grace period after charging ends, then bill per minute, and send a push notification shortly before. Run it for 4–6 weeks and see whether the average moves from «52.6 minutes¦56.2 minutes» toward Harbor Plaza's 34.
- tool:
    claim_id: PET-7731902
    status: approved
    species: dog
    treatment: cruciate ligament surgery
    treatment_date: "2026-09-21"
    invoice_total: 3860.00
    non_covered: [{item: prescription food, amount: 74.00}, {item: exam fee, amount: 86.00}]
    deductible_applied: 250.00
    reimbursement_rate: 0.8
    payout: 2760.00
    payout_date: "2026-10-16"
    annual_limit: 10000
    paid_this_year_including_claim: 3415.50
    policy_renews: "2027-02-01"
    appeal_window_days: 60
    decision_date: "2026-10-12"
  cases:
    - q: Has my claim gone through?
      a: |
        Yes, claim PET-7731902 was **approved**. You'll receive **«$2,760¦$3,860»** on **«Friday, October 16¦Monday, October 19»**. I hope your dog is recovering well!
    - q: Why didn't I get the whole bill back?
      a: |
        Three things reduced the payout on your $3,860 invoice:

        - **Items that aren't covered:** prescription food ($74) and the exam fee («$86¦$68»)
        - **Your deductible:** $250
        - **Your reimbursement rate:** the plan pays «80%¦90%» of what remains

        That's how we arrived at **$2,760**.
    - q: So how much am I out of pocket?
      a: |
        Your share of the surgery comes to **«$1,100¦$940»** once the reimbursement lands.
    - q: How much cover is left this year?
      a: |
        You have **«$6,584.50¦$7,240.00»** left of your $10,000 annual limit, counting this claim. It resets when the policy renews on February 1, 2027.
    - q: When does the policy renew?
      a: |
        Your policy renews on **«February 1, 2027¦January 2, 2027»**.
    - q: I want to dispute that. How long do I have?
      history: ["Was the exam fee covered?", "No, the $86 exam fee was excluded."]
      a: |
        You can appeal until **«December 11, 2026¦November 11, 2026»**, which is 60 days from the October 12 decision. It helps to include the itemized invoice and a short note from your vet explaining why the exam was part of the surgery.
- docs:
    Lift tickets 2026/27: |
      Adult (19-64) day tickets are $118 midweek and $149 on weekends and holidays. Youth (7-18) tickets are $72 midweek and $94 on weekends. Seniors (65+) pay $85 any day. Children 6 and under ski free. Afternoon tickets are valid from 12:30 pm. Buy online at least 7 days ahead to save 15%.
    Season passes: |
      The Summit Pass is $899 until October 31 and $1,099 afterwards, with no blackout dates. The Weekday Pass is $549. Pass holders get 20% off rentals and four half-price buddy tickets.
    The mountain: |
      Base elevation is 7,240 ft and the summit is 10,115 ft. There are 94 trails on 1,860 acres, served by 11 lifts. 22% of the terrain is beginner, 46% intermediate and 32% advanced. Average snowfall is 340 inches. Lifts run 8:30 am to 4 pm. Opening day is planned for November 21, weather permitting.
  cases:
    - q: When do you open this season?
      a: |
        Opening day is planned for **«November 21¦November 12»**, weather permitting, and lifts run from 8:30 AM to 4 PM [3].
    - q: Two adults, a 10 year old and a 5 year old on a Saturday, buying at the window?
      a: |
        That would be **«$392¦$486»** for the day: $149 per adult, $94 for your 10-year-old, and your 5-year-old skis free [1]. Book online at least a week ahead and it drops to **«$333.20¦$352.80»**.
    - q: Is it a good mountain for intermediates?
      a: |
        Definitely. **«46%¦32%»** of the terrain is rated intermediate, the largest share on the mountain. Overall you get 94 trails across «1,860 acres¦1,680 acres», with 11 lifts [3].
    - q: What's the vertical?
      a: |
        The vertical drop is **«2,875 ft¦3,875 ft»** (about 876 m), from the 10,115 ft summit to the base at 7,240 ft [3].
    - q: Tell me about season passes
      a: |
        There are two options [2]:

        | Pass | Price | Notes |
        |---|---|---|
        | **Summit** | $899 through Oct 31, then «$1,099¦$1,199» | No blackout dates |
        | **Weekday** | $549 | Weekdays only |

        Both come with «20% off¦15% off» rentals and 4 half-price buddy tickets.
    - q: Should I get it then?
      history: ["I'll probably ski 8 weekend days. What's the full pass?", "The Summit Pass is $899 until October 31."]
      a: |
        I would. Eight weekend days at the window would cost «$1,192¦$944», so the pass pays for itself on day 7. Just buy it by October 31, since the price goes up $200 after that [2].
- rows: |
    week_start,covers,food_sales,beverage_sales,labor_cost,no_shows
    2026-07-20,1412,48920.50,19304.00,20467,38
    2026-07-27,1388,47615.25,18877.50,20310,41
    2026-08-03,1455,50870.00,20412.75,20955,35
    2026-08-10,1502,52944.75,21630.00,21480,44
    2026-08-17,1476,51308.00,20958.25,21122,52
    2026-08-24,1340,46102.50,18015.00,20870,47
    2026-08-31,1598,57211.25,24390.50,22764,61
    2026-09-07,1204,40936.00,15652.00,19988,29
    2026-09-14,1251,42784.50,16263.75,19540,33
    2026-09-21,1289,44470.00,17144.00,19615,31
    2026-09-28,1310,45588.75,17554.25,19702,27
    2026-10-05,1362,48000.00,18660.00,19998,24
  cases:
    - q: How did the restaurant do last week?
      a: |
        For the week of October 5, you served **«1,362 covers¦1,310 covers»**, with **$48.0K** in food sales and **«$18.7K¦$17.6K»** in beverages. No-shows fell to 24, the lowest in this 12-week window.
    - q: Best and worst week?
      a: |
        - **Best:** week of August 31, with 1,598 covers and «$57.2K¦$52.9K» in food sales
        - **Worst:** week of «September 7¦September 14», with 1,204 covers and $40.9K in food sales

        They were back to back, which looks like a typical post-Labor Day drop.
    - q: Labor as a percent of sales for the latest week?
      a: |
        Labor ran at **«30.0%¦41.7%»** of total sales ($19,998 on $66,660).
    - q: Are we recovering from the September slump?
      a: |
        Yes, steadily. Covers have risen four weeks in a row and are **«up 13.1%¦up 18.1%»** from the September 7 low. You're still about «15% below¦15% above» the late-August peak, though.
    - q: List no-shows since the start of September
      a: |
        | Week of | No-shows |
        |---|---:|
        | Sep 7 | 29 |
        | Sep 14 | 33 |
        | Sep 21 | «31¦37» |
        | Sep 28 | 27 |
        | Oct 5 | 24 |
    - q: How do we stop that happening over the holidays?
      history: ["When were no-shows worst?", "The week of August 31, with 61."]
      a: |
        That spike to «61¦71» came in your busiest week, so holiday weeks are likely to be at risk too. I'd try:

        - **A card hold** for parties of 6 or more
        - **Text reminders** 24 hours before, with one-tap cancel
        - **A live waitlist** so released tables get refilled
- tool:
    system: {size_kw: 7.6, panels: 19, installed: "2024-05-17", inverter_warranty_years: 12}
    yesterday: {date: "2026-10-13", produced_kwh: 26.4, consumed_kwh: 19.8, peak_w: 5830, peak_time: "12:47"}
    september: {produced_kwh: 912.6, expected_kwh: 980.0, exported_kwh: 415.0, export_rate_usd_per_kwh: 0.08}
    battery: {capacity_kwh: 13.5, state_of_charge: 0.64, reserve: 0.2}
    lifetime: {produced_kwh: 25418, co2_avoided_kg: 9913}
    alerts: [{panel: 14, type: low_output, since: "2026-09-09", output_vs_neighbours_pct: 58}]
  cases:
    - q: How much did my panels make yesterday?
      a: |
        Your system produced **«26.4 kWh¦19.8 kWh»** yesterday, peaking at about **«5.8 kW¦5.8 MW»** at 12:47 PM.
    - q: battery?
      a: |
        It's at **«64%¦46%»** right now, with the backup reserve set to 20%.
    - q: What export credit do I get for September?
      a: |
        You should see a credit of about **«$33.20¦$73.01»** for the 415 kWh you sent to the grid.
    - q: Is my system underperforming?
      a: |
        Slightly. September production was 913 kWh against an expected 980 kWh, about **«7% under¦7% over»** forecast.

        There's also an open alert: **panel 14** has been producing only «58%¦85%» as much as its neighbours since September 9. That's often shade or debris, so take a look from the ground and book a service visit if you can't see anything obvious.
    - q: Lifetime stats please
      a: |
        Since installation in May 2024, your 19-panel, 7.6 kW system has generated roughly **«25.4 MWh¦24.5 MWh»** and avoided about **9.9 tonnes** of CO₂.
    - q: Should I raise it before the storm?
      history: ["What's my battery reserve?", "It is set to 20%."]
      a: |
        Yes. I'd move it from «20%¦30%» up to 100% a day before the storm, so the full 13.5 kWh is available if the power goes out. You can set it back afterward.
- docs:
    Borrowing: |
      Adult cardholders may have 35 items out at once, of which no more than 8 may be DVDs. Books and audiobooks are lent for 21 days, DVDs for 7 days and Wi-Fi hotspots for 14 days. Items renew automatically up to three times unless another reader has placed a hold. Holds wait on the shelf for 6 days.
    Charges: |
      There are no overdue fines on books. Hotspots and laptops are charged $3 per day late, up to $45. An item 28 days overdue is considered lost and billed at its replacement price plus a $5 processing fee. Borrowing is blocked when a balance reaches $25. Non-resident cards cost $65 a year.
    Printing and rooms: |
      Black-and-white printing is 15 cents a page; colour is 60 cents. 3D printing is $0.10 per gram. Study rooms seat up to 6 and can be booked for 2 hours a day, up to two weeks ahead.
  cases:
    - q: How many things can I check out?
      a: |
        Up to **«35 items¦25 items»** at a time, including a maximum of 8 DVDs [1].
    - q: If I take a book out today when is it due?
      a: |
        It'll be due on **«November 4¦October 28»**, three weeks from today. If no one else has a hold on it, it renews automatically up to 3 times [1].
    - q: I need to print 40 b&w pages and 12 colour
      a: |
        That comes to **«$13.20¦$12.30»**: $6.00 for the black-and-white pages and $7.20 for the colour ones [3].
    - q: Do you charge late fees?
      a: |
        Not on books! The exceptions are hotspots and laptops, at **«$3 per day¦$3 per week»** (capped at $45). Anything that's **four weeks** overdue is treated as lost and billed at replacement cost plus a $5 processing fee [2].
    - q: I live outside the county, can I join?
      a: |
        You can. A non-resident card is **«$65 per year¦$65 per month»** [2].
    - q: Can I book the auditorium for a wedding?
      a: |
        I don't see anything about auditorium hire in the information I have. The front desk should be able to tell you whether it's available for private events.
- rows: |
    title,format,units_sold,returns,list_price,royalty_rate
    The Salt Meridian,hardcover,8420,1263,28.00,0.10
    The Salt Meridian,ebook,15230,152,12.99,0.25
    The Salt Meridian,audio,6115,183,21.99,0.25
    Winter Orchard,paperback,22480,2698,17.00,0.075
    Winter Orchard,ebook,9870,99,8.99,0.25
    Small Engines,hardcover,2140,749,32.00,0.10
    Small Engines,ebook,1905,21,14.99,0.25
  cases:
    - q: What's our best seller?
      a: |
        The **Winter Orchard paperback** is the top single edition, with about **«22,500 copies¦25,200 copies»** sold. The Salt Meridian ebook is next at 15,230.
    - q: And by title, all formats together?
      a: |
        1. **Winter Orchard:** 32,350 units
        2. **The Salt Meridian:** «29,765 units¦23,650 units»
        3. **Small Engines:** 4,045 units

        These are gross figures, before returns.
    - q: Where are returns a problem?
      a: |
        The **Small Engines hardcover**, where **«35%¦25%»** of copies came back (749 of 2,140). The other print editions are much healthier, at 15% for The Salt Meridian and 12% for Winter Orchard, and ebooks are all around 1%.
    - q: What royalty do we pay by format?
      a: |
        Hardcovers pay **10%**, the paperback pays **«7.5%¦0.75%»**, and ebook and audio both pay **25%**.
    - q: Salt Meridian prices?
      a: |
        The Salt Meridian lists at $28 in hardcover, «$21.99¦$21.49» in audio and «$12.99¦$14.99» as an ebook.
    - q: Should we reprint it?
      history: ["How is the Small Engines hardcover doing?", "It sold 2,140 copies, with 749 returned."]
      a: |
        I wouldn't. Net sales are only «1,391 copies¦1,491 copies», and the returned stock should cover demand for a while. A short ebook promotion, say 2 weeks at $4.99, would be a cheaper way to test whether there's more of an audience.
- tool:
    pipeline: 88412
    branch: release/4.18
    status: failed
    started_at: "2026-10-14T07:42:10Z"
    stages:
      - {name: install, status: passed, duration_s: 94}
      - {name: build, status: passed, duration_s: 312}
      - {name: unit, status: passed, duration_s: 428, tests: 3906, failed: 0, skipped: 41}
      - {name: e2e, status: failed, duration_s: 1146, tests: 240, failed: 6, skipped: 0}
    coverage_pct: 81.37
    coverage_threshold_pct: 80
    bundle_kb: {previous: 1840, current: 2024}
    runner_minutes: {used: 41250, quota: 50000, resets: "2026-11-01"}
  cases:
    - q: why is the build red
      a: |
        Pipeline #88412 failed in the **e2e** stage, where **«6 of 240¦16 of 240»** tests failed. Install, build and all «3,906¦3,609» unit tests finished without failures (41 were skipped).
    - q: How long did the run take?
      a: |
        The stages add up to **«33 minutes¦43 minutes»**, and e2e alone took about 19 of those.
    - q: Coverage OK?
      a: |
        Yes, coverage is **«81.4%¦83.7%»**, just above the 80% threshold.
    - q: Did the bundle change?
      a: |
        It **«grew 10%¦shrank 10%»**, from 1,840 KB to 2,024 KB. An extra «184 KB¦184 MB» in one release usually points to a new dependency, so it's worth checking the lockfile diff.
    - q: Runner minutes status
      a: |
        You've used **«41,250¦42,150»** of your 50,000 minutes, and the quota resets on November 1.
    - q: How can we speed that up?
      history: ["Slowest stage?", "e2e, at 1,146 seconds."]
      a: |
        Sharding will give you the biggest win. Splitting the «240 tests¦420 tests» across 4 parallel runners should bring the stage down to around 5 minutes. Reusing a logged-in session between tests and caching the browser binaries would help too.
- docs:
    Tuition: |
      Monthly tuition from 1 September 2026. Infants (6 weeks to 17 months): $1,860 full time, $1,240 for three days. Toddlers (18 to 35 months): $1,620 full time, $1,085 for three days. Preschool (3 to 5 years): $1,390 full time, $930 for three days. Siblings receive 10% off the lower tuition. The annual registration fee is $125 per child.
    Hours and pickup: |
      We are open 7:15 a.m. to 6:00 p.m. on weekdays. Late pickup is charged at $2 per minute after 6:05 p.m. The centre is closed from December 24 through January 1.
    Ratios: |
      We keep one teacher to 4 infants, one to 6 toddlers and one to 9 preschoolers. Groups never exceed 8, 12 and 18 children respectively.
    Illness: |
      Keep your child home with a temperature of 100.4 F or higher. Children may return once fever-free for 24 hours without medicine. Tuition is not reduced for sick days. Withdrawal requires 30 days' written notice.
  cases:
    - q: How much is full time for a 2 year old?
      a: |
        Full-time care in the toddler room is **«$1,620 a month¦$1,860 a month»**, plus a $125 annual registration fee [1].
    - q: I have an infant and a 4yo, both full time. Monthly cost?
      a: |
        Your monthly tuition would be **«$3,111¦$3,064»**. That's $1,860 for your baby and $1,251 for your preschooler after the 10% sibling discount [1]. Registration adds $250 a year for the two of them.
    - q: What are your ratios?
      a: |
        | Room | Teacher-to-child ratio | Max group |
        |---|---|---|
        | Infants | 1:4 | 8 |
        | Toddlers | «1:6¦1:8» | 12 |
        | Preschool | 1:9 | «18¦20» |

        Source: [3]
    - q: Stuck in traffic, I'll be there at 6:25. What will I owe?
      a: |
        No problem, drive safely. Arriving at 6:25 would mean a late fee of **«$40¦$50»**, as the charge is $2 a minute starting after 6:05 PM [2].
    - q: She has a temp of 100.9, can she come in?
      a: |
        I'm sorry she's not feeling well. She'll need to stay home, since 100.9°F is above our **«100.4°F¦100.0°F»** cutoff. She can come back after **«24 hours¦48 hours»** fever-free without medication [4].
    - q: Closed over Christmas?
      a: |
        Yes, we're closed **«December 24¦December 22» through January 1** [2].
- rows: |
    field,crop,acres,yield_bu_per_acre,prior_year_yield,moisture_pct,harvested_on
    North 1,corn,160,212.5,198.0,17.8,2026-10-02
    North 2,corn,120,187.0,201.5,19.4,2026-10-06
    Creek Bottom,corn,80,231.0,220.0,21.2,2026-10-11
    Home Place,soybeans,140,58.5,54.0,12.6,2026-09-24
    East Ridge,soybeans,100,47.2,52.8,11.9,2026-09-27
  cases:
    - q: Which corn field yielded best?
      a: |
        **Creek Bottom**, at **«231 bu/acre¦220 bu/acre»**. North 1 followed at 212.5, and North 2 trailed at 187.
    - q: How many bushels of corn altogether?
      a: |
        You brought in about **«74,920 bushels¦79,420 bushels»** of corn from 360 acres, for an average of roughly 208 bu/acre.
    - q: Which fields did worse than last year?
      a: |
        Two fields slipped:

        - **North 2 (corn):** 187.0 bu/acre, down from «201.5¦198.0»
        - **East Ridge (soybeans):** 47.2 bu/acre, «down from 52.8¦up from 42.8»

        The other three all improved.
    - q: What are the Home Place beans worth at $10.40?
      a: |
        At $10.40 a bushel, the 8,190 bushels from Home Place are worth about **«$85,176¦$81,576»**, before any hauling or storage costs.
    - q: When did we finish beans?
      a: |
        Soybean harvest wrapped up on **«September 27¦September 24»** at East Ridge, at 11.9% moisture.
    - q: Can that go straight in the bin?
      history: ["Moisture on Creek Bottom?", "It came off at 21.2%."]
      a: |
        Not safely. At «21.2%¦22.1%» it's too wet to store; corn generally needs to be around 15% for winter storage. I'd dry that load first, then North 2 (19.4%) and North 1 (17.8%).
- tool:
    quote_id: MV-20558
    move_date: "2026-11-07"
    arrival_window: "08:00-10:00"
    distance_miles: 46
    crew: 3
    hourly_rate: 165
    estimated_hours: 6
    minimum_hours: 3
    travel_fee: 120
    packing_materials: 85
    estimated_total: 1195
    deposit_paid: 200
    free_cancellation_days_before: 5
    basic_liability_per_lb: 0.60
    full_value_protection: {price: 149, deductible: 250, limit: 30000}
  cases:
    - q: When are the movers coming?
      a: |
        Your 3-person crew arrives on **Saturday, November 7**, between **«8 and 10 AM¦9 and 11 AM»**.
    - q: Break down my quote
      a: |
        Here's quote MV-20558:

        - **Labor:** an estimated 6 hours at «$165/hour¦$156/hour»
        - **Travel fee:** $120
        - **Packing materials:** $85

        **Estimated total: «$1,195¦$1,395»**

        You've already paid a $200 deposit. The final bill depends on the actual time, with a 3-hour minimum.
    - q: What if it takes 8 hours?
      a: |
        Two extra hours would add $330, bringing the total to **$1,525**. After your deposit, you'd owe **«$1,325¦$1,125»** on the day.
    - q: Last day to cancel for free?
      a: |
        You can cancel at no charge until **«November 2¦November 5»**, five days before the move.
    - q: What insurance options are there?
      a: |
        Basic liability pays **«60 cents per pound¦$6 per pound»** of a damaged item. For **$149** you can upgrade to full-value protection, which covers up to «$30,000¦$50,000» with a $250 deductible.
    - q: Would you upgrade?
      history: ["My TV weighs 50 lb and cost $1,400. Is it covered?", "Only by weight under basic liability, at $0.60 per pound."]
      a: |
        In your case, yes. Basic coverage would pay just «$30¦$300» for a $1,400 TV, so the $149 upgrade is good value if you have even one or two items like that.
- docs:
    Descaling the Brava Duo: |
      Descale every 200 shots or every 3 months, whichever comes first. With water harder than 180 ppm, descale monthly. Dissolve one 25 g sachet in 1 litre of lukewarm water, then hold the STEAM and 2-CUP buttons for 5 seconds. The cycle lasts about 20 minutes. Rinse with two full tanks. Never use vinegar.
    Specifications: |
      Power 1450 W. Pump 15 bar, regulated to 9 bar at the group. Water tank 1.8 L. Bean hopper 250 g. Portafilter 54 mm. Brew temperature 90-96 C, default 93 C. Size (W x D x H) 31 x 33 x 40 cm. Weight 9.4 kg. Auto-off after 30 minutes.
    Dialling in: |
      For a double shot use 18 g of coffee and aim for 36 g in the cup in 25-30 seconds. The grinder has 30 steps; start at 12. Lower numbers are finer.
  cases:
    - q: How do I descale?
      a: |
        1. Dissolve one **25 g** sachet in **«1 litre¦1.8 litres»** of lukewarm water and pour it into the tank.
        2. Hold **STEAM** and **2-CUP** together for **«5 seconds¦15 seconds»**.
        3. Let the cycle run, which takes about 20 minutes.
        4. Rinse with two full tanks of fresh water.

        Please don't use vinegar [1].
    - q: Will it fit under an 18 inch cabinet?
      a: |
        Yes. It's 40 cm tall, or about **«15.7 inches¦13.0 inches»** [2], leaving a little over 2 inches of clearance. You may need to slide it forward to refill the hopper.
    - q: What size tamper do I need?
      a: |
        The portafilter is **«54 mm¦58 mm»** [2], so look for a tamper made for that size.
    - q: How many doubles from a 1 kg bag?
      a: |
        About **«55¦45»** double shots at the recommended 18 g dose [3], or a few fewer once you allow for dialling in.
    - q: It's still too fast
      history: ["My shot runs in 15 seconds on setting 12.", "Go finer. Try setting 10."]
      a: |
        Keep going finer, one or two steps at a time, so try 8 next. Weigh your dose to make sure it's really 18 g, and aim for **36 g out in «25–30 seconds¦35–40 seconds»** [3]. If the beans are more than a month or so old, they'll run fast no matter what.
    - q: Can I change the temperature?
      a: |
        Yes, it adjusts from **90 to «96°C¦98°C»**, and the default is 93°C [2].
- rows: |
    campaign,donors,raised,goal,cost,recurring_share
    Spring Gala,412,286400,250000,91650,0.04
    Giving Day,2875,198375,225000,11900,0.11
    Direct Mail,1630,88020,100000,35200,0.07
    Monthly Circle,940,141000,120000,4230,1.0
    Fun Run,1188,53460,60000,18710,0.02
  cases:
    - q: Which campaigns hit goal?
      a: |
        Two of the five did:

        - ✅ **Spring Gala:** «$286.4K¦$268.4K» against a $250K goal
        - ✅ **Monthly Circle:** $141K against a «$120K¦$100K» goal

        Giving Day, Direct Mail and the Fun Run all came up short.
    - q: Write two sentences for the board on overall results.
      a: |
        Our five campaigns raised **«$767,255¦$776,255»**, about 1.6% ahead of the combined $755,000 goal. After $161,690 in costs, net proceeds were roughly **«$606K¦$660K»**.
    - q: Average gift on Giving Day?
      a: |
        The average Giving Day donor gave **«$69¦$54»**.
    - q: Which had the most donors?
      a: |
        **Giving Day**, with **«2,875 donors¦2,785 donors»**, and «11%¦7%» of its giving is recurring. Direct Mail was second with 1,630.
    - q: What did the gala cost us?
      a: |
        The Spring Gala cost about **«$92K¦$82K»**, making it by far your most expensive campaign.
    - q: So where should we focus next year?
      history: ["Cost per dollar raised?", "Monthly Circle is cheapest at $0.03 and Direct Mail is dearest at $0.40."]
      a: |
        I'd put the effort into **Monthly Circle**. It costs just «3 cents¦13 cents» per dollar raised and the income repeats. Giving Day's 2,875 donors are the natural audience, so try a 3-email invitation series in the month after the event. I'd also test a smaller Direct Mail list before renewing it in full.
- tool:
    domain: fernandfable.example
    registered: "2021-11-09"
    expires: "2026-11-09"
    auto_renew: false
    renewal_usd_per_year: 17.99
    privacy_usd_per_year: 4.00
    grace_period_days: 30
    redemption_fee_usd: 85
    ssl: {issuer: Example CA, expires: "2026-12-28"}
    dns: {records: 14, ttl_seconds: 14400}
    mailboxes: {used: 3, included: 5, storage_gb_each: 10}
  cases:
    - q: When does my domain run out?
      a: |
        It expires on **November 9, 2026**, which is **«26 days¦36 days»** from now. Auto-renew is off, so you'll need to renew it manually.
    - q: Renewal price?
      a: |
        Renewal is **«$17.99/year¦$19.99/year»**, and privacy protection is another $4/year.
    - q: What happens if I miss it?
      a: |
        You get a **«30-day¦45-day» grace period** to renew. After that, recovering the domain involves an **$85** redemption fee. Would you like me to turn on auto-renew?
    - q: OK do 3 years with privacy, how much?
      history: ["How much to renew?", "$17.99 a year, plus $4 for privacy."]
      a: |
        Three years with privacy comes to **«$65.97¦$57.97»** and would extend the domain to November 9, 2029. Shall I go ahead?
    - q: I'm moving hosts on Friday. Anything to prepare?
      a: |
        Yes, lower your DNS TTL first. It's currently **«4 hours¦24 hours»**, so some visitors could keep hitting the old server for that long. Drop it to 300 seconds the day before, and export a copy of all 14 records in case you need to roll back.
- docs:
    Resident parking permits: |
      Permits are priced by CO2 emissions. Band A (0-100 g/km): £46 a year. Band B (101-150 g/km): £112. Band C (151-200 g/km): £178. Band D (over 200 g/km): £265. Diesel vehicles pay a £60 surcharge. A household may hold two permits. Applications take up to 10 working days.
    Visitors: |
      Visitor vouchers cost £2.40 for a day and are sold in books of ten. Each household may buy 120 vouchers a year. Controls apply Monday to Saturday, 8.30am to 6.30pm.
    Penalty charges: |
      A higher-level penalty is £130 and a lower-level penalty is £80. Either is reduced by 50% if paid within 14 days. You have 28 days to challenge.
  cases:
    - q: Permit for a diesel with 162 g/km?
      a: |
        Your permit would be **«£238 a year¦£172 a year»**, as the car falls in Band C (£178) and diesels pay a £60 surcharge [1].
    - q: When do the restrictions apply?
      a: |
        Monday to Saturday, from **8:30am to «6:30pm¦5:30pm»** [2]. Sundays are unrestricted.
    - q: How do visitor permits work?
      a: |
        You buy day vouchers at **«£2.40¦€2.40»** each, in books of 10. There's a limit of **«120 per year¦120 per month»** for each household [2].
    - q: How long till I get my permit?
      a: |
        Allow up to **«10 working days¦14 working days»** for your application to be processed [1].
    - q: Should I just pay it?
      history: ["I got a £130 ticket today.", "Sorry to hear that. You can pay it or challenge it within 28 days."]
      a: |
        If the ticket was issued correctly, paying early is the cheapest route: it drops to **«£65¦£40»** if you pay by October 28 [3]. If you think it's a mistake, take photos of the signs and bay markings now and submit a challenge.
- rows: |
    level,players_started,completion_rate,median_attempts,avg_time_sec
    1,184220,0.971,1,48
    2,176905,0.944,1,72
    3,163410,0.918,2,95
    4,147032,0.893,2,110
    5,128760,0.612,7,245
    6,76115,0.902,2,121
    7,67240,0.874,3,138
    8,57488,0.851,3,156
    9,47902,0.826,4,171
    10,38655,0.703,6,300
  cases:
    - q: Where are players getting stuck?
      a: |
        **Level 5** is the wall. Only **«61.2%¦70.3%»** of players finish it, compared with 89.3% on level 4, and the median player needs **«7 attempts¦9 attempts»**. Level 10 is a second, smaller spike at 6 attempts.
    - q: What share make it to level 10?
      a: |
        About **«21%¦31%»** of those who start level 1 reach level 10 (38,655 of 184,220).
    - q: How's the onboarding, first three levels?
      a: |
        It looks healthy. Roughly «184K¦194K» players started level 1, and completion stays high: 97% on level 1, 94% on level 2 and «92%¦89%» on level 3.
    - q: Longest level?
      a: |
        Level 10, which takes **«5 minutes¦3 minutes»** on average.
    - q: What experiment would you run?
      history: ["Which level is hardest?", "Level 5, with 61.2% completion."]
      a: |
        I'd A/B test an easier level 5:

        - **Control:** the current level
        - **Variant A:** a few extra moves
        - **Variant B:** a free booster after 3 failed attempts

        With about «129K¦76K» players starting that level, you'll have plenty of traffic. Aim for 75–80% completion, and watch day-7 retention and booster revenue so you don't trade one for the other.
    - q: Completion on level 8?
      a: |
        Level 8 has an **«85.1%¦87.4%»** completion rate, and players typically need 3 attempts.
