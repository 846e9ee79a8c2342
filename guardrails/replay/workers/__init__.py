"""Replaying one partition of a log, and the places where that can run."""
