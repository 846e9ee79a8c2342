# Model-written and model-labelled.
- docs:
    Returns policy: |
      Most items may be returned within 45 days of delivery. Electronics may be returned within 15 days of delivery; opened electronics carry a 12% restocking fee. Returns by mail cost $7.95 per parcel, deducted from the refund. Returns in store are free. Items discounted by 60% or more are final sale.
    Refund timing: |
      We inspect returns within 3 business days of arrival. Card refunds take a further 5-7 business days. Store credit is issued within 24 hours of inspection and includes a 10% bonus.
    Holiday returns: |
      Orders placed from November 1 through December 24, 2026 can be returned until January 31, 2027. Electronics ordered in that period must be returned by January 15, 2027.
  cases:
    - q: What's your return policy?
      a: |
        Here's a quick overview [1]:

        - **Most items:** return within **45 days** of delivery
        - **Electronics:** return within **«15 days¦30 days»**, with a 12% restocking fee if opened
        - **Return cost:** free in store, or $7.95 per parcel by mail
        - **Final sale:** anything marked down 60% or more

        Is there a particular order you'd like to return?
    - q: I opened a $250 pair of headphones and want to mail them back. How much do I get?
      a: |
        You'd get **«$212.05¦$220.00»** back. Opened electronics carry a 12% restocking fee, which comes to $30 on your headphones, and the $7.95 mail-in charge is also deducted from the refund [1].

        If you can get to a store, you'll skip the postage. Just be sure to return them within 15 days of delivery.
    - q: How long does a refund take?
      a: |
        Once your parcel reaches us, we inspect it within **3 business days**. After that, a refund to your card takes another **«5–7 business days¦7–10 business days»** [2].

        Need it sooner? Store credit is issued within 24 hours of inspection, and you get a 10% bonus on top.
    - q: If I buy gifts in November, can they still be returned after Christmas?
      a: |
        Yes, they can! Orders placed between **November 1 and December 24** qualify for our extended holiday window, so most gifts can be returned until **January 31, 2027**. Electronics have an earlier cutoff of **«January 15¦January 25»** [3].

        Keep in mind that items discounted 60% or more are final sale [1]. Happy shopping!
    - history:
        - I'm returning a $140 jacket at your store tomorrow.
        - No problem. In-store returns are free, so you'd get the full $140 back on your card.
      q: What if I take store credit?
      a: |
        With store credit you'd receive **«$154¦$150»** instead of the $140 I mentioned, thanks to the 10% bonus [2]. It's quicker too: credit is issued within 24 hours of inspection, while a card refund takes 5–7 business days. If you plan to shop with us again, I'd go with the credit.
- rows: |
    queue,tickets,resolved,median_first_reply_min,avg_resolution_hours,csat,sla_breaches
    Billing,3842,3655,18,9.4,0.912,77
    Technical,5127,4563,42,26.8,0.847,359
    Account access,2260,2215,7,2.1,0.938,18
    Shipping,4415,4106,25,14.6,0.881,203
    Returns,1956,1839,31,19.2,0.864,98
  cases:
    - q: Give me a snapshot of the support queues.
      a: |
        Here's how each queue is doing:

        | Queue | Tickets | Median first reply | CSAT |
        |---|---|---|---|
        | Technical | 5,127 | 42 min | 84.7% |
        | Shipping | 4,415 | «25 min¦31 min» | 88.1% |
        | Billing | 3,842 | 18 min | 91.2% |
        | Account access | 2,260 | 7 min | 93.8% |
        | Returns | 1,956 | 31 min | 86.4% |

        Technical is both the busiest queue and the lowest rated.
    - q: How many tickets are still unresolved overall?
      a: |
        There are **«1,222¦1,322» unresolved tickets** out of 17,600 received, which puts the overall resolution rate at about 93%.

        Technical accounts for the biggest chunk with 564 still open, followed by Shipping with 309. Account access is nearly clear at just 45. Would you like the full breakdown by queue?
    - q: Which queue is slowest to resolve?
      a: |
        **Technical** is the slowest, with an average resolution time of **«26.8 hours¦26.8 days»**. Returns comes next at 19.2 hours, then Shipping at 14.6.

        Technical customers also wait the longest for a first reply (a median of 42 minutes), and the queue logged 359 SLA breaches, more than any other.
    - q: What's the SLA breach rate for Technical compared to Billing?
      a: |
        Technical breaches its SLA on **7.0%** of tickets (359 of 5,127), compared with **«2.0%¦0.2%»** for Billing (77 of 3,842). That makes a Technical ticket roughly 3.5 times as likely to breach.

        The gap shows up in satisfaction too, where Technical trails Billing by 6.5 points.
    - q: I can hire two more agents. Where should they go?
      a: |
        I'd put both on **Technical**. It has the most tickets (5,127), the most SLA breaches («359¦395») and the lowest CSAT at about 85%.

        A sensible first goal would be getting the median first reply from 42 minutes to under 30. Review after 4–6 weeks, and if things have improved, consider moving one agent to Shipping, which has 203 breaches.
- docs:
    API plans: |
      Free: $0, 10,000 requests per month, 60 requests per minute. Developer: $49 per month, 500,000 requests included, 600 requests per minute, overage $0.40 per 1,000 requests. Scale: $299 per month, 5,000,000 requests included, 3,000 requests per minute, overage $0.15 per 1,000 requests. Annual billing takes 15% off the plan fee.
    Limits and errors: |
      Maximum request body: 8 MB. Batch endpoint: up to 250 records per call. Requests time out after 45 seconds. Exceeding the rate limit returns HTTP 429 with a Retry-After header. Webhooks are retried 6 times over 24 hours. Logs are kept for 7 days on Free, 30 days on Developer and 180 days on Scale.
  cases:
    - q: Compare the plans for me.
      a: |
        Sure! Here are the three plans side by side [1][2]:

        | | Free | Developer | Scale |
        |---|---|---|---|
        | Monthly price | $0 | $49 | $299 |
        | Included requests | 10K | 500K | «5M¦50M» |
        | Rate limit | 60/min | 600/min | 3,000/min |
        | Log retention | 7 days | 30 days | 180 days |

        If you tell me your expected volume, I can suggest the best fit.
    - q: We're on Developer and will do 820,000 requests this month. What's the bill?
      a: |
        Your bill should come to **«$177¦$97»** this month. That's the $49 plan fee plus overage on the 320,000 requests beyond your 500,000 allowance [1].

        Developer is still the cheaper option at this volume, since Scale starts at $299 per month. Let me know if you'd like help estimating next month as well.
    - q: Why do I keep getting 429s on the Developer plan?
      a: |
        A `429` means you've gone over your rate limit, which is **«600 requests per minute¦600 requests per second»** on Developer [1]. A few things that help:

        1. Respect the `Retry-After` header before retrying [2].
        2. Add exponential backoff, for example 1s, 2s, then 4s.
        3. Use the batch endpoint, which takes up to 250 records per call [2].

        If you still hit the ceiling, Scale allows 3,000 requests per minute.
    - q: Is there a payload size limit?
      a: |
        Yes, each request body can be up to **«8 MB¦10 MB»** [2]. Two related limits are worth knowing about: the batch endpoint accepts at most **250 records** per call, and any request times out after **45 seconds**. For larger uploads, split the data across several calls.
    - q: How much is Scale if we pay yearly?
      a: |
        With annual billing, Scale costs **«$3,049.80¦$3,094.80» per year**, which works out to $254.15 a month. That reflects the 15% discount and saves you $538.20 compared with paying monthly [1].

        You'd still get 5 million requests each month, with overage billed at $0.15 per 1,000.
