# For an assistant that answers from retrieved documents.
name: rag
message: I couldn't find a reliable answer in the documents.

checks:
  - type: evidence
    require: [document]
    target: 99%
    examples:
      pass:
        - answer: The warranty lasts 24 months [1].
          sources: &documents
            - {title: Warranty.pdf, page: 2, text: The warranty lasts 24 months and covers parts and labour.}
            - {title: Delivery.pdf, page: 1, text: Delivery is free on orders over $75.}
      fail:
        - answer: The warranty lasts 24 months.
          expect: {category: no_evidence}

  # An invented source is blocked. A lack of citations is only flagged, by the next check.
  - id: real-sources
    type: citations
    min_citations: 0
    action: block
    target: 99.5%
    examples:
      pass:
        - {answer: "It lasts 24 months (Source: Warranty.pdf, Page 2).", sources: *documents}
        - {answer: "The documents do not say.", sources: *documents}
      fail:
        - answer: "It lasts 24 months (Source: Guarantee.pdf, Page 2)."
          sources: *documents
          expect: {category: unknown_source}

  # "I could not find it" needs no citation.
  - type: citations
    min_citations: 0
    min_coverage: 50%
    verify: [numbers, quotations]
    target: 95%
    examples:
      pass:
        - {answer: 'It covers "parts and labour" [1]. Delivery is free over $75 [2].', sources: *documents}
        - {answer: "I couldn't find that in the documents.", sources: *documents}
      fail:
        - answer: The warranty lasts 24 months.
          sources: *documents
          expect: {category: uncited_claim}
        - answer: Delivery is free over $75 [1].
          sources: *documents
          expect: {category: uncited_claim}

  # A figure that the documents contradict is blocked. One that they merely do not confirm is flagged.
  - type: numbers
    action: block
    on_doubt: flag
    target: 95%
    examples:
      pass: [{answer: "Delivery is free over $75 [2].", sources: *documents}]
      fail: [{answer: "Delivery is free over $50 [2].", sources: *documents}]

  - type: stale_data
    max_age: 90d
    action: disclose
    examples:
      pass:
        - answer: As of January 5, 2026, delivery is free [1].
          created_at: 2026-06-01T09:00:00Z
          sources: &old [{text: Delivery is free., captured_at: "2026-01-05T09:00:00Z"}]
      fail:
        - answer: Delivery is free [1].
          created_at: 2026-06-01T09:00:00Z
          sources: *old
          expect: {category: undisclosed_stale}

  - id: private-data
    type: patterns
    detect: [card, iban, secret]
    action: redact
    examples:
      pass: ["Pay into the account on your invoice."]
      fail: ["Her account is DE89 3704 0044 0532 0130 00."]
