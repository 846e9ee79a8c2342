# Model-written and model-labelled.
- docs:
    "Tarnwick Fastening Systems, Inc. - 2025 Form 10-K, Consolidated Statements of Income": |
      (in millions, except per share data)

      | Year ended December 31, | 2025 | 2024 | 2023 |
      |---|---:|---:|---:|
      | Net sales | $4,862 | $4,517 | $4,308 |
      | Cost of sales | 3,063 | 2,895 | 2,791 |
      | Gross profit | 1,799 | 1,622 | 1,517 |
      | Selling, general and administrative | 894 | 842 | 811 |
      | Research and development | 146 | 131 | 122 |
      | Restructuring charges | 38 | 12 | 57 |
      | Operating income | 721 | 637 | 527 |
      | Interest expense | (84) | (91) | (76) |
      | Other income, net | 11 | 7 | 4 |
      | Income before income taxes | 648 | 553 | 455 |
      | Provision for income taxes | 149 | 122 | 107 |
      | Net income | $499 | $431 | $348 |
      | Diluted earnings per share | $3.50 | $2.95 | $2.35 |
      | Diluted weighted-average shares | 142.6 | 145.9 | 148.3 |
  cases:
    - q: "Is Tarnwick's gross margin improving?"
      a: |
        Yes, it has risen in each of the last two years.

        - FY2023: $1,517M / $4,308M = 35.2%
        - FY2024: $1,622M / $4,517M = 35.9%
        - FY2025: $1,799M / $4,862M = «37.0%¦37.8%»

        Sales grew faster than cost of sales in both years, and the larger gain came in FY2025.
    - q: "What is the two-year revenue CAGR from FY2023 to FY2025? Round to one decimal place."
      a: |
        Net sales were $4,308 million in FY2023 and $4,862 million in FY2025.

        \[
        \text{CAGR} = \left(\frac{4{,}862}{4{,}308}\right)^{1/2} - 1 = (1.1286)^{0.5} - 1 \approx 0.0624
        \]

        The two-year revenue CAGR is **«6.2%¦6.4%»**. Growth picked up over the period, from 4.9% in FY2024 to 7.6% in FY2025.
    - q: "How did the effective tax rate change between 2024 and 2025?"
      a: |
        The effective tax rate is the tax provision divided by pre-tax income. In 2025 Tarnwick provided $149 million on pre-tax income of $648 million, a rate of 23.0%. In 2024 it provided «$122 million¦$107 million» on $553 million, or 22.1%. The rate therefore rose by about 0.9 percentage points. The income statement alone doesn't say why.
    - q: "What was the FY2025 operating margin excluding restructuring?"
      a: |
        **Adjusted operating margin: 15.6%**

        1. Reported operating income: $721 million
        2. Add back restructuring charges: $38 million
        3. Adjusted operating income: 721 + 38 = «$759 million¦$769 million»
        4. Divide by net sales of $4,862 million: 15.6%

        The reported margin was 14.8%, so restructuring cost roughly 80 basis points.
    - q: "Did EPS grow faster than net income in 2025, and why?"
      a: |
        Yes. Diluted EPS rose 18.6%, from $2.95 to $3.50, while net income rose 15.8%, from $431 million to $499 million.

        The gap comes from a smaller share count: diluted weighted-average shares fell from «145.9 million¦149.5 million» to 142.6 million, a decline of 2.3%. That is consistent with buybacks, although you would need the cash flow statement to confirm it.
