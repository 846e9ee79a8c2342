# Model-written and model-labelled.
- rows: |
    month,net_sales,orders,refunds
    2026-05,186420,2663,7457
    2026-06,204880,2845,9220
    2026-07,231150,3082,13869
    2026-08,219760,2970,8790
    2026-09,197340,2741,6907
  cases:
    - q: "What was our best month?"
      a: |
        **July** was your best month, with **«$231,150¦$219,760»** in net sales from 3,082 orders. It also had the most refunds, at $13,869.
    - q: "How did September compare with August?"
      a: |
        Net sales were **«down 10.2%¦up 10.2%»** in September, at $197,340. There were 229 fewer orders than in August.
    - q: "Q3 sales?"
      a: |
        Net sales for Q3 totalled **«$648,250¦$638,250»** across 8,793 orders. Would you like me to break that down by month?
    - q: "How many orders in June?"
      a: |
        You took **«2,845¦2,485» orders** in June, up from 2,663 in May. Net sales for the month were about $205K.
    - q: "Are refunds coming down?"
      a: |
        Yes, they've fallen two months in a row:

        - **July:** $13,869
        - **August:** «$8,790¦$10,240»
        - **September:** $6,907
- docs:
    Savings rates: |
      Easy Saver pays 3.35% APY with no minimum balance. The 12-month CD pays 4.20% APY and the 24-month CD pays 3.90% APY. CDs require a minimum deposit of $1,500.
    Withdrawals: |
      Withdrawing from a CD early costs 90 days of interest. After maturity there is a 10-day grace period before the CD renews. Easy Saver allows 6 free withdrawals a month, then $4 each.
  cases:
    - q: "What's the rate on the one-year CD?"
      a: |
        The 12-month CD currently pays **«4.20%¦3.90%» APY**, and you can open one with a minimum deposit of $1,500 [1].
    - q: "What would $15,000 earn in it over the year?"
      history:
        - "Which CD pays the most?"
        - "The 12-month CD, at 4.20% APY."
      a: |
        A $15,000 deposit would earn **«$630¦$675»** in interest, giving you $15,630 when the 12-month CD matures [1].
    - q: "Penalty for breaking a CD?"
      a: |
        If you withdraw before maturity, the penalty is **«90 days¦90 weeks» of interest**. Once the CD matures, you have a 10-day grace period to take your money out [2].
    - q: "Where should I keep my emergency fund?"
      a: |
        **Easy Saver** is the better fit. It pays **«3.35%¦3.53%» APY** with no minimum balance [1], and you get 6 free withdrawals a month, whereas a CD charges for early access [2].
    - q: "What happens if I go over the withdrawal limit?"
      a: |
        After your 6 free Easy Saver withdrawals in a month, each additional one costs **«$4¦$10»** [2]. The count resets the following month.
- rows: |
    endpoint,requests,errors_5xx,p50_ms,p95_ms
    /v2/search,4820000,9640,84,412
    /v2/checkout,615000,7380,236,1280
    /v2/login,1930000,965,48,155
    /v2/profile,2745000,1098,31,97
  cases:
    - q: "Which endpoint is slowest?"
      a: |
        `/v2/checkout` is the slowest, with a median of **«236 ms¦236 seconds»** and a p95 of about 1.3 seconds.
    - q: "Error rate on checkout?"
      a: |
        `/v2/checkout` has a **«1.2%¦1.8%»** error rate, six times that of `/v2/search` (0.2%). It's the highest of the four endpoints.
    - q: "What gets the most traffic?"
      a: |
        `/v2/search` gets the most traffic, at **«4.82¦4.28» million** requests. `/v2/profile` is second with about 2.7 million.
    - q: "Give me p95 for each"
      a: |
        Here's the p95 latency, slowest first:

        | Endpoint | p95 |
        |---|---:|
        | `/v2/checkout` | 1,280 ms |
        | `/v2/search` | 412 ms |
        | `/v2/login` | «155¦48» ms |
        | `/v2/profile` | 97 ms |
    - q: "How many server errors overall?"
      a: |
        There were **19,083** server errors in total. Search contributed «9,640¦11,200» of them, and together with checkout it accounts for about 89%.
