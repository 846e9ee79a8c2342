# Model-written and model-labelled.
- docs:
    Returns policy: |
      Most items can be returned within 45 days of delivery. Electronics must be returned within 15 days. Opened electronics carry a 12% restocking fee. Mail-in returns cost $6.95, deducted from the refund; store returns are free. Refunds reach the original payment method in 5-7 business days.
    Shipping options: |
      Standard (4-6 business days): $5.49, free on orders of $65 or more. Express (2 business days): $13.75. Overnight: $27.50, order by 1:00 PM ET.
  cases:
    - q: "How long do I have to send back a pair of headphones?"
      a: |
        Headphones count as electronics, so you have **«15¦45» days from delivery** to return them [1]. If the box has been opened, a 12% restocking fee applies.
    - q: "I opened a $250 speaker and want to mail it back. What do I get refunded?"
      a: |
        You'd get back **«$213.05¦$215.05»** after the 12% restocking fee and the $6.95 return postage [1]. Returning it to a store would save you the postage.
    - q: "what are the delivery options"
      a: |
        We offer three shipping speeds [2]:

        - **Standard** (4–6 business days): $5.49, or free from $65
        - **Express** (2 business days): «$13.75¦$17.35»
        - **Overnight**: $27.50 if you order by 1 PM ET
    - q: "When will the refund show on my card?"
      a: |
        Refunds go back to your original payment method and usually appear within **«5–7 business days¦5–7 weeks»** [1]. Would you like help starting a return?
    - q: "My cart is $58. Should I just pay for shipping?"
      a: |
        If there's something small you need anyway, I'd add it. Standard shipping is free once your order reaches **«$65¦$60»**, and otherwise you'll pay $5.49 [2].
- rows: |
    region,q2_revenue,q3_revenue,q3_orders
    North America,1842300,2063376,14230
    EMEA,1215800,1276590,9874
    APAC,684500,807710,7315
    LATAM,298400,280496,3102
  cases:
    - q: "Which region was biggest in Q3?"
      a: |
        **North America** led Q3 with about **«$2.06M¦$2.06B»** in revenue, followed by EMEA at $1.28M and APAC at $808K.
    - q: "Which region grew fastest?"
      a: |
        **APAC** grew fastest, up **«18%¦15.3%»** quarter over quarter. North America rose 12% and EMEA 5%, while LATAM slipped 6%.
    - q: "Total Q3 revenue?"
      a: |
        Q3 revenue across all four regions came to **«$4,428,172¦$4,482,172»**, up from $4,041,000 in Q2. Want me to break the increase down by region?
    - q: "Show Q3 orders by region"
      a: |
        Here are the Q3 order counts:

        | Region | Orders |
        |---|---:|
        | North America | 14,230 |
        | EMEA | 9,874 |
        | APAC | «7,315¦9,874» |
        | LATAM | 3,102 |
    - q: "How did Latin America do?"
      a: |
        LATAM brought in **$280,496** from «3,102¦2,760» orders in Q3, down from $298,400 in Q2. It was the only region to decline.
- docs:
    Plans: |
      Starter: $9 per user per month, up to 10 users, 25 GB storage. Team: $19 per user per month, up to 100 users, 500 GB storage. Business: $34 per user per month, unlimited users, 2 TB storage, SAML SSO.
    Billing FAQ: |
      Paying annually takes 15% off the monthly price. Every paid plan starts with a 21-day trial, no card required. Viewers are free and do not count as users.
  cases:
    - q: "What would Team cost for 14 people?"
      a: |
        For 14 people, the Team plan comes to **«$266¦$256» per month** at $19 per user [1]. Paying annually would take 15% off that [2].
    - q: "Which plan has SSO and how much is it?"
      a: |
        SAML SSO is available on the **Business** plan, which costs **«$34¦$19» per user/month** and includes 2 TB of storage and unlimited users [1].
    - q: "Can I try it first?"
      a: |
        Yes! Every paid plan starts with a **«21-day¦14-day» free trial**, and you don't need to enter a credit card to get started [2].
    - q: "How much storage do we get on Team?"
      a: |
        The Team plan includes **«500 GB¦500 MB»** of storage. If you need more than that, Business raises the limit to 2 TB [1].
    - q: "And if we pay yearly?"
      history:
        - "We have 8 users. What is Business per month?"
        - "Business would be $272 per month for 8 users."
      a: |
        With annual billing, your 8 Business seats cost **«$2,774.40¦$2,747.40» per year**, which works out to $231.20 a month instead of $272 [2].
