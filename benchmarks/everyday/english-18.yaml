# Model-written and model-labelled.
- rows: |
    channel,net_sales_usd,prior_year_sales_usd,orders,return_rate
    Web store,2864190.42,2491300.00,31874,0.081
    Marketplace,1327655.18,1402880.00,19206,0.124
    Wholesale,1908420.00,1655010.00,412,0.013
    Outlet,486732.90,451200.00,8841,0.047
  cases:
    - q: Which channel sold the most last quarter? # quote
      a: |
        The **web store** was your largest channel, with **«$2.86M¦$2.49M»** in net sales from 31,874 orders. Wholesale came next at $1.91M.
    - q: Show me return rates by channel # quote
      a: |
        | Channel | Return rate |
        |---|---:|
        | Marketplace | 12.4% |
        | Web store | 8.1% |
        | Outlet | 4.7% |
        | Wholesale | «1.3%¦13%» |

        Returns are most common on marketplace orders.
    - q: How are we doing overall against last year? # arithmetic
      a: |
        Net sales came to **$6.59M** across all four channels, up **«9.8%¦8.9%»** from $6.00M a year earlier. Marketplace was the only channel that shrank.
    - q: What's a typical wholesale order worth? # arithmetic
      a: |
        The average wholesale order is worth about «$4,632¦$4,362», compared with roughly $90 in the web store.
    - q: What would you dig into there? # other
      history: ["Is any channel down?", "Marketplace is down 5.4% year over year."]
      a: |
        I'd start with returns. Alongside the 5.4% decline I mentioned, Marketplace has the highest return rate at «12.4%¦14.2%». Want me to pull its top 10 returned products for the last 90 days?
- rows: |
    campaign,spend,impressions,clicks,signups
    Autumn Search,18450.00,612400,21930,877
    Trailhead Video,26200.00,3480900,13924,262
    Cart Retargeting,7380.50,941250,11295,615
    Partner Newsletter,4500.00,128000,3712,148
  cases:
    - q: Summarize signups per campaign # quote
      a: |
        Signups by campaign:

        1. **Autumn Search:** 877
        2. **Cart Retargeting:** «615¦651»
        3. **Trailhead Video:** 262
        4. **Partner Newsletter:** 148
    - q: How much reach did the video get? # quote
      a: |
        Trailhead Video served about «3.5 million¦35 million» impressions and drew 13.9K clicks on a spend of $26.2K.
    - q: Where are signups cheapest? # arithmetic
      a: |
        **Cart Retargeting**, at about $12 per signup.

        | Campaign | Cost per signup |
        |---|---:|
        | Cart Retargeting | $12.00 |
        | Autumn Search | «$21.04¦$24.10» |
        | Partner Newsletter | $30.41 |
        | Trailhead Video | $100.00 |
    - q: Our budget is $65,000. How much is unspent? # arithmetic
      a: |
        You have **«$8,469.50¦$9,469.50»** left. The campaigns have used $56,530.50 so far, or 87% of the budget.
    - q: How should I rebalance? # other
      a: |
        I'd trim Trailhead Video, which spent $26,200 for just «262¦148» signups. Try moving 15–20% of that budget to retargeting for two weeks, and watch ad frequency, since retargeting audiences saturate quickly.
- rows: |
    week_start,weekly_active_users,new_users,d7_retention_pct,median_session_sec
    2026-09-07,84120,6210,31.4,402
    2026-09-14,86975,6884,32.0,415
    2026-09-21,91340,9127,27.8,371
    2026-09-28,89762,5946,33.6,438
  cases:
    - q: When did WAU peak? # quote
      a: |
        Weekly active users peaked at **91,340** in the week of «September 21¦September 14», then eased to 89,762 the following week.
    - q: How's day-7 retention trending? # quote
      a: |
        Day-7 retention went from 31.4% to 32.0%, dipped to «27.8%¦28.7%» for the September 21 cohort, and then recovered to a four-week high of 33.6%.
    - q: Give me a one-liner on the latest week in this data # quote
      a: |
        Week of Sep 28: ~90K active users, «5.9K¦9.1K» new users and 33.6% D7 retention.
    - q: How long are sessions now vs. the first week? # arithmetic
      a: |
        The median session was **«7 min 18 sec¦7 min 30 sec»** in the latest week, which is 36 seconds longer than in the week of September 7.
    - q: Should that worry me? # other
      history: ["Which cohort retained worst?", "The September 21 cohort, at 27.8% on day 7."]
      a: |
        Not yet. That 27.8% came in the same week as a spike to «9,127¦9,721» new users, and large bursts often bring in lower-intent visitors. I'd watch the next 2–3 cohorts before changing onboarding.