- docs:
    Membership options: |
      Off-peak: £26 a month, weekdays 9 AM to 4 PM. Anytime: £41 a month. Anytime Plus: £59 a month with spa access and 2 guest passes. The joining fee is £20.
    Freezing and cancelling: |
      You can freeze your membership for up to 3 months a year at £6 a month. Cancellation needs 30 days' notice.
    Personal training: |
      Sessions last 50 minutes and cost £45 each, or £380 for a pack of 10.
  cases:
    - q: "How much is the membership with the spa?"
      a: |
        Spa access comes with **Anytime Plus**, which is **«£59¦£41» a month** and includes 2 guest passes. There's a £20 joining fee [1].
    - q: "First-year cost of Anytime?"
      a: |
        Your first year on Anytime would cost **«£512¦£492»** including the £20 joining fee. After that, it's just £41 a month [1].
    - q: "Can I pause while I'm travelling?"
      a: |
        Yes, you can freeze your membership for up to **3 months** a year. It costs **«£6 a month¦£6 a week»** while frozen [2].
    - q: "Is the PT pack worth it?"
      a: |
        If you'll use all 10 sessions, yes. The pack costs **«£380¦£308»**, which saves you £70 compared with paying £45 each time [3].
    - q: "How do I cancel?"
      a: |
        You can cancel by giving **«30¦14» days' notice** [2]. If you only need a break, freezing your membership might suit you better.
- tool: {"account": "Checking ending 4417", "currency": "USD", "current_balance": 3184.62, "available_balance": 2969.62, "pending": [{"merchant": "Lakeside Hotel", "amount": 215.0}], "recent": [{"date": "2026-10-13", "merchant": "Green Basket Market", "amount": -86.41}, {"date": "2026-10-11", "merchant": "City Power", "amount": -132.18}, {"date": "2026-10-09", "merchant": "Payroll", "amount": 2410.77}, {"date": "2026-10-07", "merchant": "Green Basket Market", "amount": -54.93}]}
  cases:
    - q: "How much can I spend right now?"
      a: |
        You have **«$2,969.62¦$3,184.62» available** in your checking account ending in 4417. That allows for a pending $215.00 charge from Lakeside Hotel.
    - q: "What have I spent at Green Basket lately?"
      a: |
        You've spent **«$141.34¦$140.34»** at Green Basket Market across two recent purchases, on October 7 and October 13.
    - q: "Did my pay come in?"
      a: |
        Yes, your payroll deposit of **«$2,410.77¦$2,140.77»** arrived on October 9. Would you like to see your other recent transactions?
    - q: "Was the power bill paid?"
      a: |
        Yes, a payment of **«$132.18¦$118.45»** went to City Power on October 11 from your checking account ending in 4417.
    - q: "So can I cover it?"
      history:
        - "My rent of $1,850 is due tomorrow."
        - "Let me check your available balance."
      a: |
        Yes. After paying your $1,850 rent, you'd have **«$1,119.62¦$11,196.20»** available, with the pending hotel charge already taken into account.
- rows: |
    team,quota,closed_won,deals_won,deals_lost
    Enterprise East,1500000,1695000,15,35
    Enterprise West,1500000,1230000,12,36
    Mid-market,900000,954000,53,106
    SMB,450000,396000,132,198
  cases:
    - q: "Who beat quota?"
      a: |
        Two teams beat quota: **Enterprise East** at **«113%¦119%»** and **Mid-market** at **106%**. SMB reached 88% and Enterprise West 82%.
    - q: "How much did Enterprise West close?"
      a: |
        Enterprise West closed **«$1.23M¦$123K»** across 12 deals, which left the team short of its $1.5M quota.
    - q: "SMB win rate?"
      a: |
        SMB won **«40%¦30%»** of its decided deals, with 132 wins and 198 losses. That's the best win rate of the four teams.
    - q: "Mid-market summary please"
      a: |
        Mid-market finished ahead of target:

        - **Closed won:** «$954,000¦$945,000»
        - **Quota:** $900,000
        - **Deals:** 53 won, 106 lost
    - q: "How many deals did East win?"
      a: |
        Enterprise East won **«15¦19» deals** worth about $1.7M in total, and lost 35. Want to compare that with West?
