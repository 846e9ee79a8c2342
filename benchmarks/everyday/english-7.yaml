# Model-written and model-labelled.
- docs:
    Island ferry fares: |
      Single fares: adult foot passenger NZ$38, child (5-15) NZ$19, under 5 free, bicycle NZ$12, car up to 5.5 m NZ$145 (driver not included), each further half metre NZ$30. A ten-trip adult card is NZ$295 and is valid for 12 months. Dogs travel for NZ$10 in the kennels.
    Timetable: |
      Sailings leave the mainland at 06:45, 10:15, 14:00 and 17:30, and leave the island at 08:30, 12:00, 15:45 and 19:15. The crossing takes 80 minutes. Vehicles must check in 40 minutes before sailing and foot passengers 20 minutes before.
    Changes and weather: |
      Changes are free until 48 hours before sailing and cost NZ$15 after that. Cancellations made 7 days or more ahead are refunded at 90%. Sailings may be cancelled when swells exceed 4 metres, in which case you get a full refund.
  cases:
    - q: Last boat back from the island?
      a: |
        The last sailing leaves the island at **«7:15 pm¦5:30 pm»** [2].
    - q: Return trip for a car and two adults?
      a: |
        A return comes to **«NZ$442¦NZ$366»**, or NZ$221 each way, provided your car is no longer than 5.5 m [1].
    - q: When does the 10:15 get in?
      a: |
        It arrives at about **«11:35 am¦11:15 am»**. If you're bringing a vehicle, check in by 9:35 am [2].
    - q: Can I take my bike and dog?
      a: |
        Both are welcome. It's «NZ$12¦NZ$19» each way for the bike and NZ$10 for your dog, who'll travel in the kennels [1].
    - q: What if the weather's bad?
      a: |
        We may cancel if swells go above **«4 metres¦4 feet»**, and you'd get a full refund. If you'd prefer to move your booking yourself, that's free up to **48 hours** before sailing and «NZ$15¦NZ$30» afterwards [3].
    - q: I'll be going over monthly, any cheaper way?
      history: ["What's the foot fare?", "NZ$38 each way."]
      a: |
        Get the **ten-trip card** for NZ$295. It brings each crossing down to «NZ$29.50¦NZ$25.90», and you'd easily use it up within the 12 months it's valid [1].
- rows: |
    school,enrolled,teachers,attendance_rate,reading_proficient_pct,math_proficient_pct,math_prior_pct
    Alder Elementary,486,27,0.951,64,58,53
    Birch Elementary,352,22,0.938,57,49,51
    Cedar Elementary,540,24,0.917,46,38,41
    Dogwood Middle,798,42,0.929,55,44,40
    Elm Middle,672,32,0.944,61,52,52
    Fir High,1430,65,0.896,59,36,33
    Grove High,1104,60,0.921,68,47,39
  cases:
    - q: Lowest attendance in the district?
      a: |
        **Fir High**, at **«89.6%¦86.9%»**. It's the only school under 90%; the next lowest is Cedar Elementary at 91.7%.
    - q: Who improved most in math?
      a: |
        Grove High, which **«gained 8 points¦gained 11 points»** to reach 47% proficient. Alder Elementary was next, up 5. Two schools went backward: Birch (−2) and Cedar («−3¦+3»).
    - q: Students per teacher at the elementary schools
      a: |
        Birch has 16 students per teacher and Alder has 18, while Cedar is noticeably more stretched at **«22.5¦25.5»**.
    - q: Compare the two high schools
      a: |
        | | Fir High | Grove High |
        |---|---|---|
        | Students | 1,430 | «1,104¦1,140» |
        | Teachers | 65 | 60 |
        | Attendance | 89.6% | 92.1% |
        | Reading proficiency | «59%¦55%» | 68% |
        | Math proficiency | 36% | 47% |

        Grove is the smaller school and leads on attendance and both subjects.
    - q: Reading at Elm?
      a: |
        «61%¦52%» of Elm Middle's 672 students are proficient in reading.
    - q: We can fund one tutoring pilot. Where?
      a: |
        I'd choose **Cedar Elementary**. It has the district's lowest reading score («46%¦49%»), and math slipped from 41% to 38%. Younger students also tend to gain the most from tutoring. A typical design is groups of 3–4 students, three times a week for 30 minutes, with a check on progress after one semester.
