"""The JSON Schema of a policy, for editors."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from guardrails.checks.registry import find_type, type_names
from guardrails.policy.model import PolicyOptions

_SCALAR = {"type": ["string", "number", "boolean"]}


class _AsTyped(GenerateJsonSchema):
    """The loader takes `007` for text, and one value for a list of one. An editor must not mark them."""

    def list_schema(self, schema: core_schema.ListSchema) -> JsonSchemaValue:
        listed = super().list_schema(schema)
        if listed.get("items") == {"type": "string"}:
            return {"anyOf": [{**listed, "items": _SCALAR}, {"type": "string"}]}
        return listed

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def policy_schema() -> dict[str, Any]:
    """It covers the built-in check types, and those that are installed or registered."""
    types = {name: kind for name in type_names() if (kind := find_type(name))}
    models: list[type[BaseModel]] = [PolicyOptions, *types.values()]
    references, shared = models_json_schema([(model, "validation") for model in models], schema_generator=_AsTyped)
    definitions = shared["$defs"]
    by_type = []
    for name, kind in types.items():
        reference = references[kind, "validation"]
        properties = definitions[reference["$ref"].rpartition("/")[2]]["properties"]
        properties["type"] = {"const": name}
        properties["id"]["default"] = name
        properties["timeout"]["default"] = f"{kind.model_fields['timeout'].default.total_seconds():g}s"
        properties["when"]["additionalProperties"] = {"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}]}
        by_type.append({"if": {"properties": {"type": {"const": name}}, "required": ["type"]}, "then": reference})
    policy = definitions.pop(PolicyOptions.__name__)
    policy["properties"]["checks"]["items"] = {
        "type": "object",
        "required": ["type"],
        "properties": {"type": {"enum": list(types), "description": "The kind of check."}},
        "allOf": by_type,
    }
    policy["anyOf"] = [{"required": ["checks"]}, {"required": ["extends"]}]
    return {"$schema": _AsTyped.schema_dialect, **policy, "title": "guardrails policy", "$defs": definitions}
