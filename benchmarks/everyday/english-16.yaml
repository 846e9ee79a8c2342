# Model-written and model-labelled.
- docs:
    Pet insurance cover: |
      After a $250 annual deductible, we reimburse 80% of eligible vet bills, up to $10,000 per policy year. Waiting periods: accidents 3 days, illnesses 14 days, cruciate ligament conditions 6 months. Pets can be enrolled from 8 weeks to 12 years of age.
    Premiums and claims: |
      The base premium for dogs is $44 a month and for cats $26 a month. The wellness add-on is $18 a month and pays up to $300 a year. Send claims within 90 days of treatment. Most are paid in 7-10 business days.
  cases:
    - q: The vet bill is $1,650, first claim this year. What comes back to me?
      a: |
        You should get back **«$1,120¦$1,320»** once the $250 deductible and 80% reimbursement rate are applied, leaving you with $530 out of pocket [1].
    - q: Is there a waiting period?
      a: |
        Yes, and it depends on the condition [1]:

        - **Accidents:** 3 days
        - **Illnesses:** «14 days¦30 days»
        - **Cruciate ligament conditions:** 6 months
    - q: What's the yearly cap?
      a: |
        We pay up to **$10,000** per policy year [1].
    - q: How fast do you pay?
      a: |
        Most claims are paid within **«7–10 business days¦3–5 business days»**. Just make sure to send yours in within 90 days of the treatment [2].
    - q: Is the wellness add-on worth it?
      a: |
        It can be. You'd pay **$216 a year** for up to $300 in benefits, so the most you come out ahead is $84 [2]. If your pet has a checkup and vaccines every year, you'll probably use it.
    - q: Is she too old?
      history: ["My cat just turned 9.", "Happy birthday to her! How can I help?"]
      a: |
        Not at all. We enroll pets up to **12 years old**, so at 9 she's eligible [1]. Cat premiums start at «$26¦$44» a month [2].
- rows: |
    store,net_sales,transactions,sq_ft,last_year_sales
    Downtown,1486200.50,38110,4200,1351000.00
    Airport,972840.00,41560,1200,868600.00
    Lakeside Mall,1204375.25,27940,5600,1281250.00
    University,538910.80,22450,1800,523200.00
    Outlet,798000.00,15960,7000,840000.00
  cases:
    - q: Rank the stores by sales
      a: |
        | Rank | Store | Net sales |
        |---|---|---:|
        | 1 | Downtown | $1.49M |
        | 2 | Lakeside Mall | $1.20M |
        | 3 | Airport | «$973K¦$869K» |
        | 4 | Outlet | $798K |
        | 5 | University | $539K |
    - q: Who's growing and who's shrinking?
      a: |
        **Airport** is growing fastest (+12.0%), followed by Downtown (+10.0%) and University (+3.0%). Lakeside Mall is «down 6.0%¦up 6.0%» and Outlet is down 5.0% from last year.
    - q: Sales per square foot at the airport?
      a: |
        The Airport store makes about **«$811¦$881» per square foot**, more than twice Downtown's $354.
    - q: Busiest store?
      a: |
        By transactions it's **Airport**, with «41,560¦45,160». Downtown is close behind at 38,110.
    - q: How's the outlet doing?
      a: |
        The Outlet brought in **$798,000** on roughly 16,000 transactions, compared with $840,000 last year. It's also your largest space, at 7,000 sq ft.
    - q: What would you do about Lakeside?
      a: |
        Lakeside Mall slipped from $1.28M to $1.20M, so I'd first check whether fewer people are coming in or they're spending less. A 6–8 week test of local promotions would be a low-risk next step.
- tool: {train: "IC 2044", from: Leeds, to: Edinburgh, date: "2026-10-20", departs: "08:47", arrives: "11:52", platform: 9, changes: 0, fares_gbp: {advance: 38.4, off_peak: 71.2, anytime: 118.5}, railcard_discount_pct: 25, seats_left_advance: 7}
  cases:
    - q: When does it get in?
      a: |
        It arrives in Edinburgh at **«11:52¦11:25»**, leaving Leeds at 08:47 from platform 9.
    - q: How long is the journey?
      a: |
        It's a direct train and takes **«3 hours 5 minutes¦3 hours 15 minutes»**.
    - q: Cheapest ticket?
      a: |
        The Advance fare at **£38.40**. There are only 7 left at that price, so I'd book soon.
    - q: Two advance tickets, we both have railcards
      a: |
        With your railcards it's £28.80 each, or **«£57.60¦£56.70»** for the two of you.
    - q: What are the flexible options?
      a: |
        - **Off-Peak:** £71.20
        - **Anytime:** £118.50

        A railcard takes 25% off either one.
    - q: Will I be on time?
      history: ["My meeting in Edinburgh starts at 1 PM on the 20th.", "The 08:47 from Leeds looks like the best fit."]
      a: |
        Yes, you'd arrive at 11:52, a little over an hour before your 1 PM meeting. That leaves room for a delay of 20–30 minutes.
