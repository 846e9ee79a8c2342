"""Users' text, made ready for a Markdown or HTML report."""

import re

# Beside Markdown's own signs: what GitHub turns into a mention, a reference, a link, an emoji or a formula.
_MARKDOWN = re.compile(r"[\\`*\[\]|~#!$]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= )")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@\N{WORD JOINER}"})
_BREAKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")


def escape_markdown(text: str) -> str:
    """One line that reads as `text` in a paragraph, a list item or a table's cell."""
    return _MARKDOWN.sub(r"\\\g<0>", _BREAKS.sub(" ", text).strip()).translate(_ENTITIES)
