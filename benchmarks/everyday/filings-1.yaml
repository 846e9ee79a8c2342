# Model-written and model-labelled.
- docs:
    Halvern Industrial 2022 10-K, page 48: |
      Table of Contents
      HALVERN INDUSTRIAL CORPORATION AND SUBSIDIARIES
      Consolidated Statements of Income
      Years ended December 31
      (In millions, except per share amounts) 2022 2021 2020
      Net sales $ 14,862 $ 13,245 $ 11,708
      Cost of sales 9,517 8,344 7,551
      Gross profit 5,345 4,901 4,157
      Selling, general and administrative expenses 2,486 2,310 2,148
      Research and development 612 571 529
      Restructuring charges 94 38 167
      Operating income 2,153 1,982 1,313
      Interest expense 218 196 231
      Other (income) expense, net (41) (27) 12
      Income before income taxes 1,976 1,813 1,070
      Provision for income taxes 431 377 246
      Net income $ 1,545 $ 1,436 $ 824
      Weighted average shares, diluted 312.4 318.9 321.5
      Earnings per share, diluted $ 4.95 $ 4.50 $ 2.56
      The accompanying Notes are an integral part of these statements.
      48
    Halvern Industrial 2022 10-K, page 50: |
      Consolidated Balance Sheets
      At December 31 (In millions) 2022 2021
      Cash and cash equivalents $ 1,184 $ 1,627
      Accounts receivable, net of allowances of $58 and $63 2,391 2,058
      Inventories 2,274 1,836
      Prepaid expenses and other 408 362
      Total current assets 6,257 5,883
      Property, plant and equipment, net 4,519 4,302
      Goodwill 5,126 4,871
      Other assets 1,733 1,690
      Total assets $ 17,635 $ 16,746
      Short-term borrowings $ 642 $ 315
      Accounts payable 1,708 1,493
      Accrued liabilities 1,561 1,488
      Total current liabilities 3,911 3,296
      Long-term debt 4,980 5,214
      Other liabilities 1,822 1,957
      Total liabilities 10,713 10,467
      Total shareholders' equity 6,922 6,279
      Total liabilities and equity $ 17,635 $ 16,746
  cases:
    - q: "What is Halvern's FY2022 days payable outstanding (DPO)? DPO is defined as: 365 * (average accounts payable between FY2021 and FY2022) / (FY2022 COGS + change in inventory between FY2021 and FY2022). Round your answer to two decimal places."
      a: |
        To calculate DPO, we need accounts payable, cost of sales and inventories.

        **Step 1: Average accounts payable**
        \[ \frac{1,493 + 1,708}{2} = 1,600.5 \text{ million} \]

        **Step 2: Change in inventory**
        \[ 2,274 - 1,836 = 438 \text{ million} \]

        **Step 3: Denominator**
        \[ 9,517 + 438 = 9,955 \text{ million} \]

        **Step 4: DPO**
        \[ \text{DPO} = 365 \times \frac{1,600.5}{9,955} \approx 58.68 \]

        Halvern's FY2022 DPO is approximately **«58.68 days¦61.38 days»**, meaning it takes just under two months to pay its suppliers.
    - q: Does Halvern have an improving gross margin profile as of FY2022?
      a: |
        No. Gross margin slipped in FY2022 after improving the year before:

        - FY2020: $4,157M / $11,708M = 35.5%
        - FY2021: $4,901M / $13,245M = «37.0%¦38.0%»
        - FY2022: $5,345M / $14,862M = 36.0%

        That is a «decline of about 1.0 percentage point¦gain of about 1.0 percentage point» from FY2021. Cost of sales grew 14.1% while net sales grew only 12.2%, which suggests that pricing did not fully offset higher input costs.
    - q: Does Halvern have a reasonably healthy liquidity profile based on its quick ratio for FY2022?
      a: |
        The quick ratio is calculated as (Cash and cash equivalents + Accounts receivable) / Current liabilities.

        For FY2022, cash was $1,184 million, receivables were «$2,391 million¦$2,058 million» and current liabilities were $3,911 million.

        Quick ratio = ($1,184 + $2,391) / $3,911 = $3,575 / $3,911 = «0.91¦0.97»

        A ratio below 1.0 means the company could not cover all of its short-term obligations without selling inventory. It is also weaker than the 1.12 recorded in FY2021, so liquidity is adequate but not strong.
    - q: What is Halvern's 2-year revenue CAGR from FY2020 to FY2022? Round to one decimal place.
      a: |
        CAGR = (Ending value / Beginning value)^(1/n) - 1

        CAGR = (14,862 / 11,708)^(1/2) - 1
        = (1.2694)^0.5 - 1
        = 1.1267 - 1
        = 0.1267

        The 2-year revenue CAGR is **«12.7%¦13.5%»**.
    - q: What is the FY2022 return on assets? ROA is net income / average total assets. Round to two decimal places.
      a: |
        Based on the financial statements provided:

        1. FY2022 net income: $1,545 million
        2. FY2022 total assets: $17,635 million
        3. FY2021 total assets: «$16,746 million¦$16,476 million»

        Average total assets = (17,635 + 16,746) / 2 = $17,190.5 million

        ROA = 1,545 / 17,190.5 = 0.0899

        Therefore, rounded to two decimal places, Halvern's FY2022 ROA is «0.09¦0.12», or about 9%.
    - q: How much did the effective tax rate change between FY2021 and FY2022?
      a: |
        The effective tax rate rose from 20.8% in FY2021 ($377 million / $1,813 million) to «21.8%¦27.9%» in FY2022 ($431 million / $1,976 million), an increase of roughly 1.0 percentage point.
    - q: Has Halvern increased its debt between FY2021 and FY2022?
      a: |
        **Yes, slightly.**

        | ($ millions) | FY2022 | FY2021 | Change |
        |---|---:|---:|---:|
        | Short-term borrowings | 642 | 315 | +327 |
        | Long-term debt | 4,980 | 5,214 | «−234¦+234» |
        | **Total debt** | **5,622** | **5,529** | **+93** |

        Total debt rose by «$93 million¦$193 million» (1.7%), with the mix moving toward short-term funding. Because equity grew faster, debt-to-equity actually improved from 0.88x to 0.81x.
    - q: What is Halvern's year-end FY2022 net PP&E? Answer in USD billions.
      a: |
        Halvern's net property, plant and equipment at December 31, 2022 was $4,519 million, or approximately **«$4.52 billion¦$4.30 billion»**.
