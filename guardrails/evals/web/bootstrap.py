"""POST /bootstrap. The documents come in the body and the model from the server, so a request can name neither."""

import base64
from collections import Counter
from typing import Self

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from guardrails.checks.judge import Endpoint, Judge
from guardrails.checks.judge.errors import EndpointError
from guardrails.errors import GuardrailsError, describe
from guardrails.evals.judging.bootstrap import BootstrapRun, spread, write_questions
from guardrails.evals.judging.documents import split_document
from guardrails.evals.web.context import Served
from guardrails.limits import MAX_BOOTSTRAP_CHUNKS, MAX_QUESTIONS_PER_CHUNK
from guardrails.policy import Policy

router = APIRouter()

_STRICT = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class UploadedDocument(BaseModel):
    model_config = _STRICT

    name: str = Field(max_length=200, pattern=r"\S")
    """Its title, and the start of its chunks' ids."""
    text: str | None = None
    """Text or Markdown."""
    base64: str | None = None
    """The bytes of a PDF, text or Markdown file."""

    @model_validator(mode="after")
    def _has_one_content(self) -> Self:
        if (self.text is None) == (self.base64 is None):
            raise ValueError("give either text or base64")
        return self

    def content(self) -> bytes | str:
        if self.text is not None:
            return self.text
        try:
            return base64.b64decode("".join(str(self.base64).split()), validate=True)
        except ValueError:
            raise GuardrailsError(f"{self.name}: not valid base64") from None


class BootstrapJob(BaseModel):
    model_config = _STRICT

    documents: list[UploadedDocument] = Field(min_length=1)
    limit: int = Field(default=100, ge=1, le=MAX_BOOTSTRAP_CHUNKS)
    """The most chunks to use, spread evenly. Each costs one request to the model."""
    per_chunk: int = Field(default=1, ge=1, le=MAX_QUESTIONS_PER_CHUNK)

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        [(name, count)] = Counter(document.name for document in self.documents).most_common(1)
        if count > 1:
            raise ValueError(f"{count} documents are named {name!r}, so their chunks would share ids")
        return self


@router.post("/bootstrap")
def bootstrap(served: Served, job: BootstrapJob) -> BootstrapRun:
    """Have the server's model write questions that these documents answer, and store each with its chunk."""
    chunks = [chunk for document in job.documents for chunk in split_document(document.name, document.content())]
    try:
        endpoint = _served_model(served.policy)
        return BootstrapRun.of(write_questions(served.store, endpoint, spread(chunks, job.limit), job.per_chunk))
    except EndpointError as error:
        raise HTTPException(503, str(error)) from None


def _served_model(policy: Policy | None) -> Endpoint:
    if policy:
        for check in policy.checks:
            if isinstance(check, Judge):
                return check
    try:
        return Endpoint.model_validate({})
    except ValidationError as error:
        raise EndpointError(f"The server's GUARDRAILS_JUDGE_ settings are wrong: {describe(error)}") from None