- docs:
    Email sending plans: |
      Launch: $19/month for 20,000 emails. Grow: $79/month for 150,000 emails. Pro: $249/month for 750,000 emails and a dedicated IP. Overage is $0.90 per 1,000 emails on all plans. Extra dedicated IPs are $30/month.
    Sending limits: |
      Messages may be up to 25 MB including attachments, with at most 50 recipients. Accounts are paused if the bounce rate exceeds 5% or the complaint rate exceeds 0.1%. Logs are kept for 7 days on Launch and 45 days on other plans.
  cases:
    - q: We sent 190,000 on Grow. What's the bill?
      a: |
        Your bill will be **«$115¦$125»**. You went 40,000 emails over the allowance, which adds $36 to the $79 plan price [1].
    - q: Attachment size limit?
      a: |
        The whole message, attachments included, can be up to **«25 MB¦50 MB»** [2].
    - q: What's in Pro?
      a: |
        Pro is **$249/month** and includes **750K emails**, a dedicated IP and 45 days of logs [1][2].
    - q: Why was my account paused?
      a: |
        Accounts are paused automatically when bounces go above **5%** or complaints above **«0.1%¦1%»** [2]. Check your recent campaigns to see which one was triggered.
    - q: How do I warm up a new IP?
      a: |
        The docs don't give a schedule, but a typical approach is:

        1. Start with 200–500 emails a day to your most engaged contacts.
        2. Double the volume every 2–3 days.
        3. Keep bounces under 2%, well below the 5% pause threshold [2].

        Most senders reach full volume in 4 to 6 weeks.
    - q: How long are logs kept on Launch?
      a: |
        **One week** (7 days) [2].
- rows: |
    clinic,appointments,no_shows,avg_wait_min,satisfaction
    Northside,4200,378,18.6,4.5
    Riverside,3150,441,31.2,3.9
    Central,5600,616,24.4,4.2
    Hillcrest,1850,111,12.1,4.7
  cases:
    - q: No-show rate by clinic?
      a: |
        Riverside has the highest no-show rate at **14%**, then Central at 11%, Northside at «9%¦7%» and Hillcrest at 6%.
    - q: Longest waits?
      a: |
        Patients at **Riverside** wait longest, about **«31 minutes¦24 minutes»** on average.
    - q: Total appointments?
      a: |
        There were **«14,800¦14,300»** appointments across the four clinics, and 1,546 of them were no-shows.
    - q: Which clinic do patients like most?
      a: |
        **Hillcrest**, with a satisfaction score of **4.7**. It also has the shortest wait, at around 12 minutes.
    - q: Give me Central's numbers
      a: |
        **Central**
        - Appointments: 5,600
        - No-shows: «616¦661»
        - Average wait: 24.4 min
        - Satisfaction: 4.2
    - q: How can we cut no-shows?
      a: |
        Start with Riverside, which had 441 of them. Text reminders sent 48 hours and 2 hours before the visit, with a one-tap reschedule link, are usually the cheapest fix. Getting below 10% would be a good first goal.
- tool: {loan_amount: 360000, home_price: 450000, rate_pct: 6.25, term_years: 30, monthly: {principal_interest: 2216.58, property_tax: 468.75, insurance: 135.0}, closing_costs: 9850, rate_lock_days: 45, locked_on: "2026-10-05"}
  cases:
    - q: What's my full monthly payment?
      a: |
        All in, it's **«$2,820.33¦$2,802.33» a month**, including property tax and insurance.
    - q: What rate did I get?
      a: |
        You locked in **«6.25%¦6.52%»** on a 30-year loan of $360,000.
    - q: How much cash do I need?
      a: |
        Plan on **$99,850**: a $90,000 down payment (20%) and $9,850 in closing costs.
    - q: When does the lock expire?
      a: |
        Your 45-day lock started on October 5, so it expires on **«November 19¦November 29»**.
    - q: How much of it is taxes?
      a: |
        Property tax is about **$469** of each monthly payment.
    - q: Just principal and interest?
      a: |
        Principal and interest come to **$2,216.58** per month.
