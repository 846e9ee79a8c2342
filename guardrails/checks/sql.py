"""What a model's SQL may do."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterator
from contextlib import suppress
from contextvars import ContextVar
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import accumulate
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, field_validator, model_validator

from guardrails.checks.base import Check
from guardrails.errors import import_extra
from guardrails.model import ANY_CASE, ONE_OR_MANY, Finding, Interaction, Result, ToolCall

with suppress(ModuleNotFoundError):  # the options must be readable without the extra, for the policy's schema
    from sqlglot import Dialect, exp
    from sqlglot.errors import ParseError, SqlglotError
    from sqlglot.tokenizer_core import Token, TokenType

_MAX_CHARS = 100_000
_MAX_BRACKET_DEPTH = 24
_MAX_NODES_PER_TOKEN = 30  # the parser backtracks, and this ends it where that would take exponential time
_FAULTS_IN_CRITIQUE = 5

_DIALECT_SPELLINGS = {
    "postgresql": "postgres",
    "mariadb": "mysql",
    "mssql": "tsql",
    "sqlserver": "tsql",
    "t-sql": "tsql",
}
_DEFAULT_SCHEMAS = {
    "postgres": "public",
    "redshift": "public",
    "snowflake": "public",
    "tsql": "dbo",
    "sqlite": "main",
    "duckdb": "main",
}
_RECURSIVE_WITHOUT_KEYWORD = {"tsql", "sqlite", "oracle", "snowflake"}

# Functions that change something, wait, reach outside the database, or run a query that is given as text.
_DANGEROUS_FUNCTIONS = {
    "postgres": """
        nextval setval set_config pg_sleep* pg_read_* pg_ls_* pg_stat_file pg_file_* pg_terminate_backend
        pg_cancel_backend pg_reload_conf pg_rotate_logfile pg_notify pg_promote pg_switch_wal pg_backup_* pg_create_*
        pg_drop_* pg_copy_* pg_logical_* pg_replication_* pg_wal_replay_* pg_stat_reset* pg_stat_statements_reset
        pg_advisory_* pg_try_advisory_* lo_import lo_export lo_creat* lo_unlink lo_open lo_get lo_put lo_from_bytea
        lo_truncate* loread lowrite dblink* *_to_xml *_to_xmlschema *_to_xml_and_xmlschema ts_stat ts_rewrite crosstab*
        http http_get http_post http_put http_delete cron.*
    """,
    "mysql": "sleep benchmark load_file get_lock release_lock release_all_locks *_pos_wait sys_exec sys_eval",
    "sqlite": "load_extension readfile writefile edit fts3_tokenizer",
    "tsql": "openrowset openquery opendatasource xp_* next_value_for",
    "duckdb": "read_csv* read_json* read_parquet read_text read_blob getenv",
    "snowflake": "system$* get_presigned_url",
    "oracle": "dbms_* utl_* httpuritype",
    "bigquery": "external_query",
    "spark": "java_method reflect",
}
_IS_DANGEROUS = re.compile(
    "|".join(re.escape(name).replace(r"\*", ".*") for names in _DANGEROUS_FUNCTIONS.values() for name in names.split())
).fullmatch

# Table functions that only reshape their arguments. Any other may read a table or a file that the query does not show.
_PLAIN_TABLE_FUNCTIONS = """
    unnest explode* posexplode* inline flatten generate_series generate_subscripts generate_array generate_date_array
    generator range numbers string_split string_to_table split_to_table regexp_split_to_table regexp_matches openjson
    json_table json_tree xmltable json*_each* json*_array_elements* json*_object_keys json*_to_record* jsonb_path_query
"""

# T-SQL needs no semicolon: it runs `SELECT 1 DELETE FROM t` as two statements, where the parser sees an alias.
_TSQL_STATEMENTS = """
    alter backup begin checkpoint commit create dbcc declare delete deny drop exec execute grant insert kill merge
    reconfigure restore revert revoke rollback setuser shutdown truncate update updatetext use waitfor writetext
