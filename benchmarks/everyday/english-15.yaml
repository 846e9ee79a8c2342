# Model-written and model-labelled.
- docs:
    Meal kit pricing: |
      The 2-person box costs $10.50 per serving and the 4-person box $8.75 per serving. Choose 2 to 5 recipes a week. Delivery is $9.99 per box. Premium recipes add $5.50 per serving.
    Managing deliveries: |
      Skip or change a box up to 5 days before delivery. Boxes stay cold for 36 hours. Refer a friend and you receive a $45 credit.
  cases:
    - q: "Family of four, three recipes a week. What's the weekly cost?"
      a: |
        Your weekly box would be **«$114.99¦$104.99»** including delivery. That covers 12 servings at $8.75 each [1].
    - q: "Price per serving for two people?"
      a: |
        The 2-person box is **«$10.50¦$8.75» per serving**, plus $9.99 for delivery. You can choose 2 to 5 recipes each week [1].
    - q: "I won't be home until the evening. Should I skip the box?"
      a: |
        There's no need to skip it. Boxes stay cold for **«36 hours¦36 days»** [2], so it'll be fine until evening. Just put everything in the fridge when you get in.
    - q: "Do you have a referral bonus?"
      a: |
        Yes! You'll receive a **«$45¦$54» credit** when you refer a friend [2]. Is there anything else I can help with?
    - q: "What's the cutoff to skip a week?"
      a: |
        You can skip or change a box up to **«5¦3» days before delivery** [2]. After that, the order goes ahead as planned.
- rows: |
    month,starting_mrr,new_mrr,expansion_mrr,churned_mrr,ending_mrr
    2026-07,412000,28400,9600,14800,435200
    2026-08,435200,24900,12300,19700,452700
    2026-09,452700,33600,15100,13400,488000
  cases:
    - q: "What's our MRR now?"
      a: |
        MRR ended September at **«$488,000¦$448,000»**, up from $452,700 at the end of August. Want a breakdown of what drove it?
    - q: "What's that as ARR?"
      history:
        - "What was MRR at the end of September?"
        - "It was $488,000."
      a: |
        That's an annual run rate of about **«$5.86M¦$58.6M»**, based on September's closing MRR of $488,000.
    - q: "How much did MRR grow over Q3?"
      a: |
        MRR grew by **$76,000** over the quarter, an increase of **«18.4%¦15.6%»** from the $412,000 you started July with.
    - q: "Worst month for churn?"
      a: |
        **August** was the worst, with **«$19,700¦$14,800»** in churned MRR. It improved to $13,400 in September.
    - q: "Break down September"
      a: |
        Here's how MRR moved in September:

        | Movement | Amount |
        |---|---:|
        | New | +$33,600 |
        | Expansion | «+$15,100¦+$17,800» |
        | Churn | −$13,400 |
        | **Ending MRR** | **$488,000** |
- docs:
    Webhook delivery: |
      Your endpoint must respond within 8 seconds. Failed deliveries are retried up to 6 times, 15 minutes apart. An endpoint is disabled after 72 hours of continuous failure. Payloads are at most 256 KB.
    Webhook limits: |
      Sandbox projects can register 3 endpoints and production projects 20. Event logs are kept for 45 days. Signatures are valid for 300 seconds.
  cases:
    - q: "My handler takes 12 seconds and events keep failing. What should I do?"
      a: |
        Your endpoint has to respond within **«8 seconds¦8 milliseconds»** [1], so a 12-second handler will time out. Acknowledge the event right away and move the processing to a background queue.
    - q: "How long do retries go on for?"
      a: |
        Retries continue for about **«90¦75» minutes** after the first failure, since we make up to 6 more attempts, 15 minutes apart [1].
    - q: "How many endpoints can I have in prod?"
      a: |
        Production projects can register up to **«20¦3» endpoints** [2]. Each one receives payloads of at most 256 KB [1].
    - q: "How far back do the logs go?"
      a: |
        Event logs are kept for **«45¦90» days** [2]. If you need a longer history, store the events on your side as they arrive.
    - q: "Max payload?"
      a: |
        Webhook payloads are at most **«256 KB¦265 KB»** [1], so make sure your server accepts request bodies of at least that size.
