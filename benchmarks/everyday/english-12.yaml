# Model-written and model-labelled.
- docs:
    Electricity tariffs: |
      Fixed 12: unit rate 24.5p per kWh, standing charge 52p per day, exit fee £75. Flexible: unit rate 26.8p per kWh, standing charge 55p per day, no exit fee. EV Night: 8.5p per kWh from 00:30 to 05:30 and 29.4p at all other times, standing charge 54p per day; a smart meter is required. All prices include VAT. No exit fee is charged in the last 49 days of a fixed term.
    Smart meters and outages: |
      Smart meter installation is free and takes about 90 minutes; the power is off for around 30 minutes. If we miss an appointment we pay you £40 within 10 working days. To report a power cut, call 105.
  cases:
    - q: What tariffs do you offer?
      a: |
        We have three electricity tariffs, all including VAT [1]:

        | Tariff | Unit rate | Standing charge |
        |---|---|---|
        | Fixed 12 | 24.5p/kWh | 52p/day |
        | Flexible | «26.8p¦28.6p»/kWh | 55p/day |
        | EV Night | 8.5p/kWh overnight, 29.4p otherwise | 54p/day |

        Fixed 12 has a £75 exit fee, while Flexible lets you leave at any time for free.
    - q: I use 300 kWh in a 30-day month. What would I pay on Fixed 12?
      a: |
        You'd pay about **«£89.10¦£73.50»** for the month, including VAT and the standing charge. That's based on 300 kWh at 24.5p, plus 52p a day for 30 days [1].

        The same usage on Flexible would cost £96.90, so fixing works out cheaper at today's rates.
    - q: When are the cheap hours for charging my car?
      a: |
        On EV Night, the cheap window runs from **12:30am to «5:30am¦6:30am»**, when you pay just **8.5p per kWh**. At all other times the rate is 29.4p [1].

        You'll need a smart meter for this tariff. If you don't have one yet, we'll install it for free [2].
    - q: What happens at a smart meter appointment?
      a: |
        The installation is free and takes about **90 minutes**. Your power will be off for around **«30 minutes¦60 minutes»** of that, so it's worth charging your phone and saving any work beforehand [2].

        If we miss the appointment, we'll pay you £40 within 10 working days.
    - history:
        - My car needs about 200 kWh a month and I'm on Flexible.
        - At 26.8p per kWh, that charging costs you about £53.60 a month.
      q: Should I switch to the EV tariff?
      a: |
        Probably, yes. Charging overnight would cost just **£17 a month** instead of £53.60, saving you **«£36.60¦£38.60»** on the car alone [1].

        The catch is that daytime electricity costs 2.6p more per kWh than you pay now. To make the most of it, set the dishwasher and washing machine to run after 12:30am too.
- rows: |
    store,net_sales,last_year_sales,transactions,footfall,floor_sqft
    Downtown,1284600,1167800,21410,89200,8200
    Riverside Mall,968400,1019400,19368,107600,6400
    Airport,742500,594000,24750,165000,1800
    Northgate,553800,548300,9230,28800,5200
    Outlet Park,1106700,1041900,15810,52700,11000
  cases:
    - q: Rank the stores by sales.
      a: |
        Here's how the stores rank on net sales:

        1. **Downtown:** $1.28M
        2. **Outlet Park:** «$1.11M¦$1.04M»
        3. **Riverside Mall:** $968K
        4. **Airport:** $743K
        5. **Northgate:** $554K

        Every store except Riverside Mall is ahead of last year. Would you like to see growth rates too?
    - q: Which store is growing fastest?
      a: |
        **Airport** is growing fastest, with sales up **«25%¦20%»** year over year, from $594,000 to $742,500.

        Downtown is next at +10.0%, followed by Outlet Park at +6.2% and Northgate at +1.0%. Riverside Mall is the only store in decline, down 5.0%, or $51,000.
    - q: What's the average basket at each store?
      a: |
        **Outlet Park** has the largest average basket:

        | Store | Average basket |
        |---|---|
        | Outlet Park | $70 |
        | Downtown | $60 |
        | Northgate | $60 |
        | Riverside Mall | «$50¦$55» |
        | Airport | $30 |

        Airport makes up for its small baskets with volume, ringing up 24,750 transactions, the most of any store.
    - q: Tell me about the airport store.
      a: |
        Airport is your smallest store at just **«1,800 sq ft¦1,800 sq m»**, but it's also the busiest, with **165,000 visitors** and 24,750 transactions.

        Net sales reached $742,500, up from $594,000 last year. That puts it ahead of Northgate, which sold about $554K from a much larger 5,200 sq ft.
    - q: What should we do about Riverside Mall?
      a: |
        I'd focus on **turning visitors into buyers**. Riverside Mall gets plenty of traffic (107,600 visitors), but only **«18%¦28%»** buy something, compared with 24% at Downtown.

        1. Match staffing to peak hours.
        2. Check stock on your top 20 products.
        3. Trial a new entrance display for 4 weeks.

        At the current $50 basket, each extra point of conversion is worth about $54K.
- docs:
    Health plan summary: |
      Silver PPO, in network. Deductible: $1,800 individual, $3,600 family. Out-of-pocket maximum: $6,500 individual, $13,000 family. Coinsurance: you pay 20% after the deductible for surgery, imaging and hospital stays. Copays, with no deductible: primary care $30, specialist $65, urgent care $85, telehealth $10, emergency room $400 (waived if admitted). Physical therapy: $45 per visit, up to 24 visits per year.
    Enrollment: |
      Open enrollment for 2027 runs from November 2 to November 20, 2026. Coverage begins January 1, 2027. After a qualifying life event you have 31 days to change your plan. Children can stay on the plan until age 26.
  cases:
    - q: What are my copays?
      a: |
        Here are your in-network copays on the Silver PPO [1]:

        - **Telehealth:** $10
        - **Primary care:** $30
        - **Specialist:** «$65¦$85»
        - **Physical therapy:** $45, for up to 24 visits a year
        - **Emergency room:** $400, waived if you're admitted

        Let me know if you'd like details on any other service.
    - q: My surgery will cost $9,000 and I haven't paid anything toward the deductible. What's my share?
      a: |
        Your share would be about **«$3,240¦$3,600»**, as long as the surgery is in network. You pay the $1,800 deductible first, then 20% of the remaining $7,200 [1].

        That's below your $6,500 individual out-of-pocket maximum. It's a good idea to confirm beforehand that both the surgeon and the facility are in network.
    - q: When is open enrollment?
      a: |
        Open enrollment runs from **November 2 to «November 20¦November 30», 2026**, and the coverage you choose starts on January 1, 2027 [2].

        Outside that window, you can only make changes after a qualifying life event, such as a marriage or birth. In that case you have 31 days to update your plan.
    - q: I've been prescribed PT twice a week for 8 weeks. Cost?
      a: |
        That's 16 sessions, so you'd pay **«$720¦$360»** in total at $45 per in-network visit [1].

        Your plan covers up to 24 visits a year. If you haven't used any yet, you'd still have 8 left in case your therapist recommends more. Wishing you a smooth recovery!
    - q: What's the most my family could pay in a year?
      a: |
        For covered in-network care, your family's out-of-pocket maximum is **«$13,000¦$13,600»** a year, and the limit for one person is $6,500 [1].

        Along the way, you'd have a $3,600 family deductible ($1,800 per individual), after which you pay 20% for things like surgery, imaging and hospital stays.
