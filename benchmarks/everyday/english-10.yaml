# Model-written and model-labelled.
- docs:
    Savings accounts: |
      Everyday Savings pays 1.15% APY with no minimum balance. High-Yield Savings pays 3.85% APY and requires $2,500 to avoid an $8 monthly fee. The 12-month CD pays 4.20% APY with a $1,000 minimum; early withdrawal costs 90 days of interest.
    Wires and limits: |
      Outgoing domestic wires cost $22 and international wires $42. Incoming wires are free. Wires submitted by 3:30 p.m. ET are sent the same business day. The daily ATM withdrawal limit is $800. Mobile check deposits are limited to $7,500 per day.
    Overdrafts: |
      The overdraft fee is $29 per item, up to three per day. No fee is charged if the account is overdrawn by $50 or less.
  cases:
    - q: What's the rate on high-yield savings?
      a: |
        High-Yield Savings currently earns **«3.85%¦4.20%» APY**. Keep at least $2,500 in the account to avoid the $8 monthly fee [1].
    - q: Cutoff for a wire today?
      a: |
        Submit it by **«3:30 PM ET¦5:30 PM ET»** and it will go out today. The fee is $22 for domestic wires or $42 for international [2].
    - q: Can I deposit a $9,000 check with the app?
      a: |
        Unfortunately not. Mobile deposits are capped at **«$7,500¦$5,000» per day** [2], so you'll need to bring your $9,000 check to a branch.
    - q: How much more would $18,000 earn in the CD than in Everyday Savings over a year?
      a: |
        You'd earn about **«$549¦$594» more** with the CD: $756 versus $207 [1].

        Just make sure you won't need the money early, as withdrawing before the 12 months are up costs 90 days of interest.
    - q: Five payments hit yesterday when I was already $200 overdrawn. What will the fees be?
      a: |
        You'll be charged **«$87¦$145»** at most, because overdraft fees are limited to three per day [3]. I know that's frustrating. Would you like me to connect you with someone who can review them?
    - q: Which one would you pick for that?
      history: ["I have $1,800 as an emergency fund.", "Good start! For emergencies you'll want an account you can draw on at any time."]
      a: |
        I'd go with **Everyday Savings** for now. High-Yield has the better rate, but at your balance the fees would total **«$96¦$80» a year**, more than the roughly $69 you'd earn in interest [1].

        Once you've saved another $700, it's worth switching.
- rows: |
    stage,users
    Visited pricing page,48200
    Started signup,9640
    Verified email,7712
    Created a project,4627
    Invited a teammate,1851
    Upgraded to paid,694
  cases:
    - q: How many people upgraded?
      a: |
        **«694¦649» users** upgraded to a paid plan.
    - q: Show me the funnel
      a: |
        Here's the full funnel:

        1. Visited pricing page: **48,200**
        2. Started signup: **9,640**
        3. Verified email: **«7,712¦7,172»**
        4. Created a project: **4,627**
        5. Invited a teammate: **1,851**
        6. Upgraded to paid: **694**

        Would you like the conversion rate for each step?
    - q: Roughly how much traffic does pricing get?
      a: |
        About **«48K¦480K» users** visited the pricing page, and around 9.6K of them went on to start signing up.
    - q: What's signup to paid conversion?
      a: |
        **«7.2%¦9.0%»** of users who started signup went on to pay. Measured from the pricing page, end-to-end conversion is 1.4%.
    - q: How many do we lose between verifying and creating a project?
      a: |
        You lose **«3,085¦2,776» users** at that step, a **40% drop-off**. These people were interested enough to verify their email, so a starter template or guided setup could win a good share of them back.
    - q: What if we got that to 90%?
      history: ["What share of signups verify their email?", "80% do: 7,712 of 9,640."]
      a: |
        Going from 80% to 90% would give you **«964¦771» more verified users**. If they convert like the rest, that's roughly 87 extra paying customers.

        Magic links or single sign-on are usually the quickest ways to get there.
