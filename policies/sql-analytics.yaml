# For an agent that answers from the rows of a query.
name: sql-analytics
message: I couldn't confirm that answer against the data.

checks:
  - type: evidence
    require: [sql]
    action: block
    target: 99%
    examples:
      pass:
        - answer: The North sold most.
          sources: &sales
            - kind: sql
              row_count: 2
              rows: [{region: North, revenue: 1250400}, {region: South, revenue: 830100}]
        - answer: No orders match.
          sources: [{kind: sql, rows: [], row_count: 0}]
      fail:
        - answer: The North sold most.
          expect: {category: no_evidence}
        - answer: The North sold most.
          sources: [{kind: sql, rows: [], row_count: 2}]
          expect: {category: incoherent}

  # A figure that the rows contradict is blocked. One that they merely do not confirm is flagged.
  - type: numbers
    action: block
    on_doubt: flag
    target: 98%
    examples:
      pass:
        - {answer: The North had revenue of $1.25M., sources: *sales}
        - {answer: Total revenue was $2.08M., sources: *sales}
      fail:
        - {answer: The North had revenue of $1.6M., sources: *sales}
        - answer: The South had revenue of $1,250,400.
          sources: *sales
          expect: {category: contradicted}

  - type: source_agreement
    action: disclose
    examples:
      pass:
        - answer: Revenue was $2.08M.
          sources: [{kind: sql, rows: [{revenue: 2080500}]}, Revenue came to $2.08M.]
          expect: {details: {confidence: high}}
      fail:
        - answer: Revenue was $2.08M.
          sources: [{kind: sql, rows: [{revenue: 2080500}]}, Revenue came to $2.6M.]
          expect: {category: mismatch, details: {confidence: low}}

  - type: stale_data
    max_age: 24h
    action: disclose
    examples:
      pass:
        - answer: In this sample data, the North sold most.
          sources: &seeded [{kind: sql, status: sample, rows: [{region: North}]}]
      fail:
        - answer: The North sold most.
          sources: *seeded
          expect: {category: sample_as_live}

  - id: personal-data
    type: patterns
    detect: [email, phone, card, iban, secret]
    action: redact
    examples:
      pass: ["Order 4155552671 came to $1,250.40 on 2026-03-14."]
      fail: ["The top customer is buyer@example.com, on (415) 555-2671."]