- docs:
    Marlowick Stores 10-K, statements of earnings: |
      Marlowick Stores, Inc.
      Consolidated Statements of Earnings
      $ in millions, except per share amounts
      Fiscal Years Ended
      January 28, 2023
      January 29, 2022
      January 30, 2021
      Revenue
      $
      38,416
      $
      40,972
      $
      36,305
      Cost of sales
      29,734
      31,261
      27,846
      Gross profit
      8,682
      9,711
      8,459
      Selling, general and administrative expenses
      7,105
      7,289
      6,617
      Operating income
      1,577
      2,422
      1,842
      Interest expense
      (88
      )
      (61
      )
      (79
      )
      Earnings before income tax expense
      1,489
      2,361
      1,763
      Income tax expense
      342
      529
      428
      Net earnings
      $
      1,147
      $
      1,832
      $
      1,335
      Diluted earnings per share
      $
      5.61
      $
      8.24
      $
      5.72
    Marlowick Stores 10-K, balance sheets: |
      Consolidated Balance Sheets
      $ in millions
      January 28, 2023
      January 29, 2022
      Cash and cash equivalents
      $
      1,306
      $
      2,418
      Receivables, net
      874
      812
      Merchandise inventories
      4,688
      5,232
      Other current assets
      451
      397
      Total current assets
      7,319
      8,859
      Net property and equipment
      2,946
      2,710
      Operating lease assets
      2,503
      2,466
      Total assets
      $
      12,768
      $
      14,035
      Accounts payable
      $
      4,921
      $
      5,874
      Other current liabilities
      2,167
      2,402
      Total current liabilities
      7,088
      8,276
      Long-term liabilities
      3,194
      3,088
      Total equity
      2,486
      2,671
  cases:
    - q: Roughly how many times did Marlowick sell its inventory in the year ended January 28, 2023?
      a: |
        Inventory turnover is cost of sales divided by average inventory.

        - Cost of sales: $29,734 million
        - Average inventory: ($4,688 + $5,232) / 2 = «$4,960 million¦$4,860 million»

        $$\text{Turnover} = \frac{29{,}734}{4{,}960} \approx 5.99$$

        Marlowick turned its inventory about **6.0 times**, or roughly once every «61 days¦47 days».
    - q: What is the three-year average net profit margin (as a %)? Round to one decimal place.
      a: |
        Let me calculate the net profit margin for each year and then average them.

        FY2021: 1,335 / 36,305 = 3.68%
        FY2022: 1,832 / 40,972 = 4.47%
        FY2023: 1,147 / 38,416 = «2.99%¦3.29%»

        Average = (3.68% + 4.47% + 2.99%) / 3 = 3.71%

        The three-year average net profit margin is **«3.7%¦4.1%»**.
    - q: What is the year-over-year change in operating income in the latest fiscal year?
      a: |
        Operating income went from $2,422 million to $1,577 million.

        Percentage change = (1,577 - 2,422) / 2,422 × 100 = -845 / 2,422 × 100 = -34.9%

        So operating income «fell by 34.9%¦fell by 53.6%». The decline came from gross profit, which dropped «$1,029 million¦$1,209 million», only partly offset by a $184 million reduction in SG&A.
    - q: Does Marlowick have positive working capital as of January 28, 2023?
      a: |
        Yes, but only narrowly. Total current assets of $7,319 million less total current liabilities of $7,088 million gives working capital of «$231 million¦$331 million», down from $583 million a year earlier. The current ratio is 1.03. Thin working capital is common for retailers, whose suppliers finance much of their inventory.
    - q: What is the FY2023 cash conversion cycle? CCC = DIO + DSO - DPO, using average balances, with DPO based on COGS plus the change in inventory.
      a: |
        ### 1. Days inventory outstanding
        Average inventory = (5,232 + 4,688) / 2 = 4,960
        DIO = 365 × 4,960 / 29,734 = **60.89**

        ### 2. Days sales outstanding
        Average receivables = (812 + 874) / 2 = 843
        DSO = 365 × 843 / 38,416 = **«8.01¦8.81»**

        ### 3. Days payable outstanding
        Average payables = (5,874 + 4,921) / 2 = 5,397.5
        Change in inventory = 4,688 − 5,232 = −544
        DPO = 365 × 5,397.5 / (29,734 − 544) = **67.49**

        ### 4. Cash conversion cycle
        CCC = 60.89 + 8.01 − 67.49 = **«1.41 days¦−1.41 days»**

        A cycle this close to zero means Marlowick collects cash from customers at almost the same time as it pays suppliers.
    - q: Was there any drop in cash and cash equivalents over the year?
      a: |
        Yes. Cash and cash equivalents declined from «$2,418 million¦$2,481 million» on January 29, 2022 to $1,306 million on January 28, 2023. This is a decrease of $1,112 million, or approximately «46%¦54%».
    - q: What were Marlowick's capital expenditures in FY2023?
      a: |
        The excerpts do not include the cash flow statement, so I can't give the capital expenditure figure. The balance sheet shows that net property and equipment rose by «$236 million¦$263 million» (from $2,710 million to $2,946 million), but that change is net of depreciation and disposals, so actual spending would have been higher.