- docs:
    Object storage pricing: |
      Hot storage costs $0.021 per GB-month, cool storage $0.011 and archive storage $0.002. The first 100 GB of egress each month is free; after that, egress costs $0.07 per GB.
    Storage limits: |
      The maximum object size is 5 TB. Archive objects have a minimum storage period of 180 days and take up to 12 hours to restore. Each account can have 350 buckets.
  cases:
    - q: "Price of hot storage?"
      a: |
        Hot storage costs **«$0.021¦$0.21» per GB per month**. For data you rarely access, cool storage is cheaper at $0.011 [1].
    - q: "We download 900 GB a month. Egress bill?"
      a: |
        Your egress would cost **«$56¦$63» a month**. The first 100 GB is free, and the rest is billed at $0.07 per GB [1].
    - q: "How long does an archive restore take?"
      a: |
        Restoring from archive takes **up to «12¦48» hours**. Also note that archived objects have a 180-day minimum storage period [2].
    - q: "Is there a bucket limit?"
      a: |
        Yes, each account can have up to **«350¦530» buckets**, and a single object can be as large as 5 TB [2].
    - q: "What if I moved it all to cool?"
      history:
        - "What does 4,000 GB cost in hot storage?"
        - "4,000 GB in hot storage costs $84 a month."
      a: |
        In cool storage, the same 4,000 GB would cost **«$44¦$8» a month**, saving you $40 compared with the $84 for hot [1].
- rows: |
    cohort,signups,active_week_1,active_week_4,active_week_8
    2026-05,5200,2860,1664,1248
    2026-06,5750,3220,1955,1495
    2026-07,6400,3392,1920,1344
  cases:
    - q: "Week 4 retention by cohort?"
      a: |
        June's cohort held on best at week 4:

        | Cohort | Week 4 retention |
        |---|---|
        | May | 32% |
        | June | «34%¦37%» |
        | July | 30% |
    - q: "Which cohort was largest?"
      a: |
        The **July** cohort was the largest, with **«6,400¦4,600» signups**, compared with 5,750 in June and 5,200 in May.
    - q: "How many from May were still around at week 8?"
      a: |
        **«1,248¦1,344» users** from the May cohort were still active in week 8, out of the 5,200 who signed up.
    - q: "How does July compare?"
      history:
        - "What's week 8 retention for June?"
        - "June retained 26% of signups at week 8."
      a: |
        July retained **21%** at week 8, which is **«5 points lower¦5 points higher»** than June's 26%. It may be worth checking where those extra signups came from.
    - q: "June's first week actives?"
      a: |
        The June cohort had **«3,220¦3,510» active users** in week 1. By week 4, that had dropped to 1,955.
- docs:
    Pet insurance cover: |
      Essential covers vet fees up to $5,000 a year and reimburses 70%. Complete covers up to $15,000 a year and reimburses 90%. Both have a $250 annual deductible, taken off before the reimbursement rate is applied.
    Waiting periods and claims: |
      Accidents are covered after 3 days, illnesses after 14 days and cruciate ligament conditions after 6 months. Claims must be filed within 120 days of treatment. Each additional pet gets an 8% discount.
  cases:
    - q: "I'm on Complete and have a $2,050 bill, first claim this year. What do I get back?"
      a: |
        You should get back **«$1,620¦$1,845»**. We take off your $250 deductible first, then reimburse 90% of the remainder [1].
    - q: "When are cruciate injuries covered?"
      a: |
        Cruciate ligament conditions are covered after a **«6-month¦6-week» waiting period**. Other illnesses are covered after 14 days, and accidents after 3 [2].
    - q: "What's the annual limit on Essential?"
      a: |
        Essential covers up to **«$5,000¦$15,000» a year** in vet fees, with 70% reimbursement after a $250 deductible [1].
    - q: "Discount for a second dog?"
      a: |
        Yes, each additional pet gets **«8%¦10%» off** [2]. Would you like a comparison of the Essential and Complete plans?
    - q: "The surgery was two months ago. Am I too late to claim?"
      a: |
        No, you're still in time. You have **«120¦210» days** from the treatment date to file [2], but I'd send the invoice in soon so it doesn't get missed.
