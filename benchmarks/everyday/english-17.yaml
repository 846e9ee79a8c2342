# Model-written and model-labelled.
- docs:
    'Harrowfen Home: delivery': Doorstep delivery is $59 per order. Room-of-choice delivery is $119 and full assembly delivery is $189. In-stock furniture arrives in 7 to 12 days; made-to-order upholstery takes 8 to 10 weeks. Rescheduling with less than 48 hours of notice costs $45.
    Linwick dining range: 'Linwick chair: $145 each, supports 300 lb. Linwick table: $890, 72 in long, extends to 96 in, 38 in wide. Buy 4 or more chairs and take 10% off the chairs. Frames have a 5-year warranty, fabric 1 year.'
  cases:
  - q: How big is the Linwick table?
    a: |
      The Linwick table is **72" long and 38" wide**, and it extends to **«96"¦98"»** when you need extra seats.
  - q: what are my delivery choices
    a: |
      There are three options, each priced per order [1]:

      - **Doorstep:** $59
      - **Room of choice:** «$119¦$109»
      - **Full assembly:** $189

      In-stock pieces usually arrive within 7–12 days.
  - q: How much for 6 Linwick chairs, before tax and delivery?
    a: |
      Six chairs come to **«$783¦$870»** after the 10% discount for buying four or more.
  - q: Table only, with assembly. Total before tax?
    a: |
      Your total would be «$1,079¦$1,009» before tax, including delivery with full assembly.
  - history:
    - How long does a made-to-order sofa take?
    - Made-to-order upholstery takes 8 to 10 weeks.
    q: Hmm, I might be travelling when it comes.
    a: |
      No problem, you can move the delivery. Just let us know at least «48 hours¦24 hours» ahead to avoid the $45 rescheduling fee. If you send me your travel dates, I can help you pick a slot around them.
- docs:
    Quillstack plans: 'Solo: $11 per user per month, 5 projects. Studio: $23 per user per month, 100 projects, 180 days of version history. Scale: $41 per user per month, unlimited projects, SSO, minimum 15 users. Paying yearly takes 15% off.'
    Failed payments: We retry a declined card 3 times over 9 days. The workspace becomes read-only 14 days after the first failure. Data is retained for 90 days after cancellation.
  tool:
    workspace: ws_7c41
    plan: Studio
    seats: 18
    seats_active: 13
    billing: monthly
    next_invoice:
      date: '2026-11-03'
      amount_usd: 414.0
  cases:
  - q: When is our next bill?
    a: |
      Your next invoice is for **$414.00** on **«November 3¦November 13»**. It covers 18 Studio seats.
  - q: What happens if our card is declined?
    a: |
      We'll retry the card three times over nine days. If it's still unpaid «two weeks¦three weeks» after the first failure, your workspace becomes read-only [2].
  - q: What would we pay a month on Scale with the same seats?
    a: |
      On Scale, your 18 seats would cost **«$738¦$728» per month**, which is $324 more than you pay today.
  - q: How much is a year if we pay upfront?
    a: |
      Paying yearly for your current Studio seats would cost **«$4,222.80¦$4,471.20»**, a saving of $745.20 over monthly billing.
  - q: Any way to trim our bill without losing features?
    a: |
      I'd start with seats: you're paying for 18, but only «13¦15» are active. Switching to yearly billing would also take 15% off. Want me to walk you through either one?
- docs:
    Velmora Mobile add-ons: 'Data boost: 5 GB for $12 or 15 GB for $25. Travel pass: $9 per day in 140 countries, with 2 GB of high-speed data per day. Once the plan allowance is used, speed drops to 256 kbps until the cycle resets.'
  tool:
    line_ending: '4471'
    plan: Flex 40
    monthly_price: 48
    data_allowance_gb: 40
    data_used_gb: 33.62
    hotspot_used_gb: 7.91
    cycle_resets: '2026-10-23'
    device_balance: 412.5
    device_installment: 27.5
  cases:
  - q: How much data have I used?
    a: |
      You've used about **«33.6 GB¦36.3 GB»** of your 40 GB this cycle. It resets on October 23.
  - q: Do you cut me off when I run out?
    a: |
      No, you'll stay connected, but your speed drops to «256 kbps¦256 Mbps» until your next cycle starts.
  - q: I'm going abroad for 11 days. What's the travel pass going to run me?
    a: |
      If the pass covers your destination, it will be **«$99¦$108»** for the whole trip, with 2 GB of high-speed data each day.
  - q: How many more phone payments do I have?
    a: |
      You have **«15¦16» payments** of $27.50 left on your phone.
  - history:
    - Can I buy more data?
    - Yes, the smallest boost is 5 GB for $12.
    q: I stream a lot. Should I just get the bigger one?
    a: |
      If you'll be streaming away from Wi-Fi, yes. The 15 GB boost is «$25¦$20» and is better value per gigabyte than the $12 one I mentioned. Shall I add it to the line ending in 4471?
