"""The commands for guarding live traffic and watching it."""