- docs:
    Furniture delivery: |
      Doorstep delivery is $59. Room-of-choice delivery is $119, and white-glove delivery with assembly is $189. Old mattress removal is $35. In-stock items arrive in 1-2 weeks; made-to-order items in 8-10 weeks. You can reschedule for free up to 72 hours before delivery; later changes cost $45.
    Haven sofa: |
      Price: $1,480. Dimensions: 84 in wide, 38 in deep, 33 in high. Weight: 128 lb. The frame has a 10-year warranty and the fabric a 2-year warranty. Made to order. Members save 15% on furniture.
  cases:
    - q: Member price for the Haven with white glove?
      a: |
        As a member you'd pay $1,258 for the sofa, for a total of **«$1,447¦$1,474»** with white-glove delivery, before tax [1][2].
    - q: How wide is it in cm?
      a: |
        It's about **«213 cm¦231 cm»** wide (84 inches) [2].
    - q: How soon can I get it?
      a: |
        The Haven is made to order, so it takes **«8–10 weeks¦1–2 weeks»** to arrive [1][2].
    - q: Warranty?
      a: |
        The frame is covered for **10 years** and the fabric for **2 years** [2].
    - q: Can I move my delivery date?
      a: |
        Of course. It's free as long as you tell us at least **3 days** (72 hours) ahead. After that there's a $45 fee [1].
    - q: What delivery options are there?
      a: |
        | Option | Price |
        |---|---:|
        | Doorstep | $59 |
        | Room of choice | «$119¦$129» |
        | White glove (with assembly) | $189 |

        Since the sofa weighs 128 lb, I'd go for at least room-of-choice [1][2].
- rows: |
    day,installs,uninstalls,dau,crash_free_pct
    2026-09-30,3120,840,128400,99.62
    2026-10-01,3340,812,130150,99.65
    2026-10-02,3275,866,129800,99.61
    2026-10-03,4180,905,141220,99.58
    2026-10-04,4420,931,144870,99.60
    2026-10-05,3050,798,131040,99.64
    2026-10-06,2980,1420,127310,97.84
    2026-10-07,2710,1865,119650,97.12
    2026-10-08,2890,1210,123480,99.21
    2026-10-09,3160,902,128930,99.57
    2026-10-10,4260,918,142560,99.63
    2026-10-11,4510,944,146300,99.66
    2026-10-12,3200,805,133720,99.68
    2026-10-13,3360,790,134950,99.70
  cases:
    - q: Anything unusual in the last two weeks?
      a: |
        Yes, there was a stability problem on **October 6–7**.

        - Crash-free sessions fell to **97.84%** and then **97.12%**, from a normal level of about 99.6%.
        - Uninstalls peaked at **«1,865¦1,685»** on October 7, roughly double the usual number.
        - DAU hit a low of about 119.7K the same day.

        Things were back to normal by October 9. It's worth checking whether a release went out on the 6th.
    - q: DAU yesterday?
      a: |
        Yesterday's DAU was **«134,950¦133,720»**.
    - q: Net installs yesterday?
      a: |
        You gained a net **2,570** installs on October 13, with 3,360 installs and 790 uninstalls.
    - q: Peak day?
      a: |
        **Sunday, October 11** was the peak, with «146.3K¦164.3K» active users and 4,510 installs.
    - q: Yesterday's installs vs the day before?
      a: |
        Installs were **«up 5%¦down 5%»**, going from 3,200 on Monday to 3,360 on Tuesday.
    - q: Are we above it now?
      history: ["Our crash-free target is 99.5%.", "Got it, I'll compare against 99.5%."]
      a: |
        Yes. You were at **99.70%** yesterday and have been above the 99.5% target since October 9.
