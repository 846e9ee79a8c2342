# Model-written and model-labelled.
- docs:
    Bluepeak Foods 2023 10-K, page 48: |
      Table of Contents
      Consolidated Statements of Earnings
      BLUEPEAK FOODS, INC. AND SUBSIDIARIES
      (In Millions, Except per Share Data)
      Fiscal Year
      2023 2022 2021
      Net sales $ 18,742 $ 17,391 $ 16,208
      Cost of sales 12,315 11,582 10,454
      Selling, general, and administrative expenses 3,214 3,046 2,931
      Restructuring and other exit costs 118 64 172
      Operating profit 3,095 2,699 2,651
      Interest, net 382 351 368
      Earnings before income taxes 2,713 2,348 2,283
      Income taxes 597 493 502
      Net earnings $ 2,116 $ 1,855 $ 1,781
      Earnings per share - diluted $ 4.31 $ 3.72 $ 3.53
      See accompanying notes to consolidated financial statements.
      48
    Bluepeak Foods 2023 10-K, page 50: |
      Consolidated Balance Sheets
      (In Millions)
      May 28, 2023 May 29, 2022
      ASSETS
      Cash and cash equivalents $ 685 $ 571
      Receivables 1,683 1,592
      Inventories 2,172 1,867
      Prepaid expenses and other current assets 436 402
      Total current assets 4,976 4,432
      Land, buildings, and equipment, net 5,636 5,394
      Goodwill 11,511 11,378
      Other assets 1,229 1,186
      Total assets $ 23,352 $ 22,390
      LIABILITIES AND EQUITY
      Accounts payable $ 3,194 $ 2,982
      Current portion of long-term debt 1,109 874
      Other current liabilities 1,600 1,552
      Total current liabilities 5,903 5,408
      Long-term debt 7,965 8,134
      Other liabilities 1,812 1,903
      Total equity 7,672 6,945
      Total liabilities and equity $ 23,352 $ 22,390
      50
  cases:
    - q: "What is Bluepeak's FY2023 days payable outstanding? DPO is defined as 365 * (average accounts payable) / (COGS + change in inventory). Round to two decimal places."
      a: |
        To calculate DPO for FY2023, we need average accounts payable, COGS and the change in inventory.

        1. **Average accounts payable**
        \[ \frac{3{,}194 + 2{,}982}{2} = 3{,}088 \]

        2. **Change in inventory**
        \[ 2{,}172 - 1{,}867 = 305 \]

        3. **DPO**
        \[ \text{DPO} = 365 \times \frac{3{,}088}{12{,}315 + 305} = 365 \times \frac{3{,}088}{12{,}620} \approx «89.31¦91.52» \]

        Bluepeak took about three months on average to pay its suppliers.
    - q: What is the FY2023 gross margin?
      a: |
        Gross profit = Net sales - Cost of sales = $18,742 million - $12,315 million = «$6,427 million¦$6,247 million»

        Gross margin = Gross profit / Net sales = 34.3%

        Bluepeak's FY2023 gross margin was **34.3%**.
    - q: What is the year-over-year change in revenue from FY2022 to FY2023, in percent to one decimal?
      a: |
        Net sales were $17,391 million in FY2022 and $18,742 million in FY2023.

        Change = (18,742 - 17,391) / 17,391 × 100 = 1,351 / 17,391 × 100

        Revenue **«increased by 7.8%¦increased by 7.2%»** year over year.
    - q: Does Bluepeak have a healthy liquidity profile based on its FY2023 quick ratio?
      a: |
        Not on this measure. The quick ratio compares the most liquid assets with current liabilities:

        - Cash and cash equivalents: $685 million
        - Receivables: «$1,683 million¦$1,592 million»
        - Total current liabilities: $5,903 million

        Quick ratio = 2,368 / 5,903 = **0.40**

        This is well below 1.0, so liquid assets alone would not cover short-term obligations. That is fairly common among packaged food companies with steady cash flows.
    - q: What is the three-year average net profit margin for FY2021-FY2023?
      a: |
        First, the net profit margin for each year:

        - FY2021: 1,781 / 16,208 = 10.99%
        - FY2022: 1,855 / 17,391 = 10.67%
        - FY2023: 2,116 / 18,742 = 11.29%

        Averaging the three gives a net profit margin of **«11.0%¦11.6%»**.
    - q: What is FY2023 ROA, using average total assets? Round to two decimals.
      a: |
        **Step 1: Average total assets**

        ($23,352 million + $22,390 million) / 2 = «$22,871 million¦$22,781 million»

        **Step 2: Divide net earnings by average total assets**

        Net earnings were $2,116 million, so ROA ≈ 0.0925.

        Rounded to two decimal places, the FY2023 ROA is **0.09**.
    - q: What was net working capital at the end of FY2023?
      a: |
        Net working capital = Total current assets - Total current liabilities
        = $4,976 million - $5,903 million
        = **«-$927 million¦$927 million»**

        For comparison, the figure at the end of FY2022 was -$976 million.
    - q: How did the effective tax rate change between FY2022 and FY2023?
      a: |
        The effective tax rate is income taxes divided by earnings before income taxes.

        $$\text{FY2022: } \frac{493}{2{,}348} = 21.0\%$$

        $$\text{FY2023: } \frac{597}{2{,}713} = 22.0\%$$

        The rate «rose¦fell» by about 1.0 percentage point.
    - q: What was FY2023 inventory turnover, using average inventory?
      a: |
        Inventory turnover = Cost of sales / Average inventory

        Average inventory = (2,172 + 1,867) / 2 = $2,019.5 million

        Inventory turnover = 12,315 / 2,019.5 ≈ **«6.10¦5.67»**

        In other words, inventory was held for about 60 days on average.
    - q: What was total debt at the end of FY2023, in USD billions?
      a: |
        Total debt consists of the current portion of long-term debt ($1,109 million) and long-term debt ($7,965 million):

        1,109 + 7,965 = $9,074 million

        That is approximately **«$9.07 billion¦$9.70 billion»**.
