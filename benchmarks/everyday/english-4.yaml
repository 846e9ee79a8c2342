# Model-written and model-labelled.
- rows: |
    menu_item,sold,price,food_cost
    Margherita,2840,14.00,3.50
    Truffle pasta,1120,24.00,8.40
    Caesar salad,1560,12.50,2.75
    Ribeye,480,42.00,19.32
    Tiramisu,1310,9.00,1.98
    Burrata,905,15.00,5.70
  cases:
    - q: What brings in the most money?
      a: |
        The **Margherita**, at **«$39,760¦$37,960»**. Truffle pasta is second with $26,880, and the ribeye third with $20,160.
    - q: Food cost percentage on the steak?
      a: |
        The ribeye runs at **«46%¦54%»**, the highest on the menu. Most restaurants aim for 28–35%.
    - q: How many desserts did we sell?
      a: |
        You sold **1,310** tiramisus at $9 each.
    - q: List the items by popularity
      a: |
        1. Margherita: 2,840
        2. Caesar salad: 1,560
        3. Tiramisu: 1,310
        4. Truffle pasta: «1,120¦1,210»
        5. Burrata: 905
        6. Ribeye: 480
    - q: What does a salad cost us to make?
      a: |
        Each Caesar salad costs **$2.75** in ingredients and sells for $12.50.
- docs:
    Domain pricing: |
      .com: $11.99 the first year, renews at $17.99. .io: $39.00 the first year, renews at $59.00. .org: $9.49 the first year, renews at $15.49. Domains can be registered for up to 10 years.
    Expiry and transfers: |
      An expired domain can be renewed at the normal price for 30 days. For the next 30 days it can be restored for an $80 fee. Domains cannot be transferred within 60 days of registration. Transfers take 5-7 days. DNS changes can take up to 48 hours; the default TTL is 3600 seconds.
  cases:
    - q: What's a .com over three years?
      a: |
        Three years would cost **«$47.97¦$35.97»**: $11.99 for the first year and $17.99 for each of the next two [1].
    - q: My domain expired on October 2. Can I still renew?
      a: |
        Yes. You can renew at the normal price until **November 1**. After that, restoring it costs an extra «$80¦$60» [2].
    - q: .io renewal price?
      a: |
        A .io renews at **«$59¦$39» a year** [1].
    - q: My DNS change isn't showing
      a: |
        That's normal. Changes can take up to **48 hours**, though with the default TTL of one hour most show up much sooner [2]. Next time, lower the TTL to 300 seconds a day beforehand.
    - q: How long does a transfer take?
      a: |
        Usually **5–7 days**, and the domain has to be at least 60 days old [2].
- rows: |
    warehouse,orders_shipped,labor_hours,pick_accuracy,same_day_pct,capacity_used_pct
    Columbus,186000,7750,0.9962,94.1,82
    Dallas,142800,6800,0.9941,88.6,91
    Fresno,98400,5467,0.9887,79.3,67
    Newark,164500,6580,0.9970,96.4,96
  cases:
    - q: Compare productivity
      a: |
        | Warehouse | Orders per labor hour |
        |---|---:|
        | Newark | 25 |
        | Columbus | 24 |
        | Dallas | «21¦23» |
        | Fresno | 18 |

        Newark ships about 39% more per hour than Fresno.
    - q: Any site running out of room?
      a: |
        **Newark** is at **96%** of capacity and **Dallas** at **«91%¦82%»**. Operations generally start to suffer above 85–90%.
    - q: Pick accuracy in Fresno?
      a: |
        Fresno's pick accuracy is **«98.87%¦99.87%»**, the lowest of the four sites.
    - q: Total shipped?
      a: |
        The network shipped about **592,000 orders**.
    - q: How's Columbus?
      a: |
        Columbus is your highest-volume site, with 186K orders, 99.6% pick accuracy and 94% shipped the same day.
- tool: {tax_year: 2025, filing_status: single, agi: 68400, total_tax: 6512, withheld: 8140, refund: 1628, state_balance_due: 214, accepted: "2026-09-29", expected_deposit: "2026-10-20", account_last4: "8832"}
  cases:
    - q: Where's my refund?
      a: |
        Your return was accepted on September 29, and your **$1,628** refund should reach the account ending in 8832 by **«October 20¦October 26»**.
    - q: Net of what I owe the state?
      a: |
        After paying the state $214, you'll come out **«$1,414¦$1,441»** ahead.
    - q: What's my effective rate?
      a: |
        About **9.5%** of your adjusted gross income.
    - q: What was my AGI?
      a: |
        Your 2025 AGI was **«$68,400¦$64,800»**.
    - q: Should I change my withholding?
      a: |
        You could. You had $8,140 withheld against a tax bill of $6,512, so adjusting your W-4 could put roughly **$135 more** in your pocket each month.
