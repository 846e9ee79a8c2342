from tests.protocols.conftest import blocking, guarding

__all__ = ["blocking", "guarding"]
