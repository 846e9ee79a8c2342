"""Where an Interaction's fields stand in a user's own JSON, as JSONPath."""

from collections.abc import Mapping
from typing import Any

from guardrails.conversion import listed
from guardrails.errors import GuardrailsError
from guardrails.model import Interaction

_FIELDS = tuple(name for name in Interaction.model_fields if name != "gap")
_LISTS = ("sources", "tool_calls", "citations", "asides", "history")


class FieldMap:
    """Such as {"answer": "$.reply.text", "sources": "$.docs[*]", "metadata.tenant": "$.org"}."""

    def __init__(self, paths: Mapping[str, str] | None = None) -> None:
        self.paths = dict(paths or {})
        self._compiled = {name: _compile(name, path) for name, path in self.paths.items()}

    def __reduce__(self) -> tuple[Any, ...]:
        return FieldMap, (self.paths,)

    @property
    def answer_is_whole_body(self) -> bool:
        return self.paths.get("answer") == "$"

    def places(self, name: str, document: Any) -> list[tuple[Any, str | int]]:
        """The holder and key of each value of a field. Without a path, a field stands under its own name."""
        if name not in self._compiled:
            if isinstance(document, dict) and document.get(name) is not None:
                return [(document, name)]
            return []
        matches = (match for match in self._matches(name, document) if match.parent is not None)
        return [(match.parent.obj, match.parts[-1]) for match in matches]

    def read(self, document: Any) -> dict[str, Any]:
        """The mapped fields that the document has. `metadata.KEY` entries come back inside `metadata`."""
        fields: dict[str, Any] = {}
        keys: dict[str, Any] = {}
        for name in self._compiled:
            if not (values := [match.obj for match in self._matches(name, document)]):
                continue
            if name in _LISTS:
                fields[name] = [item for value in values for item in listed(value)]
            elif name.startswith("metadata."):
                keys[name.removeprefix("metadata.")] = values[0] if len(values) == 1 else values
            else:
                fields[name] = values[0]
        if keys:
            fields["metadata"] = with_keys(fields.get("metadata"), keys)
        return fields

    def document(self, answer: str) -> dict[str, Any]:
        """The smallest object that has `answer` at the answer's path."""
        value: Any = answer
        for segment in reversed(getattr(self._compiled.get("answer"), "segments", ())):
            selector = segment.selectors[0]
            if hasattr(selector, "name"):
                value = {selector.name: value}
            else:
                value = [*[None] * getattr(selector, "index", 0), value]
        if isinstance(value, dict):
            return value
        return {"answer": answer}

    def _matches(self, name: str, document: Any) -> list[Any]:
        if not isinstance(document, dict | list):  # the library would parse a str as JSON
            return []
        from jsonpath.exceptions import JSONPathError

        try:
            return [match for match in self._compiled[name].finditer(document) if match.obj is not None]
        except JSONPathError:
            raise ValueError(f"The path of {name} cannot be followed in this document.") from None


def with_keys(metadata: Any, keys: Mapping[str, Any]) -> dict[str, Any]:
    return {**(metadata if isinstance(metadata, dict) else {}), **keys}


def _compile(name: str, path: str) -> Any:
    # Slow to import, and most users map nothing. Nothing comes from the package's own __init__.py, which is overwritten
    # by installing jsonpath-python, as Mistral's SDK does.
    from jsonpath.env import JSONPathEnvironment
    from jsonpath.exceptions import JSONPathError

    if name not in _FIELDS and not name.startswith("metadata."):
        raise GuardrailsError(f"mapping: {name!r} is not a field; use {', '.join(_FIELDS)} or metadata.KEY")
    try:
        return JSONPathEnvironment(strict=True).compile(path if path.startswith("$") else f"$.{path}")
    except JSONPathError as error:
        cause = str(error).partition("\n")[0]
        raise GuardrailsError(f"mapping: {path!r} is not a JSONPath such as $.reply.text ({cause})") from None
