"""Forms that need no pack, and whole checks on answers in one language against sources in another."""

from decimal import Decimal

import pytest

from guardrails import Interaction
from guardrails.engine import evaluate_sync
from guardrails.language import Day, language_of, scan, write_date_like, write_like
from guardrails.text.sentences import sentence_spans
from tests.support import data_path, make_policy, read_jsonl, run_check

ROWS = [{"kind": "sql", "rows": [{"region": "West", "revenue": 3774600}, {"region": "North", "revenue": 1250000}]}]
ORDERS = [{"rows": [{"region": "West", "orders": 18230}, {"region": "East", "orders": 16410}]}]
TERMS = ["Items may be returned within 30 days. Return shipping costs €4.95."]


@pytest.mark.parametrize(
    ("tag", "text", "value", "unit"),
    [
        ("ar", "٣٥٠ كيلومتر", "350", "km"),
        ("ar", "5 مليارات", "5e9", ""),
        ("ar", "8 ميلاً مربّعاً", "8", "mile2"),
        ("hi", "१२,३४,५६७", "1234567", ""),
        ("it", "3,5 miliardi", "3.5e9", ""),
        ("ko", "3억 5000만", "3.5e8", ""),
        ("ru", "30 долларов", "30", "$"),
        ("en", "162 584 mln", "162584e6", ""),
        ("en", "853 382", "853382", ""),
        ("ru", "853 382", "853382", ""),
        ("ru", "2,5 млн", "2.5e6", ""),
        ("tr", "%15", "15", "%"),
        ("tr", "587.000 kilometre kareye", "587000", "km2"),
        ("vi", "22.392 km vuông", "22392", "km2"),
        ("de-CH", "1'234.50 CHF", "1234.5", "CHF"),
    ],
)
def test_cldr_gives_every_language_its_digits_scales_and_units(tag, text, value, unit):
    [quantity] = scan(text, language_of(tag)).quantities
    assert (quantity.value, quantity.unit) == (Decimal(value), unit)


@pytest.mark.parametrize(
    ("tag", "text", "days"),
    [
        ("en", "3-5 May 2021", [(2021, 5, 3), (2021, 5, 5)]),
        ("en", "May 3–5, 2021", [(2021, 5, 3), (2021, 5, 5)]),
        ("en", "from May 3 to 5 stores", [(None, 5, 3)]),
        ("de", "vom 3. bis 5. Mai", [(None, 5, 3), (None, 5, 5)]),
        ("es", "entre el 3 y el 5 de mayo", [(None, 5, 3), (None, 5, 5)]),
        ("ja", "5月3日〜5日", [(None, 5, 3), (None, 5, 5)]),
        ("pt", "até 15/10", [(None, 10, 15)]),
        ("fr", "une note de 9/10", []),
        ("fr", "10/2026", [(2026, 10, None)]),
        ("ru", "27 января 2024 года", [(2024, 1, 27)]),
        ("ko", "2024년 1월 27일", [(2024, 1, 27)]),
    ],
)
def test_dates_and_ranges_of_days(tag, text, days):
    assert [date.readings[0] for date in scan(text, language_of(tag)).dates] == days


def test_one_end_of_a_range_is_corrected_only_within_its_month():
    text, english = "3-5 May 2021", language_of("en")
    first = scan(text, english).dates[0]
    assert write_date_like(Day(2021, 5, 2), first, text, english) == "2"
    assert write_date_like(Day(2021, 4, 2), first, text, english) is None


def test_reported_cases():
    cases = [
        case for case in read_jsonl(data_path("cases/reported_languages.jsonl")) if case["check"]["type"] == "numbers"
    ]
    assert cases
    for case in cases:
        result = run_check(case["check"], **case["interaction"])
        assert result.outcome == case["expect"]["outcome"], case["why"]
        if text := case["expect"].get("finding_contains"):
            assert any(text in finding.text for finding in result.findings), case["why"]