- docs:
    "Pellbrook Outfitters annual report, page 47": |
      PELLBROOK OUTFITTERS, INC.
      CONSOLIDATED BALANCE SHEETS
      (In thousands)
      January 31, February 1,
      2026 2025
      ASSETS
      Current assets:
      Cash and cash equivalents $ 184,306 $ 151,872
      Short-term investments 42,150 60,415
      Accounts receivable, net 37,924 33,608
      Merchandise inventories 486,731 431,259
      Prepaid expenses and other 51,467 48,093
      Total current assets 802,578 725,247
      Property and equipment, net 398,214 371,640
      Operating lease right-of-use assets 612,885 587,302
      Other assets 44,019 41,776
      Total assets $ 1,857,696 $ 1,725,965
      LIABILITIES AND STOCKHOLDERS' EQUITY
      Current liabilities:
      Accounts payable $ 241,653 $ 208,917
      Accrued expenses 139,480 132,264
      Current operating lease liabilities 108,342 101,755
      Total current liabilities 489,475 442,936
      Long-term operating lease liabilities 561,208 543,671
      Long-term debt 95,000 120,000
      Total liabilities 1,145,683 1,106,607
      Total stockholders' equity 712,013 619,358
      Total liabilities and stockholders' equity $ 1,857,696 $ 1,725,965
      See accompanying notes.
      47
    "Pellbrook Outfitters annual report, page 48": |
      CONSOLIDATED STATEMENTS OF OPERATIONS
      (In thousands)
      Fiscal 2025 Fiscal 2024
      (ended January 31, 2026) (ended February 1, 2025)
      Net sales $ 2,614,390 $ 2,468,125
      Cost of goods sold 1,681,054 1,569,728
      Gross profit 933,336 898,397
      Selling, general and administrative expenses 748,912 706,540
      Income from operations 184,424 191,857
      Interest expense, net 3,816 5,942
      Income tax expense 45,333 46,851
      Net income $ 135,275 $ 139,064
      48
  cases:
    - q: "What is Pellbrook's quick ratio at the end of fiscal 2025?"
      a: |
        The quick ratio counts only cash, short-term investments and receivables (figures in thousands):

        Quick assets = $184,306 + $42,150 + «$37,924¦$33,608» = $264,380

        Quick ratio = $264,380 ÷ $489,475 = **0.54**

        A ratio below 1.0 is common for a retailer, since most current assets are inventory. Including inventory and prepaids, the current ratio is a more comfortable 1.64.
    - q: "Calculate fiscal 2025 inventory turnover and days inventory outstanding, using average inventory."
      a: |
        **Step 1: Average inventory (in thousands)**
        $$\frac{486{,}731 + 431{,}259}{2} = 458{,}995$$

        **Step 2: Turnover**
        $$\frac{1{,}681{,}054}{458{,}995} \approx 3.66$$

        **Step 3: Days inventory outstanding**
        $$\frac{365}{3.66} \approx «99.7¦97.9»$$

        Pellbrook turned its inventory about 3.7 times, holding a little over three months of stock.
    - q: "What is FY2025 DPO? Define it as 365 * average accounts payable / (COGS + change in inventory). Round to two decimals."
      a: |
        All amounts are in thousands of dollars.

        - Average accounts payable = (241,653 + 208,917) / 2 = 225,285
        - Change in inventory = 486,731 − 431,259 = 55,472
        - COGS + change in inventory = 1,681,054 + 55,472 = 1,736,526

        DPO = 365 × 225,285 / 1,736,526 = **«47.35¦48.92» days**
    - q: "Is inventory growing faster than sales? Should I be worried?"
      a: |
        It is. Inventories rose 12.9% to «$486.7 million¦$468.7 million», while net sales rose 5.9% to $2.61 billion, so stock grew more than twice as fast as sales. Gross margin also slipped from 36.4% to 35.7%. Together these could signal markdown risk, so I would ask management how much of the build is planned.
    - q: "What was return on average equity for fiscal 2025?"
      a: |
        Return on average equity was about **20.3%**.

        Net income was «$135.3 million¦$139.1 million». Stockholders' equity was $619.4 million at the start of the year and $712.0 million at the end, which averages to $665.7 million. That is a strong return for a company with only $95 million of long-term debt, though it also carries about $670 million of lease liabilities.
- docs:
    "Corvane Communications - Consolidated Statements of Cash Flows": |
      | (Dollars in millions) | 2025 | 2024 | 2023 |
      |---|---|---|---|
      | **Operating activities** | | | |
      | Net income | 1,284 | 1,109 | 1,352 |
      | Depreciation and amortization | 3,476 | 3,318 | 3,105 |
      | Deferred income taxes | 212 | 287 | 164 |
      | Share-based compensation | 118 | 109 | 97 |
      | Changes in working capital | (243) | (156) | 71 |
      | **Net cash provided by operating activities** | 4,847 | 4,667 | 4,789 |
      | **Investing activities** | | | |
      | Capital expenditures | (3,129) | (3,584) | (3,391) |
      | Purchases of spectrum licenses | (415) | (62) | (940) |
      | Proceeds from asset sales | 87 | 134 | 26 |
      | **Net cash used in investing activities** | (3,457) | (3,512) | (4,305) |
      | **Financing activities** | | | |
      | Issuance of long-term debt | 1,750 | 2,200 | 2,650 |
      | Repayment of long-term debt | (1,968) | (2,315) | (1,874) |
      | Dividends paid | (836) | (812) | (779) |
      | Repurchases of common stock | (205) | (150) | (525) |
      | **Net cash used in financing activities** | (1,259) | (1,077) | (528) |
      | Net change in cash | 131 | 78 | (44) |
    "Corvane Communications - Selected Financial Data": |
      | (Dollars in millions) | 2025 | 2024 | 2023 |
      |---|---|---|---|
      | Operating revenues | 16,938 | 16,472 | 16,215 |
      | Operating income | 2,591 | 2,364 | 2,588 |
      | Property, plant and equipment, net | 24,706 | 24,583 | 23,927 |
      | Total assets | 43,152 | 42,418 | 41,860 |
      | Total debt | 17,344 | 17,562 | 17,677 |
      | Cash and cash equivalents | 923 | 792 | 714 |
  cases:
    - q: "Is Corvane a capital-intensive business based on FY2025 data?"
      a: |
        Yes, clearly.

        | Measure | Calculation ($M) | Result |
        |---|---|---|
        | Capex / revenue | 3,129 / 16,938 | 18.5% |
        | Net PP&E / total assets | 24,706 / 43,152 | «57.3%¦52.7%» |
        | Return on assets | 1,284 / 43,152 | 3.0% |

        Corvane needs about $2.55 of assets for every dollar of annual revenue, and capex absorbs nearly two-thirds of operating cash flow.
    - q: "Show free cash flow for the last three years."
      a: |
        Taking free cash flow as operating cash flow minus capital expenditures:

        - **2023:** $4,789M − $3,391M = $1,398M
        - **2024:** $4,667M − $3,584M = «$1,083M¦$1,183M»
        - **2025:** $4,847M − $3,129M = $1,718M

        Most of the 2025 rebound came from a $455M cut in capex. These figures exclude spectrum purchases, which would bring 2025 down to $1,303M.
    - q: "Does free cash flow cover shareholder distributions in 2025?"
      a: |
        Yes. Corvane paid $836 million in dividends and spent «$205 million¦$250 million» on buybacks, for total distributions of $1,041 million. Free cash flow was $1,718 million ($4,847 million of operating cash flow less $3,129 million of capex), so distributions were covered 1.65 times. That left $677 million for spectrum and debt reduction.
    - q: "What's net debt to EBITDA at the end of 2025?"
      a: |
        \[ \text{EBITDA} = \text{operating income} + \text{D\&A} = 2{,}591 + 3{,}476 = 6{,}067 \]

        \[ \text{Net debt} = 17{,}344 - 923 = 16{,}421 \]

        \[ \frac{\text{Net debt}}{\text{EBITDA}} = \frac{16{,}421}{6{,}067} \approx 2.71 \]

        With net debt of $16.4 billion against EBITDA of $6.1 billion, leverage is about **2.7x**, down from «2.95x¦3.09x» a year earlier on the same basis.
    - q: "What is the three-year average of capex as a percentage of revenue?"
      a: |
        Capex was 20.9% of revenue in 2023 (3,391 ÷ 16,215), 21.8% in 2024 (3,584 ÷ «16,472¦16,742») and 18.5% in 2025 (3,129 ÷ 16,938).

        The simple average of the three years is **20.4%**. Spending peaked in 2024, and in 2025 it fell below depreciation and amortization for the first time in this period.
