"""Writing records of what was checked online."""