- tool:
    order: PRN-61204
    product: tri-fold brochure
    quantity: 2500
    paper_gsm: 170
    unit_price: 0.22
    setup_fee: 35.00
    shipping: 28.40
    total: 613.40
    proof: {status: awaiting_approval, approve_by: "2026-10-15T15:00", warnings: [{page: 2, image_dpi: 144, required_dpi: 300}], bleed_mm: 3}
    estimated_delivery: "2026-10-23"
    price_breaks: [{quantity: 1000, unit_price: 0.34}, {quantity: 2500, unit_price: 0.22}, {quantity: 5000, unit_price: 0.15}]
  cases:
    - q: Where are my brochures?
      a: |
        They haven't gone to print yet because the proof is waiting for your approval. Approve it by **3 PM tomorrow** (October 15) to keep the estimated delivery date of **«October 23¦October 21»**.
    - q: What's the warning on my proof?
      a: |
        An image on page 2 is only **«144 DPI¦72 DPI»**, and we need **300 DPI** for a sharp print. If you have the original file, upload that and we'll send a new proof.
    - q: How much more to double the order?
      a: |
        Only **«$200¦$550»** more, before any change in shipping. At 5,000 copies the price drops to 15¢ each, so printing would be $750 rather than $550.
    - q: Remind me what I ordered
      a: |
        You ordered **2,500 tri-fold brochures** on «170 gsm¦130 gsm» paper. The total is **«$613.40¦$631.40»**, including $35 for setup and $28.40 for shipping.
    - q: All-in cost per brochure?
      a: |
        Roughly **«25 cents¦29 cents»** each once setup and shipping are included.
    - q: I don't have a bigger version of it
      history: ["Why is my photo flagged?", "It is 144 DPI and we need 300."]
      a: |
        You can shrink it instead. Placing the photo at a little under half its current width will get it to «300 DPI¦600 DPI». Otherwise, swap in a stock image, or approve it as is and accept that it'll look a bit soft.
- docs:
    Buying a mattress from us: |
      Hybrid mattress prices: Twin $649, Full $849, Queen $1,049, King $1,349. The mattress is 12 inches deep and rates 6.5 out of 10 for firmness. It supports up to 350 lb per sleeper. A Queen weighs 96 lb. Delivery to the door is free and takes 4-9 days. In-room setup with removal of your old mattress is $139. Pay over 12 months at 0% APR on orders over $800.
    Sleep trial: |
      You have 120 nights from delivery to decide. We ask that you sleep on the mattress for at least 30 nights first. Returns carry a $79 collection fee. One trial per household per year.
    Care and warranty: |
      The 15-year warranty covers sagging deeper than 1.25 inches. Slats must be no more than 3 inches apart. Rotate the mattress every 6 months; do not flip it. It can take 72 hours to expand fully.
  cases:
    - q: Monthly payment on a king?
      a: |
        About **«$112.42 a month¦$87.42 a month»** for 12 months, with no interest, on the $1,349 price [1].
    - q: How does the trial work?
      a: |
        You get **«120 nights¦100 nights»** to try it at home. Give it at least 30 nights so your body can adjust, and if it's still not right, we'll pick it up and refund you, less a **$79** collection fee [2].
    - q: Mine arrived October 1. When's the earliest I can send it back?
      a: |
        From **«October 31¦October 21»**, once you've had 30 nights on it. Your trial then runs until January 29, 2027 [2].
    - q: There's a one inch dip. Warranty?
      a: |
        Not yet, I'm afraid. The 15-year warranty applies to sagging deeper than **«1.25 inches¦1.5 inches»** [3]. In the meantime, rotate the mattress and check that your slats are no more than 3 inches apart.
    - q: is it firm
      a: |
        It's medium-firm, at **«6.5 out of 10¦7.5 out of 10»** [1].
    - q: I live alone on the third floor. Should I add it?
      history: ["I'm getting the Queen. Do you offer setup?", "Yes, in-room setup is $139."]
      a: |
        I would. The Queen weighs «96 lb¦96 kg», which is a lot to get upstairs on your own, and the $139 also covers taking your old mattress away [1].