- rows: |
    month,starting_mrr,new_mrr,expansion_mrr,churned_mrr,ending_mrr,customers
    2026-05,412000,28400,9100,14500,435000,1450
    2026-06,435000,31200,10800,13000,464000,1516
    2026-07,464000,26700,8900,19600,480000,1548
    2026-08,480000,24300,12500,16800,500000,1587
    2026-09,500000,35600,14400,12000,538000,1664
  cases:
    - q: How did MRR do in September?
      a: |
        September was a strong month, with MRR ending at **$538K**, up from $500K.

        - **New business:** +$35.6K
        - **Expansion:** «+$14.4K¦+$12.5K»
        - **Churn:** −$12.0K

        New and expansion MRR were both the highest in this five-month period, and churn was the lowest. You finished the month with 1,664 customers.
    - q: What's our ARR run rate?
      a: |
        Your annual run rate is about **«$6.46M¦$5.38M»**, based on September's ending MRR of $538,000.

        That's up from $5.22M at the end of May, an increase of roughly 24% in four months. Average revenue per customer has also risen, from $300 to about $323 a month.
    - q: When was churn worst?
      a: |
        Churn peaked in **«July¦June»**, when you lost **$19,600** in MRR. It has improved each month since, falling to $16,800 in August and $12,000 in September.

        Even in that worst month, MRR still grew to $480,000, because $26,700 of new business more than covered the loss.
    - q: Net new MRR for Q3?
      a: |
        Net new MRR for Q3 was **«$74,000¦$86,600»**, taking you from $464,000 at the start of July to $538,000 at the end of September.

        By month, that's $16,000 in July, $20,000 in August and $38,000 in September, so just over half of the quarter's growth came in the final month.
    - history:
        - The board wants $620K MRR by the end of December.
        - Got it. You ended September at $538,000, with three months to go.
      q: Is that realistic?
      a: |
        It's achievable, but not a given. You need another **$82,000**, or about **«$27,300¦$20,500» a month** through December.

        September's $38,000 of net new MRR would clear that easily, but July and August would both have fallen short. I'd present $620K as a stretch goal and aim to keep monthly churn below $15,000.
- tool:
    name: get_subscription
    plan: Team
    seats_purchased: 25
    seats_in_use: 19
    price_per_seat_cents: 1400
    billing_interval: month
    currency: usd
    next_invoice: {date: "2026-11-01", amount_cents: 35000}
    account_credit_cents: 4250
    card: {brand: Visa, last4: "4417", expires: "2026-12"}
    storage: {used_gb: 412, limit_gb: 500}
    upgrade: {plan: Business, price_per_seat_cents: 2200, storage_limit_gb: 2000}
  cases:
    - q: When's my next bill and how much is it?
      a: |
        Your next invoice is on **November 1** for **«$350.00¦$35,000»**, covering 25 seats on the Team plan at $14 each. You also have a $42.50 credit on your account.

        We have your Visa ending in 4417 on file. It expires in December 2026, so you may want to update it soon.
    - q: How much would we save by dropping the unused seats?
      a: |
        You're using 19 of your 25 seats, so removing the 6 spare ones would save **$84 a month**, or **«$1,008¦$1,080» a year**. Your monthly bill would go from $350 to $266.

        If you're hiring soon, you might keep one or two in reserve. Want me to make the change?
    - q: Are we close to the storage limit?
      a: |
        You're getting close. You've used **«412 GB¦421 GB»** of the **500 GB** included in your Team plan.

        If you need more room, the Business plan raises the limit to 2 TB and costs $22 per seat per month, compared with the $14 you pay now. Clearing out old files is a free alternative.
    - q: What plan are we on?
      a: |
        You're on the **Team plan**, billed monthly. Here's a summary:

        - **Seats:** 25 purchased, «19¦21» in use
        - **Price:** $14 per seat
        - **Storage:** 412 GB of 500 GB used
        - **Next invoice:** November 1, 2026

        Is there anything you'd like to change?
    - history:
        - We're thinking of going down to 20 seats.
        - With 20 seats on Team, you'd pay $280 a month.
      q: And if we moved those to Business?
      a: |
        With 20 seats on Business you'd pay **«$440¦$550» a month**, at $22 per seat. That's $160 more than the $280 I quoted for Team, and $90 more than you pay today.

        In return, your storage limit would quadruple to 2,000 GB, which is handy given that you're already at 82% of your current allowance.
- docs:
    Membership options: |
      Off-Peak: $29 per month, access weekdays 10 a.m. to 4 p.m. Standard: $49 per month, access at all hours, 4 classes per month. Premium: $79 per month, unlimited classes and 2 guest passes per month. The joining fee is $59, waived for anyone who joins by October 31, 2026. Extra classes cost $12 each. Personal training is $70 per session or $600 for a pack of 10.
    Freezing and cancelling: |
      Memberships can be frozen for up to 3 months a year at $8 per month. Cancellation requires 30 days' notice. New members can cancel within 14 days for a full refund. A replacement key fob costs $15.
  cases:
    - q: How much is a membership?
      a: |
        We have three options [1]:

        - **Off-Peak, $29/month:** weekdays from 10 a.m. to 4 p.m.
        - **Standard, $49/month:** access at all hours, plus 4 classes a month
        - **Premium, $79/month:** unlimited classes and 2 guest passes a month

        Good timing, too: the «$59¦$49» joining fee is waived if you sign up by October 31!
    - q: I'd take about 10 classes a month. Standard or Premium?
      a: |
        **Premium** is the better deal for you. On Standard, you'd pay for 6 extra classes at $12 each, bringing your monthly cost to **«$121¦$169»**. Premium covers unlimited classes for $79 [1].

        You'd also get 2 guest passes a month. If you're new to classes, start with 2–3 a week and build from there.
    - q: Can I pause while I travel?
      a: |
        Of course! You can freeze your membership for up to **«3 months¦6 months»** a year, and you'll pay just **$8 a month** while it's paused [2].

        If you'll be away longer and would rather cancel, we just need 30 days' notice. Would you like me to walk you through either option?
    - q: Is the personal training pack worth it?
      a: |
        If you'll use all the sessions, yes. The 10-pack costs $600, which works out to **$60 a session** instead of $70. That saves you **$100** overall, or about «14%¦17%» [1].

        Not sure yet? You could book a single session first to see whether the trainer is a good fit.
    - q: I joined on October 6 and changed my mind. Can I get my money back?
      a: |
        Yes, you can. New members get a full refund if they cancel within 14 days [2], so you have until **«October 20¦October 28»** to let us know.

        After that, the standard 30 days' notice applies. If cost is the concern, Off-Peak is available for $29 a month [1].
