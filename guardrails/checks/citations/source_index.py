"""Which of an interaction's sources a citation names."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from guardrails.language.citation_words import CitationWords
from guardrails.lazy import lazy
from guardrails.model import Source
from guardrails.text.references import Reference

_NAME_KEYS = ("filename", "file_name", "file", "path", "source", "name")  # where retrievers put a name
_EXTENSION = re.compile(r"(?<=.)\.[a-z]{2,4}$")
_PUNCTUATION = re.compile(r"(?<=\d)[\W_](?=\d)|([\W_])")
_ADDRESS = re.compile(r"(?i)(?:https?://)?(?:www\.)?([^/?#]*)([^?#]*)\??([^#]*)")
_TRACKING = ("utm_", "gclid=", "fbclid=")
_DIGITS = re.compile(r"\d+")


def address_key(address: str) -> str:
    """The same for two spellings of one page's address."""
    host, path, query = next(_ADDRESS.finditer(address.strip())).groups()
    parameters = sorted(part for part in query.split("&") if part and not part.startswith(_TRACKING))
    return f"{host.lower()}{unquote(path).rstrip('/')}?{'&'.join(parameters)}"


def _name_key(name: str) -> str:
    """The same for Returns_Policy and "returns policy", but not for 1.2 and 12."""
    name = name.casefold()
    if name.isalnum():
        return name
    return _PUNCTUATION.sub(lambda mark: "" if mark[1] else "-", name)


def _base_name(path: str) -> str:
    return unquote(path).replace("\\", "/").rpartition("/")[2]


class SourceIndex:
    """Answers with positions in the list of sources. One that was unavailable keeps its place and is never found."""

    def __init__(self, sources: Sequence[Source], words: CitationWords) -> None:
        self._words = words
        self._sources = {n: source for n, source in enumerate(sources) if source.status != "unavailable"}
        self._found: dict[Reference, list[int]] = {}
        self._ids: dict[str, list[int]] = {}
        for position, source in enumerate(sources):
            if source.id:
                self._ids.setdefault(source.id, []).append(position)

    def find(self, reference: Reference) -> list[int]:
        if reference not in self._found:
            found = [n for n in self._named(reference) if n in self._sources]
            if reference.page:
                found = [n for n in found if _has_page(self._sources[n], reference.page)]
            self._found[reference] = found
        return self._found[reference]

    def of_kind(self, name: str) -> list[int]:
        """The sources that a name such as "SQL database" stands for."""
        padded = f" {name.lower().replace('-', ' ')} "
        bare = " ".join(word for word in padded.split() if word not in self._words.kind_fillers)
        for kind, names in self._words.source_kinds.items():
            # A database goes by many names, such as "the sales database".
            if bare in names or (kind == "sql" and any(f" {each} " in padded for each in names)):
                return self._by_kind.get(kind, [])
        return []

    def by_short_title(self, reference: Reference) -> list[int]:
        """The sources whose title holds all of a name's words, as Q4_2024_Report.pdf does for "Q4 report"."""
        words = _words(reference.name).difference(self._words.the)
        found = []
        if len(words) > 1:
            found = [n for n, title in self._titles if words <= title]
        return [n for n in found if not reference.page or _has_page(self._sources[n], reference.page)]

    def has_id_like(self, name: str) -> bool:
        """Whether `name` is built like the ids of these sources, as kb-17 is like kb-4."""
        return _shape(name) in self._id_shapes

    def _named(self, reference: Reference) -> list[int]:
        name = reference.name
        if name in self._ids:
            return self._ids[name]
        if reference.kind == "url":
            return self._addresses.get(address_key(name), [])
        if reference.kind == "number":
            if not name.isdecimal() and (_name_key(name) in self._names or self.has_id_like(name)):
                return self._names.get(_name_key(name), [])
            number = int(_DIGITS.findall(name)[0])
            return self._ids.get(str(number), [number - 1])
        if reference.kind == "name":
            return self._names.get(_name_key(name)) or self._short_names.get(_name_key(name), [])
        base = _base_name(name).lower()
        keys = (_name_key(name), _name_key(base), _name_key(_EXTENSION.sub("", base)))
        return next((self._names[key] for key in keys if key in self._names), [])

    @lazy
    def _by_kind(self) -> dict[str, list[int]]:
        return _grouped((source.kind, n) for n, source in self._sources.items())

    @lazy
    def _titles(self) -> list[tuple[int, frozenset[str]]]:
        return [(n, _words(source.title)) for n, source in self._sources.items() if source.title]

    @lazy
    def _id_shapes(self) -> set[str]:
        return {_shape(name) for name in self._ids}

    @lazy
    def _addresses(self) -> dict[str, list[int]]:
        return _grouped((address_key(name), n) for n, name in self._labels if "." in name)

    @lazy
    def _names(self) -> dict[str, list[int]]:
        return _grouped((_name_key(key), n) for n, name in self._labels for key in {name, _base_name(name)})

    @lazy
    def _short_names(self) -> dict[str, list[int]]:
        """A file without its extension, and a page by its site."""
        stems = [(_EXTENSION.sub("", _base_name(name).lower()), n) for n, name in self._labels]
        sites = [(re.split("[/?]", address_key(each.url))[0], n) for n, each in self._sources.items() if each.url]
        return _grouped((_name_key(name), n) for name, n in stems + sites)

    @lazy
    def _labels(self) -> list[tuple[int, str]]:
        return [
            (n, name)
            for n, source in self._sources.items()
            for name in (source.id, source.title, source.url, *map(source.metadata.get, _NAME_KEYS))
            if name and isinstance(name, str)
        ]


def _grouped(pairs: Iterator[tuple[str, int]]) -> dict[str, list[int]]:
    groups: dict[str, list[int]] = {}
    for key, position in pairs:
        if key and position not in groups.setdefault(key, [])[-1:]:
            groups[key].append(position)
    return groups


def _shape(name: str) -> str:
    if name.isdecimal():
        return "0" * len(name)
    if re.fullmatch(r"[0-9a-f-]{8,}", name):
        return f"hex {len(name)}"
    if re.fullmatch(r"[a-z]{3,}(?:[_-][a-z]+)*", name):
        return "words"
    return _DIGITS.sub("0", _name_key(name))


def _has_page(source: Source, cited: str) -> bool:
    pages, wanted = ([int(number) for number in re.findall(r"\d{1,9}", str(each))] for each in (source.page, cited))
    return not pages or (min(pages) <= max(wanted) and min(wanted) <= max(pages))


def _words(name: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W_]+", name.casefold()))
