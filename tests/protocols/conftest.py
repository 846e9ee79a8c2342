import itertools

import pytest
from prometheus_client import CollectorRegistry

from guardrails import Guard, GuardrailsMiddleware
from tests.protocols.harness import MESSAGE, ban
from tests.support import read_records, write_policy


class Guarded:
    def __init__(self, folder, checks, options):
        folder.mkdir()
        self.folder = folder
        self.policy = write_policy(folder, *checks, **{"message": MESSAGE, **options})
        self.guard = Guard(self.policy, records=folder / "records", registry=CollectorRegistry())

    def __call__(self, app, **options):
        return GuardrailsMiddleware(app, guard=self.guard, **{"paths": ["/chat"], **options})

    def records(self):
        self.guard.close()
        return read_records(self.folder / "records")

    def record(self):
        (record,) = self.records()
        return record


@pytest.fixture
def guarding(tmp_path):
    """Makes a policy of the given checks; the result wraps an app, and has its records."""
    made, numbers = [], itertools.count()

    def make(*checks, **options):
        made.append(Guarded(tmp_path / str(next(numbers)), checks or [ban()], options))
        return made[-1]

    yield make
    for guarded in made:
        guarded.guard.close()


@pytest.fixture
def blocking(guarding):
    return guarding()
