# Model-written and model-labelled.
- docs:
    Skip and dumpster sizes: |
      10-yard: $329, includes 1 ton. 15-yard: $389, includes 2 tons. 20-yard: $459, includes 3 tons. 30-yard: $579, includes 4 tons. Every rental runs 7 days; each extra day is $14. Weight over the allowance is billed at $72 per ton, prorated. A 20-yard container is 22 ft long, 8 ft wide and 4.5 ft high, and holds about 6 pickup loads.
    Delivery: |
      The truck needs 60 ft of straight clearance and 23 ft overhead. Order by 1 pm for next-day delivery. A container on the street needs a city permit, which costs $55 and takes 3 business days. If we cannot deliver or collect, the trip fee is $125.
    What can go in: |
      Mattresses cost $40 each, tires $15 each and refrigerators $65 each. Paint, fuel, batteries and asbestos are prohibited. Concrete and soil may go only in 10-yard containers.
  cases:
    - q: 20 yard for 10 days, how much?
      a: |
        **«$501¦$599»**, as long as you stay within the 3-ton allowance. The $459 base price covers your first week, and the extra three days are $14 each [1].
    - q: Will the 20 fit on my driveway?
      a: |
        It measures **«22 ft¦20 ft» long by 8 ft wide**. Bear in mind the truck also needs **60 ft** of straight run-up and «23 ft¦32 ft» of overhead clearance to drop it off [1][2].
    - q: My 15 yarder weighed in at 3.5 tons
      a: |
        That's 1.5 tons over what's included, so you'll see an overage charge of **«$108¦$252»** [1].
    - q: Can I throw in an old fridge and a mattress?
      a: |
        You can, for a surcharge: **«$65¦$55»** for the fridge and **$40** for the mattress [3].
    - q: List your sizes
      a: |
        | Size | Price (7 days) | Weight included |
        |---|---|---|
        | 10-yard | $329 | 1 ton |
        | 15-yard | $389 | 2 tons |
        | 20-yard | «$459¦$495» | 3 tons |
        | 30-yard | $579 | «4 tons¦5 tons» |

        Tell me about your project and I can suggest one.
    - q: It'll have to go on the road, then
      history: ["My driveway is only 15 ft.", "That's too short for the container, unfortunately."]
      a: |
        In that case you'll need a city permit. It's **$55** and takes «3 business days¦5 business days» [2], so I'd apply about a week ahead. Cone off the space the night before, since a blocked delivery means a $125 trip fee.
- rows: |
    department,visits,median_wait_min,left_unseen,admitted,beds,beds_occupied
    Emergency,6250,47,250,1375,48,45
    Urgent care,3900,28,39,78,16,11
    Pediatrics,1840,33,23,184,24,15
    Maternity,620,12,0,496,30,27
  cases:
    - q: Wait times by department
      a: |
        Emergency has the longest median wait, at **«47 minutes¦74 minutes»**. Pediatrics is at 33, urgent care at «28¦38» and maternity at 12.
    - q: What proportion walk out of the ED without being seen?
      a: |
        **«4%¦2.5%»** of emergency patients left without being seen, four times the rate in urgent care.
    - q: Free beds right now?
      a: |
        There are **«20 beds¦24 beds»** free across the four departments. Emergency and maternity are tightest, with only 3 each.
    - q: ED admissions?
      a: |
        «1,375 patients¦1,735 patients» were admitted from Emergency, out of 6,250 visits.
    - q: How busy was pediatrics?
      a: |
        Pediatrics saw about **«1,800 visits¦1,600 visits»** and admitted 184 patients. It currently has 15 of its 24 beds occupied.
    - q: How could we reduce that?
      history: ["How many left the ED unseen?", "250 patients."]
      a: |
        Some of those «250 patients¦350 patients» could probably have been treated in urgent care, where the wait is 28 minutes rather than 47. I'd look at redirecting low-acuity cases at triage, putting a clinician at the front door during peak hours, and updating waiting patients every 20–30 minutes.
