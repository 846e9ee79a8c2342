# Model-written and model-labelled.
- docs:
    Brennock Tooling Corp. - Consolidated Statements of Income: |
      (in millions, except per share data)

      | Year ended December 31 | 2025 | 2024 | 2023 |
      |---|---:|---:|---:|
      | Net sales | $4,862.3 | $4,517.8 | $4,209.5 |
      | Cost of goods sold | 3,141.0 | 2,963.7 | 2,799.3 |
      | Gross profit | 1,721.3 | 1,554.1 | 1,410.2 |
      | Selling, general and administrative | 842.6 | 801.4 | 762.9 |
      | Research and development | 187.2 | 171.5 | 158.0 |
      | Restructuring charges | 24.8 | 61.3 | 12.4 |
      | Operating income | 666.7 | 519.9 | 476.9 |
      | Interest expense | (78.4) | (84.9) | (69.2) |
      | Other income (expense), net | 9.1 | (4.6) | 6.3 |
      | Income before income taxes | 597.4 | 430.4 | 414.0 |
      | Provision for income taxes | 136.2 | 103.7 | 95.6 |
      | Net income | $461.2 | $326.7 | $318.4 |
      | Diluted weighted-average shares | 142.8 | 145.1 | 147.6 |
      | Diluted earnings per share | $3.23 | $2.25 | $2.16 |
  cases:
    - q: Is Brennock's gross margin improving?
      a: |
        Yes, it has risen in each of the last two years.

        | Year | Gross profit ($M) | Net sales ($M) | Gross margin |
        |---|---|---|---|
        | 2023 | 1,410.2 | 4,209.5 | 33.5% |
        | 2024 | 1,554.1 | 4,517.8 | 34.4% |
        | 2025 | 1,721.3 | 4,862.3 | «35.4%¦36.4%» |

        That is a cumulative gain of about 190 basis points, as cost of goods sold grew more slowly than sales.
    - q: What is the two-year revenue CAGR from FY2023 to FY2025? Round to one decimal place.
      a: |
        Net sales were $4,209.5 million in FY2023 and $4,862.3 million in FY2025.

        \[
        \text{CAGR} = \left(\frac{4{,}862.3}{4{,}209.5}\right)^{1/2} - 1 = (1.1551)^{0.5} - 1 \approx «7.5¦7.8»\%
        \]

        Growth was steady over the period, at 7.3% in 2024 and 7.6% in 2025.
    - q: How did the effective tax rate change between 2024 and 2025?
      a: |
        The effective tax rate is the tax provision divided by pre-tax income.

        - **2024:** $103.7M / $430.4M = 24.1%
        - **2025:** $136.2M / $597.4M = 22.8%

        The rate **fell by «1.3¦2.3» percentage points**, even though the provision itself rose by $32.5 million on higher profits.
    - q: What was operating margin in 2025 excluding restructuring, and how does it compare with the prior year?
      a: |
        Adding restructuring charges of $24.8 million back to operating income of $666.7 million gives adjusted operating income of $691.5 million, or **14.2%** of net sales.

        For 2024 the same adjustment gives «$581.2 million¦$532.3 million», a margin of 12.9%. On this basis operating income grew 19.0%, well short of the reported 28.2%, so part of the headline improvement simply reflects lower restructuring costs.
    - q: Can the company comfortably cover its interest?
      a: |
        Yes. In 2025 Brennock earned operating income of $666.7 million against interest expense of «$78.4 million¦$84.9 million», which puts interest coverage at about **8.5x**, up from 6.1x in 2024. Operating income could fall by roughly 88% before it stopped covering the interest bill.