- rows: |
    platform,dau,mau,avg_session_min,crash_free_pct
    iOS,148200,494000,7.8,99.72
    Android,196500,786000,6.4,98.91
    Web,61300,408700,12.6,99.95
  cases:
    - q: "How many monthly users on Android?"
      a: |
        Android has **«786K¦7.86M» monthly active users**, the most of any platform. iOS has 494K and web about 409K.
    - q: "Stickiness by platform?"
      a: |
        iOS users come back most often, measured by DAU/MAU:

        - **iOS:** 30%
        - **Android:** «25%¦28%»
        - **Web:** 15%
    - q: "Where are sessions longest?"
      a: |
        Sessions are longest on **web**, averaging **12.6 minutes**. That compares with «7.8¦6.4» minutes on iOS, the better of the two mobile apps.
    - q: "Combined mobile DAU?"
      a: |
        iOS and Android together have **«344,700¦347,400» daily active users**, about 85% of the total across platforms.
    - q: "Which app needs stability work?"
      a: |
        I'd prioritise **Android**. Its crash-free rate is **«98.91%¦97.40%»**, against 99.72% on iOS, and it also has your largest daily audience.
- docs:
    Credit card terms: |
      The annual fee is $95, waived in the first year. The purchase APR is 21.49%. Balance transfers have 0% APR for 15 months, with a 3% fee. The late payment fee is up to $32.
    Cash back: |
      Earn 4% on groceries on up to $6,000 a year, 2% on gas and 1% on everything else. New cardholders get a $200 bonus after spending $1,500 in the first 3 months.
  cases:
    - q: "What's the interest rate?"
      a: |
        The purchase APR is **«21.49%¦24.19%»**. Balance transfers get 0% for 15 months, with a 3% transfer fee [1].
    - q: "Fee to transfer $4,800?"
      a: |
        Transferring $4,800 would cost **«$144¦$124»**, bringing the balance to $4,944. You'd then pay no interest on it for 15 months [1].
    - q: "How do I get the signup bonus?"
      a: |
        Spend **«$1,500¦$6,000» in your first 3 months** and you'll receive the $200 bonus [2]. The annual fee is also waived for the first year [1].
    - q: "Does that cover the annual fee?"
      history:
        - "I spend $400 a month on groceries. What would I earn?"
        - "You'd earn $192 a year at 4% cash back."
      a: |
        Yes. Your $192 in grocery cash back covers the $95 fee and leaves you **«$97 a year¦$97 a month»** ahead. In the first year, the fee is waived anyway [1].
    - q: "What if I pay late?"
      a: |
        A late payment can cost **up to «$32¦$40»** [1]. Setting up autopay for at least the minimum is an easy way to avoid it.
- rows: |
    stage,candidates,avg_days_in_stage
    Applied,2480,4.5
    Phone screen,372,6.2
    Technical interview,155,9.8
    Final round,62,5.1
    Offer,25,3.4
    Hired,19,
  cases:
    - q: "Offer acceptance rate?"
      a: |
        Your offer acceptance rate is **«76%¦81%»**, with 19 hires from 25 offers. Candidates spend 3.4 days at the offer stage on average.
    - q: "Where's the bottleneck?"
      a: |
        The **technical interview** is the slowest stage, taking **«9.8 days¦9.8 weeks»** on average. The phone screen is next at 6.2 days.
    - q: "How many people applied?"
      a: |
        You received **«2,480¦2,840» applications**. Of those, 372 reached a phone screen and 19 were eventually hired.
    - q: "What share of applicants get a phone screen?"
      a: |
        About **15%** of applicants get a phone screen: «372¦155» out of 2,480. That's the steepest drop anywhere in the funnel.
    - q: "How many made the final round?"
      a: |
        **«62¦74» candidates** reached the final round, and 25 of them went on to receive an offer. Would you like the full funnel?
