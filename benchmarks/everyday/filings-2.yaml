# Model-written and model-labelled.
- docs:
    Nerith Semiconductor 2023 10-K, page 61: |
      Nerith Semiconductor Corporation
      Consolidated Statements of Operations
      Year Ended
      December 30,
      2023
      December 31,
      2022
      December 25,
      2021
      (In millions, except per share amounts)
      Net revenue
      $
      7,436
      $
      8,921
      $
      6,584
      Cost of sales
      3,941
      4,193
      3,358
      Gross profit
      3,495
      4,728
      3,226
      Research and development
      1,710
      1,561
      1,218
      Marketing, general and administrative
      744
      803
      626
      Operating income
      1,041
      2,364
      1,382
      Interest expense
      (73)
      (58)
      (34)
      Income tax provision (benefit)
      (86)
      323
      175
      Net income
      $
      1,054
      $
      1,983
      $
      1,173
    Nerith Semiconductor 2023 10-K, page 63: |
      Consolidated Balance Sheets
      (In millions)
      2023
      2022
      Cash and cash equivalents
      $
      1,872
      $
      2,240
      Short-term investments
      955
      610
      Accounts receivable, net
      1,138
      1,407
      Inventories
      1,829
      1,315
      Prepaid expenses
      266
      231
      Total current assets
      6,060
      5,803
      Total assets
      $
      14,318
      $
      13,652
      Accounts payable
      $
      702
      $
      936
      Total current liabilities
      1,964
      2,275
      Long-term debt, net
      1,745
      1,741
      Total stockholders' equity
      9,806
      8,890
  cases:
    - q: Is inventory building up at Nerith as of FY2023?
      a: |
        Yes. Inventories increased «39.1%¦28.1%» to $1,829 million even as revenue fell 16.6%.

        Days of inventory on hand (year-end inventory / cost of sales × 365):

        * FY2022: 1,315 / 4,193 × 365 = 114.5 days
        * FY2023: 1,829 / 3,941 × 365 = «169.4 days¦159.4 days»

        That is about 55 more days of stock, which raises the risk of write-downs if demand does not recover.
    - q: Calculate the FY2023 quick ratio.
      a: |
        The quick ratio includes only the most liquid assets:

        $$
        \text{Quick ratio} = \frac{\text{Cash} + \text{Short-term investments} + \text{Receivables}}{\text{Current liabilities}}
        $$

        $$
        = \frac{1,872 + 955 + 1,138}{1,964} = \frac{3,965}{1,964} \approx «2.02¦2.20»
        $$

        Nerith has roughly $2 of liquid assets for every $1 of current liabilities, which is a strong position.
    - q: What was the effective tax rate in FY2023 and how does it compare with FY2022?
      a: |
        Pre-tax income is not shown, so I derive it as operating income less interest expense.

        FY2023: 1,041 - 73 = $968 million. With a tax benefit of $86 million, the rate is -86 / 968 = «-8.9%¦8.9%».

        FY2022: 2,364 - 58 = $2,306 million. With a provision of «$323 million¦$175 million», the rate is 323 / 2,306 = 14.0%.

        The effective rate dropped by 22.9 percentage points.
    - q: What is the FY2021-FY2023 average operating margin?
      a: |
        The three-year average operating margin is «20.5%¦22.5%».

        The yearly margins were 21.0% in FY2021 ($1,382M on $6,584M), 26.5% in FY2022 ($2,364M on $8,921M) and 14.0% in FY2023 ($1,041M on $7,436M). The wide range reflects how cyclical the business is.
    - q: What is Nerith's FY2023 DPO? Use 365 * average accounts payable / (COGS + change in inventory).
      a: |
        Given:
        Accounts payable FY2022 = $936 million
        Accounts payable FY2023 = $702 million
        COGS FY2023 = «$3,941 million¦$4,193 million»
        Inventory FY2022 = $1,315 million
        Inventory FY2023 = $1,829 million

        DPO = 365 * ((936 + 702) / 2) / (3,941 + (1,829 - 1,315))
        DPO = 365 * 819 / 4,455
        DPO = 298,935 / 4,455
        DPO = «67.10¦75.85»
    - q: Break down FY2023 ROE using DuPont analysis, on year-end balances.
      a: |
        ## DuPont decomposition (FY2023)

        | Component | Calculation | Result |
        |---|---|---|
        | Net margin | 1,054 ÷ 7,436 | 14.17% |
        | Asset turnover | 7,436 ÷ 14,318 | «0.519¦0.591» |
        | Equity multiplier | 14,318 ÷ 9,806 | 1.460 |

        **ROE = 14.17% × 0.519 × 1.460 ≈ «10.7%¦12.7%»**

        This is less than half of the FY2022 figure of 22.3%. Lower margins and slower asset turnover explain most of the drop, as leverage changed little.
    - q: Does Nerith have a net cash position?
      a: |
        Yes. Cash ($1,872 million) plus short-term investments ($955 million) totals $2,827 million, against long-term debt of $1,745 million. That leaves net cash of **«$1,082 million¦$1,182 million»**, or about $1.1 billion.
    - q: How much did Nerith spend on R&D in FY2023?
      a: |
        Nerith spent «$1.71 billion¦$1.56 billion» on research and development in FY2023, equal to 23% of net revenue.
