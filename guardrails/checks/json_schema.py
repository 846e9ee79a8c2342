"""A structured answer must fit a JSON Schema."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from guardrails.checks.base import Check
from guardrails.checks.options import read_policy_file
from guardrails.errors import import_extra
from guardrails.model import Finding, Interaction, Result

_MAX_MISMATCHES = 20
_MISMATCHES_IN_CRITIQUE = 3
_MAX_MESSAGE_CHARS = 200
# The validator knows more formats where other packages are installed, and a verdict must not depend on those.
_FORMATS = ("date", "email", "ipv4", "ipv6", "uuid")
_FENCED = re.compile(r"\s*```(?:json)?[ \t\r]*\n(.*)\n[ \t]*```\s*", re.DOTALL | re.IGNORECASE)
_BETWEEN_VALUES = re.compile(r"[ \t\r\n,:]*")


class Mismatch(NamedTuple):
    path: Sequence[str | int]
    text: str


class SchemaValidator:
    """A JSON Schema, ready for use. Raises ValueError if it is invalid or refers to anything outside itself."""

    def __init__(self, schema: dict[str, Any]) -> None:
        jsonschema = import_extra("jsonschema", "json-schema")
        from referencing import Registry
        from referencing.jsonschema import DRAFT202012, specification_with

        kind = jsonschema.validators.validator_for(schema, default=jsonschema.Draft202012Validator)
        try:
            kind.check_schema(schema)
        except jsonschema.SchemaError as error:
            raise ValueError(f"not a JSON Schema: at {error.json_path}, {error.message}") from None
        registry: Registry[Any] = Registry()  # it is empty and cannot retrieve, so nothing is ever fetched
        resource = specification_with(schema.get("$schema", ""), default=DRAFT202012).create_resource(schema)
        _resolve_references(resource, registry.resolver_with_root(resource))
        formats = jsonschema.FormatChecker(_FORMATS)
        formats.checks("date-time", raises=ValueError)(_is_date_time)
        self._validator = kind(schema, registry=registry, format_checker=formats)

    def mismatches(self, value: Any) -> list[Mismatch]:
        from jsonschema.exceptions import best_match

        found = []
        for error in islice(self._validator.iter_errors(value), _MAX_MISMATCHES):
            cause = best_match([error])  # the branch of an `anyOf` that came closest
            message = cause.message
            if len(message) > _MAX_MESSAGE_CHARS:
                message = f"{message[: _MAX_MESSAGE_CHARS // 2]} ... {message[-_MAX_MESSAGE_CHARS // 2 :]}"
            found.append(Mismatch(list(cause.absolute_path), f"at {cause.json_path}, {message}"))
        return found


def describe_mismatches(mismatches: Sequence[Mismatch]) -> str:
    return "; ".join(mismatch.text for mismatch in mismatches[:_MISMATCHES_IN_CRITIQUE])


def _resolve_references(resource: Any, resolver: Any) -> None:
    from referencing.exceptions import Unresolvable

    for key in ("$ref", "$dynamicRef"):
        if isinstance(resource.contents, dict) and key in resource.contents:
            try:
                resolver.lookup(resource.contents[key])
            except Unresolvable:
                cause = "is not in this schema, and nothing is fetched; copy it into `$defs`"
                raise ValueError(f"the reference {resource.contents[key]!r} {cause}") from None
    for inner in resource.subresources():
        _resolve_references(inner, resolver.in_subresource(inner))


def _is_date_time(value: Any) -> bool:
    return not isinstance(value, str) or datetime.fromisoformat(value.upper()).tzinfo is not None


def _read_schema(name: str, info: ValidationInfo) -> dict[str, Any]:
    try:
        schema = json.loads(read_policy_file(name, info))
    except json.JSONDecodeError as error:
        raise ValueError(f"{name}:{error.lineno}: not JSON: {error.msg}") from None
    if not isinstance(schema, dict):
        raise ValueError(f"{name}:1: a schema is a JSON object")
    SchemaValidator(schema)
    return schema


class JsonSchema(Check):
    """The text must be JSON that fits a schema."""

    type = "json_schema"
    pure = True
    reads_sources = False

    schema_file: str | None = None
    """A JSON file that holds the schema, relative to the policy."""
    content: dict[str, Any] | None = Field(default=None, alias="schema", validate_default=True)
    """The JSON Schema. The default draft is 2020-12. A `$ref` must point inside the schema."""
    fenced: bool = False
    """Also accept JSON that stands alone in a Markdown code block."""

    @field_validator("schema_file")
    @classmethod
    def _check_file(cls, name: str | None, info: ValidationInfo) -> str | None:
        if name is not None:
            _read_schema(name, info)  # here, so that a fault is reported at this key's line
        return name

    @field_validator("content")
    @classmethod
    def _take_file(cls, schema: dict[str, Any] | None, info: ValidationInfo) -> dict[str, Any] | None:
        name = info.data.get("schema_file")
        if name and schema is not None:
            raise ValueError("give `schema` or `schema_file`, not both")
        if name:
            return _read_schema(name, info)
        if schema is not None:
            SchemaValidator(schema)
        return schema

    @model_validator(mode="after")
    def _prepare(self) -> Self:
        if self.content is None:
            raise ValueError("json_schema needs `schema` or `schema_file`")
        if self.applies_to == "tool_calls":
            raise ValueError("to check the arguments of tool calls, use `type: tools` with `arguments`")
        _ = self._validator
        return self

    @cached_property
    def _validator(self) -> SchemaValidator:
        return SchemaValidator(self.content or {})

    def definition(self) -> dict[str, Any]:
        definition = super().definition()
        definition.pop("schema_file", None)
        return definition

    def run(self, interaction: Interaction) -> Result:
        text = interaction.answer
        if not text.strip() and interaction.tool_calls:
            return self.skipped("The model only called tools.")
        start, end = 0, len(text)
        if self.fenced and (fence := _FENCED.fullmatch(text)):
            start, end = fence.span(1)
        try:
            value = json.loads(text[start:end], object_pairs_hook=_unique_keys, parse_constant=_refuse_constant)
        except (ValueError, RecursionError) as error:
            finding = Finding(start=start, end=end, text=text[start:end], category="invalid_json")
            return self.failed("invalid_json", f"The text is not valid JSON: {error}.", findings=[finding])
        mismatches = self._validator.mismatches(value)
        if not mismatches:
            return self.passed()
        spans = sorted({_span_of(text, start, mismatch.path) for mismatch in mismatches})
        findings = [Finding(start=a, end=b, text=text[a:b], category="schema_mismatch") for a, b in spans]
        critique = f"The JSON does not fit the schema: {describe_mismatches(mismatches)}."
        return self.failed("schema_mismatch", critique, findings=findings)


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Readers differ on which of two equal keys counts, so the client might get the value that was not checked."""
    value = dict(pairs)
    if len(value) < len(pairs):
        raise ValueError("an object has the same key twice")
    return value


def _refuse_constant(name: str) -> None:
    raise ValueError(f"JSON has no {name}")


def _span_of(text: str, start: int, path: Sequence[str | int]) -> tuple[int, int]:
    """Where the value at `path` stands in the valid JSON that begins at `start`."""
    _, start, end = next(_values_from(text, start))
    for step in path:
        values = _values_from(text, start + 1)
        if isinstance(step, int):
            _, start, end = next(islice(values, step, None))
        else:
            members = zip(values, values, strict=False)  # keys and values alternate
            _, start, end = next(value for key, value in members if key[0] == step)
    return start, end


def _values_from(text: str, position: int) -> Iterator[tuple[Any, int, int]]:
    decoder = json.JSONDecoder()
    while gap := _BETWEEN_VALUES.match(text, position):
        value, position = decoder.raw_decode(text, gap.end())
        yield value, gap.end(), position