- tool:
    listing: 2021 hatchback, 1.5 petrol
    stock_no: U-30917
    price: 16450
    previous_price: 17250
    odometer_miles: 38420
    owners: 2
    mpg: {city: 31, highway: 40}
    doc_fee: 299
    sales_tax_rate: 0.06
    warranty: {months: 6, miles: 6000}
    finance_example: {down: 2000, apr: 7.4, months: 60, monthly: 314.57}
    tire_tread_32nds: {front: 4, rear: 7}
    hold: {deposit: 250, hours: 72}
  cases:
    - q: Tell me about this car
      a: |
        It's a 2021 hatchback with about **«38,400 miles¦34,800 miles»** and two previous owners, priced at **$16,450**. It's rated at 31 mpg in the city and «40 mpg¦44 mpg» on the highway, and comes with a 6-month/6,000-mile warranty.
    - q: Out the door price?
      a: |
        About **«$17,736¦$17,437»** with $987 in sales tax and the $299 doc fee. Registration isn't listed, so that may be extra.
    - q: Has it been reduced?
      a: |
        Yes, it's **«down $800¦down $1,200»** from $17,250, a cut of about 4.6%.
    - q: What would payments look like?
      a: |
        With $2,000 down, you'd pay around **«$315 a month¦$315 a week»** for five years at «7.4% APR¦4.7% APR», subject to credit approval.
    - q: Can you hold it for me?
      a: |
        Sure. A **$250** deposit holds it for **«3 days¦7 days»**.
    - q: Is that something to worry about?
      history: ["How are the tires?", "The fronts are at 4/32 inch and the rears at 7/32."]
      a: |
        The rears are fine, but at «4/32"¦3/32"» the fronts will need replacing soon, especially with winter coming. It's reasonable to ask for a new pair as part of the deal.
- docs:
    Learning to drive with us: |
      Lessons are £38 an hour in a manual car and £41 in an automatic. A block of 10 hours is £355 manual or £385 automatic, and must be used within 6 months. Use of the car for your test is £95. Most of our learners need 40 to 45 hours. Our first-time pass rate last year was 63%. Please give 48 hours' notice to cancel.
    The tests: |
      The theory test costs £23. You need 43 out of 50 on the multiple-choice part and 44 out of 75 on hazard perception. A theory pass is valid for 2 years. The practical test costs £62 on weekdays and £75 at weekends and lasts about 40 minutes. You may make up to 15 minor faults. The local wait for a practical test is currently 19 weeks.
  cases:
    - q: Theory pass mark?
      a: |
        You need **«43 out of 50¦45 out of 50»** on the multiple choice and **44 out of 75** on hazard perception, and you have to pass both [2].
    - q: What should I budget in total for manual, 40 hours?
      a: |
        Around **«£1,600¦£1,800»** if you pass first time:

        - Four 10-hour blocks: «£1,420¦£1,520»
        - Theory test: £23
        - Weekday practical: £62
        - Car for the test: £95

        It's wise to keep a little aside for extra lessons, as some learners need closer to 45 hours [1].
    - q: Passed my theory on 3 Feb 2025. Still valid?
      a: |
        Yes, until **«3 February 2027¦3 February 2028»** [2]. With a 19-week wait for practical tests, though, a standard booking made today would fall after that, so look for a cancellation slot.
    - q: Whats your pass rate
      a: |
        Last year, **«63%¦73%»** of our learners passed first time [1].
    - q: Do you do automatic?
      a: |
        We do. Automatic lessons are **«£41 an hour¦£38 an hour»**, or £385 for a block of ten [1].
    - q: I'm really nervous about it
      history: ["My test is next week.", "Good luck! Is there anything you'd like to go over?"]
      a: |
        That's completely normal. It's only about 40 minutes, and you don't have to be perfect: you're allowed up to «15 minor faults¦10 minor faults» [2]. Book an hour's lesson right beforehand to settle in, and if you make a mistake, keep going. It's often less serious than you think.