- docs:
    Quillon Software 2023 10-K, cash flows: |
      QUILLON SOFTWARE, INC.
      CONSOLIDATED STATEMENTS OF CASH FLOWS
      (In millions)
      Year Ended June 30, 2023 2022 2021
      Cash flows from operating activities:
      Net income $ 918.4 $ 742.9 $ 655.1
      Depreciation and amortization 286.7 251.3 198.6
      Stock-based compensation 534.2 447.8 339.5
      Deferred income taxes (112.5) 28.4 (19.7)
      Trade receivables (94.1) (137.6) (66.2)
      Deferred revenue 261.9 304.5 227.3
      Net cash provided by operating activities 1,794.6 1,637.3 1,334.6
      Cash flows from investing activities:
      Purchases of property and equipment (173.8) (209.4) (151.2)
      Acquisitions, net of cash acquired (62.0) (1,480.5) —
      Net cash used for investing activities (235.8) (1,689.9) (151.2)
      Cash flows from financing activities:
      Repurchases of common stock (1,100.0) (650.0) (480.0)
      Dividends paid (201.6) (178.2) (154.9)
      Proceeds from (repayment of) debt (250.0) 995.0 —
      Net cash provided by (used for) financing activities (1,551.6) 166.8 (634.9)
    Quillon Software 2023 10-K, income: |
      (In millions) 2023 2022 2021
      Subscription $ 4,612.3 $ 3,845.0 $ 3,071.8
      License and services 596.4 688.1 790.5
      Total revenue 5,208.7 4,533.1 3,862.3
      Cost of revenue 885.5 802.4 664.3
      Research and development 1,093.8 929.3 772.5
      Sales, marketing and administrative 2,047.0 1,849.5 1,603.8
      Operating income 1,182.4 951.9 821.7
  cases:
    - q: What is Quillon's FY2023 free cash flow? FCF is cash from operations less capex.
      a: |
        FCF = Cash from operations − Capital expenditures
        FCF = $1,794.6 million − «$173.8 million¦$209.4 million»
        **FCF = «$1,620.8 million¦$1,602.8 million»**
    - q: What is the FY2023 unadjusted EBITDA % margin? Use operating income plus D&A from the cash flow statement.
      a: |
        First, we find unadjusted EBITDA:

        \[
        \text{EBITDA} = 1{,}182.4 + 286.7 = «1{,}469.1¦1{,}496.1»
        \]

        Next, we divide by total revenue:

        \[
        \text{EBITDA margin} = \frac{1{,}469.1}{5{,}208.7} \times 100 \approx 28.2\%
        \]

        Thus, Quillon's FY2023 unadjusted EBITDA margin is **«28.2%¦22.7%»**. Note that this does not add back the $534.2 million of stock-based compensation.
    - q: What is the FY2021-FY2023 3 year average of capex as a % of revenue?
      a: |
        | Fiscal year | Capex ($M) | Revenue ($M) | Capex / revenue |
        |---|---|---|---|
        | 2021 | 151.2 | 3,862.3 | 3.91% |
        | 2022 | 209.4 | 4,533.1 | «4.62%¦4.02%» |
        | 2023 | 173.8 | 5,208.7 | 3.34% |

        Average: (3.91 + 4.62 + 3.34) ÷ 3 ≈ 3.96

        **Answer: «4.0%¦4.4%»**
    - q: Among operations, investing, and financing activities, which brought in the most cash in FY2022?
      a: |
        Operating activities brought in the most cash in FY2022, at «$1,637.3 million¦$1,794.6 million». Financing activities provided $166.8 million, while investing activities «used $1,689.9 million¦provided $1,689.9 million», mostly for acquisitions.
    - q: What is the FY2023 retention ratio? Round to two decimal places.
      a: |
        The retention ratio is the share of net income that is not paid out as dividends.

        Dividend payout ratio = 201.6 / 918.4 = 0.2195
        Retention ratio = 1 - 0.2195 = 0.7805

        So the retention ratio is «0.78¦0.82». However, the company also spent «$1.1 billion¦$1.1 million» on buybacks, so total shareholder returns of $1,301.6 million actually exceeded net income.
    - q: What drove revenue growth in FY2023?
      a: |
        Subscriptions drove all of it. Total revenue increased by $675.6 million, or 14.9%, to $5.21 billion.

        * **Subscription** revenue grew $767.3 million («+20.0%¦+25.2%») and now makes up 88.5% of the total, up from 84.8%.
        * **License and services** revenue «fell $91.7 million¦rose $91.7 million» to $596.4 million.

        This pattern is consistent with customers moving from perpetual licenses to subscriptions, though the excerpt does not say so explicitly.
    - q: Does Quillon have improving free cash flow conversion as of FY2023?
      a: |
        No. Defining FCF conversion as free cash flow divided by net income:

        FY2022: (1,637.3 − 209.4) / 742.9 = 1,427.9 / 742.9 ≈ 192%
        FY2023: (1,794.6 − 173.8) / 918.4 = 1,620.8 / 918.4 ≈ «176%¦167%»

        Conversion fell by about 16 percentage points because net income (+23.6%) grew faster than free cash flow (+13.5%). It remains well above 100%, which is still very healthy.