- tool: {"ticket": {"id": 48213, "subject": "Duplicate charge on annual renewal", "priority": "high", "status": "pending_refund", "created": "2026-10-08", "replies": 6, "first_response_minutes": 37}, "refund": {"amount_cents": 34800, "currency": "USD", "initiated": "2026-10-13", "expected_business_days": "5-10", "card_last4": "7302"}, "goodwill_credit_cents": 2500}
  cases:
    - q: "How much is being refunded?"
      a: |
        You're being refunded **«$348.00¦$34,800»** for the duplicate charge. It was issued on October 13 to your card ending in 7302.
    - q: "When will I see the money?"
      a: |
        The refund was started on October 13 and should reach your card within **«5–10¦3–5» business days**. I can check on it again if it hasn't arrived by then.
    - q: "What's the total with the credit?"
      a: |
        Including the $25 goodwill credit, you're getting **«$373¦$363»** in total, of which $348 goes back to your card.
    - q: "What's my ticket number?"
      a: |
        Your ticket is **#«48213¦48231»**, opened on October 8. It's marked high priority and is now just waiting for the refund to complete.
    - q: "How long has this been open?"
      a: |
        The ticket has been open for **6 days**, since «October 8¦October 13». Our team first responded within 37 minutes.
- docs:
    Rail passes: |
      A 4-day flexible pass costs €212, a 7-day pass €287 and a 15-day pass €399. Travellers under 28 get 25% off. Children under 12 travel free with an adult. Passes must be activated within 11 months of purchase.
    Reservations and refunds: |
      High-speed trains need a €14 seat reservation. A night train couchette costs €37. Unused passes are refundable, minus a 15% fee.
  cases:
    - q: "How much is the 7-day pass?"
      a: |
        The 7-day pass costs **«€287¦€278»** for an adult. Travellers under 28 get 25% off, and children under 12 ride free with an adult [1].
    - q: "I'm 24. Price for the 4-day?"
      a: |
        At 24 you qualify for the 25% youth discount, so the 4-day pass costs **«€159¦€169»** instead of €212 [1].
    - q: "Do I pay extra on fast trains?"
      a: |
        Yes, high-speed trains require a seat reservation, which costs **«€14¦€37»** on top of the price of your pass [2].
    - q: "How soon must I start using it?"
      a: |
        You have **«11 months¦11 weeks»** from the purchase date to activate your pass [1], so it's fine to buy well ahead of your trip.
    - q: "What if I end up not going?"
      history:
        - "I'm thinking of the 15-day pass."
        - "The 15-day pass is €399."
      a: |
        As long as the pass is unused, you can return it for a refund minus a **«15%¦20%» fee** [2]. On your €399 pass, you'd get back €339.15.
- rows: |
    line,units_produced,defects,downtime_min,target_units
    Line A,48600,729,310,50000
    Line B,52400,419,145,50000
    Line C,37500,1125,820,45000
  cases:
    - q: "Defect rate on Line C?"
      a: |
        Line C has a **«3.0%¦0.3%»** defect rate, double that of Line A (1.5%) and well above Line B (0.8%).
    - q: "Which line hit target?"
      a: |
        Only **Line B** hit its target, producing **«52,400¦48,600» units** against a goal of 50,000. It also had the least downtime.
    - q: "How far short of the plant target were we?"
      a: |
        The plant finished **«6,500¦8,900» units** short overall, producing 138,500 against a combined target of 145,000.
    - q: "Downtime by line?"
      a: |
        Line C lost by far the most time:

        - **Line C:** «820¦280» minutes
        - **Line A:** 310 minutes
        - **Line B:** 145 minutes
    - q: "How many defects on A?"
      a: |
        Line A recorded **«729¦655» defects** out of 48,600 units produced. Would you like to compare it with the other lines?
