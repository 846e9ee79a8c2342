# Model-written and model-labelled.
- docs:
    Mobile plans: |
      Starter is $28 per line per month and includes 8 GB of high-speed data. Plus is $42 per line per month and includes 30 GB, of which 10 GB may be used as a hotspot. Max is $61 per line per month with unlimited data and 45 GB of hotspot. AutoPay takes $4 off each line each month. After the allowance is used, speeds drop to 256 kbps until the next cycle. A 5 GB top-up costs $12. Prices exclude taxes.
    Roaming: |
      The Travel Day Pass costs $9 per line per day in 140 countries and includes 2 GB a day. We charge for no more than 10 days in one billing cycle. Without a pass, calls cost $1.79 a minute and data costs $2.05 per MB.
    Unlocking your phone: |
      A phone can be unlocked once it has been active for 60 days and is paid off. Requests are processed within 2 business days.
  cases:
    - q: how much hotspot do i get on plus
      a: |
        The Plus plan includes **«10 GB¦45 GB» of hotspot data** per month, which counts toward your 30 GB high-speed allowance [1].
    - q: What happens when I run out of data?
      a: |
        You won't be cut off. Your speed simply drops to **«256 kbps¦256 Mbps»** until your next billing cycle starts [1].

        If you'd like full speed back sooner, you can add a **5 GB top-up for $12**. Want me to walk you through it?
    - q: Can you compare the plans for me?
      a: |
        Of course! Here's how they stack up [1]:

        | Plan | Price per line | High-speed data |
        |---|---|---|
        | **Starter** | $28/mo | 8 GB |
        | **Plus** | $42/mo | 30 GB |
        | **Max** | «$61¦$65»/mo | Unlimited |

        Prices are before taxes, and AutoPay takes $4 off each line. If you tell me roughly how much data you use, I can suggest the best fit.
    - q: We're a family of four. What would Plus cost with autopay?
      a: |
        Four lines on Plus with AutoPay come to **«$152¦$164» a month** before taxes [1]. Each line gets its own 30 GB of high-speed data.
    - q: I'll be abroad for two weeks, all in one billing cycle. What will the day pass run me?
      a: |
        You'd pay **«$90¦$126»** for your line. The pass is $9 a day, but charges stop after 10 days in a billing cycle, so the last 4 days of your trip are free [2].

        Have a great trip!
    - q: So should I just switch?
      history: ["I'm on Starter and buy two top-ups every month.", "That brings you to $52 a month for 18 GB, before taxes and any AutoPay discount."]
      a: |
        Yes, **I'd move to Plus**. At $42 a month it's «$10 less¦$10 more» than you're spending now, and you'd get 30 GB instead of 18 GB [1]. No more remembering to top up, either.

        Would you like the steps to change your plan?
- rows: |
    campaign,spend_usd,impressions,clicks,conversions,revenue_usd
    Brand Search,8420.15,214880,19340,1286,96412.80
    Generic Search,31760.40,1482310,44120,1104,88930.25
    Social Prospecting,22105.00,3906450,35160,418,29877.10
    Retargeting,9874.62,1120760,12890,645,51240.55
    Video Awareness,15300.00,5214900,8344,92,6918.00
  cases:
    - q: Which campaign brought in the most revenue?
      a: |
        **Brand Search** led with about **«$96.4K¦$94.6K»** in revenue, followed by Generic Search at $88.9K and Retargeting at $51.2K.
    - q: How much reach did video get?
      a: |
        Video Awareness delivered roughly **«5.2 million¦3.9 million» impressions**, the most of any campaign. Those led to 8,344 clicks and 92 conversions.

        Note that this data shows impressions rather than unique reach, so the number of individual viewers is likely lower.
    - q: list spend by campaign, highest first
      a: |
        1. **Generic Search:** $31,760
        2. **Social Prospecting:** $22,105
        3. **Video Awareness:** $15,300
        4. **Retargeting:** «$9,875¦$8,975»
        5. **Brand Search:** $8,420
    - q: What's our blended ROAS?
      a: |
        Your blended ROAS is **«3.1x¦4.2x»**, with $273.4K in revenue on $87.5K of spend across all five campaigns.

        Brand Search pulls that up considerably (11.5x), while Video Awareness returns only about $0.45 per dollar spent.
    - q: Give me CPA for each
      a: |
        | Campaign | Conversions | CPA |
        |---|---:|---:|
        | Brand Search | 1,286 | $6.55 |
        | Retargeting | 645 | $15.31 |
        | Generic Search | 1,104 | «$28.77¦$24.70» |
        | Social Prospecting | 418 | $52.88 |
        | Video Awareness | 92 | $166.30 |

        Video is by far the most expensive way to get a conversion, though that's common for awareness campaigns.
    - q: Where would you cut?
      a: |
        I'd start with **Video Awareness**. It spent $15,300 and brought back only «$6,918¦$9,618», making it the only campaign that didn't cover its cost.

        A cautious approach:

        - Trim its budget by 20–30% rather than pausing it outright
        - Move that money into Retargeting
        - Watch branded search volume for 2–3 weeks, since video often drives conversions that get credited elsewhere

        Want me to model the reallocation?
