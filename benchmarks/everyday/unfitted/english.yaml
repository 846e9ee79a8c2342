# Model-written and model-labelled.
- docs:
    Storage unit rates: |
      | Unit | Area | Standard, monthly | Climate controlled, monthly |
      |---|---|---|---|
      | 5x5 | 25 sq ft | $44 | $58 |
      | 5x10 | 50 sq ft | $71 | $92 |
      | 10x10 | 100 sq ft | $118 | $149 |
      | 10x20 | 200 sq ft | $196 | $247 |
      A one-time $27 admin fee applies to new rentals. A 5x10 holds a studio; a 10x10 holds a one-bedroom apartment.
    Tollowick Storage tenant guide: Gate access runs 05:30-22:00 daily. Climate-controlled units stay between 55 and 78 degrees F. Give ten days' written notice before moving out. Rent more than five days overdue incurs a $22 late fee.
  cases:
    - q: how late can I get to my unit
      a: |
        The gate is open until **«10 PM¦11 PM»** every day, and it reopens at 5:30 AM [2].
    - q: What do your climate controlled units cost?
      a: |
        Monthly rates for climate-controlled units:

        | Size | Rent |
        |---|---:|
        | 5×5 | $58 |
        | 5×10 | $92 |
        | 10×10 | «$149¦$118» |
        | 10×20 | $247 |

        New rentals also have a one-time $27 admin fee.
    - q: I need a standard 5x10 for 4 months. Total with fees?
      a: |
        Four months in a standard 5×10 comes to **«$311¦$284»**, including the one-time admin fee.
    - q: How much more is climate control on the biggest unit?
      a: |
        On the 10×20, climate control adds «$51¦$41» a month [1]. In return, the unit stays between 55°F and 78°F [2].
    - history: ["I'm storing a one-bedroom flat's worth of stuff.", "A 10x10 should fit that. Is anything sensitive to temperature?"]
      q: Yes, a piano and about 300 records
      a: |
        With a piano and around 300 records, I'd go for the **climate-controlled 10×10** at «$149 a month¦$149 a week». Heat can warp vinyl and is hard on a soundboard. Shall I check availability?

- docs:
    Aerovanta baggage allowance: "Cabin bag: one piece, max 8 kg, 55 x 40 x 23 cm. Checked bags: max 23 kg each. First checked bag EUR 32 online or EUR 55 at the airport; second bag EUR 48 online or EUR 75 at the airport. Excess weight is EUR 13 per kg up to an absolute limit of 32 kg. All fees are per passenger, per direction."
    Check-in: Online check-in opens 36 hours before departure. Bag drop closes 45 minutes before departure, and the gate closes 20 minutes before.
    Pets: Cats and dogs weighing up to 7 kg including the carrier may travel in the cabin for EUR 64 per direction.
  cases:
    - q: Carry on size limit?
      a: |
        You can bring one cabin bag measuring up to **«55 × 40 × 23 cm¦55 × 45 × 23 cm»** and weighing no more than **8 kg**.
    - q: Can my cat fly with me?
      a: |
        Yes, your cat can travel in the cabin as long as cat and carrier together weigh «7 kg¦8 kg» or less. The fee is €64 each way [3].
    - q: We're 3 people, one checked bag each, return trip. Cost if I book online?
      a: |
        Booked online, the bags will cost **«€192¦€96»** in total for the three of you, covering both directions.
    - q: My flight leaves at 07:20. When's the latest I can drop my bag?
      a: |
        Bag drop closes at **«06:35¦06:45»** for your flight, and you'll need to be at the gate by 07:00.
    - q: Should I just sort the suitcase out at the airport?
      a: |
        I'd add it online beforehand. Your first bag is €32 that way, versus «€55¦€75» at the desk [1]. If you send me your booking reference, I can add it now.

- tool:
    provider: Brindlevolt Energy
    account: BV-7730412
    period: {start: "2026-09-08", end: "2026-10-07", days: 30}
    usage_kwh: 642
    previous_period_kwh: 781
    rate_usd_per_kwh: 0.164
    energy_charge: 105.29
    service_charge: 14.50
    taxes: 7.19
    amount_due: 126.98
    due_date: "2026-10-28"
    budget_billing_monthly_quote: 138
  cases:
    - q: What do I owe and when?
      a: |
        Your balance is **«$126.98¦$129.68»**, due on **October 28**.
    - q: Break down my bill please
      a: |
        Here's your bill for Sep 8 – Oct 7:

        - Electricity (642 kWh): $105.29
        - Service charge: «$14.50¦$15.40»
        - Taxes: $7.19

        **Total due: $126.98**
    - q: Did I use less than last time?
      a: |
        You did. Usage fell by 139 kWh, or about «18%¦22%», compared with the previous billing period.
    - q: What's my daily usage like?
      a: |
        You averaged **«21.4 kWh¦24.1 kWh» a day** this period, which is about $3.51 a day in energy charges.
    - q: I hate how my bill jumps around. Anything I can do?
      a: |
        Budget billing could help. It would level your payments at **«$138¦$183» per month**, a little above your current bill of roughly $127. Would you like me to enroll you?

- docs:
    Quillfen Mobile plans: "Lite: $18/month, 6 GB data, no hotspot. Everyday: $31/month, 25 GB data, 8 GB hotspot. Max: $52/month, unlimited data (slowed to 1.5 Mbps after 70 GB), 30 GB hotspot. AutoPay takes $4 off each line per month. Extra data costs $6 per GB."
    Roaming: The Travel Pass is $9 per day and includes 2 GB of data per day in 142 countries. Without a pass, calls cost $1.79 per minute and texts $0.35 each.
  cases:
    - q: Is Max really unlimited?
      a: |
        There's no hard cap, but speeds drop to 1.5 Mbps once you've used **«70 GB¦30 GB»** [1].
    - q: what happens if i call from abroad with no pass
      a: |
        Without a Travel Pass, calls are billed at «$1.79¦$1.97» a minute, and each text is 35 cents.
    - q: Going to Portugal for 12 days. How much is the pass?
      a: |
        If you use the Travel Pass on all 12 days, it'll cost **«$108¦$118»**. You get 2 GB of data each day [2].
    - q: Price for four Everyday lines with autopay?
      a: |
        Four Everyday lines with AutoPay come to **«$108¦$120»/month**. Each line has 25 GB of data.
    - history: ["I'm on Lite and use about 14 GB a month.", "That's well over Lite's 6 GB allowance, so you're paying for extra data."]
      q: So what should I switch to?
      a: |
        **Everyday** is the best match. At $31 a month, its 25 GB comfortably covers the «14 GB¦16 GB» you said you use, so you'd stop paying for top-ups.

- rows: |
    order_id,item,qty,unit_price,status,eta
    HM-58214,Oak dining chair,6,134.00,shipped,2026-10-17
    HM-58214,Extendable table,1,879.00,in production,2026-11-06
    HM-58214,Wool rug 8x10,1,412.50,delivered,2026-10-09
    HM-58214,Seat cushion,6,23.75,shipped,2026-10-17
  docs:
    Harrowmere Home delivery and returns: Returns are accepted for 45 days after delivery. Collection of a returned item costs $59. In-home assembly can be added for $85 per order.
  cases:
    - q: Where's my table?
      a: |
        Your extendable table is still in production, with an estimated arrival of **«November 6¦October 17»**.
    - q: Status of everything on HM-58214
      a: |
        | Item | Qty | Status | Date |
        |---|---|---|---|
        | Oak dining chair | «6¦4» | Shipped | Expected Oct 17 |
        | Seat cushion | 6 | Shipped | Expected Oct 17 |
        | Extendable table | 1 | In production | Expected Nov 6 |
        | Wool rug | 1 | Delivered | Oct 9 |
    - q: How much were the chairs and cushions together?
      a: |
        The chairs and cushions came to **«$946.50¦$964.50»** altogether.
    - q: Until when can I send the rug back?
      a: |
        You have until **«November 23¦November 28»** to return the rug. If you'd like us to collect it, there's a $59 charge.
    - q: I'm useless with flat-pack. Help?
      a: |
        No problem! I can add in-home assembly for «$85¦$59», which covers the whole order. I'd suggest booking it for after the table arrives, around November 6.

- docs:
    Pawlenby pet insurance, Complete plan: The annual benefit limit is $12,500. After a $350 annual deductible we reimburse 80% of eligible vet costs. Dental illness is capped at $1,200 a year. Additional pets receive 7% off.
    Waiting periods and claims: Waiting periods are 3 days for accidents, 15 days for illness and 6 months for cruciate ligament conditions. Submit claims within 120 days of treatment. The average claim is processed in 8.7 days.
  cases:
    - q: What are the waiting periods?
      a: |
        It depends on the condition [2]:

        - **Accidents:** 3 days
        - **Illness:** «15 days¦14 days»
        - **Cruciate ligament problems:** 6 months
    - q: How fast do you process claims?
      a: |
        Claims take about «9 days¦9 weeks» to process on average.
    - q: Vet bill is $2,150, all eligible, first claim this year. What do I get back?
      a: |
        You should get **«$1,440¦$1,720»** back once the deductible and your 80% reimbursement rate are applied. That leaves $710 for you to cover.
    - q: I've been paid $785 for dental so far this year. How much is left?
      a: |
        You have «$415¦$515» of dental illness cover remaining this year [1].
    - q: I lost the invoice from last week's visit, should I give up on claiming?
      a: |
        Don't give up. Ask your vet for a duplicate, which most clinics will email. You have **«120 days¦90 days»** from treatment to file, so there's plenty of time.

