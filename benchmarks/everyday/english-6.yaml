# Model-written and model-labelled.
- docs:
    Residential water rates: |
      Bills are issued monthly. Every account pays a base charge of $18.50. Water is billed in blocks: the first 4,000 gallons at $3.20 per 1,000 gallons, the next 6,000 gallons at $4.75 per 1,000, and anything above 10,000 gallons at $7.10 per 1,000. Sewer service is a flat $31.00. The average household uses 5,400 gallons a month.
    Leak adjustments: |
      If you repair a hidden leak, we will credit 50% of the excess charges for up to two billing periods. Apply within 90 days of the repair and attach the receipt. One adjustment is allowed every 24 months. A running toilet can waste 200 gallons a day.
    Rebates: |
      High-efficiency toilet (1.28 gallons per flush or less): $75 each, limit 3. Smart irrigation controller: $110. Turf removal: $1.75 per square foot, up to $2,000. Rain barrel: $35. Allow 6 to 8 weeks for payment.
    Watering schedule: |
      From May 1 to October 31, sprinklers may run two days a week, before 9 a.m. or after 7 p.m. A first violation draws a warning, a second a $50 fine and each later one $150.
  cases:
    - q: What would my bill be for 7,000 gallons?
      a: |
        Around **«$76.55¦$82.75»** for the month. Water use accounts for $27.05 of that, and the rest is the $18.50 base charge and $31 for sewer [1].
    - q: Had a slab leak, huge bill. Any relief?
      a: |
        Sorry, that's a stressful one. You can apply for a leak adjustment, which credits **«half¦75%»** of the excess charges for up to 2 billing periods. Send in the repair receipt within **«90 days¦60 days»** of the fix. You can only do this once every two years [2].
    - q: What rebates do you have
      a: |
        We currently offer four [3]:

        | Upgrade | Rebate |
        |---|---|
        | High-efficiency toilet | $75 each (up to 3) |
        | Smart irrigation controller | «$110¦$100» |
        | Turf removal | «$1.75/sq ft¦$1.28/sq ft», max $2,000 |
        | Rain barrel | $35 |

        Payment usually takes 6–8 weeks.
    - q: I'm ripping out 640 square feet of lawn.
      a: |
        Nice project! That qualifies for a **«$1,120¦$1,210»** rebate, comfortably under the $2,000 cap [3].
    - q: Can I water at noon?
      a: |
        Not until the seasonal rules end on October 31. For now, sprinklers can only run **before 9 a.m. or after «7 p.m.¦6 p.m.»**, two days a week [4].
    - q: How do I find out why?
      history: ["I used 11,200 gallons, is that a lot?", "Yes, it's about double the 5,400-gallon average."]
      a: |
        Start with a meter test: turn everything off, note the reading, and check again in an hour or two. If it moved, you have a leak. Toilets are the usual culprit and can waste «200 gallons a day¦200 gallons an hour» [2], so put a few drops of food coloring in each tank and see if it reaches the bowl within 15 minutes.
- rows: |
    property,rooms,room_nights_sold,room_nights_available,room_revenue,review_score
    Lakeside,120,3024,3600,571536,8.9
    Old Town,64,1747,1920,398316,9.3
    Convention Center,310,6324,9300,1043460,8.1
    Airport,180,4266,5400,507654,7.6
    Vineyard,42,882,1260,304290,9.5
  cases:
    - q: September occupancy by hotel
      a: |
        Old Town was the fullest in September:

        - **Old Town:** 91%
        - **Lakeside:** «84%¦88%»
        - **Airport:** 79%
        - **Vineyard:** 70%
        - **Convention Center:** 68%

        Across the portfolio, occupancy was «75.6%¦78.4%».
    - q: Which property brings in the most?
      a: |
        Convention Center, with **«$1.04M¦$1.40M»** in room revenue. It's also your largest hotel, at 310 rooms.
    - q: ADR at Vineyard vs Airport?
      a: |
        Vineyard averaged **«$345¦$241»** a night, nearly three times Airport's **$119**.
    - q: How are guests rating us?
      a: |
        Your two smallest hotels score best: Vineyard at **9.5** and Old Town at **«9.3¦8.9»**. Airport is the only one below 8, at «7.6¦6.7».
    - q: Lakeside numbers?
      a: |
        Lakeside sold «3,024¦3,204» of its 3,600 available room nights and earned about $572K, with a review score of 8.9.
    - q: Does that mean we can raise prices there?
      history: ["Which hotel is fullest?", "Old Town, at 91% occupancy."]
      a: |
        Most likely. Occupancy of «91%¦97%» with a 9.3 review score suggests you're underpriced. I'd test a 5–8% increase on Friday and Saturday nights first, and keep an eye on booking pace before extending it to weekdays.
