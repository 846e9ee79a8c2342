"""A JSON file that knows where each value stands, to name a line or to change one value and nothing else."""

import codecs
import json
import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from guardrails.errors import GuardrailsError

Steps = tuple[str | int, ...]
Span = tuple[int, int]

_DECODER = json.JSONDecoder()
_BETWEEN_VALUES = re.compile(r"[\s,:]*")


def json_fault(error: json.JSONDecodeError) -> str:
    """The slips that people make by hand, by name. The parser says "Expecting value" for most of them."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not after:
        if before:
            cause = "it is cut off"
        else:
            cause = "the file is empty"
    elif after.startswith("```"):
        cause = "remove the code fence around it"
    elif after.startswith(("//", "/*", "#")):
        cause = "it may hold no comment"
    elif before.endswith(",") and after[0] in "]}":
        cause = f"remove the comma before '{after[0]}'"
    elif after[0] in "'\u201c\u201d":
        cause = 'text goes between straight double quotes (")'
    else:
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
    return f"not valid JSON: {cause}"


class JsonFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        content = path.read_bytes()
        self._encoding = "utf-8-sig" if content.startswith(codecs.BOM_UTF8) else "utf-8"
        self._children = cache(self._scan)
        try:
            self._text = content.decode(self._encoding)
            self.data: Any = json.loads(self._text)
        except UnicodeDecodeError as error:
            line = error.object[: error.start].count(b"\n") + 1
            raise GuardrailsError(f"{path}:{line}: not UTF-8; save the file as UTF-8") from None
        except json.JSONDecodeError as error:
            raise GuardrailsError(f"{path}:{error.lineno}: {json_fault(error)}") from None
        except (RecursionError, ValueError):
            raise GuardrailsError(f"{path}: nested too deeply, or holds a number too long to read") from None

    def error(self, steps: Iterable[str | int], cause: str) -> GuardrailsError:
        line = self._text.count("\n", 0, self._span(steps)[0]) + 1
        return GuardrailsError(f"{self.path}:{line}: {cause}")

    def with_values(self, values: Mapping[Steps, Any]) -> bytes:
        """The file's content with these values replaced, and every other byte as it was."""
        pieces, done = [], 0
        for (start, end), value in sorted((self._span(steps), json.dumps(value)) for steps, value in values.items()):
            pieces += [self._text[done:start], value]
            done = end
        return "".join([*pieces, self._text[done:]]).encode(self._encoding)

    def _span(self, steps: Iterable[str | int]) -> Span:
        """Where the value at `steps` stands or, if there is none, the nearest value around it."""
        span = self._skip(0), len(self._text)
        for step in steps:
            span = self._children(span[0]).get(step, span)
        return span

    def _scan(self, start: int) -> dict[str | int, Span]:
        opener = self._text[start]
        children: dict[str | int, Span] = {}
        position = start + 1
        while opener in "[{" and self._text[position := self._skip(position)] not in "]}":
            key: str | int = len(children)
            if opener == "{":
                key, position = _DECODER.raw_decode(self._text, position)
                position = self._skip(position)
            children[key] = position, _DECODER.raw_decode(self._text, position)[1]
            position = children[key][1]
        return children

    def _skip(self, position: int) -> int:
        gap = _BETWEEN_VALUES.match(self._text, position)
        if gap:
            return gap.end()
        return position