- rows: |
    month,mau,new_signups,avg_dau
    2026-04,84210,9120,21890
    2026-05,87655,9870,23140
    2026-06,91302,10455,24020
    2026-07,89748,8630,22710
    2026-08,94516,11208,25330
    2026-09,102384,13942,28670
  cases:
    - q: "What was MAU last month?"
      a: |
        September closed with **«102,384¦103,284» monthly active users**, the highest in the six months shown and up from 94,516 in August.
    - q: "Did we ever lose users month to month?"
      a: |
        Yes, once. MAU changed by **«−1.7%¦+1.7%»** in July, going from 91,302 to 89,748, before recovering to 94,516 in August.
    - q: "How many signups in Q3?"
      a: |
        You had **«33,780¦32,780» new signups** in Q3 (July–September), compared with 29,445 in Q2. September was the strongest month.
    - q: "Worst month for signups?"
      a: |
        **July** was the weakest month, with **«8,630¦9,120»** new signups. They bounced back to about 11.2K in August and 13.9K in September.
    - q: "Give me the DAU trend briefly"
      a: |
        Average daily active users climbed from about **21.9K** in April to **28.7K** in September, with a single dip to «22.7K¦20.4K» in July.
- docs:
    Rate limits: |
      Free keys: 60 requests per minute and 5,000 per day. Growth keys: 900 requests per minute. Scale keys: 4,500 requests per minute. Exceeding a limit returns HTTP 429 with a Retry-After header.
    Pagination and payloads: |
      List endpoints return 25 records by default and at most 250 per page. Request bodies are limited to 8 MB. Access tokens expire after 7200 seconds.
  cases:
    - q: "Why am I getting 429s on the free key?"
      a: |
        A `429` means you've hit a rate limit. Free keys allow **«60 requests per minute¦60 requests per second»** and 5,000 per day [1]. Wait for the time given in the `Retry-After` header, then try again.
    - q: "How many calls to pull 42,000 records?"
      a: |
        You'll need **«168¦210» requests** if you use the maximum page size of 250 [2]. At the default of 25 per page, it would take 1,680.
    - q: "How long do tokens last?"
      a: |
        Access tokens expire after **«7,200¦2,700» seconds** [2]. Once a token has expired, you'll need to request a new one before making more calls.
    - q: "Is there a max body size?"
      a: |
        Yes, request bodies are capped at **«8 MB¦10 MB»** [2]. If your payload is larger, split it across several smaller requests.
    - q: "We peak at 1,200 requests a minute. Which tier?"
      a: |
        I'd go with **Scale**. Growth tops out at 900 requests per minute, so your peak of 1,200 would be throttled, while Scale allows **«4,500¦5,000»** per minute [1].
- rows: |
    plan,customers_at_start,churned,mrr_lost
    Basic,4200,231,3465
    Plus,1850,59,2301
    Pro,640,12,1188
    Enterprise,85,1,1450
  cases:
    - q: "What's the churn rate on Basic?"
      a: |
        Basic churned at **«5.5%¦0.55%»**, losing 231 of its 4,200 customers. That's the highest of any plan; Plus is next at 3.2%.
    - q: "How much MRR did we lose altogether?"
      a: |
        Churn cost you **«$8,404¦$6,954» in MRR** across 303 customers. Basic accounted for the largest piece at $3,465.
    - q: "Any enterprise losses?"
      a: |
        Yes, **one** of your 85 Enterprise customers churned, taking **«$1,450¦$1,188»** in MRR with it. Would you like the same figures for the other plans?
    - q: "List churned customers by plan"
      a: |
        Here's how many customers each plan lost:

        - **Basic:** «231¦213» of 4,200
        - **Plus:** 59 of 1,850
        - **Pro:** 12 of 640
        - **Enterprise:** 1 of 85
    - q: "Where should the retention team start?"
      a: |
        I'd start with **Basic**. It lost both the most customers (231) and the most MRR (**«$3,465¦$4,120»**), so onboarding fixes there should have the widest reach.
