"""A language pack: one YAML file with all the words that the checks know in a language."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict
from ruamel.yaml import YAML

PACKS = Path(__file__).with_name("packs")
CLDR = Path(__file__).with_name("cldr")


def _split(words: object) -> object:
    if isinstance(words, str):
        return [word.strip() for word in words.split(",") if word.strip()]
    return words


# Written as a list, or as one text with commas between the words.
Words = Annotated[tuple[str, ...], BeforeValidator(_split)]


class Section(BaseModel):
    """The schema of one top-level key of a pack. Every field has a default, since a pack may leave it out."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


@cache
def shipped_pack(tag: str) -> Mapping[str, Any]:
    """Empty for a language that has none. A pack's examples are a second YAML document, which is not read here."""
    pack: dict[str, Any] = {}
    for path in sorted([*PACKS.glob(f"{tag}.yaml"), *PACKS.glob(f"{tag}.*.yaml")]):
        pack |= next(YAML(typ="safe").load_all(path.read_text("utf-8")))
    return pack


@cache
def cldr_facts(name: str) -> Mapping[str, Any]:
    """What Unicode's CLDR says of a language, in the layout of a pack. Empty for a language that it lacks."""
    path = CLDR / f"{name}.json"
    return json.loads(path.read_text("utf-8")) if path.exists() else {}
