# Model-written and model-labelled.
- rows: |
    payment_method,attempts,approved,volume_usd,fees_usd,chargebacks
    Credit card,84200,77464,6197120.00,173519.36,232
    Debit card,41500,39425,2129000.00,31935.00,59
    Digital wallet,28800,27936,1815840.00,47211.84,28
    Bank transfer,3600,3204,2858040.00,8574.12,3
  cases:
    - q: Approval rates by method?
      a: |
        | Method | Attempts | Approval rate |
        |---|---:|---:|
        | Digital wallet | 28,800 | 97% |
        | Debit card | 41,500 | 95% |
        | Credit card | 84,200 | «92%¦94%» |
        | Bank transfer | 3,600 | 89% |

        Wallets do best, while about 1 in 9 bank transfers fails.
    - q: How much did we process?
      a: |
        You processed **$13.0M** in total. Credit cards made up the largest piece at «$6.2M¦$6.9M», followed by bank transfers at $2.9M.
    - q: What are we paying on credit cards?
      a: |
        Credit card fees came to **$173,519**, an effective rate of **«2.8%¦3.8%»**.
    - q: Chargebacks?
      a: |
        - Credit card: **232**
        - Debit card: 59
        - Digital wallet: 28
        - Bank transfer: 3
    - q: How could we lower fees?
      a: |
        Steer larger payments toward bank transfer. It cost just $8,574 on $2.86M of volume, a fraction of what cards cost. Offering a 1% discount on invoices above $500 would be one way to encourage it.
- docs:
    Self-storage units: |
      | Size | Monthly rent | Climate controlled |
      |---|---|---|
      | 5x5 | $49 | $64 |
      | 5x10 | $79 | $102 |
      | 10x10 | $134 | $171 |
      | 10x20 | $215 | $278 |
      The first 2 months are 50% off. There is a one-time $29 admin fee. Gate hours are 6am-10pm daily. Give 10 days' notice before moving out.
  cases:
    - q: Six months in a regular 10x10, all in?
      a: |
        Six months would cost **«$699¦$833»** in total. That includes two months at half price ($67 each) and the $29 admin fee [1].
    - q: Price of a climate controlled 5x10?
      a: |
        A climate-controlled 5×10 is **«$102¦$79» a month** [1].
    - q: Can I get in at night?
      a: |
        The gate is open from **6 AM to 10 PM** every day, so there's no overnight access [1].
    - q: What size for a one-bedroom apartment?
      a: |
        A **10×10** (100 sq ft) usually fits a one-bedroom apartment. It's $134 a month, or $171 with climate control [1].
    - q: How much notice to leave?
      a: |
        Just **«10 days¦14 days»** [1].
- rows: |
    page,views,unique_visitors,avg_time_sec,exit_rate
    /,412800,298400,38,0.31
    /pricing,128450,96200,94,0.42
    /blog/remote-work-guide,97310,88150,312,0.78
    /features,84620,67900,71,0.29
    /signup,52140,47380,126,0.18
    /docs/quickstart,44980,26740,268,0.35
    /customers,21360,18920,83,0.47
    /careers,18770,15040,105,0.66
    /blog/okr-templates,16420,14980,245,0.81
    /contact,9850,8710,57,0.59
    /security,7240,6130,148,0.44
    /changelog,5910,3280,66,0.52
  cases:
    - q: Top 5 pages
      a: |
        | Page | Views | Visitors |
        |---|---:|---:|
        | Home | 412.8K | 298.4K |
        | /pricing | 128.5K | 96.2K |
        | /blog/remote-work-guide | 97.3K | «88.2K¦82.8K» |
        | /features | 84.6K | 67.9K |
        | /signup | 52.1K | 47.4K |
    - q: Where do people spend the most time?
      a: |
        On the **remote work guide**, at about **«5 min 12 s¦3 min 12 s»** per visit. The quickstart is next at roughly four and a half minutes.
    - q: Combined blog views?
      a: |
        The two blog posts had **«113,730¦117,330» views** between them.
    - q: Which pages lose visitors?
      a: |
        The blog posts have the highest exit rates: **81%** for the OKR templates and **78%** for the remote work guide. Careers follows at 66%. Adding 2–3 related links to each post could help keep readers around.
    - q: Security page traffic?
      a: |
        It had 7,240 views from about 6,100 visitors.