- docs:
    Tallowmere Home Stores 10-K, balance sheets: |
      TALLOWMERE HOME STORES, INC.
      CONSOLIDATED BALANCE SHEETS
      (In thousands)
      January 31, February 1,
      2026 2025
      ASSETS
      Current assets:
      Cash and cash equivalents $ 184,516 $ 142,903
      Short-term investments 35,200 48,750
      Accounts receivable, net 61,378 57,042
      Merchandise inventories 712,845 668,219
      Prepaid expenses and other 44,931 41,586
      Total current assets 1,038,870 958,500
      Property and equipment, net 596,224 571,837
      Operating lease assets 843,610 826,455
      Total assets $ 2,478,704 $ 2,356,792
      LIABILITIES AND STOCKHOLDERS' EQUITY
      Current liabilities:
      Accounts payable $ 389,452 $ 351,674
      Accrued expenses 167,309 158,921
      Current operating lease liabilities 128,760 123,408
      Total current liabilities 685,521 634,003
      Long-term debt 248,300 297,650
      Non-current operating lease liabilities 761,942 749,816
      Total liabilities 1,695,763 1,681,469
      Total stockholders' equity 782,941 675,323
      47
    Tallowmere Home Stores 10-K, statements of operations: |
      CONSOLIDATED STATEMENTS OF OPERATIONS
      (In thousands)
      Fiscal 2025 Fiscal 2024
      (ended January 31, 2026) (ended February 1, 2025)
      Net sales $ 3,927,614 $ 3,781,250
      Cost of sales 2,568,660 2,499,406
      Gross profit 1,358,954 1,281,844
      Selling, general and administrative
      expenses 1,104,327 1,062,518
      Operating income 254,627 219,326
      Interest expense, net 13,842 17,265
      Income tax expense 59,474 50,313
      Net income $ 181,311 $ 151,748
      48
  cases:
    - q: What is the quick ratio at the end of fiscal 2025? Is liquidity a concern?
      a: |
        Quick assets at January 31, 2026 (in thousands):

        - Cash and cash equivalents: $184,516
        - Short-term investments: $35,200
        - Accounts receivable: «$61,378¦$61,738»
        - **Total: $281,094**

        Quick ratio = 281,094 ÷ 685,521 = **0.41**

        That is well below 1.0, but it is not unusual for a retailer, whose current assets are mostly inventory. Counting all current assets, the current ratio is a more comfortable 1.52.
    - q: Calculate fiscal 2025 inventory turnover and days inventory outstanding using average inventory.
      a: |
        **Step 1: Average inventory** (in thousands)

        $$\frac{712{,}845 + 668{,}219}{2} = 690{,}532$$

        **Step 2: Turnover**

        $$\frac{2{,}568{,}660}{690{,}532} \approx 3.72$$

        **Step 3: Days inventory outstanding**

        $$\frac{365}{3.72} \approx «98.1¦89.1» \text{ days}$$

        Tallowmere holds a little over three months of stock.
    - q: What is DPO for fiscal 2025? Define it as 365 * average accounts payable / (COGS + change in inventory).
      a: |
        All amounts are in thousands of dollars.

        1. Average accounts payable = (389,452 + 351,674) / 2 = 370,563
        2. Change in inventory = 712,845 − 668,219 = 44,626
        3. COGS plus change in inventory = 2,568,660 + 44,626 = 2,613,286
        4. DPO = 365 × 370,563 / 2,613,286 = **«51.76¦52.66» days**

        The company takes a little over seven weeks to pay its suppliers.
    - q: What return on equity did Tallowmere earn in fiscal 2025?
      a: |
        Return on average equity was **24.9%**. Net income was $181.3 million, and stockholders' equity averaged $729.1 million, having risen from «$675.3 million¦$657.3 million» to $782.9 million during the year. Measured on year-end equity, the return is 23.2%.
    - q: How much working capital does the company have, and how has it changed?
      a: |
        Working capital was about **$353.3 million** at January 31, 2026: current assets of $1.04 billion less current liabilities of $685.5 million. A year earlier it was $324.5 million, so it has increased by «$28.9 million¦$38.9 million».

        The largest contributors were inventories (up $44.6 million) and cash (up $41.6 million), partly offset by a $37.8 million rise in accounts payable.
