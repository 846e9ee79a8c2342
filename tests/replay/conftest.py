import pytest

from tests.logs.conftest import small_partitions  # noqa: F401
from tests.logs.samples import FALCON
from tests.support import write_policy


@pytest.fixture
def policy(tmp_path):
    return write_policy(tmp_path, FALCON)