- docs:
    Aerolune baggage: 'Cabin bag: 1 piece, up to 8 kg, 55 x 40 x 20 cm. First checked bag (23 kg): EUR 32 online, EUR 55 at the airport. Second checked bag: EUR 48 online, EUR 70 at the airport. Excess weight is EUR 13 per kg up to a maximum of 32 kg per bag. Prices are per passenger, per flight. Bag drop closes 50 minutes before departure.'
  tool:
    booking: QX7T2M
    flight: LU 418
    from: Lisbon
    to: Vienna
    departs_local: 2026-10-29T14:35
    arrives_local: 2026-10-29T19:05
    seat: 17C
    terminal: 1
  cases:
  - q: Remind me of my flight details
    a: |
      **Flight LU 418, Lisbon to Vienna**

      - Date: Thursday, 29 October
      - Departs: 2:35 pm from Terminal 1
      - Arrives: «7:05 pm¦9:05 pm» local time
      - Seat: 17C
  - q: Hand luggage limits?
    a: |
      You can bring one cabin bag weighing up to **«8 kg¦10 kg»** and measuring no more than 55 × 40 × 20 cm.
  - q: Is it cheaper to add bags online?
    a: |
      Yes, for both bags:

      | Bag | Online | Airport |
      |---|---|---|
      | First | €32 | €55 |
      | Second | «€48¦€32» | €70 |
  - q: My suitcase is 27 kg. What is the extra charge?
    a: |
      You're 4 kg over the allowance, so you'd pay **«€52¦€65»** on top of the normal bag fee.
  - q: What's the latest I can drop my bag?
    a: |
      Bag drop for your flight closes at **«13:45¦13:55»**. Leave a little extra time in case there is a queue.
- docs:
    Tarnbrook Bank fees: 'Everyday Checking has a $9 monthly fee, waived with $750 or more in monthly direct deposits or a $1,200 minimum daily balance. Out-of-network ATM: $2.75 per withdrawal. Outgoing wires: $22 domestic, $42 international. Wire cutoff is 4:30 p.m. ET. Foreign transaction fee: 2.5%.'
    Certificates of deposit: '6 months: 3.85% APY. 12 months: 4.10% APY. 24 months: 3.60% APY. Minimum deposit $1,000. Early withdrawal penalty: 90 days of interest.'
  cases:
  - q: CD rates today?
    a: |
      | Term | APY |
      |---|---|
      | 6 months | 3.85% |
      | 1 year | **4.10%** |
      | 2 years | «3.60%¦3.85%» |

      Each requires at least $1,000 to open [2].
  - q: How much to wire money to Canada?
    a: |
      An outgoing international wire costs «$42¦$22», and the cutoff is 4:30 PM Eastern [1].
  - q: If I put $15k in the one year CD what do I earn?
    a: |
      You'd earn **«$615¦$651»** in interest at 4.10% APY, as long as you leave it in for the full term [2].
  - q: I spent $840 on my card in Japan. What fee should I expect?
    a: |
      Expect about «$21¦$25» in foreign transaction fees on those purchases.
  - q: I hate this monthly fee. What can I do?
    a: |
      The easiest fix is to have your paycheck sent here: direct deposits of **«$750¦$500» or more a month** waive the $9 fee. If that isn't an option, keeping at least $1,200 in the account every day works too [1].
- tool:
    insurer: Oakhollow Mutual
    policy: AU-5520918
    term_end: '2027-02-09'
    six_month_premium: 822.0
    deductibles:
      collision: 750
      comprehensive: 250
      glass: 0
    liability:
      injury_per_person: 100000
      injury_per_accident: 300000
      property: 50000
    rental:
      per_day: 40
      max_days: 30
    claim:
      id: CL-88204
      type: collision
      approved_estimate: 3186.4
      status: approved
      inspected: '2026-10-08'
  cases:
  - q: What are my liability limits?
    a: |
      You carry **$100K per person** and **$300K per accident** for bodily injury, plus **«$50K¦$500K»** for property damage.
  - q: Any news on my claim?
    a: |
      Yes, claim CL-88204 is approved. The car was inspected on October 8, and the repair estimate is «$3,186.40¦$3,816.40».
  - q: When does the policy run out?
    a: |
      Your current term ends on «February 9, 2027¦September 2, 2027». The six-month premium is $822.
  - q: How much of the repair will you actually pay?
    a: |
      We'll pay **«$2,436.40¦$2,936.40»**, which is the approved estimate less your collision deductible.
  - q: The rental place offered me an SUV for $62 a day. Should I take it?
    a: |
      Only if you need the space. Your policy pays up to «$40¦$45» a day for up to 30 days, so part of that $62 would come out of your pocket. I'd ask whether they have a smaller car within your daily limit.