- tool:
    function: search_rooms
    hotel: Harbour View Lisbon
    check_in: "2026-11-12"
    check_out: "2026-11-16"
    guests: 2
    currency: EUR
    rooms:
      - {type: Classic Double, nightly: 138, size_m2: 22, refundable: false, left: 5}
      - {type: Deluxe River View, nightly: 184, size_m2: 31, refundable: true, left: 2}
      - {type: Junior Suite, nightly: 265, size_m2: 46, refundable: true, left: 1}
    breakfast_per_person_per_day: 17
    city_tax_per_person_per_night: 4
    free_cancellation_until: "2026-11-09"
    check_in_from: "15:00"
    check_out_by: "11:00"
  cases:
    - q: What's available?
      a: |
        I found three options at **Harbour View Lisbon** for November 12–16:

        | Room | Per night | Size | Refundable |
        |---|---:|---:|---|
        | Classic Double | €138 | 22 m² | No |
        | Deluxe River View | «€184¦€148» | 31 m² | Yes |
        | Junior Suite | €265 | 46 m² | Yes |

        There's only one suite left. Would you like me to hold any of these?
    - q: Check-in and check-out times?
      a: |
        Check-in is from **«3 PM¦2 PM»**, and check-out is by **11 AM**.
    - q: Can I cancel the Deluxe?
      a: |
        Yes, the Deluxe River View can be cancelled for free until **«November 9¦November 11»**.
    - q: Total for the Classic including city tax?
      a: |
        The Classic Double comes to **«€584¦€568»** for your 4 nights, including city tax for both guests. Please note that this rate is non-refundable.
    - q: How much does breakfast add for us?
      a: |
        Breakfast for two on all four mornings adds **«€136¦€68»** to your stay.
    - q: Which would you go for?
      history: ["It's our anniversary. Budget is €900 for the room, and the dates might move.", "Congratulations! In that case I'd stick to refundable rooms."]
      a: |
        The **Deluxe River View** is the one I'd pick. At **«€736¦€920»** for the stay before city tax, it fits comfortably within your €900 budget, and you can cancel until November 9. The suite would be over budget at €1,060.

        Only 2 are left, so shall I reserve one?
- docs:
    Travel expenses: |
      Meals are reimbursed at a per diem of $68 for domestic travel and $94 for international travel. The first and last day of a trip are paid at 75%. Hotels are capped at $210 a night, or $325 in New York, San Francisco and London. Personal car use is reimbursed at $0.66 per mile. Premium economy is allowed on flights longer than 7 hours.
    Submitting a report: |
      Submit expenses within 30 days of the end of the trip. Receipts are required for items over $40. Reports above $2,500 need director approval.
    Home office and learning: |
      New employees receive a one-time home office allowance of $600. The learning budget is $1,450 per calendar year and does not roll over.
  cases:
    - q: Hotel limit for Chicago?
      a: |
        The cap for Chicago is **«$210¦$325» per night**. The higher limit only applies in New York, San Francisco and London [1].
    - q: Do I need a receipt for a $32 taxi?
      a: |
        No, receipts are only required for items **over «$40¦$50»**, so you can claim the $32 fare without one [2].
    - q: What can I spend on courses?
      a: |
        You have a learning budget of **«$1,450 per year¦$1,450 per quarter»** [3]. It doesn't roll over, so be sure to use what's left by December 31.
    - q: Per diem for a 4-day domestic trip?
      a: |
        You'll receive **«$238¦$272»** in total. The two middle days are paid at the full $68, and your travel days at $51 each [1].
    - q: I drove 86 miles each way to a client. What can I claim?
      a: |
        You can claim **«$113.52¦$56.76»** for the 172-mile round trip [1].
    - q: Anything I need to know before I file it?
      history: ["My conference trip ended October 2 and came to $2,870.", "Thanks, that can all go on a single report."]
      a: |
        Three things [2]:

        - **Deadline:** Submit by **«November 1¦November 12»**. That's a Sunday, so I'd aim for the Friday before.
        - **Approval:** At $2,870, your report is over the $2,500 threshold and needs director sign-off.
        - **Receipts:** Attach one for anything over $40.

        Happy to help if you get stuck!
- rows: |
    department,headcount,leavers_12m,open_roles,avg_salary,engagement
    Engineering,186,15,14,142600,7.8
    Sales,124,31,19,96400,6.9
    Customer Support,95,19,6,54800,7.1
    Marketing,42,5,3,101250,8.0
    Finance,28,2,1,108900,8.3
  cases:
    - q: How big is engineering?
      a: |
        Engineering has **«186¦168» employees**, making it the largest department, with another 14 roles open.
    - q: Average pay in Marketing and Finance?
      a: |
        Average salary is about **$101K** in Marketing and **«$109K¦$119K»** in Finance.
    - q: Who's least engaged?
      a: |
        **Sales** has the lowest engagement score at **«6.9¦6.1»**, just behind Customer Support at 7.1. Finance is highest at 8.3.
    - q: What's headcount if we fill every open role?
      a: |
        You'd be at **«518¦508» employees**, up from 475 today. That's an increase of about 9%, assuming nobody else leaves.
    - q: What would the open engineering and sales roles add to payroll?
      a: |
        Filling all 33 would add roughly **«$3.83M¦$3.38M» a year** at current average salaries:

        - **Engineering:** about $2.00M
        - **Sales:** about $1.83M

        That's base salary only, so benefits and commissions would come on top.
    - q: Should I be worried?
      history: ["What's attrition in Sales?", "About 25% over the last 12 months, measured against current headcount."]
      a: |
        It deserves attention. Losing «31¦37» people from a team of 124 is about three times Engineering's rate, and Sales also has the lowest engagement score and the most open roles (19).

        I'd start with stay interviews for your top performers, then check whether the exits cluster under particular managers or in the first 12 months of tenure.