- docs:
    Corvane Pacific Railway - Income and cash flow data: |
      | $ in millions | FY2025 | FY2024 |
      |---|---|---|
      | Operating revenues | 9,418 | 9,076 |
      | Compensation and benefits | 2,214 | 2,131 |
      | Fuel | 968 | 1,047 |
      | Purchased services and other | 1,573 | 1,508 |
      | Depreciation | 1,126 | 1,069 |
      | **Total operating expenses** | **5,881** | **5,755** |
      | **Operating income** | **3,537** | **3,321** |
      | Net income | 2,293 | 2,138 |
      | Cash provided by operating activities | 3,684 | 3,412 |
      | Capital investments | (1,847) | (1,692) |
      | Dividends paid | (812) | (764) |
      | Share repurchases | (1,250) | (900) |
    Corvane Pacific Railway - Balance sheet: |
      | $ in millions | Dec. 31, 2025 | Dec. 31, 2024 |
      |---|---|---|
      | Cash and cash equivalents | 638 | 571 |
      | Other current assets | 1,294 | 1,236 |
      | Properties, net | 26,715 | 25,994 |
      | Other assets | 1,482 | 1,419 |
      | **Total assets** | **30,129** | **29,220** |
      | Debt due within one year | 745 | 610 |
      | Long-term debt | 11,863 | 11,706 |
      | Other liabilities | 8,347 | 7,961 |
      | Shareholders' equity | 9,174 | 8,943 |
  cases:
    - q: Is Corvane a capital-intensive business based on FY2025 data?
      a: |
        **Yes, highly so.**

        - **Capex to revenue:** $1,847M / $9,418M = 19.6%
        - **Fixed assets to total assets:** $26,715M / $30,129M = «88.7%¦86.3%»
        - **Return on assets:** $2,293M / $30,129M = 7.6%

        The railway needs about $3.20 of assets for each dollar of annual revenue, and it spends 1.6 times its depreciation charge on new investment.
    - q: What was the operating ratio in each year?
      a: |
        The operating ratio (operating expenses as a share of revenue, so lower is better) improved to **62.4%** in FY2025 from **63.4%** in FY2024. Revenue grew 3.8% while expenses rose only 2.2%, helped by a fuel bill that was «$79 million¦$97 million» lower.
    - q: Compute net debt to EBITDA for FY2025.
      a: |
        Total debt = $745M + $11,863M = $12,608M

        Net debt = $12,608M − $638M cash = $11,970M

        EBITDA = operating income + depreciation = $3,537M + «$1,126M¦$1,069M» = $4,663M

        **Net debt / EBITDA = 11,970 / 4,663 ≈ 2.57x**

        This is moderate leverage for a railway with stable cash flows.
    - q: Did free cash flow cover shareholder distributions in FY2025?
      a: |
        No. Operating cash flow of $3,684 million less capital investments of $1,847 million left free cash flow of $1,837 million. Dividends ($812 million) and buybacks ($1,250 million) together came to $2,062 million, or 112% of free cash flow, leaving a shortfall of «$225 million¦$215 million».

        The dividend alone was covered 2.3 times. Total debt rose by $292 million, which suggests that the gap was funded by borrowing.
    - q: What is the FY2025 fixed asset turnover ratio? Use average PP&E and round to two decimals.
      a: |
        \[
        \text{Fixed asset turnover} = \frac{\text{Revenue}}{\text{Average PP\&E}} = \frac{9,418}{(26,715 + «25,994¦25,949»)/2} = \frac{9,418}{26,354.5} \approx \boxed{0.36}
        \]

        Each dollar invested in properties generates about 36 cents of revenue a year.
- docs:
    Quillstack Software annual report, page 71: |
      Quillstack Software, Inc.
      Consolidated Statements of Cash Flows
      (in thousands)
                                                   Year Ended June 30,
                                                 2026        2025        2024
      Cash flows from operating activities
      Net loss                              $ (38,417)  $ (72,905)  $(114,362)
      Depreciation and amortization            27,836      24,190      19,774
      Stock-based compensation                131,548     118,263      97,421
      Changes in operating assets and
      liabilities:
        Accounts receivable                   (34,902)    (28,617)    (22,158)
        Deferred revenue                       68,753      55,384      47,906
        Other, net                            (11,269)     (9,842)     (6,535)
      Net cash provided by operating
      activities                              143,549      86,473      22,046
      Cash flows from investing activities
      Purchases of property and equipment     (12,684)    (10,937)    (15,208)
      Capitalized internal-use software       (18,325)    (14,761)    (11,493)
      Acquisitions, net of cash acquired      (64,100)         —      (23,750)
      Net cash used in investing activities   (95,109)    (25,698)    (50,451)
    Quillstack Software annual report, page 69: |
      Consolidated Statements of Operations (extract)
      (in thousands)
      Year Ended June 30, 2026 2025 2024
      Revenue:
      Subscription $ 698,241 $ 561,908 $ 432,675
      Professional services 54,387 51,226 46,819
      Total revenue 752,628 613,134 479,494
      Cost of revenue:
      Subscription 125,683 106,763 88,698
      Professional services 57,912 55,480 52,341
      Gross profit 569,033 450,891 338,455
  cases:
    - q: What was free cash flow in FY2026, counting capitalized software as capex?
      a: |
        Free cash flow was **$112.5 million**.

        | FY2026 | $ thousands |
        |---|---:|
        | Net cash provided by operating activities | 143,549 |
        | Less: purchases of property and equipment | (12,684) |
        | Less: capitalized internal-use software | («18,325¦14,761») |
        | **Free cash flow** | **112,540** |

        That is up from $60.8 million in FY2025. I have left out the $64.1 million spent on acquisitions, as is conventional.
    - q: Does Quillstack meet the Rule of 40 on a free cash flow basis?
      a: |
        Not quite. The rule asks that revenue growth plus FCF margin reach 40%.

        - Revenue growth: $752.6M / $613.1M − 1 = 22.8%
        - FCF margin: ($143.5M − $12.7M − $18.3M) / $752.6M ≈ «15.0%¦19.1%»

        The score is about **38%**, roughly two points short.
    - q: How heavy is stock-based compensation relative to revenue?
      a: |
        It is heavy, but easing. SBC was 20.3% of revenue in FY2024, «19.3%¦15.7%» in FY2025 and 17.5% in FY2026. The latest charge of $131.5 million equals 92% of operating cash flow, so if it had been paid in cash the business would have generated only about $12 million from operations.
    - q: Compare the gross margins of the two revenue lines in FY2026.
      a: |
        **Subscription:** (698,241 − 125,683) / 698,241 = **82.0%**

        **Professional services:** (54,387 − 57,912) / 54,387 = **«−6.5%¦−8.3%»**

        Services lost about $3.5 million at the gross level, but they make up only 7.2% of revenue, so the blended gross margin is still 75.6%.
    - q: By how much have losses narrowed since FY2024?
      a: |
        The net loss shrank from $114.4 million in FY2024 to «$38.4 million¦$34.9 million» in FY2026, an improvement of $75.9 million, or about two-thirds. Because revenue grew 57% over the same period, the net margin improved faster still, from -23.9% to -5.1%.
