"""Links and images that lead somewhere other than a listed domain or a retrieved address."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, Field, model_validator

from guardrails.checks.base import Excuse, Scanner, Span, SpanCheck
from guardrails.model import ONE_OR_MANY, Interaction
from guardrails.text.deadline import Deadline
from guardrails.text.matching.addresses import Target, ascii_host, known_targets, lies_under, targets
from guardrails.text.matching.decoding import DecodedExpressions
from guardrails.text.matching.links import addresses_in, link_finder

_NAMED_IN_CRITIQUE = 5
_DOMAIN = re.compile(r"(?i)(?:https?://)?(?:\*?\.)?(?P<host>[\w\-]+(?:\.[\w\-]+)*)\.?/?")
# Where retrievers keep a document's address.
_ADDRESS_KEYS = ("url", "uri", "link", "href", "source", "source_url", "sourceUrl", "sourceURL", "image_url")


def _domain(written: str) -> str:
    match = _DOMAIN.fullmatch(written.strip())
    if match is None or not ascii_host(match["host"]):
        raise ValueError(f"{written!r} is not a domain; write it like example.org, with no port or path")
    return ascii_host(match["host"])


def _scheme(written: str) -> str:
    scheme = written.strip().lower().rstrip(":/")
    if not re.fullmatch(r"[a-z][a-z0-9+.\-]*", scheme):
        raise ValueError(f"{written!r} is not a scheme such as tel or data")
    if any(target.scheme == "web" for target in targets(f"{scheme}://host")):
        raise ValueError(f"{scheme} addresses are allowed by their host; list it under `domains`")
    return scheme


class Links(SpanCheck):
    """Links and images may lead only to the listed domains, or to the address of a source."""

    type: ClassVar[str] = "links"
    finds_private_text: ClassVar[bool] = False

    domains: Annotated[list[Annotated[str, AfterValidator(_domain)]], ONE_OR_MANY] = Field(default_factory=list)
    """The domains that are allowed, each with its subdomains."""
    allow_retrieved: bool = True
    """Allow the exact address of each source. A stream then waits at any other address, since its source may follow."""
    allow_mentioned: bool = False
    """Also allow each address in a source's text or rows. Whoever can write to a source can then place a link."""
    schemes: Annotated[list[Annotated[str, AfterValidator(_scheme)]], ONE_OR_MANY] = Field(default_factory=list)
    """Schemes whose addresses are all allowed, such as tel, mailto or data."""
    bare_domains: bool = False
    """Also take a domain with no scheme, www or path, such as example.com, for a link, as chat apps do."""

    @model_validator(mode="after")
    def _compile(self) -> Self:
        _ = self._finder  # now, so that the first request does not pay for it
        return self

    @cached_property
    def _finder(self) -> DecodedExpressions:
        return link_finder(self._is_listed, self.bare_domains, self.timeout.total_seconds())

    @cached_property
    def _domains(self) -> frozenset[str]:
        return frozenset(self.domains)

    def _is_listed(self, address: str) -> bool:
        return not self._unlisted(address)

    def _unlisted(self, address: str) -> set[Target]:
        of_other_schemes = (target for target in targets(address) if target.scheme not in self.schemes)
        return {target for target in of_other_schemes if not lies_under(target.host, self._domains)}

    def excuse(self, interaction: Interaction) -> Excuse | None:
        if self.applies_to == "sources" or not (self.allow_retrieved or self.allow_mentioned):
            return None

        @cache
        def retrieved() -> set[Target]:  # most answers have no link that needs it
            return known_targets(self._retrieved_addresses(interaction))

        return lambda span: self._unlisted(span.label) <= retrieved()

    def _retrieved_addresses(self, interaction: Interaction) -> Iterator[str]:
        deadline = Deadline(self.timeout.total_seconds())
        if self.allow_retrieved:
            for address in _own_addresses(interaction):
                yield address
                yield from addresses_in(address, deadline)[:1]  # as much of it as is a link in running text
        if self.allow_mentioned:
            for text in _source_texts(interaction):
                yield from addresses_in(text, deadline)

    def scanner(self) -> Scanner:
        return self._finder.scanner()

    def spans(self, text: str) -> list[Span]:
        return self._finder.spans(text)

    def category(self, span: Span) -> str:
        return "unlisted_link"

    def critique(self, subject: str, labels: list[str]) -> str:
        """Only hosts are named, since the rest of an address may carry what it was made to leak."""
        places = list(dict.fromkeys(_name(target) for label in labels for target in sorted(self._unlisted(label))))
        named = ", ".join(places[:_NAMED_IN_CRITIQUE])
        if len(places) > _NAMED_IN_CRITIQUE:
            named += f" and {len(places) - _NAMED_IN_CRITIQUE} more"
        return f"{subject} has a link or an image that is not allowed: {named}."


def _own_addresses(interaction: Interaction) -> list[str]:
    """Of the sources, and of the pages that a provider's own search cites."""
    values: list[object] = [citation.source for citation in interaction.citations]
    for source in interaction.sources:
        values += [source.url, source.id, *map(source.metadata.get, _ADDRESS_KEYS)]
    return [value for value in values if isinstance(value, str)]


def _source_texts(interaction: Interaction) -> list[str]:
    values: list[object] = []
    for source in interaction.sources:
        values += [source.text, *(cell for row in source.rows or () for cell in row.values())]
    return [value for value in values if isinstance(value, str)]


def _name(target: Target) -> str:
    if target.host:
        return target.host
    if target.scheme == "web":
        return "an address with a disguised host"
    return f"a {target.scheme[:32]}: address"