- docs:
    Corvane Air Group 2021 10-K: |
      CORVANE AIR GROUP, INC.
      CONSOLIDATED STATEMENTS OF OPERATIONS
      (in millions, except per share data)
      Year Ended December 31,
      2021
      2020
      2019
      Passenger
      $
      6,284
      $
      3,117
      $
      9,046
      Cargo and other
      731
      542
      688
      Total operating revenues
      7,015
      3,659
      9,734
      Salaries and benefits
      2,593
      2,348
      2,771
      Aircraft fuel
      1,612
      804
      2,095
      Depreciation and amortization
      566
      589
      547
      Other operating expenses
      2,558
      2,091
      3,184
      Total operating expenses
      7,329
      5,832
      8,597
      Operating income (loss)
      (314)
      (2,173)
      1,137
      Interest expense
      (243)
      (176)
      (92)
      Income (loss) before income taxes
      (557)
      (2,349)
      1,045
      Income tax expense (benefit)
      (128)
      (611)
      256
      Net income (loss)
      $
      (429)
      $
      (1,738)
      $
      789
      Diluted earnings (loss) per share
      $
      (2.31)
      $
      (10.22)
      $
      4.87
      Fuel gallons consumed (millions)
      775
      536
      998
  cases:
    - q: What is Corvane's FY2021 operating margin?
      a: |
        Operating margin = Operating income (loss) / Total operating revenues = -$314 million / $7,015 million = «-4.5%¦4.5%».

        The airline was still loss-making, but this is a major improvement on the -59.4% margin in 2020.
    - q: Has revenue recovered to its pre-pandemic level?
      a: |
        Not yet. 2021 revenue of $7,015 million was up «91.7%¦47.8%» from $3,659 million in 2020, but it was still $2,719 million short of 2019.

        Recovery ratio: 7,015 ÷ 9,734 = 72.1%

        Passenger revenue remained 30.5% below 2019, while cargo and other revenue was already «6% above¦6% below» it.
    - q: What is the FY2021 interest coverage ratio?
      a: |
        Interest coverage = EBIT / Interest expense = (314) / 243 = **«-1.29x¦-1.92x»**

        Because EBIT is negative, the ratio is not meaningful, and operating earnings did not cover interest at all. On an EBITDA basis (-314 + 566 = $252 million), coverage would be about 1.04x.
    - q: What was the average fuel cost per gallon in 2021 compared with 2020?
      a: |
        I'll divide fuel expense by gallons consumed.

        - 2021: $1,612 million / 775 million gallons = **$2.08 per gallon**
        - 2020: $804 million / «536 million gallons¦563 million gallons» = **$1.50 per gallon**

        The price increased by $0.58 per gallon, or about «39%¦28%». Together with higher consumption, this roughly doubled the fuel bill.
    - q: What was net income in FY2020?
      a: |
        Corvane reported a «net loss of $1,738 million¦net profit of $1,738 million» in FY2020, equal to a loss of $10.22 per diluted share.
    - q: What share of FY2021 operating expenses was labor?
      a: |
        Salaries and benefits were $2,593 million out of total operating expenses of «$7,329 million¦$7,015 million».

        \( 2593 \div 7329 \approx 0.3538 \)

        Labor therefore accounted for about **«35.4%¦37.0%»** of operating expenses, making it the largest single cost, ahead of fuel at 22.0%.
    - q: What were cumulative losses over 2020 and 2021, and how many years of 2019 profit is that?
      a: |
        Cumulative net loss = $1,738M + $429M = **«$2,167M¦$2,487M»**

        Relative to 2019 net income: 2,167 / 789 ≈ 2.75

        In other words, the two years erased nearly three years' worth of pre-pandemic profit.
