"""YAML as plain data that remembers where each value stood and how it was typed."""

import io
import os
import re
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic_core import to_jsonable_python
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.events import CollectionEndEvent, CollectionStartEvent
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from guardrails.errors import PolicyError
from guardrails.limits import MAX_NESTING, MAX_POLICY_BYTES, MAX_POLICY_NODES

Path = Sequence[str | int]

_TAG = "tag:yaml.org,2002:"
_ODD_SPACE = re.compile(rb" *(?:-|(?:- )?\w+:)?(\t|\xc2\xa0)")
_DECIMAL = re.compile(r"[-+]?(\d{1,30}\.?\d*|\.\d+)([eE][-+]?\d{1,2})?")


def as_yaml(policy: Mapping[str, Any]) -> bytes:
    """A policy that was given in Python, as a file would hold it."""
    try:
        data = to_jsonable_python(policy, timedelta_mode="float", fallback=_as_plain)
    except ValueError as error:
        raise PolicyError(f"policy: {error}") from None
    writer = YAML(typ="safe", pure=True)
    writer.representer.sort_base_mapping_type_on_output = False
    writer.default_flow_style = False
    writer.allow_unicode = False
    stream = io.BytesIO()
    writer.dump(data, stream)
    return stream.getvalue()


def _as_plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    raise ValueError(f"a policy holds text, numbers, lists and mappings, but no {type(value).__name__}")


class YamlDocument:
    """Without `has_lines`, nobody has seen the text, so an error names the entry in place of the line."""

    def __init__(self, source: bytes, origin: str, *, has_lines: bool = True) -> None:
        self.origin = origin
        self._has_lines = has_lines
        self._nodes_left = MAX_POLICY_NODES
        self._chars_left = 16 * MAX_POLICY_BYTES
        self._root = self._compose(source)
        self.data = self._convert(self._root, 0)

    def error(self, path: Path, cause: str) -> PolicyError:
        _, label, steps = self._locate(path)
        if self._has_lines:
            return self._error_at(label, cause)
        entry = "".join(f"[{step!r}]" for step in steps[:2])
        return PolicyError(f"{self.origin}{entry}: {cause}")

    def restore_text(self, path: Path) -> bool:
        """Where YAML made a number, boolean or null of the value at `path`, put back what was typed."""
        node, _, steps = self._locate(path)
        if not steps or not isinstance(node, ScalarNode) or not node.value:
            return False
        parent = self.data
        for step in steps[:-1]:
            parent = parent[step]
        changed = not isinstance(parent[steps[-1]], str)
        parent[steps[-1]] = node.value
        return changed

    def _compose(self, source: bytes) -> Node:
        if len(source) > MAX_POLICY_BYTES:
            raise PolicyError(f"{self.origin}: larger than {MAX_POLICY_BYTES:,} bytes; move long lists to `terms_file`")
        try:
            self._refuse_deep_nesting(source)
            root: Node | None = YAML(typ="safe", pure=True).compose(source)
        except MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            self._blame_odd_space(source, mark.line + 1)
            opened = ""
            if error.context_mark:
                opened = f" ({error.context}, line {error.context_mark.line + 1})"
            raise PolicyError(f"{self.origin}:{mark.line + 1}: not valid YAML: {error.problem}{opened}") from None
        except YAMLError as error:
            line = source[: getattr(error, "position", 0)].count(b"\n") + 1
            raise PolicyError(f"{self.origin}:{line}: not text in UTF-8: {str(error).splitlines()[0]}") from None
        if root is None:
            raise PolicyError(f"{self.origin}:1: the policy is empty")
        return root

    def _blame_odd_space(self, source: bytes, last_line: int) -> None:
        # An editor shows these as spaces, and the parser's own message does not name them.
        for number, line in enumerate(source.splitlines()[:last_line], 1):
            if odd := _ODD_SPACE.match(line):
                if odd[1] == b"\t":
                    what = "a tab"
                else:
                    what = "a no-break space"
                raise PolicyError(f"{self.origin}:{number}: not valid YAML: {what} stands where a space is needed")

    def _refuse_deep_nesting(self, source: bytes) -> None:
        # Composing recurses, so depth is measured first on the flat stream of events.
        depth = 0
        for event in YAML(typ="safe", pure=True).parse(source):
            depth += isinstance(event, CollectionStartEvent) - isinstance(event, CollectionEndEvent)
            if depth > MAX_NESTING:
                raise self._error_at(event, f"nested more than {MAX_NESTING} levels deep")

    def _convert(self, node: Node, depth: int) -> Any:
        self._nodes_left -= 1
        self._chars_left -= len(node.value)
        if self._nodes_left < 0 or self._chars_left < 0:
            raise self._error_at(
                node, f"too large once its aliases are expanded (over {MAX_POLICY_NODES:,} values or 16 MiB)"
            )
        if depth > MAX_NESTING:
            raise self._error_at(node, f"nested more than {MAX_NESTING} levels deep")
        if not str(node.tag).startswith(_TAG) or "python" in str(node.tag):
            raise self._error_at(
                node, f"the tag {node.tag} has no meaning here; put quotes around text that starts with !"
            )
        if isinstance(node, MappingNode):
            return {name: self._convert(value, depth + 1) for name, (_, value) in self._entries(node, depth).items()}
        if isinstance(node, SequenceNode):
            return [self._convert(item, depth + 1) for item in node.value]
        return _scalar(str(node.tag).removeprefix(_TAG), node.value)

    def _entries(self, node: Node, depth: int = 0) -> dict[str, tuple[Node, Node]]:
        self._nodes_left -= 1
        if not isinstance(node, MappingNode) or depth > MAX_NESTING or self._nodes_left < 0:
            raise self._error_at(node, "`<<` must name mappings that neither hold themselves nor expand without end")
        merged: dict[str, tuple[Node, Node]] = {}
        own: dict[str, tuple[Node, Node]] = {}
        for key, value in node.value:
            if not isinstance(key, ScalarNode):
                raise self._error_at(key, "a key must be plain text")
            if key.tag == _TAG + "merge":
                others = [value]
                if isinstance(value, SequenceNode):
                    others = value.value
                for other in others:
                    merged = self._entries(other, depth + 1) | merged
            elif key.value in own:
                raise self._error_at(key, f"the key '{key.value}' appears twice")
            else:
                own[key.value] = key, value
        return merged | own

    def _locate(self, path: Path) -> tuple[Node, Node, list[str | int]]:
        """Follow the steps of `path` that exist: the value reached, the node to point at, and the steps taken."""
        node = label = self._root
        steps: list[str | int] = []
        for step in path:
            self._nodes_left = MAX_POLICY_NODES
            if isinstance(node, MappingNode) and step in (entries := self._entries(node)):
                label, node = entries[str(step)]
            elif isinstance(node, SequenceNode) and isinstance(step, int) and step < len(node.value):
                label = node = node.value[step]
            else:
                continue
            steps.append(step)
        return node, label, steps

    def _error_at(self, marked: Any, cause: str) -> PolicyError:
        return PolicyError(f"{self.origin}:{marked.start_mark.line + 1}: {cause}")


def _scalar(kind: str, text: str) -> Any:
    if kind == "null":
        return None
    if kind == "bool":
        return text.lower() in ("true", "yes", "on", "y")
    if kind in ("int", "float") and _DECIMAL.fullmatch(text):
        if text.lstrip("+-").isdigit():
            return int(text)
        return float(text)
    return text