- tool:
    ticket: R-44817
    device: 14-inch laptop
    received: "2026-10-08"
    diagnosis: liquid damage to keyboard; battery worn
    battery: {health_pct: 71, cycles: 846}
    estimate:
      - {item: keyboard assembly, parts: 129.00, labor: 70.00}
      - {item: battery, parts: 94.00, labor: 35.00, optional: true}
    diagnostic_fee_paid: 45.00
    diagnostic_fee_credited_to_repair: true
    ready_by: "2026-10-20"
    repair_warranty_days: 90
    trade_in_value_as_is: 160
  cases:
    - q: Any update on my laptop?
      a: |
        We've finished the diagnosis: the keyboard has liquid damage and needs replacing. It should be ready by **«Tuesday, October 20¦Thursday, October 22»**.
    - q: What do I owe if I do both repairs?
      a: |
        Both repairs total $328. Your $45 diagnostic fee counts toward that, leaving **«$283¦$293»** to pay at pickup.
    - q: How bad is the battery?
      a: |
        It's holding **«71%¦81%»** of its original capacity after «846¦864» charge cycles. Replacing it is optional, but you'd notice the difference.
    - q: How much is the keyboard part by itself?
      a: |
        The keyboard assembly is **«$129¦$94»**, and fitting it is another $70.
    - q: Is the work guaranteed?
      a: |
        Yes, repairs come with a **«90-day¦1-year» warranty**.
    - q: Or should I trade it in instead?
      history: ["What's the keyboard repair come to?", "$199 for parts and labor."]
      a: |
        If the laptop still does what you need, I'd repair it. The as-is trade-in is only «$160¦$260», which won't go far toward a replacement, while the $199 fix could give you another 2–3 years.
- docs:
    Graduate tuition and fees, 2026-27: |
      Tuition is $785 per credit for residents and $1,340 per credit for non-residents. Online programs are $690 per credit regardless of residency. All students pay a $215 technology fee each semester. The M.S. in Data Science requires 36 credits. Full-time status is 9 credits a semester.
    Refund schedule: |
      Withdraw by the end of week 1: 100% of tuition. Week 2: 75%. Week 3: 50%. Week 4: 25%. No refund is made after week 4. Fees are not refundable.
    Admission: |
      Applicants need a GPA of 3.0 on a 4.0 scale, two letters of recommendation and a statement of at most 750 words. International applicants need TOEFL 90 or IELTS 7.0. The application fee is $70. Deadlines: November 15 for spring and March 1 for fall. Decisions are sent within 6 weeks.
  cases:
    - q: What do I need to apply?
      a: |
        Here's your checklist [3]:

        - A GPA of at least **«3.0¦3.3»**
        - 2 letters of recommendation
        - A personal statement (max «750 words¦500 words»)
        - The $70 application fee
        - For international applicants, TOEFL 90 or IELTS 7.0

        The next deadline is **November 15** for a spring start.
    - q: Whole data science degree online, tuition only?
      a: |
        Tuition for the full 36-credit program is **«$24,840¦$28,260»** online, wherever you live [1].
    - q: I'm a resident taking 9 credits and dropping out in week 3. Refund?
      a: |
        You'd get back **«$3,532.50¦$5,298.75»**, which is 50% of your $7,065 tuition [1][2]. The $215 technology fee isn't refundable.
    - q: out of state cost per credit
      a: |
        Non-residents pay **«$1,340 per credit¦$1,340 per semester»**, compared with $785 for residents [1].
    - q: How long do I have left to apply for spring?
      a: |
        You have **«32 days¦22 days»**, as spring applications close on November 15 [3]. I'd ask your recommenders this week.
    - q: Is that enough?
      history: ["I got 6.5 on IELTS.", "Thanks. Would you like me to check that against the requirements?"]
      a: |
        Unfortunately not. The minimum is **«7.0¦7.5»**, so you're half a band short [3]. You could retake it, or submit a TOEFL score of 90 or higher instead. If timing is tight, the March 1 deadline for fall gives you more room.