- docs:
    Fibre packages: |
      Fibre 150 costs £27 a month (150 Mbps down, 30 Mbps up). Fibre 500 costs £35 a month (500 Mbps down, 75 Mbps up). Gigabit costs £46 a month (940 Mbps down, 110 Mbps up). All have an 18-month minimum term. Set-up is £29, waived on Gigabit.
    Faults: |
      If a total loss of service is not fixed within 2 working days, we credit £9.40 for each further day. A missed engineer appointment is credited at £28. Credits appear within 30 days. Engineer slots are 8am-1pm and 1pm-6pm.
    Leaving: |
      You can cancel without charge in the first 14 days. After that, the early exit fee is 60% of the remaining monthly charges. Return the router within 21 days to avoid a £55 charge.
  cases:
    - q: Upload speed on Fibre 500?
      a: |
        Fibre 500 gives you upload speeds of **«75 Mbps¦110 Mbps»**, with 500 Mbps for downloads [1].
    - q: How long's the contract?
      a: |
        All our packages have a minimum term of **«18 months¦24 months»** [1]. If you change your mind, you can cancel for free within the first 14 days [3].
    - q: Do I need to send the router back?
      a: |
        Yes, please return it within **21 days**, otherwise there's a **«£55¦£65»** charge [3].
    - q: I've got 7 months left on Fibre 500. Cost to leave?
      a: |
        Your early exit fee would be **«£147¦£245»** [3]. If you're leaving because of a problem with the service, let me know and I'll see what we can do first.
    - q: My line was down 5 days beyond the 2 working days, and the engineer missed a visit. What am I owed?
      a: |
        I'm really sorry about that. You're owed **«£75¦£93.80»** in total for the five extra days and the missed appointment. The credit should appear on your account within 30 days [2].
    - q: Do we need Gigabit for that?
      history: ["There are three of us, mostly streaming and video calls.", "Thanks, that's fairly typical household use."]
      a: |
        Probably not. **Fibre 150** should handle streaming and calls for three people comfortably, and at £27 a month it's **«£19¦£11» cheaper** than Gigabit [1].

        If you often upload large files, Fibre 500 at £35 is a good middle ground.
- docs:
    API rate limits: |
      Free keys may make 60 requests per minute, Growth keys 900, and Scale keys 4,500. Requests over the limit return HTTP 429 with a Retry-After header. The batch endpoint accepts up to 200 records per request. The maximum request body is 8 MB.
    Webhooks: |
      Your endpoint must respond within 10 seconds. Failed deliveries are retried up to 7 times over 36 hours. Delivery logs are kept for 14 days.
    Authentication and versions: |
      Access tokens expire after 3,600 seconds and refresh tokens after 45 days. API v2 will be shut down on January 31, 2027. Version 3 requires SDK 5.2 or later.
  cases:
    - q: Why am I getting 429s on Growth?
      a: |
        A `429` means you've exceeded your rate limit, which is **«900 requests per minute¦900 requests per second»** on Growth [1]. Check the `Retry-After` header and wait that long before trying again.
    - q: How long do tokens last?
      a: |
        Access tokens last **«1 hour¦6 hours»**, and refresh tokens last **45 days** [3].
    - q: What if my webhook endpoint is down?
      a: |
        We'll retry the delivery up to **«7¦5» times over 36 hours**. A response that takes longer than 10 seconds also counts as a failure, and you can review delivery logs for 14 days [2].
    - q: How fast can I import 300,000 records on a free key with batching?
      a: |
        About **«25 minutes¦15 minutes»** at best. You'd need 1,500 batch requests, and the Free tier allows 60 per minute [1].
    - q: How much more throughput is Scale than Growth?
      a: |
        Scale gives you **«5×¦4×» the throughput** of Growth, or an extra 3,600 requests per minute [1].
    - q: How should we plan the move?
      history: ["We're still on v2 with SDK 4.8.", "That works for now, but v2 is being retired."]
      a: |
        v2 shuts down on **«January 31, 2027¦January 1, 2027»**, so you have about three and a half months [3]. I'd suggest:

        1. **Upgrade the SDK** from 4.8 to 5.2 or later.
        2. **Run your tests against v3** in staging.
        3. **Shift traffic gradually**, starting with around 10%.
        4. **Finish before the holidays** to leave yourself a buffer.

        Want a migration checklist?
