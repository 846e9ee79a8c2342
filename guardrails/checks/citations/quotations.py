"""Whether a sentence's quotations are in the sources that it cites."""

import re
import unicodedata
from collections.abc import Iterator

from guardrails.checks.sources import source_text
from guardrails.model import Interaction
from guardrails.text.deadline import Deadline

_QUOTATION = re.compile(
    r'(?<!\w)"([^"\n]{1,2000})"(?!\w)|[“„]([^“”„\n]{1,2000})[”“]|[«「]([^«»「」\n]{1,2000})[»」]'
    r"|(?<!\w)['‘](\w(?:[^'‘’\n]|(?<=\w)['’](?=\w)){1,2000}+)['’](?!\w)"
)
_OMISSION = re.compile(r"\. ?\. ?\.|…|\[[^\[\]]{0,80}\]\w*")
_NOT_A_LETTER = re.compile(r"[\W_]+")


class Quotations:
    def __init__(self, interaction: Interaction, deadline: Deadline) -> None:
        self._interaction = interaction
        self._deadline = deadline
        self._letters: dict[int, str] = {}

    def missing(self, sentence: str, positions: list[int]) -> Iterator[tuple[int, int]]:
        """The quotations in `sentence` that the sources at these positions do not hold."""
        for match in _QUOTATION.finditer(sentence):
            self._deadline.remaining()
            words = match[match.lastindex or 0]
            if words.isascii() and len(words.split()) < 2:
                continue  # one word in quotes is a term, not a quotation
            parts = [_letters(part) for part in _OMISSION.split(words)]
            texts = [_letters(self._interaction.query or ""), *map(self._letters_of, positions)]
            if not any(_holds_in_order(text, parts) for text in texts):
                yield match.span()

    def _letters_of(self, position: int) -> str:
        if position not in self._letters:
            source = self._interaction.sources[position]
            self._letters[position] = _letters(f"{source.title or ''} {source_text(source)}")
        return self._letters[position]


def _letters(text: str) -> str:
    """Case, spacing and punctuation differ between a quotation and its source without changing what it says."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKC", text).casefold())


def _holds_in_order(text: str, parts: list[str]) -> bool:
    done = 0
    for part in parts:
        done = text.find(part, done)
        if done < 0:
            return False
        done += len(part)
    return True
