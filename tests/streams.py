"""Sending a text through the hold-back in pieces."""

from guardrails.engine import evaluate_sync
from guardrails.engine.stream import Gate
from guardrails.model import Interaction


def cut(text, chance):
    places = sorted(chance.sample(range(len(text) + 1), chance.randint(0, min(len(text), 30))))
    return [text[start:end] for start, end in zip([0, *places], [*places, len(text)], strict=True)]


def delivered(policy, pieces, **fields):
    """All that the reader gets. Of a stream that is blocked, that is the text before the block."""
    context = Interaction(answer="", **fields)
    gate, sent = Gate(policy, lambda: context), ""
    for piece in pieces:
        gate.feed(piece)
        sent += gate.release()
    gate.close()
    sent += gate.release()
    gate.accept(evaluate_sync(policy, Interaction(answer=gate.text, **fields)))
    return sent + gate.release() + gate.notice
