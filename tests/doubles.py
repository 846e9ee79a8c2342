"""Check types of the kind that users write."""

import threading

import anyio

from guardrails import Check, Finding, register

# Two checks can only both get past this if they run at the same time.
MEETING = threading.Barrier(2)
RELEASED = threading.Event()


@register
class Scripted(Check):
    type = "scripted"
    does: str = "pass"

    def run(self, interaction):
        if self.does == "raise":
            raise RuntimeError("broken")
        if self.does == "meet":
            MEETING.wait(10)
        if self.does == "hang":
            threading.Event().wait(2)
        if self.does == "wait":
            RELEASED.wait(10)
        if self.does == "stray":
            return self.failed("x", "x", findings=[Finding(start=0, end=10**6, text="", category="x")])
        if self.does == "nothing":
            return None
        return self.failed("scripted", "It failed.") if self.does in ("fail", "wait") else self.passed()


@register
class Sleepy(Check):
    type = "sleepy"
    seconds: float = 0

    async def run(self, interaction):
        await anyio.sleep(self.seconds)
        return self.failed("bad", "It says bad.") if "bad" in interaction.answer else self.passed()


@register
class Names(Check):
    type = "names"

    def run(self, interaction):
        start = interaction.answer.index("Zed")
        return self.failed("name", "Zed.", findings=[Finding(start=start, end=start + 3, text="Zed", category="name")])


def terms(*words, **options):
    return {"type": "banned_terms", "terms": list(words), **options}


def scripted(does, **options):
    return {"type": "scripted", "does": does, **options}