- docs:
    Dunmarrow Rail 2019 10-K: |
      CONSOLIDATED STATEMENTS OF INCOME
      Dunmarrow Rail Corporation and Subsidiary Companies
      Millions, Except Per Share Amounts,
      for the Years Ended December 31, 2019 2018 2017 2016
      Freight revenues $ 10,284 $ 10,655 $ 9,812 $ 9,170
      Other revenues 716 689 640 598
      Total operating revenues 11,000 11,344 10,452 9,768
      Compensation and benefits 2,376 2,561 2,498 2,415
      Fuel 1,023 1,270 951 742
      Depreciation 1,144 1,102 1,058 1,019
      Purchased services and other 2,233 2,274 2,161 2,105
      Total operating expenses 6,776 7,207 6,668 6,281
      Operating income 4,224 4,137 3,784 3,487
      Interest expense (528) (441) (365) (349)
      Net income $ 2,827 $ 2,846 $ 2,154 $ 1,961
      Dividends declared per share $ 3.48 $ 2.90 $ 2.36 $ 2.15
      Cash provided by operating activities 4,310 4,268 3,577 3,492
      Capital investments (1,727) (1,716) (1,630) (1,754)
      Common share repurchases (2,650) (3,900) (1,985) (1,510)
      Dividends paid (1,131) (1,001) (861) (817)
  cases:
    - q: What is Dunmarrow's FY2019 operating ratio, and did it improve?
      a: |
        For railroads, the operating ratio is operating expenses divided by operating revenues, and lower is better.

        - **2019:** $6,776 / $11,000 = **«61.6%¦65.9%»**
        - **2018:** $7,207 / $11,344 = **63.5%**

        It improved by about «190 basis points¦290 basis points». Revenue declined 3.0%, but expenses declined faster (6.0%), led by a $247 million reduction in fuel.
    - q: What is the 3-year CAGR in dividends per share from FY2016 to FY2019?
      a: |
        Dividends per share grew from $2.15 in 2016 to «$3.48¦$3.84» in 2019.

        \[ \text{CAGR} = \left(\frac{3.48}{2.15}\right)^{1/3} - 1 = (1.6186)^{0.3333} - 1 \approx 0.174 \]

        The dividend compounded at roughly **«17.4%¦20.6%» per year**.
    - q: Did shareholder returns exceed free cash flow in FY2019?
      a: |
        Yes, by a wide margin.

        1. Free cash flow: $4,310M − $1,727M = $2,583M
        2. Cash returned: $2,650M in buybacks + $1,131M in dividends = «$3,781M¦$3,871M»
        3. Excess: $3,781M − $2,583M = $1,198M

        Dunmarrow paid out 146% of its free cash flow. The «20% rise¦20% drop» in interest expense suggests the difference was financed with debt.
    - q: What is the FY2017-FY2019 3 year average unadjusted EBITDA margin?
      a: |
        I'll add depreciation back to operating income for each year, then divide by revenue.

        **FY2017**
        EBITDA = 3,784 + 1,058 = 4,842
        Margin = 4,842 / 10,452 = 46.33%

        **FY2018**
        EBITDA = 4,137 + 1,102 = «5,239¦5,329»
        Margin = 5,239 / 11,344 = 46.18%

        **FY2019**
        EBITDA = 4,224 + 1,144 = 5,368
        Margin = 5,368 / 11,000 = 48.80%

        **Average** = (46.33% + 46.18% + 48.80%) / 3 = 141.31% / 3 = **«47.1%¦48.1%»**
    - q: What is the FY2019 times interest earned ratio?
      a: |
        Operating income of $4,224 million divided by interest expense of $528 million gives a times interest earned ratio of «8.0x¦9.6x», compared with 9.4x in 2018.
    - q: What was FY2018 capex in USD millions?
      a: |
        FY2018 capital expenditure, shown as "Capital investments" in the cash flow data, was **«$1,716 million¦$1,727 million»**.
    - q: If fuel had cost 10% more in FY2019, what would operating income have been?
      a: |
        A 10% increase on fuel expense of $1,023 million adds $102.3 million of cost. Holding everything else constant:

        $4,224 million − $102.3 million = «$4,121.7 million¦$4,112.7 million»

        That would be a 2.4% reduction. In practice, fuel surcharges would probably recover part of it.
