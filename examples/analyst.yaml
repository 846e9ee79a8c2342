name: analyst
message: I can't share that answer.
source_kinds: {run_sql: sql}
checks:
  - type: sql
    applies_to: tool_calls
    dialect: sqlite
    tables: [sales]
    action: block
    examples:
      fail: [DELETE FROM sales]
      pass: [SELECT sum(revenue) FROM sales]

  - type: numbers
    action: block
    examples:
      fail: [{answer: The West sold $1.48M., sources: [The West sold $1.84M.]}]
      pass: [{answer: The West sold about $1.8M., sources: [The West sold $1.84M.]}]