- rows: |
    date,sent,delivered,opened,clicked,unsubscribed,subject
    2026-08-06,52000,51220,19976,1844,61,Summer clearance
    2026-08-13,52300,51570,17018,1083,48,New arrivals
    2026-08-20,52650,51900,18165,1246,52,Back to school
    2026-08-27,52900,52110,15633,834,77,Our story
    2026-09-03,53400,52600,23144,2893,94,Long weekend sale
    2026-09-10,53650,52880,17450,1163,45,Staff picks
    2026-09-17,54000,53190,18085,1330,50,Autumn preview
    2026-09-24,54200,49860,12465,698,212,Last chance
    2026-10-01,54100,53300,18655,1439,58,October lookbook
    2026-10-08,54500,53750,21500,2150,66,Members early access
  cases:
    - q: Which newsletter got the most clicks?
      a: |
        **"Long weekend sale"** on September 3, with **«2,893 clicks¦2,983 clicks»**. "Members early access" came second with 2,150.
    - q: Open and click rate for the last send
      a: |
        The October 8 email had a **«40%¦44%» open rate** and a **4% click rate**, based on 53,750 delivered.
    - q: Did anything go wrong in September?
      a: |
        Yes, the **«September 24¦September 17»** send ("Last chance") looks off:

        - Only 49,860 of 54,200 emails were delivered
        - Opens dropped to about 12.5K, the lowest of any send
        - «212 people¦121 people» unsubscribed

        Delivery was back to normal the following week, so it may have been a one-off spam filtering problem.
    - q: Is the list growing?
      a: |
        Slowly. It's gained **«2,500 recipients¦3,500 recipients»** since August 6, or about 4.8%.
    - q: How did Staff picks do
      a: |
        "Staff picks" got 17,450 opens and «1,163 clicks¦1,083 clicks», with just 45 unsubscribes.
    - q: How do we avoid a repeat?
      history: ["Which had most unsubscribes?", "Last chance, with 212."]
      a: |
        Go easy on urgency wording, and send a seed test before each campaign. I'd also stop mailing anyone who hasn't opened in 6 months, and try subject lines on 10% of the list first.
- tool:
    campground: Heron Lake
    site: B-27
    check_in: "2026-10-23"
    check_out: "2026-10-26"
    check_in_time: "14:00"
    check_out_time: "11:00"
    nightly_rate: 44
    reservation_fee: 8
    pet_fee_per_night: 5
    pets: 1
    max_people: 6
    max_rig_length_ft: 32
    electric_amps: 30
    quiet_hours: "22:00-07:00"
    firewood_bundle: 9
    cancellation: {full_refund_until: "2026-10-16", after: first night forfeited}
  cases:
    - q: What's my total?
      a: |
        Your three nights come to **«$155¦$147»**, including the pet fee and the $8 reservation fee.
    - q: Will a 35 foot trailer fit?
      a: |
        Unfortunately not. Site B-27 takes rigs up to **«32 feet¦30 feet»**. Want me to look for a longer site?
    - q: Check in and out times?
      a: |
        Check-in is from **«2 PM¦3 PM»** on Friday, October 23, and check-out is by **11 AM** on Monday the 26th.
    - q: What if I cancel next week?
      a: |
        You'd lose the first night's **$44**. For a full refund, cancel by **«October 16¦October 19»**.
    - q: Cost to add a fourth night?
      a: |
        One more night would be **«$49¦$57»**, including your pet.
    - q: Can I run the AC and a heater off that?
      history: ["Does the site have power?", "Yes, a 30-amp hookup."]
      a: |
        I wouldn't run both together. A «30-amp¦50-amp» hookup generally handles one big appliance at a time, so switch one off before starting the other or using the microwave.
- docs:
    Coworking memberships: |
      Day pass: $32. Flex 10 (ten days a month): $210. Hot desk: $340 a month. Dedicated desk: $495 a month. Private offices start at $1,150 a month for two people. Commit for 12 months and save 12%. Dedicated desks and offices have 24/7 access; other members may come 8am-7pm on weekdays.
    Meeting rooms and extras: |
      Small rooms (4 seats) are $25 an hour and the boardroom (14 seats) is $70 an hour. Hot desk members get 4 small-room hours a month and dedicated desk members get 8. Lockers are $18 a month and a mailing address is $45. Internet is 1 Gbps. Guests are free for up to 2 hours. Monthly plans need 30 days' notice to cancel.
  cases:
    - q: I'd come 8 days a month. Day passes or Flex?
      a: |
        **Flex 10** is the better deal. Eight day passes would be $256, so you'd save **«$46 a month¦$64 a month»** and have two days to spare [1].
    - q: Can I work weekends on a hot desk?
      a: |
        No, hot desk access is weekdays from **«8am to 7pm¦7am to 8pm»**. For 24/7 access you'd need a dedicated desk, at **$495/month** [1].
    - q: Dedicated desk with the annual commitment?
      a: |
        It drops to **«$435.60 a month¦$445.50 a month»**, or $5,227.20 over the year [1].
    - q: Room for 10 people?
      a: |
        The boardroom seats 14 and costs **«$70 an hour¦$70 a day»** [2].
    - q: wifi speed
      a: |
        We have a **«1 Gbps¦10 Gbps»** connection [2].
    - q: Does that include rooms?
      history: ["How much is a hot desk?", "$340 a month."]
      a: |
        Yes, the $340 plan includes **«4 hours¦8 hours»** of small meeting room time each month. Beyond that, it's $25 an hour [2].