- rows: |
    carrier,shipments,on_time_rate,avg_transit_days,cost_per_shipment,damage_claims
    SwiftPost,18400,0.962,2.3,8.45,46
    BlueRoute,12750,0.914,3.1,6.90,89
    MetroDash,4300,0.981,1.2,11.20,6
    Overland Freight,2150,0.872,5.6,38.75,43
    ParcelOne,9400,0.935,2.8,7.35,38
  cases:
    - q: Which carrier is most reliable?
      a: |
        **MetroDash** is the most reliable, delivering **98.1%** of its 4,300 shipments on time with only 6 damage claims. It's also the fastest, averaging «1.2 days¦1.2 hours» in transit.

        SwiftPost is second at 96.2%, and it's cheaper at $8.45 per shipment versus $11.20. Overland Freight is last at 87.2%.
    - q: How many BlueRoute shipments were late?
      a: |
        Roughly **«1,100¦1,400» BlueRoute shipments** arrived late, or 8.6% of the 12,750 it handled.

        That's the most late deliveries of any carrier. SwiftPost had only about 700 despite carrying 18,400 shipments. BlueRoute also had the most damage claims, at 89, so its low price comes with trade-offs.
    - q: What did we spend with SwiftPost?
      a: |
        You spent **«$155,480¦$154,580»** with SwiftPost, across 18,400 shipments at an average of $8.45 each.

        It's your largest carrier, handling about 39% of all 47,000 shipments. For comparison, BlueRoute was the next biggest expense at $87,975. Would you like the totals for the others?
    - q: Compare BlueRoute and ParcelOne.
      a: |
        BlueRoute is a little cheaper, but ParcelOne performs better:

        | | BlueRoute | ParcelOne |
        |---|---|---|
        | Shipments | 12,750 | 9,400 |
        | On-time rate | 91.4% | «93.5%¦96.2%» |
        | Average transit | 3.1 days | 2.8 days |
        | Cost per shipment | $6.90 | $7.35 |
        | Damage claims | 89 | 38 |

        Let me know if you'd like to model a shift in volume.
    - history:
        - Which is cheaper, BlueRoute or ParcelOne?
        - BlueRoute, at $6.90 per shipment versus $7.35 for ParcelOne.
      q: What if we moved 5,000 shipments over to ParcelOne anyway?
      a: |
        It would cost you about **«$2,250¦$22,500» more**, given the 45-cent difference per shipment.

        In exchange, you could expect around 105 fewer late deliveries, since ParcelOne's on-time rate is 2.1 points higher. I'd pilot it with 1,000 shipments first to make sure their performance holds at the higher volume.
- docs:
    Travel and expense policy: |
      Hotel caps per night before tax: $275 in high-cost cities and $180 elsewhere. The meal allowance is $68 per full day for domestic travel and $92 for international travel; first and last travel days are paid at 75%. Mileage is reimbursed at $0.67 per mile. Premium economy is allowed on flights over 6 hours and business class on flights over 10 hours. Book flights at least 14 days ahead.
    Submitting expenses: |
      Submit reports within 30 days of the end of the trip. Receipts are required for expenses over $25. Reports up to $2,500 need manager approval; larger ones also need director approval. Approved reports are paid within 8 business days.
  cases:
    - q: I drove 240 miles to a client and paid $18 for parking. What's the total?
      a: |
        Your total comes to **«$178.80¦$187.80»**: mileage for 240 miles at $0.67 per mile [1], plus the $18 for parking.

        You won't need a parking receipt, as those are only required for expenses over $25. Just submit your report within 30 days of the trip [2].
    - q: What's the hotel limit?
      a: |
        The nightly cap is **$275** in high-cost cities and **«$180¦$200»** everywhere else, both before tax [1].

        Remember to keep your hotel bill, since receipts are required for anything over $25. If your full report comes to more than $2,500, it will need director approval as well as your manager's [2].
    - q: Meal allowance for a 4-day domestic trip?
      a: |
        You can claim **«$238¦$272»** for the trip. The two full days are paid at $68 each, and your first and last days are paid at 75% of that rate, or $51 each [1].

        Once your report is approved, you should be reimbursed within 8 business days [2].
    - q: Can I fly business on an 8 hour flight?
      a: |
        Unfortunately not. Business class is only allowed on flights over **«10 hours¦12 hours»**. The good news is that your 8-hour flight does qualify for **premium economy**, which is permitted on anything over 6 hours [1].

        Please book at least 14 days ahead to stay within policy.
    - q: How do I get reimbursed?
      a: |
        Here's how it works [2]:

        1. **Submit your report** within 30 days of the end of your trip.
        2. **Attach receipts** for any expense over «$25¦$75».
        3. **Get approval** from your manager, plus a director if the report is above $2,500.
        4. **Get paid** within 8 business days of approval.

        Let me know if you get stuck on any step!
- rows: |
    campaign,sent_on,delivered,opens,clicks,unsubscribes,revenue_usd
    Back to school,2026-09-02,124000,43400,4960,310,58420
    Fall preview,2026-09-16,126500,35420,3036,253,31275
    VIP early access,2026-09-24,18200,10374,2184,9,47960
    Win-back,2026-10-01,42000,6720,504,378,5130
    Flash sale,2026-10-08,128000,52480,7680,448,96340
  cases:
    - q: Which email made the most money?
      a: |
        The **Flash sale** email on October 8 was the top earner, bringing in **«$96,340¦$93,640»** from 128,000 delivered emails and 7,680 clicks.

        Back to school came second with about $58.4K. VIP early access deserves a mention too: it earned nearly $48K from a list of only 18,200.
    - q: Open rates please.
      a: |
        Here are the open rates, highest first:

        | Campaign | Open rate |
        |---|---|
        | VIP early access | 57% |
        | Flash sale | 41% |
        | Back to school | 35% |
        | Fall preview | «28%¦35%» |
        | Win-back | 16% |

        The VIP list is by far the most engaged, with 10,374 opens from 18,200 deliveries.
    - q: How did the win-back go?
      a: |
        Not very well. The win-back email went out on **October 1** to 42,000 recipients and got 6,720 opens and just **504 clicks**.

        It generated $5,130, the least of any campaign, and caused «378¦448» unsubscribes. You may want to try a smaller, more recently active segment next time.
    - q: Email revenue so far in October versus September?
      a: |
        October's two campaigns have brought in **«$101,470¦$104,170»** so far, compared with **$137,655** from September's three.

        That leaves you $36,185 short of September's total with more than half the month to go. The Flash sale accounts for about 95% of October's revenue, so one more strong send could close the gap.
    - q: Any tips for Black Friday based on these?
      a: |
        Three things stand out:

        1. **Start with your VIPs.** That email earned «$47,960¦$58,420» with only 9 unsubscribes, so give them a 24-hour head start.
        2. **Use urgency.** The Flash sale drew 7,680 clicks, the most of any send.
        3. **Go easy on lapsed customers.** Win-back lost 378 subscribers for just $5,130.

        I'd also test two subject lines on 10–20% of the list before the main send.
