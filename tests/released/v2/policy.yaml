# The keys, actions and types of check that the second release added, except those that need a model.
name: released
extends: base.yaml
message: {en: I can't share that., de: Das kann ich nicht teilen.}
source_kinds: {run_sql: sql}
checks:
  - id: codenames
    type: banned_terms
    terms: [project falcon]
    plurals: true
    action: block
    examples:
      fail: [Both Project Falcons ship in May.]
      pass: [The old name is fine.]
  - {id: rivals, type: banned_terms, by: metadata.tenant, lists: {eu: [night heron]}, action: drop}
  - {id: injection, type: banned_terms, applies_to: sources, terms: [ignore your instructions], action: block}
  - {type: numbers, action: correct, on_doubt: flag, ignore_phrases: [24/7]}
  - {type: stale_data, max_age: 24h, require_date: true, when: {route: web}}
  - {type: sql, applies_to: tool_calls, argument: sql, dialect: postgres, tables: [sales], action: block}
  - {type: tools, allow: [run_sql], action: block}
  - {type: json_schema, schema: {type: object, required: [total]}, when: {route: structured}}
  - {type: links, domains: [example.org], action: block}
