# Model-written and model-labelled.
- docs:
    Auto policy declarations: |
      Policy period: 07/15/2026 to 01/15/2027. Six-month premium: $894.00. Bodily injury liability: $100,000 per person / $300,000 per accident. Property damage: $50,000. Collision deductible: $750. Comprehensive deductible: $250. Rental reimbursement: $40/day, maximum 30 days. Towing: up to 15 miles.
    Discounts: |
      Bundling with a home policy saves 12%. Paying in full saves 7%. The safe driver program saves up to 25% after a 90-day monitoring period. Discounts do not apply retroactively.
  cases:
    - q: I backed into a pole and the repair is $3,180. What will you pay?
      a: |
        Sorry to hear that! This falls under collision coverage, so you'd pay your $750 deductible and we'd cover the remaining **«$2,430¦$2,930»** [1].
    - q: What are my liability limits?
      a: |
        Your limits are **$100K per person** and **$300K per accident** for bodily injury, plus «$50K¦$500K» for property damage [1].
    - q: Do I get a rental while it's in the shop?
      a: |
        You do. The policy reimburses up to $40 per day for as long as 30 days, so **$1,200** at most [1].
    - q: When does my policy renew?
      a: |
        Your current term ends on **«January 15, 2027¦July 15, 2027»** [1].
    - q: How do I lower my premium?
      a: |
        There are three discounts worth looking at [2]:

        - **Safe driver program:** up to 25% off after 90 days of monitoring
        - **Home bundle:** 12% off
        - **Pay in full:** 7% off

        You could also ask for a quote with a higher deductible, say $1,000, if you have savings to cover it.
- rows: |
    rep_id,territory,quota,closed_won,deals,pipeline
    R-01,Northeast,600000,684500,23,1120000
    R-02,Southeast,550000,412300,17,890500
    R-03,Midwest,500000,503750,31,640200
    R-04,Mountain,400000,268000,12,455000
    R-05,Pacific,750000,912400,19,1875000
    R-06,Texas,550000,497200,22,730800
    R-07,Canada,350000,361900,15,512400
    R-08,UK,450000,298650,11,980300
    R-09,DACH,500000,541000,14,1045000
    R-10,Nordics,300000,187400,9,322600
  cases:
    - q: Top three territories?
      a: |
        1. **Pacific:** $912K from 19 deals
        2. **Northeast:** $685K from 23 deals
        3. **DACH:** «$541K¦$504K» from 14 deals

        All three are ahead of quota.
    - q: How many reps made quota?
      a: |
        **5 of 10** reps are at or above quota. Pacific leads at «122%¦132%» attainment, while Nordics trails at 62%.
    - q: How far off is the UK?
      a: |
        The UK is **«$151,350¦$161,350»** short of its $450,000 quota. With $980K in pipeline, there's enough there to close the gap.
    - q: Pacific pipeline?
      a: |
        Pacific has about **$1.9M** in open pipeline, the largest of any territory.
    - q: Tell me about Midwest
      a: |
        Midwest (R-03) closed **$503,750** against a $500,000 quota. It has the highest deal count on the team at 31, and another $640K in pipeline.
- tool: {pay_date: "2026-10-09", frequency: biweekly, regular_hours: 80, overtime_hours: 6, hourly_rate: 28.5, gross: 2536.5, deductions: {federal_tax: 248.12, state_tax: 101.46, social_security: 157.26, medicare: 36.78, health: 84.0}, net: 1908.88}
  cases:
    - q: What was my take-home?
      a: |
        Your take-home pay on October 9 was **«$1,908.88¦$1,980.88»**, from gross pay of $2,536.50.
    - q: How much got taken out?
      a: |
        Deductions totaled **$627.62**, about a quarter of your gross pay. The largest were federal tax ($248.12) and Social Security («$157.26¦$101.46»).
    - q: When's my next paycheck?
      a: |
        You're paid every two weeks, so your next check should arrive on **Friday, «October 23¦October 30»**.
    - q: Was my overtime included?
      a: |
        Yes. You were paid for **6 overtime hours** on top of your 80 regular hours, which added $256.50.
    - q: What do I pay for health insurance?
      a: |
        You pay **«$84 per paycheck¦$84 per month»** for health coverage.