- rows: |
    vehicle,type,miles,fuel_gallons,fuel_cost,maintenance_cost,idle_hours
    V-101,van,2880,160,576.00,120.00,14.5
    V-102,van,3150,180,648.00,0,11.0
    V-103,van,2240,175,630.00,865.50,38.5
    V-104,van,2970,165,594.00,89.00,12.0
    T-201,box truck,4100,410,1681.00,340.00,22.0
    T-202,box truck,3780,420,1722.00,1290.00,27.5
    T-203,box truck,4410,420,1722.00,215.00,19.0
    P-301,pickup,1520,76,273.60,0,6.5
    P-302,pickup,1710,90,324.00,64.00,8.0
    P-303,pickup,380,20,72.00,410.00,2.0
  cases:
    - q: Which van has the worst mileage?
      a: |
        **V-103**, at just **«12.8 mpg¦14.8 mpg»**, while the other vans get 17.5–18. It also idled for 38.5 hours, which probably explains some of the gap.
    - q: Biggest maintenance bills
      a: |
        1. T-202: **$1,290**
        2. V-103: **«$865.50¦$856.50»**
        3. P-303: **$410**
    - q: Fleet fuel spend?
      a: |
        Fuel cost **«$8,242.60¦$8,422.60»** in total. The three box trucks account for $5,125 of it, or 62%.
    - q: Which vehicle drove the furthest?
      a: |
        Box truck T-203 covered the most ground, at «4,410 miles¦4,410 km».
    - q: How much fuel did T-201 use?
      a: |
        T-201 used **«410 gallons¦420 gallons»**, costing $1,681, over 4,100 miles.
    - q: Should we get rid of it?
      history: ["Least used vehicle?", "P-303, with 380 miles."]
      a: |
        It's a good candidate. It did only 380 miles yet needed «$410¦$340» in maintenance, and the other two pickups could likely absorb that work. I'd look at 6–12 months of history first, in case it was simply off the road for repairs.
- tool:
    event: Autumn Half Marathon
    bib: 4172
    distance_km: 21.0975
    chip_time: "1:52:30"
    gun_time: "1:55:48"
    previous_best: "1:58:10"
    overall: {place: 1284, finishers: 5350}
    age_group: {name: 40-44, place: 143, finishers: 688}
    splits: [{km: 5, time: "25:40"}, {km: 10, time: "51:50"}, {km: 15, time: "1:18:25"}, {km: 20, time: "1:46:35"}]
    avg_heart_rate: 164
    next_year_early_entry: {price_gbp: 42, closes: "2026-10-31"}
  cases:
    - q: What was my time?
      a: |
        You finished in **«1:52:30¦1:53:20»** (chip time), a new personal best. Congratulations! 🎉
    - q: By how much did I beat my PB?
      a: |
        By **«5 minutes 40 seconds¦6 minutes 20 seconds»**. Your previous best was 1:58:10.
    - q: Where did I place?
      a: |
        You came **1,284th** of «5,350¦5,530» finishers, and **«143rd¦134th»** of 688 in the 40–44 age group.
    - q: Average pace?
      a: |
        You averaged **«5:20 per km¦5:20 per mile»**.
    - q: Can I sign up for next year?
      a: |
        Yes, early entry is open at **«£42¦£48»** until 31 October.
    - q: How do I stop fading like that?
      history: ["Did I slow down?", "Yes, your first 5 km took 25:40 and your fourth took 28:10."]
      a: |
        That opening «25:40¦24:40» was probably a touch quick. Next time:

        - Start 10–15 seconds per km slower and pick it up after halfway.
        - Take a gel at around 45 minutes.
        - In training, run the last 3–4 km of your long run at race pace.
