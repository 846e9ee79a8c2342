"""Small logs and policies."""

import json

from guardrails.logs.reader import LogFormat, read_logs

FALCON = {"id": "names", "type": "banned_terms", "terms": ["falcon"], "action": "block"}
GOOD, BAD = "All is well.", "The Falcon flies."


def lines(*documents):
    return "".join(json.dumps(document) + "\n" for document in documents).encode()


def write_log(path, *entries):
    """A string stands for an Interaction with that answer."""
    path.write_bytes(lines(*({"answer": entry} if isinstance(entry, str) else entry for entry in entries)))
    return path


def read(*locations, **options):
    return list(read_logs(locations, LogFormat(**options)))


def outline(*locations, **options):
    """Each entry's answer, or its line and why it has none."""
    return [
        entry.interaction.answer if entry.interaction else (entry.line, entry.problem or entry.ignored)
        for entry in read(*locations, **options)
    ]