- tool: {invoice: "INV-20931", customer_id: C-4410, issued: "2026-08-28", due: "2026-09-27", currency: usd, amount_cents: 1284000, paid_cents: 500000, last_payment: "2026-09-22", late_fee_pct_per_month: 1.5, reminders_sent: 2}
  cases:
    - q: What's outstanding on this?
      a: |
        **«$7,840¦$8,740»** is still outstanding. The invoice was for $12,840, and $5,000 has been paid.
    - q: How overdue is it?
      a: |
        It's **«17 days¦27 days»** overdue, as it was due on September 27.
    - q: When did they last pay?
      a: |
        Their last payment came in on **September 22**.
    - q: Invoice total?
      a: |
        INV-20931 totals **«$12,840.00¦$1,284.00»** and was issued on August 28, 2026.
    - q: What's our late fee?
      a: |
        It's **«1.5% per month¦1.5% per week»**.
    - q: Write a reminder
      history: ["What's the balance?", "The open balance is $7,840."]
      a: |
        **Subject:** Invoice INV-20931 is past due

        Hello,

        Thank you for your payment of $5,000. A balance of $7,840 remains on invoice INV-20931, which was due on September 27. Could you arrange payment within the next 7 days?

        Kind regards,
        Accounts Receivable
- docs:
    Passport services: |
      An adult passport costs $140 and is valid for 10 years. A passport for a child under 16 costs $95 and is valid for 5 years. Routine processing takes 6-8 weeks. Expedited processing takes 2-3 weeks and costs an extra $65 per application. Urgent appointments are available if you travel within 14 days. Photos must be 2 x 2 inches and taken in the last 6 months.
  cases:
    - q: Two adults and one child, all expedited. Total?
      a: |
        The total is **«$570¦$505»**, which covers $375 for the passports and $195 in expedite fees [1].
    - q: How long does it normally take?
      a: |
        Routine processing takes **6 to 8 weeks**. If you need it sooner, expedited service takes «2 to 3 weeks¦2 to 3 days» for an extra $65 [1].
    - q: How long is my son's passport good for? He's 11.
      a: |
        Since he's under 16, it's valid for **«5 years¦10 years»** [1].
    - q: Photo rules?
      a: |
        Your photo must be **2 × 2 inches** and no more than **six months** old [1].
    - q: I fly in 9 days, help
      a: |
        Because you're traveling within 14 days, you qualify for an **urgent appointment** [1]. Expedited processing (2–3 weeks) wouldn't be fast enough, so book the appointment today if you can.
    - q: Price for an adult?
      a: |
        It's **$140** [1].
- rows: |
    stage,candidates,avg_days_in_stage
    Applied,2400,3.2
    Phone screen,480,5.8
    Technical interview,168,9.4
    Onsite,60,7.1
    Offer,24,4.5
    Hired,18,
  cases:
    - q: Offer acceptance rate?
      a: |
        **«75%¦80%»** of offers were accepted (18 of 24).
    - q: Where do candidates get stuck?
      a: |
        The **technical interview** stage is slowest, at an average of **«9.4 days¦7.1 days»**.
    - q: Show the funnel
      a: |
        2,400 applied → 480 phone screens → 168 technical interviews → 60 onsites → 24 offers → **18 hires**.
    - q: How long does hiring take end to end?
      a: |
        About **30 days** on average from application through the offer stage.
    - q: How many applicants per hire?
      a: |
        Roughly **«133¦113» applicants per hire**, which is an overall conversion rate of 0.75%.
    - q: How do we speed things up?
      a: |
        Focus on the technical interview (9.4 days) and onsite (7.1 days). Reserving 3–4 interview slots a week and requiring feedback within 24 hours tends to help the most.
- tool: {node_pool: general, nodes: 12, cpu_cores_total: 96, cpu_cores_requested: 81.6, memory_gib_total: 384, memory_gib_used: 251.3, pods_running: 418, pods_pending: 9, restarts_24h: 37, node_cost_per_hour: 0.38, version: "1.33.4"}
  cases:
    - q: Cluster status?
      a: |
        The `general` pool has **12 nodes** running **«418¦481» pods**. Nine pods are pending, and there were 37 restarts in the last 24 hours.
    - q: How much CPU headroom?
      a: |
        You have **14.4 cores** unrequested, so the pool is «85%¦75%» committed.
    - q: Memory usage?
      a: |
        About **«251 GiB¦215 GiB»** of 384 GiB is in use.
    - q: What does this cost per day?
      a: |
        The 12 nodes cost about **«$109 a day¦$109 an hour»**.
    - q: Should I add nodes?
      a: |
        Yes. With 9 pods pending and 81.6 of 96 cores requested, I'd add 2 nodes now and aim to keep CPU requests around 70–75%.
    - q: Which version are we on?
      a: |
        You're on **1.33.4**.