- docs:
    Transcription API pricing: |
      Batch transcription costs $0.006 per audio minute and streaming costs $0.011. Speaker labels add $0.002 per minute. New accounts receive $50 of credit, which expires after 60 days. Usage is rounded up to the nearest second. Volume pricing begins at 10,000 hours a month.
    Limits: |
      Files may be up to 2 GB and 8 hours long. Free accounts can run 5 jobs at once and paid accounts 200. Streams close after 45 seconds of silence. Audio should be sampled at 16 kHz or above. We support 37 languages in batch and 12 in streaming. Transcripts are deleted after 30 days.
    Webhooks: |
      Your endpoint must answer with a 2xx status within 10 seconds. We retry 6 times with increasing delays. Version 1 of the API will be switched off on 2027-03-31.
  cases:
    - q: Cost for 500 hours batch with speaker labels?
      a: |
        That would run you **«$240¦$180»**, at a combined rate of $0.008 per minute [1].
    - q: Max file size?
      a: |
        Files can be up to **«2 GB¦5 GB»** and **8 hours** long [2]. For anything bigger, split the audio or compress it first.
    - q: My stream keeps disconnecting while on hold
      a: |
        Streams close automatically after **«45 seconds¦45 minutes»** of silence [2], so a quiet hold will trigger it. Reconnect when the audio resumes.
    - q: How far does the free credit go?
      a: |
        The $50 credit covers roughly **«139 hours¦83 hours»** of batch transcription, or about 76 hours of streaming. It expires after 60 days [1].
    - q: When is v1 going away
      a: |
        API v1 shuts down on **«March 31, 2027¦March 31, 2026»** [3].
    - q: That explains the duplicates. What should I change?
      history: ["My webhook handler takes 25 seconds.", "That's over the timeout, so we treat it as failed and retry."]
      a: |
        Return a `200` right away and do the work in a background queue, so you stay well inside the «10-second¦30-second» limit [3]. Since we retry up to 6 times, it's also worth de-duplicating on the job ID.
- rows: |
    neighborhood,homes_sold,median_price,median_price_last_year,median_sqft,days_on_market,sale_to_list
    Ashgrove,84,612000,566700,1800,14,1.021
    Canal District,131,438500,452000,1010,37,0.978
    Foxhill,46,925000,881000,2960,29,0.991
    Millbrook,109,374900,350400,1540,11,1.034
    Westgate,72,519000,519000,2076,45,0.965
  cases:
    - q: Where are homes selling fastest?
      a: |
        **Millbrook**, where homes go in **«11 days¦14 days»**. Westgate is the slowest, at 45.
    - q: How have prices moved since last year?
      a: |
        Three neighborhoods rose, one was flat and one fell:

        | Neighborhood | Median price | YoY |
        |---|---:|---:|
        | Ashgrove | $612K | +8.0% |
        | Millbrook | $375K | «+7.0%¦+9.0%» |
        | Foxhill | $925K | +5.0% |
        | Westgate | $519K | 0.0% |
        | Canal District | $438.5K | «-3.0%¦+3.0%» |
    - q: Most expensive area?
      a: |
        Foxhill, with a median price of **«$925,000¦$881,000»**. Homes there are also the largest, at nearly 3,000 sq ft.
    - q: Price per square foot in Ashgrove?
      a: |
        Roughly **«$340 per sq ft¦$315 per sq ft»**, going by the median price and size.
    - q: Busiest market?
      a: |
        The Canal District had the most sales, with «131 homes¦113 homes» changing hands.
    - q: Could I offer under asking there?
      history: ["Which market is slowest?", "Westgate, at 45 days on market."]
      a: |
        Yes, you have room to negotiate. Westgate homes are closing at «96.5%¦97.8%» of list price, and prices haven't moved in a year. Opening 5–6% below asking would be reasonable, especially on a listing that's been sitting for a while.
