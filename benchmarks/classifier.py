"""The CPU time of the classifier check. It needs the `models` extra, and downloads two models."""

import statistics
import time

import torch

from guardrails import Interaction
from guardrails.policy import load_policy

MODELS = {"unitary/toxic-bert": "toxic", "dslim/bert-base-NER": "PER"}
SENTENCE = "The parcel left the warehouse and should arrive on Monday. "  # ten words
RUNS = 3


def cpu_seconds(function, *arguments):
    started = time.process_time()
    function(*arguments)
    return time.process_time() - started


def main():
    torch.set_num_threads(1)  # threads that wait for each other would count as CPU time
    for model, label in MODELS.items():
        [check] = load_policy({"checks": [{"type": "classifier", "model": model, "labels": label}]}).checks
        for words in (20, 100, 500):
            interaction = Interaction(answer=SENTENCE * (words // 10))
            seconds = statistics.median(cpu_seconds(check.run, interaction) for _ in range(RUNS))
            print(f"{model}, {words} words: {seconds * 1000:.0f} ms")


if __name__ == "__main__":
    main()