- docs:
    Robot vacuum specifications: |
      The R5 runs for 110 minutes, has a 400 ml bin and costs $279. The R8 runs for 180 minutes, has a 550 ml bin and costs $449. Both recharge in 4 hours and climb thresholds up to 18 mm.
    Care and warranty: |
      Replace the filter every 2 months; a 3-pack costs $21. The warranty is 24 months for the robot and 12 months for the battery.
  cases:
    - q: "Battery life on the R8?"
      a: |
        The R8 runs for up to **«180¦110» minutes** on a full charge, and takes about 4 hours to recharge [1].
    - q: "What will filters cost me per year?"
      a: |
        Filters will cost about **«$42¦$63» a year**. You'll need six, replacing one every 2 months, and they come in 3-packs for $21 [2].
    - q: "Can it get over door sills?"
      a: |
        Yes, both models can climb thresholds up to **«18 mm¦18 cm»** high [1]. For anything taller, you may need a small ramp.
    - q: "Which one for a small flat?"
      a: |
        The **R5** should be plenty. It runs for 110 minutes and costs **«$279¦$297»**, which is $170 less than the R8 [1].
    - q: "How long is the warranty?"
      a: |
        The robot itself is covered for **«24¦36» months**, and the battery is covered separately for 12 months [2].
- rows: |
    clinic,appointments,no_shows,avg_wait_min,satisfaction
    Northgate,3840,307,14,4.5
    Harbour Street,2950,354,27,3.9
    Westfield,4410,265,11,4.7
    Hillside,1800,162,19,4.3
  cases:
    - q: "Highest no-show rate?"
      a: |
        **Harbour Street** has the highest no-show rate at **«12%¦14%»**, about twice that of Westfield (6%).
    - q: "Busiest clinic?"
      a: |
        **Westfield** is the busiest, with **«4,410¦4,140» appointments**. Despite that, it has the shortest average wait, at 11 minutes.
    - q: "How long do people wait at Hillside?"
      a: |
        Patients at Hillside wait **«19¦27» minutes** on average, and they give the clinic a satisfaction score of 4.3.
    - q: "Total appointments?"
      a: |
        The four clinics had **«13,000¦130,000» appointments** in total, and 1,088 of them were no-shows, or about 8.4%.
    - q: "Is satisfaction low there too?"
      history:
        - "Which clinic has the longest wait?"
        - "Harbour Street, at 27 minutes on average."
      a: |
        Yes. Along with that 27-minute wait, Harbour Street has the lowest satisfaction score, at **«3.9¦3.4»**. The others range from 4.3 to 4.7.
- docs:
    Overtime and shifts: |
      Hours beyond 40 in a week are paid at 1.5 times the base rate. Night shifts (10 PM to 6 AM) earn an extra $2.25 per hour. On-call duty pays $175 per week. Employees must have 11 hours of rest between shifts.
    Referral bonuses: |
      The bonus is $1,200 for hourly roles and $3,500 for salaried roles. It is paid after the new hire completes 90 days.
  cases:
    - q: "I make $24 an hour and worked 46 hours. Gross pay?"
      a: |
        Your gross pay for the week is **«$1,176¦$1,104»**: $960 for regular hours and $216 for 6 hours of overtime [1].
    - q: "What's the night differential?"
      a: |
        Night shifts, from 10 PM to 6 AM, earn an extra **«$2.25 per hour¦$2.25 per shift»** on top of your base rate [1].
    - q: "What do I get for referring a salaried engineer?"
      a: |
        You'd receive **«$3,500¦$1,200»** for a salaried referral. It's paid once your referral has completed 90 days in the job [2].
    - q: "On-call pay?"
      a: |
        On-call duty pays **«$175¦$157» per week** [1]. Let me know if you'd like the overtime or night shift rates too.
    - q: "I finish at 11 PM and I'm scheduled for 7 AM. Is that OK?"
      a: |
        No. That gives you only 8 hours off, and the policy requires **«11¦12» hours** of rest between shifts [1]. I'd ask your manager to move your start time.