- docs:
    Pellam Foods 10-K, fiscal 2020: |
      Consolidated Statements of Earnings
      PELLAM FOODS, INC. AND SUBSIDIARIES
      (In Millions, Except per Share Data)
      Fiscal Year
      2020
      2019
      Net sales
      $ 9,318.6
      $ 8,874.2
      Cost of sales
      6,150.3
      5,927.9
      Selling, general, and administrative expenses
      1,684.7
      1,602.5
      Restructuring and impairment costs
      21.4
      188.3
      Operating profit
      1,462.2
      1,155.5
      Interest, net
      246.8
      279.1
      Income taxes
      255.2
      192.8
      Net earnings, including noncontrolling interests
      960.2
      683.6
      Net earnings attributable to noncontrolling interests
      14.9
      12.1
      Net earnings attributable to Pellam Foods
      $ 945.3
      $ 671.5
      Consolidated Balance Sheets
      May 31, 2020
      May 26, 2019
      Cash and cash equivalents
      $ 812.5
      $ 236.4
      Receivables
      851.0
      889.6
      Inventories
      764.8
      826.2
      Total current assets
      2,428.3
      1,952.2
      Total assets
      16,240.9
      15,871.3
      Accounts payable
      1,698.4
      1,502.0
      Total current liabilities
      3,905.7
      3,716.8
      Fiscal 2020 consisted of 53 weeks and fiscal 2019 of 52 weeks.
  cases:
    - q: What is Pellam's FY2020 gross margin?
      a: |
        Gross profit isn't listed separately, so it has to be calculated:

        Gross profit = $9,318.6 − $6,150.3 = «$3,168.3 million¦$3,186.3 million»

        Gross margin = $3,168.3 ÷ $9,318.6 = **34.0%**

        This compares with «33.2%¦35.2%» in fiscal 2019.
    - q: What is FY2020 net income attributable to shareholders?
      a: |
        Net earnings attributable to Pellam Foods were «$945.3 million¦$960.2 million» in fiscal 2020. This excludes $14.9 million attributable to noncontrolling interests.
    - q: What was sales growth in FY2020, adjusting for the extra week?
      a: |
        Reported growth was (9,318.6 / 8,874.2) − 1 = 5.0%.

        To put both years on a 52-week basis, I assume sales were spread evenly:

        9,318.6 × 52 / 53 = «$9,142.8 million¦$9,124.8 million»

        Adjusted growth = (9,142.8 / 8,874.2) − 1 ≈ **«3.0%¦3.9%»**

        The 53rd week therefore contributed about 2 points of growth. This is an estimate, since the filing excerpt doesn't give that week's actual sales.
    - q: What is Pellam's FY2020 net working capital?
      a: |
        Net working capital = total current assets - total current liabilities = $2,428.3 million - $3,905.7 million = «-$1,477.4 million¦$1,477.4 million».

        The deficit narrowed from $1,764.6 million in the prior year, largely because cash increased by $576.1 million.
    - q: Compute the FY2020 cash conversion cycle with average balances. Use COGS for both DIO and DPO.
      a: |
        **Averages (in millions)**
        - Inventory: \( (764.8 + 826.2)/2 = 795.5 \)
        - Receivables: \( (851.0 + 889.6)/2 = 870.3 \)
        - Payables: \( (1,698.4 + 1,502.0)/2 = 1,600.2 \)

        **Days**
        - \( DIO = 365 \times 795.5 / 6,150.3 = 47.21 \)
        - \( DSO = 365 \times 870.3 / 9,318.6 = «34.09¦39.04» \)
        - \( DPO = 365 \times 1,600.2 / 6,150.3 = 94.97 \)

        **Result**
        \( CCC = 47.21 + 34.09 - 94.97 = -13.67 \)

        The cash conversion cycle is **«-13.67 days¦13.67 days»**. In effect, Pellam is paid by its customers about two weeks before it pays its suppliers.
    - q: How much of the rise in operating profit came from lower restructuring costs?
      a: |
        A little over half. Operating profit increased by $306.7 million, and restructuring and impairment costs fell by «$166.9 million¦$209.7 million» (from $188.3 million to $21.4 million), so they explain 166.9 / 306.7 = 54% of the gain. Excluding these costs, operating profit grew «10.4%¦14.0%», from $1,343.8 million to $1,483.6 million.
    - q: What is the FY2020 asset turnover ratio? Round to two decimal places.
      a: |
        Asset turnover = Net sales / Average total assets
        = 9,318.6 / [(16,240.9 + 15,871.3) / 2]
        = 9,318.6 / 16,056.1
        = «0.58¦0.68»