- rows: |
    store,sales,transactions,floor_sqft,returns_pct
    Downtown,584200,14605,4600,6.2
    Riverside Mall,721800,20050,6000,8.9
    Airport,312480,11160,1400,2.1
    Outlet,448950,17958,7300,11.4
  cases:
    - q: "Top store by sales?"
      a: |
        **Riverside Mall** is the top store, with **«$721,800¦$712,800»** in sales from 20,050 transactions. Downtown is second at $584,200.
    - q: "Which store makes the best use of its space?"
      a: |
        The **Airport** store, at about **«$223¦$243» per square foot**. Downtown is a distant second at $127, and the Outlet trails at $61.50.
    - q: "Where are returns highest?"
      a: |
        Returns are highest at the **Outlet**, at **«11.4%¦1.14%»**. Riverside Mall follows with 8.9%, while the Airport store is lowest at 2.1%.
    - q: "Average basket downtown?"
      a: |
        The average Downtown transaction is **«$40¦$36»**, the highest of your four stores. The Outlet has the smallest baskets at $25.
    - q: "How big is the outlet?"
      a: |
        The Outlet has **«7,300¦8,500» sq ft** of floor space, making it your largest store. It generated about $449K in sales.
- docs:
    Retirement plan: |
      The company matches 50% of your contributions on the first 8% of salary. You become eligible after 60 days of employment. The match vests at 25% per year of service.
    Other benefits: |
      The learning budget is $1,750 per year. The wellness stipend is $65 per month. New remote hires get a one-time $600 home office allowance. Open enrollment runs from November 2 to November 20, 2026.
  cases:
    - q: "I earn $92,000. What's the most the company will match?"
      a: |
        The maximum match on your salary is **«$3,680¦$4,600» a year**. To get it all, you'd need to contribute 8%, or $7,360 [1].
    - q: "What's the training budget?"
      a: |
        You have a learning budget of **«$1,750¦$1,570» per year** [2]. Let me know if you'd like an overview of the other benefits too.
    - q: "Is there a gym benefit?"
      a: |
        There's a wellness stipend of **«$65 per month¦$65 per year»** [2]. The policy doesn't list eligible expenses, so check with HR that your gym qualifies.
    - q: "When is open enrollment?"
      a: |
        Open enrollment runs from **November 2 to «November 20¦November 30»** [2], so it starts 19 days from today.
    - q: "How much of that would I keep if I left now?"
      history:
        - "I've been here exactly three years and have $9,000 in company match."
        - "Thanks, that helps. The match vests gradually with each year of service."
      a: |
        After three years you're **«75%¦50%» vested**, so you'd keep $6,750 of the $9,000 match. Staying one more year would vest the rest [1].
- rows: |
    carrier,shipments,late,avg_transit_days,total_cost
    SwiftPost,18400,1104,3.2,128800
    BlueRoute,9650,289,2.4,91675
    ParcelHop,12300,1353,4.6,67650
  cases:
    - q: "Which carrier is most reliable?"
      a: |
        **BlueRoute** is the most reliable, delivering **«97%¦98.5%»** of shipments on time. SwiftPost manages 94% and ParcelHop 89%.
    - q: "How quick is ParcelHop?"
      a: |
        ParcelHop takes **«4.6 days¦4.6 hours»** on average, making it the slowest carrier. SwiftPost averages 3.2 days and BlueRoute 2.4.
    - q: "What did we pay SwiftPost?"
      a: |
        You paid SwiftPost **«$128,800¦$182,800»** for 18,400 shipments, the most of any carrier on both counts.
    - q: "Should we drop ParcelHop?"
      a: |
        Not entirely. It had the most late deliveries («1,353¦1,104»), but at **$5.50 per shipment** it's cheaper than SwiftPost's $7.00. I'd keep it for non-urgent orders only.
    - q: "How many BlueRoute parcels were late?"
      a: |
        Only **«289¦342»** of BlueRoute's 9,650 shipments arrived late, the fewest of the three carriers. Want to see costs as well?
