# Model-written and model-labelled.
- docs:
    Checked baggage: |
      On Economy Light fares the first checked bag costs $35 online or $50 at the airport. A second bag costs $55 online or $70 at the airport. Economy Flex includes one bag. Each bag may weigh up to 23 kg and measure 158 cm (length + width + height). Bags of 23-32 kg are charged a $90 overweight fee. We do not accept bags over 32 kg. All fees are per direction.
    Check-in: |
      Online check-in opens 24 hours before departure. Bag drop closes 45 minutes before domestic flights and 60 minutes before international flights. Gates close 15 minutes before departure.
  cases:
    - q: How heavy can my suitcase be?
      a: |
        Each checked bag can weigh up to **«23 kg¦23 lb»** [1]. Heavier bags are accepted up to 32 kg, but there's a **$90** overweight fee each way [1].
    - q: Two bags, round trip, Economy Light. What's the damage?
      a: |
        If you pay online, it's **«$180¦$160»** for the round trip ($90 each way) [1]. Paying at the airport would come to $240, so adding them ahead of time saves you $60.
    - q: My international flight leaves at 10:20 AM. When's the latest I can drop my bag?
      a: |
        Bag drop closes at **«9:20 AM¦9:35 AM»**, an hour before departure [2]. You'll also need to be at the gate by 10:05 AM [2].
    - q: When can I check in?
      a: |
        Online check-in opens **24 hours** before your flight departs [2].
    - q: Any tips to avoid that?
      history: ["My bag is 25 kg, is that OK?", "It's accepted, but it is 2 kg over the limit, so a $90 fee applies."]
      a: |
        A few things that usually work:

        1. **Move 2–3 kg into your carry-on.** Shoes and toiletries add up quickly.
        2. **Wear your heaviest layers** on the plane.
        3. **Split it into two bags.** A second bag is $55 online, which is cheaper than the $90 overweight fee [1].

        Want help adding a bag to your booking?
- rows: |
    month,new_customers,churned_customers,mrr
    2026-04,212,64,418250.00
    2026-05,238,71,436910.50
    2026-06,197,88,447302.25
    2026-07,254,69,471880.00
    2026-08,281,75,498415.75
    2026-09,243,112,492760.40
  cases:
    - q: What's our current MRR?
      a: |
        MRR was **«$492.8K¦$498.4K»** at the end of September 2026, the latest month in the data.
    - q: How did September compare to August?
      a: |
        September was a softer month:

        - **MRR** «fell 1.1%¦rose 1.1%» to $492,760
        - **New customers** dropped from 281 to 243
        - **Churned customers** jumped 49%, from 75 to 112

        The churn spike is the thing I'd look into first.
    - q: How many customers did we add in Q3?
      a: |
        You added **«778¦768» new customers** in Q3 and lost 256, for a net gain of **522**.
    - q: Show MRR by month
      a: |
        | Month | MRR |
        |---|---:|
        | Apr 2026 | $418K |
        | May 2026 | $437K |
        | Jun 2026 | $447K |
        | Jul 2026 | $472K |
        | Aug 2026 | $498K |
        | Sep 2026 | $493K |

        MRR climbed every month until a small dip in September.
    - q: Best month for signups?
      a: |
        **August**, with «281¦218» new customers. July was second with 254.
- tool: {order_id: "ORD-58213", status: shipped, placed: "2026-10-09", carrier: UPS, tracking: "1Z84A2E60391", estimated_delivery: "2026-10-16", items: [{name: Linen duvet cover, qty: 1, unit_price: 129.0}, {name: Pillowcase, qty: 4, unit_price: 18.5}], subtotal: 203.0, tax: 16.75, shipping: 0, total: 219.75}
  cases:
    - q: Where's my order?
      a: |
        Your order **ORD-58213** has shipped with UPS and should arrive on **«Friday, October 16¦Monday, October 19»**. You can follow it with tracking number `1Z84A2E60391`.
    - q: How much was I charged?
      a: |
        You were charged **$219.75**, which includes «$16.75¦$17.65» in tax. Shipping was free.
    - q: What would I get back if I return the pillowcases?
      a: |
        Returning all four pillowcases would give you **«$74.00¦$72.00»** back, plus the tax you paid on them.
    - q: What did I order again?
      a: |
        Here's what's in your October 9 order:

        - 1 × Linen duvet cover, $129.00
        - 4 × Pillowcase, $18.50 each

        Anything else I can help with?
    - q: And if it doesn't show up by then?
      history: ["When is it coming?", "UPS expects to deliver it on October 16."]
      a: |
        If it hasn't arrived by the 16th, I'd give it another 1–2 business days, since carrier estimates sometimes slip. After that, message us with your order number and we'll look into it with UPS.