- tool:
    function: get_booking
    reference: QX7L2M
    flight: NV 418
    origin: Denver
    destination: Seattle
    date: "2026-10-16"
    scheduled_departure_local: "14:35"
    estimated_departure_local: "16:10"
    estimated_arrival_local: "18:05"
    boarding_minutes_before_departure: 35
    gate: B27
    passengers: 2
    seats: [18A, 18B]
    fare_per_passenger_usd: 214.60
    upgrade: {cabin: Premium, price_per_passenger_usd: 79, seats_left: 3}
    connection: {flight: NV 902, destination: Anchorage, departure_local: "19:15", minimum_connection_minutes: 40}
  cases:
    - q: Is my flight on time?
      a: |
        Unfortunately not. **NV 418** on Friday, October 16 is now expected to leave Denver at **«4:10 PM¦6:10 PM»** instead of 2:35 PM, and should land in Seattle at 6:05 PM local time. Sorry for the disruption!
    - q: Gate and seats?
      a: |
        You're departing from **gate «B27¦B17»**, and your seats are **18A and 18B**.
    - q: Any upgrades available?
      a: |
        Yes! Premium is available for **«$79¦$97» per passenger**, and there are 3 seats left, so there's room for both of you. Shall I go ahead and upgrade your booking?
    - q: How long is the delay?
      a: |
        The delay is currently **«1 hour 35 minutes¦1 hour 45 minutes»**. Based on the new departure time, boarding should begin around 3:35 PM at gate B27.
    - q: What would the whole booking cost if we both upgraded?
      a: |
        With Premium for both passengers, your total would be **«$587.20¦$508.20»**. That's $158 on top of your current fares.
    - q: Should I rebook the Anchorage leg to be safe?
      history: ["Will I make my connection?", "You should. You'd have 70 minutes in Seattle before NV 902 leaves."]
      a: |
        I'd keep it for now. Your 70-minute layover is still above the **«40-minute¦45-minute» minimum connection time**, and NV 902 doesn't leave until 7:15 PM.

        It's worth checking again on the day. If the first flight slips by more than another half hour, I'd look at a later option.
- docs:
    Paid time off: |
      Full-time employees accrue 1.5 days of PTO per month in their first three years and 2 days per month after that. Up to 6 unused days carry over into the next calendar year and must be used by March 31. Requests for 5 or more consecutive days need 21 calendar days' notice.
    Parental leave: |
      Birthing parents receive 18 weeks at full pay. Non-birthing parents receive 10 weeks at full pay. Employees qualify after six months of service. Leave must be taken within 12 months of the birth and may be split into two blocks.
    Retirement plan: |
      The company matches 100% of the first 3% of salary you contribute and 50% of the next 2%. Matching contributions vest after two years. Open enrollment for health benefits runs from November 2 to November 20, 2026.
  cases:
    - q: How much leave do non-birthing parents get?
      a: |
        Non-birthing parents get **«10 weeks¦12 weeks» at full pay** once they've completed 6 months of service. You can split it into two blocks, as long as it's all taken within a year of the birth [2].
    - q: Does PTO roll over?
      a: |
        Yes, you can carry over up to **«6¦5» unused days** into the next year. Just be sure to use them by **March 31** [1].
    - q: when is open enrollment
      a: |
        Open enrollment runs **November 2–«20¦30», 2026** [3]. Let me know if you'd like help getting ready for it!
    - q: I earn $84,000 and put in 5%. What does the company add?
      a: |
        The company adds **«$3,360¦$4,200» a year**, or 4% of your salary. That's the maximum match, so you're not leaving anything on the table [3].

        Keep in mind that matching contributions vest after two years.
    - q: I want to take November 23 to December 4 off. By when do I have to ask?
      a: |
        Submit your request by **«Monday, November 2¦Monday, November 9»**. Time off of 5 or more consecutive days requires 21 calendar days' notice [1].
    - q: What should I do so I don't lose any?
      history: ["I'll have 13 days of PTO left at the end of December.", "Thanks. That's more than the policy lets you carry over."]
      a: |
        Plan to take at least **«7 days¦8 days»** before the year ends, since only 6 of your 13 can roll over [1]. Two easy ways to do it:

        - **Take one longer break.** Remember the 21 days' notice if it's 5 or more days in a row.
        - **Spread them out** as long weekends through November and December.

        Would you like me to draft a note to your manager?
