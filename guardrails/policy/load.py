"""YAML to Policy. Every fault is one message with its file, line and cause."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from guardrails.checks.base import Check
from guardrails.checks.registry import built_in_type, find_type
from guardrails.checks.settling import Arbiter, linked
from guardrails.errors import PolicyError
from guardrails.language import Languages
from guardrails.language.languages import read_pack
from guardrails.limits import MAX_POLICY_BYTES
from guardrails.policy.check_files import CheckFile, files_defining
from guardrails.policy.document import YamlDocument, as_yaml
from guardrails.policy.files import PolicyFiles, RelativeFiles, read_capped
from guardrails.policy.model import Policy, PolicyOptions
from guardrails.policy.validation import NEEDS_CHECKS, FindType, read_check, read_options

_MAX_BASES = 100
# These take a JSON Schema, whose patterns and references can run without end.
_UNBOUNDED_TYPES = ("json_schema", "tools")


def load_policy(path: str | os.PathLike[str] | Mapping[str, Any], files: PolicyFiles | None = None) -> Policy:
    """Load a YAML file, or a mapping with the same keys. Files that a mapping names are in the working directory."""
    if isinstance(path, Mapping):
        return _build(
            _PolicyText(as_yaml(path), "policy", has_lines=False), files or PolicyFiles(Path.cwd()), find_type
        )
    path = Path(path)
    try:
        source = read_capped(path, MAX_POLICY_BYTES)
    except OSError as error:
        raise PolicyError(f"{path}: cannot read the policy: {error.strerror}") from None
    return _build(_PolicyText(source, str(path)), files or PolicyFiles(path.parent), find_type)


def parse_untrusted_policy(text: str, origin: str = "policy") -> Policy:
    """A policy from a stranger: it reads no file, and may use only built-in checks that do no I/O."""
    return _build(_PolicyText(text.encode(errors="replace"), origin), PolicyFiles(), _find_harmless_type)


def _find_harmless_type(name: str) -> type[Check]:
    found = built_in_type(name)
    if found is None or not found.pure or name in _UNBOUNDED_TYPES:
        raise ValueError("only built-in checks that do no I/O and take no JSON Schema are allowed here")
    return found


@dataclass(frozen=True)
class _PolicyText:
    source: bytes
    origin: str
    has_lines: bool = True


@dataclass(frozen=True)
class _Layer:
    """One file of a policy: the policy's own, or one that it extends."""

    document: YamlDocument
    options: PolicyOptions
    files: RelativeFiles


@dataclass(frozen=True)
class _Placed:
    """A check, and where it was written."""

    check: Check
    document: YamlDocument
    index: int


def _build(text: _PolicyText, files: PolicyFiles, find: FindType) -> Policy:
    document = YamlDocument(text.source, text.origin, has_lines=text.has_lines)
    own_name = os.path.basename(text.origin)
    layers = _layers(document, RelativeFiles(files, ""), [own_name], set())
    options = _inherit(layers)
    languages = Languages(pack for layer in layers for pack in _read_packs(layer))
    placed: dict[str, _Placed] = {}
    types: dict[str, type[Check]] = {}
    for layer in layers:
        own = _read_checks(layer, languages, find)
        placed |= own
        types |= {each.check.type: type(each.check) for each in own.values()}
    if not placed:
        raise document.error(["checks"], f"checks: {NEEDS_CHECKS}")
    folder = files.folder and files.folder.absolute()
    return Policy(
        name=layers[-1].options.name or Path(text.origin).stem,
        shadow=options.mode == "shadow",
        message=options.message,
        source_kinds=options.source_kinds,
        languages=languages,
        checks=_link(list(placed.values())),
        rebuild=(_rebuild, (text, folder, files.texts, files_defining(types.values()), types)),
    )


def _rebuild(
    text: _PolicyText, folder: Path | None, texts: dict[str, str], code: list[CheckFile], types: dict[str, type[Check]]
) -> Policy:
    """`code` comes before `types`, because unpickling it defines the classes that they name."""
    return _build(text, PolicyFiles(folder, texts), types.get)


def _layers(document: YamlDocument, files: RelativeFiles, chain: list[str], seen: set[str]) -> list[_Layer]:
    """The document, after all that it extends. A base that is reached twice counts once, in its first place."""
    options = read_options(document, files)
    layers: list[_Layer] = []
    for index, name in enumerate(options.extends):
        key: list[str | int] = ["extends", index]
        identity = os.path.normpath(files.name_of(name))
        if identity in chain:
            raise document.error(key, f"extends: the files extend each other: {' -> '.join([*chain, identity])}")
        if identity in seen:
            continue
        seen.add(identity)
        if len(seen) > _MAX_BASES:
            raise document.error(key, f"extends: a policy may have at most {_MAX_BASES} bases")
        try:
            source = files.read(name).encode()
        except ValueError as error:
            raise document.error(key, f"extends: {error}") from None
        base = YamlDocument(source, str(files.locate(name)))
        layers += _layers(base, files.beside(name), [*chain, identity], seen)
    return [*layers, _Layer(document, options, files)]


def _inherit(layers: list[_Layer]) -> PolicyOptions:
    """Each key as the last file gives it. `source_kinds` is inherited tool by tool."""
    merged = PolicyOptions()
    for layer in layers:
        given = {key: getattr(layer.options, key) for key in layer.options.model_fields_set}
        given["source_kinds"] = merged.source_kinds | layer.options.source_kinds
        merged = merged.model_copy(update=given)
    return merged


def _read_packs(layer: _Layer) -> Iterator[Mapping[str, Any]]:
    for index, name in enumerate(layer.options.language_packs):
        try:
            yield read_pack(layer.files.read(name), name)
        except ValueError as error:
            raise layer.document.error(["language_packs", index], f"language_packs: {error}") from None


def _read_checks(layer: _Layer, languages: Languages, find: FindType) -> dict[str, _Placed]:
    placed: dict[str, _Placed] = {}
    for index in range(len(layer.options.checks)):
        check = read_check(layer.document, index, layer.files, languages, find)
        if check.id in placed:
            cause = f"two checks have the id '{check.id}'; give each its own `id`"
            raise layer.document.error(["checks", index, "id"], cause)
        placed[check.id] = _Placed(check, layer.document, index)
    return placed


def _link(placed: list[_Placed]) -> list[Check]:
    """The checks, with each that `settles` another tied to it."""
    written = [each.check for each in placed]
    checks = []
    for each in placed:
        check = each.check
        if isinstance(check, Arbiter) and check.settles:
            try:
                check = linked(check, written)
            except ValueError as error:
                raise each.document.error(["checks", each.index, "settles"], f"settles: {error}") from None
        checks.append(check)
    return checks