- docs:
    Yarrowgate Bancorp 2023 10-K: |
      Yarrowgate Bancorp
      Selected Financial Data
      (dollars in millions, except per share data) 2023 2022 % Change
      Interest income $ 6,842 $ 4,615 48 %
      Interest expense 2,791 733 281
      Net interest income 4,051 3,882 4
      Noninterest income 1,489 1,576 (6)
      Provision for credit losses 512 284 80
      Noninterest expense 3,324 3,057 9
      Income tax expense 358 466 (23)
      Net income $ 1,346 $ 1,651 (18)
      Average earning assets $ 126,600 $ 123,240 3
      Total loans 94,318 91,702 3
      Allowance for credit losses 1,603 1,376 16
      Total deposits 109,672 114,530 (4)
      Common shareholders' equity 12,480 11,325 10
      Common shares outstanding (millions) 416.0 423.5 (2)
      Common equity tier 1 ratio 10.6 % 9.8 %
  cases:
    - q: Are Yarrowgate's gross margins consistent? If gross margin isn't a relevant metric, say so and explain why.
      a: |
        Gross margin isn't a meaningful metric for a bank, which has no cost of goods sold. Net interest margin (NIM) is the closest equivalent:

        - 2023: $4,051M / $126,600M = «3.20%¦3.40%»
        - 2022: $3,882M / $123,240M = 3.15%

        NIM was stable, widening by just 5 basis points even though interest expense nearly quadrupled.
    - q: What is the FY2023 efficiency ratio?
      a: |
        The efficiency ratio is noninterest expense divided by total revenue.

        Total revenue = 4,051 + 1,489 = $5,540 million

        Efficiency ratio = 3,324 / 5,540 = **«60.0%¦66.0%»**

        That is worse than 56.0% in 2022, as expenses rose 9% while revenue rose only «1.5%¦4.5%».
    - q: If Yarrowgate liquidated at book value at the end of 2023, how much would each shareholder get per share?
      a: |
        Shareholders would receive about «$30.00 per share¦$26.74 per share», calculated as common equity of $12,480 million divided by 416.0 million shares outstanding. Actual proceeds would likely be lower, since loans rarely fetch their carrying value in a forced sale.
    - q: How did the loan-to-deposit ratio change?
      a: |
        It increased from 80.1% to 86.0%.

        2022: 91,702 ÷ 114,530 = 0.801
        2023: 94,318 ÷ 109,672 = 0.860

        Loans grew by $2.6 billion while deposits «shrank by $4.9 billion¦grew by $4.9 billion», leaving the bank with a thinner funding cushion.
    - q: Why did net income fall in 2023?
      a: |
        Net income fell $305 million, or 18%, to $1,346 million. The bridge is as follows:

        | Item | Effect on net income |
        |---|---:|
        | Higher net interest income | +$169M |
        | Lower noninterest income | -$87M |
        | Higher provision | «-$228M¦-$282M» |
        | Higher noninterest expense | -$267M |
        | Lower taxes | «+$108M¦-$108M» |
        | **Total** | **-$305M** |

        Rising operating costs and credit provisions were the main causes.
    - q: What is the CET1 ratio and how did it move?
      a: |
        The common equity tier 1 ratio was «10.6%¦11.6%» at the end of 2023, up 80 basis points from 9.8%.
    - q: What is the allowance coverage of total loans?
      a: |
        $\text{Coverage} = \dfrac{1{,}603}{94{,}318} \approx «1.70\%¦1.07\%»$

        A year earlier it was $\dfrac{1{,}376}{91{,}702} \approx 1.50\%$, so the bank has built reserves faster than it has grown loans.