- docs:
    Ostrava Lane Fitness memberships: "Off-Peak: £24.50 a month, weekdays 09:00-16:00 only. Full: £39 a month or £408 a year paid upfront. Joining fee: £20. Students get 15% off monthly Full membership. Guest passes are £7.50."
    Freezing and cancelling: Members may freeze for up to three months per year at £6 a month. Monthly memberships need 30 days' notice to cancel.
  cases:
    - q: When can I go on off peak?
      a: |
        Off-Peak gets you in on weekdays from **9am to «4pm¦6pm»**. It's £24.50 a month.
    - q: Can I bring a friend?
      a: |
        Of course. A guest pass is «£7.50¦£6.50» [1].
    - q: student price for full?
      a: |
        With the student discount, Full membership is **«£33.15¦£34.15» a month**, plus the £20 joining fee.
    - q: Is paying upfront for the year worth it?
      a: |
        If you'll stay all year, yes. It works out at £34 a month and saves you **«£60¦£78»** over paying monthly.
    - history: ["I'm away for work for 2 months from November.", "Thanks for letting me know. Do you plan to come back to the gym afterwards?"]
      q: Yes definitely
      a: |
        Then I'd freeze rather than cancel. It's just «£6 a month¦£6 a week», and your 2 months away fit within the three-month yearly limit. Want me to set that up from November?

- tool:
    service: Nimbrel Drive
    plan: Studio
    quota_gb: 2000
    used_gb: 1736.4
    breakdown_gb: {video: 1102.7, photos: 388.2, documents: 61.9, trash: 183.6}
    file_count: 248913
    max_upload_gb: 150
    trash_retention_days: 60
    next_plan: {name: Studio Plus, quota_gb: 5000, usd_per_month: 24.99}
  cases:
    - q: What's eating my storage?
      a: |
        Mostly video:

        1. **Video:** about 1,103 GB
        2. **Photos:** about «388 GB¦338 GB»
        3. **Trash:** about 184 GB
        4. **Documents:** about 62 GB
    - q: Roughly how many files do I have?
      a: |
        You have roughly «249,000¦294,000» files in Nimbrel Drive.
    - q: How much room is left?
      a: |
        You have **«263.6 GB¦363.6 GB»** free, so your drive is about 87% full.
    - q: What would the next plan cost me per year?
      a: |
        Studio Plus would cost «$299.88¦$249.90» over a year and raises your storage to 5 TB.
    - q: Do I need to upgrade?
      a: |
        Not yet. Try emptying your trash first, since it's holding about **«184 GB¦184 MB»**. If space is still tight after that, I can move you to Studio Plus for $24.99/month.

- docs:
    Fernhollow Bank international transfers: Outgoing international wires cost $38 in a branch or $24 online. Incoming wires cost $12. The online limit is $25,000 per day. Wires submitted by 3:30 PM Central are sent that day and generally arrive in 2 to 4 business days.
    Debit card: Purchases in a foreign currency carry a 2.5% fee. The daily ATM limit is $800. Out-of-network withdrawals cost $3.25 each. The Voyager account ($11 per month) waives both card fees.
  cases:
    - q: Cutoff for same-day wires?
      a: |
        Submit your wire by **«3:30 PM¦4:30 PM» CT** for it to go out the same day. It usually arrives within 2–4 business days [1].
    - q: How much can I wire online?
      a: |
        You can send up to «$25K per day¦$25K per month» online, with a $24 fee for each international wire.
    - q: I spent the equivalent of $1,360 on my debit card in Japan. What's the fee?
      a: |
        The foreign currency fee on that spending is **«$34¦$40.80»**.
    - q: I used other banks' ATMs 7 times last month. What did you charge me?
      a: |
        On a standard account, those seven withdrawals add up to «$22.75¦$24.50» in out-of-network fees [2].
    - q: I'll be abroad most of next year. Any tips?
      a: |
        Consider switching to **Voyager**. For $11 a month, it removes the «2.5%¦3%» foreign currency fee and our $3.25 out-of-network ATM charge. I can walk you through the switch if you like.

- docs:
    Zephlo e-bike specifications: |
      | Model | Battery | Range | Weight | Charge time | Price |
      |---|---|---|---|---|---|
      | City | 418 Wh | 70 km | 19.4 kg | 3.5 h | €1,690 |
      | Tour | 625 Wh | 115 km | 23.8 kg | 5 h | €2,450 |
      | Cargo | 840 Wh | 95 km | 36.2 kg | 6.5 h | €3,980 |
    Care: Store the battery at 40-60% charge, between 10 and 20 °C. The first service is due at 300 km. The battery warranty lasts 36 months or 800 charge cycles, whichever comes first.
  cases:
    - q: Which one goes furthest?
      a: |
        The **Tour** has the longest range at «115 km¦125 km», ahead of the Cargo (95 km) and the City (70 km).
    - q: How heavy is the Cargo?
      a: |
        The Cargo weighs about «36 kg¦36 lb», making it the heaviest of the three models [1].
    - q: What's the Tour's range in miles?
      a: |
        The Tour's range is roughly **«71 miles¦81 miles»** on a full charge.
    - q: We want two City bikes and a Cargo. Total?
      a: |
        Two City bikes and one Cargo come to **«€7,360¦€5,670»**.
    - q: I won't ride over winter. What should I do with the battery?
      a: |
        A few tips for the off-season:

        - Leave it charged to **«40–60%¦60–80%»** [2].
        - Keep it indoors, at 10–20 °C [2].
        - Check the level now and then, and top it up if it has dropped.

- rows: |
    queue,tickets,resolved,median_first_reply_min,csat_pct
    Billing,1842,1719,23.4,88.6
    Technical,2976,2531,47.8,81.2
    Shipping,1307,1268,14.1,92.3
    Account access,655,641,8.9,94.7
  cases:
    - q: Which support queue has the worst satisfaction?
      a: |
        **Technical** has the lowest CSAT at «81.2%¦82.1%». It's also the slowest to respond, with a median first reply of about 48 minutes.
    - q: Show first reply times by queue
      a: |
        | Queue | Median first reply |
        |---|---:|
        | Account access | 9 min |
        | Shipping | «14 min¦23 min» |
        | Billing | 23 min |
        | Technical | 48 min |

        Times are rounded to the nearest minute.
    - q: How many tickets are still unresolved overall?
      a: |
        There are **«621¦612»** unresolved tickets across the four queues, and 445 of them are in Technical.
    - q: Billing resolution rate?
      a: |
        Billing has resolved «93.3%¦88.6%» of its tickets.
    - q: I can hire one more agent. Where should they go?
      a: |
        I'd put them on **Technical**. It has the most volume, at nearly «3,000¦4,000» tickets, along with the slowest replies and the lowest satisfaction. I can break that queue down by topic if it would help with the job description.

- docs:
    Ladlewick meal kits pricing: "Price per serving: $10.49 on the 2-person plan, $8.79 on the 4-person plan. Choose 2 to 5 recipes each week. Shipping is $9.99 per box. Premium recipes add $5.50 per serving."
    Managing deliveries: Skip or edit a box by 11:59 PM five days before delivery. You may pause for up to 8 weeks. Boxes stay cold for 30 hours after drop-off. Report missing ingredients within 72 hours for a credit.
  cases:
    - q: I won't be home when it arrives. Will it spoil?
      a: |
        It should be fine if you're back the same day. The box stays cold for **«30 hours¦72 hours»** after drop-off [2].
    - q: How does pricing work?
      a: |
        You pay per serving: **$10.49** on the two-person plan or **«$8.79¦$8.97»** on the four-person plan. Shipping is $9.99 a box, and premium recipes are an extra $5.50 per serving.
    - q: Family of 4, 3 recipes a week. Weekly cost?
      a: |
        Your weekly box would be **«$115.47¦$105.48»** with shipping, assuming no premium recipes.
    - q: My box comes on Oct 22. Last day to skip?
      a: |
        You can skip it until 11:59 PM on **«October 17¦October 19»**, which is this Saturday.
    - history: ["The feta was missing from yesterday's box.", "Sorry about that! I've reported it and added a $4.25 credit to your account."]
      q: Thanks. Do I need to do anything else?
      a: |
        Nothing else is needed. The «$4.25¦$5.50» credit I mentioned is already on your account. If you spot anything else missing, just tell me within the 72-hour window.

- tool:
    company: Roamstead Car Hire
    reservation: RS-40928
    vehicle: Compact SUV
    pickup: "2026-10-23T10:30"
    dropoff: "2026-10-29T10:30"
    days: 6
    daily_rate_usd: 57.40
    base_total_usd: 344.40
    deposit_hold_usd: 250
    included_miles: 900
    extra_mile_usd: 0.28
    options_per_day_usd: {child_seat: 11, additional_driver: 13.5, full_cover: 21}
    late_grace_minutes: 29
  cases:
    - q: When do I pick up the car?
      a: |
        Pickup is on **«October 23¦October 29» at 10:30 AM**. You've booked a compact SUV for 6 days.
    - q: Is there a deposit?
      a: |
        Yes, a «$250¦$200» hold is placed on your card. That's separate from the $344.40 base rental charge.
    - q: I'll probably drive 1,150 miles. Extra charge?
      a: |
        That would put you 250 miles over your allowance, for an extra **«$70¦$75»**.
    - q: Add a child seat, what's the new total?
      a: |
        With a child seat for the whole rental, your total would be **«$410.40¦$355.40»**. Shall I confirm the change?
    - q: My partner might want to drive too
      a: |
        They'd need to be listed on the rental first. I can add them to RS-40928 for «$13.50¦$11» per day; just have them bring their license to the counter.

- docs:
    Veldacre Systems leave policy: Full-time staff receive 26 days of paid vacation per year, rising to 29 after five years of service. Up to 6 unused days may be carried over and must be used by March 31. Primary caregivers get 18 weeks of paid parental leave, and secondary caregivers get 7 weeks.
    Expenses: Mileage is reimbursed at $0.66 per mile. The travel meal allowance is $74 a day. The annual learning budget is $1,750. Submit expenses within 40 days.
  cases:
    - q: How much parental leave do we get?
      a: |
        Primary caregivers get **18 weeks** of paid leave, and secondary caregivers get **«7 weeks¦7 days»** [1].
    - q: Does vacation roll over?
      a: |
        Yes, you can carry over up to «six¦five» days, as long as you use them by March 31.
    - q: Drove 185 miles to a client. How much can I claim?
      a: |
        You can claim **«$122.10¦$112.10»** for that trip. Remember to submit it within 40 days [2].
    - q: I've been here two years, full time, and have taken 17 days this year. Nothing carried over. What's left?
      a: |
        You have **«9 days¦12 days»** left. Only 6 can roll over, so plan to take at least 3 before the year ends.
    - q: There's a $1,400 course I'd like to do. How should I pay for it?
      a: |
        I'd use your learning budget. It's «$1,750¦$1,570» a year, so a $1,400 course fits if you haven't spent much of it yet. Want me to draft a note to your manager?