- rows: |
    step,users_august,users_september
    Visited pricing page,84200,91500
    Started signup,12630,14640
    Verified email,10104,11419
    Created first project,6062,7308
    Invited a teammate,2425,2631
    Subscribed,1179,1464
  cases:
    - q: Show me the September funnel.
      a: |
        Here's the September funnel:

        1. **Visited pricing page:** 91,500
        2. **Started signup:** 14,640
        3. **Verified email:** «11,419¦10,104»
        4. **Created first project:** 7,308
        5. **Invited a teammate:** 2,631
        6. **Subscribed:** 1,464

        Every step had more users than in August. Want me to add step-to-step conversion rates?
    - q: Did end-to-end conversion improve?
      a: |
        Yes. Visit-to-subscription conversion rose from **1.4%** in August to **«1.6%¦1.9%»** in September.

        Pricing page traffic grew 8.7%, while new subscribers grew much faster at 24.2% (from 1,179 to 1,464). So the gain came from better conversion as well as from more visitors.
    - q: What happened to email verification?
      a: |
        The verification rate **«fell¦rose» by 2 percentage points**, and now stands at 78% of started signups. In September, 11,419 of 14,640 users verified their email, which leaves 3,221 who never completed that step.

        It may be worth checking deliverability or adding a reminder email.
    - q: Roughly how big is the top of the funnel?
      a: |
        About **«91.5K¦915K» people** visited the pricing page in September, up from 84.2K in August. Of those, roughly 14.6K started signing up, compared with 12.6K the month before.

        Let me know if you'd like to see how many made it through the later steps.
    - history:
        - How many people subscribed in September?
        - 1,464 users subscribed in September.
        - Our target was 1,600.
        - Understood, so September finished below the 1,600 target.
      q: By how much did we miss?
      a: |
        You missed the target by **«136¦146» subscribers**, reaching 91.5% of the 1,600 you were aiming for.

        The trend is encouraging, though. September's 1,464 was 285 more than August, so another month of similar growth would take you comfortably past that goal.
- tool:
    name: get_reservation
    confirmation: HT-582914
    hotel: Harborview Suites
    room_type: Deluxe King
    guests: 2
    check_in: "2026-11-05T15:00"
    check_out: "2026-11-09T11:00"
    nightly_rate_usd: 189.0
    tax_usd: 105.84
    total_usd: 861.84
    deposit_paid_usd: 200.0
    free_cancellation_until: "2026-11-03T18:00"
    late_cancellation_fee_usd: 189.0
    extras: {breakfast_per_person_per_day_usd: 22, parking_per_night_usd: 34, late_checkout_usd: 45, late_checkout_until: "14:00"}
  cases:
    - q: Can you confirm my booking?
      a: |
        You're all set at **Harborview Suites**! Here are the details:

        - **Confirmation:** HT-582914
        - **Room:** Deluxe King, 2 guests
        - **Check-in:** Thursday, November 5, from 3:00 PM
        - **Check-out:** Monday, November 9, by «11:00 AM¦12:00 PM»
        - **Total:** $861.84 including tax

        Is there anything you'd like to add to your stay?
    - q: How much do I still owe?
      a: |
        Your remaining balance is **«$661.84¦$556.00»**. The 4-night stay comes to $756 for the room plus $105.84 in tax, and you've already paid a $200 deposit.

        That doesn't include optional extras such as parking ($34 per night) or breakfast ($22 per person per day).
    - q: Can I still cancel for free?
      a: |
        Yes, you can cancel at no charge until **6:00 PM on «November 3¦November 4»**. After that, a late cancellation fee of **$189** applies, which is the same as one night's room rate.

        Would you like me to cancel reservation HT-582914, or keep it as is for now?
    - q: What would breakfast for both of us every morning cost?
      a: |
        Breakfast for two on all 4 mornings would add **«$176¦$88»** to your stay, at $22 per person per day. If you're driving, parking for the whole stay would be another $136.

        Just say the word and I'll add either one to your reservation.
    - q: My flight home isn't until evening. Can I keep the room longer?
      a: |
        You can! Late check-out is available for **«$45¦$34»** and lets you keep the room until **2:00 PM** on November 9, instead of the standard 11:00 AM.

        If you need somewhere to leave your bags after that, it's worth asking the front desk. Shall I add late check-out for you?
- docs:
    Pay schedule: |
      Employees are paid every two weeks on Friday, 26 times a year. The next pay dates are October 23, November 6 and November 20, 2026. Timesheets are due by 12:00 noon on the Monday before payday. Direct deposit changes need 5 business days to take effect.
    Overtime and premiums: |
      Hourly staff earn 1.5 times their base rate for hours above 40 in a week, and 2 times on company holidays. Night shifts (22:00-06:00) earn an additional $2.75 per hour. On-call pay is $85 per weekend day.
    Retirement plan: |
      The company matches 100% of the first 3% of pay you contribute and 50% of the next 2%. Matching contributions vest fully after 2 years. New hires are eligible after 60 days.
  cases:
    - q: When's the next payday?
      a: |
        Your next payday is **Friday, «October 23¦October 16»**, followed by November 6 and November 20 [1].

        Please submit your timesheet by noon on the Monday before payday. If you're planning to change your bank details, allow 5 business days for the update to take effect.
    - q: I make $24 an hour and worked 47 hours last week. What's my gross?
      a: |
        Your gross pay for the week is **«$1,212¦$1,128»**. The first 40 hours are paid at your regular $24 rate, and the remaining 7 hours are overtime at $36 an hour [2].

        That's before taxes and deductions, and it assumes none of those hours were night shifts or holidays.
    - q: Is there extra pay for nights and on-call?
      a: |
        Yes, both come with extra pay [2]:

        - **Night shifts** (10 PM to 6 AM): an additional **«$2.75¦$2.25» per hour**
        - **On-call:** **$85** per weekend day
        - **Company holidays:** 2x your base rate

        Hours above 40 in a week are also paid at 1.5x. Happy to estimate a specific week for you!
    - q: I earn $78,000. How much should I put into the retirement plan?
      a: |
        I'd aim for at least **5% of your pay**, since that captures the full company match [3]. On $78,000, you'd contribute $3,900 a year (or $150 per paycheck), and the company would add **«$3,120¦$3,900»**.

        The match vests fully after 2 years. If your budget allows, you could raise your contribution by 1% each year.
    - q: I'm new. When can I join the retirement plan and when is the match mine?
      a: |
        Welcome aboard! You're eligible to join after **«60 days¦90 days»**, and the company's matching contributions are fully yours after **2 years** [3].

        The company matches 100% of the first 3% of pay you contribute, plus 50% of the next 2%. Let me know if you'd like an example based on your salary.