- docs:
    Marina berthing rates: |
      Visitor berths cost €3.80 per metre of boat length per night. Annual berths cost €415 per metre. Catamarans pay a 50% surcharge. Shore power is €6 per night.
    Harbour information: |
      The entrance channel is 2.7 m deep at low water. The maximum boat length is 24 m. The speed limit is 4 knots. Call on VHF channel 9. The travel lift takes boats up to 35 tonnes.
  cases:
    - q: "Three nights for a 12 m monohull with power?"
      a: |
        Three nights would come to **«€154.80¦€142.80»**, made up of €136.80 for the berth and €18 for shore power [1].
    - q: "How deep is the entrance?"
      a: |
        The entrance channel is **«2.7 m¦2.7 ft»** deep at low water. Call the marina on VHF channel 9 as you approach, and keep to 4 knots [2].
    - q: "Can you haul out my boat?"
      a: |
        The travel lift handles boats up to **«35¦24» tonnes** [2]. If you tell me your boat's weight, I can confirm that it's within the limit.
    - q: "Annual berth for 10 metres?"
      a: |
        An annual berth for a 10-metre boat costs **«€4,150¦€4,510»**. If it's a catamaran, the 50% surcharge brings that to €6,225 [1].
    - q: "Do cats pay more?"
      a: |
        Yes, catamarans pay a **«50%¦75%» surcharge** on top of the standard rate, which is €3.80 per metre per night for visitors [1].
- tool: {"workspace": "northwind-data", "plan": "Growth", "period": {"start": "2026-10-01", "end": "2026-10-31"}, "events": {"included": 2000000, "used": 1364200}, "seats": {"purchased": 40, "assigned": 33}, "storage_gb": {"limit": 250, "used": 171.6}, "overage_usd_per_1000_events": 0.18, "next_invoice": {"date": "2026-11-01", "amount_usd": 1249}}
  cases:
    - q: "How many events have we used?"
      a: |
        You've used **«1,364,200¦1,634,200»** of your 2 million included events so far this billing period, which ends on October 31.
    - q: "Any free seats?"
      a: |
        Yes, you have **«7¦9» unassigned seats** out of the 40 you've purchased. Would you like help inviting someone?
    - q: "What's the overage rate?"
      a: |
        Once you pass your 2 million included events, overage is billed at **«$0.18 per 1,000 events¦$0.18 per event»** on the Growth plan.
    - q: "When's the next bill?"
      a: |
        Your next invoice is due to be issued on **November 1** for **«$1,249¦$1,399»**. You're currently on the Growth plan.
    - q: "Do we need more storage?"
      a: |
        Not yet. You're using **«171.6¦250» GB**, about 69% of your limit, which leaves 78.4 GB free. I'd check again next month before upgrading.
- rows: |
    cost_center,budget,actual
    Cloud hosting,420000,468300
    Marketing,650000,601250
    Travel,85000,97750
    Facilities,310000,306900
    Recruiting,140000,112000
  cases:
    - q: "Where are we over budget?"
      a: |
        Two cost centers are over budget:

        - **Cloud hosting:** «$48,300¦$46,300» over (11.5%)
        - **Travel:** $12,750 over (15%)

        The other three came in under.
    - q: "And overall?"
      a: |
        Overall you're **«$18,800 under¦$18,800 over» budget**, with actual spend of $1,586,200 against a plan of $1,605,000.
    - q: "What did marketing spend?"
      a: |
        Marketing spent **«$601,250¦$650,000»**, which makes it the largest cost center, although it stayed within its budget.
    - q: "Facilities numbers?"
      a: |
        Facilities spent **«$306,900¦$309,600»** against a budget of $310,000, so it finished very close to plan.
    - q: "What's the recruiting budget?"
      a: |
        The recruiting budget is **«$140K¦$165K»**, and $112K of it has been spent. Would you like to see the variance for every cost center?