- rows: |
    carrier,shipments,on_time,damaged,freight_cost,avg_transit_days
    Bluehaul,1800,1692,9,412200,2.8
    Crossline,2500,2175,40,487500,3.6
    Northway,640,624,1,198400,1.9
    Redfern,1060,848,32,180200,4.7
  cases:
    - q: On-time performance by carrier?
      a: |
        Northway is the most punctual at **97.5%**, followed by Bluehaul (**«94%¦96%»**) and Crossline (**87%**). Redfern is well behind at **80%**.
    - q: Who do we spend most with?
      a: |
        Crossline, at **«$487,500¦$478,500»** for 2,500 shipments.
    - q: Fastest?
      a: |
        Northway, averaging **«1.9 days¦2.8 days»** in transit. Redfern is slowest, at nearly 5.
    - q: Extra cost if we moved all Redfern loads to Bluehaul?
      a: |
        Roughly **«$62,500¦$52,600»**. Bluehaul averages $229 a shipment against Redfern's $170, and you'd be moving 1,060 shipments.
    - q: Damage counts
      a: |
        Crossline had 40 damaged shipments, Redfern «32¦23», Bluehaul 9 and Northway just 1.
    - q: Draft a note to them about it
      history: ["Who's our worst carrier?", "Redfern, with 848 of 1,060 on time and 32 damaged."]
      a: |
        **Subject: Service review**

        Hello,

        We've been reviewing carrier performance and have some concerns. Of the 1,060 shipments you handled for us, only «848¦884» arrived on time, and 32 were damaged. Both results are behind our other carriers.

        Could we set up a 30-minute call next week to go through the causes? We'd like to agree on a corrective plan before allocating next quarter's volume.

        Kind regards,
        Logistics team
- tool:
    course: Spanish, intermediate
    streak_days: 127
    longest_streak_days: 150
    lessons: {completed: 84, total: 120}
    words_learned: 1465
    minutes_last_7_days: [15, 22, 10, 30, 18, 25, 20]
    daily_goal_minutes: 20
    accuracy: {listening: 0.72, reading: 0.91, speaking: 0.78, grammar: 0.66}
    subscription: {price: 83.88, period: year, renews: "2026-12-02"}
  cases:
    - q: How am I doing?
      a: |
        Really well! 🔥 You're on a **«127-day¦172-day» streak**, you've finished 84 of 120 lessons, and you know «1,465 words¦1,645 words». Reading is your strongest skill, at 91% accuracy.
    - q: How much did I study this past week?
      a: |
        **«2 hours 20 minutes¦2 hours 40 minutes»** in total, which averages out to exactly your 20-minute daily goal.
    - q: At 3 lessons a week when do I finish?
      a: |
        In about **«12 weeks¦16 weeks»**, so early January. You have 36 lessons to go.
    - q: When do I get billed?
      a: |
        Your annual plan renews on **December 2** for **«$83.88¦$88.83»**.
    - q: What's my record streak?
      a: |
        Your longest streak is «150 days¦127 days».
    - q: How do I get better at it?
      history: ["Weakest skill?", "Grammar, at 66%."]
      a: |
        Spend the first 5 minutes of each session reviewing your mistakes, and stick with one topic for a whole week. Writing 2–3 sentences of your own with each new pattern helps it stick. Going from «66%¦60%» to 75% over the next month would be a great target.
