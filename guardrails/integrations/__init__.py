"""Adapters for agent frameworks. Each imports its own framework, so this package imports none of them."""