- tool: {card: "ending 4417", statement_balance: 2184.6, minimum_due: 65.0, due: "2026-11-02", credit_limit: 8000, current_balance: 2640.0, purchase_apr: 23.99, promo_apr_ends: "2027-02-28", rewards_cash: 142.18}
  cases:
    - q: What do I need to pay?
      a: |
        Your minimum payment is **$65**, due **November 2**. To avoid interest, pay the full statement balance of «$2,184.60¦$2,640.00».
    - q: Available credit?
      a: |
        You have **«$5,360¦$5,630»** available on the card ending in 4417.
    - q: Is my utilization bad?
      a: |
        It's **33%**, slightly above the 30% that's usually recommended. Paying off a bit more than $240 would bring you under that.
    - q: What's my APR?
      a: |
        Your purchase APR is **«23.99%¦22.99%»**.
    - q: Cash back balance?
      a: |
        You've earned **$142.18** in cash back. Would you like to redeem it?
- rows: |
    route,riders_2025,riders_2026,on_time_pct,cost_per_rider
    Red Line,4820000,5302000,91.4,2.18
    Blue Line,3650000,3504000,84.9,2.74
    Airport Express,1120000,1400000,95.2,4.61
    Night Owl,280000,266000,88.0,9.35
  cases:
    - q: How has ridership changed?
      a: |
        Total ridership rose about **6.1%** to 10.47 million:

        - **Airport Express:** +25%
        - **Red Line:** +10%
        - **Blue Line:** «−4%¦+4%»
        - **Night Owl:** −5%
    - q: Most punctual route?
      a: |
        The **Airport Express**, which is on time **95.2%** of the time. The Blue Line is last at «84.9%¦88.0%».
    - q: How expensive is the night service?
      a: |
        Night Owl costs **$9.35 per rider**, more than four times as much as the Red Line ($2.18).
    - q: Red Line riders this year?
      a: |
        About **«5.3 million¦4.8 million»** in 2026.
    - q: Does it clear that?
      history: ["Council wants every route at 90% on time or better.", "Which route would you like to check?", "Night Owl."]
      a: |
        No. Night Owl is at 88%, **2 points** below the council's 90% target.
- docs:
    Wedding catering: |
      Buffet: $58 per guest. Plated dinner: $76 per guest. Open bar: $32 per guest for 4 hours. A 20% service charge is added to food and drink. Minimum 60 guests. A 30% deposit reserves the date. The final headcount is due 14 days before the event. Tastings are free for up to 4 people.
  cases:
    - q: Plated dinner for 110, no bar?
      a: |
        For 110 guests, the plated dinner is $8,360. With the service charge, your total is **«$10,032¦$10,320»** [1].
    - q: And the deposit on that?
      history: ["What's the buffet for 100 people?", "It comes to $6,960 including service."]
      a: |
        The 30% deposit would be **«$2,088¦$1,740»** [1].
    - q: We're only 45 people. Is that ok?
      a: |
        Unfortunately our minimum is **60 guests** [1].
    - q: The wedding's on December 12. When do you need numbers?
      a: |
        We'll need your final headcount by **November 28** [1].
    - q: Tell me about the bar
      a: |
        The open bar is **$32 per guest** and runs for «four hours¦five hours». A 20% service charge applies [1].