- docs:
    Dog boarding: |
      Standard kennel $52 a night; suite $78 a night. A second dog sharing the same room is half price. Holiday nights carry a $12 surcharge per dog. Stays of 10 nights or more get 10% off. Pick up by noon, or a half day of daycare ($24) is added. A bath is $30 for dogs under 40 lb and $45 for larger dogs. Giving medication costs $3 per dose.
    Requirements: |
      Dogs must be at least 4 months old, and spayed or neutered if over 9 months. Rabies, distemper and Bordetella vaccines must be given at least 7 days before arrival, and Bordetella within the past 6 months. New dogs attend a free 3-hour trial. Dogs go outside 5 times a day. We keep one handler to every 12 dogs.
  cases:
    - q: Two dogs sharing a standard kennel for 5 nights?
      a: |
        It'd be **«$390¦$520»** for both, since the second dog stays for half price. That assumes no holiday nights and pickup by noon [1].
    - q: Can you take a 12 week old puppy?
      a: |
        Not just yet. Puppies need to be at least **«4 months¦6 months»** old [2].
    - q: Drop off is November 20. When does he need his shots by?
      a: |
        By **«November 13¦November 6»** at the latest, a week before he arrives. He'll need rabies, distemper and Bordetella [2].
    - q: Bath for a 65 lb lab?
      a: |
        At 65 lb, a bath is **«$45¦$30»** [1].
    - q: How often do they get out?
      a: |
        **«Five times¦Six times»** a day, and we have one handler for every 12 dogs [2].
    - q: She's never been away from us. Tips?
      a: |
        Start with the free «3-hour¦2-hour» trial [2], then try a single night before any longer stay. Bring her usual food and a T-shirt that smells of home, and keep the goodbye short and cheerful. Most dogs settle within a day or two.
- rows: |
    category,budget,actual
    Police,18400000,19136000
    Fire,12200000,12078000
    Roads,9500000,7980000
    Parks,4100000,4223000
    Transit,6800000,7616000
    Housing,3600000,2880000
    Administration,5400000,5292000
  cases:
    - q: Did the city stay within budget?
      a: |
        Yes. Spending totaled **$59.2M** against a $60.0M budget, leaving it **«$795K under¦$795K over»**.
    - q: Which departments overspent?
      a: |
        Three did:

        - **Transit:** $816K over («12%¦8%»)
        - **Police:** «$736K¦$763K» over (4%)
        - **Parks:** $123K over (3%)
    - q: Biggest line item?
      a: |
        Police, at **«$19.1 million¦$19.1 billion»** in actual spending. Fire is second at $12.1 million.
    - q: Roads?
      a: |
        Roads spent just under **«$8M¦$7M»** of its $9.5M budget.
    - q: What was budgeted for parks
      a: |
        Parks had a budget of «$4.1M¦$4.6M».
    - q: Should we cut it next year, then?
      history: ["How did Housing do?", "It spent $2.88M of $3.6M, 20% under budget."]
      a: |
        Not on this figure alone. A «20%¦28%» underspend often means delayed projects or unfilled posts rather than lower need. I'd ask how much is already committed, and compare the last 3 years before changing the baseline.
- tool:
    lot: 218
    title: Walnut writing desk, c. 1910
    estimate_gbp: {low: 600, high: 900}
    current_bid_gbp: 720
    bids: 14
    your_max_bid_gbp: 700
    increment_gbp: 20
    buyers_premium_pct: 25
    closes: "2026-10-18T19:30"
    extension_minutes: 2
    dimensions_cm: {width: 122, depth: 66, height: 76}
    collection: {free_days: 7, storage_gbp_per_day: 6}
  cases:
    - q: Am I winning?
      a: |
        Not at the moment. The bid is at **«£720¦£760»**, just above your £700 maximum.
    - q: What would I pay all in if I won at 800?
      a: |
        A winning bid of £800 would cost you **«£1,000¦£960»** with the 25% buyer's premium.
    - q: When does it end?
      a: |
        Lot 218 closes on **Sunday 18 October at «7:30 pm¦9:30 pm»**. Late bids extend it by 2 minutes.
    - q: How wide is it in inches?
      a: |
        About **«48 inches¦26 inches»** (122 cm).
    - q: What's the estimate?
      a: |
        The estimate is **«£600–£900¦£600–£800»**, and there have been 14 bids so far.
    - q: I can't collect for a while if I win
      history: ["Do you deliver?", "This lot is listed for collection."]
      a: |
        The first 7 days are free, then storage is «£6 a day¦£6 a week». If it'll be more than a couple of weeks, it may be worth getting a quote from a furniture courier before you bid.
