"""Write docs/options.md from the fields of the policy and its checks. A test fails when the page is out of date."""

import json
import re
from pathlib import Path

from guardrails.checks.base import Check
from guardrails.checks.registry import BUILT_IN, find_type
from guardrails.policy.schema import policy_schema

PAGE = Path(__file__).parents[1] / "docs" / "options.md"
INTRODUCTION = """\
<!-- Written by scripts/write_options.py from the fields' docstrings. Edit those, and run it again. -->
# Options

This page lists every key of a policy. `guardrails schema` prints the same keys as a JSON Schema for your editor.
"""


def page():
    schema = policy_schema()
    models = schema["$defs"]
    checks = {name: models[find_type(name).__name__] for name in BUILT_IN}
    common = checks["banned_terms"]
    shared_keys = [key for key in common["properties"] if key in Check.model_fields]
    sections = [
        INTRODUCTION,
        "## Keys of a policy\n",
        table(schema, schema["properties"], models),
        "## Keys of every check\n",
        "Every check has a `type`, which is one of the headings below.\n",
        table(common, shared_keys, models),
    ]
    for name, model in checks.items():
        own_keys = [key for key in model["properties"] if key != "type" and differs(model, common, key)]
        sections += [f"## `{name}`\n", f"{one_line(model['description'])}\n", table(model, own_keys, models)]
    return "\n".join(sections)


def differs(model, common, key):
    """Whether a key is the check's own, or a shared one that it describes in its own way."""
    if key not in Check.model_fields:
        return True
    return model["properties"][key]["description"] != common["properties"][key]["description"]


def table(model, keys, models):
    lines = ["| key | default | meaning |", "|---|---|---|", *rows(model, keys, models)]
    return "\n".join(lines) + "\n"


def rows(model, keys, models, prefix=""):
    listed = {}  # the key under which each nested model was spelt out
    for key in keys:
        field = model["properties"][key]
        meaning = one_line(field["description"])
        choices = choices_of(field)
        if not set(choices) <= set(re.findall(r"\w+", meaning)):
            meaning += f" Values: {', '.join(f'`{choice}`' for choice in choices)}."
        inner = nested_model(field, models) if key != "examples" else None
        first_key = listed.setdefault(inner["title"], key) if inner else key
        if first_key != key:
            meaning += f" It has the keys of `{first_key}`."
        yield f"| `{prefix}{key}` | {default_of(model, key)} | {meaning} |"
        if inner and first_key == key:
            yield from rows(inner, inner["properties"], models, f"{prefix}{key}.")


def default_of(model, key):
    default = model["properties"][key].get("default")
    if key in model.get("required", ()):
        return "required"
    if key == "id" or default is None or isinstance(default, dict):
        return ""
    return f"`{default if isinstance(default, str) else json.dumps(default)}`"


def forms(field):
    """The field, and every form that it or its items may take."""
    yield field
    inner = [*field.get("anyOf", ()), *field.get("oneOf", ()), field.get("items"), field.get("additionalProperties")]
    for form in inner:
        if isinstance(form, dict):
            yield from forms(form)


def choices_of(field):
    return next((form["enum"] for form in forms(field) if "enum" in form), [])


def nested_model(field, models):
    for form in forms(field):
        model = models.get(form.get("$ref", "").rpartition("/")[2], {})
        if model.get("properties") and all("description" in inner for inner in model["properties"].values()):
            return model
    return None


def one_line(text):
    return " ".join(text.split()).replace("|", "\\|")


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
