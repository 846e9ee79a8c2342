"""The base of the checks that read words."""

from typing import Any

from pydantic import PrivateAttr

from guardrails.checks.base import Check
from guardrails.language import SHIPPED, Languages


class LanguageCheck(Check):
    """Ask `languages` for a text's language, so that the packs which the policy names are used."""

    _languages: Languages | None = PrivateAttr(default=None)

    def model_post_init(self, context: Any, /) -> None:
        self._languages = (context or {}).get("languages")

    @property
    def languages(self) -> Languages:
        return self._languages or SHIPPED