- docs:
    Water rates: |
      Monthly base charge: $18.40. Usage: the first 4,000 gallons cost $3.50 per 1,000 gallons; anything above that costs $5.25 per 1,000 gallons. Bills are due 20 days after the bill date. Reconnection costs $60.
    Conservation: |
      From May 1 to October 31, lawns may be watered twice a week, before 9 a.m. or after 7 p.m. Rebates: $100 per high-efficiency toilet (limit 3) and $1.50 per square foot of lawn removed, up to $2,000.
  cases:
    - q: What would 8,000 gallons cost?
      a: |
        Your bill would be **«$53.40¦$46.40»**: $35.00 for the water and the $18.40 base charge [1].
    - q: When can I water?
      a: |
        Through October 31, you can water **twice a week**, either before **9 a.m.** or after **«7 p.m.¦5 p.m.»** [2].
    - q: Rebate for taking out 600 sq ft of grass?
      a: |
        You'd receive **$900**, well under the $2,000 cap [2].
    - q: Any toilet rebates?
      a: |
        Yes, **«$100¦$150»** for each high-efficiency toilet, for up to three toilets [2].
    - q: Reconnection fee?
      a: |
        It costs **$60** to reconnect service [1].
    - q: Is that a leak?
      history: ["My usage jumped from 5,000 to 11,000 gallons.", "That's a big jump. Has anything changed at home?", "No, nothing."]
      a: |
        It could well be. An extra 6,000 gallons with no change in habits often points to a running toilet. Turn everything off, note your meter reading and check it again after 2 hours. If it has moved, you have a leak.
- rows: |
    supplier,purchase_orders,on_time,spend_eur,avg_lead_days,defect_ppm
    Alpha Castings,120,114,842000,21.4,310
    Borealis Steel,80,62,1265500,38.7,1240
    Cedar Plastics,200,186,396250,12.2,480
    Delta Fasteners,350,343,146250,6.5,95
  cases:
    - q: Least reliable supplier?
      a: |
        **Borealis Steel**. Only **«77.5%¦87.5%»** of its orders arrived on time, and it has the worst defect rate too (1,240 ppm).
    - q: Total spend?
      a: |
        Total spend is **€2.65M**, and Borealis Steel accounts for nearly half of it («48%¦43%»).
    - q: Lead times?
      a: |
        - Delta Fasteners: 6.5 days
        - Cedar Plastics: 12.2 days
        - Alpha Castings: «21.4 days¦24.1 days»
        - Borealis Steel: 38.7 days
    - q: What do we spend with Cedar?
      a: |
        About **«€396K¦$396K»**, over 200 purchase orders.
    - q: Best quality?
      a: |
        **Delta Fasteners**, with just 95 defects per million parts.
    - q: How many late orders from Alpha?
      a: |
        Alpha Castings was late on **6** of its 120 orders.
- tool: {restaurant: Saffron Table, order: 7731, placed_at: "19:12", eta: "19:50", items: [{name: Chicken biryani, qty: 2, price: 16.5}, {name: Garlic naan, qty: 3, price: 3.75}, {name: Mango lassi, qty: 1, price: 4.5}], subtotal: 48.75, delivery_fee: 2.99, service_fee: 4.88, promo: -10.0, total: 46.62, courier_distance_mi: 1.8}
  cases:
    - q: When will my food get here?
      a: |
        It should arrive around **«7:50 PM¦7:15 PM»**. Your courier is 1.8 miles away.
    - q: Did my promo apply?
      a: |
        It did! **$10** came off, bringing your total to **$46.62**.
    - q: How much am I paying in fees?
      a: |
        Fees add up to **«$7.87¦$8.77»** for delivery and service combined.
    - q: The naan never came. Refund?
      a: |
        I'm sorry about that. The three garlic naan come to **«$11.25¦$12.25»**. Would you like that back on your card or as credit?
    - q: What should I tip?
      a: |
        A tip of 15–20% is typical, which would be roughly **$7–$10** on your $48.75 subtotal.
    - q: How much was the biryani?
      a: |
        The chicken biryani was **«$16.50¦$15.60»** each, and you ordered two.