- docs:
    Service level agreement: |
      We commit to 99.9% monthly uptime. If uptime falls below 99.9% the customer receives a credit of 10% of the monthly fee; below 99.0%, 25%; below 95.0%, 50%. Credits must be requested within 30 days of the end of the month. Scheduled maintenance (Sundays 02:00-04:00 UTC) is excluded.
    Support response times: |
      | Severity | Standard | Premium |
      |---|---|---|
      | Sev 1 | 4 hours | 30 minutes |
      | Sev 2 | 8 hours | 2 hours |
      | Sev 3 | 2 business days | 8 hours |
  cases:
    - q: Uptime was 98.7% and we pay $4,200 a month. What are we owed?
      a: |
        At 98.7%, you qualify for the 25% credit, which is **«$1,050¦$420»** [1]. Be sure to request it within 30 days of month end.
    - q: How much downtime does the SLA allow?
      a: |
        A 99.9% commitment allows roughly **43 minutes** of downtime in a 30-day month, not counting scheduled maintenance [1].
    - q: Sev 1 response on Premium?
      a: |
        Premium customers get a response within **«30 minutes¦15 minutes»** for Sev 1 issues, versus 4 hours on Standard [2].
    - q: When's the maintenance window?
      a: |
        Sundays from **2:00 to 4:00 AM UTC** [1].
    - q: Draft a short note asking for it
      history: ["Our September uptime was 99.4% and our fee is $2,600.", "That qualifies for a 10% credit of $260."]
      a: |
        Here's a draft:

        > Hello,
        >
        > Our uptime in September was 99.4%, below the 99.9% in our agreement. Please apply the 10% service credit («$260¦$620») to our next invoice.
        >
        > Thank you

        Want me to make it more formal?
- rows: |
    category,budget,actual
    Salaries,1250000,1228400
    Cloud hosting,180000,221400
    Marketing,320000,296000
    Travel,45000,58950
    Office,90000,88200
  cases:
    - q: Where are we over budget?
      a: |
        Two categories are over:

        - **Cloud hosting:** $41,400 over (+23%)
        - **Travel:** $13,950 over («+31%¦+24%»)

        Everything else came in under budget.
    - q: Overall, how did we land?
      a: |
        Very close to plan. You spent **$1.893M** against a budget of $1.885M, which is «$7,950 over¦$7,950 under», or 0.4%.
    - q: Marketing spend?
      a: |
        Marketing spent **$296,000** of its $320,000 budget.
    - q: Biggest expense?
      a: |
        **Salaries**, at about «$1.23 million¦$1.32 million».
    - q: What should next quarter's hosting budget be?
      a: |
        Since actual hosting spend was $221,400, I'd plan for around **$235,000–$245,000** to leave room for growth, and set an alert at 80% so overruns show up early.
- docs:
    Children's ibuprofen label: |
      Oral suspension, 100 mg per 5 mL. Under 24 lb: ask a doctor. 24-35 lb: 5 mL. 36-47 lb: 7.5 mL. 48-59 lb: 10 mL. 60-71 lb: 12.5 mL. Repeat every 6-8 hours if needed. Do not use more than 4 times a day. Stop use and ask a doctor if fever lasts more than 3 days. Store at 68-77°F. Bottle contains 120 mL.
  cases:
    - q: My kid is 42 pounds. How much?
      a: |
        For a child weighing 42 lb, the label dose is **«7.5 mL¦10 mL»**, every 6–8 hours as needed and no more than 4 times a day [1]. Check with your pediatrician if you're unsure.
    - q: How many mg is that?
      history: ["Dose for 50 lb?", "The label lists 10 mL for 48–59 lb."]
      a: |
        That 10 mL dose contains **«200 mg¦100 mg»** of ibuprofen [1].
    - q: When should I call the doctor?
      a: |
        Call if the fever lasts **more than three days** [1], or sooner if your child seems very unwell or the temperature reaches 104°F.
    - q: Does it need refrigerating?
      a: |
        No, keep it at room temperature, between **68 and 77°F** [1].
    - q: I gave a dose at 1 PM. When's the earliest next one?
      a: |
        The earliest is **«7 PM¦5 PM»**, six hours after the last dose [1].
