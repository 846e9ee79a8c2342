"""An answer's citations, resolved against its sources."""

import re
from bisect import bisect_right
from typing import NamedTuple

from guardrails.checks.citations.source_index import SourceIndex, address_key
from guardrails.checks.sources import source_text
from guardrails.language import SHIPPED, Language, Languages
from guardrails.language.letters import is_unspaced
from guardrails.language.phrases import any_of
from guardrails.lazy import lazy
from guardrails.model import Interaction
from guardrails.text.deadline import Deadline
from guardrails.text.markdown import blank, without_code
from guardrails.text.markers import MarkerFinder, find_markers, just_before
from guardrails.text.references import Marker, Reference, ReferenceReader, citation_words, find_addresses

_ENDS_CLAUSE = re.compile(r"[.,;:!?\[。，、]|[ \t]*(?:\r?\n|$)")
DEFINITION = re.compile(r"^[ \t]*\[\^?([^\[\]\n]{1,100})\]:[ \t]*(.+)", re.MULTILINE)


class _Patterns:
    """Those that hold a language's words."""

    def __init__(self, language: Language) -> None:
        self.words = words = language.built(citation_words)
        self.slot = re.compile(rf"\b{any_of(words.slots)} $")
        self.cue = re.compile(rf"\b{any_of(words.according_to + words.points_to)} $")
        kind = "|".join(map(re.escape, words.document_kinds))
        title = rf"(?:[A-Z\d][^\W_]*[ _])+(?:{kind})(?:[ _]\d{{4}})?"
        if language.tag != "en":  # the kind may come first, or be part of a longer word
            title = rf"(?![a-z])[\w '’-]{{0,40}}(?i:{kind})[\w '’-]{{0,40}}"
        self.document_title = re.compile(rf"(?!{'|'.join(words.not_titles)}){title}")
        self.last_page = re.compile(rf",? {language.built(ReferenceReader).page}$")
        unspaced = [word for word in words.and_words if is_unspaced(word[0])]
        self.and_word = re.compile(rf" {any_of(words.and_words)} |{any_of(unspaced)}")
        self.article = re.compile(rf"^{any_of(words.the)} ?")


class Cited(NamedTuple):
    start: int
    end: int
    sources: list[int]