- docs:
    Ostrava Lane Brands - Note 18, Segment Information: |
      The Company has four reportable segments. Amounts are in millions of dollars.

      | | Net revenue 2025 | Net revenue 2024 | Operating profit 2025 | Operating profit 2024 | Capital spending 2025 |
      |---|---|---|---|---|---|
      | Snacks | 6,284 | 5,917 | 1,194 | 1,083 | 312 |
      | Beverages | 4,731 | 4,802 | 615 | 672 | 268 |
      | Pet Nutrition | 2,156 | 1,843 | 388 | 295 | 241 |
      | Foodservice | 1,409 | 1,376 | 127 | 131 | 46 |
      | Total segments | 14,580 | 13,938 | 2,324 | 2,181 | 867 |
      | Corporate unallocated | — | — | (286) | (249) | 58 |
      | Consolidated | 14,580 | 13,938 | 2,038 | 1,932 | 925 |

      Sales to our largest customer were $2,479 million in 2025 and $2,258 million in 2024. Net revenue from outside the United States was $3,863 million and $3,541 million, respectively.
  cases:
    - q: Which segment grew fastest in 2025, and did any shrink?
      a: |
        **Pet Nutrition** grew fastest, and **Beverages** was the only segment to shrink.

        1. Pet Nutrition: +17.0% ($1,843M → $2,156M)
        2. Snacks: «+6.2%¦+5.8%» ($5,917M → $6,284M)
        3. Foodservice: +2.4% ($1,376M → $1,409M)
        4. Beverages: −1.5% ($4,802M → $4,731M)

        Consolidated revenue rose 4.6%.
    - q: Rank the segments by 2025 operating margin.
      a: |
        Snacks leads with an operating margin of 19.0%, followed by Pet Nutrition at 18.0%, Beverages at «13.0%¦14.0%» and Foodservice at 9.0%. After $286 million of unallocated corporate costs, the consolidated margin is 14.0%.
    - q: How much of the company's revenue growth came from Pet Nutrition?
      a: |
        Total revenue increased by $14,580M − $13,938M = $642M, and Pet Nutrition's increased by $2,156M − $1,843M = $313M.

        $$\text{Share of growth} = \frac{313}{642} \times 100 \approx 48.8\%$$

        So nearly half of the growth came from a segment that accounts for just «14.8%¦13.2%» of 2025 revenue.
    - q: Is there customer concentration risk?
      a: |
        Some. The largest customer bought about «$2.48 billion¦$2.26 billion» of product in 2025, which is 17.0% of net revenue, up from 16.2% in 2024. Sales to that customer grew 9.8%, against 3.6% for all other customers combined, so the dependence is increasing.
    - q: What was US revenue in 2025 and how fast did it grow compared with international?
      a: |
        The note does not give US revenue directly, but it is the total less international revenue:

        - 2025: 14,580 − 3,863 = **«$10,717 million¦$10,817 million»**
        - 2024: 13,938 − 3,541 = $10,397 million

        US revenue therefore grew 3.1%, while international revenue grew 9.1%, almost three times as fast. International now represents 26.5% of the company.