- tool: {pipeline: deploy-api, run: 4812, status: failed, duration_s: 754, stages: [{name: build, seconds: 212}, {name: test, seconds: 498}, {name: scan, seconds: 44}], tests: {total: 1864, passed: 1849, failed: 3, skipped: 12}, coverage: 0.8237, coverage_threshold: 0.8}
  cases:
    - q: Why did the build fail?
      a: |
        Run **#4812** failed because **«3 tests¦12 tests»** didn't pass. Coverage wasn't the problem: it's at 82.4%, above the 80% threshold.
    - q: How long did it take?
      a: |
        The run took **«12m 34s¦12m 54s»**, with the test stage accounting for about two-thirds of that.
    - q: Test summary please
      a: |
        Of 1,864 tests:

        - ✅ 1,849 passed
        - ❌ 3 failed
        - ⏭️ 12 skipped
    - q: Can we speed it up?
      a: |
        The test stage is the bottleneck at 498 seconds. Splitting it across 4 parallel runners could bring it down to a little over 2 minutes, and caching dependencies should trim the 212-second build too.
    - q: Coverage?
      a: |
        Coverage is **«82.37%¦83.27%»**.
- docs:
    Freight tariff: |
      Pallet rates from the Reno hub: Zone A $86, Zone B $124, Zone C $178. Shipments of 6 or more pallets get 10% off the base rate. A fuel surcharge of 14% applies to the base rate after discounts. Liftgate service is $65 per delivery. A pallet may weigh up to 2,200 lb and stand 84 in tall. The first 2 hours of waiting are free; detention is $75 per hour after that. Transit takes 1 day to Zone A, 2-3 days to Zone B and 4-6 days to Zone C. Damage must be reported within 5 days.
  cases:
    - q: Quote 4 pallets to Zone B with liftgate
      a: |
        Your estimate is **$630.44** [1]:

        | Item | Cost |
        |---|---:|
        | 4 pallets, Zone B | $496.00 |
        | Fuel surcharge | «$69.44¦$64.94» |
        | Liftgate | $65.00 |
    - q: Max pallet weight in kg?
      a: |
        About **998 kg** (2,200 lb) per pallet [1].
    - q: The driver waited 5 hours. What's the charge?
      a: |
        The detention charge is **«$225¦$375»**, since the first 2 hours are free and the other 3 are billed at $75 each [1].
    - q: How long to Zone C?
      a: |
        Zone C deliveries take **«4–6 days¦2–3 days»** [1].
    - q: Is there a volume discount?
      a: |
        Yes, you get **10% off** the base rate when you ship six or more pallets [1].
- rows: |
    date,rooms_available,rooms_sold,adr
    2026-10-05,180,121,164.20
    2026-10-06,180,143,171.85
    2026-10-07,180,151,175.40
    2026-10-08,180,138,169.10
    2026-10-09,180,171,212.60
    2026-10-10,180,178,238.95
    2026-10-11,180,99,149.30
  cases:
    - q: Occupancy last week?
      a: |
        Occupancy averaged **«79.4%¦74.9%»** for October 5–11, with 1,001 room nights sold. Saturday was nearly full at 99%, and Sunday was the quietest at 55%.
    - q: Highest ADR?
      a: |
        **Saturday, October 10** had the highest ADR at **«$238.95¦$212.60»**.
    - q: How many rooms did we sell Wednesday?
      a: |
        You sold **151** of 180 rooms on Wednesday, at an average rate of about $175.
    - q: Room revenue on Friday?
      a: |
        Friday brought in approximately **$36,355** from 171 rooms.
    - q: Ideas for Sundays?
      a: |
        Sunday sold only 99 rooms, compared with 178 the night before, so the best opportunity is getting weekend guests to stay on. Consider 25% off a Sunday extension or a 2 PM late checkout.