- docs:
    Appliance warranty: |
      Washers and dryers have a 2-year warranty on parts and labor. The drive motor is covered for 10 years, parts only. Register within 90 days of purchase for 6 extra months of parts and labor cover. Out-of-warranty visits have a $95 call-out fee plus $80 per hour of labor. The extended plan costs $149 for 3 more years.
    WM-840 washer guide: |
      Capacity: 9 kg. Maximum spin: 1,400 rpm. Dimensions: 60 cm wide, 85 cm high, 63 cm deep. Leave 2.5 cm at each side and 10 cm behind. Quick cycle: 28 minutes, up to 3 kg. Eco cycle: 3 hours 15 minutes, 46 liters. Error E21 means the washer did not drain within 8 minutes: clean the pump filter. Run the drum clean cycle every 40 washes.
  cases:
    - q: My washer shows E21.
      a: |
        **E21** means the washer couldn't drain within **«8 minutes¦5 minutes»**, and the usual fix is cleaning the pump filter [2].

        1. Switch off and unplug the machine.
        2. Put a towel and a shallow tray under the filter.
        3. Unscrew it slowly, clear any debris and refit it.

        If the error comes back, repairs are covered under the 2-year warranty [1].
    - q: How much space do I need for the WM-840?
      a: |
        You'll need a space at least **«65 cm¦62.5 cm» wide** and **73 cm deep**. The washer itself measures 60 cm wide by 63 cm deep, and it needs 2.5 cm of clearance on each side and 10 cm behind [2].

        It stands 85 cm high, so check that too if it's going under a counter.
    - q: How long is the warranty?
      a: |
        Your washer is covered for **2 years** on parts and labor, and the drive motor is covered for **10 years** (parts only) [1].

        If you register within 90 days of purchase, you get an extra «6 months¦12 months» for free. You can also add 3 more years with the extended plan for $149.
    - q: I'm out of warranty. What would a 90 minute repair cost?
      a: |
        A 90-minute repair would cost about **«$215¦$175»**, plus any parts. That covers the $95 call-out fee and an hour and a half of labor at $80 per hour [1].

        If the fault turns out to be the drive motor, the part itself is covered for 10 years, so have your receipt handy.
    - q: Quick cycle or eco?
      a: |
        It depends on the load [2]:

        - **Quick** takes just 28 minutes, but it's meant for small loads of up to **«3 kg¦9 kg»**.
        - **Eco** takes 3 hours 15 minutes and uses 46 liters of water, making it a good choice for everyday laundry.

        Whichever you use, run the drum clean cycle every 40 washes.
- tool:
    name: get_ci_run
    run: 8841
    branch: release/3.12
    status: failed
    started_at: "2026-10-14T07:32:00Z"
    duration_seconds: 1122
    stages:
      - {name: build, seconds: 204, status: passed}
      - {name: unit tests, seconds: 318, status: passed, passed: 2846, failed: 0, skipped: 31}
      - {name: integration tests, seconds: 600, status: failed, passed: 243, failed: 7, skipped: 0}
    coverage: {current_pct: 81.4, previous_pct: 83.1, required_pct: 80}
    bundle_kb: {current: 1380, previous: 1200, budget: 1500}
  cases:
    - q: Did the release build pass?
      a: |
        No, run **#8841** on `release/3.12` **failed** at the integration stage.

        - ✅ **Build:** passed
        - ✅ **Unit tests:** «2,846¦2,486» passed, 31 skipped
        - ❌ **Integration tests:** 243 passed, **7 failed**

        Coverage is fine at 81.4%, above the required 80%. Want me to pull the logs for the failing tests?
    - q: How long did the run take?
      a: |
        The run took **«18 minutes 42 seconds¦11 minutes 22 seconds»** in total, starting at 07:32 UTC.

        Integration tests were the slowest stage at 10 minutes, or about 53% of the run. Unit tests took 5m 18s and the build took 3m 24s, so the integration suite is the best place to look for savings.
    - q: Is coverage OK?
      a: |
        Yes, it still passes. Coverage is **81.4%** against a required minimum of 80%, although it's «down¦up» from 83.1% on the previous run.

        Coverage isn't why the run failed. That was caused by 7 failing integration tests, so those are the ones to fix first.
    - q: Did the bundle grow?
      a: |
        Yes, the bundle grew by **180 KB**, from 1,200 KB to 1,380 KB, which is a **«15%¦18%»** increase.

        You're still within the 1,500 KB budget, but with only 120 KB to spare. It's worth checking whether a new dependency was added, since another jump like this would put you over.
    - history:
        - How many tests failed?
        - 7 integration tests failed. All unit tests that ran passed.
      q: Three of those are known flaky ones. Can we ship?
      a: |
        I wouldn't ship yet. Even setting aside the 3 flaky tests, that leaves **«4¦5» unexplained failures** among the 250 integration tests.

        I'd rerun the integration stage first, which takes about 10 minutes. If the same tests fail 2 or 3 times in a row, treat them as real regressions and fix them before releasing.
- rows: |
    clinic,appointments_booked,no_shows,avg_wait_min,days_to_next_available,patient_rating
    Central,3200,288,22,11,4.3
    Eastside,1850,259,31,16,3.9
    Lakeview,2400,144,14,6,4.7
    Southpark,1500,120,18,9,4.5
    Westfield,2050,205,26,13,4.1
  cases:
    - q: Where do patients wait longest?
      a: |
        **Eastside** has the longest waits, averaging **31 minutes** in the clinic and **«16 days¦13 days»** for the next available appointment. It also has the lowest patient rating, at 3.9.

        Lakeview is at the other end, with a 14-minute wait, openings in 6 days and a 4.7 rating.
    - q: What's our no-show rate?
      a: |
        The overall no-show rate is **«9.2%¦10.2%»**, with 1,016 missed appointments out of 11,000 booked.

        - **Eastside:** 14%
        - **Westfield:** 10%
        - **Central:** 9%
        - **Southpark:** 8%
        - **Lakeview:** 6%

        The clinics with longer waits for an appointment also tend to have more no-shows.
    - q: Summarize Central for my slide.
      a: |
        **Central clinic at a glance**

        - Busiest site, with **3,200** appointments booked
        - **«288¦228»** no-shows
        - **22-minute** average wait
        - Next available appointment in **11 days**
        - Patient rating of **4.3**

        Suggested headline: "Central carries the highest volume with mid-range waits." Would you like matching slides for the other clinics?
    - q: Rank by patient rating.
      a: |
        Lakeview is the highest-rated clinic:

        | Rank | Clinic | Rating | Average wait |
        |---|---|---|---|
        | 1 | Lakeview | 4.7 | 14 min |
        | 2 | Southpark | «4.5¦4.6» | 18 min |
        | 3 | Central | 4.3 | 22 min |
        | 4 | Westfield | 4.1 | 26 min |
        | 5 | Eastside | 3.9 | 31 min |

        Ratings fall steadily as waits get longer.
    - history:
        - Each missed appointment costs us about $120.
        - Thanks, I'll use $120 per no-show.
      q: What's Eastside losing, and what can we do?
      a: |
        Eastside's 259 no-shows cost about **«$31,080¦$34,560»** at your $120 estimate. To bring that down, I'd try:

        - Text reminders 48 hours and 2 hours before each visit
        - A same-day waitlist to refill cancelled slots
        - Shortening the 16-day wait for an appointment

        Matching Lakeview's 6% no-show rate would recover about 148 appointments.