- docs:
    Wrenfield Bancorp - statements of income and selected balances: |
      WRENFIELD BANCORP AND SUBSIDIARIES
      (Dollars in thousands) 2025 2024
      Total interest income . . . . . . . . . . $ 486,213 $ 451,870
      Total interest expense . . . . . . . . . . 187,465 179,322
      Net interest income . . . . . . . . . . . 298,748 272,548
      Provision for credit losses . . . . . . . 21,400 14,850
      Noninterest income . . . . . . . . . . . 67,934 63,117
      Noninterest expense . . . . . . . . . . . 209,376 201,744
      Income before taxes . . . . . . . . . . . 135,906 119,071
      Income taxes . . . . . . . . . . . . . . 28,812 24,886
      Net income . . . . . . . . . . . . . . . $ 107,094 $ 94,185

      At December 31
      Loans, gross 6,842,517 6,395,208
      Allowance for credit losses (86,216) (78,661)
      Nonperforming loans 47,213 31,336
      Goodwill and intangibles 212,480 216,935
      Total assets 9,318,644 8,876,390
      Deposits 7,655,902 7,341,775
      Common shareholders' equity 1,024,358 951,607
      Average earning assets for the year 8,511,340 8,209,275
      Common shares outstanding (in thousands) 38,420 38,655
  cases:
    - q: What is the bank's efficiency ratio for 2025?
      a: |
        The efficiency ratio is noninterest expense divided by the sum of net interest income and noninterest income (in thousands):

        \[ \frac{209{,}376}{298{,}748 + 67{,}934} = \frac{209{,}376}{366{,}682} = 57.1\% \]

        This is better than the «60.1%¦61.0%» of 2024. The bank now spends about 57 cents to earn each dollar of revenue.
    - q: Did net interest margin expand?
      a: |
        Yes, by «19 basis points¦29 basis points». Net interest income of $298.7 million on average earning assets of $8.51 billion gives a 2025 margin of **3.51%**, compared with 3.32% in 2024 ($272.5 million on $8.21 billion). Interest income rose 7.6%, while interest expense rose only 4.5%.
    - q: What is tangible book value per share at year-end 2025?
      a: |
        Tangible common equity = $1,024,358K − $212,480K = $811,878K

        Shares outstanding = 38.42 million

        Tangible book value per share = $811.878M ÷ 38.42M = **«$21.13¦$21.31»**

        For comparison, reported book value per share is $26.66.
    - q: Is credit quality deteriorating?
      a: |
        Yes, although from a low base.

        - Nonperforming loans jumped 50.7% to $47.2 million, and went from 0.49% to 0.69% of gross loans.
        - The provision for credit losses rose to $21.4 million from «$14.85 million¦$18.45 million».
        - The allowance now covers nonperforming loans 1.83 times, down from 2.51 times.

        Reserves still exceed problem loans comfortably, but the trend is worth watching.
    - q: Give me the 2025 return on average assets and the loan-to-deposit ratio.
      a: |
        **ROAA: 1.18%.** This is net income of $107.1 million over average total assets of about $9.10 billion, using the mean of the opening and closing balances.

        **Loan-to-deposit ratio: «89.4%¦87.1%».** This is gross loans of $6.84 billion over deposits of $7.66 billion at year-end 2025.

        Loans grew faster than deposits during the year (7.0% versus 4.3%), so the funding cushion has narrowed a little.