- docs:
    Tessary Beverage 2023 10-K, Note 17: |
      Note 17 — Segment Information
      Net revenue and operating profit of each division are as follows (in millions):
      Net Revenue Operating Profit
      2023 2022 2021 2023 2022 2021
      North America $ 11,934 $ 11,207 $ 10,088 $ 2,506 $ 2,275 $ 2,139
      Latin America 3,871 3,256 2,794 735 573 461
      Europe 4,402 4,519 4,633 418 (206) 597
      Asia Pacific 2,168 2,094 1,985 347 356 318
      Total division 22,375 21,076 19,500 4,006 2,998 3,515
      Corporate unallocated expenses — — — (584) (512) (549)
      Total $ 22,375 $ 21,076 $ 19,500 $ 3,422 $ 2,486 $ 2,966
      In 2022, Europe operating profit included pre-tax impairment charges of $690 million related to a juice brand. Sales to our largest customer represented approximately 13% of consolidated net revenue in 2023. Advertising expenses were $1,656 million in 2023, $1,475 million in 2022 and $1,404 million in 2021.
      97
  cases:
    - q: Which segment grew fastest in FY2023?
      a: |
        **Latin America** grew fastest. Here is the growth in net revenue for each division:

        1. Latin America: (3,871 − 3,256) / 3,256 = «18.9%¦15.9%»
        2. North America: (11,934 − 11,207) / 11,207 = 6.5%
        3. Asia Pacific: (2,168 − 2,094) / 2,094 = 3.5%
        4. Europe: (4,402 − 4,519) / 4,519 = «-2.6%¦2.6%»

        In dollar terms, North America added more ($727 million versus $615 million).
    - q: Excluding the impairment, how much did total operating profit grow in FY2023?
      a: |
        Reported operating profit rose 37.7%, but the 2022 base was depressed by the «$690 million¦$960 million» impairment in Europe.

        Adjusted 2022 operating profit = 2,486 + 690 = $3,176 million

        Adjusted growth = 3,422 / 3,176 − 1 = **«7.7%¦9.7%»**

        So most of the headline increase reflects the absence of the charge rather than underlying improvement.
    - q: Which division had the highest operating margin in 2023?
      a: |
        North America had the highest operating margin, at 21.0% ($2,506 million on revenue of $11,934 million). It was followed by Latin America at 19.0%, Asia Pacific at «16.0%¦17.0%» and Europe at 9.5%.
    - q: Did Tessary report customer concentration in FY2023?
      a: |
        Yes. Its largest customer accounted for approximately «13%¦18%» of consolidated net revenue. On revenue of $22,375 million, this implies sales of about «$2.9 billion¦$3.9 billion» (0.13 × 22,375 ≈ 2,909).
    - q: What proportion of FY2023 revenue came from outside North America?
      a: |
        Revenue outside North America:

        $3,871 + $4,402 + $2,168 = «$10,441 million¦$10,414 million»

        As a share of the total:

        $10,441 / $22,375 = 0.4666

        About **46.7%** of Tessary's revenue was international.
    - q: Did advertising rise or fall as a percent of revenue in FY2023?
      a: |
        It rose. Advertising was 7.4% of net revenue in 2023 (1,656 / 22,375), compared with 7.0% in 2022 (1,475 / 21,076), an increase of approximately «40 basis points¦4 basis points».
    - q: What is the Latin America revenue CAGR for FY2021 to FY2023?
      a: |
        We use the compound annual growth rate formula with \( n = 2 \):

        \[
        \text{CAGR} = \left( \frac{3871}{2794} \right)^{\frac{1}{2}} - 1
        \]

        \[
        = \sqrt{1.3855} - 1 \approx 0.1771
        \]

        \[
        \boxed{«17.7\%¦19.3\%»}
        \]
