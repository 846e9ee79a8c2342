"""The commands that use the eval store."""
