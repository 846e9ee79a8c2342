from guardrails import Record
from guardrails.engine import evaluate_sync
from guardrails.policy import load_policy


def replayed_records(rig):
    """The rig's records, each of which must replay to the verdict that it holds."""
    records, policy = [Record(**record) for record in rig.records()], load_policy(rig.path)
    for record in records:
        assert evaluate_sync(policy, record.interaction) == record.verdict
    return records