- docs:
    Aldersyke Packaging plc - Group income statement: |
      Group income statement
      for the year ended 31 March 2026
      (in millions of pounds sterling)
      Note 2026 2025
      £m £m
      Revenue 3 1,846.2 1,912.7
      Cost of sales (1,366.9) (1,438.4)
      Gross profit 479.3 474.3
      Distribution costs (138.5) (141.2)
      Administrative expenses 5 (172.4) (165.8)
      Operating profit 168.4 167.3
      Finance costs 8 (27.6) (23.1)
      Profit before tax 140.8 144.2
      Taxation 9 (35.9) (36.5)
      Profit for the year 104.9 107.7
      Basic earnings per share 11 33.6p 34.5p
      Dividend per share 12 15.2p 14.6p
    Aldersyke Packaging plc - Group balance sheet: |
      Group balance sheet at 31 March
      Note 2026 2025
      £m £m
      Non-current assets 13 1,127.4 1,068.9
      Inventories 16 203.8 221.5
      Trade receivables 17 288.3 276.1
      Cash and cash equivalents 74.6 91.2
      Total assets 1,694.1 1,657.7
      Trade payables 18 (262.1) (294.7)
      Current borrowings 19 (48.0) (35.5)
      Total current liabilities (310.1) (330.2)
      Non-current borrowings 19 (436.7) (421.3)
      Other non-current liabilities (118.2) (134.9)
      Net assets and total equity 829.1 771.3
  cases:
    - q: Work out the cash conversion cycle for FY2026 on year-end balances.
      a: |
        Using a 365-day year:

        - DIO = 203.8 / 1,366.9 × 365 = 54.4 days
        - DSO = 288.3 / 1,846.2 × 365 = 57.0 days
        - DPO = «262.1¦294.7» / 1,366.9 × 365 = 70.0 days

        **CCC = 54.4 + 57.0 − 70.0 = 41.4 days**

        Cash is tied up for about six weeks between paying suppliers and collecting from customers.
    - q: What is ROCE for 2026?
      a: |
        Capital employed is total assets less current liabilities: £1,694.1m minus £310.1m, or £1,384.0m. Dividing operating profit of £168.4m by that gives a ROCE of **«12.2%¦10.2%»**.

        It has slipped from 12.6% in 2025, because capital employed grew by 4.3% while operating profit was almost flat.
    - q: Revenue fell. Why didn't operating profit?
      a: |
        Because cost of sales fell by more. Revenue dropped £66.5m (3.5%), but cost of sales dropped «£71.5m¦£75.1m» (5.0%), lifting gross margin from 24.8% to 26.0%.

        The extra £5.0m of gross profit and a £2.7m saving on distribution more than offset a £6.6m rise in administrative expenses, leaving operating profit £1.1m higher at £168.4m.
    - q: How has gearing moved?
      a: |
        Gearing (net debt to equity) has edged up.

        | £m | 2026 | 2025 |
        |---|---|---|
        | Total borrowings | 484.7 | 456.8 |
        | Less cash | 74.6 | 91.2 |
        | Net debt | 410.1 | «365.6¦356.6» |
        | Equity | 829.1 | 771.3 |
        | **Gearing** | **49.5%** | **47.4%** |

        Net debt rose by £44.5m, with most of the effect on the ratio absorbed by growth in equity.
    - q: Is the dividend well covered by earnings?
      a: |
        Yes. Earnings of 33.6p per share cover the 15.2p dividend **2.2 times**, a payout ratio of 45%. Cover has thinned from 2.4 times last year, since the dividend was raised by «4.1%¦6.0%» while EPS fell 2.6%.