- docs:
    Paid time off: |
      Full-time employees accrue 1.5 days of PTO per month (18 days a year). After 5 years of service the allowance rises to 23 days, and after 10 years to 28 days. Up to 5 unused days carry over and must be used by March 31. Requests for more than 3 consecutive days need 2 weeks' notice.
    Parental leave: |
      Birthing parents receive 16 weeks at 100% of base pay. Non-birthing parents receive 8 weeks. Employees are eligible after 6 months of employment. Leave must be taken within 12 months of the birth or adoption.
    Retirement plan: |
      The company matches 50% of 401(k) contributions up to 6% of salary. The match vests after 3 years.
  cases:
    - q: I've been here 6 years. How much PTO do I get?
      a: |
        With 6 years of service, you get **«23 days¦28 days»** of PTO per year [1]. Your next increase comes at the 10-year mark [1].
    - q: I have 9 days left and won't use them this year. What happens?
      a: |
        You can carry over **5 days**, so you'd lose the other **«4¦3»** [1]. The carried-over days need to be used by March 31 [1].
    - q: What's the parental leave policy?
      a: |
        Here's a summary [2]:

        - **Birthing parents:** 16 weeks, fully paid
        - **Non-birthing parents:** «8 weeks¦8 months»
        - **Eligibility:** after six months with the company
        - **Timing:** within a year of the birth or adoption
    - q: I earn $85,000. What's the most the company will put in my 401k?
      a: |
        The maximum match is **«$2,550¦$5,100» a year** [3]. To get all of it, contribute at least 6% of your salary, or $425 a month.
    - q: How far ahead should I ask for a week off?
      a: |
        At least **two weeks** ahead, since it's more than 3 consecutive days [1]. Around the holidays, I'd suggest asking 4–6 weeks early so your manager can plan cover.
- rows: |
    service,requests,errors,p50_ms,p95_ms,p99_ms
    checkout,1842210,9211,182,640,1480
    search,9310455,4655,74,210,395
    auth,5120980,1024,31,88,162
    catalog,7455120,2982,45,133,287
    recommendations,3288740,39465,220,1250,2870
    notifications,902315,541,58,171,340
  cases:
    - q: Which service is slowest?
      a: |
        **Recommendations** is the slowest by a wide margin, with a p95 of **1.25 s** and a p99 of about «2.9 s¦2.9 ms». Checkout is next at 640 ms (p95).
    - q: Error rates per service?
      a: |
        | Service | Error rate |
        |---|---:|
        | recommendations | 1.20% |
        | checkout | «0.50%¦0.05%» |
        | notifications | 0.06% |
        | search | 0.05% |
        | catalog | 0.04% |
        | auth | 0.02% |

        Recommendations is the only service above 1%.
    - q: How much traffic does search get?
      a: |
        Search handled about **9.3 million requests**, the most of any service, with a median latency of 74 ms.
    - q: How is auth doing?
      a: |
        Auth looks healthy: 5.12M requests, just 1,024 errors, and a p99 of «162 ms¦287 ms».
    - q: What alert threshold would you set for checkout?
      a: |
        Checkout's p95 currently sits at 640 ms, so I'd start with a warning at around **800 ms** and a page at **1.2 s**, each sustained for 5 minutes. Revisit after a couple of weeks once you see how noisy it is.