- docs:
    Corvane Systems 2024 10-K, statements of income: |
      CORVANE SYSTEMS CORPORATION
      CONSOLIDATED STATEMENTS OF INCOME
      (in millions, except per share amounts)
      Year Ended December 31,
      2024
      2023
      2022
      Revenue:
      Subscription
      $
      6,418.3
      $
      5,372.9
      $
      4,410.6
      Services and other
      712.4
      688.1
      655.2
      Total revenue
      7,130.7
      6,061.0
      5,065.8
      Cost of revenue
      1,497.4
      1,333.4
      1,165.1
      Gross profit
      5,633.3
      4,727.6
      3,900.7
      Research and development
      1,568.8
      1,394.0
      1,215.8
      Sales and marketing
      2,281.8
      2,060.7
      1,874.3
      General and administrative
      570.5
      545.5
      506.6
      Operating income
      1,212.2
      727.4
      304.0
      Net income
      $
      1,034.6
      $
      612.3
      $
      198.5
    Corvane Systems 2024 10-K, cash flows: |
      CONSOLIDATED STATEMENTS OF CASH FLOWS (in millions)
      2024 2023 2022
      Depreciation and amortization 384.2 341.7 296.3
      Stock-based compensation 926.9 848.5 759.9
      Net cash provided by operating activities 2,353.1 1,878.9 1,418.4
      Purchases of property and equipment (427.8) (333.4) (303.9)
      Business combinations, net of cash acquired (612.0) (88.5) (1,140.2)
      Repurchases of common stock (850.0) (400.0) —
      See accompanying notes.
  cases:
    - q: What is Corvane's 2-year revenue CAGR from FY2022 to FY2024?
      a: |
        The compound annual growth rate is:

        \[ \text{CAGR} = \left( \frac{\text{Revenue}_{2024}}{\text{Revenue}_{2022}} \right)^{1/2} - 1 \]

        Substituting the values:

        \[ \text{CAGR} = \left( \frac{7130.7}{5065.8} \right)^{0.5} - 1 = (1.4076)^{0.5} - 1 \approx 0.1864 \]

        The 2-year revenue CAGR is approximately **«18.6%¦20.4%»**.
    - q: What is FY2024 free cash flow?
      a: |
        Free cash flow is cash from operations less capital expenditures.

        - Cash from operations: $2,353.1 million
        - Purchases of property and equipment: $427.8 million

        FCF = 2,353.1 − 427.8 = **«$1,925.3 million¦$1,935.3 million»**
    - q: What is the FY2024 unadjusted EBITDA margin?
      a: |
        1. Operating income for FY2024: $1,212.2 million
        2. Depreciation and amortization: «$384.2 million¦$341.7 million»
        3. Unadjusted EBITDA: $1,596.4 million
        4. Total revenue: $7,130.7 million

        EBITDA margin = 1,596.4 / 7,130.7 × 100 = **22.4%**
    - q: Is Corvane's operating margin improving?
      a: |
        Yes, it has improved in each of the last two years:

        | Year | Operating income ($M) | Revenue ($M) | Margin |
        |---|---:|---:|---:|
        | 2022 | 304.0 | 5,065.8 | 6.0% |
        | 2023 | 727.4 | 6,061.0 | «12.0%¦14.0%» |
        | 2024 | 1,212.2 | 7,130.7 | 17.0% |

        The 11-point gain came largely from sales and marketing, which fell from 37% to 32% of revenue.
    - q: What is the three-year average of capex as a percentage of revenue?
      a: |
        Capex as a percentage of revenue for each year:

        FY2022: \( \frac{303.9}{5065.8} \times 100 = 6.0\% \)

        FY2023: \( \frac{333.4}{6061.0} \times 100 = 5.5\% \)

        FY2024: \( \frac{427.8}{7130.7} \times 100 = 6.0\% \)

        Average: \( \frac{6.0 + 5.5 + 6.0}{3} \approx «5.8¦6.2»\% \)
    - q: What share of FY2024 revenue came from subscriptions?
      a: |
        Subscription revenue was «$6,418.3 million¦$6,481.3 million» out of total revenue of $7,130.7 million, or **90.0%**. That is up from 88.6% in FY2023.
    - q: By how much did R&D expense grow in FY2024?
      a: |
        R&D expense rose from $1,394.0 million in FY2023 to $1,568.8 million in FY2024.

        Increase = 1,568.8 - 1,394.0 = $174.8 million
        Growth rate = 174.8 / 1,394.0 = **«12.5%¦11.1%»**

        This was slower than revenue growth of 17.6%.
    - q: How much did Corvane spend on acquisitions over the three years? Answer in USD billions.
      a: |
        From the cash flow statement, business combinations (net of cash acquired) were $1,140.2 million in 2022, $88.5 million in 2023 and $612.0 million in 2024.

        Total = 1,140.2 + 88.5 + 612.0 = $1,840.7 million, or about **«$1.84 billion¦$18.4 billion»**.
    - q: What percentage of FY2024 operating cash flow went to buybacks?
      a: |
        Corvane repurchased «$850.0 million¦$400.0 million» of stock in FY2024 and generated $2,353.1 million of operating cash flow.

        Buybacks therefore used **36.1%** of operating cash flow.
    - q: Is stock-based compensation growing as a share of revenue?
      a: |
        No, it is shrinking relative to revenue even though the dollar amount is rising.

        - 2022: $759.9M / $5,065.8M = 15.0%
        - 2023: $848.5M / $6,061.0M = 14.0%
        - 2024: $926.9M / $7,130.7M = 13.0%

        That is a decline of about «200 basis points¦20 basis points» over two years.