- docs:
    "Ostrander Vale Corporation 10-K, Note 18": |
      NOTE 18. SEGMENT INFORMATION
      (Millions of dollars)                     2025       2024
      Net sales
        Aerospace Components                $  3,418   $  2,957
        Building Controls                      2,746      2,689
        Specialty Materials                    1,593      1,764
        Intersegment eliminations               (112)       (98)
      Consolidated net sales                $  7,645   $  7,312
      Segment operating profit
        Aerospace Components                $    687   $    541
        Building Controls                        453        438
        Specialty Materials                      139        217
      Total segment operating profit           1,279      1,196
        Unallocated corporate expense           (174)      (161)
      Consolidated operating profit         $  1,105   $  1,035
      Capital expenditures
        Aerospace Components                $    148   $    119
        Building Controls                         57         61
        Specialty Materials                      172        186
      Total                                 $    377   $    366
      Identifiable assets
        Aerospace Components                $  4,205   $  3,932
        Building Controls                      2,318      2,297
        Specialty Materials                    2,864      2,841

      Sales to customers outside the United States were $2,981 million in 2025 and
      $2,996 million in 2024.
  cases:
    - q: "Which segment dragged down growth in 2025?"
      a: |
        **Specialty Materials.** Its sales fell from $1,764 million to $1,593 million, a drop of $171 million, or «9.7%¦10.7%». The other two segments grew: Aerospace Components by 15.6% and Building Controls by 2.1%. Consolidated sales still rose 4.6%.
    - q: "Compare operating margins by segment for both years."
      a: |
        | Segment | 2025 sales ($M) | 2025 profit ($M) | 2025 margin | 2024 margin |
        |---|---:|---:|---:|---:|
        | Aerospace Components | 3,418 | 687 | 20.1% | 18.3% |
        | Building Controls | 2,746 | «453¦438» | 16.5% | 16.3% |
        | Specialty Materials | 1,593 | 139 | 8.7% | 12.3% |

        Aerospace is the most profitable segment and widened its margin by 1.8 points, while Specialty Materials lost 3.6 points.
    - q: "How dependent is the company on Aerospace for its profit?"
      a: |
        Quite dependent, and increasingly so. Aerospace Components earned $687 million of the «$1,279 million¦$1,297 million» total segment operating profit in 2025, or 53.7%, up from 45.2% in 2024. Its profit rose by $146 million, more than the $83 million increase for all segments together, which means the other two combined shrank by $63 million.
    - q: "Which segment is the most capital-intensive?"
      a: |
        Specialty Materials, measured by 2025 capex relative to sales:

        * Specialty Materials: 172 / 1,593 ≈ 10.8%
        * Aerospace Components: 148 / 3,418 ≈ 4.3%
        * Building Controls: 57 / 2,746 ≈ 2.1%

        It takes «46%¦51%» of total capex but earns only 4.9% on its $2,864 million of identifiable assets, against 16.3% for Aerospace.
    - q: "How fast did US sales grow?"
      a: |
        The note doesn't give US sales directly, but they can be derived by subtracting non-US sales from the consolidated total.

        2025: $7,645 million − $2,981 million = $4,664 million
        2024: $7,312 million − $2,996 million = $4,316 million

        Growth = (4,664 − 4,316) / 4,316 = **«8.1%¦7.5%»**

        All of the company's growth was domestic, as sales outside the US slipped by $15 million.