- docs:
    Savings rates: |
      Rates as of October 1, 2026.
      | Product | APY | Minimum deposit | Early withdrawal penalty |
      |---|---|---|---|
      | High-Yield Savings | 3.85% | $0 | none |
      | 6-month CD | 4.10% | $1,000 | 90 days of interest |
      | 12-month CD | 4.30% | $1,000 | 180 days of interest |
      | 36-month CD | 3.95% | $2,500 | 270 days of interest |
    Account fees: |
      Everyday Checking has a $12 monthly fee, waived with a $1,500 minimum daily balance or $500 in monthly direct deposits. Domestic outgoing wires cost $25 and international wires $45. Out-of-network ATM withdrawals cost $2.50.
  cases:
    - q: What's your best CD rate?
      a: |
        The **12-month CD** has our highest rate at **«4.30%¦4.10%» APY**, with a $1,000 minimum deposit [1]. Keep in mind that withdrawing early costs 180 days of interest [1].
    - q: How much would $20,000 earn in the one-year CD vs savings?
      a: |
        Over one year, you'd earn about **$860** in the CD and about **$770** in High-Yield Savings, assuming the savings rate doesn't change [1]. That's «$90¦$110» more with the CD, in exchange for locking the money up.
    - q: How do I get rid of the monthly fee?
      a: |
        The $12 fee is waived if you do **either** of these [2]:

        - Keep a daily balance of at least **$1,500**
        - Receive **$500** or more in direct deposits each month
    - q: Cost to wire money to Spain?
      a: |
        An international wire costs **«$45¦$25»** [2]. The receiving bank may charge its own fee as well.
    - q: Should I put all of it in the CD?
      history: ["I have $32,000 saved and spend about $3,000 a month.", "Got it. Are you looking for easy access or the best rate?"]
      a: |
        Probably not all of it. A common rule of thumb is to keep 3–6 months of expenses within reach, which for you is **$9,000–$18,000**. That could sit in High-Yield Savings at 3.85% [1], with the rest of your $32,000 going into a CD.
- tool: {account: "EL-330912", period_start: "2026-09-08", period_end: "2026-10-07", usage_kwh: 842, previous_usage_kwh: 1036, rate_per_kwh: 0.164, service_charge: 14.5, amount_due: 152.59, due_date: "2026-10-28", autopay: false}
  cases:
    - q: What do I owe?
      a: |
        Your balance is **$152.59**, due **«October 28¦October 18»**. Autopay is off, so you'll need to make the payment yourself.
    - q: Did I use less than last month?
      a: |
        Yes! You used **842 kWh**, down from 1,036 kWh. That's 194 kWh less, or a drop of about **«19%¦23%»**.
    - q: Break down my bill
      a: |
        Here's your bill for September 8 to October 7:

        | Charge | Amount |
        |---|---:|
        | Electricity (842 kWh at 16.4¢) | $138.09 |
        | Service charge | $14.50 |
        | **Total** | **$152.59** |
    - q: What's my rate?
      a: |
        You pay **«$0.164 per kWh¦$0.146 per kWh»**, plus a fixed service charge of $14.50 per bill.
    - q: How long do I have to pay?
      a: |
        You have **14 days** left. The bill is due on October 28.
- rows: |
    campaign,spend,impressions,clicks,conversions,revenue
    Fall Launch,24800.00,3120450,46807,1310,112660.00
    Retargeting,9650.00,684200,17105,772,61760.00
    Brand Video,31200.00,8450900,25353,304,27360.00
    Newsletter Promo,1800.00,210300,9464,426,29820.00
  cases:
    - q: Which campaign has the best ROAS?
      a: |
        **Newsletter Promo** is far ahead at **16.6x**, though on a small budget of $1,800. Retargeting returned «6.4x¦7.4x» and Fall Launch 4.5x. Brand Video is the only one below break-even, at 0.88x.
    - q: Total spend and revenue?
      a: |
        Across the four campaigns you spent **«$67,450¦$65,650»** and brought in **$231,600**.
    - q: How did Fall Launch do?
      a: |
        Fall Launch was your top campaign by revenue:

        - **Spend:** $24.8K
        - **Impressions:** 3.1M
        - **Clicks:** «46.8K¦25.4K»
        - **Conversions:** 1,310
        - **Revenue:** $112.7K
    - q: What should we change?
      a: |
        I'd scale back **Brand Video**: it cost $31,200 and returned only $27,360. Try moving 20–30% of that budget to Retargeting, run it for two weeks, and check that results hold before shifting more.
    - q: How many people saw the brand video?
      a: |
        It had about **8.45 million impressions**. That counts views rather than unique people, so actual reach is likely lower.
