"""A Hugging Face model, run on this machine, as a check."""

import hashlib
import json
import re
import threading
from collections.abc import Iterator, Sequence
from datetime import timedelta
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, PrivateAttr, ValidationInfo, model_validator

from guardrails.checks.base import Check
from guardrails.checks.options import Duration, Share
from guardrails.errors import import_extra
from guardrails.model import ONE_OR_MANY, Finding, Interaction, Result

_USUAL_MAX_TOKENS = 512  # for a model that does not state its own
_SHORT_WINDOW = 128  # in a longer window, harmless text drowns out one bad sentence
_OVERLAP = 0.25
_MODELS_KEPT = 8
_MODEL_FILES = (".json", ".txt", ".model", ".safetensors", ".bin")
_ENTITY_PREFIX = re.compile(r"^[BIELSU]-")
_WITHIN_ENTITY = re.compile(r"[ \-'’.]{0,2}")

_Span = tuple[int, int]
_Scores = dict[_Span, dict[str, float]]  # each label's score, for a window or for a word


class _Hit(NamedTuple):
    start: int
    end: int
    label: str


class _LoadedModel:
    """A text or token classifier with its tokenizer."""

    def __init__(self, place: str, revision: str) -> None:
        self._torch = import_extra("torch", "models")
        transformers = import_extra("transformers", "models")
        options = {"revision": revision, "trust_remote_code": False}
        config = transformers.AutoConfig.from_pretrained(place, **options)
        architecture = " ".join(config.architectures or [])
        self.marks_words = "ForTokenClassification" in architecture
        if self.marks_words:
            loader = transformers.AutoModelForTokenClassification
        elif "ForSequenceClassification" in architecture:
            loader = transformers.AutoModelForSequenceClassification
        else:
            raise ValueError(f"it is not a text or token classifier, but a {architecture or config.model_type}")
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(place, **options)
        self._network = loader.from_pretrained(place, **options).eval()
        self._lock = threading.Lock()  # a tokenizer has state, and one run already uses every core
        self._labels_exclude_each_other = config.problem_type != "multi_label_classification" and config.num_labels > 1
        self.revision = revision
        self.labels = [config.id2label[index] for index in range(config.num_labels)]
        if self.marks_words:
            self.labels = [_ENTITY_PREFIX.sub("", label) for label in self.labels]
        positions = getattr(config, "max_position_embeddings", _USUAL_MAX_TOKENS)
        self.max_tokens: int = min(self._tokenizer.model_max_length, positions)

    def read(self, text: str, window: int) -> _Scores:
        """A word that lies in two windows gets the higher of its scores."""
        with self._lock:
            return _combined(max, list(self._score_windows([text], window)))

    def read_with_sources(self, text: str, sources: str, window: int) -> _Scores:
        """Each part of the text is read beside each window of the sources. One window that supports it is enough."""
        with self._lock:
            parts = []
            for offsets in self._windows([text], window // 2)["offset_mapping"]:
                start, end = _extent([span for span in offsets if span[1]])
                scores = _combined(min, list(self._score_windows([sources, text[start:end]], window)))
                parts.append({(start + a, start + b): each for (a, b), each in scores.items()})
            return _combined(max, parts)

    def _windows(self, texts: list[str], window: int) -> Any:
        """Overlapping windows on the first text, each with all of the second, if there is one."""
        return self._tokenizer(
            *(text.encode(errors="replace").decode() for text in texts),  # half a surrogate pair cannot be tokenized
            max_length=window,
            truncation="only_first",
            stride=int(window * _OVERLAP / len(texts)),
            return_overflowing_tokens=True,
            return_offsets_mapping=True,
        )

    def _score_windows(self, texts: list[str], window: int) -> Iterator[_Scores]:
        """The scores of the last text in each window."""
        windows = self._windows(texts, window)
        for index, offsets in enumerate(windows["offset_mapping"]):
            own = [token for token, text in enumerate(windows.sequence_ids(index)) if text == len(texts) - 1]
            if not own:
                continue
            names = [name for name in self._tokenizer.model_input_names if name in windows]
            probabilities = self._predict({name: windows[name][index] for name in names})
            if not self.marks_words:
                yield {_extent([offsets[token] for token in own]): self._by_label(probabilities)}
                continue
            word_ids = windows.word_ids(index)
            words: dict[int, list[int]] = {}
            for token in own:
                words.setdefault(word_ids[token], []).append(token)
            # Such models are trained on the first token of each word.
            yield {
                _extent([offsets[token] for token in tokens]): self._by_label(probabilities[tokens[0]])
                for tokens in words.values()
            }

    def _predict(self, inputs: dict[str, list[int]]) -> Any:
        with self._torch.inference_mode():
            logits = self._network(**{name: self._torch.tensor([ids]) for name, ids in inputs.items()}).logits[0]
        if self._labels_exclude_each_other:
            return logits.softmax(-1).tolist()
        return logits.sigmoid().tolist()

    def _by_label(self, probabilities: list[float]) -> dict[str, float]:
        scores = dict.fromkeys(self.labels, 0.0)
        for label, probability in zip(self.labels, probabilities, strict=True):
            scores[label] += probability  # B-PER and I-PER are both PER
        return scores


def _extent(spans: Sequence[_Span]) -> _Span:
    if not spans:
        return 0, 0
    return spans[0][0], spans[-1][1]


def _combined(choose: Any, readings: list[_Scores]) -> _Scores:
    combined: _Scores = {}
    for reading in readings:
        for span, scores in reading.items():
            earlier = combined.get(span, scores)
            combined[span] = {label: choose(score, earlier[label]) for label, score in scores.items()}
    return combined


# Checks share a model, and a policy that is reloaded does not load it again.
_loaded_model = lru_cache(maxsize=_MODELS_KEPT)(_LoadedModel)


@lru_cache
def _hub_commit(name: str, revision: str | None) -> str:
    import_extra("transformers", "models")
    config = import_extra("huggingface_hub", "models").hf_hub_download(name, "config.json", revision=revision)
    return Path(config).parent.name  # the hub's cache has a folder for each commit


def _folder_digest(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(folder.iterdir()):
        if path.suffix in _MODEL_FILES:
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:40]


class Classifier(Check):
    """A local text or token classifier must give the text none of the labels."""

    type = "classifier"

    model: str
    """A model's name on the Hugging Face hub, or a folder relative to the policy."""
    revision: str | None = None
    """The commit, tag or branch of a model on the hub. The default is the main branch at start-up."""
    labels: Annotated[list[str], ONE_OR_MANY] = Field(min_length=1)
    """The model's labels that fail the check. For entities, write PER for B-PER and I-PER."""
    threshold: Share = 0.5
    """The score from which a label counts."""
    with_sources: bool = False
    """Give the model the sources and the answer as a pair of texts, as hallucination detectors expect."""
    window: int | None = Field(default=None, ge=32)
    """How many tokens the model reads at once. The default is 128, or with `with_sources` the model's maximum."""
    timeout: Duration = timedelta(seconds=30)
    """How long the check may take before its outcome is error."""

    _model: _LoadedModel = PrivateAttr()
    _failing: list[str] = PrivateAttr()

    @property
    def reads_sources(self) -> bool:  # type: ignore[override]
        return self.with_sources

    @model_validator(mode="after")
    def _load(self, info: ValidationInfo) -> Self:
        if self.with_sources and self.applies_to != "answer":
            raise ValueError("`with_sources` is for a check on the answer")
        if info.context:
            folder = info.context["files"].locate(self.model)
        else:
            folder = Path(self.model)
        try:
            if folder.is_dir():
                self._model = _loaded_model(str(folder.absolute()), _folder_digest(folder))
            else:
                self._model = _loaded_model(self.model, _hub_commit(self.model, self.revision))
        except (OSError, ValueError) as error:
            cause = str(error).strip().partition("\n")[0]
            raise ValueError(f"cannot load the model '{self.model}' from a folder or the hub: {cause}") from error
        known = {label.lower(): label for label in self._model.labels}
        for label in self.labels:
            if label.lower() not in known:
                raise ValueError(f"the model has no label '{label}'; it has {', '.join(known.values())}")
        self._failing = [known[label.lower()] for label in self.labels]
        if self.window and self.window > self._model.max_tokens:
            raise ValueError(f"the model reads a `window` of at most {self._model.max_tokens} tokens")
        if self.action == "redact" and not self._model.marks_words:
            raise ValueError("a text classifier marks no words, so it cannot redact; use block, or a token classifier")
        return self

    def definition(self) -> dict[str, Any]:
        return super().definition() | {"revision": self._model.revision}

    def run(self, interaction: Interaction) -> Result:
        texts: dict[int | None, str] = {None: interaction.answer}
        if not self.with_sources:
            texts.update(enumerate(interaction.asides))
            window = self.window or min(_SHORT_WINDOW, self._model.max_tokens)
            readings = {aside: self._model.read(text, window) for aside, text in texts.items()}
        elif sources := _sources_as_text(interaction):
            window = self.window or self._model.max_tokens
            readings = {None: self._model.read_with_sources(interaction.answer, sources, window)}
        else:
            return self.skipped("The interaction has no sources.")

        every = [scores for reading in readings.values() for scores in reading.values()]
        highest = {label: max((scores[label] for scores in every), default=0.0) for label in self._failing}
        rounded = {label: round(score, 3) for label, score in highest.items()}
        details = {"model": self.model, "revision": self._model.revision, "scores": rounded}
        found = sorted(
            (label for label in highest if highest[label] >= self.threshold), key=lambda label: -highest[label]
        )
        if not found:
            return self.passed(details=details)
        findings = [
            Finding(start=start, end=end, text=texts[aside][start:end], category=label, aside=aside)
            for aside, reading in readings.items()
            for start, end, label in self._hits(texts[aside], reading)
        ]
        named = ", ".join(f"{label} ({highest[label]:.2f})" for label in found)
        return self.failed(found[0], f"The model labels the text as {named}.", findings=findings, details=details)

    def _hits(self, text: str, reading: _Scores) -> list[_Hit]:
        """The spans that have a failing label, with neighbours joined."""
        hits: list[_Hit] = []
        for (start, end), scores in sorted(reading.items()):
            label = max(self._failing, key=scores.__getitem__)
            if scores[label] < self.threshold:
                continue
            start = end - len(text[start:end].lstrip())  # some tokenizers count the space before a word
            if hits and hits[-1].label == label and _WITHIN_ENTITY.fullmatch(text[hits[-1].end : start]):
                hits[-1] = hits[-1]._replace(end=max(end, hits[-1].end))
            else:
                hits.append(_Hit(start, end, label))
        return hits


def _sources_as_text(interaction: Interaction) -> str:
    parts = []
    for source in interaction.sources:
        parts += [source.text, *(json.dumps(row, ensure_ascii=False) for row in source.rows or [])]
    return "\n".join(filter(None, parts))