- rows: |
    month,electricity_kwh,peak_demand_kw,cost_usd,solar_kwh
    2026-04,61240,218,8573.60,14820
    2026-05,66910,241,9367.40,17350
    2026-06,78450,296,11767.50,18960
    2026-07,89320,334,14291.20,19410
    2026-08,86780,327,13884.80,17880
    2026-09,72300,268,10845.00,15230
  cases:
    - q: What was our most expensive month?
      a: |
        **July** was the most expensive month at **«$14,291¦$14,921»**. It also had the highest consumption (89,320 kWh) and the highest peak demand (334 kW).
    - q: Solar output in September?
      a: |
        Your panels generated about **«15.2 MWh¦152 MWh»** in September, down from 17.9 MWh in August.
    - q: How has peak demand moved?
      a: |
        Peak demand climbed from **218 kW** in April to a high of **334 kW** in July. It stayed elevated in August at 327 kW, then eased to **«268 kW¦296 kW»** in September, a pattern that suggests summer cooling is the driver.
    - q: Q3 cost versus Q2?
      a: |
        Electricity cost **$39,021** in Q3, **«up 31%¦up 24%»** from $29,709 in Q2. Consumption rose about 20%, so a higher average price per kWh accounts for the rest.
    - q: What did we pay per kWh in August?
      a: |
        You paid an average of **«16 cents¦14 cents» per kWh** in August.
    - q: Is that realistic?
      history: ["Management wants next July's peak under 300 kW.", "Noted. I can compare that with this year's figures."]
      a: |
        It's ambitious but plausible. You'd need to shave about **«34 kW¦27 kW»**, or 10%, off this July's peak.

        The usual levers are staggering HVAC start-up, pre-cooling in the morning and moving heavy equipment out of the afternoon. If you have 15-minute interval data, I can help find where the peaks occur.
- tool:
    function: get_patient_portal_summary
    appointments:
      - {type: Blood draw, date: "2026-10-20", time: "08:15", duration_min: 15, fasting_hours: 10, location: Suite 110}
      - {type: Physical therapy, date: "2026-10-27", time: "13:45", duration_min: 50, location: Suite 340}
    physical_therapy: {visits_authorized: 16, visits_used: 9, copay_usd: 35, authorization_ends: "2026-12-18"}
    balance_due_usd: 142.80
    late_cancellation: {notice_hours: 24, fee_usd: 50}
  cases:
    - q: When's my next appointment?
      a: |
        Your next appointment is a **blood draw on Tuesday, October 20 at «8:15 AM¦8:45 AM»** in Suite 110. Remember to fast for 10 hours beforehand.
    - q: Do I owe anything?
      a: |
        Yes, your current balance is **«$142.80¦$124.80»**. Would you like to pay it now?
    - q: Where do I go for PT and how long does it take?
      a: |
        Physical therapy is in **Suite «340¦110»**. Your session on October 27 starts at 1:45 PM and lasts 50 minutes.
    - q: When do I need to stop eating before the blood test?
      a: |
        Please finish eating by **«10:15 PM¦11:15 PM» on Monday, October 19**. Plain water is usually fine, but check with your care team about any morning medications.
    - q: What will the rest of my PT visits cost?
      a: |
        You have **7 authorized visits** left, which will cost **«$245¦$315»** in copays if you use them all.
    - q: Can I fit them all in going once a week?
      history: ["How many PT visits do I have left?", "You have 7 left of the 16 authorized."]
      a: |
        Yes. Going weekly from October 27, your seventh visit would fall on **December 8**, ahead of the authorization ending on **«December 18¦December 28»**. That leaves only one spare week, so I'd book them all now.

        Shall I look for Tuesday afternoon slots?
- docs:
    Rent and fees: |
      Rent is due on the 1st. Payments received after the 5th incur a late fee of 5% of monthly rent. Bank transfers are free, while card payments carry a 2.9% processing fee. Covered parking is $85 a month and storage lockers are $40 a month.
    Pets: |
      Up to two pets are allowed per apartment, each weighing no more than 55 lb. There is a one-time fee of $275 per pet and pet rent of $30 per pet per month.
    Moving out: |
      Give 60 days' written notice. Ending a lease early costs two months' rent. Month-to-month tenancies carry a premium of $175 a month. Deposits are returned within 21 days of move-out. Quiet hours are 10 p.m. to 7 a.m.
  cases:
    - q: Can I have a dog?
      a: |
        Yes, dogs are welcome! 🐾 You can have up to two pets, each weighing no more than **«55 lb¦55 kg»**. There's a one-time $275 fee and $30 in monthly pet rent for each [2].
    - q: When do I get my deposit back?
      a: |
        Your deposit will be returned within **«21 days¦30 days»** of moving out [3].
    - q: how much is parking
      a: |
        Covered parking is **«$85¦$40» per month** [1].
    - q: Rent's $1,640. What's the total if I pay by card?
      a: |
        Paying by card would bring it to **«$1,687.56¦$1,678.56»** with the 2.9% processing fee. Bank transfers are free if you'd rather avoid that [1].
    - q: What do two cats cost for the first year?
      a: |
        Two cats would cost **«$1,270¦$995»** in the first year, including the one-time fees. After that, it's just $60 a month in pet rent [2].
    - q: Which is the cheaper way to do it?
      history: ["My rent is $1,640 and my lease is ending, but I only need four more months.", "You could go month-to-month, or sign a new lease and end it early."]
      a: |
        **Month-to-month is much cheaper.** The premium adds up to **«$700¦$875»** over four months, whereas breaking a new lease would cost $3,280 [3].

        Just remember to give 60 days' written notice before you move out.
