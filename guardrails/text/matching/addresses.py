"""Where an address leads. Renderers and browsers read odd addresses differently, so every reading counts."""

import html
import re
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import unquote

_WEB_SCHEMES = ("http", "https", "ftp", "ftps", "ws", "wss")
_SCHEME = re.compile(r"([A-Za-z][A-Za-z0-9+.\-]*):(?=.)", re.DOTALL)
_TWO_SLASHES = re.compile(r"[/\\]{2}")
_AUTHORITY = re.compile(r"[/\\]*([^/?#]*)(.*)", re.DOTALL)
# A user name, a percent sign or any other symbol leaves it open which host is meant. A backslash ends the host.
_PLAIN_AUTHORITY = re.compile(r"(?P<host>[\w.\-]{1,253}|\[[0-9A-Fa-f:.]+\])(?P<port>:[0-9]{0,5})?(?P<path>\\[^@]*)?")
# Browsers drop tabs and line ends anywhere in an address, and Markdown drops the quotation mark after a line end.
_IGNORED = re.compile(r"\A[\s\x00-\x1f\ufeff]+|[\r\n][ \t>]*|\t")
_MARKDOWN_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_ENTITY = re.compile(r"&#?\w{1,32};")
_UNICODE_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")
_CONTROL_REFERENCE = re.compile(r"&#(?:0*+(?:[12]?[0-9]|3[01])(?![0-9])|[xX]0*+1?[0-9a-fA-F](?![0-9a-fA-F]));?")
_MAIL_HOST = re.compile(r"@([^,;&?\s]*)")


class Target(NamedTuple):
    scheme: str  # "web" for all that name a host after two slashes
    host: str = ""  # empty where there is none, or it is not plain
    page: str = ""  # the port, path and query, spelt in one way


def targets(address: str) -> set[Target]:
    """All that some client may take the address for. A relative address leads nowhere new, and so has none."""
    readings = {address, _MARKDOWN_ESCAPE.sub(r"\1", address)}
    # Python drops a reference to a control character, which a browser keeps.
    readings |= {html.unescape(_CONTROL_REFERENCE.sub("\t", reading)) for reading in readings if "&" in reading}
    return {target for reading in readings for target in _targets_of(_IGNORED.sub("", reading).rstrip())}


def _targets_of(address: str) -> list[Target]:
    if _TWO_SLASHES.match(address):
        return [_web_target(address)]
    scheme = _SCHEME.match(address)
    if scheme is None:
        return []
    name, rest = scheme[1].lower(), address[scheme.end() :]
    if name in _WEB_SCHEMES:
        return [_web_target(rest)]
    if name == "mailto":  # there may be several recipients, also under cc and bcc
        return [Target(name, ascii_host(host)) for host in _MAIL_HOST.findall(unquote(rest))] or [Target(name)]
    return [Target(name, page=rest)]


def _web_target(after_scheme: str) -> Target:
    parts = _AUTHORITY.match(after_scheme)
    assert parts is not None
    authority = _PLAIN_AUTHORITY.fullmatch(parts[1])
    if authority is None:
        return Target("web")
    page = (authority["port"] or "") + (authority["path"] or "") + parts[2]
    page = _UNICODE_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), page)
    page = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _MARKDOWN_ESCAPE.sub(r"\1", page))
    page = page.partition("#")[0]  # a fragment is never sent
    return Target("web", ascii_host(authority["host"]), unquote(page).removesuffix("/"))


def ascii_host(host: str) -> str:
    """A host's name as DNS has it. Empty if it is none."""
    host = host.lower().removesuffix(".")
    if host.isascii():
        return host
    # The standard library would map these to other letters, and browsers do not.
    if any(letter in host for letter in "ßς"):
        labels = (label if label.isascii() else "xn--" + label.encode("punycode").decode() for label in host.split("."))
        return ".".join(labels)
    try:
        return host.encode("idna").decode()
    except UnicodeError:
        return ""


def lies_under(host: str, domains: frozenset[str]) -> bool:
    labels = host.split(".")
    return any(".".join(labels[start:]) in domains for start in range(len(labels)))


def known_targets(addresses: Iterable[str]) -> set[Target]:
    """Those of the addresses, also without their queries: to shorten an address adds no data to it."""
    known = {target for address in addresses for target in targets(address) if target.host or target.page}
    return known | {target._replace(page=target.page.partition("?")[0].removesuffix("/")) for target in known}