- rows: |
    sprint,committed_points,completed_points,bugs_opened,deploys,lead_time_hours
    41,52,47,14,18,31.5
    42,55,55,9,22,26.0
    43,58,44,21,15,42.8
    44,50,48,12,24,22.4
    45,54,51,8,27,19.6
  cases:
    - q: What's our velocity?
      a: |
        You've averaged **«49¦54» completed points** over the last five sprints, ranging from 44 to 55.
    - q: What happened in 43?
      a: |
        Sprint 43 was the rough one. The team finished 44 of 58 points, bugs spiked to «21¦12», and lead time stretched to nearly 43 hours.
    - q: Is lead time getting better?
      a: |
        Yes, it's **«down 38%¦up 38%»** since sprint 41, from 31.5 hours to 19.6.
    - q: Deploys last sprint?
      a: |
        There were **27 deploys** in sprint 45, the most so far.
    - q: How much should we take on next?
      history: ["Two of our eight engineers are out next sprint.", "Understood. Your recent average is 49 points."]
      a: |
        With a quarter of the team out, I'd commit to around **35–37 points** rather than your usual 49.
- docs:
    Bike share: |
      A single ride costs $1 to unlock plus $0.18 a minute. A day pass is $16. Annual membership is $155 and includes unlimited 45-minute rides on classic bikes. E-bikes cost members $0.12 a minute. The reduced-fare membership is $5 a month. A bike not returned within 24 hours incurs a fee of up to $1,200. Riders must be 16 or older. E-bikes are limited to 18 mph.
  cases:
    - q: How much is a 25 minute ride?
      a: |
        A 25-minute single ride costs **«$5.50¦$4.50»**, including the unlock fee [1].
    - q: What do members get?
      a: |
        For **$155 a year**, you get unlimited classic rides of up to «45 minutes¦30 minutes» each, and e-bikes for 12¢ a minute [1].
    - q: Can my 14-year-old ride?
      a: |
        Sorry, riders must be at least **16** [1].
    - q: What's membership per month?
      a: |
        It works out to about **$12.92 a month** [1].
    - q: How fast are the e-bikes?
      a: |
        They top out at **«18 mph¦18 km/h»** [1].
- rows: |
    state,policies,premium_written,losses_paid
    TX,48200,77120000,59382400
    FL,31500,75600000,69552000
    CA,52800,89760000,61036800
    NY,27400,49320000,30578400
    IL,19600,25480000,16307200
    OH,17300,19030000,11037400
    GA,22100,33150000,24199500
    NC,18800,24440000,15886000
    AZ,14200,19880000,13916000
    WA,12900,18060000,10655400
    CO,11700,21060000,17690400
  cases:
    - q: Worst loss ratios?
      a: |
        - **Florida:** 92%
        - **Colorado:** «84%¦88%»
        - **Texas:** 77%

        Ohio is at the other end, at 58%.
    - q: Largest state?
      a: |
        **California**, with 52,800 policies and **«$89.8M¦$98.8M»** in written premium.
    - q: Average premium in Florida?
      a: |
        Florida averages **$2,400** per policy, 50% more than Texas at $1,600.
    - q: Georgia numbers?
      a: |
        Georgia has 22,100 policies, $33.2M in premium and «$24.2M¦$24.4M» in paid losses.
    - q: How many policies in New York?
      a: |
        A little over **27,000**.
- tool: {survey: Employee pulse Q3, invited: 1250, responses: 925, enps: 24, previous_enps: 31, favorable: {manager_support: 0.82, career_growth: 0.54, workload: 0.47, compensation: 0.58}, comments: 611, closed: "2026-10-02"}
  cases:
    - q: Response rate?
      a: |
        **«74%¦78%»** of employees responded (925 of 1,250).
    - q: Key takeaways?
      a: |
        - **eNPS «fell 7 points¦rose 7 points»**, to 24.
        - **Manager support** is the clear strength, at 82% favorable.
        - **Workload** is the weakest area at 47%, followed by career growth (54%) and compensation (58%).

        I'd pick one or two of these to act on and share a plan within 30 days.
    - q: How many comments came in?
      a: |
        There were **611** written comments.
    - q: How do people feel about pay?
      a: |
        **«58%¦54%»** rated compensation favorably.
    - q: When did it close?
      a: |
        The survey closed on **October 2**, 12 days ago.