- rows: |
    line,shift,units_made,units_scrapped,downtime_min,target_units
    A,day,4820,58,22,5000
    A,evening,4610,83,41,5000
    A,night,3975,159,96,4500
    B,day,6240,50,12,6000
    B,evening,6085,67,18,6000
    B,night,5390,92,47,5500
    C,day,2210,31,35,2400
    C,evening,2145,45,52,2400
    C,night,1380,124,210,2200
  cases:
    - q: Anything unusual in yesterday's production?
      a: |
        Yes, **Line C's night shift**. It was down for **«210 minutes¦120 minutes»** and made only 1,380 units against a target of «2,200¦2,400», with 124 scrapped. Line A's night shift also had a rough run, with 96 minutes of downtime and 159 scrapped units.
    - q: Output per line?
      a: |
        Line B made the most at **«17,715 units¦17,175 units»**, followed by Line A at 13,405 and Line C at 5,735. That's 36,855 in all.
    - q: Who beat target?
      a: |
        Only Line B, on two shifts: day (**6,240**) and evening (**«6,085¦6,850»**), both against a 6,000-unit target.
    - q: Scrap rate on C nights vs C days
      a: |
        Nights scrapped **«9.0%¦5.6%»** of output, versus 1.4% on days.
    - q: Least downtime?
      a: |
        Line B's day shift, with just «12 minutes¦18 minutes».
    - q: What should I bring up at standup?
      history: ["How long was C down overnight?", "3.5 hours."]
      a: |
        I'd keep it to three questions:

        1. **What stopped Line C for «3.5 hours¦5.5 hours»?** Find out whether it was one failure or several.
        2. **Did the scrap come from the restart?** If so, the warm-up procedure needs a look.
        3. **Is maintenance covered at night?** All three lines had their worst downtime on that shift.
- tool:
    rental: {class: compact SUV, pickup: "2026-10-22T10:00", dropoff: "2026-10-27T10:00", daily_rate_eur: 54.0}
    included_km_per_day: 250
    extra_km_eur: 0.28
    deposit_eur: 900
    damage_excess_eur: 1400
    extras_per_day_eur: {zero_excess_cover: 19.0, child_seat: 8.5, additional_driver: 11.0}
    young_driver: {under_age: 25, fee_per_day_eur: 16.0}
    fuel_policy: full-to-full
    late_return_grace_min: 29
  cases:
    - q: What's the rental going to cost with a child seat?
      a: |
        For your 5 days, it's **«€312.50¦€278.50»** with the child seat, or €270 without.
    - q: How much do you block on my card?
      a: |
        We hold a **«€900¦€1,400»** deposit at pickup.
    - q: I expect to drive about 1,600 km.
      a: |
        Your booking includes 1,250 km, so you'd be about 350 km over. At €0.28 per km, expect roughly **«€98¦€89»** extra.
    - q: My partner is 23, can they drive?
      a: |
        Yes. Adding a second driver is **€11 per day**, and because they're under 25 there's also a young driver fee of **«€16 per day¦€16 per rental»**.
    - q: When's it due back?
      a: |
        Please return it with a full tank by **10:00 on «27 October¦26 October»**. There's a «29-minute¦59-minute» grace period if you're running late.
    - q: Do I need that?
      history: ["What's zero excess cover?", "For €19 a day it removes your €1,400 damage excess."]
      a: |
        It's optional. Check your credit card and travel insurance first, as many already cover rental excess. If they don't, «€95¦€76» for the trip is a reasonable price to avoid a possible €1,400 bill.