- docs:
    Silver PPO summary of benefits: |
      Annual deductible: $1,500 individual / $3,000 family. Out-of-pocket maximum: $6,500 individual / $13,000 family. After the deductible, the member pays 20% coinsurance in network and 40% out of network.
      Copays (deductible does not apply): primary care $25; specialist $60; urgent care $75; emergency room $350, waived if admitted; telehealth $10.
      Physical therapy: $40 per visit, limit 30 visits per calendar year.
      Prescriptions, 30-day supply: generic $12; preferred brand $45; non-preferred $90. A 90-day mail-order supply costs two copays.
      Claims must be filed within 180 days of the date of service. Appeals are decided within 30 days.
  cases:
    - q: Urgent care or ER, what's the cost difference?
      a: |
        Urgent care is a **$75** copay and the ER is **$350**, so urgent care is «$275¦$285» cheaper [1]. The ER copay is waived if you're admitted. If it could be life-threatening, call 911 or go straight to the ER.
    - q: I need a $4,000 in-network procedure and haven't paid anything this year. My share?
      a: |
        You'd pay about **«$2,000¦$2,300»**: your $1,500 deductible plus $500 in coinsurance [1]. The plan covers the rest.
    - q: Is PT covered?
      a: |
        Yes. Physical therapy is **$40 per visit**, for up to «30 visits a year¦30 visits a month» [1].
    - q: What's my out of pocket max?
      a: |
        It's **$6,500** for an individual or **$13,000** for a family each year [1].
    - q: How much to see a dermatologist?
      a: |
        A dermatologist counts as a specialist, so the copay is **«$60¦$25»**, and you don't need to meet your deductible first [1].
- docs:
    Buttermilk pancakes: |
      Serves 4 (12 pancakes). Prep 10 min, cook 15 min.
      250 g flour, 2 tbsp sugar, 2 tsp baking powder, 1/2 tsp salt, 2 eggs, 400 ml buttermilk, 50 g melted butter.
      Rest the batter for 5 minutes. Cook on a 190°C griddle for 2-3 minutes per side. Keeps 3 days in the fridge or 2 months frozen. 410 kcal per serving.
  cases:
    - q: Scale it for 6 people
      a: |
        For 6 people (18 pancakes), you'll need:

        - 375 g flour
        - 3 tbsp sugar
        - 3 tsp baking powder
        - ¾ tsp salt
        - 3 eggs
        - «600 ml¦500 ml» buttermilk
        - 75 g melted butter
    - q: What's the griddle temp in Fahrenheit?
      a: |
        About **«375°F¦325°F»** (190°C) [1].
    - q: Can I freeze them?
      a: |
        Yes, they keep for up to **2 months** in the freezer, or 3 days in the fridge [1]. Put parchment between them so they don't stick.
    - q: How long per side?
      a: |
        Cook them for **«2–3 minutes¦4–5 minutes»** per side [1], flipping when bubbles form on top.
    - q: I don't have buttermilk
      a: |
        No problem. Stir about 1½ tablespoons of lemon juice or vinegar into 400 ml of regular milk and let it sit for 5–10 minutes. Use it just as you would the buttermilk.
- rows: |
    sku,product,on_hand,reorder_point,avg_daily_sales,unit_cost
    A-1001,Trail backpack,342,150,11.4,38.20
    A-1002,Daypack,88,120,8.0,21.75
    B-2010,Two-person tent,46,40,2.3,112.00
    B-2011,Four-person tent,12,25,1.5,168.50
    C-3005,Sleeping bag,210,100,6.0,54.90
    C-3006,Sleeping pad,0,80,5.2,26.40
    D-4100,Camp stove,134,60,3.1,31.00
    D-4101,Fuel canister,1260,500,42.0,2.85
    E-5200,Headlamp,415,200,14.7,9.60
    E-5201,Lantern,73,75,2.9,17.30
    F-6300,Water filter,198,90,4.4,19.95
    F-6301,Insulated bottle,876,300,25.8,7.15
  cases:
    - q: What needs reordering?
      a: |
        **Four products** are below their reorder point:

        | Product | On hand | Reorder point |
        |---|---:|---:|
        | Sleeping pad | 0 | 80 |
        | Four-person tent | 12 | «25¦40» |
        | Lantern | 73 | 75 |
        | Daypack | 88 | 120 |

        The sleeping pad is already out of stock, so I'd start there.
    - q: How long will the daypacks last?
      a: |
        About **«11 days¦15 days»**, with 88 in stock and sales averaging 8 a day.
    - q: What's our tent inventory worth?
      a: |
        Your tents are worth **$7,174** at cost: $5,152 in two-person tents and «$2,022¦$2,202» in four-person tents.
    - q: Stock on headlamps?
      a: |
        You have **415 headlamps** (E-5200) on hand, comfortably above the reorder point of 200.
    - q: Fastest seller?
      a: |
        **Fuel canisters**, at 42 units a day. Insulated bottles (about 26 a day) and headlamps (about 15) come next.