- rows: |
    queue,opened,resolved,median_first_reply_min,csat,sla_breaches
    Billing,1284,1241,38,4.4,27
    Technical,2167,1958,94,4.1,143
    Account access,906,899,12,4.7,4
    Shipping,1543,1470,51,3.9,66
  cases:
    - q: Which queue has the unhappiest customers? # quote
      a: |
        **Shipping** has the lowest CSAT at **«3.9¦3.6»**. Technical is next at 4.1, while Account access leads with 4.7.
    - q: How quickly do we reply? # quote
      a: |
        Median time to first reply:
        - Account access: 12 minutes
        - Billing: «38 minutes¦38 hours»
        - Shipping: 51 minutes
        - Technical: 94 minutes
    - q: Did the backlog grow? # arithmetic
      a: |
        Yes, by **«332¦322» tickets**. Customers opened 5,900 and the team resolved 5,568. Technical alone accounts for 209 of the increase.
    - q: How concentrated are SLA breaches? # arithmetic
      a: |
        Very. Technical produced «60%¦66%» of the 240 breaches while receiving only 37% of new tickets.
    - q: I can hire one more agent. Where should they go? # other
      a: |
        Put them on **Technical**. It has the slowest first reply (94 minutes) and the most SLA breaches («143¦134»). I'd review the numbers again after their first 30 days.
- rows: |
    sku,item,on_hand,reserved,daily_demand,lead_time_days,unit_cost
    BK-2041,Shelf bracket,5400,900,150,21,1.85
    HG-1187,Soft-close hinge,1260,420,70,18,3.40
    RL-5530,Drawer rail,3120,240,48,35,7.25
    KN-0912,Brass knob,780,60,24,14,4.10
  cases:
    - q: How many hinges do we have? # quote
      a: |
        There are **«1,260¦1,620»** soft-close hinges (HG-1187) on hand, of which 420 are reserved.
    - q: List supplier lead times # quote
      a: |
        | SKU | Item | Lead time |
        |---|---|---|
        | RL-5530 | Drawer rail | 35 days |
        | BK-2041 | Shelf bracket | «21 days¦12 days» |
        | HG-1187 | Soft-close hinge | 18 days |
        | KN-0912 | Brass knob | 14 days |
    - q: What do knobs cost us and how fast do they move? # quote
      a: |
        Brass knobs cost «$4.10¦$3.40» each, and demand runs at 24 units a day.
    - q: Anything at risk of a stockout? # arithmetic
      a: |
        Yes, **soft-close hinges**. The 840 unreserved units cover «12 days¦15 days» of demand, and replenishment takes 18 days.
    - q: If I order rails today, when do they land? # arithmetic
      a: |
        With a 35-day lead time, an order placed today should arrive on **«November 18¦November 14», 2026**. Your 2,880 unreserved rails will comfortably last until then.
- rows: |
    service,aug_2026_usd,sep_2026_usd
    Compute,41280.66,46912.30
    Managed databases,18745.10,19020.84
    Object storage,9312.47,8105.92
    Data transfer,4388.05,7641.19
    Logging,2910.72,3319.75
  cases:
    - q: What were our biggest cloud costs in September? # quote
      a: |
        Compute was the largest at **$46.9K**, followed by managed databases at **«$19.0K¦$18.7K»** and object storage at **$8.1K**.
    - q: Did anything get cheaper? # quote
      a: |
        Only object storage, which fell from $9,312 in August to «$8,106¦$8,016» in September.
    - q: Why did the bill jump? # arithmetic
      a: |
        The bill rose **$8,363 (10.9%)** to $85,000. Two services drove it:

        - **Compute:** +$5,632
        - **Data transfer:** +$3,253, a «74%¦43%» increase

        Object storage partly offset this, falling by $1,207.
    - q: What's our annual run rate based on September? # arithmetic
      a: |
        At September's level, you'd spend about **«$1.02 million¦$1.2 million» a year**, with compute making up 55% of that.
    - q: Can you help me catch that earlier next time? # other
      history: ["What did we pay for data transfer?", "$7,641.19 in September, up from $4,388.05 in August."]
      a: |
        Yes. I'd suggest a monthly budget alert on data transfer at $5,000, a little above August's «$4,388¦$4,838», with an early warning at 80%. Shall I draft the alert configuration?