- docs:
    'Brindlewave handbook: time off': Full-time staff earn 18 days of PTO a year in years 0-2, 22 days in years 3-5 and 27 days from year 6. A day is 8 hours. Up to 40 hours carry over and must be used by March 31. Requests for more than 5 consecutive days need 3 weeks of notice.
    Parental leave: Birth parents receive 18 weeks at full pay; other parents receive 10 weeks at full pay. Employees qualify after 6 months of service.
  tool:
    pto_balance_hours: 92
    sick_balance_hours: 36
    tenure_years: 4
  cases:
  - q: How much vacation do I earn per year?
    a: |
      With four years of service, you earn **«22¦18» days** a year. That rises to 27 days from year 6 [1].
  - q: My partner is due in spring. What leave do I get?
    a: |
      Congratulations! As the non-birth parent you get **«10 weeks¦18 weeks» at full pay**, and you've already met the six-month service requirement [2].
  - q: What's my PTO balance in days?
    a: |
      You have «11.5¦12.5» days of PTO available.
  - q: If I take 4 days off at Thanksgiving, what is left of my current balance?
    a: |
      You'd have **«60¦56» hours** left, or 7.5 days. Only 40 hours can carry over, so plan to use a bit more before year-end.
  - history:
    - Do I have enough for 8 days off in a row?
    - Yes, your 92 hours would cover that.
    q: I'd like to do that in December then.
    a: |
      Sounds good. Since the 8 days you mentioned are consecutive, submit the request at least «three weeks¦two weeks» before your first day off. Would you like me to draft a note to your manager?
- docs:
    'Fernmere Clinic: visits': 'Hours: Monday to Friday 7:30-18:00, Saturday 9:00-12:30, closed Sunday. New patients should arrive 20 minutes early. Cancellations with under 24 hours of notice are charged $35.'
    Self-pay prices: New patient visit $165. Follow-up $95. Video visit $65. Physical therapy $85 per session. Lipid panel $38; fast for 9-12 hours beforehand. Results appear in the portal within 3 business days.
  cases:
  - q: Open on weekends?
    a: |
      We're open Saturdays from 9 a.m. to «12:30 p.m.¦1:30 p.m.» and closed on Sundays.
  - q: Do I have to fast for the cholesterol test?
    a: |
      Yes, please fast for **«9 to 12¦6 to 8» hours** before your lipid panel. Your results should be in the portal within three business days [2].
  - q: No insurance. What does a visit cost?
    a: |
      Our self-pay rates are:

      - New patient visit: $165
      - Follow-up: «$95¦$85»
      - Video visit: $65
  - q: I need PT twice a week for 6 weeks, paying myself. Cost?
    a: |
      That's 12 sessions, for a total of **«$1,020¦$510»**.
  - q: I'm not sure I can make Friday's appointment.
    a: |
      I'd move it now to be safe, because cancelling with less than 24 hours' notice carries a «$35¦$38» fee. If getting here is the problem, a video visit may work instead ($65 self-pay). Which would you prefer?
- docs:
    Corvane Power residential rate: 'Energy charge: 14.2 cents per kWh. Customer charge: $11.50 per month. Bills are due 21 days after the issue date. Customers may spread a balance over up to 6 months with no interest.'
  rows: |
    month,kwh,bill_usd,issued
    2026-06,812,126.80,2026-07-02
    2026-07,1164,176.79,2026-08-03
    2026-08,1238,187.30,2026-09-02
    2026-09,905,140.01,2026-10-02
  cases:
  - q: Which month was my highest?
    a: |
      **August** was the highest of the last four months, at «1,238¦1,164» kWh and a bill of about $187.
  - q: What do you charge for electricity?
    a: |
      You pay «14.2¢¦12.4¢» per kWh, plus a fixed customer charge of $11.50 a month.
  - q: When is the latest bill due?
    a: |
      Your September bill of $140.01 is due on **«October 23¦October 21»**.
  - q: What would my bill be if I got down to 700 kWh?
    a: |
      At 700 kWh, your bill would be about **«$110.90¦$99.40»**, including the customer charge.
  - history:
    - What was my last bill?
    - Your September bill was $140.01.
    q: I can't pay all of it right now.
    a: |
      I'm sorry things are tight. You can spread the $140.01 over as many as «six¦twelve» months, interest-free. Would you like me to set up a payment plan?