- docs:
    Paid time off: |
      Full-time employees receive 18 days of PTO a year, rising to 23 days after 4 years of service. PTO accrues evenly each month. Up to 6 unused days carry over and must be used by March 31.
    Family and sick leave: |
      Birth parents receive 16 weeks of fully paid leave; non-birth parents receive 10 weeks. Employees get 80 hours of sick leave a year. A doctor's note is required after 3 consecutive days of absence.
  cases:
    - q: "Can I roll over vacation?"
      a: |
        Yes, you can carry over **up to «6¦5» unused days** into next year. Just be sure to use them by March 31 [1].
    - q: "My wife is due in January. How much leave do I get?"
      a: |
        Congratulations! As the non-birth parent, you're entitled to **«10¦16» weeks** of fully paid leave [2]. Would you like to know about PTO as well?
    - q: "I'm in my second year. How much PTO builds up over 8 months?"
      a: |
        Over 8 months you'll accrue **«12¦14» days** of PTO, since your 18-day allowance builds up at 1.5 days per month [1].
    - q: "What's the sick leave allowance?"
      a: |
        You get **«80 hours¦80 days»** of sick leave each year. After 3 consecutive days of absence, you'll need to provide a doctor's note [2].
    - q: "Does that ever go up?"
      history:
        - "How much PTO do new hires get?"
        - "Full-time employees start with 18 days a year."
      a: |
        It does. After 4 years of service, the 18 days I mentioned increase to **«23¦32» days** a year [1].
- tool: {"order_id": "ORD-58214", "status": "shipped", "shipped_on": "2026-10-12", "estimated_delivery": "2026-10-16", "items": [{"name": "Linen duvet cover", "qty": 1, "unit_price": 129.0}, {"name": "Pillowcase", "qty": 4, "unit_price": 18.5}], "discount": 20.3, "shipping": 0, "tax": 14.62, "total": 197.32, "currency": "USD", "package_weight_kg": 2.4}
  cases:
    - q: "Where's my order?"
      a: |
        Your order **ORD-58214** shipped on October 12 and is expected to arrive on **«October 16¦October 19»**. Is there anything else you'd like me to check?
    - q: "How much was I charged?"
      a: |
        You were charged **«$197.32¦$179.32»** in total. That includes $14.62 in tax and a $20.30 discount, and shipping was free.
    - q: "What did the pillowcases come to?"
      a: |
        The four pillowcases came to **«$74.00¦$72.00»** before the discount and tax, at $18.50 each. The duvet cover was $129.00.
    - q: "Is the parcel heavy?"
      a: |
        Not very. The package weighs **«2.4 kg¦2.4 lb»** and contains one linen duvet cover and four pillowcases.
    - q: "Did my 10% code work?"
      a: |
        Yes, it did. Your **«$20.30¦$14.62»** discount is exactly 10% of the $203.00 item subtotal, and it's already reflected in your total.
- rows: |
    queue,tickets_opened,tickets_resolved,median_first_reply_min,csat
    Billing,1284,1231,42,0.88
    Technical,2156,1897,95,0.81
    Account access,873,861,18,0.93
    Shipping,1547,1462,57,0.84
  cases:
    - q: "Which queue is slowest to respond?"
      a: |
        **Technical** is the slowest, with a median first reply of **«95 minutes¦95 hours»**. Account access is the fastest at 18 minutes.
    - q: "CSAT by queue please"
      a: |
        Account access has the happiest customers:

        | Queue | CSAT |
        |---|---|
        | Account access | 93% |
        | Billing | 88% |
        | Shipping | «84%¦88%» |
        | Technical | 81% |
    - q: "How many more tickets were opened than resolved?"
      a: |
        Across all queues, **«409¦419»** more tickets were opened than resolved. Most of that gap is in Technical, which fell behind by 259.
    - q: "What's our total volume?"
      a: |
        A total of **«5,860¦5,680» tickets** were opened. Technical made up about 37% of them, followed by Shipping at 26%.
    - q: "We can hire one more agent. Where?"
      a: |
        Put them on **Technical**. It has the highest volume («2,156¦2,480» tickets), the slowest first reply (95 minutes) and the lowest satisfaction score (81%).