- docs:
    Mailorra API limits: "Free: 3,000 emails a month, 2 requests per second. Growth ($45/month): 120,000 emails a month, 25 requests per second. Scale ($260/month): 1,500,000 emails a month, 150 requests per second. Overage on paid plans is $0.70 per 1,000 emails."
    Sending: The maximum message size is 35 MB including attachments. The batch endpoint accepts 500 recipients per call. Webhooks time out after 8 seconds and are retried up to 6 times. Logs are retained for 21 days.
  cases:
    - q: How many emails on Scale?
      a: |
        Scale includes **«1.5M¦15M» emails per month** for $260, with a rate limit of 150 requests/sec [1].
    - q: max attachment size?
      a: |
        The whole message, attachments included, can be up to «35 MB¦25 MB». For anything bigger, send a download link.
    - q: We sent 168,000 emails on Growth this month. What's the bill?
      a: |
        Your bill will be **«$78.60¦$87.60»**, of which $33.60 is overage.
    - q: What's Growth's rate limit per minute?
      a: |
        It works out to «1,500¦2,500» requests per minute, though the limit is set per second, so spread your calls evenly.
    - history: ["We're getting duplicate webhooks.", "How long does your handler take to respond?"]
      q: About 11 seconds, it writes to our CRM first
      a: |
        That's the likely cause. We time out after **«8 seconds¦10 seconds»** and retry up to 6 times [2], so an 11-second response looks like a failure.

        1. Acknowledge the webhook immediately.
        2. Move the CRM write to a background queue.
        3. Deduplicate events on your side.

- docs:
    Suddsworth DW-450 dishwasher programs: |
      | Program | Temperature | Duration | Water | Energy |
      |---|---|---|---|---|
      | Eco | 50 °C | 215 min | 9.4 L | 0.74 kWh |
      | Normal | 60 °C | 130 min | 13.1 L | 1.12 kWh |
      | Intensive | 70 °C | 155 min | 15.8 L | 1.46 kWh |
      | Quick | 45 °C | 38 min | 10.2 L | 0.81 kWh |
    Owner's guide: The DW-450 holds 14 place settings and runs at 43 dB. Error E17 means a blocked drain. Clean the filter every 2 weeks. After clearing an error, hold Start for 4 seconds to reset.
  cases:
    - q: How loud is it?
      a: |
        The DW-450 runs at «43 dB¦34 dB» [2], which is quiet enough for most open-plan kitchens.
    - q: Which cycle is hottest?
      a: |
        **Intensive** is the hottest at «70 °C¦60 °C». It takes 155 minutes and uses about 16 litres of water.
    - q: Compare Eco and Normal
      a: |
        | | Eco | Normal |
        |---|---|---|
        | Temperature | 50 °C | 60 °C |
        | Time | 215 min | 130 min |
        | Water | 9.4 L | «13.1 L¦15.8 L» |
        | Energy | 0.74 kWh | 1.12 kWh |

        Eco is slower but uses less water and power.
    - q: If I start Eco at 7pm when is it done?
      a: |
        It should finish at about **«10:35 pm¦9:15 pm»**.
    - q: It's showing E17
      a: |
        E17 points to a blocked drain. Try this:

        1. Switch the machine off and rinse the filter.
        2. Check the drain hose for kinks.
        3. Switch it back on and hold **Start** for «4 seconds¦10 seconds».

        If the code comes back, I can book a technician.

- tool:
    program: Larkspire Hotels Rewards
    tier: Silver
    points_balance: 47820
    points_expiring: {points: 6150, date: "2026-12-31"}
    nights_this_year: 23
    gold_nights_required: 35
    gold_benefits: {late_checkout: "15:00", bonus_points_pct: 40}
    free_night_points: {standard: 14000, premium: 26000, resort: 42000}
  cases:
    - q: points balance?
      a: |
        You have **«47,820¦48,720» points** on your Silver account.
    - q: Are any of my points expiring?
      a: |
        Yes, «6,150¦6,510» points are set to expire on December 31, 2026.
    - q: What does Gold get me?
      a: |
        Gold comes with:

        - Late checkout until «3 PM¦5 PM»
        - 40% bonus points

        It takes 35 nights to qualify.
    - q: If I book 3 standard nights with points what's left?
      a: |
        You'd have **«5,820¦6,820» points** left after booking those three nights.
    - q: What's a nice way to spend them?
      a: |
        How about a resort night? At «42,000¦26,000» points, it's within your balance, and booking before December 31 is a good idea since some of your points expire then. Tell me where you'd like to go and I'll look for dates.

- docs:
    Marrowgate residential parking permits: A first permit costs £96 a year and a second £168. Fully electric vehicles pay half. Each household may hold two permits. Visitor vouchers come in books of 10 for £17, with a limit of 8 books a year. Controls apply Monday to Saturday, 8.30am to 6.30pm.
    Penalty charges: Parking without a permit carries a £70 penalty, reduced to £35 if paid within 14 days. Challenges must be made within 28 days. If a challenge made within the first 14 days is rejected, the reduced rate is offered again.
  cases:
    - q: When do I need a permit to park?
      a: |
        You need one from 8:30am to «6:30pm¦5:30pm», Monday to Saturday. Sundays are unrestricted.
    - q: How much is the fine?
      a: |
        The penalty is **£70**, but it drops to **£35** if you pay within «14 days¦28 days» [2].
    - q: How do visitor vouchers work?
      a: |
        They're sold in books of ten at «£17¦£19» a book, and you can buy up to eight books a year.
    - q: Our first car is petrol and the second is fully electric. What do we pay?
      a: |
        You'd pay **«£180¦£264» a year** for both permits, including the electric vehicle discount on the second.
    - q: Got a ticket yesterday but my permit was on display. Pay or fight?
      a: |
        I'd challenge it, with a photo of your permit. Do so within 14 days: that way, even if it's rejected, you'll still be offered the reduced «£35¦£45» rate [2].

- rows: |
    plan,download_mbps,upload_mbps,monthly_usd,contract_months,install_usd
    Fiber Start,200,100,42.00,0,89
    Fiber Home,600,300,59.00,12,49
    Fiber Gig,1000,1000,77.00,12,0
    Fiber Pro,2500,2500,119.00,24,0
  docs:
    Glimmerline equipment: A Wi-Fi router is included with every plan. Mesh extenders rent for $7 a month each and cover about 1,300 sq ft.
  cases:
    - q: Anything without a contract?
      a: |
        Yes, **Fiber Start** has no contract. It's $42/month for 200 Mbps down and 100 Mbps up, with a one-time «$89¦$49» installation fee.
    - q: Fastest plan?
      a: |
        Fiber Pro is the fastest, at **«2.5 Gbps¦2.5 Mbps»** in both directions. It costs $119 a month on a two-year contract.
    - q: Upload speed on Home?
      a: |
        Fiber Home uploads at «300 Mbps¦600 Mbps».
    - q: What's the first year of Home cost, all in?
      a: |
        Your first year on Fiber Home totals **«$757¦$708»**, including installation and the router.
    - q: Wifi is awful in the attic, should I get a faster plan?
      a: |
        A faster plan probably won't help, as this sounds like a coverage problem. I'd try a mesh extender instead: it's $7 a month and covers around «1,300¦1,800» square feet. Want me to send one out?

- docs:
    Ashquill College continuing education fees: Tuition is $415 per credit for residents and $690 per credit for non-residents. Each term has a $135 technology fee. The payment plan splits the term bill into 4 installments and costs $45 to set up.
    Spring 2027 calendar: Registration opens November 9, 2026. Classes begin January 19, 2027. Drop by January 26 for a full refund, or by February 9 for 50%. There are no refunds after that.
    Certificates: The Data Analytics certificate requires 18 credits with a minimum GPA of 2.7.
  cases:
    - q: When can I register for spring?
      a: |
        Registration opens on **«November 9¦November 19»**, and classes start January 19, 2027 [2].
    - q: Refund if I drop a class?
      a: |
        | When you drop | Refund |
        |---|---|
        | By January 26 | Full |
        | By February 9 | «50%¦75%» |
        | Later | None |
    - q: What do I need for the analytics certificate?
      a: |
        You'll need to complete 18 credits with a GPA of at least «2.7¦3.0» [3].
    - q: I'm a resident taking 9 credits. What's my term bill?
      a: |
        Your bill for the term will be **«$3,870¦$3,735»**, including the technology fee.
    - history: ["What would 6 credits cost as a resident?", "That comes to $2,625 for the term, including the technology fee."]
      q: I can't pay that all at once
      a: |
        You don't have to. The payment plan would spread that «$2,625¦$2,265» over four installments, with a $45 setup fee. Would you like help enrolling?

- tool:
    carrier: Parcelwren
    tracking: PW883014562
    status: held_at_customs
    shipped: "2026-10-06"
    held_since: "2026-10-12"
    weight_kg: 4.62
    declared_value_gbp: 218.00
    charges_gbp: {duty: 8.72, vat: 45.34, handling: 11.50}
    pay_by: "2026-10-26"
    delivery_after_payment_business_days: "2-3"
  cases:
    - q: Why hasn't my parcel moved?
      a: |
        It's been held at customs since **«12 October¦6 October»** because there are import charges to pay. Once they're settled, delivery takes 2–3 working days.
    - q: What are the charges for?
      a: |
        There are three charges on this parcel:

        - **Import duty:** £8.72
        - **VAT:** «£45.34¦£43.54»
        - **Handling:** £11.50
    - q: What did the sender declare?
      a: |
        The sender declared a value of «£218¦$218». The parcel weighs about 4.6 kg.
    - q: How much in total to release it?
      a: |
        You'll need to pay **«£65.56¦£54.06»** in total. The deadline is 26 October, so you have 12 days.
    - q: I got a text with a payment link. Is it safe?
      a: |
        To be safe, skip the link and enter PW883014562 on our website yourself. There are real charges on this parcel, and you have until «26 October¦28 October» to pay them.