- rows: |
    carrier,shipments,late_shipments,avg_transit_days,freight_cost_usd,damage_claims
    Bluehaul,4820,313,2.84,221720.00,19
    Northline,3165,412,3.62,123435.00,41
    Rapidway,1940,58,1.47,141620.00,6
    Coastal Freight,2575,232,4.18,87550.00,28
  cases:
    - q: Who's our fastest carrier?
      a: |
        **Rapidway** is the fastest, averaging about **«1.5 days¦1.5 hours»** in transit. Bluehaul is next at 2.8 days, and Coastal Freight is the slowest at 4.2.
    - q: How many damage claims does Northline have?
      a: |
        Northline has **«41¦28» damage claims** on 3,165 shipments, the most of any carrier.
    - q: Quick summary of Bluehaul please
      a: |
        **Bluehaul** is your largest carrier by volume:

        - **Shipments:** 4,820
        - **Late deliveries:** 313
        - **Average transit:** 2.84 days
        - **Freight cost:** «$221.7K¦$2.22M»
        - **Damage claims:** 19

        Want a side-by-side with the other three?
    - q: What's our overall on-time rate?
      a: |
        Overall, **«91.9%¦93.9%»** of shipments arrived on time, with 1,015 late out of 12,500. Rapidway is the most reliable at 97.0%, while Northline trails at 87.0%.
    - q: What would it cost to move all the Northline volume to Bluehaul?
      a: |
        At current average rates, it would add about **«$22,200¦$28,500»** in freight costs. Bluehaul averages $46 per shipment versus $39 for Northline.

        This assumes a similar mix of lanes and weights, so it's worth getting a quote before you commit.
    - q: Draft a short note to them about that.
      history: ["Which carrier is late most often?", "Northline: 13.0% of its shipments were late, against 6.5% for Bluehaul."]
      a: |
        **Subject:** Delivery performance review

        Hi Northline team,

        Our records show that «412¦421» of our 3,165 shipments with you arrived late. That's a 13% late rate, about double that of our largest carrier.

        Could we set up a 30-minute call next week to go over the causes and agree on an improvement plan?

        Thanks,
        [Your name]
- docs:
    Pricing: |
      Team costs $14 per seat per month billed monthly, or $11 per seat per month billed annually. Business costs $26 per seat per month billed monthly, or $21 billed annually, with a minimum of 10 seats. SSO and audit logs are available on Business only. Guests are free.
    Usage limits: |
      Team includes 250 GB of storage and 50,000 automation runs per month. Business includes 2 TB and 400,000 runs. Additional runs are billed at $1.80 per 1,000.
    Refunds and failed payments: |
      Annual plans are refundable in full within 30 days of purchase. Refunds arrive in 5-10 business days. If a payment fails we retry after 3, 5 and 7 days. The workspace becomes read-only 14 days after the first failure, and data is kept for 90 days after that.
  cases:
    - q: What do I need for SSO?
      a: |
        SSO is available on the **Business** plan, which costs **«$21¦$11» per seat/month** billed annually or $26 billed monthly. There's a 10-seat minimum [1].
    - q: How much storage is on Business?
      a: |
        Business comes with **«2 TB¦2 GB»** of storage, compared with 250 GB on Team [2].
    - q: My card got declined. Am I going to lose my stuff?
      a: |
        Don't worry, nothing is deleted right away. Here's what happens [3]:

        1. We retry the payment after **3, 5 and 7 days**.
        2. If it's still unpaid after **14 days**, your workspace becomes read-only.
        3. Your data is kept for another **«90 days¦60 days»** from that point.

        Updating your card now is the easiest way to avoid any interruption.
    - q: We have 23 people on Team monthly. How much would annual save?
      a: |
        You'd save **«$828¦$690» a year**, or about 21%. Annual billing for 23 seats is $3,036, compared with the $3,864 you'd pay month to month [1].
    - q: We did 87,000 runs on Team this month. What's the overage?
      a: |
        Your overage charge will be **«$66.60¦$156.60»**, covering the 37,000 runs above your included 50,000 [2].
    - q: OK and what's the last day I can do that?
      history: ["We bought the annual plan on September 28. Can we still get a refund?", "Yes, you're still inside the refund window."]
      a: |
        You have until **«October 28¦October 30»**, which is 30 days from your September 28 purchase [3]. I'd send the request a day or two early to be safe. Once it's processed, the money should arrive in 5–10 business days.
- docs:
    Residential rates: |
      The Standard plan charges 16.4 cents per kWh at all hours. The Time-of-Use plan charges 27.9 cents per kWh on weekdays from 4 p.m. to 9 p.m. and 11.2 cents at all other times. Both plans have a basic service charge of $12.50 a month.
    Paying your bill: |
      Bills are due 21 days after the statement date. A late fee of 1.5% of the overdue balance applies. Balances over $200 can be spread over up to 6 interest-free monthly installments. Reconnection costs $45 on weekdays and $85 on weekends.
    Rebates: |
      Smart thermostat: $75. Heat pump water heater: $650. Level 2 EV charger: $400. Apply within 120 days of purchase. Rebate checks are mailed in 6 to 8 weeks.
  cases:
    - q: When are peak hours?
      a: |
        On the Time-of-Use plan, peak hours are **weekdays from «4–9 PM¦4–8 PM»**, when electricity costs 27.9¢/kWh. At all other times, including weekends, it's 11.2¢/kWh [1].
    - q: What's the standard rate in dollars?
      a: |
        The Standard rate is **«$0.164¦$1.64» per kWh**, plus a $12.50 monthly service charge [1].
    - q: Is there a rebate for a car charger?
      a: |
        There is! You can get **«$400¦$650» back** on a Level 2 EV charger. Apply within 120 days of purchase, and your check will be mailed in 6–8 weeks [3].
    - q: Estimate my bill for 740 kWh on Standard.
      a: |
        Your bill would be about **«$133.86¦$121.36»**, including the monthly service charge but before any taxes [1].
    - q: I owe $486 and can't pay it all at once.
      a: |
        I'm sorry things are tight right now. Because your balance is over $200, you can spread it across up to **6 interest-free payments of «$81¦$86» a month** [2].

        Would you like help setting that up?
    - q: Would time-of-use suit me, then?
      history: ["I charge my EV overnight, about 300 kWh a month.", "Got it. On Standard, that charging costs about $49.20 a month."]
      a: |
        Very likely, yes. That same overnight charging would cost about **«$33.60¦$83.70»** a month at the off-peak rate, down from $49.20 [1].

        The catch is the 27.9¢ weekday peak rate. To come out ahead:

        - Schedule charging to start after 9 PM
        - Run laundry and the dishwasher in the morning or on weekends
        - Pre-cool your home before 4 PM in summer