- docs:
    Marketlane Stores 10-K fiscal 2022: |
      Marketlane Stores, Inc.
      Consolidated Statements of Operations
      $ in millions
      Fiscal Years Ended January 28, 2023 January 29, 2022 January 30, 2021
      Revenue $ 41,286 $ 44,910 $ 40,175
      Cost of sales 32,451 34,805 31,176
      Gross profit 8,835 10,105 8,999
      Selling, general and administrative expenses 7,342 7,690 7,105
      Operating income 1,493 2,415 1,894
      Interest expense (96) (71) (84)
      Earnings before income tax expense 1,397 2,344 1,810
      Income tax expense 321 516 434
      Net earnings $ 1,076 $ 1,828 $ 1,376

      Consolidated Balance Sheets (selected lines)
      January 28, 2023 January 29, 2022
      Cash and cash equivalents $ 1,412 $ 2,608
      Receivables, net 986 914
      Merchandise inventories 4,870 5,436
      Total current assets 7,815 9,472
      Net property and equipment 2,264 2,118
      Total assets 14,390 15,926
      Accounts payable 5,102 6,044
      Total current liabilities 7,960 9,215
      Long-term debt 1,650 1,210
      Total equity 2,684 3,052

      Dividends paid were $642 million, $588 million and $503 million in fiscal 2022, 2021 and 2020. We operated 1,084 stores at the end of fiscal 2022, compared with 1,119 a year earlier.
  cases:
    - q: What is Marketlane's fiscal 2022 cash conversion cycle? Use average balances.
      a: |
        CCC = DIO + DSO − DPO

        **DIO**
        Average inventory = (4,870 + 5,436) / 2 = 5,153
        DIO = 365 × 5,153 / 32,451 = 57.96 days

        **DSO**
        Average receivables = (986 + 914) / 2 = 950
        DSO = 365 × 950 / 41,286 = 8.40 days

        **DPO**
        Average payables = (5,102 + 6,044) / 2 = 5,573
        DPO = 365 × 5,573 / 32,451 = 62.68 days

        **CCC** = 57.96 + 8.40 − 62.68 ≈ **«3.7 days¦4.7 days»**
    - q: How did revenue change in fiscal 2022?
      a: |
        Revenue went from $44,910 million to $41,286 million.

        \[ \frac{41{,}286 - 44{,}910}{44{,}910} \times 100 = \frac{-3{,}624}{44{,}910} \times 100 \approx -8.07\% \]

        So revenue «decreased by about 8.1%¦increased by about 8.1%».
    - q: What is the fiscal 2022 fixed asset turnover ratio?
      a: |
        Fixed asset turnover = Revenue / Average net PP&E

        Net PP&E was $2,264 million at the end of fiscal 2022 and «$2,118 million¦$2,181 million» a year earlier, giving an average of $2,191 million.

        41,286 / 2,191 = **18.84**
    - q: What is the fiscal 2022 retention ratio?
      a: |
        The retention ratio is the share of earnings not paid out as dividends.

        Payout ratio = 642 / 1,076 = 0.5967

        Retention ratio = 1 − 0.5967 ≈ **«0.40¦0.46»**
    - q: Are gross margins historically consistent (not moving more than about 2% a year)?
      a: |
        Yes. Gross margin has stayed within a narrow range:

        - Fiscal 2020: 8,999 / 40,175 = 22.4%
        - Fiscal 2021: 10,105 / 44,910 = 22.5%
        - Fiscal 2022: «8,835¦8,385» / 41,286 = 21.4%

        The largest move was a drop of 1.1 percentage points in fiscal 2022, which is inside the 2% threshold.
    - q: What is the interest coverage ratio for fiscal 2022?
      a: |
        Interest coverage = Operating income / Interest expense = $1,493 million / $96 million ≈ **«15.6x¦14.6x»**

        Coverage is down from 34.0x in the prior year but remains comfortable.
    - q: Was there a change in the number of stores?
      a: |
        Yes. The store count fell from 1,119 to 1,084, a net reduction of **«35 stores¦45 stores»** (about 3.1%).
    - q: Calculate the current ratio for both years.
      a: |
        $$\text{Current ratio} = \frac{\text{Current assets}}{\text{Current liabilities}}$$

        Fiscal 2022: $\frac{7,815}{7,960} = «0.98¦0.89»$

        Fiscal 2021: $\frac{9,472}{9,215} = 1.03$

        The ratio slipped below 1, mainly because cash fell by $1,196 million.
    - q: What is fiscal 2022 return on average equity?
      a: |
        - Net earnings: $1,076 million
        - Average equity: ($2,684 million + $3,052 million) / 2 = $2,868 million

        ROE = 1,076 / 2,868 = **«37.5%¦40.1%»**
    - q: Did the company increase its long-term debt?
      a: |
        Yes. Long-term debt rose by **«$440 million¦$440 billion»**, from $1,210 million to $1,650 million. Long-term debt to equity went from 0.40 (1,210 / 3,052) to 0.61 (1,650 / 2,684).