- docs:
    Seller fees: |
      Listing an item costs $0.25 and lasts 4 months. When it sells we take a 7.5% commission on the item price. Payment processing is 2.9% + $0.30 per order. Payouts are sent every Tuesday once your balance reaches $20. New sellers' funds are held for 14 days.
    Top Seller badge: |
      To qualify you need an average rating of 4.8 or higher, 95% on-time shipping, and at least 25 orders in the last 3 months.
  cases:
    - q: If I sell something for $80, what do I keep?
      a: |
        You'd keep **«$71.13¦$72.13»** after the $6.00 commission, $2.62 in payment processing and the 25¢ listing fee [1].
    - q: What's your commission?
      a: |
        We take **«7.5%¦5.7%»** of the item price, plus 2.9% + $0.30 for payment processing [1].
    - q: How do I become a Top Seller?
      a: |
        You'll need to meet all three requirements [2]:

        - A rating of **4.8 stars** or higher
        - **95%** of orders shipped on time
        - At least **25 orders** over the past 3 months
    - q: Why haven't I been paid?
      a: |
        There are two likely reasons. New sellers' funds are held for **two weeks**, and payouts only go out once your balance reaches **«$20¦$25»** [1].
    - q: So do I qualify?
      history: ["I've got a 4.9 rating, 97% on time, and 19 orders since July.", "Thanks, let me check that against the requirements."]
      a: |
        Almost! Your 4.9 rating and 97% on-time rate both qualify, but you need **6 more orders** to get from 19 to 25 [2].
- tool: {as_of: "2026-10-13", total_value: 86420.0, cost_basis: 74500.0, day_change_pct: -0.84, holdings: [{name: US Equity Index, value: 51852.0}, {name: International Equity, value: 17284.0}, {name: Bond Fund, value: 12963.0}, {name: Cash, value: 4321.0}], ytd_dividends: 1148.27}
  cases:
    - q: How's my portfolio today?
      a: |
        As of yesterday's close it's worth **$86,420**, «down 0.84%¦up 0.84%» on the day.
    - q: What's my total gain?
      a: |
        You're up **$11,920**, or **«16%¦14%»**, on the $74,500 you invested.
    - q: What's my allocation?
      a: |
        | Holding | Value | Weight |
        |---|---:|---:|
        | US Equity Index | $51,852 | 60% |
        | International Equity | $17,284 | 20% |
        | Bond Fund | $12,963 | 15% |
        | Cash | $4,321 | 5% |

        Altogether, 80% of your money is in stocks.
    - q: Dividends this year?
      a: |
        You've received about **«$1,150¦$1,510»** in dividends so far in 2026.
    - q: How often should I rebalance?
      a: |
        Once or twice a year is enough for most people, or whenever a holding drifts more than 5 percentage points from its target. This is general information rather than personal advice.
- rows: |
    variant,visitors,purchases,revenue
    control,48000,1536,115200.00
    one_page_checkout,47500,1805,131765.00
  cases:
    - q: Did the new checkout win?
      a: |
        Yes. One-page checkout converted at **3.8%** versus **3.2%** for control, a lift of «0.6 percentage points¦1.6 percentage points» (about 19% relative).
    - q: Sample sizes?
      a: |
        Control had **48,000** visitors and the one-page variant had **47,500**.
    - q: Did order value change?
      a: |
        Slightly. Average order value «fell¦rose» from $75 to $73, but the extra purchases more than made up for it.
    - q: Revenue for each arm?
      a: |
        - **Control:** $115.2K
        - **One-page checkout:** «$131.8K¦$137.1K»
    - q: Should we roll it out?
      a: |
        I would. It produced 1,805 purchases to control's 1,536 on slightly less traffic. Keep a 5–10% holdout for the first 30 days to confirm that the gain lasts.
- docs:
    Travel and expense policy: |
      Meals are reimbursed up to $70 per day in the US and $95 per day abroad. Hotels are capped at $220 per night, or $340 in New York, San Francisco and London. Mileage is paid at 68 cents per mile. Receipts are required for anything over $25. Business class is allowed on flights longer than 8 hours. Submit expenses within 45 days of the purchase. Reports above $2,500 need director approval.
  cases:
    - q: I drove 215 miles to a client. How much can I claim?
      a: |
        You can claim **«$146.20¦$142.60»** at the rate of $0.68 per mile [1].
    - q: Hotel limit in London?
      a: |
        The cap in London is **«$340¦$220» per night** [1].
    - q: I bought a train ticket on September 20. When's my deadline?
      a: |
        You have until **November 4** to submit it, which is three weeks from today [1].
    - q: Do I need a receipt for an $18 lunch?
      a: |
        No. Receipts are only required above **$25**, so your $18 lunch is fine without one [1].
    - q: Can I fly business?
      a: |
        Only on flights longer than **«8 hours¦6 hours»** [1].