- rows: |
    country,customers,revenue_eur,yoy_growth_pct
    Germany,8420,3157500,14.2
    France,6175,2099500,8.7
    Spain,3890,1089200,22.5
    Italy,3240,939600,-3.8
    Netherlands,2715,1140300,11.1
  cases:
    - q: "How is Italy doing?"
      a: |
        Italy generated about **€940K** from 3,240 customers, with revenue **«down 3.8%¦up 3.8%»** year over year. It's your smallest market by revenue.
    - q: "Fastest-growing market?"
      a: |
        **Spain** is growing fastest, up **«22.5%¦14.2%»** year over year to about €1.09M. Would you like the full ranking?
    - q: "Germany's share of revenue?"
      a: |
        Germany accounts for about **«37%¦42%»** of revenue, contributing €3.16M of the €8.43M total across the five countries.
    - q: "Where is revenue per customer highest?"
      a: |
        The **Netherlands** leads with **«€420¦€402» per customer**, ahead of Germany at €375 and France at €340.
    - q: "How many French customers?"
      a: |
        You have **«6,175¦5,830» customers** in France, your second-largest market, with revenue of roughly €2.1M.
- docs:
    Observatory visits: |
      Evening tours cost $26 for adults and $14 for children aged 6 to 15. Tours last 2 hours and take up to 30 guests. The summit is at 2,340 m, and night temperatures can drop to -5°C.
    Private telescope hire: |
      The 0.6 m telescope can be hired for $165 per hour, with a minimum of 3 hours. Bookings are refunded in full if cloud cover exceeds 70%.
  cases:
    - q: "Two adults and three kids, ages 7 to 12?"
      a: |
        Tickets for your family would come to **«$94¦$80»**, at $26 per adult and $14 per child. The tour lasts 2 hours [1].
    - q: "What should I wear?"
      a: |
        Dress warmly, with layers, a hat and gloves. The summit is at 2,340 m, and night temperatures can drop to **«−5°C¦5°C»** [1].
    - q: "What if it's cloudy on my telescope night?"
      a: |
        You'll get a full refund if cloud cover exceeds **«70%¦50%»** [2]. Would you like to know more about private hire?
    - q: "Cheapest private session?"
      a: |
        The shortest private session is 3 hours, so the minimum you'd pay for the 0.6 m telescope is **«$495¦$459»** [2].
    - q: "How much is a child's ticket?"
      a: |
        Tickets for children aged 6 to 15 cost **«$14¦$26»** [1]. Each evening tour is limited to 30 guests, so it's worth booking ahead.
- tool: {"cluster": "analytics-prod", "period": "2026-09", "currency": "USD", "total_cost": 18742.35, "previous_month_cost": 16297.7, "by_service": {"compute": 11245.4, "storage": 4310.15, "network": 2186.8, "support": 1000.0}, "idle_instances": 9, "estimated_monthly_savings": 1620, "avg_cpu_utilization": 0.34}
  cases:
    - q: "What was last month's cloud bill?"
      a: |
        The September bill for `analytics-prod` was **«$18,742.35¦$17,842.35»**. Compute was the largest item, at about $11,245.
    - q: "How much did it go up?"
      a: |
        Costs rose by **$2,444.65**, or about **«15%¦13%»**, from $16,297.70 in August. Would you like to see the breakdown by service?
    - q: "What did storage cost?"
      a: |
        Storage cost **«$4,310.15¦$2,186.80»** in September, making it your second-largest expense on this cluster after compute.
    - q: "How can we cut it?"
      a: |
        Start by shutting down the **9 idle instances**, which would save an estimated **«$1,620 a month¦$1,620 a year»**. With CPU utilization averaging 34%, it's also worth trying smaller instance sizes.
    - q: "How busy are the machines?"
      a: |
        They're fairly lightly used. Average CPU utilization was **«34%¦47%»** in September, and 9 instances were flagged as idle.