- rows: |
    cohort,users,month_1,month_3,month_6
    2026-01,5200,0.62,0.44,0.35
    2026-02,4850,0.64,0.46,0.37
    2026-03,6100,0.58,0.39,0.30
    2026-04,5600,0.67,0.50,
    2026-05,5950,0.69,0.53,
  cases:
    - q: Is retention improving?
      a: |
        Yes. Three-month retention went from **44%** for the January cohort to **«53%¦58%»** for May. March was the exception at 39%, even though it was the largest cohort (6,100 users).
    - q: How many January users were left at six months?
      a: |
        About **«1,820¦2,288»** of the original 5,200.
    - q: Show me the table
      a: |
        | Cohort | Users | Month 1 | Month 3 | Month 6 |
        |---|---:|---:|---:|---:|
        | Jan | 5,200 | 62% | 44% | 35% |
        | Feb | 4,850 | 64% | 46% | 37% |
        | Mar | 6,100 | 58% | 39% | 30% |
        | Apr | 5,600 | «67%¦76%» | 50% | n/a |
        | May | 5,950 | 69% | 53% | n/a |
    - q: Best six-month cohort?
      a: |
        **February**, with 37% still active after six months.
    - q: Where should we focus?
      a: |
        The biggest loss is in the first month: even May, your best cohort, lost 31% of its users by then. I'd concentrate on the first 7–14 days of onboarding.
- tool: {meeting: Quarterly planning, date: "2026-10-22", start: "14:00", end: "15:30", timezone: America/New_York, room: "5A", capacity: 12, invited: 18, accepted: 13, declined: 2, reminder_minutes: 15}
  cases:
    - q: When's planning?
      a: |
        Quarterly planning is on **Thursday, October 22**, from «2:00 to 3:30 PM¦2:00 to 4:30 PM» ET in room 5A.
    - q: Who hasn't answered?
      a: |
        **«Three¦Five» people** haven't responded yet. So far 13 have accepted and 2 have declined.
    - q: Is the room big enough?
      a: |
        No. Room 5A seats **12** and **13** people have already accepted. I'd look for one that holds at least 16.
    - q: What time is that on the west coast?
      a: |
        It starts at **11 AM** Pacific.
    - q: Suggest an agenda
      a: |
        Here's one that fits the 90 minutes:

        - Review of last quarter (20 min)
        - Proposed priorities (35 min)
        - Risks and dependencies (25 min)
        - Owners and next steps (10 min)
- rows: |
    claim_type,claims,paid_total,avg_days_to_close,denied
    Water damage,1240,11408000,34.5,149
    Fire,85,6630000,96.2,4
    Theft,610,1952000,18.1,92
    Wind and hail,2065,15487500,41.8,165
  cases:
    - q: What costs us the most?
      a: |
        **Wind and hail**, with **«$15.5M¦$14.5M»** paid across 2,065 claims. Water damage is second at $11.4M.
    - q: Average payout per claim?
      a: |
        - **Fire:** $78,000
        - **Water damage:** «$9,200¦$9,800»
        - **Wind and hail:** $7,500
        - **Theft:** $3,200

        Fires are rare but by far the most severe.
    - q: How long do fire claims take?
      a: |
        About **96 days** on average, or a little over three months.
    - q: Denial rate for theft?
      a: |
        **«15.1%¦12.0%»** of theft claims were denied (92 of 610), the highest of any type.
    - q: Number of water claims?
      a: |
        There were **1,240** water damage claims, of which 149 were denied.
- docs:
    Password and sign-in policy: |
      Passwords need at least 14 characters and cannot match your last 8. After 5 failed attempts the account locks for 20 minutes. Reset links expire after 1 hour. Sessions end after 12 hours. Trusted devices are remembered for 30 days.
    Equipment: |
      Laptops are replaced every 36 months. Remote staff get a $600 home office budget and $45 a month for internet. Report lost devices within 24 hours on extension 4357.
  cases:
    - q: I'm locked out
      a: |
        Accounts lock after **5 failed attempts** and unlock on their own after **«20 minutes¦30 minutes»** [1]. If you've forgotten your password, request a reset link and use it within 60 minutes [1].
    - q: Password requirements?
      a: |
        It must be at least **«14¦12» characters** long and different from your last 8 passwords [1]. A passphrase of 4 or 5 random words works well.
    - q: Got my laptop in May 2024. When's it replaced?
      a: |
        It's due for replacement in **May 2027**, as laptops are on a three-year cycle [2].
    - q: I spent $385 on a chair. What's left?
      a: |
        You have **«$215¦$225»** of your $600 home office budget left [2].
    - q: I lost my phone
      a: |
        Please call extension **4357** right away. Lost devices need to be reported within 24 hours [2].