- docs:
    Tintervale interior paint data sheet: One litre covers 12 square metres per coat. Two coats are recommended. Touch dry in 90 minutes; recoat after 4 hours; fully cured after 21 days. Apply between 10 °C and 30 °C. VOC content is 4.8 g/L. Use opened tins within 18 months.
    Sizes and prices: "Tester 100 ml: £3.95. 1 L: £21. 2.5 L: £44. 5 L: £76. Custom-tinted paint cannot be returned."
  cases:
    - q: How long between coats?
      a: |
        Wait **«4 hours¦2 hours»** before recoating, even though it'll feel dry after about an hour and a half [1].
    - q: Is it low VOC?
      a: |
        Yes, it contains just under «5 g¦5 mg» of VOCs per litre.
    - q: What sizes do you sell?
      a: |
        We have a 100 ml tester (£3.95) and tins of 1 L (£21), 2.5 L («£44¦£48») and 5 L (£76).
    - q: I have 54 square metres of wall. How much paint?
      a: |
        You'll need about **«9 litres¦4.5 litres»** for the recommended two coats.
    - q: Torn between two custom greens. Should I order both and return one?
      a: |
        I wouldn't, because custom-tinted paint can't be returned [2]. Get a tester of each for «£3.95¦£2.95» apiece and look at them in both daylight and lamplight.

- docs:
    Molarwood Dental self-pay fees: "New patient exam: $95. Bitewing X-rays: $62. Cleaning: $110. Composite filling: $185-$290. Porcelain crown: $1,240. Whitening: $375."
    Membership and appointments: Membership is $329 a year and includes two cleanings, two exams and 20% off other treatment. Cancellations with under 48 hours' notice incur a $55 fee. New patients should arrive 15 minutes early. Interest-free financing over 6 months is offered for treatment above $500.
  cases:
    - q: How much is a filling without insurance?
      a: |
        A composite filling costs between **$185 and «$290¦$390»** if you're paying yourself [1].
    - q: Cancellation policy?
      a: |
        Please give us at least «48 hours'¦24 hours'» notice. Later cancellations carry a $55 fee.
    - q: What's in the membership?
      a: |
        For **«$329 a year¦$329 a month»**, you get:

        - 2 cleanings
        - 2 exams
        - 20% off other treatment
    - q: Crown price for members?
      a: |
        Members pay **«$992¦$1,040»** for a porcelain crown, a saving of $248.
    - q: I need a crown but money's tight right now
      a: |
        I understand. A crown qualifies for our interest-free financing, which lets you spread the cost over «six¦twelve» months [2]. I can ask the front desk to call you about it.

- rows: |
    date,description,amount_usd,status
    2026-07-03,Streamolo Family monthly,17.99,paid
    2026-08-03,Streamolo Family monthly,17.99,paid
    2026-08-21,Movie rental,5.49,paid
    2026-09-03,Streamolo Family monthly,19.99,paid
    2026-09-12,Sports add-on,12.00,refunded
    2026-10-03,Streamolo Family monthly,19.99,paid
  cases:
    - q: When was I last charged?
      a: |
        Your latest charge was «$19.99¦$17.99» on October 3, for your Family plan.
    - q: What's this 5.49 on my statement?
      a: |
        That $5.49 charge is a movie rental from **«August 21¦August 12»**.
    - q: Did my price go up?
      a: |
        Yes. Your Family plan went from $17.99 to $19.99, starting with the «September 3¦October 3» payment.
    - q: How much have I paid since July, not counting refunds?
      a: |
        You've paid **«$81.45¦$93.45»** since July, across four monthly payments and one rental.
    - history: ["I never meant to add sports.", "I can see that add-on from September 12, and it's marked as refunded."]
      q: I don't see it on my card
      a: |
        It's worth asking your bank to look for a «$12¦$21» credit, since refunds sometimes appear under the original purchase date. If they can't find it, I'll pass this to our billing team.

- docs:
    Coppervane Rail fares: "Eastmoor to Port Selwick takes 1 h 48 min. Off-peak single: £27.60. Peak single: £43.20. Children aged 5-15 pay half; under-5s go free. A Railsaver card costs £32 a year and takes a third off off-peak fares. Weekday peak hours are 06:30-09:15 and 16:00-18:45."
    Delay compensation: "15-29 minutes late: 25% of the single fare. 30-59 minutes: 50%. 60 minutes or more: 100%. Claim within 28 days."
  cases:
    - q: When is peak?
      a: |
        On weekdays, peak fares apply from **6:30 to «9:15¦9:30» am** and from **4:00 to 6:45 pm**.
    - q: How does delay compensation work?
      a: |
        You get back part or all of your single fare [2]:

        | Delay | Refund |
        |---|---|
        | 15–29 min | «25%¦20%» |
        | 30–59 min | 50% |
        | 1 hour or more | 100% |

        Claims must be made within 28 days.
    - q: How long to Port Selwick from Eastmoor?
      a: |
        The journey takes «1 hour 48 minutes¦1 hour 38 minutes».
    - q: Two adults and a 9 year old, off-peak one way?
      a: |
        That's **«£69.00¦£82.80»** for the three of you, with your child travelling at half fare.
    - q: I make that trip off-peak most weekends. Any way to save?
      a: |
        A Railsaver card would suit you. It's «£32¦£30» for the year and takes a third off every off-peak fare, so it will quickly pay for itself [1].

- tool:
    installer: Heliomere Solar
    system_kw: 7.2
    panels: 18
    month: "2026-09"
    generated_kwh: 864.3
    exported_kwh: 392.0
    export_credit_usd_per_kwh: 0.075
    best_day: {date: "2026-09-04", kwh: 39.6}
    lifetime_kwh: 21478
    battery: {capacity_kwh: 13.5, health_pct: 96.4}
    inverter_warranty_ends: "2036-05-17"
  cases:
    - q: How did my panels do in September?
      a: |
        Your system generated about **«864 kWh¦846 kWh»** in September. The best day was the 4th, at nearly 40 kWh.
    - q: Is my battery OK?
      a: |
        Yes, your 13.5 kWh battery is in good shape, with health at about «96%¦94%».
    - q: Total production since install?
      a: |
        Your 18 panels have produced roughly **«21.5 MWh¦21.5 GWh»** so far.
    - q: What's my export credit for September?
      a: |
        You earned **«$29.40¦$64.82»** for the power you sent to the grid in September.
    - q: How much of the solar did I keep rather than export?
      a: |
        You kept about 472 kWh, which is «55%¦45%» of what you generated in September.

- docs:
    Inkbarrow custom T-shirt pricing: |
      | Quantity | Price per shirt |
      |---|---|
      | 12-49 | $14.20 |
      | 50-149 | $10.85 |
      | 150+ | $8.40 |
      Setup is $30 per ink color. The minimum order is 12 shirts.
    Artwork and turnaround: Supply vector files or images of at least 300 DPI. The maximum print area is 12 x 16 inches. Standard production takes 9 business days. Rush production takes 4 business days and adds 25% to the order.
  cases:
    - q: Minimum order?
      a: |
        Our minimum is «a dozen¦two dozen» shirts, at $14.20 each plus $30 setup per ink color.
    - q: What are the artwork requirements?
      a: |
        Send a vector file, or an image at **«300 DPI¦150 DPI»** or higher. Designs can be up to 12" × 16" [2].
    - q: How fast can you make them?
      a: |
        - **Standard:** 9 business days
        - **Rush:** «4¦3» business days, for a 25% surcharge
    - q: Quote for 80 shirts, 2 colors
      a: |
        For 80 shirts in two colors, the total is **«$928¦$898»** including setup. That's $11.60 a shirt.
    - q: My order is $640. What would it be with rush?
      a: |
        With rush production, your order would come to «$800¦$780» and be ready in 4 business days.

- docs:
    Wrenmoor Apartments resident handbook: Rent is due on the 1st. After the 5th, a late fee of 4% of monthly rent applies. Card payments carry a 2.95% fee; bank transfers are free. Quiet hours are 10 p.m. to 7 a.m. Replacement fobs cost $40. Give 60 days' notice to move out. Deposits are returned within 21 days of move-out.
    Pets and parking: Up to two pets are allowed per home, with a weight limit of 45 lb each. There is a $300 deposit and $35 monthly rent per pet. Garage parking is $115 per month and surface parking $60.
  cases:
    - q: Can I have a dog?
      a: |
        Yes, you can have up to two pets weighing no more than «45 lb¦45 kg» each. There's a $300 deposit and $35 in monthly rent per pet [2].
    - q: When do I get my deposit back?
      a: |
        Your deposit is returned within **«three weeks¦two weeks»** of moving out.
    - q: parking cost
      a: |
        A garage space is «$115¦$150» a month, and a surface spot is $60.
    - q: Rent is $1,875. What's my monthly total with two cats and a garage spot?
      a: |
        With both cats and a garage space, you'd pay **«$2,060¦$2,025» a month**.
    - q: If I give notice today, when can I move out?
      a: |
        If you give notice today, the earliest move-out date is **«December 13, 2026¦December 3, 2026»** [1].

- tool:
    merchant_service: Tillnook Payments
    payout_id: po_91742
    arrival_date: "2026-10-16"
    bank_last4: "6037"
    transactions: 214
    gross_usd: 9630.00
    refunds_usd: 412.75
    fees_usd: 271.78
    net_usd: 8945.47
    open_dispute: {amount_usd: 186.40, respond_by: "2026-10-21"}
  docs:
    Tillnook fees: Card payments cost 2.6% plus 10 cents each. Instant payouts cost 1.25% of the amount paid out. A lost dispute carries a $18 fee.
  cases:
    - q: When's my next payout?
      a: |
        Your payout of **$8,945.47** is due on Friday, October 16, to the account ending in «6037¦6073».
    - q: Why is the payout less than my sales?
      a: |
        Refunds and processing fees come out first:

        | Item | Amount |
        |---|---:|
        | Gross sales | $9,630.00 |
        | Refunds | −$412.75 |
        | Fees | −«$271.78¦$217.78» |
        | **Payout** | **$8,945.47** |
    - q: Any disputes I need to deal with?
      a: |
        Yes, there's one open dispute for $186.40. Please respond by **«October 21¦October 16»**; if you lose it, there's also an $18 fee.
    - q: What do I keep from a $250 card sale?
      a: |
        You'd keep **«$243.40¦$243.50»** after processing fees.
    - q: How much to get this payout instantly?
      a: |
        An instant payout would cost about «$111.82¦$120.38», leaving you with $8,833.65.

