"""`guardrails replay`, and what it prints."""