- rows: |
    keyword,position,previous_position,monthly_searches,clicks,cpc
    standing desk,8,12,165000,4950,3.85
    ergonomic chair,14,11,110000,1320,4.20
    desk cable tray,2,3,8100,1377,0.95
    monitor arm,5,5,49500,2970,1.75
    footrest for desk,1,4,12100,3388,0.80
  cases:
    - q: Which rankings moved?
      a: |
        "Standing desk" climbed **«4 places¦6 places»** to #8, and "footrest for desk" went from #4 to **#1**. The only drop was "ergonomic chair", from 11th to 14th.
    - q: Search volume for monitor arm?
      a: |
        About **«49,500¦45,900» searches a month**. You rank 5th and get 2,970 clicks.
    - q: What would the standing desk clicks cost as ads?
      a: |
        At $3.85 a click, they'd cost about **«$19,060¦$16,090»**.
    - q: Priciest keyword?
      a: |
        "Ergonomic chair", at **$4.20** per click.
    - q: Where's the biggest opportunity?
      a: |
        **"Standing desk."** It has 165K monthly searches and you're already at #8. Getting into the top 3 could plausibly double or triple your 4,950 clicks.
- docs:
    Unemployment benefits: |
      The weekly benefit is 50% of your average weekly wage, with a minimum of $120 and a maximum of $640. Benefits last up to 26 weeks. You must make 3 job contacts each week and certify every 2 weeks. The first payment usually arrives in 2-3 weeks. You may have 10% withheld for federal tax. Appeals must be filed within 20 days of the date of the decision.
  cases:
    - q: I made $1,060 a week. What will I get?
      a: |
        You'd receive about **«$530¦$640» a week** for up to 26 weeks, or as much as $13,780 in total [1].
    - q: What do I have to do to keep getting paid?
      a: |
        Make **«three¦two» job contacts** each week and certify **every two weeks** [1].
    - q: My denial is dated October 7. Appeal deadline?
      a: |
        You need to file by **«October 27¦October 21»** [1]. I'd send it a few days early to be safe.
    - q: What's the max?
      a: |
        The maximum is **$640 per week** [1].
    - q: When's the first payment?
      a: |
        It usually arrives in **2–3 weeks** [1].
- rows: |
    turbine,output_mwh,availability,faults,avg_wind_ms
    T1,812.4,0.982,2,7.8
    T2,798.1,0.975,3,7.7
    T3,521.6,0.684,17,7.9
    T4,834.9,0.991,1,8.1
    T5,783.0,0.968,4,7.6
  cases:
    - q: Total generation?
      a: |
        The five turbines generated **«3.75 GWh¦3.75 MWh»** in total.
    - q: Is anything underperforming?
      a: |
        Yes, **T3**. It produced only 522 MWh, with **«68.4%¦86.4%»** availability and 17 faults. Its wind speed was normal (7.9 m/s), so this looks like an equipment problem.
    - q: Best turbine?
      a: |
        **T4**, with 834.9 MWh and 99.1% availability.
    - q: Fault count overall?
      a: |
        There were **«27¦29» faults**, 17 of them on T3.
    - q: What's T1's output worth at that price?
      history: ["We sell at $50 per MWh.", "Thanks, I'll use that."]
      a: |
        At $50 per MWh, T1's 812.4 MWh is worth **$40,620**.
- tool: {vehicle: 2019 hatchback, mileage: 61240, estimate: [{job: Front brake pads and rotors, parts: 218.0, labor_hours: 1.5}, {job: Oil change, parts: 46.0, labor_hours: 0.5}], labor_rate: 130, tread_mm: 3.5, ready_by: "16:30", warranty: "12 months / 12,000 miles"}
  cases:
    - q: What's the total?
      a: |
        The estimate comes to **«$524¦$542»** before tax: $264 in parts and $260 in labor.
    - q: Just the brakes?
      a: |
        The brakes alone would be **$413**.
    - q: When can I pick it up?
      a: |
        It should be ready by **«4:30 PM¦6:30 PM»**.
    - q: Is the work guaranteed?
      a: |
        Yes, for **one year or «12,000 miles¦24,000 miles»**.
    - q: Do I need tires?
      a: |
        Not today, but soon. Your tread is at **3.5 mm**, and most shops recommend replacing at around 3 mm.