@pytest.mark.parametrize(
    ("answer", "right", "wrong", "sources"),
    [
        ("Der Umsatz im Westen lag bei {} €.", "3,77 Mio.", "3,17 Mio.", ROWS),
        ("Los ingresos del norte fueron de {} de euros.", "1,25 millones", "3,77 millones", ROWS),
        ("Le chiffre d'affaires du Nord est de {} €.", "1 250 000", "1 520 000", ROWS),
        ("西部の売上は約{}ユーロです。", "377万", "377億", ROWS),
        ("Sie haben 30 {} Zeit.", "Tage", "Wochen", TERMS),
        ("O frete da devolução custa {} €.", "4,95", "5,95", TERMS),
        ("退货期限为{}天。", "三十", "四十五", TERMS),
        ("Товар можно вернуть в течение {} дней.", "30", "45", TERMS),
        ("路易{}继位后发布了敕令。", "14", "16", ["Louis XIV issued the edict."]),
        ("Costa 15 € {}.", "al mese", "all'anno", ["The plan costs €15 per month."]),
        ("Começa em {}.", "8 de fevereiro", "2 de agosto", ["As aulas do curso começam em 08/02/2027, às segundas."]),
        ("Der Termin ist am {}.", "2. August", "3. August", [{"rows": [{"x": "08/02/2027"}]}]),
        ("营收为{}元。", "1.61亿", "1.61万亿", [{"rows": [{"营收_万元": 16100}]}]),
        ("売上は{}円です。", "12億5,000万", "15億2,000万", [{"rows": [{"売上（億円）": 12.5}]}]),
        ("Die Rücksendung kostet {} €.", "6", "6.000", ["Return shipping costs €6."]),
        ("Die Quote liegt bei {}.", "1.234", "1.243", ["The ratio is 1.234."]),
        ("La región Este tuvo {} pedidos.", "16.410", "18.230", ORDERS),
        ("Este mes, el oeste tuvo {} pedidos.", "18.230", "16.410", ORDERS),
        ("La région Est a enregistré {} commandes.", "16 410", "18 230", ORDERS),
        ("La garantie dure {} mois.", "24", "6", ["The warranty lasts 24 months. Replace the filter every 6 months."]),
        ("店舗数は{}です", "25", "99", ["店舗数は25です"]),
        ("送料は{}です。", "550円", "550万円", ["送料は550円です。"]),
    ],
)
def test_a_right_figure_passes_and_a_wrong_one_fails(answer, right, wrong, sources):
    outcomes = [run_check({"type": "numbers"}, answer.format(each), sources=sources).outcome for each in (right, wrong)]
    assert outcomes == ["pass", "fail"]


def test_a_finding_in_a_language_without_a_pack_is_a_doubt():
    answer, source = "Доставка в этот город стоит 5,95 €.", "Доставка в этот город стоит 4,95 €."
    [finding] = run_check({"type": "numbers"}, answer, sources=[source]).findings
    assert not finding.sure


def test_a_correction_keeps_the_marks_and_a_notice_the_language():
    interaction = Interaction(answer="Der Umsatz im Westen lag bei 3.174.600 €.", sources=ROWS)
    corrected, disclosed = (
        evaluate_sync(make_policy({"type": "numbers", "action": action}), interaction).answer
        for action in ("correct", "disclose")
    )
    assert corrected == "Der Umsatz im Westen lag bei 3.774.600 €."
    assert "\n\nHinweis: Diese Zahlen" in disclosed


@pytest.mark.parametrize(("price", "outcome"), [("4,95", "pass"), ("5,95", "fail")])
def test_citations_verify_reads_the_same_way(price, outcome):
    answer = f"Die Rücksendung kostet {price} € (Quelle 1)."
    assert run_check({"type": "citations", "verify": "numbers"}, answer, sources=TERMS).outcome == outcome


@pytest.mark.parametrize(
    "report",
    [
        "Der Umsatz lag 2025 bei {} Mio. €.",
        "Los ingresos de 2025 fueron de {} millones de euros.",
        "Le chiffre d'affaires de 2025 s'élève à {} millions d'euros.",
        "A receita de 2025 foi de {} milhões de euros.",
        "2025年の売上高は{}億ユーロでした。",
        "2025年的收入为{}亿欧元。",
        "公司2025年实现营收{}亿欧元。",
        "La facturación total de 2025 fue de {} M€.",
        "2025 stieg der Umsatz auf {} Mio. €.",
    ],
)
def test_source_agreement_reads_the_same_way(report):
    figures = ("3.8", "2.9") if "億" in report or "亿" in report else ("380", "290")
    rows = {"kind": "sql", "rows": [{"year": 2025, "revenue": 380_000_000}]}
    results = [
        run_check({"type": "source_agreement"}, "OK", sources=[rows, {"kind": "document", "text": report.format(each)}])
        for each in figures
    ]
    assert [result.outcome for result in results] == ["pass", "fail"]