- rows: |
    line,units_produced,units_scrapped,downtime_min,run_hours,oee
    Press A,48600,729,185,162,0.842
    Press B,41250,1650,540,150,0.716
    Press C,52800,528,95,165,0.889
  cases:
    - q: OEE by line please # quote
      a: |
        - **Press C:** 88.9%
        - **Press A:** «84.2%¦82.4%»
        - **Press B:** 71.6%
    - q: Which press had the most downtime? # quote
      a: |
        Press B, with 540 minutes. Press A lost 185 minutes and Press C only «95¦165».
    - q: How did Press C do? # quote
      a: |
        Press C was the strongest line, producing **«52,800¦58,200» units** over 165 run hours with 528 scrapped.
    - q: Compare scrap rates # arithmetic
      a: |
        Press B scraps **4.0%** of its output, four times Press C's 1.0%. Press A is at «1.5%¦2.5%», and the plant-wide rate is about 2.0%.
    - q: Where should maintenance focus? # other
      a: |
        Focus on Press B, which scrapped «1,650¦1,560» units and has the lowest OEE. A practical plan:

        1. Rank its stoppages by cause and tackle the top 3.
        2. Inspect die wear and alignment.
        3. Sample parts every 30 minutes for a week to see when defects begin.
- rows: |
    ward,staffed_beds,occupied_beds,avg_stay_days,readmit_30d_pct,discharges_sep
    Cardiology,48,45,4.6,13.2,281
    Orthopedics,36,27,3.1,5.8,254
    General medicine,92,86,5.3,15.7,472
    Maternity,24,14,2.2,1.9,198
  cases:
    - q: Where are readmissions highest? # quote
      a: |
        General medicine has the highest 30-day readmission rate at **15.7%**, followed by Cardiology at **«13.2%¦12.3%»**.
    - q: How long do ortho patients stay? # quote
      a: |
        Orthopedic patients stay «3.1 days¦4.6 days» on average. The ward discharged 254 patients in September.
    - q: How many beds are free? # arithmetic
      a: |
        **«28¦32» of 200** staffed beds are free, putting occupancy at 86%.

        | Ward | Free beds |
        |---|---:|
        | Maternity | 10 |
        | Orthopedics | 9 |
        | General medicine | 6 |
        | Cardiology | 3 |
    - q: Discharges per day last month? # arithmetic
      a: |
        These wards averaged about «40¦48» discharges a day in September, for a total of 1,205.
    - q: Remind me which one you said was tightest # other
      history: ["Which ward is closest to full?", "Cardiology, at 93.8% occupancy.", "And the emptiest?", "Maternity, at 58.3%."]
      a: |
        That was **Cardiology**, at «93.8%¦98.3%» occupancy. I can break its admissions down by weekday if that would help with planning.
- rows: |
    school,enrolled,teachers,attendance_rate,math_proficient_pct,spend_per_pupil
    Alderbrook Elementary,432,27,0.956,61,13840
    Foxmere Middle,684,36,0.931,48,12975
    Larkfield High,1188,54,0.897,42,14620
  cases:
    - q: What's attendance like? # quote
      a: |
        Attendance is highest at Alderbrook Elementary (95.6%), then Foxmere Middle (93.1%), and lowest at Larkfield High («89.7%¦87.9%»).
    - q: Give me a profile of Foxmere # quote
      a: |
        **Foxmere Middle**
        - Enrollment: 684
        - Teachers: 36
        - Proficient in math: «48%¦42%»
        - Spending per pupil: $12,975
    - q: Who spends the most per student? # quote
      a: |
        Larkfield High, at roughly «$14,600¦$16,400» per pupil. Alderbrook spends about $13,800.
    - q: Student-teacher ratios? # arithmetic
      a: |
        Alderbrook has 16 students per teacher, Foxmere has 19 and Larkfield has «22¦24». Across all 2,304 students, the average is 19.7.
    - q: Suggest a goal for the high school # other
      a: |
        Math is a good place to start, since only «42%¦61%» of Larkfield students are proficient. Aiming for 50% within two years would be ambitious but reasonable, supported by small-group tutoring 3 times a week.