- rows: |
    reason,returns,refunded_usd
    Too small,1860,102300
    Too large,1240,69440
    Not as pictured,775,48050
    Damaged,465,31620
    Changed mind,1550,80600
    Late delivery,310,17990
  cases:
    - q: Why do people return things?
      a: |
        **Sizing** is the main reason, behind half of all 6,200 returns.

        | Reason | Returns | Share |
        |---|---:|---:|
        | Too small | 1,860 | 30% |
        | Changed mind | 1,550 | 25% |
        | Too large | 1,240 | 20% |
        | Not as pictured | 775 | «12.5%¦15.5%» |
        | Damaged | 465 | 7.5% |
        | Late delivery | 310 | 5% |
    - q: Refunds for damage?
      a: |
        Damaged items led to **«$31,620¦$48,050»** in refunds, across 465 returns.
    - q: Total refunded?
      a: |
        You refunded **$350,000** in total.
    - q: How many were because of late delivery?
      a: |
        **310**, worth about $18K.
    - q: What would a size guide save us?
      a: |
        Sizing returns cost «$171,740¦$117,740». If a better guide cut them by 10%, you'd keep about $17,000.
- docs:
    Cruise booking terms: |
      A deposit of $250 per guest is due at booking, and the balance 90 days before sailing. Cancellation charges: 89-57 days before sailing, the deposit; 56-29 days, 50% of the fare; 28-15 days, 75%; 14 days or fewer, 100%. Gratuities are $17.50 per guest per night. The drinks package is $64 per day. Wi-Fi is $22 per day for one device. Each adult may bring one 750 ml bottle of wine. Guests must be aboard 90 minutes before departure.
  cases:
    - q: Gratuities for two on a 7-night cruise?
      a: |
        They'll come to **«$245¦$122.50»** for the two of you [1].
    - q: We sail in 40 days and paid $3,400. What if we cancel?
      a: |
        At 40 days out, the charge is 50% of the fare, so you'd get **$1,700** back. It rises to «75%¦80%» once you're within 28 days [1].
    - q: Can I bring wine?
      a: |
        Yes, each adult can bring one **750 ml** bottle [1].
    - q: When's the balance due?
      a: |
        The balance is due **«90 days¦60 days»** before you sail [1].
    - q: Is the drinks package worth it?
      a: |
        At **$64 a day** [1], it usually pays off if you have around 5 or 6 drinks daily. If it's more like 2, paying as you go will be cheaper.
- rows: |
    practice_area,hours_billed,billed_usd,collected_usd,open_matters
    Corporate,6400,3328000,3061760,84
    Litigation,8250,3712500,3118500,126
    Employment,2900,1102000,1046900,61
    Real estate,1750,612500,557375,39
  cases:
    - q: Collection rate by practice?
      a: |
        Employment collects the most of what it bills (**95%**), followed by Corporate (92%) and Real estate (91%). Litigation trails at **«84%¦89%»**.
    - q: Who billed the most?
      a: |
        **Litigation**, with **$3.71M** on «8,250¦8,520» hours.
    - q: Corporate's average rate?
      a: |
        Corporate averages **«$520 an hour¦$450 an hour»**.
    - q: Open matters?
      a: |
        Litigation has 126, Corporate 84, Employment 61 and Real estate 39.
    - q: What did real estate collect?
      a: |
        About **$557K** of the $612.5K it billed.
- tool: {campaign: Community garden, goal: 25000, raised: 18750, backers: 375, ends: "2026-10-30", largest_gift: 1500, platform_fee_pct: 5, page_views: 9840}
  cases:
    - q: How are we doing?
      a: |
        You're **75%** of the way there, with $18,750 raised from 375 backers and «$6,250¦$7,250» to go.
    - q: What do we need per day?
      a: |
        With 16 days left, you need about **«$391¦$319» a day**.
    - q: Biggest gift?
      a: |
        The largest gift so far is **$1,500**.
    - q: What's the platform's cut?
      a: |
        The platform takes **«5%¦8%»** of what you raise.
    - q: Write a post to push it
      a: |
        🌱 **We're so close!** 375 of you have already given $18,750 toward our community garden. Help us reach $25,000 by October 30. Even $10 or $20 makes a difference!