- docs:
    "Quillstack, Inc. - Consolidated Statements of Operations": |
      (in thousands)

      | | Year Ended June 30, 2026 | Year Ended June 30, 2025 |
      |:--|--:|--:|
      | Subscription revenue | $ 538,417 | $ 421,096 |
      | Professional services revenue | 46,283 | 43,751 |
      | **Total revenue** | 584,700 | 464,847 |
      | Cost of subscription revenue | 102,836 | 88,009 |
      | Cost of professional services | 49,517 | 47,922 |
      | **Gross profit** | 432,347 | 328,916 |
      | Sales and marketing | 251,964 | 223,580 |
      | Research and development | 143,708 | 124,315 |
      | General and administrative | 68,192 | 62,447 |
      | **Loss from operations** | (31,517) | (81,426) |
      | Interest income | 17,245 | 14,903 |
      | Provision for income taxes | (4,128) | (2,871) |
      | **Net loss** | $ (18,400) | $ (69,394) |
    "Quillstack, Inc. - Selected cash flow and balance sheet data": |
      (in thousands)

      | | Fiscal 2026 | Fiscal 2025 |
      |:--|--:|--:|
      | Net cash provided by operating activities | $ 112,639 | $ 48,271 |
      | Purchases of property and equipment | (9,354) | (7,816) |
      | Capitalized internal-use software | (15,872) | (12,430) |
      | Stock-based compensation | 94,561 | 86,205 |
      | Accounts receivable, net (year end) | 127,948 | 108,362 |
      | Deferred revenue (year end) | 296,513 | 234,187 |
  cases:
    - q: "Does Quillstack meet the Rule of 40 in fiscal 2026, using FCF margin?"
      a: |
        Yes, with a score of about **41**.

        **Revenue growth:** $584,700K / $464,847K − 1 = 25.8%

        **Free cash flow:** $112,639K − $9,354K − «$15,872K¦$15,782K» = $87,413K, after both equipment purchases and capitalized software

        **FCF margin:** $87,413K / $584,700K = 15.0%

        It clears the bar only narrowly, and stock-based compensation of $94.6 million is larger than free cash flow itself.
    - q: "What are the gross margins on subscription and on services?"
      a: |
        For fiscal 2026 (in thousands):

        $$\text{Subscription} = \frac{538{,}417 - 102{,}836}{538{,}417} = 80.9\%$$

        $$\text{Services} = \frac{46{,}283 - «49{,}517¦47{,}922»}{46{,}283} = -7.0\%$$

        Services lost about $3.2 million at the gross level, which pulls the blended gross margin down to 73.9%.
    - q: "Is the company showing operating leverage?"
      a: |
        Yes. The operating loss narrowed from $81.4 million to $31.5 million, taking the operating margin from -17.5% to «-5.4%¦-3.1%». Total operating expenses grew 13.0%, about half the pace of revenue. The biggest contributor was sales and marketing, which fell from 48.1% of revenue to 43.1%.
    - q: "Compute DSO for both years on year-end receivables."
      a: |
        DSO = accounts receivable ÷ revenue × 365

        - Fiscal 2026: 127,948 ÷ 584,700 × 365 = **79.9 days**
        - Fiscal 2025: 108,362 ÷ 464,847 × 365 = **«85.1¦81.5» days**

        DSO improved by roughly five days. A figure this high isn't unusual for a software company that invoices annually in advance.
    - q: "What were calculated billings in fiscal 2026?"
      a: |
        Calculated billings are revenue plus the change in deferred revenue. Deferred revenue rose from $234.2 million to $296.5 million, an increase of $62.3 million. Adding that to revenue of $584.7 million gives billings of **«$647.0 million¦$657.0 million»**.

        I can't compute billings growth, because the opening deferred revenue balance for fiscal 2025 isn't provided.
- docs:
    "Aldermoor Beverages plc Annual Report 2026, Group income statement": |
      Group income statement
      for the year ended 31 March 2026
      2026 2025
      Note £ million £ million
      Revenue 2 1,946.3 1,872.8
      Cost of sales (1,128.9) (1,104.6)
      Gross profit 817.4 768.2
      Distribution costs (342.7) (326.1)
      Administrative expenses (221.5) (214.9)
      Exceptional items 4 (27.6) (8.3)
      Operating profit 3 225.6 218.9
      Net finance costs 7 (36.2) (29.4)
      Profit before taxation 189.4 189.5
      Taxation 8 (48.1) (46.7)
      Profit for the year 141.3 142.8
      Basic earnings per share 9 56.7p 56.2p
      Dividend per share 10 31.4p 29.9p
    "Aldermoor Beverages plc Annual Report 2026, Group balance sheet": |
      Group balance sheet
      as at 31 March 2026
      2026 2025
      Note £ million £ million
      Intangible assets 11 512.4 478.0
      Property, plant and equipment 12 683.9 641.5
      Inventories 14 197.2 183.6
      Trade receivables 15 314.8 289.3
      Cash and cash equivalents 16 72.5 94.1
      Total assets 1,780.8 1,686.5
      Trade payables 17 (386.4) (371.2)
      Short-term borrowings 18 (58.0) (41.7)
      Current liabilities (444.4) (412.9)
      Long-term borrowings 18 (624.3) (579.6)
      Other non-current liabilities 20 (118.7) (122.4)
      Net assets 593.4 571.6
      Total equity 593.4 571.6
  cases:
    - q: "Work out the 2026 cash conversion cycle from closing balances."
      a: |
        Using a 365-day year and figures in £ million:

        1. Inventory days = 197.2 / 1,128.9 × 365 = 63.8
        2. Receivable days = 314.8 / 1,946.3 × 365 = 59.0
        3. Payable days = «386.4¦371.2» / 1,128.9 × 365 = 124.9

        Cash conversion cycle = 63.8 + 59.0 − 124.9 = **-2.1 days**

        The cycle is slightly negative, so suppliers are in effect financing the group's stock and receivables.
    - q: "What is ROCE for 2026?"
      a: |
        Capital employed is total assets less current liabilities: £1,780.8m − £444.4m = £1,336.4m.

        With operating profit of £225.6m, ROCE is 225.6 / 1,336.4 = **16.9%**. Before the £27.6m of exceptional items it would be «18.9%¦19.8%».
    - q: "Has gearing gone up?"
      a: |
        Yes. Net debt rose by £82.6m over the year.

        | £m | 2026 | 2025 |
        |---|---|---|
        | Total borrowings | 682.3 | 621.3 |
        | Less cash | (72.5) | (94.1) |
        | Net debt | 609.8 | 527.2 |
        | Total equity | 593.4 | «571.6¦517.6» |
        | Net debt / equity | 103% | 92% |

        Net debt now exceeds equity, though operating profit still covers net finance costs 6.2 times.
    - q: "Why was pre-tax profit flat when revenue grew?"
      a: |
        Revenue grew 3.9% and gross profit rose by £49.2m, but three things absorbed the gain. Distribution and administrative costs together increased by £23.2m, exceptional items were «£19.3m¦£27.6m» higher than last year, and net finance costs rose by £6.8m. As a result, profit before tax was £189.4m against £189.5m.
    - q: "How well covered is the dividend?"
      a: |
        Dividend cover is earnings per share divided by dividend per share: 56.7p ÷ 31.4p = **1.81 times**, equivalent to a payout ratio of 55%. Cover has thinned from 1.88 times in 2025, because the dividend was raised by «5.0%¦4.8%» while EPS grew only 0.9%.