- docs:
    Frostmantle Ridge 2026-27 passes: "Adult season pass: $749 through October 31, then $929. Youth (ages 6-17) season pass: $389. Adult day ticket: $112. Youth day ticket: $68. Children 5 and under ski free. Rental packages are $47 per day."
    Mountain facts: Opening day is planned for November 27. Lifts run 8:45 AM to 4:15 PM. The summit is at 9,840 ft with a vertical drop of 2,630 ft. There are 87 trails and 11 lifts. Average annual snowfall is 312 inches.
  cases:
    - q: When do you open?
      a: |
        We're planning to open on **«November 27¦November 17»**, with lifts running from 8:45 AM to 4:15 PM [2].
    - q: How big is the mountain?
      a: |
        Frostmantle Ridge has «87¦78» trails served by 11 lifts. The summit sits at about 9,800 feet, with roughly 2,600 feet of vertical.
    - q: Is there an early bird price?
      a: |
        There is! Adult season passes are **$749** through October 31, then go up to «$929¦$949».
    - q: How many days do I have to ski for the adult pass to pay off at today's price?
      a: |
        The pass pays for itself on day **«7¦6»** compared with buying $112 day tickets.
    - q: Season passes for 2 adults, a 12-year-old and a 4-year-old if I buy this week?
      a: |
        Your family's total would be **«$1,887¦$2,276»**. Your 4-year-old skis free [1].
- rows: |
    region,q2_2026_revenue_usd,q3_2026_revenue_usd,q3_orders
    Northeast,1842310.55,2014880.20,18422
    Southeast,1296400.00,1248915.75,12960
    Midwest,978220.10,1103467.40,11205
    West,2410775.90,2687340.65,21874
  cases:
  - q: Which region sold the most in Q3?
    a: |
      The **West** led Q3 with **«$2.69M¦$2.41M»** in revenue from 21,874 orders. The Northeast came second at $2.01M.
  - q: Give me Q2 and Q3 by region, rounded to thousands.
    a: |
      | Region | Q2 ($K) | Q3 ($K) |
      |---|---:|---:|
      | West | 2,411 | 2,687 |
      | Northeast | 1,842 | 2,015 |
      | Southeast | 1,296 | «1,249¦1,294» |
      | Midwest | 978 | 1,103 |

      The Southeast is the only region that declined.
  - q: How did we do overall versus last quarter?
    a: |
      Revenue reached **$7.05M** in Q3, up **«8.1%¦7.5%»** from $6.53M in Q2. The West added the most in dollar terms.
  - q: What was AOV in the Midwest, and how does it compare with the West?
    a: |
      Average order value in the Midwest was «$98.48¦$87.30» in Q3, well below the West's $122.86.
  - q: Where should I dig in first?
    a: |
      I'd start with the Southeast, since it slipped from $1.30M to «$1.25M¦$1.10M» while everywhere else grew. If you like, I can pull its top 10 accounts and compare them quarter over quarter.
- tool:
    service: checkout-api
    window: last_24h
    requests: 4821906
    errors_5xx: 3134
    latency_ms: {p50: 84.2, p95: 412.7, p99: 1873.0}
    slo: {p95_ms: 350, availability: 0.999}
    replicas: 12
    cpu_utilization: 0.783
  cases:
  - q: How's checkout latency?
    a: |
      Over the last 24 hours:

      - **p50:** 84 ms
      - **p95:** 413 ms, above the 350 ms target
      - **p99:** «1.87 s¦1.87 ms»
  - q: How much traffic did it handle?
    a: |
      `checkout-api` served about «4.8 million¦48 million» requests in the past day, of which 3,134 returned a 5xx.
  - q: How loaded are the pods?
    a: |
      CPU utilization is at **«78%¦87%»** across 12 replicas.
  - q: What's that in requests per second?
    history: ["Request count for checkout in the last day?", "It handled 4,821,906 requests."]
    a: |
      That averages out to roughly **«56¦3,349» requests per second**. Peak load will be higher, but this summary doesn't include it.
  - q: Should we scale up?
    a: |
      Probably. With p95 at «413 ms¦431 ms» against a 350 ms objective and CPU running warm, I'd try going from 12 to 16 replicas and watching for 30 minutes. If latency doesn't move, look at the database next.
- rows: |
    unit,staffed_beds,occupied_beds,avg_los_days,readmit_30d_pct
    Cardiology,48,44,4.62,13.8
    Orthopedics,36,25,3.14,5.2
    Oncology,30,28,6.87,17.4
    General Medicine,92,81,4.05,12.1
    ICU,24,22,5.43,9.6
  cases:
  - q: Which unit has the longest stays?
    a: |
      Oncology, with an average length of stay of «6.9 days¦7.9 days». The ICU follows at 5.4 days, and Orthopedics is shortest at 3.1.
  - q: Rank the units by readmissions.
    a: |
      30-day readmission rates, highest first:

      1. Oncology: 17.4%
      2. Cardiology: 13.8%
      3. General Medicine: «12.1%¦11.2%»
      4. ICU: 9.6%
      5. Orthopedics: 5.2%
  - q: How many beds are free?
    a: |
      There are **«30¦32» open beds** out of 230 staffed. Orthopedics and General Medicine have 11 each, while the ICU has just 2.
  - q: Occupancy by unit please
    a: |
      | Unit | Occupancy |
      |---|---|
      | Oncology | 93.3% |
      | Cardiology | 91.7% |
      | ICU | 91.7% |
      | General Medicine | 88.0% |
      | Orthopedics | «69.4%¦64.9%» |
  - q: Can cardiology take them?
    history: ["We have 7 cardiac transfers coming tonight.", "Understood. I'll check the current census."]
    a: |
      Not all 7. Cardiology already has «44¦41» of its 48 beds filled, so I'd ask the bed manager about overflow space before accepting the full group.
- rows: |
    channel,spend_usd,impressions,clicks,conversions,roas
    Paid Search,84250.00,2914000,96410,3370,4.12
    Paid Social,61800.00,8472300,71205,1545,2.37
    Display,22400.00,11206800,24650,280,0.94
    Affiliate,15750.00,640200,18930,875,5.61
  cases:
  - q: Best and worst channels by ROAS?
    a: |
      **Affiliate** is the best at «5.6x¦6.5x», and **Display** is the worst at 0.94x, meaning it brings in less than it costs.
  - q: Summarize paid social.
    a: |
      Paid Social spent $61.8K and delivered 8.5M impressions, «71.2K¦96.4K» clicks and 1,545 conversions, for a ROAS of 2.37.
  - q: Where did we get the most reach?
    a: |
      Display, at about «11.2 million¦11.2 billion» impressions. It produced only 280 conversions, though.
  - q: What's our cost per conversion on each?
    a: |
      - Affiliate: **$18**
      - Paid Search: **$25**
      - Paid Social: **«$40¦$45»**
      - Display: **$80**
  - q: Would you move any budget?
    a: |
      Yes. Display is using «$22,400¦$24,650» and isn't paying back. I'd shift 25–30% of that to Affiliate as a two-week test, then check whether the return holds at higher volume.
- tool:
    account: Quillharbor Labs
    as_of: 2026-09-30
    cash_usd: 6840000
    monthly_net_burn_usd: 380000
    mrr_usd: 512400
    mrr_year_ago_usd: 341600
    gross_margin: 0.742
    net_revenue_retention: 1.13
    customers: 427
  cases:
  - q: Give me the headline numbers for the board email.
    a: |
      As of September 30, Quillharbor Labs has **$512K in MRR** from 427 customers, a **74% gross margin** and **«$6.84M¦$6.48M» in cash**.
  - q: What's NRR?
    a: |
      Net revenue retention is «113%¦13%», so expansion from existing customers more than covers churn.
  - q: How much runway do we have?
    a: |
      About **18 months** at the current burn of $380K a month, which takes you to the end of **«March 2028¦March 2027»**.
  - q: ARR and growth?
    a: |
      ARR stands at roughly $6.15M, up «50%¦33%» year over year.
  - q: Remind me what hiring budget I floated?
    history: ["I'm thinking of adding $45,000 a month in engineering payroll from January.", "Noted. I can include that in the forecast whenever you're ready."]
    a: |
      You suggested an extra «$45,000¦$54,000» a month for engineering, starting in January. That would come on top of today's $380K net burn. Want me to model it?
- rows: |
    carrier,shipments,on_time_rate,avg_transit_days,damage_claims,freight_cost_usd
    Bluefen Freight,12480,0.9462,2.8,37,187200
    Corvane Express,8315,0.9781,1.6,12,191245
    Tarnway Logistics,5940,0.8817,4.1,58,68310
  cases:
  - q: Who's the most reliable carrier?
    a: |
      Corvane Express. It delivered «97.8%¦94.6%» of its 8,315 shipments on time and had only 12 damage claims.
  - q: Carrier scorecard
    a: |
      | Carrier | Shipments | On time | Transit | Claims |
      |---|---|---|---|---|
      | Corvane Express | 8,315 | 97.8% | 1.6 days | 12 |
      | Bluefen Freight | 12,480 | 94.6% | 2.8 days | «37¦58» |
      | Tarnway Logistics | 5,940 | 88.2% | 4.1 days | 58 |
  - q: How slow is Tarnway?
    a: |
      Tarnway averages «4.1 days¦4.1 hours» in transit, the slowest of the three carriers, and about 88% of its shipments arrive on time.
  - q: How much more do we pay per shipment with Corvane than Bluefen?
    a: |
      You pay **«$8.00¦$6.50» more per shipment** with Corvane.
  - q: What's the total freight bill, and how much of it is Tarnway?
    a: |
      Freight came to $446,755 in total, and Tarnway accounts for «15.3%¦22.2%» of that spend.