- tool: {vehicle: "EV-2291", battery_pct: 35, capacity_kwh: 80, range_km: 168, charge_limit_pct: 80, charger_kw: 12, price_per_kwh: 0.31, odometer_km: 42618, next_service_km: 45000, tire_pressure_bar: {front_left: 2.9, front_right: 2.9, rear_left: 2.4, rear_right: 2.9}}
  cases:
    - q: How much range do I have?
      a: |
        You have about **«168 km¦168 miles»** of range, with the battery at 35%.
    - q: How long and how much to charge to my limit?
      a: |
        Getting to 80% takes 36 kWh, so expect about **3 hours** and **«$11.16¦$19.84»**.
    - q: Is a service due?
      a: |
        Not yet. Your next service is at 45,000 km, which is **2,382 km** away.
    - q: Tires ok?
      a: |
        The **rear left** is low at **2.4 bar**; the other three are at 2.9. I'd top it up and check again in a day or two.
    - q: Will I make it?
      history: ["I need to drive 210 km this afternoon.", "Let me check your battery."]
      a: |
        Not without charging. The trip is 210 km and your range is 168 km, so you'd be about «42 km¦32 km» short. I'd aim for a 15–20% buffer on top of that.
- rows: |
    course,enrolled,completed,avg_score,avg_hours
    Data Privacy Basics,2140,1926,88.4,1.5
    Secure Coding,860,559,79.1,6.2
    Manager Essentials,310,248,84.7,9.8
    Workplace Safety,1975,1896,92.3,0.8
  cases:
    - q: Completion rates?
      a: |
        Workplace Safety leads at **96%**, followed by Data Privacy Basics (90%) and Manager Essentials (80%). Secure Coding lags at **«65%¦56%»**.
    - q: How many still need to finish privacy training?
      a: |
        **214 people** haven't completed it yet, out of 2,140 enrolled.
    - q: Which course takes longest?
      a: |
        Manager Essentials, at nearly **10 hours** on average.
    - q: Lowest scores?
      a: |
        **Secure Coding** has the lowest average score, **«79.1¦84.7»**.
    - q: Enrollment in safety?
      a: |
        Just under **2,000** people are enrolled in Workplace Safety, and 1,896 have completed it.
- docs:
    Interior paint data sheet: |
      Coverage: 350-400 sq ft per gallon. Dry to the touch in 1 hour; recoat after 4 hours; full cure in 30 days. Apply between 50°F and 90°F. Two coats are recommended. VOC: under 50 g/L. Sizes: quart $19.98, gallon $46.98, 5-gallon bucket $198.00. Tinted paint cannot be returned.
  cases:
    - q: I have 520 sq ft of wall. How much do I need?
      a: |
        For two coats you'll be covering 1,040 sq ft, so get **3 gallons**. That comes to **«$140.94¦$149.40»** before tax [1].
    - q: How long between coats?
      a: |
        Wait **«4 hours¦1 hour»** before recoating [1].
    - q: Is the bucket a better deal?
      a: |
        Yes, if you need that much. It works out to **$39.60 a gallon**, saving you $36.90 compared with five single gallons [1].
    - q: Can I paint my garage when it's 45 degrees?
      a: |
        I wouldn't. This paint should be applied between **50°F and 90°F** [1], so 45°F is too cold.
    - q: When can I wash the walls?
      a: |
        It's best to wait until the paint has fully cured, which takes **«30 days¦30 hours»** [1].