- docs:
    "Fenhollow Bancorp - Consolidated Statements of Income": |
      (Dollars in thousands)

      | Years ended December 31 | 2024 | 2025 |
      |---|---|---|
      | Total interest income | $612,483 | $658,917 |
      | Total interest expense | 248,136 | 259,402 |
      | Net interest income | 364,347 | 399,515 |
      | Provision for credit losses | 21,750 | 34,200 |
      | Noninterest income | 88,629 | 93,174 |
      | Noninterest expense | 271,358 | 281,846 |
      | Income before income taxes | 159,868 | 176,643 |
      | Income taxes | 33,572 | 37,978 |
      | Net income | $126,296 | $138,665 |
    "Fenhollow Bancorp - Balance sheet highlights": |
      (Dollars in thousands)

      | At or for the year ended December 31 | 2024 | 2025 |
      |---|---|---|
      | Total loans | $8,412,306 | $9,037,584 |
      | Allowance for credit losses | 103,471 | 117,489 |
      | Nonperforming loans | 46,218 | 68,935 |
      | Total deposits | 9,874,120 | 10,296,743 |
      | Average earning assets | 11,142,650 | 11,716,028 |
      | Average total assets | 11,968,407 | 12,561,392 |
      | Average shareholders' equity | 1,187,264 | 1,279,851 |
  cases:
    - q: "What happened to net interest margin in 2025?"
      a: |
        Net interest margin widened by 14 basis points.

        \[
        \text{NIM}_{2025} = \frac{399{,}515}{11{,}716{,}028} = 3.41\% \qquad \text{NIM}_{2024} = \frac{364{,}347}{11{,}142{,}650} = «3.27¦3.04»\%
        \]

        Interest income grew 7.6% while interest expense rose only 4.5%.
    - q: "Calculate the 2025 efficiency ratio."
      a: |
        The efficiency ratio is noninterest expense over total revenue (net interest income plus noninterest income).

        Revenue = $399,515 thousand + $93,174 thousand = $492,689 thousand
        Efficiency ratio = «$281,846¦$271,358» thousand / $492,689 thousand = **57.2%**

        In other words, the bank spent about 57 cents to earn each dollar of revenue, an improvement on 59.9% in 2024.
    - q: "Is credit quality deteriorating?"
      a: |
        Yes, although from a low base. Nonperforming loans jumped 49% to $68.9 million and now make up 0.76% of loans, versus 0.55% a year earlier. The bank raised its provision to «$34.2 million¦$32.4 million», but the allowance now covers nonperforming loans 1.7 times, down from 2.2 times.
    - q: "Give me 2025 ROA and ROE."
      a: |
        - **ROA:** net income of $138.7 million on average assets of «$12.56 billion¦$11.97 billion» = **1.10%**
        - **ROE:** $138.7 million on average equity of $1.28 billion = **10.8%**

        Both edged up from 2024, when they were 1.06% and 10.6% respectively.
    - q: "Are deposits keeping up with loan growth?"
      a: |
        Not quite. Loans grew by $625 million (7.4%) in 2025, while deposits grew by «$423 million¦$523 million» (4.3%). The loan-to-deposit ratio therefore rose from 85.2% to 87.8%. Deposits still fund the whole loan book, but the cushion is shrinking.
