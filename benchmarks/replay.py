"""Replay under the ready policy `rag`: its speed, its growth with the log, and its gain from a second worker.

python benchmarks/replay.py [--records N] [--quick] [--json]

With --json only the speed on one core is measured.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path

from guardrails.engine import evaluate_sync
from guardrails.model import Interaction, Record, to_json
from guardrails.policy import Policy, load_policy
from guardrails.replay import replay

POLICY = Path(__file__).resolve().parents[1] / "policies" / "rag.yaml"
SENTENCES = [
    "Revenue for the quarter reached ${n}.4 million, ahead of the plan that the board approved",
    "The western region opened {n} stores, and most of them broke even within the year",
    "Customers may return an unopened item within {n} days for a full refund",
    "Margins held steady although freight became dearer in the autumn",
    "The report calls the result “encouraging”, but doesn’t expect it to last",
    "Online orders grew faster than those in shops, above all in home goods",
]
START = datetime(2026, 1, 1, tzinfo=UTC)
RECORDS_FOR_SPEED = 1000


def interactions(count: int) -> Iterator[Interaction]:
    """No two are alike, so no cache helps. Each cites two sources, and one in 50 has a figure that they lack."""
    choose = random.Random(1)
    for number in range(count):
        sentences = [sentence.format(n=choose.randrange(10, 999)) for sentence in choose.sample(SENTENCES, k=6)]
        answer = " ".join(f"{sentence} [{place % 2 + 1}]." for place, sentence in enumerate(sentences))
        if number % 50 == 0:
            answer += " Profit was $7.77 million [1]."
        sources = [{"id": n + 1, "text": ". ".join(sentences[n::2]) + ".", "captured_at": START} for n in range(2)]
        moment = START + timedelta(seconds=10 * number)
        query = "How did the last quarter go?"
        yield Interaction(id=f"{number:032x}", created_at=moment, query=query, answer=answer, sources=sources)


def write_log(path: Path, policy: Policy, records: int) -> Path:
    """Replay does not read the recorded verdicts, so one stands for all."""
    verdict = evaluate_sync(policy, next(interactions(1)))
    with path.open("wb") as log:
        log.writelines(to_json(Record(interaction=one, verdict=verdict)) + b"\n" for one in interactions(records))
    return path


def speed(policy: Policy, folder: Path) -> dict[str, float]:
    """In CPU time, the best of three: a whole replay, and the checks alone on the same interactions."""
    log, made = write_log(folder / "speed.jsonl", policy, RECORDS_FOR_SPEED), list(interactions(RECORDS_FOR_SPEED))

    def check_each() -> None:
        for interaction in made:
            evaluate_sync(policy, interaction)

    works = {"checks": check_each, "replay": lambda: replay(policy, log)}
    best = dict.fromkeys(works, float("inf"))
    for _ in range(3):
        for name, work in works.items():
            started = time.process_time()
            work()
            best[name] = min(best[name], time.process_time() - started)
    return {
        "records_per_second": RECORDS_FOR_SPEED / best["replay"],
        "times_the_checks": best["replay"] / best["checks"],
    }


def run_command(log: Path, records: int, workers: int = 1) -> tuple[float, float]:
    """Seconds and peak megabytes of the whole command, writing every verdict."""
    command = [sys.executable, "-m", "guardrails", "replay", POLICY, log, "--json", "--workers", str(workers)]
    started = time.perf_counter()
    with subprocess.Popen([*command, "--verdicts", log.with_name("verdicts.jsonl")], stdout=subprocess.PIPE) as process:
        summary = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    assert (summary["total"], summary["unreadable"]) == (records, 0)
    return time.perf_counter() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=10_000, help="in the large log; the small has a tenth")
    parser.add_argument("--quick", action="store_const", const=2_000, dest="records")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    many, few, policy = options.records, options.records // 10, load_policy(POLICY)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        measured = speed(policy, folder)
        if options.json:
            print(json.dumps(measured))
            return
        print(f"one core: {measured['records_per_second']:,.0f} records a second")
        print(f"a replay takes {measured['times_the_checks']:.2f}x the time of its checks alone")

        small, large = write_log(folder / "small.jsonl", policy, few), write_log(folder / "large.jsonl", policy, many)
        (short, light), (long, heavy) = run_command(small, few), run_command(large, many)
        print(f"{few:,} records: {short:.1f} s, {light:.0f} MB; {many:,} records: {long:.1f} s, {heavy:.0f} MB")
        print(f"ten times the log: {long / short:.1f}x the time (target 11), {heavy / light:.2f}x the memory (1.2)")
        print(f"two workers: {long / run_command(large, many, workers=2)[0]:.2f}x as fast (target 1.7)")


if __name__ == "__main__":
    main()