- docs:
    Everyday Checking fees: |
      The monthly fee is $11, waived with a $1,250 minimum daily balance or $600 in monthly direct deposits. Out-of-network ATM withdrawals cost $2.75. Overdrafts cost $29 each, with a maximum of 3 per day.
    Wires and cards: |
      Outgoing domestic wire: $22. Outgoing international wire: $44. The cut-off is 4:30 PM ET. Debit purchases in a foreign currency carry a 2.5% fee. The ATM withdrawal limit is $800 per day.
  cases:
    - q: "How do I avoid the monthly fee?"
      a: |
        The $11 monthly fee is waived if you do either of these [1]:

        - Keep a minimum daily balance of **«$1,250¦$1,520»**
        - Receive **$600** or more in direct deposits each month
    - q: "What's it cost to wire money to Portugal?"
      a: |
        An outgoing international wire costs **«$44¦$22»**. Submit it before the 4:30 PM ET cut-off to have it sent that day [2].
    - q: "If I spend $1,400 abroad on my debit card, what's the fee?"
      a: |
        You'd pay about **«$35¦$28»** in fees, since debit purchases in a foreign currency carry a 2.5% charge [2].
    - q: "How much cash can I take out?"
      a: |
        You can withdraw up to **«$800 per day¦$800 per week»** at ATMs [2]. Keep in mind that out-of-network machines cost $2.75 per withdrawal [1].
    - q: "What's the most I can be charged for overdrafts in a day?"
      a: |
        The most you'd pay in a single day is **$87**, because overdrafts cost «$29¦$35» each and are capped at three per day [1].
- rows: |
    category,revenue,cogs,units
    Outerwear,412600,218678,2948
    Footwear,356200,210158,3957
    Accessories,128900,45115,5860
    Activewear,241500,115920,4830
  cases:
    - q: "Which category has the best margin?"
      a: |
        **Accessories** has the best gross margin at **«65%¦35%»**, ahead of Activewear (52%), Outerwear (47%) and Footwear (41%).
    - q: "Top category by sales?"
      a: |
        **Outerwear** is your top category, with **«$412.6K¦$412.6M»** in revenue from 2,948 units. Footwear follows at $356.2K.
    - q: "What sells the most units?"
      a: |
        **Accessories** sells the most, at **«5,860¦4,830» units**, although it brings in the least revenue of the four categories ($128,900).
    - q: "And footwear?"
      history:
        - "What was gross profit on outerwear?"
        - "Outerwear made $193,922 in gross profit."
      a: |
        Footwear made **«$146,042¦$164,042»** in gross profit, which is $47,880 less than the outerwear figure I gave you.
    - q: "What did activewear cost us?"
      a: |
        Cost of goods for Activewear was **«$115,920¦$122,400»**, against $241,500 in revenue. Would you like to see the margin too?
- docs:
    Baggage allowance: |
      One cabin bag up to 8 kg and 55 x 40 x 23 cm is included. A checked bag up to 23 kg costs €32 online or €55 at the airport, per flight. Excess weight is charged at €13 per kg, up to a maximum bag weight of 32 kg.
    Changes and check-in: |
      Flight changes cost €48 per passenger plus any fare difference. Online check-in opens 36 hours before departure. Bag drop closes 50 minutes before departure.
  cases:
    - q: "What size carry-on can I bring?"
      a: |
        You can bring one cabin bag of up to **«8 kg¦8 lb»**, measuring no more than **55 × 40 × 23 cm**. It's included in your fare [1].
    - q: "My suitcase is 27 kg. What's the extra charge?"
      a: |
        Your bag is 4 kg over the 23 kg limit, so the excess charge is **«€52¦€65»**, on top of the normal checked bag fee [1].
    - q: "When can I check in?"
      a: |
        Online check-in opens **«36¦24» hours** before departure. If you're checking luggage, note that bag drop closes 50 minutes before the flight [2].
    - q: "Should I add the bag now or at the airport?"
      a: |
        Add it now. A checked bag costs **€32 online** but **«€55¦€48» at the airport**, and that price applies to each flight [1].
    - q: "Three of us need to move our flight. Cost?"
      a: |
        Changing the flight for all three of you costs **«€144¦€114»** in change fees, plus any difference in fare [2]. Would you like help with the next steps?