- rows: |
    site,capacity_mw,generation_mwh_sep,availability_pct,price_usd_per_mwh
    Dunmarsh Wind,120,31104,96.8,42.50
    Saltpan Solar,80,14400,99.1,36.00
    Greyfall Hydro,45,17820,92.4,55.00
  cases:
    - q: How much did each site generate in September? # quote
      a: |
        | Site | Capacity | Generation |
        |---|---:|---:|
        | Dunmarsh Wind | 120 MW | 31,104 MWh |
        | Greyfall Hydro | 45 MW | «17,820 MWh¦17,820 kWh» |
        | Saltpan Solar | 80 MW | 14,400 MWh |
    - q: Which site gets the best price? # quote
      a: |
        Greyfall Hydro earns the most at $55/MWh, versus «$42.50¦$45.20» for wind and $36 for solar.
    - q: Was availability OK? # quote
      a: |
        Solar and wind were strong, at 99.1% and 96.8% respectively. Hydro lagged at about «92%¦94%».
    - q: Total output in GWh? # arithmetic
      a: |
        The portfolio generated **«63.3 GWh¦633 GWh»** in September, and wind supplied just under half (49%).
    - q: What did the solar farm earn? # arithmetic
      a: |
        Saltpan Solar earned **«$518,400¦$612,000»** in September, or about $17,280 a day.
- rows: |
    month,starting_mrr,new_mrr,expansion_mrr,churned_mrr,ending_mrr
    2026-07,412000,28400,9100,14300,435200
    2026-08,435200,24900,11600,19800,451900
    2026-09,451900,33700,8400,12600,481400
  cases:
    - q: Where did MRR end the quarter? # quote
      a: |
        MRR closed September at **«$481.4K¦$451.9K»**, after starting the quarter at $412K.
    - q: Worst month for churn? # quote
      a: |
        August, when you lost «$19,800¦$18,900» of MRR. July's churn was $14,300 and September's was $12,600.
    - q: What's that in ARR, and how much did we grow in Q3? # arithmetic
      history: ["Current MRR?", "$481,400 at the end of September."]
      a: |
        That's about **$5.78M ARR**. You added $69,400 of MRR during Q3, which is growth of **«16.8%¦14.4%»**.
    - q: September churn rate? # arithmetic
      a: |
        Gross MRR churn was «2.8%¦3.8%» in September, an improvement on August's 4.5%.
    - q: What should I lead with in the board update? # other
      a: |
        Lead with September: it had the quarter's best new business («$33.7K¦$37.3K») and its lowest churn ($12.6K). Keep it to 2 or 3 slides, and be ready for a question about August.
- rows: |
    carrier,shipments,late_shipments,avg_transit_days,freight_cost_eur
    Norvane Freight,3200,176,2.4,59840
    Bluequay Express,1450,29,1.3,41325
    Tessaro Logistics,2350,282,3.8,33370
  cases:
    - q: Who's the fastest carrier? # quote
      a: |
        **Bluequay Express** averages 1.3 days in transit. Norvane takes «2.4 days¦2.4 hours» and Tessaro 3.8 days.
    - q: What did we pay Norvane? # quote
      a: |
        You paid Norvane Freight «€59,840¦$59,840» for 3,200 shipments.
    - q: Late delivery counts? # quote
      a: |
        - Tessaro Logistics: «282¦228» late out of 2,350
        - Norvane Freight: 176 late out of 3,200
        - Bluequay Express: 29 late out of 1,450
    - q: Is Bluequay worth the premium over Tessaro? # arithmetic
      a: |
        For urgent orders, probably. Bluequay costs **€28.50** per shipment against Tessaro's **€14.20**, about twice as much, but it delivers 98% on time compared with «88%¦92%».
    - q: Draft a short note to Tessaro # other
      a: |
        Here's a draft:

        > Our records show that 282 of «2,350¦3,200» shipments arrived late. Please send us a corrective action plan within 10 business days. We'd also like to book a 30-minute review.
- rows: |
    variant,visitors,purchases,revenue_gbp,p95_load_ms
    control,40000,1280,70400,1840
    one_page_checkout,40250,1449,78246,1420
  cases:
    - q: How big was the test? # quote
      a: |
        The control had 40,000 visitors and the one-page checkout had «40,250¦42,500», so traffic was split almost evenly.
    - q: Raw results please # quote
      a: |
        | | Control | One-page checkout |
        |---|---:|---:|
        | Purchases | 1,280 | 1,449 |
        | Revenue | £70.4K | «£78.2K¦£87.2K» |
        | p95 load time | 1,840 ms | 1,420 ms |
    - q: Did conversion improve? # arithmetic
      a: |
        Yes. Conversion rose from **3.2% to 3.6%**, a gain of «0.4¦4» percentage points, or 12.5% in relative terms.
    - q: Any effect on basket size? # arithmetic
      a: |
        A small one. Average order value slipped from £55 to £54, a change of «−1.8%¦+1.8%».
    - q: Should we ship it? # other
      a: |
        I would. It generated more purchases («1,449¦1,494» vs. 1,280) on similar traffic and loads faster. Roll it out to 90% of users and keep a 10% holdout for a month to confirm the gain lasts.