- docs:
    Stock option plan: |
      Options vest over 4 years: 25% after a one-year cliff, then monthly. After leaving you have 90 days to exercise vested options. Options expire 10 years after the grant.
    Your grant: |
      Grant date: March 1, 2025. Options: 9,600. Strike price: $2.40. Latest fair market value: $6.15 per share.
    Employee stock purchase plan: |
      You may contribute 1-10% of pay and buy shares at a 15% discount. Enrollment runs from November 9 to November 20.
  cases:
    - q: What would it cost to exercise everything?
      a: |
        Exercising all 9,600 options would cost **«$23,040¦$24,030»** at your $2.40 strike price, not including any tax [2].
    - q: How does vesting work?
      a: |
        Your options vest over **four years**. The first **25%** vests after one year, and the rest vests monthly after that [1].
    - q: What if I quit?
      a: |
        You'd have **«90 days¦60 days»** from your last day to exercise any vested options [1].
    - q: When am I fully vested?
      a: |
        You'll be fully vested on **«March 1, 2029¦March 1, 2028»** [1][2].
    - q: What's a share worth now?
      a: |
        The latest fair market value is **«$6.15¦$6.51»** per share, compared with your strike price of $2.40 [2].
    - q: When can I join the ESPP?
      a: |
        Enrollment is open **November 9–20**. You can put in between 1% and 10% of your pay and buy shares at 15% off [3].
- rows: |
    listing,neighborhood,price,beds,baths,sq_ft,days_on_market,hoa_monthly
    L-301,Elm Park,425000,3,2,1700,12,0
    L-302,Old Town,389900,2,2,1150,47,310
    L-303,Elm Park,512000,4,2.5,2240,5,0
    L-304,Riverfront,645000,3,2.5,1890,63,485
    L-305,Westgate,348500,3,1.5,1420,21,0
    L-306,Old Town,299000,1,1,780,88,265
    L-307,Westgate,459000,4,3,2310,30,45
    L-308,Riverfront,729000,4,3.5,2680,16,520
    L-309,Northfield,374000,3,2,1610,9,60
    L-310,Northfield,405500,3,2,1755,34,60
  cases:
    - q: Three bedrooms under $400k?
      a: |
        I found two:

        - **L-305 in Westgate:** $348,500, 1.5 baths, 1,420 sq ft, no HOA
        - **L-309 in Northfield:** $374,000, 2 baths, «1,610 sq ft¦1,755 sq ft», $60/month HOA

        Would you like to schedule a viewing?
    - q: Price per square foot on L-301?
      a: |
        L-301 works out to **«$250¦$265» per square foot**.
    - q: What's been sitting the longest?
      a: |
        **L-306**, a one-bedroom in Old Town listed at $299K, has been on the market for **88 days**.
    - q: Price range overall?
      a: |
        Prices run from **$299,000** to **«$729,000¦$792,000»**.
    - q: Yearly HOA on L-304?
      a: |
        The HOA comes to **«$5,820¦$5,280» a year** ($485 a month).
    - q: What should I offer on L-302?
      a: |
        It's listed at $389,900 and has been on the market for 47 days, so there's likely some room. An opening offer around **$375,000** would be reasonable, but check recent nearby sales with your agent first.
- tool: {panel: lipid, collected: "2026-10-06", results: [{test: Total cholesterol, value: 218, unit: mg/dL, ref: "<200", previous: 241}, {test: LDL, value: 136, unit: mg/dL, ref: "<100", previous: 160}, {test: HDL, value: 54, unit: mg/dL, ref: ">40", previous: 49}, {test: Triglycerides, value: 140, unit: mg/dL, ref: "<150", previous: 162}], previous_date: "2026-04-02"}
  cases:
    - q: Explain my results
      a: |
        Here are your results from October 6:

        | Test | Result | Target | Status |
        |---|---|---|---|
        | Total cholesterol | 218 mg/dL | under 200 | High |
        | LDL | «136 mg/dL¦163 mg/dL» | under 100 | High |
        | HDL | 54 mg/dL | over 40 | Good |
        | Triglycerides | 140 mg/dL | under 150 | Good |

        Your total and LDL cholesterol are still above target, but all four numbers have improved since April. Your doctor can tell you what they mean for your overall risk.
    - q: How much did my LDL change?
      a: |
        Your LDL **«dropped 24 points¦dropped 34 points»** since April, a 15% improvement.
    - q: Is my HDL ok?
      a: |
        Yes. At **54 mg/dL** it's comfortably above the target of 40, and up from 49 last time.
    - q: When was my last test before this?
      a: |
        Your previous panel was on **«April 2, 2026¦February 4, 2026»**.
    - q: What can I do to improve?
      a: |
        To bring your LDL down from 136, general guidance is to get 150 minutes of moderate exercise a week, eat 25–30 g of fiber a day and cut back on saturated fat. Ask your doctor about retesting in 3–6 months.
    - q: How far is my total from normal?
      a: |
        It's **18 mg/dL** above the 200 cutoff.
