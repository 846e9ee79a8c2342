"""Jinja, set up so that everything a template prints is escaped."""

from jinja2 import ChoiceLoader, Environment, PackageLoader, PrefixLoader, StrictUndefined

from guardrails.pages import formats
from guardrails.pages.markdown import markdown_html, marked_html
from guardrails.pages.marks import cut, excerpt, passages


def environment(package: str) -> Environment:
    """Loads the `templates` folder of `package`, the shared macros under `pages/` and the styles under `styles/`."""
    shared = PrefixLoader({"pages": PackageLoader(__package__), "styles": PackageLoader(__package__, "static")})
    templates = Environment(
        loader=ChoiceLoader([shared, PackageLoader(package)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(
        as_text=formats.as_text,
        clip=formats.clip,
        counted=formats.counted,
        minute=formats.minute,
        percent=formats.percent,
        number="{:,}".format,
        cut=cut,
        excerpt=excerpt,
        passages=passages,
        marked=marked_html,
        markdown=markdown_html,
    )
    return templates
