"""What programs may rely on. A line of surface.txt is a promise: add lines, and never remove or change one."""

import importlib
import inspect
from pathlib import Path

import click
from prometheus_client import CollectorRegistry
from pydantic import BaseModel

import guardrails
from guardrails.checks.registry import BUILT_IN, find_type
from guardrails.cli import main
from guardrails.evals.web import create_app
from guardrails.online.context import Handle
from guardrails.policy.model import PolicyOptions
from guardrails.protocols.formats import FORMATS
from tests.support import write_policy

ADAPTERS = [f"guardrails.integrations.{name}" for name in ("langchain", "openai_agents", "pydantic_ai")]
MODULES = ["guardrails", "guardrails.replay", "guardrails.testing", "guardrails.evals.web", *ADAPTERS]
# The engine calls these; the manual does not offer them.
INTERNAL = {"Check.definition", "Interaction.lookup"}


def parameters(name, function):
    given = inspect.signature(function).parameters.values()
    yield f"python {name}"
    for place, parameter in enumerate(p for p in given if p.name != "self" and not p.name.startswith("_")):
        how = (
            f"argument {place + 1}" if parameter.kind is parameter.POSITIONAL_OR_KEYWORD else parameter.kind.description
        )
        yield f"python {name}({parameter.name}): {how}{', required' * (parameter.default is parameter.empty)}"


def members(name, cls):
    if issubclass(cls, BaseModel):
        yield f"python {name}"
        yield from (f"python {name}.{field}" for field in cls.model_fields)
    else:
        yield from parameters(name, cls.__init__) if "__init__" in vars(cls) else [f"python {name}"]
    for member, value in vars(cls).items():
        if cls.__module__ in ADAPTERS and hasattr(cls.__base__, member):
            continue  # a hook, which the framework names and calls
        if inspect.isfunction(value) and not member.startswith("_") and f"{cls.__name__}.{member}" not in INTERNAL:
            yield from parameters(f"{name}.{member}", value)


def python_names():
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            value = getattr(module, name)
            describe = members if inspect.isclass(value) else parameters
            lines = describe(f"{module.__name__}.{name}", value)
            # Only replay() makes a Report.
            yield from (line for line in lines if ".Report(" not in line)


def handle_names():
    """Only current() makes a handle, so its class has no public name."""
    return parameters("guardrails.current().attach", Handle.attach)


def commands(command=main, path="guardrails"):
    yield f"command {path}"
    for parameter in command.params:
        if isinstance(parameter, click.Option):
            yield from (f"command {path} {flag}" for flag in parameter.opts + parameter.secondary_opts)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), f"{path} {name}")


def policy_keys():
    yield from (f"policy {key}" for key in PolicyOptions.model_fields)
    for name in BUILT_IN:
        own = {
            key: field
            for key, field in find_type(name).model_fields.items()
            if key not in guardrails.Check.model_fields
        }
        yield f"check {name}"
        yield from (f"check {name}: {field.alias or key}" for key, field in own.items())


def routes(folder):
    for path, methods in create_app(str(folder / "evals.db")).openapi()["paths"].items():
        for method, operation in methods.items():
            yield f"route {method.upper()} {path}"
            queries = (parameter for parameter in operation.get("parameters", ()) if parameter["in"] == "query")
            yield from (f"route {method.upper()} {path}?{parameter['name']}" for parameter in queries)


def metrics(folder):
    guardrails.Guard(write_policy(folder, {"type": "citations"}), registry=(registry := CollectorRegistry()))
    for family in registry.collect():
        yield f"metric {family.name} {family.type}: {', '.join(sorted(family.samples[0].labels))}"


def surface(folder):
    formats = (f"format {name}" for name in FORMATS)
    return sorted(
        {*python_names(), *handle_names(), *commands(), *policy_keys(), *routes(folder), *metrics(folder), *formats}
    )


def test_the_surface_is_the_promised_one(tmp_path):
    promised = set(Path(__file__).with_name("surface.txt").read_text("utf-8").splitlines())
    today = set(surface(tmp_path))
    assert sorted(promised - today) == [], "these were promised, and are gone"
    assert sorted(today - promised) == [], "these are new: add them to surface.txt if they are meant to be public"