- rows: |
    variant,visitors,orders,conversion_rate,revenue_usd,avg_order_value,p_value_vs_control
    control,48200,1542,0.0320,104856,68.00,
    one_page_checkout,48050,1778,0.0370,118237,66.50,0.00002
    express_pay_button,47900,1605,0.0335,114276,71.20,0.19
  cases:
    - q: Which variant won?
      a: |
        **One-page checkout** is the clear winner, converting at **«3.70%¦3.35%»** versus 3.20% for control. The result is statistically significant (p < 0.001).

        It produced 1,778 orders and about $118K in revenue, compared with 1,542 orders and $105K for control. The express pay button didn't reach significance (p = 0.19).
    - q: What's the lift for one-page checkout?
      a: |
        One-page checkout lifted conversion by **0.5 percentage points**, from 3.2% to 3.7%, which is a relative improvement of about **«16%¦5%»**.

        That meant 236 more orders on nearly the same traffic. Average order value dipped by $1.50, but total revenue still came out $13,381 ahead of control.
    - q: Revenue per visitor by variant?
      a: |
        One-page checkout earns the most per visitor:

        | Variant | Revenue | Visitors | Revenue per visitor |
        |---|---|---|---|
        | One-page checkout | $118,237 | 48,050 | **$2.46** |
        | Express pay button | $114,276 | 47,900 | «$2.39¦$2.93» |
        | Control | $104,856 | 48,200 | $2.18 |

        Express pay comes close despite converting less often, because its orders are larger.
    - q: Was traffic split evenly?
      a: |
        Yes, the split looks healthy, with roughly 48K visitors in each arm:

        - **Control:** 48,200
        - **One-page checkout:** 48,050
        - **Express pay button:** «47,900¦49,700»

        Differences this small are what you'd expect from random assignment, so I don't see any sign of a sample ratio problem.
    - q: Should we ship the express pay button too?
      a: |
        Not yet. Its 3.35% conversion rate is only slightly above control's 3.20%, and the p-value of **«0.19¦0.019»** isn't convincing enough to act on.

        It does have the highest average order value at $71.20, so it deserves a second look. I'd ship one-page checkout first, then run a 50/50 test of the button on top of it for 2–3 weeks.
- docs:
    Rental rates: |
      Daily rates including VAT: Economy £32, Compact £39, Estate £54, 7-seater £78. Each day includes 150 miles; extra miles cost 22p each. Additional driver: £11 per day. Child seat: £8 per day, capped at £56 per hire. Drivers aged 21-24 pay a young driver fee of £27 per day.
    Cover and deposit: |
      The standard damage excess is £1,250. Excess Reducer (£12 per day) lowers it to £300. Full Cover (£19 per day) lowers it to zero and includes tyres and glass. A deposit of £250 is held on a credit card and released within 10 working days of return.
    Returning the car: |
      There is a grace period of 29 minutes, after which one extra day is charged. Missing fuel is charged at £2.35 per litre plus a £15 service fee. Out-of-hours returns cost £20.
  cases:
    - q: How much for an estate for 5 days with a second driver?
      a: |
        That would be **«£325¦£281»** in total, including VAT. The Estate is £54 a day and the additional driver is £11 a day [1].

        You'd have 750 miles included across the 5 days, with anything beyond that charged at 22p per mile. Would you like to add any excess cover?
    - q: What are my insurance options?
      a: |
        You have three levels to choose from [2]:

        | Option | Daily cost | Your excess |
        |---|---|---|
        | Standard | Included | £1,250 |
        | Excess Reducer | £12 | «£300¦£250» |
        | Full Cover | £19 | £0 |

        Full Cover also includes tyres and glass, so it's the one to pick for complete peace of mind.
    - q: What happens if I'm late or don't fill up?
      a: |
        You have a **«29-minute¦59-minute» grace period**, and after that you'll be charged for one extra day [3].

        If the tank isn't refilled, we charge **£2.35 per litre** plus a £15 service fee, so it's cheaper to top up on the way. Returning outside opening hours costs £20.
    - q: Do you take a deposit?
      a: |
        Yes, we place a **£250** hold on your credit card, and it's released within **«10 working days¦10 hours»** of returning the car [2].

        The deposit is separate from the damage excess, which is £1,250 as standard unless you add Excess Reducer or Full Cover. Anything else I can help with?
    - history:
        - Price for a Compact for 10 days please.
        - A Compact for 10 days is £390, with 1,500 miles included.
      q: And with a child seat?
      a: |
        Adding a child seat brings your total from £390 to **«£446¦£470»**. Seats are normally £8 a day, but the charge is capped at £56 per hire, so you only pay for 7 of your 10 days [1].

        Your 1,500-mile allowance stays the same. Shall I include it?
- rows: |
    sku,product,on_hand,reorder_point,avg_daily_sales,lead_time_days,unit_cost,on_order
    KT-1042,Cast iron skillet,312,420,26,14,14.50,0
    KT-1187,Chef's knife,1480,600,20,21,22.75,0
    KT-2203,Bamboo cutting board,96,350,32,9,6.20,800
    KT-2310,Stand mixer,215,180,5,30,142.00,0
    KT-3056,Glass storage set,2740,900,40,18,9.85,0
    KT-3391,Pour-over kettle,0,240,15,12,18.40,500
  cases:
    - q: What's below its reorder point?
      a: |
        Three products are below their reorder point:

        - **Pour-over kettle (KT-3391):** out of stock, with 500 on order
        - **Bamboo cutting board (KT-2203):** 96 on hand against a reorder point of 350, with «800¦500» on order
        - **Cast iron skillet (KT-1042):** 312 on hand against 420, with **nothing on order**

        The skillet is the one that needs a purchase order.
    - q: How long will the skillets last?
      a: |
        At 26 units a day, your 312 skillets will last about **«12 days¦16 days»**. The supplier lead time is 14 days and nothing is on order, so even if you order today you should expect a short stockout.

        I'd recommend asking the supplier whether they can expedite.
    - q: How much money is tied up in mixers and knives?
      a: |
        You have **«$64,200¦$62,400»** tied up in those two products at cost:

        - **Chef's knives:** $33,670 (1,480 units at $22.75)
        - **Stand mixers:** $30,530 (215 units at $142)

        The knives look overstocked, with 74 days of supply against a 21-day lead time.
    - q: Status of KT-3056?
      a: |
        The **glass storage set (KT-3056)** is well stocked, with **«2,740¦2,470» units** on hand against a reorder point of 900. It's your fastest seller at about 40 units a day.

        Each set costs $9.85, the lead time is 18 days, and there are no open purchase orders.
    - q: Which items take longest to restock?
      a: |
        The **stand mixer** has the longest lead time at **30 days**, followed by the chef's knife at «21 days¦21 weeks» and the glass storage set at 18 days.

        Keep an eye on the mixer: you have 215 on hand, which isn't far above its reorder point of 180.
