"""Retries, structured answers, redacted queries and `on_verdict`."""

from dataclasses import dataclass
from decimal import Decimal

import pytest
from pydantic import BaseModel, Field

from guardrails import Blocked, GuardrailsError, Interaction, attach
from tests.doubles import scripted, terms
from tests.online.replaying import replayed_records

NUMBERS = {"type": "numbers", "action": "block"}
SALES = {"kind": "sql", "rows": [{"region": "North", "revenue": 1200}, {"region": "South", "revenue": 830}]}
WRONG, RIGHT = "The North had revenue of 1,600.", "The North had revenue of 1,200."


def steps(rig):
    return [(record.interaction.stage, record.verdict.action) for record in replayed_records(rig)]


async def outcome_of(form, protect, agent):
    """Calls `agent` as one of the four kinds of function."""

    async def coroutine(query, feedback=None):
        return agent(query, feedback)

    def generator(query, feedback=None):
        yield from agent(query, feedback)

    async def async_generator(query, feedback=None):
        yield agent(query, feedback)

    query = "Mail ann@example.org the North's revenue."
    if form == "function":
        return protect(agent)(query)
    if form == "coroutine":
        return await protect(coroutine)(query)
    if form == "generator":
        return "".join(protect(generator)(query))
    return "".join([text async for text in protect(async_generator)(query)])


FORMS = pytest.mark.parametrize("form", ["function", "coroutine", "generator", "async generator"])


@pytest.mark.anyio
@FORMS
async def test_a_wrong_figure_is_put_right_on_the_retry(rig, form):
    guard, told = rig.start(NUMBERS, terms("owl", sample="50%")), []

    def agent(query, feedback=None):
        told.append(feedback)
        attach(sources=[SALES])
        return RIGHT if feedback else WRONG

    assert await outcome_of(form, guard.protect(retries=2), agent) == RIGHT
    assert told[0] is None and "1,600" in told[1] and "1200" in told[1].replace(",", "")
    assert steps(rig) == [("draft", "block"), ("answer", "allow")]
    draft, answer = (record.interaction for record in replayed_records(rig))
    assert (draft.id, len(answer.sources)) == (f"{answer.id}-draft-1", 1)
    assert rig.metric("agent_verdicts_total", policy="test", stage="draft", action="block") == 1
    assert rig.metric("checks_total", policy="test", check="numbers", outcome="fail") == 0


def test_the_last_attempt_is_the_answer_and_keeps_earlier_evidence(rig):
    @rig.start(NUMBERS).protect(retries=2)
    def agent(query, feedback=None):
        attach(sources=None if feedback else [SALES])
        return WRONG

    with pytest.raises(Blocked):
        agent("q")
    assert steps(rig) == [("draft", "block"), ("draft", "block"), ("answer", "block")]
    assert len(replayed_records(rig)[-1].interaction.sources) == 1


def test_no_retry_where_it_cannot_help(rig):
    with pytest.raises(Blocked):
        rig.start(scripted("raise", action="block")).protect(lambda query, feedback=None: "a", retries=1)("q")
    assert steps(rig) == [("answer", "block")]


def test_no_retry_once_a_stream_has_sent_text(rig):
    @rig.start(terms("owl", action="block")).protect(retries=1)
    def agent(query, feedback=None):
        yield from ["It is an ", "owl."]

    with pytest.raises(Blocked):
        list(agent("q"))
    assert steps(rig) == [("answer", "block")]


def test_retries_need_a_feedback_parameter(rig):
    with pytest.raises(TypeError, match="feedback"):
        rig.start(NUMBERS).protect(retries=1)(lambda query: "a")


@pytest.mark.parametrize("policy_looks_for_cards", [False, True])
def test_feedback_repeats_nothing_private(rig, policy_looks_for_cards):
    checks = [NUMBERS, terms("project falcon", action="block"), {"type": "names", "action": "redact"}]
    checks += [{"type": "patterns", "detect": ["card"], "action": "block"}] * policy_looks_for_cards
    told = []

    @rig.start(*checks).protect(retries=1)
    def agent(query, feedback=None):
        told.append(feedback)
        attach(sources=[SALES])
        return "Zed left." if feedback else f"{WRONG} Zed paid for Project Falcon with 4111 1111 1111 1111."

    agent("q")
    assert "1,600" in told[1]
    assert not [private for private in ("falcon", "1111", "zed") if private in told[1].lower()]


@pytest.mark.anyio
@FORMS
async def test_the_agent_gets_the_redacted_query(rig, form):
    guard = rig.start({"type": "patterns", "detect": ["email"], "applies_to": "query", "action": "redact"})
    echoed = await outcome_of(form, guard.protect, lambda query, feedback=None: attach(query=query) or query)
    assert (echoed, steps(rig)) == ("Mail [redacted] the North's revenue.", [("answer", "modify")])


@pytest.mark.anyio
async def test_a_query_is_called_modified_only_where_it_was(rig):
    class Request(BaseModel):
        question: str

    guard = rig.start(terms("owl", applies_to="query", action="redact"))
    request, seen = Request(question="An owl?"), []
    guard.protect(lambda body, messages: seen.extend([body, messages]) or "Yes.")(request, [{"content": "An owl?"}])
    assert seen == [Request(question="An [redacted]?"), [{"content": "An [redacted]?"}]]
    assert request.question == "An owl?"
    assert "".join([text async for text in guard.stream(lambda query: [query], query="An owl?")]) == "An [redacted]?"
    assert [text async for text in guard.stream(["Yes."], query="An owl?")] == ["Yes."]
    guard.check_sync(Interaction(query="An owl?", answer="Yes."))
    assert [action for _, action in steps(rig)] == ["modify", "modify", "flag", "flag"]