- rows: |
    channel,spend,clicks,conversions,revenue
    Paid search,48200,60250,1928,212080
    Paid social,36500,91250,1095,98550
    Email,4300,28670,1434,107500
    Affiliates,12800,17420,512,53760
  cases:
    - q: "What's our CPA on paid search?"
      a: |
        Paid search costs **«$25.00¦$22.50» per conversion**, compared with $33.33 on paid social and only about $3 on email.
    - q: "Which channel drove the most revenue?"
      a: |
        **Paid search** drove the most revenue at **«$212,080¦$221,080»**, from 1,928 conversions. Email came second with $107,500.
    - q: "How much did we spend on affiliates?"
      a: |
        You spent **«$12,800¦$4,300»** on affiliates, which produced 17,420 clicks, 512 conversions and $53,760 in revenue.
    - q: "Conversion rate for social?"
      a: |
        Paid social converted **«1.2%¦12%»** of its clicks, the lowest of the four channels. Email did best at about 5%.
    - q: "Where do most clicks come from?"
      a: |
        Most clicks come from **paid social**, with roughly **«91K¦78K»**. Paid search is next at about 60K, then email at 29K.
- docs:
    Beekeeping starter course: |
      The course runs for 7 Saturday sessions of 150 minutes each and costs £245, including suit hire. Groups are limited to 12 students. Association members get 20% off.
    Bees and equipment: |
      A five-frame nucleus colony costs £265 and a marked queen £42. A cedar hive is £318. Members can borrow the honey extractor for £9 per day with a £60 deposit.
  cases:
    - q: "How much is a nuc?"
      a: |
        A five-frame nucleus colony costs **«£265¦£256»**. If you also need somewhere to house it, a cedar hive is £318 [2].
    - q: "What's the course price for members?"
      a: |
        Members pay **«£196¦£225»** for the starter course, thanks to the 20% discount on the usual £245. Suit hire is included [1].
    - q: "How big are the classes?"
      a: |
        Classes are kept small, with a maximum of **«12¦8» students**. The course runs over 7 Saturday sessions of 150 minutes each [1].
    - q: "Can I borrow an extractor?"
      a: |
        Yes, members can borrow the honey extractor for **«£9 per day¦£9 per hour»**. You'll also need to leave a £60 deposit [2].
    - q: "What if the queen dies?"
      history:
        - "What do a hive and bees cost together?"
        - "A cedar hive and a nucleus colony come to £583."
      a: |
        You wouldn't need to spend the £583 again. A replacement marked queen costs **«£42¦£60»** and can go into your existing colony [2].
- rows: |
    department,headcount,open_roles,leavers_ytd,avg_salary
    Engineering,186,14,17,138400
    Sales,124,9,26,92750
    Support,98,6,21,56200
    Marketing,42,2,5,88900
    Finance,30,1,2,97300
  cases:
    - q: "What's total headcount?"
      a: |
        Total headcount is **«480¦470»** across five departments, with another 32 roles open. Engineering is the largest team at 186 people.
    - q: "Who has lost the most people this year?"
      a: |
        **Sales** has had the most departures, with **«26¦21» leavers** so far this year, out of a current headcount of 124.
    - q: "Average pay in engineering?"
      a: |
        The average salary in Engineering is **«$138,400¦$183,400»**, the highest of any department. Finance is next at $97,300.
    - q: "Roughly what's the support payroll?"
      a: |
        Support's annual salary bill is roughly **«$5.5 million¦$55 million»**, based on 98 people earning an average of $56,200.
    - q: "Where are we hiring?"
      a: |
        Every department has openings:

        - **Engineering:** 14
        - **Sales:** «9¦11»
        - **Support:** 6
        - **Marketing:** 2
        - **Finance:** 1

        Would you like these compared with current headcount?