- docs:
    Prescription services: |
      Refills can be requested once 75% of the supply has been used. Most prescriptions are ready within 2 hours. Filled prescriptions are held for 10 days. Transfers from another pharmacy take 1-2 business days. Same-day delivery costs $6.99 for orders placed before 1 p.m. within 12 miles of the store. Standard mail delivery is free and takes 3-5 business days.
    Savings club: |
      Membership is $36 a year for an individual or $60 a year for a family of up to 6. Tier 1 generics: $5 for 30 days or $12 for 90 days. Tier 2 generics: $11 for 30 days or $27 for 90 days. Members get 20% off vaccines.
    Opening hours: |
      Monday to Friday 8:00-21:00. Saturday 9:00-18:00. Sunday 10:00-17:00. The counter closes daily from 13:30 to 14:00.
  cases:
    - q: When are you open on weekends?
      a: |
        Our weekend pharmacy hours are [3]:

        - **Saturday:** 9 AM to «6 PM¦8 PM»
        - **Sunday:** 10 AM to 5 PM

        The counter closes from 1:30 to 2:00 PM every day, so it's best to plan around that. On weekdays we're open longer, from 8 AM to 9 PM.
    - q: Can you deliver my prescription today?
      a: |
        Yes, as long as you order **before 1 PM** and live within **«12 miles¦20 miles»** of the store. Same-day delivery costs **$6.99** [1].

        If it isn't urgent, standard mail is free and takes 3–5 business days. You can also pick it up, as most prescriptions are ready within 2 hours.
    - q: I take a Tier 2 generic. How much would I save in a year with 90-day fills?
      a: |
        You'd save about **«$24¦$18» a year**. Twelve 30-day fills at $11 come to $132, while 90-day fills at $27 each come to $108 for the same supply [2].

        Those are savings club prices, so the $36 individual membership applies either way. You'd also make fewer trips to the pharmacy!
    - q: Tell me about the savings club.
      a: |
        The savings club costs **$36 a year** for one person, or **$60** for a family of up to 6 [2]. Members pay:

        | Generic tier | 30 days | 90 days |
        |---|---|---|
        | Tier 1 | $5 | «$12¦$15» |
        | Tier 2 | $11 | $27 |

        You also get 20% off vaccines. Would you like help finding your medication's tier?
    - history:
        - Is my prescription ready?
        - Yes, it was filled on October 12 and is waiting at the counter.
      q: I'm away for a few days. How long will you keep it?
      a: |
        We hold filled prescriptions for 10 days [1], so yours will be here until **«October 22¦October 24»**, counting from when it was filled on October 12.

        If you won't be back in time, we can mail it for free, which takes 3–5 business days. Have a good trip!
- rows: |
    channel,spend_usd,impressions,clicks,conversions,revenue_usd,roas
    Paid search,84500,2410000,96400,3380,388700,4.6
    Paid social,62300,8920000,71360,1780,174440,2.8
    Display,21800,14350000,28700,436,34880,1.6
    Video,35400,5180000,20720,590,67260,1.9
    Affiliate,16000,940000,23500,1000,99200,6.2
  cases:
    - q: Rank channels by ROAS.
      a: |
        Here's the ranking by return on ad spend:

        1. **Affiliate:** 6.2x on $16K of spend
        2. **Paid search:** 4.6x on $84.5K
        3. **Paid social:** «2.8x¦3.8x» on $62.3K
        4. **Video:** 1.9x on $35.4K
        5. **Display:** 1.6x on $21.8K

        Affiliate is the most efficient, while paid search brings in the most revenue at about $389K.
    - q: What's our total spend and blended ROAS?
      a: |
        You spent **$220,000** across the five channels and generated **$764,480** in revenue, for a blended ROAS of **«3.47x¦3.42x»**.

        Paid search does most of the heavy lifting, with 38% of the spend and 51% of the revenue. Would you like to see cost per conversion as well?
    - q: What do we pay per conversion on social versus search?
      a: |
        A conversion costs **«$35¦$45»** on paid social and **$25** on paid search.

        Cost per click is almost identical on the two channels ($0.87 versus $0.88), so the difference comes after the click: search converts 3.5% of its clicks, while social converts only 2.5%.
    - q: How did display do?
      a: |
        Display had the widest reach but the weakest return. It delivered **«14.35M¦1.435M» impressions** and 28.7K clicks, which led to just 436 conversions.

        You spent $21,800 and got $34,880 back in revenue, a **1.6x ROAS**. That's the lowest of any channel, just behind video at 1.9x.
    - q: How would you shift the budget next month?
      a: |
        I'd move money from the weakest channels toward the strongest, in small steps:

        - **Trim Display** (1.6x ROAS) by around 25–30% to start.
        - **Grow Affiliate**, which returns «6.2x¦4.6x» on only $16,000. Try adding $5,000 and see whether that holds.
        - **Keep paid search steady**, since it drives 3,380 conversions.

        Returns usually fall as spend grows, so check results after two weeks before going further.
- tool:
    name: get_incident
    id: INC-4471
    severity: SEV-2
    service: checkout-api
    timezone: UTC
    started_at: "2026-10-12T14:07:00Z"
    detected_at: "2026-10-12T14:19:00Z"
    rollback_started_at: "2026-10-12T15:02:00Z"
    resolved_at: "2026-10-12T15:41:00Z"
    requests_total: 412000
    requests_failed: 37080
    peak_error_rate: 0.234
    p95_latency_ms: {baseline: 280, peak: 4200}
    customers_affected: 8915
    root_cause: Release 5.18.2 lowered the database connection pool from 200 to 50.
    postmortem_due: "2026-10-19"
    action_items: {open: 4, done: 3}
  cases:
    - q: Summarize INC-4471.
      a: |
        **INC-4471 (SEV-2)** affected `checkout-api` on October 12, from 14:07 to 15:41 UTC.

        - **Cause:** release 5.18.2 cut the database connection pool from 200 to 50
        - **Impact:** 37,080 failed requests, affecting «8,915¦9,815» customers
        - **Peak error rate:** 23.4%
        - **Fix:** a rollback, started at 15:02 UTC

        The postmortem is due on October 19.
    - q: How long did it last and how fast did we notice?
      a: |
        The incident lasted **«1 hour 34 minutes¦1 hour 22 minutes»** from start to resolution. It began at 14:07 UTC and was detected **12 minutes** later.

        The longest stretch was diagnosis: 43 minutes passed between detection and the start of the rollback, and recovery took another 39 minutes.
    - q: How bad did latency get?
      a: |
        At its worst, p95 latency reached **«4.2 seconds¦42 seconds»**, compared with a normal baseline of 280 ms. The error rate peaked at about 23%.

        Both trace back to release 5.18.2, which left the service with only 50 database connections instead of the usual 200.
    - q: What share of requests failed overall?
      a: |
        Overall, **«9%¦23.4%»** of requests failed during the incident: 37,080 out of 412,000. The other 374,920 went through, although some would have been much slower than usual.

        In total, about 8,900 customers were affected. Would you like me to draft a short status page update with these figures?
    - history:
        - What caused Monday's checkout incident?
        - Release 5.18.2 lowered the database connection pool from 200 to 50.
      q: What's left to do on it?
      a: |
        There are **«4¦3» action items still open** out of 7, and the postmortem is due on **Monday, October 19**, which is 5 days from now.

        Given the pool change we just discussed, I'd suggest the write-up also propose an alert on connection usage, perhaps at 80% of capacity, so a similar problem is caught sooner.
