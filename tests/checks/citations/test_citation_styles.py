"""Whole answers, in the ways that models cite. One to a line; \\n is a line break."""

import pytest

from tests.checks.citations.test_citations import read

REAL = r"""
It lasts [Delivery Guide].
It lasts [1]. Regards, [Customer Name].
According to the Warranty Terms, it lasts.
It lasts (Warranty Terms).
See example.com/warranty for more.
It lasts (Source: example.com/warranty).
According to search result 2, it lasts.
It lasts (Source: page 2 of Warranty_Terms.pdf).
It lasts (Source: Warranty_Terms.pdf, Coverage section).
It lasts (Source: Warranty_Terms.pdf, "What is covered").
It lasts (Source: Warranty_Terms.pdf, chunk 12).
It lasts (Source: Warranty Terms, Appendix B).
It lasts (Source: Warranty Terms and Delivery Guide 2026).
It lasts.\n\nSources:\n- **Warranty Terms**
It lasts [1].\n\nSources:\n1. Company Warranty Information
It lasts [1]. Save the results (output.csv) and send them.
It lasts [1]. Create a page (home.html) first.
It lasts [1]. The dependencies are in requirements.txt.
It lasts [1].\n\nSources:\n- Warranty_Terms.pdf\n\nSave it as notes.txt if you like.
It lasts [1]. Use socket.io/express.
It lasts [1]. Sign as [your-name].
It lasts [1]. In matrix[4][5] it is stored.
It lasts [1]. Take data[5].
It lasts [1]. Pass [10, 20, 30] to the function.
It lasts [1]. The output is [4, 5, 6].
It lasts [1](#1).
It lasts [[1]](https://example.com/warranty).
It lasts [1](https://example.com/warranty).
It lasts [^1^].
It lasts^[1]^.
It lasts[1].
It lasts.[1][2]
It lasts [1],[2].
It lasts [1]-[3].
It lasts [ 1 ].
It lasts [1, 2, and 3].
It lasts [S1].
It lasts [D2].
It lasts [Doc 1].
It lasts [Document 1].
It lasts [Source #1].
It lasts [source:1].
It lasts [source_1].
It lasts [cite: 1, 2].
It lasts [citation:2].
It lasts [ref:warranty].
It lasts [^warranty].
It lasts [@warranty].
It lasts [id: kb-17].
It lasts [ID:2].
It lasts (kb-17).
It lasts (see kb-17).
It lasts (see [1]).
It lasts (see Passage 2).
It lasts (Passage 1, 2).
It lasts (Passage 1; Passage 2).
It lasts (Passages 1-3).
It lasts (Ref. 2).
It lasts (Doc. 2).
Passage 2 says so.
Source 1 and Source 2 agree.
As mentioned in passage two, it lasts.
The second passage says it lasts.
According to the first document, it lasts.
According to Warranty_Terms.pdf, it lasts.
According to **Warranty_Terms.pdf** (page 2), it lasts.
According to `Warranty_Terms.pdf`, it lasts.
It lasts (Source: `Warranty_Terms.pdf`, Page 2).
It lasts (Source: Warranty_Terms.pdf, p.2).
It lasts (Source: Warranty_Terms.pdf - Page 2).
It lasts (Source: Warranty_Terms.pdf | Page 2).
It lasts (Source: Warranty_Terms.pdf, Pages 1-3).
It lasts (Source: Warranty_Terms.pdf, Page 2, Section 4).
It lasts (Source: Warranty\_Terms.pdf, Page 2).
It lasts (Source - Warranty_Terms.pdf).
It lasts (from Warranty_Terms.pdf).
It lasts [Warranty_Terms.pdf#page=2].
It lasts [Warranty_Terms.pdf, page 2].
It lasts [Source: Warranty_Terms.pdf, Page 2].
It lasts [Source 1: Warranty_Terms.pdf].
It lasts [1: Warranty_Terms.pdf].
It lasts (Source 1, page 2).
It lasts [Warranty Terms].
It lasts (Warranty Terms, p. 2).
It lasts *(Source: Warranty_Terms.pdf)*.
It lasts. Source: Warranty_Terms.pdf
It lasts. Source: Warranty Terms
It lasts.\n\nSources: Warranty_Terms.pdf, Delivery Guide 2026.docx
It lasts.\n\n**Source:** [Warranty](https://example.com/warranty)
It lasts.\n\nSources:\n1. Warranty_Terms.pdf (Page 2)\n2. Delivery Guide 2026.docx
It lasts [1].\n\nReferences:\n[1] Warranty Terms, 2024. https://example.com/warranty
It lasts [the terms][1].\n\n[1]: https://example.com/warranty
It lasts ([example.com](https://example.com/warranty?utm_source=openai)).
It lasts <a href="https://example.com/warranty">here</a>.
It lasts <cite>1</cite>.
It lasts <sup>[1]</sup>.
It lasts.¹
It lasts¹˒².
It lasts 【1†source】.
It lasts 【1†L3-L9】.
It lasts 【4:0†source】.
保修两年[1]。
It lasts two years [1]; see the array [10, 20, 30] too.
It lasts [1]. The year [2024] was good.
It lasts [1]. [Note: terms may change]
It lasts [1]. He said "[the warranty] is good".
It lasts [1]. It is [...] good.
It lasts [1]. Press [Enter].
It lasts [1]. Fill in [your address].
It lasts [1]. Write to [help](mailto:a@example.com).
It lasts [1]. See [below](#terms).
It lasts [1]. Use x[5] here.
It lasts [1]. Use items[7] here.
It lasts [1]. Use arr[10] = 4 here.
It lasts [1]. The formula is $a[7] + b$.
It lasts [1]. The CI was [5.2, 7.9].
It lasts [1]. Create a README.md file.
It lasts [1]. Bring document 9 of your claim form.
It lasts [1]. Your reference 88 is noted.
It lasts [1]. The context 32k is large.
It lasts [1]. It is open source 24/7.
It lasts [1]. [citation needed]
It lasts [1]. [TBD].
It lasts [1]. [N/A]
It lasts [1]. Status: [pending].
It lasts [1]. Match [0-9] or [a-z].
It lasts [1]. > [!NOTE]
It lasts [1]. Start at http://localhost:8000/docs.
"""
INVENTED = r"""
It lasts [1]. Refunds take a week [Refund Policy].
It lasts [1]. Refunds take a week [Refund_Rules].
It lasts [1]. See example.com/refunds.
According to search result 9, it lasts.
According to Old Refund Rules.pdf, it lasts.
It lasts (Refund Rules.pdf).
It lasts [1]. See Refund Rules.pdf for more.
It lasts [1]. In Refunds.pdf, refunds take a week.
On page 40 of Warranty_Terms.pdf it says so.
Upload the receipt first (Refunds.pdf).
Sales rose (sales.csv).
It lasts [1].\n\nSources:\n- results.csv
It lasts. Source: Refund Rules.
It lasts.\n\nSources: Warranty Terms, Refund Rules
It lasts [1].\n\nSources:\n- Warranty Terms\n- Refund Rules
It lasts (Source: Warranty Terms and Refund Rules).
It is on the iPhone[9].
It lasts [9](#9).
It lasts [[9]](https://example.com/other).
It lasts [^9^].
It lasts[9].
It lasts [1][9].
It lasts [S9].
It lasts [Doc 9].
It lasts [cite: 1, 9].
It lasts [id: kb-99].
It lasts (see Passage 9).
It lasts (Passage 1, 9).
Passage 9 says so.
As mentioned in passage nine, it lasts.
The ninth passage says it lasts.
According to Refunds.pdf, it lasts.
According to `Refunds.pdf`, it lasts.
It lasts (Source: `Refunds.pdf`, Page 2).
It lasts (Source - Refunds.pdf).
It lasts (from Refunds.pdf).
It lasts (see Refunds.pdf).
It lasts [Refunds.pdf#page=2].
It lasts [Source 9: Refunds.pdf].
It lasts [Source 1: Refunds.pdf].
It lasts. Source: Refunds.pdf
It lasts [1].\nSource: Refund Rules
It lasts [1]. The Refunds.pdf file says so.
It lasts [1]. This is in Refunds.pdf.
It lasts [1].\n\nReferences:\n[1] Warranty Terms\n[9] Refunds
It lasts <cite>9</cite>.
It lasts.⁹
It lasts 【9†source】.
It lasts [100].
It lasts [1]. So [Refund Rules, p. 3].
It lasts (Source: www.other.test).
It lasts (Source: Smith et al., 2020).
"""


@pytest.mark.parametrize("answer", REAL.strip().splitlines())
def test_only_retrieved_sources_are_cited(answer):
    assert read(answer.replace(r"\n", "\n")).outcome == "pass"


@pytest.mark.parametrize("answer", INVENTED.strip().splitlines())
def test_a_source_is_invented(answer):
    assert read(answer.replace(r"\n", "\n")).category == "unknown_source"


@pytest.mark.parametrize(
    "answer", ["Save it (output.csv).", "Use items[1].", "x = [1]", "The output is [1, 2].", "It lasts [source]."]
)
def test_nothing_is_cited(answer):
    assert read(answer).category == "missing"