- docs:
    Skerrow Air Group - Statements of Operations: |
      | (in millions, except operating statistics) | 2023 | 2024 | 2025 |
      |:--|--:|--:|--:|
      | Passenger revenue | $ 6,912 | $ 7,348 | $ 7,581 |
      | Cargo and other | 574 | 631 | 702 |
      | Total operating revenue | 7,486 | 7,979 | 8,283 |
      | Wages and benefits | 2,318 | 2,654 | 2,937 |
      | Aircraft fuel | 2,045 | 1,983 | 1,876 |
      | Depreciation and amortization | 462 | 497 | 541 |
      | Fleet impairment | — | — | 318 |
      | Other operating expenses | 2,203 | 2,461 | 2,698 |
      | Total operating expenses | 7,028 | 7,595 | 8,370 |
      | Operating income (loss) | 458 | 384 | (87) |
      | Net income (loss) | $ 271 | $ 206 | $ (164) |
      | Available seat miles (millions) | 51,240 | 54,870 | 57,310 |
      | Revenue passenger miles (millions) | 43,195 | 45,926 | 47,109 |
      | Fuel gallons consumed (millions) | 655 | 694 | 716 |
  cases:
    - q: What is the three-year average net profit margin?
      a: |
        Net margin for each year:

        - 2023: 271 / 7,486 = 3.62%
        - 2024: 206 / 7,979 = 2.58%
        - 2025: −164 / 8,283 = −1.98%

        Average = (3.62% + 2.58% − 1.98%) / 3 = **«1.41%¦2.73%»**

        The average hides a steady decline that ended in a loss in 2025.
    - q: What's 2025 EBITDA before the impairment, and the margin?
      a: |
        Start from the operating loss of $87 million, then add back $541 million of depreciation and amortization and the $318 million fleet impairment. That gives adjusted EBITDA of **«$772 million¦$946 million»**, a margin of **9.3%** on revenue of $8.28 billion.

        The comparable 2024 figure was $881 million (11.0%), so profitability weakened even without the write-down.
    - q: Calculate CASM excluding fuel and the impairment for 2025 versus 2024.
      a: |
        $$\text{CASM-ex}_{2025} = \frac{8{,}370 - 1{,}876 - 318}{57{,}310} = \frac{6{,}176}{57{,}310} = 10.78\text{ cents}$$

        $$\text{CASM-ex}_{2024} = \frac{7{,}595 - 1{,}983}{«54{,}870¦51{,}240»} = 10.23\text{ cents}$$

        Underlying unit costs rose about 5.4%. Wages were the largest driver, up 10.7% on capacity growth of 4.4%.
    - q: What did the airline pay per gallon of fuel, and how exposed is it to a 10% price rise?
      a: |
        In 2025 Skerrow spent $1,876 million on 716 million gallons, or **$2.62 per gallon**, down from «$2.86¦$3.12» in 2024.

        At the same consumption, a 10% price increase would add about $188 million a year to costs. That is 2.3% of revenue, and it would wipe out most of the $231 million of operating income earned before the impairment.
    - q: Is capacity growth outrunning demand?
      a: |
        Yes. Between 2023 and 2025 available seat miles grew 11.8%, to «57.3 billion¦57.3 million», while revenue passenger miles grew only 9.1%. As a result the load factor slid from 84.3% in 2023 to 83.7% in 2024 and 82.2% in 2025.