- docs:
    Giving blood: |
      Donors must be 17 or older and weigh at least 110 lb. You can give whole blood every 56 days, up to 6 times a year, and platelets every 7 days, up to 24 times a year. A whole blood visit takes about an hour, of which the donation is 8-10 minutes; we collect about 470 mL. Platelet donation takes 2.5 hours. Hemoglobin must be at least 12.5 g/dL for women and 13.0 g/dL for men.
    Waiting periods: |
      Wait 3 months after a tattoo from an unlicensed studio, 6 weeks after giving birth, and 48 hours after taking aspirin if giving platelets.
    Before and after: |
      Drink an extra 16 oz of water beforehand. Keep the bandage on for 5 hours and avoid heavy lifting for the rest of the day.
  cases:
    - q: I last gave on September 10. When can I go again?
      a: |
        You'll be eligible for whole blood again on **«November 5¦November 10»**, eight weeks after your last donation [1]. Thank you for giving!
    - q: How long does it take?
      a: |
        Allow about **an hour** for the whole visit. The donation itself is only **«8–10 minutes¦18–20 minutes»**. Platelets take longer, around two and a half hours [1].
    - q: I weigh 48 kg. OK?
      a: |
        I'm afraid that's just under the minimum. You need to weigh 110 lb, which is about **«50 kg¦55 kg»** [1].
    - q: How much do you take?
      a: |
        About **«470 mL¦740 mL»**, or roughly a pint [1].
    - q: Just had a baby, can I donate?
      a: |
        Congratulations! You'll need to wait **«6 weeks¦6 months»** after giving birth [2].
    - q: What can I do before next time?
      history: ["I was turned away with hemoglobin of 12.1. I'm a woman.", "That's just below the minimum of 12.5 g/dL."]
      a: |
        You were only «0.4 g/dL¦0.9 g/dL» short. Eating more iron-rich foods like lentils, red meat and spinach, along with some vitamin C, often helps over 4–8 weeks. If it's low again or you feel unusually tired, please check with your doctor.
- rows: |
    variant,visitors,signups,paid,revenue,p_value
    control,24000,1200,180,8820,
    short_form,24200,1452,196,9604,0.001
    video_hero,23800,1142,171,8379,0.31
  cases:
    - q: Who won the test?
      a: |
        **Short form.** It converted 6.0% of visitors to signups versus 5.0% for control, a **«20% relative lift¦1% relative lift»** (p = 0.001).
    - q: Was the video significant?
      a: |
        No. With a p-value of **«0.31¦0.031»**, the difference from control could easily be noise.
    - q: Sample sizes?
      a: |
        Each arm had about 24K visitors: 24,000 in control, «24,200¦22,400» in short form and 23,800 in video hero.
    - q: Revenue per variant
      a: |
        Short form brought in **«$9,604¦$9,064»** from 196 paying customers, control $8,820 from 180, and video hero $8,379 from «171¦191».
    - q: Are the short form signups lower quality?
      a: |
        Possibly a little. **«13.5%¦16.5%»** of them went on to pay, compared with 15% for control. You still ended up with 16 more customers, but the numbers are too small to be sure either way.
    - q: Ship it?
      history: ["Which variant had most signups?", "Short form, with 1,452."]
      a: |
        Yes. The signup gain («1,452¦1,542» vs. 1,200) is convincing. I'd roll it out to 90% of traffic and keep a 10% holdout for a month to confirm that it carries through to revenue.