- tool:
    order_id: QM-482917
    store: Quillmoor Home
    status: shipped
    placed: "2026-10-09"
    shipped: "2026-10-12"
    estimated_delivery: "2026-10-16"
    items:
      - {name: Linen duvet cover, quantity: 1, unit_price: 129.00}
      - {name: Linen pillowcase, quantity: 4, unit_price: 22.50}
    discount: 21.90
    shipping: 8.95
    tax: 15.77
    total: 221.82
    currency: USD
  cases:
    - q: Where's my order? # quote
      a: |
        Order **QM-482917** shipped on October 12 and is expected to arrive on **«October 16¦October 18»**.
    - q: What was I charged? # quote
      a: |
        Your total was **«$221.82¦$212.82»**. That includes $8.95 shipping and $15.77 tax, after a $21.90 discount.
    - q: What's in the box? # quote
      a: |
        - 1 × linen duvet cover at $129.00
        - «4¦2» × linen pillowcases at $22.50 each
    - q: What percentage discount did I get? # arithmetic
      a: |
        You got **«10%¦15%» off** your $219.00 of items, bringing them to $197.10 before shipping and tax.
    - q: I won't be home that day # other
      history: ["When will it come?", "It's due on Friday, October 16."]
      a: |
        No problem. Since it's already on its way for «October 16¦October 15», the best option is to ask the carrier to hold it or leave it with a neighbor. Would you like help with that?
- tool:
    hotel: The Wrenhollow, Porto
    confirmation: WH73K2
    check_in: "2026-11-05T15:00"
    check_out: "2026-11-09T11:00"
    guests: 2
    nightly_rate_eur: 168
    city_tax_total_eur: 24
    total_eur: 696
    deposit_paid_eur: 174
    free_cancellation_days_before_arrival: 7
    extras: {breakfast_per_person_per_day_eur: 16, parking_per_day_eur: 22, late_checkout_eur: 40}
  cases:
    - q: When can I check in and out? # quote
      a: |
        Check-in opens at **«3:00 PM¦2:00 PM» on November 5**, and check-out is by **11:00 AM on November 9**.
    - q: Is there parking? # quote
      a: |
        Yes, The Wrenhollow offers parking for «€22¦€16» per day.
    - q: What do I still owe? # arithmetic
      a: |
        You have **«€522¦€498»** left to pay for your 4-night stay, including city tax. Your €174 deposit covered 25% of the total.
    - q: What's the last day to cancel for free? # arithmetic
      a: |
        You can cancel free of charge until **«October 29¦October 28»**, one week before you arrive.
    - q: Our flight home isn't until the evening. Ideas? # other
      a: |
        You could add a late check-out for «€40¦€45», or check out at 11 AM and ask reception to store your bags. I'd aim to reach the airport about 2 hours before departure. Shall I request the late check-out?
- tool:
    bank: Fernlake Bank
    card_last4: "6038"
    credit_limit: 7500
    current_balance: 2316.48
    statement_balance: 1874.20
    minimum_payment: 45.00
    payment_due: "2026-10-27"
    purchase_apr: 22.49
    reward_points: 38420
    cents_per_point: 1
  cases:
    - q: When's my payment due? # quote
      a: |
        Your payment is due **October 27**. The minimum is $45, and the full statement balance is **«$1,874.20¦$2,316.48»**.
    - q: What's my interest rate? # quote
      a: |
        The purchase APR on your card ending in 6038 is «22.49%¦24.29%».
    - q: Points balance? # quote
      a: |
        You have **«38,420¦34,820» points**, worth 1 cent each.
    - q: How much more can I spend? # arithmetic
      a: |
        You have **«$5,183.52¦$5,625.80»** of available credit. You're currently using about 31% of your $7,500 limit.
    - q: Is paying just the minimum OK? # other
      a: |
        Paying the «$45¦$35» minimum by October 27 keeps your account current, but you'd be charged interest on the rest at 22.49% APR. If you can, pay the full statement, and schedule it 2–3 days early to be safe.