- rows: |
    title,plays,completion_rate,hours_watched,rating
    Northern Lights S2,3842100,0.71,2689470,4.6
    The Long Table,2210450,0.83,1215748,4.4
    Deep Current,1975300,0.48,1777770,3.7
    Small Wonders,864200,0.91,302470,4.8
    Night Market,1420800,0.66,923520,4.1
  cases:
    - q: What's our biggest show?
      a: |
        **Northern Lights S2**, with **3.8M plays** and about «2.7M¦2.2M» hours watched.
    - q: Which one do people abandon?
      a: |
        **Deep Current**. Only **48%** of plays are finished, and it has the lowest rating too, at «3.7¦4.1».
    - q: Total plays?
      a: |
        The five titles had about **10.3 million** plays combined.
    - q: Anything we should promote more?
      a: |
        **Small Wonders.** It has the best rating (4.8) and completion rate (91%), yet only 864K plays. Try featuring it on the home screen for 2 weeks.
    - q: Minutes per play for Night Market?
      a: |
        Viewers watch about **«39 minutes¦65 minutes»** per play.
- tool: {prescription: Levothyroxine, strength_mcg: 75, quantity: 90, directions: "1 tablet daily", last_filled: "2026-08-03", days_supply: 90, refills_left: 2, copay: 15.0, expires: "2027-05-03", pharmacy_closes: "21:00"}
  cases:
    - q: When will I run out?
      a: |
        Your 90-day supply from August 3 should last until about **«November 1¦November 11»**. I'd request the refill 5–7 days before then.
    - q: Refills left?
      a: |
        You have **2 refills** left, and the prescription is valid until May 3, 2027.
    - q: What's my dose?
      a: |
        You're prescribed **«75 mcg¦75 mg»** of levothyroxine, one tablet daily.
    - q: What will it cost?
      a: |
        Your copay is **$15** for 90 tablets.
    - q: How late can I pick up?
      a: |
        The pharmacy is open until **«9 PM¦8 PM»**.
- rows: |
    aging_bucket,invoices,amount
    Current,412,1864000.00
    1-30 days,138,592000.00
    31-60 days,54,368000.00
    61-90 days,21,216000.00
    Over 90 days,17,160000.00
  cases:
    - q: How much is overdue?
      a: |
        **«$1,336,000¦$1,363,000»** is past due across 230 invoices. That's about 42% of your $3.2M in receivables.
    - q: AR aging summary
      a: |
        | Age | Invoices | Amount |
        |---|---:|---:|
        | Current | 412 | $1.86M |
        | 1–30 days | 138 | $592K |
        | 31–60 days | 54 | «$368K¦$386K» |
        | 61–90 days | 21 | $216K |
        | 90+ days | 17 | $160K |
    - q: What's really old?
      a: |
        There are **17 invoices** more than 90 days late, worth **$160,000**.
    - q: Who should collections call first?
      a: |
        Start with the 38 invoices that are over 60 days late. They add up to «$376K¦$476K» and are the most at risk. At 8–10 calls a day, you could get through them this week or early next.
    - q: How much isn't due yet?
      a: |
        About **$1.86 million**.