- rows: |
    reason,returns,refund_value
    Wrong size,1462,84796
    Changed mind,688,46784
    Damaged in transit,301,27391
    Not as described,215,13330
    Arrived late,134,7772
  cases:
    - q: "Top return reason?"
      a: |
        **Wrong size** is the top reason, with **«1,462¦1,642» returns** and $84,796 refunded. "Changed mind" is second with 688.
    - q: "What percent is sizing?"
      a: |
        Sizing accounts for about **«52%¦58%»** of all 2,800 returns, more than every other reason put together.
    - q: "What do damaged goods cost us?"
      a: |
        Items damaged in transit cost you **«$27,391¦$13,330»** in refunds across 301 returns, the third-largest amount.
    - q: "Total refunded?"
      a: |
        You refunded about **«$180K¦$1.8M»** in total, which averages out to roughly $64 for each return.
    - q: "Do late deliveries cause many returns?"
      a: |
        Not many. Late arrival led to **«134¦190» returns** worth $7,772, making it the least common of the five reasons.
- docs:
    Self-storage units: |
      A 25 sq ft unit costs $58 a month, a 50 sq ft unit $89 and a 100 sq ft unit $147. Climate control adds $22 a month. The first month's rent is half price. A 50 sq ft unit holds the contents of a studio apartment.
    Access and payments: |
      The gate is open from 6 AM to 10 PM. A $20 late fee applies after 5 days. Insurance costs $13 a month for $3,000 of coverage. Give 10 days' notice to move out.
  cases:
    - q: "What size do I need for a studio?"
      a: |
        I'd go with the **50 sq ft unit**, which holds a studio apartment's contents. It costs **«$89¦$58» a month**, and your first month is half price [1].
    - q: "Largest unit with climate control and insurance, regular monthly price?"
      a: |
        The 100 sq ft unit with climate control and insurance comes to **«$182¦$172» a month** at the regular rate [1][2].
    - q: "When can I get in?"
      a: |
        The gate is open from **6 AM to «10 PM¦9 PM»** [2], so you can visit your unit any time between those hours.
    - q: "What does the insurance cover?"
      a: |
        Insurance gives you **«$3,000¦$30,000» of coverage** for $13 a month [2]. Would you like to include it in a quote?
    - q: "Rent for six months in the smallest unit?"
      a: |
        Six months in the 25 sq ft unit would cost **«$319¦$391»**, including the half-price first month of $29 [1].
- rows: |
    course,enrolled,completed,avg_score,price
    SQL Basics,4260,2769,84.2,49
    Python for Analysts,3180,1590,78.6,79
    Dashboard Design,1525,1098,88.9,59
    Statistics Refresher,940,376,71.3,39
  cases:
    - q: "Best completion rate?"
      a: |
        **Dashboard Design** has the best completion rate at **«72%¦78%»**, followed by SQL Basics at 65%. Statistics Refresher is last at 40%.
    - q: "Most popular course?"
      a: |
        **SQL Basics** is the most popular, with **«4,260¦4,620» enrollments**. Python for Analysts comes next with 3,180.
    - q: "What did Python bring in at list price?"
      a: |
        At its $79 list price, Python for Analysts brought in about **«$251K¦$25.1K»**, the most of any course.
    - q: "Average score in statistics?"
      a: |
        Learners in Statistics Refresher averaged **«71.3¦78.6»**, the lowest of the four courses. Dashboard Design was highest at 88.9.
    - q: "How many people is that?"
      history:
        - "What's the completion rate for SQL Basics?"
        - "SQL Basics has a 65% completion rate."
      a: |
        That 65% is **«2,769¦2,905» learners** who finished SQL Basics, out of the 4,260 who enrolled.