- rows: |
    clinic,booked,no_shows,avg_wait_min,satisfaction,clinicians
    Riverside,2140,171,18.4,4.52,9
    Hilltop,1385,194,31.7,3.91,5
    Downtown,3260,359,24.9,4.18,12
    Lakeview,915,46,11.2,4.76,4
  cases:
    - q: Where do patients wait longest?
      a: |
        Patients wait longest at **Hilltop**, about **«32 minutes¦37 minutes»** on average. Lakeview has the shortest wait at around 11 minutes.
    - q: satisfaction scores by clinic
      a: |
        | Clinic | Satisfaction |
        |---|---:|
        | Lakeview | 4.76 |
        | Riverside | «4.52¦4.25» |
        | Downtown | 4.18 |
        | Hilltop | 3.91 |

        The order matches wait times exactly: the shorter the wait, the higher the score.
    - q: How busy is Downtown?
      a: |
        Downtown is your busiest location, with **3,260 booked appointments** and **«12¦15» clinicians**. The average wait there is just under 25 minutes.
    - q: What's the no-show rate overall?
      a: |
        The overall no-show rate is **«10.0%¦9.5%»** (770 of 7,700 appointments). It ranges from 5.0% at Lakeview to 14.0% at Hilltop.
    - q: If each missed visit costs us $135, what are no-shows costing at Hilltop and Downtown?
      a: |
        No-shows at those two clinics cost about **«$74,655¦$76,455»** combined. Downtown accounts for roughly two-thirds of that.
    - q: What can we do about it?
      history: ["Which clinic has the worst no-show rate?", "Hilltop, at 14.0%."]
      a: |
        With «194¦359» missed appointments, Hilltop has plenty of room to improve. I'd try these first:

        1. **Send text reminders** 48 hours and 2 hours before each visit, with one-tap rescheduling.
        2. **Keep a same-day waitlist** to fill cancelled slots.
        3. **Work on the wait.** At nearly 32 minutes, it may be putting people off.

        Give it 6–8 weeks, then compare against the current 14% baseline.
- tool:
    function: get_card_summary
    card_last4: "6093"
    credit_limit: 7500.00
    current_balance: 2318.47
    statement_balance: 1864.22
    minimum_payment: 41.00
    payment_due: "2026-10-23"
    purchase_apr: 0.2274
    reward_points: 38420
    point_value_usd: 0.01
    recent_transactions:
      - {date: "2026-10-12", merchant: Greenfield Grocers, amount: 126.38}
      - {date: "2026-10-10", merchant: Metro Fuel, amount: 54.12}
      - {date: "2026-10-07", merchant: Harbor Electronics, amount: 189.99}
      - {date: "2026-10-03", merchant: Greenfield Grocers, amount: 83.76}
  cases:
    - q: When's my payment due?
      a: |
        Your payment is due **«Friday, October 23¦Thursday, October 22»**, 9 days from now. The minimum is $41.00, and your statement balance is $1,864.22.
    - q: What's my interest rate?
      a: |
        The purchase APR on your card ending in 6093 is **«22.74%¦24.74%»**.
    - q: Show my latest charges
      a: |
        Here are your four most recent transactions:

        | Date | Merchant | Amount |
        |---|---|---:|
        | Oct 12 | Greenfield Grocers | $126.38 |
        | Oct 10 | Metro Fuel | «$54.12¦$45.12» |
        | Oct 7 | Harbor Electronics | $189.99 |
        | Oct 3 | Greenfield Grocers | $83.76 |

        If anything looks unfamiliar, let me know and I can help you dispute it.
    - q: How much credit do I have left?
      a: |
        You have **«$5,181.53¦$5,635.78»** available. You're currently using about 31% of your $7,500 limit.
    - q: If I put all my points toward the statement, what's left to pay?
      a: |
        Your 38,420 points are worth **$384.20**, which would leave **«$1,480.02¦$1,408.02»** of your statement balance. Would you like me to redeem them?
    - q: Which of those should I pay to avoid interest?
      history: ["Why do I see two balances?", "The statement balance is what you owed when your last cycle closed. The current balance also includes $454.25 of newer purchases."]
      a: |
        Pay the **statement balance of «$1,864.22¦$1,846.22»** by October 23. The $454.25 in newer purchases will appear on your next statement, so you don't need to cover it yet.

        Setting up autopay for the statement balance is a good way to never miss it.