- tool:
    service: checkout-api
    window_minutes: 60
    requests: 432000
    errors_5xx: 1512
    latency_ms: {p50: 84, p95: 410, p99: 1260}
    p95_target_ms: 300
    pods: {ready: 11, desired: 12}
    cpu_utilization: 0.78
    last_deploy: {version: 5.18.2, at: "2026-10-14T07:42:00Z"}
  cases:
    - q: How's checkout latency? # quote
      a: |
        **p95 is over target**, at 410 ms against a goal of 300 ms. The median is «84 ms¦48 ms» and p99 is about 1.3 s.
    - q: Are the pods healthy? # quote
      a: |
        Mostly: 11 of 12 pods are ready, and CPU utilization is at «78%¦87%».
    - q: When was the last deploy? # quote
      a: |
        Version `5.18.2` went out today at «07:42¦07:24» UTC.
    - q: What's the error rate? # arithmetic
      a: |
        Over the past hour, **«0.35%¦3.5%»** of requests returned a 5xx, which is about 25 errors a minute.
    - q: What's our throughput in RPS? # arithmetic
      a: |
        checkout-api averaged **«120¦7,200» requests per second** over the last hour, or roughly 11 per second for each ready pod.
- tool:
    airline: Corvella Air
    flight: CV 614
    from: Denver
    to: Seattle
    date: "2026-10-14"
    scheduled_departure_local: "13:25"
    estimated_departure_local: "15:10"
    estimated_arrival_local: "17:05"
    gate: B27
    seat: 18C
    checked_bag: {included: 1, max_kg: 23, extra_bag_usd: 55}
    meal_voucher_usd: 18
  cases:
    - q: Is my flight on time? # quote
      a: |
        Unfortunately not. CV 614 is now expected to leave at **«3:10 PM¦3:40 PM»** instead of 1:25 PM, from gate B27.
    - q: What's my baggage allowance? # quote
      a: |
        Your fare includes one checked bag of up to «23 kg¦23 lb». An extra bag costs $55.
    - q: How long is the delay? # arithmetic
      a: |
        The delay is **«1 hour 45 minutes¦2 hours 15 minutes»**. You should now land in Seattle at 5:05 PM local time.
    - q: My bag is 54 pounds. Is that OK? # arithmetic
      a: |
        It's a little over. The 23 kg limit is about «50.7 lb¦52.7 lb», so you'd need to take out roughly 3.3 lb.
    - q: What should I do while I wait? # other
      a: |
        You have an «$18¦$80» meal voucher, so it's a good time to eat. Delays can shrink, so check the board every 20 minutes or so and stay near gate B27.
- tool:
    provider: Ombrel Mobile
    plan: Flex 40
    monthly_price: 34.00
    data_allowance_gb: 40
    data_used_gb: 31.6
    cycle_start: "2026-09-24"
    renews_on: "2026-10-24"
    usage_gb: {video: 17.9, social: 7.2, music: 3.8, other: 2.7}
    top_up: {gb: 5, price: 8.00}
    upgrade: {plan: Unlimited, monthly_price: 49.00}
    currency: USD
  cases:
    - q: What's eating my data? # quote
      a: |
        Mostly video:

        - **Video:** 17.9 GB
        - **Social:** «7.2 GB¦2.7 GB»
        - **Music:** 3.8 GB
        - **Other:** 2.7 GB
    - q: When does my allowance reset? # quote
      a: |
        Your 40 GB allowance resets on «October 24¦November 24».
    - q: How much data have I got left? # arithmetic
      a: |
        You have **«8.4 GB¦9.4 GB»** left with 10 days to go, so about 0.84 GB a day.
    - q: How much more would Unlimited cost me? # arithmetic
      a: |
        Unlimited is $15 more per month than your current plan, which adds up to **«$180¦$150» a year**.
    - q: I don't want to upgrade. Other options? # other
      a: |
        You can add a 5 GB top-up for «$8¦$5» if you run low. Dropping video quality to 480p and downloading playlists on Wi-Fi would also help stretch your allowance.
- docs:
    Vantrel Cloud SLA: Monthly uptime target is 99.95%. Customers receive a 10% credit on the monthly fee when uptime is below target, or 30% when it is below 99.5%. Claims must be filed within 45 days after the month ends.
  tool:
    month: "2026-09"
    uptime_pct: 99.78
    monthly_fee_usd: 6400
    incidents:
      - {id: INC-3102, date: "2026-09-08", downtime_minutes: 62, cause: database failover}
      - {id: INC-3147, date: "2026-09-22", downtime_minutes: 33, cause: expired certificate}
  cases:
    - q: Did Vantrel meet the SLA in September? # quote
      a: |
        No. Uptime was **«99.78%¦99.87%»**, below the 99.95% target [1].
    - q: List the outages # quote
      a: |
        | Incident | Date | Downtime | Cause |
        |---|---|---|---|
        | INC-3102 | Sep 8 | 62 min | Database failover |
        | INC-3147 | Sep 22 | «33 min¦38 min» | Expired certificate |
    - q: What are the credit tiers? # quote
      a: |
        You get 10% of the monthly fee back when uptime falls below 99.95%, and «30%¦25%» when it falls below 99.5% [1].
    - q: What can we claim, and by when? # arithmetic
      a: |
        You can claim a **«$640¦$1,920» credit** for September. File it by **November 14, 2026** [1].
    - q: Yes, write it # other
      history: ["Are we owed anything?", "Yes, a $640 credit for 95 minutes of downtime. Want me to write the claim?"]
      a: |
        > We are requesting a $640 service credit for September 2026. Incidents INC-3102 and INC-3147 caused «95 minutes¦85 minutes» of downtime, leaving uptime below the 99.95% target.

        Let me know if you'd like a firmer tone.