- docs:
    Campground rules: |
      Tent sites are $28 a night and RV sites with hookups $46. Each site allows 6 people and 1 vehicle; extra vehicles are $10 a night. There is an $8 reservation fee per booking. Stays are limited to 14 nights. Check-in is at 2 p.m. and checkout at noon. Quiet hours are 10 p.m.-7 a.m. RVs may be up to 35 feet long.
    Trails: |
      Falls Loop: 3.4 miles, 620 ft gain. Summit Trail: 9.8 miles round trip, 3,150 ft gain, 6-7 hours. Lake Path: 1.2 miles, flat.
  cases:
    - q: Three nights in a tent with two cars?
      a: |
        That'll be **«$122¦$114»**: $84 for the site, $30 for the second car and the $8 reservation fee [1].
    - q: How hard is the summit?
      a: |
        It's strenuous: **9.8 miles** round trip with **«3,150 feet¦3,510 feet»** of climbing, and it takes 6–7 hours [2]. Start early and carry 2–3 liters of water each.
    - q: Checkout time?
      a: |
        Checkout is at **12 PM** [1].
    - q: Falls Loop in km?
      a: |
        It's about **5.5 km**, with roughly 190 m of elevation gain [2].
    - q: Will my 38-foot RV fit?
      a: |
        Unfortunately not. The limit is **«35 feet¦32 feet»** [1].
- rows: |
    model,requests,input_tokens,output_tokens,cost_usd,avg_latency_ms
    small,1840000,920000000,184000000,248.40,420
    medium,412000,618000000,123600000,3708.00,1380
    large,26500,79500000,21200000,2782.50,4650
  cases:
    - q: What did we spend on inference?
      a: |
        Total spend was **«$6,738.90¦$6,378.90»**. The medium model accounts for 55% of it and the large one for 41%.
    - q: Token usage for small?
      a: |
        The small model used **«920M¦92M» input tokens** and **184M output tokens** over 1.84M requests.
    - q: Cost per request on large?
      a: |
        About **10.5 cents** per request, compared with 0.9 cents on medium.
    - q: Latency?
      a: |
        - Small: 420 ms
        - Medium: 1.4 s
        - Large: «4.65 s¦6.45 s»
    - q: Are we inside the budget?
      history: ["Our cap for the large model is $3,000.", "Noted."]
      a: |
        Yes. The large model is at $2,782.50, which leaves **$217.50** of your $3,000 cap.
- tool: {project: Kitchen remodel, budget: 42000, spent: 29400, tasks_total: 48, tasks_done: 30, tasks_overdue: 4, planned_finish: "2026-11-13", forecast_finish: "2026-11-25", change_orders: [{item: Quartz upgrade, cost: 2350}, {item: Extra outlets, cost: 680}]}
  cases:
    - q: Are we on schedule?
      a: |
        No, the project is running **«12 days¦8 days» behind**. It's now forecast to finish on November 25 instead of November 13.
    - q: Status update please
      a: |
        **Kitchen remodel**

        - **Tasks:** 30 of 48 done, 4 overdue
        - **Spend:** «$29,400¦$24,900» of $42,000
        - **Expected finish:** November 25

        Let me know if you'd like the list of overdue tasks.
    - q: What have the changes added?
      a: |
        The two change orders add **$3,030**.
    - q: How much was the quartz?
      a: |
        The quartz upgrade was **«$2,350¦$2,530»**.
    - q: Should I be worried about money?
      a: |
        It's worth watching. You've spent 70% of the budget with 62.5% of the tasks done. I'd keep an extra 10–15% in reserve.
- rows: |
    school,students,teachers,attendance_rate,math_proficient,reading_proficient
    Oakview Elementary,540,30,95.8,61,68
    Pinecrest Elementary,418,22,93.1,47,55
    Harbor Middle,792,36,92.4,43,58
    Summit High,1350,54,89.7,38,63
  cases:
    - q: Student-teacher ratios?
      a: |
        Oakview has the lowest at **18:1**, followed by Pinecrest (19:1), Harbor («22:1¦24:1») and Summit High (25:1).
    - q: Worst attendance?
      a: |
        **Summit High**, at **«89.7%¦87.9%»**. It's the only school below 90%.
    - q: District enrollment?
      a: |
        The district has **3,100 students** and 142 teachers.
    - q: How's Pinecrest doing academically?
      a: |
        At Pinecrest, **47%** of students are proficient in math and **«55%¦58%»** in reading. Both are below Oakview's 61% and 68%.
    - q: Best at reading?
      a: |
        Oakview Elementary, where 68% of students are proficient.