- docs:
    Memberships: |
      Off-Peak: £24.99 a month, entry weekdays 10:00-16:00 and weekends after 13:00. Core: £36.99 a month, entry at any time to your home club. Premier: £52.99 a month, all 38 clubs, pool and spa, and 4 guest passes a month. A joining fee of £20 applies to Off-Peak and Core.
    Freezing and cancelling: |
      You can freeze for 1 to 3 months a year at £6 a month. Medical freezes are free for up to 6 months with a doctor's note. Cancellation requires 30 days' notice.
    Classes and training: |
      Classes can be booked 8 days ahead. Cancel at least 4 hours before the start to avoid a £3 fee. Personal training is £45 for a single session or £380 for a pack of ten.
  cases:
    - q: When can I go with off-peak?
      a: |
        With Off-Peak, you can train **10am–«4pm¦6pm» on weekdays** and **after 1pm at weekends** [1].
    - q: What do I get with Premier?
      a: |
        Premier is **£52.99 a month** and includes [1]:

        - Access to all **«38¦48» clubs**
        - The pool and spa
        - **4 guest passes** every month

        There's no joining fee, either. 💪
    - q: I've broken my ankle. Can I pause?
      a: |
        Ouch, sorry to hear that! Yes, with a doctor's note you can freeze your membership **free of charge for up to «6 months¦3 months»** [2]. Wishing you a speedy recovery.
    - q: Total for my first year on Core?
      a: |
        Your first year on Core comes to **«£463.88¦£443.88»**, including the one-off £20 joining fee [1].
    - q: Is the PT pack worth it?
      a: |
        If you'll use all ten sessions, yes. The pack works out at **£38 a session** instead of £45, saving you **«£70¦£80»** overall [3].
    - q: And if I can't make it?
      history: ["I've booked spin for tomorrow at 6:30pm.", "Lovely, enjoy the class!"]
      a: |
        No problem, just cancel by **«2:30pm¦4:30pm» tomorrow** and you won't be charged. After that, there's a £3 late cancellation fee [3].
- rows: |
    service,deploys,failed_deploys,p95_latency_ms,uptime_pct,monthly_cost_usd
    checkout-api,64,5,412,99.91,8940.20
    search,38,1,186,99.98,14275.65
    auth,22,0,74,99.995,3120.00
    notifications,51,9,1340,99.42,2486.90
    media-worker,25,3,2875,99.76,11608.45
  cases:
    - q: Which service is slowest?
      a: |
        `media-worker` is the slowest, with a p95 latency of about **«2.9 seconds¦2.9 ms»**. `notifications` is next at 1.3 seconds, and the other three are all under 500 ms.
    - q: Who's missing the 99.9% uptime target?
      a: |
        Two services are below 99.9%:

        - `notifications`: **«99.42%¦99.24%»**
        - `media-worker`: **99.76%**

        `checkout-api` only just clears it at 99.91%, so I'd keep an eye on that one too.
    - q: most expensive service?
      a: |
        That's `search`, at roughly **«$14.3K¦$11.6K» per month**.
    - q: What's our change failure rate?
      a: |
        Your change failure rate is **«9%¦11%»**, with 18 failures across 200 deploys. Half of those came from `notifications`, where 17.6% of deploys failed.
    - q: What's the annual run rate for all of this?
      a: |
        The five services cost about $40.4K a month, which puts your annual run rate at roughly **«$485K¦$458K»**. `search` and `media-worker` together make up 64% of it.
    - q: Why that one first?
      history: ["What should the platform team focus on next sprint?", "I'd start with notifications."]
      a: |
        It's the weakest on both reliability measures. `notifications` had **«9¦12» failed deploys out of 51** and has the lowest uptime, at 99.42%.

        I'd add a canary stage (say, 5% of traffic for 15 minutes) with automatic rollback, then review the failures for a common cause.
- docs:
    Returns: |
      Most items can be returned within 45 days of delivery. Electronics must be returned within 15 days, and opened electronics carry a 12% restocking fee. In-store returns are free. For mail returns, $7.95 is deducted from the refund. Refunds post within 3 to 5 business days of inspection.
    Shipping: |
      Standard shipping (4-6 business days) is $5.99, or free on orders of $65 or more. Express (2 business days) is $14.99. Overnight is $27.99 for orders placed by 1 p.m. ET.
    Rewards: |
      Members earn 3 points per dollar. Every 500 points converts to a $10 reward. Points expire after 18 months without a purchase.
  cases:
    - q: How long do I have to return a jacket?
      a: |
        You have **«45 days¦30 days» from delivery** to return it. Returns are free in store, or you can mail it back for $7.95, which is deducted from your refund [1].
    - q: shipping options?
      a: |
        We offer three options [2]:

        - **Standard** (4–6 business days): $5.99, free on orders of $65+
        - **Express** (2 business days): «$14.99¦$12.99»
        - **Overnight:** $27.99 when you order by 1 PM ET

        Is there a date you need it by?
    - q: Do my points expire?
      a: |
        Only if you go **«18 months¦18 weeks»** without making a purchase [3].
    - q: I opened a $250 speaker that came last week and want to mail it back. What do I get?
      a: |
        You'd get **«$212.05¦$220.00»** back after the 12% restocking fee and return shipping [1]. If you can bring it to a store instead, you'll avoid the $7.95 mail charge.
    - q: My headphones were delivered October 6. Return deadline?
      a: |
        Your deadline is **«October 21¦November 20»**, since electronics have a 15-day return window [1].
    - q: Is there a way around that charge?
      history: ["My cart is $58.40. How much is shipping?", "Standard shipping on that order is $5.99."]
      a: |
        Yes! Add just **«$6.60¦$7.60»** more to reach $65 and standard shipping is free [2]. That's only a little more than the shipping itself, so it's a good excuse to pick up something small you need anyway.