- docs:
    Mobile plans: |
      Essential: $30/month, 10 GB. Plus: $45/month, 40 GB, with 10 GB hotspot. Unlimited: $65/month, with 50 GB hotspot; speeds may slow after 100 GB. AutoPay takes $5 off each line per month. Extra data is $8 per GB. Activation is a one-time $20 per line.
    Roaming: |
      The Travel Pass costs $9 per day in 140 countries and includes 2 GB of high-speed data daily. You are charged for no more than 10 days per billing cycle.
  cases:
    - q: What plans do you have?
      a: |
        We have three plans [1]:

        | Plan | Price | Data |
        |---|---|---|
        | Essential | $30/mo | 10 GB |
        | Plus | $45/mo | «40 GB¦50 GB» |
        | Unlimited | $65/mo | Unlimited (may slow after 100 GB) |

        You can also save $5 per line with AutoPay.
    - q: 3 lines on Plus with autopay?
      a: |
        That comes to **«$120 a month¦$135 a month»**, or $40 per line [1]. There's also a one-time activation charge of $60 for the three lines.
    - q: I'm going to Italy for a week. Roaming cost?
      a: |
        A week with the Travel Pass would be **$63**, and you get 2 GB of high-speed data each day [2].
    - q: Does Unlimited have hotspot?
      a: |
        Yes, Unlimited includes **50 GB** of hotspot data [1].
    - q: So which one should I take?
      history: ["I use around 14 GB a month.", "On Essential you'd go 4 GB over, which would bring your bill to $62."]
      a: |
        Go with **Plus**. At $45 it's cheaper than the «$62¦$72» you'd pay on Essential with overage, and 40 GB leaves plenty of room above your usual 14 GB [1].
- tool: {location: Denver, unit: F, current: {temp: 58, humidity: 0.31, wind_mph: 12}, forecast: [{date: "2026-10-15", high: 66, low: 41, precip_prob: 0.1}, {date: "2026-10-16", high: 54, low: 35, precip_prob: 0.45}, {date: "2026-10-17", high: 43, low: 28, precip_prob: 0.8, snow_in: 2.5}]}
  cases:
    - q: What's it like out right now?
      a: |
        It's **58°F** in Denver with 31% humidity and winds around «12 mph¦21 mph».
    - q: Is Saturday good for a hike?
      a: |
        Probably not. Saturday has an **«80%¦45%» chance** of precipitation, with about 2.5 inches of snow and a high of only 43°F. Tomorrow looks much better: 66°F and just a 10% chance of rain.
    - q: Tomorrow's high in Celsius?
      a: |
        Around **19°C**, dropping to 5°C overnight.
    - q: Give me the next three days
      a: |
        - **Thu, Oct 15:** 66° / 41°, 10% chance of precipitation
        - **Fri, Oct 16:** 54° / 35°, 45% chance
        - **Sat, Oct 17:** 43° / 28°, 80% chance, with snow
    - q: Should I bring my plants in?
      a: |
        Yes, by Friday evening. Lows reach 35°F on Friday and «28°F¦18°F» on Saturday, and tender plants can be damaged once it drops below 32°F.