class Resolution:
    """An answer's markers and annotations, sorted into those that name a source and those that name none."""

    def __init__(self, interaction: Interaction, deadline: Deadline, languages: Languages = SHIPPED) -> None:
        self._interaction = interaction
        self.text = interaction.answer
        self.language = languages.of_answer(self.text, interaction.query)
        self._patterns = self.language.built(_Patterns)
        self._index = SourceIndex(interaction.sources, self._patterns.words)
        self._markup: list[tuple[int, int]] = []
        self.annotated: list[Cited] = []
        self.deadline = deadline
        self.cited: list[Cited] = []
        self.unknown: list[tuple[int, int, str]] = []
        for marker in find_markers(self.text, self.language):
            deadline.remaining()
            self._read_marker(marker)
        self._read_annotations()

    def sources_cited(self) -> set[int]:
        groups = {id(cited.sources): cited.sources for cited in self.cited}  # repeats of a citation share one list
        return {position for group in groups.values() for position in group}

    def _read_marker(self, marker: Marker) -> None:
        references = marker.references
        if len(references) > 1 and (whole := self._whole_name(marker)):
            references = (whole,)
        found = [self._find(reference, marker) for reference in references]
        if not (marker.certain or all(found) or self._looks_like_a_citation(marker, found)):
            return
        self._markup.append((marker.start + marker.prose, marker.end))
        for reference, sources in zip(references, found, strict=True):
            if sources:
                self.cited.append(Cited(marker.start, marker.end, sources))
            elif reference.kind != "url" or address_key(reference.name) not in self._mentioned:
                if reference.name.isdecimal():
                    name = f"[{reference.name}]"
                else:
                    name = f"'{reference.name[:200]}'"
                if reference.page:
                    page = f" (page {reference.page})"
                else:
                    page = ""
                self.unknown.append((marker.start, marker.end, name + page))

    def _whole_name(self, marker: Marker) -> Reference | None:
        """An id or a title may itself hold a comma or a dash."""
        page = marker.references[-1].page
        whole = Reference("name", self._patterns.last_page.sub("", marker.body), page)
        if not self._index.find(whole):
            return None
        return whole

    def _find(self, reference: Reference, marker: Marker) -> list[int]:
        found = self._index.find(reference)
        if not found and reference.kind == "file":
            # In running text, nothing shows where a name with spaces in it begins.
            name = reference.name
            for word in self.text[max(marker.start - 120, 0) : marker.start].split()[:-9:-1]:
                name = f"{word} {name}"
                found = found or self._index.find(reference._replace(name=name))
        is_name = not found and reference.kind == "name"
        if is_name and (marker.certain or self._patterns.document_title.fullmatch(reference.name)):
            found = self._index.of_kind(reference.name) or self._index.by_short_title(reference)
            if not found:
                each = [self._named(name, reference.page) for name in self._patterns.and_word.split(reference.name)]
                found = []
                if all(each):
                    found = [position for sources in each for position in sources]
        return found or self._defined.get(reference.name, [])

    def _named(self, name: str, page: str | None) -> list[int]:
        """`the FAQ` names the source `FAQ`."""
        bare = self._patterns.article.sub("", name)
        return self._index.find(Reference("name", name, page)) or self._index.find(Reference("name", bare, page))

    def _looks_like_a_citation(self, marker: Marker, found: list[list[int]]) -> bool:
        first = marker.references[0]
        if first.kind == "name" and self.text[marker.start] in "(（" and first.name != marker.body:  # (ID: 4)
            is_labelled = marker.body.lower().startswith(self._patterns.words.id_labels)
            ends_clause = _ENDS_CLAUSE.match(self.text, marker.end)
            return (
                is_labelled
                and bool(ends_clause)
                and self._index.has_id_like(first.name)
                and not self._is_given(first.name)
            )
        if first.kind != "name" or self.text[marker.start] not in "[【［":
            return False
        if any(sources and each.kind == "name" for each, sources in zip(marker.references, found, strict=True)):
            return True
        placed = any(map(str.isdigit, first.name)) or _ENDS_CLAUSE.match(self.text, marker.end)
        before = just_before(self.text, marker.start)
        if self._patterns.slot.search(before) and not self._patterns.cue.search(before):
            return False  # the sentence needs it as a word: "Sign as [your-name]."
        is_named = self._patterns.document_title.fullmatch(first.name) or self._index.has_id_like(first.name)
        return bool(placed and is_named) and first.name not in self._patterns.words.remarks

    def _is_given(self, name: str) -> bool:
        """Whether the evidence has this id for something else, such as a customer."""
        whole = re.compile(rf"(?<![\w.]){re.escape(name)}(?!\w)")
        return any(whole.search(text) for text in self._given)

    def _read_annotations(self) -> None:
        sources = self._interaction.sources
        for citation in self._interaction.citations:
            name = citation.source
            is_address = name.startswith(("http://", "https://"))
            is_number = name.isdecimal() and len(name) < 10
            if is_address:
                found = self._index.find(Reference("url", name))
            elif is_number:
                found = self._index.find(Reference("number", name))
            else:
                found = self._index.find(Reference("name", name))
            start = min(max(citation.start or 0, 0), len(self.text))
            if citation.end is None:
                end = len(self.text)
            else:
                end = min(max(citation.end, start), len(self.text))
            # A provider cites what it retrieved itself, and the sources may not list that.
            if found or not any(source.url if is_address else source.id or source.title for source in sources):
                self.annotated.append(Cited(end if citation.start is None else start, end, found))
            else:
                self.unknown.append((start, end, f"'{name[:200]}'"))
        # A provider may annotate a marker that is in the text too; that is one citation.
        written = [cited.start for cited in self.cited]
        self.cited += [
            cited
            for cited in self.annotated
            if bisect_right(written, cited.start - 1) == bisect_right(written, cited.end - 1)
        ]

    @lazy
    def _defined(self) -> dict[str, list[int]]:
        """The sources of footnotes that the answer defines, as in `[^a]: https://example.com`."""
        defined = {}
        for label, rest in DEFINITION.findall(self.text):
            self.deadline.remaining()
            markers = find_markers(rest, self.language)
            references = [each for marker in markers for each in marker.references if each.kind != "number"]
            defined[label] = next(filter(None, map(self._index.find, [*references, Reference("name", rest)])), [])
        return defined

    @lazy
    def _mentioned(self) -> set[str]:
        """Addresses that the model was given. To repeat one cites nothing and invents nothing."""
        return {address_key(address) for text in self._given for address in find_addresses(text)}

    @lazy
    def _given(self) -> list[str]:
        interaction = self._interaction
        return list(filter(None, [interaction.query, interaction.prompt, *map(source_text, interaction.sources)]))

    @lazy
    def prose(self) -> str:
        return blank(without_code(self.text), self._markup)

    @lazy
    def body_end(self) -> int:
        return self.language.built(MarkerFinder).reference_list_start(self.text)
