"""A language pack: one YAML file with all the words that the checks know in a language."""

import gzip
import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints
from ruamel.yaml import YAML

PACKS = Path(__file__).with_name("packs")
_CLDR = Path(__file__).with_name("cldr") / "facts.tsv.gz"
_SECTION = re.compile(r"^(\w+):.*\n(?:(?:[ #].*)?\n)*", re.MULTILINE)


def split_words(words: str) -> list[str]:
    return [word.strip() for word in words.split(",") if word.strip()]


def _split(words: object) -> object:
    if isinstance(words, str):
        return split_words(words)
    return words


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"{pattern!r} is not a regular expression: {error}") from None
    return pattern


Pattern = Annotated[str, AfterValidator(_compiles)]
# Written as a list, or as one text with commas between the words.
Words = Annotated[
    tuple[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)], ...], BeforeValidator(_split)
]
Power = Annotated[int, Field(ge=-24, le=24)]  # of ten


class Section(BaseModel):
    """The schema of one top-level key of a pack. Every field has a default, since a pack may leave it out."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


@cache
def shipped_tags() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in PACKS.glob("*.yaml")))


@cache
def shipped_sections(tag: str) -> Mapping[str, str]:
    """The YAML of each section. Parsing is slow, so each is parsed only when a check needs it."""
    if tag not in shipped_tags():
        return {}
    text = (PACKS / f"{tag}.yaml").read_text("utf-8")
    return {section[1]: section[0] for section in _SECTION.finditer(text)}


@cache
def shipped_section(tag: str, name: str) -> Any:
    text = shipped_sections(tag).get(name)
    if not text:
        return {}
    return YAML(typ="safe").load(text)[name]


@cache
def cldr_facts(name: str) -> Mapping[str, Any]:
    """What Unicode's CLDR says of a language, in the layout of a pack. Empty for a language that it lacks."""
    facts: Mapping[str, Any] = json.loads(_cldr_lines().get(name.encode(), b"{}"))
    return facts


@cache
def _cldr_lines() -> dict[bytes, bytes]:
    """Each line has a name, a tab and JSON, so that only the languages in use are parsed."""
    lines = (line.partition(b"\t") for line in gzip.decompress(_CLDR.read_bytes()).splitlines())
    return {name: facts for name, _, facts in lines}
