"""Which requests the proxy guards: all of them, but those that are known to bring no answer, or are named."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from urllib.parse import unquote

_ID = r"[^/]+"
_AZURE = rf"/deployments/{_ID}"
_VERTEX = rf"(/projects/{_ID}/locations/{_ID})?(/publishers/{_ID})?"
_PREFIX = rf"(/api|/openai|/anthropic|/upload)?(/v\d\w*)?(/openai|{_AZURE}|{_VERTEX})"
# A file's content, a batch's results and a conversation's items hold answers, so they are not here.
_STORED = (
    rf"(files|batches|messages/batches|conversations|cachedContents)(/{_ID})?"
    r"|(vector_stores|uploads|fine_tuning|fileSearchStores)(/.+)?"
)
_WITHOUT_ANSWER = {
    "GET": rf"models(/.+)?|{_STORED}|responses/{_ID}/input_items|healthz?|ready|ping|version|tags",
    "POST": (
        r"embeddings|embed|moderations|rerank|(de)?tokenize|messages/count_tokens|responses/input_tokens"
        r"|images/(generations|edits|variations)|audio/(speech|transcriptions|translations)"
        rf"|models/{_ID}:(countTokens|computeTokens|embedContent|batchEmbedContents)"
        rf"|(messages/)?batches/{_ID}/cancel|{_STORED}"
    ),
    "DELETE": rf"(models|responses|chat/completions)/{_ID}|{_STORED}",
}
_PATTERNS = {method: re.compile(rf"{_PREFIX}/({paths})/?") for method, paths in _WITHOUT_ANSWER.items()}
# Servers differ on where a path with one of these ends, so it might not be the path that it seems.
_AMBIGUOUS = re.compile(r"[;?#%\\\x00-\x1f]")


def is_guarded(method: str, path: str, unguarded: Sequence[str]) -> bool:
    """Whether the request is taken to bring an answer. If not, and if it is not named, its response decides."""
    if _AMBIGUOUS.search(path):
        return True
    if method in _PATTERNS and _PATTERNS[method].fullmatch(path):
        return False
    return not is_named(path, unguarded)


def is_named(path: str, unguarded: Sequence[str]) -> bool:
    return any(fnmatchcase(path, pattern) for pattern in unguarded)


def is_direct(path: str) -> bool:
    """False for a target that names another host, or that a server could resolve to another path."""
    steps = (step.partition(";")[0] for step in re.split(r"[/\\]", unquote(path)))
    return path.startswith("/") and not any(step in (".", "..") for step in steps)