- docs:
    Seller fees: |
      Listing an item costs $0.25 and lasts 120 days. When it sells we take a 7% commission on the item price. Payment processing is 2.9% + $0.30 per order. Sales that come through our offsite ads carry an extra 12% fee, capped at $100 per order.
    Payouts: |
      Payouts are sent every Tuesday when the balance is at least $20. New shops have funds held for 14 days during their first 3 months. Instant payout costs 1.5%. Bank transfers take 2-4 business days.
    Top Seller badge: |
      Shops are reviewed on the first of each month, on the last 90 days. You need an average rating of 4.8, 95% of orders shipped on time, 90% of messages answered within 24 hours, and at least 15 orders.
    Photos: |
      Add up to 12 photos and one video of 5-20 seconds. Photos should be at least 2000 px on the shortest side and under 10 MB.
  cases:
    - q: What cut do you take?
      a: |
        There are three standard fees [1]:

        - **Listing:** «25¢¦20¢» per item
        - **Commission:** «7%¦6.5%» of the item price
        - **Processing:** 2.9% + 30¢ per order

        If the buyer came from an offsite ad, there's an additional 12% (never more than $100 per order).
    - q: If I sell a $100 quilt what do I keep?
      a: |
        You'd keep **«$89.55¦$92.75»** after $10.45 in listing, commission and processing fees [1].
    - q: when do i get paid
      a: |
        Every Tuesday, as long as your balance is **«$20¦$25»** or more. It then takes **«2–4 business days¦1–2 business days»** to reach your bank [2].
    - q: Cost to cash out $840 instantly?
      a: |
        The instant payout fee would be **«$12.60¦$1.26»**, so $827.40 would land in your account [2].
    - q: Photo requirements?
      a: |
        You can upload up to **12 photos**, each at least **2,000 px** on the shortest side and under «10 MB¦10 GB». One 5–20 second video is allowed too [4].
    - q: So what's holding me back from the badge?
      history: ["My stats are 4.9 stars, 91% on time, 98% replies, 40 orders.", "Those are strong numbers overall."]
      a: |
        Just shipping. You're at 91% on time and the badge needs **«95%¦98%»** [3]. Your rating, reply rate and order count all clear the bar. Adding 1–2 days to your stated processing time is the easiest fix, and the next review is on November 1.
- rows: |
    episode,published,length_min,downloads_7d,avg_listened_pct
    141,2026-07-07,48,18240,71
    142,2026-07-14,52,17615,68
    143,2026-07-21,39,19030,78
    144,2026-07-28,84,16480,49
    145,2026-08-04,45,18875,73
    146,2026-08-11,41,20110,77
    147,2026-08-18,57,31460,66
    148,2026-08-25,44,23905,74
    149,2026-09-01,36,22780,82
    150,2026-09-08,95,27350,46
    151,2026-09-15,47,22140,72
    152,2026-09-22,43,22965,75
    153,2026-09-29,50,24000,70
    154,2026-10-06,40,25200,79
  cases:
    - q: Biggest episode recently?
      a: |
        **Episode 147** (August 18), with about **«31.5K¦34.1K»** downloads in its first week. Episode 150 was the runner-up at «27,350¦25,200».
    - q: How did the latest one do against the one before?
      a: |
        Episode 154 got 25,200 first-week downloads, **«up 5%¦down 5%»** from episode 153. People also stuck around longer, listening to 79% on average, a «9-point¦4-point» improvement.
    - q: Do long episodes hurt us?
      a: |
        They seem to hurt completion. Your two longest episodes, at 84 and 95 minutes, were only listened to **49%** and **«46%¦66%»** of the way through. The shortest (36 minutes) did best, at **82%**.
    - q: At a $25 CPM what's one ad slot on 154 worth?
      a: |
        About **«$630¦$6,300»**, based on first-week downloads.
    - q: When did 150 come out?
      a: |
        Episode 150 was published on «September 8¦September 15» and runs 95 minutes.
    - q: What length should we aim for, then?
      history: ["Which episode had the best completion?", "Episode 149, at 82%."]
      a: |
        I'd aim for 35–45 minutes. That's where your best completion rates sit, including episode 149's «82%¦88%». When an interview runs long, try splitting it into two parts.