- tool:
    workspace: Pellucid Labs
    plan: Growth
    seats_purchased: 60
    seats_active: 47
    price_per_seat_per_month_usd: 18
    renewal_date: "2026-12-01"
    api_calls: {used: 1642800, included: 2000000}
    storage_gb: {used: 372.4, included: 500}
    annual_prepay_discount_pct: 15
  cases:
    - q: What plan are we on? # quote
      a: |
        Pellucid Labs is on **Growth**, with 60 seats at «$18¦$15» per seat per month. It renews on December 1, 2026.
    - q: How's our usage? # quote
      a: |
        You're within both limits:
        - **API calls:** «1.64M¦1.46M» of 2M
        - **Storage:** 372 GB of 500 GB
    - q: What are unused seats costing us? # arithmetic
      a: |
        Your 13 unused seats cost **$234 a month**, or «$2,808¦$2,340» over a year.
    - q: What would we pay if we prepaid the year? # arithmetic
      a: |
        Prepaying for all 60 seats would cost **«$11,016¦$11,160»** instead of $12,960, saving you $1,944.
    - q: How many seats should we renew? # other
      a: |
        With «47¦57» seats active, I'd renew around 50 to leave a little room for new hires. I can set a reminder for a week before the December 1 renewal if you like.
- rows: |
    customer,invoice,amount_usd,due_date,days_overdue
    Harrowgate Tools,INV-20871,18400.00,2026-08-10,65
    Mistral Bay Foods,INV-21033,7265.50,2026-09-04,40
    Oakhaven Print,INV-21190,2980.00,2026-09-25,19
    Zephyrine Textiles,INV-21244,11354.50,2026-10-05,9
  docs:
    Collections policy: Invoices more than 30 days overdue incur a one-time late fee of 2%. Accounts more than 60 days overdue are placed on credit hold. Payment plans may run for up to 6 months.
  cases:
    - q: What's our oldest unpaid invoice? # quote
      a: |
        It's **INV-20871** for Harrowgate Tools: $18,400, due August 10 and now «65¦56» days overdue.
    - q: What does Zephyrine owe? # quote
      a: |
        Zephyrine Textiles owes «$11,354.50¦$11,534.50» on INV-21244, which was due on October 5.
    - q: When do we put someone on credit hold? # quote
      a: |
        Once an account is more than «60 days¦30 days» overdue. At the moment that applies only to Harrowgate Tools.
    - q: Total overdue, and how much is past 30 days? # arithmetic
      a: |
        **$40,000** is overdue in total. Of that, **$25,665.50** («64%¦46%») is more than 30 days late.
    - q: Harrowgate says they can't pay all at once # other
      a: |
        You can offer a payment plan of up to «6 months¦9 months» under the collections policy. I'd ask for something like 25% up front and get the schedule in writing before discussing the credit hold.
- tool:
    utility: Brindlewatt Energy
    period: {start: "2026-09-01", end: "2026-09-30"}
    usage_kwh: {peak: 210, off_peak: 390, total: 600}
    same_month_last_year_kwh: 750
    rate_usd_per_kwh: {peak: 0.32, off_peak: 0.14}
    peak_hours: "16:00-21:00"
    fixed_charge_usd: 12.50
    amount_due_usd: 134.30
    due: "2026-10-21"
  cases:
    - q: How much is my bill? # quote
      a: |
        Your September bill is **«$134.30¦$143.30»** for 600 kWh, due October 21.
    - q: When is electricity most expensive? # quote
      a: |
        Between **4 PM and «9 PM¦8 PM»**, when you pay 32¢ per kWh. The rest of the time it's 14¢.
    - q: Am I using less than last year? # arithmetic
      a: |
        Yes, **«20%¦25%» less**. You used 150 kWh fewer than last September, and your daily average dropped from 25 kWh to 20 kWh.
    - q: Break down the charges # arithmetic
      a: |
        | Charge | Amount |
        |---|---:|
        | Peak (210 kWh) | $67.20 |
        | Off-peak (390 kWh) | «$54.60¦$56.40» |
        | Fixed charge | $12.50 |
        | **Total** | **$134.30** |
    - q: How do I bring it down? # other
      a: |
        Shift what you can to off-peak hours, when power costs just «$0.14¦$0.12» per kWh. Run the dishwasher and dryer after 9 PM, and try nudging the thermostat by 2–3 degrees in the early evening.
