"""Policy and Interaction to Verdict, whole or streamed."""

from guardrails.engine.evaluation import evaluate, evaluate_sync

__all__ = ["evaluate", "evaluate_sync"]