- tool:
    patient_plan: Dental PPO Plus
    benefit_year_ends: "2026-12-31"
    annual_maximum: 1750
    used: 612
    deductible: {amount: 50, met: true}
    coverage_pct: {preventive: 100, basic: 80, major: 50}
    cleanings: {allowed: 2, used: 1, last: "2026-04-09"}
    proposed: [{procedure: crown, class: major, fee: 1280}, {procedure: filling, class: basic, fee: 210}]
    orthodontic_lifetime_max: 1500
    next_appointment: "2026-10-29T14:40"
  cases:
    - q: How much of my dental benefit is left?
      a: |
        You have **«$1,138¦$1,183»** remaining through December 31.
    - q: What will I pay for the crown and filling?
      a: |
        Your estimated share is **«$682¦$745»**:

        | Procedure | Fee | Plan pays | You pay |
        |---|---:|---:|---:|
        | Crown | $1,280 | $640 | $640 |
        | Filling | $210 | «$168¦$186» | $42 |

        You've already met your deductible, and both fit within this year's remaining benefit.
    - q: Coverage levels?
      a: |
        Your plan pays 100% for preventive care, «80%¦70%» for basic work like fillings, and 50% for major work like crowns, up to «$1,750¦$1,500» a year.
    - q: When am I booked in?
      a: |
        Your next appointment is on **Thursday, October 29 at «2:40 PM¦4:40 PM»**.
    - q: Braces covered?
      a: |
        Yes, there's an orthodontic benefit with a lifetime maximum of **«$1,500¦$2,500»**.
    - q: Anything else I should use before year end?
      history: ["When does my benefit reset?", "Your benefit year ends December 31."]
      a: |
        Book your second cleaning. You've used 1 of 2 (the last was on «April 9¦September 4»), and it's fully covered. December fills up quickly, so I'd call 4–6 weeks ahead.
- docs:
    Interior eggshell, product sheet: |
      Coverage: 350 sq ft per gallon on smooth primed walls, 250 sq ft on textured walls. Two coats are recommended. Dry to touch in 1 hour; recoat after 4 hours; fully cured in 21 days. Apply between 50°F and 90°F at humidity below 85%. VOC content is under 5 g/L. Use a 3/8 in. nap roller. Unopened cans keep for 2 years.
    Prices: |
      Sample pot (8 oz) $6.50. Quart $21. Gallon $56. Five-gallon pail $238. Primer is $34 a gallon. Trade account holders get 18% off. Tinted paint can't be returned; untinted can be returned within 45 days.
  cases:
    - q: How long between coats?
      a: |
        Wait **«4 hours¦2 hours»** before recoating. It'll feel dry after an hour, but takes about «three weeks¦three days» to cure fully, so go easy on scrubbing until then [1].
    - q: 520 sq ft of smooth wall, two coats. How much paint and what cost?
      a: |
        You'll need **3 gallons**, which comes to **«$168¦$112»** [1][2]. That covers up to 1,050 sq ft, so there won't be much left over.
    - q: Is the pail a better deal?
      a: |
        Yes. It works out to **«$47.60 a gallon¦$43.60 a gallon»** instead of $56, saving you $42 over five single cans [2].
    - q: My garage is 45 degrees, ok to paint?
      a: |
        I'd hold off. The paint needs to go on between **«50°F¦55°F» and 90°F**, with humidity under 85% [1]. Warm the space up first and keep it warm while it dries.
    - q: Sample price?
      a: |
        An 8 oz sample pot is **«$6.50¦$5.60»** [2].
    - q: I can't decide between them
      history: ["I'm torn between two greys.", "Both are popular. Is there anything I can help you compare?"]
      a: |
        Try them on the wall before you commit, since tinted paint can't be returned [2]. Paint a patch about 2 ft square of each, and look at them in the morning and again under lamplight. Greys can shift quite blue or green depending on the room.
