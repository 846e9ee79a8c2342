"""A text for users, given once or in several languages."""

import re
from typing import Annotated, Any

from pydantic import Discriminator, Field, Tag
from pydantic.functional_validators import AfterValidator

_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{1,8})*")


def _normal(tag: str) -> str:
    return tag.strip().lower().replace("_", "-")


def _by_language(texts: dict[str, str]) -> dict[str, str]:
    for tag in texts:
        if not _LANGUAGE_TAG.fullmatch(_normal(tag)):
            raise ValueError(
                f"'{tag}' is not a language tag such as en or pt-BR; put quotes around text that holds ': '"
            )
    return {_normal(tag): text for tag, text in texts.items()}


def _form(value: Any) -> str:
    return "<mapping>" if isinstance(value, dict) else "<text>"


_Text = Annotated[str, Field(min_length=1)]
_Translations = Annotated[dict[str, _Text], Field(min_length=1), AfterValidator(_by_language)]
Wording = Annotated[Annotated[_Text, Tag("<text>")] | Annotated[_Translations, Tag("<mapping>")], Discriminator(_form)]


def in_language(wording: str | dict[str, str], language: str | None) -> str:
    """The text for `pt-BR` is that of `pt-BR`, else of `pt`, else of another `pt-`, else of `en`, else the first."""
    if isinstance(wording, str):
        return wording
    for wanted in (_normal(language or "en"), "en"):
        primary = wanted.partition("-")[0]
        regional = [tag for tag in wording if tag.startswith(f"{primary}-")]
        for tag in (wanted, primary, *regional):
            if tag in wording:
                return wording[tag]
    return next(iter(wording.values()))