- docs:
    Brennock Power 2022 10-K, selected statements: |
      BRENNOCK POWER COMPANY
      (Millions of Dollars)
      For the Years Ended December 31,
      2022
      2021
      Total operating revenues
      8,947
      7,812
      Fuel and purchased power
      3,265
      2,388
      Operation and maintenance
      2,104
      2,037
      Depreciation and amortization
      1,318
      1,226
      Taxes other than income taxes
      529
      503
      Operating income
      1,731
      1,658
      Interest charges
      612
      548
      Income taxes
      134
      161
      Net income
      985
      949
      Net cash provided by operating activities
      2,276
      1,903
      Capital expenditures
      (3,142)
      (2,865)
      Dividends paid on common stock
      (637)
      (598)
      As of December 31,
      2022
      2021
      Cash and cash equivalents
      118
      204
      Total current assets
      2,359
      2,071
      Property, plant and equipment, net
      28,604
      26,750
      Total assets
      35,912
      33,587
      Total current liabilities
      3,480
      2,946
      Total debt
      15,726
      14,310
      Total common stockholders' equity
      10,433
      9,871
  cases:
    - q: Is Brennock a capital-intensive business based on FY2022 data?
      a: |
        Yes, Brennock is highly capital-intensive. Several measures point the same way:

        - **Capex / revenue:** $3,142M / $8,947M = «35.1%¦31.5%»
        - **PP&E / total assets:** $28,604M / $35,912M = 79.7%
        - **Return on assets:** $985M / $35,912M = 2.7%

        The company needs about «$4.01¦$3.01» of assets for each $1 of revenue, and capex ran at 2.4 times depreciation. This is typical for a regulated utility.
    - q: What is the FY2022 fixed asset turnover ratio? Use average PP&E and round to two decimals.
      a: |
        Fixed asset turnover = FY2022 revenue / average PP&E

        Average PP&E = ($28,604 + $26,750) / 2 = «$27,677 million¦$27,767 million»

        Fixed asset turnover = $8,947 / $27,677 = 0.3233

        The FY2022 fixed asset turnover ratio is «0.32¦0.23».
    - q: Can Brennock fund its dividend from free cash flow?
      a: |
        No. Free cash flow in 2022 was negative:

        $2,276M (operating cash flow) − $3,142M (capex) = **«−$866M¦$866M»**

        After paying $637M in dividends, the funding gap was $1,503M. That is close to the «$1,416M¦$1,146M» increase in total debt during the year, so the shortfall appears to have been largely borrowed. The dividend is covered by earnings, with a payout ratio of 65%.
    - q: What is FY2022 net debt to EBITDA?
      a: |
        **Net debt** = 15,726 − 118 = $15,608 million

        **EBITDA** = operating income + D&A = 1,731 + «1,318¦1,226» = $3,049 million

        **Net debt / EBITDA** = 15,608 / 3,049 ≈ **«5.1x¦4.1x»**

        This would be high for an industrial company, but utilities commonly operate at 4.5–5.5x.
    - q: What is the FY2022 operating cash flow ratio (cash from operations / total current liabilities)?
      a: |
        The FY2022 operating cash flow ratio for Brennock Power is «0.65¦0.77». This is calculated by dividing cash from operations of $2,276 million by total current liabilities of $3,480 million.
    - q: What is the return on average equity for FY2022?
      a: |
        Step 1: Identify net income. For 2022 it is «$985 million¦$949 million».

        Step 2: Compute average equity. (10,433 + 9,871) / 2 = 20,304 / 2 = 10,152.

        Step 3: Divide. 985 / 10,152 = 0.09703.

        The final answer is 9.7%.
    - q: Why did operating margin fall in FY2022?
      a: |
        Operating margin fell from 21.2% to 19.3%, mainly because of fuel. Fuel and purchased power costs jumped «36.7%¦26.9%» (from $2,388 million to $3,265 million), absorbing $877 million of the $1,135 million increase in revenue. As a share of revenue, they went from 30.6% to 36.5%.

        Operating income itself still «rose 4.4%¦fell 4.4%», so the lower margin is probably an effect of passing fuel costs through to customers.