- tool: {event: Autumn Jazz Night, date: "2026-11-21", doors: "18:30", start: "19:45", tickets: [{section: Stalls, price: 72, available: 14}, {section: Circle, price: 54, available: 63}, {section: Balcony, price: 36, available: 0}], fee_per_ticket: 4.25, max_per_order: 6}
  cases:
    - q: What's still available?
      a: |
        There are **14** Stalls seats at $72 and **63** Circle seats at «$54¦$36». The Balcony is sold out.
    - q: Total for 3 in the Circle?
      a: |
        Three Circle tickets come to **«$174.75¦$166.25»**, including $12.75 in fees. Shall I reserve them?
    - q: What time does it start?
      a: |
        The show starts at **7:45 PM** on Saturday, November 21, and doors open at 6:30 PM.
    - q: Can I book for 9 people?
      a: |
        Orders are limited to **6 tickets**, so you'd need two orders to cover all 9, for example 5 and 4.
    - q: Is there a booking fee?
      a: |
        Yes, it's **«$4.25 per ticket¦$4.25 per order»**.
- rows: |
    fiscal_year,donors,total_raised,recurring_share,fundraising_cost
    2023,8420,1936600,0.21,348600
    2024,9105,2185200,0.26,371500
    2025,8790,2373300,0.33,379700
    2026,9640,2699200,0.38,404900
  cases:
    - q: How much did we raise this year?
      a: |
        You raised **«$2.7 million¦$2.4 million»** in FY2026 from 9,640 donors, your best year in this data.
    - q: Growth since 2023?
      a: |
        Giving is up **«39%¦29%»** since FY2023, from $1.94M to $2.70M. The donor base grew more slowly (about 14%), so most of the gain came from larger gifts per donor.
    - q: Trend in recurring giving?
      a: |
        It has risen every year: 21% in 2023, 26% in 2024, 33% in 2025 and **38%** in 2026.
    - q: What does it cost us to raise a dollar?
      a: |
        About **15 cents** in FY2026, down from 18 cents in FY2023.
    - q: Did we reach the board's goal?
      history: ["The board set a goal of 10,000 donors for FY2026.", "Understood. What would you like to know?"]
      a: |
        Not quite. You reached «9,640¦9,460» donors against the goal of 10,000.
- docs:
    Backups: |
      Snapshots are taken every 6 hours and kept for 35 days. Point-in-time recovery covers the last 7 days. A restore takes about 10 minutes per 100 GB.
    Limits: |
      Small instances allow 120 connections, Medium 400 and Large 1,500. Storage can grow to 16 TB. Queries time out after 300 seconds by default. The database listens on port 5432, and the pooler on 6543.
    Version support: |
      Version 13 reaches end of support on 2026-11-30. Instances still on it will be upgraded to version 16 automatically, with up to 15 minutes of downtime.
  cases:
    - q: How often are backups made?
      a: |
        Snapshots run **four times a day** (every 6 hours) and are retained for «35 days¦30 days» [1].
    - q: How long to restore 450 GB?
      a: |
        Plan for about **45 minutes** [1].
    - q: I'm getting too many connections on Medium
      a: |
        Medium instances are capped at **«400¦120» connections** [2]. The quickest fix is to connect through the pooler on port `6543` instead of `5432` [2]. I'd also keep each app instance's pool small, around 10–20 connections. If you still need more, Large allows 1,500.
    - q: We're on 13. Anything to worry about?
      a: |
        Yes. Support for version 13 ends on **«November 30, 2026¦December 30, 2026»**, after which you'll be upgraded to 16 automatically, with up to 15 minutes of downtime [3]. Upgrading earlier lets you pick the timing.
    - q: Default query timeout?
      a: |
        Queries time out after **5 minutes** by default [2].
- tool: {team: Harbor City FC, position: 3, played: 11, won: 6, drawn: 3, lost: 2, goals_for: 21, goals_against: 12, points: 21, leader_points: 26, last_match: {opponent: Northgate, score: "3-1", attendance: 18742}, next_match: "2026-10-18T15:00"}
  cases:
    - q: Where are we in the table?
      a: |
        Harbor City are **3rd** with 21 points from 11 games, **«5 points¦4 points»** behind the leaders.
    - q: Last result?
      a: |
        They beat Northgate **«3–1¦2–1»** in front of 18,742 fans.
    - q: What's our record?
      a: |
        Six wins, three draws and two losses, with 21 goals scored and 12 conceded.
    - q: Goals per game?
      a: |
        They're scoring about **1.9 goals per game** and conceding 1.1.
    - q: Next game?
      a: |
        The next match is on **Sunday, October 18 at 3 PM**. I'd get there 30–45 minutes early.
