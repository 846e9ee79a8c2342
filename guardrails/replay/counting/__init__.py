"""What is counted as verdicts come in: pass rates, changed actions, and a few examples of each."""