- rows: |
    stage,candidates,median_days_in_stage
    Applied,2400,3
    Recruiter screen,360,5
    Technical interview,144,9
    Onsite,54,12
    Offer,20,4
    Hired,15,
  cases:
    - q: Show me the hiring funnel
      a: |
        **2,400** applied → **360** screened → **«144¦114»** technical interviews → **54** onsites → **20** offers → **15** hires.
    - q: Offer acceptance rate?
      a: |
        **«75%¦80%»** of offers turned into hires, with 5 that didn't.
    - q: Where do candidates wait longest?
      a: |
        At the **onsite** stage, a median of **«12 days¦12 weeks»**. Technical interviews are next, at 9 days.
    - q: How many applicants do we need for 25 hires?
      a: |
        At your current rate of one hire per 160 applicants, you'd need about **«4,000¦3,000»**.
    - q: How many got an onsite?
      a: |
        «54 candidates¦45 candidates» reached the onsite stage.
    - q: Ideas to shorten it?
      history: ["How long does the technical stage take?", "A median of 9 days."]
      a: |
        To bring those «9 days¦19 days» down, let candidates book their own slots, reserve a couple of interview blocks per engineer each week, and ask for scorecards within 24 hours. Getting under a week is a realistic first goal.
- tool:
    location: Pine Saddle trailhead
    trail: {distance_km: 14.2, elevation_gain_m: 860, typical_hours: 5.5, high_point_m: 2310}
    forecast:
      - {date: "2026-10-16", high_c: 14, low_c: 3, rain_chance: 0.1, wind_kph: 12}
      - {date: "2026-10-17", high_c: 9, low_c: -2, rain_chance: 0.75, wind_kph: 48}
      - {date: "2026-10-18", high_c: 10, low_c: -4, rain_chance: 0.2, wind_kph: 20}
    sunrise: "07:21"
    sunset: "18:18"
    parking: {spaces: 45, fee_usd: 8}
  cases:
    - q: Saturday or Sunday for the hike?
      a: |
        **Sunday.** Saturday has a «75%¦55%» chance of rain and winds near 48 km/h, while Sunday drops to a 20% chance with a high of 10°C. It'll be a cold start at «−4°C¦4°C», so watch for ice.
    - q: What's the trail in miles and feet?
      a: |
        It's about **«8.8 miles¦22.9 miles»** with roughly **2,820 ft** of climbing.
    - q: How hard is it?
      a: |
        It's a fairly strenuous day out: 14.2 km with «860 m¦680 m» of ascent, topping out at 2,310 m. Most people take around five and a half hours.
    - q: Parking?
      a: |
        The lot has «45 spaces¦54 spaces» and costs $8.
    - q: If I start at 9 when will I be back?
      a: |
        Around **«2:30 PM¦3:30 PM»** at a typical pace, well ahead of the 6:18 PM sunset.
    - q: What should I pack for that day?
      history: ["I'm going Friday.", "Good choice, it looks dry and calm."]
      a: |
        With temperatures running from 3°C to «14°C¦19°C», layers are key. I'd bring:

        - A fleece and a windproof shell
        - Hat and gloves for the morning
        - 2–3 litres of water
        - A headlamp, just in case