- docs:
    Skelder Energy 2022 10-K, cash flows: |
      SKELDER ENERGY CORP.
      STATEMENT OF CONSOLIDATED CASH FLOWS
      For the years ended December 31 (in millions)
      2022
      2021
      2020
      Net income (loss)
      3,184
      906
      (2,451)
      Depreciation, depletion and amortization
      1,722
      1,648
      1,893
      Impairments
      45
      112
      2,076
      Changes in working capital and other
      389
      214
      (297)
      Net cash provided by operating activities
      5,340
      2,880
      1,221
      Additions to property, plant and equipment
      (2,136)
      (1,397)
      (1,585)
      Proceeds from asset sales
      178
      463
      92
      Net cash used in investing activities
      (1,958)
      (934)
      (1,493)
      Net borrowings (repayments)
      (1,250)
      (820)
      640
      Dividends paid
      (796)
      (318)
      (305)
      Share repurchases
      (900)
      —
      —
      Net cash provided by (used in) financing activities
      (2,946)
      (1,138)
      335
      Net increase in cash
      436
      808
      63
      Cash at end of year
      1,919
      1,483
      675
    Skelder Energy 2022 10-K, operating data: |
      2022 2021 2020
      Sales and other operating revenues (in millions) $ 10,512 $ 6,833 $ 4,190
      Production (million barrels of oil equivalent) 146 139 151
      Proved reserves (million barrels of oil equivalent) 1,606 1,473 1,388
  cases:
    - q: What was cumulative free cash flow over FY2020-FY2022?
      a: |
        Free cash flow is operating cash flow minus capital spending.

        2020: $1,221 - $1,585 = «-$364 million¦$364 million»
        2021: $2,880 - $1,397 = $1,483 million
        2022: $5,340 - $2,136 = $3,204 million

        Cumulative: -364 + 1,483 + 3,204 = **«$4,323 million¦$5,051 million»**
    - q: What is Skelder's reserve life at FY2022?
      a: |
        At the 2022 production rate, proved reserves would last **«11.0 years¦11.6 years»** (1,606 million boe ÷ 146 million boe per year), up slightly from 10.6 years in 2021.
    - q: Was FY2022 revenue growth driven by price or by volume?
      a: |
        Overwhelmingly by price.

        Revenue increased 53.8% ($6,833 million → $10,512 million), whereas production increased only «5.0%¦7.0%» (139 → 146 million boe).

        Revenue per barrel of oil equivalent:
        - 2021: 6,833 / 139 = $49.16
        - 2022: 10,512 / 146 = «$72.00¦$75.63»

        This implies that realized prices rose by approximately 46%.
    - q: What is FY2022 D&A as a percent of revenue?
      a: |
        According to the cash flow statement, depreciation, depletion and amortization was $1,722 million in FY2022. Revenue was $10,512 million.

        (1,722 / 10,512) x 100 = 16.38%

        So the D&A margin is about «16.4%¦14.6%».
    - q: How did Skelder use its operating cash flow in FY2022?
      a: |
        Of the $5.34 billion generated from operations:

        - **$2.14 billion (40%)** was reinvested in the business
        - **$1.70 billion («32%¦42%»)** went to shareholders, through $796 million of dividends and $900 million of buybacks
        - **«$1.25 billion¦$1.52 billion» (23%)** repaid debt

        The remaining $258 million, together with $178 million from asset sales, lifted the cash balance by $436 million.
    - q: Would Skelder have been profitable in FY2020 without the impairment?
      a: |
        No. Adding back the «$2,076 million¦$2,706 million» impairment to the $2,451 million net loss still leaves a «loss of $375 million¦profit of $375 million», before considering any tax effect.
    - q: What is the FY2022 dividend payout ratio? Round to two decimal places.
      a: |
        Dividend payout ratio = total cash dividends paid / net income

        = $796 million / $3,184 million

        = «0.25¦0.35»

        Skelder paid out a quarter of its earnings as dividends, compared with 35% in FY2021.
