"""The commands for writing a policy and trying it."""