- rows: |
    month,generation_kwh,forecast_kwh,availability_pct,revenue_eur
    2026-06,1284500,1250000,99.4,92484
    2026-07,1362900,1310000,99.1,98129
    2026-08,1148200,1240000,93.7,82670
    2026-09,968400,955000,98.8,69725
  cases:
  - q: Best month for the solar farm?
    a: |
      July was the strongest month, with **«1,363 MWh¦1,363 kWh»** generated and about €98,100 in revenue.
  - q: What happened in August?
    a: |
      Availability dropped to «93.7%¦97.3%», and output came in at 1.15 GWh against a forecast of 1.24 GWh. The data doesn't say what caused the downtime.
  - q: Total generation June to September?
    a: |
      The site generated «4,764 MWh¦4,664 MWh» over the four months, which is 9 MWh ahead of forecast.
  - q: Variance to forecast by month?
    a: |
      - June: +2.8%
      - July: +4.0%
      - August: «−7.4%¦+7.4%»
      - September: +1.4%
  - q: Is there anything to raise with the maintenance contractor?
    history: ["Our O&M contract guarantees 98% availability each month.", "Thanks, I'll use that as the benchmark."]
    a: |
      Yes, August. Availability was 93.7%, below the «98%¦99%» guarantee you mentioned. I'd ask for the outage log and check whether the contract provides compensation. The other three months met the guarantee.
- tool:
    experiment: one-page-signup
    started: 2026-10-05
    planned_duration_days: 21
    control: {visitors: 24180, signups: 1016, rate: 0.04202}
    variant: {visitors: 24095, signups: 1123, rate: 0.04661}
    p_value: 0.0143
    min_visitors_per_arm: 50000
  cases:
  - q: How's the signup test going?
    a: |
      The variant is ahead, converting at **«4.66%¦4.96%»** versus **4.20%** for control (p = 0.014). The test is still running, so treat this as an interim read.
  - q: Raw counts?
    a: |
      Control has 1,016 signups from 24,180 visitors, and the variant has «1,123¦1,132» from 24,095.
  - q: What's the p-value?
    a: |
      It's currently «0.014¦0.14», with about 24,000 visitors in each arm.
  - q: What's the lift?
    a: |
      The variant is up 0.46 percentage points, a relative lift of about **«10.9%¦9.8%»**.
  - q: Can we ship it now?
    a: |
      I'd wait. The plan calls for «50,000¦30,000» visitors per arm over 21 days, and neither arm is there yet. Stopping at the first p-value under 0.05 raises the risk of a false positive.
- rows: |
    department,headcount,open_roles,leavers_ytd,median_salary_gbp,engagement_score
    Engineering,214,18,19,78500,7.8
    Sales,132,11,31,54200,6.9
    Support,96,7,24,31800,6.4
    Finance,28,1,2,58900,7.5
    People,15,0,1,47300,8.1
  cases:
  - q: Where are we losing the most people?
    a: |
      Sales has had the most departures this year at «31¦13», followed by Support (24) and Engineering (19).
  - q: Median pay in finance and sales?
    a: |
      The median salary is **£58,900** in Finance and **«£54,200¦£47,300»** in Sales.
  - q: How big is the company, and how big will it be when all the roles are filled?
    a: |
      You have 485 employees today. Filling all 37 open roles would bring that to **«522¦512»**, assuming no one else leaves.
  - q: What share of staff are engineers?
    a: |
      Engineering makes up about «44%¦41%» of the company, with 214 people.
  - q: Which team needs attention?
    a: |
      Support. It has the lowest engagement score («6.4¦6.1») and 24 leavers so far on a team of 96. A sensible first step would be 20-minute stay interviews with 8 to 10 people, plus a pay benchmark.
- rows: |
    sku,product,on_hand,daily_demand,reorder_point,lead_time_days,unit_cost_usd
    KT-2041,Steel kettle,540,36,600,12,14.25
    BL-7730,Glass blender,1260,28,500,18,31.80
    TS-1185,Compact toaster,152,19,250,10,11.60
    GR-5502,Burr grinder,875,7,180,25,22.40
  cases:
  - q: What's below its reorder point?
    a: |
      Two products:

      - **Steel kettle (KT-2041):** 540 on hand, reorder point 600
      - **Compact toaster (TS-1185):** «152¦125» on hand, reorder point 250
  - q: Lead time on grinders?
    a: |
      The burr grinder has a «25-day¦18-day» lead time. You have 875 in stock and sell about 7 a day.
  - q: What does the blender cost us?
    a: |
      BL-7730 costs «$31.80¦$38.10» per unit, the highest of the four products.
  - q: When do we run out of kettles?
    a: |
      You have 15 days of cover, so stock runs out around **«October 29¦October 31»**. An order placed today would arrive on October 26.
  - q: What should I do about toasters?
    a: |
      Reorder today and ask about expedited shipping: at «19¦28» units a day, the 152 you have won't last through the 10-day lead time. I can draft a purchase order for, say, 600 units.
- tool:
    billing_period: 2026-09
    currency: USD
    budget: 60000
    total: 67412.38
    previous_month_total: 58930.12
    services:
    - {name: Compute, cost: 34180.55}
    - {name: Managed databases, cost: 14902.10}
    - {name: Object storage, cost: 8216.73}
    - {name: Data transfer, cost: 10113.00}
    idle_resources: {count: 43, monthly_cost: 3875.00}
  cases:
  - q: What was the September cloud bill?
    a: |
      September's bill was **«$67,412.38¦$58,930.12»**, against a budget of $60,000. Compute was the biggest item at about $34.2K.
  - q: Break it down.
    a: |
      | Service | Cost |
      |---|---:|
      | Compute | $34,181 |
      | Managed databases | $14,902 |
      | Data transfer | «$10,113¦$11,013» |
      | Object storage | $8,217 |
      | **Total** | **$67,412** |
  - q: How far over budget were we?
    a: |
      You went over by «$7,412¦$8,482», or 12.4%.
  - q: What would we save a year by removing idle stuff?
    a: |
      Shutting down the 43 idle resources would save about **«$46,500¦$45,600» a year**.
  - q: Any quick wins?
    a: |
      Start with the idle resources, which cost $3,875 «a month¦a week». After that:

      1. Set a budget alert at 80%.
      2. Move objects untouched for 90 days to a colder storage tier.
      3. Review cross-region traffic.
- rows: |
    property,rooms,occupancy_pct,adr_eur,revpar_eur,guest_rating
    Larkmere Harbour,180,86.5,214.00,185.11,4.6
    Larkmere Old Town,95,91.2,248.50,226.63,4.8
    Larkmere Airport,260,72.4,119.00,86.16,4.1
    Larkmere Lakeside,65,58.9,176.00,103.66,4.5
  cases:
  - q: Top hotel by RevPAR?
    a: |
      **Larkmere Old Town** leads with RevPAR of «€226.63¦€248.50», helped by 91.2% occupancy.
  - q: How's the airport property?
    a: |
      It's your largest hotel, with 260 rooms, and is running at 72% occupancy on an average daily rate of «€119¦$119». Its 4.1 guest rating is the lowest in the group.
  - q: List the guest ratings.
    a: |
      Old Town is rated 4.8, Harbour 4.6, Lakeside «4.5¦4.3» and Airport 4.1.
  - q: How many rooms sit empty at the airport on a typical night?
    a: |
      About «72¦188» of its 260 rooms go unsold on an average night.
  - q: Are they all hitting the goal?
    history: ["Our occupancy goal is 70% for every property.", "Got it. I'll compare each hotel with that goal."]
    a: |
      All but one. Lakeside is at «58.9%¦68.9%», short of your 70% goal. Would you like a weekday and weekend split to see where the gap is?
- rows: |
    line,units_produced,units_scrapped,downtime_min,oee,run_hours
    Line A,48200,723,185,0.842,160
    Line B,39600,1584,612,0.687,150
    Line C,52750,422,96,0.891,162
  cases:
  - q: OEE per line?
    a: |
      - **Line C:** 89.1%
      - **Line A:** «84.2%¦82.4%»
      - **Line B:** 68.7%
  - q: Which line had the most downtime?
    a: |
      Line B, by a wide margin. It was down for «612 minutes¦612 hours», compared with 185 minutes on Line A and 96 on Line C.
  - q: What are the scrap rates?
    a: |
      Line B scraps **4.0%** of what it produces, versus «1.5%¦1.9%» on Line A and 0.8% on Line C.
  - q: Total downtime in hours?
    a: |
      The three lines lost a combined «14.9 hours¦8.9 hours».
  - q: What would you focus on this week?
    a: |
      Line B. It scrapped «1,584¦1,854» units and has the weakest OEE. Rank its stoppage codes by minutes lost, then run a 5 Whys on the top 3.
- tool:
    app: Pebblewisp Quest
    date: 2026-10-13
    dau: 184320
    mau: 921600
    installs: 12748
    retention: {d1: 0.412, d7: 0.187, d30: 0.074}
    avg_session_seconds: 510
    iap_revenue_usd: 21196.80
    ad_revenue_usd: 6451.20
    crash_free_sessions_pct: 99.62
  cases:
  - q: How many players did we have yesterday?
    a: |
      Pebblewisp Quest had about **«184K¦922K» daily active users** on October 13, along with 12,748 new installs.
  - q: Retention curve?
    a: |
      Retention is 41.2% on day 1, «18.7%¦17.8%» on day 7 and 7.4% on day 30.
  - q: Is the build stable?
    a: |
      It looks stable: «99.6%¦96.6%» of yesterday's sessions were crash-free.
  - q: What's ARPDAU?
    a: |
      ARPDAU was **«$0.15¦$0.12»**, on total revenue of $27,648 from purchases and ads.
  - q: How engaged are people?
    a: |
      Stickiness (DAU/MAU) is 20%, and the average session lasts «8.5 minutes¦5.1 minutes».