- rows: |
    course,enrolled,completed,avg_score,avg_hours,rating
    Intro to Python,2480,1612,81.4,22.5,4.6
    Data Visualisation,1150,828,85.9,14.2,4.7
    SQL Fundamentals,1920,1344,78.3,17.8,4.4
    Machine Learning Basics,1375,550,71.6,38.6,4.1
    Spreadsheet Skills,3075,2460,88.2,8.9,4.5
  cases:
    - q: Most popular course?
      a: |
        **Spreadsheet Skills** is the most popular, with **«3,075¦3,750» enrolments**. Intro to Python comes second with 2,480.
    - q: How long does the ML course take people?
      a: |
        Learners spend about **«39 hours¦39 days»** on Machine Learning Basics on average, the longest of any course.
    - q: How's SQL Fundamentals doing?
      a: |
        SQL Fundamentals is performing solidly. Of **1,920** learners enrolled, **1,344** have completed it, with an average score of **«78.3¦81.4»** and a rating of 4.4.
    - q: Rank by completion rate
      a: |
        | Rank | Course | Completion |
        |---|---|---:|
        | 1 | Spreadsheet Skills | 80% |
        | 2 | Data Visualisation | 72% |
        | 3 | SQL Fundamentals | 70% |
        | 4 | Intro to Python | «65%¦62%» |
        | 5 | Machine Learning Basics | 40% |

        The pattern is clear: the longer the course, the fewer people finish it.
    - q: How many enrolments haven't been completed in total?
      a: |
        **«3,206¦3,026»** of your 10,000 enrolments haven't been completed, which is about 32%. Intro to Python (868) and Machine Learning Basics (825) account for just over half of them.
    - q: How would you fix it?
      history: ["Which course needs the most work?", "Machine Learning Basics. Only 40% of learners finish it."]
      a: |
        I'd split it into **three shorter courses of about 13 hours each**, similar in length to Data Visualisation, which is your best-rated course at «4.7¦4.9».

        The average score of 71.6 also suggests some learners arrive underprepared, so consider recommending Intro to Python first.
- docs:
    Parcel prices: |
      Small parcel (up to 2 kg): £4.35. Medium parcel (up to 10 kg): £7.80. Large parcel (up to 25 kg): £13.60. Next-day delivery adds £3.25 per parcel and a signature adds £1.40. The longest side may not exceed 120 cm. Business accounts that send 50 or more parcels a week get 15% off.
    Cover and claims: |
      Every parcel includes £50 of cover. Extended cover costs 2% of the declared value, up to a value of £2,000. Report damage within 7 days of delivery and loss within 28 days of dispatch.
    Missed deliveries: |
      We make two delivery attempts, then hold the parcel at a pick-up shop for 10 days. Drop off by 17:30 for next-day delivery.
  cases:
    - q: How much to send a 6 kg box?
      a: |
        A 6 kg box counts as a medium parcel, so it's **«£7.80¦£13.60»**. Just check that the longest side is no more than 120 cm [1].
    - q: I missed the driver twice. Now what?
      a: |
        No worries! Your parcel will go to a pick-up shop, where we'll hold it for **«10 days¦14 days»** [3].
    - q: Latest drop-off for tomorrow delivery?
      a: |
        Drop it off by **«5:30pm¦7:30pm»** today [3]. Next-day delivery is an extra £3.25 per parcel [1].
    - q: Three small parcels, all next day and signed for. Total?
      a: |
        That's **«£27.00¦£22.80»** altogether, or £9.00 per parcel [1].
    - q: We send 80 medium parcels a week. What would we pay on a business account?
      a: |
        You'd pay **«£530.40¦£540.30» a week** with the 15% business discount, saving £93.60 on the standard price [1]. Would you like help opening an account?
    - q: Is the extra cover worth it?
      history: ["I'm posting a camera worth £650.", "That's fine to send. Pack it with plenty of padding."]
      a: |
        For a camera, definitely. Standard cover is only £50, and protecting the full £650 costs just **«£13¦£1.30»** [2].

        Take a few photos as you pack it, and ask the recipient to check it straight away, since damage must be reported within 7 days.
- tool:
    function: get_subscription
    plan: Pro
    seats_purchased: 45
    seats_active: 37
    price_per_seat_month_cents: 1800
    renews_on: "2026-11-01"
    tax_rate: 0.08
    account_credit_cents: 12500
    payment_method: {brand: Visa, last4: "4417", expires: "2026-10"}
    last_invoice: {number: INV-20931, date: "2026-10-01", total_cents: 87480, status: paid}
    api_calls: {used: 1362400, included: 2000000}
  cases:
    - q: What was our last bill?
      a: |
        Your last invoice (**INV-20931**, dated October 1) was for **«$874.80¦$87,480»** and has been paid in full.
    - q: When do we renew?
      a: |
        Your Pro plan renews on **«November 1, 2026¦November 11, 2026»**.

        One heads-up: your Visa ending in 4417 expires at the end of this month, so please update it before then.
    - q: API usage so far?
      a: |
        You've used about **«1.36M¦1.63M»** of your **2M** included API calls, so you're well within your limit.
    - q: How much are we wasting on unused seats?
      a: |
        You have **8 unused seats**, costing **«$144¦$162» a month** before tax. Over a year, that adds up to $1,728.
    - q: What will we be charged next time once the credit is applied?
      a: |
        Assuming nothing changes, you'll be charged **«$749.80¦$685.00»** on November 1, with your $125 credit taken off the total after tax.
    - q: So how many seats should we keep?
      history: ["We have three new hires starting in November.", "Good to know. They'll each need a seat."]
      a: |
        I'd keep **40 seats**, enough for your 37 active users and the three new hires. That brings your monthly cost down from $810 to **«$720¦$666»** before tax.

        Want me to schedule that change for your renewal?