- docs:
    Lease summary, unit 4B: |
      Term: February 1, 2026 to January 31, 2027. Rent: $1,850 per month, due on the 1st. A late fee of 5% of the rent applies after the 5th. Security deposit: $2,775, returned within 21 days of move-out. Pets: $300 one-time fee and $35 per month each, limit 2. Parking: $110 per month. Either party must give 60 days' notice of non-renewal. Early termination costs two months' rent. The renewal offer is $1,924 per month.
  cases:
    - q: What's the late fee?
      a: |
        The late fee is 5% of your rent, which works out to **«$92.50¦$95.20»**. It applies if you pay after the 5th [1].
    - q: How much is rent going up?
      a: |
        Your renewal offer is **$1,924**, up $74 a month from $1,850. That's a **«4%¦6%»** increase [1].
    - q: When do I get my deposit back?
      a: |
        Your **$2,775** deposit will be returned within **«21 days¦30 days»** of moving out [1].
    - q: Can I have a cat?
      a: |
        Yes, up to two pets are allowed. There's a one-time fee of $300, plus $35 a month per pet [1].
    - q: When does my lease end?
      a: |
        Your lease runs through **January 31, 2027**. If you don't plan to renew, you'll need to give 60 days' notice [1].
- rows: |
    team,tickets,avg_first_response_min,avg_resolution_hours,csat,sla_met_rate
    Billing,1482,38.4,9.6,4.41,0.934
    Technical,2917,72.9,27.3,4.02,0.811
    Onboarding,655,21.7,5.2,4.73,0.978
    Returns,1146,45.1,14.8,4.28,0.902
  cases:
    - q: Who's missing SLA?
      a: |
        **Technical** has the lowest SLA attainment at **«81.1%¦88.1%»**. The other teams are all above 90%, led by Onboarding at 97.8%.
    - q: What share of tickets are technical?
      a: |
        Technical accounts for **«47%¦42%»** of volume, or 2,917 of 6,200 tickets.
    - q: Summarize support performance for my weekly update
      a: |
        **Support summary**

        Onboarding remains the strongest team, with a CSAT of 4.73 and first responses in about 22 minutes. Billing is also in good shape (4.41 CSAT, 93% within SLA), and Returns is close behind at 4.28.

        The main concern is Technical. It carries the most tickets (2,917), takes roughly 73 minutes to respond and «27 hours¦27 days» to resolve, and has the lowest CSAT at 4.02.

        **Suggested next step:** review the 20 slowest Technical tickets for common causes.
    - q: Billing CSAT?
      a: |
        Billing's CSAT is **4.41**, second only to Onboarding.
    - q: Is that a realistic goal?
      history: ["We want Technical at 90% SLA by December.", "Technical is at 81.1% today."]
      a: |
        It's ambitious but possible. Reaching 90% means closing a gap of about **9 percentage points**, and Returns already operates at that level (90.2%). I'd set an interim target of 85% for mid-November.
- docs:
    Tuition and fees 2026-27: |
      Undergraduate tuition is $385 per credit for residents and $940 per credit for non-residents. All students pay a $275 services fee each semester. Full-time status requires 12 credits. The payment plan splits the balance into 4 installments and has a $40 enrollment fee.
    Spring calendar: |
      Registration opens November 2, 2026. Classes begin January 19, 2027. Drop by January 26 for a 100% refund or by February 9 for a 50% refund. No refunds are given after that.
  cases:
    - q: I'm a resident taking 15 credits. What's the semester cost?
      a: |
        Your total would be **«$6,050¦$6,150»**, made up of $5,775 in tuition and the $275 services fee [1].
    - q: When can I register for spring?
      a: |
        Spring registration opens on **«November 2¦November 12», 2026**, and classes start January 19 [2].
    - q: Refund if I drop a class?
      a: |
        It depends on when you drop [2]:

        - **By January 26:** full refund
        - **By February 9:** 50% refund
        - **After February 9:** no refund
    - q: Out of state price?
      a: |
        Non-residents pay **«$940 per credit¦$940 per semester»**, plus the $275 services fee [1].
    - q: I work 30 hours a week. How many credits should I take?
      a: |
        With a 30-hour work week, **6–9 credits** is a manageable load for most students, as each credit usually needs 2–3 hours of study a week. If your financial aid requires full-time status, though, you'll need at least 12 [1].