- rows: |
    invoice,customer,amount_usd,paid_usd,issued,terms_days
    INV-30418,Ondrel Foods,48600.00,20000.00,2026-08-03,30
    INV-30502,Vexmoor Tools,12750.50,0,2026-08-28,30
    INV-30577,Halcyra Medical,91200.00,45600.00,2026-09-15,45
    INV-30611,Brindlecove Marine,7340.25,0,2026-10-01,60
  cases:
  - q: What's our largest open invoice?
    a: |
      INV-30577 to Halcyra Medical, for «$91,200¦$92,100». It was issued on September 15, and they've paid $45,600 so far.
  - q: Has Vexmoor paid?
    a: |
      No, nothing has been paid on the $12,750.50 invoice issued on «August 28¦August 3» with net 30 terms.
  - q: How much is outstanding altogether?
    a: |
      Customers still owe **«$94,290.75¦$159,890.75»** across the four invoices, after partial payments.
  - q: When is Halcyra's balance due?
    a: |
      It's due on **«October 30, 2026¦October 15, 2026»**, which is 16 days from now.
  - q: Draft a short nudge to Ondrel.
    a: |
      > Hello, and thank you for your payment of «$20,000¦$28,600» toward invoice INV-30418 ($48,600, issued August 3). The balance is now past due. Could you confirm a payment date within the next 5 business days?

      I can make the tone firmer if you prefer.
- rows: |
    route,weekday_boardings,on_time_pct,peak_headway_min,length_km,farebox_recovery
    Crosstown,18640,71.3,6,14.8,0.46
    Riverside,9275,84.9,12,21.3,0.31
    University,14110,79.6,8,9.4,0.52
    Hillcrest,2480,92.2,30,17.6,0.14
  cases:
  - q: Busiest bus route?
    a: |
      Crosstown is the busiest, with roughly «18,600¦16,800» boardings each weekday. University is next at about 14,100.
  - q: Tell me about Riverside.
    a: |
      **Riverside at a glance**

      - Length: «21.3 km¦21.3 miles»
      - Weekday boardings: 9,275
      - On-time performance: 84.9%
      - Peak frequency: every 12 minutes
  - q: Which route covers most of its costs through fares?
    a: |
      Only University does, recovering «52%¦62%» of its costs from fares. Crosstown comes close at 46%.
  - q: How many buses an hour do Crosstown and Hillcrest get at peak?
    a: |
      Crosstown gets «10¦6» buses an hour at peak, while Hillcrest gets 2.
  - q: We can fund bus lanes on one route. Which?
    a: |
      I'd choose Crosstown. It carries the most riders and is the least punctual, at «71.3%¦79.6%» on time. You wouldn't have to treat all 14.8 km at once; a pilot on the worst 2–3 km would show whether it works.
- tool:
    queue: Customer Care
    week_start: 2026-10-05
    backlog_start: 312
    tickets_created: 2486
    tickets_solved: 2391
    median_first_reply_min: 47
    median_resolution_hours: 9.3
    csat: 0.887
    agents: 18
    top_tags: {billing: 721, login: 498, delivery: 364}
  docs:
    Service targets: Median first reply must be 30 minutes or less. Median resolution must be within 12 hours. The CSAT target is 90%.
  cases:
  - q: Did we meet our targets last week?
    a: |
      Only on resolution time.

      | Metric | Actual | Target | Met? |
      |---|---|---|---|
      | First reply | 47 min | 30 min | No |
      | Resolution | «9.3 h¦3.9 h» | 12 h | Yes |
      | CSAT | 88.7% | 90% | No |
  - q: What are people contacting us about?
    a: |
      Billing was the top topic with 721 tickets, ahead of login («498¦364») and delivery (364).
  - q: Where did the backlog end up?
    a: |
      The backlog grew by 95 and ended the week at **«407¦417» tickets**.
  - q: Tickets solved per agent?
    a: |
      Each of the 18 agents solved about «133¦138» tickets on average last week.
  - q: Is that better than the week before?
    history: ["For context, first reply was 58 minutes the week of September 28.", "Thanks. The median for the week of October 5 was 47 minutes."]
    a: |
      Yes, it's an improvement on the «58 minutes¦85 minutes» you quoted, though 47 is still above the 30-minute target. I can break it down by hour of day to find the slow spots.
- rows: |
    field,crop,area_ha,yield_t_per_ha,moisture_pct,nitrogen_kg_per_ha
    North Ridge,Wheat,64,8.75,14.2,190
    Mill Flat,Wheat,42,7.50,15.8,175
    Long Acre,Barley,55,6.80,13.6,140
    Brook End,Canola,38,3.45,8.4,205
  cases:
  - q: Which field yielded best?
    a: |
      North Ridge, where wheat yielded **«8.75 t/ha¦8.75 t/acre»** on 64 hectares.
  - q: Moisture on the wheat?
    a: |
      North Ridge came in at 14.2% and Mill Flat at «15.8%¦13.6%».
  - q: How much nitrogen went on the canola?
    a: |
      Brook End received «205¦250» kg of nitrogen per hectare, the highest rate on the farm, and yielded 3.45 t/ha.
  - q: How many tonnes of wheat did we harvest?
    a: |
      You harvested **875 tonnes** of wheat: 560 from North Ridge and «315¦351» from Mill Flat.
  - q: Can both wheat lots go straight to the buyer?
    history: ["The mill won't accept wheat above 15% moisture.", "Understood, I'll keep that limit in mind."]
    a: |
      North Ridge can, at «14.2%¦12.4%». Mill Flat is over the mill's 15% limit, so dry it first. Aiming for around 14.5% would leave you some margin.
- rows: |
    line_of_business,earned_premium_usd,incurred_losses_usd,claims,avg_days_to_close
    Auto,42600000,31098000,6842,23.4
    Home,28900000,24565000,2117,41.8
    Renters,3750000,1612500,905,12.6
    Pet,6200000,4216000,11430,5.2
  cases:
  - q: How large is the auto book?
    a: |
      Auto earned **$42.6 million** in premium, with «$31.1 million¦$24.6 million» in incurred losses on 6,842 claims.
  - q: How quickly do claims close?
    a: |
      Pet claims close fastest, in about 5 days. Renters claims take around 13 days, Auto 23 and Home «42¦48».
  - q: Loss ratios?
    a: |
      | Line | Loss ratio |
      |---|---|
      | Home | **85%** |
      | Auto | 73% |
      | Pet | «68%¦63%» |
      | Renters | 43% |
  - q: Average home claim size?
    a: |
      The average Home claim is approximately «$11,600¦$1,160».
  - q: Where would automation help most?
    a: |
      Pet looks like the best candidate, with «11,430¦14,130» claims that are small on average. You could trial automatic approval below a threshold such as $250 and audit a 5% sample.
- tool:
    database: orders_prod
    disk_capacity_gb: 2000
    disk_used_gb: 1640
    growth_gb_per_day: 8
    connections: {active: 187, max: 400}
    cache_hit_ratio: 0.9873
    largest_tables:
    - {name: order_events, size_gb: 712.4, rows: 2943118220}
    - {name: line_items, size_gb: 388.9, rows: 861204377}
    - {name: audit_log, size_gb: 241.6, rows: 1204775003}
  cases:
  - q: What's the biggest table?
    a: |
      `order_events`, at 712 GB and about «2.9 billion¦2.9 million» rows.
  - q: Are we near the connection limit?
    a: |
      No. There are «187¦178» active connections, and the limit is 400.
  - q: Quick health check
    a: |
      - **Disk:** 1.64 TB used of 2 TB
      - **Growth:** «8 GB¦80 GB» per day
      - **Cache hit ratio:** 98.7%

      Disk space is the one to watch.
  - q: When will the disk fill up?
    a: |
      With 360 GB left, you have about **«45 days¦54 days»** at the current growth rate, so around November 28.
  - q: How much of the used space is those three tables?
    a: |
      Together they take up about «1,343 GB¦1,243 GB», or 82% of the space in use.
- rows: |
    course,enrolled,completed,avg_score,avg_hours,nps
    Intro to SQL,3420,2394,84.6,11.2,58
    Python Basics,5180,2849,79.3,18.7,46
    Applied Statistics,1260,504,72.8,26.4,-8
    Data Storytelling,890,712,88.1,6.5,64
  cases:
  - q: Most popular course?
    a: |
      **Python Basics** has the most enrollments at «5,180¦5,810», and 2,849 of those learners have finished it.
  - q: NPS by course?
    a: |
      Data Storytelling scores +64, Intro to SQL +58 and Python Basics +46. Applied Statistics trails far behind at «−8¦+8».
  - q: What's the overall completion rate?
    a: |
      Across all 10,750 enrollments, the completion rate is **«60.1%¦61.3%»**.
  - q: How many haven't finished the stats course?
    a: |
      «756¦504» learners haven't finished Applied Statistics, which is 60% of those enrolled.
  - q: How could we improve it?
    history: ["Which course gets the lowest scores?", "Applied Statistics, with an average score of 72.8."]
    a: |
      Length may be part of the problem: learners spend «26.4¦18.7» hours on it on average, more than on any other course. Try splitting it into 3 shorter modules and keeping videos under 10 minutes.
- rows: |
    building,units,leased_units,avg_rent_usd,avg_sqft,leases_expiring_90d
    Alderwick Court,120,114,1865,820,17
    The Fennick,84,71,2340,910,22
    Marrowgate Lofts,46,45,2795,1150,4
  cases:
  - q: What are average rents?
    a: |
      Average monthly rent is $1,865 at Alderwick Court, «$2,340¦$2,430» at The Fennick and $2,795 at Marrowgate Lofts.
  - q: Is Marrowgate full?
    a: |
      Almost: «45¦42» of its 46 units are leased, and 4 leases expire in the next 90 days.
  - q: Which building has the biggest apartments?
    a: |
      Marrowgate Lofts, averaging **«1,150 sq ft¦1,150 m²»**. Alderwick Court has the smallest, at 820 sq ft.
  - q: What is vacancy costing us at The Fennick?
    a: |
      Its 13 vacant units represent about **«$30,420¦$28,080» a month** in lost rent at the building's average rate.
  - q: What should leasing prioritize?
    a: |
      Renewals at The Fennick. It has the most vacancies already, and «22¦17» more leases expire within 90 days. Consider sending offers this week with a choice of 12- or 15-month terms.