- tool:
    function: track_shipment
    tracking_number: FR88204617
    status: in_transit
    pallets: 6
    total_weight_kg: 2730
    picked_up: "2026-10-09"
    original_eta: "2026-10-15"
    current_eta: "2026-10-19"
    delivery_window: "08:00-12:00"
    last_scan: {location: Leipzig hub, local_time: "2026-10-13 21:47"}
    delay_reason: trailer breakdown
    charges_eur: {linehaul: 1240.00, fuel_surcharge: 173.60, liftgate: 55.00}
    late_credit_percent_of_linehaul: 15
    expedite: {eta: "2026-10-16", fee_eur: 320}
  cases:
    - q: Where's my freight?
      a: |
        Shipment **FR88204617** is in transit and was last scanned at the **Leipzig hub** yesterday at **«9:47 PM¦7:47 PM»**. It's running behind because of a trailer breakdown.
    - q: When will it get here?
      a: |
        It's now expected on **«Monday, October 19¦Thursday, October 15», between 8 AM and noon**. I'm sorry for the delay!
    - q: How heavy is the load? Need to tell the dock.
      a: |
        The load is **6 pallets** weighing about **«2.7 tonnes¦27 tonnes»** in total.
    - q: What are the total charges?
      a: |
        The total is **«€1,468.60¦€1,413.60»**, which covers linehaul, the fuel surcharge and liftgate service. That's before any late-delivery credit.
    - q: Do I get anything back for the delay?
      a: |
        Yes. With delivery running 4 days late, the late credit comes to **«€186¦€220.29»**, or 15% of the linehaul charge. Would you like me to open a claim?
    - q: What would you do?
      history: ["If those pallets aren't here by the weekend we lose a Saturday shift, which costs us about €2,000.", "Understood. There is an expedite option on this shipment."]
      a: |
        **I'd expedite it.** The fee is «€320¦€230», far less than the roughly €2,000 a lost shift would cost, and it moves delivery up to **Friday, October 16**.

        Just say the word and I'll book it.
- rows: |
    property,units,occupied,avg_rent,arrears,open_work_orders
    Cedar Court,84,79,1465,8790.00,11
    Maple Heights,120,117,1820,5460.00,7
    The Foundry,56,47,2240,20160.00,23
    Willow Park,140,133,1290,12255.50,16
  cases:
    - q: Which building has the most unpaid rent?
      a: |
        **The Foundry** has the highest arrears at **«$20,160¦$21,060»**, even though it's your smallest property with 56 units. Willow Park is second at about $12.3K.
    - q: What's average rent at Maple Heights?
      a: |
        Average rent at Maple Heights is **«$1,820¦$1,465» per month**.
    - q: Open maintenance by property
      a: |
        Here are the open work orders:

        - **The Foundry:** 23
        - **Willow Park:** «16¦18»
        - **Cedar Court:** 11
        - **Maple Heights:** 7

        Would you like me to break these down by age or priority?
    - q: Portfolio occupancy?
      a: |
        The portfolio is **«94%¦96%» occupied**, with 376 of 400 units leased and 24 vacant. Maple Heights leads at 97.5%, while The Foundry lags at 83.9%.
    - q: How much are the Cedar Court vacancies costing us a year?
      a: |
        About **«$87,900¦$73,250» a year** if the 5 vacant units stay empty, based on the building's average rent of $1,465.
    - q: Would offering a free month be sensible there?
      history: ["How many vacancies does The Foundry have?", "It has 9 vacant units out of 56."]
      a: |
        It could be. A free month costs about **«$2,240¦$2,420» per lease**, which you'd recover if it fills a unit at least a month sooner.

        I'd try it on 3 or 4 of the 9 vacant units first. It's also worth clearing the 23 open work orders, since slow maintenance may be part of why people are leaving.
- docs:
    Tuition and fees 2026-27: |
      Undergraduate tuition is $385 per credit for residents and $910 per credit for non-residents. Every student pays a $240 services fee per semester. Lab courses add $65 each. Full-time status requires at least 12 credits.
    Spring 2027 dates: |
      Registration opens November 9, 2026 at 7:00 a.m. Payment is due January 8. Classes begin January 19. Courses dropped by January 26 are refunded 100%; by February 2, 60%; by February 9, 30%. There are no refunds after that.
    Merit scholarship: |
      The award is $2,750 per semester for up to eight semesters. To renew, students must keep a cumulative GPA of 3.25 and complete 30 credits each academic year, including summer.
  cases:
    - q: When can I sign up for spring classes?
      a: |
        Spring registration opens on **«November 9¦November 19» at 7:00 AM**. Payment is due January 8, and classes start January 19 [2].
    - q: What GPA keeps my scholarship?
      a: |
        You'll need a cumulative GPA of at least **«3.25¦3.5»**, and you must complete **30 credits** each academic year [3].
    - q: Explain the refund schedule
      a: |
        Your refund depends on when you drop the course [2]:

        | Drop by | Refund |
        |---|---|
        | Jan 26 | 100% |
        | Feb 2 | «60%¦50%» |
        | Feb 9 | 30% |

        After February 9, no refund is available, so it pays to decide early.
    - q: I'm a resident taking 15 credits with two labs. What's the semester cost?
      a: |
        Your semester would cost **«$6,145¦$6,080»**, including tuition, the services fee and both lab fees [1]. That's before any scholarships or financial aid.
    - q: What's the merit scholarship worth in total?
      a: |
        It's worth up to **«$22,000¦$11,000»** over four years, or $5,500 a year, as long as you keep meeting the renewal requirements [3].
    - q: So how many should I take in spring?
      history: ["I'm on the merit scholarship and taking 13 credits this fall.", "That keeps you full-time, but watch the annual credit requirement."]
      a: |
        You need **«17¦15» more credits** to reach 30 for the year [3]. That's a heavy load for one semester, so you might prefer **14 in spring and 3 in summer**, since summer courses count too.

        Your academic advisor can help you pick a manageable mix.