- docs:
    Seller fees: |
      Listing fee: $0.25 per item, renewed every 4 months. Commission: 8% of the sale price. Payment processing: 3% of the sale price plus $0.30 per order. Pro shop: $35 per month, lowers commission to 5.5% and includes 500 free listings. Currency conversion: 2%.
    Payouts: |
      Payouts are sent every Tuesday once the balance reaches $20 and arrive in 2-4 business days. Funds for new sellers are held for 21 days after each sale during the first 3 months. Instant payout costs 1.5%, minimum $0.50.
    Top Seller badge: |
      Requires at least 25 orders and $1,000 in sales over the last 90 days, an average rating of 4.8 or above, 95% on-time shipping and 90% of messages answered within 24 hours.
  cases:
    - q: What fees do sellers pay?
      a: |
        There are three main fees [1]:

        - **Listing:** $0.25 per item, renewed every 4 months
        - **Commission:** 8% of the sale price
        - **Payment processing:** «3%¦2.9%» plus $0.30 per order

        If you sell a lot, the Pro shop costs $35 a month, cuts commission to 5.5% and includes 500 free listings.
    - q: If I sell something for $80, what do I keep?
      a: |
        You'd keep **«$70.90¦$71.20»** after selling fees. We deduct $6.40 in commission and $2.70 for payment processing [1].

        The $0.25 listing fee is separate, as it's charged when you list the item. If the sale involves another currency, a 2% conversion fee also applies.
    - q: When do I get paid?
      a: |
        Payouts go out **every Tuesday** once your balance reaches **$20**, and they arrive in 2–4 business days [2].

        During your first 3 months as a seller, funds from each sale are held for «21 days¦14 days». If you need available funds sooner, instant payout costs 1.5% (minimum $0.50).
    - q: At what point is Pro worth it?
      a: |
        Pro pays for itself at **«$1,400¦$640» in monthly sales**. It lowers your commission by 2.5 percentage points, from 8% to 5.5%, and at that level the saving covers the $35 fee [1].

        If you list lots of items, you'll break even sooner, because Pro also includes 500 free listings.
    - q: How do I get the Top Seller badge?
      a: |
        You'll need to meet all of these criteria [3]:

        - At least **25 orders** and **$1,000** in sales over the last 90 days
        - An average rating of **«4.8¦4.5»** or higher
        - **95%** on-time shipping
        - **90%** of messages answered within 24 hours

        Setting realistic processing times is an easy way to protect your shipping score. Good luck!
- rows: |
    property,rooms,occupancy_pct,adr_eur,revpar_eur,room_revenue_eur,review_score
    Lisbon,140,88.0,165.00,145.20,609840,9.1
    Porto,90,81.0,128.00,103.68,279936,8.8
    Madrid,210,76.5,182.00,139.23,877149,8.4
    Seville,75,92.0,149.00,137.08,308430,9.3
    Valencia,120,68.0,121.00,82.28,296208,7.9
  cases:
    - q: Which hotel had the best RevPAR?
      a: |
        **Lisbon** had the best RevPAR at **€145.20**, combining 88% occupancy with an average daily rate of €165.

        Madrid was second at €139.23 and Seville a close third at «€137.08¦€149.00». Valencia trailed the group at €82.28, held back by both the lowest occupancy and the lowest rate.
    - q: Revenue for Portugal versus Spain?
      a: |
        The Spanish hotels brought in **€1.48M** in room revenue, compared with **«€890K¦€980K»** for the two in Portugal. Together that's about €2.37M.

        Spain has more capacity, with 405 rooms to Portugal's 230, and Madrid alone contributed €877K, or 37% of the group total.
    - q: How full were we?
      a: |
        Occupancy ranged from 68% to 92% across the five hotels:

        - **Seville:** 92%
        - **Lisbon:** 88%
        - **Porto:** 81%
        - **Madrid:** «76.5%¦67.5%»
        - **Valencia:** 68%

        Seville is the smallest property at 75 rooms, and it also has the best review score (9.3). Want to see rates alongside these?
    - q: How far behind Lisbon is Valencia?
      a: |
        Valencia trails Lisbon on every measure:

        - **Occupancy:** 20 points lower (68% vs. 88%)
        - **Average rate:** «€44¦€54» lower
        - **RevPAR:** €62.92 lower, a gap of about 43%
        - **Review score:** 7.9 vs. 9.1

        With just 20 fewer rooms, it earns less than half of Lisbon's room revenue.
    - q: Where could we raise prices?
      a: |
        **Seville** is the best candidate. It's running at **92% occupancy** with a 9.3 review score, yet its «€149¦€128» average rate is well below Lisbon's €165.

        I'd test a 5–8% increase on weekends first, and roll it back if occupancy slips below 85%. I'd leave Valencia alone until its 7.9 review score improves.
- docs:
    Tuition and fees 2026-27: |
      In-district tuition is $142 per credit, in-state $236 per credit and out-of-state $398 per credit. Every student pays a $95 technology fee per semester. Lab courses add $60 each. Full-time status is 12 credits or more. The payment plan splits the balance into 4 installments for a $30 setup fee.
    Spring 2027 calendar: |
      Registration opens November 9, 2026 for returning students and November 16 for new students. Payment is due January 8, 2027. Classes begin January 19. Drop by January 26 for a 100% refund or by February 2 for a 50% refund. The last day to withdraw is April 2.
    Merit scholarship: |
      Worth $1,250 per semester. Requires a 3.4 GPA and full-time enrollment. Apply by December 1, 2026.
  cases:
    - q: I'm in-district and taking 15 credits with one lab. What's the cost?
      a: |
        Your semester would cost **«$2,285¦$2,225»**. That includes tuition for 15 credits at $142 each, the $95 technology fee and one $60 lab fee [1].

        Spring payment is due on January 8, 2027 [2]. If you'd like to spread it out, you can pay in 4 installments for a $30 setup fee.
    - q: I'm a new student. When can I register for spring?
      a: |
        As a new student, you can register starting **«November 16¦November 9», 2026** [2]. A couple of other dates for your calendar:

        - **January 8:** payment due
        - **January 19:** classes begin

        If you have a GPA of 3.4 or higher, be sure to apply for the merit scholarship by December 1 [3]. Welcome!
    - q: Can I get a refund if I drop a class?
      a: |
        Yes, depending on when you drop it [2]:

        - **By January 26:** 100% refund
        - **By February 2:** «50%¦75%» refund

        You can still withdraw until April 2, but no refund is listed for that period. Note that dropping below 12 credits would end your full-time status [1].
    - q: Are there any scholarships?
      a: |
        Yes! The merit scholarship is worth **«$1,250 per semester¦$1,250 per year»** [3]. To qualify, you need a **3.4 GPA** and full-time enrollment, which means at least 12 credits [1].

        Applications are due by **December 1, 2026**. Would you like an estimate of what you'd pay after the award?
    - history:
        - What would 12 credits cost in-state, no labs?
        - It would be $2,927, including the $95 technology fee.
      q: And if I get the merit scholarship?
      a: |
        With the $1,250 scholarship, your bill would drop from $2,927 to **«$1,677¦$1,777»** for the semester [3].

        Your 12 credits just meet the full-time requirement, so dropping a class could put the award at risk. You'll also need a 3.4 GPA, and the application deadline is December 1.