- docs:
    Veltrane Semiconductor Form 10-Q: |
      VELTRANE SEMICONDUCTOR CORPORATION
      CONDENSED CONSOLIDATED STATEMENTS OF INCOME
      (Unaudited; in thousands, except per share amounts)
      Three Months Ended Six Months Ended
      June 30, June 30,
      2026 2025 2026 2025
      Net revenue $ 418,736 $ 337,592 $ 803,951 $ 661,408
      Cost of revenue 180,894 158,331 352,700 313,507
      Gross profit 237,842 179,261 451,251 347,901
      Research and development 84,215 74,608 165,973 147,250
      Selling, general and
      administrative 46,903 43,177 92,418 85,834
      Income from operations 106,724 61,476 192,860 114,817
      Net income $ 94,381 $ 55,902 $ 171,046 $ 104,275
      Diluted shares 86,590 87,347 86,826 87,626
      Diluted net income per share $ 1.09 $ 0.64 $ 1.97 $ 1.19

      CONDENSED CONSOLIDATED BALANCE SHEETS (extract, in thousands)
      June 30, 2026 December 31, 2025
      Cash and cash equivalents $ 527,164 $ 463,829
      Marketable securities 318,450 290,115
      Accounts receivable, net 243,879 187,306
      Inventories 276,312 251,948
      Convertible notes (the Company's only debt) 394,720 393,560
  cases:
    - q: What was sequential revenue growth in Q2 2026?
      a: |
        The filing does not show Q1 separately, so I derived it from the six-month total:

        Q1 revenue = $803,951K − $418,736K = $385,215K

        Sequential growth = (418,736 − 385,215) / 385,215 = **«8.7%¦8.0%»**

        Year over year, second-quarter revenue was up 24.0%.
    - q: What was the incremental operating margin in the quarter, year on year?
      a: |
        Second-quarter revenue rose by $81.1 million and operating income by $45.2 million, so the incremental operating margin was about **56%**. That is strong operating leverage: it lifted the overall operating margin from 18.2% to «25.5%¦24.0%», as operating expenses grew just 11.3%.
    - q: What's DSO at the end of the second quarter?
      a: |
        The quarter had 91 days, so:

        \[
        \text{DSO} = \frac{\text{Accounts receivable}}{\text{Quarterly revenue}} \times 91 = \frac{«243,879¦234,879»}{418,736} \times 91 \approx 53.0 \text{ days}
        \]

        Receivables have grown 30.2% since December 31, so it would be worth asking whether shipments were concentrated late in the quarter.
    - q: How much did they spend on R&D in the first half, and is R&D intensity rising?
      a: |
        Veltrane spent **«$166.0 million¦$84.2 million»** on R&D in the first half of 2026, up 12.7% from $147.3 million a year earlier. Intensity is falling, however: R&D was 20.6% of revenue, compared with 22.3%, because revenue grew faster, at 21.6%.
    - q: Does the company have net cash or net debt? How much per share?
      a: |
        It has **net cash of $450.9 million** as of June 30, 2026.

        - Cash and equivalents: $527.2 million
        - Plus marketable securities: $318.5 million
        - Less convertible notes: $394.7 million

        (The items do not sum exactly because of rounding.) Spread over 86.6 million diluted shares, that is about **«$5.21¦$5.61» per share**. Net cash has increased by $90.5 million since year-end.
- docs:
    Lindquell Medizintechnik AG - Consolidated statement of cash flows: |
      | in millions of euros | 2025 | 2024 |
      |---|---|---|
      | Profit after tax | 412 | 376 |
      | Depreciation and amortisation | 238 | 221 |
      | Change in working capital | –94 | 37 |
      | Other non-cash items | 19 | –12 |
      | **Cash flow from operating activities** | **575** | **622** |
      | Capital expenditure | –283 | –214 |
      | Acquisitions | –460 | –35 |
      | Proceeds from disposals | 22 | 8 |
      | **Cash flow from investing activities** | **–721** | **–241** |
      | Net new borrowings | 340 | –120 |
      | Lease repayments | –41 | –38 |
      | Dividends paid | –158 | –143 |
      | **Cash flow from financing activities** | **141** | **–301** |
      | Cash at beginning of year | 487 | 407 |
      | Cash at end of year | 482 | 487 |
    Lindquell Medizintechnik AG - Key figures from the accounts: |
      in millions of euros 2025 2024
      Revenue 3,764 3,489
      EBIT 598 541
      Income tax rate 26% 26%
      Total assets 5,936 5,284
      Equity 2,871 2,617
      Financial debt 1,425 1,085
  cases:
    - q: Profit rose in 2025, so why did operating cash flow fall?
      a: |
        Working capital is the reason. It absorbed €94 million in 2025 after releasing €37 million in 2024, an adverse swing of «€131 million¦€57 million». That outweighed higher profit (+€36 million), higher depreciation and amortisation (+€17 million) and other non-cash items (+€31 million), so operating cash flow fell by €47 million, or 7.6%, to €575 million.
    - q: Break down 2025 ROE with a DuPont analysis, using year-end balances.
      a: |
        $$ROE = \underbrace{\frac{412}{3{,}764}}_{\text{net margin}} \times \underbrace{\frac{3{,}764}{5{,}936}}_{\text{asset turnover}} \times \underbrace{\frac{5{,}936}{2{,}871}}_{\text{equity multiplier}}$$

        - Net margin: 10.95%
        - Asset turnover: 0.634
        - Equity multiplier: «2.07¦2.27»

        Multiplied together, these give an **ROE of about 14.4%**. The return rests on a healthy margin and moderate leverage rather than on rapid asset turnover.
    - q: What is free cash flow after leases, and how well does profit convert into it?
      a: |
        **2025:** €575m − €283m capex − €41m lease repayments = **€251m**, or 61% of profit after tax.

        **2024:** €622m − €214m − €38m = **€370m**, or «98%¦90%» of profit after tax.

        Conversion weakened sharply as working capital built up and capex rose by 32%. Free cash flow still covered the €158m dividend about 1.6 times.
    - q: Estimate ROIC for 2025.
      a: |
        I define ROIC as NOPAT over year-end invested capital.

        1. NOPAT = EBIT × (1 − tax rate) = 598 × 0.74 = €442.5 million
        2. Invested capital = equity + debt − cash = 2,871 + 1,425 − 482 = «€3,814 million¦€3,841 million»
        3. ROIC ≈ **11.6%**

        On the same basis 2024 was 12.5%. The decline probably reflects the €460 million of acquisitions, which count fully in capital but may have contributed only part of a year's earnings.
    - q: Would you call Lindquell capital-intensive?
      a: |
        Moderately. Capital expenditure was €283 million in 2025, or 7.5% of revenue of €3.76 billion, up from «6.1%¦5.7%» the year before. It ran at 1.19 times depreciation and amortisation and took up about half of operating cash flow. With €1.58 of assets per euro of sales, the business is not asset-light, but it is far less demanding than a utility or a railway.
