"""An answer that rests on old data or on sample data says so."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from guardrails.checks.language_check import LanguageCheck
from guardrails.checks.options import Duration
from guardrails.checks.sources import TOOL_TURN, is_tool_turn, source_name
from guardrails.language import Language, notices_in
from guardrails.model import ONE_OR_MANY, Interaction, Result, Source
from guardrails.text.disclosure import Disclosures, phrase_pattern, spoken

_Phrase = Annotated[str, Field(pattern=r"[^\s*_`\"“”‑-]", max_length=200)]
_Phrases = Annotated[list[_Phrase], ONE_OR_MANY]

_AGES = ("live", "cached")  # the statuses of the sources that `max_age` can make stale


class StaleData(LanguageCheck):
    """Fails an answer that passes off stale data or sample data as live."""

    type: ClassVar[str] = "stale_data"
    pure: ClassVar[bool] = True

    max_age: Duration | None = None
    """The age, such as 24h, past which a source is stale. Without it, only a source's status counts."""
    require_date: bool = False
    """With true, a source whose age `max_age` cannot tell, since it has no `captured_at`, is an error."""
    phrases: _Phrases = Field(default_factory=list)
    """More phrases, any one of which discloses stale data."""
    require: _Phrases = Field(default_factory=list)
    """Phrases that must all be there. Then no other wording discloses stale data."""
    sample_phrases: _Phrases = Field(default_factory=list)
    """More phrases, any one of which discloses sample data."""
    allow_sample: bool = True
    """With false, sample data fails even where the answer calls it that."""

    @model_validator(mode="after")
    def _refuse_idle_options(self) -> Self:
        if self.require and self.phrases:
            raise ValueError("`require` takes the place of every other phrase; leave `phrases` out")
        if self.require_date and not self.max_age:
            raise ValueError("`require_date` needs a `max_age`")
        return self

    def run(self, interaction: Interaction) -> Result:
        if is_tool_turn(interaction):
            return self.skipped(TOOL_TURN)
        sources, now = interaction.sources, interaction.created_at
        ageing = []
        if self.max_age:
            ageing = [n for n, source in enumerate(sources) if source.status in _AGES]
        undated = [n for n in ageing if not sources[n].captured_at]
        if now is None and len(undated) < len(ageing):
            return self.errored("The interaction has no `created_at`, so the age of its sources is unknown.")
        details: dict[str, Any] = {"undated": [n + 1 for n in undated]} if undated else {}
        if undated and self.require_date:
            reason = f"The age of {source_name(sources[undated[0]], undated[0])} is unknown: it has no `captured_at`."
            return self.errored(reason).model_copy(update={"details": details})
        stale = [n for n, source in enumerate(sources) if self._is_stale(source, now)]
        samples = [n for n, source in enumerate(sources) if source.status == "sample"]
        if not stale and not samples:
            return self.passed(details=details)
        details |= {"stale": [n + 1 for n in stale], "sample": [n + 1 for n in samples]}
        faults = list(self._faults(interaction, stale, samples))
        if not faults:
            return self.passed(details=details)
        categories, critiques, notices = zip(*faults, strict=True)
        return self.failed(categories[0], " ".join(critiques), details={**details, "notice": " ".join(notices)})

    def _faults(self, interaction: Interaction, stale: list[int], samples: list[int]) -> Iterator[tuple[str, str, str]]:
        """Each as its category, its critique and its notice."""
        sources, now = interaction.sources, interaction.created_at
        has_notice = self._has_own_notice(interaction.answer)
        answer = spoken(interaction.answer)
        language = self.languages.of_answer(answer, interaction.query)
        # An answer in any language may carry an English disclosure, such as one that the app appends.
        readers = [each.built(Disclosures) for each in dict.fromkeys([language, self.languages.of("en")])]
        if samples and not (self.allow_sample and (has_notice or self._discloses_sample(answer, readers))):
            if self.allow_sample:
                rule = "and the answer does not say so"
            else:
                rule = "which the policy does not allow"
            name = source_name(sources[samples[0]], samples[0])
            yield "sample_as_live", f"The data of {name} is sample data, {rule}.", notices_in(language).sample
        if stale and not has_notice:
            dated = [(captured_at, n) for n in stale if (captured_at := sources[n].captured_at)]
            if dated:
                captured_at, oldest = min(dated)
            else:
                captured_at, oldest = None, stale[0]
            if lack := self._lack(answer, readers, captured_at, now):
                since = ""
                if captured_at:
                    since = f" (captured on {_date(captured_at, now, self.languages.of('en'))})"
                critique = f"The data of {source_name(sources[oldest], oldest)} is stale{since}, and {lack}."
                yield "undisclosed_stale", critique, self._stale_notice(captured_at, now, language)

    def _has_own_notice(self, answer: str) -> bool:
        """Whether the answer holds the policy's notice, in any of its languages."""
        if isinstance(self.notice, dict):
            notices = list(self.notice.values())
        else:
            notices = [self.notice or ""]
        return any(notice.strip() in answer for notice in notices if notice.strip())

    def _is_stale(self, source: Source, now: datetime | None) -> bool:
        if source.status in _AGES and self.max_age and now and source.captured_at:
            return now - source.captured_at > self.max_age
        return source.status == "stale"

    @cached_property
    def _patterns(self) -> dict[str, re.Pattern[str]]:
        return {phrase: phrase_pattern(phrase) for phrase in (*self.phrases, *self.require, *self.sample_phrases)}

    def _says(self, answer: str, readers: list[Disclosures], phrase: str) -> bool:
        spans = (match.span() for match in self._patterns[phrase].finditer(answer))
        return any(not any(reader.denies(answer, *span) for reader in readers) for span in spans)

    def _discloses_sample(self, answer: str, readers: list[Disclosures]) -> bool:
        if any(reader.says_sample(answer) for reader in readers):
            return True
        return any(self._says(answer, readers, phrase) for phrase in self.sample_phrases)

    def _lack(
        self, answer: str, readers: list[Disclosures], captured_at: datetime | None, now: datetime | None
    ) -> str | None:
        if self.require:
            unsaid = [f"'{phrase}'" for phrase in self.require if not self._says(answer, readers, phrase)]
            if not unsaid:
                return None
            return f"the answer does not say {' or '.join(unsaid)}"
        if any(reader.says_stale(answer) or reader.says_when(answer, captured_at, now) for reader in readers):
            return None
        if any(self._says(answer, readers, phrase) for phrase in self.phrases):
            return None
        return "the answer does not say so"

    def _stale_notice(self, captured_at: datetime | None, now: datetime | None, language: Language) -> str:
        notices = notices_in(language)
        if captured_at:
            notice = notices.stale_since.format(date=_date(captured_at, now, language))
        else:
            notice = notices.stale
        if not self.require:
            return notice
        sentence = notice.rstrip(".。")
        return f"{sentence} ({'; '.join(self.require)}){notice[len(sentence) :]}"


def _date(moment: datetime, now: datetime | None, language: Language) -> str:
    moment = moment.astimezone(UTC)
    if now is not None and now.astimezone(UTC).date() == moment.date():
        return notices_in(language).date_and_time.format(date=f"{moment:%Y-%m-%d}", time=f"{moment:%H:%M}")
    return f"{moment:%Y-%m-%d}"
