"""Finding terms, patterns and links in a text, whole or as it streams."""