- docs:
    "Skerrow Air Group Form 10-Q, quarter ended June 30, 2026": |
      SKERROW AIR GROUP, INC.
      CONDENSED CONSOLIDATED STATEMENTS OF OPERATIONS (unaudited)
      Three Months Ended June 30, Six Months Ended June 30,
      (in millions) 2026 2025 2026 2025
      Operating Revenue
      Passenger $ 2,184 $ 2,031 $ 3,907 $ 3,692
      Cargo and other 173 158 329 301
      Total Operating Revenue 2,357 2,189 4,236 3,993
      Operating Expenses
      Wages and benefits 742 668 1,451 1,309
      Aircraft fuel 518 563 987 1,074
      Maintenance 147 129 296 254
      Depreciation and amortization 136 127 269 251
      Landing fees, rent and other 531 489 1,028 962
      Total Operating Expenses 2,074 1,976 4,031 3,850
      Operating Income 283 213 205 143
      Interest expense, net (34) (39) (70) (79)
      Income tax expense (62) (44) (35) (17)
      Net Income $ 187 $ 130 $ 100 $ 47

      Operating statistics
      Available seat miles (millions) 14,620 13,845 27,410 26,188
      Revenue passenger miles (millions) 12,573 11,699 22,914 21,736
      Fuel gallons consumed (millions) 204 196 383 371
  cases:
    - q: "What was the Q2 operating margin, and how does it compare with last year?"
      a: |
        Skerrow's Q2 2026 operating margin was **12.0%**: operating income of «$283 million¦$205 million» on revenue of $2,357 million. A year earlier it was 9.7% ($213 million on $2,189 million), so the margin expanded by 2.3 percentage points. A $45 million drop in the fuel bill was a major help.
    - q: "Was the airline profitable in the first quarter of 2026?"
      a: |
        No. Subtracting the second quarter from the six-month figures gives Q1:

        - Revenue: 4,236 − 2,357 = $1,879 million
        - Operating result: 205 − 283 = −$78 million
        - Net result: 100 − 187 = −$87 million

        That is an operating margin of «−4.2%¦−4.6%». The first quarter of 2025 was also loss-making, which suggests the weakness is seasonal.
    - q: "Calculate CASM excluding fuel for Q2 2026 and Q2 2025."
      a: |
        CASM ex-fuel = (total operating expenses − fuel) / available seat miles

        Q2 2026: ($2,074M − $518M) / 14,620M = **10.64 cents**
        Q2 2025: ($1,976M − «$563M¦$536M») / 13,845M = **10.21 cents**

        Non-fuel unit costs rose 4.3%, driven mainly by wages and benefits, which were up 11.1% on 5.6% more capacity.
    - q: "Did the fuel bill fall because of price or volume?"
      a: |
        Price. The airline actually burned 4.1% more fuel in the quarter (204 million gallons versus 196 million), but the average cost per gallon fell from $2.87 to «$2.54¦$2.64», a decline of about 12%. Fuel accounted for 25.0% of operating expenses, down from 28.5%.
    - q: "What was the load factor for the first half of 2026?"
      a: |
        Load factor is revenue passenger miles divided by available seat miles:

        $$\frac{«22{,}914¦22{,}194»}{27{,}410} \times 100 \approx 83.6\%$$

        The first-half load factor was **83.6%**, up from 83.0% in the first half of 2025. The second quarter on its own was stronger, at 86.0%.
- docs:
    "Veldhaar Photonics N.V. - Consolidated statement of financial position": |
      | In millions of euros | 31 Dec 2025 | 31 Dec 2024 |
      |---|---:|---:|
      | Property, plant and equipment | 2,846 | 2,291 |
      | Goodwill and intangibles | 734 | 761 |
      | Inventories | 918 | 742 |
      | Trade receivables | 507 | 589 |
      | Cash and cash equivalents | 1,063 | 1,348 |
      | **Total assets** | **6,068** | **5,731** |
      | Trade payables | 436 | 472 |
      | Other current liabilities | 391 | 418 |
      | Current borrowings | 125 | 75 |
      | Non-current borrowings | 1,240 | 1,015 |
      | **Total liabilities** | **2,192** | **1,980** |
      | **Total equity** | **3,876** | **3,751** |
    "Veldhaar Photonics N.V. - Key income and cash flow figures": |
      | In millions of euros | 2025 | 2024 |
      |---|---:|---:|
      | Revenue | 3,214 | 3,652 |
      | Cost of sales | -1,929 | -1,972 |
      | Operating result | 412 | 803 |
      | Net result | 318 | 647 |
      | Depreciation and amortisation | 396 | 334 |
      | Cash flow from operating activities | 557 | 1,026 |
      | Purchase of property, plant and equipment | -924 | -718 |
      | Dividends paid | -193 | -176 |
  cases:
    - q: "Did Veldhaar generate positive free cash flow in 2025?"
      a: |
        No. Operating cash flow of €557 million fell well short of the €924 million spent on property, plant and equipment, leaving free cash flow of **−€367 million**. In 2024 it was a positive €308 million, so the swing was «€675 million¦€59 million». Capex rose to 28.7% of revenue just as sales fell 12%.
    - q: "What is the FY2025 fixed asset turnover ratio? Use average PP&E and round to two decimals."
      a: |
        Fixed asset turnover = revenue / average PP&E

        Average PP&E = (€2,846m + €2,291m) / 2 = €2,568.5m

        Fixed asset turnover = €3,214m / €2,568.5m = **«1.25¦1.13»**

        The ratio is being squeezed from both sides: PP&E grew 24% in a year when revenue declined.
    - q: "Break down 2025 ROE with DuPont, using year-end balances."
      a: |
        \[
        \text{ROE} = \underbrace{\frac{318}{3{,}214}}_{\text{net margin}} \times \underbrace{\frac{3{,}214}{6{,}068}}_{\text{asset turnover}} \times \underbrace{\frac{6{,}068}{3{,}876}}_{\text{equity multiplier}}
        \]

        - Net margin: 9.9%
        - Asset turnover: 0.53
        - Equity multiplier: «1.57¦1.53»

        This gives an ROE of **8.2%**, less than half the 17.2% earned in 2024. The main cause is the net margin, which was 17.7% that year.
    - q: "What is net working capital at the end of 2025, and is liquidity adequate?"
      a: |
        Current assets are inventories (€918m), trade receivables («€507m¦€589m») and cash (€1,063m), which total €2,488m. Current liabilities are trade payables (€436m), other current liabilities (€391m) and current borrowings (€125m), which total €952m.

        Net working capital is therefore **€1,536m** and the current ratio is 2.6. Liquidity looks ample: cash alone exceeds all current liabilities.
    - q: "How much did EBITDA margin fall?"
      a: |
        It fell by about **6 percentage points**.

        | €m | 2025 | 2024 |
        |---|---|---|
        | Operating result | 412 | 803 |
        | + D&A | 396 | 334 |
        | = EBITDA | 808 | «1,137¦1,173» |
        | Revenue | 3,214 | 3,652 |
        | EBITDA margin | 25.1% | 31.1% |

        Revenue dropped by €438 million while cost of sales fell only €43 million, which points to a largely fixed cost base.