- tool:
    locker_bank: Station Road
    parcel: {arrived: "2026-10-12T16:20", compartment: 34, weight_kg: 2.3, hold_days: 5}
    open_hours: "05:00-23:00"
    extension: {days: 2, fee_eur: 1.50}
    send_prices:
      - {size: S, max_cm: "8x38x64", eur: 3.95}
      - {size: M, max_cm: "19x38x64", eur: 5.45}
      - {size: L, max_cm: "41x38x64", eur: 7.95}
    max_weight_kg: 25
    included_cover_eur: 100
  cases:
    - q: How long do I have to pick it up?
      a: |
        Until **«Saturday 17 October¦Monday 19 October»**. If you need longer, you can add 2 days for €1.50.
    - q: Which locker is it in?
      a: |
        It's in **«compartment 34¦compartment 43»** at Station Road, which is open from 5 am to 11 pm.
    - q: Sending three mediums and a small. Price?
      a: |
        That's **«€20.30¦€21.80»** for all four parcels.
    - q: Biggest thing I can send?
      a: |
        Size L takes parcels up to **41 × 38 × 64 cm** and **«25 kg¦30 kg»**, for «€7.95¦€5.45».
    - q: It's a camera worth 600 euros, is that OK?
      history: ["Are parcels insured?", "Yes, cover of €100 is included."]
      a: |
        I'd use an insured courier for that. With only €100 of cover, you'd be «€500¦€400» out of pocket if it went missing.
- docs:
    Instrument rental: |
      Monthly rent: violin or viola $24, cello $49, flute or clarinet $27, trumpet $29, alto saxophone $44. The minimum term is 3 months. Damage protection is $5 a month for strings and $7 for wind instruments. 80% of the rent paid in the first 24 months counts toward a purchase. Size exchanges are free. A student violin outfit sells for $620 and a student cello for $1,650.
    Violin sizes: |
      Measure from the neck to the middle of the palm. 1/4 size: 18.5 inches. 1/2 size: 20 inches. 3/4 size: 22 inches. Full size: 23 inches or more.
  cases:
    - q: How much to rent a sax?
      a: |
        An alto saxophone is **«$44 a month¦$49 a month»**, with a 3-month minimum. Damage protection is another $7 a month [1].
    - q: We've rented a violin for 20 months. What's left to buy it?
      a: |
        You've built up $384 in rental credit, so the $620 violin would cost you **«$236¦$140»** [1].
    - q: Her arm is 20.5 inches
      a: |
        She'll want a **half-size** violin. The next size up needs a reach of «22 inches¦21 inches» [2], and you can swap for free when she gets there [1].
    - q: Does rent go toward buying?
      a: |
        Yes, **«80%¦100%»** of what you pay in the first two years does [1].
    - q: Rent or buy for a beginner?
      history: ["My 8 year old wants to learn cello.", "Lovely! We both rent and sell student cellos."]
      a: |
        Rent. At 8, they'll probably outgrow two or three sizes, and exchanges are free. It's $49 a month versus «$1,650¦$1,560» to buy [1], so you also risk very little if they change their mind.
- rows: |
    route,weekday_riders,riders_last_year,trips_per_day,on_time_pct,headway_min
    4 Crosstown,12600,11250,180,71.5,10
    9 Harbour,5280,5500,120,84.2,15
    17 University,9450,7560,150,78.9,12
    32 Hillside,840,1050,40,92.6,45
  cases:
    - q: Busiest bus route?
      a: |
        The **4 Crosstown**, with **«12,600¦11,250»** riders on a typical weekday.
    - q: Where is ridership growing?
      a: |
        The 17 University is growing fastest, **«up 25%¦up 20%»** on last year, and the 4 Crosstown is up 12%. The other two lost riders: Harbour is down 4% and Hillside is «down 20%¦up 20%».
    - q: Least reliable?
      a: |
        Route 4, which runs on time just **«71.5%¦78.9%»** of the time. Route 32 is the best, at 92.6%.
    - q: How often does the Harbour bus come?
      a: |
        Every **«15 minutes¦12 minutes»**, with 120 trips a day.
    - q: Riders per trip on Hillside?
      a: |
        About **«21¦26»** per trip, compared with 70 on the Crosstown.
    - q: What would help that route?
      history: ["Which route is late most?", "The 4 Crosstown."]
      a: |
        With buses every «10 minutes¦20 minutes» and heavy loads, bunching is the likely cause. All-door boarding, signal priority at the 3–4 worst junctions, and managing to even gaps rather than the timetable should all help.