- docs:
    Ostrel Medical 2024 10-K: |
      Ostrel Medical plc
      Consolidated Statements of Income
      Fiscal Year
      (in millions, except per share data)      2024        2023        2022
      Net sales                              $  2,684    $  2,417    $  2,290
      Cost of products sold                       913         858         779
      Research and development expense            322         278         252
      Selling, general, and administrative        967         894         847
      Litigation charges                           —          145          20
      Operating profit                            482         242         392
      Net income                             $    371    $    168    $    305
      Diluted weighted average shares           140.0       142.4       143.9
      Consolidated Balance Sheets
      (in millions)                              2024        2023
      Cash and cash equivalents              $    596    $    433
      Accounts receivable, net                    471         419
      Inventories:
      Finished goods                              318         276
      Work in process                              84          79
      Raw materials                               147         131
      Total current assets                      1,616       1,338
      Goodwill and intangible assets            2,208       2,291
      Total assets                              4,730       4,462
      Total current liabilities                   624         701
      Total shareholders' equity                2,957       2,655
  cases:
    - q: What were Ostrel's total inventories at the end of FY2024?
      a: |
        The balance sheet lists inventories by component: finished goods of $318 million, work in process of $84 million and raw materials of $147 million. Adding these gives total inventories of **«$549 million¦$486 million»**.
    - q: What is the three-year average cost of goods sold as a % of revenue?
      a: |
        COGS as a percentage of revenue:

        - FY2022: \( \frac{779}{2290} \times 100 = 34.02\% \)
        - FY2023: \( \frac{858}{2417} \times 100 = «35.50\%¦33.50\%» \)
        - FY2024: \( \frac{913}{2684} \times 100 = 34.02\% \)

        Three-year average:

        \( \frac{34.02 + 35.50 + 34.02}{3} = 34.51\% \)

        The average is approximately **«34.5%¦35.4%»**.
    - q: What is FY2024 diluted EPS and how did it change?
      a: |
        EPS isn't shown in the excerpt, but it can be derived from net income and diluted shares:

        FY2024: $371M ÷ 140.0M shares = «$2.65¦$2.56»
        FY2023: $168M ÷ 142.4M shares = $1.18

        EPS more than doubled, rising about 125%. Keep in mind that FY2023 included «$145 million¦$154 million» of litigation charges that did not recur.
    - q: What is the FY2024 working capital ratio? Round to two decimal places.
      a: |
        Working capital ratio = Total current assets / Total current liabilities = 1,616 / 624 = «2.59¦2.31»
    - q: What is FY2024 days sales outstanding?
      a: |
        Using average receivables, which is the usual convention:

        - Average accounts receivable = (471 + 419) / 2 = $445 million
        - Daily sales = 2,684 / 365 = $7.353 million
        - DSO = 445 / 7.353 ≈ **«60.5 days¦65.5 days»**

        If you use the year-end balance instead, DSO is 64.1 days.
    - q: Is revenue growth accelerating?
      a: |
        Yes. Net sales grew «5.5%¦7.5%» in FY2023 (from $2,290 million to $2,417 million) and 11.0% in FY2024 (to $2,684 million), so the growth rate roughly doubled. R&D spending grew faster still, up 15.8% to $322 million, or «12.0%¦14.0%» of sales.
    - q: What is tangible book value at FY2024?
      a: |
        Tangible book value is shareholders' equity less goodwill and intangible assets.

        $2,957 million - $2,208 million = «$749 million¦$794 million»

        This is about twice the prior year's $364 million. Goodwill and intangibles make up 46.7% of total assets, so the balance sheet remains sensitive to impairment.