- docs:
    Aldercrest College tuition 2026-27: 'In-district: $148 per credit. Out-of-district: $262 per credit. International: $395 per credit. Every student also pays a $120 services fee per semester. Full-time status is 12 credits or more.'
    Spring 2027 calendar: Registration opens November 9, 2026. Tuition is due January 8. Classes begin January 19. Drop by January 26 for a 100% refund or by February 5 for a 50% refund. No refunds afterwards.
  cases:
  - q: When can I sign up for spring?
    a: |
      Spring registration opens on **«November 9¦November 19»**. Tuition is due January 8, and classes start January 19 [2].
  - q: I live outside the district. What's the rate?
    a: |
      Out-of-district tuition is «$262¦$395» per credit, and there is a $120 services fee each semester [1].
  - q: Can I get my money back if I drop?
    a: |
      It depends on when you drop:

      1. By Jan 26: full refund
      2. By «Feb 5¦Feb 15»: half refunded
      3. After that: no refund
  - q: 15 credits, in-district. Semester total?
    a: |
      Your semester would cost **«$2,340¦$2,220»**, including the services fee [1].
  - history:
    - I'm planning on 15 credits this spring, but it may be too much.
    - Understood. I can help you look at a lighter schedule.
    q: Can I drop one and still be full time?
    a: |
      Yes, as long as you stay at «12¦9» credits or more. You said you're planning on 15, so check how many credits the class carries first, and drop it by January 26 to get a full refund.
- tool:
    carrier: Pellican Freightways
    tracking: PF20938471
    pallets: 6
    weight_kg: 2874
    picked_up: '2026-10-09'
    last_scan:
      place: Joliet, IL
      time: 2026-10-13 22:47
    eta: '2026-10-16'
    delivery_window: 10:00-14:00
    charges_usd:
      linehaul: 1460
      fuel: 321.2
      liftgate: 85
    detention:
      free_minutes: 120
      usd_per_hour_after: 70
  cases:
  - q: Where's my freight?
    a: |
      Shipment PF20938471 was last scanned in Joliet, IL, at 10:47 PM yesterday. It should arrive on **Friday, «October 16¦October 23»**, between 10 AM and 2 PM.
  - q: How heavy is the load?
    a: |
      The six pallets weigh roughly «2.9¦3.9» metric tons altogether.
  - q: What is the all-in charge?
    a: |
      The total is **«$1,866.20¦$1,781.20»**, covering linehaul, fuel and the liftgate.
  - q: If unloading takes 5 hours, what do we owe in detention?
    a: |
      You'd owe «$210¦$350», since the first two hours are free.
  - q: How should we prep for the delivery?
    a: |
      Clear space for all «6¦8» pallets and have someone ready to receive them from 10 AM. Try to finish unloading within 2 hours, as detention is $70 an hour after that. It's also worth photographing any damage before you sign.
- docs:
    'Wexmoor County: resident parking': An annual permit is £96 for the first vehicle and £155 for the second. Electric vehicles pay £30. Visitor day passes cost £2.40 each, with a limit of 60 per household per year. Applications take up to 10 working days. Proof of address must be dated within the last 3 months.
    Penalty notices: The penalty is £70, reduced to £35 if paid within 14 days after the date of issue. Challenges must be made within 28 days.
  cases:
  - q: How much is a permit for an electric car?
    a: |
      A permit for an electric car is **£30 a «year¦month»** [1].
  - q: How long does the application take and what do I need?
    a: |
      Allow up to «10¦5» working days. You'll need proof of address dated within the last three months.
  - q: We have two petrol cars. What will that be?
    a: |
      Permits for both cars will cost «£251¦£192» a year in total.
  - q: Got a ticket on October 6. Until when can I pay the lower amount?
    a: |
      You have until **«October 20¦October 22»** to pay the reduced £35. After that, it goes up to £70 [2].
  - q: I think my ticket is unfair, the sign was covered.
    a: |
      It's worth challenging. Take photos of the covered sign and submit them within «28¦21» days [2]. I can help you write a short statement if you like.