- docs:
    Lumeris Vale Media 2024 10-K: |
      LUMERIS VALE MEDIA, INC.
      Item 7. Results of Operations (in millions, except percentages)
      Year Ended December 31,
      2024 2023 2022
      Streaming revenue $ 2,946 $ 2,182 $ 1,504
      Linear networks revenue 4,118 4,627 5,085
      Studio revenue 1,533 1,290 1,716
      Eliminations (412) (355) (398)
      Total revenues $ 8,185 $ 7,744 $ 7,907
      Segment operating income (loss):
      Streaming $ 88 $ (415) $ (872)
      Linear networks 1,235 1,527 1,831
      Studio 169 77 223
      Average paid subscribers 27.9 23.1 17.4
      Note 9. Debt
      Scheduled maturities of long-term debt at December 31, 2024 are as follows (in millions):
      2025 $ 450
      2026 725
      2027 1,100
      2028 —
      2029 600
      Thereafter 3,375
      Total $ 6,250
      The weighted average interest rate was 5.2%. We had $1,500 million available under our revolving credit facility and cash of $940 million.
  cases:
    - q: Is streaming growth offsetting the linear decline in FY2024?
      a: |
        **On revenue, yes.** Streaming added $764 million (+35%), while linear networks lost «$509 million¦$590 million» (-11%), for a net gain of $255 million.

        **On profit, also yes.** Streaming swung from a $415 million loss to an $88 million profit, an improvement of «$503 million¦$327 million», which exceeded the $292 million drop at linear.

        However, streaming's margin is only 3.0%, versus 30.0% for linear, so further cord-cutting will be harder to offset once the easy loss reductions are over.
    - q: What is FY2024 monthly streaming revenue per subscriber?
      a: |
        Annual revenue per subscriber = $2,946 million / 27.9 million = $105.59

        Monthly = $105.59 / 12 = **«$8.80¦$8.08»**

        The equivalent figure for 2023 was $7.87.
    - q: How much debt matures in the next three years, and can it be covered?
      a: |
        Maturities for 2025 through 2027 total «$2,275 million¦$2,875 million» ($450 + $725 + $1,100), which is 36.4% of the $6,250 million outstanding.

        Available liquidity is $2,440 million, consisting of $940 million in cash and a «$1.5 billion¦$1.5 million» revolver. That covers the maturities 1.07 times before counting any future cash flow.
    - q: Estimate annual interest expense.
      a: |
        Interest expense isn't given in the excerpt, but it can be approximated:

        \[ \$6{,}250 \text{ million} \times 5.2\% = «\$325 \text{ million}¦\$352 \text{ million}» \]

        The reported figure may differ because of fee amortization and changes in debt during the year.
    - q: What is the 2-year total revenue CAGR to FY2024?
      a: |
        Revenue was $7,907 million in FY2022 and $8,185 million in FY2024.

        Ratio: 8,185 / 7,907 = 1.03516
        Square root: 1.01743
        Subtract 1: 0.01743

        The CAGR is approximately «1.7%¦3.5%». Revenue dipped 2.1% in 2023 before growing 5.7% in 2024.
    - q: Which segment had the lowest operating income in FY2023?
      a: |
        Streaming, with an «operating loss of $415 million¦operating loss of $872 million». Studio earned $77 million and linear networks earned $1,527 million.
    - q: What share of FY2024 segment profit comes from linear networks?
      a: |
        Total segment operating income is 88 + 1,235 + 169 = $1,492 million. Linear networks contributed 1,235 / 1,492, or «82.8%¦87.2%», despite making up only about half of consolidated revenue.
