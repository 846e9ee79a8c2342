checks:
  - {id: codenames, type: banned_terms, terms: [old name], action: flag}
  - {type: patterns, detect: [email, ssn, ip], allow: [help@example.org], action: redact}
