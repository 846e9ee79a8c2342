"""A user's documents as chunks: passages of a size that one question can be about."""

import io
import logging
import os
import re
from collections.abc import Iterable, Iterator, Sequence

from pydantic import Field

from guardrails.errors import GuardrailsError, import_extra
from guardrails.evals.judging.objects import read_objects
from guardrails.limits import MAX_DOCUMENT_BYTES
from guardrails.logs.files.items import NOT_UTF8
from guardrails.logs.files.locations import LogFile, find_files
from guardrails.model import Source
from guardrails.text.sentences import sentence_spans

CHUNK_CHARS = 1200

_DOCUMENTS = (".txt", ".text", ".md", ".markdown", ".pdf")
_CHUNK_LISTS = (".jsonl",)
_BLOCK_BREAK = re.compile(r"\n[ \t]*\n|\n(?=#{1,6} )")
_HEADING = re.compile(r"#{1,6} ")


class _ReadyChunk(Source):
    text: str = Field(pattern=r"\S")


def read_documents(locations: Sequence[str]) -> tuple[list[Source], list[str]]:
    """The chunks, and what could not be read. In a folder, files of other kinds are passed over."""
    chunks: list[Source] = []
    problems = []
    named = {os.path.abspath(location) for location in locations}
    for file in find_files(locations):
        try:
            if file.suffix in _CHUNK_LISTS:
                chunks += _ready_chunks(file)
            elif file.suffix in _DOCUMENTS or os.path.abspath(file.label) in named or file.label == "stdin":
                with file.open() as stream:
                    chunks += split_document(file.name, stream.read(MAX_DOCUMENT_BYTES + 1))
        except GuardrailsError as error:
            problems.append(str(error))
        except (OSError, EOFError) as error:
            problems.append(f"{file.label}: cannot be read: {getattr(error, 'strerror', None) or error}")
    return chunks, problems


def _ready_chunks(file: LogFile) -> list[Source]:
    chunks = read_objects(file, _ReadyChunk)
    return [chunk.model_copy(update={"id": chunk.id or place}) for place, chunk in chunks]


def split_document(name: str, content: bytes | str, size: int = CHUNK_CHARS) -> list[Source]:
    """Chunks with the ids `name#1`, `name#2` and so on. None crosses a page."""
    if len(content) > MAX_DOCUMENT_BYTES:
        raise GuardrailsError(f"{name}: larger than the limit of {MAX_DOCUMENT_BYTES // 2**20} MiB")
    is_pdf = isinstance(content, bytes) and (content.startswith(b"%PDF-") or name.lower().endswith(".pdf"))
    if isinstance(content, str):
        data = content.encode(errors="replace")
    else:
        data = content
    pages: Iterable[tuple[int | None, str]]
    if is_pdf:
        pages = enumerate(_pdf_pages(name, data), 1)
    else:
        pages = [(None, _text(name, data))]
    passages = [(page, passage) for page, text in pages for passage in _passages(text, size)]
    if is_pdf and not passages:
        raise GuardrailsError(f"{name}: holds no text; a scan needs OCR first")
    if not passages:
        raise GuardrailsError(f"{name}: holds no text")
    return [
        Source(id=f"{name}#{number}", title=name, page=page, text=passage)
        for number, (page, passage) in enumerate(passages, 1)
    ]


def _text(name: str, content: bytes) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        raise GuardrailsError(f"{name}: {NOT_UTF8} text or Markdown, or as PDF") from None


def _pdf_pages(name: str, content: bytes) -> list[str]:
    pypdf = import_extra("pypdf", "evals")
    logging.getLogger("pypdf").setLevel(logging.ERROR)  # it remarks on each flaw that it repairs
    try:
        return [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(content)).pages]
    except Exception as error:  # a damaged file raises errors of many kinds
        raise GuardrailsError(f"{name}: cannot be read as a PDF: {error}") from None


def _passages(text: str, size: int) -> Iterator[str]:
    """Paragraphs packed up to `size`. A heading starts a new passage, and stays with the text below it."""
    blocks: list[str] = []
    length = 0
    has_body = False
    for block in _blocks(text, size):
        heading = _HEADING.match(block)
        if has_body:
            is_full = bool(heading) or length + len(block) > size
        else:  # headings alone may take twice the room, so that they stay with their text
            is_full = length + len(block) > 2 * size
        if is_full:
            yield "\n\n".join(blocks)
            blocks, length, has_body = [], 0, False
        blocks.append(block)
        length += len(block) + 2
        has_body = has_body or not heading or "\n" in block
    if blocks:
        yield "\n\n".join(blocks)


def _blocks(text: str, size: int) -> Iterator[str]:
    """Paragraphs. One that is too long is cut between sentences or, failing that, between words."""
    for paragraph in filter(None, map(str.strip, _BLOCK_BREAK.split(text))):
        if len(paragraph) <= size:
            yield paragraph
            continue
        start = end = 0
        for _, sentence_end in sentence_spans(paragraph):
            if sentence_end - start > size and end > start:
                yield from _fitted(paragraph[start:end].strip(), size)
                start = end
            end = sentence_end
        yield from _fitted(paragraph[start:].strip(), size)


def _fitted(text: str, size: int) -> list[str]:
    if len(text) <= size:
        return [text]
    return re.findall(rf"(?s)\S.{{0,{size - 1}}}(?=\s|\Z)|\S{{{size}}}", text)