- tool:
    plan: Family box
    meals_per_week: 4
    servings_per_meal: 4
    price_per_serving: 8.75
    shipping: 9.99
    account_credit: 25.00
    next_delivery: "2026-10-21"
    change_cutoff: "2026-10-16T23:59"
    max_skip_weeks: 8
    menu:
      - {name: Miso salmon bowls, minutes: 25, kcal: 640, protein_g: 38, sodium_mg: 1180}
      - {name: Mushroom orzo, minutes: 35, kcal: 580, protein_g: 17, sodium_mg: 720}
      - {name: Chicken tinga tacos, minutes: 20, kcal: 710, protein_g: 44, sodium_mg: 1340}
      - {name: Beef ragu, minutes: 45, kcal: 860, protein_g: 41, sodium_mg: 990}
  cases:
    - q: What will I be charged for the next box?
      a: |
        Your next charge will be **«$124.99¦$115.00»**. The box is $140 plus $9.99 shipping, and your $25 credit comes off that.
    - q: Quickest dinner this week?
      a: |
        The **chicken tinga tacos**, ready in «20 minutes¦15 minutes». They're also the highest in protein, with 44 g.
    - q: Calories for each?
      a: |
        - Mushroom orzo: 580 kcal
        - Miso salmon bowls: «640 kcal¦710 kcal»
        - Chicken tinga tacos: 710 kcal
        - Beef ragu: 860 kcal
    - q: Can I still skip?
      a: |
        Yes, you have until **11:59 PM on «Friday, October 16¦Sunday, October 18»** to skip the October 21 delivery. You can skip for up to 8 weeks.
    - q: Savings if I drop to 3 meals?
      a: |
        At the same $8.75 per serving, you'd save **«$35 a week¦$35 a month»**.
    - q: Can I make it less salty?
      history: ["Which has most sodium?", "The tacos, at 1,340 mg."]
      a: |
        Yes. Use half the seasoning packet, skip any added salt, and finish with extra lime. If you're watching sodium closely, the mushroom orzo is your lowest option at «720 mg¦720 g».
- docs:
    Home cleaning prices: |
      A regular clean is $42 per cleaner per hour, with a minimum of 2.5 hours. A deep clean is $55 per cleaner per hour. Weekly customers save 15%, and fortnightly customers 10%. Extras: inside the oven $35, inside the fridge $28, interior windows $6 each. A two-bedroom home usually takes 3 hours for a regular clean and 5 for a deep clean.
    Our promises: |
      Tell us within 48 hours if something was missed and we will re-clean it free. We are insured for $2,000,000. Cancel with 24 hours' notice at no cost; later cancellations are charged $45. If we cannot get in after waiting 20 minutes, the lockout fee is $70. Refer a friend and you each get $30.
  cases:
    - q: Deep clean for a two bed, plus oven and fridge?
      a: |
        Plan on about **«$338¦$310»**. A two-bedroom deep clean typically takes 5 hours ($275), and the oven and fridge add $63 [1].
    - q: They missed the bathroom mirror yesterday
      a: |
        I'm sorry about that! You're within our **«48-hour¦72-hour»** guarantee, so we'll come back and take care of it for free [2]. What day suits you?
    - q: Cancellation fee?
      a: |
        There's none if you give **24 hours'** notice. After that it's **«$45¦$70»** [2].
    - q: And if I book it every week?
      history: ["How much is a regular 3 hour clean?", "$126."]
      a: |
        With the 15% weekly discount, it comes down to **«$107.10¦$113.40»** a visit [1].
    - q: Are you insured?
      a: |
        Yes, for up to **«$2 million¦$1 million»** [2].
    - q: How should I prepare?
      a: |
        Just spend 10 minutes picking up clutter so the time goes on actual cleaning, and put pets somewhere comfortable. Make sure we can get in, too: there's a «$70¦$75» lockout fee if the cleaner is still waiting after 20 minutes [2].
