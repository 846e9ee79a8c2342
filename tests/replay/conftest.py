from tests.logs.conftest import policy, small_partitions  # noqa: F401