- docs:
    Mobile plans: |
      Lite: $22 a month with 6 GB of data. Standard: $38 a month with 30 GB. Unlimited: $57 a month, slowed to 1.5 Mbps after 75 GB. Each additional line on any plan is $18 a month.
    Add-ons: |
      Extra data costs $7 per GB. The travel pass costs $8 per day and covers 140 countries. There is a one-time activation fee of $25 per account.
  cases:
    - q: "Is unlimited really unlimited?"
      a: |
        There's no hard cap, but after **75 GB** in a month your speed is reduced to **«1.5 Mbps¦1.5 Gbps»**. The plan costs $57 a month [1].
    - q: "Standard with three lines total, how much per month?"
      a: |
        Three lines on Standard would cost **«$74¦$92» a month** [1]. There's also a one-time $25 activation fee for the account [2].
    - q: "Does my phone work abroad?"
      a: |
        Yes, with the travel pass. It costs **$8 per day** and works in **«140¦104» countries** [2]. Where are you headed?
    - q: "I'm on Lite and use 10 GB every month. Should I switch?"
      a: |
        Yes, I'd switch. With 4 GB of extra data, Lite is costing you $50 a month, while **Standard** gives you 30 GB for **«$38¦$57»** [1][2].
    - q: "Any setup fees?"
      a: |
        There's just one: a **«$25¦$35» activation fee**, charged once per account [2]. Monthly plans then start at $22 [1].
- tool: {"search": {"city": "Lisbon", "check_in": "2026-11-05", "check_out": "2026-11-09", "guests": 2}, "currency": "EUR", "results": [{"hotel": "Harbour Terrace", "nightly_rate": 142, "rating": 8.9, "reviews": 1873, "distance_to_centre_m": 650, "free_cancellation": true}, {"hotel": "Tile House", "nightly_rate": 108, "rating": 8.4, "reviews": 942, "distance_to_centre_m": 1200, "free_cancellation": false}, {"hotel": "Grand Avenue", "nightly_rate": 219, "rating": 9.3, "reviews": 2651, "distance_to_centre_m": 300, "free_cancellation": true}]}
  cases:
    - q: "Find me a hotel in Lisbon"
      a: |
        I found three options for November 5–9:

        | Hotel | Per night | Rating |
        |---|---|---|
        | Tile House | €108 | 8.4 |
        | Harbour Terrace | €142 | «8.9¦9.3» |
        | Grand Avenue | €219 | 9.3 |

        Would you like details on any of them?
    - q: "What's the whole stay at Harbour Terrace?"
      a: |
        Your four nights at Harbour Terrace would total **«€568¦€710»**, at €142 per night. The rate includes free cancellation.
    - q: "How central is the cheapest one?"
      a: |
        Tile House, at €108 a night, is **«1.2 km¦12 km»** from the centre. Note that it doesn't offer free cancellation.
    - q: "Which has the best reviews?"
      a: |
        **Grand Avenue** is the top rated, scoring **9.3** across «2,651¦2,561» reviews. It's also the closest to the centre, just 300 m away.
    - q: "Which would you pick for me?"
      history:
        - "My budget is €600 for the stay and my plans might change."
        - "Got it. I'll look for something under €600 that you can cancel."
      a: |
        I'd pick **Harbour Terrace**. At **«€142¦€135» a night** it stays within your €600 budget, and it can be cancelled for free.
- rows: |
    sku,product,on_hand,daily_sales,unit_cost,lead_time_days
    KT-101,Chef knife,336,12,21.40,35
    KT-204,Cast iron pan,910,14,16.75,42
    KT-317,Cutting board,1275,25,7.20,21
    KT-422,Pepper mill,84,6,9.85,18
  cases:
    - q: "How long will the pans last?"
      a: |
        At the current pace of 14 a day, your 910 cast iron pans will last about **«65¦72» days**, comfortably longer than the 42-day lead time.
    - q: "How many cutting boards are in stock?"
      a: |
        You have **«1,275¦1,725» cutting boards** (KT-317) on hand, and they're selling at about 25 per day.
    - q: "Anything I should reorder today?"
      a: |
        Yes, two items will run out before a new order arrives:

        - **Pepper mill:** 14 days of stock, 18-day lead time
        - **Chef knife:** 28 days of stock, «35¦42»-day lead time

        I'd order both today and ask about expedited shipping.
    - q: "Value of the knife inventory?"
      a: |
        Your chef knife stock is worth **«$7,190.40¦$71,904»** at cost, covering 336 units. Want the same figure for the other products?
    - q: "What do we pay for a pepper mill?"
      a: |
        Each pepper mill (KT-422) costs you **«$9.85¦$11.20»**. There are 84 in stock, and new orders take 18 days to arrive.
