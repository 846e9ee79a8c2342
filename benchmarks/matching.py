"""What terms, patterns and links cost: by kind of text, by number of tenants, and on text made to be slow.

Every figure is CPU time, and the least of several turns.
"""

import contextlib
import json
import os
import time
from functools import partial

from comparison import inputs

from guardrails import Guard, Interaction
from guardrails.engine.stream import Gate
from guardrails.policy import load_policy

TURNS = 7
CHECKS = {
    "1,000 terms": {"type": "banned_terms", "terms": inputs.terms(1000)},
    "seven detectors": {"type": "patterns", "detect": ["email", "phone", "card", "iban", "secret", "ssn", "ip"]},
    "links": {"type": "links", "domains": ["example.org"]},
}
PROSE = inputs.prose("ASCII")
MARKDOWN = PROSE.replace("The ", "**The** ").replace(".\n\n", " ([more](https://example.org/a%20b)).\n\n")
TEXTS = {"prose": PROSE, "Markdown": MARKDOWN, "Markdown in JSON": json.dumps({"reply": MARKDOWN})}
SLOW_UNITS = [
    "\\",
    "&a",
    "%4",
    "<a b=",
    "<!--",
    "[",
    "](",
    "]:",
    "*a",
    " src=",
    ' src="',
    "url(",
    "<a:",
    "a.",
    "//",
    "1 ",
]


def least_times(jobs, calls=1):
    """The seconds that one call of each job takes. The jobs take turns, so that they meet the same load."""
    best = [float("inf")] * len(jobs)
    for _ in range(TURNS):
        for place, job in enumerate(jobs):
            started = time.process_time()
            for _ in range(calls):
                job()
            best[place] = min(best[place], (time.process_time() - started) / calls)
    return best


def stream(policy, chunks):
    context = Interaction(answer="")
    gate = Gate(policy, lambda: context)
    for chunk in chunks:
        gate.feed(chunk)
        gate.release()


def by_kind_of_text():
    for name, check in CHECKS.items():
        guard, policy = Guard({"checks": [check]}), load_policy({"checks": [{**check, "action": "redact"}]})
        for kind, text in TEXTS.items():
            interaction, chunks = Interaction(answer=text), inputs.in_chunks(text, 4)
            assert guard.check_sync(interaction).action == "allow"
            [whole] = least_times([partial(guard.check_sync, interaction)], calls=20)
            [streamed] = least_times([partial(stream, policy, chunks)])
            print(f"{name}, 2 KB of {kind}: {whole * 1e6:.0f} µs whole, {streamed / len(chunks) * 1e6:.0f} µs an event")


def by_number_of_tenants():
    terms, interaction = inputs.terms(10_000), Interaction(answer=PROSE, metadata={"tenant": "t0"})
    guards = []
    for count in (1, 500):
        lists = {f"t{tenant}": terms[20 * tenant : 20 * tenant + 20] for tenant in range(count)}
        guards.append(Guard({"checks": [{"type": "banned_terms", "by": "metadata.tenant", "lists": lists}]}))
    one, many = least_times([partial(guard.check_sync, interaction) for guard in guards], calls=500)
    size = len(guards[1].check_sync(interaction).model_dump_json()) - len(PROSE)
    print(f"500 tenants of 20 terms: {many / one:.2f}x the time of one; the verdict has {size} bytes beside the answer")


def on_slow_text():
    for name, check in CHECKS.items():
        spans = load_policy({"checks": [check]}).checks[0].spans
        growths = []
        for unit in SLOW_UNITS:
            short, long = least_times([partial(spans, unit * (size // len(unit))) for size in (2_000, 20_000)])
            growths.append((long / short, long, unit))
        growth, _, unit = max(growths)
        slowest = max(seconds for _, seconds, _ in growths)
        print(
            f"{name}: ten times the text takes at most {growth:.1f}x ({unit!r}); 20 KB at most {slowest * 1e3:.0f} ms"
        )


if __name__ == "__main__":
    with open(os.devnull, "w") as nowhere, contextlib.redirect_stderr(nowhere):
        by_number_of_tenants()
        by_kind_of_text()
        on_slow_text()