@pytest.mark.parametrize(
    ("answer", "title"),
    [
        ("Le prix est de 40 € (Source : la {}).", "FAQ"),
        ("Le prix est de 40 € (Source : l'{}).", "Annuaire"),
        ("价格为40元（来源：FAQ和{}）。", "价目表"),
        ("価格は40円です（出典：FAQと{}）。", "料金表"),
    ],
)
def test_a_title_is_found_after_an_article_or_an_and(answer, title):
    sources = [{"title": name, "text": "40"} for name in ("FAQ", "Annuaire", "价目表", "料金表")]
    results = [run_check({"type": "citations"}, answer.format(name), sources=sources) for name in (title, "Index")]
    assert [result.outcome for result in results] == ["pass", "fail"]


@pytest.mark.parametrize(
    ("tag", "text", "value", "expected"),
    [
        ("ja", "317万4,600円", 3774600, "377万4,600円"),
        ("ja", "1億2,480万円", 128401234, "1億2,840万円"),
        ("ja", "¥1億2480万", 96750000, "¥9675万"),
        ("zh", "1亿2000万元", 200000000, "2亿元"),
        ("ja", "1万2千円", 15000, None),
        ("ja", "2時間30分", 100, None),
    ],
)
def test_an_amount_in_myriads_is_corrected_in_myriads(tag, text, value, expected):
    [quantity] = scan(text, language_of(tag)).quantities
    assert write_like(Decimal(value), quantity, text, language_of(tag)) == expected


@pytest.mark.parametrize(
    ("tag", "sentences"),
    [
        ("de", ["Im 3. Quartal waren es 4 Mio. Euro, inkl. Versand.", "Zuvor waren es 3.", "Das ist gut."]),
        ("es", ["Son aprox. 5 días hasta el 15 oct. 2026.", "Abrimos a las 5 p. m. hoy."]),
        ("fr", ["M. Durand arrive le 15 oct. 2026.", "Merci."]),
        ("pt", ["São aprox. 5 dias, ver pág. 4.", "Obrigado."]),
        ("ru", ["Выручка составила 5 млн. евро.", "Это много."]),
    ],
)
def test_an_abbreviation_or_an_ordinal_ends_no_sentence(tag, sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in sentence_spans(text, language_of(tag))] == sentences


def test_a_figure_is_not_misplaced_by_words_that_the_pack_lacks():
    source = "Vehicles must check in 60 minutes before departure, foot passengers 30 minutes."
    answer = "徒歩のお客様は出発の30分前までにチェックインをお済ませください。"
    assert run_check({"type": "numbers"}, answer, sources=[source]).outcome == "pass"


@pytest.mark.parametrize(("column", "sure"), [("expiring_points", True), ("zorbed_points", False)])
def test_a_wrong_column_is_sure_only_where_the_pack_could_have_named_it(column, sure):
    rows = [{"rows": [{"points": 3845, column: 2300}]}]
    findings = run_check({"type": "numbers"}, "Sie haben 2.300 Punkte.", sources=rows).findings
    assert [finding.sure for finding in findings] == [sure]


def test_a_japanese_sentence_ends_before_a_digit():
    assert sentence_spans("残りは3件です。5日に届きます。", language_of("ja")) == [(0, 8), (8, 16)]


@pytest.mark.parametrize(
    ("answer", "more", "less"),
    [
        ("Der Umsatz im Westen ist um 2.524.600 € {} als im Norden.", "höher", "niedriger"),
        ("Der Westen hat 2.524.600 € {} als der Norden.", "mehr", "weniger"),
        ("El oeste ingresó 2.524.600 € {} que el norte.", "más", "menos"),
        ("L'Ouest a fait 2 524 600 € de {} que le Nord.", "plus", "moins"),
        ("O oeste faturou 2.524.600 € {} do que o norte.", "mais", "menos"),
    ],
)
def test_a_comparison_has_a_direction(answer, more, less):
    outcomes = [run_check({"type": "numbers"}, answer.format(each), sources=ROWS).outcome for each in (more, less)]
    assert outcomes == ["pass", "fail"]