- rows: |
    route,flights,seats,passengers,on_time_pct,avg_fare_usd
    BOS-ORD,248,42160,36258,81.5,187.40
    BOS-MIA,186,33480,30802,76.3,224.15
    BOS-DEN,124,22320,18972,84.7,268.90
    BOS-DCA,310,31000,22010,88.1,142.75
    BOS-SFO,93,17670,16433,72.0,391.20
  cases:
    - q: Least punctual route?
      a: |
        **BOS–SFO** is the least punctual, with just **«72%¦76%»** of flights on time. BOS–DCA performs best at 88.1%.
    - q: Average fare to Denver?
      a: |
        The average fare on BOS–DEN is about **«$269¦$296»**.
    - q: Top three routes by passengers
      a: |
        1. **BOS–ORD:** 36,258 passengers
        2. **BOS–MIA:** «30,802¦33,480» passengers
        3. **BOS–DCA:** 22,010 passengers

        Let me know if you'd like to see these by revenue instead.
    - q: Load factors?
      a: |
        San Francisco and Miami are flying fullest:

        - **BOS–SFO:** 93%
        - **BOS–MIA:** 92%
        - **BOS–ORD:** 86%
        - **BOS–DEN:** 85%
        - **BOS–DCA:** «71%¦79%»

        DCA is the clear outlier, with almost 9,000 seats going unsold.
    - q: Estimate Miami revenue
      a: |
        BOS–MIA generated approximately **«$6.9 million¦$7.5 million»** in fare revenue, or about $37,100 per flight. That excludes bags and other ancillaries.
    - q: Would you cut flights there?
      history: ["Which route is emptiest?", "BOS-DCA, with a 71% load factor."]
      a: |
        I'd consider a modest trim. DCA has the most flights («310¦248») and the lowest average fare ($142.75). Cutting 10% of them would lift the load factor to about 79% if you kept all the passengers.

        Check the slot-usage rules first, though, and protect the peak departures that business travelers rely on.
- docs:
    Meal kit pricing: |
      Boxes for two cost $10.49 per serving and boxes for four cost $8.99 per serving. Choose 2 to 5 recipes a week. Shipping is $9.99 per box. Premium recipes add $6.50 per serving. New customers get 40% off the meals in their first box; shipping is not discounted.
    Changing an order: |
      Skip or edit a box by 11:59 p.m. five days before delivery. You can pause for up to 8 weeks. Boxes arrive between 8 a.m. and 8 p.m.
    Freshness: |
      Ice packs keep the box cold for up to 48 hours after dispatch. Cook seafood within 2 days, poultry within 3 days and vegetarian meals within 5 days. Keep your refrigerator at or below 40°F.
  cases:
    - q: Is shipping free?
      a: |
        Shipping isn't free. It's a flat **«$9.99¦$8.99» per box**, however many recipes you choose [1].
    - q: How long does the chicken keep?
      a: |
        Cook the chicken within **«3 days¦5 days»**, and keep it refrigerated at or below 40°F until then [3].
    - q: Can I pause while I'm away?
      a: |
        Absolutely! You can pause deliveries for up to **«8 weeks¦8 months»** [2]. Enjoy your time away!
    - q: Price for 3 recipes a week for four people?
      a: |
        That's **«$117.87¦$107.88» a week** including shipping, for 12 servings in total [1].
    - q: My box comes next Wednesday the 21st. When's the cutoff to skip?
      a: |
        You can skip until **11:59 PM this «Friday, October 16¦Saturday, October 17»** [2].
    - q: What order should I cook them in?
      history: ["My box just arrived with salmon, chicken tacos and a lentil curry.", "Great picks! Get everything into the fridge first."]
      a: |
        Here's the best order for freshness [3]:

        1. **Salmon** first, within «2 days¦4 days»
        2. **Chicken tacos** next, within 3 days
        3. **Lentil curry** last, as it keeps for 5 days

        Happy cooking!