- rows: |
    category,q3_2025_sales,q3_2026_sales,q3_2026_units,return_rate
    Footwear,842300,968645,11420,0.142
    Outerwear,515800,464220,3185,0.087
    Accessories,228400,301488,14960,0.031
    Activewear,1104500,1192860,26510,0.096
    Kids,309000,296640,10230,0.058
  cases:
    - q: Top category last quarter?
      a: |
        **Activewear** was the top category in Q3 2026, with **«$1.19M¦$1.10M»** in sales on about 26,500 units.
    - q: What gets returned most?
      a: |
        **Footwear** has the highest return rate at **«14.2%¦1.42%»**, well above Activewear (9.6%) and Outerwear (8.7%). Accessories are returned least, at 3.1%.
    - q: How many accessories did we sell?
      a: |
        You sold nearly **«15,000¦16,000» units** of accessories in Q3, bringing in about $301K.
    - q: Year over year growth by category
      a: |
        | Category | Q3 2026 sales | YoY |
        |---|---:|---:|
        | Accessories | $301K | +32% |
        | Footwear | $969K | +15% |
        | Activewear | $1.19M | +8% |
        | Kids | $297K | −4% |
        | Outerwear | $464K | «−10%¦+10%» |

        Three of the five categories grew, with Accessories growing fastest.
    - q: And the business as a whole?
      a: |
        Total Q3 sales rose **«7.5%¦8.2%»** year over year, from $3.00M to **$3.22M**. Footwear contributed the most, adding about $126K.
    - q: Put that in one line for the exec update.
      history: ["How did Footwear do?", "Footwear sales grew 15% to $968,645, though 14.2% of it was returned."]
      a: |
        "Footwear grew «15%¦18%» year over year to $969K in Q3, but its 14% return rate remains the highest of any category."
- docs:
    Dental plan benefits: |
      Preventive care is covered at 100% with no deductible, including two cleanings per calendar year. Basic services such as fillings are covered at 80%, and major services such as crowns at 50%, after a $75 annual deductible per person. The plan pays up to $1,750 per person per year.
    Waiting periods and orthodontics: |
      There is no waiting period for preventive or basic care. Major services have a 6-month waiting period. Orthodontics is covered for children under 19 at 50%, up to a lifetime maximum of $1,200.
    Claims: |
      Submit out-of-network claims within 180 days of treatment. Most are processed in 15 business days. We recommend a pre-treatment estimate for work over $300. Member services: 1-800-555-0164, Monday to Friday, 8 a.m. to 7 p.m.
  cases:
    - q: What's my annual max?
      a: |
        Your plan pays up to **«$1,750¦$1,500» per person** each year [1].
    - q: Are braces covered for my 13-year-old?
      a: |
        Yes. Orthodontics is covered at **50%** for children under 19, up to a **lifetime maximum of «$1,200¦$1,750»** [2]. I'd ask the orthodontist for a pre-treatment estimate so you know your share up front [3].
    - q: How do I reach a person?
      a: |
        You can call Member Services at **«1-800-555-0164¦1-800-555-0146»**, Monday through Friday from 8 AM to 7 PM [3]. They'll be happy to help!
    - q: A crown is $1,275 and I haven't met my deductible. I've been on the plan for years, no claims this year. What do I pay?
      a: |
        You'd pay about **«$675¦$637.50»**, including your $75 deductible, and the plan would cover the rest [1].
    - q: The plan has paid $1,120 for me this year. How much is left?
      a: |
        You have **«$630¦$730»** of your annual maximum remaining for this year [1].
    - q: Should I hold off on the crown, then?
      history: ["My coverage started on July 1 this year.", "Thanks. You can already use preventive and basic care, but major services have a waiting period."]
      a: |
        If your dentist says it's safe to wait, yes. Your 6-month waiting period will be over on **«January 1, 2027¦December 1, 2026»**, and from then crowns are covered at 50% after the deductible [1][2].

        If you're in pain, though, please don't put off being seen.