- docs:
    Share options, employee guide: |
      Options vest over four years. 25% vest on the first anniversary of the grant and the rest vest monthly over the following 36 months. Options expire 10 years after grant. If you leave, you have 90 days to exercise vested options. The current fair market value is $6.40 a share, set on June 30, 2026.
    Stock purchase plan: |
      You may contribute 1% to 12% of base pay. Shares are bought at a 15% discount on May 31 and November 30. The limit is $25,000 of stock per calendar year. Enrollment for the next period runs November 1-15.
  cases:
    - q: How does vesting work?
      a: |
        Your options vest over **4 years** with a one-year cliff. You get **«25%¦20%»** on your first anniversary, and the remainder vests monthly over the next «36 months¦48 months» [1].
    - q: I have 9,600 options, granted 18 months ago. How many are vested?
      a: |
        **«3,600 options¦4,200 options»** have vested so far, and you're adding 200 more each month [1].
    - q: My last day is October 30. Deadline to exercise?
      a: |
        You'd have until **«January 28, 2027¦December 29, 2026»**, 90 days after you leave [1]. Please confirm the exact date with the equity team, since unexercised options are lost.
    - q: ESPP basics please
      a: |
        You can put **1–12%** of your base pay toward company stock at a **«15% discount¦12% discount»**, up to $25K of stock a year. Purchases happen on May 31 and November 30, and the next enrollment window is «November 1–15¦November 1–30» [2].
    - q: What's a share worth now?
      a: |
        The fair market value is **«$6.40¦$4.60»** per share, as of June 30, 2026 [1].
    - q: Should I exercise now?
      history: ["My strike is $2.15.", "That's $4.25 below the current $6.40 value."]
      a: |
        That depends on your finances, and I can't give tax advice. The «$4.25¦$4.55» spread per share may be taxable when you exercise, even if you don't sell. If you're staying, there's no rush, as options last 10 years from grant [1]. A tax adviser can model it for you.
- rows: |
    species,intakes,adoptions,returned_to_owner,transfers,median_stay_days
    dog,640,352,166,58,19
    cat,910,637,46,121,27
    rabbit,75,48,2,14,44
    bird,25,19,1,3,16
  cases:
    - q: How many animals did the shelter take in?
      a: |
        The shelter took in **«1,650 animals¦1,550 animals»**, and cats made up «55%¦65%» of them.
    - q: Cat adoptions?
      a: |
        **«637 cats¦673 cats»** were adopted, out of 910 taken in.
    - q: Who waits longest for a home?
      a: |
        Rabbits, with a median stay of **«44 days¦48 days»**. Cats stay 27 days, dogs 19 and birds 16.
    - q: Do dogs get reclaimed more than cats?
      a: |
        Much more often. About **«26%¦36%»** of dogs went back to their owners, compared with only **5%** of cats.
    - q: Draft a short social post about dogs
      a: |
        🐾 **«352 dogs¦532 dogs»** found new homes with your help, and another **166** were reunited with their families! Thank you to everyone who adopted, fostered or shared a post. Come meet your new best friend this weekend. ❤️
    - q: What's our euthanasia rate?
      a: |
        That isn't in these results, which only cover intakes, adoptions, returns to owner and transfers. I wouldn't infer it from the remainder, because that also includes animals still in care.