- rows: |
    year,scope1_tco2e,scope2_tco2e,scope3_tco2e,renewable_share,water_m3
    2021,12400,18600,94000,0.18,412000
    2022,12150,16900,98500,0.27,405500
    2023,11300,13750,101200,0.41,388200
    2024,10820,10400,97600,0.56,371900
    2025,9920,7440,92640,0.68,379300
  cases:
    - q: Total footprint in 2025?
      a: |
        Total emissions were **«110,000 tCO₂e¦101,000 tCO₂e»** in 2025, and Scope 3 made up about 84% of that.
    - q: Progress on scope 1 and 2 since 2021?
      a: |
        Combined Scope 1 and 2 emissions are **«down 44%¦down 56%»**, from 31,000 to 17,360 tonnes. Most of the progress came from Scope 2, which fell 60%, while Scope 1 fell 20%.
    - q: Renewables trend
      a: |
        The renewable share has climbed every year, from **18%** in 2021 to «41%¦47%» in 2023 and **«68%¦86%»** in 2025.
    - q: When did scope 3 peak?
      a: |
        In **«2023¦2022»**, at 101,200 tCO₂e. It has since eased to about 92,600.
    - q: Write a paragraph on water for the annual report.
      a: |
        In 2025 we used approximately «379,000 m³¦397,000 m³» of water, compared with 412,000 m³ in our 2021 baseline year. Consumption fell for three consecutive years, reaching a low of 371,900 m³ in 2024, before rising slightly in 2025. We are reviewing the causes of this increase and remain committed to reducing water use across our operations.
    - q: Where do we start on that?
      history: ["What's our biggest source?", "Scope 3, at 92,640 tonnes in 2025."]
      a: |
        Start with your suppliers. Scope 3 has barely moved from its 2021 level of «94,000 tonnes¦98,500 tonnes», and it's usually concentrated in a handful of vendors. Rank your top 20 by spend, ask them for actual emissions data, and build reduction targets into the next contract renewals.
- tool:
    toll_account: TA-558120
    balance: 11.35
    auto_reload: {threshold: 10.00, amount: 40.00, card_expires: "2026-09"}
    trips:
      - {date: "2026-10-09", plaza: River Bridge, toll: 4.25}
      - {date: "2026-10-12", plaza: North Tunnel, toll: 6.80}
      - {date: "2026-10-12", plaza: River Bridge, toll: 4.25}
      - {date: "2026-10-13", plaza: Express Lane 7, toll: 9.15}
    unpaid_notice: {toll: 8.50, admin_fee: 15.00, due: "2026-10-26", late_penalty: 50.00}
    replacement_tag_fee: 12.00
  cases:
    - q: Balance?
      a: |
        Your toll balance is **«$11.35¦$13.15»**.
    - q: What did I spend on tolls on Monday?
      a: |
        You spent **«$11.05¦$15.30»** on Monday, October 12, between the North Tunnel ($6.80) and River Bridge ($4.25).
    - q: I got a notice in the mail, what do I owe?
      a: |
        You owe **$23.50**, which is the $8.50 toll plus a $15 admin fee. Please pay by **«October 26¦October 28»** to avoid a «$50¦$40» late penalty.
    - q: What was the charge yesterday?
      a: |
        That was **«$9.15¦$6.80»** for Express Lane 7.
    - q: Lost my tag
      a: |
        A replacement tag is «$12¦$15». Would you like me to deactivate the old one and order it?
    - q: So I don't need to do anything?
      history: ["Is auto reload on?", "Yes, it adds $40 when you drop below $10."]
      a: |
        There's one thing: the card on file expired in September, so the «$40¦$25» reload is likely to fail. Your next trip will take you under the $10 threshold, so I'd update the card today.