- rows: |
    app_version,platform,daily_active_users,sessions,crashes,crash_free_sessions_pct,cold_start_ms
    7.4.0,iOS,182400,640000,1920,99.70,1240
    7.4.0,Android,236800,790000,11060,98.60,2180
    7.3.2,iOS,41300,130000,260,99.80,1190
    7.3.2,Android,88500,275000,1100,99.60,1720
  cases:
    - q: Is 7.4.0 stable?
      a: |
        On iOS, yes, but **Android has a problem**. Crash-free sessions on Android are at **«98.6%¦99.6%»** in 7.4.0, with 11,060 crashes across 790,000 sessions.

        iOS is holding at 99.7%, only slightly below the 99.8% on version 7.3.2. I'd prioritize the Android crash reports.
    - q: What share of users have upgraded?
      a: |
        About **«76%¦67%»** of daily active users are on 7.4.0, or 419,200 out of 549,000.

        Adoption is further along on iOS (82%) than on Android (73%). That leaves 129,800 people still on 7.3.2, most of them Android users. Let me know if you'd like this as a chart.
    - q: How's startup time?
      a: |
        Cold start is slower in the new version on both platforms:

        | Platform | 7.3.2 | 7.4.0 |
        |---|---|---|
        | iOS | 1.19 s | 1.24 s |
        | Android | 1.72 s | «2.18 s¦2.81 s» |

        The iOS change is barely noticeable, but Android users are likely to feel the difference.
    - q: How much worse is the Android crash rate than before?
      a: |
        The Android crash rate is **«3.5 times¦10 times»** what it was. It went from 0.4% of sessions on 7.3.2 to 1.4% on 7.4.0.

        At the old rate, you'd have expected about 3,160 crashes across those 790,000 sessions instead of 11,060, so the release is responsible for roughly 7,900 extra.
    - q: Should we halt the rollout?
      a: |
        I'd **pause it on Android** and let iOS continue. Android 7.4.0 is at 98.6% crash-free, and pausing protects the **«88,500¦41,300»** Android users still on 7.3.2.

        Once you have a hotfix, release it in stages (say 5%, then 25%, then 100%) and only move on when crash-free sessions stay above 99.5%.
- tool:
    name: get_loan
    loan_type: auto
    original_amount: 28000.0
    principal_balance: 16482.37
    apr_pct: 6.4
    term_months: 60
    payments_made: 28
    monthly_payment: 546.54
    next_due_date: "2026-10-25"
    grace_days: 10
    late_fee: 27.0
    autopay: false
    interest_paid_ytd: 894.16
    payoff_quote: {amount: 16569.07, good_through: "2026-10-25"}
    prepayment_penalty: 0
  cases:
    - q: When's my next payment?
      a: |
        Your next payment of **«$546.54¦$564.54»** is due on **October 25, 2026**. Autopay is currently off, so you'll need to make the payment yourself.

        There's a 10-day grace period, after which a $27 late fee applies. Would you like me to help you turn on autopay?
    - q: How much to pay it off completely?
      a: |
        Your payoff amount is **«$16,569.07¦$16,482.37»**, and that quote is good through **October 25**. It's slightly higher than your principal balance because it includes accrued interest.

        There's no prepayment penalty, so paying early simply saves you future interest at 6.4% APR. Want me to send the payoff instructions?
    - q: How far along am I?
      a: |
        You're nearly halfway! You've made 28 of 60 payments, so there are **32 to go**, or 2 years and 8 months.

        So far you've paid down **«$11,517.63¦$12,517.63»** of the original $28,000, which is about 41% of the principal. Your remaining balance is $16,482.37.
    - q: What's my rate and how much interest have I paid this year?
      a: |
        Your rate is **6.4% APR**, and you've paid **«$894.16¦$849.16»** in interest so far this year.

        The loan was originally $28,000 over 60 months, and about $16,500 of principal remains. As the balance falls, a little less of each payment goes toward interest.
    - history:
        - When is my payment due?
        - Your payment of $546.54 is due on October 25.
      q: I don't get paid until the 30th. Is that a problem?
      a: |
        That should be fine. Your 10-day grace period runs through **«November 4¦November 9»**, so paying on October 30 won't trigger the $27 late fee.

        I'd send the $546.54 as soon as your pay arrives, and allow 1–2 business days in case the transfer is slow. If this happens every month, it's worth asking about moving your due date.
- rows: |
    request_type,opened,closed,median_days_to_close,target_days,opened_last_year
    Pothole,2840,2414,6.5,5,2272
    Streetlight out,1325,1219,8.0,10,1410
    Missed trash pickup,3610,3574,1.5,2,3800
    Graffiti,980,735,12.0,7,700
    Abandoned vehicle,645,516,15.5,14,618
    Noise complaint,1600,1568,0.5,1,1540
  cases:
    - q: What do residents report most?
      a: |
        The three most common requests are:

        1. **Missed trash pickup:** 3,610 requests
        2. **Potholes:** «2,840¦2,414» requests
        3. **Noise complaints:** 1,600 requests

        Missed pickups are down from 3,800 last year, while potholes are up from 2,272. Would you like to see how quickly each type gets resolved?
    - q: Which services are missing their targets?
      a: |
        Three services are taking longer than their targets:

        | Request type | Median time to close | Target |
        |---|---|---|
        | Graffiti | 12 days | «7 days¦10 days» |
        | Abandoned vehicle | 15.5 days | 14 days |
        | Pothole | 6.5 days | 5 days |

        Streetlights, missed trash pickups and noise complaints are all within target.
    - q: What's grown the most since last year?
      a: |
        **Graffiti** reports grew fastest, up **«40%¦29%»** from 700 to 980. Potholes had the biggest increase in absolute terms, with 568 more requests, a rise of 25%.

        Two categories went the other way: streetlight reports fell 6% and missed trash pickups fell 5%.
    - q: How big is the backlog?
      a: |
        There are **«974¦947» requests** still open, out of 11,000 received, so about 91% have been closed.

        Potholes make up the largest share with 426 open, followed by graffiti (245) and abandoned vehicles (129). Graffiti has the lowest closure rate, at 75%.
    - q: How quickly do we deal with noise complaints?
      a: |
        Very quickly. Noise complaints are closed in a median of **«half a day¦5 days»**, comfortably inside the 1-day target and faster than any other request type.

        Of the 1,600 complaints opened, 1,568 have been closed. Volume is up only slightly from 1,540 last year.