- docs:
    Daycare fees: |
      Full-time weekly rates: infants (6 weeks-17 months) $395; toddlers (18-35 months) $350; preschool (3-5 years) $310. Siblings get 10% off the lower rate. Registration is $125 a year. We are open 7:00 AM-6:00 PM. Late pickup costs $2 per minute.
    Illness policy: |
      Children with a temperature of 100.4°F or higher must stay home until they have been fever-free for 24 hours. Staff ratios are 1:4 for infants, 1:6 for toddlers and 1:10 for preschool.
  cases:
    - q: Weekly cost for an infant and a 4-year-old?
      a: |
        You'd pay **«$674¦$705» a week**: $395 for your infant and $279 for your preschooler after the sibling discount [1].
    - q: I'll be there at 6:20. What's the charge?
      a: |
        Picking up at 6:20 PM means a late fee of **$40** [1].
    - q: What's the toddler ratio?
      a: |
        There's one teacher for every **«6¦4» toddlers** [2].
    - q: Fever rule?
      a: |
        Please keep your child home with a temperature of **100.4°F** or above. They can come back after **«24 hours¦48 hours»** without a fever [2].
    - q: Opening hours?
      a: |
        We're open from **7 AM to 6 PM** [1].
    - q: Rate for a two year old?
      a: |
        A two-year-old is in the toddler group, which is **«$350¦$310» per week**, plus a $125 annual registration fee [1].
- rows: |
    quarter,revenue,cogs,opex,cash
    2025-Q4,8400000,3108000,5900000,21400000
    2026-Q1,8950000,3222000,6150000,20850000
    2026-Q2,9720000,3402000,6380000,20610000
    2026-Q3,10692000,3635280,6640000,20980000
  cases:
    - q: Q3 revenue?
      a: |
        Q3 revenue was **$10.7M**, up «10%¦12%» from Q2.
    - q: Gross margin trend?
      a: |
        Gross margin has improved by a point each quarter, from **63%** in Q4 2025 to **«66%¦68%»** in Q3 2026.
    - q: Are we profitable yet?
      a: |
        Yes, as of Q3. You posted an operating «profit of about $417K¦loss of about $417K», following a $62K loss in Q2.
    - q: Cash position?
      a: |
        You ended Q3 with just under **$21 million** in cash.
    - q: Opex by quarter
      a: |
        Operating expenses were $5.90M in Q4 2025, $6.15M in Q1, $6.38M in Q2 and $6.64M in Q3.
    - q: One line for the board
      history: ["What's revenue year to date?", "Revenue for the first three quarters of 2026 is $29.4M."]
      a: |
        "Revenue reached a record $10.7M in Q3, bringing the year to date to «$29.4M¦$24.9M», with $21.0M of cash on hand."
- tool: {system_kw: 7.2, month: "2026-09", produced_kwh: 918, consumed_kwh: 765, exported_kwh: 410, imported_kwh: 257, export_rate: 0.08, best_day: {date: "2026-09-04", kwh: 41.3}, lifetime_mwh: 23.6, co2_avoided_kg: 358}
  cases:
    - q: How did my panels do last month?
      a: |
        Your system produced **«918 kWh¦981 kWh»** in September, more than the 765 kWh you used. The best day was September 4, at 41.3 kWh.
    - q: What did I earn from exports?
      a: |
        You earned **«$32.80¦$38.20»** for the 410 kWh you sent to the grid.
    - q: Daily average?
      a: |
        You generated an average of **«30.6 kWh¦36.0 kWh» a day**.
    - q: Lifetime production?
      a: |
        So far your system has generated **«23.6 MWh¦23.6 kWh»**.
    - q: Would a battery help?
      a: |
        Possibly. You exported 410 kWh at just 8¢ each while buying 257 kWh from the grid. A battery of around 10 kWh would cover most of that, though payback often takes 8–12 years.
    - q: CO2 savings?
      a: |
        You avoided about **360 kg** of CO₂ in September.