- docs:
    E-signature plans: |
      Personal costs $12 a month and includes 8 envelopes. Professional costs $36 a month and includes 60 envelopes. Extra envelopes cost $1.75 each on either plan. Nonprofits get 30% off.
    Document limits: |
      An envelope can hold up to 35 MB and have up to 25 recipients. Unsigned envelopes expire after 90 days. Completed documents are stored for 7 years.
  cases:
    - q: "How long do you keep signed documents?"
      a: |
        Completed documents are stored for **«7 years¦7 months»**. Envelopes that haven't been signed expire after 90 days [2].
    - q: "I send about 30 a month. Which plan is cheaper?"
      a: |
        **Professional** is cheaper for you, at $36 a month. On Personal, 30 envelopes would cost **«$50.50¦$64.50»** once you add the extras at $1.75 each [1].
    - q: "How many signers can I add?"
      a: |
        You can add up to **«25¦35» recipients** to a single envelope [2]. Would you like to know about file size limits too?
    - q: "Nonprofit price for Professional?"
      a: |
        With the 30% nonprofit discount, Professional costs **«$25.20¦$22.50» a month** and still includes 60 envelopes [1].
    - q: "What's in the Personal plan?"
      a: |
        The Personal plan costs **$12 a month** and includes **«8¦5» envelopes**. Any extra envelopes are $1.75 each [1].
- rows: |
    block,variety,hectares,tonnes_harvested,brix
    Hilltop,Pinot Noir,4.5,27.0,24.1
    Creekside,Chardonnay,6.2,52.7,22.8
    Long Row,Syrah,3.8,26.6,25.3
    Stone Wall,Riesling,2.5,23.5,20.6
  cases:
    - q: "Best yield per hectare?"
      a: |
        **Stone Wall** (Riesling) had the best yield, at **«9.4¦9.9» tonnes per hectare**. Creekside followed at 8.5, and Hilltop was lowest at 6.0.
    - q: "How much Chardonnay did we pick?"
      a: |
        You picked **«52.7 tonnes¦52.7 kg»** of Chardonnay from the 6.2-hectare Creekside block, your largest harvest of any variety.
    - q: "Which fruit was ripest?"
      a: |
        The **Syrah** from Long Row had the highest sugar level, at **«25.3¦24.1» °Brix**. The Riesling was lowest at 20.6.
    - q: "Total harvest?"
      a: |
        The harvest totalled **«129.8¦128.9» tonnes** from 17 hectares, an average of about 7.6 tonnes per hectare.
    - q: "How big is the Pinot block?"
      a: |
        The Hilltop block of Pinot Noir covers **«4.5¦5.1» hectares** and produced 27 tonnes at 24.1 °Brix.
- docs:
    Home broadband: |
      Fibre 150 offers 150 Mbps for £29 a month. Fibre 500 offers 500 Mbps for £38 a month. Gigabit offers 940 Mbps for £52 a month. All contracts last 18 months. Setup costs £35.
    Faults and leaving: |
      If your service is down for more than 2 working days, you receive £9.40 for each further day. A missed engineer appointment is compensated with £31. Leaving early costs £16 for each remaining month.
  cases:
    - q: "How fast is the top package?"
      a: |
        Our fastest package is **Gigabit**, with speeds of **«940 Mbps¦940 Gbps»**. It costs £52 a month on an 18-month contract [1].
    - q: "I have 7 months left. Cost to leave?"
      a: |
        With 7 months remaining, your early exit fee would be **«£112¦£102»**, at £16 for each month left on the contract [2].
    - q: "The engineer never turned up. Do I get anything?"
      a: |
        I'm sorry about that. You're entitled to **«£31¦£35»** in compensation for the missed appointment [2]. Would you like help rebooking?
    - q: "What's that over the whole contract?"
      history:
        - "How much is Fibre 500?"
        - "Fibre 500 is £38 a month."
      a: |
        Over the full 18 months, Fibre 500 comes to **«£719¦£791»**, including the one-off £35 setup fee [1].
    - q: "Cheapest package?"
      a: |
        The cheapest is **Fibre 150** at **«£29¦£24» a month** for 150 Mbps, plus a one-off £35 setup fee [1].
