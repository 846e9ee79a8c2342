"""The citation annotations that Chat Completions and Responses share."""

from guardrails.protocols.codec import Codec
from guardrails.protocols.events import Json, Offset


def annotate(codec: Codec, note: Json, base: int) -> None:
    """Read an annotation on the part of the answer that starts at `base`."""
    note = note.get(note.get("type", "")) or note
    codec.show(note)
    places = {key: note[key] for key in ("start_index", "end_index", "index") if type(note.get(key)) is int}
    codec.event.dependents += [Offset(note, key, codec.choice.answer, base) for key in places]
    if url := note.get("url"):
        codec.choice.source(url, kind="web", url=url, title=note.get("title"), text=note.get("content"))
    elif file := note.get("file_id"):
        codec.choice.source(file, id=file, title=note.get("filename"))
    span = [base + place for place in places.values()] or [None]
    codec.choice.cite(url or note.get("file_id"), span[0], span[-1])