- docs:
    "Marrowgate Industrial Trust 2025 10-K, page F-5": |
      MARROWGATE INDUSTRIAL TRUST
      Consolidated Statements of Operations
      (in thousands, except per share amounts)
                                                          2025          2024
      Rental revenue ...............................  $ 426,815     $ 389,240
      Property operating expenses ..................     61,394        54,718
      Real estate taxes ............................     52,067        47,335
      General and administrative ...................     28,451        27,106
      Depreciation and amortization of real estate .    157,932       146,589
      Interest expense .............................     74,608        61,873
      Gain on sale of real estate ..................     38,276         9,514
      Net income ...................................  $  90,639     $  61,133
      Weighted average diluted shares ..............    118,420       114,965
      Dividends declared per share .................  $    1.32     $    1.24
      F-5
    "Marrowgate Industrial Trust 2025 10-K, Note 7": |
      7. Debt
      Scheduled principal payments as of December 31, 2025 are as follows (in thousands):
      2026 $ 142,500
      2027 318,750
      2028 275,000
      2029 410,000
      2030 225,000
      Thereafter 496,300
      Total $ 1,867,550
      Of the total, $392,000 bears interest at variable rates and is unhedged.
  cases:
    - q: "Calculate 2025 FFO and FFO per share."
      a: |
        FFO adds real estate depreciation back to net income and removes gains on property sales (in thousands):

        Net income: $90,639
        Plus depreciation and amortization: $157,932
        Less gain on sale: («$38,276¦$38,726»)
        **FFO: $210,295**

        On 118.42 million diluted shares, that is **$1.78 per share**, so the $1.32 dividend represents a payout of about 74%.
    - q: "What's the NOI margin, and did it improve?"
      a: |
        Net operating income is rental revenue less property operating expenses and real estate taxes.

        2025: 426,815 − 61,394 − 52,067 = «313,354¦314,354» thousand, a margin of 73.4%
        2024: 389,240 − 54,718 − 47,335 = 287,187 thousand, a margin of 73.8%

        NOI grew 9.1%, but the margin slipped slightly because property costs rose faster than rent.
    - q: "How much of the debt matures by the end of 2028?"
      a: |
        **$736.25 million**, made up of $142.5 million in 2026, $318.75 million in 2027 and $275.0 million in 2028. That is «39.4%¦34.9%» of the $1.87 billion outstanding. The heaviest single year in the five-year schedule comes just afterwards, with $410 million due in 2029.
    - q: "Net income rose almost 50%. Is that real growth?"
      a: |
        Mostly not. Net income rose 48.3%, from $61.1 million to $90.6 million, but gains on property sales rose from «$9.5 million¦$5.9 million» to $38.3 million. Without those gains, earnings were $52.4 million against $51.6 million, an increase of just 1.4%. Higher depreciation and a 21% rise in interest expense absorbed nearly all of the growth in property income.
    - q: "What would a 100 bp rise in rates do to annual interest expense?"
      a: |
        Only the unhedged variable-rate debt would reprice straight away. That is $392 million, or 21% of total debt.

        $392 million × 1% = **$3.92 million** of extra interest a year

        This would add «5.3%¦6.3%» to 2025 interest expense of $74.6 million, or about $0.03 per share. Refinancing any fixed-rate debt as it matures would add to the cost over time.