"""
_LOCK_HINTS = {"updlock", "xlock", "tablock", "tablockx", "holdlock", "serializable", "repeatableread"}

_SQL_ARGUMENTS = ("sql", "sql_query")
_GENERAL_ARGUMENTS = ("query", "statement")  # a search tool has a query too
_LOOKS_LIKE_SQL = re.compile(
    r"""[\s(;]*+(?: --\s | /\* | select\s.*\bfrom\b | with\s(?:recursive\s)?\S+\sas\s*\( | (?:insert|merge)\s+into\s
    | update\s+\S+\s+set\s | delete\s+from\s
    | (?:create|alter|drop|truncate)\s+(?:table|view|schema|database|index)\s)""",
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
).match

_FENCE = re.compile(r"^[ \t]*```(?P<language>[^\n`]*)\n(?P<code>.*?)(?:^[ \t]*```|\Z)", re.MULTILINE | re.DOTALL)
_NAME_PART = re.compile(r"""\s*(?:"([^"]+)"|`([^`]+)`|\[([^\]]+)\]|([^\s."`\[\],]+))\s*(?:\.(?=.)|$)""")

# The parser logs the text of a statement that it does not know, and users' text must stay out of logs.
_checking: ContextVar[bool] = ContextVar("guardrails_checking_sql", default=False)
logging.getLogger("sqlglot").addFilter(lambda record: not _checking.get())


class _Fault(NamedTuple):
    category: str
    clause: str  # completes "The SQL ..."


class _NamePart(NamedTuple):
    text: str
    quoted: bool


_Names = Annotated[list[str], ONE_OR_MANY]


class Sql(Check):
    """The SQL must parse, be one statement, only read, and use only the listed tables."""

    type = "sql"
    pure = True
    reads_sources = False

    dialect: Annotated[str | None, ANY_CASE] = None
    """The database's dialect, such as postgres, mysql, sqlite, tsql, bigquery, snowflake or duckdb."""
    argument: str | None = None
    """With `applies_to: tool_calls`, the argument that holds the SQL. The default is `sql` or `sql_query`, and also
    `query` or `statement` where the tool's name or the text shows that it is SQL."""
    tools: _Names = Field(default_factory=list)
    """The tools that run SQL, each of which must be given the argument. The default is any call that has it."""
    tables: _Names | None = None
    """The tables and views that may be used, such as `orders`, `sales.orders` or `sales.*`. The default is all."""
    read_only: bool = True
    """Refuse every statement that changes data, a table or a setting, or that locks rows."""
    functions: _Names = Field(default_factory=list)
    """Functions to allow although they are dangerous, or are table functions that the check does not know."""

    @field_validator("dialect")
    @classmethod
    def _know_dialect(cls, name: str | None) -> str | None:
        name = _DIALECT_SPELLINGS.get(name or "", name)
        import_extra("sqlglot", "sql").Dialect.get_or_raise(name)
        return name

    @field_validator("tables")
    @classmethod
    def _read_tables(cls, names: list[str] | None) -> list[str] | None:
        for name in names or []:
            _name_parts(name)
        return names

    @model_validator(mode="after")
    def _prepare(self) -> Self:
        import_extra("sqlglot", "sql")
        if self.applies_to != "tool_calls" and self.model_fields_set & {"argument", "tools"}:
            raise ValueError("`argument` and `tools` need `applies_to: tool_calls`")
        _ = self._rules
        return self

    @cached_property
    def _rules(self) -> _Rules:
        return _Rules(self)

    def run(self, interaction: Interaction) -> Result:
        faults: list[_Fault] = []
        findings: list[Finding] = []
        if self.applies_to == "tool_calls":
            queries = [query for call in interaction.tool_calls for query in self._queries_in(call)]
            if not queries:
                return self.skipped(f"No tool call has SQL in the argument `{self.argument or 'sql'}`.")
            for query in queries:
                faults += self._faults_of_argument(query)
        else:
            for start, end in _code_spans(interaction.answer):
                text = interaction.answer[start:end]
                if found := self._rules.faults(text):
                    faults += found
                    findings.append(Finding(start=start, end=end, text=text, category=found[0].category))
        if not faults:
            return self.passed()
        clauses = list(dict.fromkeys(fault.clause for fault in faults))[:_FAULTS_IN_CRITIQUE]
        return self.failed(faults[0].category, f"The SQL {', and '.join(clauses)}.", findings=findings)

    def _queries_in(self, call: ToolCall) -> list[Any]:
        if self.tools and call.name not in self.tools:
            return []
        if isinstance(call.arguments, str):  # they did not decode, so they may hold anything
            return [call.arguments]
        if self.argument:
            queries = list(_values_of(self.argument, call.arguments))
        else:
            queries = self._queries_under_usual_names(call)
        if self.tools and not queries:
            return [None]
        return queries

    def _queries_under_usual_names(self, call: ToolCall) -> list[Any]:
        queries = [value for name in _SQL_ARGUMENTS for value in _values_of(name, call.arguments)]
        is_sql_tool = bool(self.tools) or "sql" in call.name.lower()
        # Beside an argument named `sql`, a `query` is more likely the question that it answers.
        needs_other_name = is_sql_tool and not queries
        for name in _GENERAL_ARGUMENTS:
            for value in _values_of(name, call.arguments):
                if isinstance(value, str) and (needs_other_name or _LOOKS_LIKE_SQL(value)):
                    queries.append(value)
        return queries

    def _faults_of_argument(self, query: Any) -> list[_Fault]:
        if isinstance(query, str):
            return self._rules.faults(query)
        return [_Fault("invalid_sql", f"must be given as text in the argument `{self.argument or 'sql'}`")]


def _values_of(key: str, value: Any) -> Iterator[Any]:
    """What the key holds, at any depth. A list counts as its items."""
    if isinstance(value, list):
        for item in value:
            yield from _values_of(key, item)
    elif isinstance(value, dict):
        for name, item in value.items():
            if name != key:
                yield from _values_of(key, item)
            elif isinstance(item, list):
                yield from item
            elif item is not None:
                yield item


def _code_spans(text: str) -> list[tuple[int, int]]:
    """The Markdown code blocks that are marked as SQL or not marked at all, or else the whole text."""
    blocks = []
    for fence in _FENCE.finditer(text):
        language = fence["language"].strip().lower()
        if not language or "sql" in language or Dialect.get(language):
            blocks.append(fence.span("code"))
    return blocks or [(0, len(text))]


def _name_parts(name: str) -> list[_NamePart]:
    matches = list(_NAME_PART.finditer(name))
    if not matches or "".join(match[0] for match in matches) != name:
        raise ValueError(
            f"{name!r} is not one table's name; write a list such as [orders, sales.items, '\"Old Items\"']"
        )
    return [_NamePart(next(filter(None, match.groups())), quoted=match[4] is None) for match in matches]


class _Rules:
    """Finds the faults in one text of SQL."""

    def __init__(self, check: Sql) -> None:
        self._check = check
        self._dialect = Dialect.get_or_raise(check.dialect)
        self._default_schema = _DEFAULT_SCHEMAS.get(check.dialect or "postgres")
        self._tables = [_name_parts(name) for name in check.tables or []]
        self._functions = {name.lower() for name in check.functions}

    def faults(self, text: str) -> list[_Fault]:
        checking = _checking.set(True)
        try:
            statements = self._parse(text)
            faults = [fault for statement in statements for fault in self._faults_in(statement)]
        except (SqlglotError, ValueError, RecursionError) as error:
            return [_Fault("invalid_sql", f"cannot be read: {_cause(error)}")]
        finally:
            _checking.reset(checking)
        if len(statements) > 1:
            faults.insert(0, _Fault("multiple_statements", f"has {len(statements)} statements, where one is allowed"))
        return faults

    def _parse(self, text: str) -> list[exp.Expr]:
        if len(text) > _MAX_CHARS:
            raise ValueError(f"it is longer than {_MAX_CHARS:,} characters")
        tokens = self._dialect.tokenize(text)
        steps = {TokenType.L_PAREN: 1, TokenType.L_BRACKET: 1, TokenType.R_PAREN: -1, TokenType.R_BRACKET: -1}
        if max(accumulate(steps.get(token.token_type, 0) for token in tokens), default=0) > _MAX_BRACKET_DEPTH:
            raise ValueError(f"its brackets are nested more than {_MAX_BRACKET_DEPTH} deep")
        for token in tokens:
            self._refuse_hidden_code(token)
        parsed = self._dialect.parser(max_nodes=_MAX_NODES_PER_TOKEN * (len(tokens) + 1)).parse(tokens, text)
        statements = [each for each in parsed if each is not None and not isinstance(each, exp.Semicolon)]
        if not statements:
            raise ValueError("it holds no statement")
        return statements

    def _refuse_hidden_code(self, token: Token) -> None:
        """Refuse what the parser takes for a comment or a string, and the database may run."""
        if any(comment.startswith(("!", "M!")) for comment in token.comments):
            raise ValueError("MySQL runs what stands in a /*! comment")
        if self._check.dialect is None:
            has_nested_comment = any("/*" in comment for comment in token.comments)
            has_escaped_quote = token.token_type == TokenType.STRING and re.search(r"\\('|$)", token.text)
            if has_nested_comment or has_escaped_quote:
                raise ValueError(
                    "databases differ on where one of its comments or strings ends, and no `dialect` is set"
                )

    def _faults_in(self, statement: exp.Expr) -> Iterator[_Fault]:
        if not isinstance(statement, exp.Query | exp.Values | exp.DML):
            yield from self._faults_of_other_statement(statement)
        for node in statement.walk():
            if self._check.read_only and (change := _change_made_by(node)):
                yield _Fault("not_read_only", f"may only read, but {change}")
            if self._starts_tsql_statement(node):
                yield _Fault("multiple_statements", f"starts another statement at {node.name.upper()}")
            name = _called_name(node)
            if name and name not in self._functions and _is_dangerous(node, name):
                yield _Fault("dangerous_function", f"calls the function {name}, which is not allowed")
            yield from self._faults_of_source(node)

    def _faults_of_other_statement(self, statement: exp.Expr) -> Iterator[_Fault]:
        if isinstance(statement, exp.Condition | exp.Alias | exp.Tuple | exp.Star):
            raise ValueError("it is not a statement")
        keyword = statement.sql(self._dialect, comments=False).partition(" ")[0].upper()
        if self._check.read_only:
            yield _Fault("not_read_only", f"may only be a query, but is a {keyword} statement")
        elif isinstance(statement, exp.Command) or statement.find(exp.Table) is None:
            raise ValueError(f"the check cannot tell what this {keyword} statement does")

    def _starts_tsql_statement(self, node: exp.Expr) -> bool:
        if self._check.dialect not in (None, "tsql", "fabric") or not isinstance(node, exp.Identifier):
            return False
        return not node.quoted and node.name.lower() in _TSQL_STATEMENTS.split()

    def _faults_of_source(self, node: exp.Expr) -> Iterator[_Fault]:
        """The faults of a node that rows are read from."""
        if isinstance(node, exp.In) and isinstance(table := node.args.get("field"), exp.Column):
            yield from self._faults_of_table(node, table.parts)  # SQLite's `x IN table`
        if not isinstance(node, exp.Table | exp.Lateral | exp.TableFromRows):
            return
        source = node.this
        if source is None or isinstance(source, exp.Query | exp.Table | exp.Values):
            return
        if isinstance(node, exp.Table) and all(isinstance(part, exp.Identifier) for part in node.parts):
            yield from self._faults_of_table(node, node.parts)
            return
        written = source.sql(self._dialect, comments=False).partition("(")[0].lower()
        name = ".".join(filter(None, [node.text("db").lower(), written])).removeprefix("pg_catalog.")
        is_plain = any(fnmatchcase(name, pattern) for pattern in _PLAIN_TABLE_FUNCTIONS.split())
        is_plain = is_plain or isinstance(source, exp.Unnest | exp.Explode | exp.GenerateSeries)
        is_restricted = self._check.read_only or self._check.tables is not None
        if is_restricted and not is_plain and name not in self._functions:
            yield _Fault("dangerous_function", f"reads from {name}, which is not a table or an allowed function")

    def _faults_of_table(self, node: exp.Expr, identifiers: list[Any]) -> Iterator[_Fault]:
        parts = [_NamePart(each.name, bool(each.args.get("quoted"))) for each in identifiers]
        written = ".".join(part.text for part in parts)
        if self._check.tables is None:
            if self._check.dialect == "duckdb" and re.search(r"[./]", parts[-1].text):
                yield _Fault("forbidden_table", f"reads the file {written}")
            return
        if len(parts) == 1 and self._needs_no_permission(node, parts[0]):
            return
        if len(parts) > 1 and self._is_array_of_outer_row(node, parts[0]):
            return
        if not any(self._is_same_table(parts, allowed) for allowed in self._tables):
            yield _Fault("forbidden_table", f"uses the table {written}, which is not allowed")

    def _needs_no_permission(self, node: exp.Expr, name: _NamePart) -> bool:
        if self._check.dialect in ("mysql", "oracle") and not name.quoted and name.text.lower() == "dual":
            return True
        is_written_to = isinstance(node.parent, exp.DML | exp.DDL | exp.Schema | exp.Into)
        if is_written_to and node.arg_key != "using":
            return False
        return any(self._folded(cte) == self._folded(name) for cte in self._visible_ctes(node))

    def _is_array_of_outer_row(self, node: exp.Expr, first: _NamePart) -> bool:
        """BigQuery reads `SELECT (SELECT count(*) FROM o.items) FROM orders o` as an array of each order."""
        if self._check.dialect != "bigquery" or first.quoted:
            return False
        while (parent := node.parent) is not None:
            # A subquery in FROM or WITH does not see the tables beside it, so there the same words name a table.
            if isinstance(parent, exp.Select) and node.arg_key in ("expressions", "where"):
                clauses = [parent.args.get("from_"), *(parent.args.get("joins") or [])]
                if any(clause and clause.this.alias.lower() == first.text.lower() for clause in clauses):
                    return True
            node = parent
        return False

    def _visible_ctes(self, node: exp.Expr) -> Iterator[_NamePart]:
        """A CTE hides a table only after its own definition, and in the recursive part of it."""
        in_later_branch = False
        while (parent := node.parent) is not None:
            visible = []
            if isinstance(parent, exp.With):
                may_recur = parent.recursive or self._check.dialect in _RECURSIVE_WITHOUT_KEYWORD
                sees_itself = may_recur and in_later_branch
                visible = parent.expressions[: (node.index or 0) + sees_itself]
            elif (clause := parent.args.get("with_")) and clause is not node:
                visible = clause.expressions
            for cte in visible:
                yield _NamePart(cte.alias, bool(cte.args["alias"].this.args.get("quoted")))
            if isinstance(parent, exp.Union):  # three branches are a union whose first branch is another union
                in_later_branch = node.arg_key == "expression" or (in_later_branch and isinstance(node, exp.Union))
            elif not isinstance(parent, exp.CTE | exp.Subquery):
                in_later_branch = False
            node = parent

    def _is_same_table(self, used: list[_NamePart], allowed: list[_NamePart]) -> bool:
        if self._default_schema and {len(used), len(allowed)} == {1, 2}:
            schema = _NamePart(self._default_schema, quoted=False)
            used, allowed = [schema, *used][-2:], [schema, *allowed][-2:]
        return len(used) == len(allowed) and all(map(self._is_same_part, used, allowed))

    def _is_same_part(self, used: _NamePart, allowed: _NamePart) -> bool:
        if allowed.quoted:
            return self._folded(used) == self._folded(allowed)
        if used.quoted:
            return allowed.text in ("*", used.text) or self._folded(used) == self._folded(allowed)
        return allowed.text.lower() in ("*", used.text.lower())

    def _folded(self, part: _NamePart) -> str:
        """The name as the database compares it."""
        return self._dialect.normalize_identifier(exp.Identifier(this=part.text, quoted=part.quoted)).name


def _change_made_by(node: exp.Expr) -> str | None:
    is_nested_statement = node.parent is not None and isinstance(node, exp.DDL | exp.Drop | exp.Command)
    if isinstance(node, exp.DML) or is_nested_statement:
        return f"has {node.key.upper()}"
    if isinstance(node, exp.Into):
        return "has SELECT INTO"
    if isinstance(node, exp.Lock):
        return "locks rows"
    if isinstance(node, exp.WithTableHint) and any(hint.name.lower() in _LOCK_HINTS for hint in node.expressions):
        return "locks rows"
    return None


def _called_name(node: exp.Expr) -> str | None:
    if isinstance(node, exp.Anonymous):
        return node.name.lower()
    if isinstance(node, exp.Func):
        return node.sql_name().lower()
    if isinstance(node, exp.Dot) and isinstance(node.expression, exp.Identifier):
        return node.name.lower()  # PostgreSQL reads `(x).f` as `f(x)`
    if isinstance(node, exp.Column) and node.table and node.name.lower() == "nextval":
        return "nextval"
    return None


def _is_dangerous(node: exp.Expr, name: str) -> bool:
    if _IS_DANGEROUS(name):
        return True
    is_in_package = isinstance(node.parent, exp.Dot) and node.arg_key == "expression"
    return is_in_package and node.parent is not None and bool(_IS_DANGEROUS(f"{node.parent.this.name}.{name}".lower()))


def _cause(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return "it is nested too deeply"
    if isinstance(error, ParseError) and error.errors:
        return f"it does not parse at line {error.errors[0]['line']}, column {error.errors[0]['col']}"
    if isinstance(error, SqlglotError):
        return "it does not parse"
    return str(error)