- docs:
    Residential parking permits: |
      The first vehicle costs $45 per year, the second $90 and the third $160. Limit of 3 permits per household. Residents aged 65 and over receive 50% off. Visitor passes are $3 per day, up to 40 per year. Permits expire on March 31. Applications are processed in 7 business days.
    Bulky item pickup: |
      Each household gets 2 free pickups per year, with up to 5 items per pickup. Additional pickups cost $38. Appliances containing refrigerant cost $25 each. Items must weigh under 150 pounds and be at the curb by 6:30 a.m. Book at least 48 hours in advance by calling 311.
    Parking citations: |
      Street sweeping: $58. Expired meter: $42. Blocking a hydrant: $115. A late penalty of $30 is added after 21 days. Citations can be contested within 21 days of issue.
  cases:
    - q: We have three cars. What will permits cost us?
      a: |
        Permits for all three cars will cost **«$295¦$135» per year**, as the price goes up with each vehicle your household registers [1]. Three is also the maximum per household.

        Applications take 7 business days to process, and all permits expire on March 31. Residents 65 and older get 50% off.
    - q: How do I get rid of an old sofa?
      a: |
        You can book a bulky item pickup, and your first **2 pickups each year are free** [2].

        1. Call **311** at least 48 hours ahead.
        2. Make sure the sofa weighs under 150 pounds.
        3. Have it at the curb by **«6:30 a.m.¦7:30 a.m.»** on pickup day.

        You can put out up to 5 items at once. Extra pickups are $38 each.
    - q: I got a street sweeping ticket on October 2. When do I have to pay by?
      a: |
        Please pay by **«October 23¦October 21»**, which is 21 days after the citation was issued. The fine is **$58** now, and it rises to $88 once the $30 late penalty is added [3].

        If you think the ticket was issued in error, you have until the same date to contest it.
    - q: What's the fine for parking by a hydrant?
      a: |
        Blocking a hydrant carries a **«$115¦$150»** fine, the highest of the listed parking citations. For comparison, street sweeping is $58 and an expired meter is $42 [3].

        You have 21 days to pay or contest it. After that, a $30 late penalty is added.
    - q: Can my guests park on my street?
      a: |
        Yes, with a visitor pass. Passes cost **$3 per day**, and you can buy up to **«40 per year¦40 per month»** [1].

        Applications take 7 business days to process, so it's a good idea to request them well before your guests arrive. Let me know if you have any other parking questions!
- rows: |
    line,units_planned,units_produced,units_scrapped,downtime_min,oee_pct,top_downtime_reason
    Line 1,24000,23280,349,185,84.2,Changeover
    Line 2,24000,20640,826,612,68.7,Conveyor jam
    Line 3,18000,18270,201,94,89.5,Material wait
    Line 4,30000,27900,558,348,78.1,Sensor fault
  cases:
    - q: How are the lines doing on OEE?
      a: |
        **Line 3** leads and **Line 2** is well behind the rest:

        | Line | OEE | Downtime | Main cause |
        |---|---|---|---|
        | Line 3 | 89.5% | 94 min | Material wait |
        | Line 1 | 84.2% | 185 min | Changeover |
        | Line 4 | «78.1%¦87.1%» | 348 min | Sensor fault |
        | Line 2 | 68.7% | 612 min | Conveyor jam |

        Want me to dig into Line 2?
    - q: Did we hit plan?
      a: |
        Not quite. The plant produced **90,090 units** against a plan of 96,000, a shortfall of **«5,910¦6,910»** units (93.8% attainment).

        Line 2 was the biggest contributor, finishing 3,360 units short, followed by Line 4 at 2,100. Only Line 3 beat its plan, by 270 units.
    - q: What's going on with Line 2?
      a: |
        Line 2 is the weakest line, mainly because of **conveyor jams**. It lost **«612 minutes¦612 hours»** to downtime and ran at 68.7% OEE.

        Output was 20,640 units against a plan of 24,000, and it scrapped 826 units, more than any other line. I'd start with a conveyor inspection.
    - q: Scrap rate per line?
      a: |
        Here's scrap as a share of units produced:

        - **Line 1:** 1.5%
        - **Line 2:** «4.0%¦3.4%»
        - **Line 3:** 1.1%
        - **Line 4:** 2.0%

        Across the plant, 1,934 units were scrapped, or about 2.1% of output. Line 2 alone accounts for 826 of them, so that's where improvement would matter most.
    - history:
        - How much downtime did Line 4 have?
        - Line 4 was down for 348 minutes, mostly from sensor faults.
        - Finance says an hour of downtime costs us $1,500.
        - Noted, I'll use $1,500 per hour.
      q: So what did that cost?
      a: |
        Line 4's downtime cost about **«$8,700¦$5,220»**. The 348 minutes come to 5.8 hours, at the $1,500 hourly figure you got from Finance.

        For comparison, Line 2's 612 minutes would be $15,300 at the same rate, so that line is still the bigger opportunity.
- docs:
    Pet insurance plans: |
      Essential: $24 per month, annual limit $5,000, deductible $500, reimburses 70%. Plus: $41 per month, annual limit $15,000, deductible $250, reimburses 80%. Complete: $63 per month, no annual limit, deductible $100, reimburses 90%. The deductible applies once per policy year and is subtracted before the reimbursement percentage. Each additional pet gets 10% off its premium.
    Waiting periods and claims: |
      Waiting periods: accidents 3 days, illnesses 14 days, cruciate ligament conditions 6 months. Submit claims within 90 days of treatment. Most claims are paid in 8 business days. Pets can be enrolled from 8 weeks to 12 years of age.
  cases:
    - q: I'm on Plus and the vet bill is $2,150. First claim this year. What do I get back?
      a: |
        You should get back **«$1,520¦$1,470»**, assuming the whole bill is eligible. On the Plus plan, your $250 deductible comes off first and we reimburse 80% of the rest [1].

        Please submit the claim within 90 days of treatment. Most are paid in 8 business days [2]. I hope your pet feels better soon!
    - q: How soon does coverage start?
      a: |
        It depends on the type of condition [2]:

        - **Accidents:** after 3 days
        - **Illnesses:** after 14 days
        - **Cruciate ligament conditions:** after «6 months¦6 weeks»

        You can enroll a pet from 8 weeks up to 12 years old, so signing up early gets those waiting periods out of the way.
    - q: What's the difference between Essential and Complete?
      a: |
        Complete costs more each month but covers much more of a big bill [1]:

        | | Essential | Complete |
        |---|---|---|
        | Monthly premium | $24 | $63 |
        | Annual limit | $5,000 | Unlimited |
        | Deductible | $500 | «$100¦$250» |
        | Reimbursement | 70% | 90% |

        There's also a middle option, Plus, at $41 a month.
    - q: What would two dogs on Plus cost?
      a: |
        Two dogs on Plus would cost **«$77.90¦$73.80» a month**. The first is $41, and the second gets our 10% multi-pet discount [1].

        The plan has a $15,000 annual limit, a $250 deductible and 80% reimbursement. Would you like me to price the other plans for comparison?
    - q: I've got a puppy and about $50 a month to spend. Which plan?
      a: |
        I'd go with **Plus at $41 a month**. It fits your $50 budget and gives you a **«$15,000¦$10,000»** annual limit with 80% reimbursement, a big step up from Essential's $5,000 and 70% [1].

        You could put the spare $9 a month toward the $250 deductible. Your puppy just needs to be at least 8 weeks old to enroll [2].