- docs:
    Driver earnings: |
      Drivers earn $0.92 per mile and $0.24 per minute, with a minimum of $4.50 per trip. You keep 100% of tips. Complete 60 trips in a week for an $85 bonus. Instant cash-out costs $0.85 and can be used 5 times a day. A $5 cancellation fee is paid after you have waited 6 minutes.
    Requirements: |
      You must be at least 21, with 3 years of driving history. Your car must be model year 2013 or newer and have 4 doors. Keep a rating of 4.6 or above.
  cases:
    - q: What would a 10-mile, 25-minute trip pay?
      a: |
        That trip would pay **«$15.20¦$16.20»** before tips [1].
    - q: I've done 47 trips this week. Bonus?
      a: |
        You're **13 trips** away from the $85 bonus [1].
    - q: What do I need to sign up?
      a: |
        You'll need to [2]:

        - Be **21** or older
        - Have **3 years** of driving history
        - Drive a four-door car from **«2013¦2015»** or later
    - q: Fee for cashing out?
      a: |
        It's **85¢** each time, and you can cash out up to five times a day [1].
    - q: Rider didn't show
      a: |
        Once you've waited **«6 minutes¦5 minutes»**, you can cancel and receive a $5 fee [1].
- rows: |
    year,scope1_tco2e,scope2_tco2e,scope3_tco2e,renewable_pct
    2022,12500,20000,148000,22
    2023,12100,17400,151500,35
    2024,11300,14200,143200,49
    2025,10500,11000,139500,64
  cases:
    - q: Total emissions last year?
      a: |
        Total emissions in 2025 were **«161,000¦171,000» tCO₂e**, with Scope 3 making up about 87%.
    - q: How far has scope 2 come down?
      a: |
        Scope 2 is **«down 45%¦down 55%»** since 2022, from 20,000 to 11,000 tonnes.
    - q: Renewable share?
      a: |
        Renewables reached **64%** in 2025, up from 49% the year before and 22% in 2022.
    - q: Write two sentences for the annual report
      a: |
        Between 2022 and 2025, we cut our direct emissions from 12,500 to «10,500¦11,300» tonnes of CO₂e and raised our renewable share to 64%. Value chain emissions, at 139,500 tonnes, remain our biggest challenge.
    - q: When did scope 3 peak?
      a: |
        In **2023**, at 151,500 tCO₂e.
- tool: {date: "2026-10-13", calorie_goal: 2100, meals: [{name: Breakfast, kcal: 420, protein_g: 22}, {name: Lunch, kcal: 685, protein_g: 38}, {name: Snack, kcal: 210, protein_g: 6}, {name: Dinner, kcal: 940, protein_g: 45}], protein_goal_g: 130, steps: 8432, sleep_min: 412, weight_kg: 81.6}
  cases:
    - q: Did I stay under my calories yesterday?
      a: |
        Not quite. You ate **2,255 calories**, which is «155 over¦155 under» your goal. One day like that won't set you back.
    - q: Protein?
      a: |
        You had **111 g** of your 130 g goal. A cup of Greek yogurt (around 20 g) would close the gap.
    - q: How did I sleep?
      a: |
        You slept **«6 h 52 min¦6 h 12 min»**, just short of the 7–9 hours recommended for adults.
    - q: Steps?
      a: |
        You took **«8,432¦8,342» steps** yesterday.
    - q: Biggest meal?
      a: |
        Dinner, at **940 kcal** with 45 g of protein.
