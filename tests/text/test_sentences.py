import pytest

from guardrails.language import language_of
from guardrails.text.sentences import sentence_spans


@pytest.mark.parametrize(
    ("tag", "sentences"),
    [
        ("en", ["We ship in May.", "Night Heron is cheaper."]),
        ("en", ["The answer is no.", "**Refunds** take 5 min.", "Shipping is free."]),
        ("en", ["Ask Dr. Smith about no. 5 by Jan. 3."]),
        ("de", ["Es misst 5 mm.", "Lieferung nach Art. 5 ist frei."]),
        ("es", ["Está bien.", "Puede devolverlo."]),
    ],
)
def test_a_word_that_looks_like_an_abbreviation_ends_a_sentence(tag, sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in sentence_spans(text, language_of(tag))] == sentences