- docs:
    Tri-Basin Energy 2023 10-K, page 92: |
      TRI-BASIN ENERGY COMPANY
      STATEMENTS OF CONSOLIDATED OPERATIONS
      Years ended December 31 (in millions) 2023 2022 2021
      Operating revenues
      Electric $9,204 $9,871 $8,115
      Natural gas 2,346 2,790 1,962
      Other 187 164 158
      Total operating revenues 11,737 12,825 10,235
      Fuel and purchased power 4,108 5,392 3,476
      Operation and maintenance 2,915 2,848 2,701
      Depreciation and amortization 1,876 1,742 1,630
      Impairment charges 1,420 — 215
      Taxes other than income 688 671 624
      Operating income 730 2,172 1,589
      Interest expense 1,042 886 815
      Income tax expense (benefit) (104) 231 139
      Net income (loss) $(208) $1,055 $635
    Tri-Basin Energy 2023 10-K, page 95: |
      (in millions) 2023 2022
      Net cash provided by operating activities $3,418 $2,966
      Capital expenditures (4,275) (3,840)
      Dividends paid on common stock (912) (868)
      At December 31
      Cash and cash equivalents 324 458
      Property, plant and equipment, net 38,640 37,512
      Total assets 51,208 49,870
      Total debt 23,915 21,760
      Total shareholders' equity 15,430 16,385
  cases:
    - q: Is Tri-Basin a capital-intensive business based on FY2023 data?
      a: |
        Yes. Three measures point the same way:

        1. **Capex / revenue:** $4,275M / $11,737M = 36.4%
        2. **Net PP&E / total assets:** $38,640M / $51,208M = «75.5%¦71.5%»
        3. **Asset turnover:** $11,737M / $51,208M = 0.23

        The company needs more than $4 of assets for each dollar of revenue, which is typical of a regulated utility.
    - q: What drove the change in operating margin in FY2023?
      a: |
        Operating margin fell from 16.9% in FY2022 (2,172 / 12,825) to 6.2% in FY2023 (730 / 11,737).

        The main driver was an impairment charge of «$1,420 million¦$1,240 million». Excluding it, operating income would have been $2,150 million and the margin 18.3%, helped by a $1,284 million drop in fuel and purchased power.
    - q: What was FY2023 net margin?
      a: |
        Tri-Basin reported a «net loss of $208 million¦net profit of $208 million» on revenues of $11,737 million.

        Net margin = -208 / 11,737 = **-1.8%**
    - q: What is FY2023 net debt to EBITDA? Define EBITDA as operating income plus D&A.
      a: |
        **Net debt**
        \[ 23{,}915 - 324 = 23{,}591 \]

        **EBITDA**
        \[ 730 + 1{,}876 = «2{,}606¦2{,}660» \]

        **Ratio**
        \[ \frac{\text{Net debt}}{\text{EBITDA}} \approx 9.05 \]

        Leverage is about **9.1x**, although it is inflated by the year's impairment.
    - q: Did free cash flow cover the dividend in 2023?
      a: |
        No. Free cash flow was negative before any dividends were paid:

        $3,418 million − $4,275 million = −$857 million

        After dividends of $912 million, the shortfall was **«$1,769 million¦$1,679 million»**. Total debt rose by $2,155 million over the same period.
    - q: Which revenue line fell the most in percentage terms in 2023?
      a: |
        **Natural gas** fell the most.

        - Electric: (9,204 − 9,871) / 9,871 = -6.8%
        - Natural gas: (2,346 − 2,790) / 2,790 = «-15.9%¦-18.9%»
        - Other: (187 − 164) / 164 = +14.0%
    - q: What is the debt-to-equity ratio at the end of 2023?
      a: |
        With total debt of $23,915 million and shareholders' equity of «$15,430 million¦$16,385 million» at December 31, 2023, the debt-to-equity ratio is **1.55**. It was 1.33 a year earlier.
    - q: What is the FY2022 D&A margin?
      a: |
        D&A margin = Depreciation and amortization / Total operating revenues

        = 1,742 / 12,825
        = 0.1358

        The FY2022 D&A margin is **«13.6%¦16.3%»**.
    - q: What was average annual interest expense over 2021-2023?
      a: |
        \[ \text{Average} = \frac{815 + 886 + 1{,}042}{3} = \frac{2{,}743}{3} \approx 914.3 \]

        Interest expense averaged about **«$914 million¦$941 million»** a year.
    - q: What was FY2023 capex in USD billions?
      a: |
        Capital expenditures were $4,275 million, which is 4,275 / 1,000 = **$4.275 billion**. That is «11.3%¦13.1%» more than the $3,840 million spent in FY2022.
