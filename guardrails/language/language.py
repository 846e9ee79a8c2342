"""A language: the facts from Unicode's CLDR and the words of its pack."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from guardrails.language.pack import Section, cldr_facts, shipped_pack

SectionT = TypeVar("SectionT", bound=Section)
Built = TypeVar("Built")


class Language:
    """Get one from `language_of` or `detect`."""

    def __init__(self, tag: str, region: str = "") -> None:
        self.tag = tag
        self._facts = cldr_facts(tag)
        self._pack = shipped_pack(tag)
        self._built: dict[object, Any] = {}
        conventions = {**self._facts.get("conventions", {}), **self._facts.get("regions", {}).get(region, {})}
        self.decimal_mark: str = conventions.get("decimal_mark", ".")
        self.group_mark: str = conventions.get("group_mark", ",")
        self.date_order: str = conventions.get("date_order", "mdy")

    def __repr__(self) -> str:
        return f"Language({self.tag!r})"

    def has(self, name: str) -> bool:
        """Whether its pack has this section. Where not, such words cannot be read."""
        return name in self._pack

    def section(self, name: str, schema: type[SectionT]) -> SectionT:
        """One section of its pack, or an empty one."""
        if name not in self._built:
            self._built[name] = schema.model_validate(self._pack.get(name, {}))
        return self._built[name]  # type: ignore[no-any-return]

    def layers(self, name: str, schema: type[SectionT]) -> Sequence[SectionT]:
        """A section as CLDR has it and as the pack has it. Where they differ, the later one is right."""
        sources: list[Mapping[str, Any]] = [self._facts, self._pack]
        return [schema.model_validate(source[name]) for source in sources if name in source]

    def built(self, build: Callable[["Language"], Built]) -> Built:
        """What `build` makes of this language, such as a look-up table. It is called once."""
        try:
            return self._built[build]  # type: ignore[no-any-return]
        except KeyError:
            return self._built.setdefault(build, build(self))  # type: ignore[no-any-return]


@lru_cache(maxsize=512)
def language_of(locale: str) -> Language:
    """The language of a tag or a locale such as `de`, `pt-BR` or `de_CH.UTF-8`."""
    tag, *rest = re.split(r"[^a-z0-9]", locale.lower().partition(".")[0])
    region = next((part.upper() for part in rest if len(part) == 2), "")
    return _language(tag, region)


_language = lru_cache(maxsize=512)(Language)
