"""What the replay report and the review pages both show: marked answers, their evidence, and charts."""