- rows: |
    queue,tickets,median_first_reply_min,csat_pct,open_now
    Billing,4218,37.4,88.6,142
    Technical,6935,82.1,81.3,388
    Shipping,3102,24.8,91.2,67
    Account access,1547,12.3,93.7,19
  cases:
  - q: Which queue is the busiest?
    a: |
      **Technical** is the busiest with about «6.9K¦9.6K» tickets, followed by Billing with 4.2K.
  - q: Show CSAT by queue
    a: |
      | Queue | CSAT |
      |---|---:|
      | Account access | 94% |
      | Shipping | 91% |
      | Billing | «89%¦86%» |
      | Technical | 81% |
  - q: How fast do we answer shipping tickets?
    a: |
      The median first reply for Shipping is just under «25 minutes¦25 hours».
  - q: How many are open overall?
    a: |
      There are **«616¦597»** open tickets across the four queues, and about 63% of them are in Technical.
  - q: Where should I put my two new hires?
    a: |
      I'd put both in Technical. It has the largest backlog («388¦338» open), the slowest median first reply at 82 minutes, and the lowest satisfaction score. Check again in a few weeks to see whether Billing needs help next.
- docs:
    Sablecove Resort: Garden rooms are $210 a night, ocean rooms $285 and suites $460. A resort fee of $32 a night applies to all rooms. Check-in is from 3 pm and check-out is by 11 am. Late check-out until 2 pm costs $60. Dogs up to 40 lb are welcome for $75 per stay. Valet parking is $38 a night; self-parking is $24. Cancel at least 72 hours before arrival for a full refund.
  cases:
  - q: Can I bring my dog?
    a: |
      Yes! Dogs up to 40 pounds are welcome for **$75 per «stay¦night»**.
  - q: check in and out times?
    a: |
      Check-in starts at «3:00 PM¦4:00 PM» and check-out is by 11:00 AM. You can stay until 2:00 PM for $60.
  - q: Is parking included?
    a: |
      Parking is extra: «$24¦$32» a night if you park yourself, or $38 for valet.
  - q: Four nights in an ocean room, with the resort fee?
    a: |
      Four nights in an ocean room come to **«$1,268¦$1,172»** with the resort fee, before any taxes.
  - history:
    - What is your cheapest room?
    - A garden room, at $210 a night plus a $32 resort fee.
    q: Our dates may still change. Is it safe to book that one?
    a: |
      Yes. You can reserve the garden room at the $210 nightly rate we discussed and get a full refund if you cancel at least «three days¦two days» before arrival. Shall I check availability?
- docs:
    Nimbrel Fiber plans: 'Essential: 300 Mbps, $45/month. Plus: 600 Mbps, $62/month. Gig: 1 Gbps, $80/month. Mesh extenders rent for $6/month each and cover about 1,200 sq ft each. Professional installation is $99, free on Gig. Autopay takes $5 off each month.'
    Equipment returns: Return the gateway within 21 days of cancelling to avoid a $160 charge.
  cases:
  - q: What speeds do you offer?
    a: |
      We have three plans [1]:

      - **Essential:** 300 Mbps for $45/mo
      - **Plus:** «600¦500» Mbps for $62/mo
      - **Gig:** 1 Gbps for $80/mo
  - q: Is there an install fee?
    a: |
      Professional installation is «$99¦$89», but it's free with the Gig plan.
  - q: Plus with 2 extenders and autopay, monthly?
    a: |
      You'd pay **«$69¦$74» a month** with the autopay discount applied.
  - q: I cancelled today. When do you need the box back?
    a: |
      Please return the gateway by **«November 4¦November 7»** to avoid the $160 charge [2].
  - q: Wifi is weak upstairs. Would a faster plan help?
    a: |
      Probably not, as that sounds like a coverage problem. Try moving the gateway somewhere central first. If that doesn't help, a mesh extender is $6 a month and covers around «1,200¦2,100» square feet.