- docs:
    Service level agreement: |
      We commit to 99.95% monthly uptime. If uptime falls below 99.95%, the credit is 10% of the monthly fee; below 99.0%, 25%; below 95.0%, 50%. Claims must be filed within 30 days of the end of the month.
    Support response targets: |
      Severity 1: 20 minutes, around the clock. Severity 2: 3 hours. Severity 3: 2 business days. Scheduled maintenance is announced 96 hours ahead.
  cases:
    - q: "What uptime do you guarantee?"
      a: |
        We commit to **«99.95%¦99.59%» uptime** each month. If we fall short, you can claim a service credit starting at 10% of your monthly fee [1].
    - q: "Uptime was 98.6% and we pay $3,200 a month. What credit do we get?"
      a: |
        You're eligible for a credit of **«$800¦$640»**, because 98.6% falls in the 25% tier. Be sure to file your claim within 30 days of month end [1].
    - q: "How fast do you respond to a Sev 2?"
      a: |
        The response target for Severity 2 is **«3 hours¦20 minutes»** [2]. If the impact gets worse, ask support to escalate it to Severity 1.
    - q: "How many days' notice for maintenance?"
      a: |
        You'll get **«4 days¦4 weeks»** of notice before any scheduled maintenance [2], so there should be time to plan around it.
    - q: "What's the biggest credit possible?"
      a: |
        The maximum credit is **«50%¦100%» of your monthly fee**, which applies when uptime for the month drops below 95% [1].
- rows: |
    customer,invoice,amount,due_date,status
    Alder Foods,INV-3041,12480.00,2026-09-14,overdue
    Brightwater Labs,INV-3077,5635.50,2026-10-02,overdue
    Copperline Freight,INV-3102,21900.00,2026-10-28,open
    Dune Outfitters,INV-3118,3270.25,2026-11-06,open
    Elmwood Dental,INV-3009,8150.00,2026-09-30,paid
  cases:
    - q: "How much is overdue?"
      a: |
        **«$18,115.50¦$18,015.50»** is overdue across two invoices: $12,480.00 from Alder Foods and $5,635.50 from Brightwater Labs.
    - q: "What's the biggest unpaid invoice?"
      a: |
        The largest is **INV-3102** to Copperline Freight for **«$21,900¦$29,100»**. It isn't late yet, as it's due on October 28.
    - q: "How late is Alder?"
      a: |
        Alder Foods is **«30 days¦30 weeks» overdue** on INV-3041, which was due September 14. Would you like me to draft a reminder for the $12,480?
    - q: "Has Elmwood paid?"
      a: |
        Yes, Elmwood Dental has paid invoice INV-3009 for **«$8,150.00¦$3,270.25»**, which had a due date of September 30.
    - q: "And the one after that?"
      history:
        - "Which invoice comes due next?"
        - "Copperline Freight's INV-3102, for $21,900 on October 28."
      a: |
        After Copperline's, the next is **INV-3118** to Dune Outfitters, for $3,270.25, due on **«November 6¦November 15»**.
- docs:
    Home charging tariff: |
      Off-peak electricity (11:30 PM to 5:30 AM) costs 8.5p per kWh. At all other times it costs 29.4p per kWh. The standing charge is 52p per day. There is no exit fee.
    Charger installation: |
      A 7.4 kW charger costs £949 installed, with up to 15 metres of cable. Extra cable is £12 per metre. The warranty lasts 3 years. Installation takes about 4 hours.
  cases:
    - q: "What's the overnight rate?"
      a: |
        Between 11:30 PM and 5:30 AM you pay **«8.5p¦29.4p» per kWh** [1], so it's best to schedule your charging for that window.
    - q: "Cost to put 60 kWh in off-peak?"
      a: |
        Adding 60 kWh at the off-peak rate costs **«£5.10¦£4.80»**. The same amount at the daytime rate would be £17.64 [1].
    - q: "Is there a standing charge?"
      a: |
        Yes, the standing charge is **«52p per day¦52p per month»**. There's no exit fee if you later decide to leave the tariff [1].
    - q: "I need 22 metres of cable. Total for the install?"
      a: |
        Your installation would come to **«£1,033¦£1,303»**, including £84 for the 7 metres of cable beyond the standard allowance [2].
    - q: "What warranty comes with the charger?"
      a: |
        The 7.4 kW charger comes with a **«3-year¦5-year» warranty**. It costs £949 installed, and fitting takes about 4 hours [2].