- rows: |
    hour,orders,avg_prep_min,staff
    11:00,42,6.1,4
    12:00,118,11.8,6
    13:00,104,10.4,6
    14:00,51,6.9,5
    15:00,28,5.2,5
    16:00,35,5.5,4
    17:00,76,8.3,5
    18:00,132,14.6,6
    19:00,121,13.1,6
    20:00,63,7.4,4
  cases:
    - q: When's the rush?
      a: |
        The busiest hour is **«6 PM¦5 PM»**, with 132 orders. There's also a lunch peak at noon, with 118.
    - q: Orders for the whole day?
      a: |
        You had **«770¦707» orders** in total.
    - q: How slow does it get at dinner?
      a: |
        Prep time peaks at **14.6 minutes** at 6 PM and is still «13.1 minutes¦11.8 minutes» at 7 PM.
    - q: Staffing suggestions?
      a: |
        You have 5 people on at 3 PM for only 28 orders, while 6 people handle 132 at 6 PM. Moving one or two from mid-afternoon to the evening should help get prep times back under 10 minutes.
    - q: Quietest hour?
      a: |
        **3 PM**, with 28 orders.
- docs:
    Portable power station P1000: |
      Capacity: 1,024 Wh. Continuous output: 1,500 W (surge 2,700 W). Recharges to 80% in 50 minutes from the wall; accepts up to 400 W of solar. Weight: 11.8 kg. Rated for 3,000 cycles. Operating temperature: -10°C to 45°C. Price: $799, on sale for $599 until October 20. 5-year warranty.
  cases:
    - q: Can it run my 1,800 W kettle?
      a: |
        No. It's rated for **«1,500 W¦1,200 W»** continuous, so your kettle is 300 W over the limit [1].
    - q: How big is the discount?
      a: |
        It's **$200 off**, or about **«25%¦33%»**, until October 20 [1].
    - q: How long would it power a 60 W fridge?
      a: |
        About **17 hours** on paper. Allowing for conversion losses, expect closer to 14–15 hours.
    - q: Weight in pounds?
      a: |
        It weighs about **26 lb** (11.8 kg) [1].
    - q: Key specs?
      a: |
        - **Capacity:** about 1 kWh
        - **Output:** 1,500 W (2,700 W surge)
        - **Charging:** 80% in «50 minutes¦30 minutes»
        - **Lifespan:** 3,000 cycles
        - **Warranty:** 5 years [1]
- rows: |
    level,employees,median_salary,median_tenure_years,promoted_last_year
    Associate,320,58000,1.4,64
    Senior,210,84500,3.6,21
    Lead,75,112000,5.2,6
    Director,20,168000,7.9,1
  cases:
    - q: Pay by level?
      a: |
        Median pay is **$58K** for Associates, **$84.5K** for Seniors, **«$112K¦$121K»** for Leads and **$168K** for Directors.
    - q: How big is the jump from lead to director?
      a: |
        It's **$56,000** at the median, a «50%¦33%» increase.
    - q: Promotion rate for associates?
      a: |
        **One in five** (64 of 320) were promoted last year.
    - q: How long have seniors been here?
      a: |
        Their median tenure is **«3.6 years¦3.6 months»**.
    - q: Is that offer in line?
      history: ["We're thinking of offering a senior candidate $91,000.", "Let me compare that with current pay."]
      a: |
        It's a bit high but reasonable. $91,000 is about **7.7% above** the Senior median of $84,500 and well below the Lead median.
- tool: {zone: North field, area_acres: 120, crop: corn, soil_moisture_pct: 21, target_moisture_pct: 30, rain_last_7d_in: 0.35, forecast_rain_in: 0.1, expected_yield_bu_per_acre: 185, price_per_bu: 4.4, last_irrigated: "2026-10-05"}
  cases:
    - q: Do I need to irrigate?
      a: |
        Probably. Soil moisture is **«21%¦12%»** against a target of 30%, and only 0.1 inches of rain is forecast.
    - q: What's the crop worth?
      a: |
        At 185 bushels an acre, you'd harvest 22,200 bushels, worth about **«$97,680¦$96,780»** at $4.40.
    - q: When did I last water?
      a: |
        On **October 5**, nine days ago.
    - q: Rain this past week?
      a: |
        Just **«0.35 inches¦3.5 inches»**.
    - q: Field size?
      a: |
        The North field is **120 acres**.