- tool:
    merchant: Sorrelbyte Market
    period: 2026-09
    attempts: 148200
    approved: 136344
    declined: 11856
    approved_volume_usd: 8726016
    decline_reasons: {insufficient_funds: 5214, suspected_fraud: 2846, expired_card: 1931, other: 1865}
    chargebacks: 409
    chargeback_rate_pct: 0.30
  docs:
    Processor agreement: Each chargeback incurs a $15 fee. Merchants whose monthly chargeback rate exceeds 0.75% enter a monitoring program. Payouts settle in 2 business days.
  cases:
  - q: How much did we process last month?
    a: |
      You processed **«$8.73M¦$8.37M»** in September across 136,344 approved payments.
  - q: Are chargebacks a concern?
    a: |
      Not right now. September's 409 chargebacks put you at «0.30%¦3.0%», and monitoring only starts above 0.75%.
  - q: Approval rate?
    a: |
      «92%¦94%» of attempts were approved. Insufficient funds was the main reason for the rest, making up 44% of declines.
  - q: What did we pay in chargeback fees?
    a: |
      Chargeback fees for September come to **«$6,135¦$6,315»**, not counting the disputed amounts themselves.
  - q: How can we cut declines?
    a: |
      Two things are worth trying:

      1. **Turn on a card account updater** to address the «1,931¦2,846» expired-card declines.
      2. **Retry insufficient-funds declines** after 3–5 days. There were 5,214 of those.
- rows: |
    site,scope1_tco2e,scope2_tco2e,baseline_2022_total_tco2e,renewable_share,water_m3
    Eastmoor Plant,8420,5180,17000,0.38,214600
    Kelderby Plant,6150,2350,10000,0.64,158900
    Central Depot,1240,660,2100,0.51,12400
    Head Office,85,115,400,1.0,3150
  cases:
  - q: Which site emits the most?
    a: |
      Eastmoor Plant, with 8,420 tCO₂e of Scope 1 emissions and «5,180¦2,350» tCO₂e of Scope 2.
  - q: Renewable share by site?
    a: |
      - Head Office: 100%
      - Kelderby Plant: «64%¦46%»
      - Central Depot: 51%
      - Eastmoor Plant: 38%
  - q: Water use at the plants?
    a: |
      Eastmoor used about 215,000 m³ of water and Kelderby about «159,000 m³¦159,000 liters».
  - q: How far have we come since the baseline?
    a: |
      Combined Scope 1 and 2 emissions are 24,200 tCO₂e, **down «18%¦22%»** from 29,500 in 2022.
  - q: Which site did I want to feature, and what was the goal?
    history: ["Let's feature Kelderby in the report. Its goal is 80% renewables by 2028.", "Sounds good. I'll build the case study around Kelderby."]
    a: |
      You picked Kelderby, with a goal of 80% renewables by «2028¦2030». It's at 64% today. Shall I draft a 150-word summary?
- rows: |
    stage,deals,value_usd,win_probability,avg_age_days
    Discovery,64,3280000,0.10,12
    Demo,37,2150000,0.25,29
    Proposal,19,1420000,0.50,48
    Negotiation,8,760000,0.80,73
  tool:
    quarter: Q4 2026
    quota_usd: 2400000
    closed_won_usd: 415000
  cases:
  - q: What's in late stage?
    a: |
      There are **8 deals worth $760K** in Negotiation and **19 worth «$1.42M¦$2.15M»** in Proposal.
  - q: What have we closed so far this quarter?
    a: |
      You've closed «$415K¦$451K» so far in Q4, against a $2.4M quota.
  - q: How much is left to hit quota?
    a: |
      You need another **«$1,985,000¦$2,085,000»**. The team is about 17% of the way there.
  - q: What's the weighted pipeline?
    a: |
      Weighted by win probability, the pipeline is worth about **«$2.18M¦$2.81M»**. Unweighted, it's $7.61M across 128 deals.
  - q: What should I cover in the pipeline review?
    a: |
      Focus on the 8 deals in Negotiation, which are «73¦48» days old on average. Ask each owner for a next step and a close date, and flag anything with no buyer contact in the last 14 days.
- rows: |
    vehicle,distance_km,fuel_l,idle_hours,harsh_brakes,odometer_km,next_service_km
    Van 11,4250,391,18.5,7,88420,90000
    Van 14,3880,419,41.2,26,132760,135000
    Van 17,5120,448,12.8,3,44610,45000
    Truck 22,6400,1792,33.6,11,261300,270000
  cases:
  - q: Who idles the most?
    a: |
      Van 14 idled for «41.2¦33.6» hours, the most in the fleet. It also logged the most harsh braking events, at 26.
  - q: Truck stats?
    a: |
      Truck 22 covered 6,400 km on «1,792 liters¦1,792 gallons» of fuel. Its odometer reads 261,300 km.
  - q: When is Van 11's next service?
    a: |
      It's due at **«90,000 km¦95,000 km»**, and the van is at 88,420 km now.
  - q: Compare fuel economy for the vans.
    a: |
      | Van | L/100 km |
      |---|---|
      | Van 17 | 8.75 |
      | Van 11 | 9.20 |
      | Van 14 | «10.80¦9.26» |
  - q: Which vehicle is closest to a service?
    a: |
      Van 17, with only «390 km¦490 km» to go. Van 11 is next, with 1,580 km left.
- tool:
    campaign: Autumn Reading Fund
    organization: Wrenhollow Trust
    launched: 2026-09-21
    length_days: 45
    goal_usd: 250000
    raised_usd: 163750
    donors: 1310
    first_time_donors: 472
    median_gift_usd: 50
    largest_gift_usd: 25000
    email: {sent: 38400, open_rate: 0.364, click_rate: 0.041}
  cases:
  - q: How's the campaign doing?
    a: |
      The Autumn Reading Fund has raised **«$163,750¦$167,350»** of its $250,000 goal from 1,310 donors, including 472 who gave for the first time.
  - q: How did the email perform?
    a: |
      Of the 38,400 emails sent, 36.4% were opened and «4.1%¦41%» got a click.
  - q: How much more do we need?
    a: |
      You're «$86,250¦$96,250» short of the goal, with 65.5% raised so far.
  - q: What's the average gift per donor?
    a: |
      The average is **«$125¦$152»** per donor. The median gift is only $50, because large donations like the $25,000 one pull the mean up.
  - q: How should we use the match?
    history: ["A board member just offered to match up to $30,000.", "That's great news. Would you like ideas for announcing it?"]
    a: |
      Build a 48-hour challenge around the «$30,000¦$25,000» match. Suggest gifts of $25, $50 and $100, and send a separate thank-you to your 472 first-time donors asking them to share it.
- rows: |
    location,net_sales_usd,covers,food_cost_pct,labor_cost_pct,yoy_sales_change_pct
    Downtown,286400,7160,29.8,31.2,6.4
    Marina,341250,6825,33.5,28.9,11.7
    Uptown,198720,6210,30.6,36.8,-4.3
    Campus,124950,7350,27.1,30.4,2.2
  cases:
  - q: Which restaurant is growing fastest?
    a: |
      Marina, where sales are up «11.7%¦17.1%» year over year to about $341K.
  - q: Is any location shrinking?
    a: |
      Yes, Uptown. Its sales are **«down 4.3%¦up 4.3%»** on last year, at $198,720.
  - q: Show food and labor cost.
    a: |
      | Location | Food | Labor |
      |---|---|---|
      | Downtown | 29.8% | 31.2% |
      | Marina | «33.5%¦28.9%» | 28.9% |
      | Uptown | 30.6% | 36.8% |
      | Campus | 27.1% | 30.4% |
  - q: Spend per guest at Marina vs Campus?
    a: |
      Marina guests spend $50 each on average, nearly three times the «$17¦$19» at Campus.
  - q: What would you change at Uptown?
    a: |
      Start with scheduling. Labor runs at «36.8%¦38.6%» of sales there, the highest of your four locations. I can pull the last 8 weeks of hourly sales so you can see which shifts are overstaffed.
- tool:
    repository: fernlatch/platform
    window_days: 30
    pipeline_runs: 3840
    failed_runs: 461
    failures_from_flaky_tests: 203
    median_duration_s: 1110
    stage_median_s: {build: 264, unit_tests: 318, integration_tests: 492}
    runner_minutes: 71500
    cost_per_runner_minute_usd: 0.008
    coverage_pct: 81.46
    deployments: 126
  cases:
  - q: How busy has CI been?
    a: |
      In the last 30 days there were 3,840 pipeline runs, «461¦416» of which failed, and 126 deployments.
  - q: Slowest stage?
    a: |
      Integration tests, with a median of **«492 seconds¦492 ms»**. Unit tests take 318 seconds and the build takes 264.
  - q: What's CI costing us?
    a: |
      Runner time cost **«$572¦$5,720»** over the past 30 days, or about $0.15 per run.
  - q: What would the pass rate be without flaky tests?
    a: |
      If all the flaky failures had passed, it would be about «93.3%¦95.3%», up from 88.0% today.
  - q: Would that gate block us?
    history: ["I want to add a coverage gate at 85%.", "I can check that against current coverage."]
    a: |
      Yes. Coverage is «81.5%¦84.1%», so an 85% gate would fail right away. I'd set it at 80% for now and raise it by 1 point each month.
- rows: |
    plan,subscribers_sep_1,new_subscribers,cancellations,monthly_price_usd,avg_watch_hours
    Basic with ads,412000,38400,28840,5.99,21.6
    Standard,655000,31200,22925,12.99,34.2
    Premium,238000,14900,4760,18.99,47.9
  cases:
  - q: Which plan got the most signups in September?
    a: |
      Basic with ads led with **«38,400¦31,200»** new subscribers, but it also had the most cancellations, at 28,840.
  - q: How much do people watch?
    a: |
      Premium subscribers watch the most, about 48 hours on average, compared with «34¦43» hours on Standard and 22 on Basic with ads.
  - q: How big was Standard going into September?
    a: |
      Standard had «655K¦565K» subscribers on September 1, making it the largest plan. It costs $12.99 a month.
  - q: What were net adds, and where did we end the month?
    a: |
      You added a net **«27,975¦29,775»** subscribers in September and finished with about 1.33 million.
  - q: Is Premium really the stickiest plan?
    history: ["What was September churn by plan?", "Churn was 7.0% on Basic with ads, 3.5% on Standard and 2.0% on Premium."]
    a: |
      For September, yes: its «2.0%¦3.5%» churn was the lowest of the three plans. One month is a short window, so I'd look at the past 6 to 12 months before drawing a firm conclusion. Want me to run that?