def test_a_chats_messages_give_the_query_and_the_history(rig):
    guard, seen = rig.start(terms("owl", applies_to="query", action="redact")), []
    agent = guard.protect(lambda state, model: seen.append(state) or "Yes.")
    earlier = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello"}]
    agent({"messages": [*earlier, ("user", "An owl?")]}, "small")
    assert seen == [{"messages": [*earlier, ("user", "An [redacted]?")]}]
    [record] = replayed_records(rig)
    assert (record.interaction.query, len(record.interaction.history)) == ("An owl?", 2)
    with pytest.raises(GuardrailsError, match="cannot be redacted"):
        agent({"messages": [{"role": "user", "content": [{"text": "An owl?"}, {"text": "Or not?"}]}]}, "small")
    assert len(seen) == 1


class Line(BaseModel):
    note: str = Field(alias="Note", max_length=80)
    price: Decimal = Decimal("12.50")


@dataclass
class Bird:
    name: str


@pytest.mark.parametrize(
    "make",
    [
        lambda text: {"lines": [text, "a wren"], 1: Decimal("1.5")},
        lambda text: {"answer": {"text": text}},
        lambda text: Line(Note=text),
        lambda text: [Line(Note="a wren"), Line(Note=text)],
        lambda text: (Bird(text),),
    ],
)
def test_a_structured_answer_comes_back_in_its_own_type(rig, make):
    echo = rig.start(terms("owl", action="redact")).protect(lambda value: value)
    clean = make("a kite")
    assert echo(clean) is clean
    assert echo(make('an "owl"')) == make('an "[redacted]"')
    assert steps(rig) == [("answer", "allow"), ("answer", "modify")]


def test_the_numbers_of_a_structured_answer_are_checked(rig):
    echo = rig.start(NUMBERS).protect(lambda value: attach(sources=[SALES]) or value)
    assert echo({"region": "North", "revenue": 1200})
    with pytest.raises(Blocked):
        echo({"region": "North", "revenue": 1600})


def test_an_edit_that_does_not_fit_the_type_blocks(rig):
    echo = rig.start(terms("owl", action="redact", replacement="x" * 90)).protect(lambda value: value)
    with pytest.raises(Blocked):
        echo(Line(Note="owl"))
    assert steps(rig) == [("answer", "block")]


class Report(BaseModel):
    sql: str = "SELECT region, sum(revenue) FROM orders GROUP BY region"
    summary: str


class ReportWithNotice(Report):
    notice: str | None = Field(None, validation_alias="_notice", serialization_alias="_notice")


class OpenReport(Report, extra="allow"):
    pass


NOTED = "All is well.\n\nOld data."


@pytest.mark.parametrize(
    ("returned", "expected"),
    [
        ({"count": 1}, {"count": 1, "_notice": "Old data."}),
        ([{"a": 1}, {"a": 2}], [{"a": 1}, {"a": 2, "_notice": "Old data."}]),
        (ReportWithNotice(summary="Fine."), ReportWithNotice(summary="Fine.", _notice="Old data.")),
        (OpenReport(summary="Fine."), OpenReport(summary="Fine.", _notice="Old data.")),
        (Report(summary="All is well."), Report(summary=NOTED)),
        ([Report(summary="All is well.")], [Report(summary=NOTED)]),
        (Bird("All is well."), Bird(NOTED)),
        (["id-1", "All is well."], ["id-1", NOTED]),
        ({"answer": "All is well."}, {"answer": NOTED}),
    ],
)
def test_a_notice_reaches_a_structured_answer(rig, returned, expected):
    echo = rig.start(scripted("fail", action="disclose", notice="Old data.")).protect(lambda value: value)
    assert echo(returned) == expected
    assert steps(rig) == [("answer", "modify")]


@pytest.mark.parametrize("returned", [Bird("wren"), [1, 2]])
def test_a_notice_that_has_no_place_is_an_error_and_not_called_delivered(rig, returned):
    echo = rig.start(scripted("fail", action="disclose", notice="Old data.")).protect(lambda value: value)
    assert echo(returned) is returned
    assert steps(rig) == [("answer", "flag")]


def test_a_dataclass_with_an_answer_gives_its_sources_as_evidence(rig):
    @dataclass(frozen=True)
    class Reply:
        answer: str
        sources: list

    echo = rig.start({"type": "numbers", "action": "redact"}).protect(lambda value: value)
    assert echo(Reply(WRONG, [SALES])) == Reply("The North had revenue of [redacted].", [SALES])


def test_an_answer_that_is_computed_cannot_be_edited_and_is_blocked(rig):
    class Reply(BaseModel):
        @property
        def answer(self):
            return "An owl."

    with pytest.raises(Blocked):
        rig.start(terms("owl", action="redact")).protect(lambda query: Reply())("q")


def test_on_verdict_gets_every_verdict_and_cannot_fail_a_request(rig):
    seen = []
    guard = rig.start(terms("owl"), terms("kite", id="b", action="block"), on_verdict=lambda v: seen.append(v) or 1 / 0)
    assert guard.protect(lambda query, feedback=None: "owl" if feedback else "kite", retries=1)("q") == "owl"
    assert [(verdict.stage, verdict.action) for verdict in seen] == [("draft", "block"), ("answer", "flag")]