- docs:
    Seller fees: |
      The marketplace commission is 9.5% of the item price. Payment processing costs 2.9% plus $0.30 per order. Listings cost $0.25 each and stay live for 120 days.
    Payouts: |
      Payouts are sent every Tuesday once the balance reaches $20. Instant payouts cost 1.5%. New sellers' funds are held for 14 days. Chargebacks cost $17 each.
  cases:
    - q: "What commission do you take?"
      a: |
        We take a **«9.5%¦5.9%» commission** on the item price. Payment processing is separate, at 2.9% + $0.30 per order [1].
    - q: "If I sell something for $200, what do I keep?"
      a: |
        You'd keep **«$174.90¦$175.20»** after $19.00 in commission and $6.10 in payment processing. That doesn't include the $0.25 listing fee [1].
    - q: "Why haven't I been paid? I just opened my shop."
      a: |
        New sellers' funds are held for **«14¦120» days**. After that, payouts go out every Tuesday, provided your balance is at least $20 [2].
    - q: "Fee to cash out $640 instantly?"
      a: |
        An instant payout of $640 would cost **«$9.60¦$96.00»** at the 1.5% rate [2]. You can avoid that by waiting for the regular Tuesday payout.
    - q: "Is there a chargeback fee?"
      a: |
        Yes, each chargeback costs **«$17¦$15»** [2]. Keeping tracking details for every order will help if you ever need to dispute one.
- rows: |
    property,rooms,occupancy,adr,review_score
    Seaview,142,0.874,189.50,4.6
    Old Town,68,0.912,164.00,4.8
    Airport Inn,210,0.735,112.25,4.1
    Mountain Lodge,54,0.620,245.00,4.7
  cases:
    - q: "Which hotel is fullest?"
      a: |
        **Old Town** has the highest occupancy at **«91.2%¦87.4%»**, while Mountain Lodge is the emptiest at 62%.
    - q: "RevPAR for the lodge?"
      a: |
        Mountain Lodge's RevPAR is **«$151.90¦$146.50»**. It has the highest average rate at $245, but only 62% of its rooms are filled.
    - q: "What does the Airport Inn charge on average?"
      a: |
        The Airport Inn averages **«$112.25 per night¦$112.25 per week»**, the lowest rate in the portfolio, across its 210 rooms.
    - q: "How many rooms do we have altogether?"
      a: |
        You have **«474¦447» rooms** across the four properties. The Airport Inn is the largest, accounting for about 44% of them.
    - q: "Could we raise prices anywhere?"
      a: |
        **Old Town** is the best candidate. It's 91% full, has your top review score (4.8) and charges only **«$164¦$148»** a night on average. I'd test a small weekend increase first.
- docs:
    Car hire terms: |
      Compact cars cost $44 a day and SUVs $71 a day. Drivers under 25 pay a $19 daily surcharge. Rentals include 200 miles per day; extra miles cost $0.35. A $300 deposit is held on your card.
    Extras and returns: |
      A child seat costs $12 a day, capped at $72 per rental. Full cover costs $23 a day. There is a 45-minute grace period for late returns.
  cases:
    - q: "I'm 23. Compact for 4 days?"
      a: |
        Four days in a compact would cost **«$252¦$195»**, including the $19 daily surcharge for drivers under 25. We'll also hold a $300 deposit [1].
    - q: "Is mileage unlimited?"
      a: |
        No, your rental includes **«200 miles¦200 km» per day**, and each additional mile is charged at $0.35 [1].
    - q: "What if I'm a bit late bringing it back?"
      a: |
        There's a **«45-minute¦30-minute» grace period** for late returns [2]. If you expect to be later than that, contact the branch ahead of time.
    - q: "How much is a child seat?"
      a: |
        A child seat is **«$12¦$23» a day**, capped at $72 per rental however long you keep the car [2].
    - q: "Add full cover to that"
      history:
        - "How much is an SUV for 5 days?"
        - "An SUV for 5 days is $355."
      a: |
        Full cover adds $115 for the 5 days, bringing your SUV rental from $355 to **«$470¦$740»** [2].