- tool:
    store: Mossgate Outfitters
    order: MG-604417
    placed: '2026-09-28'
    delivered: '2026-10-03'
    items:
    - name: Ridge rain shell
      qty: 1
      unit_price: 164.0
    - name: Merino socks
      qty: 3
      unit_price: 18.5
    - name: Trail flask 750 ml
      qty: 1
      unit_price: 29.0
    tax: 19.88
    total: 268.38
    card_last4: '9026'
    return_window_days_from_delivery: 45
    reward_points: 2140
  cases:
  - q: What was I charged?
    a: |
      You were charged **«$268.38¦$286.38»** on the card ending in 9026, including $19.88 in tax.
  - q: What was in the order?
    a: |
      Order MG-604417 had:

      | Item | Qty | Price each |
      |---|---|---|
      | Ridge rain shell | 1 | $164.00 |
      | Merino socks | «3¦2» | $18.50 |
      | Trail flask (750 ml) | 1 | $29.00 |
  - q: points balance pls
    a: |
      You have «2,140¦2,410» reward points.
  - q: Last day to return the jacket?
    a: |
      You can return the rain shell until **«November 17¦November 12»**.
  - q: I'm sending back two pairs of the socks. Refund?
    a: |
      You'll get «$37.00¦$55.50» back for the two pairs, not counting tax.
- docs:
    Lumenary Dental PPO: 'Annual maximum: $1,750 per person. Deductible: $50 per person, waived for preventive care. The plan pays 100% for preventive care (2 cleanings a year), 80% for basic care such as fillings and 50% for major care such as crowns. Orthodontics for dependents under 19 has a lifetime maximum of $1,500. Benefits reset on January 1.'
  tool:
    plan_paid_ytd: 685
    deductible_met: true
    cleanings_used: 1
  cases:
  - q: Are braces covered for my kid?
    a: |
      Yes, orthodontics is covered for dependents under 19, up to a lifetime maximum of **«$1,500¦$1,750»**.
  - q: How are fillings covered?
    a: |
      Fillings count as basic care, so the plan pays «80%¦50%». You've already met your $50 deductible.
  - q: How much benefit do I have left this year?
    a: |
      You have **«$1,065¦$1,165»** left before your benefits reset on January 1.
  - q: Dentist quoted $240 for a filling. My share?
    a: |
      Your share should be about **«$48¦$58»**, with the plan paying the other $192.
  - q: Anything I should do before the year ends?
    a: |
      Book a cleaning. You've used only one of your «two¦three» for this year, and the plan pays 100%. December tends to fill up, so I'd call soon.
- docs:
    Kestrelline travel and expenses: 'Meal allowance: $68 a day domestic, $92 a day international. Hotel cap: $225 a night, or $340 in New York and San Francisco. Personal car mileage is repaid at $0.66 a mile. Receipts are needed for expenses above $25. Submit reports within 30 days of the end of the trip. Premium economy is allowed on flights longer than 7 hours. Exceptions need written director approval before booking.'
  cases:
  - q: Hotel limit for NYC?
    a: |
      The hotel cap in New York is **«$340¦$225» per night** [1].
  - q: Do I need a receipt for everything?
    a: |
      No, only for expenses over «$25¦$75». Remember to file your report within 30 days of the end of your trip [1].
  - q: When can I book premium economy?
    a: |
      Premium economy is allowed when the flight is longer than «seven¦six» hours.
  - q: I drove 185 miles to a client. What can I claim?
    a: |
      You can claim **«$122.10¦$112.10»** in mileage for that trip.
  - history:
    - Can I book a $279 hotel in Denver?
    - That is above the $225 nightly cap.
    q: The conference hotel is the only one nearby though.
    a: |
      In that case, ask your director for written approval before you book. Mention that the rate is «$279¦$297» against the $225 cap and that there are no alternatives nearby. I can draft the request for you.
- tool:
    lender: Halvern Home Loans
    original_amount: 340000
    principal_balance: 287416.52
    rate_pct: 5.375
    monthly:
      principal_and_interest: 1903.9
      escrow: 548.25
    next_due: '2026-11-01'
    grace_days: 15
    late_fee_pct_of_principal_and_interest: 4
    escrow_balance: 3291.77
    interest_paid_ytd: 13104.18
    prepayment_penalty: 0
  cases:
  - q: Roughly how much do I still owe?
    a: |
      You owe about **«$287,400¦$278,400»** of the original $340,000.
  - q: What's my rate?
    a: |
      Your interest rate is «5.375%¦5.735%».
  - q: Interest paid so far this year?
    a: |
      You've paid «$13,104.18¦$3,291.77» in interest so far in 2026.
  - q: What's my full monthly payment?
    a: |
      Your full payment, including escrow, is **«$2,452.15¦$2,442.15»**. The next one is due November 1.
  - q: My paycheck lands on Nov 5. Will that be a problem?
    a: |
      It shouldn't be. Your payment is due November 1, but you have a «15-day¦10-day» grace period, so paying on the 5th won't trigger a late fee. I'd schedule it now so it doesn't slip.