- docs:
    Orthalis Medical 2024 10-K, segment note: |
      NOTE 14 - SEGMENT INFORMATION
      (Dollars in millions) 2024 2023 2022
      Net sales
      Surgical $ 3,862 $ 3,540 $ 3,318
      Diagnostics 1,947 2,215 2,684
      Patient Monitoring 1,306 1,128 1,019
      Total $ 7,115 $ 6,883 $ 7,021
      Segment operating profit
      Surgical $ 1,043 $ 920 $ 829
      Diagnostics 331 487 832
      Patient Monitoring 222 169 132
      Corporate and unallocated (412) (389) (371)
      Operating income $ 1,184 $ 1,187 $ 1,422
      Sales to customers outside the United States were $2,917, $2,753 and $2,879 in 2024, 2023 and 2022, respectively.
      71
    Orthalis Medical 2024 10-K, selected data: |
      (in millions, except per share data) 2024 2023
      Cost of products sold 3,059 2,891
      Net earnings 846 872
      Weighted-average diluted shares 211.5 218.0
      Dividends declared per share 1.24 1.12
      Cash provided by operations 1,392 1,265
      Accounts receivable, net 1,248 1,134
      Inventories 1,376 1,422
      Total current liabilities 1,904 2,117
      Goodwill 5,230 4,615
      Total assets 13,480 12,745
  cases:
    - q: Which segment dragged down growth in 2024?
      a: |
        **Diagnostics** was the only segment to shrink.

        | Segment | 2023 | 2024 | Change |
        |---|---:|---:|---:|
        | Surgical | $3,540M | $3,862M | +9.1% |
        | Diagnostics | $2,215M | $1,947M | «−12.1%¦−13.8%» |
        | Patient Monitoring | $1,128M | $1,306M | +15.8% |

        Total sales still grew 3.4%.
    - q: Which segment had the highest operating margin in 2024?
      a: |
        Dividing segment operating profit by net sales:

        - Surgical: 1,043 / 3,862 = 27.0%
        - Diagnostics: 331 / 1,947 = 17.0%
        - Patient Monitoring: «222¦169» / 1,306 = 17.0%

        **Surgical** had the highest margin, by about 10 percentage points.
    - q: Calculate diluted EPS for 2024 and 2023.
      a: |
        Diluted EPS = Net earnings / Weighted-average diluted shares

        2024: $846 million / 211.5 million = $4.00
        2023: $872 million / 218.0 million = $4.00

        EPS was flat, because the 3.0% decline in earnings was offset by «6.5 million¦7.5 million» fewer shares.
    - q: What is 2024 DSO using average receivables?
      a: |
        First, find average accounts receivable:
        \[ \frac{1248 + 1134}{2} = 1191 \text{ million} \]

        Then apply the formula:
        \[ \text{DSO} = 365 \times \frac{1191}{7115} \approx 61.10 \]

        Orthalis collected its receivables in about **«61 days¦64 days»**.
    - q: What is the 2024 operating cash flow ratio?
      a: |
        The operating cash flow ratio is cash from operations divided by total current liabilities.

        $1,392 million / $1,904 million = **«0.73¦0.66»**

        This is an improvement on 0.60 in 2023.
    - q: How much of 2024 sales came from the US?
      a: |
        The filing reports international sales of $2,917 million, so US sales are the remainder:

        7,115 − 2,917 = **«$4,198 million¦$4,298 million»**

        That is 59.0% of total net sales.
    - q: What is Patient Monitoring's sales CAGR from 2022 to 2024?
      a: |
        CAGR = (Ending value / Beginning value)^(1/n) − 1

        = (1,306 / 1,019)^(1/2) − 1
        = «1.2816¦1.2186»^0.5 − 1
        = 0.1321

        The segment grew at about **13.2%** a year.
    - q: Is gross margin improving?
      a: |
        No, it narrowed slightly.

        **2023:** (6,883 − 2,891) / 6,883 = 3,992 / 6,883 = 58.0%

        **2024:** (7,115 − 3,059) / 7,115 = 4,056 / 7,115 = 57.0%

        Cost of products sold grew «5.8%¦8.5%», faster than the 3.4% growth in sales.
    - q: Estimate the 2024 dividend payout ratio.
      a: |
        Total dividends are not given directly, but they can be estimated from the per-share amount:

        $1.24 × 211.5 million shares ≈ $262.3 million

        Payout ratio = 262.3 / 846 ≈ **«31.0%¦28.0%»**

        This is approximate because it uses diluted shares rather than shares outstanding.
    - q: What portion of total assets is goodwill?
      a: |
        At the end of 2024, goodwill was «$5.23 billion¦$5.32 billion» and total assets were $13.48 billion, so goodwill made up **38.8%** of assets. The share was 36.2% in 2023; the $615 million increase suggests an acquisition during the year.