- docs:
    Orrinfield Homes 2018 10-K: |
      ORRINFIELD HOMES, INC.
      CONSOLIDATED BALANCE SHEETS
      September 30,
      2018
      2017
      (In millions)
      ASSETS
      Cash and cash equivalents
      $
      584.3
      $
      471.9
      Inventories:
      Construction in progress and finished homes
      2,206.8
      1,931.4
      Residential land and lots
      2,473.2
      2,188.6
      Total inventory
      4,680.0
      4,120.0
      Property and equipment, net
      142.7
      126.5
      Other assets
      493.0
      451.6
      Total assets
      $
      5,900.0
      $
      5,170.0
      LIABILITIES
      Accounts payable
      $
      318.5
      $
      274.1
      Accrued expenses
      541.5
      489.9
      Notes payable
      1,764.0
      1,690.0
      Total liabilities
      2,624.0
      2,454.0
      Total equity
      3,276.0
      2,716.0
      CONSOLIDATED STATEMENTS OF OPERATIONS
      Year Ended September 30,
      2018
      2017
      Home sales revenues
      $
      6,412.5
      $
      5,508.0
      Cost of sales
      5,033.8
      4,395.4
      Selling, general and administrative expense
      609.2
      545.3
      Income before income taxes
      769.5
      567.3
      Income tax expense
      192.4
      198.6
      Net income
      $
      577.1
      $
      368.7
      Homes closed (units)
      17,100
      15,300
  cases:
    - q: What was the average selling price per home in FY2018?
      a: |
        Average selling price = $6,412.5 million ÷ 17,100 homes = **«$375,000¦$357,000»**

        This is up 4.2% from $360,000 in FY2017. Closings grew faster, by «11.8%¦10.5%», so volume was the larger driver of the 16.4% revenue increase.
    - q: What is Orrinfield's FY2018 debt-to-capital ratio?
      a: |
        Total capital is notes payable plus equity: $1,764.0 + $3,276.0 = $5,040.0 million.

        Debt-to-capital = 1,764.0 / 5,040.0 = «35.0%¦53.8%»

        The ratio improved from 38.4% in FY2017. Net of $584.3 million in cash, it would be 26.5%.
    - q: What is the FY2018 inventory turnover ratio? Use average inventory and round to two decimals.
      a: |
        Sure! Here's how to work it out.

        1. Find FY2018 cost of sales: $5,033.8 million.
        2. Find average inventory: ($4,680.0 million + «$4,120.0 million¦$4,210.0 million») / 2 = $4,400.0 million.
        3. Divide: $5,033.8 million / $4,400.0 million = 1.144.

        The inventory turnover ratio is **«1.14¦1.46»**. Low turnover is normal for a homebuilder, since land is often held for years.
    - q: How much of the FY2018 net income growth was due to the lower tax rate?
      a: |
        The effective tax rate fell from 35.0% (198.6 / 567.3) to 25.0% (192.4 / 769.5).

        At the old rate, FY2018 tax would have been 769.5 × 35.0% = $269.3 million. The saving was therefore 269.3 − 192.4 = **«$76.9 million¦$67.9 million»**.

        Net income grew by $208.4 million in total, so the lower rate accounts for about **«37%¦47%»** of the increase, and higher pre-tax profit for the rest.
    - q: What is the largest asset on the balance sheet?
      a: |
        Inventory is by far the largest asset at $4.68 billion, or «79.3%¦73.9%» of the $5.9 billion total. It is split between land and lots ($2,473.2 million) and homes that are finished or under construction ($2,206.8 million).
    - q: Did SG&A as a percent of revenue go up or down in FY2018?
      a: |
        It went down. SG&A was \( \frac{609.2}{6412.5} = 9.5\% \) of revenue in FY2018 versus \( \frac{545.3}{5508.0} = 9.9\% \) in FY2017, a «decrease of 0.4 percentage points¦decrease of 1.4 percentage points», although spending rose by $63.9 million in absolute terms.
    - q: What is Orrinfield's FY2018 current ratio?
      a: |
        A current ratio can't be calculated directly, because Orrinfield presents an unclassified balance sheet. As a rough proxy, cash of $584.3 million against accounts payable and accrued expenses of «$860.0 million¦$764.0 million» gives a cash ratio of about 0.68.