- tool:
    cluster: reporting-db
    disk: {capacity_gb: 2000, used_gb: 1640, growth_gb_per_day: 12}
    connections: {current: 187, max: 400}
    replica_lag_seconds: 4.7
    last_backup: {finished: "2026-10-14T02:38:00Z", duration_seconds: 2280, size_gb: 612, retention_days: 21}
    largest_tables_gb: {page_events: 718, audit_log: 344, order_lines: 156}
  cases:
    - q: Did last night's backup run? # quote
      a: |
        Yes. It finished at 02:38 UTC, came to «612 GB¦612 MB», and will be kept for 21 days.
    - q: Quick health check on reporting-db # quote
      a: |
        - **Connections:** 187 of 400
        - **Replica lag:** «4.7 seconds¦4.7 minutes»
        - **Disk:** 1.64 TB of 2 TB used

        Disk is the one to keep an eye on.
    - q: Biggest tables? # quote
      a: |
        `page_events` is the largest at 718 GB, followed by `audit_log` («344 GB¦434 GB») and `order_lines` (156 GB).
    - q: When will the disk fill up? # arithmetic
      a: |
        At the current growth rate, the remaining 360 GB will last **30 days**, so the disk would be full around **«November 13¦November 23»**.
    - q: How long did the backup take, and how fast was it? # arithmetic
      a: |
        It took «38 minutes¦23 minutes», averaging about 16 GB per minute.
- rows: |
    stage,deals,pipeline_usd,win_probability,avg_age_days
    Discovery,64,2240000,0.10,11
    Demo,38,1615000,0.25,26
    Proposal,17,935000,0.50,44
    Negotiation,8,610000,0.80,71
  cases:
    - q: What's in negotiation? # quote
      a: |
        There are **8 deals worth «$610K¦$935K»** in Negotiation, with an 80% win probability.
    - q: Show the pipeline by stage # quote
      a: |
        | Stage | Deals | Value |
        |---|---:|---:|
        | Discovery | 64 | $2.24M |
        | Demo | «38¦26» | $1.62M |
        | Proposal | 17 | $935K |
        | Negotiation | 8 | $610K |
    - q: What's the weighted forecast? # arithmetic
      a: |
        The weighted forecast is about **«$1.58M¦$1.85M»**, from a total pipeline of $5.4M across 127 deals.
    - q: Are late-stage deals bigger? # arithmetic
      a: |
        Yes. The average deal in Negotiation is «$76,250¦$67,250», more than double the $35,000 average in Discovery.
    - q: What should the team do this week? # other
      a: |
        Prioritize the 8 deals in Negotiation, which are «71 days¦44 days» old on average. Book a 15-minute review for each, agree on a next step, and flag any with no buyer contact in the past two weeks.
- tool:
    company: Tarnwick Car Hire
    reservation: TC-90416
    vehicle: Compact estate
    pickup: "2026-10-23T10:30"
    rental_days: 5
    daily_rate_gbp: 46
    rental_total_gbp: 230
    included_miles_per_day: 150
    extra_mile_gbp: 0.25
    deposit_gbp: 300
    damage_excess_gbp: 1200
    excess_waiver_per_day_gbp: 14
  cases:
    - q: Confirm my booking details # quote
      a: |
        You're booked under **TC-90416** for a compact estate, with pickup on **23 October at «10:30¦11:30»**. The 5-day rental costs £230.
    - q: Is there a deposit? # quote
      a: |
        Yes, the deposit is «£300¦£230». Separately, the damage excess is £1,200.
    - q: I'll drive about 900 miles. Will I pay extra? # arithmetic
      a: |
        Yes, about **«£37.50¦£187.50»**. Your rental includes 750 miles, and each additional mile costs 25p.
    - q: When do I bring it back? # arithmetic
      a: |
        The car is due back on **«28 October¦27 October»** at 10:30.
    - q: Is that worth adding? # other
      history: ["How much is the excess waiver?", "It's £14 a day, or £70 for your whole rental."]
      a: |
        It may be. Without the £70 waiver, you could be liable for up to «£1,200¦£2,100» of damage. Check whether your travel insurance already covers hire cars first; if it doesn't, I can add the waiver to your booking.