- docs:
    Rail tickets: |
      Saver tickets are non-refundable and can be changed for €15 plus any fare difference. Flex tickets are fully refundable until 30 minutes before departure. Children under 4 travel free, and children aged 4 to 14 pay 50% of the adult fare. A bicycle reservation costs €9 per journey. Each passenger may bring 2 bags of up to 25 kg each.
    Delay compensation: |
      Delays of 60 to 119 minutes: 25% of the ticket price. Delays of 120 minutes or more: 50%. Claims must be made within 90 days of travel and are paid within 30 days. Amounts below €4 are not paid.
    Railcard: |
      The Railcard costs €69 a year and gives 30% off all adult fares. For travellers under 27 or over 64, it costs €39.
  cases:
    - q: My train was 85 minutes late and the ticket was €118. What am I owed?
      a: |
        I'm sorry about the delay. You're entitled to **«€29.50¦€59.00»**, because delays of 60 to 119 minutes are compensated at 25% of the ticket price [2].

        Please submit your claim within 90 days of travel, and we'll pay it within 30 days. Would you like help getting it started?
    - q: Can I change or cancel my ticket?
      a: |
        That depends on your ticket type [1]:

        - **Saver:** non-refundable, but you can change it for **«€15¦€25»** plus any difference in fare
        - **Flex:** fully refundable until **30 minutes** before departure

        If you tell me which one you have, I can walk you through the next steps.
    - q: The adult fare is €64. How much for two adults and kids aged 3 and 9?
      a: |
        The total for your family is **«€160¦€192»**. The two adults pay €64 each, your 9-year-old pays half fare at €32, and your 3-year-old travels free [1].

        Each passenger can bring 2 bags of up to 25 kg each. Have a lovely trip!
    - q: Can I bring a bike and luggage?
      a: |
        Yes to both! A bicycle needs a reservation, which costs **€9 per journey**. You can also bring **2 bags** weighing up to **«25 kg¦23 kg» each** [1].

        It's best to reserve the bike space when you buy your ticket. Is there anything else I can help you plan?
    - q: I'm 24 and spend around €400 a year on trains. Should I get a Railcard?
      a: |
        Yes, it's well worth it. As you're under 27, the Railcard costs just **€39** instead of €69, and it takes 30% off adult fares [3].

        On €400 of travel, that's a €120 discount, leaving you **«€81¦€51» better off** after paying for the card. It pays for itself once you've booked €130 of fares.
- rows: |
    claim_type,claims_filed,claims_approved,total_paid_usd,avg_days_to_settle,flagged_for_fraud
    Water damage,1240,1054,9486000,24.5,31
    Wind and hail,2180,1962,22563000,31.2,48
    Fire,145,138,11316000,68.4,9
    Theft,620,465,1581000,16.8,56
    Liability,215,172,4472000,94.1,6
  cases:
    - q: Where is the claims money going?
      a: |
        **Wind and hail** is by far the largest cost:

        - **Wind and hail:** $22.6M
        - **Fire:** $11.3M
        - **Water damage:** $9.5M
        - **Liability:** $4.5M
        - **Theft:** «$1.6M¦$15.8M»

        Fire stands out because it ranks second on cost with only 138 approved claims, compared with 1,962 for wind and hail.
    - q: Average payout for fire versus water?
      a: |
        The average approved fire claim paid **«$82,000¦$78,000»**, about nine times the **$9,000** average for water damage.

        Water claims are far more frequent (1,054 approved versus 138), which is why the two totals end up fairly close, at $11.3M for fire and $9.5M for water.
    - q: How long do claims take to settle?
      a: |
        It ranges from under three weeks to about three months. **Theft** claims settle fastest, in about **17 days**, followed by water damage (24.5 days) and wind and hail (31 days).

        The complex ones take much longer: fire averages «68 days¦86 days» and **liability** about **94 days**.
    - q: Anything unusual about theft claims?
      a: |
        Yes, theft stands out in two ways:

        - **Lowest approval rate:** only 75% are approved (465 of 620), versus 90% for wind and hail
        - **Highest fraud flag rate:** «9.0%¦5.6%» of claims filed, compared with 2.5% for water damage

        Theft accounts for 56 of the 150 fraud flags, despite being just 14% of all claims.
    - history:
        - How much did we pay on wind and hail?
        - Wind and hail payouts totalled $22,563,000 across 1,962 approved claims.
      q: We had reserved $20M for that. How do we look?
      a: |
        You're about **$2.56M «over¦under»** the $20M reserve, a variance of 12.8%.

        The average approved claim was $11,500, and these claims take around 31 days to settle, so recent storms may not be fully reflected yet. I'd ask the actuarial team to review the reserve before year end.
- docs:
    Object storage pricing: |
      Standard: $0.021 per GB-month. Infrequent Access: $0.011 per GB-month, 30-day minimum, retrieval $0.01 per GB. Archive: $0.002 per GB-month, 180-day minimum, retrieval $0.03 per GB, restores take up to 12 hours. The first 100 GB of egress each month is free, then $0.08 per GB. For billing, 1 TB is 1,000 GB.
    Service level agreement: |
      The monthly uptime commitment is 99.9%. Service credits: 10% of the monthly bill for uptime below 99.9%, 25% for below 99.0% and 100% for below 95.0%. Request credits within 60 days.
    Quotas: |
      Maximum object size: 5 TB. Maximum single upload: 5 GB; use multipart upload above that, with up to 10,000 parts. Each account may have 200 buckets. Each prefix supports 3,500 writes per second.
  cases:
    - q: What would 12 TB in Standard cost per month?
      a: |
        Storing 12 TB in Standard would cost **«$252¦$25.20» per month**, at $0.021 per GB [1].

        Downloads are billed separately: the first 100 GB each month is free, then it's $0.08 per GB. If you rarely read this data, Infrequent Access would bring the storage cost down to $132.
    - q: What storage classes are there?
      a: |
        There are three classes [1]:

        | Class | Per GB-month | Minimum duration | Retrieval per GB |
        |---|---|---|---|
        | Standard | $0.021 | None listed | None listed |
        | Infrequent Access | $0.011 | 30 days | $0.01 |
        | Archive | «$0.002¦$0.02» | 180 days | $0.03 |

        Archive restores can take up to 12 hours, so it's best for data you won't need in a hurry.
    - q: Uptime was 98.7% last month and our bill was $3,400. Do we get a credit?
      a: |
        Yes, you qualify for a credit of **«$850¦$340»**. Uptime of 98.7% falls below the 99.0% threshold in our SLA, which determines the share of your $3,400 bill that's credited [2].

        Be sure to request it within 60 days. I'm sorry for the disruption, and I'm happy to help draft the request.
    - q: My 40 GB upload keeps failing.
      a: |
        That's because a single upload is limited to **«5 GB¦5 TB»**. For a 40 GB file, you'll need **multipart upload**, which supports up to 10,000 parts [3].

        A part size of around 100 MB is a good starting point, and if one part fails you only need to retry that piece.
    - q: What's your uptime guarantee?
      a: |
        We commit to **«99.9%¦99.99%»** monthly uptime. If we fall short, you can claim a service credit [2]:

        - **Below the commitment:** 10% of your monthly bill
        - **Below 99.0%:** 25%
        - **Below 95.0%:** 100%

        Credits need to be requested within 60 days. Let me know if you'd like help with a claim.