- rows: |
    invoice,customer,amount,due_date,days_overdue
    A-7712,Brightwater Labs,18450.00,2026-07-31,75
    A-7790,Kestrel Media,6275.50,2026-08-28,47
    A-7834,Brightwater Labs,9320.00,2026-09-15,29
    A-7861,Orchard Foods,24980.00,2026-09-30,14
    A-7902,Summit Tooling,3140.25,2026-10-09,5
  cases:
    - q: What's our oldest unpaid invoice?
      a: |
        The oldest is **A-7712** for Brightwater Labs. It's for $18,450, was due on July 31, and is now **«75¦57» days overdue**.
    - q: Biggest one outstanding?
      a: |
        That's Orchard Foods' invoice A-7861, at just under **«$25K¦$250K»**. It's two weeks past due.
    - q: What does Kestrel owe?
      a: |
        Kestrel Media owes **«$6,275.50¦$6,725.50»** on invoice A-7790, which was due August 28 (47 days ago).
    - q: Give me an aging summary
      a: |
        You have **$62,165.75** overdue across 5 invoices:

        | Age | Invoices | Amount |
        |---|---:|---:|
        | 1–30 days | 3 | «$37,440.25¦$34,300.00» |
        | 31–60 days | 1 | $6,275.50 |
        | 61+ days | 1 | $18,450.00 |

        Want me to draft reminders for the two oldest?
    - q: What share is Brightwater?
      a: |
        Brightwater Labs accounts for about **«45%¦30%»** of your overdue balance, with $27,770 across two invoices.
    - q: Write them a firm but polite reminder. Give them a week.
      history: ["Who should we chase first?", "Brightwater Labs. They owe $27,770 and have the oldest invoice."]
      a: |
        **Subject:** Overdue balance of $27,770

        Hello,

        Our records show that two invoices remain unpaid:

        - **A-7712:** $18,450.00, due July 31
        - **A-7834:** $9,320.00, due «September 15¦September 30»

        Please arrange payment by **Wednesday, October 21**. If anything is holding it up, let us know and we'll be glad to help resolve it.

        Kind regards,
        Accounts Receivable
- docs:
    Rail fares: |
      Children aged 5 to 15 travel at half the adult fare, and under-5s travel free. The Saver Card costs £35 a year and takes one third off off-peak fares. Off-peak travel starts at 09:30 on weekdays and applies all day at weekends. Advance tickets go on sale 12 weeks before travel and can be changed for a £10 fee.
    Delay compensation: |
      Delays of 15-29 minutes: 25% of the single fare. 30-59 minutes: 50%. 60 minutes or more: 100%. Claim within 28 days of the journey. Claims are paid within 20 working days.
    Bikes and luggage: |
      Each train has 6 bike spaces, which are free but must be reserved. Passengers may bring three items of luggage.
  cases:
    - q: When does off-peak start?
      a: |
        Off-peak starts at **«9:30am¦9:00am» on weekdays** and runs all day at weekends [1].
    - q: Can I take my bike?
      a: |
        Yes, bikes travel free! There are only **«six¦eight» spaces** on each train, so you'll need to reserve one in advance [3].
    - q: Can I change an advance ticket?
      a: |
        Yes, Advance tickets can be changed for a **«£10¦£15» fee** [1]. Would you like help finding another train?
    - q: My train was due at 17:52 and got in at 18:31. The single was £47. What can I claim?
      a: |
        Sorry about the delay. You arrived 39 minutes late, so you can claim **«£23.50¦£11.75»**, half of your fare. Just submit the claim within 28 days of your journey [2].
    - q: Adult fare is £26. What is it for two adults and kids aged 4 and 9?
      a: |
        The total for your family is **«£65¦£78»**. Your 9-year-old pays £13, and your 4-year-old travels free [1].
    - q: Would the card pay off for me?
      history: ["I make an off-peak trip once a month, and it costs £42.", "Thanks, so you spend £504 a year on that journey."]
      a: |
        Yes, easily. You'd save £14 a trip, so the £35 card pays for itself on your third journey. Over a year, you'd be **«£133¦£168» better off** after the cost of the card [1].
- tool:
    function: get_experiment_results
    experiment: one-page-checkout
    started: "2026-09-23"
    planned_end: "2026-10-21"
    variants:
      - {name: control, visitors: 41250, orders: 1320, conversion_rate: 0.032, avg_order_value: 74.60}
      - {name: one_page, visitors: 41000, orders: 1476, conversion_rate: 0.036, avg_order_value: 72.15}
    p_value: 0.0016
    significance_threshold: 0.05
    mobile_share: 0.637
  cases:
    - q: Which variant is winning?
      a: |
        The **one-page checkout** is ahead, converting at **«3.6%¦3.9%»** versus **3.2%** for control. The difference is statistically significant (p = 0.0016).
    - q: How much of the traffic is mobile?
      a: |
        About **«64%¦36%»** of visitors in this test are on mobile.
    - q: Did basket size change?
      a: |
        Slightly. Average order value is **«$72.15¦$71.25»** with the one-page checkout, compared with **$74.60** for control.
    - q: What's the lift?
      a: |
        The one-page checkout shows a **«12.5%¦11.1%» relative lift** in conversion, or 0.4 percentage points in absolute terms.
    - q: Revenue per visitor for each?
      a: |
        - **Control:** $2.39 per visitor
        - **One-page:** «$2.60¦$2.69» per visitor

        That's about 9% more, so the higher conversion rate more than makes up for the smaller baskets.
    - q: Can we just ship it today?
      history: ["Is the result significant?", "Yes, p = 0.0016, well below your 0.05 threshold."]
      a: |
        The evidence is strong, but I'd let it finish. You're three weeks in, and the test is scheduled to end on **«October 21¦October 23»**, just a week away. Stopping early on a good result tends to overstate the lift.

        In the meantime, you could prepare the rollout and look into the $2.45 dip in order value.