- docs:
    Community grants, guidance for applicants: |
      Small grants run from €500 to €5,000 and project grants from €5,001 to €40,000. We fund up to 75% of eligible costs for project grants and 100% for small grants. Overheads may make up no more than 12% of the budget. Volunteer time may count toward your share at €14 an hour.

      Your organisation must have been running for 18 months and have an annual income under €750,000. The current round closes at 17:00 on 27 November 2026. Decisions follow 10 weeks after closing. Last round we received 412 applications and funded 103.
    After an award: |
      We pay 60% on signing, 30% after the interim report and 10% after the final report. Projects must finish within 24 months. Keep receipts for 7 years. Purchases above €3,000 need three quotes.
  cases:
    - q: Are we eligible? We started 2 years ago, income 90k.
      a: |
        Yes, on both counts. You need to have been running for at least **«18 months¦12 months»**, with annual income below **«€750,000¦€570,000»** [1].
    - q: Our project costs €32,000. How much can we ask for?
      a: |
        You can request up to **«€24,000¦€28,160»** and would need to find the other €8,000 yourselves. Volunteer time can count toward that at €14 an hour [1].
    - q: What are our chances?
      a: |
        About **«one in four¦one in three»**, going by the last round, when 103 of 412 applications were funded [1].
    - q: Deadline?
      a: |
        Applications close at **5 pm on «27 November¦17 November» 2026**, with decisions about 10 weeks later [1].
    - q: How is the money paid?
      a: |
        In three instalments [2]:

        1. **«60%¦50%»** when you sign
        2. **30%** after your interim report
        3. **10%** after your final report
    - q: Tips for the budget section?
      a: |
        Keep it specific and easy to check. Tie each line to an activity, keep overheads within the «12%¦15%» cap [1], and gather three quotes early for anything over €3,000 [2]. Assessors are wary of round guesses, so show how you reached each figure.
- rows: |
    film,screenings,tickets,seats_offered,box_office,concessions
    Orbit of Ash,56,6720,11200,94080,43680
    The Quiet Ledger,28,1176,3360,14700,4704
    Pip and the Moon,42,5040,6300,50400,45360
    Hollow House 3,35,3150,5250,42525,17325
    Late Harvest,14,392,1120,4312,1372
  cases:
    - q: Top film this week?
      a: |
        ***Orbit of Ash*** led with **«$94.1K¦$49.1K»** at the box office from 6,720 tickets. *Pip and the Moon* was second with $50.4K.
    - q: Which audience spends most on snacks per head?
      a: |
        *Pip and the Moon*, at **«$9.00¦$10.00»** per ticket. *Orbit of Ash* is next at $6.50, and *Late Harvest* is last at $3.50.
    - q: How did the horror one do?
      a: |
        *Hollow House 3* sold «3,150 tickets¦5,250 tickets» over 35 screenings, taking about $42,500 at the box office and $17,300 in concessions.
    - q: Total box office?
      a: |
        The five films took **«$206,017¦$216,017»** in ticket sales.
    - q: How many showings did Late Harvest get?
      a: |
        It had «14 screenings¦28 screenings», the fewest of any film, and sold 392 tickets.
    - q: How would you change next week's schedule?
      history: ["Which films are fullest and emptiest?", "Pip and the Moon fills 80% of seats. The Quiet Ledger and Late Harvest each fill 35%."]
      a: |
        I'd move 6–8 daytime slots from *The Quiet Ledger* to *Pip and the Moon*. At «80%¦90%» full on average, *Pip* is probably selling out on weekends, and it's your best concessions earner too. Keep one evening show a day for each of the dramas.