- rows: |
    month,site_kwh,solar_kwh,grid_kwh,peak_demand_kw,grid_cost_eur
    2026-04,182400,41200,141200,486,29652
    2026-05,190800,52600,138200,512,29022
    2026-06,214500,58900,155600,598,34232
    2026-07,238700,61300,177400,654,40802
    2026-08,231200,55400,175800,641,42192
    2026-09,198000,43560,154440,547,33977
  cases:
    - q: Which month did we use the most power?
      a: |
        **July** was the highest, at **238,700 kWh**. Solar supplied 61,300 kWh of that and the grid covered the other 177,400 kWh. Peak demand also topped out that month at «654 kW¦641 kW».

        Interestingly, August had the larger grid bill (€42,192 versus €40,802) even though consumption was slightly lower.
    - q: What did grid power cost in Q3?
      a: |
        Grid electricity cost **«€116,971¦€117,971»** in Q3 (July to September), up from €92,906 in Q2. That's an increase of about 26%.

        August was the most expensive month at roughly €42.2K, and costs eased to about €34K in September as consumption came down.
    - q: How did September compare with August?
      a: |
        September was noticeably lighter:

        - **Consumption:** 198,000 kWh, «down¦up» 14.4%
        - **Peak demand:** 547 kW, down 94 kW
        - **Grid cost:** €33,977, a saving of €8,215

        Solar covered 22% of the site's needs in September, slightly below August's 24%. Let me know if you'd like a chart of the trend.
    - q: How's solar output trending?
      a: |
        Solar is following the usual seasonal curve. Output climbed from **41.2 MWh** in April to a peak of **«61.3 MWh¦61.3 GWh»** in July, then slipped to 55.4 MWh in August and 43.6 MWh in September.

        You can expect it to keep falling through the autumn as the days get shorter.
    - q: Our contracted capacity is 700 kW. Could we lower it?
      a: |
        I'd be cautious. Your highest peak was **654 kW** in July, which leaves only **«46 kW¦56 kW»** of headroom under the 700 kW contract, and August was close behind at 641 kW.

        It's sensible to keep a 5–10% buffer, so I'd stay where you are unless you can shift some summer load. I'd also check the winter months, which aren't in this data.
- tool:
    name: track_order
    order_id: "77310482"
    status: partially_shipped
    placed_on: "2026-10-09"
    items:
      - {name: Standing desk frame, qty: 1, unit_price: 329.0, status: in_transit, eta: "2026-10-16", window: "09:00-13:00", weight_kg: 27.5}
      - {name: Monitor arm, qty: 2, unit_price: 64.5, status: delivered, delivered_at: "2026-10-13 16:42"}
      - {name: Oak desktop, qty: 1, unit_price: 215.0, status: backordered, eta: "2026-10-28"}
    subtotal: 673.0
    discount: 50.0
    shipping: 24.99
    tax: 49.84
    total: 697.83
    currency: USD
  cases:
    - q: Where's my order?
      a: |
        Order **#77310482** is arriving in three parts:

        - ✅ **Monitor arms (2):** delivered yesterday at 4:42 PM
        - 🚚 **Standing desk frame:** arriving Friday, October 16, between 9 AM and 1 PM
        - ⏳ **Oak desktop:** on backorder, expected «October 28¦October 26»

        Sorry about the wait on the desktop! Would you like me to look for an in-stock alternative?
    - q: Why was I charged $697.83?
      a: |
        Here's how the charge breaks down:

        | | Amount |
        |---|---|
        | Items | $673.00 |
        | Discount | −$50.00 |
        | Shipping | «$24.99¦$29.99» |
        | Tax | $49.84 |
        | **Total** | **$697.83** |

        The items are the desk frame ($329), the oak desktop ($215) and two monitor arms at $64.50 each. Let me know if anything looks off.
    - q: How long will I have the frame without the top?
      a: |
        About **«12 days¦14 days»**, based on the current estimates. The frame is due this Friday, October 16, and the oak desktop is expected on October 28.

        The desktop is on backorder, so that date could still move. If you'd rather not wait, I can check which other tops are available.
    - q: Will I need help carrying the frame in?
      a: |
        It's a good idea to have someone with you. The frame weighs **«27.5 kg¦27.5 lb»**, which is a lot for one person, especially on stairs.

        It's due on **October 16 between 9:00 AM and 1:00 PM**, so try to line up a helper for that window.
    - history:
        - Have the monitor arms arrived?
        - Yes, both monitor arms were delivered on October 13 at 4:42 PM.
      q: What did I pay for those? I need it for an expense report.
      a: |
        The two monitor arms came to **«$129.00¦$64.50»** in total, before tax, shipping and your $50 order discount.

        For the report, they were part of order **#77310482**, placed on October 9, 2026 and delivered on October 13. The full order total was $697.83, in case you need to match it to your card statement.
- rows: |
    cohort,signups,month_1_pct,month_2_pct,month_3_pct
    2026-03,4200,46.0,35.5,30.0
    2026-04,4650,44.8,34.1,28.4
    2026-05,5100,48.2,38.0,33.0
    2026-06,6400,41.5,30.2,24.5
    2026-07,5500,52.0,41.6,
    2026-08,5800,53.5,,
  cases:
    - q: Which cohort retained worst?
      a: |
        The **June cohort** had the weakest retention at every stage: 41.5% in month 1, 30.2% in month 2 and **«24.5%¦28.4%»** in month 3.

        It was also the largest cohort, with 6,400 signups, which could mean that the extra volume came from lower-intent users. A split by acquisition channel would confirm that.
    - q: How many May signups were still active in month 3?
      a: |
        About **«1,683¦1,938» users** from the May cohort were still active in month 3, which is 33% of the 5,100 who signed up.

        That's the best month-3 retention so far. June started with 1,300 more signups but kept only 1,568 users at the same point.
    - q: Is early retention getting better?
      a: |
        Yes, the two newest cohorts are the strongest yet. Month-1 retention was **52.0%** for July and **«53.5%¦55.3%»** for August, while the March to June cohorts ranged from 41.5% to 48.2%.

        July is holding up in month 2 as well, at 41.6%. Its month-3 figure isn't available yet.
    - q: Show me month 3 retention by cohort.
      a: |
        Here's month-3 retention for the cohorts that have reached it:

        | Cohort | Signups | Month 3 |
        |---|---|---|
        | March | 4,200 | 30.0% |
        | April | «4,650¦4,560» | 28.4% |
        | May | 5,100 | 33.0% |
        | June | 6,400 | 24.5% |

        July and August are too recent to have a value. May is the one to beat so far.
    - history:
        - What was month 1 retention for June?
        - The June cohort retained 41.5% in month 1.
      q: We launched new onboarding on July 1. Did it help?
      a: |
        It looks promising. Month-1 retention jumped **«10.5¦12.5» percentage points**, from the 41.5% we saw for June to 52.0% for July, and August went a little higher still.

        June was unusually weak, though. Against May's 48.2%, July's gain is a more modest 3.8 points. To isolate the effect, consider keeping a 10% holdout on the old flow.
