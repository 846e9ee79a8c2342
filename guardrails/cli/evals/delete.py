"""`guardrails evals delete`"""

import click

from guardrails.cli.options.store import db_option, open_store
from guardrails.errors import GuardrailsError
from guardrails.pages.formats import counted


@click.command("delete")
@click.argument("ids", metavar="ID...", nargs=-1, required=True)
@db_option
def command(ids: tuple[str, ...], db: str) -> None:
    """Delete interactions, with their sources and evals. A later import leaves them out."""
    with open_store(db) as store:
        from guardrails.evals.store import Answer

        found: set[str] = set()
        for name in ids:
            answers = store.having(Answer, "interaction_id", [name]) or store.having(Answer, "id", [name])
            if not answers:
                raise GuardrailsError(f"no answer has the id {name!r}; nothing was deleted")
            found.update(answer.id for answer in answers)
        deleted = sum(map(store.delete, found))
    click.echo(f"Deleted {counted(deleted, 'answer')}.")