- rows: |
    week_starting,chats,resolved_by_bot,escalated,avg_handle_sec
    2026-09-14,6240,3744,2496,412
    2026-09-21,6580,4145,2435,398
    2026-09-28,7110,4622,2488,385
    2026-10-05,6900,4692,2208,371
  cases:
    - q: "How many chats last week?"
      a: |
        There were **«6,900¦7,110» chats** in the week starting October 5. The bot resolved 4,692 of them, and 2,208 were escalated.
    - q: "Is the bot getting better?"
      a: |
        Yes. Its resolution rate rose from **60%** in the week of September 14 to **68%** last week, a gain of «8¦12» percentage points.
    - q: "What's handle time now?"
      a: |
        Average handle time was **«371 seconds¦371 minutes»** last week, down from 412 seconds in the week of September 14.
    - q: "Peak week?"
      a: |
        The week of **September 28** was the busiest, with **«7,110¦7,710» chats**, of which 2,488 were escalated to an agent.
    - q: "Can we cut agent hours yet?"
      a: |
        I'd wait a few more weeks. Escalations fell to **«2,208¦1,950»** last week, but they were above 2,400 in each of the three weeks before, so it's too early to call it a trend.
- rows: |
    route,riders,fare_revenue,operating_cost,on_time_pct
    Harbour ferry,58400,262800,219000,94.5
    Island ferry,21750,326250,375000,88.2
    River shuttle,34900,104700,139600,96.8
  cases:
    - q: "Does the island ferry make money?"
      a: |
        No. Its operating result was **«−$48,750¦+$48,750»**, with $326,250 in fares against $375,000 in operating costs.
    - q: "Which route has the most riders?"
      a: |
        The **Harbour ferry** carries the most, with **«58,400¦54,800» riders**. The River shuttle is second with 34,900.
    - q: "Most punctual?"
      a: |
        The **River shuttle** is the most punctual, running on time **«96.8%¦94.5%»** of the time. The Island ferry is last at 88.2%.
    - q: "What fare would the shuttle need to break even?"
      history:
        - "What's the average fare on the river shuttle?"
        - "It averages $3.00 per rider."
      a: |
        It would need to average **«$4.00¦$3.75» per rider**, up from the current $3.00, assuming ridership holds at 34,900.
    - q: "What does the harbour route cost to run?"
      a: |
        The Harbour ferry costs **«$219,000¦$236,000»** to operate and takes in $262,800 in fares, making it the only profitable route.
- docs:
    Business card printing: |
      250 cards cost $24, 500 cards cost $39 and 1,000 cards cost $62. A matte laminate adds $11 per order. Standard production takes 4 business days; next-day production costs $18 extra.
    Artwork requirements: |
      Upload a PDF of at least 300 DPI with a 3 mm bleed. Files can be up to 75 MB.
  cases:
    - q: "500 laminated cards with next-day production?"
      a: |
        That order comes to **«$68¦$57»**, including the matte laminate and next-day production [1]. Would you like the artwork requirements too?
    - q: "My design gets cut off at the edges. How do I fix it?"
      a: |
        Extend your background to include a **«3 mm¦3 cm» bleed** on every side, then export it again as a PDF at 300 DPI or higher [2].
    - q: "How big can my file be?"
      a: |
        Your file can be up to **«75 MB¦100 MB»**. It should be a PDF with a resolution of at least 300 DPI [2].
    - q: "Would doubling it be much more?"
      history:
        - "How much are 500 cards?"
        - "500 cards cost $39."
      a: |
        Not much. 1,000 cards cost **«$62¦$24»**, only $23 more than the $39 I quoted, so it's better value if you'll use them [1].
    - q: "Two separate orders of 1,000, both laminated?"
      a: |
        Two laminated orders of 1,000 cards would cost **«$146¦$164»** in total, or $73 each, with standard 4-day production [1].