- rows: |
    variant,visitors,checkouts,purchases,revenue
    control,24800,2976,992,67456
    one_page_checkout,24650,3081,1134,74844
  cases:
    - q: "Which variant converts better?"
      a: |
        The **one-page checkout** converts better, at **4.6%** versus 4.0% for the control. That's a relative lift of about «15%¦6%».
    - q: "How big was the sample?"
      a: |
        The control had **«24,800¦28,400» visitors** and the one-page checkout had **24,650**, so traffic was split almost evenly.
    - q: "How many purchases in each arm?"
      a: |
        The one-page checkout produced **1,134 purchases** from 3,081 checkouts, while the control produced **992** from «2,976¦3,081» checkouts.
    - q: "Any downside?"
      history:
        - "Did the new checkout win?"
        - "Yes, it converted 4.6% of visitors against 4.0% for the control."
      a: |
        One small one: average order value **«fell by $2¦rose by $2»**, to $66. The better conversion rate more than makes up for it, so I'd still roll it out.
    - q: "Revenue by variant?"
      a: |
        The one-page checkout earned more during the test:

        - **One-page checkout:** about «$74.8K¦$79.2K»
        - **Control:** about $67.5K
- docs:
    Travel expenses: |
      Meals are reimbursed up to $68 per day for domestic trips and $95 per day for international trips. Hotels are capped at $210 per night, or $325 in New York and San Francisco. Personal car use is reimbursed at $0.64 per mile.
    Submitting a claim: |
      Receipts are required for expenses over $40. Submit claims within 45 days. Claims above $2,500 need director approval.
  cases:
    - q: "Hotel limit in New York?"
      a: |
        In New York you can spend up to **«$325¦$210» per night** on a hotel [1]. Remember to keep the receipt for your claim [2].
    - q: "I drove 185 miles to a client. What can I claim?"
      a: |
        You can claim **«$118.40¦$121.60»** for the 185 miles, at the company rate of $0.64 per mile [1]. Submit it within 45 days [2].
    - q: "Do I need a receipt for a $22 taxi?"
      a: |
        No, you don't. Receipts are only required for expenses **over «$40¦$25»** [2], so you can claim the $22 fare without one.
    - q: "When does a director have to sign off?"
      a: |
        Director approval is needed for any claim **above «$2,500¦$25,000»** [2]. All claims should be submitted within 45 days.
    - q: "Actually it's in Toronto, so international."
      history:
        - "What's my meal budget for a 5-day trip?"
        - "For a domestic trip it's $340, at $68 a day."
      a: |
        In that case the international rate of $95 a day applies, so your meal budget is **«$475¦$457»** rather than $340 [1].
- rows: |
    pond,species,stock_count,avg_weight_g,feed_kg,dissolved_oxygen_mg_l
    North,Rainbow trout,12400,385,5730,8.6
    South,Rainbow trout,9800,510,6248,7.9
    Mill,Arctic char,6200,290,1978,9.4
    Weir,Brown trout,4500,440,2574,6.1
  cases:
    - q: "Which pond has the biggest fish?"
      a: |
        The **South** pond has the biggest fish, with its rainbow trout averaging **«510 g¦510 kg»**. Weir is next at 440 g.
    - q: "What's the biomass in North?"
      a: |
        The North pond holds about **«4,774¦4,474» kg** of rainbow trout, based on 12,400 fish averaging 385 g each.
    - q: "Anything worrying in the water readings?"
      a: |
        I'd check aeration in the **Weir** pond. Its dissolved oxygen is **«6.1¦7.9» mg/L**, the lowest of the four, and well below Mill's 9.4 mg/L.
    - q: "How many rainbow trout do we have?"
      a: |
        You have **«22,200¦22,020» rainbow trout** between the North and South ponds, roughly two-thirds of the farm's total stock.
    - q: "How much feed went to the char?"
      a: |
        The Arctic char in the Mill pond received **«1,978¦2,150» kg** of feed, the least of any pond. There are 6,200 fish in it.
