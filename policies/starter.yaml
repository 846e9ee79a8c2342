# A first policy for any assistant. Change it, then run `guardrails test` on it.
name: starter
mode: enforce  # shadow judges and records, and changes nothing
message: I can't share that answer.

checks:
  - id: codenames
    type: banned_terms
    terms: [project falcon, internal use only]
    action: block
    examples:
      fail: ["Project **Falcon** ships in May."]
      pass: ["A falconry project."]

  - id: private-data
    type: patterns
    detect: [card, iban, secret]  # email and phone are there too
    action: redact
    examples:
      fail: ["We charged 4111 1111 1111 1111."]
      pass: ["We charged the card that ends in 1111."]

  - type: stale_data
    max_age: 24h
    action: disclose
    examples:
      fail:
        - answer: The lamp is in stock.
          sources: [{kind: web, status: stale, text: "Lamp: in stock"}]
      pass:
        - answer: The lamp is in stock, though this may be out of date.
          sources: [{kind: web, status: stale, text: "Lamp: in stock"}]

  # A figure that the sources contradict is blocked. One that they merely do not confirm is flagged.
  - type: numbers
    action: block
    on_doubt: flag
    examples:
      fail:
        - answer: You have 60 days to return it.
          sources: [Items can be returned within 30 days.]
      pass:
        - answer: You have thirty days to return it.
          sources: [Items can be returned within 30 days.]
