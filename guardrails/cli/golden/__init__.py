"""`guardrails golden`, and what it prints."""