- tool: {bucket: media-prod, size_bytes: 3420000000000, object_count: 18734512, quota_bytes: 5000000000000, growth_gb_per_day: 20, price_per_gb_month: 0.023, oldest_object: "2021-03-18", lifecycle_rules: 0}
  cases:
    - q: How big is the bucket?
      a: |
        `media-prod` holds **«3.42 TB¦3.42 GB»** across roughly 18.7 million objects.
    - q: How close are we to quota?
      a: |
        You're at **68%** of the 5 TB quota, with 1.58 TB free. At 20 GB a day, you'll hit the limit in about **«79 days¦97 days»**.
    - q: What does it cost per month?
      a: |
        Storage comes to roughly **$79 a month** at $0.023 per GB. That doesn't include request or transfer charges.
    - q: How old is the oldest file?
      a: |
        The oldest object dates from **March 18, 2021**.
    - q: How can we cut it down?
      a: |
        There are no lifecycle rules on this bucket yet, so that's the easiest win:

        1. Move objects to infrequent access after 30 days.
        2. Archive anything older than 180 days.
        3. Abort incomplete multipart uploads after 7 days.

        Would you like me to draft the policy?
- rows: |
    line,units_produced,defects,downtime_min,target_units
    Line 1,12480,187,95,12000
    Line 2,9870,316,340,12000
    Line 3,14210,128,40,14000
  cases:
    - q: Did we hit target?
      a: |
        Not overall. The plant produced **36,560 units** against a target of 38,000. Lines 1 and 3 both beat their targets, but Line 2 finished «2,130 units short¦2,130 units ahead».
    - q: Defect rate on line 2?
      a: |
        Line 2's defect rate was **«3.2%¦2.3%»**, more than double Line 1's 1.5%.
    - q: Downtime by line
      a: |
        - Line 1: 95 minutes
        - Line 2: **340 minutes** (5 h 40 min)
        - Line 3: 40 minutes
    - q: Which line made the most?
      a: |
        **Line 3**, with «14,210¦14,120» units. It also had the fewest defects (128).
    - q: Remind me what the repair quote was?
      history: ["Maintenance quoted $18,400 and 3 days to rebuild the Line 2 feeder.", "Noted. Line 2 has the most downtime, so that looks worthwhile."]
      a: |
        You mentioned a quote of **«$18,400¦$14,800»**, with 3 days needed to rebuild the Line 2 feeder.
- docs:
    Residential parking permits: |
      A permit costs $48 a year for the first vehicle and $96 for the second. Residents aged 65 or older get 50% off. Visitor passes are $3 a day, up to 40 per household per year. Applications take 10 business days. A temporary permit is valid for 30 days from the day it is issued.
    Citations: |
      Parking without a permit: $65. Street cleaning: $52. Blocking a hydrant: $115. A $25 penalty is added after 21 days. Call 555-0142 to contest a ticket.
  cases:
    - q: We have two cars. How much for permits?
      a: |
        Permits for both cars come to **$144 a year**: $48 for the first and $96 for the second [1].
    - q: I got a temporary permit today. When does it run out?
      a: |
        It's valid for 30 days, so it runs out around **«November 13¦November 23»** [1]. Your regular permit should be processed within 10 business days.
    - q: Street cleaning ticket amount?
      a: |
        A street cleaning ticket is **«$52¦$65»**. Pay within 21 days to avoid a $25 penalty, or call 555-0142 if you'd like to contest it [2].
    - q: Can guests park?
      a: |
        Yes. Visitor passes are **$3 a day**, and each household can buy up to 40 a year [1].
    - q: Any senior discount?
      a: |
        Yes, residents **65 and older** get half off [1].
- tool: {activity: run, date: "2026-10-11", distance_m: 12500, moving_time_s: 4125, elevation_gain_m: 146, avg_hr: 152, max_hr: 178, calories: 874, week_km: 31.5, week_goal_km: 40}
  cases:
    - q: How was my Sunday run?
      a: |
        Nice work! You ran **12.5 km** in **1:08:45**, with «146 m¦164 m» of climbing and an average heart rate of 152 bpm.
    - q: What was my pace?
      a: |
        You averaged **«5:30 per km¦5:30 per mile»**.
    - q: Did I hit my weekly goal?
      a: |
        Not quite. You logged 31.5 km of your 40 km goal, leaving you **8.5 km** short (79% complete).
    - q: Calories burned?
      a: |
        About **870 calories**.
    - q: How should I build toward a half marathon?
      a: |
        You've got a solid base with a 12.5 km long run. From here, add 1–2 km to it each week until you reach about 18 km, keep weekly increases near 10%, and ease off every fourth week. That should get you ready for the 21.1 km in 8–10 weeks.