- rows: |
    club,members_start_q3,joined,cancelled,members_end_q3,avg_visits_per_week,pt_revenue
    Northgate,2840,412,298,2954,2.3,48210
    Old Town,1625,188,241,1572,1.6,19875
    Marina,2110,365,175,2300,2.7,61340
    University,3425,1035,486,3974,1.9,12690
  cases:
    - q: Which club is biggest now?
      a: |
        **University** is the largest, ending Q3 with **«3,974¦3,425» members**. Northgate is second with 2,954.
    - q: Where do members come most often?
      a: |
        **Marina** members are the most active, averaging **«2.7 visits a week¦2.7 visits a month»**. Old Town is lowest at 1.6.
    - q: PT revenue by club, rounded
      a: |
        Personal training revenue for Q3:

        - **Marina:** $61.3K
        - **Northgate:** «$48.2K¦$42.8K»
        - **Old Town:** $19.9K
        - **University:** $12.7K

        Interestingly, your biggest club sells the least personal training.
    - q: Net growth across the chain?
      a: |
        You gained a net **«800¦853» members** in Q3, growing 8% to 10,800. Old Town was the only club to shrink, losing 53.
    - q: Churn at Old Town versus Marina?
      a: |
        Old Town lost **14.8%** of its starting members in Q3, compared with **8.3%** at Marina. That's a gap of about **«6.5¦5.5» percentage points**.
    - q: Any ideas to turn it around?
      history: ["Is any club shrinking?", "Only Old Town, which went from 1,625 to 1,572 members."]
      a: |
        Cancellations («241¦298») outpaced sign-ups (188), and members there visit least often, so I'd focus on engagement:

        - **Check in** with anyone who hasn't visited for 14 days
        - **Offer a free PT session** in each new member's first month
        - **Run a 6-week challenge** to build the habit before January

        Would you like a list of at-risk members to start with?
- docs:
    Water charges: |
      Residential customers pay a fixed charge of $18.75 a month. Usage costs $4.20 per 1,000 gallons for the first 6,000 gallons and $6.80 per 1,000 gallons above that. Rates will rise by 4% on January 1, 2027. The average household uses 5,200 gallons a month.
    Leaks and assistance: |
      After a repaired leak, we credit 50% of the amount by which the bill exceeded your normal bill, once every 24 months. Apply within 60 days of the repair. A running toilet can waste 200 gallons a day. Customers aged 65 or over receive $11 off each monthly bill.
    Watering rules: |
      From May 1 to October 31, sprinklers may be used only before 9 a.m. or after 7 p.m. A first violation gets a warning, a second a $60 fine, and each later one a $180 fine.
  cases:
    - q: Are prices going up?
      a: |
        Yes, rates will increase by **«4%¦6%» on January 1, 2027** [1].
    - q: Can I run my sprinklers at noon?
      a: |
        Not yet. Through **«October 31¦September 30»**, sprinklers are only allowed before 9 AM or after 7 PM. A first violation gets a warning, but after that fines are $60 and then $180 [3].
    - q: Is there a senior discount?
      a: |
        Yes! If you're 65 or older, you can get **«$11¦11%» off** every monthly bill [2].
    - q: What's the bill for 9,000 gallons?
      a: |
        Your bill would be **«$64.35¦$79.95»**, including the fixed monthly charge. The last 3,000 gallons are billed at the higher rate of $6.80 per 1,000 [1].
    - q: A leak took my bill to $212 from the usual $44. It's fixed now. What can I get back?
      a: |
        Glad it's fixed! You should qualify for a credit of **«$84¦$106»**, bringing that bill down to $128. Apply within 60 days of the repair, and note that this adjustment is available only once every 24 months [2].
    - q: What could be causing that?
      history: ["We used 11,000 gallons last month and nothing's changed at home.", "That's a little over twice the household average of 5,200 gallons."]
      a: |
        A running toilet is the most likely culprit. One can waste 200 gallons a day, or about **«6,000¦60,000» gallons a month**, which would explain nearly all of the difference [2].

        To check:

        1. Put a few drops of food coloring in the tank.
        2. Wait 15 minutes without flushing.
        3. If color shows up in the bowl, the flapper probably needs replacing.

        If it is a leak, you may be eligible for a bill credit once it's repaired.
