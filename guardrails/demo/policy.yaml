name: shop
message: Sorry, I can't give you a reliable answer to that.
checks:
  - id: codenames
    type: banned_terms
    terms: [project falcon]
    action: redact
    examples:
      fail: ["Project **Falcon** is next."]
      pass: ["A falconry project."]

  # It runs before the tool does, and the agent is told why its call was refused.
  - type: tools
    deny: [delete_*]
    action: block

  # A check that corrects needs the whole answer. Limited to these routes, it leaves the others free to stream.
  - type: numbers
    when: {route: [sql_only, web_only]}
    action: correct

  - type: citations
    when: {route: rag_only}

  - type: stale_data
    max_age: 24h
    action: disclose
