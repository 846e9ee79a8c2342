"""guardrails beside five other libraries: speed, size, accuracy and leaks, as Markdown tables.

    python benchmarks/peers.py [--cases FOLDER] [--quick]

The first run installs each library in an environment of its own, which takes some minutes and about 2 GB.
"""

import argparse
import contextlib
import json
import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path

from comparison import behaviour, inputs, speed
from comparison.environments import LIBRARIES, OURS, Environment


def print_table(title, header, rows):
    lines = [header, ["---"] * len(header), *rows]
    print(f"### {title}\n", *(f"| {' | '.join(map(str, line))} |" for line in lines), "", sep="\n", flush=True)


def duration(seconds):
    return f"{seconds * 1e6:.0f} µs" if seconds < 0.001 else f"{seconds * 1e3:,.{2 if seconds < 0.1 else 0}f} ms"


def term_targets(libraries, rounds):
    """A target must hold for every kind of writing, so each row gives the worst."""
    times = {writing: speed.banned_terms(libraries, writing, rounds) for writing in inputs.WRITINGS}
    for writing, seconds in times.items():
        rows = [[name, *(duration(seconds[name, count]) for count in speed.TERM_COUNTS)] for name in libraries]
        print_table(f"A clean 2 KB answer: {writing}", ["library", *(f"{n:,} terms" for n in speed.TERM_COUNTS)], rows)
    for count, wanted in (1000, 30), (10_000, 200):
        lead, peer, writing = min(
            (seconds[peer, count] / seconds[OURS, count], peer, writing)
            for writing, seconds in times.items()
            for peer in libraries
            if peer != OURS
        )
        target = f"{wanted}x as fast as the fastest peer"
        yield f"a 2 KB answer, {count:,} terms", target, f"{lead:.1f}x ({peer}, {writing})", lead >= wanted
    cost = max(seconds[OURS, 10_000] / seconds[OURS, 10] for seconds in times.values())
    yield "a 2 KB answer, 10,000 terms", "at most 1.5x our time for 10", f"{cost:.2f}x", cost <= 1.5


def growth_targets(libraries, rounds):
    seconds = speed.growth(libraries, rounds)
    ours, peer = seconds["four checks"], seconds["guardrails-ai"]
    work, target = "four checks, a 2 KB answer, 10 KB of sources", "at most 0.7 of guardrails-ai's time for 10 terms"
    yield work, target, f"{ours / peer:.2f} ({duration(ours)} against {duration(peer)})", ours <= 0.7 * peer
    for part, usual in ("answer", "four checks"), ("sources", "four checks"), ("stream", "stream"):
        factor = seconds[f"long {part}"] / seconds[usual]
        yield f"ten times the {part}", "at most 12x the time", f"{factor:.1f}x", factor <= 12


def sibling_targets(quick):
    def run(script):
        command = [sys.executable, Path(__file__).with_name(script), "--json", *(["--quick"] if quick else [])]
        return json.loads(subprocess.check_output(command))

    request = run("middleware.py")
    ours, idle = request["guarded_us"], request["base_http_us"]
    work, target = "a request through the middleware, 1,000 terms", "cheaper than an idle `BaseHTTPMiddleware`"
    yield work, target, f"{ours:.0f} µs against {idle:.0f} µs", ours < idle


def size_targets(libraries, rounds):
    seconds = speed.imports(libraries, rounds)
    sizes = {name: libraries[name].footprint() for name in seconds}
    rows = [[name, duration(seconds[name]), packages, f"{size:.0f}"] for name, (packages, size) in sizes.items()]
    print_table("Import and install", ["library", "import", "packages", "MB"], rows)
    quickest, peer = min((time, name) for name, time in seconds.items() if name != OURS)
    share = seconds[OURS] / quickest
    yield (
        "importing `Guard` and the middleware",
        "at most 0.5 of the quickest peer's time",
        f"{share:.2f} ({peer})",
        share <= 0.5,
    )
    packages, size = sizes[OURS]
    met = packages <= 25 and size <= 40
    yield "the core install", "at most 25 packages and 40 MB", f"{packages} packages, {size:.1f} MB", met


def report(libraries, arguments):
    rounds = 3 if arguments.quick else 11
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    if "accuracy" in arguments.only and arguments.cases:
        rows = behaviour.accuracy(libraries, arguments.cases / "banned_terms.jsonl")
        print_table("Banned-term cases", ["library", "caught", "wrongly blocked"], rows)
    if "leaks" in arguments.only:
        header = ["library", "stopped", "whole term reached the client", "part of it did"]
        print_table("Streams with a banned term", header, behaviour.leaks(libraries, 2 if arguments.quick else 10))
    parts = {
        "terms": term_targets(libraries, rounds),
        "growth": growth_targets(libraries, 3 * rounds),
        "siblings": sibling_targets(arguments.quick),
        "size": size_targets(libraries, 1 if arguments.quick else 5),
    }
    rows = [[*row, "met" if met else "missed"] for part in parts if part in arguments.only for *row, met in parts[part]]
    if rows:
        print_table("Targets", ["work", "target", "measured", "result"], rows)


def main():
    parts = ["accuracy", "leaks", "terms", "growth", "siblings", "size"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cases", type=Path, help="a folder with banned_terms.jsonl, for the accuracy table")
    parser.add_argument("--environments", type=Path, default=Path.home() / ".cache" / "guardrails-peers")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--quick", action="store_true", help="few turns: shows that it runs, not how fast")
    arguments = parser.parse_args()
    if arguments.cases and not (arguments.cases / "banned_terms.jsonl").is_file():
        parser.error(f"{arguments.cases} has no banned_terms.jsonl")
    with tempfile.TemporaryDirectory() as scratch, contextlib.ExitStack() as stack:
        libraries = {}
        for name in LIBRARIES:
            print(f"preparing {name}", file=sys.stderr)
            environment = Environment(name, arguments.environments.absolute(), Path(scratch))
            environment.install()
            libraries[name] = stack.enter_context(environment.running())
        report(libraries, arguments)


if __name__ == "__main__":
    main()