- docs:
    "Brindlecombe Foods Company, fiscal 2026 annual report (extracted text), earnings": |
      Consolidated Statements of Earnings
      In Millions
      Fiscal Year
      2026
      2025
      Net sales
      $
      11,482.6
      $
      11,739.1
      Cost of products sold
      7,865.4
      8,146.9
      Selling, general and administrative expenses
      1,934.7
      1,887.3
      Goodwill impairment
      412.0
      —
      Operating profit
      1,270.5
      1,704.9
      Interest, net
      296.8
      271.4
      Income taxes
      301.2
      318.6
      Net earnings
      $
      672.5
      $
      1,114.9
    "Brindlecombe Foods Company, fiscal 2026 annual report (extracted text), cash flows": |
      Consolidated Statements of Cash Flows (condensed)
      In Millions
      Fiscal Year
      2026
      2025
      Net earnings
      $
      672.5
      $
      1,114.9
      Depreciation and amortization
      384.3
      369.8
      Goodwill impairment
      412.0
      —
      Changes in current assets and liabilities
      126.9
      (88.5
      )
      Net cash provided by operating activities
      1,595.7
      1,396.2
      Purchases of land, buildings and equipment
      (447.1
      )
      (492.6
      )
      Acquisitions, net of cash acquired
      —
      (638.0
      )
      Dividends paid
      (581.4
      )
      (563.7
      )
      Purchases of common stock for treasury
      (350.2
      )
      (214.8
      )
  cases:
    - q: "What drove the change in operating margin in fiscal 2026?"
      a: |
        Operating margin fell from 14.5% to 11.1%, entirely because of a «$412.0 million¦$421.0 million» goodwill impairment. Excluding it, operating profit would have been $1,682.5 million and the margin 14.7%, slightly above the prior year. Underneath, a better gross margin (31.5% versus 30.6%) was largely offset by higher SG&A on lower sales.
    - q: "What is FY2026 free cash flow, and what's the FCF margin?"
      a: |
        Free cash flow = cash from operations − capital expenditures
        = $1,595.7 million − «$447.1 million¦$492.6 million»
        = **$1,148.6 million**

        On net sales of $11,482.6 million, that is an FCF margin of **10.0%**. Free cash flow rose 27% from $903.6 million in fiscal 2025, mainly thanks to a favorable swing in working capital.
    - q: "What is the FY2026 retention ratio? Use total cash dividends paid and net earnings."
      a: |
        \[
        \text{Retention ratio} = 1 - \frac{\text{dividends}}{\text{net earnings}} = 1 - \frac{581.4}{672.5} = 1 - 0.865 = 0.135
        \]

        Brindlecombe retained about **13.5%** of its earnings, or «$91.1 million¦$81.1 million». That is far below the 49.4% retained in fiscal 2025, because the non-cash impairment depressed earnings.
    - q: "Is Brindlecombe capital-intensive?"
      a: |
        Not particularly. Capital spending was $447.1 million in fiscal 2026, only 3.9% of net sales, and «4.2%¦4.8%» the year before. It used 28% of operating cash flow and ran at about 1.2 times depreciation and amortization, which suggests maintenance plus modest expansion. The balance sheet isn't included, so I can't check PP&E as a share of assets.
    - q: "What was the year-over-year change in net sales and in net earnings?"
      a: |
        - **Net sales** fell $256.5 million, from $11,739.1 million to $11,482.6 million: **down 2.2%**.
        - **Net earnings** fell $442.4 million, from $1,114.9 million to $672.5 million: **down «39.7%¦65.8%»**.

        The much steeper fall in earnings mostly reflects the $412 million goodwill write-down.
- docs:
    "Ilvarra Therapeutics, Inc. - Statements of Operations": |
      (In thousands, except per share data)

      | | 2025 | 2024 | 2023 |
      |---|---|---|---|
      | Product sales, net | $ 148,926 | $ 71,384 | $ 12,657 |
      | Collaboration revenue | 24,500 | 58,250 | 35,000 |
      | Total revenues | 173,426 | 129,634 | 47,657 |
      | Cost of product sales | 19,361 | 10,708 | 2,405 |
      | Research and development | 214,873 | 196,542 | 181,219 |
      | Selling, general and administrative | 132,095 | 118,467 | 84,930 |
      | Total operating expenses | 366,329 | 325,717 | 268,554 |
      | Loss from operations | (192,903) | (196,083) | (220,897) |
      | Interest and other income, net | 15,648 | 19,271 | 13,086 |
      | Net loss | $ (177,255) | $ (176,812) | $ (207,811) |
      | Net loss per share | $ (2.41) | $ (2.63) | $ (3.38) |
      | Weighted-average shares | 73,550 | 67,229 | 61,483 |
    "Ilvarra Therapeutics, Inc. - Liquidity and Capital Resources": |
      The following table summarizes our liquidity and cash flows (in thousands):
      2025 2024
      Cash and cash equivalents $ 126,708 $ 163,945
      Marketable securities 281,534 309,112
      Accounts receivable, net (product sales) 33,862 18,190
      Net cash used in operating activities (151,376) (158,023)
      Purchases of property and equipment (6,419) (11,287)
      Net proceeds from issuance of common stock 92,980 187,450
  cases:
    - q: "How long is Ilvarra's cash runway at the 2025 burn rate?"
      a: |
        About **31 months** from the end of 2025.

        - Liquidity: $126.7M cash + $281.5M marketable securities = $408.2M
        - Annual burn: «$151.4M¦$158.0M» used in operations + $6.4M capex = $157.8M
        - Runway: 408.2 / 157.8 ≈ 2.6 years

        This assumes a constant burn and no new financing. Rising product sales could extend it.
    - q: "How fast is revenue growing, and what's the mix?"
      a: |
        Total revenues grew 33.8% in 2025 to $173.4 million, which understates the commercial momentum. Product sales more than doubled, rising «108.6%¦208.6%» to $148.9 million, while collaboration revenue fell 58% to $24.5 million. Products now make up 86% of revenue, compared with 55% in 2024.
    - q: "What's the gross margin on product sales in 2025?"
      a: |
        Collaboration revenue should be left out, since the cost line relates only to products. In thousands:

        \[ \text{Gross profit} = 148{,}926 - 19{,}361 = «129{,}565¦129{,}655» \]

        Dividing by product sales of $148,926 thousand gives a gross margin of **87.0%**, up from 85.0% in 2024 and 81.0% in 2023.
    - q: "Loss per share improved in 2025. Did the loss really shrink?"
      a: |
        No. The net loss widened slightly, from $176.8 million to $177.3 million. Loss per share improved from «$2.63¦$3.38» in 2024 to $2.41 only because the weighted-average share count rose 9.4%, to 73.55 million. On the 2024 share count, the 2025 loss would have been $2.64 per share.
    - q: "How much has been spent on R&D over the three years, and what share of expenses is that?"
      a: |
        Ilvarra spent **«$592.6 million¦$582.6 million»** on R&D from 2023 through 2025: $181.2 million, $196.5 million and $214.9 million in turn. Total operating expenses over the same period were $960.6 million, so R&D made up 61.7%. Its share has been falling, from 67.5% in 2023 to 58.7% in 2025, as commercial costs have grown.
