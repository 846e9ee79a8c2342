"""A language: the facts from Unicode's CLDR and the words of its pack."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from guardrails.event_loop import leave_loop
from guardrails.language.pack import Section, cldr_facts, shipped_section, shipped_sections, split_words

SectionT = TypeVar("SectionT", bound=Section)
Built = TypeVar("Built")


class Language:
    """Get one from `language_of` or `detect`. `own_pack` is a user's, and adds to the one that we ship."""

    def __init__(self, tag: str, region: str = "", own_pack: Mapping[str, Any] | None = None) -> None:
        self.tag = tag
        self._facts = cldr_facts(tag)
        self._own_pack = own_pack or {}
        self._built: dict[object, Any] = {}
        conventions = {**self._facts.get("conventions", {}), **self._facts.get("regions", {}).get(region, {})}
        self.decimal_mark: str = conventions.get("decimal_mark", ".")
        self.group_mark: str = conventions.get("group_mark", ",")
        self.date_order: str = conventions.get("date_order", "mdy")

    def __repr__(self) -> str:
        return f"Language({self.tag!r})"

    def has(self, name: str) -> bool:
        """Whether its pack has this section. Where not, such words cannot be read."""
        return name in shipped_sections(self.tag) or name in self._own_pack

    def section(self, name: str, schema: type[SectionT]) -> SectionT:
        """One section of its pack, or an empty one."""
        if name not in self._built:
            leave_loop()
            words = overlaid(shipped_section(self.tag, name), self._own_pack.get(name, {}))
            self._built[name] = schema.model_validate(words)
        return self._built[name]  # type: ignore[no-any-return]

    def layers(self, name: str, schema: type[SectionT]) -> Sequence[SectionT]:
        """A section as CLDR has it and as the pack has it. Where they differ, the later one is right."""
        return [schema.model_validate(self._facts.get(name, {})), self.section(name, schema)]

    def built(self, build: Callable[["Language"], Built]) -> Built:
        """What `build` makes of this language, such as a look-up table. It is called once."""
        try:
            return self._built[build]  # type: ignore[no-any-return]
        except KeyError:
            leave_loop()
            return self._built.setdefault(build, build(self))  # type: ignore[no-any-return]


def overlaid(under: Any, over: Any) -> Any:
    """Lists grow, and a single value is replaced."""
    if isinstance(under, Mapping) and isinstance(over, Mapping):
        return {**under, **{key: overlaid(under.get(key), value) for key, value in over.items()}}
    if isinstance(over, tuple) and isinstance(under, str):  # a list of words
        return (*split_words(under), *over)
    if isinstance(over, list | tuple) and isinstance(under, list | tuple):
        return [*under, *over]
    return over


def split_locale(locale: str) -> tuple[str, str]:
    """The language and the region of a tag or a locale such as `de`, `pt-BR` or `de_CH.UTF-8`."""
    tag, *rest = re.split(r"[^a-z0-9]", locale.lower().partition(".")[0])
    return tag[:8], next((part.upper() for part in rest if len(part) == 2), "")


@lru_cache(maxsize=512)
def language_of(locale: str) -> Language:
    return _language(*split_locale(locale))


_language = lru_cache(maxsize=512)(Language)