- tool:
    esim: Japan 10 GB
    activated: "2026-10-05"
    validity_days: 15
    expires: "2026-10-20"
    data_total_mb: 10000
    data_used_mb: 7650
    top_apps_mb: {maps: 820, video: 3900, social: 2140}
    throttle_after_cap_kbps: 128
    top_ups: [{gb: 1, usd: 4.5}, {gb: 3, usd: 9.0}, {gb: 5, usd: 13.0}]
    hotspot: true
  cases:
    - q: data left?
      a: |
        You have about **«2.35 GB¦3.35 GB»** left, and your plan runs until October 20.
    - q: What's using it all?
      a: |
        Mostly video, at **«3.9 GB¦3.9 MB»**. Social apps have used about 2.1 GB and maps 820 MB.
    - q: What happens when I run out?
      a: |
        You'll stay connected, but at just **«128 kbps¦128 Mbps»**, enough for messaging and not much else.
    - q: Top-up options
      a: |
        - 1 GB for $4.50
        - 3 GB for «$9¦$7»
        - 5 GB for $13

        Would you like me to add one?
    - q: Which one should I pick?
      history: ["I've got 6 days to go and use about 850 MB a day.", "At that pace you'll need about 5.1 GB, so you'll want a top-up."]
      a: |
        The **3 GB top-up for $9** should just cover it, giving you about «5.35 GB¦6.35 GB» in total. If you'd rather not watch your usage, 5 GB is only $4 more.
- docs:
    Weddings at the Glasshouse: |
      Venue hire is £5,400 on Saturdays, £4,200 on Fridays and Sundays, and £2,900 Monday to Thursday. From November to March hire is reduced by 20%. We seat 130 for dinner and hold 180 in the evening. Music must end at 11.30pm and guests leave by midnight.
    Food and drink: |
      The three-course menu is £74 a head and the buffet £52. Children under 12 eat for £24. Corkage is £16 a bottle. The minimum is 60 adult guests on Saturdays. All prices include VAT.
    Paying: |
      A 25% deposit on the hire fee secures the date. The balance and final numbers are due 6 weeks before the wedding. We hold a date for 10 days without a deposit.
  cases:
    - q: Capacity?
      a: |
        We can seat **«130¦180»** for dinner, with more guests able to join in the evening [1].
    - q: Saturday in June, 90 adults, three courses. Ballpark?
      a: |
        You'd be looking at **«£12,060¦£10,080»** including VAT, made up of £5,400 for the venue and £6,660 for dinner [1][2]. Drinks would be on top of that.
    - q: Can we bring our own wine?
      a: |
        Of course. Corkage is **«£16 per bottle¦£16 per guest»** [2].
    - q: How late can the band play?
      a: |
        Until **«11.30pm¦12.30am»**, and guests need to leave by midnight [1].
    - q: That's over budget. How can we cut it?
      history: ["What's a Saturday in July?", "Hire is £5,400, plus catering."]
      a: |
        The date makes the biggest difference. A Friday or Sunday is £4,200, and midweek is just «£2,900¦£2,400». Marrying between November and March takes another 20% off [1]. Choosing the buffet over three courses also saves «£22¦£32» a head [2].
- rows: |
    service,p50_ms,p99_ms,requests,errors
    checkout,182,2400,1250000,8750
    search,64,410,18400000,5520
    login,95,620,3720000,1116
    media,38,290,42600000,4260
  cases:
    - q: Slowest service?
      a: |
        **Checkout**, with a median of 182 ms and a p99 of **«2.4 seconds¦2.4 ms»**.
    - q: And its error rate?
      history: ["Slowest service?", "Checkout, with a p99 of 2,400 ms."]
      a: |
        Checkout fails on **«0.7%¦7%»** of requests. For comparison, search and login are both at 0.03%.
    - q: What gets the most traffic?
      a: |
        Media handles the most, at **«42.6M¦4.26M»** requests, followed by search at 18.4M.
    - q: Is login within our 500 ms p99 target?
      a: |
        No, login's p99 is **«620 ms¦650 ms»**. Search (410 ms) and media (290 ms) are the only services meeting it.
    - q: Total errors?
      a: |
        There were **«19,646¦18,646»** errors across the four services, and checkout alone produced 45% of them.
    - q: What alert would you set on search?
      a: |
        Its p99 is currently «410 ms¦290 ms», so I'd alert when it stays above 600 ms for 10 minutes. That leaves room for brief spikes without hiding a real regression.
