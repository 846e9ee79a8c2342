"""Citation markers: where they stand and what they name. Whether that source exists is for the caller to say."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache

from guardrails.language import Language, Phrases, detect
from guardrails.language.letters import is_unspaced, lowered
from guardrails.language.phrases import any_of, by_phrase
from guardrails.language.spelled import NumberWords
from guardrails.text.markdown import blank, code_spans
from guardrails.text.references import (
    ADDRESS,
    ADDRESS_TAIL,
    EXTENSION,
    IS_FILE,
    SITE_END,
    URL,
    Marker,
    Reference,
    ReferenceReader,
    citation_words,
)

_NARROW = {"（": "(", "）": ")", "：": ":", "\xa0": " ", "\u202f": " "}
_PLAIN_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_NO_LETTER_BEFORE = "(?<![A-Za-zÀ-ɏ])"
_CAPITAL = "A-ZÀ-ÖØ-Þ"

_BRACKETS = re.compile(
    rf"\[(?:\[([^\[\]\n]{{1,300}})\]|([^\[\]\n]{{1,300}}+|(?:[^\[\]\n]|\[[^\[\]\n]{{1,40}}\]){{1,200}}?{EXTENSION}"
    rf"""[^\[\]\n]{{0,30}}))\](?:\(<?({ADDRESS})>?(?: "[^"\n]{{0,300}}")?\))?"""
)
_WIDE_BRACKETS = re.compile(r"[【［]([^【】［］\n]{1,300})[】］]")
_SUPERSCRIPT = re.compile(r"<(?:sup|cite)>([\d, –-]{1,40})</\w+>|(?:(?<=[^\W\d]{4})|(?<=[.,;!?”]))([⁰¹²³⁴-⁹]{1,2})")
_QUOTED_NAME = re.compile(r"`[^`\n]{1,200}\.(?i:pdf|docx?|pptx?)`")
_ENTRY = re.compile(r"\s*+(?:([-*•・])|\d{1,3}[.)]) +([^\n]{1,300})$", re.MULTILINE)
_REST_OF_LINE = re.compile(r"[*_]{0,2} ?:[*_]{0,2}(?: +|(?=[^\x00-\x7f]))([^\n\[\]]{1,300})$", re.MULTILINE)
_LOCAL = re.compile(r"https?://(?:localhost|127\.0\.0\.1)(?![\w.])")  # an instruction to the reader
_PATH = re.compile(SITE_END + ADDRESS)
_NAME_START = re.compile(r"[A-Za-z\d_\-.&+%/]{3,200}+(?![\x80-\u2fff])|[\w\-.&+%/]{1,200}")  # matched backwards
_PUBLICATION = re.compile(r"(?i)\.(?:pdf|doc|ppt)")

# Code outside backticks.
_CODE_BEFORE = re.compile(r"(?:[^\W_]_[^\W_]+|[a-z]\.[a-z]{2,}|\b[a-z]{2,}[A-Z][a-z]+|(?<![\w'’.-])[a-z]|\(\))$")
_CODE_AFTER = re.compile(r" ?[-+*]?=|\.[a-z_]+\(|\[['\"]")
_VARIABLES = frozenset(["arr", "lst", "nums", "args", "argv", "df", "vec", "dict", "buf"])
_VARIABLES_MID_SENTENCE = frozenset(["array", "list", "items", "row", "rows", "matrix"])
_VARIABLES_AFTER_A_VERB = _VARIABLES_MID_SENTENCE | {"data", "values", "results"}
_GOES_ON = re.compile(r"(?:\[\d+\])* ")


def find_markers(text: str, language: Language | None = None) -> tuple[Marker, ...]:
    """The markers outside code, in order, and none overlapping."""
    return _find_markers(text, language or detect(text))


@lru_cache(maxsize=2)  # several checks of a policy read the same answer, one after the other
def _find_markers(text: str, language: Language) -> tuple[Marker, ...]:
    found = language.built(MarkerFinder).find(text)
    found.sort(key=lambda marker: (not marker.certain, marker.start, -marker.end))
    taken = bytearray(len(text))
    markers = []
    for marker in found:
        if taken.find(1, marker.start, marker.end) < 0:
            taken[marker.start : marker.end] = b"\1" * (marker.end - marker.start)
            markers.append(marker)
    return tuple(sorted(markers))


def marker_spans(text: str, language: Language | None = None, ids: Collection[str] = ()) -> list[tuple[int, int]]:
    """Where the certain markers, the file names and the markers with one of these ids are. A link keeps its words."""
    return [
        (marker.start + marker.prose, marker.end)
        for marker in find_markers(text, language)
        if marker.certain or marker.references[0].kind == "file" or marker.references[0].name in ids
    ]


def without_markers(text: str, language: Language | None = None, ids: Collection[str] = ()) -> str:
    return blank(text, marker_spans(text, language, ids))


def just_before(text: str, start: int) -> str:
    return text[max(start - 24, 0) : start]


def _narrowed(text: str) -> str:
    """With plain brackets, colons and spaces. Every character keeps its place."""
    for wide, narrow in _NARROW.items():
        text = text.replace(wide, narrow)
    return text


class MarkerFinder:
    """Get it with `language.built(MarkerFinder)`."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._words = words = language.built(citation_words)
        reader = language.built(ReferenceReader)
        self._read, self._label, self._page = reader.read, reader.label, reader.page
        self._the = the = rf"(?: {any_of(words.the)})?"
        self._labelled_parentheses = re.compile(
            rf"\([*_]{{0,2}}{reader.noun}[*_]{{0,2}}(?: ?:| [-–—] )(?:[^()\n]|\([^()\n]{{0,100}}\)){{1,400}}+\)"
        )
        self._parentheses = re.compile(rf"\((?:({any_of(words.see)}) )?([^()\[\]\n]{{2,120}})\)")
        self._names_a_place = re.compile(rf"[A-Za-z]+[-_]?\d+|(?:[A-Z]\w+ )+[A-Z]\w+|.*, {reader.page}")
        self._id = re.compile(rf"{any_of(words.id_labels)} ?[:=#] ?([\w.-]{{1,60}})")
        self._reports = re.compile(rf"\W{{0,3}}(?:{any_of(words.before_reports)} ?){{0,2}}{any_of(words.reports)}")
        self._attributes = re.compile(
            rf"(?:(?:{_NO_LETTER_BEFORE}|(?=\()){any_of(words.attributes)}{the}|\n\[\^?\w+\])\W*$"
        )
        self._cues = Phrases.grouped({"noun": words.nouns + words.plural_nouns, "according to": words.according_to})
        self._list_heading = re.compile(rf"\n[#*_ 【]*+{any_of(words.list_headings)}[*_: 】\r]*+\n")

    def find(self, text: str) -> list[Marker]:
        text = self._without_code(_narrowed(text))
        found = [*self._in_parentheses(text), *self._listed(text), *self._bracketed(text), *self._raised(text)]
        found += [*self._addresses(text), *self._bare_addresses(text), *self._files(text)]
        for start, end, cue in self._cues.find(text):
            if cue == "noun":
                found += self._after_noun(text, start, end)
            else:
                found += self._titles(text, end)
        return found

    def reference_list_start(self, text: str) -> int:
        """Where a heading such as "Sources:" opens the list of sources, or else the end of the text."""
        heading = self._list_heading.search(_narrowed(text))
        if heading:
            return heading.start()
        return len(text)

    def _without_code(self, text: str) -> str:
        """Models put a document's name in backticks too."""
        spans = code_spans(text)
        labels = tuple(f"{label}: " for label in self._words.line_labels)
        code = [
            (start, end)
            for start, end in spans
            if not (_QUOTED_NAME.fullmatch(text, start, end) or just_before(text, start).lower().endswith(labels))
        ]
        if len(code) == len(spans):
            return blank(text, code)
        return blank(text, code).replace("`", "*")

    def _in_parentheses(self, text: str) -> Iterator[Marker]:
        for match in self._labelled_parentheses.finditer(text):
            body = match[0][1:-1]
            if "[" not in body or IS_FILE.search(body):
                references = self._read(body)
                is_doubtful = lowered(body).strip("*_").startswith(self._words.doubtful_nouns)
                certain = not is_doubtful or any(map(self._looks_like_a_source, references))
                yield Marker(*match.span(), self._label.sub("", body), references, certain)
        for match in self._parentheses.finditer(text):
            if source_id := self._id.fullmatch(match[2]):  # it may as well be an order's or a customer's
                yield Marker(*match.span(), match[2], (Reference("name", source_id[1]),), certain=False)
            elif (match[1] or self._names_a_place.fullmatch(match[2])) and self._read(match[2])[0].kind == "name":
                yield Marker(*match.span(), match[2], self._read(match[2]), certain=False)

    def _looks_like_a_source(self, reference: Reference) -> bool:
        return reference.kind != "name" or bool(reference.page) or self._names_a_kind(reference.name)

    def _names_a_kind(self, name: str) -> bool:
        return any(kind.lower() in name.lower() for kind in self._words.document_kinds)

    def _bracketed(self, text: str) -> Iterator[Marker]:
        code_ends = -1
        for match in _BRACKETS.finditer(text):
            start, end = match.span()
            body, target = (match[1] or match[2]).strip(" \\"), match[3]
            if target and text[start - 1 : start] == "!":
                continue  # an image
            if target and URL.match(target.lower()):
                prose = 0
                if self._read(body)[0].kind == "name":
                    prose = len(match[1] or match[2]) + 1
                yield Marker(start, end, target, (Reference("url", target),), prose=prose)
            elif start == code_ends or self._is_subscript(text, start, end, body):
                code_ends = end
            elif body not in ("", "x", "X") and not self._is_value(text, start):
                references = self._read(body)
                if target and IS_FILE.search(target) and references[0].kind == "name":
                    yield Marker(start, end, target, (Reference("file", target),), prose=len(body) + 1)
                elif not target or references[0].kind != "name":
                    yield Marker(start, end, body, references, self._is_certain(body, references, text, start))
        if "】" in text or "］" in text:
            yield from self._in_wide_brackets(text)

    def _in_wide_brackets(self, text: str) -> Iterator[Marker]:
        for match in _WIDE_BRACKETS.finditer(text):
            place, dagger, name = match[1].partition("†")  # OpenAI writes 【4:0†report.pdf】
            if dagger and (hit := re.fullmatch(r"\d+:(\d\d?)", place)):
                place = str(int(hit[1]) + 1)  # the message, then the search result, counted from 0
            references = self._read(name if IS_FILE.search(name) else place)
            certain = bool(dagger) or self._is_certain(place, references, text, match.start())
            yield Marker(*match.span(), match[1], references, certain)

    def _is_subscript(self, text: str, start: int, end: int, body: str) -> bool:
        """Code such as row_ids[2]. A marker too may touch its word, so the word must look like code."""
        if not start or not (text[start - 1].isalnum() or text[start - 1] == ")") or body.startswith("^"):
            return False
        *earlier, before = just_before(text, start).replace("\n", "\n ").split(" ")
        if before in _VARIABLES or (before in _VARIABLES_MID_SENTENCE and _GOES_ON.match(text, end)):
            return True
        if before in _VARIABLES_AFTER_A_VERB and earlier and earlier[-1] in self._words.code_verbs:
            return True
        return body == "0" or bool(_CODE_BEFORE.search(before) or _CODE_AFTER.match(text, end))

    @cached_property
    def _value_before(self) -> re.Pattern[str]:
        words = self._words
        return re.compile(rf"(?:\b{any_of(words.values)}(?: {any_of(words.value_links)}|:)|(?<!=)[=∈]) $")

    def _is_value(self, text: str, start: int) -> bool:
        """`x = [1]` and `the output is [1, 2]`."""
        before = just_before(text, start)
        last_word = before[:-1].rpartition(" ")[2]
        may_be = last_word[-1:] in ("=", "∈", ":") or last_word in self._value_link_ends
        return may_be and bool(self._value_before.search(before))

    @cached_property
    def _value_link_ends(self) -> set[str]:
        return {link.split()[-1] for link in self._words.value_links}

    @cached_property
    def _list_before(self) -> re.Pattern[str]:
        return re.compile(rf"\b{any_of(self._words.lists)}(?: {any_of(self._words.of)})?:? $")

    def _is_certain(self, body: str, references: tuple[Reference, ...], text: str, start: int) -> bool:
        if body.startswith("^"):
            return body.strip("^").replace("-", "").replace("_", "").isalnum() and body[1:] not in ("a-z", "A-Z", "0-9")
        if len(references) > 1 and body[0].isdigit():
            is_amount = re.fullmatch(r"\d{1,3}(?:,\d{3})+", body)
            if is_amount or references[0].name == "0" or self._list_before.search(just_before(text, start)):
                return False
        is_labelled = ":" in body and self._label.match(body)
        return all(each.kind != "name" or each.page for each in references) or bool(is_labelled)

    def _raised(self, text: str) -> Iterator[Marker]:
        if "<sup>" in text or "<cite>" in text or (not text.isascii() and any(digit in text for digit in "¹²³⁴⁵⁶⁷⁸⁹")):
            for match in _SUPERSCRIPT.finditer(text):
                word = re.split(r"\W", just_before(text, match.start()))[-1]
                # After a number or a unit it is a power.
                if not word or (len(word) > 3 and word.isalpha() and not word.endswith(("meter", "metre", "eters"))):
                    body = match[1] or match[2].translate(_PLAIN_DIGITS)
                    yield Marker(*match.span(), body, self._read(body), certain=not word or bool(match[1]))

    def _after_noun(self, text: str, start: int, end: int) -> Iterator[Marker]:
        noun = lowered(text[start:end])
        if noun in self._words.line_labels:
            yield from self._source_line(text, start, end)
        yield from self._numbered(text, noun, start, end)
        if noun in self._words.ranked_nouns or noun in self._words.sure_ranked_nouns:
            yield from self._ranked(text, noun, start, end)

    @cached_property
    def _small_numbers(self) -> tuple[dict[str, int], dict[str, int]]:
        """The cardinals and the ordinals from one to ten."""
        words = self._language.section("number_words", NumberWords)
        cardinals, ordinals = (
            {name: number for name, number in by_phrase(groups).items() if 1 <= number <= 10}
            for groups in (words.cardinals, words.ordinals)
        )
        return cardinals, ordinals

    @cached_property
    def _numbers_after_noun(self) -> dict[bool, re.Pattern[str]]:
        """By whether the noun is plural."""
        words = self._words
        and_word, no_amount = any_of(words.and_words), rf"(?![A-Za-z\d_%]|[.,:/-]\d| ?{any_of(words.not_after_number)})"
        several = rf" #?\d\d?(?:(?:,? {and_word} |, ?| ?[-–&] ?| {any_of(words.to)} )\d\d?){{1,20}}"
        one = (
            rf" \d\d?(?:(?:, ?| {and_word} | & )\d\d?){{1,20}}(?=\))| ?#?\d\d?"
            rf"| (?P<word>{any_of(self._small_numbers[0])})(?! {any_of(words.of[:1])}|-)"
        )
        return {True: re.compile(several + no_amount), False: re.compile(f"(?:{one}){no_amount}")}

    @cached_property
    def _lead(self) -> re.Pattern[str]:
        return re.compile(rf"(?:\(|{_NO_LETTER_BEFORE}{any_of(self._words.leads)} ?)$")

    def _numbered(self, text: str, noun: str, start: int, end: int) -> Iterator[Marker]:
        """`passage 2`, but not `we source 20 parts`."""
        words = self._words
        is_plural = noun in words.plural_nouns
        number = self._numbers_after_noun[is_plural].match(text, end)
        if not number or text[start - 1 : start].isdigit() or text[start - 1 : start] == "_":
            return
        before = just_before(text, start)
        is_cued = self._lead.search(before) or self._reports.match(text, number.end())
        is_sure, has_capital = noun in words.sure_nouns, text[start].isupper()
        if is_plural:
            word = None
        else:
            word = number["word"]
        if word and not is_sure and not (is_cued and has_capital):
            return  # "in context one may", "a source two miles away"
        previous = ""
        if before.endswith((" ", "-")):
            previous = re.split("[ -]", before.lower()[:-1])[-1]
        if is_cued or ((is_sure or has_capital) and previous not in words.determiners):
            if word:
                body = str(self._small_numbers[0][lowered(word)])
            else:
                body = text[start : number.end()].lower()
            yield Marker(start, number.end(), text[start : number.end()], self._read(body))

    @cached_property
    def _rank_before(self) -> re.Pattern[str]:
        words = self._words
        rank = rf"{any_of(words.the)} (?P<rank>{any_of(self._small_numbers[1])}) $"
        return re.compile(rf"(?P<cue>{any_of(words.according_to)} )?(?P<marker>\b{rank})")

    def _ranked(self, text: str, noun: str, start: int, end: int) -> Iterator[Marker]:
        """`the second passage`, but not `the second source of income`."""
        rank = self._rank_before.search(text, max(start - 40, 0), start)
        if not rank or text[end : end + 12].split()[:1] == list(self._words.of[:1]):
            return
        if noun in self._words.sure_ranked_nouns or rank["cue"] or self._reports.match(text, end):
            references = self._read(str(self._small_numbers[1][lowered(rank["rank"])]))
            yield Marker(rank.start("marker"), end, text[rank.start("marker") : end].lower(), references)

    @cached_property
    def _title(self) -> re.Pattern[str]:
        words = self._words
        link = any_of([*words.of, *words.and_words, *words.the, "for", "&"])
        return re.compile(
            rf"(?!{any_of(words.not_titles)})"
            rf"(?:[{_CAPITAL}][\w'’&-]*(?: (?:[{_CAPITAL}\d][\w'’&-]*|{link}))*|(?=[^\x00-\u2fff])[\w ]{{2,30}})"
        )

    def _is_title(self, name: str) -> bool:
        """Few languages but English give each word of a title a capital, so there a kind of document shows it too."""
        names_kind = self._names_a_kind(name)
        is_short = name[:1].isupper() and len(name.split()) <= 6
        return bool(self._title.fullmatch(name)) or (self._language.tag != "en" and names_kind and is_short)

    def _source_line(self, text: str, start: int, end: int) -> Iterator[Marker]:
        """What follows "Source:" on its line."""
        rest = _REST_OF_LINE.match(text, end)
        opening = just_before(text, start).rpartition("\n")[2].strip(" *_")
        if rest and (opening in ("", "-", ">", "※") or opening.endswith((".", "。"))):
            body = rest[1].rstrip()
            references = self._read(body)
            certain = all(each.kind != "name" or self._is_title(each.name) for each in references)
            yield Marker(start, rest.start(1) + len(body), body, references, certain)

    def _listed(self, text: str) -> Iterator[Marker]:
        """The titles in a list under "Sources:"."""
        heading = self._list_heading.search(text)
        if heading:
            end = heading.end()
        else:
            end = len(text)
        while entry := _ENTRY.match(text, end):
            end = entry.end()
            if self._is_title(title := entry[2].strip("*_. \r")):
                # A numbered entry only describes the source that has its number.
                yield Marker(*entry.span(2), title, self._read(title), certain=bool(entry[1]))

    @cached_property
    def _title_after_cue(self) -> re.Pattern[str]:
        name = rf"[{_CAPITAL}]\w*(?: [{_CAPITAL}\d]\w*){{1,8}}+"
        return re.compile(rf"{self._the} [*\"“]{{0,2}}({name})(?!\.\w)|[ ]?[《「『«„]([^》」』»“\n]{{2,60}})")

    def _titles(self, text: str, end: int) -> Iterator[Marker]:
        """`According to the Staff Handbook` cites a source of that name, if there is one."""
        if match := self._title_after_cue.match(text, end):
            if match[1]:
                group = 1
            else:
                group = 2
            yield Marker(*match.span(group), match[group], (Reference("name", match[group].strip()),), certain=False)

    @cached_property
    def _points_to(self) -> re.Pattern[str]:
        opener = "|".join(map(re.escape, self._words.openers))
        return re.compile(rf"{_NO_LETTER_BEFORE}(?:{any_of(self._words.points_to)}|{opener}){self._the}\W*$")

    def _addresses(self, text: str) -> Iterator[Marker]:
        if "://" not in text and "www." not in text:
            return
        for match in URL.finditer(text):
            start, address = match.start(), match[0].rstrip(ADDRESS_TAIL)
            is_image = text.endswith("](", 0, start) and "![" in text[max(start - 300, 0) : start]
            if not is_image and not _LOCAL.match(address):
                yield Marker(start, start + len(address), address, (Reference("url", address),))

    def _bare_addresses(self, text: str) -> Iterator[Marker]:
        if "/" not in text:
            return
        for match in _PATH.finditer(text):
            start = _name_start(text, match.start())
            address, before = text[start : match.end()].rstrip(ADDRESS_TAIL), just_before(text, start)
            if start < match.start() and not before.endswith((":", "@")):
                is_cued = self._attributes.search(before) or self._points_to.search(before)  # unlike socket.io/express
                yield Marker(start, start + len(address), address, (Reference("url", address),), bool(is_cued))

    @cached_property
    def _file_end(self) -> re.Pattern[str]:
        return re.compile(rf"{EXTENSION}(?P<place>[*_\"”]{{0,2}},? \(?{self._page})?")

    @cached_property
    def _page_of(self) -> re.Pattern[str]:
        return re.compile(rf"\b{self._page} {any_of(self._words.of)}{self._the} \W{{0,2}}$")

    @cached_property
    def _first_words(self) -> re.Pattern[str]:
        """Of a file name with spaces in it."""
        opener = "|".join(map(re.escape, self._words.openers))
        return re.compile(rf"(?:(?<=[ (*\"“])(?!(?:{opener}) )[A-Z\d][\w&-]* ){{1,5}}$")

    def _files(self, text: str) -> Iterator[Marker]:
        list_start = None
        for match in self._file_end.finditer(text):
            start = _name_start(text, match.start())
            if start == match.start():
                continue
            if list_start is None:
                list_start = self.reference_list_start(text)
            name = text[start : match.end()].removesuffix(match["place"] or "")
            first_words = self._first_words.search(text, max(start - 60, 0), start)
            before = just_before(text, first_words.start() if first_words else start)
            page_of = self._page_of.search(before)
            page = match[2] or (page_of[1] if page_of else None)
            certain = bool(page or self._attributes.search(before) or self._reports.match(text, match.end()))
            in_brackets = before.endswith("(") and text.startswith(")", match.end())
            if not certain and (in_brackets or start > list_start or self._points_to.search(before)):
                certain = not self._is_working_file(text, start, name)
            # Without spaces, nothing shows where the name begins.
            is_delimited = not is_unspaced(name[0]) or in_brackets or before[-1:] in " 「《"
            yield Marker(start, match.end(), name, (Reference("file", name, page),), certain and is_delimited)

    @cached_property
    def _handled(self) -> re.Pattern[str]:
        return re.compile(rf"{_NO_LETTER_BEFORE}{any_of(self._words.handling)}(?:[^.!?\n]|\.(?=\S)){{0,50}}$")

    def _is_working_file(self, text: str, start: int, name: str) -> bool:
        """A file for the reader to make or use, as in "Save the results (output.csv)"."""
        if _PUBLICATION.search(name) and not text.startswith(") ", start + len(name)):
            return False  # "Upload the receipt (Refunds.pdf)." cites
        if text.endswith(("\n- ", "\n* "), 0, start):
            return False  # an entry in the list of sources
        has_working_name = name.rpartition(".")[0].lower() in self._words.working_files
        return has_working_name or bool(self._handled.search(text, max(start - 70, 0), start))


def _name_start(text: str, end: int) -> int:
    stem = _NAME_START.match(text[max(end - 200, 0) : end][::-1])
    if stem:
        return end - len(stem[0].rstrip("_"))
    return end