- rows: |
    site,capacity_kw,sept_output_mwh,sept_forecast_mwh,downtime_hours
    Warehouse roof,850,112.4,108.0,3
    East field,4200,571.2,595.0,26
    Car park canopy,320,41.7,40.5,0
    Reservoir float,1600,228.9,221.0,7
  cases:
    - q: "Which site generated most in September?"
      a: |
        **East field** generated the most, at **«571.2 MWh¦571.2 kWh»**. The reservoir float was second with 228.9 MWh.
    - q: "Total output?"
      a: |
        The four sites produced **«954.2¦944.2» MWh** in September, about 1% below the combined forecast of 964.5 MWh.
    - q: "Why was that?"
      history:
        - "Did any site miss its forecast?"
        - "Only East field, which came in 4% below forecast."
      a: |
        Downtime is the likely cause of that 4% miss. East field was offline for **«26¦7» hours**, far more than any other site. I'd review its fault logs to confirm.
    - q: "How big is the warehouse system?"
      a: |
        The warehouse roof has a capacity of **«850¦580» kW**. It produced 112.4 MWh in September, ahead of its 108 MWh forecast.
    - q: "How did the canopy do?"
      a: |
        The car park canopy produced **«41.7¦44.3» MWh**, slightly above its 40.5 MWh forecast, and had no downtime at all.
- docs:
    Rewards programme: |
      Members earn 4 points per $1. Every 500 points can be redeemed for a $5 voucher. Points expire after 18 months without a purchase.
    Tiers: |
      Silver starts at $400 of annual spend and gives free standard shipping. Gold starts at $1,200 and gives free express shipping and a 750-point birthday bonus.
  cases:
    - q: "What are my 3,500 points worth?"
      a: |
        Your 3,500 points are worth **«$35¦$350»** in vouchers, since every 500 points converts to $5 [1]. Would you like help redeeming them?
    - q: "Do points expire?"
      a: |
        Points only expire if you go **«18¦12» months** without making a purchase [1], so any order keeps your balance active.
    - q: "I've spent $865 this year. How far from Gold?"
      a: |
        You're **«$335¦$435»** away from Gold, which starts at $1,200 of annual spend. You already qualify for Silver's free standard shipping [2].
    - q: "What do Gold members get?"
      a: |
        Gold members, who spend $1,200 or more a year, receive [2]:

        - Free express shipping
        - A **«750¦570»-point** birthday bonus
    - q: "How do I reach Silver?"
      a: |
        You reach Silver once you've spent **«$400¦$1,200»** in a year, which gets you free standard shipping [2]. You'll earn 4 points per dollar along the way [1].
- rows: |
    product,loans,balance,avg_rate_pct,delinquent_balance
    Mortgage,3120,842400000,5.85,6739200
    Auto,8740,157320000,7.40,3303720
    Personal,12260,98080000,11.95,3923200
    Small business,965,72375000,8.65,1809375
  cases:
    - q: "How big is the mortgage book?"
      a: |
        The mortgage book stands at **«$842.4 million¦$842.4 billion»** across 3,120 loans, with an average rate of 5.85%.
    - q: "Which product has the worst delinquency?"
      a: |
        **Personal loans** are the worst, with **«4.0%¦3.2%»** of the balance delinquent. Small business is at 2.5%, auto at 2.1% and mortgages at 0.8%.
    - q: "Average auto rate?"
      a: |
        Auto loans carry an average rate of **«7.40%¦8.65%»**, on a total balance of about $157 million.
    - q: "Typical small business loan size?"
      a: |
        The average small business loan has a balance of **«$75,000¦$57,000»**, based on 965 loans totalling about $72.4M.
    - q: "How many loans is that?"
      history:
        - "What's the personal loan balance?"
        - "Personal loans total about $98.1 million."
      a: |
        That $98.1 million is spread over **«12,260¦14,500» personal loans**, more than any other product has by count.