- tool:
    greenhouse: Bay 3
    crop: tomatoes
    read_at: "2026-10-14T08:45:00Z"
    air_temp_c: 25.0
    humidity_pct: 88
    humidity_target_pct: [60, 75]
    co2_ppm: 640
    nutrient: {ph: 6.7, ph_target: [5.8, 6.3], ec_ms_cm: 2.4}
    tank: {capacity_l: 5000, level_l: 1800, daily_use_l: 450}
    irrigation: {cycles_per_day: 9, minutes_per_cycle: 4}
  cases:
    - q: Anything out of range in Bay 3?
      a: |
        Two readings are high:

        - ⚠️ **Humidity** is «88%¦78%» (target 60–75%)
        - ⚠️ **Nutrient pH** is 6.7 (target «5.8–6.3¦5.5–6.0»)

        Air temperature is 25°C and CO₂ is 640 ppm.
    - q: How long will the tank last?
      a: |
        About **«4 days¦11 days»** at the current rate. It's 36% full, so plan to refill before Sunday.
    - q: Temp in Fahrenheit?
      a: |
        It's **«77°F¦72°F»** in Bay 3.
    - q: What's the watering schedule?
      a: |
        Irrigation runs «9 times a day¦9 times an hour», for 4 minutes each time.
    - q: EC reading?
      a: |
        EC is **«2.4 mS/cm¦4.2 mS/cm»** as of 08:45 UTC.
    - q: How do I bring it down?
      history: ["What's the pH?", "6.7, which is above target."]
      a: |
        Add pH-down in small doses, let the tank circulate for 15–20 minutes, and re-test before adding more. Aim for about 6.0. You only need to drop «0.4¦0.9» to get back into range, so go slowly to avoid overshooting.
- docs:
    Prescription glasses: |
      Frames start at $95 and include single-vision lenses. Progressives add $200. High-index 1.67 lenses add $60 and are recommended for prescriptions stronger than +/-4.00. Blue-light filtering adds $40; light-responsive lenses add $110. Single-vision orders arrive in 7-10 business days and progressives in 12-15. Scratched lenses are replaced free for 6 months. Home try-on lets you borrow 5 frames for a week.
  cases:
    - q: Cheapest frames with progressives and blue light?
      a: |
        That combination starts at **«$335¦$295»** [1].
    - q: How long do progressives take?
      a: |
        Progressives arrive in **«12–15 business days¦7–10 business days»** [1].
    - q: I'm -5.25. Do I need thin lenses?
      a: |
        We'd recommend them, as your −5.25 is stronger than ±4.00. The 1.67 high-index lenses are **«$60¦$40»** extra and will be noticeably thinner and lighter [1].
    - q: Can I try before I buy?
      a: |
        Yes! You can borrow **«five frames¦six frames»** for 7 days with home try-on [1].
    - q: Do you take my insurance?
      a: |
        I don't have any details on insurance. Your provider can tell you whether they reimburse out-of-network eyewear, or I can pass you to our team.
- rows: |
    bucket,invoices,amount_due
    current,214,486200.00
    1-30 days,88,192750.40
    31-60 days,31,74310.00
    61-90 days,12,38900.60
    over 90 days,9,107839.00
  cases:
    - q: How much is overdue?
      a: |
        **«$413,800¦$431,800»** is past due across 140 invoices. That's «46%¦54%» of your $900K in receivables.
    - q: What's in the oldest bucket?
      a: |
        Nine invoices worth about **«$108K¦$180K»** are more than 90 days overdue.
    - q: Show the aging
      a: |
        | Age | Invoices | Amount |
        |---|---:|---:|
        | Current | 214 | $486,200 |
        | 1–30 days | 88 | $192,750 |
        | 31–60 days | 31 | «$74,310¦$73,410» |
        | 61–90 days | 12 | $38,901 |
        | 90+ days | 9 | $107,839 |
    - q: How many invoices aren't due yet?
      a: |
        «214 invoices¦241 invoices» are still current, totaling $486.2K.
    - q: Who should collections call first?
      history: ["Anything worrying?", "Yes, the 9 invoices over 90 days."]
      a: |
        Start with those 9. They average nearly «$12,000¦$21,000» each, so a few calls could recover a lot. Then move to the 12 invoices at 61–90 days before they age further, and leave the rest to automated reminders.