- tool:
    function: describe_cluster
    cluster: prod-east
    version: "1.33.4"
    nodes: {ready: 14, not_ready: 2}
    price_per_node_hour_usd: 0.384
    cpu_cores: {allocatable: 112, requested: 91}
    memory_gib: {allocatable: 448, requested: 302}
    pods: {running: 386, pending: 17, crash_loop: 3}
    top_restarts: {deployment: invoice-renderer, restarts_24h: 47, reason: OOMKilled, memory_limit_mib: 512}
    certificate_expires: "2026-11-03"
  cases:
    - q: How's prod-east looking?
      a: |
        ⚠️ **prod-east is degraded.**

        - **Nodes:** 14 ready, 2 not ready
        - **Pods:** 386 running, «17¦27» pending, 3 crash-looping
        - **CPU:** 91 of 112 cores requested

        I'd check the two unhealthy nodes first, as they may explain the pending pods.
    - q: What keeps restarting?
      a: |
        `invoice-renderer` has restarted **«47¦74» times** in the last 24 hours. It's being OOMKilled at its 512 MiB memory limit.
    - q: which version are we on
      a: |
        prod-east is running version **«1.33.4¦1.34.3»**.
    - q: How much headroom do we have?
      a: |
        You have **21 CPU cores** and **«146 GiB¦156 GiB» of memory** unrequested. CPU is the tighter constraint, at 81% requested versus 67% for memory.
    - q: What would 4 more nodes cost for 30 days?
      a: |
        Four extra nodes running around the clock for 30 days would cost about **«$1,106¦$276»**, not counting storage or network charges.
    - q: Anything else I should get ahead of?
      history: ["I've raised the invoice-renderer limit to 1 GiB.", "Good, that doubles its memory and should stop the restarts."]
      a: |
        Yes, the cluster certificate expires on **November 3**, just **«20 days¦30 days»** from now. I'd rotate it this week or next.

        Also watch `invoice-renderer` for the next day or so. If it hits the new 1 GiB limit too, you're probably looking at a memory leak.
- rows: |
    week_start,tickets_opened,tickets_solved,median_first_reply_min,csat_pct
    2026-09-07,1184,1162,42,91.3
    2026-09-14,1240,1205,47,90.8
    2026-09-21,1712,1398,96,84.6
    2026-09-28,1455,1530,71,87.2
    2026-10-05,1209,1341,38,92.1
  cases:
    - q: What was CSAT last week?
      a: |
        CSAT was **«92.1%¦91.3%»** for the week of October 5, the highest of the five weeks shown.
    - q: When was the spike?
      a: |
        Volume peaked in the week of **«September 21¦September 28»**, when **1,712 tickets** came in. Median first reply time climbed to 96 minutes, and CSAT dipped to 84.6%.
    - q: Are reply times recovering?
      a: |
        Yes, they've fully recovered. Median first reply time went from 96 minutes at the peak to 71 the following week, and was down to **«38 minutes¦28 minutes»** last week. That's faster than before the spike.
    - q: Did the backlog grow over the period?
      a: |
        Yes, it grew by **«164¦146» tickets**: 6,800 were opened and 6,636 solved. The good news is that the team has cleared 207 more than came in over the last two weeks.
    - q: Last week's volume vs the week before?
      a: |
        New tickets **«fell 16.9%¦fell 20.3%»**, from 1,455 to 1,209.
    - q: How should we prepare for the next one?
      history: ["That spike was our pricing change. We had 12 agents on that week.", "That works out to about 143 new tickets per agent."]
      a: |
        Your 12 agents solved «1,398¦1,530» tickets that week, so you'd need about **15 agents** to keep up with a similar surge.

        It would also help to:

        - Publish an FAQ before the announcement
        - Prepare saved replies for the top 5 questions
        - Stagger the customer emails over 3–4 days
- docs:
    Car hire rates: |
      Daily rates: Compact €39, Estate €54, SUV €72. Each rental includes 250 km per day, and extra distance costs €0.28 per km. Drivers aged 21 to 24 pay a young driver fee of €16 per day. An additional driver is €9 per day.
    Cover and deposit: |
      The standard damage excess is €1,400. Full Cover costs €19 per day and reduces the excess to zero. We hold a deposit of €500 on a credit card, or €150 with Full Cover, and release it within 10 working days.
    Returning the car: |
      There is a 29-minute grace period, after which an extra day is charged. Missing fuel is charged at €2.65 per litre plus a €22 service fee. Cancellation is free up to 48 hours before pick-up.
  cases:
    - q: How big is the deposit?
      a: |
        We hold **«€500¦€1,400»** on your credit card, or just **€150** if you take Full Cover. It's released within 10 working days [2].
    - q: I'm 23. Can I rent?
      a: |
        Yes, you can! Drivers aged 21–24 just pay a young driver fee of **«€16 per day¦€16 per rental»** [1].
    - q: Is mileage unlimited?
      a: |
        No, your rental includes **«250 km¦250 miles» per day**. Anything beyond that is charged at €0.28 per km [1].
    - q: Estate for 5 days with full cover, how much?
      a: |
        That comes to **«€365¦€289»** for the five days, with no damage excess and 1,250 km included [1][2]. Would you like to add a second driver?
    - q: What if I bring it back 20 litres short?
      a: |
        You'd be charged **«€75¦€53»** in total, including the €22 service fee [3]. Filling up just before you return it will almost certainly be cheaper.
    - q: My plans might change. How long can I wait to decide?
      history: ["I've booked a Compact for pick-up on Saturday 24 October at 10:00.", "Great, you're all set for 24 October."]
      a: |
        You can cancel for free until **10:00 on «Thursday 22 October¦Friday 23 October»**, 48 hours before pick-up [3]. I'd set a reminder for the evening before, just in case.