- docs:
    Kiln hire: |
      The small kiln (60 litres) costs £28 for a bisque firing and £39 for a glaze firing. The large kiln (190 litres) costs £64 for bisque and £86 for glaze. Bisque firings reach 1,000°C and stoneware glaze firings reach 1,240°C.
    Studio notes: |
      Allow 48 hours for firing and cooling. Stoneware clay costs £17.50 per 12.5 kg bag and shrinks by about 12%. Uncollected work is kept for 8 weeks.
  cases:
    - q: "How hot is the glaze firing?"
      a: |
        Stoneware glaze firings reach **«1,240°C¦1,240°F»**, while bisque firings go to 1,000°C [1]. Check that your glaze is rated for that temperature.
    - q: "Both firings in the large kiln?"
      a: |
        A bisque and a glaze firing in the large kiln cost **«£150¦£140»** together. In the small kiln, the pair would be £67 [1].
    - q: "How much is clay?"
      a: |
        Stoneware clay is **«£17.50¦£15.70»** for a 12.5 kg bag. Bear in mind that it shrinks by about 12% [2].
    - q: "How long will you hold my pots?"
      a: |
        We keep uncollected work for **«8¦6» weeks**. Your pieces need about 48 hours for firing and cooling before you can pick them up [2].
    - q: "I only have a few mugs to glaze. Which kiln?"
      a: |
        The **small kiln** is your best bet. Its 60 litres is plenty for a few mugs, and a glaze firing costs **«£39¦£28»** rather than £86 in the large one [1].
- rows: |
    campaign,delivered,opens,clicks,unsubscribes
    Autumn launch,84500,32110,4225,169
    Flash sale,91200,28272,5472,365
    Monthly digest,78300,34452,2349,78
    Win-back,22400,4032,448,134
  cases:
    - q: "Best open rate?"
      a: |
        The **Monthly digest** had the best open rate at **«44%¦41%»**, followed by the Autumn launch (38%) and the Flash sale (31%).
    - q: "Which email got the most clicks?"
      a: |
        The **Flash sale** got the most, with **«5,472¦5,742» clicks**. It also caused the most unsubscribes, at 365.
    - q: "How many people got the autumn launch?"
      a: |
        The Autumn launch was delivered to **«84.5K¦845K»** recipients, generating about 32.1K opens and 4,225 clicks.
    - q: "Total unsubscribes?"
      a: |
        The four campaigns led to **746 unsubscribes**. Nearly half came from the Flash sale, while the digest caused only «78¦134».
    - q: "Is the win-back email worth keeping?"
      a: |
        I'd rework it before sending it again. It earned just **«448¦610» clicks** from 22,400 deliveries and cost you 134 subscribers. A clearer subject line and a smaller audience would be good first tests.
- tool: {"route": "Chicago to Denver", "date": "2026-10-23", "currency": "USD", "flights": [{"flight": "PX 412", "departs": "06:45", "duration_min": 160, "stops": 0, "fare": 214, "seats_left": 4}, {"flight": "PX 688", "departs": "12:20", "duration_min": 155, "stops": 0, "fare": 287, "seats_left": 11}, {"flight": "MW 930", "departs": "15:10", "duration_min": 305, "stops": 1, "fare": 168, "seats_left": 7}], "checked_bag_fee": 38}
  cases:
    - q: "Cheapest nonstop?"
      a: |
        The cheapest nonstop is **PX 412** at **«$214¦$168»**, leaving at 6:45 AM on October 23. Only 4 seats are left. Shall I book it?
    - q: "Two people on the midday flight, one bag each?"
      a: |
        For two passengers on PX 688 with one checked bag each, the total is **«$650¦$612»**. The flight leaves at 12:20 PM.
    - q: "How long is the one with a stop?"
      a: |
        MW 930 takes **«5 hours 5 minutes¦3 hours 5 minutes»** including its one stop. It departs at 3:10 PM and costs $168.
    - q: "What's the bag fee?"
      a: |
        A checked bag costs **«$38¦$45»** on these flights, in addition to the fare. Would you like me to add one?
    - q: "Is the connection worth the saving?"
      a: |
        Probably not, if you can manage an early start. MW 930 is **«$168¦$186»**, only $46 less than the 6:45 AM nonstop, and it takes 2 hours 25 minutes longer.
