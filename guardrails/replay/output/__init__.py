"""A report as tables, and as the files that `--output` writes."""