- docs:
    Ski passes 2026/27: |
      The season runs from November 27, 2026 to April 11, 2027. Day pass: adult $129, child (6-12) $69, age 5 and under free. The adult season pass is $849 until October 31 and $1,049 afterwards. Ski rental is $48 a day. Lifts run 8:30 AM-4:00 PM. The mountain has 112 trails, 14 lifts and a vertical drop of 2,850 ft.
  cases:
    - q: How many days until a season pass pays off?
      a: |
        At the early price of $849, it pays for itself on your **«7th¦5th» day** [1].
    - q: How much do I save buying now?
      a: |
        You'll save **$200** if you buy by October 31, after which the price goes up to $1,049 [1].
    - q: When do you open?
      a: |
        Opening day is **«November 27¦November 17»**, and the season runs through April 11, 2027 [1].
    - q: How big is the mountain?
      a: |
        There are **112 trails** served by **14 lifts**, with «2,850 feet¦2,850 meters» of vertical [1].
    - q: One day for 2 adults and kids aged 4 and 9?
      a: |
        Lift tickets would be **$327** for the day. Your 4-year-old skis free [1].
    - q: Last lift?
      a: |
        Lifts close at **4 PM** [1].
- rows: |
    severity,open_findings,fixed_last_30d,median_age_days,sla_days
    critical,7,19,4,7
    high,43,88,36,30
    medium,212,140,71,90
    low,538,65,164,180
  cases:
    - q: How many open vulns do we have?
      a: |
        There are **«800¦780» open findings**, of which 50 are critical or high.
    - q: Are we within SLA?
      a: |
        Mostly. The exception is **high** severity, where the median age is **«36 days¦43 days»** against a 30-day SLA. Critical findings have a median age of 4 days, inside their 7-day limit.
    - q: Criticals?
      a: |
        **Seven** are open, and 19 were fixed in the last 30 days.
    - q: What did we fix this past month?
      a: |
        In the last 30 days the team closed 19 critical, 88 high, «140¦104» medium and 65 low findings.
    - q: What should we prioritize?
      a: |
        Clear the 7 criticals first, then work through the 43 highs starting with the oldest. Setting aside 15–20% of each sprint should keep the backlog from growing.
    - q: SLA for lows?
      a: |
        Low-severity findings have a **180-day** SLA, or about six months.
- tool: {from: USD, to: MXN, send_amount: 600, fee: 4.99, rate: 18.42, recipient_gets: 11052, delivery: "2026-10-15", daily_limit: 2500, sent_today: 900, quote_valid_minutes: 30}
  cases:
    - q: How much will they receive?
      a: |
        They'll receive **«11,052 MXN¦11,520 MXN»**, at a rate of 18.42 pesos to the dollar.
    - q: What's my total cost?
      a: |
        You'll pay **$604.99**, including the $4.99 fee.
    - q: What if I send 750 instead?
      a: |
        At the same rate, $750 would give them **«13,815 MXN¦13,518 MXN»**.
    - q: When does it arrive?
      a: |
        It should arrive **tomorrow, October 15**.
    - q: How long is this rate good for?
      a: |
        This quote is valid for **«30 minutes¦60 minutes»**.
    - q: Am I near my limit?
      a: |
        No. You've sent $900 today, so after this $600 transfer you'll still have **$1,000** of your $2,500 daily limit left.
- docs:
    Library borrowing: |
      You may borrow up to 30 items. Books go out for 21 days and DVDs for 7 days, and each can be renewed twice unless someone is waiting. Overdue DVDs cost $0.50 a day, up to $10; books have no fines. Holds are kept for 8 days. Printing costs $0.15 a page in black and white and $0.60 in color. Study rooms can be booked for 2 hours a day and seat up to 6 people.
  cases:
    - q: If I check out a book today when is it due?
      a: |
        It'll be due on **«November 4¦October 28»**, three weeks from today. You can renew it twice as long as no one is waiting [1].
    - q: Cost to print 24 color pages?
      a: |
        That would be **«$14.40¦$16.40»** in color, or just $3.60 in black and white [1].
    - q: How many things can I borrow?
      a: |
        Up to **«30 items¦20 items»** at a time [1].
    - q: Are there late fees?
      a: |
        Not for books. DVDs are **50 cents a day**, capped at $10 [1].
    - q: How long will you keep my hold?
      a: |
        We'll keep it for **8 days** [1].
    - q: Would a study room work for us?
      history: ["We're a group of 5 and need about 3 hours.", "Sure, let me look at the options."]
      a: |
        Partly. The rooms seat up to 6, so your group of 5 fits, but bookings are limited to **«2 hours a day¦2 hours a week»**, an hour less than you need [1].