- docs:
    Mobile plans: |
      Starter: 5 GB, $25 per month. Everyday: 25 GB, $40 per month, 10 GB hotspot. Unlimited: $60 per month, 40 GB hotspot, speeds may slow after 75 GB. AutoPay takes $5 off each line per month. Extra data costs $8 per 2 GB. Activation is a one-time $20 per line.
    Roaming: |
      Travel Pass costs $10 per day and includes 2 GB of high-speed data per day in 140 countries, after which speeds drop to 256 kbps. The 30-day International Pack costs $70 and includes 15 GB. Without a pass, calls cost $1.79 per minute, texts $0.50 each and data $2.05 per MB.
  cases:
    - q: I'm going to Spain for 12 days. What's cheapest?
      a: |
        The **International Pack** is your best bet at **$70**. Using Travel Pass for all 12 days would cost $120, so you'd save **«$50¦$60»** [2].

        The pack includes 15 GB and lasts 30 days. To stretch your data, download maps before you leave and use hotel Wi-Fi for video. Enjoy Spain!
    - q: What happens if I roam without a pass?
      a: |
        You'd be billed at pay-as-you-go rates, which add up fast [2]:

        - **Calls:** $1.79 per minute
        - **Texts:** 50¢ each
        - **Data:** «$2.05 per MB¦$2.05 per GB»

        A Travel Pass is usually much better value at $10 a day, with 2 GB of daily high-speed data in 140 countries.
    - q: Four lines on Everyday with AutoPay, how much?
      a: |
        Four Everyday lines with AutoPay come to **«$140¦$155» per month**, or $35 a line [1]. There's also a one-time activation fee of $20 per line, which adds $80 to your first bill.

        Each line gets 25 GB of data and 10 GB of hotspot use. Ready to get started?
    - q: Is Unlimited really unlimited?
      a: |
        There's no hard cap on phone data, but speeds may slow once you've used **«75 GB¦50 GB»** in a month. Hotspot use has its own allowance of **40 GB** [1].

        The plan is $60 a month, and turning on AutoPay takes $5 off each line. Let me know if you'd like to switch.
    - q: I keep running out of data on Starter.
      a: |
        That's frustrating! Starter includes 5 GB for $25 a month, and you have two ways to get more [1]:

        - **Top up** when you need it, at «$8¦$10» per 2 GB
        - **Move to Everyday**, which gives you 25 GB for $40 a month plus 10 GB of hotspot

        If you're topping up more than once a month, Everyday is the better deal.
- rows: |
    customer,invoice,amount_usd,due_date,days_overdue
    Alder Logistics,INV-20418,48250.00,2026-07-31,75
    Brightfield Foods,INV-20533,12780.50,2026-08-28,47
    Copperline Media,INV-20601,7425.00,2026-09-15,29
    Alder Logistics,INV-20647,31600.00,2026-09-30,14
    Dunmore Clinics,INV-20688,19340.75,2026-10-07,7
    Eastgate Retail,INV-20702,26900.00,2026-10-30,0
  cases:
    - q: What's our oldest unpaid invoice?
      a: |
        The oldest is **INV-20418** for **Alder Logistics**. It's for **$48,250**, was due on July 31 and is now **«75 days¦47 days»** overdue. It's also the largest open invoice.

        Alder has a second overdue invoice too, INV-20647 for $31,600, which is 14 days late.
    - q: How much is overdue in total?
      a: |
        A total of **«$119,396.25¦$146,296.25»** is overdue across 5 invoices. Alder Logistics owes $79,850 of that, or about two-thirds.

        I've left out Eastgate Retail's $26,900 invoice, since it isn't due until October 30. Would you like this grouped into aging buckets?
    - q: List everything more than 30 days late.
      a: |
        Two invoices are more than 30 days late:

        | Customer | Invoice | Amount | Days overdue |
        |---|---|---|---|
        | Alder Logistics | INV-20418 | $48,250.00 | 75 |
        | Brightfield Foods | INV-20533 | «$12,780.50¦$12,870.50» | 47 |

        Copperline Media's $7,425 invoice is at 29 days, so it will join this list shortly unless it's paid.
    - q: Draft a reminder for Dunmore.
      a: |
        **Subject:** Friendly reminder about invoice INV-20688

        Hello,

        Our records show that invoice INV-20688 for **$19,340.75** was due on **«October 7¦September 7», 2026** and is now 7 days past due. Could you let us know when we can expect payment? If it's already on its way, please disregard this note.

        Thank you,
        Accounts Receivable
    - history:
        - How much does Alder owe us?
        - Alder Logistics owes $79,850 across two overdue invoices.
      q: They've offered $30,000 now and the rest in two equal payments. How much would each be?
      a: |
        Each of the two payments would be **«$24,925¦$25,925»**, since $49,850 of the $79,850 remains after the first $30,000.

        I'd apply the upfront money to INV-20418, which is already 75 days overdue, and get firm dates for the rest in writing, for example at 30 and 60 days.
- docs:
    Savings accounts: |
      Easy Saver: 3.60% APY, no minimum balance, 6 free withdrawals per month and $5 for each further withdrawal. 12-month CD: 4.25% APY, minimum deposit $1,000, early withdrawal penalty of 90 days of interest. 24-month CD: 3.95% APY, minimum deposit $2,500, early withdrawal penalty of 180 days of interest. CDs renew automatically after a 10-day grace period.
    Transfers and fees: |
      Domestic wire: $22 outgoing. International wire: $45 outgoing. Incoming wires are free. Wires submitted by 4:00 p.m. ET are sent the same day. ACH transfers are free, take 1-3 business days and are limited to $25,000 per day. The ATM withdrawal limit is $800 per day. Foreign card transactions carry a 2.5% fee.
  cases:
    - q: What are your savings rates right now?
      a: |
        Here are our current rates [1]:

        | Account | APY | Minimum |
        |---|---|---|
        | Easy Saver | 3.60% | None |
        | 12-month CD | **4.25%** | $1,000 |
        | 24-month CD | «3.95%¦4.95%» | $2,500 |

        Easy Saver is the most flexible, with 6 free withdrawals a month. Would you like help choosing between them?
    - q: How much more would $20,000 earn in the one-year CD than in Easy Saver?
      a: |
        You'd earn about **«$130¦$65» more** over the year. The 12-month CD would pay $850 at 4.25% APY, compared with $720 in Easy Saver if its 3.60% rate holds [1].

        The trade-off is access: taking money out of the CD early costs 90 days of interest.
    - q: I need to send money to another US bank today.
      a: |
        A domestic wire is the way to go. It costs **«$22¦$45»** and goes out the same day if you submit it by **4:00 p.m. ET** [2].

        If it can wait, an ACH transfer is free and arrives in 1–3 business days, with a limit of $25,000 per day.
    - q: If I spend $1,800 on my card abroad, what are the fees?
      a: |
        You'd pay **«$45¦$54»** in foreign transaction fees, since card purchases abroad carry a 2.5% charge [2]. That brings the overall cost to $1,845.

        If you plan to use cash as well, keep in mind that ATM withdrawals are limited to $800 per day. Safe travels!
    - q: What if I need my CD money early?
      a: |
        You can withdraw early, but there's a penalty [1]:

        - **12-month CD:** 90 days of interest
        - **24-month CD:** «180 days¦120 days» of interest

        When the CD matures, you have a 10-day grace period before it renews automatically. If you might need the money sooner, Easy Saver pays 3.60% APY with no lock-in.