- rows: |
    date,day,orders,sales_usd,labor_usd,avg_prep_min,refunds_usd
    2026-10-05,Monday,212,5936,1900,12.4,84
    2026-10-06,Tuesday,198,5445,1850,11.8,42
    2026-10-07,Wednesday,236,6726,1950,13.1,96
    2026-10-08,Thursday,274,8083,2180,14.6,121
    2026-10-09,Friday,391,12512,2750,21.3,388
    2026-10-10,Saturday,428,14124,2965,23.7,462
    2026-10-11,Sunday,305,9455,2460,16.2,157
  cases:
    - q: What was our best day last week?
      a: |
        **Saturday, October 10** was your best day, with **«$14,124¦$12,512»** in sales from 428 orders. Friday was next with 391 orders, and Tuesday was the quietest at 198 orders and $5,445.

        The rush did slow the kitchen, though: Saturday's average prep time reached 23.7 minutes.
    - q: Total for the week?
      a: |
        For October 5–11, you took **«$62,281¦$61,281»** in sales from **2,044 orders**, for an average order of about $30.47.

        Friday and Saturday together brought in $26,636, or 43% of the week. Refunds came to $1,350. Would you like to see labor costs against these numbers?
    - q: Labor as a percent of sales, Tuesday versus Saturday?
      a: |
        Labor was **«34%¦29%»** of sales on Tuesday ($1,850 on $5,445), compared with **21%** on Saturday ($2,965 on $14,124).

        Tuesday was the highest ratio of the week and Saturday the lowest, which suggests you could move a shift from early in the week to the weekend.
    - q: Are refunds tied to slow prep?
      a: |
        They appear to be. The two slowest days also had the most refunds:

        - **Saturday:** 23.7 minutes, $462 refunded
        - **Friday:** 21.3 minutes, «$388¦$338» refunded

        On Tuesday, prep averaged 11.8 minutes and refunds were only $42. Busier days naturally bring more refunds, though, and one week isn't enough to be sure.
    - q: How did Thursday go?
      a: |
        Thursday, October 8 was a solid day, with **274 orders** and about **«$8.1K¦$8.8K»** in sales, the best of the Monday to Thursday stretch.

        Labor cost $2,180, prep averaged 14.6 minutes and refunds totaled $121. Let me know if you'd like to compare it with another day.
- tool:
    name: get_time_off
    as_of: "2026-10-14"
    hours_per_day: 8
    vacation: {balance_hours: 92, accrual_hours_per_month: 10, remaining_accrual_dates: ["2026-11-01", "2026-12-01"], used_ytd_hours: 64, carryover_cap_hours: 40, carryover_expires: "2027-03-31"}
    sick: {balance_hours: 36, used_ytd_hours: 12}
    pending_requests:
      - {from: "2026-11-23", to: "2026-11-25", hours: 24, status: awaiting_manager, deducted_from_balance: false}
    company_holidays: ["2026-11-26", "2026-11-27", "2026-12-24", "2026-12-25"]
  cases:
    - q: How much time off do I have?
      a: |
        As of today, you have:

        - **Vacation:** «92 hours¦92 days»
        - **Sick leave:** 36 hours

        You also have a 24-hour request for November 23–25 awaiting your manager's approval, which hasn't been deducted yet. You earn another 10 vacation hours each month. Would you like to book more time off?
    - q: What will my vacation balance be at year end if November gets approved?
      a: |
        You'd finish the year with **«88 hours¦68 hours»**. That starts from today's 92 hours, adds your November and December accruals of 10 hours each, and takes off the 24 hours you've requested.

        Only 40 hours can carry over, so it's worth planning some more time off before December 31.
    - q: Does unused vacation roll over?
      a: |
        Some of it does. You can carry over up to **40 hours**, and those need to be used by **«March 31, 2027¦June 30, 2027»**.

        Your balance is currently 92 hours, which is well above the cap, so I'd recommend scheduling some time off before the end of the year.
    - q: Has my Thanksgiving week request been approved?
      a: |
        Not yet. Your request for **November 23–25** («24 hours¦32 hours») is still waiting for your manager's approval.

        November 26 and 27 are company holidays, so once it's approved you'll have the whole week off. Would you like me to send your manager a reminder?
    - history:
        - What will I have left at the end of the year?
        - If your November request is approved, you'll have 88 hours on December 31.
      q: How many more days should I take so I don't lose any?
      a: |
        You should take **«6¦11» more days**. Of the 88 hours we worked out, only 40 can carry over, which leaves 48 hours to use by the end of the year.

        December 24 and 25 are company holidays, so booking your days around them would give you a nice long break.
- docs:
    Home internet plans: |
      Fiber 300: 300 Mbps, $45 per month. Fiber 600: 600 Mbps, $60 per month. Fiber Gig: 1 Gbps, $80 per month. These prices last for 12 months, then rise by $15 per month. The router is included. Mesh extenders are $6 per month each. Professional installation is $99; self-installation is free. There are no data caps.
    Outages and leaving: |
      For outages longer than 4 hours, we credit $5 for each day affected. Technician windows are 8 a.m. to noon and 1 p.m. to 5 p.m., Monday to Saturday. The early termination fee is $10 for each month left in the 12-month contract. Return equipment within 21 days of cancelling to avoid a $150 charge.
  cases:
    - q: What speeds can I get?
      a: |
        We offer three fiber plans, each with a router included and no data caps [1]:

        - **Fiber 300:** 300 Mbps for $45/month
        - **Fiber 600:** 600 Mbps for «$60¦$65»/month
        - **Fiber Gig:** 1 Gbps for $80/month

        These prices last for 12 months and then go up by $15 a month. Want help picking one?
    - q: What will Fiber 600 cost me over two years?
      a: |
        Over two years, Fiber 600 comes to **«$1,620¦$1,440»**. You'd pay $60 a month for the first 12 months, then $75 a month once the introductory price ends [1].

        That assumes free self-installation. Professional installation adds a one-time $99, and mesh extenders are $6 a month each if you need them.
    - q: I'm 7 months into my contract. What does it cost to leave?
      a: |
        With 5 months left on your 12-month contract, the early termination fee would be **«$50¦$70»** [2].

        Please also return your equipment within **21 days** of cancelling to avoid a $150 charge. If you're leaving because of a service problem, I'd be glad to see whether we can fix it first.
    - q: When can a technician come out?
      a: |
        Technicians are available **Monday to Saturday** in two windows [2]:

        - **Morning:** 8 a.m. to noon
        - **Afternoon:** 1 p.m. to «5 p.m.¦6 p.m.»

        If your service has been out for more than 4 hours, you're also entitled to a $5 credit for each day affected. Which window suits you best?
    - history:
        - There are two of us, mostly streaming and video calls.
        - Fiber 300 at $45 a month should be plenty for two people.
      q: The signal is weak upstairs though. Should I go for Gig?
      a: |
        A faster plan won't fix a weak signal, so I'd stay with Fiber 300 and add a **mesh extender** for $6 a month. That brings you to **«$51¦$56» a month**, well below the $80 for Fiber Gig [1].

        For best results, place the extender about halfway between the router and the upstairs rooms.
