"""The options of every command that uses the eval store."""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from guardrails.errors import import_extra
from guardrails.evals.filters import AnswerFilter

if TYPE_CHECKING:
    from guardrails.evals.store import Store

_METAVARS = {"since": "TIME", "until": "TIME", "outcome": "pass|fail", "human_eval": "true|false"}

db_option = click.option(
    "--db",
    metavar="URL",
    envvar="GUARDRAILS_DB",
    default="sqlite:///guardrails.db",
    help="A SQLite file or a PostgreSQL URL. Default: $GUARDRAILS_DB, or sqlite:///guardrails.db.",
)


def open_store(db: str, *, create: bool = False) -> "Store":
    for module in ("sqlalchemy", "alembic", "tenacity"):
        import_extra(module, "evals")
    from guardrails.evals.store import Store

    return Store(db, create=create)


def filter_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds an option for each filter on answers, and passes them as one argument, `where`."""
    fields = {name: field for name, field in AnswerFilter.model_fields.items() if name != "metadata"}

    @wraps(command)
    def with_filter(*arguments: Any, where_metadata: tuple[str, ...], **options: Any) -> Any:
        pairs = [(name, value) for name in fields for value in options.pop(f"where_{name}")]
        for pair in where_metadata:
            key, equals, value = pair.partition("=")
            if not equals:
                raise click.BadParameter("write KEY=VALUE, such as tenant=eu", param_hint="--metadata")
            pairs.append((f"metadata.{key}", value))
        return command(*arguments, where=AnswerFilter.parse(pairs), **options)

    about = "Answers whose metadata holds this value. Repeat it for each key."
    click.option("--metadata", "where_metadata", multiple=True, metavar="KEY=VALUE", help=about)(with_filter)
    for name, field in reversed(fields.items()):
        # With `multiple`, a filter that is given twice is refused instead of the last one winning.
        flag, metavar = f"--{name.replace('_', '-')}", _METAVARS.get(name)
        click.option(flag, f"where_{name}", multiple=True, metavar=metavar, help=field.description)(with_filter)
    return with_filter