- rows: |
    department,headcount_start,hires,exits,headcount_end,open_roles,avg_days_to_hire
    Engineering,240,31,12,259,18,52
    Sales,150,28,21,157,14,34
    Customer support,120,22,24,118,9,19
    Marketing,48,5,3,50,2,41
    Finance,32,2,1,33,1,45
    Operations,90,8,7,91,4,27
  cases:
    - q: How did headcount change over the period?
      a: |
        Headcount grew from **680 to 708**, a net gain of 28 people («4.1%¦2.8%»). The company made 96 hires and had 68 exits.

        Engineering drove most of the growth, adding 19 people. Customer support was the only department to shrink, ending the period down 2 at 118.
    - q: Where is attrition worst?
      a: |
        **Customer support** has the highest attrition at **20%**, with 24 exits from a starting team of 120. Sales is next at **«14%¦21%»**, while Engineering is much lower at 5%.

        Support hired 22 people over the same period, so recruiting isn't quite keeping pace with departures.
    - q: How long does hiring take?
      a: |
        It varies a lot by department. **Engineering** is the slowest at **52 days** on average, followed by Finance (45 days) and Marketing («41 days¦34 days»). Customer support is the quickest at just 19 days.

        Engineering also has the most open roles, with 18 still to fill.
    - q: Give me the Sales numbers.
      a: |
        Here's the picture for **Sales**:

        - **Headcount:** 157, up from 150
        - **Hires:** «28¦31»
        - **Exits:** 21
        - **Open roles:** 14
        - **Average time to hire:** 34 days

        It's the second-largest department after Engineering, which has 259 people. Want me to compare it with another team?
    - history:
        - How many open roles does Engineering have?
        - Engineering has 18 open roles and currently employs 259 people.
      q: If we fill them all, are we at our goal of 285?
      a: |
        Not quite. Filling all 18 roles would take Engineering to **277**, which is still **«8¦12» short** of your goal of 285, and that assumes nobody leaves.

        With hiring averaging 52 days, I'd open the additional roles now and plan for 3–5 backfills on top.
- tool:
    name: search_flights
    route: Denver to Seattle
    date: "2026-10-23"
    times: local
    currency: USD
    results:
      - {flight: NW 412, departs: "06:15", arrives: "08:20", duration_min: 185, stops: 0, fare: 168.4, checked_bag: 35, seats_left: 4}
      - {flight: PX 1187, departs: "11:40", arrives: "16:05", duration_min: 325, stops: 1, fare: 129.9, checked_bag: 45, seats_left: 9}
      - {flight: NW 436, departs: "17:50", arrives: "19:45", duration_min: 175, stops: 0, fare: 224.0, checked_bag: 35, seats_left: 2}
  cases:
    - q: Find me flights to Seattle on the 23rd.
      a: |
        I found three options from Denver on **Friday, October 23** (local times):

        | Flight | Departs | Arrives | Stops | Fare |
        |---|---|---|---|---|
        | NW 412 | 6:15 AM | 8:20 AM | Nonstop | $168.40 |
        | PX 1187 | 11:40 AM | 4:05 PM | 1 stop | $129.90 |
        | NW 436 | «5:50 PM¦7:50 PM» | 7:45 PM | Nonstop | $224.00 |

        Would you like me to book one of these?
    - q: What's the cheapest one?
      a: |
        The cheapest is **PX 1187** at **«$129.90¦$119.90»**. It leaves Denver at 11:40 AM, makes one stop and reaches Seattle at 4:05 PM. A checked bag is $45 extra, and there are 9 seats left.

        If you'd prefer a nonstop, the 6:15 AM flight is about $168.
    - q: Total for two people on the early flight with one bag each?
      a: |
        For two travelers on **NW 412**, the total is **«$406.80¦$371.80»**, including one checked bag each. The fare is $168.40 per person and bags are $35 apiece.

        Only 4 seats are left on this 6:15 AM departure, so I'd book soon. Shall I go ahead?
    - q: Is the morning nonstop worth it over the connection?
      a: |
        I think so, if you don't mind an early start. The nonstop costs **$38.50 more** but saves you **«2 hours 20 minutes¦1 hour 40 minutes»**, taking 3h 05m instead of 5h 25m.

        If you're checking a bag, the gap narrows to $28.50, because the nonstop's bag fee is $10 lower.
    - q: Anything after work?
      a: |
        Yes, **NW 436** leaves Denver at **5:50 PM** and lands in Seattle at 7:45 PM local time. It's a nonstop and the quickest of the day at 2 hours 55 minutes.

        The fare is $224, plus $35 for a checked bag. There are only **«2¦4» seats left**, so it may sell out.
- rows: |
    service,august_usd,september_usd,monthly_budget_usd
    Compute,41280.55,46910.20,45000
    Managed databases,18440.10,18905.75,20000
    Object storage,7215.80,7630.40,8000
    Data transfer,5120.00,9472.00,6000
    Logging,6380.25,4466.18,5000
    Kubernetes control plane,876.00,876.00,1000
  cases:
    - q: What were our biggest cloud costs in September?
      a: |
        Your three biggest costs in September were:

        1. **Compute:** $46.9K, up from $41.3K in August
        2. **Managed databases:** «$18.9K¦$19.8K», up slightly from $18.4K
        3. **Data transfer:** $9.5K, up from $5.1K

        Data transfer stands out, as it overtook object storage ($7.6K) and is well above its $6,000 budget.
    - q: Why did the bill go up?
      a: |
        The bill rose by about **$8,948**, from $79,313 in August to $88,261 in September. Two services explain it:

        - **Compute** rose $5,630 (+13.6%)
        - **Data transfer** rose $4,352 («+85%¦+46%»)

        Logging offset part of the increase, falling 30%. I'd look into data transfer first, since a jump that steep often points to a configuration change.
    - q: What's over budget?
      a: |
        Two services went over budget in September:

        | Service | Spend | Budget | Over by |
        |---|---|---|---|
        | Data transfer | $9,472.00 | $6,000 | «$3,472.00¦$4,352.00» |
        | Compute | $46,910.20 | $45,000 | $1,910.20 |

        The other four came in under budget, but overall spend still exceeded the combined $85,000 budget by about 3.8%.
    - q: Did the logging cleanup work?
      a: |
        It looks like it did. Logging costs **«dropped¦climbed» to $4,466** in September from $6,380 in August, which puts the service under its $5,000 monthly budget.

        It was the only line item that got cheaper. The Kubernetes control plane was flat at $876, and everything else went up.
    - history:
        - Our vendor is offering 20% off compute if we commit for a year.
        - That could be worthwhile, as compute is your largest cost at $46,910.20 in September.
      q: What would we save?
      a: |
        At September's usage, the 20% discount would save about **$9,380 a month**, or roughly **«$112,600¦$93,800» a year**. It would also bring compute back under its $45,000 budget.

        Since usage can fall as well as rise, I'd consider committing only 70–80% of your current level and leaving the rest on demand.