- docs:
    Orrinvale Transit fares: 'Single ride: $2.60, with free transfers for 90 minutes. Day pass: $7. Monthly pass: $84. Riders aged 65 and over pay half price on all fares and passes. Children under 6 ride free.'
    Route 27 airport service: Buses run every 12 minutes at peak times and every 25 minutes otherwise. First departure from Union Square is 04:50 and the last is 23:40. The trip takes 38 minutes.
  cases:
  - q: Last bus to the airport?
    a: |
      The last Route 27 bus leaves Union Square at **«11:40 PM¦10:40 PM»** and takes 38 minutes [2].
  - q: Do I pay again if I change buses?
    a: |
      Not if you transfer within «an hour and a half¦two hours». It's included in your $2.60 fare.
  - q: I'm 70. How much is the monthly pass?
    a: |
      With the senior discount, your monthly pass is **«$42¦$48»**.
  - q: I take 40 rides a month. Is the pass worth it?
    a: |
      Yes. Paying per ride would cost you $104 a month, so the pass saves you **«$20¦$24»**.
  - q: I have a really early flight, any tips?
    a: |
      The first airport bus leaves Union Square at «4:50 AM¦4:15 AM», and the ride takes 38 minutes. Check your airline's bag-drop deadline, and book a taxi if that's cutting it close.
- docs:
    Cindervault API billing: The Growth plan is $149 a month and includes 2,000,000 requests. Extra requests cost $0.90 per 10,000. The rate limit is 1,800 requests per minute. Uploads are limited to 250 MB per file. Logs are kept for 45 days. Usage alerts can be set at 50%, 75% and 90% of the allowance.
  rows: |
    month,requests,errors
    2026-07,1412876,2210
    2026-08,1768340,1985
    2026-09,2350000,6472
  cases:
  - q: How many requests did we make in August?
    a: |
      You made about **«1.77 million¦1.41 million»** requests in August, within your 2M allowance.
  - q: Max upload size?
    a: |
      Each file can be up to «250 MB¦250 GB».
  - q: What was the September overage?
    a: |
      You went 350,000 requests over in September, which adds **«$31.50¦$315.00»** to the $149 base price.
  - q: What's the rate limit per second?
    a: |
      It averages out to **«30¦18» requests per second**, though the limit is set per minute.
  - history:
    - Did we go over last month?
    - Yes, September reached 2.35M requests against a 2M allowance.
    q: How do we avoid being surprised again?
    a: |
      I'd turn on the usage alerts at 75% and «90%¦95%» so you hear about it before passing the allowance. Caching repeat calls should help too, since your traffic grew in both August and September.
- docs:
    Ironleaf Fitness memberships: 'Base: $34 a month, one club. Roam: $52 a month, all 23 clubs and 4 guest visits a month. Joining fee: $49. Personal training: $70 a session or $600 for a pack of 10. Members may freeze for up to 3 months a year at $8 a month. Cancellation requires 30 days of notice. Members must be at least 16.'
  cases:
  - q: What do I get with Roam?
    a: |
      Roam is $52 a month and gives you access to all «23¦32» clubs, plus four guest visits each month.
  - q: Can my 14 year old join?
    a: |
      Not yet, I'm afraid. Members have to be at least «16¦18».
  - q: PT prices?
    a: |
      Personal training is **$70** per session, or **«$600¦$650»** for a 10-pack.
  - q: Total for my first year on Base?
    a: |
      Your first year on Base would cost **«$457¦$408»**, including the joining fee.
  - q: I'll be away for two months. Should I cancel?
    a: |
      I'd freeze instead. It's only «$8¦$10» a month for up to three months a year, and you won't have to join again when you're back. Want me to set that up?
- docs:
    'Marrowdale Water: leak adjustments': 'Water costs $6.40 per 1,000 gallons. After a repaired leak we credit 50% of the charge for usage above the normal monthly level. Apply within 60 days of the repair, with a receipt. One adjustment is allowed every 24 months. Emergency line: 555-0142.'
    Watering rules: From May 1 to October 31, sprinklers may run 2 days a week, before 9 a.m. or after 7 p.m. A first violation gets a warning, a second a $125 fine and a third a $300 fine.
  tool:
    normal_monthly_gallons: 5200
    september_gallons: 19700
    leak_repaired: '2026-10-02'
  cases:
  - q: How much water did we use in September?
    a: |
      You used **«19,700¦17,900» gallons** in September, compared with your usual 5,200.
  - q: Are the sprinkler rules still on?
    a: |
      Yes, through «October 31¦October 15». You can water twice a week, before 9 a.m. or after 7 p.m. [2]
  - q: What's the fine for watering on the wrong day?
    a: |
      The first violation is just a warning. The second is «$125¦$150», and the third is $300 [2].
  - q: How big a credit would I get for the leak?
    a: |
      You should get a credit of about **«$46.40¦$92.80»** for the 14,500 extra gallons [1].
  - q: What's my deadline to apply?
    a: |
      Apply by **«December 1¦December 12»**, and include your repair receipt.
- docs:
    Stowbury Storage terms: There is a one-time $29 admin fee. Gate hours are 6 am to 10 pm daily. Rent more than 5 days late incurs a $20 fee. A 5x10 holds a studio, a 10x10 a one-bedroom apartment and a 10x20 a three-bedroom house.
  rows: |
    unit_size,sq_ft,monthly_usd,climate_controlled,available
    5x5,25,54,yes,11
    5x10,50,87,yes,4
    10x10,100,139,yes,2
    10x20,200,218,no,7
  cases:
  - q: What is available?
    a: |
      | Size | Per month | Available |
      |---|---|---|
      | 5×5 | $54 | 11 |
      | 5×10 | $87 | «4¦7» |
      | 10×10 | $139 | 2 |
      | 10×20 | $218 | 7 |

      All but the largest are climate controlled.
  - q: When can I get to my unit?
    a: |
      The gate is open every day from 6 AM to «10 PM¦9 PM».
  - q: What if I pay late?
    a: |
      There's a «$20¦$29» fee once rent is more than five days late.
  - q: 5x10 for five months, everything included?
    a: |
      Five months in a 5×10 comes to **«$464¦$446»**, admin fee included.
  - q: I'm moving out of a one-bedroom. Which do I need?
    a: |
      Go with the **10×10** at «$139¦$87» a month. It's climate controlled and sized for a one-bedroom. Only 2 are left, so I can reserve one now if you'd like.
- docs:
    Thistlecombe 401(k) guide: The company matches 50% of what you contribute, on contributions of up to 8% of salary. New hires are enrolled at 3% after 60 days. The match vests 25% after 1 year, 50% after 2, 75% after 3 and fully after 4. Loans range from $1,000 to $50,000 and carry a $75 setup fee.
  tool:
    salary: 86000
    contribution_pct: 5
    balance: 41873.26
    ytd_return_pct: 7.84
    years_of_service: 2
  cases:
  - q: How's my 401k doing?
    a: |
      Your balance is about **$41,900**, with a return of **«7.8%¦8.7%»** so far this year.
  - q: Am I vested?
    a: |
      Partly. After two years of service, you're «50%¦75%» vested in the company match, and you'll be fully vested at four years.
  - q: How much match do I get a year right now?
    a: |
      At your current 5% contribution, the company adds **«$2,150¦$4,300»** a year.
  - q: Should I be putting in more?
    a: |
      If your budget allows, consider going from 5% to **«8%¦6%»**, the point where the match tops out. You could raise it a little at a time so the change in your paycheck is easier to absorb.
  - q: Can I borrow from it?
    a: |
      Yes. The plan offers loans from $1,000 up to a ceiling of $50,000, with a «$75¦$50» setup fee. The amount you qualify for will depend on your own account.
- docs:
    Republic of Estavia passport service: 'Adult passport (valid 10 years): 115 euros. Child passport (under 16, valid 5 years): 64 euros. Standard processing takes 6 weeks. Express processing takes 8 working days and adds 55 euros per passport. Photos must measure 35 x 45 mm and be under 6 months old. Uncollected passports are destroyed after 120 days.'
  cases:
  - q: What size photo do I need?
    a: |
      Your photo must be **«35 × 45 mm¦35 × 40 mm»** and taken within the last six months.
  - q: How long is a child's passport good for?
    a: |
      A passport for a child under 16 is valid for «five¦ten» years and costs €64.
  - q: Two adults and three kids, standard service. How much?
    a: |
      The total for your family is **«€422¦€358»**.
  - q: If I apply today when will it be ready?
    a: |
      With standard processing, it should be ready around **«November 25¦November 18»**.
  - history:
    - I fly on November 10. Is standard fast enough?
    - No, standard processing takes 6 weeks.
    q: So what should I do?
    a: |
      Choose express and apply this week. It adds «€55¦€64» and takes 8 working days, which should get your passport to you before your November 10 flight.
